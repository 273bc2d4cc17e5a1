worship_finder:
  entities:
    venue:
      aliases: ["place of worship"]
      descriptions: ["name of a place of worship", "the particular congregation or building"]
      values: "St Martin-in-the-Fields | Sultan Ahmed Mosque | Bevis Marks | Gurdwara Bangla Sahib | Wat Pho | Sensō-ji | Our Lady of Guadalupe | Ebenezer Baptist Church | Sri Mariamman Temple | Masjid Istiqlal | Dohány Street Synagogue | Regina Mundi | Fo Guang Shan | Nidaros Cathedral | Neasden Temple | Holy Trinity | Yoido Full Gospel Church | Jama Masjid | Temple Emanu-El | Quiapo Church | Samye Ling | Church of the Good Shepherd"
    faith:
      aliases: ["denomination"]
      descriptions: ["religion or denomination", "which tradition the caller follows"]
      values: "Catholic | Sunni | Reform Jewish | Sikh | Buddhist | Hindu | Greek Orthodox | Quaker | Methodist | Shia | Baháʼí | Lutheran | Coptic | Jain | Pentecostal | Shinto | Anglican | Seventh-day Adventist | Zoroastrian | Unitarian | Maronite | Ismaili"
    rite:
      aliases: ["service"]
      descriptions: ["kind of religious service", "the gathering the caller wants to attend"]
      values: "Mass | evensong | Jumu'ah | confession | puja | vespers | meditation | Kabbalat Shabbat | communion | Fajr | kirtan | Bible study | aarti | Divine Liturgy | Taraweeh | langar | matins | rosary | Shacharit | dharma talk | compline | benediction"
    facility:
      aliases: ["amenity"]
      descriptions: ["facility at a building", "what a visitor needs to be available"]
      values: "wheelchair access | parking | childcare | hearing loop | women's section | washing area | shoe storage | live stream | sign language | baby changing | bike racks | guided tours | cloakroom | large print books | quiet room | toilets | community kitchen | step-free entrance | head coverings | lift | youth club | interpreting"
    language:
      aliases: ["spoken language"]
      descriptions: ["a language", "what the service is conducted in"]
      pool: language
      values: "Tagalog | Malayalam | Amharic | Polish | Korean | Yoruba | Punjabi | Latin | Samoan | Urdu | Ukrainian | Cantonese | Tigrinya | Welsh"
    town:
      aliases: ["area"]
      descriptions: ["a town or city", "where to look for a congregation"]
      pool: city
      values: "Leicester | Brampton | Dearborn | Parramatta | Durban | Penang | Antwerp | Kochi | Curitiba | Doha | Bergen | Mombasa | Fresno | Suva"
  intents:
    find_place:
      description: "find a congregation"
      templates: |
        Is there a {faith} congregation in {town}?
        Where can I go to {rite} in {language}?
        I've just moved to {town} and I'm {faith}.
        Find a {language} {faith} community near me.
        Is {venue} {faith}?
        How do I get to {venue} from {town} station?
        {town} {faith} {rite}
        My mother only speaks {language}, is there anywhere in {town} for her?
        Show me {faith} places that have {facility}.
        I just want somewhere peaceful to pray.
    service_times:
      description: "ask when services are"
      templates: |
        What time is {rite} at {venue}?
        Does {venue} hold anything in {language}?
        When's the earliest {rite} in {town}?
        How long does {rite} usually last?
        Read me the weekly timetable for {venue}.
        Has the {language} {rite} been moved?
        Am I too late for the {venue} {rite}?
        Sorry, I meant {venue}, the one in {town}.
        Do {faith} groups here meet on weekdays?
        Do I have to register beforehand?
    ask_access:
      description: "ask about visiting"
      templates: |
        Does {venue} have {facility}?
        Is there {facility} during {rite}?
        Can I attend {rite} if I'm not {faith}?
        What should I wear to {venue}?
        We'll need {facility}, so which place in {town} is best?
        Who do I ask about {facility} at {venue}?
        Are tourists let into {venue} while {rite} is on?
        Is the information about {facility} available in {language}?
        Last time there was no {facility}, has that been fixed?
        May I take photographs inside {venue}?

