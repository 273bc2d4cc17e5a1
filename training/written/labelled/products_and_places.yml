product_question:
  source: abcd
  entities:
    product: {aliases: ["item", "branded item"], descriptions: ["the product, with its brand when adjacent", "what the shopper is asking about"]}
    aspect: {aliases: ["property", "asks about"], descriptions: ["the word for the quality in question", "characteristic of the product"]}
    candidate_value: {aliases: ["option", "variant"], descriptions: ["a specific colour or size mentioned", "possible value of a property"]}
    after_sale_action: {aliases: ["return or refund", "remedy"], descriptions: ["what the shopper may do with a purchase", "after-sales request"]}
    intended_use: {aliases: ["occasion", "bought for"], descriptions: ["person or occasion the item is for", "why it was bought"]}
  messages: |
    Hi. My name is David Williams. My Order iD is 8099786795. I want to [return](after_sale_action) these [Guess boots](product) because I bought the wrong [color](aspect). Can you help me?
    Hi! I am thinking about buying a pair of [jeans](product). Is it true to its [size](aspect)?
    What is your [return](after_sale_action) policy if the [jeans](product) do not [fit](aspect) me?
    Hi. I am looking at the [Tommy Hilfiger boots](product) ($94). Can you tell me the [material](aspect) these are made from?
    Hello Can you tell me if the [jacket](product) I want to order is [dry clean only](aspect) or [washer](aspect)?
    Hi! I ordered these [boots](product) for [my daughter](intended_use) recently but they are unfortunately the wrong [size](aspect). Can you help me [return](after_sale_action) them?
    Hi. I'm thinking about buying the [Tommy Hilifer boots](product). What are they [made of](aspect)?
    Hi I want to buy this [Michael kors jacket](product). How do I [wash](aspect) it?
    I am looking at a pair of [jeans](product) and wondering if they will [shrink](aspect) after washing?
    I want to order some [boots](product), but I am not sure if I can order the correct [size](aspect). If I have to [return](after_sale_action) them, what is your [refund](after_sale_action) policy?
    Hello I purchased a [shirt](product) for [a wedding party](intended_use) but it was delivered in the wrong [size](aspect), may I [return](after_sale_action) it?
    Hi, I wanted to know if this [jacket](product) will [shrink](aspect) after I wash it?
    Hi, I purchased a [jacket](product) to go [skiing](intended_use) and it is the wrong [size](aspect). What steps do I need to take to [return](after_sale_action) it?
    Hi there, I just wanted to [return](after_sale_action) some [jeans](product), they're not the right [size](aspect). Can you help me to do that?
    Hi I bought a [shirt](product) as [a gift](intended_use) but it turned out it was the wrong [size](aspect). How can I [exchange](after_sale_action) it?
    I am looking at a cool pair of [jeans](product), but I'm worried about how often they will need to be [washed](aspect). Do you know how often that should happen?
    Hello, I would like know if the [Guess Boots](product) are [waterproof](aspect)?
    Hi. I was just looking at a [shirt](product) on your website but I can't seem to find what [material](aspect) it's made of. Can you help me?
    Hello, I would like to know more about a product. The [boots](product), I would like to know how long they take to [wear in](aspect)?
    Hi! I was planning to purchase a pair of [Micael Kors boots](product) and wanted to know if the [lace color](aspect) is [black](candidate_value) or [dark brown](candidate_value)?
    Hello, I would like to know if the [Tommy Hilfiger boots](product) are in stock for a [size](aspect) [9](candidate_value)? The website says they are unavailable
    Hi, I want to [cancel](after_sale_action) the order for a [shirt](product) I just made. I need it in a [bigger](candidate_value) [size](aspect). Can I get a [refund](after_sale_action)?
    I bought some new [boots](product) and they don't [fit](aspect). Can I [return](after_sale_action) them?
    Hi! I'm really interested in these [Tommy Hilfiger Jeans](product), How well does the [color](aspect) hold up to washes?
    Hello, I would like to know if you have the [Calvin Klein boots](product) in [size](aspect) [9](candidate_value)? The website is saying unavailable
    i wanted to know if you had the [michael kors jeans](product) in any [larger](candidate_value) [sizes](aspect)?
    Hey, can you tell me how often these [Calvin Klein jeans](product) need [washing](aspect)?
    Hi on this [Tommy Hilfiger Shirt](product) for $99. What [color](aspect) are the buttons? [Black](candidate_value) or [brown](candidate_value).
    Hi I need to check my account
    I'm waiting on a package I think should have gotten here by now
    Hi, i have a question about my shipping address

