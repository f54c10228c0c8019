import type { BindingType, ObjectView, TrackType } from '@sequoia/sdk';
import type { Cut, Live, Rig, RigState, Target } from './model';

export type RigView = ObjectView<Rig, RigState, Live>;

export interface RigTypes {
  rig: BindingType<Rig, RigState, Live>;
  shots: TrackType<Cut, RigState>;
  targets: TrackType<Target, RigState>;
}
