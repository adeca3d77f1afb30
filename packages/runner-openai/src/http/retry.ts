import { EreError, type Reporter } from "@erekit/ere-types";
import type { Http } from "./create-http.ts";
import { Fault } from "./fault.ts";

/** Tries until it succeeds. A `Fault` that it throws is this request's own; an `EreError` is the server's. */
export type Retry = <T>(attempt: () => Promise<T>) => Promise<T>;

export interface RetryOptions {
  /** The seconds to wait for a server that is down or busy. */
  readonly patience: number;
  readonly timeout: number;
  readonly reporter: Reporter;
  /** The smallest request that a sound server answers. Without it, every failure is the server's. */
  readonly checkUp?: () => Promise<unknown>;
}

/** Failures that are simply tried again, before anyone is blamed. */
const FREE_TRIES = 2;
/** How many times in a row a request must fail while the check passes. Bad luck almost never does that. */
const STRIKES = 8;
const SHORTEST_PAUSE = 0.1;
const LONGEST_PAUSE = 30;
/** A shorter outage is not worth a note. */
const QUIET_SECONDS = 3;

export function createRetry(http: Http, { patience, timeout, reporter, checkUp }: RetryOptions): Retry {
  let successes = 0;
  let notedAt = -1;
  let checking: Promise<Fault | undefined> | undefined;

  /** The server's fault, if it has one. Requests that fail together share a check. */
  function diagnose(fault: Fault): Promise<Fault | undefined> | Fault {
    if (!checkUp || fault.kind === "busy" || fault.kind === "unreachable" || fault.delay > patience)
      return fault;
    checking ??= checkUp()
      .then(() => undefined, rethrowUnlessFault)
      .finally(() => {
        checking = undefined;
      });
    return checking;
  }

  /** Once for each outage, however many requests wait. */
  function noteOutage({ message }: Fault): void {
    if (notedAt === successes) return;
    notedAt = successes;
    reporter.note(`${http.origin} is not answering: ${message}. Trying for up to ${patience} s.`);
  }

  /** Takes each of one request's failures, and gives the seconds to pause, or throws if it is time to give up. */
  function createJudge(): (fault: Fault) => Promise<number> {
    let [tries, strikes] = [0, 0];
    // Pauses are added up, not read from a clock, so that a machine which slept has not run out of patience.
    let waited = 0;
    let successesSeen = successes;

    return async (fault) => {
      // Only the scheduler can mend that.
      if (fault.kind === "crowded") throw fault;
      // Before first contact, it is far likelier a wrong URL than a restart.
      if (!checkUp && fault.kind === "unreachable") throw cannotReach(http, fault);
      const pause = Math.min(LONGEST_PAUSE, SHORTEST_PAUSE * 2 ** tries++);
      if (tries <= FREE_TRIES && fault.kind !== "refused" && fault.delay <= patience) return pause;

      const serversFault = await diagnose(fault);
      if (!serversFault || successesSeen !== successes) [waited, successesSeen] = [0, successes];
      if (!serversFault) {
        strikes += fault.kind === "timeout" ? 2 : 1;
        if (fault.kind === "refused" || strikes >= STRIKES) throw fault;
        return SHORTEST_PAUSE;
      }

      if (serversFault.kind === "refused") throw refusesAll(http, serversFault);
      strikes = 0;
      waited += Math.max(pause, fault.delay) + (serversFault.kind === "timeout" ? timeout : 0);
      if (waited > patience) throw staysDown(http, serversFault);
      if (waited > QUIET_SECONDS) noteOutage(serversFault);
      return pause;
    };
  }

  return async (attempt) => {
    const judge = createJudge();
    for (;;) {
      try {
        const result = await attempt();
        successes++;
        return result;
      } catch (error) {
        const pause = await judge(rethrowUnlessFault(error));
        // Jitter keeps requests that failed together from coming back together.
        await http.pause(pause * (0.75 + Math.random() / 2));
      }
    }
  };
}

function rethrowUnlessFault(error: unknown): Fault {
  if (error instanceof Fault) return error;
  throw error;
}

function cannotReach({ origin }: Http, { message }: Fault): EreError {
  return new EreError(
    "failed",
    `${origin} cannot be reached: ${message}. Check the URL, that the server is running, and any proxy.`,
  );
}

function refusesAll({ origin }: Http, { status, message }: Fault): EreError {
  const fix =
    status === 404 ? "Check the URL and the model's name." : "Check the model's name, the key and `dialect`.";
  return new EreError(
    "usage",
    `${origin} refuses even the simplest request: ${message.replace(/\.$/, "")}. ${fix}`,
  );
}

function staysDown({ origin }: Http, { message, delay }: Fault): EreError {
  const asked = delay > 0 ? `, and it asks for a wait of ${Math.ceil(delay)} s` : "";
  return new EreError(
    "failed",
    `${origin} is still not answering: ${message.replace(/\.$/, "")}${asked}. Run the same command when it is back, or raise \`patience\`.`,
  );
}
