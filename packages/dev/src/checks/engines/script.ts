import { buildSync } from 'esbuild';
import { root } from '../../workspace.mjs';

const programFor = (replays: readonly string[]) => `
  import { hashState, verifyReplay } from 'stepcade/core';
  import { columns } from 'stepcade/columns';
  import { fantasyLand } from 'stepcade/fantasy-land';
  import { maze } from 'stepcade/maze';
  import { tetromino } from 'stepcade/tetromino';
  import { versus } from 'stepcade/tetromino/versus';

  function outcomeOf(text) {
    const engine = [tetromino, versus, columns, maze, fantasyLand].find(({ id }) => id === JSON.parse(text).engine);
    const verdict = verifyReplay(engine, text);
    return verdict.ok ? hashState(verdict.state) : verdict.message;
  }
  globalThis.report = ${JSON.stringify(replays)}.map(outcomeOf).join(' ');
`;

/** A script with the built package in it, which sets `report` to the hashes of the states that the replays end in. */
export function verifyingScript(replays: readonly string[]): string {
  const { outputFiles } = buildSync({
    stdin: { contents: programFor(replays), resolveDir: root },
    bundle: true,
    write: false,
    logLevel: 'error',
  });
  return outputFiles[0].text;
}
