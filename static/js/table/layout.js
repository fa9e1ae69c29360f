/** Where cards go in a box. Pure geometry, in pixels from the box's centre. No card ever lies on another. */

/**
 * @typedef {{ width: number, height: number }} Box
 * @typedef {{ x: number, y: number, width: number }} Place
 */

const TALL = 1.5;
/** Fewer cards than the opening four are no larger than those were. */
const OPENING = 4;
/** Another row must make the cards this much larger to be worth it. */
const WORTH_A_ROW = 1.08;

/** @param {number} width */
const gapBeside = (width) => Math.max(4, width / 12);

/**
 * The widest that `count` things of this shape can be, side by side with their gaps.
 * @param {number} room
 * @param {number} count
 * @param {number} shape length along the row, in card widths
 */
function widest(room, count, shape) {
  return Math.min((room - 4 * (count - 1)) / (count * shape), room / (count * shape + (count - 1) / 12));
}

/** The rows that make `count` cards largest. @param {Box} box @param {number} count @param {number} limit */
function rowsFor(box, count, limit) {
  let best = { rows: 1, width: 0 };
  for (let rows = 1; rows <= count; rows++) {
    const width = Math.min(widest(box.width, Math.ceil(count / rows), 1), widest(box.height, rows, TALL), limit);
    if (width > best.width * WORTH_A_ROW) best = { rows, width };
  }
  return best;
}

/**
 * Even rows about the middle, in reading order.
 * @param {Box} box @param {number} count @param {number} [limit] on a card's width
 * @returns {Place[]}
 */
export function placesIn(box, count, limit = Number.POSITIVE_INFINITY) {
  const { rows, width } = rowsFor(box, count, limit);
  const gap = gapBeside(width);
  return Array.from({ length: rows }, (_, row) => Math.ceil((count - row) / rows)).flatMap((length, row) =>
    Array.from({ length }, (_, column) => ({
      x: (column - (length - 1) / 2) * (width + gap),
      y: (row - (rows - 1) / 2) * (width * TALL + gap),
      width,
    })),
  );
}

/**
 * Shares out the places so that no two cards would have less far to go by exchanging theirs.
 * @param {Place[]} places @param {(Place | undefined)[]} origins
 */
function nearest(places, origins) {
  /** @param {number} card @param {number} place */
  function effort(card, place) {
    const from = origins[card];
    return from ? Math.round((from.x - places[place].x) ** 2 + (from.y - places[place].y) ** 2) : 0;
  }
  for (let improved = true; improved; ) {
    improved = false;
    for (const a of places.keys()) {
      for (let b = 0; b < a; b++) {
        if (effort(a, b) + effort(b, a) >= effort(a, a) + effort(b, b)) continue;
        [places[a], places[b]] = [places[b], places[a]];
        improved = true;
      }
    }
  }
  return places;
}

/** The table's cards make way for a new one at once. After a capture they stay where they lie until `loosen`. */
export function tableSeating() {
  /** @type {Map<string, Place>} */
  let held = new Map();
  let heldFor = "";

  return {
    loosen() {
      heldFor = "";
    },

    /** @param {Box} box @param {string[]} cards @param {number} limit on a card's width @returns {Place[]} */
    arrange(box, cards, limit) {
      const room = [box.width, box.height, limit].join();
      const origins = cards.map((card) => held.get(card));
      const kept = origins.filter((place) => place !== undefined);
      const unmoved = room === heldFor && kept.length === cards.length;
      const places = unmoved ? kept : nearest(placesIn(box, cards.length, rowsFor(box, OPENING, limit).width), origins);
      held = new Map(cards.map((card, index) => [card, places[index]]));
      heldFor = room;
      return places;
    },
  };
}
