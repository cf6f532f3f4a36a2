import type { BotOf } from 'stepcade/core';
import { bcts, pathTo, type tetromino } from 'stepcade/tetromino';

/** `bcts` puts a piece down at once. This takes one key at a time towards its choice, which can be watched. */
export const bctsByKeys: BotOf<typeof tetromino> = () => {
  const choose = bcts();
  return (view, legal, random) => {
    const action = choose(view, legal, random);
    return (action.type === 'place' && pathTo(view, action)?.[0]) || action;
  };
};
