import type { Id, Picture } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { messageOf } from '@sequoia/sdk/internal';
import type { Object3D } from 'three';
import type { MediaLibrary } from '../audio/media-library';
import type { Notices } from '../notices/notices';
import type { ViewRegistry } from '../plugins/view-registry';
import type { Engine } from '../replica/engine';
import { Atlas, type Tile } from './atlas';
import { Pacing } from './pacing';
import { RealScreens } from './real-screens';
import { RealSources } from './real-sources';
import { heightOf, type ScreenSource, sized } from './screen-source';
import { StageScene } from './stage-scene';

interface Drawn {
  /** The moment and the cameras that it shows. */
  moment: string;
  cameras: string;
  at: number;
  sharp: boolean;
  /** How many models had been made ready by then. */
  arrivals: number;
}

interface Job {
  screen: ScreenSource;
  world: Composer;
  picture: Picture;
  width: number;
  drawn: Drawn;
}

const WIDEST = 1920;
/** Once nothing has moved for this long, each screen is drawn once more at its best. */
const STILL_MS = 250;
/** While only real pictures are shown, the stage is posed this often, so that it is ready to be cut to. */
const STANDBY_MS = 500;

/** Keeps the monitors and thumbnails current, one batch at a time, as fast as the machine allows. */
export class StageRenderer {
  /** Why there are no pictures, if there are none. */
  readonly failure: string | undefined;
  readonly sources: RealSources;
  private readonly real: RealScreens;
  private readonly screens = new Map<ScreenSource, Drawn | undefined>();
  private readonly parts: { atlas: Atlas; newScene(): StageScene; pacing: Pacing } | undefined;
  private readonly scenes = new Map<Composer, StageScene>();
  private busy = false;
  /** The revision in which the stage could not be drawn, and no presenter was to blame. */
  private hopeless: number | undefined;
  private lastThumbnail = 0;
  private lastChange = 0;
  private redraws = 0;
  private arrivals = 0;
  private standby: { song?: Id; moment?: string; at: number } = { at: 0 };

  constructor(
    private readonly engine: Engine,
    views: ViewRegistry,
    private readonly media: MediaLibrary,
    private readonly notices: Notices,
  ) {
    const redraw = (): void => {
      this.redraws++;
      engine.wake();
    };
    media.settled.subscribe(redraw);
    this.sources = new RealSources(engine, media, (trouble) => notices.show('error', trouble));
    this.real = new RealScreens(engine, this.sources);
    try {
      const atlas = new Atlas();
      const prepare: Atlas['prepare'] = async (node, scene) => {
        await atlas.prepare(node, scene);
        this.arrivals++;
      };
      const newScene = (): StageScene =>
        new StageScene(
          views,
          atlas,
          { quality: atlas.software ? 'low' : 'high', media, redraw, prepare },
          notices.fault,
        );
      this.parts = { atlas, newScene, pacing: new Pacing(atlas.software) };
    } catch {
      this.failure =
        'This browser has WebGL 2 switched off, so there is no picture. Cutting and playback still work.';
    }
    engine.stepped.subscribe(() => {
      this.real.step(this.visible());
      void this.drawDue();
    });
  }

  /** Call it before the page is laid out, which then doesn't hold up the compiling of the first picture's shaders. */
  warmUp(): void {
    if (!this.parts || !this.engine.ready.value) return;
    const { composer } = this.engine;
    const scene = this.sceneOf(composer, this.parts.newScene);
    scene.update(composer);
    this.parts.atlas.compile(scene.scene);
  }

  groupsOf(object: Id): Object3D[] {
    return this.scenes.get(this.engine.composer)?.groupsOf(object) ?? [];
  }

  /** Returns the function that removes it. */
  add(screen: ScreenSource): () => void {
    this.screens.set(screen, undefined);
    this.engine.wake();
    return () => this.screens.delete(screen);
  }

  /** Resolves once the screens of a kind show the present moment, each video at its exact frame, however long that takes. */
  drawn(kind: ScreenSource['kind']): Promise<void> {
    const behind = (): boolean =>
      this.media.seeking ||
      (this.parts !== undefined &&
        this.staged().some(
          (screen) => screen.kind === kind && this.screens.get(screen)?.moment !== this.momentOn(screen),
        ));
    return new Promise((resolve) => {
      const unsubscribe = this.engine.stepped.subscribe(() => {
        if (behind() && this.engine.worldOn(kind) === this.engine.composer) return;
        unsubscribe();
        resolve();
      });
    });
  }

