import type { VersusView } from '@stepcade/tetromino/versus';
import type { Colours } from '../../terminal/paint';
import { paint as paintWell } from '../tetromino/paint';

export const paint = (view: VersusView, colours: Colours): string[] => paintWell(view.sides[1].well, colours);
