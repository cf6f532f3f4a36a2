import type { HostView, World } from '@stepcade/fantasy-land';
import { formatTable } from '../../terminal/output';
import type { Account } from '../world/accounts';

const WAYS = ['north', 'south', 'east', 'west', 'up', 'down'] as const;

export const formatAreas = ({ areas }: World, floors: HostView['floors']): string =>
  formatTable('rlrrrrrrrl', [
    ['#', 'Name', 'N', 'S', 'E', 'W', 'U', 'D', 'Effect', 'Items'],
    ...areas.map((area, at) => [
      at + 1,
      area.name,
      ...WAYS.map((way) => area[way] || ''),
      area.effect || '',
      floors[at].join(', '),
    ]),
  ]);

type Listed = HostView['characters'][number] & { readonly account: Account | null };

const describeAccount = (account: Account | null) => [account?.userNumber ?? [], account?.alias ?? []].flat().join(' ');

export function formatCharacters(characters: readonly Listed[]): string {
  const rows = characters.map((character) => {
    const { player, name, side, area, score, resistance, experience, turns, items } = character;
    const marks = (['loggedIn', 'protected', 'recovering', 'barred'] as const).filter((mark) => character[mark]);
    return [
      player ?? '(robot)',
      name,
      describeAccount(character.account),
      side,
      area,
      score,
      resistance,
      experience,
      turns,
      [...marks, ...items].join(', '),
    ];
  });
  return formatTable('llllrrrrrl', [
    ['Player', 'Name', 'User', 'Side', 'Area', 'Score', 'Resist', 'Exp', 'Turns', 'Notes'],
    ...rows,
  ]);
}
