const TRIALS = 9;

function median(values: readonly number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

/** By nearest rank, so it is always one of the values. */
export function percentile(values: readonly number[], rank: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1]!;
}

/** Milliseconds that some work takes. */
export function timed(work: () => unknown) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/**
 * One trial of some work, on items of its own. It gives items a second. They are made a batch at a time, as a great
 * heap of them would time the memory that holds them and not the work.
 */
export function trialOf<T>(batches: number, items: (batch: string) => readonly T[], work: (item: T) => number) {
  return (trial: number) => {
    let [count, ms, sum] = [0, 0, 0];
    for (let index = 0; index < batches; index++) {
      const batch = items(`${trial}/${index}`);
      count += batch.length;
      ms += timed(() => {
        for (const item of batch) sum += work(item);
      });
    }
    // Using the results keeps the compiler from dropping the work.
    if (Number.isNaN(sum)) throw new Error('The work gave no number.');
    return (count / ms) * 1000;
  };
}

/** The median rate of each, after a trial that warms up. They take turns, so that a slow spell falls on all alike. */
export function rates(...trials: ((trial: number) => number)[]) {
  const rounds = Array.from({ length: TRIALS + 1 }, (_, trial) => trials.map((run) => run(trial))).slice(1);
  return trials.map((_, index) => median(rounds.map((round) => round[index]!)));
}

export const grouped = (value: number) => Math.round(value).toLocaleString('en-US');

/** Prints a figure beside its target. A miss fails the run. */
export function report(what: string, figure: string, target: string, met: boolean) {
  console.log(`${met ? 'met   ' : 'MISSED'}  ${what}: ${figure} (target: ${target})`);
  if (!met) process.exitCode = 1;
}
