desktop_windows:
  entities:
    program:
      aliases: ["application"]
      descriptions: ["desktop program", "the app whose window is meant"]
      values: "Excel | Blender | Visual Studio Code | Thunderbird | Photoshop | LibreOffice Writer | Zoom | GIMP | AutoCAD | Finder | DaVinci Resolve | Krita | QGIS | Notepad++ | Figma | RStudio | WPS Office | Scrivener | Inkscape | Hancom Office | PowerPoint | Total Commander"
    workspace:
      aliases: ["layout"]
      descriptions: ["user-named desktop arrangement", "what the owner calls a saved set of windows"]
      values: "Monday Admin | writing | Down to Business | two up | Client Calls | just the inbox | Edit Suite | after hours | Thesis Mode | side by side | On the Sofa | month end | Clean Slate | demo | Bits of Everything | marking essays | Night Coding | desk at home | Show and Tell | research | No Distractions | play"
    position:
      aliases: ["side"]
      descriptions: ["area of the screen", "where a window should sit"]
      closed: true
      values: "left half | right half | top left | top right | bottom left | bottom right | centre | left third | right third | top | bottom"
    display:
      aliases: ["monitor"]
      descriptions: ["screen a window is on", "which monitor is meant"]
      values: "laptop screen | Dell UltraSharp | second monitor | projector | LG Gram | big screen | Studio Display | TV | Eizo ColorEdge | iPad | ultrawide | BenQ | main display | Wacom Cintiq | portrait monitor | Samsung Odyssey | Iiyama | external screen | ViewSonic | monitor 3 | AOC | Huion Kamvas"
      roles:
        source: "the screen it comes from"
        target: "the screen it goes to"
    action:
      aliases: ["window action"]
      descriptions: ["thing done to a window", "verb for handling a window"]
      closed: true
      values: "minimise | maximise | close | hide | restore | pin | reopen | shrink | float | minimize"
    zoom:
      aliases: ["scale"]
      descriptions: ["size as a share of normal", "how much to scale the view"]
      values: "50 percent | 125% | eighty percent | double size | 150 percent | half size | 100% | ninety percent | 175% | two hundred percent | 67% | actual size | 110 percent | 75% | one and a half times | 300% | sixty percent | 133% | 2x | 40 per cent | 250% | a hundred and twenty percent"
  intents:
    arrange_window:
      description: "move or resize a window"
      templates: |
        Snap {program} to the {position}.
        Move {program} from the {display.source} to the {display.target}.
        can you {action} {program}
        Put this in the {position} of the {display.target}.
        Please {action} whatever is in the {position}.
        Bring everything over to the {display.target} off the {display.source}.
        I want {program} in the {position} at {zoom}.
        {action} all the windows on the {display}
        Get {program} off the {display.source}, people can see it.
        Where has my window gone?
    use_workspace:
      description: "save or switch layouts"
      templates: |
        Save this layout as {workspace}.
        Switch to {workspace}.
        Open {program} whenever I load {workspace}.
        show {workspace} on the {display}
        Take {program} out of my {workspace} desktop.
        In {workspace} I'd like {program} at the {position}.
        When I leave {workspace}, {action} {program}.
        Delete the {workspace} layout.
        Could you start {workspace} when I plug in the {display}?
        Go back to how it was before.
    scale_view:
      description: "change the scale"
      templates: |
        Scale {program} to {zoom}.
        Set the {display} to {zoom}.
        the text is tiny, try {zoom}
        Is the {display} still at {zoom}?
        Always open {program} at {zoom}.
        Use {zoom} for everything in {workspace}.
        {program} looks blurry on the {display}.
        Magnify the {position} for me.
        Go to {zoom} and then {action} it.
        reset the scale in {program}

