return_reason:
  source: abcd
  entities:
    garment: {aliases: ["article", "product type"], descriptions: ["kind of clothing", "the item that was bought"]}
    label: {aliases: ["brand", "designer"], descriptions: ["maker of the item", "fashion brand"]}
    defect: {aliases: ["fault", "return_reason"], descriptions: ["short phrase for what is wrong with the item", "flaw that prompts the return"]}
    paid: {aliases: ["price", "item_cost"], descriptions: ["price of the item with its symbol", "what it cost"]}
    remedy: {aliases: ["resolution", "wants"], descriptions: ["what the customer asks the shop to do", "requested outcome"]}
    flaw_position: {aliases: ["where on item", "damaged_part"], descriptions: ["part of the item that is marked", "where the damage is"]}
  messages: |
    Hi. My name is David Williams. My Order ID is 5783929258. I would like a [refund](remedy) for these [Calvin Klein](label) [boots](garment) for [$54](paid). The [wrong size](defect) was shipped to me!
    Hi. My name is Rodriguez Domingo. My Order ID is 3820840259. I accidently ordered these [Tommy Hilfiger](label) [boots](garment) for [$94](paid), is it too late to [change](remedy) this?
    My order ID is 1444928738 The [jeans](garment) are the [wrong color](defect).
    I would like to [return](remedy) the [jeans](garment) I bought please. They came with a [stain](defect)!
    Hi. My name is Rodriguez Domingo. I have a question about this [Calvin Klein](label) [shirt](garment) for [$84](paid). How do I get out a [pasta stain](defect)?
    so when I open a package from you guys my allegedly new [jeans](garment) already have a [stain](defect) on them!
    I need to [return](remedy) this [jacket](garment). It is the [wrong color](defect)
    Hey I need to [return](remedy) this [shirt](garment) because it's the [wrong size](defect)
    Hi, I ordered the [Michael Kors](label) [boots](garment), and they came in the [wrong color](defect). I wanted the brown, and I received black.
    HI! I received my [boots](garment) just now. But apparently there is a [stain](defect) at the [left boot](flaw_position).
    I would like to [return](remedy) this pair of [jeans](garment) because they are [a bit too loose](defect) sadly
    Hi! I received my [jacket](garment) today but apparently there is a [yellow stain](defect) on the [chest](flaw_position).
    Hi! I ordered these [jeans](garment) but I was hoping to [return](remedy) them because they [aren't the color I was hoping for](defect).
    I purchased a pair of [Micheal Kors](label) [jeans](garment) for [$99](paid). They're the [wrong color](defect) and I'd like to [return](remedy) them.
    Hi, I need to [return](remedy) a [jacket](garment) please, I got the [wrong color](defect)
    I want to [return](remedy) my [shirt](garment) that i bought because it is the [wrong size](defect), can you help?
    Hi there, I'd like to [return](remedy) some [boots](garment) because there was a [stain](defect) on them when I received them.
    I got a [Michael Kors](label) [jeans](garment), but the [color is wrong](defect). Can I [return](remedy) it?
    Hi! I bought a [jacket](garment) online but unfortunately when I recieved it, it had [stain](defect) on the [pocket](flaw_position). Can I [return](remedy) it?
    Hello, I need to [return](remedy) some [Michael Kors](label) [boots](garment) as they are the [wrong size](defect)
    Hi, I ordered a [shirt](garment) a while ago and it arrived with a [big purple stain](defect) on the [left sleeve](flaw_position)
    My [jacket](garment) just arrived and it's the [wrong color](defect), not good
    I would like to [return](remedy) a pair of [jeans](garment) because, sadly, they arrived with a [stain](defect) on them..
    I want to [return](remedy) my [michael kors](label) [shirt](garment) because it had a [stain](defect)
    hi! I bought a pair of [jeans](garment) for my boyfriend's birthday, but accidently bought the [wrong size](defect) and I want to [return](remedy) them.
    Hi! I had placed an order for a [jacket](garment) but I received the [wrong color](defect)
    I need to [return](remedy) this [shirt](garment) that I got. They sent me the [wrong color](defect)!
    Yeah hi, I ordered a [jacket](garment) for my wife for her birthday from you guys, and when she unwrapped it it had a [big stain](defect) on it.
    I would lie to know more about you guys [Calvin Klein](label) [shirt](garment) because i'm really thinking about buying it
    The shipping cost the [jacket](garment) is too high for me.
    i ordered a [jacket](garment) and it has a [big stain](defect) on it
    I made an order there of a [Guess](label) [Jacket](garment), but it came in the [wrong size](defect), so I need to [return](remedy) it
    Hello, I would like to [return](remedy) a [Tommy Hilfiger](label) [jacket](garment) as the product has a [stain](defect) on it
    hi, i never recieved my package can you check on my shipping status
    i need to change my shipping address
    I want to get an item, but my card was rejected

social_post:
  source: massive
  entities:
    addressee: {aliases: ["company", "tag"], descriptions: ["business or body that the post is aimed at", "who should see the complaint"]}
    post_body: {aliases: ["text", "what to say"], descriptions: ["the words or subject of the post", "content to publish"]}
    network: {aliases: ["platform", "site"], descriptions: ["social network named", "which site to use"]}
    author: {aliases: ["posted by", "whose_posts"], descriptions: ["person whose posts to look at", "who wrote the posts"]}
    window: {aliases: ["period", "since"], descriptions: ["time span of posts to check", "how recent the posts are"]}
  messages: |
    hello google post my current status on [twitter](network) mentioning [a great trip to paris with friends and family](post_body)
    please tweet at [bestbuy](addressee) that [i am not happy with their service today](post_body)
    let me know if [linda](author) posts anything on my [facebook](network) [today](window)
    tweet [google](addressee) customer service [their products are inferior](post_body)
    tweet [insight cable](addressee)'s customer service and tell them [i have been waiting on hold for thirty minutes](post_body)
    tweet [macy's](addressee) a complaint about [their sales clerk](post_body)
    show me the posts of [my friends](author) in [the last hour](window)
    tweet [consumer service](addressee) that [the quantity is wrong](post_body)
    i would want you to tweet for me at [india consumer complaints forum](addressee) regarding [the late delivery of gas cylinder](post_body)
    tweet at [wendys](addressee) that [i don't like their product](post_body)
    send tweet via message to [cardinal cafe](addressee) and tell them [their customer service is outstanding](post_body)
    tweet my complaint and mention this costumer service
    please open my [twitter](network) app and find complaint section for [olive garden](addressee)
    tweet to [olx](addressee) costumer service the next [i didn't receive my order number one thousand one hundred and seventy six](post_body)
    please post [happy birthday u. s. a.](post_body) on my newsfeed
    tweet a complaint about [more electricity bill this month](post_body)
    tweet [samsung](addressee) to let them know [my washer is on fire](post_body)
    write this complaint to [comcasts](addressee) customer service [twitter](network)
    send a tweet to [national grid](addressee)
    tweet at [phohouse](addressee) [your server was rude number badpho](post_body)
    i want to tweet a complaint to [target](addressee)
    tweet about [what can be done for it](post_body)
    send a tweet about [my complaint on my truck](post_body) to [consumer digest](addressee)
    tweet a complaint to [apple](addressee) that [their battery life is terrible](post_body)
    explain to fellow tweeters [how horrible their customer service is at the local store](post_body)
    show me [my husbands](author) [facebook](network) posts [today](window)
    tweet the following [directv has horrible customer service](post_body)
    tweet [pizza hut](addressee) [their delivery guy is an hour late](post_body)
    tweet my complaint to at [n.s.a.](addressee)
    tweet a complaint to [amazon](addressee) about [delayed shipment](post_body)
    tweet with [consumer service](addressee) about [problem i am facing with the product](post_body)
    please complaint that [my mobile is in the service center for too long](post_body)
    tell me what's happening on social media
    hello can you give the contact details for a particular service center

software_order:
  source: multidogo
  entities:
    transport_spend: {aliases: ["fare", "travel_cost"], descriptions: ["amount spent on getting there", "figure claimed for tickets or a car"]}
    lodging_spend: {aliases: ["hotel cost", "accommodation"], descriptions: ["amount spent on a room", "figure claimed for the hotel"]}
    meal_spend: {aliases: ["food cost", "meals"], descriptions: ["amount spent on eating", "figure claimed for food"]}
    misc_spend: {aliases: ["other cost", "sundries"], descriptions: ["amount spent on anything else", "figure claimed outside travel, rooms and meals"]}
    grand_total: {aliases: ["total", "claim_sum"], descriptions: ["sum of all the expenses", "the whole amount claimed"]}
    employer: {aliases: ["company", "organisation"], descriptions: ["name of the caller's company", "firm that holds the account"]}
    claimant: {aliases: ["name", "employee"], descriptions: ["the caller's own name", "person making the request"]}
    passcode: {aliases: ["password", "secret"], descriptions: ["the caller's password", "secret for signing in"]}
  messages: |
    my company name is [diana instrument company](employer) and password is [tyr 98](passcode)
    flight [150](transport_spend) hotel [150](lodging_spend) food and other expenses [200](misc_spend)
    sure i made a big expense which include flight [275](transport_spend) hotel [375](lodging_spend) food [250](meal_spend)
    my flight expenses [200](transport_spend) my hotel expenses [600](lodging_spend) total [800](grand_total)
    yes suremy flight charges is [680](transport_spend) hotel charges is [890](lodging_spend) food [1100](meal_spend) and other expenses is [720](misc_spend)
    my total expenses over [197](grand_total) hotel [65](lodging_spend) food [90](meal_spend) and flight [42](transport_spend)
    travel amount [40](transport_spend) food amount [30](meal_spend) and room amount [50](lodging_spend)
    flight bill [80](transport_spend) and hotel bill [20](lodging_spend) food bill [20](meal_spend)
    yamaha psre 363 model and 10 nos of quantity sir
    hotel [200](lodging_spend) dollars food [50](meal_spend) dollars i have attached the receipt below please have a look at it
    i need over [280](grand_total) flights [100](transport_spend) hotels [100](lodging_spend) food [80](meal_spend)
    my name is [john smith](claimant) and password is [john 831](passcode)
    travel expense is [50](transport_spend) food expense is [30](meal_spend) and room expense is [20](lodging_spend)
    the total is [750](grand_total) i have hotel rooms for [400](lodging_spend) [200](meal_spend) for food [100](transport_spend) for car rental and [50](transport_spend) for gas
    my company name is [hcl ltd](employer) and password is [hcl 123](passcode)
    my name [aadil ahamed](claimant) and my password [aadil 02](passcode)
    my name is [robert williams](claimant) and my password is [williams 5634](passcode)
    2 quantity of keyboards and casio ctk 2500 model
    yes sir [200](transport_spend) for flight [150](lodging_spend) for hotel and [50](meal_spend) for food
    my company name is [musical tec company](employer) and password is [mi 78854](passcode)
    [50](meal_spend) dollors food [50](misc_spend) dollors dress and [45](lodging_spend) dollors hotel
    my name is [john smith](claimant) and last four digits of account number is 4981
    there was a [2000](grand_total) total [500](transport_spend) for flight [300](meal_spend) for food and the rest for hotel expenses
    sure my name is [martin](claimant) and password is [586248](passcode)
    flight charges [50](transport_spend) hotel [30](lodging_spend) and food charges [20](meal_spend)
    sure it is [jim](claimant) and the password is [piano 2334](passcode)
    i have an american airlines plane ticket to chicago on 11918 in the amount of [57500](transport_spend)
    i spent over [87](grand_total) flight [25](transport_spend) food [30](meal_spend) and hotel [32](lodging_spend)
    [300](lodging_spend) was for hotel expenses for 2 nights and there was [120](meal_spend) for 2 days of food breakfast lunch and dinner thank you
    my flight bill is more expensive
    hi sir i have an problem on your out look

card_services:
  source: multidogo
  entities:
    holder: {aliases: ["customer", "account name"], descriptions: ["the customer's name", "who holds the account"]}
    ssn_digits: {aliases: ["social", "tax_id"], descriptions: ["digits of the social security number", "national identity number"]}
    card_digits: {aliases: ["card no", "pan"], descriptions: ["number on the card", "credit card number"]}
    own_account: {aliases: ["account no", "from_account"], descriptions: ["the customer's account, or the one money leaves", "number of the paying account"]}
    receiving_account: {aliases: ["to account", "target_account"], descriptions: ["number of the account that gets the money", "where a transfer goes"]}
    money: {aliases: ["amount", "value"], descriptions: ["sum charged or moved, digits only", "how much money"]}
    charge_date: {aliases: ["date", "posted_on"], descriptions: ["date of a charge", "day of the transaction"]}
    charge_time: {aliases: ["time", "posted_at"], descriptions: ["time of a charge", "hour of the transaction"]}
  messages: |
    hi drew could you transfer [200](money) from my savings account the number of that account is [0985](own_account) to my checking account that account number is [8645](receiving_account) my ssn is [0091](ssn_digits)
    charged amount is [65](money) date [05172018](charge_date) time [130 pm](charge_time) paid for google pay
    the date of charge is [61218](charge_date) time is [631 pm](charge_time) and amount is [127](money) dollars
    my name is [mani kandan](holder) and ssn [2647](ssn_digits) and card [6401](card_digits)
    sure i am [jennifer bale](holder) [9908](ssn_digits) and the card number is [8859695500122335](card_digits)
    name [anu](holder) and ssn no [5564](ssn_digits) and ac no [6666](own_account) date [06042018](charge_date) time [1820](charge_time) and amount [96](money) dollars
    [tony elijah marko](holder) born june 12 th 1953 at 12 am credit card [3345524466](card_digits) and my social is [555505522](ssn_digits) and i have other credit cards too
    date was [50918](charge_date) charged [3554](money) and the time was [1211 pm](charge_time) central time
    my name is [kartik](holder) ssn is [5896](ssn_digits) and account number is [5858](own_account)
    my name is [anne christy](holder) my ssn no [5801](ssn_digits) and my credit card no [2890](card_digits)
    [monisha koiralla](holder) and [4589](ssn_digits) and [1234587845123481](card_digits)
    sorry i made a mistake in account number i need to transfer [50](money) from account number [5577](own_account) to [2299](receiving_account)
    i need to transfer from [7852](own_account) to [9630](receiving_account) with amount of [350](money)
    myself [mccormick](holder) and last 4 digits of my account number [1595](own_account) ssn number is [2032](ssn_digits)
    my name is [jamie brown](holder) the last four digits of ssn is [5844](ssn_digits) and credit card number is [5785](card_digits)
    my name is [lobito](holder) [2345](ssn_digits) and [234566745645](card_digits) and card was lost yesterday
    from account [4587](own_account) transfer to [1478](receiving_account) amount of [500](money)
    my name is [jourmis bunkley](holder) last 4 is [4133](ssn_digits) the account number is [090782](own_account)
    my name is [ashley smith](holder) my last four digits of the ssn is [8391](ssn_digits) my credit card number is [6011 0052 6831](card_digits)
    i would like to transfer [25000](money) from account [1592](own_account) to account [2422](receiving_account)
    [9878965412364541213451](card_digits) the amount charged was [200](money) dollars at [2 pm](charge_time)
    i want transfer money from my account to another account
    myself [catherine](holder) ssn [9173](ssn_digits) credit card number [8974 7525 7566 2121](card_digits)
    i wanted to inquire if companys new lower rates that i saw in a commercial available to me
    my credit card number is [6572876497276465](card_digits) ssn number is [76846876](ssn_digits)
    sure thing my name is [jane doe](holder) the last 4 of my ssn is [1234](ssn_digits) and my credit card number is [5512123454230987](card_digits)
    thank you could you transfer [1000](money) from account [4432](own_account) to account [1234](receiving_account)
    my credit card number is [378686876868](card_digits) ssn no [78551](ssn_digits)
    my name is [venkat](holder) my last 4 digits ssn number [3658](ssn_digits)
    last 4 digits account number is [4565](own_account) and last 4 digits of moved account is [2325](receiving_account)
    okay the account is [4](own_account) and my name is [anthony bourdain](holder)
    my name is [latha](holder) and my credit card number is [980876215945](card_digits)
    good thank you for your help jamie
    hi i lost my credit card so kindly blocked it and provide new one

insurance_claims:
  source: multidogo
  entities:
    make: {aliases: ["manufacturer", "marque"], descriptions: ["company that built the car", "car brand"]}
    model: {aliases: ["car line", "model_name"], descriptions: ["model of the car, without the brand", "which of the maker's cars it is"]}
    build_year: {aliases: ["year", "vintage"], descriptions: ["year the car was made", "model year"]}
    policy_ref: {aliases: ["policy no", "contract"], descriptions: ["number of the insurance policy", "identifier of the cover"]}
    claim_ref: {aliases: ["claim no", "case_id"], descriptions: ["number of a claim", "identifier of the case filed"]}
    insured: {aliases: ["policyholder", "name"], descriptions: ["name of the insured person", "who is calling"]}
    mobile: {aliases: ["phone", "callback"], descriptions: ["telephone number", "number to ring"]}
    social_digits: {aliases: ["ssn", "last four"], descriptions: ["digits of the social security number", "identity digits"]}
  messages: |
    [ethan hunt](insured) mobile number [945 345 4455](mobile) email mailtoeklivecom
    [toyota](make) [corrola](model) model [cx](model) year of make [2015](build_year)
    yes sure my car modal is [bmw](make) [x 3](model) and made year is [2014](build_year)
    sorry my car model is not [audi](make) [az](model) its [audi](make) [q 1](model)
    oops sorry i was supposedto look info for my [benz](make) [c](model) not [audi](make) sorry about the mistake
    ahh okay sorry for the misunderstanding so yes last 4 of ssn are [4873](social_digits) and the car details are [2016](build_year) [toyota](make) [camry](model)
    make [audi](make) model [r 8](model) year manufactured [2016](build_year)
    my complete details name [sankari](insured) mobile no [6152439443](mobile) and my email id sankarigmailcom
    make [mahindra](make) model [bolero](model) year manufactured [2015](build_year)
    make [maruti suzuki](make) model [baleno](model) year manufactured [2015](build_year)
    [2011](build_year) [nissan](make) [altima](model) 2 dr coupe i 4 cvt 25 s
    make [honda](make) model [amaze](model) year manufactured [2011](build_year)
    hi i filed an insurance claim a few weeks ago and i would like to see the status of my claim
    my car model is [audi](make) [a 6](model) and made was [2016](build_year)
    no that is incorrect i am sorry i mean my [2010](build_year) [ford](make) [ranger](model)
    policy no [mag 978364134](policy_ref) and claim no [xda 973](claim_ref)
    sure its [jim roberts](insured) the phone number is [7014289276](mobile)
    sorry i would need a pfoof of insurance for my [mercedes](make) [d](model) [2014](build_year) too
    oh sorry here is my policy no [38579 kel 1438](policy_ref) and claim no [uid 839](claim_ref)
    my full name is [kala](insured) and ssn number [5490](social_digits)
    make [mahindra](make) model [tuv 300 plus](model) year manufactured [2010](build_year)
    policy number [avr 234856752](policy_ref) claim number [awr 123456789](claim_ref)
    yes i have another car [nisson](make) [sunny](model) model [al](model)
    policy number [fxr 245845806](policy_ref) claim number [rab 933](claim_ref)
    [toyota](make) [fortuner](model) [2015](build_year) special edition vtdi type
    policy number [xkv 685863262](policy_ref) claim number [ucl 692](claim_ref)
    sorry it was a [honda](make) [pilot](model) from [2016](build_year) i always get the year of that car mixed up with our other vehicle
    my name is [ravi](insured) and last 4 digits of the ssn is [7845](social_digits)
    policy number is [sdw 346267490](policy_ref) claim number is [suv 567](claim_ref)
    my car modal is [bmw](make) [i 8](model) and its make in the year of [2018](build_year)
    my name is [fred j](insured) and my ssn ends with [1234](social_digits)
    policy number [xox 702824370](policy_ref) claim number [itj 519 e](claim_ref)
    yes it is [2015](build_year) sorry model is [z 5](model) please correct that
    yes so nice to chat with you
    hello my iphone screen just cracked i have insurance for it

cable_plans:
  source: multidogo
  entities:
    service_town: {aliases: ["city", "install location"], descriptions: ["place where service is needed", "the customer's town"]}
    postal: {aliases: ["zip", "postcode"], descriptions: ["postal code of the address", "code for checking coverage"]}
    offering: {aliases: ["service", "product_line"], descriptions: ["kind of service on offer", "which connection the customer asks about"]}
    subscriber: {aliases: ["my name", "customer"], descriptions: ["the customer's own name, not the agent's", "who is signing up"]}
  messages: |
    name [manoj](subscriber) and my city is [chennai](service_town) zip code is [600005](postal)
    what are the different kind of plans you have for [internet](offering) service could you provide the details as i am searching for a new sign up
    you mentioned a discount what would be the price if i had a discount
    my name is [inba](subscriber) and my city name is [newyork](service_town) and zip code is [5087](postal)
    suremy city is [indiana](service_town) and zip code is [46209](postal)
    city name [hastings](service_town) and the zip code [68901](postal)
    i am located in [los angeles](service_town) zip code [90001](postal)
    sure i live in [greensboro](service_town) the zip code is [27310](postal)
    my city name is [phoenix](service_town) and zip codr is [85001](postal)
    currently i am [holtsville](service_town) suffolk county zip [00501](postal)
    oh thats really fantastic city name is [durango](service_town) and zip code is [325689](postal)
    i would like to purchase [cable](offering) [internet](offering) [phone](offering)
    sure riley please have a glance city is [chicago](service_town) and zip is [60602](postal)
    currently i am living in [hartford](service_town) and my area zip code is [06101](postal)
    i liked [cable](offering) connections for [madurai](service_town) city and zip code [625 004](postal)
    my city is [new york](service_town) and zip code is [08054](postal)
    i want to purchase new [cable](offering) [internet](offering) or [phone](offering) service
    hi my name is [joanna moore](subscriber) my account number is 03230916 and i would like to view my bill please
    do you also offer a service bundle with [cable](offering) and [internet](offering)
    my name [karan](subscriber) and account number is 458247
    city name [huntsville](service_town) zipcode number [57496](postal)
    how much is the 5 gb [data](offering) plan and 10 gb [data](offering) plan
    sure i am from [portland](service_town) city and zip code is [97201](postal)
    oh yes sure city name is [dallas](service_town) and zip coke is [451962](postal)
    i want to sing up to a new [internet](offering) [data](offering) plan
    good morning i would like to buy new [cable](offering) connection
    hai i want to sign up new service
    nothing else have a great day
    ok no problem can you tell me the billing address

fast_food:
  source: multidogo
  entities:
    order_line: {aliases: ["item with count", "cart entry"], descriptions: ["a menu item together with its quantity", "one line of the order, number included"]}
    ingredient: {aliases: ["topping", "with"], descriptions: ["something put on an item", "topping, cheese or sauce to include"]}
    recipient: {aliases: ["name", "deliver_to"], descriptions: ["name of the customer", "who the order is for"]}
    street_address: {aliases: ["address", "delivery_location"], descriptions: ["whole delivery address", "where to bring the food"]}
    contact_number: {aliases: ["phone", "tel"], descriptions: ["telephone number with any extension", "number for the driver to call"]}
  messages: |
    [rodriguez jenna](recipient) [187 cassin trace suite 528 new douglas alaska bolivia 08772](street_address) ph [9619886363 x 8535](contact_number)
    id like to order [one pizza](order_line) with [grilled chicken](ingredient) and [buffalo sauce](ingredient) please
    [1 double cheeseburger](order_line) and [4 piece chicken nuggets](order_line)
    ill just get the [10 pc nugget meal](order_line) with [regular coke](order_line) please
    please make the order in to [2 mcmuffins](order_line) and [one cheeseburger](order_line)
    [bergnaum stephanie](recipient) [0060 judy corners hettingerside wisconsin belize 92218](street_address) ph [19698241956 x 8229](contact_number)
    [6 double bacon smokehouse burger](order_line) and [4 bacon smokehouse artisan grilled chicken](order_line)
    i need [1 green stripe](order_line) with [1 olive oil brownie](order_line)
    and add [1 lemonade](order_line) and [1 sea salt cookie](order_line) also along with my order
    sure [one southwest grilled chicken salad](order_line) and [1 vanilla cone](order_line) please
    name is [nitesh](recipient) contact number is [1236547898](contact_number) address is [sindh vihar colony lucknow](street_address)
    [3 egg mcmuffin](order_line) and [5 southwest grilled chicken salad](order_line)
    [dare aaron](recipient) [07241 marsha garden suite 978 west gertrudestad north carolina equatorial guinea 82171](street_address) ph [6979587463](contact_number)
    my address is [52 gateway street fl 57862](street_address) my contact number is [0246789123](contact_number)
    hi hello [5 triple cheeseburger](order_line) [4 apple slices](order_line) [4 strawberry sundae](order_line) [2 french vanilla cappuccino](order_line)
    so i like to order [2 tomato and mozzarelle](order_line) and [1 classic caesar salad](order_line)
    i want [pizza](order_line) with [roasted seasonal veggies](ingredient) [mushrooms](ingredient) [red onion](ingredient) [mozzarella](ingredient) [gorgonzola](ingredient) [red sauce dollops](ingredient)
    [lavanya ashok](recipient) [143 ganapathi complex](street_address) [2438569012](contact_number)
    i like to order [2 chicken burger](order_line) with [double cheese](ingredient)
    [smoked ham](ingredient) [japanos](ingredient) [red onions](ingredient) [mozarella](ingredient) and [classic red sauce](ingredient) on high crust
    [5 bacon smokehouse artisan grilled chicken](order_line) and [3 caramel cappuccino](order_line)
    hi good morning i need to order [1 cheese burger](order_line) and [2 chicken burger](order_line)
    i want [a pizza](order_line) with [applewood bacon](ingredient) • [crumbled meatballs](ingredient) • [grilled chicken](ingredient) • [italian sausage](ingredient) • [pepperoni](ingredient) • [salame](ingredient) • [smoked ham](ingredient)
    i would like [a pizza](order_line) with [applewood bacon](ingredient) [pepperoni](ingredient) [seasonal veggie](ingredient) [ovalini mozzarella](ingredient) and [spicy red sauce](ingredient)
    i would like [a diet coke](order_line) too please oh and by the way i would like to add some [smoked ham](ingredient) to the pizza too
    i would like to have [a pizza](order_line) with [applewood bacon](ingredient) [red onions](ingredient) [spinach](ingredient) [goat](ingredient) and [classic red sauce](ingredient)
    i would like to [1 double cheese burger](order_line) [bacon smokehouse burger](order_line) and [1 sprite](order_line)
    i wake [a pepperoni pizza](order_line) with [bbq sauce](ingredient) and [a large coke](order_line)
    good afternoon can i order [2 cheeseburgers](order_line) with no ketchup on both of them and [1 big mac](order_line) please
    [1 double quarter pounder with cheese](order_line) and [1 french vanilla cappuccino](order_line)
    nothing else please make [3 cheese burger](order_line) without pickles and [a big mac](order_line) [3 cokes medium size](order_line)
    i want [thick crust gluten free pizza](order_line) with [mozerella](ingredient) [olives](ingredient) [red bell pepper](ingredient) [sausage](ingredient) and [spicy red sauce](ingredient)
    no thank you not this time
    i will prefer cash on delivery
    okay i will pay thank you for your best service

poi_search:
  source: luis-skills
  entities:
    venue: {aliases: ["poi", "business or landmark"], descriptions: ["the named place or kind of place sought", "what to find on the map"]}
    house_number: {aliases: ["number", "building_no"], descriptions: ["number of the building in its street", "street number"]}
    street: {aliases: ["road", "first street"], descriptions: ["the street, or the first of two that cross", "road name"]}
    cross_street: {aliases: ["second street", "corner_with"], descriptions: ["the second street of a junction", "road that crosses the first"]}
    municipality: {aliases: ["town", "county"], descriptions: ["town or county", "local area of the address"]}
    province: {aliases: ["state", "region"], descriptions: ["state or province", "first-level region of a country"]}
    nation: {aliases: ["country", "land"], descriptions: ["country of the address", "which country it is in"]}
  messages: |
    go ahead and bring me to [297](house_number) [polhemus place](street) in [pointe-lebel](municipality) [manitoba](province)
    i need directions to [curzon street railway station](venue) at [dpfw](street) and [zxebw](cross_street)
    locate [prospect avenue](street) and [homestead drive](cross_street) in [jacksonville beach](municipality) please
    [al-aqsa mosque](venue) at [1421](house_number) [linda lane](street) 66096 [washburn city](municipality) in [czech republic](nation) plz direct me there
    navigate to [ashabori](venue) at [weldon street](street) and [route 20](cross_street) [cuyahoga heights village](municipality) please
    point me to [cozy kitty accommodations](venue) at [highland view avenue](street) and [laurel lane](cross_street)
    put [columbia lake village](venue) [kitchener](municipality) [ontario](province) on a map
    put [chernobyl npp](venue) [ainsworth city](municipality) [south carolina](province) on a map
    see where is [tcby](venue) at [w 118th blvd q](street) and [st. 706](cross_street) please
    [92](house_number) [beech street](street) not too far from [great mosque of djenn](venue) in [balance of oliver county](municipality) guide me there
    head to [duthie park winter gardens](venue) at the the intersection of [barbey street](street) and [hickory lane](cross_street) plz
    point us to [grove street](street) in [balance of hopkins county](municipality) [new york state](province)
    plz directions for [grand canyon](venue) not that far from the intersection [spencer place](street) and [front street south](cross_street) in [burke city](municipality) [delaware](province)
    [936](house_number) [howard alley](street) [ulm town](municipality) in [maryland](province) how can i go there
    a way to an [afghan restaurant](venue) at [1103](house_number) [woods place](street) in [idaho springs city](municipality)
    how about you bring me to [1218](house_number) [skidmore lane](street) [laurel county](municipality)
    [delta hotel](venue) [humboldt street](street) [la grange park village](municipality) [ontario](province) find it please
    [1286](house_number) [sycamore street](street) [burrton city](municipality) in [nj](province) how can i go there
    the intersection of [s high st](street) and [erb](cross_street) in [balance of seminole county](municipality) directions please
    [lion's choice](venue) nearby the the junction of [40th street](street) and [mcdonald avenue](cross_street) [burt county](municipality)
    find [marble slab creamery](venue) on [cadman plaza](street) in [balance of jackson county](municipality) [arkansas](province)
    navigational directions for [columbus city schools central enrollment center](venue) [preston court](street) and [rost place](cross_street)
    point us to [great wall](venue) at [1776](house_number) [cooke court](street) 43636 [dodge city town](municipality) [mo](province) [ghana](nation)
    [devil's tower](venue) at [brighton 8th place](street) and [duryea place](cross_street) in [pelahatchie town](municipality) [north dakota](province) drive us there plz
    i want a [yogenfruz](venue) at [south michigan boulevard south](street) and [blvd. a](cross_street) in [ewa beach](municipality)
    [terminal tower](venue) at [b crse](street) and [e expy](cross_street) navigate me there
    [nami japanese restaurant](venue) in [poplar hills](municipality) on [fremont avenue north d](street) find it
    the place i want to get to is [1635](house_number) [17th avenue](street) [mi](province) [st vincent and the grenadines](nation)
    search [boston market](venue) at the crossroads of [washington](street) and [wardsville](cross_street) nearby please
    i'd like you to find poi nearby me
    check a [parking garage](venue) in my surrounding area

clinic_visit:
  source: sgd
  entities:
    honorific: {aliases: ["title", "credential"], descriptions: ["title or letters that go with the doctor's name", "professional designation"]}
    physician: {aliases: ["doctor", "provider_name"], descriptions: ["the doctor's name without any title", "who the patient will see"]}
    day_number: {aliases: ["day of month", "nth"], descriptions: ["the day within the month", "ordinal of the date"]}
    month: {aliases: ["which month", "month_ref"], descriptions: ["the month, named or relative", "month of the visit"]}
    clock_reading: {aliases: ["hour", "slot"], descriptions: ["the hour and minutes, without the part of day", "time on the clock"]}
    day_part: {aliases: ["am or pm", "period"], descriptions: ["part of the day", "whether it is before or after noon"]}
  messages: |
    Yes, I would like to visit [Dr.](honorific) [Andrew Patrinellis](physician) on the [4th](day_number) at [1](clock_reading) [pm](day_part).
    I would like to visit [Dr.](honorific) [Michael McGlynn Jr.](physician) on the [3rd](day_number) of [March](month) at [12](clock_reading) in the [afternoon](day_part).
    Yes, schedule with [Dr.](honorific) [Janet Bodle](physician) on the [1st](day_number) of [March](month) at [6](clock_reading) in the [evening](day_part)
    I'm free on [March](month) [10th](day_number) at [15:30](clock_reading) and I'd like to see [Jonathan S. Berek](physician), [MD](honorific), [MMS](honorific).
    Yes, I'd like to schedule an appointment on the [6th](day_number) of [this month](month) at [half past 4](clock_reading) in the [evening](day_part).
    I want to see a doctor on the [11th](day_number) of [March](month) at [2:45](clock_reading) in the [afternoon](day_part).
    Make it for the [11th](day_number) of [March](month) at [12:45](clock_reading) in the [afternoon](day_part).
    I really need an appointment. Can you try [Dr.](honorific) [David Pepper](physician)? See what he has available on the [12th](day_number) of [March](month).
    No please. Modify the booking time to [10:30](clock_reading) in the [morning](day_part) and date to next Thursday.
    Actually, let's change that to the [12th](day_number). [Four](clock_reading) in the [evening](day_part) is good.
    Sure thing. I'd like a visit [quarter past 3](clock_reading) in the [afternoon](day_part) on [March](month) [1st](day_number).
    Please schedule an appointment with [Dr.](honorific) [Ferry James](physician) at [12:30](clock_reading) [pm](day_part).
    Can you try again for the [9th](day_number) of [March](month) in the [afternoon](day_part) [12:15](clock_reading)?
    [Loriana Cirlig](physician), [MD](honorific), Board Certified Family Medicine is the doctor that I need to visit and make an appointment at [evening](day_part) [5](clock_reading).
    Actually, I'd rather visit him at [11:30](clock_reading) in the [morning](day_part) on the [9th](day_number) of [this month](month).
    Yes I'd like to go to [Dr.](honorific) [Anthony Boyce](physician) hopefully in the [afternoon](day_part) [12:15](clock_reading) or so.
    Yes, that is fine. Make it the [5th](day_number) of [this month](month) at [12:15](clock_reading) in the [afternoon](day_part).
    Make an appointment on the [12th](day_number) of [March](month) at [half past 2](clock_reading) in the [afternoon](day_part).
    I'd like to go for the [11th](day_number) of [this month](month) to see [Stewart A. Daniels](physician), [M.D.](honorific)
    Make it on the [1st](day_number) of [this month](month). Actually, book it at [14:00](clock_reading).
    I'd like to book a visit at [1:30](clock_reading) [pm](day_part) with [Dr.](honorific) [Wong Hung-Kwong](physician) if that's available.
    I wish to see [Dohn Richard](physician) on Friday next week. Book it at [quarter to 4](clock_reading) in the [afternoon](day_part).
    I want to have the visit on [March](month) [12th](day_number) in the [afternoon](day_part) [12:30](clock_reading).
    I would like to book the appointment for [2:30](clock_reading) [pm](day_part) on the [13th](day_number)
    [Morning](day_part) is usually best, about [ten](clock_reading) [am](day_part). The [12th](day_number) of [March](month) would work perfect because I have some free time that [morning](day_part).
    Yes, can you book me in for [12](clock_reading) in the [afternoon](day_part) on [March](month) [11th](day_number).
    I still want to get a doctor's appointment. Visiting [Dr.](honorific) [Jay Bansal](physician) on [March](month) [9th](day_number) would be preferred.
    How about a appointment at [quarter to 10](clock_reading) in the [morning](day_part) with [Dr.](honorific) [Malini Nijagal](physician)?
    Yes, that should work. Please book an appointment tomorrow [morning](day_part) [11:30](clock_reading). That's the [10th](day_number) of [this month](month).
    The doctor's name is [Dr.](honorific) [Radhika Varma](physician). I want to make an appointment for the [9th](day_number).
    Please can you try booking again on this Sunday at [12](clock_reading) in the [afternoon](day_part)?
    Okay, cool. Can you get me an appointment with [Dr.](honorific) [Logan](physician) on the [1st](day_number) of [this month](month) at [half past 3](clock_reading) in the [afternoon](day_part)?
    I guess not. Thanks a bunch.
    I am in need of a physician.
    Can you find me a doctor?
