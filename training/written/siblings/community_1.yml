paperback_lending:
  entities:
    lent_by: [first_name, "owner | from", "person whose copy it is", "who lent it"]
    lent_to: [first_name, "borrower | to", "person who took it home", "who has it on loan"]
    passed_via: [first_name, "go-between | carried_by", "person who carries it between them", "the intermediary"]
  templates: |
    {lent_to} has {lent_by}'s copy
    {lent_by} let {lent_to} take it
    {passed_via} can drop it round, she works with both of them
    {lent_by} would like it back some day
    {lent_to} promises to give it back
    {passed_via} ferried it from {lent_by} to {lent_to}
    I got it on loan from {lent_by}
    I gave it on loan to {lent_to}
    we met at {~first_name}'s and {lent_to} went home with it
    send it through {passed_via}, not {!passed_via}
    {passed_via} is only the messenger
    that's {lent_by}'s name inside the cover
food_bank_stock:
  entities:
    needed_item: [food, "shortage | appeal_for", "food the bank is short of", "what donors should bring"]
    surplus_item: [food, "too much | overstock", "food the bank has too much of", "what donors should stop bringing"]
    donated_weight: [weight, "received | intake", "weight of food received", "how much came in"]
    distributed_weight: [weight, "given out | outflow", "weight of food handed out", "how much went to families"]
  templates: |
    we're crying out for {needed_item}
    we're up to our ears in {surplus_item}
    please no more {surplus_item}, bring {needed_item}
    supermarket dropped off {donated_weight}
    families took home {distributed_weight}
    {donated_weight} in {distributed_weight} out
    the {needed_item} shelf is bare
    {surplus_item} stacked to the ceiling
    the van carries {~weight} and the school collected {donated_weight} for us
    appeal for {needed_item}, not {!needed_item}
    handed over {distributed_weight} to clients today
    could use {needed_item}
tree_works_consent:
  entities:
    current_height: [length, "height now | existing", "how tall the tree is", "height before pruning"]
    final_height: [length, "reduce to | after", "how tall it will be left", "height after pruning"]
    trunk_girth: [length, "circumference | around", "distance round the trunk", "thickness of the stem"]
    boundary_distance: [length, "from fence | offset", "distance from the boundary", "how far it stands from next door"]
  templates: |
    it's shot up to {current_height}
    bring it down to {final_height}
    tape round the trunk reads {trunk_girth}
    stands {boundary_distance} inside our fence
    {current_height} now {final_height} after
    {trunk_girth} around and only {boundary_distance} from their wall
    top it at {final_height}
    a {current_height} conifer with a {trunk_girth} waist
    my ladder's {~length} and the thing is {current_height}
    leave {final_height} standing, not {!final_height}
    planted {boundary_distance} off the property line
    it towers {current_height}
village_hall_keys:
  entities:
    unlocks: [name, "opener | first_in", "person who opens the hall", "who lets everybody in"]
    locks_up: [name, "closer | last_out", "person who closes the hall", "who secures it afterwards"]
    hirer: [name, "booked by | renter", "person who hired the hall", "whose event it is"]
  templates: |
    {unlocks} will let {hirer} in
    {locks_up} sets the alarm at the end
    it's {hirer}'s birthday do
    {unlocks} opens {locks_up} closes
    {hirer} has paid for the evening
    {locks_up} will turn the lights off once {hirer}'s guests have gone
    can {unlocks} get there early with the key
    last one out is {locks_up}
    treasurer {~name} says the booking is under {hirer}
    {locks_up} is shutting up tonight, not {!locks_up}
    first through the door is {unlocks}
    rented to {hirer}
beekeeping_records:
  entities:
    hives_autumn: [small_number, "went into winter | colonies_before", "colonies at the start of winter", "how many there were in autumn"]
    hives_survived: [small_number, "came through | colonies_after", "colonies alive in spring", "how many survived"]
    swarms_caught: [small_number, "collected | captured", "swarms that were caught", "how many were taken in"]
    swarms_lost: [small_number, "absconded | escaped", "swarms that flew away", "how many got away"]
  templates: |
    {hives_survived} of {hives_autumn} made it
    tucked up {hives_autumn} in October
    {hives_survived} still flying come April
    got {swarms_caught} into a box off people's trees
    {swarms_lost} took off over the hedge
    bagged {swarms_caught} but {swarms_lost} did a runner
    started the cold months with {hives_autumn}
    been keeping bees {~small_number} years and only {hives_survived} pulled through
    rehomed {swarms_caught} clusters from chimneys
    {swarms_lost} left me, not {!swarms_lost}
    {hives_autumn} before the frost, {hives_survived} after
    waved goodbye to {swarms_lost}
language_of_service:
  entities:
    current_language: [language, "shown now | existing_setting", "language the app is in now", "the setting being changed"]
    new_language: [language, "switch to | preferred", "language the app should use", "the setting asked for"]
    keyboard_language: [language, "input | typing_language", "language of the keyboard", "what the user types in"]
  templates: |
    why is everything in {current_language}
    I want everything in {new_language}
    I type in {keyboard_language}
    my kid switched the menus to {current_language} and I can't get back to {new_language}
    {new_language} menus {keyboard_language} keys
    stuck on {current_language} help
    autocorrect should expect {keyboard_language}
    can't read {current_language}
    my wife's is in {~language}, put mine in {new_language}
    display in {new_language}, not {!new_language}
    give me the {keyboard_language} layout for writing
    can only read {new_language}
