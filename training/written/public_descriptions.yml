# Model-written aliases and descriptions for the entity types of the public data sets.
# The first alias is the plain name that a bot builder would give the type.
massive:
  alarm_type: {aliases: ["alarm type", "kind of alarm"], descriptions: ["what sort of alarm it is", "the purpose an alarm serves"]}
  app_name: {aliases: ["app", "application name"], descriptions: ["name of an app or online service", "which application to use"]}
  artist_name: {aliases: ["artist", "performer"], descriptions: ["name of a singer or band", "who performs the music"]}
  audiobook_author: {aliases: ["author", "audiobook writer"], descriptions: ["person who wrote the audiobook", "writer of a book"]}
  audiobook_name: {aliases: ["audiobook", "book title"], descriptions: ["title of an audiobook", "which book to listen to"]}
  business_name: {aliases: ["business name", "store or brand"], descriptions: ["name of a particular shop, restaurant or company", "the business the user refers to"]}
  business_type: {aliases: ["business type", "kind of establishment"], descriptions: ["category of shop or venue, not its name", "what sort of business is wanted"]}
  change_amount: {aliases: ["change amount", "adjustment"], descriptions: ["how much to raise or lower a setting", "size or target level of an adjustment"]}
  coffee_type: {aliases: ["coffee type", "coffee style"], descriptions: ["kind of coffee to make", "how the user wants their coffee"]}
  color_type: {aliases: ["color", "shade"], descriptions: ["a colour or tone", "the colour the lights should be"]}
  cooking_type: {aliases: ["cooking method", "preparation technique"], descriptions: ["way of cooking something", "how the food is prepared"]}
  currency_name: {aliases: ["currency", "monetary unit"], descriptions: ["name or code of a currency", "which country's money is meant"]}
  date: {aliases: ["date", "day"], descriptions: ["a calendar day or period, absolute or relative", "which day something happens"]}
  definition_word: {aliases: ["word to define", "term"], descriptions: ["word or phrase whose meaning is asked for", "what to look up in the dictionary"]}
  device_type: {aliases: ["device", "appliance"], descriptions: ["kind of gadget or home appliance", "the device to be controlled"]}
  drink_type: {aliases: ["drink", "beverage"], descriptions: ["something to drink", "kind of beverage mentioned"]}
  email_address: {aliases: ["email address", "email"], descriptions: ["an email address, typed or spoken", "address to send mail to"]}
  email_folder: {aliases: ["email folder", "mail folder"], descriptions: ["folder in a mail account", "where the emails are kept"]}
  event_name: {aliases: ["event", "occasion"], descriptions: ["an event or activity in the calendar", "what the reminder or calendar entry is for"]}
  food_type: {aliases: ["food", "dish or cuisine"], descriptions: ["a dish, foodstuff or cuisine", "what the user wants to eat or cook"]}
  game_name: {aliases: ["game", "game title"], descriptions: ["name of a game", "which game to play"]}
  game_type: {aliases: ["game type", "game category"], descriptions: ["kind of game, not its title", "genre or format of a game"]}
  general_frequency: {aliases: ["frequency", "recurrence"], descriptions: ["how often something repeats", "schedule of a recurring event"]}
  house_place: {aliases: ["room", "area of the home"], descriptions: ["a room or part of the home", "where in the house it applies"]}
  ingredient: {aliases: ["ingredient", "recipe item"], descriptions: ["foodstuff that goes into a dish", "something a recipe calls for"]}
  joke_type: {aliases: ["joke type", "kind of joke"], descriptions: ["style or subject of a joke", "what sort of joke to tell"]}
  list_name: {aliases: ["list name", "list"], descriptions: ["name of one of the user's lists", "which list to read or change"]}
  meal_type: {aliases: ["meal", "mealtime"], descriptions: ["which meal of the day", "the meal that food is meant for"]}
  media_type: {aliases: ["media type", "platform or outlet"], descriptions: ["a medium, social network or news source", "where content is published or what form it takes"]}
  movie_name: {aliases: ["movie", "film title"], descriptions: ["title of a film", "which movie is meant"]}
  movie_type: {aliases: ["movie type", "film genre"], descriptions: ["genre or category of film", "what sort of movie is wanted"]}
  music_album: {aliases: ["album", "record title"], descriptions: ["title of a music album", "the record to play"]}
  music_descriptor: {aliases: ["music description", "music mood"], descriptions: ["words that describe the music wanted", "mood, era or character of the music"]}
  music_genre: {aliases: ["music genre", "music style"], descriptions: ["a style of music", "what genre to play"]}
  news_topic: {aliases: ["news topic", "news subject"], descriptions: ["subject of the news", "what the user wants headlines about"]}
  order_type: {aliases: ["order type", "fulfilment method"], descriptions: ["how a food order reaches the customer", "way of getting an order"]}
  person: {aliases: ["person", "person name"], descriptions: ["name of a person", "a contact or public figure mentioned by name"]}
  personal_info: {aliases: ["contact detail", "personal info field"], descriptions: ["kind of personal detail asked about", "which field of a contact is meant"]}
  place_name: {aliases: ["place", "location"], descriptions: ["a city, country or other place", "where something is or happens"]}
  player_setting: {aliases: ["playback setting", "player control"], descriptions: ["command or mode of a media player", "how playback should proceed"]}
  playlist_name: {aliases: ["playlist", "playlist title"], descriptions: ["name of a playlist", "which saved collection of songs is meant"]}
  podcast_descriptor: {aliases: ["podcast description", "episode"], descriptions: ["which episode or what kind of podcast", "words that pick out a podcast other than its title"]}
  podcast_name: {aliases: ["podcast", "podcast title"], descriptions: ["name of a podcast", "which podcast show to play"]}
  radio_name: {aliases: ["radio station", "station"], descriptions: ["name or frequency of a radio station", "which station or radio show to tune in to"]}
  relation: {aliases: ["relationship", "relation"], descriptions: ["how someone is related to the user", "a person referred to by family, social or work tie"]}
  song_name: {aliases: ["song", "track title"], descriptions: ["title of a song", "which track is meant"]}
  sport_type: {aliases: ["sport", "sporting fixture"], descriptions: ["a sport or a match", "which sporting activity is meant"]}
  time: {aliases: ["time", "clock time"], descriptions: ["a time on the clock or a span of time", "at what time something happens"]}
  time_zone: {aliases: ["time zone", "zone"], descriptions: ["name or abbreviation of a time zone", "which zone a time is given in"]}
  timeofday: {aliases: ["time of day", "part of day"], descriptions: ["a broad part of the day, not a clock time", "roughly when in the day"]}
  transport_agency: {aliases: ["transport company", "ride provider"], descriptions: ["company that provides a ride", "name of a taxi or travel operator"]}
  transport_descriptor: {aliases: ["trip detail", "travel option"], descriptions: ["a quality of the journey or ticket", "class, routing or other travel preference"]}
  transport_name: {aliases: ["train or flight name", "transport service"], descriptions: ["name or number of a particular train or flight", "which scheduled service is meant"]}
  transport_type: {aliases: ["transport type", "mode of travel"], descriptions: ["kind of vehicle to travel by", "how the user gets around"]}
  weather_descriptor: {aliases: ["weather condition", "weather term"], descriptions: ["weather condition or related item asked about", "aspect of the weather the user cares about"]}
