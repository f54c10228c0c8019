import { type CSSProperties, type ReactNode, useEffect } from 'react';
import { useApp, useStatus } from '../app';
import { CommandButton } from '../controls/command-button';
import { FilePicker } from '../files/file-picker';
import { Inspector } from '../inspector/inspector';
import { t } from '../language/t';
import { Monitors } from '../monitors/monitors';
import { Banners, Toasts } from '../notices/banners';
import { Contained, PluginPanels } from '../plugins/panels';
import { Prompt } from '../prompt/prompt';
import { useCell } from '../replica/signal';
import { Sheets } from '../sheets/sheets';
import { RecentShows } from '../sheets/show-menu';
import { ShotList } from '../shot-list/shot-list';
import { SideBar } from '../side-bar/side-bar';
import { Timeline } from '../timeline/timeline';
import { TopBar } from '../top-bar/top-bar';
import { Splitter } from './splitter';
import './editor.css';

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
  const shotListShown = useCell(useApp().workspace.shotListShown);
  return (
    <div className="lower">
      <Splitter panel="monitors" label={t('Height of the monitors')} />
      <Contained name={t('The timeline')}>
        <Timeline />
      </Contained>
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
      <CommandButton command="view.shotList" className="shot-list-tab" pressed={shotListShown}>
        {t('Shot list')}
      </CommandButton>
    </div>
  );
}

function Desk(): ReactNode {
  const { workspace } = useApp();
  const timelineShown = useCell(workspace.timelineShown);
  const sizes = Object.entries(useCell(workspace.panelSizes)).filter(([, size]) => Number.isFinite(size));
  const style: CSSProperties = Object.fromEntries(
    sizes.map(([name, size]) => [`--set-${name}`, `${size}px`]),
  );
  return (
    <main className="desk" data-timeline={timelineShown} style={style}>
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

export function Editor(): ReactNode {
  const { engine, workspace, replica, commands } = useApp();
  const ready = useCell(engine.ready);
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
      {ready ? <Desk /> : <NoShow />}
      <Sheets />
      <Prompt />
      {request && <FilePicker key={request.title} request={request} />}
      <Toasts />
    </>
  );
}
