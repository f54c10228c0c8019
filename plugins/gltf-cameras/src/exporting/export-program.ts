import { type ExportContext, frameAt, Refusal } from '@sequoia/sdk';
import { packGlb } from '../file/glb';
import { programDocument } from './program-document';
import { programEdit } from './program-edit';
import { programKeys } from './program-keys';

const MOST_FRAMES = 250_000;

async function documentOf(context: ExportContext): Promise<ReturnType<typeof programDocument>> {
  const { world, note } = context;
  const { name, length, rate } = world.song;
  const count = Math.max(1, frameAt(length - 1, rate) + 1);
  if (count > MOST_FRAMES) throw new Refusal(`${name} has ${count} frames, and the most is ${MOST_FRAMES}`);
  const keys = await programKeys(context, count);
  const edit = programEdit(world, count);
  if (edit.cuts.some(({ number }) => number === undefined))
    note('Where the take has no shot, the camera is the safe shot');
  if (keys.mixedFrames > 0) note("One camera can't dissolve, so each dissolve is a cut where it begins");
  if (keys.realFrames > 0)
    note("Where program shows a real picture, the camera is that slot's shot of the stage");
  if (keys.lenses.some((lens) => lens !== keys.lenses[0]))
    note(
      'The lens changes. Where a program ignores that, drive the focal length from the scale of the node Lens',
    );
  return programDocument(name, keys, edit);
}

export async function exportGlb(context: ExportContext): Promise<Uint8Array> {
  const { json, binary } = await documentOf(context);
  const text = JSON.stringify({ ...json, buffers: [{ byteLength: binary.length }] });
  return packGlb({ json: new TextEncoder().encode(text), binary });
}

/** One file, with its keys inside it. */
export async function exportGltf(context: ExportContext): Promise<string> {
  const { json, binary } = await documentOf(context);
  let letters = '';
  for (let at = 0; at < binary.length; at += 8192)
    letters += String.fromCharCode(...binary.subarray(at, at + 8192));
  const uri = `data:application/octet-stream;base64,${btoa(letters)}`;
  return `${JSON.stringify({ ...json, buffers: [{ byteLength: binary.length, uri }] }, null, 2)}\n`;
}
