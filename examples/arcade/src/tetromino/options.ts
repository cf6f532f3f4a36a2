import { type TetrominoOptions, tetromino } from 'stepcade/tetromino';
import { openSlot, parseRecord } from '../page/storage';
import { type BlockStyle, blockStyles } from './blocks';
import { modeOf } from './modes';

/** What the options screen sets. */
export interface Choices {
  readonly game: number;
  readonly style: BlockStyle;
  readonly config: TetrominoOptions;
}

/** Checks choices from the form or from storage, and throws with a message that can be shown. */
export function checkChoices({ game, style, config }: Record<string, unknown>): Choices {
  if (typeof game !== 'number' || !Number.isInteger(game) || game < 0 || game > 255) {
    throw new Error('The game number must be a whole number from 0 to 255');
  }
  const known = blockStyles.find((name) => name === style);
  if (!known) throw new Error(`The block style must be one of ${blockStyles.join(', ')}`);
  return { game, style: known, config: tetromino.parseConfig(config) };
}

const slot = openSlot('tetromino', 'the tetromino options', (text) => checkChoices(parseRecord(text)));

/** The choices that were last made. */
export function currentChoices(): Choices {
  return slot.read() ?? checkChoices({ game: 0, style: 'new', config: {} });
}

/** Makes these the choices for this visit, and for later ones if they can be stored. */
export function choose(choices: Choices): void {
  slot.write(choices);
}

/** Names the options in a few words, for their score table. */
export function describeOptions(config: TetrominoOptions): string {
  const parts = [
    modeOf(config) !== 'endless' && modeOf(config),
    `${config.preset} L${config.level}`,
    config.shapes !== 'classic' && config.shapes,
    config.initialHeight && `${config.initialHeight} ${config.hidden ? 'hidden' : 'rows'}`,
    config.showNext && 'Next',
    config.showShadow && 'Shadow',
  ];
  return parts.filter(Boolean).join(', ');
}
