import { game } from '@stepcade/maze';
import type { BuiltIn } from '../hosted';
import { layoutFlags } from './layout';
import { paint } from './paint';

export const maze: BuiltIn = { game, paint, hostKeys: { help: ['h'] }, optionFlags: layoutFlags };
