import { Refusal } from '@sequoia/sdk';
import type { Decoder, MediaAccess } from '@sequoia/sdk/view';
import type { ShownPicture } from './model';
import { Player } from './player';
import { decodeSource, timeWithin } from './source';

/** Failing is how a file gets its problem, and this damage shows only once playing reaches it. */
const reportDamage: Decoder<never> = () => Promise.reject(new Refusal('a part of it is damaged'));

/** A player for each video that is on the wall or about to be. */
export class Players {
  private readonly players = new Map<string, Player>();

  constructor(
    private readonly media: MediaAccess,
    private readonly redraw: () => void,
  ) {}

  pictureOf(picture: ShownPicture): HTMLVideoElement | undefined {
    return this.players.get(keyOf(picture))?.picture;
  }

  /** Keeps these videos at their times, and closes the rest. */
  follow(pictures: readonly ShownPicture[], rateOf: (picture: ShownPicture) => number): void {
    const wanted = new Set<string>();
    for (const picture of pictures) {
      const key = keyOf(picture);
      const player = wanted.has(key) ? undefined : this.playerFor(picture);
      if (!player) continue;
      wanted.add(key);
      const rate = rateOf(picture);
      player.follow(timeWithin(picture.seconds, player.video.duration, picture.loop), rate, picture.loop);
      // Only a later update can tell that the show has stopped.
      if (rate > 0) this.redraw();
    }
    for (const [key, player] of this.players) {
      if (wanted.has(key)) continue;
      player.close();
      this.players.delete(key);
    }
  }

  close(): void {
    for (const player of this.players.values()) player.close();
  }

  private playerFor(picture: ShownPicture): Player | undefined {
    const { media } = picture;
    const source = media === null ? undefined : this.media.decode(media, decodeSource);
    if (media === null || source?.kind !== 'video') return undefined;
    const player =
      this.players.get(keyOf(picture)) ??
      new Player(source, this.redraw, () => this.media.decode(media, reportDamage));
    this.players.set(keyOf(picture), player);
    return player;
  }
}

const keyOf = ({ section, media }: ShownPicture): string => `${section} ${media}`;
