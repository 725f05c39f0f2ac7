import type { ReadonlySignal } from '@preact/signals-core';
import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * Reads a signal, and renders again when it changes. `@preact/signals` would do this unasked, but it adds 2 kB to the
 * home screen and some work to the rendering of every component.
 */
export function useSignalValue<T>(signal: ReadonlySignal<T>): T {
  const [value, setValue] = useState(() => signal.peek());
  useLayoutEffect(() => signal.subscribe((next) => setValue(() => next)), [signal]);
  return value;
}
