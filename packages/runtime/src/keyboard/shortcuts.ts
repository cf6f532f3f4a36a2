import type { KeyEvent } from './layout';

/** Whether a press is meant for the browser or the system. A modifier that is itself a control makes no shortcut. */
export function isShortcut(event: KeyEvent, isControl: (modifier: string) => boolean): boolean {
  if (event.metaKey && !isControl('meta')) return true;
  // Windows reports AltGr as Ctrl and Alt together.
  if (event.ctrlKey && event.altKey && event.getModifierState?.('AltGraph')) return false;
  return Boolean((event.ctrlKey && !isControl('control')) || (event.altKey && !isControl('alt')));
}
