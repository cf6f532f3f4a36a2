import { TICKS_PER_SECOND } from 'stepcade/core';

/** A number with its thousands apart. */
export const formatNumber = (value: number): string => value.toLocaleString('en');

/** A score in words. */
export const formatPoints = (score: number): string => `${formatNumber(score)} ${score === 1 ? 'point' : 'points'}`;

/** Ticks as minutes and whole seconds: `1:02`. */
export function formatClock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** The same to a hundredth, which tells any two ticks apart: `1:02.35`. */
export function formatTime(ticks: number): string {
  const hundredths = Math.floor(((ticks % TICKS_PER_SECOND) * 100) / TICKS_PER_SECOND);
  return `${formatClock(ticks)}.${twoDigits(hundredths)}`;
}

const twoDigits = (value: number) => String(value).padStart(2, '0');
