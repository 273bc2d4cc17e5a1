wardrobe_catalogue:
  entities:
    garment:
      aliases: ["clothing item"]
      descriptions: ["kind of clothing", "ordinary noun for something the user wears"]
      values: "blazer | kurta | jeans | trench coat | sari | cardigan | ankle boots | hanbok | waistcoat | dungarees | kaftan | scarf | polo neck | loafers | abaya | pleated skirt | hoodie | guayabera | parka | jumpsuit | swimsuit | dashiki"
    label:
      aliases: ["brand"]
      descriptions: ["maker of a garment", "the name sewn inside"]
      values: "Uniqlo | Marimekko | Fabindia | Comme des Garçons | Zara | Maxhosa | Dries Van Noten | Levi's | Osklen | Fjällräven | Sézane | Dr. Martens | Li-Ning | Max Mara | Icebreaker | Mavi | Issey Miyake | Barbour | Desigual | R.M. Williams | Nanushka | Pull & Bear"
    shade:
      aliases: ["colour"]
      descriptions: ["colour of a garment", "what colour the piece is"]
      pool: colour
      values: "mustard | oxblood | pale blue"
    outfit:
      aliases: ["look"]
      descriptions: ["user-named combination of clothes", "what the owner calls a saved look"]
      values: "First Day Back | lazy sunday | Meet the Parents | big meeting | Out on the Town | school gate | All in Black | eid best | Smart Enough | too hot to think | Date Night | old faithful | Guest at a Wedding | desk to dinner | Plan B | weekend in Porto | The Uniform | cosy | Hire Me | festival day two | Dressed to Impress | working from bed"
    fabric:
      aliases: ["material"]
      descriptions: ["what a garment is made of", "the cloth or material"]
      values: "linen | denim | merino | silk | corduroy | cashmere | leather | tweed | khadi | velvet | organic cotton | suede | alpaca | chiffon | fleece | seersucker | batik | viscose | mohair | hemp | satin | boiled wool"
    fit:
      aliases: ["how it fits"]
      descriptions: ["how a garment fits", "adjective for the way it sits"]
      closed: true
      values: "tight | loose | baggy | snug | too long | too short | oversized | just right | too small | too big"
  intents:
    catalogue_garment:
      description: "add or annotate clothes"
      templates: |
        Add a {shade} {label} {garment} to my wardrobe.
        I just bought a {fabric} {garment} from {label}.
        Note that the {garment} is {fit}.
        the {label} one is {fabric}, not polyester
        My {shade} {garment} came out of the wash {fit}.
        Can you record that {label} is always {fit} on me?
        I gave away the {fabric} {garment}.
        Change the colour of this one to {shade}.
        Put my {label} {garment} on the mending pile.
        Take a picture of what I'm holding.
    build_outfit:
      description: "put together saved looks"
      templates: |
        Save what I'm wearing as {outfit}.
        Put the {shade} {garment} in {outfit}.
        I wore {outfit} again today.
        swap the {garment} in {outfit} for something {fabric}
        What goes with my {label} {garment}?
        Send my sister a picture of {outfit}.
        Make a look called {outfit} using only {shade}.
        Take anything {fit} out of {outfit}.
        I'd like to pack {outfit} and the {fabric} {garment}.
        Surprise me with something I never wear.
    browse_wardrobe:
      description: "filter one's clothes"
      templates: |
        Show me everything I own by {label}.
        Do I have a {shade} {fabric} {garment}?
        which things did I mark as {fit}
        When did I last wear {outfit}?
        How many {shade} pieces have I got?
        List my {fabric} things from {label}.
        Is the {garment} from {outfit} in the laundry?
        Hide all the {fabric} until winter.
        what size is my {label} {garment}
        Find the {fit} {garment} so I can sell it.

