import { game } from '@stepcade/tetromino';
import type { BuiltIn } from '../hosted';
import { paint } from './paint';
import { scoreRules } from './score-rules';

export const tetromino: BuiltIn = { game, paint, scoreRules };
