title: The two layouts at equal cost
note: This is a subset of MAVEN-ERE with its own splits, so its scores are not comparable with the papers'.
data:
  train: ${ERE_DATA}/maven-ere/causal/train.jsonl
  dev: ${ERE_DATA}/maven-ere/causal/dev.jsonl
  test: ${ERE_DATA}/maven-ere/causal/test.jsonl
defaults: { base: "hf:HuggingFaceTB/SmolLM2-135M-Instruct", tasks: causal, trainingTokens: 300000 }
baseline: paper
arms:
  paper: { layout: paper }
  shared: {}
