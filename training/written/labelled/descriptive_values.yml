small_talk_topics:
  source: massive
  entities:
    headword: {aliases: ["term", "word to define"], descriptions: ["word or term whose meaning is asked", "dictionary entry to look up"]}
    subject: {aliases: ["topic", "explain what"], descriptions: ["thing to be explained or described, article included", "the whole subject of the request"]}
    request_verb: {aliases: ["instruction", "verb"], descriptions: ["verb that asks for information", "what the assistant should do"]}
    answer_kind: {aliases: ["response type", "wants"], descriptions: ["noun for the kind of reply", "form of the answer"]}
    humour: {aliases: ["joke style", "tone"], descriptions: ["quality that a joke should have", "what sort of joke"]}
  messages: |
    [explain](request_verb) [the exchange rate of rupee for dollar](subject)
    [explain](request_verb) [how u. s. a. social status differs from the one in the u. k. now and in the past](subject)
    [explain](request_verb) [the book of daniel](subject) to me
    what is the [definition](answer_kind) of the word [snafu](headword)
    [definition](answer_kind) and use in sentence the word [absolute](headword)
    [describe](request_verb) [a fifty inch smart t. v.](subject)
    what's the [definition](answer_kind) of a [buffet table](headword)
    [tell](request_verb) me about [price of stock for innova](subject)
    olly [describe](request_verb) what a [crop circle](headword) is
    [tell](request_verb) me about [donald trumps early life](subject)
    [explain](request_verb) what [g. d. p.](headword) means
    can you please [tell](request_verb) me what is the [meaning](answer_kind) of the word [turnt](headword)
    can you [describe](request_verb) to me [what a pineapple looks like](subject)
    please [describe](request_verb) [this sunset](subject) for me
    [tell](request_verb) me about [the stock for shell](subject)
    [tell](request_verb) me about [medieval war engines](subject)
    [check](request_verb) wikipedia for a [definition](answer_kind) of the word [homosapien](headword)
    i need to [find](request_verb) a [funny](humour) [joke](answer_kind) that is [ok for kids](humour)
    can you [explain](request_verb) [your speech algorithm](subject) to me
    [give](request_verb) me the [definition](answer_kind) of the word [fondle](headword)
    [describe](request_verb) [the general topography of central park](subject)
    [find](request_verb) a [joke](answer_kind) in your vault and [tell](request_verb) me
    please [tell](request_verb) me a [joke](answer_kind) that i'll think is [funny](humour)
    please [explain](request_verb) [the plot of movie titanic](subject)
    please [describe](request_verb) [the new harley davidson street bike](subject)
    olly [describe](request_verb) [the features of a two thousand and seventeen toyota eighty six](subject) for me
    is the dow up or down
    how much is remaining after subtracting four from eight

music_taste:
  source: massive
  entities:
    sentiment: {aliases: ["feeling", "likes or hates"], descriptions: ["verb of real liking or dislike, not a polite request", "the user's attitude to the music"]}
    wanted_audio: {aliases: ["play what", "request"], descriptions: ["the whole description of what to hear", "everything that identifies the audio"]}
    playback_verb: {aliases: ["action", "listen word"], descriptions: ["verb for hearing or playing audio", "what the user wants to do with it"]}
  messages: |
    i'd like to [listen](playback_verb) to [poker face by lady gaga](wanted_audio)
    i would like to [listen](playback_verb) to [this mornings mike and mike podcast](wanted_audio)
    i would like to [hear](playback_verb) [the podcast of the heat game that is being played tonight](wanted_audio)
    i [like](sentiment) [justin beibers music](wanted_audio) please [play](playback_verb) it
    i'dl like to [hear](playback_verb) [any classical except for bach or schubert](wanted_audio)
    i just [love](sentiment) adele please [play](playback_verb) [my most played songs of her](wanted_audio) after this track
    i'd like to [continue](playback_verb) to [the next episode](wanted_audio)
    i would like to [hear](playback_verb) [rush limbaugh on i heart radio](wanted_audio)
    i would like to [hear](playback_verb) [heathens by twenty one pilots](wanted_audio)
    i would like to [start](playback_verb) [this new audiobook](wanted_audio)
    i'd like to [listen](playback_verb) to [my favorite morning show](wanted_audio) in the car on the way to work please
    i would like to [listen](playback_verb) to [some down tempo](wanted_audio)
    i would like to [continue](playback_verb) [my audiobook](wanted_audio)
    i'd like to [hear](playback_verb) [folk songs from one thousand nine hundred and sixty eight](wanted_audio)
    i [like](sentiment) this song that is playing
    i [love](sentiment) to rock out with my sock out
    i would like to [listen](playback_verb) to [celine dion](wanted_audio)
    i would like to [listen](playback_verb) to [some rap music](wanted_audio) right now
    i [like](sentiment) this song what is it can you please [repeat](playback_verb) it once
    i would love to [hear](playback_verb) [the playlist i created for my wedding](wanted_audio)
    i would like to [hear](playback_verb) [the podcast from the website i was at earlier](wanted_audio)
    i'd like to [listen](playback_verb) to [ninety nine point five](wanted_audio)
    i would love to [hear](playback_verb) [more songs by that artist](wanted_audio)
    when did this song come out
    [play](playback_verb) [the fifty songs i listen to most often](wanted_audio)
    [play](playback_verb) [latest songs](wanted_audio) for me from the net

