rail_times:
  source: multiwoz
  entities:
    boarding_station: {aliases: ["from", "origin stop"], descriptions: ["station where the journey starts", "where the passenger gets on"]}
    alighting_station: {aliases: ["to", "final stop"], descriptions: ["station where the journey ends", "where the passenger gets off"]}
    earliest_departure: {aliases: ["leave after", "not_before"], descriptions: ["clock time after which the train should leave", "lower bound on the departure"]}
    latest_arrival: {aliases: ["arrive by", "deadline"], descriptions: ["clock time by which the train must get in", "upper bound on the arrival"]}
    travel_day: {aliases: ["weekday", "day"], descriptions: ["day of the week of the trip", "which day to travel"]}
  messages: |
    I would like to leave on [Sunday](travel_day) and arrive in [Cambridge](alighting_station) by [15:15](latest_arrival) .
    Yes , I need a train from [Cambridge](boarding_station) to [Leicester](alighting_station) that arrives by [12:15](latest_arrival) on [Friday](travel_day) .
    I 'll be leaving from [Peterborough](boarding_station) on [Friday](travel_day) . Is there anything that arrives in [Cambridge](alighting_station) by [13:00](latest_arrival) ?
    I want to depart from [bishops stortford](boarding_station) and arrive to [cambridge](alighting_station) by [12:00](latest_arrival) .
    I need to find a train from [cambridge](boarding_station) to [ely](alighting_station) that leaves after [09:00](earliest_departure)
    I will be departing from [cambridge](boarding_station) and going to [norwich](alighting_station) . As long as it leaves after [13:15](earliest_departure) departure time does not matter
    I am looking for a train that departs [cambridge](boarding_station) after [21:00](earliest_departure) on [Thursday](travel_day) .
    I will be leaving [leicester](boarding_station) and would like to arrive by [20:45](latest_arrival) in [cambridge](alighting_station) .
    No , going to [cambridge](alighting_station) and leaving [london liverpool st](boarding_station) . I am leaving [saturday](travel_day) and want to leave sometime after [18:30](earliest_departure)
    The train should arrive by [19:30](latest_arrival) and should go to [kings lynn](alighting_station) . The train should depart from [cambridge](boarding_station) and should leave on [saturday](travel_day)
    I weill departing on [thursday](travel_day) from [cambridge](boarding_station) and need to arrive by [10:30](latest_arrival) in [stevenage](alighting_station) .
    I need a train from [Leicester](boarding_station) to [Cambridge](alighting_station) on [Sunday](travel_day) arriving by [20:00](latest_arrival) .
    The train should go to [peterborough](alighting_station) and should leave on [monday](travel_day) after [10:30](earliest_departure) .
    I just need to leave anytime after [13:30](earliest_departure) and go to [Cambridge](alighting_station) on [Wednesday](travel_day) .
    I 'd like to travel on [Sunday](travel_day) , to [Cambridge](alighting_station) and leave after [15:30](earliest_departure) .
    I need a train to arrive by [21:15](latest_arrival) on [friday](travel_day) going to [cambridge](alighting_station) .
    Yes , the [Cambridge](boarding_station) station . I would like to leave on [Sunday](travel_day) after [10:00](earliest_departure) for the [Stansted Airport](alighting_station) .
    Okay , that sounds great . I also need a train that leaves on [Sunday](travel_day) after [17:30](earliest_departure) from [Cambridge](boarding_station) going to [Stevenage](alighting_station) .
    I 'm not sure but I do need to book a train from [Kings Lynn](boarding_station) to [Cambridge](alighting_station) after [16:30](earliest_departure) on a [Monday](travel_day) .
    Actually I am departing from [London Liverpool Street](boarding_station) . I need a train to [Cambridge](alighting_station) on [Tuesday](travel_day) that arrives by [8:15](latest_arrival) .
    I also need a train leaving on [Friday](travel_day) . I will be departing from [Birmingham New Street](boarding_station) and going to [Cambridge](alighting_station) . I would like to arrive by [16:30](latest_arrival) .
    I 'm leaving from [ely](boarding_station) on [Tuesday](travel_day) after [16:45](earliest_departure) . I 'd like to book for 1 and need the reference number please .
    I am looking at departing after [20:45](earliest_departure) from the [birmingham new street](boarding_station) on [Monday](travel_day) .
    I 'm sorry , actually I need to find a train departing from [Cambridge](boarding_station) going to [Ely](alighting_station) on [Wednesday](travel_day) . I need to arrive by [21:30](latest_arrival) .
    I also need a train going to [cambridge](alighting_station) on [wednesday](travel_day) leaving after [12:00](earliest_departure)
    I am looking for a train from [Cambridge](boarding_station) to [London Kings Cross](alighting_station) for [Wednesday](travel_day) , arriving by [09:45](latest_arrival) .
    I need a train ticket going to [london liverpool st](alighting_station) leaving [cambridge](boarding_station) anytime after [08:15](earliest_departure) on [sunday](travel_day) , can you help me with that ?
    I 'm departing from [peterborough](boarding_station) on [saturday](travel_day) . I want to arrive by [16:00](latest_arrival) .
    Could you also book a train that departs from [norwich](boarding_station) and arrives at [cambridge](alighting_station) by [14:15](latest_arrival) ?
    Yes , is there anything available after [11:00](earliest_departure) that departs from [london liverpool street](boarding_station) and goes to [cambridge](alighting_station) ?
    I am departing from [Cambridge](boarding_station) on [Saturday](travel_day) . I would like to arrive in [Stevenage](alighting_station) by [14:00](latest_arrival) .
    I 'm going from [cambridge](boarding_station) to [broxbourne](alighting_station) on [tuesday](travel_day) after [12:15](earliest_departure) , what are my options for that ?
    I 'll be departing from [birmingham new street](boarding_station) leaving after [21:00](earliest_departure) . Can you book 2 seats ? What is the cost ?
    Can I have the travel time and ID of the latter .
    Yes , please make the booking and email me the reference number .
    no , thanks . What 's the travel time for that train ?

