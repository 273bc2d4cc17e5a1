version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hello
      - hi
      - hey there
      - good morning
      - good evening
      - hi, is anyone there?
      - hello again
      - hiya

  - intent: thank
    examples: |
      - thanks
      - thank you
      - thanks a lot
      - great, thank you very much
      - perfect, thanks
      - cheers
      - many thanks for your help
      - that's kind of you

  - intent: goodbye
    examples: |
      - bye
      - goodbye
      - see you later
      - that's all, bye
      - good night
      - bye for now
      - nothing else, goodbye
      - talk to you soon

  - intent: order_room_service
    examples: |
      - I'd like room service
      - can I order some food to my room?
      - please bring a [club sandwich](dish) to room [214](room_number)
      - could we get [pancakes](dish) and [orange juice](dish) in [305](room_number)?
      - send up a [Caesar salad](dish)
      - room [12](room_number) would like a [cheeseburger](dish) with [fries](dish)
      - I want to order [tomato soup](dish)
      - bring me a pot of [green tea](dish), I'm in room [408](room_number)
      - room service: [mushroom risotto](dish) and [sparkling water](dish) please
      - can you send [scrambled eggs](dish) up to [117](room_number)
      - we're hungry, is the [fish pie](dish) still on?
      - a [cappuccino](dish) and a [croissant](dish) for room [520](room_number)
      - order the [chocolate cake](dish) to my room
      - have the kitchen send some [red wine](dish) to suite [9B](room_number)

  - intent: book_taxi
    examples: |
      - I need a taxi
      - can you call me a cab?
      - book a taxi to the [airport]{"entity": "place", "role": "destination"} at [6:30](pickup_time)
      - I need a cab to [Central Station]{"entity": "place", "role": "destination"}
      - get me a taxi for [8 pm](pickup_time)
      - taxi to the [Maritime Museum]{"entity": "place", "role": "destination"} at [noon](pickup_time) please
      - could a car take us to [14 Quay Street]{"entity": "place", "role": "destination"} at [quarter past seven](pickup_time)?
      - please order a cab for [9am](pickup_time), going to the [conference centre]{"entity": "place", "role": "destination"}
      - we need a ride to the [old town]{"entity": "place", "role": "destination"}
      - have a taxi pick me up at [17:45](pickup_time)
      - call a cab to the [ferry terminal]{"entity": "place", "role": "destination"} for [half past ten](pickup_time)
      - I have to get to [St Anne's Hospital]{"entity": "place", "role": "destination"}, can you book a taxi?
      - a driver at [midnight](pickup_time) to the [bus station]{"entity": "place", "role": "destination"}
      - a taxi from the [marina]{"entity": "place", "role": "origin"} to the [cathedral]{"entity": "place", "role": "destination"}
      - can a cab collect us at the [aquarium]{"entity": "place", "role": "origin"}?
      - taxi to [Dock Road]{"entity": "place", "role": "destination"} from the [university]{"entity": "place", "role": "origin"} at [5 pm](pickup_time)
      - arrange a taxi to the [opera house]{"entity": "place", "role": "destination"}

  # Bare answers have no topic that a description could name, so this intent has examples.
  - intent: inform
    examples: |
      - 214
      - it's 305
      - at 7 pm
      - in twenty minutes
      - the airport
      - Central Station
      - two of them
      - just one
      - it's Anna Berg
      - Tom Weller
      - my name is Luis Ortega
      - under the name Chen

  # Lists need no annotation either. They count as evidence for the entity of the same name.
  - lookup: dish
    examples: |
      - bubble and squeak
      - eggs Benedict
      - Eton mess
      - halloumi wrap
      - kedgeree
      - toad in the hole

  - synonym: extra_large
    examples: |
      - XL
      - the biggest
