import { hashState } from 'stepcade/core';
import { saveReplayButton } from '../page/download';
import { button, el } from '../page/elements';
import { createStats } from '../stage/stats';
import { boardProjector, landProjector, type Projector } from './projectors';
import type { Verified } from './verify';

/** A verified replay, ready to be watched. */
export interface Reel extends Projector {
  readonly name: string;
  /** Equal for replays of the same game, seed and options. */
  readonly contest: string;
}

/** Frames a replay with its verdict and its numbers. */
export function createReel(name: string, verified: Verified, onClose: (reel: Reel) => void): Reel {
  const { replay, cabinet, result, over, caveats } = verified;
  const stats = createStats();
  const projector = cabinet ? boardProjector(cabinet, replay, stats) : landProjector(replay, stats);
  const isPlain = caveats.length === 0;
  // A world has no end to reach.
  const about = cabinet
    ? `${cabinet.title}, game ${replay.seed}, ${over ? 'played to the end' : 'unfinished'}`
    : `Fantasy Land, world ${replay.seed}`;
  const close = Object.assign(
    button('Close', () => onClose(reel)),
    { ariaLabel: `Close ${name}` },
  );
  const caption = el(
    'figcaption',
    '',
    el('h2', '', name),
    el('p', isPlain ? 'verified' : 'caveat', `${isPlain ? 'Verified' : 'Legal, but not for ranking'}: ${result}`),
    ...caveats.map((caveat) => el('p', 'caveat', caveat)),
    el('p', 'quiet', about),
    el(
      'div',
      'row',
      saveReplayButton(() => replay),
      close,
    ),
  );
  const reel: Reel = {
    ...projector,
    name,
    contest: hashState([replay.engine, replay.rulesVersion, String(replay.seed), replay.config]),
    element: el('figure', 'panel reel', caption, stats.element, projector.element),
  };
  return reel;
}
