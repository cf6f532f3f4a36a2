// A swapping match-three game: stepcade play examples/games/gems.mjs
// Four in a line make a striped gem, which clears its row or column. Five, or an L or a T, make a bomb.
import { dealBoard, findSwaps, resolveCascade } from 'stepcade/columns';
import { openStream } from 'stepcade/core';
import { accept, defineEngine, invariant, reject } from 'stepcade/kit';
import * as v from 'valibot';

/** @import { Block, Board, CascadeOptions, Match } from 'stepcade/columns' */

const COLOURS = [1, 2, 3, 4, 5];
const HOLE = 8;
const CRATE = 9;
/** A special gem's kind is one of these plus its colour. */
const POWERS = { row: 10, column: 20, bomb: 30 };
const SPECIALS = Object.values(POWERS).flatMap((power) => COLOURS.map((colour) => power + colour));

const LEVEL = ['#......#', '........', '..X..X..', '...##...', '........', '.X....X.', '#..XX..#'];
const SHAPE = LEVEL.map((row) => [...row].map((mark) => ({ '#': HOLE, X: CRATE })[mark] ?? 0));

/** @type {CascadeOptions} */
const RULES = {
  directions: ['horizontal', 'vertical'],
  holes: [HOLE],
  fixed: [CRATE],
  fragile: [CRATE],
  colours: Object.fromEntries(SPECIALS.map((kind) => [kind, kind % 10])),
  slide: true,
  merge: true,
  onWave: ({ cleared, matches }, board) => ({ clear: blast(cleared, board), spawn: matches.flatMap(reward) }),
};

/** Whether a gem that goes takes another block with it. @param {Block} gem @param {Block} other */
function hits(gem, other) {
  const power = gem.kind - (gem.kind % 10);
  if (power === POWERS.row) return other.y === gem.y;
  if (power === POWERS.column) return other.x === gem.x;
  return power === POWERS.bomb && Math.abs(other.x - gem.x) <= 1 && Math.abs(other.y - gem.y) <= 1;
}

/** All that special gems take with them, setting each other off. @param {readonly Block[]} cleared @param {Board} board */
function blast(cleared, board) {
  const blocks = board.flatMap((row, y) => row.map((kind, x) => ({ x, y, kind })));
  const hit = new Set(cleared);
  for (const gem of hit) for (const block of blocks) if (hits(gem, block)) hit.add(block);
  return [...hit];
}

/** @param {Match} match */
function reward({ kind, cells }) {
  if (cells.length < 4) return [];
  const stripes = cells[0].y === cells[1].y ? POWERS.column : POWERS.row;
  return [{ ...cells[1], kind: kind + (cells.length > 4 ? POWERS.bomb : stripes) }];
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const kind = v.picklist([0, HOLE, CRATE, ...COLOURS, ...SPECIALS]);

/** Each swap is named by its left or upper gem. @param {Board} board */
const swapsOn = (board) =>
  findSwaps(board, RULES).map(
    ({ from, to }) => /** @type {const} */ ({ type: 'swap', ...from, way: to.x > from.x ? 'right' : 'down' }),
  );

/** @param {number} kind */
function draw(kind) {
  const plain = { 0: ' . ', [HOLE]: '   ', [CRATE]: '[X]' }[kind];
  return plain ?? [' ? ', '-?-', '|?|', '(?)'][Math.floor(kind / 10)].replace('?', 'abcde'[(kind % 10) - 1]);
}

const engine = defineEngine({
  id: 'gems',
  options: v.strictObject({ moves: v.optional(count, 20) }),
  state: v.strictObject({ board: v.array(v.array(kind)), drawn: count, moves: count, score: count }),
  check({ board }) {
    const isShaped = board.length === SHAPE.length && board.every((row) => row.length === SHAPE[0].length);
    invariant(isShaped, 'board', 'it is not the size of the level');
  },
  actions: { swap: { x: count, y: count, way: v.picklist(['right', 'down']) } },
  init({ config, key }) {
    const random = openStream(key, 'gems');
    const board = dealBoard(SHAPE, COLOURS, random, RULES);
    return { board, drawn: random.position, moves: config.moves, score: 0 };
  },
  step(state, { x, y, way }) {
    const isListed = swapsOn(state.board).some((swap) => swap.x === x && swap.y === y && swap.way === way);
    if (!isListed) return reject(state, 'no-match');
    const to = way === 'right' ? { x: x + 1, y } : { x, y: y + 1 };
    const swapped = state.board.map((row) => [...row]);
    swapped[y][x] = state.board[to.y][to.x];
    swapped[to.y][to.x] = state.board[y][x];

    const random = openStream(state.key, 'gems', state.drawn);
    const { board, waves } = resolveCascade(swapped, { ...RULES, falls: true, refill: () => random.pick(COLOURS) });
    const gone = waves.flatMap(({ cleared }) => cleared);
    const score = state.score + gone.length + 10 * gone.filter(({ kind }) => kind === CRATE).length;
    const next = { ...state, board, drawn: random.position, moves: state.moves - 1, score };
    const events = waves.map((wave) => /** @type {const} */ ({ type: 'wave', ...wave }));
    if (swapsOn(board).length > 0) return accept(next, events);

    const emptied = board.map((row) => row.map((kind) => (kind === HOLE || kind === CRATE ? kind : 0)));
    const dealt = dealBoard(emptied, COLOURS, random, RULES);
    return accept({ ...next, board: dealt, drawn: random.position }, [...events, { type: 'dealt' }]);
  },
  legalActions: ({ board }) => swapsOn(board),
  isOver: ({ moves }) => moves === 0,
  score: ({ score }) => score,
  view: ({ board, moves, score }) => ({ board: board.map((row) => [...row]), moves, score }),
  render({ board, moves, score }) {
    const heading = `  ${board[0].map((_, x) => ` ${x} `).join('')}`;
    const rows = board.map((row, y) => `${y} ${row.map(draw).join('')}`);
    return [heading, ...rows, `Score ${score}, ${moves} moves left`].join('\n');
  },
  imagine: (view) => ({ ...view, drawn: 0 }),
});

/** Takes the swap that scores most in one imagined future. @type {import('stepcade/core').BotOf<typeof engine>} */
const greedy = () => (view, legal, random) => {
  const state = engine.imagine(view, random);
  const scores = legal.map((swap) => engine.step(state, swap).state.score);
  return legal[scores.indexOf(Math.max(...scores))];
};

export default { engine, title: 'Gems', bots: { greedy }, maxActions: 20, pace: 45 };
