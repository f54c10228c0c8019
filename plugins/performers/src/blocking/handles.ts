import type { BindingType, TrackType } from '@sequoia/sdk';
import type { Performer, PerformerState } from '../model';
import type { Walk } from './model';

/** The plugin's handles that blocking needs. */
export interface BlockingHandles {
  performer: BindingType<Performer, PerformerState>;
  blocking: TrackType<Walk, PerformerState>;
}
