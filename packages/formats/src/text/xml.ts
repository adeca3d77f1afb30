import { EreError, type InputFile } from "@erekit/ere-types";
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { wholeText } from "./files.ts";

const MOST_TAGS = 1_000_000;

/** The name of the root element, if the text starts as XML. */
export function rootName(head: string): string | undefined {
  if (!head.startsWith("<")) return undefined;
  return /<([A-Za-z][\w.-]*)/.exec(head.replace(/<!--[\s\S]*?-->/g, ""))?.[1];
}

export async function readXml(file: InputFile, expected: string): Promise<XmlElement> {
  const text = await wholeText(file);
  // Each element is an object, at a hundred times the size of an empty tag.
  if (text.length > MOST_TAGS && text.split("<", MOST_TAGS + 2).length > MOST_TAGS + 1) {
    throw new EreError(
      "input",
      `${file.path} has more than ${MOST_TAGS.toLocaleString("en-US")} tags, which is the limit. Split it into several documents.`,
    );
  }
  let root: XmlElement | null;
  try {
    // Blank lines before the declaration are not XML, but they are harmless.
    root = parseXml(text.replace(/^(\s+)<\?xml[^>]*>/, "$1")).root;
  } catch (cause) {
    const [fault] = (cause as Error).message.split("\n");
    throw new EreError(
      "input",
      `${file.path}: not well-formed XML: ${fault}. Fix it there; a bare & is written &amp;.`,
      { cause },
    );
  }
  if (root?.name === expected) return root;
  throw new EreError(
    "input",
    `${file.path}: the root element is <${root?.name}>, where <${expected}> is expected. Check \`from\`.`,
  );
}

/** An element's child elements, or those of one name. */
export function children(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (node): node is XmlElement => node instanceof XmlElement && (name === undefined || node.name === name),
  );
}

export const child = (parent: XmlElement | undefined, name: string): XmlElement | undefined =>
  children(parent, name)[0];

export function descendants(parent: XmlElement): XmlElement[] {
  return children(parent).flatMap((element) => [element, ...descendants(element)]);
}
