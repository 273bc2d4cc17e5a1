interpreter_booking:
  entities:
    client_language: [language, "patient speaks | from", "language the client speaks", "language of the person needing help"]
    staff_language: [language, "provider speaks | to", "language the professional speaks", "language of the office"]
    session_start: [clock_time, "start_time | begins", "time the session begins", "when the interpreter is first needed"]
    session_end: [clock_time, "end_time | finishes", "time the session ends", "when the interpreter is released"]
  templates: |
    the lady only has {client_language}
    our caseworker uses {staff_language}
    {client_language} family, {staff_language} doctor, {session_start}
    we'd be finished by {session_end}
    be here for {session_start}
    can they stay as late as {session_end}
    the hearing's conducted in {staff_language} and the witness answers in {client_language}
    {session_start} till {session_end}
    his forms are in {~language} but he's most comfortable speaking {client_language}
    kick-off is {session_start} now, not {!session_start}
    none of us on the team know anything but {staff_language}
    free to go at {session_end}
blood_donation:
  entities:
    last_donation: [date, "previous visit | gave_on", "when the donor last gave blood", "the most recent donation"]
    next_appointment: [date, "booking | coming_on", "when the donor will come next", "the planned donation"]
    tattoo_date: [date, "inked on | piercing_date", "when the donor got a tattoo or piercing", "day of the body art"]
  templates: |
    I gave {last_donation}
    I'd like to give {next_appointment}
    got some new ink {tattoo_date}
    had my nose pierced {tattoo_date}, still ok for {next_appointment}?
    is {next_appointment} long enough after {last_donation}
    you had a pint off me {last_donation}
    the sleeve was finished {tattoo_date} which was after you last saw me {last_donation}
    pencil me in {next_appointment}
    had a cold {~date} but should be fine by {next_appointment}
    last went {last_donation}, not {!last_donation}
    {tattoo_date} I was under the needle at the studio
    fainted a bit after {last_donation}'s session
locksmith_callout:
  entities:
    job_address: [street_address, "property | locked_out_at", "address where the lock is", "where the locksmith must come"]
    waiting_address: [street_address, "waiting at | current_location", "where the customer is waiting", "temporary shelter"]
    callout_fee: [money, "attendance charge | base_fee", "charge for coming out", "what it costs just to turn up"]
    lock_price: [money, "new lock | part_cost", "price of the new lock", "cost of the hardware"]
  templates: |
    can't get into {job_address}
    I'm keeping warm at {waiting_address}
    {callout_fee} just to show up??
    the cylinder's {lock_price}
    knock for me at {waiting_address}, the door that's stuck is {job_address}
    so {callout_fee} for the visit and {lock_price} for the deadbolt
    key snapped at {job_address}
    a friend at {waiting_address} has taken me in
    I've only {~money} on me, is it {callout_fee} before you even start
    it's {job_address} that needs opening, not {!job_address}
    fit the {lock_price} one
    he said {callout_fee} to drive over
photo_shoot_delivery:
  entities:
    shots_taken: [large_number, "frames | raw_count", "photos taken at the shoot", "how many were shot"]
    shots_delivered: [large_number, "gallery size | finals", "photos given to the client", "how many were handed over"]
    retouched: [small_number, "edits | airbrushed", "photos that get retouching", "how many are edited in detail"]
    prints: [small_number, "hard copies | enlargements", "photos printed on paper", "how many physical copies"]
  templates: |
    you fired off {shots_taken} and I got {shots_delivered}
    smooth the skin on {retouched}
    {prints} on glossy for the grandparents
    the online album has {shots_delivered}
    what happened to the rest of the {shots_taken} on your memory card
    photoshop {retouched} and frame {prints}
    you sent over {shots_delivered}, can {retouched} get the full treatment
    there were {~small_number} bridesmaids so {prints} paper ones
    camera counter hit {shots_taken}
    {prints} for the wall, not {!prints}
    download link contains {shots_delivered}
    {retouched} need my ex removing
