# Model-written aliases and descriptions for the entity types and intents of the public data sets.
taskmaster:
  tm1_coffee_ordering:
    entities:
      location.store: {aliases: ["coffee shop", "pickup_branch"], descriptions: ["the cafe to order from, by name or whereabouts", "which branch makes the drink"]}
      type.milk: {aliases: ["milk", "dairy_option"], descriptions: ["kind of milk in the drink", "dairy or plant milk the customer prefers"]}
      name.drink: {aliases: ["drink", "beverage_name", "menu item"], descriptions: ["the coffee or other drink being ordered", "a beverage on the menu"]}
      preference: {aliases: ["extras", "customisation"], descriptions: ["an addition or special way to prepare the drink", "sweeteners, toppings and other tweaks"]}
      size.drink: {aliases: ["cup size", "size"], descriptions: ["how big the drink is", "size of the cup"]}
      num.drink: {aliases: ["quantity", "drink_count"], descriptions: ["how many drinks to make", "number of cups ordered"]}
  tm1_movie_ticket:
    entities:
      name.theater: {aliases: ["cinema", "theater_name"], descriptions: ["the cinema to attend", "name of a movie theater or chain"]}
      name.movie: {aliases: ["film", "movie_title"], descriptions: ["title of the film", "what the customer wants to watch"]}
      location.theater: {aliases: ["city", "theater area"], descriptions: ["town or area of the cinema", "where to look for theaters"]}
      time.start: {aliases: ["showtime", "start_time"], descriptions: ["when the film starts", "time of the screening"]}
      num.tickets: {aliases: ["ticket_count", "seats"], descriptions: ["how many tickets to buy", "number of people attending"]}
      type.screening: {aliases: ["format", "screen type"], descriptions: ["projection format", "what kind of showing it is"]}
      price.ticket: {aliases: ["price", "ticket_cost"], descriptions: ["what a ticket costs", "amount of money for admission"]}
  tm1_pizza_ordering:
    entities:
      type.topping: {aliases: ["topping", "ingredient"], descriptions: ["something to put on the pizza", "a single pizza topping"]}
      name.store: {aliases: ["pizzeria", "shop_name"], descriptions: ["the pizza shop to order from", "name of the restaurant"]}
      name.pizza: {aliases: ["pizza", "specialty_pizza"], descriptions: ["a named pizza on the menu", "which kind of pizza is ordered"]}
      preference: {aliases: ["special request", "modification"], descriptions: ["a change to how the pizza is made", "more or less of sauce or cheese, or another instruction"]}
      size.pizza: {aliases: ["size", "pizza_size"], descriptions: ["how big the pizza is", "size of the pie"]}
      type.crust: {aliases: ["crust", "base", "dough_style"], descriptions: ["style of the pizza base", "which crust to use"]}
  tm1_restaurant_reservation:
    entities:
      name.restaurant: {aliases: ["restaurant", "venue_name"], descriptions: ["restaurant to reserve at", "name of the place to eat"]}
      time.reservation: {aliases: ["booking_time", "time"], descriptions: ["what time the table is for", "when the party arrives"]}
      type.seating: {aliases: ["seating", "table preference"], descriptions: ["where the guests want to sit", "type of table or dining area"]}
      num.guests: {aliases: ["party_size", "covers"], descriptions: ["how many people will dine", "number of guests at the table"]}
      location.restaurant: {aliases: ["city", "area"], descriptions: ["where the restaurant is", "town in which to dine"]}
      name.reservation: {aliases: ["booking name", "guest_name"], descriptions: ["name that the table is held under", "person the reservation is for"]}
  tm1_uber_lyft:
    entities:
      location.to: {aliases: ["dropoff", "destination", "going to"], descriptions: ["where the ride ends", "place the passenger wants to be taken"]}
      num.people: {aliases: ["riders", "passenger_count"], descriptions: ["how many people travel", "number of seats needed"]}
      type.ride: {aliases: ["ride class", "service_tier"], descriptions: ["category of car", "level of ride service"]}
      location.from: {aliases: ["pickup", "origin", "start point"], descriptions: ["where the driver collects the passenger", "place the ride begins"]}
      time.pickup: {aliases: ["pickup_time", "when"], descriptions: ["when the car should come", "time to be collected"]}
      price.estimate: {aliases: ["fare", "budget"], descriptions: ["what the ride should cost", "price of the trip"]}
      duration.estimate: {aliases: ["trip length", "eta_minutes"], descriptions: ["how long the ride or the wait takes", "an estimated duration"]}
  tm2_food-ordering:
    entities:
      name.item: {aliases: ["dish", "order_item"], descriptions: ["a dish being ordered, with its quantity if given", "menu item for the order"]}
      other_description.item: {aliases: ["item note", "preparation"], descriptions: ["how a dish should be made or served", "extra detail about an item"]}
      type.retrieval: {aliases: ["fulfilment", "pickup or delivery"], descriptions: ["how the customer gets the food", "whether the order is collected or delivered"]}
      num.people: {aliases: ["servings", "headcount"], descriptions: ["how many people the food is for", "number of eaters"]}
      type.food: {aliases: ["cuisine", "food_category"], descriptions: ["general kind of food", "style of cooking the user fancies"]}
      name.restaurant: {aliases: ["restaurant", "vendor"], descriptions: ["the place to order from", "name of an eatery"]}
      time.pickup: {aliases: ["ready_in", "collection time"], descriptions: ["when the food is picked up", "time until the order is ready"]}
      type.meal: {aliases: ["meal", "course"], descriptions: ["which meal of the day", "meal or course the order is for"]}
  tm2_hotels:
    entities:
      name.hotel: {aliases: ["hotel", "property_name"], descriptions: ["name of a hotel", "a particular place to stay"]}
      location.hotel: {aliases: ["destination", "city"], descriptions: ["city or region of the stay", "where the traveller needs a hotel"]}
      date_range: {aliases: ["stay period", "dates"], descriptions: ["length or span of the stay", "the whole period of the visit"]}
      check-in_date: {aliases: ["arrival", "first_night"], descriptions: ["day the stay begins", "when the guest checks in"]}
      other_request: {aliases: ["special wish", "other_requirement"], descriptions: ["any further requirement for the hotel", "a quality that the guest is looking for"]}
      sub_location.hotel: {aliases: ["neighbourhood", "proximity"], descriptions: ["part of town or what the hotel should be near", "preferred position within the city"]}
      num.guests: {aliases: ["guests", "occupancy"], descriptions: ["how many people stay", "number of travellers"]}
      amenity: {aliases: ["facility", "feature"], descriptions: ["a facility that the hotel or room offers", "service or equipment the guest wants"]}
      star_rating: {aliases: ["stars", "hotel_class"], descriptions: ["official star class of the hotel", "how many stars it should have"]}
      type.room: {aliases: ["room category", "room_type"], descriptions: ["kind of room", "class of accommodation"]}
      customer_rating: {aliases: ["review score", "guest_rating"], descriptions: ["how well guests have reviewed it", "required rating from reviews"]}
      price_range: {aliases: ["budget", "nightly_limit"], descriptions: ["how much the guest is willing to pay", "price bracket for the room"]}
      num.beds: {aliases: ["bed_count", "beds"], descriptions: ["how many beds the room has", "number of beds needed"]}
      check-out_date: {aliases: ["departure", "leaving_day"], descriptions: ["day the stay ends", "when the guest checks out"]}
      num.rooms: {aliases: ["room_count", "rooms"], descriptions: ["how many rooms to book", "number of rooms"]}
      type.bed: {aliases: ["bed size", "bed_type"], descriptions: ["kind of bed", "size of the bed requested"]}
  tm2_movies:
    entities:
      streaming_service: {aliases: ["platform", "provider"], descriptions: ["service to watch on", "where a film can be streamed or rented"]}
      name.movie: {aliases: ["title", "film_name"], descriptions: ["name of a film", "a specific movie"]}
      other_description: {aliases: ["movie trait", "criteria"], descriptions: ["any other quality the film should have", "free description of the desired movie"]}
      genre: {aliases: ["category", "film_genre"], descriptions: ["kind of film", "genre to look for"]}
      num.tickets: {aliases: ["tickets", "admissions"], descriptions: ["how many tickets", "number of seats to buy"]}
      runtime: {aliases: ["length", "max_duration"], descriptions: ["how long the film lasts", "limit on running time"]}
      time.start: {aliases: ["showtime", "start"], descriptions: ["when the showing begins", "time of day to see the film"]}
      real_person: {aliases: ["actor or director", "cast_member"], descriptions: ["a person who made or stars in the film", "name of a celebrity"]}
      release_date: {aliases: ["released", "recency"], descriptions: ["when the film came out", "how new the film is"]}
      name.theater: {aliases: ["cinema", "venue"], descriptions: ["name of a movie theater", "which cinema to visit"]}
      location.theater: {aliases: ["area", "search_location"], descriptions: ["where to look for cinemas", "place near which to see the film"]}
      price.ticket: {aliases: ["ticket price", "budget"], descriptions: ["cost of admission", "how much to spend on a ticket"]}
      audience_rating: {aliases: ["viewer score", "popularity"], descriptions: ["what audiences think of the film", "required rating from viewers"]}
      critic_rating: {aliases: ["critics score", "reviews"], descriptions: ["what critics say of the film", "required standing on review sites"]}
      type.screening: {aliases: ["format", "projection"], descriptions: ["format of the showing", "screen technology"]}
      movie_rating: {aliases: ["age rating", "certificate"], descriptions: ["age classification of the film", "parental guidance rating"]}
  tm2_music:
    entities:
      name.artist: {aliases: ["artist", "performer"], descriptions: ["singer or band", "who performs the music"]}
      name.album: {aliases: ["album", "record_title"], descriptions: ["title of an album", "name of a record"]}
      technical_difficulty: {aliases: ["playback problem", "error"], descriptions: ["what went wrong with playing it", "report that a track is unavailable"]}
      describes_track: {aliases: ["song comment", "track_description"], descriptions: ["words that describe a song", "opinion or quality of a track"]}
      name.track: {aliases: ["song", "track_title"], descriptions: ["title of a song", "the particular track to play"]}
      type.music: {aliases: ["mood", "music_kind"], descriptions: ["mood, era or occasion of the music", "loose kind of music other than a genre"]}
      name.genre: {aliases: ["genre", "style"], descriptions: ["musical genre", "style of music"]}
      describes_artist: {aliases: ["artist description", "kind_of_artist"], descriptions: ["a performer described and not named", "what sort of artist is sought"]}
      describes_album: {aliases: ["album description", "kind_of_album"], descriptions: ["words that describe an album", "what sort of record is sought"]}
  tm2_restaurant-search:
    entities:
      sub-location: {aliases: ["neighbourhood", "near"], descriptions: ["part of town or a nearby landmark", "where within the city to eat"]}
      other_description: {aliases: ["feature", "ambience"], descriptions: ["atmosphere or service the place should have", "other requirement for the restaurant"]}
      name.restaurant: {aliases: ["restaurant", "place_name"], descriptions: ["name of a restaurant", "a particular eatery"]}
      type.meal: {aliases: ["meal", "occasion"], descriptions: ["which meal it is for", "meal of the day"]}
      location: {aliases: ["city", "town"], descriptions: ["city to search in", "where the diner is looking"]}
      type.food: {aliases: ["cuisine", "food"], descriptions: ["type of cooking", "what kind of food is served"]}
      rating: {aliases: ["stars", "review_score"], descriptions: ["how well rated it should be", "required review level"]}
      price_range: {aliases: ["budget", "price level"], descriptions: ["how expensive it may be", "cost bracket of the meal"]}
      business_hours: {aliases: ["hours question", "opening_hours_query"], descriptions: ["a question about when the place is open", "the words that ask for opening times"]}
      menu_item: {aliases: ["dish", "menu entry"], descriptions: ["a particular dish or drink", "something on the menu"]}
      date.reservation: {aliases: ["day", "booking_date"], descriptions: ["day of the booking", "which day the table is for"]}
      time.reservation: {aliases: ["time", "booking_time"], descriptions: ["time of the booking", "what hour the table is for"]}
      num.guests: {aliases: ["party size", "diners"], descriptions: ["how many people are eating", "size of the group"]}
  tm3_movie:
    entities:
      name.movie: {aliases: ["movie", "picture_title"], descriptions: ["title of the movie", "which film the tickets are for"]}
      name.genre: {aliases: ["genre", "kind of movie"], descriptions: ["category of film", "type of story the user likes"]}
      name.theater: {aliases: ["theater", "cinema_name"], descriptions: ["the theater to go to", "name of a multiplex"]}
      time.preference: {aliases: ["preferred time", "time_window"], descriptions: ["roughly when the user would like to go", "desired time of day"]}
      location: {aliases: ["city", "where"], descriptions: ["town to search for showings", "the user's area"]}
      time.showing: {aliases: ["showtime", "chosen_showing"], descriptions: ["start time of a specific showing", "the screening that the user picks"]}
      date.showing: {aliases: ["date", "show_day"], descriptions: ["day of the showing", "which day to go"]}
      num.tickets: {aliases: ["quantity", "ticket_count"], descriptions: ["number of tickets", "how many are going"]}
      type.screening: {aliases: ["experience", "format"], descriptions: ["kind of screening", "picture format"]}
      seating: {aliases: ["seats", "seat_position"], descriptions: ["where in the auditorium to sit", "seat preference"]}
      rating.movie: {aliases: ["certificate", "content_rating"], descriptions: ["age rating of a film", "audience suitability class"]}
      review.critic: {aliases: ["critic reviews", "acclaim"], descriptions: ["how critics rated it", "professional review standing"]}
      name.character: {aliases: ["character", "role_name"], descriptions: ["a fictional character", "hero or villain in a film"]}
      name.person: {aliases: ["actor", "person"], descriptions: ["actor or director", "a real person in the credits"]}
      date.release: {aliases: ["release date", "year"], descriptions: ["when the film is released", "date it came out"]}
      review.audience: {aliases: ["audience reviews", "user_score"], descriptions: ["how moviegoers rated it", "standing among viewers"]}
      price.total: {aliases: ["total", "order_amount"], descriptions: ["total cost of the tickets", "sum to pay"]}
      duration.movie: {aliases: ["running time", "length"], descriptions: ["how long the film is", "duration of the movie"]}
