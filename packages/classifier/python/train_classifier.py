"""Trains the classifier on a job that `ere train` wrote, and exports it.

    python train_classifier.py job.json

It prints one line of JSON for each step, and resumes from its checkpoint if there is one.
"""

import json
import random
import sys
import time
from pathlib import Path
from typing import Any

import torch
from batches import plan_epoch, read_examples
from learner import Learner
from onnx_files import write_networks
from quantization import fit_smoothing
from torch import nn

WARMUP = 0.06
CHECKPOINT_SECONDS = 120
SMOOTHING_STEPS = 8


def train(job: dict[str, Any]) -> None:
    torch.manual_seed(job["seed"])
    device = torch.device("cuda" if job["device"]["gpu"] else "cpu")
    learner = Learner(job).to(device).train()
    examples = read_examples(Path(job["examples"]), device)

    rng = random.Random(job["seed"])
    steps = [batch for _ in range(job["epochs"]) for batch in plan_epoch(examples, job["batchTokens"], rng)]
    while len(steps) < job.get("maxSteps", 0):
        steps += plan_epoch(examples, job["batchTokens"], rng)
    steps = steps[: job.get("maxSteps")]

    trained = {name: weight for name, weight in learner.named_parameters() if weight.requires_grad}
    in_encoder = [weight for name, weight in trained.items() if name.startswith("reader.encoder.")]
    in_heads = [weight for name, weight in trained.items() if not name.startswith("reader.encoder.")]
    groups = [{"params": in_encoder, "lr": job["learningRate"]}, {"params": in_heads, "lr": job["headRate"]}]
    optimizer = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (WARMUP * len(steps)), 1 - step / len(steps))
    )

    output = Path(job["output"])
    output.mkdir(exist_ok=True)
    checkpoint = output / "checkpoint.pt"
    parts: dict[str, Any] = {"learner": learner, "optimizer": optimizer, "schedule": schedule}
    if checkpoint.exists():
        for name, state in torch.load(checkpoint).items():
            parts[name].load_state_dict(state)

    saved = time.monotonic()
    for step in range(schedule.last_epoch, len(steps)):
        # Dropout depends on the step alone, so a resumed run goes as an unbroken one.
        torch.manual_seed(job["seed"] * len(steps) + step)
        loss = learner(steps[step]) / job["batchTokens"]
        loss.backward()
        nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        print(json.dumps({"current_steps": step + 1, "total_steps": len(steps), "loss": loss.item()}))
        if time.monotonic() - saved > CHECKPOINT_SECONDS or step + 1 == len(steps):
            partial = checkpoint.with_suffix(".partial")
            torch.save({name: part.state_dict() for name, part in parts.items()}, partial)
            partial.replace(checkpoint)
            saved = time.monotonic()

    learner.eval()
    fit_smoothing(learner, lambda: [learner(batch) for batch in steps[:SMOOTHING_STEPS]])
    write_networks(learner.reader, learner.scorer, output, job["featuresAPair"])
    learner.reader.encoder.config.save_pretrained(output)
    (output / "finished").touch()
    checkpoint.unlink()


if __name__ == "__main__":
    train(json.loads(Path(sys.argv[1]).read_text(encoding="utf-8")))
