/** A place on the calendar or the clock, as opposed to a duration, a bare weekday or "now". */
const IS_DATE = /^(?:\d|XXXX-\d|BC\d|T\d)/;

/** The date that a time's value gives an event: a range's start, and of "XXXX-WXX-3T14:05" only the clock. */
export function whenOf(value: string | undefined): string | undefined {
  const [start = ""] = value?.split("/") ?? [];
  const when = start.replace(/^XXXX-WXX-\d(?=T\d)|(?:-XX)+$/, "");
  return IS_DATE.test(when) ? when : undefined;
}