topv2:
  music:
    entities:
      MUSIC_TYPE: {aliases: ["media kind", "item_type"], descriptions: ["the word for the kind of thing to play", "generic noun for a unit of music"]}
      MUSIC_PLAYLIST_TITLE: {aliases: ["playlist", "list_name"], descriptions: ["name of a playlist", "what the user calls their collection"]}
      MUSIC_ARTIST_NAME: {aliases: ["artist", "singer or band"], descriptions: ["who performs it", "name of a musician"]}
      MUSIC_PROVIDER_NAME: {aliases: ["app", "streaming_service"], descriptions: ["service that plays the music", "music provider"]}
      MUSIC_GENRE: {aliases: ["genre", "style"], descriptions: ["style of music", "genre or mood to play"]}
      ORDINAL: {aliases: ["position", "which_one"], descriptions: ["position in the play order", "word that picks a track relative to the current one"]}
      MUSIC_TRACK_TITLE: {aliases: ["song", "track_name"], descriptions: ["title of a song", "the track asked for"]}
      MUSIC_ALBUM_TITLE: {aliases: ["album", "record"], descriptions: ["title of an album", "name of the record"]}
      MUSIC_RADIO_ID: {aliases: ["station", "radio_channel"], descriptions: ["name or frequency of a radio station", "which station to tune to"]}
    intents:
      ADD_TO_PLAYLIST_MUSIC: {aliases: ["save to playlist", "add_track"], descriptions: ["put a song in a playlist"]}
      CREATE_PLAYLIST_MUSIC: {aliases: ["new playlist", "make_list"], descriptions: ["start a new playlist"]}
      DISLIKE_MUSIC: {aliases: ["thumbs down", "dislike"], descriptions: ["say they do not like the music"]}
      LIKE_MUSIC: {aliases: ["thumbs up", "like_song"], descriptions: ["say they enjoy the music"]}
      LOOP_MUSIC: {aliases: ["loop", "repeat_mode"], descriptions: ["keep playing something over and over"]}
      PAUSE_MUSIC: {aliases: ["pause", "hold_playback"], descriptions: ["suspend the music for now"]}
      PLAY_MUSIC: {aliases: ["play", "start_listening"], descriptions: ["ask to hear some music"]}
      PREVIOUS_TRACK_MUSIC: {aliases: ["previous", "go_back_track"], descriptions: ["return to the song before"]}
      REMOVE_FROM_PLAYLIST_MUSIC: {aliases: ["remove song", "playlist_delete"], descriptions: ["take music out of a playlist"]}
      REPLAY_MUSIC: {aliases: ["replay", "play_again"], descriptions: ["hear the same thing once more"]}
      SET_DEFAULT_PROVIDER_MUSIC: {aliases: ["default app", "set_provider"], descriptions: ["choose the usual music service"]}
      SKIP_TRACK_MUSIC: {aliases: ["skip", "next_song"], descriptions: ["move on to the next track"]}
      START_SHUFFLE_MUSIC: {aliases: ["shuffle", "random_order"], descriptions: ["play in random order"]}
      STOP_MUSIC: {aliases: ["stop", "music_off"], descriptions: ["end playback"]}
  navigation:
    entities:
      METHOD_TRAVEL: {aliases: ["travel mode", "transport"], descriptions: ["how the user travels", "means of getting there, as a verb or noun"]}
      DESTINATION: {aliases: ["destination", "going_to", "end point"], descriptions: ["where the user wants to get to", "place at the end of the route"]}
      SOURCE: {aliases: ["origin", "starting_from", "start point"], descriptions: ["where the journey begins", "place the user leaves from"]}
      DATE_TIME_DEPARTURE: {aliases: ["leave_at", "departure time"], descriptions: ["when the user sets off", "time the journey starts"]}
      OBSTRUCTION_AVOID: {aliases: ["avoid_delay", "obstacle"], descriptions: ["a hold-up to get around", "what is blocking the road and should be avoided"]}
      PATH: {aliases: ["route", "via_road"], descriptions: ["road or route that is taken", "the way the user goes"]}
      DATE_TIME_ARRIVAL: {aliases: ["arrive_by", "arrival time"], descriptions: ["when the user needs to be there", "time the journey should end"]}
      ROAD_CONDITION_AVOID: {aliases: ["hazard to avoid", "avoid_condition"], descriptions: ["road state to keep away from", "bad surface the route must not have"]}
      PATH_AVOID: {aliases: ["avoid_road", "excluded route"], descriptions: ["roads not to take", "a road or kind of road to stay off"]}
      WAYPOINT: {aliases: ["stopover", "via"], descriptions: ["a place to pass on the way", "intermediate stop"]}
      WAYPOINT_AVOID: {aliases: ["bypass", "avoid_place"], descriptions: ["a place not to pass through", "area to go around"]}
      ROAD_CONDITION: {aliases: ["road state", "surface"], descriptions: ["condition of the road surface", "weather effect on the roads"]}
      LOCATION: {aliases: ["area", "place"], descriptions: ["the area that the question is about", "where traffic or roads are checked"]}
      UNIT_DISTANCE: {aliases: ["unit", "distance_unit"], descriptions: ["unit to measure the distance in", "measure of length"]}
      DATE_TIME: {aliases: ["when", "time"], descriptions: ["the time that a traffic question is about", "day or time to check conditions for"]}
      LOCATION_MODIFIER: {aliases: ["proximity", "nearness"], descriptions: ["word that picks among places by distance", "how close the place is"]}
      CATEGORY_LOCATION: {aliases: ["place type", "poi_category"], descriptions: ["kind of place to find", "category of business or facility"]}
      POINT_ON_MAP: {aliases: ["landmark", "named_place"], descriptions: ["a named point of interest", "specific place to locate"]}
    intents:
      GET_DIRECTIONS: {aliases: ["directions", "navigate"], descriptions: ["ask how to get somewhere"]}
      GET_DISTANCE: {aliases: ["how far", "distance"], descriptions: ["ask the distance between places"]}
      GET_ESTIMATED_ARRIVAL: {aliases: ["arrival time", "ask_eta"], descriptions: ["ask when they will arrive"]}
      GET_ESTIMATED_DEPARTURE: {aliases: ["when to leave", "departure_advice"], descriptions: ["ask what time to set off"]}
      GET_ESTIMATED_DURATION: {aliases: ["travel time", "trip_duration"], descriptions: ["ask how long a journey takes"]}
      GET_INFO_ROAD_CONDITION: {aliases: ["road conditions", "check_roads"], descriptions: ["ask whether roads are affected by weather"]}
      GET_INFO_ROUTE: {aliases: ["route info", "about_route"], descriptions: ["ask what a route is like"]}
      GET_INFO_TRAFFIC: {aliases: ["traffic", "check_congestion"], descriptions: ["ask about jams or accidents"]}
      GET_LOCATION: {aliases: ["find place", "locate"], descriptions: ["ask where something is"]}
      UPDATE_DIRECTIONS: {aliases: ["reroute", "change_route"], descriptions: ["ask for a different route"]}
  timer:
    entities:
      METHOD_TIMER: {aliases: ["timer kind", "device_word"], descriptions: ["the word for the timing tool", "noun or verb that refers to timing"]}
      DATE_TIME: {aliases: ["duration", "time_amount"], descriptions: ["a length of time", "how long to set, add or remove"]}
      TIMER_NAME: {aliases: ["label", "timer_title"], descriptions: ["what the timer is called", "the activity being timed"]}
      AMOUNT: {aliases: ["how many", "timer_count"], descriptions: ["how many timers are meant", "quantifier over the timers"]}
      ORDINAL: {aliases: ["which timer", "position"], descriptions: ["position of a timer among several", "order word that picks a timer"]}
    intents:
      ADD_TIME_TIMER: {aliases: ["extend timer", "add_time"], descriptions: ["put more time on a timer"]}
      CREATE_TIMER: {aliases: ["new timer", "start_timer"], descriptions: ["set a timer going"]}
      DELETE_TIMER: {aliases: ["cancel timer", "remove_timer"], descriptions: ["get rid of a timer"]}
      GET_TIMER: {aliases: ["time left", "timer_status"], descriptions: ["ask about running timers"]}
      PAUSE_TIMER: {aliases: ["pause", "hold_timer"], descriptions: ["halt a timer temporarily"]}
      RESTART_TIMER: {aliases: ["reset", "restart"], descriptions: ["start a timer again from the beginning"]}
      RESUME_TIMER: {aliases: ["resume", "continue_timer"], descriptions: ["carry on a paused timer"]}
      SUBTRACT_TIME_TIMER: {aliases: ["shorten timer", "reduce_time"], descriptions: ["take time off a timer"]}
      UPDATE_TIMER: {aliases: ["edit timer", "change_timer"], descriptions: ["alter an existing timer"]}
