// JSON Schemas made from the validators, with each option described by its comment in the source.
import { toJsonSchema } from '@valibot/to-json-schema';
import ts from 'typescript';
import * as v from 'valibot';
import { entrySchema, tableSchema } from '../../arena/src/scores/schemas';
import { linksSchema } from '../../cli/src/door/world/callers';
import { settingsSchema } from '../../cli/src/door/world/settings';
import { actions as columnsActions } from '../../columns/src/model/actions';
import { optionsSchema as columnsOptions } from '../../columns/src/model/options';
import { tickFields } from '../../core/src/kit/actions';
import { replaySchema } from '../../core/src/replay/format';
import { actions as landActions } from '../../fantasy-land/src/model/actions';
import { optionsSchema as landOptions } from '../../fantasy-land/src/model/options';
import { worldSchema } from '../../fantasy-land/src/model/world';
import { packSchema } from '../../fantasy-land/src/texts/pack';
import { actions as mazeActions } from '../../maze/src/model/actions';
import { optionsSchema as mazeOptions } from '../../maze/src/model/options';
import { actSchema, answerSchema } from '../../runtime/src/room/messages';
import { claimSchema, historySchema, reportSchema, requestSchema } from '../../runtime/src/session/message';
import { actions as tetrominoActions } from '../../tetromino/src/model/actions';
import { optionsSchema as tetrominoOptions } from '../../tetromino/src/model/options';
import { actions as versusActions } from '../../tetromino/src/versus/model/actions';
import { optionsSchema as versusOptions } from '../../tetromino/src/versus/model/options';
import { root } from '../src/workspace.mjs';
import { OUTPUTS } from './outputs.fixture';

const withTick = (actions) => ({ ...actions, tick: tickFields });

const GAMES = [
  ['tetromino', tetrominoOptions, withTick(tetrominoActions)],
  ['versus', versusOptions, withTick(versusActions)],
  ['columns', columnsOptions, withTick(columnsActions)],
  ['maze', mazeOptions, withTick(mazeActions)],
  ['fantasy-land', landOptions, landActions],
];

/** A schema without the tests that guard its lists and objects, which JSON Schema has no need of. */
function unguarded(schema) {
  if (schema.pipe) {
    const [first, ...rest] = schema.pipe;
    if (first.type !== 'custom') return v.pipe(unguarded(first), ...rest);
    return rest[0].kind === 'schema' ? unguarded(rest[0]) : v.unknown();
  }
  const copy = { ...schema };
  if (schema.entries) copy.entries = mapValues(schema.entries, unguarded);
  if (schema.item) copy.item = unguarded(schema.item);
  if (schema.type === 'record') copy.value = unguarded(schema.value);
  if (schema.wrapped) copy.wrapped = unguarded(schema.wrapped);
  if (schema.type === 'union' || schema.type === 'variant') copy.options = schema.options.map(unguarded);
  return copy;
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

const isSchema = (value) => '~standard' in value;

/** A schema for each member of a table of actions. */
const membersOf = (table) =>
  Object.entries(table).map(([type, fields]) => {
    const nested = (field) => (isSchema(field) ? field : v.variant('type', membersOf(field)));
    const entries = isSchema(fields) ? unguarded(fields.pipe[0]).entries : mapValues(fields, nested);
    return v.strictObject({ type: v.literal(type), ...entries });
  });

/** A default as long as a whole world is of no use in an editor. */
const LONGEST_DEFAULT = 200;

const convert = (title, schema) => ({
  title,
  ...toJsonSchema(unguarded(schema), {
    typeMode: 'input',
    ignoreActions: ['check'],
    overrideSchema: ({ jsonSchema }) =>
      JSON.stringify(jsonSchema.default)?.length > LONGEST_DEFAULT ? { ...jsonSchema, default: undefined } : undefined,
  }),
});

/** A field's comment as text, with its default at the end. */
function descriptionOf({ comment, tags = [] }) {
  const plain = (part) => ts.getTextOfJSDocComment(part).replace(/\{@link ([\w.]+) ?\}/g, '`$1`');
  const defaults = tags.filter(({ tagName }) => tagName.text === 'defaultValue');
  return [plain(comment), ...defaults.map((tag) => `Default: ${plain(tag.comment)}.`)].join('\n\n');
}

/** The comment on each field of a game's options. */
function commentsOf(game) {
  const folder = game === 'versus' ? 'tetromino/src/versus' : `${game}/src`;
  const path = `${root}packages/${folder}/model/options.ts`;
  const { statements } = ts.createSourceFile(path, ts.sys.readFile(path), ts.ScriptTarget.Latest, true);
  const { members } = statements.find((node) => ts.isInterfaceDeclaration(node) && node.name.text.endsWith('Options'));
  return Object.fromEntries(members.map(({ name, jsDoc }) => [name.text, descriptionOf(jsDoc[0])]));
}

function optionsOf(game, options) {
  const schema = convert(
    `The options of ${game}`,
    v.strictObject({ $schema: v.optional(v.string()), ...unguarded(options).entries }),
  );
  for (const [name, description] of Object.entries(commentsOf(game))) schema.properties[name].description = description;
  return schema;
}

function replayOf(game, config, actions) {
  const own = { engine: v.literal(game), config, actions: v.array(v.union(membersOf(actions))) };
  return convert(`A replay of ${game}`, v.strictObject({ ...unguarded(replaySchema).entries, ...own }));
}

function scoreTable() {
  const { entries: fields } = unguarded(tableSchema);
  const entry = v.strictObject({ ...unguarded(entrySchema).entries, replay: replaySchema });
  const [, ...lengths] = fields.entries.pipe;
  const pattern = v.record(v.string(), v.unknown());
  const actions = v.optional(v.array(v.union([v.string(), pattern])));
  return v.strictObject({ ...fields, actions, goal: v.optional(pattern), entries: v.pipe(v.array(entry), ...lengths) });
}

/** By the name of their file. */
export const jsonSchemas = Object.fromEntries([
  ...GAMES.flatMap(([game, options, actions]) => [
    [`${game}.options.json`, optionsOf(game, options)],
    [`${game}.replay.json`, replayOf(game, options, actions)],
  ]),
  ['fantasy-land.world.json', convert('A world for fantasy-land', worldSchema)],
  ['fantasy-land.settings.json', convert("The settings.json of a world's folder", settingsSchema)],
  ['fantasy-land.callers.json', convert("The callers.json of a world's folder", linksSchema)],
  ['fantasy-land.texts.json', convert("The texts.json of a world's folder", packSchema)],
  ['replay.json', convert('A replay of any game', replaySchema)],
  ['scores.json', convert('A score table', scoreTable())],
  [
    'session.message.json',
    convert(
      'A message between the peers of a session',
      v.union([reportSchema, requestSchema, claimSchema, historySchema]),
    ),
  ],
  ['room.request.json', convert('A message from a client to its room', actSchema)],
  ['room.answer.json', convert('A message from a room to a client', answerSchema)],
  ...Object.entries(OUTPUTS).map(([name, { title, schema }]) => [name, convert(title, schema)]),
]);
