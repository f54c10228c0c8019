import type { Entry } from './entry';
import type { Shot } from './items';

/** Clip.1 has one reference; Clip.2 has several, of which one is active. */
export function mediaOf(clip: Entry): Entry | undefined {
  const key = clip.text('active_media_reference_key') || 'DEFAULT_MEDIA';
  return clip.child('media_references')?.child(key) ?? clip.child('media_reference');
}

function fileName(url: string): string {
  const name = url.split(/[/\\]/).at(-1) ?? '';
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

function nameOf(clip: Entry, media: Entry | undefined): string {
  return (
    clip.text('name').trim() ||
    media?.text('name').trim() ||
    fileName(media?.peekText('target_url') ?? '').trim() ||
    media?.peekText('name_prefix').trim() ||
    clip.peekText('metadata', 'cmx_3600', 'reel').trim() ||
    'Unnamed'
  );
}

export function readShot(clip: Entry, media: Entry | undefined): Shot {
  const text = (key: string): string | undefined => clip.peekText('metadata', 'sequoia', key) || undefined;
  const place = (key: string): number | undefined => {
    const value = clip.peek('metadata', 'sequoia', key);
    return typeof value === 'number' && Number.isInteger(value) && value > 0 ? value : undefined;
  };
  const details = { number: text('number'), target: text('target'), notes: text('notes') };
  const camera = text('camera');
  // An editor who renames a clip means another camera, though the old metadata stays on it.
  if (camera && (text('clipName') ?? camera) === clip.text('name'))
    return { ...details, camera, bank: place('bank'), slot: place('slot') };
  return { ...details, camera: nameOf(clip, media) };
}
