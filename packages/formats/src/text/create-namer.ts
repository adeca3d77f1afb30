const LONGEST = 60;
/** Windows keeps these for devices, and brat does not list the last. */
const RESERVED = /^(?:(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)|hidden_)/i;

/**
 * Turns ids into names that are safe for a file on any system, in XML and in a spreadsheet's cell.
 * No two differ only in letter case, even if the ids are equal.
 */
export function createNamer(): (id: string) => string {
  const copies = new Map<string, number>();
  return (id) => {
    const plain = id
      .normalize("NFC")
      .replace(/[^\p{L}\p{Nd}._-]|[\u{10000}-\u{10ffff}]/gu, "_")
      .slice(0, LONGEST)
      .replace(/^[.-]|\.$|^$/g, "_");
    const base = RESERVED.test(plain) ? `_${plain}` : plain;
    let name = base;
    for (let copy = copies.get(base.toLowerCase()); copy && copies.has(name.toLowerCase()); ) {
      copies.set(base.toLowerCase(), ++copy);
      name = `${base}-${copy}`;
    }
    copies.set(name.toLowerCase(), 1);
    return name;
  };
}
