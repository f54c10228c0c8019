import { z } from '@sequoia/sdk';
import type { PreflightReport } from '@sequoia/sdk/internal';
import type { Desk } from '../desk';
import { readJson } from '../server/http';
import { CONTROL, type Route } from '../server/route';
import { parsed } from '../storage/check-show';
import { settledDevices } from './check-devices';
import { preflight } from './preflight';

const requestSchema = z.strictObject({ unplayable: z.record(z.string(), z.string()).default({}) });

async function preflightOf(desk: Desk, body: unknown): Promise<PreflightReport & { path: string }> {
  const unplayable = new Map(Object.entries(parsed(requestSchema, body, '').unplayable));
  const [devices] = await Promise.all([settledDevices(desk.devices), desk.readings.settled()]);
  const { store, show, live, streams } = desk.session;
  const { path } = store;
  const onDisk = show.media.filter(({ id }) => !streams.recorded.isUnsaved(id));
  const subject = { path, show, plugins: desk.plugins, live: live.objects, devices, unplayable };
  const found = await preflight({ ...subject, onDisk });
  for (const failure of [...(store.failure ? [store.failure] : []), ...streams.recorded.failures])
    found.say(false, failure, { advice: 'Make room on the disk, or save the show elsewhere' });
  return { path, errors: found.errors, warnings: found.warnings };
}

export function preflightRoute(desk: Desk): Route {
  return [
    'POST',
    /^\/api\/preflight$/,
    CONTROL,
    async ({ request }) => preflightOf(desk, await readJson(request)),
  ];
}
