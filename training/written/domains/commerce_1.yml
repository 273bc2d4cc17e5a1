pizza_delivery:
  entities:
    pizza:
      aliases: ["pizza type", "pizza name"]
      descriptions: ["a pizza on the menu", "which pizza the customer wants, without size or extras"]
      values: "margherita | Quattro Formaggi | diavola | Hawaiian | capricciosa | Meat Feast | marinara | Veggie Supreme | prosciutto e funghi | BBQ chicken | Napoletana | fugazzeta | Portuguesa | four seasons | ortolana | Paneer Tikka | frutti di mare | boscaiola | The Big Smoke | bufalina | Hot and Spicy | tonno e cipolla | calabresa"
    size:
      aliases: ["pizza size"]
      descriptions: ["how big the pizza is", "size as a word or a diameter"]
      closed: true
      values: "small | medium | large | extra large | XL | personal | family size | 10 inch | 12 inch | 16 inch"
    topping:
      aliases: ["ingredient", "extra"]
      descriptions: ["something put on a pizza", "ingredient to add or leave off"]
      values: "mushrooms | black olives | anchovies | red onion | jalapeños | pineapple | nduja | rocket | sweetcorn | goat's cheese | artichoke hearts | ham | capers | sun-dried tomatoes | chorizo | fresh basil | sucuk | garlic | green peppers | burrata | bacon | spinach | catupiry"
      roles:
        add: "ingredient to put on"
        remove: "ingredient to leave off"
    crust:
      aliases: ["base", "dough"]
      descriptions: ["style of the pizza base", "word for how the dough is made"]
      closed: true
      values: "thin | thick | stuffed | deep pan | gluten-free | sourdough | wholemeal | crispy"
    quantity:
      aliases: ["count", "how many"]
      descriptions: ["number of pizzas", "how many are ordered"]
      values: "2 | 3 | 4 | 5 | 6 | 7 | 8 | 10 | 12 | 15 | 20 | two | three | four | five | six | seven | eight | nine | ten | a dozen | a couple of"
    address:
      aliases: ["delivery address"]
      descriptions: ["where the food goes", "street and house number for the driver"]
      pool: street_address
      values: "Via Garibaldi 18 | 42 Tavistock Crescent | Rua Augusta 771 | 9 Kowhai Road | Kastanienallee 63"
    time:
      aliases: ["delivery time"]
      descriptions: ["when the food should arrive", "a time of day"]
      pool: time
      values: "7:15pm | half past six | 20:30 | noon | quarter to nine"
  intents:
    order_pizza:
      description: "order pizza"
      templates: |
        I'd like a {size} {pizza} delivered to {address}, please.
        Can we get {quantity} {size} pizzas with {topping.add}?
        could you do the {pizza} on a {crust} base
        We're having friends over, so send {quantity} {pizza} pizzas for {time}.
        I'll have the {pizza} without {topping.remove}.
        Make it {size}, {crust} crust, with extra {topping.add}.
        {size} {crust} {pizza} pls
        My son only eats {topping.add}, so just put that on his half.
        Please bring the order to {address} at {time}.
        Hi, are you still taking orders?
        Could you do {quantity} of the {pizza} for our office at {address}?
        I want to collect a {pizza} at {time} on my way home.
        Is there enough in a {size} for me and the kids?
    change_order:
      description: "change an order already placed"
      templates: |
        Could you swap the {topping.remove} for {topping.add}?
        Sorry, I meant {quantity} of them, I pressed the wrong button.
        Is it too late to change the base to {crust}?
        I'm at {address} now, so send the driver here instead.
        Put {topping.add} on it instead of {topping.remove}, please.
        we won't be home until {time}, can you hold it back
        Please leave off the {topping.remove}, my wife is allergic.
        Actually, scrap the salad and add another {pizza}.
        I forgot to ask for {topping.add} on the second one.
    complain:
      description: "report a problem with a delivery"
      templates: |
        I paid for a {size} and this definitely isn't one.
        You said {time} and there's still no sign of anyone.
        We ordered {quantity} pizzas and the driver handed us a bag of dips.
        The {pizza} was stone cold when it got here.
        I asked for no {topping.remove} and it's covered in the stuff.
        Why does the app say it was left at {address}?
        The box was upside down and everything stuck to the lid.
        this is supposed to be {crust} but it's just your normal dough

