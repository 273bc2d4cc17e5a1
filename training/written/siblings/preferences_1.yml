meal_kit_profile:
  entities:
    favourite: [food, "likes | preferred", "food the customer enjoys", "ingredient they would like more of"]
    disliked: [food, "dislikes | not_keen", "food the customer does not enjoy", "ingredient they find unpleasant but harmless"]
    allergen: [food, "allergy | unsafe_food", "food that makes the customer ill", "ingredient causing a medical reaction"]
  templates: |
    I could live on {favourite}
    {allergen} will put me in hospital
    {disliked}, yuck
    love {favourite} hate {disliked}
    I carry an epipen for {allergen}
    not allergic to {disliked} I just can't stand the texture
    my throat closes up with {allergen} but {favourite} I adore
    more {favourite} please!
    last week's box had {~food} which was ok I guess, but the {allergen} brought me out in hives
    the kids push {disliked} round the plate
    it's {allergen} I react to, not {!allergen}
    {favourite} is always a hit in our house
    never been a fan of {disliked}
    even a trace of {allergen} is dangerous
    can't get enough {favourite}
    can't face any more {disliked}
sandwich_changes:
  entities:
    add: [food, "extra | with", "ingredient to put in", "topping being added"]
    remove: [food, "without | hold", "ingredient to leave out", "topping being taken off"]
    on_the_side: [food, "separate | side", "ingredient packed separately", "served next to it and not in it"]
  templates: |
    no {remove} extra {add}
    throw in some {add}
    hold the {remove}
    {on_the_side} in a little pot
    swap the {remove} for {add}
    {add} in place of {remove}
    can the {on_the_side} come separately, it makes the bread soggy
    skip {remove}
    plus {add} minus {remove}
    the {~food} wrap but go heavy on {add}
    pile on {!add}... wait, make that {add}
    {remove} free please
    keep the {on_the_side} next to it rather than in it
    would be even better with {add}
    would be even better without {remove}
medication_review:
  entities:
    stopped_drug: [drug, "discontinued | old_medicine", "medicine no longer taken", "what the patient came off"]
    started_drug: [drug, "newly prescribed | new_medicine", "medicine just begun", "what the patient was put on"]
    drug_allergy: [drug, "allergic to | contraindicated", "medicine the patient is allergic to", "what must never be given"]
    side_effect: ["a dry cough that keeps me up | dizzy whenever I stand up | pins and needles in both feet | a metallic taste all day | really vivid bad dreams | my ankles have puffed up | no appetite at all | aching in my calves at night", "reaction | complaint", "unwanted effect experienced", "how the medicine makes them feel"]
  templates: |
    they took me off {stopped_drug}
    they put me on {started_drug}
    {started_drug} replaced my {stopped_drug}
    {drug_allergy} gave me anaphylaxis as a child
    day three of {started_drug} and {side_effect}
    quit {stopped_drug}, {side_effect}
    my wristband says no {drug_allergy}
    is {started_drug} ok to begin if {drug_allergy} makes my face swell
    my wife takes {~drug} and she's fine, but I've weaned myself off {stopped_drug}
    {side_effect}
    the new one is {started_drug}, not {!started_drug}
    haven't touched {stopped_drug} since the review
    first dose of {started_drug} tonight
    last ever dose of {stopped_drug} tonight
paint_scheme:
  entities:
    existing_colour: [colour, "current colour | old_paint", "colour that is there now", "shade being painted over"]
    wall_colour: [colour, "new colour | main_shade", "colour the walls will be", "shade to apply to the walls"]
    trim_colour: [colour, "woodwork | accent", "colour for skirting and frames", "shade of the doors and edges"]
    room: [room, "space | area", "room being painted", "where the job is"]
  templates: |
    {wall_colour} over {existing_colour}, how many coats
    the {room} is {existing_colour} and I hate it
    I want the {room} {wall_colour}
    skirting boards in {trim_colour}
    {wall_colour} walls {trim_colour} frames
    previous owners did everything {existing_colour}
    pick out the architraves in {trim_colour} against {wall_colour}
    sofa's {~colour} so I thought {wall_colour} all round the {room}
    will the {existing_colour} show through
    anything but {!wall_colour} on the walls
    window sills {trim_colour}
    going from {existing_colour} to {wall_colour}
    {room} {wall_colour} please, doors {trim_colour}
