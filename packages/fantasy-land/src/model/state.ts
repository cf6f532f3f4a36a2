import type { Json } from '@stepcade/core';
import type { Blocker, Item } from './items';
import type { Config } from './options';
import type { Seeks, Side } from './people';

/**
 * A world and everyone in it, as plain JSON. Pass it to the engine, or store it with
 * {@link core!serialize | serialize}.
 *
 * It holds every secret, so give players only their {@link FantasyLandView}. Its other fields are private and may
 * change between releases.
 *
 * @category Hosting
 */
export interface FantasyLandState {
  /** The id of the engine that plays it. */
  readonly engine: 'fantasy-land';
  /** The version of the save format. */
  readonly format: number;
}

/**
 * A private message from one character to another.
 *
 * @category Views
 */
export interface Message {
  /** The sender's name in the game. */
  readonly from: string;
  /** The ISO date when it was sent, or null if that was before the first `newDay`. */
  readonly date: string | null;
  /** What the sender wrote. It is untrusted text: escape it for a web page. */
  readonly text: string;
}

/**
 * One item of the public news log.
 *
 * @category Views
 */
export interface HistoryEntry {
  /** The ISO date, or null if it was before the first `newDay`. */
  readonly date: string | null;
  /**
   * What happened to `name`: they `joined`, `won` a duel, suffered a `mildCurse` or a `seriousCurse`, became an
   * `expert` whose charms count double, or were the month's `champion`.
   */
  readonly kind: 'joined' | 'won' | 'mildCurse' | 'seriousCurse' | 'expert' | 'champion';
  /** Whom it is about. */
  readonly name: string;
  /** The loser, for `won`. Otherwise null. */
  readonly other: string | null;
}

/**
 * The champion of a monthly season.
 *
 * @category Views
 */
export interface Winner {
  /** The month, such as `2030-01`. */
  readonly month: string;
  /** The player or robot with the best score at its end. */
  readonly name: string;
  /** That score. */
  readonly score: number;
}

/**
 * One result of a `search`.
 *
 * @category Views
 */
export interface Finding {
  /** The {@link Item} that was found, or the character's name. */
  readonly name: string;
  /** The number of the area where it was at the time. */
  readonly area: number;
}

/** The part of a character that seldom changes. Look-up tables are derived from the list of these. */
export interface Identity {
  /** The host's name for the player, which no other player ever sees. Null for a robot. */
  readonly id: string | null;
  readonly name: string;
  readonly side: Side;
  readonly seeks: Seeks;
  readonly portrait: number | null;
  readonly sayings: { readonly unwilling: string; readonly willing: string } | null;
}

/** A character's part in an encounter. A foe is an index among the characters. A winner has yet to pick an ending. */
export type Duel =
  | { readonly role: 'attacker' | 'defender'; readonly foe: number; readonly shown: readonly Blocker[] }
  | { readonly role: 'winner'; readonly name: string; readonly side: Side };

/** What an attacker has done to one opponent today. */
export interface Bout {
  readonly foe: number;
  readonly wins: number;
  readonly blocks: number;
}

/** What lasts from a log-in to the log-out. */
export interface Visit {
  readonly node: number | null;
  readonly hasMap: boolean;
  readonly findings: readonly Finding[];
}

export interface Character {
  area: number;
  score: number;
  resistance: number;
  experience: number;
  items: readonly Item[];
  turns: number;
  /** The day of its last log-in. */
  lastDay: number | null;
  /** Days that can still be made up. */
  missedDays: number;
  /** A serious curse has ended its play for today. */
  barred: boolean;
  protected: boolean;
  recovering: boolean;
  /** In its lifetime. Curses are keyed by this, so nothing resets it. */
  wins: number;
  /** How many messages the reader has shown it. */
  snooped: number;
  visit: Visit | null;
  duel: Duel | null;
  bouts: readonly Bout[];
  inbox: readonly Message[];
}

export interface State extends FantasyLandState {
  config: Config;
  readonly key: string;
  /** Positions in the streams that place items and robots, and that choose among texts. Saves fix the names. */
  placed: number;
  worded: number;
  date: string | null;
  /** Days since the world began. */
  day: number;
  /** The items in this game. A new number in the options waits for the next. */
  itemCount: number;
  /** By area, from area 1. */
  floors: readonly (readonly Item[])[];
  /** In the order of joining, and in step with `characters`. */
  roster: readonly Identity[];
  characters: Character[];
  mailBytes: number;
  /** Frozen, as views share them. */
  history: readonly HistoryEntry[];
  winners: readonly Winner[];
}

export function copyState(state: State): State {
  const { config, key, placed, worded, date, day, itemCount, floors, roster, mailBytes, history, winners } = state;
  const characters = state.characters.slice();
  return {
    engine: 'fantasy-land',
    format: 1,
    config,
    key,
    placed,
    worded,
    date,
    day,
    itemCount,
    floors,
    roster,
    characters,
    mailBytes,
    history,
    winners,
  };
}

export function copyCharacter(character: Character): Character {
  return {
    area: character.area,
    score: character.score,
    resistance: character.resistance,
    experience: character.experience,
    items: character.items,
    turns: character.turns,
    lastDay: character.lastDay,
    missedDays: character.missedDays,
    barred: character.barred,
    protected: character.protected,
    recovering: character.recovering,
    wins: character.wins,
    snooped: character.snooped,
    visit: character.visit,
    duel: character.duel,
    bouts: character.bouts,
    inbox: character.inbox,
  };
}

/** Frozen for rules version 1. Mail counts by its size, so that a checkpoint need not hash megabytes. */
export const fingerprint = (state: State): Json => [
  [state.date, state.day, state.itemCount, state.mailBytes, state.history.length, state.winners.length],
  state.floors.map((floor) => floor.join()),
  state.characters.map((c, who) => [
    [state.roster[who].id, state.roster[who].name, state.roster[who].side, state.roster[who].seeks],
    [c.area, c.score, c.resistance, c.experience, c.items.join(), c.turns, c.lastDay, c.missedDays, c.wins],
    [c.barred, c.protected, c.recovering, c.visit !== null, c.duel?.role ?? null, c.inbox.length],
  ]),
];