treedst:
  Hotel:
    entities:
      rating: {aliases: ["stars", "star_count"], descriptions: ["star rating of the hotel", "how many stars it has"]}
      priceRange: {aliases: ["price level", "budget"], descriptions: ["how costly the hotel is", "price category"]}
      roomType: {aliases: ["room", "room_kind"], descriptions: ["type of room or bed", "which room to reserve"]}
      location: {aliases: ["district", "area"], descriptions: ["where the hotel is", "neighbourhood to stay in"]}
      dateTimeRange: {aliases: ["stay dates", "when"], descriptions: ["day or length of the stay", "when the room is needed"]}
      hotelName: {aliases: ["hotel", "property"], descriptions: ["name of the hotel", "which hotel is meant"]}
    intents:
      BookHotel: {aliases: ["reserve room", "book_stay"], descriptions: ["make a hotel booking"]}
      FindHotel: {aliases: ["search hotels", "list_hotels"], descriptions: ["look for hotels"]}
      FindHotel.location: {aliases: ["hotel address", "where_is_hotel"], descriptions: ["ask where a hotel is"]}
      FindHotel.priceRange: {aliases: ["hotel price", "ask_cost"], descriptions: ["ask how expensive a hotel is"]}
      FindHotel.rating: {aliases: ["hotel stars", "ask_rating"], descriptions: ["ask how a hotel is rated"]}
  Navigation:
    entities:
      destination: {aliases: ["to", "target address"], descriptions: ["place to get to", "end of the route"]}
      source: {aliases: ["from", "start_address"], descriptions: ["place to start from", "beginning of the route"]}
      transportationMode: {aliases: ["mode", "travel_by"], descriptions: ["way of travelling", "means of transport"]}
    intents:
      FindNavigation: {aliases: ["directions", "show_route"], descriptions: ["ask for the way to a place"]}
      FindNavigation.distance: {aliases: ["distance", "how_far"], descriptions: ["ask how far away a place is"]}
      FindNavigation.travelTime: {aliases: ["journey time", "how_long"], descriptions: ["ask how long it takes to get there"]}
  PhoneCall:
    entities:
      answerStatus: {aliases: ["call status", "answered_state"], descriptions: ["whether the call was picked up", "status of a past call"]}
      sender: {aliases: ["caller", "called_by"], descriptions: ["who made the call", "person the call came from"]}
      newness: {aliases: ["recency", "is_new"], descriptions: ["word saying that a call is unseen", "whether the calls are fresh"]}
      recipients: {aliases: ["callee", "who to call"], descriptions: ["person or number to ring", "who receives the call"]}
    intents:
      CheckExistencePhoneCall: {aliases: ["check calls", "any_missed_calls"], descriptions: ["ask whether someone has called"]}
      CreatePhoneCall: {aliases: ["dial", "make_call"], descriptions: ["phone someone"]}
  Reminder:
    entities:
      reminderContent: {aliases: ["task", "reminder_text"], descriptions: ["what to be reminded of", "the thing to do"]}
      atDateTime: {aliases: ["remind_at", "due time"], descriptions: ["when the reminder goes off", "day or time of the reminder"]}
    intents:
      CreateReminder: {aliases: ["remind me", "new_reminder"], descriptions: ["set up a reminder"]}
      DeleteReminder: {aliases: ["cancel reminder", "remove_reminder"], descriptions: ["get rid of a reminder"]}
      FindReminder: {aliases: ["show reminders", "list_reminders"], descriptions: ["look up reminders"]}
      FindReminder.atDateTime: {aliases: ["reminder time", "when_is_reminder"], descriptions: ["ask when a reminder is due"]}
      UpdateReminder: {aliases: ["edit reminder", "reschedule_reminder"], descriptions: ["change a reminder"]}
  Restaurant:
    entities:
      atDateTime: {aliases: ["when", "reservation_time"], descriptions: ["day or time of the meal", "when the table is needed"]}
      restaurantName: {aliases: ["restaurant", "venue"], descriptions: ["name of the restaurant", "where to eat, by name"]}
      location: {aliases: ["district", "locality"], descriptions: ["area of the restaurant", "part of the city"]}
      priceRange: {aliases: ["cost", "price_band"], descriptions: ["how expensive it is", "price level"]}
      rating: {aliases: ["stars", "score"], descriptions: ["star rating", "number of stars the restaurant has"]}
      tableSize: {aliases: ["people", "table_for"], descriptions: ["how many seats at the table", "number of diners"]}
      foodType: {aliases: ["cuisine", "kitchen"], descriptions: ["kind of food", "national style of cooking"]}
    intents:
      BookRestaurant: {aliases: ["book table", "reserve"], descriptions: ["reserve a table"]}
      FindRestaurant.priceRange: {aliases: ["restaurant price", "ask_price"], descriptions: ["ask how expensive a restaurant is"]}
      FindRestaurant.rating: {aliases: ["restaurant stars", "ask_rating"], descriptions: ["ask how a restaurant is rated"]}
  Taxi:
    entities:
      destination: {aliases: ["drop off", "to_address"], descriptions: ["where the taxi goes", "end of the ride"]}
      source: {aliases: ["pick up", "from_address"], descriptions: ["where the taxi collects the rider", "start of the ride"]}
      serviceType: {aliases: ["car class", "vehicle"], descriptions: ["type of car", "level of taxi service"]}
      passengers: {aliases: ["riders", "seat_count"], descriptions: ["how many people ride", "number of passengers"]}
    intents:
      BookTaxi: {aliases: ["order cab", "get_taxi"], descriptions: ["ask for a taxi"]}
  Train:
    entities:
      source: {aliases: ["from station", "origin"], descriptions: ["where the train is boarded", "station of departure"]}
      destination: {aliases: ["to station", "terminus"], descriptions: ["where the traveller gets off", "station of arrival"]}
      departureDateTime: {aliases: ["outbound", "leaving"], descriptions: ["when the outward train leaves", "day or time of departure"]}
      returnDateTime: {aliases: ["return", "coming_back"], descriptions: ["when the traveller comes back", "day or time of the return trip"]}
      arrivalDateTime: {aliases: ["arrive by", "arrival"], descriptions: ["when the train should get in", "time of arrival"]}
      tripType: {aliases: ["ticket type", "journey_kind"], descriptions: ["whether a return is included", "single or return journey"]}
    intents:
      BookTrain: {aliases: ["buy train ticket", "book_rail"], descriptions: ["book a rail journey"]}
      FindTrain: {aliases: ["my trains", "show_trains"], descriptions: ["look up trains"]}
      FindTrain.arrivalDateTime: {aliases: ["arrival time", "when_arrives"], descriptions: ["ask when a train gets in"]}
      FindTrain.departureDateTime: {aliases: ["departure time", "when_leaves"], descriptions: ["ask when a train leaves"]}
