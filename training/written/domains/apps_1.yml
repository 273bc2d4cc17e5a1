address_book:
  entities:
    contact:
      aliases: ["person", "card name"]
      descriptions: ["name on a contact card", "whose details the user is saving or looking up"]
      pool: person
      values: "Ngozi Adichie-Bello | Þóra Einarsdóttir | Tran Quoc Bao | Wiremu Parata | Siobhán Ní Bhriain"
    employer:
      aliases: ["workplace"]
      descriptions: ["organisation a contact works for", "the firm or institution written on someone's card"]
      values: "Embraer | Safaricom | Banco de Chile | Wärtsilä | Médecins Sans Frontières | Air Liquide | University of Otago | Grupo Bimbo | Petronas | Ernst & Young | Dangote Cement | Škoda Auto | the Met Office | Rakuten | Aga Khan Foundation | Orlen | Charité | Mahindra | Turkcell | Hydro-Québec | Fonterra | Novo Nordisk"
    group:
      aliases: ["circle", "contact list"]
      descriptions: ["user-named set of contacts", "what the owner calls a bunch of people filed together"]
      values: "Parents from Year Four | old flatmates | In Case of Emergency | Friends of Dad | five a side | Lisbon lot | people to thank | Neighbours | Class of 2009 | cousins on mum's side | Tradesmen I Trust | the night shift | VIP | Erasmus Gang | school run | Met at the Expo | la familia | do not lose touch | Temple Committee | clients | Up the Hill | Sunday swimmers"
    number:
      aliases: ["telephone"]
      descriptions: ["a telephone number", "digits to dial to reach someone"]
      pool: phone
      values: "555-0119 | 020 7946 0321 | 07700 900414"
    field:
      aliases: ["detail"]
      descriptions: ["part of a contact card", "which piece of information about a person is meant"]
      closed: true
      values: "surname | nickname | postcode | job title | middle name | website | home address | email | pronouns | photo"
    relation:
      aliases: ["relationship"]
      descriptions: ["how someone is related to the user", "everyday word for a family or social tie"]
      values: "sister | landlord | godfather | mother-in-law | dentist | best friend | stepson | boss | niece | accountant | next-door neighbour | fiancée | great aunt | childminder | business partner | ex-husband | cousin | driving instructor | grandpa | lodger | half brother | mentor"
  intents:
    save_contact:
      description: "create or edit a contact"
      templates: |
        Create a card for {contact} who works at {employer}.
        Save {number} as my {relation}.
        Remember that {contact} is my {relation}.
        I just met {contact} from {employer} and the number is {number}
        can you clear the {field} I have for {contact}
        My {relation} has left and is now with {employer}.
        The {field} is spelled wrong on my {relation}'s card.
        please add {number} to {contact}
        Make the {employer} switchboard {number}.
        Merge all my duplicate cards.
    group_contacts:
      description: "arrange contacts in groups"
      templates: |
        Put {contact} in {group}.
        I want everyone from {employer} moved into my {group} group
        Take my {relation} out of {group}, please.
        Start a new circle called {group}.
        could you sort {group} by {field}
        {contact} belongs with {group} now.
        Share the whole of {group} with {contact}.
        file my {relation} {contact} under {group}
        Hide the {field} when I send out {group}.
        Which of my groups are empty?
    look_up_contact:
      description: "find someone's details"
      templates: |
        What {field} do I have for {contact}?
        Who do I know at {employer}?
        Whose number is {number}?
        read me my {relation}'s {field}
        Is {contact} still listed under {employer}?
        Show me anyone in {group} with no {field}.
        I need the {field} of that woman from {employer}.
        Did I ever save {number}, or did I only dream it?
        How many people are in {group}?
        bring up {contact} for me

