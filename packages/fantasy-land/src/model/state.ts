import type { Json } from '@stepcade/core';
import type { Blocker, Item } from './items';
import type { Config } from './options';
import type { Seeks, Side } from './people';

/** A world and everyone in it. It holds every secret: give players only their views. */
export interface FantasyLandState {
  readonly engine: 'fantasy-land';
  readonly format: number;
}

/** A private message. */
export interface Message {
  readonly from: string;
  /** Null if the world had no date yet. */
  readonly date: string | null;
  readonly text: string;
}

/** One line of the public history. `other` is the one who yielded in a win. */
export interface HistoryEntry {
  readonly date: string | null;
  readonly kind: 'joined' | 'won' | 'mildCurse' | 'seriousCurse' | 'expert' | 'champion';
  readonly name: string;
  readonly other: string | null;
}

/** The best of a month, such as `2000-01`. */
export interface Winner {
  readonly month: string;
  readonly name: string;
  readonly score: number;
}

/** What a search found: the name of an item's kind or of a player, and its area. */
export interface Finding {
  readonly name: string;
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
