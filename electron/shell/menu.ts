import type { MenuState } from '@sequoia/sdk/internal';
import { app, dialog, type MenuItemConstructorOptions as Item, Menu } from 'electron';
import { menuWord } from './menu-words';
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

/** A key's name as Electron spells it. It has none for Pause. */
function acceleratorOf(key: string | undefined): string | undefined {
  if (!key || key.endsWith('Pause')) return undefined;
  return key.replace('Ctrl', 'CmdOrCtrl').replace('Arrow', '').replace(/[+]$/, 'Plus');
}

/** Items send command ids to the page. Their keys are only shown here: see menu-keys.ts. */
export function buildMenu(
  recent: readonly string[],
  { language, keys, checked, locked }: MenuState,
  send: (command: string, args?: object) => void,
  askToQuit: () => void,
): Menu {
  const word = (english: string): string => menuWord(english, language);
  const item = (label: string, id: string): Item => ({
    id,
    label: word(label),
    accelerator: acceleratorOf(keys[id]),
    registerAccelerator: false,
    enabled: !locked.includes(id),
    click: () => send(id),
  });
  const choice = (label: string, id: string): Item => ({
    ...item(label, id),
    type: 'radio',
    checked: checked.includes(id),
  });
  const recentItem = (path: string): Item => ({
    // A single & would mark the next letter as the item's key.
    label: path.replaceAll('&', '&&'),
    click: () => send('show.open', { path }),
  });
  const about: Item = { label: word('About Sequoia Director'), click: showAbout };
  const quit: Item = { id: 'quit', label: word('Quit'), accelerator: 'CmdOrCtrl+Q', click: askToQuit };
  const ofApp: Item[] = [
    about,
    LINE,
    { role: 'services' },
    LINE,
    { role: 'hide' },
    { role: 'hideOthers' },
    { role: 'unhide' },
    LINE,
    quit,
  ];

  const file = [
    item('New Show…', 'file.new'),
    item('Open…', 'file.open'),
    {
      label: word('Open Recent'),
      enabled: recent.length > 0 && !locked.includes('show.open'),
      submenu: recent.map(recentItem),
    },
    LINE,
    item('Save', 'show.save'),
    item('Save As…', 'file.saveAs'),
    LINE,
    item('Add Song…', 'file.addSong'),
    item('Add Media…', 'file.addMedia'),
    item('Relink Media…', 'file.relink'),
    item('Import…', 'file.import'),
    item('Export…', 'file.export'),
    item('Render video…', 'file.render'),
    item('Pack Show…', 'file.pack'),
  ];
  const edit: Item[] = [
    item('Undo', 'edit.undo'),
    item('Redo', 'edit.redo'),
    item('Undo History…', 'edit.history'),
    LINE,
    { role: 'cut', label: word('Cut') },
    { role: 'copy', label: word('Copy') },
    { role: 'paste', label: word('Paste') },
    { role: 'selectAll', label: word('Select All') },
    LINE,
    item('Split at Playhead', 'edit.split'),
    LINE,
    item('Song Settings…', 'song.update'),
    item('Save a Version…', 'version.save'),
    item('Restore a Version…', 'version.restore'),
  ];
  const transport = [
    item('Play or Pause', 'transport.toggle'),
    item('Record', 'record.toggle'),
    item('Go to Start', 'transport.toStart'),
    item('Loop', 'transport.loop'),
    LINE,
    item('Enter or Leave Show Mode', 'show.mode'),
  ];
  const view: Item[] = [
    item('Timeline Editor', 'view.timeline'),
    item('Shot List', 'view.shotList'),
    item('Reset Panels', 'view.resetPanels'),
    item('Program Window', 'view.program'),
    item('Program Full Screen', 'view.programFullScreen'),
    item('Crew View and LAN Access…', 'view.crew'),
    LINE,
    item('Command Palette', 'view.palette'),
    item('Preflight', 'show.preflight'),
    item('Log', 'view.log'),
    {
      label: word('Language'),
      submenu: [
        choice('Follow the System', 'language.system'),
        choice('English', 'language.english'),
        choice('简体中文', 'language.chinese'),
      ],
    },
    LINE,
    { role: 'toggleDevTools', label: word('Developer Tools'), accelerator: 'F12' },
  ];
  const plugins = [
    item('Plugins', 'view.plugins'),
    item('Plugin Studio', 'view.studio'),
    LINE,
    item('New Plugin…', 'studio.new'),
    item('Install a Plugin…', 'studio.install'),
    LINE,
    item('Enable…', 'plugin.enable'),
    item('Disable…', 'plugin.disable'),
    item('Reload…', 'plugin.reload'),
    item('Remove…', 'plugin.remove'),
  ];
  const help = [
    item('Keys', 'view.keys'),
    item('Change Keys…', 'view.keymap'),
    item('Welcome', 'view.welcome'),
  ];

  const onMac = (...items: Item[]): Item[] => (MAC ? items : []);
  const elsewhere = (...items: Item[]): Item[] => (MAC ? [] : items);
  return Menu.buildFromTemplate([
    ...onMac({ label: app.name, submenu: ofApp }),
    { label: word('&File'), submenu: [...file, ...elsewhere(LINE, quit)] },
    { label: word('&Edit'), submenu: edit },
    { label: word('&Transport'), submenu: transport },
    { label: word('&View'), submenu: view },
    { label: word('&Plugins'), submenu: plugins },
    ...onMac({ role: 'windowMenu', label: word('Window') }),
    { label: word('&Help'), role: 'help', submenu: [...help, ...elsewhere(LINE, about)] },
  ]);
}
