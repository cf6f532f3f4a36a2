// A tournament or a round robin is cut into batches of plain JSON, so that any thread or machine can play one.
import type { AsyncBot, GameResult, MatchResult } from '@stepcade/arena';
import { finishLater, gamePlay, matchPlay } from '@stepcade/arena/internal';
import { type Replay, type Seed, serialize, verifyReplay } from '@stepcade/core';
import { botKey } from '@stepcade/core/internal';
import { failCommand } from '../../failure';
import type { HostedGame } from '../../games/hosted';
import type { Entry } from '../bots/entries';
import { isSolo, seated } from '../bots/modules';
import type { Contestant, Roster } from '../bots/roster';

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
  /** The one entrant of these games, or the two of these matches in the order of their seats. */
  readonly entries: readonly Entry[];
  /** With none, the entrants are only checked. */
  readonly seeds: readonly Seed[];
}

export type Result = GameResult | MatchResult;

export interface Played {
  readonly result: Result;
  /** As text, if the terms keep replays. */
  readonly replay: string | null;
}

/** A batch gives back what it has once it has taken this long or grown this large, so little is ever lost or held. */
const ENOUGH_MS = 250;
const ENOUGH_CHARACTERS = 100_000;

/** Plays the first seeds of a batch: at least one, and as many as are soon played. */
export async function playBatch(game: HostedGame, batch: Batch, roster: Roster): Promise<Played[]> {
  const { terms, entries, seeds } = batch;
  if (seeds.length === 0) for (const entry of entries) await roster.check(entry);
  const settings = { ...terms, config: game.engine.parseConfig(terms.config) };
  const start = performance.now();
  const played: Played[] = [];
  let characters = 0;
  for (const seed of seeds) {
    const { result, replay } = await playSeed(game, { terms: settings, entries, seed }, roster);
    const text = replay && serialize(replay);
    if (terms.verify) requireValid(game, { terms: settings, entries, seed }, text);
    played.push({ result, replay: terms.keepReplays ? text : null });
    characters += played.at(-1)?.replay?.length ?? 0;
    if (performance.now() - start > ENOUGH_MS || characters > ENOUGH_CHARACTERS) break;
  }
  return played;
}

type Fixture = Omit<Batch, 'seeds'> & { readonly seed: Seed };

const limitsOf = ({ maxWork }: Terms) => ({ work: maxWork === null ? Infinity : maxWork });

async function playSeed(game: HostedGame, fixture: Fixture, roster: Roster) {
  const { engine } = game;
  const { terms, entries, seed } = fixture;
  const isMatch = entries.length > 1;
  const seats = isMatch ? engine.seats?.(engine.init(seed, terms.config)) : [engine.schedule?.player];
  const contestants: Contestant[] = [];
  const entrants: { name: string; bot: AsyncBot<unknown, unknown> }[] = [];
  for (const [at, entry] of entries.entries()) {
    const seat = seats?.[at];
    const id = (isMatch && isSolo(game, entry) && game.solo) || engine.id;
    const contestant = await roster.enter(entry, { game: id, seat, key: botKey(seed, isMatch ? seat : undefined) });
    contestants.push(contestant);
    entrants.push({ name: entry.name, bot: isMatch ? seated(game, entry, contestant.bot) : contestant.bot });
  }

  const settings = {
    seed,
    config: terms.config,
    limits: limitsOf(terms),
    maxActions: terms.maxActions ?? Infinity,
    record: terms.keepReplays || terms.verify,
  };
  const { result, replay } = await finishLater<{ result: Result; replay: Replay | null }>(
    isMatch
      ? matchPlay(engine, { ...settings, entrants, pace: terms.pace })
      : gamePlay(engine, { ...settings, entrant: entrants[0] }),
  );
  return { result: await release(contestants, result), replay };
}

/** Ends the game for each contestant, and adds to a forfeit's reason what the bot at fault last wrote. */
async function release(contestants: readonly Contestant[], result: Result): Promise<Result> {
  const scores = 'scores' in result ? result.scores : [result.score];
  const hasWon = (at: number) => 'winner' in result && result.winner === result.entrants[at];
  let log = '';
  for (const [at, contestant] of contestants.entries()) {
    if (result.outcome === 'forfeit' && !hasWon(at)) log = await contestant.dismiss();
    else contestant.finish(scores[at]);
  }
  return log === '' ? result : { ...result, reason: `${result.reason}. Its standard error ended:\n${log}` };
}

function requireValid({ engine }: HostedGame, { terms, entries, seed }: Fixture, replay: string | null): void {
  const verdict = verifyReplay(engine, replay, { seed, config: terms.config, limits: limitsOf(terms) });
  if (verdict.ok) return;
  const who = entries.map(({ name }) => name).join(' against ');
  failCommand(`The replay of ${who} in game ${seed} does not hold: ${verdict.message}`);
}
