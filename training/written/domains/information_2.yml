chemistry_reference:
  entities:
    element:
      aliases: ["chemical element"]
      descriptions: ["name of a chemical element", "an entry in the periodic table"]
      values: "tungsten | helium | molybdenum | gold | praseodymium | sulphur | bismuth | xenon | lithium | oganesson | iron | gallium | ytterbium | carbon | technetium | lead | caesium | boron | osmium | fluorine | tin | niobium"
    compound:
      aliases: ["substance"]
      descriptions: ["name of a chemical compound", "a substance made of several elements"]
      values: "sodium chloride | ammonia | H2SO4 | acetone | baking soda | calcium carbonate | ethanol | hydrogen peroxide | benzene | nitrous oxide | copper(II) sulfate | methane | citric acid | CO2 | silver nitrate | glycerol | Epsom salt | titanium dioxide | urea | potassium permanganate | caffeine | milk of magnesia"
    property:
      aliases: ["characteristic"]
      descriptions: ["physical or chemical property", "which figure about the substance is wanted"]
      values: "boiling point | melting point | density | atomic number | molar mass | half-life | electronegativity | symbol | hardness | valency | solubility | crystal structure | specific heat | electron configuration | atomic radius | conductivity | viscosity | ionisation energy | oxidation state | refractive index | vapour pressure | colour"
    scientist:
      aliases: ["chemist", "discoverer"]
      descriptions: ["name of a chemist", "who is credited with a discovery"]
      values: "Marie Curie | Mendeleev | Antoine Lavoisier | Humphry Davy | Berzelius | Ida Noddack | Kikunae Ikeda | Ahmed Zewail | Dorothy Hodgkin | Mario Molina | Prafulla Chandra Ray | Tu Youyou | Jabir ibn Hayyan | Glenn T. Seaborg | Johan Gadolin | Marguerite Perey | Percy Julian | Carl Wilhelm Scheele | Yuri Oganessian | Ada Yonath | Andrés Manuel del Río | Hennig Brand"
    trait:
      aliases: ["behaviour"]
      descriptions: ["adjective describing a substance", "what the user wonders whether it is"]
      values: "toxic | flammable | magnetic | radioactive | soluble | corrosive | brittle | inert | acidic | alkaline | stable | volatile | edible | malleable | odourless | reactive | transparent | rare | synthetic | conductive | carcinogenic | biodegradable"
    state:
      aliases: ["phase"]
      descriptions: ["state of matter", "the physical form it takes"]
      closed: true
      values: "solid | liquid | gas | plasma | vapour | vapor"
  intents:
    get_property:
      description: "look up a property"
      templates: |
        What's the {property} of {element}?
        Tell me the {property} of {compound}.
        At what temperature does {element} become a {state}?
        Is {compound} a {state} at room temperature?
        Which element comes closest to {element} in {property}?
        {compound} {property} please
        I'm revising and I keep forgetting the {element} {property}.
        Does the {property} change when it's a {state}?
        How much {element} is there in {compound}?
        How do I read the periodic table?
    check_trait:
      description: "ask how a substance behaves"
      templates: |
        Is {element} {trait}?
        Why is {compound} so {trait}?
        Name a {state} that's {trait}.
        Would {element} react with {compound}?
        My teacher said {compound} isn't {trait}, is she right?
        Is {element} still {trait} as a {state}?
        What makes something {trait}, is it the {property}?
        What do people use {compound} for?
        Find me something less {trait} than {compound}.
        Why does ice float?
    ask_discovery:
      description: "ask who discovered what"
      templates: |
        Did {scientist} discover {element}?
        What is {scientist} known for?
        How did {scientist} make {compound}?
        Who first measured the {property} of {element}?
        Did {scientist} realise it was {trait}?
        Is there an element named after {scientist}?
        When was {element} first isolated?
        I read that {scientist} worked on {compound}, tell me more.
        Which {state} was {scientist} studying?
        Did {scientist} get a prize for the work on {element}?

