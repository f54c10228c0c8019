import { chosenLanguage } from '../language/language';
import { callHost } from '../replica/api';
import { lastRemembered } from '../replica/signal';

const PATH = '/api/remembered';
const SETTLE_MS = 400;

let unsent: Record<string, unknown> = {};

/** Sends the host what has been remembered since the last time. */
export async function storeRemembered(): Promise<void> {
  if (Object.keys(unsent).length === 0) return;
  const body = JSON.stringify(unsent);
  unsent = {};
  // If the host is away, this browser's own storage still has it.
  await callHost(PATH, { method: 'POST', body, keepalive: true }).catch(() => {});
}

/**
 * Keeps remembered cells in the home folder too, since a browser's storage belongs to one port. Only cells
 * that are made after this resolves start with what the host had.
 */
export async function shareRemembered(): Promise<void> {
  try {
    const stored = await callHost<Record<string, unknown>>(PATH);
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
    // The language was settled as the page loaded.
    const choice = stored['sequoia.language'];
    if (typeof choice === 'string' && choice !== chosenLanguage.value) {
      location.reload();
      await new Promise(() => {});
    }
  } catch {
    // A read-only page may not ask, and storage may be off.
  }
  let timer: number | undefined;
  lastRemembered.subscribe(() => {
    Object.assign(unsent, lastRemembered.value);
    clearTimeout(timer);
    timer = window.setTimeout(storeRemembered, SETTLE_MS);
  });
  addEventListener('pagehide', storeRemembered);
}