wrong_item_sent:
  entities:
    ordered_item: [product, "expected | purchased", "what the customer ordered", "the product that should have come"]
    received_item: [product, "delivered | got", "what the customer was sent", "the product that actually came"]
    order_id: [code, "order number | ref", "identifier of the order", "purchase reference"]
  templates: |
    I paid for a {ordered_item} and you sent a {received_item}
    why is there a {received_item} in my box
    where's my {ordered_item}
    {received_item} instead of {ordered_item}!! {order_id}
    opened {order_id} expecting the {ordered_item}
    opened {order_id} to find a {received_item}
    do I have to post this {received_item} back
    the {ordered_item} was for my son's birthday and now he's got nothing
    your ad for the {~product} is what brought me here, but I checked out with a {ordered_item}
    a {received_item} is no use to me
    order {order_id}, oops not {!order_id}
    label says {ordered_item}, contents say {received_item}
    somehow my {ordered_item} has turned into a {received_item}
barter_board:
  entities:
    offered: [product, "have | giving", "item the member has to give", "what is up for trade"]
    sought: [product, "want | looking_for", "item the member hopes to get", "what they need in exchange"]
    meeting_point: [place, "handover | meet_at", "where to make the swap", "place of the exchange"]
  templates: |
    my {offered} for your {sought}
    anyone got a {sought}
    anyone need a {offered}
    {offered} going spare, collect at {meeting_point}
    ISO {sought}, can trade {offered}
    I'd part with the {offered} if a decent {sought} came along
    desperate for a {sought}, can get to {meeting_point}
    {offered} gathering dust
    swapped a {~product} here last month, great group! now after a {sought}
    meet at {meeting_point} not {!meeting_point}
    would give anything for a {sought}
    {offered} free to a good home
    I live near {~place} but {meeting_point} is easier for handing over the {offered}
clothing_size_exchange:
  entities:
    size_owned: ["small | medium | large | XL | XS | 10 | 12 | 14 | 32 | 38 | M | L | XXL | 8", "size received | current_size", "size the customer has", "the size being returned"]
    size_needed: ["small | medium | large | XL | XS | 10 | 12 | 14 | 32 | 38 | M | L | XXL | 8", "replacement size | new_size", "size the customer would like", "the size to be sent"]
    colour_owned: [colour, "current colour | returned_colour", "colour the customer has", "the shade being returned"]
    colour_needed: [colour, "replacement colour | new_colour", "colour the customer would like", "the shade to be sent"]
  templates: |
    the {size_owned} is too tight
    a {size_needed} would fit better
    {colour_owned} {size_owned} for a {colour_needed} {size_needed}
    {colour_owned} makes me look ill
    do you do it in {colour_needed}
    send {size_needed}, I'm posting back the {size_owned}
    I'm swimming in this {size_owned}
    should have gone for {colour_needed}
    shouldn't have gone for {colour_owned}
    my shoes are {~colour} so {colour_needed} would match, in {size_needed}
    size up to {size_needed}, not {!size_needed}
    got {colour_owned} want {colour_needed}
    same {size_needed} as my sister has please, this {size_owned} won't zip
school_options:
  entities:
    dropped_subject: [subject, "drop | withdrawing_from", "subject the student gives up", "the class being left"]
    added_subject: [subject, "add | enrolling_in", "subject the student takes up", "the class being joined"]
    prerequisite: [subject, "required first | prereq", "subject that must have been passed beforehand", "the earlier class needed for entry"]
  templates: |
    I've had enough of {dropped_subject}
    is there room in {added_subject}
    {added_subject} in place of {dropped_subject}
    do I need {prerequisite} to get into {added_subject}
    out of {dropped_subject} into {added_subject}
    they won't have me without a pass in {prerequisite}
    {dropped_subject} has to go
    my best friend does {~subject} but I fancy {added_subject}
    entry assumes a year of {prerequisite}
    sign me up for {added_subject}, I clicked {!added_subject} by accident
    withdraw me from {dropped_subject} before it hits my transcript
    {prerequisite} is the gateway to {added_subject} right
    quitting {dropped_subject}
