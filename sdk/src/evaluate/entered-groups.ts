import type { Group, Id } from '../model/show';
import type { Ticks } from '../time/ticks';
import type { QueuedEvent } from './lifecycle';
import type { ObjectRunner } from './object-runner';

/** A group is entered while any of its tracks is. */
export class EnteredGroups {
  private entered = new Map<Id, Group>();

  /** The exits and enters that bring the groups into line with the tracks that are now running. */
  update(groups: readonly Group[], objects: readonly ObjectRunner[], time: Ticks): QueuedEvent[] {
    const before = this.entered;
    const now = new Map<Id, Group>();
    for (const { binding, tracks } of objects) {
      const group = groups.find((one) => one.id === binding?.group);
      if (group && tracks.some((track) => track.running)) now.set(group.id, group);
    }
    this.entered = now;
    const events = (action: 'enter' | 'exit', these: Map<Id, Group>, except: Map<Id, Group>): QueuedEvent[] =>
      [...these.values()]
        .filter((group) => !except.has(group.id))
        .map((group, order) => ({ event: { action, time, level: 'group', group }, progress: 0, order }));
    return [...events('exit', before, now), ...events('enter', now, before)];
  }
}
