import { createTextPack, describeView, type FantasyLandView } from 'stepcade/fantasy-land';
import { el } from '../../page/elements';
import { floorMap } from '../map';
import { ITEMS, isCharm, itemName } from '../texts';

/** The lines that other parts of the screen show better. */
const SHOWN_ELSEWHERE = ['you', 'exits', 'unread', 'attacker', 'defender', 'winner'];

/** The built-in theme, with each item's strength or kind after its name. */
function placeTexts({ rules }: FantasyLandView) {
  const items = ITEMS.map((item) => {
    const remark = isCharm(item) ? `strength ${rules.strengths[item]}` : 'defence';
    return [`item.${item}`, `${itemName(item)} (${remark})`];
  });
  return createTextPack(Object.fromEntries([...items, ...SHOWN_ELSEWHERE.map((line) => [`view.${line}`, ''])]));
}

/** The view in words, with its first line as a heading. */
export function placeText(view: FantasyLandView): HTMLElement[] {
  const [first, ...rest] = describeView(view, placeTexts(view)).split('\n');
  return [el('h2', '', first), ...rest.map((line) => el('p', '', line))];
}

/** The floor that the player is on, if they are in and have the map. */
export function placeMap({ map, area, findings }: FantasyLandView): Element[] {
  if (!map || !area) return [];
  const found = findings.map((finding) => finding.area);
  const legend = el('p', 'quiet', 'Gold is you, green is a find, squares hold devices, and triangles are stairs.');
  return [floorMap(map, area.number, found), legend];
}

/** The player's numbers. */
export function landStats({ you }: FantasyLandView): Record<string, number> {
  return you ? { Score: you.score, Turns: you.turns, Resistance: you.resistance, Experience: you.experience } : {};
}
