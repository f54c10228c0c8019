import type { Animator } from '@sequoia/sdk/view';
import { playheadOf } from '../arguments';
import { componentsAt } from '../curve';
import { asValue, isOfKind, valueModel } from '../model';
import { propertiesOf, propertyFor, withinBounds } from '../properties';
import { curveIn, type KeyframeTrack, originOf, sectionKeying } from '../sections';
import type { AutoKey } from './move-command';

/** The inspector's fields write keys when the gizmo would: with auto-key on, or where keys already set the value. */
export function keyAnimator(type: KeyframeTrack, autoKey: AutoKey): Animator {
  return {
    shown(object, field, world) {
      const at = playheadOf(world);
      const section = sectionKeying(type, object, field, at);
      const curve = curveIn(section, field);
      const property = curve && propertyFor(object, curve);
      if (!section || !curve || !property) return undefined;
      return asValue(property.kind, withinBounds(property, componentsAt(curve, at - originOf(section))));
    },
    edit(object, field, given, world) {
      const property = propertiesOf(object).get(field);
      const value = valueModel.safeParse(given).data;
      if (!property || value === undefined || !isOfKind(value, property.kind, property.components.length))
        return undefined;
      const at = playheadOf(world);
      if (!autoKey.state.on && !sectionKeying(type, object, field, at)) return undefined;
      return { command: 'keyframes.add', args: { object: object.id, property: field, at, value } };
    },
  };
}