hotel_stay:
  source: multiwoz
  entities:
    guest_count: {aliases: ["people", "occupants"], descriptions: ["how many people stay, as a bare number", "size of the party"]}
    night_count: {aliases: ["nights", "stay length"], descriptions: ["how many nights the guest stays, as a bare number", "length of the stay"]}
    first_day: {aliases: ["check in", "arrival_day"], descriptions: ["day the stay starts", "when the guests arrive"]}
    star_class: {aliases: ["stars", "grade"], descriptions: ["number of stars of the hotel", "official hotel grade"]}
    included_service: {aliases: ["perk", "must have"], descriptions: ["a facility that must come with the room", "service the guest expects"]}
    price_tier: {aliases: ["cost", "price word"], descriptions: ["adjective for how costly it is", "price category"]}
    property: {aliases: ["hotel name", "lodging"], descriptions: ["name of a specific hotel", "which hotel to book"]}
  messages: |
    book it for [3](guest_count) people and [2](night_count) nights starting from [thursday](first_day) .
    Does n't matter . Book one of them for myself and [3](night_count) nights starting from [wednesday](first_day) .
    No , I just want to book it for [2](guest_count) people for [5](night_count) nights starting [Wednesday](first_day) .
    Yes I need reservations for [8](guest_count) people for [2](night_count) nights starting from [thursday](first_day) .
    I need the hotel for [3](night_count) nights starting on [Saturday](first_day) please .
    I will be coming in on [Saturday](first_day) for [4](night_count) nights with [5](guest_count) guests .
    I would like an [expensive](price_tier) hotel with a star of [4](star_class) . It should also have free [parking](included_service) and free [wifi](included_service) .
    Yes , please ! Pick your favorite and book it for [7](guest_count) people , [2](night_count) nights . We 'll be arriving on [Friday](first_day) .
    No thank you , please book [8](guest_count) people for [3](night_count) nights from [Friday](first_day) .
    Sounds good . Can you book a room for [4](guest_count) people for me . For [5](night_count) nights starting [Saturday](first_day) .
    I would like to book a room for [3](guest_count) people for [5](night_count) nights starting [Thursday](first_day) if possible , if not [Sunday](first_day) . Can I also have the reference number ?
    Yes please , for [Tuesday](first_day) . [4](night_count) nights and [8](guest_count) people . Please include the reference number .
    Sure . I want it for [7](guest_count) people . We 'll arrive [thursday](first_day) and stay [4](night_count) nights . Do n't forget to tell me the reference number
    Yes , I also need a place to stay in the same area as the attraction with free [parking](included_service) . It should be [cheaply](price_tier) priced and [0](star_class) stars .
    Yes . Sorry , but suddenly my plans changed . Can you change the [Wartworth](property) booking to [Monday](first_day) for [3](guest_count) people and [4](night_count) nights ?
    Can you see if it 's available for [4](night_count) nights from [Wednesday](first_day) for [5](guest_count) people
    There are [3](guest_count) of us and we 're arriving on [Thursday](first_day) . We 'd like to stay for [4](night_count) nights if possible .
    Yes please , I need to book for [5](night_count) nights starting [saturday](first_day) for [one](guest_count) person . Could you please provide me with a reference number after booking ?
    Great can you book it for [2](guest_count) people for [5](night_count) nights on [thursday](first_day) ?
    Sounds great , thanks ! Can you please book it for [4](guest_count) people , for [3](night_count) nights , starting [Saturday](first_day) ?
    Yes , can you book the [huntingdon marriott hotel](property) for [4](guest_count) people , [5](night_count) nights starting on [Saturday](first_day) ?
    There are [six](guest_count) in my party , and we 'd like to stay for [two](night_count) nights , starting on [Sunday](first_day) .
    Starting [Saturday](first_day) . I need [5](night_count) nights for [6](guest_count) people by the way .
    Actually yes , I apologize my wife just told me she wants us to book for [7](guest_count) people and [5](night_count) nights starting [monday](first_day) . Can you help with that ?
    Can you book one of them for [8](guest_count) people , starting from [thursday](first_day) for [3](night_count) nights ?
    Is the [Gonville Hotel](property) [expensive](price_tier) ? If so , please book for [6](guest_count) people and [4](night_count) nights starting on [Sunday](first_day) .
    Yes I need to find a place to stay in the centre area . It should be a [4](star_class) star guesthouse with free [wifi](included_service) .
    I need a reservation for [8](guest_count) people for [2](night_count) nights starting from [Friday](first_day) and need the reference number .
    I need a booking there for [five](guest_count) people staying [three](night_count) nights from [Monday](first_day) .
    Yes , please . Can you book a room for [Sunday](first_day) for [5](guest_count) people , [2](night_count) nights please ?
    No I do n't . Can you pick the best one please . I need a room for [2](guest_count) and [4](night_count) nights starting from [Wednesday](first_day) .
    I 'm looking for a guesthouse that has free [parking](included_service) included . Should be [moderately](price_tier) priced , and have [four](star_class) stars .
    Hi . I 'm looking for a [4](star_class) star hotel in the east .
    I need lodgings with free [parking](included_service) .
    Any place is fine , but it needs to also include [wifi](included_service) and [parking](included_service) .

