import { EvalType, type Show } from '@sequoia/sdk';
import { Composer, clampTicks, type Instant, type LiveState, timecodeAt } from '@sequoia/sdk/internal';
import type { SessionServices } from './session';
import { unhung } from './unhung';

/** Evaluates single instants on the host, and survives a plugin that hangs in one. */
export class Lookout {
  private composer: Composer;
  /** All that the composer's present state was worked out from. */
  private basis: unknown[] = [];

  /** With `only`, other objects are evaluated just when one of these asks about them. */
  constructor(
    private readonly services: SessionServices,
    private readonly only?: (bindingType: string) => boolean,
  ) {
    this.composer = this.newComposer();
  }

  /** Valid until the next call. */
  at(show: Show, live: LiveState['objects'], instant: Instant): Composer {
    const { song, position, clock, pass, unscaled } = instant;
    const evaluate = (): Composer => {
      const { composer } = this;
      composer.load(show, song, live);
      Object.assign(composer, { clock, pass, unscaled });
      const time = clampTicks(position, 0, composer.song.length - 1);
      composer.evaluate(time, time, EvalType.Jump);
      return composer;
    };
    this.basis = [];
    const world = unhung(evaluate, this.services.settlePlugins, () => {
      this.composer = this.newComposer();
    });
    this.basis = this.basisOf(show, live, instant);
    return world;
  }

  /** As `at`, but it doesn't repeat the last evaluation: a key's command has just looked at the same instant. */
  again(show: Show, live: LiveState['objects'], instant: Instant): Composer {
    const same = this.basisOf(show, live, instant).every((part, i) => part === this.basis[i]);
    return same ? this.composer : this.at(show, live, instant);
  }

  private basisOf(show: Show, live: LiveState['objects'], instant: Instant): unknown[] {
    const { song, position, clock, pass, unscaled } = instant;
    const { revision, readings } = this.services.registry;
    return [show, live, song, position, clock, pass, unscaled, revision, readings.revision];
  }

  private newComposer(): Composer {
    const { registry, log } = this.services;
    const composer: Composer = new Composer(registry, {
      only: this.only,
      trace: (text) => log.write('trace', `${timecodeAt(composer.song, composer.time)} ${text}`),
    });
    return composer;
  }
}