household_budget:
  entities:
    amount:
      aliases: ["sum"]
      descriptions: ["an amount of money", "how much was spent or is set aside"]
      pool: money
      values: "42 euros | eighteen fifty | ₹900"
    merchant:
      aliases: ["shop", "payee"]
      descriptions: ["business where money was spent", "the name that shows on the receipt"]
      values: "Mercadona | Trader Joe's | Pick n Pay | Żabka | Lawson | Coles | Albert Heijn | Oxxo | Marks & Spencer | Big Bazaar | Canadian Tire | Migros | Decathlon | Jollibee | Rossmann | Esselunga | Pão de Açúcar | Bunnings | Naivas | Pret a Manger | Clas Ohlson | Lulu Hypermarket"
    envelope:
      aliases: ["budget name"]
      descriptions: ["user-named slice of the budget", "what the owner calls the pot that spending counts against"]
      values: "Fun Money | bits for the house | Back to School | just in case | Treats for Me | keep the car alive | Diwali 2026 | the boring stuff | Kids | nights out | Roof over Our Heads | dog fund | Everything Else | weekly shop | Oops | coffee and cake | Trip to Oaxaca | his and hers | Rainy Day | work lunches | New Baby | odds and ends"
    purchase:
      aliases: ["item"]
      descriptions: ["ordinary thing that was bought", "common noun for what the money went on"]
      values: "petrol | nappies | groceries | stamps | light bulbs | cat litter | bus tickets | toothpaste | socks | firewood | printer ink | sandwiches | parking | cough syrup | school shoes | batteries | flowers | bin bags | takeaway | compost | haircuts | washing powder"
    day:
      aliases: ["date"]
      descriptions: ["day of a transaction", "when the money went out"]
      pool: date
      values: "last Tuesday | the 3rd | payday"
    method:
      aliases: ["paid with"]
      descriptions: ["means of payment", "how the user paid"]
      closed: true
      values: "cash | debit card | credit card | cheque | bank transfer | voucher | direct debit | contactless"
  intents:
    log_spending:
      description: "record an expense"
      templates: |
        I spent {amount} on {purchase} at {merchant}.
        Log {amount} at {merchant} for {day}.
        put the {merchant} {purchase} down under {envelope}
        I paid {amount} by {method} {day}.
        Take {amount} out of {envelope} for {purchase}.
        That {merchant} payment was actually by {method}.
        Please note that I bought {purchase} {day}, about {amount}.
        count everything from {merchant} as {envelope}
        We got {purchase} and paid by {method}, it came to {amount}
        Undo that last entry.
    adjust_budget:
      description: "set or change a budget"
      templates: |
        Cap {envelope} at {amount} a month.
        I'd like a new envelope named {envelope}.
        Can you top up {envelope} with {amount}?
        warn me if I go over {amount} at {merchant}
        Stop counting {purchase} in my {envelope} budget.
        Reset {envelope} on {day}.
        Leave {method} payments out of {envelope}.
        Allow me {amount} for {purchase} from now on.
        get rid of {envelope}, we never use it
        Roll over whatever is left.
    review_spending:
      description: "ask about past spending"
      templates: |
        How much is left in {envelope}?
        What have I spent at {merchant} since {day}?
        Show me every {method} payment above {amount}.
        when did I last buy {purchase}
        Was it {merchant} that charged me {amount}?
        Tell me what {purchase} cost us in total.
        List only the {merchant} entries in {envelope}.
        Did anything go out by {method} {day}?
        Am I paying more for {purchase} at {merchant} than I used to?
        why is {envelope} in the red

