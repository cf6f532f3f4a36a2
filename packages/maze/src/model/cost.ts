// What each action can cost at worst under a game's options, in units of about half a microsecond.
import { derivedFrom } from '@stepcade/core/kit';
import { REMEMBERED_TILES } from '../paths/distances';
import { speedAt } from '../rules/levels';
import { TILE } from '../rules/movement';
import type { MazeAction } from './actions';
import type { Config } from './options';
import type { State } from './state';

const TICK = 0.5;
const MONSTER = 0.25;
/** A brain's choice, and more for each monster that it is shown. */
const CHOICE = { cost: 1.5, perMonster: 0.06 };
/** For each tile of the maze: copying the candies as one is eaten, counting them for a bonus, and a hunter's search. */
const TILE_COST = { candies: 0.0001, count: 0.002, search: 0.06 };

const costsOf = derivedFrom((config: Config) => {
  const { layout, speeds, brains, demo } = config;
  const monsters = layout.monsters.length;
  const tiles = layout.width * layout.height;
  const tilesPerTick = (speed: number) => speedAt(config, Number.MAX_SAFE_INTEGER, speed) / TILE;
  const choices = monsters * tilesPerTick(Math.max(speeds.monster, speeds.edible));
  const meals = demo ? 0 : tilesPerTick(speeds.eater);
  // Hunters search at most once for each tile that the eater comes to, and in a small maze all searches are remembered.
  const searches = brains.includes('hunter') && tiles * tiles > REMEMBERED_TILES ? Math.min(meals, choices) : 0;
  return {
    copy: 1 + monsters * MONSTER,
    tick:
      TICK +
      monsters * MONSTER +
      choices * (CHOICE.cost + monsters * CHOICE.perMonster) +
      tiles * (meals * (config.bonus ? TILE_COST.count : TILE_COST.candies) + searches * TILE_COST.search),
  };
});

export function cost({ config, lives }: State, action: MazeAction): number {
  if (lives === 0) return 1;
  const { copy, tick } = costsOf(config);
  return Math.ceil(action.type === 'tick' ? copy + tick * (action.n ?? 1) : copy);
}
