// What has no peer: bots, verifying, and saves.
import { playGame } from 'stepcade/arena';
import { columns, demo } from 'stepcade/columns';
import { deserialize, serialize, verifyReplay } from 'stepcade/core';
import { duelist, fantasyLand } from 'stepcade/fantasy-land';
import { maze, survivor } from 'stepcade/maze';
import { bcts, tetromino } from 'stepcade/tetromino';

const GAMES = [
  [tetromino, bcts, 200],
  [columns, demo, 50],
  [maze, survivor, 1200],
  [fantasyLand, duelist, 5000],
];

/** Each game's best bot at the command's default cap, that game's replay, and its last state. */
export const everyday = GAMES.map(([engine, bot, maxActions]) => ({
  name: engine.id,
  prepare() {
    const game = { entrant: { name: 'bot', bot }, seed: 0, maxActions };
    const replay = serialize(playGame(engine, { ...game, record: true }).replay);
    const { state } = verifyReplay(engine, replay);
    const save = serialize(state);
    const runners = {
      decisions: () => playGame(engine, game).result.actions,
      verified: () => Number(verifyReplay(engine, replay).ok),
      saved: () => Math.sign(serialize(state).length),
      loaded: () => deserialize(engine, save).format,
    };
    return { runners, bytes: Buffer.byteLength(save) };
  },
}));
