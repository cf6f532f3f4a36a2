export { golden, goldenAnswers, goldenFiles, readGolden } from './files';
