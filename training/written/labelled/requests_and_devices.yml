sightseeing:
  source: multiwoz
  entities:
    requested_field: {aliases: ["info needed", "detail"], descriptions: ["piece of information asked for", "which fact about the place to give"]}
    sight: {aliases: ["attraction name", "place"], descriptions: ["name of a specific attraction", "the place asked about"]}
    sight_kind: {aliases: ["attraction type", "category"], descriptions: ["kind of attraction", "sort of place to visit"]}
    district: {aliases: ["area", "side"], descriptions: ["part of town", "compass area or centre"]}
    ask_verb: {aliases: ["request word", "verb"], descriptions: ["verb with which the user asks the agent to act", "what the agent is told to do"]}
  messages: |
    Yes , could you [provide](ask_verb) me with information on [museums](sight_kind) in the [west](district) of town and the [entrance fees](requested_field) ?
    Can you [recommend](ask_verb) a [college](sight_kind) in the [centre](district) and [tell](ask_verb) me the [entrance fee](requested_field) ?
    I just need the [phone number](requested_field) , [entrance fee](requested_field) , and [address](requested_field) of a [boat](sight_kind) attraction .
    Yes please ! can i also get [admission fees](requested_field) for nearby [museums](sight_kind) ?
    Let 's try the [Funky Fun House](sight) . Do you have the [entrance fee](requested_field) , [address](requested_field) and [postcode](requested_field) , please ?
    Alright I also heard about this place called [abbey pool and astroturf pitch](sight) . What is their [number](requested_field) and [address](requested_field) ?
    [Whale of a Time](sight) sounds good . Can you [give](ask_verb) me the [postcode](requested_field) and [address](requested_field) for that ?
    No , but I 'd like to know the [address](requested_field) and [phone number](requested_field) for [wandlebury country park](sight) .
    Could i get the [postcode](requested_field) for [Churchill College](sight) and is there a [entrance fee](requested_field) for that one ?
    Can I have the [entrance fee](requested_field) for the [Nusha](sight) , as well as the [phone number](requested_field) ?
    I just need the [address](requested_field) for one of them . I guess the one in the [east](district) will do .
    The [cafe jello gallery](sight) sounds interesting . What is their [phone number](requested_field) ?
    I am looking to go to a [museum](sight_kind) in the area . I will need the [address](requested_field) , [entrance fee](requested_field) and [phone number](requested_field) .
    I 'm looking for a place called [clare college](sight) . Can you [find](ask_verb) the [postcode](requested_field) for me ?
    What [type of attraction](requested_field) is the [Broughton House gallery](sight) and may i have the [address](requested_field) ?
    Can you [search](ask_verb) for a [boat](sight_kind) attraction instead then ? And [provide](ask_verb) the [phone number](requested_field) for me please .
    Can you [give](ask_verb) me an [address](requested_field) to a [museum](sight_kind) you recommend ?
    Sure ! Could you [tell](ask_verb) me the [area](requested_field) , [address](requested_field) , and [phone number](requested_field) for the [Ballare](sight) ?
    I would like to go to a [theatre](sight_kind) . Can I please have the [address](requested_field) , [post code](requested_field) , and [phone number](requested_field) to one that you recommend ?
    I am also looking for the [regency gallery](sight) attraction . Could you please [provide](ask_verb) me with information about it including the [phone number](requested_field) ?
    [Vue Cinema](sight) sounds good . Can I get their [address](requested_field) and [phone number](requested_field) , and can you [tell](ask_verb) me [how much it is to get in](requested_field) there ?
    I prefer the [Cambridge Punter](sight) . Could you also [give](ask_verb) me the [phone number](requested_field) to The [Cambridge Punter](sight) also ?
    Can you [give](ask_verb) me the [phone number](requested_field) and [post code](requested_field) for the [Cambridge Artworks](sight) ?
    Thank you . Yes , I need the [phone number](requested_field) for [Kings Hedges learner pool](sight) .
    I would like a [museum](sight_kind) can I have the [phone number](requested_field) and [entrance fee](requested_field) ?
    [Boating](sight_kind) sounds nice . Can I get the [address](requested_field) and [entrance fee](requested_field) please ?
    I am looking just for something to visit in the [centre](district) , can you [recommend](ask_verb) one and [give](ask_verb) me the [postcode](requested_field) and [address](requested_field) ?
    Is there a [phone number](requested_field) I can get for the [schools](sight_kind) please
    I am looking for [ballare](sight) . I need the [area](requested_field) , [attraction type](requested_field) and [entrance fee](requested_field)
    [Vue Cinema](sight) , what is the [entrance fee](requested_field) and [address](requested_field) for that location ?
    A [museum](sight_kind) is more of my thing . [Recommend](ask_verb) one and [send](ask_verb) me the [phone number](requested_field) please
    I would like to visit a [college](sight_kind) . May I have the [entrance fee](requested_field) and [postcard](requested_field) ?
    Perhaps the [center](district) of town . Can you [provide](ask_verb) me with information regarding the [entrance fee](requested_field) and a [telephone number](requested_field) too ?
    Great . And the [phone number](requested_field) ?

