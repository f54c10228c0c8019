import { type Id, ticks, type World } from '@sequoia/sdk';
import { type CrewSheet, type CrewShot, type CrewSong, songBeside, ZERO } from '@sequoia/sdk/internal';
import type { Lookout } from '../../session/lookout';
import type { Session } from '../../session/session';

/** More than a phone has room for. */
const LONGEST_NOTES = 500;

function crewSong(world: World): CrewSong {
  const { name, length, tempo } = world.song;
  const shots = (world.gallery()?.cuts() ?? []).map(
    ({
      number,
      camera,
      cameraId,
      standsInFor,
      target,
      section: { start, end, notes = '', dissolve },
    }): CrewShot => ({
      number,
      camera,
      cameraId,
      standsInFor: standsInFor?.camera,
      target,
      start,
      end: ticks(Math.min(end, length)),
      notes: notes.length > LONGEST_NOTES ? `${notes.slice(0, LONGEST_NOTES)}…` : notes,
      dissolves: Boolean(dissolve),
    }),
  );
  return { name, length, tempo, shots: shots.filter(({ start }) => start < length) };
}

function withFirstShots(song: CrewSong): CrewSong {
  const seen = new Set<Id | null>();
  return { ...song, shots: song.shots.filter(({ cameraId }) => !seen.has(cameraId) && seen.add(cameraId)) };
}

/** `ahead` is for the next song alone, so that the session's own lookout keeps the present one loaded. */
export function crewSheet(session: Session, ahead: Lookout): CrewSheet {
  const { show, song, live, services } = session;
  const now = services.clock.now();
  const world = session.worldAt(now);
  const next = songBeside(show, song, 1);
  const opening = next && { ...session.instantAt(now), song: next.id, position: ZERO };
  return {
    cameras: world.gallery()?.cameras() ?? [],
    song: crewSong(world),
    markers: song.markers.map(({ name, at, end }) => ({ name, at, end })).sort((a, b) => a.at - b.at),
    next: opening ? withFirstShots(crewSong(ahead.at(show, live.objects, opening))) : null,
    continues: song.atEnd === 'continue',
  };
}
