// What importing one thing costs a user, minified and gzipped, with everything that it depends on.
const budget = (subpath, name, limit) => ({
  name,
  path: `../../dist/${subpath}.js`,
  import: `{ ${name} }`,
  gzip: true,
  limit,
});

export default [
  budget('tetromino', 'tetromino', '25 kB'),
  budget('tetromino-versus', 'versus', '30 kB'),
  budget('columns', 'columns', '15 kB'),
  budget('maze', 'maze', '19 kB'),
  budget('fantasy-land', 'fantasyLand', '30 kB'),
  budget('columns', 'resolveCascade', '5 kB'),
];
