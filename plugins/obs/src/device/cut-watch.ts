import { type Feed, type Id, seconds } from '@sequoia/sdk';

/** A cut to the camera that is already on shows only in program's age, which timecode's jitter moves a little too. */
const RECUT = { youngerBy: seconds(0.1), within: seconds(0.25) };
/** How long a cut made in OBS may take to come back from the host as the rig's own. */
const ECHO_MS = 1500;

/** Tells, from one step to the next, when the show makes a cut of its own. */
export class CutWatch {
  private last: { pass: number; scene?: string; camera?: Id; section?: Id; age: number } | undefined;
  private echoes: { camera: Id; until: number }[] = [];

  /** The next step counts as a cut. */
  reset(): void {
    [this.last, this.echoes] = [undefined, []];
  }

  /** The rig is about to follow OBS to this camera. By then OBS may have moved on, and must not be sent back. */
  expectEcho(camera: Id, now: number): void {
    this.echoes = [...this.echoes.filter(({ until }) => until > now), { camera, until: now + ECHO_MS }];
  }

  /** `scene` is what program's camera is mapped to, and `now` is in milliseconds. */
  isCut(program: Feed, scene: string | undefined, pass: number, now: number): boolean {
    const { last } = this;
    const { cameraId: camera, age = Infinity } = program;
    const section = program.cut?.id ?? last?.section;
    this.last = { pass, scene, camera, section, age };
    if (!last) return true;
    const recut = age < RECUT.within && last.age - age > RECUT.youngerBy;
    const moved = camera !== last.camera || section !== last.section || pass !== last.pass;
    if (!moved && !recut && scene === last.scene) return false;
    const echo = this.echoes.findIndex((one) => one.camera === camera && one.until > now);
    this.echoes = echo < 0 ? [] : this.echoes.slice(echo);
    return echo < 0;
  }
}
