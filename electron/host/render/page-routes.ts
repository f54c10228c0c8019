import { ENTRIES, newsToBytes, type PageBrief, type PageOrder, RecordWriter } from '@sequoia/sdk/internal';
import { appFiles } from '../app-files';
import { Rejection } from '../rejection';
import { sendFile } from '../server/http';
import { type Call, CONTROL, type Route } from '../server/route';
import { PLUGIN_FILE, sendMedia, sendPluginEntry } from '../server/show-files';
import { builtFile } from '../server/viewer-routes';
import { missingMedia } from '../storage/media-paths';
import { readSampleFile, samplePath } from '../streams/sample-file';
import type { Snapshot } from './snapshot';

/** What an offscreen page reads: a window's own addresses, answered from a snapshot. */
export function pageRoutes({ show, showPath, song, readings, plugins }: Snapshot, order: PageOrder): Route[] {
  const brief = (): PageBrief => ({
    order,
    show,
    song,
    plugins: plugins.list,
    readings,
    missingMedia: missingMedia(showPath, show).map(({ id }) => id),
  });

  const pluginFile = ({ response, parts: [id, name, extension] }: Call): void => {
    const entries = plugins.running.flatMap((plugin) => ENTRIES.flatMap((entry) => plugin[entry] ?? []));
    const entry = entries.find(({ address }) => address === `/plugins/${id}/${name}.js`);
    sendPluginEntry(response, entry, extension);
  };

  const reading = ({ response, parts: [id = ''] }: Call): Promise<void> =>
    sendFile(response, readings[id]?.path ?? '', 'That reading of the file is gone');

  const samples = async ({ response, parts: [key = ''] }: Call): Promise<void> => {
    const path = samplePath(showPath, show, key);
    if (!path) throw new Rejection(404, 'The show has no such media');
    const { samples, problem } = await readSampleFile(path);
    const records = new RecordWriter().write(samples);
    response.end(newsToBytes({ key, afresh: true, whole: true, problem, records }));
  };

  return [
    ['GET', /^\/$/, 'anyone', builtFile(appFiles.renderer, 'offscreen.html')],
    ['GET', /^\/(assets\/\w[\w.-]*)$/, 'anyone', builtFile(appFiles.renderer)],
    ['GET', /^\/brief$/, CONTROL, brief],
    ['GET', PLUGIN_FILE, CONTROL, pluginFile],
    ['GET', /^\/media\/([\w-]+)$/, CONTROL, (call) => sendMedia(call, plugins.registry, showPath, show)],
    ['GET', /^\/readings\/([\w-]+)$/, CONTROL, reading],
    ['GET', /^\/samples\/([\w-]+)$/, CONTROL, samples],
  ];
}
