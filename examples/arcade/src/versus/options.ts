import { game as match } from 'stepcade/tetromino/versus';
import { openSlot } from '../page/storage';
import { bctsByKeys } from '../tetromino/bot';

/** The bots to play against. `pace` is the ticks between their actions: keys for `bcts`, whole pieces for `planner`. */
export const opponents = {
  easy: { bot: match.adapt(bctsByKeys), pace: 30, blurb: 'A slow bot that clears rows as they come.' },
  medium: { bot: match.adapt(bctsByKeys), pace: 10, blurb: 'The same bot, three times as fast.' },
  hard: { bot: match.bots.planner, pace: 45, blurb: 'A bot that plans ahead for T-spins and four rows at once.' },
} as const;

/** One of {@link opponents}. */
export type Opponent = keyof typeof opponents;

/** Checks a name from the form or from storage. */
export function checkOpponent(name: unknown): Opponent {
  if (typeof name === 'string' && Object.hasOwn(opponents, name)) return name as Opponent;
  throw new Error(`the bot must be one of ${Object.keys(opponents).join(', ')}`);
}

const slot = openSlot('versus', 'the choice of bot', (text) => checkOpponent(JSON.parse(text)));

/** The bot that was last chosen. */
export const currentOpponent = (): Opponent => slot.read() ?? 'easy';

/** Makes this the bot of the next match. */
export const chooseOpponent = (opponent: Opponent): boolean => slot.write(opponent);
