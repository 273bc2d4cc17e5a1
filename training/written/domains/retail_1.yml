clothing_boutique:
  entities:
    garment:
      aliases: ["clothing item", "apparel type"]
      descriptions: ["kind of clothing", "what the shopper wants to wear, without its colour or size"]
      values: "blazer | hoodie | maxi dress | T-shirt | cardigan | trench coat | wrap skirt | polo shirt | jumpsuit | roll neck jumper | puffer jacket | blouse | waistcoat | button-down shirt | parka"
    size:
      aliases: ["clothing size"]
      descriptions: ["size on the label", "how big the piece is, as letters, words or a number"]
      values: "XS | medium | XXL | 12 | UK 16 | extra large | EU 38 | petite 8 | 42R | small | 3XL | M | US 4 | L"
      roles:
        current: "the size they have now"
        wanted: "the size they want instead"
    colour:
      aliases: ["shade", "colourway"]
      descriptions: ["colour of the clothing", "which colour they ask for"]
      pool: "colour"
      values: "navy | black | dusty pink | khaki | cream | burgundy | charcoal grey | teal | mustard | white | forest green | lilac"
    fit:
      aliases: ["cut", "silhouette"]
      descriptions: ["how closely it sits on the body", "adjective for the shape of the piece"]
      closed: true
      values: "slim | relaxed | loose | tailored | baggy | fitted | cropped | boxy"
    fabric:
      aliases: ["material"]
      descriptions: ["what the clothing is made of", "cloth or fibre they mention, wanted or not"]
      values: "linen | cotton | merino wool | denim | silk | corduroy | faux leather | cashmere | viscose | tweed | recycled polyester | satin | bamboo jersey | velvet"
    label:
      aliases: ["brand", "designer"]
      descriptions: ["fashion brand", "the company whose name is sewn in the collar"]
      values: "Levi's | Uniqlo | Ralph Lauren | COS | Fat Face | Rag & Bone | boden | The North Face | A.P.C. | Barbour | Free People | Ted Baker | carhartt | Weekend Max Mara"
    occasion:
      aliases: ["event"]
      descriptions: ["event the outfit is for", "where they plan to wear it"]
      values: "wedding | job interview | christening | garden party | first date | funeral | graduation | work do | beach holiday | black tie gala | school reunion | hen weekend | conference | New Year's Eve party"
  intents:
    find_clothes:
      description: "look for something to wear"
      templates: |
        {colour} {fabric} {garment} size {size}
        Do you stock {label}?
        I've got a {occasion} coming up and honestly nothing in my wardrobe works
        something {fit} in {fabric} please
        Would the {garment} be too casual for a {occasion}?
        show me the {label} {garment} in {colour}
        no {fabric}, it makes me itch
        {occasion} outfit ideas, preferably {colour}
        just browsing thanks
        My sister wears {size} and loves {label}, what would you suggest for her birthday?
        anything but {colour}
        I like my clothes quite {fit}
    swap_size:
      description: "change to another size"
      templates: |
        swap the {size.current} for {size.wanted}
        The {garment} I bought is size {size.current} and it pinches, can I have {size.wanted}?
        need {size.wanted} not {size.current}
        Could you hold size {size.wanted} behind the till until Friday?
        {size.current} was far too {fit} on me
        Same {garment}, same {colour}, but in {size.wanted}.
        you sent {size.current} by mistake!!
    product_question:
      description: "ask about sizing or care"
      templates: |
        does {label} run true to size
        Can {fabric} go in the tumble dryer?
        is the {garment} meant to look this {fit}
        Where are the fitting rooms?
        {label} {fit} {garment} measurements
        I'm usually {size}, will the {fabric} one shrink?
        WILL THE {colour} FADE IN THE WASH

