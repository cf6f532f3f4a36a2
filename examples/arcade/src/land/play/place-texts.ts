import { createTextPack, type FantasyLandView, type TextPack } from 'stepcade/fantasy-land';
import { ITEMS, isCharm, itemName } from '../texts';

/** The lines that other parts of the screen show better. */
const SHOWN_ELSEWHERE = ['you', 'exits', 'unread', 'attacker', 'defender', 'winner'];

/** The built-in theme, with each item's strength or kind after its name. */
export function placeTexts({ rules }: FantasyLandView): TextPack {
  const items = ITEMS.map((item) => {
    const remark = isCharm(item) ? `strength ${rules.strengths[item]}` : 'defence';
    return [`item.${item}`, `${itemName(item)} (${remark})`];
  });
  const hidden = SHOWN_ELSEWHERE.map((line) => [`view.${line}`, '']);
  return createTextPack({ ...Object.fromEntries([...items, ...hidden]), 'view.area': '#{number} ~' });
}
