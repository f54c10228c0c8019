import { closeVideo, openVideo, type Video, watchFrames } from './video';

/** WebM rounds its frames' times to milliseconds, so a frame may begin this much after it is due. */
const ROUNDING = 0.001;
/** What a media element plays at. */
const RATES = { least: 1 / 16, most: 16 };
/** Further out than this, in seconds of the show, it seeks rather than catches up. */
const MOST_DRIFT = 0.4;
const IN_SYNC = 0.008;
const REOPEN_MS = 1000;
/** A seek may end just before its frame is presented. A hidden page is never told of that, so it waits no longer than this. */
const PRESENTED_WITHIN_MS = 200;

/** A video element that is kept at a time: playing while that runs forward, and otherwise seeking frame by frame. */
export class Player {
  /** Changes whenever `picture` may show something else. */
  frameCount = 0;
  private element: HTMLVideoElement;
  /** It should stand still, and not run. */
  private still = true;
  /** Until when the frame of the last seek may still be to come. */
  private presentedBy = 0;
  /** Where the element was last sent while it stood still. */
  private parked: number | undefined;
  /** Where it is to go as soon as it has opened. */
  private firstTime = 0;
  private hasFrame = false;
  private seekBegan = 0;
  /** How long the last seek took, in seconds. A seek in play aims that far ahead. */
  private seekTook = 0;
  private reopening: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly video: Video,
    private readonly onFrame: () => void,
    private readonly onDamage: () => void,
  ) {
    this.element = this.open();
  }

  /** Its present frame, or the last one while it seeks. Undefined until it first gets to where it was sent. */
  get picture(): HTMLVideoElement | undefined {
    return this.hasFrame ? this.element : undefined;
  }

  /** Whether it should stand still, and has yet to show that frame. */
  get seeking(): boolean {
    const { element } = this;
    if (!this.still || element.error) return false;
    return !this.hasFrame || element.seeking || performance.now() < this.presentedBy;
  }

  /** `rate` is the file's seconds for each of the clock's. */
  follow(seconds: number, rate: number, loop: boolean): void {
    const { element } = this;
    this.firstTime = seconds;
    const { duration } = this.video;
    const held = !loop && (seconds <= 0 || seconds >= duration);
    this.still = rate < RATES.least || held;
    // A seek that was interrupted would show nothing, so a drag would freeze the picture.
    if (element.readyState < element.HAVE_METADATA || element.seeking || element.error) return;
    if (this.still || !this.hasFrame) this.park(Math.min(seconds + ROUNDING, duration - ROUNDING));
    else this.run(seconds, rate, loop);
  }

  close(): void {
    clearTimeout(this.reopening);
    closeVideo(this.element);
  }

  private redraw(): void {
    this.frameCount++;
    this.onFrame();
  }

  private park(seconds: number): void {
    this.element.pause();
    if (this.parked !== seconds) this.seek(seconds);
    this.parked = seconds;
  }

  private run(seconds: number, rate: number, loop: boolean): void {
    const { element } = this;
    const { duration } = this.video;
    this.parked = undefined;
    element.loop = loop;
    const ahead = seconds - element.currentTime;
    const lag = (loop ? ahead - Math.round(ahead / duration) * duration : ahead) / rate;
    if (Math.abs(lag) > MOST_DRIFT + this.seekTook) {
      const aim = seconds + this.seekTook * rate;
      this.seek(loop ? aim % duration : Math.min(aim, duration));
    } else {
      const trim = Math.abs(lag) < IN_SYNC ? 0 : Math.max(-0.5, Math.min(0.5, lag * 2));
      element.playbackRate = Math.max(RATES.least, Math.min(RATES.most, rate * (1 + trim)));
    }
    // Playing one that has ended would start it again. A pause may interrupt `play`, which then rejects.
    if (element.paused && (loop || !element.ended)) element.play().catch(() => {});
  }

  private seek(seconds: number): void {
    this.seekBegan = performance.now();
    this.presentedBy = Infinity;
    this.element.currentTime = seconds;
  }

  private open(): HTMLVideoElement {
    const element = openVideo(this.video.url);
    element.onloadedmetadata = () => this.follow(this.firstTime, 0, false);
    watchFrames(element, () => {
      this.presentedBy = 0;
      this.redraw();
    });
    element.onseeked = () => {
      // The element seeks by itself as it loops.
      if (this.seekBegan) this.seekTook = Math.min(1, (performance.now() - this.seekBegan) / 1000);
      this.seekBegan = 0;
      this.presentedBy = Math.min(this.presentedBy, performance.now() + PRESENTED_WITHIN_MS);
      this.hasFrame = true;
      this.redraw();
    };
    element.onerror = () => {
      if (element.error?.code === MediaError.MEDIA_ERR_DECODE) this.onDamage();
      this.hasFrame = false;
      this.parked = undefined;
      this.redraw();
      // The damage may be over by then, or the host be back.
      this.reopening = setTimeout(() => {
        closeVideo(element);
        this.element = this.open();
      }, REOPEN_MS);
    };
    return element;
  }
}