shoe_shop:
  entities:
    shoe_style:
      aliases: ["footwear type"]
      descriptions: ["category of footwear", "the sort of shoes they are after, not the maker"]
      values: "trainers | loafers | ankle boots | sandals | brogues | wellies | ballet flats | hiking boots | slippers | court shoes | flip-flops | high tops | clogs | espadrilles"
    shoe_size:
      aliases: ["foot size"]
      descriptions: ["shoe size", "size number, with its sizing system if they say it"]
      values: "7 | UK 9.5 | 42 | EU 38 | ten and a half | US 11 | 5 1/2 | six | 44.5 | 13 | uk 4 | 39 | eight | US 7W"
    width:
      aliases: ["fitting"]
      descriptions: ["how broad the shoe is", "width fitting word"]
      closed: true
      values: "narrow | standard | regular | wide | extra wide | wider | narrower"
    maker:
      aliases: ["shoe brand"]
      descriptions: ["footwear brand", "who makes the pair"]
      values: "Nike | Clarks | New Balance | Dr. Martens | asics | Birkenstock | On | Hoka | Vans | Russell & Bromley | ECCO | Salomon | Camper | skechers"
    activity:
      aliases: ["intended use"]
      descriptions: ["what the shoes will be used for", "thing the customer will be doing in them"]
      values: "running | hill walking | tennis | standing all day | dancing | commuting | netball | gardening | weightlifting | walking the dog | five-a-side | trail running | sightseeing | golf"
    sore_spot:
      aliases: ["foot area"]
      descriptions: ["part of the foot that hurts", "where the shoe rubs or presses"]
      values: "heel | big toe | arch | instep | little toe | left ankle | achilles | bunion | toes | forefoot | right heel | sole | ankle bone | toenails"
    fitting_time:
      aliases: ["appointment slot"]
      descriptions: ["when the fitting is", "day and time they want to come in and get measured"]
      pool: "datetime"
      values: "tomorrow at 10 | Saturday 2pm | next Monday morning | 3 May at 11:30 | this afternoon | Friday at noon | today 4.15 | Sunday at half ten | 12/08 9am | Thursday evening | June 2nd at 3 | Wed 17:00"
  intents:
    find_shoes:
      description: "search for footwear"
      templates: |
        {maker} {shoe_style} {shoe_size} {width}
        what's good for {activity}
        Have you got those {shoe_style} from the window in size {shoe_size}?
        I need {width} {shoe_style} for {activity}, under eighty quid
        any {maker} in the sale
        size {shoe_size}, sorry, should have said
        My doctor told me to stop wearing {shoe_style} because of my {sore_spot}.
        {activity} mostly, nothing fancy
        Is {maker} any good for {activity}?
        do you sell spare laces
        brown {shoe_style} pls
    fit_problem:
      description: "report shoes that do not fit"
      templates: |
        these rub my {sore_spot}
        After an hour of {activity} my {sore_spot} is killing me
        I take {shoe_size} in everything else but {maker} seems tiny
        Do they come in {width}?
        blister on {sore_spot} from new {maker} {shoe_style}
        Will the leather give a bit around the {sore_spot} or should I go {width}?
        They squeak with every step.
        the box says {shoe_size} {width} but that can't be right
    book_fitting:
      description: "arrange to have feet measured"
      templates: |
        fitting {fitting_time}
        Can I bring my son in {fitting_time}? He's outgrown his {shoe_style}.
        book gait analysis {fitting_time} for {activity}
        {fitting_time} works, please have size {shoe_size} ready
        I'd like to try the {maker} range {fitting_time} if someone is free
        can't make {fitting_time} after all
        Who can measure me for {width} shoes?

