family_day_out:
  entities:
    attraction:
      aliases: ["outing spot"]
      descriptions: ["named place to visit", "zoo, garden or castle for a day trip"]
      values: "Chester Zoo | Keukenhof | Monterey Bay Aquarium | Kirstenbosch | Skansen | Gardens by the Bay | Eden Project | Bunratty Castle | Parque Explora | Lone Pine Koala Sanctuary | Wieliczka Salt Mine | Nara Park | Madurodam | Giraffe Centre | Oceanário de Lisboa | Butchart Gardens | Lalbagh | Postojna Cave | Zealandia | Château de Chambord | Xochimilco | Miniatur Wunderland"
    companion:
      aliases: ["relatives"]
      descriptions: ["who is coming along", "relational words for family or friends"]
      values: "kids | twins | grandparents | in-laws | toddler | nephew | cousins | stepdaughter | little brother | godson | parents | niece | best friend | grandchildren | wife | husband | teenagers | baby | great-aunt | sister | partner | youngest"
    facility:
      aliases: ["amenity"]
      descriptions: ["something a site provides", "practical thing visitors need on the spot"]
      values: "baby changing | picnic area | wheelchair hire | lockers | free parking | playground | step-free access | cafe | quiet room | buggy park | drinking water | gift shop | prayer room | bike racks | audio guide | shuttle bus | shade | first aid | splash pad | toilets | cloakroom | dog bowls"
    outing_kind:
      aliases: ["mood"]
      descriptions: ["sort of outing wanted", "adjective for a day trip"]
      closed: true
      values: "cheap | indoor | outdoor | educational | relaxing | active | adventurous"
    town:
      aliases: ["area"]
      descriptions: ["town to search around", "city the family starts from"]
      pool: city
      values: "Utrecht | Medellín | Galway | Nairobi | Kraków | Mysuru | Dunedin | Setúbal | Nanaimo | Kobe | Stellenbosch | Tartu | Puebla | Truro"
    day:
      aliases: ["outing date"]
      descriptions: ["day of the trip", "when the family goes"]
      pool: date
      values: "Saturday | this Sunday | tomorrow | Easter Monday | July 14th | next Friday | the third of August | May Day | the 22nd | Thursday | October 5 | next weekend | 2 April | today"
  intents:
    get_ideas:
      description: "find somewhere to go"
      templates: |
        Where can I take the {companion} near {town}?
        we need something {outing_kind} to do {day}
        Suggest somewhere {outing_kind} around {town} with {facility}.
        would my {companion} enjoy {attraction}
        Everyone's bored and I've run out of ideas.
        is there anything like {attraction} closer to {town}
        My {companion} will be in {town} {day}, what could we do?
        we've done {attraction} to death so think of something more {outing_kind}
        Only show me places that have {facility}.
        I wouldn't exactly call {attraction} {outing_kind}
    ask_about_place:
      description: "check practical details"
      templates: |
        Is {attraction} open {day}?
        does {attraction} have {facility}
        How long does it take to get from {town} to {attraction}?
        I need to know about {facility} because of my {companion}
        Will it be very crowded {day}?
        do you pay extra for {facility} at {attraction}
        Can we bring our own sandwiches?
        how much would it be for me and the {companion}
        Point me to the {facility}, we've just got to {attraction}.
        is there a bus out of {town} {day} that goes there
    plan_day:
      description: "fix or change the plan"
      templates: |
        Put {attraction} in the family calendar for {day}.
        let my {companion} know we're meeting at {attraction}
        Get us tickets for {attraction} in {town}.
        push the whole thing back to {day}
        Plan a really {outing_kind} day in {town} for the {companion}.
        cancel {attraction} because someone's been sick
        Remind me to ask about {facility} before {day}.
        can we squeeze in {attraction} on the way home
        We'll collect the {companion} in {town} and go on to {attraction}.
        what should I pack for {attraction}