hotel_ambience:
  source: taskmaster
  entities:
    outlook: {aliases: ["view of", "scenery"], descriptions: ["what the room looks onto, without the word view", "kind of view"]}
    appliance: {aliases: ["equipment", "in-room device"], descriptions: ["electrical item in the room", "appliance wanted"]}
    mattress: {aliases: ["bed size", "bed"], descriptions: ["size word of the bed alone", "how large the bed is"]}
    character: {aliases: ["style", "feel"], descriptions: ["adjective for the hotel's style", "atmosphere wanted"]}
    official_stars: {aliases: ["hotel class", "star rating"], descriptions: ["the hotel's own star class, number alone", "official grade"]}
    guest_score: {aliases: ["review level", "customer rating"], descriptions: ["level required of customer reviews", "how guests must have rated it"]}
  messages: |
    I'd like the [ocean](outlook) view with a balcony and I need a [king](mattress) size bed. And [in-room coffee](appliance) and [flat screen TV](appliance).
    I need certain amenities they need an [ocean](outlook) view with a balcony a [king](mattress) size bed I'm looking for a [mini refrigerator](appliance) with an [in-room coffee](appliance).
    I also like [ocean](outlook)-view balcony and a [mini fridge](appliance) and a [king](mattress) bed.
    I should feel a little [upscale](character). The latest style resorts could be good. I'm looking for a hotel that has [high](guest_score) ratings.
    I want a [five](official_stars)-star hotel with a [good](guest_score) customer reviews. It would be nice to have a free breakfast.
    [Upscale](character) Resort, it should be rated [High](guest_score). There's an [ocean](outlook) view, a balcony, [mini refrigerator](appliance).
    I need two rooms with two beds each. I need something with free Wi-Fi as well. I also need something with [high](guest_score) customer reviews and preferably a balcony.
    It should be a [three](official_stars)-star hotel. And, customer review should be [greater than two](guest_score). And, I need a [king](mattress)-size bed.
    Oh, Yes, I need a [four](official_stars)-star hotel rating with a good bed, [balcony](outlook) view, Wi- Fi and that is located downtown.
    I really want the hotel to have an [upscale](character) feel and I want to make sure that it has a restaurant with a full bar on the hotel grounds.
    I would love to take the [upscale](character) on average. I would like to have a [mini refrigerator](appliance), [king](mattress) bed, [television](appliance) and [coffee maker](appliance) in bed room.
    I would like the rooms to have an [ocean](outlook)-view, balcony, a [mini fridge](appliance), [king](mattress) bed and [in room coffee](appliance). [Flat screen TV](appliance).
    In room amenities, [balcony](outlook) view, if possible and a [king](mattress)-sized bed, free-breakfast.
    Okay, I'm looking for something that is [modern](character) and not that expensive.
    The Swan Hotel.Rehoboth.Yes, a hotel review of [four stars](guest_score) is my most important preference.
    I need the room to have the following amenities, I need an [ocean](outlook) view a [mini refrigerator](appliance). A [king](mattress) size bed, [flat screen TV](appliance) and an [in-room coffee maker](appliance).
    Yes. It needs to have a fitness center. A [ocean](outlook) view and I like it to be [4](official_stars) stars and up please.
    I feel like something that has a beach front and I'd like a [resort-style](character) hotel.
    And is it [kid-friendly](character) or [formal](character) and [casual](character)?
    I'd like the hotel star rating to be at least [four](official_stars) stars and for the customer reviews to be [at least four stars](guest_score).
    I'd like a place that feels [upscale](character). You know, kind of like a [resort](character) atmosphere.
    I'd like a [balcony](outlook) view and [queen](mattress)-size bed.
    From 16th to 19th June. Also I would prefer hotel that's [upscale](character). And that has to have a Google rating of [4 stars and up](guest_score).
    [Flat-screen TV's](appliance) in the rooms and then, could you give me like, the listing of like, customer reviews that are like, [90% or higher](guest_score)?
    I want it to be a [four](official_stars) star hotel or above. I want the customer review to be [3.7 or above](guest_score).
    Yes, can you tell me about the different types of rooms offered?
    Thank you so much. You were perfect today.
    Hi, I'm looking for a hotel.

diner_constraints:
  source: taskmaster
  entities:
    diet: {aliases: ["dietary need", "restriction"], descriptions: ["dietary restriction", "special diet to cater for"]}
    seating_area: {aliases: ["outside", "seating"], descriptions: ["words for where one sits", "seating facility"]}
    drinks_service: {aliases: ["bar", "alcohol"], descriptions: ["bar or wine offering", "drinks facility"]}
    craving: {aliases: ["food", "dish or cuisine"], descriptions: ["a food or cuisine wanted", "what they want to eat"]}
    whereabouts: {aliases: ["location", "area"], descriptions: ["city or part of town, with the state if given", "where to look"]}
    place: {aliases: ["restaurant", "name"], descriptions: ["name of a restaurant", "specific eatery"]}
  messages: |
    Hello, I am looking for a restaurant in [Portland, Oregon](whereabouts), that's a [vegetarian](diet) restaurant near the [downtown](whereabouts) and has [outdoor seating](seating_area).
    I love [sushi](craving). Something also that has [vegetarian](diet) dishes and some specials.
    Hello, I would like to make dinner reservations at [Larrupin Cafe](place) in [Trinidad, California](whereabouts). Can you tell me if they are open on Sunday for dinner?
    I'd prefer three stars and up, but I also want the place to have access to a [bar](drinks_service). And I'm really feeling like eating some good [pizza](craving).
    Okay and tell me about the other one that has [outdoor seating](seating_area), [The Picnic Basket](place).
    I'd like a [patio](seating_area) if possible, with a [full bar](drinks_service).
    I'm looking for a restaurant that has an [outdoor seating](seating_area) in that and I can possibly order from a counter as well as four stars and up.
    If they have an [outdoor patio](seating_area), that would be good.
    Nice, Do they have any [vegetarian](diet) options on the menu?
    It'd be nice, if I had a [bar](drinks_service), but I'm not too pick as long as the [pizza](craving)'s good.
    That's perfect, could you book me reservations for tonight at around 7:30?
    [Stubb's bar bbq](place) restaurant. Sounds cool.
    Hello. I'd like to find a [vegetarian](diet) restaurant in [Nashville, Tennessee](whereabouts).
    I need your help on looking for a [vegetarian](diet) restaurant in [Fort Myers](whereabouts).
    I prefer [American](craving) food. And also I would prefer something with [vegetarian](diet) dishes and a really great atmosphere.
    Yeah, I want somewhere new [downtown](whereabouts) and [outdoor sitting](seating_area) if possible.
    Did you make reservations for two Tonight at 7:00?
    And could you give me a couple choices of their [wine list](drinks_service)? Maybe a Midrange red and a Midrange white.
    Great. I'm looking for a restaurant like I can bring some kids too. And also one that has good [outdoor sitting](seating_area) and possibly one that's rated 4 stars or better.
    Something that has [gluten-free](diet) options and specials.
    That sounds pretty nice. Do you have any information on the [vegetarian](diet) dishes they might have for my companion?
    Correct. Somewhere near [downtown](whereabouts) and also that has [outdoor seating](seating_area) would be great.
    Hi, I'm good. I'm in [Albany, New York](whereabouts) and looking for a [vegetarian](diet) restaurant. Oh, yeah.
    A [full service bar](drinks_service) around $20 per plate.
    The preferences I have for a restaurant would be that the restaurant has [outdoor seating](seating_area), and possibly some [vegetarian](diet) dishes. And I'm looking for a four star rated restaurant.
    I think I'd like reservations for [The Clay Pit](place) at 7:00.
    Okay. And do you know what the atmosphere is like?

ticket_reasons:
  source: taskmaster
  entities:
    rationale: {aliases: ["reason", "because"], descriptions: ["the reason given, without the conjunction", "why the user decides so"]}
    chosen: {aliases: ["pick", "going with"], descriptions: ["film, theater or time the user settles on", "the option selected"]}
    declined: {aliases: ["rejected", "not that"], descriptions: ["option the user turns down", "what will not do"]}
    objection: {aliases: ["problem", "too what"], descriptions: ["short phrase for what is wrong with an option", "complaint about timing or degree"]}
    person: {aliases: ["celebrity", "actor"], descriptions: ["actor or director named", "famous person"]}
  messages: |
    Since [I got the day off from work](rationale), I think I'll go into town and see a movie. What's closer for me, the State Theater or the AMC classic?
    Maybe you are right, there would be less children and noise in [Joker](chosen) since [it is rated R](rationale).
    I love [Robert Downey jr.](person) and I haven't seen him since the Avengers.
    I'm kind of against [romantic comedies](declined) because of [poor plot holes](rationale). Yesterday was bad.
    Oh wow. I think I will select [the Joker](chosen) since [I have been saying the raving critic reviews](rationale).
    That is [too late](objection). I am near [Green Hills](chosen), can I change to Green Hills?
    I would like to see it at [AMC Mercado 24](chosen) just because [it is much closer](rationale).
    I understand. Once Upon a Time in Hollywood had the best reviews. I'm just hesitant because [it seems like a very long movie to pay attention to](rationale).
    [9:40](declined) is [way too late](objection) for this old man. [8:10](chosen) will work though. Let’s go ahead and get the tickets.
    I prefer [AMC Mercado 24](chosen) because of [the seats](rationale).
    Okay thank you. I think I will still go with [Shuttered](chosen) because [it is a horror film](rationale)
    I can't do the [RPX](declined), since [my older brother won't pay extra for it](rationale). What's the Flix?
    A friend of mine saw it and said it was a disappointment, but I might see it because [the premise is interesting](rationale) and I like [Will Smith](person), the movie's star.
    Okay so let's go with [Back country](chosen) since [it has a better rating](rationale)
    I want tickets to see [Mulan](chosen) because [it should be like the original](rationale), hopefully.
    I like that, especially the twins in fur coat outfits! Let's set it for [midnight](chosen), since [the movie is called Midnight Blue](rationale)!
    [4pm](declined) is good but I'd prefer [3:45](chosen) at [Arclight cinemas](chosen) because [the theater is just a lot nicer](rationale).
    Well, I love horror movies because [they get so crazy and creative](rationale) - was IT: Chapter 2 supposed to be any good?
    No, something [rated R](chosen) since [I don't have my kids](rationale)
    Well that won’t work, [we have other plans around 2](rationale) and [9](declined) is [too late](objection).
    I may even watch [Gemini Man](chosen) because [my favorite critic, and a couple friends said it is great](rationale).
    I can't do [rated R](declined) since [I'll be with kids](rationale).
    That's [too late](objection). How about [Birds of pray](chosen)?
    I liked John Wick because [there was lots of action and gunplay](rationale). I love feeling adrenaline while I watch movies.
    Well, in that case [AMC Mercado 24](chosen) would be best, since [it's just down the street from where we're having lunch](rationale).
    Oh and [John Cena](person) is a plus since [hes gorgeous](rationale).
    no, that is [too late](objection) also, anything earlier?
    I'm curious as to what I should watch at the theater next week, since [I have some time to kill](rationale).
    Thanks a lot for your help. Have a great day.
    Yeah. Well, no, wait a minute. I don't know about that.

table_occasion:
  source: taskmaster
  entities:
    guest_first: {aliases: ["first name", "given"], descriptions: ["first name for the booking", "guest's given name"]}
    guest_last: {aliases: ["last name", "surname"], descriptions: ["last name for the booking", "guest's family name"]}
    near: {aliases: ["table next to", "beside"], descriptions: ["feature that the table should be by or under", "what to sit next to"]}
    occasion: {aliases: ["celebrating", "event"], descriptions: ["what is being celebrated", "special occasion"]}
    venue: {aliases: ["restaurant", "place"], descriptions: ["name of the restaurant", "where to book"]}
    party_size: {aliases: ["people", "covers"], descriptions: ["how many people", "size of the group"]}
  messages: |
    Yes 8pm tonight at [Marriott The Woodlands](venue), patio seating for [2](party_size), preferably under the [canopy](near) and remember to put it under [Joe](guest_first) [Smith](guest_last), my husbands name please.
    Please book me a table at [Ruth Chris](venue) for 8:00 PM, a party of [6](party_size) under the name [Smith](guest_last)
    [4](party_size) adults! The name is [Avery](guest_first).
    Yes, that’s right. Can we have a table by the [window](near) in a non-smoking section?
    See if they have any tables for [two](party_size) near a [window](near).
    no, could you look up nice quiet restaurants in orlando
    Thank you, the last name is [Sherin](guest_last).
    Great! Our last name is [Foster](guest_last).
    Yes, can I get a table by the [window](near)?
    OK, please put the reservation in my husbands name, [Joe](guest_first) [Smith](guest_last).
    Put down [Roger](guest_first) as the name.
    Tell me the name of the East German one again.
    Great. It is Jonathans [birthday](occasion) so I want it to be special.
    My name is [John](guest_first) and my personal line is 555-233-1223
    can you make it for 7pm and put it under the name [bob](guest_first)
    It should be under [Thomas](guest_first) [Rhett](guest_last).
    I'd really like to try that new steak house on King Street. What's the name?
    The name is [Brian](guest_first) and my phone number is 533-287-9929
    I'm thinking [STK](venue). It is for a girlfriends [birthday](occasion) party. There will be [7-10](party_size) of us.
    Yes. A booth by the [window](near).
    Mhm. Actually, you know what? I change my mind. Let's go to the [Alioto's](venue) or whatever you said. It had a It has a fancier name.
    Yes. Thank you so much. It will be under my name [Mathius](guest_first) [Levens](guest_last)
    You can put it under the name [Jane](guest_first) [Lawson](guest_last).
    is it under my name, which is [johnson](guest_last)?
    Please put the reservation under [McCall](guest_last).
    Where should I take my boyfriend for his [birthday](occasion) dinner in Boston?
    Okay. So, can I make a reservation for [12](party_size) people for tomorrow night for my [birthday](occasion)?
    My name is [Ron](guest_first) [Kollitz](guest_last). K-O-L-L-I-T-Z.
    Let me ask my husband to see what time is good.

