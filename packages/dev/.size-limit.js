// What importing one thing costs a user, minified and gzipped, with everything that it depends on. Each limit is
// an alarm, about a fifth above what was measured.
const budget = (subpath, name, limit) => ({
  name,
  path: `../../dist/${subpath}.js`,
  import: `{ ${name} }`,
  gzip: true,
  limit,
});

export default [
  budget('tetromino', 'tetromino', '33 kB'),
  budget('tetromino-versus', 'versus', '38 kB'),
  budget('columns', 'columns', '19 kB'),
  budget('maze', 'maze', '24 kB'),
  budget('fantasy-land', 'fantasyLand', '31 kB'),
  budget('columns', 'resolveCascade', '10 kB'),
];
