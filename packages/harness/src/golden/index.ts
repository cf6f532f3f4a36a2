export { ANSWERS } from './answers';
export { golden, goldenAnswers, goldenFiles, readGolden } from './files';
export { TALKS } from './talks';
