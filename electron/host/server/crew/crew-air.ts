import { type Ticks, ticks } from '@sequoia/sdk';
import { type CrewAir, type CrewSong, loopAhead, type Tally } from '@sequoia/sdk/internal';
import type { Session } from '../../session/session';

function tallyAt(session: Session, clock: Ticks): Tally {
  const gallery = session.worldAt(clock).gallery();
  if (!gallery) return {};
  const { cameraId, fromCameraId, cut, until } = gallery.program();
  return {
    program: cameraId,
    leaving: fromCameraId,
    preview: gallery.preview().cameraId,
    shot: cut?.start,
    until,
  };
}

/** The clock time at which forward play next reaches the edge of a shot or of the loop. */
function nextEdge({ playback }: Session, { shots, length }: CrewSong, now: Ticks): Ticks | undefined {
  const { anchor } = playback;
  if (anchor.speed <= 0) return undefined;
  const from = ticks(Math.max(now, anchor.clock));
  const position = playback.position(from);
  const wrap = loopAhead(anchor)?.end;
  let edge: number = wrap ?? length;
  for (const { start, end } of shots) {
    if (start > position) edge = Math.min(edge, start);
    else if (end > position) edge = Math.min(edge, end);
  }
  // At the song's end the host moves the anchor. One more tick is past the edge, however the playhead is rounded.
  return edge === length && !wrap ? undefined : ticks(from + Math.ceil((edge - position + 1) / anchor.speed));
}

export function crewAir(session: Session, song: CrewSong): CrewAir {
  const now = session.services.clock.now();
  const clock = nextEdge(session, song, now);
  return {
    anchor: session.playback.anchor,
    recording: session.pass !== undefined,
    tally: tallyAt(session, now),
    coming: clock === undefined ? undefined : { clock, tally: tallyAt(session, clock) },
  };
}
