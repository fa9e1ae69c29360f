/** Building elements. A string child is always text, never markup. */

/** @typedef {Node | string | number | false | null | undefined} Leaf Whatever is false or missing is left out. */
/** @typedef {Leaf | (Leaf | (Leaf | Leaf[])[])[]} Child */
/**
 * Attributes by their HTML names, with `on…` for listeners and `style` as an object of CSS properties.
 * False or missing leaves an attribute out, except that `aria-…` spells out true and false.
 * @typedef {Record<string, any>} Props
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Props | null} [props] @param {...Child} children
 */
export function h(tag, props, ...children) {
  return build(document.createElement(tag), props, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Props | null} [props] @param {...Child} children
 */
export function svg(tag, props, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/** Replaces what an element holds. @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  const kept = children.flat(3).filter((child) => child || child === 0);
  element.replaceChildren(...kept.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * @template {HTMLElement | SVGElement} Made
 * @param {Made} element @param {Props | null | undefined} props @param {Child[]} children
 */
function build(element, props, children) {
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2).toLowerCase(), value);
    else if (name === "style") for (const key in value) element.style.setProperty(key, value[key]);
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  fill(element, ...children);
  return element;
}

/** The uppermost dialog, or else the body. Anything outside it is dimmed, unfocusable and hidden from screen readers. */
export function topLayer() {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}
