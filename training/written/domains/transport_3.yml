marina_berthing:
  entities:
    boat_name:
      aliases: ["vessel name"]
      descriptions: ["name of the boat", "what's painted on the stern, often a pun or phrase"]
      values: "Second Wind | Out of Office | Serenity | Knot on Call | My Other House | Lady Jane II | Gone for Good | Kestrel | Time and Tide | La Sirène | Why Not | The Kids' Inheritance | Blue Moon | Just Add Water"
    boat_type:
      aliases: ["craft"]
      descriptions: ["kind of boat", "hull or rig category"]
      values: "sloop | catamaran | narrowboat | ketch | RIB | trawler | motor cruiser | dinghy | trimaran | sailing yacht | speedboat | barge | cutter | pontoon boat"
    boat_length:
      aliases: ["LOA"]
      descriptions: ["overall length of the boat", "how long she is, sets the fee"]
      values: "32 ft | 11.5m | 40 feet | 9 metres | 28' | fifty feet | 14 m | 36ft | 7.2 meters | 57 foot | twelve metres | 45 ft | 18m | 24 feet"
    draught:
      aliases: ["draft"]
      descriptions: ["depth of the boat below the waterline", "how much water she needs"]
      values: "1.8m | 6 ft | 2.1 metres | 4 feet | 5'6 | 90 cm | two metres | 1.45 m | 3ft | seven feet | 0.6m | 2.4 meters | 30 inches | 1.2 m"
    berth:
      aliases: ["slip"]
      descriptions: ["berth number", "the mooring spot in the marina"]
      values: "C14 | B-7 | 112 | V3 | A22 | H 9 | 47 | D-18 | k2 | North 6 | E31 | 208 | F4b | M-01"
      roles: {current: "berth the boat is in", wanted: "berth asked for"}
    yard_service:
      aliases: ["service"]
      descriptions: ["service the marina provides", "yard job or dockside extra"]
      values: "pump-out | shore power | antifouling | haul-out | pressure wash | diesel | winter storage | mast stepping | fresh water | rigging check | shrink wrap | hull polish | gas refill | engine service"
    arrival:
      aliases: ["ETA"]
      descriptions: ["when the boat comes in", "day and time to expect them"]
      pool: datetime
      values: "tonight | tomorrow at 1600 | Saturday morning | 5 June around noon | this evening | Friday 7pm | Sunday at dusk | next Tuesday 10:00 | today about five | Aug 14 at 9 | Monday afternoon | 21/07 18:30"
  intents:
    request_berth:
      description: "ask for a mooring"
      templates: |
        {boat_name} {boat_type} {boat_length} arriving {arrival}
        Marina, this is {boat_name}, have you room for us {arrival}?
        We're {boat_length} and draw {draught}
        can I get over the sill with {draught} {arrival}
        annual rate for a {boat_type} of {boat_length}
        {draught} under the water, {boat_length} overall, and we'll want {yard_service}
        Do you charge double for a {boat_type}?
        which radio channel are you on
        expect {boat_name} {arrival}, we had to wait for the lock
    change_berth:
      description: "move to another berth"
      templates: |
        move {boat_name} from {berth.current} to {berth.wanted}
        Is {berth.wanted} free? {berth.current} is right under the floodlight.
        we need {draught} and keep touching bottom in {berth.current}
        would {boat_length} fit in {berth.wanted}
        some {boat_type} has tied up in {berth}
        I'd happily take {berth.wanted} if you can let {berth.current} to someone else
        depth at {berth} ok for {draught}?
        where have you put {boat_name}
    order_service:
      description: "order yard or dock services"
      templates: |
        {yard_service} for {boat_name} please
        {berth} {yard_service} {arrival}
        What does {yard_service} cost at {boat_length}?
        Could someone check the lines on {boat_name}, I'm away for a month
        cancel the {yard_service}, I've sold the {boat_type}
        I've forgotten the shower code
        {boat_name} is due {yard_service} but I can't bring her round until {arrival}
        do you do {yard_service} on bank holidays
        send the bill for {boat_name} to my co-owner

