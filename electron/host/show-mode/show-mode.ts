import { Refusal, type Ticks } from '@sequoia/sdk';
import type { Session } from '../session/session';

/** Enters and leaves show mode. What it locks asks `on`. */
export class ShowMode {
  constructor(private readonly session: Session) {}

  get on(): boolean {
    return this.session.live.showMode !== undefined;
  }

  /** For work that would change something outside the document, or be wasted on one that is locked. */
  refuseEdit(): void {
    if (this.on) throw new Refusal('Show mode is on, so editing is locked; leave show mode first');
  }

  enter(at: Ticks): void {
    if (this.on) return;
    const { session } = this;
    session.refuseWhileRecording('enter show mode');
    session.rewinder.letGo(at);
    session.setLive({ showMode: { pass: session.playback.transport.playhead().pass } });
    session.services.log.write('info', 'Show mode is on');
  }

  leave(): void {
    if (!this.on) return;
    this.session.setLive({ showMode: undefined });
    this.session.services.log.write('info', 'Show mode is off');
  }
}
