// Telling a board's users apart. Real names repeat, handles change, and user numbers may be renumbered or all the same.
import iconv from 'iconv-lite';

/** What a drop file says of who is calling. */
export interface Account {
  readonly name: string;
  readonly alias: string | null;
  readonly userNumber?: number | null;
  readonly nameIsAlias?: boolean;
}

/** An account as it last called, and the log-on name of its character. */
export interface Link {
  readonly player: string;
  readonly name: string;
  readonly alias: string | null;
  readonly userNumber: number | null;
}

const LONGEST_NUMBERED_NAME = 190;

/** Some drop files give names in capitals, and that is still the same caller. */
export const isSameText = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** A board with no handles repeats the real name, which tells nothing. */
const handleOf = ({ name, alias }: Account) => (alias && !isSameText(alias, name) ? alias.toLowerCase() : null);

/** 0.1.0 read every drop file as CP437, and so stored a name in UTF-8 as `Zo├½`. */
function goesBy(stored: string, name: string): boolean {
  const misread = iconv.decode(Buffer.from(name), 'cp437').trim();
  return isSameText(stored, name) || isSameText(stored, misread);
}

/** Whether the board seems to write this number for everybody. Those that do write 0 or 1, as a rule. */
function isSharedNumber(links: readonly Link[], { name, userNumber }: Account): boolean {
  if (links.some((link) => link.userNumber === userNumber && !isSameText(link.name, name))) return true;
  return userNumber === 0 || (userNumber === 1 && links.every((link) => (link.userNumber ?? 1) === 1));
}

export const namesakesOf = (links: readonly Link[], { name }: Account): Link[] =>
  links.filter((link) => isSameText(link.name, name));

/** The formats that have no number have no alias either, so there a missing one tells nothing. */
function haveOtherAliases(a: Account, b: Account): boolean {
  const tells = ({ alias, userNumber = null }: Account) => alias !== null || userNumber !== null;
  return tells(a) && tells(b) && !isSameText(a.alias ?? '', b.alias ?? '');
}

/** The link of a caller who has been before. Where two cannot be told apart there is none, rather than a guess. */
export function findLink(links: readonly Link[], account: Account): Link | undefined {
  const namesakes = namesakesOf(links, account);
  const handle = handleOf(account);
  const byHandle = namesakes.find((link) => handle !== null && handleOf(link) === handle);
  if (byHandle) return byHandle;

  const number = account.userNumber ?? null;
  const isNumberOwn = number !== null && !isSharedNumber(links, account);
  const unrefuted = namesakes.filter((link) => !haveOtherAliases(link, account));
  const byNumber = (isNumberOwn ? namesakes : unrefuted).find((link) => number !== null && link.userNumber === number);
  if (byNumber) return byNumber;

  const possible = unrefuted.filter((link) => number === null || link.userNumber === null);
  if (possible.length === 1) return possible[0];
  // Whoever is known by name alone, as a caller who could not be told apart the last time is.
  const bare = possible.filter((link) => link.userNumber === null && link.alias === null);
  return number === null ? bare.at(-1) : undefined;
}

/** Whether two links describe one caller, beyond doubt. */
export function isSameAccount(a: Link, b: Link): boolean {
  if (!isSameText(a.name, b.name) || !isSameText(a.alias ?? '', b.alias ?? '')) return false;
  return handleOf(a) !== null || a.userNumber === b.userNumber;
}

/** For a caller with no link: the character of their name that nobody has claimed, or else a log-on name that is free. */
export function playerForNewcomer(links: readonly Link[], players: readonly string[], account: Account): string {
  const { name, nameIsAlias } = account;
  const linked = new Set(links.map(({ player }) => player));
  // 0.1.0 let nobody in without a real name.
  const unclaimed = nameIsAlias ? [] : players.filter((player) => !linked.has(player));
  const inherited = unclaimed.find((player) => player === name) ?? unclaimed.find((player) => goesBy(player, name));
  if (inherited !== undefined) return inherited;

  const taken = new Set([...linked, ...players].map((player) => player.toLowerCase()));
  let player = name;
  for (let count = 2; taken.has(player.toLowerCase()); count++)
    player = `${name.slice(0, LONGEST_NUMBERED_NAME).trimEnd()} (${count})`;
  return player;
}
