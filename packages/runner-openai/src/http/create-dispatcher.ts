import { EreError } from "@erekit/ere-types";
import { Agent, type Dispatcher, EnvHttpProxyAgent } from "undici";

const LARGEST_REPLY = 64 * 2 ** 20;
const THIS_MACHINE = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Goes through the proxy that the environment names, but never to a server on this machine, which no proxy can reach. */
export function createDispatcher(origin: string): Dispatcher {
  // Node's own fetch gives up after five minutes, whatever it is told.
  const options = { headersTimeout: 0, bodyTimeout: 0, maxResponseSize: LARGEST_REPLY };
  if (THIS_MACHINE.test(new URL(origin).hostname)) return new Agent(options);
  try {
    return new EnvHttpProxyAgent(options);
  } catch {
    // The variable is not quoted, since it may hold a password.
    throw new EreError("usage", "HTTP_PROXY and HTTPS_PROXY each need a URL, such as http://proxy:3128.");
  }
}
