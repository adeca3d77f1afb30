import { useMemo, useRef } from "preact/hooks";
import { type Filters, NO_FILTERS, toggle } from "../model/filters.ts";
import { useScene } from "../model/scene.ts";
import { count } from "../model/words.ts";
import { VERDICT_NAMES, VERDICTS } from "../parts/names.tsx";

export function FilterBar({ filters, onChange }: { filters: Filters; onChange(filters: Filters): void }) {
  const { model, shown, isFiltered } = useScene();
  const { document, scheme } = model;
  const { labelsOff, verdict: only, least, implied } = filters;
  const bar = useRef<HTMLElement>(null);
  const tally = Map.groupBy(model.relations, ({ verdict }) => verdict);
  const change = (some: Partial<Filters>): void => onChange({ ...filters, ...some });
  const used = useMemo(() => new Set(document.relations.map(({ label }) => label)), [document]);
  const hasConfidence = least > 0 || document.relations.some(({ confidence }) => confidence !== undefined);

  function reset(): void {
    // The button goes with the filters, and the focus must not go with it.
    bar.current?.querySelector<HTMLElement>("button, input")?.focus();
    onChange(NO_FILTERS);
  }

  const chip = (name: string, labels: readonly string[], kind: string, title: string) => (
    <button
      type="button"
      key={kind + name}
      class={kind}
      title={title}
      aria-pressed={labels.some((label) => !labelsOff.includes(label))}
      onClick={() => change({ labelsOff: toggle(labelsOff, labels) })}
    >
      {name}
    </button>
  );

  return (
    <section class="filters" aria-label="Filters" ref={bar}>
      {scheme.tasks.map(({ name, description, labels, clusters }) => {
        const present = labels.filter(
          (label) => used.has(label.name) || (clusters && document.clusters?.length),
        );
        if (present.length === 0) return null;
        return (
          <div key={name} class="chips">
            {chip(
              name,
              labels.map((label) => label.name),
              "task",
              description,
            )}
            {labels.length > 1 &&
              present.map((label) => chip(label.name, [label.name], "label", label.description))}
          </div>
        );
      })}
      {document.verdicts && (
        <div class="chips verdicts">
          <span class="aside">Pairs of mentions</span>
          {VERDICT_NAMES.map((verdict) => (
            <button
              type="button"
              key={verdict}
              class={`verdict ${verdict}`}
              title={verdict === only ? "Show all links again" : "Show only these"}
              aria-pressed={verdict === only}
              onClick={() => change({ verdict: verdict === only ? undefined : verdict })}
            >
              {VERDICTS[verdict].sign}{" "}
              {count(tally.get(verdict)?.length ?? 0, VERDICTS[verdict].one, VERDICTS[verdict].many)}
            </button>
          ))}
        </div>
      )}
      {hasConfidence && (
        <label class="check">
          Confidence ≥ <span class="figure">{least.toFixed(2)}</span>
          <input
            type="range"
            min="0"
            max="1"
            step="0.05"
            value={least}
            onInput={(event) => change({ least: event.currentTarget.valueAsNumber })}
          />
        </label>
      )}
      <label class="check">
        <input
          type="checkbox"
          checked={implied || only !== undefined}
          disabled={only !== undefined}
          onChange={() => change({ implied: !implied })}
        />{" "}
        Implied links
      </label>
      {isFiltered && (
        <button type="button" class="plain" onClick={reset}>
          Reset
        </button>
      )}
      {only && (
        <p class="aside" role="status">
          Showing {count(tally.get(only)?.length ?? 0, "pair")} of mentions marked {VERDICTS[only].one}, as{" "}
          {count(shown.length, "link")} between events or times.
        </p>
      )}
    </section>
  );
}
