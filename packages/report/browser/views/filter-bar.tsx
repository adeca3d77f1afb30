import { useMemo } from "preact/hooks";
import { type Filters, NO_FILTERS, toggle } from "../model/filters.ts";
import { useScene } from "../model/scene.ts";
import { VERDICT_NAMES, VERDICTS } from "../parts/names.tsx";

export function FilterBar({ filters, onChange }: { filters: Filters; onChange(filters: Filters): void }) {
  const { model, isFiltered } = useScene();
  const { document, scheme } = model;
  const { labelsOff, verdictsOff, least, implied } = filters;
  const change = (some: Partial<Filters>): void => onChange({ ...filters, ...some });
  const used = useMemo(() => new Set(document.relations.map(({ label }) => label)), [document]);
  const hasConfidence = least > 0 || document.relations.some(({ confidence }) => confidence !== undefined);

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
    <section class="filters" aria-label="Filters">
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
        <div class="chips">
          {VERDICT_NAMES.map((verdict) => (
            <button
              type="button"
              key={verdict}
              class={`verdict ${verdict}`}
              aria-pressed={!verdictsOff.includes(verdict)}
              onClick={() => change({ verdictsOff: toggle(verdictsOff, [verdict]) })}
            >
              {VERDICTS[verdict].sign} {document.verdicts?.[verdict]} {VERDICTS[verdict].many}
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
        <input type="checkbox" checked={implied} onChange={() => change({ implied: !implied })} /> Implied
        links
      </label>
      {isFiltered && (
        <button type="button" class="plain" onClick={() => onChange(NO_FILTERS)}>
          Reset
        </button>
      )}
    </section>
  );
}
