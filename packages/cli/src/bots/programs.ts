// Bots as child processes. One that has played a game well is kept for the next, and one that forfeited is not.
import type { Readable } from 'node:stream';
import { causeOf, failCommand } from '../failure';
import type { HostedGame } from '../games/hosted';
import type { Conversation, Protocol } from '../protocol';
import { type Children, openChildren, ownProgram } from './children';
import { type CommandLine, commandOf, type Entry } from './entries';
import { isNamedBot } from './modules';
import { type Program, programOf, START_UP_MS } from './program';
import { execProtocol, hostedProtocol } from './protocols';
import type { Roster } from './roster';

export const USUAL_MOVE_MS = 10_000;
/** How long a program has to exit once its input has closed. */
const GRACE_MS = 1000;
interface Running {
  readonly program: Program;
  readonly conversation: Conversation;
  /** It has not been asked to choose yet. */
  isNew: boolean;
  hasPlayed: boolean;
}

export type Programs = Roster & {
  /** Makes sure that an entrant's program can be started. */
  check(entry: Entry): Promise<void>;
  close(): Promise<void>;
};

interface Terms {
  readonly config: unknown;
  /** Null for no limit. */
  readonly moveMs?: number | null;
  readonly thinkMs: number;
}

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
    const moveMs =
      terms.moveMs === null ? Infinity : (terms.moveMs ?? (isNamedBot(game, entry.source) ? Infinity : USUAL_MOVE_MS));
    const program = programOf(child, { output: child.stdio[command ? 1 : 3] as Readable, moveMs, showsLog });
    const running = { program, conversation: protocol(program, terms), isNew: true, hasPlayed: false };
    all.add(running);
    return running;
  }

  function take(entry: Entry, isFresh: boolean): Running | Promise<Running> {
    requireOpen();
    return (isFresh ? undefined : idle.get(entry.source)?.pop()) ?? launch(entry);
  }

  const keep = ({ source }: Entry, running: Running) => void idle.set(source, [...(idle.get(source) ?? []), running]);

  function stop(running: Running, graceMs: number): Promise<string> {
    all.delete(running);
    return running.program.stop(graceMs);
  }

  return {
    check: async (entry) => keep(entry, await launch(entry)),
    async enter(entry, opening, isFresh) {
      const running = await take(entry, isFresh);
      const { program, conversation } = running;
      if (!running.isNew) program.clearLog();
      conversation.start(opening);
      return {
        isUsed: running.hasPlayed,
        bot: () => (view, legal) => {
          const extraMs = running.isNew ? START_UP_MS : 0;
          running.isNew = false;
          return program.timed(() => conversation.choose(view, legal), extraMs);
        },
        finish(ending) {
          conversation.end(ending);
          running.hasPlayed = true;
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
export async function protocolOf(
  game: HostedGame,
  { config }: Pick<Terms, 'config'>,
  { protocol }: CommandLine,
): Promise<Protocol> {
  if (protocol === 'exec') return execProtocol;
  return game.protocols?.[protocol]?.(config) ?? failCommand(`A ${protocol}: bot cannot play ${game.engine.id}`);
}
