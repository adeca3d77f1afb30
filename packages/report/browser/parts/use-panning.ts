import { useRef } from "preact/hooks";

/** A hand that clicks may slip by so many pixels. */
const SLIP = 4;

/** Handlers for a frame whose child scrolls. Dragging with a mouse scrolls, as a finger does, and is no click. */
export function usePanning() {
  const dragged = useRef(0);
  return {
    onPointerDown(): void {
      dragged.current = 0;
    },
    onPointerMove({ buttons, pointerType, currentTarget, movementX, movementY }: PointerEvent): void {
      if (buttons !== 1 || pointerType !== "mouse") return;
      dragged.current += Math.hypot(movementX, movementY);
      (currentTarget as Element).firstElementChild?.scrollBy(-movementX, -movementY);
    },
    onClickCapture(event: MouseEvent): void {
      // A click from the keyboard has no count.
      if (event.detail > 0 && dragged.current > SLIP) event.stopPropagation();
    },
  };
}
