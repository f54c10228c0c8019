import { messageOf, sameJson } from '@sequoia/sdk/internal';
import { t } from '../language/t';
import { Cell, Signal } from '../replica/signal';
import { type FoundDevice, type Seats, seat } from './seats';

/** In storage, so that every window of the app numbers the devices alike. */
const SEATS = 'sequoia.captureSeats';

export interface Listing {
  devices: readonly FoundDevice[];
  /** There are devices, which the browser names only once the user has allowed them. */
  unnamed: boolean;
  /** Why none can be opened, in the user's language. */
  problem?: string;
}

export const isDenial = (error: unknown): boolean =>
  error instanceof DOMException && ['NotAllowedError', 'SecurityError'].includes(error.name);

export const denied = (): string => t('Access to cameras is denied');

export function stopStream(stream: MediaStream | undefined): void {
  for (const track of stream?.getTracks() ?? []) track.stop();
}

const videoInputs = async (): Promise<MediaDeviceInfo[]> =>
  (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === 'videoinput');

/** This machine's capture devices. Nothing is asked of the browser until `look` is first called. */
export class DeviceList {
  readonly listing = new Cell<Listing>({ devices: [], unnamed: false });
  /** A device was plugged in or out, or access was given or taken. */
  readonly changed = new Signal();
  private seats: Seats = {};
  private watching = false;
  /** Why the browser named no device when it was last asked. */
  private refusal: string | undefined;
  private asking: Promise<MediaStream | undefined> | undefined;

  /** With `ask`, the user is asked for access if that is needed; after a refusal, only if `insist`. */
  async look({ ask = false, insist = false } = {}): Promise<Listing> {
    const listing = await this.read(ask && (insist || !this.refusal));
    if (!sameJson(listing, this.listing.value)) this.listing.set(listing);
    return listing;
  }

  private async read(ask: boolean): Promise<Listing> {
    // As on a page from another machine over plain HTTP.
    if (!navigator.mediaDevices)
      return { devices: [], unnamed: false, problem: t("This page can't open capture devices") };
    this.watch();
    let found = await videoInputs();
    if (ask && found.some(({ label }) => !label)) {
      this.asking ??= this.openAny();
      const probe = await this.asking;
      // Some browsers name devices only while one is open.
      found = await videoInputs().finally(() => stopStream(probe));
      this.asking = undefined;
    }
    const named = found.filter(({ label }) => label);
    const unnamed = named.length < found.length;
    return { devices: this.numbered(named), unnamed, problem: unnamed ? this.refusal : undefined };
  }

  private async openAny(): Promise<MediaStream | undefined> {
    try {
      this.refusal = undefined;
      return await navigator.mediaDevices.getUserMedia({ video: true });
    } catch (error) {
      this.refusal = isDenial(error) ? denied() : t("Capture devices can't be opened: {0}", messageOf(error));
      return undefined;
    }
  }

  private numbered(present: readonly MediaDeviceInfo[]): FoundDevice[] {
    try {
      this.seats = { ...this.seats, ...JSON.parse(localStorage.getItem(SEATS) ?? '{}') };
    } catch {
      // Storage is off or damaged; what this window remembers serves.
    }
    const { seats, devices } = seat(this.seats, present);
    this.seats = seats;
    try {
      localStorage.setItem(SEATS, JSON.stringify(seats));
    } catch {
      // They are then remembered only until the window closes.
    }
    return devices;
  }

  private watch(): void {
    if (this.watching) return;
    this.watching = true;
    const changed = (): void => void this.look().then(() => this.changed.emit());
    navigator.mediaDevices.addEventListener('devicechange', changed);
    // Not every browser knows this permission by name.
    navigator.permissions?.query({ name: 'camera' as PermissionName }).then(
      (status) =>
        status.addEventListener('change', () => {
          this.refusal = status.state === 'denied' ? denied() : undefined;
          changed();
        }),
      () => {},
    );
  }
}
