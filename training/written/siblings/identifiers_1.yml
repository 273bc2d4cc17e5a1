internal_transfer:
  entities:
    from_account: ["savings | checking | the joint account | holiday fund | business account | ISA | current account | rainy day pot | brokerage | college fund | petty cash | payroll account", "source account | debit", "account the money leaves", "where the funds come from"]
    to_account: ["savings | checking | the joint account | holiday fund | business account | ISA | current account | rainy day pot | brokerage | college fund | petty cash | payroll account", "target account | credit", "account the money enters", "where the funds go"]
    amount: [money, "sum | transfer_amount", "how much to move", "size of the transfer"]
    leave_behind: [money, "minimum balance | keep", "how much must stay in the source", "balance not to be touched"]
  templates: |
    {amount} {from_account} to {to_account}
    top up {to_account} with {amount}
    dip into {from_account} for {amount}
    sweep all but {leave_behind} into {to_account}
    {to_account} is overdrawn, cover it with {from_account}
    make sure {leave_behind} stays in {from_account}
    feed {to_account} from {from_account}
    empty {from_account} down to {leave_behind}
    I just got paid {~money} so let's stash {amount} in {to_account}
    into {to_account}, sorry, not {!to_account}
    {from_account} can afford it
    {to_account} could use {amount}
    shift {amount} but never go under {leave_behind}
    take it out of {from_account}
ledger_entry:
  entities:
    invoice_number: [code, "bill number | inv", "identifier of the invoice", "number on the supplier's bill"]
    purchase_order: [code, "PO | order_ref", "identifier of the purchase order", "number we issued when ordering"]
    credit_note: [code, "credit memo | cn", "identifier of the credit note", "number of the document that reduces the bill"]
    vendor_id: [code, "supplier number | payee_code", "identifier of the supplier", "the seller's number in our books"]
  templates: |
    match bill {invoice_number} to order {purchase_order}
    {credit_note} cancels {invoice_number}
    supplier {vendor_id} hasn't been paid
    they billed us under {invoice_number}
    we ordered under {purchase_order}
    they knocked some off with {credit_note}
    {invoice_number} is overdue and {vendor_id} has put us on stop
    {purchase_order} was raised by our buyer but nothing's been delivered
    offset {credit_note} against what we owe {vendor_id}
    cost centre {~code}, pay {invoice_number}
    pay {invoice_number} and leave {!invoice_number}
    {purchase_order} PO {invoice_number} invoice
    refund memo {credit_note}
spare_part_lookup:
  entities:
    machine_model: [code, "model number | fits", "model of the machine", "appliance the part goes into"]
    old_part: [code, "discontinued part | original_number", "number of the part being replaced", "the obsolete component"]
    new_part: [code, "superseded by | current_number", "number of the replacement part", "the component sold today"]
    error_code: [code, "fault code | display_error", "code that the machine shows", "error on the panel"]
  templates: |
    my {machine_model} is flashing {error_code}
    {old_part} is no longer made
    {new_part} is its successor apparently
    will {new_part} fit a {machine_model}
    the burnt out board I pulled has {old_part} on it
    screen says {error_code} and it beeps
    is {new_part} a drop-in for {old_part}
    I own the {machine_model}
    my customer number is {~code}, keep getting {error_code} on startup
    {machine_model} {error_code}
    it's a {machine_model}, I misread it as {!machine_model}
    {old_part} has been superseded by {new_part}
locker_access:
  entities:
    locker_number: [small_number, "compartment | box", "number of the locker", "which door"]
    old_pin: [code, "current code | previous_pin", "code in use until now", "the code being retired"]
    new_pin: [code, "replacement code | next_pin", "code to use from now on", "the code being set"]
    hours_needed: [small_number, "rental hours | duration", "how many hours the locker is needed", "length of the hire"]
  templates: |
    set {locker_number} to open with {new_pin}
    someone saw me type {old_pin}
    {old_pin} out {new_pin} in
    make it {new_pin}, at the moment it's {old_pin}
    I want {locker_number} for {hours_needed} hours
    {hours_needed} hrs should do
    my stuff's in {locker_number}
    disable {old_pin}
    there's {~small_number} of us sharing {locker_number} so we need something memorable like {new_pin}
    extend by {hours_needed}
    I'd like {!new_pin}... no, too easy to guess, {new_pin}
    from now on {new_pin}
