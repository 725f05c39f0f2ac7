import { setTimeout as sleep } from 'node:timers/promises';

/** How long the process is left free after slow work, for each millisecond of it. */
const REST = 3;

let turn: Promise<unknown> = Promise.resolve();

/**
 * Making a paper or a result takes as long as hundreds of moves, and a whole room asks for them together. So such work
 * is done one piece at a time, and moves are answered in between.
 */
export function inSpareTime<T>(work: () => T): Promise<T> {
  let began = 0;
  const done = turn.then(() => {
    began = performance.now();
    return work();
  });
  const rest = (): Promise<void> => sleep(REST * (performance.now() - began));
  turn = done.then(rest, rest);
  return done;
}
