// Stepcade's own protocol, for `exec:` programs: one JSON document a line, and one answer for each `choose`.

import { Forfeit } from '@stepcade/core/internal';
import type { Protocol } from '../protocol';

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
