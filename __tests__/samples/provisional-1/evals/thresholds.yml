provisional: true
