order_lines:
  source: taskmaster
  entities:
    multiplier: {aliases: ["qty", "count"], descriptions: ["how many of an item", "number at the start of an order line"]}
    size: {aliases: ["portion", "how big"], descriptions: ["size word or volume", "how large the item is"]}
    packaging: {aliases: ["unit", "serving unit"], descriptions: ["word for the serving or container", "measure such as a portion or vessel"]}
    product: {aliases: ["item", "food or drink"], descriptions: ["the item itself, without count, size or unit", "what is ordered"]}
    garnish: {aliases: ["topping", "extra"], descriptions: ["something put on or with an item", "condiment or topping that is wanted"]}
  messages: |
    I need [three](multiplier) [large](size) [orders](packaging) of [spaghetti and meatballs](product). I need a [family-size](size) [order](packaging) of [garlic bread](product) on the side.
    Awesome. Can we get [two](multiplier) [large](size) [pepperoni pizzas](product) with [mushroom](garnish) and then a [side](packaging) of [breadsticks](product) and [2 liters](size) of [Sprite](product)?
    [Two](multiplier) [gyros](product). Can you put some [onions](garnish) on the side for both, and [two](multiplier) [large](size) [Sprites](product), please? And that should be it.
    I would like [two](multiplier) [orders](packaging) of [spaghetti and meatballs](product) with [Parmesan cheese](garnish), a [side](packaging) [toss salad](product) with [Italian dressing](garnish) and a [bottle](packaging) of [wine](product).
    Yes, extra [sauce](garnish), [Steak and Big Burrito](product) with [three](multiplier) [orders](packaging) of [Spanish ribs](product) and [three](multiplier) [large](size) [cokes](product). That's it.
    I would like to order [two](multiplier) [orders](packaging) of [pineapple poke](product) with a [side](packaging) of [white rice](product).
    [Three](multiplier) [orders](packaging) of [bbq ribs](product), [three](multiplier) [medium](size) [fries](product) and [three](multiplier) [large](size) [cokes](product) to go along with everything and that should be it.
    [Three](multiplier) [orders](packaging) of [barbecue ribs](product), [large](size) [order](packaging) of [fries](product) for all three, [two](multiplier) [large](size) [cokes](product) and [one](multiplier) [Dr. Pepper](product).
    I need [three](multiplier) [large](size) [beef burritos](product) with just [cheese](garnish) and [sour cream](garnish), and I need to order [three](multiplier) [large](size) [Diet Cokes](product).
    We would like [pepperoni](garnish), [jalapeno](garnish) and [sausages](garnish) on the [pizza](product), please. Find a [big](size) size [pizza](product) if you can find. And [three](multiplier) [large](size) [cokes](product).
    We'd like [three](multiplier) [Steak Tacos](product), [everything](garnish) on the [Tacos](product), [two](multiplier) [orders](packaging) of [Spanish rice](product), and [three](multiplier) [large](size) [Cokes](product), please. Think that should be it.
    I wanted to order [pasta](product). Could I have [one](multiplier) [order](packaging) of [fettucine alfredo](product)? And [one](multiplier) [order](packaging) of [linguini and white clam sauce](product).
    Hi. I want to order [pasta](product) for two. I would like [two](multiplier) [dishes](packaging) of [chicken parmesan](product) and [two](multiplier) [orders](packaging) of [garlic bread](product).
    Two people. Anyways, I would like, [two](multiplier) [large](size) [pepperoni and bacon pizzas](product), an [order](packaging) of [cheese bread](product) and a [2 liter](size) of [Mountain Dew](product), and that will be all.
    I wanted [pasta](product), so could I have [one](multiplier) [order](packaging) of [lasagne](product)? [One](multiplier) [order](packaging) of [shrimp with angel hair pasta](product). And [one](multiplier) [order](packaging) of [fettuccine alfredo](product).
    [One](multiplier) [pulled chicken sandwich](product). I want to order [ribs](product) and [two](multiplier) [large](size) [orders](packaging) of [fries](product) and that's it.
    Yes, give me [three](multiplier) [orders](packaging) of [Ravioli](product), [Italian bread](product) on the side for all three, and [three](multiplier) [large](size) [Sprites](product).
    I would like [two](multiplier) [orders](packaging) of [sweet and sour chicken](product), [four](multiplier) [egg rolls](product), and [two](multiplier) [orders](packaging) of [salt and pepper shrimp](product), and that'll be it.
    I need to order [one](multiplier) [large](size) [bowl](packaging) of [New England clam chowder](product), [one](multiplier) [large](size) [bowl](packaging) of [potato soup](product), and then I need [one](multiplier) [large](size) [bowl](packaging) of [veggie noodle](product).
    [Two](multiplier) [bacon egg and cheese burritos](product). And [one](multiplier) [large](size) [bean burrito](product). Is a [bean burrito](product) vegetarian?
    I want to order [two](multiplier) [hot dogs](product). [Ketchup](garnish), [tomato](garnish), [pickle](garnish), [mustard](garnish), [pepper](garnish) on them. [Two](multiplier) [large](size) [orders](packaging) of [fries](product) and [two](multiplier) [large](size) [Sprites](product), please.
    [Two](multiplier) [hot dogs](product), please, [everything](garnish) on it, extra [relish](garnish), [two](multiplier) [large](size) [orders](packaging) of [fries](product), [one](multiplier) [order](packaging) of [mozzarella sticks](product), and [two](multiplier) [large](size) [Cokes](product), please.
    I was thinking [three](multiplier) [orders](packaging) of [clam chowder](product). And some drinks with that, maybe a [2 L](size) of [Mountain Dew](product) and that should be it for me.
    [Cheese ravioli](product) and [one](multiplier) [order](packaging) of [Penne alla Vodka](product). Can't wait to have dinner.
    Correct. I'd like [one](multiplier) [lasagna](product) with [meat sauce](garnish) and a [side](packaging) of [two](multiplier) [meatballs](product) with [two](multiplier) [pieces](packaging) of [sourdough bread](product) and [two](multiplier) [cannolis](product) and that completes my order.
    [Three](multiplier) [hot dogs](product), [everything](garnish) on it, please. And [three](multiplier) [large](size) [order](packaging) of [fries](product) and [three](multiplier) [Cherry Cokes](product), please. And that'll be it.
    Yes, [lettuce](garnish), [tomatoes](garnish), [pickles](garnish), [maize](garnish). [Ketchup](garnish) and [three](multiplier) [orders](packaging) of [large](size) [fries](product) and [three](multiplier) [large](size) [cokes](product). Yes.
    I would like [one](multiplier) [large](size) [order](packaging) of [spaghetti](product) with a [side](packaging) of [Parmesan](product).
    Okay, that's all. Great. Never saw the need.
    I want to know, what are the specials?
    No, that was it. Thank you so much.