wallpaper_gallery:
  entities:
    artist:
      aliases: ["painter"]
      descriptions: ["artist who made a picture", "whose work is on the screen"]
      values: "Hokusai | Hilma af Klint | Frida Kahlo | Amrita Sher-Gil | Claude Monet | Tarsila do Amaral | Emily Kame Kngwarreye | Gustav Klimt | Ben Enwonwu | Qi Baishi | Georgia O'Keeffe | Niko Pirosmani | Akseli Gallen-Kallela | Raden Saleh | Etel Adnan | Alphonse Mucha | Kim Whanki | Joaquín Sorolla | Esther Mahlangu | Ivan Aivazovsky | Maria Prymachenko | Vermeer"
    scenery:
      aliases: ["location"]
      descriptions: ["place shown in a picture", "natural sight that a photo is of"]
      values: "Salar de Uyuni | Lofoten | Ha Long Bay | Sossusvlei | Lake Baikal | Cappadocia | Milford Sound | Torres del Paine | Wadi Rum | Plitvice Lakes | Zhangjiajie | Isle of Skye | Okavango Delta | Pangong Tso | Antelope Canyon | Socotra | Lençóis Maranhenses | Jökulsárlón | Raja Ampat | Cinque Terre | Band-e Amir | Moraine Lake"
    set:
      aliases: ["rotation"]
      descriptions: ["user-named set of backgrounds", "what the owner calls a slideshow of wallpapers"]
      values: "Easy on the Eyes | the grandkids | Wish I Was There | moody | Safe for Work | autumn vibes | Blue and Gold | my own shots | Art of the Day | dogs only | After Dark | minimal | Places We've Been | big skies | Old Masters | cheer me up | Summer 24 | black and white | Under the Sea | keepers | Far from Here | patterns"
    surface:
      aliases: ["screen"]
      descriptions: ["where a wallpaper appears", "which screen gets the picture"]
      closed: true
      values: "lock screen | home screen | desktop | watch face | screensaver | login screen | chat background | tablet"
    effect:
      aliases: ["filter"]
      descriptions: ["look applied to a picture", "adjective for the visual treatment"]
      closed: true
      values: "blurred | dimmed | sepia | greyscale | vivid | tiled | stretched | faded | mirrored | grainy"
    interval:
      aliases: ["change every"]
      descriptions: ["time between pictures", "how long each one stays up"]
      pool: duration
      values: "three hours | a day | fifteen minutes"
  intents:
    set_wallpaper:
      description: "change a background"
      templates: |
        Put my {scenery} photo on the {surface}.
        Use the {artist} I saved as my {surface}.
        make the {surface} {effect}
        I'd like a {effect} version of the {scenery} one.
        Set the {surface} to something from {set}.
        Can I have the {artist} back, but {effect}?
        Keep {scenery} up for {interval}.
        I'm bored of {artist}, change the {surface}.
        Copy the {effect} one to my {surface}.
        I can't see my icons against this.
    curate_set:
      description: "organise wallpapers"
      templates: |
        Save this {artist} into {set}.
        Move the shots of {scenery} to {set}.
        start a set named {set}
        Remove {artist} from my {set} rotation.
        Favourite the {effect} {scenery} picture.
        How many by {artist} have I downloaded?
        Send my dad the one of {scenery}.
        Is {scenery} in {set} already?
        delete the {effect} copies from {set}
        Never show me this one again.
    rotate_wallpaper:
      description: "schedule changing backgrounds"
      templates: |
        Shuffle {set} every {interval}.
        Cycle through {set} on the {surface}.
        change the {surface} after {interval}
        Alternate between {artist} and my {scenery} photos.
        Pause {set} for {interval}.
        At night I want {set} {effect}.
        Show each {artist} for {interval}.
        Why has the {surface} stopped changing?
        Skip {scenery} when it comes round.
        Only use {artist} on the {surface} from now on.

