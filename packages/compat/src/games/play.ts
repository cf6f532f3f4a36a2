import type { Seed } from 'stepcade/core';
import { drawAccepted } from '../accepted';
import type { Facts } from '../break';
import type { Build, Builds } from '../builds';
import { compare, onBoth } from '../compare';
import { openDice } from '../dice';
import type { Game, Typed } from './game';
import { comparePositions, compareStep, type StepResult, type Table } from './table';

export interface Played {
  readonly game: Game;
  readonly seed: Seed;
  readonly options: unknown;
  /** With those that were rejected. */
  readonly actions: readonly Typed[];
  readonly results: readonly StepResult[];
}

/** Careless play meets rejections and ends games, while careful play reaches later levels. */
const STRAY_ONE_IN = [2, 4, 10, 50];
const ACTIONS_AFTER_THE_END = 3;

export const factsOf = ({ game, options, seed }: Pick<Played, 'game' | 'options' | 'seed'>): Facts => ({
  game: game.name,
  options,
  seed,
});

/** A table, and a bot for each player that remembers only that player's turns. */
function seat(build: Build, game: Game, seed: Seed, options: unknown, botName: string) {
  const engine = game.engine(build);
  const table: Table = { build, game, engine, state: engine.init(seed, structuredClone(options)), events: [] };
  const random = build.core.openStream(build.core.seedKey(seed), 'bot');
  const bot = game.bots(build)[botName];
  const choosers = new Map((game.players ?? [undefined]).map((player) => [player, bot()]));
  function botMove(player: string | undefined): Typed | undefined {
    const legal = engine.legalActions(table.state, player);
    return legal.length > 0 ? choosers.get(player)?.(engine.view(table.state, player), legal, random) : undefined;
  }
  return { table, botMove };
}

/** Plays the generated game of that number in both builds, and compares them after every action. */
export function playSideBySide(builds: Builds, game: Game, number: number): Played {
  const { release } = builds;
  const dice = openDice(release, `${game.name} ${number}`);
  const engine = game.engine(release);
  const seed = dice.pick([number, -number - 1, `game ${number} ☂`]);
  const opening = number === 1 ? game.opening : undefined;
  const draw = () => opening?.options ?? (number === 0 ? {} : game.options(dice, release));
  const options = drawAccepted(release, draw, (drawn) => engine.init(seed, drawn));
  const botNames = Object.keys(game.bots(release));
  const bot = botNames[number % botNames.length];
  const strayOneIn = dice.pick(STRAY_ONE_IN);

  const facts = { ...factsOf({ game, options, seed }), bot };
  const atStart = { ...facts, 'action index': 'before the first' };
  compare(builds, atStart, (build) => ({ parseConfig: game.engine(build).parseConfig(structuredClone(options)) }));
  const seats = onBoth(builds, atStart, (build) => seat(build, game, seed, options, bot));
  const tables = { release: seats.release.table, today: seats.today.table };
  comparePositions(tables, atStart);

  const actions: Typed[] = [];
  const results: StepResult[] = [];
  let afterTheEnd = 0;
  while (actions.length < game.length && afterTheEnd < ACTIONS_AFTER_THE_END) {
    const { state } = tables.release;
    if (engine.status(state).over) afterTheEnd++;
    const here = { ...facts, 'action index': actions.length };
    const player = game.players && dice.pick(game.players);
    const { botMove } = compare(seats, here, (side) => ({ botMove: side.botMove(player) }));
    const turn = { player, view: engine.view(state, player), legal: engine.legalActions(state, player) };
    const chosen = botMove && !dice.oneIn(strayOneIn) ? botMove : game.stray(dice, turn);
    const action = opening?.actions[actions.length] ?? chosen;
    results.push(compareStep(tables, here, action));
    actions.push(action);
  }
  return { game, seed, options, actions, results };
}
