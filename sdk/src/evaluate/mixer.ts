import type { ActiveSection, EvalTemplate } from './eval-template';

/** A number, a vector, or a `#rrggbb` colour. */
type Mixable = number | readonly number[] | string;
type Values<Key extends string> = Record<Key, Mixable>;
type Sections<Key extends string> = readonly ActiveSection<Values<Key>>[];

/** `Σ weight·value + below·(1 − Σ weight)`, of one number taken from each value. */
function blend<Key extends string>(
  below: Mixable,
  sections: Sections<Key>,
  key: Key,
  read: (value: Mixable, component: number) => number,
  component: number,
): number {
  let sum = 0;
  let rest = 1;
  for (const { data, weight } of sections) {
    sum += weight * read(data[key], component);
    rest -= weight;
  }
  return sum + read(below, component) * rest;
}

const element = (value: Mixable, i: number): number => (value as readonly number[])[i] ?? 0;
const channel = (value: Mixable, shift: number): number =>
  (Number.parseInt((value as string).slice(1, 7), 16) >> shift) & 255;

function mix<Key extends string>(below: Mixable, sections: Sections<Key>, key: Key): Mixable {
  if (typeof below !== 'string')
    return (below as readonly number[]).map((_, i) => blend(below, sections, key, element, i));
  let rgb = 0;
  for (const shift of [16, 8, 0]) rgb |= Math.round(blend(below, sections, key, channel, shift)) << shift;
  return `#${rgb.toString(16).padStart(6, '0')}`;
}

/** It writes the state itself, and blends a number without `blend`, since a fraction that is returned may be allocated. */
function mixKey<Key extends string>(state: Values<Key>, sections: Sections<Key>, key: Key): void {
  const below = state[key];
  if (typeof below !== 'number') {
    state[key] = mix(below, sections, key);
    return;
  }
  let sum = 0;
  let rest = 1;
  for (let n = 0; n < sections.length; n++) {
    const { data, weight } = sections[n] as Sections<Key>[number];
    sum += weight * (data[key] as number);
    rest -= weight;
  }
  state[key] = sum + below * rest;
}

/** Between two unit quaternions, by the short way round. */
function slerp(a: readonly number[], b: readonly number[], amount: number): readonly number[] {
  const dot = a.reduce((sum, value, i) => sum + value * element(b, i), 0);
  const angle = Math.acos(Math.min(1, Math.abs(dot)));
  const share = (part: number): number => (angle < 1e-6 ? part : Math.sin(part * angle) / Math.sin(angle));
  const ofB = dot < 0 ? -share(amount) : share(amount);
  return a.map((value, i) => value * share(1 - amount) + element(b, i) * ofB);
}

function mixRotation<Key extends string>(below: Mixable, sections: Sections<Key>, key: Key): Mixable {
  let result = below as readonly number[];
  let total = Math.max(0, 1 - sections.reduce((sum, { weight }) => sum + weight, 0));
  for (const { data, weight } of sections) {
    total += weight;
    if (weight > 0) result = slerp(result, data[key] as readonly number[], weight / total);
  }
  return result;
}

/**
 * A template that blends fields of the sections' data into the state's fields of the same names.
 * Those listed in `rotations` are quaternions, `[x, y, z, w]`.
 */
export function mixer<const Key extends string, const Rotation extends string = never>(
  keys: readonly Key[],
  { rotations = [] }: { rotations?: readonly Rotation[] } = {},
): () => EvalTemplate<Values<NoInfer<Key | Rotation>>, Values<NoInfer<Key | Rotation>>> {
  // Not by `template`, whose further call would cost a step a twentieth of its time.
  return () => {
    let state: Values<Key | Rotation>;
    let sections: Sections<Key | Rotation> = [];
    return {
      initTemplate(context) {
        state = context.state;
      },
      setTemplateSource(given) {
        sections = given;
      },
      evaluate() {
        if (sections.length === 0) return;
        for (let k = 0; k < keys.length; k++) mixKey<Key>(state, sections, keys[k] as Key);
        for (let k = 0; k < rotations.length; k++) {
          const key = rotations[k] as Rotation;
          state[key] = mixRotation<Rotation>(state[key], sections, key);
        }
      },
    };
  };
}
