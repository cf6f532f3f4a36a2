// The packages share their version, so they share one changelog. Changesets would write one for each.

interface Changeset {
  /** The name of its file. */
  readonly id: string;
  readonly summary: string;
}

/** A changelog with a release above its others. The changesets' summaries come in the order of their names. */
export function withRelease(changelog: string, version: string, changesets: readonly Changeset[]): string {
  const inOrder = [...changesets].sort((a, b) => (a.id < b.id ? -1 : 1));
  const release = [`## ${version}`, ...inOrder.map(({ summary }) => summary)].join('\n\n');
  return changelog.replace(/^(?=## )/m, () => `${release}\n\n`);
}
