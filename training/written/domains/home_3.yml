community_volunteering:
  entities:
    project:
      aliases: ["scheme", "initiative"]
      descriptions: ["name of a volunteer project", "the local group or scheme they help with"]
      values: "Friends of the Canal | Meals on Wheels | Knit and Natter | Tidy Our Town | eastside food bank | A Bed for the Night | Repair Cafe | Men in Sheds | Grow to Give | Call a Neighbour | Trees for Tomorrow | warm welcome | Back on Your Feet | Youth Zone 13"
    volunteer_role:
      aliases: ["position"]
      descriptions: ["job a volunteer does", "role they'd take on a shift"]
      values: "driver | marshal | befriender | kitchen helper | treasurer | first aider | mentor | litter picker | team leader | receptionist | fundraiser | shelf stacker | translator | front of house steward"
    frequency:
      aliases: ["commitment"]
      descriptions: ["how often they can help", "regularity of the volunteering, usually an adverb"]
      closed: true
      values: "weekly | monthly | fortnightly | daily | occasionally | now and then | twice a week | just once"
    language:
      aliases: ["spoken language"]
      descriptions: ["a language", "tongue the volunteer can use with clients"]
      pool: language
      values: "Polish | Urdu | Spanish | British Sign Language | arabic | Cantonese | Welsh | Somali | Ukrainian | French | Tigrinya | Brazilian Portuguese | bengali | Farsi"
    shift:
      aliases: ["session time"]
      descriptions: ["when a shift is", "day or time of the slot on the rota"]
      pool: datetime
      values: "Saturday morning | tomorrow at 9 | Tuesday 6pm | 4 April | this Sunday | next Wed afternoon | tonight | Christmas Day | Fri 10:00 | monday evening | Oct 18th at two | 07/06 | Thursday lunchtime | today at 5"
      roles:
        dropped: "shift being given up"
        taken: "shift being taken on"
    hours_given:
      aliases: ["time logged"]
      descriptions: ["time volunteered", "how long they worked, for the timesheet"]
      pool: duration
      values: "3 hours | 90 mins | two and a half hours | 6h | a whole day | 45 minutes | four hrs | 20 hours | half a day | an hour | 1.5 hours | 7 hrs 30 | eight hours | 100 hours"
  intents:
    find_opportunity:
      description: "look for a way to help"
      templates: |
        does {project} need a {volunteer_role}
        I speak {language} and could help {frequency}
        {volunteer_role} {frequency}
        Recently retired, I can spare {hours_given} {frequency} and used to be a {volunteer_role}.
        tell me about {project}
        anything where {language} would be useful?
        {language} {volunteer_role} vacancies
        can teenagers join in
        Is it all right to come to {project} only {frequency}?
    manage_shift:
      description: "take, swap or drop a shift"
      templates: |
        {project} {shift} count me in
        swap {shift.dropped} for {shift.taken}
        I can do {shift.taken} but not {shift.dropped} any more
        who's the {volunteer_role} at {project} {shift}
        So sorry, car's broken down, I'll miss {shift.dropped}. Put me down for {shift.taken} to make up.
        we need someone with {language} {shift}
        repeat that slot {frequency}
        {shift} as {volunteer_role} please
        where do I park when I get there
    log_hours:
      description: "record time or get a reference"
      templates: |
        log {hours_given} {project}
        {hours_given} as {volunteer_role}
        how much have I done for {project} this year
        that should have been {hours_given}, I stayed to lock up
        Could I get a letter for college saying I gave {hours_given} to {project}?
        spent {hours_given} on the phones in {language}
        {project} hasn't approved my timesheet
        send me my totals {frequency}
        certificate in {language} possible?

