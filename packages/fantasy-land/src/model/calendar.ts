// `Date` is kept out of the rules, and these few lines are all that they need of it.
const DAYS_IN_MONTH = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

const isLeap = (year: number) => year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
const daysIn = (year: number, month: number) => (month === 2 && isLeap(year) ? 29 : DAYS_IN_MONTH[month - 1]);

export function isDate(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false; // first, since splitting a huge text could fill the heap
  const [year, month, day] = text.split('-').map(Number);
  return day >= 1 && day <= daysIn(year, month);
}

/** Days since the start of year 0. */
export function dayNumber(date: string): number {
  const [year, month, day] = date.split('-').map(Number);
  let days = 365 * year + Math.ceil(year / 4) - Math.ceil(year / 100) + Math.ceil(year / 400) + day - 1;
  for (let earlier = 1; earlier < month; earlier++) days += daysIn(year, earlier);
  return days;
}

export const monthOf = (date: string): string => date.slice(0, 7);
