gift_registry:
  entities:
    registry_name:
      aliases: ["list title"]
      descriptions: ["name of a gift list", "whatever the owners called their registry"]
      values: "Our Big Day | Baby on the Way | The Future Mr and Mrs Diaz | new flat wishlist | Tying the Knot 2026 | Things for the Nest | Two Become One | Bump to Baby | Forty at Last | help us fill the house | Happily Ever Ahmed | Twins in June | A Home of Our Own | Little Bean"
    host:
      aliases: ["registrant"]
      descriptions: ["person who owns the list", "name of the one getting the gifts"]
      pool: "person"
      values: "Emma Kowalski | Raj Mehta | Sofia | Daniel O'Neill | Ngozi Eze | li na | Marcus Webb | Ana Paula Reis | Ms Farouk | Ben Adler | Chloe | Henrik Dahl"
    gift:
      aliases: ["present"]
      descriptions: ["item on the list", "a product someone has asked for"]
      values: "stand mixer | cot mobile | dinner set | espresso machine | baby monitor | picnic hamper | cast iron casserole | towel bale | high chair | knife block | wool throw | toaster | pram | set of champagne flutes"
    event_type:
      aliases: ["celebration"]
      descriptions: ["kind of celebration", "what the list is in aid of"]
      closed: true
      values: "wedding | baby shower | housewarming | civil partnership | birthday | graduation | bar mitzvah | retirement"
    event_date:
      aliases: ["big day"]
      descriptions: ["date of the celebration", "when the party happens"]
      pool: "date"
      values: "June 14 | 3rd September | next Saturday | 12/12/2026 | May 30th | 1 Aug | New Year's Day | October 9 | this Sunday | 21 March | 2026-07-04 | Feb 2nd"
    visibility:
      aliases: ["privacy setting"]
      descriptions: ["who can see the list", "word for how open the registry is"]
      closed: true
      values: "public | private | hidden | invite-only | searchable | password protected | unlisted"
    contribution:
      aliases: ["share"]
      descriptions: ["money put towards a gift", "what a guest chips in"]
      pool: "money"
      values: "£50 | $25 | thirty pounds | €100 | 40 | $150 | twenty dollars | £15 | 75 euros | 60 quid | $200 | £35.50"
  intents:
    create_registry:
      description: "set up a gift list"
      templates: |
        start a {event_type} list called {registry_name}
        {registry_name} {event_date} {visibility}
        Our {event_type} is {event_date} and people keep asking what we want
        set one up for {host}, keep it {visibility} for now
        Is there a fee for this?
        call it {registry_name}
        {host} {event_type} {event_date}
        can a {event_type} list be {visibility}
    edit_registry:
      description: "change a gift list"
      templates: |
        rename it {registry_name} and put the {gift} at the top
        add the {gift} to {registry_name}
        make {registry_name} {visibility}
        We've postponed to {event_date}.
        Take the {gift} off, my aunt already gave us one
        let {host} edit {registry_name} too
        why is it still {visibility}
        hold all deliveries until {event_date}
        has anyone bought the {gift} yet
    buy_from_registry:
      description: "give a gift as a guest"
      templates: |
        find the list for {host}
        put {contribution} towards the {gift}
        I'm going to a {event_type} for {host} but have lost the invitation
        what's left on {registry_name} under {contribution}
        Will {host} see that I only gave {contribution}?
        {contribution} to {registry_name} from all of us at work
        can I stay anonymous
        I'd like to get {host} the {gift}, will it arrive by {event_date}?
        {gift} is too dear, can I just chip in {contribution}

