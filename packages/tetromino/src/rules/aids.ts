// The two aids: Show Next and Show Shadow.
import { accept, reject } from '@stepcade/core/kit';
import { copyState, type Result, type State } from '../model/state';
import type { Well } from '../model/well';

export function toggle(well: Well, state: State, aid: 'next' | 'shadow'): Result {
  if (aid === 'next' && well.rules.previews === 0) return reject(state, 'not-in-rules');
  const next = copyState(state);
  const { table } = next;
  if (aid === 'next') table.showNext = !table.showNext;
  else table.showShadow = !table.showShadow;
  table.usedNext ||= table.showNext;
  table.usedShadow ||= table.showShadow;
  return accept(next, [{ type: 'toggled', aid, on: aid === 'next' ? table.showNext : table.showShadow }]);
}
