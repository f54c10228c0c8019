import type { Page } from '@playwright/test';

/** An init script. It counts the WebGL objects that are not deleted, and the videos that are open. */
function count() {
  const gl = WebGL2RenderingContext.prototype;
  const kinds = [
    'Buffer',
    'Texture',
    'Program',
    'Shader',
    'Framebuffer',
    'Renderbuffer',
    'VertexArray',
    'Sync',
  ];
  const gpu = {};
  const videos = new Set();
  const after = (owner, name, note) => {
    const real = owner[name];
    owner[name] = function (...args) {
      const result = real.apply(this, args);
      note(result, ...args);
      return result;
    };
  };
  for (const kind of kinds) {
    const alive = new WeakSet();
    const name = `gl${kind}s`;
    gpu[name] = 0;
    after(gl, kind === 'Sync' ? 'fenceSync' : `create${kind}`, (made) => alive.add(made) && gpu[name]++);
    after(gl, `delete${kind}`, (_, gone) => alive.delete(gone) && gpu[name]--);
  }
  after(document, 'createElement', (made, tag) => tag === 'video' && videos.add(made));
  after(HTMLMediaElement.prototype, 'load', () => {
    for (const video of videos) if (!video.src) videos.delete(video);
  });
  globalThis.counted = () => ({ ...gpu, videos: videos.size });
}

/** Call it before the page is loaded. Returns the function that says what the page holds after a collection. */
export async function watchResources(page: Page) {
  await page.addInitScript(count);
  const inspector = await page.context().newCDPSession(page);
  return async () => {
    await inspector.send('HeapProfiler.collectGarbage');
    const [{ usedSize, backingStorageSize = 0 }, { nodes, jsEventListeners }, counted] = await Promise.all([
      inspector.send('Runtime.getHeapUsage'),
      inspector.send('Memory.getDOMCounters'),
      page.evaluate(() => counted()),
    ]);
    return { pageMb: (usedSize + backingStorageSize) / 1e6, nodes, listeners: jsEventListeners, ...counted };
  };
}
