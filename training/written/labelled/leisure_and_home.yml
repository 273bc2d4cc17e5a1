film_people:
  source: taskmaster
  entities:
    cast: {aliases: ["actor", "starring"], descriptions: ["a person who acts in the film", "performer on screen"]}
    director: {aliases: ["filmmaker", "directed_by"], descriptions: ["who directs the film, named or described", "person behind the camera"]}
    sought_title: {aliases: ["film", "movie name"], descriptions: ["film that the user asks about or plans to see", "the title under discussion"]}
    reference_title: {aliases: ["similar to", "liked_before"], descriptions: ["another film given only as a comparison or past favourite", "title that shows the user's taste"]}
    category: {aliases: ["genre", "kind"], descriptions: ["genre of film", "type of story"]}
  messages: |
    Hi, I'd like to rent a movie, probably on Google Play. [Tom Hanks](cast) is the actor. I enjoy his work and I'd like a [Spielberg](director) kind of movie.
    Either [Drama](category) or [Comedy](category). Maybe something with [Tom Hank](cast). And I would like the movie directed by [Steven Spielber](director) and I'd like it to start at 7:30 in the evening.
    Looking for a little for movies? A [drama](category) in five-star rating. And I want it to be starring [Natalie Portman](cast).
    I like to watch a movie at home and I don't want it to be recent, in the releases. I want it to be [drama](category) and directed by [a woman](director).
    Hi. I'd like to watch a [Tom Hanks](cast) [drama](category) movie tonight. I would really like [Steven Spielberg](director) to be the director and I'd like to watch it on YouTube.
    Yeah, my favorite director is [Steven Spielberg](director) and one of my favorite movies is [Jason Bourne](reference_title), [Newborn Babies](reference_title).
    Hello, I'm looking for a [comedy](category) movie that has [Seth Rogen](cast) in it because he is my favorite actor and I love [comedy](category).
    Ooh, he directed [Logan](reference_title) and I loved that movie. I also love [Christian Bale](cast). Is it showing nearby?
    Okay. Who's the director of [Planet of the Apes](sought_title)? [Spider-Man](sought_title)'s is in 3-D? Is any of them in IMAX?
    Great, and who stars in that movie? 7:40 or 10:10 p.m.
    I agree as well the movie is feel with so much [action](category) [Will Smith](cast) & [Martin](cast) are very good actors & definitely in shape doing those stunts.
    Hello. I need to find a [historical](category) movie that's rated R starring [Tom Hanks](cast).
    Well, I am looking for an [action](category) movie and I really like [Matt Damon](cast). As well as Director [John Will](director), Something like [Jason Bourne](reference_title).
    Yeah, I'd love to see a movie that has [Tom Hanks](cast) in it and something directed by [Steven Spielberg](director) if possible.
    I'm Looking for a good [mystery](category) movie, and maybe preferably that has a lead female actor as the protagonist.
    An [animation](category) movie, and I prefer one that's directed by [a woman](director).
    [Matt Damon](cast) is one of my favorite actors! I think I should definitely go with "[Not My Problem](sought_title)." Can you tell me when it's playing?
    I was thinking the [adventure](category) genre. I'd also prefer it to be directed by [a woman](director).
    I'm looking for [Christopher Lee](cast)'s [horror](category) film which should be similar to [Nightmare on Elm Street](reference_title) and possibly directed by [Wes Craven](director). He's my favorite director.
    I'd like to see a [comedy](category) that has a lead female actor, please.
    [The Call of the Wild](sought_title) starring [Harrison Ford](cast) just released yesterday, so I wanted to see it this weekend.
    Four to five stars and close to my home.
    [Kolanji](sought_title) is a 2019 Indian Tamil [comedy-drama](category) film co-written and directed by [Dhanaram Saravanan](director), produced by Naveen, and starring [Samuthirakani](cast), [Sanghavi](cast), [Rajaji](cast), [Naina Sarwar](cast), and [Kirubakaran](cast)
    I'm looking for a good movie to take my wife to go see tonight. Who is starring in "[Not My Problem](sought_title)"?
    Here are a list of [comedy](category) movies out right now at four stars in.
    So I found a movie starring [Charlie Day](cast) and [Ice Cube](cast) It's called [fist fight](sought_title).
    I'm looking for an [action](category) movie. My favorite director is [John Woo](director).
    Big fan of [del Toro](director)'s stuff, never heard of that actors though. Hmm, I'm pretty torn between that movie and [Joker](sought_title). How are the reviews for [Scary Stories](sought_title)?
    I wanted to see the new movie that stars [Robert Downey Jr.](cast) in it, I think its called [Dolittle](sought_title).
    Find [funny](category) movies starring [Pam Ayres](cast).
    It is such a great movie.
    I want to watch at home.

