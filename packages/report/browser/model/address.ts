import type { Entry } from "../../src/page-data.ts";
import type { Choice } from "./light.ts";

/** The titles of the views that belong to no one document, by their address. */
export const OVERVIEWS = {
  scores: "Scores",
  timeline: "Timeline of all documents",
  causes: "Recurring causes",
};
export type Overview = keyof typeof OVERVIEWS;

export interface DocumentPlace {
  readonly index: number;
  /** All its events and links are shown, in place of the short answer. */
  readonly isWhole: boolean;
  readonly choice?: Choice | undefined;
}

export type Place = DocumentPlace | { readonly overview: Overview } | { readonly missing: string };

export interface Addresses {
  /** The part of the address from `#` on. */
  write(place: DocumentPlace): string;
  read(hash: string): Place;
}

/** A document is named by its id, so that a link outlasts a change of order. `copy` tells like ids apart. */
export function createAddresses(entries: readonly Entry[], overviews: readonly Overview[]): Addresses {
  // An address cannot hold half a character.
  const idOf = (index: number): string => entries[index]?.id.toWellFormed() ?? "";
  const indexes = Map.groupBy(entries.keys(), idOf);
  return {
    write({ index, isWhole, choice }) {
      const copy = (indexes.get(idOf(index))?.indexOf(index) ?? 0) + 1;
      return `#${new URLSearchParams({
        document: idOf(index),
        ...(copy > 1 && { copy: `${copy}` }),
        ...(isWhole && { view: "all" }),
        ...(choice && ("mention" in choice ? { event: choice.mention } : choice)),
      })}`;
    },
    read(hash) {
      const name = hash.slice(1);
      const overview = overviews.find((one) => one === (name || "scores"));
      if (overview) return { overview };
      const { document, copy = "1", view, event, link } = Object.fromEntries(new URLSearchParams(name));
      const isFirst = name === "" || (document === undefined && view !== undefined);
      const index = isFirst
        ? 0
        : document === undefined
          ? Number(name) - 1
          : indexes.get(document)?.[Number(copy) - 1];
      if (index === undefined || !entries[index]) return { missing: document ?? name };
      const choice = event === undefined ? (link === undefined ? link : { link }) : { mention: event };
      return { index, isWhole: view === "all", choice };
    },
  };
}
