"""Prints what LLaMA-Factory and PyTorch make of a prepared job, for the tests to compare with ours.

Run in the job's folder: python probe_trainer.py ADAPTER_FOLDER RESULT_FILE
"""

import json
import sys
from pathlib import Path

import torch
import yaml
from llamafactory.data import SFTDataCollatorWith4DAttentionMask, get_dataset, get_template_and_fix_tokenizer
from llamafactory.hparams import get_train_args
from llamafactory.model import load_tokenizer
from peft import PeftModel
from transformers import AutoModelForCausalLM

sys.path.insert(0, ".")
import train_shared  # noqa: E402

config = yaml.safe_load(Path("train.yaml").read_text()) | {
    "output_dir": "probe",
    "use_cpu": True,
    "bf16": False,
}
model_args, data_args, training_args, _, _ = get_train_args(config)
tokenizer_module = load_tokenizer(model_args)
tokenizer = tokenizer_module["tokenizer"]
template = get_template_and_fix_tokenizer(tokenizer, data_args)
rows = get_dataset(template, model_args, data_args, training_args, "sft", **tokenizer_module)["train_dataset"]
base = AutoModelForCausalLM.from_pretrained(config["model_name_or_path"], dtype=torch.float32)
model = PeftModel.from_pretrained(base, sys.argv[1]).eval()
torch.set_grad_enabled(False)


def summed_loss(collator_class, features):
    batch = collator_class(template=template, label_pad_token_id=-100, **tokenizer_module)(features)
    return model(**batch, num_items_in_batch=1).loss.item()


longest = max(range(len(rows)), key=lambda at: len(rows[at]["input_ids"]))
system, *turns = json.loads(Path("train.jsonl").read_text().splitlines()[longest])["messages"]
pairs = [
    template.encode_oneturn(tokenizer, turns[at : at + 2], system["content"])
    for at in range(0, len(turns), 2)
]
separate = [
    {
        "input_ids": ask + answer,
        "labels": [-100] * len(ask) + answer,
        "attention_mask": [1] * len(ask + answer),
    }
    for ask, answer in pairs
]

prompt, answer = max(pairs, key=lambda pair: len(pair[1]))
sequence = torch.tensor([prompt + answer])
tuned = model(sequence).logits[0, len(prompt) - 1 : -1].topk(5)
with model.disable_adapter():
    untuned = model(sequence).logits[0, len(prompt) - 1 : -1].gather(1, tuned.indices)

result = {
    "ids": [row["input_ids"] for row in rows],
    "questions": len(pairs),
    "separateLoss": sum(summed_loss(SFTDataCollatorWith4DAttentionMask, [row]) for row in separate),
    "stockLoss": summed_loss(SFTDataCollatorWith4DAttentionMask, [rows[longest]]),
    "prompt": prompt,
    "answer": answer,
    "topTokens": tuned.indices.tolist(),
    "tuned": tuned.values.log_softmax(dim=1).tolist(),
    "untuned": untuned.log_softmax(dim=1).tolist(),
}
train_shared.share_documents()
result["sharedLoss"] = summed_loss(train_shared.SharedRowCollator, [rows[longest]])
Path(sys.argv[2]).write_text(json.dumps(result))
