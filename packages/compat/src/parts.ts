import type { Builds } from './builds';
import { checkFunctions } from './functions/check';
import { GAMES } from './games/all';
import { checkGame } from './games/check';
import { checkExamples, checkPages } from './manual/check';
import { checkScoreLists } from './stored/score-lists';
import { checkScoreTables } from './stored/score-tables';
import { checkWorldFolder } from './stored/world-folder';
import { checkCommands } from './surface/commands';
import { checkExports } from './surface/exports';

/** Throws at its first failure, and otherwise says how much it compared. */
type Part = (builds: Builds) => string | Promise<string>;

/** The slow ones come first, so that no core stands idle at the end. */
export const PARTS: Readonly<Record<string, Part>> = {
  manual: checkPages,
  examples: checkExamples,
  ...Object.fromEntries(GAMES.map((game) => [game.name, (builds: Builds) => checkGame(builds, game)])),
  commands: checkCommands,
  'score-lists': checkScoreLists,
  functions: checkFunctions,
  'world-folder': checkWorldFolder,
  exports: checkExports,
  'score-tables': checkScoreTables,
};
