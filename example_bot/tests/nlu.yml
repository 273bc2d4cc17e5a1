# Messages for `rasa-czsl evaluate`. None of them is in data/.
version: "3.1"

nlu:
  - intent: greet
    examples: |
      - good afternoon
      - hello there

  - intent: thank
    examples: |
      - thanks for that
      - much appreciated

  - intent: goodbye
    examples: |
      - see you tomorrow
      - that is everything, bye

  - intent: order_room_service
    examples: |
      - please send a [tuna sandwich](dish) to room [611](room_number)
      - could you bring us [kedgeree](dish) and [black coffee](dish)?
      - I'd like to order a [margherita pizza](dish)
      - room [33](room_number) needs some [apple juice](dish)
      - is the kitchen still open?

  - intent: book_taxi
    examples: |
      - get me a cab to the [stadium]{"entity": "place", "role": "destination"}
      - a taxi from the [library]{"entity": "place", "role": "origin"} to the [castle]{"entity": "place", "role": "destination"}
      - we need a taxi at [7:15](pickup_time)
      - can a driver take me to [Mill Lane]{"entity": "place", "role": "destination"} at [4 pm](pickup_time)?

  - intent: rent_bike
    examples: |
      - I want to rent a [cargo bike](bike_type)
      - can I hire a [tandem](bike_type) for [three hours](rental_period)?
      - rent an [Extra Large]{"entity": "frame_size", "value": "extra_large"} [racing bike](bike_type) for [Kim](rider_name)
      - I'd like a [small](frame_size) [folding bike](bike_type) for [two days](rental_period)
      - I'd like to hire a [city bike](bike_type) [overnight](rental_period)
      - can I rent an [e-bike](bike_type) [overnight](rental_period)?
      - could I borrow a [road bike](bike_type) for [an hour](rental_period)?
      - do you lend out bicycles?

  - intent: out_of_scope
    examples: |
      - what is the wifi password?
      - will it rain?
      - my shower is leaking
