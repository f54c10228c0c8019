import { getResolvedState, resolveTimeline } from 'superfly-timeline';
import type { Engine, Ramp, Work } from './work';

/**
 * A layer for each track, resolved once. Its state is asked for only at a seek and when its next event is due.
 * It has no interpolation, so that is done here.
 */
export function superfly({ rows }: Work): Engine {
  const objects = rows.flatMap((row, track) =>
    row.map((ramp, i) => ({
      id: `ramp${track}_${i}`,
      layer: `track${track}`,
      enable: { start: ramp.start, end: ramp.end },
      content: { ramp },
    })),
  );
  const resolved = resolveTimeline(objects, { time: 0, skipStatistics: true });
  let playing: (Ramp | undefined)[] = [];
  let nextEvent = 0;
  const values = new Float64Array(rows.length);
  const step = (time: number): void => {
    if (time >= nextEvent) {
      const { layers, nextEvents } = getResolvedState(resolved, time, 1);
      playing = rows.map((_, track) => layers[`track${track}`]?.content.ramp);
      nextEvent = nextEvents[0]?.time ?? Infinity;
    }
    playing.forEach((ramp, track) => {
      if (ramp)
        values[track] = ramp.from + ((ramp.to - ramp.from) * (time - ramp.start)) / (ramp.end - ramp.start);
    });
  };
  const seek = (time: number): void => {
    nextEvent = 0;
    step(time);
  };
  return { name: 'superfly-timeline', step, seek, value: (track) => values[track] };
}
