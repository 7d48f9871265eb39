// What a user draws on a screenshot, in the image's own pixels.
export type Tool = 'redact' | 'crop' | 'mark';

export interface Point {
  x: number;
  y: number;
}

export interface Area extends Point {
  width: number;
  height: number;
}

export interface Stroke extends Area {
  tool: Tool;
}

/** Rounds outwards to whole pixels: a blended edge would keep a trace of what lies beneath. */
export function areaBetween(from: Point, to: Point, within: Area): Area {
  const x = Math.max(within.x, Math.floor(Math.min(from.x, to.x)));
  const y = Math.max(within.y, Math.floor(Math.min(from.y, to.y)));
  const right = Math.min(within.x + within.width, Math.ceil(Math.max(from.x, to.x)));
  const bottom = Math.min(within.y + within.height, Math.ceil(Math.max(from.y, to.y)));
  return { x, y, width: right - x, height: bottom - y };
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** The middle half of each side. */
export function middleOf({ x, y, width, height }: Area): Area {
  const [left, top] = [Math.floor(width / 4), Math.floor(height / 4)];
  return { x: x + left, y: y + top, width: width - 2 * left, height: height - 2 * top };
}

export function moved(area: Area, by: Point, within: Area): Area {
  return {
    ...area,
    x: clamp(area.x + by.x, within.x, within.x + within.width - area.width),
    y: clamp(area.y + by.y, within.y, within.y + within.height - area.height),
  };
}

/** Moves the lower right corner. */
export function resized(area: Area, by: Point, within: Area): Area {
  return {
    ...area,
    width: clamp(area.width + by.x, 1, within.x + within.width - area.x),
    height: clamp(area.height + by.y, 1, within.y + within.height - area.y),
  };
}

export function visibleArea({ width, height }: ImageBitmap, strokes: Stroke[]): Area {
  return strokes.findLast(({ tool }) => tool === 'crop') ?? { x: 0, y: 0, width, height };
}

/** Paints the result. The canvas then holds nothing of what was cropped or redacted. */
export function paint(canvas: HTMLCanvasElement, image: ImageBitmap, strokes: Stroke[]): void {
  const visible = visibleArea(image, strokes);
  canvas.width = visible.width;
  canvas.height = visible.height;
  const context = canvas.getContext('2d');
  if (!context) return;
  context.translate(-visible.x, -visible.y);
  context.drawImage(image, 0, 0);
  context.fillStyle = '#000';
  context.strokeStyle = '#e11d48';
  context.lineWidth = Math.max(2, Math.round(image.width / 450));
  for (const { tool, x, y, width, height } of strokes) {
    if (tool === 'redact') context.fillRect(x, y, width, height);
    if (tool === 'mark') context.strokeRect(x, y, width, height);
  }
}