habit_tracker:
  entities:
    habit:
      aliases: ["activity"]
      descriptions: ["thing the user tries to do regularly", "the practice being tracked, usually an -ing phrase"]
      values: "flossing | meditating | making the bed | stretching | tai chi | drinking water | journaling | walking the dog | practising kanji | cold showers | calling my gran | sketching | taking the stairs | qigong | watering the plants | cycling to work | tidying my desk | yoga nidra | going to bed early | packing lunch | calligraphy | breathing exercises"
    routine:
      aliases: ["habit stack"]
      descriptions: ["user's name for a set of habits", "title given to a routine or challenge"]
      values: "Rise and Shine | wind down | New Year New Me | before the kids wake | Dry January | small wins | Out the Door | Sunday reset | One Thing a Day | after work | Operation Calm | back on track | Lent | thirty days of less | Monk Mode | the bare minimum | Fit by Forty | lights out | Ramadan Goals | be a grown up | First Things First | slow mornings"
    frequency:
      aliases: ["how often"]
      descriptions: ["how often a habit repeats", "the rhythm the user commits to"]
      values: "daily | twice a week | every other day | on weekdays | weekly | three times a day | each morning | every night | fortnightly | once a month | at weekends | hourly | every Sunday | five days a week | nightly | twice daily | Mondays and Thursdays | every third day | each lunchtime | monthly | 4 times a week | most evenings"
    length:
      aliases: ["duration"]
      descriptions: ["time spent on a habit", "how long one session lasts"]
      pool: duration
      values: "twelve minutes | a quarter of an hour | 35 mins"
    effort:
      aliases: ["difficulty score"]
      descriptions: ["score for how hard it felt", "the mark the user gives a session"]
      closed: true
      values: "1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | one | two | three | four | five | six | seven | eight | nine | ten"
    outcome:
      aliases: ["status"]
      descriptions: ["result of a day's habit", "word saying whether it happened"]
      closed: true
      values: "done | skipped | missed | completed | half done | postponed | failed | finished"
    buddy:
      aliases: ["accountability partner"]
      descriptions: ["friend who follows the user's progress", "who gets to see the streak"]
      pool: first_name
      values: "Oyelaran | Maialen | Thandeka | Jyrki"
  intents:
    create_habit:
      description: "set up a habit or routine"
      templates: |
        I want to start {habit} {frequency}.
        Add {length} of {habit} to {routine}.
        Build me a routine called {routine}.
        nudge me about {habit} {frequency}
        Make {routine} repeat {frequency} instead.
        Could {buddy} join me for {routine}?
        Cut {habit} down to {length}, I can't keep up.
        drop {habit} from my {routine} routine
        Send {buddy} my progress {frequency}.
        Help me pick something easy to begin with.
    check_in:
      description: "record a day's result"
      templates: |
        Mark {habit} as {outcome}.
        I managed {length} of {habit} and the effort was {effort}.
        {routine} is {outcome} for today
        Put the difficulty of {habit} at {effort}.
        Tell {buddy} I {outcome} {routine}.
        I {outcome} {habit} because the baby was up all night.
        That felt like a {effort}, and it took {length}.
        log {length} with {buddy}
        Set everything in {routine} to {outcome}.
        Freeze my streaks while I'm away.
    view_progress:
      description: "ask about streaks"
      templates: |
        How long is my streak for {habit}?
        Show me the days I {outcome} {routine}.
        Is {buddy} ahead of me on {habit}?
        which sessions felt harder than {effort}
        Have I really been {habit} {frequency}?
        What's still left in {routine}?
        List the habits I'm meant to do {frequency}.
        How often did {habit} last more than {length}?
        Chart {routine} and send it to {buddy}.
        find the {outcome} ones with an effort of {effort}

document_scanner:
  entities:
    paper:
      aliases: ["document type"]
      descriptions: ["kind of paperwork", "common noun for the thing being scanned"]
      values: "payslip | birth certificate | lease | tax return | invoice | prescription | bank statement | diploma | residence permit | warranty card | gas bill | school report | driving licence | receipt | consent form | insurance policy | title deed | vaccination record | pension letter | contract | parking ticket | reference letter"
    issuer:
      aliases: ["sender"]
      descriptions: ["organisation that issued a document", "who the letter came from"]
      values: "HMRC | Allianz | Agenzia Tributaria | Centrelink | Crédit Agricole | Kaiser Permanente | Eskom | State Bank of India | Skatteverket | Leeds City Council | Itaú | DVLA | Techniker Krankenkasse | Service Canada | Iberdrola | Makerere University | Tokio Marine | Kela | Con Edison | Maybank | Department of Home Affairs | Poste Italiane"
    folder:
      aliases: ["binder"]
      descriptions: ["user-named place for scans", "what the owner calls the folder things are filed in"]
      values: "Deal with Later | house stuff | Taxes 2024 | for the accountant | Keep Forever | mum's affairs | Move to Utrecht | car | To Be Signed | boring but important | Medical | proof of address | The Big Claim | uni | Paid and Done | life admin | Kids at School | old flat | Shred Soon | visa round two | In the Safe | misc"
    format:
      aliases: ["file type"]
      descriptions: ["file format of a scan", "what kind of file to produce"]
      closed: true
      values: "PDF | JPEG | PNG | TIFF | Word | plain text | pdf | jpg"
    edit:
      aliases: ["action"]
      descriptions: ["change made to a scanned page", "verb for touching up a scan"]
      closed: true
      values: "crop | rotate | straighten | sharpen | brighten | compress | redact | flip | darken | enlarge"
    recipient:
      aliases: ["email address"]
      descriptions: ["address a scan is sent to", "where to email the file"]
      pool: email
      values: "okoro.tax@example.com | lettings@example.org | m.halonen@example.net"
    dated:
      aliases: ["year"]
      descriptions: ["year of a document", "which year the paperwork belongs to"]
      pool: year
      values: "2017 | 2021 | twenty nineteen"
  intents:
    scan_paper:
      description: "scan and tidy a document"
      templates: |
        Scan this {paper} into {folder}.
        Save the {issuer} {paper} as a {format}.
        can you {edit} the second page
        I've got a {paper} from {issuer} here, put it in {folder}.
        Please {edit} the {paper} before you file it.
        This is my {dated} {paper}.
        Make a folder called {folder} for anything from {issuer}.
        {edit} it and keep it in {format}
        Move the {dated} scans over to {folder}.
        My thumb is in the picture, try again.
    find_scan:
      description: "look for a stored scan"
      templates: |
        Where's my {paper} from {issuer}?
        Show me what {issuer} sent in {dated}.
        open {folder} and find the {paper}
        Do I have a {format} copy of the {paper}?
        I'm looking for something in {folder} from about {dated}.
        Is there anything from {issuer} that I haven't filed?
        List just the {format} files in my {folder} folder.
        pull up the latest {paper}
        Did I keep the {dated} {issuer} {paper}?
        How much space are my scans using?
    send_scan:
      description: "share a scan"
      templates: |
        Email the {paper} to {recipient}.
        Send everything in {folder} to {recipient} as one {format}.
        Could you {edit} the {issuer} letter and forward it to {recipient}?
        {recipient} needs my {paper} for {dated}
        Export {folder} in {format}.
        Has {recipient} opened the link yet?
        I have to get this {paper} back to {issuer}.
        stop sharing {folder} with {recipient}
        It bounced, so {edit} it and resend.
        Print the {issuer} one for me.

