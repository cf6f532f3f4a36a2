// The keys that the terminal keeps for itself, and the help that lists them with the game's.
import type { HostedGame } from '../games/hosted';
import type { PlaySetup } from './game';
import { MENU_HELP } from './menu';
import { formatTable } from './output';

/** The keys that pause, quit at once and show the help. A key that is given to the game is not among them. */
export function hostKeysFor({ hostKeys }: HostedGame, { keys = {}, demo }: PlaySetup) {
  const taken = demo ? [] : Object.values(keys).flatMap((control) => control.keys);
  const free = (wanted: readonly string[] = []) => wanted.filter((key) => !taken.includes(key));
  return { pause: free(['p']), quit: free(hostKeys?.quit), help: ['?', ...free(hostKeys?.help)] };
}

export type HostKeys = ReturnType<typeof hostKeysFor>;

/** The controls that have a key, less those that the game's options leave out, such as hold in most presets. */
function controlsInUse({ engine }: HostedGame, { seed, config, keys = {} }: PlaySetup): string[][] {
  const start = engine.init(seed, config);
  const isInRules = (action: unknown) => {
    const step = engine.step(start, action);
    return step.ok || step.reason !== 'not-in-rules';
  };
  return Object.entries(keys)
    .filter(([, control]) => control.keys.length > 0 && isInRules(control.action))
    .map(([name, control]) => [name, control.keys.join(', ')]);
}

export function helpFor(game: HostedGame, setup: PlaySetup): string[] {
  const { pause, quit, help } = hostKeysFor(game, setup);
  const hasMenu = !setup.keys && !setup.demo;
  const controls = setup.demo ? [] : controlsInUse(game, setup);
  return formatTable('ll', [
    ...(hasMenu ? MENU_HELP : controls),
    ['pause', hasMenu || pause.length === 0 ? 'escape' : pause.join(', ')],
    ['quit', [...quit, 'escape, twice'].join(', or ')],
    ['help', help.join(', ')],
  ]).split('\n');
}
