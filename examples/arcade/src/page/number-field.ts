import { field, input } from './elements';

/** A labelled input for a whole number. */
export interface NumberField {
  readonly element: HTMLElement;
  readonly input: HTMLInputElement;
  /** Throws, in words for the player, unless it holds a whole number within the input's range. */
  read(): number;
}

/** Makes one, which takes `min` to `max`. */
export function numberField(label: string, value: number | undefined, min: number, max: number): NumberField {
  const control = input({ type: 'number', required: true, value: String(value), min: String(min), max: String(max) });
  return {
    element: field(label, control),
    input: control,
    read() {
      if (control.validity.valid) return control.valueAsNumber;
      throw new Error(`${label} must be a whole number from ${control.min} to ${control.max}.`);
    },
  };
}
