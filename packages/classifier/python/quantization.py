"""Layers whose weights are stored in 8 or 4 bits, and the way back to floats."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

# Without VNNI, x86 sums two byte products in 16 bits. Weights within this range cannot overflow that.
LARGEST_FACTOR = 64
LARGEST_BYTE = 127
# Smaller layers save no space or time in bytes.
FEWEST_WEIGHTS = 32_768
# A table of word vectors with more weights than this is stored in 4 bits, with a scale for each block.
LARGE_TABLE = 16_000_000
BLOCK = 128
MIDDLE_NIBBLE = 7.5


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
        self.smoothing = nn.Buffer(linear.get_buffer("smoothing"))
        rows, scale = quantize(linear.weight / self.smoothing, LARGEST_FACTOR)
        self.columns = nn.Buffer(rows.T.contiguous())
        self.scale = nn.Buffer(scale)
        self.bias = linear.bias
        # The runtime rounds all rows with one scale, and in a wide layer a few tokens dwarf the rest.
        self.scales_rows = linear.in_features > 2 * linear.out_features

    def forward(self, inputs: Tensor) -> Any:
        inputs = inputs * self.smoothing
        if not self.scales_rows:
            return ByteProduct.apply(inputs, self.columns, self.scale, self.bias)
        largest = inputs.abs().amax(dim=-1, keepdim=True).clamp(min=0.01)
        no_bias = torch.zeros_like(self.scale)
        return (
            ByteProduct.apply(inputs * (1 / largest), self.columns, self.scale, no_bias) * largest + self.bias
        )


def byte_linears(network: nn.Module) -> dict[str, nn.Linear]:
    return {
        name: layer
        for name, layer in network.named_modules()
        if isinstance(layer, nn.Linear) and layer.bias is not None and layer.weight.numel() >= FEWEST_WEIGHTS
    }


def fit_smoothing(network: nn.Module, run: Callable[[], object]) -> None:
    """Shares each input's range evenly between it and its weights, as SmoothQuant does (Xiao et al. 2023).

    A few of RoBERTa's inputs are twenty times the rest, which would leave those only a few steps of a byte.
    A layer that was stored before keeps its factors, so weights that did not change are rounded as they were.
    """
    layers = [layer for layer in byte_linears(network).values() if not hasattr(layer, "smoothing")]
    largest = {layer: torch.full_like(layer.weight[0], 0.01) for layer in layers}

    def watch(layer: nn.Linear, inputs: tuple[Tensor, ...]) -> None:
        largest[layer] = largest[layer].maximum(inputs[0].flatten(0, -2).abs().amax(dim=0))

    hooks = [layer.register_forward_pre_hook(watch) for layer in layers]
    if layers:
        with torch.no_grad():
            run()
    for layer, hook in zip(layers, hooks, strict=True):
        hook.remove()
        keep_smoothing(
            layer, (layer.weight.detach().abs().amax(dim=0).clamp(min=1e-4) / largest[layer]).sqrt()
        )


def keep_smoothing(layer: nn.Module, factors: Tensor) -> None:
    layer.register_buffer("smoothing", factors, persistent=False)


class ByteEmbedding(nn.Module):
    def __init__(self, embedding: nn.Embedding) -> None:
        super().__init__()
        rows, scale = quantize(embedding.weight, LARGEST_BYTE)
        self.rows = nn.Buffer(rows)
        self.scale = nn.Buffer(scale[:, None].clone())

    def forward(self, ids: Tensor) -> Tensor:
        return nn.functional.embedding(ids, self.rows).float() * nn.functional.embedding(ids, self.scale)


class NibbleEmbedding(nn.Module):
    def __init__(self, embedding: nn.Embedding) -> None:
        super().__init__()
        blocks = embedding.weight.detach().view(embedding.num_embeddings, -1, BLOCK)
        scale = (blocks.abs().amax(dim=2, keepdim=True).clamp(min=1e-4) / MIDDLE_NIBBLE).half()
        high, low = (blocks / scale + MIDDLE_NIBBLE).round().clamp(0, 15).chunk(2, dim=2)
        self.nibbles = nn.Buffer((16 * high + low).to(torch.uint8))
        self.scale = nn.Buffer(scale)

    def forward(self, ids: Tensor) -> Tensor:
        return from_nibbles(self.nibbles[ids], self.scale[ids])


def from_nibbles(nibbles: Tensor, scale: Tensor) -> Tensor:
    high = (nibbles.float() / 16).floor()
    blocks = torch.cat([high, nibbles.float() - 16 * high], dim=-1)
    return ((blocks - MIDDLE_NIBBLE) * scale.float()).flatten(nibbles.dim() - 2)


def is_large(embedding: nn.Embedding) -> bool:
    return bool(embedding.weight.numel() > LARGE_TABLE and embedding.embedding_dim % BLOCK == 0)


def round_word_vectors(embedding: nn.Embedding) -> None:
    """Rounds them before training as they will be stored, so that the layers above make up for it."""
    if is_large(embedding):
        stored = NibbleEmbedding(embedding)
        embedding.weight.data = from_nibbles(stored.nibbles, stored.scale)


def quantize_layers(module: nn.Module) -> None:
    for name, child in module.named_children():
        if isinstance(child, nn.Linear) and hasattr(child, "smoothing"):
            setattr(module, name, ByteLinear(child))
        elif isinstance(child, nn.Embedding) and child.weight.numel() >= 4 * FEWEST_WEIGHTS:
            setattr(module, name, NibbleEmbedding(child) if is_large(child) else ByteEmbedding(child))
        else:
            quantize_layers(child)


def restore_floats(stored: dict[str, Tensor]) -> dict[str, Tensor]:
    """The weights of quantized layers, under the names that the layers had before."""
    weights = {}
    for name, value in stored.items():
        owner, _, field = name.rpartition(".")
        if field == "nibbles":
            weights[f"{owner}.weight"] = from_nibbles(value, stored[f"{owner}.scale"])
        elif field in ("columns", "rows"):
            whole = value * stored[f"{owner}.scale"]
            weights[f"{owner}.weight"] = (
                whole.T * stored.get(f"{owner}.smoothing", 1) if field == "columns" else whole
            )
        elif field != "scale":
            weights[name] = value
    return weights