coach_excursions:
  entities:
    operator:
      aliases: ["coach company"]
      descriptions: ["bus or coach firm", "who runs the trip"]
      values: "FlixBus | National Express | Greyhound | ALSA | Shearings | Bus Éireann | Cruz del Sur | Intercape | Willer Express | RegioJet | Kamil Koç | ADO | Lux Express | Megabus | Peter Pan | Rede Expressos | Nakhonchai Air | Daewoo Express | Itabus | Citylink | Victory Liner | Andesmar"
    town:
      aliases: ["stop"]
      descriptions: ["town on the route", "where a coach leaves from or goes to"]
      pool: city
      values: "Český Krumlov | Arequipa | Whitby | Oaxaca | Takayama | Pärnu | Évora | Knysna | Baguio | Killarney | Safranbolu | Bariloche | Lucca | Oban"
      roles:
        origin: "where the traveller boards"
        destination: "where the traveller is going"
    tour_name:
      aliases: ["excursion"]
      descriptions: ["advertised name of a trip", "title in the brochure"]
      values: "Castles of the Loire | Ring of Kerry | Lochs and Glens | Golden Circle | A Taste of Tuscany | Tulips in Bloom | Garden Route Explorer | Norway in a Nutshell | Lights of Blackpool | Sacred Valley Day Out | Over the Sea to Skye | Romantic Road | Three Countries in a Day | Fall Foliage Special | Mystery Tour | White Villages of Andalusia | Turkey and Tinsel | In the Steps of the Vikings | Fuji Five Lakes | Wine and Waterfalls | Coast to Coast | Blue Mountains Discovery"
    seat_position:
      aliases: ["seat"]
      descriptions: ["where to sit", "position on the coach"]
      closed: true
      values: "window | aisle | front | rear | upstairs | downstairs"
    fare_type:
      aliases: ["passenger type"]
      descriptions: ["category of ticket", "word for who a fare is for"]
      closed: true
      values: "adult | child | senior | student | concession | youth"
    travel_date:
      aliases: ["date"]
      descriptions: ["day of travel", "when the coach goes"]
      pool: date
      values: "next Monday | the fifth of June | Saturday | tomorrow | September 12 | Good Friday | the 18th | this Wednesday | 1 December | Sunday | March twentieth | Friday week | August 9th | today"
  intents:
    find_trip:
      description: "look for a coach or excursion"
      templates: |
        Is there a coach from {town.origin} to {town.destination} {travel_date}?
        what day trips does {operator} run out of {town.origin}
        Tell me more about {tour_name}.
        I fancy seeing {town.destination} without having to drive
        Does {tour_name} pick up in {town.origin}?
        how much is a {fare_type} return with {operator}
        Is there a lot of walking involved?
        can I get to {town.destination} and back in a day if I start in {town.origin}
        My friend did {tour_name} with {operator} and loved it.
        when does {operator} next do {tour_name}
    book_seat:
      description: "reserve places"
      templates: |
        Book me on {tour_name} for {travel_date}.
        one {fare_type} ticket to {town.destination} please
        I get queasy so I'd like a {seat_position} seat.
        get me a {fare_type} {seat_position} seat on {operator}
        We'll join {tour_name} at {town.origin}.
        does {operator} charge more for {seat_position} seats
        Add a {fare_type} fare for {travel_date} as well.
        take the {operator} one leaving {town.origin} {travel_date}
        Make sure we're sitting together.
        I'm travelling {town.origin} {town.destination} on a {fare_type} pass
    change_trip:
      description: "alter or chase a booking"
      templates: |
        Move my {tour_name} booking to {travel_date}.
        the {operator} coach to {town.destination} hasn't turned up
        Could I swap to a {seat_position} seat?
        I'd rather get on at {town.origin} if that's possible
        Ask {operator} for a refund on {tour_name}.
        I paid full price but I should have had the {fare_type} rate
        What time do we get into {town.destination} {travel_date}?
        has {tour_name} been called off
        Somebody is in my {seat_position} seat and won't move.
        tell {operator} I'm bringing a folding wheelchair {travel_date}

staying_with_friends:
  entities:
    friend:
      aliases: ["host or guest"]
      descriptions: ["friend on either end of a visit", "person who is staying or putting someone up"]
      pool: person
      values: "Marisol Quispe | Tadhg | Femi Balogun | Annika Rask | Jun Watanabe | Leïla Mansouri | Prakash | Ewa Zielińska | Manu Tuiasosopo | Dilnoza | Carlo De Luca | Thandeka | Pat Kowalski | Minh Anh"
      roles:
        host: "person whose home it is"
        guest: "person who comes to stay"
    neighbourhood:
      aliases: ["district"]
      descriptions: ["part of a city", "the quarter where somebody lives"]
      values: "Kreuzberg | Shimokitazawa | Park Slope | Palermo Soho | Bandra | Trastevere | Södermalm | Fitzroy | Le Marais | Kadıköy | Coyoacán | Stoke Newington | Tiong Bahru | Maboneng | Gràcia | Mile End | Zamalek | Itaewon | Vila Madalena | Žižkov | Ponsonby | Lekki"
    bed:
      aliases: ["sleeping place"]
      descriptions: ["where a guest sleeps", "bed or room on offer"]
      values: "sofa | spare room | futon | air mattress | top bunk | box room | camp bed | attic | sofa bed | hammock | annexe | caravan | floor | guest suite | daybed | basement | couch | travel cot | summer house | trundle | loft | tatami room"
    present:
      aliases: ["host gift"]
      descriptions: ["treat brought from home", "food or gift to take along"]
      values: "stroopwafels | Tim Tams | maple syrup | pastéis de nata | Yorkshire Tea | baklava | biltong | Tokyo Banana | alfajores | Fazer chocolate | kaju katli | panettone | Tayto crisps | manuka honey | Mozartkugeln | shortbread | dried mangoes | turrón | Vegemite | olive oil | pineapple cakes | rooibos"
    stay_length:
      aliases: ["length of visit"]
      descriptions: ["how long the visit lasts", "number of nights or weeks of a stay"]
      values: "two nights | a week | a fortnight | three days | one night | ten days | a long weekend | a month | 4 nights | five days | a couple of nights | six weeks | 48 hours | a few days | three weeks | half a week | eight nights | 12 days | the whole summer | two months | nine days | a day or two"
    arrival:
      aliases: ["arrival date"]
      descriptions: ["day the guest turns up", "first day of the visit"]
      pool: date
      values: "Friday | the 4th of July | tomorrow | next Thursday | Christmas Eve | February 9 | the sixteenth | Sunday | 20 March | this Saturday | November 1st | Wednesday | today | next Monday"
  intents:
    ask_to_stay:
      description: "arrange to stay with someone"
      templates: |
        Ask {friend.host} if I can stay for {stay_length}.
        do I know anyone who lives in {neighbourhood}
        Tell {friend.host} the {bed} is absolutely fine.
        I'll be at {friend.host}'s in {neighbourhood} from {arrival}
        Would {friend.host} mind if {friend.guest} came too?
        is {stay_length} too long to be on someone's {bed}
        I really don't want to be a nuisance.
        let {friend.host} know I'm not arriving until {arrival}
        Find out whether {friend.guest} could stay with {friend.host} for {stay_length}.
        how do I get to {neighbourhood} with a big suitcase
    host_guest:
      description: "prepare for a visitor"
      templates: |
        {friend.guest} is coming {arrival} for {stay_length}.
        remind me to make up the {bed} before {arrival}
        Is the {bed} free {arrival}?
        send {friend.guest} directions to our place in {neighbourhood}
        We can put {friend.guest} up for {stay_length} at most.
        who's staying with us next
        {friend.host} has no room, so {friend.guest} is having our {bed}.
        what can I show a visitor around {neighbourhood}
        Block out {stay_length} starting {arrival}.
        ask {friend.guest} to bring some {present}
    thank_host:
      description: "sort out a gift"
      templates: |
        Remind me to take {present} for {friend.host}.
        where can I buy {present} in {neighbourhood}
        Did I bring {friend.host} {present} last time?
        have some {present} delivered by {arrival}
        Will {present} keep for {stay_length} in a bag?
        thank {friend.host} for the use of the {bed}
        {friend.guest} left us a huge box of {present}.
        is {present} enough of a thank you for {stay_length}
        Make a note that {friend.host} can't stand {present}.
        I've left some {present} on the {bed} so tell them to look

