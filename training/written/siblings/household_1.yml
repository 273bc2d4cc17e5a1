chore_rota:
  entities:
    cook: [first_name, "makes dinner | chef", "person who makes the meal", "who is cooking"]
    washer_up: [first_name, "dishes | cleans_up", "person who washes the dishes", "who clears up after the meal"]
    shopper: [first_name, "groceries | buys_food", "person who buys the food", "who goes to the supermarket"]
    day: [weekday, "rota day | when", "day the duties apply", "which day of the rota"]
  templates: |
    {cook} is making lasagne {day}
    {washer_up} is on sink duty
    {shopper} will get the ingredients
    {cook} at the stove, {washer_up} with the sponge
    {day} {shopper} does the big Aldi run
    whatever {shopper} brings home {cook} has to turn into dinner
    pots and pans are {washer_up}'s problem on {day}
    {~first_name} is away so {cook} feeds us
    {washer_up} loads the dishwasher, for once not {!washer_up}
    give {shopper} the list and the bags
    can {washer_up} scrub the roasting tin
    rota was made {~weekday}, put {cook} in the apron for {day}
co_parenting:
  entities:
    with_mother: [weekday, "mum's day | maternal", "day the children are with their mother", "when the mother has them"]
    with_father: [weekday, "dad's day | paternal", "day the children are with their father", "when the father has them"]
    drop_time: [clock_time, "drop-off | brought_at", "time the children are brought over", "start of the visit"]
    fetch_time: [clock_time, "pick-up | collected_at", "time the children are collected", "end of the visit"]
  templates: |
    mum {with_mother} dad {with_father}
    {with_father} they're at their dad's
    my ex-wife has them {with_mother}
    my ex-husband has them {with_father}
    I'll bring them round {drop_time} and get them again {fetch_time}
    have them ready to leave with shoes on at {fetch_time}
    expect them on your doorstep at {drop_time}
    he takes {with_father}, she takes {with_mother}
    parents' evening is {~weekday} so their mother will do {with_mother}
    collecting at {fetch_time}, can't make {!fetch_time}
    leaving them with you {drop_time}
    {with_father} is daddy day
baby_log:
  entities:
    fell_asleep: [clock_time, "nap start | down_at", "time the baby went to sleep", "start of the nap"]
    woke: [clock_time, "nap end | up_at", "time the baby woke", "end of the nap"]
    fed_at: [clock_time, "feed time | last_bottle", "time the baby was fed", "when milk was given"]
    changed_at: [clock_time, "nappy time | diaper", "time the nappy was changed", "when the baby got a clean diaper"]
  templates: |
    bottle {fed_at} nappy {changed_at}
    {fed_at} bottle, {changed_at} nappy
    nodded off {fell_asleep}
    eyes open {woke}, screaming
    she latched at {fed_at} and was gone by {fell_asleep}
    big poo dealt with at {changed_at}
    he napped until {woke}
    he fought it until {fell_asleep}
    health visitor came {~clock_time} and rang the bell so he was up at {woke}
    drank the lot at {fed_at}, not {!fed_at}
    fresh diaper {changed_at}
    zzz {fell_asleep} to {woke}
calf_growth:
  entities:
    birth_weight: [weight, "born at | newborn_weight", "weight at birth", "what the animal weighed when born"]
    present_weight: [weight, "weighs now | latest", "weight today", "most recent weighing"]
    adult_weight: [weight, "full grown | expected_weight", "weight expected when grown", "predicted adult size"]
    feed_amount: [weight, "ration | food_per_week", "weight of feed given", "how much it eats"]
  templates: |
    the calf was {birth_weight} when she dropped
    she's {present_weight} now
    should make {adult_weight} at maturity
    gets through {feed_amount} of pellets
    {birth_weight} on day one, {present_weight} this morning
    the breed tops out around {adult_weight}
    is {feed_amount} of grain enough for one that's {present_weight}
    arrived tiny, just {birth_weight}
    the crate takes {~weight} and he'll grow to {adult_weight}
    I put {feed_amount} in the trough
    tipped the scale today at {present_weight}, not {!present_weight}
    will end up {adult_weight} they say