price_match_and_coupons:
  entities:
    competitor:
      aliases: ["rival shop"]
      descriptions: ["another retailer", "the shop where they saw it cheaper"]
      pool: "company"
      values: "Argos | Best Buy | Target | currys | MegaValue | John Lewis | Costco | Deals for Days | Walmart | B&Q | shop.example.com | Harvey Norman"
    price:
      aliases: ["amount"]
      descriptions: ["price of the product", "what it costs here or elsewhere"]
      pool: "money"
      values: "£199 | $49.99 | 89 euros | £12.50 | $320 | seventy pounds | €1,049 | $15 | 249 | £64.99 | thirty bucks | $899"
      roles:
        ours: "price in our shop"
        theirs: "price at the other shop"
    goods:
      aliases: ["product"]
      descriptions: ["product being priced", "the thing they want a deal on"]
      values: "robot vacuum | Ninja blender | 55 inch telly | electric toothbrush | lawnmower | soundbar | Dyson V8 | microwave | office chair | pressure washer | tumble dryer | steam iron | car seat | gas barbecue"
    promo_code:
      aliases: ["coupon", "discount code"]
      descriptions: ["code typed at checkout", "voucher text that unlocks a discount"]
      values: "SAVE20 | welcome10 | FREESHIP | BF-2025 | SPRING 15 | hello5 | X7K2-PP9 | TAKEHALF | VIP_30 | newyear | STUDENT24 | 2FOR1 | APPONLY | thanks-8841"
    discount:
      aliases: ["saving"]
      descriptions: ["size of the reduction", "percentage or fraction taken off"]
      values: "20% | ten percent | half | 15 % | a third | 5% | 25 per cent | 40% | a quarter | 70% | twelve percent | 30pc | 12.5% | sixty percent"
    campaign:
      aliases: ["sale event"]
      descriptions: ["name of a promotion", "what marketing called the sale"]
      values: "Black Friday | Deal of the Day | Summer Clearout | Back to Uni | Twelve Days of Savings | cyber monday | Friends and Family | The Big Drop | End of Line | Payday Weekend | Spring into Savings | Boxing Day Blitz | Last Chance | Members Week"
    shopper_group:
      aliases: ["eligibility"]
      descriptions: ["group that gets a discount", "kind of customer they say they are"]
      closed: true
      values: "student | teacher | nurse | veteran | pensioner | senior | carer | key worker | staff member"
  intents:
    match_price:
      description: "ask us to match another shop"
      templates: |
        {competitor} has the {goods} for {price.theirs}
        You want {price.ours} and {competitor} only charges {price.theirs}. Can you match it?
        do you match {competitor}
        it's {price.theirs} over there vs {price.ours} here
        I paid you {price.ours} for the {goods} on Monday and now I feel robbed
        {goods} {competitor} {price.theirs}
        Is a screenshot enough proof?
        beat {price.theirs} and I'll buy today
        {competitor} is doing {discount} off, your tag still says {price.ours}
    apply_coupon:
      description: "use a discount code"
      templates: |
        Forgot to enter {promo_code} before paying, can you refund the {discount}?
        apply {promo_code}
        {promo_code} isn't working on the {goods}
        The email said {promo_code} gives {discount} off but my total is still {price.ours}
        can I use {promo_code} during {campaign}
        I'm a {shopper_group}, is {promo_code} the right one?
        sorry it's {promo_code}
        can I stack two codes
        where's my {discount} off
    ask_offers:
      description: "ask about promotions"
      templates: |
        when does {campaign} start
        {shopper_group} discount?
        Is the {goods} included in {campaign}?
        My wife's a {shopper_group} and someone told us she'd get {discount} off.
        {campaign} {goods} deals
        what ID do I show as a {shopper_group}
        I missed {campaign} by a day, any chance of the {discount} anyway?
        remind me before {campaign} ends

