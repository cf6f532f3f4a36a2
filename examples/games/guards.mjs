// Guards on weighted terrain, with gates that close: stepcade play examples/games/guards.mjs
// Pick apples until a gardener tags you. Grass and mud take longer to cross, and a gate shuts behind you for a while.
import { openStream } from 'stepcade/core';
import { accept, defineEngine, invariant, reject } from 'stepcade/kit';
import { createGrid, flowField, hunter, look } from 'stepcade/maze';
import * as v from 'valibot';

const ORCHARD = [
  '......#...,,,..',
  '.,,...=...,,,..',
  '.,,...#........',
  '......#..~~~...',
  '##=####..~~~...',
  '......###=###..',
  '..~~...........',
  '..~~...,,..#...',
  '.......,,..#...',
];
/** The turns that it takes to enter a tile. `=` is a gate. @type {Record<string, number>} */
const COSTS = { '#': 0, '.': 1, '=': 1, ',': 2, '~': 4 };
const MOVES = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };
const WAYS = /** @type {const} */ (['up', 'left', 'down', 'right']);
const POSTS = [
  { x: 14, y: 0 },
  { x: 14, y: 8 },
];
const GATE_TURNS = 12;
const LAST_TURN = 300;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const place = { x: count, y: count };
const guard = v.strictObject({ ...place, direction: v.nullable(v.picklist(WAYS)), rest: count });

/** @typedef {{ x: number, y: number }} Tile */
/** @typedef {v.InferOutput<typeof guard>} Guard */

/** @param {Tile} a @param {Tile} b */
const isAt = (a, b) => a.x === b.x && a.y === b.y;

/** @param {Tile} from @param {keyof typeof MOVES} way */
const beside = ({ x, y }, way) => ({ x: x + MOVES[way][0], y: y + MOVES[way][1] });

/** 0 where nobody can go: off the map, in a hedge or in a shut gate. @param {Tile} tile @param {readonly Tile[]} shut */
const costOf = (tile, shut) => (shut.some((gate) => isAt(gate, tile)) ? 0 : (COSTS[ORCHARD[tile.y]?.[tile.x]] ?? 0));

/** A grid is not JSON, so it is made from the state when needed. @param {readonly Tile[]} shut */
const gridWith = (shut) =>
  createGrid({ width: ORCHARD[0].length, height: ORCHARD.length, cost: (x, y) => costOf({ x, y }, shut) });

/** @param {string} key @param {number} number @param {Tile} you */
function appleNumbered(key, number, you) {
  const tiles = ORCHARD.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
  const grass = tiles.filter((tile) => ORCHARD[tile.y][tile.x] === ',' && !isAt(tile, you));
  return openStream(key, `apple ${number}`).pick(grass);
}

/** One turn of the guards, who are half as fast as you. @param {{ key: string, you: Tile, guards: readonly Guard[], shut: readonly Tile[] }} state */
function chase({ key, you, guards, shut }) {
  const scene = { grid: gridWith(shut), eater: { ...you, direction: null }, monsters: guards, canReverse: true };
  return guards.map((guard, index) => {
    if (guard.rest > 0) return { ...guard, rest: guard.rest - 1 };
    const { to, direction } = hunter(look(scene, index), null, openStream(key, 'guards'));
    return /** @type {Guard} */ ({ ...to, direction, rest: 2 * COSTS[ORCHARD[to.y][to.x]] - 1 });
  });
}

/** @param {{ you: Tile, guards: readonly Tile[] }} state */
const isTagged = ({ you, guards }) => guards.some((guard) => isAt(guard, you));

const engine = defineEngine({
  id: 'guards',
  state: v.strictObject({
    you: v.strictObject(place),
    apple: v.strictObject(place),
    guards: v.pipe(v.array(guard), v.length(POSTS.length)),
    shut: v.array(v.strictObject({ ...place, until: count })),
    turn: v.pipe(count, v.maxValue(LAST_TURN)),
    picked: v.pipe(count, v.maxValue(LAST_TURN)),
  }),
  check({ you, apple, guards, turn, picked }) {
    const isOnGround = [you, apple, ...guards].every((tile) => costOf(tile, []) > 0);
    invariant(isOnGround, 'you', 'something is in a hedge or off the map');
    invariant(picked <= turn, 'picked', 'it is more than the turns taken');
  },
  actions: { walk: { way: v.picklist(WAYS) }, wait: {} },
  init({ key }) {
    const you = { x: 0, y: 0 };
    const guards = POSTS.map((post) => ({ ...post, direction: null, rest: 0 }));
    return { you, apple: appleNumbered(key, 0, you), guards, shut: [], turn: 0, picked: 0 };
  },
  step(state, action) {
    const you = action.type === 'walk' ? beside(state.you, action.way) : state.you;
    const cost = action.type === 'walk' ? costOf(you, state.shut) : 1;
    if (cost === 0) return reject(state, 'blocked');

    const turn = Math.min(state.turn + cost, LAST_TURN);
    const shut = state.shut.filter(({ until }) => until > turn);
    const hasLeftGate = action.type === 'walk' && ORCHARD[state.you.y][state.you.x] === '=';
    if (hasLeftGate) shut.push({ ...state.you, until: turn + GATE_TURNS });

    const next = { ...state, you, shut, turn };
    for (let passed = 0; passed < cost && !isTagged(next); passed++) next.guards = chase(next);
    if (isTagged(next)) return accept(next, [{ type: 'tagged' }]);
    if (!isAt(you, state.apple)) return accept(next, []);
    const picked = state.picked + 1;
    return accept({ ...next, picked, apple: appleNumbered(state.key, picked, you) }, [{ type: 'picked' }]);
  },
  legalActions({ you, shut }) {
    const open = WAYS.filter((way) => costOf(beside(you, way), shut) > 0);
    return [...open.map((way) => /** @type {const} */ ({ type: 'walk', way })), { type: 'wait' }];
  },
  isOver: (state) => isTagged(state) || state.turn >= LAST_TURN,
  score: ({ picked }) => picked,
  view: ({ you, apple, guards, shut, turn, picked }) => ({
    you: { ...you },
    apple: { ...apple },
    guards: guards.map(({ x, y }) => ({ x, y })),
    shut: shut.map(({ x, y }) => ({ x, y })),
    turn,
    picked,
  }),
  render({ you, apple, guards, shut, turn, picked }) {
    const rows = ORCHARD.map((row) => [...row]);
    const layers = { X: shut, o: [apple], '@': [you], G: guards };
    for (const [mark, tiles] of Object.entries(layers)) for (const { x, y } of tiles) rows[y][x] = mark;
    return [...rows.map((row) => row.join(' ')), `Turn ${turn} of ${LAST_TURN}, ${picked} picked`].join('\n');
  },
});

/** Takes the cheapest way to the apple, counting the ground near a guard as dear. @type {import('stepcade/core').BotOf<typeof engine>} */
const wary =
  () =>
  ({ you, apple, guards, shut }) => {
    const grid = gridWith(shut);
    const near = guards.flatMap((guard) => [guard, ...WAYS.map((way) => beside(guard, way))]);
    for (const tile of near) if (costOf(tile, shut) > 0) grid.setCost(tile.x, tile.y, 100);
    const to = flowField(grid, apple).next(you);
    const way = to && WAYS.find((way) => isAt(beside(you, way), to));
    return way ? { type: 'walk', way } : { type: 'wait' };
  };

export default { engine, title: 'Guards', bots: { wary }, maxActions: LAST_TURN, pace: 12 };
