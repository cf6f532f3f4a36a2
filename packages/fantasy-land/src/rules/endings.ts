// How an encounter ends: by a withdrawal, or by a win with its points, experience and curse.

import { openStream } from '@stepcade/core';
import { addCapped } from '@stepcade/core/kit';
import { freshStart } from '../model/roster';
import type { Duel, State } from '../model/state';
import { announce, chronicle, type Draft, edit, tell } from './draft';
import { scatter } from './floors';

/** Ends whatever encounter a character is in. A winner who leaves takes the first ending. */
export function leaveEncounter(draft: Draft, who: number): void {
  const { roster, characters } = draft.state;
  const { duel } = characters[who];
  if (!duel) return;
  if (duel.role === 'winner') {
    finishWin(draft, who, 1);
    return;
  }
  edit(draft, who).duel = null;
  edit(draft, duel.foe).duel = null;
  tell(draft, who, { type: 'withdrew', role: duel.role, name: roster[duel.foe].name });
  tell(draft, duel.foe, {
    type: 'withdrew',
    role: duel.role === 'attacker' ? 'defender' : 'attacker',
    name: roster[who].name,
  });
}

export function finishWin(draft: Draft, who: number, choice: number): void {
  const { config, roster } = draft.state;
  const me = edit(draft, who);
  const { name, side } = me.duel as Duel & { role: 'winner' };
  me.duel = null;
  me.wins = addCapped(me.wins, 1);
  me.score = addCapped(me.score, config.endingPoints);
  tell(draft, who, { type: 'ended', name, choice, sides: [roster[who].side, side], points: config.endingPoints });
  if (me.protected) {
    const wasExpert = me.experience >= config.expertAt;
    me.experience = addCapped(me.experience, config.experiencePerWin);
    if (!wasExpert && me.experience >= config.expertAt) chronicle(draft, 'expert', roster[who].name);
  } else if (me.score > config.curses.above) {
    const curse = rollCurse(draft.state, roster[who].id, me.wins);
    if (curse) afflict(draft, who, curse === 'serious');
  }
}

/** Each win of each player has a stream of its own, so nothing that anyone does can shift the roll. */
export function rollCurse({ key, config }: State, id: string | null, wins: number): 'mild' | 'serious' | null {
  const random = openStream(key, `curse ${wins} ${id}`);
  if (random.int(config.curses.oneIn) > 0) return null;
  return random.int(config.curses.seriousOneIn) === 0 ? 'serious' : 'mild';
}

function afflict(draft: Draft, who: number, serious: boolean): void {
  const { state } = draft;
  const { name } = state.roster[who];
  const me = edit(draft, who);
  const cost = serious ? me.score : Math.min(me.score, state.config.curses.cost);
  me.score -= cost;
  tell(draft, who, { type: 'cursed', serious, cost });
  chronicle(draft, serious ? 'seriousCurse' : 'mildCurse', name);
  if (!serious) return;
  scatter(state, me.items);
  Object.assign(me, freshStart(state.config), { score: 0, barred: true, visit: null });
  announce(draft, { type: 'loggedOut', name });
}