electronics_store:
  entities:
    device_type:
      aliases: ["product category"]
      descriptions: ["kind of gadget", "general type of electronics, not a specific model"]
      values: "laptop | tablet | smart TV | phone | monitor | games console | desktop PC | camera | smartwatch | router | drone | projector | dash cam | graphics card"
    model:
      aliases: ["product name", "device model"]
      descriptions: ["specific model of a device", "the exact product line and version, leave the maker out"]
      values: "Galaxy S24 Ultra | ThinkPad X1 Carbon | iPad Air | XPS 13 | Pixel 8a | MacBook Pro 14 | Zenbook Duo | EOS R50 | Surface Go 3 | iphone 15 | Xperia 10 V | Switch OLED | Pavilion x360 | Tab M10"
      roles:
        owned: "the device they already have"
        considered: "the device they may buy"
    manufacturer:
      aliases: ["make"]
      descriptions: ["electronics maker", "company that builds it"]
      values: "Samsung | Lenovo | Apple | dell | ASUS | Sony | LG | HP | Google | Acer | Xiaomi | Bang & Olufsen | Panasonic | msi"
    storage:
      aliases: ["capacity"]
      descriptions: ["amount of storage", "how much disk space, unit included"]
      values: "128GB | 256 gb | 1TB | 512 gigs | two terabytes | 64GB | half a terabyte | 2 TB | 32 gigabytes | 500G | 4tb | 16 GB | one terabyte | 960GB"
    condition:
      aliases: ["grade"]
      descriptions: ["whether it has been owned before", "word for the state it is sold in"]
      closed: true
      values: "brand new | refurbished | refurb | open box | used | pre-owned | ex-display | sealed"
    budget:
      aliases: ["price limit"]
      descriptions: ["most they will spend", "top price the shopper has in mind"]
      pool: "money"
      values: "$600 | £1,200 | 450 euros | a grand | 300 quid | $89.99 | two hundred dollars | €750 | 1500 | £250 | 900 bucks | 2k"
    quality:
      aliases: ["priority"]
      descriptions: ["attribute the buyer cares about", "adjective for what matters most in the gadget"]
      values: "lightweight | fast | quiet | waterproof | rugged | compact | easy to use | energy efficient | bright | reliable | thin | powerful | repairable | portable"
  intents:
    recommend:
      description: "get a product suggestion"
      templates: |
        Looking for a {device_type} for my dad, {quality} above all, {budget} tops
        {quality} {device_type} under {budget}
        My daughter starts college soon and needs a {device_type}, we can stretch to {budget}.
        which {manufacturer} is the most {quality}
        at least {storage} and it has to be {quality}
        I don't understand any of these specs
        {condition} is fine if it keeps it below {budget}
        Not {manufacturer} again, the last {device_type} died in a year
        is the {model} {quality}?
        best {device_type} for editing video
        what can I get for {budget}
    check_stock:
      description: "ask whether an item is available"
      templates: |
        {manufacturer} {model} {storage} {condition}
        Got the {model} in stock?
        do you do the {storage} version in silver
        I saw a {device_type} on your site, {condition}, for about {budget}. Has it gone?
        any {condition} {manufacturer} left
        Tell me when the {model} is back please
        {storage}, not the base one
    trade_in:
      description: "swap an old device for a newer one"
      templates: |
        trade my {model.owned} for the {model.considered}
        How much would you knock off the {model.considered} if I hand in my {model.owned}?
        {model.owned} {storage} trade-in value
        is the {model.considered} really any better than my {model.owned}
        I bought my {model.owned} {condition}, does that matter?
        Do you wipe the data for me?
        thinking of the {model.considered}, currently on an old {manufacturer}
        can I recycle a broken {device_type} with you

