import { EreError } from "@erekit/ere-types";
import { CONFIG_FILE, type ScaleOptions } from "./job.ts";
import type { Placement } from "./placement.ts";

const MASTER = /^(?<host>\w[\w.-]*)(?::(?<port>\d+))?$/;
const TORCH_PORT = "29500";

/** torchrun's arguments for where the processes meet. Throws if the options do not say. */
export function rendezvous({ nodes = 1, nodeRank = 0, master }: ScaleOptions): string[] {
  if (nodeRank >= nodes)
    throw new EreError(
      "usage",
      `\`nodeRank\` counts from 0, so ${nodeRank} needs \`nodes: ${nodeRank + 1}\` or more.`,
    );
  // By default it goes by the machine's name, which often does not resolve.
  if (nodes === 1 && master === undefined) return ["--standalone", "--local-addr=127.0.0.1"];
  const { host, port = TORCH_PORT } = MASTER.exec(master ?? "")?.groups ?? {};
  if (host && nodes > 1) return [`--nnodes=${nodes}`, `--master-addr=${host}`, `--master-port=${port}`];
  throw new EreError(
    "usage",
    "Several nodes need both `nodes` and `master`, the first node's host or host:port.",
  );
}

/** The arguments to `python`. Not LLaMA-Factory's launcher, which splits its paths at spaces. */
export function launchCommand(
  script: string,
  { usesTorchrun, processes }: Placement,
  scale: ScaleOptions,
): string[] {
  const torchrun = ["-m", "torch.distributed.run", ...rendezvous(scale), `--nproc-per-node=${processes}`];
  return [...(usesTorchrun ? torchrun : []), script, CONFIG_FILE];
}
