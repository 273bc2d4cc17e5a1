wine_merchant:
  entities:
    grape:
      aliases: ["varietal"]
      descriptions: ["grape variety", "which grape the wine is made from"]
      values: "Malbec | pinot noir | Sauvignon Blanc | riesling | Syrah | Chenin Blanc | Tempranillo | cab franc | Grüner Veltliner | Nebbiolo | merlot | Albariño | Gamay | chardonnay"
    wine_region:
      aliases: ["appellation", "origin"]
      descriptions: ["where the wine is from", "growing area on the label"]
      values: "Rioja | Barossa Valley | Burgundy | Napa | Douro | Marlborough | Mosel | Stellenbosch | Côtes du Rhône | mendoza | Tuscany | Finger Lakes | Alsace | Central Otago"
    vintage:
      aliases: ["harvest year"]
      descriptions: ["year of the wine", "the year the grapes were picked"]
      pool: "year"
      values: "2015 | 2019 | 1998 | 2021 | '09 | 2010 | 1985 | 2022 | 2016 | 2005 | 2018 | 2000"
    producer:
      aliases: ["winery", "estate"]
      descriptions: ["who made the wine", "name of the estate or winemaking house"]
      values: "Château Belrive | Two Dogs and a Barn | Bodegas Almar | Domaine de la Côte Perdue | Hill of Crows | Weingut Falk | Quinta do Sol | Stony Rise | tenuta marchi | End of the Road Cellars | Clos Martin | Kestrel Ridge | Casa Verano | Old Post Vineyard"
    taste:
      aliases: ["flavour profile"]
      descriptions: ["how the wine tastes", "tasting adjective"]
      values: "dry | fruity | full-bodied | crisp | oaky | sweet | light | smooth | off-dry | earthy | buttery | tannic | zesty | spicy"
    pairing:
      aliases: ["dish"]
      descriptions: ["food to go with it", "what they are cooking"]
      values: "roast lamb | oysters | mushroom risotto | blue cheese | Thai green curry | steak | fish and chips | pizza | turkey | chocolate tart | sushi | coq au vin | grilled salmon | tapas"
    bottle_format:
      aliases: ["pack size"]
      descriptions: ["size of bottle or pack", "the unit it is sold in"]
      closed: true
      values: "half bottle | magnum | case | half case | jeroboam | single bottle | six-pack | crate"
  intents:
    ask_advice:
      description: "get a wine suggestion"
      templates: |
        what goes with {pairing}
        Something {taste} from {wine_region}, around fifteen pounds.
        We've got the in-laws coming and I'm doing {pairing}, would {grape} work?
        {taste} {grape} recommendations
        I know nothing about wine
        was {vintage} a good year in {wine_region}
        I loved the {producer} but found it a touch too {taste}
        {pairing} tonight, nothing {taste} pls
        Is {grape} from {wine_region} always so pricey?
    order_wine:
      description: "buy wine"
      templates: |
        Swap the {grape} in my basket for {producer}, would you?
        one {bottle_format} of {producer} {vintage}
        {producer} {grape} {vintage} {bottle_format}
        Do you still have {producer}?
        add a {bottle_format} of the {taste} one
        I need a {vintage} from {wine_region} for an anniversary present
        no, the {vintage}
        Is it cheaper by the {bottle_format}?
        Will the driver ask for ID?
        a {bottle_format} of {grape} to go with {pairing}
    cellar_question:
      description: "ask about keeping or serving"
      templates: |
        how long will {producer} {vintage} keep
        Should I decant {grape}?
        found a dusty {bottle_format} in my uncle's garage, label says {wine_region} {vintage}
        serving temperature {taste} {grape}
        My {producer} was corked.
        can I chill it if we're having {pairing}
        {wine_region} {grape} drinking window