driving_lessons:
  entities:
    instructor:
      aliases: ["teacher"]
      descriptions: ["driving instructor", "person who gives the lesson"]
      pool: person
      values: "Gurpreet Sandhu | Maureen | Kofi Asante | Mr Dimitriou | Jolanta | Declan Foy | Samira Haddou | Big Tony | Rui Carvalho | Mrs Ncube | Henrik | Farah Qureshi | Wayne Tipene | Yolanda Cruz"
    school:
      aliases: ["driving school"]
      descriptions: ["firm that teaches driving", "company the learner is signed up with"]
      values: "RED Driving School | BSM | Young Drivers of Canada | Bill Plant | ECF | Fahrschule Müller | Maruti Driving School | ComfortDelGro | Emirates Driving Institute | Autoescuela Gala | Ornikar | EzLicence | Koyama Driving School | Irish School of Motoring | Pass with Pat | ANWB Rijopleiding | Wright Trafikkskole | Belhasa | Smart Driving Academy | A-1 Driving | Learn and Go | Coastline Academy"
    skill:
      aliases: ["manoeuvre"]
      descriptions: ["driving skill to practise", "what a lesson concentrates on"]
      values: "parallel parking | hill starts | roundabouts | reversing | clutch control | emergency stops | lane changes | night driving | three-point turns | merging | bay parking | mirror checks | junctions | overtaking | motorways | hook turns | gear changes | country lanes | steering | hazard awareness | towing | box junctions"
    gearbox:
      aliases: ["transmission"]
      descriptions: ["type of transmission", "kind of car the learner drives"]
      closed: true
      values: "manual | automatic | stick shift | auto | semi-automatic"
    test_centre:
      aliases: ["exam site"]
      descriptions: ["place of the driving test", "suburb or town whose centre holds the exam"]
      values: "Wood Green | Tallaght | Downsview | Bukit Batok | Samezu | Móstoles | Goodmayes | Al Quoz | Bondi Junction | Randburg | Finglas | Sollentuna | Isleworth | Etobicoke | Andheri | Cheetham Hill | Ubi | Daly City | Rijswijk | Manukau | Anniesland | Alnabru"
    slot:
      aliases: ["lesson time"]
      descriptions: ["day and time of a lesson", "when the learner is behind the wheel"]
      pool: datetime
      values: "Tuesday at four | tomorrow morning | Saturday at 9 | next Friday at noon | this evening | Monday after work | May 6th at 10:14 | Thursday at half two | Sunday afternoon | today at five | Wednesday 8 am | the 12th at three | tomorrow at 1 pm | Friday lunchtime"
  intents:
    book_lesson:
      description: "arrange a lesson"
      templates: |
        Book me a lesson with {instructor} {slot}.
        does {school} teach in {gearbox} cars
        I'd like to work on {skill} {slot}.
        is {instructor} from {school} taking new pupils
        I've never sat behind a wheel in my life.
        find me a {gearbox} instructor who knows the {test_centre} routes
        Buy another block of lessons from {school}.
        can {instructor} pick me up from college {slot}
        How much does {school} charge for a session on {skill}?
        get me a {gearbox} lesson {slot} with anyone at all
    change_lesson:
      description: "alter lessons or note progress"
      templates: |
        Tell {instructor} I can't make it {slot}.
        I'm giving up and switching to {gearbox}
        Could we do {skill} again, because I keep messing it up?
        what did {instructor} say about my {skill}
        I want to leave {school} and get my money back.
        move my {school} lesson to {slot}
        Tick off {skill}, I've finally cracked it.
        how many hours have I done so far
        {instructor} is late, can you ring {school}?
        is {skill} any easier in a {gearbox}
    driving_test:
      description: "arrange the exam"
      templates: |
        Book my test at {test_centre} for {slot}.
        are there any cancellations at {test_centre}
        Does {instructor} think I'm ready for {test_centre}?
        I failed on {skill} at {test_centre}
        Can I borrow the {school} car for my test {slot}?
        what's the pass rate like at {test_centre}
        Make sure the {test_centre} booking says {gearbox}.
        do they always ask for {skill} at {test_centre}
        Set up a mock test with {instructor} round {test_centre}.
        let {school} know that I passed

