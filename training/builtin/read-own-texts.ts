import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { EreError } from "@erekit/ere-types";
import { fingerprint } from "@erekit/store";
import { bundleTexts } from "./bundle-texts.ts";
import { generateDocuments } from "./generator/generate-documents.ts";
import { readMarkup } from "./markup/read-markup.ts";
import { holdOut, type Sets } from "./sets.ts";

const GENERATED_WORDS = { train: 80_000, dev: 2_300 };
const WRITTEN_DEV_SHARE = 0.1;

/** The model-labelled texts: those in the folders, and those that the generator makes. */
export async function readOwnTexts(): Promise<Omit<Sets, "test">> {
  const { documents, faults } = await readMarkup(await listTexts("texts"));
  if (faults.length > 0) throw new EreError("input", `Repair the markup first:\n${faults.join("\n")}`);
  const written = holdOut(documents, Math.round(documents.length * WRITTEN_DEV_SHARE));

  const generated = generateDocuments({ seed: "train", words: GENERATED_WORDS.train });
  const exclude = generated.map(({ text }) => fingerprint(text));
  return {
    train: {
      written: written.rest,
      "written-bundled": bundleTexts(written.rest, "written"),
      generated: generated.filter((_, index) => index % 2 === 0),
      "generated-bundled": bundleTexts(
        generated.filter((_, index) => index % 2 === 1),
        "generated",
      ),
    },
    dev: {
      written: written.held,
      generated: generateDocuments({ seed: "dev", words: GENERATED_WORDS.dev, exclude }),
    },
    unseen: { "held-out": (await readMarkup(await listTexts("held-out"))).documents },
  };
}

async function listTexts(name: string): Promise<string[]> {
  const folder = join(import.meta.dirname, name);
  const files = (await readdir(folder)).filter((file) => file.endsWith(".txt"));
  return files.sort().map((file) => join(folder, file));
}