hotel_compare:
  source: taskmaster
  entities:
    list_position: {aliases: ["option number", "which result"], descriptions: ["ordinal that picks one of the offered hotels", "place in the list of results"]}
    travel_dates: {aliases: ["dates", "when"], descriptions: ["when the trip is", "date or week of the stay"]}
    hotel_named: {aliases: ["hotel", "property"], descriptions: ["name of a hotel", "the hotel referred to"]}
    nightly_rate: {aliases: ["price", "rate"], descriptions: ["sum of money, without the period", "price or limit"]}
    comparative: {aliases: ["criterion", "prefer"], descriptions: ["comparative or superlative for choosing", "how options are ranked"]}
    stars: {aliases: ["class", "star level"], descriptions: ["number of stars, without the word star", "hotel grade"]}
  messages: |
    The check-in date is [November 29th](travel_dates) and the check-out date would be [the first of December](travel_dates). And that's going to be for three people.
    Well, I need to travel with two people. It's [the second week in December](travel_dates) so prices might be high but I just want the [lowest](comparative) price for the [highest](comparative) rating.
    [Better](comparative) than [2](stars)-star but I'd like it in the French Quarter area.
    That's okay. We'll figure something out about that. The [second](list_position) one, the one that's [$200](nightly_rate) a night, is it near any good sightseeing attractions, tourist attractions?
    I would go with the [second](list_position) one. [3](stars)-star hotel with 4.2 customer reviews.
    I'll take the [cheaper](comparative) one, [$170](nightly_rate) per night.
    And the [second](list_position) option? The [second](list_position) is the [Post Hotel](hotel_named), it's [$153](nightly_rate) per night. Okay, that's all.
    At least [two](stars) stars or [better](comparative) for customer ratings. I just don't want to spend more than [$150](nightly_rate) per night.
    Well, first there will be five of us and we'll need three rooms. Price limit is [$250](nightly_rate) per night.
    Okay, I can help you with your hotel search in Naples Florida. Great. I guess first off, I'll be traveling [June 15th](travel_dates) to [June 22nd](travel_dates).
    Does the [second](list_position) one have a gym?
    That's not going to work. I need someplace for the kids to sleep. What was the [first](list_position) one you said?
    I'd like to choose the [second](list_position) place [Charlotte Harwood](hotel_named), I think it was called.
    Okay, how much was the [Palm Springs Hotel](hotel_named), the [first](list_position) one?
    Yes. I need to find a hotel in St. Louis [the first weekend of August](travel_dates) for myself and a friend.
    The [first](list_position) one [Hampton](hotel_named) and I think it was.
    Great. I'm looking for a [four](stars)-star or [better](comparative) hotel with king-size bed.
    I need something a little bit [closer](comparative) to the day. I need something that's a five-minute walk or less.
    All right and can you find out which one is near to the French Quarter? Can you book the [first](list_position) one then?
    A [three](stars) star or [better](comparative) hotel.
    Classroom, Indoor pool and free breakfast. I like the [first](list_position) one, please.
    The [first](list_position) one, please. For [$110](nightly_rate) over to the [Residence Inn by Marriott New Orleans downtown](hotel_named) near [SpringHill Suites](hotel_named). Would you let me know?
    What was the [second](list_position) one? [Green Hills](hotel_named), you said?
    I will go with the [first](list_position) one the [Ritz-Carlton](hotel_named).
    Which one has [better](comparative) reviews from the customer?
    Well, First off, There will be four of us, So we'll need two rooms next to each other.
    Yes, Can you book the [second](list_position) one, The [Sheraton](hotel_named)? 52nd Avenue Boca Raton on the shirt.
    I think the [third](list_position) one sounds mostly what I'm looking for. Does that have free free parking and garden district as well?
    I would like to find a hotel room.
    Okay, can you book that for me, please? I'm very interested.