butcher_counter:
  entities:
    meat:
      aliases: ["animal"]
      descriptions: ["kind of meat", "which animal it comes from"]
      closed: true
      values: "beef | lamb | pork | chicken | veal | venison | turkey | duck | goat | mutton"
    cut:
      aliases: ["joint"]
      descriptions: ["cut of meat", "the part they want, without the animal"]
      values: "shoulder | leg | fillet | ribs | mince | breast | shank | loin | neck | liver | rump | chops | belly | thighs"
    weight:
      aliases: ["amount"]
      descriptions: ["how much by weight", "weight with its unit"]
      values: "500g | 2 kg | a pound | three pounds | 1.5kg | half a kilo | 8 oz | 750 grams | 4lb | two kilos | 250 g | 12 ounces | 5 lbs | a kilo and a half"
    preparation:
      aliases: ["butchery"]
      descriptions: ["how the butcher prepares it", "what we do to the meat before wrapping it"]
      values: "diced | boned and rolled | thinly sliced | butterflied | French trimmed | scored | marinated | vacuum packed | skinned | tied | cubed | left whole | tenderised | stuffed"
    cooking_method:
      aliases: ["technique"]
      descriptions: ["how it will be cooked", "verb for what they do with it at home"]
      closed: true
      values: "roast | grill | braise | slow cook | barbecue | fry | smoke | stew | poach | sous vide"
    farm:
      aliases: ["supplier"]
      descriptions: ["farm it came from", "name of the producer who reared it"]
      values: "Hollow Oak Farm | Brennan & Sons | Top of the Hill | Larkfield | Three Rivers Ranch | glebe farm | Moor View Estate | Ty Mawr | Home on the Range | Westcott's | Black Barn Organics | Fell End | Green Acre Co-op | Dunmore Pastures"
    collect_at:
      aliases: ["pickup time"]
      descriptions: ["time of collection", "what time they will call in"]
      pool: "time"
      values: "10am | half past four | noon | 5.30 | 8:15 | three o'clock | 16:45 | quarter to one | 9 | 2 pm | closing time | 11ish"
  intents:
    order_meat:
      description: "order from the counter"
      templates: |
        {weight} {meat} {cut} {preparation}
        Could I have {weight} of {meat}, ready at {collect_at}?
        I'd like the {cut} {preparation} if it's no bother
        make it {weight}
        put some {meat} {cut} by for me, I'll be in at {collect_at}
        {preparation} please, and split into two bags
        Any bones for the dog?
        running late, more like {collect_at}
        {weight} of the {farm} {meat}
        can you have it {preparation} by {collect_at}
    cooking_advice:
      description: "ask how to cook it"
      templates: |
        how long do I {cooking_method} {weight} of {cut}
        Can you {cooking_method} {meat} from frozen?
        We're eight for Sunday lunch and I want to {cooking_method} something, is {weight} enough?
        best {meat} to {cooking_method}
        should it be {preparation} if I'm going to {cooking_method} it
        my {cut} came out tough
        How long does it keep in the fridge?
        I'm collecting at {collect_at}, does that leave time to {cooking_method} it for dinner?
    ask_provenance:
      description: "ask where meat comes from"
      templates: |
        How long is the {farm} {meat} hung for?
        is the {meat} from {farm}
        Is {farm} free range?
        {farm} {cut} price
        That {meat} {cut} from {farm} last week was the best we've had.
        do you still buy from {farm}
        where's your {meat} reared
        is the {cut} halal

