import type { Id } from '@sequoia/sdk';
import { type BadFiles, isArmed, sameJson, trackTypesFor } from '@sequoia/sdk/internal';
import { memo, type ReactNode, useRef } from 'react';
import { type App, useApp, useShow } from '../app';
import { CommandButton } from '../controls/command-button';
import { Icon } from '../controls/icon';
import { inspectedObjects, toggleInspected } from '../inspector/inspected-objects';
import { t, translate } from '../language/t';
import { useCell } from '../replica/signal';
import { useBadFiles } from './bad-files';
import { currentRows } from './current-rows';
import { followRowDrag } from './drag/follow-row-drag';
import { addMenu, tracksFor } from './menu/add-menu';
import type { EntryGroup } from './menu/entry';
import { MenuButton } from './menu/menu-button';
import { rowMenu } from './menu/row-menu';
import { rowProblems } from './row-problems';
import type { Row } from './rows';

const DOUBLE_CLICK_MS = 300;
/** In pixels, for each level of depth. */
const INDENT = 8;

/** A row without its sections, as plain values: an edit to those leaves it the same, and renders nothing. */
interface Heading
  extends Pick<
    Row,
    'kind' | 'height' | 'depth' | 'title' | 'detail' | 'heading' | 'named' | 'fold' | 'switches' | 'color'
  > {
  id: string;
  binding?: Id;
  object?: Id;
  take?: Id;
  track?: Id;
  /** Undefined if it can't be. */
  armed?: boolean;
  chosen: boolean;
  /** Why it is switched off, or what is wrong on it, a line for each. */
  trouble: string;
  /** Tracks can be added to its object. */
  open: boolean;
  unscaled?: boolean;
}

function headingOf({ replica, engine, workspace }: App, row: Row, files: BadFiles): Heading {
  const { kind, height, depth, title, detail, heading, named, fold, fault, switches, color } = row;
  const live = replica.state.value?.live;
  const inspected = workspace.inspected.value;
  const ids = {
    binding: row.binding?.id,
    object: row.binding?.object ?? undefined,
    take: row.take?.id,
    track: row.track?.id,
  };
  const meant = inspected?.track
    ? inspected.track === ids.track
    : named && inspectedObjects(workspace).some((id) => id === ids.object);
  return {
    ...{ id: row.key, kind, height, depth, title, detail, heading, named, fold, switches, color, ...ids },
    trouble: fault ? translate(fault) : rowProblems(engine.composer, row, files).join('\n'),
    open: Boolean(named && row.binding && trackTypesFor(engine.composer, row.binding).length > 0),
    unscaled: kind === 'track' && row.track?.unscaled,
    armed: row.recordable && row.object && live ? isArmed(live, row.object, engine.composer) : undefined,
    chosen: Boolean(kind === 'track' ? inspected && meant : inspected?.group === row.key),
  };
}

function Name({
  id,
  kind,
  title,
  detail,
  heading,
  named,
  trouble,
  unscaled,
  binding,
  object,
  take,
  track,
}: Heading): ReactNode {
  const app = useApp();
  const { commands, workspace } = app;
  const { inspected } = workspace;
  const choose = (adding: boolean): void => {
    if (kind === 'track' && adding && object) toggleInspected(workspace, object);
    else if (kind === 'track') inspected.set({ object, track });
    else inspected.set({ group: id });
  };
  const renameTake = (): unknown => commands.run('take.rename', { binding, take });
  const rename = (target: EventTarget): unknown => {
    if (kind !== 'track') return commands.run('group.update', { group: id });
    const onDetail = target instanceof HTMLElement && target.matches('small');
    if (onDetail && take) return renameTake();
    if (onDetail || !named || !object) return commands.run('track.rename', { track });
    return commands.run('object.update', { object });
  };
  // Activating a take removes its lane, so a click waits to see whether a second one follows.
  const pending = useRef<number>(undefined);
  const activate = (clicks: number): void => {
    clearTimeout(pending.current);
    if (clicks > 1) return;
    pending.current = window.setTimeout(
      () => commands.run('take.activate', { binding, take }),
      clicks * DOUBLE_CLICK_MS,
    );
  };
  return (
    <button
      type="button"
      className="row-name"
      title={
        trouble
          ? trouble
          : kind === 'lane'
            ? t('Click to play {0}, double-click to rename it. Drag across its lane to use a range.', title)
            : [title, detail].filter(Boolean).join(' · ')
      }
      onPointerDown={({ currentTarget, nativeEvent }) =>
        kind !== 'lane' && followRowDrag(app, id, currentTarget, nativeEvent)
      }
      onClick={({ detail: clicks, shiftKey, ctrlKey, metaKey }) =>
        kind === 'lane' ? activate(clicks) : choose(shiftKey || ctrlKey || metaKey)
      }
      onDoubleClick={({ target }) => (kind === 'lane' ? renameTake() : rename(target))}
    >
      {trouble && <Icon name="warning" />}
      {unscaled && <abbr title={t('Unscaled time')}>1×</abbr>}
      {heading ? <b>{title}</b> : title}
      {detail && <small>{detail}</small>}
    </button>
  );
}

