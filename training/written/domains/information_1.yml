opening_hours_lookup:
  entities:
    business:
      aliases: ["shop name", "chain"]
      descriptions: ["name of a shop or chain", "whichever store the caller wants the hours of"]
      values: "Marks and Spencer | Trader Joe's | Albert Heijn | El Corte Inglés | Pick n Pay | Bunnings Warehouse | Canadian Tire | Żabka | Don Quijote | Pingo Doce | Bed Bath N' Table | Systembolaget | Lulu Hypermarket | Clas Ohlson | Naivas | Piggly Wiggly | Galeries Lafayette | Boots | OXXO | Dunnes Stores | Pak'nSave | Leroy Merlin | Target"
    district:
      aliases: ["neighbourhood", "area"]
      descriptions: ["part of a town", "the neighbourhood where the branch stands"]
      values: "Kreuzberg | Shimokitazawa | Elephant and Castle | Park Slope | Södermalm | Bandra West | Sandton | Le Marais | Trastevere | Coyoacán | Surry Hills | Kadıköy | De Pijp | Nørrebro | Tiong Bahru | Rathmines | Vila Madalena | Zamalek | Ponsonby | Kitsilano | Gràcia | Hell's Kitchen"
    department:
      aliases: ["counter", "section"]
      descriptions: ["section within a store", "a counter that keeps hours of its own"]
      values: "pharmacy | deli | photo lab | customer service | bakery | fish counter | tyre centre | returns desk | garden section | bureau de change | post office | drive-through | click and collect | optician | café | timber yard | key cutting | food hall | butcher | trade desk | fitting rooms | salad bar"
    door_event:
      aliases: ["open or close"]
      descriptions: ["start or end of trading", "verb saying which end of the business day is meant"]
      closed: true
      values: "open | close | shut | reopen | start trading | lock up"
    day:
      aliases: ["visit date"]
      descriptions: ["day of the visit", "which date the hours are wanted for"]
      pool: date
      values: "1991-07-26 | the first of next month | June 2019 | Sunday | Sat | Black Friday | a week from today | 1.6.25 | Tues | Eid al-Fitr | April 30th | Thursday | this coming Saturday | Christmas Eve"
    hour:
      aliases: ["clock time"]
      descriptions: ["time of day", "when the caller hopes to get there"]
      pool: time
      values: "08:05 | 2pm | 6:15 AM | 5 p.m. | ten to eight | 0700 | 1pm | five past eleven | 11pm | 9:30am | eight oh five | three o'clock | twenty-five to one | 23:30"
  intents:
    ask_hours:
      description: "find out trading hours"
      templates: |
        What time does {business} {door_event} {day}?
        When does the {department} at {business} {door_event}?
        Give me the hours for the {district} {business}.
        I need to know how late {business} in {district} is serving.
        Does the {department} keep the same hours as the rest of the store?
        Tell me when they {door_event} {day}.
        {business} {district} hours please
        My neighbour says {business} has changed its hours, can you check?
        Do the shops in {district} {door_event} earlier in winter?
        Do they take a break for lunch?
    check_time:
      description: "check whether a place is trading at a given time"
      templates: |
        Can I still get into {business} at {hour}?
        Will anyone be at the {department} {day} at {hour}?
        Is it true that {business} doesn't {door_event} until {hour}?
        If I reach {district} by {hour}, will I make it?
        I finish my shift at {hour}, is that too late for the {department}?
        Check whether {business} is trading {day}.
        Sorry, not that one, I meant the {business} over in {district}.
        Is the {business} {department} staffed {day}?
        The sign said {hour} but the lights are all off.
        Is it worth driving over there or have I missed it?
    find_alternative:
      description: "find a branch with more convenient hours"
      templates: |
        Which {business} has a {department} running after {hour}?
        Find me anywhere in {district} that doesn't {door_event} before {hour}.
        Is there a round-the-clock {business} near me?
        Where else can I find a {department} {day}?
        I'm staying in {district} and need some milk at {hour}.
        Which branch of {business} is the last to {door_event}?
        Show me what's trading around {district} {day}.
        Try {business} instead, they usually have longer hours.
        What's the nearest {department} I could use before {hour}?
        Could you list the stores that {door_event} at {hour}?