bubble_tea_shop:
  entities:
    drink:
      aliases: ["beverage", "tea"]
      descriptions: ["a drink on the menu", "name of the tea or smoothie ordered"]
      values: "taro milk tea | Matcha Latte | Hong Kong milk tea | jasmine green tea | Thai iced tea | Tieguanyin | hojicha latte | winter melon tea | Okinawa milk tea | mango slush | Earl Grey | yuenyeung | teh tarik | Dong Ding oolong | lychee cooler | honeydew smoothie | Yakult lemonade | ube latte | genmaicha | Da Hong Pao | peach and rose tea | calamansi fizz | trà đào"
    topping:
      aliases: ["add-on"]
      descriptions: ["something added to the cup", "chewy or creamy extra in a drink"]
      values: "tapioca pearls | boba | grass jelly | egg pudding | red bean | aloe vera | cheese foam | nata de coco | sago | popping boba | aiyu | basil seeds | mochi | crushed Oreo | coffee jelly | sweet potato balls | chia | whipped cream | crystal pearls | konjac | salted cream | cendol"
    sweetness:
      aliases: ["sugar level"]
      descriptions: ["how sweet the drink is", "amount of sugar asked for"]
      closed: true
      values: "no sugar | half sugar | less sweet | extra sweet | unsweetened | 25% | 50% | 75% | full sugar"
    temperature:
      aliases: ["hot or cold"]
      descriptions: ["how warm the drink is served", "adjective for serving temperature"]
      closed: true
      values: "hot | warm | iced | cold | chilled | room temperature"
    name:
      aliases: ["customer name"]
      descriptions: ["name to write on the cup", "who the drink is for"]
      pool: first_name
      values: "Mei-Ling | Thandeka | Joaquín | Seo-yeon | Oisín | Farrukh | Anahera"
    location:
      aliases: ["branch", "store"]
      descriptions: ["which shop to collect from", "neighbourhood that a branch is named after"]
      values: "Ximending | Flushing | Mong Kok | Chatswood | Camden Town | Tampines | Binondo | Harajuku | Richmond Hill | Belleville | Kreuzberg | Liberdade | Bukit Bintang | Hongdae | Box Hill | Kelapa Gading | Sawtelle | Thonglor | Digbeth | De Pijp | Al Rigga | Ponsonby | Koramangala"
  intents:
    order_drink:
      description: "order a drink"
      templates: |
        Can I get a {drink} with {topping}, {sweetness}?
        I'd like the {drink} {temperature}, please.
        It's for {name}, who'll pick it up in {location}.
        {temperature} {drink} {sweetness} for {name}
        Please put {name} on the cup.
        i'll take my usual but with {topping} this time
        My colleague {name} wants a {drink} and I'll have the same.
        Could you make it {sweetness}? I'm trying to cut down.
        I'm nearly at your {location} shop, can you start on a {drink}?
        Add {topping} and {topping} to both of them.
        I'd rather have it {temperature}, if that's possible.
        Send the order through to {location}, that's closest to my office.
    ask_menu:
      description: "ask about drinks and shops"
      templates: |
        Is there any caffeine in the {drink}?
        Does {topping} contain gelatine?
        What do you recommend for someone who's never tried it?
        Has {location} got any {topping} left?
        does the {drink} still taste ok at {sweetness}
        Which of the fruit ones can be served {temperature}?
        How much extra do you charge for {topping}?
        When does the {location} branch close?
        Do I get a discount for bringing my own cup?
        I had a lovely {drink} in {location} and wondered if every shop does it.
    report_mistake:
      description: "say that a drink was wrong"
      templates: |
        I think I've been given {name}'s drink by accident.
        I asked for {sweetness} and it tastes nothing like that.
        There's no {topping} in my {drink}.
        It was meant to be {temperature}, can you remake it?
        The staff at {location} can't find anything under {name}.
        The seal split and my {drink} leaked all over the car.
        hi this is {name}, I got charged twice for one cup
        I didn't want {topping}, I only asked what it cost.

curry_takeaway:
  entities:
    dish:
      aliases: ["food", "menu item"]
      descriptions: ["a main dish", "the meal that the customer orders"]
      values: "chicken tikka masala | lamb rogan josh | saag paneer | Hyderabadi biryani | dal makhani | prawn balchão | chana masala | nihari | kottu roti | beef rendang | aloo gobi | butter chicken | Chettinad chicken | malai kofta | haleem | baingan bharta | kosha mangsho | massaman | laal maas | fish moilee | dhansak | pav bhaji | khao soi"
    side:
      aliases: ["side dish"]
      descriptions: ["something to go with the main", "bread, rice or a snack ordered alongside"]
      values: "garlic naan | pilau rice | onion bhajis | raita | poppadoms | mango chutney | paratha | samosas | Peshwari naan | chapati | lime pickle | jeera rice | chips | appam | kachumber | pakoras | roti canai | pol sambol | puri | coconut rice | Bombay potatoes | kulcha"
    spice_level:
      aliases: ["heat"]
      descriptions: ["how spicy the food is", "adjective for the amount of chilli"]
      closed: true
      values: "mild | milder | medium | hot | hotter | extra hot | very mild | fiery"
    allergy:
      aliases: ["allergen"]
      descriptions: ["food someone must avoid", "ingredient that causes a reaction"]
      values: "peanuts | cashews | dairy | gluten | mustard | sesame | shellfish | eggs | soy | celery | tree nuts | lactose | wheat | fenugreek | sulphites | almonds | lentils | tamarind | ghee | pistachios | MSG | cow's milk"
    payment_method:
      aliases: ["payment"]
      descriptions: ["how the customer pays", "card, wallet or other way to settle the bill"]
      values: "cash | Visa | Apple Pay | PayPal | debit card | Amex | Google Pay | Paytm | UPI | Mastercard | Swish | iDEAL | M-Pesa | Bizum | Twint | Venmo | bank transfer | GrabPay | bKash | Pix | MobilePay | Interac | meal vouchers"
    phone_number:
      aliases: ["phone", "mobile"]
      descriptions: ["number to ring", "contact number for the order"]
      pool: phone
      values: "07700 900418 | 555-0163 | +44 7700 900772 | 020 7946 0311"
  intents:
    order_food:
      description: "order a takeaway"
      templates: |
        I'd like the {dish} with {side}, please.
        Can you make the {dish} {spice_level}?
        We'll have {dish}, {dish} and some {side}.
        could i add {side} to what i just ordered
        My dad likes it {spice_level}, so tell the chef.
        {dish} {spice_level} with {side}
        I'm after the same as last time, but swap the {side} for something lighter.
        Get the driver to ring {phone_number} because the buzzer's broken.
        Just the {dish} for me, and I'll pay by {payment_method}.
        Do you deliver as far as the new estate?
        Please send a portion of {side} as well, you forgot it last time.
        My number is {phone_number} in case you've run out of {dish}.
    ask_ingredients:
      description: "ask what is in the food"
      templates: |
        Is the {dish} safe for someone allergic to {allergy}?
        My daughter can't have {allergy}, what can she eat?
        Do you use {allergy} in the {side}?
        How much chilli goes in when I ask for {spice_level}?
        I react badly to {allergy} and {allergy}, so please use a clean pan.
        What exactly is {dish}?
        Could the chef call me on {phone_number} about cooking without {allergy}?
        Is all of your meat halal?
        I need something {spice_level} with no {allergy} in it.
    pay:
      description: "pay for an order"
      templates: |
        Do you take {payment_method}?
        I tried paying with {payment_method} but it didn't go through.
        Can you text the payment link to {phone_number}?
        I've been charged for {side} that we never ordered.
        is there a minimum spend if i use {payment_method}
        Why has the {dish} gone up in price?
        Please refund the {dish} through {payment_method}.
        The account is under {phone_number} and I normally use {payment_method}.
        I'll give the driver the rest by {payment_method} when he arrives.

