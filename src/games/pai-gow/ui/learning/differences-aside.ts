import { differences, setAlike } from '../../course/differences';
import type { Make } from '../../course/exercises';
import type { House } from '../../procedure/house';
import type { Answers, Job } from '../house/jobs';

function askWorker(from: House, to: House): Promise<Answers['ways']> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL('../house/worker.ts', import.meta.url), { type: 'module' });
    for (const type of ['message', 'error']) worker.addEventListener(type, () => worker.terminate());
    worker.onmessage = ({ data }: MessageEvent<Answers['ways']>) => resolve(data);
    worker.onerror = reject;
    worker.postMessage({ type: 'ways', from, to } satisfies Job);
  });
}

/** Compares the ways off the main thread. Should the worker fail, a slow drill is better than none. */
export async function differencesAside(from: House, to: House): Promise<Make[]> {
  const ways = setAlike(from, to) ? [] : await askWorker(from, to).catch(() => undefined);
  return differences(from, to, ways);
}
