/** Storage may be forbidden or full. What was to be kept then lasts as long as the page. @template T @param {() => T} use */
export function stored(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