livestock_herd_records:
  entities:
    ear_tag:
      aliases: ["animal id"]
      descriptions: ["an animal's tag number", "number in its ear"]
      values: "UK 123456 700112 | 4471 | Y208 | 982 000411 | 17B | IE2210934 | 0093 | R-55 | 840003129 | k612 | 26-014 | 731 | NZ88-19 | 5502A"
      roles: {dam: "the mother", offspring: "the newborn"}
    animal_class:
      aliases: ["stock class"]
      descriptions: ["category of animals", "type of stock by species, sex or age"]
      values: "heifers | ewes | steers | lambs | calves | bullocks | sows | gilts | rams | dry cows | weaners | goats | hoggets | yearlings"
    breed:
      aliases: ["bloodline"]
      descriptions: ["breed of the animal", "breed or cross"]
      values: "Hereford | Aberdeen Angus | Texel | Holstein | Jersey | Limousin cross | Suffolk | Merino | Belted Galloway | Large White | Charolais | Dorper | Wagyu | Scottish Blackface"
    head_count:
      aliases: ["head"]
      descriptions: ["number of animals", "how many head"]
      pool: number
      values: "12 | forty | 6 | 118 | three | 25 | 300 | nine | 52 | two | 17 | sixty-five"
    ailment:
      aliases: ["condition"]
      descriptions: ["illness of an animal", "what it's being treated for"]
      values: "mastitis | foot rot | scours | pneumonia | bloat | milk fever | pink eye | fly strike | liver fluke | ringworm | lameness | worms | joint ill | ketosis"
    medicine:
      aliases: ["drug"]
      descriptions: ["veterinary product given", "drug name for the medicine book"]
      values: "penicillin | Metacam | ivermectin | oxytet | Alamycin LA | calcium borogluconate | Draxxin | electrolytes | Heptavac P | meloxicam | Cydectin | iodine | Pen & Strep | vitamin B12"
    dose:
      aliases: ["dosage"]
      descriptions: ["amount of medicine", "how much went in, with unit"]
      values: "10ml | 2.5 ml | 20 cc | one tube | 400 mL | two boluses | 5cc | half a bottle | 15 mls | 1 sachet | 500 mg | 3 ml | thirty mil | 0.5ml"
    sex:
      aliases: ["gender"]
      descriptions: ["sex of a newborn", "male or female, however it's said"]
      closed: true
      values: "male | female | boy | girl | M | F"
  intents:
    record_birth:
      description: "register a birth"
      templates: |
        {ear_tag.dam} had a {sex} overnight, tagged {ear_tag.offspring}
        register {ear_tag.offspring} {sex} {breed} out of {ear_tag.dam}
        The sire was the {breed} we hired.
        {ear_tag.offspring} won't suck and {ear_tag.dam} has {ailment}
        oops that one's a {sex}
        {head_count} {animal_class} born so far
        foster {ear_tag.offspring} onto {ear_tag.dam}
        twins, both {sex}, no help needed
        How long do I have to apply for a passport?
    record_treatment:
      description: "log or ask about a treatment"
      templates: |
        {ear_tag} {dose} {medicine} {ailment}
        gave all the {animal_class} {dose} of {medicine}
        What's the withdrawal period on {medicine}?
        I reckon {ear_tag} is coming down with {ailment}
        vet said {dose} a day until the {ailment} clears
        {head_count} {animal_class} treated for {ailment} with {medicine}
        is {dose} too much for a young {breed}
        we're nearly out of {medicine}
        has {ear_tag} had {ailment} before
    record_movement:
      description: "record animals bought, sold or moved"
      templates: |
        sold {head_count} {breed} {animal_class}
        Bought {head_count} {animal_class} at the mart, they're in the isolation pen
        {ear_tag} died this morning
        how many {breed} {animal_class} have I got
        Is {ear_tag} clear to go to the abattoir after the {medicine}?
        counted {head_count} off the trailer
        print the movement form
        {animal_class} turned out to grass