stolen_bike_report:
  entities:
    last_seen_time: [clock_time, "left at | secured_at", "time the bike was last seen", "when the owner locked it"]
    noticed_time: [clock_time, "discovered | found_missing", "time the theft was noticed", "when the owner found it gone"]
    purchase_price: [money, "cost new | paid", "what the bike cost", "original price"]
    reward: [money, "finder's fee | offered", "reward for its return", "what the owner will pay a finder"]
  templates: |
    chained it up {last_seen_time}, gone by {noticed_time}
    came out at {noticed_time} to an empty rack
    it was definitely there at {last_seen_time}
    I paid {purchase_price} for it
    I'll pay {reward} for it
    {reward} to whoever brings it back, it was {purchase_price} new
    saw the cut lock at {noticed_time}
    shop shuts {~clock_time}, I'd parked at {last_seen_time}
    a {purchase_price} bike, just gone
    offering {reward}, not {!reward}
    realised {noticed_time}
    {reward} no questions asked
charity_shop_rota:
  entities:
    leaving_volunteer: [name, "leaver | retiring", "volunteer who is leaving", "who stops helping"]
    joining_volunteer: [name, "starter | recruit", "volunteer who is joining", "who begins helping"]
    trainer: [name, "buddy | inducted_by", "person who trains the newcomer", "who shows them the work"]
  templates: |
    {leaving_volunteer} is hanging up her apron
    say hello to {joining_volunteer}
    say goodbye to {leaving_volunteer}
    {trainer} will teach {joining_volunteer} the till
    {joining_volunteer} succeeds {leaving_volunteer} on Saturdays
    {joining_volunteer} is being broken in by {trainer}
    card going round for {leaving_volunteer}'s last day
    can {trainer} do the induction
    area manager {~name} says we're losing {leaving_volunteer}
    the new face is {joining_volunteer}, not {!joining_volunteer}
    {trainer} is good with beginners so use him
    we've gained {joining_volunteer}
river_swim_route:
  entities:
    entry_point: [place, "get in | start", "where swimmers enter the water", "start of the swim"]
    exit_point: [place, "get out | finish", "where swimmers leave the water", "end of the swim"]
    danger_spot: [place, "hazard | keep_clear", "place to keep away from", "where it is unsafe"]
  templates: |
    jump in at {entry_point}
    climb out at {exit_point}
    nasty current by {danger_spot}
    towels will be waiting at {exit_point}
    {entry_point} down to {exit_point}, giving {danger_spot} a wide berth
    we wade in near {entry_point}
    someone nearly drowned off {danger_spot}
    dry land again at {exit_point}
    park by {~place} and walk to the launch at {entry_point}
    we finish at {exit_point}, not {!exit_point}
    sewage outflow at {danger_spot}
    {exit_point} from {entry_point} takes how long
history_society_dates:
  entities:
    built_year: [year, "erected | construction", "year the building went up", "when it was built"]
    destroyed_year: [year, "demolished | lost", "year the building was destroyed", "when it ceased to stand"]
    rebuilt_year: [year, "reconstructed | reopened", "year it was built again", "when it was put back"]
    photo_year: [year, "picture date | taken", "year the photograph was taken", "date of the image"]
  templates: |
    the chapel burnt down in {destroyed_year}
    first stone laid {built_year}
    rose from the ashes in {rebuilt_year}
    this snap is from {photo_year}
    stood from {built_year} until the bomb in {destroyed_year}
    a {photo_year} view of the {built_year} mill
    flattened {destroyed_year}, back up {rebuilt_year}
    the replica opened {rebuilt_year}
    our society formed in {~year}, the postcard was shot in {photo_year}
    pulled down in {destroyed_year}, not {!destroyed_year}
    originally completed {built_year}
    grandad pointed his camera at it in {photo_year}
blood_bike_relay:
  entities:
    first_rider: [first_name, "first leg | collects", "rider who does the first leg", "who picks the box up"]
    second_rider: [first_name, "second leg | delivers", "rider who does the last leg", "who completes the delivery"]
    controller: [first_name, "dispatcher | coordinator", "person coordinating by phone", "who runs the desk"]
  templates: |
    {first_rider} hands over to {second_rider}
    {second_rider} takes it on from {first_rider}
    {controller} is on the phones tonight
    {first_rider} starts it off
    {second_rider} brings it home
    {controller} has sent {first_rider} to fetch the box
    {second_rider} is waiting at the services for the final stretch
    check in with {controller} at base
    {~first_name}'s bike is in bits so {second_rider} finishes the run
    opening leg {first_rider}, not {!first_rider}
    {controller} is directing from the office
    after {first_rider} comes {second_rider}
club_subscription_arrears:
  entities:
    paid_up_to: [month, "settled until | covered_to", "last month that is paid for", "how far the payments reach"]
    member_since: [month, "joined | start", "month the member joined", "when the membership began"]
    cancel_from: [month, "leaving | stop_from", "month the membership should end", "when to stop charging"]
  templates: |
    I'm square until {paid_up_to}
    been coming since {member_since}
    count me out from {cancel_from}
    signed up {member_since}, last cheque covered {paid_up_to}
    don't bill me for {cancel_from} or after
    my subs take me through {paid_up_to} so I'll quit in {cancel_from}
    first session was {member_since}
    nothing owing as far as {paid_up_to}
    hurt my knee in {~month} so I'm resigning as of {cancel_from}
    end it {cancel_from}, not {!cancel_from}
    on your books from {member_since}
    prepaid to {paid_up_to}
