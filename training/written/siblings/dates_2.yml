parcel_timeline:
  entities:
    order_date: [date, "ordered on | placed", "when the order was placed", "day of purchase"]
    dispatch_date: [date, "shipped on | sent", "when the parcel left the warehouse", "day it was posted"]
    promised_date: [date, "eta | estimated_delivery", "when it was supposed to arrive", "delivery day the shop gave"]
    delivered_date: [date, "arrived on | received", "when it actually arrived", "day it reached the customer"]
  templates: |
    you said {promised_date}, it came {delivered_date}
    I clicked buy {order_date}
    tracking shows it leaving you {dispatch_date} and then nothing
    should've been here {promised_date}
    finally on my doorstep {delivered_date}
    paid {order_date} but you sat on it until {dispatch_date}
    the whole point was having it for the party {~date} and checkout guaranteed {promised_date}
    {delivered_date} the postman brought it, soaking wet
    handed to the courier {dispatch_date}
    handed to me {delivered_date}
    I bought it {order_date}, not {!order_date}
    is {promised_date} still realistic
    {order_date} order, still no sign
sick_leave_note:
  entities:
    first_symptoms: [weekday, "onset | ill_since", "day the illness began", "when symptoms first appeared"]
    saw_doctor: [weekday, "consultation day | gp_visit", "day a doctor was seen", "when medical advice was taken"]
    back_at_work: [weekday, "return day | fit_from", "day the employee expects to return", "when they will work again"]
    symptoms: ["a splitting headache and a temperature | can't keep anything down | lost my voice completely | my back has seized up | shivers and aching all over | a cough that rattles my ribs | room spins when I sit up | throat like broken glass", "illness | complaint", "how the employee feels", "nature of the sickness"]
  templates: |
    been rough since {first_symptoms}
    should be in {back_at_work}
    GP looked at me {saw_doctor} and signed me off till {back_at_work}
    {symptoms}, came on {first_symptoms} night
    went to the walk-in centre {saw_doctor}
    don't expect me before {back_at_work}, {symptoms}
    it started {first_symptoms} but I couldn't get an appointment until {saw_doctor}
    sorry about missing the {~weekday} deadline, I've had {symptoms}
    see you {back_at_work} hopefully
    {first_symptoms} I woke up feeling awful
    aiming for {back_at_work} now instead of {!back_at_work}
    got antibiotics prescribed {saw_doctor}
    {back_at_work} I'll be at my desk
equipment_hire:
  entities:
    collection_day: [weekday, "pickup day | hire_start", "day the customer takes the equipment", "when the hire begins"]
    return_day: [weekday, "drop-off day | hire_end", "day the customer brings it back", "when the hire ends"]
    collection_time: [clock_time, "pickup time | out_at", "time the customer takes the equipment", "hour of collection"]
    return_time: [clock_time, "drop-off time | back_at", "time the customer brings it back", "hour of return"]
  templates: |
    {collection_day} {collection_time} to {return_day} {return_time}
    I'll fetch the mixer {collection_day}
    you'll have it back {return_day} by {return_time}
    can I hang on to the digger till {return_time}
    be there at {collection_time} to load it up
    done with it {return_day}, need it from {collection_day}
    {return_day} {return_time} ok for bringing it in?
    {collection_day} {collection_time} ok for taking it away?
    concrete's coming {~weekday} so I want the thing on site, I'll come for it {collection_day}
    dropping it off at {return_time}, not {!return_time}
    it's mine until {return_day} yes?
    trailer hitched and gone by {collection_time} ideally
train_delay_claim:
  entities:
    scheduled_departure: [clock_time, "timetabled departure | due_out", "time the train should have left", "planned time of leaving"]
    actual_departure: [clock_time, "left at | real_departure", "time the train really left", "when it finally moved"]
    scheduled_arrival: [clock_time, "timetabled arrival | due_in", "time the train should have arrived", "planned time of getting there"]
    actual_arrival: [clock_time, "arrived at | real_arrival", "time the train really arrived", "when it finally got there"]
  templates: |
    the {scheduled_departure} didn't budge until {actual_departure}
    meant to get in {scheduled_arrival}, got in {actual_arrival}
    we crawled into the terminus at {actual_arrival}
    I was booked on the {scheduled_departure}
    finally pulled away {actual_departure}
    should've been there by {scheduled_arrival}
    {actual_arrival} instead of {scheduled_arrival}, I missed my interview at {~clock_time}
    sat at the platform with the doors open till {actual_departure}
    ticket says {scheduled_departure} {scheduled_arrival}
    stepped off at {actual_arrival}, not {!actual_arrival} as your system claims
    supposed to leave {scheduled_departure}
    set off {actual_departure} and reached the other end {actual_arrival}
