import type { World } from '../model/world';
import { sketchedWorld } from './sketch';

// The harbour town between the dunes and the fire mountain; then the cloud quays, and the sea bed.
const DRAWING = `
25--26--27      13--14--15      43--44--45
|       |       |   |   |       |       |
28--29--30--31--10--11--12--46--47--48--49
    |   |       |   |   |       |   |
32--33--34      4---2---5       50--51--52
|       |       |   |   |       |       |
35--36--37--38--3---1---6---53--54--55--56
|   |           |   |   |           |   |
39--40          7---8---9           57--58
|   |           |       |           |   |
41--42--22--23--16--17--18--24--59--60--61
                |   |   |
                19--20--21

62--63--64--65--66      81--82--83--84--85
|   |       |   |       |       |       |
67--68--69--70--71      86--87--88--89--90
    |   |   |           |   |       |   |
72--73--74--75--76      91--92--93--94--95
|   |       |   |       |       |       |
77--78      79--80      96--97--98--99--100
`;

const NAMES = `
  in lantern square; on the street of steps; outside the chandler's shop; in the noodle house
  at the harbour master's desk: terminal; by the fountain of frogs; in the net-menders' yard
  at the fish market; in the customs house: telephone; in the paper-makers' lane; at the kite festival
  under the flowering cherries; in the bell garden; at the foot of the lighthouse; on the tea terraces
  on the west quay; aboard the ferry; on the east quay; at the end of the pier; inside the diving bell
  aboard a ship in a bottle: teleporter; on the shell causeway; among the beached boats; on the rope bridge
  on the highest dune; by the singing sands; at the sundial of giants; in the camel caravan
  at the date palm oasis; in the carpet bazaar: telephone; at the gate of the winds
  inside a sandcastle; in the mirror maze; before the riddling sphinx: reader; on the salt flats
  at the glass-blower's kiln; among the flowering cactuses; on the road of lost hats
  in the turtles' nursery; beside a message in a bottle; on driftwood point; among the rock pools
  on the rim of the volcano; in the phoenix's nest; on the obsidian stair; in the bamboo tunnel
  at the steaming springs; in the salamanders' forge; at the great geyser; in the parrots' parliament: reader
  under the banana trees; in the temple of monkeys; at the mangrove toll house; on the firefly trail
  behind the waterfall; in the orchid house: terminal; on a giant lily pad; in the hammock village
  on the crab racecourse; on the black sand beach; at the edge of the whirlpool
  on the rainbow's end; in the snowflake workshop; in the thunder store; at the balloon moorings
  on the moon's doorstep: teleporter; in the cloud pasture; at the top of the lighthouse beam
  in the swifts' post office: telephone; on the windmill of the north wind; on top of the geyser's plume
  in the rain laundry; in the observatory: terminal; on the bridge of kite strings; in the dawn paint shop
  at the lost balloon office; on the sandman's balcony; in a nest of stars; on the sunset terrace; on the last wisp of cloud
  in the kelp forest; at the seahorse stables; on the sea bed under the pier; in the coral gardens
  in the eye of the whirlpool; beneath the rock pools; aboard the sunken galleon; in the captain's cabin
  among the oyster beds; in the jellyfish ballroom; in the octopus's library: terminal; on the starfish highway
  inside a whispering conch: reader; at the mer-king's court; beside the humming whale
  on the edge of the deep; by the anglerfish's lamp; in the drowned clock tower: teleporter
  at the warm sea vents; in the kraken's spare room
`;

/**
 * A larger world, of 100 areas: a harbour town, dunes, a fire mountain, cloud quays and the sea bed.
 *
 * @example
 * ```ts
 * import { fantasyLand, lanternIsles } from 'stepcade/fantasy-land';
 *
 * const state = fantasyLand.init('a long secret seed', { world: lanternIsles });
 * console.log(fantasyLand.view(state).world); // => The Lantern Isles
 * ```
 *
 * @category Worlds
 */
export const lanternIsles: World = sketchedWorld(
  'The Lantern Isles',
  DRAWING,
  [
    [14, 68],
    [49, 71],
    [25, 77],
    [11, 74],
    [83, 20],
    [86, 42],
    [100, 48],
    [85, 61],
  ],
  [
    [62, 29],
    [80, 57],
  ],
  NAMES,
);
