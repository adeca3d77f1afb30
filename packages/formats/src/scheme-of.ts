import type { EventDocument, Scheme } from "@erekit/ere-types";
import { findCorpus } from "./corpora.ts";
import { mavenEreScheme } from "./schemes/maven-ere.ts";

/** The scheme that was asked for, or else the one that the document names, or else the default. */
export const schemeOf = (document: Pick<EventDocument, "scheme">, given?: Scheme): Scheme =>
  given ?? findCorpus(document.scheme)?.scheme ?? mavenEreScheme;
