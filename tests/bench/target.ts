import { expect } from '@playwright/test';
import { report } from './measure';

/** Reports a figure from inside a Playwright worker, whose exit code is not the run's. */
export function hold(what: string, figure: string, target: string, met: boolean): void {
  report(what, figure, target, met);
  expect.soft(met, `${what}: ${figure} (target: ${target})`).toBe(true);
}