saved_places:
  entities:
    place:
      aliases: ["spot", "point of interest"]
      descriptions: ["named place on the map", "the sight or venue being pinned"]
      pool: landmark
      values: "Sigiriya | Museo Frida Kahlo | Lalbagh Fort | Kirstenbosch | Oodi Library | Mercado de San Telmo | Rila Monastery | Naqsh-e Jahan Square | Jardin Majorelle | Gamcheon Culture Village"
    map_name:
      aliases: ["collection"]
      descriptions: ["user-named collection of pins", "title of one of the owner's own maps"]
      values: "Want to Go | when mum visits | Best of the Balkans | free on Sundays | Honeymoon Ideas | good for a buggy | Off the Beaten Track | summer 26 | Where We Met | places to draw | Hidden Gems | if it rains | On the Way North | dog friendly | Someday | walks with Dad | My Old Haunts | quiet corners | Tiles and Towers | worth a detour | Day Trips | never again"
    district:
      aliases: ["neighbourhood"]
      descriptions: ["part of a city", "the quarter in which to look for pins"]
      values: "Trastevere | Shimokitazawa | Kreuzberg | La Boca | Bo-Kaap | Le Marais | Kadıköy | Coyoacán | Bandra West | Södermalm | Alfama | Zamalek | Tiong Bahru | Fitzroy | Žižkov | Vila Madalena | Itaewon | Hell's Kitchen | De Pijp | Getsemaní | Nørrebro | Ikoyi"
    kind:
      aliases: ["place type"]
      descriptions: ["category of place", "ordinary noun for the sort of spot"]
      values: "playgrounds | viewpoint | museums | pharmacy | beaches | car park | markets | drinking fountain | galleries | laundrette | temples | cash machine | gardens | public toilet | ruins | picnic spot | libraries | swimming hole | murals | bike rack | lighthouses | post office"
    pin_colour:
      aliases: ["marker colour"]
      descriptions: ["colour of a pin", "the shade a marker is drawn in"]
      pool: colour
      values: "amber | lilac | dark green"
    radius:
      aliases: ["distance"]
      descriptions: ["how far to look", "distance limit around a point"]
      values: "500 metres | two miles | 1 km | half a mile | three blocks | 10 kilometres | 200 yards | 5k | a mile | 800 m | fifteen miles | 2.5 km | fifty metres | one block | 30 miles | a hundred km | 1200 feet | four kilometres | a quarter mile | 750m | six miles | 20 km"
  intents:
    pin_place:
      description: "save a place"
      templates: |
        Pin {place} on my {map_name} map.
        Save this {kind} in {district} for later.
        I'd like {place} marked in {pin_colour}.
        start a map named {map_name} with {place} on it
        Drop a {pin_colour} pin here and label it as a {kind}.
        Keep {place} in {map_name}, we loved it.
        Copy my {district} pins to {map_name}.
        Can you remember this {kind}?
        buzz me when I'm within {radius} of {place}
        Save where I'm standing.
    filter_pins:
      description: "look through saved places"
      templates: |
        Which {kind} have I saved in {district}?
        Show my pins within {radius}.
        Is {place} already on {map_name}?
        only show the {pin_colour} ones around {district}
        What did I save less than {radius} from {place}?
        Have I got any {district} {kind} on {map_name}?
        Take me to the {kind} I pinned.
        Hide everything on {map_name} beyond {radius}.
        I'm in {district} with nothing to do, what did I star?
        How many pins do I have?
    manage_map:
      description: "edit or share a map"
      templates: |
        Unpin {place}.
        Make all the {kind} {pin_colour}.
        Send my brother a link to {map_name}.
        download {district} so I can use it offline
        Rename this map to {map_name}.
        {place} shouldn't be on {map_name} any more.
        Plan a loop of {radius} through my {district} pins.
        Clear the {pin_colour} markers off {map_name}.
        Put {place} first, it shuts early.
        could you make {map_name} private

