import blackVideo from './black.mp4';
import { add, mark } from './elements';
import { t } from './t';

/** The video is 20 s of black and silence. iOS lets the screen sleep over one that has `loop` set. */
const START_OVER_SECONDS = 15;

/**
 * A wake lock needs a secure context, which a page on the LAN isn't. But no phone sleeps over a video that fills
 * its screen. An iPhone also wants it to have sound, which may interrupt an intercom app, so that has a button.
 */
export function keepAwake(buttonPlace: Element): void {
  const whileVisible = (ask: () => Promise<unknown>): void => {
    const tryNow = (): void => void (document.hidden || ask().catch(() => {}));
    document.addEventListener('visibilitychange', tryNow);
    // A phone may want a touch first.
    document.addEventListener('click', tryNow);
    tryNow();
  };
  if (navigator.wakeLock) {
    let lock: WakeLockSentinel | undefined;
    whileVisible(async () => {
      if (!lock || lock.released) lock = await navigator.wakeLock.request('screen');
    });
    return;
  }
  const video = add(document.body, 'video');
  video.muted = true;
  video.setAttribute('playsinline', '');
  video.src = blackVideo;
  video.ontimeupdate = () => {
    if (video.currentTime > START_OVER_SECONDS) video.currentTime = 0;
  };
  whileVisible(() => video.play());
  const button = add(buttonPlace, 'button', 'awake', t('Screen still sleeps? Play silence to keep it on'));
  button.onclick = () => {
    video.muted = !video.muted;
    mark(button, 'aria-pressed', String(!video.muted));
  };
}