seat_move:
  entities:
    current_row: [small_number, "booked row | old_row", "row the ticket is for", "where the customer sits now"]
    requested_row: [small_number, "preferred row | new_row", "row the customer would like", "where they hope to sit"]
    ticket_count: [small_number, "seats | how_many", "number of seats", "how many tickets are affected"]
    reason: ["there's a pillar right in front of us | my mother can't manage the steps | I'm hard of hearing on the left | we want to sit with our friends | my son is too short to see | I get vertigo up in the gallery | I need room for a leg brace | it's right under the speakers", "why | motive", "why they ask to move", "the problem with the seats"]
  templates: |
    we're in row {current_row} and {reason}
    anything in row {requested_row}
    {ticket_count} together in {requested_row}
    move all {ticket_count} of us from {current_row} to {requested_row}
    {current_row} is too far back
    {requested_row} would be perfect as {reason}
    I'd give up {current_row} for {requested_row} gladly
    {reason}, it's {ticket_count} seats
    curtain's at {~small_number} so be quick, get us out of {current_row}
    any row but {!requested_row}
    you gave us {current_row}
    could you give us {requested_row}
office_desk_move:
  entities:
    from_floor: [small_number, "current floor | old_level", "floor the team is on now", "storey being vacated"]
    to_floor: [small_number, "new floor | target_level", "floor the team moves to", "storey being occupied"]
    desks: [small_number, "workstations | headcount", "number of desks to move", "how many workplaces"]
    crates: [small_number, "boxes | packing_crates", "number of crates needed", "how many boxes for packing"]
    team: [department, "group | unit", "team that is moving", "which department relocates"]
  templates: |
    {team} is going up to {to_floor}
    {team} is coming down from {from_floor}
    {desks} people {crates} boxes
    vacate {from_floor} and set up {desks} workstations on {to_floor}
    we'll fill about {crates}
    {from_floor} is being refurbished so everyone's out
    they'll be next to {~department} on {to_floor}
    drop {crates} empties on level {from_floor} for {team} to pack
    {desks} of us need somewhere to sit
    new home is {to_floor}, not {!to_floor}
    {team} {from_floor} -> {to_floor}
    {crates} plastic tubs and {desks} tables
lab_sample_split:
  entities:
    parent_sample: [code, "source specimen | original", "sample that is divided", "the specimen material is taken from"]
    aliquot: [code, "subsample | child_id", "portion taken from a sample", "identifier of the new tube"]
    control_sample: [code, "reference | blank", "sample used for comparison", "the known standard"]
  templates: |
    {aliquot} was drawn off {parent_sample}
    split {parent_sample} and label the new tube {aliquot}
    run it against {control_sample}
    {control_sample} is the known negative
    how much is left in {parent_sample} after we took some
    {aliquot} derives from the Tuesday biopsy
    benchmark {aliquot} with {control_sample}
    {parent_sample} yielded {aliquot}
    freezer {~code} has the mother specimen {parent_sample}
    calibrate on {control_sample}, {!control_sample} is contaminated
    the offshoot is {aliquot}
    decant from {parent_sample}
warehouse_putaway:
  entities:
    pick_location: [code, "from_bin | source slot", "bin the stock is taken from", "where it sits now"]
    put_location: [code, "to_bin | target slot", "bin the stock is put in", "where it should go"]
    sku: [code, "item code | article", "identifier of the product", "what is being moved"]
    cases: [small_number, "quantity | cartons", "number of cases", "how many to move"]
  templates: |
    {cases} {sku} from {pick_location} to {put_location}
    replenish {put_location} out of {pick_location}
    stow it at {put_location}
    grab it at {pick_location}
    {put_location} has space for {cases} of {sku}
    {pick_location} is now empty, took the lot
    {put_location} is now full, put the lot
    where do we keep {sku}
    forklift {~code} lifted {cases} down off {pick_location}
    shelve in {put_location}, {!put_location} is blocked
    {sku} {cases} cartons
    {sku} was in {pick_location}, you'll now find it in {put_location}
lost_staff_badge:
  entities:
    stolen_card: [code, "lost card | cancel_id", "card that is missing", "the badge to deactivate"]
    temporary_card: [code, "loan badge | interim_id", "card lent for the meantime", "the short-term badge"]
    employee_number: [code, "staff id | payroll_number", "identifier of the employee", "the person's staff number"]
    circumstances: ["left it on the number 9 bus | my bag was snatched outside the station | it slipped off the lanyard somewhere | went through the wash and then vanished | dropped it down a drain | it was in my coat at the pub | the dog buried it I think | fell out of my pocket while cycling", "how lost | details", "how the badge went missing", "what happened to it"]
  templates: |
    kill {stolen_card}, {circumstances}
    reception lent me {temporary_card}
    I'm {employee_number} on the payroll
    {circumstances}
    using {temporary_card} until {stolen_card} turns up
    staff {employee_number}, can't find {stolen_card} anywhere
    does the loaner {temporary_card} open the lab
    make sure nobody gets in with {stolen_card}
    door {~code} rejects {temporary_card} which I was only given this morning
    worker {employee_number} here and {circumstances}
    block {stolen_card}, please don't block {!stolen_card}
    link {temporary_card} to my record {employee_number} for today