house_removals:
  entities:
    town:
      aliases: ["city"]
      descriptions: ["town at either end of a move", "place they're leaving or going to"]
      pool: city
      values: "Bristol | Glasgow | Des Moines | Lyon | king's lynn | Salt Lake City | Utrecht | Derby | Halifax | Weston-super-Mare | Perth | york | San Luis Obispo | Limerick"
      roles:
        origin: "where the belongings are now"
        destination: "where the new home is"
    move_date:
      aliases: ["moving day"]
      descriptions: ["date of the move", "day the lorry is needed"]
      pool: date
      values: "28 February | next Friday | July 1st | 30/09 | Monday | Sat 16th | 5th of January | Aug 31 | this Thursday | 2026-11-02 | Tuesday week | march 20 | Halloween | 12 Dec"
    box_count:
      aliases: ["cartons"]
      descriptions: ["number of boxes", "how many cartons to carry or supply"]
      pool: number
      values: "20 | forty | 15 | 100 | a dozen | 65 | thirty-odd | 8 | fifty | 120 | 33 | ten | 72 | twenty five"
    special_item:
      aliases: ["awkward piece"]
      descriptions: ["item needing special care", "a big or delicate thing that the crew should know about"]
      values: "piano | grandfather clock | fish tank | pool table | gun safe | marble table | hot tub | chandelier | king size bed | American fridge | treadmill | chest of drawers | Welsh dresser | kiln"
    handling_note:
      aliases: ["item property"]
      descriptions: ["why an item is tricky", "adjective warning the crew about it"]
      values: "fragile | heavy | antique | valuable | bulky | wobbly | top-heavy | delicate | oversized | irreplaceable | awkward | breakable | sharp-edged | flimsy"
    floor:
      aliases: ["storey", "level"]
      descriptions: ["which floor", "level of the building, the word before floor"]
      closed: true
      values: "ground | first | 1st | second | 2nd | third | 3rd | fourth | top | basement | 12th"
    extra_service:
      aliases: ["add-on"]
      descriptions: ["optional service", "extra work on top of loading and driving"]
      closed: true
      values: "packing | unpacking | dismantling | reassembly | overnight storage | insurance | rubbish clearance"
  intents:
    get_quote:
      description: "price a move"
      templates: |
        {town.origin} to {town.destination} {move_date}
        We're moving to {town.destination} from a {floor} floor flat in {town.origin}.
        about {box_count} boxes and a {special_item}
        how much extra is {extra_service}
        got the keys to a place in {town.destination} at last! everything's still in {town.origin}, maybe {box_count} boxes
        do you cover {town}
        quote with {extra_service} for {move_date}
        can someone come round and see how much stuff we have
        leaving {town.origin} on {move_date}, just me and {box_count} cartons
    describe_items:
      description: "tell the crew about belongings and access"
      templates: |
        {handling_note} {special_item} {floor} floor
        The {special_item} is really {handling_note}, please send enough people.
        {floor} floor no lift
        mark {box_count} of them {handling_note}
        does the {special_item} need {extra_service}
        will you take a {special_item} up to the {floor} floor at the {town.destination} end?
        it's not big, just {handling_note}
        my {special_item} stays in {town.origin}, the buyers want it
        The lane is too narrow for a big lorry.
    change_move:
      description: "alter or follow a booked move"
      templates: |
        completion slipped to {move_date}
        add {extra_service}
        drop off {box_count} more boxes before {move_date}
        Has the van left {town.origin} yet? We're already waiting in {town.destination}.
        cancel the {extra_service}, friends are helping
        {move_date} confirmed
        new address is in {town.destination} now, {floor} floor
        I told you the {special_item} was {handling_note} and it's arrived scratched
        only counted {box_count} off the truck

