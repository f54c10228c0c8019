import type { ObjectView, World } from '../evaluate/world';

/** Takes over fields of one object's form in the inspector, for as long as something other than its settings gives their values. */
export interface Animator {
  /** What the field shows at the playhead, spelt as the model spells it. Undefined leaves the object's own value. */
  shown(object: ObjectView, field: string, world: World): unknown;
  /** The edit that a change of the field runs, and that a drag proposes. Undefined changes the object's own value. */
  edit(
    object: ObjectView,
    field: string,
    value: unknown,
    world: World,
  ): { command: string; args: object } | undefined;
}
