import { expect, test } from 'vitest';
import { type Look, lookModel } from '../look';
import { createFeed } from './feed';

const DARK = lookModel.parse({ skyline: 0, stars: 0 });
const feed = createFeed(() => undefined);

function picture(look: Look, beat: number): string {
  feed.paint(look, beat);
  return String(feed.texture.image.data);
}

test.each(['skyline', 'stars', 'meters', 'tunnel', 'rays'])(
  '%s moves, and depends only on the beat',
  (layer) => {
    const look = { ...DARK, [layer]: 1 };
    const first = picture(look, 5.3);
    expect(picture(look, 5.9) === first).toBe(false);
    expect(picture(look, 5.3) === first).toBe(true);
  },
);

test('with every layer down the wall is black', () => {
  picture(lookModel.parse({}), 0);
  expect(/[1-9]/.test(picture(DARK, 0))).toBe(false);
});