space_mission_facts:
  entities:
    mission:
      aliases: ["spacecraft", "probe"]
      descriptions: ["name of a space mission", "the craft or expedition being asked about"]
      values: "Voyager 2 | Chandrayaan-3 | Apollo 13 | Hayabusa2 | Rosetta | Chang'e 4 | Cassini-Huygens | New Horizons | Venera 7 | Hope | Danuri | Vostok 1 | OSIRIS-REx | Juno | Beresheet | Tianwen-1 | BepiColombo | Parker Solar Probe | Curiosity | Mangalyaan | STS-31 | Dawn"
    body:
      aliases: ["celestial object", "target"]
      descriptions: ["planet, moon or other object in space", "where a mission goes"]
      values: "Mars | Europa | Titan | Pluto | Venus | Enceladus | Ryugu | Ceres | Halley's Comet | Jupiter | Bennu | Mercury | Ganymede | Triton | Arrokoth | Phobos | Saturn | Io | Vesta | Neptune | Comet 67P | Charon"
    astronaut:
      aliases: ["cosmonaut", "crew member"]
      descriptions: ["name of a space traveller", "someone who has been to space"]
      values: "Yuri Gagarin | Valentina Tereshkova | Mae Jemison | Rakesh Sharma | Chris Hadfield | Yang Liwei | Samantha Cristoforetti | Marcos Pontes | Chiaki Mukai | Hazza Al Mansouri | Buzz Aldrin | Thomas Pesquet | Yi So-yeon | Sally Ride | Phạm Tuân | Arnaldo Tamayo Méndez | Helen Sharman | Kalpana Chawla | Sigmund Jähn | Alper Gezeravcı | Wubbo Ockels | Leonov"
    agency:
      aliases: ["operator"]
      descriptions: ["space agency or launch company", "who runs the mission"]
      values: "NASA | ESA | JAXA | ISRO | Roscosmos | SpaceX | CNES | Rocket Lab | Canadian Space Agency | KARI | Arianespace | Blue Origin | DLR | CONAE | China National Space Administration | Mohammed bin Rashid Space Centre | Jet Propulsion Laboratory | ispace | SANSA | Agenzia Spaziale Italiana | Intuitive Machines | Firefly Aerospace"
    milestone:
      aliases: ["mission event"]
      descriptions: ["stage of a mission as a verb", "what the craft did or will do"]
      closed: true
      values: "launch | lift off | land | touch down | dock | arrive | return | splash down | enter orbit | crash | lose contact"
    instrument:
      aliases: ["equipment"]
      descriptions: ["piece of spacecraft equipment", "hardware carried on board"]
      values: "camera | spectrometer | drill | heat shield | solar array | magnetometer | parachute | robotic arm | radar | ion engine | antenna | seismometer | rover | laser altimeter | dust collector | gyroscope | star tracker | battery | sample capsule | telescope | microphone | thruster"
  intents:
    ask_mission:
      description: "learn about a mission"
      templates: |
        When did {mission} {milestone}?
        Did {mission} carry a {instrument}?
        How much did {agency} spend on {mission}?
        Where is {mission} right now?
        What went wrong with the {mission} {instrument}?
        Did it {milestone} on the first attempt?
        {agency} {mission} summary
        Is the {instrument} on {mission} still working?
        I want to know how long it took {mission} to {milestone}.
        How do they talk to something so far away?
    ask_target:
      description: "ask about exploring a world"
      templates: |
        What did {mission} find at {body}?
        Has {agency} ever sent anything to {body}?
        Which probe was the first to {milestone} at {body}?
        Would a {instrument} survive on {body}?
        How long would it take to reach {body}?
        Show me the pictures of {body} from {mission}.
        Is {agency} going back to {body}?
        What did the {instrument} tell us about {body}?
        My son is asking whether people could live on {body}.
        What's the next big thing going up?
    ask_crew:
      description: "learn about a space traveller"
      templates: |
        How long was {astronaut} in space?
        Was {astronaut} involved in {mission}?
        When did {astronaut} join {agency}?
        Where did {astronaut} {milestone}?
        Did {astronaut} really repair the {instrument} by hand?
        What did {astronaut} say about going to {body}?
        Who was the first person {agency} put up there?
        Tell me what {astronaut} did after retiring.
        Does {agency} still employ {astronaut}?
        How old was {astronaut} on that first trip?

