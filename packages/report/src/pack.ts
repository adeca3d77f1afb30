import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** Deflated JSON in Base64. */
export const pack = (value: unknown): string =>
  btoa(strFromU8(deflateSync(strToU8(JSON.stringify(value)), { level: 3 }), true));

export const unpack = <T>(text: string): T => JSON.parse(strFromU8(inflateSync(strToU8(atob(text), true))));
