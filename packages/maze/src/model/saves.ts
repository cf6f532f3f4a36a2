import type { Json } from '@stepcade/core';
import { flag, integer, list, object, oneOf, safeInteger } from '@stepcade/core/internal';
import { type Header, invariant } from '@stepcade/core/kit';
import * as v from 'valibot';
import { UNREACHABLE } from '../paths/distances';
import { hasExit, NOWHERE, opposite } from '../paths/headings';
import type { Ways } from '../paths/network';
import { edibleTicksAt } from '../rules/levels';
import { isHarmless } from '../rules/monsters';
import { HALF_TILE } from '../rules/movement';
import { areAmong, noCandies } from './candies';
import type { Course } from './course';
import { MOST_MONSTERS } from './layout';
import type { Actor, State } from './state';

const heading = integer(0, NOWHERE);
const actor = { tile: safeInteger(), heading, progress: integer(-HALF_TILE, HALF_TILE - 1) };
const errand = oneOf(['leaving', 'roaming', 'eaten', 'waiting']);

/** `readMemory` takes a brain's memory from a save. */
export const stateSchema = (
  readMemory: (saved: unknown) => Json,
): v.GenericSchema<unknown, Omit<State, keyof Header<unknown>>> =>
  object({
    drawn: safeInteger(),
    eater: object({ ...actor, steer: heading }),
    monsters: list(
      object({
        ...actor,
        errand,
        edible: flag(),
        wait: safeInteger(),
        memory: v.pipe(v.unknown(), v.transform(readMemory)),
      }),
      0,
      MOST_MONSTERS,
    ),
    candies: list(integer(0, 0x3fffffff), 1, 4096),
    opening: safeInteger(),
    edibleTicks: safeInteger(),
    ladder: integer(0, MOST_MONSTERS),
    phase: safeInteger(),
    phaseTicks: safeInteger(),
    score: safeInteger(),
    lives: safeInteger(),
    level: safeInteger(1),
    bonusTicks: v.exactOptional(safeInteger(1)),
  });

export function checkState(course: Course, state: State): void {
  checkProgress(course, state);
  checkActors(course, state);
}

function checkProgress(course: Course, { config, candies, ...state }: State): void {
  invariant(
    areAmong(candies, course.candies.length) && !noCandies(candies),
    'candies',
    "they are not some of the layout's",
  );
  invariant(state.level >= config.level, 'level', 'it is below the first');
  invariant(state.opening <= config.openingTicks, 'opening', 'it is longer than an opening');
  invariant(
    state.edibleTicks <= edibleTicksAt(config, state.level),
    'edibleTicks',
    'it is longer than a super-candy lasts',
  );
  invariant((state.bonusTicks ?? 0) <= (config.bonus?.ticks ?? 0), 'bonusTicks', 'it is longer than a bonus stays');
  invariant(state.phase <= config.schedule.length, 'phase', 'it is past the end of the schedule');
}

/** An actor that is off its tile's centre has an open tile on that side. */
const isOnAWay = ({ exits }: Ways, { tile, heading, progress }: Actor) =>
  progress === 0 || hasExit(exits[tile], progress > 0 ? heading : opposite(heading));

function checkActors(course: Course, { eater, monsters, edibleTicks, ladder, config }: State): void {
  const reaches = (field: Uint16Array, { tile }: Actor) => field[tile] < UNREACHABLE;
  invariant(reaches(course.toStartInTheOpen, eater) && isOnAWay(course.open, eater), 'eater', 'it is inside a wall');
  invariant(monsters.length === course.homes.length, 'monsters', `the layout has ${course.homes.length}`);
  const stillEdible = monsters.filter(({ edible }) => edible).length;
  invariant(ladder + stillEdible <= monsters.length, 'ladder', 'more monsters were eaten than there are');
  monsters.forEach((monster, index) => {
    const path = `monsters[${index}]`;
    const home = course.homes[index];
    const isAtHome = monster.tile === home && monster.progress === 0;
    const isAbroad = course.toStart[home] !== UNREACHABLE && reaches(course.toStart, monster);
    invariant(isAtHome || (isAbroad && isOnAWay(course.throughDoors, monster)), path, 'it is where it cannot get to');
    const longestWait = Math.max(config.homeTicks, index * (config.releaseTicks ?? 0));
    const isWaiting = monster.errand === 'waiting';
    invariant(
      isWaiting ? isAtHome && monster.wait > 0 && monster.wait <= longestWait : monster.wait === 0,
      `${path}.wait`,
      'it does not fit what the monster is doing',
    );
    invariant(
      !monster.edible || (edibleTicks > 0 && !isHarmless(monster)),
      `${path}.edible`,
      'no super-candy makes it so',
    );
  });
}
