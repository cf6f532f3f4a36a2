import { cabinets } from '../cabinets';
import { el } from '../page/elements';
import { keysPanel } from './keys-panel';
import { timingPanel } from './timing-panel';

/** The keys of each real-time game, and how they repeat. */
export function keysScreen(signal: AbortSignal): HTMLElement {
  const owners = cabinets.filter(({ keysFrom }) => !keysFrom);
  return el(
    'section',
    'sheet',
    el('h1', '', 'Keys'),
    el('p', 'quiet', 'Choose a control, then press its new key. P and Escape always pause.'),
    el('div', 'key-panels', timingPanel(signal), ...owners.map((cabinet) => keysPanel(cabinet, signal))),
  );
}
