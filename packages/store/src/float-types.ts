export type FloatType = "F32" | "F16" | "BF16";

interface FloatCodec {
  readonly bytes: number;
  read(bytes: ArrayBuffer): Float32Array;
  /** Takes an array that is the whole of its buffer. */
  write(values: Float32Array): ArrayBufferLike;
}

export const FLOAT_TYPES: Readonly<Record<FloatType, FloatCodec>> = {
  F32: { bytes: 4, read: (bytes) => new Float32Array(bytes), write: (values) => values.buffer },
  F16: {
    bytes: 2,
    read: (bytes) => new Float32Array(new Float16Array(bytes)),
    write: (values) => new Float16Array(values).buffer,
  },
  // bfloat16 is the upper half of a float32.
  BF16: {
    bytes: 2,
    read(bytes) {
      const halves = new Uint16Array(bytes);
      const whole = new Uint32Array(halves.length);
      for (let at = 0; at < halves.length; at++) whole[at] = (halves[at] as number) << 16;
      return new Float32Array(whole.buffer);
    },
    write(values) {
      const whole = new Uint32Array(values.buffer);
      const halves = new Uint16Array(whole.length);
      for (let at = 0; at < whole.length; at++) {
        const bits = whole[at] as number;
        // To the nearest, and a tie to the even one.
        halves[at] = (bits + 0x7fff + ((bits >>> 16) & 1)) >>> 16;
      }
      return halves.buffer;
    },
  },
};