luis-skills:
  general:
    entities:
      DirectionalReference: {aliases: ["screen position", "direction"], descriptions: ["where an option is on the screen", "side or corner that picks an item"]}
    intents:
      Cancel: {aliases: ["abort", "never_mind"], descriptions: ["call off the current task"]}
      Confirm: {aliases: ["yes", "affirm"], descriptions: ["agree"]}
      Escalate: {aliases: ["human", "handoff"], descriptions: ["ask for a live agent"]}
      FinishTask: {aliases: ["done", "finished"], descriptions: ["say that the task is complete"]}
      GoBack: {aliases: ["back", "previous_step"], descriptions: ["return to the last step"]}
      Help: {aliases: ["assist", "need_help"], descriptions: ["ask for help"]}
      ReadAloud: {aliases: ["read out", "speak_text"], descriptions: ["have something read out"]}
      Reject: {aliases: ["no", "deny"], descriptions: ["decline"]}
      Repeat: {aliases: ["say again", "pardon"], descriptions: ["ask to hear it again"]}
      SelectAny: {aliases: ["any one", "no_preference"], descriptions: ["accept whichever option"]}
      SelectItem: {aliases: ["choose", "pick_option"], descriptions: ["pick one option from a list"]}
      SelectNone: {aliases: ["none of these", "reject_options"], descriptions: ["turn down all options"]}
      ShowNext: {aliases: ["more", "next"], descriptions: ["see further items"]}
      ShowPrevious: {aliases: ["earlier items", "previous"], descriptions: ["see the items before"]}
      StartOver: {aliases: ["restart", "from_scratch"], descriptions: ["begin again"]}
      Stop: {aliases: ["be quiet", "halt"], descriptions: ["tell the assistant to stop"]}
  hospitality:
    entities:
      NumNights: {aliases: ["extra nights", "extension"], descriptions: ["how much longer to stay", "number of nights with the unit"]}
      ItemRequest: {aliases: ["supplies with count", "item_order"], descriptions: ["a room item together with how many", "quantity and article to bring up"]}
      Item: {aliases: ["supply", "room_item"], descriptions: ["an article for the room, with no count", "toiletry or linen needed"]}
      Food: {aliases: ["dish", "snack"], descriptions: ["a plain food or drink item", "something from the room service menu"]}
      FoodRequest: {aliases: ["food order", "order_line"], descriptions: ["food with its quantity or dietary detail", "a full line of a room service order"]}
    intents:
      CheckOut: {aliases: ["check out", "leave_hotel"], descriptions: ["end the stay"]}
      ExtendStay: {aliases: ["stay longer", "add_nights"], descriptions: ["lengthen the reservation"]}
      GetReservationDetails: {aliases: ["my booking", "reservation_info"], descriptions: ["ask about the reservation"]}
      LateCheckOut: {aliases: ["late departure", "leave_later"], descriptions: ["ask to keep the room later in the day"]}
      RequestItem: {aliases: ["housekeeping", "bring_item"], descriptions: ["ask for supplies for the room"]}
      RoomService: {aliases: ["order food", "in_room_dining"], descriptions: ["get food or the menu"]}
  it_service:
    intents:
      KnowledgeShow: {aliases: ["help articles", "search_kb"], descriptions: ["look in the knowledge base"]}
      TicketClose: {aliases: ["resolve ticket", "close_incident"], descriptions: ["close a support ticket"]}
      TicketCreate: {aliases: ["new ticket", "open_incident"], descriptions: ["raise a support ticket"]}
      TicketShow: {aliases: ["my tickets", "list_incidents"], descriptions: ["view support tickets"]}
      TicketUpdate: {aliases: ["edit ticket", "amend_incident"], descriptions: ["change a support ticket"]}
  music:
    intents:
      AdjustVolume: {aliases: ["volume", "louder_quieter"], descriptions: ["change how loud it is"]}
      AnswerMusicQuestion: {aliases: ["music trivia", "ask_about_song"], descriptions: ["ask a fact about music"]}
      Exclude: {aliases: ["do not play", "block_music"], descriptions: ["rule out some music"]}
      Pause: {aliases: ["pause", "hold"], descriptions: ["pause playback"]}
      PlayMusic: {aliases: ["play", "listen"], descriptions: ["put on some music"]}
      Shuffle: {aliases: ["shuffle", "mix_up"], descriptions: ["play in random order"]}
  news:
    entities:
      topic: {aliases: ["subject", "news_topic"], descriptions: ["what the news is about", "theme to search articles for"]}
      site: {aliases: ["website", "outlet"], descriptions: ["news site to read from", "domain of a publisher"]}
    intents:
      FindArticles: {aliases: ["search news", "get_articles"], descriptions: ["look for news stories"]}
      SetFavoriteTopics: {aliases: ["set interests", "save_topics"], descriptions: ["choose favourite news topics"]}
      ShowFavoriteTopics: {aliases: ["my news", "show_favorites"], descriptions: ["see news on saved topics"]}
      TrendingArticles: {aliases: ["trending", "popular_news"], descriptions: ["see what is popular now"]}
  people:
    entities:
      contact: {aliases: ["colleague", "employee_name"], descriptions: ["the person being looked up", "someone in the company directory"]}
    intents:
      GetDepartment: {aliases: ["department", "which_team"], descriptions: ["ask what department someone is in"]}
      GetDirectReports: {aliases: ["reports", "subordinates"], descriptions: ["ask who works under someone"]}
      GetEmailAddress: {aliases: ["email", "lookup_email"], descriptions: ["ask for someone's email address"]}
      GetJobTitle: {aliases: ["position", "job_role"], descriptions: ["ask what job someone has"]}
      GetLocation: {aliases: ["office", "where_sits"], descriptions: ["ask where someone works"]}
      GetManager: {aliases: ["boss", "reports_to"], descriptions: ["ask who manages someone"]}
      GetPeers: {aliases: ["teammates", "coworkers"], descriptions: ["ask who works alongside someone"]}
      GetPhoneNumber: {aliases: ["phone", "lookup_number"], descriptions: ["ask for someone's phone number"]}
      GetProfile: {aliases: ["who is", "person_info"], descriptions: ["ask for someone's profile"]}
  phone:
    entities:
      contactName: {aliases: ["contact", "callee"], descriptions: ["who to phone", "name in the address book"]}
    intents:
      OutgoingCall: {aliases: ["call", "dial"], descriptions: ["place a phone call"]}
  point_of_interest:
    entities:
      Keyword: {aliases: ["search term", "poi"], descriptions: ["business, product or kind of place sought", "what to search the map for"]}
      Address: {aliases: ["address", "locality"], descriptions: ["street, town or region", "a part of an address"]}
    intents:
      FindParking: {aliases: ["parking", "where_to_park"], descriptions: ["look for somewhere to park"]}
      FindPointOfInterest: {aliases: ["find place", "nearby_search"], descriptions: ["look for a business or attraction"]}
      GetDirections: {aliases: ["navigate", "route_to"], descriptions: ["ask to be guided to a place"]}
  restaurant_booking:
    intents:
      Reservation: {aliases: ["book a table", "reserve"], descriptions: ["make a restaurant booking"]}
  todo:
    entities:
      ListType: {aliases: ["list", "list_name"], descriptions: ["which list is meant", "kind of list"]}
      TaskContent: {aliases: ["task", "entry"], descriptions: ["the item on the list", "thing to do or to buy"]}
      ContainsAll: {aliases: ["whole list", "select_all"], descriptions: ["word meaning every item", "says that the action covers the entire list"]}
    intents:
      AddToDo: {aliases: ["add item", "new_task"], descriptions: ["put something on a list"]}
      DeleteToDo: {aliases: ["remove item", "delete_task"], descriptions: ["take something off a list"]}
      MarkToDo: {aliases: ["tick off", "complete_task"], descriptions: ["mark an item as done"]}
      ShowNextPage: {aliases: ["next page", "more_items"], descriptions: ["see more of the list"]}
      ShowPreviousPage: {aliases: ["previous page", "page_back"], descriptions: ["see the earlier part of the list"]}
      ShowToDo: {aliases: ["show list", "view_tasks"], descriptions: ["see what is on a list"]}
  vehicle_settings:
    entities:
      VALUE: {aliases: ["state", "new_value"], descriptions: ["state or direction for a setting, or how the cabin feels", "what the setting should become"]}
      SETTING: {aliases: ["feature", "car_control"], descriptions: ["the car function concerned", "name of a vehicle setting"]}
      AMOUNT: {aliases: ["level", "magnitude"], descriptions: ["how much to set or change it", "number or extreme for a setting"]}
      TYPE: {aliases: ["relative marker", "change_type"], descriptions: ["word showing that the change is relative", "preposition before a step size"]}
      UNIT: {aliases: ["unit", "measure"], descriptions: ["unit of the amount", "scale that the number is in"]}
    intents:
      VEHICLE_SETTINGS_CHANGE: {aliases: ["adjust setting", "change_control"], descriptions: ["change a setting in the car"]}
      VEHICLE_SETTINGS_CHECK: {aliases: ["check setting", "setting_status"], descriptions: ["ask how a car feature is set"]}
      VEHICLE_SETTINGS_DECLARATIVE: {aliases: ["discomfort", "complain_cabin"], descriptions: ["remark on conditions in the car without a command"]}
  weather:
    entities:
      WeatherCondition: {aliases: ["condition", "phenomenon"], descriptions: ["aspect of the weather asked about", "a kind of weather"]}
      Historic: {aliases: ["period", "time_unit"], descriptions: ["unit of the calendar that is compared", "what stretch of the year is asked for"]}
      WeatherRange: {aliases: ["extreme", "statistic"], descriptions: ["superlative or mean that is asked for", "which end of the range"]}
      SuitableFor: {aliases: ["activity or gear", "good_for"], descriptions: ["what the weather should suit", "thing to do or wear"]}
    intents:
      ChangeTemperatureUnit: {aliases: ["switch units", "temperature_scale"], descriptions: ["get the temperature in another scale"]}
      CheckWeatherTime: {aliases: ["when weather", "best_time"], descriptions: ["ask when some weather occurs"]}
      CheckWeatherValue: {aliases: ["forecast", "get_weather"], descriptions: ["ask what the weather is"]}
      GetWeatherAdvisory: {aliases: ["alerts", "weather_warning"], descriptions: ["ask about weather warnings"]}
      QueryWeather: {aliases: ["will it", "confirm_weather"], descriptions: ["ask a yes or no question about the weather"]}
