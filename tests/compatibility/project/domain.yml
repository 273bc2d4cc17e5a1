version: "3.1"
intents:
  - greet
  - travel
  - order:
      category: pay
  - refund:
      description: money back
      category: pay
entities:
  - city:
      description: a town
      roles: [start, goal]
      role_descriptions:
        start: where the trip starts
  - meal:
      description: food on board
      intents: [order]
  - booking:
      description: a booking code
      intents: [order, travel]
slots:
  goal:
    type: categorical
    values: [Porto, Ghent]
    mappings:
      - {type: from_entity, entity: city, role: goal}
  meal:
    type: text
    mappings:
      - {type: from_entity, entity: meal}
forms:
  trip_form:
    required_slots: [goal, meal]
responses:
  utter_ask_goal:
    - text: Where to?
  utter_ask_meal:
    - text: Which meal?
