ferry_crossings:
  entities:
    port:
      aliases: ["harbour", "terminal"]
      descriptions: ["place a ferry sails from or to", "either end of the crossing, usually a town or island"]
      values: "Dover | Calais | Holyhead | Dún Laoghaire | Piraeus | Hook of Holland | St Malo | Tsawwassen | Swartz Bay | Picton | Oban | Port Askaig | Hirtshals | Santa Cruz de Tenerife | Ystad | Woods Hole"
      roles: {from: "where the passenger boards", to: "where the passenger gets off"}
    sailing_date:
      aliases: ["travel day"]
      descriptions: ["day of the crossing", "when they want to sail, date only"]
      pool: date
      values: "tomorrow | 14 July | next Friday | 03/08/2026 | Easter Monday | Aug 2nd | this Sunday | 2026-05-19 | Saturday | 1 Sept | the day after tomorrow | June 30"
    vehicle_kind:
      aliases: ["vehicle class"]
      descriptions: ["what the customer is driving aboard", "type of vehicle, sets the deck fare"]
      closed: true
      values: "car | van | motorbike | motorcycle | campervan | motorhome | bicycle | minibus | lorry | pickup truck"
    passenger_count:
      aliases: ["party size", "pax"]
      descriptions: ["number of travellers", "how many are going, just the number"]
      values: "2 | two | 3 | three | 4 | four | five | 6 | seven | 8 | nine | 11 | twelve | 23"
    trip_type:
      aliases: ["ticket kind"]
      descriptions: ["whether they also come back", "one direction or both"]
      closed: true
      values: "single | return | one-way | one way | round trip | day return | open return"
    vessel:
      aliases: ["ship name"]
      descriptions: ["name of the ferry", "which of our boats they ask about"]
      values: "Pride of the Sound | Queen of Alder Bay | MV Loch Carra | Nordlys | Spirit of the West | Island Runner | Blue Heron II | Stella Maris | Lady of the Isles | MS Kronborg | Sea Swift | Morning Tide | Aranui | Cap Ferrat"
    booking_ref:
      aliases: ["reservation code"]
      descriptions: ["booking reference", "code from the confirmation email"]
      values: "FX82910 | 77120458 | QK-4410-B | hb29xk | W9T3LM | SEA/20931 | 4410 9982 | R0038127 | dvr-5521 | NL88A2 | 600-213-77 | ZZP41 | C7719024X | bk10448"
  intents:
    book_crossing:
      description: "buy a ferry ticket"
      templates: |
        {port.from} {port.to} {sailing_date} {passenger_count} adults {vehicle_kind}
        I'd like a {trip_type} ticket to {port.to} from {port.from}, please
        Any room for a {vehicle_kind} {sailing_date}?
        There are {passenger_count} of us and a dog, and we need to be in {port.to} before dark
        how much is a {trip_type} with a {vehicle_kind}
        we're staying near {port.from} and fancy popping over to {port.to}
        {trip_type} for {passenger_count}, leaving {port.from}
        Get me on the {vessel} {sailing_date} if you can
        what's the cheapest way across
        to {port.to}, {trip_type}, no cabin needed
    amend_booking:
      description: "change or cancel a crossing"
      templates: |
        move {booking_ref} to {sailing_date}
        {booking_ref} - we've borrowed my brother's {vehicle_kind}, does that cost more?
        Sorry, I got it backwards: we board at {port.from} and land at {port.to}.
        Please make it {passenger_count} passengers on {booking_ref}
        can i upgrade to a {trip_type} fare
        CANCEL {booking_ref}
        My mother has been taken ill so {sailing_date} is no longer possible, ref {booking_ref}
        take the {vehicle_kind} off, we'll walk on
    sailing_status:
      description: "ask about a sailing or a ship"
      templates: |
        has the {vessel} left {port.from} yet
        Is there a lift on {vessel}? My dad uses a wheelchair.
        {vessel} eta {port.to}
        when does check-in close at {port.from}
        are boats to {port.to} running {sailing_date}?
        Do I need my passport?
        heard {vessel} is in dry dock, what happens to {booking_ref}
        last departure out of {port.from} {sailing_date}

