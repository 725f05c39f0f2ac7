/** Money is always a whole number of cents. */
export type Cents = number;

export const DOLLAR: Cents = 100;

/** The chips in a rack, smallest first. */
export const CHIPS: readonly Cents[] = [25, 100, 500, 2500, 10000, 50000];

/** The fewest chips that make a sum, largest first. Any rest below the smallest chip is dropped. */
export function chipsFor(sum: Cents): Cents[] {
  const chips: Cents[] = [];
  let left = sum;
  for (const chip of CHIPS.toReversed()) {
    for (; left >= chip; left -= chip) chips.push(chip);
  }
  return chips;
}

/** `$5`, `$23.75`, `$1,000`, `−$20`. */
export function formatMoney(sum: Cents): string {
  const size = Math.abs(sum);
  const dollars = String(Math.floor(size / 100)).replace(/\B(?=(\d{3})+$)/g, ',');
  const cents = size % 100 === 0 ? '' : `.${String(size % 100).padStart(2, '0')}`;
  return `${sum < 0 ? '−' : ''}$${dollars}${cents}`;
}
