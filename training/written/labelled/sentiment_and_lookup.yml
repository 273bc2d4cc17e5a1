late_parcel:
  source: abcd
  entities:
    time_waited: {aliases: ["waiting for", "delay so far"], descriptions: ["how long the customer has been waiting for a parcel", "length of the wait"]}
    code_age: {aliases: ["promo age", "code received"], descriptions: ["how long ago a promo code was issued", "age of the discount code"]}
    past_moment: {aliases: ["happened", "earlier time"], descriptions: ["when some other past event took place", "time of an earlier purchase, price or move"]}
    postpone_to: {aliases: ["new delivery time", "move to"], descriptions: ["when the shipment should come instead", "requested later delivery"]}
    saving_goal: {aliases: ["purpose", "in order to"], descriptions: ["what the customer hopes to gain by the change", "the aim, as a verb phrase"]}
  messages: |
    I've been waiting [5 days](time_waited) for my package, it hasn't arrived. What is the shipping status? My name is David Williams, andf my account ID is 2T6GTJQELT
    But I am a Gold member! That's not fair to make me pay a higher price. Can you honor the price from [yesterday](past_moment)?
    Hi, my name is Alessandro Phoenix. I want to move my shipping to [next week](postpone_to).
    Alessandro Phoenix here. I have a promo code that's only [5 days](code_age) old, and it's already coming up as invalid when I try to use it to place an order.
    Hello! I returned a pair of boots [a couple of weeks ago](past_moment), but when I received my statement the charge was still on there. Can you help me out?
    I bought a promotional package [last month](past_moment)
    I wanna move my shipping to [next week](postpone_to) to [avoid paying a shipping fee](saving_goal)
    I am calling in to complain because the item I want to buy was much cheaper [yesterday](past_moment) when I checked.
    Yikes, I didn't realize how much shipping was! Can I change my shipping so it arrives [next week](postpone_to) to [save some money](saving_goal)?
    I never received my order. I've waited [9 days](time_waited)
    Hi! It has been [9 days](time_waited) and I still haven't recieived my package. Can you check my shipping status
    Hi! I want to return a shirt that I bought because it has a stain on it. I'm so disappointed, I was hoping to wear it this weekend!
    I got a promo code [a few days](code_age) ago, but when I try to use it, it's telling me that it's invalid.
    I was looking at an item [yesterday](past_moment)
    Hi, I wanted to check on my shipping status. I ordered it [9 days](time_waited) ago, and haven't gotten it yet
    Hi! My promo code that I got [2 days](code_age) ago is not working
    I have been waiting [five days](time_waited) and wanted to check on my items status, I haven't got it yet.
    hello. I was going to order something today but [yesterday](past_moment) it was a lot cheaper. What's going on?
    Hi, could I move my shipping to [next week](postpone_to) to [avoid the shipping fee](saving_goal)?
    Is it possible to delay the shipping of my order to [next week](postpone_to)?
    would it be possible to move my shipping to [next week](postpone_to). I wanna [save on shipping](saving_goal).
    Hello, I need to change my shipping address because I just moved out [2 days ago](past_moment).
    I am trying to buy a pair of Guess jeans and try to use a promo code i was sent [8 days](code_age) ago but it is not working
    Hi, I need help with a charge on my account. I was charged twice for my subscription [this month](past_moment)
    I have a fairly large order placed so I would like to move delivery to [next week](postpone_to) to [offset some of the cost](saving_goal)
    I received a promo code [6 days](code_age) ago I am trying to use today to buy a shirt. the code says its invalid
    Hello, I want to check my shipping, the cost was too high
    I forgot my password! I need assistance!
    Hi there, I wnat to know bit more about a product

