import type { App } from '../app';
import type { ViewCommand } from '../commands/commands';

/** Takes one fixed step each time that program has been drawn, until the transport is moved by anything else. */
async function playEveryFrame({ commands, replica, stage }: App, stopped: () => boolean): Promise<void> {
  const anchor = (): unknown => replica.state.value?.anchor;
  let position: number | undefined;
  while (await commands.run('transport.advance')) {
    const left = replica.state.value?.anchor;
    // The step went nowhere: this is the song's edge.
    if (left?.position === position) await commands.run('transport.pause');
    position = left?.position;
    await stage.drawn('program');
    if (stopped() || anchor() !== left) return;
  }
}

/** The commands of rewind, replay and fixed steps that only a window can run. */
export function timeCommands(app: App): Record<string, ViewCommand> {
  const { commands, replica } = app;
  let stepping: { stopped: boolean } | undefined;
  const stopStepping = (): Promise<boolean> => {
    if (stepping) stepping.stopped = true;
    stepping = undefined;
    return commands.run('transport.pause');
  };
  return {
    'view.present': {
      title: 'End the replay or the rewind',
      keys: [{ key: 'Escape' }],
      applies: () => replica.reel.value !== null,
      run: () => commands.run(replica.reel.value?.on === 'show' ? 'rewind.stop' : 'replay.stop'),
    },
    'transport.everyFrame': {
      title: 'Play every frame, or stop',
      keys: [{ key: 'Alt+Shift+F' }],
      inShow: 'hidden',
      run() {
        if (stepping) return stopStepping();
        const own = { stopped: false };
        stepping = own;
        void playEveryFrame(app, () => own.stopped).finally(() => {
          if (stepping === own) stepping = undefined;
        });
      },
    },
    'transport.stopSteps': {
      title: 'Stop playing every frame',
      keys: [{ key: 'Space' }],
      inShow: 'hidden',
      applies: () => stepping !== undefined,
      run: stopStepping,
    },
  };
}
