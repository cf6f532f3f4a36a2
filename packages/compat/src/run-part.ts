// A process for each part, since comparing games keeps a core busy.
import { Break } from './break';
import { loadBuilds } from './builds';
import { PARTS } from './parts';

const [name] = process.argv.slice(2);
const start = performance.now();
try {
  const summary = await PARTS[name](await loadBuilds());
  const seconds = (performance.now() - start) / 1000;
  console.log(`ok ${name}: ${summary} (${seconds.toFixed(1)} s)`);
} catch (error) {
  console.error(`FAILED ${name}:`, error instanceof Break ? error.message : error);
  process.exitCode = 1;
}
