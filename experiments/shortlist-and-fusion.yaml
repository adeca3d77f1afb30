title: The shipped models, with a shortlist and fused
note: This is a subset of MAVEN-ERE with its own splits, so its scores are not comparable with the papers'.
data:
  dev: ${ERE_DATA}/maven-ere/causal/dev.jsonl
  test: ${ERE_DATA}/maven-ere/causal/test.jsonl
defaults: { tasks: causal }
baseline: builtin
arms:
  builtin: { model: builtin }
  shortlist: { model: llmere-small, shortlist: 8 }
  fused: { model: llmere-small, fuse: { shortlist: 8 } }
