import { openReplay, serialize } from '../../../dist/core.js';

function tally(items) {
  const counts = new Map();
  for (const { type } of items) counts.set(type, (counts.get(type) ?? 0) + 1);
  return [...counts].map(([type, count]) => `${count} ${type}`).join(', ') || 'none';
}

/** A replay for reading in a diff: each quarter's events, and the last step, the board and the choices at its end. */
export function playthrough(engine, input) {
  const { replay, seek } = openReplay(engine, input);
  const { actions, player } = replay;
  const events = actions.map((action, at) => engine.step(seek(at), action).events);
  const endOf = (quarter) => Math.ceil((quarter * actions.length) / 4);
  const scene = (quarter) => {
    const at = endOf(quarter);
    const legal = engine.legalActions(seek(at), player).map((action) => action.command ?? action);
    return [
      `Up to action ${at}: ${tally(events.slice(endOf(quarter - 1), at).flat())}`,
      `The last, ${serialize(actions[at - 1])}, gave`,
      ...events[at - 1].map((event) => `  ${serialize(event)}`),
      engine.render(engine.view(seek(at), player)),
      `Legal: ${tally(legal)}\n`,
    ].join('\n');
  };
  return [1, 2, 3, 4].map(scene).join('\n');
}
