"""Writes the networks as ONNX, and reads them back to train further.

Every weight keeps its PyTorch name in the file, so the file that is shipped is also the checkpoint.
"""

import copy
from pathlib import Path

import onnx
import torch
from network import PairScorer, Reader
from quantization import byte_linears, keep_smoothing, quantize_layers, restore_floats
from torch import Tensor, nn
from transformers import AttentionMaskInterface

OPSET = 20


def export(module: nn.Module, path: Path, inputs: dict[str, Tensor], outputs: list[str]) -> None:
    small = copy.deepcopy(module).cpu().eval()
    quantize_layers(small)
    axes = {name: {int(name == "ids"): f"{name}_count"} for name in [*inputs, *outputs]}
    torch.onnx.export(
        small,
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
    window = {"ids": torch.arange(5, 12)[None], "words": torch.arange(3)}
    export(reader, folder / "encoder.onnx", window, ["vectors", "tags", "phrases"])
    second, first = torch.tril_indices(4, 4)
    group = {
        "mentions": torch.zeros(4, scorer.width),
        "first": first,
        "second": second,
        "features": torch.zeros(len(first), features_a_pair, dtype=torch.long),
        "corpus": torch.zeros(1),
    }
    export(scorer, folder / "pairs.onnx", group, ["logits", "details"])


def read_weights(path: Path) -> dict[str, Tensor]:
    graph = onnx.load(path).graph
    stored = {one.name: torch.tensor(onnx.numpy_helper.to_array(one)) for one in graph.initializer}
    # The exporter stores equal weights once.
    for node in graph.node:
        if node.op_type == "Identity" and node.input[0] in stored:
            stored[node.output[0]] = stored[node.input[0]]
    return restore_floats(stored)


def load_weights(network: nn.Module, weights: dict[str, Tensor]) -> None:
    """What the weights lack, as those of format 1 lack the newer heads, stays as it was made."""
    network.load_state_dict({name: weights.get(name, fresh) for name, fresh in network.state_dict().items()})
    for name, layer in byte_linears(network).items():
        if f"{name}.smoothing" in weights:
            keep_smoothing(layer, weights[f"{name}.smoothing"])
