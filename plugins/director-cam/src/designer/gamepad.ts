import type { Motion } from './steering';

/** A stick at rest reads a little off centre. */
const DEAD_ZONE = 0.15;

/** Squared, which leaves most of a stick's travel for slow moves. */
function eased(value = 0): number {
  const beyond = Math.max(0, Math.abs(value) - DEAD_ZONE) / (1 - DEAD_ZONE);
  return Math.sign(value) * beyond * beyond;
}

/** The first pad with the standard layout: its speeds, and whether its bottom face button is down. */
export function readGamepad(): { speeds: Motion; pressed: boolean } | undefined {
  // A page that is not a secure context may have no Gamepad API.
  const pad = navigator.getGamepads?.().find((one) => one?.mapping === 'standard');
  if (!pad) return undefined;
  const { axes, buttons } = pad;
  const pair = (less: number, more: number): number =>
    eased(buttons[more]?.value) - eased(buttons[less]?.value);
  return {
    speeds: {
      right: eased(axes[0]),
      forward: -eased(axes[1]),
      pan: eased(axes[2]),
      tilt: -eased(axes[3]),
      zoom: pair(4, 5),
      up: pair(6, 7),
    },
    pressed: buttons[0]?.pressed ?? false,
  };
}