trades_directory:
  entities:
    trade:
      aliases: ["occupation", "service type"]
      descriptions: ["kind of tradesperson", "what sort of professional the caller needs"]
      values: "plumber | chimney sweep | notary | piano tuner | tree surgeon | roofer | glazier | farrier | cobbler | tax adviser | stonemason | driving instructor | watch repairer | thatcher | locksmith | upholsterer | well driller | gas engineer | sign writer | land surveyor | plasterer | bookbinder"
    firm:
      aliases: ["listed business", "trading name"]
      descriptions: ["name of a listed firm", "the business whose directory entry is wanted"]
      values: "Roto-Rooter | Timpson | Jim's Mowing | Two Men and a Truck | Okeke & Daughters | Carglass | Rentokil | H&R Block | Dyno-Rod | Van der Meer Bouw | Top of the Stack | Molly Maid | Kwik Fit | Mister Minit | Urban Company | Fratelli Bassi | A1 Drains | Down to Earth Paving | Haddad Electrical | Geek Squad | Right as Rain Gutters | Kowalczyk i Syn"
    town:
      aliases: ["locality"]
      descriptions: ["town to search in", "where the work needs doing"]
      pool: city
      values: "Ballarat | Thunder Bay | Ashby-de-la-Zouch | Nakuru | Invercargill | Mysuru | Tralee | Leeuwarden | Polokwane | Duluth | Ipoh | Aveiro | Kirkcaldy | Tartu"
    contact_detail:
      aliases: ["listing field"]
      descriptions: ["type of contact information", "which part of the entry should be read out"]
      closed: true
      values: "phone number | address | website | email | fax number | mobile number | postcode"
    quality:
      aliases: ["requirement"]
      descriptions: ["adjective for the firm wanted", "what the caller insists the tradesperson should be"]
      values: "licensed | cheap | reliable | insured | family-run | certified | bilingual | experienced | independent | reputable | accredited | affordable | well reviewed | friendly | bonded | registered | female | eco-friendly | qualified | vetted | long established | trustworthy"
    phone:
      aliases: ["telephone"]
      descriptions: ["a telephone number", "digits to look up or put in a listing"]
      pool: phone
      values: "(415) 555-0193 | 503-555-0147 x210 | 202-555-0116 | +353 20 913 0458 | +1-617-555-0188 | +447700900274 | +61 491 570 313 | 1-800-555-0135 | +1 206 555 0151 | 070-174 06 32 | +49 69 90009 731 | +44 7700 900518 | 0049 40 66969 215 | 0161 496 0742"
  intents:
    find_trade:
      description: "find a tradesperson"
      templates: |
        Can you find me a {quality} {trade} in {town}?
        I need a {trade} who covers {town}.
        Is there anyone {quality} apart from {firm}?
        Who's the nearest {trade} to my house?
        We've just moved to {town} and don't know a single {trade}.
        Only read me the ones that are {quality}.
        {firm} never turned up, so find me another {trade}.
        {town} {trade}, preferably {quality}
        Would you say {firm} is {quality}?
        I don't even know who you call for a job like this.
    get_contact:
      description: "get a firm's details"
      templates: |
        What's the {contact_detail} for {firm}?
        Read me the {contact_detail} of that {trade} again.
        Look up {firm} in {town} for me.
        Text the {firm} {contact_detail} to {phone}.
        Does {firm} have an office in {town}?
        I've lost the card the {trade} gave me, I think they were called {firm}.
        Could you spell out their {contact_detail} slowly?
        Put me through to the {town} branch of {firm}.
        I want the {contact_detail} of any {quality} {trade}.
        Say that again, I didn't have a pen.
    verify_listing:
      description: "identify a caller or correct a listing"
      templates: |
        Who does {phone} belong to?
        I had a missed call from {phone}, was that {firm}?
        The {contact_detail} you have for {firm} is out of date.
        Is {phone} really a {trade} in {town}?
        Change our entry so that it shows {phone}.
        {firm} has left {town}, you should take them off.
        Someone on {phone} claims to be a {quality} {trade}.
        Why are we listed as a {trade}?
        I tried {phone} and it just rings out.
        Please add a {contact_detail} to the entry for {firm}.

population_statistics:
  entities:
    indicator:
      aliases: ["statistic", "measure"]
      descriptions: ["a social or economic statistic", "the figure the user is asking about"]
      values: "life expectancy | birth rate | median age | GDP per capita | literacy rate | unemployment | population density | infant mortality | net migration | Gini coefficient | household size | inflation | home ownership | fertility rate | internet use | cost of living | poverty rate | average wage | school enrolment | divorce rate | smoking prevalence | labour force participation"
    country:
      aliases: ["nation"]
      descriptions: ["a country", "the nation that the figures cover"]
      pool: country
      values: "Burkina Faso | Timor-Leste | Suriname | Kyrgyzstan | São Tomé and Príncipe | Japan | Lesotho | Moldova | Vanuatu | Oman | Uruguay | Bhutan | Canada | Eritrea"
      roles:
        subject: "the country being asked about"
        benchmark: "the country it is measured against"
    year:
      aliases: ["reference year"]
      descriptions: ["year of the figures", "which year's data to use"]
      pool: year
      values: "1981 | 1967 | 2023 | 2022 | 2026 | 1984 | 2005 | twenty fifteen | 2021 | 1958 | two thousand and nine | 1952 | 1986 | 2017"
      roles:
        start: "first year of the period"
        end: "last year of the period"
    group:
      aliases: ["demographic"]
      descriptions: ["section of the population", "which people the figure is limited to"]
      values: "women | men | teenagers | pensioners | under-fives | graduates | rural households | single parents | immigrants | over 65s | young adults | farmers | renters | city dwellers | veterans | the self-employed | girls | widowers | students | refugees | people with disabilities | married couples"
    publisher:
      aliases: ["data source", "agency"]
      descriptions: ["body that publishes statistics", "who compiled the numbers"]
      values: "Eurostat | World Bank | INSEE | Statistics Canada | IBGE | Destatis | Office for National Statistics | UNICEF | OECD | Stats NZ | INEGI | Pew Research Center | Istat | Rosstat | Afrobarometer | US Census Bureau | Our World in Data | IMF | Stats SA | Badan Pusat Statistik | CAPMAS | Gallup"
    extreme:
      aliases: ["ranking end"]
      descriptions: ["superlative for a ranking", "which end of the table is wanted"]
      closed: true
      values: "highest | lowest | best | worst | fastest growing | fastest falling | most stable"
  intents:
    get_figure:
      description: "get one statistic"
      templates: |
        What's the {indicator} in {country}?
        How many {group} live in {country}?
        Tell me the {country} {indicator} for {year}.
        What does {publisher} give for {indicator} among {group}?
        I'm writing an essay and need the {year} figure for {indicator}.
        Has {publisher} released anything on {group} yet?
        Now give me the same thing for {group} only.
        Use the {publisher} {year} numbers, please.
        What share of {country} was made up of {group} in {year}?
        Is that an estimate or an actual count?
    compare:
      description: "compare places or periods"
      templates: |
        How does {country.subject} compare with {country.benchmark} on {indicator}?
        How did {indicator} change between {year.start} and {year.end}?
        Against {country.benchmark}, how are {group} doing in {country.subject}?
        Chart {indicator} for {country} from {year.start} to {year.end}.
        When did {country.subject} overtake {country.benchmark}?
        Show me everything up to {year.end}, going back as far as {year.start}.
        Why does {publisher} disagree with the government of {country}?
        Has {indicator} gone up for {group} since {year.start}?
        Taking {country.benchmark} as the baseline, where is {country.subject}?
        Those numbers don't sound right to me.
    rank:
      description: "rank countries"
      templates: |
        Which country has the {extreme} {indicator}?
        Where does {country} come in the {publisher} table?
        List the ten nations with the {extreme} {indicator} in {year}.
        Who is {extreme} according to {publisher}?
        Where is {indicator} {extreme} for {group}?
        Was {country} really the {extreme} back in {year}?
        Rank the whole continent by {indicator}.
        {extreme} {indicator} worldwide
        Leave {country} out and read me the list again.
        I'd like the {publisher} ranking for {group}, {extreme} first.

