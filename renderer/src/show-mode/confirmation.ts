import type { Replica } from '../replica/replica';
import { Cell } from '../replica/signal';

/** A command that show mode holds back until the director says yes. */
export interface Question {
  id: string;
  args: object;
  answer(yes: boolean): void;
}

export const ASKED_MS = 5000;

/** Stands between a window's keys, clicks and menus and whatever would stop or move the song. It never takes the focus. */
export class Confirmation {
  readonly question = new Cell<Question | null>(null);

  constructor(private readonly replica: Replica) {
    let song: string | undefined;
    // A yes that was meant for one song must not land on the next.
    replica.state.subscribe(() => {
      const { anchor, live } = replica.state.value ?? {};
      if (anchor?.song !== song || !live?.showMode) this.question.value?.answer(false);
      song = anchor?.song;
    });
  }

  /**
   * What a command that toggles stands for at present. By the time it is confirmed or reaches the host, the song
   * may have started or ended, and the toggle would do the opposite.
   */
  exactly(id: string, args: object): [id: string, args: object] {
    const { anchor, live } = this.replica.state.value ?? {};
    if (id === 'show.mode') return [id, { on: !live?.showMode, ...args }];
    if (id === 'timecode.chase') return [id, { on: !this.replica.chase.value?.on, ...args }];
    if (id !== 'transport.toggle' || !live?.showMode) return [id, args];
    return [anchor?.speed ? 'transport.pause' : 'transport.play', args];
  }

  /** Starting, and going on to the next song, need no question while nothing plays. Starting a finished song over does. */
  isHarmless(id: string): boolean {
    // Taking the clock back stops nothing.
    if (id === 'timecode.chase') return this.replica.chase.value?.on === true;
    const { anchor, show } = this.replica.state.value ?? {};
    if (anchor?.speed !== 0) return id === 'transport.play';
    const length = show?.songs.find((song) => song.id === anchor.song)?.length ?? 0;
    return (
      id === 'song.next' || id === 'transport.pause' || (id === 'transport.play' && anchor.position < length)
    );
  }

  /** Resolves with false if there is no answer in time, or another question comes first. */
  ask(id: string, args: object): Promise<boolean> {
    this.question.value?.answer(false);
    return new Promise((resolve) => {
      const answer = (yes: boolean): void => {
        clearTimeout(timer);
        this.question.set(null);
        resolve(yes);
      };
      const timer = setTimeout(answer, ASKED_MS, false);
      this.question.set({ id, args, answer });
    });
  }
}