web_bookmarks:
  entities:
    site:
      aliases: ["website"]
      descriptions: ["publication or website", "where a saved page comes from"]
      values: "Le Monde | Stack Overflow | Al Jazeera | Wikipedia | Der Spiegel | The Hindu | Ars Technica | Folha de S.Paulo | Daily Maverick | Nikkei Asia | Reddit | El País | iFixit | Rappler | Hacker News | South China Morning Post | Atlas Obscura | Yle | Rest of World | Khan Academy | Meduza | Sydney Morning Herald"
    page:
      aliases: ["page title"]
      descriptions: ["title of a saved web page", "the headline the bookmark goes by"]
      pool: title
      values: "How to Bleed a Radiator | Ten Knots Worth Knowing | What Happened to the Aral Sea? | A Beginner's Guide to Tax Codes"
    folder:
      aliases: ["bookmark folder"]
      descriptions: ["user-named bookmark folder", "what the owner calls the place links are kept"]
      values: "Read on the Train | rabbit holes | For the Thesis | fix the house | Things to Buy | later maybe | Work | show to Ines | How Tos | long reads | Down the Line | useful once | Side Project | arguments I will win | Daily | learn to code | Tabs of Shame | inspo | Bits and Bobs | before the interview | Old Laptop | keep for reference"
    topic:
      aliases: ["subject"]
      descriptions: ["what a page is about", "ordinary words for the subject of a link"]
      values: "beekeeping | interest rates | sleep | Roman roads | heat pumps | sourdough | chess openings | coral reefs | tenant rights | typography | back pain | machine learning | urban planning | toddlers | volcanoes | woodworking | inflation | sign language | composting | cryptography | bike repair | public speaking"
    browser:
      aliases: ["web browser"]
      descriptions: ["a web browser", "program that the bookmarks live in"]
      closed: true
      values: "Firefox | Chrome | Safari | Edge | Opera | Brave | Vivaldi | Samsung Internet | Arc"
    state:
      aliases: ["status"]
      descriptions: ["condition of a bookmark", "adjective that narrows the list of links"]
      closed: true
      values: "unread | archived | starred | broken | private | duplicate | pinned | shared"
  intents:
    save_link:
      description: "bookmark a page"
      templates: |
        Bookmark this {site} page in {folder}.
        Save {page} for later.
        keep this one and tag it {topic}
        Put all my open {browser} tabs into {folder}.
        I want {page} from {site} available offline.
        Make a {state} folder called {folder}.
        Can you stash the {site} piece about {topic}?
        {page} should go under {folder}.
        Whenever I save something on {topic}, file it in {folder}.
        Don't let me lose this page.
    find_link:
      description: "find a bookmark"
      templates: |
        Open my bookmark {page} in {browser}.
        What have I saved about {topic}?
        Show me the {state} links from {site}.
        there was a {site} thing on {topic} that I kept, where is it
        Is anything in {folder} still {state}?
        Read {page} out loud.
        List my {state} {topic} bookmarks.
        Did I save it in {browser} or on my phone?
        How many {site} links are in {folder}?
        What was the last thing I saved?
    tidy_links:
      description: "clean up or move bookmarks"
      templates: |
        Delete the {state} bookmarks in {folder}.
        Import everything from {browser}.
        mark {page} as {state}
        Get rid of all my {site} links.
        Sync {folder} with {browser}, please.
        Could you gather the {topic} pages together?
        I've finished {page}, take it out of {folder}.
        Send my wife the {site} link about {topic}.
        sort {folder} so the {state} ones come first
        Rename this bookmark {page}.

