# Model-written. [value](entity) is a value that stands, [value](!entity) one that the user rejects.
flight_booking:
  entities:
    destination: ["city to fly to", "Paris | New York | Tokyo"]
    travel_day: ["day of the flight", "Monday | 3 May | tomorrow"]
    airline: ["airline to fly with", "Delta | Air France | Qantas"]
    cabin: ["cabin class", "economy | business | premium economy"]
  messages: |
    Need to get to [Lisbon](destination) on [Friday](travel_day), anyone but [Ryanair](!airline) please
    you've put [Austin](!destination), I said [Boston](destination)
    My company won't pay for [business](!cabin) so it'll have to be [economy](cabin)
    one way to [Denver](destination) on [June 12](!travel_day)... wait no, [June 13](travel_day)
    [United](!airline) lost my bags twice. Never again. What does [Lufthansa](airline) have?
    Forget [Rome](!destination), the kids have voted for [Athens](destination)
    I can't fly [tomorrow](!travel_day)
    Could you filter out [Spirit](!airline) and [Frontier](!airline) from the [Orlando](destination) results?
    [Tuesday](!travel_day) is out, I've got a hospital appointment. [Thursday](travel_day) in [premium economy](cabin) if there's room
    not [first](!cabin) lol I'm not made of money
    We were going to travel on [8 August](!travel_day) but have now settled on [15 August](travel_day), still with [KLM](airline).
    [Emirates](airline) to [Dubai](destination), and I don't want to see any [economy](!cabin) fares
    I've never been to [Seoul](destination) and I can't wait, find me a seat for [2 April](travel_day)
    Sorry for the slow reply, [business](cabin) is fine
    no checked bags, just me to [Dublin](destination) on [Sunday](travel_day)
    The app won't let me pay for the [easyJet](airline) flight to [Geneva](destination), can you push it through?
pizza_delivery:
  entities:
    topping: ["pizza topping", "ham | red onion | sweetcorn"]
    size: ["pizza size", "small | large | 12 inch"]
    crust: ["type of crust", "thin | stuffed | deep pan"]
  messages: |
    [large](size) supreme, hold the [olives](!topping)
    no [mushrooms](!topping) no [peppers](!topping) extra [bacon](topping)
    Make that a [medium](size), [large](!size) is way too much for me
    My son's allergic to [pineapple](!topping) so keep it well away from the [ham](topping) one
    can u swap the [sausage](!topping) for [chicken](topping)
    I don't want [stuffed](!crust) crust, it got added by accident
    [pepperoni](topping) and [jalapeños](!topping). Actually skip the second one, too spicy
    Anything other than [deep pan](!crust), [14 inch](size), with [spinach](topping)
    [anchovies](!topping)?? ew no
    One [small](size) veggie without [red onion](!topping) on a [thin](crust) base, thanks
    We've gone off the [sourdough](!crust), so [classic](crust) this time please
    Please take the [tuna](!topping) off but leave the [sweetcorn](topping)
    Don't forget the [garlic](topping) this time!
    doorbell doesn't work so call me. [large](size) [pepperoni](topping)
    I know it's late but could I still get a [medium](size) on [thin](crust) crust
    Sorry, that was my cat on the keyboard. [Meatballs](topping) and [basil](topping) please
hotel_reservation:
  entities:
    room_type: ["type of room", "single | double | junior suite"]
    arrival_day: ["day of check-in", "Friday | 10 July | tonight"]
    meal_plan: ["meals included", "breakfast | half board | room only"]
    floor: ["floor of the room", "ground floor | top floor | 5th floor"]
  messages: |
    We're colleagues, so a [twin](room_type), definitely not a [double](!room_type)
    I'd feel unsafe on the [ground floor](!floor), please put me somewhere else
    Kindly amend our arrival from [4 March](!arrival_day) to [6 March](arrival_day).
    drop the [breakfast](!meal_plan), we'll be gone by six anyway
    The [junior suite](!room_type) is beyond our budget. We'll take the [queen](room_type).
    Won't make it [tonight](!arrival_day), train's cancelled. See you [tomorrow](arrival_day)
    [half board](meal_plan) instead of [full board](!meal_plan) pls
    Neither the [top floor](!floor) nor the [13th floor](!floor), my wife is a nervous sleeper
    A [single](!room_type) for [Monday](arrival_day). Oops, I mean a [double](room_type)
    Why does it say [all inclusive](!meal_plan)? I never asked for that
    Thanks for offering the [family room](!room_type) but we'll pass
    Checking in [Saturday](arrival_day), [king](room_type), avoid the [first floor](!floor) as it's over the bar
    I haven't had a confirmation for my [double](room_type) on [9 May](arrival_day)
    We don't have a car so no parking needed, just the [twin](room_type) with [breakfast](meal_plan)
    Apologies if this is cheeky, but any chance of the [top floor](floor)?
    Price isn't an issue. [Penthouse](room_type), [Friday](arrival_day).
