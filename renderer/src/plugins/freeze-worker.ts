/** Watches the page from outside, and tells the host which plugin it is stuck in. */

const LOOK_MS = 250;
/** Six seconds: longer than the loop guards wait. Looks are counted, and not time, as the machine may sleep. */
const LOOKS_UNTIL_FROZEN = 24;

let page: { shared: Int32Array; plugins: readonly string[] } | undefined;
let seen = { running: 0, beats: 0, looks: 0 };

addEventListener('message', ({ data }: MessageEvent<typeof page>) => {
  page = data;
  postMessage('watching');
});

setInterval(() => {
  if (!page) return;
  const running = Atomics.load(page.shared, 0);
  const beats = Atomics.load(page.shared, 1);
  if (running === 0 || running !== seen.running || beats !== seen.beats) seen = { running, beats, looks: 0 };
  else if (++seen.looks % LOOKS_UNTIL_FROZEN === 0) {
    const body = JSON.stringify({ plugin: page.plugins[running] });
    // If the host is away, it is told the next time round.
    fetch('/api/frozen', { method: 'POST', body }).catch(() => {});
  }
}, LOOK_MS);
