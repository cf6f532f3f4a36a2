import assert from 'node:assert/strict';
import { playGame } from 'stepcade/arena';
import { columns, demo } from 'stepcade/columns';
import { type AnyEngine, type BotOf, serialize, verifyReplay } from 'stepcade/core';
import { duelist, fantasyLand } from 'stepcade/fantasy-land';
import { maze, survivor } from 'stepcade/maze';
import { bcts, tetromino } from 'stepcade/tetromino';
import type { Work } from '../measure/probes';

function recorded<E extends AnyEngine>(engine: E, bot: BotOf<E>, maxActions: number) {
  const entrant = { name: 'bot', bot: bot as BotOf<AnyEngine> };
  const { replay } = playGame(engine, { entrant, seed: 0, maxActions, record: true });
  return { engine: engine as AnyEngine, text: serialize(replay) };
}

/** A replay of each game, of such lengths that all take about as long. The answer is their scores. */
export function verification(): Work {
  const replays = [
    recorded(tetromino, bcts, 600),
    recorded(columns, demo, 300),
    recorded(maze, survivor, 600),
    recorded(fantasyLand, duelist, 600),
  ];
  const verifyAll = () =>
    replays.map(({ engine, text }) => {
      const verdict = verifyReplay(engine, text);
      assert(verdict.ok, `The replay of ${engine.id} does not verify`);
      return engine.status(verdict.state).score;
    });
  return { answer: verifyAll(), run: () => verifyAll().length };
}
