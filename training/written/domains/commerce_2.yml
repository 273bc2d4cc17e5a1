magazine_subscriptions:
  entities:
    magazine:
      aliases: ["publication", "title"]
      descriptions: ["name of a magazine or paper", "the periodical subscribed to"]
      values: "The Economist | National Geographic | Der Spiegel | Paris Match | New Scientist | Private Eye | Vogue Italia | India Today | The New Yorker | Jeune Afrique | Horse & Hound | Veja | Monocle | Bungeishunju | Australian Women's Weekly | Maclean's | Le Monde diplomatique | Country Life | Internazionale | Polityka | Sky at Night | Suomen Kuvalehti | Gatopardo | Which?"
      roles:
        old: "the title taken now"
        new: "the title wanted instead"
    format:
      aliases: ["edition"]
      descriptions: ["paper or screen", "how the issues are delivered"]
      closed: true
      values: "print | digital | online | paper | audio | large print"
    term:
      aliases: ["subscription length"]
      descriptions: ["how long the subscription runs", "period paid for"]
      values: "12 months | a year | six months | two years | 3 months | 13 issues | 26 weeks | one year | 24 months | a quarter | 6 issues | half a year | 18 months | 52 weeks | three years | ten issues | a month | 4 weeks | nine months | twelve weeks | 5 years | 90 days"
    name:
      aliases: ["subscriber"]
      descriptions: ["who receives the magazine", "full name on the mailing label"]
      pool: person
      values: "Wanjiru Kamau | Étienne Lavoie | Mrs H. Abernathy | Park Ji-won | Radoslav Dimitrov"
    address:
      aliases: ["mailing address"]
      descriptions: ["where issues are posted", "street address of the subscriber"]
      pool: street_address
      values: "7 Rue Oberkampf | 310 Cedar Hollow Dr | Storgatan 14 | 22 Jalan Ampang"
      roles:
        old: "where the subscriber used to live"
        new: "where issues should go now"
    issue:
      aliases: ["issue date"]
      descriptions: ["which issue", "month or label of a single number"]
      values: "January | February | March | April 2024 | May | June | July/August | September | October | November 2023 | December | spring | summer | autumn | winter | Christmas | No. 412 | #88 | centenary | New Year | Easter | anniversary"
  intents:
    subscribe:
      description: "start or renew a subscription"
      templates: |
        I'd like to subscribe to {magazine} for {term}.
        How much is the {format} edition of {magazine}?
        Can I give {name} {term} of {magazine} as a present?
        Please start it with the {issue} issue.
        My name is {name} and I'd like to renew for {term}.
        {magazine} {format} {term}
        does {format} access come with the archive
        Send it to {name} at {address}.
        Do you offer a student rate?
        Our waiting room could do with {magazine} and {magazine}.
    change_subscription:
      description: "change title or details"
      templates: |
        I've moved from {address.old} to {address.new}.
        Can I swap {magazine.old} for {magazine.new}?
        I'd rather get {magazine.new}, as I never open {magazine.old} any more.
        Please switch me to {format} only.
        My new address is {address.new}.
        Stop sending things to {address.old}, we sold the house.
        The label should read {name}.
        could you put {magazine} on hold for {term}
        Use {address.new} from the {issue} issue onwards, not {address.old}.
        I want to cancel {magazine} on behalf of my late father, {name}.
    missing_issue:
      description: "report an issue that did not come"
      templates: |
        The {issue} issue of {magazine} never arrived.
        I paid for {term} but the copies have already stopped.
        We keep getting {magazine} for someone called {name}.
        Can I buy a back copy of the {issue} one?
        My {format} subscription isn't showing in my account.
        Nothing has come to {address} since the {issue} edition.
        The cover was torn and soaking wet.
        why does the newsagent get {magazine} before I do
        This is {name}, I'm still waiting for the replacement.
        I got the {issue} number twice.

