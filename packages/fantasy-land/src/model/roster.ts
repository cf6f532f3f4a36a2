import { derivedFrom } from '@stepcade/core/kit';
import { asciiFolded, folded } from './names';
import type { Config } from './options';
import { type Character, copyCharacter, type Identity, type State } from './state';

/** Maps, so that a look-up costs the same among a thousand players, and `__proto__` is a name like any other. */
const indexOf = derivedFrom((roster: readonly Identity[]) => ({
  byId: new Map(roster.map(({ id }, who) => [id, who])),
  byName: new Map(roster.map(({ name }, who) => [name, who])),
  byAsciiName: new Map(roster.map(({ name }, who) => [asciiFolded(name), who])),
  byFoldedName: new Map(roster.map(({ name }, who) => [folded(name), who])),
}));

export const findPlayer = (state: State, id: string | undefined): number | undefined =>
  typeof id === 'string' ? indexOf(state.roster).byId.get(id) : undefined;

/** In any letter case. The closest match wins, since a world from a host with other tables may have look-alikes. */
export function findNamed(state: State, name: string): number | undefined {
  const { byName, byAsciiName, byFoldedName } = indexOf(state.roster);
  return byName.get(name) ?? byAsciiName.get(asciiFolded(name)) ?? byFoldedName.get(folded(name));
}

export const isAnyoneIn = (state: State): boolean => state.characters.some(({ visit }) => visit !== null);

/** What starting over gives a character. */
export const freshStart = ({ startingScore, resistance }: Config) => ({
  area: 1,
  score: startingScore,
  resistance,
  experience: 0,
  items: [],
  turns: 0,
  protected: false,
  recovering: false,
});

/** Adds a character, and returns its index. */
export function enrol(state: State, identity: Identity): number {
  const lifelong = {
    lastDay: null,
    missedDays: 0,
    barred: false,
    wins: 0,
    snooped: 0,
    visit: null,
    duel: null,
    bouts: [],
    inbox: [],
  };
  state.roster = [...state.roster, identity];
  state.characters.push(copyCharacter({ ...freshStart(state.config), ...lifelong }));
  return state.characters.length - 1;
}

export function amend(state: State, who: number, changes: Partial<Identity>): void {
  state.roster = state.roster.map((identity, index) => (index === who ? { ...identity, ...changes } : identity));
}

export function recover(character: Character, { resistance }: Config): void {
  character.recovering = false;
  character.resistance = resistance;
}

/** Everyone's index, by score. The earlier joiner wins a tie. */
export const ranking = ({ characters }: State): number[] =>
  characters.map((_, who) => who).sort((a, b) => characters[b].score - characters[a].score || a - b);

/** A player's score, or for a spectator the best in the world. */
export function scoreOf(state: State, player?: string): number {
  const who = player === undefined ? ranking(state)[0] : findPlayer(state, player);
  return who === undefined ? 0 : state.characters[who].score;
}
