/** Form controls that several screens share. */

import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

let groups = 0;

/**
 * One of a few, all in sight.
 * @template Value
 * @param {string} label @param {[Value, Child][]} options @param {Value} chosen @param {(value: Value) => void} onChoose
 */
export function choices(label, options, chosen, onChoose) {
  const name = `choices-${++groups}`;
  const radios = options.map(([value, text]) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, value, checked: value === chosen, onchange: () => onChoose(value) }),
      text,
    ),
  );
  return h("div", { class: "choices", role: "radiogroup", "aria-label": label }, radios);
}

/**
 * One of many, in a menu.
 * @param {string} label @param {string[][]} options each a value and its text
 * @param {string} chosen @param {(value: string) => void} onChoose
 */
export function dropdown(label, options, chosen, onChoose) {
  const items = options.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  const select = h("select", { onchange: () => onChoose(select.value) }, items);
  return h("label", { class: "field" }, h("span", {}, label), select);
}

/** @param {string} label @param {string} line @param {boolean} checked @param {(checked: boolean) => void} onChange */
export function toggle(label, line, checked, onChange) {
  const box = h("input", { type: "checkbox", checked, onchange: () => onChange(box.checked) });
  return h("label", { class: "switch" }, h("span", {}, label, line && h("small", {}, line)), box);
}
