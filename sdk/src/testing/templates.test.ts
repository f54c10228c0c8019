import { describe } from 'vitest';

// Each template's own tests, as a scaffold gets them.
for (const [path, load] of Object.entries(import.meta.glob('../../../templates/*/src/*.test.ts')))
  describe(`the ${path.split('/')[4]} template`, async () => void (await load()));
