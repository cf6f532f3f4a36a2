import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Build, Builds } from '../builds';
import { type Command, commandOf, requirePrinted } from '../command';
import { requireSame } from '../compare';
import { inScratch, writeFiles } from '../scratch';

/** The answers that make a character, up to the question of its alias. */
const JOIN = '1\r1\r1\r';

const dropFile = (name: string) => ['0', '0', '0', 'BBS', '1', name, '', '10', '30', '0', '1', ''].join('\r\n');

const CALLERS = {
  'ann/DOOR32.SYS': dropFile('Ann'),
  'bo/DOOR32.SYS': dropFile('Bo'),
  'cy/DOOR32.SYS': dropFile('Cy'),
};

const KEEPERS_FILES = {
  'town/bans.txt': 'toad\n',
  'town/robots/cog.txt': 'Cog\nF\nB\nNever.\nVery well.\n',
  'town/texts.json': '{ "reason.name-banned": "Not in this town." }\n',
  'town/texts/screen.goodbye.txt': 'Toodle-oo, ~.\n',
};

const visit = (command: Command, caller: string, typed: string) =>
  command(`door --world town --encoding utf8 --drop ${caller}/DOOR32.SYS`, typed);

async function makeWorld(release: Build, folder: string): Promise<void> {
  writeFiles(folder, CALLERS);
  const command = commandOf(release, folder);
  await command('land create town --areas lantern-isles --seed 7 --set turnsPerDay=30');
  writeFiles(folder, KEEPERS_FILES);
  await visit(command, 'ann', `${JOIN}Zoë\rquit\r`);
  await visit(command, 'bo', `${JOIN}\rwrite Zoë\rMeet me at the mill.\r\rquit\r`);
  await command('land correct town Ann --set score=1234 --set area=7');
  await command('land area town 7 --set name=upstairs');
}

async function contentsOf(command: Command) {
  return {
    players: JSON.parse(await command('land players town --json')),
    areas: JSON.parse(await command('land list town --json')),
    options: JSON.parse(await command('land configure town')),
  };
}

export function checkWorldFolder({ release, today }: Builds): Promise<string> {
  return inScratch(async (folder) => {
    const original = join(folder, 'release');
    const copy = join(folder, 'today');
    await makeWorld(release, original);
    cpSync(original, copy, { recursive: true });

    const command = commandOf(today, copy);
    const expected = await contentsOf(commandOf(release, original));
    requireSame({ release: expected, today: await contentsOf(command) }, { stored: 'a world folder' });
    await command('land check town');
    const returning = await visit(command, 'ann', 'read\rquit\r');
    requirePrinted(returning, ['Upstairs', 'Meet me at the mill.', 'Toodle-oo, Zoë'], 'The world lost mail or texts');
    const banned = await visit(command, 'cy', `${JOIN}Toadflax\r`);
    requirePrinted(banned, ['Not in this town.'], 'The world lost its bans or texts');
    requirePrinted(await command('land players town'), ['Cog'], "The world lost the keeper's robot");
    return `${expected.players.length} characters, with mail, bans and texts`;
  });
}