animal_encyclopedia:
  entities:
    animal:
      aliases: ["species", "creature"]
      descriptions: ["name of an animal", "the creature being asked about"]
      values: "okapi | snow leopard | axolotl | kākāpō | pangolin | blue whale | aye-aye | Komodo dragon | capybara | narwhal | Tasmanian devil | shoebill | gharial | fennec fox | quokka | mantis shrimp | saiga | Portuguese man o' war | maned wolf | tuatara | bird of paradise | wolverine"
      roles:
        predator: "the one that hunts"
        prey: "the one that is eaten"
    fact:
      aliases: ["attribute"]
      descriptions: ["biological attribute", "what the user wants to know about a species"]
      values: "lifespan | diet | top speed | weight | gestation period | litter size | wingspan | Latin name | bite force | body length | heart rate | closest relative | breeding season | brain size | call | eyesight | territory size | sleep pattern | tail length | social structure | sense of smell | number of teeth"
    habitat:
      aliases: ["environment"]
      descriptions: ["type of natural environment", "the sort of place a creature lives in"]
      values: "rainforest | tundra | savannah | coral reef | desert | mangroves | deep sea | steppe | cloud forest | wetlands | taiga | caves | kelp forest | pack ice | grassland | estuary | scrubland | salt marsh | bamboo forest | rock pools | peat bog | alpine meadow"
    reserve:
      aliases: ["protected area"]
      descriptions: ["named park or wild area", "a particular place known for wildlife"]
      values: "Serengeti | Kaziranga | Pantanal | Yellowstone | Białowieża Forest | Kakadu | Galápagos | Okavango Delta | Sundarbans | Torres del Paine | Virunga | Doñana | Fiordland | Danum Valley | Etosha | Wrangel Island | Monteverde | Shiretoko | Bwindi Impenetrable Forest | Ningaloo | Masoala | Chitwan"
    behaviour:
      aliases: ["ability"]
      descriptions: ["verb for something animals do", "the action the user wonders about"]
      values: "swim | hibernate | migrate | climb trees | lay eggs | mate for life | use tools | change colour | burrow | purr | glide | hunt in packs | shed its skin | see in the dark | play dead | jump | sweat | build nests | store food | echolocate | bite | sleep standing up"
    status:
      aliases: ["threat level"]
      descriptions: ["conservation category", "how close to dying out a species is"]
      closed: true
      values: "endangered | critically endangered | vulnerable | near threatened | extinct | extinct in the wild | least concern | data deficient"
  intents:
    ask_biology:
      description: "learn about an animal"
      templates: |
        What's the {fact} of the {animal}?
        Can the {animal} {behaviour}?
        Does the {animal.predator} eat the {animal.prey}?
        Why would an animal {behaviour} in the {habitat}?
        How does the {animal.prey} get away from the {animal.predator}?
        {animal} {fact} please
        My five-year-old wants to know how the {animal} learns to {behaviour}.
        Is the {fact} different in captivity?
        Is the {animal.prey} ever hunted by the {animal.predator}?
        Tell me something weird about animals.
    ask_range:
      description: "ask where animals live"
      templates: |
        Does the {animal} live in the {habitat}?
        What animals would I see in {reserve}?
        Is there any {habitat} in {reserve}?
        Could I spot the {animal} at {reserve}?
        Which creatures of the {habitat} can {behaviour}?
        How does the {animal} cope with life in the {habitat}?
        We're going to {reserve} and I'd like to know what might {behaviour} there.
        What's the biggest predator in {reserve}?
        Does living in the {habitat} affect its {fact}?
        Where do they all go in winter?
    ask_conservation:
      description: "ask how threatened a species is"
      templates: |
        Is the {animal} {status}?
        Which species in {reserve} are {status}?
        When was the {animal} declared {status}?
        List some {status} {habitat} animals.
        What does {status} actually mean?
        How many of the {animal} are left in {reserve}?
        Did its {fact} have anything to do with it becoming {status}?
        Who is working to save the {animal}?
        I thought the {animal} was {status}, has that changed?
        What happens to the {animal} if the {habitat} disappears?

notable_lives:
  entities:
    figure:
      aliases: ["famous person", "subject"]
      descriptions: ["name of a well-known person", "whose life is being asked about"]
      pool: person
      values: "Wangari Maathai | Srinivasa Ramanujan | Frida Kahlo | Ibn Battuta | Nelson Mandela | Emmy Noether | José Rizal | Rigoberta Menchú | Fridtjof Nansen | Sojourner Truth | Václav Havel | Sun Yat-sen | Sor Juana Inés de la Cruz | Cheikh Anta Diop | Hideki Yukawa | Kate Sheppard | Abdus Salam | Dag Hammarskjöld | Maryam Mirzakhani | B. R. Ambedkar | Eddie Mabo | Rabindranath Tagore"
      roles:
        teacher: "the one who taught"
        pupil: "the one who learned"
    profession:
      aliases: ["occupation"]
      descriptions: ["line of work", "what a person was known as"]
      values: "physicist | poet | explorer | diplomat | nurse | mathematician | painter | lawyer | philosopher | economist | activist | surgeon | architect | journalist | botanist | engineer | monk | spy | cartographer | schoolteacher | astronomer | civil servant"
    award:
      aliases: ["honour", "prize"]
      descriptions: ["name of an award", "a distinction someone received"]
      values: "Nobel Peace Prize | Fields Medal | Bharat Ratna | Légion d'honneur | Order of Merit | Ramon Magsaysay Award | Pritzker Prize | Turing Award | Sakharov Prize | Presidential Medal of Freedom | Kyoto Prize | Copley Medal | Abel Prize | Right Livelihood Award | Order of the Rising Sun | Princess of Asturias Award | Wolf Prize | Victoria Cross | Goldman Environmental Prize | Order of Canada | Ibrahim Prize | Pour le Mérite"
    school:
      aliases: ["alma mater"]
      descriptions: ["name of a university", "where a person studied or taught"]
      values: "Sorbonne | Makerere University | Trinity College Dublin | MIT | Al-Azhar | University of Göttingen | Fort Hare | Tsinghua | UNAM | ETH Zurich | Presidency College | Uppsala | Howard University | Waseda | Charles University | London School of Economics | Coimbra | McGill | Sharif University of Technology | Leiden | Santo Tomas | Fourah Bay College"
    life_event:
      aliases: ["biographical event"]
      descriptions: ["verb for an event in a life", "the turning point being asked about"]
      values: "die | marry | retire | emigrate | graduate | go to prison | become famous | get divorced | resign | return home | go into exile | take office | fall ill | have children | convert | leave school | grow up | enlist | disappear | go bankrupt | settle down | start working"
    city:
      aliases: ["place"]
      descriptions: ["a city", "a place in someone's life"]
      pool: city
      values: "Kumbakonam | Tangier | Erlangen | Calamba | Nyeri | Brno | Jhang | Jönköping | Kolkata | Christchurch | Dakar | Kyoto | Valparaíso | Tbilisi"
  intents:
    ask_life:
      description: "ask about a life"
      templates: |
        When did {figure} {life_event}?
        Was {figure} born in {city}?
        Who was {figure}?
        Did {figure} {life_event} in {city}?
        Name a famous {profession} from {city}.
        Wasn't {figure} a {profession} before all that?
        How old was {figure} when they decided to {life_event}?
        Give me two minutes on the {profession} {figure}.
        What made that {profession} {life_event} so young?
        Who shares my birthday?
    ask_education:
      description: "ask about studies and mentors"
      templates: |
        Did {figure} go to {school}?
        Did {figure.pupil} study under {figure.teacher}?
        Which well-known {profession} came out of {school}?
        What did {figure.teacher} teach {figure.pupil}?
        Why did {figure} leave {city} for {school}?
        Did she {life_event} before or after {school}?
        I heard {figure.teacher} was a mentor to {figure.pupil} at {school}.
        {school} famous alumni
        Who trained {figure.pupil} as a {profession}?
        Did any of these geniuses fail their exams?
    ask_honours:
      description: "ask about awards"
      templates: |
        Did {figure} win the {award}?
        Who was the first {profession} to get the {award}?
        Has anyone from {school} received the {award}?
        Why did {figure} turn down the {award}?
        Is the {award} handed out in {city}?
        List every honour given to {figure}.
        Who's the youngest holder of the {award}?
        Is there a statue of {figure} in {city}?
        Did he {life_event} soon after the {award}?
        I'm thinking of a {profession} who got the {award} and lived in {city}.

