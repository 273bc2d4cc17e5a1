version: "3.1"

stories:
  - story: roles tell two places apart
    steps:
      - user: |
          I need a taxi to the [lighthouse]{"entity": "place", "role": "destination"} from the [fish market]{"entity": "place", "role": "origin"} at [7:15](pickup_time)
        intent: book_taxi
      - action: taxi_form
      - active_loop: taxi_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_taxi_booked

  - story: a dish that only the lookup table lists
    steps:
      - user: |
          please send [toad in the hole](dish) to room [611](room_number)
        intent: order_room_service
      - action: room_service_form
      - active_loop: room_service_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_room_service_ordered

  - story: a form with bare answers, in the domain without annotations
    steps:
      - user: |
          can I rent a [cargo bike](bike_type)?
        intent: rent_bike
      - action: bike_form
      - active_loop: bike_form
      - user: |
          [Extra large]{"entity": "frame_size", "value": "extra_large"}
        intent: inform
      - action: bike_form
      - user: |
          [3](bike_count)
        intent: inform
      - action: bike_form
      - user: |
          [14 June 2030]{"entity": "rental_date", "value": "2030-06-14T00:00:00.000+00:00"}
        intent: inform
      - action: bike_form
      - user: |
          [four days](rental_period)
        intent: inform
      - action: bike_form
      - user: |
          it's for [Priya Raman](rider_name)
        intent: inform
      - action: bike_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_bike_rented
      - user: |
          thanks!
        intent: thank
      - action: utter_welcome
