// Two callers of one Fantasy Land world, each on a pseudo-terminal of their own.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { capture } from '../../run';
import { CLI, ends, home, press, sees, start, turnTo } from './tmux';

const land = (...args: string[]) => capture(home, process.execPath, CLI, 'land', ...args);

const enter = (...lines: string[]) => press(...lines.flatMap((line) => [line, 'Enter']));

/** Starts a door as Mystic does, makes the caller's character, and returns their window. */
async function call(name: string, node: number): Promise<string> {
  const drop = join(`node${node}`, 'door32.sys');
  mkdirSync(join(home, `node${node}`));
  writeFileSync(join(home, drop), [2, 0, 38400, 'A board', node, name, name, 10, 30, 1, node, ''].join('\n'));
  const window = start(`door --world town --drop ${drop} --encoding utf8`);
  await sees(/sun or of the moon/);
  enter('1', '1', '1', name);
  await sees(/50 turns, 30 min/);
  return window;
}

export async function twoCallersDuel(): Promise<void> {
  land('create', 'town', '--seed', '1');
  const bo = await call('Bo', 1);
  press('loo');
  const ann = await call('Ann', 2);
  land('correct', 'town', 'Ann', '--set', 'give=vines');
  enter('challenge bo');
  await sees(/You are duelling Bo/);

  turnTo(bo);
  await sees(/Ann challenges you to a duel.*> loo\s*$/s);
  turnTo(ann);
  enter('use vines');
  await sees(/The resistance of Bo is down to 0.*Swap hats/s);
  enter('2');
  await sees(/You gain 250 points/);
  enter('exit');
  await ends(0);

  turnTo(bo);
  await sees(/Ann casts Vines on you.*You yield to Ann.*> loo\s*$/s);
  enter('k', 'map');
  await sees(/Thistledown.*Enter for more/s);
  press('q');
  await sees(/min\] >\s*$/);
  enter('exit');
  await ends(0);
}