election_results_archive:
  entities:
    politician:
      aliases: ["candidate"]
      descriptions: ["name of a politician", "someone who stood for office"]
      values: "Jacinda Ardern | Lula da Silva | Angela Merkel | Ellen Johnson Sirleaf | Joko Widodo | Michelle Bachelet | Lech Wałęsa | Indira Gandhi | Kim Dae-jung | Clement Attlee | Mary Robinson | Macky Sall | Corazon Aquino | Pierre Trudeau | Vigdís Finnbogadóttir | José Mujica | Gough Whitlam | Sanna Marin | Hakainde Hichilema | Truman | François Mitterrand | Tsai Ing-wen"
      roles:
        winner: "the one who won"
        loser: "the one who lost"
    party:
      aliases: ["political party"]
      descriptions: ["name of a political party", "the organisation on the ballot"]
      values: "Labour | Fianna Fáil | ANC | CDU | Bloc Québécois | Morena | Aam Aadmi Party | Plaid Cymru | Syriza | Law and Justice | Komeito | Te Pāti Māori | PSOE | Kuomintang | Frente Amplio | Five Star Movement | Venstre | Golkar | Liberal Democrats | D66 | New Patriotic Party | Republicans"
    seat:
      aliases: ["constituency", "district"]
      descriptions: ["an electoral district", "the area that returns a member"]
      values: "Orkney and Shetland | Varanasi | Bennelong | Dublin Bay South | Papineau | Ohio's 9th | Wayanad | Islington North | Mount Albert | Kibra | Saanich-Gulf Islands | Berlin-Mitte | Aljunied | Ynys Môn | Eden-Monaro | Langkawi | Tokyo 1st district | Ward 12 | Cork South-Central | Ashaiman | Na h-Eileanan an Iar | Bucks County"
    poll:
      aliases: ["election type"]
      descriptions: ["kind of election", "which sort of vote was held"]
      closed: true
      values: "general election | by-election | presidential election | referendum | primary | runoff | midterms | local elections | mayoral race"
    figure:
      aliases: ["result measure"]
      descriptions: ["a number reported from a vote", "which part of the result is wanted"]
      values: "turnout | majority | vote share | swing | seat count | margin of victory | spoiled ballots | postal votes | first preferences | electorate size | popular vote | exit poll | abstention rate | final tally | campaign spending | early votes | blank votes | recount result | youth vote | overseas vote | delegate count | net gain"
    year:
      aliases: ["election year"]
      descriptions: ["a year", "when the vote took place"]
      pool: year
      values: "1952 | two thousand and nine | nineteen eighty-five | 1999 | 2030 | 2022 | '07 | 2014 | 1997 | 2007 | 2003 | 1927 | 2015 | 2025"
  intents:
    who_won:
      description: "ask who won a vote"
      templates: |
        Who won {seat} in {year}?
        Did {politician.winner} beat {politician.loser} in the {poll}?
        How did {party} do in the {year} {poll}?
        When did {politician.loser} lose to {politician.winner}?
        Has {party} ever held {seat}?
        {seat} {year} {poll} result
        Who came second behind {politician.winner}?
        Settle an argument, did {party} take power in {year}?
        How soon did {politician.loser} concede to {politician.winner}?
        What happens if there's a tie?
    get_numbers:
      description: "get voting figures"
      templates: |
        What was the {figure} in {seat}?
        Give me the {party} {figure} for {year}.
        Which {poll} had the biggest {figure}?
        How many people voted for {politician} in {year}?
        Read out the {figure} from the last {poll}.
        I need the {seat} {figure} for a school project.
        Was the {figure} better for {party} than expected?
        Break the {figure} down by polling station for {seat}.
        What was the {figure} when {politician.winner} unseated {politician.loser}?
        Are these the certified numbers?
    ask_career:
      description: "ask about a political career"
      templates: |
        Did {politician} stand for {party}?
        How long did {politician} represent {seat}?
        Who led {party} into the {poll}?
        Why did {politician} leave {party}?
        Which office did {politician} hold in {year}?
        List everyone who has sat for {seat} since {year}.
        Did {politician} ever fight a {poll}?
        When was {party} founded?
        Who did {party} put up in {seat}?
        I vaguely remember {politician} resigning after the {poll}.

product_recall_lookup:
  entities:
    brand:
      aliases: ["manufacturer"]
      descriptions: ["name of a brand", "who made the product"]
      values: "Fisher-Price | Bosch | Haier | Tefal | Britax | De'Longhi | Xiaomi | Arçelik | Breville | Chicco | Ryobi | Tramontina | Black & Decker | Godrej | Miele | Anker | Fisher & Paykel | Zojirushi | Decathlon | Gorenje | Hamilton Beach | Stokke"
    product:
      aliases: ["item type"]
      descriptions: ["kind of consumer product", "what sort of thing may be recalled"]
      values: "air fryer | car seat | tumble dryer | power bank | cot | pressure cooker | e-bike | space heater | kettle | stroller | hair dryer | smoke alarm | treadmill | chest of drawers | blender | high chair | chainsaw | dehumidifier | baby monitor | electric blanket | helmet | gas hob"
    batch:
      aliases: ["lot number", "serial"]
      descriptions: ["batch or serial code", "the code printed on the item"]
      values: "L2309A | lot 44871 | SN 88120-447 | B-0917 | 23W41 | A1263-X | 7741 0092 | KX/2204/18 | 00418827 | MFG0522 | t 19 204 | HD9-2218 | R7C441 | 2021-08-B | ZZ90114 | 5510-EU | P0048K | 117/23 | CN44 81T | e4471b | 9F-220 | XK 300 12"
    hazard:
      aliases: ["risk"]
      descriptions: ["a safety hazard", "the danger behind a recall"]
      values: "fire | choking | electric shock | overheating | tip-over | lead paint | burns | strangulation | sharp edges | gas leak | brake failure | mould | entrapment | loose screws | carbon monoxide | battery swelling | shattering glass | short circuit | suffocation | faulty wiring | small magnets | scalding"
    regulator:
      aliases: ["safety authority"]
      descriptions: ["a product safety body", "who issued the notice"]
      values: "CPSC | Health Canada | ACCC | Safety Gate | Trading Standards | NHTSA | Profeco | DGCCRF | Inmetro | Bureau of Indian Standards | Tukes | METI | Office for Product Safety and Standards | SERNAC | NVWA | UOKiK | Korea Consumer Agency | FDA | National Consumer Commission | Enterprise Singapore | SASO | Konsumentverket"
    remedy:
      aliases: ["redress"]
      descriptions: ["what owners are offered", "how the maker puts it right"]
      closed: true
      values: "refund | replacement | repair | voucher | store credit | repair kit | software update | inspection"
  intents:
    check_recall:
      description: "check whether something is recalled"
      templates: |
        Has my {brand} {product} been recalled?
        Is {batch} one of the affected ones?
        The label on the {product} says {batch}, is it safe?
        Check {brand} {batch} for me.
        I bought a second-hand {product} and want to be sure about it.
        Does {regulator} have anything on {brand}?
        Sorry, I misread it, the code is {batch}.
        Where do I find the serial on a {brand} {product}?
        Is {batch} on the {regulator} list?
        Where do I even start checking this stuff?
    ask_reason:
      description: "ask why something was recalled"
      templates: |
        Was the {product} pulled because of {hazard}?
        What did {regulator} say about the {hazard} risk?
        List recent recalls involving {hazard}.
        How many reports of {hazard} has {brand} had?
        Read me the latest {regulator} {product} notice.
        I saw something on the news about {brand} and {hazard}.
        Does the {hazard} problem only affect {batch}?
        When did {regulator} first warn about it?
        {brand} {product} {hazard} warning
        Has anybody been hurt?
    ask_remedy:
      description: "ask what owners can get"
      templates: |
        Can I get a {remedy} for my {product}?
        Is {brand} offering a {remedy}?
        Do I need the receipt to claim the {remedy}?
        Does {batch} qualify for a {remedy}?
        Can I keep using the {product} until the {remedy} comes through?
        Should I tell {regulator} that {brand} refused me a {remedy}?
        Will the {remedy} really stop the {hazard}?
        Where do I send the {brand} {product}?
        I'd prefer a {remedy}, is that an option?
        What deadline has {regulator} set for the {remedy}?

