import { type Id, toSeconds } from '@sequoia/sdk';
import { type CrewAir, type CrewNews, type CrewSheet, messageOf, type Update } from '@sequoia/sdk/internal';
import type { Desk } from '../../desk';
import { Lookout } from '../../session/lookout';
import type { Session } from '../../session/session';
import { crewAir } from './crew-air';
import { crewSheet } from './crew-sheet';

/** A look evaluates the whole song, so it is taken at each change and each cut, and otherwise this seldom. */
const LOOK_EVERY_MS = 1000;
/** While tally may change at a time that isn't known ahead: in a dissolve, or in reverse. */
const WATCH_EVERY_MS = 80;
/** A drag or a fader makes far more updates than the crew can use, so a look is followed by a rest that many times as long. */
const REST_FACTOR = 8;
const LONGEST_REST_MS = 100;

/** The present news for all phones, worked out and encoded once however many there are. */
export class CrewFeed {
  /** Each stays the same object until it says something else. */
  news: readonly Buffer[] = [];
  private open: { session: Session; ahead: Lookout; sheet?: CrewSheet } | undefined;
  private song: Id | undefined;
  private timer: NodeJS.Timeout | undefined;
  private hurried = false;
  private restsUntil = 0;
  private failure: string | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly onLook: () => void,
  ) {}

  start(): void {
    this.desk.on('update', this.follow);
    this.look();
  }

  stop(): void {
    this.desk.off('update', this.follow);
    clearTimeout(this.timer);
    this.open = undefined;
  }

  private readonly follow = ({ show, patches, live, plugins, anchor }: Update): void => {
    const outdated =
      show !== undefined || patches || live || plugins || (anchor && anchor.song !== this.song);
    if (outdated && this.open) this.open.sheet = undefined;
    if (this.hurried || !(outdated || anchor)) return;
    this.hurried = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(this.look, Math.max(0, this.restsUntil - performance.now()));
  };

  private readonly look = (): void => {
    this.hurried = false;
    const began = performance.now();
    let air: CrewAir | null = null;
    try {
      air = this.evaluate();
      this.failure = undefined;
    } catch (error) {
      this.publish({ type: 'sheet', sheet: null }, { type: 'air', air: null });
      this.open = undefined;
      const failure = messageOf(error);
      if (failure !== this.failure)
        this.desk.log.write('error', `The crew can't be shown the song: ${failure}`);
      this.failure = failure;
    }
    this.timer = setTimeout(this.look, this.untilNextLook(air));
    this.onLook();
    const ended = performance.now();
    this.restsUntil = ended + Math.min(LONGEST_REST_MS, (ended - began) * REST_FACTOR);
  };

  private untilNextLook(air: CrewAir | null): number {
    const most = air && (air.tally.leaving || air.anchor.speed < 0) ? WATCH_EVERY_MS : LOOK_EVERY_MS;
    const cut = air?.coming ? toSeconds(air.coming.clock - this.desk.clock.now()) * 1000 : Infinity;
    // Timers often fire a little early.
    return Math.max(0, Math.min(most, cut + 2));
  }

  private evaluate(): CrewAir | null {
    const session = this.desk.current;
    if (!session || session.closed) {
      this.publish({ type: 'sheet', sheet: null }, { type: 'air', air: null });
      return null;
    }
    if (this.open?.session !== session) this.open = { session, ahead: new Lookout(session.services) };
    const known = this.open.sheet;
    const sheet = known ?? crewSheet(session, this.open.ahead);
    this.open.sheet = sheet;
    this.song = session.song.id;
    const air = crewAir(session, sheet.song);
    this.publish(known ? undefined : { type: 'sheet', sheet }, { type: 'air', air });
    return air;
  }

  private publish(sheet: CrewNews | undefined, air: CrewNews): void {
    this.news = [sheet, air].flatMap((message, i) => {
      const before = this.news[i];
      const bytes = message ? Buffer.from(JSON.stringify(message)) : before;
      return bytes && before?.equals(bytes) ? before : (bytes ?? []);
    });
  }
}
