"""The networks with their losses."""

from pathlib import Path
from typing import Any

import torch
from batches import Example, Tables, collate
from network import KINDS, PAIR_WIDTH, PHRASE_REACH, STATUSES, TAGS, PairScorer, Reader
from onnx_files import load_weights, read_weights
from quantization import round_word_vectors
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from transformers import AutoConfig, AutoModel

HIDDEN_WORDS = 0.05
UNLABELLED = -1
IMPOSSIBLE = -1e9
# What one item of each kind weighs. A pair weighs its task's weight.
WEIGHTS = {"tag": 0.5, "status": 0.7, "phrase": 0.15, "key": 0.3, "when": 0.7, "chain": 0.1}


def loss_over(logits: Tensor, allowed: Tensor) -> Tensor:
    """Minus the log of the probability of any allowed class. It is 0 where all are allowed."""
    return logits.logsumexp(dim=1) - logits.masked_fill(~allowed, IMPOSSIBLE).logsumexp(dim=1)


def loss_of_any(losses: Tensor, links: Tensor) -> Tensor:
    """A link between two events needs only one of their pairs of mentions to carry it (a noisy OR)."""
    _, link = links.unique(return_inverse=True)
    missed = torch.log(-torch.expm1(-losses.clamp(min=1e-6)))
    all_missed = losses.new_zeros(len(links)).index_add(0, link, missed)[link.unique()]
    return -torch.log(-torch.expm1(all_missed.clamp(max=-1e-12))).sum()


class Learner(nn.Module):
    def __init__(self, job: dict[str, Any]) -> None:
        super().__init__()
        self.bfloat16: bool = job["device"]["bfloat16"]
        self.tasks: list[dict[str, Any]] = job["tasks"]
        self.class_counts: list[int] = [task["classes"] for task in self.tasks]
        self.class_sets = [
            torch.tensor([[one in allowed for one in range(task["classes"])] for allowed in task["sets"]])
            for task in self.tasks
        ]
        self.reader, width = load_reader(job)
        self.scorer = PairScorer(width, job["featureCount"], sum(self.class_counts))
        if job["continues"]:
            weights = read_weights(Path(job["base"], "pairs.onnx"))
            if not job["keepsClasses"]:
                weights = {name: weight for name, weight in weights.items() if "classes." not in name}
            # A folder of format 1 has fewer features.
            features = weights["features.weight"]
            weights["features.weight"] = nn.functional.pad(
                features, (0, 0, 0, job["featureCount"] - len(features))
            )
            load_weights(self.scorer, weights)
        # How much readier another corpus is to call a pair unrelated. Row 0, our own scheme, stays 0.
        self.dialects = nn.Embedding(job["dialectCount"], len(self.tasks), padding_idx=0)
        nn.init.zeros_(self.dialects.weight)
        # Only for training: whether a chain of direct links joins a pair, in each task and direction.
        self.chains = nn.Linear(PAIR_WIDTH, 2 * len(self.tasks))

    def forward(self, examples: list[Example]) -> Tensor:
        ids, words, mask = collate(examples, self.reader.encoder.config.pad_token_id or 0)
        # Only the encoder: the heads see a new shape at every step, and each would get a kernel of its own.
        with torch.autocast(ids.device.type, torch.bfloat16, enabled=self.bfloat16):
            vectors = self.reader.encode(ids, words, mask)
        loss = vectors.new_zeros(())
        lengths = [sum(map(len, one.word_tokens)) for one in examples]
        for example, own in zip(examples, vectors.split(lengths), strict=True):
            loss = loss + self.word_loss(own, example.tables)
            mentions = own[example.tables["mentionWords"]]
            for group in example.groups:
                loss = loss + self.group_loss(mentions[group["mentions"]], group, example.tables)
        return loss

    def word_loss(self, vectors: Tensor, tables: Tables) -> Tensor:
        def summed(logits: Tensor, targets: Tensor) -> Tensor:
            return cross_entropy(logits, targets, ignore_index=UNLABELLED, reduction="sum")

        heads = tables["mentionWords"]
        tags, statuses = self.reader.tag(vectors).split([KINDS * TAGS, STATUSES], dim=1)
        return (
            WEIGHTS["tag"] * summed(tags.reshape(-1, TAGS), tables["tags"])
            + WEIGHTS["status"]
            * loss_over(statuses[heads], tables["statuses"].view(-1, STATUSES).bool()).sum()
            + WEIGHTS["phrase"]
            * summed(self.reader.point(vectors, heads).view(-1, PHRASE_REACH), tables["phrases"])
        )

    def group_loss(self, mentions: Tensor, group: Tables, tables: Tables) -> Tensor:
        size = len(mentions)
        second, first = torch.tril_indices(size, size, device=mentions.device)
        corpus = tables["corpus"].float()
        pairs = self.scorer.encode(mentions, first, second, group["features"].view(len(first), -1), corpus)
        scores, details = self.scorer.classify(pairs, corpus)
        events = tables["events"][group["mentions"]]
        low, high = torch.minimum(events[first], events[second]), torch.maximum(events[first], events[second])
        links = low * len(tables["events"]) + high

        loss = scores.new_zeros(())
        class_sets = group["classSets"].view(len(first), -1)
        for at, (task, logits) in enumerate(
            zip(self.tasks, scores.split(self.class_counts, dim=1), strict=True)
        ):
            # Adam moves a weight about one learning rate a step, too slowly for an offset of several units.
            offset = 20 * self.dialects(tables["dialects"][at])[at]
            logits = torch.cat([logits[:, :1] + offset, logits[:, 1:]], dim=1)
            allowed = self.class_sets[at].to(logits.device)[class_sets[:, at]]
            weights = logits.new_tensor(task["setWeights"])[class_sets[:, at]]
            losses, related = weights * loss_over(logits, allowed), ~allowed[:, 0]
            if task["mayBeDirect"] and tables["direct"]:
                found = loss_of_any(losses[related], links[related])
            else:
                found = losses[related].sum()
            loss = loss + task["weight"] * (losses[~related].sum() + task["relatedWeight"] * found)

        chains = group["chains"].view(len(first), -1)
        known = chains != UNLABELLED
        chain_loss = binary_cross_entropy_with_logits(
            self.chains(pairs)[known], chains[known].float(), reduction="sum"
        )
        # Pairs grow as the square of the mentions, and a few long documents would drown the rest.
        judged = max(int(class_sets.any(dim=1).sum()), 16)
        loss = 4 * judged**-0.35 * (loss + WEIGHTS["chain"] * chain_loss)
        return loss + detail_loss(details, first, second, group)