shelf_fitting:
  entities:
    shelf_length: [length, "board length | span", "how long the shelf is", "length of the board"]
    height_from_floor: [length, "mounting height | how_high", "how far above the floor it goes", "height of the fixing"]
    spacing: [length, "gap | between_shelves", "distance between shelves", "vertical gap"]
    room: [room, "location | where", "room the shelves go in", "where to fit them"]
  templates: |
    boards cut to {shelf_length}
    first one {height_from_floor} up
    {spacing} apart
    {room}, {shelf_length} long, with {spacing} in between
    mount it {height_from_floor} above the carpet so the toddler can't reach
    leave {spacing} from one to the next for the big art books
    each plank should reach {shelf_length} along the {room} wall
    {height_from_floor} off the ground, not {!height_from_floor}
    the door's {~length} wide, will a {shelf_length} piece get in
    wood's in the {~room} but they go up in the {room}
    at {height_from_floor} from the floor then every {spacing}
    {shelf_length} shelves
pool_build:
  entities:
    shallow_depth: [length, "shallow end | min_depth", "depth at the shallow end", "where the water is lowest"]
    deep_depth: [length, "deep end | max_depth", "depth at the deep end", "where the water is deepest"]
    distance_to_house: [length, "setback | from_house", "gap between pool and house", "how far from the building"]
    fence_height: [length, "barrier | railing_height", "height of the safety fence", "how tall the enclosure is"]
  templates: |
    sloping from {shallow_depth} down to {deep_depth}
    {deep_depth} where we dive
    {shallow_depth} where the kids paddle
    keep it {distance_to_house} clear of the back wall of the house
    council wants railings {fence_height} tall
    {fence_height} glass barrier, {distance_to_house} from the patio doors
    bottoms out at {deep_depth}
    by the steps only {shallow_depth}
    garden's {~length} wide so we can sit it {distance_to_house} away from the kitchen
    enclosure of {fence_height}, {!fence_height} wouldn't pass inspection
    is {deep_depth} enough to jump into
    {distance_to_house} from the foundations
wifi_extender:
  entities:
    router_room: [room, "router location | hub_in", "room with the router", "where the internet comes in"]
    dead_zone: [room, "no signal | weak_room", "room with poor signal", "where the wifi fails"]
    good_room: [room, "works in | strong_room", "room where the signal is fine", "where the wifi works"]
  templates: |
    nothing in the {dead_zone}
    full bars in the {good_room}
    the box with the blinking lights is in the {router_room}
    fine in the {good_room}, useless in the {dead_zone}
    engineer installed it in the {router_room} and it doesn't reach the {dead_zone}
    I have to walk to the {good_room} to load anything
    {dead_zone} buffers constantly
    hub {router_room}
    I'm typing this from the {~room} on mobile data, it's the {dead_zone} that drops out
    modem's in the {router_room}, not the {!router_room}
    no complaints about the {good_room}
    calls die as soon as I step into the {dead_zone}
robot_vacuum:
  entities:
    clean_room: [room, "do | target_room", "room to be cleaned", "where the robot should go"]
    avoid_room: [room, "no-go | skip_room", "room to stay out of", "where the robot must not go"]
    dock_room: [room, "charger location | base", "room with the charging dock", "where the robot recharges"]
  templates: |
    do the {clean_room}
    baby's asleep in the {avoid_room}
    crumbs all over the {clean_room}
    its charger has moved to the {dock_room}
    {clean_room} yes {avoid_room} no
    stay away from the {avoid_room}, floor's wet
    when you've finished the {clean_room} go and plug in in the {dock_room}
    home base is the {dock_room}
    I'll be in the {~room}, give the {clean_room} a once over
    the {clean_room}, whoops not the {!clean_room}
    fence off the {avoid_room}
    the {clean_room} needs it badly but the {avoid_room} is full of lego
