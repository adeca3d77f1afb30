"""Runs LLaMA-Factory 0.9.5, with two corrections to how it loads a model, and two savings on a CPU.

python run_trainer.py train.yaml
"""

import sys
from pathlib import Path
from typing import Any

import dill
import torch
import yaml
from datasets.utils._dill import Pickler
from llamafactory.model import load_tokenizer, loader
from llamafactory.model.patcher import patch_config
from llamafactory.train.sft import workflow
from llamafactory.train.tuner import run_exp
from peft.tuners import lora
from tokenizers import Tokenizer
from torch.utils.checkpoint import checkpoint
from transformers.modeling_layers import GradientCheckpointingLayer
from transformers.utils import cached_file

# In tokens. SmolLM2-135M keeps about 7 GB of activations for such a row, and over 14 GB for twice as many.
LONG_ROW = 3072
call_layer = GradientCheckpointingLayer.__call__

# LLaMA-Factory holds datasets at 4.0.0, whose override of this method crashes on Python 3.14.
Pickler._batch_setitems = dill.Pickler._batch_setitems


def load_published_tokenizer(model_args: Any) -> Any:
    """Transformers rebuilds some tokenizers otherwise than `tokenizer.json`, which extraction reads."""
    module = load_tokenizer(model_args)
    path = cached_file(
        model_args.model_name_or_path,
        "tokenizer.json",
        revision=model_args.model_revision,
        cache_dir=model_args.cache_dir,
        token=model_args.hf_hub_token,
    )
    published, rebuilt = Tokenizer.from_file(path), module["tokenizer"].backend_tokenizer
    rebuilt.normalizer, rebuilt.pre_tokenizer = published.normalizer, published.pre_tokenizer
    return module


def patch_config_and_dtype(config: Any, tokenizer: Any, model_args: Any, *others: Any) -> None:
    """The weights would keep their file's precision, even on a processor that can only emulate it."""
    patch_config(config, tokenizer, model_args, *others)
    config.dtype = model_args.compute_dtype


def add_lora_in_place(layer: Any, inputs: torch.Tensor) -> torch.Tensor:
    """PEFT casts the input, scales the update and adds it in three passes: a tenth of a CPU step."""
    [name] = layer.active_adapters
    rows = inputs.flatten(0, -2)
    outputs: torch.Tensor = layer.base_layer(rows)
    narrow = layer.lora_A[name](layer.lora_dropout[name](rows))
    outputs.addmm_(narrow, layer.lora_B[name].weight.to(outputs.dtype).T, alpha=layer.scaling[name])
    return outputs.unflatten(0, inputs.shape[:-1])


def recompute_long_rows(layer: Any, hidden: torch.Tensor, **options: Any) -> Any:
    """Recomputing activations costs a third more time, so only the rows that need it pay."""
    if layer.gradient_checkpointing or hidden.size(1) <= LONG_ROW:
        return call_layer(layer, hidden, **options)
    return checkpoint(call_layer, layer, hidden, use_reentrant=False, **options | {"past_key_values": None})


def train(config_path: str) -> None:
    workflow.load_tokenizer = load_published_tokenizer
    loader.patch_config = patch_config_and_dtype
    config = yaml.safe_load(Path(config_path).read_text(encoding="utf-8"))
    if config.get("use_cpu"):
        lora.Linear.forward = add_lora_in_place
        GradientCheckpointingLayer.__call__ = recompute_long_rows
    run_exp(config)


if __name__ == "__main__":
    train(sys.argv[1])
