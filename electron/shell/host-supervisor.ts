import type { HostStatus } from '@sequoia/sdk/internal';
import { type UtilityProcess, utilityProcess } from 'electron';
import type { FromHost, HostAddress, HostStart, ToHost } from './host-messages';
import { openOffscreen } from './offscreen-window';
import { shellFiles } from './shell-files';

/** The wait before each restart in a row. One more death than these, and the user is asked. */
const BACK_OFF_MS = [0, 250, 1000, 3000];
/** A host that served this long wasn't part of a row. */
const STEADY_MS = 30_000;
/** Past this, a host that won't close is ended. Its journal has every acknowledged edit. */
const CLOSE_LIMIT_MS = 15_000;

interface HostListener {
  /** After every start, restarts included. */
  onReady(address: HostAddress): void;
  onStatus(status: HostStatus): void;
  /** Nothing more happens until `retry` or `close`. */
  onGivingUp(cause: string): void;
}

/** The host turns SIGTERM into an orderly close, which a broken or hung one can't be trusted with. */
function kill(child: UtilityProcess): void {
  try {
    if (child.pid) process.kill(child.pid, 'SIGKILL');
  } catch {
    // It has gone already.
  }
}

/** Keeps a host running in a process of its own. A new one takes the port and the show of the last. */
export class HostSupervisor {
  private child: UtilityProcess | undefined;
  private deaths = 0;
  private restart: NodeJS.Timeout | undefined;
  private closing: Promise<void> | undefined;

  constructor(
    private readonly options: Pick<HostStart, 'home' | 'show' | 'port' | 'safeMode'>,
    private readonly listener: HostListener,
  ) {
    this.start();
  }

  /** Starts afresh, on any port, since losing the old one may be what went wrong. */
  retry(): void {
    if (this.closing) return;
    this.deaths = 0;
    this.options.port = undefined;
    this.start();
  }

  /** Resolves once the host has saved the show and gone. */
  close(): Promise<void> {
    const { child } = this;
    clearTimeout(this.restart);
    this.closing ??= new Promise((resolve) => {
      if (!child) return resolve();
      child.once('exit', () => resolve());
      child.postMessage({ type: 'close' } satisfies ToHost);
      setTimeout(() => {
        kill(child);
        resolve();
      }, CLOSE_LIMIT_MS);
    });
    return this.closing;
  }

  private start(): void {
    const { esbuild } = shellFiles;
    const child = utilityProcess.fork(shellFiles.host, [], {
      serviceName: 'Sequoia host',
      env: { ...process.env, ...(esbuild && { ESBUILD_BINARY_PATH: esbuild }) },
    });
    let readyAt = Number.POSITIVE_INFINITY;
    let cause: string | undefined;
    /** How to close each offscreen page. */
    const pages = new Map<number, () => void>();
    this.child = child;
    child.on('message', (message: FromHost) => {
      if (message.type === 'failed') {
        cause ??= message.cause;
        kill(child);
      } else if (this.closing) {
        // The windows have gone.
      } else if (message.type === 'page') {
        const { id, address } = message;
        const onLost = (why: string): void =>
          child.postMessage({ type: 'page-lost', id, cause: why } satisfies ToHost);
        pages.get(id)?.();
        if (address) pages.set(id, openOffscreen(address, onLost));
        else pages.delete(id);
      } else if (message.type === 'ready') {
        readyAt = performance.now();
        this.options.port = Number(new URL(message.address.url).port);
        this.listener.onReady(message.address);
      } else {
        this.options.show = message.status.path ?? this.options.show;
        this.listener.onStatus(message.status);
      }
    });
    child.once('exit', (code) => {
      this.child = undefined;
      for (const close of pages.values()) close();
      if (this.closing) return;
      if (performance.now() - readyAt > STEADY_MS) this.deaths = 0;
      const wait = BACK_OFF_MS[this.deaths++];
      if (wait === undefined)
        this.listener.onGivingUp(cause ?? `It ended without saying why${code ? ` (code ${code})` : ''}.`);
      else this.restart = setTimeout(() => this.start(), wait);
    });
    child.postMessage({ type: 'start', options: this.options } satisfies ToHost);
  }
}
