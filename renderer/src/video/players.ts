import { type Id, Refusal } from '@sequoia/sdk';
import type { Decoder, MediaAccess, VideoPlayers, VideoPosition } from '@sequoia/sdk/view';
import { Player } from './player';
import { probeVideo } from './video';

/** Failing is how a file gets its problem, and this damage shows only once playing reaches it. */
const reportDamage: Decoder<never> = () => Promise.reject(new Refusal('a part of it is damaged'));

/** A player for each video that is shown or about to be. */
export class Players implements VideoPlayers {
  private readonly players = new Map<string, Player>();
  /** Files that are wanted, and have no player yet. */
  private unopened: Id[] = [];

  constructor(
    private readonly media: MediaAccess,
    private readonly onFrame: () => void,
    private readonly onClose: () => void,
  ) {}

  /** Whether any that should stand still has yet to show its frame. One that has failed is not waited for. */
  get seeking(): boolean {
    return (
      this.unopened.some((media) => !this.media.video(media) && !this.media.problem(media)) ||
      [...this.players.values()].some(({ seeking }) => seeking)
    );
  }

  frame(id: string): HTMLVideoElement | undefined {
    return this.players.get(id)?.picture;
  }

  /** Changes whenever `frame` may show something else. */
  frameCount(id: string): number | undefined {
    return this.players.get(id)?.frameCount;
  }

  follow(videos: readonly VideoPosition[]): void {
    const wanted = new Set<string>();
    this.unopened = [];
    for (const { id, media, seconds, rate, loop = false } of videos) {
      if (wanted.has(id)) continue;
      const player = this.playerFor(id, media);
      if (player) wanted.add(id);
      else this.unopened.push(media);
      player?.follow(seconds, rate, loop);
    }
    for (const [id, player] of this.players) {
      if (wanted.has(id)) continue;
      player.close();
      this.players.delete(id);
    }
  }

  close(): void {
    this.follow([]);
    this.onClose();
  }

  private playerFor(id: string, media: Id): Player | undefined {
    const video = this.media.decode(media, probeVideo);
    const known = this.players.get(id);
    if (!video || known?.video === video) return video && known;
    known?.close();
    const player = new Player(video, this.onFrame, () => this.media.decode(media, reportDamage));
    this.players.set(id, player);
    return player;
  }
}
