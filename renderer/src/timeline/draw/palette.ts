/** The canvas's share of the colours and type in `theme.css`. */
export const PALETTE = {
  ground: '#111218',
  band: '#171920',
  beyond: '#0b0c10cc',
  rowLine: '#1c1e27',
  barLine: '#1f222c',
  tick: '#3a3f50',
  text: '#e6e8f0',
  dim: '#8b90a3',
  faintText: '#c3c7d6',
  accent: '#8fa2f5',
  hatch: '#0e0f1377',
  ink: '#0e0f13',
  part: '#3d4359',
  section: '#8792b5',
  warning: '#f0b04a',
  warningGround: '#33260f',
  faded: '#111218a0',
  curve: '#0e0f1370',
  recording: '#e5484d',
} as const;

export const font = (size: number, weight = 500): string =>
  `${weight} ${size}px "Inter Variable", system-ui, sans-serif`;