pest_control:
  entities:
    pest:
      aliases: ["vermin", "infestation"]
      descriptions: ["kind of pest", "the creatures that the customer wants gone"]
      values: "mice | rats | wasps | bed bugs | cockroaches | ants | clothes moths | squirrels | termites | fleas | silverfish | pigeons | carpet beetles | cluster flies"
    spot:
      aliases: ["place found"]
      descriptions: ["part of the property", "where they've seen or heard the pests"]
      values: "loft | kitchen cupboards | crawl space | chimney | spare room | compost heap | wall cavity | pantry | garage | back of the airing cupboard | eaves | cellar | baby's room | shed"
    evidence:
      aliases: ["sign"]
      descriptions: ["trace left by pests", "what made them think something is living there"]
      values: "droppings | scratching | chewed wires | bites | buzzing | tiny holes | sawdust | shed skins | greasy smears | egg cases | gnaw marks | mud tubes | musty smells | webbing"
    severity:
      aliases: ["extent"]
      descriptions: ["how bad it is", "word for the scale of the problem"]
      closed: true
      values: "mild | minor | moderate | bad | severe | serious | terrible | out of control"
    control_method:
      aliases: ["treatment"]
      descriptions: ["way of dealing with pests", "technique our technician would use"]
      closed: true
      values: "poison | humane traps | fumigation | heat treatment | spray | gel bait | proofing | netting | fogging"
    elapsed:
      aliases: ["time span"]
      descriptions: ["a length of time", "how long it has gone on or how long to wait"]
      pool: duration
      values: "two weeks | 3 days | a month | 4 hours | six months | 24 hrs | a fortnight | ten days | a year | 48 hours | a few nights | 5 wks | one week | a couple of days"
    job_ref:
      aliases: ["case number"]
      descriptions: ["job reference", "id on the report that the technician left"]
      values: "PC-8812 | 550193 | J24/771 | rk4410 | CASE-00318 | 77 102 | WX9-22 | #4096 | B-3-1187 | 2025-0642 | tq118 | V00571 | 19-AA-4 | 630E"
  intents:
    report_pest:
      description: "report an infestation"
      templates: |
        {pest} in the {spot}
        We've noticed {evidence} in the {spot} for {elapsed}.
        do {pest} cause {evidence}?
        {pest} {spot} pretty {severity}
        haven't actually seen one but my wife swears it's {pest} because of the {evidence}
        it's got {severity} in just {elapsed}
        {evidence} everywhere!!! come quick
        can I send you a photo of it
        I'd call it {severity}, mostly around the {spot}
    ask_treatment:
      description: "ask about methods and safety"
      templates: |
        {control_method} for {pest} cost
        Is it safe to use {control_method} with a toddler in the house?
        no {control_method} please, we have owls nesting
        do we have to stay out of the {spot} for {elapsed} after the {control_method}
        what works on {pest} when it's this {severity}
        tried {control_method} myself for {elapsed}, useless
        can you get {control_method} into the {spot}
        Are your vans unmarked?
        would {pest} just leave by themselves
    follow_up:
      description: "follow up on a visit"
      templates: |
        {job_ref} the {pest} are back
        report for {job_ref}
        It's been {elapsed} since job {job_ref} and there's still {evidence}.
        second visit {job_ref} {spot}
        is {job_ref} under guarantee
        no {evidence} for {elapsed}, you can close {job_ref}
        my landlord wants proof of the {control_method}, ref {job_ref}
        your man wrote {severity} on the form, what does that mean
        turns out they were {pest} after all

locksmith:
  entities:
    lock_type:
      aliases: ["mechanism"]
      descriptions: ["kind of lock", "the hardware on the door"]
      values: "deadbolt | night latch | euro cylinder | five lever mortice | padlock | multipoint lock | smart lock | rim lock | keypad lock | sash lock | cam lock | anti-snap barrel | thumbturn | disc detainer"
    lock_brand:
      aliases: ["maker"]
      descriptions: ["lock manufacturer", "name stamped on the key or faceplate"]
      values: "Yale | Chubb | Schlage | Kwikset | ABUS | Mul-T-Lock | banham | Assa Abloy | ERA | Union | Medeco | Master Lock | Ultion | ingersoll"
    opening:
      aliases: ["door"]
      descriptions: ["what the lock is on", "door, window or box that needs the work"]
      values: "front door | patio door | garage | side gate | bedroom window | mailbox | filing cabinet | shop shutter | back door | shed | communal entrance | door to the cellar | porch | wall safe"
    key_state:
      aliases: ["what happened"]
      descriptions: ["problem with the key", "one or two words on what became of it"]
      closed: true
      values: "lost | snapped | stolen | stuck | bent | jammed | missing | left inside | worn out"
    lock_work:
      aliases: ["job type"]
      descriptions: ["locksmith's action", "verb for the work requested"]
      closed: true
      values: "replace | rekey | repair | fit | install | upgrade | remove | change | drill out"
    callback_number:
      aliases: ["mobile", "contact phone"]
      descriptions: ["phone number", "where the locksmith can ring the customer"]
      pool: phone
      values: "07700 900215 | 555-0171 | (646) 555-0128 | +44 7700 900764 | 020 7946 0519 | 3035550186 | 01632 960773 | +1-617-555-0115 | 0117 496 0342 | 555 0104 | 07700900038 | 212.555.0159 | 0131 496 0688 | 702 555 0147"
    copies:
      aliases: ["key count"]
      descriptions: ["number of keys", "how many duplicates to cut"]
      pool: number
      values: "2 | three | 10 | four | half a dozen | 5 | two | 25 | eight | 12 | twenty | 6 | a dozen | 40"
  intents:
    locked_out:
      description: "get help getting in"
      templates: |
        key {key_state} {opening}
        locked out, call me on {callback_number}
        My key's {key_state} and the {opening} has a {lock_brand} {lock_type}.
        {callback_number} is my neighbour's phone, mine is indoors
        can you get past a {lock_type} without damaging the {opening}
        it's pouring, I've got the kids with me and the only key is {key_state}, ring {callback_number}
        how long till someone gets here
        {opening} won't budge, says {lock_brand} on it
        wrong number before, it's {callback_number}
    lock_service:
      description: "have locks fitted or changed"
      templates: |
        {lock_work} {opening} {lock_type}
        How much to {lock_work} a {lock_brand} {lock_type}?
        insurer says we need a {lock_type} on the {opening}
        my ex's key is {key_state} so please {lock_work} the lot
        is {lock_brand} any good
        could you {lock_work} it and leave {copies} keys
        Quote to {lock_work} the lock on our {opening}, text {callback_number}
        do I need the landlord's permission
        don't {lock_work} anything until I'm home
    cut_keys:
      description: "order spare keys"
      templates: |
        {copies} {lock_brand} keys
        I'd like {copies} spares for the {opening}.
        can you copy a key that's {key_state}
        actually {copies}
        do you stock blanks for a {lock_brand} {lock_type}
        message {callback_number} when all {copies} are ready
        none of the {copies} you cut will turn in the {lock_type}
        {opening} x {copies}
        original is {key_state}, I only have the {lock_brand} code card