grocery_delivery:
  entities:
    product:
      aliases: ["grocery item", "food"]
      descriptions: ["thing to buy", "the food or household item, without amount or diet words"]
      values: "bananas | milk | sourdough bread | basmati rice | chopped tomatoes | cheddar | washing-up liquid | peanut butter | spinach | chicken thighs | salt and vinegar crisps | yoghurt | penne | orange juice | eggs | hummus"
      roles:
        missing: "the item that is unavailable"
        substitute: "the item to send in its place"
    quantity:
      aliases: ["count"]
      descriptions: ["how many", "just the number, no unit"]
      pool: "number"
      values: "2 | three | 6 | four | 12 | 500 | ten | 5 | two | 8 | seven | 20"
    unit:
      aliases: ["pack type", "measure"]
      descriptions: ["unit it is counted in", "container or measure word after the number"]
      closed: true
      values: "packs | bags | tins | bottles | kg | kilos | grams | litres | boxes | jars | cartons | tubs"
    dietary_label:
      aliases: ["diet"]
      descriptions: ["dietary property", "free-from or ethical claim they want on the pack"]
      values: "organic | gluten free | vegan | low fat | dairy-free | halal | kosher | unsweetened | reduced salt | fairtrade | nut free | sugar-free | lactose free | high protein"
    slot:
      aliases: ["delivery window"]
      descriptions: ["when the shopping should arrive", "the day and hours picked for the van"]
      values: "tomorrow 8-9am | Friday evening | Saturday between 10 and 12 | tonight | Monday 7pm | this afternoon | Sunday first thing | 14 March 18:00-19:00 | next Tuesday morning | Thursday lunchtime | today 5 to 6 | weds 9am | Christmas Eve morning | tomorrow night"
    address:
      aliases: ["delivery address"]
      descriptions: ["where to deliver", "house number and street for the drop"]
      pool: "street_address"
      values: "14 Mill Lane | Flat 3, 82 Queens Road | 901 Cedar Ave | 7 The Green | 220 Harbour St | 5b Orchard Close | 61 Rue Haute | 18 Station Approach | Apt 12, 40 Pine Street | 3 Kiln Yard | 77 north parade | 1450 Lakeview Drive"
    list_name:
      aliases: ["saved list"]
      descriptions: ["name of a saved shopping list", "whatever the customer called their list"]
      values: "Weekly Basics | stuff for the kids | Mum's shop | Back to School | the big monthly one | BBQ on Sunday | my usuals | Packed Lunches | end of the month | Camping 2025 | things we always forget | Office Kitchen | food for Grandad | Taco Night"
  intents:
    edit_basket:
      description: "add or remove groceries"
      templates: |
        add {quantity} {unit} of {product}
        {dietary_label} {product} x {quantity}
        we're out of {product} again
        Put everything from {list_name} in my trolley
        take {product} off {list_name}
        no, {quantity} {unit}
        Do you sell {product} in {unit}?
        {quantity} {unit} {dietary_label} {product} on {list_name} please
        empty my basket
        save this as {list_name}
        Only show me {dietary_label} things, my partner is strict about it.
    set_substitution:
      description: "say what to send if something is out"
      templates: |
        if there's no {product.missing} send {product.substitute}
        {product.substitute} will do instead of {product.missing}
        Why on earth did I get {product.substitute} when I ordered {product.missing}?
        any replacement must be {dietary_label}
        No substitutions please.
        can't get {product.missing}? then {quantity} {unit} of {product.substitute}
    book_delivery:
      description: "choose when and where it comes"
      templates: |
        deliver {slot} to {address}
        Is {slot} still free?
        {list_name} {slot} same card as always
        We've just moved to {address}, do your vans come this far?
        {address}, ring the top bell
        Could the driver come {slot}, and is it too late to add {product}?
        send {list_name} to {address}
        nobody's home {slot}
        repeat {list_name}

furniture_showroom:
  entities:
    piece:
      aliases: ["furniture type"]
      descriptions: ["kind of furniture", "the item of furniture in general words"]
      values: "sofa | dining table | wardrobe | bookcase | chest of drawers | bed frame | desk | coffee table | sideboard | recliner | TV stand | bunk bed | footstool | corner unit"
    range_name:
      aliases: ["collection"]
      descriptions: ["name of the product line", "what our catalogue calls the family of furniture"]
      values: "Halden | Out of the Woods | Marlow II | Nordvik | House by the Sea | Loft 54 | Big Softie | Camden | Sunday Morning | ASPEN | Little Nook | Home for Good | Oslo Compact | Verity"
    finish:
      aliases: ["material"]
      descriptions: ["surface material", "wood, metal or upholstery it is made in"]
      values: "oak | walnut | velvet | solid pine | rattan | brushed steel | leather | marble | bouclé | mango wood | smoked glass | ash veneer | bamboo | high gloss laminate"
    dimension:
      aliases: ["measurement"]
      descriptions: ["a length", "size figure with its unit"]
      values: "180cm | 6 ft | two metres | 90 cm | 54 inches | 1.4m | 750mm | four foot six | 120 centimetres | 36in | 2.2 m | five feet | 60cm | 7'"
    room:
      aliases: ["space"]
      descriptions: ["room it goes in", "which part of the home is being furnished"]
      values: "living room | bedroom | hallway | home office | kitchen | nursery | conservatory | spare room | lounge | attic | dining room | basement | study | den"
    placement:
      aliases: ["position"]
      descriptions: ["where in the room it sits", "short phrase for the spot, relative to something else"]
      values: "under the window | against the wall | in the corner | next to the radiator | behind the door | by the fireplace | in the alcove | opposite the telly | beneath the skylight | in the middle | along the back wall | between the windows | under the stairs | near the socket"
    delivery_date:
      aliases: ["arrival day"]
      descriptions: ["day of delivery", "the date the lorry should come"]
      pool: "date"
      values: "March 14 | next Friday | tomorrow | 2 June | Saturday | 21/10 | Monday week | April 3rd | this Thursday | 2026-01-09 | Tuesday the 8th | Dec 1"
  intents:
    browse_furniture:
      description: "find a piece of furniture"
      templates: |
        {finish} {piece} for the {room}
        show me {range_name}
        Does {range_name} come in {finish}?
        I'm after a {piece} to go {placement}, nothing too bulky
        {range_name} {piece} {finish} {dimension}
        We're redoing the {room} and I can't decide whether {finish} would look dated.
        can I pay in instalments
        send me a swatch of the {finish}
        what else matches the {range_name} {piece}
        {room} ideas
    check_fit:
      description: "check that a piece will fit"
      templates: |
        {piece} {placement}, {dimension} gap, doable?
        I've only got {dimension} {placement}
        How deep is the {range_name} {piece}?
        will it fit {placement} in a small {room}
        max {dimension} wide
        The {room} doorway is {dimension}, do the legs come off?
        Would {finish} warp if it stands {placement}?
        need a {piece} about {dimension} long
    arrange_delivery:
      description: "schedule delivery and assembly"
      templates: |
        deliver the {piece} {delivery_date}
        Can they carry it to the {room} and set it up {placement}?
        {delivery_date} is no good, I'm at work
        my {range_name} order was due {delivery_date} and nobody turned up
        Do you take the packaging away?
        could you collect my old {piece} {delivery_date} too
        Assembly for {delivery_date}, please.
        is {range_name} flat packed