lending_tracker:
  entities:
    friend:
      aliases: ["person"]
      descriptions: ["person who lends or borrows", "the other party to a loan"]
      pool: first_name
      values: "Babajide | Solveig | Xiomara | Hamish | Nasrin"
      roles:
        borrower: "who has the user's thing"
        lender: "who the user got it from"
    thing:
      aliases: ["item"]
      descriptions: ["object on loan", "ordinary noun for what changed hands"]
      values: "ladder | drill | tent | travel cot | pressure washer | sewing machine | roof box | fondue set | tripod | wheelbarrow | sleeping bag | projector | jump leads | tagine | crutches | paddleboard | suitcase | hedge trimmer | folding chairs | ukulele | rice cooker | snow chains"
    make:
      aliases: ["brand"]
      descriptions: ["brand of a lent object", "who made the thing"]
      values: "Bosch | Quechua | Thule | Janome | Manfrotto | Ryobi | Stihl | Samsonite | Vango | Tefal | Black & Decker | Epson | Fiskars | Cuckoo | Naturehike | Tramontina | BabyBjörn | Hilti | Prestige | Snow Peak | Einhell | Sea to Summit"
    due:
      aliases: ["return date"]
      descriptions: ["day it should come back", "when the loan ends"]
      pool: date
      values: "next weekend | the 19th | end of the month"
    reliability:
      aliases: ["trust score"]
      descriptions: ["score for how good a borrower is", "number the user gives someone for returning things"]
      closed: true
      values: "0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | zero | one | two | three | four | five | six | seven | eight | nine | ten"
    state:
      aliases: ["condition"]
      descriptions: ["state it came back in", "adjective for how the object looks"]
      values: "spotless | muddy | cracked | fine | bent | soaking wet | scuffed | rusty | good as new | filthy | torn | chipped | sticky | intact | blunt | mouldy | dusty | in pieces | dented | stained | clean | wobbly"
  intents:
    record_loan:
      description: "note a loan"
      templates: |
        I lent my {make} {thing} to {friend.borrower}.
        {friend.borrower} has the {thing} until {due}.
        I borrowed a {thing} from {friend.lender}.
        note that {friend.lender} wants the {make} back by {due}
        {friend.lender} let me have the {thing} and I passed it on to {friend.borrower}.
        The {thing} was {state} when it left here.
        Give {friend.borrower} until {due}.
        Can you log the {make} {thing} as out?
        This {thing} belongs to {friend.lender} and it's already {state}.
        Somebody's just borrowed something, take a note.
    close_loan:
      description: "record a return"
      templates: |
        {friend.borrower} brought the {thing} back {state}.
        I've returned the {make} to {friend.lender}.
        Put {friend.borrower}'s reliability at {reliability}.
        the {make} {thing} is home and it's {state}
        It came back {state}, so that's a {reliability} for trust.
        Tell {friend.borrower} to keep the {thing}.
        {friend.borrower} was early, make it a {reliability}.
        I'll drop the {thing} at {friend.lender}'s {due}.
        Mark the {make} as {state} and close the loan.
        Clear the finished ones.
    chase_loan:
      description: "ask about open loans"
      templates: |
        Who has my {thing}?
        What's due back {due}?
        Nudge {friend.borrower} about the {make} {thing}.
        have I still got anything of {friend.lender}'s
        Show me people with a trust score below {reliability}.
        Whose is this {make} {thing}?
        Which things came back {state}?
        I need the {thing} by {due}, can you ask for it?
        How long has {friend.borrower} had the {make}?
        only offer my stuff to people on {reliability} or more

quote_keeper:
  entities:
    author:
      aliases: ["source person"]
      descriptions: ["person being quoted", "who said or wrote the words"]
      values: "Rumi | Wangari Maathai | Seneca | Maya Angelou | Rabindranath Tagore | Clarice Lispector | Laozi | Marie Curie | Chinua Achebe | Wisława Szymborska | Ibn Khaldun | Simone Weil | José Rizal | Sei Shōnagon | Václav Havel | Sor Juana Inés de la Cruz | Desmond Tutu | Kahlil Gibran | Tove Jansson | Thich Nhat Hanh | Michel de Montaigne | Yogi Berra"
    saying:
      aliases: ["quotation"]
      descriptions: ["words of a saved quotation", "the line itself"]
      values: "this too shall pass | know thyself | less is more | fortune favours the bold | still waters run deep | make haste slowly | the only way out is through | little by little | well begun is half done | time heals all wounds | carpe diem | fall seven times, stand up eight | no rain, no flowers | hope is a discipline | look before you leap | all things flow | measure twice, cut once | love conquers all | practice makes perfect | the map is not the territory | begin anywhere | many hands make light work"
    board:
      aliases: ["collection"]
      descriptions: ["user-named collection of quotations", "what the owner calls a page of saved lines"]
      values: "Words to Live By | for the speech | Bad Days | tattoo ideas | On the Fridge | made me laugh | Pep Talks | for my daughter | Food for Thought | essay openers | Stoics | things nan said | Read When Lost | classroom wall | Short and Sweet | cards and toasts | Hard Truths | monday fuel | In Memory | not sure I agree | Gold | slide fillers"
    theme:
      aliases: ["topic"]
      descriptions: ["what a quotation is about", "abstract noun used as a tag"]
      values: "courage | grief | patience | friendship | ambition | forgiveness | time | failure | kindness | freedom | solitude | ageing | justice | curiosity | home | money | leadership | doubt | parenthood | hard work | beauty | change"
    language:
      aliases: ["translation"]
      descriptions: ["language of a quotation", "which language to show it in"]
      pool: language
      values: "Farsi | Latin | Yoruba"
    time:
      aliases: ["hour"]
      descriptions: ["time a quotation is shown", "when the daily line appears"]
      pool: time
      values: "7:15 | noon | eight in the evening"
  intents:
    keep_quote:
      description: "save a quotation"
      templates: |
        Save the line {saying} to {board}.
        Write down {saying} and credit it to {author}.
        keep this {author} quote under {theme}
        I just heard someone say {saying}, hang on to that.
        Put everything by {author} in {board}.
        Make a board called {board} about {theme}.
        That one isn't by {author}, remove the credit.
        Store the {language} original alongside it.
        Can you tag {saying} with {theme}?
        Grab the text I've highlighted.
    recall_quote:
      description: "read back saved quotations"
      templates: |
        What have I saved from {author}?
        Read me one on {theme} from {board}.
        who did I put down for {saying}
        How does {saying} go in {language}?
        Do I have any {author} lines about {theme}?
        Show only the {language} ones in {board}.
        I need something on {theme} for a card.
        Which board is {saying} on?
        count the {author} quotes in my {board} collection
        Give me a random one.
    share_quote:
      description: "send or schedule quotations"
      templates: |
        Show me one from {board} every day at {time}.
        Text my son {saying} at {time}.
        Make a poster of the {author} one in {language}.
        move my daily quote to {time}
        Print {board} for me.
        Wake me with some {author} at {time}.
        Translate {board} into {language} and email it to me.
        I'd like a line about {theme} around {time}.
        Could you put {saying} on my widget?
        Leave {author} out when you share {board}.