dining_radius:
  source: taskmaster
  entities:
    price_floor: {aliases: ["from price", "minimum"], descriptions: ["lower end of a price range", "least they expect to spend"]}
    price_ceiling: {aliases: ["up to", "maximum"], descriptions: ["most they will spend", "upper end or limit of the price"]}
    price_target: {aliases: ["about", "typical price"], descriptions: ["approximate price, neither a floor nor a ceiling", "what they expect to pay"]}
    price_basis: {aliases: ["per", "charged by"], descriptions: ["what the price is counted per", "unit that the price applies to"]}
    min_rating: {aliases: ["stars from", "rating"], descriptions: ["lowest acceptable rating, number only", "stars required"]}
    max_rating: {aliases: ["stars to", "top rating"], descriptions: ["upper end of a range of stars", "highest rating in the range"]}
    setting: {aliases: ["ambience", "feel"], descriptions: ["mood or seating of the place", "what the place should be like"]}
  messages: |
    Hi, I'm looking for a [casual](setting) place with entrees less than [$15](price_ceiling) on average that is [kid-friendly](setting) with a kids menu. And has [table service](setting), Please.
    Something tasty, [four](min_rating) stars or higher, something [$20](price_floor) to [$30](price_ceiling) a [head](price_basis). It would be great again if it take reservations, but not positively necessary.
    Within the city. I need donuts. Price limit is [$50](price_ceiling).
    I need the one that is open for lunch and it should give me [cozy](setting) feel. I would like it to be [2](min_rating)-stars or up and cheap, please. That's it.
    I'm looking for Chinese food with [4](min_rating)-stars and not too expensive.
    Something about [$40](price_target) per [person](price_basis), good reviews, near the university.
    Anything Italian, uh I'm looking for something that's uh [4](min_rating)-stars and up, open late.
    Somewhere cheap and at least [three](min_rating) stars.
    I would like it to have a good ratings, maybe [four](min_rating) out of five stars.
    No more than [$50](price_ceiling) a [plate](price_basis), the highest. Full bar, please.
    May be [$15](price_target) per [person](price_basis). And i'd like a place that has desserts.
    okay Woodhouse The price limit is [$40](price_ceiling). I want them to serve seafood. the price [$40](price_ceiling)
    Make it a cheap restaurant or at least not too expensive, with [three](min_rating) stars and up as a rating.
    Rating, [four](min_rating) to [five](max_rating) stars. Price, I don't care.
    [$25](price_floor) to [$75](price_ceiling). I'm looking to find a restaurant that's located at Downtown and I'm going to be eating between 2:00 PM-5:00 PM.
    I'm looking for around [$15](price_target) per [plate](price_basis), and something that has a [75%](min_rating) rating or higher.
    I want it to have good ratings. So, Somewhere around [four](min_rating) stars or higher, Please.
    I would like it to be about [$20](price_target) per [person](price_basis) and a [casual](setting) setting.
    Yeah, I'd rather have a seafood place. And you know, No more than [$60](price_ceiling) a [person](price_basis) and if it has good reviews that'd be best.
    Yeah. I would like it to be within a 5-mile-radius of the University of Texas.
    I'm wondering if a restaurant could be located downtown and if they're rated between [three](min_rating) and [five](max_rating) stars then that'd be great.
    Actually, I changed my mind. Could I have Italian food to go, that's less than [$20](price_ceiling)?
    Same requirements as the Chinese place. Someplace downtown under [$35](price_ceiling). Good reviews.
    Awesome. I'm looking for a seafood place that's less than [$60](price_ceiling) a [plate](price_basis) and [family friendly](setting).
    I'm looking between [four](min_rating) and [five](max_rating) stars and also if it can be located Downtown.
    I would like a burger restaurant. I would like to eat at around noon, and I would like it to be relatively cheap. So, less than [$10](price_ceiling) per [meal](price_basis).
    I would like American food and my price limit is [$100](price_ceiling) per [person](price_basis).
    [Indoor seating](setting). And we would like the price to be [$20](price_target) a [person](price_basis).
    Yeah, I'd like at least [four](min_rating) stars, [casual](setting), kind of [laid back](setting), [outdoor seating](setting) if possible.
    All right. Yeah, I'd like to keep it between [$50](price_floor) and [$75](price_ceiling) and in Downtown.
    What part of town is it in?
    I would prefer the first one.

