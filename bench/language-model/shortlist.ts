import type { EventDocument, Mention } from "@erekit/ere-types";
import { linkDocument, withShortlist } from "@erekit/extract";
import { createLlmere } from "@erekit/prompts";
import { loadShortlist, planPrompts, type Shortlist } from "erekit";
import { costCells, measureCall, type Table, totalCost } from "../harness/index.ts";
import { estimate, loadEngine, replaying, scheme, shipped } from "./questions.ts";

const EVENTS = 200;
const CANDIDATES = 8;

/** Documents end to end, up to their two hundredth event. */
function joined(documents: readonly EventDocument[]): EventDocument {
  let text = "";
  const all: Mention[] = [];
  for (const document of documents) {
    for (const one of document.mentions?.toSorted((a, b) => a.start - b.start) ?? [])
      all.push({ ...one, id: `m${all.length}`, start: text.length + one.start, end: text.length + one.end });
    text += `${document.text}\n`;
  }
  const mentions = all.slice(0, EVENTS);
  return { version: 1, id: "long", text: text.slice(0, mentions.at(-1)?.end), mentions };
}

export async function timeShortlist(documents: readonly EventDocument[]): Promise<Table> {
  const document = joined(documents);
  const { language: plan } = await planPrompts("llmere-small", { shortlist: CANDIDATES });
  const method = createLlmere(scheme, plan.tasks, { ...shipped.settings.method, hidesShortlist: true });
  const [engine, shortlist] = [await loadEngine(), (await loadShortlist(plan)) as Shortlist];

  async function time(isListed: boolean, step: number) {
    const { linker, calls } = replaying(method);
    const listing = await measureCall(() =>
      linkDocument(document, isListed ? withShortlist(linker, shortlist) : linker, plan.tasks),
    );
    const { cost, questions, replies } = await estimate(engine, calls, step);
    return { cost: totalCost([listing, cost]), Questions: questions, Timed: replies.length };
  }
  const [{ cost: slow, ...all }, { cost: fast, ...listed }] = [await time(false, 40), await time(true, 8)];
  await engine.close();
  await shortlist.classifier.close();
  return {
    title: `${plan.tasks.length} tasks on one document of ${EVENTS} events`,
    rows: [
      { What: "every candidate", ...all, ...costCells(slow) },
      { What: `\`--shortlist ${CANDIDATES}\``, ...listed, ...costCells(fast, slow) },
    ],
  };
}