embassy_directory:
  entities:
    country:
      aliases: ["state"]
      descriptions: ["a country", "a nation that sends or hosts diplomats"]
      pool: country
      values: "Ghana | Philippines | Estonia | Paraguay | Sri Lanka | Kazakhstan | Ireland | Côte d'Ivoire | Fiji | Jordan | North Macedonia | Mongolia | Jamaica | Mozambique"
      roles:
        sending: "the country that the office represents"
        host: "the country where the office stands"
    city:
      aliases: ["location"]
      descriptions: ["a city", "where the office is"]
      pool: city
      values: "Canberra | Abuja | Brasília | The Hague | Ankara | Ottawa | Pretoria | Hanoi | Addis Ababa | Guangzhou | Jeddah | Bern | Astana | Montevideo"
    office:
      aliases: ["mission type"]
      descriptions: ["kind of diplomatic office", "what sort of representation is meant"]
      closed: true
      values: "embassy | consulate | consulate general | high commission | honorary consulate | trade office | permanent mission"
    service:
      aliases: ["consular service"]
      descriptions: ["service offered by diplomats", "what the caller needs done"]
      values: "passport renewal | emergency travel document | notarisation | birth registration | apostille | work permit | police certificate | overseas voting | power of attorney | citizenship application | certified translation | marriage certificate | tourist visa | repatriation | proof of life | prison visit | ID card | document legalisation | student visa | name change | fingerprinting | driving licence letter"
    diplomat:
      aliases: ["envoy"]
      descriptions: ["name of a diplomat", "the official being asked about"]
      pool: person
      values: "Kofi Annan | Sadako Ogata | Lakhdar Brahimi | Vijaya Lakshmi Pandit | Sérgio Vieira de Mello | Ban Ki-moon | Raoul Wallenberg | Tommy Koh | Martti Ahtisaari | Javier Pérez de Cuéllar | Chiune Sugihara | Amina Mohamed | Ralph Bunche | Alva Myrdal"
    post:
      aliases: ["job title"]
      descriptions: ["position at a diplomatic office", "the job that an official holds"]
      values: "ambassador | consul | cultural attaché | chargé d'affaires | first secretary | press officer | vice consul | defence attaché | trade commissioner | deputy head of mission | duty officer | high commissioner | special envoy | counsellor | protocol officer | nuncio | science adviser | labour attaché | third secretary | permanent representative | liaison officer | spokesperson"
  intents:
    find_office:
      description: "find a diplomatic office"
      templates: |
        Where's the {office} of {country.sending} in {country.host}?
        Does {country.sending} have a {office} in {city}?
        I'm in {country.host} and I'm a citizen of {country.sending}, who do I call?
        Give me the address of our {office} in {city}.
        Who looks after people from {country.sending} in {country.host}?
        Which countries are represented in {city}?
        {country.sending} {office} {city}
        Has the {office} in {country.host} moved?
        How many offices does {country.host} host for {country.sending}?
        My bag was stolen abroad and I don't know where to go.
    ask_service:
      description: "ask about consular services"
      templates: |
        Does the {city} {office} handle {service}?
        Where in {country.host} can I sort out my {service}?
        Do I need an appointment for {service}?
        What does {country.sending} charge for {service}?
        Must I see the {post} in person about the {service}?
        Can the {service} be done by mail or must I travel to {city}?
        I rang the {office} about my {service} and nobody answered.
        How long is the wait for {service} in {city}?
        {diplomat} told me to ask about {service}.
        Am I allowed to take my phone inside?
    ask_staff:
      description: "ask about diplomats"
      templates: |
        Who is the {post} of {country.sending} to {country.host}?
        Was {diplomat} ever posted to {city}?
        When did {diplomat} become {post}?
        How do I write to the {post} at the {office}?
        Who replaced {diplomat} as {post}?
        Did {diplomat} represent {country.sending}?
        What does a {post} actually do?
        I have a letter signed by {post} {diplomat}, which office is that?
        How long did {diplomat} serve in {country.host}?
        Put me through to the {post} in {city}.

