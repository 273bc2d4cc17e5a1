appliance_warranty:
  entities:
    purchased: [day, "purchase date | bought_on", "day the appliance was bought", "when the customer paid for it"]
    failed: [day, "fault date | breakdown", "day it stopped working", "when the problem first appeared"]
    cover_ends: [day, "expiry | warranty_end", "last day of the warranty", "when the guarantee runs out"]
    fault: ["water pooling under the door | makes a grinding noise when it spins | no lights on the panel at all | trips the fuse every time | a burning smell from the back | won't get past the rinse cycle | door doesn't latch any more | ice building up on the rear wall", "problem | issue_description", "what is wrong with the appliance", "the symptom the customer reports"]
  templates: |
    got it {purchased} and it died {failed}
    it packed up on {failed}, I only picked it up from your shop on {purchased}
    {failed} it just wouldn't turn on
    receipt says {purchased}
    am I still protected? card says good through {cover_ends}
    {cover_ends} is when the guarantee lapses so please hurry
    since {failed}: {fault}
    I rang on {~day} and nobody helped. {fault}
    dishwasher, {fault}, insured till {cover_ends}
    it was fine until {failed}
    ordered it {!purchased}, no wait, {purchased}
    it's covered until {cover_ends}
    {fault} and I've had it just since {purchased}
library_loans:
  entities:
    borrowed_on: [day, "checkout date | loan_start", "day the item was taken out", "when the loan began"]
    due: [day, "due date | deadline", "day the item has to be back", "when the loan runs out"]
    returned_on: [day, "return date | checked_in", "day the item was actually handed back", "when the reader gave it back"]
  templates: |
    I took it home on {borrowed_on}
    I took it back on {returned_on}
    dropped it in the slot {returned_on} so why the fine
    the stamp says {due}, can I have longer
    it wasn't needed back till {due} and you had it {returned_on}
    had these since {borrowed_on}, how long can I keep them
    {returned_on} I left all three at the desk
    is {due} really my last day
    out {borrowed_on} back {returned_on}
    your reminder of {~day} says I must bring it by {due}
    {borrowed_on} was when I got the atlas off you
    I'm allowed it until {due} not {!due}
    what did I check out {borrowed_on}
lodge_stay:
  entities:
    arrival: [day, "check_in | first night", "day the guest arrives", "start of the stay"]
    departure: [day, "check_out | leaving date", "day the guest leaves", "end of the stay"]
    nights: [small_number, "length of stay | num_nights", "number of nights", "how long the stay is"]
    guests: [small_number, "party size | pax", "number of people staying", "how many will sleep there"]
  templates: |
    {arrival} to {departure} for {guests}
    we'd head home {departure}
    we'd get there {arrival}
    {guests} of us, {nights} nights
    leaving you on {departure}, coming {arrival}
    sleeps {guests}? we'd do {nights} nights starting {arrival}
    can we hang on to the cabin through {departure}
    {arrival} - {departure}
    {nights} sleeps, and we have {~small_number} bikes to lock up
    the wedding is {~day} so we want the keys {arrival}
    we're {guests} now, not {!guests}
    make it {nights} nights with the last morning being {departure}
    anything free from {arrival}
invoice_chasing:
  entities:
    issued: [day, "invoice date | raised_on", "date the invoice was created", "when the bill was sent out"]
    payable_by: [day, "due_date | payment deadline", "date payment is required", "last day to settle the bill"]
    settled: [day, "paid on | payment_date", "date the money was paid", "when the client actually transferred it"]
    client: [company, "customer | debtor", "business being billed", "who owes the money"]
  templates: |
    we billed {client} on {issued}
    {client} coughed up on {settled}
    they have until {payable_by}
    money landed {settled}, terms said {payable_by}
    dated {issued}, falls due {payable_by}
    show everything that goes overdue after {payable_by}
    mark it cleared as of {settled}
    {issued} is when I wrote it up and {client} still hasn't replied
    I chased on {~day} and the transfer came through {settled}
    give them till {payable_by} rather than {!payable_by}
    find the one that went out {issued}
    {client} {settled} paid in full
    they were supposed to pay {payable_by}