retail_banking:
  entities:
    account_type: ["type of bank account", "checking | savings | joint"]
    amount: ["sum of money", "$50 | 200 euros | £1,000"]
    payee: ["recipient of the payment", "Maria | John Smith | Verizon"]
    payment_day: ["day to make the payment", "today | Friday | 1 June"]
  messages: |
    Send [$500](!amount) to [Priya](payee). Sorry, typo, [$50](amount)
    Don't touch my [savings](!account_type), take it from [checking](account_type)
    STOP, [Dan Miller](!payee) is the wrong person
    It should go out on [Friday](payment_day), as [today](!payment_day) would put me overdrawn
    the rent is no longer [£900](!amount), it's [£975](amount) now
    Pay [Comcast](payee) from any account except the [joint](!account_type) one
    I meant [Alison](payee) not [Alice](!payee)
    Scrap the [300 euros](!amount), let's do [250 euros](amount) [tomorrow](payment_day)
    Please remove [Tom Reyes](!payee) from this batch. [Nina Shah](payee) should still be paid.
    [1 April](!payment_day) won't work since I'm paid on the second
    You selected the [business](!account_type) account, which is incorrect. This is coming out of [personal](account_type).
    rather than [$80](!amount) give [Mom](payee) the full [$120](amount)
    I can't remember my PIN but I need to send [$40](amount) to [Jake](payee)
    No reference needed, just [£65](amount) from [savings](account_type)
    Make sure the payment to [British Gas](payee) doesn't bounce, it has to go [today](payment_day)
    Sorry to ask again, what's the balance on my [checking](account_type)?
car_rental:
  entities:
    vehicle_class: ["class of vehicle", "compact | SUV | minivan"]
    transmission: ["gearbox type", "manual | automatic | stick shift"]
    pickup_location: ["branch to collect from", "airport | downtown | Leeds"]
    extra: ["optional extra", "GPS | child seat | roof rack"]
  messages: |
    I can't drive [manual](!transmission)
    We have our own [child seat](!extra), so take that off the quote
    A [compact](!vehicle_class) won't fit six of us, need a [minivan](vehicle_class)
    pickup [downtown](pickup_location), the [airport](!pickup_location) surcharge is a ripoff and I'm not paying it
    Yes to [snow chains](extra), no to [GPS](!extra)
    Stop trying to upsell me the [SUV](!vehicle_class). The [sedan](vehicle_class) is what I want.
    Plans changed, collecting in [Glasgow](pickup_location) now and not [Edinburgh](!pickup_location)
    whatever's cheapest as long as it isn't a [stick shift](!transmission) or a [van](!vehicle_class)
    On second thoughts the [convertible](!vehicle_class) is a silly idea in November
    I ticked [additional driver](!extra) by mistake
    [automatic](transmission) [estate](vehicle_class), and we can do without the [roof rack](!extra)
    Could you switch the collection to [Malaga](pickup_location) from [Seville](!pickup_location)?
    I'm not 25 yet, can I still get an [SUV](vehicle_class)?
    Can't manage without [GPS](extra), please add it
    My flight isn't in till midnight but I'll come straight to the [airport](pickup_location) desk
    nothing fancy, [automatic](transmission) [hatchback](vehicle_class)
medical_appointments:
  entities:
    doctor: ["clinician to see", "Dr Patel | Dr. Jones | Nurse Kelly"]
    day: ["day of the appointment", "Monday | 14 May | tomorrow"]
    time: ["time of the appointment", "9am | 14:30 | morning"]
    visit_type: ["format of the consultation", "video | phone | in person"]
  messages: |
    I would prefer not to see [Dr Hughes](!doctor) again.
    any day bar [Wednesday](!day)
    [8:30](!time) clashes with the school run, I'll take the [11:15](time)
    A [phone](!visit_type) appointment is useless for a rash, it needs to be [in person](visit_type)
    Book me with [Dr Lee](!doctor), no hang on, she's left hasn't she. [Dr Okafor](doctor) then
    I'm working [Monday](!day) and [Tuesday](!day) so those are no good, [Friday](day) is free
    Please move my [2pm](!time) to [4pm](time), same day
    My father cannot use [video](!visit_type), he has no computer
    [tomorrow](day) yes, [morning](!time) no
    I asked for [Dr Shah](doctor) and you've given me [Dr Sharp](!doctor). Please fix it
    Something's come up and I can no longer attend on [17 October](!day)
    Ignore what I said about [Thursday](!day). [Saturday](day) at [10am](time) with [Nurse Bell](doctor).
    The cough isn't getting better, can I see [Dr Evans](doctor) [today](day)?
    It's not urgent, a [phone](visit_type) call on [Friday](day) would do
    So sorry, I've lost my card. Just confirming I'm in at [3:40](time)
    I don't mind waiting for [Dr Novak](doctor)
