import type { Composer, Id, ObjectView } from '@sequoia/sdk';
import { messageOf } from '@sequoia/sdk/internal';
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
import type { ViewRegistry } from '../plugins/view-registry';

interface Presented {
  object: ObjectView;
  data: unknown;
  create: unknown;
  group: Group;
  /** Undefined once it has failed. */
  presenter?: Presenter;
}

function disposeAll(group: Group): void {
  group.traverse(
    (
      node: Object3D & { geometry?: BufferGeometry; material?: Material | Material[]; skeleton?: Skeleton },
    ) => {
      node.geometry?.dispose();
      node.skeleton?.dispose();
      for (const material of [node.material ?? []].flat()) {
        for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
        material.dispose();
      }
    },
  );
  group.removeFromParent();
}

/** The window's one scene, with a presenter for each object that has one. */
export class StageScene {
  readonly scene = new Scene();
  private readonly presented = new Map<Id, Presented>();

  constructor(
    private readonly views: ViewRegistry,
    private readonly quality: PresenterContext['quality'],
    private readonly onFault: (message: string) => void,
  ) {
    // Once for each update, and not for each camera.
    this.scene.matrixWorldAutoUpdate = false;
  }

  update(world: Composer): void {
    for (const [id, entry] of this.presented) {
      const { object, data, create } = entry;
      if (
        world.object(id) === object &&
        data === object.data &&
        create === this.views.presenters.get(object.type)
      )
        continue;
      this.switchOff(entry);
      this.presented.delete(id);
    }
    for (const object of world.allObjects()) {
      const create = this.views.presenters.get(object.type);
      if (!create) continue;
      const known = this.presented.get(object.id);
      const entry: Presented = known ?? { object, data: object.data, create, group: new Group() };
      this.presented.set(object.id, entry);
      try {
        if (!known) {
          this.scene.add(entry.group);
          entry.presenter = create({ group: entry.group, object, quality: this.quality });
        }
        entry.presenter?.update(world);
      } catch (error) {
        const fault = `${object.name} can't be drawn: ${messageOf(error)}`;
        this.onFault(fault);
        world.switchOff(object.id, fault);
        this.switchOff(entry);
      }
    }
    this.scene.updateMatrixWorld();
  }

  private switchOff(entry: Presented): void {
    try {
      entry.presenter?.dispose?.();
    } catch (error) {
      this.onFault(`${entry.object.name} could not be cleared away: ${messageOf(error)}`);
    }
    entry.presenter = undefined;
    disposeAll(entry.group);
  }
}
