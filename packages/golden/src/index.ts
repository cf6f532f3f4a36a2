export { golden, goldenFiles, readGolden } from './files';
