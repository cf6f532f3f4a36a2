import type { Choice } from '@stepcade/arena/internal';
import { Forfeit } from '@stepcade/core/internal';
import type { Opening, Protocol } from '../protocol';

/** Stepcade's own protocol, for `exec:` programs: one JSON document a line, and one answer for each `choose`. */
export const execProtocol: Protocol = (channel) => {
  function requireSilence(): void {
    if (channel.hasUnread()) throw new Forfeit('The bot wrote a line that was not asked for');
  }
  return {
    start({ game, seat, key }) {
      channel.send({ type: 'start', protocol: 1, game, player: seat ?? null, seed: key });
    },
    async choose(view, legal) {
      requireSilence();
      channel.send({ type: 'choose', view, legal });
      const answer = await channel.receive();
      requireSilence();
      if (typeof answer !== 'number') return answer;
      if (Number.isInteger(answer) && answer >= 0 && answer < legal.length) return legal[answer];
      throw new Forfeit(`The bot answered ${answer}, but the indexes of legal run from 0 to ${legal.length - 1}`);
    },
    end: (ending) => channel.send({ type: 'end', ...ending }),
  };
};

export type Question =
  | ({ readonly type: 'start' } & Opening)
  | { readonly type: 'choose'; readonly view: unknown; readonly legal: readonly unknown[] };

/** The talk with `cli-bot`, which runs a module or a built-in bot as a program. */
export const hostedProtocol: Protocol = (channel) => ({
  start: (opening) => channel.send({ type: 'start', ...opening } satisfies Question),
  async choose(view, legal) {
    channel.send({ type: 'choose', view, legal } satisfies Question);
    const choice = (await channel.receive()) as Choice;
    if ('fault' in choice) throw new Forfeit(choice.fault);
    return choice.action;
  },
  end() {},
});
