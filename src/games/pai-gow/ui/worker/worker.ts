import type { Job } from './jobs';

/** A worker has none of its page's polyfills, and the rules use newer methods as soon as they load. */
async function loadJobs(): Promise<typeof import('./jobs')> {
  if (!('toSorted' in Array.prototype)) await import('../../../../ui/older-browsers/es2023');
  return import('./jobs');
}

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  loadJobs()
    .then(({ runJob: answer }) => postMessage(answer(job)))
    // Only an error that is thrown outside a promise reaches the page.
    .catch((error: unknown) =>
      setTimeout(() => {
        throw error;
      }),
    );
});
