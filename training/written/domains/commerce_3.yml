camera_rental:
  entities:
    camera:
      aliases: ["camera body"]
      descriptions: ["model of camera", "the body being rented"]
      values: "Sony A7 IV | Canon R5 | Nikon Z8 | Fujifilm X-T5 | ARRI Alexa Mini | RED Komodo | Blackmagic Pocket 6K | Leica Q3 | Hasselblad X2D | Lumix GH6 | GoPro Hero 12 | Sony FX3 | Pentax 67 | OM-1 | Canon C70 | Mamiya RB67 | Insta360 X4 | Ricoh GR III | Bolex H16 | Phase One XF | nikon d850 | DJI Osmo Pocket"
    lens:
      aliases: ["glass"]
      descriptions: ["a lens", "focal length or name of the optic"]
      values: "24-70mm | 50mm f/1.2 | Sigma 18-35 | 70-200 | 85mm prime | Zeiss Batis 25 | Laowa probe | 100mm macro | Tamron 28-75 | fisheye | Cooke S4 | 600mm f4 | Helios 44-2 | 16-35 GM | tilt-shift | Voigtländer Nokton | 35mm | Samyang 14mm | 150-600 | Sirui anamorphic | Summicron 28 | nifty fifty"
    accessory:
      aliases: ["gear"]
      descriptions: ["supporting equipment", "extra kit rented with a camera"]
      values: "tripod | gimbal | spare battery | shotgun mic | ND filter | softbox | memory card | monitor | slider | flash | reflector | boom pole | rain cover | follow focus | lav mic | light stand | charger | matte box | underwater housing | teleprompter | monopod | hard case"
    shoot:
      aliases: ["project type"]
      descriptions: ["what is being filmed", "kind of job the kit is for"]
      values: "wedding | documentary | short film | safari | product shoot | interview | football match | fashion editorial | commercial | graduation | livestream | christening | travel vlog | bar mitzvah | portrait session | air show | property tour | eclipse | student film | conference | quinceañera | music video"
    location:
      aliases: ["place"]
      descriptions: ["where the shoot takes place", "well-known site the kit is taken to"]
      pool: landmark
      values: "Table Mountain | Salar de Uyuni | Hampi | Giant's Causeway | Wadi Rum | Plitvice Lakes | Fushimi Inari"
    duration:
      aliases: ["rental period"]
      descriptions: ["how long the kit is kept", "length of the hire"]
      pool: duration
      values: "three days | a week | 48 hours | a weekend"
  intents:
    rent_gear:
      description: "rent camera equipment"
      templates: |
        I'd like to rent the {camera} with a {lens} for {duration}.
        I'm shooting a {shoot} at {location} and need a second body.
        Do you have a {accessory} that fits the {camera}?
        How much is the {lens} for {duration}?
        {camera} {lens} {accessory}
        Could you throw in a {accessory} as well?
        we've got a {shoot} coming up so please reserve the {camera}
        Can a courier meet us at {location} with the {accessory}?
        What ID do you need from a new customer?
        I only need the {accessory} for {duration}.
        If the {camera} is out, what's the closest thing you have?
    ask_advice:
      description: "ask which kit to take"
      templates: |
        Which lens would you pick for a {shoot}?
        Is the {lens} wide enough for {location}?
        Will the {lens} mount on my own {camera}?
        Am I insured if I take it to {location}?
        I've never filmed a {shoot} before, do I really need a {accessory}?
        is the {camera} overkill for a {shoot}
        Does the {camera} overheat if it records for {duration}?
        I'm torn between the {lens} and the {lens}.
        Do you offer any training on the kit?
        They don't allow a {accessory} at {location}, so what else could I use?
    rental_problem:
      description: "extend or report a fault"
      templates: |
        The {shoot} has overrun, can I keep everything for {duration} more?
        The {lens} won't autofocus.
        There was no {accessory} in the bag.
        I'm at {location} and the {camera} won't switch on.
        I'm really sorry, I dropped the {lens} during the {shoot}.
        you charged me for {duration} but i brought it back early
        I think I left your {accessory} somewhere near {location}.
        There's dust on the sensor of this {camera}.
        My footage from the {shoot} is still on the {camera}, please don't wipe it.

