import type { World } from '../evaluate/world';
import type { Section } from '../model/show';
import type { MediaAccess } from './media';

export interface PaintContext {
  /** Clipped to the section, in CSS pixels. */
  canvas: CanvasRenderingContext2D;
  /** The part of the section that is on screen. */
  box: { x: number; y: number; width: number; height: number };
  /** The section's own time, in ticks, at a canvas x. */
  elapsedAt(x: number): number;
  /** Its weight at a canvas x, from 0 to 1, with its eases and crossfades. The timeline draws the curve itself. */
  weightAt(x: number): number;
  /** What the section's `appearance` calls it. The timeline leaves it to the painter to write. */
  label: string;
  world: World;
  media: MediaAccess;
  /** The user's language for a finished message in English, such as a media problem. Never give it a name. */
  translate(message: string): string;
}

/** Draws a section's body on the timeline, in place of the plain coloured bar. */
export type Painter<Data = unknown> = (section: Section<Data>, context: PaintContext) => void;