clothing_store:
  entities:
    garment: ["item of clothing", "jeans | hoodie | maxi dress"]
    color: ["color of the item", "black | navy | light blue"]
    size: ["clothing size", "M | XL | 12"]
    material: ["fabric", "cotton | wool | linen"]
  messages: |
    Looking for a [jumper](garment), nothing with [wool](!material) in it, it makes me itch
    It's for a wedding so the [dress](garment) can't be [white](!color) or [ivory](!color)
    exchange the [M](!size) for an [L](size) pls
    I'm sick of [black](!color). Show me something in [emerald](color)
    non-[leather](!material) [jacket](garment)?
    Keep the [jeans](garment), lose the [belt](!garment)
    I typed [10](!size) but meant [16](size), sorry
    Do you have [polyester](!material)-free [leggings](garment) in [grey](color)?
    These are all [skirts](!garment). I'm after [shorts](garment).
    [yellow](!color) really doesn't suit me
    I've decided against the [blazer](!garment), just the [linen](material) [shirt](garment) thanks
    He's outgrown [S](!size), so the [hoodie](garment) in [M](size)
    I can't find the size chart for the [navy](color) [coat](garment)
    You can't beat [cashmere](material), I'll take the [scarf](garment)
    It's not for me, it's a gift. [Red](color) [cardigan](garment) in [XL](size)
    discount code didn't work but I still want the [cotton](material) [pyjamas](garment)
restaurant_reservation:
  entities:
    party_size: ["number of guests", "2 | four | 12"]
    time: ["time of the reservation", "7pm | 19:30 | noon"]
    seating_area: ["area of the restaurant", "terrace | bar | booth"]
    day: ["day of the reservation", "tonight | Saturday | 14 February"]
  messages: |
    We're down from [eight](!party_size) to [five](party_size) for [tonight](day)
    please don't stick us at the [bar](!seating_area)
    [9:30](!time) is far too late with a toddler. [6pm](time)?
    It's going to rain so scratch the [terrace](!seating_area), we'll have a [booth](seating_area)
    table for [3](!party_size) at [7](time), make that [4](party_size) people
    Not this [Friday](!day), the birthday is on [Sunday](day)
    Anywhere apart from the [basement](!seating_area), there are [six](party_size) of us
    We'll never get there by [7:15](!time), can you push it to [8](time)
    The confirmation says [2](!party_size) guests when it should say [12](party_size)
    I'd sooner have the [garden](seating_area) than the [main room](!seating_area)
    [Saturday](!day) has fallen through I'm afraid
    [noon](!time) and [1pm](!time) are both impossible for us, but [2pm](time) works
    No allergies. [Four](party_size) people, [8pm](time)
    Don't tell my wife, it's a surprise! [Window](seating_area) table on [Thursday](day)
    nobody's answering the phone, can I book for [2](party_size) [tomorrow](day)
    [6:45](time)? Why not, go ahead
mobile_carrier:
  entities:
    plan: ["tariff name", "Unlimited | Basic | pay as you go"]
    device: ["phone model", "iPhone 15 | Pixel 8 | Galaxy S24"]
    add_on: ["optional service", "roaming | insurance | voicemail"]
    contract_length: ["duration of the contract", "12 months | two years | 30 days"]
  messages: |
    No way am I signing for [36 months](!contract_length)
    get me off [Premium](!plan) and onto [Basic](plan)
    I'll have the [Pixel 9](device), minus the [insurance](!add_on)
    I never agreed to [cloud backup](!add_on), remove it
    Was tempted by the [iPhone 16](!device) but I've ruled it out. [Galaxy A55](device) please
    [12 months](contract_length), as opposed to the [24 months](!contract_length) you quoted
    [Unlimited](!plan) is overkill for me, what else is there
    Turn off [voicemail](!add_on) and turn on [roaming](add_on)
    not interested in the [Galaxy Fold](!device) or the [Razr](!device)
    I'm done with [pay as you go](!plan), I'd like [Family Share](plan) for [two years](contract_length)
    wrong phone in my basket, it's showing [iPhone 14](!device) and I want the [iPhone 15](device)
    All the extras excluding [international calls](!add_on), on the [Plus](plan) plan
    I'm not a customer yet, how do I get the [Unlimited](plan) plan?
    Whatever you do, don't cancel my [roaming](add_on)
    I don't need a new number, only the [Pixel 8](device) over [18 months](contract_length)
    Sorry, got disconnected. Yes, add [insurance](add_on)