toy_shop:
  entities:
    toy_name:
      aliases: ["product title"]
      descriptions: ["name of a specific toy or game", "the title printed on the box"]
      values: "Race to the Volcano | My First Farm | Captain Zoom | Don't Wake the Dragon | Build-a-Bot 3000 | Castle of Secrets | squishy pals | Tea for Two Playset | Mega Marble Run | Who Took My Cheese | Dino Dig | Little Vet on the Go | Stack Attack | Puddle the Duck"
    toy_category:
      aliases: ["toy type"]
      descriptions: ["general kind of toy", "sort of plaything, no brand or title"]
      values: "jigsaws | dolls | board games | building blocks | soft toys | remote control cars | craft kits | action figures | scooters | science sets | puppets | train sets | bath toys | kites"
    child_age:
      aliases: ["age"]
      descriptions: ["how old the child is", "the kid's age as they say it"]
      values: "3 | five | 18 months | seven | 10 | two and a half | 6 months | nearly four | 12 | eight | 9 years old | 11 | nine months | 6 yrs"
    interest:
      aliases: ["hobby", "theme"]
      descriptions: ["what the child is into", "topic the kid is mad about"]
      values: "dinosaurs | space | unicorns | football | pirates | drawing | horses | diggers | magic tricks | sea creatures | robots | baking | bugs | dressing up"
    child_name:
      aliases: ["kid's name"]
      descriptions: ["first name of the child", "who the present is for"]
      pool: "first_name"
      values: "Oliver | Mia | Zainab | theo | Noor | Freddie | Yuki | Isla | Mateo | Poppy | Kofi | Anya"
    trait:
      aliases: ["toy property"]
      descriptions: ["quality the toy should have", "adjective parents use to filter toys"]
      values: "educational | wooden | washable | quiet | screen-free | sturdy | non-toxic | battery-free | waterproof | foldable | mess-free | handmade | cuddly | recyclable"
    part:
      aliases: ["spare piece"]
      descriptions: ["component of a toy", "the bit that is lost or broken"]
      values: "dice | battery cover | left wheel | instruction booklet | charging cable | spinner | sticker sheet | propeller | blue counter | wind-up key | sand timer | handle | lid | drawbridge"
  intents:
    gift_ideas:
      description: "find a present for a child"
      templates: |
        {child_name} is {child_age} and obsessed with {interest}
        {trait} {toy_category} age {child_age}
        anything to do with {interest}?
        My nephew already has loads of {toy_category}, what else is {trait}?
        Is {toy_name} suitable for a child who's {child_age}?
        what's popular this year
        present for {child_name}, likes {interest}, must be {trait}
        no more {toy_category} please, the house is full
        Have you any {toy_category} about {interest}?
        she's {child_age}
    reserve_toy:
      description: "buy or hold a toy"
      templates: |
        {toy_name} for {child_name}, collecting after work
        put {toy_name} aside for me
        {toy_name} in stock?
        Wrap {toy_name} and write {child_name} on the tag
        {child_name} has asked Santa for {toy_name} and I can't find it anywhere
        are {toy_category} still three for two
        Is {toy_name} {trait}?
        can you stitch {child_name} on it
        I'll take the {trait} one
    spare_part:
      description: "replace a missing piece"
      templates: |
        {toy_name} came without the {part}
        The dog ate the {part}. Can I buy another?
        {child_name} snapped the {part} within ten minutes
        {toy_name} {part} replacement
        is the {part} a choking risk, he's only {child_age}
        Are batteries included?
        do you keep spares for {toy_category}

