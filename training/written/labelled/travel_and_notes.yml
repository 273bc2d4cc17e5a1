rental_period:
  source: sgd
  entities:
    hire_start: {aliases: ["from date", "collection_day"], descriptions: ["day the car is collected", "first day of the rental"]}
    hire_end: {aliases: ["until", "return_day"], descriptions: ["day the car goes back", "last day of the rental"]}
    counter_time: {aliases: ["collection hour", "pickup_clock"], descriptions: ["time of day for collecting the car", "hour of the pickup"]}
    branch: {aliases: ["pickup city", "depot"], descriptions: ["where the car is collected", "rental location"]}
    handover_verb: {aliases: ["action", "handover"], descriptions: ["verb for taking or giving back the car", "whether the customer collects or returns"]}
  messages: |
    I want to [pick it up](handover_verb) in [Long Beach](branch), and I will [get](handover_verb) it in the [evening 6](counter_time). I will need the car until the [11th](hire_end).
    I'd like to [get](handover_verb) it at [3:30 in the afternoon](counter_time) in [San Jose](branch) and I need it until the [9th of this month](hire_end).
    I prefer to [pickup](handover_verb) in [Philly](branch) at [6 in the evening](counter_time). I will [return](handover_verb) it on [March 13th](hire_end).
    I have a meeting in [Las Vegas](branch). I need a rental car until the [2nd](hire_end). I'll [pick it up](handover_verb) around [morning 11:15](counter_time)
    I'll need a standard car from the [5th](hire_start) until [March 7th](hire_end). I'd like to [pick it up](handover_verb) at [15:45](counter_time).
    I want to [pick it up](handover_verb) in [Philadelphia](branch) at [ten in the morning](counter_time) and I will need it until [wednesday next week](hire_end).
    I wanted to [pick up](handover_verb) the car from [Philadelphia](branch) on [March 1st](hire_start) and need till [Saturday this week](hire_end)
    I'll want it on the [9th of this month](hire_start) until the [14th](hire_end). I'll [pick it up](handover_verb) in a [Seattle, WA](branch).
    I'll be [picking it up](handover_verb) at [10:30 am](counter_time) and will need it until the [12th of March](hire_end). I want it while in my trip in [New York](branch).
    Can you find me a rental car for [March 2nd](hire_start)? I'll be [picking it up](handover_verb) from [Phoenix](branch) and will [drop it off](handover_verb) [next Wednesday](hire_end).
    I'd like to [pick up](handover_verb) the car on the [1st of March](hire_start) at [18:30](counter_time) and to [drop it off](handover_verb) on the [4th of this month](hire_end).
    I need the car until the [13th](hire_end) and I'd like to [pick it up](handover_verb) in [Kuala Lumpur](branch) at [half past 12 in the afternoon](counter_time).
    I am looking to rent the car till [next Tuesday](hire_end) and I can [pick](handover_verb) the car at [17:30](counter_time) in [NYC](branch). Is it possible?
    I want to [get](handover_verb) it from [ATL](branch) in the [afternoon 3:30](counter_time) and I'll need it until [March 9th](hire_end).
    I want to [get](handover_verb) it in [Philly](branch) at [17:00](counter_time) and [return](handover_verb) in on the [9th of this month](hire_end).
    I will [pick up](handover_verb) the car from [San Jose](branch) and I need the car from [next Wednesday](hire_start) till [next Thursday](hire_end).
    I want it in [Vegas](branch) from the [6th of March](hire_start) until [next Friday](hire_end).
    I need the car from [11th of March](hire_start) until the [13th](hire_end). I want to [pick it up](handover_verb) in [Phoenix](branch).
    I will need it around [12:00](counter_time) on the [8th of March](hire_start) till [March 14th](hire_end).
    I'll be needing the car from the [2nd of this month](hire_start) until the [7th](hire_end), and I'd like to [pick it up](handover_verb) in [San Francisco](branch).
    I will [pick it up](handover_verb) on the [11th](hire_start) at [eleven am](counter_time) and [return](handover_verb) it on [March 14th](hire_end).
    I'll [pick up](handover_verb) at [5 pm](counter_time) on the [4th of March](hire_start) and [drop off](handover_verb) on the [10th](hire_end).
    In the [afternoon 2](counter_time) until the [3rd](hire_end) in [Anaheim](branch).
    I need to [pickup](handover_verb) the car on the [10th of March](hire_start) at around [eleven am](counter_time) and rent it until [March 14th](hire_end).
    The [pick up](handover_verb) is at [atlanta](branch) at [one pm](counter_time) and i will [drop off](handover_verb) by [8th of March](hire_end)
    I need it on [March 2nd](hire_start) at [evening 4:30](counter_time), till the [4th](hire_end)
    I want to [pick the car up](handover_verb) around [12:30](counter_time) on the [11th of March](hire_start) and will [return](handover_verb) it on the [13th of March](hire_end).
    I will [collect](handover_verb) the car at [11:00](counter_time) at [YVR International Airport](branch) and will keep it until [12th of March](hire_end).
    I would like to [get](handover_verb) the car on [this Sunday](hire_start) from [Chicago](branch) and I need it till [March 7th](hire_end).
    I need the car until [Friday next week](hire_end) and would like to [collect](handover_verb) it at [10:30](counter_time) in [Philadelphia](branch).
    I would like it in [Atlanta](branch) on the [5th of March](hire_start) till [March 9th](hire_end).
    I need to [pick it up](handover_verb) from [Vancouver, BC](branch). I need the car from [6th of this month](hire_start) till the [10th](hire_end).
    I will likely [pick the car up](handover_verb) at [15:00](counter_time) at [Fremont](branch) and use it until the [5th of this month](hire_end).
    Sounds good to me. I would like to reserve this car.
    Yes, this is fine with me.
    Very good. Let's make a reservation.

