import type { CaptureDevice } from '@sequoia/sdk';
import { messageOf } from '@sequoia/sdk/internal';
import { t } from '../language/t';
import { watchFrames } from '../video/video';
import { type DeviceList, denied, isDenial, stopStream } from './device-list';

/** Nothing tells when another program lets go of a device. */
const RETRY_MS = 2000;
/** Without a wish, a browser opens any device at 640×480. */
const WISHED = { width: { ideal: 1920 }, height: { ideal: 1080 }, frameRate: { ideal: 60 } };

interface Listener {
  /** There is a new frame, or a new `trouble`. */
  onChange(): void;
  /** It was working, and has stopped. */
  onLoss(trouble: string): void;
}

/** One capture device, kept open, and opened again whenever it comes back. */
export class CaptureInput {
  /** Why there is no picture, in the user's language. Undefined also while it first opens. */
  trouble: string | undefined;
  /** Changes whenever `frame` may show something else. */
  frameCount = 0;
  private readonly element = Object.assign(document.createElement('video'), { muted: true });
  private readonly name: string;
  private readonly stopListening: () => void;
  private stream: MediaStream | undefined;
  private opening = false;
  private closed = false;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly device: CaptureDevice,
    private readonly list: DeviceList,
    private readonly listener: Listener,
  ) {
    this.name = device.number > 1 ? `${device.label} #${device.number}` : device.label;
    this.stopListening = list.changed.subscribe(() => void this.open());
    watchFrames(this.element, () => this.become(this.trouble));
    void this.open();
  }

  get frame(): HTMLVideoElement | undefined {
    const { element } = this;
    return !this.trouble && element.readyState >= element.HAVE_CURRENT_DATA ? element : undefined;
  }

  close(): void {
    this.closed = true;
    this.stopListening();
    clearTimeout(this.retry);
    this.release();
  }

  private async open(): Promise<void> {
    if (this.stream || this.opening || this.closed) return;
    clearTimeout(this.retry);
    this.opening = true;
    try {
      const { devices, problem } = await this.list.look({ ask: true });
      const { label, number } = this.device;
      const found = devices.find((one) => one.label === label && one.number === number);
      if (!found) return this.fail(problem ?? t('{0} is not connected', this.name));
      const video = { ...WISHED, deviceId: { exact: found.deviceId } };
      this.take(await navigator.mediaDevices.getUserMedia({ video }));
    } catch (error) {
      // Trying again would ask the user again.
      if (isDenial(error)) this.become(denied());
      else if (error instanceof DOMException && error.name === 'NotReadableError')
        this.fail(t('{0} is in use by another program, or has failed', this.name));
      else this.fail(t("{0} can't be opened: {1}", this.name, messageOf(error)));
    } finally {
      this.opening = false;
    }
  }

  private take(stream: MediaStream): void {
    this.stream = stream;
    const [track] = stream.getVideoTracks();
    if (this.closed || !track) {
      this.release();
      return;
    }
    const lose = (trouble: string): void => {
      this.listener.onLoss(trouble);
      this.become(trouble);
    };
    track.onmute = () => lose(t('{0} has no signal', this.name));
    track.onunmute = () => this.become(undefined);
    track.onended = () => {
      const trouble = t('{0} is not connected', this.name);
      this.release();
      this.listener.onLoss(trouble);
      this.fail(trouble);
    };
    this.element.srcObject = stream;
    // It rejects if the stream is taken away first.
    this.element.play().catch(() => {});
    this.become(track.muted ? t('{0} has no signal', this.name) : undefined);
  }

  private release(): void {
    stopStream(this.stream);
    this.stream = undefined;
    this.element.srcObject = null;
  }

  private fail(trouble: string): void {
    this.become(trouble);
    if (!this.closed) this.retry = setTimeout(() => void this.open(), RETRY_MS);
  }

  private become(trouble: string | undefined): void {
    this.trouble = trouble;
    this.frameCount++;
    this.listener.onChange();
  }
}
