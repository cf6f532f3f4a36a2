// callers.json links each account to its character. A link outlives its character, so that no log-on name ever passes
// to another caller, and any backup of the save can be restored beside it.
import { existsSync } from 'node:fs';
import { validate } from '@stepcade/core';
import { describe, isFault, object, orFault, safeInteger } from '@stepcade/core/internal';
import { type FantasyLandState, hostView } from '@stepcade/fantasy-land';
import * as v from 'valibot';
import { failCommand } from '../../failure';
import { readJson } from '../../files/read';
import { replaceFile } from '../../files/replace';
import { type Account, findLink, isSameAccount, type Link, namesakesOf, playerForNewcomer } from './accounts';
import { backupPath, writeBackup } from './backups';
import { logError } from './logs';
import { callersPath, privateAccess } from './paths';

const linkSchema = object({
  player: v.string('expected text'),
  name: v.string('expected text'),
  alias: v.nullable(v.string('expected text')),
  userNumber: v.nullable(safeInteger()),
});

/** No caller has a blank name. */
const NOBODY = '';

export const linksSchema = v.array(linkSchema, 'a list');

const loadLinks = (path: string) => orFault(() => validate(linksSchema, readJson(path), 'invalid-file'));

/** Its copy is always as new as the file, and so stands in for it with no loss. A world of 0.1.0 has neither. */
export function readLinks(folder: string): { readonly links: Link[]; readonly problem?: string } {
  const path = callersPath(folder);
  const copyPath = backupPath(folder, 'callers');
  if (!existsSync(path) && !existsSync(copyPath)) return { links: [] };
  const links = loadLinks(path);
  if (!isFault(links)) return { links };
  const copy = loadLinks(copyPath);
  if (isFault(copy)) failCommand(`${path} is damaged, and so is its copy ${copyPath}: ${links.message}`);
  return { links: copy, problem: `${path} is damaged, so the next call replaces it with its copy: ${links.message}` };
}

/** Needs the world's lock. */
export function writeLinks(folder: string, links: readonly Link[]): void {
  const text = `[\n${links.map((link) => JSON.stringify(link)).join(',\n')}\n]\n`;
  writeBackup(folder, 'callers', text);
  replaceFile(callersPath(folder), text, { access: privateAccess(folder) });
}

/** The log-on name of a caller's character. It notes how the board now describes them, and needs the world's lock. */
export function playerFor(folder: string, state: FantasyLandState, account: Account): string {
  const { links, problem } = readLinks(folder);
  const known = findLink(links, account);
  const players = hostView(state).characters.flatMap(({ player }) => player ?? []);
  const link: Link = {
    player: known?.player ?? playerForNewcomer(links, players, account),
    name: account.name,
    alias: account.alias ?? known?.alias ?? null,
    userNumber: account.userNumber ?? known?.userNumber ?? null,
  };
  if (problem) logError(folder, problem);
  if (!known && namesakesOf(links, account).length > 0) {
    logError(
      folder,
      `Another caller named ${describe(account.name)} is the player ${describe(link.player)}. ` +
        'If they are an earlier caller whose account has changed, see: stepcade land help link',
    );
  }
  const isNews = !known || known.alias !== link.alias || known.userNumber !== link.userNumber;
  if (isNews || problem) writeLinks(folder, [...links.filter((other) => other !== known), link]);
  return link.player;
}

/** Changes whose a character is. Any other that the account had is left with no caller. Needs the world's lock. */
export function relink(folder: string, player: string, changes: object): void {
  const { links } = readLinks(folder);
  const before = links.find((link) => link.player === player) ?? { name: player, alias: null, userNumber: null };
  const link = validate(linkSchema, { ...before, ...changes, player }, 'invalid-argument');
  const others = links.filter((other) => other !== before);
  const kept = others.map((other) => (isSameAccount(other, link) ? { ...other, name: NOBODY } : other));
  writeLinks(folder, [...kept, link]);
}