fuel_price_finder:
  entities:
    fuel:
      aliases: ["grade", "fuel type"]
      descriptions: ["kind of motor fuel", "what goes in the tank"]
      values: "diesel | unleaded | E10 | premium | LPG | E85 | super plus | AdBlue | CNG | V-Power | regular | 95 octane | biodiesel | HVO100 | mid-grade | autogas | ethanol | hydrogen | red diesel | two-stroke mix | RON 97 | kerosene"
    brand:
      aliases: ["station chain", "retailer"]
      descriptions: ["filling station brand", "the company that runs the forecourt"]
      values: "Shell | Petrobras | Aral | Circle K | Engen | Repsol | Indian Oil | Buc-ee's | Petronas | Orlen | Ampol | Pemex | TotalEnergies | Kum & Go | Neste | Galp | Eneos | YPF | Applegreen | Z Energy | ADNOC | Petro-Canada"
    town:
      aliases: ["location"]
      descriptions: ["a town or city", "where the driver wants to fill up"]
      pool: city
      values: "Wagga Wagga | Amarillo | Bloemfontein | Oulu | Nagpur | Mendoza | Carlisle | Kassel | Moose Jaw | Łomża | Évora | Kuantan | Timaru | Athlone"
    price:
      aliases: ["pump price"]
      descriptions: ["an amount of money", "what the fuel costs per unit"]
      values: "$3.49 | £1.42 | €1.79 | 139.9p | two dollars | 1.65 | R23.10 | ₹96 | 189 cents | 19 kronor | four fifty | $2.999 | 6.20 zł | RM2.05 | 175 yen | one euro eighty | 24 pesos | R$5.89 | CHF 1.84 | three bucks | 152 pence | 2.10 euros"
      roles:
        listed: "the price the service shows"
        actual: "the price seen at the pump"
    unit:
      aliases: ["measure"]
      descriptions: ["unit that fuel is sold by", "the quantity a price refers to"]
      closed: true
      values: "litre | liter | gallon | kilo | kilogram | imperial gallon | tankful"
    radius:
      aliases: ["search distance"]
      descriptions: ["distance to search within", "how far the driver will go"]
      values: "five miles | 10 km | 2 miles | a mile | twenty kilometres | 3km | half a mile | 15 mi | 800 metres | ten blocks | 50 km | seven miles | 1.5 miles | thirty k | 12 kilometers | two km | 25 miles | 500 yards | 40km | eight miles | a couple of miles | 6.5 km"
  intents:
    check_price:
      description: "check what fuel costs"
      templates: |
        How much is {fuel} at {brand}?
        What does a {unit} of {fuel} cost in {town}?
        Is {brand} still charging {price}?
        Give me that per {unit} instead.
        What's the going rate for {fuel} around {town}?
        I paid {price} a {unit} last week, has it gone up?
        {town} {brand} {fuel} price
        Would you call {price} a fair price for {fuel}?
        Does the {brand} outside {town} sell by the {unit}?
        Why has filling up got so expensive?
    find_cheapest:
      description: "find a cheap station"
      templates: |
        Find the cheapest {fuel} within {radius}.
        Is anybody in {town} selling it under {price}?
        I've only got about {radius} left in the tank, where can I get {fuel}?
        Take me to a {brand} no more than {radius} away.
        Widen the search to {radius}.
        Should I fill up here or wait until {town}?
        Who beats {brand} on {fuel}?
        Let me know when {fuel} drops below {price} a {unit}.
        Show every station within {radius} of {town} except {brand}.
        The warning light has just come on, help me out.
    report_price:
      description: "correct a price"
      templates: |
        You said {price.listed} but the pump says {price.actual}.
        {brand} has {fuel} at {price.actual} now.
        It's actually {price.actual}, not {price.listed}.
        The {brand} in {town} has run out of {fuel}.
        I drove {radius} for {price.listed} and got charged {price.actual}.
        Update {fuel} to {price.actual} per {unit}.
        Your listing of {price.listed} for {brand} is days old.
        That station in {town} has turned into a {brand}.
        I'm looking at the sign and it reads {price.actual} for {fuel}.
        Scrap the {price.listed}, that's only for card holders.