cosmetics_counter:
  entities:
    cosmetic:
      aliases: ["product type"]
      descriptions: ["kind of beauty product", "type of makeup or skincare item"]
      values: "foundation | lipstick | concealer | moisturiser | blush | serum | mascara | tinted sunscreen | lip gloss | nail polish | cleanser | setting powder | bronzer | night cream"
    shade_name:
      aliases: ["shade"]
      descriptions: ["name of a makeup shade", "what the colour is called on the tube"]
      values: "Warm Sand | Talk of the Town | 220N | Barely There | Red My Mind | porcelain | No. 14 | Late for Dinner | Deep Mocha | Peach Please | 4W1 Honey | Queen of the Night | soft taupe | First Kiss"
      roles:
        current: "shade they wear now"
        new: "shade they want to try"
    skin_type:
      aliases: ["complexion"]
      descriptions: ["type of skin", "how they describe their skin"]
      closed: true
      values: "oily | dry | combination | sensitive | normal | mature | acne-prone | dehydrated | greasy"
    finish:
      aliases: ["effect"]
      descriptions: ["look once applied", "adjective for the surface effect"]
      closed: true
      values: "matte | dewy | satin | glossy | shimmery | sheer | radiant | metallic"
    ingredient:
      aliases: ["active"]
      descriptions: ["substance in the formula", "something in the product that they want or avoid"]
      values: "retinol | hyaluronic acid | fragrance | vitamin C | parabens | niacinamide | shea butter | SLS | lanolin | salicylic acid | talc | zinc oxide | alcohol | tea tree oil"
    beauty_brand:
      aliases: ["brand"]
      descriptions: ["cosmetics brand", "company that makes it"]
      values: "Clinique | The Ordinary | MAC | e.l.f. | Fenty Beauty | La Roche-Posay | nars | Make Up For Ever | Rimmel | Too Faced | CeraVe | Benefit | L'Oréal | Glossier"
    volume:
      aliases: ["pack size"]
      descriptions: ["size of the container", "how much is in the bottle"]
      values: "30ml | 50 ml | 1 oz | travel size | 100ml | 15g | full size | 3.4 fl oz | mini | 200 ml | jumbo | 8 grams | 75mL | half ounce"
  intents:
    find_product:
      description: "choose a beauty product"
      templates: |
        {finish} {cosmetic} for {skin_type} skin
        {beauty_brand} {cosmetic} {shade_name} {volume}
        My skin gets so {skin_type} in winter, is there a {cosmetic} that would help?
        do you have the {volume} one
        I want it {finish} but not cakey
        Is {beauty_brand} cruelty free?
        {cosmetic} with {ingredient}, {volume}
        can I get some samples
        Has {shade_name} been discontinued??
        price of the {volume} {beauty_brand} {cosmetic}
    match_shade:
      description: "find the right shade"
      templates: |
        I wear {shade_name.current}, would {shade_name.new} suit me?
        {shade_name.current} looks orange on me
        Is {shade_name.new} lighter than my usual {shade_name.current}?
        closest thing to {shade_name.current} in {beauty_brand}
        let me try {shade_name.new} in the {finish} version
        switch me from {shade_name.current} to {shade_name.new}
        How do I work out my undertone?
        does {shade_name.new} stay {finish} all day
    ingredient_check:
      description: "ask what is in a product"
      templates: |
        {beauty_brand} {cosmetic} {ingredient} percentage
        does this contain {ingredient}
        I'm allergic to {ingredient}, which {beauty_brand} products are safe?
        {ingredient} ok for {skin_type} skin?
        The {cosmetic} gave me a rash and I suspect the {ingredient}.
        without {ingredient} please
        how long does {volume} last once opened
        {skin_type}, with a bit of redness on the cheeks

