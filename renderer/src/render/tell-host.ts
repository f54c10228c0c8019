import type { PageNews } from '@sequoia/sdk/internal';
import { callHost } from '../replica/api';

export async function tell(news: PageNews): Promise<void> {
  await callHost('/news', { method: 'POST', body: JSON.stringify(news) });
}

/** Hands the host a part of the result. What `at` means is up to the task. */
export async function output(bytes: Uint8Array<ArrayBuffer>, at: number): Promise<void> {
  await callHost(`/output/${at}`, { method: 'POST', body: bytes });
}

/** Keeps a request open, by whose end the host learns that this page has crashed. */
export async function holdLifeline(): Promise<void> {
  // One that nobody reads would be closed when it is collected.
  (await fetch('/lifeline')).text().catch(() => {});
}
