import { EreError, type InputFile, UNDECODABLE } from "@erekit/ere-types";
import { SUSPECT_LENGTH } from "./record-buffer.ts";

/** The file's name. Compression changes nothing, so `.gz` is no part of it. */
export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1).replace(/\.gz$/i, "");

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/** The file's name without its last extension. */
export const stem = (path: string): string => baseName(path).replace(/\.[^.]*$/, "");

export const isPipe = (path: string): boolean =>
  /^(?:stdin|\/dev\/stdin|\/(?:dev|proc\/self)\/fd\/\d+)$/.test(path);

/** For a file that holds one document, or some settings. */
export async function wholeText(file: InputFile, most = SUSPECT_LENGTH): Promise<string> {
  let text = "";
  for await (const chunk of file.chunks()) {
    text += chunk;
    if (text.length <= most) continue;
    throw new EreError(
      "input",
      `${file.path} has more than ${most.toLocaleString("en-US")} characters, which is the limit for a file of its kind. Split it into several.`,
    );
  }
  return checkDecoded(text, file.path);
}

/** The text from its first visible character, until `isEnough` or its end. */
export async function startOf(file: InputFile, isEnough: (start: string) => boolean): Promise<string> {
  let start = "";
  for await (const chunk of file.chunks()) {
    start = start ? start + chunk : chunk.trimStart();
    if (isEnough(start)) break;
  }
  return start;
}

const LONE_MARK = new RegExp(UNDECODABLE, "u");

/** Refuses a record in which some bytes spelled no character. */
export function checkDecoded(text: string, place: string): string {
  const at = text.includes(UNDECODABLE) ? text.search(LONE_MARK) : -1;
  if (at < 0) return text;
  const before = JSON.stringify(text.slice(Math.max(0, at - 30), at));
  throw new EreError(
    "input",
    `${place}: the bytes after ${before} spell no character in UTF-8, or in the encoding that was named. If the whole file is in another encoding, name it: from Excel or Notepad it is most often \`encoding: windows-1252\`. If not, retype that character.`,
  );
}
