import { button } from '../page/elements';
import { setSound, soundIsOn } from './synth';

/** The button that turns sounds and tunes on and off. */
export function soundSwitch(): HTMLButtonElement {
  const text = () => (soundIsOn() ? 'Sound on' : 'Sound off');
  const toggle = button(text(), () => {
    setSound(!soundIsOn());
    toggle.textContent = text();
  });
  return toggle;
}
