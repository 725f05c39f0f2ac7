import { useEffect, useState } from 'preact/hooks';
import type { Job, JobResults } from './jobs';

/** Painting the grid makes many changes in a row, and only the last one needs a job. */
const DEBOUNCE_MS = 250;

/** Runs a job in a new worker. `onDone` gets its result. Returns a function that stops the job. */
export function startJob<J extends Job>(
  job: J,
  onDone: (result: JobResults[J['type']] | 'failed') => void,
): () => void {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const finish = (result: JobResults[J['type']] | 'failed'): void => {
    worker.terminate();
    onDone(result);
  };
  worker.onmessage = ({ data }: MessageEvent<JobResults[J['type']]>) => finish(data);
  worker.onerror = () => finish('failed');
  worker.postMessage(job);
  return () => worker.terminate();
}

/** Runs a job off the main thread. A new job stops the one before it, whose result is never shown. */
export function useWorker<J extends Job>(job: J): JobResults[J['type']] | 'working' | 'failed' {
  const key = JSON.stringify(job);
  const [done, setDone] = useState<{ key: string; result: JobResults[J['type']] | 'failed' } | null>(null);
  useEffect(() => {
    let stop: (() => void) | undefined;
    const timer = setTimeout(() => (stop = startJob(job, (result) => setDone({ key, result }))), DEBOUNCE_MS);
    return () => {
      clearTimeout(timer);
      stop?.();
    };
  }, [key]);
  return done?.key === key ? done.result : 'working';
}