secondhand_marketplace:
  entities:
    listing_title:
      aliases: ["ad title"]
      descriptions: ["title of a listing", "the headline the seller gave their advert"]
      values: "Box of old comics | Raleigh bike with basket | IKEA desk white | Bundle of baby clothes | Vintage lamp from the 70s | guitar for beginners | Two garden chairs | PS4 with 3 games | My nan's sewing machine | Fish tank and stand | job lot of tools | Tent for four | Brass mirror | Double buggy"
    username:
      aliases: ["member", "handle"]
      descriptions: ["marketplace account name", "screen name of a buyer or seller"]
      values: "retro_rita | dave1982 | TheAtticShop | @minimalmum | bargain.bob | KatSells | j_okoro | oldbutgold | Second Wind Stuff | mike-the-bike | lulu88 | ClearOut2025 | zed | @tinyvintage"
    price:
      aliases: ["amount"]
      descriptions: ["a sum of money", "what is asked or offered for the thing"]
      pool: "money"
      values: "£30 | $15 | forty quid | €120 | 85 | $7.50 | a tenner | £250 | 60 dollars | twenty | £4 | 300 euros"
      roles:
        asking: "price the seller listed"
        offer: "price the buyer proposes"
    wear:
      aliases: ["item condition"]
      descriptions: ["how worn it is", "seller's word for the state of the item"]
      closed: true
      values: "like new | mint | unopened | barely used | good | fair | well worn | broken | tatty"
    town:
      aliases: ["location"]
      descriptions: ["where the item is", "town to search around or meet in"]
      pool: "city"
      values: "Leeds | Tucson | Cork | Milton Keynes | Hamilton | bristol | Utrecht | San Jose | Dundee | Perth | Stoke-on-Trent | Halifax"
    radius:
      aliases: ["distance"]
      descriptions: ["how far they will travel", "search distance with unit"]
      values: "5 miles | 10km | two miles | 25 mi | half a mile | 50 kilometres | 3 km | fifteen miles | a mile | 100 miles | 8k | 20 km | thirty miles | 500 metres"
    listing_action:
      aliases: ["operation"]
      descriptions: ["what to do with an advert", "verb for managing one of their ads"]
      closed: true
      values: "relist | bump | delete | pause | hide | renew | boost | remove | duplicate | unpublish"
  intents:
    search_listings:
      description: "find things for sale"
      templates: |
        anything within {radius} of {town}
        is {listing_title} still available
        What else is {username} selling?
        {wear} only, {town}, {radius}
        I don't drive so it has to be under {radius} away
        {listing_title} says {wear} but the photos tell another story
        Is {username} based in {town}?
        widen it to {radius}
        how do I know it's not a scam
    make_offer:
      description: "haggle over an item"
      templates: |
        offer {price.offer} on {listing_title}
        It's up for {price.asking}, would they take {price.offer}?
        tell {username} {price.offer} and I'll collect from {town}
        {username} offered {price.offer} when I clearly put {price.asking}
        {price.asking} is steep for something described as {wear}
        {price.offer}, final offer
        I can do {price.offer} cash rather than {price.asking}
        Ask {username} if {listing_title} can be posted
    manage_listing:
      description: "post or change an advert"
      templates: |
        {listing_action} {listing_title}
        Sell {listing_title} for {price.asking}, condition {wear}, pickup {town}
        How do I {listing_action} an ad?
        Nobody's looked at {listing_title} for a week, could you {listing_action} it?
        mark {listing_title} sold to {username}
        drop my price to {price.asking}
        what's your commission
        please {listing_action} everything I have in {town}
        didn't mean to {listing_action} it, undo

