holiday_let_changeover:
  entities:
    start_date: [date, "from | first_day", "day the let begins", "when the guests come"]
    end_date: [date, "to | last_day", "day the let finishes", "when the guests go"]
    booking_date: [date, "reserved on | booked", "day the reservation was made", "when the customer booked"]
  templates: |
    hi there, we reserved the cottage {booking_date} and I just wanted to double check we can stay on until {end_date}
    so the plan is we drive down {start_date}, it's a long way so we'll probably be late
    my husband did it online {booking_date} but never got a confirmation
    would it be a pain if we didn't clear out before {end_date}
    we're only able to get there {start_date} because of the kids' school
    {end_date} is when we'd have to head off
    is it free {start_date} through {end_date} or has someone beaten us to it
    it's my mum's seventieth {~date} so we'd want to be settled in by {start_date}
    when I rang up to secure it {booking_date} the lady said dogs were fine
    ugh sorry I put {!start_date}, we actually turn up {start_date}
    all of us out by {end_date}, promise
    starting {start_date}
    ending {end_date}
tool_library:
  entities:
    current_holder: [name, "has it | borrower", "member who has the tool now", "who is using it"]
    next_in_line: [name, "reserved by | waiting", "member who gets it next", "who is queueing for it"]
    donated_by: [name, "donor | given_by", "member who gave it to the library", "original owner of the tool"]
  templates: |
    I think the pressure washer is still in {current_holder}'s garage, she's had it for weeks
    {next_in_line} has been ever so patient and keeps asking when it'll be free
    it was {donated_by} who gave us that when he downsized
    could {current_holder} take it straight round to {next_in_line} to save a trip
    after {current_holder} it's {next_in_line}'s turn
    we should send {donated_by} a thank you for the ladder
    {next_in_line} gets it once {current_holder} is done with the patio
    {~name} on the desk says {current_holder} hasn't brought it back
    a gift from {donated_by}, so be careful with it
    reserve it for {next_in_line} please, and take {!next_in_line} off
    is {current_holder} finished with it yet
    {donated_by} didn't need it any more so now it's ours
overdraft_worries:
  entities:
    balance: [money, "available | funds", "money in the account", "what the member has now"]
    upcoming_bill: [money, "due payment | outgoing", "payment about to be taken", "the bill that is coming"]
    expected_income: [money, "incoming | due_in", "money about to arrive", "the payment being waited for"]
  templates: |
    bit panicky, there's only {balance} in there and the gas people are taking {upcoming_bill} tomorrow
    my client swears he's sending {expected_income} this week
    what happens if {upcoming_bill} goes out before my {expected_income} comes in
    I checked this morning and it said {balance}
    the nursery will be helping themselves to {upcoming_bill} on the first
    I'm due a tax rebate of {expected_income} any day
    can you hold off the {upcoming_bill} one for a couple of days
    so I've got {balance} to last me, and yes I know I shouldn't have spent {~money} on shoes
    wages are {expected_income} and land at midnight
    there's {balance} left, not {!balance}, I was looking at the wrong line
    {upcoming_bill} is about to leave
    {expected_income} is about to arrive
relocation_advice:
  entities:
    from_city: [city, "leaving | origin", "town being left", "where the family lives now"]
    to_city: [city, "moving to | destination", "town being moved to", "where the family will live"]
    family_city: [city, "relatives in | parents_town", "town where relatives live", "where the wider family is"]
  templates: |
    after eleven years we're finally saying goodbye to {from_city}
    my wife's been offered a job in {to_city} and we've decided to go for it
    the grandparents are all in {family_city} so we'd be visiting a lot
    is {to_city} much dearer than what we're used to in {from_city}
    how long a drive would it be from our new place in {to_city} to my folks in {family_city}
    we've outgrown {from_city} honestly
    {to_city} here we come
    my sister's still in {family_city} and thinks we're mad
    we looked at {~city} for a laugh years ago, anyway the house in {from_city} is under offer
    it's {to_city} now, {!to_city} fell through
    what are the schools like in {to_city}, we don't know a soul there
    I'll miss {from_city}