abcd:
  online_store:
    entities:
      email: {aliases: ["email address", "contact_email"], descriptions: ["the customer's email", "address for electronic mail"]}
      order_id: {aliases: ["order number", "purchase_ref"], descriptions: ["number that identifies an order", "reference of a purchase"]}
      account_id: {aliases: ["account number", "customer_id"], descriptions: ["code that identifies the account", "the customer's account reference"]}
      customer_name: {aliases: ["full name", "shopper"], descriptions: ["the customer's first and last name", "who is writing"]}
      username: {aliases: ["login", "user_handle"], descriptions: ["name used to sign in", "the account's login name"]}
      full_address: {aliases: ["address", "shipping_address"], descriptions: ["complete postal address", "street, city, state and postcode together"]}
      member_level: {aliases: ["tier", "membership"], descriptions: ["level in the loyalty programme", "the customer's membership status"]}
      payment_method: {aliases: ["paid with", "payment_type"], descriptions: ["how the customer pays", "means of payment"]}
      phone: {aliases: ["phone number", "telephone"], descriptions: ["number to call the customer on", "contact telephone"]}
      zip_code: {aliases: ["postcode", "zip"], descriptions: ["postal code", "the code of the customer's postal area"]}
      pin_number: {aliases: ["pin", "security_code"], descriptions: ["secret number for the account", "digits that verify identity"]}
      purchase_date: {aliases: ["order date", "bought_on"], descriptions: ["when the item was bought", "date of the purchase"]}
      security_answer: {aliases: ["secret answer", "maiden_name"], descriptions: ["answer to the security question", "word that proves who the customer is"]}
      password: {aliases: ["passphrase", "account_password"], descriptions: ["the account's password", "secret used to log in"]}
    intents:
      account_access.recover_password: {aliases: ["forgot password", "password_reset"], descriptions: ["cannot remember the password"]}
      account_access.recover_username: {aliases: ["forgot username", "find_login"], descriptions: ["cannot remember the login name"]}
      account_access.reset_2fa: {aliases: ["two factor", "lost_authenticator"], descriptions: ["cannot pass two-step verification"]}
      manage_account.manage_change_address: {aliases: ["new address", "update_address"], descriptions: ["change the address on the account"]}
      manage_account.manage_change_name: {aliases: ["fix name", "update_name"], descriptions: ["change the name on the account"]}
      manage_account.manage_change_phone: {aliases: ["new number", "update_phone"], descriptions: ["change the phone number on the account"]}
      manage_account.manage_payment_method: {aliases: ["default payment", "update_payment"], descriptions: ["change how the account pays"]}
      manage_account.status_credit_missing: {aliases: ["missing credit", "store_credit"], descriptions: ["expected credit is not on the account"]}
      manage_account.status_service_added: {aliases: ["unwanted service", "unexpected_subscription"], descriptions: ["a service was added without consent"]}
      manage_account.status_service_removed: {aliases: ["service gone", "subscription_removed"], descriptions: ["a service was taken off the account"]}
      manage_account.status_shipping_question: {aliases: ["shipping included", "international_shipping"], descriptions: ["ask whether the account has free shipping abroad"]}
      order_issue.manage_cancel: {aliases: ["cancel item", "remove_from_order"], descriptions: ["cancel all or part of an order"]}
      order_issue.manage_create: {aliases: ["add to order", "extra_item"], descriptions: ["add an item to a placed order"]}
      order_issue.manage_downgrade: {aliases: ["slower shipping", "delay_delivery"], descriptions: ["have an order arrive later"]}
      order_issue.manage_upgrade: {aliases: ["faster shipping", "expedite"], descriptions: ["have an order arrive sooner"]}
      order_issue.status_delivery_time: {aliases: ["delivery time", "check_delivery_slot"], descriptions: ["query when an order is due"]}
      order_issue.status_mystery_fee: {aliases: ["unknown fee", "extra_charge"], descriptions: ["ask about a charge they do not recognise"]}
      order_issue.status_payment_method: {aliases: ["order payment", "wrong_card"], descriptions: ["check or change how an order was paid"]}
      order_issue.status_quantity: {aliases: ["wrong quantity", "count_mismatch"], descriptions: ["the confirmation shows the wrong number of items"]}
      product_defect.refund_initiate: {aliases: ["get refund", "money_back"], descriptions: ["ask for a refund"]}
      product_defect.refund_status: {aliases: ["refund progress", "where_is_refund"], descriptions: ["check on a refund"]}
      product_defect.refund_update: {aliases: ["amend refund", "refund_change"], descriptions: ["alter a refund under way"]}
      product_defect.return_item: {aliases: ["return", "send_back"], descriptions: ["return a product"]}
      purchase_dispute.bad_price: {aliases: ["price match", "too_expensive"], descriptions: ["complain that the price is lower elsewhere or was before"]}
      purchase_dispute.mistimed_billing: {aliases: ["wrongly billed", "false_charge"], descriptions: ["was charged for something returned or never bought"]}
      purchase_dispute.out_of_stock: {aliases: ["sold out", "unavailable"], descriptions: ["complain that items are not in stock"]}
      purchase_dispute.promo_code: {aliases: ["coupon problem", "discount_code"], descriptions: ["a promo code does not work"]}
      shipping_issue.cost: {aliases: ["shipping fee", "postage_complaint"], descriptions: ["object to the cost of shipping"]}
      shipping_issue.manage: {aliases: ["change shipment", "edit_shipping"], descriptions: ["change the details of a shipment"]}
      shipping_issue.missing: {aliases: ["lost parcel", "not_arrived"], descriptions: ["an order has not come"]}
      shipping_issue.status: {aliases: ["track order", "shipment_status"], descriptions: ["check on a shipment"]}
      single_item_query.product_question: {aliases: ["product info", "item_faq"], descriptions: ["ask about a particular product"]}
      storewide_query.membership: {aliases: ["loyalty tiers", "membership_faq"], descriptions: ["ask about membership levels"]}
      storewide_query.policy: {aliases: ["store rules", "policy_faq"], descriptions: ["ask about the shop's policies"]}
      storewide_query.pricing: {aliases: ["fees", "pricing_faq"], descriptions: ["ask what services cost"]}
      storewide_query.timing: {aliases: ["dates and hours", "timing_faq"], descriptions: ["ask when sales, collections or stores open"]}
      subscription_inquiry.manage_dispute_bill: {aliases: ["billing error", "dispute_bill"], descriptions: ["contest a subscription bill"]}
      subscription_inquiry.manage_extension: {aliases: ["more time to pay", "extension"], descriptions: ["ask to pay the subscription later"]}
      subscription_inquiry.manage_pay_bill: {aliases: ["pay subscription", "make_payment"], descriptions: ["pay the subscription fee"]}
      subscription_inquiry.status_active: {aliases: ["is it active", "subscription_state"], descriptions: ["ask whether the subscription is running"]}
      subscription_inquiry.status_due_amount: {aliases: ["amount owed", "balance_due"], descriptions: ["ask how much is due"]}
      subscription_inquiry.status_due_date: {aliases: ["due date", "next_payment"], descriptions: ["ask when payment is due"]}
      troubleshoot_site.credit_card: {aliases: ["card declined", "card_error"], descriptions: ["the site rejects a card"]}
      troubleshoot_site.search_results: {aliases: ["search broken", "no_results"], descriptions: ["the site search does not work"]}
      troubleshoot_site.shopping_cart: {aliases: ["cart problem", "basket_error"], descriptions: ["the cart does not update"]}
      troubleshoot_site.slow_speed: {aliases: ["slow site", "lag"], descriptions: ["the website is slow"]}
