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
from batches import BATCH_TOKENS, collate, plan_epoch, read_examples
from network import KINDS, STATUSES, TAGS, PairScorer, Reader
from onnx_files import read_weights, write_networks
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel

HEAD_RATE = 1e-3
WARMUP = 0.06
HIDDEN_WORDS = 0.08
CHECKPOINT_SECONDS = 60
UNLABELLED = -1


def loss_over(logits: Tensor, allowed: Tensor) -> Tensor:
    """Minus the log of the chance of any allowed class. It is 0 where all are allowed."""
    return logits.logsumexp(dim=1) - logits.masked_fill(~allowed, -1e9).logsumexp(dim=1)


class Learner(nn.Module):
    def __init__(self, job: dict[str, Any]) -> None:
        super().__init__()
        self.bfloat16: bool = job["device"]["bfloat16"]
        self.class_counts: list[int] = [task["classes"] for task in job["tasks"]]
        self.class_sets = [
            torch.tensor([[one in allowed for one in range(task["classes"])] for allowed in task["sets"]])
            for task in job["tasks"]
        ]
        self.related_weights: list[int] = [task["relatedWeight"] for task in job["tasks"]]
        self.reader, width = load_reader(job)
        self.scorer = PairScorer(width, job["featureCount"], sum(self.class_counts))
        if job["continues"]:
            weights = read_weights(Path(job["base"], "pairs.onnx"))
            if not job["keepsClasses"]:
                weights |= self.scorer.classes.state_dict(prefix="classes.")
            self.scorer.load_state_dict(weights)
        # How much readier another corpus is to call a pair unrelated. Row 0, our own scheme, stays 0.
        self.dialects = nn.Embedding(job["dialectCount"], len(self.class_counts), padding_idx=0)
        nn.init.zeros_(self.dialects.weight)

    def forward(self, batch: dict[str, Tensor]) -> Tensor:
        # Only the encoder: the heads see a new shape at every step, and each would get a kernel of its own.
        with torch.autocast(batch["ids"].device.type, torch.bfloat16, enabled=self.bfloat16):
            vectors = self.reader.encode(batch["ids"], batch["words"], batch["mask"])
        tags, statuses = self.reader.tag(vectors).split([KINDS * TAGS, STATUSES], dim=1)
        loss = nn.functional.cross_entropy(
            tags.reshape(-1, TAGS), batch["tags"].flatten(), ignore_index=UNLABELLED, reduction="sum"
        )
        loss = 0.5 * (loss + loss_over(statuses[batch["mention_words"]], batch["statuses"]).sum())

        first, second = batch["pairs"].T
        scores = self.scorer(vectors[batch["mention_words"]], first, second, batch["features"])
        for task, logits in enumerate(scores.split(self.class_counts, dim=1)):
            # Adam moves a weight about one learning rate a step, too slowly for an offset of several units.
            offset = 20 * self.dialects(batch["dialects"][:, task])[:, task, None]
            logits = torch.cat([logits[:, :1] + offset, logits[:, 1:]], dim=1)
            allowed = self.class_sets[task].to(logits.device)[batch["class_sets"][:, task]]
            weights = batch["weights"] * torch.where(allowed[:, 0], 1, self.related_weights[task])
            loss = loss + 4 * (loss_over(logits, allowed) * weights).sum()
        return loss / BATCH_TOKENS


def hide_words(embedding: nn.Module, _: Any, vectors: Tensor) -> Tensor:
    """Blanks a few tokens in training, so that a document's links are not learnt by heart from its names."""
    if not embedding.training:
        return vectors
    return vectors * (torch.rand_like(vectors[..., :1]) >= HIDDEN_WORDS)


def load_reader(job: dict[str, Any]) -> tuple[Reader, int]:
    config = AutoConfig.from_pretrained(job["base"])
    # On a CPU, drawing a mask for every attention weight costs more than the attention.
    config.attention_probs_dropout_prob = 0.0
    if job["continues"]:
        encoder = AutoModel.from_config(config, attn_implementation="eager", dtype=torch.float32)
    else:
        encoder = AutoModel.from_pretrained(
            job["base"], config=config, attn_implementation="eager", dtype=torch.float32
        )
    if hasattr(encoder, "pooler"):
        encoder.pooler = None
    # Few words occur in training, and moving them would part them from the words that do not.
    encoder.get_input_embeddings().requires_grad_(False)
    encoder.get_input_embeddings().register_forward_hook(hide_words)
    reader = Reader(encoder, config.hidden_size)
    if job["continues"]:
        weights = read_weights(Path(job["base"], "encoder.onnx"))
        reader.load_state_dict({name: weights[name] for name in reader.state_dict()})
    return reader, config.hidden_size


def train(job: dict[str, Any]) -> None:
    torch.manual_seed(job["seed"])
    device = torch.device("cuda" if job["device"]["gpu"] else "cpu")
    learner = Learner(job).to(device).train()
    examples = read_examples(Path(job["examples"]), job["featuresAPair"], len(job["tasks"]))

    rng = random.Random(job["seed"])
    steps = [batch for _ in range(job["epochs"]) for batch in plan_epoch(examples, rng)]
    while len(steps) < job.get("maxSteps", 0):
        steps += plan_epoch(examples, rng)
    steps = steps[: job.get("maxSteps")]

    trained = {name: weight for name, weight in learner.named_parameters() if weight.requires_grad}
    in_encoder = [weight for name, weight in trained.items() if name.startswith("reader.encoder.")]
    in_heads = [weight for name, weight in trained.items() if not name.startswith("reader.encoder.")]
    head_rate = job["learningRate"] if job["keepsClasses"] else HEAD_RATE
    groups = [{"params": in_encoder, "lr": job["learningRate"]}, {"params": in_heads, "lr": head_rate}]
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
        batch = collate(steps[step], learner.reader.encoder.config.pad_token_id or 0)
        loss = learner({name: value.to(device) for name, value in batch.items()})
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

    write_networks(learner.reader, learner.scorer, output, job["featuresAPair"])
    (output / "finished").touch()
    checkpoint.unlink()


if __name__ == "__main__":
    train(json.loads(Path(sys.argv[1]).read_text(encoding="utf-8")))
