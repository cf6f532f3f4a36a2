// Whom the keeper means by a name.
import { describe } from '@stepcade/core/internal';
import type { HostView } from '@stepcade/fantasy-land';
import { failCommand } from '../../failure';
import { isSameText, type Link } from '../world/accounts';
import { looksLike } from '../world/look-alikes';

type Character = HostView['characters'][number];

/** The columns of `land players` that each tell all characters apart. */
export type NameKind = 'player' | 'name';

/** A real name counts, since namesakes' log-on names differ only by a number, and so does a name that looks the same. */
function possiblyMeant(characters: readonly Character[], links: readonly Link[], text: string): Character[] {
  const isLike = looksLike(text);
  const namesakes = new Set(links.filter(({ name }) => isSameText(name, text)).map(({ player }) => player));
  const isNamed = ({ player, name }: Character) =>
    isSameText(name, text) || (player !== null && (isSameText(player, text) || namesakes.has(player)));
  if (!characters.some(isNamed)) return [];
  return characters.filter(
    (character) => isNamed(character) || isLike(character.name) || isLike(character.player ?? ''),
  );
}

function namedAs(characters: readonly Character[], kind: NameKind, text: string): Character[] {
  const exact = characters.filter((character) => character[kind] === text);
  return exact.length > 0 ? exact : characters.filter((character) => isSameText(character[kind] ?? '', text));
}

const introduce = ({ player, name }: Character) =>
  player === null ? `the robot named "${name}"` : `the player "${player}", named "${name}"`;

export function characterMeant(
  characters: readonly Character[],
  links: readonly Link[],
  text: string,
  by: NameKind | undefined,
): Character {
  const found = by ? namedAs(characters, by, text) : possiblyMeant(characters, links, text);
  if (found.length === 0 || text === '') failCommand(`There is no player or robot ${describe(text)}`);
  if (found.length === 1) return found[0];
  return failCommand(
    `${describe(text)} is ambiguous: it may be ${found.map(introduce).join(', or ')}. ` +
      'Say which: give the exact player with --by player, or the exact name with --by name',
  );
}
