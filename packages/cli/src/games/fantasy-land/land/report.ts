import type { HostView, World } from '@stepcade/fantasy-land';
import { formatTable } from '../../../terminal/output';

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

export function formatCharacters(characters: HostView['characters']): string {
  const rows = characters.map((character) => {
    const { player, name, side, area, score, resistance, experience, turns, items } = character;
    const marks = (['loggedIn', 'protected', 'recovering', 'barred'] as const).filter((mark) => character[mark]);
    return [
      player ?? '(robot)',
      name,
      side,
      area,
      score,
      resistance,
      experience,
      turns,
      [...marks, ...items].join(', '),
    ];
  });
  return formatTable('lllrrrrrl', [
    ['Player', 'Name', 'Side', 'Area', 'Score', 'Resist', 'Exp', 'Turns', 'Notes'],
    ...rows,
  ]);
}
