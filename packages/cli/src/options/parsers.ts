import { InvalidArgumentError } from "@commander-js/extra-typings";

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

export const parseWhole = numberParser(
  "a whole number",
  (value) => Number.isSafeInteger(value) && value >= 0,
);

/** For an option that takes names with commas, and may be repeated. */
export const addNames = (value: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...value.split(",").map((name) => name.trim()),
];