pay_by_phone_parking:
  entities:
    plate:
      aliases: ["registration", "licence plate"]
      descriptions: ["vehicle registration number", "whatever is on the number plate"]
      values: "AB12 CDE | 7XYZ123 | kx68 pvt | B-MW 4410 | 191-D-22871 | GHT 4492 | LM05RRU | 1ABC234 | zh 448 120 | FR-219-QA | Y44 TOM | CKWP 318 | 62-HJK-9 | mh12de1433"
      roles: {wrong: "the plate to be replaced", right: "the plate that should be on the session"}
    zone_code:
      aliases: ["location number"]
      descriptions: ["code of the parking zone", "number on the sign next to the bay"]
      values: "80412 | 3307 | C4 | 701 992 | RB-12 | 55019 | K | 1200456 | W2a | 9981 | NE-7 | 60233 | 14B | p208"
    stay_length:
      aliases: ["duration"]
      descriptions: ["how long to park for", "amount of time being bought"]
      pool: duration
      values: "2 hours | 30 mins | an hour | 45 minutes | 3h | half an hour | ninety minutes | 4 hrs | two days | 20min | an hour and a half | 10 minutes"
    car_park:
      aliases: ["garage name", "lot"]
      descriptions: ["name of a car park", "off-street site the driver names"]
      values: "Market Square | Top of the Town | Riverside North | Lot 14 | Old Cattle Market | St Mary's Multi-storey | Park and Shop | Union Station Deck | Behind the Library | Harbour View | Q-Centre | Fifth and Pine | Westgate Underground | Castle Mound"
    bay_type:
      aliases: ["space kind"]
      descriptions: ["kind of parking space", "special sort of bay they need or used"]
      closed: true
      values: "disabled | accessible | parent and child | loading | covered | extra wide | residents only | short stay | long stay | visitor"
    session_action:
      aliases: ["operation"]
      descriptions: ["what to do to the session", "verb for the change the driver wants"]
      closed: true
      values: "extend | stop | end | renew | cancel | top up | pause | restart"
    fine_amount:
      aliases: ["penalty"]
      descriptions: ["size of the fine", "money demanded on the ticket"]
      pool: money
      values: "£70 | $45 | 60 euros | 35 quid | €110 | eighty dollars | £130.00 | 25 pounds | $62.50 | CHF 40 | 900 kr | fifty bucks"
  intents:
    start_parking:
      description: "pay for or find a space"
      templates: |
        {zone_code} {stay_length} {plate}
        park {plate} in zone {zone_code} for {stay_length}
        I've just pulled into {car_park} and will be about {stay_length}
        Any {bay_type} spaces left at {car_park}?
        the sign says {zone_code}, how much for {stay_length}
        {car_park} height limit
        Can I use a {bay_type} bay for {stay_length} while I see the dentist?
        machine won't take coins
        {plate} at {car_park}, usual card
    manage_session:
      description: "change a running session"
      templates: |
        {session_action} my parking
        Could you {session_action} the session for {plate}?
        I typed {plate.wrong} but it's really {plate.right}
        it should be {plate.right} not {plate.wrong}!!
        plans changed, pls {session_action} {zone_code}
        swap {plate.wrong} for {plate.right}, I took my wife's car
        how do I {session_action} it without walking back to {car_park}
        Stuck in a meeting, add {stay_length}
        how long have I got left
    dispute_fine:
      description: "challenge or pay a penalty"
      templates: |
        {fine_amount} for stopping in a {bay_type} spot?? You must be joking
        I was fined {fine_amount} at {car_park} even though I had paid.
        pay the {fine_amount} on {plate}
        The {bay_type} markings in {zone_code} have completely worn away
        appeal ticket {plate} zone {zone_code}
        Why has it gone up to {fine_amount} when I never got the first letter
        I overstayed by {stay_length} because the barrier was jammed
        the app wouldn't let me {session_action} and now I owe {fine_amount}

