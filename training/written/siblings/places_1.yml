freight_route:
  entities:
    origin: [city, "loading point | from_city", "where the load is collected", "start of the haul"]
    destination: [city, "unloading point | to_city", "where the load is delivered", "end of the haul"]
    via: [city, "waypoint | stopover", "town passed on the way", "intermediate stop"]
    cargo: ["twelve pallets of bottled water | a dismantled printing press | frozen fish in crates | steel beams for a barn | flat-packed kitchen units | two tonnes of animal feed | drums of engine oil | rolls of newsprint paper", "goods | load", "what is being carried", "the freight itself"]
  templates: |
    {origin} {destination} rate?
    {cargo} bound for {destination}
    {cargo} sitting in {origin}
    swing through {via}
    {destination} needs it by Friday and it's still on the dock at {origin}
    ex {origin}, calling at {via}
    the driver can overnight in {via} en route to {destination}
    our office is in {~city} but the truck loads in {origin}
    tip it in {destination}
    go by way of {via} and avoid {!via}
    {destination} from {origin} with {cargo}
    it's a {origin} pickup
    it's a {destination} drop
    changing trailers at {via} halfway
    anything heading out of {origin} tomorrow
member_biography:
  entities:
    birthplace: [city, "born in | hometown", "where the person was born", "town of birth"]
    residence: [city, "lives in | home_city", "where the person lives now", "current home town"]
    workplace: [city, "works in | office_city", "where the person works", "town of their job"]
    study_city: [city, "studied in | university_town", "where the person studied", "town of their education"]
  templates: |
    I commute from {residence} to {workplace}
    {birthplace} native
    settled in {residence} now
    did my degree in {study_city}
    my desk is in {workplace} but I sleep in {residence}
    mum had me in {birthplace}, though I barely remember it
    {study_city} for uni then a job in {workplace} where I still am
    we just bought a house in {residence}
    originally {birthplace}, these days {residence}
    holidayed in {~city} once but home is {residence}
    {workplace} is where I clock in
    graduated in {study_city}, not {!study_city}
    first saw daylight in {birthplace}
    I teach in {workplace}
    I was taught in {study_city}
taxi_ride:
  entities:
    pickup: [place, "start | collect_from", "where the passenger gets in", "where the cab should come"]
    dropoff: [place, "destination | going_to", "where the passenger gets out", "where the ride ends"]
    stop: [place, "extra stop | via", "place to pause on the way", "a brief halt during the ride"]
    passengers: [small_number, "riders | seats", "number of people riding", "how many are travelling"]
    bags: [small_number, "luggage | suitcases", "number of bags", "pieces of luggage"]
  templates: |
    I'm outside {pickup}
    get me to {dropoff}
    get me at {pickup}
    {passengers} of us with {bags} cases, heading for {dropoff}
    can we pop by {stop} first, two mins
    {dropoff} please, we're stood at {pickup}
    {pickup} then {stop} then {dropoff}
    car for {passengers}
    {bags} to go in the boot
    wait for me at {stop} while I grab something and carry on to {dropoff}
    traffic's awful round {~place} so meet me by {pickup}
    let me out at {dropoff}, not {!dropoff}
    {passengers} adults {bags} holdalls
    I'm late for a thing at {dropoff}
    just finishing up at {pickup}
mail_forwarding:
  entities:
    old_address: [street_address, "previous address | moving_from", "address being left", "where the person used to live"]
    new_address: [street_address, "forwarding address | moving_to", "address being moved to", "where post should go"]
    move_date: [day, "effective | start", "day of the move", "when forwarding begins"]
  templates: |
    I've left {old_address}
    I've taken {new_address}
    anything for {old_address} should go to {new_address}
    as of {move_date} find me at {new_address}
    letters are piling up at {old_address} and the new people are annoyed
    we get the keys to {new_address} on {move_date}
    we give back the keys to {old_address} on {move_date}
    {new_address}, previously {old_address}
    sold {old_address}
    my office at {~street_address} stays the same, home becomes {new_address}
    {new_address} is right, I mistyped {!new_address}
    lease was signed {~day}, van comes {move_date}
    {old_address} -> {new_address}
    no longer at {old_address}