voice_memos:
  entities:
    memo:
      aliases: ["recording name"]
      descriptions: ["user's name for a recording", "title that a voice note is saved under"]
      values: "Idea in the Shower | gran's war stories | Lecture 7 | noise from the boiler | Toast for the Wedding | what the doctor said | Note to Self | first words | Interview Take Two | rant about parking | Frogs at Dusk | things to pack | Call with the Bank | untitled 14 | Pitch Practice | dream I had | How to Get There | monday standup | Chapter One Thoughts | do not delete | Oma's Dumplings | walk and talk"
    speaker:
      aliases: ["voice"]
      descriptions: ["person heard in a recording", "who is talking"]
      pool: person
      values: "Farrukh Tashkentov | Dr Achieng Odhiambo | Eulàlia Puig | Professor Nakagawa"
    language:
      aliases: ["tongue"]
      descriptions: ["language of a transcript", "what language the words should be in"]
      pool: language
      values: "Tigrinya | Galician | Sinhala"
    clip:
      aliases: ["length"]
      descriptions: ["stretch of audio", "how much of the recording"]
      pool: duration
      values: "eight seconds | three minutes | 40 secs"
    service:
      aliases: ["app"]
      descriptions: ["app that a recording is sent to", "outside service for sharing or backup"]
      values: "WhatsApp | Dropbox | Telegram | Google Drive | KakaoTalk | Signal | OneNote | WeChat | Evernote | Nextcloud | Viber | Obsidian | iCloud | Zalo | Slack | Proton Drive | Threema | Notion | LINE | pCloud | Microsoft Teams | Yandex Disk"
    noise:
      aliases: ["background sound"]
      descriptions: ["unwanted sound", "what is spoiling the audio"]
      values: "hiss | traffic | echo | barking | wind | coughing | keyboard clatter | hum | sirens | crackle | chatter | air conditioning | footsteps | drilling | static | rustling | baby crying | engine noise | clicking | applause | breathing | church bells"
  intents:
    record_memo:
      description: "make or name a recording"
      templates: |
        Start recording and call it {memo}.
        Record for {clip} and then stop.
        I'm about to interview {speaker} in {language}.
        carry on from the end of {memo}
        Save that as {memo} and back it up to {service}.
        The other voice is {speaker}.
        Can you block out the {noise} while I talk?
        Take a note in {language} for me.
        name this one {memo}, it's with {speaker}
        Are you still recording?
    edit_memo:
      description: "clean up or transcribe a recording"
      templates: |
        Trim {clip} off the start of {memo}.
        Get rid of the {noise} in {memo}.
        Transcribe {memo} into {language}.
        I can't hear {speaker} over the {noise}.
        keep only the parts where {speaker} talks
        There's {clip} of {noise} in the middle, cut it.
        Write out what {speaker} said in {language}.
        Split {memo} every {clip}.
        Could you turn the {noise} down a little?
        Put it back the way it was.
    share_memo:
      description: "send or back up a recording"
      templates: |
        Send {memo} to {speaker} on {service}.
        Upload anything longer than {clip} to {service}.
        did {memo} make it to {service}
        Share the {language} transcript through {service}.
        I'd like {speaker} to have a copy.
        Export {memo} without the {noise}.
        Stop syncing with {service}.
        Forward the last {clip} over {service}.
        Move all my {speaker} recordings into {service}.
        is {memo} too big to email

