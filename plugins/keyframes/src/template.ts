import { type ActiveSection, type EvalTemplate, type Rotation, template } from '@sequoia/sdk';
import { componentsAt, rotationAt } from './curve';
import { asValue, type Curve, componentsOf, type Keyframes, type Value } from './model';
import { type Property, propertyFor, readAt, withinBounds, writeAt } from './properties';
import { facing, slerp } from './rotation';

interface Share extends Pick<ActiveSection, 'weight' | 'elapsed'> {
  curve: Curve;
}

/** Blends each share in turn into what came before it, which for numbers is `Σ weight·value + below·(1 − Σ weight)`. */
function blend<Point>(
  below: Point,
  shares: readonly Share[],
  towards: (from: Point, share: Share, amount: number) => Point,
): Point {
  let total = Math.max(0, 1 - shares.reduce((sum, { weight }) => sum + weight, 0));
  return shares.reduce((result, share) => {
    total += share.weight;
    return towards(result, share, share.weight / total);
  }, below);
}

function blended(property: Property, below: unknown, shares: readonly Share[]): Value | Rotation {
  if (property.kind === 'rotation')
    return blend(below as Rotation, shares, (from, { curve, elapsed }, amount) =>
      slerp(from, facing(from, rotationAt(curve, elapsed)), amount),
    );
  const components = blend(componentsOf(below as Value), shares, (from, { curve, elapsed }, amount) =>
    withinBounds(property, componentsAt(curve, elapsed)).map(
      (to, c) => (from[c] ?? 0) * (1 - amount) + to * amount,
    ),
  );
  const rounded = components.map((one, c) => (property.components[c]?.whole ? Math.round(one) : one));
  return asValue(property.kind, rounded);
}

/** A section that has no curve for a value leaves its weight to what lies below. */
export const createTemplate: () => EvalTemplate<Keyframes> = template<Keyframes, object>(
  (state, sections, { object }) => {
    const shares = new Map<Property, Share[]>();
    for (const { data, weight, elapsed } of sections) {
      for (const curve of weight > 0 ? data.curves : []) {
        const property = propertyFor(object, curve);
        if (property) shares.set(property, [...(shares.get(property) ?? []), { curve, weight, elapsed }]);
      }
    }
    for (const [property, ofIt] of shares) {
      const below = readAt(state, property.path);
      if (below != null) writeAt(state, property.path, blended(property, below, ofIt));
    }
  },
);