painting_decorating:
  entities:
    paint_name:
      aliases: ["shade name"]
      descriptions: ["name of a paint colour", "shade as it's called on the chart, often fanciful"]
      values: "Break of Day | magnolia | Walk in the Woods | Duck Egg | RAL 7016 | Almost White | End of the Pier | sage green | First Light | Tea with Milk | navy | Storm over the Bay | Brilliant White | hint of peach | Dusty Rose No. 42"
      roles:
        walls: "colour for the walls"
        trim: "colour for the woodwork"
    finish:
      aliases: ["sheen"]
      descriptions: ["paint finish", "how shiny the paint dries"]
      closed: true
      values: "matt | matte | gloss | satin | eggshell | silk | semi-gloss | flat | soft sheen"
    room:
      aliases: ["space"]
      descriptions: ["room being decorated", "which part of the home the job is in"]
      values: "lounge | box room | hall | dining room | en suite | stairwell | kitchen diner | kids' bedroom | study | snug | utility | front room | loft conversion | family bathroom"
    wall_condition:
      aliases: ["surface state"]
      descriptions: ["state of the surface", "adjective that tells us how much prep there is"]
      values: "peeling | cracked | freshly plastered | mouldy | nicotine stained | flaking | bare | uneven | damp | textured | bubbling | wallpapered | chalky | scuffed"
    area:
      aliases: ["coverage"]
      descriptions: ["surface area", "how much wall there is to cover"]
      values: "40 square metres | 300 sq ft | 12m2 | 25 sqm | 4m by 3m | 1,200 square feet | sixty square metres | 18 m² | 10 x 12 ft | 85 sq m | 500sqft | nine square yards | 7.5 m2 | 150 square meters"
    coats:
      aliases: ["layers"]
      descriptions: ["number of coats", "how many times we go over it"]
      closed: true
      values: "two | three | four | 2 | 3 | 4 | a couple of"
  intents:
    estimate_job:
      description: "price decorating work"
      templates: |
        {room} {area} quote
        The {room} walls are {wall_condition}, does that cost more?
        how many tins for {coats} coats over {area}
        we've just bought a wreck, about {area} of {wall_condition} wall, and would love it all {paint_name}
        price for {coats} coats {finish}
        {wall_condition} ceiling in {room}
        I measured again and it's {area}
        do you move the furniture or do we
        Could you do {area} in a day if it's only the {room}?
    choose_paint:
      description: "pick colours and finishes"
      templates: |
        {paint_name} {finish}
        {paint_name.walls} on the walls and {paint_name.trim} for the woodwork
        Is {paint_name} too dark for a small {room}?
        skirting in {paint_name.trim} {finish}, the rest {paint_name.walls}
        does {finish} hide {wall_condition} plaster
        tester pot of {paint_name} pls
        would {paint_name.trim} door frames go with {paint_name.walls} walls
        {room} {paint_name} {finish} {coats} coats
        we can't agree on anything, what's popular?
    job_feedback:
      description: "raise an issue with work under way"
      templates: |
        I asked for {finish} in the {room}
        still patchy after {coats} coats
        STOP, the walls are meant to be {paint_name.walls}! {paint_name.trim} is for the window frames
        it already looks {wall_condition} behind the radiator
        any {paint_name} left over for touch-ups
        When can we use the {room} again?
        you've charged for {area} and {coats} coats, is that right
        how long does {finish} take to dry
        {paint_name} looks gorgeous, thank the lads for me

