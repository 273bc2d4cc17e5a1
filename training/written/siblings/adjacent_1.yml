full_name_form:
  entities:
    first_name: [first_name, "given name | forename", "the person's first name", "name they are called by"]
    middle_name: [first_name, "second name | other_names", "the person's middle name", "name between first and last"]
    last_name: [last_name, "surname | family name", "the person's surname", "name shared with the family"]
    mothers_maiden_name: [last_name, "security answer | maiden", "surname the person's mother was born with", "mother's name before marriage"]
  templates: |
    {first_name} {middle_name} {last_name}
    {last_name}, {first_name} {middle_name}
    it's {first_name} {last_name}
    mum was a {mothers_maiden_name}
    the middle one is {middle_name}
    {first_name} {last_name} and before she married my mother was {mothers_maiden_name}
    Ms {last_name} speaking
    you've left out {middle_name} in between
    spoke to {~first_name} earlier, this is {first_name} {last_name} again
    {first_name}, not {!first_name}, {last_name}
    {mothers_maiden_name} is the answer to the one about my mum
    name {first_name} {middle_name} {last_name} thanks
address_lines:
  entities:
    flat_number: [small_number, "apartment | unit", "number of the flat", "which unit in the building"]
    house_number: [small_number, "building number | street_no", "number of the building", "position on the street"]
    street: ["Mill Road | Oak Street | Church Lane | Elm Avenue | Harbour View | Canal Street | Park Row | Station Approach | Rue Verte | Kingsway | Maple Drive | West End", "road | street_name", "name of the street", "which road"]
    town: [city, "city | locality", "town of the address", "which city"]
    county: [region, "state | province", "region of the address", "state or county"]
  templates: |
    flat {flat_number} {house_number} {street} {town}
    {house_number} {street} {town} {county}
    {house_number} {street} apt {flat_number}
    {town} {county}
    buzz {flat_number} when you get to {house_number}
    the block is number {house_number} and my door inside is {flat_number}
    {street} {town}
    we're in {town} {county}, on {street}
    lived here {~small_number} years, it's {house_number} {street}
    unit {flat_number}, not {!flat_number}
    {flat_number}/{house_number} {street}
    {county}, a place called {town}
timber_yard_order:
  entities:
    pieces: [small_number, "quantity | count", "number of pieces", "how many lengths"]
    piece_length: [length, "length | cut_to", "length of each piece", "how long to cut them"]
    thickness: ["18mm | 12 mm | half inch | 25mm | 3/4 inch | 9mm | 2 inch | 6 mm | 44mm | one inch", "gauge | thick", "thickness of each piece", "how thick"]
    material: [material, "stock | type", "what the pieces are made of", "kind of material"]
    offcut_length: [length, "leftover | remnant", "length left over", "size of the waste piece"]
  templates: |
    {pieces} {piece_length} {material} boards
    {thickness} {material} {piece_length}
    {pieces} {thickness} {material} sheets
    cut at {piece_length} and let me keep the {offcut_length} that's left
    that leaves a stub of {offcut_length}
    {material} {thickness} x {piece_length} x {pieces}
    each one {piece_length}
    is the spare {offcut_length} end any use
    my car takes {~length} so {pieces} at {piece_length}
    {pieces} lengths, not {!pieces}
    {offcut_length} wasted per plank seems a lot
    need {pieces} in {material}
pallet_quantities:
  entities:
    pack_count: [small_number, "cases | number_of_boxes", "how many packs", "number of outer boxes"]
    pack_size: [small_number, "units per case | per_box", "how many in each pack", "contents of one box"]
    free_packs: [small_number, "bonus cases | foc", "packs given at no charge", "complimentary boxes"]
    item: [product, "product | article", "product ordered", "what is in the packs"]
  templates: |
    {pack_count} boxes of {pack_size}
    {pack_count} {pack_size}-packs
    {pack_size} to a carton, send {pack_count}
    rep promised {free_packs} on the house
    {item} {pack_count} x {pack_size}
    do they come in {pack_size}s
    buy {pack_count} get {free_packs}
    the {item}, {pack_count} cases
    we have {~small_number} shops so {pack_count} cartons of the {item}
    where are my {free_packs} freebies
    each holds {pack_size}, not {!pack_size}
    {free_packs} thrown in gratis with {pack_count} paid