customer_mood:
  source: abcd
  entities:
    emotion: {aliases: ["feeling", "mood"], descriptions: ["word for how the customer feels", "emotional adjective"]}
    intensity: {aliases: ["degree", "how strongly"], descriptions: ["adverb that strengthens or softens the feeling", "degree word before the emotion"]}
    cause: {aliases: ["trigger", "what happened"], descriptions: ["clause that states what caused the feeling", "the grievance"]}
  messages: |
    My name is Joyce Wu, I'm a Silver member, and I'm [very](intensity) [frustrated](emotion).
    I received a promo code from you awhile ago. It was for Gold members only and I was [excited](emotion) to use it
    Hello! I'm hoping you can help me today, I'm [really](intensity) [frustrated](emotion).
    I have an [annoying](emotion) issue with my order
    i am [very](intensity) [upset](emotion) [I got charged twice for the Michael Kors boots I just bought](cause)!
    I was looking at a shirt on the website. But I am a super messy eater and was [worried](emotion) about [stains and how hard they would be to remove](cause)?
    I’m [really](intensity) [upset](emotion) and [disappointed](emotion) that [I can’t get this one item](cause)
    I have attempted to order many items today and [they are all out of stock](cause). I am [very](intensity) [disappointed](emotion) :(
    I am [frustrated](emotion). [An item I was looking at 10 minutes ago is now out of stock](cause).
    Hi. I’d like to check the status of my order because I’m [worried](emotion) [my payment method was wrong](cause)
    Hello, I am getting [quite](intensity) [annoyed](emotion) that [when I go to purchase an item it is always out of stock](cause)
    I'm [really](intensity) [frustrated](emotion) with your company
    I got a [very](intensity) [upsetting](emotion) email from you today
    I'm [pretty](intensity) [frustrated](emotion) because [the search function doesn't seem to work](cause). It only shows a spinning wheel.
    [The search is taking a long time and all I see is a spinning wheel](cause). I want to find out whats going on because it is [frustrating](emotion).
    Hello, I am [upset](emotion) about [a price on a jacket that is way overpriced on your site compared to other places](cause)
    [Everything always seems to be out of stock](cause). I'm getting [a bit](intensity) [frustrated](emotion) with this company.
    Yes i [really](intensity) [upset](emotion) at the moment
    Hi, when will the Fall collection be released. I'm [so](intensity) [excited](emotion) for it!
    For some reason [my Credit Card is being rejected](cause). I know it has money on it. Just [frustrating](emotion).
    I am [so](intensity) [angry](emotion)! I just noticed that [I have an order that I was charged for, but I neve even bought anything](cause)!
    Hi [so many of your items are always out of stock](cause). It's [very](intensity) [frustrating](emotion).
    Hello, I am [upset](emotion) because [there is an item out of stock that I have been interested for in some time](cause)
    Hi. I'm [really](intensity) [unhappy](emotion). I just signed up with you guys for your subscription and I see [I was charged twice](cause). My bank account is overdrawn now!
    This is [ridiculous](emotion)! [I got a promo code 2 days ago and it's already invalid](cause)?!
    Hi. I am [a little](intensity) [upset](emotion) today, to be honest
    I am [frustrated](emotion) because [every time I try to order a particular pair of boots they are out of stock](cause).
    I'm [pretty](intensity) [worried](emotion), [I haven't paid my subscription payment yet](cause).
    Joseph Banter here. I'm [disappointed](emotion) with [how high the shipping fee was on my order](cause). Can I get a refund?
    Hello. I don't know why but [the promo code you sent me two days ago keeps being rejected as "invalid"](cause). I'm getting [frustrated](emotion).
    Hi, I want to check the status of my order
    Hi, can I pay the remainder of my subscription balance please.

