/** Runs work with a progress bar on standard error, if that is a terminal. */
export async function withProgress<Result>(
  total: number,
  unit: string,
  work: (advance: (count?: number) => void) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work(() => {});
  const { Presets, SingleBar } = await import('cli-progress');
  const format = `{bar} {value}/{total} ${unit}, {eta_formatted} left`;
  // Line wrapping is left alone, so that an interrupt has no terminal setting to restore.
  const bar = new SingleBar(
    { format, clearOnComplete: true, linewrap: true, barsize: 30, etaBuffer: 100 },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  try {
    return await work((count = 1) => bar.increment(count));
  } finally {
    bar.stop();
  }
}
