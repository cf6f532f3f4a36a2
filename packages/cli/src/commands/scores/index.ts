import { Command } from 'commander';
import { addCommand } from './add';
import { createCommand } from './create';
import { removeCommand } from './remove';
import { replayCommand } from './replay';
import { showCommand } from './show';

export const scoresCommand = new Command('scores')
  .description('show and add to the high-score lists')
  .addCommand(showCommand, { isDefault: true })
  .addCommand(addCommand)
  .addCommand(replayCommand)
  .addCommand(createCommand)
  .addCommand(removeCommand)
  .addHelpText(
    'after',
    `
Lists are kept in the folder scores of $STEPCADE_HOME, which is ~/.stepcade by default.

Examples:
  stepcade scores
  stepcade scores create columns --list office --finished-only --one-per-name
  stepcade scores add game.json --initials ANN --list office
  stepcade scores replay columns 1 --list office > best.json
  stepcade scores remove columns 3 --list office
  stepcade scores show ./my-game.mjs`,
  );