distance_query:
  source: topv2
  entities:
    measured_from: {aliases: ["point a", "start"], descriptions: ["place the distance is measured from", "first place of a pair, or the one after from"]}
    measured_to: {aliases: ["point b", "end"], descriptions: ["place the distance is measured to", "second place of a pair, or the remote one"]}
    measure: {aliases: ["unit", "in"], descriptions: ["unit for the answer", "what to count the distance or time in"]}
    conveyance: {aliases: ["mode", "by"], descriptions: ["how the distance is covered", "means of travel"]}
    state_suffix: {aliases: ["state", "qualifier"], descriptions: ["state that follows a city's name", "region added to tell a town apart"]}
  messages: |
    how many [hours](measure) is a [flight](conveyance) to [toronto](measured_to) from [new york](measured_from)
    what is the distance between [New York](measured_from) and [London](measured_to) in [Kilometers](measure)
    how many [miles](measure) is [manhattan](measured_to) from [staten island](measured_from)
    How many [miles](measure) is it from [Atlanta](measured_from) to [New York City](measured_to)
    how many [miles](measure) away is [boston](measured_to) from [me](measured_from)
    How many [miles](measure) away is [Willingboro](measured_to) [NJ](state_suffix) from [Atlantic City](measured_from) [NJ](state_suffix)
    How many [driving](conveyance) [hours](measure) would it take to go from [Boston](measured_from), [MA](state_suffix) to [Los Angeles](measured_to)
    How many [miles](measure) are there between [Atlanta](measured_from) and [Miami](measured_to)
    What is the [driving](conveyance) distance from [Bridgewater](measured_from) to [Ludlow](measured_to)
    How many [miles](measure) between [Nevada](measured_from) and [California](measured_to)
    How many [miles](measure) is [Asheville](measured_to) from [Orlando](measured_from)
    how many [miles](measure) from [my house](measured_from) to [Fargo](measured_to)
    how far is [Key West](measured_to) by [car](conveyance) from [NYC](measured_from)
    [Driving](conveyance) distance between [Las Vegas](measured_from) and [Reno](measured_to)
    How many [miles](measure) is [California](measured_to) from [my current location](measured_from)
    How many [miles](measure) are from [Ocala](measured_from) [Florida](state_suffix) to [Orlando](measured_to) [Florida](state_suffix)
    How many [miles](measure) is it from [Truckee](measured_from) to [South Lake Tahoe](measured_to)
    How far away in [miles](measure) is [New York](measured_to) from [Los Angeles](measured_from)
    What is the distance in [miles](measure) from [Rockford](measured_from) to [Chicago](measured_to)
    how many [miles](measure) it is to [walk](conveyance) to [lexington](measured_to) [ky](state_suffix)
    How many [miles](measure) is [Tampa](measured_from) to [Cape Coral](measured_to)
    Distance from [china](measured_from) to [the us](measured_to) in [miles](measure)
    HOW MUCH DISTANCE (IN [MILES](measure)) IS BETWEEN [CANADA](measured_from) AND  [NEW MEXICO](measured_to)
    How many [miles](measure) are between [Saint Joseph](measured_from) and [Elwood](measured_to)
    How many [miles](measure) from [Portland](measured_from) to [Seaside](measured_to) [Oregon](state_suffix)
    How many [miles](measure) from [my home](measured_from) to [Lancaster](measured_to), [PA](state_suffix)
    Are there any accidents on the road
    tell me about the traffic please
    when is the best time to leave

