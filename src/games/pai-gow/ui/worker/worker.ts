import type { Job } from './jobs';

/** A worker does not get the page's polyfills, and the rules use newer methods as soon as they load. */
async function loadJobs(): Promise<typeof import('./jobs')> {
  if (!('toSorted' in Array.prototype)) await import('../../../../ui/older-browsers/es2023');
  return import('./jobs');
}

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  loadJobs()
    .then(({ runJob: answer }) => postMessage(answer(job)))
    // The page's `onerror` does not see a rejected promise, so the error is thrown again outside it.
    .catch((error: unknown) =>
      setTimeout(() => {
        throw error;
      }),
    );
});
