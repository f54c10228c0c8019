import { createSocket, type Socket } from 'node:dgram';
import { defineDevice } from '@sequoia/sdk/device';
import main from './main';
import { type Listener, Stream } from './stream';

const RETRY_MS = 1000;
const NOBODY = 'Choose a performer for it';

export default defineDevice(main, (builder, { receiver, capture }) => {
  builder.registerDriver(receiver, ({ object, world, setStatus, input: send }) => {
    const { performer, port, network } = object.data;
    if (performer === null) {
      setStatus('offline', NOBODY);
      return {};
    }
    // Deleting the performer, or undoing that, changes nothing of the receiver's, so its driver stays.
    const present = (): boolean => world.show.objects.some(({ id }) => id === performer);
    const listener: Listener = {
      input(value) {
        if (present()) send(capture, value, performer);
      },
      setStatus: (status, cause) => (present() ? setStatus(status, cause) : setStatus('offline', NOBODY)),
    };
    let socket: Socket | undefined;
    let stream: Stream | undefined;
    let retry: NodeJS.Timeout | undefined;

    const close = (): void => {
      clearTimeout(retry);
      socket?.close();
      stream?.close();
      [socket, stream] = [undefined, undefined];
    };
    const listen = (): void => {
      socket = createSocket('udp4')
        .on('listening', () => {
          stream = new Stream(port, listener);
        })
        .on('message', (packet) => stream?.receive(packet))
        .on('error', (error: NodeJS.ErrnoException) => {
          close();
          const inUse = error.code === 'EADDRINUSE';
          setStatus('offline', inUse ? `Port ${port} is in use by another program` : error.message);
          retry = setTimeout(listen, RETRY_MS);
        })
        .bind(port, network ? '0.0.0.0' : '127.0.0.1');
    };

    setStatus('connecting');
    listen();
    return { dispose: close };
  });
});
