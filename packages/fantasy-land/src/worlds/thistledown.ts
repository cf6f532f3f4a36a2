import type { World } from '../model/world';
import { sketchedWorld } from './sketch';

// The village and its countryside; then the school's upper floor, and the burrows.
const DRAWING = `
        20--21--22--23
        |       |   |
17--18--19  24--25--26--27
|       |   |       |   |
16--15--4---2---7---28--29
    |   |   |   |       |
13--14--3---1---6---31--30
|       |   |   |   |
12--11--10--5---8---32--33
    |       |       |
    9---37--36--35--34

38--39--40      46--47--48--49
|   |   |       |       |   |
41--42--43      50--51--52--53
    |   |           |   |
    44--45          54--55
`;

const NAMES = `
  on the village green; at the market cross; outside the bakery; in the post office: telephone
  by the wishing well; at the inn of the yawning cat; standing on the porch; in the herb garden
  knee-deep in the ford; on mill lane; beside the water wheel; among the bulrushes
  on the heron's bank; under the weeping willow; in the apple orchard; among the humming hives
  in the thistle meadow; at the crooked stile; on the sheep track; at the foot of whistle hill
  inside the ring of stones: teleporter; at the school gates; on the broom practice lawn
  in the avenue of limes; in the great hall; in the school library: terminal; in the glasshouse
  behind the potting shed; at the edge of the murmuring wood; inside a hollow oak
  on the woodcutter's path; in a glade full of bluebells; at the toadstool circle
  on the troll's toll bridge; at the ferry landing: telephone; on the towpath; under the stepping-stone falls
  in the star-gazing room; among the weather vanes; in the pigeon loft: reader
  in the room of lost socks; on the landing that creaks; in the potion kitchen
  in the map room: terminal; at the top of the helter-skelter
  at the bottom of the well; in the glow-worm gallery; in the badger's pantry; among the oak's roots
  beside the underground lake; in the hall of echoes: reader; at the moles' crossroads
  in the inn's deepest cellar; in the crystal grotto: teleporter; beside a sleeping dragon
`;

/**
 * The default world, of 55 areas: a village and its countryside, with a school and burrows.
 *
 * @example
 * ```ts
 * import { thistledown } from 'stepcade/fantasy-land';
 *
 * console.log(thistledown.areas.length, thistledown.areas[0].name);
 * // => 55 on the village green
 * ```
 *
 * @category Worlds
 */
export const thistledown: World = sketchedWorld(
  'Thistledown',
  DRAWING,
  [
    [25, 42],
    [26, 43],
    [46, 5],
    [49, 30],
    [53, 6],
    [50, 37],
  ],
  [[45, 17]],
  NAMES,
);