travel_scratch_map:
  entities:
    country:
      aliases: ["nation"]
      descriptions: ["country on the user's map", "which nation was or will be visited"]
      pool: country
      values: "Kyrgyzstan | São Tomé and Príncipe | Timor-Leste | Suriname"
    town:
      aliases: ["city"]
      descriptions: ["town the user has been to", "a stop on a trip"]
      pool: city
      values: "Bukhara | Antsirabe | Sucre | Gjirokastër | Hội An | Nuuk | Harar"
    site:
      aliases: ["heritage site"]
      descriptions: ["famous site ticked off", "monument or ruin that was seen"]
      values: "Angkor Wat | Petra | Great Zimbabwe | Tikal | Borobudur | Hampi | Meteora | Lalibela | Persepolis | Bagan | Chan Chan | Alhambra | Nan Madol | Mont-Saint-Michel | Volubilis | Göbekli Tepe | Skara Brae | Registan | Himeji Castle | Wieliczka Salt Mine | Ciudad Perdida | Great Mosque of Djenné"
    trip:
      aliases: ["journey name"]
      descriptions: ["user's name for a past journey", "title that groups the stops of one trip"]
      values: "Gap Year | the long way home | Silk Road by Bus | honeymoon | Two Idiots and a Van | roots trip | Coast to Coast | summer of 99 | Mum Turns Sixty | first time solo | Down the Danube | the one with the goat | Sabbatical | baltic loop | East of Everything | work jaunts | Before the Baby | island hopping | Big Trip 2 | north by train | Chasing the Eclipse | lost luggage tour"
    year:
      aliases: ["when"]
      descriptions: ["year of a visit", "which year the user was there"]
      pool: year
      values: "2008 | 1996 | twenty twenty-two"
    visit:
      aliases: ["status"]
      descriptions: ["kind of visit", "how a place counts on the map"]
      closed: true
      values: "visited | lived in | passed through | wishlisted | worked in | studied in | planned | revisited"
  intents:
    mark_place:
      description: "mark somewhere on the map"
      templates: |
        Scratch off {country}, I went in {year}.
        Mark {town} as {visit}.
        I finally saw {site}!
        we {visit} {town} {country} back in {year}
        Tick {site} and date it {year}.
        Change {country} to {visit}.
        I've never been to {town}, take it off.
        Can you add {site} to the things I saw in {country}?
        I only {visit} {country}, does that count?
        Fill in the map from my photos.
    group_trip:
      description: "organise places in trips"
      templates: |
        Make a trip called {trip} for {year}.
        {town} was part of {trip}.
        Put {site} in {trip}, right after {town}.
        group all my {country} stops under {trip}
        Share {trip} with my parents.
        Use the picture of {site} as the cover for {trip}.
        I think {trip} was actually in {year}.
        Drop {town} from my {trip} route.
        Draw a line from {town} to {site}.
        Order a print of my map.
    travel_stats:
      description: "ask where one has been"
      templates: |
        When was I in {town}?
        How many places have I {visit} in {country}?
        where did I go in {year}
        Which trip did I see {site} on?
        Show me only the countries I've {visit}.
        How far did we travel on {trip}?
        Have I been back to {country} since {year}?
        Did {trip} include {site}?
        List what I've ticked off near {town}.
        what's left to see in {country}