ski_hire:
  entities:
    equipment:
      aliases: ["gear"]
      descriptions: ["item of snow equipment", "what the customer wants to hire"]
      values: "skis | snowboard | boots | helmet | poles | goggles | touring skis | splitboard | snowshoes | avalanche beacon | sledge | cross-country skis | back protector | twin tips | climbing skins | wrist guards | powder skis | salopettes | snowblades | airbag pack | telemark skis | crampons"
    resort:
      aliases: ["ski area"]
      descriptions: ["a ski resort", "mountain destination of the trip"]
      values: "Chamonix | Zermatt | Niseko | Whistler | St. Anton | Val d'Isère | Bansko | Cortina d'Ampezzo | Jackson Hole | Åre | Gudauri | Cerro Catedral | Thredbo | Levi | Baqueira-Beret | Gulmarg | Jasná | Mont-Tremblant | Kitzbühel | Valle Nevado | Hakuba | Coronet Peak | Shymbulak"
      roles:
        pickup: "where the gear is collected"
        return: "where the gear is handed back"
    level:
      aliases: ["ability"]
      descriptions: ["how well someone skis", "word for experience on snow"]
      closed: true
      values: "beginner | beginners | novice | intermediate | advanced | expert | first-timer"
    brand:
      aliases: ["make"]
      descriptions: ["maker of the equipment", "ski or board manufacturer"]
      values: "Rossignol | Atomic | Salomon | Burton | Völkl | K2 | Head | Fischer | Elan | Nordica | Blizzard | Black Crows | Dynafit | Stöckli | Lib Tech | Dalbello | Armada | Scarpa | Faction | Nitro | Ogasaka | Kästle"
    height:
      aliases: ["body height"]
      descriptions: ["how tall the skier is", "a person's height"]
      values: "175 cm | 5'9 | 6 foot | 162cm | 1.80m | 5 ft 4 | 120 cm | six foot two | 190cm | 1m68 | 4'11 | 155 centimetres | 5 foot 7 | 183 cm | 1.55 m | 6'3 | 140cm | five foot five | 168 | 198 cm | 110cm | 1,72 m"
    shoe_size:
      aliases: ["boot size"]
      descriptions: ["size of the foot", "shoe size in any system"]
      values: "42 | UK 9 | US 10.5 | 38 | EU 45 | 26.5 | 7 | mondo 28 | 39.5 | kids 13 | 11 | UK 4 | 36 | US 6 | 44 | nine and a half | 24.5 | EU 31 | 12 wide | 5.5 | 47 | eight"
    name:
      aliases: ["skier"]
      descriptions: ["who the gear is for", "first name of a member of the party"]
      pool: first_name
      values: "Solveig | Matteo | Hamish | Katarzyna | Ren | Zeynep"
  intents:
    hire_gear:
      description: "hire snow equipment"
      templates: |
        I'd like to hire {equipment} in {resort.pickup}.
        I'm {height}, shoe size {shoe_size}, and I'd call myself {level}.
        Do you stock {brand} {equipment}?
        {name} needs {equipment} and {equipment} too.
        What would you give a {level} heading to {resort}?
        {name} {height} size {shoe_size} {level}
        My daughter {name} is {height} and has never been on snow.
        Can we collect in {resort.pickup} and hand back in {resort.return}?
        have you got anything by {brand} in a {shoe_size}
        Is the {level} package any cheaper?
        Do children hire for free?
        Which {brand} length suits someone who's {height}?
    swap_gear:
      description: "change the equipment"
      templates: |
        These pinch, could I try size {shoe_size}?
        {name} wants to switch to {equipment} for the rest of the trip.
        The {brand} pair is too stiff for a {level}.
        I put the wrong height for {name}, it should be {height}.
        Can I exchange my {equipment} at your {resort} shop?
        i'd love to test the {brand} ones if they're in
        Please change {name} to {level}, she's better than I said.
        His feet have grown and he's a {shoe_size} now.
        The binding keeps releasing on its own.
    return_gear:
      description: "return or report equipment"
      templates: |
        Where do I drop off the {equipment} in {resort.return}?
        Someone took my {brand} {equipment} from outside the bar.
        {name} has hurt his knee, can we get the unused days back?
        We'll leave it all in {resort.return}, though we got it from {resort.pickup}.
        The lifts in {resort} were shut, do I still pay?
        I hit a rock and scraped the {equipment}.
        can {name} return everything for the group
        Could I buy the {brand} ones I've been using?
        Please note size {shoe_size} on my file for next time.