earthquake_and_volcano_records:
  entities:
    volcano:
      aliases: ["vent"]
      descriptions: ["name of a volcano", "the volcano being asked about"]
      values: "Krakatoa | Eyjafjallajökull | Popocatépetl | Etna | Pinatubo | Nyiragongo | Kīlauea | Sakurajima | Cotopaxi | Merapi | Ruapehu | Soufrière Hills | Vesuvius | Hunga Tonga | Erta Ale | Nevado del Ruiz | Piton de la Fournaise | Klyuchevskaya Sopka | Taal | Cumbre Vieja | Mount Erebus | Ol Doinyo Lengai"
    area:
      aliases: ["region"]
      descriptions: ["a region", "where the ground shook"]
      pool: region
      values: "Tōhoku | Sichuan | Aceh | Gujarat | Canterbury | Abruzzo | Hatay | Biobío | Alaska | Kamchatka | Guerrero | Al Haouz | Luzon | Balochistan"
    magnitude:
      aliases: ["strength"]
      descriptions: ["size of an earthquake", "the number on the magnitude scale"]
      values: "5 | 6.5 | 7.8 | four | 9.1 | three point two | M6 | 4.4 | seven | 8.0 | 2.5 | six and a half | 5.9 | M7.2 | eight point eight | 3 | 6.1 | Mw 7.6 | five point five | 4.0 | nine | 1.8"
    effect:
      aliases: ["phenomenon"]
      descriptions: ["effect of a quake or eruption", "what followed the event"]
      values: "tsunami | aftershocks | ash fall | lava flow | landslides | liquefaction | lahar | pyroclastic flow | power cuts | fires | evacuations | ground cracks | subsidence | gas emissions | building collapse | crop failure | avalanches | foreshocks | mudflows | uplift | dam failure | rockfall"
    observatory:
      aliases: ["monitoring body"]
      descriptions: ["body that monitors the earth", "who recorded the event"]
      values: "USGS | GeoNet | Japan Meteorological Agency | INGV | PHIVOLCS | BMKG | EMSC | Kandilli Observatory | British Geological Survey | GFZ Potsdam | CENAPRED | Sernageomin | Geoscience Australia | AFAD | Instituto Geofísico | Goma Volcano Observatory | NORSAR | IPGP | Earthquakes Canada | OVSICORI | Smithsonian | Rabaul Observatory"
    activity:
      aliases: ["volcano state"]
      descriptions: ["how alive a volcano is", "adjective for its present state"]
      closed: true
      values: "active | dormant | extinct | erupting | restless | quiet"
    year:
      aliases: ["date"]
      descriptions: ["a year", "when the event happened"]
      pool: year
      values: "1978 | 2025 | 1969 | 2017 | 1952 | 1986 | 1997 | 1972 | 1990 | 2008 | 2026 | two thousand and nine | 1963 | twenty twenty-three"
  intents:
    find_quake:
      description: "look up earthquakes"
      templates: |
        Was there an earthquake in {area} just now?
        List everything above {magnitude} in {area} since {year}.
        How strong was the {year} {area} quake?
        Did {observatory} really measure it at {magnitude}?
        How often does {area} get a {magnitude}?
        What's the latest from {observatory}?
        Would I feel a {magnitude} if I was asleep?
        {area} {magnitude} {year} epicentre
        How deep does {observatory} say it was?
        My whole bed just shook, what was that?
    ask_volcano:
      description: "ask about a volcano"
      templates: |
        Is {volcano} still {activity}?
        When did {volcano} last blow?
        Which volcanoes in {area} are {activity}?
        What alert level has {observatory} set for {volcano}?
        Tell me about the {volcano} eruption of {year}.
        Has {volcano} been {activity} ever since {year}?
        Why does {observatory} class it as {activity}?
        We're hiking near {volcano} and I want to know if it's {activity}.
        How many people live around {volcano}?
        Can scientists predict these things?
    ask_effects:
      description: "ask about consequences"
      templates: |
        Did the {area} quake cause any {effect}?
        How far did the {effect} from {volcano} reach?
        Is a {magnitude} big enough to trigger {effect}?
        Has {observatory} warned of {effect}?
        How bad was the {effect} in {year}?
        Explain {effect} as if I were ten.
        Could {volcano} affect {area}?
        My sister's in {area}, should she worry about {effect}?
        Can there be {effect} when a volcano is {activity}?
        What damage did {volcano} do in {year}?