shipping_container_docs:
  entities:
    container_number: [code, "box id | unit", "identifier of the container", "number painted on the container"]
    seal_number: [code, "bolt seal | seal", "identifier of the security seal", "number on the tamper lock"]
    booking_number: [code, "reservation | carrier_ref", "identifier of the booking", "reference given when space was reserved"]
    port_of_loading: [city, "pol | loaded_at", "port where it goes on the ship", "where the voyage starts"]
    port_of_discharge: [city, "pod | unloaded_at", "port where it comes off the ship", "where the voyage ends"]
  templates: |
    {container_number} was locked with {seal_number}
    {seal_number} had been cut when we opened the doors
    we reserved space under {booking_number}
    craned aboard at {port_of_loading}
    craned ashore at {port_of_discharge}
    has {container_number} reached {port_of_discharge}
    {booking_number} covers two forty footers sailing from {port_of_loading}
    {port_of_loading} {port_of_discharge} transit time
    tamper tag {seal_number} intact on {container_number}
    head office in {~city} wants it landed at {port_of_discharge}
    cancel {booking_number}, keep {!booking_number}
    {container_number} missed the vessel in {port_of_loading}
product_recall:
  entities:
    first_affected_lot: [code, "range start | from_batch", "first batch in the recall", "lowest affected lot"]
    last_affected_lot: [code, "range end | to_batch", "last batch in the recall", "highest affected lot"]
    my_lot: [code, "customer batch | lot_on_pack", "batch on the customer's own pack", "the lot they have at home"]
    hazard: ["may contain small pieces of glass | the battery can overheat while charging | undeclared milk in the coating | the strap can snap under load | a button could come off and choke a child | the lid doesn't seal properly | wrong dose printed on the label | the blade guard works loose", "risk | recall_reason", "why the product is recalled", "the danger described"]
  templates: |
    mine says {my_lot}
    notice lists {first_affected_lot} through {last_affected_lot}
    is {my_lot} between {first_affected_lot} and {last_affected_lot}
    everything from {first_affected_lot} on, {hazard}
    everything up to {last_affected_lot}
    I heard {hazard}, the tin in my cupboard is {my_lot}
    problem began with {first_affected_lot}
    batches after {last_affected_lot} are fine
    receipt no {~code}, stamped on the bottom is {my_lot}
    is it true {hazard}
    I've got {my_lot}, can't read properly, first thought {!my_lot}
    {last_affected_lot} was the final bad one
support_contact_channels:
  entities:
    work_email: [email, "business address | office_email", "address used for the job", "the professional mailbox"]
    personal_email: [email, "private address | home_email", "address used privately", "the non-work mailbox"]
    daytime_phone: [phone, "day number | office_phone", "number for working hours", "where to call during the day"]
    evening_phone: [phone, "night number | after_hours", "number for after work", "where to call in the evening"]
  templates: |
    {daytime_phone} nine to five, {evening_phone} after that
    my employer gave me {work_email}
    {personal_email} is the one I've had since school
    once I'm home try {evening_phone}
    at the office it's {work_email} or {daytime_phone}
    {personal_email} private {work_email} company
    {daytime_phone} rings on my desk
    after dark {evening_phone}
    I wrote to {~email} already. my own, nothing to do with the job, is {personal_email}
    my boss can read {work_email} so use {personal_email} for anything sensitive
    mornings {daytime_phone}, no longer {!daytime_phone}
    {evening_phone} when the kids are in bed