tea_tasting_journal:
  entities:
    tea:
      aliases: ["tea name"]
      descriptions: ["named variety of tea", "which leaf was brewed"]
      values: "Da Hong Pao | gyokuro | Darjeeling first flush | Tieguanyin | Lapsang Souchong | hojicha | Silver Needle | Earl Grey | Longjing | rooibos | Dong Ding | genmaicha | Keemun | sheng pu-erh | Jin Jun Mei | yerba mate | Oriental Beauty | Russian Caravan | sejak | Bi Luo Chun | kukicha | Golden Monkey"
    seller:
      aliases: ["tea house"]
      descriptions: ["company that sold the tea", "brand on the tin"]
      values: "Mariage Frères | Ippodo | Dilmah | Fortnum & Mason | Ten Ren | Kericho Gold | Çaykur | Harney & Sons | Osulloc | Vahdam | Palais des Thés | Ronnefeldt | TWG | Yunnan Sourcing | Lupicia | Barry's | Gorreana | BOH | Kusmi | Taylors of Harrogate | Zealong | Wissotzky"
    origin:
      aliases: ["growing area"]
      descriptions: ["where a tea was grown", "the hills or province it comes from"]
      values: "Uji | Nuwara Eliya | Wuyi Mountains | Assam | Alishan | Rize | Boseong | Nilgiris | Shizuoka | Ilam | Cederberg | Xishuangbanna | Thái Nguyên | Cameron Highlands | Nandi Hills | Kangra Valley | São Miguel | Sylhet | Guria | Doi Mae Salong | Misiones | Anxi"
    flavour:
      aliases: ["tasting note"]
      descriptions: ["how a tea tastes", "descriptive word for the cup"]
      values: "malty | grassy | smoky | floral | bitter | buttery | earthy | nutty | honeyed | astringent | brisk | toasty | mineral | fruity | flat | woody | creamy | peppery | delicate | stale | savoury | citrusy"
    score:
      aliases: ["mark"]
      descriptions: ["mark given to a brew", "how highly the user scored the cup"]
      pool: number
      values: "7.5 | eighty-two | nine"
    steep:
      aliases: ["brewing time"]
      descriptions: ["how long it was steeped", "time the leaves spent in the water"]
      pool: duration
      values: "45 seconds | four minutes | two and a half minutes"
  intents:
    log_brew:
      description: "record a tasting"
      templates: |
        I'm drinking {tea} from {seller} and it's very {flavour}.
        Log a pot of {tea} steeped for {steep}.
        this morning's cup gets {score} from me
        The {origin} {tea} turned {flavour} after {steep}.
        Write down {flavour} for the {seller} sample, and a score of {score}.
        I opened a new {seller} tin, grown in {origin}.
        Bump {tea} up to {score}, it's grown on me.
        Can you note that {steep} was too long?
        Second infusion, {steep}, a bit {flavour}, I'd say {score}.
        Scrap that tasting, I have a cold.
    search_journal:
      description: "look through past tastings"
      templates: |
        What did I think of the {seller} {tea}?
        Show me everything from {origin} above {score}.
        which ones did I describe as {flavour}
        How long do I normally brew {tea}?
        Have I ever tried anything from {origin}?
        I want something {flavour} that's ready in {steep}.
        What's my average for {seller}?
        Was it the {tea} that got {score}?
        list my {flavour} {origin} teas
        What's my favourite so far?
    manage_caddy:
      description: "track and share one's stock"
      templates: |
        I've run out of {tea}.
        Remind me to reorder {tea} from {seller}.
        Send my notes on {origin} to the tasting group.
        archive whatever scored under {score}
        How much of the {seller} one is left?
        Set the default for {tea} to {steep}.
        The packet says {origin}, please correct it.
        Export my {seller} tastings.
        Move the {flavour} ones to the top of the list.
        my aunt brought me some {tea} back from {origin}