instrument_lessons:
  entities:
    instrument:
      aliases: ["lesson subject"]
      descriptions: ["musical instrument being learned", "what the pupil plays"]
      values: "piano | cello | oud | sitar | classical guitar | erhu | drums | kora | alto sax | bagpipes | ukulele | tabla | French horn | bandoneon | koto | recorder | double bass | bouzouki | harp | steel pan | accordion | charango"
    teacher:
      aliases: ["tutor"]
      descriptions: ["music teacher", "who gives the lessons"]
      pool: person
      values: "Madame Lefèvre | Mr Okonkwo | Irina Volkova | Anoushka Rao | Señor Ibarra | Ms Cheung | Bálint Szabó | Toumani Keita | Dr Amsel | Niamh Keane | Kenji Mori | Mrs Papadaki | Selim Aydın | Joy Whitfield"
    pupil:
      aliases: ["learner"]
      descriptions: ["person taking lessons", "the child or adult who is being taught"]
      pool: first_name
      values: "Matilda | Arnav | Chiamaka | Luca | Soo-min | Idris | Freyja | Tomás | Zainab | Hope | Wiremu | Elif | Casper | Yaretzi"
    music_school:
      aliases: ["academy"]
      descriptions: ["institution offering lessons or exams", "named school, conservatoire or exam board"]
      values: "Yamaha Music School | Trinity College London | ABRSM | Juilliard | Sibelius Academy | School of Rock | Royal Conservatory | Guildhall | Berklee | KM Music Conservatory | Liceu | Mozarteum | El Sistema | Comhaltas | Toho Gakuen | Kulturskolan | Schola Cantorum | MUSON Centre | Peabody Preparatory | Furtados | Liszt Academy | Old Town School of Folk Music"
    level:
      aliases: ["standard"]
      descriptions: ["how far along the learner is", "adjective for ability"]
      closed: true
      values: "beginner | intermediate | advanced | elementary | novice | rusty"
    lesson_format:
      aliases: ["setting"]
      descriptions: ["how a lesson is given", "word for the kind of session"]
      closed: true
      values: "online | in person | group | private | one-to-one | face to face"
    lesson_time:
      aliases: ["slot"]
      descriptions: ["when a lesson is", "day and hour of the session"]
      pool: datetime
      values: "Monday at five | Saturday morning | tomorrow at 4:30 | Wednesday after school | next Thursday at six | tonight | Sunday at eleven | Friday 3 pm | this afternoon | Tuesday evening | March 2 at ten | today at seven | the 9th at noon | tomorrow evening"
  intents:
    find_teacher:
      description: "look for lessons"
      templates: |
        Find someone who can teach {pupil} the {instrument}.
        does {music_school} take {level} players
        I'm looking for {lesson_format} {instrument} lessons.
        is {teacher} still teaching at {music_school}
        Am I too old to start from scratch?
        {pupil} wants to drop this and take up {instrument}
        Has {teacher} any room for a {level} {instrument} student?
        what does {music_school} charge for {lesson_format} tuition
        I'd call myself {level}, and I'd prefer it {lesson_format}.
        can we rent a {instrument} through {music_school}
    schedule:
      description: "book or move a lesson"
      templates: |
        Book {pupil} in with {teacher} {lesson_time}.
        move my {instrument} lesson to {lesson_time}
        Ask {teacher} whether we can do it {lesson_format} for once.
        when does {pupil} next have {instrument}
        Tell {teacher} {pupil} has sprained a wrist.
        set up a trial at {music_school} {lesson_time}
        Is the {level} class still on {lesson_time}?
        we're away so skip the next one
        Could {pupil} have a {lesson_format} session {lesson_time}?
        remind {pupil} to bring the {instrument} {lesson_time}
    progress:
      description: "handle practice, exams and fees"
      templates: |
        Enter {pupil} for the {music_school} {instrument} exam.
        what did {teacher} tell me to practise
        Is {pupil} ready for the {level} class?
        pay {teacher} for this term's {instrument}
        Have the results come from {music_school} yet?
        the {music_school} audition is {lesson_time} so put it in the diary
        Ask {teacher} to write a reference for {music_school}.
        log that {pupil} practised {instrument} without being nagged
        {teacher} thinks I'm {level}, which surprised me.
        how many {lesson_format} lessons have we paid for

