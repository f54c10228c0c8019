import type { Id } from '@sequoia/sdk';
import { type CrewNews, type CrewSheet, messageOf, type Update } from '@sequoia/sdk/internal';
import type { Desk } from '../../desk';
import { Lookout } from '../../session/lookout';
import type { Session } from '../../session/session';
import { crewAir } from './crew-air';
import { crewSheet } from './crew-sheet';

/** For what changes with no command and at no shot's edge, such as the end of a dissolve. */
const LOOK_EVERY_MS = 100;
/** A drag or a flown camera makes far more updates than the crew can use. */
const LEAST_GAP_MS = 25;

/** The present news for all phones, worked out and encoded once however many there are. */
export class CrewFeed {
  /** Each stays the same object until it says something else. */
  news: readonly Buffer[] = [];
  private open: { session: Session; ahead: Lookout; sheet?: CrewSheet } | undefined;
  private song: Id | undefined;
  private timer: NodeJS.Timeout | undefined;
  private hurried = false;
  private lastLook = 0;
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
    this.timer = setTimeout(this.look, Math.max(0, this.lastLook + LEAST_GAP_MS - performance.now()));
  };

  private readonly look = (): void => {
    this.hurried = false;
    this.lastLook = performance.now();
    this.timer = setTimeout(this.look, LOOK_EVERY_MS);
    try {
      this.evaluate();
      this.failure = undefined;
    } catch (error) {
      this.publish({ type: 'sheet', sheet: null }, { type: 'air', air: null });
      this.open = undefined;
      const failure = messageOf(error);
      if (failure !== this.failure)
        this.desk.log.write('error', `The crew can't be shown the song: ${failure}`);
      this.failure = failure;
    }
    this.onLook();
  };

  private evaluate(): void {
    const session = this.desk.current;
    if (!session || session.closed) {
      this.publish({ type: 'sheet', sheet: null }, { type: 'air', air: null });
      return;
    }
    if (this.open?.session !== session) this.open = { session, ahead: new Lookout(session.services) };
    const known = this.open.sheet;
    const sheet = known ?? crewSheet(session, this.open.ahead);
    this.open.sheet = sheet;
    this.song = session.song.id;
    this.publish(known ? undefined : { type: 'sheet', sheet }, {
      type: 'air',
      air: crewAir(session, sheet.song),
    });
  }

  private publish(sheet: CrewNews | undefined, air: CrewNews): void {
    this.news = [sheet, air].flatMap((message, i) => {
      const before = this.news[i];
      const bytes = message ? Buffer.from(JSON.stringify(message)) : before;
      return bytes && before?.equals(bytes) ? before : (bytes ?? []);
    });
  }
}
