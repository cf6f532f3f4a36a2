import { tetromino } from 'stepcade/tetromino';
import { el, field, form, input, select } from '../page/elements';
import { messageOf } from '../page/notices';
import { everyFrame, go } from '../page/router';
import { createCanvas, paint } from '../stage/stage';
import { blockStyles } from './blocks';
import { tetrominoCabinet } from './cabinet';
import { type Choices, checkChoices, choose, currentChoices } from './options';
import { tetrominoScene } from './scene';

const number = (value: number | undefined, min: number, max: number) =>
  input({ type: 'number', required: true, value: String(value), min: String(min), max: String(max) });

/** The options of the next tetromino game, beside the board that they give. */
export function optionsScreen(signal: AbortSignal): HTMLElement {
  let choices = currentChoices();
  let preview = previewOf(choices);
  const { config } = choices;
  const game = number(choices.game, 0, 255);
  const preset = select(['egaint', 'guideline', 'research'], config.preset ?? '');
  const level = number(config.level, 1, 99);
  const shapes = select(['classic', 'easy', 'medium', 'hard'], config.shapes ?? '');
  const height = number(config.initialHeight, 0, 12);
  const style = select(blockStyles, choices.style);
  const hidden = input({ type: 'checkbox', checked: config.hidden });
  const next = input({ type: 'checkbox', checked: config.showNext });
  const shadow = input({ type: 'checkbox', checked: config.showShadow });
  const problem = Object.assign(el('p', 'problem'), { role: 'alert' });
  const start = el('button', 'primary', 'Play');

  function update(): void {
    const { rules } = tetromino.parseConfig({ preset: preset.value });
    level.max = String(rules?.levels?.max ?? 99);
    shapes.disabled = preset.value !== 'egaint';
    next.disabled = !rules?.previews;
    hidden.disabled = !(height.valueAsNumber > 0);
    if (hidden.disabled) hidden.checked = false;
    try {
      choices = checkChoices({
        game: game.valueAsNumber,
        style: style.value,
        config: {
          preset: preset.value,
          level: level.valueAsNumber,
          shapes: shapes.value,
          initialHeight: height.valueAsNumber,
          hidden: hidden.checked,
          showNext: next.checked,
          showShadow: shadow.checked,
        },
      });
      preview = previewOf(choices);
      problem.textContent = '';
    } catch (error) {
      problem.textContent = messageOf(error);
    }
    start.disabled = problem.textContent !== '';
  }

  preset.oninput = () => {
    const defaults = tetromino.parseConfig({ preset: preset.value });
    level.value = String(defaults.level);
    shapes.value = 'classic';
    next.checked = defaults.showNext ?? false;
    shadow.checked = defaults.showShadow ?? false;
  };
  const options = form(
    'panel',
    () => {
      choose(choices);
      go('tetromino');
    },
    el('h1', '', 'Tetromino'),
    el('p', 'quiet', 'The same number and options deal the same pieces to everyone.'),
    el(
      'div',
      'fields',
      field('Game number', game),
      field('Preset', preset),
      field('Level', level),
      field('Shapes', shapes),
      field('Initial height', height),
      field('Block style', style),
    ),
    el('div', 'row', field('Hidden', hidden), field('Next', next), field('Shadow', shadow)),
    problem,
    start,
  );
  options.oninput = update;
  update();

  const canvas = createCanvas(tetrominoCabinet);
  everyFrame(signal, () => paint(canvas, preview.scene, preview.view, 0));
  return el('section', 'options', options, el('div', 'stage', canvas));
}

function previewOf({ game, style, config }: Choices) {
  return { scene: tetrominoScene(style), view: tetromino.view(tetromino.init(game, config)) };
}
