smart_lighting:
  entities:
    room:
      aliases: ["area", "zone"]
      descriptions: ["part of the house", "which room the user wants the lights changed in"]
      values: "kitchen | master bedroom | upstairs landing | den | nursery | garage | downstairs loo | living room | attic | home office | back porch | Guest Room 2 | hallway | cupboard under the stairs | conservatory"
    light_colour:
      aliases: ["hue", "tint"]
      descriptions: ["colour of the light", "shade the bulbs should glow in"]
      pool: colour
      values: "warm white | red | amber | ice blue | soft pink | teal | purple | lime green | gold | deep orange | lavender | cyan | candlelight yellow | magenta"
    brightness:
      aliases: ["dim level", "intensity"]
      descriptions: ["how bright", "dimmer setting, normally a percentage"]
      values: "40% | ten percent | half | 100 | 75 percent | maximum | 5% | a quarter | minimum | 60 pct | eighty | two thirds | 15 % | full"
    scene_name:
      aliases: ["preset", "routine"]
      descriptions: ["name of a saved lighting scene", "whatever the user called their preset, can be anything"]
      values: "Time for Bed | cosy evening | Out of the House | my morning glow | Homework | dinner for two | Do Not Wake the Baby | relax 2 | Grandma Is Here | up and at em | Focus | end of the day | Spooky Porch | midnight snack run | Back from Work"
    power_state:
      aliases: ["switch position"]
      descriptions: ["power state wanted", "whether the lamps end up lit or dark"]
      closed: true
      values: "on | off | back on | back off"
    fade_speed:
      aliases: ["transition"]
      descriptions: ["pace of the change", "adverb for how fast the light should shift"]
      closed: true
      values: "slowly | gradually | gently | quickly | instantly | smoothly | bit by bit"
    trigger_time:
      aliases: ["start time"]
      descriptions: ["time of day", "when the automation has to fire"]
      pool: time
      values: "7am | 22:30 | sunset | half past six | midnight | 6.45 | dawn | quarter to nine | 11 PM | noon | eight o'clock | 05:50 | dusk | 9:15pm"
  intents:
    set_lights:
      description: "change the lights now"
      templates: |
        {room} {power_state}
        turn the {room} lights {power_state} please
        {room} {light_colour} {brightness}
        Dim it {fade_speed} to {brightness}, my eyes hurt
        could you make the {room} {light_colour} but leave the fan alone
        no no, {light_colour}
        {brightness} is plenty for the {room}
        Switch everything {power_state} {fade_speed}!
        why does that bulb keep flickering
    manage_scene:
      description: "run, save or delete a scene"
      templates: |
        {scene_name} please
        run {scene_name} in the {room}
        Save this look as {scene_name}
        I never use {scene_name} any more, get rid of it
        in {scene_name} swap the lamp by the sofa to {light_colour} at {brightness}
        who changed {scene_name}??
        {fade_speed} fade into {scene_name}
        does {scene_name} include the {room}
        List all the presets I have saved.
    schedule_lights:
      description: "automate lights for later"
      templates: |
        {room} {power_state} at {trigger_time}
        start {scene_name} at {trigger_time} on school nights
        At {trigger_time} bring it {fade_speed} up to {brightness}
        we're away for a bit so can the {room} go {power_state} around {trigger_time} to fool burglars
        {trigger_time} {scene_name}
        cancel the {trigger_time} timer
        I'd like the strip to turn {light_colour} at {trigger_time} so the kids know to come down
        is anything set to go {power_state} in the {room}?
        sorry, I meant {trigger_time}, and only {brightness}