office_party_numbers:
  entities:
    confirmed: [small_number, "attending | yes_count", "people who are coming", "how many accepted"]
    declined: [small_number, "not attending | no_count", "people who are not coming", "how many refused"]
    undecided: [small_number, "maybe | pending", "people who have not decided", "how many are yet to answer"]
  templates: |
    right so I've been round everyone and {confirmed} are definitely up for it
    {declined} have made their excuses
    still chasing {undecided} who never read their messages
    {confirmed} in {declined} out {undecided} dithering
    {undecided} said they'd see how they feel on the night
    another {declined} can't make it because of the trains
    we can count on {confirmed}
    we can't count on {undecided} either way
    it starts at {~small_number} which is too early for {declined} of them so they've said no
    it's {confirmed} going, I double counted when I said {!confirmed}
    {declined} regrets and {confirmed} acceptances
    no word from {undecided}
phone_upgrade_hand_me_down:
  entities:
    old_device: ["iPhone 12 | Pixel 7 | Galaxy S21 | old Nokia | iPad mini | ThinkPad | MacBook Air | Moto G | Chromebook | OnePlus 9 | Surface Go | Xperia", "source device | copy_from", "device the data is on now", "the one being replaced"]
    new_device: ["iPhone 16 | Pixel 7 | Galaxy S21 | Fairphone | iPad mini | ThinkPad | MacBook Air | Moto G | Chromebook | OnePlus 9 | Surface Go | Xperia", "target device | copy_to", "device the data should go to", "the one just bought"]
    data: ["all my photos and videos | the chats with my late brother | contacts and calendar | my saved game progress | ten years of voice notes | the authenticator codes | everything in the notes app | my bookmarks and passwords", "content | what_to_move", "what has to be transferred", "the data in question"]
  templates: |
    just unboxed a {new_device} and I have no idea how to get {data} onto it
    {data} are trapped on my {old_device}
    my {old_device} is on its last legs so I treated myself to a {new_device}
    will the {new_device} pick up everything the {old_device} had
    I'm giving the {old_device} to my nephew, need it emptied first
    the {new_device} is completely blank
    main thing I'd cry about losing is {data}
    the man at {~company} said it'd be automatic but my {new_device} has none of it
    it's a {new_device} I'm going to, not a {!new_device}
    migrating off a {old_device}
    clone the {old_device}
    restore {data} on the {new_device}
missed_bin_collection:
  entities:
    scheduled_day: [weekday, "collection day | should_have_come", "day the bin should be emptied", "the normal collection"]
    put_out_day: [weekday, "presented | wheeled_out", "day the bin was put out", "when the resident placed it on the kerb"]
    recollection_day: [weekday, "return visit | retry", "day the crew will come back", "the make-up collection"]
  templates: |
    I dragged it to the kerb {put_out_day} night like a good citizen and it's still full
    the lorry was due {scheduled_day} and sailed straight past
    can they come back {recollection_day}, it's starting to smell
    it's been on the pavement since {put_out_day}
    our street is {scheduled_day} and always has been
    someone on the phone promised a second attempt {recollection_day}
    out {put_out_day} for {scheduled_day}, ignored
    foxes got into it {~weekday} so {recollection_day} can't come soon enough
    nobody came {scheduled_day}
    so the catch-up is {recollection_day} and not {!recollection_day}?
    my son wheeled it out {put_out_day}, I watched him do it
    try again {recollection_day} please
