import { isLiveKey, StreamReplica } from '@sequoia/sdk/internal';
import type { Engine } from './engine';
import type { Replica } from './replica';

/** Gives a window's composers the host's streams. A sample only keeps the engine awake, and so renders no React. */
export function followStreams(replica: Replica, engine: Engine): void {
  const streams = new StreamReplica((request) => replica.link.send(request));
  engine.composer.registry.streams = streams;
  replica.replaced.subscribe(() => streams.forget());
  replica.link.onStream = (news) => {
    const { revision } = streams;
    streams.hear(news);
    if (streams.revision !== revision) engine.refresh();
    if (isLiveKey(news.key) && news.whole) engine.flow();
  };
  setInterval(() => streams.sweep(), StreamReplica.SWEEP_MS);
}
