import { describe, expect, it } from 'vitest';
import { binding, registryOf, section, showOf, spell, spyTemplate, stage, track } from './stage.fixture';

function observed(trackOptions = {}) {
  const tracks = [track('t', [section('a', 10, 20), section('b', 20, 30)], trackOptions)];
  const groups = ['g', 'h'].map((id) => ({ id, name: id }));
  const [events, hooks] = [[], []];
  const createTemplate = spyTemplate((name) => /^on(Start|Pause|Stop)/.test(name) && hooks.push(name));
  const show = showOf([binding('lamp', tracks, { group: 'g' })], { groups });
  const onLifecycle = (event) => events.push(spell(event));
  const staged = stage(show, registryOf({ levels: { createTemplate } }), { onLifecycle });
  const mute = (muted) => staged.edit((song) => Object.assign(song.bindings[0].tracks[0], { muted }));
  return { ...staged, mute, hooks, drain: () => events.splice(0).join(', ') };
}

describe('enters and exits', () => {
  it('run group, track, section on the way in, and the other way on the way out', () => {
    const { composer, go, drain } = observed();
    go(15);
    expect(drain()).toBe('enter g, enter t, enter a');
    composer.stop();
    expect(drain()).toBe('exit a, exit t, exit g');
  });

  it('both reach a section that Play passes over, forward and in reverse', () => {
    const { go, drain } = observed();
    go(40);
    expect(drain()).toBe('enter g, enter t, enter a, exit a, enter b, exit b');
    go(0);
    expect(drain()).toBe('enter b, exit b, enter a, exit a');
  });

  it.each(['Scrub', 'Jump'])('leave out a section that a %s passes over', (type) => {
    const { go, drain } = observed();
    go(25, type);
    expect(drain()).toBe('enter g, enter t, enter b');
  });

  it('exit a section that is deleted under the playhead', () => {
    const { go, edit, drain } = observed();
    go(15);
    drain();
    edit((song) => delete song.bindings[0].tracks[0].sections.a);
    go(15);
    expect(drain()).toBe('exit a');
  });

  it('follow a binding to another group at the next step', () => {
    const { go, edit, drain } = observed();
    go(15);
    drain();
    edit((song) => Object.assign(song.bindings[0], { group: 'h' }));
    go(15);
    expect(drain()).toBe('exit g, enter h');
  });

  it('exit everything when another song is loaded', () => {
    const { composer, go, edit, drain } = observed();
    go(15);
    drain();
    edit((song, show) => show.songs.push({ ...song, id: 'next', bindings: [] }));
    composer.load(composer.show, 'next');
    expect(drain()).toBe('exit a, exit t, exit g');
  });

  it('stay in order on an unscaled track while the song runs in reverse', () => {
    const { composer, drain } = observed({ unscaled: true });
    composer.unscaled = 12;
    composer.evaluate(5, 4, 'Play');
    expect(drain()).toBe('enter g, enter t, enter a');
    composer.unscaled = 35;
    composer.evaluate(4, 3, 'Play');
    expect(drain()).toBe('exit a, enter b, exit b');
  });
});

describe('a template hears', () => {
  it('each start, pause and stop of the sequence once', () => {
    const { composer, go, hooks } = observed();
    go(0);
    for (const call of ['start', 'start', 'pause', 'pause', 'start', 'stop', 'stop']) composer[call]();
    expect(hooks).toEqual(['onStart', 'onPause', 'onStart', 'onStop']);
  });

  it('of a start that came before its first use', () => {
    const { composer, go, hooks } = observed();
    composer.start();
    expect(hooks).toEqual([]);
    go(1);
    go(2);
    expect(hooks).toEqual(['onStart']);
  });

  it('a pause when it is muted in play, so that it never takes a paused sequence for a playing one', () => {
    const { composer, go, mute, hooks } = observed();
    composer.start();
    go(1);
    mute(true);
    go(2);
    composer.pause();
    mute(false);
    go(2);
    expect(hooks).toEqual(['onStart', 'onPause']);
  });
});
