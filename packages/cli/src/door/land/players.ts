// Looking after players and robots.
import { type FantasyLandState, fantasyLand, hostView } from '@stepcade/fantasy-land';
import { Option } from 'commander';
import { failCommand } from '../../failure';
import { setAside } from '../../files/replace';
import { type SettingFlags, settingsFrom } from '../../flags';
import { print } from '../../terminal/output';
import { isSameText } from '../world/accounts';
import { backUpForUndo } from '../world/backups';
import { readLinks, relink, writeLinks } from '../world/callers';
import { readExtras } from '../world/folder';
import { readSave } from '../world/saves';
import { folderStore } from '../world/store';
import { correctPlayer } from './corrections';
import { characterMeant, type NameKind } from './naming';
import { act, look, SET, subcommand, tend } from './parts';
import { formatCharacters } from './tables';

type Flags = SettingFlags & { readonly by?: NameKind };

const byOption = () =>
  new Option('--by <column>', 'which column of "land players" is meant, if that is ambiguous').choices([
    'player',
    'name',
  ]);

const characterIn = (dir: string, state: FantasyLandState, text: string, { by }: Flags) =>
  characterMeant(hostView(state).characters, readLinks(dir).links, text, by);

const players = subcommand('players', "list every player's and robot's data")
  .option('--json', 'as JSON')
  .action(async (dir: string, { json }: { json?: boolean }) => {
    const { characters } = hostView(await look(dir));
    const accounts = new Map(readLinks(dir).links.map(({ player, ...account }) => [player, account]));
    const listed = characters.map((character) => ({
      ...character,
      account: (character.player !== null && accounts.get(character.player)) || null,
    }));
    print(json ? JSON.stringify(listed, null, 2) : formatCharacters(listed));
  });

const who = subcommand('who', 'list who is logged in').action(async (dir: string) => {
  const { whoIsIn } = fantasyLand.view(await look(dir));
  const lines = whoIsIn.map(({ name, node }) => (node === null ? name : `${name} (node ${node})`));
  print(lines.join('\n') || 'Nobody is in.');
});

const correct = subcommand(
  'correct',
  "change a player's name, side, seeks, portrait, area, score, resistance, experience, turns, protected or items, or give an item",
)
  .argument('<player>', 'a log-on name or an alias')
  .requiredOption(...SET)
  .addOption(byOption())
  .action((dir: string, text: string, flags: Flags) =>
    folderStore(dir).change((land) => {
      const { player, items } = characterIn(dir, land.state, text, flags);
      correctPlayer(land, player ?? failCommand('A robot is changed through its file'), items, settingsFrom(flags));
    }),
  );

const link = subcommand('link', 'say whose a character is, by the name, alias and userNumber in their drop file')
  .argument('<player>', 'a log-on name or an alias')
  .requiredOption(...SET)
  .addOption(byOption())
  .action((dir: string, text: string, flags: Flags) =>
    tend(dir, () => {
      const { player } = characterIn(dir, readSave(dir).state, text, flags);
      relink(dir, player ?? failCommand('A robot has no caller'), settingsFrom(flags) as object);
    }),
  );

const renumber = subcommand('renumber', 'forget all user numbers, once the board has given out new ones').action(
  (dir: string) =>
    tend(dir, () => {
      const unnumbered = readLinks(dir).links.map((each) => ({ ...each, userNumber: null }));
      writeLinks(dir, unnumbered);
    }),
);

const revive = subcommand('revive', 'free everyone who is recovering').action((dir: string) =>
  act(dir, () => ({ type: 'revive' })),
);

const remove = subcommand('remove', "delete a player or a robot; a robot's file is renamed, or it would come back")
  .argument('<name>', 'a log-on name, an alias or a robot')
  .addOption(byOption())
  .action((dir: string, text: string, flags: Flags) =>
    act(dir, ({ state }) => {
      const { player, name } = characterIn(dir, state, text, flags);
      backUpForUndo(dir);
      if (player !== null) return { type: 'remove', player };
      for (const { path, robot } of readExtras(dir).robots) if (isSameText(robot.name, name)) setAside(path, 'removed');
      return { type: 'remove', robot: name };
    }),
  );

export const playerCommands = [players, who, correct, link, renumber, revive, remove];
