import type { Span } from "@erekit/ere-types";
import type { Context } from "./context.ts";
import { sentenceOf } from "./sentence-of.ts";

const AHEAD = `will|shall|won't|(?:should|could|might)(?! have| not)|due(?! to (?:a|an|the)\\b)|(?:re)?scheduled|expect(?:ed|s)?|(?<!\\b(?:the|an?|its) )plans?|planned|postponed|adjourned|set to|would(?! have| not| never| later)|upcoming|deadline|intends?|(?:is|are)(?: going| set| slated| about)? to|(?:is|are|been) (?:set for|delayed|moved|put off|pushed back|extended)|as (?:soon|early) as|(?:hopes?|aims?|wants?|prepar(?:es?|ing)|planning|likely|poised) to`;
/** Irregular verbs whose past tense is also their participle. */
const PARTICIPLE =
  "held|made|sent|brought|bought|sold|paid|led|caught|fled|fought|sought|kept|stood|swept|heard|spent|built";
const PAST = `was|were|said|did|took|fell|came|went|began|left|told|won|lost|found|met|broke|sank|struck|hit|saw|gave|ran|got|became|wrote|spoke|rose|shot|flew|threw|drew|withdrew|grew|blew|knew|tore|chose|drove|woke|${PARTICIPLE}|(?<!\\b(?:the|an?|its|his|their) )[a-z]{2,}(?<!e|unit|hundr)ed|agreed`;
/** An auxiliary takes in the participle after it, so that "will be opened" is one cue. */
const CUES = new RegExp(
  String.raw`(?:\b(${AHEAD})|(['’]ll)|\b(had|since))\b(?: (?:not|to|be|been|\w+ed|${PARTICIPLE})\b)*|\b(?:${PAST})\b`,
  "gi",
);
const ANY_PAST = new RegExp(String.raw`\b(?:${PAST}|had|has|have)\b`);
const PRESENT =
  /\b(?:is|are|opens|closes|starts|begins|ends|arrives|leaves|meets|resumes|reopens|returns|takes place|goes|turns|expires|votes|launches|departs|meet|plays|faces|visits|hosts|airs|premieres|kicks off|takes effect)\b/;

/** Within a sentence, "Ahmed" and "Will" are names. */
const isVerb = ({ 0: word, index }: RegExpExecArray): boolean => index < 2 || !/^[A-Z][a-z]/.test(word);

/** Which way the last verb before a mention looks, as far as auxiliaries tell. */
export function looksOf(mention: Span, text: string): Context["looks"] {
  if (/^['’]s /.test(text.slice(mention.end, mention.end + 3))) return undefined;
  const sentence = sentenceOf(mention, text);
  const before = text.slice(Math.max(sentence.start, mention.start - 100), mention.start);
  const after = text.slice(mention.end, sentence.end);
  const [cue, ahead, will, back] = [...before.matchAll(CUES)].findLast(isVerb) ?? [];
  // "had been due on Friday" tells of a plan whose day may have passed.
  if (ahead && /\bhad (?:\w+ly )?been (?:\w+ly )?(?:due|scheduled|expected|set|planned)\b/.test(before))
    return undefined;
  if (cue) return ahead || will ? "ahead" : back ? "back" : undefined;
  const isToCome =
    /^,?(?: \w+){1,4}(?: will| shall|['’]ll)\b/.test(after) ||
    // "On Tuesday, the union plans to strike"
    (/^\W*On $/.test(before) &&
      /^,? [^,;]* (?:will|plans to)\b/.test(after) &&
      !ANY_PAST.test(after.split(/ (?:will|plans to)\b/)[0] ?? "")) ||
    (PRESENT.test(before) && !ANY_PAST.test(before + after));
  return isToCome ? "ahead" : undefined;
}

/** A verb that reports, or that a plan follows, says nothing of when. */
const GOVERNING = new RegExp(
  String.raw`(?<!\b(?:be|is|are|being) )\b(?!said|told|announced)(?:${PAST})\b(?:(?!\b(?:to|for|until|by|of|that|if)\b)[^,;])*$`,
);

/** Whether a verb in the past tense plainly governs a mention. */
export function isPast(mention: Span, text: string): boolean {
  const { start } = sentenceOf(mention, text);
  return GOVERNING.test(text.slice(Math.max(start, mention.start - 60), mention.start));
}

const PAST_VERB = new RegExp(String.raw`\b(?:${PAST}|had)\b`);

export const hasPastTense = (words: string): boolean => PAST_VERB.test(words);
