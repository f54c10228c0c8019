import type { Id } from '../model/show';
import type { Vec3 } from '../plugin/query';
import type { Ticks } from '../time/ticks';

export interface CameraPose {
  position: Vec3;
  lookAt: Vec3;
  /** Focal length in mm, on a sensor 36 mm wide. */
  lens: number;
  /** Degrees, clockwise as the camera sees it. */
  roll: number;
}

/** A camera or a capture card. It goes by its label, because a browser's ids differ between origins and machines. */
export interface CaptureDevice {
  label: string;
  /** Which of the devices with that label, from 1. */
  number: number;
}

/** A real picture: a capture device, or a video that runs with the song. */
export type PictureSource =
  | { kind: 'capture'; device: CaptureDevice }
  | {
      kind: 'video';
      /** Tells it from the switcher's other videos, and stays the same when its offset changes. */
      id: Id;
      media: Id;
      /** How far into the file the song starts. Below 0, the song starts first. */
      offset: Ticks;
    };

/**
 * What a monitor shows: one camera, or during a dissolve two, with weights that sum to 1. One with a `source` shows
 * that in place of the stage, and its pose only says where it stands, for whoever looks into it.
 */
export type Picture = readonly { camera: CameraPose; weight: number; source?: PictureSource }[];
