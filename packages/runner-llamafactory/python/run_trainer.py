"""Runs LLaMA-Factory 0.9.5, with two corrections to how it loads a model under Transformers 5.

python run_trainer.py train.yaml
"""

import sys
from typing import Any

import yaml
from llamafactory.model import load_tokenizer, loader
from llamafactory.model.patcher import patch_config
from llamafactory.train.sft import workflow
from llamafactory.train.tuner import run_exp
from tokenizers import Tokenizer
from transformers.utils import cached_file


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


def train(config_path: str) -> None:
    workflow.load_tokenizer = load_published_tokenizer
    loader.patch_config = patch_config_and_dtype
    with open(config_path, encoding="utf-8") as config:
        run_exp(yaml.safe_load(config))


if __name__ == "__main__":
    train(sys.argv[1])
