/** Chromium refuses to start as root with its sandbox on. Everyone else keeps the sandbox. */
export const rootSwitches: readonly string[] = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
