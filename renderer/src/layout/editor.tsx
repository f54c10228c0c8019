import { type ReactNode, useEffect } from 'react';
import { useApp, useStatus } from '../app';
import { CommandButton } from '../controls/command-button';
import { FilePicker } from '../files/file-picker';
import { Inspector } from '../inspector/inspector';
import { Monitors } from '../monitors/monitors';
import { Banners, Toasts } from '../notices/banners';
import { Contained, PluginPanels } from '../plugins/panels';
import { useCell } from '../replica/signal';
import { Sheets } from '../sheets/sheets';
import { RecentShows } from '../sheets/show-menu';
import { SideBar } from '../side-bar/side-bar';
import { Timeline } from '../timeline/timeline';
import { TopBar } from '../top-bar/top-bar';
import './editor.css';

function NoShow(): ReactNode {
  return (
    <main className="no-show">
      <h1>No show is open</h1>
      <div>
        <CommandButton command="file.open">Open…</CommandButton>
        <CommandButton command="file.new">New show…</CommandButton>
      </div>
      <RecentShows />
    </main>
  );
}

function Desk(): ReactNode {
  const timelineShown = useCell(useApp().workspace.timelineShown);
  return (
    <main className="desk" data-timeline={timelineShown}>
      <div className="gallery">
        <SideBar />
        <Monitors />
        <Contained name="The inspector">
          <Inspector />
        </Contained>
      </div>
      <PluginPanels />
      {timelineShown && (
        <Contained name="The timeline">
          <Timeline />
        </Contained>
      )}
    </main>
  );
}

export function Editor(): ReactNode {
  const { engine, workspace, replica } = useApp();
  const ready = useCell(engine.ready);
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
      {request && <FilePicker key={request.title} request={request} />}
      <Toasts />
    </>
  );
}
