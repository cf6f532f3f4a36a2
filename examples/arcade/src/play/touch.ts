import type { KeyMap } from 'stepcade/core';
import type { LiveGame } from 'stepcade/runtime';
import { rebind } from 'stepcade/runtime';
import { el } from '../page/elements';
import type { Cabinet, Gesture } from '../stage/cabinet';

/** How far a finger moves, in CSS pixels, for one step. */
const STRIDE = 24;

const PRIVATE_CHARACTERS = 0xe000;

const touchKey = ({ keyMap }: Cabinet, control: string) =>
  String.fromCharCode(PRIVATE_CHARACTERS + Object.keys(keyMap).indexOf(control));

/** Gives each control a key that no keyboard has, so that a held button repeats as a held key does. */
export function withTouchKeys(cabinet: Cabinet, map: KeyMap<unknown>): KeyMap<unknown> {
  const changes = Object.entries(map).map(([control, { keys }]) => [control, [...keys, touchKey(cabinet, control)]]);
  return rebind(map, Object.fromEntries(changes));
}

/** A button for each of these controls that has a face. */
export function touchPad(cabinet: Cabinet, controls: readonly string[], game: LiveGame): HTMLElement {
  const buttons = controls.flatMap((control) => {
    const { face, label } = cabinet.controls[control];
    if (!face) return [];
    const button = el('button', face.length > 1 ? 'word' : '', face);
    button.ariaLabel = label;
    button.style.setProperty('--control', control);
    button.onpointerdown = () => game.keyDown(touchKey(cabinet, control));
    button.onpointerup = button.onpointerleave = button.onpointercancel = () => game.keyUp(touchKey(cabinet, control));
    button.oncontextmenu = (event) => event.preventDefault();
    return [button];
  });
  return el('div', 'pad', ...buttons);
}

/** Turns drags and taps on the board into a cabinet's controls. */
export function listenForGestures(board: HTMLElement, cabinet: Cabinet, game: LiveGame): void {
  let from: { x: number; y: number; dragged: boolean } | null = null;
  const perform = (gesture: Gesture) => {
    const control = cabinet.gestures[gesture];
    if (!control) return;
    game.keyDown(touchKey(cabinet, control));
    game.keyUp(touchKey(cabinet, control));
  };
  board.onpointerdown = ({ x, y, pointerType }) => {
    from = pointerType === 'mouse' ? null : { x, y, dragged: false };
  };
  board.onpointermove = ({ x, y }) => {
    if (!from) return;
    const [across, down] = [x - from.x, y - from.y];
    if (Math.max(Math.abs(across), Math.abs(down)) < STRIDE) return;
    from = { x, y, dragged: true };
    if (Math.abs(across) > Math.abs(down)) perform(across < 0 ? 'left' : 'right');
    else perform(down < 0 ? 'up' : 'down');
  };
  board.onpointerup = () => {
    if (from && !from.dragged) perform('tap');
    from = null;
  };
}