tide_tables:
  entities:
    spot:
      aliases: ["beach or harbour"]
      descriptions: ["named place on the coast", "where the tide is wanted for"]
      values: "Mont Saint-Michel | Bay of Fundy | Morecambe Bay | Bondi Beach | Cuxhaven | Lindisfarne | Puerto Madryn | Jeffreys Bay | Incheon | Wells-next-the-Sea | Half Moon Bay | Broome | Nazaré | Chandipur | Saltstraumen | Raglan | Scheveningen | Essaouira | Dún Laoghaire | Miyajima | Bar Harbor | Cox's Bazar"
    tide:
      aliases: ["tide stage"]
      descriptions: ["stage of the tide", "which point in the cycle is meant"]
      closed: true
      values: "high tide | low tide | high water | low water | slack water | spring tide | neap tide | ebb | flood"
    pastime:
      aliases: ["activity"]
      descriptions: ["seaside activity", "what the caller plans to do"]
      values: "surfing | rock pooling | clam digging | kayaking | swimming | beachcombing | crabbing | snorkelling | fossil hunting | paddleboarding | shore fishing | diving | horse riding | kitesurfing | sailing | mudlarking | walking the dog | picking mussels | metal detecting | rowing | coasteering | building sandcastles"
    height:
      aliases: ["water level"]
      descriptions: ["height of the water", "a level above chart datum"]
      values: "2 metres | six feet | 4.3 m | 0.5m | ten foot | 1.8 metres | 12 ft | minus one foot | three meters | 80 cm | 5.5 feet | seven metres | half a metre | 9.2m | 18 inches | -0.4 ft | four and a half metres | 14 feet | one metre | 250 centimetres | 3ft | 11 m"
    day:
      aliases: ["date"]
      descriptions: ["a date", "which day's table to read"]
      pool: date
      values: "New Year's Eve | second Tuesday of the month | December twenty second | early June | Christmas | 10 days from now | 5/17/26 | 11JAN26 | July 19th, 2026 | the first of next month | last Tuesday | the 22nd | day after tomorrow | Memorial Day"
    hour:
      aliases: ["time"]
      descriptions: ["a clock time", "the moment the caller is interested in"]
      pool: time
      values: "8 o'clock | 6:50 | 1:30pm | 5:30 pm | 9am | 9:30 | 08:05 | quarter to five | 18:00 | seven fifteen | five past eleven | 9.15 | 12pm | 6ish"
      roles:
        out: "when they set off"
        back: "when they return"
  intents:
    tide_time:
      description: "ask when the tide turns"
      templates: |
        When is {tide} at {spot}?
        What time's {tide} {day}?
        Read me the {spot} tides for {day}.
        Will the sea be coming in or going out at {hour}?
        Is there a {tide} before {hour} {day}?
        {spot} {tide} {day}
        How long after {spot} does {tide} reach us?
        The board at {spot} says {hour}, is that right?
        I missed it, so when's the next {tide}?
        Why are the times different every day?
    tide_height:
      description: "ask how high the water will be"
      templates: |
        How deep will it be at {spot} at {hour}?
        Does {tide} get above {height} {day}?
        When will the water drop to {height}?
        My boat needs {height} to get out of {spot}.
        Which days this month go over {height} at {spot}?
        Is {height} unusual for {tide}?
        Will there still be {height} over the bar at {hour}?
        What's the biggest range ever seen at {spot}?
        Is {height} enough for {pastime}?
        What does chart datum mean?
    plan_outing:
      description: "plan around the tide"
      templates: |
        When's the best time for {pastime} at {spot}?
        If we walk out at {hour.out} and come back at {hour.back}, will we be cut off?
        Is {tide} any good for {pastime}?
        We fancy {pastime} {day}, do the tides suit?
        I have to be ashore by {hour.back}, so is leaving at {hour.out} okay?
        Can I cross to {spot} at {hour.out} {day}?
        How long either side of {tide} is safe for {pastime}?
        The kids want to go {pastime} from {hour.out} until {hour.back}.
        Pick me a morning for {pastime} near {spot}.
        Make that {day} instead, returning at {hour.back}.

