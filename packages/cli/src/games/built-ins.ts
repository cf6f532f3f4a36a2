// What each built-in game adds to the command. Fantasy Land's part is the door.
import type { ScoreRules } from '@stepcade/arena';
import type { TetrominoOptions } from '@stepcade/tetromino';
import type { VersusOptions } from '@stepcade/tetromino/versus';
import { fantasyLand } from '../door';
import { failCommand } from '../failure';
import type { BuiltIn, OptionFlags } from './hosted';

/** Every goal but a length of time is a race. Every other game is played for points. */
const scoreRules = ({ goal, dig }: TetrominoOptions): ScoreRules =>
  dig || (goal && !goal.ticks) ? { rankBy: 'time', goal: { goalMet: true } } : {};

/** The Tetris Bot Protocol, for a well with these options. */
async function tbp(config: unknown) {
  const [{ tetromino: engine }, { tbpFor }] = await Promise.all([
    import('@stepcade/tetromino'),
    import('./tetromino/tbp/protocol'),
  ]);
  return tbpFor(engine.view(engine.init(0, config as TetrominoOptions)));
}

const tetromino: BuiltIn = {
  id: 'tetromino',
  load: () => import('@stepcade/tetromino'),
  loadPainter: () => import('./tetromino/paint'),
  scoreRules,
  protocols: { tbp },
};

const versus: BuiltIn = {
  id: 'versus',
  load: () => import('@stepcade/tetromino/versus'),
  loadPainter: () => import('./versus/paint'),
  solo: 'tetromino',
  protocols: { tbp: (config) => tbp((config as VersusOptions).well) },
};

const columns: BuiltIn = {
  id: 'columns',
  load: () => import('@stepcade/columns'),
  loadPainter: () => import('./columns/paint'),
  hostKeys: { quit: ['q'] },
};

const layoutFlags: OptionFlags = {
  flags: [
    ['--layout <file>', 'a maze as text or numbers, or as a Tiled map in JSON or TMX'],
    ['--legend <file>', "what the layout's characters, numbers or tile ids mean, as a JSON file"],
  ],
  async read({ layout, legend }: { readonly layout?: string; readonly legend?: string }) {
    if (layout === undefined) return legend === undefined ? {} : failCommand('--legend goes with --layout');
    const { readLayout } = await import('./maze/layout');
    return { layout: readLayout(layout, legend) };
  },
};

const maze: BuiltIn = {
  id: 'maze',
  load: () => import('@stepcade/maze'),
  loadPainter: () => import('./maze/paint'),
  hostKeys: { help: ['h'] },
  optionFlags: layoutFlags,
};

export const BUILT_INS: readonly BuiltIn[] = [tetromino, versus, columns, maze, fantasyLand];
