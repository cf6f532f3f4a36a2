import { userInfo } from 'node:os';
import { join } from 'node:path';
import { type FantasyLandOptions, wizardTexts } from '@stepcade/fantasy-land';
import { failCommand } from '../../failure';
import { homeFolder } from '../../files/read';
import { openReplayFile } from '../../files/replay-file';
import type { PlayFlags } from '../../games/hosted';
import { coloursFor } from '../../terminal/paint';
import { type LineSettings, openLine } from '../line';
import { standardConnection } from '../line/connection';
import { createWorld, secretSeed } from '../world/create';
import { hasWorld } from '../world/saves';
import { memoryStore } from '../world/store';
import { NO_NOTICES } from './notices';
import { createTalk } from './talk';
import { serve, visit } from './visit';

interface Flags extends PlayFlags {
  readonly world?: string;
  readonly player?: string;
}

function settingsFor(flags: Flags): LineSettings {
  const connection = standardConnection();
  return {
    connection,
    encoding: 'utf8',
    ansi: coloursFor(flags).isColorSupported,
    isInteractive: connection.isInteractive,
    columns: connection.columns,
    rows: connection.rows,
    idleSeconds: Infinity,
    deadline: Infinity,
  };
}

/** The door for someone at this terminal: no drop file, and no time limit. */
export async function playLocally(flags: Flags, options: FantasyLandOptions | undefined): Promise<void> {
  const visitor = { name: flags.player ?? userInfo().username, alias: null, node: null };
  const isTemporary = options !== undefined || flags.seed !== undefined || flags.save !== undefined;
  if (isTemporary && flags.world !== undefined)
    failCommand('--seed, --set, --config and --save make a new world, so they do not go with --world');

  if (!isTemporary) {
    const { world = join(homeFolder(), 'land') } = flags;
    if (flags.world === undefined && !hasWorld(world)) await createWorld(world, secretSeed(), undefined);
    return serve(world, visitor, () => settingsFor(flags));
  }
  const { store, replay } = memoryStore(flags.seed ?? secretSeed(), options, visitor.name);
  const save = openReplayFile(flags.save, 'fantasy-land');
  const line = openLine(settingsFor(flags), wizardTexts);
  await visit(store, NO_NOTICES, createTalk(line, wizardTexts, new Map()), visitor).finally(line.close);
  save(replay());
}
