import { beatAt } from '@sequoia/sdk';
import { defineView } from '@sequoia/sdk/view';
import { Mesh, MeshBasicMaterial, SphereGeometry } from 'three';
import main from './main';

// A view entry runs in each window, and is given the handles that the main entry returned.
export default defineView(main, (builder, { orb }) => {
  // Called for each orb, and again when its data changes. What is in `group` is disposed of for you.
  builder.registerPresenter(orb, ({ group, object }) => {
    const material = new MeshBasicMaterial();
    const ball = new Mesh(new SphereGeometry(object.data.radius, 32, 16), material);
    group.add(ball);

    return {
      // Draw from the state and the song's time alone, so that a seek gives the same picture as play.
      update({ song, time }) {
        const { x, y, color } = object.state;
        // Metres. Y is up, and the audience is towards +Z.
        ball.position.set(x, y, 0);
        ball.scale.setScalar(1.15 - 0.15 * (beatAt(song.tempo, time) % 1));
        material.color.set(color);
      },
    };
  });
});
