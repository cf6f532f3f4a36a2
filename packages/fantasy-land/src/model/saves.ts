import { flag, integer, list, object, oneOf, safeInteger, text } from '@stepcade/core/internal';
import { deepFreeze, type Header, invariant } from '@stepcade/core/kit';
import * as v from 'valibot';
import { MOST_FINDINGS } from '../rules/commands/devices';
import { bytesOf, MOST_MAIL_BYTES } from '../rules/commands/mail';
import { MOST_WINNERS } from '../rules/host/days';
import { dateSchema, LONGEST_MESSAGE, playerSchema, portraitSchema } from './actions';
import { dayNumber } from './calendar';
import { BLOCKER_KINDS, countBlockers, ITEM_KINDS } from './items';
import { asciiFolded, nameSchema } from './names';
import { LARGEST_HAND, MOST_ITEMS } from './options';
import { MOST_CHARACTERS, seeksSchema, sideSchema } from './people';
import { type Character, copyCharacter, type State } from './state';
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

const duelSchema = v.union(
  [
    object({ role: oneOf(['attacker', 'defender']), foe, shown: list(oneOf(BLOCKER_KINDS), 0, BLOCKER_KINDS.length) }),
    object({ role: v.literal('winner'), name: nameSchema, side: sideSchema }),
  ],
  'a part in an encounter',
);

const characterSchema = object({
  area,
  score: safeInteger(),
  resistance: safeInteger(),
  experience: safeInteger(),
  items: list(item, 0, LARGEST_HAND),
  turns: safeInteger(),
  lastDay: v.nullable(safeInteger()),
  missedDays: safeInteger(),
  barred: flag(),
  protected: flag(),
  recovering: flag(),
  wins: safeInteger(),
  snooped: safeInteger(),
  visit: v.nullable(
    object({
      node: v.nullable(safeInteger()),
      hasMap: flag(),
      findings: list(object({ name: nameSchema, area }), 0, MOST_FINDINGS),
    }),
  ),
  duel: v.nullable(duelSchema),
  bouts: list(object({ foe, wins: safeInteger(), blocks: safeInteger() }), 0, MOST),
  inbox: v.array(object({ from: nameSchema, date, text: text(1, LONGEST_MESSAGE) }), 'a list'),
});

const kind = oneOf(['joined', 'won', 'mildCurse', 'seriousCurse', 'expert', 'champion']);

/** Views share these lists. */
const frozen = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(list(item, 0, most), v.transform(deepFreeze));

export const stateSchema: v.GenericSchema<unknown, Omit<State, keyof Header<unknown>>> = object({
  placed: safeInteger(),
  worded: safeInteger(),
  date,
  day: integer(0, 4_000_000),
  itemCount: integer(0, MOST_ITEMS),
  floors: list(list(item, 0, MOST_ITEMS), 10, MOST_AREAS),
  roster: list(identitySchema, 0, MOST),
  characters: list(
    v.pipe(
      characterSchema,
      v.transform((saved) => copyCharacter(saved)),
    ),
    0,
    MOST,
  ),
  mailBytes: integer(0, MOST_MAIL_BYTES),
  history: frozen(object({ date, kind, name: nameSchema, other: v.nullable(nameSchema) }), 1000),
  winners: frozen(object({ month: text(7, 7), name: nameSchema, score: safeInteger() }), MOST_WINNERS),
});

export function checkState(state: State): void {
  const { config, floors, roster, characters } = state;
  invariant(floors.length === config.world.areas.length, 'floors', 'there is not one for each area');
  invariant(characters.length === roster.length, 'characters', 'there is not one for each name in the roster');
  const players = roster.flatMap(({ id }) => id ?? []);
  invariant(areDistinct(players), 'roster', 'a player is there twice');
  invariant(
    Math.max(players.length, roster.length - players.length) <= MOST_CHARACTERS,
    'roster',
    'it has too many players or robots',
  );
  invariant(areDistinct(roster.map(({ name }) => asciiFolded(name))), 'roster', 'a name is there twice');
  invariant(state.history.length <= config.historyLength, 'history', 'it is too long');
  invariant(fitsDate(state), 'day', 'it does not fit the date');
  for (const [who, character] of characters.entries()) checkCharacter(state, who, character);
  const inPlay =
    floors.flat().length + characters.flatMap(({ items }, who) => (roster[who].id === null ? [] : items)).length;
  invariant(inPlay === state.itemCount, 'itemCount', `there are ${inPlay} items in play`);
  invariant(
    bytesOf(characters.flatMap(({ inbox }) => inbox)) === state.mailBytes,
    'mailBytes',
    'it is not the size of the mail',
  );
}

const areDistinct = (keys: readonly unknown[]) => new Set(keys).size === keys.length;

/** Days count from the world's first date, which cannot be before the calendar's. */
const fitsDate = ({ day, date }: State) => (date === null ? day === 0 : day >= 1 && day <= dayNumber(date) + 1);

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
  check(areDistinct(me.bouts.map((bout) => bout.foe)), 'bouts', 'an opponent is there twice');
  if (!me.duel) return;
  check(me.duel.role === 'defender' ? !me.recovering : me.visit !== null, 'duel', 'it cannot be in this encounter');
  if (me.duel.role === 'winner') return;
  const { duel, area: foeArea } = characters[me.duel.foe] ?? {};
  const isAnswered =
    !!duel && duel.role !== 'winner' && duel.role !== me.duel.role && duel.foe === who && foeArea === me.area;
  check(isAnswered, 'duel', 'the opponent is not in it');
}
