import { createLiveGame } from 'stepcade/runtime';
import { game, type TetrominoEvent, tetromino } from 'stepcade/tetromino';
import type { CueTable } from '../audio/cues';
import type { CabinetOf } from '../stage/cabinet';
import { bctsByKeys } from './bot';
import { isRace, resultOf, statsOf } from './modes';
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

const { rotateHalf: _noHalfTurns, ...keyMap } = game.keyMap;

/** Tetromino, with the options that were last chosen. */
export const tetrominoCabinet: CabinetOf<typeof tetromino> = {
  id: 'tetromino',
  title: 'Tetromino',
  blurb: 'Fill rows, for points or against the clock.',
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
  offers: ['preset', 'level', 'shapes', 'initialHeight', 'hidden', 'showNext', 'showShadow', 'goal', 'dig'],
  setup() {
    const { game: seed, config } = currentChoices();
    return { seed, config };
  },
  uses(control, { rules }) {
    const { hold, softDrop: down, hardDrop: drop, shadow } = rules;
    return { hold, down, drop, shadow, next: rules.previews > 0 }[control] ?? true;
  },
  demo: (seed) =>
    createLiveGame(tetromino, {
      seed,
      config: { preset: 'guideline', initialHeight: 7 },
      pilot: { bot: bctsByKeys, pace: 9 },
    }),
  scene: () => tetrominoScene(currentChoices().style),
  stats: statsOf,
  level: (view) => view.level,
  result: resultOf,
  ending: ({ goalMet }) => (goalMet ? 'Finished' : 'Game over'),
  table({ config, goalMet }) {
    const name = describeOptions(config);
    if (!isRace(config)) return { name };
    return goalMet ? { name, rankBy: 'time', goal: { goalMet } } : null;
  },
  cue(event) {
    if (event.type === 'cleared') return { sound: event.rows.length > 3 || event.spin ? 'prize' : 'clear' };
    if (event.type === 'gameOver' && event.cause === 'goal') return { sound: 'level' };
    return sounds[event.type] ?? null;
  },
};