phishing_report:
  entities:
    suspicious_sender: [email, "from_address | attacker", "address the scam came from", "who sent the fake"]
    targeted_mailbox: [email, "victim address | received_at", "address that got the scam", "who was targeted"]
    impersonated: [company, "spoofed brand | pretending_to_be", "company the scam pretends to be", "whose name is misused"]
    victim_employer: [company, "our organisation | affected_company", "company whose staff were targeted", "where the reporter works"]
  templates: |
    {suspicious_sender} claims to be {impersonated}
    it landed in {targeted_mailbox}
    it originated at {suspicious_sender}
    half of us at {victim_employer} got a fake {impersonated} invoice
    {targeted_mailbox} was hit by {suspicious_sender}
    dressed up with the {impersonated} logo
    I run IT for {victim_employer}
    blacklist {suspicious_sender}
    already forwarded to {~email}. the one who clicked is {targeted_mailbox}
    posing as {impersonated}, not {!impersonated}
    crooks are going after {victim_employer} staff
    reset {targeted_mailbox}, she typed her password in
radio_channel_change:
  entities:
    current_channel: [small_number, "now on | old_channel", "channel in use now", "the channel being left"]
    new_channel: [small_number, "switch to | target_channel", "channel to change to", "the channel to use next"]
    fallback_channel: [small_number, "backup | secondary", "channel to use if the other fails", "the reserve channel"]
  templates: |
    all stations go to {new_channel}
    {current_channel} is jammed with chatter
    if you lose me try {fallback_channel}
    leaving {current_channel} for {new_channel}
    {new_channel} from now, {fallback_channel} as plan B
    we've been on {current_channel} all morning
    meet me on {new_channel}
    failing that, {fallback_channel}
    marshal {~small_number} can't hear a thing on {current_channel}
    retune to {!new_channel} correction {new_channel}
    keep {fallback_channel} in your back pocket
    get off {current_channel}
glasses_prescription:
  entities:
    left_eye: ["-1.25 | +2.00 | -0.75 | -3.5 | +1.50 | -4.25 | minus two | +0.50 | -6.00 | plus 3 | -2.75 | +1.25", "OS | left_sphere", "lens power for the left eye", "strength on the left"]
    right_eye: ["-1.25 | +2.00 | -0.75 | -3.5 | +1.50 | -4.25 | minus two | +0.50 | -6.00 | plus 3 | -2.75 | +1.25", "OD | right_sphere", "lens power for the right eye", "strength on the right"]
    frame_colour: [colour, "frames | rim", "colour of the frame", "shade of the rims and arms"]
    lens_tint: [colour, "tint | lens_colour", "colour of the lenses", "shade of the glass"]
  templates: |
    L {left_eye} R {right_eye}
    {right_eye} right {left_eye} left
    my left has gone to {left_eye}
    OD {right_eye}
    {frame_colour} rims {lens_tint} glass
    I want to look through {lens_tint}
    right is {right_eye} and the other one {left_eye}
    left is {left_eye} and the other one {right_eye}
    arms and bridge in {frame_colour}
    the case can be {~colour} but tint them {lens_tint}
    {frame_colour} acetate, not {!frame_colour}
    {lens_tint} lenses in that {frame_colour} pair
blood_pressure_log:
  entities:
    systolic: ["120 | 135 | 142 | 118 | 160 | 101 | 128 | 150 | 99 | 110 | 171 | 95", "top number | upper", "pressure when the heart beats", "the higher blood pressure figure"]
    diastolic: ["80 | 85 | 92 | 76 | 101 | 68 | 99 | 110 | 72 | 88 | 95 | 60", "bottom number | lower", "pressure between beats", "the lower blood pressure figure"]
    pulse: ["72 | 80 | 64 | 95 | 110 | 58 | 88 | 101 | 120 | 76 | 68 | 135", "heart rate | bpm", "heartbeats per minute", "how fast the heart beats"]
  templates: |
    {systolic} over {diastolic}
    {systolic} {diastolic} {pulse}
    heart's going at {pulse}
    top one was {systolic}
    the one underneath was {diastolic}
    {pulse} beats, pressure {systolic}/{diastolic}
    is {diastolic} on the bottom bad
    I'm {~age} and the first figure's always about {systolic}
    resting {pulse} a minute
    dia {diastolic} sys {systolic}
    upper {systolic}, not {!systolic}
    ticker racing, {pulse}
bus_connection:
  entities:
    outbound_bus: [small_number, "first bus | line_out", "bus line taken first", "route for the first leg"]
    connecting_bus: [small_number, "second bus | transfer_line", "bus line changed onto", "route for the second leg"]
    stand: [small_number, "bay | stop_number", "bay where the bus stops", "which stand at the station"]
    stops_count: [small_number, "number of stops | ride_length", "how many stops to ride", "stops before getting off"]
  templates: |
    take the {outbound_bus} then the {connecting_bus}
    can I make the {connecting_bus} if I'm coming off the {outbound_bus}
    does it go from bay {stand}
    stay on for {stops_count}
    I'm on the {outbound_bus} now and need to change
    change onto the {connecting_bus} at stand {stand}
    {stops_count} stops on the {outbound_bus}
    been waiting at {stand} for {~small_number} minutes
    get off after {stops_count}, not {!stops_count}
    my onward one is the {connecting_bus}
    before the {connecting_bus} I ride the {outbound_bus}
    after the {outbound_bus} I ride the {connecting_bus}