ice_cream_parlour:
  entities:
    flavor:
      aliases: ["flavour"]
      descriptions: ["an ice cream flavour", "what the ice cream tastes of"]
      values: "vanilla | pistachio | rum and raisin | stracciatella | dulce de leche | mint choc chip | lúcuma | black sesame | hokey pokey | cookies and cream | Rocky Road | gianduja | salmiakki | durian | kesar pista | salted caramel | fior di latte | tiger tail | cupuaçu | lemon | butter pecan | mastiha | Death by Chocolate"
      roles:
        old: "the flavour to be replaced"
        new: "the flavour wanted instead"
    container:
      aliases: ["serving"]
      descriptions: ["what it is served in", "holder for the ice cream"]
      closed: true
      values: "cone | cones | cup | cups | tub | tubs | waffle bowl | pint | pints"
    scoops:
      aliases: ["number of scoops"]
      descriptions: ["how many scoops", "count of balls of ice cream"]
      values: "2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 12 | 16 | 20 | two | three | four | five | six | seven | eight | nine | ten | twelve"
    candy:
      aliases: ["mix-in", "sweets"]
      descriptions: ["branded sweet crumbled on top", "chocolate bar or biscuit added to the ice cream"]
      values: "Kinder Bueno | M&M's | Flake | Biscoff | Tim Tam | Reese's Pieces | Daim | Maltesers | Toblerone | Pocky | Ferrero Rocher | KitKat | Peppermint Crisp | Smarties | Coffee Crisp | Bon o Bon | Prince Polo | Crunchie | Milka | Sonho de Valsa | Kvikk Lunsj | Baci | Gansito"
    diet:
      aliases: ["dietary need"]
      descriptions: ["a dietary requirement", "adjective for what someone is able to eat"]
      closed: true
      values: "vegan | dairy-free | sugar-free | kosher | halal | nut-free | gluten-free | low fat"
    date:
      aliases: ["day"]
      descriptions: ["day of collection", "when the order is wanted"]
      pool: date
      values: "Saturday | June 14th | this Sunday | the 3rd of August"
    place:
      aliases: ["venue"]
      descriptions: ["public place where the van stops", "park, beach or sight to meet at"]
      pool: landmark
      values: "Bondi Beach | Parque Ibirapuera | Roundhay Park | Vondelpark | Kitsilano Pool | Piazza Navona | Juhu Chowpatty | Zilker Park"
  intents:
    order_ice_cream:
      description: "order ice cream"
      templates: |
        Can I have {scoops} scoops of {flavor} in a {container}?
        I'd love some {flavor} with {candy} on top.
        Could you put aside a {container} of {flavor} for {date}?
        we need {scoops} scoops altogether, all {diet}
        Please crush some {candy} into it.
        {flavor} {container} with {candy}
        My little one wants {flavor} and I'll have {flavor}.
        I'll pick up the {container} on {date} after school.
        Which of your sorbets are {diet}?
        Is the {flavor} still {diet} if I add {candy}?
        How much would {scoops} scoops cost?
        What's the special at the moment?
    change_order:
      description: "alter an order"
      templates: |
        Can I switch from {flavor.old} to {flavor.new}?
        I'd prefer {flavor.new} rather than {flavor.old}, sorry.
        Make that {scoops} scoops, I'm hungrier than I thought.
        Leave out the {candy}, she's gone off it.
        If there's no {flavor.old} left then {flavor.new} is fine.
        could it go in a {container} instead
        The party has moved to {date}, can you keep it frozen?
        I've just found out that a guest needs a {diet} option.
        Please cancel the whole thing, the kids are ill.
    find_van:
      description: "ask where the van will be"
      templates: |
        Will your van be at {place} on {date}?
        We're sitting near {place}, are you anywhere close?
        I bought an amazing {flavor} from you at {place} and want more.
        Do you ever stop outside {place}?
        Where are you parking {date}?
        does the van at {place} carry anything {diet}
        Could you come to our picnic by {place} and bring plenty of {candy}?
        I walked all round {place} and couldn't see you.
        Does the van sell {flavor} by the {container}?