mountain_facts:
  entities:
    peak:
      aliases: ["mountain", "summit"]
      descriptions: ["name of a mountain", "the summit being asked about"]
      values: "Aconcagua | K2 | Ben Nevis | Mount Kinabalu | Nanga Parbat | Denali | Kilimanjaro | Triglav | Aoraki | Pico de Orizaba | Ras Dashen | Galdhøpiggen | Mont Blanc | Chimborazo | Toubkal | Damavand | Cerro Torre | Puncak Jaya | Carrauntoohil | Ama Dablam | Mount St. Helens | Hallasan | Thabana Ntlenyana"
    range:
      aliases: ["mountain chain"]
      descriptions: ["a mountain range", "the chain that a summit belongs to"]
      values: "Andes | Karakoram | High Tatras | Drakensberg | Pyrenees | Hindu Kush | Western Ghats | Dolomites | Tian Shan | Sierra Madre Occidental | Cairngorms | Urals | Rwenzori | Zagros | Picos de Europa | Brooks Range | Southern Alps | Carpathians | Altai | Appalachians | Pamirs | Great Dividing Range"
    climber:
      aliases: ["mountaineer"]
      descriptions: ["name of a mountaineer", "who made or tried an ascent"]
      values: "Tenzing Norgay | Junko Tabei | Reinhold Messner | Wanda Rutkiewicz | Nirmal Purja | Edurne Pasaban | Jerzy Kukuczka | Bachendri Pal | Edward Whymper | Hermann Buhl | Sibusiso Vilane | Gerlinde Kaltenbrunner | Ali Sadpara | Ueli Steck | Annie Smith Peck | Walter Bonatti | Lhakpa Sherpa | Carlos Carsolio | Mallory | Um Hong-gil | Anatoli Boukreev | Henriette d'Angeville"
    superlative:
      aliases: ["ranking word"]
      descriptions: ["adjective that ranks mountains", "the respect in which a summit beats the rest"]
      values: "highest | tallest | steepest | deadliest | easiest | most remote | most climbed | hardest | lowest | oldest | youngest | most prominent | northernmost | southernmost | second highest | safest | most famous | least visited | smallest | most dangerous | busiest | rockiest"
    unit:
      aliases: ["height unit"]
      descriptions: ["unit of height", "what the elevation should be given in"]
      closed: true
      values: "metres | meters | feet | ft | kilometres | miles | yards"
    country:
      aliases: ["nation"]
      descriptions: ["a country", "the nation in which a summit lies"]
      pool: country
      values: "Nepal | Tajikistan | Bolivia | Slovenia | Ethiopia | Georgia | Papua New Guinea | Morocco | Ecuador | Pakistan | Norway | Uganda | Armenia | Chile"
  intents:
    describe_peak:
      description: "learn about a mountain"
      templates: |
        How high is {peak} in {unit}?
        Is {peak} part of the {range}?
        Which side of {peak} is in {country}?
        Tell me how the {range} came to be formed.
        Could you give me that in {unit}?
        My daughter wants to know whether {peak} is a volcano.
        How many {unit} above base camp is the top of {peak}?
        Do the {range} reach into {country}?
        How did {peak} get its name?
        What's the difference between a hill and a mountain?
    rank_peaks:
      description: "find record-holding mountains"
      templates: |
        What's the {superlative} mountain in {country}?
        Name the {superlative} summit of the {range}.
        Is {peak} really the {superlative} one?
        List the big peaks in {country} with their heights in {unit}.
        After {peak}, which is the {superlative}?
        {range} {superlative} peak
        I had a bet that the {superlative} mountain was in {country}.
        Where does {peak} rank within the {range}?
        Which pass through the {range} is the {superlative}?
        Surprise me with a mountain record.
    ascent_history:
      description: "ask about climbs"
      templates: |
        When did {climber} climb {peak}?
        Who was first to the top of {peak}?
        Did {climber} ever go to the {range}?
        What was the {superlative} route that {climber} took?
        Was {climber} from {country}?
        How many {unit} short of the summit did {climber} turn back?
        I heard {climber} did {peak} without oxygen, is that so?
        Has anyone from {country} stood on {peak}?
        Tell me about the {climber} {peak} expedition.
        What became of {climber} in the end?

