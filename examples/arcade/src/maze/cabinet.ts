import { keyMap, type MazeEvent, maze, survivor } from 'stepcade/maze';
import { createLiveGame } from 'stepcade/runtime';
import type { CueTable } from '../audio/cues';
import { formatPoints } from '../page/format';
import { anyGameNumber, type CabinetOf } from '../stage/cabinet';
import { wantsBonus } from './options';
import { mazeScene } from './scene';

const sounds: CueTable<MazeEvent> = {
  ateMonster: { sound: 'clear' },
  bonusAppeared: { sound: 'turn' },
  ateBonus: { sound: 'prize' },
  blinking: { sound: 'warning' },
  extraLife: { sound: 'prize' },
  died: { sound: 'setback' },
  levelUp: { sound: 'level' },
  gameOver: { sound: 'over', delay: 0.5 },
};

/** The maze chase, with the options that were last chosen. */
export const mazeCabinet: CabinetOf<typeof maze> = {
  id: 'maze',
  title: 'Maze',
  blurb: 'Gather seeds and dodge the cogs. Sunflowers make them biscuits.',
  engine: maze,
  keyMap,
  controls: {
    left: { label: 'Left', face: '←' },
    up: { label: 'Up', face: '↑' },
    down: { label: 'Down', face: '↓' },
    right: { label: 'Right', face: '→' },
  },
  gestures: { left: 'left', right: 'right', up: 'up', down: 'down' },
  optionsScreen: 'garden',
  offers: ['bonus'],
  setup: () => ({ seed: anyGameNumber(), config: { bonus: wantsBonus() } }),
  demo: (seed) => createLiveGame(maze, { seed, pilot: { bot: survivor } }),
  scene: mazeScene,
  stats: ({ score, level, lives, candiesLeft }) => ({ Score: score, Level: level, Lives: lives, Seeds: candiesLeft }),
  level: (view) => view.level,
  result: (view) => formatPoints(view.score),
  table: ({ config }) => ({ name: config.bonus ? 'With the bonus' : 'Standard' }),
  cue(event) {
    if (event.type !== 'ateCandy') return sounds[event.type] ?? null;
    return event.super ? { sound: 'prize' } : { sound: 'nibble', raise: [0, 2, 5, -3][(event.x + event.y) % 4] };
  },
};