energy_bills:
  entities:
    account_number:
      aliases: ["customer ref"]
      descriptions: ["energy account id", "the reference at the top of the customer's statement"]
      values: "A-7731B20C | 850012447731 | 4410 2287 19 | EN-55019 | 00928114 | k77-301-22 | 6120/4471 | GB90441X | 31 77 40 92 | ac448120 | 7000-1193-5 | U2290147 | 918273 | P-04-66312"
    fuel:
      aliases: ["supply type"]
      descriptions: ["kind of energy", "which supply they are talking about"]
      closed: true
      values: "gas | electricity | electric | leccy | power | dual fuel"
    meter_reading:
      aliases: ["dial value", "register"]
      descriptions: ["figure on the meter", "digits the customer reads off the display"]
      values: "04471 | 18230 | 9921.4 | 00067 | 73,114 | 5 5 1 0 2 | four one nine six | 31008 | 662 | 120945 | 8810.75 | 27719 | oh two eight eight one | 40000"
      roles:
        day: "reading for the daytime rate"
        night: "reading for the night rate"
    amount:
      aliases: ["sum"]
      descriptions: ["money billed or paid", "how much the charge or payment is"]
      pool: money
      values: "£84 | $212.60 | ninety quid | 150 euros | £1,040.18 | 65 pounds | €47,50 | two hundred dollars | 119.99 | $38 | GBP 300 | fifty bucks | £7.20 | 175"
    tariff:
      aliases: ["plan name", "deal"]
      descriptions: ["name of a price plan", "the energy product they have or want to move to"]
      values: "Fix and Forget | Green for Good 24M | Standard Variable | economy 7 | Power of the Sun | Simply Online v4 | Charge My Car | Peace of Mind Plus | tracker | Loyal Saver | pay as you glow | Home and Dry 12 | FlexiWatt | Off to Sleep Saver"
    billing_cycle:
      aliases: ["payment frequency"]
      descriptions: ["how often", "the rhythm on which they get billed or pay"]
      closed: true
      values: "monthly | quarterly | weekly | fortnightly | annually | every month | once a year | every three months"
  intents:
    submit_reading:
      description: "give a meter reading"
      templates: |
        {fuel} {meter_reading}
        day {meter_reading.day} night {meter_reading.night}
        {account_number} {fuel} reading {meter_reading}
        It shows {meter_reading.night} for overnight and {meter_reading.day} for the daytime.
        oops typo, should be {meter_reading}
        I finally crawled behind the boxes and the {fuel} meter says {meter_reading}
        {meter_reading.day} is the peak one, off-peak is {meter_reading.night}, account {account_number}
        which button do I press to light up the display
        did you get the {meter_reading} I sent for {account_number}?
    query_bill:
      description: "ask about or pay a bill"
      templates: |
        why is my {fuel} bill {amount}
        pay {amount} off {account_number}
        {amount}?! For a one-bed flat?
        Could I spread it out and pay {amount} {billing_cycle}?
        balance {account_number}
        I'm on {tariff} and was promised it'd never go above {amount}
        send statements {billing_cycle} from now on
        Hi, {account_number} here, I'm {amount} in credit and would like it back
        I am really struggling to keep up with the payments
    change_tariff:
      description: "compare or switch plans"
      templates: |
        put me on {tariff}
        is {tariff} available for {fuel} only
        {tariff} exit fee
        When does {tariff} run out on {account_number}?
        can {tariff} be paid {billing_cycle}
        my neighbour has {tariff} and only pays {amount} {billing_cycle}, I want that
        cheapest {fuel} deal pls
        Move {account_number} {fuel} over to {tariff}, billed {billing_cycle}.
        actually keep {tariff} for now

