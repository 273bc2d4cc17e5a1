internal_work_request:
  entities:
    requesting_team: [department, "requester | raised_by", "department that asks for the work", "who needs it"]
    fulfilling_team: [department, "provider | assigned_group", "department that does the work", "who delivers it"]
    approving_team: [department, "sign-off | authoriser", "department that must approve", "who gives permission"]
  templates: |
    {requesting_team} needs a hand from {fulfilling_team}
    {fulfilling_team} is building it for {requesting_team}
    nothing happens until {approving_team} says yes
    {requesting_team} keeps asking when it'll be ready
    {fulfilling_team} says they can start next week
    {approving_team} vetoed it
    get {approving_team}'s blessing then pass it to {fulfilling_team} to do
    raised on behalf of {requesting_team}
    I sit near {~department} but the ask is from {requesting_team}
    it's {fulfilling_team} who'll carry it out, not {!fulfilling_team}
    rubber stamp from {approving_team} please
    {requesting_team} commissioned {fulfilling_team}
sensor_calibration:
  entities:
    last_calibrated: [day, "previous check | done_on", "day of the last calibration", "when it was last checked"]
    next_due: [day, "recalibrate by | due", "day the next calibration is due", "when it must be checked again"]
    installed_on: [day, "commissioned | fitted", "day the instrument was installed", "when it went into service"]
  templates: |
    sticker says tested {last_calibrated} retest {next_due}
    we bolted it in on {installed_on}
    certificate runs out {next_due}
    the engineer zeroed it {last_calibrated}
    in service since {installed_on} and never looked at until {last_calibrated}
    get someone out ahead of {next_due}
    it's drifted since being adjusted on {last_calibrated}
    {installed_on} was its first day on the line
    audit is {~day} and it falls due {next_due}
    mounted {installed_on}, not {!installed_on}
    {next_due} is the next one
    {last_calibrated} was the latest one
water_tank_levels:
  entities:
    level_now: [percent, "reading | fill", "how full the reservoir is", "present level"]
    pump_on_level: [percent, "start pump at | low_mark", "level at which filling starts", "when the pump switches on"]
    pump_off_level: [percent, "stop pump at | high_mark", "level at which filling stops", "when the pump switches off"]
  templates: |
    gauge is showing {level_now}
    begin refilling at {pump_on_level}
    quit refilling at {pump_off_level}
    on at {pump_on_level} off at {pump_off_level}
    it's {level_now} and the motor should have kicked in at {pump_on_level}
    it overflowed instead of stopping at {pump_off_level}
    {level_now} full this morning
    let it drain to {pump_on_level} before doing anything
    usage is up {~percent} so top it up as far as {pump_off_level}
    shut off at {pump_off_level} rather than {!pump_off_level}
    we're sitting at {level_now}
    {pump_off_level} is full enough
shareholder_transfer:
  entities:
    transferor: [person, "seller | from_holder", "person giving up the shares", "the outgoing holder"]
    transferee: [person, "buyer | to_holder", "person receiving the shares", "the incoming holder"]
    shares_moved: [large_number, "quantity | transferred", "shares changing hands", "size of the transfer"]
    shares_kept: [large_number, "retained | remaining_holding", "shares the seller keeps", "what is left with the old holder"]
  templates: |
    {transferor} is signing over {shares_moved} to {transferee}
    {transferee} acquires {shares_moved}
    {transferor} is cashing out
    she hangs on to {shares_kept}
    {transferee} is buying out {transferor}
    {shares_moved} go, {shares_kept} stay
    that leaves {transferor} with {shares_kept}
    issue a certificate to {transferee} as the new holder
    of {~large_number} in issue, {shares_moved} change hands
    in favour of {transferee}, not {!transferee}
    {transferor} gifted them
    {transferee} was gifted them
field_spraying:
  entities:
    protected_crop: [plant, "crop | treat", "plant being protected", "what is meant to grow"]
    weed: [plant, "target | volunteer_plant", "plant to be killed", "what is growing where it should not"]
    sensitive_neighbour: [plant, "adjacent crop | drift_risk", "plant nearby that must not be hit", "what grows over the hedge"]
  templates: |
    {weed} is choking my {protected_crop}
    my {protected_crop} is overrun with {weed}
    what kills {weed}
    what's safe on {protected_crop}
    the farm downwind grows {sensitive_neighbour}
    mustn't drift onto next door's {sensitive_neighbour} while I do the {protected_crop}
    rogue {weed} coming up everywhere
    there's organic {sensitive_neighbour} just over the fence
    I get my {~plant} from the shop, in the field I'm trying to save the {protected_crop}
    the invader is {weed}, not {!weed}
    knock back the {weed} without harming the {protected_crop}
    {sensitive_neighbour} in the adjoining field
