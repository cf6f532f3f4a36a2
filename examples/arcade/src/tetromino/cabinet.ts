import type { Bot } from 'stepcade/core';
import { createLiveGame } from 'stepcade/runtime';
import {
  bcts,
  keyMap,
  pathTo,
  type TetrominoAction,
  type TetrominoEvent,
  type TetrominoOptions,
  type TetrominoState,
  type TetrominoView,
  tetromino,
} from 'stepcade/tetromino';
import type { CueTable } from '../audio/cues';
import type { Cabinet } from '../stage/cabinet';
import { currentChoices, describeOptions } from './options';
import { tetrominoScene } from './scene';

const sounds: CueTable<TetrominoEvent> = {
  moved: { sound: 'move' },
  rotated: { sound: 'turn' },
  held: { sound: 'turn' },
  locked: { sound: 'land' },
  levelUp: { sound: 'level' },
  gameOver: { sound: 'over' },
};

/** `bcts` puts a piece down at once. This takes one key at a time towards its choice, which can be watched. */
const bctsByKeys: Bot<TetrominoView, TetrominoAction> = () => {
  const choose = bcts();
  return (view, legal, random) => {
    const action = choose(view, legal, random);
    return (action.type === 'place' && pathTo(view, action)?.[0]) || action;
  };
};

/** Tetromino, with the options that were last chosen. */
export const tetrominoCabinet: Cabinet<
  TetrominoOptions,
  TetrominoState,
  TetrominoAction,
  TetrominoEvent,
  TetrominoView
> = {
  title: 'Tetromino',
  blurb: 'Fill rows with falling shapes, in 256 games.',
  engine: tetromino,
  keyMap,
  controls: {
    left: { label: 'Left', face: '←' },
    right: { label: 'Right', face: '→' },
    down: { label: 'Down', face: '↓' },
    rotateBack: { label: 'Turn back', face: '↺' },
    rotate: { label: 'Turn', face: '↻' },
    drop: { label: 'Drop', face: 'Drop' },
    hold: { label: 'Hold', face: 'Hold' },
    next: { label: 'Show Next', face: 'Next' },
    shadow: { label: 'Show Shadow', face: 'Shadow' },
  },
  gestures: { left: 'left', right: 'right', down: 'down', tap: 'rotate' },
  optionsScreen: 'options',
  setup() {
    const { game, config } = currentChoices();
    return { seed: game, config, table: describeOptions(config) };
  },
  uses: (control, { rules }) => ({ hold: rules.hold, down: rules.softDrop, next: rules.previews > 0 })[control] ?? true,
  demo: (seed) =>
    createLiveGame(tetromino, {
      seed,
      config: { preset: 'guideline', initialHeight: 7 },
      pilot: { bot: bctsByKeys, pace: 9 },
    }),
  scene: () => tetrominoScene(currentChoices().style),
  stats: ({ score, level, lines, value, bonus }) => ({
    Score: score,
    Level: level,
    Lines: lines,
    ...(value !== null && { Value: value, Bonus: bonus }),
  }),
  level: (view) => view.level,
  cue(event) {
    if (event.type === 'cleared') return { sound: event.rows.length > 3 || event.spin ? 'prize' : 'clear' };
    return sounds[event.type] ?? null;
  },
};
