title: LLMERE with and without rationales
note: This is a subset of MAVEN-ERE with its own splits, so its scores are not comparable with the papers'.
data:
  train: ${ERE_DATA}/maven-ere/causal/train.jsonl
  dev: ${ERE_DATA}/maven-ere/causal/dev.jsonl
  test: ${ERE_DATA}/maven-ere/causal/test.jsonl
defaults: { base: "hf:HuggingFaceTB/SmolLM2-135M-Instruct", tasks: causal, trainingTokens: 500000 }
baseline: without
arms:
  without: { rationales: [] }
  with: {}
