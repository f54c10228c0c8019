import { frames, type Marker, type Sequence, snapToFrame, type TimeRange, ticks } from '@sequoia/sdk';
import { timecodeAt } from '@sequoia/sdk/internal';
import { clamp, type Drag, distanceReadout, lengthReadout, timeText } from './drag';
import type { Snapper } from './snap';

/** Moves in or out. Neither passes the other. */
export function markDrag(song: Sequence, marked: TimeRange, edge: 'start' | 'end', snapper: Snapper): Drag {
  const frame = frames(1, song.rate);
  const [low, high] = edge === 'start' ? [0, marked.end - frame] : [marked.start + frame, song.length];
  return ({ time, free }) => {
    const snapped = snapper([clamp(time, low, high)], free);
    const at = clamp(snapToFrame(snapped.time, song.rate), low, high);
    const range = { ...marked, [edge]: at };
    return {
      marked: range,
      guide: snapped.guide,
      readout: `${timecodeAt(song, at)} · ${lengthReadout(song, range.end - range.start, at)}`,
      command: { id: edge === 'start' ? 'range.in' : 'range.out', args: { at: timeText(at) } },
    };
  };
}

/** Moves a marker, a part, or one edge of a part. Parts that meet go on meeting, and none overlaps another. */
export function markerDrag(
  song: Sequence,
  marker: Marker,
  edge: 'start' | 'end' | undefined,
  from: number,
  snapper: Snapper,
): Drag {
  const frame = frames(1, song.rate);
  const { id, at, end } = marker;
  const parts =
    end === undefined ? [] : song.markers.filter((one) => one.end !== undefined && one !== marker);
  const before = parts.findLast((one) => one.at < at);
  const after = parts.find((one) => one.at > at);
  const leading = before?.end === at ? before : undefined;
  const trailing = after?.at === end ? after : undefined;
  const earliest = leading ? leading.at + frame : (before?.end ?? 0);
  const latest = trailing?.end ? trailing.end - frame : (after?.at ?? song.length);
  const last = end ?? at + frame;
  const low = edge === 'end' ? at + frame - last : earliest - at;
  const high = edge === 'start' ? last - frame - at : Math.max(0, latest - last);
  const origin = edge === 'end' ? last : at;
  const moving = new Set([id, leading?.id ?? id, trailing?.id ?? id]);
  return ({ time, free }) => {
    const snapped = snapper([origin + time - from], free, moving);
    const by = clamp(snapped.time - origin, low, high);
    const moved = { ...marker, at: edge === 'end' ? at : ticks(at + by) };
    if (end !== undefined && edge !== 'start') moved.end = ticks(end + by);
    const follow = (one: Marker): Marker =>
      one === leading
        ? { ...one, end: moved.at }
        : one === trailing
          ? { ...one, at: moved.end ?? one.at }
          : one;
    const args = { marker: id, at: timeText(moved.at), ...(moved.end && { end: timeText(moved.end) }) };
    return {
      markers: song.markers.map((one) => (one === marker ? moved : follow(one))),
      guide: origin + by === snapped.time ? snapped.guide : undefined,
      readout: distanceReadout(song, by, origin),
      command: by === 0 ? undefined : { id: 'marker.update', args },
    };
  };
}