ev_charging:
  entities:
    charger_id:
      aliases: ["charge point number", "EVSE id"]
      descriptions: ["identifier of a charger", "the code on the sticker on the post"]
      values: "CP-20418 | 7731 | DE*VLT*E0042 | 4B | ukev1190 | A-07 | 550 213 | NL-9921-2 | T3 | 00918273 | hx44 | GB/3381 | R12-L | 2a"
    connector:
      aliases: ["plug type"]
      descriptions: ["connector standard", "which plug fits their car"]
      closed: true
      values: "CCS | CCS2 | CHAdeMO | Type 2 | Type 1 | NACS | J1772 | three-pin | Schuko"
    battery_level:
      aliases: ["state of charge"]
      descriptions: ["battery percentage", "how full the battery is or should get"]
      values: "80% | 12 percent | 5% | ninety percent | 100% | 65 % | 20 per cent | 47% | eighty percent | 33pct | 9% | 70 percent | 55% | fifteen percent"
      roles: {current: "charge in the battery now", target: "charge to stop at"}
    charge_speed:
      aliases: ["speed tier"]
      descriptions: ["how quick a charger is, in words", "speed class, not a kW figure"]
      closed: true
      values: "slow | fast | rapid | ultra-rapid | ultra fast | trickle | high power | standard"
    car_model:
      aliases: ["vehicle"]
      descriptions: ["make or model of the electric car", "what they drive"]
      values: "Nissan Leaf | Model 3 | Ioniq 5 | Kia EV6 | ID.4 | Renault Zoe | Polestar 2 | MG4 | Chevy Bolt | BMW i3 | Mustang Mach-E | e-Golf | BYD Dolphin | Rivian R1T"
    site:
      aliases: ["charging location"]
      descriptions: ["place where chargers are wanted or found", "a town, services or hub name"]
      values: "Tebay Services | Leeds | Bakersfield | Gare de Lyon | Meadowbank Retail Park | Utrecht | Junction 15 | Mall of the Lakes | Terminal 2 | Lillehammer | King Street | downtown Tacoma | Exit 42 | Gretna Green"
    ready_by:
      aliases: ["departure time"]
      descriptions: ["time the car must be ready", "clock time charging should be done"]
      pool: time
      values: "7am | 06:30 | half past five | noon | 8 o'clock | 5.45 | midnight | 18:00 | quarter to seven | 9 PM | six thirty | 4:15am"
  intents:
    find_charger:
      description: "find somewhere to charge"
      templates: |
        {charge_speed} {connector} near {site}
        I'm down to {battery_level.current}, will I make it to {site}?
        Where can I plug in a {car_model} around {site}
        does {charger_id} have {connector}
        anything {charge_speed} on my way? kids are asleep so no detours
        {site} free stalls
        Is {connector} the right one for my {car_model}?
        I don't mind a {charge_speed} one, we're staying overnight in {site}
        what do you charge per kWh
    control_charge:
      description: "start, limit or schedule charging"
      templates: |
        start {charger_id}
        charge to {battery_level.target} by {ready_by}
        It's on {battery_level.current} and I want {battery_level.target} before the school run
        How long to reach {battery_level.target} from {battery_level.current} in a {car_model}?
        I leave at {ready_by}, use the cheap tariff
        {battery_level.target} is plenty, cut {charger_id} off there
        have the {car_model} ready for {ready_by}
        no wait, make that {ready_by}
        {charge_speed} mode please, {battery_level.target} max
    report_fault:
      description: "report a problem with a charger"
      templates: |
        {charger_id} at {site} has a blank screen
        The {connector} cable is locked in my {car_model} and won't come out!
        supposed to be {charge_speed} but I'm getting 6 kW
        it quit at {battery_level.current} although I'd set {battery_level.target}
        somebody's left a diesel van in front of {charger_id}
        My card keeps being declined.
        {charger_id} {connector} side dead
        Just so you know, every unit at {site} is fenced off

