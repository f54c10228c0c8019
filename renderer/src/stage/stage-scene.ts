import type { Id, ObjectView } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { messageOf, pluginCalls, pluginOf, sameJson, songBeside } from '@sequoia/sdk/internal';
import type { Presenter, PresenterContext } from '@sequoia/sdk/view';
import {
  type BufferGeometry,
  Group,
  type Material,
  type Object3D,
  Scene,
  type Skeleton,
  Texture,
} from 'three';
import type { PresenterMaker, ViewRegistry } from '../plugins/view-registry';
import type { Atlas } from './atlas';

interface Presented {
  object: ObjectView;
  data: unknown;
  maker: PresenterMaker;
  group: Group;
  /** Its object is not in this song, but in the next. */
  waits: boolean;
  /** Undefined once it has failed. */
  presenter?: Presenter;
}

/** Disposes of a group's geometries and textures, and returns its materials. */
function strip(group: Group): Material[] {
  const materials: Material[] = [];
  group.traverse(
    (
      node: Object3D & { geometry?: BufferGeometry; material?: Material | Material[]; skeleton?: Skeleton },
    ) => {
      node.geometry?.dispose();
      node.skeleton?.dispose();
      for (const material of [node.material ?? []].flat()) {
        for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
        materials.push(material);
      }
    },
  );
  return materials;
}

function onlyStateDiffers(before: unknown, { data, state }: ObjectView): boolean {
  const rest = (fields: unknown): object =>
    Object.fromEntries(Object.entries(fields ?? {}).filter(([key]) => !Object.hasOwn(state, key)));
  return sameJson(rest(before), rest(data));
}

/** The window's one scene, with the presenters of each object that the song uses. */
export class StageScene {
  readonly scene = new Scene();
  private readonly presented = new Set<Presented>();
  /** A shader goes with its last material, so these are kept until their successors have taken it over. */
  private readonly retired: Material[] = [];

  constructor(
    private readonly views: ViewRegistry,
    private readonly atlas: Pick<Atlas, 'compile'>,
    private readonly shared: Omit<PresenterContext, 'group' | 'object' | 'prepare'> & {
      prepare(node: Object3D, scene: Scene): Promise<void>;
    },
    private readonly onFault: (message: string) => void,
  ) {
    // Once for each update, and not for each camera.
    this.scene.matrixWorldAutoUpdate = false;
  }

  update(world: Composer): void {
    const next = songBeside(world.show, world.song, 1);
    const makersOf = (object: ObjectView): readonly PresenterMaker[] => {
      const makers = this.views.presenters.get(object.type) ?? [];
      if (object.binding) return makers;
      return next?.bindings.some((binding) => binding.object === object.id)
        ? makers.filter(({ early }) => early)
        : [];
    };
    for (const entry of this.presented) {
      const { object, data, maker } = entry;
      entry.data = object.data;
      // One that failed is tried again after any change.
      const fits = data === object.data || (entry.presenter && onlyStateDiffers(data, object));
      const stays = world.object(object.id) === object && entry.waits === !object.binding;
      if (fits && stays && makersOf(object).includes(maker)) continue;
      this.switchOff(entry);
      this.presented.delete(entry);
    }
    const known = [...this.presented];
    for (const object of world.allObjects()) {
      for (const maker of makersOf(object)) {
        const found = known.find((one) => one.object === object && one.maker === maker);
        this.draw(
          found ?? { object, data: object.data, maker, group: new Group(), waits: !object.binding },
          world,
        );
      }
    }
    if (this.retired.length > 0) this.atlas.compile(this.scene);
    this.disposeRetired();
  }

  /** Disposes of every presenter. The next update makes them anew. */
  clear(): void {
    for (const entry of this.presented) this.switchOff(entry);
    this.presented.clear();
    this.disposeRetired();
  }

  groupsOf(id: Id): Group[] {
    return [...this.presented]
      .filter(({ object, waits }) => object.id === id && !waits)
      .map(({ group }) => group);
  }

  private draw(entry: Presented, world: Composer): void {
    const { object, maker, group } = entry;
    try {
      if (!this.presented.has(entry)) {
        this.presented.add(entry);
        if (!entry.waits) this.scene.add(group);
        const prepare = (node: Object3D): Promise<void> => this.shared.prepare(node, this.scene);
        entry.presenter = maker.create({ ...this.shared, group, object, prepare });
      }
      entry.presenter?.update(world);
    } catch (error) {
      this.fail(entry, error, world);
    }
  }

  /**
   * After a render has thrown: takes presenters off, the latest first, until `render` works, and switches off
   * the one that made the difference. Resolves with whether there was one.
   */
  async dropUndrawable(error: unknown, world: Composer, render: () => Promise<unknown>): Promise<boolean> {
    const lifted: Presented[] = [];
    try {
      for (const entry of [...this.presented]
        .reverse()
        .filter(({ presenter, waits }) => presenter && !waits)) {
        entry.group.removeFromParent();
        const works = await render().then(
          () => true,
          () => false,
        );
        if (!works) lifted.push(entry);
        else {
          pluginCalls.report(entry.maker.plugin, error, true);
          this.fail(entry, error, world);
          return true;
        }
      }
      return false;
    } finally {
      for (const { group } of lifted.reverse()) this.scene.add(group);
    }
  }

  private fail(entry: Presented, error: unknown, world: Composer): void {
    const { object, maker } = entry;
    const fault = `${object.name} can't be drawn: ${messageOf(error)}`;
    this.onFault(fault);
    this.switchOff(entry);
    // What one plugin adds to another's object, the camera rig perhaps, must not take that down with it.
    if (maker.plugin === pluginOf(object.type)) world.switchOff(object.id, fault);
  }

  private disposeRetired(): void {
    for (const material of this.retired.splice(0)) material.dispose();
  }

  private switchOff(entry: Presented): void {
    const { presenter, group } = entry;
    entry.presenter = undefined;
    group.removeFromParent();
    for (const clear of [() => presenter?.dispose?.(), () => this.retired.push(...strip(group))]) {
      try {
        clear();
      } catch (error) {
        pluginCalls.report(entry.maker.plugin, error, false);
      }
    }
    group.clear();
  }
}