florist:
  entities:
    flower:
      aliases: ["bloom", "stem type"]
      descriptions: ["kind of flower", "which flowers should or should not be in the bunch"]
      values: "roses | tulips | peonies | sunflowers | lilies | sweet peas | carnations | lily of the valley | orchids | freesias | dahlias | forget-me-nots | gerberas | hydrangeas"
    arrangement:
      aliases: ["format"]
      descriptions: ["how the flowers are presented", "bouquet style or type of display"]
      closed: true
      values: "bouquet | posy | wreath | basket | hatbox | centrepiece | corsage | hand-tied bunch | spray | garland"
    person:
      aliases: ["name"]
      descriptions: ["a person named on the order", "name of whoever sends or gets the flowers"]
      pool: "person"
      values: "Maria Okafor | Tom | Mrs. Lindqvist | Priya Nair | Jo and Sam | Dr Haddad | chen wei | Rose Tanner | Luis | Aoife Byrne | Mr Petrov | Hannah"
      roles:
        sender: "who the flowers are from"
        recipient: "who gets the flowers"
    card_message:
      aliases: ["note", "greeting"]
      descriptions: ["text for the card", "the exact words to write on the little card"]
      values: "Get well soon | Thinking of you | Happy 60th, you legend | sorry about last night | With all my love | Thanks for everything | Welcome to the world | In loving memory | you did it | Miss you already | Here's to the next ten years | Good luck in the new job | just because | For the best of neighbours"
    look:
      aliases: ["style", "mood"]
      descriptions: ["overall feel of the flowers", "adjective for how the display should come across"]
      values: "rustic | cheerful | romantic | understated | wild | classic | modern | dramatic | soft | tasteful | vibrant | minimal | cottagey | festive"
    send_date:
      aliases: ["delivery day"]
      descriptions: ["day the flowers arrive", "when to deliver"]
      pool: "date"
      values: "tomorrow | 14 February | this Saturday | May 9th | Monday | today | 03/11 | next Wednesday | June 21 | Friday the 6th | Sept 30 | Sunday"
    spend:
      aliases: ["price"]
      descriptions: ["amount to spend", "what they want to pay for the flowers"]
      pool: "money"
      values: "£40 | $65 | fifty pounds | 30 euros | £27.50 | $120 | 25 quid | €80 | a hundred dollars | 45 | £200 | 35 bucks"
  intents:
    order_flowers:
      description: "order flowers for someone"
      templates: |
        send {flower} to {person.recipient} {send_date}
        One {look} {arrangement} for around {spend}, please.
        {arrangement} of {flower} from {person.sender} to {person.recipient}
        {person.recipient} has just come out of hospital so I'd like something {look}
        {flower} {arrangement} {spend} {send_date}
        what would {spend} get me
        Can you manage a {arrangement} by {send_date}?
        I forgot our anniversary, help
        keep it {look}, lots of greenery, a few {flower}
        are {flower} in season
    write_card:
      description: "set the card text"
      templates: |
        Scrap that, I'd rather it read {card_message} with my name, {person.sender}, underneath
        card should say {card_message}
        {card_message} and sign it {person.sender}
        Write {card_message} on the one for {person.recipient}
        put {card_message} from {person.sender}
        Don't let {person.recipient} know that {person.sender} paid for them
        can you fit {card_message} on the ribbon of the {arrangement}
        leave the card blank
        just {card_message} thanks
    change_order:
      description: "alter a flower order"
      templates: |
        no {flower}, she has a cat
        move it to {send_date}
        Actually make it a {arrangement} and go up to {spend}.
        This is {person.sender}, did {person.recipient} get my order?
        could it be a bit more {look} than the photo
        I paid {spend} and the {flower} were drooping by teatime
        {person.recipient} is away until {send_date} so hold them

