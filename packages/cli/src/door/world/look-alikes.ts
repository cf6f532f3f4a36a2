// Names as they look, by Unicode's table of confusable characters. The rules compare only letter case, width and spacing.
import { visibleText } from '@stepcade/core/internal';
import { type FantasyLandReason, type FantasyLandState, hostView } from '@stepcade/fantasy-land';
import unhomoglyph from 'unhomoglyph';

/** The table spells `m` as `rn`. Left so, a ban on a word with `rn` would fall on innocent names with `m`. */
const prototypeOf = (character: string) => unhomoglyph(character).replace('rn', 'm');

const prototypes = (text: string) => Array.from(text, prototypeOf).join('');

/** A second pass, since a wide or a circled letter is in the table only as its plain form. */
const skeletonOf = (name: string) => prototypes(prototypes(name.normalize('NFD')).normalize('NFKD')).toLowerCase();

/**
 * What a name may be read as. Letter case changes that: `I` passes for `l` and `i` does not, and the Cyrillic `т`
 * passes for a letter of ours only as a small capital.
 */
function readingsOf(name: string): string[] {
  const plain = visibleText(name);
  const raised = plain.replace(/\P{ASCII}/gu, (character) => character.toUpperCase());
  return [plain, plain.toLowerCase(), raised].map(skeletonOf);
}

/** Returns a test of whether another name could be taken for this one. */
export function looksLike(name: string): (other: string) => boolean {
  // A dot above an `i` falls on its own.
  const outlinesOf = (text: string) =>
    readingsOf(text).map((reading) => reading.replaceAll('rn', 'm').replaceAll('i\u0307', 'i'));
  const outlines = outlinesOf(name);
  return (other) => outlinesOf(other).some((outline) => outlines.includes(outline));
}

function looksBanned(name: string, banList: readonly string[]): boolean {
  const readings = readingsOf(name).flatMap((reading) => [reading, reading.replace(/\p{M}/gu, '')]);
  return banList.some((entry) => {
    const banned = skeletonOf(visibleText(entry).toLowerCase());
    return banned !== '' && readings.some((reading) => reading.includes(banned));
  });
}

const looksBlank = (name: string) => !/[\p{L}\p{N}\p{P}\p{S}]/u.test(visibleText(name));

/** Why a new character may not have this name. As in the rules, only an alias can be banned. */
export function lookAlikeRefusal(state: FantasyLandState, name: string): FantasyLandReason | undefined {
  const { characters, options } = hostView(state);
  if (looksBlank(name)) return 'bad-name';
  const isLike = looksLike(name);
  if ([...characters, ...options.robots].some((other) => isLike(other.name))) return 'name-taken';
  return options.aliases && looksBanned(name, options.banList) ? 'name-banned' : undefined;
}