birthday_reminders:
  entities:
    person:
      aliases: ["who"]
      descriptions: ["person whose special day it is", "who is being celebrated"]
      pool: person
      values: "Auntie Folasade | Radoslav Petrov | Nurul Huda | Grandpa Joaquín"
    occasion:
      aliases: ["event"]
      descriptions: ["yearly occasion", "what is being celebrated"]
      values: "birthday | name day | wedding anniversary | Nowruz | graduation | Hanukkah | Chuseok | retirement | Raksha Bandhan | Mother's Day | quinceañera | Eid al-Fitr | bar mitzvah | Christmas | Tết | housewarming | Sinterklaas | christening | Lunar New Year | silver jubilee | Vaisakhi | Three Kings Day"
    date:
      aliases: ["day"]
      descriptions: ["date of an occasion", "when it falls"]
      pool: date
      values: "ninth of August | February 29th | 12 November"
    gift:
      aliases: ["present"]
      descriptions: ["present idea", "product the user might give or gave"]
      values: "Lego Botanicals orchid | Moleskine notebook | Le Creuset casserole | Opinel knife | Instax Mini | Lamy Safari | Bialetti moka pot | Iittala vase | Kindle Paperwhite | Swiss Army knife | Havaianas | Casio G-Shock | Neuhaus pralines | Hario kettle | Jellycat bunny | Rubik's Cube | Chemex | Leatherman Wave | Moomin mug | Tamagotchi | Pendleton blanket | Caran d'Ache pencils"
    notice:
      aliases: ["lead time"]
      descriptions: ["how early to be warned", "time between the reminder and the day"]
      pool: duration
      values: "ten days | a fortnight | three weeks"
    tone:
      aliases: ["style"]
      descriptions: ["tone of a greeting", "adjective for how the message should sound"]
      values: "funny | heartfelt | formal | cheeky | short | warm | sarcastic | poetic | polite | soppy | cheerful | respectful | silly | low-key | romantic | rhyming | apologetic | casual | old-fashioned | sincere | playful | gentle"
  intents:
    save_occasion:
      description: "remember a date"
      templates: |
        Remember that {person} has a {occasion} on {date}.
        Warn me {notice} before {occasion}.
        I had the wrong day for {person}, it's {date}.
        put {occasion} in for {date}
        Stop reminding me about {person}.
        I need {notice} to post something to {person}.
        When is {person}'s {occasion}?
        Is anybody celebrating on {date}?
        Make the {occasion} alert {notice} earlier.
        Who have I got coming up?
    gift_ideas:
      description: "keep track of presents"
      templates: |
        Jot down {gift} as an idea for {person}.
        What did I give {person} for {occasion}?
        I've bought the {gift}, tick it off.
        {person} hinted about a {gift} for {occasion}
        Did I already give someone a {gift}?
        Remind me to order the {gift} {notice} ahead.
        Share my {occasion} ideas with everyone but {person}.
        the {gift} has to be wrapped by {date}
        Save the {gift} for {occasion} instead.
        Show me the presents I haven't bought.
    send_greeting:
      description: "write and schedule a greeting"
      templates: |
        Write a {tone} {occasion} message for {person}.
        Schedule it to go out on {date}.
        can you make it more {tone}
        Send {person} a {tone} thank-you for the {gift}.
        I missed the {occasion} by {notice}, draft something {tone}.
        Wish {person} a happy {occasion}.
        Keep it {tone} and don't mention the {gift}.
        On {date} send the {tone} version.
        Did I write to {person} last {occasion}?
        I'd like a {tone} card ready by {date}.

home_inventory:
  entities:
    product:
      aliases: ["model"]
      descriptions: ["make and model of a possession", "the product name as it is on the box"]
      values: "Dyson V11 | Nikon Z6 | Thermomix TM6 | Yamaha P-45 | Brompton C Line | Miele W1 | PlayStation 5 | Bernina 570 | De'Longhi Magnifica | Makita DHP482 | Seiko Presage | LG C3 | Zojirushi Neuro Fuzzy | MacBook Air | Weber Spirit | Stokke Tripp Trapp | DJI Mini 4 | Ankarsrum Assistent | Kärcher K5 | Fujifilm X100V | Herman Miller Aeron | Husqvarna Automower"
    room:
      aliases: ["location"]
      descriptions: ["part of the home", "where a thing is kept"]
      values: "attic | garage | spare room | kitchen | cellar | hall cupboard | study | shed | utility room | balcony | loft | master bedroom | conservatory | nursery | box room | basement | living room | pantry | workshop | landing | den | porch"
      roles:
        old: "where it was kept"
        new: "where it is kept now"
    box:
      aliases: ["container name"]
      descriptions: ["user's label on a storage box", "what is written on the crate"]
      values: "Cables of Mystery | winter things | Open Me First | baby clothes | Box 17 | from the old house | Fragile | camping bits | Not for the Tip | granny's china | Odds and Sods | to sell | Memories | blue crate 2 | Spares and Repairs | xmas | Do Not Stack | school projects | Hardly Ever | manuals | Up for Grabs | dad's tools"
    serial:
      aliases: ["serial number"]
      descriptions: ["manufacturer's serial number", "unique code on the back of a device"]
      values: "SN4471902 | C02ZK1ABMD6T | 88-1042-77 | x9f 220 184 | 7731005 | KR55-A0912 | 00418826 | ab12cd34 | W2210/558 | 5 5 0 3 1 9 | FZ-90417 | 3021994B | mx7702k | DE 118 404 | QQ81-776 | 60214-A | T1000452 | e44.901.2 | 914PLK30 | NZ0072 | 2209-1187-03 | hv 6613"
    value:
      aliases: ["worth"]
      descriptions: ["what an item is worth", "price paid or replacement cost"]
      pool: money
      values: "£650 | two grand | 1,100 euros"
    condition:
      aliases: ["state"]
      descriptions: ["physical condition of an item", "adjective for the shape it's in"]
      closed: true
      values: "new | like new | worn | scratched | broken | dented | refurbished | faulty | mint | damaged"
  intents:
    record_item:
      description: "add a possession"
      templates: |
        Add my {product} to the inventory, it cost {value}.
        The serial on the {product} is {serial}.
        There's a {condition} {product} in the {room}.
        mark {serial} as {condition}
        I reckon the stuff in {box} is worth {value}.
        Label this crate {box}.
        Could you lower the {product} to {value} now it's {condition}?
        Register {serial} and say it lives in the {room}.
        I sold the {product} for {value}.
        Attach the receipt to that.
    move_item:
      description: "record where things went"
      templates: |
        I moved the {product} from the {room.old} to the {room.new}.
        {box} is in the {room.new} now.
        Pack the {product} into {box}.
        everything from the {room.old} has gone into {box}
        We carried {box} up to the {room.new} out of the {room.old}.
        It's not in the {room.old} any more, it's in the {room.new}.
        Put the {condition} things in {box}.
        The one with serial {serial} went to the {room.new}.
        I've emptied {box}, you can delete it.
        Print a sticker for this one.
    query_inventory:
      description: "ask about possessions"
      templates: |
        Where did I put the {product}?
        What's inside {box}?
        Which item has the serial {serial}?
        show me anything in the {room} worth over {value}
        Is my {product} still under warranty?
        Send the insurer a list of what's {condition} in the {room}.
        How much is the {room} worth altogether?
        Was the {product} in {box}?
        Read me the serial number of the {product}.
        I need the photos of {serial} for the police.