bike_and_scooter_share:
  entities:
    ride_type:
      aliases: ["vehicle type"]
      descriptions: ["kind of shared vehicle", "what they want to ride"]
      closed: true
      values: "bike | e-bike | scooter | e-scooter | cargo bike | moped | electric bike | tandem | trike"
    unit_number:
      aliases: ["vehicle id"]
      descriptions: ["number of one vehicle", "code under the QR on the handlebar"]
      values: "40218 | XK-771 | 553-1209 | b8812 | 0917 | QRT 442 | E20931 | 77 104 | s-3391 | W4K9 | 128840 | LM22 | 6-602 | zp190"
    dock:
      aliases: ["station"]
      descriptions: ["name of a docking station", "stand where rides begin or finish"]
      values: "Broadway & W 25th | Town Hall | Museum of Art | Canal Basin | Hyde Park Corner | Student Union | Place de la Nation | Foot of the Bridge | 3rd and Main | Old Market East | Zoo Gate | Pier 7 | Central Library | Top of Park Street"
      roles: {start: "where the ride began", finish: "where the ride ended"}
    faulty_part:
      aliases: ["part"]
      descriptions: ["part of the vehicle with a problem", "the bit that's broken"]
      values: "brake | saddle | chain | bell | throttle | front light | kickstand | lock | pedal | back wheel | basket | mudguard | handlebar | phone holder"
    fault_state:
      aliases: ["damage"]
      descriptions: ["what is wrong with the part", "state word the rider uses"]
      values: "stuck | loose | bent | snapped | missing | wobbly | jammed | squeaky | broken | rusty | hanging off | sticky | dead | cracked"
    pass_name:
      aliases: ["plan"]
      descriptions: ["name of a pass or plan", "the product name from our pricing page"]
      values: "Day Tripper | Pay as You Go | Commuter Plus | Ride All Month | Student Saver | Just the Weekend | Annual | Flex 10 | Wheels for All | Explorer 72 | Off-Peak | Two for the Road | Unlimited | Work and Back"
    promo_code:
      aliases: ["voucher"]
      descriptions: ["discount code", "promo string they type in"]
      values: "RIDE50 | firstfree | SPRING-26 | GO2WORK | uni2026 | WELCOME | X7K-P2M | PEDAL10 | carfreeday | REF-88213 | HELLO5 | zoom_15 | TRYME | 4FREE"
    charge:
      aliases: ["fee"]
      descriptions: ["amount billed", "money taken for a ride or pass"]
      pool: money
      values: "£4.50 | $23 | 12 euros | €1.80 | $150 | nine pounds | 35 dollars | £60 | 89 kr | $7.25 | twenty quid | €42"
  intents:
    take_ride:
      description: "find, unlock or return a vehicle"
      templates: |
        unlock {unit_number}
        any {ride_type} at {dock.start}?
        How long by {ride_type} to {dock.finish} from {dock.start}
        {dock.finish} is full, where else can I leave it
        hold {ride_type} {unit_number} for me, I'm nearly there
        I took it from {dock.start} and docked at {dock.finish} but the timer's still running
        end ride {unit_number} {dock.finish}
        do I have to wear a helmet
    report_damage:
      description: "report a damaged vehicle"
      templates: |
        {unit_number} {faulty_part} {fault_state}
        The {faulty_part} on this {ride_type} is {fault_state}, I nearly came off!
        {fault_state} {faulty_part}, left it at {dock.finish}
        Somebody has thrown {unit_number} in the river.
        every {ride_type} at {dock} has something {fault_state}
        please get the {faulty_part} checked on {unit_number}
        why should I pay {charge} when the {faulty_part} was {fault_state}
        it keeps beeping at me
    passes_and_billing:
      description: "passes, codes and charges"
      templates: |
        switch me to {pass_name}
        {pass_name} with code {promo_code}
        Does {pass_name} include the {ride_type}?
        {promo_code} says expired
        I was billed {charge} for {dock.start} to {dock.finish}, that can't be right
        I entered {promo_code} and still paid {charge}
        cancel {pass_name} and refund the {charge}
        my friend gave me {promo_code}, where does it go
        is {pass_name} still {charge}
        I thought {pass_name} meant no unlock fees