passport_renewal:
  entities:
    date_of_issue: [month, "issued | valid_from", "when the passport was granted", "month the document was produced"]
    date_of_expiry: [month, "expires | valid_until", "when the passport stops being valid", "month the document runs out"]
    travel_month: [month, "trip date | travelling", "when the applicant goes abroad", "month of the planned journey"]
  templates: |
    mine runs out in {date_of_expiry}
    mine came out in {date_of_issue}
    we're off to Peru in {travel_month} and it's only good till {date_of_expiry}
    will it arrive before my honeymoon in {travel_month}
    they gave me this one {date_of_issue}
    {date_of_expiry} it becomes useless right?
    valid {date_of_issue} through {date_of_expiry}
    I applied in {~month}, I sail in {travel_month}
    {travel_month} is the cruise
    it lapsed back in {date_of_expiry}, is that a new application
    going away in {!travel_month} sorry {travel_month}
    printed in {date_of_issue} according to the photo page
    I need to be in Canada by {travel_month}
shop_opening_hours:
  entities:
    opens: [clock_time, "opening time | open_at", "time the shop opens", "when customers are first let in"]
    closes: [clock_time, "closing time | close_at", "time the shop shuts", "when trading stops for the day"]
    last_orders: [clock_time, "order cutoff | last_entry", "latest time an order is taken", "when new orders stop being accepted"]
    weekday: [weekday, "day | day_of_week", "day the hours apply to", "which day of the week"]
  templates: |
    {weekday} {opens} {closes}
    we lock up at {closes}
    we unlock at {opens}
    shutters go up {opens} on {weekday}
    no more orders after {last_orders}, everyone out by {closes}
    put us down as trading till {closes}
    staff come in at {~clock_time} but the public not before {opens}
    {last_orders} is the final moment anyone can buy
    on {weekday} it's {opens} to {closes}
    lights off at {closes}, not {!closes}
    the till stops taking new ones at {last_orders} each {weekday}
    {closes} finish and a {opens} start
    get your order in by {last_orders} is what the page should say
delivery_window:
  entities:
    earliest: [clock_time, "not_before | window start", "earliest time the driver may come", "when the customer is first available"]
    latest: [clock_time, "not_after | window end", "latest time the driver may come", "when the customer stops being available"]
    driver_note: ["ring twice as the bell is quiet | use the side gate by the bins | the dog barks but is friendly | call when you are five minutes away | don't knock, baby is asleep | lift is broken so take the stairs | park behind the blue van | buzz the flat below if no answer", "instructions | comment", "message for the driver", "extra guidance for the drop-off"]
  templates: |
    any time after {earliest}
    any time before {latest}
    I'm out until {earliest}
    I'm in until {latest}
    I leave for work at {latest}, {driver_note}
    won't be back from the school run till {earliest}
    between {earliest} and {latest} and tell him {driver_note}
    {latest} at the very outside
    no sooner than {earliest} pls
    last time he came at {~clock_time}. nobody's home past {latest}
    {driver_note}. {earliest} onwards is fine
    by {latest}, but not ahead of {earliest}
    from {!earliest}, actually {earliest}
sleep_diary:
  entities:
    bedtime: [clock_time, "sleep start | lights_out", "time the user went to sleep", "when the night began"]
    wake_time: [clock_time, "got up | sleep_end", "time the user woke for the day", "when the night ended"]
    time_to_sleep: [minutes, "sleep latency | onset", "how long falling asleep took", "time spent lying awake at first"]
    nap_length: [minutes, "nap | daytime_sleep", "how long the user slept in the day", "duration of a daytime doze"]
  templates: |
    crashed at {bedtime}
    up at {wake_time}, down at {bedtime}
    the bin lorry ended my night at {wake_time}
    tossed and turned for {time_to_sleep} before I dropped off
    dozed {nap_length} on the sofa after lunch
    slept till {wake_time}
    didn't sleep till {bedtime}
    had coffee at {~clock_time}, turned in {bedtime}, took {time_to_sleep} to go under
    {nap_length} siesta, then {time_to_sleep} staring at the ceiling at night
    {bedtime} to {wake_time}
    was out cold within {time_to_sleep}
    afternoon snooze was {nap_length} not {!nap_length}
    walked {~minutes} and then had {nap_length} of shut-eye at my desk