wrong_name_on_certificate:
  entities:
    printed_name: [person, "wrong name | as_shown", "name that appears on the document", "the mistaken name"]
    correct_name: [person, "right name | should_read", "name that ought to appear", "the holder's real name"]
    signatory: [person, "signed by | issuer", "person who signed the certificate", "who issued it"]
  templates: |
    so my certificate finally came and it's made out to {printed_name}, who I've never heard of
    I am in fact {correct_name}
    it says {printed_name} where it should say {correct_name}
    {signatory}'s signature is at the bottom if that helps you trace it
    please reissue for {correct_name}
    who on earth is {printed_name}
    {correct_name} is what's in my passport
    could {signatory} sign a fresh one
    my classmate {~person} had the same problem, hers came out as {printed_name} too
    it was authorised by {signatory}, not {!signatory}
    you've put {printed_name}
    you need to put {correct_name}
running_progress:
  entities:
    longest_run: [distance, "personal best distance | can_do", "furthest the runner has gone", "current ability"]
    race_distance: [distance, "event length | goal", "length of the race", "distance being trained for"]
    weekly_total: [distance, "mileage | per_week", "distance run in a week", "weekly volume"]
  templates: |
    I've stupidly signed up for {race_distance} and the most I've ever managed is {longest_run}
    adding it all up I do about {weekly_total} Monday to Sunday
    got as far as {longest_run} before my legs went
    the course on the day is {race_distance}
    is {weekly_total} across four outings enough for {race_distance}
    never been beyond {longest_run}
    there's a medal at the end of {race_distance} and I want it
    the park's {~distance} away, and over seven days I total {weekly_total}
    record so far {longest_run}, I was fibbing about {!longest_run}
    averaging {weekly_total} a week
    entered a {race_distance}
    survived a {longest_run}, my furthest yet
dinner_guests_diets:
  entities:
    vegetarian_guest: [first_name, "no meat | veggie", "guest who does not eat meat", "the vegetarian"]
    allergic_guest: [first_name, "allergy | has_allergy", "guest with a food allergy", "who could have a reaction"]
    teetotal_guest: [first_name, "no alcohol | non_drinker", "guest who does not drink alcohol", "who needs a soft drink"]
  templates: |
    {vegetarian_guest} won't touch anything with a face
    nuts could kill {allergic_guest} so be really careful
    {teetotal_guest} has been sober two years
    do a mushroom one for {vegetarian_guest} and lemonade for {teetotal_guest}
    {allergic_guest} swells up near shellfish
    no wine glass for {teetotal_guest}
    no steak for {vegetarian_guest}
    {allergic_guest} is bringing her epipen and {teetotal_guest} is bringing alcohol free beer
    {~first_name} eats anything, it's {vegetarian_guest} who gave up meat
    the one who reacts to sesame is {allergic_guest}, not {!allergic_guest}
    {teetotal_guest} is on the wagon
    {vegetarian_guest} went plant based in January
rent_increase_letter:
  entities:
    old_rent: [money, "current rent | before", "rent paid until now", "the figure before the rise"]
    new_rent: [money, "proposed rent | after", "rent being asked for", "the figure after the rise"]
    increase: [money, "rise | difference", "size of the rise", "how much more it is"]
    market_rent: [money, "going rate | comparable", "rent of similar homes", "what the neighbours pay"]
  templates: |
    just had a letter saying it's going up to {new_rent}, can they even do that
    just had a letter saying it's going up by {increase}, can they even do that
    I've paid {old_rent} on time for four years
    identical flats in the block go for {market_rent}
    {new_rent}!! from {old_rent}!!
    where am I meant to find an extra {increase}
    he claims {market_rent} is typical round here so {new_rent} is generous
    a {increase} hike on {old_rent}
    I only earn {~money} and from March he wants {new_rent}
    upstairs pays {market_rent}
    it jumps {increase}, I miscalculated with {!increase}
    up to now it's been {old_rent}
