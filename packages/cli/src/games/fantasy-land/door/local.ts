import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { type FantasyLandOptions, wizardTexts } from '@stepcade/fantasy-land';
import { optionsFrom } from '../../../commands/flags';
import type { PlayFlags } from '../../../commands/play';
import { refuse } from '../../../failure';
import { homeFolder } from '../../../files/read';
import { openReplayFile } from '../../../files/replay-file';
import { coloursFor } from '../../../terminal/paint';
import { createWorld, secretSeed } from '../land/folder';
import { memoryStore, statePath } from '../land/store';
import { type LineSettings, openLine } from './line';
import { serve } from './serve';
import { visit } from './visit';

/** The door for someone at this terminal: no drop file, and no time limit. */
export async function playLocally(flags: PlayFlags): Promise<void> {
  const options = optionsFrom(flags) as FantasyLandOptions | undefined;
  const visitor = { name: flags.player ?? userInfo().username, alias: null, node: null };
  const settings: LineSettings = {
    encoding: 'utf8',
    ansi: coloursFor(flags).isColorSupported,
    idleSeconds: Infinity,
    deadline: Infinity,
  };
  const isOneSitting = options !== undefined || flags.seed !== undefined || flags.save !== undefined;
  if (isOneSitting && flags.world !== undefined)
    refuse('--seed, --set, --config and --save make a new world, so they do not go with --world');

  if (!isOneSitting) {
    const { world = join(homeFolder(), 'land') } = flags;
    if (flags.world === undefined && !existsSync(statePath(world))) await createWorld(world, secretSeed(), undefined);
    return serve(world, visitor, () => settings);
  }
  const { store, replay } = memoryStore(flags.seed ?? secretSeed(), options, visitor.name);
  const save = openReplayFile(flags.save ?? join(homeFolder(), 'last-fantasy-land.json'));
  const line = openLine(settings);
  await visit(store, line, wizardTexts, visitor).finally(line.close);
  save(replay());
}