plumber_callout:
  entities:
    fixture:
      aliases: ["fitting", "item"]
      descriptions: ["piece of plumbing", "the thing in the house that needs the plumber"]
      values: "toilet | kitchen sink | shower | hot water cylinder | outside tap | radiator | stopcock | bath | U-bend | sump pump | garbage disposal | pipe under the basin | bidet | mixer faucet | water softener"
    fault:
      aliases: ["symptom", "problem"]
      descriptions: ["what is wrong", "word or two for how the fitting is misbehaving"]
      values: "leaking | blocked | dripping | frozen | cracked | overflowing | making a banging noise | not working | clogged | rusted through | loose | gurgling | seized up | spraying everywhere"
    urgency:
      aliases: ["priority"]
      descriptions: ["how soon help is needed", "tells us if it's an emergency or can wait"]
      closed: true
      values: "urgently | asap | right away | immediately | whenever convenient | as soon as possible | when you can"
    address:
      aliases: ["job location"]
      descriptions: ["street address", "where we send the van"]
      pool: street_address
      values: "14 Alder Close | Flat 3, 88 Dock Road | 2210 W Maple Ave | 7b mill lane | The Old Forge, Church Street | 501 Pine St Apt 12 | 63 Harbour View | 9 Rue Verte | 118 king's parade | Rose Cottage | 4 The Crescent | 3900 Canyon Blvd | 27 Station Rd | Unit 5, Weir Court"
    visit_slot:
      aliases: ["appointment time"]
      descriptions: ["day and time of the visit", "when the customer can be in"]
      pool: datetime
      values: "tomorrow at 8 | Friday afternoon | this evening | 3 May at 10:30 | next Tuesday morning | today after 4pm | Sat 9am | monday lunchtime | 12/11 at 14:00 | tonight | Wednesday between 1 and 3 | first thing Thursday | June 6th at noon | sunday 11ish"
    plumber_name:
      aliases: ["engineer"]
      descriptions: ["the tradesperson", "name of the person from our team on the job"]
      pool: first_name
      values: "Dave | Marek | Siobhan | Kwame | luis | Priya | Big Tony | Chen | Abdul | Jo | Stefan | Niamh | Will | Oksana"
    quote_price:
      aliases: ["estimate"]
      descriptions: ["price of the job", "figure we quoted or charged"]
      pool: money
      values: "£95 | $340 | eighty quid | 220 euros | £1,250 | 60 pounds | $79.50 | three hundred | €145 | 410 dollars | £48 | a grand | 185.00 | $2k"
  intents:
    report_problem:
      description: "ask for a plumber"
      templates: |
        {fixture} {fault}
        my {fixture} is {fault}, send someone {urgency}
        HELP {fault} at {address}, it's the {fixture}
        Could somebody come {visit_slot} to look at the {fixture}?
        {address} {visit_slot}
        it's been {fault} since we got back from holiday and the carpet is ruined
        I'm ringing for my mum at {address}, she needs a plumber {urgency}
        how do I shut the water off
        well not broken exactly, more {fault}
    manage_visit:
      description: "check or move an appointment"
      templates: |
        where is {plumber_name}
        can {plumber_name} do {visit_slot} instead
        Tell {plumber_name} the doorbell at {address} doesn't ring.
        cancel {visit_slot}, my brother fixed the {fixture}
        {plumber_name} left an hour ago and it's {fault} again
        please have {plumber_name} call me {urgency}
        {visit_slot} works
        Are we still good for {visit_slot} at {address}?
        Do I have to be home for it?
    ask_price:
      description: "get or question a quote"
      templates: |
        how much to replace a {fixture}
        {plumber_name} said {quote_price}, does that include parts?
        {quote_price} seems steep for one {fixture}
        does it cost more if you come {urgency}
        ok go ahead at {quote_price}
        another firm will do the {fixture} {visit_slot} for {quote_price}, can you match it
        Invoice for {address} says {quote_price} and I've already paid
        rough cost, {fixture} {fault}, old house
        I can stretch to {quote_price} if it's sorted {urgency}

