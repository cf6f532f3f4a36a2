import { addressOf } from '../kept/addresses';
import type { Keeper } from '../kept/keeper';
import { button, el, field, form, input, link } from '../page/elements';
import { afterQuiet } from '../page/idle';
import { messageOf } from '../page/notices';
import { go } from '../page/router';
import { keptAddress } from '../scores/address';
import { enterScore } from '../scores/enter';
import type { Cabinet, TableRules } from '../stage/cabinet';
import { demoWhenIdle } from './demo';
import { exits } from './pause';

/** A player is often still pressing keys or tapping as the game ends, so the panel waits for them to stop. */
const HANDS_OFF_MS = 900;

/** The result, with a form that enters it in its table. */
export function gameOverPanel(cabinet: Cabinet, keeper: Keeper, signal: AbortSignal): HTMLElement {
  const { view } = keeper.game.getSnapshot();
  const table = cabinet.table?.(view);
  const again = button('Play again', () => go(addressOf(cabinet)));
  const isToEnter = table && !keeper.isEntered();
  const watch = button('Watch', () => go(keptAddress(cabinet, keeper.id())));
  const controls = el(
    'fieldset',
    '',
    ...(isToEnter ? entryForm(cabinet, table, keeper, signal) : []),
    el('div', 'row', again, watch, ...(table ? [link('High scores', 'scores', 'button')] : [])),
    el('div', 'row', ...exits(cabinet)),
  );
  controls.disabled = true;
  afterQuiet(HANDS_OFF_MS, ['keydown', 'touchstart', 'touchmove'], signal, () => {
    controls.disabled = false;
    controls.querySelector('input')?.focus();
  });
  if (!isToEnter) demoWhenIdle(signal);
  const heading = el('h2', '', cabinet.ending?.(view) ?? 'Game over');
  return el('div', 'overlay', heading, el('p', 'final', cabinet.result(view)), controls);
}

function entryForm(cabinet: Cabinet, table: TableRules, keeper: Keeper, signal: AbortSignal): HTMLElement[] {
  const initials = input({ maxLength: 3, required: true, className: 'initials' });
  const outcome = Object.assign(el('p'), { role: 'status' });
  initials.onkeydown = (event) => {
    if (event.repeat) event.preventDefault();
  };
  initials.oninput = () => {
    initials.value = initials.value.trim();
  };
  const submit = () => {
    try {
      const { message, isSettled } = enterScore(cabinet, table, initials.value.toUpperCase(), keeper.game.replay());
      outcome.textContent = message;
      if (!isSettled) return;
      entry.remove();
      keeper.markEntered();
      demoWhenIdle(signal);
    } catch (error) {
      outcome.textContent = messageOf(error);
    }
  };
  const entry = form('row', submit, field('Initials', initials), el('button', 'primary', 'Enter score'));
  return [entry, outcome];
}
