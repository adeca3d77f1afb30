import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";

interface Props<T> {
  readonly items: readonly T[];
  /** How many are drawn at first, and added at each asking. */
  readonly size: number;
  /** The index of an item that must be among them when it changes, or -1. */
  readonly focus?: number;
  readonly children: (some: readonly T[], first: number) => ComponentChildren;
}

/** Draws a stretch of a long list, with buttons for more of it. */
export function Windowed<T>({ items, size, focus = -1, children }: Props<T>) {
  const range = useRef({ start: 0, end: size, focus: -1 });
  const [, redraw] = useState({});
  const last = range.current;
  const hasMoved = focus >= 0 && focus !== last.focus && (focus < last.start || focus >= last.end);
  if (hasMoved || (last.start > 0 && last.start >= items.length)) {
    last.start = Math.max(0, focus - Math.floor(size / 2));
    last.end = last.start + size;
  }
  last.focus = focus;
  const { start, end } = last;

  const more = (label: string, change: object) => (
    <button type="button" class="more" onClick={() => redraw({ ...Object.assign(last, change) })}>
      {label}
    </button>
  );
  return (
    <>
      {start > 0 && more("Show earlier", { start: Math.max(0, start - size) })}
      {children(items.slice(start, end), start)}
      {end < items.length && more("Show more", { end: end + size })}
    </>
  );
}
