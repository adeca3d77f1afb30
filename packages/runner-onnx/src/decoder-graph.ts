import { EreError } from "@erekit/ere-types";
import { type DecoderConfig, type Tensor, usesRope } from "@erekit/store";
import { createGraphWriter } from "./onnx-file.ts";
import { createOperations } from "./operations.ts";

/** The inputs that hold what each layer made of earlier tokens. The outputs for the new tokens add `new_`. */
export const memoryNames = ({ num_hidden_layers }: DecoderConfig): string[] =>
  Array.from({ length: num_hidden_layers }, (_, layer) => [`keys${layer}`, `values${layer}`]).flat();

/**
 * A Llama, Qwen or SmolLM decoder as the bytes of an ONNX file, a layer at a time. It takes tokens in no order:
 * `mask` says which of the remembered and the new tokens each one sees. See `Step` for the other inputs.
 */
export async function* decoderGraph(
  config: DecoderConfig,
  weights: readonly Tensor[],
): AsyncIterable<Uint8Array> {
  const { hidden_size: width, head_dim, num_attention_heads: heads, num_key_value_heads: keyHeads } = config;
  const graph = createGraphWriter();
  const { apply, input, output } = graph;
  const { reshape, floats, mix, multiplier, table } = createOperations(graph);
  const unused = new Map(weights.map((tensor) => [tensor.name, tensor]));
  function take(name: string): Tensor {
    const tensor = unused.get(name);
    if (!tensor)
      throw new EreError("input", `The model has no tensor ${name}, which a Llama or Qwen model needs.`);
    unused.delete(name);
    return tensor;
  }

  const normalize = async (value: string, module: string): Promise<string> =>
    apply("SimplifiedLayerNormalization", [value, await floats(take(`${module}.weight`))], {
      axis: -1,
      epsilon: { float: config.rms_norm_eps },
    });

  function projector(value: string, from: number): (module: string) => Promise<string> {
    const multiply = multiplier(value, from);
    return async (module) => {
      const product = await multiply(take(`${module}.weight`));
      return unused.has(`${module}.bias`)
        ? apply("Add", [product, await floats(take(`${module}.bias`))])
        : product;
    };
  }

  const [cosines, sines] = [input("cosines", "float32"), input("sines", "float32")];
  function rotate(value: string): string {
    const swapped = apply("Concat", graph.halve(value).reverse(), { axis: -1 });
    return apply("Add", [apply("Mul", [value, cosines]), apply("Mul", [swapped, sines])]);
  }

  // The heads that share their keys go through one product, so the mask is repeated for each.
  const mask = apply("Concat", new Array(heads / keyHeads).fill(input("mask", "float32")), { axis: 0 });
  async function attend(hidden: string, layer: number): Promise<string> {
    const module = `model.layers.${layer}.self_attn`;
    const project = projector(await normalize(hidden, `model.layers.${layer}.input_layernorm`), width);
    async function byHead(part: "q" | "k" | "v", count: number): Promise<string> {
      const value = reshape(await project(`${module}.${part}_proj`), [-1, count, head_dim]);
      return unused.has(`${module}.${part}_norm.weight`) ? normalize(value, `${module}.${part}_norm`) : value;
    }
    function remember(name: string, value: string): string {
      output(`new_${name}`, "float32", value);
      return apply("Concat", [input(name, "float32"), value], { axis: 0 });
    }
    const place = (value: string): string => (usesRope(config, layer) ? rotate(value) : value);
    const queries = apply("Transpose", [place(await byHead("q", heads))], { perm: [1, 0, 2] });
    const keys = remember(`keys${layer}`, place(await byHead("k", keyHeads)));
    const values = remember(`values${layer}`, await byHead("v", keyHeads));

    const scores = apply("com.microsoft.FusedMatMul", [reshape(queries, [keyHeads, -1, head_dim]), keys], {
      transB: 1,
      transBatchB: 1,
      alpha: { float: head_dim ** -0.5 },
    });
    const shares = apply("Softmax", [apply("Add", [scores, mask])]);
    const gathered = apply("com.microsoft.FusedMatMul", [shares, values], { transBatchB: 1 });
    const byToken = apply("Transpose", [reshape(gathered, [heads, -1, head_dim])], { perm: [1, 0, 2] });
    return projector(byToken, heads * head_dim)(`${module}.o_proj`);
  }

  async function feedForward(hidden: string, layer: number): Promise<string> {
    const module = `model.layers.${layer}.mlp`;
    const project = projector(
      await normalize(hidden, `model.layers.${layer}.post_attention_layernorm`),
      width,
    );
    // At this slope it is SiLU.
    const gate = apply("com.microsoft.QuickGelu", [await project(`${module}.gate_proj`)], {
      alpha: { float: 1 },
    });
    const inner = apply("Mul", [gate, await project(`${module}.up_proj`)]);
    return projector(inner, config.intermediate_size)(`${module}.down_proj`);
  }

  const embeddings = take("model.embed_tokens.weight");
  const embed = await table(embeddings);
  let hidden = mix(embed(input("tokens", "int32")), width);
  for (let layer = 0; layer < config.num_hidden_layers; layer++) {
    hidden = apply("Add", [hidden, await attend(hidden, layer)]);
    hidden = apply("Add", [hidden, await feedForward(hidden, layer)]);
    yield graph.flush();
  }

  const last = await normalize(hidden, "model.norm");
  const head = config.tie_word_embeddings ? embeddings : take("lm_head.weight");
  const lookUp = config.tie_word_embeddings ? embed : await table(head);
  const asking = mix(apply("Gather", [last, input("asking", "int32")]), width);
  const products = apply("Mul", [asking, lookUp(input("allowed", "int32"))]);
  output(
    "logits",
    "float32",
    apply("ReduceSum", [products, graph.constant("int64", [1], BigInt64Array.of(1n))]),
  );
  const logits = await multiplier(apply("Gather", [last, input("writing", "int32")]), width)(head);
  output("likeliest", "int64", apply("ArgMax", [logits], { axis: 1 }));

  const [stray] = unused.keys();
  if (stray) throw new EreError("input", `The tensor ${stray} has no place in a Llama or Qwen model.`);
  yield graph.flush();
}
