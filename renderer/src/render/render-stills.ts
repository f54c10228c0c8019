import type { StillsOrder } from '@sequoia/sdk/internal';
import { heightOf } from '../stage/screen-source';
import type { Page } from './page';
import { ProgramCanvas } from './program-canvas';
import { output } from './tell-host';

const QUALITY = 0.72;

/** Hands the host each still in turn, under its place in the order. */
export async function renderStills(page: Page, { times, width }: StillsOrder): Promise<void> {
  const program = new ProgramCanvas(page, width, heightOf(width));
  for (const [i, time] of times.entries()) {
    await program.draw(time);
    // `toBlob` waits for the page to be idle, which a hidden one may put off for seconds.
    const address = program.canvas.toDataURL('image/jpeg', QUALITY);
    const bytes = atob(address.slice(address.indexOf(',') + 1));
    await output(
      Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)),
      i,
    );
  }
}
