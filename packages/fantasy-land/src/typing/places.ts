// The commands that name a way, an area or a telephone line.
import { WAYS } from '../model/world';
import { commanding, question, quoted, type Reader, slip } from './parsed';

export const go: Reader = (typist, words) => {
  if (words === '') return question(typist, 'screen.askDirection', go);
  const direction = WAYS.find((way) => way.startsWith(words.toLowerCase()));
  return direction ? commanding({ type: 'go', direction }) : slip(typist, 'slip.direction', { word: quoted(words) });
};

export const teleport: Reader = (typist, words) => {
  if (typist.view.area?.effect !== 'teleporter') return slip(typist, 'reason.no-device');
  if (words === '') return question(typist, 'screen.askArea', teleport);
  const area = Number(words.replace(/^(?:to\s+)?(?:area\s+)?#?(?=\d)/i, ''));
  return Number.isSafeInteger(area) ? commanding({ type: 'teleport', area }) : slip(typist, 'slip.area');
};

export const call: Reader = (typist, words) => {
  const service = Number(words || 1);
  return service === 1 || service === 2 ? commanding({ type: 'call', service }) : slip(typist, 'slip.service');
};
