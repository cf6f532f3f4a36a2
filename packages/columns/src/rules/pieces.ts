import type { Random } from '@stepcade/core';
import type { Config } from '../model/options';

export const isPiece = (blocks: string, length: number): boolean =>
  blocks.length === length && /^([1-9E]+|M+)$/.test(blocks);

export const isMagic = (blocks: string): boolean => blocks[0] === 'M';

/** Each turn takes the bottom block to the top. */
export function rotated(blocks: string, turns: number): string {
  const cut = blocks.length - (turns % blocks.length);
  return blocks.slice(cut) + blocks.slice(0, cut);
}

export function drawPiece(random: Random, { kinds, pieceLength, evilPerMille, magicPerMille }: Config): string {
  const roll = random.int(1000);
  if (roll < magicPerMille) return 'M'.repeat(pieceLength);
  // An evil piece has one regular block, equally likely in each position.
  const onlyRegular = roll < magicPerMille + evilPerMille ? random.int(pieceLength) : null;
  let blocks = '';
  for (let at = 0; at < pieceLength; at++)
    blocks += onlyRegular === null || onlyRegular === at ? 1 + random.int(kinds) : 'E';
  return blocks;
}