ticket_change:
  source: taskmaster
  entities:
    field_to_edit: {aliases: ["what to change", "booking_field"], descriptions: ["the part of the booking being changed, as a noun", "which detail to amend"]}
    replacement: {aliases: ["new value", "switch_to"], descriptions: ["what the customer wants now, of any kind", "the value after the change"]}
    rejected: {aliases: ["old value", "no_longer"], descriptions: ["what the customer had or turns down, of any kind", "the value before the change"]}
    motive: {aliases: ["why", "reason"], descriptions: ["why the customer is changing", "explanation given for the change"]}
  messages: |
    I need 4 tickets. Could you change the [movie theater](field_to_edit) to [celebration cinema in Rivertown, Michigan](replacement)?
    There is one change I need to have done before you search. That is change the [tickets](field_to_edit) from [2](rejected) to [4](replacement).
    Great. Actually, could you please change that [movie](field_to_edit) to "[No Time to Die](replacement)" movie from the James Bond movie franchise. [My friend would prefer that movie](motive).
    Actually, let's change the [screen](field_to_edit) to [Standard](replacement). [$80 is too much](motive).
    Let's do [No Time to Die](replacement) at [8:30 pm](replacement) instead.
    Actually just checked [the movie is R rated](motive). Can you change the [number of tickets](field_to_edit) to [2 Adults](replacement)
    I just need one. Wait though, I don't think the [9](rejected) will work, change it to the [7 pm](replacement) please?
    Well, change of plan. Lets make that [2 tickets](replacement) in [the middle of the theater](replacement) please.
    on second thought, could you change the [movie](field_to_edit) to [no time to die](replacement) as [I think my friend will enjoy a james bond film much better](motive)
    wait a minuite. Let me change it to a [REGULAR](replacement) showing NOt [3D](rejected), I want the [time](field_to_edit) at [5 pm](replacement).
    Just [standard](replacement) please. And can I actually change the [show time](field_to_edit) to [7:00 PM](replacement) instead of [5](rejected)?
    I think I change my mind, my wife just reminded me that [the AMC theaters have reclining seats](motive). Could you check the [AMC Mesa grande](replacement)?
    Yes, 6:00 PM is perfect but make it a [standard](replacement) showing instead.
    Okay, I think I'd rather see [Not My Problem](replacement) then. [I don't want to waste my time with a low rated movie](motive).
    Yes. Can you change the [screen format type](field_to_edit). [My friend doesn’t want to pay extra for Imax](motive). Just make it [regular](replacement) format.
    Let me change the [theater](field_to_edit) to the [Regal LA Live](replacement).
    Actually, can I switch to the [4:10](replacement) [time slot](field_to_edit)?
    [The Joker](rejected) looks good, but [I dont really want to watch a stressful movie](motive). And i'd rather see [Adam's Family](replacement) with the kids.
    You know what, lets try [IMAX](replacement) instead.
    Actually, can you see if there is an [IMAX](replacement) showing instead?
    Actually, change the [time](field_to_edit) to [4:00 PM](replacement).
    nah i'd rather see [no time to die](replacement)
    Can you switch the [time](field_to_edit) from [4:30 PM](rejected) to [7:00 PM](replacement)?
    Oh you know what? I change my mind. I'd much prefer it on [35 mm](replacement) even though the times aren't as good.
    Just two. But, I need to change the [movie](field_to_edit) [for my friend](motive). Is [Mulan](replacement) available around that time?
    Just two is fine. I'm paying for Sandy's ticket, and in exchange she's buying the popcorn.
    Can I change the [ticket times](field_to_edit) to [8pm](replacement)? [My friend can't make the 5pm show](motive).
    On second thought, I would rather see the [standard](replacement) show.
    Ok, then change the [screen type](field_to_edit) to [IMAX](replacement).
    What is the other cinema and where is it
    Yes please go ahead and purchase

dining_search:
  source: taskmaster
  entities:
    eatery: {aliases: ["restaurant name", "spot"], descriptions: ["name of a particular restaurant", "the place the diner has in mind"]}
    city_and_state: {aliases: ["locality", "where"], descriptions: ["city together with its state", "the town, with the state when given"]}
    landmark: {aliases: ["close to", "reference_point"], descriptions: ["landmark or district to be near", "part of town"]}
    sitting: {aliases: ["meal", "mealtime"], descriptions: ["meal of the day", "which meal is planned"]}
    vibe: {aliases: ["atmosphere", "style"], descriptions: ["adjective or feature for the feel of the place", "kind of setting or service"]}
    cooking: {aliases: ["cuisine", "food style"], descriptions: ["type of food", "national or culinary style"]}
    weekday: {aliases: ["day", "open_on"], descriptions: ["day of the visit", "which day they ask about"]}
    spend: {aliases: ["budget", "price"], descriptions: ["how much it should cost", "price level or amount"]}
  messages: |
    I'm looking for a restaurant to eat [dinner](sitting) in [Baltimore, Maryland](city_and_state), near [Johns Hopkins University](landmark).
    I want the restaurant's price to be [$10 to $25 a plate](spend). And I want them to be open from [lunch](sitting) to the 5:00 p.m.
    Hello, I'm planning a special [dinner](sitting) in [Mendocino, California](city_and_state). When are they open for [dinner](sitting) on [Sunday](weekday)?
    Hello, I'm planning a special [dinner](sitting) out at [Park Winters](eatery) in [Winters, California](city_and_state). Can I ask you some questions about that?
    Hi, I'd like to plan a special [dinner](sitting) out at [Mother](eatery) in [Sacramento, California](city_and_state). Are they open for [dinner](sitting) on [Sunday](weekday)?
    I'm thinking of Cuisine. It's like a [barbecue](cooking), some kind of [casual](vibe) maybe [mid price range](spend).
    Hello Assistant, I'm planning a special [dinner](sitting) at [Seasons](eatery) in [Davis, California](city_and_state), and I'd like to ask you some questions.
    I'm planning a special [dinner](sitting) out at [Cafe Beaujolais](eatery) in [Mendocino, California](city_and_state).
    Hi, I'm at [Johns Hopkins University](landmark) in [Baltimore, Maryland](city_and_state) and I'm looking for a restaurant to eat [dinner](sitting).
    I think, I want [Japanese](cooking) instead. Army Make sure, It's open at my time right now and you find stuff within 10 miles of where I am that's [Japanese](cooking)?
    I have to find somewhere for [dinner](sitting) near [Bank of America Stadium](landmark) in [Charlotte](city_and_state).
    No chain places. Something that maybe has a [patio](vibe). Somewhere near a [Beach town](landmark) north of [San Diego](city_and_state).
    Hi Assistant, I am planning a special [dinner](sitting) at [Larrupin Cafe](eatery) in [Trinidad, California](city_and_state) and I'd like to know more information like when they're open for [dinner](sitting), on [Sunday](weekday).
    I'm looking for a special [dinner](sitting) out [tonight](weekday) at [Seasons](eatery) in [Davis, California](city_and_state).
    Looking for something [casual](vibe). Maybe a [Mexican](cooking) restaurant with [table service](vibe).
    Well, [moderately-priced](spend) [Chinese](cooking), someplace near [downtown](landmark) or close to [downtown](landmark) that accepts reservations.
    Hi, I'm planning a [dinner](sitting) out at the restaurant called [Mother](eatery) in [Sacramento, California](city_and_state). I had some questions about it.
    I would like it to be in the [French Quarter](landmark) and for them to have tiramisu as a dessert.
    Can you find some place for me that serves [pizza](cooking) by the slice? It should be in [downtown](landmark) in [Davis](city_and_state).
    Hey, I'm headed out to [dinner](sitting) in [Park Winters](eatery) in [Winters, California](city_and_state). Could you answer a few questions for me?
    Hello, I'm looking to go out to [dinner](sitting) at [Seasons](eatery) in [Davis, California](city_and_state). Are they open on [Sunday](weekday)?
    I'm looking for a [kid-friendly](vibe) restaurant near the [University of Texas](landmark). Preferably within a 5 miles radius.
    Yeah. And I'd like an [Italian](cooking) restaurant that's known for having really good tiramisu with a [family atmosphere](vibe).
    Yeah, just looking for a [Thai](cooking) restaurant [about 30 bucks per person](spend), preferably with three stars or more.
    Hi, I just wondered if you could answer some questions for me. I'm planning for a [dinner](sitting) at the [Gravenstein Grill](eatery) in [Sebastopol, California](city_and_state).
    I was thinking a nice [sit-down](vibe) [steakhouse](cooking) with [table service](vibe) and a [good atmosphere](vibe).
    Okay, great. Please give me the name of this restaurant. (added) Okay.
    What forms of payments do they accept?
    Perfect. Would I have to make a reservation for that time?

table_fallback:
  source: multiwoz
  entities:
    food_phrase: {aliases: ["cuisine with noun", "kind of eatery"], descriptions: ["cuisine together with the noun after it", "phrase for the sort of food or restaurant"]}
    quarter: {aliases: ["side of town", "sector"], descriptions: ["compass area or centre", "part of the city"]}
    cost_word: {aliases: ["price", "expense"], descriptions: ["word for the price level", "how dear it is"]}
    booking_slot: {aliases: ["when", "day_and_time"], descriptions: ["day and time of the table as one phrase", "when to reserve"]}
    group: {aliases: ["party", "for_how_many"], descriptions: ["number of diners with the noun", "size of the booking"]}
    house: {aliases: ["restaurant", "name"], descriptions: ["name of a restaurant", "specific place to book"]}
  messages: |
    How about [Hakka](house) for [4 people](group) at [17:00 on tuesday](booking_slot) ?
    Is there a [cheap](cost_word) [Italian place](food_phrase) in the [centre](quarter) instead ?
    How about the [center](quarter) ? I need a reservation for [8 people](group) at [14:15 on a Friday](booking_slot) .
    Can you try the [Cambridge Chop House](house) for [Thursday](booking_slot) for [5 people](group) at [13:00](booking_slot) instead ?
    Yes how about [gastropubs](food_phrase) or [international](food_phrase) in the [moderate](cost_word) price range .
    How about [Restaurant Alimentum](house) for [8 people](group) on [Wednesday at 16:30](booking_slot) ? That would be good .
    How about an [expensive](cost_word) restaurant in the [centre](quarter) that serves [turkish food](food_phrase) ?
    I need to know if there are any [polynesian restaurants](food_phrase) in the [east](quarter) side of cambridge ?
    Hi . I was wondering if there are any [Eastern European type restaurants](food_phrase) in the [south](quarter) part of the city ?
    How about an [expensive](cost_word) [British place](food_phrase) ? I 'd like a reservation for [Wednesday](booking_slot) .
    Thanks ! Can you also tell me if there are any [expensive](cost_word) [Mediterranean restaurants](food_phrase) in the [center](quarter) of town ?
    How about [Monday at 19:15](booking_slot) .
    Bummer , how about [Indian food](food_phrase) on the [east](quarter) side ? I 'm willing to pay for an [expensive](cost_word) meal , if it 's good !
    I want fancy , but not quite " Frasier and Niles Crane fancy " , how about [moderately](cost_word) priced ?
    Could you try a restaurant that serves [british food](food_phrase) instead ?
    Aww , too bad . Well , how about something in a good [chinese restaurant](food_phrase) .
    If you are n't able to find [creative food](food_phrase) , how about an [indian one](food_phrase) instead ?
    how about one that serves [european food](food_phrase) ?
    Yes , how about a [chinese restaurant](food_phrase) ?
    How about [11:15 on Thursday](booking_slot) ?
    Yes , do any serve [Modern European food](food_phrase) instead ?
    How about a [Italian restaurant](food_phrase) located in the [centre](quarter)
    How about [Italian food](food_phrase) in the [centre](quarter) part of town ? I think that that would work out for me .
    How about at [11:00](booking_slot) instead ?
    I am not particular . how about [moderate](cost_word) ? I will need their phone number , address and postcode please .
    Yes , how about [expensive](cost_word) [turkish food](food_phrase) in the [centre](quarter) of town ?
    I 'm looking for a place that serves [jamaican food](food_phrase) in the [east](quarter) . If not , [italian](food_phrase) will do .
    How about [Indian food](food_phrase) ? Anything good in the [west](quarter) for that ?
    Oh , that 's too bad . How about [international food](food_phrase) ?
    Sure . What is the postcode ?
    That sounds great , can I get the phone number ?
    Please give me their address and postcode .

coach_trip:
  source: sgd
  entities:
    depart_city: {aliases: ["leaving", "src"], descriptions: ["city the bus leaves from, without the state", "town of boarding"]}
    arrive_city: {aliases: ["going", "dst"], descriptions: ["city the bus goes to, without the state", "town of arrival"]}
    state_code: {aliases: ["state", "abbr"], descriptions: ["two-letter state after a city", "postal abbreviation of a state"]}
    journey_date: {aliases: ["date", "on"], descriptions: ["day of travel with any leading article", "when the trip is"]}
    depart_hour: {aliases: ["time", "bus_time"], descriptions: ["time the bus leaves", "hour of departure"]}
    fare_class: {aliases: ["ticket type", "fare"], descriptions: ["class of ticket", "kind of fare"]}
    ticket_total: {aliases: ["tickets", "pax"], descriptions: ["number of tickets or travellers", "how many seats"]}
  messages: |
    I want to leave on [the 13th of this month](journey_date) from [San Diego](depart_city) to [Sacramento](arrive_city), [CA](state_code).
    i want to go to [washington](arrive_city) i am planning to leave on [10th of march](journey_date). i am leaving from [philadelphia](depart_city)
    Sure, I want to leave on [March 6th](journey_date) at [16:30](depart_hour). I would prefer to leave from [Fresno](depart_city), [CA](state_code).
    I'll be leaving on [March 3rd](journey_date) out of [LA](depart_city). I'd really like [Economy extra](fare_class) tickets if possible. Also, I think I'll actually go to [San Francisco](arrive_city) this time.
    I plan to leave on [the 6th of this month](journey_date) from [Vegas](depart_city) to travel to [Sacramento](arrive_city).
    I want [Economy extra](fare_class) tickets from [LAX](depart_city) going to [Long Beach](arrive_city) on [Tuesday next week](journey_date).
    I'd like to leave on [the 14th of this month](journey_date) from [Anaheim](depart_city) and will be travelling to [SD](arrive_city).
    I wanna go to [Anaheim](arrive_city). I am planning to leave on [March 5th](journey_date). I am leaving from [Sacramento](depart_city), [CA](state_code).
    I want to travel on [March 1st](journey_date) from [Fresno](depart_city), [CA](state_code) to [San Fran](arrive_city) and I prefer [Economy extra](fare_class) tickets.
    It's for [four](ticket_total) people and we are traveling from [SFO](depart_city) to [Sacramento](arrive_city) on [the 11th of this month](journey_date).
    Could you try again, I want to depart at [6 in the evening](depart_hour) [this Saturday](journey_date) from [Anaheim](depart_city).
    I would like the bus to leave at [10:45](depart_hour). I will go to [Sacramento](arrive_city), [CA](state_code). I want to leave from [Long Beach](depart_city).
    Hello! I wish to have tickets in the bus that is departing from [Long Beach](depart_city) at [morning 8:45](depart_hour) and reaching [SD](arrive_city).
    Okay, that'll work. I'll need bus tickets to get there. I want to leave in the [morning 11:30](depart_hour) on [Saturday this week](journey_date) from [Los Angeles](depart_city).
    I want to go to [Las Vegas](arrive_city). I am going to be leaving from [Anaheim](depart_city), [CA](state_code) and am planning to leave [Saturday this week](journey_date).
    Oh, the trip goes from [Fresno](depart_city) to [Anaheim](arrive_city). If all goes as planned, I leave on [Sunday this week](journey_date).
    I want you to find me a bus. I want to leave from [Portland](depart_city), and my destination is [Seattle](arrive_city). The date when I plan to leave is [1st of March](journey_date).
    Let's try a bus headed to [Philadelphia](arrive_city) then. I'd like to leave at [11:00](depart_hour) on [the 10th of March](journey_date).
    Please search for [Economy](fare_class) tickets in a bus from [Sacramento](depart_city), [CA](state_code) to [SFO](arrive_city) for [the 3rd](journey_date).
    I'm leaving on [Tuesday next week](journey_date) from [Sacramento](depart_city), [CA](state_code) travelling to [Anaheim](arrive_city), [CA](state_code).
    Not right now, first I need to book a bus from [New York](depart_city) leaving on [the 1st](journey_date) in the [afternoon 2 pm](depart_hour).
    Could you help me looking for a bus for [San Fran](arrive_city) for [three](ticket_total) people on [march 4th](journey_date)?
    I'm looking for a bus ticket from [San Francisco](depart_city). I just need [one](ticket_total) ticket and would like to leave around [11:45 in the morning](depart_hour).
    We are leaving from [Fresno](depart_city), our hometown. We plan to leave on [7th of March](journey_date).
    Check for [the 9th](journey_date). Lets go to [Vegas](arrive_city) with my friends and we would like to depart from [LAX](depart_city).
    Can you try again for [four](ticket_total) tickets from [Portland](depart_city) at [a quarter to 7 in the evening](depart_hour)?
    My destination is [Long Beach](arrive_city), and I will depart from [Sacramento](depart_city). I will be leaving [Thursday next week](journey_date).
    I need a bus from [Seattle](depart_city), [WA](state_code) to [Vancouver](arrive_city) and please book it for [2](ticket_total) persons.
    Can you reserve [one](ticket_total) bus ticket for me please? I plan to leave [March 8th](journey_date) at [one pm](depart_hour).
    I want the bus to leave at [3 o"clock in the afternoon](depart_hour). I want [three](ticket_total) tickets to go to [SF](arrive_city).
    Ok I'm in. Can you get me bus tickets to go? I'll leave [tomorrow](journey_date) at [eight am](depart_hour) from [Washington](depart_city)
    Let's leave from [Washington](depart_city) at [12:45 pm](depart_hour) if possible. I would like to leave [later today](journey_date), please book [two](ticket_total) tickets.
    Sorry, could you change the departure location to [SF](depart_city) and departing time to [quarter past 9 in the morning](depart_hour)?
    Thank you.That's what I wanted now
    Can you please find me [Economy](fare_class) bus tickets?
    I need a bus for [four](ticket_total) people.

song_queue:
  source: topv2
  entities:
    work: {aliases: ["piece", "title"], descriptions: ["title of the recording", "which piece is requested"]}
    credit: {aliases: ["by", "act"], descriptions: ["who made the recording", "band, singer or composer"]}
    outlet: {aliases: ["app", "through"], descriptions: ["streaming app to use", "service named"]}
    saved_list: {aliases: ["collection", "mix name"], descriptions: ["name of a saved list", "which of the user's lists"]}
    request_verb: {aliases: ["command", "asks_to"], descriptions: ["verb that says what to do", "the action requested"]}
  messages: |
    [Play](request_verb) [Simple Man](work) by [Shinedown](credit) on [Spotify](outlet)
    Can I [listen](request_verb) to [Benny and the Jets](work) track by [Elton John](credit) on [Pandora](outlet).
    [Play](request_verb) [Moonlight Sonata](work) by [Beethoven](credit) on my [Spotify](outlet) [classical music](saved_list) playlist
    [Search](request_verb) for [Old Time Rock n Roll](work) by  [Bob Seeger](credit) on [Pandora](outlet) please
    [Play](request_verb) music by [Depeche Mode](credit) on [Spotify](outlet).
    [Play](request_verb) "[Closer](work)" by [Neo](credit) on [Spotify](outlet).
    Can you [play](request_verb) [Break My Heart](work) by [Hey Violet](credit) on [Pandora](outlet)?
    [PLAY](request_verb) [LEMONADE](work) BY [BEYONCE](credit) ON [SPOTIFY](outlet).
    [Play](request_verb) [Bank Account](work) by [21 Savage](credit) on [Spotify](outlet)
    I want to [hear](request_verb) [Rare](work) track by [Gwen Stefani](credit) on [Spotify](outlet)
    [play](request_verb) [my way](work) by [usher](credit) on [pandora](outlet)
    Can I [listen](request_verb) to [Is it Love](work)  by [3Lau](credit) on [Spotify](outlet)?
    I want to [listen](request_verb) to [One More Light](work) by [Linkin Park](credit) on [Spotify](outlet)
    Can I [listen](request_verb) to [This is Gospel](work) by [Panic! At The Disco](credit) on [Spotify](outlet)
    I want to [listen](request_verb) to [Amie](work) by [Pure Prairie League](credit) on [Spotify](outlet)
    Can I [listen](request_verb) to [I Don't Love You](work) by [My Chemical Romance](credit) on [Spotify](outlet)?
    [Play](request_verb) the song "[Method of Modern Love](work)" by [Hall & Oates](credit) on [Pandora](outlet)
    Set the [Silverstein](saved_list) playlist to [shuffle](request_verb) and [play](request_verb)
    [Add](request_verb) the song [waves](work) by [Kanye west](credit) to my playlist titled [jams](saved_list)
    [Remove](request_verb) songs by [Justin Bieber](credit) from the station
    [play](request_verb) [24 k magic](work) by [bruno mars](credit) on my speaker
    Can I [listen](request_verb) to  [Amarillo by Morning](work) track by [George Strait](credit) on [Spotify](outlet)?
    I would like to [hear](request_verb) [location](work) by [Khalid](credit) on [spotify](outlet)
    can I [listen](request_verb) to [scream](work) by [tokio hotel](credit) on [Pandora](outlet)
    I don't like this one. Please [skip](request_verb) it

smart_lights:
  source: massive
  entities:
    appliance: {aliases: ["device", "gadget"], descriptions: ["the device to control", "thing in the home that is operated"]}
    space: {aliases: ["room", "where"], descriptions: ["room or area of the home", "where the device is"]}
    tint: {aliases: ["colour", "shade"], descriptions: ["a colour of light", "hue named"]}
    power: {aliases: ["on or off", "switch_state"], descriptions: ["whether it goes on or off", "power state"]}
    run_at: {aliases: ["schedule", "time"], descriptions: ["when the device should run, with the preposition", "time phrase for the action"]}
  messages: |
    start the [robot vacuum cleaner](appliance) [at one p. m. today](run_at)
    instruct the [coffee maker](appliance) to make a filter coffee ready [in ten minutes](run_at)
    can you set the [coffee machine](appliance) to make coffee [at three p. m. time every week day](run_at)
    order one coffee to starbucks coffee shop
    olly change my [light](appliance) color to [blue](tint) and please turn [off](power) the [kitchen](space) [light](appliance)
    change the [lights](appliance) in the [kitchen](space) to [blue](tint)
    i like [red](tint) color for my [home](space) change it
    can you shuffle the [light](appliance) colors in the [house](space)
    transition [lights](appliance) to [blue](tint) to [green](tint) to [yellow](tint)
    google i need the [living room](space) vacuumed can you turn [on](power) the [vacuum cleaner](appliance)
    please set my [coffee machine](appliance) to start [at four p. m.](run_at) time
    i want to clean my [bedroom](space) put the [vacuum](appliance) [on](power) and go to [my room](space)
    alexa turn [off](power) the [lamp](appliance) in the [living room](space)
    change the [media room](space) [lights](appliance) from [purple](tint) to [green](tint)
    please switch [off](power) on the [wemo plug socket](appliance)
    it will be good if you [yellowish](tint) the [light](appliance)
    modify the [light](appliance) colors of the [house](space) and make them [dark](tint) instead
    i would like the [house](space) [lights](appliance) to be [pink](tint)
    can you turn down the [lights](appliance) by twenty percent
    please set the [lights](appliance) [off](power) in the [living room](space)
    change the [light](appliance) in the [bathroom](space) to [yellow](tint)
    turn [on](power) the [wemo plug socket](appliance) to plug in my dongle
    can you please turn [off](power) the [wemo plug socket](appliance)
    change the [lights](appliance) of the [house](space) to a [blue](tint) hue
    how do i set the timer on my [coffee machine](appliance)
    can you make a [red](tint) shade of [light](appliance) in the [living room](space)
    make all the [lights](appliance) in the [house](space) [orange](tint)
    can you turn [off](power) one of my [lights](appliance) in my [bathroom](space)
    start my [robot vacuum cleaner](appliance) [by ten to eleven am daily](run_at)
    turn [off](power) the [light](appliance) of my [bed room](space) please
    please turn down the [lights](appliance) to fifty percent in the [den](space)
    [lights](appliance) [off](power) for the [kids bedroom](space) please then change the [lights](appliance) to [my room](space) to [red](tint)
    make me a cup of coffee

trivia_questions:
  source: massive
  entities:
    base_currency: {aliases: ["convert from", "priced"], descriptions: ["the currency whose value is asked", "money being converted"]}
    quote_currency: {aliases: ["convert to", "in_terms_of"], descriptions: ["the currency the answer is given in", "money it is compared against"]}
    listed_company: {aliases: ["stock", "ticker"], descriptions: ["company whose shares are asked about", "name of a stock"]}
    metric: {aliases: ["figure", "statistic"], descriptions: ["the quantity asked for", "which measure is wanted"]}
    territory: {aliases: ["place", "geo"], descriptions: ["country, state or city", "geographical name"]}
  messages: |
    please give me detail of one [yen](base_currency) equals [dollar](quote_currency)
    for how much can we exchange [us dollar](base_currency) for [indian rupee](quote_currency)
    how many [pesos](quote_currency) can i get for a [dollar](base_currency) right now
    what is the [us dollar](quote_currency) equivalent of one [euro](base_currency)
    which currency is greater the [us dollar](base_currency) or [yen](quote_currency)
    give me the [opening stock price](metric) of [infosys technologies](listed_company) today
    what is the [exchange rate](metric) of [u. s. d.](base_currency) to [cdn](quote_currency)
    given me the [exchange rates](metric) between [u. s. d.](base_currency) and [inr](quote_currency)
    what is a [calone](base_currency) worth compared to a [u. s. dollar](quote_currency)
    compare the [stock prices](metric) for [nintendo](listed_company) and [sony](listed_company) and tell me which ones are better
    tell me the [exchange rate](metric) of [rupee](base_currency) for [dollar](quote_currency)
    is the [pound](base_currency) up or down against the [dollar](quote_currency)
    which part of [antarctica](territory) belongs to the [us](territory)
    what is the [exchange rate](metric) between money i'm the [united states](territory) and [switzerland](territory)
    can i have [stock rate](metric) list of [ola](listed_company) and [uber](listed_company)
    what's the [ratio of value](metric) of the [indian rupee](base_currency) and a [u. s. dollar](quote_currency)
    what is the [us dollar](base_currency) to [euro](quote_currency) [exchange rate](metric)
    what is the [distance](metric) between [new york](territory) and [berlin](territory)
    how many miles is it between [illinois](territory) and [louisiana](territory) alexa
    what is the [exchange rate](metric) of [us dollar](base_currency) today for [rupee](quote_currency)
    what's the [rate](metric) between the [u. s. d.](base_currency) and [ukraine's currency](quote_currency)
    how much is the [canadian dollar](base_currency) worth versus [u. s. dollar](quote_currency)
    what is the [exchange rate](metric) between the [dollar](base_currency) and the [yen](quote_currency)
    what is the current [share value](metric) for [m. s. n. b. c.](listed_company)
    what are the [oil prices](metric) like today for a barrel of crude oil
    could you please describe me about the item smart phone
    please tell me about the historic facts about [india](territory)
    i want to figure out the stock on [microsoft](listed_company)
    what was the last movie that brad pitt starred in
    what is the [difference in value](metric) of a [dollar](base_currency) and a [peso](quote_currency)
    tell me when the next big earthquake will hit [california](territory)
    what's going to be the cure for cancer

table_change:
  source: taskmaster
  entities:
    place_name: {aliases: ["restaurant", "book_at"], descriptions: ["restaurant to book", "name of the dining place"]}
    covers: {aliases: ["table for", "people"], descriptions: ["number of diners, digits or words only", "how many are coming"]}
    visit_date: {aliases: ["day", "date"], descriptions: ["the whole date expression", "day of the meal"]}
    visit_time: {aliases: ["hour", "time"], descriptions: ["clock time of the table", "when to be seated"]}
    table_position: {aliases: ["seating wish", "where to sit"], descriptions: ["where the table should be, preposition included", "seating requested"]}
    under_name: {aliases: ["name", "held_for"], descriptions: ["name to put the booking under", "the guest's name"]}
    town: {aliases: ["city", "in"], descriptions: ["city of the restaurant", "where to dine"]}
  messages: |
    That sounds like a good choice, do they [outdoor](table_position) tables? Where is [Bricco](place_name), on what street in [Harrisburg](town) is it located?
    Let's book a reservation for [Sotto Mare](place_name), [Friday](visit_date) at [7:00 p.m.](visit_time), [two](covers) people, [outside](table_position).
    Hi, I'd like to make a reservation for a table for [two](covers) at either [Au Cheval](place_name) or [Alinea](place_name) in [Chicago](town) for dinner [tonight, January 22nd, 2019](visit_date), at [7:30 pm](visit_time).
    Okay, we really want to go to [Griffon House](place_name). Let's do the reservation for [2](covers) people at [7:45](visit_time) [this evening](visit_date).
    Yes, please. [Michael R.](under_name), party of [10](covers) for [8 pm](visit_time) [this Saturday January 26th](visit_date). [Outdoor](table_position) seating.
    I would like a high end good italian restaurant for our anniversary on [Friday](visit_date). A table [by the window](table_position) for [two](covers) at [7:00](visit_time). What about [Luciano's](place_name).
    Could you see if they have a table for [four](covers) at [Back Abbey](place_name) for [Monday the 1st](visit_date) at [6 pm](visit_time)?
    I want [Outback Steakhouse](place_name) at [Naperville](town). I want a table for [4](covers) on [this Friday](visit_date) at [6 pm](visit_time).
    Gotcha. Okay. Well, can you help help me make reservations for [three](covers) at [White Horse](place_name), then? For like [7:00](visit_time) on I guess it's going to be [Sunday](visit_date).
    Okay. Let's make a reservation at [the house](place_name) for [tomorrow night](visit_date) at [6:30 p.m.](visit_time) [four](covers) people. I would like an [indoor](table_position) table, please.
    Can you book a table for [four](covers) for [Friday, March 8th](visit_date) at [6:00 pm](visit_time)? I would also love a table [overlooking the river](table_position).
    Okay, good. Let's book at [Izzy's](place_name) for [Saturday night](visit_date) at [8:00 pm](visit_time), table for [four](covers).
    Okay, can you call and make a reservation for [two](covers) at [Prime](place_name) then? Say for around [7:00 pm](visit_time)?
    Hi, I would like a reservation at [Fleming's Steakhouse](place_name) at [9 pm](visit_time) for a party of [five](covers) that is [this Friday](visit_date)?
    Sounds great! Is there a reservation for [Alinea](place_name) [today](visit_date) for for [2](covers) people at [9:15PM](visit_time) [in The Gallery](table_position)?
    All right. Thank you very much. Put [James](under_name). j a m e s s m i t h, [James Smith](under_name).
    We would like to go to [Timothy's](place_name), and make sure it is [indoor](table_position) seating, and not at the bar please. I'll stand by.
    Yes, please. Can you make it for [this Friday night](visit_date) at [8:00](visit_time) for [four](covers) people? We would love to sit [on the patio](table_position).
    I'd like a table for [four](covers) people at [7:30](visit_time) [tonight](visit_date), preferably seated [at the bar](table_position). Put it under "[John Dunn](under_name)".
    Oh wow, eating [on the roof](table_position)? That sounds cool. Would I be able to reserve a table for [two](covers) [on the roof](table_position) for [Saturday the 26th](visit_date) at [7 PM](visit_time)?
    No, let's see if there's a [7:00](visit_time) reservation for a table for [two](covers) at [Mary's](place_name) at [7:00 pm](visit_time).
    Hi. I am looking for something to eat [today](visit_date) in [Ann Arbor](town). Or in, rather, in [San Francisco](town), California.
    Hi there, I'd like to book a table at [Yabbi Hut](place_name) for [three](covers) at [8pm](visit_time) [tonight](visit_date), please.
    I need that for [today, January 14th](visit_date) at [5:30 p.m.](visit_time) for [three](covers) people [outdoors](table_position). [Outdoor](table_position) table.
    Let's make it for [Tuesday, January 15th](visit_date) at [4:00 p.m.](visit_time) This'll be for [six](covers) people.
    I'm looking for a reservation to a good italian restaraunt in [Nashville](town) [this Friday](visit_date) at [8pm](visit_time)
    Hello, my name is [Ricardo Gibbs](under_name) and I'm calling to reserve a table for [six](covers) for [Friday night, April 12th](visit_date) at [6pm](visit_time).
    Okay, that's fine. Go ahead and book me the second one for [4:00 p.m.](visit_time) [today](visit_date). with good sitting and also for [four](covers) people.
    make the booking for [8pm](visit_time) for a party of [4](covers) [near a window](table_position) for [saturday, january 25th](visit_date)
    I need a table for [3](covers) people [tonight](visit_date) at [9](visit_time). Do either of them have availability?
    Can I get the phone number?
    Sounds good. Oh -is it vegetarian?
    Oh shoot. What are the next options?
