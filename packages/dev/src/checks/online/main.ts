// Online play from the tarball, in a folder where what the manual names is installed. Run check:packages first.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../../run';
import { readManifest, root, tarballs } from '../../workspace.mjs';
import { cleanUp, folder } from '../processes';
import { COLYSEUS, playOnColyseus } from './colyseus';
import { followRoomsGuide, GUIDES_PACKAGES } from './guide';
import { followScoresGuide } from './scores';

try {
  const tarball = join(tarballs, `stepcade-${readManifest(root).version}.tgz`);
  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', 'install', '--loglevel=error', tarball, ...GUIDES_PACKAGES);
  await followRoomsGuide();
  console.log('Four pages played the card game through a restart and a reload');
  await followScoresGuide();
  console.log('The daily leaderboard kept a row for each player');
  // Only now, since an addon would be built for the Node that comes with these.
  run(folder, 'npm', 'install', '--loglevel=error', ...COLYSEUS);
  await playOnColyseus();
  console.log('Two Colyseus processes shared their rooms');
} finally {
  cleanUp();
}