identity_check:
  source: abcd
  entities:
    login: {aliases: ["user", "screen name"], descriptions: ["name used to sign in, not an email", "the account's user name"]}
    mail: {aliases: ["e-mail", "address"], descriptions: ["the email address", "electronic mail contact"]}
    purchase_id: {aliases: ["order", "order number"], descriptions: ["identifier of the order", "reference for the purchase"]}
    postcode: {aliases: ["zip", "zip code"], descriptions: ["postal code", "code of the home address"]}
    pin: {aliases: ["pin code", "passcode"], descriptions: ["personal identification number", "secret digits"]}
    real_name: {aliases: ["name", "customer"], descriptions: ["the customer's real name", "first and last name together"]}
  messages: |
    My username is [normanbouchard668](login), my email is [normanbouchard668@email.com](mail), and the Order ID is [6286292747](purchase_id)
    My username is [chloez09](login), my email address is [chloez09@email.com](mail), and the order ID is [9559621452](purchase_id)
    Username is [albertsanders068](login). Email is [albertsanders068@email.com](mail) and Order ID is [ZM7TEVNQD8](purchase_id)
    My username is [asanders841](login) The order id is [6320097961](purchase_id) My email is [asanders841@email.com](mail)
    Username: [josephbanter696](login),Email Address is [josephbanter696@email.com](mail) and Order ID: [1080999484](purchase_id)
    zip code is [31445](postcode), pin number is [48545](pin). User name is [czhang53](login), email is [czhang53@email.com](mail)
    Name: [Albert Sanders](real_name) Phone Number: (651) 018-8757 Member Level: Silver Email Address: [alberts1@email.com](mail) Username: [alberts1](login) Order Statement Address: 1716 Circle Drive Monterey, MI [24667](postcode) all I got
    Order ID: [0568997280](purchase_id), username: [dwilliams470](login) and email address: [dwilliams470@email.com](mail)
    my id is [2949968930](purchase_id), username is [as195196](login) and my email is [as195196@email.com](mail)
    zip code is [34450](postcode). Email is [albertsanders755@email.com](mail). Order ID is [5628744116](purchase_id).
    ok, my name is [Albert Sanders](real_name), my username is [asanders492](login) and my email is [asanders492@email.com](mail)
    My zip code is: [85337](postcode). My username is: [rd546703](login). And my email address is: [rd546703@email.com](mail)
    Sure. My name is [Joyce Wu](real_name), my username is [jwu62049](login), my e-mail address is [jwu62049@email.com](mail), and my order ID is [4907771379](purchase_id)
    Certainly, my zip code is [88727](postcode), my phone number is (688) 861-9123, and my PIN is [910058](pin).
    Zip is [39949](postcode), username is [sanyaa54](login), and email is [sanyaa54@email.com](mail)
    My username is [as230512](login),email is [as230512@email.com](mail). Member level is guest.
    Username: [alberts9](login) [alberts9@email.com](mail) and Order ID: [4709225590](purchase_id)
    Name: [Joseph Banter](real_name), Username: [josephb0](login), Email Address: [josephb0@email.com](mail), Order ID: [4685228823](purchase_id)
    Pin Number: [506560](pin) Zip code [74524](postcode) Email Address: [cminh176@email.com](mail)
    username is [aphoenix082](login), order number is [9133103989](purchase_id) and email is [aphoenix082@email.com](mail)
    zip is [14762](postcode), [josephb8@email.com](mail), and [josephb8](login)
    Username: [jw319306](login), [jw319306@email.com](mail) and order id is [8017375535](purchase_id)
    I would like to return my order
    hi, I have an issue with order, can you let me know about the status?
    I am trying to check my account but I can't remember my password.

