// The order and the groups of the site. Every page of the manual is listed here, by its path in the repository.

export interface Section {
  /** Pages without one stand at the top of the navigation. */
  readonly title?: string;
  readonly pages: readonly string[];
}

const inDocs = (...names: string[]) => names.map((name) => `docs/${name}.md`);

export const BEFORE_THE_API: readonly Section[] = [
  { pages: inDocs('getting-started', 'installing') },
  {
    title: 'Guides',
    pages: inDocs(
      'guides/embedding',
      'guides/rooms',
      'guides/online',
      'guides/checking-scores',
      'guides/match-three',
      'guides/guards',
      'guides/writing-an-engine',
      'guides/two-player-game',
      'guides/writing-a-bot',
      'guides/learning',
      'guides/running-a-contest',
      'guides/testing',
      'guides/running-a-board',
    ),
  },
  {
    title: 'Rules',
    pages: inDocs('rules/tetromino', 'rules/versus', 'rules/columns', 'rules/maze', 'rules/fantasy-land'),
  },
  {
    title: 'Reference',
    pages: [
      ...inDocs('contract', 'kit', 'replays'),
      ...inDocs('cascades', 'pathfinding', 'layouts', 'duels'),
      ...inDocs('leaderboards', 'tournaments', 'matches', 'programs', 'search'),
      ...inDocs('terminal', 'performance'),
      'examples/arcade/README.md',
    ],
  },
];

export const AFTER_THE_API: readonly Section[] = [
  { title: 'Project', pages: ['CHANGELOG.md', ...inDocs('CONTRIBUTING', 'architecture')] },
];

/** The order of the modules. Any other follows these. */
export const MODULES = [
  'core',
  'runtime',
  'tetromino',
  'tetromino/versus',
  'tetromino/fumen',
  'columns',
  'maze',
  'maze/tmx',
  'fantasy-land',
  'kit',
  'arena',
  'search',
  'learn',
  'testing',
];

/** Each game's module, its rules, and its screen in the arcade. */
export const GAMES = [
  { module: 'tetromino', rules: 'docs/rules/tetromino.md', screen: 'tetromino' },
  { module: 'tetromino/versus', rules: 'docs/rules/versus.md', screen: 'versus' },
  { module: 'columns', rules: 'docs/rules/columns.md', screen: 'columns' },
  { module: 'maze', rules: 'docs/rules/maze.md', screen: 'maze' },
  { module: 'fantasy-land', rules: 'docs/rules/fantasy-land.md', screen: 'fantasy-land' },
];
