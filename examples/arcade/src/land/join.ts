import { type FantasyLandAction, textOf, wizardTexts } from 'stepcade/fantasy-land';
import { el, field, form, input, select } from '../page/elements';
import { messageOf } from '../page/notices';
import { type LandGame, PLAYER } from './world';

/** Asks who the player is, and calls `onJoined` once the world has accepted them. */
export function joinForm(game: LandGame, onJoined: () => void): HTMLElement {
  const alias = input({ required: true });
  const side = select(['sun', 'moon'], 'sun');
  const problem = Object.assign(el('p', 'problem'), { role: 'alert' });
  const submit = () => {
    const action: FantasyLandAction = {
      type: 'join',
      player: PLAYER,
      alias: alias.value.trim(),
      side: side.value === 'moon' ? 'moon' : 'sun',
    };
    try {
      const step = game.dispatch(action);
      if (step.ok) onJoined();
      else problem.textContent = textOf(wizardTexts, `reason.${step.reason}`);
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  };
  return form(
    'panel join',
    submit,
    el('h1', '', 'Fantasy Land'),
    el(
      'p',
      'quiet',
      'Gather charms, find the other wizards, and win friendly duels. Your world is kept in this browser.',
    ),
    el('div', 'fields', field('Your name', alias), field('Side', side)),
    problem,
    el('button', 'primary', 'Enter the land'),
  );
}
