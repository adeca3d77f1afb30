// The program of each thread in a pool. It answers in order.
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { NetworkOutputs } from "@erekit/ere-types";
import { loadRuntime } from "./load-runtime.ts";
import { openSession } from "./open-session.ts";

export type Reply = { readonly outputs: NetworkOutputs } | { readonly error: unknown };

const port = parentPort as MessagePort;
const network = await openSession((await loadRuntime()).runtime, workerData.file, workerData.options);
for await (const [inputs] of on(port, "message")) {
  if (inputs === "close") break;
  const reply: Reply = await network.run(inputs).then(
    (outputs) => ({ outputs }),
    (error) => ({ error }),
  );
  port.postMessage(reply);
}
await network.close();
