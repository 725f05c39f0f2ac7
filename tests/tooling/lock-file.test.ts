import { expect, test } from 'vitest';
import lock from '../../package-lock.json?raw';

test('the lock file ties no package to a registry', () => {
  expect(lock).toContain('"node_modules/phaser"');
  expect(lock).not.toContain('"resolved"');
});
