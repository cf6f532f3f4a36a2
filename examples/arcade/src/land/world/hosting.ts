// The host's part: the options of the world, and who comes and goes.
import { type FantasyLandOptions, type FantasyLandState, fantasyLand, hostView } from 'stepcade/fantasy-land';
import { createWorld, type World } from './world';

/** The log-on name of the first to join, whose score the replay gives. */
const FOUNDER = 'you';

/** Days here can be skipped at will, or by a wrong clock, so their passing must take nothing from anybody. */
const HOUSE_RULES = {
  season: 'continuous',
  absentDays: 1_000_000,
  mailQuota: 16_384,
} as const satisfies FantasyLandOptions;

/** A world with nobody in it. */
export function newWorld(): World {
  const seed = crypto.getRandomValues(new Uint32Array(4)).join('-');
  return createWorld({ seed, config: HOUSE_RULES, player: FOUNDER });
}

/** Brings a world that began under other options into line. */
export function applyHouseRules(world: World): void {
  const options = new Map(Object.entries(hostView(world.state).options));
  const differs = Object.entries(HOUSE_RULES).some(([name, value]) => options.get(name) !== value);
  if (differs) world.play({ type: 'configure', options: HOUSE_RULES });
}

/** The characters that people play, in the order of joining. */
export function wizardsOf(state: FantasyLandState) {
  return hostView(state).characters.flatMap(({ player, ...wizard }) => (player ? [{ player, ...wizard }] : []));
}

/** The log-on name for a newcomer. */
export function logOnNameFor(state: FantasyLandState, alias: string): string {
  return wizardsOf(state).length === 0 ? FOUNDER : `wizard ${alias}`;
}

/** Brings a player in, unless they are in already. The map lasts for one visit, and is handed over if it is free. */
export function admit(world: World, player: string): void {
  world.play({ type: 'login', player });
  const { map, rules } = fantasyLand.view(world.state, player);
  if (!map && rules.costs.map === 0) world.play({ type: 'command', player, command: { type: 'map' } });
}
