import { serialize } from 'stepcade/core';
import { el, input } from '../page/elements';
import { messageOf } from '../page/notices';
import { everyFrame, readdress } from '../page/router';
import { replayAt } from '../scores/address';
import { createReel, type Reel } from './reel';
import { createTransport } from './transport';
import { readText, verify } from './verify';

/** Any faster, and the sounds run together. */
const FASTEST_HEARD = 2;

/** Verifies replays and plays them: one, or two of the same game side by side. `entry` names a stored one. */
export function viewerScreen(signal: AbortSignal, entry: string): HTMLElement {
  const picker = input({ type: 'file', multiple: true, accept: '.json,application/json' });
  const hint = el('span', 'quiet', 'or drop them here. Two of the same game play side by side.');
  const dropZone = el('label', 'drop', picker, el('span', 'button', 'Choose replays'), hint);
  const messages = Object.assign(el('div'), { role: 'alert' });
  const shelf = el('div', 'reels');
  const transport = createTransport();
  let reels: Reel[] = [];

  function mount(chosen: Reel[]): void {
    reels = chosen;
    shelf.replaceChildren(...reels.map(({ element }) => element));
    transport.load(reels.length > 0 ? Math.max(...reels.map(({ duration }) => duration)) : null);
  }

  function close(reel: Reel): void {
    messages.replaceChildren();
    mount(reels.filter((other) => other !== reel));
    readdress('replays');
    picker.focus();
  }

  function add(name: string, text: string): void {
    const reel = createReel(name, verify(text), close);
    const rival = reels.at(-1);
    if (rival && rival.contest !== reel.contest) {
      const why = 'its game, number or options differ';
      messages.append(el('p', 'quiet', `${reel.name} takes the place of ${rival.name}, since ${why}.`));
    }
    mount(rival?.contest === reel.contest ? [rival, reel] : [reel]);
  }

  function playEntry(): void {
    const found = replayAt(entry);
    try {
      if (!found) throw new Error('it is no longer kept in this browser.');
      add(found.name, serialize(found.replay));
    } catch (error) {
      messages.append(el('p', 'problem', `Cannot show that game: ${messageOf(error)}`));
    }
    transport.play();
  }

  async function open(files: readonly File[]): Promise<void> {
    messages.replaceChildren();
    if (files.length > 2) messages.append(el('p', 'quiet', 'Only the first two files are opened.'));
    for (const file of files.slice(0, 2)) {
      try {
        add(file.name, await readText(file));
      } catch (error) {
        messages.append(el('p', 'problem', `Cannot show ${file.name}: ${messageOf(error)}`));
      }
    }
  }

  picker.onchange = () => {
    void open([...(picker.files ?? [])]);
    // Otherwise picking the same file again would be no change.
    picker.value = '';
  };
  const onDrop = (event: DragEvent) => {
    event.preventDefault();
    void open([...(event.dataTransfer?.files ?? [])]);
  };
  addEventListener('dragover', (event) => event.preventDefault(), { signal });
  addEventListener('drop', onDrop, { signal });

  if (entry) playEntry();
  everyFrame(signal, (elapsed) => {
    const playhead = transport.advance(elapsed, (now) => reels.some((reel) => reel.busy(now)));
    for (const reel of reels) reel.show(playhead, reel === reels[0] && playhead.speed <= FASTEST_HEARD);
  });
  const top = el('div', 'row', el('h1', '', 'Replays'), dropZone);
  return el('section', 'sheet viewer', top, messages, shelf, transport.element);
}