ride_group:
  source: taskmaster
  entities:
    group_phrase: {aliases: ["party", "who rides"], descriptions: ["the number of riders with the words around it", "phrase for the size of the group"]}
    vehicle_option: {aliases: ["ride", "car choice"], descriptions: ["type of ride, with the brand if it precedes", "which car option"]}
    clock: {aliases: ["time", "pickup hour"], descriptions: ["clock time only", "hour of the pickup"]}
    day: {aliases: ["date", "which day"], descriptions: ["day or part of the day", "when, other than the clock time"]}
  messages: |
    I have [5 other people](group_phrase) with me and 2 of them are kids. Can I book the [minivan](vehicle_option)?
    Hi. I would I would like to order an [Uber](vehicle_option) service from SeaWorld to Busch Gardens. for a [party of five](group_phrase).
    Hi there. I was looking to book an [Uber](vehicle_option) from downtown Port Huron to Fort Gratiot at Walmart for [four people](group_phrase).
    It will be [two people](group_phrase). I need an [Uber regular](vehicle_option) [today](day) at [9:00 p.m.](clock)
    That seems a bit pricey and I don't have time to see if my party feels like splitting an expensive bill. Let's book [Uber XL](vehicle_option) for [4 people](group_phrase).
    [four people](group_phrase) [XL](vehicle_option), and I want them to pick me up [tonight](day) at [9:00 p.m.](clock)
    Well, there's only [2 of us](group_phrase), so I think we'll just need a [regular Lyft](vehicle_option).
    It's the Courtyard. It is The address is 6161 West Century Boulevard, Los Angeles and I have a [group of five people](group_phrase).
    Hello, I would like a [taxi](vehicle_option) for [two people](group_phrase), preference drive [extra large](vehicle_option).
    Thanks, and I prefer a [shared pool](vehicle_option) type. There's [five of us](group_phrase).
    Some of my friends brag about using [Uber Lux](vehicle_option)/ [Uber Lux Suv](vehicle_option)? Do you think that might be a good choice for my party and I?
    [Two people](group_phrase), preferably a [shared](vehicle_option) ride, and I need it to be ready now.
    There's [six of us](group_phrase) and we just [regular Uber](vehicle_option) will be fine. if there is one.
    Okay, I need an [Uber XL](vehicle_option) because I have [six people](group_phrase).
    Okay, I wanted to confirm that I have a ride [tonight](day) at [9:00 p.m.](clock) for [five people](group_phrase), how much it will cost. And how long the trip will take.
    I need it to come pick me up at [9:00 p.m.](clock) for a [party of four](group_phrase). and the ride type [XL](vehicle_option), [Lyft XL](vehicle_option).
    No, there are [four of us](group_phrase). We need the [SUV](vehicle_option) service.
    Hi, I'd like to get an [Uber](vehicle_option) for [two people](group_phrase) [tonight](day) at [9:00 p.m.](clock)
    An [UberXL](vehicle_option), there are [six people](group_phrase) in my party.
    This is for [five of us](group_phrase), and we'd like a [regular](vehicle_option) car. And we need to be picked up [tonight](day) at [9:00 p.m.](clock)
    Hey, I would like. I want one for [four people](group_phrase). An [Uber Excel](vehicle_option), and I want it to be picked up as soon as possible.
    I need to be picked up at [6:30 p.m.](clock) [this evening](day). There's [two people](group_phrase), me and someone else.
    It's going to be [two people](group_phrase), but I would prefer an [XL](vehicle_option) for a little bit more comfort.
    I'll choose the [shared](vehicle_option) ride for [two people](group_phrase).
    [Two people](group_phrase), a [shared pool](vehicle_option). And I need it picked up at [9:00](clock) [tonight](day).
    I need to order a ride please.
    Yeah, I'm sure it will be good.
    That sound good. Thank you for your help.

