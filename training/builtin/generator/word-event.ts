import type { Part } from "./draw-cast.ts";
import type { Verb } from "./inflect.ts";

const PLURAL = /(?:[^su]s|police|people|staff|children|^they|^we)$/;

/**
 * An event in one of the forms that patterns.txt lists, with its trigger in brackets and its person
 * still to be named; `undefined` if the event has no such form.
 */
export function wordEvent({ entry, person }: Part, form: string, words: string): string | undefined {
  const { noun, clause } = entry;
  if (form === "a") return noun;
  if (form === "the") return noun?.replace(/^(an? |the |(?!@))/, "the ");
  if (form === "head") return noun?.match(/\[.+\]/)?.[0];
  if (form === "bare") return noun && !/^(the|@)/.test(noun) ? noun.replace(/^an? /, "") : undefined;
  if (!clause) return undefined;

  const { subject, isPassive, verb, rest } = clause;
  const agreeing = subject === "@" ? person.pronoun : subject;
  const isPlural = PLURAL.test(agreeing);
  const isThirdSingular = !isPlural && agreeing !== "I";
  const was = isPlural ? "were" : "was";
  const is = isThirdSingular ? "is" : isPlural ? "are" : "am";
  const has = isThirdSingular ? "has" : "have";
  const active = (inflection: keyof Verb): string => `[${verb[inflection]}]${rest}`;
  const voiced = (be: string, inflection: keyof Verb): string[] =>
    isPassive ? [be, active("participle")] : [active(inflection)];
  const finite = (be: string, inflection: keyof Verb): string[] =>
    isPassive ? [be, words, active("participle")] : [words, active(inflection)];
  // Only a person plans, refuses or tries, and a shared subject must be the same person.
  const byPerson = (phrase: string[]): string[] | undefined =>
    subject === "@" && !isPassive ? phrase : undefined;

  const forms: Readonly<Record<string, string[] | undefined>> = {
    past: [subject, ...finite(was, "past")],
    present: [subject, ...finite(is, isThirdSingular ? "present" : "base")],
    had: [subject, "had", words, ...voiced("been", "participle")],
    has: [subject, has, words, ...voiced("been", "participle")],
    was: [subject, was, words, ...voiced("being", "ing")],
    did: [
      subject,
      ...(isPassive ? [`${was}${words}`, active("participle")] : [`did${words}`, active("base")]),
    ],
    modal: [subject, words, ...voiced("be", "base")],
    have: [subject, words, "have", ...voiced("been", "participle")],
    is: [subject, is, words, ...voiced("be", "base")],
    who: byPerson([subject]),
    whom: byPerson(["@m"]),
    do: byPerson([active("base")]),
    doing: byPerson([active("ing")]),
    done: byPerson([active("participle")]),
    verb: byPerson([active("past")]),
  };
  if (!(form in forms)) throw new Error(`There is no form "${form}".`);
  // The auxiliary was joined to its `words`, which is right only for "n't".
  return forms[form]
    ?.filter(Boolean)
    .join(" ")
    .replace(/\b(did|was|were)not\b/, "$1 not");
}