postcodes_and_dialling_codes:
  entities:
    postcode:
      aliases: ["zip code", "postal code"]
      descriptions: ["a postal code", "the code that mail is sorted by"]
      values: "SW9 4QT | 90417 | K2P 7Z1 | 560 118 | 2917 | 75021 | D08 X4F2 | 1019 ZK | 104-0099 | 01410-220 | EH7 9ZZ | 60699-1204 | 114 87 | 00-917 | 8047 | C1428 | M4 8XY | 238 991 | 4000-712 | v6b 9k9 | three oh three one nine | NG31"
    dial_code:
      aliases: ["area code", "prefix"]
      descriptions: ["telephone prefix", "the digits dialled before a number"]
      values: "+44 | 020 | 212 | +254 | 0161 | +91 | 416 | 030 | plus three five three | +55 | 808 | 03 | 0049 | +679 | 011 | four one five | +998 | 021 | +1 876 | 0131 | 907 | +372"
    town:
      aliases: ["locality"]
      descriptions: ["a town or city", "the place a code belongs to"]
      pool: city
      values: "Timbuktu | Wollongong | Llandudno | Saskatoon | Thiruvananthapuram | Aarhus | Truth or Consequences | Gqeberha | Maastricht | Sapporo | Arequipa | Bydgoszcz | Eldoret | Nuuk"
    street:
      aliases: ["road name"]
      descriptions: ["name of a street", "a road without a house number"]
      values: "Baker Street | Rua Augusta | Unter den Linden | Orchard Road | Avenida Corrientes | Nevsky Prospekt | Rue de Rivoli | Yonge Street | MG Road | Prinsengracht | Via del Corso | Vilakazi Street | Lombard Street | Karl Johans gate | Nathan Road | İstiklal Caddesi | Lambton Quay | Avenue of the Americas | Grafton Street | Moi Avenue | Gran Vía | Chapel Lane"
    country:
      aliases: ["nation"]
      descriptions: ["a country", "where a call or letter starts or ends"]
      pool: country
      values: "Kenya | Uzbekistan | Fiji | Portugal | Belize | Latvia | Qatar | Nepal | Namibia | Iceland | Colombia | Laos | Malta | Senegal"
      roles:
        from: "where the caller is"
        to: "the country being called"
    line:
      aliases: ["line type"]
      descriptions: ["kind of telephone line", "what sort of number it is"]
      closed: true
      values: "mobile | landline | toll-free | premium rate | freephone | cell | fax | satellite"
    unit:
      aliases: ["administrative area"]
      descriptions: ["kind of administrative division", "the level of local government asked for"]
      values: "county | borough | ward | province | municipality | parish | prefecture | canton | state | district | township | commune | department | oblast | council area | suburb | governorate | voivodeship | shire | territory | arrondissement | emirate"
  intents:
    find_postcode:
      description: "find a postal code"
      templates: |
        What's the postcode for {street} in {town}?
        Does all of {street} come under {postcode}?
        How do I lay out an address for {country}?
        I'm sending a card to {town} and I don't have the zip.
        {street} {town} postal code
        Does {country} even use postcodes?
        The form won't accept {postcode} for {street}.
        Do I have to write the {unit} as well as {postcode}?
        Has the code for {street} changed?
        Will it still arrive if I leave the code off?
    identify_code:
      description: "find where a code belongs"
      templates: |
        Where is {postcode}?
        Which {unit} is {postcode} in?
        Who would be ringing me from {dial_code}?
        Is {dial_code} a {line} prefix?
        Is {postcode} anywhere near {town}?
        Tell me the {unit} that {town} belongs to.
        Does {dial_code} cover the whole {unit}?
        I keep getting calls starting {dial_code}, is that {country}?
        Does {street} fall in a different {unit}?
        I don't recognise this number at all.
    how_to_dial:
      description: "ask how to place a call"
      templates: |
        How do I call {country.to} from {country.from}?
        What's the area code for {town}?
        Do I need {dial_code} when I ring a {line} number?
        I'm in {country.from} trying to reach a {line} in {country.to}.
        Can I dial a {line} number from {country.from}?
        What goes in front for a {town} {line}?
        From {country.from}, do I drop the zero for {country.to}?
        I tried {dial_code} for {town} and it didn't connect.
        Give me the international prefix for {country.to}.
        When did {town} switch to {dial_code}?

