/** @import { Presets } from "../wire.js" */

/** Every game by its preset's name. They come with the page, and change only with a release. @type {Presets["presets"]} */
export const GAMES = JSON.parse(document.getElementById("games")?.textContent ?? "{}");
