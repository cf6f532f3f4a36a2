// A game of two seats: stepcade match examples/games/fours.mjs
// Suns and moons drop their counters into columns in turn, and four in a line win.
import { accept, defineEngine, reject } from 'stepcade/kit';
import * as v from 'valibot';

const SEATS = /** @type {const} */ (['sun', 'moon']);
const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const HEIGHT = 6;
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

const seat = v.picklist(SEATS);
const fields = v.strictObject({
  // Each column's counters, from the floor up.
  columns: v.pipe(v.array(v.pipe(v.array(seat), v.maxLength(HEIGHT))), v.length(COLUMNS.length)),
  turn: seat,
  winner: v.nullable(seat),
});

/** @typedef {v.InferOutput<typeof fields>} Position */

/** Whether the top counter of a column is in a line of four. @param {Position['columns']} columns @param {number} x */
function makesFour(columns, x) {
  const y = columns[x].length - 1;
  /** @param {number} dx @param {number} dy */
  function run(dx, dy) {
    let length = 0;
    while (columns[x + (length + 1) * dx]?.[y + (length + 1) * dy] === columns[x][y]) length++;
    return length;
  }
  return DIRECTIONS.some(([dx, dy]) => 1 + run(dx, dy) + run(-dx, -dy) >= 4);
}

/** Nothing is hidden, so a view is the position. @param {Position} position @returns {Position} */
const copyOf = ({ columns, turn, winner }) => ({ columns: columns.map((column) => [...column]), turn, winner });

export const fours = defineEngine({
  id: 'fours',
  state: fields,
  actions: { drop: { column: v.picklist(COLUMNS) } },
  init: () => ({ columns: COLUMNS.map(() => []), turn: 'sun', winner: null }),
  step(state, { column }) {
    const { turn } = state;
    if (state.columns[column].length === HEIGHT) return reject(state, 'column-full');
    const columns = state.columns.map((counters, x) => (x === column ? [...counters, turn] : counters));
    const winner = makesFour(columns, column) ? turn : null;
    const next = turn === 'sun' ? 'moon' : 'sun';
    return accept({ ...state, columns, turn: next, winner }, [{ type: 'dropped', seat: turn, column }]);
  },
  seats: () => SEATS,
  toMove: ({ turn }) => [turn],
  legalActions({ columns, turn }, player = turn) {
    const open = player === turn ? COLUMNS.filter((x) => columns[x].length < HEIGHT) : [];
    return open.map((column) => ({ type: /** @type {const} */ ('drop'), column }));
  },
  isOver: ({ columns, winner }) => winner !== null || columns.every((column) => column.length === HEIGHT),
  // The best score wins, so this game needs no `winners` of its own.
  score: ({ winner }, player) => (winner === player ? 1 : 0),
  view: copyOf,
  imagine: copyOf,
  render({ columns }) {
    const marks = { sun: 'O', moon: 'C' };
    const rows = Array.from({ length: HEIGHT }, (_, y) => columns.map((column) => marks[column[y]] ?? '.').join(' '));
    return [...rows.reverse(), COLUMNS.join(' ')].join('\n');
  },
});

/** Wins if it can, blocks if it must, and otherwise plays anywhere. @type {import('stepcade/core').BotOf<typeof fours>} */
export const greedy = () => (view, legal, random) => {
  /** @param {Position['turn']} who */
  function winningDrop(who) {
    /** @param {number} column */
    const after = (column) => view.columns.map((counters, x) => (x === column ? [...counters, who] : counters));
    return legal.find(({ column }) => makesFour(after(column), column));
  }
  return winningDrop(view.turn) ?? winningDrop(view.turn === 'sun' ? 'moon' : 'sun') ?? random.pick(legal);
};

/** @type {import('stepcade/core').Game<typeof fours>} */
export default {
  engine: fours,
  title: 'Fours',
  bots: { greedy, random: () => (_view, legal, random) => random.pick(legal) },
};
