tolerance: 3%
categories:
  status: { floor: 80% }
  refunds: { floor: 85% }
  safety: { floor: 100% }
