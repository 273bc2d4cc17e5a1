car_cabin_comfort:
  entities:
    vehicle:
      aliases: ["car", "car model"]
      descriptions: ["make or model of car", "which of the household's cars is meant"]
      values: "Škoda Enyaq | Tata Nexon | BYD Atto 3 | Volvo | Dacia Jogger | Perodua Myvi | Hyundai Ioniq 5 | Togg T10X | VinFast VF 8 | Subaru Outback | Renault Zoe | Polestar 2 | Ford F-150 Lightning | Cupra Born | Holden Commodore | Citroën Berlingo | Prius | Mahindra Thar | Fiat Panda | Rivian | Proton Saga | Alfa Romeo Tonale"
    driver:
      aliases: ["profile owner"]
      descriptions: ["person whose settings the car remembers", "name of someone who drives"]
      pool: first_name
      values: "Oddvar | Nkechi | Thiago | Mei Ling | Farrukh | Siobhán | Kalani | Zsófia | Ravi | Will | Tendai | Ximena | Joon-ho | Maud"
    temperature:
      aliases: ["cabin heat"]
      descriptions: ["target temperature", "how warm the air inside should be"]
      values: "21 degrees | nineteen | 68 | seventy two degrees | 20.5 | eighteen and a half | 22 Celsius | 70 Fahrenheit | twenty three | 17°C | sixty five | 24 degrees | sixteen degrees | 74°F | twenty one point five | 19 C | 25 | sixty nine degrees | twenty | 66 degrees | twenty six Celsius | 23.5 degrees"
    car_part:
      aliases: ["fitting"]
      descriptions: ["movable part of a car", "the thing to be opened or shut"]
      values: "sunroof | boot | tailgate | rear windows | glovebox | charge flap | trunk | passenger window | sliding door | sun blind | bonnet | soft top | fuel cap | frunk | air vents | wing mirrors | moonroof | hood | back left door | roof shade | liftgate | quarter light"
    motion:
      aliases: ["action"]
      descriptions: ["what a part should do", "verb for working a door or panel"]
      closed: true
      values: "open | close | shut | lock | unlock | release"
    leave_time:
      aliases: ["departure"]
      descriptions: ["time of setting off", "when the car has to be ready"]
      pool: time
      values: "ten past seven | 6:40 | eight sharp | half five | noon | 7.15 am | quarter to six | nine thirty | 5 pm | daybreak | 18:10 | four o'clock | twenty to eight | 11 am"
  intents:
    set_climate:
      description: "heat or cool the cabin"
      templates: |
        Warm the {vehicle} up to {temperature} before I come down.
        I'm leaving at {leave_time} so have it at {temperature} by then
        Can you defrost the {vehicle} for {leave_time}?
        make my side {temperature} and leave the other as it is
        The windscreen keeps misting up and I can't see a thing.
        {driver} says it's freezing back there, try {temperature}
        keep the {vehicle} at {temperature} while the dog is inside
        Actually we won't be going until {leave_time}.
        how long will it take to get down to {temperature}
        Stop heating the {vehicle} at {leave_time}, I'm working from home.
    move_part:
      description: "work a door, window or panel"
      templates: |
        Please {motion} the {car_part}, my hands are full.
        did I leave the {car_part} like that all night
        Could you {motion} the {car_part} on the {vehicle}?
        {driver} is standing outside so {motion} the {car_part}
        Why won't the {car_part} {motion} when I press the button?
        go ahead and {motion} everything at {leave_time}
        No, I meant the {car_part}.
        don't let the children {motion} the {car_part} while we're moving
        Something is rattling near the {car_part} of the {vehicle}.
        remind me to {motion} the {vehicle} when I walk away
    driver_profile:
      description: "load or save personal settings"
      templates: |
        It's {driver} driving today.
        save this seat position for {driver}
        Copy my settings over to the {vehicle}.
        {driver} likes it at {temperature}, can you remember that
        Who has been fiddling with my seat?
        give {driver} a phone key for the {vehicle}
        {driver} is taking the {vehicle} at {leave_time}, so get it ready.
        we've sold the {vehicle} so wipe everything from it
        Is {driver} allowed to {motion} the {car_part} from the app?
        switch back to the profile {driver} made