car_repair_garage:
  entities:
    car_part:
      aliases: ["component"]
      descriptions: ["part of the car", "the bit that needs looking at or replacing"]
      values: "clutch | timing belt | alternator | exhaust | brake disc | wheel bearing | shock absorber | headlight | wing mirror | CV joint | radiator | starter motor | catalytic converter | power steering pump | tyre | gearbox"
    position:
      aliases: ["side", "corner"]
      descriptions: ["where on the car", "which side or end is affected"]
      closed: true
      values: "front | rear | left | right | nearside | offside | front left | rear right | driver's side | passenger side | back"
    symptom:
      aliases: ["fault behaviour"]
      descriptions: ["what the car is doing wrong", "the noise or behaviour, as the owner puts it"]
      values: "squealing | grinding | leaking | rattling | overheating | knocking | smoking | juddering | cutting out | making a ticking noise | vibrating | whining | clunking | playing up"
    vehicle:
      aliases: ["make and model"]
      descriptions: ["the customer's car", "brand and/or model coming in"]
      values: "Ford Focus | Corolla | VW Polo | Honda CR-V | Skoda Octavia estate | F-150 | Peugeot 208 | Mini Cooper S | Subaru Outback | Audi A4 | Fiat 500 | Transit Custom | Mazda3 | Volvo XC60"
    mileage:
      aliases: ["odometer reading"]
      descriptions: ["distance on the clock", "how far the car has done in total"]
      values: "82,000 miles | 140k | 60000 km | 12,450 | 203000 | ninety thousand miles | 45k miles | 118 500 km | 9,800 mi | 30 thousand | 76210 | 250k km | 51,300 miles | 99k"
    slot:
      aliases: ["appointment time"]
      descriptions: ["when the car is brought in", "day and time of the workshop booking"]
      pool: datetime
      values: "Monday at 8 | tomorrow morning | 3 March at 10am | Friday afternoon | next Tuesday 9:30 | today at 4 | Sat 11am | Thursday first thing | 12/06 at 14:00 | this afternoon | Wednesday at noon | Oct 9th 8.15"
    quote:
      aliases: ["estimate"]
      descriptions: ["price for the work", "sum quoted or approved"]
      pool: money
      values: "£340 | $1,200 | 89 euros | 450 quid | $79.99 | six hundred dollars | €215 | £1,050.40 | 300 bucks | 2 grand | $560 | 175 pounds"
    mechanic:
      aliases: ["technician"]
      descriptions: ["member of the workshop staff", "who's working on the car"]
      pool: first_name
      values: "Dave | Priya | Marek | Luis | Shona | Kwame | Bill | Yusuf | Anneke | Rob | Chen | Mo"
  intents:
    describe_fault:
      description: "say what is wrong with the car"
      templates: |
        {position} {car_part} {symptom}
        My {vehicle} has been {symptom} ever since we got back from holiday
        something at the {position} is {symptom} when I go over bumps
        Is it safe to drive with the {car_part} {symptom}?
        {vehicle}, {mileage}, still on the original {car_part}
        there's an orange light on the dash
        Not the {position} one, sorry, I'll check again and send a photo
        it only starts {symptom} on cold mornings
        should the {car_part} really fail at {mileage}
    book_workshop:
      description: "book the car in"
      templates: |
        can I bring the {vehicle} in {slot}
        Book a service please, it's just hit {mileage}.
        {slot} with {mechanic} if possible
        need a new {car_part} fitted, {slot} suits me
        Do you have a courtesy car?
        {mechanic} told me to come back at {mileage}
        I scraped the {position} of my {vehicle} on a bollard, could someone look {slot}?
        push my appointment to {slot}
    discuss_quote:
      description: "ask about or approve a price"
      templates: |
        how much for a {vehicle} {car_part}
        Tell {mechanic} to go ahead at {quote}
        {quote} seems steep for one {car_part}
        does the {quote} include labour and tax
        Ring me first if it goes over {quote}.
        I paid {quote} and it's STILL {symptom}
        has {mechanic} finished the {position} {car_part} yet?
        is it worth spending {quote} on a car with {mileage} on it
        just do the {position} for now