bus_fleet_swap:
  entities:
    broken_vehicle: [code, "defective unit | off_road", "vehicle that has failed", "the one being withdrawn"]
    spare_vehicle: [code, "relief unit | substitute", "vehicle sent in its place", "the one taking over"]
    recovery_vehicle: [code, "tow truck | wrecker", "vehicle that tows the failed one", "the breakdown truck"]
  templates: |
    {broken_vehicle} has died on the ring road
    {spare_vehicle} can take its passengers
    {recovery_vehicle} is towing {broken_vehicle}
    {broken_vehicle} is being hauled in by {recovery_vehicle}
    put {spare_vehicle} on in place of {broken_vehicle}
    smoke pouring out of {broken_vehicle}
    dispatch {recovery_vehicle} with the winch
    {spare_vehicle} is fuelled and standing by to finish the route
    incident {~code}, {spare_vehicle} now covering
    substitute is {spare_vehicle}, not {!spare_vehicle}
    {recovery_vehicle} has it on the hook
    withdraw {broken_vehicle}
ab_test_results:
  entities:
    control_rate: [percent, "baseline | variant_a", "conversion of the existing design", "result of the control group"]
    variant_rate: [percent, "treatment | variant_b", "conversion of the new design", "result of the test group"]
    traffic_share: [percent, "allocation | exposure", "share of visitors in the test", "how much traffic sees it"]
  templates: |
    old page {control_rate} new page {variant_rate}
    the redesign converts at {variant_rate}
    show it to {traffic_share} of visitors
    {variant_rate} versus the usual {control_rate}
    people who saw nothing different came in at {control_rate}
    ramp to {traffic_share}
    with just {traffic_share} enrolled is {variant_rate} for the experiment meaningful
    holdout {control_rate}
    bounce is {~percent} overall, and B got {variant_rate}
    route {traffic_share} to it, {!traffic_share} is too risky
    A did {control_rate}
    the challenger's {variant_rate} beat the incumbent's {control_rate}
hotel_room_move:
  entities:
    old_room: [large_number, "current room | from_room", "room the guest has now", "the room being vacated"]
    new_room: [large_number, "new room | to_room", "room the guest moves to", "the room being given"]
    noisy_room: [large_number, "complained about | source_of_noise", "room causing the disturbance", "where the noise comes from"]
  templates: |
    we're in {old_room} and can't sleep
    there's a party going on in {noisy_room}
    is {new_room} made up yet, we'll take it
    bags from {old_room} up to {new_room}
    {noisy_room} has had the telly blaring all night through to us in {old_room}
    recode the key for {new_room}
    could you ask {noisy_room} to pipe down
    {old_room} can be stripped, they've gone across
    I pay {~large_number} a night, put me in {new_room}
    they've been rehoused in {new_room}, not {!new_room}
    {new_room} instead of {old_room}
    the shouting's from {noisy_room}
file_signing:
  entities:
    private_key: [file_name, "key file | secret", "file with the private key", "the secret half"]
    certificate: [file_name, "cert file | public", "file with the certificate", "the public half"]
    payload: [file_name, "document | to_sign", "file to be signed", "what the signature is for"]
  templates: |
    sign {payload} with {private_key}
    use {private_key} to sign {payload}
    {certificate} was issued by the CA yesterday
    nobody else may ever read {private_key}, it's my secret key
    {payload} needs a signature
    cert {certificate} key {private_key}
    has anyone tampered with {payload}
    verify {payload} against {certificate}
    {~file_name} explains the steps, but my cert {certificate} has expired
    sign {payload}, not {!payload}
    {private_key} asks for a passphrase
    hand out {certificate} so that people can check it's me
student_exchange:
  entities:
    home_country: [country, "sending country | from", "country the student comes from", "where they normally study"]
    host_country: [country, "receiving country | to", "country the student goes to", "where they spend the term"]
    funding_country: [country, "sponsor | scholarship_from", "country that pays the grant", "whose government funds it"]
  templates: |
    a semester in {host_country}
    I normally study in {home_country}
    {funding_country} is paying for it
    {host_country} is taking six from {home_country}
    {home_country} is sending six to {host_country}
    my bursary comes from the government of {funding_country}
    will my credits count back in {home_country}
    what's housing like for visitors to {host_country}
    my friend loved {~country} but I've been placed in {host_country}
    bankrolled by {funding_country}, not {!funding_country}
    homesick for {home_country}
    {funding_country} covers tuition while I'm away in {host_country}
