import { test } from 'vitest';
import { sandbox } from '../command.fixture';
import { identityOf } from './identity';

const identityIn = (context, files, source) => identityOf(source.replace('@', sandbox(context, files).path('/')));

test.for([
  ['an import', '@bot.mjs', { 'bot.mjs': "import './lib/a.mjs';", 'lib/a.mjs': "export * from '../b.mjs';" }, 'b.mjs'],
  ['a late import', '@bot.mjs', { 'bot.mjs': "export default async () => import('./a.mjs');" }, 'a.mjs'],
  ['a require', '@bot.cjs', { 'bot.cjs': "require('./a');" }, 'a.js'],
  [
    'a package',
    '@bot.mjs',
    { 'bot.mjs': "import 'tips';", 'node_modules/tips/package.json': '{}' },
    'node_modules/tips/index.js',
  ],
  ['its weights', '@bot.mjs', { 'bot.mjs': "read(new URL('weights.json', import.meta.url));" }, 'weights.json'],
  ['a circle of imports', '@bot.mjs', { 'bot.mjs': "import './a.mjs'; import './bot.mjs';" }, 'a.mjs'],
  ["a program's script", 'exec:python3 @bot.py', {}, 'bot.py'],
  [
    'what a Python script imports',
    'exec:python3 @bot.py',
    { 'bot.py': 'import sys\nfrom tips import best' },
    'tips.py',
  ],
  ['one of several imports', 'exec:python3 @bot.py', { 'bot.py': 'import sys, tips as t' }, 'tips.py'],
  ['a module of a package', 'exec:python3 @bot.py', { 'bot.py': 'from lib import (a,\n  tips)' }, 'lib/tips.py'],
  ['data among the arguments', 'exec:bot @weights.json', {}, 'weights.json'],
  ['what a shell script runs', 'exec:sh @run.sh', { 'run.sh': 'exec python3 bot.py' }, 'bot.py'],
  ['a program itself', 'exec:@bot --fast', {}, 'bot'],
])('%s is part of an identity, wherever the files are', ([, source, files, used], context) => {
  const [one, same, other] = ['1', '1', '2'].map((text) => identityIn(context, { ...files, [used]: text }, source));
  context.expect(same).toBe(one);
  context.expect(other).not.toBe(one);
});

test("a bot's log is no part of it", (context) => {
  const withLog = (text) => identityIn(context, { 'bot.mjs': "append('./moves.log');", 'moves.log': text }, '@bot.mjs');
  context.expect(withLog('1')).toBe(withLog('2'));
});

test("a program's arguments and protocol are part of it", ({ expect }) => {
  expect(new Set(['exec:bot -a', 'exec:bot -b', 'tbp:bot -a'].map(identityOf)).size).toBe(3);
});
