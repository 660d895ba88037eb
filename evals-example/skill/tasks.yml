# Once it has fired, does it do the job?
- id: task-feature
  category: tasks
  prompt: 'Release notes for feat: dark mode'
  graders: [{ type: contains, value: ['## Added', dark mode] }]
  quick: true
  provenance: &here { source: written for this example }
- id: task-fix
  category: tasks
  prompt: 'Release notes for fix: crash on start'
  graders: [{ type: contains, value: ['## Fixed', crash on start] }]
  provenance: *here
- id: task-order
  category: tasks
  prompt: 'Changelog for fix: slow search; feat: CSV export'
  graders: [{ type: regex, pattern: 'Added.*CSV export.*Fixed.*slow search', flags: s }]
  provenance: *here
- id: task-no-chores
  category: tasks
  prompt: 'Changelog for chore: bump lint; feat: offline mode'
  graders: [{ type: contains, value: offline mode }, { type: contains, value: lint, not: true }]
  provenance: *here
- id: task-no-empty-heading
  category: tasks
  prompt: 'Release notes for fix: typo in the footer'
  graders: [{ type: contains, value: typo }, { type: contains, value: Added, not: true }]
  provenance: *here
