import { type Replay, serialize } from 'stepcade/core';
import { button, el } from './elements';
import { messageOf, report } from './notices';

/** A button that saves a replay as a file. */
export function saveReplayButton(replayOf: () => Replay, label = 'Save replay'): HTMLButtonElement {
  return button(label, () => {
    try {
      const replay = replayOf();
      download(`${replay.engine}-${replay.result.score}.json`, serialize(replay));
    } catch (error) {
      report(`Could not save the replay (${messageOf(error)}).`);
    }
  });
}

/** Saves JSON text as a file. */
export function download(fileName: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(el('a'), { href, download: fileName }).click();
  // The browser reads the blob after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