skip_and_dumpster_hire:
  entities:
    skip_size:
      aliases: ["container size"]
      descriptions: ["size of the skip", "capacity, in yards or by nickname"]
      values: "4 yard | 6-yard | 8yd | mini | midi | maxi | 10 cubic yard | 20 yd | 3m3 | twelve yard | 40-yard | 2 cubic metre | 16 yard | jumbo"
      roles: {current: "size already ordered", wanted: "size to change to"}
    waste_type:
      aliases: ["material"]
      descriptions: ["kind of waste", "what's being thrown in"]
      values: "rubble | soil | garden waste | plasterboard | old carpet | timber | asbestos | mattresses | roof shingles | scrap metal | paint tins | household junk | tyres | broken concrete"
    postcode:
      aliases: ["zip code"]
      descriptions: ["postal code for delivery", "postcode or zip, to check we cover it"]
      values: "LS6 2AB | 30318 | m20 4wx | BT9 | 97211-4402 | K1A 0B1 | 3056 | EH11 1QR | D08 X2Y4 | 60614 | cf243aa | 1017 AB | SE15 | 78704"
    placement:
      aliases: ["drop position"]
      descriptions: ["where the skip will stand", "spot at the property; public land needs a permit"]
      closed: true
      values: "driveway | drive | road | street | lawn | pavement | verge | back lane | forecourt | patio"
    service_day:
      aliases: ["date"]
      descriptions: ["day of delivery or collection", "when the lorry should come"]
      pool: date
      values: "Monday | tomorrow | 6 April | next Thursday | Sat | 19/10 | July 8th | this Friday | 2026-02-17 | Tuesday 3rd | Dec 1 | Wednesday"
      roles: {delivery: "day the skip is dropped off", collection: "day the skip is taken away"}
    fill_level:
      aliases: ["fullness"]
      descriptions: ["how full the skip is", "load level in the customer's words"]
      closed: true
      values: "full | half full | overflowing | empty | nearly full | heaped | overloaded | level | barely used"
    contact_email:
      aliases: ["email"]
      descriptions: ["customer's email address", "where paperwork gets sent"]
      pool: email
      values: "jo@example.com | accounts@example.com | m.okafor@example.com | build_it@example.com | tess88@example.com | site.office@example.com | rk+skips@example.com | hello@example.com | d-lang@example.com | PAUL@example.com | nina.v@example.com | yard2@example.com"
  intents:
    order_skip:
      description: "hire a skip"
      templates: |
        {skip_size} skip {postcode} {service_day.delivery}
        I need a {skip_size} for {waste_type}, to go on the {placement}
        Drop it {service_day.delivery} and fetch it {service_day.collection} please
        do you cover {postcode}
        We're gutting the bathroom and there'll be a lot of {waste_type}. Would a {skip_size} do?
        email a price for {postcode} to {contact_email}
        it has to be gone by {service_day.collection}, so could it come {service_day.delivery}
        which size do most people get
        {postcode} {placement} {waste_type}
    change_hire:
      description: "swap, move or collect a skip"
      templates: |
        it's {fill_level}, collect {service_day.collection}
        swap the {skip_size.current} for a {skip_size.wanted}
        Could I have a {skip_size.wanted} instead? The {skip_size.current} is {fill_level} already.
        driver put it on the {placement} and now I can't get the car out
        keep it till {service_day.collection}, still {fill_level}
        I ordered a {skip_size.current} but my builder says {skip_size.wanted}
        {fill_level} dumpster at {postcode} ready to go
        send the waste transfer note to {contact_email}
        {contact_email} is the right address, the other one bounces
    ask_rules:
      description: "ask what is allowed"
      templates: |
        can I put {waste_type} in
        Do I need a permit for the {placement}?
        will you still take it if it's {fill_level}
        A neighbour has dumped {waste_type} in it overnight, am I liable
        {waste_type} surcharge
        Will a {skip_size} damage my {placement}?
        is there a weight limit
        mail {contact_email} the rules on {waste_type}

