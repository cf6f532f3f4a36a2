import assert from 'node:assert/strict';
import { bcts, cellsOf, pathTo, perft, tetromino } from 'stepcade/tetromino';
import { dice, times } from '../measure.mjs';
import { peer } from '../peers.mjs';
import { plainPerft } from '../plain-perft.mjs';

const config = tetromino.parseConfig({ height: 20 });
const DROP = { type: 'hardDrop' };

function mutablePeer() {
  const [Game, Matrix, Config, Blocks] = ['game', 'matrix', 'config', 'blocks'].map(
    (name) => peer(`js-tetris-cli/dist/src/${name}`).default,
  );
  const settings = new Config();
  const pristine = new Config().pieceTypes;
  return {
    start: () => new Game(settings, new Matrix({ ...settings.matrix, rows: 20, columns: 10 })),
    // It turns a piece by changing the shared drawing, so each piece needs a copy.
    piece: (letter) => new Blocks({ blockConfig: pristine[letter].blockConfig.map((row) => row.slice()) }, 3, 0),
  };
}

/** Random keys, the same for both. A blocked down locks, and a lost game starts again. */
export function inputs() {
  const random = dice();
  const keys = times(50_000, () => random.int(4));
  const actions = [
    { type: 'move', direction: 'left' },
    { type: 'move', direction: 'right' },
    { type: 'rotate', direction: 'cw' },
    { type: 'softDrop' },
  ];
  const { start } = mutablePeer();
  let seed = 0;
  return {
    stepcade() {
      let state = tetromino.init(seed++, config);
      for (const key of keys) {
        const step = tetromino.step(state, actions[key]);
        state = step.state;
        if (step.ok || key !== 3) continue;
        state = tetromino.step(state, DROP).state;
        if (tetromino.status(state).over) state = tetromino.init(seed++, config);
      }
      return keys.length;
    },
    'js-tetris-cli'() {
      let game = start();
      for (const key of keys) {
        if (key === 0) game.moveBlocksLeft();
        else if (key === 1) game.moveBlocksRight();
        else if (key === 2) game.rotateBlocks();
        else game.moveBlocksDown();
        if (game.topOut) game = start();
      }
      return keys.length;
    },
  };
}

/** A bot's game of straight drops, which any engine can follow. */
function recordGame(pieces) {
  const choose = bcts();
  let state = tetromino.init(1, config);
  const moves = times(pieces, () => {
    const view = tetromino.view(state);
    for (let legal = tetromino.legalActions(state); ; ) {
      const place = choose(view, legal);
      const keys = pathTo(view, place);
      legal = legal.filter((action) => action !== place);
      if (keys.some(({ type }) => type === 'softDrop')) continue;
      state = tetromino.step(state, place).state;
      return { place, keys, letter: view.piece.shape, cells: cellsOf(view, place) };
    }
  });
  return { moves, lines: tetromino.view(state).lines };
}

/** The turns and the shift that give a move's cells in an engine whose piece, after so many turns, has `cellsAfter`. */
function translate({ letter, cells }, cellsAfter) {
  const least = (list, axis) => Math.min(...list.map((cell) => cell[axis]));
  const outline = (list) => `${list.map(({ x, y }) => `${x - least(list, 'x')} ${y - least(list, 'y')}`).sort()}`;
  const turns = [0, 1, 2, 3].find((count) => outline(cellsAfter(letter, count)) === outline(cells));
  return { letter, turns, shift: least(cells, 'x') - least(cellsAfter(letter, turns), 'x') };
}

const filled = (rows) => rows.flatMap((row, y) => row.flatMap((cell, x) => (cell ? [{ x: x + 3, y }] : [])));

/** Each engine must clear as many rows as the recording did. */
export function pieces() {
  const { moves, lines } = recordGame(1000);
  const ours = (actions) => () => {
    let state = tetromino.init(1, config);
    for (const action of actions) state = tetromino.step(state, action).state;
    assert.equal(tetromino.view(state).lines, lines);
    return moves.length;
  };

  const { start, piece } = mutablePeer();
  const mutableMoves = moves.map((move) =>
    translate(move, (letter, turns) => {
      const blocks = piece(letter);
      times(turns, () => blocks.rotateBlockConfig());
      return filled(blocks.blockConfig);
    }),
  );
  const { reactTetris, getBlocks } = peer();
  const reactMoves = moves.map((move) => translate(move, (letter, turns) => filled(getBlocks(letter)[turns])));

  return {
    stepcade: ours(moves.map(({ place }) => place)),
    'stepcade, by keys': ours(moves.flatMap(({ keys }) => keys)),
    'js-tetris-cli'() {
      const game = start();
      for (const { letter, turns, shift } of mutableMoves) {
        const blocks = piece(letter);
        game.setActiveBlocks(blocks);
        for (let turn = 0; turn < turns; turn++) game.rotateBlocks();
        for (let step = 0; step < shift; step++) game.moveBlocksRight();
        for (let step = 0; step > shift; step--) game.moveBlocksLeft();
        while (game.activeBlocks === blocks) game.moveBlocksDown();
      }
      assert.equal(game.lines, lines);
      return moves.length;
    },
    'react-tetris'() {
      let game = reactTetris.init();
      for (const { letter, turns, shift } of reactMoves) {
        game.piece.piece = letter;
        for (let turn = 0; turn < turns; turn++) game = reactTetris.update(game, 'FLIP_CLOCKWISE');
        for (let step = 0; step < Math.abs(shift); step++)
          game = reactTetris.update(game, shift > 0 ? 'MOVE_RIGHT' : 'MOVE_LEFT');
        game = reactTetris.update(game, 'HARD_DROP');
      }
      assert.equal(game.lines, lines);
      return moves.length;
    },
  };
}

/** The plain search goes one piece less deep, or each of its rounds would take many seconds. */
export function nodes() {
  assert.equal(plainPerft('IOLJ'), perft('IOLJ'));
  return { stepcade: () => perft('IOLJS'), 'a plain search': () => plainPerft('IOLJ') };
}
