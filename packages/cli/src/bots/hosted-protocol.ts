// The talk with `cli-bot`, which runs a module or a built-in bot as a program.
import type { Choice } from '@stepcade/arena/internal';
import { Forfeit } from '@stepcade/core/internal';
import type { Opening, Protocol } from '../protocol';

export type Question =
  | ({ readonly type: 'start' } & Opening)
  | { readonly type: 'choose'; readonly view: unknown; readonly legal: readonly unknown[] };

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
