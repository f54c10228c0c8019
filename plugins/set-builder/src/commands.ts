import { Refusal } from '@sequoia/sdk';
import type { ViewBuilder, ViewCommand, ViewContext } from '@sequoia/sdk/view';
import { Box3, Sphere, Vector3 } from 'three';
import { CATALOGUE } from './catalogue';
import { nudged } from './gizmo/dragging';
import { type Axis, TOOLS } from './gizmo/handles';
import type { Kinds } from './main';
import { bringOn } from './newcomer';
import { type Placed, placedIn, solidsIn } from './placed';
import { BUILDING, type Workshop } from './workshop';

type Keys = NonNullable<ViewCommand['keys']>;
const building = (...keys: Keys): Keys => keys.map((key) => ({ ...key, when: BUILDING }));

const NUDGES: Keys = [
  { key: 'Alt+ArrowLeft', args: { axis: 0, by: -1 }, title: 'One step less along X' },
  { key: 'Alt+ArrowRight', args: { axis: 0, by: 1 }, title: 'One step more along X' },
  { key: 'Alt+PageDown', args: { axis: 1, by: -1 }, title: 'One step less along Y' },
  { key: 'Alt+PageUp', args: { axis: 1, by: 1 }, title: 'One step more along Y' },
  { key: 'Alt+ArrowUp', args: { axis: 2, by: -1 }, title: 'One step less along Z' },
  { key: 'Alt+ArrowDown', args: { axis: 2, by: 1 }, title: 'One step more along Z' },
];

const selected = ({ world, selection }: ViewContext): Placed | undefined =>
  placedIn(world).find(({ id }) => id === selection.objects[0]);

function requireSelected(context: ViewContext): Placed {
  const object = selected(context);
  if (!object) throw new Refusal('Select a light, a prop or a performer first');
  return object;
}

/** Other songs keep an object that they use. */
async function remove(context: ViewContext): Promise<void> {
  const { world, run, notify, t } = context;
  const { id, name } = requireSelected(context);
  const binding = world.song.bindings.find(({ object }) => object === id);
  if (!binding) throw new Refusal(`${name} comes from a nested song; delete it there`);
  const users = world.show.songs.filter(({ bindings }) => bindings.some(({ object }) => object === id));
  if (users.length === 1) await run('object.remove', { object: id });
  else if (await run('binding.remove', { binding: binding.id }))
    notify(t('{0} is out of this song, and stays in the others', name));
}

export function registerCommands(builder: ViewBuilder, workshop: Workshop, kinds: Kinds): void {
  const { camera } = workshop;
  const command = <Args extends object>(
    name: string,
    info: Omit<ViewCommand, 'run'>,
    run: (args: Partial<Args>, context: ViewContext) => unknown,
  ): void => builder.registerCommand(`set.${name}`, { ...info, run });
  /** While sections are selected, the keys that they share with objects are theirs. */
  const applies = (): boolean => workshop.scene?.sectionsSelected === false;

  command('build', { title: 'Build the set', keys: [{ key: 'Shift+V' }] }, () =>
    workshop.update({ open: !workshop.state.open }),
  );
  for (const { tool, title, key } of TOOLS)
    command(tool, { title, keys: building({ key }) }, () => workshop.update({ open: true, tool }));
  command('snap', { title: 'Snap the gizmo to steps', keys: building({ key: 'Q' }) }, () =>
    workshop.update({ snap: !workshop.state.snap }),
  );
  command(
    'frame',
    { title: 'Frame the selected object, or the stage', keys: building({ key: 'F' }) },
    (_, context) => {
      const object = selected(context);
      if (object) {
        const bounds = new Box3().expandByPoint(new Vector3(...object.state.position));
        for (const solid of solidsIn(workshop.scene?.drawn(object.id) ?? []))
          bounds.expandByObject(solid, true);
        camera.frame(bounds.getBoundingSphere(new Sphere()));
      } else camera.reset();
      workshop.update();
    },
  );
  const neighbours = building(
    { key: ',', args: { by: -1 }, title: 'Select the previous object on the stage' },
    { key: '.', args: { by: 1 }, title: 'Select the next object on the stage' },
  );
  command<{ by: number }>(
    'select',
    { title: 'Select the next object on the stage', keys: neighbours, applies },
    ({ by = 1 }, context) => {
      const all = placedIn(context.world);
      const now = all.findIndex(({ id }) => id === context.selection.objects[0]);
      const next = all.at((now < 0 ? Math.min(by, 0) : now + by) % all.length);
      context.select({ objects: next ? [next.id] : [] });
    },
  );

  const digits = Object.entries(CATALOGUE).map(([kind, { title }], i) => ({
    key: `Alt+${(i + 1) % 10}`,
    args: { kind },
    title,
  }));
  command<{ kind: string }>(
    'add',
    { title: 'Add to the set', keys: building(...digits) },
    ({ kind = 'box' }, context) => {
      const entry = CATALOGUE[kind];
      if (!entry) throw new Refusal(`The kinds are ${Object.keys(CATALOGUE).join(', ')}`);
      workshop.update({ open: true });
      // In front of what the view is turned on, in whole quarters of a metre.
      const { x, z } = camera.target.clone().multiplyScalar(4).round().divideScalar(4);
      const data = { ...entry.data, position: [x, entry.height, z + 1.5] };
      return bringOn({ type: kinds[entry.type].id, name: entry.title, data }, context);
    },
  );
  command(
    'addModel',
    { title: 'Add a glTF model to the set', keys: building({ key: 'Alt+W' }) },
    (_, { run }) => run('file.addMedia', { extensions: ['glb', 'gltf'] }),
  );
  command(
    'duplicate',
    { title: 'Duplicate the selected object', keys: building({ key: 'Ctrl+D' }), applies },
    (_, context) => bringOn(requireSelected(context), context),
  );
  command(
    'delete',
    { title: 'Delete the selected object', keys: building({ key: 'Delete' }, { key: 'Backspace' }), applies },
    (_, context) => remove(context),
  );
  command<{ axis: Axis; by: number }>(
    'nudge',
    {
      title: 'Move, turn or scale by one step',
      keys: building(...NUDGES.map((key) => ({ ...key, repeats: true }))),
      applies,
    },
    ({ axis = 0, by = 1 }, context) => {
      const { id, state } = requireSelected(context);
      return context.run('keyframes.move', {
        object: id,
        values: nudged(state, workshop.state.tool, axis, by),
      });
    },
  );
}