eyewear_store:
  entities:
    frame_model:
      aliases: ["frame name"]
      descriptions: ["name of a frame", "what the style of glasses is called"]
      values: "Harper | The Professor | RB5154 | Out of Office | Winston II | Clubmaster | Day for Night | OX8046 | juniper | Man About Town | Aria 52 | Bookworm | Milo Slim | Eye of the Tiger"
    frame_shape:
      aliases: ["style"]
      descriptions: ["outline of the frame", "shape word for the glasses"]
      closed: true
      values: "round | square | oval | cat-eye | aviator | rectangular | rimless | wraparound | hexagonal"
    lens_type:
      aliases: ["lenses"]
      descriptions: ["kind of lens", "what sort of correction the lenses give"]
      closed: true
      values: "single vision | varifocal | bifocal | progressive | reading | distance | non-prescription | toric"
    coating:
      aliases: ["lens extra"]
      descriptions: ["treatment on the lens", "add-on applied to the lenses"]
      values: "anti-glare | blue light filter | scratch resistant | polarised | photochromic | UV400 | anti-fog | mirrored | gradient tint | water repellent | anti-reflective | smudge proof | night driving | amber tint"
    power:
      aliases: ["prescription strength"]
      descriptions: ["lens power", "dioptre figure from the prescription"]
      values: "-2.25 | +1.50 | minus three | -0.75 | plus two | -4.00 | +3.25 | -6.5 | minus one point five | +0.50 | -1.00 D | +2.75 | -8.25 | plano"
      roles:
        left: "power for the left eye"
        right: "power for the right eye"
    insurer:
      aliases: ["vision plan"]
      descriptions: ["insurance provider", "who covers part of the bill"]
      pool: "company"
      values: "ClearSight Mutual | VSP | EyeMed | Bupa | Northern Health Plan | aetna | Simplyhealth | OptiCare Plus | Humana | Medibank | Union Benefit Trust | AXA"
    trial_length:
      aliases: ["try-on period"]
      descriptions: ["how long they keep trial frames", "length of the home try-on"]
      pool: "duration"
      values: "five days | a week | 10 days | two weeks | 48 hours | a fortnight | 3 days | a month | one more day | 72 hrs | seven days | 30 days"
  intents:
    choose_frames:
      description: "find or try frames"
      templates: |
        {frame_shape} frames in tortoiseshell
        can I try {frame_model} at home for {trial_length}
        Is {frame_model} more {frame_shape} than it looks online?
        I've a long face and I'm told {frame_shape} ones would suit me
        need {trial_length} to decide
        Could I hang on to the {frame_shape} pair for {trial_length}?
        do you have {frame_model} for kids
        My glasses keep sliding down my nose.
        is {trial_length} the longest trial you do
    order_lenses:
      description: "give a prescription and choose lenses"
      templates: |
        left {power.left} right {power.right}
        {frame_model} {lens_type} {coating}
        My right eye is {power.right} and the other is {power.left}.
        add {coating} to both pairs
        Can {frame_model} take {lens_type} lenses?
        OD {power.right} OS {power.left} {lens_type}
        the left should be {power.left}, I misread it
        Is the {coating} option worth it on {lens_type} lenses?
        {power.right} on the right, will that be thick in a pair of {frame_shape} frames
        how do I measure pupil distance
        skip the {coating}
    insurance:
      description: "ask about cover"
      templates: |
        do you take {insurer}
        Will {insurer} pay for {lens_type} lenses?
        {insurer} rejected the {coating} charge
        I'm with {insurer} through work and need an itemised receipt for {frame_model}
        what's my share on {frame_model} with {insurer}
        bill {insurer} directly please

fabric_and_yarn:
  entities:
    cloth:
      aliases: ["fabric type"]
      descriptions: ["kind of fabric", "the textile sold off the roll"]
      values: "cotton poplin | linen | double gauze | denim | fleece | crepe de chine | needlecord | jersey | calico | boiled wool | chiffon | canvas | felt | ponte roma"
    print_name:
      aliases: ["design"]
      descriptions: ["name of the printed design", "what the designer called the print"]
      values: "Strawberry Fields | Birds of a Feather | ditsy floral | Under the Sea | Tiny Dots | A Walk in the Park | Navy Gingham | Foxes at Dusk | Meadow No. 3 | candy stripe | Lemons for Days | Royal Stewart | Paper Boats | Night Garden"
    length:
      aliases: ["amount"]
      descriptions: ["how much to cut or send", "number only, the unit is separate"]
      pool: "number"
      values: "2 | three | 1.5 | 4 | two and a half | 10 | six | 2.25 | five | 12 | 3.5 | eight"
    unit:
      aliases: ["measure"]
      descriptions: ["unit of sale", "what the number counts"]
      closed: true
      values: "metres | meters | m | yards | yds | feet | fat quarters | rolls | bolts"
    project:
      aliases: ["make"]
      descriptions: ["what they are making", "the thing being sewn or knitted"]
      values: "quilt | summer dress | baby blanket | pair of curtains | tote bag | cushion cover | scarf | Halloween costume | waistcoat | Roman blind | cardigan | tablecloth | bobble hat | pencil skirt"
    notion:
      aliases: ["haberdashery"]
      descriptions: ["small sewing supply", "bits needed alongside the fabric"]
      values: "thread | bias binding | buttons | elastic | interfacing | zips | piping cord | hook and loop tape | wadding | pins | press studs | ribbon | tailor's chalk | machine needles"
    dye_lot:
      aliases: ["batch number"]
      descriptions: ["dye batch", "lot code that has to match for the colour to be the same"]
      values: "4471 | L-208 | 77B | 230915 | A12 | 0093 | k554 | 19-338 | DL6602 | 8 812 | C7/41 | 55102 | 22F | B0017"
    skill:
      aliases: ["experience level"]
      descriptions: ["how experienced the maker is", "their own word for their ability"]
      closed: true
      values: "beginner | novice | intermediate | advanced | expert | rusty | confident"
  intents:
    buy_fabric:
      description: "order fabric and supplies"
      templates: |
        Could you post me a swatch of {print_name} before I commit to {length} {unit}?
        {cloth} remnants and {notion}, what's reduced
        {length} {unit} {print_name} {cloth}
        Please cut me {length} {unit} of {cloth}.
        do you have {print_name} on {cloth}
        throw in some matching {notion}
        is {print_name} coming back
        no wait, {length} {unit}
        Can I order in {unit}?
        Will it come as one continuous piece?
        {notion} to go with {print_name}
    project_help:
      description: "get advice on a make"
      templates: |
        how much {cloth} for a {project}
        I'd call myself {skill}, is a {project} too ambitious?
        what sort of {notion} for {cloth}
        My granddaughter wants a {project} in {print_name}, would {length} {unit} do?
        {skill} {project} patterns
        do I need {notion} for a {project}
        any {skill} classes on working with {cloth}
        should I prewash
        level {skill}, never used {notion} before
    match_batch:
      description: "get more from the same batch"
      templates: |
        any left from lot {dye_lot}
        I ran out halfway through a {project}, the band says {dye_lot}
        {print_name} {dye_lot} {length} {unit}
        It has to be {dye_lot} or the join will show.
        you sent {dye_lot} and it's darker than my first lot of {cloth}
        check the other branch for {dye_lot}

