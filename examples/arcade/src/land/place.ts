import { describeView, type FantasyLandView, type TextPack } from 'stepcade/fantasy-land';
import { el } from '../page/elements';
import { floorMap } from './map';

/** The view in words, with its first line as a heading. */
export function placeText(view: FantasyLandView, pack?: TextPack): HTMLElement {
  const [first, ...rest] = describeView(view, pack).split('\n');
  return el('div', 'place', el('h2', '', first), ...rest.map((line) => el('p', '', line)));
}

/** The floor that the player is on, if they are in and have the map. */
export function placeMap({ map, area, findings }: FantasyLandView): Element[] {
  if (!map || !area) return [];
  const found = findings.map((finding) => finding.area);
  return [floorMap(map, area.number, found)];
}

/** The player's numbers. */
export function landStats({ you }: FantasyLandView): Record<string, number> {
  return you ? { Score: you.score, Turns: you.turns, Resistance: you.resistance, Experience: you.experience } : {};
}