timesheet_entry:
  entities:
    clock_in: [clock_time, "shift start | started", "time work began", "when the worker arrived"]
    clock_out: [clock_time, "shift end | finished", "time work ended", "when the worker went home"]
    break_length: [minutes, "lunch | unpaid_break", "length of the break", "time not worked in the middle"]
    overtime: [minutes, "extra hours | ot", "time worked beyond the shift", "additional time to be paid"]
  templates: |
    {clock_in} {clock_out} with {break_length} for lunch
    knocked off {clock_out}
    on site from {clock_in}
    stayed an extra {overtime}
    stopped {break_length} to eat
    forgot to badge out, it was {clock_out}
    forgot to badge in, it was {clock_in}
    worked through till {clock_out} which is {overtime} more than rostered
    bus was {~minutes} late so I began at {clock_in}
    took {break_length} off in the middle and did {overtime} on top at the end
    downed tools at {clock_out}, not {!clock_out}
    please pay me the {overtime} I did after hours
    {break_length} sit down
vehicle_history:
  entities:
    built: [year, "year of manufacture | made", "year the machine was made", "when it left the factory"]
    acquired: [year, "owned since | purchase_year", "year the present owner got it", "when it was bought"]
    restored: [year, "rebuilt | overhaul_year", "year it was restored", "when it was renovated"]
  templates: |
    it's a {built} tractor
    mine since {acquired}
    stripped and resprayed in {restored}
    rolled off the line in {built}, came to me {acquired}
    had a nut and bolt job in {restored}
    {acquired} was when I won it at auction, a wreck from {built}
    won a rosette in {~year} right after the {restored} refurb
    inherited it {acquired}
    chassis plate says {built} not {!built}
    brought back to life {restored}
    {built} model {restored} rebuild
    been in my shed from {acquired} on
company_profile_years:
  entities:
    founded: [year, "established | since", "year the business began", "when the firm was set up"]
    listed: [year, "ipo year | went_public", "year the shares were floated", "when it joined the stock market"]
    closed: [year, "dissolved | ceased_trading", "year the business ended", "when the firm shut down"]
    business: [company, "firm | organisation", "name of the business", "the company in question"]
  templates: |
    {business} est. {founded}
    {business} went bust in {closed}
    floated {listed}
    two brothers started it in a garage in {founded}
    rang the opening bell on Wall Street in {listed}, bankrupt by {closed}
    traded {founded} to {closed}
    shares in {business} first went on sale in {listed}
    I worked there in {~year}, long before the liquidation of {closed}
    dates back to {founded}, not {!founded}
    {closed} saw the doors shut for good
    {business} opened its doors in {founded}
    wound up {closed}, incorporated {founded}
pregnancy_dates:
  entities:
    last_period: [day, "lmp | cycle_start", "first day of the last period", "when she last bled"]
    due_date: [day, "edd | expected_birth", "day the baby is expected", "estimated delivery"]
    scan_date: [day, "ultrasound | sonogram_day", "day of the ultrasound", "when the scan is booked"]
    weeks_pregnant: [small_number, "gestation | weeks_along", "how many weeks pregnant", "stage of the pregnancy"]
    previous_births: [small_number, "parity | children_so_far", "how many babies she has had", "number of earlier deliveries"]
  templates: |
    baby's coming {due_date}
    I last came on {last_period}
    we see the heartbeat on screen {scan_date}
    {weeks_pregnant} weeks gone, {previous_births} at home already
    if I bled {last_period} is {due_date} about right
    I've delivered {previous_births} before
    sonographer on {scan_date} said I'm {weeks_pregnant} along
    did the test {~day}, monthlies were {last_period}
    little one should arrive {due_date}, they revised it from {!due_date}
    mum of {previous_births}, now in week {weeks_pregnant}
    is {scan_date} too early to see anything
    {due_date} is the big day