estate_agent:
  entities:
    property_type:
      aliases: ["kind of home"]
      descriptions: ["style of dwelling", "what sort of place they are buying or selling"]
      values: "flat | bungalow | semi | terraced house | condo | cottage | townhouse | maisonette | barn conversion | duplex | penthouse | detached house | new build | ranch"
    bedrooms:
      aliases: ["bed count"]
      descriptions: ["number of bedrooms", "how many rooms to sleep in, just the number"]
      closed: true
      values: "1 | 2 | 3 | 4 | 5 | 6 | one | two | three | four | five | six"
    town:
      aliases: ["search area", "location"]
      descriptions: ["town or district", "where the client is house hunting"]
      pool: city
      values: "Harrogate | Leith | St Albans | Boise | newcastle under lyme | Galway | Ann Arbor | Hove | Wagga Wagga | Bath | Fort Collins | Stow-on-the-Wold | reading | Dunedin"
    price:
      aliases: ["figure"]
      descriptions: ["property price", "an amount of money for a home, as a budget limit or a bid"]
      values: "£250,000 | 300k | $1.2m | half a million | 185 grand | €420.000 | 675000 | $349,900 | two hundred thousand | £95k | 1.5 million | 510K | £399,950 | 780 thousand"
      roles:
        min: "bottom of the budget"
        max: "top of the budget"
    proximity:
      aliases: ["distance relation"]
      descriptions: ["how the home relates to a place", "phrase saying how near or far they want to be"]
      closed: true
      values: "near | close to | within walking distance of | just outside | right in | on the edge of | not far from | well away from"
    feature:
      aliases: ["must-have", "amenity"]
      descriptions: ["something the home offers", "extra on the buyer's wish list"]
      values: "garden | garage | balcony | sea view | driveway | wood burner | south-facing terrace | cellar | pool | granny annexe | lift | utility room | walk-in wardrobe | big kitchen"
    listing_ref:
      aliases: ["property id"]
      descriptions: ["listing reference", "code shown on the advert or window card"]
      values: "HG-20418 | MLS 7741902 | 118273645 | bx992 | P/24/0071 | RS0443 | #55102 | LON230981 | a-17-kk | 90-1182 | EST 404 | W5521B | cv_3381 | 6604"
  intents:
    search_homes:
      description: "look for a property"
      templates: |
        {bedrooms} bed {property_type} {town}
        anything {proximity} {town} between {price.min} and {price.max}?
        We're after a {property_type} with a {feature}, {price.max} tops
        {town} {price.min} to {price.max}
        I've a new job starting so need to be {proximity} {town}, ideally {bedrooms} bedrooms and a {feature}
        no more than {price.max} and don't bother with stuff under {price.min}
        {property_type} {proximity} a decent school
        scrap the {feature}, just show me {town}
        is now a good time to buy
    book_viewing:
      description: "ask about or view a listing"
      templates: |
        viewing for {listing_ref} please
        Does {listing_ref} have a {feature}?
        can we see the {property_type} in {town} at the weekend
        {listing_ref} still available??
        the one with the {feature}, I think it was {listing_ref}
        Is {listing_ref} {proximity} the railway line?
        my wife loved the {bedrooms} bedroom {property_type}, could we go round again
        floor plan {listing_ref}
        Nobody turned up to let us in.
    offer_or_value:
      description: "make an offer or get a valuation"
      templates: |
        offer {price} on {listing_ref}
        Would they take {price}? We're chain free.
        what's my {bedrooms} bed {property_type} in {town} worth
        {listing_ref} {price} final
        next door went for {price} and they haven't even got a {feature}
        I have inherited a {property_type} {proximity} {town} and wish to sell it.
        withdraw our bid on {listing_ref}, the survey was awful
        does a {feature} add much value
        list it at {price}