meal_kit_plan:
  entities:
    recipe:
      aliases: ["meal", "dish"]
      descriptions: ["a meal in the box", "name of a recipe card"]
      values: "shakshuka | Chicken Katsu Curry | bibimbap | lomo saltado | jollof rice | mushroom risotto | Toad in the Hole | pad kra pao | moussaka | fish tacos | bobotie | Pasta alla Norma | chili con carne | okonomiyaki | mujaddara | coq au vin | nasi goreng | Swedish meatballs | moqueca | bún chả | One-Pan Lemon Orzo | pierogi with onions | ropa vieja"
      roles:
        remove: "the meal to take out"
        add: "the meal to put in"
    plan:
      aliases: ["box type"]
      descriptions: ["name of a subscription plan", "which box the customer pays for"]
      values: "Classic | Family Box | Veggie | Quick and Easy | Calorie Smart | Chef's Choice | Protein Plus | Budget Bites | Around the World | Plant Power | Just for Two | Gourmet | Low Carb | Pescatarian | Student Saver | Fit & Fresh | Weeknight Heroes | Mediterranean | Little Cooks | Essentials | Premium | Cook Once"
    people:
      aliases: ["servings"]
      descriptions: ["how many people eat", "number of portions in each meal"]
      values: "1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 12 | one | two | three | four | five | six | seven | eight | nine | ten | twelve"
    ingredient:
      aliases: ["food"]
      descriptions: ["a single ingredient", "item inside a meal bag"]
      values: "coriander | feta | spring onions | coconut milk | chicken thighs | lime | tahini | aubergine | panko | sour cream | ginger | tofu | smoked paprika | cod | miso paste | celery | basmati | cherry tomatoes | stock cube | minced beef | harissa | pak choi"
    day:
      aliases: ["delivery day"]
      descriptions: ["weekday that the box comes", "day of the week"]
      closed: true
      values: "Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday | Mondays | Fridays | Saturdays"
    action:
      aliases: ["request"]
      descriptions: ["what to do with the subscription", "verb for the change wanted"]
      closed: true
      values: "pause | skip | cancel | resume | restart | stop | reactivate | suspend"
  intents:
    choose_meals:
      description: "pick recipes"
      templates: |
        Please put {recipe.add} in my next box.
        Can I have {recipe.add} instead of {recipe.remove}?
        Take out the {recipe.remove}, the kids won't touch it.
        Is {recipe} included in the {plan} plan?
        I need the {recipe} for {people} because my in-laws are visiting.
        we hate {ingredient}, which meals don't use it
        Replace {recipe.remove} with {recipe.add} for {day}.
        Could I make the {recipe} without {ingredient}?
        When is the deadline for choosing?
        Will you be bringing back the {recipe}?
    manage_plan:
      description: "change the subscription"
      templates: |
        I'd like to {action} my {plan} subscription.
        There are {people} of us now, so we need bigger portions.
        Can you deliver on {day} from now on?
        How do I {action} deliveries?
        What does {plan} cost for {people} people?
        {plan} for {people}, {day} delivery
        Please {action} the box that comes on {day}.
        i tried to {action} it in the app but nothing happened
        Move us over to {plan}, please.
        Is there a fee if I {action}?
        We're a household of {people} and thinking about {plan}.
    report_problem:
      description: "report a problem with a box"
      templates: |
        There was no {ingredient} in the bag for the {recipe}.
        The {ingredient} had already gone off by {day}.
        That {recipe} would never feed {people}.
        I asked you to {action} it and you ignored me.
        The ice packs had completely melted.
        I'm on {plan}, so why did I get {ingredient}?
        can you resend the card for {recipe}
        The {ingredient} burst and soaked the {ingredient}.
        My box didn't come on {day} like it normally does.

vpn_subscription:
  entities:
    plan:
      aliases: ["tier", "package"]
      descriptions: ["subscription tier", "name of the package paid for"]
      values: "Basic | Plus | Pro | Ultimate | Free | Family | Teams | Starter | Premium Annual | Lifetime | Business | Lite | Unlimited | Duo | Secure Max | One | Standard | Complete | Traveller | Student | Pay as You Go | Enterprise"
      roles:
        current: "the tier held now"
        new: "the tier wanted"
    device:
      aliases: ["hardware"]
      descriptions: ["device that runs the app", "phone, computer or router in use"]
      values: "iPhone 15 | MacBook Air | Galaxy S23 | Fire TV Stick | Chromebook | iPad | ThinkPad X1 | Pixel 8 | Raspberry Pi | Steam Deck | Fritz!Box | Xiaomi Redmi Note 12 | Apple TV | Surface Pro | Tecno Spark 10 | OnePlus Nord | Asus router | Nvidia Shield | laptop | Fairphone 5 | Huawei MatePad | Synology NAS"
    country:
      aliases: ["location"]
      descriptions: ["a country", "nation where the user or a server is"]
      pool: country
      values: "Iceland | Japan | Brazil | Kazakhstan | New Zealand | Estonia"
      roles:
        user: "where the customer is"
        server: "where the connection should come out"
    email:
      aliases: ["email address"]
      descriptions: ["address of the account", "email used to sign in"]
      pool: email
      values: "nkechi.o@example.com | t.virtanen@example.org | raul77@example.net"
    website:
      aliases: ["service", "app"]
      descriptions: ["site or app being used", "online service that will not load"]
      values: "Netflix | BBC iPlayer | WhatsApp | Zoom | Hotstar | Gmail | Mercado Libre | Wikipedia | Slack | Naver | Revolut | Twitch | RaiPlay | Dropbox | Allegro | Crunchyroll | Microsoft Teams | Globoplay | Reddit | SVT Play | Rakuten | Showmax | GitHub"
    error_code:
      aliases: ["error"]
      descriptions: ["code shown when it fails", "identifier in an error message"]
      values: "809 | E-1042 | 0x800704cf | AUTH_FAILED | 619 | TLS-7 | 403 | ERR_TIMEOUT | 720 | net-22 | C0031 | 502 | DNS_04 | 691 | -1009 | VPN13 | E_NO_ROUTE | 1603 | k-417 | TUN2 | 868 | 5.0.11"
  intents:
    connection_help:
      description: "get a connection working"
      templates: |
        I'm in {country.user} and can't connect to {country.server}.
        My {device} keeps showing error {error_code}.
        {website} won't load when the VPN is on.
        How do I install it on a {device}?
        I need a server in {country.server} while I'm working from {country.user}.
        what does {error_code} mean
        Ever since the update, {website} is really slow on my {device}.
        Can I leave {website} out of the tunnel?
        {device} error {error_code} on {website}
        Your servers in {country.server} drop me with {error_code} all the time.
        Will it work from a hotel in {country.user}?
        It just spins and never connects.
    change_plan:
      description: "upgrade or downgrade"
      templates: |
        I'd like to upgrade from {plan.current} to {plan.new}.
        Does {plan} include servers in {country.server}?
        Put me on {plan.new}, since {plan.current} is more than I need.
        Can I add my daughter's {device} to {plan}?
        I'm on {plan.current} and it's about to renew.
        Which tier is fast enough for {website}?
        please move {email} to {plan.new}
        Is it cheaper now that I live in {country.user}?
        Do you keep any logs?
    account_help:
      description: "sign in or billing help"
      templates: |
        I can't sign in with {email}.
        Please send the receipt for {plan} to {email}.
        I've sold my {device}, so can you log it out?
        My account is {email} and I'd like a refund.
        The payment page gave me {error_code} but the money has gone.
        the reset link never reaches {email}
        I only signed up to use {website} and it doesn't work.
        Delete everything you hold about {email}.
        I bought {plan} on my {device} but it isn't showing.