celebration_bakery:
  entities:
    bake:
      aliases: ["baked good"]
      descriptions: ["kind of baked item", "what they want us to bake"]
      values: "layer cake | cheesecake | traybake | cupcake tower | sheet cake | roulade | tart | giant cookie | bundt | gateau | pavlova | loaf cake | doughnut stack | Swiss roll"
    flavour:
      aliases: ["taste"]
      descriptions: ["flavour of the cake", "sponge or filling flavour"]
      values: "chocolate | lemon | red velvet | salted caramel | vanilla | coffee and walnut | carrot | black forest | pistachio | cookies and cream | raspberry ripple | matcha | coconut | sticky toffee"
    servings:
      aliases: ["portions"]
      descriptions: ["number of people to feed", "how many slices it has to give"]
      pool: "number"
      values: "8 | twelve | 20 | 30 | fifty | 6 | 16 | 100 | two dozen | 45 | ten | 75"
    piped_text:
      aliases: ["cake message"]
      descriptions: ["words on the cake", "what we pipe on top in icing"]
      values: "Happy Birthday Leo | Over the hill | Congrats Dr Shah | It's a girl | 40 and fabulous | Sorry for your loss of hair | Bon voyage | we will miss you | Best Dad in the World | Mr & Mrs Cole | ONE | Welcome home | Thanks for 25 years | Eid Mubarak"
    allergen:
      aliases: ["intolerance"]
      descriptions: ["food that must be left out", "what a guest can't eat"]
      closed: true
      values: "nuts | peanuts | gluten | wheat | dairy | milk | egg | eggs | soya | sesame | gelatine"
    shape:
      aliases: ["form"]
      descriptions: ["shape of the cake", "adjective for the outline of the tin"]
      closed: true
      values: "round | square | rectangular | heart-shaped | hexagonal | star shaped | circular"
    pickup_time:
      aliases: ["collection time"]
      descriptions: ["when it is collected", "day and hour they will fetch the order"]
      pool: "datetime"
      values: "Saturday at 9 | tomorrow 3pm | Friday lunchtime | 12 April at 10:30 | next Sunday morning | today at five | Thursday 8am | May 2nd around noon | this afternoon | Monday 16:00 | 6/9 at 11 | Wednesday evening"
  intents:
    order_cake:
      description: "place a bakery order"
      templates: |
        {shape} {flavour} {bake} for {servings}
        I'd like a {bake} ready {pickup_time}, please.
        We're expecting about {servings} people and the birthday boy only likes {flavour}
        how much for a {shape} one that serves {servings}
        {flavour} {bake} {pickup_time}
        can you do {flavour} at short notice
        Do I need to leave a deposit?
        one {bake} saying {piped_text}, I'll collect {pickup_time}
        will a {bake} stretch to {servings}
    customise:
      description: "change or decorate an order"
      templates: |
        pipe {piped_text} on top
        {piped_text} in blue icing
        Make it {shape} and put {piped_text} along the edge
        numbers have gone up to {servings}
        Sorry, change the {bake} to {flavour}
        It was supposed to say {piped_text}!
        can I come {pickup_time} instead
        {shape} is fine
        is there room for {piped_text} and a photo
        My husband will fetch it {pickup_time}.
    allergy_question:
      description: "ask about allergens"
      templates: |
        no {allergen}
        Is there any trace of {allergen} in the {flavour} {bake}?
        One of the {servings} guests reacts badly to {allergen}, is your kitchen safe?
        {bake} without {allergen} possible?
        can I see the full ingredients list
        does {flavour} taste the same if you leave out the {allergen}
        {allergen} allergy, forgot to mention it for the order going out {pickup_time}

print_shop:
  entities:
    print_product:
      aliases: ["printed item"]
      descriptions: ["what is being printed", "type of printed goods"]
      values: "flyers | business cards | posters | wedding invitations | booklets | stickers | postcards | menus | letterheads | tri-fold leaflets | calendars | banners | certificates | compliment slips"
    copies:
      aliases: ["print run"]
      descriptions: ["number of copies", "how many to print"]
      pool: "number"
      values: "50 | 250 | 1,000 | twenty | 500 | two hundred | 75 | 5000 | 12 | 300 | forty | 150"
    paper_size:
      aliases: ["dimensions"]
      descriptions: ["size of the sheet", "page format or measurements"]
      values: "A4 | A5 | a3 | US Letter | 6x4 | 85 x 55 mm | DL | A0 | tabloid | 18 by 24 inches | legal | 5x7 | B2 | 210mm square"
    stock:
      aliases: ["paper type"]
      descriptions: ["paper to print on", "weight or kind of paper"]
      values: "350gsm silk | recycled card | gloss | uncoated | kraft | 80 gsm | linen board | matt photo paper | vinyl | 100lb cover | ivory laid | 170gsm | tracing paper | heavy cardstock"
    finishing:
      aliases: ["post-press step"]
      descriptions: ["what is done after printing", "treatment applied to the printed sheets"]
      closed: true
      values: "laminated | folded | stapled | spiral bound | trimmed | hole punched | embossed | perforated | collated | foiled"
    file_name:
      aliases: ["artwork", "document"]
      descriptions: ["name of the uploaded file", "what the customer's file or saved design is called"]
      values: "flyer_final.pdf | Spring Sale v3 | logo-new.ai | Minutes of the AGM | scan0042.jpg | my thesis draft | Save the Date | poster (2).png | Order of Service | FINAL_final.docx | price list for March | cards_back.indd | Open Day 2026 | untitled-7.pdf"
    deadline:
      aliases: ["due date"]
      descriptions: ["when the job is needed", "latest they can have it"]
      pool: "date"
      values: "Friday | tomorrow | 10 October | next Monday | March 3rd | today | end of the month | 22/06 | this Thursday | Nov 15 | Wednesday | 1st May"
  intents:
    get_quote:
      description: "ask what a job costs"
      templates: |
        {copies} {paper_size} {print_product} {stock}
        How much for {copies} {print_product}, {finishing}?
        is {stock} much dearer
        We're a small charity and need {print_product} by {deadline}, any discount?
        price difference if I go up to {copies}
        do you do {print_product} in {paper_size}
        What's your minimum order?
        can {stock} be {finishing}
        quote for {paper_size} on {stock} pls
    submit_job:
      description: "send a file to print"
      templates: |
        I've just uploaded {file_name}, can I have it {finishing} for {deadline}?
        print {file_name} {copies} times
        {file_name} {paper_size} {finishing} by {deadline}
        Could you run off {copies} of {file_name} on {stock}?
        use {file_name} for the {print_product}
        I need them {finishing} and boxed before {deadline}
        same {print_product} as last time, {copies} this time
        Blow {file_name} up to {paper_size}.
        how much bleed do I need
    amend_job:
      description: "change a job in progress"
      templates: |
        STOP, there's a typo in {file_name}
        make that {copies}
        The event's been brought forward so it's now {deadline} at the latest
        they weren't {finishing} like I asked
        has the proof for {file_name} been done
        {paper_size}, sorry, I clicked the wrong one
        {deadline} still realistic for my {print_product}?
        switch to {stock}

