rail_window:
  source: multiwoz
  entities:
    departure_rule: {aliases: ["leave constraint", "dep"], descriptions: ["condition on the departure time, with after or at", "phrase limiting when the train leaves"]}
    arrival_rule: {aliases: ["arrive constraint", "arr"], descriptions: ["condition on the arrival time, with by", "phrase limiting when the train gets in"]}
    start_stop: {aliases: ["board at", "origin"], descriptions: ["station to leave from", "first stop"]}
    end_stop: {aliases: ["get off at", "terminus"], descriptions: ["station to arrive in", "last stop"]}
    traveller_count: {aliases: ["tickets", "people"], descriptions: ["how many are travelling, number only", "seats to book"]}
    weekday: {aliases: ["day", "date"], descriptions: ["day of travel", "which day"]}
  messages: |
    sure , I would like to go on [Saturday](weekday) , and arrive [by 20:20](arrival_rule) . As close to that time as I can arrive .
    I also need a train that departs [Cambridge](start_stop) , [Wednesday](weekday) , [after 9:30](departure_rule) and arrives in [Birmingham New street](end_stop) .
    I need to leave [after 12:45](departure_rule) on [Wednesday](weekday) and arrive in [Leicester](end_stop) .
    Yes leaving [cambridge](start_stop) to [stevenage](end_stop) [monday](weekday) [by 18:30](arrival_rule) for the same amount of people
    I would like to leave [after 13:00](departure_rule) and should arrive at [birmingham new street](end_stop)
    I also need a train that arrives [by 17:45](arrival_rule) on [monday](weekday) . Departing from [stevenage](start_stop) and arriving in [cambridge](end_stop)
    The train must arrive [by 11:15](arrival_rule) and I do not care what time time it leaves . Please book one for [4](traveller_count) people and give me the reference number .
    Hello , I 'm trying to find a train that leaves from [Cambridge](start_stop) and arrives here [by 13:45](arrival_rule) [today](weekday) . Can you help me book a ticket ?
    I need to arrive in [Cambridge](end_stop) [by 12:45](arrival_rule) . Do all of the tickets cost the same ?
    No preference as long as it arrives [by 9:45](arrival_rule) . I will need to book for [3](traveller_count) people . Can you also please send the reference number ?
    As long it arrives [by 08:45](arrival_rule) going to [cambridge](end_stop) I should be good yes ticket for [1](traveller_count) please .
    I would like to leave on [tuesday](weekday) [after 18:15](departure_rule) . I need to work around 6 different people 's schedules .
    I also need a train leaving [at 19:00](departure_rule) from [Cambridge](start_stop) on [Tuesday](weekday) . It should be arriving to [London Kings Cross](end_stop) .
    I need to be there [by 11:15](arrival_rule) and I need a reservation for [5](traveller_count) people . Can you send me the reference number when you have made the reservations ?
    I actually need a train going to [London Kings Cross](end_stop) leaving [Cambridge](start_stop) [after 14:45](departure_rule) . For [six](traveller_count) people .
    I would like to leave [after 13:00](departure_rule) for [5](traveller_count) people please .
    I want to depart from [Cambridge](start_stop) [after 19:45](departure_rule) and arrive at [london kings cross](end_stop) .
    I need a train that will arrive [by 09:30](arrival_rule) , which of those is closest in arrival time ?
    No , i just need to be there [by 10:15](arrival_rule) . I need that booked for [4](traveller_count) people as welk .
    I need to arrive [by 9:15](arrival_rule) . I will also need tickets for [2](traveller_count) .
    I would like it to leave [after 18:00](departure_rule) . No arrival preference .
    Just the first departure [after 13:45](departure_rule) please , no booking , just the price and arrival time .
    I am leaving from [Broxbourne](start_stop) and it should leave [after 19:30](departure_rule) . I would also like a booking for [6](traveller_count) people .
    Great . How much is the ticket for the train leaving [at 13:11](departure_rule) ? What time does it arrive and what is the travel time ?
    I 'll go with the one that arrives [by 8:07](arrival_rule) . I 'll need [5](traveller_count) tickets .
    No , just the closest time [after 11:45](departure_rule) for [5](traveller_count) tickets please .
    leaving [ely](start_stop) anytime [after 15:15](departure_rule) and I need to know how long the ride is and the specific arrival time please .
    that should be [after 16:15](departure_rule) . book for [6](traveller_count) people and give me the reference number please
    I do n't care when I leave by as long as I get there [by 11:30](arrival_rule) . I need [7](traveller_count) tickets please .
    Yes , I need a train on [Sunday](weekday) to leave [after 9:00](departure_rule) and I need to get the price , arrival time and total travel as well , please .
    As long as it arrives [by 14:45](arrival_rule) , then it 's good . Can you book it for [7](traveller_count) people ?
    That sounds good . What is the travel time for that train ?
    I need the exact travel time please .
    first , what is the price ?

