import { createBinding, createObject, type Show, timeOfBar } from '@sequoia/sdk';
import { Composer, Registry } from '@sequoia/sdk/internal';
import { loadDemo } from '../plugins/demo/src/kit.fixture';
import lightsView from '../plugins/lights/src/view';
import performersView from '../plugins/performers/src/view';
import stageView from '../plugins/stage/src/view';
import { ViewRegistry } from '../renderer/src/plugins/view-registry';
import { Atlas } from '../renderer/src/stage/atlas';
import { StageScene } from '../renderer/src/stage/stage-scene';

const ROUNDS = 4;
/** Wide, close and between, in verses, builds and choruses. */
const BARS = [1, 5, 9, 11, 14.5, 16.5, 19.5, 27, 37, 40];

const registry = new Registry();
const kit = loadDemo(registry);
const views = new ViewRegistry();
const drawn = { lights: lightsView, performers: performersView, stage: stageView };
for (const [id, view] of Object.entries(drawn))
  views.stage(id, id, (builder) => view.setup(builder, kit[id]));
views.keep(Object.keys(drawn));

/** The concert with its own five lights, or with none, or with spots added along the front truss. */
function withLights(concert: Show, count: number): Show {
  const show = structuredClone(concert);
  const [song] = show.songs;
  const own = song.bindings.filter(({ type }) => type === kit.lights.light.id);
  song.bindings = song.bindings.filter((binding) => own.indexOf(binding) < count);
  for (let i = 0; i < count - own.length; i++) {
    const spot = createObject(kit.lights.light, 'Spot', { position: [i - 5, 6, 3], rotation: [-60, 0, 0] });
    show.objects.push(spot);
    song.bindings.push(createBinding(spot));
  }
  return show;
}

/** Returns a function that draws the program picture at a bar, and tells how long that took. */
function monitorOf(show: Show) {
  const [song] = show.songs;
  const composer = new Composer(registry);
  composer.load(show, song.id);
  const atlas = new Atlas();
  const stage = new StageScene(views, atlas, { quality: 'low' }, (fault) => {
    throw new Error(fault);
  });
  return async (bar: number) => {
    const time = timeOfBar(song.tempo, bar);
    composer.evaluate(time, time, 'Jump');
    const [{ camera }] = composer.objects(kit.camera.rig)[0].state.picture;
    const started = performance.now();
    stage.update(composer);
    stage.scene.updateMatrixWorld();
    (await atlas.draw(stage.scene, [{ camera, width: 560, height: 315 }]))?.close();
    return performance.now() - started;
  };
}

export async function measure() {
  const { show } = registry.starters.get('concert').create();
  const rigs = [0, 5, 16].map((count) => ({
    draw: monitorOf(withLights(show, count)),
    best: BARS.map(() => Infinity),
  }));
  // The rigs take turns, so that whatever else the machine is doing slows them alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, bar] of BARS.entries()) {
      for (const { draw, best } of rigs) best[i] = Math.min(best[i], await draw(bar));
    }
  }
  const [none, demo, most] = rigs.map(({ best }) => best.reduce((sum, each) => sum + each) / BARS.length);
  const figure = (name: string, ratio: number, target: number) => ({
    name,
    value: Number(ratio.toFixed(2)),
    unit: '×',
    target,
    met: ratio <= target,
  });
  return [figure('lights-5-cost', demo / none, 1.5), figure('lights-16-cost', most / none, 2.5)];
}