house_cleaning:
  entities:
    clean_type:
      aliases: ["service level"]
      descriptions: ["kind of clean", "which of our packages, the word that goes before clean"]
      closed: true
      values: "deep | standard | end of tenancy | spring | move-in | after builders | light | basic | post-party"
    chore:
      aliases: ["task", "action"]
      descriptions: ["cleaning verb", "what the cleaner is asked to do to something"]
      values: "scrub | wipe down | dust | polish | hoover | disinfect | wash | steam | degrease | vacuum | rinse | bleach | buff | sanitise"
    surface:
      aliases: ["target item"]
      descriptions: ["thing to be cleaned", "bit of the home that needs attention or should be left"]
      values: "oven | skirting boards | blinds | inside of the fridge | stairs | shower screen | worktops | window sills | hob | bookshelves | bathroom tiles | banister | top of the wardrobes | extractor hood"
    cleaner:
      aliases: ["housekeeper"]
      descriptions: ["cleaner's name", "the member of staff who comes round"]
      pool: person
      values: "Ana Sousa | Magda | Mrs Okafor | Joy | Tomasz Bielak | rosa | Fatima K. | Lin Wei | Grace | Denise O'Hara | Mr Pillai | Yolanda Cruz | bea | Samuel Tesfaye"
    session_length:
      aliases: ["hours booked"]
      descriptions: ["length of a visit", "how long they want the cleaner for"]
      pool: duration
      values: "2 hours | three hours | 90 minutes | half a day | 4h | 2.5 hrs | an hour and a half | five hours | a full day | 45 mins | 3½ hours | six hrs | a couple of hours | 1 hr"
    visit_date:
      aliases: ["cleaning day"]
      descriptions: ["date of a clean", "day the visit is on or is moving to"]
      pool: date
      values: "Monday | next Friday | 14 March | tomorrow | Dec 23rd | this Thursday | 02/09 | weds | 1st of August | Saturday week | Tuesday the 9th | today | April 30 | Good Friday"
      roles:
        old: "day the clean was booked for"
        new: "day it should move to"
  intents:
    book_clean:
      description: "book a cleaner"
      templates: |
        {clean_type} clean {visit_date}
        Is {cleaner} free for {session_length} {visit_date}?
        need the {clean_type} package, landlord is inspecting
        {visit_date} {session_length} {cleaner}
        would {session_length} be enough for the {clean_type} one in a small flat
        The in-laws arrive soon and the {surface} can't be seen like this, have you got anyone {visit_date}?
        does the {clean_type} option cover the {surface}
        do you bring your own products
        {cleaner} again please, same as last time
    change_booking:
      description: "move or alter a visit"
      templates: |
        move {visit_date.old} to {visit_date.new}
        {visit_date.new} rather than {visit_date.old} if {cleaner} doesn't mind
        make it {session_length}
        We all have flu so {visit_date.old} is out. How about {visit_date.new}?
        upgrade me to {clean_type}
        skip {visit_date}
        can we add {session_length} so there's time to {chore} the {surface}
        who's covering while {cleaner} is away
        I'd like to pause everything for a while.
    leave_instructions:
      description: "give notes or feedback"
      templates: |
        {chore} the {surface}
        ask {cleaner} to {chore} the {surface} first
        Please don't {chore} anything in the study!
        {cleaner} forgot the {surface} again
        paid for {session_length} and nobody thought to {chore} the {surface}
        note for {visit_date}: {chore} {surface}, key's under the mat
        no need to {chore} this time
        Huge thanks to {cleaner}, never seen the {surface} so shiny
        {surface} too if possible

garden_advice:
  entities:
    plant:
      aliases: ["species", "crop"]
      descriptions: ["a plant", "what they grow, common or Latin name"]
      values: "lavender | tomatoes | Japanese maple | lily of the valley | roses | Hydrangea paniculata | love-in-a-mist | runner beans | box | bird of paradise | wisteria | forget-me-nots | rhubarb | Bishop of Llandaff dahlias | thyme"
    garden_job:
      aliases: ["activity"]
      descriptions: ["gardening verb", "the thing they plan to do to the plant"]
      values: "prune | sow | repot | feed | water | deadhead | cut back | mulch | divide | harvest | transplant | stake | dig up | thin out"
    light:
      aliases: ["aspect", "exposure"]
      descriptions: ["amount of sun", "adjective for how much light the spot gets"]
      closed: true
      values: "sunny | shady | partly shaded | north-facing | south-facing | dark | bright | dappled"
    soil:
      aliases: ["ground type"]
      descriptions: ["type of soil", "what the earth is like in their plot"]
      closed: true
      values: "clay | sandy | chalky | loamy | peaty | acidic | alkaline | waterlogged | stony"
    season:
      aliases: ["time of year"]
      descriptions: ["month or season", "part of the growing year being asked about"]
      values: "March | early spring | autumn | late summer | winter | mid-May | october | fall | February | high summer | Sept | late June | November | midwinter"
    quantity:
      aliases: ["count"]
      descriptions: ["how many to order", "number of packs wanted, without the pack word"]
      pool: number
      values: "3 | twelve | 20 | two | half a dozen | 50 | four | 8 | a dozen | 100 | five | 36 | fifteen | 7"
    pack_unit:
      aliases: ["container"]
      descriptions: ["unit of sale", "what the plants come in"]
      closed: true
      values: "trays | pots | packets | plugs | bundles | crates | packs"
  intents:
    care_question:
      description: "ask how to look after a plant"
      templates: |
        when do I {garden_job} {plant}
        Can you {garden_job} {plant} in {season}?
        {plant} yellow leaves
        my dad always said never {garden_job} before {season}, is that true
        {garden_job} {plant} how
        forgot to {garden_job} the {plant} and now there are slugs everywhere
        how often to {garden_job} on {soil} ground
        jobs for {season}
        something is eating everything in my greenhouse
    choose_plants:
      description: "find plants for a spot"
      templates: |
        what grows in a {light} corner
        {light} {soil} border ideas
        Will {plant} cope with {soil} soil?
        I've a tiny {light} balcony and would love some flowers in {season}
        is it too {light} by the fence for {plant}
        something like {plant} but tougher
        Ours is {soil}, quite {light}, and the dog tramples it all.
        veg to {garden_job} in {season} in {soil} beds
        I kill everything, what's easy?
    order_plants:
      description: "buy from the nursery"
      templates: |
        {quantity} {pack_unit} {plant}
        Please send {quantity} {pack_unit} of {plant} in {season}.
        do you sell {plant} in {pack_unit}
        make that {quantity}
        {plant} x {quantity}
        I ordered {pack_unit} and got bare roots
        will {quantity} {pack_unit} fill a long {light} bank?
        {plant} back in stock by {season}?
        only {quantity} of the {pack_unit} survived the post