property_search:
  entities:
    neighborhood: ["area to search", "Brooklyn | Camden | Old Town"]
    property_type: ["type of home", "apartment | bungalow | townhouse"]
    feature: ["property feature", "garden | garage | balcony"]
    budget: ["price limit", "$2,000 | £350k | 900 euros"]
  messages: |
    Anywhere in the city outside of [Midtown](!neighborhood), max [$3,000](budget)
    Please stop sending me [studios](!property_type)
    A [pool](!feature) is a dealbreaker, we have twins under two and won't consider one
    The bank said no to [£400k](!budget), so our limit is [£340k](budget)
    We've given up on [Hackney](!neighborhood) and are concentrating on [Leyton](neighborhood)
    [house](property_type) with a [yard](feature), no [condos](!property_type)
    must have a [balcony](feature), must not have [carpet](!feature)
    [Queens](!neighborhood) is too far from work, cross it off
    Mum needs a [bungalow](property_type); a [maisonette](!property_type) is out of the question.
    budget [1200 euros](!budget), correction, [1400 euros](budget)
    We no longer need the [garage](!feature), sold the car
    I like [Fremont](neighborhood) and [Ballard](neighborhood). [Belltown](!neighborhood), not so much
    We're not in a chain and can go to [£500k](budget) for a [cottage](property_type)
    I won't consider anything without a [garden](feature)
    no pets, non smoker, looking for an [apartment](property_type) in [Astoria](neighborhood)
    It's a long shot but is there a [loft](property_type) in [SoHo](neighborhood)?
coffee_shop:
  entities:
    drink: ["beverage", "latte | flat white | green tea"]
    milk: ["type of milk", "oat | whole | soy"]
    cup_size: ["size of the cup", "small | medium | large"]
    extra: ["addition to the drink", "vanilla | whipped cream | sugar"]
  messages: |
    [mocha](drink) no [whip](!extra)
    [Oat](milk), and please NOT [almond](!milk), I have a nut allergy
    a [cappuccino](!drink), actually nah, [flat white](drink)
    If you're out of [soy](milk) tell me, just don't use [whole](!milk)
    I tapped [small](!cup_size) by accident, wanted [large](cup_size)
    [chai](drink) but leave out the [cinnamon](!extra)
    [hazelnut](extra) instead of the [caramel](!extra) in my [latte](drink)
    I've quit [sugar](!extra) so none of that in the [americano](drink)
    Cancel the [hot chocolate](!drink), she's changed her mind
    [skim](!milk) tastes like water, gimme [2%](milk)
    Not feeling [espresso](!drink) today. [Medium](cup_size) [green tea](drink)
    don't need a [large](!cup_size), a [regular](cup_size) will do
    [small](cup_size) [cortado](drink), no receipt
    Nothing but a [cold brew](drink) for me
    sorry forgot to say, [coconut](milk) milk in that
    Not in a hurry, I'll collect the [vanilla](extra) [latte](drink) when I can
parcel_delivery:
  entities:
    delivery_day: ["day of delivery", "Monday | tomorrow | 5 June"]
    drop_off_location: ["where to leave the parcel", "porch | locker | reception"]
    service: ["shipping service", "express | standard | next day"]
    carrier: ["delivery company", "DHL | UPS | Royal Mail"]
  messages: |
    Do NOT leave it on the [porch](!drop_off_location), things get stolen
    Nobody will be home [Thursday](!delivery_day), bring it [Friday](delivery_day)
    I refuse to use [Evri](!carrier) after last time
    [standard](!service) is too slow, upgrade me to [express](service)
    The [locker](!drop_off_location) is broken so use [reception](drop_off_location)
    Send it by [FedEx](carrier) in place of [USPS](!carrier).
    any day other than [Saturday](!delivery_day) or [Sunday](!delivery_day)
    $40 for [overnight](!service)? No thanks. [Ground](service).
    Earlier I told you the [shed](!drop_off_location); please disregard that, the [garage](drop_off_location) is better
    postpone from [3 July](!delivery_day) until [10 July](delivery_day)
    [DPD](!carrier) don't deliver to our island so that's not an option
    [tomorrow](delivery_day) is great, only not in the [mailbox](!drop_off_location), it won't fit
    The dog doesn't bite, just leave it at the [back door](drop_off_location)
    It's not fragile. [Economy](service) with [UPS](carrier) is fine
    Sorry I missed the driver! Can he come back [Monday](delivery_day)?
    No signature required, [next day](service) please
