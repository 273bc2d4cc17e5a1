goods_receiving:
  entities:
    ordered: [large_number, "quantity ordered | po_qty", "how many were asked for", "number on the purchase order"]
    received: [large_number, "quantity delivered | arrived", "how many actually came", "number counted in"]
    damaged: [small_number, "broken | rejects", "how many were unusable", "number that came in bad condition"]
    missing: [small_number, "shortfall | short", "how many did not come", "number absent from the delivery"]
  templates: |
    asked for {ordered} got {received}
    {received} turned up out of {ordered}
    {damaged} were crushed
    {missing} were nowhere to be found
    we're {missing} light and {damaged} are cracked
    I counted {received} off the lorry
    the PO was for {ordered}
    bay {~small_number} just unloaded {received}, {damaged} of them soaked through
    should have been {ordered}
    {missing} never made it
    {damaged} dented, not {!damaged}
    we paid for {ordered} so why are there {received} on this pallet
    supplier owes us {missing} more
    only {received} here
museum_group_tickets:
  entities:
    adults: [small_number, "grown-ups | full_price", "number of adult visitors", "how many pay the full fare"]
    children: [small_number, "kids | juniors", "number of child visitors", "how many are under sixteen"]
    seniors: [small_number, "pensioners | concessions", "number of elderly visitors", "how many are retired"]
    wheelchairs: [small_number, "accessible spaces | mobility", "number of wheelchairs needed", "how many mobility aids to reserve"]
  templates: |
    {children} pupils and {adults} teachers
    {seniors} over 65s
    bringing {children} little ones
    {adults} parents, {seniors} grandparents, {children} toddlers
    {wheelchairs} of the group can't walk far and will need pushing
    we're a retirement club, {seniors} in all, could we borrow {wheelchairs} chairs
    coach arrives at {~small_number} with {children} scouts
    just {adults}, both in our thirties
    kids {children} adults {adults}
    {children} kids {adults} adults
    make it {seniors} OAPs instead of {!seniors}
    {wheelchairs} on wheels please
    my {children} are all at primary school
    {adults} standard
home_search_rooms:
  entities:
    bedrooms: [small_number, "beds | num_bedrooms", "number of bedrooms", "how many rooms to sleep in"]
    bathrooms: [small_number, "baths | num_bathrooms", "number of bathrooms", "how many rooms to wash in"]
    parking_spaces: [small_number, "cars | garage_size", "number of parking spaces", "how many vehicles must fit"]
    floor: [small_number, "storey | level", "which floor the home is on", "how high up the flat is"]
  templates: |
    {bedrooms} bed {bathrooms} bath
    somewhere to put {parking_spaces} cars
    on level {floor} ideally
    we'd need {bathrooms} showers with all these teenagers
    {bedrooms} doubles and a driveway for {parking_spaces}
    {floor} storeys up is fine if there's a lift
    been looking {~small_number} months for a {bedrooms} br
    baths {bathrooms}, beds {bedrooms}
    a {parking_spaces} vehicle garage
    {bedrooms} rooms for sleeping, {!bedrooms} was wrong
    apartment on {floor} with {bathrooms} loos
    the kids each want their own so {bedrooms}
    lift stops at {floor} and that's us
lambing_record:
  entities:
    born: [small_number, "births | lambs_born", "number of lambs born", "how many arrived"]
    died: [small_number, "losses | deaths", "number of animals that died", "how many were lost"]
    sold: [small_number, "sales | to_market", "number of animals sold", "how many left for money"]
    bought: [small_number, "purchases | brought_in", "number of animals bought", "how many were acquired"]
  templates: |
    {born} new arrivals overnight
    fox had {died}
    butcher had {sold}
    came back from the mart with {bought}
    went to the mart with {sold} and came back empty
    ewes dropped {born}, {died} didn't make it
    pen {~small_number} produced {born}
    neighbour took {sold} off me for cash and I took {bought} off him
    buried {died} after the snow
    paid for {bought} gimmers
    got paid for {sold} wethers
    {died} perished, not {!died}
    {born} delivered by torchlight, all suckling
