import type { RatingReport } from "@erekit/experiments";
import type { Estimate } from "@erekit/scoring";
import { markdownTable } from "markdown-table";

export function formatRatings({ raters, ...scales }: RatingReport): string {
  const figure = (value: number | null): string => value?.toFixed(2) ?? "n/a";
  const cells = (estimate?: Estimate): string[] =>
    estimate ? [figure(estimate.mean), estimate.interval?.map(figure).join(" to ") ?? "n/a"] : ["", ""];
  const means = Object.entries(scales).flatMap(([scale, { systems }]) =>
    systems.map((one) => [scale, one.system, `${one.items}`, ...cells(one), ...cells(one.difference)]),
  );
  const header = ["scale", "system", "items", "mean", "95% interval", "against the first", "95% interval"];
  const width = Object.values(scales).some(({ systems }) => systems.length > 1) ? header.length : -2;
  const agreement = Object.entries(scales).map(([scale, { agreement }]) => [
    scale,
    `${agreement.items}`,
    ...[agreement.ordinal, agreement.interval].map(figure),
  ]);
  return [
    `Raters: ${raters}`,
    markdownTable(
      [header, ...means].map((row) => row.slice(0, width)),
      { align: [..."llrrrrr"] },
    ),
    markdownTable([["agreement", "items rated twice", "ordinal α", "interval α"], ...agreement], {
      align: [..."lrrr"],
    }),
  ].join("\n\n");
}
