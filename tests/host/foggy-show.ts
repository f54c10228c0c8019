import { item, readJson, section, smallShow } from './small-show';

/** A show with one burst of fog over its first ten seconds. */
export function foggyShow(data, version = 1) {
  return smallShow((show) => {
    const burst = { ...section('burst', 'fog.burst', 0, 300, data), version };
    const tracks = [{ ...item('bursts', 'fog.bursts'), sections: [burst] }];
    show.objects.push({ ...item('fogger', 'fog.fogger', { idle: 0 }), name: 'Fogger' });
    show.songs[0].bindings.push({
      id: 'fog',
      type: 'fog.fogger',
      object: 'fogger',
      tracks,
      takes: [],
      activeTake: null,
    });
  });
}

export function fogIn(show) {
  const { objects, songs } = readJson(show);
  return { object: objects.at(-1), binding: songs[0].bindings.at(-1) };
}