dentist_reschedule:
  entities:
    current_slot: [day, "old date | booked_for", "date of the existing appointment", "the day being given up"]
    new_slot: [day, "new date | preferred_day", "date the patient would like instead", "the day to move to"]
    reason: ["my son has come down with chickenpox | I've been put on a late shift | the trains are on strike | I have a funeral to go to | I'm stuck abroad for work | my childminder cancelled on me | I tested positive for flu | I've been called for jury service", "why | explanation", "why the appointment must move", "the patient's reason for changing"]
  templates: |
    can't do {current_slot}, {reason}
    can do {new_slot}
    could I come {new_slot} instead of {current_slot}
    push {current_slot} to {new_slot}
    {reason} so {new_slot} would suit better
    I'm down for {current_slot} and need to shift it
    {current_slot} is no good any more because {reason}
    any gaps {new_slot}?
    you texted on {~day} about my {current_slot} check-up
    bring it forward to {new_slot} from {current_slot}
    move it to {!new_slot}, hmm no, {new_slot}
    {new_slot} works, {current_slot} doesn't
    {current_slot} doesn't work, {new_slot} does
family_history_years:
  entities:
    birth_year: [year, "born | yob", "year the ancestor was born", "start of the person's life"]
    death_year: [year, "died | yod", "year the ancestor died", "end of the person's life"]
    marriage_year: [year, "wedding year | married", "year the ancestor married", "when the wedding took place"]
    emigration_year: [year, "emigrated | left_country", "year the ancestor moved abroad", "when they left their homeland"]
    ancestor: [person, "relative | full name", "the person being researched", "name of the forebear"]
  templates: |
    {ancestor} {birth_year}-{death_year}
    she passed away in {death_year}
    he came into the world in {birth_year}
    {ancestor} tied the knot in {marriage_year} and sailed for Australia in {emigration_year}
    buried {death_year}, christened as a newborn {birth_year}
    in {emigration_year}, two years after the war, they left Ireland for good
    she was a bride in {marriage_year}
    the {~year} census lists {ancestor}, b. {birth_year}
    we lost him in {death_year}
    {marriage_year} is when he took a wife, not {!marriage_year}
    ship's manifest from {emigration_year} has her on it
    looking for a baby girl delivered in {birth_year} who lived to {death_year}
    husband and wife since {marriage_year}
food_batch_labels:
  entities:
    made_on: [day, "production date | prepared", "day the batch was cooked", "when the food was made"]
    opened_on: [day, "opened | unsealed", "day the container was first opened", "when the seal was broken"]
    use_by: [day, "expiry | discard_date", "last day it is safe to eat", "when it must be thrown away"]
    item: [food, "product | ingredient", "the food being labelled", "what is in the container"]
  templates: |
    {item} cooked {made_on} bin {use_by}
    we cracked the tub {opened_on}
    keeps till {use_by}
    chef prepped the {item} on {made_on}
    lid came off {opened_on}, toss it {use_by}
    {use_by} the {item} goes off
    it's {made_on}'s batch
    delivered {~day}, first dipped into {opened_on}
    label for {item}, good to {use_by}, from the {made_on} run
    unwrapped {opened_on} not {!opened_on}
    don't serve after {use_by}
    {made_on} we roasted it and {opened_on} we cut the vac pack
insurance_claim_timeline:
  entities:
    incident_date: [day, "date of loss | happened_on", "day the damage occurred", "when the event took place"]
    discovered_date: [day, "noticed | found_on", "day the policyholder noticed the damage", "when it came to light"]
    reported_date: [day, "notified | police_report_date", "day it was reported", "when the authorities or insurer were told"]
    what_happened: ["someone forced the back door and took the laptop | a pipe burst above the kitchen | a tree came through the shed roof | the neighbour's bath overflowed into our flat | kids smashed the front window | the chimney was hit by lightning | a van reversed into our wall | the freezer caught fire overnight", "description | circumstances", "account of the incident", "what caused the loss"]
  templates: |
    on {incident_date} {what_happened}
    we only saw it {discovered_date} when we got home
    I rang the police {reported_date}
    camera shows it was {incident_date} but I had no idea until {discovered_date}
    told you lot on {reported_date} that {what_happened}
    {discovered_date} I walked in on the mess
    policy started {~day} and the storm hit {incident_date}
    {what_happened}. spotted {discovered_date}, phoned in {reported_date}
    the break in was {incident_date}, not {!incident_date}
    form was filed {reported_date} for the {incident_date} flood
    I became aware on {discovered_date}
    I made you aware on {reported_date}