rail_delay_claims:
  entities:
    station:
      aliases: ["railway station"]
      descriptions: ["a railway station", "where the journey started or finished"]
      values: "York | London Euston | Crewe | Bristol Parkway | Köln Hbf | Penn Station | Reading | Milano Centrale | Stoke-on-Trent | Bath Spa | Amsterdam Zuid | Berwick-upon-Tweed | Hope | Glasgow Queen Street"
      roles: {from: "where the journey started", to: "where the journey was to end"}
    train_time:
      aliases: ["time"]
      descriptions: ["a clock time of the train", "timetabled or real time"]
      pool: time
      values: "08:14 | 17.32 | 9:05am | 2247 | 6pm | ten past seven | 12:00 | 7.48 | 11:26 pm | 15:03 | half six | 0559"
      roles: {scheduled: "time in the timetable", actual: "time it really happened"}
    delay_length:
      aliases: ["lateness"]
      descriptions: ["length of the delay", "how late they were"]
      pool: duration
      values: "35 minutes | an hour | 2 hours | 17 mins | 90 min | three hours | half an hour | 1h20 | 59 minutes | twenty minutes | 4 hrs | forty-five minutes"
    cause:
      aliases: ["reason"]
      descriptions: ["cause of the disruption", "excuse given over the tannoy"]
      values: "signal failure | leaves on the line | engineering works | trespassers | staff shortage | strike action | overhead wire damage | a points failure | cows on the track | a door fault | cable theft | congestion | a landslip | a police incident"
    outcome:
      aliases: ["disruption type"]
      descriptions: ["what happened to the train", "the verb for how the service failed"]
      closed: true
      values: "cancelled | canceled | diverted | delayed | terminated early | held | rerouted | withdrawn | overcrowded"
    ticket_type:
      aliases: ["fare"]
      descriptions: ["kind of ticket held", "fare name printed on the ticket"]
      values: "Off-Peak Return | Advance Single | Anytime Day Return | weekly season | Flexi Season | first class | Super Off-Peak | Sparpreis | Interrail | monthly | Saver | Two Together | child | Rover"
    payout_method:
      aliases: ["refund method"]
      descriptions: ["how compensation is paid", "way they want the money"]
      closed: true
      values: "bank transfer | PayPal | voucher | vouchers | cheque | card refund | BACS | travel credit | charity donation"
    operator:
      aliases: ["train company"]
      descriptions: ["company that ran the train", "rail operator's brand"]
      values: "LNER | Northern | Amtrak | Deutsche Bahn | CrossCountry | Transport for Wales | ScotRail | SNCF | Avanti West Coast | c2c | Trenitalia | Southern | VIA Rail | Great Western"
  intents:
    make_claim:
      description: "claim for a disrupted journey"
      templates: |
        {train_time.scheduled} {station.from} {station.to} {outcome}
        I was due into {station.to} at {train_time.scheduled} and got there at {train_time.actual}
        {delay_length} late thanks to {cause}
        My {operator} train from {station.from} was {outcome} and I missed a job interview.
        we finally left {station.from} at {train_time.actual} instead of {train_time.scheduled}
        claim {delay_length}, {ticket_type} ticket
        Sat outside {station.to} for {delay_length}, the guard blamed {cause}
        it crawled in at {train_time.actual}, absolute joke
        I want my money back
        {outcome} again!! to {station.to} from {station.from} with {operator}
    check_eligibility:
      description: "ask whether a claim is possible"
      templates: |
        does {cause} count
        What do I get for {delay_length} on my {ticket_type} ticket?
        Do I claim from you or {operator} if the connection was {outcome}
        {operator} say they don't pay out for {cause}
        can I use my {ticket_type} fare on the next one as the {train_time.scheduled} is {outcome}
        I took a taxi from {station.from} because of {cause}, will you cover it?
        {ticket_type} valid on {operator}?
        the barrier swallowed my ticket, is a receipt enough
    get_paid:
      description: "choose or chase a payment"
      templates: |
        {payout_method} please
        How long does payment by {payout_method} take?
        I asked for {payout_method} and have had nothing for the {station.to} trip
        you've paid on {delay_length} but we arrived at {train_time.actual}
        Change it to {payout_method}, I've closed that account.
        why was my {ticket_type} claim turned down
        {operator} offered {payout_method}, do I have to accept
        appeal: the {train_time.scheduled} really was {outcome}

