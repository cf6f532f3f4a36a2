import assert from 'node:assert/strict';
import { perft, type TetrominoAction, tetromino } from 'stepcade/tetromino';
import { dice, type Runners, times } from '../measure';
import { plainPerft } from './plain-perft';
import { recordDrops, translate } from './straight-drops';
import { mutablePeer, reactPeer } from './tetris-peers';

const config = tetromino.parseConfig({ height: 20 });
const DROP: TetrominoAction = { type: 'hardDrop' };

/** Random keys, the same for both. A blocked down locks, and a lost game starts again. */
export function inputs(): Runners {
  const random = dice();
  const keys = times(50_000, () => random.int(4));
  const actions: TetrominoAction[] = [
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

/** Each engine must clear as many rows as the recording did. */
export function pieces(): Runners {
  const { moves, lines } = recordDrops(config, 1000);
  const ours = (actions: readonly TetrominoAction[]) => () => {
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
      return blocks.blockConfig;
    }),
  );
  const { reactTetris, getBlocks } = reactPeer();
  const reactMoves = moves.map((move) => translate(move, (letter, turns) => getBlocks(letter)[turns]));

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
        for (let step = 0; step < Math.abs(shift); step++) {
          game = reactTetris.update(game, shift > 0 ? 'MOVE_RIGHT' : 'MOVE_LEFT');
        }
        game = reactTetris.update(game, 'HARD_DROP');
      }
      assert.equal(game.lines, lines);
      return moves.length;
    },
  };
}

/** The plain search goes one piece less deep, or each of its rounds would take many seconds. */
export function nodes(): Runners {
  assert.equal(plainPerft('IOLJ'), perft('IOLJ'));
  return { stepcade: () => perft('IOLJS'), 'a plain search': () => plainPerft('IOLJ') };
}