gym_membership:
  entities:
    class_name: ["fitness class", "yoga | spin | body pump"]
    trainer: ["instructor", "Mike | Sofia | Jen"]
    day: ["day of the class", "Monday | tomorrow | Saturday"]
    membership: ["membership tier", "gold | off-peak | student"]
  messages: |
    Physio has banned me from [HIIT](!class_name), put me in [pilates](class_name)
    any trainer but [Brad](!trainer)
    Take me out of [spin](!class_name) please
    I'm not eligible for [student](!membership) anymore so I need [standard](membership)
    [Yoga](class_name) on [Tuesday](!day). Ugh I mean [Wednesday](day)
    Didn't click with [Carla](!trainer), could I try [Imran](trainer) instead?
    downgrade [platinum](!membership) > [silver](membership)
    [Sunday](!day) is my rest day so leave that one out
    I hate [Zumba](!class_name) and [step](!class_name), is there [boxing](class_name)?
    [off-peak](!membership) wouldn't work with my hours
    Count me out for [tomorrow](!day), count me in for [Saturday](day)
    I want [Leah](trainer) for [kettlebells](class_name), I don't know why it's assigned me [Josh](!trainer)
    I'm not very fit but I'd love to try [circuits](class_name)
    Wouldn't miss [Nadia](trainer)'s class for anything, book me for [Friday](day)
    Can't log in to renew my [gold](membership) membership
    never done [barre](class_name) before, sign me up!
insurance_quotes:
  entities:
    coverage: ["type of cover", "comprehensive | flood | breakdown"]
    deductible: ["excess on a claim", "$500 | £250 | $1,000"]
    billing_period: ["payment frequency", "monthly | annually | quarterly"]
    named_driver: ["person on the policy", "Anna | James Cole | Raj"]
  messages: |
    I already get [breakdown](!coverage) through my bank, so exclude it
    A [$2,000](!deductible) deductible is more than I could afford. Quote me at [$500](deductible).
    I wish to stop paying [monthly](!billing_period) and pay [annually](billing_period).
    [Oliver](!named_driver) has moved out and should come off the policy
    [third party](!coverage) isn't enough, I want [comprehensive](coverage)
    add [Meera](named_driver) but not [Sanjay](!named_driver)
    We're on a hill, [flood](!coverage) would be a waste of money. Just [fire](coverage) and [theft](coverage)
    Did I say [£100](!deductible)? I meant [£300](deductible)
    anything except [quarterly](!billing_period)
    Replace [Helen Ward](!named_driver) with [Paul Ward](named_driver) as of today
    I'm declining both [legal expenses](!coverage) and [windscreen](!coverage)
    Raise the excess to [£750](deductible), the [£250](!deductible) option makes the premium too high for me
    No claims in ten years, looking for [comprehensive](coverage)
    [Lucy](named_driver) has never had a ticket, please add her
    I don't understand the form, but I want to pay [monthly](billing_period)
    Not a problem, [$1,000](deductible) is fine for [collision](coverage)
train_tickets:
  entities:
    station: ["station on the journey", "York | King's Cross | Bristol"]
    departure_time: ["time of the train", "08:15 | 6pm | noon"]
    ticket_type: ["type of ticket", "single | return | season"]
    seat: ["seat preference", "window | aisle | quiet coach"]
  messages: |
    To [Cardiff](station), avoiding [Birmingham](!station)
    I'm not going to make the [17:05](!departure_time), put me on the [17:35](departure_time)
    just a [single](ticket_type), getting a lift home so no [return](!ticket_type)
    We've got a baby so best keep us out of the [quiet coach](!seat)
    [Newport](station)! Not [Newquay](!station)!
    [5:40am](!departure_time)? You must be joking. Something later
    [aisle](seat) over [window](!seat) please
    The [season](!ticket_type) ticket isn't worth it now I work from home, give me a [day return](ticket_type)
    from [Euston](!station), sorry, from [Marylebone](station), at [10:10](departure_time)
    [backward facing](!seat) makes me sick
    Skip the [12:00](!departure_time) and the [12:30](!departure_time), they're always packed
    Our meeting has been relocated, so I need [Leeds](station) and no longer [Sheffield](!station).
    I don't have a railcard. [Return](ticket_type) to [Bath](station)
    Isn't there a [9:20](departure_time) to [Oxford](station)? I'd like that one
    The machine wouldn't take my card so I need a [single](ticket_type) from you
    Sorry to be a pain, could I have a [table](seat) seat
