const TRIALS = 5;

export function median(values: readonly number[]) {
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

/** Items a second: the median of five trials, each on items of its own, after one that warms up. */
export function rate<T>(items: (trial: number) => readonly T[], work: (item: T) => number) {
  const rates = Array.from({ length: TRIALS + 1 }, (_, trial) => {
    const batch = items(trial);
    let sum = 0;
    const ms = timed(() => {
      for (const item of batch) sum += work(item);
    });
    // Using the results keeps the compiler from dropping the work.
    if (Number.isNaN(sum)) throw new Error('The work gave no number.');
    return (batch.length / ms) * 1000;
  });
  return median(rates.slice(1));
}

export const grouped = (value: number) => Math.round(value).toLocaleString('en-US');

/** Prints a figure beside its target. A miss fails the run. */
export function report(what: string, figure: string, target: string, met: boolean) {
  console.log(`${met ? 'met   ' : 'MISSED'}  ${what}: ${figure} (target: ${target})`);
  if (!met) process.exitCode = 1;
}