swimming_lessons:
  entities:
    pool:
      aliases: ["leisure centre"]
      descriptions: ["named swimming pool", "baths where the lessons happen"]
      values: "London Aquatics Centre | Piscine Molitor | Bondi Icebergs | Sundhöllin | Kitsilano Pool | Stadtbad Neukölln | Tooting Bec Lido | Eriksdalsbadet | Hamdan Sports Complex | Barton Springs | Zuiderbad | Piscinas Picornell | Parnell Baths | Sea Point Pavilion | Yrjönkatu | Tollcross | Amalienbad | OCBC Aquatic Centre | Ponds Forge | Sesc Pompeia | Talkatora | Victoria Park Pool"
    swimmer:
      aliases: ["child"]
      descriptions: ["person learning to swim", "whose lesson it is"]
      pool: first_name
      values: "Imogen | Kwabena | Saoirse | Reyansh | Alba | Mikkel | Layla | Tane | Xiaoyu | Bruno | Nomvula | Ezra | Summer | Ilya"
    stroke:
      aliases: ["water skill"]
      descriptions: ["stroke or skill in the water", "what the learner is working on"]
      values: "front crawl | breaststroke | backstroke | butterfly | treading water | diving | floating | tumble turns | doggy paddle | sculling | freestyle | sidestroke | breathing | dolphin kick | gliding | lifesaving | jumping in | underwater swimming | racing starts | star float | survival backstroke | leg kick"
    class_name:
      aliases: ["group"]
      descriptions: ["name of a swim class", "what the school calls a stage"]
      values: "Ducklings | Stage 4 | Little Otters | Water Babies | Sharks | Tadpoles 2 | Splash and Play | Rookie Lifeguard | Seepferdchen | Puddle Ducks | Never Too Late | Starfish | Junior Squad | Mums and Minnows | Goldfish | In at the Deep End | Level Six | Penguins | Turtle Tots | Swim for Life | Orcas | Bronze Medallion"
      roles:
        current: "class the swimmer is in"
        next: "class to move to"
    kit:
      aliases: ["gear"]
      descriptions: ["swimming equipment", "thing to bring to the water"]
      values: "goggles | armbands | swim cap | towel | kickboard | fins | nose clip | earplugs | swim nappy | rash vest | pull buoy | noodle | flip-flops | wetsuit | trunks | locker coin | snorkel | hand paddles | robe | float belt | costume | shampoo"
    class_time:
      aliases: ["start time"]
      descriptions: ["time of the class", "hour when the lesson starts"]
      pool: time
      values: "four fifteen | 9 am | half past five | 10:30 | six o'clock | quarter to four | 8.45 | noon | 3:20 pm | eleven | 17:00 | ten to nine | 7 pm | two thirty"
  intents:
    enrol:
      description: "join a class"
      templates: |
        Sign {swimmer} up for {class_name} at {pool}.
        is there a space in the {class_time} {class_name}
        I never learned {stroke} and I'd like to.
        which class at {pool} covers {stroke}
        How long is the waiting list?
        we can't get to {pool} before {class_time}
        Does {pool} provide {kit} or do we bring our own?
        {swimmer} is scared of {stroke} so we need someone patient
        Is {swimmer} old enough for {class_name}?
        book a private half hour on {stroke} at {class_time}
    move_class:
      description: "change class or check progress"
      templates: |
        Move {swimmer} from {class_name.current} up to {class_name.next}.
        how is {swimmer} getting on with {stroke}
        Do you need {stroke} to get into {class_name.next}?
        {class_name.next} would suit us better than {class_name.current}
        Can we transfer to {pool} and keep the {class_time} slot?
        {swimmer} is bored stiff in {class_name.current}
        Order the badge for {stroke}.
        we've finished {class_name.current} so what comes after that
        Ask if {swimmer} can try {stroke} without the {kit}.
        switch us to the {class_time} session at {pool}
    lesson_day:
      description: "get ready for a lesson"
      templates: |
        Remind me to pack the {kit} for {swimmer}.
        is {class_name} still at {class_time}
        We left our {kit} at {pool}.
        tell {pool} that {swimmer} has an ear infection
        Can parents watch from the side?
        do they have to wear {kit} in {class_name}
        Who's taking {swimmer} to {pool} at {class_time}?
        {swimmer} has outgrown the {kit} so order the next size
        I heard {pool} is shut, is that true?
        will we need {kit} for {stroke}

