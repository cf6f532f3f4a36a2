import type { Bot } from '@stepcade/core';
import type { FantasyLandAction } from '../model/actions';
import type { FantasyLandView } from '../model/view';

/** Takes any legal command, quitting included. */
export const random: Bot<FantasyLandView, FantasyLandAction> = () => (_view, legal, stream) => stream.pick(legal);
