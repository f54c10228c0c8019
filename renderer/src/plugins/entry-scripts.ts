import type { EntryFactory } from '@sequoia/sdk/internal';

/** As a classic script, which hands its factory to its own element: a page never lets go of an ES module. */
function load(src: string): Promise<EntryFactory | undefined> {
  const script: HTMLScriptElement & { factory?: EntryFactory } = document.createElement('script');
  return new Promise((resolve) => {
    const settle = (): void => {
      script.remove();
      resolve(script.factory);
    };
    document.head.append(Object.assign(script, { src, onload: settle, onerror: settle }));
  });
}

/** The compiled entries that this window has fetched, by address. */
export class EntryScripts {
  private readonly fetched = new Map<string, Promise<EntryFactory>>();

  /** An entry that can't be fetched fails when it is run, as one that throws does, and is fetched again next time. */
  fetch(address: string): Promise<EntryFactory> {
    const factory =
      this.fetched.get(address) ??
      load(address).then((loaded): EntryFactory => {
        if (loaded) return loaded;
        this.fetched.delete(address);
        return () => {
          throw new Error(`${address} could not be fetched`);
        };
      });
    this.fetched.set(address, factory);
    return factory;
  }

  keep(addresses: readonly string[]): void {
    for (const address of this.fetched.keys()) if (!addresses.includes(address)) this.fetched.delete(address);
  }
}