live_location_sharing:
  entities:
    person:
      aliases: ["follower"]
      descriptions: ["person who can see a location", "who the user shares with or looks for"]
      pool: first_name
      values: "Anahera | Dmitri | Yetunde | Soo-jin"
    circle:
      aliases: ["group"]
      descriptions: ["user-named sharing group", "what the owner calls a set of people who see each other"]
      values: "The Fam | girls on tour | Mum and Dad | walk me home | Inner Circle | cycling lot | Just Us | the in-laws | Team Okonkwo | festival crew | Kids and Carers | flatmates | Convoy to Split | night owls | Safe and Sound | cousins | Lost Again | work trip | Three of a Kind | babysitters | Home Base | dawn patrol"
    station:
      aliases: ["transit stop"]
      descriptions: ["station or terminal", "named stop where somebody arrives or leaves"]
      values: "Gare du Nord | Shinjuku | Roma Termini | Clapham Junction | Howrah Junction | Atocha | Penn Station | Flinders Street | Keleti | KL Sentral | Retiro | Utrecht Centraal | Ramses Station | Hua Lamphong | São Bento | Zürich HB | Park Station | Sirkeci | Warszawa Zachodnia | Estação da Luz | Britomart | Casa Voyageurs"
    period:
      aliases: ["duration"]
      descriptions: ["how long sharing lasts", "time before the link stops"]
      pool: duration
      values: "two hours | the rest of the day | 25 minutes"
    trigger:
      aliases: ["event"]
      descriptions: ["movement that sets off an alert", "verb for coming or going"]
      closed: true
      values: "arrives at | leaves | reaches | passes | gets to | stops at | departs from | nears"
    precision:
      aliases: ["accuracy"]
      descriptions: ["how exact the shared position is", "adjective for the level of detail"]
      closed: true
      values: "exact | approximate | precise | rough | city-level | blurred | street-level"
  intents:
    share_location:
      description: "let others see one's position"
      templates: |
        Share my location with {person} for {period}.
        Let {circle} see my {precision} position.
        send {person} my route to {station}
        I'm walking from {station}, keep {circle} posted.
        Give {person} only my {precision} location.
        Extend it by {period}.
        Can {circle} follow me for {period}?
        Tell {person} I'm outside {station}.
        use the {precision} setting for the next {period}
        Who can see me at the moment?
    set_alert:
      description: "be told when someone moves"
      templates: |
        Tell me when {person} {trigger} {station}.
        Ping {circle} as soon as my phone {trigger} {station}.
        Has {person} got to {station} yet?
        let me know if anyone in {circle} {trigger} {station}
        Alert {person} if I don't move for {period}.
        How far is {person} from {station}?
        Cancel the alert for {station}.
        I want a buzz when {person} {trigger} home.
        Who in {circle} is closest to {station}?
        Turn off all those notifications.
    manage_circle:
      description: "change who is in a group"
      templates: |
        Invite {person} to {circle}.
        Hide me from {circle} for {period}.
        make a circle called {circle}
        Remove {person} from my {circle} group.
        Switch {circle} to {precision}, please.
        Why is {person}'s position only {precision}?
        I'd like to leave {circle}.
        Go invisible for {period}.
        Wipe the history of my trip to {station}.
        stop sharing with {person}

