"""Writes the networks as ONNX, and reads them back to train further.

Every weight keeps its PyTorch name in the file, so the file that is shipped is also the checkpoint.
"""

import copy
from pathlib import Path
from typing import Any

import onnx
import torch
from network import PairScorer, Reader
from torch import Tensor, nn
from transformers import AttentionMaskInterface

# ONNX Runtime 1.17 knows this opset.
OPSET = 17
# Without VNNI, x86 sums two byte products in 16 bits. Weights within this range cannot overflow that.
LARGEST_FACTOR = 64
LARGEST_BYTE = 127
SMALLEST_TABLE = 64


def quantize(weight: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    """Bytes, and one scale for each row."""
    scale = weight.detach().abs().amax(dim=1).clamp(min=1e-8) / largest
    return (weight.detach() / scale[:, None]).round().to(torch.int8), scale


class ByteProduct(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, inputs: Tensor, weight: Tensor, scale: Tensor, bias: Tensor) -> Tensor:
        return inputs @ (weight * scale) + bias

    @staticmethod
    def symbolic(graph: Any, inputs: Any, weight: Any, scale: Any, bias: Any) -> Any:
        no_zero_point = graph.op("prim::Constant")
        no_zero_point.setType(torch._C.OptionalType.ofTensor())
        output = graph.op("com.microsoft::DynamicQuantizeMatMul", inputs, weight, scale, no_zero_point, bias)
        rank = len(inputs.type().varyingSizes())
        return output.setType(inputs.type().with_sizes([None] * rank))


class ByteLinear(nn.Module):
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        rows, scale = quantize(linear.weight, LARGEST_FACTOR)
        self.columns = nn.Buffer(rows.T.contiguous())
        self.scale = nn.Buffer(scale)
        self.bias = linear.bias

    def forward(self, inputs: Tensor) -> Any:
        return ByteProduct.apply(inputs, self.columns, self.scale, self.bias)


class ByteEmbedding(nn.Module):
    def __init__(self, embedding: nn.Embedding) -> None:
        super().__init__()
        rows, scale = quantize(embedding.weight, LARGEST_BYTE)
        self.rows = nn.Buffer(rows)
        self.scale = nn.Buffer(scale[:, None].clone())

    def forward(self, ids: Tensor) -> Tensor:
        return nn.functional.embedding(ids, self.rows).float() * nn.functional.embedding(ids, self.scale)


class RowNormalization(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, rows: Tensor, epsilon: float) -> Tensor:
        return nn.functional.layer_norm(rows, rows.shape[-1:], eps=epsilon)

    @staticmethod
    def symbolic(graph: Any, rows: Any, epsilon: float) -> Any:
        one, zero = (graph.op("Constant", value_t=torch.tensor([value])) for value in (1.0, 0.0))
        output = graph.op("InstanceNormalization", rows, one, zero, epsilon_f=epsilon)
        return output.setType(rows.type())


class VectorLayerNorm(nn.Module):
    """The same function, by an operator that ONNX Runtime 1.17 runs four times as fast."""

    def __init__(self, norm: nn.LayerNorm) -> None:
        super().__init__()
        self.weight, self.bias, self.epsilon = norm.weight, norm.bias, norm.eps
        self.width: int = norm.normalized_shape[0]

    def forward(self, inputs: Tensor) -> Any:
        rows = RowNormalization.apply(inputs.reshape(-1, 1, self.width), self.epsilon)
        return rows.reshape(1, -1, self.width) * self.weight + self.bias


def to_bytes(module: nn.Module) -> None:
    for name, child in module.named_children():
        if isinstance(child, nn.Linear) and child.bias is not None:
            setattr(module, name, ByteLinear(child))
        elif isinstance(child, nn.Embedding) and child.num_embeddings >= SMALLEST_TABLE:
            setattr(module, name, ByteEmbedding(child))
        elif isinstance(child, nn.LayerNorm) and child.bias is not None:
            setattr(module, name, VectorLayerNorm(child))
        else:
            to_bytes(child)


def export(module: nn.Module, path: Path, inputs: dict[str, Tensor], outputs: list[str]) -> None:
    axes = {name: {int(name == "ids"): f"{name}_count"} for name in [*inputs, *outputs]}
    torch.onnx.export(
        module.eval(),
        tuple(inputs.values()),
        str(path),
        input_names=list(inputs),
        output_names=outputs,
        dynamic_axes=axes,
        opset_version=OPSET,
        custom_opsets={"com.microsoft": 1},
        # Folding would rename weights. ONNX Runtime folds when it loads the file.
        do_constant_folding=False,
        dynamo=False,
    )


def write_networks(reader: Reader, scorer: PairScorer, folder: Path, features_a_pair: int) -> None:
    # A window is run alone, with no padding to mask, and the code that builds masks cannot be traced.
    AttentionMaskInterface.register("eager", lambda **_: None)
    small = copy.deepcopy(reader).cpu()
    to_bytes(small.encoder)
    three = torch.arange(3)
    export(
        small,
        folder / "encoder.onnx",
        {"ids": torch.arange(5, 12)[None], "words": three},
        ["vectors", "tags"],
    )
    pairs = {
        "mentions": torch.zeros(4, scorer.earlier.in_features),
        "first": three,
        "second": three + 1,
        "features": torch.zeros(3, features_a_pair, dtype=torch.long),
    }
    export(copy.deepcopy(scorer).cpu(), folder / "pairs.onnx", pairs, ["logits"])


def read_weights(path: Path) -> dict[str, Tensor]:
    graph = onnx.load(path).graph
    stored = {one.name: torch.tensor(onnx.numpy_helper.to_array(one)) for one in graph.initializer}
    # The exporter stores equal weights once.
    for node in graph.node:
        if node.op_type == "Identity" and node.input[0] in stored:
            stored[node.output[0]] = stored[node.input[0]]

    weights = {}
    for name, value in stored.items():
        owner, _, field = name.rpartition(".")
        if field in ("columns", "rows"):
            whole = value * stored[f"{owner}.scale"]
            weights[f"{owner}.weight"] = whole.T if field == "columns" else whole
        elif field != "scale":
            weights[name] = value
    return weights