card_validity:
  entities:
    valid_from: [month, "start date | issued", "month the membership card starts", "beginning of validity"]
    valid_to: [month, "expiry | ends", "month the membership card runs out", "end of validity"]
    member_number: [code, "card number | membership_id", "number of the member", "identifier on the card"]
    partner_number: [code, "second card | linked_member", "number of the linked member", "identifier on the partner's card"]
  templates: |
    {member_number} {valid_from} {valid_to}
    {member_number} exp {valid_to}
    mine's {member_number} hers is {partner_number}
    add my husband {partner_number}
    good from {valid_from}
    good to {valid_to}
    {partner_number} is the other half's, link it with {member_number}
    it doesn't kick in until {valid_from}
    renewed in {~month} so it should last until {valid_to}
    I'm {member_number}, not {!member_number}
    runs {valid_from} {valid_to} on both, wife's no is {partner_number}
    it doesn't run out until {valid_to}
ferry_crossing:
  entities:
    depart_port: [city, "from | embark", "port the ferry leaves from", "where passengers board"]
    arrive_port: [city, "to | disembark", "port the ferry goes to", "where passengers land"]
    outward_date: [day, "going | sail_date", "day of the outward crossing", "when they go"]
    return_date: [day, "coming back | homeward", "day of the return crossing", "when they come back"]
  templates: |
    {depart_port} {arrive_port} {outward_date}
    {depart_port} {arrive_port} {outward_date} {return_date}
    home again {return_date}
    we'd drive on at {depart_port}
    we'd drive off at {arrive_port}
    over on {outward_date} and back {return_date}
    boat to {arrive_port} {outward_date}
    just change the {return_date} leg back, keep the way out
    we live in {~city} so boarding at {depart_port} is easiest
    landing in {arrive_port}, not {!arrive_port}
    {return_date} return, {outward_date} out
    what docks in {arrive_port} out of {depart_port}
fleet_assignment:
  entities:
    driver_name: [first_name, "driver | at_wheel", "person driving the lorry", "who drives"]
    mate_name: [first_name, "driver's mate | loader", "person who rides along to load", "the assistant on the round"]
    tractor_unit: [code, "truck | cab_id", "identifier of the lorry", "the vehicle that pulls"]
    trailer: [code, "trailer number | towed", "identifier of the trailer", "what is being pulled"]
  templates: |
    {driver_name} {tractor_unit} {trailer}
    {tractor_unit} is towing {trailer}
    {trailer} is hitched behind {tractor_unit}
    {driver_name} drives {mate_name} lifts
    {mate_name} is riding shotgun
    give {driver_name} the keys to {tractor_unit}
    {mate_name} helps {driver_name} unload
    unhook {trailer} in the yard
    job {~code}: {tractor_unit} won't start
    {driver_name} steering, not {!driver_name}
    {mate_name} has no licence so is only carrying boxes off {trailer}
    {tractor_unit} needs diesel
class_timetable:
  entities:
    cancelled_class: [subject, "dropped lesson | off", "lesson that is not happening", "the class that is cancelled"]
    replacement_class: [subject, "instead | on", "lesson held in its place", "the substitute class"]
    absent_teacher: [last_name, "away | regular_teacher", "teacher who is absent", "who normally teaches"]
    cover_teacher: [last_name, "supply | substitute", "teacher who covers", "who stands in"]
  templates: |
    no {cancelled_class} today, {replacement_class} instead
    {cover_teacher} for {absent_teacher}
    Mr {absent_teacher} is ill
    Miss {cover_teacher} will take them
    {cover_teacher} {replacement_class} period three
    {absent_teacher}'s {cancelled_class} is off
    they'll have double {replacement_class} to fill the gap
    {absent_teacher} is being covered by {cover_teacher}
    head of year {~last_name} has scrapped {cancelled_class}
    it becomes {replacement_class}, not {!replacement_class}
    {replacement_class} takes the {cancelled_class} slot
    can {cover_teacher} step in
