/**
 * The first half of a double click may open or close a dialog, and so put another button under the pointer. This drops
 * the second half if it lands elsewhere than the first, and likewise the repeats of a held Enter.
 */
export function dropStrayInput(signal: AbortSignal): void {
  let first: Element | null = null;
  const controlAt = ({ target }: Event) => (target instanceof Element ? (target.closest('button') ?? target) : null);

  function onPointer(event: MouseEvent): void {
    if (event.detail <= 1) first = controlAt(event);
    else if (controlAt(event) !== first) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  }

  const options = { capture: true, signal };
  addEventListener('mousedown', onPointer, options);
  addEventListener('click', onPointer, options);
  addEventListener('keydown', onKeyDown, options);
}