gym_membership:
  entities:
    membership:
      aliases: ["membership type"]
      descriptions: ["kind of membership", "name of the package that a member holds"]
      values: "Off-Peak | Gold | Anytime | Student | Corporate | Platinum | Joint | Swim Only | Weekend | Flex | All Access | Over 60s | Day Pass | Founder | Black Card | Core | Family Plus | Junior | Pay Monthly | Silver | Early Bird | Train and Spa"
    club:
      aliases: ["branch", "gym"]
      descriptions: ["which gym", "district that a club is named for"]
      values: "Canary Wharf | Sandton | Prenzlauer Berg | Polanco | Bandra West | Surry Hills | Södermalm | Williamsburg | Vila Madalena | Lekki | Jumeirah | Ranelagh | Mokotów | Gangnam | Chamberí | Leith | Kadıköy | Le Marais | Makati | Liberty Village | Nørrebro | Las Condes | Zamalek"
      roles:
        old: "the gym being left"
        new: "the gym to move to"
    member_id:
      aliases: ["membership number"]
      descriptions: ["number on the member card", "code that identifies a member"]
      values: "M204817 | 7730912 | GY-5541 | 00981234 | fit8820 | A-11-907 | 552 018 | MB/3307 | 9001-44 | K7720X | 41876 | CL-00672 | m99310 | 6620-118 | ZZ4051 | 13370245 | PF 80122 | G0045B | 208-771 | T55019 | 884421 | LX-73"
    class:
      aliases: ["activity"]
      descriptions: ["an exercise class", "group session on the timetable"]
      values: "Zumba | BodyPump | spin | reformer Pilates | Muay Thai | hot yoga | HIIT | aqua aerobics | Legs Bums and Tums | capoeira | barre | kettlebells | Krav Maga | tai chi | CrossFit | boxercise | Hyrox | circuits | TRX | Ashtanga | Stretch and Relax | BollyX"
    reason:
      aliases: ["cause"]
      descriptions: ["why the member is leaving or pausing", "circumstance behind a request"]
      values: "injury | pregnancy | surgery | relocation | redundancy | exams | illness | back pain | night shifts | military service | travel | childcare | bereavement | maternity leave | overcrowding | sciatica | house move | work commitments | knee replacement | money worries | jury duty | long commute"
    start_date:
      aliases: ["date"]
      descriptions: ["when a change takes effect", "first day of the new arrangement"]
      pool: date
      values: "1 February | next Monday | Sept 15 | the first of the month"
    employer:
      aliases: ["company"]
      descriptions: ["where the member works", "firm that has a staff discount"]
      pool: company
      values: "Deloitte | Petrobras | Ericsson | Emirates NBD | Woolworths | Kone | Dangote Group"
  intents:
    join:
      description: "join the gym"
      templates: |
        I'd like to join the {club} gym on the {membership} plan.
        Is {class} included with {membership}?
        I work for {employer}, do we get a discount?
        Can my membership begin {start_date}?
        does {club} run {class} in the evenings
        {membership} at {club} from {start_date}
        My wife is with {employer} and said I could go on her scheme.
        Could I try a {class} session before I commit?
        Is there a joining fee?
        A friend referred me, her number is {member_id}.
        I mainly want {class} and {class}, so which package is best?
    change_membership:
      description: "transfer or upgrade"
      templates: |
        Please transfer me from {club.old} to {club.new}.
        I'm member {member_id} and I want to go up to {membership}.
        {club.new} is much nearer my flat than {club.old}.
        I've left {employer}, so what happens to my rate?
        Make {club.new} my home gym as of {start_date}.
        my card {member_id} won't open the gate at {club}
        Can you bill {employer} directly for the {membership} fee?
        Because of my {reason} I can only manage {class} now.
        I'm leaving {club.old} since they dropped {class}.
    freeze_or_cancel:
      description: "pause or end a membership"
      templates: |
        I need to freeze my membership due to {reason}.
        Please cancel {member_id} from {start_date}.
        Do you need proof of the {reason}?
        How much notice do I have to give on {membership}?
        I haven't been in for ages because of {reason}, can I get anything back?
        I cancelled and you're still taking my money.
        can i pause from {start_date}, its for {reason}
        My number is {member_id} and the reason is {reason}.
        {employer} is sending me abroad {start_date}, so I won't be using it.
        I'm ready to come back, please unfreeze {member_id}.

