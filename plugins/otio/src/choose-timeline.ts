import { type ImportContext, Refusal } from '@sequoia/sdk';
import { Entry } from './entry';
import { type JsonFile, JsonObject } from './parse-json';

const MOST_COLLECTED = 100_000;
const MOST_TIMELINES = 500;
const MOST_NAMED = 10;
const EDITS = ['Timeline', 'Stack', 'Track'];

/** OpenTimelineIO also writes a bare list, which is read as a collection. */
function rootOf({ root, shared }: JsonFile): Entry {
  const object = Array.isArray(root)
    ? new JsonObject(1).set('OTIO_SCHEMA', 'SerializableCollection.1').set('children', root)
    : root;
  if (!(object instanceof JsonObject && object.has('OTIO_SCHEMA')))
    throw new Refusal('line 1: it is JSON, but not OpenTimelineIO, as it has no OTIO_SCHEMA');
  return new Entry(object, shared);
}

/** Bins may hold bins, and clips that are in no edit. */
function editsIn(collection: Entry): Entry[] {
  const found = [collection];
  for (const bin of found) {
    if (bin.schema !== 'SerializableCollection') continue;
    for (const child of bin.list('children'))
      if (found.push(child) > MOST_COLLECTED) collection.refuse(`it has more than ${MOST_COLLECTED} objects`);
  }
  return found.filter(({ schema }) => EDITS.includes(schema));
}

/** The Timeline, Stack, Track or Clip to import. */
export function chooseTimeline(file: JsonFile, { ask }: ImportContext): Entry {
  const root: Entry = rootOf(file);
  if (root.schema === 'Clip' || EDITS.includes(root.schema)) return root;
  if (root.schema !== 'SerializableCollection') root.refuse(`it holds a ${root.schema}, and no timeline`);
  const edits = editsIn(root);
  const [first = root.refuse('its collection has no timeline')] = edits;
  if (edits.length === 1) return first;
  if (edits.length > MOST_TIMELINES) root.refuse(`it has more than ${MOST_TIMELINES} timelines`);
  const choices = edits.map((edit, i) => ({
    value: String(i + 1),
    label: `${i + 1} ${edit.text('name').slice(0, 60).replace(/\s+/g, ' ')}`.trim(),
  }));
  const names = choices.slice(0, MOST_NAMED).map(({ label }) => label);
  const why = `It holds ${edits.length} timelines (${names.join(', ')})`;
  return edits[Number(ask({ id: 'timeline', title: 'Timeline', why, choices })) - 1] ?? first;
}
