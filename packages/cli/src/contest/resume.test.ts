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

test.concurrent('a journal of other settings or other bots is refused, and kept', async (context) => {
  const { box, code } = await stopped(context, 'SIGTERM', ' --out out');
  context.expect(code).toBe(143);
  const resume = `${LINE} --out out --resume`;
  await Promise.all([
    box.refuses(`${resume} --max-actions 6`, /does not match in --max-actions/),
    box.refuses(`${resume} --set width=7`, /does not match in the options/),
    box.refuses(`${resume} --games 0-8`, /does not match in the games/),
    box.refuses(`${resume} --bots greedy`, /does not match in the entrants/),
  ]);
  box.write('tips.mjs', 'export const last = (legal) => legal[0];');
  await box.refuses(resume, /does not match in the code .* of the bot "bot"/);
  box.write('tips.mjs', FILES['tips.mjs']);
  await box.output(resume);
  context.expect(box.read('starts')).toHaveLength(4);
});

test.concurrent('with nothing to resume, it says so and plays every game', async (context) => {
  const { code, stderr } = await sandbox(context).run(
    'tournament columns --games 0 --max-actions 1 --out out --resume',
  );
  context.expect(code).toBe(0);
  context.expect(stderr).toMatch(/nothing to resume in out/);
});
