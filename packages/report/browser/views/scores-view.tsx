import type { ScoreTable } from "@erekit/scoring";
import type { Scores } from "../../src/page-data.ts";
import { percent } from "../model/words.ts";
import { Meter } from "../parts/meter.tsx";
import { Roving } from "../parts/roving.tsx";

export function ScoresView({ scores: { facts, f1, tables, caveats } }: { scores: Scores }) {
  return (
    <>
      <div class="heading">
        <h1>Scores</h1>
        <p>{facts.map((fact) => fact.join(": ")).join(" · ")}</p>
      </div>
      <Roving class="scores">
        <div class="cards">
          {Object.entries(f1).map(([task, value]) => (
            <div key={task} class="panel card">
              <h2>{task} F1</h2>
              <Meter value={value} text={percent(value)} />
            </div>
          ))}
        </div>
        {caveats.length > 0 && (
          <ul class="caveats">
            {caveats.map((caveat) => (
              <li key={caveat}>{caveat}</li>
            ))}
          </ul>
        )}
        {tables.map((table) => table.rows.length > 0 && <Table key={table} table={table} />)}
      </Roving>
    </>
  );
}

function Table({ table: { header, rows, textColumns } }: { table: ScoreTable }) {
  const kind = (column: number) => (column < textColumns ? undefined : "figure");
  return (
    <table class="panel">
      <thead>
        <tr>
          {header.map((name, column) => (
            <th key={name} scope="col" class={kind(column)}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row}>
            {row.map((cell, column) => (
              <td key={header[column]} class={kind(column)}>
                {header[column] === "F1" ? <Meter value={Number(cell) / 100} text={cell} /> : cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