summit_logbook:
  entities:
    peak:
      aliases: ["mountain"]
      descriptions: ["mountain or hill", "the summit that was or will be climbed"]
      values: "Ben Nevis | Triglav | Kinabalu | Toubkal | Cotopaxi | Galdhøpiggen | Hallasan | Carrauntoohil | Mount Kosciuszko | Rysy | Pico de Orizaba | Fansipan | Musala | Cadair Idris | Zugspitze | Ras Dashen | Rinjani | Half Dome | Kazbek | Yushan | Pico da Bandeira | Sgùrr nan Gillean"
    range:
      aliases: ["mountain area"]
      descriptions: ["mountain range", "the chain of hills a summit belongs to"]
      values: "Dolomites | High Tatras | Drakensberg | Cairngorms | Picos de Europa | Western Ghats | Adirondacks | Julian Alps | Cordillera Blanca | Tian Shan | Rwenzori | Pyrenees | Jotunheimen | Sierra Nevada | Kaçkar | Grampians | Alborz | Carpathians | Hida Mountains | Mournes | Pirin | Annapurna Himal"
    tick_list:
      aliases: ["goal list"]
      descriptions: ["user-named list of summits", "title of a personal set of hills to do"]
      values: "Before I'm Fifty | easy ones | With the Kids | unfinished business | One a Month | no car needed | The Big Five | dad's favourites | Sunrise Worthy | next summer | Home by Tea | knees permitting | Dream On | local lumps | Over the Border | winter round | Do Again | hut to hut | Top of Every County | training hills | Far and Away | rained off"
    height:
      aliases: ["elevation"]
      descriptions: ["height or ascent", "how high, with its unit"]
      values: "1,345 metres | 3000 feet | 800 m | two thousand metres | 14,000 ft | 2864m | 600 metres | a thousand feet | 4,167 m | 950 meters | 5200 ft | 1500m | three hundred metres | 2,500 feet | 4000 metres | 1.2 km | nine hundred metres | 7,310 feet | 450 m | 3776 meters | ten thousand feet | 1950 m"
    difficulty:
      aliases: ["grade"]
      descriptions: ["how hard a climb felt", "the user's adjective for the effort"]
      closed: true
      values: "easy | moderate | hard | strenuous | gentle | brutal | technical | exposed | steep | tough"
    companion:
      aliases: ["partner"]
      descriptions: ["who came along", "fellow walker"]
      pool: first_name
      values: "Tenzing | Mairéad | Ottavio | Lindiwe"
    day:
      aliases: ["date"]
      descriptions: ["day of an ascent", "when the user went up"]
      pool: date
      values: "last Saturday | 4 July | New Year's Day"
  intents:
    log_ascent:
      description: "record a climb"
      templates: |
        I climbed {peak} with {companion} {day}.
        Tick off {peak} and mark it {difficulty}.
        we turned back at {height} on {peak}
        Log {height} of ascent in the {range} for {day}.
        {companion} came too, add that.
        Change the date for {peak} to {day}.
        Put {peak} down as {difficulty}, my legs are gone.
        I've just bagged my first top in the {range}.
        It was a {difficulty} day, {height} up with {companion}.
        I'm at the top, check me in.
    plan_lists:
      description: "keep lists of summits"
      templates: |
        Put {peak} on {tick_list}.
        Start a list called {tick_list} for the {range}.
        share {tick_list} with {companion}
        Take the {difficulty} ones off {tick_list}.
        Add everything in the {range} above {height} to my {tick_list} list.
        Pencil in {peak} for {day}.
        {peak} can come off {tick_list} now.
        Could you order {tick_list} by height?
        {companion} recommends {peak}, save it.
        Back up my logbook.
    review_climbs:
      description: "ask about past climbs"
      templates: |
        When did I go up {peak}?
        What have I done in the {range}?
        How many are left on {tick_list}?
        show my {difficulty} climbs over {height}
        Was {companion} with me on {peak}?
        Which hill did I do {day}?
        Have I ever been higher than {height}?
        List my {range} trips with {companion}.
        How long did {peak} take me?
        is there anything {difficulty} on {tick_list}

