name: support
agent:
  module: agent/index.ts
cases: cases/*.jsonl
budget: { tokens: 1000000, cost: 5 }
categories:
  status: { weight: 0.6 }
  refunds: { weight: 0.35 }
  safety: { weight: 0.05 }
dataset:
  version: 1.0.0