multidogo:
  account_id: {aliases: ["account id", "customer id"], descriptions: ["identifier of the customer's account", "code used to look up a subscriber"]}
  account_number: {aliases: ["account number", "bank account"], descriptions: ["number of the customer's own account", "all or the last digits of an account number"]}
  address: {aliases: ["address", "street address"], descriptions: ["a postal address", "where the customer lives or wants a delivery"]}
  arrival_city: {aliases: ["arrival city", "destination"], descriptions: ["city the flight goes to", "where the passenger wants to land"]}
  arrival_time: {aliases: ["arrival time", "landing time"], descriptions: ["when the flight arrives", "time of reaching the destination"]}
  booking_confirmation_number: {aliases: ["confirmation number", "booking reference"], descriptions: ["code that identifies a flight booking", "reference given when a reservation was made"]}
  car_brand: {aliases: ["car brand", "vehicle make"], descriptions: ["manufacturer of the car", "make of the insured vehicle"]}
  car_model: {aliases: ["car model", "vehicle model"], descriptions: ["model name of the car", "which model of its make the vehicle is"]}
  car_year: {aliases: ["car year", "model year"], descriptions: ["year the car was made", "model year of the vehicle"]}
  card_number: {aliases: ["card number", "credit card number"], descriptions: ["digits of a payment card", "number of a credit or debit card"]}
  charge_amount: {aliases: ["charge amount", "disputed amount"], descriptions: ["sum that was charged", "how much the disputed transaction was for"]}
  charge_date: {aliases: ["charge date", "transaction date"], descriptions: ["day a charge was made", "date of the disputed transaction"]}
  charge_time: {aliases: ["charge time", "transaction time"], descriptions: ["time a charge was made", "clock time of the disputed transaction"]}
  claimid: {aliases: ["claim id", "claim number"], descriptions: ["code that identifies an insurance claim", "reference of a filed claim"]}
  company_name: {aliases: ["company name", "business"], descriptions: ["name of a company", "the firm the customer mentions"]}
  cost: {aliases: ["cost", "expense amount"], descriptions: ["how much something cost", "sum of money spent"]}
  current_city: {aliases: ["current city", "present town"], descriptions: ["city where the customer lives now", "town where the service is at present"]}
  current_zipcode: {aliases: ["current zip code", "present postcode"], descriptions: ["postal code of the present address", "zip code where the customer lives now"]}
  datacategoryvalues: {aliases: ["data allowance", "data plan size"], descriptions: ["amount of data in a plan", "how much data the customer wants"]}
  date: {aliases: ["date", "day"], descriptions: ["a calendar date", "the day something happened or is due"]}
  departure_city: {aliases: ["departure city", "origin"], descriptions: ["city the flight leaves from", "where the passenger starts the trip"]}
  departure_time: {aliases: ["departure time", "takeoff time"], descriptions: ["when the flight leaves", "time the passenger wants to set off"]}
  drink_item: {aliases: ["drink", "beverage"], descriptions: ["a drink on the menu", "what the customer orders to drink"]}
  email_address: {aliases: ["email address", "email"], descriptions: ["the customer's email address", "where to send messages by email"]}
  end_date: {aliases: ["end date", "return date"], descriptions: ["day the trip ends", "date of the flight back"]}
  excluded_ingredient: {aliases: ["excluded ingredient", "leave out"], descriptions: ["ingredient the customer does not want", "what to leave off the food"]}
  expense_type: {aliases: ["expense type", "expense category"], descriptions: ["what the money was spent on", "category of a reported expense"]}
  flight_number: {aliases: ["flight number", "flight code"], descriptions: ["code that identifies a flight", "airline letters and digits of a flight"]}
  food_item: {aliases: ["food item", "menu item"], descriptions: ["a dish on the menu", "what the customer orders to eat"]}
  frequency: {aliases: ["frequency", "interval"], descriptions: ["how often something recurs", "time between repeat orders"]}
  ingredient: {aliases: ["ingredient", "topping"], descriptions: ["ingredient wanted in a dish", "topping or filling to include"]}
  item_code: {aliases: ["item code", "product code"], descriptions: ["catalogue code of a product", "model number of the item ordered"]}
  item_name: {aliases: ["item name", "product"], descriptions: ["name of the product", "what the customer wants to buy"]}
  lastuseddate: {aliases: ["last used date", "date of last use"], descriptions: ["day the card was last used", "date of the most recent use"]}
  lastusedtime: {aliases: ["last used time", "time of last use"], descriptions: ["time the card was last used", "clock time of the most recent use"]}
  name: {aliases: ["name", "customer name"], descriptions: ["the customer's first or full name", "what the person is called"]}
  new_city: {aliases: ["new city", "moving to"], descriptions: ["city the customer is moving to", "town where the service is needed next"]}
  new_seat_number: {aliases: ["new seat number", "requested seat"], descriptions: ["seat the passenger wants to move to", "row and letter of the new seat"]}
  new_zipcode: {aliases: ["new zip code", "new postcode"], descriptions: ["postal code of the new address", "zip code the customer is moving to"]}
  number_of_passengers: {aliases: ["number of passengers", "travellers"], descriptions: ["how many people are flying", "count of passengers on the booking"]}
  offer: {aliases: ["offer", "deal"], descriptions: ["a deal or better rate asked about", "special terms available to the customer"]}
  old_seat_number: {aliases: ["old seat number", "current seat"], descriptions: ["seat the passenger has now", "the seat to be given up"]}
  order_number: {aliases: ["order number", "order id"], descriptions: ["code that identifies an order", "reference of a purchase"]}
  password: {aliases: ["password", "passcode"], descriptions: ["secret used to sign in", "the password of an account"]}
  payment_type: {aliases: ["payment method", "payment type"], descriptions: ["how the customer will pay", "means of payment"]}
  phone_number: {aliases: ["phone number", "contact number"], descriptions: ["a telephone number", "number to reach the customer on"]}
  phonenumber: {aliases: ["phone number", "mobile number"], descriptions: ["the customer's telephone number", "digits to call"]}
  police_notified: {aliases: ["police report", "police report number"], descriptions: ["reference of a report made to the police", "record that the police were told"]}
  policyid: {aliases: ["policy id", "policy number"], descriptions: ["code that identifies an insurance policy", "reference on the insurance documents"]}
  price: {aliases: ["price", "amount"], descriptions: ["what something costs", "sum of money to be paid"]}
  promotion: {aliases: ["promotion", "special offer"], descriptions: ["a price reduction or promotion", "promotional deal the customer asks about"]}
  quantity: {aliases: ["quantity", "how many"], descriptions: ["number of items ordered", "how many the customer wants"]}
  replacement_reason: {aliases: ["replacement reason", "why replace"], descriptions: ["why a new card is needed", "what happened to the old card"]}
  seat_type: {aliases: ["seat type", "seat preference"], descriptions: ["position of a seat in its row", "kind of seat the passenger prefers"]}
  service_type: {aliases: ["service type", "service"], descriptions: ["kind of telecom or media service", "which service the customer has or wants"]}
  size: {aliases: ["size", "portion"], descriptions: ["size of a food or drink item", "how big the portion should be"]}
  software_name: {aliases: ["software", "application"], descriptions: ["name of a software product", "which program the customer is using"]}
  ssn: {aliases: ["social security number", "ssn"], descriptions: ["all or the last digits of a social security number", "national identity number given for verification"]}
  start_date: {aliases: ["start date", "departure date"], descriptions: ["day the trip or service begins", "date of the outbound journey"]}
  target_account_number: {aliases: ["target account number", "recipient account"], descriptions: ["account the money goes to", "number of the account that receives a transfer"]}
  transferamount: {aliases: ["transfer amount", "amount to send"], descriptions: ["sum of money to transfer", "how much to move between accounts"]}
  username: {aliases: ["username", "login name"], descriptions: ["name the user signs in with", "the name on a user account"]}
