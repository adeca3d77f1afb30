import { EreError, type EventDocument, hasDirectLinks, type Protocol, type Scheme } from "@erekit/ere-types";
import { defaultProtocol, findCorpus, mavenEreScheme } from "@erekit/formats";

export interface YardstickOptions {
  /** Gold's scheme. Default: the one that gold names, or else MAVEN-ERE's. */
  readonly scheme?: Scheme | undefined;
  /** One of the corpus's protocols by name, or your own. Default: `field` if gold has phrases, or else the corpus's first. */
  readonly protocol?: string | Protocol | undefined;
  /** Ignore direction, whatever the protocol says. */
  readonly undirected?: boolean | undefined;
}

/** What the labels mean, and how they are counted. */
export interface Yardstick {
  readonly scheme: Scheme;
  readonly protocol: Protocol;
}

export function chooseYardstick(gold: EventDocument, options: YardstickOptions): Yardstick {
  const scheme = options.scheme ?? findCorpus(gold.scheme ?? mavenEreScheme.name)?.scheme;
  if (!scheme) {
    throw new EreError(
      "usage",
      `Gold document "${gold.id}" is in the scheme "${gold.scheme}", which is not built in. Give it with \`scheme\`.`,
    );
  }
  const protocol =
    typeof options.protocol === "object" ? options.protocol : named(scheme, options.protocol, gold);
  return { scheme, protocol: options.undirected ? { ...protocol, undirected: true } : protocol };
}

function named(scheme: Scheme, name: string | undefined, gold: EventDocument): Protocol {
  const protocols = findCorpus(scheme.name)?.protocols ?? [defaultProtocol];
  const usual = protocols.find(({ figures }) => figures && hasDirectLinks(gold.mentions)) ?? protocols[0];
  const protocol = name === undefined ? usual : protocols.find((one) => one.name === name);
  if (protocol) return protocol;
  const choices = protocols.map((one) => `${one.name} (${one.description})`).join("; ");
  throw new EreError("usage", `${scheme.name} has no protocol "${name}". Choose from: ${choices}.`);
}