const RowHeading = memo(function RowHeading(props: Heading): ReactNode {
  const app = useApp();
  const { folded, timeline } = app.workspace;
  const { id, kind, height, depth, title, fold, switches, binding, armed, chosen, color, open } = props;
  const rowNow = (): Row | undefined => currentRows(app).find(({ key }) => key === id);
  const groups = (): EntryGroup[] => rowMenu(app, rowNow());
  const fitting = (): EntryGroup[] => {
    const owner = rowNow()?.binding;
    return [
      { title: t('Add a track to {0}', title), entries: owner ? tracksFor(app.engine.composer, owner) : [] },
    ];
  };
  const track = switches?.id;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: its last button opens the same menu
    <div
      className="row-heading"
      data-kind={kind}
      data-chosen={chosen}
      data-tall={height > 32}
      style={{ height, paddingLeft: depth * INDENT, borderLeftColor: color }}
      onContextMenu={(event) => {
        event.preventDefault();
        timeline.menu.set({ x: event.clientX, y: event.clientY, groups: groups() });
      }}
    >
      {fold ? (
        <button
          type="button"
          className="fold"
          aria-label={fold.folded ? t('Unfold {0}', title) : t('Fold {0}', title)}
          onClick={() => folded.set({ ...folded.value, [fold.id]: !fold.folded })}
        >
          <Icon name={fold.folded ? 'closed' : 'open'} />
        </button>
      ) : (
        <span className="fold" />
      )}
      <Name {...props} />
      {open && (
        <MenuButton title={t('Add a track to {0}', title)} className="add-track" groups={fitting}>
          +
        </MenuButton>
      )}
      {armed !== undefined && (
        <CommandButton
          command="record.arm"
          args={{ binding, armed: !armed }}
          className="arm"
          pressed={armed}
          title={t('Arm {0} for recording', title)}
        >
          <Icon name="record" />
        </CommandButton>
      )}
      {switches && (
        <>
          <CommandButton
            command="track.mute"
            args={{ track }}
            pressed={switches.muted}
            title={t('Mute {0}', title)}
          >
            M
          </CommandButton>
          <CommandButton
            command="track.solo"
            args={{ track }}
            pressed={switches.solo}
            title={t('Solo {0}', title)}
          >
            S
          </CommandButton>
          <CommandButton
            command="track.lock"
            args={{ track }}
            pressed={switches.locked}
            title={t('Lock {0}', title)}
          >
            L
          </CommandButton>
        </>
      )}
      <MenuButton title={t('Menu for {0}', title)} groups={groups}>
        <Icon name="more" />
      </MenuButton>
    </div>
  );
}, sameJson);

function DropMark(): ReactNode {
  const drop = useCell(useApp().workspace.timeline.drop);
  return (
    drop && (
      <div
        className="row-drop"
        style={{ top: drop.top, height: drop.height, left: drop.depth * 3 * INDENT }}
      />
    )
  );
}

export function RowHeadings(): ReactNode {
  const app = useApp();
  const files = useBadFiles();
  useShow();
  useCell(app.workspace.folded);
  useCell(app.workspace.inspected);
  return (
    <>
      {currentRows(app).map((row) => (
        <RowHeading key={row.key} {...headingOf(app, row, files)} />
      ))}
      <MenuButton
        title={t('Add an object, a track or a section')}
        className="row add-row"
        groups={() => addMenu(app)}
      >
        {t('+ Add')}
      </MenuButton>
      <DropMark />
    </>
  );
}
