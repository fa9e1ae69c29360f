/**
 * Shares the modules out among a few files, because a request costs a phone more than the code that it brings.
 * esbuild's own splitting would make a file for each `import()`, and another for each overlap between them.
 */

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { bundleText, nameOf, OPTIONS } from "./esbuild.js";

const MAIN = "js/main.js";
/** A link to one of these brings only its group's code before it shows. Any other page waits for all of it. */
const GROUPS = {
  home: /^js\/(app|features\/[^/]+)\/home\.js$/,
  room: /^js\/(room\/page|features\/[^/]+\/room)\.js$/,
  pages: /^js\/features\/[^/]+\/page\.js$/,
};
/** These groups need only the styles and strings that are marked `.first`. */
const FIRST_SCREENS = [GROUPS.home, GROUPS.room];

const isLazy = ({ kind }) => kind === "dynamic-import";

/** The `starts`, and all that `next` leads to from them. */
function reach(starts, next) {
  const found = new Set(starts);
  for (const each of found) for (const other of next(each)) found.add(other);
  return found;
}

/** Every module that the page can come to need, with its `imports` and `exports`. */
async function readModules() {
  const plain = { ...OPTIONS, outdir: "built", minify: false, sourcemap: false };
  const { inputs } = (await build({ ...plain, entryPoints: [MAIN] })).metafile;
  const names = Object.keys(inputs).sort();
  const { outputs } = (await build({ ...plain, entryPoints: names, bundle: false })).metafile;
  const exportsOf = (name) => Object.values(outputs).find(({ entryPoint }) => entryPoint === name).exports;
  const modules = names.map((name, number) => ({
    name,
    number,
    imports: inputs[name].imports,
    exports: exportsOf(name),
  }));
  return new Map(modules.map((module) => [module.name, module]));
}

/** A part is named for the groups that need it, as in `room-pages.js`: `main.js` if both first screens do, `later.js` if none. */
function assignParts(modules) {
  const needs = (name) => modules.get(name).imports.flatMap((each) => (isLazy(each) ? [] : each.path));
  const groups = Object.entries(GROUPS).map(([group, pages]) => ({
    group,
    needed: reach([MAIN, ...[...modules.keys()].filter((name) => pages.test(name))], needs),
  }));
  for (const module of modules.values()) {
    const users = groups.filter(({ needed }) => needed.has(module.name)).map(({ group }) => group);
    module.part = `${users.includes("home") && users.includes("room") ? "main" : users.join("-") || "later"}.js`;
  }
}

/** What a part calls a module, and each of its exports. It is short, since esbuild does not minify what a file exports. */
const alias = ({ number, exports }, name) => `m${number}_${name ? exports.indexOf(name) : ""}`;

/** Points an import of another part's module at that part. */
const acrossParts = (modules, part) => ({
  name: "parts",
  setup(plugin) {
    plugin.onResolve({ filter: /^part:/ }, ({ path }) => ({ path: path.replace("part:", "./"), external: true }));
    plugin.onLoad({ filter: /\.js$/ }, ({ path }) => {
      const module = modules.get(nameOf(path));
      if (module.part !== part) {
        const names = module.exports.map((name) => `${alias(module, name)} as ${name}`);
        return { contents: `export { ${names} } from "part:${module.part}";` };
      }
      let contents = readFileSync(path, "utf8");
      for (const { path, original } of module.imports.filter(isLazy)) {
        const wanted = modules.get(path);
        const fromPart = `import("part:${wanted.part}").then((part) => part.${alias(wanted)})`;
        contents = contents.replaceAll(`import("${original}")`, () => fromPart);
      }
      return { contents };
    });
  },
});

/** A part exports what the others import from it. */
function entryOf(modules, part) {
  const lines = new Set();
  for (const importer of modules.values()) {
    for (const each of importer.imports) {
      const module = modules.get(each.path);
      if (module.part !== part || (importer.part === part && !isLazy(each))) continue;
      const names = module.exports.map((name) => `${name} as ${alias(module, name)}`);
      lines.add(`export ${isLazy(each) ? `* as ${alias(module)}` : `{ ${names} }`} from "./${module.name}";`);
    }
  }
  return [...(modules.get(MAIN).part === part ? [`import "./${MAIN}";`] : []), ...lines].join("\n");
}

/** `preloads` tells the server, for each module that may be a page, which parts it needs and whether it is a first screen. */
export async function buildParts() {
  const modules = await readModules();
  assignParts(modules);
  const parts = {};
  for (const part of new Set([...modules.values()].map((module) => module.part))) {
    const plugins = [acrossParts(modules, part)];
    parts[part] = await bundleText(`js/parts/${part}`, entryOf(modules, part), { plugins });
  }

  const needs = (part) => parts[part].imports.flatMap((each) => (isLazy(each) ? [] : basename(each.path)));
  const lazy = [...modules.values()].flatMap(({ imports }) => imports.filter(isLazy).map(({ path }) => path));
  const preloads = [MAIN, ...lazy].sort().map((name) => {
    const needed = [...reach([modules.get(name).part], needs)].filter((part) => part !== "main.js");
    const first = FIRST_SCREENS.some((pages) => pages.test(name));
    return [name.slice("js/".length), { parts: needed.map((part) => `js/parts/${part}`), first }];
  });
  return { parts: Object.values(parts), preloads: Object.fromEntries(preloads) };
}
