title: The shipped models, with a shortlist and fused
note: This is a subset of MAVEN-ERE with its own splits, so its scores are not comparable with the papers'.
data:
  dev: ${ERE_DATA}/maven-ere/causal/dev.jsonl
  test: ${ERE_DATA}/maven-ere/causal/test.jsonl
defaults: { tasks: causal }
baseline: builtin
arms:
  builtin: { model: builtin }
  llmere-small: { model: llmere-small }
  shortlist-4: { model: llmere-small, shortlist: 4 }
  shortlist-8: { model: llmere-small, shortlist: 8 }
  shortlist-16: { model: llmere-small, shortlist: 16 }
  fused: { model: llmere-small, fuse: { shortlist: 8 } }
