import { TICKS_PER_SECOND } from '@sequoia/sdk';
import { defineView } from '@sequoia/sdk/view';
import { AdditiveBlending, ConeGeometry, CylinderGeometry, Mesh, MeshBasicMaterial } from 'three';
import main from './main';

const REACH = 5;

export default defineView(main, (builder, { beacon, sweeps }) => {
  builder.registerPresenter(beacon, ({ group, object }) => {
    const glass = new MeshBasicMaterial();
    const light = new MeshBasicMaterial({ transparent: true, blending: AdditiveBlending, depthWrite: false });
    // A cone that lies on its side, with its tip in the lamp.
    const beam = new ConeGeometry(0.7, REACH, 24, 1, true).translate(0, -REACH / 2, 0).rotateX(Math.PI / 2);
    group.add(new Mesh(new CylinderGeometry(0.14, 0.18, 0.35), glass), new Mesh(beam, light));
    group.position.set(object.data.x, 2.4, -1);
    return {
      update() {
        const { brightness, turns, color } = object.state;
        group.rotation.y = turns * 2 * Math.PI;
        glass.color.set(color).multiplyScalar(0.2 + 0.8 * brightness);
        light.color.set(color);
        light.opacity = 0.35 * brightness;
      },
    };
  });

  // On the timeline, a stripe for each time that the beam comes round.
  builder.registerPainter(sweeps.section, ({ data }, { canvas, box, elapsedAt }) => {
    const base = canvas.globalAlpha;
    canvas.fillStyle = data.color;
    for (let x = box.x; x < box.x + box.width; x += 2) {
      const turns = (elapsedAt(x) / TICKS_PER_SECOND) * data.speed;
      canvas.globalAlpha = base * (0.6 + 0.4 * Math.cos(turns * 2 * Math.PI));
      canvas.fillRect(x, box.y, 2, box.height);
    }
  });
});
