// A game's first entrant plays at the command's default cap. The replay and the save are of that game.
import assert from 'node:assert/strict';
import { playGame } from 'stepcade/arena';
import { deserialize, type Game, serialize, verifyReplay } from 'stepcade/core';
import type { Work } from '../measure/probes';

export const firstBotOf = ({ bots = {}, defaultBots = Object.keys(bots) }: Game) => bots[defaultBots[0]];

function play(game: Game, record: boolean) {
  const entrant = { name: 'bot', bot: firstBotOf(game) };
  return playGame(game.engine, { entrant, seed: 0, maxActions: game.maxActions, record });
}

function lastState(game: Game): unknown {
  const verdict = verifyReplay(game.engine, play(game, true).replay);
  assert(verdict.ok, `The replay of ${game.engine.id} does not verify`);
  return verdict.state;
}

export const playing = (game: Game): Work => ({ run: () => play(game, false).result.actions });

export function verifying(game: Game): Work {
  const text = serialize(play(game, true).replay);
  return { run: () => Number(verifyReplay(game.engine, text).ok) };
}

/** One save is so quick that reading the CPU's clock would be much of it. */
const SAVES_A_RUN = 50;

function repeating(once: () => unknown): () => number {
  return () => {
    for (let count = 0; count < SAVES_A_RUN; count++) assert(once());
    return SAVES_A_RUN;
  };
}

/** The answer is the size of the save. */
export function saving(game: Game): Work {
  const state = lastState(game);
  return { answer: Buffer.byteLength(serialize(state)), run: repeating(() => serialize(state)) };
}

export function loading(game: Game): Work {
  const text = serialize(lastState(game));
  return { run: repeating(() => deserialize(game.engine, text)) };
}