group_project_blame:
  entities:
    assigned_to: [first_name, "responsible | owner", "person who was given the task", "who was supposed to do it"]
    done_by: [first_name, "completed by | actual_worker", "person who actually did it", "who did the work"]
    assigned_by: [first_name, "delegator | requested_by", "person who handed out the task", "who asked for it"]
  templates: |
    it was meant to be {assigned_to}'s job but {done_by} ended up doing it at midnight
    {assigned_by} told {assigned_to} to do the slides
    {assigned_to} was asked by {assigned_by} and then went quiet
    in the end {done_by} just got on with it and finished
    {assigned_by} is the one dishing out the work
    {assigned_to} was down for it on the plan
    all credit to {done_by} who wrote every word
    {done_by} rescued what {assigned_to} never started
    our tutor {~first_name} doesn't know it was really {done_by}'s effort
    the request came from {assigned_by}, not {!assigned_by}
    {assigned_by} delegated it
    why hasn't {assigned_to} done their part
waiting_list_surgery:
  entities:
    waited_so_far: [period, "time on list | elapsed", "how long the patient has waited", "time since referral"]
    quoted_wait: [period, "expected wait | told", "wait the hospital predicted", "how long they were told it would be"]
    recovery_time: [period, "convalescence | time_off", "time needed to recover", "how long they will be off their feet"]
  templates: |
    it's been {waited_so_far} and not so much as a letter
    they said it'd be about {quoted_wait} before I got a date
    how will I manage for {recovery_time} on crutches, I live alone
    told {quoted_wait}, now at {waited_so_far} and counting
    boss wants to know if {recovery_time} off afterwards is right
    I was referred {waited_so_far} ago
    website reckons the queue is {quoted_wait}
    no driving for {recovery_time} after the op?
    the knee's been bad {~period} and I've been on your list {waited_so_far}
    healing takes {recovery_time}, the leaflet's {!recovery_time} is out of date
    hanging on {waited_so_far} already
    the estimate was {quoted_wait} to be seen
second_opinion_quotes:
  entities:
    hired_firm: [company, "chosen | contractor", "firm that got the job", "who was hired"]
    recommended_by: [company, "referrer | introduced_by", "firm that made the recommendation", "who suggested them"]
    previous_firm: [company, "earlier contractor | botched_by", "firm that did the earlier work", "who worked on it before"]
  templates: |
    {previous_firm} made a right mess of it so now we've got {hired_firm} in
    {recommended_by} put us on to them
    {hired_firm} start on Monday
    we're paying {hired_firm} to undo what {previous_firm} did
    the people at {recommended_by} said try {hired_firm}
    it was originally installed by {previous_firm}
    got the name from {recommended_by}
    we've signed with {hired_firm}
    I work at {~company} so can't be home, will {hired_firm} need a key
    the tip came from {recommended_by}, not {!recommended_by}
    last time round we used {previous_firm}
    this time round we're using {hired_firm}
sourdough_troubles:
  entities:
    flour_weight: [weight, "flour | dry_weight", "weight of flour", "how much flour goes in"]
    dough_weight: [weight, "batch weight | raw", "weight of the mixed dough", "what it weighs before baking"]
    baked_weight: [weight, "finished weight | out_of_oven", "weight of the baked bread", "what it weighs after baking"]
  templates: |
    tipped {flour_weight} of strong white into the mixer
    once it's all kneaded together I've got {dough_weight}
    came out of the oven at {baked_weight}
    {dough_weight} going in, {baked_weight} coming out, is that much loss normal
    how much water for {flour_weight} of wholemeal
    the sticky mass in the tub is {dough_weight}
    cooled loaves total {baked_weight}
    the mixer's rated {~weight} and I use {flour_weight} of rye
    unbaked it's {dough_weight}, not {!dough_weight}
    {flour_weight} from the sack gave me {baked_weight} of bread
    shop wants {baked_weight} of finished rolls
    sifted {flour_weight}
