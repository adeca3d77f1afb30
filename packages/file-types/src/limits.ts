const MB = 2 ** 20;

export const FILE_LIMITS = {
  bytes: 100 * MB,
  /** Of HTML, and of the XML in a Word or Excel file. Pictures do not count. */
  markupBytes: 50 * MB,
  /** Of a PDF. */
  pages: 1000,
  /** Held at once. It is watched as a file is read: a PDF does not say how far it unpacks, and a zip may lie. */
  unpackedBytes: 300 * MB,
  memoryBytes: 1024 * MB,
  processorSeconds: 120,
} as const;

export const inMegabytes = (bytes: number): string => `${bytes / MB} MB`;

export const SPLIT_IT = "Split it, or save the part that you need as a file of its own.";