tax_period_report:
  entities:
    period_start: [month, "from_month | opening", "first month covered", "start of the reporting period"]
    period_end: [month, "to_month | closing", "last month covered", "end of the reporting period"]
    comparison_month: [month, "baseline | versus", "month to compare against", "the benchmark month"]
  templates: |
    figures {period_start} thru {period_end}
    everything since {period_start}
    everything up to {period_end}
    how does that stack up against {comparison_month}
    stop at {period_end}, begin with {period_start}, and put {comparison_month} beside it for reference
    {period_start} onward vs {comparison_month}
    nothing later than {period_end}
    nothing earlier than {period_start}
    accountant's visiting in {~month} and wants the books as far as {period_end}
    go back as far as {period_start}
    use {comparison_month} as the yardstick, not {!comparison_month}
    {period_start}-{period_end}
irrigation_timer:
  entities:
    run_time: [minutes, "watering duration | on_for", "how long the water runs", "length of each watering"]
    gap: [minutes, "interval | off_for", "time between waterings", "how long it rests"]
    start_delay: [minutes, "begin in | countdown", "wait before the first watering", "how soon it starts"]
    bed: [plant, "zone | crop", "what is being watered", "plants in the zone"]
  templates: |
    water the {bed} for {run_time}
    water the {bed} in {start_delay}
    water the {bed} every {gap}
    {run_time} on {gap} off
    {start_delay} from now give them a {run_time} soak
    let it dry {gap} between bursts
    hold off {start_delay} before beginning, the kids are on the lawn
    I'll be gone {~minutes}, just sprinkle {run_time}
    {bed} {run_time}
    valve open {run_time}, not {!run_time}
    kick in after {start_delay} and repeat at {gap} intervals
    a {run_time} drench will do
visa_stay_lengths:
  entities:
    permitted_stay: [period, "allowed duration | max_stay", "how long the visitor may stay", "length of stay the permit grants"]
    time_spent: [period, "stayed so far | elapsed", "how long the visitor has been there", "time already used"]
    extension: [period, "extra time | prolong_by", "additional time requested", "how much longer they ask for"]
    processing_time: [period, "turnaround | decision_time", "how long the application takes", "wait for a decision"]
  templates: |
    stamp gave me {permitted_stay}
    I've been here {time_spent}
    could I have another {extension}
    they take {processing_time} to answer
    {time_spent} into my {permitted_stay} and I'd like {extension} more
    if the office needs {processing_time} will I be overstaying
    arrived {time_spent} ago
    my course lasts {~period} but I'm only allowed {permitted_stay}
    tack on {extension}, not {!extension}
    is the backlog really {processing_time}
    good for {permitted_stay} per entry
    lengthen it by {extension}
house_sitting:
  entities:
    owners_leave: [day, "away from | sit_start", "day the owners go away", "first day the sitter is needed"]
    owners_return: [day, "home on | sit_end", "day the owners come home", "last day the sitter is needed"]
    key_handover: [day, "meet and greet | keys", "day the sitter gets the keys", "when they meet beforehand"]
    special_care: ["the old cat needs a pill crushed in her food | tomatoes want watering every evening | bins go out on the front kerb | the back door sticks so lift and push | never let the dog off the lead | top up the pond if it gets hot | the alarm goes off if you open the garage | hens must be shut in before dusk", "instructions | notes", "something the sitter must know", "special task in the house"]
  templates: |
    we're off {owners_leave}
    we're home {owners_return}
    pop round {key_handover} for the spare set and a tour
    house is empty from {owners_leave} and {special_care}
    you'd be free to go {owners_return} once we're in
    {special_care}
    could you come for coffee {key_handover} so I can show you the locks, we don't actually go until {owners_leave}
    the cruise docks {~day} and we're through our front door {owners_return}
    gone {owners_leave} till {owners_return}
    back {owners_return} now, was going to be {!owners_return}
    one more thing, {special_care}
    I'll give you the fob {key_handover}
