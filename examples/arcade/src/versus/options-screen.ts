import { addressOf, wayBack } from '../kept/addresses';
import { button, el, field, link, select } from '../page/elements';
import { go } from '../page/router';
import { versusCabinet } from './cabinet';
import { checkOpponent, chooseOpponent, currentOpponent, opponents } from './options';
import { pairCabinet } from './pair';

/** The choice between a bot and a second player. */
export function versusScreen(): HTMLElement {
  const pair = button('Play together', () => go(addressOf(pairCabinet)), 'primary');
  const pairPanel = el(
    'div',
    'panel',
    el('h2', '', 'On one keyboard'),
    el('p', 'quiet', 'Unless you change the keys, player 1 has A, S, D and W, and player 2 the arrows.'),
    el('div', 'row', pair, link('Keys', 'keys', 'button'), ...wayBack(pairCabinet)),
  );
  return el(
    'section',
    'sheet narrow',
    el('h1', '', 'Versus'),
    el('p', 'quiet', 'Both sides get the same pieces. Clear two rows or more at once to send garbage across.'),
    botPanel(),
    pairPanel,
  );
}

function botPanel(): HTMLElement {
  const strength = select(Object.keys(opponents), currentOpponent());
  const blurb = el('p', 'quiet');
  const explain = () => {
    blurb.textContent = `${opponents[checkOpponent(strength.value)].blurb} You have your Tetromino keys.`;
  };
  const start = () => {
    chooseOpponent(checkOpponent(strength.value));
    go(addressOf(versusCabinet));
  };
  strength.oninput = explain;
  explain();
  const controls = [field('Bot', strength), button('Play the bot', start, 'primary'), ...wayBack(versusCabinet)];
  return el('div', 'panel', el('h2', '', 'Against a bot'), blurb, el('div', 'row', ...controls));
}
