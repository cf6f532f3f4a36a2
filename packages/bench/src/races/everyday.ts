// What has no peer: bots, verifying, and saves.
import assert from 'node:assert/strict';
import { playGame } from 'stepcade/arena';
import { columns, demo } from 'stepcade/columns';
import { type Bot, deserialize, type Engine, serialize, verifyReplay } from 'stepcade/core';
import { duelist, fantasyLand } from 'stepcade/fantasy-land';
import { maze, survivor } from 'stepcade/maze';
import { bcts, tetromino } from 'stepcade/tetromino';
import type { Runners } from '../measure';

export interface EverydayGame {
  readonly name: string;
  prepare(): { runners: Runners; bytes: number };
}

function everydayGame<Config, State extends { readonly format: number }, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  bot: Bot<View, Action>,
  maxActions: number,
): EverydayGame {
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
        loaded: () => Math.sign(deserialize(engine, save).format),
      };
      return { runners, bytes: Buffer.byteLength(save) };
    },
  };
}

/** Each game's best bot at the command's default cap, that game's replay, and its last state. */
export const everyday = [
  everydayGame(tetromino, bcts, 200),
  everydayGame(columns, demo, 50),
  everydayGame(maze, survivor, 1200),
  everydayGame(fantasyLand, duelist, 5000),
];
