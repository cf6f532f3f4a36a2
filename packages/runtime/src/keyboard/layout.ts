// Which key was meant. What a key types changes with Shift, Caps Lock, AltGr and the layout; its place does not.

/**
 * The part of a DOM `KeyboardEvent` that a {@link Keyboard} reads. Only `key` is required.
 *
 * @category Keyboard
 */
export interface KeyEvent {
  /** What the key types, or its name, such as `a` or `ArrowLeft`. Case does not matter. */
  readonly key: string;
  /** The physical key, such as `KeyA`. A key map may name it, and it ties a release to its press. */
  readonly code?: string;
  /** Whether this is the operating system's auto-repeat, and not a new press. */
  readonly repeat?: boolean;
  /** Whether Shift is down. A shifted key that is not bound counts as the unshifted one. */
  readonly shiftKey?: boolean;
  /** Whether Ctrl is down. That makes the press a shortcut, unless `control` is itself bound. */
  readonly ctrlKey?: boolean;
  /** Whether Alt is down. That makes the press a shortcut, unless `alt` is itself bound. */
  readonly altKey?: boolean;
  /** Whether Meta (Command or Windows) is down. That makes the press a shortcut, unless `meta` is itself bound. */
  readonly metaKey?: boolean;
  /**
   * Tells AltGr from a shortcut, since Windows reports it as Ctrl and Alt.
   *
   * @param modifier - Always `'AltGraph'`.
   * @returns Whether AltGr is down.
   */
  getModifierState?(modifier: 'AltGraph'): boolean;
}

/** A key as key maps name it. */
export const keyName = (key: string): string => (key === ' ' ? 'space' : `${key}`.toLowerCase());

// The same places on three layouts, row by row. Where a terminal gives no code, these stand in for it.
const US = "`1234567890-= qwertyuiop[]\\ asdfghjkl;' zxcvbnm,./";
const US_SHIFTED = '~!@#$%^&*()_+ qwertyuiop{}| asdfghjkl:" zxcvbnm<>?';
const RUSSIAN = 'ё1234567890-= йцукенгшщзхъ\\ фывапролджэ ячсмитьбю';

const PUNCTUATION: ReadonlyMap<string, string> = new Map([
  ['Backquote', '`'],
  ['Minus', '-'],
  ['Equal', '='],
  ['BracketLeft', '['],
  ['BracketRight', ']'],
  ['Backslash', '\\'],
  ['Semicolon', ';'],
  ['Quote', "'"],
  ['Comma', ','],
  ['Period', '.'],
  ['Slash', '/'],
]);

/** The US key that is where a layout has this one. */
const placeOn = (layout: string, name: string): string | undefined =>
  name.length === 1 ? US[layout.indexOf(name)] : undefined;

const likelyPlace = (name: string): string => placeOn(US_SHIFTED, name) ?? placeOn(RUSSIAN, name) ?? name;

/** The US key at a code, unless the layout has put a Latin letter there, or taken one away. */
function placeByCode(name: string, code: string): string | undefined {
  if (/^[a-z]$/.test(name)) return undefined;
  if (/^Key[A-Z]$/.test(code)) return /^[!-~]$/.test(name) ? undefined : code.slice(-1).toLowerCase();
  return /^Digit\d$/.test(code) ? code.slice(-1) : PUNCTUATION.get(code);
}

/** The names that a key map may know a key by, the best first: its code, what it types, and what its place types. */
export function namesOf({ key, code, shiftKey }: KeyEvent): string[] {
  const name = keyName(key);
  if (!code) return [name, likelyPlace(name)];
  const unshifted = shiftKey === false ? undefined : placeOn(US_SHIFTED, name);
  return [keyName(code), name, placeByCode(name, code) ?? unshifted ?? name];
}

/** Whether two events are of one physical key. */
export function isSameKey(one: KeyEvent, other: KeyEvent): boolean {
  if (one.code && other.code) return one.code === other.code;
  return likelyPlace(keyName(one.key)) === likelyPlace(keyName(other.key));
}

/** Whether a press is meant for the browser or the system. A modifier that is itself a control makes no shortcut. */
export function isShortcut(event: KeyEvent, isControl: (modifier: string) => boolean): boolean {
  if (event.metaKey && !isControl('meta')) return true;
  // Windows reports AltGr as Ctrl and Alt together.
  if (event.ctrlKey && event.altKey && event.getModifierState?.('AltGraph')) return false;
  return Boolean((event.ctrlKey && !isControl('control')) || (event.altKey && !isControl('alt')));
}
