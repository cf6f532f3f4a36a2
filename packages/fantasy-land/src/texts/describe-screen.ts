import { describe, requireView } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { blockerOf, CHARM_KINDS } from '../model/items';
import { renderIn } from '../model/render';
import type { FantasyLandView } from '../model/view';
import { listOfItems } from './narrate';
import { type TextPack, textOf } from './pack';
import { wizardTexts } from './wizards';

/**
 * A page of information that a player can ask for, which {@link describeScreen} writes. It is free, and is no action.
 *
 * @category Text interface
 */
export type Screen =
  /** The area and the player's character, as {@link describeView} gives them. */
  | 'look'
  /** The player's character, and what they carry. */
  | 'inventory'
  /** The high scores, and who is logged in. */
  | 'scores'
  /** The public news. */
  | 'history'
  /** The champions of past months. */
  | 'winners'
  /** The table of charms, blockers and prices. */
  | 'charms'
  /** How to play, and the list of commands. */
  | 'help';

const PURCHASES = ['defensiveItem', 'map', 'reader', 'teleport', 'protection'] as const;

type Row = readonly [label: string, amount: string | number, remark?: string];

function table(rows: readonly Row[]): string {
  const widthOf = (column: 0 | 1) => Math.max(...rows.map((row) => `${row[column]}`.length));
  const [labels, amounts] = [widthOf(0), widthOf(1)];
  const lines = rows.map(([label, amount, remark = '']) =>
    [label.padEnd(labels), `${amount}`.padStart(amounts), remark].join('  ').trimEnd(),
  );
  return lines.join('\n');
}

function charmsAndPrices(pack: TextPack, { rules }: FantasyLandView): string {
  const say = (key: string) => textOf(pack, key, rules);
  const charms = CHARM_KINDS.map(
    (charm): Row => [say(`item.${charm}`), rules.strengths[charm], say(`item.${blockerOf(charm)}`)],
  );
  const prices = PURCHASES.map((purchase): Row => [say(`price.${purchase}`), rules.costs[purchase]]);
  return [
    table([[say('table.charm'), say('table.strength'), say('table.blocker')], ...charms]),
    table([[say('table.purchase'), say('table.price')], ...prices]),
    say('table.note'),
  ].join('\n\n');
}

function inventory(pack: TextPack, { you }: FantasyLandView): string {
  if (!you) return textOf(pack, 'screen.emptyHand');
  const lines = [
    textOf(pack, 'view.you', { ...you, side: textOf(pack, `side.${you.side}`) }),
    you.protected && textOf(pack, 'view.protected'),
    textOf(pack, you.items.length > 0 ? 'view.hand' : 'screen.emptyHand', { list: listOfItems(pack, you.items) }),
  ];
  return lines.filter(Boolean).join('\n');
}

function history(pack: TextPack, view: FantasyLandView): string {
  const lines = view.history.map((entry) => {
    const news = textOf(pack, `news.${entry.kind}`, { ...entry });
    return entry.date === null ? news : `${entry.date} ${news}`;
  });
  return lines.join('\n') || textOf(pack, 'screen.noHistory');
}

function winners(pack: TextPack, view: FantasyLandView): string {
  if (view.winners.length === 0) return textOf(pack, 'screen.noWinners');
  const latestFirst = view.winners.map(({ month, score, name }): Row => [month, score, name]).reverse();
  return `${textOf(pack, 'screen.winners')}\n${table(latestFirst)}`;
}

const SCREENS: Readonly<Record<Screen, (pack: TextPack, view: FantasyLandView) => string>> = {
  look: renderIn,
  inventory,
  scores: (pack, view) => renderIn(pack, { ...view, area: null, you: null }),
  history,
  winners,
  charms: charmsAndPrices,
  help: (pack) => `${textOf(pack, 'screen.help')}\n\n${textOf(pack, 'screen.commands')}`,
};

/**
 * Writes a page of information, such as the inventory, the scores or the help, as plain text.
 *
 * @param screen - Which page, as {@link parseCommand} names it.
 * @param view - The player's own view.
 * @param pack - The theme. What it lacks comes from {@link wizardTexts}, which is also the default.
 * @returns Lines of text. Sentences are not wrapped, and the built-in tables fit in 39 columns.
 * @throws `invalid-argument`, if there is no such screen or `view` is not a view.
 *
 * @example
 * ```ts
 * import { describeScreen, fantasyLand } from 'stepcade/fantasy-land';
 *
 * let state = fantasyLand.init('a long secret seed');
 * state = fantasyLand.step(state, { type: 'join', player: 'ann', alias: 'Willow' }).state;
 * state = fantasyLand.step(state, { type: 'login', player: 'ann' }).state;
 * console.log(describeScreen('inventory', fantasyLand.view(state, 'ann')));
 * // => Willow of the Sun: 200 points, 50 turns, resistance 10, experience 0
 * // => You carry nothing.
 * ```
 *
 * @category Text interface
 */
export function describeScreen(screen: Screen, view: FantasyLandView, pack: TextPack = wizardTexts): string {
  if (!Object.hasOwn(SCREENS, screen))
    fail('invalid-argument', 'screen', `expected one of ${Object.keys(SCREENS).join(', ')}, got ${describe(screen)}`);
  requireView(view, 'highScores');
  return SCREENS[screen]({ ...wizardTexts, ...pack }, view);
}
