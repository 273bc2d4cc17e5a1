version: "3.1"
rules:
  - rule: start the form
    steps:
      - intent: travel
      - action: trip_form
      - active_loop: trip_form
