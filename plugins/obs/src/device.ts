import type { Id } from '@sequoia/sdk';
import { defineDevice } from '@sequoia/sdk/device';
import { Link } from './device/link';
import main from './main';

export default defineDevice(main, (builder, handles) => {
  /** An edit makes the driver anew. The new one carries on with the old one's link, so OBS notices nothing. */
  const orphans = new Map<Id, Link>();

  builder.registerDriver(handles.obs, (context) => {
    const { id } = context.object;
    const link = orphans.get(id)?.handOver(context) ?? new Link(context, handles);
    orphans.delete(id);
    return {
      arm: () => link.arm(),
      update: () => link.update(),
      disarm: () => link.disarm(),
      async dispose() {
        orphans.set(id, link);
        // A successor is made at once, if at all.
        await Promise.resolve();
        if (orphans.delete(id)) await link.close();
      },
    };
  });
});