recipe_helper:
  entities:
    dish:
      aliases: ["recipe name", "meal"]
      descriptions: ["name of a dish", "the recipe they want to cook"]
      values: "toad in the hole | lasagne | Chicken and Leek Pie | pad thai | mac and cheese | Queen of Puddings | dal | coq au vin | banana bread | Nana's Best Ever Sunday Stew | jollof rice | bubble and squeak | shakshuka | one pot chilli for a crowd | Tarte Tatin"
    ingredient:
      aliases: ["foodstuff"]
      descriptions: ["single ingredient", "a food item that goes into the cooking"]
      values: "butter | plain flour | coconut milk | brown sugar | greek yoghurt | cream of tartar | olive oil | spinach | tahini | bicarbonate of soda | parmesan | honey | chopped tomatoes | tofu | soy sauce"
      roles:
        missing: "what the recipe calls for but the cook lacks"
        substitute: "what the cook would use in its place"
    amount:
      aliases: ["measure value"]
      descriptions: ["numeric quantity", "how much of the ingredient, number only"]
      values: "2 | 250 | 1/2 | three | 1.5 | one and a half | 100 | ¾ | 12 | four | 2 1/4 | 500 | 0.25 | ten"
    unit:
      aliases: ["measure"]
      descriptions: ["kitchen unit", "what the quantity is measured in"]
      closed: true
      values: "grams | g | cups | tbsp | tablespoons | tsp | teaspoons | ml | ounces | oz | pounds"
    diet:
      aliases: ["dietary need"]
      descriptions: ["diet to fit", "restriction the food has to respect"]
      closed: true
      values: "vegan | vegetarian | veggie | gluten-free | dairy free | halal | kosher | low carb | keto | nut-free"
    method:
      aliases: ["technique"]
      descriptions: ["way of cooking", "verb for how the food gets cooked"]
      values: "bake | fry | steam | grill | roast | slow cook | air fry | microwave | poach | simmer | pressure cook | boil | sauté | barbecue"
    collection:
      aliases: ["folder", "recipe box"]
      descriptions: ["user's own recipe folder", "name somebody gave to a group of saved recipes"]
      values: "Things the Kids Will Eat | weeknight wins | To Try | my lazy Sundays | Food for Friends | xmas 2025 | End of the Month | Mum's Classics | batch and freeze | Favourites | when I can't be bothered | Lunch at My Desk | show off dinners | Best of the Rest"
  intents:
    find_recipe:
      description: "find something to cook"
      templates: |
        {diet} {dish}
        how do I make {dish} without {ingredient}
        I've got {amount} {unit} of {ingredient} to use up, ideas?
        Can you {method} {dish}?
        my son's girlfriend is {diet} and I'm panicking, something I can just {method}
        {dish} for beginners
        anything {diet} in {collection}
        best way to {method} {ingredient}
        what's for dinner
    cooking_help:
      description: "substitute or measure while cooking"
      templates: |
        {ingredient.substitute} instead of {ingredient.missing}?
        out of {ingredient.missing}, will {ingredient.substitute} do in {dish}
        was that {amount} {unit} {ingredient}
        It says {ingredient.missing} but all I have is {ingredient.substitute}.
        give me that in {unit}
        oh no I put in {amount} {unit}, can it be saved
        do I {method} it with the lid on
        is {ingredient} {diet}
        Repeat the last step please
    save_recipe:
      description: "organise saved recipes"
      templates: |
        add {dish} to {collection}
        open {collection}
        {collection} needs {dish} in it
        Take {dish} out of {collection}, nobody liked it.
        new folder {collection}
        note on {dish}: only {amount} {unit} {ingredient} next time
        share {collection} with my sister
        file the {diet} version under {collection}
        did I ever save {dish}?

