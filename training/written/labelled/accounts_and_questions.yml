account_correction:
  source: abcd
  entities:
    street_line: {aliases: ["address line 1", "street"], descriptions: ["house number and street", "first line of the address"]}
    city: {aliases: ["town", "locality"], descriptions: ["city of the address", "town for delivery"]}
    state: {aliases: ["region", "state_code"], descriptions: ["state abbreviation", "state of the address"]}
    zip: {aliases: ["postal code", "postcode"], descriptions: ["postal code", "ZIP of the address"]}
    area_code: {aliases: ["dialling code", "phone prefix"], descriptions: ["the first three digits of a phone number", "regional part of the telephone number"]}
    local_number: {aliases: ["line number", "subscriber_number"], descriptions: ["phone number without its area code", "last seven digits of the telephone"]}
    mailbox: {aliases: ["email", "e_mail"], descriptions: ["email address", "where to send mail electronically"]}
    handle: {aliases: ["username", "login"], descriptions: ["name used to log in", "account user name"]}
    order_no: {aliases: ["order", "order_id"], descriptions: ["number of an order", "purchase identifier"]}
  messages: |
    My e-mail is [dw030269@email.com](mailbox). zip is [91881](zip), old number is ([143](area_code)) [600-3487](local_number)
    Not a problem. My Zip code is [33986](zip), and the phone number on the account should be ([870](area_code)) [650-1147](local_number).
    Name: Crystal Minh Phone Number: ([387](area_code)) [394-7128](local_number) Member Level: Gold Email Address: [crystalminh604@email.com](mailbox) Username: [crystalminh604](handle)
    Phone Number: ([716](area_code)) [613-6340](local_number) Member Level: Gold Email Address: [rodriguezdomingo725@email.com](mailbox) Username: [rodriguezdomingo725](handle) Order Statement Purchase Date: 2019-12-14 Order ID: [8878862528](order_no)
    Name: Norman Bouchard Phone Number: ([332](area_code)) [284-8417](local_number) Member Level: Gold Account ID: HG8I1327O2
    Rodriguez Domingo Phone Number: ([329](area_code)) [326-1717](local_number) Member Level: Gold Order Statement Address: [5471 Brushwick Dr](street_line) [Jacksonville](city), [WA](state) [30142](zip)
    Name: David Williams Phone Number: ([611](area_code)) [982-2533](local_number) Member Level: Gold Email Address: [dwilliams066@email.com](mailbox) Account ID: PHEQQ2MJSC Username: [dwilliams066](handle)
    The email address on file should be [cm748362@email.com](mailbox) and the order ID is [4997271052](order_no)
    Name: Joyce Wu Phone Number: ([822](area_code)) [189-2832](local_number) Member Level: Gold Email Address: [joycew80@email.com](mailbox) Username: [joycew80](handle)
    Checking on a return for Name: Crystal Minh Phone Number: ([089](area_code)) [875-6007](local_number) Member Level: Gold Email Address: [crystalminh382@email.com](mailbox)
    it should be [0540 Brushwick Dr](street_line) [San Mateo](city), [CA](state) [4949](zip)
    MY address and where the package should be arriving today is [8640 Kennedy St](street_line) [Raleigh](city), [WA](state) [57637](zip)
    Is there anyway to change the shipping address for my order #[9028266560](order_no)
    I just like to confirm the shipping address for my order. It should be [1603 Woodshore St](street_line) [Monterey](city), [WA](state) [63052](zip)
    this should be for order ID [1575134590](order_no)
    Name: Joseph Banter Phone Number: ([652](area_code)) [704-5471](local_number) Member Level: Gold Email Address: [josephbanter363@email.com](mailbox) Username: [josephbanter363](handle)
    oh sorry, typed it wrong. should be [jbanter8@email.com](mailbox)
    I need to change my shipping address on my order to [5167 1st Ave](street_line) [Brighton](city), [CA](state) [56591](zip)
    Thanks. And it should be delivered to:[8910 Circle Drive](street_line) [Baltimore](city), [WA](state) [87344](zip)
    Old Address: [0195 Circle Drive](street_line) [Raleigh](city), [WA](state) [80843](zip)
    Ah, the address should be Address: [7494 2nd Ave](street_line) [Newark](city), [TX](state) [79801](zip)
    It should be going to [5105 Primrose Ave](street_line) [Monterey](city), [WA](state) [60550](zip)
    It should be: [6854 Woodshore St](street_line) [Baltimore](city), [TX](state) [46695](zip)
    Can you check again? That might be an old address. it should be [6530 1st Ave](street_line) [Brighton](city), [NY](state) [19388](zip)
    I want it changed to [6731 Circle Drive](street_line) [Newark](city), [NY](state) [69732](zip)
    I don't know if you can help me. I'm really frustrated with your company
    Hi, I was hoping you could give me help with something on my order.
    Hello I'd like to check on my order status

