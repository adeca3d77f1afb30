import { stemmer } from "stemmer";
import type { ReadEvent } from "./read-events.ts";
import { contentWords } from "./terms.ts";

const stems = (words: string): Set<string> => new Set(words.split(" ").map((word) => stemmer(word)));

/** Every report has "the incident", and it leads to everything that follows. */
const VAGUE = stems("incident accident issue problem event situation");
/** Finding a fault leads to mending it, which is not what goes wrong. */
const FINDING = stems(
  "investigate debug notice spot discover discovery detect identify find found reveal realize realise observe " +
    "report notify inform contact page escalate diagnose diagnosis examine review",
);
/** These go wrong too, but when something led to them they are mostly the remedy. */
const MENDING = stems(
  "fix hotfix install renew replace patch repair restore revert rollback restart reboot recover recovery resolve mitigate",
);
/** Words that say no more than that there was a fault. */
const BARE = stems(
  "outage disruption downtime experience error failure fail occur happen cause caused several result",
);

/** Whether an event that led to something is worth counting as a cause. An omission always is. */
export function isTellingCause({ named: { phrase, status }, trigger, causes }: ReadEvent): boolean {
  if (status) return status === "negated";
  const head = stemmer(contentWords(trigger)[0] ?? "");
  if (VAGUE.has(head) || FINDING.has(head) || (MENDING.has(head) && causes.length > 0)) return false;
  return contentWords(phrase).some((word) => !BARE.has(stemmer(word)) && !VAGUE.has(stemmer(word)));
}