local_market_listings:
  entities:
    market:
      aliases: ["bazaar"]
      descriptions: ["name of a street or covered market", "the market being asked about"]
      values: "Borough Market | La Boqueria | Chatuchak | Pike Place | Khan el-Khalili | Naschmarkt | Mercado de San Telmo | Makola | Nishiki Market | Queen Victoria Market | Albert Cuyp | Chandni Chowk | Jemaa el-Fnaa | El Rastro | Gwangjang | Marché des Enfants Rouges | Chorsu Bazaar | Ver-o-Peso | Jean-Talon | Feira da Ladra | Dolac | Ben Thanh"
    goods:
      aliases: ["wares"]
      descriptions: ["things sold at a market", "what the shopper is after"]
      values: "fresh fish | antiques | cut flowers | spices | vintage clothes | goat cheese | honey | old maps | leather bags | pottery | sourdough | rugs | heirloom tomatoes | houseplants | olives | silver jewellery | free-range eggs | baskets | fabric | wild mushrooms | bike parts | dried fruit"
    kind:
      aliases: ["market type"]
      descriptions: ["type of market or sale", "the sort of event wanted"]
      values: "farmers' market | flea market | car boot sale | night market | craft fair | jumble sale | swap meet | garage sale | Christmas market | plant sale | street fair | book fair | brocante | wholesale market | makers' market | estate sale | rummage sale | floating market | church bazaar | kilo sale | food festival | collectors' fair"
    stall:
      aliases: ["vendor"]
      descriptions: ["name of a stall", "an individual trader"]
      values: "Neal's Yard Dairy | Bread Ahead | The Olive and the Fig | Mama Akosua's | Beecher's | Pinotxo | Out of the Woods | Huang Family Greens | Two Goats and a Bee | Aritsugu | Kaasboer Wim | Back in the Day | Doña Chela | Spice Mountain | Petras Keramik | Salt of the Earth | Rashid & Sons | Brindisa | Pick of the Bunch | Chez Odile | Nonna Pia | Second Time Around"
    town:
      aliases: ["area"]
      descriptions: ["a town or city", "where to look for markets"]
      pool: city
      values: "Ludlow | Otavalo | Chiang Rai | Arles | Hobart | Ann Arbor | Kumasi | Lucca | Galway | Tlacolula | Mapusa | Leuven | Nelson | Kaunas"
    day:
      aliases: ["date"]
      descriptions: ["a date", "when the shopper wants to go"]
      pool: date
      values: "Yom Kippur | Mon | Easter Sunday | September | June 2019 | second Tuesday of the month | three days ago | Labor Day | Weds | January 15, 2025 | Fri | Apr 1 2024 | Christmas Day | March 3rd"
  intents:
    find_market:
      description: "find a market"
      templates: |
        Is there a {kind} in {town} {day}?
        Where can I buy {goods} around {town}?
        What's on near me {day}?
        Find me a {kind} that's good for {goods}.
        {town} {kind} listings
        We're visiting {town} {day} and we love a good rummage.
        Is there anything like {market} in {town}?
        When's the next {kind}?
        Not a shop, I'd like a proper {kind} with {goods}.
        I'm bored, is anything happening locally?
    market_details:
      description: "ask about a market"
      templates: |
        Is {market} on {day}?
        Does {market} sell {goods}?
        How many stalls are there at {market}?
        Would you describe {market} as a {kind}?
        How early should I get to {market} for the best {goods}?
        Has the {town} {kind} been cancelled {day}?
        Where do I park for {market}?
        Is haggling expected at {market}?
        Does the {kind} charge for entry {day}?
        Do I need to bring cash?
    find_stall:
      description: "find a trader"
      templates: |
        Where is {stall} in {market}?
        Will {stall} be there {day}?
        Does {stall} still do {goods}?
        Who else sells {goods} besides {stall}?
        I got some lovely {goods} from {stall} and I want more.
        Does {stall} ever come to {town}?
        Give me a number for {stall}.
        Which {kind} does {stall} go to?
        Has the {market} {stall} pitch moved?
        Who's the trader next to {stall} with all the {goods}?