  private visible(): ScreenSource[] {
    return [...this.screens.keys()].filter((screen) => screen.width > 0);
  }

  /** The screens that have any of the stage on them. */
  private staged(): ScreenSource[] {
    return this.visible().filter((screen) => !this.real.fills(screen));
  }

  private momentOn({ kind }: Pick<ScreenSource, 'kind'>): string {
    const { engine } = this;
    const world = engine.worldOn(kind);
    // The past's live state changes with no new revision, and so does what is captured.
    const past = world !== engine.composer || engine.rewinding || engine.flowing ? world.clock : '';
    return `${engine.revision} ${this.redraws} ${world.time} ${past}`;
  }

  /** A canvas is busy until it shows the present moment at its best. */
  private markStale(): void {
    const { seeking } = this.media;
    for (const [screen, drawn] of this.screens) {
      const { canvas } = screen;
      const real = this.real.fills(screen);
      if (real) this.screens.set(screen, undefined);
      const rough = !real && (!drawn?.sharp || drawn.moment !== this.momentOn(screen));
      const busy = String(rough || seeking);
      if (canvas.ariaBusy !== busy) canvas.ariaBusy = busy;
    }
  }

  private async drawDue(): Promise<void> {
    this.markStale();
    if (this.busy || !this.parts) return;
    this.tendReplay();
    const { atlas, newScene, pacing } = this.parts;
    const started = performance.now();
    this.busy = true;
    let release: (() => void) | undefined;
    try {
      const jobs = this.dueJobs(started, pacing, atlas.software);
      if (jobs.length === 0) return this.standBy(started, atlas, newScene);
      this.engine.stayAwake();
      // Without a GPU, moving the clock and the playhead between two pictures would cost a third of them.
      if (atlas.software && !this.visible().some((screen) => this.real.has(screen)))
        release = this.engine.holdSteps();
      const scenes = new Map(jobs.map(({ world }) => [world, this.sceneOf(world, newScene)]));
      // The composers go on while a picture is drawn, so every scene is posed first.
      for (const [world, scene] of scenes) scene.update(world);
      for (const [world, scene] of scenes)
        await this.draw(
          jobs.filter((job) => job.world === world),
          world,
          scene,
          atlas,
        );
      if (jobs.some(({ screen, drawn }) => screen.kind === 'program' && !drawn.sharp)) {
        pacing.record(performance.now() - started);
      }
    } catch (error) {
      this.notices.fault(`The stage can't be drawn: ${messageOf(error)}`);
    } finally {
      this.busy = false;
      release?.();
    }
  }

  /** A replay that has ended stays ready for the next, until another song is cued. Then its videos are closed. */
  private tendReplay(): void {
    const { replay, composer } = this.engine;
    const scene = this.scenes.get(replay.composer);
    if (!scene || replay.running) return;
    if (replay.composer.song.id !== composer.song.id) scene.clear();
    else if (replay.settling) scene.update(replay.composer);
  }

  /** Has models loaded and shaders compiled behind real pictures, and stops the videos of a stage that nobody sees. */
  private standBy(now: number, atlas: Atlas, newScene: () => StageScene): void {
    const { composer } = this.engine;
    const { standby } = this;
    const moment = this.momentOn({ kind: 'thumbnail' });
    const hidden = this.visible().length > 0 && this.staged().length === 0;
    if (!hidden || moment === standby.moment || (now - standby.at < STANDBY_MS && !this.media.seeking))
      return;
    const scene = this.sceneOf(composer, newScene);
    scene.update(composer);
    if (standby.song !== composer.song.id) void atlas.prepare(scene.scene, scene.scene);
    this.standby = { song: composer.song.id, moment, at: now };
  }

  /** A replay has a scene of its own, which is made when the first one begins. */
  private sceneOf(world: Composer, newScene: () => StageScene): StageScene {
    const scene = this.scenes.get(world) ?? newScene();
    this.scenes.set(world, scene);
    return scene;
  }

