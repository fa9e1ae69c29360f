/**
 * Builds static/ into static/built/, which is all that the server serves. With `--check` it only compares.
 *
 * A style sheet or a file of strings that Home or a room needs before it can be used has `.first` in its name, as in
 * `home.first.css` or `strings/en.first.js`. All the others come later, in the background.
 */

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { bundle, bundleText, STATIC } from "./esbuild.js";
import { buildParts } from "./parts.js";
import { samples } from "./samples.js";

const BUILT = join(STATIC, "built");
const AS_IT_IS = /^(api|cards|icons)\/|^(index\.html|manifest\.json)$/;
/** Besides the decks and languages that a player uses, which the page keeps as it fetches them. */
const KEPT_OFFLINE = /^(?!api\/|cards\/).*\.(css|svg)$|^js\/(parts\/.*|worker)\.js$/;
/** `js/strings/it/home.js` in the core, and `js/features/daily/strings/it.js` in a feature. */
const STRINGS = /\/strings\/(\w+)[/.]/;

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => !basename(name).startsWith(".") && statSync(join(folder, name)).isFile())
    .map((name) => name.replaceAll(sep, "/"))
    .sort();

const sources = filesIn(STATIC).filter((name) => !name.startsWith("built/"));
const read = (name) => readFileSync(join(STATIC, name));
const isFirst = (name) => name.includes(".first.");
const isLater = (name) => !isFirst(name);

/** The base comes first, then the rest of the core, then the features; and `room` before `room-lobby`. */
function styles() {
  const place = (name) => (name.startsWith("css/base") ? "" : "~") + name.split(".")[0];
  const sheets = sources.filter((name) => name.endsWith(".css")).sort((a, b) => (place(a) < place(b) ? -1 : 1));
  const joined = (names) => names.map((name) => `@import "./${name}";`).join("\n");
  return [
    bundleText("app.css", joined(sheets.filter(isFirst))),
    bundleText("later.css", joined(sheets.filter(isLater))),
  ];
}

function strings() {
  const files = sources.filter((name) => STRINGS.test(name));
  const languageOf = (name) => STRINGS.exec(name)[1];
  function joined(output, names) {
    const imports = names.map((name, index) => `import words${index} from "./${name}";`).join("\n");
    const spread = names.map((_, index) => `...words${index}`);
    return bundleText(output, `${imports}\nexport default { ${spread} };`, { sourcemap: false });
  }
  return [...new Set(files.map(languageOf))].flatMap((language) => {
    const own = files.filter((name) => languageOf(name) === language);
    return [
      joined(`js/strings/${language}.js`, own.filter(isFirst)),
      joined(`js/strings/${language}-later.js`, own.filter(isLater)),
    ];
  });
}

function classicScripts() {
  const inPage = 'import "./js/too-old.js"; import "./js/recover.js";';
  return [
    bundle("js/worker.js", { entryPoints: ["js/worker.js"], format: "iife" }),
    bundleText("js/inline.js", inPage, { format: "iife", target: "es5", sourcemap: false }),
  ];
}

/** Each file's content, by its name in static/built. */
async function build() {
  const [{ parts, preloads }, ...bundles] = await Promise.all([
    buildParts(),
    ...styles(),
    ...strings(),
    ...classicScripts(),
  ]);
  const decks = sources.filter((name) => /^cards\/\w+\.svg$/.test(name));
  const files = {
    ...Object.fromEntries(sources.filter((name) => AS_IT_IS.test(name)).map((name) => [name, read(name)])),
    ...Object.assign({}, ...[...parts, ...bundles].map((each) => each.files)),
    "samples.svg": samples(decks.map((name) => [basename(name, ".svg"), read(name).toString()])),
    "preloads.json": `${JSON.stringify(preloads, null, 2)}\n`,
  };
  const offline = Object.keys(files).filter((name) => KEPT_OFFLINE.test(name));
  return { ...files, "files.json": JSON.stringify(offline.sort()) };
}

const files = await build().catch((error) => {
  if (!error.errors) throw error;
  process.exit(1); // esbuild has said why
});
const present = existsSync(BUILT) ? filesIn(BUILT) : [];
const isFresh = (name) => present.includes(name) && read(`built/${name}`).equals(Buffer.from(files[name]));
const stale = Object.keys(files).filter((name) => !isFresh(name));
const unwanted = present.filter((name) => !(name in files));

if (!process.argv.includes("--check")) {
  for (const name of unwanted) rmSync(join(BUILT, name));
  for (const name of stale) {
    mkdirSync(dirname(join(BUILT, name)), { recursive: true });
    writeFileSync(join(BUILT, name), files[name]);
  }
} else if (stale.length || unwanted.length) {
  console.error(`static/built is stale: run \`make client\`. These differ: ${[...stale, ...unwanted].join(", ")}`);
  process.exitCode = 1;
}