care_home_visits:
  entities:
    relative:
      aliases: ["resident"]
      descriptions: ["relation who lives in the home", "kinship word for the person being visited"]
      values: "mum | dad | grandma | grandad | aunt | uncle | mother | father | nan | abuela | great-uncle | godmother | nonna | oma | father-in-law | stepmother | older sister | brother | babcia | lola | dadi | yiayia"
    care_home:
      aliases: ["residence"]
      descriptions: ["name of a care home", "where an elderly person lives"]
      values: "Sunrise of Edgbaston | Hogeweyk | St Joseph's | Rosewood Court | Casa Sollievo | Baycrest | Nightingale House | Korian Les Lilas | Haus am See | Ryman Edmund Hillary | Bupa Ashley Lodge | Little Sisters of the Poor | Residencia Los Olivos | Attendo Kaarna | Sakura-en | Athashri | Brookdale | Erskine Home | Montefiore | Yee Hong Centre | Lar de São José | Willow Bank"
    visitor:
      aliases: ["guest"]
      descriptions: ["person coming to visit", "who will be signing in"]
      pool: person
      values: "Concetta Russo | Alun Pryce | Mei Fong | Father Brennan | Bosede | Stavros | Hanne Vik | Rabbi Lerner | Jacinta Moraes | Vikram | Dot Pearce | Nasrin Karimi | Tobias | Lupe Fonoti"
    pastime:
      aliases: ["activity"]
      descriptions: ["activity laid on for residents", "something to do together in the home"]
      values: "bingo | chair yoga | dominoes | flower arranging | mahjong | afternoon tea | baking | singalong | cribbage | painting | tai chi | jigsaws | gardening | bridge | pet therapy | Mass | knitting circle | boules | reminiscence group | pottery | backgammon | tea dance"
    visit_kind:
      aliases: ["visit type"]
      descriptions: ["kind of visit", "word for how or where a visit takes place"]
      closed: true
      values: "video | garden | bedside | overnight | lounge | phone"
    visit_time:
      aliases: ["when"]
      descriptions: ["time of a visit", "day and hour someone comes"]
      pool: datetime
      values: "Sunday at two | tomorrow afternoon | Saturday morning | today at four | Wednesday after lunch | next Monday at 11 | this evening | Friday at half three | June 8 at noon | Thursday 10 am | tonight at six | Tuesday teatime | the 15th at three | tomorrow at ten"
  intents:
    arrange_visit:
      description: "plan a visit"
      templates: |
        Tell {care_home} I'm coming to see my {relative} {visit_time}.
        book a {visit_kind} visit for {visitor}
        What are the visiting hours at {care_home}?
        {visitor} would like to drop in on {relative} {visit_time}
        Am I allowed to bring the dog?
        does {care_home} allow {visit_kind} visits
        Add {visitor} to the approved list at {care_home}.
        can I take my {relative} out of {care_home} for a drive
        Set up a {visit_kind} visit with {relative} {visit_time}.
        send {visitor} the address of {care_home}
    join_activity:
      description: "take part in something at the home"
      templates: |
        When is {pastime} at {care_home}?
        put my {relative} down for {pastime}
        Could {visitor} join in with {pastime} {visit_time}?
        I don't want to turn up in the middle of {pastime}
        Did {relative} go to {pastime} in the end?
        my {relative} used to love {pastime} so ask if they do it
        {visitor} has offered to run {pastime} at {care_home}.
        what's going on at {care_home} {visit_time}
        Will the {visit_kind} visit clash with {pastime}?
        ask them for photos from {pastime}
    share_visits:
      description: "coordinate or change visits"
      templates: |
        Who's seeing {relative} {visit_time}?
        ask {visitor} to go in my place
        I've got a cold, so make it a {visit_kind} visit.
        when did {visitor} last get to {care_home}
        Nobody has been for ages and I feel awful.
        let my {relative} know {visitor} is running late
        Cancel {visit_time}, {care_home} has a bug going round.
        I'll give {visitor} a lift to {care_home} after {pastime}
        How did {visitor} think {relative} seemed?
        shift the {visit_kind} visit to {visit_time}

taxi_by_voice:
  entities:
    ride_service:
      aliases: ["cab firm"]
      descriptions: ["taxi company or app", "who supplies the car"]
      values: "Uber | Bolt | Grab | Lyft | Careem | Ola | DiDi | Cabify | Gojek | Addison Lee | FreeNow | Kakao T | inDrive | Yango | G7 | Blue Bird | 13cabs | Beck Taxi | BiTaksi | Little Cab | PickMe | Nihon Kotsu"
    place:
      aliases: ["stop"]
      descriptions: ["named place where a ride starts or ends", "hotel, hospital or station for the driver"]
      values: "Raffles Hotel | King's Cross | Charité | Mount Sinai Hospital | Atocha | Sandton City | Copacabana Palace | University of Nairobi | Taksim Square | Penn Station | Karolinska | Siam Paragon | Connaught Place | Hotel Sacher | Circular Quay | Groote Schuur | Gare de Lyon | Plaza de Armas | Marina Mall | Royal Infirmary | Ueno Station | Fairmont Royal York"
      roles:
        pickup: "where the passenger gets in"
        dropoff: "where the passenger gets out"
    address:
      aliases: ["street address"]
      descriptions: ["house number and street", "a private address for the ride"]
      pool: street_address
      values: "12 Rue des Tanneurs | 48 Kloof Street | 7 Harbour View | Calle Olmo 31 | 220 Birchmount Road | Lindenweg 9 | 3 Jalan Melati | 91 Acacia Avenue | Via Garibaldi 56 | 604 East Ninth Street | 15 Kowhai Lane | Rua do Sol 82 | 33 Mill Brow | Storgatan 18"
      roles:
        pickup: "where the passenger gets in"
        dropoff: "where the passenger gets out"
    vehicle_type:
      aliases: ["car type"]
      descriptions: ["kind of vehicle", "common noun for what should turn up"]
      values: "minivan | saloon | estate | black cab | tuk-tuk | SUV | seven-seater | electric car | wheelchair van | limo | motorbike | sedan | people carrier | hybrid | auto rickshaw | minibus | hatchback | town car | boda boda | station wagon | maxi cab | executive car"
    priority:
      aliases: ["preference"]
      descriptions: ["how to choose between rides", "superlative for the best option"]
      closed: true
      values: "cheapest | fastest | quickest | nearest | greenest | roomiest"
    pickup_time:
      aliases: ["time"]
      descriptions: ["when the car should come", "hour of collection"]
      pool: time
      values: "five thirty | 7 am | quarter past eight | midnight | 10:40 | half eleven | six sharp | 2 pm | twenty to five | 9.15 | noon | 23:30 | four in the morning | ten o'clock"
  intents:
    order_ride:
      description: "get a car"
      templates: |
        Get me a {ride_service} from {place.pickup} to {place.dropoff}.
        I need a {vehicle_type} at {address.pickup} at {pickup_time}
        Take me to {address.dropoff} the {priority} way.
        order a {vehicle_type} to {place.dropoff}, I'm outside {place.pickup}
        Just get me home, I'm exhausted.
        have {ride_service} collect my mother from {place.pickup} at {pickup_time}
        We're going from {address.pickup} to {place.dropoff} with a lot of bags.
        book the {priority} {vehicle_type} you can find
        Can someone run me over to {address.dropoff} at {pickup_time}?
        I'll want a ride back from {place.pickup} as well
    compare_fares:
      description: "ask about price or choice"
      templates: |
        How much would {ride_service} charge to {place.dropoff}?
        which is {priority} from {place.pickup} at the moment
        Does {ride_service} have a {vehicle_type} nearby?
        what's the fare between {address.pickup} and {address.dropoff}
        Will it cost more if I leave at {pickup_time}?
        is {ride_service} really the {priority}
        Would a {vehicle_type} get me to {place.dropoff} any sooner?
        can I pay the driver in cash
        Is {ride_service} allowed to pick up at {place.pickup}?
        show me the {priority} option for {place.dropoff}
    change_ride:
      description: "alter or chase a ride"
      templates: |
        Where has my {ride_service} got to?
        tell the driver I'm waiting at {place.pickup}
        Actually, drop me at {address.dropoff} instead.
        make it {pickup_time} and change it to a {vehicle_type}
        Cancel the {ride_service} to {place.dropoff}.
        I asked for a {vehicle_type} and this is tiny
        They've gone to the wrong door, it's {address.pickup}.
        we're heading for {place.dropoff} now but still leaving from {place.pickup}
        Send me the {ride_service} receipt for the {pickup_time} trip.
        I left my scarf in the {vehicle_type} that took me to {address.dropoff}

