import type { Show } from '@sequoia/sdk';
import { defineDevice } from '@sequoia/sdk/device';
import { destinationProblem, wireName, wireUniverse } from './destination';
import { SectionLog } from './device/section-log';
import { Transmitters } from './device/transmitters';
import main from './main';
import { levelsOf, stageOf, universesOf } from './universes';

export default defineDevice(main, (builder, handles) => {
  const transmitters = new Transmitters();

  builder.registerDriver(handles.output, ({ object, setStatus, log }) => {
    const { id, data } = object;
    const transmitter = transmitters.take(id, data);
    if (!transmitter) {
      setStatus('offline', destinationProblem(data));
      return { update() {} };
    }
    transmitter.onCondition = ({ status, cause }) => setStatus(status, cause);
    transmitter.onCondition(transmitter.condition);
    let sections: SectionLog | undefined;
    let show: Show | undefined;
    const used = new Set<number>();
    let told = 0;
    // A disarm that comes in the same step as a change of the patch reaches neither the old driver nor this one.
    queueMicrotask(() => sections || transmitter.release());

    return {
      arm() {
        sections = new SectionLog(handles, log);
        show = undefined;
        used.clear();
        told = 0;
      },
      update(world) {
        // A universe stays once it is used, so that one whose last section has gone returns to 0.
        if (show !== world.show) for (const one of universesOf(object, world, handles)) used.add(one);
        show = world.show;
        for (const { section } of object.state.layers.flat()) used.add(section.data.universe);
        const stage = stageOf(world, handles);
        const frames = new Map<number, Uint8Array>();
        for (const universe of used) {
          const number = wireUniverse(data, universe);
          if (number !== undefined) frames.set(number, levelsOf(object, universe, stage));
        }
        transmitter.send(frames);
        if (used.size > told)
          log(`Sending universes: ${[...used].map((one) => `${one} = ${wireName(data, one)}`).join(', ')}`);
        told = used.size;
        sections?.step(object, world);
      },
      disarm() {
        transmitter.release();
        if (used.size > 0)
          log(
            data.onDisarm === 'blackout'
              ? 'Sent a blackout, and stopped'
              : 'Stopped sending, with no level changed',
          );
      },
      dispose: () => transmitters.leave(id, transmitter),
    };
  });
});
