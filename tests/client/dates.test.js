import "./browser.js";
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { duration } from "../../static/js/lib/dates.js";
import { prefs } from "../../static/js/lib/prefs.js";

const WRITTEN = {
  "en-US": "Dec 31, 2026, 1:12 PM",
  "en-GB": "31 Dec 2026, 13:12",
  "pt-BR": "31 Dec 2026, 13:12", // it gets English, but not the United States' dates
  C: "31 Dec 2026, 1:12 pm", // WebKit on a Linux with no locale
  it: "31 dic 2026, 13:12",
};

for (const [language, written] of Object.entries(WRITTEN)) {
  test(`a date follows the reader's region: ${language}`, async () => {
    navigator.language = language;
    prefs.lang = language === "it" ? "it" : "en";
    // It reads the browser's language as it loads, and a query makes it load again.
    const { formatDate } = await import(`../../static/js/lib/dates.js?${language}`);
    const found = formatDate(new Date("2026-12-31T13:12Z"), {
      dateStyle: "medium",
      timeStyle: "short",
      timeZone: "UTC",
    });
    assert.equal(found.replace(/\s/g, " "), written);
  });
}

test("no screen formats a date by itself", () => {
  const byHand = /toLocale(Date|Time)String|toLocaleString\(.*(dateStyle|timeStyle|month)|new Intl\.DateTimeF/;
  const folder = new URL("../../static/js/", import.meta.url);
  const scripts = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".js"));
  const found = scripts.filter((name) => byHand.test(readFileSync(new URL(name, folder), "utf8")));
  assert.deepEqual(found, [join("lib", "dates.js")]);
});

test("a duration is in the largest unit that says it well", () => {
  prefs.lang = "en";
  const said = [45, 90, 3600, 86400, 108000, 259200].map((seconds) => duration(seconds));
  assert.deepEqual(said, ["45 seconds", "90 seconds", "1 hour", "1 day", "30 hours", "3 days"]);
});
