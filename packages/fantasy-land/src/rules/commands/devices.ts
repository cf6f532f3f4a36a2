import { addCapped } from '@stepcade/core/kit';
import type { Item } from '../../model/items';
import { areCompatible } from '../../model/people';
import { findNamed } from '../../model/roster';
import type { Finding, Message, State, Visit } from '../../model/state';
import { edit, tell } from '../draft';
import { effectAt, needsDevice, needsPoints, needsTurns, type Rule } from './rule';

/** A search stops here, so that neither its cost nor a save grows with the square of the players. */
export const MOST_FINDINGS = 20;

export const call: Rule<'call'> = {
  refusal: (state, who) => needsDevice(state, who, 'telephone'),
  perform: (draft, who, { service }) => tell(draft, who, { type: 'story', service }),
};

const searchTurns = (state: State, who: number) => (effectAt(state, who) === 'terminal' ? 0 : state.config.searchTurns);

/** Only what lies on the floor is found: a hand is a secret. */
function findItem({ floors }: State, item: Item): Finding[] {
  const findings: Finding[] = [];
  for (let at = 0; at < floors.length && findings.length < MOST_FINDINGS; at++) {
    if (floors[at].includes(item)) findings.push({ name: item, area: at + 1 });
  }
  return findings;
}

/** It goes on from the last one found, so that searching again finds others. */
function findCompatible(state: State, who: number): Finding[] {
  const { roster, characters } = state;
  const last = findNamed(state, characters[who].visit?.findings[MOST_FINDINGS - 1]?.name ?? '') ?? who;
  const findings: Finding[] = [];
  for (let step = 1; step <= roster.length && findings.length < MOST_FINDINGS; step++) {
    const other = (last + step) % roster.length;
    if (other === who || !areCompatible(roster[who], roster[other])) continue;
    findings.push({ name: roster[other].name, area: characters[other].area });
  }
  return findings;
}

export const search: Rule<'search'> = {
  refusal: (state, who) => needsTurns(state, who, searchTurns(state, who)),
  perform(draft, who, { item }) {
    const me = edit(draft, who);
    const findings = item ? findItem(draft.state, item) : findCompatible(draft.state, who);
    me.turns -= searchTurns(draft.state, who);
    me.visit = { ...(me.visit as Visit), findings };
    tell(draft, who, { type: 'searched', item: item ?? null, findings: findings.map((finding) => ({ ...finding })) });
  },
};

/** The reader goes through the messages between others in turn, so that paying again shows another. */
function overheard({ roster, characters }: State, who: number): { name: string; message: Message } | undefined {
  const found: { name: string; message: Message }[] = [];
  characters.forEach(({ inbox }, reader) => {
    if (reader === who) return;
    for (const message of inbox)
      if (message.from !== roster[who].name) found.push({ name: roster[reader].name, message });
  });
  return found[characters[who].snooped % found.length];
}

export const snoop: Rule<'snoop'> = {
  refusal: (state, who) => needsDevice(state, who, 'reader') || needsPoints(state, who, state.config.costs.reader),
  perform(draft, who) {
    const me = edit(draft, who);
    const found = overheard(draft.state, who);
    const cost = found ? draft.state.config.costs.reader : 0;
    me.score -= cost;
    if (found) me.snooped = addCapped(me.snooped, 1);
    tell(draft, who, {
      type: 'snooped',
      name: found?.name ?? null,
      message: found ? { ...found.message } : null,
      cost,
    });
  },
};