mythology_reference:
  entities:
    deity:
      aliases: ["god", "mythical figure"]
      descriptions: ["name of a god or legendary hero", "the character from myth being asked about"]
      values: "Athena | Anansi | Quetzalcoatl | Amaterasu | Loki | Ganesha | Osiris | Māui | Inanna | Cú Chulainn | Shango | Perun | Sun Wukong | Väinämöinen | Pachamama | Sedna | Ahura Mazda | Persephone | Nüwa | Baron Samedi | Rostam | Pele"
      roles:
        parent: "the mother or father"
        child: "the offspring"
    culture:
      aliases: ["tradition"]
      descriptions: ["culture that a myth comes from", "whose mythology is meant"]
      values: "Greek | Norse | Yoruba | Aztec | Japanese | Egyptian | Māori | Sumerian | Irish | Slavic | Finnish | Inca | Inuit | Persian | Chinese | Akan | Hawaiian | Roman | Basque | Navajo | Vedic | Mapuche"
    creature:
      aliases: ["monster"]
      descriptions: ["a mythical creature", "a beast or spirit of legend"]
      values: "phoenix | kitsune | Minotaur | kraken | bunyip | banshee | Garuda | taniwha | chupacabra | selkie | Sphinx | qilin | tokoloshe | griffin | simurgh | aswang | thunderbird | Hydra | kappa | golem | rusalka | Midgard Serpent"
    sphere:
      aliases: ["domain"]
      descriptions: ["what a god presides over", "the part of life or nature they rule"]
      values: "war | love | wisdom | thunder | death | fertility | fire | harvest | mischief | healing | sleep | hunting | wine | childbirth | justice | dawn | luck | poetry | travel | metalwork | rivers | dreams"
    relic:
      aliases: ["legendary object"]
      descriptions: ["name of a legendary object", "a magical item from a story"]
      values: "Mjölnir | Excalibur | Golden Fleece | Sampo | Kusanagi | Holy Grail | Eye of Horus | Gáe Bulg | Sudarshana Chakra | Pandora's box | Ruyi Jingu Bang | Aegis | Golden Stool | Cup of Jamshid | Gungnir | Tablet of Destinies | Book of Thoth | Draupnir | Stone of Fál | caduceus | Trishula | Apple of Discord"
    realm:
      aliases: ["mythical place"]
      descriptions: ["a place in myth", "a legendary land or otherworld"]
      values: "Valhalla | Mount Olympus | Xibalba | Tír na nÓg | Avalon | Yomi | Duat | Hawaiki | Atlantis | Shambhala | El Dorado | Tuonela | Asgard | Mictlan | Mount Meru | Elysian Fields | Penglai | Annwn | Tartarus | Aztlán | Buyan | Field of Reeds"
  intents:
    ask_deity:
      description: "learn about a god"
      templates: |
        Who is the {culture} god of {sphere}?
        Was {deity.parent} the father of {deity.child}?
        What's the {culture} equivalent of {deity}?
        Why is {deity} linked with {sphere}?
        Is {deity.child} descended from {deity.parent}?
        {culture} {sphere} goddess
        I need a name for my cat, something {culture} to do with {sphere}.
        Did {deity.parent} really give birth to {deity.child}?
        What did people offer {deity} when they wanted help with {sphere}?
        Did people actually believe these stories?
    ask_creature:
      description: "learn about a creature"
      templates: |
        What does the {creature} look like?
        Is the {creature} {culture}?
        How did {deity} defeat the {creature}?
        Does the {creature} guard {realm}?
        Tell me a bedtime version of the {creature} legend.
        Is the {creature} a symbol of {sphere}?
        Could the {relic} harm the {creature}?
        What's the scariest monster in {culture} folklore?
        The crossword clue mentions {deity} and a {creature}.
        Why do so many cultures have a flood story?
    ask_lore:
      description: "learn about places and objects"
      templates: |
        Who made the {relic}?
        How do you get to {realm}?
        Did the {relic} belong to {deity}?
        Why was {deity} sent to {realm}?
        What powers does the {relic} have?
        Is {realm} the {culture} idea of heaven?
        How did the {relic} end up in {realm}?
        Was {realm} based on somewhere real?
        Remind me who stole the {relic} from {deity}.
        Who rules over {realm}?

company_background:
  entities:
    company:
      aliases: ["firm", "corporation"]
      descriptions: ["name of a company", "the business being researched"]
      pool: company
      values: "Embraer | Safaricom | Nintendo | Grupo Bimbo | Maersk | Infosys | Dangote Cement | Jollibee | Inditex | Fonterra | Mercado Libre | Škoda Auto | Saudi Aramco | Ben & Jerry's | TSMC | Naspers | Lego | Vinamilk | Bombardier | Fazer | Atlassian | Mahindra"
      roles:
        buyer: "the company that made the purchase"
        target: "the company that was bought"
    executive:
      aliases: ["founder", "boss"]
      descriptions: ["name of a business leader", "a person who started or ran a firm"]
      values: "Akio Morita | Indra Nooyi | Aliko Dangote | Ingvar Kamprad | Jack Ma | Amancio Ortega | Kiran Mazumdar-Shaw | Strive Masiyiwa | Estée Lauder | Carlos Slim | Morris Chang | Luiza Trajano | Chung Ju-yung | Melanie Perkins | Tony Tan Caktiong | Madam C. J. Walker | Tomáš Baťa | Jamsetji Tata | Anita Roddick | Hamdi Ulukaya | Ole Kirk Christiansen | Mo Ibrahim"
    position:
      aliases: ["role"]
      descriptions: ["senior job title", "the post a leader holds"]
      closed: true
      values: "CEO | chief executive | chairman | chair | founder | co-founder | president | CFO | managing director | owner"
    metric:
      aliases: ["company figure"]
      descriptions: ["a measure of a business", "which number about the firm is wanted"]
      values: "revenue | headcount | market value | net profit | debt | market share | turnover | number of stores | dividend | research budget | operating margin | exports | total assets | cash flow | credit rating | tax bill | carbon footprint | customer base | annual sales | advertising spend | output | growth rate"
    industry:
      aliases: ["sector"]
      descriptions: ["line of business", "the field a firm works in"]
      values: "shipping | dairy | telecoms | aerospace | fashion | semiconductors | mining | banking | toys | fast food | cement | pharmaceuticals | e-commerce | brewing | insurance | steel | cosmetics | oil and gas | publishing | car making | renewable energy | textiles"
    city:
      aliases: ["headquarters"]
      descriptions: ["a city", "where a firm is based"]
      pool: city
      values: "Billund | Hsinchu | Arteixo | Bengaluru | São José dos Campos | Dhahran | Mladá Boleslav | Espoo | Monterrey | Pasig | Eindhoven | Omaha | Suwon | Zlín"
  intents:
    company_profile:
      description: "get facts about a firm"
      templates: |
        What's the {metric} of {company}?
        Is {company} still based in {city}?
        Which {industry} firm has the largest {metric}?
        Did {company} start out in {industry}?
        Name the big {industry} employers in {city}.
        {company} {metric} latest
        I have an interview at {company}, so tell me about its {metric}.
        Why did {company} move to {city}?
        What's a typical {metric} in {industry}?
        What's the oldest business still going?
    ask_leader:
      description: "ask who runs a firm"
      templates: |
        Who is the {position} of {company}?
        Was {executive} ever {position} there?
        How did {executive} get into {industry}?
        When did {executive} step down from {company}?
        What happened to {metric} under {executive}?
        Did {executive} open the first shop in {city}?
        Who followed {executive} as {position}?
        How much does the {company} {position} earn?
        I heard a talk by {position} {executive}, which firm was that?
        Is it still run by the family?
    ask_ownership:
      description: "ask about owners and takeovers"
      templates: |
        Did {company.buyer} buy {company.target}?
        When was {company.target} taken over by {company.buyer}?
        Which brands does {company} own?
        How much of {company} belongs to {executive}?
        What did {company.buyer} pay for {company.target}?
        What was the biggest merger in {industry}?
        Is {company.target} a subsidiary of {company.buyer} now?
        Did the {city} factory survive the sale to {company.buyer}?
        Why did {executive} sell {company.target}?
        Who bought that {industry} outfit from {city}?

