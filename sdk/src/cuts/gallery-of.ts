import type { World } from '../evaluate/world';
import { cutTrack, type Rig, shotNumbers } from './cut-list';
import type { Gallery } from './gallery';

export function galleryOf(rig: Rig, world: World): Gallery {
  const { object, switcher } = rig;
  return {
    object,
    cameras: () => switcher.cameras(object, world),
    program: () => switcher.program(object, world),
    preview: () => switcher.preview(object, world),
    cuts() {
      const track = cutTrack(rig, object.take);
      const numbers = track && shotNumbers(track);
      let [last, nested] = ['0', 0];
      return object.sections(switcher.track).sections.map((section) => {
        const own = numbers?.get(section.id);
        [last, nested] = own === undefined ? [last, nested + 1] : [own, 0];
        const number = own ?? `${last}.${nested}`;
        return { number, section, ...switcher.describe(section, object.take, object, world) };
      });
    },
  };
}
