subscription_billing:
  source: abcd
  entities:
    plan: {aliases: ["product", "subscription name"], descriptions: ["the subscription with its qualifiers", "what the customer is signed up to"]}
    account_event: {aliases: ["what happened", "state"], descriptions: ["word for what happened to the subscription or its state", "change or status reported"]}
    wish: {aliases: ["stance", "wants"], descriptions: ["whether the customer wants to keep it, in their words", "the customer's wish for the subscription"]}
    informant: {aliases: ["heard from", "source"], descriptions: ["how the customer found out", "message or person that told them"]}
    member_name: {aliases: ["name", "customer"], descriptions: ["full name of the customer", "who holds the account"]}
  messages: |
    Hi, my name's [Rodriguez Domingo](member_name). I want to check my account status. I was [given](account_event) a [subscription](plan) even though I just ordered my jacket as a guest shopper
    Hi I got [charged twice](account_event) for my [premium subscription service](plan). My name is [Crystal Minh](member_name) and I am a Bronze member
    Hi. My name is [Crystal Minh](member_name). I am a bronze level member. I would like to know if the [subscription service](plan) includes free shipping from other countries.
    Hi, my name's [Chloe Zhang](member_name). I have a [premium subscription](plan) there, but I just received an [email](informant) saying that the [subscription](plan) was [removed](account_event)
    I want to make sure that my [subscription](plan) is [active](account_event). Can you help with that, my name is [Crystal Minh](member_name).
    My name is [Rodriguez Domingo](member_name). I just got a weird [email](informant) saying that you guys [removed](account_event) my [subscription](plan) from my account. But I [want to keep it](wish)!
    Can you check on my [subscription](plan) status for me? It looks like it's [inactive](account_event)?
    Hello there! I signed up for [premium subscription](plan) but I forgot when the payment is due.
    Hello, I [do not want](wish) a [subscription](plan) but i just got a [notification](informant) that I have one.
    I would like to check the status of my account because a [subscription](plan) was [added](account_event) to my account and I [did not want it](wish) to be added
    I have a [premium subscription](plan) and [would like that extended](wish) because I need some more time to get money.
    I just want to check the status of my account because I got an [email](informant) saying a [subscription service](plan) was [added](account_event) and I [don't want it](wish).
    Hi. It looks like my [subscription](plan) was [removed](account_event) from my account, but I [want to keep it](wish). This [email](informant) says it was [removed](account_event) for some reason?
    Hi. It appears that a [premium subscription](plan) was [added](account_event) to my account but I [don't want it](wish). Can you check for me?
    hi i was wondering about the status of my [subscription](plan) because i am [thinking about keeping it](wish)'
    I had a [subscription](plan) [added](account_event) to my account and I [didn't want it](wish)
    Hello, I think a [subscription](plan) was mistakenly [added](account_event) to my account
    Hi! My [husband](informant) told me that my [subscription](plan) was [removed](account_event) from my account and I [still want it](wish)
    yes i just received an [email](informant) stating that the [premium subscription](plan) was [added](account_event) to my account even though i [didn't want it](wish)
    Hi. I have your [subscription service](plan) but i got [charge twice](account_event) of what i was supposed to be.
    Hi! I read in an [email](informant) about my [subscription](plan) status. I wan to check the status of my [subscription](plan) bc it looks like it was [removed](account_event)
    I have this [premium subscription shopping service](plan) and had a question
    i have this [premium subscription shopping service](plan). However, i just noticed that i was [charged twice](account_event) dor an item i had bought
    I was [charged twice](account_event) on my bill for my [premium subscription](plan)

appointment_move:
  source: sgd
  entities:
    heading: {aliases: ["title", "entry name"], descriptions: ["the whole title that the user gives the entry", "what to call it"]}
    address: {aliases: ["location", "where"], descriptions: ["street address of the entry", "where it takes place"]}
    starts: {aliases: ["time", "at"], descriptions: ["time it begins", "start time"]}
    field_word: {aliases: ["field name", "label"], descriptions: ["word with which the user names a field of the entry", "mention of a form field, not its value"]}
    save_verb: {aliases: ["command", "action"], descriptions: ["verb for storing or naming the entry", "what the assistant is told to do"]}
  messages: |
    Okay, good. [Add](save_verb) that to my calendar please at [9:45 pm](starts) at [2274 Shattuck Avenue](address) and [call](save_verb) it [Movie at United Artists Berkeley 7](heading).
    It will be a [Dentist appointment](heading) at [128 El Cerrito Plz](address). [Time](field_word): [morning 11:15](starts).
    You can [name](save_verb) it [Baseball game](heading). It will be at [1500 South Capitol Street Southeast](address). [Time](field_word): [evening 7:30](starts).
    The [name](field_word) of the event is [Buddy Guy concert](heading) which will be occur at [235 West 46th Street](address) at [12 in the afternoon](starts).
    The event [address](field_word) is [50 South San Mateo Drive](address) and the [time](field_word) is [afternoon 3](starts). The [title](field_word) is [General Practitioner appointment](heading).
    I would like to [add](save_verb) [Movie at Maya Pittsburg Cinemas](heading) [4085 Century Boulevard](address) [night 9](starts).
    It's [Soccer Game: Whitecaps vs Kansas City](heading) at [777 Pacific Boulevard](address). It starts at [09:00](starts).
    I wish to [include](save_verb) it my calendar. [Put](save_verb) [not at work](heading) as the event [title](field_word).The [location](field_word) of the event is [1274 Benton Street](address) at [11:30 am](starts).
    I would like to [add](save_verb) this in my calendar the event is [Movie show](heading) is at [2306 Almaden Road](address) at [4:30 in the evening](starts).
    The [time](field_word) for the event should be [half past 11 in the morning](starts), and the event [title](field_word) should be [Appointment](heading).
    [Use](save_verb) [New House](heading) as the [title](field_word) and [set](save_verb) the even [time](field_word) for [half past 10 in the morning](starts).
    Great. Now, let's [add](save_verb) that [Property appointment](heading) to the [twelve pm](starts) slot on my calendar, please.
    I would like to [add](save_verb) the event with the [name](field_word) [Property Visit appointment](heading) and the [timing](field_word) is [morning 9](starts).
    [List](save_verb) it as [property visit appointment](heading) at [twelve in the afternoon](starts) on that date
    Awesome. Can you go ahead and [put](save_verb) this on my calender as well? [Add](save_verb) [Stylist visit](heading) at [morning 10:30](starts).
    Yes, the event is at [2 o"clock in the afternoon](starts) and the [name](field_word) is [Doctor appointment](heading).
    Perfect. Please [add](save_verb) this event to my calendar. [Label](save_verb) it [Movie at Livermore 13 Cinema](heading), [time](field_word) [22:00](starts). [Locatio](field_word) is [2490 First Street](address).
    I can afford that. Now can you [add](save_verb) that to my calendar as [Movie Show](heading) located at [620 3rd Street](address) at [night 8:45](starts).
    The event is at [877 West Fremont Avenue Ste J2](address). It starts at [11 am](starts). [Put](save_verb) [Appointment with Orthoworks Invisalign And Orthodontic Group](heading) for the [title](field_word).
    The [location](field_word) is [2227 Piedmont Avenue](address) [mark](save_verb) as [Football Game: Golden Bears Vs Trojans](heading) as event [title](field_word).
    Sure! Please [add](save_verb) an event titled [Restaurant reservation for 4 at Ristorante Fratello](heading) which is located at [1712 Meridian Avenue](address).
    please can you [add](save_verb) this event under the [name](field_word) [Hairdresser appointment](heading) in the slot [afternoon 2:30](starts) to my calendar?
    The event is called [Murder City Devils concert](heading). It is located at [1234 West 7th Street](address) at [8:45 am](starts).
    Yes, it's right. For the [name](field_word), just [write](save_verb) [movie at century 16 downtown](heading) and for the [time](field_word), consider [22:30](starts)
    Sure, [put](save_verb) [Viewing at Fountain Plaza Apartments](heading) for the [title](field_word). It's at [nine in the morning](starts) at [300 Hilary Way](address).
    Okay. To make sure I don't forget, please [add](save_verb) the event information to my calendar: The [title](field_word) is [dentist](heading), [time](field_word) is [11:30 am](starts) and the [location](field_word) is [3544 Balboa Street](address).
    OK. Please [add](save_verb) that to my calendar. The [title](field_word) would be [Movie at The New Parkway Theater](heading). The [time](field_word) is [half past 8 in the night](starts).
    The event is at [1919 Mount Diablo Boulevard](address) at [half past 11 in the morning](starts). [Put](save_verb) the event as [Hairdresser appointment](heading).
    Can you [add](save_verb) this event to my calendar? The event [location](field_word) is [6000 Bollinger Canyon Road Suite 2300](address) and it's at [3:30 pm](starts).
    Sounds good. I'd like to [put](save_verb) in on my calendar. [Title](save_verb) it [movie show](heading) at [3200 Klose Way](address) for [3 pm](starts).
    Okay, That sounds perfect. Find me when I am available.
    I need to know the events on my calendar.
    When do I have some free time.

rental_class:
  source: sgd
  entities:
    vehicle_group: {aliases: ["car size", "category"], descriptions: ["size class of the car, adjective only", "rental category"]}
    get_on: {aliases: ["start", "pickup date phrase"], descriptions: ["pickup day with its preposition and article", "phrase for when the rental starts"]}
    back_on: {aliases: ["end", "return date phrase"], descriptions: ["return day with its preposition and article", "phrase for when the rental ends"]}
    get_at: {aliases: ["pickup time phrase", "hour"], descriptions: ["pickup time with its preposition", "phrase for the hour of collection"]}
    get_in: {aliases: ["pickup place phrase", "where"], descriptions: ["pickup place with its preposition", "phrase for where to collect"]}
  messages: |
    I'd like to pick up a [STandard](vehicle_group) car [from Anaheim Intermodal Center](get_in) [around 1 o"clock in the afternoon](get_at), and keep it [until 11th of March](back_on).
    I need a [Compact](vehicle_group) [from Saturday this week](get_on) [until March 9th](back_on). I want to pick it up [in Toronto, Canada](get_in).
    I want a rental car [in Sacramento](get_in). I will pick it up [at 16:30](get_at) and make it a [standard](vehicle_group) car. I like driving stick.
    I want to pick it up [at 3 pm](get_at). I want a [Compact](vehicle_group) car [till March 13th](back_on).
    I need to rent a [Full-size](vehicle_group) car. I want to pick it up [at 8 o"clock in the night](get_at) and will need it [until the 8th of March](back_on).
    I need to find a [compact](vehicle_group) rental car [for the 10th of this month](get_on) [in Las Vegas](get_in).
    I need a [compact](vehicle_group) car [from today](get_on) [until the 2nd of this month](back_on).
    Can you find me a [compact](vehicle_group) rental car [in Long Beach, CA](get_in) [until the 5th of this month](back_on)?
    [From Paris](get_in). I can return it [on Sunday this week](back_on). Make it a [compact](vehicle_group).
    Can you help me find a [Compact](vehicle_group) rental car [in Sydney, Australia](get_in) that will be available [on the 10th of this month](get_on)?
    I'm headed [to Fremont](get_in) [on March 10th](get_on), and i'm going to need a [Compact](vehicle_group) rental please.
    I'll need it [until Thursday next week](back_on). I prefer a [standard](vehicle_group) car and I want to pick it up [at 15:30](get_at).
    May I have the car [on Tuesday next week](get_on). I need a [compact](vehicle_group) car [at 12:00](get_at).
    I would like to rent a [standard](vehicle_group) car [in Concord](get_in) and will pick up [at 6:30 pm](get_at).
    Could you get me a [compact](vehicle_group) car for the show. I need it [from 11:45 am](get_at) [until the 14th](back_on).
    If I only keep it [until March 5th](back_on) and get a [Compact](vehicle_group) what would be available then?
    I'm looking for a [full-size](vehicle_group) car [in the Sacramento area](get_in).
    I am searching for a [full-size](vehicle_group) rental car and need it [till 11th of this month](back_on). I'd like to pick it up [around 18:30](get_at).
    Change the city [to Paris](get_in) and make it a [compact](vehicle_group) car
    I need a [compact](vehicle_group) rental car [on the 9th of this month](get_on) and want to pick it up [at afternoon 3](get_at).
    [On March 5th](get_on), I need a [Compact](vehicle_group) car [around 14:00](get_at).
    Great, thanks! I need a car for the event, too. To be specific, a [compact](vehicle_group) one that I can have [from the 9th of March](get_on) [until the 14th](back_on).
    I need a [compact](vehicle_group) car [in san jose](get_in)
    Shoot, I still haven't booked a rental car for my upcoming trip. Can you find me a [Full-size](vehicle_group) car that I can pick up [from Los Angeles](get_in) [around 1:30 pm](get_at)?
    I need a [compact](vehicle_group) car [from March 7th](get_on).
    I need a [compact](vehicle_group) rental car [in New York City](get_in) which I'll return [on the 14th of March](back_on) please.
    I want a [Standard](vehicle_group) car [for next Tuesday](get_on) [until the 8th](back_on) [in Toronto, Canada](get_in).
    Find me a [small](vehicle_group) car instead
    I wish to book this car.
    OK, I would like to reserve it.

sky_conditions:
  source: massive
  entities:
    wearable: {aliases: ["clothing", "gear"], descriptions: ["thing to wear or carry", "item that depends on the weather"]}
    sky_state: {aliases: ["weather", "condition"], descriptions: ["a state of the weather, noun or adjective", "what the sky or air is doing"]}
    threshold: {aliases: ["limit", "compared to"], descriptions: ["temperature to compare against, with the comparison", "phrase for a temperature bound"]}
    spot: {aliases: ["place", "for where"], descriptions: ["named place", "where the forecast is for"]}
    timespan: {aliases: ["when", "period"], descriptions: ["the whole time expression, leading preposition included", "phrase for when"]}
  messages: |
    tell me how many inches of [snow](sky_state) did [new york city](spot) get [today](timespan)
    can you tell me the temperature [for saturday night](timespan)
    how much [snow](sky_state) has fallen in [maine](spot) [since yesterday](timespan)
    is it going to be [cloudy](sky_state) in [london](spot) [during the weekend](timespan)
    do you think i can wear [sandals](wearable) or should i wear [sneakers](wearable) [tonight at seven p. m.](timespan)
    is the temperature going to be [above fifty](threshold) [tomorrow](timespan)
    what's the average temperature in [mangalore](spot) [for this week](timespan)
    are there going to be any [showers](sky_state) [tomorrow morning](timespan)
    will i need to wear a [coat](wearable) [today in the afternoon](timespan)
    will the highest temperature be [more than seventy degrees](threshold) [tomorrow](timespan)
    should i wear [winter boots](wearable) when i go to the store
    can you let me know the weather of [alabama](spot) [tomorrow](timespan)
    what is the chance of [thunderstorms](sky_state) [today](timespan) in [biloxi](spot)
    please confirm the weather [for the thirteenth of this month](timespan)
    will the temperature be [above freezing](threshold) [on wednesday](timespan)
    hey its too [hot](sky_state) outside what is the temperature [this afternoon](timespan)
    is it going to [rain](sky_state) [in the next few days](timespan) in [tucson](spot)
    do you think it will be okay to wear [shorts](wearable) [this week](timespan)
    i don't want to carry an [umbrella](wearable) will we have [rain](sky_state) [today](timespan)
    what will the weather conditions of [lucknow](spot) [on ninth february two thousand and seventeen](timespan)
    what will the weather be like in [austin](spot) [on march sixteenth](timespan)
    please tell what would be the weather in [washington d. c.](spot) [for the coming week](timespan)
    do i need to bring an [umbrella](wearable) to [manila](spot) [this afternoon](timespan)
    what the weather going to be in [n. y. c.](spot) [next week](timespan)
    am i going to need to put on [sunscreen lotion](wearable) [today](timespan)
    do i need to wear a [coat](wearable) [tomorrow](timespan) when i leave for work
    is it [hot](sky_state) and [muggy](sky_state) or [warm](sky_state) and [humid](sky_state) in [the bayou](spot) [today](timespan)
    please tell me if there will be [sun](sky_state) with no [clouds](sky_state) [on friday of this week](timespan)
    check the weather app to see if
    when is the next [warm](sky_state) day

volume_and_maths:
  source: massive
  entities:
    left_operand: {aliases: ["first number", "x"], descriptions: ["first or only number of a calculation", "number before the operator"]}
    right_operand: {aliases: ["second number", "y"], descriptions: ["later number of a calculation", "number after the operator"]}
    operator: {aliases: ["operation", "function"], descriptions: ["arithmetic operation", "what to do with the numbers"]}
    loudness: {aliases: ["volume level", "set to"], descriptions: ["level the volume should end at", "target volume"]}
    shift: {aliases: ["volume change", "by"], descriptions: ["how much to change the volume", "relative step"]}
    mute_period: {aliases: ["silence for", "quiet time"], descriptions: ["how long to stay silent", "length or end of the muting"]}
    output: {aliases: ["device", "player"], descriptions: ["what makes the sound", "speaker or app to adjust"]}
  messages: |
    lower my [music player](output) volume by [fifty percent](shift) of its current level
    set mute mode for [one hour](mute_period)
    the music volume should increase to [ninety](loudness)
    change my [music player](output) volume to [eighty percent](loudness)
    please mute the [television](output) for [one hour](mute_period)
    raise volume to [level seven](loudness) on [music player](output)
    increase the volume of the [left speaker](output) by [ten](shift)
    increase the volume to [max](loudness) please
    increase the volume to [seventy percent](loudness)
    mute my [speakers](output) for [a minute](mute_period) here i need to make a call
    can you increase the volume of the [speakers](output)
    what is [twenty three](left_operand) [times](operator) [fifty two](right_operand)
    what is [one hundred and twenty three](left_operand) [times](operator) [one hundred and twenty three](right_operand)
    i've got a meeting by tonight seven p. m. please mute the music for [an hour](mute_period)
    what is the [square root](operator) of [one hundred and forty eight thousand five hundred and eighty seven](left_operand)
    what is the [square root](operator) of [four](left_operand)
    on the [music player](output) set the volume level at [sixty](loudness)
    [four](left_operand) [divided by](operator) [two](right_operand) equals two
    please change the volume to [mute](loudness)
    mute yourself [until i say otherwise](mute_period)
    what percentage of the us population is related to the english royal bloodline in some way
    what is [six](left_operand) [times](operator) [sixty eight](right_operand)
    mute yourself [until five p. m.](mute_period)
    what's [two hundred](left_operand) [divided by](operator) [five](right_operand)
    figure out what [percentage](operator) [thirty](left_operand) is of [one hundred and sixty three](right_operand)
    make the [speaker](output) volume on [maximum](loudness)
    how much is [one hundred and thirty six](left_operand) [plus](operator) [three hundred and eighty seven](right_operand)
    [add](operator) [five](left_operand) [plus](operator) [eighteen](right_operand) [minus](operator) [four](right_operand) please
    move the volume up [a little](shift)
    what is the time difference between here and there
    can you help me find the answer to this question

mailbox_filter:
  source: massive
  entities:
    author: {aliases: ["from", "sender"], descriptions: ["who sent the mail being looked for", "origin of incoming mail"]}
    addressee: {aliases: ["to", "recipient"], descriptions: ["who outgoing mail goes to", "name or address to write to"]}
    new_contact: {aliases: ["contact name", "save as"], descriptions: ["name of a person being added to the contacts", "whose details are stored"]}
    contact_address: {aliases: ["address to save", "email"], descriptions: ["address being stored for a contact", "spoken email address to add"]}
    read_state: {aliases: ["filter", "status"], descriptions: ["word that narrows incoming mail by newness", "whether it has been seen"]}
    regarding: {aliases: ["topic", "about"], descriptions: ["what the mail concerns", "subject"]}
    received_within: {aliases: ["since", "time range"], descriptions: ["when the mail arrived", "period to search"]}
  messages: |
    olly alert me of an email from [dave](author) about [the meeting](regarding)
    olly email [jennifer](addressee) [the new schedule of the meeting for tomorrow](regarding)
    have i received any email from [ron](author) in [last couple of days](received_within)
    send an email to [mom](addressee) asking [if she was able to order the book from amazon that i told her about](regarding)
    pull up all emails from my friend [cat vonstaragrabber](author)
    i need to add this new contact for [sam smith](new_contact) [ssmith at yahoo dot com](contact_address)
    i added a new email address for [joe](new_contact) yesterday will you find it please
    i want the email to be sent to my new email address [a. b. c. at gmail dot com](addressee)
    olly open new email to [this coworker](addressee) at this email
    read me the [last](read_state) email from [stefan](author) and [oil change](regarding)
    do i have any emails from [john](author) in the [last week](received_within)
    add a new contact for [daniel bell](new_contact) [dbell at a. o. l. dot com](contact_address)
    send new email to [joejoe at gmail dot com](addressee)
    do i have the reply from [charlotte](author) relating to [yesterdays inquiry](regarding)
    have i got any [new](read_state) email from [my company](author)
    find [unread](read_state) emails received from [peter](author) [today](received_within) olly
    i have a new contact [newmail at gmail dot com](contact_address) compose mail
    did i received any emails from [kevin](author) and what did he say
    new email message to [robert peck](addressee) [late from work](regarding) send
    please check my inbox for any [new](read_state) emails in [last twenty minutes](received_within)
    are there any emails from [the school](author) about [my conference](regarding)
    start a new email to [george brown](addressee)
    any [new](read_state) emails [after five p. m.](received_within)
    update my contacts with the new contact [sam at gmail dot com](contact_address)
    check to see if [new](read_state) emails have come from [title nine](author)
    is there a [new](read_state) mail from [jay](author) in the inbox
    what [new](read_state) emails do i have form [amie](author)
    would you go check my emails for me
    what [unread](read_state) emails do i have
    check out if i got any email

hotel_needs:
  source: multiwoz
  entities:
    required_extra: {aliases: ["must include", "wanted facility"], descriptions: ["facility that is required, with the word free if present", "what the place has to offer"]}
    waived: {aliases: ["not needed", "ruled out"], descriptions: ["facility or kind of place that the guest does not need or rejects", "what can be left out"]}
    establishment: {aliases: ["type", "kind of lodging"], descriptions: ["kind of lodging wanted", "what type of place to find"]}
    zone: {aliases: ["area", "where"], descriptions: ["part of town", "compass area or centre"]}
    expense: {aliases: ["price", "cost"], descriptions: ["single word for the price level", "how costly"]}
    star_number: {aliases: ["stars", "rating"], descriptions: ["the number of stars", "star count"]}
  messages: |
    I actually do n't need a train , I need a [guesthouse](establishment) . I 'd like something [expensive](expense) in the [north](zone) with [free wifi](required_extra) , if possible .
    I would like for the [hotel](establishment) to be located in the [south](zone) and include [free wifi](required_extra) .
    How many stars does it have ? I 'd like a [cheap](expense) place in the [west](zone) with [4](star_number) stars and [free parking](required_extra) .
    I want a [moderate](expense) price range , with a star of [4](star_number) , and in the type of [hotel](establishment) . Also , [free parking](required_extra) , please .
    I want it to be in the type of [hotel](establishment) . It should have [wifi](required_extra) and [parking](required_extra) too . And it must be in the [north](zone) .
    So you are saying you have nothing [south](zone) , [4](star_number) star and [cheap](expense) that has [free parking](required_extra) like I wanted ?
    I do n't . I will need a [guesthouse](establishment) with at least [4](star_number) star . It should also have [free wifi](required_extra) .
    I do n't need a booking after all , sorry . Are there any [cheap](expense) [guesthouses](establishment) in the [north](zone) with [free wifi](required_extra) ?
    What about in the [centre](zone) ? A [cheap](expense) [4](star_number) star [hotel](establishment) that includes [free parking](required_extra)
    I would like a [four](star_number) star [hotel](establishment) in the [moderate](expense) price range . I do need [free parking](required_extra) .
    I 'm sorry , I need a [cheap](expense) [hotel](establishment) not [guesthouse](waived) . It should be in the [east](zone) , and I do n't need [internet](waived) .
    Are there any [hotels](establishment) that are [cheap](expense) in the [centre](zone) of town that include [free parking](required_extra) with [0](star_number) stars ?
    After rethinking some things , I actually would like an [expensive](expense) [hotel](establishment) in the [centre](zone) . I 'd still like [free parking](required_extra) as well . Are any available ?
    It should be in the same price range as the restaurant , with [free wifi](required_extra) and a star of [4](star_number) .
    I need a [hotel](establishment) in the [south](zone) of the city , it is ok if the [hotel](establishment) does n't has [free parking](waived) .
    I 'd like something [moderately](expense) - priced , [3](star_number)-stars , and in the [north](zone) . And I do need [wifi](required_extra) .
    As long as it has [free internet](required_extra) and [parking](required_extra) it 's fine . Can you book it for 1 I 'm checking in Friday and staying 4 nights .
    I need a place to stay . I would like it in the same price range as the restaurant with [free wifi](required_extra) and [parking](required_extra) located in the [east](zone) .
    I am looking for a [hotel](establishment) ti stay in the [expensive](expense) range . It does not have to be [free parking](waived) .
    It does not matter but please find a [guesthouse](establishment) in the [expensive](expense) range and include [free parking](required_extra) .
    I need some place in the [north](zone) , [four](star_number) stars and having [free wifi](required_extra) .
    I do n't really have an area in mind . I would just like for it to have [free wifi](required_extra) and be a [hotel](establishment) instead of a [guesthouse](waived) .
    You do n't have any [moderately](expense) priced [4](star_number) stars with [wifi](required_extra) ?
    Not worried about the price but I would like a [guesthouse](establishment) in the [east](zone) with [free wifi](required_extra) .
    No . I need a place to stay , [guesthouse](establishment) . Do not need [free parking](waived) .
    no , i just need their address .

place_rating:
  source: treedst
  entities:
    trade_name: {aliases: ["restaurant name", "called"], descriptions: ["proper name of the restaurant", "which restaurant"]}
    borough: {aliases: ["district", "area"], descriptions: ["district of the city", "where the restaurant is"]}
    star_total: {aliases: ["stars", "score"], descriptions: ["number of stars, bare", "rating figure"]}
    seat_total: {aliases: ["table size", "people"], descriptions: ["number of diners, bare", "how many seats"]}
    hour_figure: {aliases: ["time", "clock"], descriptions: ["the clock figure without am, pm or o'clock", "digits of the time"]}
    meridiem: {aliases: ["time suffix", "am pm"], descriptions: ["word that follows the clock figure", "marker after a time"]}
    booking_day: {aliases: ["day", "date"], descriptions: ["day of the booking, no article", "which date"]}
    kitchen: {aliases: ["cuisine", "food"], descriptions: ["type of food, one word", "cooking style"]}
  messages: |
    Hi there, i want to book restaurant in [Notting Hill](borough). The booking time is at [1:30](hour_figure) [PM](meridiem). The restaurant rating should be [three](star_total) stars
    Hello, i want to book restaurant in [Hillingdon](borough) on [April 12th](booking_day) at [3:30](hour_figure) [PM](meridiem) with [Japanese](kitchen) Cuisine
    Hey assistant, i want to book restaurant with low price at [6](hour_figure) [o'clock](meridiem) ;and I want to eat [Indian](kitchen) food
    Hello, i want to book an expensive restaurant with at least a [one](star_total) star rating for [tomorrow](booking_day).
    Hi my assistant, can you book a table at [Encino](trade_name) for me in [Hadley Wood](borough) [tomorrow](booking_day) at [3](hour_figure) [PM](meridiem)?
    Hi my assistant, can I get a table booked at a [five](star_total) star restaurant at [5:30](hour_figure) [PM](meridiem) in [Queensbury](borough).
    Hi my assistant, book a restaurant that's not too expensive and costs at least [2](star_total) stars on the [14th](booking_day) at [10:00](hour_figure).
    Hey, i'd like to make a reservation at a restaurant located in [Paddington](borough) for [July 10th](booking_day) that sakes [seafood](kitchen).
    Hello assistant, i want to book [Hambone Martian](trade_name) in [Bedfordshire](borough) for a table of [4](seat_total) people
    Hi there, get me a [4](hour_figure) [o'clock](meridiem) reservation, please, at [Capers](trade_name) restaurant in [Middle Park](borough)
    Hi my assistant, can you book a table at [Inheat](trade_name) in [Leicester Square](borough) for a table of [two](seat_total). I would like to book it for [Friday](booking_day).
    Hi my assistant, i'd like to make a [6:00](hour_figure) reservation at a [five](star_total) star restaurant in [Northwood](borough) on the [17th](booking_day)
    Hi my assistant, i need to book a restaurant in [Old Ford](borough) on the [10th](booking_day) at [6:30](hour_figure). The restaurant should have a low price and a rating of [four](star_total) stars
    Hello, can you book a restaurant in [Bond Street](borough) for [tomorrow](booking_day), and it should have a [three](star_total) star rating
    Hi there, book a restaurant for me on [Tuesday](booking_day) with moderate pricing that serves [Italian](kitchen) Cuisine.
    Hey assistant, i want to book [The Juniper Cloud](trade_name) restaurant that's in [West Wickham](borough) for [7:30](hour_figure) [o'clock](meridiem)
    Hi assistant, i would like to book restaurant in [Abbey Wood](borough) at [today](booking_day) with [Chinese](kitchen) food
    Hi my assistant, i want to book [Chipotle Grill](trade_name) restaurant in [Bloomsbury](borough) for [tomorrow](booking_day).
    Hi assistant, hey buddy, I need to book an expensive restaurant in [Blackwall](borough) at [10:30](hour_figure) [AM](meridiem) with a [five](star_total) star rating
    Hi assistant, i want to book restaurant in [Temple](borough) at [3](hour_figure) [o clock](meridiem). The restaurant should have low price and rating at least [one](star_total) star
    Hi my assistant, i need a reservation for [two](seat_total) at [Gogol](trade_name) in [Chelsea](borough) for [tomorrow](booking_day) at [11](hour_figure) [AM](meridiem).
    Hi there, i'd like to book a table for [2](seat_total) people in [Cityroom](trade_name) which is located in [Victoria](borough).
    Hello assistant, i want to book a restaurant with moderate price on [January 13th](booking_day); and I want to eat [Japanese](kitchen) Cuisine.
    Hey assistant, i’d like to book a table for [4](seat_total) at [6:30](hour_figure) [PM](meridiem) at [The Shining Gate](trade_name) in [Middle Park](borough).
    Hi assistant, i'd like to book [Flew Z](trade_name) in [Northwood](borough) with table for [2](seat_total) people. The booking time is on [March 17th](booking_day)
    Hi assistant, let me book the restaurant called [Canton Silk](trade_name) with a table for [6](seat_total) people [tomorrow](booking_day) at [10:30](hour_figure) [AM](meridiem).
    Hello, i want to book a restaurant in [Queensbury](borough) for the [17th](booking_day) at [5](hour_figure). It should be [three](star_total) stars.
    Hello, i want to book [Capers](trade_name) in [Queensbury](borough) with a table for [5](seat_total) people. The booking time is at [3](hour_figure) [o'clock](meridiem).
