import { game as columns } from '@stepcade/columns';
import { type Game, hashState, openStream, seedKey } from '@stepcade/core';
import { createEnv } from '@stepcade/learn';
import { game as maze } from '@stepcade/maze';
import { game as tetromino } from '@stepcade/tetromino';

/** What a learner is shown in each built-in task, after 40 random steps. */
export function tasks() {
  const games: readonly Game[] = [tetromino, columns, maze];
  return games.flatMap((game) =>
    Object.keys(game.tasks ?? {}).map((task) => {
      const env = createEnv(game, { task, seed: 'gölden' });
      const random = openStream(seedKey(task), 'golden');
      let reward = 0;
      for (let step = 0; step < 40; step++) {
        env.step([random.pick([...env.masks.keys()].filter((index) => env.masks[index]))]);
        reward += env.rewards[0];
      }
      return { game: game.engine.id, task, reward, shown: hashState([[...env.observations], [...env.masks]]) };
    }),
  );
}