multiwoz:
  Area: {aliases: ["area", "part of town"], descriptions: ["part of the city", "which side of town the place is in"]}
  Arrive: {aliases: ["arrival time", "arrive by"], descriptions: ["time by which the user must arrive", "when the journey should end"]}
  Day: {aliases: ["day", "day of the week"], descriptions: ["day of the booking or journey", "which weekday the user wants"]}
  Depart: {aliases: ["departure place", "leaving from"], descriptions: ["place where the journey starts", "where the user is picked up or boards"]}
  Dest: {aliases: ["destination", "going to"], descriptions: ["place where the journey ends", "where the user wants to go"]}
  Food: {aliases: ["cuisine", "food type"], descriptions: ["kind of food a restaurant serves", "what cuisine the user wants"]}
  Leave: {aliases: ["departure time", "leave at"], descriptions: ["time at or after which the user wants to leave", "when the journey starts"]}
  Name: {aliases: ["venue name", "name"], descriptions: ["name of a hotel, restaurant or attraction", "the particular place the user asks about"]}
  People: {aliases: ["number of people", "party size"], descriptions: ["how many people the booking is for", "count of guests or tickets"]}
  Price: {aliases: ["price range", "budget"], descriptions: ["how costly the place should be", "price level the user wants"]}
  Stars: {aliases: ["star rating", "stars"], descriptions: ["number of stars a hotel has", "the rating wanted for the lodging"]}
  Stay: {aliases: ["number of nights", "length of stay"], descriptions: ["how many nights to book", "how long the user is staying"]}
  Time: {aliases: ["booking time", "time"], descriptions: ["time of the table reservation", "when the user wants to eat"]}
  Type: {aliases: ["venue type", "kind of place"], descriptions: ["category of attraction or lodging", "what sort of place the user is looking for"]}