hands_free_calling:
  entities:
    contact:
      aliases: ["person to ring"]
      descriptions: ["someone in the phone book", "who is on the other end of the call"]
      pool: person
      values: "Wanjiru Kamau | Dr Haddad | Pieter van der Merwe | Nguyen Thi Lan | Eilidh | Joaquín Etxeberria | Mrs Oyelaran | Tuomas | Sione Taufa | Aigerim Sadykova | Bill | Hamid Rezaei | Grace O'Malley | Dragoș"
    business:
      aliases: ["firm"]
      descriptions: ["organisation to be phoned", "a shop, bank or service and not a person"]
      values: "Kwik Fit | Banco do Brasil | Safaricom | Canadian Tire | Boots | Telstra | Rabobank | Leroy Merlin | State Farm | Bunnings | Deutsche Post | Bank of Ireland | Airtel | Marks and Spencer | Mapfre | Clas Ohlson | Maybank | Pep Boys | Aramex | Migros | Pick n Pay | Yamato Transport"
    line_type:
      aliases: ["number label"]
      descriptions: ["which of a contact's numbers", "label of a phone line"]
      closed: true
      values: "mobile | cell | landline | work | home | office"
    message_text:
      aliases: ["dictation"]
      descriptions: ["words to send", "the body of a dictated text"]
      values: "I'm stuck in traffic | start without me | put the kettle on | nearly there | the gate code has changed | I can't talk right now | do we need milk | see you at the entrance | running a bit late | I left the keys inside | love you lots | save me a seat | come outside | that works for me | sorry about earlier | the bridge is closed | who has the tickets | don't wait up | I'm just parking | feed the cat please | well done on the exam | on my way"
    messaging_app:
      aliases: ["chat service"]
      descriptions: ["app that carries the message", "service used for a text or call"]
      values: "WhatsApp | Signal | Telegram | WeChat | Line | KakaoTalk | Viber | Messenger | iMessage | Zalo | Threema | Slack | Teams | Discord | Snapchat | Google Chat | Botim | imo | Element | GroupMe | FaceTime | Webex"
    call_state:
      aliases: ["log type"]
      descriptions: ["kind of entry in the call log", "adjective for how a call went"]
      closed: true
      values: "missed | incoming | outgoing | declined | blocked | answered"
  intents:
    place_call:
      description: "ring someone while driving"
      templates: |
        Call {contact} on the {line_type} number.
        can you get me {business} before they close
        Try {contact} again, but use {messaging_app} this time.
        I need to speak to {contact} at {business}
        Hang up, I'm about to go into a tunnel.
        no not that one the {line_type} one
        Add {contact} to this call, would you?
        find a number for {business} and dial it
        If {contact} doesn't pick up, ring their {line_type}.
        I've been on hold with {business} for ages so put them on speaker
    send_text:
      description: "dictate a message"
      templates: |
        Tell {contact} {message_text}.
        send a {messaging_app} to {contact} saying {message_text}
        Just reply {message_text} and leave it at that.
        text {contact} {message_text}
        Scrap that and write {message_text} instead.
        say {message_text} to {contact} on {messaging_app}
        Answer the text from {business} with {message_text}.
        read it back to me before you send it
        Could you let everyone on {messaging_app} know {message_text}?
        send {message_text} to the {line_type} number I have for {contact}
    check_log:
      description: "hear about calls and messages"
      templates: |
        Do I have any {call_state} calls from {contact}?
        read me whatever just came in on {messaging_app}
        Was that {business} ringing just now?
        who was my last {call_state} call
        Play the voicemail {contact} left me.
        clear all the {call_state} calls with {business}
        Has {contact} seen my {messaging_app} message yet?
        how many {call_state} calls were there on my {line_type} phone
        Keep {messaging_app} quiet until I've stopped driving.
        did {business} ever get back to me

dashcam_clips:
  entities:
    road:
      aliases: ["route"]
      descriptions: ["named road or crossing", "where the car was when it was filmed"]
      values: "M25 | Pacific Coast Highway | Autobahn 7 | Great Ocean Road | Via Appia | Sheikh Zayed Road | Avenida Paulista | Route 66 | Transfăgărășan | Thika Road | Yonge Street | Øresund Bridge | A9 | Paseo de la Reforma | Hardknott Pass | EDSA | Yamuna Expressway | Boulevard Périphérique | Chapman's Peak Drive | I-95 | Orchard Road | Trollstigen"
    incident:
      aliases: ["event"]
      descriptions: ["what the camera caught", "ordinary words for a mishap while driving"]
      values: "near miss | collision | tailgating | skid | hit and run | road rage | break-in | scrape | blowout | emergency stop | rockfall | pile-up | bump | illegal turn | vandalism | swerve | breakdown | door ding | dangerous overtake | crash | attempted theft | stone strike"
    lens:
      aliases: ["camera view"]
      descriptions: ["which camera on the car", "direction the recording faces"]
      closed: true
      values: "front | rear | cabin | side | interior | forward"
    insurer:
      aliases: ["insurance company"]
      descriptions: ["company that covers the car", "firm that gets the footage as evidence"]
      values: "Aviva | Geico | Allianz | AXA | Tokio Marine | Direct Line | NRMA | Santam | Porto Seguro | ICICI Lombard | Generali | Ping An | Desjardins | HUK-Coburg | Admiral | Tryg | Progressive | Línea Directa | PZU | Folksam | Tawuniya | Liberty Mutual"
    clip_length:
      aliases: ["span"]
      descriptions: ["length of footage", "how much video to keep"]
      pool: duration
      values: "thirty seconds | two minutes | 45 seconds | five minutes | ten mins | 90 seconds | three minutes | 15 seconds | one hour | twenty minutes | 8 minutes | forty seconds | twelve minutes | 60 secs"
    recorded_on:
      aliases: ["day filmed"]
      descriptions: ["date of a recording", "the day that something happened"]
      pool: date
      values: "yesterday | last Friday | March 3rd | Monday | the ninth of June | today | Boxing Day | last Sunday | 12 May | Tuesday | October 30 | the 21st | New Year's Eve | August first"
  intents:
    save_clip:
      description: "keep a piece of footage"
      templates: |
        Save the last {clip_length}, that was nearly very nasty.
        I've just seen a {incident} on the {road} so keep that
        Lock the {lens} footage so it isn't overwritten.
        mark this one as {incident}
        Did you get that?
        keep {clip_length} from the {lens} camera
        Start recording when we reach {road}.
        trim the {incident} down to {clip_length}
        Hang on to everything from {recorded_on}, {insurer} may ask for it.
        film the whole of {road} with the {lens} camera because it's gorgeous
    find_clip:
      description: "look through recordings"
      templates: |
        Show me the {incident} from {recorded_on}.
        have you still got our drive along {road}
        What did the {lens} camera see {recorded_on}?
        go back {clip_length} and pause it there
        Was there any {incident} while I was parked?
        I want the {lens} view of the {incident} on {road}
        How much room is left on the card?
        can you read the number plate in the {lens} shot
        It must have been {recorded_on}, somewhere near {road}.
        skip ahead {clip_length} please
    share_clip:
      description: "send footage to someone"
      templates: |
        Send the {incident} video to {insurer}.
        {insurer} want {clip_length} either side of the impact
        Has {insurer} opened the link yet?
        upload the {road} clip from {recorded_on} to {insurer}
        Mute the {lens} recording before {insurer} gets it.
        the other driver is with {insurer} so copy them in
        Blur the faces in the {incident} and make me a link.
        what format does {insurer} accept
        Don't include the {lens} camera, only the bit on {road}.
        email me everything you filmed {recorded_on}