timer_purpose:
  source: topv2
  entities:
    length_value: {aliases: ["number", "amount"], descriptions: ["the number in a duration, without its unit", "how many units it runs"]}
    length_unit: {aliases: ["unit", "time unit"], descriptions: ["unit of a duration", "seconds, minutes or hours"]}
    activity: {aliases: ["purpose", "timer name"], descriptions: ["what is being timed, or the timer's name", "thing the timer is for"]}
    starts_at: {aliases: ["start time", "begin"], descriptions: ["clock time at which the timer starts", "when to begin counting"]}
    person: {aliases: ["for whom", "owner"], descriptions: ["person the timer is for", "whose timer it is"]}
    interval: {aliases: ["every", "repeat period"], descriptions: ["repeating interval as a whole phrase", "how often it goes off"]}
  messages: |
    start a [four](length_value) [minute](length_unit) timer for my [eggs](activity) and a [five](length_value) [minute](length_unit) timer for my [tea](activity)
    set for [30](length_value) [minutes](length_unit), set second timer for [every 20 minutes](interval)
    set the timer for [1](length_value) [hour](length_unit) for my [quiz](activity)
    Set up a new timer for my [cake](activity) for [40](length_value) [minutes](length_unit).
    Set the timer for [20](length_value) [minutes](length_unit) for my [run](activity)
    Set a timer for [12](length_value) [minutes](length_unit) for my [cookies](activity).
    set a timer  for [3pm](starts_at) to run for [15](length_value) [min](length_unit)
    Set a timer for [Ian](person) for [four](length_value) [minutes](length_unit).
    set a timer for the [cake](activity) for [45](length_value) [minutes](length_unit)
    Set a timer to go off [every fifteen minutes](interval), starting [now](starts_at), for the next [two](length_value) [hours](length_unit)
    Set a timer for a [half](length_value) [hour](length_unit) for my [running circuit](activity)
    Set a timer called [move clothes](activity)
    Set the timer for [1](length_value) [minute](length_unit) and the alarm for [45](length_value) [seconds](length_unit)
    set two timers, one for [10](length_value) [minutes](length_unit) and one for [5](length_value) [minutes](length_unit)
    Set a timer for [2](length_value) [hours](length_unit) for the [roast](activity)
    set a timer for [fifteen](length_value) [minutes](length_unit) for [me](person)
    Set the timer for [10](length_value) [minutes](length_unit) so that I can see if I can [complete this paper](activity) in time.
    Can you set a timer for [one](length_value) [hour](length_unit) for my [cake in the oven](activity)?
    set one timer for [10](length_value) [seconds](length_unit) and another for [20](length_value) [seconds](length_unit)
    set time for [15](length_value) [minutes](length_unit) for [stretching](activity)
    Set my time to run for [45](length_value) [seconds](length_unit)
    Set a timer for [an](length_value) [hour](length_unit) for the [clothes in the dryer](activity)
    set up a timer for [10 am](starts_at) for [1](length_value) [hour](length_unit)
    Set timer to start at [4 o'clock PM today](starts_at) for [30](length_value) [minutes](length_unit)
    set a timer for [Cole](person) to [play with the dog outside](activity) for [thirty](length_value) [minutes](length_unit)
    Set a timer for [every hour](interval) for the next [5](length_value) [hours](length_unit)
    Set timer for [one](length_value) [hour](length_unit) for my [lunch](activity)
    Set a timer to start at [noon](starts_at) and run for [1](length_value) [hour](length_unit)
    Set a timer named [measure the length of this phone call](activity)
    start a timer for [20](length_value) [minutes](length_unit) and then make one for [12](length_value) [minutes](length_unit)
    Give me an extra [30](length_value) [seconds](length_unit) on my timer
    How much time left before we need to leave and it beeps

list_manager:
  source: massive
  entities:
    entry_to_add: {aliases: ["new item", "insert"], descriptions: ["what to put on a list", "the item being added"]}
    entry_to_remove: {aliases: ["delete item", "strike"], descriptions: ["what to take off a list", "the item being removed"]}
    existing_list: {aliases: ["list", "which list"], descriptions: ["name of a list that already exists, without the word list", "list to read or edit"]}
    new_list_topic: {aliases: ["new list", "list subject"], descriptions: ["what a list to be created is about", "subject of a new list"]}
    day: {aliases: ["when", "date"], descriptions: ["day that the list or entry relates to", "time reference"]}
  messages: |
    can you add [gloria](entry_to_add) to my list of [clients](existing_list)
    please add list of [friends to invite for the party](new_list_topic)
    add [car service](entry_to_add) to my list of [things to do](existing_list) [today](day)
    please make a list of [thing i have to shop](new_list_topic) [tomorrow](day)
    can you tell me what's on my [shopping](existing_list) list
    delete [all read s. m. s.](entry_to_remove) from [s. m. s.](existing_list) list
    make a list of [all the clothing range available on ralph and lauren](new_list_topic)
    please tell me what's on my [to-do](existing_list) list for [today](day)
    move [buying eggs](entry_to_remove) item to trash from [to do](existing_list) list
    i want to start a new list of [power tools on sale at true value](new_list_topic)
    i do have a [to do](existing_list) list for [today](day) don't i
    i need a list of [my clients](new_list_topic) [today](day) make one
    remove [grocery shopping](entry_to_remove) from my [to do](existing_list) list on [sunday](day)
    please remove [dallas](entry_to_remove) from my [travel itinerary](existing_list)
    hey olly i need you to make a list of [cricket players of indian team who played for the international team in two thousand and fourteen](new_list_topic)
    please remove [tricep pulldown](entry_to_remove) from my [workout](existing_list) list
    could you please remove [my card details](entry_to_remove) from [wallet](existing_list)
    please remove the [grocery](existing_list) list from my set of lists
    what are the list of [things i need to buy](existing_list) [today](day)
    put on the screen the lists i have available
    i have already given [mark](entry_to_remove) his gift [today](day) please remove him on my [christmas gift](existing_list) list
    what are the names of the lists that i have created
    add [grocery shopping](entry_to_add) to [today](day)'s [to do](existing_list) list
    please remove [tomatoes](entry_to_remove) from [grocery](existing_list) list
    i want to know could an extra item be added to my [grocery](existing_list) list
    i won't be getting an [oil change](entry_to_remove) for my car [today](day)
    remove [ashley](entry_to_remove) from the [wedding invite](existing_list) list
    i want you to delete my [shopping](existing_list) list from [last month](day)
    remove [lunch with company workers](entry_to_remove) on [thursday](day)
    what are the items on my list
    can you create new list for me

compose_note:
  source: massive
  entities:
    to_person: {aliases: ["recipient", "send to"], descriptions: ["who will receive it", "addressee of the outgoing note"]}
    from_person: {aliases: ["sender", "received from"], descriptions: ["who sent mail that the user is looking for", "author of incoming mail"]}
    subject_line: {aliases: ["topic", "regarding"], descriptions: ["what the mail is about", "subject, not the wording"]}
    wording: {aliases: ["body", "content"], descriptions: ["the words to write", "text of the note"]}
    contact_card: {aliases: ["look up", "contact"], descriptions: ["person whose details are wanted", "entry in the address book"]}
  messages: |
    please send a voicemail to [mr. richard office](to_person) about [meting him on first of february twenty seventeen at five p. m.](subject_line)
    send an email to [sarah](to_person) about [brunch today](subject_line)
    olly please tell me the contact details of [my brother](contact_card)
    send email to [mommy](to_person) that [i'll be going the party](wording)
    please email to [my wife](to_person) about [next week weather](subject_line)
    respond to [graham](to_person) and let him know that [i will be free tomorrow](wording)
    have i received any emails about [jared's birthday](subject_line)
    tell me the street address of my facebook friend [george](contact_card)
    please send [mom](to_person) an email saying that [i can make it next week](wording)
    send an email to [scott](to_person) asking [what the weather will be like this week](wording)
    email [james](to_person) about [the softball game](subject_line) [james we need to get some refreshments before heading over](wording)
    reply to [john](to_person) stating that [i will attend the party](wording)
    send an email to [mike](to_person) about [this weekend party](subject_line)
    send email to [carl](to_person) that [i will be late for work tomorrow](wording)
    send the email to [jill](to_person) that is saved in my drafts folder
    send [dad](to_person) an email saying [how is the weather this week](wording)
    reply to the email from [my bank](to_person) and inform them that [i have paid the credit card dues](wording)
    find emails from [bob](from_person) about [the bulldog](subject_line)
    alexa provide information about [bill](contact_card) from my contact list
    email [my friend](to_person) about [our plans tonight](subject_line)
    [alex](from_person) has told me that he will send an email regarding [the price of the machine](subject_line) please check if that has come
    what did i get emailed about this week
    send email to [jerry](to_person) about [the meeting](subject_line)
    send an email to [julie](to_person) that [i can meet up with her on saturday at one p. m.](wording)
    what information do you have on file in my information about [bill](contact_card)
    send that email to [james](to_person) please
    hey olly do i have any emails from [bob](from_person) about [the bulldog](subject_line)
    please reply to [my colleagues](to_person) mail about [his query](subject_line)
    please say to the email that sent me [george](to_person) [i need the money now its urgent](wording)
    email [my sister](to_person) about [mom's birthday](subject_line) [jane we should think about arranging the party at the park](wording)
    send a mail to [mike](to_person) tell him [we will meet today seven p. m. for dinner at coffee house](wording)
    reply to [amy](to_person)'s email that [i will get back to her](wording)
    how can i contact this person
    save new email addresses to my contacts

hotel_quick:
  source: treedst
  entities:
    date_in: {aliases: ["in", "start"], descriptions: ["day of arrival, no article", "start of the booking"]}
    date_out: {aliases: ["out", "end"], descriptions: ["day of leaving, no article", "end of the booking"]}
    room_size: {aliases: ["bed", "room option"], descriptions: ["one word for the bed or room size", "which size of room"]}
    grade: {aliases: ["stars", "rating"], descriptions: ["star rating with the word star", "class of hotel"]}
    tariff: {aliases: ["price", "cost level"], descriptions: ["phrase for the price level", "how much it should cost"]}
    brand: {aliases: ["hotel", "name"], descriptions: ["name of the hotel without the word hotel", "which property"]}
    neighbourhood: {aliases: ["area", "in"], descriptions: ["district of the hotel", "where to stay"]}
  messages: |
    Hey assistant, I want to book hotel with [low price](tariff) check in [tomorrow](date_in) and check out [Sunday](date_out)
    Hi assistant, i'd like to book hotel with star rating of [three stars](grade) and I want to check in [tomorrow](date_in) and check out [Friday](date_out)
    Hello assistant, i'd like to book a hotel with a [low price](tariff) for a check in [Monday](date_in) and a [single](room_size) room
    Hello assistant, can you book [Dreamy Desert Suites](brand) hotel in [Old Ford](neighbourhood) check in [tomorrow](date_in) and check out [Tuesday](date_out)?
    Hi my assistant, i'd like to book a hotel in [Stamford Hill](neighbourhood) for [today](date_in) with a [king](room_size)-sized bed.
    Hi assistant, i need to book the [Obsidian Sky](brand) hotel on [Baker Street](neighbourhood) to check in [today](date_in) and check out on the [23rd](date_out)
    Hi assistant, i want to book hotel in [Queen's Park](neighbourhood). I'll check in [tomorrow](date_in) and check out [Tuesday](date_out) with [double](room_size) room
    Hello assistant, i'd like a room at a [five star](grade) hotel in [Bedfordshire](neighbourhood) for [tomorrow](date_in) through [Friday](date_out).
    Hi there, i want to book a [three star](grade) hotel in [Queen's Park](neighbourhood) from [Monday](date_in) to [Tuesday](date_out)
    Hi my assistant, book me a hotel in [Forest Hill](neighbourhood) with a rating of at least [two stars](grade) from [Wednesday](date_in) to [Friday](date_out).
    Hello, i prefer to reserve a hotel with [low price](tariff). Check-in on [tomorrow](date_in) and check-out on the [18th](date_out). I prefer a [double](room_size) room.
    Hi my assistant, i would like to book a hotel that is [not expensive](tariff) and check in on the [27th](date_in) for two nights.
    Hi assistant, i want to book hotel in [Greenford](neighbourhood) check in [today](date_in) and check out [20th](date_out) with at least [two stars](grade) rating
    Hey assistant, i need to reserve a [low priced](tariff) hotel room in [Holland Park](neighbourhood) from [Thursday](date_in) to [Saturday](date_out).
    Hi assistant, i'd like to book a hotel at a [low price](tariff) for check in [today](date_in) and check out [tomorrow](date_out). I will need a [king](room_size) sized bed.
    Hi assistant, book a hotel in [Waterloo](neighbourhood) and have it set for check in [tomorrow](date_in) and check out on the [13th](date_out) with at least a [2 star](grade) rating.
    Hello, can you please help me make a reservation for the [Marriott](brand) hotel in [Strawberry Hill](neighbourhood) from [May 15th](date_in) to [20th](date_out)?
    Hi my assistant, book me the [Lucia](brand) hotel in [Strawberry Hill](neighbourhood). I want to check in [tomorrow](date_in) and check out on [Monday](date_out).
    Hello, i need a hotel booking in [Holland Park](neighbourhood), checking in [today](date_in) and checking out [tomorrow](date_out). Get me a [queen](room_size) sized bed.
    Hello, book hotel with star rating [four stars](grade) and I want to book it from [9th](date_in) to [11th May](date_out).
    Hello, book me a hotel in [Northwick Park](neighbourhood) with a [king](room_size) sized bed from [today](date_in) to [November 21st](date_out).
    Hello, i would like a hotel booked in [Wembley Park](neighbourhood) for two nights with a [queen](room_size) sized bed.
    Hey, hey, I'd like to book a hotel for a [double](room_size) room in [Green Park](neighbourhood) for a check in [today](date_in) and a check out on [Saturday](date_out)
    Hello assistant, book me a [queen](room_size) sized bed at a hotel in [Leicester Square](neighbourhood) from the [18th](date_in) until [November 24th](date_out).
    Hi assistant, can you book [Parallel Tower](brand) hotel in [Queensbury](neighbourhood) and I want [double](room_size) room?
    Hi my assistant, i need to book a hotel in [Ealing](neighbourhood) and check in is [today](date_in), the checkout date is [Thursday](date_out) with a [queen](room_size) sized bed
    Hi there, reserve a [cheap](tariff) hotel for [tomorrow](date_in) through [Friday](date_out), with a [single](room_size) room, in [Hammersmith](neighbourhood).
    Hey assistant, book a hotel in [Forest Hill](neighbourhood) from [April 7th](date_in) to [9th](date_out) with [king](room_size) sized bed.
    Hi assistant, please make reservation in [Northwick Park](neighbourhood). I want to check in [today](date_in) and check out on [11th](date_out), Hotel must be with [moderate price](tariff).
    Hey assistant, i want to book a [four-star](grade) hotel in [Greenford](neighbourhood), checking in on [Monday](date_in).
    Hey assistant, i would like to book to [Astro Resort](brand) hotel in [Bedfordshire](neighbourhood) for one night.
    Hi my assistant, i want to book the [Ritz-Carlton](brand) hotel in [Victoria](neighbourhood) from the [17th](date_in) to [18th](date_out)

cab_class:
  source: treedst
  entities:
    start_number: {aliases: ["pickup house no", "from_number"], descriptions: ["house number of the pickup address", "building number where the ride begins"]}
    start_place: {aliases: ["pickup street", "from_name"], descriptions: ["street or venue of the pickup, without a number", "name of where the ride begins"]}
    end_number: {aliases: ["dropoff house no", "to_number"], descriptions: ["house number of the drop-off address", "building number where the ride ends"]}
    end_place: {aliases: ["dropoff street", "to_name"], descriptions: ["street or venue of the drop-off, without a number", "name of where the ride ends"]}
    load: {aliases: ["passengers", "party"], descriptions: ["number of riders with the noun", "how many people travel"]}
    car: {aliases: ["vehicle", "cab type"], descriptions: ["the vehicle with its class word", "what sort of car to send"]}
  messages: |
    Hi assistant, book me a [executive taxi](car) from [Haywood Way](start_place) to [Laurel Street](end_place).
    Hey assistant, book a [taxi](car) from [The Daily Grind](start_place) to [Laurel Street](end_place) and we have [six passengers](load).
    Hello assistant, book a [taxi](car) for [6 people](load) from [8063](start_number) [Lake View](start_place) to [Little Bat](end_place)
    Hello, can you book an [executive taxi](car) from [West Plumb Branch Lane](start_place) to [22](end_number) [North Ridge Park](end_place)?
    Hi assistant, book a [cab](car) from [67](start_number) [North Street](start_place) to [8665](end_number) [Fairway Avenue](end_place) for [six passengers](load)
    Hi my assistant, i need an [executive taxi](car) from [100](start_number) [Upper Street](start_place) to [The Orion Suite](end_place)
    Hi my assistant, i need a [Saloon type taxi](car) to [9](end_number) [School Lane](end_place) from [100](start_number) [Upper Street](start_place)
    Hey, can you book me a [executive taxi](car) from [Rose Street](start_place) to [100](end_number) [Upper Street](end_place) please?
    Hi assistant, i need a [taxi](car) for [six](load) from [Starline Cabs](start_place) to [40](end_number) [Mayors Road](end_place).
    Hi there, book me an [executive taxi](car) from [21](start_number) [Parkfield Street](start_place) to [2a](end_number) [Prebend Street](end_place)
    Hi there, book a [taxi](car) for [four people](load) from [24](start_number) [Empire Way](start_place) to [Ash Grove Industrial Park](end_place).
    Hi there, please book me a [saloon taxi](car) from [7](start_number) [Barrow Point Avenue](start_place) to [66](end_number) [Park Avenue](end_place).
    Hey assistant, i want you to book me an [executive taxi](car) that goes from [Ash Grove Industrial park](start_place) to [The Dima Foundation](end_place)
    Hello, can you book me a [saloon taxi](car) going to [Ash Grove Industrial Park](end_place) from [415](start_number) [Park Lane](start_place).
    Hi there, i would like to book a [taxi](car) from [Medivet Islington](start_place) to [Tenbury Wells](end_place) and we have [three passengers](load)
    Hi my assistant, request a [six passenger](load) [taxi](car) to take me from [67](start_number) [North Street](start_place) to [29](end_number) [Highgate Lane](end_place)
    Hey assistant, book a [taxi](car) to [Compton Arms](end_place) for [3 passengers](load) from [76](start_number) [Windsor Road](start_place).
    Hi there, will you book me a [taxi](car) that can fit [four people](load) to go to [Tie the Knot](end_place) from [Camden Passage](start_place)?
    Hey, book a [six passenger](load) [taxi](car) from [76](start_number) [Windsor Road](start_place) to [The Bull Islington](end_place)
    Hey assistant, i want to reserve a [cab](car) from [6](start_number) [John Street](start_place) to [Camden Passage](end_place) for [five passengers](load).
    Hi my assistant, i need a [taxi](car) from [6a](start_number) [Streatham Hill](start_place) to [12](end_number) [Hydean Way](end_place) for [four passengers](load).
    Hey, book a [cab](car) from [14](start_number) [Dagmar Passage](start_place) to [61](end_number) [Hill Street](end_place) and make it for [four passengers](load)
    Hello, would you book me a [saloon taxi](car) from [Upper Tything](start_place) to [22](end_number) [North Ridge Park](end_place)?
    Hey, reserve a [saloon taxi](car) from [Medivet Islington](start_place) to [Tumacacori Rectory Road](end_place).
    Hi there, i need a [saloon car taxi](car) to take me to [22](end_number) [North Ridge Park](end_place) from [12](start_number) [Hydean Way](start_place).
    Hey assistant, book a [taxi](car) from [29](start_number) [Alexander Road](start_place) to [36](end_number) [Albert Road](end_place) and we have [three passengers](load).
    Hey, please help me book a [taxi](car).

salon_visit:
  source: sgd
  entities:
    business: {aliases: ["practice", "shop name"], descriptions: ["name of the salon or surgery", "where the appointment is"]}
    trade: {aliases: ["provider type", "kind of place"], descriptions: ["common noun for the provider", "what sort of business it is"]}
    date_phrase: {aliases: ["day", "on"], descriptions: ["date including its preposition and article", "whole phrase for the day"]}
    time_phrase: {aliases: ["hour", "at"], descriptions: ["time including its preposition", "whole phrase for the time of day"]}
    revision_cue: {aliases: ["correction marker", "change word"], descriptions: ["word showing that an earlier choice is being changed", "signal of a correction"]}
  messages: |
    The [dentist](trade) is [North Bay Radiology](business). Please schedule an appointment [for the 11th](date_phrase) [for the afternoon 3:30](time_phrase).
    I would like an appointment at [Supercuts](business) [on Saturday this week](date_phrase) [at half past 6 in the evening](time_phrase).
    Book it [on the 14th](date_phrase) [at 3:15 pm](time_phrase). The [dentist](trade)'s name is [North Meridian Dental](business).
    Yes, I wanted to book the appointment at [Supercuts](business) [for the 13th](date_phrase) [at 18:30](time_phrase)
    I need to go to the [salon](trade) [on March 3rd](date_phrase), preferably [in the evening 5:45](time_phrase) slot at [Linda Hair & Nails](business).
    I will be going to the [salon](trade) [on the 7th](date_phrase). It's called [Shampoo Dolls](business) and I would like the appointment [at half past 3 in the afternoon](time_phrase).
    Sorry, please [change](revision_cue) the appointment, I would like have a appointment [on the 14th](date_phrase), [by evening 6](time_phrase)
    Could you please book a [dentist](trade) visit for me [at 2:30 in the afternoon](time_phrase) [on 2nd of March](date_phrase)?
    Yes. Make the appointment [at quarter past 6 in the evening](time_phrase) [on the 14th of this month](date_phrase) [instead](revision_cue).
    That's perfect. I would like to book an appointment [for the 7th of this month](date_phrase) [at four pm](time_phrase).
    Let's [try again](revision_cue), this time [for 3:30 in the afternoon](time_phrase) [on the 3rd of this month](date_phrase).
    I would like the appointment to be at [Castro Valley Health](business) [at 2 in the afternoon](time_phrase) [on the 12th](date_phrase) [instead](revision_cue).
    I would like to go to [Miller and Mane salon](business) [the day after tomorrow](date_phrase) [in the afternoon 2:45](time_phrase).
    The [salon](trade) name is [Bateau Hair Salon](business). I want to have the appointment [at one pm](time_phrase).
    If like an appointment at [Salon Revel](business) [on the 1st](date_phrase) [in the evening 6:45](time_phrase).
    Sounds good. Book it [for two in the afternoon](time_phrase) [on the 5th of this month](date_phrase).
    Okay, let's set up an appointment [for March 10th](date_phrase). Is [one in the afternoon](time_phrase) available on that day?
    [Actually](revision_cue), I'd rather visit the [salon](trade) [on March 14th](date_phrase) [at morning 11:30](time_phrase).
    Yes can you see if they have an opening [for 12:30](time_phrase) [on the 11th of this month](date_phrase)?
    Is there a [morning 11:15](time_phrase) appointment available with [Rutherford Dental lab](business)?
    I'm aiming [for the 9th of this month](date_phrase) [at 15:15](time_phrase). The [salon](trade)'s name is [Crewners Barber Shop](business).
    I would like to schedule the appointment at the [Glama-Rama! Salon](business) [on next Thursday](date_phrase) [evening 5](time_phrase).
    Yes, please make one. I'd like to go [on March 2nd](date_phrase). Do they have anything [around 10:15 in the morning](time_phrase)?
    Make it [for Tuesday next week](date_phrase). Is there anything available [at half past 3 in the afternoon](time_phrase)?
    Yes, please book an appointment [on the 10th of this month](date_phrase). Is there an opening [at 13:00](time_phrase)?
    No, I [actually](revision_cue) want to book an appointment [on the 1st of this month](date_phrase) [at five in the evening](time_phrase).
    Schedule it [for Saturday this week](date_phrase). Is anything available [at 3 in the afternoon](time_phrase)?
    Where are they located? Do they do cosmetics?
    Yes, I want to choose this [dentist](trade).

device_claim:
  source: multidogo
  entities:
    application: {aliases: ["software", "program"], descriptions: ["name of a program", "which app is involved"]}
    hardware: {aliases: ["device", "insured object"], descriptions: ["physical thing that is damaged", "the device or vehicle"]}
    part: {aliases: ["component", "broken piece"], descriptions: ["part of a device", "which piece is affected"]}
    malfunction: {aliases: ["symptom", "failure"], descriptions: ["specific words for how it fails", "what goes wrong, not just the word problem"]}
    operation: {aliases: ["while doing", "activity"], descriptions: ["what the user is doing when it fails", "action that triggers the fault"]}
  messages: |
    how to troubleshoot issues that cause [outlook](application) to [crash](malfunction) or [stop responding](malfunction) when used with [office 365](application)
    i am using [outlook](application) and my [whatsapp](application) [not working properly](malfunction)
    i have a problem on my [skype](application)
    i have an problem when i [opening](operation) [skype](application) application is that worked normally
    hello i am having issues [connecting](operation) [outlook](application) to the network
    sir my [outlook](application) software is [not working](malfunction) please help me
    i have some issues with my [skype](application) software
    my [outlook](application) software application is [not working properly](malfunction)
    i am working in company [skype](application) app [not working properly](malfunction)
    [skype](application) is [not working](malfunction) please check my software
    application [not working as expected](malfunction) in [outlook](application)
    [out look](application) the issues on the software
    i have some problems with [skype](application) its [not working well](malfunction) [quality of sound is horrible](malfunction)
    my [iphone](hardware) [screen](part) just [cracked](malfunction) i have insurance with the carrier
    my [car](hardware) was [damaged](malfunction) last week
    hi my [iphones](hardware) [screen](part) just [cracked](malfunction) i have insurance for it
    my [outlook](application) is [not working](malfunction) it is [freezing](malfunction)
    i [iphone](hardware) [screen](part) is [cracked](malfunction) help me fix the [screen](part)
    am having an issue with my [outlook](application) while [sending mail](operation) its [taking much to deliver](malfunction)
    i have problem with [chrome](application) browser
    [salesforce](application) is making issues in sometimes
    i am facing problem with my [outlook](application) for past few days
    i have an error in my [microsoft office outlook](application) program kindly help me to repair it
    i ma experiencing issue with my [outlook](application) it is [freezing](malfunction)
    could you provide some info on that as well please
    it is attached with the following receipt
    my [skype](application) account is [not open](malfunction) it [show me a error](malfunction)

home_devices:
  source: home-assistant
  entities:
    location: {aliases: ["room or floor", "whereabouts"], descriptions: ["room or storey of the home", "where in the house"]}
    controlled: {aliases: ["device", "thing"], descriptions: ["the device or fixture acted on", "what to operate, other than a timer"]}
    level: {aliases: ["setting", "target value"], descriptions: ["value to set, with its unit", "level or mode to reach"]}
    time_span: {aliases: ["duration", "how long"], descriptions: ["a whole duration with all of its units", "length of time"]}
    nickname: {aliases: ["timer name", "called"], descriptions: ["name given to a timer", "label of the timer"]}
    property: {aliases: ["attribute", "adjust what"], descriptions: ["which quality of the device is adjusted", "the measure being set"]}
  messages: |
    is the [garage door](controlled) open on the [first floor](location)
    [1 hour 30 seconds](time_span) timer called [pizza](nickname)
    decrease timer named [pizza](nickname) by [1 hour 5 minutes](time_span)
    remove [1 hour 5 minutes](time_span) from timer in the [kitchen](location)
    turn off the [lights](controlled) in [1 hour 30 seconds](time_span)
    decrease timer in the [kitchen](location) by [5 minutes 30 seconds](time_span)
    set the [bedroom](location) [curtains](controlled) to [50%](level)
    set a [5 minutes 30 seconds](time_span) timer named [pizza](nickname)
    set the [office](location) [thermostat](controlled) [fan](property) to [auto](level)
    turn on the [living room](location) [thermostat](controlled)
    check take out the trash off my chores list
    add [5 minutes](time_span) to timer for [1 hour](time_span)
    close the [sliding door](controlled) on the [first floor](location)
    turn [play corner lights](controlled) in the [kitchen](location) off
    change the [bedroom](location) to [50%](level) [brightness](property)
    add apples to my trader joes list
    turn on the [kitchen](location) [overhead light](controlled)
    set [temperature](property) of the [lights](controlled) of the [bedroom](location) to [2700 Kelvin](level)
    set the [fan mode](property) on the [first floor](location) to [low](level)
    set the [speed](property) of [fans](controlled) on the [first floor](location) to [50%](level)
    play The Office on the [TV](controlled) in the [Kitchen](location)
    turn [living room](location) [volume](property) up to [90](level)
    set [first floor](location) [temp](property) to [50 degrees](level)
    set the [first floor](location) [brightness](property) to [50%](level)
    deactivate the [overhead light](controlled) in the [kitchen](location)
    turn the [thermostat](controlled) on the [first floor](location) on
    remove [30 seconds](time_span) from [kitchen](location) timer
    set a timer named [pizza](nickname) for [1 hour](time_span)
    unlock [front door](controlled) in the [kitchen](location)
    timer for [5 minutes](time_span) called [pizza](nickname)
    how long is left on my timers
    go back to the last track
