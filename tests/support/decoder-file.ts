import { loadScene } from '../../renderer/src/models/load-scene';

type Contents = string | Uint8Array;

/** What a window hands a `Decoder`, with what it would have told the user in `warnings`. */
export function decoderFile(name: string, own: Contents, companions: Record<string, Contents> = {}) {
  const warnings: string[] = [];
  const bytes = async (path?: string) => {
    const found = path === undefined ? own : companions[path];
    if (found === undefined) throw new Error(`${path} is missing`);
    return new Uint8Array(Buffer.from(found)).buffer;
  };
  const warn = (cause: string) => void warnings.push(cause);
  return {
    name,
    url: '',
    bytes,
    warn,
    warnings,
    scene: (...plugins) => loadScene({ name, bytes, warn }, plugins),
  };
}
