/**
 * What this device stores for whoever is signed in. When they go, it is erased, but for the items of a list that are
 * marked `unsent`: those are put aside, out of everyone else's sight, until the same player is here again.
 */

/** Storage may be forbidden or full. What was to be kept then lasts as long as the page. @template T @param {() => T} use */
export function stored(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** The start of each key that belongs to the player. */
export const PERSONAL = "scopa.my.";
const HOLDER = `${PERSONAL}holder`;

/** @typedef {Record<string, string>} Store */

/** What storage would not take. It has a holder of its own, since another tab cannot hand it on. @type {Store} */
const inPage = { [HOLDER]: stored(() => localStorage[HOLDER]) ?? "" };

/** @template T @param {(store: Store) => T} use */
const inEach = (use) => [stored(() => use(localStorage)), use(inPage)];

/** @param {string} key starts with `PERSONAL` */
export const readPersonal = (key) => stored(() => JSON.parse(inPage[key] ?? localStorage[key]));

/** @param {string} key starts with `PERSONAL` @param {object} value */
export function writePersonal(key, value) {
  inPage[key] = JSON.stringify(value);
  if (stored(() => localStorage.setItem(key, inPage[key])) !== null) delete inPage[key];
}

/** @param {string} player */
const aside = (player) => `scopa.aside.${player}.`;
/** @param {Store} store @param {string} prefix */
const keysUnder = (store, prefix) => Object.keys(store).filter((key) => key.startsWith(prefix));
/** @param {Store} store @param {string} key @returns {{ unsent?: boolean }[]} */
const listAt = (store, key) => stored(() => [...JSON.parse(store[key])]) ?? [];
/** @param {Store} store @param {string} key */
const unsentAt = (store, key) => listAt(store, key).filter((item) => item?.unsent);

export const hasUnsent = () =>
  inEach((store) => keysUnder(store, PERSONAL).some((key) => unsentAt(store, key).length)).includes(true);

/** @param {Store} store @param {string} prefix */
function erase(store, prefix) {
  for (const key of keysUnder(store, prefix)) delete store[key];
}

/** @param {Store} store @param {string} from @param {string} to */
function moveUnsent(store, from, to) {
  const lists = new Map(keysUnder(store, from).map((key) => [key.replace(from, to), unsentAt(store, key)]));
  erase(store, from); // first, so that it works in storage that is full
  for (const [target, items] of lists) {
    if (items.length) store[target] = JSON.stringify([...items, ...listAt(store, target)]);
  }
}

/**
 * What was stored before there was any player goes to the first.
 * @param {string} player empty for nobody
 * @param {string} [device] if it stays the same while the player changes, the two players have been merged
 */
export function handTo(player, device = "") {
  inEach((store) => {
    const [holder, itsDevice] = (store[HOLDER] ?? "").split(" ");
    if (holder !== player && device && device === itsDevice) {
      for (const key of keysUnder(store, PERSONAL)) store[key] = store[key].replaceAll(holder, player);
    } else if (holder !== player && holder) moveUnsent(store, PERSONAL, aside(holder));
    if (!player) return;
    moveUnsent(store, aside(player), PERSONAL);
    store[HOLDER] = `${player} ${device}`;
  });
}

/** With what is unsent too, which another tab may have put aside by now. @param {string} player has been deleted */
export function erasePersonal(player) {
  for (const prefix of [PERSONAL, aside(player)]) inEach((store) => erase(store, prefix));
}
