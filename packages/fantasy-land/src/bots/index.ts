export { duelist } from './duelist';
export { random } from './random';