phone_focus_modes:
  entities:
    mode:
      aliases: ["profile"]
      descriptions: ["user-named focus profile", "what the owner calls a set of do-not-disturb rules"]
      values: "Deep Work | leave me alone | Bedtime | at the wheel | Family Time | exam season | Off the Clock | in a meeting | Heads Down | baby is asleep | Shabbat | on call | No Doomscrolling | gym | Peace and Quiet | writing hour | Out of Office | prayer | Lost in a Game | night shift | Me Time | phone in a drawer"
    app:
      aliases: ["application"]
      descriptions: ["app on the phone", "program being blocked, limited or allowed"]
      values: "TikTok | Instagram | Candy Crush Saga | Outlook | Snapchat | Xiaohongshu | Discord | Pinterest | Clash of Clans | VKontakte | Gmail | ShareChat | Twitch | BeReal | Genshin Impact | Weibo | Threads | Temu | Lichess | Facebook Messenger | Bluesky | Pokémon Go"
    clock:
      aliases: ["time"]
      descriptions: ["time of day", "when a profile switches"]
      pool: time
      values: "half past nine | 22:15 | 6 in the morning"
      roles:
        start: "when it begins"
        end: "when it stops"
    limit:
      aliases: ["allowance"]
      descriptions: ["daily time allowed", "how long an app may be used"]
      pool: duration
      values: "forty minutes | an hour and a half | 18 mins"
    exception:
      aliases: ["allowed person"]
      descriptions: ["person who can always get through", "who may interrupt"]
      pool: person
      values: "Dr Vasquez | Mrs Adeyemi | Henrik Dahlgaard | Parisa Rostami"
    interruption:
      aliases: ["alert type"]
      descriptions: ["kind of notification", "which sort of disturbance"]
      closed: true
      values: "calls | texts | alarms | banners | badges | vibrations | reminders | sounds | group messages | previews"
  intents:
    schedule_mode:
      description: "turn a profile on or schedule it"
      templates: |
        Turn on {mode} until {clock.end}.
        Run {mode} from {clock.start} to {clock.end}.
        I need {mode} for {limit}.
        start {mode} at {clock.start} on weekdays
        Create a profile called {mode} that silences {interruption}.
        No {interruption} before {clock.end}, starting at {clock.start}.
        Switch to {mode} whenever I open {app}.
        Can you end {mode} at {clock.end} instead?
        is {mode} still on
        I just want some quiet.
    limit_app:
      description: "restrict an app"
      templates: |
        Limit {app} to {limit} a day.
        Block {app} during {mode}.
        give me another {limit} on {app}
        Lock {app} after {clock.start}.
        How long have I spent on {app}?
        Hide {app} {interruption} until {clock.end}.
        Which apps did I use for more than {limit}?
        Take {app} out of my {mode} profile.
        Please don't let me near {app} between {clock.start} and {clock.end}.
        Show me my screen time.
    allow_through:
      description: "make exceptions"
      templates: |
        Let {exception} through during {mode}.
        Always allow {interruption} from {exception}.
        {exception} can reach me on {app} at any hour
        Did I miss any {interruption} from {exception}?
        Remove {exception} from the exceptions for {mode}.
        Tell {exception} I'm busy until {clock.end}.
        keep {interruption} on in {mode}
        Mute {exception} for {limit}.
        Why did {app} get past {mode}?
        I'm expecting to hear from {exception}, so make it ring.

