import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Replay, serialize, validate } from '@stepcade/core';
import { printable, replaySchema } from '@stepcade/core/internal';
import { attempt, failCommand } from '../failure';
import { print } from '../terminal/output';
import { fileNamePart } from './names';
import { homeFolder, readReplay } from './read';
import { replaceFile, setAside } from './replace';

const holdsAnything = (path: string) => Boolean(statSync(path, { throwIfNoEntry: false })?.size);

/**
 * Makes sure that a replay can be written before the game is played, and returns the function that writes it. Only the
 * game's last replay in the home folder is ever overwritten.
 */
export function openReplayFile(named: string | undefined, game: string): (replay: Replay) => void {
  const path = named ?? join(homeFolder(), `last-${fileNamePart(game)}.json`);
  attempt(`Cannot write ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    accessSync(dirname(path), constants.W_OK);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) failCommand(stats.isDirectory() ? 'it is a folder' : 'it is not a plain file');
  });
  if (named !== undefined && holdsAnything(path)) {
    attempt(`${path} is not a replay, so --save will not replace it`, () =>
      validate(replaySchema, readReplay(path), 'invalid-replay'),
    );
  }
  return (replay) => {
    const older = named !== undefined && holdsAnything(path) && setAside(path, 'replaced');
    replaceFile(path, serialize(replay));
    const { score, winners } = replay.result;
    print(printable(`${winners ? '' : `Score ${score}. `}The replay is in ${path}`));
    if (older) print(printable(`The one that was there is now ${older}`));
  };
}