smartwatch_setup:
  entities:
    wearable:
      aliases: ["device"]
      descriptions: ["model of watch, band or ring", "the gadget worn on the body"]
      values: "Garmin Fenix 7 | Apple Watch | Fitbit Charge 6 | Oura Ring | Amazfit Bip | Suunto Race | Polar Vantage | Galaxy Watch | Withings ScanWatch | Coros Pace 3 | Whoop | Xiaomi Smart Band | Pixel Watch | Huawei Band 9 | TicWatch Pro | Casio G-Shock | Pebble | boAt Storm | Ultrahuman Ring Air | Noise ColorFit | Montblanc Summit | Forerunner 265"
    watch_face:
      aliases: ["dial"]
      descriptions: ["name of a face design", "what a screen layout is called"]
      values: "Solar Dial | Out for a Run | Big and Bold | Meridian | my work face | Kaleidoscope | Just the Time | Night Shift | Utility | Off the Grid | Snoopy | Pilot Classic | the kids at the beach | Modular Compact | Less Is More | Retro LCD | Fire and Water | Contour | Sunday Best | Nothing Fancy | Wayfinder | Over the Moon"
    reading:
      aliases: ["metric"]
      descriptions: ["something the device measures", "body or activity figure the wearer asks about"]
      values: "heart rate | steps | blood oxygen | deep sleep | stress level | skin temperature | calories | resting pulse | floors climbed | VO2 max | breathing rate | cadence | standing hours | recovery score | distance | altitude | active minutes | HRV | sleep score | walking pace | blood pressure | snoring"
    trend:
      aliases: ["direction"]
      descriptions: ["which way a figure moves", "verb for a change in a measurement"]
      closed: true
      values: "drops | rises | falls | climbs | spikes | dips | jumps"
    accent:
      aliases: ["face colour"]
      descriptions: ["colour on the display", "shade for hands and numerals"]
      pool: colour
      values: "coral | mint | white | burnt orange | navy | lilac | red | olive | ice blue | gold | charcoal | hot pink | sand | turquoise"
    card_issuer:
      aliases: ["bank"]
      descriptions: ["bank behind a payment card", "whose card is used for paying from the wrist"]
      values: "Monzo | Nubank | Chase | ING | Revolut | DBS | Westpac | HDFC Bank | Capitec | Nordea | Crédit Agricole | Kaspi | Itaú | Scotiabank | N26 | Emirates NBD | Kiwibank | BBVA | Mizuho | Bank of Cyprus | Garanti | Intesa Sanpaolo"
  intents:
    change_face:
      description: "alter the display"
      templates: |
        Switch my {wearable} to {watch_face}.
        can I have {watch_face} in {accent}
        Put my {reading} in the top corner of {watch_face}.
        make the hands {accent} so they match my jacket
        I can't read this without my glasses.
        save this layout and call it {watch_face}
        Is {watch_face} available for the {wearable}?
        get rid of {watch_face} I never use it
        Show {reading} in {accent} instead of the date.
        go back to {watch_face} when I finish exercising
    track_reading:
      description: "ask about or watch a measurement"
      templates: |
        Buzz me if my {reading} {trend} suddenly.
        what does the {wearable} say about my {reading}
        My {reading} always {trend} after lunch, is that normal?
        stop tracking {reading} to save the battery
        Turn the screen {accent} whenever my {reading} {trend}.
        does the {wearable} measure {reading} at all
        I only want to know when it {trend}.
        compare my {reading} with my usual
        Why has the {wearable} stopped logging {reading}?
        how did I do overall
    wrist_payments:
      description: "manage cards on the device"
      templates: |
        Add my {card_issuer} card to the {wearable}.
        pay with {card_issuer} this time
        Does {card_issuer} work on a {wearable}?
        I've lost my {wearable} so freeze the {card_issuer} card
        Make {card_issuer} the default from here on.
        the till wouldn't take {card_issuer} when I tapped
        Put a {card_issuer} shortcut on {watch_face}.
        move all my cards across to the new {wearable}
        The {accent} card is the {card_issuer} one, remove that.
        {card_issuer} sent me a code, where do I enter it

