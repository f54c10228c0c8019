import { type CSSProperties, type ReactNode, useEffect, useState } from 'react';
import { useApp, useShowMode, useStatus } from '../app';
import { CommandButton } from '../controls/command-button';
import { FilePicker } from '../files/file-picker';
import { Inspector } from '../inspector/inspector';
import { t } from '../language/t';
import { LoadingFiles } from '../loading/loading-files';
import { Monitors } from '../monitors/monitors';
import { Banners, Toasts } from '../notices/banners';
import { Contained, PluginPanels } from '../plugins/panels';
import { Prompt } from '../prompt/prompt';
import { useCell } from '../replica/signal';
import { Sheets } from '../sheets/sheets';
import { RecentShows } from '../sheets/show-menu';
import { ShotList } from '../shot-list/shot-list';
import { ShowDesk } from '../show-mode/show-desk';
import { SideBar } from '../side-bar/side-bar';
import { Studio } from '../studio/studio';
import { Timeline } from '../timeline/timeline';
import { TopBar } from '../top-bar/top-bar';
import { Splitter } from './splitter';
import './editor.css';

/** Below this, the desk gives up the side bar, folds the shot list and shrinks preview, to keep program and the inspector usable. */
const NARROW_DESK_PX = 1000;

function NoShow(): ReactNode {
  return (
    <main className="no-show">
      <h1>{t('No show is open')}</h1>
      <div>
        <CommandButton command="file.open">{t('Open…')}</CommandButton>
        <CommandButton command="file.new">{t('New show…')}</CommandButton>
      </div>
      <RecentShows />
    </main>
  );
}

function TimelineAndShots(): ReactNode {
  const { workspace } = useApp();
  const folded = useCell(workspace.shotListFolded);
  const shotListShown = useCell(workspace.shotListShown) && !folded;
  return (
    <div className="lower">
      <Splitter panel="monitors" label={t('Height of the monitors')} />
      <Contained name={t('The timeline')}>
        <Timeline />
      </Contained>
      <div className="timeline-panels">
        <PluginPanels place="timeline" />
      </div>
      {shotListShown && (
        <>
          <Splitter panel="shots" label={t('Width of the shot list')} />
          <div className="shot-list-place">
            <Contained name={t('The shot list')}>
              <ShotList />
            </Contained>
          </div>
        </>
      )}
      <div className="lower-tabs">
        <CommandButton command="view.staging" pressed={useCell(workspace.staging)}>
          {t('Staging')}
        </CommandButton>
        <CommandButton command="view.shotList" pressed={shotListShown}>
          {t('Shot list')}
        </CommandButton>
      </div>
    </div>
  );
}

function Desk(): ReactNode {
  const { workspace } = useApp();
  const recording = useStatus()?.recording != null;
  const timelineShown = useCell(workspace.timelineShown);
  const studioShown = useCell(workspace.studio.shown);
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [narrow, setNarrow] = useState(false);
  useEffect(() => {
    if (!element) return;
    const observer = new ResizeObserver(() => setNarrow(element.offsetWidth < NARROW_DESK_PX));
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  const cramped = narrow && studioShown;
  // A take is cut from the board, so that is back for as long as one is recorded.
  const staging = useCell(workspace.staging) && timelineShown && !recording;
  const crowded = cramped || staging;
  useEffect(() => workspace.shotListFolded.set(crowded), [crowded, workspace]);
  return (
    <main
      ref={setElement}
      className="desk"
      data-timeline={timelineShown}
      data-narrow={cramped}
      data-staging={staging}
    >
      <div className="gallery">
        <SideBar />
        <Splitter panel="side" label={t('Width of the side bar')} />
        <Monitors />
        {timelineShown && <Splitter panel="inspector" label={t('Width of the inspector')} />}
        <Contained name={t('The inspector')}>
          <Inspector />
        </Contained>
      </div>
      <PluginPanels />
      {timelineShown && <TimelineAndShots />}
    </main>
  );
}

/** The show, and the plugin studio docked beside it. */
function Workbench({ children }: { children: ReactNode }): ReactNode {
  const { workspace } = useApp();
  const studioShown = useCell(workspace.studio.shown);
  const sizes = Object.entries(useCell(workspace.panelSizes)).filter(([, size]) => Number.isFinite(size));
  const style: CSSProperties = Object.fromEntries(
    sizes.map(([name, size]) => [`--set-${name}`, `${size}px`]),
  );
  return (
    <div className="workbench" data-studio={studioShown} style={style}>
      {children}
      {studioShown && (
        <div className="studio-place">
          <Splitter panel="studio" label={t('Width of the plugin studio')} />
          <Contained name={t('Plugin studio')}>
            <Studio />
          </Contained>
        </div>
      )}
    </div>
  );
}

export function Editor(): ReactNode {
  const { engine, workspace, replica, commands } = useApp();
  const ready = useCell(engine.ready);
  const showMode = useShowMode();
  // Keys are printed all over the window.
  useCell(replica.keymap);
  useCell(commands.own);
  const request = useCell(workspace.fileRequest);
  const path = useStatus()?.path;
  const name = useCell(replica.state)?.show.name;
  useEffect(() => {
    document.title = name && path ? `${name} – Sequoia Director` : 'Sequoia Director';
  }, [name, path]);
  return (
    <>
      {ready && <TopBar />}
      <Banners />
      {ready && showMode ? <ShowDesk /> : <Workbench>{ready ? <Desk /> : <NoShow />}</Workbench>}
      <Sheets />
      <Prompt />
      {request && <FilePicker key={request.title} request={request} />}
      <LoadingFiles />
      <Toasts />
    </>
  );
}