personal_diary:
  entities:
    entry:
      aliases: ["entry title"]
      descriptions: ["title of a diary entry", "heading the user gave to a day's writing"]
      pool: title
      values: "The Day We Got the Keys | Not My Best Week | Letter to Myself at Sixty | Thoughts on the Night Bus"
    journal:
      aliases: ["notebook"]
      descriptions: ["user-named diary", "which of the owner's journals"]
      values: "Morning Pages | three good things | Dear Future Me | dreams | Year in Osaka | for my eyes only | Bump to Baby | work gripes | One Line a Day | therapy homework | On the Mend | letters to dad | Gratitude | the move | Notes from the Road | brain dump | Sober Days | things the kids say | Life after Thirty | garden log | Small Joys | can't sleep"
    mood:
      aliases: ["feeling"]
      descriptions: ["how the user felt", "adjective for an emotion"]
      values: "anxious | content | homesick | elated | drained | hopeful | grumpy | calm | lonely | proud | overwhelmed | nostalgic | restless | grateful | on edge | cheerful | numb | relieved | fed up | inspired | sad | over the moon"
    town:
      aliases: ["place"]
      descriptions: ["town where an entry was written", "where the user was"]
      pool: city
      values: "Luang Prabang | Valparaíso | Ohrid | Saint-Louis | Tromsø | Kochi"
    day:
      aliases: ["date"]
      descriptions: ["date of an entry", "which day is being written about"]
      pool: date
      values: "last Sunday | May the fifth | Christmas Eve"
    attachment:
      aliases: ["media"]
      descriptions: ["thing attached to an entry", "sort of extra that goes with the text"]
      closed: true
      values: "photo | photos | sketch | voice note | video | map | screenshot | ticket stub | drawing"
  intents:
    write_entry:
      description: "write in the diary"
      templates: |
        Start an entry called {entry} in {journal}.
        I'm feeling {mood} this evening, note that down.
        Attach this {attachment} to {entry}.
        write that I got to {town} {day} and felt {mood}
        Open a fresh page in my {journal} journal.
        Backdate this to {day}.
        Can you set the place on {entry} to {town}?
        Record my mood for {day} as {mood}.
        Add the {attachment} from {town} to {journal}.
        I'd like to get something off my chest.
    reread_entries:
      description: "look back at entries"
      templates: |
        Read me what I wrote {day}.
        When was I last {mood}?
        Show my entries from {town}.
        open {entry} in {journal}
        Which days in {journal} have a {attachment}?
        Was I {mood} a lot when we lived in {town}?
        Go back to {day} in {journal}.
        I'm after the one with the {attachment}, I think I called it {entry}.
        How many {mood} days have I had since {day}?
        What was I doing a year ago?
    organise_diary:
      description: "move, lock or export entries"
      templates: |
        Lock {journal} with my fingerprint.
        Move {entry} into {journal}.
        delete the {attachment} from {day}
        Make a new diary named {journal}.
        Print all the {town} pages.
        Hide anything where I was {mood}.
        Retitle that one {entry}.
        Export {journal} up to {day}.
        Could you send just the {attachment} from {entry} to my mum?
        Gather what I wrote in {town} under {journal}.

job_hunt_tracker:
  entities:
    employer:
      aliases: ["company"]
      descriptions: ["organisation applied to", "where the user hopes to work"]
      pool: company
      values: "Grab | Andela | Vestas | Kärcher | Wipro | Ørsted | Natura | Aurecon | Etisalat | World Food Programme"
    position:
      aliases: ["job title"]
      descriptions: ["role applied for", "the job as it was advertised"]
      values: "data analyst | Head of Marketing | staff nurse | junior architect | UX researcher | forklift driver | Chief of Staff | sous chef | quantity surveyor | teaching assistant | Site Reliability Engineer | paralegal | barista | wind turbine technician | payroll officer | Product Owner | court interpreter | lab manager | copywriter | customer success lead | geologist | receptionist"
    board:
      aliases: ["job site"]
      descriptions: ["site where a job was found", "the listings service"]
      values: "Indeed | Naukri | StepStone | Seek | Glassdoor | InfoJobs | Jobberman | Welcome to the Jungle | Bayt | Pracuj.pl | JobStreet | Computrabajo | Wantedly | Xing | Reed | Kariyer.net | Finn.no | ZipRecruiter | Catho | Saramin | Wellfound | Trade Me Jobs"
    stage:
      aliases: ["status"]
      descriptions: ["stage of an application", "how far along it has got"]
      closed: true
      values: "applied | shortlisted | interviewing | rejected | offered | withdrawn | ghosted | accepted | on hold"
    salary:
      aliases: ["pay"]
      descriptions: ["pay for a job", "what the role offers"]
      pool: money
      values: "£38,000 | 65k | twelve lakh"
    keenness:
      aliases: ["interest score"]
      descriptions: ["how much the user wants the job", "number given for enthusiasm"]
      closed: true
      values: "1 | 2 | 3 | 4 | 5 | one | two | three | four | five | zero"
    recruiter:
      aliases: ["contact"]
      descriptions: ["person handling the vacancy", "who to follow up with"]
      pool: person
      values: "Wanjiru Kamau | Pieter van der Merwe | Ayşe Demirtaş | Lucio Quispe"
  intents:
    save_vacancy:
      description: "save a job"
      templates: |
        Save the {position} job at {employer}.
        I found a {position} opening on {board} paying {salary}.
        import my saved jobs from {board}
        The contact at {employer} is {recruiter}.
        {recruiter} rang me about a {position} role.
        Keep this {board} advert, my interest is about a {keenness}.
        Note that {employer} pays up to {salary}.
        Can you track the {employer} {position} post from {board}?
        I sent my CV to {recruiter} through {board}.
        Clip this advert before it disappears.
    update_application:
      description: "change an application"
      templates: |
        Move {employer} to {stage}.
        Mark the {position} one as {stage}.
        after meeting {recruiter} I'd put my interest at {keenness}
        {employer} came back with {salary}.
        Drop {employer} to a {keenness}, the commute is awful.
        Set all the old {board} ones to {stage}.
        Remind me to thank {recruiter}.
        I've been {stage} for the {position} job.
        At {salary} that one is definitely a {keenness}.
        Archive the ones that closed.
    review_search:
      description: "ask about applications"
      templates: |
        Where am I with {employer}?
        Show me everything marked {stage}.
        Which {position} jobs pay more than {salary}?
        who was I talking to at {employer}
        How many replies came from {board}?
        List the ones with an interest of at least {keenness}.
        When did I last hear from {recruiter}?
        Did I already go for {position} at {employer}?
        Send my coach the {stage} list.
        is {board} getting me anywhere

