// When the clock leaps, nothing tells which side of the leap was wrong, or whether callers have only stayed away. So
// the world on the other side is kept, with every action since. If the clock goes back there, the actions are played
// again on that world, and this one is kept in its turn. Whichever reading proves right, all play is in the world.
import { existsSync, rmSync } from 'node:fs';
import { deserialize, serialize, validate } from '@stepcade/core';
import { isFault, orFault, parseJson } from '@stepcade/core/internal';
import { type FantasyLandAction, type FantasyLandState, fantasyLand } from '@stepcade/fantasy-land';
import * as v from 'valibot';
import { readText } from '../../files/read';
import { replaceFile } from '../../files/replace';
import { backUpForUndo, dailyBackups, dropBackupsAfter } from './backups';
import { dateOf } from './clock';
import { draftOf } from './draft';
import { appendTo, logError } from './logs';
import { leapPath, privateAccess } from './paths';
import type { Save } from './saves';

/** The file's first line. Each of the others is an action. */
const headSchema = v.object({
  from: v.pipe(v.string(), v.isoDate()),
  to: v.pipe(v.string(), v.isoDate()),
  save: v.string(),
});

interface Leap {
  readonly from: string;
  readonly to: string;
  /** The world as it stood on the date `from`. */
  readonly state: FantasyLandState;
  readonly actions: readonly FantasyLandAction[];
}

const DAY_MS = 86_400_000;

/** A single day may be only the difference of two time zones. */
const SHORTEST_LEAP = 2;

/** A clock that has gone on for this many days since a leap is taken to be right. */
const DAYS_IN_DOUBT = 31;

const daysFrom = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

const daysAfter = (date: string, days: number) => new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** Nothing for what a crash or a full disk has cut short. */
function unlessDamaged<Value>(read: () => Value): Value[] {
  const value = orFault(read);
  return isFault(value) ? [] : [value];
}

function readLeap(folder: string): Leap {
  const [head, ...lines] = readText(leapPath(folder)).split('\n');
  const { from, to, save } = validate(headSchema, parseJson(head), 'invalid-file');
  const actions = lines.flatMap((line) => unlessDamaged(() => fantasyLand.parseAction(parseJson(line))));
  return { from, to, state: deserialize(fantasyLand, save), actions };
}

function noteLeap(folder: string, from: string, to: string, save: string): void {
  replaceFile(leapPath(folder), JSON.stringify({ from, to, save }), { access: privateAccess(folder) });
}

export const forgetLeap = (folder: string): void => rmSync(leapPath(folder), { force: true });

/** Adds actions to the record of the last leap, if it is still in doubt. */
export function noteActions(folder: string, actions: readonly FantasyLandAction[]): void {
  if (!existsSync(leapPath(folder))) return;
  appendTo(folder, leapPath(folder), actions.map((action) => `\n${JSON.stringify(action)}`).join(''));
}

/** Whether a jump of that many days takes the clock back to where it would be without the leap. */
function takesBack({ from, to }: Leap, jump: number): boolean {
  const size = daysFrom(from, to);
  const realDays = size + jump;
  if (realDays < 0) return false;
  return size < 0 ? jump >= SHORTEST_LEAP : -jump >= SHORTEST_LEAP && realDays < -jump;
}

function isInDoubt({ from, to }: Leap, now: string): boolean {
  return from > to ? now < from : daysFrom(to, now) <= DAYS_IN_DOUBT;
}

/** Callers who stay away for a few days make leaps too, and those must not hide a large one. */
function outweighs({ from, to }: Leap, jump: number): boolean {
  return from > to || daysFrom(from, to) > Math.max(jump, DAYS_IN_DOUBT);
}

/** The other world, with all that has been done since the leap, on dates that are moved by `shift` days. */
function playedAgain({ from, state, actions }: Leap, shift: number): FantasyLandState {
  const draft = draftOf(state);
  for (const action of actions) {
    if (action.type === 'newDay') {
      const date = daysAfter(action.date, shift);
      draft.step({ type: 'newDay', date: date > from ? date : from });
      continue;
    }
    const step = draft.step(action);
    if (step.ok || step.reason !== 'no-turns' || action.type !== 'command') continue;
    // The wrong date gave them the turn, and it is not taken back.
    draft.step({ type: 'correct', player: action.player, changes: { turns: 1 } });
    draft.step(action);
  }
  return draft.state;
}

/** The world to play on now that the clock reads `now`. It needs the world's lock, and `write` replaces the save. */
export function followClock(folder: string, save: Save, now: string, write: (save: string) => void): Save {
  const date = dateOf(save.state) ?? dailyBackups(folder)[0] ?? now;
  const jump = daysFrom(date, now);
  if (jump === 0) return save;
  const [leap] = unlessDamaged(() => readLeap(folder));

  if (leap && takesBack(leap, jump)) {
    const state = playedAgain(leap, jump - 1);
    const text = serialize(state);
    const copy = backUpForUndo(folder);
    write(text);
    noteLeap(folder, date, now, save.text);
    dropBackupsAfter(folder, now);
    const outcome = `The world follows it, with all play since ${leap.from}. The backup ${copy} has it as it was`;
    logError(folder, `The clock read ${date}, and now reads ${now}. ${outcome}`);
    return { text, state };
  }
  if (leap && isInDoubt(leap, now) && (jump < SHORTEST_LEAP || outweighs(leap, jump))) return save;
  if (jump >= SHORTEST_LEAP) noteLeap(folder, date, now, save.text);
  else forgetLeap(folder);
  return save;
}