password_vault:
  entities:
    account:
      aliases: ["site", "service"]
      descriptions: ["service that a login is for", "which company's sign-in is meant"]
      values: "Mercado Libre | PayPal | Naver | Revolut | Flipkart | GitHub | Deutsche Bahn | Shopee | Allegro | LinkedIn | M-Pesa | Airbnb | Bol.com | Nubank | Duolingo | Jumia | Steam | myGov | Vinted | Taobao | British Gas | Leboncoin"
    username:
      aliases: ["login name"]
      descriptions: ["name used to sign in", "the handle stored with a password"]
      values: "kiwi_kat88 | jmbeki | o.lindqvist | TheRealPaolo | user40417 | noor-h | mamabear3 | dk1979 | xXfalconXx | admin | tomasz.w | blue_heron | sunita_r | guest02 | pixelpirate | LeeFamily | h4nnah | cmdr_oyelaran | yuto0412 | grumpy-otter | ines.work | mr_teapot"
    vault:
      aliases: ["safe"]
      descriptions: ["user-named set of logins", "what the owner calls a section of the password store"]
      values: "Just Mine | shared with Tom | Money Matters | kids' logins | If I Die | old job | Family | the shop | Rarely Used | bills and utilities | Top Secret | dad's accounts | Freelance | throwaways | House on the Hill | uni stuff | Games | to be closed | Club Treasurer | everyday | On the Road | side hustle"
    secret:
      aliases: ["item type"]
      descriptions: ["kind of stored secret", "which sort of credential"]
      closed: true
      values: "password | PIN | passkey | recovery code | security answer | passphrase | backup codes | licence key"
    health:
      aliases: ["condition"]
      descriptions: ["security state of a login", "adjective for what is wrong with a credential"]
      closed: true
      values: "weak | reused | expired | leaked | unused | outdated | compromised | short"
    characters:
      aliases: ["length"]
      descriptions: ["number of characters", "how long a generated secret should be"]
      closed: true
      values: "8 | 10 | 12 | 14 | 16 | 20 | 24 | 32 | 64 | eight | twelve | sixteen | twenty | thirty-two"
    trusted:
      aliases: ["share with"]
      descriptions: ["person a login is shared with", "who gets access"]
      pool: first_name
      values: "Zsófia | Kehinde | Rhodri | Minh"
  intents:
    store_login:
      description: "save or generate a login"
      templates: |
        Save my {account} login in {vault}.
        My username for {account} is {username}.
        Generate a {secret} with {characters} characters.
        I need a new {account} {secret}, make it {characters} long
        Store the {secret} for {username}.
        create a vault called {vault}
        Move {username} over to {vault}.
        Can you change the {account} sign-in name to {username}?
        {account} won't take more than {characters} characters.
        Lock everything right now.
    review_logins:
      description: "find or audit saved logins"
      templates: |
        Copy my {account} {secret}.
        Which of my logins are {health}?
        where do I sign in as {username}
        Is the {secret} for {account} {health}?
        Show me the {health} entries in {vault}.
        Fill in {account} using {username}.
        List any that have fewer than {characters} characters.
        What did I put in {vault}?
        delete the {health} {account} entry
        When was my last backup?
    share_login:
      description: "give or withdraw access"
      templates: |
        Share my {account} login with {trusted}.
        Let {trusted} see {vault}.
        Does {trusted} still have the {secret}?
        take {trusted} off my {vault} vault
        Send {trusted} the {account} {secret} for one day only.
        Tell {trusted} that the one for {username} is {health}.
        Who else can open {vault}?
        I don't want {trusted} using {username} any more.
        Stop sharing {account} with everybody.
        Make {trusted} my emergency contact.

bill_splitting:
  entities:
    friend:
      aliases: ["member"]
      descriptions: ["person who shares costs", "someone who pays or owes"]
      pool: first_name
      values: "Tevita | Gulnara | Iñaki | Chipo | Eilidh"
      roles:
        payer: "who paid or pays"
        debtor: "who owes or is paid for"
    amount:
      aliases: ["sum"]
      descriptions: ["money paid or owed", "how big the bill or debt is"]
      pool: money
      values: "sixty quid | 340 pesos | €27.80"
    tab:
      aliases: ["group"]
      descriptions: ["user-named group of shared costs", "title of the trip or household that splits bills"]
      values: "Flat 4B | lads in Tbilisi | Cabin by the Lake | mum's 70th | Girls Gone Hiking | office snacks | Road to Ushuaia | us two | Ski Week | the band van | House of Chaos | hen do | Goa 2025 | carpool | New Year at Ours | siblings | Three Men and a Tent | allotment share | Interrail | leaving present | Sunday Lunch Club | back to Busan"
    expense:
      aliases: ["cost"]
      descriptions: ["what a shared payment was for", "everyday noun for the thing being split"]
      values: "taxi | rent | pizza | lift passes | electricity | tolls | deposit | beers | car hire | wifi | groceries | ferry | cleaning supplies | hostel | fuel | birthday cake | tip | museum tickets | breakfast | kayak rental | water bill | charcoal"
    pay_app:
      aliases: ["payment app"]
      descriptions: ["service used to pay someone back", "which app the money goes through"]
      values: "Venmo | Swish | Pix | Bizum | Tikkie | MobilePay | Paytm | Twint | Zelle | Vipps | GCash | BLIK | Cash App | PayNow | MB Way | Interac | Satispay | Alipay | Wise | Nequi | Monzo | Orange Money"
    split:
      aliases: ["division"]
      descriptions: ["how a bill is divided", "the rule for sharing out a cost"]
      closed: true
      values: "equally | evenly | fifty-fifty | by percentage | by shares | three ways | four ways | in half | by item"
  intents:
    add_shared_cost:
      description: "record a shared expense"
      templates: |
        {friend.payer} paid {amount} for the {expense}.
        Split the {expense} {split} in {tab}.
        I covered the {expense} for {friend.debtor}, it was {amount}.
        put {amount} on {tab} and divide it {split}
        {friend.payer} got the {expense}, so charge {friend.debtor} {amount}.
        Leave {friend.debtor} out of the {expense}.
        Set up a group called {tab}.
        Can we do the {expense} {split} instead?
        Everything in {tab} should be shared {split}.
        I typed that in twice by mistake.
    check_balance:
      description: "ask who owes what"
      templates: |
        How much does {friend.debtor} owe {friend.payer}?
        Where do I stand in {tab}?
        who paid for the {expense} on {tab}
        Show me what {friend.payer} has paid for.
        What was that {amount} for?
        Does {friend.debtor} still owe me for the {expense}?
        List anything over {amount} in my {tab} group.
        What would {amount} come to if we split it {split}?
        has anything come in through {pay_app}
        Do I owe anyone anything?
    settle_up:
      description: "pay back or chase a debt"
      templates: |
        Settle my share of {tab} with {pay_app}.
        Ask {friend.debtor} for {amount} on {pay_app}.
        I've paid {friend.payer} back by {pay_app}.
        remind {friend.debtor} about the {expense} money
        Close {tab}, we're all square.
        Send everybody in {tab} my {pay_app} details.
        Let {friend.debtor} off the {amount}.
        Can I use {pay_app} to repay the {expense}?
        Record a {pay_app} transfer of {amount}.
        {friend.debtor} has now repaid {friend.payer} in full.