fewnerd:
  art_broadcastprogram: {aliases: ["tv or radio show", "broadcast program"], descriptions: ["title of a television or radio programme", "a series or show that is broadcast"]}
  art_film: {aliases: ["film", "movie title"], descriptions: ["title of a film", "a motion picture"]}
  art_music: {aliases: ["music title", "song or album"], descriptions: ["title of a song, album or composition", "a named piece of music"]}
  art_other: {aliases: ["artwork", "creative work"], descriptions: ["a creative work such as a sculpture, opera or video", "work of art that is not a film, book, song or broadcast"]}
  art_writtenart: {aliases: ["written work", "book title"], descriptions: ["title of a book, play or other text", "a piece of published writing"]}
  building_airport: {aliases: ["airport", "airfield"], descriptions: ["name or code of an airport", "place where aircraft take off and land"]}
  building_hospital: {aliases: ["hospital", "medical centre"], descriptions: ["name of a hospital or clinic", "institution where patients are treated"]}
  building_hotel: {aliases: ["hotel", "lodging"], descriptions: ["name of a hotel or resort", "establishment where guests stay overnight"]}
  building_restaurant: {aliases: ["restaurant", "eatery"], descriptions: ["name of a restaurant, cafe or food chain", "establishment that serves meals"]}
  building_sportsfacility: {aliases: ["sports venue", "stadium"], descriptions: ["name of a stadium, arena or sports ground", "place where sport is played"]}
  building_theater: {aliases: ["theater", "playhouse"], descriptions: ["name of a theatre or opera house", "venue for stage performances"]}
  "event_attack/battle/war/militaryconflict": {aliases: ["military conflict", "war or battle"], descriptions: ["name of a war, battle or attack", "an armed conflict or military operation"]}
  event_disaster: {aliases: ["disaster", "catastrophe"], descriptions: ["a named natural or man-made disaster", "a storm, earthquake, accident or epidemic"]}
  event_election: {aliases: ["election", "vote"], descriptions: ["a particular election or referendum", "a public vote for political office"]}
  event_protest: {aliases: ["protest", "uprising"], descriptions: ["a named protest, strike or revolt", "a movement or demonstration against authority"]}
  event_sportsevent: {aliases: ["sports event", "tournament"], descriptions: ["name of a sporting competition", "a championship, race or match"]}
  location_GPE: {aliases: ["city or country", "geopolitical entity"], descriptions: ["a country, state, city or town", "place with its own government"]}
  location_bodiesofwater: {aliases: ["body of water", "river, lake or sea"], descriptions: ["name of a river, lake, bay or sea", "a named stretch of water"]}
  location_island: {aliases: ["island", "isle"], descriptions: ["name of an island or island group", "land surrounded by water"]}
  location_mountain: {aliases: ["mountain", "peak or range"], descriptions: ["name of a mountain, hill or range", "a named area of high ground"]}
  location_other: {aliases: ["other location", "geographic area"], descriptions: ["a region, site or landmark of no more specific kind", "named place that is not a town, country, mountain, island or water"]}
  "location_road/railway/highway/transit": {aliases: ["road or railway", "transit route"], descriptions: ["name of a street, highway or rail line", "a route that traffic or transit runs along"]}
  organization_company: {aliases: ["company", "business"], descriptions: ["name of a company", "a commercial firm or brand"]}
  organization_education: {aliases: ["school", "educational institution"], descriptions: ["name of a school, college or university", "institution where people study"]}
  "organization_government/governmentagency": {aliases: ["government agency", "public body"], descriptions: ["a government department, court or legislature", "an official body of the state"]}
  "organization_media/newspaper": {aliases: ["media outlet", "newspaper or broadcaster"], descriptions: ["name of a newspaper, magazine or channel", "organisation that publishes or broadcasts"]}
  organization_other: {aliases: ["other organization", "association"], descriptions: ["an association, armed force or other body", "named organisation of no more specific kind"]}
  organization_politicalparty: {aliases: ["political party", "party"], descriptions: ["name of a political party", "group that puts up candidates for election"]}
  organization_sportsleague: {aliases: ["sports league", "league"], descriptions: ["name of a sports league or division", "body in which teams compete"]}
  organization_sportsteam: {aliases: ["sports team", "club"], descriptions: ["name of a sports team", "a club or side that competes in sport"]}
  other_astronomything: {aliases: ["celestial object", "astronomical body"], descriptions: ["a planet, star, galaxy or constellation", "named object in space"]}
  other_award: {aliases: ["award", "prize"], descriptions: ["name of an award, medal or honour", "a distinction given for achievement"]}
  other_biologything: {aliases: ["biology term", "protein or gene"], descriptions: ["a protein, gene or part of a cell", "a biological molecule or structure"]}
  other_disease: {aliases: ["disease", "medical condition"], descriptions: ["name of an illness or disorder", "health condition someone suffers from"]}
  other_educationaldegree: {aliases: ["degree", "academic qualification"], descriptions: ["an academic degree or diploma", "qualification earned by study"]}
  other_god: {aliases: ["deity", "god"], descriptions: ["name of a god or goddess", "a divine or mythological being"]}
  other_language: {aliases: ["language", "tongue"], descriptions: ["name of a language or dialect", "what people speak or write in"]}
  other_law: {aliases: ["law", "legislation"], descriptions: ["name of a law, act or treaty", "a legal instrument"]}
  other_livingthing: {aliases: ["living thing", "species"], descriptions: ["an animal, plant or other organism", "common or scientific name of a species"]}
  other_medical: {aliases: ["medical term", "drug or treatment"], descriptions: ["a medicine, procedure or medical speciality", "something used in treating patients"]}
  person_actor: {aliases: ["actor", "cast member"], descriptions: ["name of an actor or actress", "person who performs on screen or stage"]}
  "person_artist/author": {aliases: ["artist or author", "creator"], descriptions: ["name of a writer, musician or painter", "person who makes creative works"]}
  person_athlete: {aliases: ["athlete", "sportsperson"], descriptions: ["name of a sports player", "person who competes in sport"]}
  person_director: {aliases: ["director", "filmmaker"], descriptions: ["name of a film or stage director", "person who directs a production"]}
  person_politician: {aliases: ["politician", "political leader"], descriptions: ["name of a politician or ruler", "person who holds or seeks public office"]}
  person_soldier: {aliases: ["soldier", "military figure"], descriptions: ["name of a soldier or commander", "person serving in the armed forces"]}
  product_airplane: {aliases: ["aircraft", "airplane model"], descriptions: ["name or model of an aircraft", "a plane, helicopter or spacecraft"]}
  product_car: {aliases: ["car", "car model"], descriptions: ["make or model of a car", "a named motor vehicle"]}
  product_food: {aliases: ["food", "food or drink product"], descriptions: ["name of a food, dish or drink", "something produced to be eaten or drunk"]}
  product_other: {aliases: ["product", "other product"], descriptions: ["a named device or other manufactured item", "product of no more specific kind"]}
  product_ship: {aliases: ["ship", "vessel"], descriptions: ["name or class of a ship", "a boat, submarine or other vessel"]}
  product_software: {aliases: ["software", "program"], descriptions: ["name of a program, platform or operating system", "a piece of computer software"]}
  product_weapon: {aliases: ["weapon", "armament"], descriptions: ["name or model of a weapon", "a gun, missile or fighting vehicle"]}
