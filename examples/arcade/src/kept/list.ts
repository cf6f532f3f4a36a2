import { confirmButton, el, link } from '../page/elements';
import { report } from '../page/notices';
import { refresh } from '../page/router';
import type { Cabinet } from '../stage/cabinet';
import { addressOf } from './addresses';
import { discard, type KeptGame, type ShelvedGame } from './shelf';

const INVITATIONS: Readonly<Record<KeptGame['phase'], string>> = {
  unfinished: 'Continue',
  unentered: 'Enter score',
  entered: 'Open',
  unranked: 'Open',
};

/** A kept game, with the ways to go back to it and to be rid of it. */
export function keptRow(cabinet: Cabinet, { id, phase, summary }: ShelvedGame, text = summary): HTMLElement {
  const remove = confirmButton('Discard', `Discard this game? ${summary}`, async () => {
    if (await discard(cabinet, id)) refresh();
    else report(`That game is open in another tab, so it stays. ${summary}`);
  });
  return el(
    'div',
    'row kept',
    el('span', '', text),
    link(INVITATIONS[phase], addressOf(cabinet, id), 'button'),
    remove,
  );
}
