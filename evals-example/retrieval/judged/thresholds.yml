floor: 80%
criteria:
  '*': { tolerance: 5% }