rivers_and_lakes:
  entities:
    river:
      aliases: ["watercourse"]
      descriptions: ["name of a river", "the river being asked about"]
      values: "Danube | Mekong | Orinoco | Zambezi | Brahmaputra | Yenisei | Río de la Plata | Limpopo | Murrumbidgee | Irrawaddy | Guadalquivir | St. Lawrence | Amu Darya | Blue Nile | Vistula | Waikato | Shannon | Godavari | Sepik | São Francisco | Ouse | Okavango"
      roles:
        tributary: "the river that flows in"
        main: "the river that receives it"
    lake:
      aliases: ["body of water"]
      descriptions: ["name of a lake", "an inland body of still water"]
      values: "Lake Baikal | Titicaca | Loch Ness | Tonlé Sap | Issyk-Kul | Lake Tanganyika | Balaton | Great Slave Lake | Vänern | Lake of the Woods | Lough Neagh | Lago di Garda | Lake Biwa | Saimaa | Windermere | Lake Taupō | Ohrid | Lake Volta | Pangong Tso | Nahuel Huapi | Lake Toba | Ladoga"
    measure:
      aliases: ["property"]
      descriptions: ["measurable feature of a river or lake", "which figure about the water is wanted"]
      values: "length | depth | width | surface area | volume | discharge | salinity | catchment size | altitude | flow rate | maximum depth | shoreline length | age | gradient | clarity | acidity | sediment load | average width | water level | navigable length | oxygen content | basin area"
    direction:
      aliases: ["bearing"]
      descriptions: ["direction along or from the water", "which way something lies or flows"]
      closed: true
      values: "upstream | downstream | north | south | east | west | upriver | downriver | inland"
    city:
      aliases: ["town"]
      descriptions: ["a city", "a settlement on or near the water"]
      pool: city
      values: "Khartoum | Manaus | Novi Sad | Phnom Penh | Irkutsk | Kisumu | Varanasi | Seville | Puno | Toruń | Mandalay | Limerick | Bamako | Asunción"
    structure:
      aliases: ["dam or bridge"]
      descriptions: ["named dam or bridge", "something built across the water"]
      values: "Three Gorges Dam | Itaipu | Aswan High Dam | Charles Bridge | Kariba Dam | Hoover Dam | Ponte Vecchio | Howrah Bridge | Stari Most | Akosombo Dam | Iron Gates | Pont du Gard | Cahora Bassa | Thames Barrier | Tarbela Dam | Bridge of the Gods | Nurek Dam | Padma Bridge | Guri Dam | Széchenyi Chain Bridge | Bhakra Nangal | Grand Coulee"
  intents:
    get_measure:
      description: "get a figure about a river or lake"
      templates: |
        What's the {measure} of the {river}?
        Tell me the {measure} of {lake}.
        Does {lake} beat every other lake for {measure}?
        What is the {river} like at {city} in terms of {measure}?
        How has the {structure} changed the {measure} further {direction}?
        {lake} {measure} please
        I need the {river} {measure} for my homework.
        Is {lake} shrinking?
        Who keeps track of the {measure} at {lake}?
        Why aren't rivers salty?
    trace_course:
      description: "follow where water goes"
      templates: |
        Does the {river.tributary} flow into the {river.main}?
        Where does the {river.main} pick up the {river.tributary}?
        Which river runs through {city}?
        What's the next town {direction} from {city} on the {river}?
        Does the {river} come out of {lake}?
        Is the {river.main} fed by the {river.tributary} or am I mixing them up?
        Could I take a boat {direction} from {city} to {lake}?
        Why does the {river} suddenly turn {direction}?
        I think the {river.tributary} joins the {river.main} near {city}.
        Where does all that water end up?
    ask_structure:
      description: "ask about dams and bridges"
      templates: |
        Is the {structure} on the {river}?
        When was the {structure} finished?
        How far {direction} of {city} is the {structure}?
        Was {lake} created by the {structure}?
        What crosses the {river} at {city}?
        Can ships get past the {structure}?
        Are there any dams {direction} of {lake}?
        Does {city} get its power from the {structure}?
        We drove over the {structure} and wondered what was underneath.
        Has anyone ever tried to bridge {lake}?

