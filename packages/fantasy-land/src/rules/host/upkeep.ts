// The host's upkeep: reviving, removing, configuring and correcting.
import type { Corrections } from '../../model/actions';
import { countBlockers, ITEM_KINDS, type Item, isCharm, withoutOne } from '../../model/items';
import { folded } from '../../model/names';
import { type Config, changedConfig, type FantasyLandOptions, requireDistinctRobots } from '../../model/options';
import { amend, isAnyoneIn, recover } from '../../model/roster';
import { needsRoom } from '../commands/carrying';
import { bytesOf } from '../commands/mail';
import type { Refusal } from '../commands/rule';
import { announce, type Draft, edit, lastOf, tell } from '../draft';
import { leaveEncounter } from '../endings';
import { scatter, setFloor } from '../floors';
import { keepOnly } from './days';
import { grantTurns, logOut, nameRefusal } from './visits';

export function revive(draft: Draft): Refusal {
  if (isAnyoneIn(draft.state)) return 'players-in';
  for (const [who, { recovering }] of draft.state.characters.entries())
    if (recovering) recover(edit(draft, who), draft.state.config);
  announce(draft, { type: 'revived' });
  return false;
}

export function remove(draft: Draft, who: number): void {
  const { state } = draft;
  const { id, name } = state.roster[who];
  leaveEncounter(draft, who);
  logOut(draft, who);
  const [{ items, inbox }] = state.characters.splice(who, 1);
  draft.shared = draft.shared.filter((_, index) => index !== who);
  state.roster = state.roster.filter((_, index) => index !== who);
  state.mailBytes -= bytesOf(inbox);
  if (id !== null) scatter(state, items);
  // A robot also leaves the list, or the next log-in would bring it back.
  else
    state.config = changedConfig(state.config, {
      robots: state.config.robots.filter((robot) => folded(robot.name) !== folded(name)),
    });

  const renumbered = <Link extends { foe: number }>(link: Link) =>
    link.foe > who ? { ...link, foe: link.foe - 1 } : link;
  state.characters.forEach(({ duel, bouts }, index) => {
    if (duel && duel.role !== 'winner') edit(draft, index).duel = renumbered(duel);
    if (bouts.length > 0) edit(draft, index).bouts = bouts.filter(({ foe }) => foe !== who).map(renumbered);
  });
  announce(draft, { type: 'removed', name });
}

/** The first items of a hand that fit within the limits. */
const withinLimits = (items: readonly Item[], { handSize, defensiveLimit }: Config): Item[] =>
  items.filter((item, at) => isCharm(item) || countBlockers(items.slice(0, at)) < defensiveLimit).slice(0, handSize);

export function configure(draft: Draft, options: FantasyLandOptions): Refusal {
  const { state } = draft;
  const { costs, curses, strengths } = state.config;
  const config = changedConfig(state.config, {
    ...options,
    costs: { ...costs, ...options.costs },
    curses: { ...curses, ...options.curses },
    strengths: { ...strengths, ...options.strengths },
  });
  if (options.robots) requireDistinctRobots(config.robots, folded);
  if (config.world.areas.length !== state.floors.length) return 'area-count';
  state.config = config;
  state.history = lastOf(state.history, config.historyLength);
  for (const [who, { id }] of state.roster.entries())
    if (id !== null) keepOnly(draft, who, withinLimits(state.characters[who].items, config));
  announce(draft, { type: 'configured' });
  return false;
}

const given = <Fields extends object>(fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

function fetchItem(draft: Draft, who: number, item: Item): Refusal {
  const { state } = draft;
  const at = state.floors.findIndex((floor) => floor.includes(item));
  const refusal = at < 0 ? 'not-here' : needsRoom(state, who, item);
  if (refusal) return refusal;
  setFloor(state, at + 1, withoutOne(state.floors[at], item));
  edit(draft, who).items = [...state.characters[who].items, item];
  return false;
}

export function correct(draft: Draft, who: number, changes: Corrections): Refusal {
  const { state } = draft;
  const { name, side, seeks, portrait, items, give = [], ...figures } = changes;
  const refusal = name !== undefined && nameRefusal(state, name, who);
  if (refusal) return refusal;
  if (figures.area === 0 || (figures.area ?? 1) > state.floors.length) return 'no-such-area';
  if (figures.area !== undefined) leaveEncounter(draft, who);
  const count = (hand: readonly Item[], item: Item) => hand.filter((held) => held === item).length;
  if (items && ITEM_KINDS.some((item) => count(items, item) > count(state.characters[who].items, item)))
    return 'not-held';

  if (items) keepOnly(draft, who, items);
  for (const item of give) {
    const obstacle = fetchItem(draft, who, item);
    if (obstacle) return obstacle;
  }
  amend(state, who, given({ name, side, seeks, portrait }));
  if (figures.turns !== undefined) grantTurns(state, edit(draft, who)); // or the day's first log-in would overwrite them
  Object.assign(edit(draft, who), given(figures));
  if (figures.resistance !== undefined) edit(draft, who).recovering = false;
  tell(draft, who, { type: 'corrected' });
  return false;
}
