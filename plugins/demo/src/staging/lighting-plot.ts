import type { Light, LightCue } from '@sequoia/plugin-lights';
import type { NamedLook } from '@sequoia/plugin-stage';
import { createBinding, createObject } from '@sequoia/sdk';
import type { Kit } from '../kit';
import type { Form } from '../music/form';
import { type Cue, cueTrack } from './cue';
import type { Scene, Staged } from './scene';

/** `who` is the performer to follow, from the audience's left and from 0. */
export type Level = Partial<LightCue> & { who?: number };

/** The bar (from 0) at which it is fully in place, how many bars before that it begins, and what it is. */
export type Change<Data> = readonly [bar: number, lead: number, data: Data];

/** A song's lighting: the stage's looks, and each light by name with where it hangs and what it does. */
export interface Plot {
  form: Form;
  looks: readonly Change<Partial<NamedLook>>[];
  lights: Readonly<Record<string, { hung: Partial<Light>; changes: readonly Change<Level>[] }>>;
}

const cuesOf = <Data>(changes: readonly Change<Data>[]): Cue<Data>[] =>
  changes.map(([bar, lead, data]) => ({ bar, lead, data }));

export function hang(kit: Kit, { stage, performers, tempo }: Scene, { form, looks, lights }: Plot): Staged {
  const staged: Staged = {
    objects: [],
    bindings: [createBinding(stage, { tracks: [cueTrack(kit.stage.looks, cuesOf(looks), form, tempo)] })],
  };
  for (const [name, { hung, changes }] of Object.entries(lights)) {
    const light = createObject(kit.lights.light, name, hung);
    // A cue keeps whatever it doesn't mention as the light was hung.
    const { color, range, cone } = light.data;
    const cues = cuesOf(changes).map(({ data: { who = -1, ...level }, ...timing }) => ({
      ...timing,
      data: { color, range, cone, target: performers[who]?.id ?? null, ...level },
    }));
    staged.objects.push(light);
    staged.bindings.push(createBinding(light, { tracks: [cueTrack(kit.lights.cues, cues, form, tempo)] }));
  }
  return staged;
}
