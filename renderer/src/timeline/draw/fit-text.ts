const widths = new Map<string, number>();

export function textWidth(canvas: CanvasRenderingContext2D, text: string, font: string): number {
  const key = font + text;
  let width = widths.get(key);
  if (width === undefined) {
    if (widths.size > 20_000) widths.clear();
    width = canvas.measureText(text).width;
    widths.set(key, width);
  }
  return width;
}

/** As much of a label as fits, with an ellipsis; or nothing, if too little of it would. `font` is the canvas's. */
export function fitText(canvas: CanvasRenderingContext2D, text: string, room: number, font: string): string {
  if (room < 12) return '';
  const width = textWidth(canvas, text, font);
  if (width <= room) return text;
  const letters = [...text];
  const kept = Math.floor((letters.length * (room - 10)) / width);
  return kept < 3 ? '' : `${letters.slice(0, kept).join('').trimEnd()}…`;
}
