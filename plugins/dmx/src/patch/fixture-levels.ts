import type { Fixture } from '../model';
import { brightnessOf, panTiltOf, type Stage } from './head-path';
import { GAP, type Layout, moves, type Role } from './layout';
import { CENTRED } from './pan-tilt';

type Coarse = Exclude<Role, `${string}-fine`>;

/** From 0 to 1. */
function colourShares(
  layout: Layout,
  color: string,
  brightness: number,
): Omit<Record<Coarse, number>, 'pan' | 'tilt'> {
  const part = (at: number): number => Number.parseInt(color.slice(at, at + 2), 16) / 255;
  const [red, green, blue] = [part(1), part(3), part(5)];
  const white = layout.includes('white') ? Math.min(red, green, blue) : 0;
  const scale = layout.includes('dimmer') ? 1 : brightness;
  return {
    dimmer: brightness,
    red: (red - white) * scale,
    green: (green - white) * scale,
    blue: (blue - white) * scale,
    white: white * scale,
    cyan: 1 - red * scale,
    magenta: 1 - green * scale,
    yellow: 1 - blue * scale,
  };
}

/** The level of each of a fixture's channels now. A light that is hidden, deleted or not in the song is dark. */
export function fixtureLevels(fixture: Fixture, stage: Stage): number[] {
  const { world, lights } = stage;
  const { layout, panRange, tiltRange, invertPan, invertTilt } = fixture;
  const light = world.object(fixture.light)?.as(lights.light);
  const { pan, tilt } = light && moves(layout) ? panTiltOf(fixture, light, stage) : CENTRED;
  const shares: Record<Coarse, number> = {
    ...colourShares(layout, light?.state.color ?? '#000000', light?.binding ? brightnessOf(light.state) : 0),
    pan: 0.5 + (invertPan ? -pan : pan) / panRange,
    tilt: 0.5 + (invertTilt ? -tilt : tilt) / tiltRange,
  };
  return layout.map((channel) => {
    if (typeof channel === 'number') return channel;
    if (channel === GAP) return 0;
    const coarse = channel.replace('-fine', '') as Coarse;
    // The middle of a range is half-way between two levels, where rounding errors would flicker.
    const share = shares[coarse] + 1e-9;
    if (!layout.includes(`${coarse}-fine` as Role)) return Math.round(share * 255);
    const wide = Math.round(share * 65535);
    return channel === coarse ? wide >> 8 : wide & 255;
  });
}