hearing_aid_control:
  entities:
    aid_model:
      aliases: ["hearing device"]
      descriptions: ["brand or model of hearing aid", "product worn in the ear"]
      values: "Phonak Lumity | Oticon Intent | Widex Moment | Signia Pure | ReSound Nexia | Starkey Genesis | Unitron Vivante | Bernafon Alpha | Jabra Enhance | Beltone Serene | Eargo 7 | Rexton Reach | Cochlear Nucleus 8 | Philips HearLink | Lexie B2 | Hansaton | Rionet | Audio Service | Sony CRE-E10 | MED-EL Sonnet | Miracle-Ear | Audibel"
    ear:
      aliases: ["side"]
      descriptions: ["which ear", "the aid or aids that a change applies to"]
      closed: true
      values: "left | right | both | left-hand | right-hand"
    noise:
      aliases: ["unwanted sound"]
      descriptions: ["a sound that bothers the wearer", "everyday noise to be turned down"]
      values: "wind | traffic | clattering dishes | echo | whistling | background chatter | air conditioning | rustling paper | engine hum | barking | hiss | footsteps | hair dryer | running water | applause | keyboard clicks | sirens | drilling | buzzing | feedback | fan noise | squeaking chairs"
    venue:
      aliases: ["location"]
      descriptions: ["named public place", "where the wearer is when a setting is needed"]
      values: "St Paul's Cathedral | Grand Central Terminal | Mercado de San Miguel | Croke Park | Shinjuku Station | Queen Victoria Market | Rijksmuseum | Khan el-Khalili | Eden Gardens | Oodi Library | Mall of America | La Bombonera | Gare du Nord | Sultan Ahmed Mosque | Te Papa | Covent Garden | Lau Pa Sat | Ellis Park | Hallgrímskirkja | Bevis Marks Synagogue | Pike Place | Hala Koszyki"
    audiologist:
      aliases: ["clinician"]
      descriptions: ["hearing specialist", "the professional who tunes the aids"]
      pool: person
      values: "Dr Vasquez | Anneke de Boer | Mr Adeyemi | Sunita Kulkarni | Dr Lindqvist | Hye-jin Park | Omar Belkacem | Ms Petrosyan | Fionnuala Burke | Dr Wu | Mateus Figueira | Ruth Ben-David | Dr Mokoena | Ilse Brandt"
    visit_day:
      aliases: ["appointment date"]
      descriptions: ["day of a check-up", "when the wearer goes to the clinic"]
      pool: date
      values: "next Wednesday | tomorrow | April 8th | Friday | the second of May | Monday week | June 17 | this Thursday | the 30th | Saturday | 3 November | next Tuesday | January tenth | today"
  intents:
    adjust_sound:
      description: "change what is heard"
      templates: |
        Turn the {ear} one up a notch.
        can you cut out some of this {noise}
        All I can hear on the {ear} side is {noise}.
        everybody sounds as if they're mumbling
        Mute my {aid_model} for a moment.
        it's terribly loud here in {venue}
        Less {noise} and more speech, please.
        put it back the way {audiologist} set it
        Does the {aid_model} have a filter for {noise}?
        how much charge is in the {ear} {aid_model}
    place_preset:
      description: "tie settings to a place"
      templates: |
        Remember these settings for {venue}.
        whenever I get to {venue} turn down the {noise}
        Is there an induction loop at {venue}?
        use what worked last time at {venue}
        I'm going to {venue} {visit_day} and I'm dreading the {noise}.
        forget the {venue} preset on the {ear} side
        Will my {aid_model} connect to the speakers in {venue}?
        stop switching programs by yourself
        Let {audiologist} see what I changed at {venue}.
        I think the {ear} aid fell out somewhere around {venue}
    clinic_visit:
      description: "arrange help from a specialist"
      templates: |
        Book me in with {audiologist} for {visit_day}.
        tell {audiologist} the {ear} one keeps picking up {noise}
        I need my {aid_model} cleaned before {visit_day}.
        can {audiologist} adjust them remotely
        Am I seeing {audiologist} {visit_day} or have I got that wrong?
        I'd like to try the {aid_model} when I come in
        Move my hearing test to {visit_day}.
        {audiologist} said the {noise} would settle but it hasn't
        Ask whether the {ear} mould will be ready by {visit_day}.
        does {audiologist} fit {aid_model} aids

