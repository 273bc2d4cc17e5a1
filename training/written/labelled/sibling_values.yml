cab_legs:
  source: multiwoz
  entities:
    named_origin: {aliases: ["start venue", "from_name"], descriptions: ["pickup place given by its proper name, no article", "named place where the ride starts"]}
    generic_origin: {aliases: ["start kind", "from_type"], descriptions: ["pickup place given only by a common noun", "kind of place where the ride starts"]}
    named_target: {aliases: ["end venue", "to_name"], descriptions: ["drop-off place given by its proper name, no article", "named place where the ride ends"]}
    generic_target: {aliases: ["end kind", "to_type"], descriptions: ["drop-off place given only by a common noun", "kind of place where the ride ends"]}
    go_by: {aliases: ["leaving time", "depart"], descriptions: ["clock time for leaving", "when the taxi should set off"]}
    there_by: {aliases: ["arrival time", "reach"], descriptions: ["clock time for arriving", "when the rider must be there"]}
  messages: |
    I apologize . I need to go from the [Cherry Hinton Water Play](named_origin) to [Backstreet Bistro](named_target) by [15:15](there_by) please .
    I want the taxi at [7:15 p.m.](go_by) leaving the [yippee noodle bar](named_origin) .
    I need a taxi to pick me up at [Ashley Hotel](named_origin) to leave after [10:45](go_by) .
    I 'm going to [broxbourne train station](named_target) and i need to arrive by [02:00](there_by)
    Ok , great . Lastly , can you please schedule me a taxi from [Cambridge Artworks](named_origin) to [Pizza Hut Fen Ditton](named_target) by my [19:45](there_by) reservation time ?
    Departing from [Finches Bed and Breakfast](named_origin) , and arriving at [Cambridge Lodge Restaurant](named_target) .
    I 'd also like to book a taxi to go between the two . I 'd like to leave [Byard Art](named_origin) by [21:30](go_by) .
    Can you help me to book a taxi from the [hotel](generic_origin) to the [Ballare](named_target) . I want to leave by [17:30](go_by) .
    I am leaving from [scudamores punting co](named_origin) and want to go to the [slug and lettuce](named_target) .
    Hi , I need a taxi to [gourmet burger kitchen](named_target) going from [hamilton lodge](named_origin) !
    I would like to get a taxi to leave [Rosa 's B&B](named_origin) by [22:45](go_by) to go to [camboats](named_target) .
    Can you arrange for a taxi that will take me from [ugly duckling](named_origin) to [ely train station](named_target) ?
    I also need a taxi between the [Scott Polar Museum](named_origin) and the [Curry Garden](named_target)
    I also need to arrange for a taxi to leave from the [hotel](generic_origin) and get to [Cambridge Punter](named_target) .
    I need a taxi to arrive by [17:30](there_by) at the [cambridge punte](named_target) .
    Yes . I need a taxi to take me from the [church](generic_origin) to the [restaurant](generic_target) at [21:30](go_by)
    I 'm leaving from [cambridge and county folk museum](named_origin) .
    I also need a taxi to take me from the [hotel](generic_origin) to the [museum](generic_target) . I need to leave the [hotel](generic_origin) by [11:30](go_by)
    I would like a taxi from [Saint John 's college](named_origin) to [Pizza Hut Fen Ditton](named_target) .
    It 's just for me and I want the taxi to leave the [hotel](generic_origin) by [08:00](go_by) .
    From [Pembroke college](named_origin) . Please give me the car type , and contact number as well please .
    Would you be able to get me a taxi from [Cotto](named_origin) to [Christ 's College](named_target) ? I need to leave [Cotto](named_origin) by [17:45](go_by) .
    I am sorry . I actually need a taxi . I am looking to leave the [Holy Trinity Church](named_origin) by [05:45](go_by) and go to the [limehouse](named_target) .
    I need a cab . I 'm at [Arbury Lodge Guesthouse](named_origin) and want to go to [Whale of a Time](named_target) .
    Yes , I will also need to book a taxi to leave the [restaurant](generic_origin) by [22:15](go_by) .
    Hi , I need to book a taxi , please ? I need to leave sometime after [10:30](go_by) .
    I need a taxi at [Ian Hong House](named_origin) to leave by [14:45](go_by) .
    Yes , I need a taxi from the [pool](generic_origin) to the [restaurant](generic_target) , I would like to leave the [pool](generic_origin) place at [10:00](go_by)
    Alright , great . I also need a taxi to get between the [restaurant](generic_origin) and the [museum](generic_target) . I want to leave the [restaurant](generic_origin) by [23:45](go_by) .
    I 'd like a taxi to take me from the [hotel](generic_origin) to [Curry Garden](named_target) for my reservation .
    No , just a taxi , please .
    I also want to book a taxi between the two places .
    I need a taxi as well .

rail_endpoints:
  source: multiwoz
  entities:
    heading_for: {aliases: ["destination", "last stop"], descriptions: ["town the traveller wants to reach", "where the journey ends"]}
    reach_by: {aliases: ["arrival time", "be there"], descriptions: ["time at which to arrive", "when the journey ends"]}
    trip_day: {aliases: ["day", "weekday"], descriptions: ["weekday of the journey with the word on or for if present", "phrase for the day"]}
    rail_word: {aliases: ["mode", "transport"], descriptions: ["word for the means of transport", "vehicle mentioned"]}
    leave_verb: {aliases: ["departure verb", "setting off"], descriptions: ["verb of leaving", "word for starting the journey"]}
  messages: |
    I need a [train](rail_word) to [Cambridge](heading_for) [on Saturday](trip_day) . I 'll be [departing](leave_verb) from Peterborough .
    Yes I need a [train](rail_word) [for Thursday](trip_day) that [leaves](leave_verb) London Kings Cross and arrives in [Cambridge](heading_for) by [14:00](reach_by) .
    Thanks ! I also need a [train](rail_word) to [stevenage](heading_for) [on Sunday](trip_day) . I need to get there by [10:45](reach_by) , if possible .
    I am traveling [on Sunday](trip_day) from Peterborough to [Cambridge](heading_for) . I want to arrive in [Cambridge](heading_for) by [15:00](reach_by) .
    I am looking for a [train](rail_word) that [departs](leave_verb) from Cambridge . I am traveling to [Stevenage](heading_for) and I need to arrive by [13:30](reach_by) .
    I am traveling from Cambridge to [Stansted Airport](heading_for) [on Friday](trip_day) . I need to arrive by [9:15](reach_by) .
    I 'll be coming into [Cambridge](heading_for) from Bishops Stortford , and I want to arrive around [10:15](reach_by) .
    Yes . I am also looking for a [train](rail_word) , [leaving](leave_verb) [on Friday](trip_day) after 10 , [depart](leave_verb) cambridge , going to [leicester](heading_for) .
    No thanks , I need a [train](rail_word) from Cambridge to [Stevenage](heading_for) that arrives by [08:00](reach_by) [on Saturday](trip_day) . Is there anything like that ?
    I want to travel [on Tuesday](trip_day) . I 'm coming from Broxbourne to [Cambridge](heading_for) .
    The [train](rail_word) should [leave](leave_verb) after 09:30 . [depart](leave_verb) from cambridge and should [leave](leave_verb) [on tuesday](trip_day)
    I am [leaving](leave_verb) from london liverpool street and need to arrive by [12:00](reach_by) in [cambridge](heading_for) .
    I 'll need to arrive by [11:30](reach_by) . I 'm [leaving](leave_verb) from Peterborough [on Friday](trip_day) .
    No . I need to [depart](leave_verb) from bishops stortford and go to [cambridge](heading_for) [on thursday](trip_day) after 20:15 .
    I want to [depart](leave_verb) from leicester and go to [cambridge](heading_for) . I also want to [leave](leave_verb) [on saturday](trip_day)
    Can you find me a [train](rail_word) that [departs](leave_verb) from ely to [Cambridge](heading_for) ? I need to book a seat on the same day as my restaurant booking please .
    It is just for me and I need it [for Saturday](trip_day) [leaving](leave_verb) after 19:00 from Ely and going to [Cambridge](heading_for) .
    I 'd like to go to [Birmingham New Street](heading_for) [on Thursday](trip_day) and [leave](leave_verb) after 13:45 . Do you have anything that would work for me ?
    I will be [departing](leave_verb) from london liverpool street and need to go to [cambridge](heading_for) . I need to [leave](leave_verb) after 20:30 .
    I 'm [leaving](leave_verb) Bishops Stortford and going to [Cambridge](heading_for) I need to [leave](leave_verb) after 16:30 [on Sunday](trip_day) .
    Can you book me one from cambridge to [london liverpool street](heading_for) [on tuesday](trip_day) ?
    I 'd like to go to [Cambridge](heading_for) . I want to [leave](leave_verb) [on Monday](trip_day) and arrive by [16:15](reach_by) .
    I need the [train](rail_word) to [leave](leave_verb) [on Friday](trip_day) from Peterborough , and arrive by [12:15](reach_by) .
    Could you please check again ? I was pretty certain there was a [train](rail_word) from stansted airport that would get me to [caimbridge](heading_for) by [15:30](reach_by) [on wednesday](trip_day) .
    I need to arrive in [broxbourne](heading_for) . I need to [leave](leave_verb) cambridge after 16:15 [on monday](trip_day) .
    Yes , [on Sunday](trip_day) I 'll be [departing](leave_verb) from Cambridge and going to [Stevenage](heading_for) . I 'd like to [leave](leave_verb) after 17:00 .
    I 'm looking to go to [Leicester](heading_for) . I want to [leave](leave_verb) [on Sunday](trip_day) and arrive by [21:45](reach_by) .
    Yes , I 'm going to [Birmingham new street](heading_for) . It 's [on Thursday](trip_day) and I 'd like to arrive by [15:30](reach_by) .
    I am [leaving](leave_verb) from Cambridge and going to [Ely](heading_for) . I want to [leave](leave_verb) at 18:15
    I need to travel [on saturday](trip_day) from cambridge to [london kings cross](heading_for) and need to [leave](leave_verb) after 18:30
    What is the price of the ticket ?
    Can you help me find a [train](rail_word) ?

commute_feasibility:
  source: topv2
  entities:
    start_clause: {aliases: ["if I leave", "departure"], descriptions: ["when the user leaves, preposition included", "phrase for the time of setting out"]}
    limit_clause: {aliases: ["by when", "deadline"], descriptions: ["time or span within which to arrive, preposition included", "phrase for the arrival limit"]}
    point_of_origin: {aliases: ["leaving", "from"], descriptions: ["place left", "where the user starts"]}
    point_of_arrival: {aliases: ["reaching", "to"], descriptions: ["place to reach, without the article", "where the user is going"]}
    chosen_road: {aliases: ["taking", "route"], descriptions: ["road used, without the article", "which way the user drives"]}
  messages: |
    What time will I get to [Seattle](point_of_arrival) if I take the [freeway](chosen_road) and leave [at 2](start_clause)?
    Will I make it to [Omaha](point_of_arrival) [by 2pm](limit_clause) if I leave [my location](point_of_origin) [at 9:30am](start_clause)?
    Will I make it to the [gym](point_of_arrival) [by 5pm](limit_clause) if I leave [Pump N Pack](point_of_origin) [in 10 mins](start_clause)?
    Can I arrive at [Denver](point_of_arrival) [at 3pm](limit_clause) if I leave [in 30 minutes](start_clause)?
    What time will I arrive in [Destin](point_of_arrival) if I leave [Knoxville](point_of_origin) [at 10am](start_clause)?
    Can I get to the [Canada border](point_of_arrival) [by 6 p.m.](limit_clause) if I leave [Detroit](point_of_origin) [right now](start_clause)?
    What time will I get to [Albany](point_of_arrival) if I leave [my office](point_of_origin) [at 10am](start_clause)?
    Will I get to the [Fiery Food's Show](point_of_arrival) [by 6pm](limit_clause) if I leave [work](point_of_origin) [at 5:20pm](start_clause)?
    Can I make it to [work](point_of_arrival) on time [for 1pm](limit_clause) If i leave [now](start_clause)?
    Can I make it to the [library](point_of_arrival) [in 15mins](limit_clause) if I use [i275](chosen_road)
    Can I get to [John's workplace](point_of_arrival) [before it closes](limit_clause) if I leave [my work](point_of_origin) [by 4:30](start_clause)?
    can i make it to [universal](point_of_arrival) [by 10](limit_clause) if i leave [now](start_clause)
    can i be in [river north](point_of_arrival) [by 7](limit_clause) if i take the [kennedy](chosen_road) [at 6](start_clause)
    Can I get to [Jenny's house](point_of_arrival) [by noon](limit_clause) if I leave [at 11:30 am](start_clause)?
    when will I arrive at [Bob's dinner party](point_of_arrival) if I leave [right now](start_clause) using the [highway](chosen_road)?
    What time will I arrive at [Matha's house](point_of_arrival) if I leave [here](point_of_origin) [now](start_clause)?
    What time will I arrive at the [Music Museum](point_of_arrival) if I leave [Newcastle NE](point_of_origin) [in an hour](start_clause)?
    When will I arrive at [Independence Hall](point_of_arrival) if I start at the [Liberty Mall](point_of_origin) [at 4:18](start_clause)?
    can I make it to [Ourinhos](point_of_arrival) [by ten o'clock](limit_clause) if I leave [now](start_clause)?
    Can I make it to [Penn State](point_of_arrival) [in less than 8 hours](limit_clause) from [Ocean City, Nj](point_of_origin) if I leave [by 8am on Saturday morning](start_clause)
    Can I make it to the [golf course downtown](point_of_arrival) if I leave [by 10 in the morning](start_clause), and want to arrive [by 11 AM](limit_clause)?
    What time will I arrive in [West Seattle](point_of_arrival) if I leave [Southeast Portland](point_of_origin) [at noon](start_clause)?
    will I arrive [home](point_of_arrival) in time from [work](point_of_origin) if I take the [405 freeway](chosen_road) [tonight](start_clause)?
    What time will I get to the [Richmond Zoo](point_of_arrival) if I leave [my house](point_of_origin) [at 9 am](start_clause) and take [64](chosen_road)?
    Will I make it [Sandra Day O'Connor High School](point_of_arrival) [by 8 a.m.](limit_clause) if I leave [now](start_clause)?
    Can I make it to the [Quintard Mall](point_of_arrival) [in less than 30 minutes](limit_clause) if I leave [right now](start_clause)?
    Can I get to [Rahway](point_of_arrival) [in under an hour](limit_clause) if I take the [Turnpike](chosen_road)
    When will I get to [Bandung](point_of_arrival) if I leave [Kalibata city](point_of_origin) [at 2 am](start_clause)?
    Can I get to the [PTA meeting](point_of_arrival) [this evening](limit_clause) from [downtown](point_of_origin) if I leave [at 2pm](start_clause)
    If I take the [highways](chosen_road) to the [doctors office](point_of_arrival) what time will I get there if I leave [now](start_clause)
    Will i be able to make it to the [cooking class at Whole Foods](point_of_arrival) [by 7PM tonight](limit_clause) if I leave [right now](start_clause)?
    can you give me an alternate route
    Any traffic delays I should expect
    Is there any traffic on my route

timer_swap:
  source: topv2
  entities:
    before_number: {aliases: ["old number", "previous"], descriptions: ["number in the timer's present length, without the unit", "figure being replaced"]}
    after_number: {aliases: ["new number", "updated"], descriptions: ["number in the timer's new length, without the unit", "figure to change to"]}
    time_unit: {aliases: ["unit", "scale"], descriptions: ["unit word of any length of time", "seconds, minutes or hours"]}
    timer_subject: {aliases: ["name", "label"], descriptions: ["what the timer is for", "name of the timer"]}
    edit_verb: {aliases: ["action", "verb"], descriptions: ["verb that asks for the change", "how the edit is requested"]}
  messages: |
    [change](edit_verb) timer from [10](before_number) [minutes](time_unit) to [15](after_number) [minutes](time_unit)
    Please [change](edit_verb) my [20](before_number) [minute](time_unit) timer to [40](after_number) [minute](time_unit)
    I have a [30](before_number) [seconds](time_unit) timer, please [change](edit_verb) it to [two](after_number) [minutes](time_unit)
    [Change](edit_verb) my timer from [two](before_number) [minutes](time_unit) to [three](after_number)
    I want you to [change](edit_verb) the timer to a [30](after_number) [minutes](time_unit) instead of [15](before_number) [minutes](time_unit).
    [Change](edit_verb) my [meditation](timer_subject) timer from [30](before_number) [minutes](time_unit) to [1](after_number) [hour](time_unit)
    [change](edit_verb) timer from [1](before_number) [minute](time_unit) to [3](after_number) [minutes](time_unit)
    [Change](edit_verb) my [break](timer_subject) timer from [45](before_number) [minutes](time_unit) to [1](after_number) [hour](time_unit).
    [Change](edit_verb) the [10](before_number) [second](time_unit) timer to a [15](after_number) [minute](time_unit) timer
    The timer needs to be [changed](edit_verb) from [two](before_number) [minutes](time_unit) to [three](after_number)
    [Change](edit_verb) timer to [half](after_number) an [hour](time_unit) from [1](before_number) [hour](time_unit)
    Please [change](edit_verb) my [one](before_number) [hour](time_unit) timer to [one](after_number) [minute](time_unit) and [thirty](after_number) [seconds](time_unit)
    [Reduce](edit_verb) the timer to [20](after_number) instead of [30](before_number) [minutes](time_unit).
    please [change](edit_verb) the current timer to [25](after_number) [minutes](time_unit)
    [Change](edit_verb) my [15](before_number) [minutes](time_unit) and [30](before_number) [seconds](time_unit) timer
    This timer is short [change](edit_verb) it to [15](after_number) [minutes](time_unit)
    [change](edit_verb) the timer for my [writing](timer_subject) to [30](after_number) [minutes](time_unit)
    I need my timer [changed](edit_verb) to [one](after_number) [hour](time_unit) and [20](after_number) [minutes](time_unit)
    [Make](edit_verb) my [packing](timer_subject) timer [30](after_number) [minutes](time_unit) instead
    [Change](edit_verb) [2](before_number) [minute](time_unit) timer to [8](after_number) [minutes](time_unit)
    Can you [change](edit_verb) my [10](before_number) [minute](time_unit) timer, please
    I have a [10](before_number) [minute](time_unit) timer, please [change](edit_verb) it
    We should [change](edit_verb) [nail](timer_subject) timer to [five](after_number) [minutes](time_unit).
    I need my timer [changed](edit_verb) to [2](after_number) [hours](time_unit)
    when is the time going to expire
    How much time is left before the game ends
    how much time is left before my event starts

ride_addresses:
  source: taskmaster
  entities:
    meet_at: {aliases: ["pickup", "collect me at"], descriptions: ["the whole description of the pickup place, article included", "where the driver should come"]}
    take_to: {aliases: ["drop-off", "bring me to"], descriptions: ["the whole description of the drop-off place, article included", "where the driver should go"]}
    pickup_moment: {aliases: ["when", "time"], descriptions: ["the whole time expression of the pickup", "when the car is needed"]}
    service: {aliases: ["ride", "product"], descriptions: ["brand or class of ride", "what to order"]}
    passengers: {aliases: ["people", "count"], descriptions: ["number of passengers", "how many ride"]}
  messages: |
    Going to [the Philadelphia International Airport](take_to) at [9:00 p.m. tonight](pickup_moment).
    Just a [regular Uber](service) is fine, but we need to be picked up [within the next 10 minutes](pickup_moment) to make our dinner reservations.
    It's going to be [five](passengers) people for [tonight at 9:00 p.m.](pickup_moment) And I would prefer an [Uber](service).
    Hi, I'm going to need a [UberXL](service) [tonight at 9:00 p.m.](pickup_moment) for [five](passengers) people from [Rockefeller Center](meet_at) to [the Shake Shack on 8th Avenue](take_to).
    I will need to be picked up at [Miller Park](meet_at) [after the game](pickup_moment). i will be to be taken to [brother's bar in grill in Milwaukee](take_to) after.
    At [9:30pm](pickup_moment) we will need pick-up from [the Cinema Egyptian 24 movie theatre](meet_at).
    I'm leaving [Dayton International Airport, 3600 Terminal Dr, Dayton, OH](meet_at) and going to [Quality Inn, 7125 Miller Ln, Dayton, OH](take_to).
    I want to be picked up at [home](meet_at) and dropped off at [the airport](take_to)?
    My address it'll be picking me up from will be [432 West Kingston Avenue, Memphis TN](meet_at). The movie theatre's address is [321 Hordeway Drive, Memphis TN](take_to).
    Hi. I need an [Uber](service) to come pick me up. I'm I'm at [JFK airport](meet_at), and I need to go [34 Junction Boulevard in Flushing, New York](take_to).
    Sounds good, I would like to be picked up at [San Francisco International Airport Station, San Francisco, CA, USA](meet_at).
    I'd like to be picked up at [Yankee Stadium](meet_at) and I'm going to [my house](take_to).
    I'm looking to get picked at [The Greene Turtle sports bar at 425 Stanton Christiana Road](meet_at). And I want to get dropped off at [403 Binstead Avenue](take_to).
    Well, it's just going to be me, so I'd like the [UberX](service), please.
    I will be going from [the Carlilse theatre in town](meet_at) to [the Indian restaurant on paxton street in harrisburg](take_to)
    I'm going to be picked up from [the Beverly Center in Los Angeles, California](meet_at).
    The pickup location is going to be. at [Brewhaus at East 617 Washington Street](meet_at).
    Okay. Also, I'd like to be picked up [tonight at 9:00 p.m.](pickup_moment) if that's okay.
    I need picked up at [the airport](meet_at) can you get me an [Uber](service)
    Pick me up at [the office in Anthem](meet_at), and drop me off for my flight at [Sky Harbor](take_to).
    I want to be picked up at [the Double Knot restaurant in Philadelphia, Pennsylvania](meet_at) [tonight at 9:00](pickup_moment).
    I will be headed to [the Coral Square Mall, in Coral Springs Florida](take_to).
    Hey. I was wondering if you could schedule a pickup with an [Uber](service) [tonight](pickup_moment) from [the Portsmouth International](meet_at). I'll be landing around then.
    Okay. So, I need to get picked up [tonight at about 9:00 p.m.](pickup_moment) And can you tell me what kind of vehicle will pick us up?
    We need to pick up someone from [Maple Block on Sepulveda and Washington](meet_at).
    There's going to be [five](passengers) passengers, so I'm going to need the [XL](service) and I would need picked up [now](pickup_moment).
    There's going to be [two](passengers) who we have a lot of luggage so I'm going to need an [XL](service).
    Yes, it's going to be [five](passengers) people. So, I probably need the [XL](service).
    Yes, please. Start with the cheapest.
    That is fine. Charge it to the account.
    i would prefer a [lyft](service) please

side_notes:
  source: taskmaster
  entities:
    line_item: {aliases: ["dish with size", "order item"], descriptions: ["a dish or drink with its size word, without the count", "thing ordered"]}
    kitchen_note: {aliases: ["instructions", "how to make it"], descriptions: ["the whole phrase on how a dish is prepared, from with or extra on", "customisation as one span"]}
    count: {aliases: ["number", "how many"], descriptions: ["explicit number of an item", "quantity said as a number"]}
    closing: {aliases: ["end of order", "that is all"], descriptions: ["phrase that says the order is complete", "how the customer finishes"]}
    polite_word: {aliases: ["please", "courtesy"], descriptions: ["word of politeness", "please or thanks"]}
  messages: |
    Like, order for [lasagna](line_item) [with meat sauce](kitchen_note) and a side of [two](count) [meat balls](line_item). And [one](count) [cannoli](line_item), [please](polite_word). And [that completes my order](closing).
    Like [one](count) [gyro platter](line_item) [sauce on the side](kitchen_note) and [one](count) serving of [moussaka](line_item). And [that's my complete order](closing).
    Okay, I want to make my [beef lasagna](line_item) [with extra cheese](kitchen_note). And a [caesar salad](line_item) with a side of [breadsticks](line_item).
    Yes, can I get [extra feta cheese](kitchen_note) on my [Greek salad](line_item)?
    [Honey mustard sauce and a fried egg](kitchen_note). And next, I'd like a [big potato](line_item). And to top it off, I'd like a [small chocolate shake](line_item).
    That's right. And also an order of [Linguine](line_item) [with Clam Sauce](kitchen_note). And, can I also get a [small Garlic bread](line_item) and a [small Antipasto](line_item)?
    Can I get a [Coney Island Hot dog](line_item) [with mustard onions, cheddar and chili sauce](kitchen_note) and then also a [West Virginia Hot dog](line_item) [with mustard onion, coleslaw and chili sauce](kitchen_note)?
    Can I get a [pizza](line_item) [with pepperoni, sausage, extra bacon, and extra cheese](kitchen_note), [please](polite_word)?
    You could put the [rib sauce on the side](kitchen_note). And [that should be it](closing).
    [One](count) [Falafel Gyro](line_item) [with extra meat](kitchen_note), [one](count) [Ultimate Gyro](line_item) and a side of [organic stuffed grape leaves](line_item).
    I'd like [one](count) order of [LeQuint](line_item) [with white clam sauce](kitchen_note). [One](count) order of [fried cheese lasagna](line_item). And [one](count) order for [shrimp pasta](line_item).
    Like [one](count) [Gyro sandwich](line_item), [sauce on the side](kitchen_note), [One](count) serving of [moussaka](line_item) and [that completes my order](closing).
    I'd also like to get [two](count) [salads](line_item) [with ranch dressing, and no tomatoes on one of them](kitchen_note).
    That is correct. Can you add [one](count) [salad](line_item) [with house dressing](kitchen_note) on the to the top, [please](polite_word)?
    First, I'd like a [1/2 lb cheeseburger](line_item) [with fried egg, lettuce, tomato and honey mustard sauce](kitchen_note). Then I'd like a side order of [large fries](line_item). And [that completes my order](closing).
    I'd like to order just [one](count) [gyro](line_item), a [chicken gyro](line_item) [with extra sauce](kitchen_note) and on the side, I'd like some [French fries](line_item) and a [Diet Coke](line_item).
    I need [Pasta](line_item) [with clam sauce](kitchen_note), with a side of [caesar salad](line_item) and [crispy garlic bread](line_item) plus [bottle of white wine](line_item). [That's it](closing), [That's my order](closing). [Thank you](polite_word).
    No, but I'd like to [restrict the ingredients to tuna, soy sauce. Sesame oil and chili peppers only](kitchen_note).
    Like [one](count) [lasagna](line_item) [with meat sauce](kitchen_note) and side of [two](count) [meatballs](line_item). I'd like [one](count) [vegetable lasagna](line_item).
    That'll be [Diet Coke](line_item), [please](polite_word). Also could I get an [extra thing of Parmesan on the side](kitchen_note), [please](polite_word)?
    Just [chicken soup](line_item) [with extra chicken, carrots, tomatoes and, rice](kitchen_note).
    I guess [Tobasco sauce](kitchen_note) would be pretty good. And [that's about it](closing).
    Yes, [extra pickles and extra red onions](kitchen_note).
    Give me [mild spicy](kitchen_note). I don't want anything too hot.
    Awesome. That's pretty good timing. I'll be ready for it.
    Okay. Awesome time. [Thank you](polite_word) for helping me today with this.

stay_budget:
  source: taskmaster
  entities:
    rate_low: {aliases: ["min price", "from"], descriptions: ["lower end of the nightly price range", "cheapest they would consider"]}
    rate_high: {aliases: ["max price", "up to"], descriptions: ["upper end or limit of the nightly price", "most they would pay"]}
    stars_low: {aliases: ["min stars", "at least"], descriptions: ["lowest or only star level, number alone", "stars required"]}
    stars_high: {aliases: ["max stars", "up to stars"], descriptions: ["upper end of a range of stars", "highest star level in the range"]}
    stay_begins: {aliases: ["from date", "arrive"], descriptions: ["first date of the stay", "start of the date range"]}
    stay_ends: {aliases: ["to date", "leave"], descriptions: ["last date of the stay", "end of the date range"]}
  messages: |
    I think I look for a hotel between [3.5](stars_low) stars to [5](stars_high) stars and actually I'm looking for a hotel that has two beds in the room and balcony.
    Well, I would like a hotel that got a [$300](rate_high) per night price limit. Preferably, [three](stars_low) stars and up. A room with two beds in it.
    Not necessary, I want a king bed with free breakfast and with an on-site restaurant and the price range is from [$150](rate_low) to [$200](rate_high). That would be all.
    Yeah, I'd like to keep it around [$250](rate_low), [$300](rate_high) range and I'd like a restaurant and a bar on on-site and I need a suite.
    Yeah. It's for two people. And I would like the price range from [$100](rate_low) to [$200](rate_high). Two queen beds.
    Price about [$3,000](rate_high) per night or less. [4](stars_low)-star and up. And a pool with hot tub fitness center.
    About [$300](rate_high), per night. [4](stars_low)-stars. A balcony, king bed, in-room coffee, flat screen TV with the mini refrigerator.
    I'm looking to spend between [$50](rate_low) a night and [$400](rate_high) a night, so I'm looking for a [four](stars_low)-star rated hotel.
    Okay, my price range is [$300](rate_high) per night or less. But the hotel should be rated [four](stars_low) stars and up.
    And the swimming pool. Something between [$50](rate_low) and [$300](rate_high) a night.
    Where is the Hilton Garden Inn for $208 for the Hyatt House $200?
    I'm looking for it to cost about [$300](rate_high) per night, but no more. And I would like it to feel upscale and have at least a [four](stars_low)-star rating on Google.
    What's the difference between the king and the double bed?
    Oh, the dates that I'm going to be staying are between [June 16th](stay_begins) and the [19th](stay_ends) and I'm looking for something that [$300](rate_high) per night or less and feels upscale.
    Thank you. I'm looking to stay between [September 15th](stay_begins) and [September 18th](stay_ends) for three two guests.
    I have a price limit of [$50](rate_low) a night upto [$300](rate_high) a night and I'm looking for a hotel that's rated between [four](stars_low) and [five](stars_high) stars.
    Yes, the price limit would be [$100](rate_low) to [$200](rate_high). [Four](stars_low) to [five](stars_high) star hotel would be better.
    I want the price to be [$200](rate_low) to [$250](rate_high) a night and it has to be a [four](stars_low)-star hotel.
    Between [March 25th](stay_begins) to the [27th](stay_ends). Not more than [$400](rate_high) per night.
    I need it to be around [$300](rate_high) per night or less, and possibly I would like it to be [four](stars_low) stars and up.
    I want any hotel between [four](stars_low) and [five](stars_high). Any hotel between [4](stars_low) and [5](stars_high).
    I should be going on the [16th](stay_begins) and that should be until the [19th](stay_ends). I'm looking to pay between [$300](rate_high) and less.
    Price range [$100](rate_low) to [$200](rate_high) a night.
    In Laguna Beach. The price range is between [$250](rate_low) to [$500](rate_high), and the hotel rating needs to be [five](stars_low)-star, and the location must be inside the city and free parking.
    What's the difference between a traditional room and a modern room?
    And I'm looking to find a hotel that's rated between [three](stars_low) and [five](stars_high) stars.
    I guess between [$100](rate_low) and [$150](rate_high), night.
    I don't care, just make sure it's less than [$150](rate_high). Just the best that you can do under [$150](rate_high).
    It can't be more than [$150](rate_high) per night. And I prefer a rating of [three](stars_low) stars and up.
    I'm looking for a hotel that's rated between [three](stars_low) and [five](stars_high) stars and I am looking to spend less than [$300](rate_high) a night.
    Can you tell me about things to do nearby?
    Okay. That sounds good. What about it's rating?

story_wish:
  source: taskmaster
  entities:
    requirement: {aliases: ["criterion", "must be"], descriptions: ["clause or phrase after that or with which describes the film", "the condition the film must meet, as one span"]}
    genre_word: {aliases: ["genre", "kind"], descriptions: ["genre named before the word movie or on its own", "type of film"]}
    provider: {aliases: ["service", "watch on"], descriptions: ["streaming service", "where to stream it"]}
    viewing_time: {aliases: ["when", "watch time"], descriptions: ["day on which to watch", "when the user wants to see it"]}
    opener: {aliases: ["wish phrase", "request form"], descriptions: ["words that introduce the request, such as a verb of wanting or seeking", "how the user says they want something"]}
  messages: |
    [I'd like](opener) to see a [thriller](genre_word) movie that [is uplifting](requirement). [I'd like](opener) to watch it on [Xfinity](provider).
    Hi, [I'd like](opener) to see a movie on [Google Play](provider). [I'm looking for](opener) a movie that [is directed by Steven Spielberg](requirement). gillberg
    Oh yes, [looking for](opener) some [sci-fi](genre_word) movie, something with [space](requirement). Something with [high ratings](requirement), please.
    [I am looking](opener) to get 4 tickets to a PG-13 movie that [I can see with my family](requirement) [later today](viewing_time).
    Something that is a [drama](genre_word) film or a [comedy](genre_word). [We would like](opener) to see something that [is not more than 2 hours long](requirement).
    So, [I'm look for](opener) [romance](genre_word) movie that's [similar to When Harry Met Sally](requirement). If possible, a movie that [also has Billy Crystal in it](requirement).
    [Give me](opener) a nice [western](genre_word), something that [was a film critic favorite](requirement) on [Google Play](provider), please? No, that should be it.
    [Drama](genre_word), Something that [was a huge film critic favorite](requirement). And please make sure it's on [YouTube](provider) only to watch.
    Hi, [I was hoping](opener) to purchase tickets for the movie with [Daniel Craig and Rami Malek](requirement).
    [I'd like](opener) to find a movie that [has Brad Pitt in it](requirement) [action](genre_word) like Taxi Driver movies.
    Hi, [I'm planning](opener) to go see an [action](genre_word) movie with some friends [this weekend](viewing_time), and I'm in Pasadena, California, near the Rose Bowl.
    Yes, [I am looking for](opener) a movie that [should be less than 2 hours](requirement). A [horror](genre_word) movie.
    A [horror](genre_word) movie that [is less than 2 hours long](requirement).
    Is Moana a movie that [entertainment weekly gave an A rating to](requirement)?
    [Looking for](opener) one that [has a movie time of say 3 p.m to 5 p.m.](requirement)
    Do you have a similar movie with [Mark Damon as an actor](requirement) in the movie? [I was hoping](opener) something I could watch on [YouTube](provider) [tonight](viewing_time).
    [I'd like](opener) to see a [science fiction](genre_word) movie that [is also film critic favorite](requirement).
    [I'm trying to find](opener) a movie with [Ridley Scott](requirement) in Providence, Rhode Island.
    An [action](genre_word) movie that [has a high rating on Rotten Tomatoes](requirement).
    [I am interested in](opener) see a movie [this evening](viewing_time) but I dont remember the exact name. It's the one where [James Bond is recruited to rescue a kidnapped scientist](requirement).
    [I'm looking for](opener) a good [comedy](genre_word). Something with [a good ratings on Rotten Tomatoes](requirement).
    [I would like](opener) it to be a [drama](genre_word) movie with [a female as the leading actor](requirement).
    Hello, [I would like](opener) to find a movie to see [tonight](viewing_time). [Drama](genre_word). [I'm looking for](opener) something with [a Rotten Tomato score of 70 or above](requirement).
    Well, [I need](opener) something that [wasn't released super recently](requirement). I also love Denzel Washington.
    What movies are playing right now?
    Actually, you know what, I changed my mind.

order_mistake:
  source: abcd
  entities:
    expected: {aliases: ["should be", "what I did"], descriptions: ["quantity or payment method that the customer actually chose", "the correct value"]}
    recorded: {aliases: ["shown as", "system says"], descriptions: ["quantity or payment method that the shop shows", "the incorrect value on record"]}
    obstacle: {aliases: ["blocker", "but"], descriptions: ["clause after but that states some other setback", "what went wrong, when it is no mismatch of values"]}
    goods: {aliases: ["item", "product"], descriptions: ["kind of clothing, one word", "what was ordered"]}
    document: {aliases: ["evidence", "seen in"], descriptions: ["message or page where the mistake appears", "what shows the wrong value"]}
  messages: |
    I ordered the Guess [Jacket](goods) with my [credit card](expected) but the payment method is showing [paypal](recorded)
    I ordered a Guess [jacket](goods) for $59 but it says I ordered [two](recorded). And my full name is Sanya Afzal.
    I need to check the status of a [Shirt](goods) I ordered for my son. I thought I paid by [credit card](expected) but my [account](document) lists [PayPal](recorded) as the payment method.
    The purchase date is 2019-12-09. I had ordered the [boots](goods) to wear them with a dress I was planning to wear on a trip but [I got the wrong color](obstacle)
    I'd like to check status of my order because I only ordered [one](expected) item but the [email confirmations](document) says I ordered [two](recorded)
    I just ordered a [jacket](goods), but [I'm afraid I've changed my mind](obstacle) and I need to cancel that order before it ships
    I ordered only [one](expected) item but I got an [email](document) that I ordered [two](recorded).
    Hi I wanted to check on the status of my order but [I lost my paper with my password](obstacle). I need to have it reset
    Hi! I wanted to view my shopping history online but [am unable to log in](obstacle).
    Hi there, I wanted to check my account but [I can't get into my account](obstacle) because I can't remember my password. Is there any way you can help me?
    I ordered some [jeans](goods), but [now I think they are really ugly](obstacle). I don't want to order them. Could I get a refund before the item ships?
    My [email confirmation](document) says that I ordered [2](recorded) items, but I only ordered [1](expected).
    I wanted to buy [boots](goods) by Michael Kors but [i have found that your price is much higher than your competitors](obstacle).
    hi i was supposed to have $40 worth of credit but [its missing from my account](obstacle)
    Hi! I had ordered an item but [received the wrong size](obstacle)
    Hi! So I just ordered an item but my [confirmation email](document) says I ordered [two](recorded) items. Can I check the order status?
    I was looking at my order and I thought I only ordered [one](expected) pair of [boots](goods) but my [email confirmation](document) shows that I ordered [two](recorded).
    Hi! I ordered a Guess [T-shirt](goods) but [it never came](obstacle). Can you check the shipping status and where it is now?
    Hello, I wanted to buy an item yesterday but [now it's much more expensive today](obstacle). Is there anything I can do to get the old price?
    I ordered earlier but [I forgot to add something I wanted to my order](obstacle).
    I ordered a pair of michael kors [boots](goods) but [they came in the wrong color](obstacle)
    So I wanted to check on the status of my impending order but [I can't get into my account](obstacle)
    Hello, I only ordered [one](expected) item but the [email confirmation](document) says I ordered [two](recorded)
    hi! I wanted to check the status of my order. My problem is that I had ordered only [1](expected) item but I received an [email](document) saying I ordered [2](recorded)
    Hi I wanted to check on my order status but [I lost my file with my username and I can't log in](obstacle)
    Hi. I recently ordered [one](expected) item but the [email confirmation](document) shows [two](recorded) items. I just want to verify that I am only getting [one](expected).
    I want to buy an item but [it is way too expensive](obstacle)
    I have a question about the Calvin Klein [jacket](goods) for $69

bank_moves:
  source: multidogo
  entities:
    transfer_value: {aliases: ["amount", "sum"], descriptions: ["how much to move, with the currency if given", "money to be transferred"]}
    source_number: {aliases: ["from account", "debit"], descriptions: ["number of the account the money leaves", "paying account digits"]}
    target_number: {aliases: ["to account", "credit"], descriptions: ["number of the account the money goes to", "receiving account digits"]}
    target_kind: {aliases: ["into", "account type"], descriptions: ["kind or owner of the receiving account, in words", "description of where the money goes"]}
    verb: {aliases: ["action", "operation"], descriptions: ["word for moving money", "the banking action"]}
  messages: |
    i want to [transfer](verb) [100](transfer_value) from [5678](source_number) to [0090](target_number)
    [transfer](verb) [5000](transfer_value) to my [friend](target_kind) account number [3695](target_number)
    yes [258181818218](target_number) please [transfer](verb) [20000](transfer_value) this acc
    [transfer](verb) [2000](transfer_value) to account number [8256](target_number)
    [transfer](verb) [3000](transfer_value) to [7788998877](target_number) this account
    the account number money to [transfer](verb) is [1231](target_number) and the amount [1000](transfer_value)
    oh wait i actually want to [transfer](verb) [200](transfer_value) not 100
    [transfer](verb) [100](transfer_value) money from [4765](source_number) to [8412](target_number)
    [500](transfer_value) wanna [transfer](verb) and please sent yesterday order checks details
    can i [transfer](verb) [1000](transfer_value) from my checking to my [savings](target_kind) account
    need [transfer](verb) [4000](transfer_value) to [59894308904](target_number) this account
    [transfer](verb) the amount [45000](transfer_value) to account number [6895](target_number)
    kindly [transfer](verb) [500](transfer_value) from [3641](source_number) to [9748](target_number)
    [transfer](verb) [1000](transfer_value) money from account ending in [9234](source_number) to account ending in [3442](target_number)
    thanks very much could i also [transfer](verb) [500 dollars](transfer_value) from that account into my [savings](target_kind) account
    im sorry can you make the [transfer](verb) amount to [1500](transfer_value) please
    i need to [transfer](verb) [2000](transfer_value) to my [partner](target_kind) account
    i want [2500](transfer_value) [transferred](verb) into the [savings](target_kind)
    please [transfer](verb) to [1000](transfer_value) to account [2563](target_number)
    thanks i want to [transfer](verb) [2 €](transfer_value) from my account to account [34757473373](target_number)
    yesterday i [transfer](verb) [1000](transfer_value) to [charity](target_kind) account may i know transaction status for [1000](transfer_value)
    great and i need to make one [transfer](verb) from my account to another account make [transfer](verb) from [9938](source_number) to [7363](target_number) amount of [235](transfer_value)
    well thanks i would like to know my routing number and [transfer](verb) my my money to another ac number [1234](target_number)
    please [transfer](verb) [100 dollars](transfer_value) into my [checking](target_kind)
    [transfer](verb) from my account [8965](source_number) to [5697](target_number)
    thanks can you [transfer](verb) [5000](transfer_value) to my [savings](target_kind) account the [savings](target_kind) account number is [100999822](target_number)
    i want to [transfer](verb) [100 dollars](transfer_value) from [0001](source_number) to [0002](target_number)
    just now i contact customer care unfortunately that call disconnected automatically
    not yet i thought about contacting you first before reporting it to the police
    what is bank account routing number

burger_counter:
  source: multidogo
  entities:
    food: {aliases: ["eat", "food item"], descriptions: ["something to eat, without count or size", "a food on the menu"]}
    drink: {aliases: ["beverage", "to drink"], descriptions: ["something to drink, without count or size", "a drink on the menu"]}
    food_quantity: {aliases: ["how many food", "food count"], descriptions: ["number of a food item", "count for something eaten"]}
    drink_quantity: {aliases: ["how many drinks", "drink count"], descriptions: ["number of a drink", "count for something drunk"]}
    food_size: {aliases: ["portion", "meal size"], descriptions: ["size of a food item", "how big the food is"]}
    drink_size: {aliases: ["cup", "beverage size"], descriptions: ["size of a drink", "how big the drink is"]}
  messages: |
    i wanted to order [6](food_quantity) [chicken cheese sandwiches](food) and [3](drink_quantity) [large](drink_size) [cokes](drink) and [2](food_quantity) [large](food_size) [fries](food) and a [oreo macflurry](food)
    yes i would like to order a [big mac combo](food) with [large](food_size) [fries](food) and a [large](drink_size) [coke](drink)
    so it will be a [red vine pizza](food) with extra of smoked ham and a [beer](drink)
    i want [2](food_quantity) [large](food_size) [pepperoni pizzas](food) and [1](drink_quantity) [lemonade](drink)
    [pizza](food) with mushrooms an extra layer of cheese and spicy red sauce
    id like to order a [large](food_size) [big mac meal](food) with [regular coke](drink) please
    wait can you change that to [2](drink_quantity) [large](drink_size) [strawberry shakes](drink)
    i would like to order [2](food_quantity) [small](food_size) [white top](food) and [one](food_quantity) [salad tomato mozzarella](food)
    can i get a [large](food_size) [pizza](food) with pepperoni and pineapple and mozzarella cheese with ranch sauce
    and make [3](food_quantity) [fries](food) [large](food_size) and make [one](food_quantity) [green salad](food)
    i need [2](food_quantity) [cheese burger](food) with [1](food_quantity) [large](food_size) [fries](food) with [2](drink_quantity) [coke](drink) with ice [medium](drink_size)
    no need but add [2](drink_quantity) [vanilla shake](drink) and [2](food_quantity) [large](food_size) [fires](food) please
    hi id like a [medium](food_size) [pizza](food) with sausage and pepperoni and a [tomato and mozzarella salad](food) and [lemonade](drink) to drink please
    thats great however i would just like [two](food_quantity) [medium](food_size) [cheese pizzas](food) and a [large](drink_size) [soda](drink)
    [large](drink_size) [coke](drink) and a [double bacon smoke house burger](food)
    yes i need [4](food_quantity) [chicken burger](food) with double cheese and [1](food_quantity) [large](food_size) [fries](food) and [3](drink_quantity) [cola](drink) with ice please
    we wanted to order [4](food_quantity) [hamburgers](food) and [4](drink_quantity) [large](drink_size) [pepsis](drink) we are three people all in the car
    no we also need [2](food_quantity) [large](food_size) [fries](food) and [1](drink_quantity) [large](drink_size) [diet coke](drink) please
    yes need [large](drink_size) size [coke](drink) and [1](drink_quantity) [choco milk shake](drink)
    phone no 678 345 9805 address 137 teaticket hwy east falmouth ma 2536
    no toppings i need [2](drink_quantity) [lemonade](drink) please
    the [classic chicken sandwiches](food) [two](food_quantity) of them please no tomato on either
    i already said [1](drink_quantity) [large](drink_size) [beer](drink) but again you ask how about some drinks
    can i please order [2](food_quantity) [cheeseburgers](food) [1](food_quantity) [medium](food_size) [fry](food) and a [large](drink_size) [diet coke](drink)
    my preferences are thick crust [medium](food_size) [pizza](food) with extra cheese and veggies and chicken on toppings
    can i get a [big mac](food) with no cheese and a [classic chicken sandwich](food) and [two](drink_quantity) [cokes](drink)
    i would have order food items
    no thank you drew i am done with my order

recurring_tasks:
  source: massive
  entities:
    repeat_rule: {aliases: ["frequency", "recurs"], descriptions: ["how often it repeats, with the word every", "the recurrence phrase"]}
    notice: {aliases: ["warn ahead", "lead"], descriptions: ["how long beforehand to alert, including the word before", "advance warning"]}
    entry: {aliases: ["event", "what"], descriptions: ["the event or task, without my", "what the calendar entry is"]}
    time_of_day: {aliases: ["clock", "at"], descriptions: ["clock time", "hour of the event"]}
    request: {aliases: ["command", "do"], descriptions: ["verb that asks for the entry or alert", "what the assistant should do"]}
  messages: |
    [make](request) a repeating reminder for my [yoga practice](entry) [every day](repeat_rule) at [noon](time_of_day)
    please [mark](request) my calendar for [therapy](entry) [every tuesday](repeat_rule) at [eleven am](time_of_day)
    [change](request) [moms birthday](entry) event to repeat [every year](repeat_rule) on same day
    i would like to [attend church](entry) [every sunday](repeat_rule) at [eleven am](time_of_day)
    [alert](request) me [thirty minutes before](notice) my [meeting](entry) at [three p. m.](time_of_day) tomorrow
    [remind](request) me [daily](repeat_rule) at [eleven am](time_of_day) for [meeting with boss](entry)
    [remind](request) me of my [sister's birthday party](entry) tomorrow [an hour before](notice) it starts
    [set](request) a reminder for the [meeting](entry) [every monday](repeat_rule) at [two p. m.](time_of_day)
    [remind](request) me to [go to the gym](entry) [every monday and tuesday](repeat_rule)
    [tell](request) me [ten minutes before](notice) [meeting](entry)
    [remind](request) me at [the fifteenth of every month](repeat_rule)
    olly [remind](request) me my [mom's birthday](entry) [a week before](notice)
    please [tell](request) me about [a hour before](notice) thursday about my [hair appointment](entry)
    [set](request) a [weekly](repeat_rule) [meeting](entry) for friday [nine am](time_of_day)
    [notify](request) me [an hour before](notice) my [two p. m.](time_of_day) [appointment at the car dealership](entry)
    [notify](request) me [one hour before](notice) my [meeting](entry)
    [create](request) a new event [every friday](repeat_rule) at [noon](time_of_day)
    [add](request) to my calendar [daily](repeat_rule) [call](entry) at [five p. m.](time_of_day)
    [put](request) [working out](entry) on my calendar for [eight am](time_of_day) [every day this week](repeat_rule)
    [let me know](request) [the day before](notice) my [trip to california](entry)
    [remind](request) me to [fill college's application form](entry) [every two days](repeat_rule) from now
    [every other wednesday](repeat_rule) [remind](request) me to [go grocery shopping](entry)
    [add](request) to calendar [every year on may two](repeat_rule) is [mary's birthday](entry)
    [remind](request) me when my [car is due](entry) [the day before](notice)
    please [set](request) [work meeting](entry) at [twelve p. m.](time_of_day) for [every thursday in february](repeat_rule)
    can you [set](request) a reminder for me to [go to my kid's basketball practice](entry) [every friday night](repeat_rule)
    [remind](request) me of [meeting](entry) [five minutes before](notice) time
    [set up](request) a reoccurring [grocery store trip](entry) for [every sunday](repeat_rule)
    [add](request) [weekly](repeat_rule) [one p. m.](time_of_day) [call](entry) to calendar
    could you provide my upcoming events
    what's the name of the event

public_complaint:
  source: massive
  entities:
    grievance: {aliases: ["complaint", "what is wrong"], descriptions: ["the complaint, including a leading that, about or for", "what the user is unhappy with"]}
    target_account: {aliases: ["send to", "handle"], descriptions: ["organisation or person the post is directed at", "who is tagged"]}
    followed_person: {aliases: ["friend", "whose updates"], descriptions: ["person whose activity the user wants to see", "account being checked"]}
    site: {aliases: ["network", "app"], descriptions: ["social network", "which platform"]}
    verb: {aliases: ["action", "post or tweet"], descriptions: ["verb that tells the assistant to publish", "how to send it"]}
  messages: |
    was there any articles on shark attacks on [snapchat](site) yesterday
    let me know what [maria](followed_person) has put on her [facebook](site) over the weekend
    are there any interesting stuff happened today in my [twitter](site)
    [tweet](verb) [bad service](grievance) related to out local [haskell mcdonalds](target_account)
    [tweet](verb) at [insightbb](target_account) [the cable is out again in the highland terrace neighborhood](grievance)
    hey olly [post](verb) my complaint to at [microsoft](target_account) on [twitter](site)
    [send](verb) a tweet to at [modcloth](target_account) [that i don't like that they wouldn't honor sales prices for me](grievance)
    let me know if i get a new personal message from [martha](followed_person) on [facebook](site) today
    [tweet](verb) at [macy's](target_account) [two weeks after purchase and the hems have all come loose](grievance)
    [tweet](verb) [british airways](target_account) [that my last flight from chicago to london was delayed](grievance)
    [tweet](verb) at [companyname](target_account) [that i did not receive my order on time](grievance)
    [tweet](verb) a complaint to [donald trump](target_account) [about his horrible performance](grievance)
    [tweet](verb) complaint to [american eagle customer service](target_account)
    hey olly inform me about latest picture updated by [priya chopra](followed_person) on [instagram](site)
    can you [tweet](verb) for me to [amazon services](target_account) [for not delivering my product on time](grievance)
    can you please update me on the latest tweets from my feed
    i heard [ale](followed_person) just got married can you please show me the wedding pictures on their [instagram](site)
    [tweet](verb) for me the complaint [about disease prevention](grievance)
    [write](verb) a tweet telling [macy's](target_account) [that they should be shutting down instead of jcpenney](grievance)
    [message](verb) at [bobburgers](target_account) [they screwed up my order and i had to wait an extra hour](grievance)
    [tweet](verb) to [consumer service](target_account) [that they should strive to be more accommodating](grievance)
    i haven't checked my [facebook](site) yet are there any updates from [my close friends](followed_person)
    listening song of arijit singh [post](verb) it on my [facebook](site) account
    [tweet](verb) to [the bbb](target_account) [that burger king is too expensive](grievance)
    [tweet](verb) to [ikea costumer service](target_account) the following [i'm not happy with this new klm product](grievance)
    ok google [tweet](verb) [mcdonald's down reseda has terrible service](grievance)
    [complain](verb) to [the restaurant](target_account) [about the food i was served](grievance)
    [tweet](verb) [comcast](target_account) and tell them [that their service is down again](grievance)
    what's the latest in my social media

rental_span:
  source: sgd
  entities:
    out_date: {aliases: ["take on", "first day"], descriptions: ["date of getting the car, with the if present", "day the hire starts"]}
    in_date: {aliases: ["give back on", "last day"], descriptions: ["date of returning the car, with the if present", "day the hire ends"]}
    city_name: {aliases: ["city", "pickup town"], descriptions: ["city alone, without state or country", "town where the car is collected"]}
    region_name: {aliases: ["state or country", "region"], descriptions: ["state or country after the city", "wider area of the pickup"]}
    approximation: {aliases: ["roughly", "hedge"], descriptions: ["word showing that a time is not exact", "vague marker before a time"]}
  messages: |
    I would like to pick up the car [Saturday this week](out_date) at 11:00. I will need it till [next Thursday](in_date).
    I got to rent a car on [the 6th](out_date), [around](approximation) 4:30 in the evening. I can return it on [the 7th of MArch](in_date).
    Can you find me a rental car on [Thursday next week](out_date) at afternoon 12 with the returning date as [10th of March](in_date).
    In [Portland](city_name), [OR](region_name), until [12th of March](in_date) and I will pick it up a week earlier on [March 5th](out_date) [around](approximation) five pm.
    I need to rent the car till [March 8th](in_date), and I want to pick it up [next Monday](out_date) at 11 o"clock in the morning.
    Actually, I need to pick it up [Seattle](city_name), [WA](region_name). I'll need it from [the 10th](out_date) until [the 13th](in_date).
    I want the car for [next Friday](out_date) at 3 in the afternoon till [the 11th of this month](in_date).
    I need the car from [Saturday this week](out_date) and would like to pick it up from [Atlanta](city_name), [GA](region_name) until [the 5th of March](in_date).
    I want to pick it up at 12:15 pm on [Wednesday next week](out_date), somewhere in [London](city_name), [UK](region_name). I'd be renting it until [the 9th of March](in_date).
    I want the car on [March 8th](out_date) until [the 10th](in_date). I want to pick it up from [Delhi](city_name), [India](region_name).
    I need to find a rental car in [Concord](city_name) for [Monday next week](out_date). I'd like to pick it up at half past 3 in the afternoon.
    I want to pick it up [around](approximation) 10:30 am. And I want the car on [the 4th of this month](out_date). [Delhi](city_name) is the pickup location.
    I'd like to pick it up in [Concord](city_name) at five in the evening and will return it on [March 9th](in_date). I'm looking for an intermediate car.
    I need it from [the 6th of march](out_date) until [the 8th of this month](in_date) at will pick it up afternoon 2
    I'd prefer the car be at [Phoenix](city_name) Union Station. I can go get it [around](approximation) 4:30 in the evening. And I want it until [the 4th of March](in_date).
    I will be in [Portland](city_name), so please make it the pick up point. I need in on [the 13th](out_date) at evening 5:15.
    Find me a rental car for pick up from the [Concord](city_name) on [day after tomorrow](out_date) till [the 9th of this month](in_date)
    I would like the car rental to begin at half past 12 in the afternoon [the 3rd of this month](out_date) and end on [March 8th](in_date).
    I need a rental car for [the 9th of March](out_date). I want it until [March 11th](in_date). I'll pick it up [around](approximation) afternoon 12:30.
    I need to pick up the car in [Walnut Creek](city_name) starting [next Wednesday](out_date) until [the 10th of this month](in_date).
    I would like to find a rental car. I need it in [Portland](city_name), [Or](region_name) on [the 9th](out_date) and until [the 10th of this month](in_date).
    I need it [later today](out_date), [around](approximation) half past 10 in the morning, and I'll keep it until [March 4th](in_date)
    I want to find a rental car available to pick up in [Portland](city_name), [OR](region_name). I'll aim to pick it up at 6:30 pm on [10th of March](out_date).
    I will need the car [next Monday](out_date) until [the 6th of this month](in_date). I will pick it up at evening 4:30.
    I want to pick up on [March 9th](out_date) at 1:30 in the afternoon and return on [the 11th of March](in_date).
    I want pick up car [around](approximation) half past 10 in the morning. I want to pick it up from [philadelphia](city_name).and need to drop [13th of march](in_date)
    I need the car on [the 9th](out_date) until [the 13th](in_date). I'll pick it up at half past 4 in the evening.
    I will be needing a rental car on [Friday next week](out_date) at 18:00 and will need it until [the 13th of March](in_date).
    I will pick it up at twelve in the afternoon. I need the car till [the 5th](in_date), and I want it in [London](city_name).
    I will need to rent the car from [Wednesday next week](out_date) till [next Thursday](in_date), and I will be picking it up [around](approximation) evening 4.
    How much would be the rental cost?
    That is fine. Reserve that car.
    That's right. How much will renting it cost me in total?

coach_party:
  source: sgd
  entities:
    home_terminal: {aliases: ["from", "departing"], descriptions: ["departure city with its state if given", "where the coach starts"]}
    away_terminal: {aliases: ["to", "arriving"], descriptions: ["arrival city with its state if given", "where the coach goes"]}
    booking_size: {aliases: ["tickets", "party"], descriptions: ["number of tickets or people with the noun", "quantity including its unit"]}
    when_phrase: {aliases: ["date or time", "schedule"], descriptions: ["a date or a time with its leading preposition", "phrase for when the coach leaves"]}
    fare_name: {aliases: ["class", "ticket type"], descriptions: ["name of the fare", "kind of ticket"]}
  messages: |
    I am planning to leave [on Wednesday next week](when_phrase) from [SFO](home_terminal). It's a travel plan for [3 people](booking_size) and I want to go to [Las Vegas](away_terminal).
    I'm going to leave [next Tuesday](when_phrase) with [four people](booking_size) to [Washington](away_terminal). I'm leaving from [New York City](home_terminal).
    I want to go to [Fresno](away_terminal). I have [two people](booking_size) in my party and I want to leave [on the 12th of March](when_phrase), from [Anaheim](home_terminal).
    It's for [four people](booking_size) [on the 3rd of this month](when_phrase) out of [LA](home_terminal) [at 3:30 in the afternoon](when_phrase).
    Can you try to purchase the tickets again? I want to travel from [Anaheim](home_terminal) to [SD](away_terminal) leaving [at 09:00](when_phrase).
    I'd leave [tomorrow](when_phrase) [at 10:15 in the morning](when_phrase) and it's for [four people](booking_size). We're leaving from [Portland](home_terminal).
    I need [4 tickets](booking_size) from [Vancouver, BC](home_terminal) to [Seattle](away_terminal) [for the 4th](when_phrase).
    I need tickets for [3 people](booking_size) from [SF](home_terminal) to [SD](away_terminal) [on the 8th of this month](when_phrase).
    It's for [4 people](booking_size) leaving [Fresno, Ca](home_terminal) going to [Sacramento](away_terminal) [on the morning 11:45](when_phrase).
    I want [four tickets](booking_size) for a bus leaving [at quarter past 7 in the morning](when_phrase) to [SD](away_terminal).
    I would like to go to [LAX](away_terminal). I am having plans to leave [on March 6th](when_phrase). We are [4 people](booking_size) and we would like to depart from [Anaheim](home_terminal).
    I want to buy bus tickets for [four people](booking_size). We are leaving from [Fresno, CA](home_terminal) [at 9:15 am](when_phrase).
    Actually, I'm planning to leave [later today](when_phrase), [at 12:45 pm](when_phrase). I'll need [2 tickets](booking_size), as I'm taking a friend with me.
    I want [Flexible](fare_name) bus tickets for a bus that leaves [Long Beach](home_terminal) [at 3:30 in the afternoon](when_phrase).
    Can you find me a bus? I need [two tickets](booking_size) to [Seattle, WA](away_terminal). We are leaving [on the 3rd of this month](when_phrase).
    I'm looking for [four bus tickets](booking_size) departing from [Sacramento](home_terminal) [today](when_phrase).
    I need [Economy](fare_name) tickets for [two people](booking_size). I want to leave [on the 8th](when_phrase) [at 2 in the afternoon](when_phrase).
    Can you help me in booking [three seats](booking_size) in a bus from [Portland](home_terminal) to [Vancouver](away_terminal)?
    I'll need tickets for [four people](booking_size). I want to leave [at 10:45 am](when_phrase) for [NYC](away_terminal).
    I am planning to leave [on March 12th](when_phrase). I prefer [Economy extra](fare_name) tickets. I am planning on going to [SF](away_terminal).
    I have a [three person](booking_size) group. I want [Flexible](fare_name) tickets. I want to go to [Anaheim](away_terminal) and I plan to leave [on March 1st](when_phrase).
    I need bus tickets for a trip from [Sacramento, CA](home_terminal) to [San Fran](away_terminal)
    I need to book bus tickets for my upcoming trip. Can you find me one that leaves [around a quarter to 4 in the afternoon](when_phrase) to [Portland, OR](away_terminal)?
    Can you help me find a bus ticket for [three people](booking_size) [on March 13th](when_phrase), leaving [Long Beach](home_terminal)? I will be going to a buddy's bachelor party.
    Hello. I want [2 bus tickets](booking_size) to [Sacramento](away_terminal) [for March 6th](when_phrase).
    I need bus tickets from [LA](home_terminal) to [Fresno, CA](away_terminal) [at 6:30 in the evening](when_phrase) please.
    That sounds great. Can you get me [Economy](fare_name) bus tickets to get there from [Philly](home_terminal) [on March 3rd](when_phrase)?
    I want [Economy](fare_name) tickets for my departure to [SF](away_terminal) [on the 12th](when_phrase).
    Sound great. I would like to reserve the trip.
    No. Change that to [two people](booking_size).
    Thank you for your help, that will be all for now.

house_rental:
  source: sgd
  entities:
    review_minimum: {aliases: ["rating", "score needed"], descriptions: ["lowest rating with the words that make it a minimum", "the whole rating condition"]}
    lodgers: {aliases: ["people", "group"], descriptions: ["number of people, bare", "how many will stay"]}
    move_in: {aliases: ["check-in", "arrival"], descriptions: ["check-in day without preposition or article", "first day in the house"]}
    move_out: {aliases: ["check-out", "departure"], descriptions: ["check-out day without preposition or article", "last day in the house"]}
    whereto: {aliases: ["city", "location"], descriptions: ["city of the house with any state or country", "where to rent"]}
    facility: {aliases: ["amenity", "needs"], descriptions: ["service the house should have", "required convenience"]}
  messages: |
    Actually, we'd like to go to [San Francisco](whereto) instead, and it would be great if the rating is [4.3 or better](review_minimum)!
    I am willing to stay in [Sydney, Australia](whereto) and the rating of that house should be [4.1 or higher](review_minimum). Also i required [laundry service](facility) nearby.
    I plan to check out on [March 14th](move_out), and I am going to [Philly](whereto) with [3](lodgers) people.
    That sounds excellent. I need to book it for [2](lodgers) people, checking in on the [1st of March](move_in) and leaving on the [7th of March](move_out).
    Yes, Please reserve the house for [one](lodgers) people with the check in date as [later today](move_in) and check out date as [March 3rd](move_out).
    I plane to travel to [Sydney, NSW](whereto). I need [laundry service](facility). The rating should be [3.9 or higher](review_minimum).
    There are [two](lodgers) people traveling to [Seattle, WA](whereto) and want to check in on [tomorrow](move_in)
    I want to check in on [March 3rd](move_in), check out on the [14th of this month](move_out), and there will be [3](lodgers) people.
    There are [3](lodgers) people in our party. We would like to check in on [Monday next week](move_in). We would like to check out on the [12th of March](move_out).
    I want to stay in [Chi-town](whereto), can you give me gouses with a rating of [4.1 or higher](review_minimum)?
    I'll be checking in [March 1st](move_in) and checking out on the [12th](move_out). We will have [three](lodgers) people in our group.
    There are [3](lodgers) people in my group. I want to check in on the [4th](move_in) and check out on the [5th of this month](move_out).
    [Five](lodgers) people are going to [Paris, France](whereto). I want to check in on [Sunday this week](move_in) and check out on [6th of March](move_out).
    I want to check in [this Saturday](move_in) and I'll be leaving on the [12th of this month](move_out). The booking will be for [two](lodgers) people.
    I wanna check in [Saturday this week](move_in). There will be [four](lodgers) people. We will be in [Chi-town](whereto)
    Are there any houses in [Phoenix, AZ](whereto) with [laundry service](facility)?
    I am looking for a house with rating of [2.7 and higher](review_minimum).
    Perfect. Can you please find me a house to stay at destination, for [one](lodgers) person, with [laundry service](facility), rated [4.4 or higher](review_minimum).
    No, I want it for [three](lodgers) people and to check in on the [1st](move_in).
    What other houses are there? I don't need exceptionally high quality, as long as the rating is [at least 3.4](review_minimum), I'm content.
    Are there any other houses for [1](lodgers) with a rating of [4.1 or higher](review_minimum)?
    Do you have any other houses? There will be [four](lodgers) people travelling. We are wanting a property rated [2.9 or higher](review_minimum).
    I see. I need a house for [2](lodgers) people with a rating of [4.0](review_minimum) near there.
    There will be [2](lodgers) people total including myself, and I'll like to check out on [March 5th](move_out).
    What else do you have? I want a house that has a rating of [3.9 and up](review_minimum) with a [laundry service](facility).
    Is there anything else? I need a house with a [3.0](review_minimum) rating for [two](lodgers) people.
    I would like to book a space for [5](lodgers) people and check out on the [10th of this month](move_out).
    [Two](lodgers) people and checking in [tomorrow](move_in).
    Will you find me a house to stay?
    Find a house for me to stay.

climate_steps:
  source: luis-skills
  entities:
    goal_number: {aliases: ["set to", "absolute"], descriptions: ["number that the setting should reach, without the unit", "final value"]}
    increment: {aliases: ["by", "relative"], descriptions: ["number to add or subtract, without the unit", "size of the step"]}
    unit_words: {aliases: ["unit", "scale"], descriptions: ["all the unit words after the number", "degrees or percent"]}
    row: {aliases: ["front or back", "seat row"], descriptions: ["front or rear of the cabin", "which row"]}
    side: {aliases: ["left or right", "seat side"], descriptions: ["left or right of the cabin", "which side"]}
  messages: |
    are my [rear](row) [left](side) temperature already adjusted to [twenty-seven](goal_number) [celsius degree](unit_words)
    increase equalizer for the bass to [fifty-five](goal_number) [percent](unit_words)
    lower the temperature by [eight](increment) [fahrenheit degrees](unit_words)
    now the [front](row) [left](side) temp can go up to [eighty one](goal_number) [fahrenheit degree](unit_words)
    are the temp already set to [sixty one](goal_number) [fahrenheit degrees](unit_words)
    boost audio volume to [ten](goal_number) [%](unit_words)
    are the [back](row) [left](side) temperature already set to [77](goal_number) [fahrenheit degrees](unit_words)
    change the heat off in the [back](row) [right](side) all the way to [26](goal_number) [fahrenheit degrees](unit_words)
    lower speed of the [rear](row) air blower to [thirty-five](goal_number) [percent](unit_words)
    will you please modify [rear](row) fan control to [hundred](goal_number) [%](unit_words)
    would i be able to up the temperature [seven](increment) [degree](unit_words) in the [back](row)
    will i be able to adjust my temperature to [eighty five](goal_number) [degrees celsius](unit_words)
    is it possible to alter [front](row) fan level to [40](goal_number) [percent](unit_words)
    can you make sure to up the temperature [nine](increment) [fahrenheit degree](unit_words) in the [left](side) [back](row) side
    turn temp systems to [27](goal_number) [degree celsius](unit_words)
    rise the level of air fans by [sixty five](increment) [%](unit_words)
    now the [rear](row) [right](side) temperature can go down to [sixty-nine](goal_number) [degree celsius](unit_words)
    adjust the cool off in the [front](row) [right](side) all the way to [twenty one](goal_number) [degrees fahrenheit](unit_words)
    turn temperature up by [1](increment) [degrees](unit_words) on [left](side) [back](row)
    put my speed of the [front](row) blowers to [fifty five](goal_number) [percent](unit_words)
    are the [rear](row) [right](side) temperature switched to [twenty-nine](goal_number) [degree](unit_words)
    turn down [back](row) temperature system to [70](goal_number) [degree fahrenheit](unit_words)
    rise temperature systems by [five](increment) [celsius degree](unit_words)
    i would really like it to [sixty](goal_number) [percent](unit_words)
    turn down it to [75](goal_number) [%](unit_words)

rail_outbound:
  source: treedst
  entities:
    station_a: {aliases: ["origin", "depart from"], descriptions: ["station of departure", "where the rider boards"]}
    station_b: {aliases: ["destination", "travel to"], descriptions: ["station of arrival", "where the rider gets off"]}
    outbound_phrase: {aliases: ["going", "out day"], descriptions: ["day of the outward trip with on if present", "phrase for the day of leaving"]}
    inbound_phrase: {aliases: ["returning", "back day"], descriptions: ["day of the return with on if present", "phrase for the day of coming back"]}
    not_earlier: {aliases: ["after", "earliest"], descriptions: ["clock time that follows after", "earliest acceptable time"]}
    not_later: {aliases: ["before", "latest"], descriptions: ["clock time that follows before", "latest acceptable time"]}
    ticket_kind: {aliases: ["trip type", "single or return"], descriptions: ["words for a two-way ticket", "type of journey"]}
  messages: |
    Hi there, i want to book a train from [Windermere](station_a) to [Liverpool Lime Street](station_b) leaving [on January 17th](outbound_phrase) and returning [on Monday](inbound_phrase).
    Hi my assistant, could you book a train from [Cambridge central station](station_a) to [Waterloo](station_b) that arrives before [10:30 PM](not_later).
    Hey assistant, i'd like to book a train before [6:30 PM](not_later) from [Brighton station](station_a) to [Sheffield](station_b).
    Hi my assistant, i would like to book a train to [Cardiff](station_b) leaving [on the 15th](outbound_phrase) and returning [on the 10th](inbound_phrase)
    Hello, book a train to [Canada Water](station_b) leaving [on Wednesday](outbound_phrase) and returning [on February the 9th](inbound_phrase)
    Hello assistant, i am looking to book a train leaving [on January 9th](outbound_phrase) and returning [December 18th](inbound_phrase) to [East Croydon](station_b).
    Hi my assistant, help me book a train from [Peterborough](station_a) to [Clapham Junction](station_b) after [8 o'clock](not_earlier)
    Hi my assistant, i would like to book a [round-trip](ticket_kind) train ticket from [London Euston](station_a) to [Leeds](station_b) anytime after [8 AM](not_earlier).
    Hello assistant, book a [round trip](ticket_kind) train ticket from [Vauxhall](station_a) to [Barking](station_b) [on Wednesday](outbound_phrase)
    Hi assistant, i want to book a [round trip](ticket_kind) train ticket from [Barking](station_a) to [Glasgow Central](station_b) after [11 AM](not_earlier).
    Hello, get a [round trip](ticket_kind) train ticket [Wednesday](outbound_phrase) from [Glasgow Queen Street](station_a) to [Victorial](station_b).
    Hi my assistant, book me a train going from [Paddington](station_a) to [Liverpool Central](station_b) and make sure it arrives before [10:30 PM](not_later)
    Hey assistant, book me a train from [Peterborough](station_a) to [Liverpool Street](station_b) leaving [today](outbound_phrase) and returning [on the 23rd](inbound_phrase)
    Hi assistant, i'd like to book a train ticket to [Edinburgh](station_b) that leaves [tomorrow](outbound_phrase) and returns [on the 22nd](inbound_phrase).
    Hi my assistant, i wish to book a train from [Waverley](station_a) to [Brighton station](station_b) before [5 PM](not_later)
    Hello assistant, i need a train ticket from [Newcastle](station_a) to [Waterloo](station_b) sometime after [11 AM](not_earlier).
    Hey, i'd like to book a train from [London Euston](station_a) to [Derby](station_b) leaving [on September 20th](outbound_phrase) and returning [on the 22nd](inbound_phrase)
    Hello, i'd like to book a train from [Euston](station_a) to [Manchester Piccadilly](station_b) that'll arrive before [10 PM](not_later).
    Hi assistant, i would like to book a train [on Monday](outbound_phrase) that goes from [Newcastle](station_a) to [Stratford](station_b).
    Hey assistant, will you book me a train going to [London Euston](station_b) [on August 8th](outbound_phrase) from [Manchester Piccadilly](station_a).
    Hey, hey bud, I need to book a [round trip](ticket_kind) train ticket from [Manchester Airport](station_a) to [Newcastle](station_b) before [7:30 PM](not_later)
    Hello assistant, get me a [round trip](ticket_kind) train ticket [on December 11th](outbound_phrase) from [Brighton station](station_a) to [London St Pancras](station_b).
    Hello assistant, i've got to book a train to [Liverpool Lime Street](station_b) that leaves [tomorrow](outbound_phrase) and comes back [on Wednesday](inbound_phrase).
    Hey assistant, i'd like to book a [round trip](ticket_kind) train ticket to take me to [Reading](station_b) [on Tuesday](outbound_phrase) from [Peterborough](station_a).
    Hello, show me my train reservation.
    Hi assistant, let me see my trains
    Hi assistant, show me my trains