campsite_pitches:
  entities:
    campsite:
      aliases: ["campground", "park name"]
      descriptions: ["name of the campsite", "which of our parks they mean"]
      values: "Under the Oaks | Willow Farm | End of the Road | Camping Les Pins | Lazy Bear | Three Cliffs | Hole in the Wall Camp | Silver Sands Holiday Park | Middle of Nowhere | Lakeside Loop B | Tyn-y-Coed | Two Rivers | Seeblick | Rest and Be Thankful"
    shelter:
      aliases: ["unit type"]
      descriptions: ["what the guest sleeps in", "kind of outfit going on the pitch"]
      values: "tent | caravan | campervan | yurt | bell tent | trailer tent | motorhome | RV | pod | shepherd's hut | fifth wheel | roof tent | tipi | teardrop trailer"
    stay_date:
      aliases: ["date"]
      descriptions: ["first or last day of the stay", "a day they check in or out"]
      pool: date
      values: "Friday | 12 August | July 3rd | next Monday | 28/05 | Sunday | Good Friday | Sept 9 | 2026-06-21 | this Thursday | 1st June | Labor Day"
      roles: {arrive: "day of arrival", leave: "day of departure"}
    nights:
      aliases: ["night count"]
      descriptions: ["number of nights", "how many nights, the figure only"]
      values: "2 | two | 3 | three | 4 | four | 5 | six | 7 | eight | ten | 12 | 14 | 21"
    pitch_quality:
      aliases: ["pitch preference"]
      descriptions: ["adjective for the pitch wanted", "what the spot should be like"]
      values: "shady | quiet | flat | sheltered | sunny | grassy | secluded | level | dog-friendly | spacious | fully serviced | dry | private | pull-through"
    proximity:
      aliases: ["relative position"]
      descriptions: ["how close to a facility", "words saying near or far"]
      closed: true
      values: "next to | near | close to | away from | far from | opposite | beside | behind | nowhere near"
    facility:
      aliases: ["amenity"]
      descriptions: ["a facility on the site", "shared thing on the park that guests use"]
      values: "shower block | playground | pool | laundry room | shop | water tap | bar | dump station | fire pit | games room | camp kitchen | toilet block | boat ramp | sauna"
  intents:
    reserve_pitch:
      description: "book a pitch"
      templates: |
        {campsite} {stay_date.arrive} {nights} nights {shelter}
        Have you got space for a {shelter} from {stay_date.arrive} to {stay_date.leave}?
        book {campsite} for {nights} nights
        We'd go home {stay_date.leave}, getting there {stay_date.arrive}, with a small {shelter}
        price for {nights} nights in a {shelter}
        We loved {campsite} last year and want somewhere {pitch_quality} again
        is {campsite} full {stay_date.arrive}
        can we stay on until {stay_date.leave}
        make it {nights} nights, out {stay_date.leave}
        Do you take groups of teenagers?
    choose_spot:
      description: "ask for a particular kind of pitch"
      templates: |
        somewhere {pitch_quality} {proximity} the {facility} please
        Put us {proximity} the {facility}, we have a toddler.
        {pitch_quality} pitch for a {shelter}
        which field at {campsite} is really {pitch_quality}?
        I'd rather be {proximity} the road
        our friends' {shelter} is {proximity} the {facility}, can we join them
        You promised {pitch_quality} and this is anything but
        {proximity} {facility} if poss
    site_questions:
      description: "ask about the site"
      templates: |
        does {campsite} have a {facility}
        what time does the {facility} shut
        {facility} is filthy again
        Can I leave the {shelter} with you until {stay_date.leave}?
        are barbecues allowed
        We won't reach {campsite} till late {stay_date.arrive}, what's the gate code?
        Is the {facility} included or extra
        {campsite} directions

cruise_guest_services:
  entities:
    stateroom:
      aliases: ["cabin number"]
      descriptions: ["guest's cabin number", "number on the stateroom door"]
      values: "8214 | B312 | 10-556 | R104 | 6020 | d417 | 12188 | A 233 | 3051 | PH2 | 7702 | E-619 | 1140 | c88"
    excursion:
      aliases: ["shore tour"]
      descriptions: ["title of a shore excursion", "the trip ashore, as named in the brochure"]
      values: "Best of the Fjords | Swim with the Rays | A Taste of Old Town | Pompeii on Your Own | Glacier by Helicopter | Rum and Reggae | In the Footsteps of the Vikings | Beach Day for Two | Hidden Villages | Whales at Dawn | Up the Volcano | City Highlights by Bus | Kayak and Snorkel Combo | Walk the Walls"
    port_of_call:
      aliases: ["stop"]
      descriptions: ["place the ship visits", "town or island on the itinerary"]
      values: "Naples | Cozumel | Juneau | Dubrovnik | St Lucia | Geiranger | Santorini | Grand Cayman | Funchal | Ketchikan | Kotor | Nassau | Ha Long Bay | Reykjavik"
    guest:
      aliases: ["passenger name"]
      descriptions: ["a person on the booking", "name of the guest it's for"]
      pool: person
      values: "Margaret Oyelaran | Mr Lindqvist | Tom Bell | Mrs. Ito | Ana Paula Reis | Dr Haddad | Joyce | Peter van Dam | Li Wen | Sean O'Dowd | Ms Kowalczyk | Ravi Menon"
    exertion:
      aliases: ["activity level"]
      descriptions: ["how demanding a tour is", "effort level word"]
      closed: true
      values: "easy | gentle | moderate | strenuous | active | relaxed | challenging | leisurely"
    cabin_item:
      aliases: ["housekeeping item"]
      descriptions: ["thing to bring to the cabin", "stuff the steward can supply"]
      values: "towels | pillows | ice | hangers | distilled water | bathrobes | shampoo | blankets | seasickness tablets | luggage tags | wine glasses | laundry bags | tea bags | toilet roll"
    ship_end:
      aliases: ["ship section"]
      descriptions: ["part of the ship", "nautical word for which end or side"]
      closed: true
      values: "forward | aft | midship | midships | starboard | port side | amidships"
  intents:
    book_excursion:
      description: "book or cancel a trip ashore"
      templates: |
        put {guest} down for {excursion}
        Is {excursion} {exertion}? I've had a hip replaced.
        anything {exertion} in {port_of_call}
        {excursion} {port_of_call} charge to {stateroom}
        {guest} doesn't feel up to {excursion} after all
        We'd like something fairly {exertion} when we dock at {port_of_call}, no shopping stops
        where do we meet for {excursion}
        cancel {excursion} for cabin {stateroom}
        If we skip {port_of_call} do I get my money back for {excursion}?
        {guest} wants the {exertion} option
    cabin_request:
      description: "ask for something in the cabin"
      templates: |
        more {cabin_item} to {stateroom} please
        {stateroom} {cabin_item}
        This is {guest} in {stateroom}, we never got our {cabin_item}.
        could we move to a cabin further from the engines, ideally {ship_end}
        Is there a charge for {cabin_item}?
        the safe won't open
        leave some {cabin_item} while we're ashore in {port_of_call}
        new key card for {guest}, room {stateroom}
    find_way:
      description: "ask about the ship or the itinerary"
      templates: |
        is {stateroom} {ship_end}
        all aboard time {port_of_call}
        The {ship_end} lifts are out, how do I get to the spa?
        Do we tender at {port_of_call} or walk off
        When is the safety drill?
        I'm on deck 9 {ship_end} and can't find {guest}
        will {ship_end} have the better view sailing into {port_of_call}
        where on board can i buy {cabin_item}

