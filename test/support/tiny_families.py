"""Makes a tiny random model of each family, with a small tokenizer of the family's kind."""

import json
from pathlib import Path

import torch
from tokenizers import Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers, trainers
from transformers import AutoConfig, AutoModelForCausalLM

CHATML = ["<|endoftext|>", "<|im_start|>", "<|im_end|>"]
LLAMA3 = ["<|begin_of_text|>", "<|end_of_text|>", "<|start_header_id|>", "<|end_header_id|>", "<|eot_id|>"]
WORDS = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|DIGITS"
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)
SIZE = 520


def byte_pairs(texts, controls, splitter, cuts_words=False):
    tokenizer = Tokenizer(models.BPE())
    to_bytes = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=cuts_words)
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence([splitter, to_bytes])
    tokenizer.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(vocab_size=SIZE, initial_alphabet=to_bytes.alphabet(), show_progress=False)
    tokenizer.train_from_iterator(texts, trainer)
    tokenizer.add_special_tokens(controls)
    return tokenizer


def sentence_pieces(texts):
    controls = ["<unk>", "<s>", "</s>"]
    learner = Tokenizer(models.BPE())
    learner.pre_tokenizer = pre_tokenizers.Metaspace()
    reserved = controls + [f"<0x{byte:02X}>" for byte in range(256)]
    trainer = trainers.BpeTrainer(vocab_size=SIZE, special_tokens=reserved, show_progress=False)
    # Line breaks and rare letters are left to the bytes, as in Llama 2.
    lines = [line for text in texts for line in text.splitlines() if line.isascii()]
    learner.train_from_iterator(lines, trainer)
    learnt = json.loads(learner.to_str())["model"]
    merges = [tuple(pair) for pair in learnt["merges"]]
    tokenizer = Tokenizer(models.BPE(learnt["vocab"], merges, unk_token="<unk>", byte_fallback=True))
    tokenizer.normalizer = normalizers.Sequence([normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")])
    tokenizer.decoder = decoders.Sequence(
        [decoders.Replace("▁", " "), decoders.ByteFallback(), decoders.Fuse()]
    )
    tokenizer.add_special_tokens(controls)
    return tokenizer


def make_tokenizers(texts):
    def split(digits):
        return pre_tokenizers.Split(Regex(WORDS.replace("DIGITS", digits)), "isolated")

    llama3 = byte_pairs(texts, LLAMA3, split(r"\p{N}{1,3}"))
    llama3.model.ignore_merges = True
    qwen = byte_pairs(texts, CHATML, split(r"\p{N}"))
    qwen.normalizer = normalizers.NFC()
    qwen.add_tokens(["<think>", "</think>"])
    smollm = byte_pairs(texts, CHATML, pre_tokenizers.Digits(individual_digits=True), cuts_words=True)
    smollm3 = byte_pairs(texts, CHATML, split(r"\p{N}{1,3}"))
    smollm3.model.ignore_merges = True
    smollm3.add_tokens(["<think>", "</think>"])
    return {
        "llama2": (sentence_pieces(texts), "LlamaTokenizer", "<s>"),
        "llama3": (llama3, "PreTrainedTokenizerFast", LLAMA3[0]),
        "qwen": (qwen, "Qwen2Tokenizer", None),
        "smollm": (smollm, "GPT2Tokenizer", CHATML[1]),
        "smollm3": (smollm3, "PreTrainedTokenizerFast", None),
    }


def make_models(folder, families, texts):
    tokenizers = make_tokenizers(texts)
    for family in families:
        tokenizer, tokenizer_class, start = tokenizers[family["tokenizer"]]
        path = Path(folder, family["name"])
        config = AutoConfig.for_model(
            hidden_size=64,
            intermediate_size=96,
            num_attention_heads=4,
            max_position_embeddings=4096,
            # Qwen has more embeddings than tokens.
            vocab_size=SIZE + 24,
            eos_token_id=tokenizer.token_to_id(family["end"]),
            **{"num_hidden_layers": 2, "num_key_value_heads": 2, **family["config"]},
        )
        torch.manual_seed(0)
        model = AutoModelForCausalLM.from_config(config)
        # As they start, norms are ones and biases zeros, and attention is too even for positions to matter.
        for name, weight in model.named_parameters():
            torch.nn.init.normal_(weight, mean=float("norm" in name), std=0.15 if weight.dim() > 1 else 0.3)
        model.to(getattr(torch, family.get("dtype", "bfloat16"))).save_pretrained(
            path, max_shard_size="100KB"
        )
        tokenizer.save(str(path / "tokenizer.json"))
        settings = {"tokenizer_class": tokenizer_class, "bos_token": start, "eos_token": family["end"]}
        if "jinja" in family:
            settings["chat_template"] = family["jinja"]
        (path / "tokenizer_config.json").write_text(json.dumps(settings))
