import { validate } from '@stepcade/core';
import {
  deepFreeze,
  flag,
  integer,
  invariant,
  keySchema,
  list,
  object,
  oneOf,
  positionSchema,
  stateReader,
  text,
  total,
} from '@stepcade/core/internal';
import * as v from 'valibot';
import { MOST_FINDINGS } from '../rules/commands/devices';
import { bytesOf, MOST_MAIL_BYTES } from '../rules/commands/mail';
import { MOST_WINNERS } from '../rules/host/days';
import { dateSchema, LONGEST_MESSAGE, playerSchema, portraitSchema } from './actions';
import { BLOCKER_KINDS, countBlockers, ITEM_KINDS } from './items';
import { LARGEST_HAND, MOST_ITEMS, parseConfig } from './options';
import { folded, MOST_CHARACTERS, nameSchema, seeksSchema, sideSchema } from './people';
import { type Character, copyCharacter, copyState, ID, type State } from './state';
import { MOST_AREAS } from './world';

/** As many robots again as players. */
const MOST = 2 * MOST_CHARACTERS;
const item = oneOf(ITEM_KINDS);
const area = integer(1, MOST_AREAS);
const date = v.nullable(dateSchema);
const foe = integer(0, MOST);

const identitySchema = object({
  id: v.nullable(playerSchema),
  name: nameSchema,
  side: sideSchema,
  seeks: seeksSchema,
  portrait: v.nullable(portraitSchema),
  sayings: v.nullable(object({ unwilling: nameSchema, willing: nameSchema })),
});

const duelSchema = v.variant('role', [
  object({ role: oneOf(['attacker', 'defender']), foe, shown: list(oneOf(BLOCKER_KINDS), 0, BLOCKER_KINDS.length) }),
  object({ role: v.literal('winner'), name: nameSchema, side: sideSchema }),
]);

const characterSchema = object({
  area,
  score: total(),
  resistance: total(),
  experience: total(),
  items: list(item, 0, LARGEST_HAND),
  turns: total(),
  lastDay: v.nullable(total()),
  missedDays: total(),
  barred: flag(),
  protected: flag(),
  recovering: flag(),
  wins: total(),
  snooped: total(),
  visit: v.nullable(
    object({
      node: v.nullable(total()),
      hasMap: flag(),
      findings: list(object({ name: nameSchema, area }), 0, MOST_FINDINGS),
    }),
  ),
  duel: v.nullable(duelSchema),
  bouts: list(object({ foe, wins: total(), blocks: total() }), 0, MOST),
  inbox: v.array(object({ from: nameSchema, date, text: text(1, LONGEST_MESSAGE) }), 'a list'),
});

const kind = oneOf(['joined', 'won', 'mildCurse', 'seriousCurse', 'expert', 'champion']);

const stateSchema = object({
  engine: v.literal(ID),
  format: v.literal(1),
  config: v.unknown(),
  key: keySchema,
  placed: positionSchema,
  worded: positionSchema,
  date,
  day: integer(0, 4_000_000),
  itemCount: integer(0, MOST_ITEMS),
  floors: list(list(item, 0, MOST_ITEMS), 10, MOST_AREAS),
  roster: list(identitySchema, 0, MOST),
  characters: list(characterSchema, 0, MOST),
  mailBytes: integer(0, MOST_MAIL_BYTES),
  history: list(object({ date, kind, name: nameSchema, other: v.nullable(nameSchema) }), 0, 1000),
  winners: list(object({ month: text(7, 7), name: nameSchema, score: total() }), 0, MOST_WINNERS),
});

export const parseState = stateReader(ID, [], (input): State => {
  const saved = validate(stateSchema, input, 'invalid-state');
  deepFreeze([saved.history, saved.winners]);
  const state = copyState({
    ...saved,
    config: parseConfig(saved.config ?? null),
    characters: saved.characters.map(copyCharacter),
  });
  const { config, floors, roster, characters } = state;
  invariant(floors.length === config.world.areas.length, 'floors', 'there is not one for each area');
  invariant(characters.length === roster.length, 'characters', 'there is not one for each name in the roster');
  const areDistinct = (keys: readonly string[]) => new Set(keys).size === keys.length;
  invariant(areDistinct(roster.flatMap(({ id }) => id ?? [])), 'roster', 'a player is there twice');
  invariant(areDistinct(roster.map(({ name }) => folded(name))), 'roster', 'a name is there twice');
  invariant(state.history.length <= config.historyLength, 'history', 'it is too long');
  invariant((state.date === null) === (state.day === 0), 'day', 'it does not fit the date');
  for (const [who, character] of characters.entries()) checkCharacter(state, who, character);
  const inPlay =
    floors.flat().length + characters.flatMap(({ items }, who) => (roster[who].id === null ? [] : items)).length;
  invariant(inPlay === state.itemCount, 'itemCount', `there are ${inPlay} items in play`);
  invariant(
    bytesOf(characters.flatMap(({ inbox }) => inbox)) === state.mailBytes,
    'mailBytes',
    'it is not the size of the mail',
  );
  return state;
});

function checkCharacter({ config, floors, roster, characters, day }: State, who: number, me: Character): void {
  const check = (holds: boolean, field: string, problem: string) =>
    invariant(holds, `characters[${who}].${field}`, problem);
  const isRobot = roster[who].id === null;
  const blockers = countBlockers(me.items);
  invariant(isRobot === (roster[who].sayings !== null), `roster[${who}].sayings`, 'robots have them, and only robots');
  check(me.area <= floors.length, 'area', 'there is no such area');
  check(
    isRobot ? blockers === me.items.length : me.items.length <= config.handSize && blockers <= config.defensiveLimit,
    'items',
    'the hand is over its limit',
  );
  check(me.recovering === (me.resistance === 0), 'resistance', 'it is 0 while recovering, and only then');
  check((me.lastDay ?? 0) <= day, 'lastDay', 'it is in the future');
  check(!me.visit || (!isRobot && !me.barred && me.lastDay === day), 'visit', 'it cannot be logged in');
  check(
    me.bouts.every((bout) => bout.foe < characters.length),
    'bouts',
    'there is no such opponent',
  );
  if (!me.duel) return;
  check(me.duel.role === 'defender' ? !me.recovering : me.visit !== null, 'duel', 'it cannot be in this encounter');
  if (me.duel.role === 'winner') return;
  const { duel, area: foeArea } = characters[me.duel.foe] ?? {};
  const isAnswered =
    !!duel && duel.role !== 'winner' && duel.role !== me.duel.role && duel.foe === who && foeArea === me.area;
  check(isAnswered, 'duel', 'the opponent is not in it');
}