machine_shop_quotes:
  entities:
    part_name:
      aliases: ["drawing title"]
      descriptions: ["customer's name for the part", "title on the drawing or CAD file"]
      values: "motor mount | Bracket for the Left Arm | spacer_v3 | Top Plate | lid with holes | Pump Housing Rev C | my test piece | hinge pin | Base of Frame | adapter-final.step | Heat Sink 2 | front panel | Clamp Half A | idler shaft"
    stock_material:
      aliases: ["alloy"]
      descriptions: ["material to make it from", "metal or plastic, grade included"]
      values: "6061-T6 | 316 stainless | mild steel | brass | Delrin | titanium grade 5 | PEEK | aluminium | EN8 | copper | nylon 66 | Inconel 718 | cast iron | tool steel"
    process:
      aliases: ["manufacturing method"]
      descriptions: ["how the part is made", "machining or fabrication process"]
      closed: true
      values: "milling | turning | laser cutting | waterjet | wire EDM | bending | welding | grinding | 3D printing | casting"
    finish:
      aliases: ["surface treatment"]
      descriptions: ["surface finish", "how it should be treated after machining"]
      values: "anodised | powder coated | bead blasted | polished | zinc plated | brushed | passivated | galvanised | as machined | painted | tumbled | case hardened | chromed | deburred"
    thickness:
      aliases: ["gauge"]
      descriptions: ["thickness of the stock or wall", "how thick, with unit"]
      values: "3mm | 1/4 inch | 0.8 mm | 16 gauge | 10 mm | 0.125 in | half an inch | 25mm | 1.5 mil | 3/8 in | 2 cm | six millimetres | 20 ga | 12.7mm"
    tolerance:
      aliases: ["precision"]
      descriptions: ["allowed dimensional error", "how tight it has to be held"]
      values: "±0.05 mm | +/- 0.1 | 2 thou | H7 | 10 microns | ±0.005 in | ISO 2768-m | 0.02mm | half a thou | +0/-0.03 | IT6 | 25 µm | plus or minus 0.2 | g6"
    batch_size:
      aliases: ["quantity"]
      descriptions: ["number of parts", "how many off"]
      pool: number
      values: "5 | 50 | two | 1,000 | 250 | twelve | 20 | 10000 | eight | 75 | 3 | 400"
    lead_time:
      aliases: ["turnaround"]
      descriptions: ["time allowed to make the parts", "how soon they need them, as a span"]
      pool: duration
      values: "3 days | two weeks | 48 hours | a month | 10 working days | 6 wks | a week | 24h | five days | a fortnight | 15 business days | 3 months"
  intents:
    request_quote:
      description: "get a price for parts"
      templates: |
        {batch_size} off {part_name} {stock_material} {finish}
        Please quote {process} of {thickness} {stock_material}, {batch_size} pieces.
        how much for {part_name} if I can wait {lead_time}
        I'm a hobbyist and only need {batch_size}, nothing fancy, just {finish}
        {part_name} to {tolerance} in {lead_time}
        price break at {batch_size}?
        What file formats do you accept?
        would {process} be cheaper for {part_name}
        need {batch_size} within {lead_time}, our usual supplier let us down
    ask_capability:
      description: "ask what the shop can do"
      templates: |
        can you hold {tolerance} on {stock_material}
        Do you do {process} in house?
        is {thickness} too thin for {process}
        Can {stock_material} be {finish}?
        {thickness} {stock_material} in stock?
        will it still be within {tolerance} once it's {finish}
        The drawing calls for {tolerance} on a {thickness} wall, which may be optimistic
        is {lead_time} realistic for {process}
    revise_order:
      description: "change or chase an order"
      templates: |
        make {part_name} in {stock_material} instead
        bump the thickness to {thickness}
        {part_name} came back {finish} and that's not what we ordered
        You said {lead_time}, where are my parts?
        relax the bore to {tolerance}
        reorder {part_name} x {batch_size}
        hold everything, the engineer found a mistake
        we'd like half of them {finish}
        send the {stock_material} certs with {part_name}

