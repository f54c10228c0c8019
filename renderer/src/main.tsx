import './jitless';
import './theme.css';
import { messageOf } from '@sequoia/sdk/internal';
import { createRoot } from 'react-dom/client';
import { type App, AppContext } from './app';
import { AudioOutput } from './audio/audio-output';
import { MediaLibrary } from './audio/media-library';
import { Commands } from './commands/commands';
import { viewCommands } from './commands/view-commands';
import { exchangeCommands } from './exchange/exchange-commands';
import { fileCommands, listenToDrops } from './files/file-commands';
import { inspectorCommands } from './inspector/inspector-commands';
import { followKeymap } from './keymap/keymap-link';
import { listenToKeys } from './keys/listen-to-keys';
import { language } from './language/language';
import { languageCommands } from './language/language-commands';
import { t, translate } from './language/t';
import { Editor } from './layout/editor';
import { layoutCommands } from './layout/layout-commands';
import { ProgramPage, stayBlack } from './layout/program-page';
import { shareRemembered } from './layout/remembered';
import { Workspace } from './layout/workspace';
import { Notices } from './notices/notices';
import { packingCommands } from './packing/packing-commands';
import { pluginCommands } from './plugins/plugin-commands';
import { WindowPlugins } from './plugins/window-plugins';
import { preflightCommands } from './preflight/preflight';
import { renderCommands } from './render/sheet/rendering';
import { signIn } from './replica/api';
import { Engine } from './replica/engine';
import { followReadings } from './replica/follow-readings';
import { followStreams } from './replica/follow-streams';
import { Replica } from './replica/replica';
import { shell } from './shell';
import { shotListCommands } from './shot-list/shot-list-commands';
import { followShowMode, forEditing } from './show-mode/follow-show-mode';
import { stayAwake } from './show-mode/stay-awake';
import { StageRenderer } from './stage/stage-renderer';
import { studioCommands } from './studio/studio-commands';
import { TimecodeInput } from './timecode/timecode-input';
import { keepSelectionCurrent } from './timeline/selection';
import { timelineCommands } from './timeline/timeline-commands';
import { timeCommands } from './top-bar/time-commands';

/** Lines this fresh were written as the host started, before any window could hear of them. */
const STILL_NEWS_MS = 15_000;

async function assemble(): Promise<App> {
  if (!(await signIn())) {
    throw new Error(
      'This page needs its token. Open the whole address that Sequoia Director printed when it started.',
    );
  }
  await shareRemembered();
  const replica = new Replica();
  const notices = new Notices();
  const workspace = new Workspace();
  await new Promise<void>((connected) => replica.link.connected.subscribe(connected));
  const plugins = new WindowPlugins(replica, notices);
  const { registry, views } = plugins;
  // The timeline's canvas measures text, and has to do so in the right font.
  await Promise.all([plugins.start(), document.fonts.load('12px "Inter Variable"')]);
  const engine = new Engine(replica, registry);
  views.revision.subscribe(() => engine.refresh());
  const media = new MediaLibrary(replica, notices.fault);
  followReadings(replica, engine, media.loads);
  followStreams(replica, engine);
  return {
    replica,
    engine,
    views,
    notices,
    workspace,
    stage: new StageRenderer(engine, views, media, notices),
    media,
    commands: new Commands(replica, workspace, notices),
  };
}

/** What only the director's own window does: sound, keys, files and messages. */
function takeControl(app: App): void {
  const { commands, replica, notices } = app;
  commands.setOfPlugins(pluginCommands(app));
  app.views.revision.subscribe(() => commands.setOfPlugins(pluginCommands(app)));
  commands.add({ ...forEditing(fileCommands(app)), ...viewCommands(app) });
  commands.add(forEditing({ ...studioCommands(app), ...exchangeCommands(app), ...renderCommands(app) }));
  commands.add(forEditing(packingCommands(app)));
  commands.add({ ...layoutCommands(app), ...forEditing(languageCommands(app)) });
  commands.add(forEditing({ ...shotListCommands(app), ...inspectorCommands() }));
  commands.add({ ...forEditing(timelineCommands(app)), ...timeCommands(app) });
  followShowMode(app);
  commands.add(preflightCommands(app));
  commands.reportClashes();
  commands.own.subscribe(() => commands.reportClashes());
  new AudioOutput(app);
  new TimecodeInput(replica);
  listenToKeys(commands);
  followKeymap(app);
  listenToDrops(app);
  keepSelectionCurrent(app);
  shell?.onCommand((id, args) => void commands.run(id, args));
  replica.onLine = ({ level, text }) =>
    (level === 'notice' || level === 'error') && notices.show(level, text);
  const tellRecent = (): void => {
    for (const line of replica.log.value)
      if (Date.now() - Date.parse(line.at) < STILL_NEWS_MS) replica.onLine(line);
  };
  replica.link.connected.subscribe(() => replica.link.connected.value && tellRecent());
  tellRecent();
}

document.documentElement.lang = language;
const root = createRoot(document.getElementById('root') as HTMLElement);
// Pasting the address with its token into this tab changes only the fragment.
addEventListener('hashchange', () => location.reload());

assemble().then(
  (app) => {
    const editing = location.pathname === '/' && app.replica.status.value !== null;
    if (editing) takeControl(app);
    else document.title = t('Program – Sequoia Director');
    stayAwake(app.replica);
    app.stage.warmUp();
    root.render(<AppContext value={app}>{editing ? <Editor /> : <ProgramPage />}</AppContext>);
  },
  (error: unknown) => {
    const cause = translate(messageOf(error));
    if (location.pathname === '/program') stayBlack(cause);
    else root.render(<p className="fatal">{cause}</p>);
  },
);