employment_contract_terms:
  entities:
    probation: [period, "trial period | probation_length", "length of the initial trial", "how long before the job is confirmed"]
    notice: [period, "notice period | warning_time", "warning needed before leaving", "how far ahead either side must announce the end"]
    term: [period, "contract length | duration", "how long the contract lasts", "total length of the engagement"]
    non_compete: [period, "restriction | garden_clause", "time barred from joining a competitor", "how long rivals are off limits after leaving"]
  templates: |
    hire her for {term}, the first {probation} on trial
    he has to tell us {notice} before quitting
    can't work for a rival for {non_compete}
    {term} fixed
    {probation} to prove herself then {notice} either way to end it
    we'll see how it goes for {probation} before making it permanent
    the gig runs {term}
    {non_compete} away from the competition seems harsh
    negotiations took {~period} and we settled on a {term} deal
    resign with {notice} warning, then stay out of the industry {non_compete}
    {notice} heads up, not {!notice}
    {probation} probation {notice} notice
course_enrolment_dates:
  entities:
    apply_by: [day, "application deadline | closing_date", "last day to apply", "when enrolment closes"]
    first_class: [day, "start date | term_begins", "day teaching starts", "when the first lesson is held"]
    exam_day: [day, "assessment date | final", "day of the exam", "when students are tested"]
    course: [subject, "class | module", "subject being taught", "name of the course"]
  templates: |
    {course} kicks off {first_class} right
    forms have to be in {apply_by}?
    I sit the {course} paper on {exam_day}
    if I sign up by {apply_by} can I be there for day one on {first_class}
    {exam_day} is the big test and I'm ill
    lessons from {first_class}, finals {exam_day}
    I missed the {apply_by} cutoff for {course}
    I'm on holiday till {~day} and we begin {first_class}
    is the viva {exam_day}? I'd written down {!exam_day}
    {apply_by} the portal stops taking names
    {first_class} we meet the tutor for the first time
    we get graded in the hall on {exam_day}
oven_programme:
  entities:
    preheat_time: [minutes, "warm up | preheat", "how long the oven heats while empty", "time before the food goes in"]
    bake_time: [minutes, "cook time | duration", "how long the food cooks", "time in the oven"]
    rest_time: [minutes, "cooling | stand_time", "how long the food sits afterwards", "time left alone once cooked"]
  templates: |
    roast {bake_time} then let it stand {rest_time}
    get it hot for {preheat_time} first
    leave it on the rack {rest_time} before slicing
    {bake_time} or until golden
    run it empty {preheat_time}, tray in for {bake_time}
    {rest_time} under foil on the counter
    I kneaded for {~minutes}, now it needs {bake_time} in there
    it takes {preheat_time} to come up to temperature
    give the lasagne {bake_time}, not {!bake_time}
    cool {rest_time} after the {bake_time} cook
    {preheat_time} head start for the stone
    once it's out wait {rest_time}
parking_session:
  entities:
    entry_time: [clock_time, "arrived | time_in", "time the car entered", "when parking began"]
    exit_time: [clock_time, "left | time_out", "time the car left", "when parking ended"]
    paid_until: [clock_time, "ticket expiry | valid_to", "time the ticket was valid until", "when the paid period ran out"]
    plate: [code, "registration | licence_plate", "the car's number plate", "vehicle identifier"]
  templates: |
    pulled in at {entry_time}
    pulled out at {exit_time}
    my ticket was good to {paid_until} and I was gone by {exit_time}
    {plate} in {entry_time} out {exit_time}
    the meter had me covered through {paid_until}
    drove off {exit_time}, reg {plate}
    warden wrote it at {~clock_time} but I'd bought time up to {paid_until}
    been here since {entry_time}, what do I owe for {plate}
    {exit_time} the barrier let me onto the street
    I got there at {entry_time}, your camera's wrong about {!entry_time}
    stub expires {paid_until}
    notice {~code} says I stayed till {exit_time}
