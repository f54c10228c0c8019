import { z } from '@sequoia/sdk';
import type { PreflightReport } from '@sequoia/sdk/internal';
import type { Desk } from '../desk';
import { readBody } from '../server/messages';
import { CONTROL, type Route } from '../server/route';
import { readLtcOutput } from '../timecode/ltc-output';
import { settledDevices } from './check-devices';
import { preflight } from './preflight';

/** What only a window knows: the files that it couldn't decode, and why it can send no timecode. */
const requestSchema = z.strictObject({
  unplayable: z.record(z.string(), z.string()).default({}),
  unsent: z.string().optional(),
});

async function preflightOf(
  desk: Desk,
  { unplayable, unsent }: z.output<typeof requestSchema>,
): Promise<PreflightReport & { path: string }> {
  const [devices] = await Promise.all([settledDevices(desk.devices), desk.findFiles()]);
  const { store, show, live, streams } = desk.session;
  const { path } = store;
  const found = await preflight({
    path,
    show,
    plugins: desk.plugins,
    live: live.objects,
    devices,
    timecode: { chase: desk.chase.state, sending: readLtcOutput(desk.home).on, unsent },
    onDisk: show.media.filter(({ id }) => !streams.recorded.isUnsaved(id)),
    unplayable: new Map(Object.entries(unplayable)),
  });
  for (const failure of [...(store.failure ? [store.failure] : []), ...streams.recorded.failures])
    found.say(false, failure, { advice: 'Make room on the disk, or save the show elsewhere' });
  return { path, errors: found.errors, warnings: found.warnings };
}

export function preflightRoute(desk: Desk): Route {
  return [
    'POST',
    /^\/api\/preflight$/,
    CONTROL,
    async ({ request }) => preflightOf(desk, await readBody(request, requestSchema)),
  ];
}
