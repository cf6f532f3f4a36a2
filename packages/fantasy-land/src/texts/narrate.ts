import { describe } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import type { FantasyLandEvent } from '../model/events';
import { blockerOf, type Item } from '../model/items';
import { type TextPack, textOf } from './pack';
import { wizardTexts } from './wizards';

export const listOfItems = (pack: TextPack, items: readonly Item[]): string =>
  items.map((item) => textOf(pack, `item.${item}`)).join(', ');

/**
 * Puts an event into words for a player who sees it.
 *
 * @param event - One of that player's `fantasyLand.visibleEvents`.
 * @param ownName - That player's name in the game. It stands for `~` in a text if the event names nobody else.
 * @param pack - A whole theme, from {@link createTextPack}. {@link wizardTexts} by default.
 * @returns Plain text of one or more lines. It is safe for a terminal, but must be escaped for a web page.
 * @throws `invalid-argument`, if `event` is not an event or the pack lacks a text that is needed.
 *
 * @example
 * ```ts
 * import { fantasyLand, narrate } from 'stepcade/fantasy-land';
 *
 * const world = fantasyLand.init('a long secret seed');
 * const { events } = fantasyLand.step(world, { type: 'join', player: 'ann', alias: 'Willow' });
 * for (const event of fantasyLand.visibleEvents(events, 'ann')) {
 *   console.log(narrate(event, 'Willow')); // => Willow arrives, hat first.
 * }
 * ```
 *
 * @category Text interface
 */
export function narrate(event: FantasyLandEvent, ownName: string, pack: TextPack = wizardTexts): string {
  if (typeof event?.variant !== 'number')
    fail('invalid-argument', 'event', `expected one of a step's events, got ${describe(event)}`);
  const say = (key: string, details?: object) =>
    textOf(pack, key, { ...event, name: ('name' in event && event.name) || ownName, ...details });
  switch (event.type) {
    case 'news':
      return say(`news.${event.kind}`);
    case 'took':
    case 'left':
      return say(event.cost > 0 ? 'bought' : event.type, { item: listOfItems(pack, [event.item]) });
    case 'scattered':
      return say('scattered', { items: listOfItems(pack, event.items) });
    case 'searched': {
      const nameOf = (name: string) => (event.item ? listOfItems(pack, [event.item]) : name);
      return (
        event.findings.map(({ name, area }) => say('finding', { name: nameOf(name), area })).join('\n') ||
        say('foundNothing')
      );
    }
    case 'story':
      return say(`story.${event.service}`);
    case 'snooped':
      return event.message ? say('snooped', event.message) : say('snoopedNothing');
    case 'read':
      return say('read', { ...event.message, name: event.message.from });
    case 'challenged':
      return say(
        event.role === 'defender'
          ? 'challenged.defender'
          : event.compatible
            ? 'challenged.friend'
            : 'challenged.stranger',
      );
    case 'charmed': {
      const details = {
        item: listOfItems(pack, [event.item]),
        blocker: listOfItems(pack, [blockerOf(event.item)]),
      };
      const opening = event.role === 'attacker' && say(`cast.${event.item}`);
      return [opening, say(`${event.blocked ? 'blocked' : 'hit'}.${event.role}`, details), event.says && say('says')]
        .filter(Boolean)
        .join('\n');
    }
    case 'yielded':
      return say(`yielded.${event.role}`);
    case 'ended':
      return `${say(`ending.${event.choice}.${event.sides.join('.')}`)}\n${say('ended')}`;
    case 'cursed':
      return say(event.serious ? 'cursed.serious' : 'cursed.mild');
    default:
      return say(event.type);
  }
}