coworking_membership:
  entities:
    space:
      aliases: ["desk type"]
      descriptions: ["kind of workspace", "what the member wants to rent"]
      values: "hot desk | dedicated desk | private office | studio | phone booth | standing desk | team suite | virtual office | window seat | corner office | workbench | podcast booth | day office | fixed desk | quiet pod | loft | shared table | locker | flex desk | garden room | cubicle | project room"
    city:
      aliases: ["location"]
      descriptions: ["city of the workspace", "where the member wants to work"]
      pool: city
      values: "Lisbon | Medellín | Chiang Mai | Tbilisi | Kigali | Tallinn | Da Nang | Bansko"
    company:
      aliases: ["business", "startup"]
      descriptions: ["the member's business", "name of the firm renting"]
      pool: company
      values: "Paystack | Lumen & Lark | Nubank | Tiny Robot Labs | Gojek | Kiwi.com | Two Left Feet Ltd"
    amenity:
      aliases: ["facility"]
      descriptions: ["a facility in the building", "perk or equipment asked about"]
      values: "parking | showers | bike storage | wifi | printing | 24/7 access | air conditioning | coffee | mail handling | roof terrace | second monitor | wheelchair access | kitchen | ethernet | prayer room | crèche | whiteboards | reception service | EV charging | backup power | nap room | scanner"
    guest:
      aliases: ["visitor"]
      descriptions: ["person coming to visit", "name of someone to let in"]
      pool: person
      values: "Chiamaka Eze | Henrik Dahlgaard | Lucía Etxeberria | Rohan D'Souza | Nino Beridze"
    budget:
      aliases: ["price"]
      descriptions: ["monthly amount", "what the member can pay or was charged"]
      pool: money
      values: "€220 | $450 | £300 | 8,000 baht"
    duration:
      aliases: ["length of stay"]
      descriptions: ["how long the space is needed", "period of the rental"]
      values: "a week | three months | ten days | one day | 6 months | a fortnight | two weeks | a year | 5 days | a month | half a day | eight weeks | 18 months | a few days | 90 days | four months | 2 yrs | one term | a couple of months | the whole summer | 3 wks | twelve months"
  intents:
    enquire:
      description: "ask about renting space"
      templates: |
        Do you have a {space} free in {city}?
        I'll be in {city} for {duration} and need somewhere to work.
        What can I get for {budget}?
        Does the {space} come with {amenity}?
        We're {company} and we've outgrown my living room.
        {space} {city} {duration}
        i can't go above {budget} but I do need {amenity}
        Could {company} take a {space} for {duration}?
        Is there {amenity} at your {city} building?
        Can I come and look round first?
        Would you do {budget} if I commit to {duration}?
    register_guest:
      description: "let a visitor or colleague in"
      templates: |
        {guest} from {company} is coming to see me.
        Please give {guest} a pass for {duration}.
        My client {guest} will need {amenity}.
        Could you let {guest} into our {space} if I'm late?
        We've hired {guest}, so add her to the {company} account.
        has {guest} signed in yet
        {guest} is over from our {city} team and needs a {space}.
        How many visitors am I allowed?
        Please take {guest} off our list, he's left {company}.
    member_support:
      description: "help for an existing member"
      templates: |
        Why was {company} invoiced {budget}?
        Someone else is using my {space}.
        I'd like to extend for {duration}.
        We've had no {amenity} for {duration} now.
        Can I use my membership when I'm in {city}?
        Has any post arrived for {company}?
        i was told {amenity} was included in the {budget}
        I want to give notice on our {space}.
        When will I get my {budget} deposit back?
        Please change the sign on our door to {company}.

