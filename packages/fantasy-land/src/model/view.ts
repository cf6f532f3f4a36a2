import type { Blocker, Charm, Item } from './items';
import { areCompatible, type Seeks, type Side } from './people';
import { findPlayer, ranking } from './roster';
import type { Finding, HistoryEntry, State, Winner } from './state';
import { type Direction, EFFECTS, WAYS, type World } from './world';

/**
 * What a player knows about their own character.
 *
 * @category Views
 */
export interface OwnView {
  /** Their name in the game, which others see. */
  readonly name: string;
  /** Their faction. */
  readonly side: Side;
  /** The side that they seek. */
  readonly seeks: Seeks;
  /**
   * Their portrait, from 1 to 8, which is a text such as `portrait.1` in a {@link TextPack}. Null if they have none.
   */
  readonly portrait: number | null;
  /** The number of the area that they are in, from 1. */
  readonly area: number;
  /** Their points, which are also what they spend. */
  readonly score: number;
  /** Their hit points in a duel. They yield at 0. */
  readonly resistance: number;
  /** Their experience, from wins under protection. At `expertAt`, their charms count double. */
  readonly experience: number;
  /** What they carry. */
  readonly items: readonly Item[];
  /** The turns that they have left today. It is 0 until their first log-in of the day. */
  readonly turns: number;
  /** Whether they have protection from curses. */
  readonly protected: boolean;
  /** Whether they have lost a duel, and so cannot be challenged until they next log in or are revived. */
  readonly recovering: boolean;
  /** Whether a serious curse has ended their play for today. */
  readonly barred: boolean;
  /** Whether they are logged in. */
  readonly loggedIn: boolean;
  /** How many messages wait for them. */
  readonly unread: number;
}

/**
 * All that one player, or a spectator, may know, as `fantasyLand.view` returns it. It is safe to send to that player.
 *
 * Others appear by their name in the game. {@link describeScreen} turns it into text.
 *
 * @category Views
 */
export interface FantasyLandView {
  /** The world's name. */
  readonly world: string;
  /** Today's ISO date, or null before the first `newDay`. */
  readonly date: string | null;
  /** The leaderboard, best first, with robots included. */
  readonly highScores: readonly {
    /** The character's name. */
    readonly name: string;
    /** Their points. */
    readonly score: number;
  }[];
  /** The players who are logged in. */
  readonly whoIsIn: readonly {
    /** The player's name in the game. */
    readonly name: string;
    /** The BBS node that their `login` gave, or null. */
    readonly node: number | null;
  }[];
  /** The latest public news, oldest first. */
  readonly history: readonly HistoryEntry[];
  /** The champions of past months, oldest first. */
  readonly winners: readonly Winner[];
  /** The player's own character. Null for a spectator, and for anyone who has not joined. */
  readonly you: OwnView | null;
  /** The area (room) where the player is. Null unless they are logged in. */
  readonly area: {
    /** Its number, from 1. */
    readonly number: number;
    /** Its name, which follows "You are". */
    readonly name: string;
    /** The number of the area that each exit leads to. */
    readonly exits: Readonly<Partial<Record<Direction, number>>>;
    /** The device that stands here, or null: see {@link Area.effect}. */
    readonly effect: 'telephone' | 'terminal' | 'reader' | 'teleporter' | null;
    /** The items that lie here. */
    readonly items: readonly Item[];
    /** The other characters who are here, logged in or not. */
    readonly others: readonly {
      /** Their name in the game. */
      readonly name: string;
      /** Their faction. */
      readonly side: Side;
      /** Their portrait, from 1 to 8, or null. */
      readonly portrait: number | null;
      /** Whether they are a {@link Robot}. */
      readonly robot: boolean;
      /** Whether they and the player seek each other's side. */
      readonly compatible: boolean;
      /** Whether they have lost a duel, and cannot be challenged yet. */
      readonly recovering: boolean;
    }[];
  } | null;
  /** The duel that the player is in, or null. */
  readonly encounter: {
    /** The player's part in it. A `winner` has yet to pick an ending. */
    readonly role: 'attacker' | 'defender' | 'winner';
    /** The opponent. */
    readonly name: string;
    /** The resistance that the defender has left. */
    readonly resistance: number;
    /** For the attacker, the defensive items that have blocked a charm in this duel. Otherwise empty. */
    readonly shown: readonly Blocker[];
  } | null;
  /** The world, once the player has bought the map in this visit, and otherwise null. Draw it with {@link drawMap}. */
  readonly map: World | null;
  /** What the last search of this visit found. */
  readonly findings: readonly Finding[];
  /** The options that a player needs in order to plan. */
  readonly rules: {
    /** The prices, in points: see {@link FantasyLandOptions.costs}. */
    readonly costs: Readonly<Record<'map' | 'defensiveItem' | 'reader' | 'teleport' | 'protection', number>>;
    /** Each charm's strength, before any doubling. */
    readonly strengths: Readonly<Record<Charm, number>>;
    /** How many items a player can carry. */
    readonly handSize: number;
    /** The resistance of a new or recovered character. */
    readonly resistance: number;
    /** The experience at which charms count double. */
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
