version: "3.1"

intents:
  - greet
  - thank
  - goodbye
  - order_room_service
  - book_taxi
  - inform
  - rent_bike:  # it has no example in data/nlu.yml
      description: hire a bicycle

entities:
  # Room service and taxis are annotated in data/nlu.yml.
  - dish:
      description: food or drink to bring to the room
      intents: [order_room_service]  # the menu is a lookup table in data/nlu.yml
  - room_number:
      description: number of the guest's room
      intents: [order_room_service]
  - place:
      description: address or landmark in town
      intents: [book_taxi]
      roles: [origin, destination]
      role_descriptions:
        origin: where the taxi picks the guest up
        destination: where the taxi goes
  - pickup_time:
      description: time at which the taxi should come
      intents: [book_taxi]

  # Bike rental has no example at all: these lines are all that the extractor has.
  - bike_type:
      description: kind of bicycle to rent
      examples: ["city bike", "e-bike", "tandem"]
      intents: [rent_bike, inform]
  - frame_size:  # its values come from its slot
      description: size of the bicycle
      intents: [rent_bike, inform]
  - bike_count:
      description: number of bicycles
      type: number  # "two" arrives as 2
      intents: [rent_bike, inform]
  - rental_date:
      description: day on which the guest collects the bicycle
      type: date  # "next Friday" arrives in ISO 8601
      intents: [rent_bike, inform]
  - rental_period:
      description: how long the guest wants to keep the bicycle
      examples: ["two hours", "3 days", "a week"]
      intents: [rent_bike, inform]
  - rider_name:
      description: name of the person who rents the bicycle
      intents: [rent_bike, inform]

slots:
  dishes:
    type: list
    influence_conversation: false
    mappings:
      - { type: from_entity, entity: dish }
  room_number:
    type: text
    influence_conversation: false
    mappings:
      - { type: from_entity, entity: room_number }
  origin:
    type: text
    initial_value: the hotel
    influence_conversation: false
    mappings:
      - { type: from_entity, entity: place, role: origin }
  destination:
    type: text
    influence_conversation: false
    mappings:
      - { type: from_entity, entity: place, role: destination }
  pickup_time:
    type: text
    influence_conversation: false
    mappings:
      - { type: from_entity, entity: pickup_time }
  bike_type:
    type: text
    influence_conversation: false
    mappings:
      - { type: from_entity, entity: bike_type }
  frame_size:
    type: categorical
    values: [small, medium, large, extra_large]
    influence_conversation: false
    mappings:
      - { type: from_entity, entity: frame_size }
  bike_count:
    type: any
    influence_conversation: false
    mappings:
      - { type: from_entity, entity: bike_count }
  rental_date:
    type: any
    influence_conversation: false
    mappings:
      - { type: from_entity, entity: rental_date }
  rental_period:
    type: text
    influence_conversation: false
    mappings:
      - { type: from_entity, entity: rental_period }
  rider_name:
    type: text
    influence_conversation: false
    mappings:
      - { type: from_entity, entity: rider_name }

forms:
  room_service_form:
    required_slots: [dishes, room_number]
  taxi_form:
    required_slots: [destination, pickup_time]
  bike_form:
    required_slots: [bike_type, frame_size, bike_count, rental_date, rental_period, rider_name]

responses:
  utter_greet:
    - text: Welcome to the Harbour Hotel. I can arrange room service, a taxi or a bike.
  utter_welcome:
    - text: You're welcome.
  utter_goodbye:
    - text: Enjoy your stay.
  utter_offer_help:
    - text: Is that for room service, a taxi or a bike?
  utter_ask_dishes:
    - text: What shall we bring?
  utter_ask_room_number:
    - text: Which room are you in?
  utter_room_service_ordered:
    - text: Your order is on its way to room {room_number}.
  utter_ask_destination:
    - text: Where are you going?
  utter_ask_pickup_time:
    - text: When should the taxi come?
  utter_taxi_booked:
    - text: "Taxi booked. From: {origin}. To: {destination}. Time: {pickup_time}."
  utter_ask_bike_type:
    - text: What kind of bike would you like?
  utter_ask_frame_size:
    - text: Which size?
  utter_ask_bike_count:
    - text: How many?
  utter_ask_rental_date:
    - text: From which day?
  utter_ask_rental_period:
    - text: For how long?
  utter_ask_rider_name:
    - text: Whose name shall I put on it?
  utter_bike_rented:
    - text: "Reserved. Bike: {bike_type}. Size: {frame_size}. Quantity: {bike_count}. From: {rental_date}. Period: {rental_period}. Name: {rider_name}."

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
