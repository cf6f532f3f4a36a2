import type { BuiltIn } from '../hosted';

export const columns: BuiltIn = {
  id: 'columns',
  load: () => import('@stepcade/columns'),
  loadPainter: () => import('./paint'),
  hostKeys: { quit: ['q'] },
};