car_listing_colours:
  entities:
    exterior_colour: [colour, "paint | body_colour", "colour of the bodywork", "shade outside"]
    interior_colour: [colour, "upholstery | seats", "colour of the seats", "shade inside"]
    seat_material: [material, "trim | upholstery_type", "what the seats are covered in", "seat fabric"]
    dashboard_material: [material, "dash | fascia", "what the dashboard is faced with", "fascia finish"]
  templates: |
    {exterior_colour} with {interior_colour} {seat_material}
    {interior_colour} inside {exterior_colour} outside
    {interior_colour} {seat_material} seats {dashboard_material} dash
    sprayed {exterior_colour}
    I want to sit on {seat_material}
    {dashboard_material} around the dials
    cabin in {interior_colour}
    {exterior_colour} body, {dashboard_material} fascia
    my garage door's {~colour} and I'd like the paintwork {exterior_colour}
    upholstered in {seat_material}, no {!seat_material}
    does a {interior_colour} interior show the dirt
    instrument panel in {dashboard_material}
shed_materials:
  entities:
    roof_material: [material, "covering | roofing", "what covers the roof", "material on top"]
    wall_material: [material, "walls | cladding", "what the walls are made of", "material of the sides"]
    frame_material: [material, "structure | skeleton", "what the frame is made of", "load-bearing material"]
    base_material: [material, "floor | foundation", "what it stands on", "material underneath"]
  templates: |
    {frame_material} frame {wall_material} sides {roof_material} roof
    topped with {roof_material}
    sitting on {base_material}
    posts and beams in {frame_material}
    clad all round in {wall_material}
    {roof_material} overhead and {base_material} underfoot
    will {frame_material} uprights hold up a {roof_material} lid
    roof {roof_material} walls {wall_material} floor {base_material}
    the house is {~material} but I'd like the shed's sides {wall_material}
    rain should land on {roof_material}, not {!roof_material}
    lay a pad of {base_material} first
    a {frame_material} skeleton
quick_expense_entry:
  entities:
    payer: [first_name, "paid by | who_paid", "person who paid", "whose money it was"]
    payee: [first_name, "paid to | received_by", "person who got the money", "who was paid"]
    amount: [money, "sum | cost", "how much was paid", "size of the payment"]
    purpose: ["half of the gas bill | tickets for the panto | fixing the garden gate | the taxi home on Friday | her share of the cottage | babysitting two evenings | paint and brushes | the leaving present", "for | memo", "what the payment was for", "the reason for paying"]
  templates: |
    {payer} paid {payee} {amount}
    {payer} gave {payee} {amount} {purpose}
    send {payee} {amount}
    {payee} got {amount} off {payer}
    {payer} settled up for {purpose}
    {payee} was reimbursed for {purpose}
    bill {payer} {amount}
    {amount} {purpose}
    {~first_name} says {payer} already sent it
    it went to {payee}, not {!payee}
    {payee} charged {payer} {amount}
    {payer} tipped {payee}
date_of_birth_parts:
  entities:
    birth_date: [day, "dob | birthday", "day the person was born", "their birthday"]
    birth_year: [year, "year of birth | born_in", "year the person was born", "birth year"]
    joined_date: [day, "start day | hired_on", "day the person joined", "first day at the firm"]
    joined_year: [year, "start year | hired_in", "year the person joined", "year they were hired"]
    retire_year: [year, "retirement | leaving_year", "year the person retires", "when they stop working"]
  templates: |
    born {birth_date} {birth_year}
    started {joined_date} {joined_year}
    I blow out the candles on {birth_date}
    been with the firm since {joined_year}
    hope to stop in {retire_year}
    a {birth_year} baby, on the payroll from {joined_year}, out in {retire_year}
    my first day was {joined_date}
    dob {birth_date} {birth_year} hired {joined_date} {joined_year}
    scheme changed in {~year}, does that affect drawing my pension in {retire_year}
    I'm a {birth_year} vintage, not {!birth_year}
    work anniversary {joined_date}
    gold watch in {retire_year}
