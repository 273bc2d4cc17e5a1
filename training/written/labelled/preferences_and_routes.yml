rail_seats:
  source: multiwoz
  entities:
    seat_total: {aliases: ["booking size", "how many"], descriptions: ["number of travellers or tickets with its noun", "quantity to reserve, unit included"]}
    info_request: {aliases: ["please send", "wanted detail"], descriptions: ["what the customer asks to be told", "piece of booking information"]}
    courtesy: {aliases: ["politeness", "please or thanks"], descriptions: ["a polite word or phrase", "words of courtesy"]}
    agreement: {aliases: ["yes word", "affirmation"], descriptions: ["word that accepts the offer", "how the customer says yes"]}
    timing: {aliases: ["when", "day or hour"], descriptions: ["a day or clock time of travel", "any time value"]}
    station: {aliases: ["stop", "town"], descriptions: ["any station named", "place on the line"]}
  messages: |
    [Wednesday](timing) by [14:15](timing) for [6 people](seat_total) .
    I 'm departing from [leicester](station) on [wednesday](timing) . [Please](courtesy) book it for [3 people](seat_total) .
    Leaving [Cambridge](station) on [Saturday](timing) . I need to book for [4 people](seat_total) , and I 'll also need the [reference number](info_request) [please](courtesy) .
    I will be leaving from [Cambridge](station) . I will need [4 seats](seat_total) .
    I need to leave after [10:00](timing) , so that 's [10:35](timing) , right ? Can you book passage for [3 people](seat_total) for me ?
    I need to arrive by [16:15](timing) and I want to book it for [6 people](seat_total) .
    Can you [please](courtesy) book the train for [4 people](seat_total) on [Saturday](timing) . [Please](courtesy) provide the [reference number](info_request) when booked . [Thank you](courtesy) !
    I will be leaving [bishops stortford](station) going to [cambridge](station) , I need [6 tickets](seat_total) and the [conf . #](info_request) too [please](courtesy)
    [Yes](agreement) , I want to go to [cambridge](station) . Can you make a booking for [7 people](seat_total) and give me the [reference number](info_request) ?
    I will be departing from [Cambridge](station) and I 'll need [7 tickets](seat_total) total . Can I have the [reference number](info_request) after you book the tickets , [please](courtesy) ?
    anytime after [19:45](timing) going to [cambridge](station) and leaving [london kings cross](station) . I need tickets for [8](seat_total) and the [reference number](info_request)
    After [15:45](timing) , [please](courtesy) . And I 'll need tickets for [6 people](seat_total) .
    [Great](agreement) , I 'd like to book that for [1](seat_total) on [Wednesday](timing) . May I have a [booking number](info_request) ?
    [yes](agreement) . book for [3 people](seat_total) .
    [Yes](agreement) , could you actually book [4 tickets](seat_total) [please](courtesy) ?
    [That sounds great](agreement) . [Please](courtesy) make a booking for [8 people](seat_total) , [please](courtesy) .
    [Yes](agreement) can i [please](courtesy) get a booking for [1 person](seat_total) and a [reference number](info_request) [please](courtesy) ?
    [yes](agreement) ! make a booking for [2 people](seat_total) . Make sure you get the [reference number](info_request)
    [Yes](agreement) , can I get [3 tickets](seat_total) on that train , with a [reference number](info_request) , [please](courtesy) ?
    You can book that one . I need the booking for [8 people](seat_total) . Could I get a [reference number](info_request) ?
    [Sure](agreement) . I 'd like to book tickets for [6 people](seat_total) , and I 'll need a [reference number](info_request) for the booking .
    [Yes](agreement) , I will need seats for [5 people](seat_total) . [Please](courtesy) provide me with a [reference number](info_request) . [Thank you](courtesy) for your assistance .
    I still need the [price](info_request) for the train .
    Can you give me the [ticket price](info_request) , [please](courtesy) ?
    What is the [train i d](info_request) , [please](courtesy) ?

stay_fallback:
  source: multiwoz
  entities:
    lodging_type: {aliases: ["accommodation kind", "hotel or guesthouse"], descriptions: ["generic type of place to stay", "kind of lodging, not its name"]}
    lodging_name: {aliases: ["establishment", "called"], descriptions: ["proper name of a place to stay", "which one exactly"]}
    price_band: {aliases: ["budget", "cost phrase"], descriptions: ["price level with the word priced or price range", "phrase for how costly it is"]}
    star_phrase: {aliases: ["rating", "stars"], descriptions: ["star rating with its unit", "class of the place"]}
    stay_span: {aliases: ["nights", "duration"], descriptions: ["nights with the unit", "how long to stay"]}
    town_side: {aliases: ["area", "part of town"], descriptions: ["compass part of town", "where it should be"]}
    start_day: {aliases: ["from", "first day"], descriptions: ["weekday on which the stay starts", "arrival day"]}
  messages: |
    Disregard that last message ! Let 's try booking the [University Arms](lodging_name) on [Sunday](start_day) for [1 night](stay_span) , 3 people .
    Yes , let 's try the [Carolina Bed and Breakfast](lodging_name) for [four nights](stay_span) starting [Thursday](start_day) .
    How about a [cheap price range](price_band) in the [north](town_side) ? I need a reservation for 1 for [4 nights](stay_span) starting [Tuesday](start_day) .
    Yes , how about [moderately priced](price_band) places to stay with [4 stars](star_phrase) in the [North](town_side) ? I also need free parking .
    I 'm trying to find a [4-star](star_phrase) [hotel](lodging_type) that 's [moderately priced](price_band) please
    Try a [hotel](lodging_type) that is [expensive](price_band) then , same other attributes , free parking and [4 star](star_phrase) please .
    Hmm , well how about checking for a [hotel](lodging_type) instead that is [expensive](price_band) with free parking and wifi ?
    I really wanted to be on the [north](town_side) side of town . How about a [moderately priced](price_band) [hotel](lodging_type) instead ?
    how about a [hotel](lodging_type) with [4 stars](star_phrase) ?
    How about a [guesthouse](lodging_type) in the [moderate price range](price_band) then .
    How about a [4 star](star_phrase) , [moderately priced](price_band) [hotel](lodging_type) ?
    Ok , how about something with [4 stars](star_phrase) that is [moderately priced](price_band) ?
    How about the [bridge guest house](lodging_name) for 5 people for [2 nights](stay_span) starting on [tuesday](start_day) ?
    How about a place in the [east](town_side) side of town that is a [hotel](lodging_type) not a [guesthouse](lodging_type)
    Actually , I 'm sorry -- can you first try booking that same [hotel](lodging_type) for just [one night](stay_span) starting from [Saturday](start_day) ?
    Ummm , I can swing just [2 nights](stay_span) if that is available .
    Yes , can you try a [moderate priced](price_band) [hotel](lodging_type) ?
    Actually , I 'm sorry . I said I wanted something [cheap](price_band) , but I 'm actually thinking I want something [expensive](price_band) instead .
    No , I 'd like a [2 star](star_phrase) [hotel](lodging_type) instead . Any recommendations ?
    Yes please try the [Lovell Lodge](lodging_name) .
    how about for [1 night](stay_span) ?
    I would be interested in a [guesthouse](lodging_type) in the [cheap price range](price_band) if that is available . Will you check for me ?
    Yes let 's try the [east](town_side) side of town .
    Try a [moderately priced](price_band) [guesthouse](lodging_type) in the [north](town_side) then . With [4 stars](star_phrase)
    I really need something [2-stars](star_phrase) . If there are no [guesthouses](lodging_type) that meet that , can you try a [hotel](lodging_type) please ?
    Yes , let 's try [Rosa 's](lodging_name) for [3 nights](stay_span) starting [Friday](start_day) . There will be 8 of us .
    Could you try [four nights](stay_span) ?
    Either is fine . Could you try to book one of those for 6 people for [five nights](stay_span) , starting [Tuesday](start_day) ?
    how about [3 nights](stay_span) ? Also could I get the reference number for the [limehouse](lodging_name) , and do you know if there is Indian food nearby it ?
    Could I have the address and postcode please ?

