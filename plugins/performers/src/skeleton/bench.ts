import type { Id } from '@sequoia/sdk';
import { ViewStore } from '@sequoia/sdk/view';
import { Vector3 } from 'three';
import type { HumanBone } from '../humanoid/bones';
import { BenchCamera } from './bench-camera';

/** The key context while the overlay is open. */
export const ON_BENCH = 'skeleton';

/** Where the model is drawn for the overlay: further under the stage than any camera on it sees. */
export const BENCH_ORIGIN = new Vector3(0, -400, 0);

export interface BenchSettings {
  /** The performer that it is open for. */
  object: Id | undefined;
  tab: 'bones' | 'springs';
  /** The one that the next node is for. */
  bone: HumanBone | undefined;
  /** By name: the node that is selected for springs, and the one under the pointer. */
  node: string | undefined;
  hovered: string | undefined;
  /** The picture is of the performer on the stage, to see springs move. */
  onStage: boolean;
}

/** What the skeleton overlay, its commands and its presenter share. */
export class Bench extends ViewStore<BenchSettings> {
  readonly camera = new BenchCamera();
  /** While any are, Delete is theirs. */
  sectionsSelected = false;

  constructor() {
    super({
      object: undefined,
      tab: 'bones',
      bone: undefined,
      node: undefined,
      hovered: undefined,
      onStage: false,
    });
  }
}
