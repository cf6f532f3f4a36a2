export { driver } from './driver';
