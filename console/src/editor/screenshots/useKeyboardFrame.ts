import { useState, type DOMAttributes } from 'react';
import { middleOf, moved, resized, type Area, type Point } from './strokes';

const STEPS_ACROSS = 40;

const DIRECTIONS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface KeyboardFrame {
  /** Shown only while the keyboard is in use. */
  frame?: Area;
  handlers: DOMAttributes<HTMLElement>;
}

/** Chooses a part of the picture without a pointer. */
export function useKeyboardFrame(visible: Area, onChosen: (area: Area) => void): KeyboardFrame {
  const [frame, setFrame] = useState<Area>();
  return {
    frame,
    handlers: {
      onFocus: ({ target }) => target.matches(':focus-visible') && setFrame(middleOf(visible)),
      onBlur: () => setFrame(undefined),
      onPointerDownCapture: () => setFrame(undefined),
      onKeyDown: (event) => {
        if (event.key === 'Enter' && frame) {
          onChosen(frame);
          setFrame(undefined);
        }
        const direction = DIRECTIONS[event.key];
        if (!direction) return;
        event.preventDefault();
        const step = event.altKey ? 1 : Math.ceil(visible.width / STEPS_ACROSS);
        const by = { x: direction.x * step, y: direction.y * step };
        setFrame((event.shiftKey ? resized : moved)(frame ?? middleOf(visible), by, visible));
      },
    },
  };
}