phone_extension_directory:
  entities:
    person_sought: [name, "ask for | callee", "person the caller wants", "who to be put through to"]
    caller_name: [name, "calling | from", "name of the caller", "who is ringing"]
    department_sought: [department, "connect to | target_team", "department the caller wants", "where to be put through"]
    caller_department: [department, "calling from | own_team", "department the caller works in", "the caller's own team"]
  templates: |
    {caller_name} {caller_department} here
    {person_sought} {department_sought} please
    this is {caller_name} for {person_sought}
    get me {department_sought}
    I'm in {caller_department} and need someone in {department_sought}
    is {person_sought} about? tell her it's {caller_name}
    {caller_department} calling
    hi {caller_name} speaking
    got bounced off {~department}, I actually want {department_sought}
    I'm after {person_sought}, not {!person_sought}
    {person_sought} it's {caller_name} pick up
    we in {caller_department} can't reach {person_sought}
resident_parking_permit:
  entities:
    old_plate: [code, "previous registration | remove_vehicle", "plate of the car coming off the permit", "the vehicle no longer used"]
    new_plate: [code, "new registration | add_vehicle", "plate of the car going on the permit", "the vehicle now used"]
    permit_number: [code, "permit id | badge", "identifier of the permit", "the parking permit reference"]
    visitor_plate: [code, "guest vehicle | temporary_reg", "plate of a visitor's car", "a guest's vehicle"]
  templates: |
    sold {old_plate} bought {new_plate}
    permit {permit_number} {new_plate}
    scrapped {old_plate}
    my mother's staying and drives {visitor_plate}
    transfer {permit_number} onto {new_plate}
    transfer {permit_number} off {old_plate}
    the plumber will be outside in {visitor_plate} for the day
    just picked up {new_plate} from the dealer
    got fine {~code} because you still have {old_plate} on file
    guest is {visitor_plate}, not {!visitor_plate}
    renew {permit_number}
    {new_plate} replaces {old_plate}
dosage_change:
  entities:
    old_dose: ["5mg | 10 mg | 20mg | 50 mg | half a tablet | two tablets | 100mg | 2.5 ml | 250 mg | one capsule | 40 units | 75mcg", "previous dose | was_taking", "dose before the change", "what the patient used to take"]
    new_dose: ["5mg | 10 mg | 20mg | 50 mg | half a tablet | two tablets | 100mg | 2.5 ml | 250 mg | one capsule | 40 units | 75mcg", "updated dose | now_taking", "dose after the change", "what the patient should take now"]
    maximum_dose: ["5mg | 10 mg | 20mg | 50 mg | four tablets | two tablets | 100mg | 10 ml | 250 mg | three capsules | 40 units | 75mcg", "ceiling | do_not_exceed", "most that may be taken", "the upper safe limit"]
    medicine: [drug, "drug | medication", "name of the medicine", "what is being adjusted"]
  templates: |
    {medicine} {new_dose} from today
    {medicine} {old_dose} wasn't working
    upped from {old_dose} to {new_dose}
    never more than {maximum_dose}
    {new_dose} {medicine} now, was {old_dose}
    she said I can go as high as {maximum_dose} on bad days
    halve it to {new_dose}
    I'd been on {old_dose} for years
    I also take {~drug}, is {maximum_dose} still the limit
    change to {new_dose}, not {!new_dose}
    {maximum_dose} max {new_dose} usual going forward
    no longer {old_dose}
sign_shop_order:
  entities:
    headline: ["Closing down sale | Under new management | Fresh bread daily | No parking at any time | Welcome to the farm | Help wanted | Mind the step | Open all weekend", "main text | title", "the large text on the sign", "wording at the top"]
    small_print: ["everything must go by Sunday | ask inside for details | terms and conditions apply | family run since forever | offenders will be clamped | dogs on leads please | apply within or ring us | open all weekend", "subtext | footer", "the small text on the sign", "wording at the bottom"]
    sign_width: [length, "width | across", "width of the sign", "horizontal size"]
    sign_height: [length, "height | drop", "height of the sign", "vertical size"]
  templates: |
    big letters {headline} little letters {small_print}
    underneath put {small_print}
    {headline} should shout
    {sign_width} {sign_height}, width first
    {sign_height} top to bottom
    {small_print} tucked in the corner below {headline}
    fills a shopfront {sign_width} wide
    {headline} on a banner {sign_width} by {sign_height}
    hangs {~length} off the ground, with a {sign_height} drop
    top line {headline}, not {!headline}
    {small_print} in tiny type
    {sign_width} side to side
