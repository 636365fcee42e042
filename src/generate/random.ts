/** Seeded chance in 32-bit arithmetic, which every engine does alike. */
export class Random {
  private state = 0;

  /** Each different list of whole numbers starts an unrelated stream. */
  constructor(...seeds: number[]) {
    for (const seed of seeds) {
      this.state = this.bits() ^ (seed | 0);
      this.state = this.bits() ^ Math.floor(seed / 0x1_0000_0000);
    }
  }

  private bits(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return mixed ^ (mixed >>> 15);
  }

  /** From 0 up to, but never, 1. */
  share(): number {
    return (this.bits() >>> 2) / 0x4000_0000;
  }

  below(bound: number): number {
    return (this.share() * bound) | 0;
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(likelihood: number): boolean {
    return this.share() < likelihood;
  }

  /** Rounds up as often as the fraction says. */
  round(value: number): number {
    return Math.floor(value + this.share());
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const shuffled = items.slice();
    for (let at = shuffled.length - 1; at > 0; at--) {
      const other = this.below(at + 1);
      const item = shuffled[at];
      shuffled[at] = shuffled[other];
      shuffled[other] = item;
    }
    return shuffled;
  }
}