gift_purchase:
  source: abcd
  entities:
    gift_recipient: {aliases: ["bought for", "for whom"], descriptions: ["person an item is meant for", "who will get the present"]}
    other_party: {aliases: ["third person", "who said or did"], descriptions: ["relative who told, did or decided something", "another person involved, not as a recipient"]}
    celebration: {aliases: ["occasion", "event"], descriptions: ["occasion for the gift", "what is being celebrated"]}
    item: {aliases: ["product", "clothing"], descriptions: ["kind of clothing", "article in question"]}
    service_topic: {aliases: ["topic", "about"], descriptions: ["shop service or account feature in question", "what the enquiry concerns"]}
  messages: |
    I think my [mom](other_party) used my account and that is her [credit card](service_topic)
    my [boyfriend](other_party) thinks i shop too much, but the perks of [gold membership](service_topic) are amazing
    Hi! I was shopping today online and my [daughter](other_party) deleted these Tommy Hilfiger [jean](item) I had to have out of my [cart](service_topic)
    I wanted to check the status of my order because there seems to be an [extra fee](service_topic) added for no reason
    This was a [graduation](celebration) gift for my [son](gift_recipient). Purchase Date: 2020-03-13
    My [husband](other_party) asked me to check my account
    Hi! Last night I bought a [boot](item) for my [wife](gift_recipient) but she said that she doesn't like it. Can I remove it from my order?
    Hi, I am a little frustrated. I was looking to buy this [jacket](item) for my [son](gift_recipient) for his [birthday](celebration). It was available yesterday, but now it is out of stock.
    I keep trying to use a [promo code](service_topic) but its saying its invalid for some reason?
    My [husband](other_party) told me to check our account because we are missing $40 worth of [credits](service_topic).
    There are some items I want to buy for my [husband](gift_recipient)'s [birthday](celebration) and I would like to know about [gift wrapping](service_topic).
    I think my [husband](other_party) paid for a [subscription](service_topic) on my account but I do not want it and would like a [refund](service_topic), please.
    I just wanted to make it known that the calvin klein [boots](item) are way overpriced in comparison to other sites
    Hello there, so I'm not sure if you're the person I need to contact but-
    I want to verify my status as a [Gold Level](service_topic) member. I'm trying to rush a [jacket](item) to my [son](gift_recipient) and want both [fast shipping](service_topic) and the [discount](service_topic).
    i heard from my [spouse](other_party) that i may have missing [credits](service_topic)
    Hi, can you help me? My [wife](other_party) told me that I need to double check the status of my account because my [subscription](service_topic) has disappeared from it. What happened?
    My [spouse](other_party) decided she did not want the second item I had ordered, can that be removed?
    Hi! I need to remove the second item from my order. I [husband](other_party) hated it
    I need to remove an item from my order. My [husband](other_party) changed his mind
    Hi! I was meaning to buy a gift for a [friend](gift_recipient) and wanted to know about your [gift wrapping](service_topic) charges please
    Hello, I need to remove the second item in my order because my [husband](other_party) decided he did not like it
    Hi, so I wanted to check on the satus of my account. My [husband](other_party) thought maybe we had some missing [credits](service_topic) on our account
    I forgot to add a [shirt](item) to my order for my [brother](gift_recipient)'s [birthday](celebration) gift. Help!
    yes i would like to remove the second item on my order because my [spouse](other_party) decided that they no longer wanted it
    Hello. I have a problem with my order.
    Good thank you, hope you are too

fact_question:
  source: massive
  entities:
    question_word: {aliases: ["wh", "interrogative"], descriptions: ["word or words that open the question", "what kind of answer is sought"]}
    public_figure: {aliases: ["celebrity", "person"], descriptions: ["famous person or group", "who the question is about"]}
    geography: {aliases: ["place", "where"], descriptions: ["named place", "country, state or natural feature"]}
    superlative: {aliases: ["extreme", "rank word"], descriptions: ["word that picks the top, first or last", "ranking adjective"]}
    named_work: {aliases: ["title", "show or song"], descriptions: ["title of a show, film or song", "creative work mentioned"]}
  messages: |
    [what](question_word) are the effects which will cause when [america](geography) splits in to three
    [where](question_word) was the [last](superlative) [aerosmith](public_figure) concert
    [how long](question_word) was [bryan cranston](public_figure) on [breaking bad](named_work)
    [who](question_word) is the person behind the song of [taylor swift](public_figure) [back to december](named_work)
    [who](question_word) is currently the [oldest](superlative) living person in the world
    [how old](question_word) are [kim kardashian](public_figure)'s children
    [how deep](question_word) is the [deepest](superlative) point of the [grand canyon](geography)
    [who](question_word) is [janet jackson](public_figure) currently dating or married to
    [where](question_word) is the [largest](superlative) volcano in the world
    please tell me [how long](question_word) do you think [trump](public_figure) will last
    can you explain me the problems when the [syria](geography) becomes more stronger than [america](geography)
    can you tell me [when](question_word) [friday the thirteenth](named_work) will be playing on t. v. this year
    google [who](question_word) was the [last](superlative) president who didn't own a dog
    [how long](question_word) till the eventual heat death of the universe
    [who](question_word) will win this presidential election
    [who](question_word) has won the [most](superlative) number of oscars ever
    [who](question_word) is the [first](superlative) president in [u. s. a.](geography)
    [who](question_word) is [highest scoring](superlative) football player of all time
    [where](question_word) is the [best](superlative) vacation spot in [california](geography)
    [where](question_word) should i take my wife for dinner tonight
    [who](question_word) is the better half of [obama](public_figure)
    [how big](question_word) is the stashable cinch bag and [what](question_word) does it look like
    [who](question_word) was appointed as deputy centimeter of [uttar pradesh](geography)
    alexa [when](question_word) will mankind reach the singularity
    [where](question_word) are the [best](superlative) company working spots in the neighborhood
    solve this equation one plus one
    [what](question_word) is the mass of a microwave
    see if there is something related to my job

