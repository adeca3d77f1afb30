title: PSACI with a small model, zero-shot and tuned
note: The paper's figures are not comparable, since it names no base model and no folds.
data:
  path: ${ERE_DATA}/event-story-line
  train: { split: train }
  dev: { split: dev }
  test: { split: test }
  folds: topic:1
  score: { by: [distance, sentences] }
defaults: { method: psaci }
baseline: zero-shot
arms:
  zero-shot: { model: "hf:HuggingFaceTB/SmolLM2-135M-Instruct" }
  tuned: { base: "hf:HuggingFaceTB/SmolLM2-135M-Instruct", trainingTokens: 500000 }
