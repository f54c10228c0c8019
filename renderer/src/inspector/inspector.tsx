import type { Composer } from '@sequoia/sdk/internal';
import { allTracks, findRig, playingTracks, shotNumbers } from '@sequoia/sdk/internal';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useApp, useShow, useWorld } from '../app';
import { Icon } from '../controls/icon';
import { type PopupItem, PopupList } from '../controls/popup-list';
import { DeviceState } from '../devices/device-state';
import { EvaluationMonitor } from '../evaluation/evaluation-monitor';
import { t, translate } from '../language/t';
import type { Workspace } from '../layout/workspace';
import { PluginPanels } from '../plugins/panels';
import { useCell } from '../replica/signal';
import { type Located, locate } from '../timeline/selection';
import { inspectedObjects } from './inspected-objects';
import { shotAtPlayhead } from './shot-at-playhead';
import './inspector.css';
import { faultOf } from '../timeline/fault';
import { focusInspector } from './inspector-commands';
import { LiveControls } from './live-controls';
import { MoreButton } from './more-button';
import { ObjectForm } from './object-form';
import { Problems } from './problems';
import { SectionForm } from './section-form';
import { subjectOf } from './subject';
import { GroupForm, TrackForm, trackTitle } from './track-form';

function headingOf(world: Composer, located: readonly Located[]): string {
  const [first] = located;
  if (!first) return t('Inspector');
  if (located.length > 1) return t('{0} sections', located.length);
  const { section, track } = first;
  const title = translate(world.registry.sections.get(section.type)?.title ?? section.type);
  const isCut = track.type === findRig(world)?.switcher.track.id;
  return isCut ? `${title} ${shotNumbers(track).get(section.id)}` : title;
}

/** The heading, which opens a list of everything else that can be inspected. */
function Chooser({ world, heading }: { world: Composer; heading: string }): ReactNode {
  const { workspace, commands } = useApp();
  const [open, setOpen] = useState(false);
  const item = (
    label: string,
    detail: string | undefined,
    what: Workspace['inspected']['value'],
  ): PopupItem => ({
    label,
    detail,
    choose() {
      flushSync(() => {
        workspace.selection.set(new Set());
        workspace.inspected.set(what);
      });
      if (what) focusInspector();
    },
  });
  const items = (): PopupItem[] => [
    item(t('The shot at the playhead'), undefined, null),
    ...world.show.objects.map(({ id, name, type }) =>
      item(name, translate(world.registry.bindings.get(type)?.title ?? type), { object: id }),
    ),
    ...[...world.registry.bindings.values()].flatMap(({ id, title }) => {
      const [object, ...others] = world.show.objects.filter(({ type }) => type === id).map((one) => one.id);
      return others.length > 0
        ? item(t('All {0}', others.length + 1), translate(title), { object, others })
        : [];
    }),
    ...world.song.groups.map(({ id, name }) => item(name, t('Track group'), { group: id })),
    ...world
      .allObjects()
      .flatMap(({ name, binding }) =>
        (binding ? playingTracks(binding) : []).map((track) =>
          item(
            binding?.object ? `${name} · ${trackTitle(world, track)}` : trackTitle(world, track),
            t('Track'),
            { track: track.id },
          ),
        ),
      ),
  ];
  const title = t('Inspect an object or a track…');
  const [chooseKey, focusKey] = [commands.keyFor('inspector.choose'), commands.keyFor('inspector.focus')];
  return (
    <header>
      <button
        type="button"
        className="quiet"
        aria-haspopup="listbox"
        aria-expanded={open}
        title={chooseKey ? `${title} (${chooseKey})` : title}
        onMouseDown={(event) => open && event.preventDefault()}
        onClick={() => setOpen(!open)}
      >
        <h2>{heading}</h2>
        <Icon name="open" />
      </button>
      {focusKey && <kbd title={t('Edit in the inspector')}>{focusKey}</kbd>}
      {open && <PopupList label={title} items={items()} searchable onClose={() => setOpen(false)} />}
    </header>
  );
}

/** The monitor listens only while this is open. */
function EvaluationFold(): ReactNode {
  const [open, setOpen] = useState(false);
  const ref = useRef<HTMLDetailsElement>(null);
  // It is last in a short panel, and would open out of sight. It has its height a frame later.
  useEffect(() => {
    if (open) requestAnimationFrame(() => ref.current?.scrollIntoView({ block: 'start' }));
  }, [open]);
  return (
    <details ref={ref} className="evaluation-fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t('Evaluation')}</summary>
      {open && <EvaluationMonitor />}
    </details>
  );
}

/** The selected sections, the chosen objects or track, or else the shot at the playhead, as a form made from its model. */
export function Inspector(): ReactNode {
  const world = useShow();
  const { workspace } = useApp();
  const [panel, setPanel] = useState<HTMLElement | null>(null);
  const selection = useCell(workspace.selection);
  const chosen = useCell(workspace.inspected);
  const inspected = selection.size > 0 ? null : chosen;
  const ids = inspected ? inspectedObjects(workspace) : [];
  const objects = world.show.objects.filter(({ id }) => ids.includes(id));
  const [object] = objects;
  const track = world.song.bindings.flatMap(allTracks).find(({ id }) => id === inspected?.track);
  const group = world.song.groups.find(({ id }) => id === inspected?.group);
  const current = useWorld((now) =>
    selection.size > 0 || object || track || group ? undefined : shotAtPlayhead(now),
  );
  const located = [...selection, current].flatMap((id) => locate(world, id) ?? []);
  const named = objects.length > 1 ? t('{0} objects', objects.length) : (object ?? group)?.name;
  const heading = named ?? (track ? trackTitle(world, track) : headingOf(world, located));
  const subject = subjectOf(world, inspected, selection);
  const fault = subject && faultOf(world, subject.binding, subject.track);
  const why = fault ?? (object && objects.length === 1 ? world.faultOf(object.id) : undefined);
  // An object's first row is the object's own; any other was chosen for its track.
  const trackFirst = subject && playingTracks(subject.binding)[0] !== track;
  const trackForm = track && <TrackForm world={world} track={track} />;
  const live = subject ? (subject.binding.object ?? subject.binding.id) : object?.id;
  return (
    <aside ref={setPanel} className="panel inspector" aria-label={t('Inspector')}>
      <Chooser world={world} heading={heading} />
      <div className="scrolls">
        {why && (
          <p className="hint warning fault" role="status">
            {t('Switched off: {0}', translate(why))}
          </p>
        )}
        {object && objects.length === 1 && <DeviceState key={`device ${object.id}`} object={object.id} />}
        <Problems {...{ world, objects, track, located }} />
        {group && <GroupForm world={world} group={group} />}
        <LiveControls world={world} chosen={objects.length > 1 ? undefined : live} />
        {trackFirst && trackForm}
        {object && <ObjectForm key={object.id} world={world} objects={objects} />}
        {!trackFirst && trackForm}
        {located.length > 0 && <SectionForm world={world} located={located} />}
        <PluginPanels place="inspector" />
        {subject?.track && objects.length < 2 && <EvaluationFold />}
        {!object && !subject && !group && located.length === 0 && (
          <p className="hint">
            {t('Select a section or a track’s heading on the timeline to edit it here.')}
          </p>
        )}
      </div>
      <MoreButton panel={panel} chosen={selection.size > 0 || inspected !== null} />
    </aside>
  );
}