blood_test_followup:
  entities:
    sample_taken: [weekday, "drawn on | test_day", "day the blood was taken", "when the test was done"]
    results_day: [weekday, "results due | report_day", "day the results are ready", "when the lab reports"]
    fasting_from: [clock_time, "nil by mouth | stop_eating", "time to stop eating", "start of the fast"]
    appointment_time: [clock_time, "slot | test_time", "time of the test", "when to be at the clinic"]
  templates: |
    they drew it {sample_taken}
    should hear {results_day}
    nothing but water after {fasting_from}?
    nurse is seeing me {appointment_time}
    last bite {fasting_from} for a {appointment_time} needle
    gave the sample {sample_taken} and was told to ring for the numbers {results_day}
    lab gets back {results_day}
    {sample_taken} {appointment_time} is when I roll my sleeve up
    I take my pills at {~clock_time}, is that ok if I'm starving myself from {fasting_from}
    come in at {appointment_time}, not {!appointment_time}
    arm's been bruised since {sample_taken}
    will I know by {results_day}
festival_wristbands:
  entities:
    tickets_sold: [large_number, "sales | issued", "tickets sold", "how many were bought"]
    checked_in: [large_number, "on site | scanned", "people who have entered", "how many came through the gate"]
    refunded: [large_number, "cancelled | money_back", "tickets refunded", "how many were returned"]
    unsold: [large_number, "available | remaining", "tickets not yet sold", "how many are left"]
  templates: |
    {checked_in} through the turnstiles so far
    we shifted {tickets_sold}
    {refunded} wanted their money back after the headliner quit
    {unsold} still up for grabs
    {checked_in} of {tickets_sold} are inside
    can't give away the last {unsold}
    reimbursed {refunded} so that's {unsold} back on sale
    {tickets_sold} snapped up in an hour
    we've {~large_number} toilets for {checked_in} already in the field
    {refunded} reversed, not {!refunded}
    box office took payment for {tickets_sold}
    beeped {checked_in} wrists
job_title_change:
  entities:
    old_title: [job, "previous role | promoted_from", "job held before", "the position being left"]
    new_title: [job, "new role | promoted_to", "job held from now", "the position being taken"]
    supervisor_title: [job, "reports to | manager_role", "job of the person they report to", "the boss's position"]
  templates: |
    she's been made {new_title}
    she's stepping down as {old_title}
    {old_title} to {new_title} effective Monday
    he'll answer to the {supervisor_title}
    as {new_title} her boss will be the {supervisor_title}
    no longer a {old_title}
    badge should now read {new_title} where it had {old_title}
    appraisals are done by his {supervisor_title}
    the {~job} in payroll still has me down as {old_title}
    becoming a {new_title}, not a {!new_title}
    working under a {supervisor_title}
    my {old_title} days are over
court_fine_payment:
  entities:
    offence_date: [day, "committed on | incident", "day of the offence", "when it happened"]
    hearing_date: [day, "court date | appearance", "day of the hearing", "when to appear in court"]
    pay_by: [day, "payment deadline | fine_due", "day the fine must be paid", "last day to pay"]
  templates: |
    they say I did it on {offence_date}
    I'm up before the magistrate {hearing_date}
    have to find the money by {pay_by}
    I was abroad on {offence_date} so it can't have been me
    can {hearing_date} be done by video
    sentenced {hearing_date}, given until {pay_by} to settle
    caught on {offence_date}, summoned for {hearing_date}
    bailiffs come if it's not cleared {pay_by}
    letter arrived {~day} about an alleged incident {offence_date}
    in the dock {hearing_date}, not {!hearing_date}
    {pay_by} is before payday, can I have longer
    {hearing_date} I plead
cable_run:
  entities:
    start_point: [room, "from | feed", "room the cable starts in", "where the supply is"]
    end_point: [room, "to | outlet", "room the cable ends in", "where the new socket goes"]
    passes_through: [room, "via | route", "room the cable crosses", "where it runs on the way"]
  templates: |
    take a feed off the {start_point}
    I need a socket in the {end_point}
    it'll have to cross the {passes_through}
    {start_point} to {end_point} by way of the {passes_through}
    power the {end_point} from the {start_point}
    clip it along the {passes_through} ceiling as it goes past
    the fuse board's in the {start_point}
    terminate in the {end_point}
    dust sheets are in the {~room}, the wire comes out in the {end_point}
    thread it through the {passes_through} and not the {!passes_through}
    {start_point} supplies {end_point}
    under the {passes_through} floor en route
