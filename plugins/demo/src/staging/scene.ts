import type { Binding, Sequence, ShowObject } from '@sequoia/sdk';
import type { Kit } from '../kit';

/** What each department is given to stage a song with. */
export interface Scene {
  stage: ShowObject;
  /** From the audience's left to right. */
  performers: readonly ShowObject[];
  tempo: Sequence['tempo'];
}

/** What a department adds to the show, and to the song. */
export interface Staged {
  objects: ShowObject[];
  bindings: Binding[];
}

export type Department = (kit: Kit, scene: Scene) => Staged;
