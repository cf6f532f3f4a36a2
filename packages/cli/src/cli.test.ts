import { expect, test } from 'vitest';
import { sandbox } from './command.fixture';
import { loadGame } from './games';
import { BUILT_INS } from './games/built-ins';

test.for([
  ['--version', 0, /^\d+\.\d+\.\d+\n$/, /^$/],
  ['verfy', 1, /^$/, /^error: unknown command 'verfy'\n\(Did you mean verify\?\)\n$/],
  ['verify missing.json', 1, /^$/, /^error: Cannot read missing.json: no such file or directory\n$/],
])('%s exits with %i, in a process of its own as in the tests', async ([line, code, stdout, stderr], context) => {
  const box = sandbox(context);
  const result = await box.child.run(line);
  expect(result).toEqual({ code, stdout: expect.stringMatching(stdout), stderr: expect.stringMatching(stderr) });
  expect(await box.run(line)).toEqual(result);
});

test.for([
  ['tournament --help', /tetromino: bcts.*columns: .*maze: /s],
  ['tournament maze -h', /tetromino: bcts/],
  ['help tournament', /tetromino: bcts/],
  ['help match', /caps:\n {2}versus: /],
])("%s lists the games' bots", async ([line, listed], context) => {
  expect(await sandbox(context).output(line)).toMatch(listed);
});

test.for(['constructor', '__proto__'])('%s is no subcommand', (name, context) =>
  sandbox(context).refuses(name, /unknown command/),
);

test.for(BUILT_INS)('$id is listed under the id of its engine', async ({ id }) => {
  expect((await loadGame(id)).engine.id).toBe(id);
});