lodging_search:
  source: sgd
  entities:
    hotel_title: {aliases: ["property", "hotel"], descriptions: ["full name of the hotel, including any city in it", "which hotel to reserve"]}
    city: {aliases: ["destination", "town"], descriptions: ["city named apart from a hotel's name", "where the traveller is going"]}
    arrival_phrase: {aliases: ["check in", "from when"], descriptions: ["check-in day with its preposition, if any", "phrase for the first day"]}
    leaving_phrase: {aliases: ["check out", "until when"], descriptions: ["check-out day with its preposition, if any", "phrase for the last day"]}
    day_count: {aliases: ["days", "stay length"], descriptions: ["number of days, without the unit", "how many days to stay"]}
  messages: |
    I am traveling to [Long Beach, CA](city), I want to book a house [from Tuesday next week](arrival_phrase) [until the 14th](leaving_phrase).
    I will be staying in [San Diego](city). I need the check-in day [for today](arrival_phrase) and check-out [on the 9th of March](leaving_phrase).
    I would like to book room for [2](day_count) days at [Rodeway Inn Hollywood](hotel_title) with my check in date as [later today](arrival_phrase).
    Book a room for [4](day_count) days at [Courtyard By Marriott New York Downtown Manhattan/World Trade Center Area](hotel_title) and my check in date will be [5th of this month](arrival_phrase).
    I'm looking to stay at [Homewood Suites Pike Street](hotel_title) [from the 1st of this month](arrival_phrase) [until March 10th](leaving_phrase).
    I like to check in [on Saturday this week](arrival_phrase) and like to check out [on march 9th](leaving_phrase). I like to stay at [Europe Hotel Paris Eiffel](hotel_title).
    I'd like to stay [The Queens Park](hotel_title) and I will be checking in [on the 1st](arrival_phrase) for [1](day_count) day.
    I want to check in [today](arrival_phrase) and check out [Sunday this week](leaving_phrase). I wish to stay at [Hyatt Place Washington Dc/National Mall](hotel_title).
    I need to book rooms in a [Hotel Mercure London Bloomsbury](hotel_title) [from next Monday](arrival_phrase) [to March 10th](leaving_phrase).
    I want to arrive [on the 5th of March](arrival_phrase) and check out [on the 7th of this month](leaving_phrase). I'm interested in staying at [Courtyard by Marriott Paris Gare de Lyon](hotel_title).
    I'd like to stay at the [Hotel Griffon](hotel_title) starting [on the 9th of this month](arrival_phrase) and ending [on the 11th of this month](leaving_phrase).
    I would prefer to stay for [two](day_count) days at [Doubletree By Hilton Hotel Metropolitan - New York City](hotel_title) which is located in [NYC](city).
    I wish to book a room for [2](day_count) days at the [Hotel Henri](hotel_title) and I would check in [by later today](arrival_phrase).
    [This sunday](arrival_phrase) i want to check in and want to reserve room at [Residence Inn River North](hotel_title). I like to book the room for [1](day_count) day.
    I want to check in [on the 5th of March](arrival_phrase), and I want to stay at [Hotel Ibis Paris Grands Boulevards Opera 9eMe](hotel_title). I'm leaving [on the 8th](leaving_phrase).
    I would like to stay at [The Kitano Hotel](hotel_title). I will be checking in [on the 2nd of this month](arrival_phrase) and checking out [on the 12th of this month](leaving_phrase).
    I need to book at [W Kuala Lumpur](hotel_title).[Next Wednesday](arrival_phrase) should be the check in date and I need it for [5](day_count) days.
    I'm looking for [The Darlington Hyde Park](hotel_title) in [London, England](city). I'd like to stay for [3](day_count) days.
    I want hotel in [NYC](city) and reserve a room at [Aka Central Park](hotel_title). I need room for [4](day_count) days.
    I'd like to look for hotels around [Seattle](city), checking in [on the 2nd of March](arrival_phrase) and checking out [on the 14th](leaving_phrase).
    can you make a hotel reservation around there for [two](day_count) days at the [dorsett shepherds bush](hotel_title) [on the 10th of this month](arrival_phrase)?
    I will check in [Wednesday next week](arrival_phrase) at [Smart Russell Square Hostel](hotel_title). I will need the room for [two](day_count) days.
    Yes, actually i want to go to [Venice On The Beach](hotel_title). I will require [3](day_count) days stay, with a check in [on Wednesday next week](arrival_phrase).
    I am going to [London, England](city) and want to check in [on the 7th of March](arrival_phrase). It will be for one person.
    I would be looking to check in [on the 4th of March](arrival_phrase) and check out [on March 7th](leaving_phrase). There will be 2 people.
    Okay, cool. I also want to book a hotel there, for a stay [from March 2nd](arrival_phrase) [to the 7th](leaving_phrase).
    I would like to stay with [Holiday Inn Paris](hotel_title) and checking in [on March 9th](arrival_phrase) , check out [on 12th of March](leaving_phrase)
    I will be going at the hotel [on the 6th](arrival_phrase), and I will be leaving [on 10th of this month](leaving_phrase).
    Perfect! Please reserve the room in that hotel. I will be checking in [by 1st of March](arrival_phrase) and leave [by the 7th](leaving_phrase).
    Good to know. I need a place to stay for the trip. I want to book one hotel room at [Millennium Gloucester Hotel London Kensington](hotel_title) starting [on Thursday next week](arrival_phrase).
    I will need to check in [Tuesday next week](arrival_phrase), and I would like to check out [on the 9th](leaving_phrase).
    That sounds like a nice place.
    Great. Thank you for your assistance.
    Actually, it'll only be me now. Just one person.

