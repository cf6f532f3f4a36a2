// A user's game: a module whose default export is a `Game`, or an engine.
import { type Game, validate } from '@stepcade/core';
import {
  botSchema,
  describe,
  isContainer,
  keyMapSchema,
  list,
  object,
  safeInteger,
  text,
} from '@stepcade/core/internal';
import * as v from 'valibot';
import { attempt, failCommand } from '../failure';
import { importDefault } from '../files/modules';
import { type HostedGame, hosted } from './hosted';

const METHODS = [
  'init',
  'step',
  'legalActions',
  'status',
  'view',
  'render',
  'parseConfig',
  'parseAction',
  'fingerprint',
  'visibleEvents',
];

const engineSchema = v.object(
  {
    id: text(1, 100),
    rulesVersion: safeInteger(),
    ...Object.fromEntries(METHODS.map((name) => [name, v.function('a function')])),
  },
  'an engine',
);

const gameSchema = object({
  engine: engineSchema,
  title: v.optional(text(1, 100)),
  bots: v.optional(v.record(v.string(), botSchema, 'expected bots by name')),
  defaultBots: v.optional(list(v.string('expected the name of a bot'), 1, 1000)),
  keyMap: v.optional(keyMapSchema),
  maxActions: v.optional(v.union([safeInteger(1), v.literal(Infinity)], 'an integer from 1 up, or Infinity')),
  pace: v.optional(safeInteger()),
  tasks: v.optional(v.record(v.string(), v.unknown(), 'expected tasks by name')),
  adapt: v.optional(v.function('a function')),
});

export async function importGame(path: string): Promise<HostedGame> {
  const purpose = `Cannot load the game ${path}`;
  const exported = await importDefault(path, purpose);
  if (!isContainer(exported)) {
    failCommand(`${purpose}: expected "export default engine", or "export default { engine, bots, keyMap }"`);
  }
  const game = ('engine' in exported ? exported : { engine: exported }) as object as Game;
  attempt(purpose, () => validate(gameSchema, game, 'invalid-argument'));
  const unknown = game.defaultBots?.find((name) => !Object.hasOwn(game.bots ?? {}, name));
  if (unknown !== undefined) failCommand(`${purpose}: its default bot ${describe(unknown)} is not one of its bots`);
  return hosted(path, game);
}