water_delivery:
  entities:
    brand:
      aliases: ["water brand"]
      descriptions: ["brand of bottled water", "the name on the bottle"]
      values: "Evian | San Pellegrino | Gerolsteiner | Borjomi | Topo Chico | Bisleri | Highland Spring | Volvic | Nongfu Spring | Poland Spring | Vichy Catalan | Ramlösa | Jamnica | Sidi Ali | Erikli | Mai Dubai | Acqua Panna | Spa Reine | Mattoni | Ty Nant | Borsec | Jeju Samdasoo | Pedras Salgadas"
    water_type:
      aliases: ["kind of water"]
      descriptions: ["whether the water has bubbles", "adjective for the kind of water"]
      closed: true
      values: "still | sparkling | fizzy | distilled | alkaline | flavoured | carbonated"
    quantity:
      aliases: ["amount"]
      descriptions: ["how many are ordered", "number of packs or containers"]
      values: "2 | 3 | 4 | 5 | 6 | 8 | 10 | 12 | 18 | 24 | 30 | 48 | two | three | four | five | six | eight | ten | twelve | fifteen | twenty"
    unit:
      aliases: ["pack"]
      descriptions: ["what the water is counted in", "container or pack word"]
      closed: true
      values: "bottles | crates | cases | jugs | gallons | litres | pallets | packs"
    company:
      aliases: ["business name", "customer"]
      descriptions: ["business that takes the delivery", "name of the firm on the account"]
      pool: company
      values: "Okonkwo & Daughters | Zalando | Bluefin Dental | Grupo Bimbo | Wipro | Halvorsen Marine AS | Safaricom | Studio Ferrante"
    frequency:
      aliases: ["schedule"]
      descriptions: ["how often water comes", "interval between deliveries"]
      values: "weekly | every week | fortnightly | monthly | every other week | twice a week | once a month | daily | every ten days | every 3 weeks | quarterly | biweekly | each weekday | twice monthly | every two months | on alternate days | three times a week | once a fortnight | every 6 weeks | every second day | each month | once a week"
      roles:
        current: "how often it comes now"
        new: "how often it should come"
    account_number:
      aliases: ["customer number"]
      descriptions: ["number of the customer's account", "reference printed on the invoice"]
      values: "W-20418 | 883104 | AQ7731 | 00459-2 | C1190876 | ac-5502 | 71 004 338 | H2O-913 | 4092217 | DL/6614 | K88213 | 300-118-42 | BX0907 | 5561 | wtr44180 | N-77-310 | 902113A | CU 48821 | 1200674 | ZP-0031 | 68-2290 | R5T8821"
  intents:
    order_water:
      description: "order water"
      templates: |
        Please send {quantity} {unit} of {brand} to {company}.
        We'd like {water_type} water delivered {frequency}.
        Do you carry {brand} in glass?
        This is {company}, we've run dry and need {quantity} {unit} urgently.
        can you add {quantity} {unit} of {water_type} {brand} to the next drop
        Put it on account {account_number} as usual.
        I look after the office at {company} and want to set up a regular order.
        What would {quantity} {unit} cost if they came {frequency}?
        If you're out of {brand}, any {water_type} one will do.
        {brand} {water_type} {quantity} {unit}
        Does the cooler come free with a contract?
        Our clients keep asking for {brand}, can you get it?
    change_schedule:
      description: "change regular deliveries"
      templates: |
        You come {frequency.current} at the moment, but we need it {frequency.new}.
        Could you deliver {frequency.new} instead of {frequency.current}?
        Please pause account {account_number} while the building is closed.
        Getting it {frequency.current} is too much for us.
        Cut our standing order down to {quantity} {unit}.
        From now on {company} only wants {water_type}.
        switch {account_number} to {frequency.new} please
        We've gone off {brand}, what else is there?
        We share a floor with {company}, so could you do both of us together?
    account_help:
      description: "sort out a bill or missed delivery"
      templates: |
        My customer number is {account_number} and nobody turned up.
        The invoice should be made out to {company}.
        There are {quantity} empty {unit} waiting in reception.
        The tap on the dispenser won't stop dripping.
        Why is {account_number} showing as overdue?
        You left {brand} with {company} next door by mistake.
        Can we be billed {frequency}?
        We got {water_type} again, which nobody here drinks.
        I need a statement for {company}, account {account_number}.

