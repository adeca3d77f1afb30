import { useScene } from "../model/scene.ts";
import { asText } from "../model/search.ts";
import { percent } from "../model/words.ts";
import { Facts } from "../parts/facts.tsx";
import { Meter } from "../parts/meter.tsx";
import { Windowed } from "../parts/windowed.tsx";

const KEYS = [
  ["Tab", "next view"],
  ["↑ ↓", "move in a view"],
  ["Enter", "choose"],
  ["Esc", "clear"],
  ["/", "search"],
] as const;

const HASH = /^(?:\w+[:-])?[\da-f-]{24,}$/i;
const isForReaders = (value: unknown): boolean =>
  typeof value !== "object" && value !== "" && !HASH.test(String(value));

export function AboutDocument() {
  const { id, date, scheme, meta = {}, f1, problems = [] } = useScene().model.document;
  const fields = [["id", id], ["date", date], ...Object.entries(meta)].filter(
    ([, value]) => value !== undefined,
  );
  const rowsOf = (some: typeof fields) => some.map(([key, value]) => [String(key), asText(value)] as const);
  const plain = fields.filter(([, value]) => isForReaders(value));
  return (
    <>
      <p class="hint">Choose an event or a link in any view, to see it in the others with its evidence.</p>
      {f1 && (
        <>
          <h3>F1 on this document</h3>
          <Facts
            rows={Object.entries(f1).map(([task, value]) => [
              task,
              <Meter key={task} value={value} text={percent(value)} />,
            ])}
          />
        </>
      )}
      <h3>Document</h3>
      <Facts rows={rowsOf(plain)} />
      <details class="technical">
        <summary>Technical details</summary>
        <Facts rows={rowsOf([["scheme", scheme], ...fields.filter((field) => !plain.includes(field))])} />
      </details>
      {problems.length > 0 && <h3>Problems</h3>}
      <Windowed items={problems} size={20}>
        {(some) =>
          some.map((problem) => (
            <p key={problem} class="problem">
              <span class="tag">{problem.failed ? `failed: ${problem.code}` : problem.code}</span>{" "}
              {problem.message}
            </p>
          ))
        }
      </Windowed>
      <h3>Keys</h3>
      <Facts rows={KEYS.map(([key, use]) => [<kbd key={key}>{key}</kbd>, use])} />
    </>
  );
}
