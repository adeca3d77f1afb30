import { useLayoutEffect, useRef } from "preact/hooks";
import { useWindowEvent } from "./hooks.ts";

/** When a choice is cleared from Details, the focus goes back to where it was. Details never covers it. */
export function useFocusInSight(choice: unknown): void {
  const last = useRef<HTMLElement>(null);
  useWindowEvent("focusin", ({ target }) => {
    if (target instanceof HTMLElement && !target.closest(".details")) last.current = target;
  });
  const wasInDetails = document.activeElement?.closest(".details");
  useLayoutEffect(() => {
    if (!choice && wasInDetails) {
      const first = document.querySelector<HTMLElement>('.views [tabindex="0"]');
      (last.current?.isConnected ? last.current : first)?.focus();
    }
    // Only a window that scrolls has Details as a sheet. Its scroll padding is as tall as that.
    if (document.documentElement.scrollHeight > innerHeight)
      document.querySelector(":focus-visible, .chosen:focus")?.scrollIntoView({ block: "nearest" });
  }, [choice]);
}