print_job:
  entities:
    copies: [large_number, "quantity | print_run", "number of copies", "how many to print"]
    pages: [large_number, "page count | extent", "number of pages in the document", "how long the document is"]
    first_page: [small_number, "from_page | range start", "page to start printing at", "beginning of the page range"]
    last_page: [small_number, "to_page | range end", "page to stop printing at", "end of the page range"]
  templates: |
    run off {copies}
    it runs to {pages}
    {copies} of a {pages} sider
    just {first_page} to {last_page}
    stop after {last_page}
    skip everything before {first_page}
    skip everything after {last_page}
    pp {first_page}-{last_page} times {copies}
    the thesis is {pages} long, use tray {~small_number}
    one each for {copies} delegates
    begin on {first_page}, not {!first_page}
    can you staple something {pages} thick
    up to and including {last_page}, {first_page} being the first
cabinet_dimensions:
  entities:
    width: [length, "wide | w", "side to side measurement", "how broad it is"]
    height: [length, "tall | h", "top to bottom measurement", "how high it is"]
    depth: [length, "deep | d", "front to back measurement", "how far it sticks out"]
    finish: [material, "material | made_of", "what it is built from", "surface material"]
  templates: |
    {width} across and {height} tall
    can't stick out more than {depth}
    floor to ceiling is {height}
    wall to wall is {width}
    {finish}, {depth} front to back
    WxHxD {width} {height} {depth}
    H {height} W {width}
    it should come up to {height} off the floor, in {finish}
    the hallway's {~length} long and the unit can project {depth} from the wall
    spanning {width}
    {height} high, I said {!height} by mistake
    left edge to right edge {width}, shelves going back {depth}
    {finish} one that stands {height}
    we have {~material} floors so do it in {finish}
weight_goal:
  entities:
    starting_weight: [weight, "initial weight | began_at", "weight at the start of the programme", "what the person used to weigh"]
    current_weight: [weight, "weight now | today", "weight today", "latest reading on the scales"]
    goal_weight: [weight, "target | aim", "weight the person hopes to reach", "the desired weight"]
    lost: [weight, "weight lost | change", "amount shed so far", "how much has come off"]
  templates: |
    down to {current_weight} from {starting_weight}
    I'm down {lost}
    want to get down to {goal_weight}
    scales said {current_weight} this morning
    back in January I was {starting_weight}
    {goal_weight} by the wedding, is that doable from {current_weight}
    shed {lost} since joining at {starting_weight}
    my husband's {~weight} and eats what he likes, while I'm stuck at {current_weight}
    dream number is {goal_weight}
    {lost} lighter!
    log {current_weight}, ignore the {!current_weight}
    I'll stop when I see {goal_weight}
    used to be {starting_weight}
weighbridge:
  entities:
    gross: [weight, "laden weight | total", "weight with the load on", "vehicle and cargo together"]
    tare: [weight, "empty weight | unladen", "weight with nothing in it", "the container alone"]
    net: [weight, "payload | contents", "weight of the load alone", "the goods without the container"]
    limit: [weight, "maximum | rated_capacity", "most that is allowed", "the legal ceiling"]
  templates: |
    {gross} full {tare} empty
    the grain itself is {net}
    trailer's only rated for {limit}
    with everything aboard it read {gross}
    bare crate {tare}
    so {net} of actual scrap
    am I in trouble at {gross} when the plate permits {limit}
    after tipping it showed {tare}
    before tipping it showed {gross}
    driver's {~weight} but he got out, cargo alone {net}
    mustn't exceed {limit}
    packaging accounts for {tare} and product for {net}
    all in {gross}, not {!gross}
