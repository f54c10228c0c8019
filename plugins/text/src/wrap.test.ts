import { expect, test } from 'vitest';
import { wrap } from './wrap';

const linesOf = (text: string, width: number) =>
  wrap(text, width, (part) => [...part].length).map((line) => line.text);

test('a long line breaks at spaces, into lines as even as they can be', () => {
  expect(linesOf('we run all night to you', 20)).toEqual(['we run all', 'night to you']);
  expect(linesOf('우리는 밤새 달린다', 7)).toEqual(['우리는 밤새', '달린다']);
});

test("the text's own breaks are kept, whatever system typed them, and so is markup", () => {
  expect(linesOf('<i>a</i>\r\n\r\n&amp;\rb\n', 20)).toEqual(['<i>a</i>', '', '&amp;', 'b']);
  expect(linesOf(' \n ', 20)).toEqual([]);
});

test('Chinese breaks without spaces, but not before closing or after opening punctuation', () => {
  const text = '我们奔跑，穿过黑夜（永远）。直到「黎明」到来！';
  for (let width = 5; width < text.length; width++) {
    const lines = linesOf(text, width);
    expect(lines.join('')).toBe(text);
    for (const line of lines) {
      expect(line.length).toBeLessThanOrEqual(width);
      expect(line).not.toMatch(/^[，）。」！]|[（「]$/);
    }
  }
});

test('a word wider than the line breaks between whole characters', () => {
  expect(linesOf('e\u0301'.repeat(4), 5)).toEqual(['e\u0301e\u0301', 'e\u0301e\u0301']);
});

test('each paragraph runs as its first letter does, on all its lines', () => {
  const lines = wrap('1. שלום Neon Sky\nNeon שלום', 9, (part) => part.length);
  expect(lines.map(({ direction }) => direction)).toEqual(['rtl', 'rtl', 'ltr']);
});
