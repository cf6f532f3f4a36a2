import { type Replay, serialize } from 'stepcade/core';
import { button, el } from './elements';
import { messageOf, report } from './notices';

/** A button that saves a replay as a file. */
export function saveReplayButton(replayOf: () => Replay, label = 'Save replay'): HTMLButtonElement {
  return button(label, () => {
    try {
      download(replayOf());
    } catch (error) {
      report(`Could not save the replay (${messageOf(error)}).`);
    }
  });
}

function download(replay: Replay): void {
  const href = URL.createObjectURL(new Blob([serialize(replay)], { type: 'application/json' }));
  Object.assign(el('a'), { href, download: `${replay.engine}-${replay.result.score}.json` }).click();
  // The browser reads the blob after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