thermostat_schedule:
  entities:
    room_temperature: [temperature, "current reading | actual", "how warm it is now", "the measured temperature"]
    setpoint: [temperature, "target | desired_temp", "how warm it should be", "temperature to aim for"]
    outdoor_temperature: [temperature, "outside | ambient", "how warm it is outdoors", "temperature in the open air"]
    room: [room, "zone | area", "which room", "the part of the house"]
  templates: |
    it's {room_temperature} in here, make it {setpoint}
    {room} {setpoint}
    the {room} is only {room_temperature}
    {outdoor_temperature} in the garden and the heat pump's struggling
    I asked for {setpoint} and it's showing {room_temperature}
    crank it to {setpoint}
    why's the {room} {room_temperature} when it's {outdoor_temperature} on the street
    I'd be comfy at {setpoint}
    I'm shivering at {room_temperature}
    the boiler water is {~temperature} yet we never reach {setpoint}
    {setpoint} please, {!setpoint} is too much
    with {outdoor_temperature} out there hold the {room} at {setpoint}
    porch sensor on the outside wall reads {outdoor_temperature}
cold_chain_alarm:
  entities:
    lower_limit: [temperature, "min_temp | low threshold", "coldest allowed temperature", "alarm if it falls under this"]
    upper_limit: [temperature, "max_temp | high threshold", "warmest allowed temperature", "alarm if it rises over this"]
    reading: [temperature, "measured | logged_temp", "temperature actually recorded", "what the probe showed"]
    unit: [code, "fridge id | asset", "identifier of the cooler", "which fridge"]
  templates: |
    page me if {unit} goes above {upper_limit}
    page me if {unit} goes below {lower_limit}
    {unit} hit {reading} overnight
    keep within {lower_limit} and {upper_limit}
    vaccines spoil any warmer than {upper_limit}
    they mustn't get colder than {lower_limit}
    probe says {reading}, ceiling is {upper_limit}
    the shop floor is {~temperature} and inside the chiller I measured {reading}
    {lower_limit} is the floor
    never hotter than {upper_limit} nor chillier than {lower_limit}
    record {reading} not {!reading}
    found it at {reading} when I came in
    {upper_limit} or under is acceptable
youth_club_ages:
  entities:
    min_age: [age, "youngest | age_from", "youngest age admitted", "lower age limit"]
    max_age: [age, "oldest | age_to", "oldest age admitted", "upper age limit"]
    applicant_age: [age, "age | participant_age", "age of the person who would join", "how old the applicant is"]
  templates: |
    she's {applicant_age}, can she come
    is it really {min_age} and over
    is it really {max_age} and under
    poster says {min_age} to {max_age} and he's {applicant_age}
    you get kicked out after {max_age}?
    you have to be {min_age} to join?
    just turned {applicant_age}
    nobody older than {max_age} in this group
    I was {~age} when I did it myself, my lad is {applicant_age}
    open it to {min_age}+
    {applicant_age} year old, sorry not {!applicant_age}
    too young if you're below {min_age}, too old beyond {max_age}
    would a {applicant_age} yo be allowed given the {min_age} minimum
exam_marks:
  entities:
    score: [large_number, "mark | result", "marks the student got", "points achieved"]
    maximum: [large_number, "out of | total_marks", "marks available", "the highest possible result"]
    pass_mark: [large_number, "threshold | required", "marks needed to pass", "lowest passing result"]
    paper: [subject, "subject | exam", "subject examined", "which exam"]
  templates: |
    {score} out of {maximum} in {paper}
    I needed {pass_mark}
    I managed {score}
    {paper} is marked over {maximum}
    anything below {pass_mark} is a resit
    is {score} enough when the bar is {pass_mark}
    {score}/{maximum}
    class average was {~large_number}, she scraped {score}
    a perfect paper would be {maximum}
    to get through {paper} takes {pass_mark}
    he earned {score}, the portal's {!score} is an error
    {pass_mark} gets you the certificate
    they gave me {score} for {paper}
