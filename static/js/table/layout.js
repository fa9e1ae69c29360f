/** Where cards go in a box. Pure geometry, in pixels from the box's centre. */

/**
 * @typedef {{ width: number, height: number }} Box
 * @typedef {{ x: number, y: number, width: number }} Place
 * @typedef {{ columns: number, rows: number, width: number }} Grid
 */

export const TALL = 1.5;
const WIDEST_ON_TABLE = 112;
const LARGE = 84;
const EASY_TO_TAP = 44;
const FEWEST_PLACES = 6;
/** A crowded table's cards grow back only once it is this bare, so that they do not change size at every move. */
const BARE = 4;
/** How much of a card in the back row of a long hand shows: enough to read it, and to tap its middle. */
const BACK_ROW = 0.58;

/** @param {number} width */
const gapBeside = (width) => Math.max(4, width / 10);

/**
 * The widest that `count` things of this shape can be, side by side with their gaps.
 * @param {number} room
 * @param {number} count
 * @param {number} shape length along the row, in card widths
 */
function widest(room, count, shape) {
  return Math.min((room - 4 * (count - 1)) / (count * shape), room / (count * shape + (count - 1) / 10));
}

/**
 * One row if its cards are large, else the grid with the largest cards that holds `count`. Until the table is crowded,
 * the columns are even in number, which keeps the opening four in the middle.
 * @param {Box} box
 * @param {number} count
 * @returns {Grid}
 */
export function gridFor(box, count) {
  const inOneRow = count + (count % 2);
  const rowWidth = Math.min(widest(box.width, inOneRow, 1), box.height / TALL, WIDEST_ON_TABLE);
  if (rowWidth >= LARGE) return { columns: inOneRow, rows: 1, width: rowWidth };
  let best = { columns: count, rows: 1, width: 0 };
  for (let columns = 4; columns <= count + 1; columns += count > 12 ? 1 : 2) {
    const rows = Math.ceil(count / columns);
    const width = Math.min(widest(box.width, columns, 1), widest(box.height, rows, TALL), WIDEST_ON_TABLE);
    if (width > best.width) best = { columns, rows, width };
  }
  const gap = gapBeside(best.width);
  const rowsThatFit = Math.floor((box.height + gap) / (best.width * TALL + gap));
  return { ...best, rows: Math.max(best.rows, rowsThatFit) };
}

/**
 * A grid's places, from the middle of its middle row (the upper, if there are two) outwards. The order
 * depends on the grid's shape alone, so a place keeps its index when the box is resized.
 * @param {Grid} grid
 * @returns {Place[]}
 */
export function placesIn({ columns, rows, width }) {
  const gap = gapBeside(width);
  const firstRow = rows % 2 ? 0 : -0.5;
  const distance = (/** @type {number[]} */ [column, row]) =>
    Math.hypot(column, (row - firstRow) * TALL) + Math.abs(row) / 100;
  return Array.from({ length: columns * rows }, (_, index) => [
    (index % columns) - (columns - 1) / 2,
    Math.floor(index / columns) - (rows - 1) / 2,
  ])
    .sort((a, b) => distance(a) - distance(b))
    .map(([column, row]) => ({ x: column * (width + gap), y: row * (width * TALL + gap), width }));
}

/**
 * A hand in one row, or in two overlapping rows where that makes the cards larger.
 * @param {Box} box
 * @param {number} count
 * @returns {Place[]}
 */
export function handPlaces(box, count) {
  const half = Math.ceil(count / 2);
  const single = Math.min(widest(box.width, count, 1), box.height / TALL);
  const double = Math.min(widest(box.width, half, 1), box.height / TALL / (1 + BACK_ROW));
  const width = Math.max(single, double);
  const rows = double > single ? [half, count - half] : [count];
  return rows.flatMap((length, row) =>
    Array.from({ length }, (_, index) => ({
      x: (index - (length - 1) / 2) * (width + gapBeside(width)),
      y: (row - (rows.length - 1) / 2) * width * TALL * BACK_ROW,
      width,
    })),
  );
}

/**
 * Gives each table card a place, and keeps it there for as long as the grid can stay as it is.
 * @returns {(box: Box, cards: string[]) => Place[]}
 */
export function tableSeating() {
  let capacity = FEWEST_PLACES;
  let shape = "";
  /** @type {Map<string, number>} */
  let held = new Map();

  return (box, cards) => {
    if (cards.length <= BARE) capacity = FEWEST_PLACES;
    let grid = gridFor(box, capacity);
    if (cards.length > grid.columns * grid.rows || grid.width < EASY_TO_TAP) {
      capacity = Math.max(FEWEST_PLACES, cards.length);
      grid = gridFor(box, capacity);
    }
    const places = placesIn(grid);
    const kept = shape === `${grid.columns}×${grid.rows}` ? [...held].filter(([card]) => cards.includes(card)) : [];
    shape = `${grid.columns}×${grid.rows}`;
    held = new Map(kept);
    const taken = new Set(held.values());
    const newcomers = cards.filter((card) => !held.has(card));
    const free = [...places.keys()].filter((index) => !taken.has(index)).slice(0, newcomers.length);
    free.sort((a, b) => places[a].y - places[b].y || places[a].x - places[b].x);
    for (const [order, card] of newcomers.entries()) held.set(card, free[order]);
    const seated = cards.map((card) => places[held.get(card) ?? 0]);
    // A lone row lies across the middle, not against the rim.
    return seated.every(({ y }) => y === seated[0].y) ? seated.map((place) => ({ ...place, y: 0 })) : seated;
  };
}