instrument_rental:
  entities:
    instrument:
      aliases: ["musical instrument"]
      descriptions: ["a musical instrument", "what the learner is renting"]
      values: "violin | cello | alto saxophone | clarinet | trumpet | flute | digital piano | French horn | oboe | double bass | sitar | erhu | oud | trombone | Celtic harp | accordion | bassoon | euphonium | koto | viola | bandoneon | tabla | classical guitar"
      roles:
        old: "the instrument being given up"
        new: "the instrument wanted next"
    brand:
      aliases: ["maker"]
      descriptions: ["who made the instrument", "manufacturer's name"]
      values: "Yamaha | Stentor | Buffet Crampon | Selmer | Roland | Jupiter | Bach | Kawai | Yanagisawa | Eastman | Hohner | Besson | Gewa | Conn | Pearl | Salvi | Alhambra | Miyazawa | Hidersine | Jay Haide | Lorée | Amati Kraslice"
    school:
      aliases: ["school name"]
      descriptions: ["school that the pupil attends", "place of study where lessons happen"]
      values: "St Brendan's College | Lycée Henri-IV | Raffles Institution | Lincoln Middle School | Juilliard | Ysgol Glan Clwyd | Sibelius Academy | Colegio San Ignacio | Oakfield Primary | Achimota School | Rangitoto College | Delhi Public School | Royal Northern College of Music | Gymnasium Othmarschen | Our Lady of Lourdes | Toho Gakuen | Parktown Boys | Liceo Manzoni | Kodály Institute | Boroughmuir High | Escola Parque | Robert College"
    student:
      aliases: ["pupil"]
      descriptions: ["who is learning", "first name of the player"]
      pool: first_name
      values: "Imogen | Tariq | Xiomara | Kenji | Nomvula | Eilidh"
    teacher:
      aliases: ["tutor"]
      descriptions: ["the music teacher", "person giving the lessons"]
      pool: person
      values: "Mrs Adeyemi | Mr Kowalczyk | Ms Tran | Professor Lindqvist | Giulia Santangelo"
    part:
      aliases: ["component"]
      descriptions: ["part of an instrument", "piece that is broken or needed"]
      values: "bow | mouthpiece | bridge | reed | E string | valve | chin rest | case | tuning peg | sustain pedal | slide | cork | neck strap | ligature | endpin | shoulder rest | bell | pad | power supply | tailpiece | octave key | crook"
    monthly_fee:
      aliases: ["price"]
      descriptions: ["rent paid each month", "amount of the instalment"]
      pool: money
      values: "£18 | $32.50 | 25 euros | A$40"
  intents:
    start_rental:
      description: "rent an instrument"
      templates: |
        {student} is starting {instrument} lessons at {school}.
        Do you rent out a {brand} {instrument}?
        Her teacher, {teacher}, said to ask for a {brand}.
        Can you deliver it straight to {school}?
        Is there a {instrument} for under {monthly_fee}?
        does it come with a {part}
        {teacher} at {school} gave me your details.
        I'm retired and have always wanted to try the {instrument}.
        {brand} {instrument} for {student}
        Does the {monthly_fee} cover insurance?
        Is there a minimum rental period?
    repair:
      description: "get a rented instrument fixed"
      templates: |
        The {part} on our {instrument} has snapped.
        {student} left the {part} on the bus.
        {teacher} thinks the {part} needs replacing.
        Could you collect it from {school} for repair?
        Can we borrow another {instrument} while ours is being fixed?
        where can i get a spare {part} for a {brand}
        It makes a horrible buzzing on the low notes.
        {student} has an audition at {school} and the {part} is loose.
        Do I still pay {monthly_fee} while it's in the workshop?
    change_rental:
      description: "swap, buy or return"
      templates: |
        {student} wants to give up the {instrument.old} and try the {instrument.new}.
        Could we have a {instrument.new} in exchange for the {instrument.old}?
        According to {teacher}, {student} needs the next size up.
        How much would it be to buy the {brand} outright?
        We're leaving {school}, so I'd like to end the rental.
        why has it gone up to {monthly_fee}
        I handed the {instrument} to {teacher} to pass on to you.
        Does my {monthly_fee} a month count towards owning it?
        The band is short of {instrument.new} players, so he's dropping the {instrument.old}.
        We'd like to upgrade {student} to a better {brand}.

chauffeur_hire:
  entities:
    place:
      aliases: ["location"]
      descriptions: ["where a ride starts or ends", "hotel, station or venue on the journey"]
      values: "The Savoy | Gare de Lyon | Raffles Hotel | Union Station | Burj Al Arab | Milano Centrale | Copacabana Palace | ExCeL London | Shinjuku Station | La Mamounia | Messe Frankfurt | Waldorf Astoria | Taj Lands End | Atocha | Mount Nelson | Hotel Adlon | Javits Center | Southern Cross Station | Pera Palace | Marina Bay Sands | Château Frontenac | Eko Hotel | Keleti"
      roles:
        pickup: "where the passenger gets in"
        destination: "where the passenger is going"
    vehicle:
      aliases: ["car type"]
      descriptions: ["car to be sent", "model or class of vehicle"]
      values: "Mercedes S-Class | stretch limo | BMW 7 Series | minivan | Rolls-Royce Phantom | Cadillac Escalade | saloon | Toyota Alphard | Bentley | Range Rover | SUV | Audi A8 | V-Class | Lincoln Navigator | Genesis G90 | minibus | Maybach | Lexus ES | town car | Hongqi H9 | Jaguar XJ | Sprinter"
    passenger:
      aliases: ["client name"]
      descriptions: ["person being driven", "name for the driver's sign"]
      pool: person
      values: "Ambassador Okoye | Mr Takahashi | Leila Boumediene | Dr. Anneke Visser | Gonzalo Irarrázaval"
    pickup_time:
      aliases: ["when"]
      descriptions: ["when the car should come", "day and time of the ride"]
      pool: datetime
      values: "tomorrow at 6:30am | Friday at 7pm | tonight at 11 | Monday morning"
    passengers:
      aliases: ["party size"]
      descriptions: ["how many are travelling", "number of people in the car"]
      values: "2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 12 | 14 | two | three | four | five | six | seven | eight | nine | ten | eleven | sixteen"
    language:
      aliases: ["driver language"]
      descriptions: ["language that the driver should speak", "what the guest speaks"]
      pool: language
      values: "Mandarin | French | Farsi | Korean | Swahili"
  intents:
    book_ride:
      description: "book a chauffeur"
      templates: |
        I need a car from {place.pickup} to {place.destination} {pickup_time}.
        Please collect {passenger} at {place.pickup}.
        Can you send a {vehicle} for {passengers} people?
        We'd like a driver who speaks {language}.
        Take us to {place.destination}, we're waiting outside {place.pickup}.
        {vehicle} {place.pickup} {pickup_time}
        My boss, {passenger}, has to be driven to {place.destination} {pickup_time}.
        there are {passengers} of us going to {place.destination}
        {passenger} only speaks {language}, so please have a sign ready.
        Could I have the {vehicle} again {pickup_time}?
        Do your drivers help with luggage?
    get_quote:
      description: "ask about price and cars"
      templates: |
        How much is it to {place.destination} from {place.pickup}?
        Will {passengers} adults fit in a {vehicle}?
        Does a {language} speaking chauffeur cost more?
        What's your hourly rate for the {vehicle}?
        Is anything free {pickup_time} for {passengers} guests?
        do you charge for waiting at {place.pickup}
        We have {passengers} delegates who'd prefer a guide with {language}.
        Is the tip included?
        What's the fare from {place.pickup} in a {vehicle}?
    change_ride:
      description: "change or chase a ride"
      templates: |
        Please move the pickup to {pickup_time}.
        {passenger} is at {place.pickup} and can't see the driver.
        We're now going to {place.destination} instead.
        Cancel the car for {passenger} {pickup_time}.
        We've grown to {passengers}, so we may need something bigger.
        I booked a {vehicle} and this isn't one.
        can the confirmation go to {passenger} in {language}
        The meeting has moved, so fetch me from {place.pickup}.
        Has {passenger} been dropped at {place.destination} yet?
        I left my umbrella in the {vehicle} that took us to {place.destination}.

