// The commands that concern another character.
import { ENDINGS, LONGEST_MESSAGE } from '../model/actions';
import { type Choice, choose } from './choices';
import { commanding, question, type Reader, slip } from './parsed';

/** The most that an action may hold. No character's name comes near it. */
const LONGEST_ADDRESS = 200;

export const challenge: Reader = (typist, words) => {
  const others = typist.view.area?.others ?? [];
  if (others.length === 0) return slip(typist, 'slip.nobodyHere');
  const choices = others.map(({ name }): Choice => ({ label: name, command: { type: 'challenge', name } }));
  return choose(typist, words, choices);
};

export function endingsOf(say: (key: string) => string): Choice[] {
  const numbers = Array.from({ length: ENDINGS }, (_, at) => at + 1);
  return numbers.map((choice) => ({ label: say(`ending.${choice}`), command: { type: 'ending', choice } }));
}

export const ending: Reader = (typist, words) =>
  typist.view.encounter?.role === 'winner'
    ? choose(typist, words, endingsOf(typist.say))
    : slip(typist, 'reason.no-win');

const messageTo =
  (name: string): Reader =>
  (typist, text) =>
    text.length > LONGEST_MESSAGE
      ? slip(typist, 'slip.tooLong', { limit: LONGEST_MESSAGE })
      : commanding({ type: 'write', name: name.slice(0, LONGEST_ADDRESS), text });

const askMessage: Reader = (typist, name) => question(typist, 'screen.askMessage', messageTo(name));

/** `write NAME: TEXT` needs no question. A name may hold a colon too, so one that the player can see comes first. */
export const write: Reader = (typist, words) => {
  if (words === '') return question(typist, 'screen.askName', askMessage);
  const { area, highScores, whoIsIn } = typist.view;
  const known = [...(area?.others ?? []), ...highScores, ...whoIsIn];
  const colon = words.search(/:\s/);
  if (colon <= 0 || known.some(({ name }) => name.toLowerCase() === words.toLowerCase()))
    return askMessage(typist, words);
  return messageTo(words.slice(0, colon).trim())(typist, words.slice(colon + 1).trim());
};
