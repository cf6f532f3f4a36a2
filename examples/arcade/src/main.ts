import { soundSwitch } from './audio/switch';
import { cabinets } from './cabinets';
import { homeScreen } from './home';
import { keysScreen } from './keys/screen';
import { landScreen } from './land/screen';
import { mazeOptionsScreen } from './maze/options-screen';
import { el, link } from './page/elements';
import { notices } from './page/notices';
import { route, type Screen } from './page/router';
import { demoScreen } from './play/demo';
import { playScreen } from './play/screen';
import { scoresScreen } from './scores/screen';
import { optionsScreen } from './tetromino/options-screen';
import { versusScreen } from './versus/options-screen';
import { viewerScreen } from './viewer/screen';

const screens = new Map<string, Screen>([
  ...cabinets.map((cabinet): [string, Screen] => [cabinet.id, (signal, id) => playScreen(cabinet, signal, id)]),
  ['fantasy-land', landScreen],
  ['options', optionsScreen],
  ['garden', mazeOptionsScreen],
  ['opponents', versusScreen],
  ['scores', scoresScreen],
  ['replays', viewerScreen],
  ['keys', keysScreen],
  ['demo', demoScreen],
]);

const main = el('main');
const nav = el('nav', '', link('Scores', 'scores'), link('Replays', 'replays'), link('Keys', 'keys'), soundSwitch());
document.body.append(el('header', '', link('Stepcade', '', 'brand'), nav), notices, main);
route(main, screens, homeScreen);
