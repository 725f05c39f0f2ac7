/** Hands out names that are not taken: `Name`, then `Name (2)`. */
export class UniqueNames {
  private readonly taken: Set<string>;
  private readonly next = new Map<string, number>();

  constructor(
    taken: Iterable<string>,
    private readonly longest: number,
  ) {
    this.taken = new Set(taken);
  }

  release(name: string): void {
    this.taken.delete(name);
  }

  take(wanted: string): string {
    // Cutting a surrogate pair in half would leave a broken character.
    const stem = wanted
      .replace(/ \(\d+\)$/, '')
      .slice(0, this.longest - 6)
      .replace(/[\ud800-\udbff]$/, '');
    let name = wanted;
    for (let copy = this.next.get(stem) ?? 2; this.taken.has(name); this.next.set(stem, ++copy))
      name = `${stem} (${copy})`;
    this.taken.add(name);
    return name;
  }
}