price_dispute:
  source: abcd
  entities:
    our_price: {aliases: ["current price", "listed"], descriptions: ["what this shop charges now", "the item's present price here"]}
    earlier_price: {aliases: ["was", "previous_price"], descriptions: ["what this shop charged before", "the price on a past day"]}
    rival_price: {aliases: ["elsewhere", "competitor_price"], descriptions: ["price at another seller or in a list", "what others charge"]}
    price_gap: {aliases: ["difference", "markup"], descriptions: ["how much more it costs", "size of the gap between two prices"]}
    credit_amount: {aliases: ["store credit", "missing credit"], descriptions: ["credit expected on the account", "value of the credits"]}
    merchandise: {aliases: ["product", "item"], descriptions: ["the product with its brand", "what the customer is buying"]}
  messages: |
    I got an email notification stating that I would be paying a different amount other than [$89](our_price), [$99](our_price), and [$99](our_price), can you confirm the price I will be paying?
    i think that i am missing [40 dollars](credit_amount) of credits
    I like to cancel my order. The shipping is 30 dollar for [89 dollars](our_price) [jean](merchandise).
    I wanna buy a [Tommy Hilfiger shirt](merchandise) for [64 dollars](our_price)
    I wanna know more about these [Guess jeans](merchandise) for [59 dollars](our_price).
    Hello. My spouse was saying that I should check my account because I may have [40 dollars](credit_amount) in credits.
    tell me more about [miichael kohra boots](merchandise) for [59 dollars](our_price)
    Okay so I really want these [Tommy Hilfger boots](merchandise) but they are almost [40 dollars](price_gap) more than your competitor? Can you tell me why that it?
    I wanted to buy a pair of [booties](merchandise). Yesterday when I looked, the [bootie](merchandise) was [15 dollars](price_gap) less than it is today.
    Hi. My name is Sanya Afzal. I am writing because these [Tommy Hilfiger jeans](merchandise) are way overpriced at [$74](our_price). I saw them advertised for [$64](rival_price) on another company's website.
    Hello I recently ordered [Jeans from Guess](merchandise) for [59 dollars](our_price) because I got an email saying a different item will be delivered. My order number is 0425200784
    I am wanting to purchase the [Guess Shirt](merchandise) but it's [$94](our_price) and I've seen it online at other places for [$75](rival_price). Do you price match?
    So I really want these [Calvin Klein jeans](merchandise) but they are like [20 dollars](price_gap) more expensive on your site then the competitor.
    Hello. I want to buy the [Michael Kors jeans](merchandise) I looked at yesterday, but today they are [$74](our_price) and yesterday they were [$49](earlier_price).
    I am looking at the [Michael Kors jacket](merchandise) on your website and it's priced at [$59](our_price). Other sites are selling it for [$39](rival_price). Do you guys price match?
    I wanna check my acount cause I might be missing account credits worth [40 dollars](credit_amount)
    Do you guys do price matching, because the [tommy hilfiger boots](merchandise) are [20 dollars](price_gap) more than other sites?
    I went to order a [jacket](merchandise) today, and yesterday it was only [$69](earlier_price). Today, I ordered it and it was [$89](our_price)! Why the price change? Please help
    I was going to buy an item yesterday and now that I came back today to finish the purchase the price is up like [20 dollars](price_gap)
    Hi there - there's a [jacket](merchandise) that I'm interested in buying but for some reason it's listed on your website at [$89](our_price) when its MSRP is only [$40](rival_price)
    I think I'm missing about [40 dollars](credit_amount) worth of credits on my account
    I was planning on purchasing some new [boots](merchandise), but yesterday when I checked they were [$39](earlier_price) and today they are [$69](our_price)!!
    I have an issue with my account. I believe that I am missing credits worth [40 dollars](credit_amount) that I should have.
    I'm looking at this [Calvin Klein Jacket](merchandise) on your site for [59 dollars](our_price). Does it come in a Large?
    I need to check the price on a [Calvin_Klein shirt](merchandise) I'm buying for my husband. The catalog price is [$30 dollars](price_gap) more than your competition.
    yes i'm trying to see why why my search bar isn't pulling up anything
    I would like to know more about a [Tommy hilfiger jacket](merchandise)
    I'm trying to check on my order and I can't get into my account