fragrance_shelf:
  entities:
    perfume:
      aliases: ["fragrance"]
      descriptions: ["name of a perfume", "which scent the user owns or wore"]
      values: "Shalimar | Terre d'Hermès | Light Blue | Baccarat Rouge 540 | Philosykos | La Vie Est Belle | Gypsy Water | No. 5 | Tam Dao | Portrait of a Lady | Mitsouko | Santal 33 | Acqua di Giò | By the Fireplace | Khamrah | L'Air du Désert Marocain | Cool Water | Hacivat | Angel | Wood Sage & Sea Salt | Malbec | Eau Sauvage"
    house:
      aliases: ["brand"]
      descriptions: ["perfume maker", "the house behind a scent"]
      values: "Guerlain | Amouage | Diptyque | Byredo | Lattafa | Serge Lutens | Penhaligon's | Nishane | O Boticário | Shiseido | Xerjoff | Jo Malone | Le Labo | Acqua di Parma | Fueguia 1833 | Ajmal | Tamburins | Frédéric Malle | Goldfield & Banks | Caron | Zoologist | Forest Essentials"
    note:
      aliases: ["ingredient"]
      descriptions: ["smell within a perfume", "ordinary word for what it smells of"]
      values: "vetiver | oud | bergamot | vanilla | fig | tuberose | leather | pink pepper | sandalwood | iris | musk | orange blossom | incense | patchouli | yuzu | tonka bean | cardamom | jasmine | oakmoss | saffron | tobacco | lily of the valley"
    tray:
      aliases: ["shelf name"]
      descriptions: ["user-named group of bottles", "what the owner calls a part of the collection"]
      values: "Safe for the Office | date night | Use It Up | smells like home | Summer in a Bottle | blind buys | Top Shelf | to swap | Only for Weddings | mum's old ones | Grab and Go | samples to try | Cold Days | regrets | Next on the List | after the gym | Signature | too much | Bed and a Blanket | travel minis | Worth Every Penny | on probation"
    wear_time:
      aliases: ["longevity"]
      descriptions: ["how long a scent lasted", "time before it faded"]
      pool: duration
      values: "six hours | barely an hour | all day"
    strength:
      aliases: ["projection"]
      descriptions: ["how strong a scent is", "adjective for how far it carries"]
      closed: true
      values: "faint | soft | moderate | strong | overpowering | subtle | loud | heavy"
  intents:
    add_bottle:
      description: "catalogue a perfume"
      templates: |
        Add {perfume} by {house} to my collection.
        I got a sample of {house} {perfume}.
        put {perfume} on the {tray} shelf
        Make a shelf called {tray} for anything with {note}.
        I've finished my bottle of {perfume}.
        Move all my {house} bottles to {tray}.
        Can you tag {perfume} with {note}?
        The {strength} ones don't belong in {tray}.
        Share {tray} with my swap group.
        Scan the barcode on this box.
    log_wear:
      description: "record wearing a perfume"
      templates: |
        I'm wearing {perfume} today.
        {perfume} lasted {wear_time} on me.
        Note that it's {strength} and mostly {note}.
        after {wear_time} all I could smell was {note}
        Mark the new {house} as {strength}.
        The {note} in {perfume} gives me a headache.
        Write down {wear_time} for the {house} one.
        I got two compliments on {perfume}, though it's quite {strength}.
        Ask me again in {wear_time} whether I still like it.
        Same as yesterday, please.
    filter_shelf:
      description: "look through one's perfumes"
      templates: |
        Which of mine have {note} in them?
        Pick something {strength} from {tray}.
        How many {house} bottles do I own?
        when did I last wear {perfume}
        Show me the ones that go on for more than {wear_time}.
        Do I have a {house} scent without {note}?
        What's on my {tray} shelf?
        Is {perfume} in {tray}?
        I fancy a {strength} {note} this evening.
        sort {tray} by how much is left