hotel_occupancy:
  source: taskmaster
  entities:
    adult_count: {aliases: ["adults", "grown-ups"], descriptions: ["number of adults", "how many adults stay"]}
    child_count: {aliases: ["children", "kids"], descriptions: ["number of children", "how many children stay"]}
    child_age: {aliases: ["age", "kid ages"], descriptions: ["age of a child", "how old each child is"]}
    total_guests: {aliases: ["people", "party total"], descriptions: ["number of guests overall", "size of the whole party"]}
    rooms_needed: {aliases: ["rooms", "units"], descriptions: ["number of rooms", "how many rooms to book"]}
    nights_booked: {aliases: ["nights", "length"], descriptions: ["number of nights", "how long they stay"]}
    bed_total: {aliases: ["beds", "number of beds"], descriptions: ["number of beds", "how many beds in the room"]}
  messages: |
    I prefer a hotel with a restaurant and free Wi-Fi. There will be [two](adult_count) adults and [two](child_count) children, ages [10](child_age) and [13](child_age).
    Good. Okay. Does the Embassy Hotel have a restaurant and conference rooms?
    We all like the suite style of rooms, so if you can find hotels with that, that'd be great and If the rooms have good views with maybe a balcony.
    I'm checking in tonight, and I'll be checking out on Sunday and the number of guests is [two](adult_count) adults.
    I want to check in on Friday and check out on Sunday. There will be [two](total_guests) guests. We will be [two](adult_count) adults and [two](child_count) children, [10](child_age) and [13](child_age).
    It'd be for [two](total_guests) people. I need [three](nights_booked) nights. Tuesday the 21st would be when I get there.
    I have [two](adult_count) adults and [two](child_count) children, but I just need [one](bed_total) king-sized bed.
    I'm looking for a king-size bed and we are [three](total_guests) people, [two](adult_count) adults and [one](child_count) child.
    Sure. I'd like at least a four-star hotel, [one](bed_total) bed, And two for [two](adult_count) adults.
    Yes, And I'm looking for something with high ratings. High star rating, like a four-star, And I need [two](rooms_needed) rooms.
    Yeah, I need to check in on the 26th on next Friday and check out on the 28th on Sunday. Just for [one](adult_count) adult.
    I need [two](rooms_needed) rooms with [two](bed_total) beds.
    I need it for a week from Friday for [two](nights_booked) nights.
    Well, I need to be less than 150$ night, we like [two](rooms_needed) free rooms. And I got to have coffee maker.
    It's for [four](total_guests) people, [two](adult_count) adults and [two](child_count) children. I prefer it under $200 per night.
    From November 5th to November 10th for [two](adult_count) adult guests.
    Yeah, I want [two](rooms_needed) rooms with [four](total_guests)-person and [three](child_count) kids. That's all.
    And it's for [one](adult_count) adult. And I need it a week from this Friday through the following Sunday. So, [2](nights_booked) nights.
    Yeah. If possible, I'm looking for rooms or bed and breakfasts that are less than $150 per night.
    And that could be Friday through Sunday. It's going to be [two](adult_count) adults and [two](child_count) children age [10](child_age) and [13](child_age).
    Yes, [two](adult_count) adults and [one](child_count) child, I want a king bed and a non-smoking room. We need a crib, and I want a king bed, and a non-smoking room.
    Just [two](adult_count) adults. I would like [two](bed_total) queen beds for the room, a microwave in the room. And could you make sure that the hotel has a bar at downstairs?
    Well, I need for the 16th, 17th, and 18th of June. It is for [one](adult_count) adult.
    I would also like there to be [two](rooms_needed) rooms and for it to have a balcony view.
    For [7](nights_booked) nights, starting on the 1st of June.
    There will be [two](total_guests) guests just [two](adult_count) adults.
    Yes. And, I'm going to be staying only [2](nights_booked) nights. March 3rd, and March 4th. No. The check-out day would be March 5th. Yes, and I'd like a balcony view.
    I'm looking to stay from March 23rd to March 28th. There will be [five](total_guests) people, and we'll need [two](rooms_needed) adjacent rooms.
    Okay. It's [two](adult_count) adults and I need to check in on the 24th and out on the 26th.
    Does that have like a [one](bed_total) king sized bed for [two](adult_count) adults?
    How much and what's the rating, please?

