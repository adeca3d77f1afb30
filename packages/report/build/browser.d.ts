// What build-browser.ts writes to dist/browser.js.
export const script: string;
export const style: string;
/** A content security policy that lets these two run, and nothing else run or load. */
export const policy: string;