grant_milestones:
  entities:
    submitted: [date, "applied on | submission_date", "when the application was sent", "day it was filed"]
    decision: [date, "outcome date | notified", "when the funder decides", "day the verdict is given"]
    funds_paid: [date, "disbursement | payment_date", "when the money is released", "day the grant reaches the account"]
    report_due: [date, "final report | reporting_deadline", "when the write-up must be handed in", "deadline for accounting for the money"]
  templates: |
    we sent it off {submitted}
    panel meets to choose {decision}
    cash hit our bank {funds_paid}
    we owe you a write-up {report_due}
    applied {submitted}, will we really hear {decision}
    approved {decision} yet no money until {funds_paid}
    {report_due} is too soon to show results when the cheque only cleared {funds_paid}
    our trustees met {~date} and I uploaded the bid {submitted}
    receipts and evaluation needed by {report_due}, not {!report_due}
    got the yes {decision}
    {submitted} I hit send
    when you say {funds_paid} is that when it's transferred
quiet_hours:
  entities:
    silence_from: [clock_time, "mute at | dnd_start", "time alerts stop", "start of the quiet period"]
    silence_until: [clock_time, "unmute at | dnd_end", "time alerts resume", "end of the quiet period"]
    digest_time: [clock_time, "summary at | roundup", "time the summary of missed alerts is sent", "when the catch-up arrives"]
  templates: |
    don't page me after {silence_from}
    don't page me before {silence_until}
    you can page me after {silence_until}
    you can page me until {silence_from}
    hush {silence_from} to {silence_until}
    bundle what I missed and send it at {digest_time}
    noise back on {silence_until}, recap {digest_time}
    it buzzed at {~clock_time} and woke the baby, go dark from {silence_from}
    {digest_time} for the overview
    leave me in peace till {silence_until}, not {!silence_until}
    {silence_from} is when I want it to shut up
    one catch-up at {digest_time} is plenty
power_outage:
  entities:
    went_off: [clock_time, "outage start | lost_power", "time the supply failed", "when the lights went out"]
    came_back: [clock_time, "restored at | power_back", "time the supply returned", "when the lights came on again"]
    estimated_fix: [clock_time, "eta | promised_restoration", "time the company said it would be fixed", "predicted restoration"]
    impact: ["a freezer full of food has thawed | my oxygen machine is on battery | we had to close the shop early | the electric gate is stuck shut | the fish tank heater is off | I lost an afternoon of work | no heating with a newborn in the house | the sump pump stopped and the cellar flooded", "consequence | loss", "effect of the outage on the customer", "what it has caused"]
  templates: |
    dark since {went_off}
    dark until {came_back}
    your text promised {estimated_fix}
    everything died at {went_off} and {impact}
    fridge started humming again at {came_back}
    was told {estimated_fix}, in fact it was {came_back}
    {impact}
    I got home at {~clock_time} and the neighbour said it tripped at {went_off}
    engineers reckon {estimated_fix} but {impact}
    out {went_off} - {came_back}
    it blew at {went_off} not {!went_off}
    will you hit the {estimated_fix} target
gift_card_dates:
  entities:
    activated: [month, "loaded in | issue_month", "when the card was bought", "month it was first loaded"]
    last_used: [month, "last spend | latest_transaction", "when the card was last spent", "month of the most recent use"]
    expires: [month, "valid to | expiry", "when the card stops working", "month the balance is forfeited"]
    remaining: [money, "balance | left_on_card", "money still on the card", "unspent value"]
    face_value: [money, "initial value | loaded_amount", "money originally put on the card", "what it was worth new"]
  templates: |
    got a {face_value} card in {activated}
    there's {remaining} on it still
    haven't swiped it since {last_used}
    back says use before {expires}
    {remaining} of the {face_value} is unspent and it dies in {expires}
    aunt purchased it {activated}, I bought socks with it {last_used}
    it started life at {face_value}
    the boots were {~money} and that left {remaining}
    worthless after {expires}? I thought {!expires}
    topped up for the first time {activated}
    most recent purchase was {last_used}
    down to {remaining}
