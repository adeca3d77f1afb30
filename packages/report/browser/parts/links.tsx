import type { Scheme } from "@erekit/ere-types";
import { type Link, verdictsOf } from "../model/build-model.ts";
import { classes, linkProps, useScene } from "../model/scene.ts";
import { nameOf } from "../model/words.ts";
import { Meter } from "./meter.tsx";
import { EdgeLine, VERDICTS, VerdictTag } from "./names.tsx";

/** Its verdicts' signs and its confidence, for where there is little room. */
export function LinkChip({
  link,
  class: name,
  style,
}: {
  link: Link;
  class?: string;
  style?: Record<string, string>;
}) {
  const verdicts = verdictsOf(link);
  const figure = link.confidence?.toFixed(2);
  const ends = [link.from, link.to].map(nameOf);
  const said = [
    ends.join(` ${link.label} `),
    ...verdicts.map((verdict) => VERDICTS[verdict].one),
    figure,
    link.standing,
  ];
  const label = said.filter(Boolean).join(", ");
  return (
    <button
      type="button"
      {...linkProps(useScene(), link, classes("link-chip", name, verdicts[0]))}
      style={style}
      title={label}
      aria-label={label}
    >
      {verdicts.map((verdict) => VERDICTS[verdict].sign).join("")}
      {figure && <span class="figure">{figure}</span>}
    </button>
  );
}

export function LinkRow({ link }: { link: Link }) {
  return (
    <li>
      <button type="button" {...linkProps(useScene(), link, "row link-row")}>
        <EdgeLine edge={link.relations[0]} />
        <span class="link-facts">
          {link.standing !== "direct" && <span class="tag">{link.standing}</span>}
          {link.relations.length > 1 && <span class="tag">×{link.relations.length}</span>}
          {verdictsOf(link).map((verdict) => (
            <VerdictTag key={verdict} verdict={verdict} />
          ))}
          {link.confidence !== undefined && <Meter value={link.confidence} />}
        </span>
      </button>
    </li>
  );
}

const DASHES = ["none", "6 4", "1.5 4", "10 3 2 3", "12 6", "3 3 3 8"];

/** A task's labels are told apart by the stroke of their lines, not by colour. */
export function dashesOf(label: string, { tasks }: Scheme): string | undefined {
  const place = Math.max(...tasks.map(({ labels }) => labels.findIndex(({ name }) => name === label)));
  return DASHES[place % DASHES.length];
}
