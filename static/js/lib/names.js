/**
 * Copies in which people who share a name become "Marco" and "Marco (2)". They are numbered by their ids, so the same
 * two are told apart the same way on every screen.
 * @template {{ name: string, player?: string | null }} Person
 * @param {Person[]} people @param {{ name: string, player?: string | null }[]} [first] these keep the lowest numbers
 * @returns {Person[]}
 */
export function toldApart(people, first = []) {
  /** @param {typeof first} some @param {string} name */
  const ids = (some, name) => some.flatMap((each) => (each.name === name && each.player ? each.player : [])).sort();
  return people.map((person) => {
    const { name, player } = person;
    const place = name && player ? [...new Set([...ids(first, name), ...ids(people, name)])].indexOf(player) : 0;
    return place > 0 ? { ...person, name: `${name} (${place + 1})` } : person;
  });
}
