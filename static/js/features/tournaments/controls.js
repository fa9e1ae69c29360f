/** Small parts that a tournament's screens share. */

import { button } from "../../lib/ui/controls.js";
import { h } from "../../lib/ui/dom.js";
import { faceOf } from "../../lib/ui/faces.js";

/** @import { Child } from "../../lib/ui/dom.js" */
/** @import { Identity } from "../../wire.js" */

/**
 * One of a few, each with a line that says what it means.
 * @template {string} Value
 * @param {string} name @param {{ value: Value, label: string, line?: string }[]} all
 * @param {string} chosen @param {(value: Value) => unknown} onChoose
 */
export function options(name, all, chosen, onChoose) {
  const rows = all.map(({ value, label, line }) =>
    h(
      "label",
      { key: value },
      h("input", { type: "radio", name, value, checked: value === chosen, onchange: () => onChoose(value) }),
      h("span", {}, h("b", {}, label), " ", line && h("small", {}, line)),
    ),
  );
  return h("div", { class: "tournament-options", role: "radiogroup", "aria-label": name }, rows);
}

/** @param {Identity[]} people */
export function faces(people) {
  const avatars = people.map((person) => h("span", { class: "avatar", key: person.id }, faceOf(person)));
  return h("span", { class: "tournament-faces", "aria-hidden": true }, avatars);
}

/** What a dialog ends with. It can be pressed once there is something to send. @param {string} label @param {false | (() => unknown)} send */
export const confirmButton = (label, send) =>
  button(label, send || (() => {}), "primary", { key: "confirm", disabled: !send });

/** A row that leads somewhere. @param {string} label @param {Child} line @param {() => unknown} onclick */
export const choiceButton = (label, line, onclick, key = label) =>
  button([h("b", {}, label), " ", line && h("small", {}, line)], onclick, "tournament-choice", { key });
