import { addressOf, wayBack } from '../kept/addresses';
import { el, form } from '../page/elements';
import { messageOf } from '../page/notices';
import { everyFrame, go } from '../page/router';
import { createCanvas, paint } from '../stage/stage';
import { tetrominoCabinet } from './cabinet';
import { choose, currentChoices } from './options';
import { optionFields } from './options-fields';
import { previewOf } from './preview';

/** The options of the next tetromino game, beside the board that they give. */
export function optionsScreen(signal: AbortSignal): HTMLElement {
  let choices = currentChoices();
  let preview = previewOf(choices);
  const fields = optionFields(choices);
  const problem = Object.assign(el('p', 'problem'), { role: 'alert' });
  const start = el('button', 'primary', 'Play');

  function update(): void {
    try {
      choices = fields.read();
      preview = previewOf(choices);
      problem.textContent = '';
    } catch (error) {
      problem.textContent = messageOf(error);
    }
    start.disabled = problem.textContent !== '';
  }

  const options = form(
    'panel',
    () => {
      choose(choices);
      go(addressOf(tetrominoCabinet));
    },
    el('h1', '', 'Tetromino'),
    el('p', 'quiet', 'The same number and options deal the same pieces to everyone.'),
    ...fields.elements,
    problem,
    el('div', 'row', start, ...wayBack(tetrominoCabinet)),
  );
  options.oninput = update;
  update();

  const canvas = createCanvas(tetrominoCabinet);
  everyFrame(signal, () => paint(canvas, preview.scene, preview.view, 0));
  return el('section', 'options', options, el('div', 'stage', canvas));
}
