import { useEffect, useState } from 'preact/hooks';
import type { Answers, Job } from './jobs';

/** A stroke of paint is many changes, and only the last is worth a run. */
const SETTLE_MS = 250;

/** Runs a job off the main thread. A new job stops the one before it, whose answer is never shown. */
export function useWorker<J extends Job>(job: J): Answers[J['type']] | 'working' | 'failed' {
  const asked = JSON.stringify(job);
  const [done, setDone] = useState<{ asked: string; answer: Answers[J['type']] | 'failed' } | null>(null);
  useEffect(() => {
    let worker: Worker | undefined;
    const finish = (answer: Answers[J['type']] | 'failed'): void => {
      worker?.terminate();
      setDone({ asked, answer });
    };
    const timer = setTimeout(() => {
      worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<Answers[J['type']]>) => finish(data);
      worker.onerror = () => finish('failed');
      worker.postMessage(job);
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [asked]);
  return done?.asked === asked ? done.answer : 'working';
}