customs_declaration:
  entities:
    made_in: [country, "country of origin | manufactured", "where the goods were produced", "country of manufacture"]
    shipped_from: [country, "export country | dispatch", "where the consignment was sent from", "country of dispatch"]
    imported_to: [country, "import country | destination", "where the goods are going", "country of arrival"]
    goods: [product, "commodity | item", "what is being shipped", "the article declared"]
  templates: |
    {goods} assembled in {made_in}, posted from {shipped_from}
    what duty will {imported_to} charge
    the factory's in {made_in}
    the warehouse sending it is in {shipped_from}
    my customer is in {imported_to}
    bringing a {goods} into {imported_to} out of {shipped_from}
    label says {made_in} but the parcel left {shipped_from}
    the brand is from {~country} though it's all sewn in {made_in}
    stuck at the border waiting to enter {imported_to}
    {shipped_from} to {imported_to}, one {goods}
    produced in {made_in} not {!made_in}
    it was cleared for export by {shipped_from}
    {imported_to} gets them, {made_in} makes them
visa_eligibility:
  entities:
    citizenship: [country, "nationality | passport_country", "country whose passport the applicant holds", "where the person is a national"]
    residence: [country, "living in | resident_of", "country the applicant lives in", "present home country"]
    visiting: [country, "destination | visa_for", "country the applicant plans to enter", "where the visa is needed"]
    transit: [country, "passing through | layover", "country crossed on the way", "where the applicant only changes"]
  templates: |
    passport from {citizenship}, based in {residence}, off to {visiting}
    will {visiting} let me in
    I'm a national of {citizenship}
    only crossing {transit} by train
    been an expat in {residence} for six years
    do I need anything for a few hours in {transit} on the way to {visiting}
    naturalised in {citizenship} last spring
    my wife's from {~country}, we want to tour {visiting}
    can I apply from here in {residence}
    conference in {visiting}, and my papers were issued by {citizenship}
    it's {visiting} I'm going to, forget {!visiting}
    we drive straight through {transit} without stopping
    I rent and pay tax in {residence} but can only vote in {citizenship}
furniture_shuffle:
  entities:
    from_room: [room, "source room | currently_in", "room the item is in now", "where the movers find it"]
    to_room: [room, "target room | goes_in", "room the item should end up in", "where the movers put it"]
    item: ["piano | chest of drawers | big mirror | bookcase | exercise bike | sofa bed | filing cabinet | fish tank | cot | wardrobe", "object | piece", "thing to be carried", "the furniture being moved"]
  templates: |
    {from_room} {item} goes in the {to_room}
    the {item} belongs in the {to_room}
    get the {item} out of the {from_room}
    clear the {from_room}
    fill the {to_room} first
    the {to_room} is getting the {item} that's in the {from_room}
    you'll find it in the {from_room}
    you'll leave it in the {to_room}
    mind the paint in the {~room} as you carry it up to the {to_room}
    anywhere but the {!to_room}
    it's cluttering the {from_room} and I think it'd look nice in the {to_room}
    {item} {to_room}
    {to_room}, not {!to_room}, that's where I want it
    haul it down from the {from_room}
leak_report:
  entities:
    source_room: [room, "leak origin | coming_from", "room where the water escapes", "where the faulty pipe is"]
    damaged_room: [room, "affected room | damage_in", "room that is getting wet", "where the damage shows"]
    stopcock_room: [room, "shut-off location | valve_in", "room with the main valve", "where the water can be turned off"]
    signs: ["a brown patch spreading on the ceiling | paint bubbling above the skirting board | steady drip from the light fitting | floorboards starting to lift and warp | a musty smell that won't go away | plaster falling off in lumps | carpet squelches when you walk | wallpaper peeling at the corners", "symptoms | damage_description", "what can be seen", "visible effects of the leak"]
  templates: |
    the {source_room} is leaking into the {damaged_room}
    {damaged_room} is soaked thanks to the {source_room}
    you can shut it off in the {stopcock_room}
    in the {damaged_room} there's {signs}
    burst pipe in the {source_room}
    {signs}, I think it starts in the {source_room}
    main tap's behind a panel in the {stopcock_room}
    I was in the {~room} when I heard it pouring through the {damaged_room} ceiling
    {signs}
    ruined my {damaged_room}
    traced it to the {source_room} and not the {!source_room}
    killed the supply from the {stopcock_room} but the {damaged_room} is already flooded
    a split joint in the {source_room} is to blame
