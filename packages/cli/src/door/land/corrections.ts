import { type Corrections, type FantasyLandReason, type Item, textOf, wizardTexts } from '@stepcade/fantasy-land';
import { failCommand } from '../../failure';
import type { Draft } from '../world/draft';

/** The game's own words for these speak to a player who takes an item. */
const REFUSALS: Partial<Record<FantasyLandReason, string>> = {
  'not-here': 'No such item is lying in any area, and none can be made. "land players" shows who holds them',
  'hand-full': 'That is more than a hand holds',
  'defensive-limit': 'That is more defensive items than a player may carry',
};

/** One item needs no brackets. Anything else that is no list is left for the rules to refuse. */
const listed = (value: unknown) => (typeof value === 'string' ? [value] : value) as readonly Item[] | undefined;

/** The rules' `items` only take away, so whatever the player lacks of the wanted hand is given. */
function handChanges(held: readonly Item[], wanted: readonly Item[]) {
  const spare = [...held];
  const kept: Item[] = [];
  const lacking: Item[] = [];
  for (const item of wanted) {
    const at = spare.indexOf(item);
    if (at < 0) lacking.push(item);
    else kept.push(...spare.splice(at, 1));
  }
  return { kept, lacking };
}

/** `settings` are what `--set` gave, unchecked. */
export function correctPlayer(draft: Draft, player: string, held: readonly Item[], settings: unknown): void {
  function correct(changes: Corrections): void {
    const step = draft.step({ type: 'correct', player, changes });
    if (!step.ok) failCommand(REFUSALS[step.reason] ?? textOf(wizardTexts, `reason.${step.reason}`));
  }
  const given = settings as Corrections;
  const items = listed(given.items);
  if (Array.isArray(items)) {
    const { kept, lacking } = handChanges(held, items);
    correct({ items: kept, give: lacking });
  }
  correct({ ...given, items: Array.isArray(items) ? undefined : items, give: listed(given.give) });
}