fossil_facts:
  entities:
    species:
      aliases: ["prehistoric animal"]
      descriptions: ["name of an extinct creature", "the prehistoric species being asked about"]
      values: "Tyrannosaurus rex | Spinosaurus | woolly mammoth | Archaeopteryx | megalodon | Argentinosaurus | Tiktaalik | Velociraptor | Smilodon | Diprotodon | Anomalocaris | Rajasaurus | Dunkleosteus | Quetzalcoatlus | giant ground sloth | Muttaburrasaurus | Dimetrodon | Iguanodon | Titanoboa | Nigersaurus | Fukuiraptor | Irish elk"
    period:
      aliases: ["geological age"]
      descriptions: ["span of geological time", "when in the earth's history it lived"]
      values: "Jurassic | Cretaceous | Triassic | Cambrian | Devonian | Permian | Pleistocene | Carboniferous | Eocene | Miocene | Ordovician | Silurian | Ediacaran | Late Cretaceous | Ice Age | Mesozoic | Pliocene | Paleocene | Oligocene | Early Jurassic | Holocene | Precambrian"
    site:
      aliases: ["dig site"]
      descriptions: ["name of a fossil site", "where remains were dug up"]
      values: "Hell Creek | Burgess Shale | Lyme Regis | Flaming Cliffs | Solnhofen | La Brea Tar Pits | Olduvai Gorge | Riversleigh | Ischigualasto | Kem Kem Beds | Messel Pit | Tendaguru | Chengjiang | Wadi al-Hitan | Joggins | Karoo Basin | Bernissart | Isle of Skye | Cerrejón | Drumheller | Lourinhã | Haţeg"
    finder:
      aliases: ["palaeontologist"]
      descriptions: ["name of a fossil scientist", "who found or described it"]
      values: "Mary Anning | Xu Xing | José Bonaparte | Zofia Kielan-Jaworowska | Barnum Brown | Nizar Ibrahim | Meave Leakey | Othniel Marsh | Anusuya Chinsamy-Turan | Richard Owen | Ernst Stromer | Bolortsetseg Minjin | Neil Shubin | Georges Cuvier | Franz Nopcsa | Sue Hendrickson | Kamoya Kimeu | Joan Wiffen | Ashok Sahni | Dong Zhiming | Hesham Sallam | Edward Drinker Cope"
    body_part:
      aliases: ["remains"]
      descriptions: ["part of an animal", "which bit of the body is meant"]
      values: "skull | teeth | feathers | claws | tail | horns | jaw | thigh bone | skin | ribs | tusks | wings | armour | neck | fins | vertebrae | beak | crest | scales | brain | forelimbs | pelvis"
    diet:
      aliases: ["feeding type"]
      descriptions: ["what kind of eater it was", "noun for how a creature fed"]
      closed: true
      values: "carnivore | herbivore | omnivore | scavenger | meat eater | plant eater | filter feeder | fish eater"
  intents:
    ask_species:
      description: "learn about an extinct creature"
      templates: |
        Was {species} a {diet}?
        How big were the {body_part} of {species}?
        Did {species} have {body_part}?
        Can you tell a {diet} from its {body_part}?
        How fast could {species} move?
        My son insists that {species} was a {diet}, is he right?
        {species} {body_part} size
        What is the closest living relative of {species}?
        What did {species} use its {body_part} for?
        How do they know what colour they were?
    ask_period:
      description: "ask about geological time"
      templates: |
        Did {species} live in the {period}?
        What was the largest {period} {diet}?
        How long ago was the {period}?
        Are the rocks at {site} from the {period}?
        What wiped out so much life at the end of the {period}?
        Had {body_part} evolved by the {period}?
        Name a {diet} that lived alongside {species}.
        What did {site} look like in the {period}?
        Why was {finder} so interested in the {period}?
        Were people around at the same time?
    ask_discovery:
      description: "ask about finds"
      templates: |
        Did {finder} discover {species}?
        What has been dug up at {site}?
        When did {finder} work at {site}?
        Which museum has the {body_part} from {site}?
        Was {species} first found at {site}?
        How many species did {finder} name?
        Why did {finder} think it was a {diet}?
        Are visitors allowed to dig at {site}?
        I read that {finder} only ever found the {body_part}.
        Tell me about the {finder} {site} expedition.
