import { beatAt } from '@sequoia/sdk';
import { defineView } from '@sequoia/sdk/view';
import { CapsuleGeometry, Mesh, MeshBasicMaterial } from 'three';
import main from './main';
import { bodyPoint } from './motion/body-point';
import { dancePose } from './motion/dance';

export default defineView(main, (builder, { performer }) => {
  builder.registerPresenter(performer, ({ group, object }) => {
    const mesh = new Mesh(
      new CapsuleGeometry(0.18, 1.2),
      new MeshBasicMaterial({ color: object.data.color }),
    );
    group.add(mesh);
    return {
      update(world) {
        const pose = dancePose(object.data, object.state, beatAt(world.song.tempo, world.time));
        mesh.position.set(...bodyPoint(object.data, pose, 'hips'));
      },
    };
  });
});
