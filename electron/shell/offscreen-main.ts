/** Electron as nothing but an offscreen page, for a command line that finds no browser. It ends with its parent. */
import { app } from 'electron';
import { openOffscreen } from './offscreen-window';

const end = (): void => app.exit();

app.setPath('userData', app.commandLine.getSwitchValue('user-data-dir'));
app.dock?.hide();
process.on('disconnect', end);
if (!process.connected) end();
process.once('message', (address: string) => {
  app.whenReady().then(() => {
    openOffscreen(address, end);
    process.send?.('started');
  }, end);
});
