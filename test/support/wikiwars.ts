import { readdirSync, readFileSync } from "node:fs";
import type { EventDocument, Mention } from "@erekit/ere-types";
import { dataPath } from "./corpora.ts";

/** WikiWars' articles, with each TIMEX2 that has a value as a time mention. They are given no date. */
export const readWikiWars = (): EventDocument[] =>
  readdirSync(dataPath("more/wikiwars"))
    .filter((file) => file.endsWith(".xml"))
    .map((id) => {
      const [, body = ""] = readFileSync(dataPath("more/wikiwars", id), "utf8").split(/<\/?TEXT>/);
      const open: { start: number; value: string | undefined }[] = [];
      const mentions: Mention[] = [];
      let text = "";
      for (const piece of body.split(/(<\/?TIMEX2[^>]*>)/)) {
        if (piece.startsWith("<TIMEX2"))
          open.push({ start: text.length, value: / val="([^"]+)"/.exec(piece)?.[1] });
        else if (piece !== "</TIMEX2>") text += piece;
        else {
          const { start = 0, value } = open.pop() ?? {};
          const span = { start, end: text.length, text: text.slice(start) };
          if (value) mentions.push({ id: `t${mentions.length}`, kind: "time", ...span, value });
        }
      }
      return { version: 1, id, text, mentions };
    });