lost_property:
  entities:
    lost_at: [place, "last seen | left_at", "where the item went missing", "place the owner last had it"]
    found_at: [place, "recovered at | turned_up", "where the item was found", "place somebody came across it"]
    collect_at: [place, "held at | pickup_point", "where the owner can get it back", "place it is being kept"]
    description: ["black leather wallet with a broken zip | child's blue coat with a dinosaur badge | silver ring engraved on the inside | bunch of keys on a red lanyard | green rucksack full of textbooks | reading glasses in a tartan case | phone with a cracked corner | long umbrella with a wooden handle", "item | object", "what the item looks like", "the missing thing"]
  templates: |
    I must have dropped it at {lost_at}
    I spotted it lying at {found_at}
    {description}, mislaid near {lost_at}
    it's waiting for you at {collect_at}
    a jogger picked up a {description} by {found_at} and took it to {collect_at}
    vanished at {lost_at}, surfaced at {found_at}
    can I fetch it from {collect_at}
    still had it at {lost_at} and never since
    anyone handed in a {description}
    was on my way to {~place} and forgot it at {lost_at}
    claim it at {collect_at} rather than {!collect_at}
    came across somebody's bag at {found_at}
    {collect_at} has it behind the desk
bike_share_trip:
  entities:
    start_dock: [place, "unlocked at | origin_station", "dock the bike was taken from", "where the hire began"]
    end_dock: [place, "returned at | end_station", "dock the bike was left at", "where the hire finished"]
    bike_number: [code, "bike id | frame_code", "number on the bike", "identifier of the cycle"]
  templates: |
    grabbed {bike_number} at {start_dock}
    parked {bike_number} at {end_dock}
    I locked it at {end_dock} but the clock's still running
    set off from {start_dock}
    {end_dock} was where I finished, {start_dock} where I began
    rode {start_dock} to {end_dock}
    pedalled past {~place} and racked it at {end_dock}
    the one I hired at {start_dock} had no brakes, it's {bike_number}
    it clicked into the stand at {end_dock}
    it came out of the stand at {start_dock}
    ended at {end_dock}, the app wrongly has {!end_dock}
    member no {~code}, riding {bike_number}
    {start_dock} {end_dock} twelve minutes, why the extra charge
branch_stock_transfer:
  entities:
    supplying_branch: [city, "from_store | donor", "branch that sends the stock", "shop with the surplus"]
    requesting_branch: [city, "to_store | recipient", "branch that gets the stock", "shop with the shortage"]
    item: [product, "product | line", "the product being moved", "stock item"]
    quantity: [small_number, "units | qty", "how many to move", "number of units transferred"]
  templates: |
    {requesting_branch} has sold out of the {item}
    {supplying_branch} has loads spare
    {supplying_branch} can let {requesting_branch} have {quantity}
    {requesting_branch} is begging {supplying_branch} for stock
    {quantity} {item} over to {requesting_branch}
    pull {quantity} from {supplying_branch}
    restock {requesting_branch} out of {supplying_branch}
    there are {~small_number} on the shelf, box up {quantity}
    {supplying_branch} is drowning in them while {requesting_branch} has a waiting list
    source the {item} at {supplying_branch}, don't touch {!supplying_branch}
    {requesting_branch} signed for it this morning
    {supplying_branch} put it on the van this morning
    {item} x {quantity}
wine_provenance:
  entities:
    grown_in: [region, "vineyard region | appellation", "where the grapes grew", "region of the vines"]
    bottled_in: [region, "bottling location | packed", "where the wine was bottled", "region of the bottling plant"]
    vintage: [year, "harvest year | year", "year the grapes were picked", "the year on the label"]
    drink_by: [year, "peak | best_before", "year by which to drink it", "end of its drinking window"]
  templates: |
    {vintage} {grown_in} red
    fruit from {grown_in}, put in glass in {bottled_in}
    will it hold until {drink_by}
    picked in {vintage}, open before {drink_by}
    tankered to {bottled_in} for corking
    vines on a slope in {grown_in}
    I got it in {~year}, it's a {vintage}
    past its best after {drink_by}
    the filling line is in {bottled_in}
    have you the {vintage}? not the {!vintage}
    cellar it no later than {drink_by}
    {bottled_in} only did the labels and corks, it was cultivated in {grown_in}
