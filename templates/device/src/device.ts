import { createSocket } from 'node:dgram';
import { defineDevice } from '@sequoia/sdk/device';
import main from './main';

// A device entry runs in a worker of its own, and may use Node's modules.
export default defineDevice(main, (builder, { dimmer, cues }) => {
  // Called for each dimmer, and again when its address changes. Connect here, but send nothing yet.
  builder.registerDriver(dimmer, ({ object, log }) => {
    const { host, port } = object.data;
    const socket = createSocket('udp4').on('error', (error) => log(error.message));
    let sending = Promise.resolve();
    const send = (line: string): void => {
      sending = new Promise((done) =>
        socket.send(`${line}\n`, port, host, (error) => done(error ? log(error.message) : undefined)),
      );
    };
    let sent: number | undefined;

    return {
      // Outputs have been armed, and the device may be in any state.
      arm() {
        sent = undefined;
      },
      // Called many times a second, so send only what differs. A seek is then just another difference.
      update() {
        const level = Math.round(object.state.level * 255);
        if (level !== sent) send(`level ${level}`);
        sent = level;
      },
      fire(cue) {
        const message = cue.as(cues)?.data.message;
        if (message === undefined) return;
        send(`cue ${message}`);
        log(message);
      },
      // Leave the device safe, and let that last packet out before the socket closes.
      disarm: () => send('level 0'),
      dispose: () => sending.then(() => socket.close()),
    };
  });
});