hair_salon:
  entities:
    treatment: ["salon service", "haircut | highlights | blow dry"]
    stylist: ["member of staff", "Amy | Marco | Tasha"]
    shade: ["hair color", "blonde | copper | dark brown"]
    day: ["day of the appointment", "Friday | tomorrow | 2 June"]
  messages: |
    just the [cut](treatment), I'll skip the [blow dry](!treatment)
    I've chickened out of going [platinum](!shade), let's do [honey blonde](shade)
    Please don't book me with [Kirsty](!stylist)
    [Saturday](!day)'s no longer possible, has [Marco](stylist) got anything [Monday](day)?
    [balayage](treatment) rather than [foils](!treatment) this time
    something warm but steer clear of [red](!shade)
    [Jo](!stylist) butchered my fringe, so someone else please
    Put me down for [today](!day). Oh wait I have the dentist. [Tomorrow](day)
    I'm pregnant so I'm giving the [keratin](!treatment) a miss, [trim](treatment) only
    [chestnut](shade) yes, [jet black](!shade) absolutely not
    I'm away on [12 May](!day) so cancel that and try [19 May](day)
    It's [Dani](stylist) I wanted, I got her mixed up with [Demi](!stylist)
    Nobody does [highlights](treatment) like [Tasha](stylist), when's she free?
    My mum won't approve but I'm going [pink](shade)
    Apologies for the short notice, any chance of an [updo](treatment) on [Friday](day)?
    haven't been in for ages, need a [haircut](treatment)
grocery_delivery:
  entities:
    product: ["grocery item", "milk | bananas | olive oil"]
    brand: ["product brand", "Heinz | Kellogg's | Lurpak"]
    delivery_slot: ["delivery time window", "8-9am | evening | 2 to 4pm"]
    quantity: ["number of units", "2 | six | a dozen"]
  messages: |
    Just found [eggs](!product) in the fridge, delete them from the order
    [2](quantity) [avocados](product), not [20](!quantity)!!
    any [cereal](product) so long as it's not [Nestlé](!brand)
    I'm at work in the [afternoon](!delivery_slot) so that won't do
    Same as last week less the [yoghurt](!product) and the [celery](!product)
    [Pepsi](!brand) is not an acceptable substitute for [Coke](brand)
    Release my [7-8am](!delivery_slot) slot and give me [6-7pm](delivery_slot)
    add [salmon](!product)... how much?! never mind
    Reduce the [lemons](product) from [ten](!quantity) to [four](quantity)
    We're boycotting [Heinz](!brand), so [Branston](brand) [beans](product) please
    I said [leeks](product), why are there [beets](!product) in my cart
    Get [rice](product). Don't bother with [pasta](!product).
    We have no [milk](product) left, add [three](quantity)
    no bags please, and the [morning](delivery_slot) slot
    My kids won't eat anything except [Cheerios](brand) so add a box
    Oops sorry, nearly forgot [coffee](product)
streaming_recommendations:
  entities:
    genre: ["film genre", "comedy | horror | sci-fi"]
    actor: ["performer", "Tom Hanks | Zendaya | Viola Davis"]
    language: ["audio or subtitle language", "English | Korean | Spanish"]
    title: ["film or series", "Dune | The Crown | Frozen"]
  messages: |
    I'm home alone so nothing [horror](!genre)
    a [comedy](genre) that doesn't have [Adam Sandler](!actor) in it
    Why is it playing in [German](!language)? Put it in [English](language)
    If I have to watch [Frozen](!title) once more I'll scream. Play [Moana](title)
    enough [true crime](!genre) already
    Can't stand [Jared Leto](!actor), love [Florence Pugh](actor)
    Seen [Inception](!title) and [Tenet](!title) so suggest some other [sci-fi](genre)
    Original [Japanese](language) audio, none of that [English](!language) dub
    not really in the mood for [romance](!genre), maybe a [thriller](genre)
    Something with [Chris Pine](!actor). No, the other one, [Chris Evans](actor)
    hide [Love Island](!title) from my suggestions
    [Westerns](!genre) bore me to tears. Got any [documentaries](genre)?
    can't sleep, put on [The Office](title)
    [Denzel Washington](actor) never disappoints, what have you got?
    I haven't finished [Succession](title) yet, resume it
    Nothing too long, but a [French](language) [drama](genre) would be nice
job_board:
  entities:
    role: ["job title", "nurse | data analyst | chef"]
    city: ["work location", "London | Chicago | Berlin"]
    employment_type: ["type of contract", "full-time | part-time | freelance"]
    employer: ["company name", "Google | Tesco | Deloitte"]
  messages: |
    [Accountant](role) jobs, excluding [KPMG](!employer) as I work there now
    I am unwilling to relocate to [London](!city).
    [permanent](employment_type) only, no [temp](!employment_type)
    I'm trying to get away from being a [teacher](!role), show me [instructional designer](role) openings
    [Seattle](!city) is off the table, my partner got a job in [Portland](city)
    With the baby I can't do [full-time](!employment_type) any more
    Withdraw my application to [Amazon](!employer), keep the [Shopify](employer) one
    You keep matching me to [sales rep](!role) posts, which I don't want. I'm a [UX designer](role)
    Change my alert: [Munich](city) in, [Hamburg](!city) out
    wouldn't work for [Uber](!employer) or [Lyft](!employer) if they paid double
    [Freelance](!employment_type) was my first thought, however I've realised I need [part-time](employment_type) for the benefits
    search [barista](!role) in [Leeds](city), autocorrect sorry, [barrister](role)
    I don't have a degree, any [electrician](role) jobs in [Dallas](city)?
    Still no reply from [Siemens](employer) and I really want it, can you chase?
    Salary doesn't matter much, but it has to be [part-time](employment_type)
    I wouldn't say no to [Barcelona](city)!