jewellery_workshop:
  entities:
    jewel:
      aliases: ["jewellery type"]
      descriptions: ["kind of jewellery", "the piece being bought or worked on"]
      values: "ring | necklace | bracelet | locket | bangle | pendant | wedding band | brooch | signet ring | tie pin | choker | pocket watch | charm | chain"
    metal:
      aliases: ["alloy"]
      descriptions: ["precious metal", "what metal it is, including purity"]
      values: "sterling silver | 18ct gold | platinum | rose gold | white gold | titanium | 9k yellow gold | palladium | 925 silver | gold vermeil | stainless steel | 14 karat gold | tungsten | silver"
    gemstone:
      aliases: ["stone"]
      descriptions: ["type of gem", "the stone set in the piece"]
      values: "diamond | sapphire | emerald | opal | ruby | freshwater pearl | moissanite | tiger's eye | amethyst | lapis lazuli | garnet | cubic zirconia | topaz | aquamarine"
    carat_weight:
      aliases: ["stone weight"]
      descriptions: ["weight of the stone", "how big the gem is in carats"]
      values: "0.5ct | one carat | 1.25 carat | half carat | 2ct | 0.33 ct | three carat | .75ct | quarter carat | 1.5 ct | 0.9 carat | 4 carat | 2.1ct | two carat"
    inscription:
      aliases: ["engraving text"]
      descriptions: ["words to engrave", "exactly what gets etched into the piece"]
      values: "Forever and a day | J & M | to the moon and back | Always | 12.06.2019 | my better half | For Dad | Amor vincit omnia | be brave | R.T.W. | All of my tomorrows | Class of 2024 | you and me | Love, Nana"
    service:
      aliases: ["repair action"]
      descriptions: ["work to be done", "verb for what the jeweller should do to it"]
      closed: true
      values: "resize | polish | clean | repair | fix | replate | solder | appraise | value | restring | shorten"
    ticket_number:
      aliases: ["job reference"]
      descriptions: ["workshop ticket", "number on the slip we gave them at drop-off"]
      values: "J-20418 | 88213 | WK/5571 | rp 3302 | T00917 | 40-118 | JW7765 | #6620 | R-19-442 | 100583 | b4471 | REP-0082 | 73 A | GX2290"
  intents:
    shop_jewellery:
      description: "look for a piece to buy"
      templates: |
        {metal} {gemstone} {jewel}
        How much is a {jewel} with the {carat_weight} {gemstone}?
        I'm proposing next month and she's always loved {gemstone}
        is {metal} ok for sensitive skin
        {carat_weight} {gemstone} set in {metal}
        nothing bigger than {carat_weight}
        Are your stones ethically sourced?
        Could I see that {jewel} in {metal} instead?
        does the {carat_weight} one come with a certificate
    engrave:
      description: "have a piece engraved"
      templates: |
        engrave {inscription} on the {jewel}
        I'd like {inscription} on the back, in italics
        {inscription}
        Will {inscription} fit on a thin {metal} {jewel}?
        ticket {ticket_number} should read {inscription}
        can {metal} be engraved by hand
        make it say {inscription} please, it's for my wife
    workshop_job:
      description: "request or chase work on a piece"
      templates: |
        can you {service} my {jewel}
        What do you charge to {service} something in {metal}?
        {ticket_number} ready yet?
        The {gemstone} is loose in my late mother's {jewel}, could someone {service} it while I wait?
        while you have {ticket_number} please {service} it too
        I've lost my slip
        status of job {ticket_number}, the {gemstone} {jewel}
        don't {service} it until I've seen a quote
        need you to {service} an heirloom, {carat_weight} {gemstone}
        Calling about {ticket_number}.

