// The naive twin: grows the line or group of every cell by itself, and moves one block by one cell at a time.
import { names } from './boards.fixture';

const SIDES = [
  [1, 0],
  [0, 1],
];
const LINES = { horizontal: [[[1, 0]]], vertical: [[[0, 1]]], diagonal: [[[1, 1]], [[1, -1]]] };

const cellsOf = (board) => board.flatMap((row, y) => row.map((_, x) => ({ x, y })));
const around = ({ x, y }, steps) =>
  steps.flatMap(([dx, dy]) => [
    { x: x + dx, y: y + dy },
    { x: x - dx, y: y - dy },
  ]);
const unique = (cells) => [...new Map(cells.map((cell) => [`${cell.x},${cell.y}`, cell])).values()];

export const isLoose = (kind, { holes = [], fixed = [] }) => kind > 0 && ![...holes, ...fixed].includes(kind);

const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

/** The cell on a half's joined side. */
function sideOf(board, { x, y }, { joined = {} }) {
  const [dx, dy] = STEPS[joined[board[y]?.[x]]?.side] ?? [];
  return dx === undefined ? null : { x: x + dx, y: y + dy };
}

export function partnerOf(board, cell, options) {
  const pointsHere = (other) => `${names([sideOf(board, other, options) ?? other])}` === `${names([cell])}`;
  if (!isLoose(board[cell.y][cell.x], options)) return null;
  const partner = sideOf(board, cell, options) ?? around(cell, SIDES).find(pointsHere);
  return partner && isLoose(board[partner.y]?.[partner.x], options) ? partner : null;
}

function partOrphans(board, options) {
  const orphans = cellsOf(board).filter((cell) => sideOf(board, cell, options) && !partnerOf(board, cell, options));
  for (const { x, y } of orphans) board[y][x] = options.joined[board[y][x]].single;
}

/** Moves one pair down one row, if any can go. */
function lowerPair(board, options) {
  for (const cell of cellsOf(board)) {
    const pair = [cell, partnerOf(board, cell, options)];
    if (!pair[1]) continue;
    const isFree = ({ x, y }) => board[y + 1]?.[x] === 0 || names(pair).includes(`${x},${y + 1}`);
    if (!pair.every(isFree)) continue;
    const kinds = pair.map(({ x, y }) => board[y][x]);
    for (const { x, y } of pair) board[y][x] = 0;
    for (const [at, { x, y }] of pair.entries()) board[y + 1][x] = kinds[at];
    return true;
  }
  return false;
}

export function colourOf(kind, options) {
  const { colours = {}, wild = [], holes = [], fixed = [], inert = [], fragile = [], joined = {} } = options;
  if (wild.includes(kind)) return 'wild';
  if (joined[kind] && !colours[kind]) return colourOf(joined[kind].single, options);
  return colours[kind] ?? ([0, ...holes, ...fixed, ...inert, ...fragile].includes(kind) ? null : kind);
}

export function matchesOn(board, options) {
  const { match = 'lines', directions = Object.keys(LINES), minimum = 3, hiddenRows = 0, merge } = options;
  const colourAt = ({ x, y }) => colourOf(y < hiddenRows ? 0 : (board[y]?.[x] ?? 0), options);
  const ways = match === 'groups' ? [SIDES] : directions.flatMap((direction) => LINES[direction]);
  const grow = (start, steps) => {
    const found = new Map([[`${start.x},${start.y}`, start]]);
    for (const cell of found.values()) {
      for (const next of around(cell, steps)) {
        if ([colourAt(start), 'wild'].includes(colourAt(next))) found.set(`${next.x},${next.y}`, next);
      }
    }
    return { kind: colourAt(start), cells: [...found.values()] };
  };
  const matches = cellsOf(board)
    .filter((cell) => typeof colourAt(cell) === 'number')
    .flatMap((cell) => ways.map((steps) => grow(cell, steps)))
    .filter(({ cells }) => cells.length >= minimum);
  return merge ? merged(matches) : matches;
}

function merged(matches) {
  for (const [at, a] of matches.entries()) {
    const shares = (b) =>
      b !== a && b.kind === a.kind && unique([...a.cells, ...b.cells]).length < a.cells.length + b.cells.length;
    const b = matches.find(shares);
    if (b)
      return merged(
        matches.with(at, { kind: a.kind, cells: unique([...a.cells, ...b.cells]) }).filter((each) => each !== b),
      );
  }
  return matches;
}

function fallAndRefill(board, options) {
  const { holes = [], refill } = options;
  for (let hasMoved = true; hasMoved; ) {
    hasMoved = lowerPair(board, options);
    for (const { x, y } of cellsOf(board)) {
      if (board[y][x] !== 0) continue;
      const above = board.slice(0, y).findLastIndex((row) => !holes.includes(row[x]));
      if (above >= 0 && isLoose(board[above][x], options) && !partnerOf(board, { x, y: above }, options)) {
        board[y][x] = board[above][x];
        board[above][x] = 0;
      } else if (above < 0 && refill) {
        board[y][x] = refill(x, y);
      }
      hasMoved ||= board[y][x] !== 0;
    }
  }
}

export function settleNaively(board, options) {
  const lowestFirst = cellsOf(board).sort((a, b) => b.y - a.y || a.x - b.x);
  partOrphans(board, options);
  fallAndRefill(board, options);
  for (let hasSlid = options.slide; hasSlid; ) {
    hasSlid = false;
    for (const { x, y } of lowestFirst) {
      const side = [x - 1, x + 1].find((from) => isLoose(board[y - 1]?.[from], options));
      if (board[y][x] !== 0 || side === undefined) continue;
      board[y][x] = board[y - 1][side];
      board[y - 1][side] = 0;
      fallAndRefill(board, options);
      hasSlid = true;
    }
  }
  return board;
}

/** Null if it does not end within `maxWaves`. */
export function resolveNaively(input, options) {
  const { fragile = [], holes = [], hiddenRows = 0, onWave, maxWaves = 1000 } = options;
  const board = structuredClone(input);
  const kindAt = ({ x, y }) => (y < hiddenRows ? 0 : (board[y]?.[x] ?? 0));
  for (const waves = []; waves.length <= maxWaves; ) {
    const matches = matchesOn(settleNaively(board, options), options);
    if (options.boards && waves.length > 0) waves.at(-1).board = structuredClone(board);
    if (matches.length === 0) return { board, waves };
    const matched = matches.flatMap(({ cells }) => cells);
    const broken = matched.flatMap((cell) => around(cell, SIDES)).filter((cell) => fragile.includes(kindAt(cell)));
    const cleared = unique([...matched, ...broken]).map((cell) => ({ ...cell, kind: kindAt(cell) }));
    const { clear = [], spawn = [] } = onWave?.({ cleared }, structuredClone(board)) ?? {};
    const gone = unique([...cleared, ...clear.filter((cell) => ![0, ...holes].includes(kindAt(cell)))]);
    waves.push({ cleared: names(gone), matches: [...new Set(matches.map(({ cells }) => `${names(cells)}`))].sort() });
    for (const { x, y } of gone) board[y][x] = 0;
    partOrphans(board, options);
    for (const { x, y, kind } of spawn) board[y][x] = kind;
  }
  return null;
}
