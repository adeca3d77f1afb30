import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { classes } from "../model/scene.ts";
import { IconButton } from "./icon-button.tsx";

interface Props {
  readonly class: string;
  readonly title: string;
  /** Shown in place of the title. */
  readonly tabs?: ComponentChildren;
  readonly tools?: ComponentChildren;
  readonly canEnlarge?: boolean;
  readonly children: ComponentChildren;
}

export function Panel({ class: name, title, tabs, tools, canEnlarge, children }: Props) {
  const [isLarge, setLarge] = useState(false);
  return (
    <section class={classes("panel", name, isLarge && "large")} aria-label={title}>
      <div class="panel-head">
        {tabs ?? <h2>{title}</h2>}
        <div class="tools">
          {tools}
          {canEnlarge && (
            <IconButton
              label={`${isLarge ? "Shrink" : "Enlarge"} ${title.toLowerCase()}`}
              icon={isLarge ? "shrink" : "enlarge"}
              onClick={() => setLarge(!isLarge)}
            />
          )}
        </div>
      </div>
      {children}
    </section>
  );
}