cab_dispatch:
  source: multiwoz
  entities:
    collect_from: {aliases: ["pickup point", "start"], descriptions: ["place where the driver picks the rider up", "where the ride begins"]}
    deliver_to: {aliases: ["drop off", "end_point"], descriptions: ["place where the rider is set down", "where the ride ends"]}
    pickup_clause: {aliases: ["leave time", "when_to_collect"], descriptions: ["when to set off, with its preposition", "time phrase for the start of the ride"]}
    arrival_clause: {aliases: ["be there", "when_to_arrive"], descriptions: ["when to be at the destination, with its preposition", "time phrase for the end of the ride"]}
    vehicle: {aliases: ["transport", "service_word"], descriptions: ["kind of vehicle requested", "what the caller wants sent"]}
  messages: |
    Can you help me book a [taxi](vehicle) from [Acorn Guest House](collect_from) to [Saigon City](deliver_to) ? I need to get there by my reservation time [at 16:15](arrival_clause) .
    Yes , can you book me a [taxi](vehicle) from [the Hamilton Lodge](collect_from) to [the Golden Wok](deliver_to) ? I want to leave [the lodge](collect_from) [at 08:00](pickup_clause) .
    can you arrange a [taxi](vehicle) from [cambridge artworks museum](collect_from) to [the allenbell](deliver_to) . i want to leave [the museum](collect_from) [by 04:45](pickup_clause) .
    I would like to go from [the Dojo Noodle Bar](collect_from) to [Magdalene College](deliver_to) . I want to leave [the restaurant](collect_from) [by 12:15](pickup_clause) .
    I need a [taxi](vehicle) to leave from [the gallery at twelve a high street](collect_from) to arrive [by 15:30](arrival_clause)
    Oh I 'm sorry , I need to be picked up at [the lensfield hotel](collect_from) , heading to [don pasquale pizzeria](deliver_to) .
    Can you book a [taxi](vehicle) for me ? I want to leave [Camboats](collect_from) [by 14:30](pickup_clause) to head back to [the hotel](deliver_to) .
    Hi ! I 'd like to book a [taxi](vehicle) to [Travellers Rest](deliver_to) , please , and I need to get there absolutely [no later than 11:45](arrival_clause) .
    I am departing from [Cambridge University Botanic Gardens](collect_from) and need to arrive at [Pizza Hut Cherry Hinton](deliver_to) .
    I am at [Ballare](collect_from) . I need a [taxi](vehicle) to take me to [Hobsons House](deliver_to) .
    I would like to book a [taxi](vehicle) to leave [after 11:00](pickup_clause) going to [Arbury Lodge Guesthouse](deliver_to) .
    I 'd like to leave [castle galleries](collect_from) [by 05:15](pickup_clause) .
    I need to schedule a [taxi](vehicle) to [da vinci pizzeria](deliver_to) from [tandoori palace](collect_from) .
    I need to go to [worth house](deliver_to) from [stevenage train station](collect_from) .
    I need a [taxi](vehicle) . I am going to [avalon](deliver_to) and I need to leave [after 16:15](pickup_clause)
    I need to book a [taxi](vehicle) to pick me up at [Funky Fun House](collect_from) to go to [Huntingdon Marriott Hotel](deliver_to) .
    I am wanting to book a [taxi](vehicle) to go to [Cherry Hinton Water Play](deliver_to) . I want to make sure I arrive [by 10:00](arrival_clause) .
    I am leaving from [milton country park](collect_from) and I will be going to [gonville hotel](deliver_to) .
    I want to leave [the hotel](collect_from) [at 11:15](pickup_clause) and get to [all saints church](deliver_to) .
    I also need a [taxi](vehicle) . I need to leave [Cambridge university botanic gardens](collect_from) [by 14:00](pickup_clause) and go to [Alexander Bed and Breakfast](deliver_to) .
    I need to arrive at [the River Bar Steakhouse and Grill](deliver_to) [at 16:30](arrival_clause) . I am coming from [the Lovell Lodge](collect_from) .
    I 'm leaving from [jinling noodle bar](collect_from) and going to [dojo noodle bar](deliver_to) . I 'm a noodle bar crawl !
    No , that s ok . I actually need to book a [taxi](vehicle) to leave [the ballare](collect_from) [by 21:00](pickup_clause) .
    Actually , I need to leave [Charlie Chan](collect_from) [by 11:15](pickup_clause) and go to [Home From Home](deliver_to) .
    I need a [taxi](vehicle) to take me to [Museum of Classical Archaeology](deliver_to) to leave [after 15:15](pickup_clause) .
    I am wanting to book a [taxi](vehicle) . I am going to [Sitar Tandoori](deliver_to) and want to leave [after 19:30](pickup_clause) .
    Would you be able to arrange [taxi](vehicle) service from [Cambridge Artworks](collect_from) to [Royal Standard](deliver_to) leaving [by 13:30](pickup_clause) ?
    Okay , thanks . I also need a [taxi](vehicle) to commute between these two places . I want to leave [the hotel](collect_from) [by 11:45](pickup_clause) .
    Does n't matter , but I need to leave [after 14:15](pickup_clause)
    Thanks . Yes , I will need a [taxi](vehicle) from [the hotel](collect_from) to [the lucky star restaurant](deliver_to) .
    Yes , I need to arrive [by 18:45](arrival_clause) .
    i need to book a [taxi](vehicle) to commute between the two places .
    Can you get me the contact phone number please ?
    I would like a [taxi](vehicle) please

coffee_counter:
  source: taskmaster
  entities:
    cup: {aliases: ["size", "cup_size"], descriptions: ["size of the drink", "how large a cup"]}
    serve_temperature: {aliases: ["hot or cold", "temp"], descriptions: ["whether the drink is hot or over ice", "serving temperature"]}
    flavour: {aliases: ["syrup flavor", "taste"], descriptions: ["flavouring named with the drink", "taste added to the base drink"]}
    base_drink: {aliases: ["coffee type", "drink"], descriptions: ["the coffee drink without flavour or size", "basic beverage"]}
    milk_base: {aliases: ["milk kind", "dairy"], descriptions: ["which milk, without the word milk", "source or fat level of the milk"]}
    add_on: {aliases: ["extra", "topping"], descriptions: ["sweetener or topping to add", "something put in or on the drink"]}
    leave_out: {aliases: ["without", "omit"], descriptions: ["what the customer does not want", "ingredient to hold"]}
    cups: {aliases: ["quantity", "how many"], descriptions: ["number of drinks", "count of cups ordered"]}
  messages: |
    A [latte](base_drink) with [vanilla](flavour) and [almond](milk_base) milk.
    Great! Can you please order my a [venti](cup) [hot](serve_temperature) [cafe latte](base_drink) with [2%](milk_base) milk?
    I would really like a [cinnamon](flavour) [almond](milk_base) milk [macchiato](base_drink) [grande](cup).
    I was wanting a [grande](cup) [iced](serve_temperature) [latte macchiato](base_drink) with [whole](milk_base) milk.
    I'd like [one](cups) [espresso macchiato](base_drink), [solo](cup), with [2%](milk_base) milk please.
    Yes. [Grande](cup) [mocha](base_drink) with [whipped cream](add_on) and [almond](milk_base) milk.
    Yeah, I'd like to add some [sugar](add_on), and also [skim](milk_base) milk and [whipped cream](add_on).
    Okay. Okay. So, let's get a [cafe americana](base_drink), [honey](add_on), and with [whole](milk_base) milk.
    Hi, can I get a [tall](cup) [vanilla](flavour) [latte](base_drink) with [almond](milk_base) milk from Starbucks?
    I would like to order an [iced](serve_temperature) [peppermint](flavour) [mocha](base_drink) size [grande](cup) with [non-fat](milk_base) milk and [whipped cream](add_on).
    Good thinking. Just an [iced](serve_temperature) [house coffee](base_drink), [grande](cup) sized, with [cream](add_on) and one [equal](add_on).
    I'd like to order [two](cups) [grande](cup) [Verona coffees](base_drink) with [cream](add_on) and [sugar](add_on)
    Yeah. I'd like to get a [venti](cup) [caffè latte](base_drink) with [soy](milk_base) milk, please. And I'd love the [whipped cream](add_on) on top.
    Hi, I wanted to get a [venti](cup) [caramel](flavour) [macchiato](base_drink) with [whole](milk_base) milk, no [foam](leave_out) from the Starbucks in Manchester.
    A [SMALL](cup), [Iced](serve_temperature) [Matcha Green Tea Latte](base_drink) with [ALMOND](milk_base) MILK, NO [WHIP TOPPING](leave_out) and 2 [Splenda](add_on).
    a [grande](cup) [mocha latte](base_drink) with [2%](milk_base) milk no [whipped cream](leave_out) The location is going to be at 23 Main Street in New York City.
    No. Can you just order a [grande](cup) [blonde americano](base_drink) with no [milk](leave_out)?
    Ok, I will choose a [Vanilla](flavour) [Cream](base_drink) instead, with [almond](milk_base) milk, and no [whip cream](leave_out).
    Get me a [Venti](cup) [Caramel](flavour) [Macchiato](base_drink) with [whole](milk_base) milk and [whipped cream](add_on) on top
    Can I get a [venti](cup) [iced](serve_temperature) [mocha](base_drink) with [2%](milk_base) milk and [Splenda](add_on), please?
    Great. Can I have a [Tall](cup) [Cafe Latte](base_drink) with [Nonfat](milk_base) Milk.
    I want a [grande](cup) size [ice](serve_temperature) [americano](base_drink) with no room for [sugar](leave_out) and no [syrup](leave_out)
    a [cinnamon dolce](flavour) [latte](base_drink) [venti](cup) with [coconut](milk_base) milk, [whip cream](add_on) and two pumps of [caramel](add_on).
    Yeah, a [medium-sized](cup), medium roast [iced](serve_temperature) [vanilla](flavour) [latte](base_drink) with [whole](milk_base) milk.
    Can you order me an [iced](serve_temperature) [Americano](base_drink) with 3 pumps [syrup](add_on) and [coconut](milk_base) milk?
    I'm going to do a [tall](cup) [eggnog](flavour) [latte](base_drink) with [nonfat](milk_base) milk.
    I want a [cinnamon](flavour) [cloud macchiato](base_drink) with [whole](milk_base) milk and an extra [vanilla espresso shot](add_on).
    Yeah. I want to order a [Grande](cup). Regular [frappuccino](base_drink). with [2%](milk_base) milk and double [whipped cream](add_on).
    Id like [two](cups) [chai](flavour) [lattes](base_drink) with [almond](milk_base) milk.
    [Almond](milk_base) milk please, and make sure there is no [whip cream](leave_out) just the [sprinkles](add_on).
    Make sure its [real](milk_base) milk, not [soy](leave_out) or [coconut](leave_out).
    Hey, I need to order a [venti](cup) [caramel](flavour) [macchiato](base_drink) from Starbucks. with [soy](milk_base) milk.
    Right away please. I'm tired and could use this.
    Oh yeah. I got hooked on those last summer.
    Would you mind picking me up a [coffee](base_drink) while you're out?

