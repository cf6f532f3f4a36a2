import { addCapped } from '@stepcade/core/kit';
import { playRound } from '../../duel/round';
import { blockerOf, charms } from '../../model/items';
import { areCompatible } from '../../model/people';
import { findNamed } from '../../model/roster';
import type { Bout, Character, Duel } from '../../model/state';
import { chronicle, type Draft, edit, tell } from '../draft';
import { finishWin, leaveEncounter } from '../endings';
import { scatter } from '../floors';
import { needsPoints, needsTurns, type Rule } from './rule';

const boutWith = ({ bouts }: Character, foe: number): Bout =>
  bouts.find((bout) => bout.foe === foe) ?? { foe, wins: 0, blocks: 0 };

function noteBout(attacker: Character, bout: Bout): void {
  attacker.bouts = [...attacker.bouts.filter(({ foe }) => foe !== bout.foe), bout];
}

export const challenge: Rule<'challenge'> = {
  refusal(state, who, { name }) {
    const foe = findNamed(state, name);
    if (foe === undefined) return 'no-such-name';
    if (foe === who) return 'yourself';
    const me = state.characters[who];
    const { area, recovering, duel } = state.characters[foe];
    if (area !== me.area) return 'not-here';
    if (recovering) return 'recovering';
    if (duel) return 'opponent-busy';
    return boutWith(me, foe).wins >= state.config.winsPerOpponent ? 'beaten-today' : needsTurns(state, who);
  },
  perform(draft, who, { name }) {
    const { roster } = draft.state;
    const foe = findNamed(draft.state, name) as number;
    const me = edit(draft, who);
    me.turns--;
    me.duel = { role: 'attacker', foe, shown: [] };
    edit(draft, foe).duel = { role: 'defender', foe: who, shown: [] };
    const compatible = areCompatible(roster[who], roster[foe]);
    tell(draft, who, { type: 'challenged', role: 'attacker', name: roster[foe].name, compatible });
    tell(draft, foe, { type: 'challenged', role: 'defender', name: roster[who].name, compatible });
  },
};

export const use: Rule<'use'> = {
  refusal(state, who, { item }) {
    const { duel, items } = state.characters[who];
    if (duel?.role !== 'attacker') return duel ? 'not-attacker' : 'no-encounter';
    return !items.includes(item) && 'not-held';
  },
  perform(draft, who, { item }) {
    const { state } = draft;
    const me = edit(draft, who);
    const { foe, shown } = me.duel as Duel & { role: 'attacker' };
    const defender = edit(draft, foe);
    const { round, hand, resistance } = playRound(charms, state.config, me, defender, item);
    const { blocked, strength } = round;
    const bout = boutWith(me, foe);
    const points = bout.blocks < state.config.paidBlocks ? round.points : 0;
    defender.resistance = resistance;
    defender.score = addCapped(defender.score, points);
    me.items = hand;
    scatter(state, [item], me.area);
    if (blocked) {
      noteBout(me, { foe, wins: bout.wins, blocks: addCapped(bout.blocks, 1) });
      me.duel = { role: 'attacker', foe, shown: [...new Set([...shown, blockerOf(item)])] };
    }

    const { name, sayings } = state.roster[foe];
    const says = sayings && (resistance > 0 ? sayings.unwilling : sayings.willing);
    tell(draft, who, { type: 'charmed', role: 'attacker', name, item, blocked, strength, points, resistance, says });
    tell(draft, foe, {
      type: 'charmed',
      role: 'defender',
      name: state.roster[who].name,
      item,
      blocked,
      strength,
      points,
      resistance,
      says,
    });
    if (resistance === 0) win(draft, who, foe, bout);
  },
};

/** Yielding frees the defender. The winner has yet to pick an ending. */
function win(draft: Draft, who: number, foe: number, bout: Bout): void {
  const { name, side } = draft.state.roster[foe];
  const winner = draft.state.roster[who].name;
  const defender = edit(draft, foe);
  defender.duel = null;
  defender.recovering = true;
  edit(draft, who).duel = { role: 'winner', name, side };
  noteBout(edit(draft, who), { foe, wins: addCapped(bout.wins, 1), blocks: bout.blocks });
  tell(draft, who, { type: 'yielded', role: 'attacker', name });
  tell(draft, foe, { type: 'yielded', role: 'defender', name: winner });
  chronicle(draft, 'won', winner, name);
}

export const withdraw: Rule<'withdraw'> = {
  refusal: (state, who) => state.characters[who].duel === null && 'no-encounter',
  perform: leaveEncounter,
};

export const ending: Rule<'ending'> = {
  refusal: (state, who) => state.characters[who].duel?.role !== 'winner' && 'no-win',
  perform: (draft, who, { choice }) => finishWin(draft, who, choice),
};

export const protect: Rule<'protect'> = {
  refusal: (state, who) =>
    state.characters[who].protected ? 'already-protected' : needsPoints(state, who, state.config.costs.protection),
  perform(draft, who) {
    const me = edit(draft, who);
    const cost = draft.state.config.costs.protection;
    me.score -= cost;
    me.protected = true;
    tell(draft, who, { type: 'boughtProtection', cost });
  },
};