robot_vacuum:
  entities:
    robot_name:
      aliases: ["device nickname"]
      descriptions: ["nickname of the robot", "what the household named their vacuum in the app"]
      values: "Dusty | Sir Sucks a Lot | Lord of the Crumbs | rosie | Upstairs Bot | Clean Eastwood | The Help | Bob | my little helper | R2 | Meryl Sweep | Eater of Socks | Vac 2 | Geoffrey"
    zone:
      aliases: ["map area"]
      descriptions: ["area on the floor map", "a room or patch that the robot knows"]
      values: "kitchen | hallway | playroom | dining area | cat's corner | living room | entryway | main bedroom | office | space under the table | Room 3 | laundry | sunroom | big rug"
      roles:
        include: "area to be cleaned"
        exclude: "area to stay out of"
    floor_action:
      aliases: ["cleaning mode"]
      descriptions: ["what to do to the floor", "verb that picks dry or wet cleaning"]
      closed: true
      values: "vacuum | mop | sweep | hoover | vacuum and mop | spot clean | scrub"
    suction:
      aliases: ["power level"]
      descriptions: ["fan strength", "how hard and loud the motor runs"]
      closed: true
      values: "quiet | eco | standard | strong | turbo | max | silent | boost"
    error_code:
      aliases: ["fault number"]
      descriptions: ["error identifier", "code that flashes up when it stops"]
      values: "E4 | 14 | C-510 | err_09 | F2 | 0x1A | E 21 | H03 | 1008 | e7 | B-12 | thirty one | S5 | W-006"
    spare_part:
      aliases: ["component"]
      descriptions: ["part of the robot", "piece that wears out, jams or needs reordering"]
      values: "side brush | HEPA filter | left wheel | dust bag | battery | water tank | main roller | cliff sensor | charging dock | bumper | microfibre pad | lidar turret | front caster | dustbin lid"
    run_days:
      aliases: ["repeat pattern"]
      descriptions: ["days it should run", "recurring schedule in the user's words"]
      values: "every day | weekdays | Mondays and Thursdays | every other day | weekends | each Friday | Mon Wed Fri | twice a week | nightly | every morning | sundays | Tue-Sat | once a week | daily"
  intents:
    start_cleaning:
      description: "send the robot out"
      templates: |
        {robot_name} {floor_action} the {zone.include}
        do the {zone.include} but not the {zone.exclude}
        {floor_action} {zone.include} {suction}
        Baby's asleep so stay out of the {zone.exclude} and keep it on {suction}.
        send {robot_name} home
        skip the {zone.exclude}, it's the {zone.include} that's covered in cereal
        could you get {robot_name} to {floor_action} everywhere except the {zone.exclude}
        {suction} mode
        stop stop stop
    set_schedule:
      description: "plan regular runs"
      templates: |
        {floor_action} {run_days}
        Have {robot_name} do the {zone.include} {run_days} on {suction}.
        {run_days} is too much, the dog hates it
        is {robot_name} still set to {floor_action} {run_days}
        never go in the {zone.exclude}
        {zone.include} {run_days} {suction}
        remind me to rinse the {spare_part} {run_days}
        pause the schedule while we're on holiday
        rename it {robot_name}
    troubleshoot:
      description: "fix faults and order parts"
      templates: |
        {robot_name} error {error_code}
        what does {error_code} mean
        new {spare_part} for {robot_name}
        I've cleaned the {spare_part} twice and still get {error_code}!
        {error_code} whenever it tries to {floor_action} the {zone}
        {spare_part} rattles on {suction}
        Where has {robot_name} got to?
        is code {error_code} the {spare_part}
        {robot_name} has lost the {zone} from the map

