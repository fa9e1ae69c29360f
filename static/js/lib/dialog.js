import { h } from "./dom.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */

/**
 * A modal that removes itself when closed: by its button, Escape, a tap outside, or leaving the page.
 * @param {string} title @param {...Child} children
 */
export function openDialog(title, ...children) {
  const close = () => dialog.close();
  const dialog = h(
    "dialog",
    { "aria-label": title, tabindex: -1, onclose: () => dialog.remove() },
    h(
      "header",
      {},
      h("h2", {}, title),
      h("button", { class: "button quiet", "aria-label": t("common.close"), onclick: close }, icon("close")),
    ),
    h("div", { class: "stack" }, ...children),
  );
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const box = dialog.getBoundingClientRect();
    if (target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom)) close();
  });
  document.body.append(dialog);
  dialog.showModal();
  if (!dialog.querySelector("[autofocus]")) dialog.focus();
  return dialog;
}

/**
 * Resolves true only if the player presses the button named `action`.
 * @param {string} title @param {Child} text @param {string} action @returns {Promise<boolean>}
 */
export function confirmDialog(title, text, action) {
  const dialog = openDialog(
    title,
    h("p", {}, text),
    h("button", { class: "button primary", onclick: () => dialog.close("yes") }, action),
    h("button", { class: "button", onclick: () => dialog.close() }, t("common.cancel")),
  );
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
