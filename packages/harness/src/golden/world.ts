import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { serialize } from '@stepcade/core';
import { type FantasyLandAction, type FantasyLandOptions, fantasyLand } from '@stepcade/fantasy-land';
import { today } from '../../../cli/src/door/world/clock';
import { root } from '../../../dev/src/workspace.mjs';

/** No season or absence ever changes the world, so it reads the same on whatever day it is opened. */
const OPTIONS: FantasyLandOptions = { season: 'continuous', absentDays: 1_000_000, makeUpDays: 0 };

const ACTIONS: readonly FantasyLandAction[] = [
  { type: 'newDay', date: '2000-01-01' },
  { type: 'join', player: 'Ann', alias: 'Zoë' },
  { type: 'join', player: 'Bo', side: 'moon' },
  { type: 'login', player: 'Bo' },
  { type: 'command', player: 'Bo', command: { type: 'write', name: 'Zoë', text: 'Meet me at the mill.' } },
  { type: 'correct', player: 'Ann', changes: { score: 1234, area: 7 } },
];

const land = (...words: string[]) => execFileSync(process.execPath, [join(root, 'dist/cli.js'), 'land', ...words]);

/** Writes a world's folder with its keeper's files, and a player who has unread mail. */
export function writeWorld(folder: string): void {
  land('create', folder);
  let state = fantasyLand.init(basename(folder), OPTIONS);
  for (const action of ACTIONS) state = fantasyLand.step(state, action).state;
  rmSync(join(folder, 'backups', `${today()}.json`));
  const files = {
    'state.json': serialize(state),
    'backups/2000-01-01.json': serialize(state),
    'bans.txt': 'toad\n',
    'texts.json': '{ "reason.name-banned": "Not in this town." }\n',
    'texts/screen.goodbye.txt': 'Toodle-oo, ~.\n',
  };
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
}

/** Gives that world a code page with a text in it, and links Bo to the account of a caller with another name. */
export function addCallers(folder: string): void {
  land('configure', folder, '--set', 'codePage=windows-1252');
  land('link', folder, 'Bo', '--set', 'name=Robin Good', '--set', 'userNumber=1');
  writeFileSync(join(folder, 'texts/screen.goodbye.txt'), 'Toodle-oo, ~. À bientôt!\n', 'latin1');
}
