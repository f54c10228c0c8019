/** White noise in -1..1 that is the same on every run for a given non-zero seed (xorshift). */
export class Noise {
  private state: number;

  constructor(seed: number) {
    // Spreading the bits keeps neighbouring seeds from starting alike.
    this.state = Math.imul(seed, 0x9e3779b1);
  }

  next(): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return this.state / 0x80000000;
  }
}
