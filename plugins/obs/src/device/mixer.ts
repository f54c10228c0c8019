import { setTimeout as delay } from 'node:timers/promises';
import type { Section } from '@sequoia/sdk';
import { Loan } from './loan';
import { type Collection, type Look, lookAt, readCollection, untilSelected } from './look';
import { type ObsSocket, type Request, request } from './obs-socket';

/** The durations that OBS accepts. */
const FADE_MS = { least: 50, most: 20_000 };
/** A dissolve waits this long for the one before it to end, and is otherwise made a cut. */
const PATIENCE_MS = 250;
const AGAIN_MS = 20;
/** How long OBS may take to name the scene of a transition that it has begun, and to say that one is over. */
const LAG_MS = 1000;
/** Scenes come and go in bursts, and as a collection is unloaded, when OBS must not be asked for them. */
const LIST_SETTLES_MS = 100;

export interface Shot {
  scene: string;
  section?: Section;
}

export interface Take extends Shot {
  /** When a dissolve to it is due to begin and end, by `performance.now()`. */
  dissolve?: { start: number; end: number };
}

export interface MixerListener {
  log(text: string, section?: Section): void;
  /** Its `scenes`, `refusal` or `owed` may have changed. */
  changed(): void;
  /** Someone else has begun a transition. `seconds` is 0 for a cut, and undefined if OBS doesn't tell. */
  operatorCut(scene: string, seconds: number | undefined): void;
}

/**
 * Works one OBS. It holds only what is wanted now, and goes round one loop: look at OBS, then send what is next,
 * and wait for the answer. So requests stay in order, nothing queues up behind a slow OBS, and any change of
 * program that a look finds is somebody else's.
 */
export class Mixer {
  /** What OBS said against the latest thing sent. */
  refusal: string | undefined;
  private take: Take | undefined;
  private preview: Shot | undefined;
  private previewDue = false;
  /** Until then a change of preview is OBS's own doing, and not the operator's. */
  private previewSettles = 0;
  private repayDue = false;
  /** OBS is left to the operator from their cut until our next. */
  private operatorHasIt = false;
  /** The transition that OBS has announced, until it is known what for. */
  private announced: { name: string; until: number } | undefined;
  /** The scene that the latest transition left. */
  private outgoing: string | undefined;
  /** When to stop waiting for OBS to say that it has ended, which is after its sound has too. */
  private endsBy = 0;
  /** In studio mode OBS ignores a fade until the last one's time is up, even if that was cut short. */
  private fadeEnds = 0;
  private running: Promise<void> | undefined;
  private again = false;
  private stopped = false;
  private timer: NodeJS.Timeout | undefined;

  /** Only reads. */
  static async open(socket: ObsSocket, listener: MixerListener): Promise<Mixer> {
    const collection = await readCollection(socket);
    const seen = await lookAt(socket, []);
    return new Mixer(socket, collection, await Loan.read(socket, collection, seen.setting), seen, listener);
  }

  private constructor(
    private readonly socket: ObsSocket,
    private readonly collection: Collection,
    private readonly loan: Loan,
    private seen: Look,
    private readonly listener: MixerListener,
  ) {
    socket.on('SceneTransitionStarted', ({ transitionName }) => {
      const until = performance.now() + LAG_MS;
      this.announced = { name: transitionName, until };
      this.endsBy = until + (transitionName === collection.cut ? 0 : FADE_MS.most);
      this.wake();
    });
    socket.on('SceneTransitionEnded', () => {
      this.endsBy = 0;
    });
    // It comes as a transition ends, after studio mode has swapped the outgoing scene on to preview.
    socket.on('CurrentProgramSceneChanged', () => {
      [this.previewDue, this.previewSettles] = [true, performance.now() + PATIENCE_MS];
      this.wake();
    });
    socket.on('StudioModeStateChanged', () => {
      [this.previewDue, this.previewSettles] = [true, performance.now() + LAG_MS];
      this.wakeIn(LIST_SETTLES_MS);
    });
    socket.on('CurrentPreviewSceneChanged', () => {
      if (performance.now() > this.previewSettles) return;
      this.previewDue = true;
      this.wake();
    });
    for (const event of [
      'SceneCreated',
      'SceneRemoved',
      'SceneNameChanged',
      'SceneListChanged',
      'CurrentSceneTransitionChanged',
      'CurrentSceneTransitionDurationChanged',
    ] as const)
      socket.on(event, () => this.timer || this.wakeIn(LIST_SETTLES_MS));
  }

