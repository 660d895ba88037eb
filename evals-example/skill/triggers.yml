# Does the skill fire when it should, and only then? The negatives share words with the positives on purpose.
- id: fires-notes
  category: triggers
  prompt: Write the release notes for 2.4.
  expected_skill: release-notes
  quick: true
  provenance: &here { source: written for this example }
- id: fires-changelog
  category: triggers
  prompt: Could you bring the changelog up to date before I tag this?
  expected_skill: release-notes
  provenance: *here
- id: fires-shipped
  category: triggers
  prompt: Tell our users what shipped.
  expected_skill: release-notes
  provenance: *here
- id: fires-draft
  category: triggers
  prompt: Draft release notes from the last ten commits.
  expected_skill: release-notes
  provenance: *here
- id: quiet-tag
  category: triggers
  prompt: Tag the release and push it.
  forbidden_skill: release-notes
  quick: true
  provenance: *here
- id: quiet-meeting
  category: triggers
  prompt: Tidy up my notes from this morning's planning meeting.
  forbidden_skill: release-notes
  provenance: *here
- id: quiet-log
  category: triggers
  prompt: Change the log level to debug.
  forbidden_skill: release-notes
  provenance: *here
- id: quiet-parcel
  category: triggers
  prompt: Has it shipped?
  forbidden_skill: release-notes
  provenance: *here
