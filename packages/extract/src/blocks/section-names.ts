// What reports call their parts.

const TO_DO = `action (?:items?|points?|plan)|follow[- ]?ups?(?: (?:actions?|items?|tasks?|work))?|next steps|to[- ]?dos?|future (?:work|improvements?|plans?|actions?)|(?:corrective|preventa?t?ive|remedial|remediation|proposed|planned|open) (?:actions?|measures|items|tasks|steps)|(?:safety )?recommendations|propos(?:al|ed) improvements`;
const LEARNED = "lessons(?: learn(?:ed|t))?|learnings|takeaways";
const OTHERS =
  "summary|overview|background|timeline|chronology|impact|root causes?|contributing factors|detection|resolution|conclusions?|findings|analysis";

export const ACTION_ITEMS = new RegExp(String.raw`\b(?:${TO_DO})\b(?! (?:taken|completed|done))`, "i");
export const LESSONS = new RegExp(String.raw`\b(?:${LEARNED})\b`, "i");

/** A line that is a heading by its words alone. */
export const SECTION_NAME = new RegExp(`^(?:${TO_DO}|${LEARNED}|${OTHERS}) *(?=\\n|$)`, "i");

/** Words that name a part of a report, and in a label name no event. */
export const LABEL_WORD = new RegExp(
  `^(?:${OTHERS}|${LEARNED}|learn(?:ed|t)|contributing|affected|taken|involved|actions?|causes?|events?|recovery|repair|resolve|response|mitigations?|remediation|prevention|review|updates?|follow(?:-up)?|post-?mortem|report|status|description|trigger|impacts)$`,
  "i",
);
