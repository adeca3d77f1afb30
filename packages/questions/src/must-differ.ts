import { DAY, gapBetween, hasClock } from "./compare-dates.ts";
import { DISAGREEMENT } from "./related-reports.ts";
import type { ReportedEvent } from "./reported-event.ts";
import { wordsOf } from "./terms.ts";

/** Two clock times are precise enough that only a small difference can be a slip. */
const CLOCK_DISAGREEMENT = DAY / 24;

/** Whether two events, however alike, cannot be one: by their own graph, their status or their dates. */
export function mustDiffer(a: ReportedEvent, b: ReportedEvent): boolean {
  if (a.report === b.report && a.report.isLinked) return true;
  const [one, other] = [a.event.named, b.event.named];
  if ((one.status === "negated") !== (other.status === "negated")) return true;
  if (!one.when || !other.when) return false;
  const gap = gapBetween(one.when, other.when);
  if (hasClock(one.when) && hasClock(other.when)) return gap > CLOCK_DISAGREEMENT;
  // "The server crashed" on Monday and on Wednesday are two crashes. "Acme filed" on both days is a disagreement.
  return gap > DISAGREEMENT || (gap > 0 && !sharesName(a, b) && !sharesName(b, a));
}

const sharesName = (a: ReportedEvent, b: ReportedEvent): boolean =>
  a.names().some((names) => names.some((name) => b.words().has(name)));

/** Whether each names someone whom the other does not, in the same role: before the trigger, or after it. */
export const participantsDiffer = (a: ReportedEvent, b: ReportedEvent): boolean =>
  areOtherOfAKind(a, b) ||
  ([0, 1] as const).some((side) => namesAnother(a.names()[side], b) && namesAnother(b.names()[side], a));

function namesAnother(names: readonly string[], other: ReportedEvent): boolean {
  if (names.length === 0) return false;
  const sentence = wordsOf(other.event.named.quotation);
  return names.some((name) => !other.words().has(name)) || !names.some((name) => sentence.includes(name));
}

/** "The north pump failed" and "the south pump failed". */
function areOtherOfAKind(a: ReportedEvent, b: ReportedEvent): boolean {
  const [[kind, which], [otherKind, otherWhich]] = [a.subject(), b.subject()];
  const isNewTo = ({ event }: ReportedEvent, word: string): boolean =>
    !wordsOf(event.named.quotation.toLowerCase()).includes(word);
  return Boolean(kind === otherKind && which && otherWhich && isNewTo(b, which) && isNewTo(a, otherWhich));
}
