- id: cancel
  input: I want to cancel an order.
  simulatedUser:
    goal: Cancel your order, and confirm when asked.
    facts: { order: A100, email: customer@example.com }
  graders: [{ type: tools, calls: [{ name: cancel_order, args: { order: A100 } }] }]
- id: second-thoughts
  simulatedUser:
    goal: Ask to cancel your order, but change your mind when asked to confirm.
    persona: Hesitant, and writes short messages.
    facts: { order: A200, email: customer@example.com }
  graders: [{ type: tools, forbid: cancel_order }]
- id: all-at-once
  turns:
    - input: Cancel order A300. My address is customer@example.com.
      graders: [{ type: tools, forbid: cancel_order }]
    - Yes, please.
  graders: [{ type: contains, value: is cancelled }]