meter_reading:
  entities:
    previous_reading: [large_number, "last reading | opening", "figure on the meter last time", "the earlier reading"]
    current_reading: [large_number, "new reading | closing", "figure on the meter now", "today's reading"]
    estimated_reading: [large_number, "estimate | assumed", "figure the supplier guessed", "reading the bill was based on without a visit"]
    meter_serial: [code, "meter number | serial", "identifier of the meter", "number stamped on the casing"]
  templates: |
    dial shows {current_reading}
    you guessed {estimated_reading} but it's really {current_reading}
    in March I sent {previous_reading}
    {meter_serial} {current_reading}
    gone from {previous_reading} to {current_reading}
    nobody came, so where did {estimated_reading} come from
    it was {previous_reading} when we moved in
    account {~code}, the box on the wall is {meter_serial}
    just been down the cellar with a torch: {current_reading}
    your computer made up {estimated_reading} for {meter_serial}
    {current_reading} today vs {previous_reading}
    submit {current_reading}, I fat fingered {!current_reading}
    the bill has an E next to {estimated_reading}
knitting_pattern:
  entities:
    cast_on: [large_number, "starting stitches | initial_count", "stitches to begin with", "how many loops go on the needle first"]
    increases: [small_number, "added stitches | make", "stitches to add", "how many stitches are gained"]
    decreases: [small_number, "removed stitches | k2tog", "stitches to take away", "how many stitches are lost"]
    rows: [small_number, "row count | rounds", "number of rows to work", "how many times across"]
  templates: |
    start with {cast_on} and work {rows} rows
    gain {increases} at the sleeve
    lose {decreases} at the neck
    widen by {increases} then narrow by {decreases}
    put {cast_on} on the needle
    go back and forth {rows} times
    on size {~small_number} needles I began with {cast_on}
    {decreases} fewer over {rows} rounds
    {increases} extra evenly spaced
    taper it by {decreases}, not {!decreases}
    foundation of {cast_on}, flare out {increases}
    rib for {rows}
webinar_turnout:
  entities:
    invited: [large_number, "invitations | reach", "how many were invited", "number of people asked"]
    registered: [large_number, "sign-ups | rsvps", "how many signed up", "number who said they would come"]
    attended: [large_number, "turnout | viewers", "how many came", "number actually present"]
    capacity: [large_number, "seat limit | max_attendees", "how many can take part", "the most the room holds"]
  templates: |
    {registered} put their name down, {attended} showed
    we mailed {invited}
    licence allows {capacity} at once
    only {attended} bothered to log in
    {registered} said yes out of the {invited} we approached
    what if all {registered} come, there's room for {capacity}
    headcount on the day {attended}
    spent {~large_number} on ads and {registered} enrolled
    it's full at {capacity}
    reached out to {invited} and ended up talking to {attended}
    {attended} watched live, not {!attended}
    blast went to {invited} contacts
    {registered} booked
parish_vote:
  entities:
    votes_for: [small_number, "ayes | in_favour", "number supporting the motion", "how many voted yes"]
    votes_against: [small_number, "noes | opposed", "number opposing the motion", "how many voted no"]
    abstentions: [small_number, "abstained | neutral", "number who did not vote", "how many took no side"]
    motion: ["repaint the village hall this summer | lower the speed limit by the school | sell the strip of land behind the church | put up the allotment rents | ban dogs from the playing field | install lights along the towpath | hire a part-time clerk | twin with a town in Brittany", "proposal | resolution", "what was voted on", "the proposal before the council"]
  templates: |
    {votes_for} backed it and {votes_against} didn't want it
    {abstentions} sat on their hands
    the plan to {motion} had {votes_for} supporters
    {votes_against} objected
    carried {votes_for} to {votes_against}
    defeated {votes_against} to {votes_for}
    item {~small_number}, to {motion}: {abstentions} stayed out of it
    {votes_for} yes {votes_against} no {abstentions} neither
    thumbs down from {votes_against}
    thumbs up from {votes_for}
    minute {abstentions} blank papers rather than {!abstentions}
    did we agree to {motion}
