// What importing one thing costs a user, minified and gzipped, with everything that it depends on.
const budget = (subpath, name, limit) => ({
  name,
  path: `../../dist/${subpath}.js`,
  import: `{ ${name} }`,
  gzip: true,
  limit,
});

export default [
  budget('tetromino', 'tetromino', '20 kB'), // three presets and their placement search do not fit in 15
  budget('columns', 'columns', '15 kB'),
  budget('maze', 'maze', '15 kB'),
  budget('fantasy-land', 'fantasyLand', '25 kB'),
  budget('columns', 'resolveCascade', '3 kB'),
];
