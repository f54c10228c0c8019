import { type Sequence, sectionIndex, type Track } from '@sequoia/sdk';
import { move } from '../../electron/host/editing/arrange';
import { pick } from '../../electron/host/editing/lanes';
import { ShowDocument } from '../../electron/host/session/show-document';
import { type Figure, figure } from '../figure';
import { seeded } from '../seeded';
import { registry, Sequoia, showFile } from './sequoia';
import { Theatre } from './theatre';
import { collectGarbage, cpuTime, inTurns } from './timing';
import { checkValues, type Engine, FRAME, type Ramp, type Work, workOf } from './work';

/** Moves a track's nth section to where the ramp is, and evaluates the frame at `time`. */
type Edit = (track: number, n: number, ramp: Ramp, time: number) => void;

/**
 * Milliseconds an edit. In mid-song, each moves the section under the playhead of the next track a frame
 * earlier or back again, which changes the value that the frame must have.
 */
function editing(engine: Engine, work: Work, edit: Edit, count: number): () => number {
  const time = Math.floor(work.length * (0.4 + 0.2 * seeded(3)()));
  const places = work.rows.flatMap((row, track) => {
    const n = row.findIndex(({ start, end }) => start + 2 * FRAME < time && time < end - 2 * FRAME);
    return n < 0 ? [] : { row, track, n, by: FRAME };
  });
  let turn = 0;
  const next = (): void => {
    const place = places[turn++ % places.length] as (typeof places)[number];
    const ramp = place.row[place.n] as Ramp;
    place.by = -place.by;
    place.row[place.n] = { ...ramp, start: ramp.start + place.by, end: ramp.end + place.by };
    edit(place.track, place.n, place.row[place.n] as Ramp, time);
  };
  engine.seek(time);
  return () => {
    const cost = cpuTime(count, next) / 1000;
    checkValues(engine, work, time);
    return cost;
  };
}

/** What the command `edit.move` does, through the document's checks and into its history. */
function ourEdit(sequoia: Sequoia): Edit {
  const world = sequoia.composer;
  const document = new ShowDocument(world.show, registry, () => world.load(document.show, world.song.id));
  return (track, n, { start }, time) => {
    const section = sectionIndex(world.song.bindings[track]?.tracks[0] as Track).sections[n];
    if (!section) throw new Error(`Track ${track} has no section ${n}`);
    const change = document.change(({ songs }) => {
      for (const lane of pick({ world, song: songs[0] as Sequence }, [section.id]))
        move(lane, start - section.start);
    });
    document.remember('Move', change);
    sequoia.step(time);
  };
}

export function measureEdits(folder: string): Figure[] {
  const sequoia = Sequoia.open(showFile(folder, 'show'));
  const theatre = new Theatre(workOf('show'));
  const rivals = {
    we: editing(sequoia, workOf('show'), ourEdit(sequoia), 100),
    theatre: editing(theatre, workOf('show'), (...edit) => theatre.replace(...edit), 5),
  };
  collectGarbage();
  const edit = inTurns(9, rivals);
  return [
    figure('edit-vs-theatre', edit.we / edit.theatre, '×', 0.02),
    figure('edit-show', edit.we, 'ms'),
    figure('edit-show-theatre', edit.theatre, 'ms'),
  ];
}
