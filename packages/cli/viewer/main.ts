// The script of a contest's report. It runs in the browser, from disk, and so is built as one plain file.
import { columns } from '@stepcade/columns';
import type { AnyEngine } from '@stepcade/core';
import { fantasyLand } from '@stepcade/fantasy-land';
import { maze } from '@stepcade/maze';
import { createClock, openTimeline } from '@stepcade/runtime';
import { tetromino } from '@stepcade/tetromino';
import { versus } from '@stepcade/tetromino/versus';
import type { Listing, Listings, Viewing } from '../src/report/data';

const ENGINES: readonly AnyEngine[] = [tetromino, versus, columns, maze, fantasyLand];

const find = <Found extends Element>(selector: string) => document.querySelector(selector) as Found;

const listings: Listings = JSON.parse(find('#listings').textContent ?? '');
const dialog = find<HTMLDialogElement>('dialog');
const picture = find<HTMLElement>('dialog pre');
const pause = find<HTMLButtonElement>('dialog button');
const slider = find<HTMLInputElement>('dialog input');

/** The game that was last asked for. A slower file must not take its place. */
let wanted = -1;

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, ...children: (Node | string)[]) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function rowOf(name: string, { game, cells: [seed, ...rest] }: Listing): HTMLElement {
  const button = element('button', seed);
  button.addEventListener('click', () => ask(game, `${name}, game ${seed}`));
  return element('tr', ...[button, ...rest].map((cell) => element('td', cell)));
}

/** Thousands of rows would slow the page, so an entrant's are made when it is first opened. */
function fillIn(details: HTMLDetailsElement, games: readonly Listing[]): void {
  const name = details.textContent ?? '';
  const heading = element('tr', ...listings.heading.map((title) => element('th', title)));
  const body = element('tbody');
  for (const listing of games) body.append(rowOf(name, listing));
  const frame = element('div', element('table', element('thead', heading), body));
  frame.className = 'wide';
  details.append(frame);
}

function ask(game: number, title: string): void {
  wanted = game;
  find('dialog p').textContent = title;
  picture.textContent = '';
  pause.hidden = true;
  slider.hidden = true;
  dialog.showModal();
  const script = element('script');
  script.src = `games/${game}.js`;
  script.addEventListener('error', () => showGame(game, {}));
  document.head.append(script);
}

async function showGame(game: number, viewing: Viewing): Promise<void> {
  const text = viewing.replay && (await unpacked(viewing.replay));
  if (game !== wanted) return;
  if (text) play(game, text);
  else picture.textContent = viewing.picture ?? 'Nothing was kept of this game.';
}

function unpacked(base64: string): Promise<string> {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
}

function play(game: number, text: string): void {
  const engine = ENGINES.find(({ id }) => id === JSON.parse(text).engine) as AnyEngine;
  const { replay, duration, stateAt } = openTimeline(engine, text);
  const clock = createClock();
  let isPaused = false;

  function setPaused(to: boolean): void {
    isPaused = to;
    pause.textContent = to ? 'Play' : 'Pause';
    if (!to && slider.valueAsNumber === duration) slider.valueAsNumber = 0;
  }

  function frame(now: number): void {
    if (!dialog.open || game !== wanted) return;
    const due = clock.advance(now);
    if (!isPaused) slider.valueAsNumber += due;
    if (slider.valueAsNumber === duration) setPaused(true);
    picture.textContent = engine.render(engine.view(stateAt(slider.valueAsNumber), replay.player));
    requestAnimationFrame(frame);
  }

  Object.assign(slider, { max: duration, value: 0, hidden: false });
  Object.assign(pause, { hidden: false, onclick: () => setPaused(!isPaused) });
  setPaused(false);
  requestAnimationFrame(frame);
}

for (const [at, details] of document.querySelectorAll('details').entries()) {
  details.addEventListener('toggle', () => fillIn(details, listings.entrants[at]), { once: true });
}

Object.assign(globalThis, { showGame });