family_car_loan:
  entities:
    owner: [relative, "belongs to | registered_keeper", "relative who owns the car", "whose vehicle it is"]
    extra_driver: [relative, "named driver | borrower", "relative to be added as a driver", "who will borrow the car"]
    cover_start: [day, "from | effective_date", "first day of the temporary cover", "when the borrowing starts"]
    cover_end: [day, "to | last_day", "last day of the temporary cover", "when the borrowing ends"]
  templates: |
    my {extra_driver} is borrowing my {owner}'s car
    my {owner} is lending it to my {extra_driver}
    logbook's in my {owner}'s name
    add my {extra_driver} {cover_start} to {cover_end}
    she gives the keys back {cover_end}
    she gets the keys {cover_start}
    can my {extra_driver} drive it while home from uni, up to {cover_end}
    my {~relative} said to ask, it's my {owner} who it belongs to
    insure him as of {cover_start}
    stop it after {cover_end} rather than {!cover_end}
    {extra_driver} needs to be on it beginning {cover_start}
    it's my {owner}'s
heirloom_notes:
  entities:
    original_owner: [relative, "came from | belonged_to", "relative who first owned it", "who it was inherited from"]
    next_owner: [relative, "goes to | promised_to", "relative who will get it", "who it is promised to"]
    maker: [relative, "made by | crafted_by", "relative who made it", "whose handiwork it is"]
    object: ["patchwork quilt | rocking horse | christening gown | walnut writing desk | model sailing boat | set of carved spoons | dolls' house | embroidered tablecloth", "heirloom | item", "the family keepsake", "thing being handed down"]
  templates: |
    the {object} was my {original_owner}'s
    my {next_owner} will have it one day
    my {maker} built it by hand
    passed down from my {original_owner}, earmarked for my {next_owner}
    {object} stitched by my {maker}
    promised the {object} to my {next_owner}
    my {maker} spent a whole winter on it
    it sat in my {original_owner}'s house for fifty years before coming to me
    my {~relative} will be cross but it's going to my {next_owner}
    it's my {maker}'s work, not my {!maker}'s
    inherited off my {original_owner}
    save it for my {next_owner}
secret_santa:
  entities:
    santa: [first_name, "giver | buys", "person buying the present", "who drew the name"]
    giftee: [first_name, "receiver | drawn", "person getting the present", "whose name was drawn"]
    organiser: [first_name, "admin | runs_draw", "person running the draw", "who arranges it all"]
    spending_limit: [money, "budget | cap", "most to spend", "price limit for the present"]
  templates: |
    {santa} drew {giftee}
    {giftee} was drawn by {santa}
    what would {giftee} like for under {spending_limit}
    {santa} hasn't bought anything yet
    {organiser} has the hat and the list
    {organiser} set the limit at {spending_limit}
    tell {santa} that {giftee} hates candles
    I got {giftee}
    {santa} got me, I can tell from the wrapping
    last year I blew {~money}, this time it's {spending_limit}
    {organiser} is in charge now, not {!organiser}
    nothing's arrived for {giftee}
fridge_leftovers:
  entities:
    use_up: [food, "expiring | have", "ingredient that must be used soon", "what is about to go off"]
    run_out: [food, "out of | need_to_buy", "ingredient that is finished", "what the household has none of"]
    frozen: [food, "in freezer | put_away", "ingredient kept in the freezer", "what has been frozen"]
  templates: |
    the {use_up} won't last another day
    we've eaten all the {run_out}
    stuck the {frozen} in the freezer
    no {run_out} left but {use_up} on the turn
    got to do something with this {use_up}
    got to get more {run_out}
    I could defrost the {frozen}
    somebody finished the {run_out} and put the empty packet back
    I'm in the mood for {~food} but really should finish the {use_up} before it spoils
    {frozen} is rock solid at minus eighteen
    it's {run_out} we're short of, not {!run_out}
    {use_up} expires tonight, {frozen} is on ice so that can wait
