import { type Browser, chromium } from 'playwright-core';
import { capture } from '../run';
import { root } from '../workspace.mjs';

/** Starts the system's Chromium, or the one that `CHROMIUM` names. */
export function launchChromium(): Promise<Browser> {
  const executablePath = process.env.CHROMIUM ?? capture(root, 'which', 'chromium').trim();
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
