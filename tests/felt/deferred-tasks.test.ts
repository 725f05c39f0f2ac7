import { afterEach, expect, test, vi } from 'vitest';
import { defer, flush, hold, releaseHeld, runNow } from '../../src/felt/deferred-tasks';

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

test('a held task waits for as long as a stroke goes on, and runs once when it pauses', () => {
  vi.useFakeTimers();
  const save = vi.fn();
  for (let card = 0; card < 49; card++) {
    hold(save);
    vi.advanceTimersByTime(100);
  }
  expect(save).not.toHaveBeenCalled();
  vi.advanceTimersByTime(150);
  expect(save).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});

test.each([
  ['the stroke ends', (): void => releaseHeld()],
  ['it is flushed', flush],
  ['it is run', runNow],
])('a held task runs within a frame, and not again, when %s', (_, end) => {
  vi.useFakeTimers();
  const save = vi.fn();
  hold(save);
  end(save);
  vi.advanceTimersByTime(16);
  expect(save).toHaveBeenCalledOnce();
  vi.runAllTimers();
  expect(save).toHaveBeenCalledOnce();
});