subscription_tracker:
  entities:
    service:
      aliases: ["subscription"]
      descriptions: ["service paid for on a recurring basis", "the brand that keeps charging the user"]
      values: "Adobe Creative Cloud | HelloFresh | Strava | The Economist | NordVPN | Basic-Fit | Canva | Xbox Game Pass | Headspace | Babbel | Showmax | Swiggy One | Costco | Mediapart | Komoot | Rappi Prime | DAZN | Microsoft 365 | Coupang Wow | Swapfiets | Who Gives a Crap | Ancestry | Viaplay"
    price:
      aliases: ["cost"]
      descriptions: ["recurring charge", "what each renewal costs"]
      pool: money
      values: "£7.99 | ninety-nine kronor | 12 dollars"
    cycle:
      aliases: ["billing period"]
      descriptions: ["how often it bills", "the interval between charges"]
      closed: true
      values: "monthly | yearly | weekly | quarterly | annually | every six months | per month | a year | fortnightly"
    renewal:
      aliases: ["due date"]
      descriptions: ["day of the next charge", "when it renews or the trial runs out"]
      pool: date
      values: "the 28th | first of June | next Friday"
    plan:
      aliases: ["tier"]
      descriptions: ["level of a subscription", "name of the package the user is on"]
      values: "Premium | basic | Family | student | Pro | Duo | Standard with Ads | Plus | Ultimate | lite | Gold Star | All Access | starter | Digital Only | Unlimited | off-peak | Essentials | Business | individual | Platinum | Max | Print and Digital"
    verdict:
      aliases: ["worth"]
      descriptions: ["user's opinion of a subscription", "adjective for whether it earns its cost"]
      values: "essential | overpriced | useless | worth it | barely used | good value | pointless | handy | a rip-off | brilliant | so-so | indispensable | disappointing | decent | too expensive | a bargain | nice to have | mediocre | wasteful | reliable | forgettable | fair"
  intents:
    track_subscription:
      description: "add or update a subscription"
      templates: |
        I've signed up to {service} for {price} {cycle}.
        Track my {service} {plan} membership.
        The {service} trial ends {renewal}.
        {service} has gone up to {price}
        I switched to the {plan} tier and it bills {cycle}.
        Change the next payment for {service} to {renewal}.
        Note that {plan} costs {price} from {renewal}.
        can you add {service}, I pay {cycle}
        I've cancelled {service}, so take it off.
        Look through my statements for any I've forgotten.
    judge_subscription:
      description: "note whether a subscription is worth keeping"
      templates: |
        Mark {service} as {verdict}.
        Honestly the {plan} plan is {verdict} at {price}.
        Show me the ones I called {verdict}.
        I think {service} is {verdict}, ask me again {renewal}.
        what would I save by dropping everything {verdict}
        Flag {service} {plan} as {verdict}.
        Did I say {service} was {verdict}?
        Hide the {verdict} ones that bill {cycle}.
        For {price} it's {verdict}, write that down.
        Rank them from best to worst.
    upcoming_charges:
      description: "ask about renewals"
      templates: |
        When does {service} renew?
        What's coming out before {renewal}?
        List everything I pay {cycle}.
        am I on {plan} with {service}
        Which ones cost more than {price}?
        Warn me {renewal} so I can cancel {service}.
        How much is {plan} if I pay {cycle}?
        Who is taking {price} on {renewal}?
        Tell me what I've given {service} so far.
        Is my {plan} plan due {renewal}?
