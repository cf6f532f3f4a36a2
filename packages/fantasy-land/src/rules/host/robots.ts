import { BLOCKER_KINDS } from '../../model/items';
import { MOST_CHARACTERS } from '../../model/people';
import { amend, enrol, findNamed, recover } from '../../model/roster';
import type { Identity } from '../../model/state';
import { type Draft, edit } from '../draft';
import { anyArea, withChance } from '../floors';

const isSame = (a: Identity, b: Identity) =>
  a.name === b.name &&
  a.side === b.side &&
  a.seeks === b.seeks &&
  a.sayings?.unwilling === b.sayings?.unwilling &&
  a.sayings?.willing === b.sayings?.willing;

/** Adds or updates the listed robots, then revives every robot and moves it. A name that a player has stays theirs. */
export function tendRobots(draft: Draft): void {
  const { state } = draft;
  const { robots, robotItems } = state.config;
  let room = MOST_CHARACTERS - state.roster.filter(({ id }) => id === null).length;
  for (const { robot, who } of robots.map((listed) => ({ robot: listed, who: findNamed(state, listed.name) }))) {
    const { name, side, seeks, unwilling, willing } = robot;
    const identity = { id: null, name, side, seeks, portrait: null, sayings: { unwilling, willing } };
    if (who !== undefined) {
      if (state.roster[who].id === null && !isSame(state.roster[who], identity)) amend(state, who, identity);
    } else if (room-- > 0) {
      const items = withChance(state, (random) => random.shuffle(BLOCKER_KINDS)).slice(0, robotItems);
      Object.assign(edit(draft, enrol(state, identity)), { items, score: 0 });
    }
  }
  state.roster.forEach(({ id }, who) => {
    if (id !== null) return;
    const robot = edit(draft, who);
    recover(robot, state.config);
    robot.area = anyArea(state, robot.area);
  });
}
