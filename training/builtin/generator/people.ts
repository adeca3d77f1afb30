import type { Dice } from "./dice.ts";
import { readLists } from "./read-table.ts";

export interface Person {
  /** A name, a role or just the pronoun. */
  readonly name: string;
  readonly pronoun: string;
  readonly object: string;
  readonly possessive: string;
}

const people = readLists("people");
const CASES = {
  she: { object: "her", possessive: "her" },
  he: { object: "him", possessive: "his" },
  they: { object: "them", possessive: "their" },
  I: { object: "me", possessive: "my" },
  we: { object: "us", possessive: "our" },
};

/** Someone who cannot be taken for any of the `others`. */
export function drawPerson(domain: string, others: readonly Person[], dice: Dice): Person {
  const person = (name: string, pronoun: keyof typeof CASES): Person => ({
    name,
    pronoun,
    ...CASES[pronoun],
  });
  const pronoun = dice.pick(["she", "he"] as const);
  const first = dice.pick(people(pronoun));
  const surname = dice.pick(people("surnames"));
  const bare = dice.pick([pronoun, pronoun, pronoun, "they", "I", "we"] as const);
  const role = dice.pick(people(domain));
  const titled = `${dice.pick(["Dr", pronoun === "she" ? "Ms" : "Mr"])} ${surname}`;
  const name = dice.pick([first, first, `${first} ${surname}`, titled, role, role, role]);
  const drawn = dice.chance(0.3) ? person(bare, bare) : person(name, pronoun);
  const isConfusable = others.some(
    (other) =>
      other.name === drawn.name ||
      (other.pronoun === drawn.pronoun && [other.name, drawn.name].includes(drawn.pronoun)),
  );
  return isConfusable ? drawPerson(domain, others, dice) : drawn;
}

/** Fills in `@` (the person), `@m` (him, her), `@'s` and `~` (his, her), in the order of the text. */
export function createNamer(dice: Dice): (phrase: string, person: Person) => string {
  let last: Person | undefined;
  return (phrase, person) =>
    phrase.replace(/@'s|@m|@|~/g, (slot) => {
      if (slot === "~") return person.possessive;
      const isPronoun = person.name === person.pronoun || (person === last && dice.chance(0.9));
      last = person;
      if (slot === "@'s") return isPronoun ? person.possessive : `${person.name}'s`;
      if (!isPronoun) return person.name;
      return slot === "@m" ? person.object : person.pronoun;
    });
}
