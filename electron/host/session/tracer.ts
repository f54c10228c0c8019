import {
  type ClockSource,
  Composer,
  messageOf,
  Player,
  type Registry,
  timecodeAt,
} from '@sequoia/sdk/internal';
import type { Log } from '../log';

const STEP_MS = 20;

/** Follows the transport with a composer of its own, and logs each section entered. Returns how to stop. */
export function startTracer(
  services: { registry: Registry; log: Log; clock: ClockSource },
  follow: (composer: Composer) => Parameters<Player['step']>[0],
): () => void {
  const trace = (text: string): void => services.log.write('trace', text);
  const composer: Composer = new Composer(services.registry, {
    trace,
    onLifecycle(event) {
      if (event.level !== 'section' || event.action !== 'enter') return;
      const { section, track, time } = event;
      const object = composer
        .allObjects()
        .find((one) => one.binding?.tracks.includes(track) || one.take?.tracks.includes(track));
      const label =
        object && services.registry.sections.get(section.type)?.appearance?.(section, object, composer).label;
      trace(
        `${timecodeAt(composer.song, time)} ${object?.name} enters ${label ?? section.id} on ${track.type}`,
      );
    },
  });
  const player = new Player(composer);
  const timer = setInterval(() => {
    try {
      player.step(follow(composer), services.clock.now());
    } catch (error) {
      // A plugin's label can throw, and a throw from a timer would end the host.
      trace(`A step could not be traced: ${messageOf(error)}`);
    }
  }, STEP_MS);
  return () => {
    clearInterval(timer);
    composer.unload();
  };
}
