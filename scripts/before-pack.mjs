/** electron-builder's hook. An app that is packed with another system's esbuild starts, but compiles no plugin. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Arch } from 'electron-builder';
import { root } from './prepare.mjs';

export default function requireCompiler({ electronPlatformName, arch }) {
  const system = `${electronPlatformName}-${Arch[arch]}`;
  if (!existsSync(join(root, 'node_modules/@esbuild', system)))
    throw new Error(
      `The app needs esbuild for ${system}, which npm installs only there; package it on ${system}`,
    );
}