commodity_price_quotes:
  entities:
    commodity:
      aliases: ["raw material"]
      descriptions: ["a traded raw material", "the goods whose price is wanted"]
      values: "Brent crude | arabica coffee | copper | cocoa | palm oil | iron ore | West Texas Intermediate | silver | soybeans | natural gas | lean hogs | rubber | durum wheat | cotton | platinum | jasmine rice | lithium carbonate | orange juice | merino wool | cardamom | Newcastle coal | raw sugar"
    exchange:
      aliases: ["market"]
      descriptions: ["name of a commodity exchange", "where the goods are traded"]
      values: "London Metal Exchange | NYMEX | Chicago Board of Trade | Bursa Malaysia | Dalian Commodity Exchange | MCX | Euronext | TOCOM | ICE | B3 | SAFEX | COMEX | Shanghai Futures Exchange | Ethiopia Commodity Exchange | NCDEX | SGX | Matba Rofex | Dubai Mercantile Exchange | Nord Pool | LME | Minneapolis Grain Exchange | Borsa Istanbul"
    unit:
      aliases: ["trading unit"]
      descriptions: ["unit of quantity", "the amount that a quote is for"]
      closed: true
      values: "barrel | tonne | ton | ounce | troy ounce | bushel | pound | kilo | gram | bale | quintal | therm"
    currency:
      aliases: ["money unit"]
      descriptions: ["name of a currency", "what money the quote should be in"]
      values: "dollars | euros | yen | rupees | ringgit | rand | Swiss francs | yuan | reais | naira | sterling | Canadian dollars | baht | dirhams | won | pesos | zloty | USD | cedis | Turkish lira | Kenyan shillings | rupiah"
    movement:
      aliases: ["trend"]
      descriptions: ["verb for a price change", "which way the price went"]
      values: "rise | fall | jump | drop | climb | slump | spike | crash | rally | dip | recover | go up | go down | surge | slide | peak | bottom out | double | halve | level off | rebound | tumble"
    day:
      aliases: ["trading date"]
      descriptions: ["a date", "the trading day of the quote"]
      pool: date
      values: "Independence Day | next Wed | Friday | next Monday | 2025-03-14 | 12/25 | 1/2/24 | St Patrick's Day | Easter Sunday | Fri | Thursday next week | November 18 1987 | Mother's Day | Thurs"
  intents:
    get_quote:
      description: "get a current price"
      templates: |
        What's {commodity} trading at?
        How much is a {unit} of {commodity} in {currency}?
        Give me the {exchange} price for {commodity}.
        Could you convert that to {currency} per {unit}?
        Does {exchange} quote in {currency}?
        {exchange} {commodity} {day}
        I've got some {commodity} to sell, what would I get per {unit}?
        Is that by the {unit} or for the whole contract?
        Read me the main prices from {exchange} in {currency}.
        Are these prices live or delayed?
    price_history:
      description: "ask how a price has moved"
      templates: |
        Did {commodity} {movement} {day}?
        Why did {commodity} {movement} so suddenly?
        Where did {commodity} settle on {exchange} {day}?
        What's the most a {unit} has ever cost in {currency}?
        Which contracts on {exchange} were first to {movement}?
        Was there any trading on {exchange} {day}?
        Does {commodity} usually {movement} after the harvest?
        Compare the price {day} with a year earlier, in {currency}.
        I missed the news {day}, what happened to {commodity}?
        How are the markets doing overall?
    watch_price:
      description: "follow a price"
      templates: |
        Tell me if {commodity} starts to {movement}.
        Add {commodity} to my morning briefing.
        Send me the {exchange} closing figures {day}.
        Do analysts expect {commodity} to {movement}?
        From now on give me everything in {currency}.
        Stop the {commodity} updates {day}.
        Keep an eye on {commodity}, priced by the {unit}.
        Ping me should prices {movement} on {exchange}.
        Actually I'd rather follow {commodity} in {currency}.
        Remind me {day} to check whether it did {movement}.

