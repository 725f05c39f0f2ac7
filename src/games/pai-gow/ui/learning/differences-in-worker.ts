import { differences, haveSameHouseWay } from '../../course/differences';
import type { Make } from '../../course/exercises';
import type { House } from '../../procedure/house';
import type { JobResults } from '../worker/jobs';
import { startJob } from '../worker/use-worker';

function compareWaysInWorker(from: House, to: House): Promise<JobResults['ways']> {
  return new Promise((resolve, reject) => {
    startJob({ type: 'ways', from, to }, (result) =>
      result === 'failed' ? reject(new Error('The worker failed.')) : resolve(result),
    );
  });
}

/** Compares the house ways in a worker. If the worker fails, `differences` compares them on the main thread. */
export async function differencesInWorker(from: House, to: House): Promise<Make[]> {
  const ways = haveSameHouseWay(from, to) ? [] : await compareWaysInWorker(from, to).catch(() => undefined);
  return differences(from, to, ways);
}