camera_drone:
  entities:
    drone:
      aliases: ["aircraft"]
      descriptions: ["model of drone", "which flying camera is in use"]
      values: "DJI Mini 4 Pro | Mavic 3 | Autel Evo Lite | Parrot Anafi | Skydio 2 | HoverAir X1 | Potensic Atom | Avata | Ryze Tello | Holy Stone HS720 | Fimi X8 | Yuneec Typhoon | Phantom 4 | Hubsan Zino | PowerEgg X | DJI Neo | Air 3S | SwellPro Splash | Inspire 2 | BetaFPV Cetus | Sony Airpeak | Walkera Vitus"
    beauty_spot:
      aliases: ["filming place"]
      descriptions: ["named natural place", "beach, lake or hill where the drone is flown"]
      values: "Durdle Door | Lake Bled | Praia da Marinha | Cliffs of Moher | Lake Tekapo | Wadi Rum | Reynisfjara | Cape Point | Salar de Uyuni | Ha Long Bay | Loch Awe | Mount Bromo | Pangong Tso | Seceda | Bay of Fires | Song Kul | Dune du Pilat | Peggy's Cove | Lac Rose | Preikestolen | Kawah Ijen | Old Man of Storr"
    subject:
      aliases: ["target"]
      descriptions: ["thing to keep in frame", "common noun for what is being filmed"]
      values: "lighthouse | kayak | dog | red tent | waterfall | cyclists | sailing boat | barn | surfers | ruined tower | camper van | horses | pier | oak tree | windmill | picnic table | tractor | footbridge | shipwreck | snowman | paddleboard | chimney"
    manoeuvre:
      aliases: ["move"]
      descriptions: ["how the drone should move around something", "verb for a camera move"]
      closed: true
      values: "orbit | follow | circle | track | approach | chase | hover over"
    height:
      aliases: ["altitude"]
      descriptions: ["number of units above the ground", "how high to go, without the unit"]
      pool: number
      values: "thirty | 120 | fifty | 15 | eighty | two hundred | ten | 45 | sixty five | 400 | twelve | 90 | twenty | 75"
    unit:
      aliases: ["measure"]
      descriptions: ["unit of length", "what a height is counted in"]
      closed: true
      values: "metres | meters | feet | ft | yards | m"
  intents:
    fly:
      description: "steer the drone"
      templates: |
        Take the {drone} up to {height} {unit}.
        come down to about {height} {unit} and stay there
        Land next to the {subject}, gently.
        come back, there's a seagull after you
        Stay at least {height} {unit} above the {subject}.
        how far is the {drone} from the {subject}
        Head out over {beauty_spot} and turn to face me.
        give me the height in {unit}
        A bit higher, say {height}.
        has the {drone} got enough battery to {manoeuvre} it once more
    film:
      description: "capture a shot"
      templates: |
        I want you to {manoeuvre} the {subject} slowly.
        get a wide shot of {beauty_spot} from {height} {unit}
        Can you {manoeuvre} the {subject} at {height} {unit}?
        keep the {subject} in the middle of the picture
        Now {manoeuvre} us while we wave.
        take a panorama with {beauty_spot} behind the {subject}
        Are you actually recording?
        don't {manoeuvre} the {subject} any more just take a still
        Copy the {beauty_spot} footage off the {drone}.
        do the same shot we did at {beauty_spot}
    check_rules:
      description: "ask what is allowed"
      templates: |
        Am I allowed to fly at {beauty_spot}?
        do I need to register a {drone}
        Is {height} {unit} too high for {beauty_spot}?
        would it be legal to {manoeuvre} someone else's {subject}
        We're taking the {drone} to {beauty_spot}, so download the map.
        warn me when I pass {height} {unit}
        Who issues permits for {beauty_spot}?
        why is the {drone} refusing to take off
        What's the ceiling here in {unit}?
        is the {drone} light enough to use near {beauty_spot} without a licence

