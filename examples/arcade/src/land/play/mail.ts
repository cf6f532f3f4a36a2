import { el, field, form, select } from '../../page/elements';
import { messageOf } from '../../page/notices';
import { dialog, show } from '../dialog';
import { reasonText } from '../texts';
import { wizardsOf } from '../world/hosting';
import type { Seat } from './seat';

const LONGEST_MESSAGE = 2000;

/** Whom a player can write to. Robots keep no mail. */
export function recipientsOf(seat: Seat): string[] {
  const others = wizardsOf(seat.state()).filter(({ player }) => player !== seat.player);
  return others.map(({ name }) => name);
}

/** Asks for a message, and sends it. One that is refused stays in the form. */
export function showMailForm(seat: Seat, onSent: () => void): void {
  const names = recipientsOf(seat);
  const to = select(names, names[0]);
  const message = Object.assign(el('textarea'), { required: true, maxLength: LONGEST_MESSAGE, rows: 3 });
  const problem = Object.assign(el('p', 'problem'), { role: 'alert' });

  function send(): void {
    try {
      const { reason } = seat.send({ type: 'write', name: to.value, text: message.value });
      if (reason) throw new Error(reasonText(reason));
      dialog.close();
      onSent();
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  }

  const fields = [field('To', to), field('Your message', message)];
  show('Write a message', form('sheet', send, ...fields, problem, el('button', 'primary', 'Send')));
}
