// What has no peer: bots, verifying, and saves.
import assert from 'node:assert/strict';
import { playGame } from 'stepcade/arena';
import { game as columns } from 'stepcade/columns';
import { deserialize, type Game, serialize, verifyReplay } from 'stepcade/core';
import { game as fantasyLand } from 'stepcade/fantasy-land';
import { game as maze } from 'stepcade/maze';
import { game as tetromino } from 'stepcade/tetromino';
import type { Runners } from '../measure';

export interface EverydayGame {
  readonly name: string;
  prepare(): { runners: Runners; bytes: number };
}

function everydayGame({ engine, bots = {}, entrants = Object.keys(bots), maxActions }: Game): EverydayGame {
  const bot = bots[entrants[0]];
  return {
    name: engine.id,
    prepare() {
      const game = { entrant: { name: 'bot', bot }, seed: 0, maxActions };
      const replay = serialize(playGame(engine, { ...game, record: true }).replay);
      const verdict = verifyReplay(engine, replay);
      assert(verdict.ok, `The replay of ${engine.id} does not verify`);
      const { state } = verdict;
      const save = serialize(state);
      const runners = {
        decisions: () => playGame(engine, game).result.actions,
        verified: () => Number(verifyReplay(engine, replay).ok),
        saved: () => Math.sign(serialize(state).length),
        loaded: () => Number(deserialize(engine, save) !== state),
      };
      return { runners, bytes: Buffer.byteLength(save) };
    },
  };
}

/** Each game's best bot at the command's default cap, that game's replay, and its last state. */
export const everyday = [tetromino, columns, maze, fantasyLand].map(everydayGame);
