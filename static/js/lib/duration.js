import { prefs } from "./prefs.js";

const UNITS = Object.entries({ day: 86400, hour: 3600, minute: 60 });

/** In the largest unit that says it well: "1 day", but "30 hours". @param {number} seconds @param {"long" | "narrow"} [unitDisplay] */
export function duration(seconds, unitDisplay = "long") {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size || seconds === size) ?? ["second", 1];
  return new Intl.NumberFormat(prefs.lang, { style: "unit", unit, unitDisplay }).format(Math.round(seconds / size));
}