car_navigation:
  entities:
    address:
      aliases: ["street address"]
      descriptions: ["an address to drive to or from", "house number and street typed or spoken by the driver"]
      pool: street_address
      values: "14 Mill Lane | 2200 W Cedar Ave | Hauptstrasse 9 | 8 rue des Lilas | 51b Queens Road | 903 Ocean Blvd | 1 The Green | 77 Kingsway, Hove | Via Roma 31 | 460 5th Street | 12 Acacia Close | 3300 County Road 6"
      roles: {start: "where the route begins", end: "where the route finishes"}
    saved_place:
      aliases: ["favourite", "place label"]
      descriptions: ["name the driver gave to a saved location", "their own label for a favourite, can be anything"]
      values: "Mum's house | work | Home | the good fishing spot | Ella's school | my old flat | Gym | Cabin by the lake | Tuesday client | Nan and Grandad | new office | five a side | Lock-up 2 | place with the cheap tyres"
    avoid_feature:
      aliases: ["road type to avoid"]
      descriptions: ["kind of road to keep off", "what the route mustn't include"]
      closed: true
      values: "tolls | toll roads | motorways | highways | ferries | dirt roads | tunnels | low bridges | narrow lanes | U-turns"
    route_style:
      aliases: ["route preference"]
      descriptions: ["what to optimise the route for", "adjective for the kind of route"]
      closed: true
      values: "fastest | quickest | shortest | scenic | cheapest | most economical | simplest | eco"
    stop_category:
      aliases: ["POI type"]
      descriptions: ["kind of place to stop at", "category of business, not its name"]
      values: "petrol station | pharmacy | car wash | cash machine | rest area | supermarket | gas station | public toilet | post office | hardware store | florist | truck stop | hospital | picnic spot"
    road:
      aliases: ["road name"]
      descriptions: ["name or number of a road", "specific road the driver mentions"]
      values: "M25 | I-95 | A303 | Pacific Coast Highway | North Circular | B4009 | E45 | Brooklyn Bridge | 405 | Great Ocean Road | A1(M) | Périphérique | N7 | Garden State Parkway"
    hazard:
      aliases: ["incident"]
      descriptions: ["problem seen on the road", "what the driver is reporting to others"]
      values: "crash | pothole | speed camera | broken-down lorry | fallen tree | lane closure | traffic jam | loose horse | stalled car | spilled load | police check | diversion | dead deer | wrong-way driver"
  intents:
    navigate:
      description: "get directions"
      templates: |
        take me to {saved_place}
        {route_style} route to {address.end} no {avoid_feature}
        How long from {address.start} to {address.end}?
        {saved_place} via the {road}
        I need to get to {address.end}, setting off from {address.start}
        I'm towing so keep me away from {avoid_feature} on the way to {saved_place}
        what's the {route_style} way if I start at {address.start}
        eta {saved_place}
        mute the voice
    adjust_route:
      description: "change the route or add a stop"
      templates: |
        avoid {avoid_feature}
        find a {stop_category} before we join the {road}
        Actually {avoid_feature} are fine, just give me the {route_style} one
        nearest {stop_category}
        Is there a {stop_category} between here and {saved_place}?
        get me off the {road}
        switch to {route_style} and add a {stop_category}
        why did you reroute me
    save_place:
      description: "manage favourites"
      templates: |
        save {address} as {saved_place}
        {saved_place} is now at {address}
        delete {saved_place} from my favourites
        call this spot {saved_place}
    report_hazard:
      description: "report or ask about an incident"
      templates: |
        {hazard} {road} northbound
        There's a {hazard} just past the {stop_category}
        has the {hazard} on the {road} gone?
        report {hazard} outside {address}
        can you get me round this {hazard} without using {avoid_feature}

