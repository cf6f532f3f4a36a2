import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Replay, serialize } from '@stepcade/core';
import { printable } from '@stepcade/core/internal';
import writeFileAtomic from 'write-file-atomic';
import { attempt, failCommand } from '../failure';
import { print } from '../terminal/output';

/** Makes sure that a replay can be written before the game is played, and returns the function that writes it. */
export function openReplayFile(path: string): (replay: Replay) => void {
  attempt(`Cannot write ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    accessSync(dirname(path), constants.W_OK);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) failCommand('it is a folder');
  });
  return (replay) => {
    attempt(`Cannot write ${path}`, () => writeFileAtomic.sync(path, serialize(replay)));
    const { score, winners } = replay.result;
    print(printable(`${winners ? '' : `Score ${score}. `}The replay is in ${path}`));
  };
}
