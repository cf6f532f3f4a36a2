// Bots as child processes. One that has played a game well is kept for the next, and one that forfeited is not.
import type { Readable } from 'node:stream';
import { messageOf } from '@stepcade/core/internal';
import { causeOf, failCommand } from '../../failure';
import type { HostedGame } from '../../games/hosted';
import type { Terms } from '../play/batch';
import { type Children, openChildren, ownProgram } from './children';
import { type CommandLine, commandOf, type Entry } from './entries';
import { execProtocol } from './exec-protocol';
import { hostedProtocol, loadFaultOf } from './hosted-protocol';
import { type Program, programOf, START_UP_MS } from './program';
import type { Conversation, Protocol } from './protocol';
import type { Roster } from './roster';

export const USUAL_MOVE_MS = 10_000;
/** How long a program has to exit once its input has closed. */
const GRACE_MS = 1000;
/** How long a program is watched after its first game, to see whether it stays for more. */
const LEAVING_MS = 250;

interface Running {
  readonly program: Program;
  readonly conversation: Conversation;
  /** It has not been asked to choose yet. */
  isNew: boolean;
  games: number;
}

export type Programs = Roster & { close(): Promise<void> };

export function openPrograms(game: HostedGame, terms: Terms, showsLog: boolean): Programs {
  const all = new Set<Running>();
  const idle = new Map<string, Running[]>();
  let children: Children | undefined;
  let isClosed = false;

  function requireOpen(): void {
    if (isClosed) failCommand('The bots have been stopped');
  }

  async function launch(entry: Entry): Promise<Running> {
    const command = commandOf(entry.source);
    const protocol = command ? await protocolOf(game, terms, command) : hostedProtocol;
    const words = command?.words ?? [...ownProgram('cli-bot'), game.source, entry.source];
    requireOpen(); // the protocol took time to load
    children ??= openChildren();
    const child = await children
      .start(words, command ? 'pipe' : ['pipe', process.stderr, process.stderr, 'pipe'])
      .catch((error) => failCommand(`Cannot start the bot ${entry.name}: ${words[0]}: ${causeOf(error)}`));
    const moveMs = terms.moveMs === null ? Infinity : (terms.moveMs ?? (command ? USUAL_MOVE_MS : Infinity));
    const program = programOf(child, { output: child.stdio[command ? 1 : 3] as Readable, moveMs, showsLog });
    const running = { program, conversation: protocol(program, terms), isNew: true, games: 0 };
    all.add(running);
    return running;
  }

  async function take(entry: Entry): Promise<Running> {
    requireOpen();
    const running = idle.get(entry.source)?.pop();
    if (!running) return launch(entry);
    // A program that exits after each game has harmed none, and is simply started for each.
    const playsOnce = running.games === 1 && commandOf(entry.source) && (await running.program.exitsWithin(LEAVING_MS));
    if (!playsOnce) return running;
    await stop(running, 0);
    return take(entry);
  }

  const keep = ({ source }: Entry, running: Running) => void idle.set(source, [...(idle.get(source) ?? []), running]);

  function stop(running: Running, graceMs: number): Promise<string> {
    all.delete(running);
    return running.program.stop(graceMs);
  }

  return {
    async check(entry) {
      const running = await take(entry);
      keep(entry, running);
      if (commandOf(entry.source)) return;
      const { program } = running;
      const fault = await program
        .timed(() => loadFaultOf(program), START_UP_MS)
        .catch((error) => `Cannot load the bot ${entry.source}. ${messageOf(error)}`);
      if (fault !== null) failCommand(fault);
    },
    async enter(entry, opening) {
      const running = await take(entry);
      const { program, conversation } = running;
      if (!running.isNew) program.clearLog();
      conversation.start(opening);
      return {
        bot: () => (view, legal) => {
          const extraMs = running.isNew ? START_UP_MS : 0;
          running.isNew = false;
          return program.timed(() => conversation.choose(view, legal), extraMs);
        },
        finish(score) {
          conversation.end(score);
          running.games++;
          keep(entry, running);
        },
        dismiss: () => stop(running, 0),
      };
    },
    async close() {
      isClosed = true;
      const resting = new Set([...idle.values()].flat());
      for (const { conversation } of resting) conversation.quit?.();
      await Promise.all([...all].map((running) => stop(running, resting.has(running) ? GRACE_MS : 0)));
      await children?.close();
    },
  };
}

/** Refuses a protocol that the game lacks, or that cannot play these options. */
export async function protocolOf(game: HostedGame, { config }: Terms, { protocol }: CommandLine): Promise<Protocol> {
  if (protocol === 'exec') return execProtocol;
  return game.protocols?.[protocol]?.(config) ?? failCommand(`A ${protocol}: bot cannot play ${game.engine.id}`);
}
