import { createSocket } from 'node:dgram';
import { defineDevice } from '@sequoia/sdk/device';
import main from './main';

export default defineDevice(main, (builder, { beacon }) => {
  builder.registerDriver(beacon, ({ object, log }) => {
    const socket = createSocket('udp4').on('error', (error) => log(error.message));
    let sending: Promise<unknown> = Promise.resolve();
    let sent: string | undefined;
    const send = (on: boolean): void => {
      const line = `beacon ${on ? 'on' : 'off'} ${object.state.color}`;
      if (line === sent) return;
      sent = line;
      sending = new Promise((done) => socket.send(line, object.data.port, '127.0.0.1', done));
      log(line);
    };
    return {
      arm() {
        sent = undefined;
      },
      update: () => send(object.state.brightness > 0),
      disarm: () => send(false),
      dispose: () => sending.then(() => socket.close()),
    };
  });
});
