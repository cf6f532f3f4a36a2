import type { Bot } from '@stepcade/core';
import { plan } from '../bots/planner';
import type { Contest } from '../bots/planner/setting';
import { adapt } from './adapt';
import type { VersusAction } from './model/actions';
import { tableFor } from './model/attack-tables';
import type { Seat } from './model/seats';
import type { VersusView } from './model/view';
import { growthOf, rowsFor } from './rules/attack';

/** The solo `planner`, which here also knows the garbage that waits for it, and what a clear sends in this match. */
export const planner: Bot<VersusView, VersusAction> = () => (match, legal, random, seat) => {
  const seated = adapt(() => (view, actions, _random, own) => plan(view, actions, contestOf(match, own as Seat)));
  return seated()(match, legal, random, seat);
};

function contestOf({ sides, ticks, config }: VersusView, seat: Seat): Contest {
  const table = tableFor(config.attack);
  const growth = growthOf(ticks, config);
  return {
    waiting: sides[seat].waiting.reduce((sum, { rows }) => sum + rows, 0),
    mostRising: config.garbageCap,
    attackOf(clear) {
      const rows = rowsFor(clear, table);
      return rows > 0 ? rows + growth : 0;
    },
  };
}
