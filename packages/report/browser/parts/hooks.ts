import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/** A value once it has stopped changing, so that typing or dragging does not wait on what it drives. */
export function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), 80);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

/** Hears an event of the window for as long as the component is shown. */
export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  useLayoutEffect(() => {
    addEventListener(name, listener);
    return () => removeEventListener(name, listener);
  });
}
