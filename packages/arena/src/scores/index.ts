export { parseScoreTable } from './parse';
export type { ScoreRules } from './rules';
export { type Submission, submitScore } from './submit';
export { createScoreTable, type ScoreEntry, type ScoreTable } from './table';