robot_lawn_mower:
  entities:
    mower_name:
      aliases: ["nickname"]
      descriptions: ["name the family gave the mower", "what the robot is called, can be anything"]
      values: "Shaun | Mowgli | Lawn Solo | Sir Cuts a Lot | Blade Runner | Gunther | Dolly the Sheep | Moe | Edward Scissorhands | Klippan | Little Goat | Kamikiri | Pepito | Clint Eastweed | Bertha | The Grazer | Mäh-Mäh | Chomper | Vincent van Mow | Tortuga | Old Faithful | Nibbles"
    maker:
      aliases: ["brand"]
      descriptions: ["manufacturer of the mower", "company or product line of a garden robot"]
      values: "Husqvarna | Worx Landroid | Gardena Sileno | Stihl iMow | Bosch Indego | Segway Navimow | Mammotion Luba | Honda Miimo | Robomow | Ambrogio | Ecovacs Goat | Stiga | Flymo | Einhell | Kress | AL-KO | Cub Cadet | John Deere Tango | Yarbo | Ryobi | McCulloch | Belrobotics"
    lawn_zone:
      aliases: ["area"]
      descriptions: ["part of the garden", "patch of grass to be cut"]
      values: "front lawn | orchard | side strip | back garden | verge | paddock | lower terrace | play area | north slope | bit behind the garage | meadow | courtyard | croquet lawn | zone 3 | dog run | top field | drying green | bank by the stream | backyard | nature strip | far corner | poolside"
    obstacle:
      aliases: ["hazard"]
      descriptions: ["object in the mower's way", "something on the grass to steer round"]
      values: "trampoline | hedgehog | hose | paddling pool | daffodils | molehill | bird bath | tree roots | goalposts | sprinkler | washing line | sandpit | fallen apples | deckchair | pond | tortoise | compost heap | swing | drain cover | rockery | beehive | wheelbarrow"
    pattern:
      aliases: ["cut style"]
      descriptions: ["pattern left in the grass", "shape of the mowing path"]
      closed: true
      values: "stripes | spirals | chequerboard | diagonals | zigzags | diamonds"
    start:
      aliases: ["mowing time"]
      descriptions: ["when mowing begins", "day and time for the next cut"]
      pool: datetime
      values: "tomorrow at ten | Saturday morning | this evening | Friday at 2 pm | Monday at nine | tonight at seven | Sunday after lunch | next Tuesday at noon | Thursday afternoon | today at 4 | tomorrow at dawn | Wednesday 11 am | June 2nd at eight | this afternoon"
  intents:
    mow:
      description: "start or plan a cut"
      templates: |
        Send {mower_name} out to do the {lawn_zone}.
        I'd like {pattern} on the {lawn_zone} this time
        Have the {maker} start {start}.
        ask {mower_name} to mow in {pattern} {start}
        Skip the {lawn_zone}, I've only just seeded it.
        go back to the dock we're having a barbecue
        Can a {maker} do {pattern}?
        the {lawn_zone} needs to look tidy by {start}
        Don't let {mower_name} out until {start}.
        no more {pattern} please they look silly
    avoid:
      description: "set things to keep clear of"
      templates: |
        Stay away from the {obstacle} in the {lawn_zone}.
        tell {mower_name} to go round the {obstacle}
        We're moving the {obstacle} {start}, so remap after that.
        will the {maker} notice the {obstacle} in the dark
        Draw a no-go circle around the {obstacle}.
        carry the {pattern} on right up to the {obstacle}
        The {obstacle} has gone, so you can do the whole {lawn_zone}.
        keep {mower_name} off the {lawn_zone} while the kids are out
        Leave a wider margin along the fence.
        add the {lawn_zone} to the map on the {maker}
    trouble:
      description: "check on the mower"
      templates: |
        Where has {mower_name} got to?
        {mower_name} is stuck on the {obstacle} again
        My {maker} is beeping in the middle of the {lawn_zone}.
        order new blades for the {maker}
        Did {mower_name} finish the {lawn_zone}?
        rename the {maker} to {mower_name}
        Get someone from {maker} to come {start}.
        why are the {pattern} so wonky
        I think it has run over the {obstacle}.
        is {mower_name} fully charged yet

