import type { BindingType } from '../plugin/types';

const isRotation = (value: unknown[]): value is number[] =>
  value.length === 4 && Math.abs(Math.hypot(...(value as number[])) - 1) < 1e-3;

/** By the short way round. Samples are so close that the straight line, made a unit again, will do. */
function turned(from: number[], to: number[], amount: number): number[] {
  const dot = from.reduce((sum, one, i) => sum + one * (to[i] as number), 0);
  const mixed = from.map((one, i) => one * (1 - amount) + (to[i] as number) * (dot < 0 ? -amount : amount));
  const length = Math.hypot(...mixed);
  return mixed.map((one) => one / length);
}

/** Numbers, vectors and quaternions blend, at any depth. Whatever else stays as it was. */
function blended(from: unknown, to: unknown, amount: number, keepWhole: boolean): unknown {
  if (typeof from === 'number' && typeof to === 'number') {
    const value = from + (to - from) * amount;
    return keepWhole && Number.isInteger(from) && Number.isInteger(to) ? Math.round(value) : value;
  }
  if (from === to || !(from instanceof Object && to instanceof Object)) return from;
  if (Array.isArray(from)) {
    if (!Array.isArray(to) || to.length !== from.length) return from;
    if (isRotation(from) && isRotation(to)) return turned(from, to, amount);
    return from.map((one, i) => blended(one, to[i], amount, keepWhole));
  }
  const others = to as Record<string, unknown>;
  return Object.fromEntries(
    Object.entries(from).map(([key, one]) => [key, blended(one, others[key], amount, keepWhole)]),
  );
}

/** An object's live state between two samples. It stays at the earlier if what lies between is no valid state. */
export function blendLive(
  type: BindingType | undefined,
  earlier: unknown,
  later: unknown,
  amount: number,
): unknown {
  const model = type?.live;
  if (!model) return earlier;
  try {
    // They may be from before the plugin was reloaded.
    const [from, to] = [model.parse(earlier ?? {}), model.parse(later ?? {})];
    if (type.interpolateLive) return model.parse(type.interpolateLive(from, to, amount));
    const exact = blended(from, to, amount, false);
    return model.safeParse(exact).success ? exact : model.parse(blended(from, to, amount, true));
  } catch {
    return earlier;
  }
}
