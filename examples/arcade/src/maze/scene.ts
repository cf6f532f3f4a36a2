import type { MazeEvent, MazeView, Tile } from 'stepcade/maze';
import type { Scene } from '../stage/cabinet';
import { label } from '../stage/shapes';
import { createSparks } from '../stage/sparks';
import { drawCog, drawMouse } from './actors';
import { createGarden, drawBerry, drawCandy } from './garden';

const middleOf = ({ x, y }: Tile) => ({ x: x + 0.5, y: y + 0.5 });

/** The maze, as a hedge garden at night. */
export function mazeScene(): Scene<MazeView, MazeEvent> {
  const sparks = createSparks();
  const drawGarden = createGarden();
  return {
    size: (view) => view.layout,
    animate(events, _view, now) {
      for (const event of events) {
        if (event.type === 'ateCandy' && event.super) sparks.burst(middleOf(event), '#ffc24b', now, 2);
        if (event.type === 'ateMonster' || event.type === 'ateBonus') {
          sparks.burst(middleOf(event), '#d9a866', now, 1.6);
          sparks.caption(middleOf(event), `+${event.points}`, now);
        }
        if (event.type === 'died') {
          sparks.burst(middleOf(event), '#ffffff', now, 2.6);
          sparks.caption(middleOf(event), 'Caught!', now);
        }
      }
    },
    draw(pen, view, now) {
      const { width, height } = view.layout;
      // An actor in a tunnel is half outside the maze.
      pen.beginPath();
      pen.rect(0, 0, width, height);
      pen.clip();
      drawGarden(pen, view.layout);
      for (const candy of view.candies) drawCandy(pen, candy, now);
      if (view.bonus) drawBerry(pen, view.bonus, now);
      if (view.eater) drawMouse(pen, view.eater, now);
      for (const [index, monster] of view.monsters.entries()) drawCog(pen, monster, index, now);
      sparks.draw(pen, now);
      if (view.openingTicks > 0 && !view.over) label(pen, '#fff3cf', `Level ${view.level}`, width / 2, height / 4, 1.6);
    },
  };
}