tutor_matching:
  entities:
    strong_subject: [subject, "good at | strength", "subject the student does well in", "where no help is needed"]
    weak_subject: [subject, "needs help | weakness", "subject the student struggles with", "where tutoring is needed"]
    free_day: [weekday, "available | can_do", "day the student is available", "when lessons could be"]
    busy_day: [weekday, "unavailable | cannot_do", "day the student is unavailable", "when lessons are impossible"]
  templates: |
    she's failing {weak_subject}
    she's acing {strong_subject}
    top of the class in {strong_subject}, bottom in {weak_subject}
    {free_day} is wide open
    {busy_day} he has swimming
    {weak_subject} {free_day} after school?
    {weak_subject} ends in tears every night whereas {strong_subject} he does for fun
    {busy_day} is out, {free_day} is in
    report came on {~weekday} and {weak_subject} was a shock
    we're tied up every {busy_day}
    {strong_subject} comes naturally
    come {free_day}, sorry I said {!free_day} before
    nothing on {free_day}
    something on {busy_day} already
crop_rotation:
  entities:
    previous_crop: [plant, "last crop | grown_before", "what grew in the bed last", "the crop just finished"]
    next_crop: [plant, "planned crop | to_sow", "what will be planted next", "the crop to follow"]
    neighbouring_crop: [plant, "companion | adjacent_plant", "what grows beside the bed", "the plant next door"]
  templates: |
    {next_crop} after {previous_crop} ok?
    {previous_crop} then {next_crop} ok?
    just dug up the {previous_crop}
    about to put in {next_crop}
    there's a row of {neighbouring_crop} alongside
    will {next_crop} mind being near my {neighbouring_crop}
    the soil's tired from three years of {previous_crop}
    it borders the {neighbouring_crop} and used to hold {previous_crop}
    my father swore by {~plant} but I've bought seed for {next_crop}
    sow {next_crop}, changed my mind about {!next_crop}
    {previous_crop} came out in autumn
    {neighbouring_crop} in the adjoining plot shades it
    {next_crop} is going where the {previous_crop} used to be
wildlife_incident:
  entities:
    attacker: [animal, "predator | aggressor", "animal that attacked", "the one that caused the injury"]
    victim: [animal, "prey | injured_animal", "animal that was attacked", "the one that got hurt"]
    injury: ["a deep gash on the back leg | one eye swollen shut | puncture marks around the neck | can't put weight on the front left | a torn ear that won't stop bleeding | lying on its side and panting | a bald raw patch on the flank | trembling and refusing to move", "wound | condition", "how the animal is hurt", "description of the injuries"]
  templates: |
    a {attacker} bit my {victim}
    my {victim} was bitten by a {attacker}
    {victim} has {injury}
    the {attacker} ran off afterwards
    found the {victim} bleeding in the yard
    {attacker} went for the {victim}, {injury}
    our {victim} came off worst against next door's {attacker}
    pretty sure a {attacker} did this
    I was feeding the {~animal} when I heard the {victim} scream
    {injury}
    culprit was a {attacker}, not a {!attacker}
    {victim} mauled, {attacker} suspected
    had to pull the {attacker} off her
pet_adoption_home:
  entities:
    resident_pet: [animal, "existing pet | already_have", "animal already in the home", "pet the applicant owns"]
    adoptee: [animal, "interested in | to_adopt", "animal the applicant hopes to adopt", "the prospective pet"]
    former_pet: [animal, "past pet | experience_with", "animal the applicant used to keep", "pet owned in the past"]
  templates: |
    would a {adoptee} get on with my {resident_pet}
    we have a {resident_pet}
    we had a {former_pet}
    we'd love a {adoptee}
    since our {former_pet} died the {resident_pet} has been lonely
    grew up with a {former_pet}, ready for a {adoptee} now
    is the {adoptee} on your website still there
    there's a {~animal} that visits the garden, would that bother a rescue {adoptee}
    my {resident_pet} rules the house
    looking to rehome a {adoptee} with us, anything except a {!adoptee}
    kept a {former_pet} for twelve years until she passed
    {adoptee} as company for an elderly {resident_pet}
recipe_substitution:
  entities:
    missing_ingredient: [food, "out of | original", "ingredient the cook lacks", "what the recipe calls for"]
    substitute: [food, "alternative | stand_in", "ingredient used instead", "what the cook has to hand"]
    servings_written: [small_number, "recipe yield | original_servings", "how many the recipe feeds as written", "portions in the book"]
    servings_needed: [small_number, "diners | scale_to", "how many must be fed", "portions to make"]
  templates: |
    can I use {substitute} for {missing_ingredient}
    no {missing_ingredient} in the house
    would {substitute} do
    it says {missing_ingredient}, I've only {substitute}
    serves {servings_written} but we're {servings_needed}
    {servings_needed} coming for dinner
    the book's version feeds {servings_written}
    {substitute} standing in for {missing_ingredient}, for {servings_needed} people
    it's a {~food} bake and the shop had run out of {missing_ingredient}
    stretch it to {servings_needed} from {servings_written}
    I'll try {substitute} then, rather than {!substitute}
    replace {missing_ingredient} by {substitute}
    quantities given are for {servings_written}