wilderness_permits:
  entities:
    trail:
      aliases: ["route name"]
      descriptions: ["name of a hiking trail", "the walk the permit is for"]
      values: "Lost Coast Trail | Half Dome | Overland Track | Path of the Gods | Devil's Staircase | Three Sisters Loop | Rim to Rim | Kungsleden | Walk of the Seven Lakes | GR20 | Angels Landing | Chain of Ponds | Kepler Track | Over the Top Traverse"
    trailhead:
      aliases: ["access point"]
      descriptions: ["where a hike starts or ends", "named entry or exit point"]
      values: "Happy Isles | Onion Valley | Bear Gulch | North Fork | Ronny Creek | Mosquito Flat | Road's End | Cold Springs | Twin Lakes | Miller's Crossing | South Gate | Abisko | Rainbow Reach | Mile 19"
      roles: {entry: "where the party goes in", exit: "where the party comes out"}
    entry_date:
      aliases: ["start date"]
      descriptions: ["first day on the trail", "date the permit starts"]
      pool: date
      values: "June 14 | next Saturday | 9/22 | tomorrow | 3 October | Aug 1st | this Friday | 2026-07-11 | Memorial Day | Wednesday | 17 Feb | May 30th"
    group_size:
      aliases: ["hikers"]
      descriptions: ["people in the party", "head count for the quota"]
      values: "2 | two | 3 | three | four | 4 | 5 | six | 7 | eight | 9 | ten | 12 | fifteen"
    activity:
      aliases: ["use type"]
      descriptions: ["what they plan to do out there", "activity that may need its own permit"]
      values: "fishing | climbing | wild camping | horse riding | packrafting | foraging | trail running | ski touring | hunting | mountain biking | caving | commercial filming | swimming | canyoneering"
    gear:
      aliases: ["equipment"]
      descriptions: ["piece of outdoor kit", "item they may have to carry or rent"]
      values: "bear canister | helmet | gas stove | locator beacon | water filter | hammock | rope | drone | trowel | satellite phone | paper map | headlamp | snow shovel | first aid kit"
    permit_number:
      aliases: ["permit id"]
      descriptions: ["number of an issued permit", "reference at the top of the permit"]
      values: "WP-2026-0412 | 0831774 | YW5521 | bc-9034 | 26/1187 | P 44 902 | INY00318 | 7-22910 | T88K2 | 5590-A | np117203 | OT-664 | 310045 | W/BC/72"
  intents:
    apply_for_permit:
      description: "get a permit"
      templates: |
        {trail} {entry_date} party of {group_size}
        We'll go in at {trailhead.entry} and come out at {trailhead.exit}
        Any quota left for {trail} starting {entry_date}?
        permit for {group_size}, {activity}, from {trailhead.entry}
        I want to finish at {trailhead.exit} having started from {trailhead.entry}, is that one permit or two
        enter me in the lottery for {trail}
        My scout troop, {group_size} in all, hopes to do {trail} {entry_date}.
        walk-up permits {trailhead.entry} {entry_date}
        when do applications open
    change_permit:
      description: "change an existing permit"
      templates: |
        {permit_number} change exit to {trailhead.exit}
        someone dropped out so we're {group_size} now, permit {permit_number}
        Can {permit_number} start {entry_date} instead?
        add {activity} to {permit_number}
        we came out early at {trailhead.exit}, everyone's safe
        Please release {permit_number}, my knee won't manage {trail}.
        the road's washed out so we'll begin at {trailhead.entry}
        I lost the printout
    ask_rules:
      description: "ask what is allowed or required"
      templates: |
        do I need a {gear} on {trail}
        Is {activity} allowed?
        {gear} rental near {trailhead}
        Does {permit_number} cover {activity} too, or is that separate
        can {group_size} people share one {gear}
        {trail} {activity} rules
        The ranger said no {activity} without a {gear}, is that right?
        am I OK to bring my {gear}
        overnight parking at {trailhead}?

