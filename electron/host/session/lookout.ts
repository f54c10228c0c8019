import { EvalType, type Show } from '@sequoia/sdk';
import {
  Composer,
  clampTicks,
  Hang,
  type Instant,
  type LiveState,
  pluginCalls,
  timecodeAt,
} from '@sequoia/sdk/internal';
import type { SessionServices } from './session';

/** Evaluates single instants on the host, and survives a plugin that hangs in one. */
export class Lookout {
  private composer: Composer;

  constructor(private readonly services: SessionServices) {
    this.composer = this.newComposer();
  }

  /** Valid until the next call. */
  at(show: Show, live: LiveState['objects'], instant: Instant): Composer {
    const { composer } = this;
    const { song, position, clock, pass, unscaled } = instant;
    try {
      pluginCalls.limited(() => {
        composer.load(show, song, live);
        Object.assign(composer, { clock, pass, unscaled });
        const time = clampTicks(position, 0, composer.song.length - 1);
        composer.evaluate(time, time, EvalType.Jump);
      });
      return composer;
    } catch (error) {
      // It was stopped in the middle of a step.
      this.composer = this.newComposer();
      if (!(error instanceof Hang)) throw error;
      pluginCalls.report(error.plugin, error, true);
      this.services.settlePlugins();
      return this.at(show, live, instant);
    }
  }

  private newComposer(): Composer {
    const { registry, log } = this.services;
    const composer: Composer = new Composer(registry, {
      trace: (text) => log.write('trace', `${timecodeAt(composer.song, composer.time)} ${text}`),
    });
    return composer;
  }
}
