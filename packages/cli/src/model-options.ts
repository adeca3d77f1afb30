import { InvalidArgumentError, Option } from "@commander-js/extra-typings";

/** A parser for an option whose value is a number that passes a test. */
export const numberParser =
  (expected: string, accepts: (value: number) => boolean) =>
  (written: string): number => {
    const value = written.trim() === "" ? Number.NaN : Number(written);
    if (accepts(value)) return value;
    throw new InvalidArgumentError(`Give ${expected}.`);
  };

export const parseCount = numberParser(
  "a whole number above 0",
  (value) => Number.isInteger(value) && value > 0,
);

export const tasksOption = (fallback: string) =>
  new Option("--tasks <a,b>", `only these tasks (default: ${fallback})`).argParser((names) =>
    names.split(",").map((name) => name.trim()),
  );

export const seedOption = () =>
  new Option("--seed <number>", "the seed of every random choice (default: 0)").argParser(
    numberParser("a whole number from 0 to 2^32 - 1", (value) => value >>> 0 === value),
  );