bank_branch_appointments:
  entities:
    bank:
      aliases: ["institution"]
      descriptions: ["bank or building society", "whose branch the customer visits"]
      values: "Nationwide | Banco Santander | Wells Fargo | State Bank of India | Commerzbank | Absa | Bank of Montreal | Handelsbanken | Bradesco | OCBC | La Banque Postale | Zenith Bank | ANZ | Credit Suisse | Banorte | Ziraat | Equity Bank | Shinhan | Raiffeisen | Bank Mandiri | CaixaBank | Permanent TSB"
    branch:
      aliases: ["location"]
      descriptions: ["street or district of a branch", "which office to go to"]
      values: "High Holborn | Gran Vía | Koramangala | Alexanderplatz | Rosebank | Bay Street | Odenplan | Ipanema | Jurong East | Montparnasse | Victoria Island | Lambton Quay | Polanco | Beşiktaş | Westlands | Gangnam | Mariahilfer Straße | Kemang | Grafton Street | Fifth Avenue | Parramatta | Deansgate"
      roles:
        old: "branch first booked"
        new: "branch wanted instead"
    errand:
      aliases: ["reason"]
      descriptions: ["what the appointment is for", "ordinary words for a piece of bank business"]
      values: "joint account | name change | power of attorney | safe deposit box | car loan | identity check | overdraft | student account | large withdrawal | bereavement | lost card | signature update | business account | coin deposit | fraud complaint | banker's draft | child's account | account closure | financial review | PIN reset | change of address | overseas transfer"
    paperwork:
      aliases: ["document"]
      descriptions: ["paper to bring along", "proof the branch asks to see"]
      values: "passport | driving licence | utility bill | marriage certificate | payslips | Aadhaar card | tenancy agreement | residence permit | birth certificate | tax return | national ID | deed poll | chequebook | council tax letter | Social Security card | proof of address | employment contract | passbook | Emirates ID | enrolment letter | pension statement | CPF"
    adviser:
      aliases: ["banker"]
      descriptions: ["member of branch staff", "who the customer will meet"]
      pool: person
      values: "Ms Fernandes | Olumide Bakare | Herr Krüger | Lakshmi Iyer | Craig | Noémie Garnier | Mr Tan | Burcu Demir | Sipho Dlamini | Astrid Holm | Mrs Gallagher | Andrés Mejía | Ji-woo | Putri Lestari"
    meeting_time:
      aliases: ["slot"]
      descriptions: ["time of the appointment", "when the customer is expected"]
      pool: datetime
      values: "Monday at ten | tomorrow lunchtime | Friday at 3:30 | Saturday morning | next Tuesday at nine | this afternoon | April 11 at two | Thursday at noon | today at 4 | Wednesday first thing | the 20th at eleven | tomorrow at 9:45 | next Friday afternoon | Monday 1 pm"
  intents:
    book_meeting:
      description: "arrange to go in"
      templates: |
        Make me an appointment at {bank} about a {errand}.
        can the {branch} branch see me {meeting_time}
        I'd like to sit down with {adviser} {meeting_time}.
        I just want to talk to a real person
        Does {bank} {branch} deal with {errand} requests?
        book {adviser} at {branch} for the {errand}
        Is there still a {bank} in {branch}?
        do I have to go in for a {errand}
        Get me into any {bank} {meeting_time}.
        ask {bank} whether {adviser} does home visits
    what_to_bring:
      description: "prepare for the appointment"
      templates: |
        What do I need to bring for the {errand}?
        will {bank} accept my {paperwork}
        Remind me to take my {paperwork} {meeting_time}.
        {adviser} asked for my {paperwork} and I can't find it
        Is a photocopy of the {paperwork} good enough?
        is there a ramp at the {branch} branch
        Does my husband need to come too?
        email my {paperwork} to {adviser} at {bank}
        Can I do the {errand} without a {paperwork}?
        I think I left my {paperwork} at {branch}
    rearrange:
      description: "move or cancel the appointment"
      templates: |
        Move my appointment from {branch.old} to {branch.new}.
        tell {adviser} I'm stuck on the bus
        Cancel {bank}, I sorted out the {errand} online.
        {branch.new} would be handier than {branch.old}
        My {paperwork} hasn't arrived, so can we make it {meeting_time}?
        who am I seeing at {bank} {meeting_time}
        They've closed {branch.old}, so where do I go for the {errand}?
        I'd prefer someone other than {adviser}
        {adviser} has moved to {branch.new}, so rebook me there.
        confirm {meeting_time} with {bank}

