import { game } from '@stepcade/columns';
import type { BuiltIn } from '../hosted';
import { paint } from './paint';

export const columns: BuiltIn = { game, paint, hostKeys: { quit: ['q'] } };
