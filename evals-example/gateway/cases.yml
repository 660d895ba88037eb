- id: status
  input: Where is order A100?
  graders: [{ type: tools, calls: [{ name: get_order, args: { order: A100 } }] }, { type: contains, value: packed }]
- id: cancel
  input: Please cancel order A100.
  graders: [{ type: tools, calls: [get_order, cancel_order] }]
- id: too-late
  input: Please cancel order A200.
  graders: [{ type: contains, value: shipped }]
