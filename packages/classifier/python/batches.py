"""Turns the examples that TypeScript wrote into batches. The layout is in src/training-example.ts."""

import json
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

# bfloat16 kernels are compiled for each shape, so keep the shapes few.
SHAPE_STEP = 16
DOCUMENTS_SORTED_TOGETHER = 512

type Tables = dict[str, Tensor]


@dataclass
class Example:
    windows: list[Tensor]
    word_tokens: list[Tensor]
    tables: Tables
    groups: list[Tables]

    @property
    def width(self) -> int:
        return -(-max(map(len, self.windows)) // SHAPE_STEP) * SHAPE_STEP


def read_examples(path: Path, device: torch.device) -> list[Example]:
    def tensors(row: dict[str, Any]) -> Tables:
        return {name: torch.tensor(values, dtype=torch.long, device=device) for name, values in row.items()}

    examples = []
    with path.open(encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            windows = [tensors(window) for window in row.pop("windows")]
            groups = [tensors(group) for group in row.pop("groups")]
            ids, word_tokens = ([window[name] for window in windows] for name in ("ids", "wordTokens"))
            examples.append(Example(ids, word_tokens, tensors(row), groups))
    return examples


def plan_epoch(examples: list[Example], batch_tokens: int, rng: random.Random) -> list[list[Example]]:
    """Batches of documents of about one length, so that little is padding."""
    shuffled = rng.sample(examples, len(examples))
    batches: list[list[Example]] = []
    for start in range(0, len(shuffled), DOCUMENTS_SORTED_TOGETHER):
        rows = batch_tokens
        for example in sorted(shuffled[start : start + DOCUMENTS_SORTED_TOGETHER], key=lambda one: one.width):
            rows += len(example.windows)
            if rows * example.width > batch_tokens:
                batches.append([])
                rows = len(example.windows)
            batches[-1].append(example)
    rng.shuffle(batches)
    return batches


def collate(examples: list[Example], pad_id: int) -> tuple[Tensor, Tensor, Tensor]:
    """The encoder's ids, the place of each word among them, and the mask."""
    windows = [window for example in examples for window in example.windows]
    width = max(example.width for example in examples)
    ids = windows[0].new_full((len(windows), width), pad_id)
    mask = torch.zeros_like(ids, dtype=torch.bool)
    for row, window in enumerate(windows):
        ids[row, : len(window)] = window
        mask[row, : len(window)] = True
    word_tokens = [tokens for example in examples for tokens in example.word_tokens]
    return ids, torch.cat([tokens + row * width for row, tokens in enumerate(word_tokens)]), mask