tenancy_management:
  entities:
    flat_id:
      aliases: ["apartment", "unit"]
      descriptions: ["which rented home", "flat number or short address of the tenancy"]
      values: "Flat 4B | apt 1207 | 22 Birch Court | Unit 9 | Room 3, Elm House | 6A Quay Street | #305 | Block C flat 11 | 81 victoria rd | Studio 2 | Apartment 17-F | 2/14 Marine Parade | The Coach House | No. 40"
    tenant:
      aliases: ["renter", "occupant"]
      descriptions: ["name of a tenant", "person joining, leaving or named on the lease"]
      pool: person
      values: "Amir Rahman | Lotte Jansen | Chris | Ms Delgado | yuki mori | Ola Adebayo | Patrick Byrne | Nadia | J. Kowalski | Eve St John | Minh Pham | rob taylor | Dr Sethi | Anna-Lena Vogt"
      roles:
        outgoing: "tenant who is moving out"
        incoming: "tenant who is moving in"
    rent_amount:
      aliases: ["payment"]
      descriptions: ["sum of money", "amount of rent, deposit or deduction"]
      pool: money
      values: "£950 | $1,875 | 1200 euros | six hundred pounds | £1,425.50 | 2k | $640 | €780 | 300 quid | 1100 | fifteen hundred dollars | £75 | AUD 520 | $2,300.00"
    rent_month:
      aliases: ["period"]
      descriptions: ["a month", "month that the payment or change applies to"]
      values: "January | Feb | march | April 2026 | May | June | next month | August | Sept | last month | November | Dec 2025 | this month | October"
    payment_status:
      aliases: ["rent state"]
      descriptions: ["state of a payment", "adjective for where the money has got to"]
      closed: true
      values: "late | overdue | paid | unpaid | pending | short | outstanding | returned"
    document:
      aliases: ["paperwork"]
      descriptions: ["type of tenancy document", "paper the tenant wants or has to sign"]
      values: "tenancy agreement | inventory | gas safety certificate | EPC | landlord reference | rent statement | deed of guarantee | check-out report | proof of address | lease addendum | deposit certificate | notice to quit | How to Rent guide | pet consent form"
    permission:
      aliases: ["request"]
      descriptions: ["what the tenant wants to be allowed to do", "action that needs the landlord's say-so"]
      values: "sublet | redecorate | keep a cat | put up shelves | smoke on the balcony | install a dishwasher | run a business | change the locks | take in a lodger | paint | leave early | mount a TV | park a van | switch energy supplier"
  intents:
    rent_query:
      description: "ask about rent"
      templates: |
        {flat_id} {rent_month} rent {payment_status}
        I sent {rent_amount} for {rent_month}, why does it show as {payment_status}?
        {tenant} {flat_id} balance
        My hours were cut so {rent_month} is going to be {payment_status}, I can manage {rent_amount} for now
        is the share from {tenant} still {payment_status}
        {rent_amount} from {rent_month}?? that's a huge rise
        when do I get my {rent_amount} deposit back for {flat_id}
        what are your bank details
        anything {payment_status} on {flat_id}
    change_tenancy:
      description: "change who lives there or ask consent"
      templates: |
        {tenant.incoming} is replacing {tenant.outgoing} as of {rent_month}
        am I allowed to {permission}
        Take {tenant.outgoing} off the {document} and put {tenant.incoming} on.
        {tenant.outgoing} has left {flat_id} and we'd like {tenant.incoming} to have the room
        Would the owner mind if we {permission} at {flat_id}?
        happy to pay {rent_amount} extra if I can {permission}
        does {tenant.incoming} pay the {rent_amount} straight to {tenant.outgoing} on moving in
        {tenant} wants to {permission}, ok?
        the people upstairs are unbearable
    request_document:
      description: "get paperwork"
      templates: |
        {document} {flat_id}
        Please resend the {document} to {tenant}.
        where in the {document} does it say I can't {permission}
        my bank needs the {document} going back to {rent_month}
        has {tenant} signed yet
        the {document} says {rent_amount}, which is wrong
        Hi, {tenant} from {flat_id}, never got our {document}
        can I have it in writing that we may {permission}
        {document} by email is fine

