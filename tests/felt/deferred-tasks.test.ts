import { afterEach, expect, test, vi } from 'vitest';
import { defer, flush } from '../../src/felt/deferred-tasks';

afterEach(() => vi.useRealTimers());

test('deferred tasks run in order and once each, and a flushed one does not run again', () => {
  vi.useFakeTimers();
  const done: string[] = [];
  const [save, draw, tell] = ['save', 'draw', 'tell'].map((name) => () => void done.push(name));
  for (const task of [save!, draw!, save!, tell!]) defer(task);
  flush(draw!);
  expect(done).toEqual(['draw']);
  vi.advanceTimersToNextTimer();
  expect(done).toEqual(['draw', 'save']);
  vi.runAllTimers();
  expect(done).toEqual(['draw', 'save', 'tell']);
});
