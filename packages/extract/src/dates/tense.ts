import type { Span } from "@erekit/ere-types";
import type { Context } from "./context.ts";
import { sentenceOf } from "./sentence-of.ts";

const AHEAD = `will|shall|won't|should|could|might|due(?! to (?:a|an|the)\\b)|(?:re)?scheduled|expect(?:ed|s)?|plans?|planned|postponed|adjourned|set to|would be(?= \\w+ing)|upcoming|deadline|intends?|(?:is|are)(?: going| set| slated| about)? to|(?:is|are|been) (?:set for|delayed|moved|put off|pushed back|extended)|as (?:soon|early) as`;
const PAST = `was|were|said|did|took|fell|came|went|began|left|made|told|won|lost|found|met|held|broke|sank|struck|hit|saw|gave|ran|got|became|wrote|spoke|rose|sent|shot|[a-z]{2,}ed`;
/** An auxiliary takes in the participle after it, so that "will be opened" is one cue. */
const CUES = new RegExp(
  String.raw`(?:\b(${AHEAD})|(['’]ll)|\b(had|since))\b(?: (?:not|to|be|been|\w+ed|held|made|sent)\b)*|\b(?:${PAST})\b`,
  "gi",
);
const ANY_PAST = new RegExp(String.raw`\b(?:${PAST}|had|has|have)\b`);
const PRESENT =
  /\b(?:is|are|opens|closes|starts|begins|ends|arrives|leaves|meets|resumes|reopens|returns|takes place|goes|turns|expires|votes|launches|departs)\b/;

/** Which way the last verb before a mention looks, as far as auxiliaries tell. */
export function looksOf(mention: Span, text: string): Context["looks"] {
  if (/^['’]s /.test(text.slice(mention.end, mention.end + 3))) return undefined;
  const sentence = sentenceOf(mention, text);
  const before = text.slice(Math.max(sentence.start, mention.start - 100), mention.start);
  const after = text.slice(mention.end, sentence.end);
  const [cue, ahead, will, back] = [...before.matchAll(CUES)].at(-1) ?? [];
  if (cue) return ahead || will ? "ahead" : back ? "back" : undefined;
  const isToCome =
    /^,?(?: \w+){1,4}(?: will| shall|['’]ll)\b/.test(after) ||
    (PRESENT.test(before) && !ANY_PAST.test(before + after));
  return isToCome ? "ahead" : undefined;
}

const PAST_VERB = new RegExp(String.raw`\b(?:${PAST}|had)\b`);

export const hasPastTense = (words: string): boolean => PAST_VERB.test(words);