cold_chain_monitoring:
  entities:
    container_id:
      aliases: ["unit number"]
      descriptions: ["identifier of a refrigerated container", "reefer box number"]
      values: "MSKU 7712093 | TGHU4410982 | RF-208 | cxru 118204-5 | T-7719 | SEGU9930412 | 40RH-221 | R88 | ZMOU 5521 | bmou6610372 | CC/4471 | U-0093 | TRIU8802214 | K19-7"
    cargo:
      aliases: ["product"]
      descriptions: ["perishable goods inside", "what's being kept cold"]
      values: "bananas | vaccines | salmon fillets | ice cream | cut flowers | blueberries | insulin | lamb carcasses | avocados | blood plasma | soft cheeses | prawns | table grapes | seed potatoes"
    temperature:
      aliases: ["temp"]
      descriptions: ["a temperature", "degrees, either the setting or the probe reading"]
      values: "-18°C | 4 degrees | 13.5C | minus 25 | 34°F | 2°C | -70 | eight degrees | 0.5 °C | +6 | 41F | minus two | -20 C | 10 celsius"
      roles: {setpoint: "temperature the unit should keep", measured: "temperature actually recorded"}
    comparison:
      aliases: ["threshold direction"]
      descriptions: ["which side of a limit", "the above/below part of a rule"]
      closed: true
      values: "above | below | over | under | warmer than | colder than | higher than | lower than"
    trend:
      aliases: ["movement"]
      descriptions: ["how the reading is changing", "word for the way the graph is going"]
      closed: true
      values: "rising | falling | climbing | dropping | steady | stable | fluctuating | creeping up | spiking"
    excursion_time:
      aliases: ["duration"]
      descriptions: ["how long a condition lasts", "time spent out of range"]
      pool: duration
      values: "15 minutes | 2 hours | half an hour | 40 min | six hours | a day | 90 seconds | 3h | ten mins | 36 hours | an hour | 5 minutes"
    notify_person:
      aliases: ["contact"]
      descriptions: ["person to alert", "who gets told"]
      pool: person
      values: "Ingrid Solberg | Dr Mensah | Paulo | Hannah Frost | Kenji Mori | Fatima Zahra | Mr Albrecht | Lucy Tran | Omar | Beatriz Luna | Captain Reyes | Neil"
    channel:
      aliases: ["alert method"]
      descriptions: ["how the alert is sent", "medium for notifications"]
      closed: true
      values: "SMS | text | email | phone call | WhatsApp | Slack | Teams | pager | push notification"
  intents:
    check_unit:
      description: "ask about or report readings"
      templates: |
        {container_id} temp
        {container_id} reads {temperature.measured} against a setting of {temperature.setpoint}
        Why is the probe in the {cargo} {trend}?
        show units {comparison} {temperature}
        it's {temperature.measured} and {trend}
        Are the {cargo} still OK after {excursion_time} at {temperature.measured}?
        has {container_id} been {trend} since it left the depot
        supposed to be {temperature.setpoint}, logger says {temperature.measured}
        download the log for the insurer
        power was off for {excursion_time} on {container_id}
    change_setpoint:
      description: "change a unit's setting"
      templates: |
        set {container_id} to {temperature.setpoint}
        Pre-cool to {temperature.setpoint}, we're loading {cargo}
        {cargo} {container_id} {temperature.setpoint}
        {notify_person} wants it kept {comparison} {temperature.setpoint} the whole way
        run a defrost for {excursion_time}
        what should {cargo} travel at
        leave it alone unless it's still {trend} in {excursion_time}
    set_alert:
      description: "set up alerts"
      templates: |
        alert {notify_person} by {channel} if it goes {comparison} {temperature}
        Only bother me when it's {comparison} {temperature} for {excursion_time}.
        {container_id} alarms {notify_person} {channel}
        {notify_person} never got the {channel} about the {cargo}
        use {channel} at night
        Take {notify_person} off the list, they've left the company
        too many false alarms
        can I get a warning via {channel} when the reading is {trend}
        mute {container_id} for {excursion_time}