pest_control:
  entities:
    seen_in: [room, "sighting | spotted_in", "room where the pest was seen", "where it was noticed"]
    nest_in: [room, "nest location | living_in", "room where the pests nest", "where they have made their home"]
    entry_point: [room, "getting in through | access", "room where they enter the house", "where the hole is"]
    evidence: ["droppings behind the cereal boxes | scratching in the walls at night | chewed through the dishwasher hose | little piles of sawdust | a papery ball hanging from a beam | greasy marks along the skirting | holes in all my jumpers | a constant low buzzing", "signs | traces", "signs of the infestation", "what gives them away"]
  templates: |
    one ran across the {seen_in}
    they've set up home in the {nest_in}
    they squeeze in by a vent in the {entry_point}
    {evidence} and then I actually saw one in the {seen_in}
    coming in via the {entry_point} and breeding in the {nest_in}
    {evidence}
    found babies in a heap of shredded paper in the {nest_in}
    there's a gap to the outside in the {entry_point}, also {evidence}
    dog sleeps in the {~room} so no poison, they're nesting in the {nest_in}
    glimpsed it in the {seen_in}, not the {!seen_in}
    block their way in, it's the {entry_point}
    my daughter came face to face with it in the {seen_in}
music_teacher_grades:
  entities:
    passed_grade: [small_number, "current level | achieved", "level already passed", "the last certificate gained"]
    next_grade: [small_number, "target level | working_towards", "level being prepared for", "the next exam"]
    practice_time: [minutes, "daily practice | home_practice", "time spent practising at home", "how long they practise"]
    lesson_length: [minutes, "session | slot_length", "length of a lesson", "time with the teacher"]
  templates: |
    she has level {passed_grade}
    she's going for level {next_grade}
    does {practice_time} on her own most days
    could we book you for {lesson_length}
    got a merit at {passed_grade} so on to {next_grade}
    is {lesson_length} with you and {practice_time} at home enough for {next_grade}
    {passed_grade} is in the bag
    he can't concentrate for a {lesson_length} class
    started at age {~small_number}, sitting {next_grade} in spring
    I nag him into {practice_time} of scales
    {lesson_length} slots please, not {!lesson_length}
    certificate for {passed_grade} came today
prescription_pharmacy_transfer:
  entities:
    old_pharmacy: [place, "current chemist | transfer_from", "pharmacy that has the prescription now", "branch being left"]
    new_pharmacy: [place, "new chemist | transfer_to", "pharmacy that should get it", "branch to collect from in future"]
    prescribed: [drug, "ordered medicine | on_script", "medicine on the prescription", "what the doctor ordered"]
    dispensed: [drug, "given medicine | in_bag", "medicine actually handed over", "what the pharmacy supplied"]
  templates: |
    script says {prescribed}, bag has {dispensed}
    I've been handed {dispensed} by mistake
    doctor wrote {prescribed}
    I'd rather collect at {new_pharmacy} from now on
    never going back to the one at {old_pharmacy}
    move my {prescribed} from {old_pharmacy} to {new_pharmacy}
    {new_pharmacy} is handier than {old_pharmacy}
    why does this box say {dispensed}
    my husband's on {~drug}, mine should be {prescribed}
    send it to {new_pharmacy}, not {!new_pharmacy}
    the branch by {old_pharmacy} gave me {dispensed} so I'm switching
    {dispensed} where there should be {prescribed}
dog_walker:
  entities:
    my_dog: [first_name, "pet name | client_dog", "the customer's dog", "dog to be walked"]
    friend_dog: [first_name, "gets on with | playmate", "dog it likes", "a good walking companion"]
    enemy_dog: [first_name, "keep away from | rival", "dog it fights with", "a dog to be kept apart"]
    walker: [first_name, "handler | staff", "person who walks the dog", "who holds the lead"]
  templates: |
    {my_dog} adores {friend_dog}
    {my_dog} can't stand {enemy_dog}
    can {walker} take {my_dog} out at lunch
    pair her with {friend_dog}, they play for hours
    not in the same van as {enemy_dog}, there was blood last time
    {walker} has our key
    {friend_dog} fine {enemy_dog} absolutely not
    {walker} said he growled at {enemy_dog} and rolled about with {friend_dog}
    hi it's {~first_name}, {my_dog}'s owner
    please send {walker} rather than {!walker}
    my boy {my_dog} needs tiring out
    was {walker} the one holding the lead today
