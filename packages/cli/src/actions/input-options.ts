import { loadScheme, type ReadOptions } from "erekit";
import { warn } from "../print/terminal-reporter.ts";

/** A library's options as the command line gives them, with the scheme by name or path. */
export type Given<Options> = Omit<Options, "scheme"> & ReadOptions & { readonly scheme?: string };

/** The options with their scheme loaded, and warnings sent to standard error. */
export async function withInputOptions<Options extends { readonly scheme?: string }>({
  scheme,
  ...options
}: Options) {
  return { ...options, scheme: scheme === undefined ? undefined : await loadScheme(scheme), onWarning: warn };
}