home-assistant:
  home:
    entities:
      area: {aliases: ["room", "zone"], descriptions: ["room of the house", "part of the home where the device is"]}
      start_hours: {aliases: ["original hours", "timer_set_hours"], descriptions: ["hours that an existing timer was set for", "hour count that identifies a timer"]}
      start_seconds: {aliases: ["original seconds", "timer_set_seconds"], descriptions: ["seconds that an existing timer was set for", "second count that identifies a timer"]}
      start_minutes: {aliases: ["original minutes", "timer_set_minutes"], descriptions: ["minutes that an existing timer was set for", "minute count that identifies a timer"]}
      timer_name: {aliases: ["timer label", "timer_for"], descriptions: ["name given to a timer", "what the timer is for"]}
      name: {aliases: ["device", "appliance_name"], descriptions: ["name of a smart device", "the thing to control"]}
      fan_mode: {aliases: ["fan setting", "airflow"], descriptions: ["mode of the fan", "how the air is blown"]}
      floor: {aliases: ["storey", "level"], descriptions: ["floor of the house", "which storey is meant"]}
      temperature: {aliases: ["degrees", "target_temperature"], descriptions: ["temperature of heating or of light colour", "number to set the temperature to"]}
      seconds: {aliases: ["secs", "second_count"], descriptions: ["number of seconds to set, add or remove", "seconds part of a duration"]}
      hours: {aliases: ["hrs", "hour_count"], descriptions: ["number of hours to set, add or remove", "hours part of a duration"]}
      minutes: {aliases: ["mins", "minute_count"], descriptions: ["number of minutes to set, add or remove", "minutes part of a duration"]}
      percentage: {aliases: ["fan speed", "speed_percent"], descriptions: ["speed as a percentage", "how fast the fan turns"]}
      state: {aliases: ["status", "device_state"], descriptions: ["state that a device may be in", "condition being asked about"]}
      brightness: {aliases: ["dim level", "light_level"], descriptions: ["how bright the light is", "brightness as a number"]}
      color: {aliases: ["colour", "hue"], descriptions: ["colour of the light", "shade to switch the lamp to"]}
      item: {aliases: ["list entry", "todo"], descriptions: ["entry on a list", "thing to buy or do"]}
      search_query: {aliases: ["media title", "what to play"], descriptions: ["what to search for and play", "name of a show or music"]}
      media_class: {aliases: ["media type", "content_kind"], descriptions: ["kind of media", "category of the thing to play"]}
      device_class: {aliases: ["cover type", "fixture"], descriptions: ["kind of covering or opening", "category of device"]}
      position: {aliases: ["openness", "cover_position"], descriptions: ["how far open it should be", "position as a percentage"]}
      volume_level: {aliases: ["volume", "loudness"], descriptions: ["volume to set", "absolute sound level"]}
      volume_step: {aliases: ["volume change", "step"], descriptions: ["direction or size of a volume change", "how to shift the loudness"]}
      conversation_command: {aliases: ["delayed command", "action"], descriptions: ["command to run when the time is up", "what should happen after the delay"]}
    intents:
      HassCancelTimer: {aliases: ["cancel timer", "stop_timer"], descriptions: ["cancel a timer"]}
      HassClimateGetTemperature: {aliases: ["how warm", "read_temperature"], descriptions: ["ask the indoor temperature"]}
      HassClimateSetFanMode: {aliases: ["fan mode", "set_airflow"], descriptions: ["change the thermostat's fan mode"]}
      HassClimateSetTemperature: {aliases: ["thermostat", "set_heating"], descriptions: ["set the target temperature"]}
      HassDecreaseTimer: {aliases: ["shorten timer", "subtract_time"], descriptions: ["take time off a timer"]}
      HassFanSetSpeed: {aliases: ["fan speed", "set_fan"], descriptions: ["set how fast a fan runs"]}
      HassGetState: {aliases: ["device status", "check_state"], descriptions: ["ask what state a device is in"]}
      HassIncreaseTimer: {aliases: ["extend timer", "add_time"], descriptions: ["add time to a timer"]}
      HassLawnMowerDock: {aliases: ["dock mower", "mower_home"], descriptions: ["send the mower to its base"]}
      HassLawnMowerStartMowing: {aliases: ["mow", "start_mower"], descriptions: ["start cutting the grass"]}
      HassLightSet: {aliases: ["adjust light", "dim_or_colour"], descriptions: ["change a light's brightness or colour"]}
      HassMediaNext: {aliases: ["next", "skip"], descriptions: ["skip to the next item"]}
      HassMediaPause: {aliases: ["pause", "pause_media"], descriptions: ["pause playback"]}
      HassMediaPlayerMute: {aliases: ["mute", "silence"], descriptions: ["turn the sound off"]}
      HassMediaPlayerUnmute: {aliases: ["unmute", "sound_on"], descriptions: ["turn the sound back on"]}
      HassMediaPrevious: {aliases: ["previous", "back_track"], descriptions: ["go to the item before"]}
      HassMediaSearchAndPlay: {aliases: ["play", "find_and_play"], descriptions: ["find something and play it"]}
      HassMediaUnpause: {aliases: ["resume", "continue_media"], descriptions: ["continue playback"]}
      HassPauseTimer: {aliases: ["pause timer", "hold_timer"], descriptions: ["pause a timer"]}
      HassSetPosition: {aliases: ["set blinds", "cover_position"], descriptions: ["open something part of the way"]}
      HassSetVolume: {aliases: ["set volume", "volume_to"], descriptions: ["set the volume to a level"]}
      HassSetVolumeRelative: {aliases: ["louder or quieter", "volume_step"], descriptions: ["turn the volume up or down"]}
      HassShoppingListCompleteItem: {aliases: ["tick off", "item_bought"], descriptions: ["check an item off the shopping list"]}
      HassStartTimer: {aliases: ["set timer", "countdown"], descriptions: ["start a timer or a delayed command"]}
      HassTimerStatus: {aliases: ["time left", "timer_status"], descriptions: ["ask how long remains on a timer"]}
      HassTurnOff: {aliases: ["switch off", "deactivate"], descriptions: ["turn off or close a device"]}
      HassTurnOn: {aliases: ["switch on", "activate"], descriptions: ["turn on or open a device"]}
      HassUnpauseTimer: {aliases: ["resume timer", "continue_timer"], descriptions: ["continue a paused timer"]}
      HassVacuumCleanArea: {aliases: ["vacuum room", "clean"], descriptions: ["have the robot clean a room"]}
