import { type FantasyLandState, type FantasyLandView, hostView } from 'stepcade/fantasy-land';
import { isCharm, reasonText, say } from '../texts';

/** One line on how things stand, and what to do next. */
export function adviceFor(state: FantasyLandState, { you, encounter, area, rules }: FantasyLandView): string {
  if (!you) return '';
  const strength = you.items.filter(isCharm).reduce((sum, charm) => sum + rules.strengths[charm], 0);
  if (encounter) {
    const standing = say(`view.${encounter.role}`, encounter);
    if (encounter.role === 'winner') return standing;
    if (encounter.role === 'defender') return `${standing} You may withdraw for free.`;
    return `${standing} ${strength > 0 ? 'Cast a charm.' : 'With no charms left, withdraw.'}`;
  }
  if (you.barred) return reasonText('barred-today');
  if (you.unread > 0) return `${say('view.unread', you)}. Read shows the oldest.`;
  if (you.turns === 0) return `${reasonText('no-turns')} Come back tomorrow, or end the day now.`;

  const { curses, endingPoints } = hostView(state).options;
  if (!you.protected && you.score + endingPoints > (curses.above ?? Infinity)) {
    return 'You are so rich that a win may bring a curse. Protect keeps it off.';
  }
  if (strength < rules.resistance && you.experience < rules.expertAt) {
    return `Gather charms with a strength of ${rules.resistance} in all. Yours have ${strength}.`;
  }
  const hasRival = area?.others.some(({ recovering }) => !recovering);
  return hasRival
    ? 'You are ready to challenge a wizard.'
    : 'Find a wizard to challenge. Search marks them on the map.';
}
