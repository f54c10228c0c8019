import type { WindowKit } from '@sequoia/sdk/view';
import type { Bench } from './bench';
import type { Role } from './roles';
import type { Subject } from './subject';

/** What each part of the open overlay is given. */
export interface PartProps {
  kit: WindowKit;
  bench: Bench;
  subject: Subject;
  roles: readonly Role[];
  /** The node of the selected bone, or the selected node; −1 for none. */
  selected: number;
}