table_alternative:
  source: taskmaster
  entities:
    first_choice: {aliases: ["restaurant", "option a"], descriptions: ["the only or first restaurant named", "preferred restaurant"]}
    second_choice: {aliases: ["alternative", "option b"], descriptions: ["restaurant offered as the other option", "fallback restaurant"]}
    seating_kind: {aliases: ["seating", "where to sit"], descriptions: ["a kind or place of seating, single noun or adjective", "seat option mentioned"]}
    sitting_time: {aliases: ["time", "hour"], descriptions: ["clock time", "when to dine"]}
    sitting_day: {aliases: ["day", "date"], descriptions: ["day of the meal", "which day"]}
    heads: {aliases: ["party", "for"], descriptions: ["number of diners", "size of the party"]}
  messages: |
    Either [Holland's](first_choice) on 17th or [George's](second_choice) downtown.
    Yes, we just want a [booth](seating_kind), not a [table](seating_kind) or [bar](seating_kind) seating. For [four](heads).
    I think I like the sound of [Aster](first_choice). Could you see if they can do a reservation on [Saturday night](sitting_day), [8:00](sitting_time), party of [two](heads)?
    [February 14th](sitting_day) at [7:00 p.m.](sitting_time) For [two](heads), [indoor](seating_kind) and it doesn't matter about [booth](seating_kind) or [table](seating_kind).
    Okay, I like the sound of Is it [Cosils](first_choice)? Could you see if they have a reservation for [tonight](sitting_day) for a party of [two](heads)? Around [7:00](sitting_time)?
    I need to make a reservation for [3](heads) at either [Baby Does](first_choice) or [Chops](second_choice) for [04/15/2019](sitting_day).
    Ok, let's go to [Longhorn Steakhouse](first_choice) on West Forest Preserve Drive instead.
    Is Can they only do [outside](seating_kind), or can they do [inside](seating_kind)?
    Could I get that for [tomorrow](sitting_day) at around [7:30](sitting_time) for [four](heads)? [Outdoor](seating_kind) table if they have it.
    [Booth](seating_kind) preferably, or [outside](seating_kind) seating if not avaliable
    Between [8](sitting_time) or [10 pm](sitting_time) would be ok.
    I would like to look into more information about booking a table at [Surf Rider Chesapeake](first_choice) or [Park Lane Tavern](second_choice) in Virginia Beach.
    Either [PF Chang's](first_choice) or [The Palm](second_choice) in Atlantic City.
    Alright, and what about seating? Do they have [tables](seating_kind) or [booths](seating_kind) there?
    I would prefer something close like a [Mortons](first_choice) or [Ruths Chris'](second_choice)
    Hey, can you pull up [Carrabas](first_choice) again and see if they're available on a different day? Maybe [Friday](sitting_day)
    Okay. I think I like the sound of [Manzoni](first_choice). Could you see if they have a reservation for [Friday night](sitting_day) at [8:00](sitting_time) or [9:00](sitting_time)?
    Okay. Does [Harry's](first_choice) have [patio](seating_kind) seating or is it [indoor](seating_kind) only?
    Ok excellent. Do you know if the table is in the [main room](seating_kind) or in the [annex](seating_kind)?
    Actually, let's go to the [Chili's](first_choice) on Jefferson street instead.
    Oh, and if they do have a [patio](seating_kind) with heaters, will we be able to smoke?
    I'm looking for a nice place to have dinner with Leigh in Dupont Circle or Adams Morgan.
    We can sit at the [bar](seating_kind) if they have one?
    Yes, I was wondering if they have [outdoor](seating_kind) seating available for [9pm](sitting_time)?
    That's great. Can you book a table for [2](heads) at [7 p.m.](sitting_time) instead?
    [Maxwells](first_choice) if they have a reasonable time
    That's way too late. Can you see if they can get seating for [two](heads) at the [bar](seating_kind) then?
    Oh, that's too bad. Can you check the [Pink Pepper](first_choice) instead then?
    Shoot. That's too late for us. Can you check [Grey Whale Sushi](first_choice) to see if they have any tables available at [6:30](sitting_time)?
    Could you give me descriptions of those?
    No that was all, thank you for your help.

music_similar:
  source: taskmaster
  entities:
    reference_artist: {aliases: ["sounds like", "similar to"], descriptions: ["artist given only as a comparison", "whose style the new music should resemble"]}
    requested_artist: {aliases: ["play artist", "by"], descriptions: ["artist whose own music is wanted", "who to play"]}
    disc: {aliases: ["album", "record"], descriptions: ["title of an album", "which record to play from"]}
    era: {aliases: ["period", "how recent"], descriptions: ["word for early or late in a career", "age of the music"]}
    praise: {aliases: ["compliment", "reaction"], descriptions: ["adjective of approval", "how the listener liked it"]}
  messages: |
    Hello, I'd like to hear some [new](era) artist some [new](era) music that I haven't heard before and I like [Madonna](reference_artist). Can I hear something similar to [Madonna](reference_artist)?
    Okay. Thank you. [Awesome](praise) song. I love the this album and the [earlier](era) stuff that they did.
    Okay, that's pretty [good](praise), how about something a little bit [older](era), how about something off [Let Love Rule](disc) album.
    Oh, It's a full album? That's [cool](praise). Can you play something by well, find something like a kind of [Sublime](reference_artist).
    That was pretty [good](praise). How about a different [early](era) album?
    Thank you, let me play [Sande](requested_artist) from browser. [Cool](praise) song, could I hear one more song or artist similar to [Nicki Minaj](reference_artist)?
    Another [wonderful](praise) track. Okay and then can you play something from the [Messenger's](disc) album?
    Yeah, can you play me some [Willie Kravitz](requested_artist)? Something off the [Circus](disc) album.
    Thanks for playing me the song. Could I hear a different artist? How about a [new](era) song by [Cyndi Lauper](requested_artist), or a similar artist?
    Thank you so much. That song has [great](praise) lyrics. Could I hear something else by [Justin](requested_artist)? This time from the [20/20 Experience](disc) album?
    Yeah, that's pretty [good](praise), that's one of my favorite songs. How about playing something off of the album [War](disc) by [U2](requested_artist)?
    This sounds pretty [great](praise), but do you have something [newer](era) from their [newest](era) album?
    I was wondering, if you could play me some music by [Lenny Kravitz](requested_artist), maybe something off his [first](era) album [Let Love Rule](disc).
    Okay, That's pretty [good](praise). How about a different song of the same album [Welcome To The Jungle](disc)?
    Hi, I was wondering if you could play me some [Lenny Kravitz](requested_artist), maybe something off the album [Mama Said](disc)?
    Yeah, it's pretty [good](praise). No, nothing too hectic. Now I like to hear another song by them, another [new](era) album it's called [Day Dreaming](disc).
    Okay. Now I would like to hear music from the album [In Utero](disc) by [Nirvana](requested_artist).
    Okay. This is [awesome](praise), but would you mind going farther back in the catalog, playing something from an [older](era) album?
    Okay, How about something else from a different album, Maybe one of his [newer](era) albums?
    [Awesome](praise). This is a [beautiful](praise) song, [classic](praise) album. Thanks so much.
    I was wondering if you could play me some music from [The Pixies](requested_artist), something off the album [Doolittle](disc)? Okay, it's not playing anything.
    Yeah, this one's a [classic](praise). Can you sing me a song off of the album [Bleach](disc)?
    Actually, I just picked it up. I like them both. The [London Calling](disc) album is pretty [good](praise). Can I hear another? Another musical band similar to [Talking Heads](reference_artist).
    I'd like to find some [new](era) music to listen to. Something similar to [Bon Jovi](reference_artist).
    Hi, I need help finding some [new](era) music that's related to an artist that sounds similar to [Machine Gun Kelly](reference_artist).
    I want to listen to [Capsize](requested_artist) - [The Angst in My Veins](disc) album.
    No, I've never heard of him.
    No, not yet. I haven't seen it yet.

trip_modes:
  source: topv2
  entities:
    means: {aliases: ["transport", "mode"], descriptions: ["how the user travels, as a noun or verb", "vehicle or way of moving"]}
    asked_quantity: {aliases: ["question", "wants to know"], descriptions: ["the question words for time or distance", "what is to be worked out"]}
    origin_phrase: {aliases: ["from", "starting"], descriptions: ["starting place with its introducing word", "phrase for where the trip begins"]}
    goal_phrase: {aliases: ["to", "ending"], descriptions: ["end place with its preposition", "phrase for where the trip ends"]}
    clock_limit: {aliases: ["time", "hour"], descriptions: ["any clock time, without the preposition", "a time in the plan"]}
  messages: |
    if i [leave busch gardens](origin_phrase) at [7](clock_limit) [what time](asked_quantity) will i get [home](goal_phrase)
    can i [walk](means) [from my house](origin_phrase) [to the museum](goal_phrase)
    Which route does the Disney [bus](means) take [from Orlando airport](origin_phrase) [to Disneyworld](goal_phrase)?
    [How long](asked_quantity) does it take to [walk](means) [to Rockefeller Center](goal_phrase) [from the World Trade Center](origin_phrase)
    IS it possible to ride a [bike](means) [into Ocean City](goal_phrase) via 9th street?  I heard a new bridge was being built
    [When](asked_quantity) do I have to [leave my cousin's house](origin_phrase) to arrive [at the train station in Seattle](goal_phrase) by [6 am](clock_limit)?
    if the [train](means) leaves at [7](clock_limit) [when](asked_quantity) will i get [home](goal_phrase)?
    [How long](asked_quantity) does it take to get to get [to Yankee Stadium](goal_phrase) [walking](means) [from the parking lot on Adee Avenue](origin_phrase)?
    Can I get [to Seattle](goal_phrase) by [bus](means) before [5:00 pm](clock_limit) today?
    [How long](asked_quantity) would it take me to get [to the business convention in Phoenix](goal_phrase) if I [left home](origin_phrase) at [8 am](clock_limit) and took the highway?
    [How many miles](asked_quantity) [walking](means) [from Tampa FL](origin_phrase) [to Atlanta GA](goal_phrase)
    [How many hours](asked_quantity) does it take to get [to Albany](goal_phrase) by [train](means) [from New York City](origin_phrase)
    I need [walking](means) directions to get me [from Gurnee Mills](origin_phrase) [to Great America](goal_phrase).
    Can I get [to the train station](goal_phrase) by [2 pm](clock_limit) if I [leave work](origin_phrase) at [1:45](clock_limit)?
    [How long](asked_quantity) does it take to [fly](means) [from New York](origin_phrase) [to Hong Kong](goal_phrase)
    [how long](asked_quantity) would it take to ride a [bus](means) [to jeddah](goal_phrase) [from madina](origin_phrase) travelling at [8AM](clock_limit)?
    [how long](asked_quantity) will it take to ride my [bike](means) [from akron](origin_phrase) [to canton](goal_phrase)
    [when](asked_quantity) will I arrive [to san diego port](goal_phrase) by [train](means) if I leave now
    What is the traffic like [driving](means) [from Bushnell](origin_phrase) [to Orlando](goal_phrase)
    [What time](asked_quantity) should I take a [train](means) if I want to be [in New Jersey](goal_phrase) by [5](clock_limit)
    [How long](asked_quantity) of a [walk](means) is it to get [from Walmart](origin_phrase) [to Staples in Bloomingdale](goal_phrase)?
    Can I take a [bus](means) [to Memphis](goal_phrase) and get their at [3:00](clock_limit) this afternoon?
    What is the best route to take by [bus](means) [from home](origin_phrase) after [5pm](clock_limit) tomorrow?
    [How long](asked_quantity) to [walk](means) [from my house](origin_phrase) [to the bank](goal_phrase)?
    Can I get [to Livingston campus](goal_phrase) [from Busch campus](origin_phrase) before [10 am](clock_limit) if I leave now
    If I [leave Damanhour](origin_phrase) by the [train](means), [when](asked_quantity) will I get [to Giza](goal_phrase)?
    IF I [BIKE](means) [TO WORK](goal_phrase) THIS MORNING [HOW LONG](asked_quantity) WILL IT TAKE ME [FROM MY HOUSE](origin_phrase)
    Give me the most recent traffic update

timer_control:
  source: topv2
  entities:
    command: {aliases: ["operation", "verb"], descriptions: ["what to do to the timer", "control action"]}
    identifying_length: {aliases: ["which timer by length", "set for"], descriptions: ["length that identifies an existing timer", "what the timer was set to"]}
    delay: {aliases: ["in", "after how long"], descriptions: ["time until the command takes effect", "wait before acting"]}
    change_length: {aliases: ["for how long", "amount"], descriptions: ["length to pause, run, add or remove", "duration that the command applies"]}
    name: {aliases: ["label", "timer for"], descriptions: ["name of the timer", "what it times"]}
    selector: {aliases: ["which", "position or all"], descriptions: ["word that picks timers by order or all at once", "ordinal or quantifier"]}
  messages: |
    [Resume](command) [first](selector) timer in [5 minutes](delay)
    Can you [cancel](command) my [generator](name) timer for [eight hours](identifying_length)?
    [Restart](command) timer for [boiled eggs](name) to [10 minutes](change_length)
    You can [resume](command) my [first](selector) [coffee](name) timer
    [resume](command) time for [5 more minutes](change_length)
    [Pause](command) my [30 minute](identifying_length) timer for [5 minutes](change_length)
    [Delete](command) the [100 minute](identifying_length) timer please
    [cancel](command) the timer that is [15 minutes](identifying_length) for me please
    [Delete](command) my [15 minute](identifying_length) timer please
    [Resume](command) the timer in [3 minutes](delay)
    [Unpause](command) the [workout](name) timer for me
    [Resume](command) my [breathing](name) timer, won't you
    i am going on vacation, please [delete](command) [all](selector) timers regarding [work](name)
    Temporary [stop](command) on timer for [meditation](name).
    Please [pause](command) the timer on the [automatic outdoor lights](name)
    [Cancel](command) the [hour](identifying_length) long timer, won't you
    [delete](command) [next](selector) timer that is set
    Please [pause](command) [hour and a half](identifying_length) timer
    [Resume](command) my timer for [10 minutes](change_length).
    [Pause](command) my [two minute and 17 second](identifying_length) timer
    [Stop](command) the [coffee](name) timer for [a little while](change_length)
    [Delete](command) [all](selector) of my old timers.
    I want to [pause](command) the [Back exercises](name) timer
    [Resume](command) my timer in [2 minutes](delay)
    [Stop](command) my timer for [yoga](name) for now
    [delete](command) [10 minutes](change_length) from my timer
    I want you to [pause](command) my [reading](name) timer and [resume](command) [workout](name) timer
    [delete](command) [2 minutes](change_length) from [steve's running](name) timer
    how long have i been going so far
    [Pause](command), [reset](command) timer and [add](command) [15 minutes](change_length)

film_plan:
  source: taskmaster
  entities:
    companion: {aliases: ["going with", "relation"], descriptions: ["relative or friend mentioned, without my", "who else is involved"]}
    star: {aliases: ["celebrity", "actor"], descriptions: ["name of an actor or director", "famous person"]}
    movie: {aliases: ["film", "title"], descriptions: ["name of a film", "picture mentioned"]}
    liked_genre: {aliases: ["enjoys", "taste"], descriptions: ["genre that someone likes", "kind of film preferred"]}
    theater: {aliases: ["cinema", "venue"], descriptions: ["name of a cinema", "where to watch"]}
    when: {aliases: ["day or time", "showing"], descriptions: ["day or time of the outing", "when to go"]}
  messages: |
    I would like to take my [girlfriend](companion) to see either [Cats](movie) or [Jumanji 2](movie) I think. What do you think?
    Hmmm. I really like [Ryan Reynolds](star) but my [husband](companion) likes [action/adventure](liked_genre) pics. Well, let's see if you have any tickets for [Beyond the Storm](movie) downtown at [8:30](when).
    I do love [Woody Harrelson](star) and my [husband](companion) really likes [Emma Stone](star). Maybe we should go see it [tonight](when).
    my [friend](companion) and I are going to see the movie [mulan](movie). it has some great review and the critics are raving about it
    I'll make my [boyfriend](companion) come along. Get me 2 tickets for [BEYOND THE STORM](movie) at the [Cinemark](theater) for [8:30 PM](when).
    Yes I want to take my [wife](companion) to go see [Fantasy Island](movie) at [Alamo Draft House](theater).
    I have not been to [McMenamin's](theater) for a while. Let me just quickly text a [friend](companion) who lives near there to see if he wants to come too.
    I need tickets for that [Greta and Hanson](movie) movie [this Saturday](when), can you see if it is playing at the [Glendora AMC](theater)?
    [Woody Harrelson](star), [Will Smith](star), [Leonardo De Caprio](star), [Sylvester Stallone](star)
    I like some "R"-rated [humor](liked_genre), I think part of the reason is because I like the [romance](liked_genre) that can be included in that.
    yes, that is another reason why i want to see it. i really like [chris evans](star) and [daniel craig](star)
    Well, my [Wife](companion) doesn't like horror movies either. I think I'll go with the [James Cameron](star) movie.
    About 11.18 per person. That's $22.36 for two tickets! And that's not including food and drink!
    We have not decided yet. Me and my [friend](companion) would like to go to a movie together [later today](when). Can you tell me a little it about [Sam's delight](movie)?
    funny enough,we are going to watch movie shows stared by [Dwayne Johnson](star),[kelvin hart](star) or [will smith](star).
    My [girlfriend](companion) likes [horror](liked_genre) movies and I like [action](liked_genre) movies.
    It also has [Taylor Swift](star), [Rebel Wilson](star) and [James Gordon](star) in it, so it might be funny
    Ok, my [friend](companion) wants to see "[Mulan](movie)" at [6:10pm](when) because that's what I wanted to see.
    We just saw [Frozen 2](movie) last week, and my [girlfriend](companion) and I absolutely love [The Rock](star) and [Jack Black](star).
    Is [Harrison Ford](star)'s new movie playing near the house?
    My [kids](companion) would like to see [Mulan](movie).
    Well you had me at [Melissa McCarthy](star) because she is hilarious, and you had my [teenage daughter](companion) at [Ryan Reynolds](star)! Problem is, you had the [wife](companion) at [Matt Damon](star)!
    It is a date night and we do not like horror movies or something too intellectual. Do you have suggestions?
    That sounds good, but actually I think my [friend](companion) may prefer [No Time To Die](movie). Can you look that up?
    do you like [Jason Statham](star), his movies are exciting
    No way. She'll be thinking of [Matt Damon](star) the entire date then. Anything else playing at [AMC Holiday](theater) [tonight](when)?
    I was hoping to find something my [teenage son](companion) would like. Is there anything out rated PG-13?
    Good morning. My [wife](companion) and I are looking to see a movie [today](when), but aren't sure what's out. Can you help?
    My [wife](companion) and I want to go see a movie [tomorrow](when), can you get us ticket?
    Yes, that is correct. Book the tickets.
    No, that movie looks like it would be too frightening
