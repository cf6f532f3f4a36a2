import { spawnSync } from 'node:child_process';
import { bundleBenchmark } from './bundle';

const { status } = spawnSync(process.execPath, [bundleBenchmark(), ...process.argv.slice(2)], { stdio: 'inherit' });
process.exitCode = status ?? 1;
