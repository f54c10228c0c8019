import { type Id, z } from '@sequoia/sdk';

export const captureModel = z.object({
  file: z.string().nullable().default(null).meta({ format: 'file', hidden: true }),
});

export const MONITORS = ['auto', 'live', 'take'] as const;
export type Monitor = (typeof MONITORS)[number];

export const performerLive = z.object({ monitor: z.enum(MONITORS).default('auto') });

export type Captured = z.output<typeof captureModel>;
export type PerformerLive = z.output<typeof performerLive>;

export interface CaptureLayer {
  kind: 'capture';
  weight: number;
  file: Id | null;
  /** Among the file's samples, in ticks. */
  time: number;
}