pizza_builder:
  source: taskmaster
  entities:
    pie_count: {aliases: ["qty", "number of pizzas"], descriptions: ["how many pizzas", "count ordered"]}
    diameter: {aliases: ["size", "pie size"], descriptions: ["how big the pizza is", "size option"]}
    dough: {aliases: ["crust style", "base"], descriptions: ["style of crust, without the word crust", "kind of base"]}
    recipe: {aliases: ["house pizza", "specialty"], descriptions: ["named pizza from the menu", "preset kind of pizza"]}
    regular_topping: {aliases: ["topping", "with"], descriptions: ["topping at the normal amount", "ingredient to put on"]}
    doubled_topping: {aliases: ["extra", "more_of"], descriptions: ["ingredient the customer wants extra of", "what to add more of than usual"]}
  messages: |
    Hi. Can I order [three](pie_count) [small](diameter) pizzas with a [gluten-free](dough) crust? And I would like them to be [Chicken Wing](recipe) pizzas, please.
    I will order a [large](diameter) [all meat](recipe) pizza with [thin](dough) crust
    Yes. I want [two](pie_count) [large](diameter) pizzas with extra [cheese](doubled_topping) on [veggie lover's](recipe) as toppings.
    i would like [stuffed](dough) pizza with [sausage](regular_topping) and [onions](regular_topping) and [garlic](regular_topping)
    Can I have [one](pie_count) [large](diameter) pizza with [parmigiano](regular_topping), [cherry peppers](regular_topping), [anchovies](regular_topping), [red peppers](regular_topping), [sausage](regular_topping), and [pepperoni](regular_topping)?
    [Three](pie_count) [medium](diameter) [Pepperoni](recipe) pizzas with [thick](dough) crust.
    Let's do the [simple cheese](recipe) pie, with [mushrooms](regular_topping) and [artichokes](regular_topping).
    I would like order a pizza with [basil](regular_topping), [mozzarella](regular_topping), and [caramelized onions](regular_topping).
    Okay, on first one I'd like [pepperoni](regular_topping), [black olives](regular_topping), extra [onions](doubled_topping) and [jalapenos](regular_topping). And on the second pizza I'd like [anchovies](regular_topping), [pineapple](regular_topping) and [mushroom](regular_topping) with extra [cheese](doubled_topping).
    I want a [Hawaiian](recipe), and I want a [meat lover's](recipe) with [sausage](regular_topping) and [olives](regular_topping). And I want extra [cheese](doubled_topping) with all three of them.
    Ok, then give me extra [cheese](doubled_topping) on the whole pie, half with [mushroom](regular_topping) and half with [artichoke](regular_topping).
    I want [2](pie_count) [large](diameter) [hand tossed](dough) pizzas one with [sausage](regular_topping) and [green peppers](regular_topping) and just [cheese](regular_topping) for the other
    I need [four](pie_count) [large](diameter) pizzas with [thick](dough) crust, and then I want [two](pie_count) [cheese](recipe), [one](pie_count) [pepperoni](recipe), and [one](pie_count) [sausage](recipe).
    Ok great, please order a [16 inch](diameter) pizza with [bell peppers](regular_topping), [sausage](regular_topping), and [onions](regular_topping) with [red sauce](regular_topping)
    yes and the next one i need is [triple pepperoni](recipe) with extra [cheese](doubled_topping) and [parmeasan](dough) crust
    Can I get a [Meat Lovers](recipe), and a [broccoli](recipe) pizza with extra [cheese](doubled_topping)?
    I want [one](pie_count) [meat lovers](recipe) with extra [sausage](doubled_topping) and [one](pie_count) [Cheese](recipe) pizza with extra [sauce](doubled_topping).
    [pineapple](regular_topping). extra [sauce](doubled_topping). With extra [mushrooms](doubled_topping), please. And [cheese](regular_topping), and that will be all. Sounds fantastic, thank you.
    First of all, I have a pizza with [pesto sauce](regular_topping), [feta cheese](regular_topping), [artichokes](regular_topping), [bacon](regular_topping). extra [cheese](doubled_topping) and [mushrooms](regular_topping).
    Do me a favor and order [2](pie_count) [large](diameter) pizzas with [bacon](regular_topping) and [pineapple](regular_topping).
    Yes sir! Let's go with a [meatlovers](recipe) pie, with extra [cheese](doubled_topping) and extra [meatballs](doubled_topping).
    An [X-large](diameter) [supreme](recipe) pizza with no onions
    Hi. I would like to order a pizza from Bella Luna, [four](pie_count) [large](diameter) [veggie lover's](recipe) pizzas with extra [cheese](doubled_topping).
    Ok, could I please have a [large](diameter) [deep dish](dough) with [artichoke](regular_topping) and [ricotta](regular_topping)?
    to order [three](pie_count) [large](diameter) pizzas. I'd like them to be [Supremes](recipe) without green peppers. And I also need [gluten-free](dough) crust, please.
    Let's get a [large](diameter) unlimited topping of my choice with [anchovies](regular_topping).
    Yeah, I want to get [two](pie_count) [mediums](diameter) with [thin](dough) crusts. And I want to get [bacon](regular_topping) and [pepperoni](regular_topping) on one and extra [cheese](doubled_topping) on the other.
    So, I'd like [three](pie_count) [medium](diameter) pizzas. Could I have them all be [meat lovers](recipe) pizzas with [gluten free](dough) crust? Hello.

money_transfer:
  source: sgd
  entities:
    sum: {aliases: ["figure", "how much"], descriptions: ["the number to transfer, without currency", "numeric amount"]}
    currency: {aliases: ["money unit", "denomination"], descriptions: ["currency word or symbol", "unit of the money"]}
    payee: {aliases: ["beneficiary", "send_to"], descriptions: ["person who receives the money", "who is paid"]}
    debit_account: {aliases: ["from account", "source"], descriptions: ["the sender's account type that money leaves", "account to draw on"]}
    credit_account: {aliases: ["their account", "target"], descriptions: ["the recipient's account type", "account that the money goes into"]}
  messages: |
    send [1780](sum) [dollars](currency) from my [Savings](debit_account) account to [Maria](payee)
    I would like to make a transfer of [$](currency)[210](sum) to [Tom](payee).
    Transfer [1,700](sum) [bucks](currency) to [Raghav](payee) . Send it to their [savings](credit_account) account.
    I want to use my [checking](debit_account) account for this transfer, and I want to send [1,730](sum) [bucks](currency) to the [savings](credit_account) account of [Tom](payee).
    I'm sending [1150](sum) [dollars](currency) to [Pranav](payee).
    Please transfer [$](currency)[1720](sum) to [Pranav](payee). Any of my accounts will work.
    Please transfer [one thousand one hundred and twenty](sum) [bucks](currency) to [Amir](payee) from my [savings](debit_account) account.
    Please transfer [1020](sum) [bucks](currency) out of my [savings](debit_account) account to [Amy](payee).
    Please transfer [nine hundred and eighty](sum) [dollars](currency) to [Abhinav](payee).
    I want to send [Maria](payee) [three hundred](sum) [dollars](currency), please.
    I'd like to transfer the amount of [$](currency)[1,760](sum) to [Amir](payee). It's in my [savings](debit_account) account.
    Transfer [1,060](sum) [bucks](currency) to [Xiaoxue](payee) from my [checking](debit_account).
    Please transfer [ninety](sum) [bucks](currency) from my [savings](debit_account) account to [Maria](payee)
    Transfer [$](currency)[1,570](sum) to [Sanuj](payee) from my [savings](debit_account) account.
    Please send [$](currency)[910](sum) to [Raghav](payee) from my [checking](debit_account) account.
    Make the transfer to [Sanuj](payee) in the amount of [1,780](sum) [bucks](currency).
    Please transfer [three hundred](sum) [bucks](currency) to [Sanuj](payee)
    Please send [370](sum) [dollars](currency) to [Abhinav](payee).
    Send [six hundred and ten](sum) [dollars](currency) to [Maria](payee)'s [checking](credit_account) account.
    Thank you. I need to make a transfer to [Maria](payee), send her [$](currency)[1140](sum) please.
    Transfer [$](currency)[460](sum) to [Maria](payee) from my [checking](debit_account) account.
    Ok. I want to make a transfer of [320](sum) [bucks](currency). Send it to [Sanuj](payee).
    Use my [savings](debit_account) account. Please send it to [Raghav](payee) with the amount of [one hundred and forty](sum) [dollars](currency).
    Ok, Send it to [Mr. Srinivas](payee) and amount of [seven hundred and forty](sum) [bucks](currency). Use my [savings](debit_account) account.
    thank, can you transfer [1,630](sum) [bucks](currency) from my [checking](debit_account) account and send it to [abhinav](payee)?
    Please send [one thousand three hundred and twenty](sum) [bucks](currency) to [Abhinav](payee). It needs to go to their [checking](credit_account) account.
    I need to transfer [130](sum) [dollars](currency).
    Thanks! I also need to transfer some money from my [savings](debit_account) account. Let's transfer [970](sum) [dollars](currency).
    Send [four hundred and thirty](sum) [bucks](currency) from my [checking](debit_account).
    I want to transfer [1,530](sum) [dollars](currency) to [Abhinav](payee).
    Great. I would like to transfer [1260](sum) [dollars](currency) to someone's [checking](credit_account) account.
    I wanted to initiate a fund transfer of [three hundred and ten](sum) [bucks](currency) to their [savings](credit_account) account
    I want to make the transfer to [Maria](payee).
    Okay, I want to go ahead and do a transfer.
    I'd like to check my balance; specifically, about my savings account.
    I nee to check my balance.

flat_search:
  source: sgd
  entities:
    sleeping_rooms: {aliases: ["bedrooms", "beds"], descriptions: ["number of bedrooms with the noun", "how many rooms to sleep in"]}
    washrooms: {aliases: ["bathrooms", "baths"], descriptions: ["number of bathrooms with the noun", "how many baths the home has"]}
    suburb: {aliases: ["town", "search area"], descriptions: ["town to look in", "where the tenant wants to live"]}
    dwelling: {aliases: ["property type", "home_kind"], descriptions: ["kind of home", "type of property sought"]}
    condition: {aliases: ["requirement", "tenant need"], descriptions: ["a further requirement such as furniture or animals", "other thing the home must offer"]}
  messages: |
    Please search for a [1 bedroom](sleeping_rooms) in [Walnut Creek](suburb).
    I'm looking in [Pleasanton](suburb) for a [3 bedroom](sleeping_rooms).
    I want an [apartment](dwelling) with [2 bed rooms](sleeping_rooms) in [Walnut Creek](suburb).
    Search for [one bed](sleeping_rooms), [one bath](washrooms) [apartments](dwelling) in [Fremont](suburb) please.
    Can you help me locate an [apartment](dwelling) in [Hayward](suburb) that has [3 bath rooms](washrooms) please?
    I want an [apartment](dwelling) in [Dublin](suburb) with [2 bedrooms](sleeping_rooms).
    Will you find a [two bed rooms](sleeping_rooms) in [Belmont](suburb)?
    I need [two bedrooms](sleeping_rooms) in [San Jose](suburb) but it also needs to be [pet-friendly](condition) as there's no way I'm leaving my cats!
    [Petaluma](suburb) is a great neighborhood. It would be great if the [apartment](dwelling) has [2 bedrooms](sleeping_rooms).
    I am look for a [2 bedroom](sleeping_rooms) in the [Fremont](suburb) area.
    Hi, I'm looking for a [three bed](sleeping_rooms) [three bath](washrooms) [apartment](dwelling) in [Santa Rosa](suburb).
    Find it in [Foster City](suburb) with [three bed rooms](sleeping_rooms).
    I want with [1 baths](washrooms) and [1 bed rooms](sleeping_rooms) in [Hayward](suburb).
    Can you look up [three bedroom](sleeping_rooms) [apartments](dwelling) in [Campbell](suburb)?
    find an [apartment](dwelling) in [sunnyvale](suburb) . it should have [two bed rooms](sleeping_rooms) .
    I am looking for [four bedrroms](sleeping_rooms) in [Hayward](suburb)
    I need [two bed rooms](sleeping_rooms) and the [apartment](dwelling) will be in [Rohnert Park](suburb).
    I'm looking for an [apartment](dwelling) in [Milpitas](suburb). It should have [1 bedroom](sleeping_rooms) and at least [1 bath](washrooms).
    Yes. I'd like and [apartment](dwelling) with [3 bathrooms](washrooms) located in [San Mateo](suburb).
    Find me an [apartment](dwelling) in [Fremont](suburb) that has [four bed rooms](sleeping_rooms).
    I need [3 bedrooms](sleeping_rooms) in the [Sunnyvale](suburb) are that [allows pets](condition).
    Please find a [four bed room](sleeping_rooms) [apartment](dwelling) in [San Francisco](suburb).
    [1 bed](sleeping_rooms), [1 bath](washrooms) in [Mountain View](suburb)
    I'd like a [3 bathroom](washrooms) [furnished](condition) [apartment](dwelling) in [Sunnyvale](suburb).
    I'm moving to [Santa Rosa](suburb) so I need to find a place there. I just need [1 bedroom](sleeping_rooms).
    Somewhere in [Fairfield](suburb) with [3 bed rooms](sleeping_rooms).
    I need a [two bedroom](sleeping_rooms) in [Mountain view](suburb).
    I want a [furnished](condition) [3 bedroom](sleeping_rooms) [apartment](dwelling). The [apartment](dwelling) shoudl be in [Vacaville](suburb).
    In [Campbell](suburb) with [3 bedrooms](sleeping_rooms) and an [apratment](dwelling) that [allows pets](condition).
    I need to have the [apartment](dwelling) in [Gilroy](suburb) and need to have [3 bedrooms](sleeping_rooms)
    Can you find some other [apartments](dwelling)? These ones should have [2 baths](washrooms).
    Yes, that sound wonderful. I'd like to schedule a visit.

commute_planner:
  source: topv2
  entities:
    leaving_place: {aliases: ["origin", "set off from"], descriptions: ["place the user leaves, without my or the", "start of the trip"]}
    target_place: {aliases: ["heading to", "destination"], descriptions: ["place or event to reach, without my or the", "end of the trip"]}
    set_off_time: {aliases: ["departure", "leave_time"], descriptions: ["when the user leaves, without a preposition", "time of setting off"]}
    due_time: {aliases: ["must arrive", "appointment time"], descriptions: ["when the user has to be there, without a preposition", "time to reach the destination"]}
    road: {aliases: ["via", "highway"], descriptions: ["road to take", "named route"]}
    mode: {aliases: ["by", "transport"], descriptions: ["how the user travels", "means of travel"]}
  messages: |
    If I leave my [house](leaving_place) at [8:30 a.m.](set_off_time) will I be on time for meeting at [church](target_place) which starts at [9](due_time)?
    I have to meet my cousin in [Bradford](target_place) at [10AM](due_time), what time do I need to leave [home](leaving_place) to get there?
    If I leave my [house](leaving_place) in [the next hour](set_off_time), can I make it to [Houston](target_place) by [tomorrow afternoon](due_time)?
    I have to be [home](target_place) by [4:30 PM](due_time), what time do I need to leave [East Aurora](leaving_place) in order to be [home](target_place) on time?
    If I were to leave at [noon](set_off_time), would I be able to [drive](mode) to [Gainesville](target_place) by [midnight](due_time)?
    I need to pick up my son at [Movement in Boulder](target_place) at [5:00](due_time). What time should I leave my [house](leaving_place) to make it there on time
    If I leave by [noon](set_off_time), how long will it take me to get to [South Park](target_place) by [bus](mode)?
    If I leave [home](leaving_place) by [5 a.m.](set_off_time) will I make it to [work](target_place) taking [I-65](road) by [7 a.m.](due_time)
    What time should I leave my [house](leaving_place) to make it to my [doctor's appointment](target_place) by [11 pm](due_time)?
    If I leave [here](leaving_place) at [noon](set_off_time), what time will I get to [Lebanon](target_place)?
    How long will it take to [drive](mode) to [Stanwood](target_place) if I leave [now](set_off_time)?
    If I leave [here](leaving_place) at [7 am](set_off_time), when will I get to [Los Angeles](target_place)?
    if i leave [now](set_off_time) what time will it take for me to get [home](target_place) from [school](leaving_place)
    If I leave at [7 AM](set_off_time) what time will I get to [Detroit Metro Airport](target_place) taking [I 94](road)
    What time will I arrive at my [step mom's house](target_place), if I leave my [mom's house](leaving_place) [now](set_off_time)?
    If I leave at [4:30pm](set_off_time), will I avoid the traffic toward [Westchester](target_place)?
    If I leave [work](leaving_place) in [20 minutes](set_off_time), what time will I arrive in [Cincinnati](target_place)?
    If my [doctor's appointment](target_place) is at [10:00](due_time), what time do I need to leave [home](leaving_place) if it's snowing?
    My brother wants to meet at [his house](target_place) at [10pm](due_time) when should I leave my [sisters](leaving_place) using [highway 88](road)
    If the movie starts at [7](due_time), can I leave my [house](leaving_place) by [6:45](set_off_time) and make it to the [movie theater](target_place) in time?
    If I need to be at the [greenhouse](target_place) by [10 AM Friday](due_time) what time do I need to leave [home](leaving_place)?
    when will i arrive at the [music concert](target_place) if i leave [home](leaving_place) at [8 pm](set_off_time)?
    If I leave [spring festival](leaving_place) at [11](set_off_time), when will I get to my [mother's house](target_place)?
    If I leave [20 minutes early](set_off_time) for [work](target_place) will I still get there on time with the snow?
    Can I get to [Microsoft Campus](target_place) by [5pm](due_time) if I leave [now](set_off_time)?
    How long will it take me to [Jakarta fair](target_place) if I leave at [11 am](set_off_time) by [car](mode) through the [freeway](road)?
    If I leave my [house](leaving_place) at [7 AM](set_off_time) do rain could affect my road to  [Jazz Music Festival in Nasr City](target_place)?
    Will I get to the [orthodontist](target_place) on time if I leave [work](leaving_place) by [3](set_off_time)?
    Can I get to the [doctor's office](target_place) in [15 minutes](due_time) if I leave [home](leaving_place) by [12PM](set_off_time)?
    If I leave [Newport](leaving_place) by [8 am](set_off_time), will I get to [Seaside](target_place) by [3 pm](due_time)?
    If I leave by [8PM](set_off_time), will I make it from my [house](leaving_place) to the [Banaroo Festival](target_place) by [9PM](due_time) with current traffic conditions?
    If I leave [right now](set_off_time), what time would i arrive in [Durham](target_place) if I took [I-40](road)?
    What will my arrival time be at [Tampa International Airport](target_place) if I leave at [1 pm](set_off_time) from [Orlando, FL](leaving_place)?
    give me an alternate to my current route
    Any traffic alerts on my route
    what is the quickest route to take

shop_complaint:
  source: abcd
  entities:
    given_name: {aliases: ["first name", "forename"], descriptions: ["the customer's first name", "personal name"]}
    family_name: {aliases: ["surname", "last_name"], descriptions: ["the customer's last name", "name shared with family"]}
    order_ref: {aliases: ["order id", "purchase number"], descriptions: ["number of the order", "reference of a purchase"]}
    problem: {aliases: ["issue", "what went wrong"], descriptions: ["the customer's statement of what is wrong", "clause that describes the trouble"]}
    loyalty_tier: {aliases: ["level", "membership"], descriptions: ["membership level", "the customer's standing in the programme"]}
    charged_method: {aliases: ["shown payment", "wrong_method"], descriptions: ["payment method that the order shows", "how the shop charged it"]}
    intended_method: {aliases: ["correct payment", "should_be"], descriptions: ["payment method the customer meant to use", "what it should be paid with"]}
    verification_secret: {aliases: ["pin or answer", "proof"], descriptions: ["secret that proves identity", "PIN or security answer"]}
  messages: |
    okay. thank you so much. My name is [Crystal](given_name) [Minh](family_name). I don't know my account ID but my username is crystalminh872. The order number is [5309897932](order_ref)
    Hi, my name's [Joyce](given_name) [Wu](family_name). I'm a [silver](loyalty_tier) member, but [I seem to have forgotten my password](problem), can you help me with that?
    Hi. my name is [David](given_name) [Williams](family_name). My email address is dw315904@email.com. I am trying to add an item to my cart, but [the cart is not updating](problem). Please help.
    Sure! My name is [Joseph](given_name) [Banter](family_name), but I'm not sure what my account ID is. I am a [bronze](loyalty_tier) level member.
    Hi. My name is [Chloe](given_name) [Zhang](family_name). My Order ID is [4235577553](order_ref). I would like to return this item because [I accidently purchased it in the wrong colorl](problem)
    Hi, my name's [Chloe](given_name) [Zhang](family_name). I signed up for a premium subscription, but [I don't know when the annual fee is due](problem)
    Hi! My name is [Norman](given_name) [Bouchard](family_name) and I want to change the name on the account because [it is currently spelled incorrectly](problem)!
    I already ordered, but the the payment method is showing my [debit card](charged_method). As I recall I paid with my [credit card](intended_method).
    Hi, my name's [Alessandro](given_name) [Phoenix](family_name). I made an order, but [the cost of shipping was too high](problem)
    Hi. My name is [Crystal](given_name) [Minh](family_name). My Order ID is [3696141036](order_ref). I'm writing because [my payment method on my account is wrong](problem).
    Hi, can you explain to me your typical return policy? I am only a [bronze](loyalty_tier) level but often times [things don't fit right](problem).
    I was going to login to my account but [I have forgotten my username](problem), could you look it up with my name [Alessandro](given_name) [Phoenix](family_name) ?
    Hi. My name is [Alessandro](given_name) [Phoenix](family_name). I would like to view my shopping history, but [I seem to have forgotten my username](problem). Can you help me?
    yes you can, i don't have my account id but my order id is [8854325692](order_ref) and my email is albertsanders963@email.com
    Maybe it's messed up because I used one of those [VISA gift cards](charged_method) last time. Anyway, I want to change my payment method to [PayPal](intended_method).
    I don't have a pin, but my security answer is: [Singh](verification_secret)
    My name is [Albert](given_name) [Sanders](family_name) and i dont have the account number on me right now but i do the order id number which is [0302719044](order_ref)
    Hi. My name is [ALessandro](given_name) [Phoenix](family_name). My Order ID is [9941378944](order_ref). I purchased these Guess boots for $89, but [my email confirmation says I purchased two pairs](problem)?
    Hello my name is [Sanya](given_name) [Afzal](family_name) and I want to return a jacket because [it arrived and its the wrong color](problem)
    I do and it's saying [debit card](charged_method) but should be [credit card](intended_method)
    Hi. My name is [Joyce](given_name) [Wu](family_name). My Order ID is [1495528470](order_ref). I recently purchased guess jeans for $89 but [I was charged twice](problem). Can you fix this?
    My name is [Rodriguez](given_name) [Domingo](family_name). I don't have my account ID, but my email is rdomingo182
    Hello, can you check an order for me. The payment says [credit card](charged_method) but [that was not the way I payed](problem).
    I made an order but I checked the confirmation email and the company charged my [credit card](charged_method) not my [paypal](intended_method) account which I wanted
    2020-02-04 , I bought the because they look like really kick-ass boots but [they weigh a TON and make my calves sore](problem).
    I am a [guest](loyalty_tier) but I can give my address
    but the answer to my security question is [Alexander](verification_secret)
    But my pin number is [533150](verification_secret)
    Hi, this is [Joyce](given_name) [Wu](family_name). I don't have an account there but I just made an order as a [guest](loyalty_tier)
    Hi, I signed up for the [bronze](loyalty_tier) subscription and I want to keep it but [I need additional time to get money to pay the membership fee](problem)
    My name is [Norman](given_name) [Bouchard](family_name) and [I was charged for an order but I never bought anything](problem).
    Hi, my name's [Joseph](given_name) [Banter](family_name). I need to check something on my account, but [I've forgotten my password](problem). Can you help me with that?
    I wanted to check on a shipping issue
    [The promo code I have is being called invalid](problem)
    Yes I am checking on the status of my refund

cabin_controls:
  source: luis-skills
  entities:
    control: {aliases: ["setting", "function"], descriptions: ["what is being adjusted in the car", "name of the control"]}
    seat_zone: {aliases: ["zone", "cabin position"], descriptions: ["part of the cabin", "which seat or side is affected"]}
    target_level: {aliases: ["set to", "absolute_value"], descriptions: ["value the control should end at, with its unit", "the final level"]}
    step_size: {aliases: ["change by", "delta"], descriptions: ["how much to raise or lower it, with its unit", "size of a relative change"]}
    direction: {aliases: ["up or down", "trend_word"], descriptions: ["word saying whether it goes up or down", "verb or adjective of increase or decrease"]}
    audio_band: {aliases: ["eq channel", "band"], descriptions: ["which part of the sound is equalised", "equalizer channel"]}
  messages: |
    [lower](direction) my [back](seat_zone) [air blower](control) stage to [6](target_level)
    are [equalizer](control) for the [surround sound](audio_band) switched to [-3](target_level)
    tune the [surround](audio_band) [equalizer](control) to [60 %](target_level)
    [drop](direction) the [equalizer](control) [surround sound](audio_band) by [10 %](step_size)
    turn [equalizer](control) for the [surround sound](audio_band) to [level +2](target_level)
    would you customize the [volume](control) to [70 %](target_level)
    go ahead and [up](direction) the [temp](control) [4 degrees](step_size) in the [left rear side](seat_zone)
    [boost](direction) my speed of my [front](seat_zone) [air blower](control) by [12](step_size)
    will you please tune [equalizer](control) for the [treble](audio_band) two [+5](target_level)
    [cool down](direction) the [temp](control) by [1](step_size)
    [raise](direction) my [bass](audio_band) [equalizer](control) 2 [seventy five %](target_level)
    i'd like to [boost](direction) the [temperature](control) by [11 degree fahrenheit](step_size)
    turn [temp](control) [down](direction) by [2 celsius degrees](step_size) on [driver](seat_zone)
    [decrement](direction) the [volume](control) to [level 1](target_level)
    set [volume](control) level to [35 percent](target_level)
    i would like the [temperature](control) [12 degree](step_size) [higher](direction)
    adjust [volume](control) level to [85 percent](target_level)
    i'd really like to turn the [temperature](control) [warmer](direction) [9 degrees](step_size)
    adjust my [equalizer](control) for the [treble](audio_band) 2 [minimum stage](target_level)
    [hike](direction) the level of my [rear](seat_zone) [air blowers](control) by [25 percent](step_size)
    [hike](direction) my level of my [blowers](control) by [30 %](step_size)
    [decrease](direction) [volume](control) level 2 [max stage](target_level)
    will i be able to modify [volume](control) two [100 percent](target_level)
    [lower](direction) the [equalizer](control) [treble](audio_band) 2 [minimum level](target_level)
    i'd like the [temperature](control) at [58 degrees fahrenheit](target_level)
    set the [cooling](control) on in the [front left](seat_zone) all the way too [82 degrees fahrenheit](target_level)
    are the [back right](seat_zone) [temp](control) already turned to [16 degrees celsius](target_level)
    [hike](direction) my [sound equalizer](control) by [6](step_size)
    [decrement](direction) my [back left](seat_zone) [temperature](control) by [5 celsius degree](step_size)
    will you please adjust [media volume](control) 2 the [minimum](target_level)
    i'd like [back right](seat_zone) [temperature](control) set two [61 degrees fahrenheit](target_level)
    change my [temperature](control) control to [74](target_level)
    i want my [temperature](control) controls to [26 celsius degree](target_level)
    what setting am i able to tune
    what setting am i able to alter

timer_edit:
  source: topv2
  entities:
    old_setting: {aliases: ["current length", "was"], descriptions: ["what the timer is set to now", "the value being replaced"]}
    new_setting: {aliases: ["new length", "change_to"], descriptions: ["what the timer should be set to", "the replacement value"]}
    time_added: {aliases: ["plus", "extension"], descriptions: ["time to put on top of the timer", "how much longer it should run"]}
    time_removed: {aliases: ["minus", "reduction"], descriptions: ["time to take off the timer", "how much shorter it should be"]}
    timer_label: {aliases: ["timer name", "for_what"], descriptions: ["what the timer is called", "name that picks out a timer"]}
  messages: |
    Change timer from [8 minutes](old_setting) to [6 minutes](new_setting)
    Change the timer setting from [30 minutes](old_setting) to [25 minutes](new_setting).
    I have a [20 minute](old_setting) timer, please change it to a [40 minute](new_setting) timer
    Will you subtract [60 seconds](time_removed) from my [crepe](timer_label) timer
    Add an additional [5 minutes](time_added) to [Time Out](timer_label) timer.
    Please change my timer from [30 seconds](old_setting) to [two minutes](new_setting)
    Take away [1 hour](time_removed) from [boiled peanuts](timer_label) timer.
    Change my [workout](timer_label) timer from [60](old_setting) to [40 minutes](new_setting), please
    Add [one hour](time_added) to my [workout](timer_label) timer.
    Change timer from [7pm](old_setting) to [8pm](new_setting)
    I think just [five minutes](time_removed) deleted from [grill](timer_label) timer.
    Add [ten minutes](time_added) to my [cooking](timer_label) timer
    Could you please add [9 minutes](time_added) to [dryer](timer_label) timer
    Subtract [one and a half hours](time_removed) from my [veggie](timer_label) timer
    change this time from [5](old_setting) to [10 minutes](new_setting)
    I'm hungry, take off [a half hour](time_removed) from [Don't Eat Anything](timer_label) timer.
    Add [30 seconds](time_added) to [coffee](timer_label) timer
    Remove the last [3 minutes](time_removed) from my timer
    change the [10](old_setting) timer to a [15](new_setting)
    Add [5 minutes](time_added) to my [french press](timer_label) timer
    Switch my timer from [10 minutes](old_setting) to [15 minutes](new_setting).
    Change timer from [1 hour](old_setting) to [half an hour](new_setting)
    Change the [risotto](timer_label) timer to [20 minutes](new_setting)
    Shave off [30 minutes](time_removed) from the [frittata](timer_label) timer
    Change the [one hour](old_setting) timer to [one minute and thirty seconds](new_setting)
    can you change my [10 seconds](old_setting) timer to [15 seconds](new_setting)
    I need you to get rid of [3 minutes](time_removed) from the [cake](timer_label) timer
    I need to resume the timer and also add [one minute](time_added) to the final time.
    Can you add [an extra minute](time_added) on the [game](timer_label) timer
    Change timer from [6 hours](old_setting) to [4 hours](new_setting).
    Add [2 minutes](time_added) to timer in 22 minutes.
    Could you add [5 minutes](time_added) on my [cookie](timer_label) timer?
    Change my [20 minute](old_setting) timer to a [40 minute](new_setting) timer
    How much time is left before time runs out
    Change timer to go off in [10 minutes](new_setting).
    tell me how many minutes left do I have