battle_history:
  entities:
    battle:
      aliases: ["engagement"]
      descriptions: ["name of a battle or siege", "the clash being asked about"]
      values: "Waterloo | Battle of Adwa | Sekigahara | Cannae | Siege of Malta | Panipat | Dien Bien Phu | Isandlwana | Battle of the Bulge | Ayacucho | Manzikert | Gettysburg | Ain Jalut | Lepanto | Red Cliffs | Bannockburn | Grunwald | El Alamein | Myeongnyang | Plassey | Poltava | Little Bighorn"
    war:
      aliases: ["conflict"]
      descriptions: ["name of a war", "the wider conflict"]
      values: "Thirty Years' War | Second Punic War | War of the Pacific | Crimean War | Wars of the Roses | Boshin War | First World War | Chaco War | Great Northern War | Peloponnesian War | Taiping Rebellion | War of 1812 | Anglo-Zulu War | Imjin War | Third Crusade | Winter War | Spanish Civil War | Mahdist War | War of the Triple Alliance | Seven Years' War | Mexican Revolution | Hundred Years' War"
    commander:
      aliases: ["general", "military leader"]
      descriptions: ["name of a military leader", "who led an army or fleet"]
      values: "Hannibal | Yi Sun-sin | Saladin | Joan of Arc | Simón Bolívar | Menelik II | Tokugawa Ieyasu | Võ Nguyên Giáp | Wellington | Shaka | Jan Sobieski | Subutai | Rani Lakshmibai | Ulysses S. Grant | Baibars | Robert the Bruce | Zhukov | Crazy Horse | Scipio Africanus | Tipu Sultan | Toussaint Louverture | Mannerheim"
      roles:
        winner: "the one who won"
        loser: "the one who was beaten"
    force:
      aliases: ["troop type"]
      descriptions: ["kind of troops or weapons", "the arm of the forces in question"]
      values: "cavalry | archers | infantry | tanks | war elephants | artillery | mercenaries | galleys | pikemen | paratroopers | submarines | chariots | musketeers | conscripts | marines | siege towers | crossbowmen | sappers | ironclads | militia | snipers | fire ships"
    outcome:
      aliases: ["fate"]
      descriptions: ["what happened to a leader in battle", "past participle for how someone fared"]
      closed: true
      values: "killed | wounded | captured | exiled | executed | ransomed | promoted | dismissed | pardoned"
    year:
      aliases: ["date"]
      descriptions: ["a year", "when the fighting took place"]
      pool: year
      values: "'07 | 2020 | 2012 | 2000 | 2015 | 2023 | nineteen seventy two | 2005 | 1999 | 1990 | 1981 | 2026 | 1963 | 2022"
  intents:
    ask_battle:
      description: "learn about a battle"
      templates: |
        Who came out on top at {battle}?
        Was {battle} part of the {war}?
        How many {force} were there at {battle}?
        Am I right that {battle} was in {year}?
        Explain why the {force} mattered so much at {battle}.
        Where exactly was {battle} fought?
        {battle} {year} casualties
        My grandfather used to talk about {battle}, what happened there?
        Which officers were {outcome} after {battle}?
        How do historians know the size of ancient armies?
    ask_commander:
      description: "learn about a commander"
      templates: |
        Where did {commander.winner} defeat {commander.loser}?
        Was {commander} {outcome} at {battle}?
        Why did {commander.loser} lose to {commander.winner}?
        What did {commander} do in the {war}?
        How did {commander} use {force}?
        Is it true {commander} was {outcome} in {year}?
        When did {commander.loser} surrender to {commander.winner}?
        Tell me how {commander.winner} managed to outwit {commander.loser}.
        I can't remember whether {commander} got {outcome} or not.
        Who was the greatest general of all time?
    ask_war:
      description: "learn about a war"
      templates: |
        What started the {war}?
        Was the {war} still going on in {year}?
        Give me a short summary of the {war}.
        Which wars broke out in {year}?
        Did they have {force} in the {war}?
        How many people were {outcome} during the {war}?
        Which treaty ended the {war}?
        Would the {war} have gone differently without {commander}?
        Were armies still using {force} by {year}?
        Quiz me on the {war}, starting with {battle}.

rulers_and_dynasties:
  entities:
    ruler:
      aliases: ["monarch", "sovereign"]
      descriptions: ["name of a monarch", "the person on the throne"]
      values: "Mansa Musa | Catherine the Great | Ashoka | Hatshepsut | Suleiman the Magnificent | Henry VIII | Wu Zetian | Pachacuti | Sejong | Louis XIV | Nzinga | Charlemagne | Akbar | Liliʻuokalani | Moctezuma II | Haile Selassie | Tamar | Harald Bluetooth | Jayavarman VII | Pedro II | Æthelred the Unready | Maria Theresa"
      roles:
        earlier: "the one who ruled first"
        later: "the one who came after"
    dynasty:
      aliases: ["royal house"]
      descriptions: ["name of a dynasty", "the family that held power"]
      values: "Tudor | Ming | Habsburg | Abbasid | Romanov | Chola | Joseon | Safavid | Plantagenet | Ptolemaic | Bourbon | Jagiellonian | Chakri | Almohad | Maurya | Braganza | Solomonic | Tang | Orange-Nassau | Achaemenid | Nguyễn | Vasa"
    realm:
      aliases: ["state", "kingdom"]
      descriptions: ["a historical state", "the territory that was ruled"]
      values: "Mali Empire | Byzantium | Prussia | Kingdom of Kush | Aragon | Majapahit | Holy Roman Empire | Wessex | Kievan Rus | Vijayanagara | Aksum | Bohemia | Siam | Dahomey | Golden Horde | Burgundy | Great Zimbabwe | Assyria | Ryukyu | Two Sicilies | Songhai | Persia"
    rank:
      aliases: ["royal title"]
      descriptions: ["title held by a ruler", "what the head of state was called"]
      values: "king | queen | emperor | sultan | pharaoh | tsar | shah | caliph | khan | shogun | maharaja | doge | empress | grand duke | emir | regent | oba | negus | prince | elector | viceroy | high king"
    relative:
      aliases: ["kinship"]
      descriptions: ["family relationship", "how someone was related to the ruler"]
      values: "mother | father | eldest son | daughter | first wife | husband | uncle | grandson | half-brother | sister | cousin | nephew | stepmother | grandmother | niece | son-in-law | consort | youngest child | aunt | twin | great-grandfather | adopted son"
    year:
      aliases: ["date"]
      descriptions: ["a year", "the point in history being asked about"]
      pool: year
      values: "1066 | 1492 | 1324 | 800 AD | 44 BC | 1556 | 1789 | 1644 | 1917 | 1215 | 322 BCE | 1453 | 1701 | 987"
  intents:
    who_ruled:
      description: "find who held a throne"
      templates: |
        Who was {rank} of {realm} in {year}?
        Name the last {dynasty} {rank}.
        Did {ruler} ever rule {realm}?
        Who was in charge of {realm} around {year}?
        When was {ruler} crowned {rank}?
        Was {ruler} still alive in {year}?
        {realm} {rank} list
        I'm trying to remember which {rank} founded {realm}.
        How old was {ruler} on becoming {rank}?
        Who had the longest reign ever?
    succession:
      description: "ask about succession and family"
      templates: |
        Did {ruler.later} come straight after {ruler.earlier}?
        Who was the {relative} of {ruler}?
        How many years after {ruler.earlier} did {ruler.later} take over?
        Why didn't the throne go to {ruler}'s {relative}?
        Was {ruler.earlier} the {relative} of {ruler.later}, who came afterwards?
        Could a {relative} inherit in {realm}?
        What did {ruler.later} inherit from {ruler.earlier}?
        Which {rank} was overthrown by his own {relative} in {year}?
        Tell me what happened to the {relative} of {ruler}.
        I always get lost in these royal family trees.
    ask_dynasty:
      description: "learn about a dynasty"
      templates: |
        How long did the {dynasty} dynasty last?
        Was {ruler} a {dynasty}?
        Which family ruled {realm} before the {dynasty} line?
        What brought down the {dynasty} rulers in {year}?
        Where was the {dynasty} capital?
        Are there any {dynasty} descendants living?
        How big was {realm} under {ruler}?
        Read me the {dynasty} monarchs in order from {year}.
        What language did they speak at court in {realm}?
        Who was the most powerful {dynasty} {rank}?