matchday_scrapbook:
  entities:
    club:
      aliases: ["team"]
      descriptions: ["sports team", "a side the user watched"]
      values: "Boca Juniors | St Pauli | Kaizer Chiefs | Urawa Red Diamonds | Hibernian | Al Ahly | Fenerbahçe | Mohun Bagan | Rayo Vallecano | Bodø/Glimt | Portland Timbers | Ferencváros | Raja Casablanca | Colo-Colo | Accrington Stanley | Persib Bandung | Hajduk Split | Gor Mahia | Grêmio | Union Saint-Gilloise | Wellington Phoenix | Queen of the South"
      roles:
        home: "the hosts"
        away: "the visitors"
    ground:
      aliases: ["stadium"]
      descriptions: ["stadium attended", "where the match was played"]
      values: "La Bombonera | Anfield | San Siro | Maracanã | Estadio Azteca | Craven Cottage | Signal Iduna Park | Salt Lake Stadium | De Kuip | Stade Vélodrome | Moses Mabhida | Mestalla | Azadi Stadium | Tynecastle | Estádio da Luz | Poljud | Bukit Jalil | Dalymount Park | Saitama Stadium | Centenario | Parken | Stadium of Light"
    player:
      aliases: ["footballer"]
      descriptions: ["player the user saw", "who stood out on the pitch"]
      values: "Marta | Son Heung-min | Mohamed Salah | Luka Modrić | Sam Kerr | Sunil Chhetri | Asisat Oshoala | Riquelme | Aitana Bonmatí | Jay-Jay Okocha | Kaoru Mitoma | Khvicha Kvaratskhelia | Ada Hegerberg | Teemu Pukki | Ali Daei | Keylor Navas | Wendie Renard | Percy Tau | Virgil van Dijk | Paolo Guerrero | Henrik Larsson | N'Golo Kanté"
    aspect:
      aliases: ["category"]
      descriptions: ["part of the day being scored", "what the user is giving a mark for"]
      closed: true
      values: "atmosphere | view | pies | seats | queues | pitch | stewarding | toilets | singing | parking"
    mark:
      aliases: ["score"]
      descriptions: ["mark the user awards", "personal score for part of the visit"]
      pool: number
      values: "six | 8.5 | three"
    day:
      aliases: ["date"]
      descriptions: ["day of a match", "when the user attended"]
      pool: date
      values: "Boxing Day | last Wednesday | 2 April"
  intents:
    log_match:
      description: "record a match attended"
      templates: |
        I was at {club.home} against {club.away} {day}.
        Check me in at {ground}.
        We followed {club.away} to {ground} {day}.
        add {club.away} away at {club.home} to my scrapbook
        I saw {player} score at {ground}.
        Save this ticket under {club.home} versus {club.away}.
        Note that I got {player}'s autograph {day}.
        Can you log my first visit to {ground}?
        {club.home} hosted and {player} was sent off, write that in.
        Attach these photos to the last game.
    score_visit:
      description: "give marks to a day out"
      templates: |
        The {aspect} at {ground} deserves {mark}.
        Make {player} my player of the match.
        put {mark} for {aspect}
        I'd say {player} was worth {mark} {day}.
        Knock the {aspect} down to {mark} for the {club} game.
        What did I put for {aspect} at {ground}?
        Rank my grounds by {aspect}.
        For {aspect}, {ground} can't be more than {mark}.
        Share my marks for {ground} with the {club} supporters' chat.
        I'll score it when I get home.
    browse_matches:
      description: "look back at matches"
      templates: |
        How many times have I seen {club}?
        Have I ever been to {ground}?
        did I see {player} play for {club}
        Which match did I go to {day}?
        Show me grounds where the {aspect} got over {mark}.
        When did I watch {club.away} visit {club.home}?
        List every game with {player} in it.
        Who did I go to {ground} with?
        What's {club}'s record when I'm there?
        find my pictures of {player} at {ground}