plant_and_tool_hire:
  entities:
    equipment:
      aliases: ["tool", "machine"]
      descriptions: ["equipment for hire", "the kit they want to rent"]
      values: "mini digger | cement mixer | scissor lift | wacker plate | generator | floor sander | cherry picker | telehandler | pressure washer | stump grinder | dehumidifier | skid steer | wood chipper | core drill | dumper"
    manufacturer:
      aliases: ["brand"]
      descriptions: ["maker of the equipment", "brand they ask for"]
      values: "JCB | Kubota | Hilti | Bobcat | Makita | Caterpillar | Genie | Stihl | Kärcher | DeWalt | Atlas Copco | Wacker Neuson | Husqvarna | John Deere"
    power_source:
      aliases: ["fuel"]
      descriptions: ["what the equipment runs on", "fuel or power type"]
      closed: true
      values: "diesel | petrol | electric | cordless | battery | gas | propane | 110v | hybrid | pneumatic"
    hire_period:
      aliases: ["rental length"]
      descriptions: ["length of the hire", "how long they'll keep it"]
      pool: duration
      values: "a day | 3 days | two weeks | a month | 4 hours | half a day | 6 weeks | ten days | a fortnight | 48 hrs | one week | 3 months"
    branch:
      aliases: ["depot"]
      descriptions: ["hire branch", "which of our depots"]
      values: "Croydon | Leeds South | Tulsa | Old Kent Road | Airport West | Dunedin | Cork | North Shore | Milton Keynes | Boise | Trafford Park | Isle of Dogs | Geelong | Eastgate"
      roles: {collect: "branch the equipment is taken from", dropoff: "branch it is returned to"}
    accessory:
      aliases: ["attachment"]
      descriptions: ["add-on that goes with the equipment", "extra bit hired or sold alongside"]
      values: "trailer | grading bucket | safety harness | diamond blade | long hose | breaker head | dust bag | transformer | spill kit | loading ramp | pallet fork | jerry can | 25m extension lead | post hole auger"
    job_verb:
      aliases: ["task"]
      descriptions: ["what the customer needs to do", "verb for the job, helps us suggest kit"]
      values: "dig up | level | cut | sand | break up | compact | dry out | lift | clean | drill through | polish | demolish | resurface | strip"
    contract_number:
      aliases: ["hire agreement"]
      descriptions: ["hire contract reference", "number at the top of the hire note"]
      values: "H-204418 | 7730915 | RA 55120 | hc0931 | 12/88412 | CN-77-A | 400 218 | X99120 | LDS3381 | 2026-1174 | t5509 | 61-0047 | HN88B | 0091822"
  intents:
    hire_equipment:
      description: "rent something"
      templates: |
        {power_source} {equipment} {hire_period} {branch.collect}
        Have you got a {manufacturer} {equipment} at {branch.collect}?
        I'd like a {equipment} with a {accessory} for {hire_period}
        can I pick up in {branch.collect} and return to {branch.dropoff}
        anything but {manufacturer}, the last one kept stalling
        It's for indoors so it has to be {power_source}.
        rate for {hire_period} including {accessory}
        I'll leave it at {branch.dropoff}, though {branch.collect} is handier for fetching it
        How big is the deposit?
    get_advice:
      description: "ask which equipment suits a job"
      templates: |
        what do I need to {job_verb} an old patio
        Would a {equipment} {job_verb} a garage floor in {hire_period}?
        I've got to {job_verb} the whole lot myself and have never used a {equipment}
        does the {accessory} fit a {manufacturer}
        something {power_source} to {job_verb} concrete
        is the {manufacturer} {power_source}?
        do i need a licence for a {equipment}
        can't {job_verb} it by hand, would a {accessory} help
    manage_hire:
      description: "extend, end or report on a hire"
      templates: |
        off-hire {contract_number}
        extend {contract_number} by {hire_period}
        The {equipment} on {contract_number} won't start
        you forgot the {accessory}
        {contract_number} returned to {branch.dropoff}, why am I still being charged
        add a {accessory} to {contract_number}
        Could you swap this {manufacturer} for the {power_source} version?
        it's been stolen from the site overnight
        dropping the {equipment} back at {branch.dropoff} after lunch