forum_moderation:
  entities:
    reporter_handle: ["pixelpanda | jo_88 | darkwolf | mintyfresh | xX_sam_Xx | grumpycat7 | luna.moth | bigdave | tea4two | nightowl99 | k8lyn | retro_rob", "reported by | victim", "user who is being harassed", "account that complains"]
    offender_handle: ["pixelpanda | jo_88 | darkwolf | mintyfresh | xX_sam_Xx | grumpycat7 | luna.moth | bigdave | tea4two | nightowl99 | k8lyn | retro_rob", "reported user | abuser", "user who misbehaved", "account to be sanctioned"]
    moderator_handle: ["pixelpanda | jo_88 | darkwolf | mintyfresh | xX_sam_Xx | grumpycat7 | luna.moth | bigdave | tea4two | nightowl99 | k8lyn | retro_rob", "mod | actioned_by", "moderator handling the report", "account that applies the sanction"]
    offence: ["spamming links in every channel | posting someone's home address | using slurs in voice chat | pretending to be staff | selling accounts for real money | following people between servers | uploading gory pictures | cheating in ranked games", "violation | rule_broken", "what the user did wrong", "the misconduct"]
  templates: |
    {offender_handle} keeps {offence}
    {moderator_handle} banned {offender_handle}
    {reporter_handle} flagged {offender_handle} for {offence}
    {offender_handle} won't leave {reporter_handle} alone
    {reporter_handle} is being picked on
    can {moderator_handle} review the queue
    {offender_handle} got muted by {moderator_handle}
    {offence} is against the rules right
    I was chatting with {~first_name} when {offender_handle} started on us
    kick {offender_handle}, not {!offender_handle} lol
    {reporter_handle} sent screenshots asking for help
    timeout was issued by {moderator_handle}
timezone_conversion:
  entities:
    my_city: [city, "home zone | from_location", "where the user is", "place whose clock the time is given in"]
    their_city: [city, "remote zone | to_location", "where the other party is", "place to convert the time for"]
    my_time: [clock_time, "local time | time_here", "time on the user's clock", "the hour where the user is"]
    their_time: [clock_time, "remote time | time_there", "time on the other party's clock", "the hour at the far end"]
  templates: |
    {my_time} here in {my_city}, what's that for the {their_city} lot
    the client in {their_city} said {their_time}
    {their_time} their end is what for me
    {my_time} my end is what for them
    I'm sitting in {my_city}
    they're sitting in {their_city}
    so when my watch says {my_time} theirs says {their_time}?
    ringing {their_city} from {my_city}
    I used to live in {~city} so I always get confused, supplier's in {their_city}
    they've moved to {their_city} from {!their_city}
    over there it'll be {their_time}
    {my_city} is where I am and it's {my_time}
unit_conversion:
  entities:
    from_unit: ["miles | kilometres | pounds | kilos | cups | millilitres | inches | cm | gallons | litres | ounces | grams | acres | hectares | feet | metres", "source unit | given_in", "unit the figure is in", "unit to convert from"]
    to_unit: ["miles | kilometres | pounds | kilos | cups | millilitres | inches | cm | gallons | litres | ounces | grams | acres | hectares | feet | metres", "target unit | answer_in", "unit of the answer", "unit to convert to"]
    quantity: [large_number, "value | amount", "figure to convert", "how many of the unit"]
    decimals: [small_number, "precision | decimal_places", "digits after the point", "how finely to round"]
  templates: |
    {quantity} {from_unit} {to_unit}
    how many {to_unit} is {quantity} {from_unit}
    {from_unit} mean nothing to me
    I only understand {to_unit}
    in {to_unit} to {decimals} places
    the drawing uses {from_unit}
    round to {decimals} digits
    {to_unit} equivalent of {quantity} {from_unit}, {decimals} dp
    page {~small_number} gives it as {quantity} {from_unit}
    answer in {to_unit} rather than {!to_unit}
    express {from_unit} as {to_unit}
    what's {quantity} in {to_unit}
