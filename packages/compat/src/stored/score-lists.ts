import type { Builds } from '../builds';
import { commandOf, requirePrinted } from '../command';
import { requireSame } from '../compare';
import { GAMES } from '../games/all';
import type { Game } from '../games/game';
import { inParallel } from '../processes';
import { inScratch, writeFiles } from '../scratch';
import { botReplay } from './bot-replay';

interface List {
  readonly game: Game;
  readonly kind: 'standard' | 'custom' | 'named';
  readonly options: unknown;
  readonly flags: string;
}

const SEED = 7;

const LISTS = GAMES.flatMap((game): List[] => [
  { game, kind: 'standard', options: {}, flags: '' },
  { game, kind: 'custom', options: game.customOptions, flags: '' },
  { game, kind: 'named', options: game.customOptions, flags: ' --list Büro/2 --one-game' },
]);

/** The release starts a list, and today's command must add to that very list. Returns the list's name. */
async function continueList({ release, today }: Builds, folder: string, list: List): Promise<string> {
  const { game, kind, options, flags } = list;
  const oldFile = `${game.name}-${kind}-old.json`;
  const newFile = `${game.name}-${kind}-new.json`;
  const oldReplay = botReplay(release, game, options, SEED, 40);
  writeFiles(folder, { [oldFile]: oldReplay, [newFile]: botReplay(today, game, options, SEED, 20) });

  const started = await commandOf(release, folder)(`scores add ${oldFile} --initials OLD${flags}`);
  const name = /^[\w-]+: ([^,\n]+)/.exec(started)?.[1];
  if (!name) throw new Error(`The release did not name its list:\n${started}`);

  const command = commandOf(today, folder);
  const stored = await command(`scores replay ${game.name} 1 --list ${name}`);
  requireSame({ release: JSON.parse(oldReplay), today: JSON.parse(stored) }, { game: game.name, options, list: name });
  const continued = await command(`scores add ${newFile} --initials NEW${flags}`);
  requirePrinted(continued, [name, 'OLD', 'NEW'], `A new ${game.name} score misses the release's list ${name}`);
  return name;
}

export function checkScoreLists(builds: Builds): Promise<string> {
  return inScratch(async (folder) => {
    const names: string[] = [];
    await inParallel(LISTS, async (list) => {
      names.push(await continueList(builds, folder, list));
    });
    const shown = await commandOf(builds.today, folder)('scores');
    requirePrinted(shown, names, "The command does not show all of the release's lists");
    const count = (initials: string) => shown.split(initials).length - 1;
    const expected = { oldScores: LISTS.length, newScores: LISTS.length };
    requireSame({ release: expected, today: { oldScores: count('OLD'), newScores: count('NEW') } }, { output: shown });
    return `${LISTS.length} lists`;
  });
}