village_show_results:
  entities:
    first_place: [name, "winner | gold", "person who came first", "who won"]
    second_place: [name, "runner-up | silver", "person who came second", "who was next best"]
    disqualified: [name, "excluded | dq", "person thrown out of the contest", "who broke the rules"]
    judge: [name, "adjudicator | judged_by", "person who judged the entries", "who picked the winner"]
  templates: |
    {first_place} first {second_place} second
    {second_place} was pipped by {first_place}
    {first_place}'s marrow took the cup
    {disqualified} was caught entering shop-bought jam
    {judge} tasted all forty
    {judge} threw out {disqualified} and crowned {first_place}
    so close for {second_place}, one point off the top
    {first_place} edged out {second_place}
    {~name} printed the certificates but {judge} did the choosing
    rosette for best in show to {first_place}, not {!first_place}
    strike {disqualified} from the list for cheating
    runner up {second_place} winner {first_place}
server_resources:
  entities:
    cpu_cores: [small_number, "vcpus | processors", "number of processor cores", "how many CPUs"]
    memory_gb: [small_number, "ram | memory", "gigabytes of memory", "how much RAM"]
    disk_tb: [small_number, "storage | disk", "terabytes of storage", "how much disk"]
    instances: [small_number, "machines | count", "number of servers", "how many machines"]
  templates: |
    {instances} {cpu_cores} core boxes
    {cpu_cores} cpu {memory_gb} ram {disk_tb} disk
    ram {memory_gb} cpu {cpu_cores}
    spin up {instances}
    {memory_gb} gigs so it stops swapping
    room for {disk_tb} terabytes of footage
    {instances} {memory_gb} GB nodes
    enough to run {cpu_cores} threads in parallel
    for {~small_number} users I reckon {instances} VMs
    grow the volume to {disk_tb}, not {!disk_tb}
    {disk_tb} TB {cpu_cores} vCPU
    {instances} of those
allotment_swap:
  entities:
    current_plot: [small_number, "my plot | giving_up", "plot the member has now", "the plot being left"]
    requested_plot: [small_number, "new plot | moving_to", "plot the member would like", "the plot being asked for"]
    neglected_plot: [small_number, "overgrown | reported_plot", "plot being complained about", "somebody else's untended plot"]
    queue_position: [small_number, "place in line | waiting_rank", "position on the waiting list", "how far up the list"]
  templates: |
    I'm on {current_plot} and have my eye on {requested_plot}
    {neglected_plot} is waist high in brambles
    last I heard I was {queue_position} in line
    could I have {requested_plot} when old Stan gives it up
    weeds from {neglected_plot} are seeding all over my {current_plot}
    happy to hand back {current_plot}
    still at position {queue_position} for {requested_plot}?
    nobody's touched {neglected_plot} in {~small_number} months
    put me down for {requested_plot}, not {!requested_plot}
    the list has me at {queue_position}
    I've dug {current_plot} for years
    somebody should write to whoever has {neglected_plot}
weekend_market_stall:
  entities:
    setup_day: [weekday, "build day | load_in", "day the stall is put up", "when traders set up"]
    setup_time: [clock_time, "arrive at | load_in_time", "time the stall is put up", "hour of setting up"]
    teardown_day: [weekday, "pack day | load_out", "day the stall is taken down", "when traders clear away"]
    teardown_time: [clock_time, "leave at | load_out_time", "time the stall is taken down", "hour of packing up"]
  templates: |
    in {setup_day} {setup_time} out {teardown_day} {teardown_time}
    gazebo goes up {setup_time} {setup_day}
    gazebo comes down {teardown_time} {teardown_day}
    can I unload at {setup_time}
    do we have to be cleared by {teardown_time}
    dismantling {teardown_day}
    we'll rig it {setup_day} and strike it {teardown_day}
    {teardown_day} {teardown_time} the van's coming to take it all home
    public arrive {~clock_time} so I'll start assembling at {setup_time}
    building on {setup_day}, not {!setup_day}
    packing away {teardown_time}
    {setup_day} {setup_time} get-in