auction_house:
  entities:
    lot_number:
      aliases: ["lot"]
      descriptions: ["number of the lot", "catalogue number of the item under the hammer"]
      values: "214 | 17A | 1032 | 88 | five | 306b | 42 | 7 | ninety-one | 560 | 1204 | 33C | 129 | 0415"
    sale_title:
      aliases: ["auction name"]
      descriptions: ["title of the auction", "what the sale is called in our calendar"]
      values: "Fine Art and Antiques | The Collection of a Lady | Toys Through the Ages | Monthly Interiors | Contents of Harwood Hall | design since 1945 | Silver & Vertu | Out of the Attic | Spring Asian Art | Arms and Militaria | The Gentleman's Library | weekly general | Treasures from the East Wing | Modern Prints"
    object:
      aliases: ["antique"]
      descriptions: ["kind of object", "the piece being bought or valued"]
      values: "carriage clock | tea service | oil painting | Persian rug | writing bureau | vase | snuff box | bronze figure | chandelier | rocking horse | barometer | chess set | pair of candlesticks | tapestry"
    era:
      aliases: ["period"]
      descriptions: ["period it dates from", "age or style label of the piece"]
      values: "Victorian | Georgian | Art Deco | 1920s | mid-century | 18th century | Edwardian | Ming | Regency | Arts and Crafts | pre-war | Louis XV | Meiji | 1960s"
    sum:
      aliases: ["amount"]
      descriptions: ["a sum of money", "bid or reserve figure"]
      pool: "money"
      values: "£400 | $1,500 | two thousand pounds | €850 | 120 | £60 | 5k | $275 | nine hundred | £12,000 | 350 euros | $90"
      roles:
        opening: "bid to start at"
        ceiling: "most they will pay"
    flaw:
      aliases: ["damage"]
      descriptions: ["defect on the object", "wear or damage they mention or ask about"]
      values: "chips | hairline cracks | woodworm | foxing | restoration | fading | rust | missing veneer | dents | moth damage | scratches | water stains | tarnish | old repairs"
    bid_channel:
      aliases: ["bidding method"]
      descriptions: ["how they will bid", "the way they take part in the sale"]
      closed: true
      values: "online | by phone | in the room | in person | by proxy | through the app | by telephone"
  intents:
    place_bid:
      description: "bid on a lot"
      templates: |
        lot {lot_number} up to {sum.ceiling}
        Start me at {sum.opening} and stop at {sum.ceiling}.
        I'd like to bid {bid_channel} in {sale_title}
        no more than {sum.ceiling} for the {object}, open with {sum.opening}
        {sale_title} {lot_number} {sum.ceiling} max
        withdraw my bid on {lot_number}
        Is the premium higher if I bid {bid_channel}?
        can I go in at {sum.opening} on {lot_number}
        I can't get there until late so I'll do lot {lot_number} {bid_channel}
        register me for {sale_title}, bidding {bid_channel}
        did I win
    condition_report:
      description: "ask about a lot"
      templates: |
        any {flaw} on lot {lot_number}
        Is the {object} really {era} or a later copy?
        when's the viewing for {sale_title}
        The catalogue mentions {flaw}, could you send closer photos of the {object}?
        {era} {object} {sale_title}
        more pics of {lot_number} pls
        I'd go to {sum.ceiling} provided there's no sign of {flaw}
        anything {era} coming up?
    consign:
      description: "sell through the auction"
      templates: |
        I've inherited what we think is a genuine {era} {object}
        {object} with some {flaw}, worth selling?
        Is it too late to enter something in {sale_title}?
        how much would {flaw} knock off the value
        When do sellers get paid?
        valuation {era} {object}, slight {flaw}
        would my {object} do better in {sale_title}

