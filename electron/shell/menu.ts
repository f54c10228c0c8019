import { app, dialog, type MenuItemConstructorOptions as Item, Menu } from 'electron';
import { shellFiles } from './shell-files';

const MAC = process.platform === 'darwin';
const LINE: Item = { type: 'separator' };

function showAbout(): void {
  void dialog.showMessageBox({
    title: 'About Sequoia Director',
    icon: shellFiles.icon,
    message: `Sequoia Director ${app.getVersion()}`,
    detail: `Cut a live show by hand, keep each pass as a take, and play the best one back exactly.\n\nMIT licence. Electron ${process.versions.electron}.`,
  });
}

/** Items send command ids to the page. Their keys are only shown here: see menu-keys.ts. */
export function buildMenu(recent: readonly string[], send: (command: string, args?: object) => void): Menu {
  const item = (label: string, id: string, keys?: string): Item => ({
    id,
    label,
    accelerator: keys?.replace('Ctrl', 'CmdOrCtrl'),
    registerAccelerator: false,
    click: () => send(id),
  });
  const recentItem = (path: string): Item => ({
    // A single & would mark the next letter as the item's key.
    label: path.replaceAll('&', '&&'),
    click: () => send('show.open', { path }),
  });
  const about: Item = { label: 'About Sequoia Director', click: showAbout };
  const quit: Item = { role: 'quit', label: 'Quit', accelerator: 'CmdOrCtrl+Q' };

  const file = [
    item('New Show…', 'file.new', 'Ctrl+N'),
    item('Open…', 'file.open', 'Ctrl+O'),
    { label: 'Open Recent', enabled: recent.length > 0, submenu: recent.map(recentItem) },
    LINE,
    item('Save', 'show.save', 'Ctrl+S'),
    item('Save As…', 'file.saveAs', 'Ctrl+Shift+S'),
    LINE,
    item('Add Media…', 'file.addMedia', 'Ctrl+I'),
  ];
  const edit: Item[] = [
    item('Undo', 'edit.undo', 'Ctrl+Z'),
    item('Redo', 'edit.redo', 'Ctrl+Shift+Z'),
    LINE,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
    LINE,
    item('Split at Playhead', 'edit.split', 'Ctrl+/'),
  ];
  const transport = [
    item('Play or Pause', 'transport.toggle', 'Space'),
    item('Record', 'record.toggle', 'R'),
    item('Go to Start', 'transport.start', 'Home'),
    item('Loop', 'transport.loop'),
  ];
  const view: Item[] = [
    item('Timeline Editor', 'view.timeline', 'Ctrl+Shift+D'),
    item('Program Window', 'view.program'),
    item('Program Full Screen', 'view.programFullScreen'),
    LINE,
    item('Command Palette', 'view.palette', 'Ctrl+Shift+P'),
    item('Log', 'view.log'),
    item('Plugins', 'view.plugins'),
    LINE,
    { role: 'toggleDevTools', accelerator: 'F12' },
  ];
  const help = [item('Keys', 'view.keys', '?'), item('Welcome', 'view.welcome')];

  const onMac = (...items: Item[]): Item[] => (MAC ? items : []);
  const elsewhere = (...items: Item[]): Item[] => (MAC ? [] : items);
  return Menu.buildFromTemplate([
    ...onMac({ role: 'appMenu' }),
    { label: '&File', submenu: [...file, ...elsewhere(LINE, quit)] },
    { label: '&Edit', submenu: edit },
    { label: '&Transport', submenu: transport },
    { label: '&View', submenu: view },
    ...onMac({ role: 'windowMenu' }),
    { label: '&Help', role: 'help', submenu: [...help, ...elsewhere(LINE, about)] },
  ]);
}