coffee_tweaks:
  source: taskmaster
  entities:
    dose: {aliases: ["measure", "how much"], descriptions: ["amount of an addition, with its unit", "shots, pumps or the word extra"]}
    addition: {aliases: ["ingredient", "flavouring"], descriptions: ["syrup, topping or other thing added, not milk", "what the dose is of"]}
    milk_choice: {aliases: ["milk", "dairy"], descriptions: ["milk wanted, including the word milk", "which milk to use"]}
    replaced: {aliases: ["instead of", "swap out"], descriptions: ["ingredient being dropped or replaced", "what should not be used"]}
    size: {aliases: ["cup", "volume"], descriptions: ["cup size", "how large"]}
    beverage: {aliases: ["drink", "menu name"], descriptions: ["the drink's full name, without size", "what is ordered"]}
  messages: |
    I want it iced, please. Also, can you ask them to make it with [almond milk](milk_choice) instead of the [regular milk](replaced) they use?
    I want a [Grande](size) [caramel frapuccino](beverage) with an [extra shot](dose) of [espresso](addition), and no [whipped cream](replaced).
    A [venti](size) [iced black and white mocha espresso](beverage) with [skim milk](milk_choice) and [two pumps](dose) of [caramel](addition).
    I'd like to get a [venti](size) [cinnamon almond milk macchiato](beverage) with [coconut milk](milk_choice) and [half](dose) the [syrup](addition) and an [extra shot](dose).
    I want a [grande](size) [mocha](beverage) with [two pumps](dose) [vanilla](addition).
    I'd like a [Venti](size) [quad shot](dose) [soy](milk_choice) [latte](beverage) please.
    I want a [macchiato frappuccino](beverage) with no [milk](replaced), [extra](dose) [substitute sugar](addition) and [coconut almond](addition).
    I would like a [grande](size) [Mocha Frappachino light](beverage), no [whipped cream](replaced), and only [skim milk](milk_choice).
    How about a [tall](size) [Espresso](beverage) with [2 shots](dose).
    [Venti](size). Make it of [whole milk](milk_choice) with [extra](dose) [foam](addition), too. No. No. Trying to cut out the [sugar](replaced).
    Then I go with the [small](size). Please request [extra](dose) [chicory syrup](addition).
    Could you get me an [Iced Salted Caramel Mocha](beverage) instead?
    No, I would like to have [almond milk](milk_choice) instead
    Yes, I think I will need [whipped cream](addition) and the [extra](dose) [honey](addition).
    yes i walk like [2 shots](dose) of [2% milk](milk_choice)
    a [grande](size) [caramel Frappuccino](beverage) with [extra](dose) [whipped cream](addition) and [whole milk](milk_choice).
    OK, can you place the order for one [espresso](beverage), [double shot](dose)?
    No [caramel](replaced). Do an [extra](dose) [mocha shot](addition).
    Actually, would you please make it a [double shot](dose) of [espresso](addition)?
    I would like a [grande](size) [vanilla bean latte](beverage) with an [espresso shot](addition) and [whole milk](milk_choice).
    Laughs. 2 [mocha frappachinos](beverage)' [extra shot](dose) of [exresso](addition) with [whipped cream](addition) and [white chocolate](addition) on top.
    I would like a [venti](size) [Mocha Frappacino](beverage) with [coconut milk](milk_choice), [one pump](dose) of [raspberry syrup](addition) and [whip cream](addition).
    [Chocolate syrup](addition) and [extra](dose) [whipped cream](addition), please.
    [Coconut milk](milk_choice) would be great and no [extra flavors](replaced)
    Oh, yes thank you for reminding me. I'd like it made with [almond milk](milk_choice) and [extra](dose) [caramel drizzle](addition).
    Instead of [extra foam](replaced), can i have [a shot](dose) of [hazelnut](addition)?
    Yes, I think I'll just do [simple syrup](addition) instead of [honey](replaced).
    I'd like to get it a [grande](size). And I'd like to get [2% milk](milk_choice) added, as well as [extra](dose) [cinnamon](addition).
    No; only [two pumps](dose) of [vanilla](addition).
    Thank you, see you in the office, then.
    Okay. I'll be there. No, that was all. Thanks.