craft_beer_club:
  entities:
    brewery:
      aliases: ["brewer"]
      descriptions: ["company that makes the beer", "name of a brewery"]
      values: "Cantillon | Mikkeller | Sierra Nevada | Cloudwater | Põhjala | Garage Project | Weihenstephaner | Omnipollo | Baladin | De Molen | Russian River | Kiuchi | Dieu du Ciel | Stone & Wood | Timothy Taylor's | Nøgne Ø | Bira 91 | Devil's Peak | Cervejaria Colorado | Pinta | To Øl | Brasserie de la Senne | Young Master"
    beer:
      aliases: ["beer name"]
      descriptions: ["a particular beer", "product name on the can"]
      values: "Pliny the Elder | Punk IPA | Orval | Heady Topper | Duvel | Old Speckled Hen | La Fin du Monde | Jaipur | Westmalle Tripel | Two Hearted | Aventinus | Neck Oil | Delirium Tremens | Zombie Dust | Pilsner Urquell | Hitachino Nest White | Old Rasputin | Tipopils | Rochefort 10 | Bishops Finger | La Chouffe | All Day"
    style:
      aliases: ["beer type"]
      descriptions: ["style of beer", "category such as a kind of ale or lager"]
      values: "stout | saison | pale ale | gose | porter | lambic | hefeweizen | pilsner | barley wine | kölsch | West Coast IPA | bitter | doppelbock | sour | rauchbier | witbier | amber ale | helles | NEIPA | dubbel | Berliner Weisse | schwarzbier"
      roles:
        liked: "a style to send more of"
        disliked: "a style to leave out"
    region:
      aliases: ["area"]
      descriptions: ["where the beer is brewed", "state or province of origin"]
      pool: region
      values: "Bavaria | Vermont | Flanders | Yorkshire | Tasmania | Hokkaido | Moravia | Patagonia"
    strength:
      aliases: ["abv"]
      descriptions: ["alcohol content", "how strong a beer is"]
      values: "4% | 5.2% | 0.5% | 6 percent | 8% | 3.8% | 10% | 4.5 percent | seven percent | 12% | 6.66% | 2.8% | 9.5% | five percent | 0.0% | 7.2% | 11 per cent | 3% | 5% | 8.4% | four and a half percent | 6.1%"
    month:
      aliases: ["box month"]
      descriptions: ["month of a box", "which monthly delivery is meant"]
      closed: true
      values: "January | February | March | April | May | June | July | August | September | October | November | December"
  intents:
    set_preferences:
      description: "say what should be in the box"
      templates: |
        I love {style.liked} but I can't stand {style.disliked}.
        Please don't send anything over {strength}.
        Could we have more from {brewery}?
        Less {style.disliked} and more {style.liked}, please.
        I'd be keen on a box of beers from {region}.
        my favourite so far was {beer}, send more like that
        No {style.disliked} in the {month} box, thanks.
        Anything around {strength} suits me, especially {style.liked}.
        I prefer cans because they're easier to recycle.
        I lived in {region} for years and really miss a good {style.liked}.
    buy_extra:
      description: "buy or ask about a beer"
      templates: |
        Can I add some {beer} to my {month} delivery?
        Do you still have that {strength} {style} by {brewery}?
        Is {beer} suitable for vegans?
        {brewery} {style} {strength}
        When are you getting the new {brewery} release?
        Which brewery in {region} made the {style} you sent?
        how long can i keep {beer} before drinking it
        I'd like a case of {beer} and a {brewery} glass.
        Is {beer} really {strength}?
        Do members get first pick of the {brewery} stuff from {region}?
    manage_box:
      description: "skip or complain about a box"
      templates: |
        I'm not drinking in {month}, so please skip it.
        A bottle of {beer} was smashed in transit.
        What's coming in {month}?
        The {style} from {brewery} was completely flat.
        Does someone have to be home to show ID?
        you promised a {region} special for {month} and it never came
        The booklet lists {beer} but it wasn't in there.
        Make {month} my last box, please.
        I was sent a {strength} one although I asked for lighter beers.
        That's the third time I've had {brewery} since {month}.

