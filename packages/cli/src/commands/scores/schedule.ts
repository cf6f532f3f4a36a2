import { validate } from '@stepcade/core';
import { scheduleSchema } from '@stepcade/core/internal';
import { Option } from 'commander';
import { attempt } from '../../failure';
import { importDefault } from '../../files/modules';
import type { AnySchedule } from '../../scores/lists';

export const scheduleOption = (): Option =>
  new Option('--schedule <module>', "a module whose default export is the list's own schedule of the host's actions");

export async function loadSchedule(path: string | undefined): Promise<AnySchedule | undefined> {
  if (path === undefined) return undefined;
  const purpose = `Cannot load the schedule ${path}`;
  const schedule = await importDefault(path, purpose);
  attempt(purpose, () => validate(scheduleSchema, schedule, 'invalid-argument', 'schedule'));
  return schedule as AnySchedule;
}
