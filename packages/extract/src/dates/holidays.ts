const DAYS: Readonly<Record<string, string>> = {
  "Christmas Eve": "24 december",
  "Christmas Day": "25 december",
  "Boxing Day": "26 december",
  "New Year's Eve": "31 december",
  "New Year's Day": "1 january",
  "Valentine's Day": "14 february",
  Halloween: "31 october",
};

/** The holidays that fall on one date every year. */
export const HOLIDAY = `(?:${Object.keys(DAYS).join("|").replaceAll("'", "['’]")})`;

const dates = new Map(Object.entries(DAYS).map(([name, date]) => [name.toLowerCase(), date]));
const NAME = new RegExp(`${HOLIDAY}|^christmas\\b`, "gi");

/** In lower-case words, "christmas eve" becomes "24 december". */
export const withHolidayDates = (words: string): string =>
  words.replace(NAME, (name) => dates.get(name.replace("’", "'")) ?? "25 december");
