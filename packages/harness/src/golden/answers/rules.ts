import { cascades } from './cascades';
import { commands, duels } from './duels';
import { guards, paths } from './grids';
import { imagined } from './imagined';
import { layouts } from './layouts';

/** The answers that need no bot, and are quick enough to try on every mutant. */
export const RULE_ANSWERS = { cascades, commands, duels, guards, imagined, layouts, paths };
