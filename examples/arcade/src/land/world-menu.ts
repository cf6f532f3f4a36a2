import { saveReplayButton } from '../page/download';
import { button, el, input } from '../page/elements';
import { messageOf } from '../page/notices';
import { confirm, show } from './dialog';
import { daysAhead, rewindToToday, today } from './world/calendar';
import { admit, newWorld, wizardsOf } from './world/hosting';
import { currentWorld, replaceWorld, updateWorld } from './world/store';
import { loadWorld, type World } from './world/world';

/** What can be done to the world as a whole. `player` is whoever is playing, and `refresh` is called after a change. */
export function showWorldMenu(refresh: () => void, player?: string): void {
  const { state } = currentWorld();
  const wizard = wizardsOf(state).find((each) => each.player === player);
  const picker = Object.assign(input({ type: 'file', accept: '.json,application/json' }), { hidden: true });
  const problem = Object.assign(el('p', 'problem'), { role: 'alert' });

  const ask = (label: string, warning: string, change: () => void) =>
    confirm(label, [warning], () => {
      change();
      refresh();
    });
  const askButton = (label: string, warning: string, change: () => void) =>
    button(`${label}…`, () => ask(label, warning, change));

  function rewind(world: World): void {
    rewindToToday(world);
    if (player) admit(world, player);
  }

  const loss = 'This world and every wizard in it will be gone, unless you have saved its replay.';
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    // Otherwise picking the same file again would be no change.
    picker.value = '';
    try {
      const world = loadWorld(await file.text());
      ask('Open the saved world', loss, () => replaceWorld(world));
    } catch (error) {
      problem.textContent = `Cannot open ${file.name}: ${messageOf(error)}`;
    }
  };

  const buttons = [
    saveReplayButton(() => currentWorld().replay()),
    button('Open a saved world…', () => picker.click()),
    daysAhead(currentWorld()) > 0 &&
      askButton('Set the date back', `The date will be ${today()}, as on your clock. Scores and items stay.`, () =>
        updateWorld(rewind),
      ),
    wizard &&
      askButton(`Retire ${wizard.name}`, 'This wizard will be gone for good. The others stay.', () =>
        updateWorld((world) => world.play({ type: 'remove', player })),
      ),
    askButton('Start again', loss, () => replaceWorld(newWorld())),
  ];
  const about = el('p', '', 'A replay holds the whole world. Save one as a backup, or to go on in another browser.');
  show('The world', about, el('div', 'choices', ...buttons.filter((each) => !!each)), problem, picker);
}