guided_city_walks:
  entities:
    walk_title:
      aliases: ["tour"]
      descriptions: ["name of a guided walk", "what a walking tour is advertised as"]
      values: "Ghosts of the Old Town | Hidden Courtyards | Jack the Ripper | Behind the Wall | Freedom Trail | Saints and Sinners | Alfama at Dusk | In the Footsteps of Gaudí | Bridges and Backstreets | Gion by Lantern Light | Women Who Built This City | Spice Market Stroll | Under the Cobbles | Art Deco Mile | From Docks to Diamonds | Colours of Bo-Kaap | Plague and Fire | A Tale of Two Rivers | Laneways and Arcades | Secrets of the Medina | Up on the Roofs | Comuna 13 Stories"
    meeting_point:
      aliases: ["start"]
      descriptions: ["landmark where a walk gathers", "named spot to find the guide"]
      pool: landmark
      values: "Brandenburg Gate | Praça do Comércio | Mercat Cross | Yasaka Shrine | Dam Square | Charles Bridge | Bab Boujloud | Federation Square | Spanish Steps | Gateway of India | Faneuil Hall | Galata Tower | Zócalo | Rynek Główny"
    guide:
      aliases: ["leader"]
      descriptions: ["tour guide", "person leading the walk"]
      pool: first_name
      values: "Inês | Hamish | Yasmina | Takeshi | Bronwyn | Radek | Esperanza | Chinedu | Maarten | Parvati | Giacomo | Sevgi | Luc | Oksana"
    figure:
      aliases: ["historic person"]
      descriptions: ["famous person from the past", "someone whose life a walk is about"]
      values: "Franz Kafka | Frida Kahlo | James Joyce | Marie Curie | Nelson Mandela | Fernando Pessoa | Rembrandt | Rabindranath Tagore | Eva Perón | Hokusai | Ibn Battuta | Mary Queen of Scots | José Rizal | Harriet Tubman | Mimar Sinan | Hans Christian Andersen | Naguib Mahfouz | Sun Yat-sen | Simón Bolívar | Ada Lovelace | Alvar Aalto | Catherine the Great"
    theme:
      aliases: ["interest"]
      descriptions: ["topic of a walk", "ordinary noun for what the walker cares about"]
      values: "street art | architecture | markets | canals | espionage | cemeteries | folklore | medieval history | photography | gardens | true crime | stained glass | brutalism | trade unions | fountains | archaeology | smuggling | tiles | royalty | immigration | temples | shipbuilding"
    effort:
      aliases: ["difficulty"]
      descriptions: ["how demanding the route is", "adjective for the walking involved"]
      closed: true
      values: "easy | gentle | flat | moderate | hilly | strenuous | steep"
    walkers:
      aliases: ["party size"]
      descriptions: ["number of people", "how many are joining"]
      pool: number
      values: "two | 3 | four | five | 6 | seven | eight | 10 | twelve | nine | 15 | eleven | twenty | 14"
  intents:
    find_walk:
      description: "choose a walk"
      templates: |
        Is there a walk about {figure}?
        I'm really into {theme} so what would you suggest
        Find something {effort} that starts near {meeting_point}.
        does {walk_title} go past the house where {figure} lived
        How {effort} is {walk_title}, honestly?
        we've got a free morning and comfy shoes
        Which guide knows most about {theme}?
        is {guide} still doing the {figure} one
        I want a fairly {effort} route with plenty of {theme}.
        does {walk_title} cover any {theme}
    reserve_walk:
      description: "book places"
      templates: |
        Book {walkers} places on {walk_title}.
        there'll be {walkers} of us and we'd like {guide}
        Could {guide} do a private {theme} walk for {walkers}?
        put us down for the {figure} tour from {meeting_point}
        We're down to {walkers} now, so change the booking.
        swap {walk_title} for something more {effort}
        Do children have to pay?
        is there room for {walkers} more on the {theme} one
        Give my sister a voucher for {walk_title}.
        cancel {walk_title} and apologise to {guide}
    on_the_walk:
      description: "get help on the day"
      templates: |
        Where exactly does {walk_title} set off from?
        tell {guide} we're nearly at {meeting_point}
        I'm at {meeting_point} and I can't see anyone with a flag.
        what was {guide} saying about {figure}
        Does it finish back at {meeting_point}?
        {walkers} of us have lost the group near {meeting_point}
        Leave {guide} a tip for {walk_title}.
        what has {figure} got to do with {meeting_point}
        Is the rest of the way {effort}?
        where can I learn more about {figure} and {theme} afterwards
