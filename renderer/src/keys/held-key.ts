/** Keyboards repeat many times a second, so a key that has stopped repeating for this long is up. */
const SILENCE_MS = 1500;

/**
 * Calls `release` once, when the key of `down` comes up or its coming up may have been missed: the window lost
 * the focus or was hidden, another key went down, or it stopped repeating.
 */
export function whenReleased(down: KeyboardEvent, release: (event?: { timeStamp: number }) => void): void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let silence: number | undefined;
  const end = (event?: Event): void => {
    listening.abort();
    clearTimeout(silence);
    release(event);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    clearTimeout(silence);
    if (event.code === down.code && event.repeat) silence = window.setTimeout(end, SILENCE_MS);
    else end(event);
  };
  addEventListener('keydown', onKeyDown, options);
  addEventListener('keyup', (event) => event.code === down.code && end(event), options);
  addEventListener('blur', (event) => event.target === window && end(event), options);
  document.addEventListener('visibilitychange', end, options);
}
