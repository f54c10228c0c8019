import { app } from 'electron';

/** `sequoia` starts the shell with an IPC channel. If the shell fails before this, it opens a browser. */
export function tellLauncherStarted(): void {
  if (process.connected) process.send?.('started');
}

/**
 * Quits in good order when `sequoia` hangs up, or on a signal. Call it once the app is ready, so that it
 * replaces Chromium's handlers: those end the process on a second signal, with the show unsaved.
 */
export function quitWithLauncher(): void {
  for (const event of ['disconnect', 'SIGINT', 'SIGTERM', 'SIGHUP']) process.on(event, () => app.quit());
  if (process.send && !process.connected) app.quit();
}
