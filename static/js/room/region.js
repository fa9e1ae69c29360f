import { fill, h } from "../lib/dom.js";

/** @import { Child, Props } from "../lib/dom.js" */

/**
 * A part of the screen that is redrawn only when what it shows has changed. States arrive whenever anyone does
 * anything, and a button that is replaced under a finger loses the tap.
 * @param {keyof HTMLElementTagNameMap} tag @param {Props} [props]
 */
export function region(tag, props) {
  const element = h(tag, props);
  const controls = () => [
    .../** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll("button,a,input,select")),
  ];
  let shown = "";
  return {
    element,
    /** @param {unknown} facts everything that `content` depends on @param {() => Child} content */
    draw(facts, content) {
      const showing = JSON.stringify([facts]);
      if (showing === shown) return;
      shown = showing;
      const focused = controls().findIndex((control) => control.matches(":focus"));
      fill(element, content());
      if (focused >= 0) (controls()[focused] ?? controls()[0])?.focus({ preventScroll: true });
    },
  };
}

/** @param {Child} label @param {() => unknown} onclick @param {string} [kind] */
export const button = (label, onclick, kind = "") =>
  h("button", { class: `button ${kind}`, type: "button", onclick }, label);
