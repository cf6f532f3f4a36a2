import { playGame } from '@stepcade/arena';
import { verifyReplay } from '@stepcade/core';
import { runs } from '@stepcade/harness';
import { generateMaze, greedy, maze, survivor } from '@stepcade/maze';
import { laws, playthroughs } from '@stepcade/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const configs = [
  {},
  {
    layout: generateMaze(1, { width: 9, height: 9, monsters: 2 }),
    points: { extraLife: 30 },
    homeTicks: 20,
    edible: { ticks: 90 },
  },
  {
    layout: generateMaze(2, { width: 16, height: 13 }),
    brains: ['chaser', 'ambusher', 'flanker', 'shy'],
    schedule: [1, 2, 1],
    arcadeQuirk: true,
  },
  { layout: generateMaze(3, { width: 13, height: 11, monsters: 6 }), brains: ['hunter', 'wanderer'], level: 21 },
  {
    layout: generateMaze(4, { width: 11, height: 9, monsters: 3 }),
    bonus: { after: [2, 6, 12], ticks: 100 },
    speeds: { tunnel: 40 },
    releaseTicks: 150,
  },
  { demo: true },
];
const play = { configs, bots: [survivor, greedy] };
const events = [
  'started',
  'ateCandy',
  'ateMonster',
  'bonusAppeared',
  'ateBonus',
  'bonusEnded',
  'blinking',
  'edibleEnded',
  'home',
  'revived',
  'phase',
  'extraLife',
  'died',
  'levelUp',
  'gameOver',
];
const disguise = (state) => ({ ...state, drawn: state.drawn + 1 });
for (const law of laws(maze, { ...play, disguise, runs: runs(8, 20) })) test(law.name, law.check);
test('every event occurs', laws(maze, { ...play, events, runs: 30 }).at(-1).check);

test('tick by tick nobody is in a wall, nobody passes through anybody, and the score is what was eaten', () => {
  const same = (a, b) => a.x === b.x && a.y === b.y;
  fc.assert(
    fc.property(
      playthroughs(maze, { ...play, configs: configs.slice(0, -1), length: 60 }),
      ({ seed, config, actions }) => {
        let state = maze.init(seed, config);
        let [before, score] = [maze.view(state), 0];
        const faults = [];
        for (const action of actions.flatMap((each) =>
          each.type === 'tick' ? Array(each.n).fill({ type: 'tick' }) : each,
        )) {
          const step = maze.step(state, action);
          const view = maze.view(step.state);
          const under = ({ x, y }) => view.layout.tiles[y][x];
          score += step.events.reduce((sum, { points = 0 }) => sum + points, 0);
          if (!'.o '.includes(under(view.eater)) || view.monsters.some((monster) => !'.o -'.includes(under(monster))))
            faults.push('wall');
          if ([view.eater, ...view.monsters].some(({ progress }) => progress < -500 || progress > 499))
            faults.push('progress');
          const passes = (monster, index) =>
            same(monster, view.eater) || (same(monster, before.eater) && same(before.monsters[index], view.eater));
          if (
            !view.over &&
            view.openingTicks === 0 &&
            view.monsters.some((monster, index) => !/eaten|waiting/.test(monster.mode) && passes(monster, index))
          )
            faults.push('passed');
          [state, before] = [step.state, view];
        }
        expect([faults, before.score]).toEqual([[], score]);
      },
    ),
    { numRuns: runs(10, 30) },
  );
});

test('survivor clears the first level far more often than greedy', () => {
  const clears = (bot) =>
    [...Array(10).keys()].filter((seed) => {
      const { replay } = playGame(maze, { entrant: { name: 'bot', bot }, seed, maxActions: 1200, record: true });
      return maze.view(verifyReplay(maze, replay).state).level > 1;
    }).length;
  expect(clears(survivor)).toBeGreaterThanOrEqual(9);
  expect(clears(greedy)).toBeLessThan(6);
});
