import { parentPort } from "node:worker_threads";
import type { Markdown, Sheet } from "@erekit/ere-types";
import type { FileType } from "./file-type.ts";
import { Refusal } from "./refusal.ts";

export interface Job {
  readonly bytes: Uint8Array;
  readonly type: FileType;
  readonly encoding?: string | undefined;
}

export type Reply = { readonly result: Markdown | Sheet[] } | { readonly refusal: string };

type Converter = (bytes: Uint8Array, encoding?: string) => Promise<Markdown | Sheet[]> | Markdown;

const CONVERTERS: Readonly<Record<FileType, { what: string; load(): Promise<Converter> }>> = {
  html: { what: "a web page", load: async () => (await import("./html/convert-page.ts")).convertPage },
  word: { what: "a Word file", load: async () => (await import("./convert-word.ts")).convertWord },
  pdf: { what: "a PDF", load: async () => (await import("./pdf/convert-pdf.ts")).convertPdf },
  email: { what: "an e-mail", load: async () => (await import("./convert-email.ts")).convertEmail },
  excel: { what: "an Excel workbook", load: async () => (await import("./convert-excel.ts")).convertExcel },
};

async function answer({ bytes, type, encoding }: Job): Promise<Reply> {
  const { what, load } = CONVERTERS[type];
  const convert = await load();
  try {
    return { result: await convert(bytes, encoding) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    const reason = JSON.stringify(String((error as Error).message).slice(0, 120));
    return { refusal: `is damaged, or is not ${what}: ${reason}. Save or download it again.` };
  }
}

parentPort?.on("message", async (job: Job) => parentPort?.postMessage(await answer(job)));