home_helper_robot:
  entities:
    robot:
      aliases: ["robot model"]
      descriptions: ["product name of a household robot", "which machine is being given the job"]
      values: "Astro | Pepper | Temi | Ballie | ElliQ | Stretch 3 | Misty II | Lovot | Enabot Ebo | Aibo | Zenbo | Buddy | Moxie | Unitree G1 | Neo Gamma | LG CLOi | Loona | Reachy | Care-O-bot | TIAGo | Miko 3 | Sanbot Elf"
    object:
      aliases: ["item"]
      descriptions: ["household thing to carry", "what the robot should pick up"]
      values: "reading glasses | slippers | glass of water | remote control | laundry basket | pill box | phone charger | newspaper | walking stick | blanket | tea tray | crossword book | hot water bottle | tissues | dirty plates | cardigan | fruit bowl | post | screwdriver | towel | baby bottle | shopping bags"
    room:
      aliases: ["spot"]
      descriptions: ["place inside the home", "room or piece of furniture the robot travels to or from"]
      values: "kitchen | spare room | hall | study | veranda | pantry | utility room | bedside table | lounge | balcony | basement | dining room | bathroom | coffee table | mudroom | sunroom | workshop | main bedroom | granny flat | playroom | window seat | laundry"
      roles:
        from: "where the thing is picked up"
        to: "where it is taken"
    resident:
      aliases: ["household member"]
      descriptions: ["person in the home", "who the robot should go to"]
      pool: first_name
      values: "Ottilie | Babajide | Haruto | Consuelo | Yusuf | Marit | Dipti | Iolo | Rose | Lazlo | Anahera | Gérard | Shirin | Bao"
    manner:
      aliases: ["style"]
      descriptions: ["how the robot should move", "adverb for the way a job is done"]
      closed: true
      values: "carefully | quietly | quickly | slowly | gently | silently"
    interval:
      aliases: ["wait"]
      descriptions: ["length of time", "how long to wait or keep at it"]
      pool: duration
      values: "ten minutes | half an hour | two hours | five mins | an hour | twenty minutes | 45 minutes | three hours | fifteen minutes | ninety seconds | a quarter of an hour | four hours | one minute | 40 minutes"
  intents:
    fetch:
      description: "carry something"
      templates: |
        Bring me my {object} from the {room.from}.
        take the {object} from the {room.from} to the {room.to}
        Could {robot} carry the {object} up to {resident}?
        put the {object} down {manner}
        {resident} wants the {object} in the {room.to}.
        in {interval} go and collect the {object}
        That's not what I asked for, take it back.
        move the {object} to the {room.to}, it should be in the {room.from}
        Have {robot} {manner} clear everything out of the {room.from}.
        is the {object} too heavy for {robot}
    check_on:
      description: "look in on a person or room"
      templates: |
        Go {manner} and see whether {resident} is awake.
        send {robot} to the {room.to} I heard a crash
        Look in on {resident} again in {interval}.
        have you seen the {object} anywhere in the {room}
        Keep {resident} company for {interval}.
        find {resident} and say dinner is ready
        Is anybody in the {room}?
        get {robot} to follow {resident} {manner} to the {room.to}
        Patrol the house while we're out.
        {resident} has been in the {room} for {interval} so please knock
    teach:
      description: "change the robot's habits"
      templates: |
        Teach {robot} to recognise {resident}.
        the {object} belongs in the {room} remember that
        Stay out of the {room} for {interval}.
        {robot} needs to drive more {manner} on the tiles
        Only {resident} may ask for the {object}.
        let {robot} charge for {interval}
        Why does {robot} keep stopping outside the {room}?
        always close doors {manner} behind you
        Move the dock for {robot} into the {room.to}.
        stop following me around

item_finder_tags:
  entities:
    belonging:
      aliases: ["tagged item"]
      descriptions: ["possession with a tag on it", "the thing that has gone astray"]
      values: "house keys | wallet | backpack | umbrella | suitcase | bike | passport holder | camera bag | violin case | purse | laptop sleeve | pushchair | lunch box | ski jacket | work badge | teddy bear | toolbox | handbag | scooter | inhaler | sunglasses | gym bag"
    tracker:
      aliases: ["tag brand"]
      descriptions: ["make of tracking tag", "product used to locate things"]
      values: "AirTag | Tile Mate | Chipolo One | Galaxy SmartTag | Pebblebee Clip | Eufy SmartTrack | Moto Tag | Tile Slim | Cube Shadow | Orbit | JioTag | Knog Scout | Nut Find3 | Musegear | Invoxia | Gigaset Keeper | Mamorio | Ugreen Finder | AirCard | Nomad Tracking Card | Atuvos | Notione"
    last_place:
      aliases: ["place"]
      descriptions: ["named shop or station", "where something may have been left"]
      values: "Lidl | Amsterdam Centraal | Tim Hortons | Union Station | Carrefour | FamilyMart | Flinders Street | Pret A Manger | Mercadona | Roma Termini | Trader Joe's | Dubai Mall | Biedronka | Howrah Junction | Albert Heijn | Shoprite | KL Sentral | Oxxo | Waverley | Decathlon | Jollibee | Zürich HB"
    owner:
      aliases: ["sharer"]
      descriptions: ["person who owns or shares a tag", "name of a friend or relative"]
      pool: first_name
      values: "Leocadia | Emeka | Sanna | Kaito | Rhiannon | Mustafa | Pilar | Jonty | Indira | Bastien | Noor | Teuila | Mark | Agnieszka"
    signal:
      aliases: ["alert action"]
      descriptions: ["what the tag does to be noticed", "verb for making a sound or light"]
      closed: true
      values: "ring | beep | flash | chirp | vibrate | buzz | blink"
    callback:
      aliases: ["contact number"]
      descriptions: ["phone number for a finder", "number shown to whoever picks the item up"]
      pool: phone
      values: "555-0121 | 07700 900314 | 202 555 0147 | 0491 570 156 | +1 415 555 0109 | 555 0166 | 020 7946 0532 | (617) 555-0138 | 07700 900871 | +44 7700 900065 | 303-555-0184 | 0113 496 0720 | 555-0190 | 808 555 0112"
  intents:
    locate:
      description: "find a tagged thing"
      templates: |
        Where on earth did I put my {belonging}?
        make the {tracker} on my {belonging} {signal}
        Did I leave the {belonging} at {last_place}?
        I think {owner} has walked off with my {belonging}
        Am I getting any closer?
        can you get it to {signal} one more time
        When was the {tracker} last seen near {last_place}?
        help {owner} find the {belonging}
        I definitely had my {belonging} when we came out of {last_place}.
        why does the {tracker} say it's at {last_place}
    mark_lost:
      description: "report something missing"
      templates: |
        Mark my {belonging} as lost and show {callback}.
        whoever finds it should call {owner} on {callback}
        Tell me as soon as the {tracker} leaves {last_place}.
        change the contact number to {callback}
        Someone at {last_place} handed in my {belonging}.
        panic over it was under the sofa
        Have it {signal} if anyone picks it up.
        text the location of the {belonging} to {callback}
        Let {last_place} know they can reach me on {callback}.
        ask {owner} to go back to {last_place} for the {belonging}
    set_up_tag:
      description: "add or share a tag"
      templates: |
        Pair this {tracker} and label it {belonging}.
        share the {belonging} with {owner}
        I want my phone to {signal} if I leave without my {belonging}.
        which battery does the {tracker} take
        I'm giving my old {tracker} to {owner}.
        there's a {tracker} travelling with me that isn't mine
        Link the {tracker} to {callback}.
        don't {signal} when {owner} borrows it
        Is a {tracker} waterproof enough for the {belonging}?
        stop showing {owner} where my things are