  get scenes(): string[] {
    return this.seen.scenes;
  }

  /** The operator's transition, if another is selected in its place and it is not about to be put back. */
  get owed(): string | undefined {
    return this.loan.owing && !this.repayDue ? this.loan.theirs?.name : undefined;
  }

  /** Takes the place of one that hasn't been sent yet. Undefined leaves program as it is. */
  cut(take: Take | undefined): void {
    [this.take, this.operatorHasIt, this.repayDue, this.previewDue] = [take, false, false, true];
    this.wake();
  }

  standBy(shot: Shot | undefined): void {
    const changed = shot?.scene !== this.preview?.scene;
    this.preview = shot;
    if (!changed) return;
    this.previewDue = true;
    this.wake();
  }

  /** Sends nothing more, but for putting back the operator's transition once ours has run out. */
  letGo(): void {
    [this.take, this.preview, this.repayDue] = [undefined, undefined, true];
    this.wake();
  }

  /** With no time to wait for a transition to end, OBS is left to do the waiting. */
  async finish(): Promise<void> {
    await this.running;
    const owed = this.repayDue && !this.stopped ? this.loan.repay() : [];
    this.stop();
    if (owed.length === 0) return;
    const sleepMillis = Math.ceil(Math.max(0, this.fadeEnds - performance.now())) + LAG_MS;
    const sent = this.socket.ask([request('Sleep', { sleepMillis }), ...owed]).catch(() => {});
    await Promise.race([sent, delay(PATIENCE_MS)]);
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  private wakeIn(ms: number): void {
    clearTimeout(this.timer);
    if (this.stopped) return;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.wake();
    }, ms);
  }

  private wake(): void {
    this.again = true;
    this.running ??= this.run()
      .catch((error: Error) => this.socket.drop(error.message))
      .finally(() => {
        this.running = undefined;
        if (this.again && !this.stopped) this.wakeIn(0);
      });
  }

  private async run(): Promise<void> {
    while (this.again && !this.stopped) {
      this.again = false;
      // What falls due while OBS is being looked at has to wait for a look that is newer.
      const { previewDue } = this;
      this.previewDue = false;
      const look = await lookAt(this.socket, this.seen.scenes);
      if (this.stopped) return;
      this.notice(look);
      if (this.take) await this.sendTake(this.take);
      if (this.take) this.previewDue ||= previewDue;
      else if (previewDue) await this.sendPreview();
      if (this.repayDue) await this.repay();
      this.listener.changed();
    }
  }

  private notice(look: Look): void {
    const { seen: before, announced } = this;
    const now = performance.now();
    this.seen = look;
    this.loan.see(look.setting);
    // A scene that is no longer there was renamed or removed, which is no cut.
    if (look.program === before.program || !look.scenes.includes(before.program)) {
      if (announced && now < announced.until) this.wakeIn(AGAIN_MS);
      else this.announced = undefined;
      return;
    }
    const name = announced?.name ?? look.setting.name;
    const timed = name === look.setting.name && !look.overrides.has(look.program) ? look.setting.ms : null;
    const ms = name === this.collection.cut ? 0 : timed;
    [this.announced, this.outgoing] = [undefined, before.program];
    if (name === this.collection.fade) this.fadeEnds = now + (ms ?? 0);
    if (this.take) return;
    this.operatorHasIt = true;
    this.listener.operatorCut(look.program, ms === null ? undefined : ms / 1000);
  }

  /** Selecting another transition now would put the outgoing scene back on air, until the next one starts. */
  private get underWay(): boolean {
    return this.seen.moving || performance.now() < this.endsBy;
  }

  /** How long a dissolve to make now: 0 for a cut, or undefined to wait. */
  private fadeFor({ dissolve }: Take): number | undefined {
    const now = performance.now();
    if (!dissolve || dissolve.end - now < FADE_MS.least) return 0;
    const blocked = this.underWay || (this.seen.preview !== null && now < this.fadeEnds);
    if (!blocked) return Math.min(FADE_MS.most, Math.round(dissolve.end - now));
    return Math.max(now, this.fadeEnds) < dissolve.start + PATIENCE_MS ? undefined : 0;
  }

  private async sendTake(take: Take): Promise<void> {
    const { scene: sceneName, section } = take;
    const { seen, loan, collection, listener } = this;
    if (sceneName === seen.program || !seen.scenes.includes(sceneName)) {
      this.take = undefined;
      if (sceneName !== seen.program) listener.log(`Not sent: OBS has no scene ${sceneName}`);
      return;
    }
    const ms = this.fadeFor(take);
    if (ms === undefined) return this.wakeIn(AGAIN_MS);
    // Only while its fade is selected does OBS tell the duration, and whether the last one's time is really up.
    const close = seen.preview !== null && performance.now() < this.fadeEnds + LAG_MS;
    if (ms > 0 && seen.setting.name !== collection.fade && (close || !loan.knowsDuration)) {
      await this.send(loan.borrow(collection.fade));
      return this.settle();
    }
    this.take = undefined;
    // Outside studio mode, changing transition on the way back to the outgoing scene leaves OBS unable to cut to
    // the incoming one. The running transition goes back at a stroke anyway.
    const back = this.underWay && seen.preview === null && sceneName === this.outgoing;
    const selecting = back ? [] : ms > 0 ? loan.borrow(collection.fade, ms) : loan.borrow(collection.cut);
    const override = (transitionName: string | null): Request[] =>
      seen.overrides.has(sceneName)
        ? [
            request('SetSceneSceneTransitionOverride', {
              sceneName,
              transitionName: transitionName as string,
            }),
          ]
        : [];
    listener.log(ms > 0 ? `Dissolve to ${sceneName} in ${ms} ms` : `Cut to ${sceneName}`, section);
    const end = performance.now() + ms;
    if (ms > 0) this.fadeEnds = end;
    if (!back) [this.outgoing, this.endsBy] = [seen.program, end + LAG_MS];
    this.seen = { ...seen, program: sceneName };
    // A scene's own transition is away only within this one batch, which OBS finishes whatever becomes of us.
    const refused = await this.send([
      ...selecting,
      ...override(null),
      request('SetCurrentProgramScene', { sceneName }),
      ...override(seen.overrides.get(sceneName) ?? null),
    ]);
    this.announced = undefined;
    if (refused.includes('SetCurrentProgramScene')) this.seen = seen;
  }

  private async sendPreview(): Promise<void> {
    const { preview: shot, seen } = this;
    if (!shot || this.operatorHasIt || this.stopped) return;
    if (seen.preview === null || seen.preview === shot.scene || !seen.scenes.includes(shot.scene)) return;
    this.listener.log(`Preview ${shot.scene}`, shot.section);
    await this.send([request('SetCurrentPreviewScene', { sceneName: shot.scene })]);
  }

  private async repay(): Promise<void> {
    const { theirs } = this.loan;
    if (theirs && this.underWay) return this.wakeIn(2 * AGAIN_MS);
    this.repayDue = false;
    if (!theirs) return;
    this.listener.log(`Transition put back to ${theirs.name}`);
    await this.send(this.loan.repay());
    await this.settle();
  }

  private async settle(): Promise<void> {
    await untilSelected(this.socket, this.loan.left);
    this.again = true;
  }

  /** Returns the types of the requests that OBS refused. */
  private async send(requests: readonly Request[]): Promise<string[]> {
    const answers = await this.socket.ask(requests);
    const refusal = answers.find((one) => one.refusal)?.refusal;
    this.refusal = refusal && `OBS refused ${refusal}`;
    if (this.refusal) this.listener.log(this.refusal);
    return requests.flatMap(({ requestType }, i) => (answers[i]?.refusal ? requestType : []));
  }
}
