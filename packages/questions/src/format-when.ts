const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const PARTS_OF_DAY: Readonly<Record<string, string>> = {
  MO: "morning",
  AF: "afternoon",
  EV: "evening",
  NI: "night",
};

/** A time's value for a person: `2024-03-04T14:05Z` is "2024-03-04 14:05 UTC", and `XXXX-03-04` is "4 Mar". */
export function formatWhen(when: string): string {
  const [date = "", time = ""] = when.split("T");
  const day = date
    .replace(/^XXXX-WXX-([1-7])$/, (_, weekday) => WEEKDAYS[weekday - 1] as string)
    .replace(/^XXXX-(0[1-9]|1[0-2])(?:-0?(\d+))?$/, (_, month, day = "") => `${day} ${MONTHS[month - 1]}`)
    .replace(/^(\d{3})X$|^(\d\d)XX$/, (whole) => `${whole.replaceAll("X", "0")}s`);
  const clock = Object.hasOwn(PARTS_OF_DAY, time)
    ? PARTS_OF_DAY[time]
    : time.replace(/(?:Z|\+00:00)$/, " UTC").replace(/[+-]\d\d:\d\d$/, " $&");
  return `${day} ${clock}`.trim();
}
