// The page of attach.browser.mjs: a game that notes what it plays, and fields in an open and a closed shadow root.
import { attach, createLiveGame, rebind } from 'stepcade/runtime';
import { keyMap, tetromino } from 'stepcade/tetromino';

for (const mode of ['open', 'closed']) {
  class Field extends HTMLElement {
    #input = this.attachShadow({ mode, delegatesFocus: true }).appendChild(document.createElement('input'));
    get value() {
      return this.#input.value;
    }
  }
  customElements.define(`${mode}-field`, Field);
}

const keys = rebind(keyMap, { left: [','] });
const game = createLiveGame(tetromino, { seed: 1, config: { width: 30, queue: 'T' }, keys, maxCatchUp: 1 });
Object.assign(window, { ticks: 0, played: [] });
game.onAction((action) => (action.type === 'tick' ? window.ticks++ : window.played.push(action)));
attach(game, window);
