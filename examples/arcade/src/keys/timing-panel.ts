import { button, el } from '../page/elements';
import { watchOtherTabs } from '../page/local';
import { messageOf } from '../page/notices';
import { numberField } from '../page/number-field';
import { changeTiming, currentTiming, LONGEST_WAIT, restoreTiming, type Timing } from './timing';

const LABELS: readonly (readonly [keyof Timing, string])[] = [
  ['delay', 'Delay (DAS)'],
  ['interval', 'Repeat (ARR)'],
  ['softDrop', 'Soft drop'],
];

/** DAS and ARR. Each is stored as it is typed. */
export function timingPanel(signal: AbortSignal): HTMLElement {
  const problem = Object.assign(el('p', 'problem'), { role: 'alert' });
  const fields = LABELS.map(([name, label]) => ({ name, ...numberField(label, 0, 0, LONGEST_WAIT) }));

  function show(): void {
    const timing = currentTiming();
    for (const { name, input } of fields) input.valueAsNumber = timing[name];
    problem.textContent = '';
  }

  for (const { name, input, read } of fields) {
    input.oninput = () => {
      try {
        changeTiming({ [name]: read() });
        problem.textContent = '';
      } catch (error) {
        problem.textContent = messageOf(error);
      }
    };
  }
  const reset = button('Restore timing', () => {
    restoreTiming();
    show();
  });
  show();
  watchOtherTabs('timing', show, signal);
  return el(
    'div',
    'panel timing',
    el('h2', '', 'Held keys'),
    el('p', 'quiet', 'In sixtieths of a second: the wait before a held key repeats, and then between repeats.'),
    ...fields.map(({ element }) => element),
    el('p', 'quiet', 'A repeat or soft drop of 0 goes all the way at once.'),
    problem,
    reset,
  );
}
