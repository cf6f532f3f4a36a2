import type { Replay } from 'stepcade/core';
import { button, el, field, form, input, link } from '../page/elements';
import { messageOf } from '../page/notices';
import { go } from '../page/router';
import { enterScore } from '../scores/tables';
import type { Cabinet } from '../stage/cabinet';

/** The final score, with a form that enters it in the table of that name. */
export function gameOverPanel(cabinet: Cabinet, replay: Replay, table: string): HTMLElement {
  const initials = input({ maxLength: 3, required: true, className: 'initials' });
  const outcome = Object.assign(el('p'), { role: 'status' });
  // A game's keys are often still held, or being pressed, as it ends.
  initials.onkeydown = (event) => {
    if (event.repeat) event.preventDefault();
  };
  initials.oninput = () => {
    initials.value = initials.value.trim();
  };
  const submit = () => {
    try {
      outcome.textContent = enterScore(cabinet, table, initials.value.toUpperCase(), replay);
      entry.remove();
    } catch (error) {
      outcome.textContent = messageOf(error);
    }
  };
  const entry = form('row', submit, field('Initials', initials), el('button', 'primary', 'Enter score'));
  const again = button('Play again', () => go(cabinet.engine.id));
  return el(
    'div',
    'overlay',
    el('h2', '', 'Game over'),
    el('p', 'final', replay.result.score.toLocaleString('en')),
    entry,
    outcome,
    el('div', 'row', again, link('High scores', 'scores', 'button')),
  );
}