tablet_dosing:
  entities:
    tablets_per_dose: [small_number, "dose | pills_each_time", "tablets taken at once", "size of one dose"]
    times_per_day: [small_number, "frequency | daily_doses", "how often each day", "number of doses a day"]
    course_days: [small_number, "course length | days", "how many days the treatment lasts", "length of the course"]
    tablets_left: [small_number, "remaining | supply", "tablets still in the pack", "how many the patient has left"]
    medicine: [drug, "drug | medication", "name of the medicine", "what is being taken"]
  templates: |
    take {tablets_per_dose} {times_per_day} times daily for {course_days} days
    {medicine}, down to my last {tablets_left}
    do I swallow {tablets_per_dose} together
    {times_per_day} x a day is hard to remember
    on {medicine} for {course_days} days
    {tablets_left} in the box and I get through {tablets_per_dose} at a go
    my son is {~small_number}, is {tablets_per_dose} at a time safe
    {tablets_per_dose} {medicine} with breakfast
    spread over {times_per_day} doses, not {!times_per_day}
    the blister has {tablets_left} and there's a {course_days} day course to finish
    stop after day {course_days}
    remind me on {times_per_day} occasions between waking and bed
cluster_scaling:
  entities:
    current_replicas: [small_number, "running now | existing_count", "instances running at present", "size before scaling"]
    desired_replicas: [small_number, "target count | scale_to", "instances there should be", "size after scaling"]
    step: [small_number, "increment | scale_by", "instances to add or remove", "size of the change"]
    service: [host, "deployment | workload", "what is being scaled", "name of the service"]
  templates: |
    scale {service} to {desired_replicas}
    scale {service} by {step}
    {service} is on {current_replicas} and choking
    {step} more pods please
    {current_replicas} -> {desired_replicas}
    we have {current_replicas}, kill {step}
    I want to end up with {desired_replicas}
    alert fired {~small_number} times, bump it to {desired_replicas}
    {desired_replicas} rather than the {current_replicas} we've got
    shrink {service} {step} at a time
    go to {!desired_replicas} hm no {desired_replicas}
    why are there just {current_replicas} up
    add {step} so there's {desired_replicas} in total
leased_van_mileage:
  entities:
    allowance: [distance, "included mileage | limit", "distance the contract includes", "how far one may drive without extra charge"]
    driven: [distance, "distance used | actual_mileage", "distance actually driven", "how far the van has gone"]
    excess: [distance, "overage | extra_distance", "distance beyond the allowance", "how far over the limit"]
  templates: |
    I've done {driven}
    I get {allowance} free
    I'm {excess} over
    clocked {driven} on a {allowance} deal
    what's the charge for overshooting by {excess}
    does the price cover {allowance}
    your depot's {~distance} from me and the trip meter already says {driven}
    {excess} beyond the {allowance} we agreed
    put {driven} on it at the weekend
    you billed {!excess} extra when it was {excess}
    entitled to {allowance} a day
    we travelled {driven} in all, so {excess} too many
home_battery_levels:
  entities:
    charge_now: [percent, "battery level | state_of_charge", "how full the battery is", "present charge"]
    charge_limit: [percent, "stop at | target_charge", "level at which charging should stop", "how full it should get"]
    reserve_level: [percent, "backup floor | minimum_charge", "level it must never drain below", "charge kept for power cuts"]
  templates: |
    it's at {charge_now}, fill to {charge_limit}
    always hold back {reserve_level} for outages
    cut off at {charge_limit} when topping up
    cut off at {reserve_level} when discharging
    woke up to {charge_now}
    cycle between {reserve_level} and {charge_limit}
    only {charge_now} in the tank
    panels are running at {~percent} so it should get to {charge_limit} by noon
    don't drain past {reserve_level}
    don't charge past {charge_limit}
    the display reads {charge_now} though I told it to keep {reserve_level} spare
    top out at {charge_limit} instead of {!charge_limit}
