"""Runs the shipped classifier in PyTorch, on inputs that are already tokenized.

    python in_pytorch.py MODEL_FOLDER INPUTS.json THREADS PRECISION...

For each precision it prints one line of JSON: the time, and each document's scores.
"""

import json
import sys
import time
from pathlib import Path
from typing import Any

import torch
from network import PairScorer, Reader
from onnx_files import load_weights, read_weights
from torch import Tensor
from transformers import AutoConfig, AutoModel

BATCH_WINDOWS = 4
# bfloat16 kernels are compiled for each shape, so keep the shapes few.
SHAPE_STEP = 16


def load(folder: Path) -> tuple[Reader, PairScorer]:
    config = AutoConfig.from_pretrained(folder)
    encoder = AutoModel.from_config(config, attn_implementation="sdpa", add_pooling_layer=False)
    reader = Reader(encoder, config.hidden_size)
    load_weights(reader, read_weights(folder / "encoder.onnx"))
    weights = read_weights(folder / "pairs.onnx")
    scorer = PairScorer(config.hidden_size, len(weights["features.weight"]), len(weights["classes.bias"]))
    load_weights(scorer, weights)
    return reader.eval(), scorer.eval()


@torch.inference_mode()
def run(
    reader: Reader, scorer: PairScorer, documents: list[dict[str, Any]]
) -> list[list[tuple[Tensor, Tensor]]]:
    pad = reader.encoder.config.pad_token_id
    # Windows of about one length go together, so that little is padding.
    windows = sorted((one for each in documents for one in each["windows"]), key=lambda one: len(one["ids"]))
    for start in range(0, len(windows), BATCH_WINDOWS):
        batch = windows[start : start + BATCH_WINDOWS]
        width = -(-len(batch[-1]["ids"]) // SHAPE_STEP) * SHAPE_STEP
        ids = torch.tensor([one["ids"] + [pad] * (width - len(one["ids"])) for one in batch])
        words = torch.tensor([row * width + at for row, one in enumerate(batch) for at in one["wordTokens"]])
        vectors = reader.encode(ids, words, ids != pad)
        reader.tag(vectors)
        for one, own in zip(batch, vectors.split([len(one["wordTokens"]) for one in batch]), strict=True):
            one["vectors"] = own
    return [[score(scorer, each, group) for group in each["groups"]] for each in documents]


def score(scorer: PairScorer, document: dict[str, Any], group: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
    mentions = torch.cat([one["vectors"] for one in document["windows"]])[group["words"]]
    second, first = torch.tril_indices(len(mentions), len(mentions))
    features, corpus = group["features"].view(len(first), -1), torch.tensor(document["corpus"])
    return scorer.forward(mentions, first, second, features, corpus)


def main(folder: str, inputs: str, threads: str, *precisions: str) -> None:
    torch.set_num_threads(int(threads))
    reader, scorer = load(Path(folder))
    documents = json.loads(Path(inputs).read_text(encoding="utf-8"))
    for each in documents:
        each["groups"] = [{name: torch.tensor(rows) for name, rows in one.items()} for one in each["groups"]]
    for precision in precisions:
        reader.encoder.to(getattr(torch, precision))
        run(reader, scorer, documents[:2])
        cpu, wall = time.process_time(), time.perf_counter()
        scores = run(reader, scorer, documents)
        cost = {"cpu": time.process_time() - cpu, "wall": time.perf_counter() - wall}
        tables = [[[table.flatten().tolist() for table in group] for group in groups] for groups in scores]
        print(json.dumps(cost | {"scores": tables}))


main(*sys.argv[1:])