road_closure:
  entities:
    closed_road: [place, "blocked | closure_location", "place that cannot be passed", "where the works are"]
    diversion: [place, "detour | alternative_route", "place traffic is sent through instead", "the way round"]
    closes_on: [day, "closure start | from", "day the closure begins", "when the barriers go up"]
    reopens_on: [day, "closure end | until", "day traffic can pass again", "when the barriers come down"]
  templates: |
    {closed_road} is shut, use {diversion}
    use {diversion} to get round {closed_road}
    no access at {closed_road} until {reopens_on}
    digging starts {closes_on}
    signs send you past {diversion}
    back to normal {reopens_on}
    coned off {closes_on} through {reopens_on}
    you can still get through until {closes_on}
    I live by {~place} and all the rerouted lorries now thunder along {diversion}
    they're resurfacing {closed_road} from {closes_on}
    clear again on {reopens_on}, not {!reopens_on}
    avoid {closed_road}
    {diversion} is taking the overflow
translation_job:
  entities:
    source_language: [language, "from_language | original", "language the text is written in", "language of the original"]
    target_language: [language, "to_language | output", "language to translate into", "language of the result"]
    document: ["my grandmother's birth certificate | a forty page rental contract | the safety leaflet for our ladders | a letter from the tax office | subtitles for a training video | my university transcript and diploma | the menu for our new cafe | a handwritten medical report", "text | material", "what has to be translated", "the item to work on"]
  templates: |
    {source_language} {target_language} how much per word
    it's in {source_language}
    I need it in {target_language}
    {document}, all in {source_language}, and I can't read a word
    the embassy only accepts {target_language}
    {target_language} version of {document} please
    make this {source_language} thing readable for {target_language} speakers
    out of {source_language}
    into {target_language}, not {!target_language}
    I speak some {~language} but the readers will want {target_language}
    can you do {document}
    {target_language} from {source_language}
    whoever wrote it used {source_language}
    turn the {source_language} into {target_language}
language_tandem:
  entities:
    native_language: [language, "mother tongue | speaks", "language the user already speaks", "what they can teach"]
    learning_language: [language, "studying | wants", "language the user is learning", "what they need practice in"]
    partner_city: [city, "meet in | location", "where to meet a partner", "town for the exchange"]
  templates: |
    I can offer {native_language} in return for {learning_language}
    my {learning_language} is terrible
    grew up with {native_language}
    want to practise {learning_language} in {partner_city}
    {native_language} speaker seeks {learning_language} speaker
    anyone in {partner_city} need help with {native_language}
    anyone in {partner_city} able to help with {learning_language}
    did {~language} at school and forgot it all, now it's {learning_language} I'm after
    I think and dream in {native_language}
    three months into {learning_language}
    sign me up for {learning_language} instead of {!learning_language}
    beginner {learning_language} fluent {native_language}
    my parents raised me in {native_language}
bird_ringing:
  entities:
    breeding_ground: [country, "nests in | summer_range", "where the bird breeds", "country of its nest"]
    wintering_ground: [country, "winters in | winter_range", "where the bird spends the cold months", "country it migrates to in autumn"]
    ringed_in: [country, "tagged in | banding_site", "where the ring was fitted", "country where it was marked"]
    ring_number: [code, "band id | tag", "number on the ring", "the bird's identifier"]
  templates: |
    raises its chicks in {breeding_ground}
    sits out December in {wintering_ground}
    {ring_number} was banded in {ringed_in}
    eggs laid in {breeding_ground}, then south to {wintering_ground}
    a team in {ringed_in} put the tag on
    escapes the frost in {wintering_ground}
    I'm writing from {~country} about {ring_number}, which nests in {breeding_ground}
    netted and marked in {ringed_in} on its way to pair up in {breeding_ground}
    leg reads {ring_number}
    overwinters in {wintering_ground}, not {!wintering_ground}
    {ringed_in} is where it got its jewellery
    {wintering_ground} from November, {breeding_ground} for the mating season
