import { freeze, produce } from 'immer';
import { describe, expect, it } from 'vitest';
import { createBinding, createObject, createSong, sectionIndex } from '../index';
import { Composer, Registry } from '../internal';
import fogger from '../plugin/fogger.fixture';
import { buildTakeRecorders, closeRecordings } from './take-recorder';

const FRAME = 8000;

/** The fogger in a song of 100 frames. Times are in frames, and a section reads `start-end density`. */
function studio() {
  const registry = new Registry();
  registry.add('fog', fogger);
  const object = createObject(registry.bindings.get('fog.fogger'), 'Fogger', { idle: 0.1 });
  const song = createSong('Song', { length: 100 * FRAME, bindings: [createBinding(object)] });
  const composer = new Composer(registry);
  composer.load(freeze({ name: 'Show', media: [], objects: [object], songs: [song] }, true), song.id);
  const edit = (change) =>
    composer.load(
      produce(composer.show, (draft) => void change(draft.songs[0])),
      song.id,
    );
  const seek = (frame) => composer.evaluate(composer.time, frame * FRAME, 'Jump');
  const binding = () => composer.song.bindings[0];
  const list = (take = binding().takes.at(-1)) =>
    sectionIndex(take.tracks[0]).sections.map(
      ({ start, end, data }) => `${start / FRAME}-${end / FRAME} ${data.density}`,
    );
  const close = (frame) => edit((draft) => closeRecordings(draft, frame * FRAME));
  /** Moves the fader to each `[frame, density]`, and leaves the take open if there is no `until`. */
  const record = (from, moves, until) => {
    seek(from);
    const [recorder] = buildTakeRecorders(composer, () => true);
    edit((draft) => recorder.open(draft));
    for (const [frame, density] of moves) {
      edit((draft) =>
        recorder.record(draft, registry.inputs.get('fog.fader'), density, Math.round(frame * FRAME)),
      );
    }
    if (until !== undefined) close(until);
    return list();
  };
  const densityAt = (frame) => {
    seek(frame);
    return composer.object(object.id).state.density;
  };
  return { composer, binding, list, record, close, densityAt };
}

describe('a pass', () => {
  it('records the fogger’s fader, and plays it back', () => {
    const { record, densityAt } = studio();
    expect(
      record(
        0,
        [
          [10, 0.5],
          [20, 0.8],
          [30, 0],
        ],
        50,
      ),
    ).toEqual(['10-20 0.5', '20-30 0.8']);
    expect([9, 10, 29, 30].map(densityAt)).toEqual([0.1, 0.5, 0.8, 0.1]);
  });

  it('is made only on armed bindings', () => {
    expect(buildTakeRecorders(studio().composer, () => false)).toEqual([]);
  });

  it('becomes the active take, a copy of the last outside its range, which stays as it was', () => {
    const { record, binding } = studio();
    record(0, [[0, 0.5]], 100);
    const [first] = binding().takes;
    expect(record(40, [[40, 0.9]], 60)).toEqual(['0-40 0.5', '40-60 0.9', '60-100 0.5']);
    const { takes, activeTake } = binding();
    expect(takes[0]).toBe(first);
    expect([takes[1].name, activeTake]).toEqual(['Take 2', takes[1].id]);
    expect(sectionIndex(takes[1].tracks[0]).at(60 * FRAME).offset).toBe(60 * FRAME);
    const ids = takes.flatMap((take) => Object.keys(take.tracks[0].sections));
    expect(new Set(ids).size).toBe(4);
  });

  it('plays while it is being recorded', () => {
    const { record, densityAt } = studio();
    record(0, [[10, 0.5]]);
    expect(densityAt(70)).toBe(0.5);
  });
});

describe('a stamp', () => {
  it('lands on the nearest frame', () => {
    expect(
      studio().record(
        0,
        [
          [10.4, 0.5],
          [19.6, 0],
        ],
        50,
      ),
    ).toEqual(['10-20 0.5']);
  });

  it('replaces one on the same frame', () => {
    expect(
      studio().record(
        0,
        [
          [5, 0.2],
          [10, 0.5],
          [10.3, 0.7],
        ],
        50,
      ),
    ).toEqual(['5-10 0.2', '10-50 0.7']);
  });

  it('is clamped to the start of the pass, so that the last in the pre-roll opens it', () => {
    expect(
      studio().record(
        20,
        [
          [12, 0.5],
          [15, 0.7],
        ],
        50,
      ),
    ).toEqual(['20-50 0.7']);
  });

  it('is clamped to the song’s last frame', () => {
    expect(studio().record(0, [[130, 0.5]], 130)).toEqual(['99-100 0.5']);
  });

  it('that arrives after a later one ends where that one starts', () => {
    expect(
      studio().record(
        0,
        [
          [20, 0.5],
          [10, 0.7],
        ],
        50,
      ),
    ).toEqual(['10-20 0.7', '20-50 0.5']);
  });

  it('that closes a section on its first frame leaves it that frame', () => {
    expect(
      studio().record(
        0,
        [
          [10, 0.5],
          [10, 0],
        ],
        50,
      ),
    ).toEqual(['10-11 0.5']);
  });

  it('is refused, and changes nothing, if its data does not fit the model', () => {
    const { record, list } = studio();
    expect(() =>
      record(0, [
        [10, 0.5],
        [20, 7],
      ]),
    ).toThrow(/density/);
    expect(list()).toEqual(['10-100 0.5']);
  });
});

describe('closing', () => {
  it('keeps a frame of a section that began after the time reached', () => {
    expect(studio().record(0, [[30, 0.5]], 28)).toEqual(['30-31 0.5']);
  });

  it('mends a take from its JSON alone, as after a crash', () => {
    const { composer, record, list } = studio();
    record(0, [[0, 0.5]], 100);
    record(10, [[10, 0.9]]);
    const song = JSON.parse(JSON.stringify(composer.song));
    closeRecordings(song, 25 * FRAME);
    const take = song.bindings[0].takes[1];
    expect(list(take)).toEqual(['0-10 0.5', '10-25 0.9', '25-100 0.5']);
    expect(take).not.toHaveProperty('recording');
  });

  it('leaves finished takes alone', () => {
    const { composer, record, close } = studio();
    record(0, [[0, 0.5]], 50);
    const before = composer.show;
    close(20);
    expect(composer.show).toBe(before);
  });
});
