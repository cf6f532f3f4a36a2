// A table is one document, which must stay within the limits of its reader. No entry may take the others' room.
import { limits, serialize } from '@stepcade/core';
import { byteLength, describe, isContainer, isFault, orFault, parseJson } from '@stepcade/core/internal';
import type { ScoreEntry, ScoreTable } from './table';

/** An entry may take this fraction of the room that is free, so that there is always some left. */
const SHARES = 10;

/** The reader also limits lists and objects, to three an action. Each counts as its part of the bytes. */
const BYTES_A_CONTAINER = limits.bytes / (3 * limits.actions);

/** Entries never change, so a table that stays in memory is measured once. */
const weights = new WeakMap<ScoreEntry, number>();

/**
 * The entries of a table that has gained `entry`, or why it does not fit. Where room is short, lower entries that take
 * more than it and more than an equal share make way, the lowest first.
 */
export function makeRoom(table: ScoreTable, entry: ScoreEntry): readonly ScoreEntry[] | string {
  const { entries, size } = table;
  if (!isReadable(entry)) return 'With this replay the table would be too large to load again';
  const room = limits.bytes - measure({ ...table, entries: [] });
  const others = entries.filter((other) => other !== entry);
  const lower = entries.slice(entries.indexOf(entry) + 1);
  const oversized = lower.filter((other) => weightOf(other) > Math.max(room / size, weightOf(entry)));
  const giant = others.find((other) => !lower.includes(other) && weightOf(other) > room / 2);
  const dropped = new Set<ScoreEntry>();
  let free = others.reduce((left, other) => left - weightOf(other), room);
  const share = () => Math.max(0, Math.floor(free / Math.min(size, SHARES)));
  while (weightOf(entry) > share()) {
    const lowest = oversized.pop();
    if (!lowest) return lackOfRoom(entry, share(), giant);
    dropped.add(lowest);
    free += weightOf(lowest);
  }
  return entries.filter((other) => !dropped.has(other));
}

function lackOfRoom(entry: ScoreEntry, share: number, giant: ScoreEntry | undefined): string {
  const advice = giant ? `. Removing the entry of ${describe(giant.name)} would make room` : '';
  return `This replay takes ${weightOf(entry)} bytes, and the table has room for ${share} in one entry${advice}`;
}

/** Under raised limits, a replay may nest deeper or list more than a table's reader takes. */
const isReadable = (entry: ScoreEntry) => !isFault(orFault(() => parseJson(serialize({ entries: [entry] }))));

function weightOf(entry: ScoreEntry): number {
  const weight = weights.get(entry) ?? measure(entry);
  weights.set(entry, weight);
  return weight;
}

/** The room that a value takes, with the comma after it. */
function measure(value: object): number {
  return Math.max(byteLength(JSON.stringify(value)) + 1, Math.ceil(BYTES_A_CONTAINER * containersIn(value)));
}

function containersIn(value: unknown): number {
  if (!isContainer(value)) return 0;
  return Object.values(value).reduce<number>((count, inner) => count + containersIn(inner), 1);
}