store_finder_and_collection:
  entities:
    branch:
      aliases: ["store name"]
      descriptions: ["a particular branch", "which of our shops, by its name"]
      values: "Oxford Street | Riverside Retail Park | Westgate | Mall of the North | downtown | Kings Cross | Harbour Point | Fifth and Main | Old Town | Meadowhall | The Arcade | Northfield Express | Airport Road | St James Quarter"
      roles:
        from: "branch the order is at now"
        to: "branch it should go to"
    postcode:
      aliases: ["zip code"]
      descriptions: ["postal code", "the code to search around"]
      values: "SW1A 2ZZ | 90210 | M4 5BD | 10115 | eh8 9yl | K1A 0B6 | 2000 | 75011 | BS16 1QY | 30301-2210 | D02 X285 | 3511 AB | 60614 | LS6 3HN"
    facility:
      aliases: ["amenity"]
      descriptions: ["service in the shop", "something they hope the branch has"]
      values: "free parking | wheelchair access | baby changing | toilets | EV charging | self checkout | wifi | bike racks | cash machines | lifts | seating | hearing loops | personal shopping | trolleys"
    department:
      aliases: ["section"]
      descriptions: ["part of the shop", "area of goods they are looking for"]
      values: "menswear | homeware | lighting | kids | beauty | electricals | food hall | stationery | luggage | sports and leisure | lingerie | bedding | kitchenware | customer services"
    visit_day:
      aliases: ["day"]
      descriptions: ["day of the visit", "when they plan to come"]
      pool: "date"
      values: "today | tomorrow | Sunday | Boxing Day | this Saturday | Easter Monday | July 4th | next Friday | 24 Dec | Thursday | New Year's Eve | 1 May"
    collection_code:
      aliases: ["pickup pin"]
      descriptions: ["code for collecting an order", "what they show at the desk to get their parcel"]
      values: "CC-4418 | 882 104 | PK7Z2 | 5593 | c19-7740 | QX 4402 | 771-A | HOLD2291 | 00618 | b7k9 | CNC88213 | 44-90-12 | R2D7 | 390021"
    proximity:
      aliases: ["location preference"]
      descriptions: ["where the shop should be", "short phrase placing the shop relative to the customer"]
      values: "near me | close to work | on my way home | within walking distance | nearby | in the city centre | round here | near the station | off the motorway | closest to home | out of town | on a bus route | by my hotel | in my area"
  intents:
    find_store:
      description: "locate a branch"
      templates: |
        any shops {proximity}
        nearest to {postcode} with {facility}
        Does {branch} have {facility}?
        I'm staying at {postcode} and need somewhere {proximity} that's open {visit_day}
        {postcode}
        which floor is {department} on at {branch}
        My mother can't walk far, is there one {proximity} with {facility}?
        {department} stockist {postcode}
        somewhere {proximity} with a big {department} section
        are you opening any new shops
    opening_hours:
      description: "ask when a branch is open"
      templates: |
        {branch} hours {visit_day}
        Are you open {visit_day}?
        does {department} shut earlier than the rest of the shop
        I drove all the way to {branch} and it was closed!
        will there be {facility} {visit_day}
        is {department} at {branch} staffed {visit_day}
        what opens late around {postcode}
    collect_order:
      description: "manage a click and collect order"
      templates: |
        is {collection_code} ready
        move {collection_code} from {branch.from} to {branch.to}
        I'd rather pick up at {branch.to}, {branch.from} is a nightmare to get to
        I'm outside, code {collection_code}
        Can someone else collect for me?
        hold {collection_code} until {visit_day}
        It's sitting at {branch.from}, could you send it somewhere {proximity}?
        {branch.to} instead of {branch.from} please
        Do I take {collection_code} to the {department} till?

