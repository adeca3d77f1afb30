import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const STEPS = new Map(
  Object.entries({ ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1, Home: -Infinity, End: Infinity }),
);

/** What to bring into sight, best first. */
const WANTED = [".chosen:focus", ".stated", ".link-chip.chosen", "[data-item].chosen", "mark", ".found"];

interface Props {
  readonly class: string;
  /** When this changes, the chosen item is scrolled into sight. */
  readonly reveal?: unknown;
  /** It goes back to its top instead, and keeps the focus if the item that had it is gone. */
  readonly isFromTop?: boolean;
  readonly children: ComponentChildren;
}

/** A scrolling box that is one stop for Tab. The arrow keys move among its `data-item` elements. */
export function Roving({ class: name, reveal, isFromTop, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const items = (): HTMLElement[] => [...(box.current?.querySelectorAll<HTMLElement>("[data-item]") ?? [])];
  const chosen = () => box.current?.querySelector<HTMLElement>("[data-item].chosen");

  function makeStop(item: HTMLElement | undefined): void {
    for (const other of box.current?.querySelectorAll<HTMLElement>('[data-item][tabindex="0"]') ?? [])
      other.tabIndex = -1;
    if (item) item.tabIndex = 0;
    // With nothing in it to land on, the box itself must take the keys that scroll it.
    if (box.current) box.current.tabIndex = item ? -1 : 0;
  }
  useLayoutEffect(() => {
    const all = items();
    makeStop(all.find((item) => item === document.activeElement) ?? chosen() ?? all[0]);
  });
  const hadFocus = box.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (isFromTop) box.current?.scrollTo(0, 0);
    if (isFromTop && hadFocus) box.current?.focus();
    const item = WANTED.map((selector) => box.current?.querySelector(selector)).find(Boolean);
    if (box.current && item) bringIntoSight(item, box.current);
  }, [reveal]);

  function onKeyDown(event: KeyboardEvent): void {
    const all = items();
    const [at, step] = [all.indexOf(event.target as HTMLElement), STEPS.get(event.key)];
    if (at < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    if (step !== undefined) {
      const next = all[Math.max(0, Math.min(all.length - 1, at + step))];
      makeStop(next);
      next?.focus();
    } else if (event.key === "Enter" || event.key === " ") all[at]?.click();
    else return;
    event.preventDefault();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the buttons within
    <div class={`roving ${name}`} ref={box} onKeyDown={onKeyDown}>
      {children}
    </div>
  );
}

/** Unlike `scrollIntoView`, this leaves the window and the other views where they are. */
function bringIntoSight(item: Element, box: Element): void {
  const [inner, outer] = [item.getBoundingClientRect(), box.getBoundingClientRect()];
  const { scrollPaddingTop, scrollPaddingBottom } = getComputedStyle(box);
  const [above = 0, below = 0] = [scrollPaddingTop, scrollPaddingBottom].map(
    (size) => Number.parseFloat(size) || 0,
  );
  if (inner.top < outer.top + above || inner.bottom > outer.bottom - below)
    box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  if (inner.left < outer.left || inner.right > outer.right)
    box.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
}
