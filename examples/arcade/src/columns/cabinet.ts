import { type ColumnsAction, type ColumnsEvent, type ColumnsView, columns, demo, keyMap } from 'stepcade/columns';
import type { Bot } from 'stepcade/core';
import { createLiveGame } from 'stepcade/runtime';
import type { CueTable } from '../audio/cues';
import { formatPoints } from '../page/format';
import { anyGameNumber, type CabinetOf } from '../stage/cabinet';
import { WAVE_MS } from './cascade';
import { columnsScene } from './scene';

const sounds: CueTable<ColumnsEvent> = {
  moved: { sound: 'move' },
  rotated: { sound: 'turn' },
  locked: { sound: 'land' },
  levelUp: { sound: 'level' },
  gameOver: { sound: 'over' },
};

/** `demo` lands a piece at once. This takes one key at a time towards its choice, which can be watched. */
const demoByKeys: Bot<ColumnsView, ColumnsAction> = () => {
  const choose = demo();
  return (view, legal, random) => {
    if (!view.piece || view.piece.dropping) return { type: 'tick' };
    const action = choose(view, legal, random);
    if (action.type !== 'place') return action;
    if (action.turns > 0) return { type: 'rotate' };
    if (action.column === view.piece.x) return { type: 'drop' };
    return { type: 'move', direction: action.column < view.piece.x ? 'left' : 'right' };
  };
};

/** Columns, with its default options. */
export const columnsCabinet: CabinetOf<typeof columns> = {
  id: 'columns',
  title: 'Columns',
  blurb: 'Line up three alike, and set off chain reactions.',
  engine: columns,
  keyMap,
  controls: {
    left: { label: 'Left', face: '←' },
    right: { label: 'Right', face: '→' },
    rotate: { label: 'Reorder', face: '↻' },
    drop: { label: 'Drop', face: 'Drop' },
  },
  gestures: { left: 'left', right: 'right', tap: 'rotate' },
  setup: () => ({ seed: anyGameNumber(), config: {} }),
  demo: (seed) => createLiveGame(columns, { seed, pilot: { bot: demoByKeys, pace: 9 } }),
  scene: columnsScene,
  stats: ({ score, level, removed }) => ({ Score: score, Level: level, Blocks: removed }),
  level: (view) => view.level,
  result: (view) => formatPoints(view.score),
  table: () => ({ name: 'Standard' }),
  cue(event) {
    if (event.type !== 'cleared') return sounds[event.type] ?? null;
    return { sound: event.magic ? 'prize' : 'clear', delay: (event.chain * WAVE_MS) / 1000, raise: 2 * event.chain };
  },
};
