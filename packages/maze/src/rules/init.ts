import { allCandies } from '../model/candies';
import type { Course } from '../model/course';
import type { Config } from '../model/options';
import { lineUp } from './rounds';

export function init(course: Course, config: Config) {
  const { lives, level } = config;
  return { drawn: 0, candies: allCandies(course.candies.length), score: 0, lives, level, ...lineUp(course, config) };
}
