"""Runs LLaMA-Factory 0.9.5 on rows that hold a document once and many questions about it.

    python train_shared.py train.yaml

The document is the system turn. Each question and its answer see the document and nothing
else, so a row teaches exactly what its questions would as separate rows. Stock LLaMA-Factory
would let a question see the gold answers before it.
"""

import sys
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import torch
from llamafactory.data import SFTDataCollatorWith4DAttentionMask
from llamafactory.data.template import Llama2Template, Template
from llamafactory.extras.constants import IGNORE_INDEX
from llamafactory.train.sft import workflow
from run_trainer import train
from transformers import AttentionInterface
from transformers.integrations.sdpa_attention import sdpa_attention_forward

# bfloat16 kernels are compiled for each shape, so keep the shapes few.
SHAPE_STEP = 64
QUERY_BLOCK = 192
DOCUMENT = 0


def system_closing(template: Template, tokenizer: Any) -> list[int]:
    """The tokens that end the system text. They hold a control marker, which no document can spell."""
    slot, *others = template.format_system.slots
    ids: list[int] = template._convert_elements_to_ids(tokenizer, [slot.split("{{content}}")[1], *others])
    # SentencePiece puts a space before a text of its own, which Llama 2's closing is not.
    return ids[1:] if isinstance(template, Llama2Template) else ids


def count_document(ids: list[int], closing: list[int]) -> int:
    size = len(closing)
    return next((at + size for at in range(len(ids)) if ids[at : at + size] == closing), 0)


def encode_fused_turns(
    template: Template, tokenizer: Any, messages: list[dict[str, str]], system: str, *_: Any
) -> list[tuple[list[int], list[int]]]:
    """Llama 2 has the system text inside the first question, so every question is spelt as a first one."""
    closing = system_closing(template, tokenizer)
    pairs = [template.encode_oneturn(tokenizer, messages[:2], system)]
    for at in range(2, len(messages), 2):
        prompt, answer = template.encode_oneturn(tokenizer, messages[at : at + 2], "any")
        pairs.append((prompt[count_document(prompt, closing) :], answer))
    return pairs


def number_turns(ids: list[int], labels: list[int], closing: list[int]) -> list[int]:
    """For each token: DOCUMENT, or the number of the question that it belongs to."""
    # In a row with no system turn, the closing's tokens may end the answer instead.
    first_answer = next(at for at, label in enumerate(labels) if label != IGNORE_INDEX)
    first = count_document(ids[:first_answer], closing)
    turns = [DOCUMENT] * first + [1]
    for at in range(first + 1, len(ids)):
        follows_answer = labels[at] == IGNORE_INDEX and labels[at - 1] != IGNORE_INDEX
        turns.append(turns[-1] + follows_answer)
    return turns


@dataclass
class SharedRowCollator(SFTDataCollatorWith4DAttentionMask):
    def __call__(self, features: list[dict[str, Any]]) -> dict[str, torch.Tensor]:
        self.pad_to_multiple_of = SHAPE_STEP
        batch: dict[str, torch.Tensor] = super().__call__(features)
        closing = system_closing(self.template, self.tokenizer)
        rows = zip(batch["input_ids"].tolist(), batch["labels"].tolist(), strict=True)
        # Padding follows an answer, so it is a turn of its own that nothing else sees.
        turns = torch.tensor([number_turns(ids, labels, closing) for ids, labels in rows])

        query, key = turns[:, :, None], turns[:, None, :]
        visible = ((query == key) | (key == DOCUMENT)).tril()
        mask = torch.zeros(visible.shape, dtype=self.compute_dtype)
        mask.masked_fill_(~visible, torch.finfo(self.compute_dtype).min)
        batch["attention_mask"] = mask[:, None]
        batch["position_ids"] = visible.sum(dim=-1) - 1

        # Only tokens that predict an answer need logits over the vocabulary.
        following = batch["labels"].roll(-1, dims=1)
        needed = (following != IGNORE_INDEX).any(dim=0)
        count = -(-int(needed.sum()) // SHAPE_STEP) * SHAPE_STEP
        kept = needed.int().argsort(descending=True, stable=True)[:count]
        batch["logits_to_keep"] = kept
        batch["shift_labels"] = following[:, kept]
        return batch


@lru_cache(maxsize=1)
def plan_blocks(mask: torch.Tensor) -> list[tuple[list[int], torch.Tensor]]:
    """For each block of queries: the blocks of keys that it sees, and their mask. All layers share it."""
    plans = []
    for rows in mask.split(QUERY_BLOCK, dim=2):
        blocks = rows[:, None].split(SHAPE_STEP, dim=-1)
        seen = [at for at, block in enumerate(blocks) if block.amax() == 0]
        plans.append((seen, torch.cat([blocks[at] for at in seen], dim=-1)))
    return plans


def attend_in_blocks(
    module: torch.nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None,
    **options: Any,
) -> tuple[torch.Tensor, None]:
    """Attention that skips the keys a block of queries cannot see, which the CPU kernel does not."""
    if attention_mask is None or query.device.type != "cpu" or options["dropout"]:
        return sdpa_attention_forward(module, query, key, value, attention_mask, **options)[0], None
    outputs = []
    # Heads that share their keys go through one product: (row, key head, group, token, channel).
    grouped = (query * options["scaling"]).unflatten(1, (key.size(1), -1))
    keys, values = key.split(SHAPE_STEP, dim=2), value.split(SHAPE_STEP, dim=2)
    plans = plan_blocks(attention_mask)
    for queries, (seen, mask) in zip(grouped.split(QUERY_BLOCK, dim=3), plans, strict=True):
        # Plain products use the CPU's bfloat16 instructions, and the fused kernel often does not.
        scores = queries.flatten(2, 3) @ torch.cat([keys[at] for at in seen], dim=2).mT
        weights = (scores.unflatten(2, queries.shape[2:4]) + mask).softmax(dim=-1)
        mixed = weights.flatten(2, 3) @ torch.cat([values[at] for at in seen], dim=2)
        outputs.append(mixed.view(queries.shape))
    return torch.cat(outputs, dim=3).flatten(1, 2).transpose(1, 2), None


def share_documents() -> None:
    workflow.SFTDataCollatorWith4DAttentionMask = SharedRowCollator
    Llama2Template.encode_multiturn = encode_fused_turns
    AttentionInterface.register("sdpa", attend_in_blocks)


if __name__ == "__main__":
    share_documents()
    train(sys.argv[1])
