import { defineView } from '@sequoia/sdk/view';
import { BoxGeometry, Mesh, MeshBasicMaterial } from 'three';
import main from './main';

export default defineView(main, (builder, { stage }) => {
  builder.registerPresenter(stage, ({ group, object }) => {
    const wall = new Mesh(new BoxGeometry(14, 6, 0.1).translate(0, 3, -4), new MeshBasicMaterial());
    const deck = new BoxGeometry(14, 1, 7).translate(0, -0.5, -0.5);
    group.add(wall, new Mesh(deck, new MeshBasicMaterial({ color: '#181428' })));
    return { update: () => void wall.material.color.set(object.state.secondary) };
  });
});
