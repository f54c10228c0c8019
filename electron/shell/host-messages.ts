import type { HostStatus } from '@sequoia/sdk/internal';
import type { Host, HostOptions } from '../host/host';

export type HostStart = Omit<HostOptions, 'onStatus'>;
export type HostAddress = Omit<Host, 'close'>;

export type ToHost =
  | { type: 'start'; options: HostStart }
  | { type: 'close' }
  | { type: 'page-lost'; id: number; cause: string };

export type FromHost =
  | { type: 'ready'; address: HostAddress }
  | { type: 'status'; status: HostStatus }
  /** For an offscreen page. With no address, it is closed. */
  | { type: 'page'; id: number; address?: string }
  /** The host's last words: it is waiting to be ended. */
  | { type: 'failed'; cause: string };
