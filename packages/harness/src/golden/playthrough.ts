import { type AnyEngine, openReplay, serialize } from '@stepcade/core';

/** An action or an event. One of Fantasy Land's may wrap a command. */
interface Typed {
  readonly type: string;
  readonly command?: Typed;
}

function tally(items: readonly Typed[]): string {
  if (items.length === 0) return 'none';
  const counts = new Map<string, number>();
  for (const { type } of items) counts.set(type, (counts.get(type) ?? 0) + 1);
  return [...counts].map(([type, count]) => `${count} ${type}`).join(', ');
}

/** A replay for reading in a diff: each quarter's events, and the last step, the board and the choices at its end. */
export function playthrough(engine: AnyEngine, input: unknown): string {
  const { replay, seek } = openReplay(engine, input);
  const { actions, player } = replay;
  const events = actions.map((action, at) => engine.step(seek(at), action).events as readonly Typed[]);
  const endOf = (quarter: number) => Math.ceil((quarter * actions.length) / 4);

  function scene(quarter: number): string {
    const start = endOf(quarter - 1);
    const end = endOf(quarter);
    const state = seek(end);
    const legal = engine.legalActions(state, player) as readonly Typed[];
    const choices = legal.map((action) => action.command ?? action);
    return [
      `Up to action ${end}: ${tally(events.slice(start, end).flat())}`,
      `The last, ${serialize(actions[end - 1])}, gave`,
      ...events[end - 1].map((event) => `  ${serialize(event)}`),
      engine.render(engine.view(state, player)),
      `Legal: ${tally(choices)}\n`,
    ].join('\n');
  }

  return [1, 2, 3, 4].map(scene).join('\n');
}