sports_tv_pass:
  entities:
    team:
      aliases: ["club"]
      descriptions: ["a sports team", "side that the viewer follows"]
      values: "Arsenal | Boca Juniors | Mumbai Indians | Green Bay Packers | Al Ahly | Kaizer Chiefs | Toronto Raptors | Fenerbahçe | Leinster | Hanshin Tigers | Borussia Mönchengladbach | Flamengo | Collingwood | All Blacks | Žalgiris | Club América | Hibernian | Frölunda | Persib Bandung | St. Pauli | Lahore Qalandars | Olympique de Marseille | Bodø/Glimt"
    competition:
      aliases: ["league", "tournament"]
      descriptions: ["a league or tournament", "sporting event covered by the pass"]
      values: "Premier League | La Liga | NBA | Six Nations | Tour de France | IPL | Copa Libertadores | Wimbledon | Formula 1 | Bundesliga | AFCON | Stanley Cup | Ashes | Serie A | MotoGP | Eredivisie | Ryder Cup | J1 League | Super Rugby | Giro d'Italia | EuroLeague | Allsvenskan | State of Origin"
    channel:
      aliases: ["network"]
      descriptions: ["a TV channel", "broadcaster carried in the package"]
      values: "ESPN | Sky Sports | beIN Sports | Eurosport 2 | SuperSport | DAZN | Canal+ | TSN | Star Sports | Fox Footy | TNT Sports | Viaplay | Ziggo Sport | TyC Sports | Movistar Plus | Sport TV | NHK BS | Arena Sport | Polsat Sport | Astro Arena | Willow | Golf Channel"
    language:
      aliases: ["commentary"]
      descriptions: ["language of the commentary", "what the commentators speak"]
      pool: language
      values: "Spanish | Arabic | Tamil | Welsh | isiZulu"
    quality:
      aliases: ["resolution"]
      descriptions: ["picture quality", "sharpness of the stream"]
      closed: true
      values: "HD | 4K | SD | UHD | 1080p | 720p | HDR | full HD"
    price:
      aliases: ["charge"]
      descriptions: ["amount paid", "cost of the pass"]
      pool: money
      values: "£34.99 | $19 | R499 | 15 euros"
  intents:
    buy_pass:
      description: "buy access"
      templates: |
        Which pass do I need to watch {team}?
        Do you show the {competition} in {quality}?
        I'd like to add {channel} to my package.
        Is {channel} included in the {price} deal?
        I only care about {team} in the {competition}.
        can i get {language} commentary on {channel}
        {competition} pass {quality}
        Could I pay just for {team} against {team}?
        My dad wants the {competition} in {language}, is that possible?
        Is it really {price} extra for {quality}?
        Is there a free trial?
    stream_problem:
      description: "report trouble watching"
      templates: |
        {channel} has frozen right in the middle of the {team} game.
        The commentary has switched to {language} and I can't change it.
        I pay for {quality} but the picture is a blur.
        Why is the {team} match blacked out?
        The sound on {channel} is way behind the picture.
        where has the {competition} replay gone
        It says too many people are watching, but it's only me.
        The {language} subtitles cover the score on {channel}.
        Everything buffers as soon as I choose {quality}.
        I paid {price} and still can't open the {competition}.
    cancel_pass:
      description: "cancel or get money back"
      templates: |
        The {competition} is over, so I'd like to cancel.
        You've dropped {channel}, so why am I still paying {price}?
        {team} got relegated and I don't need this any more.
        Please refund the {price} you took.
        Remove {channel} but keep {channel}.
        can i pause until the {competition} starts again
        I'll stay if you can do it for {price}.
        I only joined for the {language} coverage of {team}.
        I missed the whole {team} game and I want compensation.

car_rental_desk:
  entities:
    car:
      aliases: ["vehicle", "model"]
      descriptions: ["make or model of car", "which vehicle is rented"]
      values: "Toyota Corolla | Fiat 500 | VW Golf | Dacia Duster | Tesla Model 3 | Suzuki Jimny | Kia Picanto | Ford Mustang | Renault Clio | Škoda Octavia | Jeep Wrangler | Hyundai i10 | BYD Atto 3 | Peugeot 3008 | Mahindra Thar | Perodua Myvi | Seat Ibiza | Volvo XC60 | Nissan Qashqai | Mini Cooper | Chevrolet Onix | Hilux | Citroën Berlingo"
    city:
      aliases: ["location"]
      descriptions: ["town of a rental office", "where the car is collected or left"]
      pool: city
      values: "Faro | Windhoek | Akureyri | Christchurch | Salta | Cagliari | Muscat | Halifax"
      roles:
        pickup: "where the car is collected"
        dropoff: "where the car is returned"
    date:
      aliases: ["day"]
      descriptions: ["a day of the rental", "when the hire starts or ends"]
      pool: date
      values: "July 3rd | Monday | 12/08 | the 27th"
      roles:
        start: "first day of the hire"
        end: "last day of the hire"
    transmission:
      aliases: ["gearbox"]
      descriptions: ["type of gearbox", "whether the driver changes gear"]
      closed: true
      values: "automatic | manual | auto | stick shift"
    extra:
      aliases: ["add-on"]
      descriptions: ["optional extra", "equipment or cover added to the hire"]
      values: "child seat | sat nav | snow chains | roof rack | booster seat | full insurance | additional driver | toll pass | winter tyres | wifi hotspot | bike carrier | unlimited mileage | roof tent | dash cam | excess waiver | phone holder | prepaid fuel | ski rack | tow bar | breakdown cover | cross-border permit | cool box"
    driver:
      aliases: ["driver name"]
      descriptions: ["person who will drive", "name on the licence"]
      pool: person
      values: "Sipho Ndlovu | Annelies de Graaf | Tomás Ó Briain | Haruka Mizuno | Yasmin Haddad"
    booking_reference:
      aliases: ["reservation number"]
      descriptions: ["code of the booking", "reference on the confirmation"]
      values: "RC48812 | K7PX2M | 90417736 | CAR-2291 | hz55t0 | B-771-204 | QW9L4D | 5530 1182 | RES00931 | x4n8rr | EU-661870 | 7A21C | DR/4410 | 330918 | LM82KQ | R2025-118 | v610044 | TT-90-A | 8841ZP | GO77215 | 1-550-673 | NB3Y7"
  intents:
    rent_car:
      description: "reserve a car"
      templates: |
        I need a car in {city.pickup} from {date.start} to {date.end}.
        Can I collect in {city.pickup} and leave it in {city.dropoff}?
        Do you have a {car} with {transmission} transmission?
        We'd like the {car}, plus {extra} if possible.
        The main driver will be {driver}.
        {transmission} {car} {city.pickup} {date.start}
        I'll return it in {city.dropoff} on {date.end}, having picked it up in {city.pickup}.
        i can only drive {transmission}
        How much do you charge for {extra}?
        Would our luggage fit in a {car}?
        Do I need a credit card for the deposit?
    change_booking:
      description: "change a reservation"
      templates: |
        Please add {extra} to booking {booking_reference}.
        Can I keep the {car} until {date.end}?
        My reference is {booking_reference} and we now arrive {date.start}.
        Could you put it in the name of {driver} instead?
        We'll be finishing the trip in {city.dropoff} after all.
        change {booking_reference} to {transmission} please
        I'd like to cancel the {extra} because we're bringing our own.
        {driver} is going to share the driving on {booking_reference}.
        Keep the return on {date.end} but start it {date.start}.
        Is a bigger car available at the {city.pickup} office?
    after_rental:
      description: "sort out a problem or a charge"
      templates: |
        I returned the {car} in {city.dropoff} and haven't had my deposit back.
        Why was I billed for {extra} on {booking_reference}?
        That scratch was already there when we got it in {city.pickup}.
        This is {driver}, I think I left my glasses in the {car}.
        Can you email me the invoice for {booking_reference}?
        I reserved {transmission} and was given something I couldn't drive.
        The tank was full when I handed over the keys.
        {driver} has had a speeding letter but we gave the car back {date.end}.
        the {extra} we paid for wasn't there at pickup

