import { type ImportContext, Refusal } from '@sequoia/sdk';
import type { GltfDocument, Item } from '../file/document';
import type { Edit } from '../file/edit-model';
import type { KeyData, Width } from '../file/key-data';
import { Curve } from './curve';

type Animation = Item<'animations'>;

const MOST_OFFERED = 50;

const pointerOf = ({ target }: Animation['channels'][number]): string =>
  target.extensions?.KHR_animation_pointer.pointer ?? `/nodes/${target.node}/${target.path}`;

/**
 * The curves of the `wanted` properties, by their pointers. Animations play together, as Blender writes one for each
 * object. Those that drive the same property are alternatives, and the user chooses.
 */
export function readAnimations(
  document: GltfDocument,
  data: KeyData,
  wanted: ReadonlyMap<string, Width>,
  { ask, note }: ImportContext,
): { curves: Map<string, Curve>; edit: Edit | undefined } {
  const all = document.outline.animations
    .map((_, place) => {
      const animation = document.item('animations', place);
      const channels = animation.channels.filter((one) => wanted.has(pointerOf(one)));
      const pointers = new Set(channels.map(pointerOf));
      return { ...animation, name: animation.name || `#${place + 1}`, place, channels, pointers };
    })
    .filter(({ channels }) => channels.length > 0);
  const drivers = new Map<string, number>();
  for (const { pointers } of all) for (const one of pointers) drivers.set(one, (drivers.get(one) ?? 0) + 1);
  const rivals = all.filter(({ pointers }) => [...pointers].some((one) => drivers.get(one) !== 1));
  const choices = rivals
    .slice(0, MOST_OFFERED)
    .map(({ name, place }) => ({ value: `${place + 1}`, label: name }));
  const chosen =
    choices[0] && ask({ id: 'animation', title: 'Animation', choices, assumed: choices[0].value });

  const curves = new Map<string, Curve>();
  const leftOut: string[] = [];
  let edit: Edit | undefined;
  for (const animation of new Set([...all.filter(({ place }) => `${place + 1}` === chosen), ...all])) {
    if ([...animation.pointers].some((one) => curves.has(one))) {
      leftOut.push(animation.name);
      continue;
    }
    edit ??= animation.extras?.sequoia;
    for (const channel of animation.channels) {
      const sampler = animation.samplers[channel.sampler];
      const key = `animations.${animation.place}.samplers.${channel.sampler}`;
      if (!sampler) throw new Refusal(`it refers to ${key}, which it doesn't have`);
      curves.set(pointerOf(channel), new Curve(sampler, wanted.get(pointerOf(channel)) ?? 1, data));
    }
  }
  if (leftOut.length > 0)
    note(`Animations that move the same camera as another were left out: ${leftOut.join(', ')}`);
  return { curves, edit };
}
