import { withoutTime } from "./without-time.ts";

const OWNER = /^.*['’]s? |^(?:the|an?|our|its|his|her|their) /;
const PLACE =
  /(?<!\b(?:one|two|some|all|any|many|most|none|part|number|lot)) (?:of|on|in|for|at) .*?(?= (?:ha[ds]|have|was|were|is|are|did|could)\b| $)/;

/**
 * What happened, without whose, where and when, since those differ each time that a cause recurs:
 * "a certificate on our gateway had expired at 09:00" is "certificate had expired".
 */
export function coreOf(phrase: string, trigger: string): string {
  const at = Math.max(0, phrase.indexOf(trigger));
  const subject = phrase.slice(0, at).toLowerCase().replace(PLACE, "").replace(OWNER, "");
  return subject + withoutTime(phrase.slice(at)).toLowerCase();
}
