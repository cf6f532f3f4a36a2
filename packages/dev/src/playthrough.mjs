import { openReplay, serialize } from '../../../dist/core.js';

/** A replay for reading in a diff: its board at four points, each with the action that led there. */
export function playthrough(engine, input) {
  const { replay, seek } = openReplay(engine, input);
  const scene = (quarter) => {
    const at = Math.ceil((quarter * replay.actions.length) / 4);
    return `After ${at} actions, the last ${serialize(replay.actions[at - 1])}\n${engine.render(engine.view(seek(at), replay.player))}\n`;
  };
  return [1, 2, 3, 4].map(scene).join('\n');
}
