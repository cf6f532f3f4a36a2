// A module or a built-in bot as a program, so that it can be timed and stopped: cli-bot GAME BOT.
// It answers on descriptor 3, which leaves standard output to the bot's logs.
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { askerOf } from '@stepcade/arena/internal';
import { messageOf, streamOfBot } from '@stepcade/core/internal';
import { loadGame } from './games';
import type { Question } from './work/bots/hosted-protocol';
import { loadBot } from './work/bots/modules';

const [game, source] = process.argv.slice(2);
const answers = new Socket({ fd: 3, readable: false });
const answer = (message: unknown) => answers.write(`${JSON.stringify(message)}\n`);

const loading = loadGame(game).then((loaded) => loadBot(loaded, source));
const loadFault = await loading.then(() => null, messageOf);
let ask: ReturnType<typeof askerOf> | undefined;

/** What JSON cannot hold is the bot's fault, and must not end this process. */
const sendable = (action: unknown) => JSON.parse(JSON.stringify({ action })).action;

for await (const line of createInterface({ input: process.stdin })) {
  const question: Question = JSON.parse(line);
  if (question.type === 'load') answer({ fault: loadFault });
  if (question.type === 'start' && loadFault === null) {
    ask = askerOf(await loading, { player: question.seat, random: streamOfBot(question.key) }, sendable);
  }
  if (question.type === 'choose') answer((await ask?.(question.view, question.legal)) ?? { fault: loadFault });
}
process.exit(); // the bot may have left a timer running
