import { el, input } from '../page/elements';
import { messageOf } from '../page/notices';
import { everyFrame } from '../page/router';
import { loadReel, type Reel } from './reel';
import { createTransport } from './transport';

/** Verifies replay files and plays them: one, or two of the same game side by side. */
export function viewerScreen(signal: AbortSignal): HTMLElement {
  const picker = input({ type: 'file', multiple: true, accept: '.json,application/json' });
  const hint = el('span', 'quiet', 'or drop them here. Two of the same game play side by side.');
  const dropZone = el('label', 'drop', picker, el('span', 'button', 'Choose replays'), hint);
  const messages = Object.assign(el('div'), { role: 'alert' });
  const shelf = el('div', 'reels');
  const transport = createTransport();
  let reels: Reel[] = [];

  function add(reel: Reel): void {
    const rival = reels.at(-1);
    if (rival && rival.contest !== reel.contest) {
      const why = 'its game, number or options differ';
      messages.append(el('p', 'quiet', `${reel.name} takes the place of ${rival.name}, since ${why}.`));
    }
    reels = rival?.contest === reel.contest ? [rival, reel] : [reel];
    shelf.replaceChildren(...reels.map(({ element }) => element));
    transport.load(Math.max(...reels.map(({ duration }) => duration)));
  }

  async function open(files: readonly File[]): Promise<void> {
    messages.replaceChildren();
    if (files.length > 2) messages.append(el('p', 'quiet', 'Only the first two files are opened.'));
    for (const file of files.slice(0, 2)) {
      try {
        add(await loadReel(file));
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

  let now = 0;
  everyFrame(signal, (elapsed) => {
    now += elapsed;
    const tick = transport.advance(elapsed);
    for (const reel of reels) reel.show(tick, now);
  });
  return el('section', 'sheet viewer', el('h1', '', 'Replays'), dropZone, messages, shelf, transport.element);
}
