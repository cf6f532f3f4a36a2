// A tournament or a round robin is cut into batches of plain JSON, so that any thread or machine can play one.
import type { GameResult, MatchResult } from '@stepcade/arena';
import { finishLater, gamePlay, hasForfeited, matchPlay } from '@stepcade/arena/internal';
import { type AnyEngine, openReplay, type Replay, type Seed, serialize, verifyReplay } from '@stepcade/core';
import { botKey, createReferee } from '@stepcade/core/internal';
import type { Entry } from '../bots/entries';
import { isSolo, seated } from '../bots/modules';
import type { Contestant, Roster } from '../bots/roster';
import { failCommand } from '../failure';
import { isModulePath, withoutOwnFolder } from '../files/modules';
import type { HostedGame } from '../games/hosted';
import type { Ending } from '../protocol';

/** What is the same for every game. Null stands for no limit, which JSON cannot hold. */
export interface Terms {
  /** A built-in game's id, or the path of a module. */
  readonly game: string;
  readonly config: unknown;
  readonly maxActions: number | null;
  readonly maxWork?: number | null;
  /** Only matches have one. */
  readonly pace?: number;
  readonly moveMs?: number | null;
  readonly thinkMs: number;
  readonly keepReplays: boolean;
  readonly verify: boolean;
}

export interface Batch {
  readonly terms: Terms;
  /** The one entrant of these games, or those of these matches in the order of their seats. */
  readonly entries: readonly Entry[];
  readonly seeds: readonly Seed[];
}

export type Result = GameResult | MatchResult;

export interface Played {
  readonly result: Result;
  /** As text, if the terms keep replays. */
  readonly replay: string | null;
  /** The last position of such a game as text, if it is a user's, which a report cannot play. */
  readonly picture?: string;
}

/** A batch gives back what it has once it has taken this long or grown this large, so little is ever lost or held. */
const ENOUGH_MS = 250;
const ENOUGH_CHARACTERS = 100_000;

/** Plays the first seeds of a batch: at least one, and as many as are soon played. */
export async function playBatch(game: HostedGame, batch: Batch, roster: Roster): Promise<Played[]> {
  const { terms, entries, seeds } = batch;
  const settings = { ...terms, config: game.engine.parseConfig(terms.config) };
  const start = performance.now();
  const played: Played[] = [];
  let characters = 0;
  for (const seed of seeds) {
    const { result, replay } = await playSeed(game, { terms: settings, entries, seed }, roster);
    const text = replay && serialize(replay);
    if (terms.verify) requireValid(game, { terms: settings, entries, seed }, text);
    const picture = terms.keepReplays && replay && isModulePath(game.source) && pictureOf(game.engine, replay);
    played.push({ result, replay: terms.keepReplays ? text : null, ...(picture && { picture }) });
    characters += played.at(-1)?.replay?.length ?? 0;
    if (performance.now() - start > ENOUGH_MS || characters > ENOUGH_CHARACTERS) break;
  }
  return played;
}

type Fixture = Omit<Batch, 'seeds'> & { readonly seed: Seed };

const limitsOf = ({ maxWork }: Terms) => ({ work: maxWork === null ? Infinity : maxWork });

export function pictureOf(engine: AnyEngine, replay: Replay): string {
  const state = openReplay(engine, replay).seek(replay.actions.length);
  return engine.render(engine.view(state, replay.player));
}

/** A process that has played before may fail for what it did after that game. So only a fresh one's fault counts. */
async function playSeed(
  game: HostedGame,
  fixture: Fixture,
  roster: Roster,
  isFresh = false,
): Promise<{ result: Result; replay: Replay | null }> {
  const contestants = await seatAll(game, fixture, roster, isFresh);
  const { result, replay } = await playWith(game, fixture, contestants);
  const atFault = contestants.map((_, at) =>
    'scores' in result ? hasForfeited(result, at) : result.outcome === 'forfeit',
  );
  if (contestants.some(({ isUsed }, at) => isUsed && atFault[at])) {
    await Promise.all(contestants.map(({ dismiss }) => dismiss()));
    return playSeed(game, fixture, roster, true);
  }
  const logs: string[] = [];
  for (const [at, contestant] of contestants.entries()) {
    if (atFault[at]) logs[at] = await contestant.dismiss();
    else contestant.finish(endingOf(result, at));
  }
  return { result: withLogs(result, logs), replay };
}

async function seatAll(game: HostedGame, { terms, entries, seed }: Fixture, roster: Roster, isFresh: boolean) {
  const { engine } = game;
  const isMatch = entries.length > 1;
  const { seats } = createReferee(engine, { seed, config: terms.config });
  const contestants: Contestant[] = [];
  for (const [at, entry] of entries.entries()) {
    const id = (isMatch && isSolo(game, entry) && game.solo) || engine.id;
    const opening = { game: id, seat: seats[at], key: botKey(seed, isMatch ? seats[at] : undefined) };
    contestants.push(await roster.enter(entry, opening, isFresh));
  }
  return contestants;
}

function playWith(game: HostedGame, { terms, entries, seed }: Fixture, contestants: readonly Contestant[]) {
  const { engine } = game;
  const settings = {
    seed,
    config: terms.config,
    limits: limitsOf(terms),
    maxActions: terms.maxActions ?? Infinity,
    record: terms.keepReplays || terms.verify,
  };
  const entrants = entries.map((entry, at) => {
    const { bot } = contestants[at];
    return { name: entry.name, bot: entries.length > 1 ? seated(game, entry, bot) : bot };
  });
  return finishLater<{ result: Result; replay: Replay | null }>(
    entries.length > 1
      ? matchPlay(engine, { ...settings, entrants, pace: terms.pace })
      : gamePlay(engine, { ...settings, entrant: entrants[0] }),
  );
}

function endingOf(result: Result, seat: number): Ending {
  if (!('scores' in result)) return { score: result.score };
  const rank = result.ranks[seat];
  const isDrawn = result.ranks.every((other) => other === rank);
  const verdict = rank === 1 ? 'win' : 'loss';
  return { score: result.scores[seat], result: isDrawn ? 'draw' : verdict, rank };
}

/** Adds to each forfeit's reason what the bot at fault last wrote. */
function withLogs(result: Result, logs: readonly (string | undefined)[]): Result {
  const told = (reason: string, seat: number) =>
    logs[seat] ? `${reason}. Its standard error ended:\n${withoutOwnFolder(logs[seat])}` : reason;
  if (result.reason === undefined) return result;
  if (!('scores' in result)) return { ...result, reason: told(result.reason, 0) };
  const reasons = result.reasons?.map((reason, seat) => reason && told(reason, seat));
  return { ...result, reason: reasons?.find((reason) => reason !== null), reasons };
}

function requireValid({ engine }: HostedGame, { terms, entries, seed }: Fixture, replay: string | null): void {
  const verdict = verifyReplay(engine, replay, { seed, config: terms.config, limits: limitsOf(terms) });
  if (verdict.ok) return;
  const who = entries.map(({ name }) => name).join(' against ');
  failCommand(`The replay of ${who} does not hold: ${verdict.message}`);
}