party_inflatables:
  entities:
    item:
      aliases: ["inflatable", "product"]
      descriptions: ["something hired for a party", "attraction or machine to be set up"]
      values: "bouncy castle | water slide | ball pit | obstacle course | rodeo bull | candy floss machine | soft play set | disco dome | bungee run | photo booth | bubble machine | gazebo | giant Jenga | popcorn cart | trampoline | foam cannon | velcro wall | karaoke machine | zorb ball | dunk tank | mini golf course | snow cone maker"
    theme:
      aliases: ["design"]
      descriptions: ["picture or theme on it", "franchise or motif that the child likes"]
      values: "Frozen | Paw Patrol | dinosaur | Spider-Man | Bluey | unicorn | Minecraft | Peppa Pig | jungle | Pokémon | Encanto | Doraemon | Moomin | Super Mario | mermaid | Chhota Bheem | Masha and the Bear | Toy Story | Turma da Mônica | Hello Kitty | Pororo | How to Train Your Dragon"
    age:
      aliases: ["child's age"]
      descriptions: ["how old the children are", "age in years"]
      values: "2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | two | three | four | five | six | seven | eight | nine | ten | eleven"
    surface:
      aliases: ["ground"]
      descriptions: ["what it will stand on", "type of ground at the site"]
      closed: true
      values: "grass | concrete | tarmac | gravel | decking | sand | astroturf | paving | wooden floor"
    postcode:
      aliases: ["zip code"]
      descriptions: ["postal code of the party", "code for the delivery area"]
      values: "LS6 2QT | 90210 | M4C 1B5 | 2042 | D08 XY12 | 75011 | sw19 4ab | 10437 | 3511 AB | 560034 | 04538-132 | EH7 5AA | 60614 | 6011 | 28004 | cf24 3rr | 114 55 | 7700 | V6K 2G2 | 30309-1142 | BT9 6AG | 00-950"
    date:
      aliases: ["party date"]
      descriptions: ["day of the party", "when the hire is"]
      pool: date
      values: "Saturday | May 18th | next Sunday | 6 July"
      roles:
        old: "the day first booked"
        new: "the day wanted instead"
    time:
      aliases: ["setup time"]
      descriptions: ["time of day", "when the crew arrives or collects"]
      pool: time
      values: "10am | half nine | 4:30 pm | midday"
  intents:
    book_item:
      description: "hire party equipment"
      templates: |
        I'd like a {theme} {item} for {date}.
        My son is turning {age} and he's obsessed with {theme}.
        Can you have the {item} up by {time}?
        We're in {postcode} and the party is on {date}.
        {theme} {item} {date} {postcode}
        Could we get the {item} and the {item} together?
        have you got anything with {theme} on it for a {age} year old
        It'll be going on {surface} behind the house.
        Guests arrive at {time}, so please come before then.
        Our school fair needs a {item} on {date}.
        She'll be {age} and wants everything {theme}.
    ask_question:
      description: "ask about safety and delivery"
      templates: |
        Can the {item} be set up on {surface}?
        Do you deliver to {postcode}?
        Is the {item} safe for children aged {age}?
        How do you anchor it on {surface}?
        What's the delivery charge for {postcode}?
        are adults allowed on it
        Could we keep the {item} until {time}?
        The hall in {postcode} only has {surface} outside, is that a problem?
        Do you have public liability insurance?
        Would {theme} be too babyish for a kid of {age}?
    change_booking:
      description: "change or chase a booking"
      templates: |
        Can we move it from {date.old} to {date.new}?
        We need it {date.new} now, not {date.old}.
        It's gone {time} and nobody has arrived.
        I gave you the wrong postcode, it's {postcode}.
        The {item} is slowly going down.
        she's gone off {theme} completely, can we choose another
        Please cancel {date.old}, he's got chickenpox.
        Could you collect at {time} instead?
        We've decided to put it on the {surface} after all.

