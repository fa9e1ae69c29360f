import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { erasePersonal, handTo, hasUnsent, PERSONAL } from "../../static/js/lib/stored.js";

const KEY = `${PERSONAL}scores`;
const UNSENT = { seats: ["p1", "p7"], unsent: true };
const shown = () => JSON.parse(localStorage[KEY] ?? "[]");

beforeEach(() => {
  Object.defineProperty(globalThis, "localStorage", { value: {}, configurable: true });
  localStorage[KEY] = JSON.stringify([{ name: "Zia" }, UNSENT]);
  handTo("p1", "phone");
});

for (const [how, next] of [
  ["signing out", [""]],
  ["signing in as another", ["p2", "again"]],
]) {
  test(`${how} hides what is unsent until its player is back, and erases the rest`, () => {
    handTo(...next);
    assert.deepEqual([shown(), hasUnsent()], [[], false]);
    assert.doesNotMatch(JSON.stringify(localStorage), /Zia/);
    handTo("p3", "third");
    assert.deepEqual(shown(), []);
    handTo("p1", "fourth");
    assert.deepEqual([shown(), hasUnsent()], [[UNSENT], true]);
  });
}

test("a merge keeps everything, under the player who stays", () => {
  handTo("p2", "phone");
  assert.deepEqual(shown(), [{ name: "Zia" }, { ...UNSENT, seats: ["p2", "p7"] }]);
});

test("storage that is full to the last letter loses nothing", () => {
  const size = (storage) => Object.entries(storage).flat().join("").length;
  localStorage[KEY] = JSON.stringify([UNSENT]);
  const most = size(localStorage);
  const set = (storage, key, value) => size({ ...storage, [key]: value }) <= most && Reflect.set(storage, key, value);
  Object.defineProperty(globalThis, "localStorage", { value: new Proxy(localStorage, { set }) });
  handTo("");
  handTo("p1", "again");
  assert.deepEqual(shown(), [UNSENT]);
});

for (const heardFirst of [false, true]) {
  test(`deleting leaves nothing${heardFirst ? ", though another tab hears of it first" : ""}`, () => {
    if (heardFirst) handTo("");
    erasePersonal("p1");
    handTo("");
    assert.deepEqual(Object.keys(localStorage), []);
  });
}
