import { button, el, field, form, input, select } from '../page/elements';
import { messageOf } from '../page/notices';
import { reasonText, say } from './texts';
import { followClock } from './world/calendar';
import { applyHouseRules, logOnNameFor, wizardsOf } from './world/hosting';
import { currentWorld, updateWorld } from './world/store';
import { showWorldMenu } from './world-menu';

/** Asks who is playing: one of the wizards of the world, or a new one. `refresh` is for when the world has changed. */
export function gate(enter: (player: string) => void, refresh: () => void) {
  const list = el('div', 'choices');
  const known = el('div', 'sheet', el('h2', '', 'Who is playing?'), list);
  const element = el(
    'div',
    'panel gate',
    el('h1', '', 'Fantasy Land'),
    known,
    joinForm(enter),
    el('p', 'quiet', say('screen.help')),
    el('p', 'quiet', 'The world is kept in this browser. Several people can share it, by turns or in a tab each.'),
    button('World…', () => showWorldMenu(refresh)),
  );
  let shown = '';

  function draw(): void {
    const wizards = wizardsOf(currentWorld().state);
    known.hidden = wizards.length === 0;
    // Making the buttons again would take the focus from them.
    const names = JSON.stringify(wizards.map(({ player, name }) => [player, name]));
    if (names === shown) return;
    shown = names;
    list.replaceChildren(...wizards.map(({ player, name }) => button(`Play as ${name}`, () => enter(player))));
  }

  return { element, draw };
}

function joinForm(enter: (player: string) => void): HTMLElement {
  const name = input({ required: true, maxLength: 45 });
  const side = select(['sun', 'moon'], 'sun');
  const problem = Object.assign(el('p', 'problem'), { role: 'alert' });

  function submit(): void {
    const alias = name.value.trim();
    try {
      const player = updateWorld((world) => {
        const newcomer = logOnNameFor(world.state, alias);
        followClock(world);
        applyHouseRules(world);
        const step = world.play({
          type: 'join',
          player: newcomer,
          alias,
          side: side.value === 'moon' ? 'moon' : 'sun',
        });
        if (step.ok) return newcomer;
        throw new Error(reasonText(step.reason === 'already-joined' ? 'name-taken' : step.reason));
      });
      enter(player);
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  }

  return form(
    'sheet',
    submit,
    el('h2', '', 'A new wizard'),
    el('div', 'fields', field('Your name', name), field('Side', side)),
    problem,
    el('button', 'primary', 'Enter the land'),
  );
}