costume_hire:
  entities:
    character:
      aliases: ["costume"]
      descriptions: ["who the customer wants to dress as", "a famous figure or fictional person"]
      values: "Cleopatra | Darth Vader | Frida Kahlo | Sherlock Holmes | Sailor Moon | Marie Antoinette | Zorro | Wonder Woman | Elvis | Sun Wukong | Pippi Longstocking | Asterix | the Mad Hatter | Cruella de Vil | Napoleon | Baba Yaga | Carmen Miranda | Jack Sparrow | El Chapulín Colorado | Henry VIII | Totoro | Anansi | Joan of Arc | Sinterklaas"
    theme:
      aliases: ["party theme"]
      descriptions: ["theme of the event", "era or style that guests must dress in"]
      values: "Roaring Twenties | Wild West | Bollywood | disco | steampunk | Under the Sea | medieval | 1980s | masquerade | Heroes and Villains | Victorian | pirate | Ancient Rome | circus | Old Hollywood | Viking | space | Regency | Day of the Dead | fairy tale | Venetian carnival | murder mystery"
    accessory:
      aliases: ["prop"]
      descriptions: ["extra piece to go with it", "item worn or carried with a costume"]
      values: "wig | top hat | feather boa | cape | sword | tiara | eye patch | mask | wand | monocle | parasol | false beard | cane | helmet | sash | fan | crown | pocket watch | shield | cigarette holder | ruff | bow tie"
    size:
      aliases: ["costume size"]
      descriptions: ["size of the outfit", "how big the costume must be"]
      values: "small | medium | large | XL | XXL | XS | age 6 | age 9-10 | UK 12 | US 8 | EU 44 | 42 chest | toddler | plus size | teen | petite | 3XL | 16 | M | L | 140 cm | extra tall"
    wearer:
      aliases: ["who it is for"]
      descriptions: ["who will wear it", "the wearer's relation to the customer"]
      values: "son | daughter | husband | wife | boyfriend | niece | best friend | boss | mum | grandson | partner | little brother | flatmate | sister-in-law | dad | fiancée | nephew | colleague | stepdaughter | cousin | grandma | godson"
    date:
      aliases: ["day"]
      descriptions: ["day of collection or return", "when the costume is needed"]
      pool: date
      values: "October 31 | this Friday | Saturday the 8th | tomorrow"
  intents:
    find_costume:
      description: "look for a costume"
      templates: |
        Have you got a {character} costume in {size}?
        I've been invited to a {theme} party and have nothing to wear.
        My {wearer} wants to go as {character}.
        Does the {character} outfit come with the {accessory}?
        what {theme} things do you have in {size}
        My {wearer} and I thought we'd be {character} and {character}.
        Would {character} work for a {theme} night?
        I just need a {accessory} to finish off my {theme} look.
        Can I come in and try things on?
        The theme is {theme} and my {wearer} hates dressing up, any ideas?
        {character} {size} with {accessory}
    reserve_costume:
      description: "book a costume"
      templates: |
        Please hold {character} for me for {date}.
        I'd like to pick it up {date} if that's all right.
        It's for my {wearer}, who takes {size}.
        Could you add a {accessory} and a {accessory} to my booking?
        We need a whole set of {theme} outfits by {date}.
        can my {wearer} collect it for me on {date}
        I've changed my mind and want to be {character} instead.
        Can I switch to {size}? The other one was tight.
        How big is the deposit on the {accessory}?
        If {character} is taken, anything {theme} will do.
    return_costume:
      description: "bring a costume back"
      templates: |
        I'm afraid we've lost the {accessory}.
        Can I bring {character} back on {date}?
        My {wearer} spilled red wine down the front.
        Do I have to wash it first?
        The {accessory} was already broken when I opened the bag.
        the label said {size} but it didn't fit my {wearer} at all
        The {theme} ball was called off, so can I get a refund?
        I dropped the {character} suit through your door {date}.
        What's the late fee if I hang on to it until {date}?