def detail_loss(details: Tensor, first: Tensor, second: Tensor, group: Tables) -> Tensor:
    """Each event chooses one time of its group, or that time's day, or none. Some events are key."""
    size = len(group["mentions"])
    own = details[first == second]
    square = details.new_zeros(size, size, 2).index_put((first, second), details[:, :2])
    square = (square + square.transpose(0, 1))[:, group["times"]]
    choices = torch.cat([own[:, 2:3], square.flatten(1)], dim=1)
    known = group["keys"] != UNLABELLED
    key_loss = binary_cross_entropy_with_logits(own[known, 3], group["keys"][known].float(), reduction="sum")
    return (
        WEIGHTS["when"] * loss_over(choices, group["whens"].view(size, -1).bool()).sum()
        + WEIGHTS["key"] * key_loss
    )


def hide_words(embedding: nn.Module, _: Any, vectors: Tensor) -> Tensor:
    """Blanks a few tokens in training, so that a document's links are not learnt by heart from its names."""
    if not embedding.training:
        return vectors
    return vectors * (torch.rand_like(vectors[..., :1]) >= HIDDEN_WORDS)


def load_reader(job: dict[str, Any]) -> tuple[Reader, int]:
    config = AutoConfig.from_pretrained(job["base"])
    config.num_hidden_layers = job["layers"]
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
    reader = Reader(encoder, config.hidden_size)
    if job["continues"]:
        load_weights(reader, read_weights(Path(job["base"], "encoder.onnx")))
    else:
        nn.init.constant_(reader.lower_layers, 0.2)

    words = encoder.get_input_embeddings()
    # Few words occur in training, and moving them would part them from the words that do not.
    words.requires_grad_(False)
    words.register_forward_hook(hide_words)
    round_word_vectors(words)
    if job["frozenLayers"]:
        freeze_below(encoder, job["frozenLayers"])
    return reader, config.hidden_size


def freeze_below(encoder: nn.Module, count: int) -> None:
    """No gradient goes through the embeddings and the lowest layers, which saves a quarter of the time."""
    layers = next(module for module in encoder.modules() if isinstance(module, nn.ModuleList))
    for part in (encoder.get_submodule("embeddings"), *layers[:count]):
        part.requires_grad_(False)
        for module in part.modules():
            if isinstance(module, nn.Dropout):
                module.p = 0.0
