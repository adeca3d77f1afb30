/** A bad value as an error shows it: as JSON where it has such a form, and cut short. */
export function quote(value: unknown): string {
  let text: string;
  try {
    text = typeof value === "number" ? String(value) : (JSON.stringify(value) ?? String(value));
  } catch {
    text = String(value); // A BigInt or a circular object.
  }
  return text.length > 120 ? `${text.slice(0, 120)}…` : text;
}
