import { columns, demo } from '@stepcade/columns';
import {
  type AnyEngine,
  type Bot,
  createRecorder,
  type Engine,
  openStream,
  type Replay,
  seedKey,
} from '@stepcade/core';
import { duelist, fantasyLand } from '@stepcade/fantasy-land';
import { maze, survivor } from '@stepcade/maze';
import { bcts, srsPlus, type TetrominoAction, tetromino } from '@stepcade/tetromino';
import { game as match, versus } from '@stepcade/tetromino/versus';
import { pig } from './pig';

interface Setup<Config, State, Action, Event, View> {
  readonly name: string;
  readonly engine: Engine<Config, State, Action, Event, View>;
  readonly bot: Bot<View, Action>;
  readonly config: NoInfer<Config>;
  /** The longest of the waits that are mixed in, since the bots that place pieces never wait by themselves. */
  readonly longestWait?: number;
}

export interface RecordedGame {
  readonly name: string;
  readonly engine: AnyEngine;
  readonly config: unknown;
  readonly replay: Replay<unknown, unknown>;
  readonly state: { readonly format: number };
}

const MOST_ACTIONS = 400;

function record<Config, State extends { readonly format: number }, Action, Event, View>(
  setup: Setup<Config, State, Action, Event, View>,
): RecordedGame {
  const { name, engine, bot, config, longestWait } = setup;
  const player = engine.schedule?.player;
  const recorder = createRecorder(engine, { seed: 'gölden 🪙', config, player, checkpointEvery: 25 });
  const choose = bot();
  const random = openStream(seedKey(name), 'golden');

  function nextAction(state: State): Action {
    const due = engine.schedule?.next(state, 0) ?? 'play';
    if (due === 'end') throw new Error(`The schedule of ${name} ended before the game did`);
    if (due !== 'play') return due;
    if (longestWait && random.int(4) === 0) return engine.parseAction({ type: 'tick', n: 1 + random.int(longestWait) });
    const seat = engine.toMove ? random.pick(engine.toMove(state)) : player;
    return choose(engine.view(state, seat), engine.legalActions(state, seat), random);
  }

  for (let count = 0; count < MOST_ACTIONS && !engine.status(recorder.state).over; count++) {
    recorder.step(nextAction(recorder.state));
  }
  return { name, engine, config, replay: recorder.replay(), state: recorder.state };
}

const PRESSES: readonly TetrominoAction[] = [
  { type: 'move', direction: 'left' },
  { type: 'move', direction: 'right' },
  { type: 'rotate', direction: 'cw' },
  { type: 'rotate', direction: '180' },
  { type: 'softDrop' },
  { type: 'hold' },
];

/** Presses a few keys before it places each piece, so that some are pressed during the delays. */
const fidget: typeof bcts = () => {
  const place = bcts();
  return (view, legal, random) => (random.int(4) > 0 ? random.pick(PRESSES) : place(view, legal, random));
};

/** Plays the games that the golden files are made from. */
export function recordGames(): RecordedGame[] {
  const stacking = { engine: tetromino, bot: bcts, longestWait: 60 };
  return [
    record({ name: 'tetromino-egaint', ...stacking, config: { initialHeight: 3, level: 2 } }),
    record({ name: 'tetromino-guideline', ...stacking, config: { preset: 'guideline' } }),
    record({ name: 'tetromino-research', ...stacking, config: { preset: 'research', height: 10 } }),
    record({
      name: 'tetromino-sprint',
      ...stacking,
      config: {
        preset: 'guideline',
        level: 15,
        goal: { lines: 40 },
        rules: { kicks: srsPlus, entryDelay: 30, clearDelay: 20 },
      },
    }),
    record({
      name: 'tetromino-ultra',
      engine: tetromino,
      bot: fidget,
      config: { preset: 'guideline', goal: { ticks: 900 }, rules: { kicks: srsPlus, entryDelay: 12, clearDelay: 25 } },
      longestWait: 25,
    }),
    record({ name: 'tetromino-nes', ...stacking, config: { preset: 'nes', level: 9 } }),
    record({ name: 'tetromino-dig', ...stacking, config: { preset: 'guideline', dig: { rows: 30, shown: 6 } } }),
    record({
      name: 'tetromino-puzzle',
      ...stacking,
      config: {
        preset: 'guideline',
        queue: 'IOLJSZT'.repeat(4),
        queueOnly: true,
        goal: { perfect: true },
        rules: { scoring: { timesLevel: false } },
      },
    }),
    record({
      name: 'versus',
      engine: versus,
      bot: match.bots.bcts,
      config: { attack: 'jstris', messiness: 0.3, garbageCap: 3, marginTime: 300, marginInterval: 300 },
      longestWait: 40,
    }),
    record({
      name: 'columns',
      engine: columns,
      bot: demo,
      config: { evilPerMille: 100, magicPerMille: 100 },
      longestWait: 60,
    }),
    record({
      name: 'maze',
      engine: maze,
      bot: survivor,
      config: { brains: ['bumbler', 'hunter', 'flanker', 'shy'], schedule: true },
      longestWait: 2,
    }),
    record({
      name: 'maze-bonus',
      engine: maze,
      bot: survivor,
      config: { bonus: { after: [5, 40] }, releaseTicks: 90, speeds: { tunnel: 100 } },
      longestWait: 2,
    }),
    record({ name: 'fantasy-land', engine: fantasyLand, bot: duelist, config: {} }),
    record({ name: 'pig', engine: pig, bot: () => (_view, legal, random) => random.pick(legal), config: {} }),
  ];
}
