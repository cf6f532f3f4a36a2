export { driver } from './driver';
export { runs } from './runs';
