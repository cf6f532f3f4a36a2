import { openSlot } from '../page/storage';

const slot = openSlot('maze-bonus', 'the maze options', (text) => JSON.parse(text) === true);

/** Whether the next game has the bonus item. */
export const wantsBonus = (): boolean => slot.read() ?? false;

/** Says whether it is to. */
export const chooseBonus = (isWanted: boolean): boolean => slot.write(isWanted);
