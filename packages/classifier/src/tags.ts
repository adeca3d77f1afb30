import { type Mention, type MentionKind, type Span, type Status, softmax } from "@erekit/ere-types";
import type { Reading } from "./networks.ts";
import { readPhrase } from "./phrases.ts";

/** For each word the network gives three tags for each kind, in this order, and then the statuses. */
export const KINDS: readonly MentionKind[] = ["event", "time"];
export const TAG = { outside: 0, beginning: 1, inside: 2 } as const;
export const STATUSES: readonly (Status | undefined)[] = [undefined, "negated", "hypothetical"];
const TAGS = 3;
const COLUMNS = KINDS.length * TAGS + STATUSES.length;

/** The least probability of being in a mention. A missed event loses all its links, so it is under a half. */
const LEAST = { plain: 0.4, phrased: 0.33 };
/** For an event with a phrase. To report what did not happen as a fact is the worse mistake. */
const LEAST_STATUS = 0.35;

export interface TaggerSkills {
  readonly kinds: readonly MentionKind[];
  readonly statuses: readonly Status[];
}

/** The mentions that the tagger's logits show, in text order. A word inside a time is not also an event. */
export function readTags(
  { layout, tags: logits, phrases }: Pick<Reading, "layout" | "tags" | "phrases">,
  skills: TaggerSkills,
  withPhrases = false,
): Mention[] {
  const { text, words, sentences } = layout;
  const found: { kind: MentionKind; first: number; last: number }[] = [];
  const opensSentence = new Set(sentences);
  const known = KINDS.filter((kind) => skills.kinds.includes(kind)).reverse();

  for (const word of words.keys()) {
    for (const kind of known) {
      const [outside = 0, beginning = 0, inside = 0] = softmax(
        logits,
        word * COLUMNS + KINDS.indexOf(kind) * TAGS,
        TAGS,
      );
      if (1 - outside < LEAST[withPhrases ? "phrased" : "plain"]) continue;
      const open = found.at(-1);
      const follows = open?.kind === kind && open.last === word - 1 && !opensSentence.has(word);
      if (follows && (inside > beginning || words[word - 1]?.end === words[word]?.start)) open.last = word;
      else found.push({ kind, first: word, last: word });
      break;
    }
  }

  const counts = { event: 0, time: 0 };
  return found.flatMap(({ kind, first, last }) => {
    const [start, end] = [(words[first] as Span).start, (words[last] as Span).end];
    if (!/[\p{L}\p{N}]/u.test(text.slice(start, end))) return [];
    const status = kind === "event" ? readStatus(logits, first, skills, withPhrases) : undefined;
    return [
      {
        id: `${kind[0]}${counts[kind]++}`,
        kind,
        start,
        end,
        text: text.slice(start, end),
        ...(status && { status }),
        ...(kind === "event" && withPhrases && { phrase: readPhrase(layout, phrases, first, last) }),
      },
    ];
  });
}

function readStatus(
  logits: Float32Array,
  word: number,
  skills: TaggerSkills,
  isPhrased: boolean,
): Status | undefined {
  const [happened = 1, ...others] = softmax(logits, word * COLUMNS + KINDS.length * TAGS, STATUSES.length);
  const best = Math.max(...others);
  const hasOne = isPhrased ? 1 - happened >= LEAST_STATUS : best > happened;
  const likeliest = hasOne ? STATUSES[1 + others.indexOf(best)] : undefined;
  return likeliest && skills.statuses.includes(likeliest) ? likeliest : undefined;
}

/** How sure it is that a word with a phrase is an event. One that the tagger would not mark was given, and so is certain. */
export function eventProbability(logits: Float32Array, word: number): number {
  const [outside = 0] = softmax(logits, word * COLUMNS + KINDS.indexOf("event") * TAGS, TAGS);
  return 1 - outside < LEAST.phrased ? 1 : 1 - outside;
}
