import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { withWords } from '../../../i18n';
import { poll } from '../../../storage/school/poll';

export type Polled<T> =
  | { status: 'loading' }
  /** `trouble` is why the latest poll failed, or null. `value` is then from the last one that did not. */
  | { status: 'ready'; value: T; trouble: unknown }
  | { status: 'failed'; error: unknown };

/**
 * Runs `load` now, and again every `everyMs` while the page is in view. It starts afresh when `inputs` change. The
 * second value loads at once, as after a change.
 */
export function usePolled<T>(
  load: () => Promise<T>,
  inputs: readonly unknown[],
  everyMs = 3000,
): [Polled<T>, () => Promise<void>] {
  const latestLoad = useRef(load);
  latestLoad.current = load;
  const run = useMemo(() => ({ asked: 0, shown: 0 }), inputs);
  const latestRun = useRef(run);
  latestRun.current = run;
  const [state, setState] = useState<{ run: object; polled: Polled<T> } | null>(null);

  const refresh = async (): Promise<void> => {
    const own = latestRun.current;
    const turn = ++own.asked;
    const show = (next: (before: Polled<T> | undefined) => Polled<T>): void => {
      // A slow answer must not replace a newer one.
      if (own !== latestRun.current || turn < own.shown) return;
      own.shown = turn;
      setState((before) => ({ run: own, polled: next(before?.run === own ? before.polled : undefined) }));
    };
    try {
      const value = await withWords(latestLoad.current());
      show(() => ({ status: 'ready', value, trouble: null }));
    } catch (error) {
      show((before) => (before?.status === 'ready' ? { ...before, trouble: error } : { status: 'failed', error }));
    }
  };
  useEffect(() => poll(refresh, everyMs), [run, everyMs]);
  return [state?.run === run ? state.polled : { status: 'loading' }, refresh];
}
