import { createLiveGame } from 'stepcade/runtime';
import { keyMapFor, type VersusView, versus } from 'stepcade/tetromino/versus';
import { formatClock } from '../page/format';
import { anyGameNumber, type CabinetOf } from '../stage/cabinet';
import { tetrominoCabinet } from '../tetromino/cabinet';
import { currentChoices } from '../tetromino/options';
import { checkOpponent, currentOpponent, opponents } from './options';
import { nameOf, versusScene } from './scene';

const { rotateHalf: _noHalfTurns, ...keyMap } = keyMapFor('1');

/** A match in which the player has seat 1, and a bot seat 2. */
export const versusCabinet: CabinetOf<typeof versus> = {
  id: 'versus',
  title: 'Versus',
  blurb: 'Bury a bot in garbage, or a friend on the same keyboard.',
  engine: versus,
  keyMap,
  keysFrom: tetrominoCabinet,
  controls: tetrominoCabinet.controls,
  gestures: tetrominoCabinet.gestures,
  optionsScreen: 'opponents',
  setup: () => ({ seed: anyGameNumber(), config: {}, opponent: currentOpponent() }),
  against(opponent, options) {
    const { bot, pace } = opponents[checkOpponent(opponent)];
    return createLiveGame(versus, { ...options, player: '1', pilot: { bot, pace, player: '2', stateless: true } });
  },
  demo(seed) {
    const game = createLiveGame(versus, { seed, pilot: { bot: opponents.medium.bot, pace: 6 } });
    // With the same pieces, the same bot would build the same stack twice.
    game.dispatch({ type: 'input', player: '2', input: { type: 'hardDrop' } });
    return game;
  },
  scene: () => versusScene(currentChoices().style),
  stats: ({ ticks, sides }) => ({ 'Rows sent': `${sides[1].sent} : ${sides[2].sent}`, Time: formatClock(ticks) }),
  level: (view) => view.sides[1].well.level,
  ending: () => 'Match over',
  result: resultOf,
  cue(event) {
    if (event.type === 'arrived') return { sound: 'warning' };
    if (event.type === 'rose') return { sound: 'setback' };
    const cue = event.type === 'well' && tetrominoCabinet.cue(event.event);
    // An octave tells the wells apart.
    return cue ? { ...cue, raise: event.player === '1' ? 0 : -12 } : null;
  },
};

function resultOf(view: VersusView): string {
  if (!view.over) return `${formatClock(view.ticks)} played`;
  if (view.winners.length !== 1) return 'A draw';
  const [winner] = view.winners;
  return winner === view.player ? 'You win' : `${nameOf(view, winner)} wins`;
}