pizza_exclusions:
  source: taskmaster
  entities:
    remove: {aliases: ["hold", "no"], descriptions: ["ingredient or item to leave off", "what must not be included"]}
    include: {aliases: ["add", "put on"], descriptions: ["ingredient that is wanted", "what should go on the food"]}
    menu_item: {aliases: ["dish", "item"], descriptions: ["the dish or drink ordered", "thing on the menu"]}
    amount_word: {aliases: ["portion", "how much of it"], descriptions: ["word for how much of an ingredient", "share or intensity of a topping"]}
    size: {aliases: ["portion size", "how big"], descriptions: ["size of a dish", "serving size"]}
  messages: |
    Stay at the Avenue J location and change the [meatballs](remove) to [pepperoni](include) but only on [half](amount_word) the second pie of [pizza](menu_item).
    Yeah, let me just have three [regular](size) [house salads](menu_item), one with no [tomatoes](remove), and three [ranch](include) with those.
    I wanted to get a [double cheeseburger](menu_item) with no [pickles](remove). [Large](size) [French fries](menu_item) and that's all.
    [Half](amount_word) [pepperoni](include) and [salami](include), [half](amount_word) [Hawaiian](menu_item). With [extra](amount_word) [cheese](include).
    Yes tell them no [onions](remove) or [bell peppers](remove) on the [supreme pizza](menu_item).
    Can I get, let's see, [Carne Asada fries](menu_item) with no [guacamole](remove) and a [2 litres](size) bottle of warm [soda](menu_item), And that'll be it.
    Yeah. Let me get a [large](size) bowl of [vegetable soup](menu_item). And can I get a [large](size) [salad](menu_item) with that too? With no [tomatoes](remove) and [extra](amount_word) [ranch dressing](include).
    Hi, can I get one [half](amount_word) [cheese](include), [half](amount_word) [pepperoni](include)? And can I get one [veggie lover's](menu_item)?
    [Veggie Delight](menu_item) with some [mushrooms](include), [olives](include), [Jalapenos](include), [pickle](include), [bell peppers](include), [onions](include) and [tomatoes](include). Make the [sause](include) as [extra](amount_word)
    Wait, can you tell them I want no [onions](remove) and to put [mushrooms](include) instead?
    Oh. What about ordering a [meat lover’s](menu_item) without [beef](remove)?
    Oh, yeah. I forgot about that. No [coke](remove), but [Pepsi](menu_item). Two [Pepsi´s](menu_item). Thank you. That will complete our order.
    No, I'd like to get a [salad](menu_item) with that. No [tomatoes](remove), with [ranch dressing](include).
    that's perfect let's get a [Sicilian](menu_item) with [half](amount_word) [pepperoni's](include) and [half](amount_word) [sausage](include).
    Make sure to get it with [light](amount_word) [sauce](include), and ask for [garlic butter](include) on the side.
    Can that be just a [pepperoni pizza](menu_item) with [light](amount_word) [sauce](include) please?
    [Sausage, tomato and egg burrito](menu_item) no [avocado](remove). Just [tomato](include) and [egg](include) and I want [sausage](include).
    I just wanted two [beef, bean and cheese burritos](menu_item) with no [lettuce](remove) or [onions](remove) on them. And that'll be it for me.
    Ok no [cheese](remove) on the second [pizza](menu_item), but I want [mushrooms](include) and [red onions](include).
    Two [pork gyros](menu_item) with [extra](amount_word) [onions](include), one [chicken gyro](menu_item) with no [onions](remove), and a [2 L](size) of [Mountain Dew](menu_item). And, that'll be it for me.
    Perfect, and can you go [light](amount_word) on the [sauce](include)? Like [half](amount_word)?
    No problem, let's see.....how about a [medium](size) [pepperoni sausage pizza](menu_item).
    Get me the [chicken beef quesadilla](menu_item) and a [soft shell beef taco](menu_item) without [lettuce](remove).
    You're right. No [banana peppers](remove). [Peppers](include) and [Onions](include). Lets keep it simple.
    I like it with [half](amount_word) [pepperoni](include) and [half](amount_word) [Italian sausage](include). And I want a [jumbo](size) size one.
    Great, but I want only the [lobster](include) on it, [red sauce](include), instead of the [white saue](remove), and no [scallops](remove).
    well there will be kids at the dinner so lets just do [half](amount_word) [cheese](include) and [half](amount_word) [hamburger](include) please
    Yeah, [The King](menu_item), [large](size), no [peppers](remove) and [extra](amount_word) [cheese](include).
    Great. I will be there to get it. Thank you.
    Thank you for your help today.

ride_price:
  source: taskmaster
  entities:
    quoted_fare: {aliases: ["price", "estimate"], descriptions: ["a fare that is quoted or expected", "what the ride costs"]}
    fare_cap: {aliases: ["budget", "max price"], descriptions: ["the most the rider will pay", "upper limit on the fare"]}
    wait_time: {aliases: ["eta", "pickup in"], descriptions: ["time until the car arrives", "how long the rider waits"]}
    ride_time: {aliases: ["trip duration", "journey length"], descriptions: ["time spent in the car", "how long the trip takes"]}
    product: {aliases: ["ride option", "tier"], descriptions: ["named ride option", "which service is chosen"]}
    priority: {aliases: ["sort by", "prefer"], descriptions: ["comparative or superlative used to choose", "what matters most"]}
  messages: |
    Great! please help me schedule a [shared](product) ride with Lyft from City of industry to Glendora for about [36-40 dollars](quoted_fare) and it takes [51 min](ride_time).
    Ummm. What about the [Shared](product) ride for [36-40 dollars](quoted_fare) about [51 min](ride_time)?
    Get back to me in about 10 minutes. I have something to finish working on. Lets wait to see if there is a [Black](product) that gets closer.
    What options do you have? I am alone and I need something below [$40](fare_cap)
    [$9.10](quoted_fare), to be picked up at 9:00 p.m. tonight at Wolfchase, correct?
    Thanks, that was [$36.69](quoted_fare) and they will be here in [10](wait_time)?
    I figure under [$30.00](fare_cap) and pick-up as close to 8 as possible.
    Perfect. I'm sorry. Did you say they'll arrive in [6 minutes](wait_time)? I wanted it for 9:00 tonight.
    Ok just get something the [fastest](priority) and [cheapest](priority) please.
    That would be about [33 minutes](ride_time) and costs around [$30-35](quoted_fare) minutes assuming there is no heavy traffic.
    Thanks. It shouldn't be more than [$20](fare_cap) and probably closer to [$15](quoted_fare).
    I really dont have that much, but the [XL](product) is [cheaper](priority)...
    I'm at a bar in downtown Athens, GA and I need to get to my apartment. It's about [15 minutes](ride_time) away.
    So, [$7.06](quoted_fare) [Uber X](product). Do you have an ETA for that?
    Yes. A fare under [$10](fare_cap), if available, since the drive is within walking distance, if it wasn't raining.
    Okay. [$40](quoted_fare), I can do that.
    Alright. What was the ETA for the driver in the first one? The second one is [13 minutes](wait_time), how long for the first one?
    Thanks, and try and keep the cost below [$200](fare_cap)
    The fare should be about [$15.00](quoted_fare).
    Whatever is the [cheapest](priority) I guess.
    [$8.62](quoted_fare) Okay. So, what is the estimated estimation of the trip?
    Wait, the [shared pool](product) tonight at 9:00 and the fare estimate is [$800 something dollars](quoted_fare) for [four hours](ride_time)?
    Give me the ride that is [$8.94](quoted_fare)
    I'll take the [uberX](product) for [$139](quoted_fare)
    I think it is around [$15 dollars](quoted_fare).
    Okay I'll just take the standard [Uber Black](product) for [$23.31](quoted_fare)
    I like lyft, their prices are usually [cheaper](priority).
    Okay, great. Ask them to have a car there in [15 minutes](wait_time).
    I have one hour until I need to be at the church so in the next [30 minutes](wait_time) please.
    I would like the [personal](product) ride for [36-40 dollars](quoted_fare) that takes about [51 min](ride_time). please help me schedule it.
    It is estimated to be [$15-18](quoted_fare).
    Oh, yeah that would be fine.
    That's right, book it up please!
    Ok, that sounds great. You've been a blessing to me.

film_filters:
  source: taskmaster
  entities:
    certificate: {aliases: ["age rating", "mpaa"], descriptions: ["the age rating letter alone", "audience classification code"]}
    acclaim: {aliases: ["score", "quality"], descriptions: ["how well reviewed it must be", "level of praise or score"]}
    review_site: {aliases: ["rated on", "review source"], descriptions: ["site that publishes scores", "where the rating comes from"]}
    streamer: {aliases: ["watch on", "service"], descriptions: ["service to watch it on", "streaming platform"]}
    kind: {aliases: ["genre", "type"], descriptions: ["genre of film", "category of story"]}
    max_length: {aliases: ["runtime", "shorter than"], descriptions: ["limit on running time, without the comparison", "how long it may last"]}
  messages: |
    Hello, I'm looking for a [box office hit](acclaim), a [horror](kind) genre, rated [R](certificate) movie.
    Hello, I'm looking for a movie that's an [animation](kind) movie rated [PG-13](certificate) that's available on [Netflix](streamer).
    [Science fiction](kind). I'm looking for less than [2 hours](max_length) and a [film critic favorite](acclaim).
    Okay. How about you just find me just a [comedy](kind), like a [really high rated](acclaim) [comedy](kind) that I can rent on [YouTube](streamer).
    I'm looking for a [comedy](kind) that is rated [R](certificate). Could you help me find a [comedy](kind)?
    [Romantic](kind) movie recently released rated [more than seven](acclaim) [IMDb](review_site).
    This fight has a [6.3 out of 10](acclaim) on [IMDb](review_site) [30%](acclaim) on [Rotten Tomatoes](review_site).
    Oh, [PG 13](certificate). Can you recommend another recent movie that is rated [R](certificate)? Something in the same vein maybe.
    I'm looking for one that's rated from [Google](review_site) and anybody that does movie rating something that's [between 60 and 80](acclaim). Something that's rated [good](acclaim).
    I'm in the mood for something that's rated [R](certificate), so maybe a [drama](kind) or like [action](kind).
    I was looking for maybe a [historical](kind) movie but something [good](acclaim), something rated [R](certificate) as well.
    I'm looking for an [action](kind) movie. Maybe, you know, like a rated-[R](certificate) [action](kind) movie. That sounds cool.
    I'm looking for a [science fiction](kind) movie, something that's been [highest ratings](acclaim) on [Rotten Tomatoes](review_site). And only the theaters nearby, please.
    Give me a [western](kind), something that's rated [PG 13](certificate). Make sure it's on [Hulu Plus](streamer), please.
    Okay. I was thinking about a [thriller](kind). How about a [crime thriller](kind)? Something with [really high ratings](acclaim) on [Rotten Tomatoes](review_site).
    Yes, [highest](acclaim) that's in theaters near me. What's the [highest rated](acclaim) one?
    I want something with a [good rating](acclaim) on [Rotten Tomatoes](review_site) and I want it [above 60%](acclaim)  and then something after 7:30 p.m tonight.
    Hi. I'm trying to get your help in choosing a movie to watch. Hoping for something less than [2 hours](max_length), and I really enjoy [comedy](kind) and [R](certificate)-rated.
    Yes. I'm looking for a rated [R](certificate) [animated](kind) movie. Whichever new releases are out, or actually I was looking into something like that, with Seth Rogen directing it.
    Well, I'd like to see a movie that's [G](certificate)-rated or [PG](certificate)-rated.
    I'd like to find an [action-thriller](kind) movie that is rated [R](certificate).
    Do you have any [crime](kind) movies that are rated [R](certificate)?
    I want it rated [PG 13](certificate). I want it rated [PG 13](certificate). And I'd also prefer it to be [fairly well received](acclaim) on [Rotten Tomatoes](review_site).
    Less than $15 a person. Like to see in IMAX 3D.
    It has to be on [Google Play](streamer). Make sure it's a [good](acclaim) [horror](kind) movie and rated [R](certificate) would be probably better for me right now.
    You know, I'm in the mood for a [comedy](kind) and also I'd like to be rated. Do you have any suggestions?
    Great, I'm looking for a [mystery](kind) that lasts less than [2 hours](max_length).
    Yes, I will be. Whichever [comedy](kind) is [rated the highest](acclaim), I think that's one I'd be interested in.
    Not really, I don't have any favorites. But if you can find one that's [highly rated](acclaim), a movie that is, not actress. I prefer a [highly rated](acclaim) movie.
    Hello. I'm looking to find a movie to watch on [Hulu Plus](streamer) that's an [action](kind) movies and it's rated [PG 13](certificate).
    Something in the genre of [fantasy](kind) and rated [R](certificate), please.
    Hi, can you help me find a movie to rent?
    Perfect, thank you for your help.

meal_plan:
  source: taskmaster
  entities:
    national_cuisine: {aliases: ["cuisine", "country style"], descriptions: ["a country's style of cooking", "cuisine named by nationality"]}
    named_food: {aliases: ["dish", "food item"], descriptions: ["a particular food, not a nationality", "what dish they want"]}
    for_phrase: {aliases: ["serves", "party"], descriptions: ["how many it feeds, including the word for", "phrase giving the number of eaters"]}
    service_mode: {aliases: ["order type", "collection"], descriptions: ["word for taking the food away", "how the order is fulfilled"]}
    hello: {aliases: ["greeting", "salute"], descriptions: ["greeting at the start", "opening word"]}
  messages: |
    I need [gyros](named_food) [for three people](for_phrase). My first order is [lamb gyro](named_food) with [tzatziki sauce](named_food) with [fries](named_food).
    I want to order some [takeout](service_mode). I want to get the [breakfast burrito](named_food). Enough [for three people](for_phrase).
    [Hi](hello), I'd like to order some [takeout](service_mode) food [for three people](for_phrase), and I'd like to order some [soup](named_food).
    [Hello](hello), I'd like like to order [Italian](national_cuisine) food for [takeout](service_mode) [for two people](for_phrase).
    Oh, that's right. Can I order [takeout](service_mode) [for two people](for_phrase), please, for [Italian](national_cuisine)?
    [Hello](hello), I would like to order food for [takeout](service_mode) [for one person](for_phrase), and the type of food that I'm looking at is [sandwiches](named_food).
    [Hello](hello). I'm looking for [pork](named_food) [take-out](service_mode) food [for one person](for_phrase).
    I'd like to order [takeout](service_mode) [Chinese](national_cuisine) food [for one person](for_phrase), please.
    I want to order [take-out](service_mode) [Italian](national_cuisine) [for three people](for_phrase), please.
    [Hi](hello), I need to order a [takeout](service_mode) [pasta](named_food) [for two people](for_phrase), please.
    [Hello](hello), I'd like to order [take-out](service_mode) [burgers](named_food) [for three people](for_phrase).
    I would like to order [takeout](service_mode) [for two people](for_phrase), please. We're looking for some [Greek](national_cuisine) food.
    [Hi](hello), I'd like to have a [soup](named_food) [takeout](service_mode) [for two people](for_phrase).
    [Hi](hello), I'd like to order [Greek](national_cuisine) [takeout](service_mode) [for one person](for_phrase).
    [Hi](hello), I'd like to order some [hot dogs](named_food) to [take out](service_mode) [for three people](for_phrase).
    [Hi](hello). I'd like to [take out](service_mode) [Linguine](named_food) [Caesar salad](named_food) and two [Coronas](named_food) [for two people](for_phrase).
    I'd like to order food for [take-out](service_mode) [for three people](for_phrase) and I'm looking for is [Indian](national_cuisine) food.
    I like to order [barbeque](named_food) [take-out](service_mode) [for three people](for_phrase), please. I'd like one [pulled pork sandwich](named_food).
    [Hi](hello), I would like to order [take out](service_mode) [for two people](for_phrase) for [Thai](national_cuisine) food.
    [Hi](hello). Today, I need your help finding a place to get food at [for three people](for_phrase). I'm looking to get [takeout](service_mode) for [hot dogs](named_food).
    Just [for one](for_phrase). [Chinese](national_cuisine) food [for one person](for_phrase).
    Yeah, I need to order [take out](service_mode) [for three people](for_phrase), from an [Italian](national_cuisine) restaurant.
    I will be there to get it. Thank you so much.
    Sounds good, thank you. When will my order be ready?
    That's correct. Thank you very much.

drive_eta:
  source: topv2
  entities:
    trip_origin: {aliases: ["from", "start"], descriptions: ["where the trip starts", "point of departure"]}
    trip_goal: {aliases: ["to", "finish"], descriptions: ["where the trip ends", "final stop"]}
    via_road: {aliases: ["take road", "using"], descriptions: ["road or bridge to travel along", "route to follow"]}
    via_place: {aliases: ["stopover", "through town"], descriptions: ["place passed or stopped at on the way", "intermediate point"]}
    break_length: {aliases: ["stop duration", "layover"], descriptions: ["how long a stop lasts", "length of the pause"]}
    leave_when: {aliases: ["departure", "set out"], descriptions: ["when the trip starts", "time of leaving"]}
    reach_when: {aliases: ["arrival", "get there by"], descriptions: ["when the trip should end", "time of arriving"]}
  messages: |
    Send me driving directions via [the 405](via_road) to [San Diego](trip_goal).
    How long is the distance between [London](trip_origin) and [Birmingham](trip_goal) via [new street](via_road) [today](leave_when)
    how long does it take to reach [hospital](trip_goal) from [my work](trip_origin) if i have [10 min](break_length) stop at [my home](via_place)
    Will I have time to stop for gas on my way to [Jacksonville Texas](trip_goal) and still get there by [noon](reach_when)
    What is the traffic condition on the way to [North Shore](trip_goal) via [freeway](via_road) after [5am on a weekend](leave_when).
    what time will i get to [denver](trip_goal) on [friday](reach_when) if i leave [chicago](trip_origin) on [wednesday night](leave_when) and i stop for [8 hours](break_length) in [st. louis](via_place)
    Driving time to [downtown](trip_goal) via [I-71](via_road)
    If I leave [Friday morning at 8 AM](leave_when), what time should I get to [Birmingham](trip_goal) via [the Interstate](via_road)?
    I need to be in [Skokie](trip_goal) by [10:00 am](reach_when) but need to stop for about [an hour](break_length) in [Bannockburn](via_place) first, when should I depart [home](trip_origin)?
    can we make [the Eagles concert](trip_goal) on time if I stop to pick up Jenny on the way from [my house](trip_origin) or  is traffic gonna be bad?
    How far is [the Appletree Mall in Londonderry](trip_goal) from [Hudson](trip_origin) if I travel via [Route 3A](via_road)?
    Get me to [Ritzville](trip_goal) by [4](reach_when) via [the freeway](via_road).
    what is the travel time between [nashville, tn](trip_origin) and [gatlinburg, tn](trip_goal) via [the interstate](via_road)
    How long will it take me to drive from [Hollywood](trip_origin) to [Mount Washington](trip_goal) via [Riverside Drive](via_road)?
    Take me to [work](trip_goal) without using the freeway or going through construction
    How long will it take me to get to [Memphis](trip_goal) if I have to go through [Nashville](via_place) first from [here](trip_origin)
    Driving directions to [the Orange Park Mall](trip_goal) via [the Buckman Bridge](via_road) from [Mandarin](trip_origin).
    directions to [the outlets in merrimack](trip_goal) via [us 3](via_road) leaving from [work](trip_origin)
    How long is my commute if get to [the airport](trip_goal) via [Valkenburg ST](via_road)
    Can I get my daughter [3 PM](reach_when) [lesson](trip_goal) if I start driving through [Round road](via_road) at [2 PM](leave_when)?
    Are there any traffic delays [this morning](leave_when) on the way to [Miller South](trip_goal) by way of [route 59](via_road)?
    How long will it take me to drive from [here](trip_origin) to [Cades Cove TN](trip_goal) via [Interstate 90](via_road)?
    If will I make it to [LAX](trip_goal) by [midnight](reach_when) if I leave [my house](trip_origin) [now](leave_when) and don't stop anywhere
    How long will it take to drive to [DTLA](trip_goal) via [the 101 freeway](via_road) [Thursday morning](leave_when)
    Traffic conditions between [my house](trip_origin) and [work](trip_goal) via [the freeway](via_road).
    how many minutes to [the milwaukee airport](trip_goal) via [hwy 100](via_road) [right now](leave_when)
    What time will I get to [Mobile](trip_goal) if I take a route through [Ocean Springs](via_place) leaving [Meridian](trip_origin) at [7 am](leave_when)?
    Instruction on how to get to [the Golden Gate Bridge](trip_goal) while driving through [Lombard Street](via_road).
    Will traffic be getting any better, anytime soon
    How far is the traffic backed up
    is the traffic still backed up on my way

party_directions:
  source: topv2
  entities:
    visited_person: {aliases: ["host", "going to see"], descriptions: ["person whose home or event is the destination", "who the user is visiting"]}
    left_person: {aliases: ["leaving from whose", "previous host"], descriptions: ["person whose place the user is leaving", "whose home the trip starts at"]}
    occasion: {aliases: ["event", "function"], descriptions: ["the event being attended", "what the user is going to"]}
    go_time: {aliases: ["leave", "departure phrase"], descriptions: ["when the user leaves, with the preposition", "phrase for the start time"]}
    be_there: {aliases: ["deadline", "arrival phrase"], descriptions: ["when the user must arrive, with the preposition", "phrase for the due time"]}
    obstruction: {aliases: ["road problem", "hazard"], descriptions: ["weather or blockage on the road", "what may slow the trip"]}
  messages: |
    how long to drive to [mom](visited_person)'s house [at 5pm thursday](go_time)
    Can I make it for the [Wedding](occasion) on time If I leave my [sister](left_person)'s house [at 11:30am](go_time)?
    How long will it take me to drive to my [moms](visited_person) house if I take Hwy 20
    how long will it take to get to Qualcomm from my [sister](left_person)'s house [at 5 pm](go_time)
    Driving directions to Exploration Place in Wichita Kansas from my [mom](left_person)'s house
    Using route I-110 calculate the travel time for me from my [sister](left_person)'s house to [aunt](visited_person)'s house.
    How long will it take me to get from work to my [sister](visited_person)'s [dance recital](occasion) if I leave [in 15 minutes](go_time)?
    is it possible to get from my [sister in law](left_person)'s school to the gym [by 10pm](be_there)?
    Are there any [flooded roads](obstruction) between the mississippi coast coliseum for the [concert](occasion) and my [brother](visited_person)'s house
    Can I get to [moms](visited_person) [by 3](be_there) with the [icy road conditions](obstruction)
    what is the best route from [mom](left_person)'s house to the madison airport with [snow](obstruction) [tomorrow at 4pm](go_time)
    will I be late to my [friend](visited_person)'s [wedding](occasion) if I leave [in an hour](go_time) and not take the freeway?
    leaving from my [Dad](left_person)'s house, what time would I arrived at [Suzie](visited_person)'s taking side streets
    is there [storm debris](obstruction) blocking any roads between here and [Dad](visited_person)'s house?
    How long will it take me to drive from my [friend](left_person)'s house to my [girlfriend](visited_person)'s house if I do not drive on the freeway?
    Give me the amount of time I need to get from my house to my [brother](visited_person)'s house if I leave [now](go_time) using the back roads
    If I leave my [brother](left_person)'s house [now](go_time), when will I arrive in Orondo?
    [Auntie Mamie](visited_person) is expecting me [by 5](be_there), what form of public transportation should I take to get there quick?
    Has the [snow](obstruction) been cleared on the way to [Mom](visited_person)'s house [today](go_time)?
    If i leave my house [at 6am](go_time) when will i get to my [moms](visited_person)?
    How long will it take my friend to get here if she is leaving from La Jolla [at 6](go_time)?
    How much time will [detours](obstruction) add to my commute to my [mom](visited_person)'s house if I leave [tomorrow morning at 8 am](go_time)?
    Will I make it to [sister](visited_person)'s house [by 6pm](be_there) for [dinner](occasion) if I leave [by 4:30pm](go_time)
    What time should I leave my [mom](left_person)'s house, to make it to [Michelle](visited_person)'s [party](occasion) [by 6 pm](be_there)?
    how many hours will it take for me to get to Las Vegas if I leave [in 10 minutes](go_time) from my [girlfriend](left_person)'s apartment
    When should I leave [Dad](left_person)'s house to get to the [movies](occasion) [before 9PM](be_there)?
    what detour could i take to avoid the [construction](obstruction) on the way to [dads](visited_person) house
    what is the eta to my [dad](visited_person)'s house if I take the non toll roads from my house
    Taking only back roads, what is the drive time from here to my [mom](visited_person)'s house?
    Can you tell me if there's [fallen tree](obstruction) on the way to my [brother](visited_person)'s house [now](go_time)?
    Are there any [flooding](obstruction) on my way to [dad](visited_person)'s house [right now](go_time)?
    If I leave my [mom](left_person)'s house [by 5](go_time), will I make it to the [Justin Timberlake concert](occasion) [by 6](be_there) in Boise?
    Is there a shorter route available
    What is the estimated time of arrival

playlist_edit:
  source: topv2
  entities:
    edit: {aliases: ["operation", "add or remove"], descriptions: ["verb for the change", "what to do to the collection"]}
    container: {aliases: ["target", "where"], descriptions: ["the whole phrase for the collection, without my or this", "list, library or station being changed"]}
    musician: {aliases: ["artist", "whose music"], descriptions: ["performer whose music is affected", "name of a band or singer"]}
    release: {aliases: ["title", "song or album"], descriptions: ["title of a song or album", "named recording"]}
    pointer: {aliases: ["which", "reference word"], descriptions: ["word that points at the music without naming it", "demonstrative or quantifier"]}
    service: {aliases: ["app", "platform"], descriptions: ["music app", "provider named"]}
  messages: |
    [Delete](edit) [all](pointer) music by [Taylor Swift](musician) from my [library](container).
    [Remove](edit) [all](pointer) rap songs from this [playlist](container)
    [Add](edit) [Depeche Mode](musician) to my [morning playlist](container)
    Can you [add](edit) [all](pointer) of [Lamb of God](musician)'s music catalogue to my [Apple Music](service)
    [Add](edit) [Janet Jackson](musician)'s [Rhythm Nation](release) to my [playlist](container)
    [Add](edit) [this](pointer) track to my [Fun Songs playlist](container) on [Spotify](service)
    [Remove](edit) [this](pointer) track from [list](container) and skip to [next](pointer) track
    [add](edit) [missy Elliot](musician) to my [Pandora](service) [station](container)
    [Add](edit) the [last](pointer) song to [favorites](container).
    [add](edit) [this](pointer) song to my [classic rock playlist](container).
    [add](edit) [this](pointer) song to my [80's playlist](container)
    [add](edit) the [kendrick lamar](musician) album [DAMN.](release) to my [current playlist](container)
    [Remove](edit) [all](pointer) songs by [Justin Bieber](musician) from [station](container)
    Will you [add](edit) the song to my [country playlist](container) on [pandora](service)?
    [delete](edit) [all](pointer) the songs by [justin bieber](musician) in my [favorites list](container)
    [this](pointer) song needs to be [deleted](edit) from my [playlist](container)
    can you move over to the [next](pointer) song
    Can you [add](edit) [this](pointer) song to me [Rock playlist](container) on [Spotify](service)?
    [Add](edit) their [latest](pointer) album to my [playlist](container).
    [add](edit) "[shape of you](release)" by [ed sheeran](musician) to my [playlist](container)
    [add](edit) [Godsmack](musician)'s album [Awake](release) to [playlist](container)
    [add](edit) [that](pointer) station to my [favorites](container)
    [add](edit) [all](pointer) of [ed sheerans](musician) music to my [playlist](container)
    [Add](edit) "[stand by me](release)" to my [playlist](container)
    Make [remove](edit) [this](pointer) song from my [favorite songs](container).
    [Delete](edit) [that](pointer) song from my [playlist](container).
    [Remove](edit) [Lady Gaga](musician) from my [playlists](container)
    i need to change the default music app
    Let's setup my default music app