brewing_log:
  entities:
    brew_day: [day, "pitched | started", "day the batch was made", "when the yeast went in"]
    bottling_day: [day, "packaged | bottled", "day it was put in bottles", "when it left the fermenter"]
    ready_day: [day, "drinkable | tasting_date", "day it can be drunk", "when conditioning is finished"]
    mash_temperature: [temperature, "mash temp | steep_at", "temperature the grain is steeped at", "heat of the mash"]
    ferment_temperature: [temperature, "fermentation temp | hold_at", "temperature the yeast works at", "heat of the fermenter"]
  templates: |
    boiled it up {brew_day}
    capped the lot {bottling_day}
    first sip {ready_day}
    soaked the malt at {mash_temperature}
    it's bubbling away at {ferment_temperature}
    yeast in {brew_day} at {ferment_temperature}
    if I siphon into glass {bottling_day} can we crack one {ready_day}
    grain rested at {mash_temperature}, carboy sits at {ferment_temperature}
    hops came {~day} so I got the kettle going {brew_day}
    tun held {mash_temperature}, not {!mash_temperature}
    should be good to pour by {ready_day}
    {brew_day} batch, crown caps on {bottling_day}
tenancy_notice:
  entities:
    moved_in: [month, "tenancy start | since", "when the tenant moved in", "month the lease began"]
    notice_given: [month, "notified | told_landlord", "when the tenant gave notice", "month the landlord was told"]
    moving_out: [month, "tenancy end | vacating", "when the tenant leaves", "month the home is handed back"]
  templates: |
    been here since {moved_in}
    be gone by {moving_out}
    I told you in {notice_given} that I'd go in {moving_out}
    my letter went to the agent back in {notice_given}
    unpacked in {moved_in}, packing up in {moving_out}
    {moving_out} will be my final month
    {moved_in} was my first month
    the boiler broke in {~month} which is why I handed in my notice in {notice_given}
    leaving {moving_out} rather than {!moving_out}
    warned them {notice_given}
    flat's free for viewings, empty from {moving_out}
    signed and got the keys {moved_in}
dry_cleaner_ticket:
  entities:
    dropped_off: [weekday, "left on | intake_day", "day the clothes were brought in", "when the customer left them"]
    ready_on: [weekday, "promised for | finish_day", "day the shop says they will be done", "when cleaning is complete"]
    event_day: [weekday, "wearing on | occasion_day", "day the customer will wear them", "when the occasion is"]
    stain: ["red wine down the front | candle wax on one cuff | grass marks on both knees | biro leaked in the pocket | curry on the lapel | foundation round the collar | bike oil on the hem | something sticky on the seat", "mark | soiling", "what has to be cleaned off", "description of the stain"]
  templates: |
    brought the suit in {dropped_off}
    your girl said {ready_on}
    the funeral's {event_day}
    it's got {stain} and I'm wearing it {event_day}
    you've had it since {dropped_off} and the slip says {ready_on}
    can you shift {stain}
    {ready_on} is cutting it fine for an interview on {event_day}
    spilt it {~weekday}, got it to you {dropped_off}
    so it'll be done {ready_on} and not {!ready_on}?
    the {dropped_off} dress, the one with {stain}
    I walk down the aisle {event_day}!!
    pressed and waiting by {ready_on} right
sentence_and_parole:
  entities:
    sentence_length: [period, "term | imposed", "length of the sentence", "time the court ordered"]
    served: [period, "time served | in_custody", "time already spent in prison", "how long they have been inside"]
    left_to_serve: [period, "remaining | balance", "time still to be served", "how long until release"]
    driving_ban: [period, "disqualification | licence_suspension", "time banned from driving", "how long the licence is withdrawn"]
  templates: |
    he got {sentence_length}
    he's done {served}
    {left_to_serve} to go
    off the road for {driving_ban}
    {served} of a {sentence_length} stretch
    judge handed down {sentence_length} and took her licence for {driving_ban}
    out in {left_to_serve} if he behaves
    the trial dragged on {~period}, does the {served} on remand count
    behind bars {served} now with {left_to_serve} ahead
    can't get behind a wheel for {driving_ban}, not {!driving_ban}
    sent down for {sentence_length}
    only {left_to_serve} until she's home