crossner:
  academicjournal: {aliases: ["academic journal", "scientific journal"], descriptions: ["title of a scholarly journal", "periodical that publishes research"]}
  album: {aliases: ["album", "record"], descriptions: ["title of a music album", "a released collection of songs"]}
  algorithm: {aliases: ["algorithm", "method"], descriptions: ["a computational method or model", "named technique used in machine learning"]}
  astronomicalobject: {aliases: ["astronomical object", "celestial body"], descriptions: ["a planet, moon, star or asteroid", "named object in space"]}
  award: {aliases: ["award", "prize"], descriptions: ["name of a prize or honour", "distinction given for achievement"]}
  band: {aliases: ["band", "music group"], descriptions: ["name of a musical group", "musicians who perform together under one name"]}
  book: {aliases: ["book", "book title"], descriptions: ["title of a book", "a novel or other long written work"]}
  chemicalcompound: {aliases: ["chemical compound", "substance"], descriptions: ["name or formula of a compound", "substance made of several elements"]}
  chemicalelement: {aliases: ["chemical element", "element"], descriptions: ["an element of the periodic table", "name or symbol of an element"]}
  conference: {aliases: ["conference", "academic meeting"], descriptions: ["name of a research conference", "gathering where papers are presented"]}
  country: {aliases: ["country", "nation"], descriptions: ["name of a country", "a present or historical sovereign state"]}
  discipline: {aliases: ["discipline", "branch of science"], descriptions: ["an academic discipline", "branch of knowledge that is studied"]}
  election: {aliases: ["election", "vote"], descriptions: ["a particular election", "a public vote for political office"]}
  enzyme: {aliases: ["enzyme", "biological catalyst"], descriptions: ["name of an enzyme", "protein that catalyses a reaction"]}
  event: {aliases: ["event", "occasion"], descriptions: ["a named festival, war or other happening", "a historical or organised event"]}
  field: {aliases: ["research field", "area of study"], descriptions: ["a field of research or technology", "broad subject that researchers work in"]}
  literarygenre: {aliases: ["literary genre", "form of writing"], descriptions: ["a genre or form of literature", "what kind of writing a work is"]}
  location: {aliases: ["location", "place"], descriptions: ["a city, region or venue", "named place other than a country"]}
  magazine: {aliases: ["magazine", "periodical"], descriptions: ["title of a magazine or newspaper", "publication that comes out regularly"]}
  metrics: {aliases: ["metric", "evaluation measure"], descriptions: ["measure used to evaluate a model", "how performance or error is scored"]}
  misc: {aliases: ["miscellaneous", "other name"], descriptions: ["a nationality or other name of no listed kind", "named thing that fits no other category"]}
  musicalartist: {aliases: ["musician", "musical artist"], descriptions: ["name of a singer or musician", "an individual who performs or writes music"]}
  musicalinstrument: {aliases: ["musical instrument", "instrument"], descriptions: ["an instrument used to make music", "what a musician plays"]}
  musicgenre: {aliases: ["music genre", "music style"], descriptions: ["a style of music", "genre that a song or artist belongs to"]}
  organisation: {aliases: ["organization", "institution"], descriptions: ["name of a company, society or institution", "an organised body of people"]}
  person: {aliases: ["person", "person name"], descriptions: ["name of a person of no more specific kind", "an individual mentioned by name"]}
  poem: {aliases: ["poem", "poem title"], descriptions: ["title of a poem", "a work written in verse"]}
  politicalparty: {aliases: ["political party", "party"], descriptions: ["name of a political party", "group that contests elections"]}
  politician: {aliases: ["politician", "political figure"], descriptions: ["name of a politician", "person who holds or seeks public office"]}
  product: {aliases: ["product", "system or tool"], descriptions: ["a software tool, machine or system", "piece of technology that has been built"]}
  programlang: {aliases: ["programming language", "coding language"], descriptions: ["name of a programming language", "language that code is written in"]}
  protein: {aliases: ["protein", "protein name"], descriptions: ["name of a protein or protein family", "biological molecule made of amino acids"]}
  researcher: {aliases: ["researcher", "academic"], descriptions: ["name of a researcher", "person who does or publishes research"]}
  scientist: {aliases: ["scientist", "scientific figure"], descriptions: ["name of a scientist", "person known for work in the natural sciences"]}
  song: {aliases: ["song", "track"], descriptions: ["title of a song", "a single piece of recorded or sung music"]}
  task: {aliases: ["task", "research problem"], descriptions: ["a problem that an AI system solves", "the job a model is built to do"]}
  theory: {aliases: ["theory", "scientific principle"], descriptions: ["name of a theory, law or hypothesis", "a scientific explanation or model"]}
  university: {aliases: ["university", "college"], descriptions: ["name of a university", "institution of higher education"]}
  writer: {aliases: ["writer", "author"], descriptions: ["name of an author or poet", "person who writes literature"]}
