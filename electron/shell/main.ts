import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type HostStatus, type MenuState, messageOf } from '@sequoia/sdk/internal';
import { app, dialog, Menu } from 'electron';
import { Home } from '../host/home';
import { readArguments } from './arguments';
import { serveBridge } from './bridge';
import { EditorWindow } from './editor-window';
import { HostSupervisor } from './host-supervisor';
import { quitWithLauncher, tellLauncherStarted } from './launcher';
import { buildMenu } from './menu';
import { menuWord } from './menu-words';
import { ProgramWindow } from './program-window';
import { ShowGuard } from './show-guard';

const given = readArguments(process.argv, process.cwd());
const home = new Home(given.home);

/** Until there is a window, a file from the system replaces the one to start with. */
let openShow = (path: string): void => {
  given.show = path;
};
let raiseWindow = (): void => {};

function run(): void {
  const editor = new EditorWindow();
  const program = new ProgramWindow(editor.window);
  let status: HostStatus | undefined;
  let menuState: MenuState = { language: app.getLocale(), keys: {}, checked: [], locked: [] };
  const guard = new ShowGuard(editor, (english) => menuWord(english, menuState.language));

  const setMenu = (recent: readonly string[]): void => {
    Menu.setApplicationMenu(
      buildMenu(
        recent,
        menuState,
        (command, args) => editor.send(command, args),
        () => guard.quit(),
      ),
    );
    program.removeMenu();
  };
  const host = new HostSupervisor(
    { home: home.root, show: given.show, safeMode: given.safeMode },
    {
      onReady({ url, token, programToken }) {
        editor.page.show(`${url}/#token=${token}`);
        program.follow(`${url}/program#token=${programToken}`);
      },
      onStatus(next) {
        if (next.recent.join('\n') !== status?.recent.join('\n')) setMenu(next.recent);
        if (next.freezes > (status?.freezes ?? 0))
          for (const one of [editor.page, program]) one.reviveIfFrozen();
        status = next;
        guard.follow(next);
      },
      async onGivingUp(cause) {
        editor.raise();
        if (await editor.askToRetry(cause, home.folder('logs'))) host.retry();
        else app.quit();
      },
    },
  );

  setMenu([]);
  serveBridge(editor, {
    folder: () => (status?.path ? dirname(status.path) : home.folder('shows')),
    openProgram: (fullScreen, search) => program.open(fullScreen, search),
    leave: (how) => (how === 'quit' ? void guard.quitUnlessUnsaved() : guard.hide()),
    describeMenu(state) {
      menuState = state;
      setMenu(status?.recent ?? []);
    },
  });
  raiseWindow = () => editor.raise();
  openShow = (path) => editor.send('show.open', { path });
  editor.window.webContents.once('did-finish-load', tellLauncherStarted);
  app.on('activate', raiseWindow);
  editor.window.on('closed', () => app.quit());
  app.on('will-quit', (event) => {
    event.preventDefault();
    void host.close().then(() => app.exit());
  });
  quitWithLauncher();
}

function fail(error: unknown): void {
  dialog.showErrorBox("Sequoia Director can't start", messageOf(error));
  app.exit(1);
}

try {
  // The single-instance lock lives in this folder, so there is one app for each home.
  const userData = join(home.root, 'desktop');
  mkdirSync(userData, { recursive: true });
  app.setPath('userData', userData);

  // As ASCII: on Linux, Electron 25 loses this data if it holds wider characters.
  if (app.requestSingleInstanceLock({ show: encodeURIComponent(given.show ?? '') })) {
    // Lets WebGL fall back to software where there is no GPU, and leaves a GPU in use where there is one.
    app.commandLine.appendSwitch('enable-unsafe-swiftshader');
    // For these hints Chromium keeps the text of every script that a page has run, and so of each reloaded plugin.
    app.commandLine.appendSwitch('disable-features', 'LocalCompileHints');
    app.on('open-file', (event, path) => {
      event.preventDefault();
      openShow(path);
      raiseWindow();
    });
    app.on('second-instance', (_event, _argv, _folder, data) => {
      const { show } = (data ?? {}) as { show?: string };
      if (show) openShow(decodeURIComponent(show));
      raiseWindow();
    });
    app.whenReady().then(run).catch(fail);
  } else {
    app.exit();
  }
} catch (error) {
  fail(error);
}