aquarium_stocking:
  entities:
    fish_owned: [small_number, "current stock | already_in", "fish already in the tank", "how many live there now"]
    fish_to_add: [small_number, "new fish | buying", "fish to be introduced", "how many more are planned"]
    fish_lost: [small_number, "deaths | died", "fish that have died", "how many were lost"]
    water_temperature: [temperature, "tank temp | reading", "temperature of the water", "how warm the tank is"]
    ideal_temperature: [temperature, "recommended temp | should_be", "temperature the species needs", "how warm it ought to be"]
  templates: |
    have {fish_owned} want {fish_to_add} more
    found {fish_lost} floating
    tank's at {water_temperature} and the book says {ideal_temperature}
    room for another {fish_to_add}?
    {fish_owned} swimming about happily
    they like it {ideal_temperature} don't they
    heater stuck and it hit {water_temperature}, {fish_lost} belly up
    had the tank {~small_number} years, it houses {fish_owned}
    bringing {fish_to_add} home from the shop, not {!fish_to_add}
    thermometer {water_temperature}
    flushed {fish_lost} this week sadly
    supposed to keep them at {ideal_temperature}
laundry_mishap:
  entities:
    original_colour: [colour, "was | before", "colour the garment used to be", "shade before the wash"]
    resulting_colour: [colour, "now | after", "colour the garment has become", "shade after the wash"]
    washed_at: [temperature, "cycle temperature | used_setting", "temperature it was washed at", "setting that was used"]
    label_maximum: [temperature, "care label | max_wash", "hottest wash the label allows", "temperature limit on the tag"]
  templates: |
    my {original_colour} shirt is now {resulting_colour}
    came out {resulting_colour}
    went in {original_colour}
    I ran it at {washed_at}, tag says {label_maximum}
    can I get it back to {original_colour}
    everything's turned {resulting_colour} after a {washed_at} cycle
    shouldn't go above {label_maximum} apparently
    a {~colour} sock got in and the sheets have gone {resulting_colour}
    he put it on {washed_at}!!
    care instructions {label_maximum} not {!label_maximum}
    {resulting_colour} where it used to be {original_colour}
    only safe up to {label_maximum}
moving_boxes:
  entities:
    packed: [small_number, "boxes done | sealed", "boxes already packed", "how many are full"]
    still_needed: [small_number, "more boxes | to_order", "boxes still required", "how many more to send"]
    fragile: [small_number, "breakables | handle_with_care", "boxes with breakable things", "how many need care"]
    movers: [small_number, "crew size | men", "number of people to carry", "how many helpers"]
  templates: |
    {packed} taped up, need {still_needed} more
    {fragile} have glass in
    send {movers} strong people
    running short, another {still_needed} please
    we've filled {packed} and {fragile} of those are crockery
    will {movers} be enough to lift the piano
    it's {~small_number} steps to the door so a crew of {movers}
    {packed} stacked in the hall ready to go
    mark {fragile} as delicate
    {still_needed} flat ones should finish the job, {!still_needed} was too many
    {movers} lads {packed} boxes
    short by {still_needed}
pocket_money:
  entities:
    allowance: [money, "weekly amount | pocket_money", "what the child gets regularly", "the weekly payment"]
    saved: [money, "savings | piggy_bank", "what the child has put aside", "the balance so far"]
    wish_price: [money, "goal | target_cost", "cost of the thing being saved for", "the savings goal"]
    fine: [money, "penalty | docked", "money taken away as a punishment", "deduction for bad behaviour"]
  templates: |
    he gets {allowance} every Saturday
    she has {saved} in the jar
    the scooter is {wish_price}
    dock {fine} for the broken window
    how long to reach {wish_price} on {allowance}
    {saved} so far towards {wish_price}
    swearing costs him {fine}
    his friends get {~money} he claims, but we're sticking with {allowance}
    take {fine} out of her {saved} for lying
    raise it to {allowance} a week, not {!allowance}
    he's squirrelled away {saved}
    she needs {wish_price} for the headphones she's set her heart on