florist_delivery:
  entities:
    flower:
      aliases: ["bloom", "variety"]
      descriptions: ["type of flower", "which flowers go in the bunch"]
      values: "roses | tulips | peonies | sunflowers | lilies | sweet peas | baby's breath | freesias | Queen Anne's lace | gerberas | orchids | bells of Ireland | carnations | ranunculus"
    flower_colour:
      aliases: ["colour"]
      descriptions: ["colour of the blooms", "shade that the customer asks for"]
      pool: colour
      values: "red | white | blush pink | yellow | lilac | deep purple | cream | orange | coral | pale blue | burgundy | peach | hot pink | ivory"
    stem_count:
      aliases: ["quantity"]
      descriptions: ["number of stems", "how many flowers"]
      pool: number
      values: "12 | a dozen | six | 24 | fifty | 3 | two dozen | 18 | ten | 100 | seven | 40 | twenty-one | 9"
    person_name:
      aliases: ["name"]
      descriptions: ["who gives or gets the flowers", "a person named on the order"]
      pool: person
      values: "Sophie Lang | Nana Jean | Mrs Hussain | Marcus | elena rossi | Auntie Flo | Dr Kim | Rose Whitaker | Tariq | Bea Lindqvist | Miss Appleby | josh | Chiamaka Eze | Paul D."
      roles:
        sender: "who the flowers are from"
        recipient: "who receives them"
    card_message:
      aliases: ["note text", "greeting"]
      descriptions: ["words for the card", "exact message to write, as the customer typed it"]
      values: "Thinking of you | happy birthday mum | Sorry for everything | Get well soon! | With all my love | thank you for having us | Congrats on the new job | Miss you xx | Here's to the next ten years | just because | Welcome home | You did it! | From all of us at work | Be mine"
    presentation:
      aliases: ["arrangement style"]
      descriptions: ["how the flowers are presented", "wrapped, boxed or arranged in something"]
      closed: true
      values: "hand-tied | boxed | gift wrapped | loose | in a vase | in a basket | in a hatbox"
    delivery_date:
      aliases: ["send date"]
      descriptions: ["day of delivery", "when the flowers have to arrive"]
      pool: date
      values: "tomorrow | Friday | 14 Feb | Mother's Day | today | next Tuesday | May 9th | 21/06 | this Saturday | 3rd of October | monday | Christmas Eve | Nov 30 | Sunday 8th"
  intents:
    order_flowers:
      description: "send flowers"
      templates: |
        {stem_count} {flower_colour} {flower} {presentation}
        send {person_name.recipient} {flower} {delivery_date}
        Have you any {flower_colour} {flower} for {delivery_date}?
        to {person_name.recipient} from {person_name.sender}
        I've messed up badly and need {stem_count} {flower} with {person_name.recipient} by {delivery_date}
        anything {flower_colour}, {presentation}, but no {flower} as she has a cat
        can they come {presentation}
        what's in season right now
        {person_name.sender} asked me to order {stem_count} stems for {person_name.recipient}
    write_card:
      description: "set the card message"
      templates: |
        card should say {card_message}
        {card_message} and sign it {person_name.sender}
        write {card_message} on the one for {person_name.recipient}
        Just put {card_message} and leave my name off.
        is there room for {card_message} on the ribbon
        {person_name.recipient} mustn't find out it's from {person_name.sender}
        change the note on the {flower} to {card_message}
        with the {flower_colour} ones I'd like {card_message} in nice handwriting
        I never know what to write
    amend_delivery:
      description: "change or chase an order"
      templates: |
        has {person_name.recipient} got them yet
        move it to {delivery_date}
        I paid for {stem_count} and they were meant to be {presentation}
        {flower_colour} instead please
        The {flower} you sent {person_name.recipient} wilted overnight.
        order placed by {person_name.sender} for {delivery_date}, is it confirmed?
        bump it up to {stem_count}, {presentation}
        it was supposed to read {card_message} and the card was blank
        cancel {delivery_date} {flower}