sponsored_walk:
  entities:
    walker: [name, "participant | fundraiser", "person doing the walk", "who is being sponsored"]
    sponsor: [name, "backer | pledger", "person pledging money", "who sponsors"]
    per_mile: [money, "rate | pledge_per_mile", "pledge for each mile", "money per unit of distance"]
    flat_pledge: [money, "lump sum | fixed_pledge", "pledge regardless of distance", "a fixed gift"]
  templates: |
    {sponsor} is backing {walker}
    {walker} is backed by {sponsor}
    {per_mile} for every mile
    {flat_pledge} however far she gets
    {sponsor} promised {walker} {per_mile} a mile
    {walker} has blisters already
    {sponsor} still hasn't paid the {flat_pledge} he promised outright
    a straight {flat_pledge} plus {per_mile} at each marker
    entry was {~money}, and {sponsor} has pledged {flat_pledge} in one go
    it's for {walker}'s form, not {!walker}'s
    collect from {sponsor}
    cheer on {walker}
doorway_fit:
  entities:
    opening_width: [length, "gap width | aperture", "width of the opening", "size of the doorway"]
    item_width: [length, "object width | size", "width of the thing to get through", "size of the item"]
    clearance: [length, "spare | margin", "room left over", "gap between item and frame"]
  templates: |
    doorway's {opening_width}, fridge is {item_width}
    will {item_width} go through {opening_width}
    leaves {clearance} either side
    frame to frame I measured {opening_width}
    the beast itself is {item_width}
    just {clearance} to play with
    with the door off we get {opening_width} so {clearance} spare
    sofa {item_width} at its narrowest
    van's {~length} long, no issue, but the hatch is {opening_width}
    the machine's {item_width}, not {!item_width}
    is {clearance} of wiggle room enough
    squeezing a {item_width} wardrobe past a {opening_width} gap
rain_check_lessons:
  entities:
    missed_lesson: [day, "absent on | cancelled_date", "day of the lesson that was missed", "when the pupil did not come"]
    makeup_lesson: [day, "catch-up | replacement_date", "day of the replacement lesson", "when it will be made up"]
    notified_on: [day, "told on | cancelled_at", "day the school was told", "when notice was given"]
  templates: |
    we couldn't get to the pool on {missed_lesson}
    can she make it up on {makeup_lesson}
    I did let you know on {notified_on}
    {makeup_lesson} to compensate for {missed_lesson}
    warned you {notified_on} that he'd be away {missed_lesson}
    you owe us one for {missed_lesson}
    {makeup_lesson} has a space, we'll use our credit then
    my message went {notified_on}, that's plenty of notice
    term ends {~day} so squeeze the extra one in {makeup_lesson}
    he was off {missed_lesson}, not {!missed_lesson}
    phoned {notified_on} and got offered {makeup_lesson}
    skipped {missed_lesson}
copyright_takedown:
  entities:
    rights_holder: [company, "owner | claimant", "company that owns the work", "whose copyright it is"]
    infringer: [company, "copier | accused", "company using the work without permission", "who copied it"]
    platform: [company, "host | published_on", "company hosting the copy", "where the copy appears"]
  templates: |
    {infringer} ripped off {rights_holder}
    {rights_holder} was plagiarised by {infringer}
    it's up on {platform}'s site
    ask {platform} to take it down
    the design belongs to {rights_holder}
    {infringer} never asked for a licence
    {infringer} is selling knock-offs through {platform}
    we act for {rights_holder}, who created it
    {~company} tipped us off that {infringer} is using our photos
    the pirate is {infringer}, not {!infringer}
    {platform} only stores it
    {rights_holder} wants royalties from {infringer}
pension_ages:
  entities:
    current_age: [age, "age now | age", "how old the saver is", "present age"]
    retirement_age: [age, "retire at | target_age", "age at which to stop working", "planned retirement"]
    started_saving_age: [age, "began at | joined_age", "age when saving began", "how old they were at the first contribution"]
    spouse_age: [age, "partner age | other_half", "how old the partner is", "age of the husband or wife"]
  templates: |
    I'm {current_age} and want out at {retirement_age}
    been paying in since I was {started_saving_age}
    wife's {spouse_age}
    feet up by {retirement_age}, realistic?
    didn't open one until {started_saving_age}, now {current_age}
    he's {spouse_age} I'm {current_age}
    what if I carry on to {retirement_age}
    married to a {spouse_age} year old
    dad died at {~age} so I'd like to finish at {retirement_age}
    I'm {current_age}, not {!current_age}
    first contribution aged {started_saving_age}
    {current_age} today as it happens
