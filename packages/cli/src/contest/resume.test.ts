import { appendFileSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { test, vi } from 'vitest';
import { HANG } from '../bots/programs.fixture';
import { sandbox } from '../command.fixture';

/** It forfeits some games, notes each that it starts, and hangs in its fifth while there is a file named `hang`. */
const FILES = {
  'bot.mjs': `
    import { appendFileSync, existsSync, writeFileSync } from 'node:fs';
    import { last } from './tips.mjs';
    let games = 0;
    export default () => {
      appendFileSync('starts', 'x');
      if (++games === 5 && existsSync('hang')) writeFileSync('hanging', ''), ${HANG};
      return (view, legal, random) => (random.int(8) === 0 ? 'oops' : last(legal));
    };`,
  'tips.mjs': 'export const last = (legal) => legal.at(-1);',
  hang: '',
};

const LINE = 'tournament columns --games 0-7 --max-actions 5 --jobs 1 --bots greedy,./bot.mjs';

async function stopped(context, signal, flags = '') {
  const box = sandbox(context, FILES);
  const command = box.start(LINE + flags);
  await vi.waitUntil(() => existsSync(box.path('hanging')), 60_000);
  command.kill(signal);
  const ended = await command.ended;
  for (const name of ['hang', 'starts']) rmSync(box.path(name));
  return { box, ...ended };
}

const contentsOf = (box, folder) => readdirSync(box.path(folder)).map((name) => [name, box.read(`${folder}/${name}`)]);

test.concurrent('a killed tournament, resumed, gives the bytes of an unbroken one', async (context) => {
  const { box } = await stopped(context, 'SIGKILL', ' --out broken');
  const journal = readdirSync(box.path('broken')).find((name) => name.startsWith('.'));
  // As a power cut may leave things: half a line in the journal, and a replay that never reached the disk.
  appendFileSync(box.path(`broken/${journal}`), '\n{"fixture":{"na');
  box.write('broken/bot-0.json', '');
  const resumed = await box.run(`${LINE} --json --out broken --resume`);
  context.expect(box.read('starts')).toHaveLength(5);
  context.expect(resumed.stdout).toMatch(/"forfeit"/);
  context.expect(resumed.stdout).toBe(await box.output(`${LINE} --json --out whole`));
  context.expect(contentsOf(box, 'broken')).toEqual(contentsOf(box, 'whole'));
});

test.concurrent('Ctrl-C prints the standings of the games that all have played, and needs no --out', async (context) => {
  const { box, code, stdout, stderr } = await stopped(context, 'SIGINT');
  context.expect(code).toBe(130);
  context.expect(stdout).toMatch(/so far.*columns: 4 games.*1 +greedy/s);
  context.expect(stderr).toMatch(/Interrupted after 10 of 16.*--resume/);
  const resumed = await box.output(`${LINE} --resume`);
  context.expect(box.read('starts')).toHaveLength(4);
  context.expect(resumed).toBe(await box.output(LINE));
});

test.concurrent('an unfinished contest is kept, whatever is run in its folder', async (context) => {
  const { box, code } = await stopped(context, 'SIGTERM', ' --out out');
  context.expect(code).toBe(143);
  await box.refuses(`${LINE} --out out`, /unfinished.*--resume.*--replace/);
  await box.refuses(`${LINE} --out out --resume --max-actions 6`, /differs in --max-actions/);
  await box.refuses(`${LINE} --out out --resume --set width=7`, /differs in the options/);
  await box.output(`${LINE} --out out --resume`);
  context.expect(box.read('starts')).toHaveLength(4);
});

test.concurrent('a second interrupted contest leaves the first to be resumed', async (context) => {
  const { box } = await stopped(context, 'SIGINT');
  box.write('hang', '');
  rmSync(box.path('hanging'));
  const other = box.start(`${LINE} --set width=7`);
  await vi.waitUntil(() => existsSync(box.path('hanging')), 60_000);
  other.kill('SIGINT');
  await other.ended;
  for (const name of ['hang', 'starts']) rmSync(box.path(name));
  await box.output(`${LINE} --resume`);
  context.expect(box.read('starts')).toHaveLength(4);
});

test.concurrent('with nothing to resume, it says so and plays every game', async (context) => {
  const { code, stderr } = await sandbox(context).run(
    'tournament columns --games 0 --max-actions 1 --out out --resume',
  );
  context.expect(code).toBe(0);
  context.expect(stderr).toMatch(/nothing to resume in out/);
});