laundry_service:
  entities:
    garment:
      aliases: ["item"]
      descriptions: ["thing to be laundered", "clothing or linen the customer hands in"]
      values: "shirts | duvet | dinner jacket | trousers | curtains | dress | coat | pillow cases | jumper | scarf | three-piece suit | tablecloth | sari | blouses"
    fabric:
      aliases: ["material"]
      descriptions: ["textile", "what the item is made of"]
      values: "silk | wool | cotton | linen | cashmere | suede | polyester | velvet | merino blend | denim | goose down | viscose | faux fur | Harris Tweed"
    treatment:
      aliases: ["process"]
      descriptions: ["laundry process", "what they want done to it, said as a past participle"]
      closed: true
      values: "washed | dry cleaned | ironed | pressed | starched | hand washed | steamed | tumble dried | washed and folded"
    stain:
      aliases: ["mark", "spill"]
      descriptions: ["cause of a stain", "whatever got spilled on it"]
      values: "red wine | coffee | grass | blood | biro | candle wax | curry | bike oil | lipstick | mud | baby sick | fake tan | ketchup | permanent marker"
    ticket:
      aliases: ["order number", "docket"]
      descriptions: ["laundry ticket id", "number on the stub we give at drop-off"]
      values: "4471 | L-20931 | DC 0082 | #619 | b7734 | 22-1045 | WF90012 | 000318 | T/551 | eight one four | ZK-7 | 5590A | 71 204 | ORD88213"
    ready_by:
      aliases: ["deadline"]
      descriptions: ["when it must be back", "day or time the customer needs the order"]
      pool: datetime
      values: "Friday | tomorrow 5pm | tonight | Saturday morning | 8 June | noon on Monday | next Wednesday | 18:00 today | thurs lunchtime | Oct 2nd | 7am tomorrow | this afternoon | Sunday night | 21/03"
  intents:
    place_order:
      description: "send items for cleaning"
      templates: |
        {fabric} {garment} {treatment}
        I need my {garment} {treatment} by {ready_by}
        Can {fabric} be {treatment}?
        got an interview coming up, any chance of having the {garment} back by {ready_by}
        just {treatment}, nothing else
        price for {fabric} {garment}
        add the {garment} to {ticket} and have it all {treatment}
        {ready_by} at the very latest!
        do you collect from offices
    stain_help:
      description: "ask about a stain"
      templates: |
        {stain} on {fabric}
        can you get {stain} out of my {fabric} {garment}
        My toddler has covered the {garment} in {stain}. Is there any hope?
        {stain} stain, already been {treatment} once
        should I put salt on {stain} before bringing it in
        I think it's {stain} but can't be sure
        the {stain} is still there on {ticket}
        {garment}, {stain}, need it {ready_by}
        will your solvent fade {fabric}
    track_order:
      description: "check on an order"
      templates: |
        {ticket} ready?
        status {ticket}
        Will {ticket} be done by {ready_by}?
        order {ticket} came back without the {garment}
        you've shrunk my {fabric} {garment}, I never asked for anything to be {treatment}
        {ticket} {ready_by} pickup
        my husband will fetch {ticket}, is that ok
        I've lost my stub, sorry
        has the {garment} been {treatment} yet

