import { type Gallery, type GalleryCamera, type Id, type Sequence, seconds, type World } from '@sequoia/sdk';
import type { Destination } from '../model';
import type { Outlet } from './value-sender';

/** UDP doesn't say when a listener has been restarted. */
const REFRESH = seconds(1);
const SLOTS_IN_A_BANK = 10;
const LAMPS = { off: 0, program: 1, preview: 2 };

const numberOf = (camera?: GalleryCamera): number =>
  camera ? (camera.bank - 1) * SLOTS_IN_A_BANK + camera.slot : 0;

/** Sends who is on program and preview: what has changed at once, and all of it each second. */
export class TallySender {
  /** By name, such as `camera/3`. */
  private sent = new Map<string, number | string>();
  private refreshed = -Infinity;
  private logged = '';
  private shot: { song: Sequence; cut: Id | undefined; number: string } | undefined;

  constructor(
    private readonly style: Exclude<Destination['tally'], 'off'>,
    private readonly outlet: Outlet,
  ) {}

  forget(): void {
    this.refreshed = -Infinity;
  }

  update(world: World): void {
    const gallery = world.gallery();
    const cameras = gallery?.cameras() ?? [];
    const [feed, next] = [gallery?.program(), gallery?.preview()];
    const [program, preview] = [feed, next].map((one) => cameras.find(({ id }) => id === one?.cameraId));
    const lampOf = ({ id }: GalleryCamera): number => {
      if (id === program?.id || id === feed?.fromCameraId) return LAMPS.program;
      return id === preview?.id ? LAMPS.preview : LAMPS.off;
    };
    const tally = new Map<string, number | string>([
      ...cameras.map((camera): [string, number] => [`camera/${numberOf(camera)}`, lampOf(camera)]),
      ['program', numberOf(program)],
      ['program/name', program?.name ?? ''],
      ['preview', numberOf(preview)],
      ['preview/name', preview?.name ?? ''],
      ['shot', this.shotNumber(world.song, gallery, feed?.cut?.id)],
    ]);
    // A rewind takes the clock back.
    const refresh = Math.abs(world.clock - this.refreshed) >= REFRESH;
    if (refresh) this.refreshed = world.clock;
    this.bringTo(tally, refresh);

    const lit = cameras.filter((camera) => lampOf(camera) === LAMPS.program).map(numberOf);
    const line = `Tally: program ${lit.join(' and ') || 0}, preview ${numberOf(preview)}`;
    if (line !== this.logged) this.outlet.log(line, feed?.cut);
    this.logged = line;
  }

  /** Puts out every lamp. */
  clear(): void {
    if (this.sent.size > 0) this.outlet.log('Tally cleared');
    this.bringTo(new Map(), false);
    this.logged = '';
  }

  private bringTo(tally: TallySender['sent'], all: boolean): void {
    for (const [name, was] of this.sent)
      if (!tally.has(name)) this.send(name, typeof was === 'string' ? '' : 0);
    for (const [name, value] of tally) if (all || this.sent.get(name) !== value) this.send(name, value);
    this.sent = tally;
  }

  private send(name: string, value: number | string): void {
    this.outlet.send({
      address:
        this.style === 'plain' ? `/tally/${name}` : `/custom-variable/tally_${name.replace('/', '_')}/value`,
      args: [
        typeof value === 'string'
          ? { type: 'string', value: value.replaceAll('\0', '') }
          : { type: 'integer', value },
      ],
    });
  }

  /** The cut list is too long to make at every step. */
  private shotNumber(song: Sequence, gallery: Gallery | undefined, cut: Id | undefined): string {
    if (this.shot?.song !== song || this.shot.cut !== cut) {
      const number = cut && gallery?.cuts().find(({ section }) => section.id === cut)?.number;
      this.shot = { song, cut, number: number ?? '' };
    }
    return this.shot.number;
  }
}
