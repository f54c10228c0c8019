import { toSeconds, type World } from '@sequoia/sdk';
import type { PresenterContext } from '@sequoia/sdk/view';
import { Matrix4 } from 'three';
import type { Performer, PerformerState } from '../model';
import { modelOf } from '../posing/performer-body';
import { type Avatar, createAvatar, type Fit } from './avatar';
import { decodeAvatar } from './decode-avatar';
import { borrowDouble, type Loan } from './green-room';
import { ownLayersOf } from './own-clips';
import { ownShapeOf } from './own-shape';

export interface Casting {
  /** The performer's model, in the group and cued for this instant. Undefined while it loads, or if it can't be shown. */
  avatar(world: World): Avatar | undefined;
  dispose(): void;
}

function fitOf(performer: Performer, world: World): Fit | undefined {
  if (performer.skeleton === 'own') return ownShapeOf(performer, world);
  const model = modelOf(performer, world);
  if (!model) return undefined;
  const { body, toBody } = model.calibration;
  const scale = performer.height / body.height;
  return { ...model, toPerformer: new Matrix4().makeScale(scale, scale, scale).multiply(toBody) };
}

export function createCasting(context: PresenterContext<Performer, PerformerState>): Casting {
  const { group, object, media, quality, prepare, redraw } = context;
  let cast: { loan: Loan; fit: Fit; avatar: Avatar } | undefined;
  const dismiss = (): void => {
    cast?.avatar.root.removeFromParent();
    cast?.loan.giveBack();
    cast = undefined;
  };

  return {
    dispose: dismiss,
    avatar(world) {
      const { data, state } = object;
      if (data.file === null) return undefined;
      const original = media.decode(data.file, decodeAvatar);
      const fit = fitOf(data, world);
      if (cast?.loan.double.original !== original || cast?.fit.file !== fit?.file) dismiss();
      if (!original || !fit) return undefined;
      if (!cast) {
        const loan = borrowDouble(original, quality);
        cast = { loan, fit, avatar: createAvatar(loan.double, fit) };
        if (!loan.warm) void prepare(cast.avatar.root).then(loan.markWarm).then(redraw);
      }
      if (!cast.loan.warm) return undefined;
      if (!cast.avatar.root.parent) group.add(cast.avatar.root);
      cast.avatar.cue(ownLayersOf(data, state), toSeconds(world.time));
      return cast.avatar;
    },
  };
}