firewood_yard:
  entities:
    wood:
      aliases: ["wood type", "species"]
      descriptions: ["kind of tree the logs are from", "timber species for burning"]
      values: "oak | ash | silver birch | beech | hornbeam | hickory | red gum | jarrah | kameeldoring | mesquite | alder | Douglas fir | manuka | olive | cherry | larch | sugar maple | ironbark | quebracho | piñon | macrocarpa | rooikrans | sweet chestnut"
    condition:
      aliases: ["dryness"]
      descriptions: ["how dry the wood is", "adjective for how the logs were dried"]
      closed: true
      values: "kiln-dried | seasoned | unseasoned | green | air dried | part-seasoned"
    amount:
      aliases: ["load size"]
      descriptions: ["how much wood", "quantity together with its unit"]
      values: "half a cord | 2 cords | one cubic metre | 3 bulk bags | a tonne | 500 kg | ten nets | a trailer load | 4 steres | 1.5 m3 | two crates | a face cord | 20 sacks | a pallet | 6 bundles | a quarter cord | 250kg | three barrows | 2 tons | a truckload | five bags | 800 lbs"
    stove:
      aliases: ["stove model"]
      descriptions: ["make or model of wood burner", "the appliance that the logs must fit"]
      values: "Jøtul F 602 | Morsø Squirrel | Charnwood C-Five | Stovax Stockton 5 | Vermont Castings Defiant | Contura 810 | Clearview Pioneer | Esse Ironheart | Harvia M3 | Blaze King Princess | Nectre N15 | Rayburn | Ooni Karu | La Nordica Rosa | Tulikivi | Hwam 2610 | Pyroclassic IV | Aduro 9 | Godin | Invicta Chamane | Drolet Escape | Bosca Limit"
    town:
      aliases: ["village", "city"]
      descriptions: ["place to deliver to", "town where the customer lives"]
      pool: city
      values: "Hebden Bridge | Bariloche | Wanaka | Brattleboro | Zakopane | Dullstroom | Røros | Daylesford"
    price:
      aliases: ["cost"]
      descriptions: ["a sum of money", "what the wood or delivery costs"]
      pool: money
      values: "£135 | $280 | 90 euros | R950"
  intents:
    order_logs:
      description: "order firewood"
      templates: |
        I'd like {amount} of {condition} {wood}, please.
        Can you bring {amount} out to {town}?
        We live just outside {town} and we're down to our last few logs.
        I need logs short enough for a {stove}.
        {amount} {wood} {condition}
        Could you mix some {wood} in with the {wood}?
        I've got {price} to spend, so send whatever that buys.
        my neighbour in {town} wants {amount} too if you're coming anyway
        I don't mind if it's {condition}, it's for next winter.
        Will the driver stack it or just tip it on the drive?
        Put me down for {amount} at {price}.
    ask_advice:
      description: "ask about wood and prices"
      templates: |
        What burns best in a {stove}?
        Does {wood} spit much on an open fire?
        Is your {wood} really {condition}?
        A man in {town} sells it for {price}, can you match that?
        We've just had a {stove} fitted and have no idea what to buy.
        How long would {amount} last us?
        is it ok to put {condition} {wood} in my {stove}
        Does the {price} include delivery to {town}?
        Do you sell kindling as well?
        Is {wood} any good for smoking fish?
    complain:
      description: "complain about a load"
      templates: |
        I paid for {amount} and it looks like far less.
        These were sold as {condition} but they just hiss.
        The pieces won't go through the door of our {stove}.
        Your driver asked for {price}, which isn't what we agreed.
        I ordered {wood} and I'm fairly sure this is something else.
        The truck seems to have gone to {town} instead of to us.
        The glass on my {stove} has gone black since I started on this batch.
        I want {price} back for the mouldy ones.
        There are beetles all through the {wood} you brought.