jewellery_commission:
  entities:
    core_material: [material, "base | body", "what the piece is made of underneath", "the main material"]
    coating: [material, "plating | outer_layer", "what covers the surface", "the outer finish"]
    inlay: [material, "insert | detail", "what is set into it as decoration", "the embedded accent"]
    engraving: ["always and then some | to the moon and back | for Dad, who never gave up | ten years and counting | not all who wander are lost | you are my home | with love from all of us | the best is yet to come", "inscription | text", "words to engrave", "the message cut into the piece"]
  templates: |
    {coating} plated {core_material}
    {core_material} dipped in {coating}
    a thin stripe of {inlay} set into the band
    solid {core_material}, engraved {engraving}
    {coating} on the outside {core_material} on the inside
    little flecks of {inlay} embedded round the rim
    inside it should say {engraving}
    wrap the whole thing in {coating}
    comes in a {~material} box I hope? the bangle itself carved from {core_material}
    {core_material} with {inlay} let into it
    clad in {coating}, not {!coating}
    {engraving} in italics
flooring_replacement:
  entities:
    old_floor: [material, "existing floor | remove", "flooring being taken up", "what is down now"]
    new_floor: [material, "new flooring | install", "flooring being laid", "what will go down"]
    room_length: [length, "length | long_side", "length of the room", "the longer measurement"]
    room_width: [length, "width | short_side", "width of the room", "the shorter measurement"]
  templates: |
    rip out the {old_floor}
    lay {new_floor}
    can {new_floor} go on top of {old_floor}
    {room_length} long {room_width} wide
    the {old_floor} is cracked and I've always fancied {new_floor}
    {room_width} across at the door end
    runs {room_length} from the front window to the back wall
    quote for {new_floor}, {room_length} by {room_width}
    worktops are {~material}, underfoot we've got tired {old_floor}
    do you take away the {old_floor}
    we've chosen {new_floor} over {!new_floor}
    ceiling's {~length} and the narrow way it's {room_width}
    goodbye {old_floor} hello {new_floor}
team_kit_colours:
  entities:
    garment_colour: [colour, "shirt colour | fabric", "colour of the shirt", "background shade of the cloth"]
    print_colour: [colour, "ink | logo_colour", "colour of the printing", "shade of the logo and lettering"]
    slogan: ["we came for the cake | powered by tea and panic | Dave's last night of freedom | ask me about composting | class of twenty twenty six | run now, moan later | world's okayest volunteers | keep the library open", "wording | print_text", "words to print", "text on the shirt"]
  templates: |
    {print_colour} on {garment_colour}
    {garment_colour} with {print_colour} writing
    {garment_colour} tees saying {slogan}
    letters in {print_colour}
    {slogan} in {print_colour} across the back
    the hoodies themselves {garment_colour}
    will {print_colour} stand out against {garment_colour}
    our van is {~colour} but I'd like the cotton {garment_colour}
    embroider with {print_colour} thread, not {!print_colour}
    put {slogan} on the front
    {garment_colour} polo {print_colour} crest
    any fabric but {!garment_colour}
newsletter_topics:
  entities:
    subscribe_topic: ["gardening | local news | special offers | job alerts | recipes | politics | new arrivals | events | science | travel deals | parenting | product updates", "opt_in | follow", "topic the reader would like to get", "list being joined"]
    unsubscribe_topic: ["gardening | local news | special offers | job alerts | recipes | politics | new arrivals | events | science | travel deals | parenting | product updates", "opt_out | mute", "topic the reader no longer wants", "list being left"]
    delivery_day: [weekday, "send day | digest_day", "day the digest should come", "when to send it"]
  templates: |
    enough with the {unsubscribe_topic}
    keep me posted on {subscribe_topic}
    less {unsubscribe_topic} more {subscribe_topic}
    {subscribe_topic} every {delivery_day} please
    I never read the {unsubscribe_topic} ones
    I never get the {subscribe_topic} ones and I'd like to
    tick {subscribe_topic} untick {unsubscribe_topic}
    got three on {~weekday} alone. stop {unsubscribe_topic}
    {delivery_day} suits me for reading it
    don't send {unsubscribe_topic}
    don't let me miss {subscribe_topic}
    make it {delivery_day} rather than {!delivery_day}