phone_repair_shop:
  entities:
    device:
      aliases: ["model", "phone"]
      descriptions: ["the device to be mended", "make and model of phone or tablet"]
      values: "iPhone 12 | Galaxy S21 Ultra | Pixel 6 | iPad mini | Redmi Note 11 | Huawei P30 | Nintendo Switch | Moto G54 | OnePlus 9 | Kindle Paperwhite | Oppo Reno 8 | Apple Watch | Tecno Camon 20 | Xperia 5 | Nokia G22 | Poco X5 | Galaxy Tab S8 | iphone xr | Vivo Y20 | Zenfone 9 | Lava Agni 2 | Kobo Libra"
    part:
      aliases: ["component"]
      descriptions: ["part that is faulty", "piece of the device to replace"]
      values: "screen | battery | charging port | back glass | rear camera | speaker | microphone | power button | SIM tray | headphone jack | volume rocker | earpiece | motherboard | fingerprint sensor | hinge | display | selfie camera | antenna | vibration motor | home button | frame | torch"
    problem:
      aliases: ["fault", "issue"]
      descriptions: ["what is wrong with it", "word for the damage or fault"]
      values: "cracked | smashed | dead | swollen | flickering | loose | water damaged | stuck | overheating | unresponsive | bent | scratched | muffled | blurry | shattered | frozen | crackling | corroded | jammed | chipped | glitching | not working"
    ticket:
      aliases: ["job number", "repair id"]
      descriptions: ["reference of the repair", "number on the drop-off receipt"]
      values: "R-10442 | 58213 | FIX9031 | #7746 | J2207 | rp-6618 | T 40091 | 0031877 | WO-551 | A19-402 | REP/883 | 66140B | k3902 | PH-27-114 | #00562 | 941 220 | SR77015 | M-8 | 2025-0419 | ZX615 | job4471 | 130098"
    store:
      aliases: ["branch"]
      descriptions: ["which repair shop", "mall or street where a branch is"]
      values: "Westfield Stratford | Mall of America | Sim Lim Square | Grafton Street | Dubai Mall | Eaton Centre | Nehru Place | Alexanderplatz | Chadstone | Computer Village | Akihabara | Arndale | Canal Walk | La Part-Dieu | SM Megamall | Gran Vía | MBK Center | Sylvia Park | Santa Ifigênia | Hoog Catharijne | Złote Tarasy | Low Yat Plaza"
    price:
      aliases: ["quote"]
      descriptions: ["cost of the repair", "amount quoted or paid"]
      pool: money
      values: "£79 | $129 | 60 euros | ₹2,400"
    customer_name:
      aliases: ["name"]
      descriptions: ["who left the device", "the owner's full name"]
      pool: person
      values: "Precious Mabaso | Ivan Horvat | Nur Aisyah Rahman | Caleb Whitford | Ximena Paredes"
  intents:
    get_quote:
      description: "ask about a repair"
      templates: |
        How much is a new {part} for the {device}?
        The {part} on my {device} is {problem}.
        Can the {store} shop fix a {device} while I wait?
        I was quoted {price} elsewhere, can you beat it?
        {device} {problem} {part}
        I dropped it in the sink and now it's {problem}.
        is it worth spending {price} on an old {device}
        Do you have the {part} in stock at {store}?
        Will I lose my photos?
        My mum's {device} has been {problem} ever since she sat on it.
        Please book {customer_name} in at {store} for a {part} replacement.
    check_repair:
      description: "check on a repair"
      templates: |
        Is repair {ticket} ready yet?
        I left a {device} at {store} under the name {customer_name}.
        Hi, it's {customer_name}, any news on my phone?
        Has the {part} come in for {ticket}?
        Yes, go ahead with {ticket} at {price}.
        can {customer_name} collect it for me
        I've lost my receipt but I think the number was {ticket}.
        Could you send it over to {store} when it's done?
        Do you need my passcode?
        Please stop work on {ticket} if it's going to be more than {price}.
    warranty:
      description: "complain after a repair"
      templates: |
        You replaced the {part} and it's {problem} again.
        I paid {price} and it's worse than before.
        Is job {ticket} still under guarantee?
        My {device} came back from {store} with the {part} missing.
        The name is {customer_name} and I'd like my {price} back.
        it wasn't {problem} when i handed it in
        Was that a genuine {part} you fitted?
        Who do I speak to about the staff at {store}?
        This is {customer_name} about {ticket}, the {part} is {problem}.