courier_same_day:
  entities:
    sender_name: [name, "collect from | shipper", "person handing over the package", "who the courier collects from"]
    receiver_name: [name, "deliver to | consignee", "person receiving the package", "who signs at the end"]
    ready_at: [clock_time, "available from | pickup_time", "time the package is ready", "when it can be collected"]
    deadline: [clock_time, "deliver by | due", "time it must arrive", "latest delivery"]
  templates: |
    {sender_name} has an envelope for {receiver_name}
    {receiver_name} is waiting on an envelope from {sender_name}
    it'll be wrapped by {ready_at}
    it has to be there by {deadline}
    {sender_name} will hand it to your rider at {ready_at}
    into {receiver_name}'s hands no later than {deadline}
    court shuts {deadline} and the bundle's not printed till {ready_at}
    only {receiver_name} may sign
    bill it to {~name}, but get it off {sender_name}
    {deadline} latest, I was wrong about {!deadline}
    come any time from {ready_at}
    {sender_name} > {receiver_name}
tattoo_studio:
  entities:
    existing_design: ["my ex's name in script | a faded blue swallow | a tribal band from the nineties | a wonky star | a small black anchor | some Roman numerals | a rose with thorns | a cartoon devil", "old tattoo | cover_up", "tattoo to be covered", "what is on the skin now"]
    new_design: ["a koi swimming through peonies | a moth with a skull pattern | a pine forest under the moon | a rose with thorns | a big black panther | a geometric wolf's head | a ship in a storm | a small black anchor", "new tattoo | idea", "tattoo the client would like", "what is to be drawn"]
    deposit: [money, "booking fee | paid_already", "sum paid to hold the slot", "money already put down"]
    balance: [money, "remainder | due_on_day", "sum still to pay", "what is owed at the session"]
  templates: |
    hide {existing_design} under {new_design}
    {new_design} over {existing_design}
    I regret {existing_design}
    I've been dreaming of {new_design}
    sent {deposit} to hold the slot
    so I bring {balance} on the day?
    {deposit} down {balance} to go
    got {existing_design} at eighteen and want it gone
    flash sheet says {~money} but you said only {balance} left after my {deposit}
    do {new_design}, I've gone off {!new_design}
    can {existing_design} be turned into {new_design}
    owe you {balance}
funeral_flowers:
  entities:
    in_memory_of: [name, "deceased | for_the_late", "person who has died", "whose funeral it is"]
    from_whom: [name, "mourner | sender", "person sending the flowers", "who the tribute is from"]
    service_time: [clock_time, "funeral at | ceremony", "time of the service", "when the funeral begins"]
    delivery_time: [clock_time, "arrive by | drop_off", "time the flowers must arrive", "when the florist delivers"]
  templates: |
    a wreath for {in_memory_of}
    a wreath from {from_whom}
    they start at {service_time} so have it there {delivery_time}
    rest in peace {in_memory_of}, love {from_whom}
    {from_whom} can't attend and wants to send lilies
    we say goodbye to {in_memory_of} at {service_time}
    van at the chapel {delivery_time}
    mass is {service_time}
    the vicar {~name} unlocks early, drop them {delivery_time}
    card signed {from_whom}, not {!from_whom}
    {in_memory_of} loved yellow
    {delivery_time} for the flowers, {service_time} for the mourners
legal_aid_means_test:
  entities:
    monthly_income: [money, "earnings | coming_in", "money received each month", "what the applicant is paid"]
    monthly_outgoings: [money, "expenses | going_out", "money spent each month", "regular bills"]
    savings: [money, "capital | assets", "money put aside", "what is in the bank"]
    debts: [money, "liabilities | owing", "money owed to others", "total borrowing"]
  templates: |
    {monthly_income} in {monthly_outgoings} out
    I've {savings} tucked away
    I'm {debts} in the hole
    rent and bills eat {monthly_outgoings}
    pension brings {monthly_income}
    does a nest egg of {savings} rule me out if I owe {debts}
    living costs me {monthly_outgoings} and I clear {monthly_income} so you can see the problem
    cards and loans add up to {debts}
    solicitor quoted {~money} and all I have in the world is {savings}
    wages {monthly_income}, sorry not {!monthly_income}
    I get through {monthly_outgoings}
    I get {monthly_income}
