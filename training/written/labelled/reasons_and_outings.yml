site_trouble:
  source: abcd
  entities:
    component: {aliases: ["affected part", "what_fails"], descriptions: ["the thing that is failing", "part of the shop that misbehaves"]}
    symptom: {aliases: ["behaviour", "error description"], descriptions: ["what the failing thing does, as a verb phrase", "how the fault shows itself"]}
    user_goal: {aliases: ["trying to", "attempted_action"], descriptions: ["what the customer was trying to do", "the blocked activity"]}
    reporter: {aliases: ["customer", "name"], descriptions: ["full name of the person reporting", "who has the problem"]}
    impact: {aliases: ["consequence", "effect"], descriptions: ["what the fault prevents or results in", "how badly it affects the customer"]}
  messages: |
    Hello. My name is [Sanya Afzal](reporter). I am trying to [purchase this calvin klein shirt](user_goal) for $64, but my [credit card](component) [keeps getting declined](symptom). Can you help?
    Hi. My name is [ALessandro Phoenix](reporter). The [website](component) [is really slow](symptom) today, and I'm wondering what the issue is and if you can help fix it?
    Hi. My name is [Rodriguez Domingo](reporter). I am trying to [add the Tommy Hilfiger jeans to my cart](user_goal) for $59, but my [cart](component) [is not updating](symptom). Can you assist?
    Hi! I am [Joyce Wu](reporter) and I am trying to [buy a pair of boots](user_goal) but my [card](component) [keeps getting rejected](symptom).
    I am having trouble using the [site](component) because it [is moving so slow](symptom)
    The [website](component) [has been running really slow](symptom) that [it is not usable](impact). I don't know what to do
    Hi, I'm trying to [buy stuff](user_goal) but the [website](component) [is so slow](symptom).
    Hello, I am trying to [buy something](user_goal) but my [credit card](component) [keeps getting rejected](symptom). Can you help me?
    Hello, I am trying to [access](user_goal) the [website](component) but it [is runing very slowly](symptom) for me
    Hi, the [website](component) [is running really slow](symptom) because I'm trying to [shop](user_goal) on there.
    Hi Danny, I am trying to [place an order](user_goal) but the [site](component) [is running is soooo slow](symptom), can you help me with this?
    Hi! Your [website](component) [seems to be running really slow](symptom), to the point where [I am unable to see anything](impact).
    I am interested in knowing why the [website](component) [is so slow](symptom) right now.
    Hello, I am trying to [purchase something](user_goal) but my [cart](component) [is not updating](symptom) with the item in it
    Hey. The [website](component) [is going so slow](symptom) [I can't use it](impact)!
    I'm trying to [make a purchase](user_goal), but my [credit card](component) [keeps saying invalid](symptom).
    Yes i was trying to figure out why the [website](component) [is running really slow](symptom) today
    Yes my [credit card](component) [keeps getting rejected](symptom) when i try to [buy something](user_goal) of your site
    Im trying to [buy something](user_goal) but my [credit card](component) [keeps getting an invalid error](symptom) why typing the information in
    What's up with your [site](component)? It [is moving extremely slower than usual](symptom) [getting stuck](symptom)
    Hello. I am trying to [purchase something](user_goal) but my [credit card](component) [keeps declining](symptom).
    Hey the [website](component) [is running really slow](symptom) and [can't use it](impact)
    I would like to [buy something](user_goal) but I can't because my [cart](component) [is not updating](symptom) when i try to [add an item](user_goal) to it
    Hi, I want to [do some shopping](user_goal) there, but the [website](component) [is running really slowly](symptom). Glacially, even
    Ugh, I don't mean to be rude but this [site](component) [is running soooo slow](symptom) today. Is something wrong?
    I'm trying to [buy some jeans](user_goal) but my [card](component) [keeps getting rejected](symptom)
    HI! I am [searching](user_goal) your [site](component) and all I see is a spinning wheel. It [is not working](symptom)
    Hi. I have been trying to [add an item to my cart](user_goal), but when I do the [quantity in my cart](component) [is not updating](symptom).
    I'm having a problem with the [website](component) [running really slow](symptom). [It's not usable at this speed](impact).
    Hi I just got Calvin Klein jeans
    Hi. Something is wrong with my order. I need to check the status.

policy_question:
  source: abcd
  entities:
    enquiry: {aliases: ["question text", "wants_to_know"], descriptions: ["the embedded question, from its question word on", "what the customer is asking"]}
    asker: {aliases: ["name", "customer"], descriptions: ["the customer's full name", "who is asking"]}
    account_code: {aliases: ["account id", "acct"], descriptions: ["identifier of the account", "code of the customer record"]}
    order_code: {aliases: ["order id", "order"], descriptions: ["identifier of the order", "number of the purchase"]}
    standing: {aliases: ["member level", "status"], descriptions: ["the customer's own membership level", "current tier"]}
  messages: |
    Hi. My name is [Crystal Minh](asker). My Account ID ia [AU1FHZGQMV](account_code). I was curious [what the shipping status of my order is](enquiry).
    no i don't know what it's for. my account id [TIGKUNK70E](account_code) and the order id is [6171617687](order_code)
    Hi, I'm wondering [if I can get an extension on paying my silver status bill](enquiry) because I got laid off last week and don't have the money yet.
    Hi. My name is [Albert Sanders](asker). My order ID is [5931576919](order_code). I was wondering [if I could have my shipping delayed until next week](enquiry) to avoid the associated fees?
    [Crystal Minh](asker) here. Got a question about paying off the rest of my subscription balance. Can you tell me [how much is due](enquiry)?
    Hi. My name is [Norman Bouchard](asker). My Order ID is [0885600683](order_code). I was wondering [what my shipping status is](enquiry) because I am still waiting for my item to be delivered.
    Hi, i currently have a [guest](standing) member level and wondered [how I can get the premium membership](enquiry)?
    I'm a [guest](standing) and was wondering [how much overnight shipping would cost for me](enquiry)
    Hi. My name is [Chloe Zhang](asker). I am curious as to [when my promo code expires](enquiry).
    Hi. My name is [Sanya Afzal](asker). My account ID is [FK5EZLVEOJ](account_code). I was wondering [when the annual fee is due for my premium subscription service](enquiry).
    Hi. My name is [Rodriguez Domingo](asker). I was wondering [what the cost of gift wrapping is](enquiry)?
    I believe i'm at [gold](standing) level and i am interested in knowing [if that means i get free international shipping](enquiry)
    so I was wondering [if I could apply the store credit and then give me a refund of $50 to my credit card](enquiry)
    Hi....my level member is [gold](standing) and I was wondering [if I can get a refund when I exchange a product I receive that does not fit me well](enquiry)
    Hi. My name is [Joseph Banter](asker). My Order ID is [5744282651](order_code). I was wondering [if I can move my shipping date to next week](enquiry) to avoid paying fees?
    I want to know [what the status of my subscription is](enquiry), because I want to keep it. My name is [Albert Sanders](asker).
    Hi. My name is [Alessandro Phoenix](asker). I was wondering [if this Guess jacket for $84 is warm enough to wear when the weather is windy](enquiry)?
    Hi. My name is [Chloe Zhang](asker). My Order ID is [7004785666](order_code). I would like to know [if my order can be upgraded to overnight delivery](enquiry)?
    Hi...I am curious about [how much I have to spend, or pay, to keep my premium subscription](enquiry).
    hi i was wondering [if you could check on the status of my subscription for me](enquiry)?
    i was wondering [if you could explain the difference in membership levels for me](enquiry)
    Do you know [when my local store will be opening](enquiry)?
    hi, i was charged twice for my subscription and wanted to know [if i could get my money back](enquiry)
    Hello. I have an issue with my credit card. I know it's a good card, but you keep rejecting it when I try to make a purchase
    I'm just wondering [if my account includes free shipping from outside of the country](enquiry), I guess international shipping?
    I want to know [when to expect my refund for the guess jacket](enquiry)
    I wanted to know [if my cart qualifies for free shipping](enquiry).
    I would like to know [when the fall collection drops](enquiry)?
    Hello, I was curious as to [what your refund policy is](enquiry)?
    Hi! I was wondering [if you guys wrap gifts](enquiry)
    Hi, I have the [premium](standing) subscription but i was charged twice this month for it.
    Hi I'm trying to buy a t-shirt but it's out of stock

cancel_reason:
  source: abcd
  entities:
    justification: {aliases: ["reason", "why"], descriptions: ["the reason given, with its opening conjunction", "clause that explains the request"]}
    request_kind: {aliases: ["action", "asking for"], descriptions: ["single word for the change requested", "what the shop should do"]}
    lookup: {aliases: ["information wanted", "check"], descriptions: ["the word for information being asked for", "what the customer wants to be told"]}
    delivery_speed: {aliases: ["shipping method", "service level"], descriptions: ["shipping speed to switch to", "how fast it should now come"]}
    object: {aliases: ["applies to", "target"], descriptions: ["what the request acts on, as a bare noun", "order, item or plan concerned"]}
  messages: |
    i want to know the [state](lookup) of my [refund](object) [because i would like to add an item to my refund](justification)
    I would like to get a [refund](request_kind) before the [item](object) ships [because I have changed my mind on the item I bought](justification).
    i want a [refund](request_kind) [because i purchased something but i've changed my mind on wanting it](justification).
    I want to know the [state](lookup) of my [refund](object) [because I just want to double check the status for confirmation](justification)
    what has happen to [cancel](request_kind) a [subscription](object) [because i am thinking about buying stuff](justification)
    I want to check on the [status](lookup) of my [refund](object) [because I'd like to add an item below to my existing refund](justification).
    Hello, I would like to get a [refund](request_kind) on the Michael Kors [jeans](object) I purchased [as I changed my mind](justification)
    I am trying to figure out why my [subscription](object) was removed [because I wanted to keep it](justification)
    I would like to [remove](request_kind) an [item](object) from order [because i ordered the wrong size](justification)
    Hello, I would like to know what the [refund policy](lookup) is [because I am thinking of purchasing something](justification)
    Hello, I would like to [remove](request_kind) an [item](object) from my order [as it is the wrong size](justification). I was only thinking of purchasing and did not mean to purchase it
    I’m checking on the [status](lookup) of a [refund](object) [because I also would like to refund the boots that I ordered as well](justification)
    I ordered a [shirt](object) but I wanted to [upgrade](request_kind) to [overnight](delivery_speed) delivery [so I can get it as soon as possible](justification). Can you help me?
    i would like to [upgrade](request_kind) my [delivery](object) to [overnight](delivery_speed) delivery [since i want to receive my order as soon as possible](justification)
    I would like to find out the [status](lookup) of my [refund](object) [because I have another item to add to it](justification).
    would like to [remove](request_kind) the second [item](object) from my order [because my partner does not like it](justification).
    i need a [refund](request_kind) [because i changed my mind about a purchased](justification)
    Hi! I had placed an order but I would like to [remove](request_kind) an [item](object) from my order [since my husband did not like it](justification)
    Hi, can you let me know the [state](lookup) of my [refund](object), [because I would like to return somemthing else](justification).
    I would like a [extension](request_kind) on my [account](object), [because I got some issue with my credit card](justification).
    Hi there, I want to [upgrade](request_kind) to [overnight](delivery_speed) delivery [because I want my order as soon as possible](justification).
    Hi, I want to [remove](request_kind) an [item](object) from my order [because I chose the wrong size](justification).
    Hi! I ordered my [item](object) with expedite shipping so i can wear it this weekend. However, [my event is canceled](justification) so can I [change](request_kind) to [ground](delivery_speed) shipping?
    I signed up for a premium [subscription](object) but I was wondering if I can get an [extension](request_kind) [because I can't pay just yet](justification).
    I want to [cancel](request_kind) my [order](object) [because the shipping cost is way too high](justification)
    i would like for an [extension](request_kind) on my premium [subscription](object) [because i would like some time to get the money](justification)
    Hello, I would like to know the [status](lookup) of my [refund](object) [as I would like to purchase something and use that to pay for it](justification)
    Hi I like a [refund](request_kind) [because I just bought a Michael Kors shirt but I changed my mind](justification)
    Yes i like to see if i could get an [extension](request_kind) on my [payment](object) for my subscription [because i don't get paid until the end of the week](justification)
    I am requesting a [refund](request_kind) [because I did not get the right item that I had ordered](justification)
    My promo code is invalid or something

music_feedback:
  source: taskmaster
  entities:
    verdict: {aliases: ["opinion", "reaction"], descriptions: ["adjective that judges what was just heard, with its intensifier", "the listener's evaluation"]}
    desired_quality: {aliases: ["next mood", "wish"], descriptions: ["adjective for what the next music should be like", "quality asked for"]}
    tune: {aliases: ["song", "track"], descriptions: ["title of a song", "individual recording"]}
    act: {aliases: ["artist", "band"], descriptions: ["musician or group", "who performs"]}
    long_player: {aliases: ["album", "lp"], descriptions: ["title of an album", "record that holds the songs"]}
    failure: {aliases: ["playback issue", "error"], descriptions: ["words saying that it would not play", "what stopped playback"]}
  messages: |
    It is [blocked](failure). Okay, this one is also [blocked](failure). How about the song [White Iverson](tune) by [Post Malone](act)? See if that one's not blocked.
    Yeah, just sure to be a committed fun, I guess. Oh, I'd like to hear another song by [Red Hot Chili Peppers](act). It's called [Breaking The Girl](tune).
    Thank you, the [Josh Grobin](act) version is [pretty good](verdict). He has a [lovely](verdict) voice. Thank you so much for the help today.
    Hello. I am looking for some [new](desired_quality) music that is [familiar](desired_quality) to me sort of like the artist [Wage War](act) or [August Burns Red](act).
    Thank you. That was an [excellent](verdict) song once again. Can you play me a song called "[The Lamb Lies Down on Broadway](tune)" by [Genesis](act)?
    Okay, [very interesting](verdict). I didn't realize [Demi Lovato](act) had a song like that. How about something else another [Latin](desired_quality) song? But this time I would like something [more traditional](desired_quality).
    Okay, that's [pretty good](verdict). How about a [new](desired_quality) artist that sounds [similar](desired_quality), try something [new](desired_quality) like it should be a [new](desired_quality) song for me.
    Yes, it's [pretty good](verdict). Now, I'm looking for another song by [Metallica](act). It's on an [older](desired_quality) album. I'm looking for the song.
    Okay. This one is also [blocked](failure) from Vevo, that bad. Oh, Can you see if the song [Gas Panic!](tune) Is available by [Oasis](act)?
    [Touch of Grey](tune) by the [Grateful Dead](act) One of the [best](verdict) rock groups that ever lived.
    Well, that's a [great](verdict) song by them. I really love dancing to that song. That was [awesome](verdict). I'd like to hear [King of Rock](tune) by [Run-D.M.C.](act)
    [Nice](verdict) and [relaxing](verdict).Can I listen to a [new](desired_quality) artist who is [similar](desired_quality) to that? Something [similar](desired_quality) to [Green Day](act).
    Oh! Yeah. [Great](verdict) beat. He can really dance. I remember this one. This was a [good](verdict) one.
    Thank you. Assistant, that one [didn't play](failure). Could I hear a [different](desired_quality) song, a [similar](desired_quality) song?
    Oh yeah, that was from a real album back in the '80s. I like that. Let's hear another one from [Genesis](act). These guys are [pretty good](verdict).
    This is [really good](verdict), but can you play something [older](desired_quality) by [Katy Perry](act)?
    Okay. Let's go with [Imagine](tune) by [John Lennon](act). It's a [pretty good](verdict) song.
    That's a [cool](verdict) song, but actually I want to listen something [more current](desired_quality) to party. Maybe by a girl or a boy band.
    Hello assistant. I'd like to hear some [new](desired_quality) music and I really like [Adele](act). Could I hear music [similar](desired_quality) to [Adele](act)?
    I want to hear something by [R.E.M.](act) Okay, that's [pretty good](verdict). How about something from their album [Monster](long_player)?
    Yes, that's a [great](verdict) song, let's go back to her [newest](desired_quality) album and play [Swish Swish](tune).
    [Nice](verdict). That is a [good](verdict) song. But maybe I could get [Sleeping With the Witch](tune) from the same album? I don't get the video?
    This sounds [amazing](verdict). Can you play something [more energetic](desired_quality) with [Katy Perry](act)?
    That was [pretty good](verdict). How about one more? A favorite of mine of theirs is [US Forces](tune). That is all. Thank you.
    That's a [very good](verdict) choice. I like that song a lot. How about something [older](desired_quality)? How about something of [August and Everything](long_player)?
    [Where the Streets Have No Name](tune), [great](verdict) song but unfortunately [blocked](failure). Stop playing on my browser.
    Alright. Sounds [good](verdict). That's a [really good](verdict) song. I think they also they also had a song called [Zulu](tune). Can you play [Zulu](tune) by [The Quick](act)?
    I am looking for their [Riot](long_player) album. I don't like this track. I'd like to hear [That's What You Get](tune) from this album [Riot](long_player). This is [perfect](verdict).
    Yes, I'd like to change that, And I'd like to listen to [Hello](tune) by [Adele](act). I think I'd like something that's [older](desired_quality), please.
    You know the video that you chose for me it's [not playing](failure) in my browser. That it's [blocked](failure) it from the display. Would you mind playing me some [Ariana Grande](act)?
    I think I've heard this one before.
    Can you play a [different](desired_quality) song now by the same artist?

seat_choice:
  source: taskmaster
  entities:
    admissions: {aliases: ["ticket count", "how many"], descriptions: ["number of tickets or seats", "how many to buy"]}
    age_band: {aliases: ["ticket category", "adult or child"], descriptions: ["who a ticket is priced for", "age category"]}
    wanted_position: {aliases: ["seat location", "sit"], descriptions: ["where they want to sit, no preposition or article", "preferred part of the auditorium"]}
    unwanted_position: {aliases: ["not there", "avoid_seats"], descriptions: ["where they do not want to sit", "rows to stay out of"]}
    comfort: {aliases: ["seat feature", "seat_type"], descriptions: ["feature of the seat itself", "special kind of seat"]}
    session: {aliases: ["showtime", "screening"], descriptions: ["clock time of the showing", "when it starts"]}
    feature_film: {aliases: ["movie", "title"], descriptions: ["name of the film", "what they will watch"]}
  messages: |
    Okay, I would like [3](admissions) tickets for the [8:00 PM](session) showing. [2](admissions) [adult](age_band) and [one](admissions) [child](age_band).
    Please book [three](admissions) [last row](wanted_position) seats for me. It would be great if there are seats in the [middle of the row](wanted_position). Please confirm the ticket details before booking.
    Okay, can I get [3](admissions) tickets for my friends and me, preferably for seats [next to each other](wanted_position)?
    I'm taking Karen to see "[Dolittle](feature_film)" tonight around [seven](session). Can you grab [two](admissions) tickets for [isle](wanted_position) seats?
    Are there [three](admissions) seats available for the showing of [Jumanji: The Next Level](feature_film) at [9:25 pm](session)?
    No. I would like a seat somewhere in [middle](wanted_position). doesn't have to be last rows but not the [first 3 rows](unwanted_position) either.
    See if you can get us [2](admissions) seats in the [back](wanted_position) for [7](session).
    Please purchase [two](admissions) tickets for '[Hurricane Sheila](feature_film)' at [7:35](session), please make sure they are for [accessible](comfort) seats.
    At least [two row from the front](wanted_position), and toward the [middle](wanted_position), and all [together](wanted_position).
    yes, [middle of theater](wanted_position), [2](admissions) seats by [aisle](wanted_position)
    Is there a matinee showing for [Beholden](feature_film) tomorrow?
    Please, in the [middle](wanted_position) and in the [back](wanted_position), but, please, not the [last row](unwanted_position).
    Book [two](admissions) [adult](age_band) tickets for [Parasite](feature_film), but not on IMAX.
    Buy [two](admissions) [front row](wanted_position) tickets for [Frozen 2](feature_film) [10pm](session)
    Does the [2:30](session) showing have the [heated](comfort) seats and [recliners](comfort)?
    Can you get me [four](admissions) [adult](age_band) tickets to "[Birds of Prey](feature_film)" at the Regal for [six o'clock](session) this Saturday?
    By any chance are seats [D1 to D4](wanted_position) available, it should be [four](admissions) seats right [next to each other](wanted_position).
    That sounds great! Can I get [two](admissions) [adult](age_band) tickets for the [5:30](session) showing?
    I need [four](admissions) tickets. My husband and I are going with my best friend and her husband. The seats need to be [together](wanted_position), of course.
    Anything is fine, really. I just need a child friendly movie, though. Something PG or G.
    I would prefer to side in the [middle](wanted_position), and absolutely not the [side rows](unwanted_position).
    Can you show me the seats available at Alamo Drafthouse at [9:00PM](session)?
    go ahead and get [2](admissions) prefer in the [upper rows](wanted_position)
    Well, I am in Spring Hills, Kansas and would like to see it somewhere in this area. I would like the tickets for tomorrow though.
    I'm hoping to get them all in the [same row](wanted_position), I guess in the [first row](wanted_position) near the [right](wanted_position).
    Put us almost all the way in the [back of the theater](wanted_position), and near the [aisle](wanted_position), please. But as close to the [center](wanted_position) while doing so, please.
    OK. Then I'd like to buy [two](admissions) [adult](age_band) tickets to the [5 pm](session) regular screen showing of [1917](feature_film) at Colorado Boulevard.
    We really like the [top row](wanted_position) with our seats near the [center of the screen](wanted_position).
    I would love [reclining](comfort) seats and HD would be great if it is available for my time.
    Which one do the critics recommend?
    Hi, I want to see a movie

event_outing:
  source: sgd
  entities:
    first_team: {aliases: ["home side", "team_a"], descriptions: ["team named before versus", "first side of a fixture"]}
    second_team: {aliases: ["opponent", "team_b"], descriptions: ["team named after versus", "the other side of a fixture"]}
    headliner: {aliases: ["performer", "act"], descriptions: ["musician or band to see", "who is on stage"]}
    interest: {aliases: ["sport or genre", "category"], descriptions: ["kind of sport or music", "what the user is into"]}
    host_city: {aliases: ["around", "where"], descriptions: ["city to search", "where the event is held"]}
    on_date: {aliases: ["when", "date phrase"], descriptions: ["date with its leading preposition if any", "phrase for the day"]}
  messages: |
    I'm looking for the [Giants](first_team) Vs [Diamondbacks](second_team) in [San Fran](host_city) and it should be [on the 13th of this month](on_date).
    Hey, check for tickets for a [White Sox](first_team) Vs [Yankees](second_team) game in [Chicago](host_city) [on the 2nd](on_date).
    In [Yountville](host_city) [on the 7th](on_date) it will be good.[Todd Rundgren](headliner) I heard that is very good.
    Thanks. I want to find some intresting to do around [Vegas](host_city), [on 8th of this month](on_date). I like [Hip Hop](interest).
    I want to find something fun [on the 8th](on_date). I really love [Baseball](interest) and I want you to look in the [Toronto, Ontario](host_city) area please.
    There's a [New Found Glory](headliner) event that's happening and I want tickets preferably [for the 10th](on_date). And it should be in [Chi-town](host_city).
    I want to search for the event [Allan Rayman](headliner) [on the 13th](on_date) around [San Francisco](host_city).
    Can you help find me something interesting to do? I want something [on Saturday this week](on_date) around [Anaheim](host_city). I really love [Baseball](interest).
    I'd like to go to [Water Seed](headliner) in [Napa](host_city). It's [on the 1st of this month](on_date). I'd like to get two tickets.
    Hello! Can you help me find a [Blues](interest) event [on Friday next week](on_date) in the [Napa](host_city) area?
    I love games, especially [baseball](interest). Look around the [NYC](host_city) area [on the 2nd of this month](on_date).
    I want to reserve tickets to the [Giants](first_team) Vs [Cardinals](second_team) event in [San Fran](host_city) [for Monday next week](on_date).
    Hi there, could you help me find some interesting events to do? I would prefer a [Blues](interest) event held around [Vancouver](host_city) [on 8th of March](on_date).
    I would like to find something around [Berkeley](host_city) [on the 13th of this month](on_date). The event I am interested in is [Chris Webby](headliner).
    I want a ticket [for the 10th of March](on_date) in [ATL](host_city). I heard the [Falcons](first_team) Vs [Jaguars](second_team) will be going on.
    I'm looking for events in [NY](host_city). The event I'm looking at is [The Paper Kites](headliner). I would like four tickets, and I want it [on the 13th of March](on_date).
    I'd take the opportunity to go to [NYC](host_city). [Panteon Rococo](headliner) is something I've heard good things about.
    Sweet, thanks. It's been a while since I went to a [Music](interest) show also. Can you see what's going on in [Yountville](host_city) [on the 13th](on_date)?
    I'm in the mood to go do something in [Vancouver](host_city). Look up things to do [on the 4th](on_date), please.
    I want to go to the [Whitecaps](first_team) Vs [Earthquakes](second_team), a friended recommended me to go. It is taking place in [Vancouver, BC](host_city).
    Fine how about some [sports](interest) or [baseball](interest) tickets? I want to see a game [next Monday](on_date).
    I am bored I need to find something to do in [New York City](host_city). My interests are [Sports](interest) and [Baseball](interest).
    I want to go to a [Football](interest) event [on Thursday next week](on_date). If there is nothing just a [Sports](interest) event.
    I need tickets to [The Drums](headliner) events. Find me two tickets to the [March 7th](on_date) event.
    I want other events on different date. I want to search [District of Columbia](host_city). I am interested in the [Nationals](first_team) Vs [White Sox](second_team) event.
    No, that's okay. I'd like to find a [music](interest) event that day, a [pop](interest) event in [Yountville](host_city).
    I want to watch [Washington](first_team) Vs [Ny Liberty](second_team) in [Washington D.C.](host_city) When does it start?
    Did you have events on other dates? I'm trying to find something in [ATL](host_city) and [Falcons](first_team) vs [Jaguars](second_team) sounds really good.
    I am searching something around [Toronto, Canada](host_city) [on March 9th](on_date). I need 2 tickets.
    Some one told that [Golden Bears](first_team) Vs [Trojans](second_team) is very nice and i am searching around [Berkeley](host_city) [on march 5th](on_date).
    I'm interested in going to an event. I heard some good things about the [Beach Boys](headliner). I want events in [Vancouver, BC](host_city).
    I need something to do with myself - I would love to find [Baseball](interest) around the [District of Columbia](host_city).
    I'd like to find something in [Napa](host_city). I'm looking for the one [on the 11th](on_date) and I heard [Jon B](headliner) is really good.
    I want two tickets for that.
    I want to reserve 1 ticket for an event.
    There will be two of us

cafe_pickup:
  source: taskmaster
  entities:
    chain: {aliases: ["brand", "coffee company"], descriptions: ["coffee chain", "which company runs the shop"]}
    shop_street: {aliases: ["street address", "road"], descriptions: ["street of the shop, with a number if given", "road that the branch is on"]}
    host_site: {aliases: ["inside or near", "landmark"], descriptions: ["mall, building or business that locates the branch", "landmark by the shop"]}
    shop_town: {aliases: ["city", "district"], descriptions: ["town or district of the shop", "where the branch is"]}
    shop_state: {aliases: ["state", "region"], descriptions: ["state of the shop", "US state"]}
    full_drink: {aliases: ["order", "drink"], descriptions: ["the drink with its size and style words", "whole name of the beverage ordered"]}
  messages: |
    Hello, can I order a [caffè Americano](full_drink) from the [Starbucks](chain) on [87th Street](shop_street) with sugar, honey, and whole milk? In [Chicago](shop_town).
    Hi, I'm trying to order a [vanilla cafe latte](full_drink) from [Peet's Coffee](chain) on [175 South Farefax Avenue](shop_street) in [Los Angeles](shop_town).
    Hello Amber, how are you today? I would like you to order me a [Venti Iced Latte](full_drink) from [Starbucks](chain) on [University, Avenue](shop_street) in [Charlottesville](shop_town). Will you do that for me?
    I'll be pretty close to the [Circle Tower](host_site) [Starbucks](chain) in [Indianapolis](shop_town).
    Hey I am really craving a [coffee](full_drink) from the [Starbucks](chain) in [Lexington](shop_town) [Kentucky](shop_state).
    I'd like to order two [grande Verona coffees](full_drink) with cream and sugar from the [Starbucks](chain) on [Pine Street](shop_street) in [downtown Rochester](shop_town).
    I want to pick it up at the [Starbucks](chain) at the [Fry's](host_site) on [Ray Road](shop_street).
    I want whole milk. Yes, please. Yes. At the [Starbucks](chain) on [Colorado Boulevard](shop_street) in [Denver](shop_town). Okay, thank you. Bye.
    Alright. Alright. I would like to place an order from [Starbucks](chain) on [1881 cyver ave](shop_street) in [Lake City](shop_town).
    Yes, I want it from the [Starbucks](chain) at [Great Lakes Crossing mall](host_site).
    the [starbucks](chain) near the [cheesecake factory](host_site) would work fine
    Hi Mary! Can you please order me a drink at [Starbucks](chain) on [western ave](shop_street)?
    I want to I want to get it from the the [Starbucks](chain) on [Peachtree](shop_street). It's on [Peachtree Street](shop_street) in [Atlanta](shop_town).
    I'd like to order from the [Starbucks](chain) in [downtown Oakland](shop_town).
    Hi. I'm trying to place an order at my [Starbucks](chain) at [Rutgers University student center](host_site).
    I think there's a [Starbucks](chain) at [38th](shop_street) and [Federal](shop_street).
    Get it from the [Starbucks](chain) in [Parkchester](shop_town).
    Yes. I'll use the [Starbucks](chain) at [55 Broad Street](shop_street) here in [New York](shop_town).
    How is the traffic nearby the [Starbucks](chain) on [Shoppes drive](shop_street)?
    The [Peets](chain) at [853 Broadway](shop_street), [NY](shop_town), [NY](shop_state).
    Good. Need to order some [coffee](full_drink) from [Peet's Coffee](chain) on [Broadway](shop_street) in [New York](shop_town).
    I want to buy from the [Starbucks](chain) on [8th Ave](shop_street).
    I'd like to order a [Blonde Espresso Americano](full_drink) from the [Starbucks](chain) on [Nicholasville Road](shop_street), [Lexington](shop_town), [Kentucky](shop_state).
    The [Starbucks](chain) in [Algonquin](shop_town), off of [Sandbloom](shop_street) on [62](shop_street).
    At the [Starbucks](chain) on [Horsham Road](shop_street) in [Horsham](shop_town), [Pennsylvania](shop_state).
    I want to place a [coffee](full_drink) order for pickup at the [Starbucks](chain) located on [Avenue M](shop_street).
    Hello. I need to order a drink from the [Starbucks](chain) at [2219 North Belt Highway](shop_street).
    I would like to make an order from [Peet](chain) on [10th Street](shop_street) in [Dallas](shop_town), [Texas](shop_state).
    [Starbucks](chain) please the one on [fayettville rd](shop_street)
    I would like to order from the [Starbucks](chain) at [Coit](shop_street) and [Legacy](shop_street) in [Plano](shop_town), [TX](shop_state)
    From [Starbucks](chain) in [Roswell](shop_town), [New Mexico](shop_state).
    Yes, that is all I want
    Yes, please place the order now.
    Hi wow that looks great..thank you so much

transit_query:
  source: massive
  entities:
    endpoint: {aliases: ["place", "station or city"], descriptions: ["any place named, whether start or finish", "a stop on the journey"]}
    calendar_day: {aliases: ["date", "day"], descriptions: ["the day, without the time of day", "which day to travel"]}
    daypart: {aliases: ["part of day", "period"], descriptions: ["morning, afternoon or the like", "broad time of day"]}
    exact_time: {aliases: ["clock", "hour"], descriptions: ["a clock time", "specific hour"]}
    time_bound: {aliases: ["comparison", "before_or_after"], descriptions: ["preposition that relates the trip to a clock time", "how strict the time is"]}
    booking_verb: {aliases: ["intent word", "action"], descriptions: ["verb for buying or looking up", "what the user wants done"]}
  messages: |
    what time does the train arrive from [san diego](endpoint) to [north hwood](endpoint)
    [check](booking_verb) time of ten thousand eight hundred and eighty seven train from [jodhpur station](endpoint) on [monday](calendar_day)
    can you [tell](booking_verb) me the time of train which go to [krishnarajpuram](endpoint) from [bangalore](endpoint)
    [book](booking_verb) me a train ticket to [new york city](endpoint) on [the third](calendar_day) i don't care what time
    [book](booking_verb) me a train ticket for this [afternoon](daypart) to [chicago](endpoint)
    i need to leave on the [five p. m.](exact_time) train to [rockville](endpoint)
    [find](booking_verb) train tickets for [manchester train station](endpoint) for [today](calendar_day)
    what times does the train run on [sundays](calendar_day) in [beaumont tx](endpoint)
    is there a train ticket available for [boston](endpoint) [tomorrow](calendar_day)
    [book](booking_verb) a ride from [new york](endpoint) to [orlando](endpoint) covering ten places to see
    can you [book](booking_verb) train ticket from [mumbai](endpoint) to [sangli](endpoint) for [tomorrow](calendar_day) [morning](daypart)
    [book](booking_verb) me a train ticket in any train to [bombay](endpoint) for [tomorrow](calendar_day)
    [find](booking_verb) me a train ticket to [cleveland](endpoint) on [april fourteenth](calendar_day)
    [book](booking_verb) me a return trip from [edinburgh](endpoint) to [london](endpoint) by train
    [show](booking_verb) me [today](calendar_day) all train times of next two hours at [jodhpur](endpoint) to [pali](endpoint)
    what is the time of the [morning](daypart) train headed to [chicago](endpoint)
    is there any train plying from [pune](endpoint) to [mumbai](endpoint) [tonight](daypart)
    what are the train times at [millennium station](endpoint) departing toward [indiana](endpoint) [today](calendar_day)
    [book](booking_verb) a train ticket with a berth seat to [lucknow](endpoint) for [next week](calendar_day)
    [find](booking_verb) me the earliest train ticket departing [friday](calendar_day) [morning](daypart) to [miami](endpoint)
    [buy](booking_verb) a train ticket for [one week from now](calendar_day) from [new york](endpoint) to [las vegas nevada](endpoint)
    what are the train times [between](time_bound) [eight am](exact_time) and [ten am](exact_time) at [east chicago station](endpoint) going west on [sunday](calendar_day)
    what is the departure time for the next train leaving [new york city](endpoint)
    [display](booking_verb) trains going to [antwerp](endpoint) [after](time_bound) [two p. m.](exact_time) [saturday](calendar_day)
    please [check](booking_verb) the train schedule for [wednesday](calendar_day) [at](time_bound) [five p. m.](exact_time) going to [rockville](endpoint)
    can you [show](booking_verb) me the directions to go [museum of flight in seattle](endpoint)
    can i [get](booking_verb) a train ticket to [chicago](endpoint) for [next saturday](calendar_day) [around](time_bound) [noon](exact_time)
    what time can i catch the train to [d. c.](endpoint) and arrive [by](time_bound) [nine am](exact_time)
    [tell](booking_verb) me the trains from [california](endpoint) to [new jersey](endpoint) [after](time_bound) [eleven p. m.](exact_time)
    google can you [book](booking_verb) me a ticket on the train for [tomorrow](calendar_day)
    [book](booking_verb) me a ticket for a train to [new york](endpoint) from [boston](endpoint) in [two days from now](calendar_day)
    just how bad is traffic on my commute
