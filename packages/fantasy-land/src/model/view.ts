import type { Blocker, Charm, Item } from './items';
import { areCompatible, type Seeks, type Side } from './people';
import { findPlayer, ranking } from './roster';
import type { Finding, HistoryEntry, State, Winner } from './state';
import { type Direction, EFFECTS, WAYS, type World } from './world';

/** What a player knows about their own character. */
export interface OwnView {
  readonly name: string;
  readonly side: Side;
  readonly seeks: Seeks;
  readonly portrait: number | null;
  readonly area: number;
  readonly score: number;
  readonly resistance: number;
  readonly experience: number;
  readonly items: readonly Item[];
  /** Left today. A day's turns come with its first log-in. */
  readonly turns: number;
  readonly protected: boolean;
  readonly recovering: boolean;
  /** A serious curse has ended their play for today. */
  readonly barred: boolean;
  readonly loggedIn: boolean;
  readonly unread: number;
}

/** What one player, or a spectator, may know. Others appear by name, never by their log-on name. */
export interface FantasyLandView {
  /** The world's name. */
  readonly world: string;
  readonly date: string | null;
  readonly highScores: readonly { readonly name: string; readonly score: number }[];
  readonly whoIsIn: readonly { readonly name: string; readonly node: number | null }[];
  /** Oldest first. */
  readonly history: readonly HistoryEntry[];
  readonly winners: readonly Winner[];
  /** Null for a spectator, and for anyone who has not joined. */
  readonly you: OwnView | null;
  /** Where the player stands. Null unless they are logged in. */
  readonly area: {
    readonly number: number;
    readonly name: string;
    readonly exits: Readonly<Partial<Record<Direction, number>>>;
    readonly effect: 'telephone' | 'terminal' | 'reader' | 'teleporter' | null;
    readonly items: readonly Item[];
    readonly others: readonly {
      readonly name: string;
      readonly side: Side;
      readonly portrait: number | null;
      readonly robot: boolean;
      readonly compatible: boolean;
      readonly recovering: boolean;
    }[];
  } | null;
  /** `name` is the opponent's, `resistance` the defender's, and `shown` the blockers that the defender has used. */
  readonly encounter: {
    readonly role: 'attacker' | 'defender' | 'winner';
    readonly name: string;
    readonly resistance: number;
    readonly shown: readonly Blocker[];
  } | null;
  /** The world, once the player has bought the map in this visit. Draw it with {@link drawMap}. */
  readonly map: World | null;
  /** What the last search of this visit found. */
  readonly findings: readonly Finding[];
  /** The options that a player plans by. */
  readonly rules: {
    readonly costs: Readonly<Record<'map' | 'defensiveItem' | 'reader' | 'teleport' | 'protection', number>>;
    readonly strengths: Readonly<Record<Charm, number>>;
    readonly handSize: number;
    readonly resistance: number;
    readonly expertAt: number;
  };
}

export function viewOf(state: State, player: string | undefined): FantasyLandView {
  const { roster, characters, config } = state;
  const { costs, strengths, handSize, resistance, expertAt } = config;
  const who = findPlayer(state, player);
  const visit = who === undefined ? null : characters[who].visit;
  const whoIsIn: { name: string; node: number | null }[] = [];
  for (const [index, other] of characters.entries())
    if (other.visit) whoIsIn.push({ name: roster[index].name, node: other.visit.node });
  return {
    world: config.world.name,
    date: state.date,
    highScores: ranking(state)
      .slice(0, config.highScoreLength)
      .map((index) => ({ name: roster[index].name, score: characters[index].score })),
    whoIsIn,
    history: state.history,
    winners: state.winners,
    you: who === undefined ? null : ownView(state, who),
    area: who !== undefined && visit ? areaView(state, who) : null,
    encounter: who === undefined ? null : encounterView(state, who),
    map: visit?.hasMap ? config.world : null,
    findings: visit?.findings.map((finding) => ({ ...finding })) ?? [],
    rules: { costs, strengths, handSize, resistance, expertAt },
  };
}

const portraitOf = (state: State, who: number) => (state.config.portraits ? state.roster[who].portrait : null);

export function ownView(state: State, who: number): OwnView {
  const { name, side, seeks } = state.roster[who];
  const me = state.characters[who];
  const { area, score, resistance, experience, recovering, barred } = me;
  return {
    name,
    side,
    seeks,
    portrait: portraitOf(state, who),
    area,
    score,
    resistance,
    experience,
    items: [...me.items],
    turns: me.lastDay === state.day ? me.turns : 0,
    protected: me.protected,
    recovering,
    barred,
    loggedIn: me.visit !== null,
    unread: me.inbox.length,
  };
}

function areaView(state: State, who: number): FantasyLandView['area'] {
  const { roster, characters } = state;
  const number = characters[who].area;
  const area = state.config.world.areas[number - 1];
  const exits: Partial<Record<Direction, number>> = {};
  for (const way of WAYS) if (area[way] > 0) exits[way] = area[way];
  const here: number[] = [];
  for (let other = 0; other < characters.length; other++)
    if (other !== who && characters[other].area === number) here.push(other);
  const others = here.map((other) => ({
    name: roster[other].name,
    side: roster[other].side,
    portrait: portraitOf(state, other),
    robot: roster[other].id === null,
    compatible: areCompatible(roster[who], roster[other]),
    recovering: characters[other].recovering,
  }));
  return { number, name: area.name, exits, effect: EFFECTS[area.effect], items: [...state.floors[number - 1]], others };
}

function encounterView({ roster, characters }: State, who: number): FantasyLandView['encounter'] {
  const { duel } = characters[who];
  if (!duel) return null;
  if (duel.role === 'winner') return { role: 'winner', name: duel.name, resistance: 0, shown: [] };
  const { resistance } = characters[duel.role === 'attacker' ? duel.foe : who];
  return { role: duel.role, name: roster[duel.foe].name, resistance, shown: [...duel.shown] };
}