pizza_each:
  source: taskmaster
  entities:
    first_pizza: {aliases: ["pizza one", "on the first"], descriptions: ["a topping or kind named for the first pizza", "what goes on pizza number one"]}
    second_pizza: {aliases: ["pizza two", "on the other"], descriptions: ["a topping or kind named for the second pizza", "what goes on pizza number two"]}
    third_pizza: {aliases: ["pizza three", "on the last"], descriptions: ["a topping or kind named for the third pizza", "what goes on pizza number three"]}
    every_pizza: {aliases: ["on all", "both"], descriptions: ["a topping or crust that applies to all of the pizzas", "what they all get"]}
    size: {aliases: ["how big", "pizza size"], descriptions: ["size of the pizzas", "size word"]}
  messages: |
    I would like a [large](size) [pepperoni](first_pizza) pizza with [extra cheese](first_pizza). The second one I would like a [cheese](second_pizza) pizza, with [ham](second_pizza), [bacon](second_pizza), [olives](second_pizza), [mushrooms](second_pizza), [onions](second_pizza), [green and red peppers](second_pizza).
    Well, first of all, I'll get two [medium](size) pizzas. The first one is going to be a [Hawaiian](first_pizza) pizza with [extra mushrooms](first_pizza) and [extra pineapple](first_pizza) on [gluten-free crust](first_pizza).
    One of them I want [Mediterranean](first_pizza), and the other one, [pesto veggie](second_pizza), and I want [extra cheese](every_pizza) on both.
    [Pepperoni](first_pizza) on one, [pineapple](second_pizza) on another one, and [meat lovers](third_pizza) just last one.
    One of them, I want [sausage](first_pizza). And the other one I want to be a [veggie lover's](second_pizza). And both of them I want to be [gluten-free](every_pizza).
    I need to get two [small](size) pizzas, one with [barbecue chicken](first_pizza), and then the other one I want to do [Italian sausage](second_pizza) and [banana peppers](second_pizza).
    Make the other one [fried eggplant](second_pizza) and [onion](second_pizza).
    Well, the first one I would like it to be a [ham](first_pizza) and [pineapple](first_pizza) with [olives](first_pizza) and [extra cheese](first_pizza).
    One, I would like [barbecue chicken](first_pizza). And the other one, I would like to be [pepperoni](second_pizza) and [sausage](second_pizza).
    Okay for the first pizza I want [olives](first_pizza), [chicken](first_pizza), and [artichoke](first_pizza).
    Montonis, can I get a [meat lover's](first_pizza) pizza? And the second one, can I get [Supreme](second_pizza) Pizza?
    Ok. Let's get a [medium](size) [hand tossed](second_pizza) [meat lovers](second_pizza) pizza for the second one
    I told her two pizzas. Are both of them [medium](size) and [extra cheese](every_pizza)? One pizza can I get [meat lovers](first_pizza) and the second pizza can I get [veggie lovers](second_pizza) pizza?
    [Pepperoni](first_pizza) and [mushroom](first_pizza) for the first one and [barbecue chicken](second_pizza) for the second one.
    Both of them [extra cheese](every_pizza) the first one [pepperoni](first_pizza), [sausage](first_pizza) and [Canadian bacon](first_pizza) and the second one just [bell peppers](second_pizza), [onions](second_pizza), [olives](second_pizza) and [ham](second_pizza).
    The second one would be a [neapolitan](second_pizza).
    Maybe [onions](first_pizza) and then also the other pizza with like [pepperoni](second_pizza) and [extra cheese](second_pizza) and [chicken](second_pizza).
    On the first one I want [broccoli](first_pizza) and [cheese](first_pizza), on the second I'd like [pepperoni](second_pizza) and [sausage](second_pizza). On the third I want. [Pepperoni](third_pizza), [sausage](third_pizza), [ham](third_pizza), and [ground beef](third_pizza).
    For the second one, I want [bacon](second_pizza) and [extra cheese](second_pizza).
    I want to get [medium](size) pizzas. Let's do the first as a [combination](first_pizza), and then the second one with [pepperoni](second_pizza), [black olives](second_pizza), [Italian sausage](second_pizza), and [green peppers](second_pizza).
    On the first one get me [pepperoni](first_pizza) and [mushrooms](first_pizza).
    On the first pizza, I would like [pepperoni](first_pizza) and [sausage](first_pizza). On the second pizza, I would like [Pepperoni](second_pizza) and [black olives](second_pizza).
    And the third pizza, I want a [chicken barbecue](third_pizza), please. All [thin crust](every_pizza).
    Yes, please add a third pizza.
    Can I add [extra sauce](second_pizza) to the second one?
    I think I'll get [red onions](second_pizza) and [green peppers](second_pizza) on the other pizza.
    Strange, how about the [Honolulu Hawaiian](second_pizza) for the second pizza?
    One of them a [Veggie Lovers](first_pizza) and the other one. [onions](second_pizza). [beef](second_pizza) and [extra cheese](second_pizza).
    I'd like one with [pepperoni](first_pizza) and [onion](first_pizza) and the other one with [ground beef](second_pizza) and [green pepper](second_pizza).
    That's ok. I will pick it up.
    Great. Thank you so much for your help.

event_traffic:
  source: topv2
  entities:
    going_to_event: {aliases: ["attending", "event ahead"], descriptions: ["event that the user is travelling to, without the article", "the outing that is the destination"]}
    leaving_event: {aliases: ["coming from", "event behind"], descriptions: ["event that the user is leaving, without the article", "the outing where the trip starts"]}
    event_site: {aliases: ["held at", "venue"], descriptions: ["town or venue where an event takes place", "location of the event"]}
    depart_at: {aliases: ["leave", "start time"], descriptions: ["when the user leaves, no preposition", "departure time"]}
    arrive_at: {aliases: ["be there", "end time"], descriptions: ["when the user must arrive, no preposition", "arrival time"]}
  messages: |
    If I leave at [5pm](depart_at) can I make it to the [elton john concert](going_to_event) by [6](arrive_at) with the construction on davis highway
    is there a way to get to the [Crawfish Festival](going_to_event) Saturday without taking Sisterdale road?
    how long will it take to get from my house to the [Pink concert](going_to_event) in [birmingham](event_site) if there is no traffic
    Tell me the best route from the Victorville Gamestop to the Target in Bakersfield using the 5.
    Is there a way to get from Jatinegara street to the [Durian Festival](going_to_event) in [Blok M](event_site) without construction?
    will i arrive to the [music festival](going_to_event) at [6th October stage](event_site) before [dawn](arrive_at) if i leave at [1 am](depart_at)
    how long will it take me to get to the [strawberry festival](going_to_event) in [ponchatula](event_site) from waveland if I take 1-59 leaving in [15 minutes](depart_at)
    I want to know how long it will take me to drive to  my [daughter's soccer game](going_to_event) if I leave my job at [4 pm](depart_at)?
    Do I have to leave the [festival](leaving_event) early in order to get home by [sunset](arrive_at)?
    Is there a way to get from Margonda Raya street to the [Asian Games main event](going_to_event) in [Jakarta](event_site) without traffic congestion?
    If i leave [concert](leaving_event) [now](depart_at), what highway has the least traffic?
    if i leave [eagle parade](leaving_event) at [2pm](depart_at) what time i will be home by train?
    Can i make it from the [lakers game](leaving_event) to the [chargers game](going_to_event) in [an hour](arrive_at)
    If I leave [right now](depart_at) will i get to the [parade](going_to_event) before it starts at [8am](arrive_at)?
    when will I arrive at the [concert](going_to_event) if I leave [right now](depart_at) from home?
    How long would it take to get from my house to the [wine festival](going_to_event) without taking toll roads?
    how long will it take me to drive to a [7pm](arrive_at) [game](going_to_event) at [Fenway Park](event_site) if I take the freeway
    Is there a way to get from Kalibata street to the [Korean food festival](going_to_event) in [University of Indonesa](event_site) without traffic congestion?
    If the [Bengals game](leaving_event) ends by [8](depart_at) will I be able to make it to Madison by [12](arrive_at)
    ETA to [concert](going_to_event) at [Oakdale](event_site) if I leave [now](depart_at) and take route 10.
    Can I get home from the [concert](leaving_event) by [9:30 pm](arrive_at) if I leave at [8:00 pm](depart_at)?
    I'm going to the [Laker's game](going_to_event) to arrive at [6pm](arrive_at) when should I leave my home
    How long will it take me to get to the [wedding](going_to_event) during this snow storm if I leave [now](depart_at)
    If I leave the [Hall and Oats concert](leaving_event) at [9:00lm](depart_at), what time will I get home?
    What time will I get to the [Parade](going_to_event) if I leave in [15 minutes](depart_at) from my house?
    How long will it take me to get to [taylor swift concert](going_to_event) from here if I leave [now](depart_at)?
    Is there a way to get from 1st Ave & Main St Portland to the [Pearl District Street Festival](going_to_event) without downed power lines?
    i'm meeting friends at the [wine festival](going_to_event) at [4](arrive_at). will i make it in time if i leave at [3:30](depart_at)
    How long will it take to get to The [Fresno Fuego's Soccer Game](going_to_event) if I leave at [5:45pm](depart_at) from Shelly's house?
    What is the estimated arrival time
    how long will it take to get through traffic

care_question:
  source: abcd
  entities:
    owned_item: {aliases: ["purchased", "my item"], descriptions: ["clothing the customer already has bought", "item they received"]}
    prospective_item: {aliases: ["considering", "asking about"], descriptions: ["clothing the customer only asks about", "item not yet bought"]}
    care_method: {aliases: ["laundering", "cleaning"], descriptions: ["word for a way of cleaning", "how it is looked after"]}
    brand: {aliases: ["label", "make"], descriptions: ["brand of the item", "designer name"]}
    soil: {aliases: ["mark", "blemish"], descriptions: ["the stain with its kind", "what is on the fabric"]}
  messages: |
    Hello, I would like to know how often some [jeans](prospective_item) need to be [washed](care_method) that I am interested in
    Hi, I want to know how to remove a [paint stain](soil) from these [Tommy Hilfiger](brand) [boots](prospective_item).
    Hi there, I bought a [jacket](owned_item) from you and it had a [stain](soil) on it when i took it out of the packaging. I would like to return it.
    I purchased a pair of [jeans](owned_item) for $64. When they arrived, they did have a [stain](soil) on them. I need some information on how to go about returning them
    Hi, I'm curious about this white [CK](brand) [shirt](prospective_item), does it shrink. It's the [Calvin Klein](brand) $59 [shirt](prospective_item), I need the right size.
    I need to return an item because it had a [stain](soil). My name is Albert Sanders
    I wanted to see if the [guess](brand) [jacket](prospective_item) was [dry clean](care_method) only or if it could be [washed](care_method) normally
    I recently bought a [jacket](owned_item) and when i got it, it had a [stain](soil) on it. i want to return it
    I want to return a pair of [boots](owned_item) I just bought because they had a [stain](soil) on the left [boot](owned_item) near the heel. I am disappointed because I loved them!
    Hi there, I bought a [t-shirt](owned_item) and it has a [stain](soil), so I'd like to return it. Can you tell me how to go about doing that?
    I would like to know how to [wash](care_method) this [Tommy Hilfiger](brand) [shirt](prospective_item)
    Hi, I bought a [Guess](brand) [shirt](owned_item) and it has a [stain](soil) on it. I mean it was there when it arrived.
    Hi I’m wondering if I am able to remove a [stain](soil) from your [shirts](prospective_item) if need be
    I had purchased these [shoes](owned_item) for my anniversary dinner. When I received them I noticed a [stain](soil) on them. So I would like to return them.
    Hello, I purchased a [shirt](owned_item) for my sisters birthday party but it was delivered with a [stain](soil) on it, can I please return it?
    I wanna know how to [wash](care_method) a black 79 dollar [Guess](brand) [jacket](prospective_item)
    Do you have any information on how to [wash](care_method) these [jeans](prospective_item) I am looking at?
    Hi, can you please tell me what the [washing](care_method) requirements are for a [Michael Kors](brand) [jacket](prospective_item) in the amount of $94
    i ordered [jeans](owned_item) recently and they arrived with a [stain](soil). i'd like to return them
    I would like to know if you have any information on how to remove [paint stains](soil) from a pair of [guess](brand) [boots](prospective_item)
    Hi, I need to know if you could tell me if this [jacket](prospective_item) needs to be [dry cleaned](care_method) or if it can go in the [washer](care_method)?
    Hello, I would like to inquire as to the [washing](care_method) instructions of a [shirt](prospective_item) I am thinking about ordering
    Hola! I received a pair of [jeans](owned_item) that had a [stain](soil) on them when I got them. Can I make a return?
    I want to find out if the [Michael Kors](brand) [jacket](prospective_item) is [washable](care_method) or if it has to be [dry cleaned](care_method).
    I just received the [boots](owned_item) I bought but they have a [stain](soil). I would like to return them.
    Hello, I would like to know how to remove a [stain](soil) from a [shirt](prospective_item) that I am interested in
    hi, i am trying to check on the status of my order
    I will like to know whether the product is in transit?
    my cost of shipping was WAY too high

contact_details:
  source: multidogo
  entities:
    person_name: {aliases: ["customer", "full name"], descriptions: ["the customer's name", "who is writing"]}
    city_name: {aliases: ["town", "city"], descriptions: ["name of the customer's city", "where they live"]}
    telephone: {aliases: ["phone", "contact no"], descriptions: ["phone number", "digits to call"]}
    zip_digits: {aliases: ["zip", "postal code"], descriptions: ["postal code", "digits of the postcode"]}
    ssn_digits: {aliases: ["ssn", "social"], descriptions: ["social security digits", "identity number"]}
    email_text: {aliases: ["email", "mail id"], descriptions: ["email address, possibly without punctuation", "where to write to them"]}
  messages: |
    city name is [nyjeria](city_name) zip code is [56764](zip_digits)
    yeah sure my phone number is [5848625121](telephone) and email [william 481 gmailcom](email_text)
    of course its [wonker 506 gmailcom](email_text) and the phone number is [9015969622](telephone) and my zip code is [65382](zip_digits) if you need that as well
    my phone number is [7886521542](telephone) and email [willi 95214 gmailcom](email_text)
    oh thats lovely city name is [davis](city_name) and zip code is [9512473](zip_digits)
    thanks name is [daisy](person_name) and ssn number [4590](ssn_digits)
    my city name [chennai](city_name) and zip code [963852](zip_digits)
    the city name is [mesa](city_name) and the zip code is [85001](zip_digits)
    my name is [rock](person_name) and conno [9685741236](telephone)
    phone number [639 852 4563](telephone) email address [shobanagmailcom](email_text)
    my name is [james williams](person_name) and my ssn is [4578](ssn_digits)
    my name is [bary allen](person_name) my ssn is [4568](ssn_digits)
    my city name is [santa fe](city_name) my zip code is [87500](zip_digits)
    my phone number is [8855421562](telephone) and email is [skking 6524 gmailcom](email_text)
    name is [harish](person_name) and ssn number is [2803](ssn_digits)
    my full name [macurry aron](person_name) and my policy number is dfe 123456789
    phone is [9015969622](telephone) and email is [gocrawlgmailcom](email_text)
    good morning mr riley i need to signup new phone cable and internet connection please provide information about it
    sure city name is [tirupur](city_name) and zip code is [654987](zip_digits)
    phone no [618 729 8239](telephone) and email address [beckygmailcom](email_text)
    my name is [arun pandi](person_name) my ssn no [4578](ssn_digits)
    my name is [johnson john](person_name) and my phone number is [8458952255](telephone)
    name is [sam](person_name) city [texas](city_name) zip code [65412](zip_digits)
    i need my city name is [huntsville](city_name) and zip code is [35801](zip_digits)
    my email address is [stevewarner 75 gmailcom](email_text)
    my name is [adam](person_name) and [4321](ssn_digits) this is my ssn number
    my full name is [niharika das gupta](person_name) and my email address is [niharikagmailcom](email_text) and my home address is sindh vihar colony [gwalior](city_name)
    good plan two days after i conform
    how many cable boxes does this include

expense_lines:
  source: multidogo
  entities:
    category: {aliases: ["expense type", "spent on"], descriptions: ["what a sum was spent on", "heading of an expense"]}
    line_amount: {aliases: ["cost", "item amount"], descriptions: ["amount of a single expense, number only", "figure for one category"]}
    overall: {aliases: ["total", "sum"], descriptions: ["amount of all expenses together", "the final figure"]}
    currency: {aliases: ["unit", "money"], descriptions: ["currency word", "unit of the amounts"]}
  messages: |
    sure [flight](category) charge is [350](line_amount) [hotel](category) is [570](line_amount) [food](category) is [500](line_amount)
    sure for [hotel](category) [250](line_amount) [shopping](category) [100](line_amount) [flight](category) [100](line_amount)
    i have perfect breakup for all [travel](category) [45](line_amount) [food](category) [55](line_amount) [hotel](category) [110](line_amount) so total [200](overall)
    [flight ticket](category) [800](line_amount) [hotel](category) [400](line_amount) and [kits prodect](category) [700](line_amount)
    sure for [food](category) [100](line_amount) [boarding](category) [200](line_amount) [shopping](category) [100](line_amount)
    [flight](category) [150](line_amount) [hotel](category) [350](line_amount) total [500](overall) [dollars](currency)
    [travel](category) [80](line_amount) and [hotel](category) [20](line_amount) and [food](category) [20](line_amount)
    i spent over [280](overall) [flight](category) [100](line_amount) [hotel](category) [100](line_amount) and [food](category) [80](line_amount)
    [flight](category) charge [1030](line_amount) [hotel](category) bill [637](line_amount) [food](category) expense [377](line_amount)
    [flight](category) expenses [250](line_amount) [hotel](category) expenses [350](line_amount) total [600](overall)
    [foods](category) [50](line_amount) [drinks](category) [50](line_amount) [travel](category) [50](line_amount)
    [hotel](category) [75](line_amount) [usd](currency) [food](category) [25](line_amount) [usd](currency)
    [500](overall) [250](line_amount) for [flight](category) [250](line_amount) for [food](category) and [accommodation](category)
    my [travel](category) expense is [50](line_amount) [food](category) expense is [20](line_amount) and [room rental](category) is [23](line_amount)
    i have breakup for my expenses [travel](category) [60](line_amount) [food](category) [40](line_amount) [hotel](category) [100](line_amount) so total [200](overall)
    [650](overall) including [250](line_amount) for [food](category) [150](line_amount) for [hotel](category) and [250](line_amount) for [flight](category)
    [food](category) [50](line_amount) [dress](category) [25](line_amount) [hotel](category) [25](line_amount)
    [flight](category) [250](line_amount) [hotel](category) [300](line_amount) total [550](overall) [dollars](currency)
    my [flight](category) expenses [200](line_amount) my [hotel](category) expenses [200](line_amount) total [400](overall)
    [hotel](category) [50](line_amount) [usd](currency) [travel](category) [50](line_amount) [usd](currency)
    i spent over [87](overall) [food](category) [30](line_amount) [hotel](category) [20](line_amount) and [flight](category) [37](line_amount)
    [food](category) [30](line_amount) [dollars](currency) [hotel](category) [120](line_amount) [dollars](currency)
    if any new version is available please connect
    sorry spencer i have only receipt in mobile can i send it
    yes i updated and now it has been working fine thank you

car_warnings:
  source: luis-skills
  entities:
    safety_feature: {aliases: ["system", "assist"], descriptions: ["name of the driver aid, without words such as mode, control or setting", "which safety function"]}
    desired_state: {aliases: ["set to", "new state"], descriptions: ["state or style to switch it to", "what the command makes it"]}
    queried_state: {aliases: ["is it", "checked state"], descriptions: ["state that a question asks about", "what the user wants confirmed"]}
    generic_noun: {aliases: ["filler", "suffix word"], descriptions: ["general word for a setting that follows the feature's name", "noun such as a mode or mechanism"]}
    change_verb: {aliases: ["action", "verb"], descriptions: ["verb that commands a change", "how the change is requested"]}
  messages: |
    [change](change_verb) [forward crash alert gap](safety_feature) [modes](generic_noun) to [on](desired_state)
    is my [lane change assistant](safety_feature) [controls](generic_noun) [activated](queried_state)
    is the [lane change alert](safety_feature) in [off](queried_state) [mode](generic_noun)
    is the [parking assistance](safety_feature) [settings](generic_noun) [operating](queried_state)
    i'd like [alerts](safety_feature) [mechanism](generic_noun) [set](change_verb) at [noises](desired_state)
    [adjust](change_verb) my [forward braking assistance](safety_feature) [control](generic_noun) back [on](desired_state) please
    [close](change_verb) the [blind zone alert notifications](safety_feature) [mode](generic_noun)
    give me whether my [driver alert types](safety_feature) [setting](generic_noun) are [off](queried_state)
    i really want to [shut](change_verb) [off](desired_state) my [forward pedestrian alert notification](safety_feature) [control](generic_noun)
    [put](change_verb) my [alert types](safety_feature) to the [safety alert seat](desired_state)
    is the [rear cross traffic alert](safety_feature) [systems](generic_noun) [activated](queried_state)
    is the [alerts](safety_feature) [mechanisms](generic_noun) set at [off](queried_state)
    do my [forward automatic brake](safety_feature) [mechanism](generic_noun) got switched [on](queried_state)
    [cross traffic detectors](safety_feature) [controls](generic_noun) [off](desired_state) now
    is the [rear pedestrian warning](safety_feature) [mechanisms](generic_noun) [in operation](queried_state)
    are the [forward braking alert](safety_feature) [active](queried_state) or not
    the [rear traffic detector](safety_feature) [switch](change_verb) it to [off](desired_state)
    i wouldn't mind knowing if the [driver alerts](safety_feature) will be [chimes](queried_state)
    [front impact warning](safety_feature) should be [modified](change_verb) to [brake](desired_state)
    [start up](change_verb) [forward braking alert](safety_feature) [systems](generic_noun)
    i need that [side blind zone warnings](safety_feature) [mechanism](generic_noun) [put](change_verb) back to [braking](desired_state)
    [get rid of](change_verb) [lane shift detection](safety_feature)
    you need to tell me the status of my [lane change assistant](safety_feature)
    [set](change_verb) the [crash alert margin](safety_feature) [control](generic_noun) [off](desired_state)
    is the [forward automatic brake](safety_feature) [setting](generic_noun) [engage](queried_state)
    is the [rearview bumper alert](safety_feature) [controls](generic_noun) [in use](queried_state)
    [rear pedestrian alert notification](safety_feature) should be [on](desired_state) now

list_changes:
  source: luis-skills
  entities:
    to_add: {aliases: ["new entry", "insert"], descriptions: ["text to put on a list", "what is being added"]}
    to_complete: {aliases: ["finished entry", "tick"], descriptions: ["entry to mark as done", "what has been completed"]}
    to_delete: {aliases: ["unwanted entry", "drop"], descriptions: ["entry to take off a list", "what is being removed"]}
    list_kind: {aliases: ["list", "category"], descriptions: ["one word or phrase for which list, without the word list", "type of list"]}
    due: {aliases: ["when", "deadline"], descriptions: ["when the task is due, with its preposition", "time attached to an entry"]}
  messages: |
    remove [salad vegetables](to_delete) from [grocery](list_kind) list
    add to the [grocery](list_kind) note [buy milk](to_add)
    add a [to do](list_kind) to [purchase a nice sweater](to_add)
    add a [todo](list_kind) item to [vacuum](to_add) [by october 3rd](due)
    complete [pick up black shoes](to_complete) in my [to-do](list_kind) list
    no need to [buy milk](to_delete) in [grocery](list_kind) list
    add a [grocery](list_kind) item to [buy fish](to_add)
    mark [salad](to_complete) on my [grocery shopping](list_kind) list
    put [ice cream](to_add) on the [groceries](list_kind) list
    would you please add [todo](list_kind) item of [all hands meeting](to_add) [next monday](due)
    could i add [medicine](to_add) to the [todos](list_kind) list
    add a few items to the [grocery](list_kind) list
    to my [vacation to do](list_kind) list add [buy sunblock](to_add)
    check off [bananas](to_complete) from my [grocery](list_kind) list
    remind me to [shop for a new carpet](to_add)
    can i put on [caramel cheese popcorn](to_add) on my [grocery](list_kind) list
    bring up everything on my [shopping](list_kind) list
    create task to [meet john](to_add) [after 5:00 p.m.](due)
    mark task [buy a bottle of vinegar](to_complete) as finished
    remove [to do](list_kind) that [go to the dentist](to_delete) [tomorrow morning](due)
    add to my [to do](list_kind) list [pick up clothes](to_add)
    add [some jeans](to_add) on our [shopping](list_kind) lists
    delete [to do](list_kind) that [go hiking](to_delete) [tomorrow](due)
    mark [pick up milk](to_complete) on my [to-do](list_kind) list
    add [purchasing food and drinks](to_add) to my [shopping](list_kind) list
    remind me to [buy first aid creams and berries](to_add)
    mark [peanuts](to_complete) on my [grocery](list_kind) list as done
    i'd like to create a ticket
    append this item onto my notes
    what news is popular right now

errand_times:
  source: massive
  entities:
    cancelled_item: {aliases: ["what to cancel", "entry"], descriptions: ["the entry being removed, with its describing words", "which event or alarm goes"]}
    entry_date: {aliases: ["day", "on"], descriptions: ["day or period of the entry, no preposition", "when the entry falls"]}
    entry_time: {aliases: ["hour", "at"], descriptions: ["clock time of the existing entry", "time it is set for"]}
    scope: {aliases: ["how many", "which ones"], descriptions: ["word for all or for a position", "whether everything or just one is meant"]}
    removal_verb: {aliases: ["verb", "action"], descriptions: ["verb of removal", "how the user says to get rid of it"]}
  messages: |
    [cancel](removal_verb) the [meeting](cancelled_item) [next week thursday](entry_date) at [two p. m.](entry_time)
    [cancels](removal_verb) [lunch at the restaurant](cancelled_item) booked for [march twenty five](entry_date)
    [delete](removal_verb) the [scheduled meeting](cancelled_item) on [fourth october](entry_date) [twelve p. m.](entry_time)
    [cancel](removal_verb) my [eight o'clock](entry_time) [meeting](cancelled_item) [tomorrow](entry_date)
    please [remove](removal_verb) the [doctor appointment](cancelled_item) in my calendar for [february twelfth](entry_date) at [nine am](entry_time)
    [cancel](removal_verb) the [alarm](cancelled_item) that is set for [tomorrow](entry_date) at [eight am](entry_time)
    [cancel](removal_verb) [schedule](cancelled_item) for [seven days from today](entry_date)
    [remove](removal_verb) [twenty fourth march](entry_date) [meeting](cancelled_item) from schedule
    [remove](removal_verb) [alarm](cancelled_item) of [seven thirty am](entry_time) on [monday](entry_date)
    [remove](removal_verb) the [fundraiser for dolphines](cancelled_item) in [april](entry_date)
    [remove](removal_verb) my [eight p. m.](entry_time) [alarm](cancelled_item) and set it to seven p. m.
    [remove](removal_verb) the [hip show](cancelled_item) from my schedule on [april second](entry_date)
    [remove](removal_verb) my [office meeting event](cancelled_item) for [next week](entry_date)
    [remove](removal_verb) my [car payment](cancelled_item) on [the fifteenth](entry_date) from my calendar
    olly [cancel](removal_verb) [all](scope) [events](cancelled_item) in [the next two days](entry_date)
    [delete](removal_verb) the [christmas party at the church](cancelled_item) [next wednesday](entry_date)
    [remove](removal_verb) [wyatt's birthday party](cancelled_item) on my calendar
    [delete](removal_verb) [everything](scope) on my calendar for [the next two weeks](entry_date)
    [delete](removal_verb) an [first](scope) [event](cancelled_item) of [twenty third of march twenty seventeen](entry_date)
    [delete](removal_verb) [all](scope) of my [appointments with doctor smith](cancelled_item) [this week](entry_date)
    i need to [delete](removal_verb) the [alarm for church](cancelled_item) on [sundays](entry_date) at [eleven am](entry_time)
    [remove](removal_verb) [all](scope) [scheduled terawatts meetings](cancelled_item) from the calendar please
    [remove](removal_verb) [next](scope) [meeting](cancelled_item) [today](entry_date) in my calendar
    [delete](removal_verb) my [meeting event](cancelled_item) for [march nineteen](entry_date) at [one p. m.](entry_time)
    please [remove](removal_verb) [dinner date](cancelled_item) scheduled for [this friday](entry_date) at [nine p. m.](entry_time)
    [delete](removal_verb) my [doctor's appointment](cancelled_item) for [february twelfth](entry_date)
    what time is my alarm set for
    please check your calendar i have done somethings
    add date and time in calendar with these people

table_specs:
  source: multiwoz
  entities:
    party_phrase: {aliases: ["for whom", "group"], descriptions: ["number of diners with the noun and a preceding for", "whole phrase for the party size"]}
    hour_phrase: {aliases: ["at what time", "slot"], descriptions: ["time with its preposition", "whole phrase for the hour"]}
    day_phrase: {aliases: ["on what day", "date"], descriptions: ["day with its preposition", "whole phrase for the day"]}
    reserve_word: {aliases: ["booking verb", "action"], descriptions: ["word for making a booking", "verb or noun of reserving"]}
    restaurant_title: {aliases: ["venue", "name"], descriptions: ["name of the restaurant", "where to book"]}
  messages: |
    Yes please . I need a table [for 7 people](party_phrase) [at 11:30](hour_phrase) [on Wednesday](day_phrase) .
    No , but could you [book](reserve_word) a table for me ? [3 people](party_phrase) [on Friday](day_phrase) [at 16:00](hour_phrase) , please .
    Yes please I need it [for 3 people](party_phrase) [at 17:30](hour_phrase) [on sunday](day_phrase) .
    I would like the [reservation](reserve_word) to be [for 4 people](party_phrase) [on Thursday](day_phrase) [at 18:30](hour_phrase) , please .
    Whatever you recommend , please [book](reserve_word) me [for 5 people](party_phrase) [at 12:15](hour_phrase) [on friday](day_phrase) .
    Yes , I sure would . I 'd like to [reserve](reserve_word) a table [on Sunday](day_phrase) [at 14:00](hour_phrase) [for 6 people](party_phrase) . Can I get the reference number ?
    Please [book](reserve_word) [Saigon city](restaurant_title) [for 3 people](party_phrase) [at 17:00](hour_phrase) [on Wednesday](day_phrase) .
    Sure please [book](reserve_word) a table there [fore 7 people](party_phrase) [at 12:15](hour_phrase) [on saturday](day_phrase)
    Yes . [Book](reserve_word) [for 4 people](party_phrase) [on Tuesday](day_phrase) [at 18:30](hour_phrase) .
    Yes I would , [for 3 people](party_phrase) [Wednesday](day_phrase) [at 18:15](hour_phrase) .
    Can I [book](reserve_word) [De Luca Cucina and Bar](restaurant_title) [for 6 people](party_phrase) [at 19:15](hour_phrase) [on saturday](day_phrase) please ?
    Sure . I will be [booking](reserve_word) [3 people](party_phrase) [at 17:45](hour_phrase) [on Wednesday](day_phrase) . Could i also get the reference number , please ?
    No I would like a [reservation](reserve_word) [for 5 people](party_phrase) [at 17:30](hour_phrase) [on Tuesday](day_phrase) .
    I am looking just for any restaurant available [for 5 people](party_phrase) [at 13:45](hour_phrase) [on saturday](day_phrase) .
    I 'd like to [book](reserve_word) [4 people](party_phrase) [at 14:15](hour_phrase) [on Friday](day_phrase) .
    Yes please make a [reservation](reserve_word) [for 3 people](party_phrase) [at 16:00](hour_phrase) [on Saturday](day_phrase) at any of those choices .
    Please , [book](reserve_word) [for 7 people](party_phrase) [at 20:30 pm](hour_phrase) [on Saturday](day_phrase) . I need the reference number .
    Ok , can I please [book](reserve_word) a table [for 6 people](party_phrase) [at 11:15](hour_phrase) [on the same day](day_phrase) ?
    I would like to [book](reserve_word) a table [for 7 people](party_phrase) [at 18:45](hour_phrase) [on wednesday](day_phrase) at the [dojo noodle bar](restaurant_title) please .
    Okay . Can you [book](reserve_word) me a table [for 3 people](party_phrase) [for 16:15](hour_phrase) [on a Thursday](day_phrase) ? I will need the reference number .
    Let 's [book](reserve_word) it for [La Mimosa](restaurant_title) [for 3 people](party_phrase) [at 17:30](hour_phrase) [on Thursday](day_phrase) .
    Can I get the reference number ?
    I will need the reference number please .
    I was wondering if you could help me find a restaurant in Cambridge ?
