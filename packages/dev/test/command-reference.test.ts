import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../src/workspace.mjs';

const read = (file) => readFileSync(join(root, file), 'utf8');
const commands = read('packages/dev/reports/commands.txt').match(/(?<=^stepcade )\w+( \w+)?/gm);
const tableRows = read('docs/terminal.md').match(/^\|.*/gm).join('\n');

test.each(commands)("the command's page lists %s in a table", (command) => {
  const name = command.split(' ').at(-1);
  expect(tableRows).toMatch(new RegExp(`\`${name}[\` ]`));
});
