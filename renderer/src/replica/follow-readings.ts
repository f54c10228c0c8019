import { ReadingsFollower } from '@sequoia/sdk/internal';
import { download } from '../loading/download';
import type { Loads } from '../loading/loads';
import type { Engine } from './engine';
import type { Replica } from './replica';

const RETRY_MS = 2000;

/** Fetches what the host has read of the show's files, for every composer of this window. */
export function followReadings(replica: Replica, engine: Engine, loads: Loads): void {
  const follower = new ReadingsFollower(engine.composer.registry.readings, {
    load: (id, { version }) =>
      loads.during(replica.nameOf(id), async (tell) => {
        const url = `/readings/${encodeURIComponent(id)}/${version}`;
        return new Uint8Array(await download(url, tell));
      }),
    apply(change) {
      change();
      engine.refresh();
    },
  });
  let retry: number | undefined;
  const follow = (): void =>
    void follower.follow(replica.readings.value).catch(() => {
      clearTimeout(retry);
      retry = window.setTimeout(follow, RETRY_MS);
    });
  replica.readings.subscribe(follow);
  follow();
}