alarm_change:
  source: massive
  entities:
    ring_time: {aliases: ["when", "alarm_datetime"], descriptions: ["day and time together, as one phrase where they touch", "when the alarm sounds"]}
    purpose: {aliases: ["label", "what for"], descriptions: ["event or task that the alarm is for", "reason for the alarm"]}
    margin: {aliases: ["offset", "gap"], descriptions: ["length of time before or after an event", "how far from the event it rings"]}
    relation: {aliases: ["before or after", "side"], descriptions: ["whether it rings ahead of the event or following it", "word that orders alarm and event"]}
    manage_action: {aliases: ["operation", "do"], descriptions: ["verb for creating or removing the alarm", "what to do with the alarm"]}
  messages: |
    please [set](manage_action) the alarm for [eight p. m. wednesday evening](ring_time)
    [set](manage_action) a reminder alarm for [my meeting with the agent](purpose) [this evening](ring_time)
    please [set](manage_action) an alarm for [tomorrows](ring_time) [meeting](purpose) at [seven am](ring_time)
    i need to [set](manage_action) an alarm [tomorrow at one thousand two hundred p. m.](ring_time) to remind me to [take my medication](purpose)
    need an alarm [set](manage_action) for [sunday at five in the morning](ring_time)
    i'd like an alarm [set](manage_action) for [this saturday at ten](ring_time)
    [set](manage_action) an alarm for [the dance classes](purpose) [two hours](margin) [before](relation) the classes start
    send me a [wake up](purpose) alert at [seven am tomorrow morning](ring_time)
    [create](manage_action) an alarm at [four o'clock tomorrow morning](ring_time)
    please let me know the alarm kept for [tuesday](ring_time)'s [meeting](purpose)
    [schedule](manage_action) an alarm for [next week](ring_time)'s [dentist appointment](purpose)
    [set](manage_action) an alarm on [wednesday noon](ring_time) so i can [register for early adopters program](purpose)
    check whether i have set any alarms for [tomorrow morning](ring_time)
    [remove](manage_action) [six am](ring_time) alarm of [whole week](ring_time) for future
    [set](manage_action) alarm for [saturday morning](ring_time) [soccer practice](purpose) at [eight am](ring_time)
    i need to [set](manage_action) an alarm for [next friday at noon](ring_time)
    [set](manage_action) alarm for [sixth of june two thousand seventeen at five am](ring_time)
    please sound an alarm [three hours](margin) [before](relation) [a scheduled event](purpose)
    please [set](manage_action) the alarm for [next morning to seven am](ring_time)
    [set](manage_action) an alarm at [ten am tomorrow](ring_time) and label it as [meeting](purpose)
    please [remove](manage_action) the alarm which i set for [today morning](ring_time)
    i need an alarm for [sunday at eight am](ring_time) can you please [set](manage_action) one for me
    [set](manage_action) a continuous alarm without the option to snooze for [seven am](ring_time) please
    [disable](manage_action) the alarm which is set at [nine thirty p. m.](ring_time)
    wake me up on [friday at five in the morning](ring_time) i need to [catch the train](purpose)
    what time is the alarm set for [tomorrow morning](ring_time)
    i need to [get going](purpose) at [eight am tomorrow](ring_time) [set up](manage_action) an alarm [thirty minutes](margin) [before](relation) that
    please [set](manage_action) an alarm clock for [my next meeting with the team](purpose) at [three p. m. next friday](ring_time)
    [set](manage_action) alarm of [every tuesday of march month morning eight am](ring_time)
    at [seven am tomorrow morning](ring_time) ring the alarm
    mike will send me an email [tomorrow](ring_time) can you please [set up](manage_action) an alarm [fifteen minutes](margin) [after](relation) [receiving that email](purpose)
    show me the list of alarms
    hey google tell me what alarms are set for me
    what time is alarm set for

recipe_help:
  source: massive
  entities:
    dish: {aliases: ["meal", "recipe for"], descriptions: ["the finished dish", "what is to be made"]}
    raw_ingredient: {aliases: ["ingredient", "using"], descriptions: ["a foodstuff that goes into a dish or is being cooked", "raw material"]}
    technique: {aliases: ["method", "cooking verb"], descriptions: ["verb for a way of applying heat", "how the food is cooked"]}
    ranking: {aliases: ["sort by", "superlative"], descriptions: ["word for which recipe is preferred", "ordering of the results"]}
    asked_detail: {aliases: ["question type", "needs_to_know"], descriptions: ["the aspect of the recipe asked about", "whether time, heat or contents is wanted"]}
  messages: |
    find the [highest rated](ranking) recipe from foodnetworkcom for a [four cheese omelet](dish)
    find a recipe that uses [ground beef](raw_ingredient) and [zucchini](raw_ingredient)
    show me how to [cook](technique) [low calorie breakfast](dish)
    what [temperature](asked_detail) should the [oil](raw_ingredient) be for [frying](technique) [french fries](dish)
    olly how do i start making [lobster bisque](dish)
    [how long](asked_detail) do i [boil](technique) a [hard boiled egg](dish)
    how to [best](ranking) prepare a [salmon](raw_ingredient) or [haddock](raw_ingredient)
    what [ingredients](asked_detail) are needed for making [biryani](dish)
    i want to [cook](technique) [pasta](dish) in american style show me how
    find a recipe for [german chocolate cake](dish)
    i want to know the [procedure](asked_detail) of making [thanksgiving turkey](dish) in five sentences
    find me the recipe for [beef stroganoff](dish)
    what [temperature](asked_detail) should a [baked chicken](dish) be
    [how long](asked_detail) do you [cook](technique) a [whole chicken](raw_ingredient) on three hundred and fifty
    give me [instructions](asked_detail) on how to [cook](technique) [chicken](raw_ingredient)
    what are the [best](ranking) recipes for [pesto](dish)
    [cook](technique) me some [pasta](dish) with [cheese](raw_ingredient) and [honey](raw_ingredient) in it
    locate a recipe for [thai fried rice](dish)
    tell me the recipe to [cook](technique) [pav bhaji](dish)
    how do i make [tuna casserole](dish) from scratch
    what are the [ingredients](asked_detail) in [macaroni and cheese](dish)
    search for the [best](ranking) [spagetti](dish) recipe
    can you tell me how to [cook](technique) [chocolate chip cookies](dish)
    olly show the [method](asked_detail) to prepare [ice cream](dish)
    show me the recipe of [tandoori chicken](dish)
    what [temperature](asked_detail) do you [bake](technique) a [potato](raw_ingredient)
    how do i make [peanut butter cookies](dish)
    what's the [easiest](ranking) and [quickest](ranking) way to [cook](technique) a [turkey](raw_ingredient)
    look up recipe and guide for this dish
    i need a recipe for [chicken thighs](raw_ingredient) for my pressure cooker
    tell me how to [cook](technique) a [cheese souffle](dish)
    [how long](asked_detail) should i [cook](technique) a [hamburger](dish) on each side
    what's an [easy](ranking) recipe to [cook](technique) for food
    how many teaspoons are in a cup

road_report:
  source: topv2
  entities:
    hazard: {aliases: ["incident", "condition"], descriptions: ["the danger asked about", "weather or event affecting the road"]}
    thoroughfare: {aliases: ["road name", "street"], descriptions: ["named or numbered road", "which road to check"]}
    segment_start: {aliases: ["between", "from_point"], descriptions: ["first end of the stretch", "where the section begins"]}
    segment_end: {aliases: ["towards", "to_point"], descriptions: ["far end of the stretch, or where the driver is heading", "where the section ends"]}
    check_time: {aliases: ["when", "time phrase"], descriptions: ["time the report is for, with any preposition", "when conditions matter"]}
  messages: |
    what is the best way to get from [vegas](segment_start) to [saint george](segment_end) if i want to avoid the [flooding](hazard) on the [515](thoroughfare)?
    Is it [icy](hazard) on [i5](thoroughfare) to [chehalis](segment_end)
    Is there [flooding](hazard) on [17 business](thoroughfare) [this morning](check_time)?
    Is there any [flooding](hazard) aking place on [Galm Road](thoroughfare) [right now](check_time)?
    avoiding the [flooding](hazard) on [park ave](thoroughfare) how do i get to [walmart](segment_end) from [my work](segment_start)
    How is the [flooding](hazard) on [Jefferson Street](thoroughfare) between [13th](segment_start) and [14th street](segment_end)?
    Is there [snow](hazard) and [ice](hazard) on the road on [Wainwright Rd](thoroughfare)?
    Is there [flooding](hazard) on the [New Jersey Turnpike South](thoroughfare) heading towards [Philadelphia](segment_end) [today](check_time)?
    Will it be [icy](hazard) on the roads [tomorrow](check_time) to get to [the poconos](segment_end) from [my house](segment_start)?
    Is [snow](hazard) slowing down traffic [today](check_time) on [I75](thoroughfare)
    Did the [flooding](hazard) on [Rt 1](thoroughfare) subside [this morning](check_time)?
    Is there [flooding](hazard) on [5th Avenue](thoroughfare) driving down to [Battery Park](segment_end)?
    How much longer should I add to my drive to [Bend](segment_end) because of [snowy](hazard) conditions on [Willamette Pass](thoroughfare)?
    Are there [icy](hazard) conditions on the road between [Seattle](segment_start) and [Eugene, Oregon](segment_end)?
    Are there any [accidents](hazard) on [I-26](thoroughfare) going into [Asheville](segment_end) [this afternoon](check_time)?
    Is there [snow](hazard) on [243](thoroughfare) heading toward [Idyllwild](segment_end)?
    Are the roads [icy](hazard) on my way [home](segment_end) [tonight](check_time)?
    Will I encounter [flooding](hazard) on [8Mile](thoroughfare) [this morning](check_time)?
    Are there any [accidents](hazard) on [I75](thoroughfare) between [Gainesville](segment_start) and [Ocala](segment_end)
    Is there [flooding](hazard) on the freeway [right now](check_time)?
    I'd like to know if there are any [icy](hazard) roads on the [I-5](thoroughfare) corridor [right now](check_time)
    Are the roads [icy](hazard) on [route 10](thoroughfare) [right now](check_time)
    is there any [flooding](hazard) on [ravenna road](thoroughfare) [this morning](check_time)
    Are there any [accidents](hazard) on [I-95 Northbound](thoroughfare) between exits [256](segment_start) and [Granada Blvd](segment_end)
    are there any [accidents](hazard) on the [202](thoroughfare) between [Gilbert](segment_start) and [Chandler](segment_end)
    Are the roads [flooded](hazard) [tonight](check_time) on [Baker Street](thoroughfare)?
    Is there any [flooding](hazard) between [Ahoskie](segment_start) and [Suffolk](segment_end)
    Reroute past [accident](hazard) on [77](thoroughfare) to [work](segment_end)
    Is there any [flooding](hazard) on [Greenridge street](thoroughfare) [today](check_time)?
    are there any [icy](hazard) roads between [my house](segment_start) and [my husband's work](segment_end) if I leave [now](check_time)
    Can I get to [Quick Chek](segment_end) [in 10 minutes](check_time) if the [flooding](hazard)  has subsided on [River rd](thoroughfare)
    Will I be hitting any [flooding](hazard) that will alter my goal to be in [Minneapolis](segment_end) [by 1pm](check_time)?
    why is the traffic backed up
    How far back is traffic from this [wreck](hazard)
    is traffic better or worse than usual

room_service:
  source: luis-skills
  entities:
    units: {aliases: ["how many", "qty"], descriptions: ["how many of an item to bring", "count of things ordered"]}
    kitchen_item: {aliases: ["food", "menu choice"], descriptions: ["food or drink for the room", "something from the kitchen"]}
    housekeeping_item: {aliases: ["supply", "amenity"], descriptions: ["linen, toiletry or furniture", "something from housekeeping"]}
    modifier: {aliases: ["special instruction", "with_or_without"], descriptions: ["change to a dish, including with or without", "how the food should be altered"]}
    added_stay: {aliases: ["extension", "more nights"], descriptions: ["how much longer to stay, with the unit", "extra time on the reservation"]}
    new_checkout: {aliases: ["until", "leave_on"], descriptions: ["new date of leaving", "day to which the stay is extended"]}
  messages: |
    i want [2](units) [cookies](kitchen_item), a [cobb salad](kitchen_item) [without chicken](modifier) and [3](units) [salmons](kitchen_item)
    i need [2](units) [eggs](kitchen_item), [toast](kitchen_item), and an [egg sandwich](kitchen_item) [with extra bacon](modifier)
    i need more [pillows](housekeeping_item) and [blankets](housekeeping_item)
    i need [3](units) [toothbrushes](housekeeping_item) and [2](units) [tissue boxes](housekeeping_item)
    i want [2](units) things of [sorbet](kitchen_item) and an [earl grey tea](kitchen_item)
    extend my stay by [4 days](added_stay)
    i want an [omelet](kitchen_item), a [turkey sandwich](kitchen_item), [2](units) [cobb salads](kitchen_item)
    can i get [5](units) [blankets](housekeeping_item), [2](units) [toothbrushes](housekeeping_item), and [2](units) [hand towels](housekeeping_item)
    can i get [1](units) [roasted vegetable rice bowl](kitchen_item) [without jalapenos](modifier) and a [chicken quesadilla](kitchen_item)
    can i get [2](units) [gluten free](modifier) [muffins](kitchen_item) and [1](units) [egg white omelet](kitchen_item) [without cheese](modifier)
    can i order a [cobb salad](kitchen_item) [without cheese](modifier)
    can i get more [french fries](kitchen_item) [with ketchup](modifier)
    can i get [1](units) more bottle of [shampoo](housekeeping_item)
    i need [2](units) [toothbrushes](housekeeping_item), [1](units) [razor](housekeeping_item), and [2](units) more [blankets](housekeeping_item)
    can i get [2](units) [razors](housekeeping_item) and [3](units) [towels](housekeeping_item)
    can i get [2](units) [toilet paper rolls](housekeeping_item) and a [nail clipper](housekeeping_item)
    can i get a [croissant](kitchen_item), a [quesadilla](kitchen_item) and a [burger](kitchen_item) [without lettuce](modifier)
    can you bring me [3](units) [chocolate chip cookies](kitchen_item)
    add [4 nights](added_stay) to my reservation
    make reservation longer by [2 nights](added_stay)
    can i order [2](units) [turkey clubs](kitchen_item)
    can i get [2](units) [shampoo bottles](housekeeping_item)
    i need [2](units) [mac and cheeses](kitchen_item) [with vegetables](modifier)
    order [2](units) [muffins](kitchen_item) and [3](units) [butter croissants](kitchen_item)
    i need [2](units) more [down pillows](housekeeping_item)
    can i stay [a few more days](added_stay)
    i want to stay until [june 12](new_checkout)
    i need a [turkey sandwich](kitchen_item) [with extra mayo](modifier) now
    bring me [3](units) orders of [mac and cheese](kitchen_item)
    do you have an extra [cot](housekeeping_item)
    extend check out date to [august 12](new_checkout)
    extend my stay until [june 12](new_checkout)
    I'm so hungry I could eat a bear
    can i have a later check out
    what day do i need to check out

staff_lookup:
  source: luis-skills
  entities:
    first: {aliases: ["given name", "forename"], descriptions: ["a person's first name", "personal name of the employee"]}
    last: {aliases: ["surname", "family name"], descriptions: ["a person's last name", "family name of the employee"]}
    attribute: {aliases: ["field", "detail wanted"], descriptions: ["piece of contact or job information asked for", "which directory field to return"]}
    org_relation: {aliases: ["relationship", "related staff"], descriptions: ["how the people sought relate to the employee", "reporting relationship"]}
    currency_word: {aliases: ["as of", "time qualifier"], descriptions: ["whether present or past information is meant", "word or phrase that dates the record"]}
  messages: |
    what is the name of the [manager](org_relation) of [pete](first)?
    what is the [current](currency_word) [position](attribute) of [mark](first)?
    what is [fabio](first)'s [department](attribute) [at the moment](currency_word)?
    which [department](attribute) does [sarah](first) belong to?
    what is [carlo](first)'s [role](attribute) [at this moment](currency_word)?
    please tell me about who [sam](first) is and what does he do for a living?
    what is the [phone number](attribute) of [daniel](first) [pence](last)?
    what is [sam](first)'s [personal mobile number](attribute)?
    should i ask [angelica](first) about her [phone number](attribute)?
    i want to know who is [john](first) [paul](last) really?
    does [wendy](first) work at the human resources [department](attribute)?
    can you tell me the [work area](attribute) of [valderrama](last)?
    who is [angel](first) [john](last) of the mirage company?
    what is the [role](attribute) of [ellen](first) in the company?
    who [reports to](org_relation) [kevin](first) [at this moment](currency_word)?
    can you give me the [carla](first) [phone number](attribute)
    please tell me about the lawyer [alexander](first)
    what [department](attribute) does [belinda](first) work in?
    you know what was the [previous](currency_word) [title job](attribute) for [chris](first)
    what is [david](first)'s [job title](attribute) at the company?
    what is the [job title](attribute) for [tan](last) [boon keong](first) in the company ?
    may i know [nancy](first)'s [new](currency_word) [emailaddress](attribute) ?
    what are the [direct reports](org_relation) for [maria](first)?
    please tell me from which [department](attribute) [shawn](first) came from
    let's call the [mobile phone](attribute) for [ivan](first) [gazinsky](last)
    tell me what is [lisbeth](first)'s [telefo number](attribute)
    where is the [departament](attribute) of [william](first) [jones](last)?
    who are the [peers](org_relation) of [nancy](first) [benavides](last).
    who is [paul](first)'s [manager](org_relation) [at this moment](currency_word)?
    who is the [current](currency_word) [manager](org_relation) of [amy](first) [adams](last)?
    what is your [telephone number](attribute) for [cesar](first)?
    what [department](attribute) does [cesar](first) [lopez](last) belong to.
    phone four one two five zero zero eight one nine six
    create a new meeting with [rhonda](first) and [renee](first)
    i need to call 0118 999 88199 9119 725 3

news_digest:
  source: massive
  entities:
    story: {aliases: ["topic", "about"], descriptions: ["subject of the news, as a whole phrase", "what the articles should cover"]}
    publisher: {aliases: ["source", "outlet"], descriptions: ["news organisation", "channel or paper to read from"]}
    freshness: {aliases: ["sort order", "recency"], descriptions: ["adjective for how new or prominent the news is", "ordering word"]}
    timeframe: {aliases: ["period", "published"], descriptions: ["day or period of the news", "when it happened"]}
    section: {aliases: ["desk", "category"], descriptions: ["broad section of the news", "general news category"]}
  messages: |
    what happened [yesterday from three p. m. to four p. m.](timeframe)
    find the [this week](timeframe)'s news about [emigration legislation in the us](story) please
    pull up [political](section) news [today](timeframe) from [c. n. n.](publisher)
    what is [latest](freshness) news about [donald trump](story) tell me about [controversial statements of donald trump](story)
    who is going to win [the next elections in the france](story)
    what is [donald trump's new policy on immigration](story)
    how many [new](freshness) articles have been posted at [u. s. a. today](publisher) in [the past hour](timeframe)
    add a notification from [bob's news](publisher) on the [weather](section)
    what is the entrepreneur saying about [homelessness](story) in the [seattle times](publisher) article
    let me know about the news of [india pakistan match](story)
    hey olly what is in the [world](section) news [right now](timeframe)
    is [fox news](publisher) reporting any [breaking](freshness) news [at this time](timeframe)
    give me updates on [the presidential candidate race](story)
    alert me if any topic relating to [politics](section) comes up
    please tell me what the [world](section) news headlines are
    i just added [bob's news](publisher) anything [new](freshness) there
    can i get a list of the news from the [wall street journal](publisher)
    find and read to me [world](section) events happening [today](timeframe)
    what was the news for [today](timeframe) from news provider
    get me the updates of [the election polling](story)
    tell me [the election result of up](story) which was to come [today](timeframe)
    what is the [leading](freshness) story [at this time](timeframe) on [fox news](publisher)
    olly tell me the [most recent](freshness) news from [c. n. n.](publisher)
    please tell me the [latest](freshness) on [the houston texans draft picks](story)
    send me updates on [the standing rock protest](story)
    find me the [latest](freshness) news story on [us politics](story)
    show me articles about [the new iphone eight](story)
    check for [recent](freshness) news stories on [m. s. n. b. c.](publisher)
    what is the [current](freshness) state of [brexit negotiations](story)
    what were [the winning numbers of the powerball lottery](story) [yesterday](timeframe)
    what's happening with [the hurricane in the gulf](story)
    has the governor enacted [the new crime bill](story) yet
    yes i want to know [latest](freshness) news updates

currency_and_zones:
  source: massive
  entities:
    money_name: {aliases: ["currency", "tender"], descriptions: ["name or code of a currency, without its nationality", "unit of money"]}
    issuer: {aliases: ["nationality", "country"], descriptions: ["country or nationality of a currency", "whose money it is"]}
    amount: {aliases: ["how much", "quantity"], descriptions: ["number to convert", "amount of money"]}
    zone: {aliases: ["time zone", "tz"], descriptions: ["a time zone or a place that stands for one", "zone in a time comparison"]}
    comparator: {aliases: ["link word", "versus"], descriptions: ["word that sets one currency against another", "preposition joining the two currencies"]}
  messages: |
    please check the exchange rates of the [us](issuer) [dollar](money_name) [versus](comparator) the [euro](money_name)
    what is the difference between yesterday's and today's stock prices for walmart
    is a [peso](money_name) worth [more than](comparator) a [dollar](money_name)
    how does the [dollar](money_name) [compare to](comparator) the [pound](money_name)
    what is the current exchange rate for [yen](money_name) [to](comparator) [euros](money_name)
    convert [one](amount) [us](issuer) [dollar](money_name) [to](comparator) [euro](money_name)
    how much is the [dollar](money_name) [verus](comparator) the [pound](money_name)
    convert the [american](issuer) [dollar](money_name) [to](comparator) the [euro](money_name)
    find exchange rate for [u. s. d.](money_name) [to](comparator) [euro](money_name)
    what is the exchange rate [between](comparator) the [british](issuer) [pound](money_name) and the [u. s.](issuer) [dollar](money_name)
    i need you to convert nine am [c. s. t.](zone) to [e. s. t.](zone) time
    what is the exchange rate [between](comparator) the [us](issuer) and [canada](issuer)
    show exchange rate of [u. s. d.](money_name) [versus](comparator) [euro](money_name)
    alexa tell me the exchange rate of [ten](amount) [dollar](money_name) [to](comparator) [euro](money_name)
    what is the exchange rate from [english](issuer) currency [to](comparator) [yen](money_name)
    please let me know the exchange rate [between](comparator) [indian](issuer) [rupees](money_name) and [us](issuer)
    what is the exchange rate of [rupee](money_name) [for](comparator) [dollar](money_name)
    what is the [dollar](money_name) [against](comparator) the [pound](money_name)
    what's the [dollar](money_name)'s exchange rate [with](comparator) the [euro](money_name)
    what would be the exchange rate of currency in [japan](issuer)
    what is a [canadian](issuer) [dollar](money_name) worth in the [us](issuer)
    give me the exchange rate [between](comparator) [united states](issuer) [dollar](money_name) and [canadian](issuer) [dollar](money_name)
    what is the time difference between [pacific](zone) and [central](zone)
    what is the exchange rate for [u. s. d.](money_name) [to](comparator) [nzd](money_name)
    how many [yen](money_name) [for](comparator) each [dollar](money_name)
    what the time difference from [here](zone) to [ottawa](zone)
    how many [pesos](money_name) [to](comparator) an [american](issuer) [dollar](money_name)
    what's the exchange [between](comparator) [u. s. d.](money_name) and [cad](money_name)
    if i have [five](amount) [u. s.](issuer) [dollars](money_name) how much is that [in](comparator) [australian](issuer) [dollars](money_name)
    how much is a [dollar](money_name) worth [compared to](comparator) a [yen](money_name)
    how do i subtract four from two
    can you please tell me the time
    can you tell me the time right now
