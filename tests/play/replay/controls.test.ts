import { expect, test } from 'vitest';
import { ticksOf } from '../../../src/play/replay/controls';

test('a replay has a tick for each mark, until they would overlap', () => {
  expect(ticksOf([{ action: 0, severity: 'minor' }], 4)).toEqual([{ percent: 25, severity: 'minor' }]);
  const marks = Array.from({ length: 5000 }, (_, action) => ({ action, severity: 'minor' as const }));
  const ticks = ticksOf([...marks, { action: 2499, severity: 'critical' }], 5000);
  expect(ticks).toHaveLength(201);
  expect(ticks).toContainEqual({ percent: 50, severity: 'critical' });
});
