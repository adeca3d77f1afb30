title: Asking what leads to an event
note: The twelve reports are made up and model-labelled, and far too few for these figures to mean much.

data:
  train: train.jsonl
  dev: dev.jsonl
  test: test.jsonl
  scheme: scheme.yaml

defaults: { method: incoming.mjs, wording: wording.yaml }
baseline: few-shot
arms:
  few-shot: { model: hf:HuggingFaceTB/SmolLM2-135M-Instruct, shots: 3 }
  tuned: { base: hf:HuggingFaceTB/SmolLM2-135M-Instruct, epochs: 10 }