pizza_store:
  source: taskmaster
  entities:
    shop: {aliases: ["pizzeria", "store name"], descriptions: ["name of the pizza shop", "business to order from"]}
    branch_phrase: {aliases: ["which location", "whereabouts"], descriptions: ["the whole phrase that locates the shop, preposition included", "where the branch is"]}
    handover: {aliases: ["pickup or delivery", "method"], descriptions: ["how the order gets to the customer", "collection or delivery word"]}
    how_many: {aliases: ["count", "pizzas"], descriptions: ["number of pizzas, when a number is said", "quantity"]}
    assistant_name: {aliases: ["addressed", "helper"], descriptions: ["name the speaker calls the listener", "who is being asked"]}
  messages: |
    I'd like to get [one](how_many) large pizza from [Nordic Grill](shop) [on 5th Street](branch_phrase) here in the city.
    I'd like to order a pizza from [Big Mama's](shop) [in SoHo](branch_phrase).
    Hey, I need to order pizza from [Blaze](shop) [in NYC](branch_phrase).
    I want to order some pizzas from [Brooklyn Pizza](shop) [in Charlotte](branch_phrase)
    From [Pizza Hut](shop) [in Clarion, PA](branch_phrase) please.
    How about from [Patxi's](shop) [on Zanker Road](branch_phrase)?
    Hey, I'd to order a pizza from [Piaci](shop) up [in Fort Bragg](branch_phrase)
    Hey [sally](assistant_name) i would like to order [2](how_many) pizza's from [luigis](shop) [on main street in town](branch_phrase).
    I want to order a pizza from [Bertuccis](shop) [in Chelmsford, MA](branch_phrase)
    I would like to order [ten](how_many) pizzas from the [Pizza Hut](shop) [on Seventh Street in Denver, Colorado](branch_phrase).
    I want a large coney dog pizza from ['Za Pizza](shop) [in Gaylord, Michigan](branch_phrase).
    Hi, look at a place at [pickup](handover) order for [Bella Luna Pizzeria](shop).
    Hey, I'm looking for some help placing a [pickup](handover) pizza order from [Bella Luna Pizzeria](shop). Can you assist?
    That's right. And you have to order it from my favorite place over [on Elm Street](branch_phrase).
    I want to get a pizza from [Home Slice Pizza](shop) [in Austin, TX](branch_phrase) please.
    Good afternoon. I was looking to place a [pick-up](handover) order from [Bella Luna](shop), please.
    I'd like to order from [Cascade Pizza](shop) [in Mount Vernon](branch_phrase).
    For dinner tonight I’m thinking about ordering a personal pan pizza from [Oasis Pizzeria](shop). You know the one [on East Main Street in Lawrenceburg Kentucky](branch_phrase)?
    I would like to order from the [pizza hut](shop) [at 556 Whistlestop Dr, Grand Rapids, MI 49508](branch_phrase).
    Hey [Jaime](assistant_name), Can you order a pizza from [Papa Petes Pizza](shop) [in Centralia](branch_phrase)?
    Get it from the joint [on 34th and McKenzie Avenue](branch_phrase).
    Hi [Sherri](assistant_name), this is Bob and I need you to order me a pizza from [Joe's Pizzeria](shop) over [on 9th and Main Street](branch_phrase).
    Hi, I would like to order some pizza from [Ray's Pizza](shop) [on 16 Closter Dock Road, Closter, NJ USA](branch_phrase).
    I'd like to [pick up](handover) [at the Sycamore, IL location](branch_phrase).
    Hi. I need a place to [pick up](handover) order at [Bella Luna](shop) for [two](how_many) medium pizzas.
    Hi, I want to order a pizza from [Cicero's](shop) [in San Jose](branch_phrase).
    Great, I want to order from [Pizza Hut](shop). They have a 50% off deal on their pizzas right now.
    I would like to order a pizza from [Papa Johns](shop) [on Elm Street in Atlanta, GA](branch_phrase)
    I want to order [two](how_many) pizzas from [Uno](shop) [on Grand](branch_phrase).
    Hi, can you order a pizza for me from [Horny Goar pizzeria](shop) [in SF](branch_phrase)?
    Yes this is perfect! Thank you
    I will be on my way soon.
    Great. And can they email the receipt?

cinema_booking:
  source: taskmaster
  entities:
    tickets: {aliases: ["ticket order", "admission"], descriptions: ["number of tickets together with the word tickets", "quantity with its noun"]}
    picture: {aliases: ["film", "title"], descriptions: ["title of the film", "what to see"]}
    auditorium: {aliases: ["theater", "cinema"], descriptions: ["name of the theater", "where it is showing"]}
    locale: {aliases: ["city", "town and state"], descriptions: ["city, with its state if given", "town of the theater"]}
    start: {aliases: ["time", "showing"], descriptions: ["clock time, no preposition", "when it begins"]}
    day: {aliases: ["date", "which day"], descriptions: ["day or part of day", "when they are going"]}
    presentation: {aliases: ["format", "screen"], descriptions: ["projection or sound format", "special type of screening"]}
  messages: |
    i would like you to purchase [2 tickets](tickets) for the movie [little](picture) at the [indigo theator](auditorium), [las vegas nm](locale) on bridge street for [7pm](start) [tonight](day)
    I was thinking the [AMC Dine-In at Disney Springs](auditorium), you know the big place in downtown [Orlando](locale)?
    Yeah, I'm in [Austin](locale). So just anywhere that has showing after [5:00 p.m.](start) [Today](day) preferably in [3D](presentation).
    I am flying into [Orange County](locale) [tonight](day), so how about [Big Newport](auditorium) in Fashion Island?
    Okay. I'd like [two tickets](tickets) after [8:00 p.m.](start) [today](day) to see [Green Book](picture) in [Austin, Texas](locale).
    Hi. Yeah. Yes, I'm looking for the movie [Glass](picture). I want to take a friend [tonight](day) at the [Lincoln Square Center](auditorium) in [New York City](locale).
    Hello, I want to buy [two tickets](tickets) for [How to Train Your Dragon: The Hidden World](picture) at [7pm](start) at the [AMC Theatre](auditorium) in [Denver](locale).
    Hi, I need to purchase [one ticket](tickets) in [Los Angeles, California](locale) for [Alita: Battle Angel](picture).
    No, [11pm](start) is too late. Do they have a [Dolby](presentation) theater screening of "[Us](picture)" around [10pm](start)? I don't mind pay a little extra.
    We have 5 people who'd like to attend at the at [Regal Manor Stadium 16](auditorium) in [Lancaster,PA](locale).
    It's playing at [7:40](start) at [AMC Valley Bend 18](auditorium). That's the movie theater at [Jones Valley](locale).
    Hey Linda, will you call the [plaza](auditorium) in [Ocala](locale) and see if [Pet Samamtary](picture) or [After](picture) is play [this evening](day) and what time. I will need [two tickets](tickets) , thanks.
    Yes, We want the [6:15](start) showtime for [2 adult tickets](tickets), [tonight](day) and if the [3D](presentation) room has tickets still, get that please.
    Can I I would like to see a movie in [Chicago, Illinois](locale) [today](day) before [5:00](start). I would like to see [Captain Marvel](picture) in [3-D](presentation). Is that possible?
    Really, I was thinking of watching [Pet Sematary](picture) as well, try finding tickets to that at the [Century Stadium 25](auditorium) theaters at 1701 W Katella Ave, [Orange, CA](locale) 92867
    Hi, I'm trying to go see [Green Book](picture) at [AMC Mission Valley 20](auditorium) in [San Diego, California](locale).
    [Bumblebee](picture), at $12.00 a ticket, no special options, is playing at [7:30](start) at [Cinemark Baldwin Hills](auditorium),
    I would like [two tickets](tickets) for the [eight p.m.](start) showing of [Mary, Queen of Scots](picture), then. How much are the tickets?
    We want to go to the [Cinemark](auditorium) theater, and we would love to see [The Upside](picture).
    What about "[Hellboy](picture)" at the same place, same time? [AMC South Bay Galleria](auditorium) at [7 pm](start).
    No, thank you. But just for the clarification, are these tickets for the [4:00](start) or [4:15](start) showing?
    I prefer [5 o'clock](start) [this afternoon](day) and [two tickets](tickets). Can you check if they have the [3D](presentation) option?
    Yes, still in [Houston](locale). I think the nearest theater is the [Edwards Greenway Grand Palace](auditorium).
    I would like to purchase [two adult tickets](tickets) at the [Regal 24](auditorium) in [Houston](locale) for [Titanic 2](picture) in [IMAX](presentation) and [3D](presentation) at [6pm](start) on [Thursday](day).
    Good Morning, I want to book [2 tickets](tickets) to the movies [tonight](day) for [Pet Sematary](picture).
    I want to get [two tickets](tickets) to see [Pet Sematary](picture) in [San Francisco, California](locale) at the [Metreon](auditorium).
    Hi assistant. I'd like to see [the lego movie 2](picture), [tonight](day) at a theater in [pembroke.pines, fl](locale).
    I want to see [Captain Marvel](picture) at the [Luxe](auditorium) movies theaters in [Folsom](locale) for the [5 pm](start) matinee for $5 per ticket.
    Okay. So, I would like to Oh. I would like to get [two tickets](tickets) for [Mary Poppins Returns](picture).
    Are either of those [3d](presentation) or [IMAX](presentation)? I don't want to have to pay extra for the movie.
    Nope. You did great. Thank you so much.
    that is too late is there any other times
    Can you confirm the details of the ticket, please?

leave_advice:
  source: topv2
  entities:
    current_place: {aliases: ["leaving", "where I am"], descriptions: ["place the user will set out from, with its article or possessive", "starting point"]}
    next_place: {aliases: ["going", "where I need to be"], descriptions: ["place or event to get to, with its article or possessive", "where the user is due"]}
    due_at: {aliases: ["target time", "arrive"], descriptions: ["clock time at which to be there", "the hour of the appointment"]}
    on_day: {aliases: ["day", "date"], descriptions: ["day or part of the day", "which day the trip is"]}
    how: {aliases: ["mode or road", "by way of"], descriptions: ["means of travel or road taken", "how the user gets there"]}
  messages: |
    If I want to get from [work](current_place) to [the birthday party](next_place) by [6](due_at), when should I leave.
    What time should I leave [Vermillion SD](current_place) to get to [Parker SD](next_place) on time at [9am](due_at)?
    What time should I leave [Portland mall](current_place) to make it [the airport](next_place) by [7pm](due_at)?
    i need to be [downtown](next_place) at [3pm](due_at), what time should i leave from [my next meeting](current_place) to get there in time
    what time do I need to leave [home](current_place) [this morning](on_day) to arrive at [Dr. Sanders](next_place) by [10 a.m](due_at)?
    If I need to be in [Canton](next_place) by [6pm](due_at), what time should I leave [downtown Cleveland](current_place) by?
    I want to get to [the airport](next_place) at [11 am](due_at), what time do I need to leave [work](current_place) is I am taking [the 405](how)?
    when should i leave [home](current_place) to arrive at [work](next_place) by [10](due_at) if i [walk](how)
    what time do I need to leave [here](current_place) to get to [Center Point](next_place) by [3:30](due_at)?
    What time should I leave [today](on_day) if I want to get to [Susan's](next_place) by [5](due_at)?
    what time should i leave [maadi](current_place) to [downtown mall](next_place) taking [the highway](how) to reach there by [5 PM](due_at)?
    what time should I take [the bus](how) to get [downtown](next_place) by [8pm](due_at)?
    What time does [the train](how) from [Grand Rapids](current_place) to [Detroit](next_place) leave?
    What time should I leave [my house](current_place) to make it to [the NJHS meeting](next_place) by [8 pm](due_at)
    If I want to be in [Dallas, Texas](next_place) by [10 a.m.](due_at) [tomorrow](on_day), what time do I need to leave [my house](current_place)?
    What time do I need to leave [Schaumburg](current_place) to get to [the Park Hyatt in Chicago](next_place) by the [3pm](due_at) check in time
    What time should I leave [my house](current_place) to get to [the Bronco's game](next_place) by [8pm](due_at)?
    When should I leave [Palm Desert](current_place) in order to get the least traffic going to [LA](next_place)
    I want to get to [New york](next_place) by [this afternoon](on_day), when should I leave [this house](current_place)?
    Dr. Giesler is [driving](how) to [UTMB in Austin](next_place) on [Thursday](on_day) for an interview at [11a](due_at), from [Galveston](current_place).  What time does he need to leave to make it on time?
    If I take [a bus](how) to [downtown](next_place) now , when should I arrive?
    I'm pulling onto [route one](how) right now, what time should I arrive in [Washington DC](next_place)?
    What time do I need to leave [Norman](current_place) to arrive in [Oklahoma City](next_place) by [five o'clock](due_at)?
    what time do i need to leave [my house](current_place) to make it to [work](next_place) by [715](due_at)
    what time should I leave [work](current_place) if i want to get [home](next_place) at [4pm](due_at)
    What time should I leave [here](current_place) to get to [Ronaldo's house](next_place) at [9pm](due_at)?
    What time should I leave [tomorrow morning](on_day) to get to [the Dodgers game](next_place) at [noon](due_at)?
    What time should I leave [the house](current_place) to get to [Corpus Cristi](next_place) before [9:30 am](due_at)?
    what time do I need to leave [work](current_place) if I want to arrive at [the meeting in Navarre](next_place) by [3;30 pm](due_at)
    when do i need to leave [the party](current_place) to get [home](next_place) by [11](due_at)
    what time should i leave on [sunday morning](on_day) to get to [first baptist](next_place) by [nine am](due_at)
    What time do I have to leave to go from [work](current_place) to [the cinema](next_place) until [8](due_at)?
    what time should i leave to reach [giza metro station](next_place) from [wahat area](current_place) by [3 PM](due_at)?
    is there a different route I can take
    Why is the road so congested
    Is the weather affecting the traffic

traffic_window:
  source: topv2
  entities:
    stretch: {aliases: ["span", "from and to"], descriptions: ["both ends of the journey as one phrase, from its first preposition", "the whole from-to or between-and phrase"]}
    highway: {aliases: ["road", "route number"], descriptions: ["road to check", "named or numbered highway"]}
    at_time: {aliases: ["when", "moment"], descriptions: ["time to check, without a preposition", "when the traffic matters"]}
    congestion: {aliases: ["traffic level", "severity"], descriptions: ["word for how bad the traffic is", "state of the flow"]}
    travel_verb: {aliases: ["mode", "going by"], descriptions: ["word for driving", "how the user travels"]}
  messages: |
    What is the traffic [driving](travel_verb) [from Sacramento to Oakland](stretch)
    What is the traffic [driving](travel_verb) [from home to work](stretch) at [highway 169](highway) [right now](at_time)
    any traffic [jams](congestion) [driving](travel_verb) [from Detroit to Chicago](stretch)
    What the traffic will be like at [7 pm](at_time) on the [405 south](highway) towards the airport?
    how is the traffic for my commute [from work to home](stretch)
    what is the traffic like [from home to san francisco](stretch) at [8am](at_time)
    Will the torch relay [slow down](congestion) traffic on [I-94](highway) around [8 am today](at_time)?
    How is the traffic [between Milwaukee and Chicago](stretch) on [94](highway)
    can you find me the route with the [least](congestion) traffic [from my work to the pensacola ice pilots game](stretch)
    traffic [from here to Las vegas](stretch) [right now](at_time)
    Given the current traffic flow, can I get [from Kenosha to Green Bay](stretch) before [4pm](at_time)?
    what is the traffic [driving](travel_verb) [from athens, ga to boca raton florida](stretch)
    What is the traffic like [driving](travel_verb) [from Vermont to the Canadian border](stretch)
    Any route without [heavy](congestion) traffic alert [from  Joseph's house to the airport](stretch)
    Is the traffic [heavy](congestion) all the way [to Fort Collins from Boulder](stretch) on [I-25](highway)
    Are there any traffic [delay](congestion) on [route 40](highway) [between here and frederick](stretch) [right now](at_time)?
    Is the traffic [slow moving](congestion) [from Portland to Seattle](stretch) on [i-5](highway)
    what is traffic like [driving](travel_verb) [to san diego from my house](stretch)
    Is the traffic [clear](congestion) going north on [I-275](highway) at [5 pm today](at_time)
    How is the traffic [from home to the nearest grocery store](stretch) [right now](at_time)?
    How is traffic on [I-80](highway) [between Iowa City and Des Moines](stretch)
    How many minutes of traffic can I expect [from Boston to Waltham](stretch) [today](at_time)
    what is traffic [driving](travel_verb) [from Jackson, MS to Magee, MS](stretch)
    What is the traffic like [driving](travel_verb) [from Disney Springs to Magic Kingdom](stretch)
    traffic on [Interstate 55](highway) [between Brookhaven and Jackson](stretch)
    What is the traffic like [driving](travel_verb) [from LAX to Marina del Rey](stretch)
    is there an alternate route to take
    How many accidents are there on this route

errand_reminder:
  source: treedst
  entities:
    task_verb: {aliases: ["action", "do what"], descriptions: ["verb of the task to remember", "what the user must do, verb only"]}
    task_object: {aliases: ["object", "thing"], descriptions: ["what the task acts on, without an article", "noun of the task"]}
    alarm_clock: {aliases: ["time", "alert at"], descriptions: ["time of the reminder", "clock time"]}
    month: {aliases: ["month name", "in month"], descriptions: ["name of the month", "calendar month"]}
    day_of_month: {aliases: ["day number", "ordinal"], descriptions: ["number of the day", "date within the month"]}
    relative_day: {aliases: ["weekday", "day word"], descriptions: ["day given by name or relative to now", "weekday, today or tomorrow"]}
  messages: |
    Hi my assistant, remind me to [check out](task_verb) [email](task_object) at [11 o'clock](alarm_clock) on [May](month) the [8th](day_of_month).
    Hey assistant, can you remind to of [go](task_verb) [shopping](task_object) at [5 in the afternoon](alarm_clock) please?
    Hi there, remind me to [take](task_verb) a [shower](task_object) at [10:30 AM](alarm_clock) on [March](month) [5th](day_of_month)
    Hi my assistant, remind me to [do](task_verb) [exercise](task_object) on the [6th](day_of_month) at [5:30 PM](alarm_clock).
    Hi assistant, remember me to [take](task_verb) [medicines](task_object) at [10:30 o'clock](alarm_clock) [Sunday](relative_day).
    Hi my assistant, set reminder to [review](task_verb) the [paycheck](task_object) at [6:30 o'clock](alarm_clock) on the [23rd](day_of_month).
    Hey assistant, make a reminder for me at [5:00](alarm_clock) to [review](task_verb) the [conference submissions](task_object).
    Hello assistant, can you remind me to [take](task_verb) my [laptop](task_object) with me [tomorrow](relative_day) at [5:30](alarm_clock)?
    Hey, set a reminder at [1:30 in the afternoon](alarm_clock) called [do](task_verb) [exercise](task_object)
    Ok assistant, I need you to remind me to put a reminder called [check out](task_verb) [email](task_object) [today](relative_day) at [6 PM](alarm_clock).
    Hello, set a reminder for [Saturday](relative_day) at [4:30 PM](alarm_clock) to [take](task_verb) [medicines](task_object)
    Hello assistant, please get rid of [today](relative_day)'s reminder at [10:30 AM](alarm_clock).
    Hey assistant, can you remind me to [get](task_verb) my [dry cleanings](task_object) at [3 PM](alarm_clock) on [June](month) [22nd](day_of_month).
    Hey assistant, let me remove the reminder at [10:30 o'clock](alarm_clock) for [today](relative_day).
    Hey assistant, please remind me to [review](task_verb) the [conference submissions](task_object).
    Hello assistant, remind me to [close](task_verb) the [ring](task_object) at [10:30 AM](alarm_clock) on [November](month) [8th](day_of_month)
    Hi my assistant, i want a reminder at [3:00](alarm_clock) to [look at](task_verb) the [mails](task_object).
    Hi assistant, erase the reminder I have at [7:30](alarm_clock) on [April](month) [4th](day_of_month).
    Hi my assistant, remind me to [review](task_verb) the [paycheck](task_object) at [11 o'clock](alarm_clock) [tomorrow](relative_day)
    Hey assistant, can you remind to [go](task_verb) [shopping](task_object) on [August](month) [12th](day_of_month) at [3:30 PM](alarm_clock)?
    Hello assistant, i need you to show me my reminder at [11 AM](alarm_clock) on [August](month) [17th](day_of_month).
    Hi my assistant, erase the reminder I have for the [18th](day_of_month) at [10:30 AM](alarm_clock)
    Hey, can you put a reminder in your phone for me? I want to set it for [10:30 AM](alarm_clock).
    Hey assistant, set up a reminder for me on [February](month) [4th](day_of_month) at [10](alarm_clock).
    Hello assistant, i need a [2 PM](alarm_clock) reminder created for [tomorrow](relative_day)
    Hi my assistant, i want to create a reminder.
    Hello, what time is my reminder for
    Hey assistant, give me the time of my reminder.
