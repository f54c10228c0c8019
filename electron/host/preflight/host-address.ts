import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from '@sequoia/sdk';
import type { Update } from '@sequoia/sdk/internal';
import type { Desk } from '../desk';
import type { Home } from '../home';

const schema = z.object({ pid: z.int(), port: z.int().min(1).max(65_535) });

/** In home and not in the show's lock, which could come from a stranger and send the token to any port. */
const fileOf = (home: Home, showPath: string): string =>
  join(home.folder('live'), `${home.keyOf(showPath)}.host`);

/** Leaves word of this host's port for each show that it opens, so that `sequoia check` can ask it. */
export function announceHost(desk: Desk, port: number): void {
  let announced: string | undefined;
  const announce = (path: string | null | undefined): void => {
    if (!path || path === announced) return;
    announced = path;
    try {
      mkdirSync(desk.home.folder('live'), { recursive: true });
      writeFileSync(fileOf(desk.home, path), JSON.stringify({ pid: process.pid, port }));
    } catch {
      // `sequoia check` then says that it couldn't ask.
    }
  };
  announce(desk.current?.store.path);
  desk.on('update', ({ status }: Update) => announce(status?.path));
}

/** The port of the process that holds a show's lock, if that is a host of this home. */
export function announcedPort(home: Home, showPath: string, pid: number): number | undefined {
  try {
    const announced = schema.parse(JSON.parse(readFileSync(fileOf(home, showPath), 'utf8')));
    return announced.pid === pid ? announced.port : undefined;
  } catch {
    return undefined;
  }
}
