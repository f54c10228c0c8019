import type { Section, World } from '@sequoia/sdk';
import type { DmxHandles, OutputView } from '../model';
import { spanText } from '../patch/addresses';
import { rawLevels, rawText } from '../raw-levels';

/** A cue on every light of a large rig would bury the rest of the log. */
const LINES_A_SECOND = 10;

/** Writes a line as each section begins to drive channels. */
export class SectionLog {
  private driving = new Set<string>();
  private spent = { since: Number.NEGATIVE_INFINITY, lines: 0 };

  constructor(
    private readonly handles: DmxHandles,
    private readonly log: (text: string, section?: Section) => void,
  ) {}

  step(output: OutputView, world: World): void {
    this.summarise();
    const { light: lightType, cues } = this.handles.lights;
    const before = this.driving;
    this.driving = new Set();
    const drives = (key: string, section: Section, text: () => string): void => {
      this.driving.add(key);
      if (!before.has(key) && ++this.spent.lines <= LINES_A_SECOND) this.log(text(), section);
    };
    for (const [row, fixture] of output.data.patch.entries()) {
      const light = world.object(fixture.light)?.as(lightType);
      if (!light) continue;
      for (const cue of light
        .allSections(cues)
        .flatMap((index) => index.between(world.time, world.time + 1))) {
        const look = (): string =>
          cue.data.name || `${Math.round(cue.data.intensity * 100)}% ${cue.data.color}`;
        drives(`${row} ${cue.id}`, cue, () => `${spanText(fixture)} ${light.name}: ${look()}`);
      }
    }
    for (const { section } of output.state.layers.flat()) {
      const { data } = section;
      if (rawLevels(data).levels.size > 0)
        drives(section.id, section, () => `${data.universe}/${rawText(data)} ${data.name}`.trim());
    }
  }

  private summarise(): void {
    if (performance.now() - this.spent.since < 1000) return;
    const untold = this.spent.lines - LINES_A_SECOND;
    if (untold > 0) this.log(`More sections that began in that second: ${untold}`);
    this.spent = { since: performance.now(), lines: 0 };
  }
}
