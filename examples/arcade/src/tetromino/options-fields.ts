import { tetromino } from 'stepcade/tetromino';
import { el, field, input, select } from '../page/elements';
import { numberField } from '../page/number-field';
import { blockStyles } from './blocks';
import { modeOf, modes } from './modes';
import { type Choices, checkChoices } from './options';

const PRESETS: Readonly<Record<string, string>> = {
  egaint: 'The rules of a 1989 game: a tall well, odd shapes if you like, and a bonus for each aid you go without.',
  guideline: 'Today’s common rules: bags of seven, five previews, hold, wall kicks and T-spins.',
  nes: 'The console rules of 1989: one preview, no hold and no hard drop, and levels from 0.',
  research: 'The bare game that bots are tested on: nothing falls until you drop it, and a row is a point.',
};

/** The form's controls. `read` brings them into line with each other, and throws with a message for the player. */
export function optionFields({ game, style, config }: Choices): { elements: HTMLElement[]; read(): Choices } {
  const mode = select(Object.keys(modes), modeOf(config));
  const preset = select(Object.keys(PRESETS), config.preset ?? '');
  const number = numberField('Game number', game, 0, 255);
  const level = numberField('Level', config.level, 0, 99);
  const shapes = select(['classic', 'easy', 'medium', 'hard'], config.shapes ?? '');
  const height = numberField('Initial height', config.initialHeight, 0, 12);
  const blocks = select(blockStyles, style);
  const hidden = input({ type: 'checkbox', checked: config.hidden });
  const next = input({ type: 'checkbox', checked: config.showNext });
  const shadow = input({ type: 'checkbox', checked: config.showShadow });
  const explanation = el('p', 'quiet explanation');

  preset.oninput = () => {
    const defaults = tetromino.parseConfig({ preset: preset.value });
    level.input.value = String(defaults.level);
    shapes.value = 'classic';
    next.checked = defaults.showNext ?? false;
    shadow.checked = defaults.showShadow ?? false;
  };

  function read(): Choices {
    const { rules } = tetromino.parseConfig({ preset: preset.value });
    const { options, blurb } = modes[mode.value];
    level.input.min = String(rules?.levels?.min ?? 1);
    level.input.max = String(preset.value === 'nes' ? 29 : (rules?.levels?.max ?? 99));
    height.input.disabled = options.dig !== undefined;
    shadow.disabled = rules?.shadow === false;
    const initialHeight = options.dig ? 0 : height.read();
    shapes.disabled = preset.value !== 'egaint';
    next.disabled = !rules?.previews;
    explanation.textContent = `${blurb} ${PRESETS[preset.value]}`;
    return checkChoices({
      game: number.read(),
      style: blocks.value,
      config: {
        preset: preset.value,
        level: level.read(),
        shapes: shapes.value,
        initialHeight,
        hidden: hidden.checked && initialHeight > 0,
        showNext: next.checked,
        showShadow: shadow.checked,
        ...options,
      },
    });
  }

  const elements = [
    el(
      'div',
      'fields',
      field('Mode', mode),
      field('Preset', preset),
      field('Shapes', shapes),
      field('Block style', blocks),
    ),
    explanation,
    el('div', 'fields numbers', number.element, level.element, height.element),
    el('div', 'row', field('Hidden', hidden), field('Next', next), field('Shadow', shadow)),
  ];
  return { elements, read };
}