road_traffic_reports:
  entities:
    road:
      aliases: ["highway", "route"]
      descriptions: ["name or number of a road", "the road whose traffic is wanted"]
      values: "M25 | I-95 | Autobahn 7 | Pacific Highway | Boulevard Périphérique | Sheikh Zayed Road | A1(M) | Highway 401 | Marginal Tietê | Thika Road | EDSA | Route 66 | N3 | Outer Ring Road | Tomei Expressway | Autostrada del Sole | Garden State Parkway | E18 | Paseo de la Reforma | Great Ocean Road | North Circular | Jalan Sudirman"
    crossing:
      aliases: ["bridge or tunnel"]
      descriptions: ["named bridge, tunnel or pass", "a pinch point along the way"]
      values: "Dartford Crossing | Gotthard Tunnel | Øresund Bridge | Third Mainland Bridge | Lincoln Tunnel | Brenner Pass | Bandra-Worli Sea Link | Bay Bridge | Severn Bridge | Ponte 25 de Abril | Coen Tunnel | Johor Causeway | West Gate Bridge | Elbtunnel | Donner Pass | Millau Viaduct | Lions Gate Bridge | Eurasia Tunnel | Snake Pass | Rainbow Bridge | Huguenot Tunnel | Afsluitdijk"
    heading:
      aliases: ["carriageway"]
      descriptions: ["direction of travel", "which side of the road is meant"]
      closed: true
      values: "northbound | southbound | eastbound | westbound | clockwise | anticlockwise | inbound | outbound"
    incident:
      aliases: ["disruption"]
      descriptions: ["cause of a hold-up", "what has gone wrong on the road"]
      values: "crash | pile-up | breakdown | lane closure | oil spill | jackknifed lorry | protest | landslide | car fire | diversion | police checkpoint | fallen tree | sinkhole | parade | burst water main | wide load | stalled bus | fender bender | contraflow | collision | shed load | signal failure"
    town:
      aliases: ["place"]
      descriptions: ["a town on the journey", "where the drive starts or ends"]
      pool: city
      values: "Luton | Hamilton | Pietermaritzburg | Campinas | Utrecht | Pune | Geelong | Tacoma | Bergamo | Shizuoka | Drogheda | Cuernavaca | Malmö | Ibadan"
      roles:
        from: "where the drive starts"
        to: "where the drive ends"
    delay:
      aliases: ["wait"]
      descriptions: ["length of a hold-up", "how much time is being lost"]
      values: "ten minutes | half an hour | 45 mins | two hours | an hour | 20 minutes | ninety minutes | five minutes | a quarter of an hour | 3 hours | 25 min | forty minutes | an hour and a half | 12 minutes | fifty minutes | 35 minutes | four hours | a few minutes | 70 minutes | eight minutes | 2.5 hours | 15 mins"
  intents:
    check_traffic:
      description: "ask how traffic is moving"
      templates: |
        How's the traffic on the {road} {heading}?
        Is there a queue at the {crossing}?
        What's the drive like from {town.from} to {town.to}?
        Is the wait at the {crossing} still {delay}?
        I need to get to {town.to} and I'm leaving {town.from} now, any trouble?
        Would the {road} be quicker than the {crossing}?
        {road} {heading} {town} traffic
        Warn me if the {road} backs up by more than {delay}.
        Is it moving {heading} once you're past {town}?
        Why has everything ground to a halt?
    ask_incident:
      description: "ask about a disruption"
      templates: |
        Have they cleared the {incident} on the {road}?
        Is the {crossing} shut because of the {incident}?
        The radio mentioned a {incident} near {town}, where is it exactly?
        Does the {incident} affect {heading} traffic too?
        When will the {crossing} be running normally?
        Can I avoid the {incident} on my way into {town.to}?
        Will the {incident} really add {delay}?
        Coming out of {town.from}, will I hit the {incident}?
        Is anything planned on the {road} between {town.from} and {town.to}?
        Are there any roadworks I should know about?
    report_incident:
      description: "report a problem on the road"
      templates: |
        There's a {incident} on the {heading} {road}.
        I've been stuck at the {crossing} for {delay}.
        Report a {incident} just outside {town}.
        The {road} is clear now, the {incident} has gone.
        Tell other drivers to allow {delay} for the {crossing}.
        Sorry, it's on the {heading} side, I got that wrong.
        We haven't moved in {delay} and we're heading for {town.to}.
        I just passed a {incident} before the {crossing}.
        Only one lane of the {road} is getting through {heading}.
        It took me {delay} just to get out of {town.from}.