clinical_history:
  entities:
    own_condition: ["asthma | type 2 diabetes | migraine | high blood pressure | epilepsy | arthritis | glaucoma | eczema | heart disease | breast cancer | coeliac disease | depression | gout | anaemia", "diagnosis | has", "condition the patient has", "the patient's own illness"]
    family_condition: ["asthma | type 2 diabetes | migraine | high blood pressure | epilepsy | arthritis | glaucoma | eczema | heart disease | breast cancer | coeliac disease | depression | gout | anaemia", "family history | hereditary", "condition that a relative has", "illness running in the family"]
    ruled_out: ["asthma | type 2 diabetes | migraine | high blood pressure | epilepsy | arthritis | glaucoma | eczema | heart disease | breast cancer | coeliac disease | depression | gout | anaemia", "excluded | negative_for", "condition that tests have excluded", "what the patient was shown not to have"]
    affected_relative: [relative, "family member | who", "relative with the condition", "who in the family is affected"]
  templates: |
    I have {own_condition}
    my {affected_relative} has {family_condition}
    tests came back clear for {ruled_out}
    {family_condition} on both sides of the family
    they thought {ruled_out} but it turned out to be {own_condition}
    lived with {own_condition} since I was nine
    {family_condition} killed my {affected_relative}
    the scan showed it isn't {ruled_out}
    my {~relative} nagged me to mention my {own_condition}
    {affected_relative} {family_condition}, me {own_condition}
    it's my {affected_relative} who had it, not my {!affected_relative}
    negative for {ruled_out} last spring
trade_in_car:
  entities:
    trade_in: ["Corolla | Golf | Ford Focus | Civic | Model 3 | Kia Sportage | Fiesta | Outback | Mini Cooper | Nissan Leaf | F-150 | Octavia | Clio | Mazda 3", "part exchange | current_car", "car the customer is giving up", "vehicle they drive now"]
    purchase: ["Corolla | Golf | Ford Focus | Civic | Model 3 | Kia Sportage | Fiesta | Outback | Mini Cooper | Nissan Leaf | F-150 | Octavia | Clio | Mazda 3", "new car | buying", "car the customer is buying", "vehicle they are interested in"]
    trade_in_year: [year, "current car year | registered", "model year of the car being given up", "age of their present vehicle"]
    purchase_year: [year, "new car year | model_year", "model year of the car being bought", "age of the vehicle they are after"]
  templates: |
    what would you give me for a {trade_in_year} {trade_in}
    what would you want for the {purchase_year} {purchase}
    {trade_in} against a {purchase}
    mine's a {trade_in_year}
    after something {purchase_year} or thereabouts
    can I test drive the {purchase}
    I'd arrive in my {trade_in} and leave in your {purchase}
    passed my test in {~year} and I've had this {trade_in} ever since
    put my {trade_in_year} {trade_in} towards that {purchase_year} {purchase}
    it's the {purchase} I like, not the {!purchase}
    the {trade_in} has one careful owner, me
    the one on your forecourt is a {purchase_year} right
survey_feedback:
  entities:
    praise: ["the staff remembered my name | everything was spotless | it arrived a day early | clear instructions in the box | no queue at the desk | how quiet the rooms are | the price was very fair | someone answered the phone straight away", "liked | positive", "what the customer was pleased with", "the good part of the experience"]
    criticism: ["the staff ignored me for ages | everything was sticky | it arrived a week late | no instructions in the box | the long queue at the desk | how thin the walls are | the price went up at checkout | nobody ever answers the phone", "disliked | negative", "what the customer was unhappy with", "the bad part of the experience"]
    suggestion: ["open earlier on weekdays | add a map to the confirmation | offer a smaller pack size | put more chairs in the lobby | let us pay by card | text when the order is ready | train the weekend team better | use less plastic wrapping", "idea | improvement", "what the customer proposes", "a change they recommend"]
  templates: |
    best bit: {praise}
    worst bit: {criticism}
    maybe you could {suggestion}
    {praise}, shame that {criticism}
    {criticism} but to be fair {praise}
    {criticism}, why not {suggestion}
    really appreciated {praise}
    one star off because {criticism}
    I've been coming for {~period} and my only wish is that you'd {suggestion}
    {praise} and if you {suggestion} it'd be perfect
    you should {suggestion}
    pros {praise} cons {criticism}