holidays_and_festivals:
  entities:
    festival:
      aliases: ["holiday", "observance"]
      descriptions: ["name of a holiday or festival", "the occasion being asked about"]
      values: "Diwali | Eid al-Fitr | Nowruz | Songkran | Day of the Dead | Chuseok | Waitangi Day | Yom Kippur | Juneteenth | Timkat | Midsummer | Inti Raymi | Obon | Bastille Day | Vesak | Tết | St Patrick's Day | Naadam | Onam | Ferragosto | Up Helly Aa | Feast of the Assumption"
    region:
      aliases: ["state", "province"]
      descriptions: ["a state or province", "the area whose calendar applies"]
      pool: region
      values: "Bavaria | Kerala | Quebec | Catalonia | Oaxaca | Tasmania | Okinawa | KwaZulu-Natal | Sarawak | Bahia | Ticino | Shetland | Louisiana | Bali"
    institution:
      aliases: ["service"]
      descriptions: ["kind of public service or business", "what may be shut for the day"]
      values: "banks | schools | post offices | supermarkets | courts | libraries | museums | government offices | pharmacies | buses | universities | stock markets | liquor stores | petrol stations | nurseries | clinics | ferries | shopping malls | gyms | bakeries | recycling centres | swimming pools"
    custom:
      aliases: ["tradition"]
      descriptions: ["a festive custom", "something people do to mark the day"]
      values: "fireworks | fasting | lanterns | bonfires | gift giving | water fights | parades | sugar skulls | maypole dancing | red envelopes | kite flying | wrestling | masks | oil lamps | egg painting | boat races | visiting graves | spring cleaning | drumming | carol singing | flower carpets | bell ringing"
    dish:
      aliases: ["festive food"]
      descriptions: ["name of a traditional food", "what is eaten on the occasion"]
      values: "mooncakes | pan de muerto | latkes | songpyeon | bánh chưng | ma'amoul | hot cross buns | gulab jamun | panettone | doro wat | pickled herring | tamales | ketupat | sabzi polo | galette des rois | haggis | mochi | payasam | stollen | buuz | hallacas | koeksisters"
    year:
      aliases: ["calendar year"]
      descriptions: ["a year", "which year's calendar to check"]
      values: "2024 | 2025 | 2026 | 2027 | 2028 | 2029 | 2030 | 2031 | 2035 | 2040 | 2019 | 2020 | 2012 | 2000 | 1999 | 1987 | 1975 | next year | this year | last year | twenty twenty-seven | the year after next"
  intents:
    ask_date:
      description: "find when a holiday falls"
      templates: |
        When is {festival} {year}?
        How many days are left until {festival}?
        List the public holidays in {region} for {year}.
        Does {festival} land on a weekend in {year}?
        What's the next day off in {region}?
        {region} {festival} {year} dates
        Why does {festival} move around so much?
        How many long weekends does {year} have?
        I want to be in {region} for the {custom}, when should I go?
        Is there a reason all the flags are out?
    ask_closures:
      description: "find what shuts"
      templates: |
        Are {institution} closed for {festival}?
        Is {festival} an official holiday in {region}?
        Which days do {institution} in {region} take off?
        Will {institution} be running normally during the {custom}?
        I need to know if {region} {institution} work over {festival}.
        Give me the {year} closing dates for {institution}.
        Do {institution} get the following day off too?
        Can I still buy {dish} anywhere on {festival} itself?
        What about {institution}, do they finish early?
        Do I get paid extra for working a holiday?
    ask_customs:
      description: "learn how a day is marked"
      templates: |
        Why do people eat {dish} at {festival}?
        What's the meaning behind the {custom}?
        How is {festival} celebrated in {region}?
        Does {festival} involve {custom}?
        Which holiday is {dish} associated with?
        My neighbours invited me for {festival}, should I bring {dish}?
        Is the {dish} served before or after the {custom}?
        Where did the tradition of {custom} start?
        Do they make {dish} differently in {region}?
        Will {region} allow {custom} in {year}?

