// Checks each package's tarball in dist/, with publint and Are the Types Wrong.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { checkPackage, createPackageFromTarballData, type Package } from "@arethetypeswrong/core";
import { problemAffectsResolutionKind } from "@arethetypeswrong/core/problems";
import { publint } from "publint";
import { formatMessage } from "publint/utils";

const IN_EVERY_PACKAGE = ["README.md", "CHANGELOG.md", "LICENSE"];
/** As in attw's profile `esm-only`. */
const ESM_RESOLUTIONS = ["node16-esm", "bundler"] as const;

for (const folder of await readdir("packages")) {
  const { name, version, exports } = JSON.parse(
    await readFile(join("packages", folder, "package.json"), "utf8"),
  );
  const tarball = `${name.replace("@", "").replace("/", "-")}-${version}.tgz`;
  const bytes = new Uint8Array(await readFile(join("dist", tarball)));
  const contents = createPackageFromTarballData(bytes);
  const { messages, pkg } = await publint({
    pack: { tarball: bytes.buffer },
    strict: true,
    level: "warning",
  });

  const faults = [
    ...messages.map((message) => `publint: ${formatMessage(message, pkg)}`),
    // A command has nothing to import.
    ...(exports ? await typeFaults(contents) : []),
    ...IN_EVERY_PACKAGE.filter((file) => !contents.fileExists(`/node_modules/${name}/${file}`)).map(
      (file) => `it has no ${file}`,
    ),
  ];
  console.log([`${faults.length > 0 ? "FAILED" : "ok"} ${tarball}`, ...faults].join("\n  "));
  if (faults.length > 0) process.exitCode = 1;
}

async function typeFaults(contents: Package): Promise<string[]> {
  const analysis = await checkPackage(contents);
  if (!analysis.types) return ["attw: it has no types"];
  return analysis.problems
    .filter((problem) =>
      ESM_RESOLUTIONS.some((kind) => problemAffectsResolutionKind(problem, kind, analysis)),
    )
    .map((problem) => `attw: ${JSON.stringify(problem)}`);
}