pet_food_autoship:
  entities:
    brand:
      aliases: ["manufacturer"]
      descriptions: ["maker of the pet food", "name on the bag or tin"]
      values: "Royal Canin | Purina Pro Plan | Hill's Science Diet | Orijen | Whiskas | Lily's Kitchen | Ziwi Peak | Acana | Farmina | Josera | Taste of the Wild | Edgard & Cooper | Applaws | Blue Buffalo | Drools | Black Hawk | Almo Nature | Bozita | Inaba | James Wellbeloved | Eukanuba | Animonda | Montego"
      roles:
        old: "the brand fed until now"
        new: "the brand to change to"
    pet_name:
      aliases: ["animal's name"]
      descriptions: ["what the pet is called", "name that the owner gave the animal"]
      values: "Biscuit | Luna | Mr Pickles | Mochi | Simba | Frida | Captain Fluff | Pepper | Bruno | Laddoo | Kuro | Sir Barks a Lot | Nala | Pamuk | Olive | Tango | Misha | Little Bear | Canela | Ziggy | Miss Marple | Bamse | Chewie"
    breed:
      aliases: ["pet breed"]
      descriptions: ["breed of dog or cat", "what kind of pedigree the animal is"]
      values: "Labrador | Maine Coon | Shiba Inu | cockapoo | Rhodesian Ridgeback | Siamese | dachshund | Bernese Mountain Dog | whippet | Turkish Van | Jack Russell | Kangal | ragdoll | Coton de Tuléar | kelpie | vizsla | Norwegian Forest Cat | Xoloitzcuintli | pug | Jindo | border collie | Lagotto Romagnolo | basenji"
    flavour:
      aliases: ["protein"]
      descriptions: ["what the food is made from", "main meat or fish in the recipe"]
      values: "chicken | salmon | lamb and rice | duck | turkey | venison | tuna | beef | rabbit | whitefish | kangaroo | wild boar | tripe | mackerel | goat | herring | liver | ocean fish | bison | quail | pork and apple | sardine"
    weight:
      aliases: ["bag size"]
      descriptions: ["weight of the bag", "how much food is in a pack"]
      values: "2kg | 12 kg | 5 lb | 400g | 15 kilo | 30 pound | 1.5kg | 7.5 kg | 85 g | 24 lbs | 10kg | three kilo | 800 gram | 4 lb | 20 kg | 6kg | 13 oz | 2.27 kg | 18kg | ten pound | 340g | 11.4kg"
    age_group:
      aliases: ["life stage"]
      descriptions: ["stage of the animal's life", "word for how old the pet is"]
      closed: true
      values: "puppy | kitten | junior | adult | senior | elderly"
    date:
      aliases: ["delivery date"]
      descriptions: ["day of the next box", "when food should be sent"]
      pool: date
      values: "next Tuesday | March 9 | the 21st | Friday"
  intents:
    start_autoship:
      description: "set up repeat pet food"
      templates: |
        I'd like a {weight} bag of {brand} sent regularly for {pet_name}.
        What do you suggest for a {age_group} {breed}?
        We've just adopted a {breed} called {pet_name}.
        Do you have {brand} {age_group} in {flavour}?
        {pet_name} will only eat {flavour}, the fussy thing.
        Can the first box arrive by {date}?
        {brand} {flavour} {weight}
        How long will {weight} last a {breed}?
        our breeder said {brand} is best for a {breed}, is that right
        Am I tied in if I sign up?
        Please add {flavour} treats for {pet_name} as well.
    change_food:
      description: "change the food in the box"
      templates: |
        I want to move {pet_name} from {brand.old} to {brand.new}.
        Could you send {brand.new} in place of the {brand.old}?
        The vet says {pet_name} should be on {age_group} food now.
        I think the {flavour} is upsetting her stomach.
        Can we go up to the {weight} sack?
        My {breed} has been scratching ever since we started {brand.old}.
        we'd like to try {brand.new} starting {date}
        Is the {age_group} recipe sold in {weight} packs?
        No more {flavour} please, {pet_name} just walks away from it.
        {brand.old} has got too expensive, so let's do {brand.new}.
    move_delivery:
      description: "reschedule or stop a box"
      templates: |
        Please push the next delivery back to {date}.
        {pet_name} is staying with my mum until {date}.
        We've got loads left, so skip this one.
        I'm nearly out of {brand}, can you ship early?
        The {weight} bag that was due {date} never came.
        Sadly we lost {pet_name}, so please stop the orders.
        Will the {flavour} be back in stock by {date}?
        I've taken in another {breed} and we're getting through it much faster.
        could {pet_name}'s box come {date} instead

