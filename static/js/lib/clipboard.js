import { h, topLayer } from "./dom.js";
import { t } from "./i18n.js";
import { toast } from "./toast.js";

/** Copies a link and says so. If the browser refuses, shows it instead. @param {string} url */
export async function copyLink(url) {
  try {
    await navigator.clipboard.writeText(url);
  } catch {
    // Plain HTTP has no `navigator.clipboard`.
    if (!copyBySelecting(url)) return toast(url);
  }
  toast(t("common.copied"));
}

/** @param {string} text */
function copyBySelecting(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const field = h("input", { class: "visually-hidden", value: text, readonly: true });
  topLayer().append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}
