import type { getDocumentProxy } from "unpdf";

type Document = Awaited<ReturnType<typeof getDocumentProxy>>;

/** The words on one baseline, within one cell or column. Lengths are in points, and `y` grows down the page. */
export interface Line {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  readonly y: number;
  readonly size: number;
  readonly page: number;
}

/** A bullet, also as the Symbol and Wingdings fonts spell it. */
export const BULLET = /^[•◦▪■●○‣∙·\uF0A7\uF0B7\uF0D8]\s*|^[*–-]\s+/;
const MARKER = /^(?:[•◦▪■●○‣∙·\uF0A7\uF0B7\uF0D8*–-]|\d\d?[.)])$/;

/** A page's lines in the order that they were drawn, which is the order of reading in what word processors write. */
export async function readLines(document: Document, page: number): Promise<Line[]> {
  const proxy = await document.getPage(page);
  const { items } = await proxy.getTextContent();
  proxy.cleanup();
  const pieces = items.flatMap((item): Line[] => {
    if (!("str" in item) || !item.str.trim()) return [];
    // Measured along the text's own direction, so that a turned page reads as an upright one.
    const [a, b, , , e, f] = item.transform as [number, number, number, number, number, number];
    const [cos, sin] = [a / Math.hypot(a, b), b / Math.hypot(a, b)];
    const left = e * cos + f * sin;
    return [
      { text: item.str, left, right: left + item.width, y: e * sin - f * cos, size: item.height, page },
    ];
  });
  return joinPieces(pieces);
}

function joinPieces(pieces: readonly Line[]): Line[] {
  const gapBefore = (piece: Line, at: number): number =>
    (piece.left - (pieces[at - 1]?.right ?? Infinity)) / piece.size;
  // A wide space in justified text is told from a narrow gutter in that nothing lines up with it.
  const tabs = Map.groupBy(
    pieces.filter((piece, at) => gapBefore(piece, at) > 0.4),
    ({ left }) => Math.round(left * 4),
  );
  const lines: Line[] = [];
  for (const [at, piece] of pieces.entries()) {
    const last = lines.at(-1);
    const gap = gapBefore(piece, at);
    const isAligned = (tabs.get(Math.round(piece.left * 4))?.length ?? 0) > 1;
    // In a typewriter's font everything lines up, and a space is as wide as a letter.
    const isSpace = Math.abs(gap - (piece.right - piece.left) / piece.text.length / piece.size) < 0.01;
    const isTab = gap > 2.5 || (gap > 0.4 && isAligned && !isSpace);
    const isLevel = last && Math.abs(piece.y - last.y) < 0.45 * Math.max(piece.size, last.size) && gap > -1.5;
    if (!last || !isLevel || (isTab && !MARKER.test(last.text.trim()))) {
      lines.push(piece);
      continue;
    }
    // A footnote's mark does not set the line's size.
    const { y, size } = piece.text.length > last.text.length ? piece : last;
    const text = last.text + (gap > 0.12 ? " " : "") + piece.text;
    lines[lines.length - 1] = { ...last, text, right: piece.right, y, size };
  }
  return lines.map((line) => ({ ...line, text: line.text.replace(/\s+/g, " ").trim() }));
}
