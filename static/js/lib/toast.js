import { ApiError } from "./api.js";
import { h, topLayer } from "./dom.js";
import { errorText, t } from "./i18n.js";

const region = h("div", { class: "toast", role: "alert" });

/** A few words that go away by themselves. @param {string} text */
export function toast(text) {
  const line = h("p", {}, text);
  topLayer().append(region);
  region.replaceChildren(line);
  setTimeout(() => line.remove(), 2500 + 50 * text.length);
}

/** What to tell the player. Anything but a refusal is our fault, so it also goes to the console. @param {unknown} error */
export function failureText(error) {
  if (error instanceof ApiError) return errorText(error.problem);
  console.error(error);
  return t("common.failed");
}

/** For `.catch(toastError)`. @param {unknown} error */
export function toastError(error) {
  toast(failureText(error));
}
