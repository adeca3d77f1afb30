"""Turns the examples that TypeScript wrote into batches. The layout is in src/training-example.ts."""

import json
import random
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

BATCH_TOKENS = 1536
# bfloat16 kernels are compiled for each shape, so keep the shapes few.
SHAPE_STEP = 16
DOCUMENTS_SORTED_TOGETHER = 512


@dataclass
class Example:
    windows: list[Tensor]
    word_tokens: list[Tensor]
    tags: Tensor
    mention_words: Tensor
    statuses: Tensor
    pairs: Tensor
    features: Tensor
    class_sets: Tensor
    dialects: Tensor

    @property
    def width(self) -> int:
        return -(-max(map(len, self.windows)) // SHAPE_STEP) * SHAPE_STEP


def read_examples(path: Path, features_a_pair: int, task_count: int) -> list[Example]:
    def table(values: list[int], columns: int) -> Tensor:
        return torch.tensor(values, dtype=torch.long).view(-1, columns)

    with path.open(encoding="utf-8") as lines:
        return [
            Example(
                windows=[torch.tensor(window["ids"]) for window in row["windows"]],
                word_tokens=[torch.tensor(window["wordTokens"]) for window in row["windows"]],
                tags=table(row["tags"], 2),
                mention_words=table(row["mentionWords"], 1)[:, 0],
                statuses=table(row["statuses"], 3).bool(),
                pairs=table(row["pairs"], 2),
                features=table(row["features"], features_a_pair),
                class_sets=table(row["classSets"], task_count),
                dialects=table(row["dialects"], task_count),
            )
            for row in map(json.loads, lines)
        ]


def plan_epoch(examples: list[Example], rng: random.Random) -> list[list[Example]]:
    """Batches of documents of about one length, so that little is padding."""
    shuffled = rng.sample(examples, len(examples))
    batches: list[list[Example]] = []
    for start in range(0, len(shuffled), DOCUMENTS_SORTED_TOGETHER):
        rows = BATCH_TOKENS
        for example in sorted(shuffled[start : start + DOCUMENTS_SORTED_TOGETHER], key=lambda one: one.width):
            rows += len(example.windows)
            if rows * example.width > BATCH_TOKENS:
                batches.append([])
                rows = len(example.windows)
            batches[-1].append(example)
    rng.shuffle(batches)
    return batches


def collate(examples: list[Example], pad_id: int) -> dict[str, Tensor]:
    windows = [window for example in examples for window in example.windows]
    width = max(example.width for example in examples)
    ids = torch.full((len(windows), width), pad_id)
    for row, window in enumerate(windows):
        ids[row, : len(window)] = window
    word_tokens = [tokens for example in examples for tokens in example.word_tokens]

    mention_words, pairs, weights = [], [], []
    words_before = mentions_before = 0
    for example in examples:
        mention_words.append(example.mention_words + words_before)
        pairs.append(example.pairs + mentions_before)
        words_before += len(example.tags)
        mentions_before += len(example.mention_words)
        # Pairs grow as the square of the mentions, and a few long documents would drown the rest.
        weights.append(torch.full((len(example.pairs),), max(len(example.pairs), 16) ** -0.35))

    return {
        "ids": ids,
        "mask": torch.arange(width) < torch.tensor([len(window) for window in windows])[:, None],
        "words": torch.cat([tokens + row * width for row, tokens in enumerate(word_tokens)]),
        "tags": torch.cat([example.tags for example in examples]),
        "mention_words": torch.cat(mention_words),
        "statuses": torch.cat([example.statuses for example in examples]),
        "pairs": torch.cat(pairs),
        "weights": torch.cat(weights),
        "features": torch.cat([example.features for example in examples]),
        "class_sets": torch.cat([example.class_sets for example in examples]),
        "dialects": torch.cat([example.dialects.expand(len(example.pairs), -1) for example in examples]),
    }
