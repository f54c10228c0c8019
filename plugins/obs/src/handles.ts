import type { CameraHandles } from '@sequoia/plugin-director-cam';
import type { InputType } from '@sequoia/sdk';
import type { ObsType } from './model';

export interface ObsHandles {
  obs: ObsType;
  /** What the driver has found OBS's scenes to be. */
  listed: InputType<{ address: string; scenes: string[] }>;
  rig: CameraHandles;
}
