import { cabinets } from '../cabinets';
import { el } from '../page/elements';
import { everyFrame, go } from '../page/router';
import { anyGameNumber, type Cabinet } from '../stage/cabinet';
import { type AnyLiveGame, createStage, type Stage } from '../stage/stage';
import { createStats } from '../stage/stats';

const TURN_MS = 25_000;

/** A bot's game on a stage, `headStart` milliseconds in. */
export function startDemo(cabinet: Cabinet, headStart = 0): Stage & { readonly game: AnyLiveGame } {
  const game = cabinet.demo(anyGameNumber());
  return { ...createStage(cabinet, game, headStart), game };
}

/** The bots play each game in turn, silently, until a key or a touch. */
export function demoScreen(signal: AbortSignal): HTMLElement {
  const section = el('section');
  const stats = createStats();
  let turn = 0;
  let age = 0;
  let demo = begin(cabinets[0]);

  function begin(cabinet: Cabinet) {
    const started = startDemo(cabinet);
    const title = el('div', 'title', el('h1', '', cabinet.title), el('p', 'quiet', 'Demo'));
    const side = el('div', 'side', title, stats.element, el('p', 'invitation', 'Press a key or tap to play'));
    section.className = `play demo ${cabinet.engine.id}`;
    section.replaceChildren(el('div', 'stage', started.canvas), side);
    return started;
  }

  everyFrame(signal, (elapsed) => {
    age += elapsed;
    if (age > TURN_MS || demo.game.getSnapshot().over) {
      turn = (turn + 1) % cabinets.length;
      age = 0;
      demo = begin(cabinets[turn]);
    }
    demo.frame(elapsed);
    stats.show(cabinets[turn].stats(demo.game.getSnapshot().view));
  });
  addEventListener('keydown', () => go(''), { signal });
  section.onclick = () => go('');
  return section;
}