  private async draw(jobs: readonly Job[], world: Composer, scene: StageScene, atlas: Atlas): Promise<void> {
    const tiles = jobs.flatMap(({ picture, width }): Tile[] =>
      picture.map(({ camera }) => ({ camera, width, height: heightOf(width) })),
    );
    const render = async (): Promise<ImageBitmap | null | undefined> => {
      scene.scene.updateMatrixWorld();
      return tiles.length > 0 ? atlas.draw(scene.scene, tiles) : undefined;
    };
    const bitmap = await render().catch(async (error: unknown) => {
      const trial = async (): Promise<void> => (await render())?.close();
      const { revision } = this.engine;
      if (revision !== this.hopeless && (await scene.dropUndrawable(error, world, trial))) return null;
      this.hopeless = revision;
      throw error;
    });
    if (bitmap !== null) this.present(jobs, bitmap);
  }

  private dueJobs(now: number, { effort }: Pacing, software: boolean): Job[] {
    const job = (screen: ScreenSource, scale: number, sharp: boolean): Job => {
      const world = this.engine.worldOn(screen.kind);
      const moment = this.momentOn(screen);
      const whole = screen.picture(world);
      this.real.show(screen, world, whole);
      const picture = whole.filter(({ weight, source }) => weight > 0 && !source);
      const width = Math.max(16, Math.round(Math.min(WIDEST, screen.width * scale)));
      return {
        screen,
        world,
        picture,
        width,
        drawn: {
          moment,
          cameras: JSON.stringify([picture, screen.width]),
          at: now,
          sharp,
          arrivals: this.arrivals,
        },
      };
    };
    const waited = (screen: ScreenSource): number => now - (this.screens.get(screen)?.at ?? -1e9);
    const visible = this.staged().sort((a, b) => waited(b) - waited(a));

    const monitors = visible
      .filter(({ kind }) => kind !== 'thumbnail')
      .map((screen) => job(screen, effort.scale, false))
      .filter(({ screen, drawn }) => {
        const before = this.screens.get(screen);
        return before?.moment !== drawn.moment || before.cameras !== drawn.cameras;
      });
    const stale = visible.filter(
      (one) => one.kind === 'thumbnail' && this.screens.get(one)?.moment !== this.momentOn(one),
    );
    if (monitors.length > 0) this.lastChange = now;
    const still = now - this.lastChange > STILL_MS;
    // Without a GPU there is no multisampling, so a still picture is drawn at twice the size instead.
    const best = software ? 2 : 1;

    const due = monitors.filter(
      ({ screen }) =>
        screen.kind === 'program' ||
        screen.kind === this.engine.replay.running?.on ||
        waited(screen) >= effort.previewEveryMs,
    );
    // Program's first picture doesn't wait for a dozen others.
    const first = due.find(({ screen }) => screen.kind === 'program' && !this.screens.get(screen));
    if (first) return [first];
    // Waiting its turn, a thumbnail would show a stand-in for many seconds. Only play can't spare the time.
    const blank = stale.filter((screen) => {
      const before = this.screens.get(screen);
      return !before || (!this.engine.moving && before.arrivals < this.arrivals);
    });
    if (blank.length > 0) return [...due, ...blank.map((screen) => job(screen, 1, false))];
    if (!still && now - this.lastThumbnail >= effort.thumbnailEveryMs) {
      this.lastThumbnail = now;
      due.push(...stale.slice(0, effort.thumbnails).map((screen) => job(screen, 1, false)));
    }
    if (!still) return due;
    const rough = visible.filter((screen) => stale.includes(screen) || !this.screens.get(screen)?.sharp);
    const monitor =
      rough.find(({ kind }) => kind === 'program') ?? rough.find(({ kind }) => kind === 'preview');
    return (monitor ? [monitor] : rough.slice(0, 4)).map((screen) => job(screen, best, true));
  }

  private present(jobs: readonly Job[], bitmap: ImageBitmap | undefined): void {
    let top = 0;
    for (const { screen, picture, width, drawn } of jobs) {
      const height = heightOf(width);
      const draw = (canvas: HTMLCanvasElement): void => {
        const context = sized(canvas, width);
        if (!context) return;
        context.save();
        if (picture.length === 0) context.clearRect(0, 0, width, height);
        let covered = 0;
        for (const [i, { weight }] of picture.entries()) {
          covered += weight;
          context.globalAlpha = weight / covered;
          if (bitmap) context.drawImage(bitmap, 0, top + i * height, width, height, 0, 0, width, height);
        }
        context.restore();
      };
      // A real picture may have been cut to while this was drawn.
      if (this.real.has(screen)) this.real.drawPlate(screen, draw);
      else draw(screen.canvas);
      top += picture.length * height;
      if (this.screens.has(screen)) this.screens.set(screen, drawn);
    }
    bitmap?.close();
  }
}