travel_esim:
  entities:
    destination:
      aliases: ["country"]
      descriptions: ["country being visited", "where the data will be used"]
      pool: country
      values: "Vietnam | Türkiye | Namibia | Costa Rica | Uzbekistan | Faroe Islands | Laos"
    data:
      aliases: ["data amount"]
      descriptions: ["amount of mobile data", "size of the allowance"]
      values: "1GB | 3 GB | 5gb | 10 GB | 20GB | 500MB | 50 gigs | unlimited | two gigs | 15GB | 100 GB | 7 gigabytes | 250 MB | ten gigs | 30gb | 2 GB | 12GB | half a gig | 25 GB | 1.5GB | 40 gig | 8GB"
    validity:
      aliases: ["duration"]
      descriptions: ["how long the plan lasts", "number of days covered"]
      values: "7 days | a week | 30 days | two weeks | 3 days | a month | ten days | 15 days | 90 days | 24 hours | a fortnight | 5 days | six weeks | a year | 21 days | one day | 60 days | three months | 48 hrs | a long weekend | 180 days | four nights"
    phone:
      aliases: ["handset", "device"]
      descriptions: ["model of phone", "handset that the eSIM goes on"]
      values: "iPhone 13 mini | Pixel 7a | Galaxy Z Flip | Xperia 10 V | Oppo Find X5 | Motorola Razr | iPhone SE | Honor Magic6 | Nothing Phone 2 | Huawei P40 | Samsung A54 | Xiaomi 14 | Nokia XR21 | Vivo X100 | Sharp Aquos | iPad Pro | Fairphone 4 | OnePlus 12 | Realme GT | Rakuten Hand | iphone 16 pro max | Infinix Zero"
    carrier:
      aliases: ["network", "operator"]
      descriptions: ["a mobile network", "phone company that gives the signal"]
      values: "Vodafone | Telcel | NTT Docomo | Airtel | MTN | Turkcell | Orange | Viettel | Claro | Telstra | T-Mobile | Safaricom | Jio | Etisalat | SK Telecom | Movistar | Telenor | AIS | Rogers | Digicel | Swisscom | Ooredoo | Globe"
      roles:
        home: "the customer's own network at home"
        local: "the network used abroad"
    feature:
      aliases: ["service"]
      descriptions: ["something that the plan may allow", "phone function besides browsing"]
      closed: true
      values: "hotspot | tethering | calls | texts | SMS | 5G | voicemail | wifi calling | video calls"
  intents:
    buy_esim:
      description: "buy a data plan"
      templates: |
        I'm going to {destination} for {validity} and need about {data}.
        Will your eSIM work on my {phone}?
        Does the {destination} plan support {feature}?
        {carrier.home} charges a fortune for roaming in {destination}.
        {destination} {data} {validity}
        Is there one plan that covers both {destination} and {destination}?
        do you use {carrier.local} over there
        My {phone} is locked to {carrier.home}, does that matter?
        I need {feature} for work, so is {data} enough?
        Can I buy it now and activate it later?
        I've heard {carrier.local} has the best coverage in {destination}.
    top_up:
      description: "add data or days"
      templates: |
        Please add another {data}.
        Can I extend it by {validity}?
        How have I used {data} already?
        We're staying in {destination} longer than planned.
        What does {data} for {validity} cost as a top-up?
        does {feature} use up the allowance faster
        I've got {data} left, can I carry it over to {destination}?
        My wife needs the same {validity} plan on her {phone}.
        Can I pay extra to get {feature}?
    setup_help:
      description: "get the eSIM working"
      templates: |
        I've just arrived in {destination} and have no signal.
        My {phone} won't scan the QR code.
        It shows {carrier.local} at the top but nothing loads.
        Can I keep my {carrier.home} number on for {feature}?
        It keeps using my {carrier.home} SIM from home rather than connecting to {carrier.local}.
        I deleted it by accident, what now?
        how do i turn on {feature} on a {phone}
        I paid for {validity} and it's expired already.
        Should I pick {carrier.local} by hand, given my usual line is with {carrier.home}?
        Can I move the remaining {data} to my new {phone}?