appliance_warranty:
  entities:
    appliance:
      aliases: ["product"]
      descriptions: ["kind of household machine", "the appliance, without its maker"]
      values: "washing machine | dishwasher | fridge freezer | tumble dryer | microwave | oven | air fryer | kettle | induction hob | rice cooker | vacuum cleaner | espresso machine | cooker hood | dehumidifier | chest freezer | blender | toaster | air conditioner | water heater | stand mixer | steam iron | wine cooler"
    brand:
      aliases: ["manufacturer"]
      descriptions: ["maker of the appliance", "name on the front of the machine"]
      values: "Bosch | Miele | Whirlpool | LG | Haier | Beko | Smeg | Fisher & Paykel | Electrolux | Gorenje | De'Longhi | Zojirushi | Godrej | Brastemp | Hisense | Arçelik | Defy | KitchenAid | Liebherr | Mabe | Russell Hobbs | Tefal | Amica"
    serial_number:
      aliases: ["serial"]
      descriptions: ["serial number of the machine", "code on the rating plate"]
      values: "SN48820913 | FD 9912 00417 | 7A21K0093 | 304KWYP1Z882 | 21-447-9086 | C0X55812 | s/9920114 | MX2209A771 | 000318842 | HB-77410-E | 9241 5530 | ZK4L88T | E1190042B | 5508-AA-13 | wm230981 | TR0067215 | 82K-11904 | LQ7731002 | 4419087765 | B22/60318 | JP-0045512 | V8N3C61"
    retailer:
      aliases: ["store", "seller"]
      descriptions: ["shop that sold it", "where the appliance was bought"]
      values: "Currys | Best Buy | MediaMarkt | Harvey Norman | John Lewis | Darty | Croma | Amazon | Elkjøp | El Corte Inglés | Lowe's | Yodobashi Camera | Magazine Luiza | Takealot | Coolblue | Falabella | Argos | Canadian Tire | Jumia | Noel Leeming | Worten | Sharaf DG | The Good Guys"
    purchase_date:
      aliases: ["date bought"]
      descriptions: ["when it was bought", "date on the receipt"]
      values: "last March | 12 January 2024 | in 2022 | two years ago | 03/11/2023 | last week | on Black Friday | June 2021 | six months ago | yesterday | last Christmas | Feb 9th | 2024-05-30 | a year ago | this spring | August 14 | three weeks ago | last autumn | 1 Oct | 18 months ago | April last year | 7.2.2025"
    symptom:
      aliases: ["fault"]
      descriptions: ["what the machine is doing wrong", "verb for the misbehaviour"]
      values: "leaking | rattling | beeping | smoking | overheating | tripping the fuse | not draining | sparking | icing up | shaking | humming | cutting out | not heating | rusting | squealing | dripping | flashing | grinding | not starting | buzzing | clicking | smelling of burning"
    resolution:
      aliases: ["remedy"]
      descriptions: ["what the customer wants done", "outcome asked for in a claim"]
      closed: true
      values: "refund | replacement | repair | exchange | store credit | engineer visit | voucher"
  intents:
    register_product:
      description: "register a guarantee"
      templates: |
        I'd like to register my new {brand} {appliance}.
        The serial number is {serial_number}.
        I bought it from {retailer} {purchase_date}.
        Where do I find the serial on a {brand}?
        {brand} {appliance} {serial_number}
        your form says {serial_number} isn't valid
        It was a gift, but I know it came from {retailer}.
        Can I extend the cover on a {appliance} bought {purchase_date}?
        Does the warranty transfer if I sell my house?
        Is {serial_number} still covered? I got it {purchase_date}.
    make_claim:
      description: "claim for a fault"
      templates: |
        My {appliance} is {symptom}.
        The {brand} we got at {retailer} has started {symptom}.
        I want a {resolution}, it was only bought {purchase_date}.
        {retailer} told me to contact you about the {appliance}.
        Is it safe to use while it's {symptom}?
        our {brand} {appliance} keeps {symptom} and we have a baby in the house
        Am I entitled to a {resolution} without the receipt?
        Unit {serial_number} is {symptom} and {symptom}.
        I purchased a {appliance} {purchase_date} and it's already {symptom}.
        Has there been a recall on {brand} models sold by {retailer}?
    chase_claim:
      description: "follow up a claim"
      templates: |
        When will I get the {resolution} you promised?
        Your man came out but it's still {symptom}.
        Any update on the claim for {serial_number}?
        I'd accept a {resolution} if {brand} can't supply the part.
        We've been without a {appliance} for far too long.
        why was my claim rejected
        Will the {resolution} come from you or from {retailer}?
        I've sent the {retailer} invoice showing I paid {purchase_date}.
        I don't want a {resolution}, I want to speak to a manager.
        Nobody has called me back.

