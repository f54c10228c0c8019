import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Role } from './access';

export interface Call {
  request: IncomingMessage;
  response: ServerResponse;
  /** What the pattern's groups matched. */
  parts: string[];
  query: URLSearchParams;
  /** Undefined on a route that is open to anyone. */
  role?: Role;
}

/** Method, path, who may call it, and the answer: JSON to send, or nothing if it has been sent. */
export type Route = ['GET' | 'POST', RegExp, readonly Role[] | 'anyone', (call: Call) => unknown];

export const CONTROL = ['control'] as const;
export const WINDOWS = ['control', 'program'] as const;
