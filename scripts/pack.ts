// Leaves a tarball of each package in dist/, and none from an earlier version.
import { execSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
execSync("npm pack --workspaces --pack-destination dist --loglevel warn", { stdio: "inherit" });
