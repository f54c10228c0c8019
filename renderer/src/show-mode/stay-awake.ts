import type { Replica } from '../replica/replica';

/** Keeps the display on in show mode. A browser takes the lock away from a hidden page, and has none off loopback. */
export function stayAwake(replica: Replica): void {
  let held: Promise<WakeLockSentinel | undefined> | undefined;
  const follow = (): void => {
    const wanted = replica.state.value?.live.showMode !== undefined && !document.hidden;
    if (wanted) held ??= navigator.wakeLock?.request('screen').catch(() => undefined);
    else {
      void held?.then((lock) => lock?.release());
      held = undefined;
    }
  };
  replica.state.subscribe(follow);
  document.addEventListener('visibilitychange', follow);
  follow();
}
