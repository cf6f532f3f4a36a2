import { type TetrominoAction, tetromino } from 'stepcade/tetromino';
import { dice } from '../dice';
import type { Work } from '../measure/probes';
import { jsTetrisCli } from '../peers/js-tetris-cli';
import { times } from '../times';
import { recordDrops, translate } from './straight-drops';

const { init, step, status, view } = tetromino;
const config = tetromino.parseConfig({ height: 20 });

const PIECES = 1000;
const DROP: TetrominoAction = { type: 'hardDrop' };
const ACTIONS: Record<Key, TetrominoAction> = {
  left: { type: 'move', direction: 'left' },
  right: { type: 'move', direction: 'right' },
  turn: { type: 'rotate', direction: 'cw' },
  down: { type: 'softDrop' },
};

type Key = 'left' | 'right' | 'turn' | 'down';

function randomKeys(): Key[] {
  const random = dice();
  return times(50_000, () => random.pick<Key>(['left', 'right', 'turn', 'down']));
}

/** A blocked down locks, and a lost game starts again. */
export function keys(): Work {
  const actions = randomKeys().map((key) => ACTIONS[key]);
  return {
    run() {
      let seed = 0;
      let state = init(seed++, config);
      for (const action of actions) {
        const result = step(state, action);
        state = result.state;
        if (result.ok || action !== ACTIONS.down) continue;
        state = step(state, DROP).state;
        if (status(state).over) state = init(seed++, config);
      }
      return actions.length;
    },
  };
}

export function peerKeys(): Work {
  const { start } = jsTetrisCli();
  const pressed = randomKeys();
  return {
    run() {
      let game = start();
      for (const key of pressed) {
        if (key === 'left') game.moveBlocksLeft();
        else if (key === 'right') game.moveBlocksRight();
        else if (key === 'turn') game.rotateBlocks();
        else game.moveBlocksDown();
        if (game.topOut) game = start();
      }
      return pressed.length;
    },
  };
}

/** The answer is the rows that were cleared. */
export function pieces(by: 'place' | 'keys'): Work {
  const actions = recordDrops(config, PIECES).flatMap<TetrominoAction>((drop) => drop[by]);
  function play() {
    let state = init(1, config);
    for (const action of actions) state = step(state, action).state;
    return state;
  }
  return { answer: view(play()).lines, run: () => (status(play()).over ? 0 : PIECES) };
}

export function peerPieces(): Work {
  const { start, piece } = jsTetrisCli();
  const moves = recordDrops(config, PIECES).map((drop) =>
    translate(drop, (letter, turns) => {
      const blocks = piece(letter);
      times(turns, () => blocks.rotateBlockConfig());
      return blocks.blockConfig;
    }),
  );
  // The peer deals pieces of its own as it plays, so making those that replace them is not timed.
  const deal = () => moves.map(({ letter, turns, shift }) => ({ blocks: piece(letter), turns, shift }));
  let dealt = deal();
  function play() {
    const game = start();
    for (const { blocks, turns, shift } of dealt) {
      game.setActiveBlocks(blocks);
      for (let turn = 0; turn < turns; turn++) game.rotateBlocks();
      for (let moved = 0; moved < shift; moved++) game.moveBlocksRight();
      for (let moved = 0; moved > shift; moved--) game.moveBlocksLeft();
      while (game.activeBlocks === blocks) game.moveBlocksDown();
    }
    return game;
  }
  return {
    answer: play().lines,
    reset() {
      dealt = deal();
    },
    run: () => (play().topOut ? 0 : PIECES),
  };
}
