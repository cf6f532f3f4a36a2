import { game } from '@stepcade/fantasy-land';
import type { BuiltIn } from '../hosted';
import { doorCommand } from './door/command';
import { localPlay } from './door/local';
import { landCommand } from './land/command';

export const fantasyLand: BuiltIn = { game, play: localPlay, commands: [doorCommand, landCommand] };
