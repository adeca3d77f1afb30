title: "LLMERE, Table 5 and Figure 5: ablations on MAVEN-ERE"

data:
  # Appendix C: train.jsonl is cut 8:2, and valid.jsonl is the test set.
  train: { path: "${ERE_DATA}/maven-ere/train.jsonl", split: paper-train }
  dev: { path: "${ERE_DATA}/maven-ere/train.jsonl", split: paper-dev }
  test: { path: "${ERE_DATA}/maven-ere/valid.jsonl", split: paper-test }
  standIn: ${ERE_DATA}/maven-ere/sample.jsonl
  removeOverlap: true
  score: { protocol: paper, by: events }
  paper:
    source: LLMERE, Table 5
    split: paper-test
    protocol: paper
    documents: 710
    f1:
      llmere: { temporal: 54.3, causal: 35.6, subevent: 27.0, coreference: 90.7 }
      no-coreference: { temporal: 53.8, causal: 34.6, subevent: 25.8, coreference: 90.9 }
      no-chains: { temporal: 54.4, causal: 34.9, subevent: 25.3, coreference: 90.7 }
      no-rationales: { temporal: 53.7, causal: 34.0, subevent: 24.9, coreference: 90.7 }
      no-rationales-or-partition: { temporal: 50.3, causal: 32.4, subevent: 22.0, coreference: 90.7 }
      multitask-once: { temporal: 45.9, causal: 29.8, subevent: 17.3, coreference: 90.2 }

defaults: { base: hf:meta-llama/Llama-2-7b-hf, preset: paper }
baseline: llmere
arms:
  llmere: {}
  no-coreference: { rationales: chains }
  no-chains: { rationales: coreference }
  no-rationales: { rationales: none }
  no-rationales-or-partition: { rationales: none, partition: false }
  multitask-once: { rationales: none, partition: false, tasksAtOnce: true }
