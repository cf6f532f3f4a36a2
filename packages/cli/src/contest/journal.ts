// What has been played of a contest. With --out it is written there game by game, so that it survives a kill, and it
// stays. Without, it is written to the home folder only when the run stops short.
import { randomBytes } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { LineUp } from '@stepcade/arena/internal';
import { hashState, type Seed } from '@stepcade/core';
import { configIn, isSameJson } from '@stepcade/core/internal';
import type { Entry } from '../bots/entries';
import { causeOf, failCommand } from '../failure';
import { homeFolder } from '../files/read';
import { replaceFile } from '../files/replace';
import { counted, note } from '../terminal/output';
import type { Played, Result } from './batch';
import type { Contest } from './contest';
import {
  appendToJournal,
  botOf,
  FORMAT,
  type Head,
  journalPath,
  journalsIn,
  type Line,
  type Outcome,
  resultIn,
  SETTINGS,
  type Settings,
  type StoredJournal,
  sealOf,
  writeJournal,
} from './journal-file';
import { ENTERED, type Fixture, keyOf, readReplayOf, replayPath } from './replay-folder';

export interface FolderFlags {
  readonly out?: string;
  readonly resume?: boolean;
  readonly replace?: boolean;
}

/** The seeds that were named, or how many to draw in secret. */
export type WantedSeeds = readonly Seed[] | { readonly secret: number | undefined };

const USUAL_SECRET_SEEDS = 256;

function settingsOf({ game, terms, identities }: Contest): Settings {
  const orDefault = (limit: number | null | undefined) => (limit === undefined ? 'default' : limit);
  return {
    command: terms.pace === undefined ? 'tournament' : 'match',
    game: identities.get(game.source),
    config: terms.config,
    maxActions: terms.maxActions,
    maxWork: orDefault(terms.maxWork),
    pace: terms.pace ?? null,
    moveMs: orDefault(terms.moveMs),
    thinkMs: terms.thinkMs,
    verify: terms.verify,
  };
}

/** The first setting in which a journal differs from these, or null. Options that a game has gained since do not count. */
function differenceOf({ game }: Contest, settings: Settings, { head }: StoredJournal): string | null {
  if (head.format === 0) return 'its journal, which is damaged';
  const stored = { ...head, config: configIn(game.engine, head.config) };
  const names = Object.keys(SETTINGS) as (keyof Settings)[];
  const name = names.find((each) => !isSameJson(settings[each], stored[each]));
  return name ? SETTINGS[name] : null;
}

/** A contest keeps the secret seeds that it has, or its results could not be had again. */
function seedsOf(wanted: WantedSeeds, stored: readonly StoredJournal[]): readonly Seed[] {
  if (!('secret' in wanted)) return wanted;
  const drawn = stored.find(({ head }) => head.isSecret)?.head.seeds ?? [];
  const length = wanted.secret ?? (drawn.length || USUAL_SECRET_SEEDS);
  return Array.from({ length }, (_, at) => drawn[at] ?? randomBytes(32).toString('hex'));
}

/** Stops a run that would overwrite a folder's contest with another, or one that is unfinished. */
function requireSameContest(folder: string, stored: StoredJournal, head: Head, difference: string | null): void {
  const isSameSeeds = isSameJson(stored.head.seeds ?? head.seeds, head.seeds);
  const replacing = 'or --replace to play it all again';
  if (difference)
    failCommand(`${folder} holds a contest that differs in ${difference}. Give another --out, ${replacing}`);
  if (!stored.outcome)
    failCommand(`${folder} holds a contest that is unfinished. Give --resume to go on, ${replacing}`);
  if (isSameSeeds && isSameJson(stored.head.names, head.names)) return;
  failCommand(`${folder} holds a contest of other entrants or games. Give --resume to add to it, ${replacing}`);
}

export type Journal = Awaited<ReturnType<typeof openJournal>>;

