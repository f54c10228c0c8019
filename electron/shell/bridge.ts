import { basename, join } from 'node:path';
import { z } from '@sequoia/sdk';
import type { FileRequest, MenuState } from '@sequoia/sdk/internal';
import { type BrowserWindow, dialog, type IpcMainEvent, type IpcMainInvokeEvent, ipcMain } from 'electron';
import { CHANNELS } from './channels';
import type { EditorWindow } from './editor-window';

const fileRequest: z.ZodType<FileRequest> = z.object({
  mode: z.enum(['open', 'save', 'folder']),
  title: z.string(),
  kind: z.string(),
  extensions: z.array(z.string()),
  name: z.string().optional(),
});

const menuState: z.ZodType<MenuState> = z.object({
  language: z.string(),
  keys: z.record(z.string(), z.string()),
  checked: z.array(z.string()),
  locked: z.array(z.string()),
});

async function pickFile(window: BrowserWindow, folder: string, request: FileRequest): Promise<string | null> {
  const options = {
    title: request.title,
    defaultPath: join(folder, basename(request.name ?? '')),
    filters: [{ name: request.kind, extensions: request.extensions.map((one) => one.replace(/^\./, '')) }],
  };
  if (request.mode !== 'save') {
    const { canceled, filePaths } = await dialog.showOpenDialog(window, {
      ...options,
      ...(request.mode === 'folder' && { filters: [] }),
      properties: [request.mode === 'folder' ? 'openDirectory' : 'openFile'],
    });
    return canceled ? null : (filePaths[0] ?? null);
  }
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    ...options,
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  return canceled ? null : filePath || null;
}

interface BridgeServices {
  /** Where file dialogs begin. */
  folder(): string;
  openProgram(fullScreen: boolean, search: string): void;
  describeMenu(state: MenuState): void;
  leave(how: 'hide' | 'quit'): void;
}

/** Answers the preload's `ShellBridge`, for the editor's own page and nothing else. */
export function serveBridge(editor: EditorWindow, services: BridgeServices): void {
  const fromEditor = ({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    !editor.window.isDestroyed() &&
    senderFrame === editor.window.webContents.mainFrame &&
    editor.page.isAt(senderFrame.url);

  ipcMain.handle(CHANNELS.pickFile, (event, request: unknown) =>
    fromEditor(event) ? pickFile(editor.window, services.folder(), fileRequest.parse(request)) : null,
  );
  ipcMain.on(CHANNELS.openProgram, (event, fullScreen: unknown, search: unknown) => {
    if (fromEditor(event)) services.openProgram(fullScreen === true, String(search ?? ''));
  });
  ipcMain.on(CHANNELS.describeMenu, (event, state: unknown) => {
    const { data } = menuState.safeParse(state);
    if (data && fromEditor(event)) services.describeMenu(data);
  });
  ipcMain.on(CHANNELS.leave, (event, how: unknown) => {
    if (fromEditor(event) && (how === 'hide' || how === 'quit')) services.leave(how);
  });
  ipcMain.on(CHANNELS.listening, (event) => {
    if (fromEditor(event)) editor.release();
  });
}