pantry_stock:
  entities:
    food:
      aliases: ["ingredient"]
      descriptions: ["food kept at home", "ordinary name of something in the cupboards"]
      values: "chickpeas | gochujang | basmati rice | tahini | frozen peas | masa harina | miso | oat milk | ghee | sardines | teff flour | harissa | eggs | soba noodles | dulce de leche | plantains | feta | red lentils | fish sauce | sauerkraut | peanut butter | egusi"
    brand:
      aliases: ["make"]
      descriptions: ["brand of a food", "the name on the packet"]
      values: "Barilla | Kikkoman | Amul | Goya | Heinz | Lee Kum Kee | Bonne Maman | Mutti | Indomie | Ottogi | Tilda | Oatly | La Costeña | Dr. Oetker | Al Wadi | Koo | Ülker | Bob's Red Mill | Maggi | Podravka | Mae Ploy | Wattie's"
    count:
      aliases: ["quantity"]
      descriptions: ["how many there are", "number of packs or units"]
      pool: number
      values: "two | a dozen | half"
    unit:
      aliases: ["container"]
      descriptions: ["unit food is counted in", "the packaging or measure"]
      closed: true
      values: "tin | tins | jar | jars | bag | bags | packet | packets | bottle | bottles | kilos | grams | boxes | cartons | tubs"
    spot:
      aliases: ["storage place"]
      descriptions: ["where food is stored", "place in the kitchen"]
      values: "fridge | chest freezer | larder | top shelf | spice drawer | salad crisper | bread bin | corner cupboard | garage fridge | fridge door | baking cupboard | cellar | fruit bowl | bottom drawer | snack box | freezer | utility room | pull-out rack | counter | cool box | back of the pantry | overflow shelf"
    expiry:
      aliases: ["use-by date"]
      descriptions: ["when food goes off", "date on the label"]
      pool: date
      values: "Thursday | the 22nd | March 2027"
  intents:
    stock_up:
      description: "add food"
      templates: |
        Add {count} {unit} of {brand} {food}.
        I put the {food} in the {spot}.
        The {food} is good until {expiry}.
        we've got {count} more {unit} in the {spot}
        I've just unpacked some {brand} {food} dated {expiry}.
        Move the {brand} {unit} to the {spot}.
        Can you count {food} in {unit} from now on?
        Everything in the {spot} needs eating by {expiry}.
        Remember that we prefer {brand} for {food}.
        Read this receipt and add it all.
    use_up:
      description: "take food off the list"
      templates: |
        I used {count} {unit} of {food}.
        We're out of {food}.
        throw out the {brand} {food}
        There are only {count} {unit} left.
        I opened the {food}, so change it to {expiry}.
        Clear the {spot}, the power went off.
        Tell me when the {food} drops below {count}.
        Take {count} {brand} {unit} off for the food bank.
        somebody finished the {food} in the {spot}
        That was a mistake, put it back.
    check_stock:
      description: "ask what is in"
      templates: |
        Do we have any {food}?
        What goes off before {expiry}?
        How many {unit} of {food} are in the {spot}?
        show me all the {brand} stuff
        Where did I put the {brand} {food}?
        Will the {food} keep until {expiry}?
        Read out what's in the {spot}.
        Have we got at least {count} {unit} of {food}?
        Send my husband a list of what's low in the {spot}.
        is the {food} we have the {brand} one

call_screening:
  entities:
    number:
      aliases: ["phone number"]
      descriptions: ["number that rang", "the digits shown on the screen"]
      pool: phone
      values: "0161 496 0753 | 555-0166 | +44 7700 900288"
    organisation:
      aliases: ["business"]
      descriptions: ["organisation that is calling", "the firm or body on the line"]
      values: "Telstra | Banco Santander | Bupa | Jio | DHL | Movistar | State Farm | MTN | Octopus Energy | Correios | Rogers | PostNL | Red Cross | Globe Telecom | Foxtons | Swisscom | Aramex | Mayo Clinic | Bouygues | Absa | Ipsos | Groote Schuur Hospital"
    caller:
      aliases: ["person"]
      descriptions: ["person who rang", "who left the message"]
      pool: person
      values: "Mr Szczepański | Leilani Kahale | Obinna Eze | Dr Thirunavukarasu"
    call_type:
      aliases: ["category"]
      descriptions: ["kind of call", "ordinary word for what a call is about"]
      values: "spam | sales | survey | delivery | scam | work | robocall | charity | medical | political | wrong number | school | debt collection | personal | recruitment | silent | appointment | marketing | prank | insurance | emergency | customer service"
    handling:
      aliases: ["action"]
      descriptions: ["what to do with a call", "verb for the treatment a caller gets"]
      closed: true
      values: "block | silence | allow | screen | reject | unblock | divert | answer | record | ignore"
    greeting:
      aliases: ["voicemail greeting"]
      descriptions: ["user-named voicemail message", "what the owner calls one of their recorded greetings"]
      values: "Back on Monday | the polite one | Gone Fishing | work hours | On Leave | short and sharp | Text Me Instead | en español | Away till June | default | Not Interested | kids' version | In Surgery | driving | Closed for Eid | new number | Leave It with Me | funny one | After Six | abroad | Try the Office | holiday 2"
    when:
      aliases: ["time"]
      descriptions: ["when a call came in", "day and time of a call"]
      pool: datetime
      values: "yesterday around four | Friday lunchtime | this morning at 8"
  intents:
    set_rule:
      description: "decide how calls are handled"
      templates: |
        Please {handling} {number}.
        I want you to {handling} all {call_type} calls.
        always {handling} {organisation}
        Can you {handling} {caller} until {when}?
        Label {number} as {call_type}.
        {organisation} keeps ringing from {number}, {handling} it.
        That wasn't {call_type}, it was {caller}.
        If {caller} from {organisation} rings, {handling} the call.
        Report the one from {when} as {call_type}.
        Make these people stop.
    review_calls:
      description: "go through calls and voicemail"
      templates: |
        Who rang {when}?
        Did {organisation} leave a message?
        read me the voicemail from {caller}
        How many {call_type} calls did I get?
        Is {number} really {organisation}?
        Keep the message {caller} left {when}.
        Delete every {call_type} voicemail.
        Show me missed calls from {organisation} since {when}.
        ring {caller} back on {number}
        Have I got any new messages?
    choose_greeting:
      description: "manage voicemail greetings"
      templates: |
        Switch my greeting to {greeting}.
        Use {greeting} for {call_type} calls.
        When {caller} rings, use {greeting}.
        turn {greeting} off {when}
        I'd like to make a new greeting called {greeting}.
        Which greeting does {organisation} hear?
        Give {number} the {greeting} message.
        Let me hear {greeting} before it goes live.
        Could {greeting} start {when}?
        Make sure {caller} never gets {greeting}.