webshop_order_support:
  entities:
    order_id:
      aliases: ["order number"]
      descriptions: ["number of the order", "reference in the confirmation email"]
      values: "#10482 | 112-7734019 | ORD-55310 | A88213 | 9041776 | WS2291 | #UK-3318 | 2025-00417 | ord7712 | SH 60912 | 400-118-227 | B7K2Q9 | EU553108 | #771 | N0049213 | 31877-2 | ZX-90-114 | 5500123987 | web-4406 | C/88104 | TQ61M | 000912"
    product:
      aliases: ["item"]
      descriptions: ["thing that was bought", "name of an article in the order"]
      values: "yoga mat | AirPods Pro | Stanley tumbler | desk lamp | Lego Millennium Falcon | Fjällräven Kånken | phone case | Casio F-91W | cast iron skillet | Instax Mini 12 | Havaianas | weighted blanket | Moka Express | Swiss Army knife | Birkenstock Arizona | scented candle | Anker power bank | Rubik's Cube | Marimekko tote | bike lock | Opinel No. 8 | electric toothbrush | Tamagotchi"
      roles:
        ordered: "what the customer asked for"
        received: "what came instead"
    courier:
      aliases: ["carrier"]
      descriptions: ["delivery company", "firm carrying the parcel"]
      values: "DHL | Royal Mail | FedEx | UPS | Evri | PostNL | Australia Post | Correos | Delhivery | Aramex | InPost | Yamato | Canada Post | La Poste | GLS | Ninja Van | USPS | Correios | An Post | SF Express | PostNord | Blue Dart | Andreani"
    status:
      aliases: ["tracking status"]
      descriptions: ["what the tracking page says", "state that an order is in"]
      closed: true
      values: "delivered | dispatched | pending | processing | in transit | on hold | delayed | out for delivery | returned to sender | cancelled"
    name:
      aliases: ["customer name"]
      descriptions: ["name on the order", "person who placed or receives it"]
      pool: person
      values: "Oluwaseun Ajayi | Freya McAllister | Dmitri Volkonsky | Pham Minh Chau | Inês Carvalho"
    email:
      aliases: ["email address"]
      descriptions: ["the customer's email", "address for order updates"]
      pool: email
      values: "freya.m@example.com | d_volk@example.org | chau.pham@example.net"
    city:
      aliases: ["town"]
      descriptions: ["town on the tracking page or label", "place the parcel is at or going to"]
      pool: city
      values: "Leipzig | Memphis | Pune | Wollongong | Gdańsk | Mombasa"
  intents:
    track_order:
      description: "find out where an order is"
      templates: |
        Where is my order {order_id}?
        {courier} says it's {status} but I haven't seen anything.
        My {product} has been stuck in {city} for ages.
        I'm {name} and I ordered using {email}.
        Why is {order_id} still showing as {status}?
        did you send it with {courier} or {courier}
        How long does {courier} usually take to reach {city}?
        What does {status} actually mean?
        {order_id} {name}
        I never got a tracking link at {email}.
        I need it before I go on holiday.
    change_order:
      description: "change an order"
      templates: |
        Can I add a {product} to {order_id}?
        Please send it to my sister {name} in {city} instead.
        Don't use {courier}, they never find our house.
        I typed my email wrong, it's {email}.
        It says {status}, so is it too late to change anything?
        take the {product} off my order please
        The name on the parcel needs to be {name}.
        Could you combine {order_id} and {order_id} into one box?
        Can you leave the price off the packing slip?
    wrong_item:
      description: "report a wrong or damaged item"
      templates: |
        I ordered the {product.ordered} but got a {product.received}.
        There's a {product.received} in the box where my {product.ordered} should be.
        {courier} left the {product} out in the rain.
        Please email a return label to {email}.
        I've received a parcel meant for {name} in {city}.
        The {product} is missing from {order_id}.
        why have you sent me a {product.received}
        I'm still waiting for the {product.ordered} I actually paid for.
        Is there a {courier} drop-off point in {city}?
        You marked {order_id} as {status} without telling me.

remittance_support:
  entities:
    amount:
      aliases: ["sum"]
      descriptions: ["money being sent", "value of a transfer"]
      pool: money
      values: "$200 | £350 | 1,000 dirhams | €75 | 15,000 pesos"
    recipient:
      aliases: ["beneficiary", "receiver"]
      descriptions: ["who gets the money", "full name of the person paid"]
      pool: person
      values: "Maricel Dela Cruz | Abdirahman Warsame | Sunita Gurung | José Armando Portillo | Mamadou Diallo | Oksana Hrytsenko | Sione Tuipulotu"
    country:
      aliases: ["nation"]
      descriptions: ["country at one end of the transfer", "where money is sent from or to"]
      pool: country
      values: "Nepal | Senegal | El Salvador | Tonga | Qatar | Moldova | Bangladesh"
      roles:
        from: "where the sender is"
        to: "where the money goes"
    bank:
      aliases: ["bank name"]
      descriptions: ["the receiving bank or wallet", "institution that pays the money out"]
      values: "BDO | GCash | State Bank of India | Banco Azteca | Equity Bank | GTBank | bKash | Bancolombia | Vietcombank | Habib Bank | Ecobank | PrivatBank | Nabil Bank | Attijariwafa | Banreservas | Easypaisa | Bank Mandiri | Itaú | Commercial Bank of Ethiopia | Ziraat | Orange Money | Sampath Bank | Banque Misr"
    relationship:
      aliases: ["relative"]
      descriptions: ["how the receiver is related", "family word for the person paid"]
      values: "mother | father | brother | sister | wife | husband | son | daughter | aunt | uncle | grandmother | cousin | nephew | niece | mother-in-law | friend | fiancé | landlord | grandad | godmother | stepfather | mum"
    reference:
      aliases: ["transfer number"]
      descriptions: ["code of a transfer", "number needed to trace or collect the money"]
      values: "TX8820417 | 441-902-7763 | MT55K21 | 90031877 | RM-66120 | p7x4410 | 8812 0094 51 | REF20931 | ZQ-118-A | 3307745120 | TR/5591 | K2M8N4 | 00761239 | snd-4480 | GB7710342 | 55-01928 | W9004B | CP 61177 | 1209-8834 | HX3T7Q | 778210 | E-4410926"
    currency:
      aliases: ["payout currency"]
      descriptions: ["currency paid out", "kind of money, without an amount"]
      values: "pesos | naira | rupees | US dollars | euros | taka | shillings | CFA francs | dong | hryvnia | cedis | quetzales | birr | dirhams | PHP | INR | rupiah | lira | soles | rand | złoty | reais"
  intents:
    send_money:
      description: "send money abroad"
      templates: |
        I want to send {amount} to my {relationship} in {country.to}.
        Can I pay into a {bank} account from {country.from}?
        Please transfer {amount} to {recipient}.
        I work in {country.from} and my family is in {country.to}.
        My {relationship} {recipient} banks with {bank}.
        {amount} {recipient} {bank}
        can she collect it in {currency}
        Send the usual to my {relationship}, please.
        I'd like to add {recipient} in {country.to} as a new receiver.
        What documents do I need the first time?
    ask_rate:
      description: "ask about rates and fees"
      templates: |
        How many {currency} will they get for {amount}?
        What's the fee to {country.to} from {country.from}?
        Does {bank} take a cut at their end?
        Is it better to send {currency} or {currency}?
        whats your rate for {currency} right now
        Is there a limit on transfers out of {country.from}?
        My {relationship} says {bank} gives a better rate than you.
        Why did I pay a fee on just {amount}?
        Is the rate locked once I press confirm?
    trace_transfer:
      description: "chase or correct a transfer"
      templates: |
        {recipient} still hasn't received the {amount}.
        Can you check transfer {reference} for me?
        My {relationship} went to {bank} and they had no record of {reference}.
        I misspelled the name, it should be {recipient}.
        Please cancel {reference} and return my {amount}.
        It was paid out in {currency}, which isn't what I chose.
        how long does it normally take to reach {country.to}
        Why is {reference} being held for review?
        The number is {reference} and it was for {recipient} at {bank}.
        It's urgent because my {relationship} needs it for the hospital.
        I need a receipt for {reference} showing the total in {currency}.