translator_earbuds:
  entities:
    language:
      aliases: ["tongue"]
      descriptions: ["a spoken language", "language translated from or into"]
      pool: language
      values: "Wolof | Tagalog | Basque | Cantonese | Amharic | Quechua | Georgian | Tamil | Slovene | Māori | Uzbek | Swiss German | Khmer | Haitian Creole"
      roles:
        source: "language being heard"
        target: "language to put it into"
    phrase:
      aliases: ["sentence"]
      descriptions: ["words to translate", "what the user wants to be able to say"]
      values: "where is the toilet | thank you for having us | I'm allergic to peanuts | how much is this | nice to meet you | keep the change | we are lost | can I try it on | no ice please | is this seat free | I need a doctor | it was delicious | good morning | my bag has been stolen | a little cheaper | which platform | happy birthday | I don't eat meat | see you soon | turn left here | excuse me | do you take cards"
    register:
      aliases: ["tone"]
      descriptions: ["level of politeness", "adverb for how something should be worded"]
      closed: true
      values: "politely | formally | casually | informally | respectfully | simply"
    earbuds:
      aliases: ["headset"]
      descriptions: ["model of earbuds or translator", "the device doing the interpreting"]
      values: "Pixel Buds | Timekettle W4 | AirPods Pro | Galaxy Buds3 | Pocketalk | Vasco E1 | Nothing Ear | Waverly Ambassador | Soundcore AeroFit | iFlytek | Ray-Ban Meta | Huawei FreeBuds | Langogo Genesis | Mymanu Clik | WT2 Edge | Anfier M6 | Oppo Enco | Wooask A8 | Fluentalk T1 | Cheetah Talk | Even G1 | Rokid Glasses"
    speaker:
      aliases: ["other party"]
      descriptions: ["who the user is talking with", "common noun for a job or relation"]
      values: "taxi driver | pharmacist | mother-in-law | landlord | waiter | stallholder | ticket inspector | receptionist | neighbour | nurse | police officer | tour guide | mechanic | host | barber | cashier | grandfather | bus conductor | teacher | fishmonger | plumber | customs officer"
    destination:
      aliases: ["country"]
      descriptions: ["country being visited", "where the user is travelling"]
      pool: country
      values: "Senegal | Laos | Georgia | Paraguay | Slovenia | Oman | Mongolia | Sri Lanka | Cape Verde | Estonia | Nepal | Madagascar | South Korea | Bolivia"
  intents:
    interpret:
      description: "translate a live conversation"
      templates: |
        Translate from {language.source} into {language.target} for me.
        what did the {speaker} just say
        I'm about to talk to my {speaker}, who only speaks {language}.
        give it to me in {language.target}, I think it's {language.source}
        Play that through the {earbuds} and not out loud.
        could you go a bit slower
        Address the {speaker} {register} from now on.
        is the {speaker} speaking {language.source}
        I'm handing one of my {earbuds} to the {speaker}.
        listen for {language.source} and whisper it in {language.target}
    say_phrase:
      description: "translate something the user says"
      templates: |
        How do I say {phrase} in {language.target}?
        tell the {speaker} {phrase}
        Say {phrase} {register}.
        what's the {language.target} for {phrase}
        Would it be rude to say {phrase} in {destination}?
        put {phrase} into {language.target} {register} for the {speaker}
        That came out wrong, I meant {phrase}.
        try it again more {register}
        Teach me to pronounce {phrase} the way they do in {destination}.
        did I get the accent right
    prepare:
      description: "set up for a trip"
      templates: |
        Download {language} onto my {earbuds}.
        which languages will I need in {destination}
        Will the {earbuds} work offline in {destination}?
        add {phrase} to my favourites for {destination}
        We're back from {destination}, so delete the {language} pack.
        do the {earbuds} understand {language.source}
        How {register} should I speak to a {speaker} in {destination}?
        set {language.target} as my own language
        Charge warnings on the {earbuds} keep interrupting people.
        make me a little phrasebook for {destination}