hair_salon:
  entities:
    service:
      aliases: ["treatment"]
      descriptions: ["salon service", "what the client is booking in for"]
      values: "cut and blow dry | balayage | trim | half head of highlights | skin fade | perm | root touch-up | keratin treatment | Brazilian blowout | wash and set | toner | restyle | silk press | beard tidy"
    stylist:
      aliases: ["hairdresser", "barber"]
      descriptions: ["staff member", "first name of the person doing the hair, not the client"]
      pool: first_name
      values: "Chloe | Marco | Dee | Aisha | jade | Kenji | Rory | Summer | Luca | Bex | Thandi | Jean-Paul | mo | Ingrid"
    client_name:
      aliases: ["customer"]
      descriptions: ["who the appointment is for", "name the booking goes under"]
      pool: person
      values: "Helen Marsh | Omar Haddad | Mrs Whitlock | lucy tran | Ben | Dr Anand | Zoe de Witt | Carla Mendes | T. Nakamura | Poppy | Sean McBride | Ms Adeyemi | ivan petrov | Mary-Kate Doyle"
    hair_type:
      aliases: ["texture"]
      descriptions: ["what the hair is like", "adjective the client uses for their own hair"]
      closed: true
      values: "curly | straight | wavy | coily | fine | thick | frizzy | afro | thinning | coarse"
    shade:
      aliases: ["hair colour"]
      descriptions: ["a hair colour", "colour they have now or want to end up with"]
      values: "ash blonde | copper | jet black | chocolate brown | platinum | auburn | pastel pink | grey | honey | strawberry blonde | burgundy | silver | mousy brown | ginger"
      roles:
        current: "colour the hair is now"
        wanted: "colour the client wants"
    slot:
      aliases: ["appointment time"]
      descriptions: ["day and time", "when they want to come in"]
      pool: datetime
      values: "Saturday at 10 | tomorrow 2:30 | next Thursday evening | today at four | 9 July 11am | fri after work | Tuesday morning | March 3rd at 15:15 | this afternoon | Wed 6pm | monday at half nine | Christmas Eve morning | 20/5 at noon | Sunday 1ish"
  intents:
    book_appointment:
      description: "book in at the salon"
      templates: |
        {service} {slot}
        Can {stylist} fit me in for a {service} {slot}?
        book {client_name} with {stylist}
        {client_name} {service} {slot}
        who's best with {hair_type} hair
        Hello, it's {client_name}, I'm badly overdue a {service} and I'll take anyone but {stylist}
        my daughter has very {hair_type} hair, how long should we allow for a {service}
        do you take walk-ins
        {stylist} {slot}?
    colour_advice:
      description: "ask about changing colour or style"
      templates: |
        {shade.current} to {shade.wanted} in one go?
        I want to go {shade.wanted}, I'm {shade.current} at the moment
        does {shade} work on {hair_type} hair
        Could {stylist} put {shade.wanted} over box-dyed {shade.current}?
        {hair_type} {shade.current} hair, thinking of a {service}
        how fast does {shade} fade
        will a {service} make it less {hair_type}
        sick of being {shade.current}!! make me {shade.wanted}
        Is a patch test really necessary?
    change_appointment:
      description: "move, cancel or alter a booking"
      templates: |
        cancel {client_name} {slot}
        tell {stylist} that {client_name} is stuck in traffic
        push my {service} to {slot}
        It should be under {client_name}.
        swap me to {stylist} if poss
        can I add a {service} while I'm there
        {client_name} here, did I say {slot}? can't find the text
        let {stylist} know I've settled on {shade.wanted}
        {slot} is no good now, sorry