returns_desk:
  entities:
    order_number:
      aliases: ["order id", "purchase reference"]
      descriptions: ["identifier of the order", "the reference from the confirmation email"]
      values: "ORD-558201 | 7741092 | #10456 | A12-993-04 | web 66120 | GB00918273 | 302-44718 | so7719 | 2024/8813 | X9K4TT | 55 019 337 | INV-0042 | R8810-B | 900412"
    item:
      aliases: ["returned product"]
      descriptions: ["thing being sent back", "the product they bought and no longer want"]
      values: "kettle | duvet cover | desk lamp | rain jacket | air fryer | yoga mat | phone case | set of pans | hair dryer | suitcase | bath mat | cordless vacuum | wall clock | backpack"
    reason:
      aliases: ["problem"]
      descriptions: ["why it is coming back", "word or short phrase for what is wrong with it"]
      values: "faulty | too small | damaged | the wrong colour | not as described | scratched | missing parts | too big | cracked | a duplicate | stained | dead on arrival | flimsy | no longer needed"
    resolution:
      aliases: ["remedy"]
      descriptions: ["what the customer wants in return", "how we should make it right"]
      closed: true
      values: "refund | full refund | replacement | store credit | credit note | swap | repair | partial refund | voucher"
    return_method:
      aliases: ["send-back option"]
      descriptions: ["how the goods travel back", "the way they will get the parcel to us"]
      closed: true
      values: "courier pickup | home collection | post | mail | locker | parcel shop | in-store drop-off"
    date:
      aliases: ["day"]
      descriptions: ["a date in the life of the order", "when it was bought or sent back"]
      pool: "date"
      values: "3 March | last Tuesday | yesterday | Nov 28th | 12/01 | last Friday | July 7 | Monday | 2025-02-17 | 19th August | Saturday | Jan 5"
      roles:
        purchased: "when it was bought"
        returned: "when it was sent back"
    email:
      aliases: ["contact address"]
      descriptions: ["customer email", "where to send the label or confirmation"]
      pool: "email"
      values: "kim@example.com | d.alvarez@example.com | shop.ben@example.com | n_osei77@example.com | LUCY@example.com | returns+me@example.com | tariq.h@example.com | gwen1960@example.com | mo@example.com | the.parks@example.com | jlee@example.com | ines-r@example.com"
  intents:
    start_return:
      description: "send a purchase back"
      templates: |
        return {item} order {order_number}
        The {item} is {reason} and I'd like a {resolution}.
        it's {reason}
        I bought the {item} {date.purchased}, is it too late to send it back?
        {order_number} {item} {reason} {resolution}
        I threw the box away, does that matter?
        Opened my parcel of {date.purchased} only to find it's {reason}. Not impressed.
        just give me a {resolution}
        do I pay for shipping if the {item} is {reason}
        ordered {date.purchased} under {email}
    get_label:
      description: "arrange how to send it"
      templates: |
        Switch me to {return_method} and copy in {email}
        send the label to {email}
        Is returning by {return_method} free?
        {return_method} for {order_number} please
        The {item} is really heavy so {return_method} would suit me best
        no printer here, can I still use {return_method}
        {email} - the QR code never came
        resend instructions for {order_number} to {email}
    chase_return:
      description: "ask what happened to a return"
      templates: |
        where is my {resolution}
        Bought {date.purchased}, sent back {date.returned}, still nothing!
        I returned the {item} {date.returned} by {return_method}
        has {order_number} reached your warehouse
        You signed for it {date.returned} and promised me a {resolution} within five days
        how long does this usually take
        it went back {date.returned}, though the receipt says {date.purchased}
        Could I have a {resolution} on {order_number} instead? Confirm to {email}.