lost_belongings_locator:
  entities:
    belonging:
      aliases: ["item"]
      descriptions: ["object with a tracker on it", "ordinary noun for the thing that's lost"]
      values: "keys | wallet | backpack | umbrella | bike | passport holder | glasses case | remote | camera bag | pushchair | handbag | laptop sleeve | scooter | gym bag | violin case | lanyard | purse | toolbox | suitcase | water bottle | walking stick | lunchbox"
    tracker:
      aliases: ["tag model"]
      descriptions: ["make of tracking tag", "which product is attached"]
      values: "AirTag | Tile Mate | Chipolo One | Galaxy SmartTag | Pebblebee Clip | Moto Tag | Eufy SmartTrack | Tile Slim | Chipolo Card Spot | JioTag | Nut Find3 | Cube Shadow | Orbit | Musegear Finder | Tile Pro | Huawei Tag | Ugreen Finder | Knog Scout | Nomad Tracking Card | Gigaset Keeper | Baseus T2 | Invoxia"
    nickname:
      aliases: ["tag name"]
      descriptions: ["user's name for a tag", "what the owner calls a tracker in the app"]
      values: "Old Faithful | spare set | Not Again | big red | The Escape Artist | work one | Where Art Thou | number 3 | Houdini | mum's spare | Bag of Tricks | little blue | Lost Cause | school run | Precious | the good one | Find Me | tag b | Wandering Star | backup | Out and About | Sir Loses a Lot"
    venue:
      aliases: ["place"]
      descriptions: ["named place where something was left", "where it was last seen"]
      values: "Westfield Stratford | Dubai Mall | Retiro Park | Bibliothèque Mazarine | Chatuchak Market | Vondelpark | Sandton City | Bondi Beach | Ibirapuera | Galeries Lafayette | Széchenyi Baths | Cubbon Park | Eaton Centre | Tsim Sha Tsui | Mauerpark | Pike Place Market | Lotte World | Khan el-Khalili | Tivoli Gardens | SM Megamall | Addenbrooke's Hospital | Plaza de Armas"
    signal:
      aliases: ["alert"]
      descriptions: ["how a tag draws attention", "verb for what the tracker should do"]
      closed: true
      values: "ring | beep | flash | vibrate | chirp | buzz | blink | chime"
    helper:
      aliases: ["shared with"]
      descriptions: ["person who can also see a tag", "who helps look"]
      pool: first_name
      values: "Ilse | Kwabena | Rosalía | Tariq"
  intents:
    locate_item:
      description: "find something"
      templates: |
        Where did I leave my {belonging}?
        Make {nickname} {signal}.
        I think my {belonging} might be at {venue}.
        can you get the {tracker} on my {belonging} to {signal}
        Is {nickname} still at {venue}?
        When was the {tracker} last seen?
        Guide me to {nickname}.
        I had the {belonging} when we left {venue}, check again.
        Have it {signal} again, I nearly had it.
        I've lost everything this morning.
    set_up_tag:
      description: "add or configure a tag"
      templates: |
        Pair this {tracker} and name it {nickname}.
        I've put a {tracker} on the {belonging}.
        Rename my {belonging} tag to {nickname}.
        how's the battery in {nickname}
        Don't warn me when I leave the {belonging} at {venue}.
        Forget the old {tracker}.
        {nickname} is on my {belonging} now.
        Could the {tracker} {signal} if I walk away from it?
        Treat {venue} as a safe place for {nickname}.
        List all my tags.
    share_tag:
      description: "get help from someone"
      templates: |
        Share {nickname} with {helper}.
        Ask {helper} to look for my {belonging} at {venue}.
        does {helper} have the {belonging}
        Let {helper} make it {signal}.
        I'm giving the {tracker} to {helper}.
        Mark {nickname} as lost near {venue}.
        Stop {helper} seeing my {belonging}.
        Tell {helper} that {nickname} turned up at {venue}.
        Send {venue} a description of my {belonging}.
        Why can't {helper} see the {tracker}?

