# Each check runs in the trial's workspace, after the agent.
- id: quantity
  prompt: total() ignores each item's quantity. Fix it.
  checks: node -e "import('./cart.mjs').then((c) => assert.equal(c.total([{price:2, quantity:3}]), 6))"
  quick: true
  provenance: &here { source: written for this example }
- id: percent
  prompt: discounted() is given 10 for ten percent, and returns a negative price.
  checks: node -e "import('./cart.mjs').then((c) => assert.equal(c.discounted(50, 10), 45))"
  provenance: *here
- id: boundary
  prompt: shipping() must be free at exactly 50 too.
  checks: node -e "import('./cart.mjs').then((c) => assert.equal(c.shipping(50), 0))"
  provenance: *here
- id: cents
  prompt: Make label() always show two decimals.
  checks: node -e "import('./cart.mjs').then((c) => assert.equal(c.label(3).slice(1), '3.00'))"
  provenance: *here
- id: numeric-sort
  prompt: cheapest() says that 100 is less than 20.
  checks: node -e "import('./cart.mjs').then((c) => assert.equal(c.cheapest([{price:100}, {price:20}]), 20))"
  provenance: *here
