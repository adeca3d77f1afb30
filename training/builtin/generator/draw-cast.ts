import type { Dice } from "./dice.ts";
import { type Entry, readLexicon } from "./lexicon.ts";
import { drawPerson, type Person } from "./people.ts";

export interface Part {
  readonly entry: Entry;
  readonly person: Person;
}

const firsts = (name: string): Entry[] => readLexicon(name).flatMap((line) => line.slice(0, 1));
const acts = firsts("acts");
const causal = readLexicon("causes").flat();
const enabling = readLexicon("enablers").flat();

const POOLS: Readonly<Record<string, readonly Entry[]>> = {
  act: acts,
  own: acts.filter(({ clause }) => clause?.subject === "@"),
  any: [...acts, ...causal, ...enabling],
  cause: causal.filter(({ next }) => next),
  enabler: enabling.filter(({ next }) => next),
  long: firsts("activities"),
  whole: firsts("wholes"),
  precaution: firsts("precautions"),
  symptom: firsts("symptoms"),
};

/** An event and a person for each role, as patterns.txt describes them; `undefined` if the draw does not fit. */
export function drawCast(roles: readonly string[], dice: Dice): Part[] | undefined {
  const cast: Part[] = [];
  for (const role of roles) {
    const previous = cast.at(-1);
    const entry = drawEntry(role, cast, dice);
    const isRepeated = cast.some((part) => part.entry.words.some((word) => entry?.words.includes(word)));
    if (!entry || (isRepeated && role !== "twin" && role !== "again")) return undefined;
    const others = cast.map(({ person }) => person);
    const isSamePerson = previous && ["next", "own", "again"].includes(role);
    cast.push({ entry, person: isSamePerson ? previous.person : drawPerson(entry.domain, others, dice) });
  }
  return cast;
}

function drawEntry(role: string, cast: readonly Part[], dice: Dice): Entry | undefined {
  const previous = cast.at(-1)?.entry;
  if (role === "next") return previous?.next;
  if (role === "again") return previous;
  if (role === "twin") return previous?.clause?.subject === "@" ? previous : undefined;
  const pool = POOLS[role];
  if (!pool) throw new Error(`There is no role "${role}".`);
  // Within one domain a reader would guess at a cause, so only the neutral acts stay in it.
  if (role === "any")
    return dice.pick(pool.filter(({ domain }) => cast.every((p) => p.entry.domain !== domain)));
  const isNear = previous && (role === "own" || dice.chance(0.75));
  const near = isNear ? pool.filter(({ domain }) => domain === previous.domain) : [];
  return dice.pick(near.length > 0 ? near : pool);
}
