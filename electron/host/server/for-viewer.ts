import type { Show } from '@sequoia/sdk';
import type { Update } from '@sequoia/sdk/internal';
import type { Patch } from 'immer';

/** Any part of the media table. A window tells a file's kind by its name, and has no use for its folder. */
function withoutFolders(value: unknown, key?: string | number): unknown {
  if (typeof value === 'string') return key === 'path' ? value.split(/[\\/]/).at(-1) : value;
  if (Array.isArray(value)) return value.map((one) => withoutFolders(one));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, one]) => [name, withoutFolders(one, name)]));
}

const shown = (show: Show): Show => ({ ...show, media: withoutFolders(show.media) as Show['media'] });

function shownPatch(patch: Patch): Patch {
  const { path, value } = patch;
  if (path.length === 0) return { ...patch, value: shown(value) };
  return path[0] === 'media' ? { ...patch, value: withoutFolders(value, path.at(-1)) } : patch;
}

/** What a program page needs to draw. Paths, logs, devices and tokens are the operator's business. */
export function forViewer({ show, patches, live, anchor, reel, readings, plugins }: Update): Update {
  return {
    show: show && shown(show),
    patches: patches?.map(shownPatch),
    live,
    anchor,
    reel,
    readings:
      readings &&
      Object.fromEntries(
        Object.entries(readings).map(([id, file]) => [
          id,
          { ...file, problem: file.problem && 'unreadable' },
        ]),
      ),
    plugins: plugins?.flatMap((one) =>
      one.running ? { ...one, folder: '', status: 'ok', problems: [] } : [],
    ),
  };
}
