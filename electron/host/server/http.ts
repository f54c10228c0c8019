import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Rejection } from '../rejection';

/** A waiting video stops reading, and with a longer answer would keep one of its browser's six connections. */
const OPEN_RANGE_BYTES = 2 ** 20;

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.mp4': 'video/mp4',
  '.png': 'image/png',
  '.ttf': 'font/ttf',
  '.woff2': 'font/woff2',
};

export const SECURITY_HEADERS: Readonly<Record<string, string>> = {
  // Monaco lays itself out with inline styles. Scripts stay limited to our own files, though those may compile
  // WebAssembly and make a worker from text, as three's decoders of models do. Such a worker is under this policy too.
  'Content-Security-Policy':
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Cross-Origin-Resource-Policy': 'same-origin',
  // These two let a window share memory with the worker that watches it for a freeze.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-store',
};

const contentType = (extension: string): string => CONTENT_TYPES[extension] ?? 'application/octet-stream';

export function sendText(response: ServerResponse, extension: string, text: string, status = 200): void {
  response.writeHead(status, { 'Content-Type': contentType(extension) }).end(text);
}

export function sendJson(response: ServerResponse, value: unknown, status = 200): void {
  sendText(response, '.json', JSON.stringify(value), status);
}

/** The bytes that a `Range` header asks for, both ends included. Any other form may be ignored, and is. */
function rangeOf(header: string | undefined, size: number): { start: number; end: number } | undefined {
  const [, from = '', to = ''] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? [];
  if (from === '') return to === '' ? undefined : { start: Math.max(0, size - Number(to)), end: size - 1 };
  const start = Number(from);
  const end = to === '' ? start + OPEN_RANGE_BYTES - 1 : Number(to);
  return end < start ? undefined : { start, end: Math.min(end, size - 1) };
}

export async function sendFile(response: ServerResponse, path: string, missing: string): Promise<void> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw new Rejection(404, missing);
  const { size } = found;
  const range = rangeOf(response.req.headers.range, size);
  if (range && range.start >= size) {
    response.setHeader('Content-Range', `bytes */${size}`);
    throw new Rejection(416, `The file has only ${size} bytes`);
  }
  response.writeHead(range ? 206 : 200, {
    'Content-Type': contentType(extname(path)),
    'Content-Length': range ? range.end - range.start + 1 : size,
    'Accept-Ranges': 'bytes',
    ...(range && { 'Content-Range': `bytes ${range.start}-${range.end}/${size}` }),
  });
  await pipeline(createReadStream(path, range), response);
}
