import { logitOf } from "./logit-of.ts";
import type { Collection, Report } from "./read-collection.ts";
import type { ReadEvent } from "./read-events.ts";
import { dot, encodeAll, type SentenceEncoder } from "./sentence-encoder.ts";
import { contentWords, overlap } from "./terms.ts";
import { withoutTime } from "./without-time.ts";

/** So many events are compared by meaning. Of more, those of the reports that share most words with the question. */
const MOST_EVENTS = 2000;
/** So many of those are then compared in several wordings. */
const FINALISTS = 60;
const MOST_ALIASES = 3;
const OPENING =
  /^\W*(?:(?:why|how come|how)(?: (?:did|does|do|was|were|is|are|has|have|had))?|what (?:caused|led to|made|(?:is|was|were) the (?:root )?(?:causes?|reasons?) (?:of|for)))\s+/i;

/** Below this cosine, an event is not what was asked about. */
const LEAST_COSINE = 0.32;
/** Words before a phrase, which may hold its subject. */
const LEAD = 7;
/** The question's last so many words may say what happened, without who. */
const LONGEST_ENDING = 6;

/**
 * A logistic regression, which `bench/questions/fit-weights.ts` fits on questions about training passages.
 * The last two weights are then halved: every one of those questions has an answer, and a user's may have none.
 */
const WEIGHTS = {
  bias: -12.81,
  phrase: 3.74,
  lead: 5.03,
  action: 7.68,
  trigger: 1.23,
  hasCause: 1.37,
  key: 1.02,
};

export type MatchFeatures = Record<keyof typeof WEIGHTS, number>;

export interface Match {
  readonly event: ReadEvent;
  readonly report: Report;
  readonly features: MatchFeatures;
  /** It is like enough to be what was asked about. */
  readonly isClose: boolean;
  readonly score: number;
}

/** The events that a question may mean, the likeliest first. */
export async function matchQuestion(
  question: string,
  { reports, termsOf }: Collection,
  encoder: SentenceEncoder,
): Promise<Match[]> {
  const asked = question.replace(OPENING, "").replace(/[\s?]+$/, "");
  const terms = termsOf(asked);
  const bestFirst = <T>(items: readonly T[], score: (item: T) => number): T[] =>
    items
      .map((item) => ({ item, score: score(item) }))
      .sort((a, b) => b.score - a.score)
      .map(({ item }) => item);
  const listed = bestFirst(reports, (report) => overlap(terms, report.terms))
    .values()
    .flatMap((report) =>
      (report.events.length > MOST_EVENTS
        ? bestFirst(report.events, ({ named }) => overlap(terms, termsOf(named.quotation)))
        : report.events
      ).map((event) => ({ event, report })),
    )
    .take(MOST_EVENTS)
    .toArray();

  const worded = listed.flatMap(({ event, report }) =>
    [{ phrase: event.named.phrase, trigger: event.trigger }, ...event.aliases.slice(0, MOST_ALIASES)].map(
      ({ phrase, trigger }) => ({ event, report, phrase: withoutTime(phrase), trigger }),
    ),
  );

  const phraseVector = await encodeAll(encoder, [asked, ...worded.map(({ phrase }) => phrase)]);
  const likeness = (vector: Float32Array): number => dot(phraseVector(asked), vector);
  const finalists = bestFirst(worded, ({ phrase }) => likeness(phraseVector(phrase)))
    .slice(0, FINALISTS)
    .map((one) => ({ ...one, parts: partsOf(one.phrase, one.trigger, one.event.named.quotation) }));
  const [subject = asked] = contentWords(asked);
  const endings = asked
    .split(/\s+/)
    .map((_, at, words) => words.slice(at).join(" "))
    .slice(-LONGEST_ENDING)
    // With its subject, "the site stopped" would be like "restarted the site".
    .filter((ending, at, all) => at === all.length - 1 || !contentWords(ending).includes(subject));
  const vectorOf = await encodeAll(encoder, [
    ...endings,
    ...finalists.flatMap(({ parts }) => Object.values(parts)),
  ]);
  const likeAnEnding = (text: string): number =>
    Math.max(...endings.map((ending) => dot(vectorOf(ending), vectorOf(text))));

  const matches = finalists
    .map(({ event, report, phrase, parts }): Match => {
      const features = {
        bias: 1,
        phrase: likeness(phraseVector(phrase)),
        lead: likeness(vectorOf(parts.lead)),
        action: likeAnEnding(parts.action),
        trigger: likeAnEnding(parts.trigger),
        hasCause: Number(event.causes.length > 0),
        key: Number(event.key),
      };
      const isClose = Math.max(features.phrase, features.lead) >= LEAST_COSINE;
      return { event, report, features, isClose, score: logitOf(WEIGHTS, features) };
    })
    .sort((a, b) => b.score - a.score);
  return [...Map.groupBy(matches, ({ event }) => event).values()].flatMap((own) => own.slice(0, 1));
}

/** The phrase with the words before it, what happened, and the trigger. */
function partsOf(phrase: string, trigger: string, quotation: string) {
  const before = quotation.slice(0, Math.max(0, quotation.indexOf(phrase))).split(" ");
  const at = Math.max(0, phrase.indexOf(trigger));
  return {
    lead: before.slice(-LEAD).join(" ") + phrase,
    action: phrase.slice(at),
    trigger: trigger.toLowerCase(),
  };
}