cheese_shop:
  entities:
    cheese:
      aliases: ["product"]
      descriptions: ["a named cheese", "which cheese the customer means"]
      values: "Comté | Manchego | Stilton | Brie de Meaux | Parmigiano Reggiano | halloumi | Époisses | Gruyère | oscypek | Cashel Blue | Taleggio | brunost | Humboldt Fog | queso Oaxaca | Wensleydale | Idiazabal | Tête de Moine | sulguni | Västerbottensost | cheddar | Serra da Estrela | Stinking Bishop | kashkaval | Reblochon"
    weight:
      aliases: ["amount"]
      descriptions: ["how much cheese", "weight or portion to cut"]
      values: "200g | 250 grams | half a pound | a kilo | 100 g | 8 oz | a quarter wheel | 1.2kg | 300g | two pounds | half a kilo | 150 grams | a wedge | 4 ounces | 500g | 1 lb | 750 g | a whole wheel | 350g | 2 kilos | six slices | 12oz"
    milk:
      aliases: ["animal"]
      descriptions: ["animal that the milk is from", "source of the milk"]
      closed: true
      values: "cow | cow's | goat | goat's | sheep | sheep's | ewe's | buffalo"
    texture:
      aliases: ["style"]
      descriptions: ["how the cheese feels or tastes", "adjective describing a cheese"]
      values: "creamy | hard | soft | crumbly | nutty | runny | sharp | mild | smoky | salty | tangy | pungent | buttery | firm | earthy | semi-soft | mellow | strong | gooey | peppery | fruity | well aged"
    country:
      aliases: ["origin"]
      descriptions: ["country that a cheese is from or goes to", "a nation"]
      pool: country
      values: "France | Portugal | Georgia | the Netherlands | Slovenia | Ireland"
    wine:
      aliases: ["pairing"]
      descriptions: ["wine to drink with it", "grape or appellation being served"]
      values: "Rioja | Sauternes | Chablis | Barolo | Malbec | Pinot Noir | Tokaji | port | Riesling | Vinho Verde | Châteauneuf-du-Pape | Pinotage | Grüner Veltliner | Sancerre | Assyrtiko | Saperavi | prosecco | Shiraz | vin jaune | Amarone | Carménère | fino sherry"
    recipient:
      aliases: ["gift recipient"]
      descriptions: ["who gets the hamper", "person that a gift is addressed to"]
      pool: person
      values: "Marguerite Delacroix | Tunde Bakare | Aunt Philippa | Ilkka Rautio | Dr Shreya Kulkarni"
  intents:
    buy_cheese:
      description: "buy cheese"
      templates: |
        Could I have {weight} of {cheese}, please?
        Have you got any {cheese} in at the moment?
        I'd like {weight} of something {texture} from {country}.
        Please cut me {weight} of the {milk} milk one I tasted.
        {weight} {cheese} and {weight} {cheese}
        my recipe calls for {cheese}, will {weight} be enough
        I only want the {cheese} if it's properly {texture}.
        Can you vacuum pack it? I'm taking it to {country}.
        What time do you shut on market days?
        I'll take the rest of that {cheese} if nobody's reserved it.
    get_recommendation:
      description: "ask what to choose"
      templates: |
        What goes well with {wine}?
        Is {cheese} made from {milk} milk?
        I'm looking for something {texture} to serve with a bottle of {wine}.
        We had a {texture} {milk} cheese in {country} and I can't remember its name.
        Would {wine} overpower the {cheese}?
        I can't digest {milk} milk, so what are my options?
        what's like {cheese} but less {texture}
        Do you stock anything from {country}?
        Is it safe to eat the rind?
        My guests are bringing {wine} and {wine}, so I need a board to suit both.
    send_gift:
      description: "send a hamper"
      templates: |
        I'd like to send a hamper to {recipient}.
        Can you post {cheese} to {country}?
        {recipient} loves {cheese}, so put plenty in.
        Please address it to {recipient} and include a bottle of {wine}.
        Has the box for {recipient} gone out yet?
        My friend {recipient} grew up in {country} and misses the food.
        Nothing too {texture}, it's for my grandmother.
        could you add {weight} of {cheese} to the parcel for {recipient}
        The card should say it's a thank you to {recipient} from all of us.
        Make the whole selection {milk} milk if you can.

office_stationery:
  entities:
    item:
      aliases: ["product"]
      descriptions: ["kind of office supply", "the thing being ordered, without brand or colour"]
      values: "ballpoint pens | sticky notes | printer paper | lever arch files | highlighters | staples | envelopes | whiteboard markers | notebooks | paper clips | laminating pouches | index cards | glue sticks | mechanical pencils | ring binders | address labels | desk pads | rubber bands | clipboards | correction tape | hanging folders | ink cartridges"
    brand:
      aliases: ["make"]
      descriptions: ["stationery maker", "manufacturer of the supplies"]
      values: "Bic | Staedtler | Faber-Castell | Pilot | Moleskine | Leitz | Kokuyo | Clairefontaine | Sharpie | Avery | Pentel | Rhodia | Caran d'Ache | Koh-I-Noor | Camlin | Leuchtturm1917 | Stabilo | Monami | Esselte | Tombow | Maped | Paper Mate | Tilibra"
    color:
      aliases: ["colour"]
      descriptions: ["colour of the supplies", "shade of ink, paper or cover"]
      pool: colour
      values: "blue | neon yellow | black | pastel green | manila"
    quantity:
      aliases: ["qty"]
      descriptions: ["number of packs", "how many to send"]
      values: "2 | 3 | 5 | 6 | 10 | 12 | 20 | 25 | 36 | 40 | 50 | 100 | 144 | 200 | 500 | two | four | five | ten | twenty | fifty | a hundred"
    department:
      aliases: ["team"]
      descriptions: ["team that the order is for", "part of the customer's organisation"]
      values: "Accounts | HR | marketing | Legal | customer service | Research and Development | payroll | IT | Facilities | sales | Procurement | front desk | Quality Assurance | Admissions | logistics | Internal Audit | design | Health and Safety | compliance | Radiology | Public Affairs | engineering"
    order_number:
      aliases: ["order id"]
      descriptions: ["reference of an order", "code on the order confirmation"]
      values: "PO-88213 | 4471902 | SO 10553 | #20871 | ST-0094-B | A7729X | 100-4482 | po5516 | ORD330871 | 77/2041 | WEB-61240 | 9930014 | Q4-1187 | INV0452 | K-219-88 | #A5531 | 20250117-3 | OS7746 | 563 991 | B2B-7008 | x90412 | 000781"
  intents:
    order_supplies:
      description: "order stationery"
      templates: |
        We need {quantity} boxes of {color} {item} for {department}.
        Do you sell {brand} {item}?
        Please send {quantity} packs of {item} and charge them to {department}.
        {quantity} {brand} {item} {color}
        My boss will only use {brand}, so no substitutes.
        can i get the {item} in {color}
        Is there a discount if we take {quantity}?
        The people in {department} have run out of {item} again.
        What's the cheapest alternative to {brand}?
        Could you post us a catalogue?
        I'd like to repeat order {order_number} exactly as it was.
    track_order:
      description: "check on an order"
      templates: |
        Where has order {order_number} got to?
        The {item} for {department} haven't turned up.
        Has {order_number} been dispatched yet?
        Are the {brand} ones still on back order?
        Someone in {department} signed for {order_number}, can you tell me who?
        we're still waiting on {quantity} packs from {order_number}
        When will you have {color} {item} again?
        Nobody will be in the office over lunch.
        Could you send what's ready and let the {item} follow?
        I placed {order_number} on behalf of {department} and never got a confirmation.
    return_items:
      description: "send supplies back"
      templates: |
        Half of the {brand} {item} were dried out or bent.
        I'd like to return {quantity} unopened boxes.
        These are {color}, which isn't what the photo showed.
        How do I get a credit note for {order_number}?
        We ordered {item} twice by mistake.
        Apparently {department} doesn't want the {color} ones after all.
        You billed us for {brand} but sent your own label.
        please collect the {item} from {department} on the second floor
        I typed {quantity} by accident on {order_number}, can I send the extras back?

