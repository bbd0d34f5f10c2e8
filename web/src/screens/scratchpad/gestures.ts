// Dragging, pinching, the wheel and the keys, as changes of a view.

import { useRef } from "preact/hooks";
import { type Bounds, panned, type View, zoomed } from "./view";

type Point = [across: number, down: number];
type On<Event> = (event: Event & { currentTarget: HTMLElement }) => void;

export const CENTRE: Point = [0.5, 0.5];

const KEY_MOVES: Record<string, Point> = {
  ArrowLeft: [-0.25, 0],
  ArrowRight: [0.25, 0],
  ArrowUp: [0, -0.25],
  ArrowDown: [0, 0.25],
};
const KEY_ZOOMS: Record<string, number> = { "+": 2, "=": 2, "-": 0.5 };

function pointOf({ clientX, clientY, currentTarget }: MouseEvent & { currentTarget: HTMLElement }): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}

/** The middle of the fingers, and how far apart they are. */
function grip(fingers: Map<number, Point>): { middle: Point; spread: number } {
  const [a = CENTRE, b = a] = fingers.values();
  return { middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], spread: Math.hypot(a[0] - b[0], a[1] - b[1]) };
}

interface Gestures {
  onPointerDown: On<PointerEvent>;
  onPointerMove: On<PointerEvent>;
  onLostPointerCapture: On<PointerEvent>;
  onWheel: On<WheelEvent>;
  onDblClick: On<MouseEvent>;
  onKeyDown: On<KeyboardEvent>;
}

export function useGestures(view: View, bounds: Bounds, setView: (view: View) => void): Gestures {
  const fingers = useRef(new Map<number, Point>()).current;
  // A drag is measured from its start, so that moves of less than a cell add up.
  const start = useRef({ view, ...grip(fingers) });
  const regrip = (): void => void (start.current = { view, ...grip(fingers) });
  return {
    onPointerDown(event) {
      event.currentTarget.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, pointOf(event));
      regrip();
    },
    onPointerMove(event) {
      if (!fingers.has(event.pointerId)) return;
      fingers.set(event.pointerId, pointOf(event));
      const [from, { middle, spread }] = [start.current, grip(fingers)];
      const scaled =
        from.spread > 0 && spread > 0
          ? zoomed(from.view, spread / from.spread, from.middle, bounds)
          : from.view;
      setView(panned(scaled, from.middle[0] - middle[0], from.middle[1] - middle[1], bounds));
    },
    onLostPointerCapture(event) {
      fingers.delete(event.pointerId);
      regrip();
    },
    onWheel(event) {
      event.preventDefault();
      setView(zoomed(view, 2 ** Math.max(-1, Math.min(-event.deltaY / 200, 1)), pointOf(event), bounds));
    },
    onDblClick: (event) => setView(zoomed(view, 2, pointOf(event), bounds)),
    onKeyDown(event) {
      const [move, factor] = [KEY_MOVES[event.key], KEY_ZOOMS[event.key]];
      if (event.ctrlKey || event.metaKey || event.altKey || !(move || factor)) return;
      event.preventDefault();
      setView(move ? panned(view, ...move, bounds) : zoomed(view, factor ?? 1, CENTRE, bounds));
    },
  };
}
