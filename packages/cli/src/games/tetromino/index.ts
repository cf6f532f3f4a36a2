import { game } from '@stepcade/tetromino';
import type { BuiltIn } from '../hosted';
import { paint } from './paint';

export const tetromino: BuiltIn = { game, paint };