world_food_importer:
  entities:
    product:
      aliases: ["grocery item"]
      descriptions: ["an imported food", "ingredient or snack that the shopper is looking for"]
      values: "gochujang | za'atar | garri | ají amarillo paste | pandan leaves | berbere | masa harina | biltong | yerba mate | black limes | kecap manis | ajvar | asafoetida | egusi | bonito flakes | pomegranate molasses | teff flour | ras el hanout | tamarind paste | ackee | farofa | doubanjiang | rose water"
    brand:
      aliases: ["label"]
      descriptions: ["food company", "maker named on the packet"]
      values: "Lee Kum Kee | Goya | MDH | Kikkoman | Lao Gan Ma | Indomie | Shan | Mae Ploy | La Costeña | Podravka | Ülker | Grace | Mrs Ball's | Ottogi | Al Wadi | Haldiram's | Mama Sita's | Yoki | Maggi | Cortas | Taragüi | Chin-su | Walkerswood"
    country:
      aliases: ["country of origin"]
      descriptions: ["where the food is from", "nation that produces it"]
      pool: country
      values: "Ghana | Peru | Sri Lanka | Lebanon | South Korea | Trinidad and Tobago | Eritrea"
    cuisine:
      aliases: ["cooking style"]
      descriptions: ["a style of cooking", "adjective for a people's food"]
      values: "Ethiopian | Korean | Oaxacan | Sichuan | Persian | Filipino | Nigerian | Peruvian | Gujarati | Levantine | Jamaican | Balkan | Thai | Uzbek | Moroccan | Cape Malay | Burmese | Bahian | Polish | Peranakan | West African | Yemeni"
    packaging:
      aliases: ["pack type"]
      descriptions: ["what it is packed in", "container that the food is sold in"]
      closed: true
      values: "jar | jars | tin | tins | packet | packets | sack | sachets | bottle | carton"
    city:
      aliases: ["town"]
      descriptions: ["where the parcel goes", "the customer's town"]
      pool: city
      values: "Tromsø | Moncton | Invercargill | Duluth | Aberystwyth | Oulu | Toowoomba"
    coupon:
      aliases: ["promo code", "discount code"]
      descriptions: ["code for money off", "voucher text typed at checkout"]
      values: "SPICE10 | WELCOME | diwali25 | EID2025 | FREESHIP | TASTE-15 | newyear8 | HOME5 | BULK20 | PANTRY | friend-4K2 | TET30 | SAVE7 | HOTSAUCE | NOWRUZ12 | first10 | VIP-881 | RICE4LESS | MAMA15 | X7PQ2 | SUMMER-EATS | comeback"
  intents:
    find_product:
      description: "look for an imported food"
      templates: |
        Do you have {product} from {country}?
        I'm looking for {brand} {product}, the kind in a {packaging}.
        I can't find {product} anywhere in {city}.
        What do I need to start cooking {cuisine} food?
        My mother always used {brand} back in {country}.
        is {product} the right thing for a {cuisine} stew
        Have you got any {cuisine} snacks?
        Can you order in {brand} specially?
        What could I use instead of {product}?
        Is your {product} actually made in {country}?
        I run a small {cuisine} stall and need {product} by the {packaging}.
        Do you have a shop I can walk into?
    place_order:
      description: "buy and ship"
      templates: |
        Please send a {packaging} of {product} to {city}.
        I'll take the {brand} one, and my code is {coupon}.
        How much is postage to {city}?
        {brand} {product} large {packaging}
        I'd like a {cuisine} gift box for my brother in {city}.
        Can I use {coupon} on {brand} products?
        add {product} and {product} to my basket
        We've just moved to {city} from {country} and want to stock up.
        Could you apply {coupon} before I pay?
    order_problem:
      description: "get help with an order"
      templates: |
        The checkout says {coupon} has expired.
        The {packaging} of {product} arrived open.
        I forgot to enter {coupon}, can you still take it off?
        My parcel has been sitting in {city} for ages.
        This isn't {brand}, it's some copy.
        why does {coupon} only work on the {cuisine} range
        The label says {country} but your site said otherwise.
        Everything in the box is nearly out of date.
        The {product} tastes nothing like it should.
