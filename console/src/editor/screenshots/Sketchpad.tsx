import { Box } from '@mui/material';
import { useId, useLayoutEffect, useState, type PointerEvent, type ReactElement, type RefObject } from 'react';
import { Column, Muted } from '../../kit';
import { t } from '../messages';
import { areaBetween, paint, visibleArea, type Point, type Stroke, type Tool } from './strokes';
import { useKeyboardFrame } from './useKeyboardFrame';

const SMALLEST_SIDE = 3;

const WHILE_CHOOSING = {
  redact: { outline: '1px dashed #fff', bgcolor: 'rgb(0 0 0 / 60%)' },
  crop: { outline: '1px dashed #fff', boxShadow: '0 0 0 9999px rgb(0 0 0 / 50%)' },
  mark: { outline: '2px solid #e11d48' },
};

interface SketchpadProps {
  image: ImageBitmap;
  strokes: Stroke[];
  tool: Tool;
  onStroke: (stroke: Stroke) => void;
  canvas: RefObject<HTMLCanvasElement | null>;
}

export function Sketchpad({ image, strokes, tool, onStroke, canvas }: SketchpadProps): ReactElement {
  const [drag, setDrag] = useState<{ from: Point; to: Point }>();
  const visible = visibleArea(image, strokes);
  const keyboard = useKeyboardFrame(visible, (area) => onStroke({ tool, ...area }));
  const hintId = useId();
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, image, strokes);
  }, [canvas, image, strokes]);

  const pointAt = ({ clientX, clientY }: PointerEvent): Point => {
    const shown = (canvas.current as HTMLCanvasElement).getBoundingClientRect();
    return {
      x: visible.x + ((clientX - shown.left) / shown.width) * visible.width,
      y: visible.y + ((clientY - shown.top) / shown.height) * visible.height,
    };
  };
  const start = (event: PointerEvent): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({ from: pointAt(event), to: pointAt(event) });
  };
  const end = (event: PointerEvent): void => {
    const area = drag && areaBetween(drag.from, pointAt(event), visible);
    if (area && Math.min(area.width, area.height) >= SMALLEST_SIDE) onStroke({ tool, ...area });
    setDrag(undefined);
  };

  const { frame } = keyboard;
  const outline = drag ? areaBetween(drag.from, drag.to, visible) : frame;
  const share = (pixels: number, of: number): string => `${(pixels / of) * 100}%`;
  return (
    <Column gap={1}>
      <Box
        role="application"
        aria-label={t.screenshot.canvas}
        aria-describedby={hintId}
        tabIndex={0}
        {...keyboard.handlers}
        onPointerDown={start}
        onPointerMove={(event) => drag && setDrag({ ...drag, to: pointAt(event) })}
        onPointerUp={end}
        onPointerCancel={() => setDrag(undefined)}
        sx={{
          display: 'flex',
          justifyContent: 'center',
          p: 2,
          borderRadius: 1.5,
          bgcolor: 'background.default',
          cursor: 'crosshair',
          touchAction: 'none',
          userSelect: 'none',
        }}
      >
        <Box sx={{ position: 'relative', overflow: 'hidden', boxShadow: 2 }}>
          <canvas ref={canvas} style={{ display: 'block', maxWidth: '100%', maxHeight: '55vh' }} />
          {outline && (
            <Box
              sx={{ position: 'absolute', ...WHILE_CHOOSING[tool] }}
              style={{
                left: share(outline.x - visible.x, visible.width),
                top: share(outline.y - visible.y, visible.height),
                width: share(outline.width, visible.width),
                height: share(outline.height, visible.height),
              }}
            />
          )}
        </Box>
      </Box>
      <Muted>
        <span id={hintId}>{t.screenshot.keys}</span>{' '}
        <span role="status">{frame && t.screenshot.frame(frame.x, frame.y, frame.width, frame.height)}</span>
      </Muted>
    </Column>
  );
}