online_course_support:
  entities:
    course:
      aliases: ["course name"]
      descriptions: ["title of a course", "the class that the learner bought"]
      values: "Python for Beginners | Excel from Zero to Hero | Introduction to Bookkeeping | Watercolour in a Weekend | Machine Learning A-Z | How to Start a Podcast | Business English | Food Hygiene Level 2 | The Art of Negotiation | UX Design Fundamentals | Sourdough at Home | IELTS Preparation | Learning How to Learn | Digital Marketing 101 | AutoCAD Essentials | Write Your First Novel | Arabic for Travellers | Project Management Basics | SQL Bootcamp | Drawing on the iPad | First Aid for Parents | Statistics Without Tears | Speak Up"
      roles:
        old: "the course being left"
        new: "the course wanted instead"
    instructor:
      aliases: ["teacher"]
      descriptions: ["who teaches the course", "name of the tutor"]
      pool: person
      values: "Nadia El-Amin | Professor Oyelaran | Bartosz Wiśniewski | Keiko Arakawa | Tom Fairweather"
    material:
      aliases: ["resource"]
      descriptions: ["piece of course content", "kind of thing inside a course"]
      values: "video | quiz | worksheet | certificate | final exam | slides | transcript | assignment | workbook | forum | live session | reading list | practice test | source code | cheat sheet | recording | template | syllabus | answer key | audio file | project brief | glossary"
    university:
      aliases: ["institution"]
      descriptions: ["university linked to a course", "college that the learner or course belongs to"]
      values: "MIT | University of Cape Town | ETH Zurich | IIT Madras | Open University | Tsinghua | UNAM | McGill | Sciences Po | KU Leuven | Monash | Makerere University | KAIST | Bocconi | Universidade de São Paulo | Trinity College Dublin | Aalto | Georgia Tech | Chulalongkorn | American University of Beirut | TU Delft | Waseda"
    language:
      aliases: ["subtitle language"]
      descriptions: ["language of lessons or subtitles", "what the learner wants to study in"]
      pool: language
      values: "Hindi | Portuguese | Turkish | Amharic | Vietnamese"
    username:
      aliases: ["login"]
      descriptions: ["the learner's user name", "handle used to sign in"]
      values: "maria_g92 | kwame.b | studybug | JLin2001 | the_real_omar | pixelpriya | tomek88 | a.svensson | NightOwl7 | fatou-d | learner4471 | chloe.k | rk_sharma | bigdave | yuki0304 | sofi_mtz | CodeNana | ahmedz | lena.w5 | MrT_teaches | nk2210 | ola_nordmann"
  intents:
    enrol:
      description: "ask about or join a course"
      templates: |
        I'd like to sign up for {course}.
        Is {course} available in {language}?
        Does {instructor} teach anything else?
        I study at {university}, do I get a discount?
        Will {university} give me credit for {course}?
        can i see the {material} before paying
        I'm looking for the one {instructor} made with {university}.
        {course} {instructor} {language}
        Please enrol {username} on {course} as a gift from me.
        Can I go at my own pace?
    access_problem:
      description: "get help using a course"
      templates: |
        I can't open the {material} in {course}.
        My username is {username} and I'm locked out.
        The {language} subtitles have disappeared from the {material}.
        {instructor} hasn't marked my {material} yet.
        I finished {course} but there's no {material} on my dashboard.
        logging in through {university} just sends me round in circles
        Could you merge {username} with my other account?
        How do I get a message to {instructor}?
        Why has my {material} come out in {language}?
        All my progress has vanished.
        Shouldn't the {material} have the {university} logo on it?
    refund_or_swap:
      description: "get a refund or change course"
      templates: |
        Can I swap {course.old} for {course.new}?
        I meant to buy {course.new} but clicked on {course.old}.
        I'd like a refund because I can't follow {instructor} at all.
        Please close the account {username}.
        {course.old} is too advanced for me.
        the page said it was taught in {language} and it isn't
        I've got a place at {university}, so I won't have time any more.
        You charged {username} twice for {course}.
        {instructor} suggested I move to {course.new}.
