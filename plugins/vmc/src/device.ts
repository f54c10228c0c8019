import { createSocket, type Socket } from 'node:dgram';
import type { CaptureValue } from '@sequoia/plugin-performers';
import { defineDevice } from '@sequoia/sdk/device';
import main from './main';
import { Stream } from './stream';

const RETRY_MS = 1000;

export default defineDevice(main, (builder, { receiver, capture }) => {
  builder.registerDriver(receiver, ({ object, setStatus, input: send }) => {
    const { performer, port, network } = object.data;
    if (performer === null) {
      setStatus('offline', 'Choose a performer for it');
      return {};
    }
    const input = (value: CaptureValue): void => send(capture, value, performer);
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
          stream = new Stream(port, { input, setStatus });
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
