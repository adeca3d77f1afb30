"""Answers the tests' questions about LLaMA-Factory and PyTorch, which take seconds to import, in one process.

Each line of input is `[function, ...arguments]` as JSON, and gets a line of `{value}` or `{error}`.
"""

import json
import os
import sys
import traceback
from contextlib import chdir
from pathlib import Path

import torch
import yaml
from llamafactory.data import SFTDataCollatorWith4DAttentionMask
from llamafactory.hparams import get_train_args
from peft import PeftModel
from tiny_families import make_models  # noqa: F401
from transformers import AutoModelForCausalLM, AutoTokenizer

sys.path.insert(0, str(Path(__file__).parents[2] / "packages/runner-llamafactory/python"))
import run_trainer  # noqa: E402
import train_shared  # noqa: E402

IGNORED = -100


def read_config(folder):
    """The job's config, with only the device overridden."""
    return yaml.safe_load(Path(folder, "train.yaml").read_text(encoding="utf-8")) | {"use_cpu": True}


def parse_job(folder):
    with chdir(folder):
        get_train_args(read_config(folder))


def train_job(folder):
    """Trains as the job's script would, and gives the rows and the batch maker that the trainer had."""
    seen = {}
    workflow = run_trainer.workflow
    stock = workflow.CustomSeq2SeqTrainer, train_shared.Llama2Template.encode_multiturn

    def watch(**arguments):
        seen.update(arguments)
        return stock[0](**arguments)

    workflow.CustomSeq2SeqTrainer = watch
    if Path(folder, "train_shared.py").exists():
        train_shared.share_documents()
    try:
        with chdir(folder):
            run_trainer.train("train.yaml")
    finally:
        workflow.CustomSeq2SeqTrainer, train_shared.Llama2Template.encode_multiturn = stock
        workflow.SFTDataCollatorWith4DAttentionMask = SFTDataCollatorWith4DAttentionMask
        train_shared.AttentionInterface.register("sdpa", train_shared.sdpa_attention_forward)
    return seen


def probe_job(folder):
    """Trains, and says what the trainer saw, and what it would have seen with a row for each question."""
    seen = train_job(folder)
    model, tokenizer, rows = seen["model"].eval(), seen["tokenizer"], seen["train_dataset"]
    template = seen["data_collator"].template

    def separate(line):
        turns = json.loads(line)["messages"]
        system = turns.pop(0)["content"] if turns[0]["role"] == "system" else None
        return [
            template.encode_multiturn(tokenizer, turns[at : at + 2], system)[0]
            for at in range(0, len(turns), 2)
        ]

    def loss(ask, answer):
        labels = torch.tensor([[IGNORED] * len(ask) + answer])
        return model(torch.tensor([ask + answer]), labels=labels, num_items_in_batch=1).loss.item()

    pairs = [
        separate(line) for line in Path(folder, "train.jsonl").read_text(encoding="utf-8").split("\n") if line
    ]
    with torch.no_grad():
        batch = seen["data_collator"](list(rows))
        return {
            "rows": [row["input_ids"] for row in rows],
            "pairs": pairs,
            "batchLoss": model(**batch, num_items_in_batch=1).loss.item(),
            "separateLoss": sum(loss(*pair) for row in pairs for pair in row),
        }


@torch.no_grad()
def log_probabilities(folder, adapter, prompt, answer):
    """Of the whole vocabulary, at each token of the answer."""
    model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    if adapter:
        model = PeftModel.from_pretrained(model, adapter)
    return model(torch.tensor([prompt + answer])).logits[0, len(prompt) - 1 : -1].log_softmax(dim=1).tolist()


def render_chat(folder, messages):
    return AutoTokenizer.from_pretrained(folder).apply_chat_template(
        messages, tokenize=False, add_generation_prompt=True
    )


if __name__ == "__main__":
    # The trainer prints to standard output.
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        try:
            reply = {"value": globals()[name](*arguments)}
        except Exception:
            reply = {"error": traceback.format_exc(limit=-3)}
        print(json.dumps(reply), file=replies, flush=True)
