import { PbfWriter } from "pbf";

/** The numbers of onnx.proto's `TensorProto.DataType`. */
export const TYPES = { float32: 1, uint8: 2, int8: 3, int32: 6, int64: 7 } as const;
type ElementType = keyof typeof TYPES;

type Elements = Float32Array | Uint8Array | Int8Array | BigInt64Array;
/** A number is an integer. */
type Attribute = number | readonly number[] | { readonly float: number };
type Attributes = Readonly<Record<string, Attribute>>;
/** Fields of a protobuf message, by number. An array is a repeated field. */
type Message = { readonly [field: number]: Field | readonly Field[] };
type Field = number | string | Uint8Array | Float32Array | Message;

/** Builds a graph. Values are known by their names. */
export interface GraphWriter {
  input(name: string, type: ElementType): string;
  output(name: string, type: ElementType, value: string): void;
  constant(type: ElementType, shape: readonly number[], elements: Elements): string;
  /** An operator of ONNX or, as `com.microsoft.Name`, of ONNX Runtime. */
  apply(operator: string, inputs: readonly string[], attributes?: Attributes): string;
  /** Cuts the last axis in two. */
  halve(value: string): [string, string];
  /** The bytes of what has been added since the last call. Protobuf merges such pieces into one model. */
  flush(): Uint8Array;
}

const RUNTIME_DOMAIN = "com.microsoft";
const IR_VERSION = 8;
const OPSET = 17;

export function createGraphWriter(): GraphWriter {
  const opsets: Message[] = [{ 2: OPSET }, { 1: RUNTIME_DOMAIN, 2: 1 }];
  let pieces: Uint8Array[] = [encode({ 1: IR_VERSION, 7: { 2: "decoder" }, 8: opsets })];
  let count = 0;
  const newName = (): string => `v${count++}`;
  const add = (graph: Message): void => void pieces.push(encode({ 7: graph }));
  const declare = (name: string, type: ElementType): Message => ({ 1: name, 2: { 1: { 1: TYPES[type] } } });

  function addNode(
    operator: string,
    inputs: readonly string[],
    outputs: string[],
    attributes: Attributes,
  ): void {
    const domain = operator.startsWith(RUNTIME_DOMAIN) ? RUNTIME_DOMAIN : "";
    const name = operator.split(".").at(-1) as string;
    add({ 1: { 1: inputs, 2: outputs, 4: name, 5: Object.entries(attributes).map(attribute), 7: domain } });
  }

  return {
    input(name, type) {
      add({ 11: declare(name, type) });
      return name;
    },
    output(name, type, value) {
      addNode("Identity", [value], [name], {});
      add({ 12: declare(name, type) });
    },
    constant(type, shape, { buffer, byteOffset, byteLength }) {
      const name = newName();
      add({ 5: { 1: shape, 2: TYPES[type], 8: name, 9: new Uint8Array(buffer, byteOffset, byteLength) } });
      return name;
    },
    apply(operator, inputs, attributes = {}) {
      const name = newName();
      addNode(operator, inputs, [name], attributes);
      return name;
    },
    halve(value) {
      const halves: [string, string] = [newName(), newName()];
      addNode("Split", [value], halves, { axis: -1 });
      return halves;
    },
    flush() {
      const bytes = Buffer.concat(pieces);
      pieces = [];
      return bytes;
    },
  };
}

/** Field 20 is the `AttributeType`. */
function attribute([name, value]: [string, Attribute]): Message {
  if (typeof value === "number") return { 1: name, 3: value, 20: 2 };
  return "float" in value
    ? { 1: name, 2: Float32Array.of(value.float), 20: 1 }
    : { 1: name, 8: value, 20: 7 };
}

function encode(message: Message): Uint8Array {
  const writer = new PbfWriter();
  for (const [number, fields] of Object.entries(message)) {
    const tag = Number(number);
    for (const field of (Array.isArray(fields) ? fields : [fields]) as Field[]) {
      if (typeof field === "number") writer.writeVarintField(tag, field);
      else if (typeof field === "string") writer.writeStringField(tag, field);
      else if (field instanceof Float32Array) writer.writeFloatField(tag, field[0] as number);
      else writer.writeBytesField(tag, field instanceof Uint8Array ? field : encode(field));
    }
  }
  return writer.finish();
}
