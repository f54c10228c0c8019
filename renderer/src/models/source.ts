import type { Decoder } from '@sequoia/sdk/view';

/** A model's file, and where to say what is wrong with it but doesn't keep it from being shown. */
export interface Source extends Pick<Parameters<Decoder<unknown>>[0], 'name' | 'bytes'> {
  warn(cause: string): void;
}

/** The contents of a `data:` address in base 64, or undefined for any other. */
export function inlineBytes(uri: string): ArrayBuffer | undefined {
  const header = /^data:[^,]*;base64,/i.exec(uri)?.[0];
  if (!header) return undefined;
  const text = atob(uri.slice(header.length));
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes.buffer;
}
