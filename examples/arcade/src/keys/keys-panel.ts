import type { KeyMap } from 'stepcade/core';
import { rebind } from 'stepcade/runtime';
import { wayBack } from '../kept/addresses';
import { button, el } from '../page/elements';
import { watchOtherTabs } from '../page/local';
import { keyFace, keyOf, keysOf, PAUSE_KEYS, setKeys } from '../play/bindings';
import type { Cabinet } from '../stage/cabinet';

const facesOf = (map: KeyMap<unknown>, control: string) => map[control].keys.map(keyFace).join(' or ') || 'No key';

/** A button for each of a game's controls, which takes the next key that is pressed. */
export function keysPanel(cabinet: Cabinet, signal: AbortSignal): HTMLElement {
  const buttons = new Map<string, HTMLButtonElement>();
  const outcome = Object.assign(el('p', 'outcome'), { role: 'status' });
  let waiting: string | null = null;

  function show(control: string | null): void {
    waiting = control;
    const map = keysOf(cabinet);
    for (const [name, each] of buttons) {
      const text = name === waiting ? 'Press a key…' : facesOf(map, name);
      each.textContent = text;
      each.ariaLabel = `${cabinet.title}, ${cabinet.controls[name].label}: ${text}`;
      each.classList.toggle('primary', name === waiting);
      each.classList.toggle('problem', name !== waiting && map[name].keys.length === 0);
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
      if (event.repeat) return;
      outcome.textContent = PAUSE_KEYS.includes(key)
        ? `${keyFace(key)} is for pausing.`
        : assign(cabinet, control, key);
      show(null);
    };
    buttons.set(control, change);
    return el('div', 'binding', el('span', '', label), change);
  });
  const reset = button('Restore defaults', () => {
    setKeys(cabinet, cabinet.keyMap);
    outcome.textContent = '';
    show(null);
  });
  show(null);
  watchOtherTabs('keys.', () => show(waiting), signal);
  return el(
    'div',
    'panel',
    el('h2', '', cabinet.title),
    ...rows,
    outcome,
    el('div', 'row', reset, ...wayBack(cabinet)),
  );
}

/** Gives a control a key, and says what that did to another. One that loses its only key gets the old ones in return. */
function assign(cabinet: Cabinet, control: string, key: string): string {
  const before = keysOf(cabinet);
  const loser = Object.keys(before).find((name) => name !== control && before[name].keys.includes(key));
  const swap = loser && before[loser].keys.length === 1 ? { [loser]: before[control].keys } : {};
  const after = rebind(before, { ...swap, [control]: [key] });
  setKeys(cabinet, after);
  return loser ? `${cabinet.controls[loser].label} had ${keyFace(key)}, and now has: ${facesOf(after, loser)}.` : '';
}
