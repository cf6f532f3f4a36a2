import { requireView } from '@stepcade/core/internal';
import { listOfItems } from '../texts/narrate';
import { type TextPack, textOf } from '../texts/pack';
import { wizardTexts } from '../texts/wizards';
import type { FantasyLandView } from './view';
import { titleCase } from './world';

/**
 * Describes a view as plain text, as `fantasyLand.render` does, but in a theme of your choice.
 *
 * A player who is logged in gets their area and character. Anyone else gets the high scores.
 *
 * @param view - What `fantasyLand.view` returned.
 * @param pack - A whole theme, from {@link createTextPack}. {@link wizardTexts} by default.
 * @returns Lines of text, not wrapped.
 * @throws `invalid-argument`, if `view` is not a view or the pack lacks a text that is needed.
 *
 * @example
 * ```ts
 * import { createTextPack, describeView, fantasyLand } from 'stepcade/fantasy-land';
 *
 * const world = fantasyLand.init('a long secret seed');
 * const { state } = fantasyLand.step(world, { type: 'join', player: 'ann' });
 * const space = createTextPack({ 'view.highScores': 'Top pilots' });
 * console.log(describeView(fantasyLand.view(state), space));
 * // => Thistledown
 * // => Top pilots
 * // =>   1.     200  ann
 * ```
 *
 * @category Text interface
 */
export function describeView(view: FantasyLandView, pack: TextPack = wizardTexts): string {
  return renderIn(pack, view);
}

export function renderIn(pack: TextPack, view: FantasyLandView): string {
  requireView(view, 'highScores');
  const { you, area, encounter } = view;
  const say = (key: string, details?: object) => textOf(pack, key, { ...details });
  const listing = (key: string, list: string) => list !== '' && say(key, { list });

  const surroundings = area
    ? [
        say('view.area', { name: titleCase(area.name), number: area.number }),
        area.effect && say(`effect.${area.effect}`),
        listing('view.exits', Object.keys(area.exits).join(', ')),
        listing('view.items', listOfItems(pack, area.items)),
        listing(
          'view.others',
          area.others.map((other) => (other.recovering ? say('view.recovering', other) : other.name)).join(', '),
        ),
      ]
    : [
        `${view.world}${view.date ? `, ${view.date}` : ''}`,
        view.highScores.length > 0 && say('view.highScores'),
        ...view.highScores.map(
          ({ name, score }, at) => `${`${at + 1}`.padStart(3)}. ${`${score}`.padStart(7)}  ${name}`,
        ),
        listing(
          'view.whoIsIn',
          view.whoIsIn.map((visitor) => (visitor.node === null ? visitor.name : say('view.node', visitor))).join(', '),
        ),
      ];
  const own = you && [
    say('view.you', { ...you, side: say(`side.${you.side}`) }),
    you.protected && say('view.protected'),
    listing('view.hand', listOfItems(pack, you.items)),
    you.unread > 0 && say('view.unread', you),
    encounter && say(`view.${encounter.role}`, encounter),
  ];
  return [...surroundings, ...(own ?? [])].filter(Boolean).join('\n');
}