on_call_rota:
  entities:
    on_call: [name, "primary | duty_person", "person on duty", "who to ring first"]
    backup: [name, "secondary | escalation", "person to try if the first does not answer", "who is second in line"]
    on_leave: [name, "away | unavailable", "person who is off", "who must not be called"]
  templates: |
    {on_call} has the pager this weekend
    if that rings out, try {backup}
    {on_leave} is on a beach somewhere so don't bother her
    {on_call} first then {backup}
    {backup} only gets woken if {on_call} sleeps through
    with {on_leave} on paternity it falls to {on_call}
    {on_leave} is off grid till the tenth
    {backup} is the safety net
    {~name} drew up the rota and has {on_call} holding the phone tonight
    tonight it's {on_call}, not {!on_call}
    leave {on_leave} in peace, {backup} can be the reserve
    any alarms go straight to {on_call}
greenhouse_extremes:
  entities:
    overnight_low: [temperature, "minimum | night_temp", "lowest temperature recorded", "how cold it got"]
    daytime_high: [temperature, "maximum | day_temp", "highest temperature recorded", "how hot it got"]
    vent_threshold: [temperature, "open vents at | vent_setting", "temperature at which the vents open", "when to let air in"]
    heater_threshold: [temperature, "heat on at | frost_setting", "temperature at which the heater starts", "when to add warmth"]
  templates: |
    it dipped to {overnight_low} just before dawn
    it peaked at {daytime_high} and the seedlings flopped
    pop the roof open at {vent_threshold}
    fire up the paraffin at {heater_threshold}
    swinging between {overnight_low} and {daytime_high}, poor things
    windows should lift at {vent_threshold} yet it soared to {daytime_high}
    burner's set to cut in at {heater_threshold} so how did it sink to {overnight_low}
    air it once it passes {vent_threshold}
    indoors is {~temperature} but out there it bottomed at {overnight_low}
    warm it whenever it falls to {heater_threshold}, not {!heater_threshold}
    scorching {daytime_high} by two o'clock
    fan heater {heater_threshold} louvres {vent_threshold}
lost_in_post_replacement:
  entities:
    original_tracking: [code, "first parcel | lost_tracking", "tracking number of the first parcel", "the shipment that went missing"]
    replacement_tracking: [code, "second parcel | resend_tracking", "tracking number of the replacement", "the shipment sent to make up for it"]
    return_tracking: [code, "return label | rma_tracking", "tracking number of the parcel sent back", "the customer's shipment to the shop"]
  templates: |
    {original_tracking} vanished so you kindly resent it as {replacement_tracking}
    I posted the spare back to you, the receipt says {return_tracking}
    the second attempt {replacement_tracking} hasn't moved either
    would you believe {original_tracking}, the very first one, has now turned up
    have you had {return_tracking} from me yet
    {replacement_tracking} was supposed to make up for {original_tracking}
    my refund depends on {return_tracking} reaching your warehouse
    the initial shipment was {original_tracking}
    order {~code}, the redo is travelling as {replacement_tracking}
    sent it back under {return_tracking}, not {!return_tracking}
    new one {replacement_tracking}
    lost one {original_tracking}
choir_roles:
  entities:
    soloist: [name, "lead | featured_singer", "person singing the solo", "who sings alone"]
    accompanist: [name, "pianist | keys", "person playing for the singers", "who is at the piano"]
    conductor: [name, "musical director | baton", "person conducting", "who leads the choir"]
    composer: [name, "written by | music_by", "person who wrote the piece", "who composed it"]
  templates: |
    {soloist} takes the second verse on her own
    {accompanist} needs the organ unlocked early
    {conductor} will bring us in on the upbeat
    it's a new carol {composer} wrote for us
    {soloist} accompanied by {accompanist} under {conductor}
    {accompanist} plays for {soloist}
    watch {conductor}'s hands for the slow bit
    {composer} set the poem to music and {conductor} is waving the stick
    {~name} is doing teas while {soloist} does her big aria
    on piano {accompanist}, not {!accompanist}
    the tune is {composer}'s own
    can {accompanist} give us a starting note