florist:
  entities:
    flower: ["type of flower", "roses | tulips | sweet peas"]
    color: ["flower color", "red | white | pale pink"]
    delivery_day: ["day of delivery", "Friday | tomorrow | 14 February"]
    gift: ["item sent with the flowers", "chocolates | vase | balloon"]
  messages: |
    She has cats so absolutely no [lilies](!flower)
    [Red](!color) would send the wrong message, go with [yellow](color) [roses](flower)
    He's diabetic, please omit the [chocolates](!gift)
    I got the date wrong: the funeral is [Tuesday](delivery_day), not [Monday](!delivery_day)
    Could the [carnations](!flower) be replaced by [freesias](flower)?
    every colour apart from [orange](!color)
    A [balloon](!gift) feels tacky, I'll just have the [card](gift)
    [peonies](flower), and spare me the [baby's breath](!flower)
    Don't deliver [tomorrow](!delivery_day), she's still in hospital
    The bride has vetoed [peach](!color) and [lilac](!color). It's all [white](color) now.
    [tulips](flower) w/o [vase](!gift)
    I know I ordered [sunflowers](!flower) but can I change to [irises](flower), still for [Friday](delivery_day)
    I need to say sorry to my wife, send [orchids](flower) [today](delivery_day)
    Don't put my name on it. [Pink](color) [gerberas](flower)
    Not only the [dahlias](flower) but the [teddy bear](gift) too
    I know nothing about flowers, but she likes [purple](color)
electronics_store:
  entities:
    product_type: ["type of device", "laptop | tablet | monitor"]
    brand: ["manufacturer", "Dell | Apple | Samsung"]
    storage: ["storage capacity", "256GB | 1TB | 64 GB"]
    payment_method: ["method of payment", "PayPal | credit card | cash"]
  messages: |
    Need a [laptop](product_type), preferably non-[Apple](!brand)
    [128GB](!storage) won't cut it, [512GB](storage) please
    Don't charge my [credit card](!payment_method), use the [gift card](payment_method)
    My last [HP](!brand) died in a year so I'm avoiding them
    I'm not looking for a [TV](!product_type), it's a [projector](product_type) I need
    [Sony](brand) or [Bose](brand) [headphones](product_type), just not [Beats](!brand)
    I closed my [PayPal](!payment_method) so that's out
    go with [2TB](!storage). hmm, too pricey, [1TB](storage)
    Remove the [printer](!product_type) from my basket; the [monitor](product_type) stays.
    besides [Acer](!brand), which I don't trust, who makes a cheap [Chromebook](product_type)?
    I'd rather not do [financing](!payment_method), I'll pay by [debit card](payment_method)
    We abandoned the [desktop](!product_type) idea and want a [Lenovo](brand) [tablet](product_type)
    I'm not techy at all, I just want a [Samsung](brand) [phone](product_type)
    Is there no way to get the [256GB](storage) one sooner?
    Delivery's not needed, I'll collect and pay [cash](payment_method)
    It's expensive but I'm going for the [Canon](brand) [camera](product_type)
home_cleaning:
  entities:
    room: ["room to clean", "kitchen | bathroom | guest room"]
    task: ["cleaning task", "ironing | vacuuming | window cleaning"]
    frequency: ["interval between visits", "weekly | monthly | every two weeks"]
    cleaning_agent: ["cleaning product", "bleach | vinegar | polish"]
  messages: |
    Whole house except the [study](!room)
    We're on a septic tank so never use [bleach](!cleaning_agent)
    Can't afford [weekly](!frequency) now, could we go [monthly](frequency)
    I'll do the [ironing](!task) myself, so take it off. Just [mopping](task)
    Stay out of the [nursery](!room), baby's asleep. Start with the [kitchen](room)
    [Vinegar](!cleaning_agent) ruins marble, please use [stone soap](cleaning_agent)
    no need for [oven cleaning](!task) or [laundry](!task) this time
    [monthly](!frequency) isn't often enough with three dogs, make it [every two weeks](frequency)
    I wrote [attic](!room) on the form but it's the [basement](room) that needs doing
    The [guest room](!room) can be skipped
    Instead of [dusting](!task), could she spend the hour on [window cleaning](task)?
    [Air freshener](!cleaning_agent) gives me migraines so none of that in the [bedroom](room)
    Sorry about the mess in the [kitchen](room), please give it a good scrub
    Don't skip the [vacuuming](task)
    I won't be home but the key's under the mat. [Bathroom](room) first
    No complaints at all, let's carry on [weekly](frequency)
language_school:
  entities:
    language: ["language to study", "Spanish | Mandarin | Italian"]
    level: ["course level", "beginner | B2 | advanced"]
    lesson_format: ["lesson format", "online | group | one-to-one"]
    day: ["day of the lesson", "Monday | Saturdays | weekends"]
  messages: |
    I'm hardly a [beginner](!level), put me in [intermediate](level)
    You enrolled me in [Spanish](!language) although I applied for [Portuguese](language). Please correct this.
    too shy for [group](!lesson_format) lessons, [one-to-one](lesson_format) pls
    [Mondays](!day) don't suit
    I'm dropping [Russian](!language) and carrying on with [Polish](language)
    [C1](!level) was way over my head, can I go back to [B2](level)
    No more [online](!lesson_format) classes, I want [in person](lesson_format)
    I am available all week with the exception of [Thursday](!day).
    [Cantonese](language), to be clear, and not [Mandarin](!language)
    [Tuesday](!day) or [Wednesday](!day)? Neither, sorry. [Saturday](day)
    I take back what I said about [advanced](!level), I failed the practice test
    My daughter has lost interest in [French](!language) and wants [Korean](language) on [weekends](day)
    I don't speak a word of [Italian](language) and want to start
    No certificate needed, just an [online](lesson_format) [A2](level) course
    Excuse my bad writing, I want class on [Friday](day)
    [German](language) isn't easy but I'm determined, enrol me
event_tickets:
  entities:
    section: ["seating section", "stalls | balcony | front row"]
    ticket_count: ["number of tickets", "2 | four | 10"]
    show: ["name of the event", "Hamilton | Swan Lake | Coldplay"]
    performance_day: ["day of the performance", "Saturday | 12 June | tonight"]
  messages: |
    I get vertigo, so not the [balcony](!section)
    Only [three](ticket_count) now, we don't need [four](!ticket_count) as Sam's dropped out
    Ditch [Cats](!show), we want [Wicked](show)
    [Friday](!performance_day) is a no-go, what about [Sunday](performance_day)
    It's a comedian, the [front row](!section) is the last place I want to be
    I clicked [6](!ticket_count) when I only wanted [2](ticket_count)
    Any musical other than [Les Mis](!show) or [Phantom](!show)
    Can we trade our [20 March](!performance_day) seats for [27 March](performance_day)?
    [standing](!section) is impossible with my knee, [lower tier](section) please
    [Macbeth](!show) is too dark for the kids, so [Matilda](show), [five](ticket_count) tickets
    no babysitter for [tonight](!performance_day) so that's off
    I'll pass on the [box](!section), the [stalls](section) are fine for [Swan Lake](show)
    Please tell me [Hamilton](show) isn't sold out
    I don't care what it costs, [two](ticket_count) in the [dress circle](section)
    The email never arrived, can you resend my tickets for [Saturday](performance_day)?
    Sorry, first time using this. [4](ticket_count) for [Coldplay](show)
software_subscription:
  entities:
    plan: ["subscription tier", "Starter | Pro | Enterprise"]
    integration: ["third-party integration", "Slack | Jira | Google Drive"]
    region: ["data hosting region", "EU | US East | Singapore"]
    seat_count: ["number of licenses", "5 | twenty | 150"]
  messages: |
    For compliance reasons our data must not be hosted in the [US](!region).
    We have no use for [Enterprise](!plan); [Pro](plan) covers it
    disable [Slack](!integration), enable [Teams](integration)
    The quote lists [50](!seat_count) seats but we only need [35](seat_count)
    We've migrated away from [Jira](!integration), so connect [Linear](integration)
    latency to [Sydney](!region) is unacceptable, move us to [Singapore](region)
    Don't renew [Business](!plan)
    [10](!seat_count) licenses. Strike that, [12](seat_count), on [Starter](plan)
    Sync everything aside from [Dropbox](!integration) and [Box](!integration)
    Legal rejected [London](!region) and approved [Frankfurt](region)
    we've outgrown [Free](!plan), sign us up for [Team](plan)
    [Salesforce](integration) stays, [HubSpot](!integration) goes
    I'm not the admin, but can I request [5](seat_count) seats?
    We can't work without [GitHub](integration), please turn it on
    No demo necessary, we're ready to buy [Enterprise](plan)
    Apologies for the delay on our side. [EU](region) hosting and [80](seat_count) users confirmed.
