version: "3.1"

rules:
  - rule: greet
    steps:
      - intent: greet
      - action: utter_greet
  - rule: answer thanks
    steps:
      - intent: thank
      - action: utter_welcome
  - rule: say goodbye
    steps:
      - intent: goodbye
      - action: utter_goodbye
  - rule: details with no request
    condition:
      - active_loop: null
    steps:
      - intent: inform
      - action: utter_offer_help

  - rule: start room_service_form
    steps:
      - intent: order_room_service
      - action: room_service_form
      - active_loop: room_service_form
  - rule: finish room_service_form
    condition:
      - active_loop: room_service_form
    steps:
      - action: room_service_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_room_service_ordered

  - rule: start taxi_form
    steps:
      - intent: book_taxi
      - action: taxi_form
      - active_loop: taxi_form
  - rule: finish taxi_form
    condition:
      - active_loop: taxi_form
    steps:
      - action: taxi_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_taxi_booked

  - rule: start bike_form
    steps:
      - intent: rent_bike
      - action: bike_form
      - active_loop: bike_form
  - rule: finish bike_form
    condition:
      - active_loop: bike_form
    steps:
      - action: bike_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_bike_rented