subscription_pause:
  entities:
    pause_from: [date, "hold start | suspend_on", "date deliveries stop", "beginning of the break"]
    resume_on: [date, "restart | hold_end", "date deliveries start again", "end of the break"]
    reason: ["we're having the kitchen ripped out | I'll be in hospital for a bit | money is tight at the moment | we have far too much piled up | I'm visiting my daughter overseas | the kids are away at camp | I'm trying a different diet | we are between houses", "why | pause_reason", "why the customer takes a break", "explanation for the hold"]
  templates: |
    stop the boxes {pause_from}
    start the boxes again {resume_on}
    nothing until {resume_on} please, {reason}
    keep them coming until {pause_from}
    back {resume_on}, away {pause_from}
    {reason}, so freeze it as of {pause_from}
    skip {pause_from} up to {resume_on}
    {resume_on} I'd like to pick up where we left off
    you charged me {~date} though I'd asked for a halt starting {pause_from}
    switch it back on {resume_on}, not {!resume_on}
    on hold since {pause_from} because {reason}
    we return {resume_on}
pet_vaccination_record:
  entities:
    last_dose: [month, "previous shot | vaccinated_on", "when the animal was last vaccinated", "month of the most recent injection"]
    next_dose: [month, "booster due | next_shot", "when the next vaccination is due", "month of the upcoming injection"]
    born: [month, "birth month | dob", "when the animal was born", "month of birth"]
    pet_name: [first_name, "animal | patient", "what the pet is called", "name of the animal"]
  templates: |
    {pet_name} had her jabs in {last_dose}
    {pet_name} needs her jabs in {next_dose}
    he's from a {born} litter
    card says come back {next_dose}
    done {last_dose}, again {next_dose}
    whelped in {born} and first injected {last_dose}
    we adopted {pet_name} in {~month}, the shelter did rabies in {last_dose}
    is she protected until {next_dose} then?
    {born} is his birthday month, not {!born}
    hasn't seen a needle since {last_dose}
    {next_dose} top up for {pet_name}
    hatched around {born}
shift_trade:
  entities:
    give_away: [weekday, "dropped shift | my_day", "day the worker no longer works", "the shift being handed over"]
    take_on: [weekday, "picked up shift | their_day", "day the worker works instead", "the shift being accepted"]
    colleague: [name, "swap partner | coworker", "person trading shifts", "who the swap is with"]
    approver: [name, "manager | signed_off_by", "person who authorises the swap", "the supervisor agreeing to it"]
  templates: |
    {colleague} is covering my {give_away}
    I'm covering {colleague}'s {take_on}
    I'll do {take_on} if someone does {give_away}
    {approver} okayed it
    need {give_away} off, happy to come in {take_on}
    {approver} said {colleague} and I could switch
    trading with {colleague}, run it past {approver}
    get me out of {give_away}
    we talked on {~weekday}, put me in for {take_on}
    it's {colleague} who's swapping with me, not {!colleague}
    {take_on} in exchange for my {give_away}, {approver} has no objection
    {give_away} goes to {colleague}
clinic_wait_feedback:
  entities:
    waited: [minutes, "wait time | delay", "time spent waiting to be seen", "how long the patient sat in the waiting room"]
    consultation: [minutes, "visit length | time_with_doctor", "time spent with the clinician", "how long the consultation lasted"]
    journey: [minutes, "travel time | commute", "time spent getting to the clinic", "how long the trip took"]
  templates: |
    sat there {waited} for a {consultation} chat
    drove {journey} to get to you
    she gave me {consultation} and really listened
    {waited} before anyone called my name
    {journey} on two buses and then {waited} in the corridor
    he had me in and out of his room in {consultation}
    I live {journey} away
    kept hanging about for {waited}
    parking is capped at {~minutes} and the queue alone was {waited}
    the exam took {consultation}, not {!consultation} as billed
    {consultation} face to face isn't worth {journey} each way
    you were running {waited} behind