land_title_search:
  entities:
    address:
      aliases: ["property"]
      descriptions: ["a street address", "the property whose records are wanted"]
      pool: street_address
      values: "7 Wattle Place, Dubbo NSW 2830 | 236 S. Jefferson Pl | 7021 Magnolia Terrace | 8700 Highway 61 South | 415 Rue Saint-Denis | 16 Station Road, Leeds LS15 7QT | 1250 Industrial Pkwy, Suite 300 | 73a Church Lane | 9 Harbour View | Plot 18, Sector 21 | 19 Rue des Lilas | 62 Upper Baggot Street | 312 Elm St. | 18-20 Bridge Street"
    title_number:
      aliases: ["parcel id", "folio"]
      descriptions: ["reference of a registered plot", "the code under which the land is recorded"]
      values: "NGL884120 | APN 412-220-017 | Lot 14 DP 55821 | folio 30918F | GLA20471 | CT 5512/908 | erf 2281 | WA 771 204 | R-0092215 | block 88 lot 12 | SY603318 | PID 014-882-301 | LR 209/4471 | T48810/2009 | 23-07-114-006 | NA91C/447 | survey 118/2B | CYM40226 | 7719042 | DN18820 | plot 617 | k 552 901"
    owner:
      aliases: ["proprietor"]
      descriptions: ["name of a property owner", "a person named on the register"]
      pool: person
      values: "Olusegun Bankole | Marit Haugland | Farida Rahimi | Tevita Fonua | Mrs Castellanos | Dmitri Volkonsky | Siobhán Keane | Park Ji-won | Anil Deshmukh | Ewa Sobczak | João Figueira | Thandeka Zulu | Mr Abbott | Leila Mansour"
      roles:
        seller: "who sold the property"
        buyer: "who bought it"
    document:
      aliases: ["record type"]
      descriptions: ["kind of land record", "which paper the caller wants to see"]
      values: "title deed | boundary plan | transfer | survey map | lease | conveyance | tax assessment | official copy | plat | abstract of title | quitclaim deed | cadastral extract | valuation notice | ownership history | strata plan | zoning certificate | site plan | grant | warranty deed | index map | chain of title | completion certificate"
    burden:
      aliases: ["encumbrance"]
      descriptions: ["claim or restriction on land", "something registered against the property"]
      values: "mortgage | lien | right of way | covenant | caveat | second charge | drainage easement | life interest | wayleave | tax lien | preservation order | grazing right | mineral reservation | ground rent | servitude | usufruct | heritage listing | purchase option | bankruptcy notice | height restriction | water right | judgment"
    county:
      aliases: ["jurisdiction"]
      descriptions: ["county or similar district", "the area whose register holds the record"]
      values: "Maricopa County | Cumbria | County Mayo | Miami-Dade | Gwynedd | Kiambu | Otago | Aberdeenshire | Prince George's County | Stellenbosch | Thane | East Riding of Yorkshire | Cook County | Niagara | Gippsland | Uusimaa | Terrebonne Parish | Fife | Wakiso | Selangor | Isle of Wight | Yolo County"
  intents:
    find_owner:
      description: "find who owns land"
      templates: |
        Who owns {address}?
        Does {owner} hold any land in {county}?
        Look up {title_number} in the {county} register.
        When did {owner.seller} sell to {owner.buyer}?
        Is {title_number} still in the name of {owner}?
        How much did {owner.buyer} pay {owner.seller} for {address}?
        {county} {title_number} owner
        I think {owner.buyer} bought it from {owner.seller}, can you confirm?
        What's the registry reference for {address} in {county}?
        Who does the field behind my house belong to?
    check_burdens:
      description: "check for claims on a property"
      templates: |
        Is there a {burden} on {address}?
        Has the {burden} on {title_number} been removed?
        Did {owner} ever register a {burden}?
        Would a {burden} show up on the {document}?
        We're buying {address} and the lawyer mentioned a {burden}.
        How long does a {burden} last in {county}?
        List everything recorded against {title_number}.
        Did the {burden} pass from {owner.seller} to {owner.buyer}?
        Who benefits from the {burden} at {address}?
        Does the neighbour get told that I searched?
    get_document:
      description: "get a copy of a record"
      templates: |
        Send me the {document} for {title_number}.
        I'd like to see the {document} for {address}.
        What does {county} charge for a {document}?
        Can you find the {document} that {owner} signed?
        No, I wanted the {document}, and it's {title_number}.
        Is the {county} {document} available online?
        The {document} spells {owner} wrongly.
        How far back do the {county} records go?
        I've lost my {document} and the bank needs it.
        Pull the {title_number} {document} for me, would you?