window_cleaning_round:
  entities:
    usual_day: [weekday, "regular day | normally", "the regular cleaning day", "when the cleaner normally comes"]
    one_off_day: [weekday, "this time | exception_day", "day for this visit only", "the temporary day"]
    front_windows: [small_number, "street side | front", "windows at the front", "how many face the road"]
    back_windows: [small_number, "garden side | rear", "windows at the back", "how many face the garden"]
  templates: |
    you normally come {usual_day}
    just this week could it be {one_off_day}
    {one_off_day} for once, then back to {usual_day}
    {front_windows} facing the road {back_windows} facing the garden
    round the rear there's {back_windows}
    only do the {front_windows} people can see from the street
    we're your {usual_day} house
    back {back_windows} front {front_windows}
    scaffold goes up {~weekday} so as an exception come {one_off_day}
    {back_windows} overlooking the patio, not {!back_windows}
    skip our regular {usual_day}
    {front_windows} either side of the front door
vet_case_summary:
  entities:
    came_in_with: ["limping on a back leg | off her food for three days | scratching his ears raw | drinking far more than usual | a lump under the chin | coughing after exercise | being sick after every meal | losing fur in patches", "presenting complaint | symptom", "what the owner noticed", "reason for the visit"]
    diagnosis: ["a torn cruciate ligament | an underactive thyroid gland | ear mites in both ears | early stage kidney disease | a harmless fatty growth | a mild heart murmur | a sock stuck in the gut | an allergy to flea bites", "finding | condition", "what the vet concluded", "the cause that was found"]
    treatment: ["six weeks of crate rest | one tablet morning and night | drops for ten days | a special low protein diet | surgery under general anaesthetic | a monthly spot-on | steroid injections every fortnight | just keeping an eye on it", "plan | therapy", "what the vet recommends", "how it is being treated"]
  templates: |
    took him in for {came_in_with}
    turns out it's {diagnosis}
    vet wants {treatment}
    {came_in_with} which was down to {diagnosis}
    is {treatment} normal for {diagnosis}
    she's still {came_in_with} after {treatment}
    the x-ray showed {diagnosis}
    we noticed {came_in_with} about {~period} ago
    does insurance pay for {treatment}
    it's {diagnosis}, thank god not {!diagnosis}
    {diagnosis} so {treatment}
    help, {came_in_with}
jury_deferral:
  entities:
    summoned_for: [month, "service month | called_for", "month named in the summons", "when jury service is set"]
    defer_to: [month, "alternative | available_month", "month the juror could serve instead", "the proposed later date"]
    last_served: [month, "previous service | did_it_in", "month the juror served before", "when they last sat on a jury"]
  templates: |
    you want me in {summoned_for}
    I could do {defer_to}
    I already sat in {last_served}
    {summoned_for} is lambing, what about {defer_to}
    did a three week trial in {last_served} and now I'm called again for {summoned_for}
    postpone until {defer_to}
    letter dated {~month} orders me to attend in {summoned_for}
    {defer_to} is quiet at work so have me then
    surely {last_served} counts as my turn
    offer them {defer_to}, not {!defer_to}
    excuse me from {summoned_for}
    was a juror back in {last_served}
marina_berth:
  entities:
    boat_length: [length, "loa | overall_length", "length of the boat", "bow to stern"]
    beam: [length, "width | breadth", "width of the boat", "measurement across the hull"]
    draught: [length, "draft | depth_below", "depth of the boat under water", "how much water it needs"]
    mast_height: [length, "air draught | clearance", "height above the water", "how tall the rig is"]
  templates: |
    she draws {draught}
    {boat_length} stem to stern
    {beam} at her widest
    will {mast_height} get under the bridge
    {boat_length} {beam} {draught}, length beam draft
    keel goes down {draught} and the stick goes up {mast_height}
    a {boat_length} sloop, {beam} across
    we'd touch bottom in less than {draught}
    the dinghy's {~length} but the yacht is {boat_length} long
    {mast_height} to the masthead, not {!mast_height}
    is the lock wide enough for {beam}
    rig stands {mast_height}
