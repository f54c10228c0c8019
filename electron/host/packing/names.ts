import { extname } from 'node:path';

/** Windows takes these for devices, whatever their extension. */
const DEVICE = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$) *(\.|$)/i;
/** File systems allow 255. */
const LONGEST_NAME_BYTES = 240;

export const isZip = (path: string): boolean => extname(path).toLowerCase() === '.zip';

/** Equal for two paths that Windows or macOS takes for one. */
export const folded = (path: string): string => path.normalize('NFC').toUpperCase().toLowerCase();

/** The nearest name that a file may have on Windows, macOS and Linux alike. */
export function portableName(name: string, mostBytes = LONGEST_NAME_BYTES): string {
  const legal = name.replace(/[\\/:*?"<>|\p{Cc}]|[. ]$/gu, '_').replace(DEVICE, '_$&') || '_';
  if (Buffer.byteLength(legal) <= mostBytes) return legal;
  const extension = extname(legal).slice(0, 12);
  const room = new Uint8Array(mostBytes - Buffer.byteLength(extension) - 1);
  return `${legal.slice(0, new TextEncoder().encodeInto(legal, room).read)}_${extension}`;
}

export const portablePath = (path: string): string =>
  path
    .split('/')
    .map((part) => portableName(part))
    .join('/');

/** The name of a show without its extension, with room for what is put after it. */
export const portableStem = (stem: string): string => portableName(stem, 200);

/** The paths under one folder, kept apart on every file system. */
export class Places {
  private readonly files = new Set<string>();
  private readonly folders = new Set<string>();
  private readonly lastNumber = new Map<string, number>();

  /** False, taking nothing, if the path clashes with a file or a folder that is there. */
  take(path: string): boolean {
    const key = folded(path);
    const above = [...key.matchAll(/\//g)].map(({ index }) => key.slice(0, index));
    if (this.has(key) || above.some((folder) => this.files.has(folder))) return false;
    this.files.add(key);
    for (const folder of above) this.folders.add(folder);
    return true;
  }

  /** A namesake goes into a numbered folder, and so keeps the name that the user knows it by. */
  takeFree(name: string): string {
    let path = name;
    while (!this.take(path)) path = `${this.nextNumber(name)}/${name}`;
    return path;
  }

  /** The name of a folder that nothing is in yet. */
  freeFolder(name: string): string {
    let folder = name;
    while (this.has(folded(folder))) folder = `${name} ${this.nextNumber(name)}`;
    return folder;
  }

  private has(key: string): boolean {
    return this.files.has(key) || this.folders.has(key);
  }

  private nextNumber(name: string): number {
    const number = (this.lastNumber.get(folded(name)) ?? 1) + 1;
    this.lastNumber.set(folded(name), number);
    return number;
  }
}
