import { type ComponentChildren, Fragment } from "preact";

const LONG = 120;

/** A row with no value is left out, and a long value is folded under its first words. */
export const Facts = ({ rows }: { rows: readonly (readonly [ComponentChildren, ComponentChildren])[] }) => (
  <dl class="facts">
    {rows.map(
      ([name, value], index) =>
        value !== undefined && (
          <Fragment key={index}>
            <dt>{name}</dt>
            <dd dir="auto">
              {typeof value === "string" && value.length > LONG ? (
                <details>
                  <summary>{value.slice(0, LONG / 2).toWellFormed()}…</summary>
                  {value}
                </details>
              ) : (
                value
              )}
            </dd>
          </Fragment>
        ),
    )}
  </dl>
);
