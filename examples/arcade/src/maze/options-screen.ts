import { addressOf, wayBack } from '../kept/addresses';
import { el, field, form, input, link } from '../page/elements';
import { go } from '../page/router';
import { mazeCabinet } from './cabinet';
import { chooseBonus, wantsBonus } from './options';

/** The options of the next maze game. */
export function mazeOptionsScreen(): HTMLElement {
  const bonus = input({ type: 'checkbox', checked: wantsBonus() });
  const play = () => {
    chooseBonus(bonus.checked);
    go(addressOf(mazeCabinet));
  };
  const options = form(
    'panel',
    play,
    el('p', 'quiet', 'With the bonus, a berry ripens twice in each level. Reach it in time for extra points.'),
    el('div', 'row', field('Bonus', bonus)),
    el('div', 'row', el('button', 'primary', 'Play'), link('Keys', 'keys', 'button'), ...wayBack(mazeCabinet)),
  );
  return el('section', 'sheet narrow', el('h1', '', 'Maze'), options);
}
