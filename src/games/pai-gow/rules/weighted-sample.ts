/** A class of hand's claim to a place in a sample. `chance` is a random number from 0 up to 1. */
export function priorityOf(hands: number, chance: number): number {
  return hands / (1 - chance);
}

/** Keeps the items of highest priority, so a class of hand is more likely to be kept the more often it is dealt. */
export class WeightedSample<Item> {
  private drawn: { readonly item: Item; readonly priority: number }[] = [];
  private least = 0;

  constructor(private readonly size: number) {}

  /** Most items are turned down, so ask before making one. */
  wants(priority: number): boolean {
    return priority > this.least;
  }

  add(item: Item, priority: number): void {
    if (this.drawn.push({ item, priority }) > 2 * this.size) this.trim();
  }

  /** The highest priority first. */
  items(): Item[] {
    this.trim();
    return this.drawn.map(({ item }) => item);
  }

  private trim(): void {
    this.drawn = this.drawn.sort((a, b) => b.priority - a.priority).slice(0, this.size);
    this.least = this.drawn.at(-1)?.priority ?? 0;
  }
}
