// What the library's functions answer to fixed questions. Programs store and compare such answers, so each is the same
// in every release and on every JavaScript engine. Nothing here may need Node.
import { matches, searches } from './bots';
import { room } from './room';
import { RULE_ANSWERS } from './rules';
import { session } from './session';
import { tasks } from './tasks';

/** By the name of their golden file. Each gives a list, which the file holds one item to a line. */
export const ANSWERS: Readonly<Record<string, () => readonly unknown[]>> = {
  ...RULE_ANSWERS,
  matches,
  room,
  searches,
  session,
  tasks,
};
