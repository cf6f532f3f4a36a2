// A module or a built-in bot as a program, so that it can be timed and stopped: cli-bot GAME BOT.
// It answers on descriptor 3, which leaves standard output to the bot's logs.
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { faultOf } from '@stepcade/arena/internal';
import { askerOf, messageOf, streamOfBot } from '@stepcade/core/internal';
import { loadBot } from './bots/modules';
import type { Question } from './bots/protocols';
import { loadGame } from './games';

const [game, source] = process.argv.slice(2);
const answers = new Socket({ fd: 3, readable: false });

/** What JSON cannot hold is the bot's fault, and must not end this process. */
function answer(choice: unknown): void {
  try {
    answers.write(`${JSON.stringify(choice)}\n`);
  } catch (error) {
    answer({ fault: messageOf(error) });
  }
}

const loading = loadGame(game).then((loaded) => loadBot(loaded, source));
const loadFault = await loading.then(() => null, messageOf);
let ask: ReturnType<typeof askerOf> | undefined;

for await (const line of createInterface({ input: process.stdin })) {
  const question: Question = JSON.parse(line);
  if (question.type === 'start' && loadFault === null) {
    ask = askerOf(await loading, question.seat, streamOfBot(question.key), faultOf);
  }
  if (question.type === 'choose') answer(await (ask?.(question.view, question.legal) ?? { fault: loadFault }));
}
process.exit(); // the bot may have left a timer running
