import { type IndexEvent, type Reflection, ReflectionKind } from 'typedoc';
import { KEYWORDS } from './contents';
import { headingsOf, pathOf } from './pages';

const isManual = (page: Reflection) => pathOf(page).endsWith('.md');

/** The manual comes before the API, an export before its fields, and a field before its inherited copies. */
function boostOf(result: Reflection): number {
  if (result.isDocument()) return isManual(result) ? 3 : 0.3;
  if (result.flags.isInherited) return 0.1;
  return result.parent?.kindOf(ReflectionKind.ExportContainer) ? 1.5 : 1;
}

/**
 * Ranks a page that is about a word above one that only mentions it. Keywords and headings go into fields that the API
 * fills too, since the index holds a field's length against it if most entries leave that field empty.
 */
export function weighSearch({ searchResults, searchFields }: IndexEvent): void {
  searchResults.forEach((result, index) => {
    result.relevanceBoost = boostOf(result);
    if (!result.isDocument() || !isManual(result)) return;
    searchFields[index].name = `${result.name} ${KEYWORDS[pathOf(result)] ?? ''}`;
    searchFields[index].comment = headingsOf(result).join(' ');
  });
}