word_origins:
  entities:
    word:
      aliases: ["headword", "term"]
      descriptions: ["a word to look up", "the single term the user is curious about"]
      values: "serendipity | quarantine | robot | salary | ketchup | algebra | shampoo | boycott | tycoon | nice | avocado | juggernaut | safari | window | sabotage | kayak | taboo | muscle | clue | ombudsman | galore | nevertheless"
    idiom:
      aliases: ["saying", "expression"]
      descriptions: ["a set phrase", "a figure of speech the user wants explained"]
      values: "bite the bullet | once in a blue moon | spill the beans | red herring | the whole nine yards | break a leg | cold turkey | by and large | lose face | mad as a hatter | raining cats and dogs | white elephant | cut to the chase | at sixes and sevens | carpe diem | kick the bucket | Pyrrhic victory | out of the blue | c'est la vie | steal my thunder | run amok | close but no cigar"
    language:
      aliases: ["tongue"]
      descriptions: ["a language", "a language that lends or borrows words"]
      pool: language
      values: "Old Norse | Sanskrit | Nahuatl | Arabic | Hokkien | Yiddish | Swahili | Latin | Tongan | Czech | Quechua | Malay | Wolof | Ancient Greek"
      roles:
        source: "the language a word came from"
        borrower: "the language that took it"
    dictionary:
      aliases: ["reference work"]
      descriptions: ["name of a dictionary", "which authority to consult"]
      values: "Oxford English Dictionary | Merriam-Webster | Duden | Larousse | Collins | Macquarie | Van Dale | Wiktionary | Chambers | Kōjien | Le Petit Robert | Hobson-Jobson | Brewer's | Treccani | Houaiss | Etymonline | American Heritage | Lisan al-Arab | OED | Dictionary of the Scots Language | Longman | Roget's Thesaurus"
    register:
      aliases: ["usage label"]
      descriptions: ["label for how a word is used", "the tone or standing of an expression"]
      values: "slang | formal | archaic | rude | informal | old-fashioned | offensive | poetic | technical | dated | colloquial | regional | obsolete | polite | literary | humorous | vulgar | childish | ironic | nonstandard | pompous | euphemistic"
    word_class:
      aliases: ["part of speech"]
      descriptions: ["grammatical category", "the job a word does in a sentence"]
      closed: true
      values: "noun | verb | adjective | adverb | preposition | pronoun | conjunction | interjection"
  intents:
    ask_origin:
      description: "ask where an expression came from"
      templates: |
        Where does the word {word} come from?
        Why do we say {idiom}?
        Did {language.borrower} get {word} from {language.source}?
        Is {idiom} translated from {language.source}?
        Which {language.source} words ended up in {language.borrower}?
        What's the earliest use of {word} in {dictionary}?
        {word} etymology
        My uncle swears {idiom} started with sailors, is he right?
        How did {word} pass into {language.borrower} from {language.source}?
        Who decides when something becomes a real word?
    define:
      description: "ask what an expression means"
      templates: |
        What does {word} mean?
        How does {dictionary} define {word} as a {word_class}?
        Explain {idiom} to me in plain terms.
        Look up {idiom} in {dictionary}.
        No, I wanted the {word_class}, read that sense.
        Someone said {idiom} in a meeting and I was lost.
        Is there a {language} equivalent of {idiom}?
        Give me a {register} synonym for {word}.
        What did {word} originally mean in {language}?
        Teach me a new word.
    ask_usage:
      description: "ask how an expression is used"
      templates: |
        Is {word} considered {register}?
        Can {word} be used as a {word_class}?
        Would {idiom} sound too {register} in a cover letter?
        Does {dictionary} mark it as {register}?
        When did people start using {word} as a {word_class}?
        Put {idiom} in a sentence for me.
        I need a {register} {word_class} that means much the same.
        Why did {dictionary} drop {word}?
        Is it {register} to say that in {language}?
        Check whether {dictionary} lists a {word_class} form.

invention_history:
  entities:
    invention:
      aliases: ["device"]
      descriptions: ["name of an invention", "the thing that was invented"]
      values: "ballpoint pen | printing press | Jacquard loom | microwave oven | zipper | lithium-ion battery | stethoscope | QR code | three-point seat belt | dishwasher | telephone | windscreen wiper | Walkman | blue LED | safety pin | pacemaker | Rubik's Cube | steam engine | rice cooker | electric fence | Hills Hoist | tea bag"
      roles:
        older: "the thing that was replaced"
        newer: "the thing that replaced it"
    inventor:
      aliases: ["creator"]
      descriptions: ["name of an inventor", "who is credited with the idea"]
      values: "László Bíró | Nikola Tesla | Hedy Lamarr | Momofuku Ando | Johannes Gutenberg | Josephine Cochrane | Cai Lun | Alberto Santos-Dumont | Nils Bohlin | Garrett Morgan | al-Jazari | Stephanie Kwolek | Jagadish Chandra Bose | Guillermo González Camarena | Masahiro Hara | Melitta Bentz | Arthur Zang | Jang Yeong-sil | Marconi | Otto Wichterle | Maria Orosa | Ányos Jedlik"
    maker:
      aliases: ["manufacturer"]
      descriptions: ["name of a company", "the firm that developed or sold it"]
      pool: company
      values: "Bell Labs | Xerox PARC | Denso Wave | Philips | DuPont | Volvo | 3M | Olivetti | Tetra Pak | Nokia | Raytheon | Sony | Bosch | CSIRO"
    patent:
      aliases: ["patent number"]
      descriptions: ["number of a patent", "the official reference of a filing"]
      values: "US 2,481,907 | EP0451122 | GB190412208 | DE 38117 | JP 2941770 | 4,118,530 | WO2009/044120 | FR 771204 | US7702118B2 | CN101882410 | AU 2004200918 | 223,114 | CA 1188042 | KR 10-0448120 | D412,880 | SE 227104 | IN 204471 | RE31,208 | CH 295118 | EP 1 220 417 | no. 6120 | US 905 771"
    material:
      aliases: ["substance"]
      descriptions: ["what something is made of", "the stuff used to build it"]
      values: "brass | Bakelite | bamboo | cast iron | vulcanised rubber | nylon | wood | glass | silk | stainless steel | celluloid | clay | aluminium | cardboard | silicon | whalebone | copper wire | leather | Kevlar | wax | porcelain | carbon fibre"
    action:
      aliases: ["development step"]
      descriptions: ["verb for a stage in bringing out an invention", "what someone did with the idea"]
      closed: true
      values: "invent | patent | design | improve | manufacture | sell | license | copy | demonstrate | abandon"
  intents:
    ask_credit:
      description: "ask who was responsible"
      templates: |
        Who came up with the {invention}?
        Did {inventor} {action} the {invention}?
        Was {inventor} working for {maker} at the time?
        When did {maker} first {action} it?
        What else did {inventor} {action}?
        I always thought the {invention} was down to {inventor}.
        Did {inventor} make any money from the {invention}?
        {maker} {invention} history
        Who was first to {action} one made of {material}?
        What was discovered completely by accident?
    ask_design:
      description: "ask how an invention developed"
      templates: |
        Was the first {invention} made of {material}?
        When did the {invention.newer} replace the {invention.older}?
        Why did {inventor} choose {material}?
        How does the {invention} actually work?
        Did the {invention.older} die out because of the {invention.newer}?
        When did {maker} stop using {material}?
        How long did it take to {action} the {invention}?
        What did the {invention.newer} borrow from the {invention.older}?
        My grandmother had a {material} {invention}, how old would that be?
        How did people manage before that existed?
    ask_patent:
      description: "look up a patent"
      templates: |
        What does {patent} cover?
        Is {patent} held by {maker}?
        Read me the summary of {patent}.
        Was {inventor} named on {patent}?
        Has {patent} expired yet?
        Find the original filing for the {invention}.
        I found {patent} stamped on an old {material} tool.
        Did {maker} take {inventor} to court over {patent}?
        Could anyone {action} it once {patent} ran out?
        How many filings does {maker} have that mention {material}?

