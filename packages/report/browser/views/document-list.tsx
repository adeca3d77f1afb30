import { useMemo, useState } from "preact/hooks";
import type { Entry } from "../../src/page-data.ts";
import { OVERVIEWS, type Place } from "../model/address.ts";
import type { Page } from "../model/read-page.ts";
import { entryMatches } from "../model/search.ts";
import { count, titleOf } from "../model/words.ts";
import { VERDICT_NAMES, VERDICTS } from "../parts/names.tsx";
import { Roving } from "../parts/roving.tsx";
import { Windowed } from "../parts/windowed.tsx";

interface Order {
  readonly name: string;
  readonly needsGold?: true;
  /** The highest comes first. */
  weigh(entry: Entry): number;
}

const ORDERS: readonly Order[] = [
  { name: "As given", weigh: () => 0 },
  { name: "Most events", weigh: ({ events }) => events },
  { name: "Failed first", weigh: ({ failures }) => failures.length },
  { name: "Most false", needsGold: true, weigh: ({ verdicts }) => verdicts?.false ?? 0 },
  { name: "Most missed", needsGold: true, weigh: ({ verdicts }) => verdicts?.miss ?? 0 },
];

interface Props {
  readonly page: Page;
  readonly place: Place;
  readonly pattern: RegExp | undefined;
}

export function DocumentList({ page: { entries, scores, overviews, addresses }, place, pattern }: Props) {
  const [order, setOrder] = useState(0);
  const listed = useMemo(() => {
    const { weigh } = ORDERS[order] as Order;
    return [...entries.entries()]
      .filter(([, entry]) => !pattern || entryMatches(entry, pattern))
      .sort(([, a], [, b]) => weigh(b) - weigh(a));
  }, [entries, pattern, order]);
  const failed = entries.filter(({ failures }) => failures.length > 0).length;
  const { index: current, isWhole = false } = "index" in place ? place : {};
  const row = (isCurrent: boolean) => ({
    class: isCurrent ? "row chosen" : "row",
    "aria-current": isCurrent ? ("page" as const) : undefined,
  });

  return (
    <nav class="list" aria-label="Documents">
      {overviews.map((name) => (
        <a key={name} href={`#${name}`} {...row("overview" in place && place.overview === name)}>
          <span class="title">{OVERVIEWS[name]}</span>
        </a>
      ))}
      <div class="list-head">
        <span role="status">
          {pattern && `${listed.length.toLocaleString("en")} of `}
          {count(entries.length, "document")}
          {failed > 0 && `, ${failed} incomplete`}
        </span>
        <select aria-label="Order" onChange={(event) => setOrder(event.currentTarget.selectedIndex)}>
          {ORDERS.filter(({ needsGold }) => scores || !needsGold).map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </div>
      <Roving key={`${order} ${pattern}`} class="list-body" reveal={current}>
        <Windowed items={listed} size={100} focus={order > 0 || pattern ? -1 : current}>
          {(some) =>
            some.map(([index, entry]) => (
              <a
                key={index}
                href={addresses.write({ index, isWhole })}
                {...row(index === current)}
                data-item
                tabIndex={-1}
              >
                <bdi class="title">{titleOf(entry)}</bdi>
                <Excerpt text={entry.text} pattern={pattern} />
                <span class="tally">
                  <span>{count(entry.events, "event")}</span>
                  {entry.verdicts &&
                    VERDICT_NAMES.map((verdict) => (
                      <span key={verdict} class={`verdict ${verdict}`} title={VERDICTS[verdict].many}>
                        {VERDICTS[verdict].sign} {entry.verdicts?.[verdict]}
                      </span>
                    ))}
                  {entry.failures.length > 0 && <span class="tag failed">incomplete</span>}
                </span>
              </a>
            ))
          }
        </Windowed>
      </Roving>
    </nav>
  );
}

/** Its start, or the words around the first match. */
function Excerpt({ text, pattern }: { text: string; pattern: RegExp | undefined }) {
  const match = pattern?.exec(text);
  const [start, end] = match ? [match.index, match.index + match[0].length] : [0, 0];
  const before = start > 24 ? text.slice(start - 24, start).replace(/^\S*\s/, "…") : text.slice(0, start);
  return (
    <span class="excerpt" dir="auto">
      {before}
      {match && <mark>{match[0]}</mark>}
      {text.slice(end, end + 140)}
    </span>
  );
}