transit_lost_property:
  entities:
    item:
      aliases: ["lost object"]
      descriptions: ["the thing that was lost or found", "what kind of object, without its colour or make"]
      values: "backpack | wallet | umbrella | suitcase | glasses case | jacket | laptop bag | water bottle | purse | scarf | phone case | lunch box | pair of gloves | hat | holdall | key ring"
    item_colour:
      aliases: ["colour"]
      descriptions: ["colour of the item", "what shade it is"]
      pool: colour
      values: "black | navy | red | dark green | grey | pale pink | tan | bright yellow | silver | burgundy | white | purple"
    material:
      aliases: ["made of"]
      descriptions: ["what the item is made from", "fabric or material"]
      values: "leather | canvas | plastic | wool | metal | nylon | suede | denim | silk | faux fur | corduroy | rubber | felt | stainless steel"
    brand:
      aliases: ["make"]
      descriptions: ["maker of the item", "brand or logo on it"]
      values: "Samsonite | North Face | Nike | Fjällräven | Herschel | Ray-Ban | Uniqlo | Michael Kors | Patagonia | Muji | Marks & Spencer | Eastpak | adidas | Ted Baker"
    station:
      aliases: ["stop"]
      descriptions: ["a station or stop", "stop on the passenger's journey"]
      values: "King's Cross | Elephant and Castle | Union Square | Bank | Central | Alexanderplatz | 42nd Street | Temple Meads | Seven Sisters | Flinders Street | Park Lane | Châtelet | Angel | University"
      roles: {boarded: "where the passenger got on", alighted: "where the passenger got off"}
    lost_when:
      aliases: ["time lost"]
      descriptions: ["when it went missing", "rough day and time of the journey"]
      values: "last night | this morning | yesterday around 6pm | Tuesday evening | an hour ago | 4 May at 08:10 | last Friday | ten minutes ago | Sunday lunchtime | today about 3 | two weeks ago | just now | Monday 17:40 | earlier today"
    claim_id:
      aliases: ["case number"]
      descriptions: ["reference of the lost property report", "number we gave them when they logged it"]
      values: "LP-88213 | 2026/04417 | F0931 | 5512087 | lpo 7741 | C-19-X | TR44810 | 90 112 | K7Q2M | 0003318 | LF/221 | b6620 | 418-330 | ENQ7705"
  intents:
    report_lost:
      description: "report something lost"
      templates: |
        {item_colour} {material} {brand} {item}
        I left my {item} on the train {lost_when}
        Got on at {station.boarded}, off at {station.alighted}, and my {item} stayed on the rack
        it's {item_colour}, {material} I think, with a sticker on the side
        My son noticed at {station.alighted} that his {brand} {item} was gone. We'd come from {station.boarded}.
        lost {item} {station} {lost_when}
        Has anybody handed in a {item_colour} {item}?
        {lost_when}, top deck, somewhere after I boarded at {station.boarded}
        The label says {brand} and it's of great sentimental value
        help I've left something on the bus
        I jumped off at {station.alighted} {lost_when} without my {material} {item}
    report_found:
      description: "hand something in"
      templates: |
        found a {material} {item} on a bench at {station}
        Someone's {item_colour} {item} is under my seat, who do I give it to?
        I picked up the wrong {brand} {item} {lost_when}, so sorry
        gave a {item} to the guard at {station}
        there's a {brand} {item} on the tracks
        spotted something {item_colour} and {material} by the doors {lost_when}
    follow_claim:
      description: "follow up or collect"
      templates: |
        any news on {claim_id}
        {claim_id}: correction, it's {item_colour}
        Can I collect {claim_id} from {station}?
        close {claim_id}, the {item} was in my car all along
        How long do you keep things?
        That's not mine, mine is {material}.
        could you post the {item} to me, ref {claim_id}
        please add to {claim_id} that the make is {brand}
        can my partner pick up the {item} for me
