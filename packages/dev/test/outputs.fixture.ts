// What Stepcade writes for other programs, and has no validator for. The objects are open, since fields may be added.
import * as v from 'valibot';
import { keySchema, safeInteger, seedSchema } from '../../core/src/schema';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const interval = v.pipe(v.array(v.number()), v.length(2));
const openInterval = v.pipe(v.array(v.nullable(v.number())), v.length(2));
const bySeat = (item) => v.pipe(v.array(item), v.minLength(2));
const described = (schema, text) => v.pipe(schema, v.description(text));

const action = v.looseObject({ type: v.string() });

const execMessage = v.union([
  v.object({
    type: v.literal('start'),
    protocol: v.literal(1),
    game: described(v.string(), 'The game whose views the bot gets'),
    player: described(v.nullable(v.string()), 'Its seat, if the game has seats'),
    seed: described(keySchema, "The bot's own, which is not the game's"),
  }),
  v.object({ type: v.literal('choose'), view: v.unknown(), legal: v.array(action) }),
  v.object({
    type: v.literal('end'),
    score: v.number(),
    result: v.optional(described(v.picklist(['win', 'draw', 'loss']), 'In a match')),
    rank: v.optional(described(safeInteger(1), 'In a match, its place from 1')),
  }),
]);

const execAnswer = v.union([described(count, 'An index into `legal`'), action]);

const setting = {
  engine: v.string(),
  rulesVersion: count,
  config: v.unknown(),
  maxActions: described(v.nullable(count), 'Null if there was no cap'),
};

const ending = {
  outcome: v.picklist(['finished', 'cut-short', 'forfeit', 'resigned']),
  reason: v.optional(described(v.string(), 'Why it was forfeited')),
};

const standing = v.object({
  rank: safeInteger(1),
  name: v.string(),
  games: count,
  total: v.number(),
  mean: v.number(),
  interval: described(v.nullable(interval), 'The 95% confidence interval of the mean. Null after a single game'),
  wins: count,
  draws: count,
  cutShort: count,
  forfeits: count,
  lead: v.optional(
    v.object({ over: v.string(), mean: v.number(), interval: v.nullable(interval), clear: v.boolean() }),
  ),
});

const gameResult = v.object({ entrant: v.string(), seed: seedSchema, score: v.number(), actions: count, ...ending });

const tally = { name: v.string(), wins: count, draws: count, losses: count };

const matchStanding = v.object({
  rank: safeInteger(1),
  ...tally,
  rating: described(v.number(), "On Elo's scale, with a mean of 1,500"),
  interval: described(openInterval, 'The 95% confidence interval of the rating. An end that no results bound is null'),
  lead: v.optional(v.object({ over: v.string(), gap: v.number(), interval: openInterval })),
  forfeits: count,
  against: v.array(v.object(tally)),
});

const matchResult = v.object({
  entrants: described(bySeat(v.string()), "In the order of the game's seats"),
  seed: seedSchema,
  winner: described(v.nullable(v.string()), "An entrant's name, or null for a draw"),
  ranks: described(bySeat(safeInteger(1)), "Each seat's place, from 1"),
  reasons: v.optional(described(bySeat(v.nullable(v.string())), 'Why each seat forfeited')),
  scores: bySeat(v.number()),
  actions: bySeat(count),
  ...ending,
});

const verdict = v.union([
  v.object({
    file: v.string(),
    ok: v.literal(true),
    engine: v.string(),
    seed: seedSchema,
    score: v.number(),
    over: v.boolean(),
    winners: v.optional(v.array(v.string())),
    ticks: count,
    hostActions: count,
    options: v.record(v.string(), v.unknown()),
  }),
  v.object({
    file: v.string(),
    ok: v.literal(false),
    reason: v.picklist([
      'malformed',
      'too-large',
      'unsupported',
      'wrong-setup',
      'illegal-action',
      'mismatch',
      'unfinished',
    ]),
    message: v.string(),
    action: v.optional(described(count, 'The index of the action at fault, or of the last before the fault showed')),
    checkpoint: v.optional(described(count, 'The index of the checkpoint that does not hold')),
  }),
]);

/** By the name of their file. */
export const OUTPUTS = {
  'exec.message.json': { title: 'A line that an exec: bot reads', schema: execMessage },
  'exec.answer.json': { title: 'A line that an exec: bot writes', schema: execAnswer },
  'tournament.json': {
    title: 'The outcome of a tournament',
    schema: v.object({ ...setting, standings: v.array(standing), games: v.array(gameResult) }),
  },
  'matches.json': {
    title: 'The outcome of a round robin',
    schema: v.object({
      ...setting,
      pace: safeInteger(1),
      standings: v.array(matchStanding),
      matches: v.array(matchResult),
    }),
  },
  'verdicts.json': { title: 'The verdicts of stepcade verify', schema: v.array(verdict) },
};
