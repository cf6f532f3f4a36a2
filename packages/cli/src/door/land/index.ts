import { Command } from 'commander';
import { checkCommand } from './check';
import { playerCommands } from './players';
import { recoveryCommands } from './recovery';
import { setUpCommands } from './set-up';
import { textsCommand } from './texts';

export const landCommand = new Command('land').description('create and manage a Fantasy Land world').addHelpText(
  'after',
  `
Examples:
  stepcade land create town --areas lantern-isles --set turnsPerDay=30
  stepcade land configure town --set "name=Owl Hollow" --set codePage=windows-1252
  stepcade land area town 7 --set "name=on the roof" --set down=1
  stepcade land correct town "Pat Example" --set score=500 --set give=vines
  stepcade land link town Willow --set userNumber=12
  stepcade land restore town`,
);

for (const command of [...setUpCommands, checkCommand, textsCommand, ...playerCommands, ...recoveryCommands])
  landCommand.addCommand(command);