hospital_transfer:
  entities:
    sending_ward: ["cardiology | intensive care | A&E | maternity | orthopaedics | ward 7 | the stroke unit | paediatrics | oncology | recovery | geriatrics | day surgery", "from_ward | current unit", "ward the patient is leaving", "where the porter collects"]
    receiving_ward: ["cardiology | intensive care | A&E | maternity | orthopaedics | ward 7 | the stroke unit | paediatrics | oncology | recovery | geriatrics | day surgery", "to_ward | new unit", "ward the patient is going to", "where the porter delivers"]
    patient: [name, "patient name | person", "who is being moved", "the person in the bed"]
    escort: [name, "accompanied by | nurse", "staff member going along", "who accompanies the patient"]
  templates: |
    {receiving_ward} has a bed for {patient}
    {sending_ward} needs the bed back
    {escort} will wheel {patient} to {receiving_ward}
    {patient} is being walked over by {escort}
    stepping down from {sending_ward} to {receiving_ward}
    {receiving_ward} accepted the referral from {sending_ward}
    porter to {sending_ward} to fetch {patient}
    {escort} goes too, to watch the drip
    consultant {~name} wants {patient} admitted to {receiving_ward}
    bound for {receiving_ward}, cancel {!receiving_ward}
    discharged by {sending_ward}
    {receiving_ward} is expecting her, {sending_ward} is packing her things
billing_shipping_address:
  entities:
    billing_address: [street_address, "invoice address | card_address", "address tied to the payment", "where the invoice goes"]
    shipping_address: [street_address, "delivery address | ship_to", "address the goods go to", "where the parcel is delivered"]
    order_number: [code, "order id | reference", "identifier of the order", "the purchase reference"]
    voucher: [code, "promo code | coupon", "code that gives a discount", "the offer code"]
  templates: |
    card's registered at {billing_address}
    send the box to {shipping_address}
    send the bill to {billing_address}
    goods {shipping_address} paperwork {billing_address}
    {voucher} didn't take anything off {order_number}
    I'll be at {shipping_address} to sign for {order_number}
    try {voucher} for the ten percent
    my bank knows me at {billing_address} but I'm staying at {shipping_address} so bring it there
    where's {order_number}
    the flyer at your {~street_address} shop said to enter {voucher}
    courier should go to {shipping_address}, not {!shipping_address}
    accounts sit at {billing_address}
    apply {voucher} to {order_number}
hiking_route:
  entities:
    trailhead: [place, "start point | begin_at", "where the walk begins", "place of setting off"]
    finish: [place, "end point | ends_at", "where the walk ends", "final place of the route"]
    total_distance: [distance, "route length | overall", "length of the whole walk", "full distance"]
    covered: [distance, "walked so far | progress", "distance already walked", "how far the walker has come"]
    remaining: [distance, "left | to_go", "distance still to walk", "how far there is to the end"]
  templates: |
    {covered} down {remaining} to go
    a {total_distance} route ending up at {finish}
    we set out from {trailhead} and have {covered} behind us
    another {remaining} until {finish}
    it's {total_distance} end to end
    boots on at {trailhead}, pint at {finish}
    my feet gave up after {covered}
    {remaining} more?? I thought the whole thing was {total_distance}
    drove {~distance} to reach the start at {trailhead}
    we've done {covered} not {!covered}
    {finish} is still {remaining} off
    {covered} into the {total_distance}
    leave the car at {trailhead} and start walking
film_location_notes:
  entities:
    story_setting: [city, "set in | fictional_location", "where the story takes place", "town the scene pretends to be"]
    shooting_location: [city, "filmed in | shot_at", "where the cameras actually are", "town used for filming"]
    crew_base: [city, "production office | lodging", "where the crew stays", "town the unit is based in"]
  templates: |
    {shooting_location} is doubling for {story_setting}
    the script says {story_setting}
    we roll in {shooting_location} on Monday
    everyone's put up in {crew_base}
    audiences must believe it's {story_setting} although it's really {shooting_location}
    bus the team from their hotel in {crew_base} to the set in {shooting_location}
    the heroine lives in {story_setting}
    permit to close a street in {shooting_location}
    the director's from {~city} but the plot unfolds in {story_setting}
    beds for forty technicians in {crew_base}
    scout {shooting_location}, {!shooting_location} is too pricey
    {story_setting} will be played by {shooting_location}
    our HQ for the shoot is {crew_base}
