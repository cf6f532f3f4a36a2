// JSON Schemas made from the validators, with each option described by its comment in the source.
import { toJsonSchema } from '@valibot/to-json-schema';
import ts from 'typescript';
import * as v from 'valibot';
import { actionSchemas as columnsActions } from '../../columns/src/model/actions';
import { optionsSchema as columnsOptions } from '../../columns/src/model/options';
import { replaySchema } from '../../core/src/replay/format';
import { actionSchemas as landActions } from '../../fantasy-land/src/model/actions';
import { optionsSchema as landOptions } from '../../fantasy-land/src/model/options';
import { worldSchema } from '../../fantasy-land/src/model/world';
import { actionSchemas as mazeActions } from '../../maze/src/model/actions';
import { optionsSchema as mazeOptions } from '../../maze/src/model/options';
import { actionSchemas as tetrominoActions } from '../../tetromino/src/model/actions';
import { optionsSchema as tetrominoOptions } from '../../tetromino/src/model/options';
import { root } from '../src/workspace.mjs';

const GAMES = [
  ['tetromino', tetrominoOptions, tetrominoActions],
  ['columns', columnsOptions, columnsActions],
  ['maze', mazeOptions, mazeActions],
  ['fantasy-land', landOptions, landActions],
];

/** A default as long as a whole world is of no use in an editor. */
const LONGEST_DEFAULT = 200;

const convert = (title, schema) => ({
  title,
  ...toJsonSchema(schema, {
    typeMode: 'input',
    ignoreActions: ['check'],
    overrideSchema: ({ jsonSchema }) =>
      JSON.stringify(jsonSchema.default)?.length > LONGEST_DEFAULT ? { ...jsonSchema, default: undefined } : undefined,
  }),
});

/** The comment on each field of a game's options. */
function commentsOf(game) {
  const path = `${root}packages/${game}/src/model/options.ts`;
  const { statements } = ts.createSourceFile(path, ts.sys.readFile(path), ts.ScriptTarget.Latest, true);
  const { members } = statements.find((node) => ts.isInterfaceDeclaration(node) && node.name.text.endsWith('Options'));
  const plain = (comment) => ts.getTextOfJSDocComment(comment)?.replace(/\{@link (\w+) ?\}/g, '`$1`');
  return Object.fromEntries(members.map(({ name, jsDoc }) => [name.text, plain(jsDoc?.[0].comment)]));
}

function optionsOf(game, options) {
  const schema = convert(
    `The options of ${game}`,
    v.strictObject({ $schema: v.optional(v.string()), ...options.entries }),
  );
  for (const [name, description] of Object.entries(commentsOf(game))) schema.properties[name].description = description;
  return schema;
}

function replayOf(game, config, actions) {
  const own = { engine: v.literal(game), config, actions: v.array(v.union(actions)) };
  return convert(`A replay of ${game}`, v.strictObject({ ...replaySchema.entries, ...own }));
}

/** By the name of their file. */
export const jsonSchemas = Object.fromEntries([
  ...GAMES.flatMap(([game, options, actions]) => [
    [`${game}.options.json`, optionsOf(game, options)],
    [`${game}.replay.json`, replayOf(game, options, actions)],
  ]),
  ['fantasy-land.world.json', convert('A world for fantasy-land', worldSchema)],
]);
