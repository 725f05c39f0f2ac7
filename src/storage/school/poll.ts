/**
 * Runs `work` now, and again `everyMs` after each run has ended. It rests while the page is hidden. `work` must deal
 * with its own failures. Returns a function that stops it.
 */
export function poll(work: () => Promise<unknown>, everyMs: number): () => void {
  const page = globalThis.document as Document | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let state: 'idle' | 'working' | 'stopped' = 'idle';
  const run = (): void => {
    clearTimeout(timer);
    state = 'working';
    void work().finally(() => {
      if (state === 'stopped') return;
      state = 'idle';
      timer = setTimeout(runIfInView, everyMs);
    });
  };
  const runIfInView = (): void => {
    if (state === 'idle' && !page?.hidden) run();
  };
  page?.addEventListener('visibilitychange', runIfInView);
  run();
  return () => {
    state = 'stopped';
    clearTimeout(timer);
    page?.removeEventListener('visibilitychange', runIfInView);
  };
}