/** Nothing is written until `begin`. */
export async function openJournal(contest: Contest, wanted: WantedSeeds, { out, resume, replace }: FolderFlags) {
  const folder = out ?? join(homeFolder(), 'interrupted');
  const settings = settingsOf(contest);
  const names = contest.entries.map(({ name }) => name);
  const isSecret = 'secret' in wanted;
  const path = journalPath(folder, hashState([settings, names, isSecret || wanted]).slice(0, 16));
  const all = await journalsIn(folder);
  const alike = all.filter((stored) => differenceOf(contest, settings, stored) === null);
  const resumed = resume ? alike.sort((a, b) => Number(b.path === path) - Number(a.path === path)) : [];
  const seeds = seedsOf(wanted, resume || out === undefined || replace ? resumed : alike);
  const head: Head = { format: FORMAT, ...settings, names, seeds, isSecret };

  const inTheWay = out === undefined || replace || resumed.length > 0 ? [] : all;
  for (const stored of inTheWay) requireSameContest(folder, stored, head, differenceOf(contest, settings, stored));
  if (resume && resumed.length === 0) note(`There is nothing to resume in ${folder}, so every game is played`);

  const entries = new Map(contest.entries.map((entry) => [entry.name, entry]));
  const botNamed = (name: string) => {
    const entry = entries.get(name);
    return entry && botOf(contest.identities.get(entry.source), entry.whole);
  };
  const isCurrent = ({ fixture, bots }: Line) => isSameJson(fixture.names.map(botNamed), bots);
  const isSealed = ({ fixture, result, seal }: Line) =>
    seal === sealOf(fixture, result, out === undefined ? null : readReplayOf(out, fixture));
  const earlier = resumed.flatMap(({ lines }) => lines);
  /** Games of entrants and seeds that are not in this run stay, for a later one. */
  const lines = new Map(earlier.map((line) => [keyOf(line.fixture), line]));
  const good = new Map(
    earlier.filter((line) => isCurrent(line) && isSealed(line)).map((line) => [keyOf(line.fixture), line]),
  );

  function explain(missing: readonly Fixture[]): void {
    const changed = earlier.flatMap(({ fixture, bots }) =>
      fixture.names.filter((name, at) => entries.has(name) && botNamed(name) !== bots[at]),
    );
    const needed = new Set(missing.flatMap((fixture) => fixture.names));
    const known = new Set(resumed.flatMap((stored) => stored.head.names));
    const played = new Set(resumed.flatMap((stored) => stored.head.seeds ?? seeds));
    const newSeeds = seeds.filter((seed) => !played.has(seed)).length;
    const causes = [
      ...[...new Set(changed)].filter((name) => needed.has(name)).map((name) => `${name} has changed`),
      ...names.filter((name) => !known.has(name)).map((name) => `${name} is new`),
      ...(newSeeds > 0 ? [`${counted(newSeeds, 'seed')} more`] : []),
    ];
    if (missing.length > 0 && causes.length > 0)
      note(`Playing ${counted(missing.length, 'game')}: ${causes.join(', ')}`);
  }

  /** A run that was killed may have written a replay and not yet its line, so all in its folder counts as its own. */
  function requireNoStranger(missing: readonly Fixture[]): void {
    if (out === undefined || replace || resumed.some(({ outcome }) => !outcome)) return;
    const own = new Set(all.flatMap((stored) => stored.lines).map(({ fixture }) => replayPath(out, fixture)));
    const stranger = missing
      .map((fixture) => replayPath(out, fixture))
      .find((file) => !own.has(file) && existsSync(file));
    if (stranger) failCommand(`${stranger} is in the way, and is of no contest here. Give another --out, or --replace`);
  }

  return {
    seeds,
    isSecret,

    /** What is left to play of these line-ups. */
    missingOf(lineUps: readonly LineUp<Entry>[]): LineUp<Entry>[] {
      const rest = lineUps.map((lineUp) => ({
        entrants: lineUp.entrants,
        seeds: fixturesOf(lineUp).flatMap((fixture) => (good.has(keyOf(fixture)) ? [] : fixture.seed)),
      }));
      const missing = rest.flatMap(fixturesOf);
      requireNoStranger(missing);
      if (resumed.length > 0) explain(missing);
      return rest;
    },

    begin(): void {
      if (out === undefined) return;
      const dropped = resumed.length > 0 ? [] : all;
      for (const { fixture } of dropped.flatMap((stored) => stored.lines))
        rmSync(replayPath(out, fixture), { force: true });
      writeJournal(path, head, lines.values());
      rmSync(join(out, ENTERED), { recursive: true, force: true });
      for (const stored of [...dropped, ...resumed]) if (stored.path !== path) rmSync(stored.path);
    },

    record(fixture: Fixture, { result, replay, picture }: Played): void {
      const bots = fixture.names.map((name) => botNamed(name) ?? '');
      const line = { fixture, bots, result, picture, seal: sealOf(fixture, result, replay) };
      good.set(keyOf(fixture), line);
      lines.set(keyOf(fixture), line);
      if (out === undefined || replay === null) return;
      replaceFile(replayPath(out, fixture), replay, { flush: false });
      appendToJournal(path, line);
    },

    /** By line-up and then by seed. If the run was interrupted, some are missing. */
    resultsOf: (lineUps: readonly LineUp<Entry>[]): Result[] =>
      lineUps
        .flatMap(fixturesOf)
        .flatMap((fixture) => good.get(keyOf(fixture)) ?? [])
        .map(resultIn),

    /** Leaves what `--resume` needs, with all that an earlier run of the same command left. */
    keep(): void {
      if (out !== undefined || good.size === 0) return;
      const before = all.find((stored) => stored.path === path)?.lines ?? [];
      try {
        writeJournal(path, head, [...before.filter(({ fixture }) => !good.has(keyOf(fixture))), ...good.values()]);
      } catch (error) {
        note(`warning: this cannot be resumed. ${causeOf(error)}`); // the standings are still worth printing
      }
    },

    finish(outcome: Outcome, lineUps: readonly LineUp<Entry>[]): void {
      if (out !== undefined) {
        // In one order, so that the folder has the same bytes however the games were spread.
        const sorted = [...lines].sort(([a], [b]) => (a < b ? -1 : 1));
        writeJournal(path, head, [...sorted.map(([, line]) => line), { outcome }]);
        return;
      }
      const played = new Set(lineUps.flatMap(fixturesOf).map(keyOf));
      const isSpent = (stored: StoredJournal) =>
        stored.lines.every((line) => isCurrent(line) && played.has(keyOf(line.fixture)));
      for (const stored of resumed.filter(isSpent)) rmSync(stored.path, { force: true });
    },
  };
}

const fixturesOf = ({ entrants, seeds }: LineUp<Entry>): Fixture[] => {
  const names = entrants.map(({ name }) => name);
  return seeds.map((seed) => ({ names, seed }));
};