gift_cards:
  entities:
    card_code:
      aliases: ["voucher number"]
      descriptions: ["code on the gift card", "long number or code from the back of the card"]
      values: "6034 9912 0045 7781 | GC-7HQ2-99XA | 50451177 | XMAS4K2P | 9900-1123-58 | gv 20817 | A7F3K9L2 | 7788 0021 | EG-000419 | b2x9-tt41 | 633120098 | GIFT-55120 | 4410 87 2231 | ZZ81Q"
      roles:
        source: "card the money leaves"
        target: "card the money goes to"
    amount:
      aliases: ["value"]
      descriptions: ["money on the card", "how much to load, move or spend"]
      pool: "money"
      values: "£25 | $50 | twenty euros | 100 | €15 | $7.40 | ten pounds | £250 | 75 dollars | 30 quid | $500 | £12.99"
    card_format:
      aliases: ["card type"]
      descriptions: ["physical or electronic", "whether it is a real card or sent online"]
      closed: true
      values: "digital | physical | plastic | printable | virtual | paper"
    design:
      aliases: ["artwork", "theme"]
      descriptions: ["name of the card artwork", "title of the picture on the front"]
      values: "Over the Moon | Confetti | Thanks a Bunch | Winter Lights | Top of the Class | plain gold | You're a Star | Home Sweet Home | Party Animals | Just for You | Blue Botanical | Best in Show | retro stripes | Tie the Knot"
    relation:
      aliases: ["recipient relationship"]
      descriptions: ["who the gift is for", "how the receiver is related to the buyer"]
      values: "niece | boss | mum | best friend | brother-in-law | grandson | colleague | neighbour | wife | son's teacher | dad | flatmate | goddaughter | babysitter"
    mobile:
      aliases: ["phone number"]
      descriptions: ["number to text the card to", "cell number for sending the link"]
      pool: "phone"
      values: "07700 900123 | 555-0142 | +44 7700 900871 | (202) 555-0177 | 07700900456 | 415 555 0119 | +1 303 555 0164 | 555 0108 | 07700 900 332 | 212.555.0190 | 6175550133 | +447700900018"
    send_time:
      aliases: ["scheduled time"]
      descriptions: ["when it gets sent", "moment the gift should land"]
      pool: "datetime"
      values: "tomorrow at 8am | Friday noon | 25 December at 7 | tonight at midnight | next Sunday morning | June 4th 09:00 | this evening | Monday at nine | 1/5 at 6pm | Saturday 10:30 | today at 5 | Thursday afternoon"
  intents:
    buy_card:
      description: "buy a gift card"
      templates: |
        {amount} {card_format} card for my {relation}
        I'll take {design} with {amount} on it
        text it to {mobile} {send_time}
        My {relation} is impossible to buy for, so a {card_format} voucher it is.
        Is {design} available as a {card_format} one?
        {design} {amount} {mobile}
        don't send until {send_time}
        Would {design} be a bit much for my {relation}?
        can my {relation} get it {send_time}? number is {mobile}
        what's the smallest one you do
        {card_format} please
    check_balance:
      description: "see what is left on a card"
      templates: |
        I spent {amount} yesterday with {card_code}, what does that leave?
        balance {card_code}
        How much is left on {card_code}? There should be {amount}.
        my {relation} gave me a {card_format} card and the till rejected it
        Do they ever expire?
        {card_code} says invalid
        It has {design} on the front and the number reads {card_code}
        text what's left to {mobile}
    move_funds:
      description: "top up or merge cards"
      templates: |
        move {amount} from {card_code.source} to {card_code.target}
        top up {card_code.target} by {amount}
        Please load {card_code.target} with whatever remains on {card_code.source}.
        {card_code.source} is cracked, put the money on a new {card_format} one
        add {amount} {send_time} and let my {relation} know
        drain {card_code.source} into {card_code.target}
        could the top-up go through {send_time}, with a text to {mobile}