citation_library:
  entities:
    author:
      aliases: ["researcher"]
      descriptions: ["author of a saved paper", "whose research it is"]
      values: "Elinor Ostrom | Tu Youyou | Amartya Sen | Kahneman | Maryam Mirzakhani | Shinya Yamanaka | Karikó | Achille Mbembe | Bourdieu | Fei-Fei Li | Paulo Freire | Abdus Salam | Esther Duflo | Ramón y Cajal | Linda Tuhiwai Smith | Vygotsky | Chandrasekhar | Ada Yonath | Hofstede | Quarraisha Abdool Karim | Emmy Noether | Watts and Strogatz"
    journal:
      aliases: ["publication"]
      descriptions: ["academic journal", "where a paper was published"]
      values: "The Lancet | Nature | Econometrica | Physical Review Letters | Angewandte Chemie | PLOS One | Current Science | Annales | Acta Mathematica | BMJ | Cell | Journal of African History | Cadernos de Saúde Pública | Mind | Ecology Letters | Past & Present | JAMA | Monumenta Nipponica | Water Research | Language in Society | eLife | Economic and Political Weekly"
    project:
      aliases: ["collection"]
      descriptions: ["user-named set of references", "what the owner calls a folder of papers"]
      values: "Chapter Three | lit review | To Read Properly | grant 2026 | Methods I Don't Understand | for the viva | Teaching | reviewer two | Soil and Water | background | Cite or Die | journal club | Against My Argument | masters essay | Classics | maybe relevant | Paper with Noor | old ideas | State of the Art | week 5 seminar | Loose Ends | from my supervisor"
    style:
      aliases: ["citation style"]
      descriptions: ["referencing style", "the format for a bibliography"]
      closed: true
      values: "APA | MLA | Chicago | Harvard | Vancouver | IEEE | OSCOLA | ABNT | Turabian | BibTeX"
    year:
      aliases: ["published"]
      descriptions: ["year of publication", "when a paper came out"]
      pool: year
      values: "2014 | 1990 | two thousand and six"
    part:
      aliases: ["section"]
      descriptions: ["piece of a saved paper", "which bit of the record is wanted"]
      closed: true
      values: "abstract | highlights | notes | figures | DOI | page numbers | keywords | appendix | annotations | full text"
  intents:
    file_reference:
      description: "save and organise papers"
      templates: |
        File this {journal} paper under {project}.
        Put {author} {year} in {project}.
        create a collection called {project}
        The year on the {author} one should be {year}.
        Save the {part} too.
        Can you move everything from {journal} into my {project} folder?
        I don't need {author} in {project} any more.
        Fill in the missing {part} for the {journal} article.
        This came out in {journal} in {year}, fix the record.
        Merge the duplicates in my library.
    filter_library:
      description: "look through one's references"
      templates: |
        What do I have by {author}?
        Read me the {part} of {author} {year}.
        show the {journal} papers in {project}
        Hide anything older than {year}.
        Did I keep the {author} piece from {journal}?
        Which ones in {project} have no {part}?
        Open my {part} on {author}.
        How many of mine are from {journal} since {year}?
        sort {project} by first author
        What did I add most recently?
    export_references:
      description: "cite or share references"
      templates: |
        Cite {author} {year} in {style}.
        Make a {style} bibliography from {project}.
        switch the whole thing to {style}
        Send my supervisor {project} with the {part}.
        Copy the {journal} reference as {style}.
        Does {style} need the {part}?
        I'm submitting to {journal}, so reformat {project}.
        Leave the {part} out of the export.
        Could you give me all my {author} references in {style}?
        share {project} with the lab