crane_hire:
  entities:
    load_weight: [weight, "lift weight | payload", "weight of the thing to lift", "how heavy the load is"]
    hoist_capacity: [weight, "rating | swl", "most the hoist can lift", "safe working load"]
    lift_height: [length, "rise | up_to", "how high the load must go", "vertical distance"]
    reach: [length, "radius | outreach", "how far out the load must go", "horizontal distance"]
  templates: |
    the hot tub is {load_weight}
    your small one's good for {hoist_capacity}
    {lift_height} up and {reach} out
    has to go {reach} sideways over the garage
    can a {hoist_capacity} hoist manage a {load_weight} safe
    raise it {lift_height}
    {load_weight} of tiles to a roof {lift_height} above the street
    it'll be parked {reach} from where it lands
    gate is {~length} wide, need a machine that can pick up to {hoist_capacity}
    statue weighs {load_weight}, not {!load_weight}
    boom extends {reach} horizontally, hook climbs {lift_height}
    rated {hoist_capacity}
speeding_notice:
  entities:
    recorded_speed: [speed, "alleged speed | clocked_at", "speed the driver was measured at", "how fast they were going"]
    speed_limit: [speed, "limit | zone", "speed allowed on the road", "the posted maximum"]
    keeper: [name, "owner | registered_to", "person the vehicle is registered to", "who got the letter"]
    actual_driver: [name, "driver | nominated", "person who was driving", "who was at the wheel"]
  templates: |
    {recorded_speed} in a {speed_limit}
    the camera got me at {recorded_speed}
    sign said {speed_limit}
    it's {keeper}'s van but {actual_driver} had it that day
    {actual_driver} was behind the wheel
    notice came addressed to {keeper} as the owner
    I thought that stretch was a {speed_limit}, they claim I did {recorded_speed}
    {keeper} lent it to {actual_driver}
    on route {~large_number}, supposedly doing {recorded_speed}
    points should go to {actual_driver}, not {!actual_driver}
    since when is it restricted to {speed_limit}
    {actual_driver} borrowed it off {keeper}
broadband_speed_complaint:
  entities:
    advertised_speed: [large_number, "promised | package_speed", "speed the plan promises", "what the customer pays for"]
    download_speed: [large_number, "down | measured_download", "measured speed of incoming data", "how fast downloads are"]
    upload_speed: [large_number, "up | measured_upload", "measured speed of outgoing data", "how fast uploads are"]
    latency: [large_number, "ping | lag_ms", "delay in milliseconds", "response time of the line"]
  templates: |
    paying for {advertised_speed} getting {download_speed}
    {download_speed} down {upload_speed} up
    ping {latency}
    sending files crawls at {upload_speed}
    you sold me {advertised_speed} meg
    {latency} ms of lag makes gaming impossible
    up {upload_speed} down {download_speed} delay {latency}
    the leaflet boasted {advertised_speed}
    neighbour gets {~large_number} and stuff comes in to me at {download_speed}
    outbound is {upload_speed}, not {!upload_speed}
    round trip {latency}
    nowhere near the {advertised_speed} in my contract
nursing_home_visitors:
  entities:
    resident: [relative, "person in care | placed", "relative who lives in the home", "who is being cared for"]
    visitor: [relative, "visiting | guest", "relative who comes to visit", "who is coming to see them"]
    barred_person: [relative, "not allowed | excluded_visitor", "relative who must not be let in", "who is banned from visiting"]
  templates: |
    my {visitor} is coming to see my {resident}
    my {resident} is in room twelve
    under no circumstances let my {barred_person} in
    my {resident} would love a visit from my {visitor}
    if my {barred_person} turns up call me, he upsets my {resident}
    sign my {visitor} in for Sunday
    there's a court order against my {barred_person}
    how did my {resident} sleep
    my {~relative} usually phones but I wanted to say my {visitor} will pop by
    it's my {visitor} dropping in, not my {!visitor}
    {visitor} welcome, {barred_person} not
    take my {barred_person} off the list
