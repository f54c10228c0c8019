export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** The most that `value` may be. Null for a figure that depends on the machine. */
  target: number | null;
  met: boolean;
}

export const figure = (name: string, value: number, unit: string, target: number | null = null): Figure => ({
  name,
  value: Number(Math.abs(value) < 1 ? value.toPrecision(2) : value.toFixed(2)),
  unit,
  target,
  met: target === null || value <= target,
});