takeout_order:
  source: taskmaster
  entities:
    main_course: {aliases: ["entree", "main"], descriptions: ["the principal dish", "what the meal is built on"]}
    side_dish: {aliases: ["side", "accompaniment"], descriptions: ["food served beside the main dish", "smaller dish that goes with it"]}
    beverage: {aliases: ["drink", "soda"], descriptions: ["something to drink", "drink in the order"]}
    fixings: {aliases: ["condiment", "comes_with"], descriptions: ["sauce, filling or dressing on a dish", "what goes in or on an item"]}
    sweet: {aliases: ["dessert", "pudding"], descriptions: ["a dessert", "sweet course"]}
    portions: {aliases: ["count", "units"], descriptions: ["how many of an item", "number ordered"]}
    eaters: {aliases: ["headcount", "feeds"], descriptions: ["how many people the order feeds", "number of people eating"]}
    portion_size: {aliases: ["size", "volume"], descriptions: ["size of an item", "how big the serving or bottle is"]}
  messages: |
    Like [Lasagna](main_course) with [meat sauce](fixings) and a side of [two](portions) [meatballs](side_dish). I'd like [two](portions) pieces of [sourdough bread](side_dish) and finally, [one](portions) [Cannoli](sweet).
    Oh yeah, I just wanted to get a [taco plate](main_course), a side of [nachos](side_dish) and [Casso](side_dish) and then a [coke](beverage).
    A [cheeseburger](main_course) with a side of [French fries](side_dish).
    I would prefer [barbecue chopped chicken](main_course) with a side of [barbecue beans](side_dish). That will be all.
    I like to order the Singapore I like to order the [Singapore's spicy noodles](main_course) with [shrimp](fixings) an [fried egg](fixings).
    Alright, that sound's delicious. Can you add [pad Thai noodles](main_course) and a side of [pork fried spring rolls](side_dish), please?
    I would like to order some [pad Thai](main_course). Not too spicy with [dumplings](side_dish) on the side, and [salad](side_dish), and some [green tea](beverage). Did you get that?
    Yeah, I would like [breakfast burritos](main_course) with [beef](fixings) and [lettuce](fixings), [cheese](fixings), [pizza beans](fixings).
    I want [gyros](main_course). And can I have a [chicken gyro](main_course) but can I also have a side of [spinach spanakopita](side_dish)?
    And add [pork](main_course) and side order of [fries](side_dish) with [ketchup](fixings). [2-liters](portion_size) [coke](beverage), this will be for [two](eaters) people. That's about it. I'll come and pick it up.
    I'd like some [burritos](main_course). For the first order, I need a [chicken burrito](main_course) with [rice](fixings) and [beans](fixings). I'd also like I'd also like some [chips](side_dish) with [guacamole](fixings) and [spicy salsa](fixings).
    I just need [three](portions) [hot dogs](main_course) for [three](eaters) people with [chili](fixings) and [cheese](fixings).
    I would like [two](portions) orders of [large](portion_size) [Penn Curry](main_course) with a side of [white rice](side_dish).
    I would like some [Lasagna](main_course), actually something like [meat Lasagna](main_course) with a side order of [Caesar's Salad](side_dish), and some [Crusty Bread](side_dish), and some [Gelato](sweet) for dessert.
    [Four](portions) [steak tacos](main_course) and [fried rice](side_dish) on the side and I need a [large](portion_size) [Sprite](beverage). [Fried rice](side_dish) on the side. And a [large](portion_size) [Sprite](beverage).
    Now, I'm looking to get [six](portions) [hot dogs](main_course), [two](portions) with [ketchup](fixings) and [two](portions) with [sauerkraut](fixings) and [mustard](fixings) and [two](portions) with [chili](fixings).
    Okay, I'd like a [large](portion_size) [cheese burger](main_course) with [mayonnaise](fixings) and [ketchup](fixings) and with a [large](portion_size) order of [fries](side_dish). Do they have appetizers like [cheese sticks](side_dish)?
    For [three](eaters) people. I'd like to order some [enchiladas](main_course) with [re fried beans](side_dish), and some [Mexican rice](side_dish), and [taco salad](side_dish).
    I'd like [eggplant parmesan](main_course) with a side order of [Linguine](side_dish), and a [salad](side_dish) with [Italian dressing](fixings).
    [One](portions) [pasta primavera](main_course) with [dinner rolls](side_dish) on the side and a [tossed salad](side_dish) as well.
    Yes. [Spaghetti plate](main_course) with [Italian bread](side_dish) and [cheese packets](fixings) on the side. And a [large](portion_size) [coke](beverage).
    Okay, let me get [two](portions) [half gallons](portion_size). Also I'd  like some [chips](side_dish) with some [cheese dip](fixings).
    It's just for me. So, could I have an order of [shrimp arrabbiata pasta](main_course) along with a side of [garlic bread](side_dish)?
    I would just like a [turkey club](main_course) with extra [tomatoes](fixings), extra [lettuce](fixings), [2 L](portion_size) of [Mountain Dew](beverage) and that should be it for me.
    Well, I would like to order takeout Italian for [one](eaters) person. I'd like an order of [lasagna](main_course) with [meat sauce](fixings) and a side of [two](portions) [meatballs](side_dish).
    [Barbecue beef](main_course). A [barbecue beef sandwich](main_course) with a side order of [fries](side_dish).
    Yea, [Two](portions) [pizzas](main_course) and a side of [perogies](side_dish).
    I would like to order a [Parmesan eggplant](main_course) for [two](eaters) with order of [spaghetti](side_dish) on the side and [two](portions) [diet cokes](beverage). And for desert I would like some [ice cream](sweet).
    I just need [one](portions) [ACV salad](main_course) and a side of a [Diet Coke](beverage). And that's it.
    How about some 13-year [Alfredo](main_course) with an order of [garlic bread](side_dish) extra? I'd also like a [salad](side_dish) with a with some [ranch dressing](fixings).
    Okay, thank you. No, that will be it.
    That should be it. Thank you so much.
    Yes, that is correct. Thank you.

hotel_wishes:
  source: taskmaster
  entities:
    price_limit: {aliases: ["budget phrase", "max_rate"], descriptions: ["spending limit with its comparison words and period", "the whole phrase that caps the price"]}
    rating_floor: {aliases: ["quality bar", "min_stars"], descriptions: ["required rating with words such as at least", "the whole phrase for the star level"]}
    bedding: {aliases: ["bed setup", "sleeping_arrangement"], descriptions: ["beds wanted, with their number", "number and size of the beds"]}
    in_room: {aliases: ["room feature", "room_equipment"], descriptions: ["something in or seen from the room itself", "feature of the guest's own room"]}
    on_site: {aliases: ["hotel facility", "property_service"], descriptions: ["facility or service of the hotel as a whole", "shared amenity outside the room"]}
    surroundings: {aliases: ["situated", "position"], descriptions: ["where in town it should be, with the preposition", "phrase for the neighbourhood or what is nearby"]}
  messages: |
    Anything [less than $300 a night](price_limit) and it needs to have [one king-size bed](bedding).
    Yes, I'm looking for a [three to five star](rating_floor) rated hotel, that is possibly located [Downtown](surroundings), [near the French Quarter](surroundings).
    I want it to be [less than $300 a night](price_limit). I also need [two queen beds](bedding).
    I'd like something [in the French Quarter](surroundings), And if we can find something that's [about $200 or less a night](price_limit), And [a king-size bed](bedding).
    I'm hoping to find a room that perhaps has [two beds](bedding) and [refrigerator](in_room) and I'm also looking to see if there's a [restaurant](on_site) available on the grounds or nearby.
    Yeah, I'd like [at least four stars](rating_floor) and then probably as close to the five as you can get. [Two separate beds](bedding) and a [balcony](in_room) would be nice.
    Oh yeah, I need it [less than $200 a night](price_limit). It's just for one adult though. And I'd like [a king bed](bedding) in the room.
    Okay, well, I'm looking for [at least a four-star](rating_floor) hotel, [free breakfast](on_site), [coffee maker](in_room), and a [fridge](in_room) in the hotel room. Pretty much, yep, that's it.
    I would want it to be [near the beach](surroundings) with an [ocean view](in_room). With an [ocean view](in_room).
    Yeah, I'm looking for at least a [fridge](in_room) and a [microwave](in_room) and [Wi-Fi](on_site).
    Well, like I said, [four-star](rating_floor) suite. Try to keep it [under $350, a night](price_limit). I need [parking](on_site) and I'd like to be somewhere [near the beach](surroundings).
    Yeah, I'd like [at least a four-star](rating_floor) rating and I'd like to have [two double beds](bedding). I'd like it to have a [restaurant](on_site) and a [bar](on_site) in retail.
    All right. I need it to be [under $150 per night](price_limit). Preferably [two queen beds](bedding). And if the hotel has [free Wi-Fi](on_site) and a [restaurant](on_site), that'd be terrific.
    I would like it to have [at least a four-star](rating_floor) Google rating, an [ocean view](in_room), a [balcony](in_room).
    No, I guess it's [four to five star](rating_floor). I need [less than $200 per night](price_limit), [two queen beds](bedding) would love about to, and make sure the hotel has a [bar](on_site).
    [At least a four-star](rating_floor) rating as well as some on site features such as [restaurants](on_site), [bars](on_site) and a [tennis court](on_site).
    It's going to be in Naples, Florida. [At a beachfront](surroundings) or [very close to a beach](surroundings). Hopefully less than 5-minute walk.
    My check-in date would be May 9th. My check out date would be May 13th of 2017. I'd like a hotel with [at least a four-star](rating_floor) rating.
    I'm looking for it to have a [balcony](in_room) and for the hotel to have a [bar](on_site) and [less than $300 per night](price_limit).
    It should be [at least a three star](rating_floor) hotel, [free breakfast](on_site) and [free parking](on_site). I need [one queen bed](bedding) or like [any single bed](bedding) and [non smoking](in_room).
    Also, I'd like it to be [under $200](price_limit) and have a [pool](on_site) and have [at least a four-star](rating_floor) rating.
    I'm hoping to find a hotel that has [two beds](bedding) and a possibly a [view](in_room). I'm looking for a hotel located [downtown](surroundings) or [near a beach](surroundings).
    I'd like it to be [less than $1,000](price_limit), have a [four-star](rating_floor) rating and [a king-size bed](bedding).
    I would like to know that, is it [near to downtown](surroundings)? and does it have [pool](on_site) and [hot tub](on_site)? Does hotel [restaurant](on_site) on ground floor have [full bar](on_site)?
    One that is preferably [$300 per night or less](price_limit), something that feels like a resort style and [four stars](rating_floor) on Google.
    Yeah, I'd like to have a [microwave](in_room) and a [fridge](in_room) in the room. And I prefer the price to be [under $185 per night](price_limit).
    Yeah, I'm looking for, you know, something [near the French Quarter](surroundings), and [free breakfast](on_site) and, you know, something with a [pool](on_site) and a [gym](on_site).
    I would like to keep it [under $220 a night](price_limit). And I would like [at least a two-star](rating_floor) hotel with a [pool](on_site).
    I'd like something that's [not too expensive](price_limit), and I'd like something that's [at least three stars](rating_floor). I prefer [one king bed](bedding).
    [One king size bed](bedding) and one [sofa](in_room) with a [coffee maker](in_room) and [free breakfast](on_site). And something [less than $300 per night](price_limit).
    I'm looking for a hotel with [at least four stars](rating_floor), maybe with a [pool](on_site) and a [gym](on_site).
    [At least four](rating_floor). And a [free breakfast](on_site) if I can get it, and a [microwave](in_room) in the room.
    Yes, can you please tell me the room details of each.
    What are the other offerings that the hotel has?
    What is the price per night?

hotel_dates:
  source: taskmaster
  entities:
    checkin: {aliases: ["arrive", "stay_from"], descriptions: ["date on which the stay begins", "the guest's first day"]}
    checkout: {aliases: ["depart", "stay_to"], descriptions: ["date on which the stay ends", "the guest's last day"]}
    duration: {aliases: ["length of stay", "nights"], descriptions: ["length of the stay with its unit", "how long the booking runs"]}
    party: {aliases: ["who stays", "travellers"], descriptions: ["a count of guests together with the noun for them", "how many and what kind of people"]}
    town: {aliases: ["city", "destination_city"], descriptions: ["city of the hotel, without the state", "town being visited"]}
    state: {aliases: ["region", "us_state"], descriptions: ["state that the city is in", "wider region of the hotel"]}
  messages: |
    I need to leave on [Friday](checkin) for [2 days](duration). So, [the 28th](checkin) through [the 30th of September](checkout).
    Sure. I need the hotel  for [a week from this Friday](checkin) through [the following Sunday](checkout), so for [two nights](duration). It'll be [four guests](party). [Two adults](party) [two children](party).
    Yeah, I need it for [two people](party). I need to check-in on [30th](checkin) and check-out on [3rd](checkout).
    Hello Assistant. I'm looking to find a hotel in [Madison](town), [Wisconsin](state). And then, I need to book a reservation for [Friday](checkin) through [the following Sunday](checkout). Just [two nights](duration).
    Yes. Well, I'm looking to stay on [May 19th](checkin) until [May 23rd](checkout). I'm looking to spend up to $300 per night. And I'm looking for a four-star-rated hotel.
    Yes, it's I'm going to be checking [this Friday](checkin) and checking out [Sunday](checkout) for [2 nights](duration). So, that will be [the 19th](checkin) through [the 21st](checkout).
    I want to check in on [this Thursday](checkin) around noontime and check out would be on [Monday](checkout).
    Sure. It's just for [one adult](party). I'll be leaving [next Friday](checkin) and then going through [the following Sunday](checkout), so just for [two nights](duration).
    Looking for a hotel in [St. Louis](town), [Missouri](state). I'll be arriving on [this Thursday](checkin) evening. I like the check in and check out to be early [Monday](checkout) morning.
    I would like to stay in a five star hotel and I would be checking in [March 4th](checkin) and checking out [March 9th](checkout).
    Hello, Assistant. I need help finding a hotel in [Palm Springs](town), [California](state). I'm going to be staying [December 4th](checkin) through [December 7th](checkout) for [two people](party).
    My dates I need a check-in date of [April 14th](checkin) and I'll be leaving [the 19th of April](checkout). And I'd like to have a single room.
    Hi, I'm looking for a room for [two](party) in [St. Louis](town) from [May 25th](checkin) through [28th](checkout).
    I would like to check in on [May 5th](checkin), check out on [May 8th](checkout) for [one person](party).
    I need a hotel [a week from this Friday](checkin), so that'll be [the 9th](checkin). I need that until [Sunday](checkout), which should be [the 11th](checkout).
    Yeah. I need a hotel from [the 26th](checkin) through [the 28th](checkout). It's for [two adults](party) and [two children](party). I'd also like to keep it under $150 a night.
    It will be [one person](party) and the dates will be check in [March 31st](checkin), check out [April 2nd](checkout).
    I would like two queen size beds in one room. It'd be [next June 1st](checkin) until [June 5th](checkout).
    Yes. I'm looking for a four star rated hotel. I'm going to be staying on [May 13th](checkin) until [May 17th](checkout). I'm looking for a room that has two beds.
    I'm going to be checking in [this Friday](checkin) and checking out [the following Sunday](checkout). So, for [two nights](duration).
    Two, please. I'll be checking in on [July 24th](checkin) and checking out on [July 28th](checkout).
    [November, 2nd](checkin) check-in, [November, 4th](checkout) check-out. I'd like to find a hotel with a three-star hotel rating, With at least 3.5 customer reviews.
    Check-in time will be on [September 1st, 2017](checkin) and check-out time will be on [September 14th, 2017](checkout).
    I need a room for [three people](party) and it's going to be [Friday](checkin) through [the following Sunday](checkout).
    Checking-in on [May 3rd](checkin) and checking-out on [May 6th](checkout).
    I want to check in on [June 1st](checkin) and check out on [June 4th](checkout).
    I would like to check in on [March 23rd](checkin) and check out on [March 27th](checkout).
    Check in [April 7th](checkin) and check out [April 9th](checkout).
    I'll check in [June 21st, 2017](checkin), and I'll be checking out [July 8th, 2017](checkout).
    Hi, I want to find a hotel in [Madison](town), [Wisconsin](state) for [three adults](party) and I would like to stay from [this Friday](checkin) through [the following Sunday](checkout).
    Okay, I will be staying from [June 7th](checkin) through [June 14th](checkout) and there will be [four of us](party).
    I need the hotel [a week from this Friday](checkin) through [the following Sunday](checkout). So [2 nights](duration) and it's for [three adults](party).
    Thank you. I'm looking for a hotel for [a week from this Friday](checkin) through [the following Sunday](checkout) for [2 nights](duration).
    That sounds good to me. How much for a night is that?
    Do you have any customer reviews?
    Okay, book that for me. Thanks.

route_avoid:
  source: topv2
  entities:
    route_start: {aliases: ["from", "point_a"], descriptions: ["where the route begins, article included", "the starting place"]}
    route_end: {aliases: ["to", "point_b"], descriptions: ["where the route ends, article included", "the place to reach"]}
    banned_road: {aliases: ["stay off", "excluded_road"], descriptions: ["road or type of road not to use", "street the driver refuses to take"]}
    hindrance: {aliases: ["disruption", "steer clear of"], descriptions: ["traffic, works or weather to get around", "temporary obstacle on the way"]}
    optimise_for: {aliases: ["route preference", "sort"], descriptions: ["adjective for what makes a route better", "criterion for choosing the route"]}
    deadline: {aliases: ["be there by", "arrival_limit"], descriptions: ["time by which to arrive", "when the driver is due"]}
  messages: |
    How long will it take me to get to [Detroit](route_end) without [construction](hindrance) on the turnpike
    Directions from [CC](route_start) to [Aquatots](route_end), avoiding [Grand River](banned_road).
    [Shortest](optimise_for) distance from [pensacola](route_start) to [baton rouge](route_end) avoiding [traffic](hindrance)
    How long will it take me to drive to [my 3pm webinar](route_end) if I avoid [the freeway](banned_road)?
    I am at [Progressive Field](route_start) and need to know the [best](optimise_for) way to get to [Stow](route_end) without going through [road work](hindrance)
    Tell me how to get from [my house](route_start) to [Wilderwood Service Dogs](route_end), avoiding [road closures from ice](hindrance).
    Get me the [fastest](optimise_for) way from [home](route_start) to [Dan's house](route_end) without taking [the freeway](banned_road) and avoiding [toll](banned_road).
    Can you tell me the travel time from [Sacramento](route_start) to [San Francisco](route_end), avoiding [city roads](banned_road)?
    Get me to [Los Angeles City Hall](route_end) by [3pm](deadline) without passing through [Wilshire Blvd](banned_road).
    Is there a way to get from [Lynnwood](route_start) to [Tacoma](route_end) without being on [I-5](banned_road)?
    I need to be in [Chandler](route_end) at [8 tomorrow morning](deadline), what's the best time for me to leave so I can avoid [the heaviest traffic](hindrance)
    Is there a route from [my house](route_start) to [Orlando](route_end) that avoids all [toll roads](banned_road)
    Is there a way to get from [Maxwell and Laurel](route_start) to [the Pearl District Festival](route_end) without [construction](hindrance)
    What time should I leave if I want to avoid [traffic](hindrance) and get to [the office](route_end) by [8am](deadline)
    How can I get to [my friend Jack's house](route_end) and avoid [construction](hindrance) leaving from [my pad](route_start)
    Can you give me directions to [the nearest TJ Maxx](route_end) from [my work](route_start) if I want to avoid [the freeway](banned_road)
    Get me directions to [Greg Coleman Law in Knoxviile](route_end), leaving [my house](route_start) at 1 pm without taking [the freeway](banned_road).
    David needs directions to [my house](route_end), from [his work](route_start), while avoiding [tolls](banned_road).
    show me an [easy](optimise_for) way from [home](route_start) to get to [krogers groceries](route_end) without using [a highway](banned_road)
    Can I get to [broad street in Philadelphia](route_end) right now without any [traffic](hindrance)?
    I heard there's [floods](hindrance) in uptown, what areas should I avoid to get to [the museum](route_end)?
    when will i get to [the party at freds](route_end) if i leave now and avoid [the 215](banned_road)?
    How long will it take me to get from [my house](route_start) to [Puerto Penasco Mexico](route_end) while avoiding [toll roads](banned_road)?
    [best](optimise_for) detour to avoid [traffic](hindrance) on the way to  [the AT & T center](route_end) from [Joyce's house](route_start)?
    tell me how to get from [las vegas](route_start) to [los angeles](route_end) avoiding any [major constructions](hindrance).
    If I want to make [the Red Sox game in Boston](route_end), what time should I leave [Harvard](route_start) to avoid [traffic](hindrance)?
    Do I have to avoid [Main Street](banned_road) on my way to [the dog show](route_end) because of [the flooding](hindrance)?
    If I want to avoid [the snow](hindrance), what is the [best](optimise_for) way to drive to [school](route_end)?
    Can I drive from [Edmonds](route_start) to [Bellingham](route_end) and avoid any [highway construction](hindrance)?
    is it possible to travel from [maryland](route_start) to [new jersey](route_end) without traveling on [route 95](banned_road)
    Get me the driving directions to [universal studios](route_end) from [here](route_start) if I avoid [high traffic areas](hindrance)
    Which route do I want to take to [the meeting](route_end) if I want to avoid [hwy 4](banned_road) and get there by [2pm](deadline)
    What is the latest traffic update

rail_return:
  source: treedst
  entities:
    from_phrase: {aliases: ["starting", "origin_with_preposition"], descriptions: ["departure station with the word that introduces it", "phrase saying where the train starts"]}
    to_phrase: {aliases: ["bound", "target_with_preposition"], descriptions: ["arrival station with the word that introduces it", "phrase saying where the train goes"]}
    outward_date: {aliases: ["going out", "first leg"], descriptions: ["day of the outward journey", "when the traveller goes"]}
    homeward_date: {aliases: ["coming back", "second leg"], descriptions: ["day of the journey back", "when the traveller returns"]}
    cutoff: {aliases: ["arrival limit", "in_before"], descriptions: ["arrival limit including the comparison word", "phrase for the latest arrival"]}
    salutation: {aliases: ["greeting", "opener"], descriptions: ["word of greeting", "how the message says hello"]}
  messages: |
    [Hi](salutation) my assistant, can you book me a train [from Clapham Junction](from_phrase) [to Derby](to_phrase) arriving [before 9:30 PM](cutoff)
    [Hi](salutation) assistant, i need to book a train [from Vauxhall](from_phrase) [to Clapham Junction](to_phrase) leaving [today](outward_date) and returning on the [25th](homeward_date)
    [Hey](salutation), can you book me a train [to Liverpool](to_phrase) that's leaving [today](outward_date) and coming back on the [5th](homeward_date)?
    [Hi](salutation) my assistant, i want to book a train [to Waterloo](to_phrase) [from Stratford](from_phrase) and arriving [before 9 PM](cutoff)
    [Hello](salutation) assistant, i would like to book a train [from Waverley](from_phrase) [to Birmingham New Street](to_phrase) that leaves on [Saturday](outward_date) and returns on [April 24th](homeward_date).
    [Hey](salutation), can you book me a train [from Reading](from_phrase) [to Victorial](to_phrase) that leaves [tomorrow](outward_date)? I want to come back on [February 18th](homeward_date).
    [Hey](salutation), i want to book a train [from Newcastle](from_phrase) [to Reading](to_phrase) arriving [before 9 PM](cutoff).
    [Hi](salutation) there, get me a train [from London Euston](from_phrase) [to Oxford station](to_phrase) arriving [before 10:30 PM](cutoff).
    [Hello](salutation), i want to book a train [to Chelmsford](to_phrase) leaving on [July 17th](outward_date) and returning on the [25th](homeward_date)
    [Hello](salutation) assistant, book a train [to Manchester](to_phrase) that leaves on [Friday](outward_date) and returns the [8th](homeward_date)
    [Hey](salutation), i need a train [from Liverpool Lime Street](from_phrase) [to Vauxhall](to_phrase) that arrives [before 9:30 PM](cutoff)
    [Hi](salutation) there, can you book me a train [to Clapham Junction](to_phrase) that leaves on [Thursday](outward_date) and returns on [Tuesday](homeward_date)?
    [Hi](salutation) there, please book a train [from Gatwick Airport](from_phrase) [to Victorial](to_phrase) arriving [before 11 PM](cutoff)
    [Hey](salutation) assistant, i want to reserve a train [from Waterloo](from_phrase) [to Peterborough](to_phrase) leaving on [tomorrow](outward_date) and returning on [March the 12th](homeward_date)
    [Hi](salutation) my assistant, i'd like to book a train [from Victorial](from_phrase) [to East Croydon](to_phrase) departing [Tuesday](outward_date) and returning on [Saturday](homeward_date)
    [Hi](salutation) there, i'd like to leave [tomorrow](outward_date) on a train bound [for Swansea](to_phrase) and return [Saturday](homeward_date).
    [Hi](salutation) assistant, book me a train [to Coventry](to_phrase) that leaves on [Sunday](outward_date) and returns on [Thursday](homeward_date).
    [Hello](salutation), help me book a train [from Victorial](from_phrase) [to Waterloo](to_phrase) that arrives [before 10:30 PM](cutoff)
    [Hey](salutation) assistant, find me a train [leaving Waterloo](from_phrase) and arriving [at Clapham Junction](to_phrase) [before 10 PM](cutoff)
    [Hi](salutation) my assistant, i want to book a train [to Peterborough](to_phrase). I'm gonna leave on [March 11th](outward_date) and come back on the [17th](homeward_date)
    [Hi](salutation) there, get me on a train [to Birmingham](to_phrase) departing [Tuesday](outward_date) and returning [Sunday](homeward_date)
    [Hi](salutation) there, i want to book a train [to Jersey](to_phrase) leaving [today](outward_date) and returning on [October the 12th](homeward_date).
    [Hi](salutation) assistant, book me a train [from Norwich](from_phrase) [to King's Cross](to_phrase) that leaves on the [17th](outward_date) and returns on [April 14th](homeward_date).
    [Hi](salutation) my assistant, i want to book a train [from Gatwick Airport](from_phrase) [to London St Pancras](to_phrase) leaving on [July 7th](outward_date) and returning on [Saturday](homeward_date).
    [Hi](salutation) there, i would like to book a train [from East Croydon](from_phrase) [to Peterborough](to_phrase) that leaves on [Sunday](outward_date) and returns on [June the 26th](homeward_date)
    [Hey](salutation) assistant, i would like to book a train [to Canada Water](to_phrase) that leaves [tomorrow](outward_date) and returns on the [25th of April](homeward_date).
    [Hi](salutation) my assistant, buy a train ticket leaving [July 11th](outward_date) and coming back [Monday](homeward_date) [from Victorial](from_phrase).
    [Hey](salutation) assistant, i want to book a train [to Swansea](to_phrase) leaving [today](outward_date) and returning on [Sunday](homeward_date).
    [Hey](salutation) assistant, book me a train [from York central station](from_phrase) [to Stratford](to_phrase) so I can arrive [before 8:30 PM](cutoff)
    [Hello](salutation), i need a train [from Barking](from_phrase) [to Wimbledon](to_phrase) arriving [before 9:30 PM](cutoff)
    [Hello](salutation) assistant, show me my upcoming train reservations.
    [Hi](salutation) there, display me my trains

reminder_notes:
  source: massive
  entities:
    note: {aliases: ["reminder text", "what_to_do"], descriptions: ["the thing to be reminded of", "wording of the task or event"]}
    day: {aliases: ["date", "on_day"], descriptions: ["a single day or part of a day", "which day it concerns"]}
    clock: {aliases: ["hour", "at_time"], descriptions: ["time on the clock", "hour of the day"]}
    recurrence: {aliases: ["repeat", "how often"], descriptions: ["how the reminder repeats", "repeating schedule"]}
    offset: {aliases: ["lead time", "countdown"], descriptions: ["length of time before the event or from now", "interval until the alert"]}
  messages: |
    remind me to [go to bed](note) before [one am](clock) [everyday](recurrence)
    please remind me to [pickup john at school](note) [today](day) at [one p. m.](clock)
    remind me at work to [take a meeting with dave](note) on [friday](day)
    set a reminder [today](day) at [one p. m.](clock) to [send the presentation](note)
    remind me that i have to [go see hannah about our math project](note) [next tuesday](day) at [ten p. m.](clock)
    set reminder to [pick up kids](note) on [weekdays](recurrence) at [three p. m.](clock)
    remind me about [meeting](note) at [eight am](clock) to [twelve p. m.](clock)
    put a reminder in my calendar about [meeting with client](note) at [ten am](clock) on [tuesday](day)
    remind me about my [monday](day) [meeting with peter francis](note) [fifteen minutes](offset) before the meeting
    please remind me of [going to gym](note) [every monday morning](recurrence) on [sunday night](day)
    remind me to [meet sarah at safeway in mckinleyville california](note) at [noon](clock)
    add to my reminders to [watch new movie](note) [today](day) at [nine p. m.](clock)
    remind me about [tomorrow](day)'s [meeting](note) [tonight](day)
    remind me at [eight am](clock) [tomorrow](day) that [i have a lunch meeting at noon in the conference room](note)
    [three p. m.](clock) [meeting](note) [tomorrow](day) remind me [four hours](offset) prior to that meeting
    make sure to remind about [tomorrows afternoon](day) [meeting](note)
    remind me [thirty minutes](offset) early that [i have a teleconference](note) on [tuesday](day)
    make sure to remind me to [pay my bills](note) [tomorrow morning](day)
    remind me about [tuesday](day) [meeting with client](note) at [ten am](clock)
    i need a reminder at [two hundred](clock) [every day](recurrence) to [check on my mother](note)
    remind me to [pick up john from the airport](note) [tonight](day) at [eight](clock)
    remind me i need to [be at the library](note) [a week from today](day) at [five](clock)
    set a reminder for [fifteen minutes](offset) to [change laundry loads](note)
    can you remind me about [the gym class](note) in [two hours](offset)
    remind me to [pay rent](note) [every month](recurrence)
    remind me to [check the oven](note) in [fifteen minutes](offset)
    remind me [every morning](recurrence) at [seven am](clock) to [take my vitamins](note)
    set reminder to [go workout at the gym](note) [every friday](recurrence) at [eight hundred am](clock)
    remind me to [go to my meeting](note) [tomorrow](day)
    remind me to [call my daughter](note) first thing on [thursday](day) to wish her happy anniversary
    add reminder [today evening](day) to [collect the parcel from jakes bristo](note)
    [every wednesday night](recurrence) at [five p. m.](clock) remind me to [meet phil](note)
    [next thursday](day) i need to be reminded to [call the bank](note)
    can you delete the next calendar event for which i was invited
    olly create an event in my calendar

list_items:
  source: luis-skills
  entities:
    operation: {aliases: ["command verb", "edit_action"], descriptions: ["verb saying what to do with the entry", "kind of change to the list"]}
    product: {aliases: ["goods", "thing_to_buy"], descriptions: ["an article on a list, when only a noun is given", "something to purchase"]}
    chore: {aliases: ["errand", "task_text"], descriptions: ["an entry that is an action to carry out", "task written with a verb"]}
    list_title: {aliases: ["which list", "collection"], descriptions: ["name of the list, including the word list or notes", "the list being edited"]}
    completion: {aliases: ["status word", "marked_as"], descriptions: ["state that the entry is set to", "word meaning complete"]}
  messages: |
    [mark](operation) [peanuts](product) on my [grocery shopping list](list_title)
    where is the [grocery shopping notes](list_title) i worked on last night
    [put](operation) [ham](product) on my [shopping list](list_title)
    [delete off](operation) [pancake mix](product) on the [shopping list](list_title)
    [delete](operation) all from my [grocery list](list_title)
    [finish](operation) [peanuts](product) on the [shopping list](list_title)
    [put](operation) [milk](product) on my [grocery list](list_title)
    [remove](operation) [black shoes](product) from [shopping list](list_title)
    [add](operation) to my [to do list](list_title) [print papers for 10 copies this afternoon](chore)
    [add](operation) [bronwnies](product) to the [grocery list](list_title)
    [delete](operation) the item [buy socks](chore) from my [to-do list](list_title)
    [add](operation) a grocery item to [buy vegetables](chore)
    [add](operation) [buy milk](chore) to my [shopping list](list_title)
    [add](operation) [go running](chore) to my [to dos](list_title)
    [mark](operation) the item [garbage](product) from [grocery list](list_title)
    [check off](operation) [garbage](product) from [grocery list](list_title)
    [check off](operation) [shampoo](product) from [shopping list](list_title) as [done](completion)
    [check](operation) the box [shampoo](product) in my [shopping list](list_title)
    [add](operation) [call my mother](chore) to my [todo list](list_title)
    [check off](operation) [meet john at 8 am](chore) from [to do list](list_title)
    [take](operation) [socks](product) and [shoes](product) off my [shopping list](list_title)
    [add](operation) [get a perm](chore) to my [to do list](list_title)
    [add](operation) a task to [finish driving test this week](chore)
    can i [add](operation) [shirts](product) on the [todos list](list_title)
    [mark](operation) the task [buy milk](chore) as [done](completion)
    what do i have to buy on the [shopping list](list_title)
    [mark](operation) [lemons](product) and [onions](product) in [grocery list](list_title)
    [remove](operation) task [go shopping with john this saturday](chore)
    [add](operation) a task for jimmy to [play xbox games with me after work](chore)
    [add](operation) some items to that [shopping notes](list_title)
    [mark](operation) the task [reserve a restaurant for tomorrow's dinner](chore) as [finished](completion)
    [add](operation) grocery items [cream cheese](product) and [raisin](product) to the list
    show me everthing on the previous page
    can you show previous for me
    i have to see my tasks

ride_share:
  source: taskmaster
  entities:
    pickup_spot: {aliases: ["from", "where_am_i"], descriptions: ["where the rider gets in, no leading article", "start of the ride"]}
    dropoff_spot: {aliases: ["to", "where_to"], descriptions: ["where the rider gets out, no leading article", "end of the ride"]}
    company: {aliases: ["app", "operator"], descriptions: ["ride-hailing brand", "which company provides the car"]}
    car_tier: {aliases: ["vehicle class", "option"], descriptions: ["size or class of the car", "service level"]}
    seats: {aliases: ["riders", "group_size"], descriptions: ["number of people riding", "how many passengers"]}
    when: {aliases: ["ride time", "schedule"], descriptions: ["when the ride is needed", "time for the car to come"]}
  messages: |
    Yes, I need to be picked up from [Uber](company) [tonight at 9:00 p.m.](when) We need a [XL](car_tier) version of [Uber](company) please because it's a party of [five](seats).
    Hellow, I need an [XL](car_tier) [Lyft](company) from the [airport](pickup_spot) to the [convention center](dropoff_spot).
    I'm here in Charlotte, North Carolina and l'm looking for an [Uber](company) from the [Cinemark in Downtown](pickup_spot) to the [nearest McDonald's](dropoff_spot).
    Hi can you get me a ride from the [airport](pickup_spot) to [my son's house in Atlanta](dropoff_spot)?
    Hi I need a ride [asap](when) from [Ontario](pickup_spot) to [Rancho Cucamonga](dropoff_spot)
    Hello. Yeah, I'd like to get a ride from [Springfield Mall](pickup_spot) to the [airport](dropoff_spot).
    I want a ride from [my hotel in cranberra](pickup_spot) to the [parliament](dropoff_spot)
    The [XL](car_tier) is at least $30, and it goes up from there. I don't think I need to spend that much.
    Yes, please. I want to get a ride from [John Kennedy Airport](pickup_spot) to [McDonald's at 160 Broadway](dropoff_spot), right here in New York.
    From the [Seattle City Center](pickup_spot) to [Safeco Field](dropoff_spot).
    I'm going from The [Alamo Drafthouse](pickup_spot) to [In and Out Burger](dropoff_spot).
    [Tonight at 9:00](when) and I need to get picked up from the [Kansas City International Airport](pickup_spot).
    I need an [Uber](company) for [six](seats) people leaving [immediately](when) from [Seattle Airport](pickup_spot) to The [Baroness Hotel](dropoff_spot).
    No, it will be a total of [10](seats) people going from the [restaurant](pickup_spot) to the [bar](dropoff_spot) so we'll need a [bigger](car_tier) car.
    I want to go from [my house](pickup_spot) to the [movie theatre](dropoff_spot).
    It's going good. I'm going to need an [Uber](company) [tonight at 9:00](when) to get from [my house](pickup_spot) to the [airport](dropoff_spot).
    I need a ride from the [Sheraton Suites on the Country Club Plaza hotel](pickup_spot) to [Kansas City International Airport](dropoff_spot).
    John, I need an [Uber](company) from the [Maritime Museum](pickup_spot) to the [airport](dropoff_spot).
    from [Puente Hills Mall](pickup_spot) to [Glendale Galleria Mall](dropoff_spot).
    I need to go from the [airport](pickup_spot) to [Virginia street 509](dropoff_spot)
    I need a ride from [Rockville library](pickup_spot) to the [University of Maryland in College Park](dropoff_spot).
    from the [university of oregon duck store](pickup_spot) to [tacovore](dropoff_spot)
    Yeah. I need to order a [Uber](company) from [Cherry Hill, New Jersey](pickup_spot). to [New York City, New York](dropoff_spot). For [two](seats) people.
    Good afternoon. I need an [Uber](company) to pick up my party of [six](seats) from [AliExpress](pickup_spot). I was looking to get an [UberPool](car_tier) if at all possible.
    Ok looks like I am going to need the [Uber](company) at [8:30](when) now. Headed across town to that new [Fusion Steak House](dropoff_spot) with the new guy from work.
    I will be going from the [Reno-Tahoe Airport](pickup_spot) To [Burning man](dropoff_spot), or [Black Rock City, Gerlach Nevada](dropoff_spot).
    Yes, I'd like to get a car from [129 Farewell Street](pickup_spot) to [1806 Jude Street](dropoff_spot). And that's going to be for [two](seats) people. I'd like an [extra large](car_tier).
    From [204 North Dean Street in Englewood NJ](pickup_spot) to [Garden State Plaza in Westfield](dropoff_spot)
    from [JFK Airport](pickup_spot) to [409 E 14th St, New York, NY](dropoff_spot)
    Hi. I'd like to get [Uber](company) from [LaGuardia Airport](pickup_spot). Hello.
    How much from [here](pickup_spot) to [Venice Beach](dropoff_spot)?
    I need an [Uber](company) [XL](car_tier) for a party at [5:00](when) from [William Jefferson Clinton Presidential Library](pickup_spot) to [Bill and Hillary Clinton international Airport, Little Rock, Arkansas](dropoff_spot).
    Good, I was looking at booking an [Uber](company) from the [Birchwood Mall in Fort Gratiot](pickup_spot) to [Walmart in Fort Gratiot](dropoff_spot).
    thats fine can you order that
    Ok, we will take it. How long we have to wait?
    No that is all. Have a good night.
