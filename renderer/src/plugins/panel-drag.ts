import { EvalType, frameAt, type Show } from '@sequoia/sdk';
import { Composer, messageOf } from '@sequoia/sdk/internal';
import type { Drag } from '@sequoia/sdk/view';
import { produce } from 'immer';
import type { App } from '../app';
import { viewContext } from './plugin-commands';

/**
 * Main entries run in windows too, so a proposal is tried on this window's copy of the show, and the host hears
 * only of the last one.
 */
export class PanelDrag implements Drag {
  private proposal: { command: string; args: object } | undefined;
  /** A view command may depend on the playhead, which moves on while the pointer rests. */
  private repeated: { command: string; args: object; frame: number } | undefined;
  private tried: { base: Show; result: Show } | undefined;
  private readonly listening = new AbortController();
  /** The show without the proposal, which is the `world` that a command expects. */
  private readonly before: Composer;

  constructor(
    private readonly app: App,
    onEscape?: () => void,
  ) {
    this.before = new Composer(app.engine.composer.registry);
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      event.stopPropagation();
      this.cancel();
      onEscape?.();
    };
    const { signal } = this.listening;
    addEventListener('keydown', onKey, { capture: true, signal });
    const stop = app.engine.stepped.subscribe(() => {
      const { repeated } = this;
      if (repeated && repeated.frame !== this.frame) this.propose(repeated.command, repeated.args);
    });
    signal.addEventListener('abort', stop);
  }

  private get frame(): number {
    const { time, song } = this.app.engine.composer;
    return frameAt(time, song.rate);
  }

  propose(command: string, args: object): void {
    if (this.listening.signal.aborted || !this.app.commands.offers(command)) return;
    const { views, engine, notices } = this.app;
    const own = views.commands.get(command);
    if (own) {
      this.repeated = { command, args, frame: this.frame };
      try {
        own.run(args, viewContext(this.app, this));
      } catch (error) {
        this.cancel();
        notices.show('refusal', messageOf(error));
      }
      return;
    }
    this.proposal = { command, args };
    this.tried = undefined;
    engine.preview = this.preview;
    // At the next step, however often the pointer moves before it.
    engine.wake();
  }

  async commit(): Promise<boolean> {
    if (this.listening.signal.aborted) return false;
    this.listening.abort();
    const { proposal } = this;
    const done = proposal !== undefined && (await this.app.commands.run(proposal.command, proposal.args));
    this.cancel();
    return done;
  }

  cancel(): void {
    const { engine } = this.app;
    this.listening.abort();
    if (engine.preview !== this.preview) return;
    engine.preview = undefined;
    engine.refresh();
  }

  private readonly preview = (base: Show): Show => {
    if (this.tried?.base === base) return this.tried.result;
    // The host's patches come before its answer, and must not get the edit a second time.
    if (this.listening.signal.aborted) return base;
    this.tried = { base, result: this.tryOn(base) };
    this.app.engine.revision++;
    return this.tried.result;
  };

  private tryOn(base: Show): Show {
    const { before, proposal } = this;
    const { engine, replica } = this.app;
    const command = proposal && before.registry.commands.get(proposal.command);
    const state = replica.state.value;
    if (command?.kind !== 'edit' || !state) return base;
    before.load(base, state.anchor.song, state.live.objects);
    before.evaluate(engine.composer.time, engine.composer.time, EvalType.Jump);
    try {
      const args = command.args ? command.args.parse(proposal?.args) : {};
      return produce(base, (show: Show) => {
        const song = show.songs.find(({ id }) => id === before.song.id);
        if (song) command.run(args, { world: before, show, song });
      });
    } catch {
      // The host will give the reason, if this is still the proposal at the end.
      return base;
    }
  }
}
