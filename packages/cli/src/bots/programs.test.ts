import { existsSync, readFileSync } from 'node:fs';
import { botKey, botStream } from '@stepcade/core/internal';
import { describe, test, vi } from 'vitest';
import { sandbox } from '../command.fixture';
import { HANG, program } from './programs.fixture';

const LINE = 'tournament columns --max-actions 3 --jobs 1';

async function gamesOf(runner, bots, flags = '--games 0-2') {
  const { code, stdout, stderr } = await runner.run(`${LINE} --json ${flags} --bots`, bots);
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout).games;
}

/** A process that has ended may be left as a zombie where nothing reaps orphans. */
function isRunning(pid) {
  if (existsSync('/proc/self'))
    return existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

describe.concurrent('a program', () => {
  test('is told of each game, answers with an index or an action, and has its input closed', async (context) => {
    const box = sandbox(context, {
      'spy.cjs': `${program('moves % 2 ? legal.length - 1 : legal.at(-1)')}
        process.stdin.on('data', (text) => fs.appendFileSync('heard', text));
        process.stdin.on('end', () => fs.appendFileSync('heard', '{"type":"closed"}'));`,
      'last.mjs': 'export default () => (view, legal) => legal.at(-1);',
    });
    const [first, second, ...asModule] = await gamesOf(box.child, 'exec:node spy.cjs,./last.mjs', '--games 0-1');
    context.expect([first, second].map((game) => ({ ...game, entrant: 'last' }))).toEqual(asModule);
    const heard = box.read('heard').split('\n').map(JSON.parse);
    const game = ['start', 'choose', 'choose', 'choose', 'end'];
    context.expect(heard.map(({ type }) => type)).toEqual([...game, ...game, 'closed']);
    const seed = context.expect.stringMatching(/^[0-9a-f]{64}$/);
    context.expect(heard[0]).toEqual({ type: 'start', protocol: 1, game: 'columns', player: null, seed });
    context.expect(heard[4]).toEqual({ type: 'end', score: first.score });
    context.expect(heard[5].seed).not.toBe(heard[0].seed);
  });

  test.for([
    ['is late', HANG, /no answer within 1000 ms/],
    ['exits', 'process.exit(0)', /exited with code 0/],
    ['writes nonsense', "void console.log('\\x1b[2Jhello')", /wrote "\\u001b\[2Jhello", which is not JSON/],
    ['answers twice', "void fs.writeSync(1, '0\\n0\\n')", /not asked for/],
    ['writes without end', "void setInterval(() => process.stdout.write('x'.repeat(99999)))", /more than the limit/],
    ['gives an index too large', 'legal.length', /indexes of legal run from 0/],
    ['gives no action', "{ type: 'fly' }", /Invalid action/],
  ])('that %s forfeits that game, and is started afresh for the next', async ([, fault, reason], context) => {
    const box = sandbox(context, {
      'bot.cjs': program(
        `start.seed === '${botKey(1)}' ? (fs.writeSync(2, 'noise\\n'.repeat(999) + 'last words'), ${fault}) : 0`,
      ),
    });
    const games = await gamesOf(box, 'exec:node bot.cjs', '--games 0-2 --move-ms 1000');
    context.expect(games.map(({ outcome }) => outcome)).toEqual(['cut-short', 'forfeit', 'cut-short']);
    context.expect(games[1].reason).toMatch(reason);
    context.expect(games[1].reason).toMatch(/ended:\n(noise\n){9}last words$/);
  });

  test('that exits after each game is started for each, and forfeits none', async (context) => {
    const once = `${program('0')} process.stdin.on('data', (text) => text.includes('"end"') && process.exit());`;
    const games = await gamesOf(sandbox(context, { 'bot.cjs': once }), 'exec:node bot.cjs');
    context.expect(games.map(({ outcome }) => outcome)).toEqual(Array(3).fill('cut-short'));
  });

  test.for([
    ['prints', "console.log('bye')"],
    ['prints a moment later', "setTimeout(() => console.log('bye'), 30)"],
    ['exits a moment later', 'setTimeout(() => process.exit(), 30)'],
  ])('that %s after a game spoils no other', async ([, epilogue], context) => {
    const slow = program(`(${HANG.slice(0, -1)}, 20), 0)`);
    const box = sandbox(context, {
      'bot.cjs': `${slow} process.stdin.on('data', (text) => text.includes('"end"') && ${epilogue});`,
    });
    const games = await gamesOf(box, 'exec:node bot.cjs', '--games 0-3');
    context.expect(games.map(({ outcome }) => outcome)).toEqual(Array(4).fill('cut-short'));
  });

  test('gets longer for its first answer, and may write a byte-order mark and CRLF', async (context) => {
    const slow = `${HANG.slice(0, -1)}, moves === 1 ? 1100 : 0)`;
    const box = sandbox(context, {
      'bot.cjs': program(`void (${slow}, process.stdout.write(moves === 1 ? '\\ufeff0\\r\\n' : '0\\r\\n'))`),
    });
    const [game] = await gamesOf(box, 'exec:node bot.cjs', '--games 0 --move-ms 1000');
    context.expect(game.outcome).toBe('cut-short');
  });

  test.for(['SIGINT', 'SIGKILL'])(
    'and what it starts do not outlive a command that gets %s',
    async (signal, context) => {
      const child = "require('node:child_process').spawn('node', ['-e', 'setInterval(() => {}, 1000)'])";
      const box = sandbox(context, {
        'bot.cjs': program(`fs.writeFileSync('pids', JSON.stringify([process.pid, ${child}.pid])), ${HANG}`),
      });
      const command = box.start(`${LINE} --bots`, 'exec:node bot.cjs');
      const pids = await vi.waitFor(() => JSON.parse(box.read('pids')), 60_000);
      context.expect(pids.filter(isRunning)).toEqual(pids);
      command.kill(signal);
      await command.ended;
      await vi.waitFor(() => context.expect(pids.filter(isRunning)).toEqual([]), 10_000);
    },
  );
});

describe.concurrent('a module', () => {
  const faultyInGame1 = (fault) =>
    `
    let seen;
    export default () => (view, legal, random) => {
      if (random.position === 0) seen = random.int(1000);
      if (seen === MARK && random.position > 1) ${fault};
      return random.pick(legal);
    };`.replace('MARK', `${botStream(1).int(1000)}`);

  test('plays the same under a clock, in a process of its own', async (context) => {
    const box = sandbox(context, { 'bot.mjs': faultyInGame1("throw new Error('boom')") });
    const [free, timed] = await Promise.all(
      ['', ' --move-ms 60000'].map((clock) => gamesOf(box.child, './bot.mjs,greedy', `--games 0-2${clock}`)),
    );
    context.expect(free[1].reason).toBe('The bot threw: boom');
    context.expect(timed).toEqual(free);
  });

  test.for([
    ['loops', 'for (;;)', ' --move-ms 1000', /no answer within 1000 ms/],
    ['calls process.exit(0)', 'process.exit(0)', '', /exited with code 0/],
    ['throws from a timer', 'return new Promise(() => setTimeout(() => JSON.parse("")))', '', /exited with code 1/],
  ])('that %s forfeits only that game', async ([, fault, clock, reason], context) => {
    const box = sandbox(context, { 'bot.mjs': faultyInGame1(fault) });
    const games = await gamesOf(box.child, './bot.mjs,greedy', `--games 0-2${clock}`);
    const forfeits = games.filter(({ outcome }) => outcome === 'forfeit');
    context.expect(games).toHaveLength(6);
    context
      .expect(forfeits)
      .toMatchObject([{ entrant: 'bot', seed: 1, reason: context.expect.stringMatching(reason) }]);
  });

  test('that writes to standard output, sets an exit code and leaves a timer spoils nothing', async (context) => {
    const mischief = "{ process.stdout.write('hello'); process.exitCode = 7; setInterval(() => {}, 1000); }";
    const games = await gamesOf(sandbox(context, { 'bot.mjs': faultyInGame1(mischief) }).child, './bot.mjs');
    context.expect(games.map(({ outcome }) => outcome)).toEqual(Array(3).fill('cut-short'));
  });

  test('that starts a process neither spoils the results nor leaves it running', async (context) => {
    const box = sandbox(context, {
      'bot.mjs': `
        import { spawn } from 'node:child_process';
        import { appendFileSync } from 'node:fs';
        const child = spawn('node', ['-e', 'console.log("hello"); setInterval(() => {}, 1000)'], { stdio: 'inherit' });
        appendFileSync('pids', ' ' + child.pid);
        export default () => (view, legal) => legal[0];`,
    });
    context.expect(await gamesOf(box.child, './bot.mjs')).toHaveLength(3);
    await vi.waitFor(() => context.expect(box.read('pids').trim().split(' ').filter(isRunning)).toEqual([]), 10_000);
  });

  test.for([
    ['exits as it loads', 'bot.mjs', 'process.exit(0);', /code 0/],
    ['has a syntax error', 'bot.mjs', 'export default (', /bot.mjs: Unexpected/],
    [
      'is the choosing function itself',
      'bot.mjs',
      'export default (view, legal) => legal[0];',
      /export default \(\) =>/,
    ],
    ['is Python', 'bot.py', 'import sys', /"exec:COMMAND .\/bot.py"\): .* for bot.py$/],
    ['loops as it loads', 'bot.mjs', 'for (;;);', /no answer/],
    ['never answers', 'bot.mjs', 'export default () => () => new Promise(() => {});', /no answer/],
  ])('that %s forfeits, and the others play on', async ([, name, source, reason], context) => {
    const games = await gamesOf(sandbox(context, { [name]: source }).child, `./${name},greedy`, '--games 0');
    context.expect(games).toMatchObject([{ reason: context.expect.stringMatching(reason) }, { outcome: 'cut-short' }]);
  });

  test('has its own copy of a helper that it shares with another', async (context) => {
    const botAt = (index) => `
      import { weights } from './helper.mjs';
      weights.index = ${index};
      export default () => (view, legal) => legal.filter(({ type }) => type === 'place').at(weights.index);`;
    const { child } = sandbox(context, {
      'helper.mjs': 'export const weights = {};',
      'a.mjs': botAt(0),
      'b.mjs': botAt(-1),
    });
    const flags = '--games 0-2 --max-actions 50';
    const [a, b, both] = await Promise.all(
      ['./a.mjs', './b.mjs', './a.mjs,./b.mjs'].map((bots) => gamesOf(child, bots, flags)),
    );
    context.expect(a.map(({ score }) => score)).not.toEqual(b.map(({ score }) => score));
    context.expect(both).toEqual([...a, ...b]);
  });
});
