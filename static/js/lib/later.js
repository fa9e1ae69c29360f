/** What no first screen needs: the other styles, strings and modules. Whatever uses them waits here. */

import { fetchAll, fetchFile } from "./files.js";
import { loadStrings } from "./i18n.js";

/** @type {Promise<unknown> | undefined} */
let loading;

/** @param {string} text */
function adopt(text) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

export function stylesAndStrings() {
  loading ??= Promise.all([fetchFile("later.css").then(adopt), loadStrings(true)]);
  return loading;
}

/** A module that fails to load is never tried again, so every one is fetched first. @template T @param {() => Promise<T>} load */
export async function importLater(load) {
  // All that comes later starts together, once it is listed.
  await fetchFile("files.json");
  await Promise.all([fetchAll(/^js\/parts/), stylesAndStrings()]);
  return load();
}
