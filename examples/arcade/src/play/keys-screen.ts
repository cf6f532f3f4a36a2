import { rebind } from 'stepcade/runtime';
import { cabinets } from '../cabinets';
import { button, el } from '../page/elements';
import type { Cabinet } from '../stage/cabinet';
import { keyFace, keyOf, keysOf, PAUSE_KEYS, setKeys } from './bindings';

/** Key definition for each real-time game. */
export function keysScreen(): HTMLElement {
  return el(
    'section',
    'sheet',
    el('h1', '', 'Keys'),
    el('p', 'quiet', 'Choose a control, then press its new key. P and Escape always pause.'),
    el('div', 'panels', ...cabinets.map(keysPanel)),
  );
}

function keysPanel(cabinet: Cabinet): HTMLElement {
  const buttons = new Map<string, HTMLButtonElement>();
  let waiting: string | null = null;

  function show(control: string | null): void {
    waiting = control;
    const map = keysOf(cabinet);
    for (const [name, each] of buttons) {
      each.textContent = name === waiting ? 'Press a key…' : map[name].keys.map(keyFace).join(' or ') || 'No key';
      each.classList.toggle('primary', name === waiting);
    }
  }

  const rows = Object.entries(cabinet.controls).map(([control, { label }]) => {
    const change = button('', () => {
      change.focus();
      show(control);
    });
    change.onblur = () => show(null);
    change.onkeydown = (event) => {
      const key = keyOf(event);
      if (waiting !== control || key === null || key === 'tab') return;
      event.preventDefault();
      if (!PAUSE_KEYS.includes(key)) setKeys(cabinet, rebind(keysOf(cabinet), { [control]: [key] }));
      show(null);
    };
    buttons.set(control, change);
    return el('div', 'binding', el('span', '', label), change);
  });
  const reset = button('Restore defaults', () => {
    setKeys(cabinet, cabinet.keyMap);
    show(null);
  });
  show(null);
  return el('div', 'panel', el('h2', '', cabinet.title), ...rows, reset);
}