school_change:
  entities:
    previous_school: ["Oakfield Primary | St Bede's | Riverside Academy | Lincoln High | Hillview Juniors | the Steiner school | King Edward's | Maple Grove Elementary | Parkside | Holy Trinity | Northgate College | Westbrook Middle", "current school | leaving", "school the child is leaving", "where the child has been attending"]
    first_choice: ["Oakfield Primary | St Bede's | Riverside Academy | Lincoln High | Hillview Juniors | the Steiner school | King Edward's | Maple Grove Elementary | Parkside | Holy Trinity | Northgate College | Westbrook Middle", "preferred school | top_pick", "school the family most wants", "number one preference"]
    second_choice: ["Oakfield Primary | St Bede's | Riverside Academy | Lincoln High | Hillview Juniors | the Steiner school | King Edward's | Maple Grove Elementary | Parkside | Holy Trinity | Northgate College | Westbrook Middle", "backup school | fallback", "school to take if the first is full", "number two preference"]
  templates: |
    {first_choice}, failing that {second_choice}
    she's at {previous_school} and miserable
    our hearts are set on {first_choice}
    we'd settle for {second_choice}
    pulling him out of {previous_school}
    {second_choice} only if {first_choice} has no places
    records will come from {previous_school}
    we're moving to {~city} and {first_choice} is the dream
    plan B is {second_choice}, take {!second_choice} off the form
    ideally {first_choice}
    {previous_school} to {first_choice} mid-year possible?
    I suppose {second_choice} wouldn't be the end of the world
elderly_parent_checkins:
  entities:
    last_contact: [weekday, "last heard | last_seen", "day the person was last heard from", "most recent contact"]
    next_visit: [weekday, "coming on | planned_visit", "day of the next visit", "when somebody will go round"]
    worried_about: [relative, "subject | person_at_risk", "relative who may need help", "who the concern is for"]
    key_holder: [relative, "has key | access_contact", "relative who can unlock the door", "who has a spare key"]
  templates: |
    haven't heard from my {worried_about} since {last_contact}
    my {key_holder} can let you in
    I can't get there until {next_visit}
    my {worried_about} isn't answering the phone
    we spoke {last_contact} and she sounded fine
    my {key_holder} has a spare and is going round {next_visit}
    please check on my {worried_about}, my {key_holder} will open up
    bins were still out on {~weekday}, last sighting was {last_contact}
    driving down {next_visit}, not {!next_visit}
    {last_contact} was his last text
    someone will look in {next_visit}
    {key_holder} knows the door code
skip_hire:
  entities:
    deliver_on: [day, "drop date | start_date", "day the skip is brought", "when the empty skip arrives"]
    remove_on: [day, "collection date | end_date", "day the skip is taken away", "when the full skip goes"]
    waste: ["old kitchen units and tiles | soil and broken paving | a rotten shed in pieces | carpet and underlay | hedge cuttings and tree stumps | plasterboard offcuts | junk from the loft | bricks from a chimney breast", "contents | rubbish_type", "what will go in the skip", "the material being thrown out"]
  templates: |
    need it on the drive {deliver_on}
    need it off the drive {remove_on}
    it's for {waste}
    it'll be full by {remove_on} so come then
    builders start filling it {deliver_on}, mostly {waste}
    gone by {remove_on} please, here by {deliver_on}
    can {waste} go in
    my permit came {~day} so bring one {deliver_on}
    haul it away {remove_on} instead of {!remove_on}
    {deliver_on} till {remove_on}
    an empty one {deliver_on} ta
    neighbours are moaning, can it disappear {remove_on}
bedtime_screen_rules:
  entities:
    daily_limit: [minutes, "allowance | screen_time", "screen time allowed each day", "how long the child may use it"]
    used_today: [minutes, "spent | usage", "screen time already used", "how long the child has been on it"]
    bonus_time: [minutes, "extra | reward", "additional time granted", "time given as a treat"]
    child: [first_name, "kid | profile", "child the rule is for", "whose tablet it is"]
  templates: |
    {child} gets {daily_limit} a day
    {child} has been on it {used_today} already
    give her another {bonus_time} for tidying up
    how has he had {used_today} when the cap is {daily_limit}
    just this once {bonus_time} more
    lock it after {daily_limit}
    homework took {~minutes} so he's earned {bonus_time} on top
    it shows {used_today} of games since breakfast
    this is for {child}, leave {!child}'s alone
    {child} {daily_limit} max
    {~first_name} says {child} racked up {used_today} at grandma's
    +{bonus_time}