loyalty_scheme:
  entities:
    member_id:
      aliases: ["membership number"]
      descriptions: ["loyalty account number", "number on their rewards card"]
      values: "9826 3000 1147 | LM-448120 | 77120934 | m00581 | RW 22 918 | 634004-118 | CLUB9917 | 10029384756 | K-7731 | 5512 0098 | ab449021 | VIP-0036 | 308 441 22 | Z1180"
    points:
      aliases: ["point count"]
      descriptions: ["number of points", "how many points, number only"]
      pool: "number"
      values: "500 | 1,200 | two thousand | 75 | 10000 | 350 | eight hundred | 2500 | 40 | 15k | 999 | 6,000"
    tier:
      aliases: ["status level"]
      descriptions: ["membership level", "rank in the programme"]
      closed: true
      values: "bronze | silver | gold | platinum | diamond | Basic | Elite"
      roles:
        current: "level they hold now"
        goal: "level they want to reach"
    reward:
      aliases: ["perk"]
      descriptions: ["thing that points buy", "name of a reward in the catalogue"]
      values: "Coffee on Us | free delivery for a year | Treat of the Month | tote bag | Spa Day for Two | early sale access | Birthday Box | Plant a Tree | double discount day | Pick of the Shelf | water bottle | Family Zoo Pass | mystery gift | Skip the Queue"
    partner:
      aliases: ["partner shop"]
      descriptions: ["business where points are earned", "another company in the scheme"]
      pool: "company"
      values: "Northway Fuel | Bean & Barrel | Halcyon Hotels | QuickLube | Page One Books | Marlow's | FitHub | green cross pharmacy | Orbit Mobile | The Corner Deli | CityCabs | Dunn Brothers"
    period:
      aliases: ["time range"]
      descriptions: ["span of time to report on", "which stretch of history they ask about"]
      values: "last month | this year | in March | since Christmas | last week | over the summer | this quarter | in 2024 | yesterday | since I joined | in the past 90 days | last weekend | between May and July | so far today"
    points_action:
      aliases: ["transaction type"]
      descriptions: ["what to do with points", "verb for the way they want to use their balance"]
      closed: true
      values: "redeem | spend | donate | transfer | convert | gift | cash in | pool"
  intents:
    check_points:
      description: "see the balance or history"
      templates: |
        balance for {member_id}
        How many points did I earn {period}?
        I shopped at {partner} {period} and nothing's showing
        {member_id} missing {points} points {partner}
        why did {points} points vanish {period}
        Is {partner} part of the scheme?
        do points expire
        statement please, everything {period}, card {member_id}
        The cashier at {partner} forgot to scan {member_id}.
    use_points:
      description: "spend or move points"
      templates: |
        {points_action} {points} points
        Is {points} enough for {reward}?
        claim {reward}
        I've been saving for ages and would like to {points_action} the lot
        can I {points_action} them at {partner}
        {reward} please, member {member_id}
        I chose {reward} {period} but never got the email
        How do I {points_action} points without the app?
        cancel {reward} and give me my {points} back
    tier_question:
      description: "ask about membership levels"
      templates: |
        how far from {tier.current} to {tier.goal}
        I'm {tier.current}, do I get {reward}?
        Would another {points} make me {tier.goal}?
        I want {tier.goal}, being {tier.current} gets you nothing
        what's the point of the levels
        {tier.goal} requirements
        As a {tier.current} member can I {points_action} more than {points} at once?
        does what I spent {period} count towards {tier.goal}

