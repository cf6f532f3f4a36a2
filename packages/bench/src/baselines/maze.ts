// The first level of the default maze as one object that each tick changes. It keeps no earlier state, reports no
// events, checks no action and has no options. It borrows Stepcade's random stream, so that it plays the same games.
import { openStream, seedKey } from 'stepcade/core';
import { type Monster, moveEater, moveMonster, type Scene, turnRound } from './maze-actors';
import { type MazeMap, NONE } from './maze-map';

const CANDY_POINTS = [0, 1, 5];
const SUPER_CANDY = 2;
const MONSTER_POINTS = [10, 20, 40, 80];
const EXTRA_LIFE_POINTS = 1000;
const EDIBLE_TICKS = 360;

export interface MutableMaze extends Scene {
  readonly candies: Uint8Array;
  candiesLeft: number;
  monsters: Monster[];
  edibleTicks: number;
  monstersEaten: number;
  score: number;
  lives: number;
}

function lineUp({ start, homes }: MazeMap) {
  const monsters = homes.map((home): Monster => {
    return { tile: home.tile, heading: NONE, progress: 0, home, mode: 'leaving', edible: false, wait: 0 };
  });
  return { eater: { tile: start, heading: NONE, progress: 0 }, steer: NONE, monsters, edibleTicks: 0 };
}

export function startMaze(map: MazeMap, seed: number): MutableMaze {
  const random = openStream(seedKey(seed), 'brains');
  const candies = map.candies.slice();
  return { map, random, candies, candiesLeft: map.candyCount, monstersEaten: 0, score: 0, lives: 3, ...lineUp(map) };
}

const isHarmless = ({ mode }: Monster) => mode === 'eaten' || mode === 'waiting';

function award(game: MutableMaze, points: number): void {
  if ((game.score % EXTRA_LIFE_POINTS) + points >= EXTRA_LIFE_POINTS) game.lives++;
  game.score += points;
}

function eatCandy(game: MutableMaze): void {
  const candy = game.candies[game.eater.tile];
  if (candy === 0) return;
  game.candies[game.eater.tile] = 0;
  award(game, CANDY_POINTS[candy]);
  if (--game.candiesLeft === 0) throw new Error('The mutable maze has no second level');
  if (candy !== SUPER_CANDY) return;
  game.edibleTicks = EDIBLE_TICKS;
  game.monstersEaten = 0;
  for (const monster of game.monsters) {
    if (isHarmless(monster)) continue;
    monster.edible = true;
    if (game.map.isPastDoors[monster.tile]) turnRound(monster);
  }
}

function meet(game: MutableMaze, met: readonly Monster[]): void {
  if (met.some(({ edible }) => !edible)) {
    game.lives--;
    Object.assign(game, lineUp(game.map));
    return;
  }
  for (const monster of met) {
    monster.mode = 'eaten';
    monster.edible = false;
    award(game, MONSTER_POINTS[Math.min(game.monstersEaten++, MONSTER_POINTS.length - 1)]);
  }
}

export function tickMaze(game: MutableMaze): void {
  const { eater, monsters } = game;
  if (game.edibleTicks > 0 && --game.edibleTicks === 0) {
    for (const monster of monsters) monster.edible = false;
  }
  const eaterWasAt = eater.tile;
  moveEater(game);
  eatCandy(game);
  let met: Monster[] | undefined;
  for (const monster of monsters) {
    const wasAt = monster.tile;
    moveMonster(game, monster);
    const meets = monster.tile === eater.tile || (monster.tile === eaterWasAt && wasAt === eater.tile);
    if (!meets || isHarmless(monster)) continue;
    met ??= [];
    met.push(monster);
  }
  if (met) meet(game, met);
}
