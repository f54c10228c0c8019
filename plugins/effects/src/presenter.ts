import { applyPlace, type Presenter, type PresenterContext } from '@sequoia/sdk/view';
import { CylinderGeometry, Group, Mesh, MeshBasicMaterial } from 'three';
import { Cloud } from './cloud';
import { KIND_NAMES } from './kinds';
import type { Emitter, EmitterState } from './model';

/** How many effects one emitter draws at once. The latest tracks win. */
const MOST_EFFECTS = 8;

function nozzles({ width, jets }: Emitter): Mesh[] {
  const can = new CylinderGeometry(0.06, 0.08, 0.1, 8).translate(0, 0.05, 0);
  const paint = new MeshBasicMaterial({ color: '#1c1a2e' });
  return Array.from({ length: jets }, (_, i) =>
    new Mesh(can, paint).translateX(jets > 1 ? (i / (jets - 1) - 0.5) * width : 0),
  );
}

export function presentEmitter({
  group,
  object,
  quality,
}: PresenterContext<Emitter, EmitterState>): Presenter {
  const node = new Group();
  const clouds: Cloud[] = [];
  const addCloud = (kind: Cloud['kind']): Cloud => {
    const cloud = new Cloud(kind, object.data, quality);
    clouds.push(cloud);
    node.add(cloud.mesh);
    return cloud;
  };
  for (const kind of KIND_NAMES) addCloud(kind);
  for (const nozzle of nozzles(object.data)) node.add(nozzle);
  group.add(node);

  return {
    update() {
      const { effects, level } = object.state;
      applyPlace(node, object.state);
      const idle = new Set(clouds);
      for (const effect of effects.filter(({ weight }) => weight * level > 0).slice(-MOST_EFFECTS)) {
        const cloud = [...idle].find(({ kind }) => kind === effect.kind) ?? addCloud(effect.kind);
        idle.delete(cloud);
        cloud.show({ ...effect, weight: effect.weight * Math.min(1, level) });
      }
      for (const cloud of idle) cloud.hide();
    },
  };
}
