import type { Id, Section, Take, Track } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { type Form, type Rig, shotNumbers, timecodeAt, unusable } from '@sequoia/sdk/internal';
import type { App } from '../app';
import type { PopupItem } from '../controls/popup-list';
import { fieldIn } from '../inspector/schema-fields';
import { destination, lengthText, setLength } from '../inspector/timing';
import { t, translate } from '../language/t';
import { callHost } from '../replica/api';

export const COLUMNS = ['number', 'timecode', 'length', 'camera', 'target', 'notes'] as const;
export type Column = (typeof COLUMNS)[number];

/** The take that the list shows. */
export interface Listed {
  world: Composer;
  rig: Rig;
  take: Take;
  track: Track;
}

export function columnTitles(): Record<Column, string> {
  return {
    number: t('No.'),
    timecode: t('Timecode'),
    length: t('Length'),
    camera: t('Camera'),
    target: t('Target'),
    notes: t('Notes'),
  };
}

/** What a shot's row says, and its camera's colour. */
export function cellsOf(
  { world, rig, take, track }: Listed,
  shot: Section,
): Record<Column, string> & { color?: string } {
  const type = world.registry.sections.get(shot.type);
  const details = unusable(shot, type) ? undefined : rig.switcher.describe(shot, take, rig.object, world);
  const growing = take.recording && shot.end === world.song.length;
  return {
    number: shotNumbers(track).get(shot.id) ?? '',
    timecode: timecodeAt(world.song, shot.start),
    length: growing ? '…' : lengthText(shot.end - shot.start),
    camera: details?.standsInFor
      ? `${details.standsInFor.camera} → ${details.camera}`
      : (details?.camera ?? shot.type),
    target: details ? (details.target ?? t('Group')) : '',
    notes: shot.notes ?? '',
    color: details && type?.appearance?.(shot, rig.object, world).color,
  };
}

export function commitText(app: App, column: Column, shot: Section, text: string): void {
  const sections = [shot.id];
  if (column === 'length') setLength(app, [shot], text);
  else if (column === 'timecode') void app.commands.run('edit.roll', { sections, ...destination(text) });
  else void app.commands.run('section.update', { sections, [column]: text });
}

/** The cameras that `shot` and the other `sections` can be given; undefined if the switcher doesn't say. */
export function cameraItems(
  { commands }: App,
  { world, rig }: Listed,
  shot: Section,
  sections: Id[],
): PopupItem[] | undefined {
  const field = rig.switcher.cameraField;
  const type = world.registry.sections.get(shot.type);
  if (!field || !type || unusable(shot, type)) return undefined;
  return type.choices?.(field, rig.object, world)?.map(({ value, label, detail }) => ({
    label,
    detail,
    color: type.appearance?.(
      { ...shot, data: { ...(shot.data as object), [field]: value } },
      rig.object,
      world,
    ).color,
    current: value === fieldIn(shot.data, field),
    choose: () => commands.run('section.update', { sections, data: { [field]: value } }),
  }));
}

/** The same for targets, which the switcher's own command offers. */
export async function targetItems(
  { commands }: App,
  { rig }: Listed,
  sections: Id[],
): Promise<PopupItem[] | undefined> {
  const command = rig.switcher.targetCommand;
  if (!command) return undefined;
  const { target } = await callHost<Form>(`/api/forms/${command}`, {
    method: 'POST',
    body: JSON.stringify({ sections }),
  });
  return target?.choices?.map(({ value, label, detail }) => ({
    label: value === null ? translate(label) : label,
    detail,
    current: value === target.value,
    choose: () => commands.run(command, { sections, target: value }),
  }));
}
