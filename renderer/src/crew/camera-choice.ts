import type { GalleryCamera, Id } from '@sequoia/sdk';
import { add, reveal, write } from './elements';
import { t } from './t';
import { keyOf } from './words';

const KEY = 'sequoia.crewCamera';
/** No camera has this id. */
const ALL = '*';

function remembered(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** The button that names this phone's camera, and the list to choose another from. */
export class CameraChoice {
  /** Undefined for all cameras. */
  camera: GalleryCamera | undefined;
  readonly sheet: HTMLElement;
  private id = remembered();
  private asking = false;
  private listed = '';
  private readonly chip: HTMLElement;
  private readonly name: HTMLElement;
  private readonly list: HTMLElement;

  constructor(header: Element, page: Element) {
    const button = add(header, 'button', 'camera');
    this.chip = add(button, 'i', 'chip');
    this.name = add(button, 'span');
    button.onclick = () => {
      this.asking = true;
    };
    this.sheet = add(page, 'nav', 'choice');
    add(this.sheet, 'h1', '', t('Which camera is yours?'));
    this.list = add(this.sheet, 'div');
  }

  /** A camera that this show doesn't have is asked for again, and not taken for one that is off air. */
  follow(cameras: readonly GalleryCamera[]): void {
    const camera = cameras.find(({ id }) => id === this.id);
    this.camera = camera;
    reveal(this.sheet, this.asking || (!camera && this.id !== ALL));
    reveal(this.chip, camera !== undefined);
    write(this.chip, camera ? keyOf(camera) : '');
    this.chip.style.background = camera?.color ?? '';
    write(this.name, camera?.name ?? t('All cameras'));
    if (this.sheet.hidden) return;
    const listed = JSON.stringify([cameras, this.id]);
    if (listed === this.listed) return;
    this.listed = listed;
    write(this.list, '');
    this.offer(ALL, t('All cameras'));
    for (const one of cameras) this.offer(one.id, one.name, one);
  }

  private offer(id: Id, name: string, camera?: GalleryCamera): void {
    const button = add(this.list, 'button', camera ? '' : 'all');
    if (camera) add(button, 'i', 'chip', keyOf(camera)).style.background = camera.color;
    add(button, 'span', '', name);
    button.setAttribute('aria-pressed', String(id === this.id));
    button.onclick = () => {
      this.id = id;
      this.asking = false;
      try {
        localStorage.setItem(KEY, id);
      } catch {
        // It is then remembered only until the page closes.
      }
    };
  }
}
