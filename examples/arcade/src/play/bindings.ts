import type { KeyMap } from 'stepcade/core';
import { rebind } from 'stepcade/runtime';
import { openSlot, parseRecord } from '../page/storage';
import type { Cabinet } from '../stage/cabinet';

/** The arcade's own keys, which no game may take. */
export const PAUSE_KEYS: readonly string[] = ['p', 'escape'];

const FACES = new Map([
  ['arrowleft', '←'],
  ['arrowright', '→'],
  ['arrowup', '↑'],
  ['arrowdown', '↓'],
  ['control', 'Ctrl'],
  ['pageup', 'PgUp'],
  ['pagedown', 'PgDn'],
]);

function slotOf(cabinet: Cabinet) {
  const { id, title } = cabinet.keysFrom ?? cabinet;
  return openSlot(`keys.${id}`, `the keys of ${title}`, (text) => {
    const changes = Object.entries(parseRecord(text)).map(([control, keys]): [string, string[]] => {
      if (Array.isArray(keys) && keys.every((key) => typeof key === 'string')) return [control, keys];
      throw new Error(`expected a list of keys for ${control}`);
    });
    return rebind(cabinet.keyMap, Object.fromEntries(changes));
  });
}

/** A game's keys, as the player has defined them. */
export function keysOf(cabinet: Cabinet): KeyMap<unknown> {
  return slotOf(cabinet).read() ?? cabinet.keyMap;
}

/** Makes these a game's keys. */
export function setKeys(cabinet: Cabinet, map: KeyMap<unknown>): void {
  slotOf(cabinet).write(Object.fromEntries(Object.entries(map).map(([control, { keys }]) => [control, keys])));
}

/** An event's key as a key map spells it. Null for a shortcut of the browser's, and for typing in a field. */
export function keyOf(event: KeyboardEvent): string | null {
  const typing = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
  const isShortcut = (event.ctrlKey && event.key !== 'Control') || event.metaKey || event.altKey;
  if (typing || isShortcut) return null;
  return event.key === ' ' ? 'space' : event.key.toLowerCase();
}

/** A key as it is shown. */
export function keyFace(key: string): string {
  return FACES.get(key) ?? key.charAt(0).toUpperCase() + key.slice(1);
}