poi_budget:
  source: luis-skills
  entities:
    target: {aliases: ["search for", "business or goods"], descriptions: ["place, service or product sought", "what to look for"]}
    sort_order: {aliases: ["ranking", "order by"], descriptions: ["words that rank or grade the results", "adjective for price, distance or quality"]}
    min_price: {aliases: ["at least", "price_from"], descriptions: ["lower price bound, number only", "the least it should cost"]}
    max_price: {aliases: ["at most", "price_to"], descriptions: ["upper price bound, number only", "the most it may cost"]}
    currency: {aliases: ["money", "unit"], descriptions: ["currency word", "unit of the price"]}
    vicinity: {aliases: ["scope", "how near"], descriptions: ["vague phrase for the search area", "where to look, relative to the user"]}
  messages: |
    [chateau laurier](target) at 1916 maujer street in aberdeen start navigation
    can you recommend the [better](sort_order) [afghan restaurants](target) [in that town](vicinity) for no more than [126](max_price) [euros](currency)
    show me [highest ratings](sort_order) [pizza crust](target) [in that region](vicinity) for more than [441](min_price) [quid](currency)
    is there a [most popular](sort_order) [bistro](target) [nearby](vicinity) for under [351](max_price) [euros](currency)
    i'd really like you to find [scooters](target) [nearby](vicinity) for above [292](min_price) [dollars](currency)
    actually start going to [anchor inn](target)
    recommend a [highest priced](sort_order) [barbecue restaurant](target) [in town](vicinity) to me
    display [cheaper](sort_order) the [car repair shop](target) [around my current location](vicinity)
    can you recommend the [highest ratings](sort_order) [bar italia](target) [in city](vicinity)
    can you suggest the [cheapest](sort_order) [chinese restaurants](target) [nearby](vicinity) for above [362](min_price) [quid](currency) for me
    start taking me to [west edmonton mall](target)
    find the [closest](sort_order) [therapists](target) [nearby](vicinity) not more than [138](max_price) [euros](currency)
    i would like to pick up [less pricey](sort_order) [tvs](target) [in town](vicinity)
    i would like to pick up [crappy](sort_order) [blenders](target) for less than [406](max_price) [dollars](currency)
    i am looking for [most cheap](sort_order) [package delivery](target) [here](vicinity)
    suggest [pho cuisine](target) for for more than [3722](min_price) [dollars](currency) [nearby](vicinity) to me
    suggest a [peartree restaurant](target) between [35](min_price) and [75](max_price) [dollars](currency) [nearby](vicinity) to me
    is there a rated place to find [bottom rated](sort_order) [dishwashers](target) [nearby](vicinity)
    find [high priced](sort_order) [tax advice](target) for no more than [421](max_price) [pounds](currency) [nearby](vicinity)
    recommend the [lousy](sort_order) [afghan restaurant](target) [in the surrounding area](vicinity) for more than [118](min_price) [dollars](currency) to me
    display [chandeliers](target) for under [456](max_price) [dollars](currency)
    check for a [subway](target) for less than [41](max_price) [dollars](currency) [in my area](vicinity)
    find [low-priced](sort_order) [dry cleaning](target) for over [57](min_price) [pounds](currency) [nearby](vicinity)
    [terminal tower](target) in clark county start navigation
    check [furthest](sort_order) [car repair](target) for more than [362](min_price) [dollars](currency) [in town](vicinity)
    can you suggest a [more pricey](sort_order) [chili's](target) [nearby me](vicinity)
    can you recommend a [costliest](sort_order) [healthy restaurant](target) [in town](vicinity) for above [95](min_price) [euros](currency)
    start directing me to [villa emo](target)
    where is the [nearest](sort_order) [parking garage](target) located
    i want to all of them

weather_advice:
  source: luis-skills
  entities:
    extreme: {aliases: ["record", "superlative"], descriptions: ["superlative or average sought", "statistic over past weather"]}
    phenomenon: {aliases: ["element", "condition"], descriptions: ["kind of weather or measurement", "what aspect of the sky or air"]}
    town: {aliases: ["locality", "city"], descriptions: ["town or site, without its state", "place of the forecast"]}
    region: {aliases: ["state", "province"], descriptions: ["state or province", "wider area"]}
    period: {aliases: ["when", "time span"], descriptions: ["day or month concerned", "time of the forecast"]}
    plan: {aliases: ["activity or clothing", "suitability"], descriptions: ["what the user wants to do or wear", "thing that depends on the weather"]}
    scale: {aliases: ["unit", "degrees in"], descriptions: ["temperature scale", "unit for the reading"]}
  messages: |
    what is the [hottest](extreme) month of the year in [jacksonville](town)
    [lowest](extreme) [temperature](phenomenon) ever recorded of [london](town)
    the [coldest](extreme) ever [temperature](phenomenon) in [los angeles](town)
    when is the [rainy](phenomenon) season ever recorded in [chicago](town)
    what is the [hottest](extreme) month in [new jersey](region) usually
    [average](extreme) amount of [rain](phenomenon) by month at [chicago](town) [last year](period)
    what is the [hottest](extreme) month in [phoenix](town) [arizona](region)
    i want to [play vollyball](plan), will the weather be [hot](phenomenon)
    will it be [nice](phenomenon) enough for [short sleeves](plan) in [boise](town) [tomorrwow](period)
    will it be [cold](phenomenon) enough to [go sledding](plan) [wednesday](period)
    when was the [coolest](extreme) month in [august](period) of [houston](town)
    i want to know the [hottested](extreme) day ever recorded in [columbus](town)
    is it gonna [rain](phenomenon) in [west columbia](town) [tonight](period)
    what time is it supposed to start [raining](phenomenon) in [macks village](town)
    what 's the [coldest](extreme) day of [last winter](period) in [washington](town)
    what is the [temperature](phenomenon) in [crewe](town) in [celsius](scale)
    is it going to [rain](phenomenon) [tomorrow](period) in [nevada](town) [missouri](region)
    will the [wind](phenomenon) blow in north east direction [tomorrow](period)?
    i need to [wear a skirt](plan) at [saturday](period), right?
    in [los angles](town) , [ca](region) , are there any [storm](phenomenon) warnings ? if so , what are they ?
    will i need my [umbrella](plan) [today](period) in [killarney](town) [manitoba](region)
    i need to receive the [storm](phenomenon) information for [tomorrow](period)
    is it going to [snow](phenomenon) [tomorrow](period) in [lexington](town)
    tell me about the [freeze](phenomenon) warning that ' s coming up
    [wind speed and direction](phenomenon) [satellite beach](town) [fl](region)
    is there going to be [strong wind](phenomenon) outside ?
    what time should it start [snowing](phenomenon) in [khirgil](town) [today](period)
    tell me the [temp](phenomenon) in my house in [centigrade](scale)
    switch the [temperature](phenomenon) unit from [celsius](scale) to [fahrenheit](scale)
    [temperatures](phenomenon) at [orange beach](town) in [december](period)
    what is [temperature](phenomenon) in [december](period) in [florida](region)
    [1 week](period) weather forecast in [boonville](town)
    the weather in [denver](town) for [the weekend](period)

cabin_complaints:
  source: luis-skills
  entities:
    sensation: {aliases: ["feels", "discomfort"], descriptions: ["adjective for how it feels", "what the occupant complains of"]}
    degree_word: {aliases: ["intensity", "how much"], descriptions: ["words that say how strong the feeling is", "intensifier before the adjective"]}
    seat: {aliases: ["position", "where in car"], descriptions: ["place in the cabin", "which seat area"]}
    system: {aliases: ["feature", "setting name"], descriptions: ["car function that is set or checked", "name of the system"]}
    mode: {aliases: ["value", "option"], descriptions: ["state or level of the function, without a unit", "what it is set to"]}
  messages: |
    my driver in the [front right](seat) is [a bit too](degree_word) [warm](sensation)
    could you please adjust my [rear right](seat) [temperature](system) mode too [thirty two](mode) degree celsius
    passengers in the [front right](seat) is [way too](degree_word) [balmy](sensation)
    passengers in the [rear left](seat) is [somewhat](degree_word) [cold](sensation)
    the passenger in the [back combined](seat) is [too](degree_word) [cool](sensation)
    put my [equalizer midrange](system) too [forty](mode) %
    turn up my [media volume](system) level too [seventy five](mode) percent
    decrease [equalizer for treble](system) too [min](mode)
    adjust my [equalizer bass](system) too [ninety-five](mode) percent
    i want to know if the [alert delivery method](system) have been changed to [chimes](mode) or [seat vibrations](mode)
    switch [collision alert](system) modes to [farthest distance](mode)
    the [air](system) feels [a bit too](degree_word) [low](sensation)
    get my [temperature](system) settings too [seventy-nine](mode)
    could you customize my [equalizer](system) too [twenty five](mode) percent
    i need to know if the [alert delivery method](system) will be [sounds](mode)
    decrease my [front combined](seat) [temperature](system) system too [fifty-nine](mode) degree celsius
    [rear pedestrian alert](system) should be [on](mode) now
    [sleepiness warning](system) is [annoying](sensation) [disable](mode) it
    i'd like that [lane changing alert notifications](system) mode set back to [beep](mode)
    i feel like [back right](seat) is [way too](degree_word) [nippy](sensation)
    i want the [lane switch alert](system) mode changed to [off](mode)
    is [back](seat) [air fan](system) modified too the [min](mode) level
    my passengers is [way too](degree_word) [frosty](sensation)
    turn down the [air fan speed](system) too stage [2](mode)
    change the level of the [blower](system) too stage [5](mode)
    [temperature](system) is getting [a bit too](degree_word) [high](sensation)
    it's [way too](degree_word) [frozen](sensation) on hand
    is [somewhat](degree_word) [chilly](sensation) in the [drivers side](seat)
    is the [rear](seat) [temperature](system) changed too [seventy-nine](mode) celsius degree
    is my current state of [brake assist](system) mechanism [seat vibration](mode)
    put [driver alerts](system) to [seat vibrations](mode)

agenda_entry:
  source: massive
  entities:
    engagement: {aliases: ["kind", "appointment type"], descriptions: ["noun for the kind of get-together", "what sort of entry it is"]}
    participant: {aliases: ["with", "guest"], descriptions: ["each person or body taking part, title included", "who else attends"]}
    day: {aliases: ["date", "on"], descriptions: ["the day, no preposition", "when it falls"]}
    hour: {aliases: ["time", "at"], descriptions: ["clock time at which it starts", "start time"]}
  messages: |
    set up a [meeting](engagement) with my [tanya](participant) for [every thursday](day) at [ten am](hour)
    hi please remind the next [meeting](engagement) with my [boss](participant) it will be at [eleven am](hour) [next monday](day)
    make an event reminder for a [meeting](engagement) with [mona](participant) on [tuesday](day)
    add [meet](engagement) with [dave](participant) at subway on weber on [four april](day) at [five p. m.](hour)
    schedule [meeting](engagement) with [manager](participant) [tomorrow](day) at [two p. m.](hour)
    set a [lunch date](engagement) for [next tuesday](day) at [noon](hour) with [sarah](participant) at black angus
    remind me of [dinner](engagement) with [mom](participant) [tonight](day) on my calendar
    schedule my [meeting](engagement) with [tom cruise](participant) [today evening](day) at [six p. m.](hour)
    schedule a [meeting](engagement) with [ri](participant) on [april first](day) at [ten am](hour)
    schedule a [meeting](engagement) with the [v. p. of the department](participant) on the [twenty first of march two thousand and seventeen](day)
    olly add [lunch appointment](engagement) with [lisa](participant) to [january second](day) at [twelve thirty p. m.](hour)
    set reminder for [tennis game](engagement) with [peter](participant) on [sunday](day) at [four p. m.](hour)
    add a [meeting](engagement) [tomorrow](day) with a [pamela](participant) at [six](hour)
    i have a [date](engagement) with the [world bank group](participant) on the [twenty eighth](day) please remind me
    please add the [meeting](engagement) with [ms. boland](participant) on [wednesday](day) [eight hundred am](hour) to my calendar
    schedule a [meeting](engagement) with [al](participant) on [tuesday](day)
    please enter in my calendar an [appointment](engagement) with [doctor branden](participant) for [this friday](day) at [six p. m.](hour)
    will you put in my calendar that [john c.](participant) and [his wife](participant) are [meeting](engagement) with us at [four p. m.](hour) [tomorrow](day)
    add [lunch](engagement) with [laura](participant) for [thursday](day) at [one](hour)
    make [wednesday evening](day) at [five p. m.](hour) always be a [meeting](engagement) with [phil](participant) on my calendar
    can you schedule a [meeting](engagement) with [mr. chen](participant) on [next monday](day) [six hundred p. m.](hour)
    remind me to have [launch](engagement) with [boss](participant) [today](day) at [one p. m.](hour)
    calendar invite for [breakfast](engagement) with [sarah](participant) at [eight am](hour)
    find [dinner](engagement) with [mom](participant) on my calendar and delete it
    remind me about my [meeting](engagement) with [joe](participant) at [ten](hour) on [monday](day)
    schedule [lunch](engagement) with [mom](participant) on [tuesday of this month](day)
    what do i have planned [next monday](day) from [noon](hour) to three
    i want you to schedule a [meeting](engagement) with [bryce](participant) [jessie](participant) and [carol](participant) for [tomorrow](day) at [nine am](hour)
    remove all the events from calendar
    create a new event on my calendar
    i need everything deleted from calendar please

local_tips:
  source: massive
  entities:
    vendor: {aliases: ["business", "from"], descriptions: ["name of a business", "shop, restaurant or theater named"]}
    food_order: {aliases: ["food", "to eat"], descriptions: ["food or drink wanted, with size and count", "dish being ordered"]}
    happening: {aliases: ["event kind", "thing to do"], descriptions: ["a specific kind of event", "what sort of outing"]}
    area_phrase: {aliases: ["where", "location"], descriptions: ["where to look, with its preposition", "phrase that limits the area"]}
    time_phrase: {aliases: ["when", "time"], descriptions: ["when, without a preposition", "day or hour"]}
    quality: {aliases: ["top pick", "rating word"], descriptions: ["words for how good it should be", "ranking by reputation"]}
  messages: |
    what [movies](happening) are playing [tonight at nine p. m.](time_phrase) at the [amc nine](vendor)
    could you list out the information on [book fairs](happening) [in washington d. c.](area_phrase) for [next week](time_phrase)
    will the fast food shop [at the corner](area_phrase) open [today](time_phrase)
    what are the [best](quality) [italian](food_order) restaurants [in los angeles](area_phrase)
    olly recommend a [blue grass band event](happening) [within twenty miles of manchester ma](area_phrase) [this week](time_phrase)
    order [chinese](food_order) from [china spring](vendor) [wonton soup](food_order) and a [small beef and broccoli](food_order)
    is there a [well rated](quality) [pizza](food_order) place [between fourteenth and eighteenth streets](area_phrase)
    how much does [general tsos chicken](food_order) cost at [peking garden](vendor)
    please tell me where i can get a [drink](food_order) [nearby](area_phrase) after [midnight](time_phrase)
    olly i'm starving what's [good](quality) to eat [in cincinnati](area_phrase)
    order me a [large ham and olive pizza](food_order) from [dominoes](vendor)
    order take-out [pizza](food_order) from [domino's](vendor) for [seven p. m.](time_phrase)
    i want to know if the [olive garden](vendor) provides takeaway
    find a [kid friendly event](happening) [in my area](area_phrase) for [tonight](time_phrase)
    checkout [top](quality) restaurant [near me](area_phrase) and order [shahi panner](food_order)
    can you find me a [street fair](happening) [in the neighborhood](area_phrase)
    can you tell me what kind of [show](happening) can i go [tonight](time_phrase) [in miami](area_phrase)
    place order for a [chicken manchow soup](food_order) from [wangs kitchen](vendor) restaurant
    what are the events taking place [in new york](area_phrase) [today](time_phrase)
    olly [most rated](quality) delivery options for [chinese food](food_order)
    do they have any events going on [downtown](area_phrase) [this weekend](time_phrase)
    name a [rom com movie](happening) playing [in and around new york](area_phrase) theaters
    [this weekend](time_phrase) what events are going on [in seattle](area_phrase)
    i want to eat [two pita gyros](food_order) please and some [diet coke](food_order)
    olly place an order for a [combo platter](food_order) from [china buffet](vendor) please
    find out if the restaurant does takeaway orders
    where should i go for [dinner](food_order) [in san francisco](area_phrase) [tonight](time_phrase)
    order [two cheeseburgers](food_order) from [wings n. ale](vendor) [on university drive](area_phrase)
    where can i get something to eat [by the art museum](area_phrase)
    how much longer on my order

radio_podcast:
  source: massive
  entities:
    title: {aliases: ["name", "show or book"], descriptions: ["title of a show, book or game", "what it is called"]}
    medium: {aliases: ["format", "content type"], descriptions: ["kind of content", "whether it is spoken audio, a song or a game"]}
    creator: {aliases: ["author", "publisher"], descriptions: ["who made or publishes it", "source of the content"]}
    subject: {aliases: ["about", "theme"], descriptions: ["what the content is about", "topic"]}
    position: {aliases: ["resume point", "which part"], descriptions: ["where in the series or recording to begin", "episode or bookmark"]}
    control: {aliases: ["playback action", "command"], descriptions: ["verb that controls playback", "what the player should do"]}
  messages: |
    [restart](control) the [audiobook](medium) [heaven is for real](title)
    olly [go to](control) the [next episode](position) of [the united states of anxiety](title) [podcast](medium)
    [start](control) the [next episode](position) of the [friends](title) [podcast](medium)
    can you [play](control) the [podcast](medium) from [tomatojuicecom](creator)
    [resume](control) the [audiobook](medium) i listened to last
    i want to [play](control) the [next episode](position) of this [podcast](medium)
    i want to [listen](control) to a new [podcast](medium) on [healthcare](subject)
    [begin playing](control) the [audiobook](medium) [beauty and the beast](title)
    [play](control) me in a [game](medium) of [tic tac toe](title)
    [play](control) a [game](medium) of [chess](title) with me
    [start](control) [podcast](medium) from my favorites list
    [read](control) the [audiobook](medium) of [war of the roses](title)
    [play](control) my favorite [game](medium) by name [naughty dog](title)
    [play](control) my [video game news](subject) [podcast](medium) starting [where i left off](position)
    can you [find](control) the [dave ramsey](creator) [podcast](medium) that aired earlier today
    [play](control) the [next episode](position) of [drunks and dragons](title) please
    [open](control) [podcast](medium) by [the young turks](creator)
    [play](control) a [podcast](medium) about [latest yoga videos](subject)
    [start](control) the [audiobook](medium) file for [where i left off](position) in [a tale of two cities](title)
    [open](control) [minestart](title) [game](medium) from [previous played level](position)
    [play](control) [episode ten](position) in the [podcast](medium)
    please [play](control) the [song](medium) [games](title) by [disturbed](creator)
    [list](control) me the [audiobooks](medium) i have already listened to
    [resume](control) the [song](medium) from the [audiobook](medium) by [michael jackson](creator)
    [skip](control) to the [next episode](position) in this [podcast](medium)
    [list](control) and [play](control) all [theory](subject) [podcasts](medium) under ten minutes

seat_swap:
  source: multidogo
  entities:
    wanted_side: {aliases: ["new seat type", "prefer"], descriptions: ["kind of seat the traveller wants", "position to move to or keep"]}
    unwanted_side: {aliases: ["current seat type", "dislike"], descriptions: ["kind of seat the traveller is giving up", "position they do not want"]}
    requested_number: {aliases: ["new seat", "seat wanted"], descriptions: ["code of the seat asked for", "letter and number to move to"]}
    agent: {aliases: ["rep name", "addressee"], descriptions: ["name of the agent being addressed", "who the traveller is talking to"]}
    apology: {aliases: ["sorry", "excuse"], descriptions: ["words of apology", "how the traveller says sorry"]}
  messages: |
    [sorry for inconvenience](apology) please assign my old seat for [window](wanted_side) seat that is [j 8](requested_number)
    yes can u please change my seat number from g 7 to [h 7](requested_number)
    [sam](agent) can you change it to [window](wanted_side) seat please as i am not comfortable with [aisle](unwanted_side) seat
    oh [sorry to say](apology) that the [window](wanted_side) seat is okay for me please confirm the seat number [a 7](requested_number)
    ok i would like to seat seat number [h 3](requested_number) please update
    oh [sorry](apology) regret to inform you that i need my assigned [window](wanted_side) seat
    can i get a [window](wanted_side) seat please if one is aailable
    yes i do not want [windows](unwanted_side) seat please change to [aisle](wanted_side)
    check my seat assignment real quick for htr 432
    i need to change my seating assignment can you help me to change it i need [window](wanted_side) seat
    that sounds great i like that seat
    id like to change to the [aisle](wanted_side) seat in that row please
    please change the seat to [middle](wanted_side) [window](unwanted_side) is not comfortable
    can you please help me to check my seat assignment
    actually [im sorry](apology) i thought about this some more i dont want to be stuck by the [window](unwanted_side) can you change it back to an [aisle](wanted_side) seat
    i need to change to [middle](wanted_side) seat can you check the availability
    [window](unwanted_side) is not convenient for me [riley](agent) anyways to change it to [aisle](wanted_side) seat
    or you know what nevermind a [window](wanted_side) seat sounds great
    [window](unwanted_side) is scare to me please change to [aisle](wanted_side) or [middle](wanted_side) seat
    thank you so much [robin](agent) you did a great favor by changing my seat tons of thanks to you
    or nevermind a [aisle](wanted_side) seat would be great if possible
    am i allowed to change to a [middle](wanted_side) row seat
    ok would it be ok if i changed it to an [aisle](wanted_side) seat
    hey [jesse](agent) can you check my seat assign for flight with confirmation number opp 345
    yes my seat number is 12 b its a [middle](unwanted_side) seat is there anyway i could be switched to a [window](wanted_side) or [aisle](wanted_side) seat
    keep my seat [window](wanted_side) only dont change any thing please
    k can u please change [k 20](requested_number) for me seat
    i want [a 5](requested_number) is that available
    ok can you change it [isle](wanted_side) thx

instrument_order:
  source: multidogo
  entities:
    order_quantity: {aliases: ["units", "how many"], descriptions: ["number of units to order", "quantity wanted"]}
    model_code: {aliases: ["model", "sku"], descriptions: ["model designation", "code of the product"]}
    maker: {aliases: ["brand", "manufacturer"], descriptions: ["brand of the instrument", "who makes it"]}
    goods: {aliases: ["product kind", "item"], descriptions: ["kind of thing being ordered", "generic product"]}
    postal_address: {aliases: ["address", "new address"], descriptions: ["the whole address", "where the customer lives or trades"]}
    account_digits: {aliases: ["account", "acct no"], descriptions: ["account number", "digits of the account"]}
    social: {aliases: ["ssn", "identity number"], descriptions: ["social security digits", "personal identity number"]}
  messages: |
    oh sorry my ssn is [2289654712563458](social) and new address is [mehboob road new jersey](postal_address)
    i would like to place an order for [yamaha](maker) [keyboard](goods) model number [psrew 410](model_code) units required [10](order_quantity) every month
    yes sir [keyboard](goods) model is [yamaha](maker) [psr f 44](model_code)
    i would like to order [10](order_quantity) [psrew 410](model_code) [keyboards](goods) can you help me
    sure my company name is keyboard palace and password is 2367
    i want to order a [keyboard](goods) for my music co
    name ammu and ssn no [3355](social) and ac no [8885](account_digits) and my new address [880 jonhson street fl 8060](postal_address)
    my new address [85 five way building newly new film street dc](postal_address)
    my new address is [3589 amethyst drive grand rapids mi 49503](postal_address)
    sure my new address is [1836 concord street charlotte nc 28262](postal_address)
    sorry drew the address was little wrong please edit the address [435 muthusamy street karna colony pollachi](postal_address)
    address [global mart new york 10010](postal_address)
    i would like to order [10](order_quantity) [psre 253](model_code) [keyboards](goods)
    i want to new order for [musical instruments](goods)
    i want to reorder my [basic keybords](goods) form 10 pieces to [20](order_quantity) pieces kindly update
    my account number is [3456](account_digits) please change my address my new address is [no 34 karan stree chennai 16](postal_address)
    sure i need [25](order_quantity) quantity of [yamaha](maker) [psrf 51](model_code) 61 keys [portable keyboards](goods)
    the last 4 digits of my ssn is [9876](social) and the last 4 of my card number is 5550 my address is [1711 marsha road in pittsburgh pa](postal_address)
    my new address is [704 buffington road](postal_address)
    [portable keyboards](goods) and model no is [psrew 410](model_code)
    new address [185 thinappa road opposite kvb bankka](postal_address)
    [keyboard](goods) model [casio](maker) [sa 77](model_code) [portable keyboard](goods) with adapter
    new address [near spencer plaza old mahalma](postal_address)
    i am order of [psrew 400](model_code) [keybord](goods) in [9](order_quantity) numbers
    yes i need to order more [checks](goods) for account [9876](account_digits)
    the new address is [1012 lake drive medford ny 11763](postal_address)
    great thank you for your help
    have a nice day good bye
    i wanna to change my address on my credit card could you help me please