garden_centre:
  entities:
    plant:
      aliases: ["species"]
      descriptions: ["name of a plant", "the plant, common or Latin name"]
      values: "lavender | Japanese maple | hosta | climbing rose | monstera | box hedge | Salvia nemorosa | clematis | bird of paradise | rosemary | fiddle leaf fig | hydrangea | love-in-a-mist | dwarf apple tree"
    light:
      aliases: ["exposure"]
      descriptions: ["amount of sun", "how sunny the spot is"]
      closed: true
      values: "full sun | partial shade | deep shade | dappled light | morning sun | indirect light | shade | low light"
    soil:
      aliases: ["ground type"]
      descriptions: ["kind of soil", "adjective for the ground they plant in"]
      closed: true
      values: "clay | sandy | chalky | loamy | acidic | alkaline | boggy | stony | well-drained"
    pot_size:
      aliases: ["container size"]
      descriptions: ["size of the pot", "litres or width of the pot it is sold in"]
      values: "2 litre | 9cm | 10L | five gallon | 3 ltr | 12 inch | 1 gallon | 25 litre | 14 cm | 7.5L | six inch | 30cm | one litre | 4\""
    symptom:
      aliases: ["plant problem"]
      descriptions: ["what looks wrong", "sign of pests or disease they have noticed"]
      values: "yellow leaves | brown tips | black spots | white powder | curling leaves | sticky residue | tiny webs | mushy stems | holes in the leaves | dropping buds | greenfly | root rot | mould | bare patches"
    care_task:
      aliases: ["gardening job"]
      descriptions: ["thing to do to a plant", "verb for the job they ask about"]
      closed: true
      values: "prune | water | feed | repot | deadhead | divide | mulch | cut back | transplant | mist"
    month:
      aliases: ["time of year"]
      descriptions: ["month or season", "when in the year"]
      values: "March | early spring | October | late summer | winter | mid-May | autumn | January | june | the fall | September | late Feb | midsummer | April"
  intents:
    buy_plants:
      description: "choose and buy plants"
      templates: |
        {plant} {pot_size}
        what grows in {light} on {soil} soil
        Will you have {plant} in {month}?
        Our new garden is very {soil} and I've killed everything so far
        I'd like three of the {pot_size} {plant} for the patio
        something that flowers in {month} and copes with {light}
        is the {pot_size} pot too heavy to carry
        Are dogs allowed in?
        {plant} ok in {light}?
        hedging for {soil} ground, {pot_size} if possible
    care_advice:
      description: "ask how to look after a plant"
      templates: |
        when do I {care_task} {plant}
        Is {month} too late to {care_task} it?
        how often should I {care_task} something kept in {light}
        {care_task} {plant} {month} yes or no
        Should I add grit if the bed is {soil}?
        It's outgrown its {pot_size} tub, do I {care_task} it now?
        can {plant} stay outside in {month}
        which compost is peat free
    sick_plant:
      description: "get help with an ailing plant"
      templates: |
        Help, {symptom} all over the {plant} since I moved it into {light}
        my {plant} has {symptom}
        {symptom}, what spray do I need
        Bought it from you in {month} and it's already got {symptom}.
        Could {light} cause {symptom}?
        {plant} {symptom} {soil} soil
        I forgot to {care_task} it and now I'm seeing {symptom}
        does the guarantee cover a dead {plant}