table_request:
  source: sgd
  entities:
    dining_place: {aliases: ["restaurant", "at"], descriptions: ["name of the restaurant", "where to reserve"]}
    township: {aliases: ["city", "located in"], descriptions: ["town of the restaurant", "where it is"]}
    fare: {aliases: ["cuisine", "food"], descriptions: ["kind of food, without the word food", "style of cooking"]}
    pricing: {aliases: ["price level", "affordability"], descriptions: ["phrase for how costly", "price bracket"]}
    guests: {aliases: ["party", "people"], descriptions: ["number of diners with the noun if any", "size of the table"]}
    when: {aliases: ["date or time", "slot"], descriptions: ["any date or time of the booking, without a preposition or article", "when the table is for"]}
  messages: |
    The name of the restaurant is [Marche Aux Fleurs](dining_place). The location is in [Ross](township), and the date is on the [10th](when).
    Actually, I'd like to make the reservation for the [13th of March](when) instead. I'd like it for [Mua](dining_place) in [Oakland](township).
    Fine, while it's getting through the previews get me a [1 pm](when) lunch reservation at [Danville Harvest](dining_place) in [Danville](township)?
    Book a table for [four](guests) at [Kusakabe](dining_place) for [later today](when). Make the reservation for [evening 6:45](when).
    I want a reservation at [Masa's](dining_place) in [Mountain View](township). Make it for a [quarter to 11 in the morning](when).
    Yes, can you book me a table at [Bob's Steakhouse](dining_place) in [San Francisco](township) at [5:15 pm](when) on the [8th](when)?
    Please make a reservation at [Taste Of India](dining_place) located in [Fremont](township) for [11 in the morning](when).
    What about booking at a table at the restaurant I liked? Make it for [12:45](when) on the [8th](when).
    Can you also help me make a reservation at [Tamarine](dining_place) at a [quarter past 11 in the morning](when).
    I also need to make a reservation for [1 person](guests) at a restaurant there. More specifically I would like to eat at [Veggie Lee](dining_place) in the [evening 6:30](when).
    I'd like it to be in [Union City](township), and some [Southern](fare) type of cuisine would be wonderful.
    Okay, that would work for me. Can you make me reservations for lunch for [two people](guests) at [Birk's](dining_place) for [12 in the afternoon](when)?
    I would like to be in [Milpitas](township).I would prefer to be [reasonably priced](pricing) and some [Quick meal](fare).
    That sounds good to me. Could I make a reservation at a restauranat for [one](guests) on the [9th of March](when)? Have it be at [18:15](when).
    That works for me. I would ilke to book a table for [three people](guests) [Tuesday, next week](when) in the [evening 5:30](when).
    I like this restaurant, and I would like to make a reservation for [two people](guests) on [Wednesday next week](when) at [half past 5 in the evening](when).
    Sounds great. Thats awesome. I would like a reservationa at the [Playa](dining_place) for [afternoon 12](when).
    Great, now I want to make a restaurant reservation. Make it at [The Pastaria & Market](dining_place) for the [5th of this month](when).
    I'm interested in making a reservation for [five people](guests) at the [Artisan](dining_place) restaurant in [Lafayette](township).
    Ok, that's perfect. I need to make a dinner reservation somewhere around there that serves alcohol. Can you see if there are any [reasonably priced](pricing) places with [Southern](fare) food?
    Make it at [Mister Jiu's](dining_place) in [SFO](township). Also, it should be noted the reservation is only for [1 person](guests).
    It will be in [Burlingame](township). The restaurant I would like to make a reservation for is [Steelhead](dining_place), for [one person](guests).
    I would enjoy having some [Burmese](fare) kind of food. I want the restaurant to be in [Daly City](township).
    That is good a good choice. Please make a reservation for [six people](guests) for [3rd of March](when).
    I would like to go to a restaurant there. Please find me something that is [reasonably priced](pricing) and has [Sichuan](fare) food. That would be fantastic.
    Thanks a lot for the help! I'd also like to find a restaurant out there. Can you find a good [Sushi Bar](fare) for me? Price isn't an issue.
    We'll need to eat before the concert, and I think my friends would appreciate some [Portuguese](fare) food.
    Please make a reservation for [three people](guests) at [Papa Ray's](dining_place) restaurant in [Daly City](township) at [seven pm](when).
    Sounds perfect. Can you also find me a restaurant in the area, [intermediate priced](pricing), serving [California](fare) food?
    Do you have any more suggestions? I'd like something that's in the [economical range](pricing).
    I need to get some chow.
    Find me please a place to eat.

shared_cab:
  source: sgd
  entities:
    street_address: {aliases: ["address", "drop-off address"], descriptions: ["destination given as number and street, without the unit", "street address to go to"]}
    unit: {aliases: ["suite", "apartment no"], descriptions: ["suite or unit within a building", "secondary part of an address"]}
    venue_name: {aliases: ["place", "building"], descriptions: ["destination given by name", "named place to go to"]}
    ride_kind: {aliases: ["ride type", "service"], descriptions: ["type of ride, with the noun after it", "class of cab"]}
    rider_count: {aliases: ["riders", "party"], descriptions: ["number of riders", "how many are going"]}
  messages: |
    Can you book me a cab to [4330 Clayton Road](street_address) [suite j](unit). There are [two](rider_count) os us and we prefer a [Pool ride](ride_kind).
    This is for a group of [2](rider_count) going to [2125 Coast Hwy](street_address). A [Pool ride](ride_kind) would be fine.
    I'd like to take a ride to [3540 Blackhawk Plaza Circle](street_address).
    Sounds good. Can you call a cab for me? I'm in a group of [one](rider_count) and need a ride to [4288 Dublin Boulevard](street_address) [#101-102](unit).
    Great, thanks! While we're at it, I also want to book a [Luxury cab](ride_kind) there to [1975 Diamond Boulevard](street_address) [Ste. C 160](unit).
    Can you look for a [Regular ride](ride_kind)? There will be [four](rider_count) of us traveling to the [London Aquatics Centre](venue_name).
    I wish to have a [Regular ride](ride_kind) to [1631 Lincoln Avenue](street_address).
    No, not now. I want a cab to go there. It's for [one](rider_count). The address is [2525 Sand Creek Road](street_address).
    I need a ride to [El Charro Mexican Food & Cantina](venue_name).
    No, it is for [one](rider_count) person and I need to get to [710 Florida Street](street_address).
    I need to get a cab to go to [7163 Rich Avenue](street_address) on a [shared ride](ride_kind)
    No, I want to go to [Parc Station Apartments](venue_name) actually.
    I prefer [Regular](ride_kind). I'm going to [1012 Oak Grove Avenue](street_address).
    [Shared ride](ride_kind) is fine. I need to get to [Hs Lordships Restaurant](venue_name).
    I am going to [2936 College Avenue](street_address) and it is for [1](rider_count) person.
    We're going to [Lark Theater](venue_name). And I'd prefer a [Pool car](ride_kind), please.
    [1422 Southwest 11th Avenue](street_address) is the address of the place to which I have planned to go.
    Yes, [shared ride](ride_kind) is Okay with me and book it for [three](rider_count) people to [1525 Webster Street](street_address) [# C](unit).
    Awesome. Can I get a cab for [3](rider_count) people to [15555 East 14th Street](street_address)? A [shared ride](ride_kind) is okay.
    Okay. Can you get me a cab to the movie? I would like a [luxury ride](ride_kind) for [1](rider_count) to [2550 Mission Street](street_address).
    That is good. I need a [Pool cab ride](ride_kind) to get to [7601 Stoneridge Drive](street_address).
    Could you find me a cab to get there? I am in a party of [two](rider_count) and want a ride to [196 Wikiup Drive](street_address).
    We, [3](rider_count) of us will be travelling to [CineLux Almaden Cinema](venue_name) and [shared ride](ride_kind) would do great.
    Fine, set up a cab for [1](rider_count) to get to [2505 Samaritan Drive](street_address). Any type is fine for ride.
    Wait, no. I have to head to [Parker Palo Alto Apartments](venue_name).
    We will be [two](rider_count) and I want a ride to [Country Club Villa Apartments](venue_name).
    Yep, sounds good. How much is it?
    How much is it and how long is the ride?
    It is only for [one](rider_count) person.

expense_story:
  source: multidogo
  entities:
    disputed_sum: {aliases: ["amount", "charge"], descriptions: ["amount of the charge, with the currency if given", "how much was billed"]}
    charged_when: {aliases: ["date or time", "when charged"], descriptions: ["date or time of the charge", "when the transaction happened"]}
    descriptor: {aliases: ["merchant", "statement text"], descriptions: ["who was paid, or the description on the statement", "label of the transaction"]}
    loss_time: {aliases: ["lost when", "missing since"], descriptions: ["when the card went missing", "time of the loss"]}
    requested_fix: {aliases: ["action", "please do"], descriptions: ["verb phrase for what the bank should do", "remedy asked for"]}
  messages: |
    charged amount is [65](disputed_sum) date [05172018](charged_when) time [130 pm](charged_when) payment paid for [google pay](descriptor)
    the date of charge is [25 th may](charged_when) time is [5 pm](charged_when) amount is [1000 dollars](disputed_sum) and transaction descriptor is [ttsg 567](descriptor)
    charged amount is [165](disputed_sum) date [05222018](charged_when) time [1130 pm](charged_when)
    my last credit card bill was charged extra so kindly [solve this issue](requested_fix) and [return my amount back in my account](requested_fix)
    credit card number is 12345478457845 and charge took place on [2 june](charged_when) at [2 pm](charged_when) with description [chuddu](descriptor)
    a charge from [amazon prime membership](descriptor) [9999](disputed_sum) on [april 12 2018](charged_when)
    charge took place on [2 june](charged_when) and charge was of [2 dollars](disputed_sum) with description [fuddu](descriptor)
    charged amount [465](disputed_sum) date [06122018](charged_when) time [1130 pm](charged_when)
    date [06052018](charged_when) and charge of amount [150 dollare](disputed_sum) and time [0710](charged_when)
    the date of charge is [7 th june](charged_when) and amount is [25 dollars](disputed_sum) and time is [530 pm](charged_when) and transaction description is [books 245](descriptor)
    can you please [remove the charge](requested_fix) on my credit card which is an error of [6000](disputed_sum)
    i lost my credit card at [last party evening](loss_time) could you please [take action](requested_fix) soon
    there is an error on my credit card bill there is a [25 dollar](disputed_sum) charge i didnt make
    my credit card bill debit some amount this is error so [remove that amount](requested_fix)
    oh yesit is 4563 and 5623 respectivelyand it was overcharged on [6192018](charged_when) and i got message at [9 am](charged_when) the extra amount is [20 usd](disputed_sum)
    in my credit card error report is there on bill and ask to [have the charge removed](requested_fix)
    hi my credit card was lost by [yesterday](loss_time) so please help to [arrange for new card](requested_fix)
    on my credit card your people charged more and shown wrong figure can you [check it out](requested_fix)
    it was a [40](disputed_sum) charge and it is not mine i would like to [have it removed](requested_fix) please
    i have an error on my credit card bill could you pleas [remove the charge](requested_fix)
    i lost my credit card [yesterday](loss_time) please [block it](requested_fix) as soon as possible
    i lost my credit on [lastweek](loss_time) could you please help me to [order a new one](requested_fix)
    thats it drew have a good day to you
    okay goodbye have a nice day ahead
    hi i found a charge that i didnt make on my credit card

film_at_home:
  source: sgd
  entities:
    director_first: {aliases: ["given name", "forename"], descriptions: ["the director's first name", "personal name of the filmmaker"]}
    director_last: {aliases: ["surname", "family name"], descriptions: ["the director's last name, with any particle", "family name of the filmmaker"]}
    genre_phrase: {aliases: ["kind of film", "category"], descriptions: ["genre together with the word movie when it follows", "phrase for the type of film"]}
    attitude: {aliases: ["liking", "preference verb"], descriptions: ["word that expresses liking", "how the user says they are keen"]}
    channel: {aliases: ["where to watch", "online"], descriptions: ["word for watching over the internet", "viewing channel"]}
  messages: |
    I see. Now that that's out of the way, I want to enjoy a movie. Perhaps a [fight movie](genre_phrase) by [Alfred](director_first) [Hitchcock](director_last)?
    No, I'm not interested in doing so, yet. Please find me an [online](channel) movie to watch, preferably [Drama movies](genre_phrase) directed by [Eric](director_first) [Khoo](director_last).
    I [like](attitude) [Comedy movies](genre_phrase), I also think [Tina](director_first) [Gordon](director_last) is a really food director.
    Yeah, can you see what movies are playing right now? If there are any [War movies](genre_phrase) by [James](director_first) [Kent](director_last) that would be great.
    How about a [Drama](genre_phrase)? Have anything directed by [Laure](director_first) [de Clermont-Tonnerre](director_last)?
    I [enjoy](attitude) movies that are directed by [Anthony](director_first) [Maras](director_last). [Suspense movies](genre_phrase) are very good.
    I'm [fond](attitude) of the director [Laura](director_first) [Steinel](director_last). How about some [Comic movies](genre_phrase)?
    Is there anything else for [Crime movies](genre_phrase)? Anything directed by [Jia](director_first) [Zhangke](director_last)?
    thanks, I am interested to watch movie [online](channel), I [like](attitude) the movies directed by [Tyler](director_first) [Perry](director_last), I [like](attitude) [comic movies](genre_phrase)
    I was searching for some [Drama movies](genre_phrase) [online](channel), because i think they're great. It would be good to find one directed by [Robin](director_first) [Bissell](director_last).
    I [enjoy](attitude) [romance movies](genre_phrase). Is there any movies directed by [Cameron](director_first) [Crowe](director_last)?
    How about something directed by [Brian](director_first) [De Palma](director_last) like a [detective movie](genre_phrase)?
    Yeah, that sounds good. I need to fine a movie too that is [Romantic](genre_phrase) and directed by [Tom](director_first) [McCarthy](director_last).
    I would like to watch movies that involve [romance](genre_phrase), I especially [love](attitude) movies directed by [Jenny](director_first) [Gage](director_last).
    No, not now. I do want to watch a movie [online](channel) like a [musical](genre_phrase) or something directed by [Max](director_first) [Minghella](director_last).
    I'm [into](attitude) [romance type movies](genre_phrase), and those directed by [Michael](director_first) [Gordon](director_last).
    I [love](attitude) [Drama movies](genre_phrase). I'm also a [big fan](attitude) of the director [Qui](director_first) [Sheng](director_last).
    Maybe later. Please help me find a [fantasy movie](genre_phrase) directed by [George](director_first) [Miller](director_last).
    I want to continue looking for movies. I would like to find a [Drama](genre_phrase) directed by [Garth](director_first) [Davis](director_last).
    I [love](attitude) watching [Adventure movies](genre_phrase) and movies that are directed by [David](director_first) [Sandberg](director_last).
    I am looking for a [drama movie](genre_phrase) [online](channel) directed by [likarion](director_first) [wainaina](director_last)
    Hmm, no thanks. How about something else? I [like](attitude) [Funny movies](genre_phrase)! Another [favorite](attitude) director of mine is [Neil](director_first) [Burger](director_last).
    I'm really in the mood for [Comedy](genre_phrase). Try to find movies directed by [Chris](director_first) [Butler](director_last) please.
    Hmm, is there anything else? I'm looking for something [funny](genre_phrase), particularly something by [Peter](director_first) [Farrelly](director_last).
    How about an [action movie](genre_phrase)? I [like](attitude) the ones directed by [Michael](director_first) [Schultz](director_last)
    I'd like to watch a movie via [online](channel) services.
    I appreciate it. That would be all.
    Thanks. Can you find me a movie?