architecture_facts:
  entities:
    building:
      aliases: ["monument"]
      descriptions: ["name of a notable building", "the structure being asked about"]
      pool: landmark
      values: "Hagia Sophia | Burj Khalifa | Sagrada Família | Great Mosque of Djenné | Fallingwater | Borobudur | Petronas Towers | Himeji Castle | Lotus Temple | Habitat 67 | Palace of the Winds | Elbphilharmonie | Casa Batlló | Heydar Aliyev Center | Taipei 101 | Church of the Light | Registan | Hallgrímskirkja | Turning Torso | Alhambra | Dancing House | Potala Palace"
    architect:
      aliases: ["designer"]
      descriptions: ["name of an architect", "who drew up the design"]
      values: "Zaha Hadid | Oscar Niemeyer | Antoni Gaudí | Tadao Ando | Mimar Sinan | Francis Kéré | Frank Lloyd Wright | Balkrishna Doshi | Lina Bo Bardi | I. M. Pei | Alvar Aalto | Le Corbusier | Geoffrey Bawa | Luis Barragán | Jørn Utzon | Hassan Fathy | Wang Shu | Mies van der Rohe | Christopher Wren | Kazuyo Sejima | Jože Plečnik | Glenn Murcutt"
    style:
      aliases: ["architectural movement"]
      descriptions: ["architectural style", "the school of design a building belongs to"]
      values: "Gothic | Art Deco | brutalist | Baroque | Mughal | Romanesque | Bauhaus | neoclassical | Art Nouveau | Moorish | Byzantine | postmodern | Metabolist | Manueline | Arts and Crafts | Sudano-Sahelian | Palladian | Khmer | Georgian | high-tech | rococo | Dravidian"
    part:
      aliases: ["feature"]
      descriptions: ["part of a building", "the element the question concerns"]
      values: "dome | spire | façade | roof | staircase | minaret | courtyard | foundations | bell tower | crypt | atrium | rose window | observation deck | columns | nave | main gate | balcony | ceiling | moat | cloister | buttresses | lobby"
    dimension:
      aliases: ["size word"]
      descriptions: ["adjective of size or age", "which measurement is being asked for"]
      closed: true
      values: "tall | high | wide | long | old | heavy | deep | big | thick"
    city:
      aliases: ["location"]
      descriptions: ["a city", "where a building stands"]
      pool: city
      values: "Baku | Samarkand | Chandigarh | Reykjavík | Ljubljana | Brasília | Isfahan | Napier | Asmara | Rotterdam | Yogyakarta | Granada | Lhasa | Edirne"
  intents:
    ask_size:
      description: "get facts about a building"
      templates: |
        How {dimension} is {building}?
        How {dimension} is the {part} of {building}?
        Is {building} in {city}?
        What's the {building} {part} made from?
        Is anything in {city} as {dimension} as {building}?
        Why did they make the {part} so {dimension}?
        How many years did {building} take to put up?
        We're standing outside {building} and wondering when the {part} was added.
        I didn't ask the price, I asked how {dimension} it is.
        Why don't skyscrapers fall over?
    ask_architect:
      description: "ask about a designer"
      templates: |
        Who designed {building}?
        Did {architect} build anything in {city}?
        Was {building} the work of {architect}?
        What gave {architect} the idea for the {part}?
        {architect} {city} buildings
        Did {architect} live to see {building} finished?
        Would you call {architect} {style}?
        How {dimension} did {architect} want it to be?
        Tell me the best-known project by {architect}.
        Who paid for the whole thing?
    ask_style:
      description: "ask about styles"
      templates: |
        Is {building} {style}?
        Where can I see {style} buildings in {city}?
        How do I recognise a {style} {part}?
        When did {style} design go out of fashion?
        Why is so much of {city} {style}?
        What did {architect} think of {style} architecture?
        Name some other places that look like {building}.
        Which {style} building has the finest {part}?
        I love anything {style}, so what should I look at in {city}?
        Which period does the {part} at {building} belong to?
