import type { Dice } from "./dice.ts";
import type { Part } from "./draw-cast.ts";
import { drawTimes } from "./draw-times.ts";
import { createNamer } from "./people.ts";
import { readLists } from "./read-table.ts";
import { wordEvent } from "./word-event.ts";

/** The ids of the verbs that a pattern itself supplies, such as "caused" and "occurred", start here. */
export const FIRST_FRAME_ID = 100;
const FIRST_REPEAT_ID = 10;

const phrases = readLists("phrases");
const SLOT = /\{(t?)(\d)([-?]?)(?: (\w+))?(?: ([^}]+))?\}|\[([^|\]]+)([-?])\]|\[([^|\]]+)\]/g;
const STATUS: Readonly<Record<string, string>> = { "-": "|negated", "?": "|hypothetical" };

/** Replaces each `$name` by one of its phrases and each `<a/b>` by one of its choices. */
export function choose(template: string, dice: Dice): string {
  const chosen = template
    .replace(/\$(\w+)/g, (_, name: string) => dice.pick(phrases(name)))
    .replace(/<([^<>]*)>/g, (_, choices: string) => dice.pick(choices.split("/")));
  return chosen === template ? chosen : choose(chosen, dice);
}

/** The markup of a pattern with no choices left, or `undefined` if the cast lacks a form that it needs. */
export function fillPattern(pattern: string, cast: readonly Part[], dice: Dice): string | undefined {
  const [template = "", written = ""] = pattern.split(" =>");
  const links = written.split(";").map((line) => line.trim());
  const times = template.includes("{t") ? drawTimes(dice) : [];
  const name = createNamer(dice);
  const mentioned = new Set<string>();
  let frameId = FIRST_FRAME_ID;
  let fits = true;

  const fill = (_: string, ...groups: (string | undefined)[]): string => {
    const [isTime, number = "", status = "", form = "past", words = "", unreal, why = "", real] = groups;
    if (!number) return `[${unreal ?? real}|${frameId++}${STATUS[why] ?? ""}]`;
    const index = Number(number) - 1;
    if (isTime) return (times[index] ?? "").replace("]", `|t${number}]`);

    const part = cast[index];
    const phrase = part && wordEvent(part, form, words);
    if (!part || !phrase) {
      fits = false;
      return "";
    }
    const isRepeat = mentioned.has(number) && phrase.includes("[");
    const id = isRepeat ? FIRST_REPEAT_ID + links.length : number;
    if (isRepeat) links.push(`${number} SAME ${id}`);
    if (phrase.includes("[")) mentioned.add(number);
    return name(phrase, part.person).replace("]", `|${id}${STATUS[status] ?? ""}]`);
  };
  const text = template.replace(SLOT, fill);
  return fits ? `${punctuate(text)}\n---\n${links.join("\n")}` : undefined;
}

/** Capitalises sentences. A time's own full stop may end its sentence. */
function punctuate(text: string): string {
  return text
    .replace(/ +/g, " ")
    .replace(/(?<=^ ?|\. )\[?[a-z]/g, (start) => start.toUpperCase())
    .replace(/(\.\|t\d\])\./g, "$1")
    .trim();
}