paint_and_decorating:
  entities:
    paint_colour:
      aliases: ["colour name"]
      descriptions: ["name of a paint colour", "what the shade is called on the chart"]
      values: "Elephant in the Room | brilliant white | Sage Advice | RAL 7016 | Edge of the Storm | magnolia | Duck Egg | First Light | Midnight in Lisbon | No. 274 | Cup of Tea | warm grey | Salt Marsh | Terracotta Pot"
      roles:
        old: "colour there now"
        new: "colour to paint it"
    sheen:
      aliases: ["finish"]
      descriptions: ["how shiny the paint dries", "gloss level"]
      closed: true
      values: "matt | matte | eggshell | satin | silk | gloss | semi-gloss | flat"
    surface:
      aliases: ["substrate"]
      descriptions: ["what is being painted", "thing the paint goes on"]
      values: "ceiling | skirting boards | kitchen cabinets | fence | radiator | bathroom tiles | front door | new plaster | garage floor | banister | brickwork | window frames | decking | bedroom walls"
    tin_size:
      aliases: ["volume"]
      descriptions: ["amount of paint", "how much paint, with its unit"]
      values: "2.5L | 5 litres | one gallon | 750ml | 10 ltr | a quart | 1L | two gallons | 250 ml | half a litre | 15 litres | 5 gal | 125ml | three litres"
    area:
      aliases: ["coverage"]
      descriptions: ["area to cover", "size of the job in square units"]
      values: "20 square metres | 12 m2 | 400 sq ft | 35sqm | nine square metres | 150 square feet | 4m by 3m | 60 m² | 10 x 12 ft | 8 sq m | a hundred square feet | 27.5 m2 | 18 square yards | 1,200 sqft"
    tool:
      aliases: ["applicator"]
      descriptions: ["decorating tool", "kit for putting paint on or prepping"]
      values: "roller | brush | sprayer | paint pad | mini roller | sanding block | cutting-in brush | scraper | sponge | heat gun | filling knife | radiator brush | wire brush | steam stripper"
    sku:
      aliases: ["product code"]
      descriptions: ["shop stock code", "the article number on the shelf edge or tin"]
      values: "5091227 | PT-3381 | dx 44710 | 100-482-19 | B7720 | 88413 | SKU20915 | W-05-226 | 0047712 | mx993 | 71.204.55 | TN4408 | 3320-A | 609 114"
  intents:
    buy_paint:
      description: "order paint and kit"
      templates: |
        {tin_size} {paint_colour} {sheen}
        Can you mix {paint_colour} in {sheen}?
        which aisle is {sku}
        I need {tin_size} for the {surface} and a decent {tool}
        {sku} x2 plus a {tool}
        is {sku} the {sheen} one
        Do you take back unopened tins?
        tester of {paint_colour} please
        The lid says {sku}, I'd like another {tin_size} from the same batch.
    estimate:
      description: "work out how much is needed"
      templates: |
        how much for {area}
        Will {tin_size} do {area}?
        {surface} {area} two coats
        I measured the {surface} at roughly {area} but maths was never my thing
        does a {tool} use more paint over {area}
        coverage of {sku}
        only {tin_size} left and still the {surface} to do
    how_to:
      description: "get decorating advice"
      templates: |
        will {paint_colour.new} cover {paint_colour.old}
        Going from {paint_colour.old} to {paint_colour.new} on the {surface}, do I need primer?
        is {sheen} ok for the {surface}
        The last owners did everything in {paint_colour.old} and I can't stand it
        how do I clean a {tool}
        {paint_colour.old} is showing through the {paint_colour.new}!
        How long between coats?
        Should I use a {tool} on the {surface}?
        my {tool} leaves marks in the {sheen}
        we've settled on {paint_colour.new}