coffee_subscription:
  entities:
    blend:
      aliases: ["coffee name"]
      descriptions: ["name of a coffee", "what the roastery calls that bag"]
      values: "Rise and Grind | House Espresso | Yirgacheffe Natural | Dark Side of the Spoon | Finca La Loma | monday fuel | Half Caff | Top of the Morning | Kenya AA | No. 7 | One for the Road | Sleepy Decaf | Winter Warmer | Old Brown Java"
      roles:
        old: "coffee they get now"
        new: "coffee they want next"
    grind:
      aliases: ["grind size"]
      descriptions: ["how the beans are ground", "coarseness of the coffee"]
      closed: true
      values: "whole bean | coarse | medium-coarse | fine | extra fine | unground | medium-fine"
    brewer:
      aliases: ["brew method"]
      descriptions: ["equipment used to make coffee", "the gadget they brew with at home"]
      values: "AeroPress | cafetiere | V60 | moka pot | French press | Chemex | drip machine | bean-to-cup | percolator | Clever Dripper | cold brew jug | siphon | stovetop | Kalita Wave"
    frequency:
      aliases: ["cadence"]
      descriptions: ["how often it ships", "delivery rhythm"]
      values: "weekly | every two weeks | monthly | fortnightly | once a month | every 10 days | twice a month | every other Friday | quarterly | every six weeks | each Monday | bi-weekly | every 3 wks | once a week"
    bag_size:
      aliases: ["weight"]
      descriptions: ["size of the bag", "how much coffee per shipment"]
      values: "250g | 1kg | 12 oz | 500 grams | two pound | half kilo | 200g | 5lb | 340 g | one kilo | 8oz | 2 kg | 750g | 1 lb"
    pause_length:
      aliases: ["break"]
      descriptions: ["how long to stop for", "length of the gap in deliveries"]
      pool: "duration"
      values: "two weeks | a month | 10 days | three months | six weeks | a fortnight | one week | 45 days | half a year | 2 months | a couple of weeks | 8 wks"
    tasting_note:
      aliases: ["flavour"]
      descriptions: ["flavour in the cup", "adjective for how they like or find the taste"]
      values: "nutty | chocolatey | fruity | bitter | floral | smoky | bright | mellow | sour | syrupy | citrusy | strong | earthy | jammy"
  intents:
    subscribe:
      description: "start regular deliveries"
      templates: |
        Sign my brother up for {blend}, {grind}, shipped {frequency}
        {bag_size} {blend} {grind} {frequency}
        I use a {brewer} and like it {tasting_note}
        Send me {blend} {frequency}, please.
        There's two of us working from home, is {bag_size} {frequency} about right?
        is {grind} right for a {brewer}
        something {tasting_note} to start with
        Is there a minimum term?
        would {blend} work in my {brewer}
        does the {bag_size} bag fit through a letterbox
    change_plan:
      description: "alter the subscription"
      templates: |
        swap {blend.old} for {blend.new}
        {blend.old} is too {tasting_note} for me
        I got a {brewer} for my birthday so make it {grind} from now on
        {frequency} is plenty
        let's try {blend.new}, I'm bored of {blend.old}
        go up to {bag_size}
        Is {blend.new} as {tasting_note} as the {blend.old} I get now?
        I asked for {grind}!!
        next box {blend.new} {grind}
    pause_plan:
      description: "take a break"
      templates: |
        pause for {pause_length}
        We're away for {pause_length}, then carry on {frequency}.
        still have a full {bag_size} bag, skip {pause_length}
        I'm drowning in coffee
        will {blend} stay fresh for {pause_length}
        My {brewer} broke, hold everything for {pause_length}
        after {pause_length} off restart me on {blend.new}
