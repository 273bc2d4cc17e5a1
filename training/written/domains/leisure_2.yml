bird_sightings:
  entities:
    species:
      aliases: ["bird"]
      descriptions: ["bird species", "what the birder thinks they saw, common or Latin name"]
      values: "kingfisher | Great Crested Grebe | barn owl | red kite | Cetti's warbler | swift | black-tailed godwit | Turdus merula | hoopoe | lesser spotted woodpecker | Northern Cardinal | knot | little egret | waxwing | ruff"
    site:
      aliases: ["birding spot"]
      descriptions: ["place of a sighting", "reserve, marsh or patch where the bird was"]
      values: "Cley Marshes | Otter Pond | Point Pelee | Blackmoor Reservoir | spurn | Isle of May | Hide 3 | Cape May | St Mary's churchyard | Loch of the Lowes | rainham | Mill Lane gravel pits | Doñana | North Scrape"
    flock_size:
      aliases: ["count"]
      descriptions: ["number of birds", "how many individuals were counted"]
      pool: number
      values: "2 | three | 40 | a dozen | 150 | seven | 1,200 | twenty | 9 | two hundred | 16 | five | 63 | eleven"
    behaviour:
      aliases: ["activity"]
      descriptions: ["what the bird was doing", "the verb for observed activity, goes in the notes column"]
      values: "feeding | singing | roosting | flying over | preening | nesting | diving | hovering | displaying | carrying food | calling | bathing | circling | perching"
    plumage:
      aliases: ["age or sex"]
      descriptions: ["age or sex class", "whether it was a young bird, a male and so on"]
      closed: true
      values: "male | female | juvenile | juv | adult | immature | first-winter | fledgling"
    certainty:
      aliases: ["confidence"]
      descriptions: ["how sure the observer is", "hedging adverb attached to the ID"]
      closed: true
      values: "definitely | probably | possibly | maybe | almost certainly | most likely | perhaps"
    ring_code:
      aliases: ["band number"]
      descriptions: ["code on a leg ring", "letters and digits read off the bird's band"]
      values: "AJ47120 | 2X9T | EY 55018 | 1781-40922 | J4K | t:77 | GR-90214 | N882 | 5.412.907 | LB03 | zx1180 | K.19 | FP66104 | 0A7"
  intents:
    log_sighting:
      description: "record a bird"
      templates: |
        {flock_size} {species} {site}
        {plumage} {species} {behaviour} at {site}
        It was {certainty} a {species}, though the light was awful.
        Walked the dog round {site} before work and counted {flock_size} of them {behaviour}
        log one {species}, {certainty} {plumage}
        change my count to {flock_size}
        no photo but {certainty} {species}, it was {behaviour} for ages
        two deer, a fox and {flock_size} {species} this morning!
        the one I sent in earlier was {plumage} btw
        how do I export my life list
    recent_reports:
      description: "see what others have seen"
      templates: |
        what's about at {site}
        Is the {species} still showing?
        {species} near {site} this week
        where could I watch a {species} {behaviour}
        Has anyone had more than {flock_size} at {site}?
        any pics of the {plumage} bird
        is it normal for them to be {behaviour} after dark
        Which binoculars would you suggest?
    report_ring:
      description: "report or trace a ringed bird"
      templates: |
        ring {ring_code} on a {species}
        {ring_code} seen again, {site}
        Through the scope it {certainty} read {ring_code}.
        where was {ring_code} first caught?
        Sadly the cat brought in a {species} wearing {ring_code} on its left leg
        {ring_code} {plumage} {behaviour}
        misread it, should be {ring_code}
        {flock_size} were tagged, {certainty} from the same colony
knitting_patterns:
  entities:
    pattern:
      aliases: ["design name"]
      descriptions: ["title of a knitting pattern", "the name the designer gave it"]
      values: "Walk in the Woods | Flax | My First Raglan | Sunday Morning | find your fade | Over the Moon | Hermione's Everyday | Nordkapp | Love Note | A Hug for Winter | No Frills | Harbour No. 5 | tea with jam | Leaves of the Linden"
    garment:
      aliases: ["project type"]
      descriptions: ["item being knitted", "what they're making, as an everyday noun"]
      values: "cardigan | scarf | baby blanket | beanie | jumper | shawl | tea cosy | cowl | tank top | dog coat | cushion cover | poncho | sweater | balaclava"
    yarn_weight:
      aliases: ["thickness"]
      descriptions: ["thickness class of yarn", "standard weight named on the ball band"]
      closed: true
      values: "lace | fingering | 4-ply | sport | DK | double knit | worsted | aran | chunky | super bulky"
      roles:
        specified: "the weight that the pattern calls for"
        substitute: "the weight the knitter wants to use"
    fibre:
      aliases: ["material"]
      descriptions: ["what yarn is spun from", "fibre content they like or need to avoid"]
      values: "merino | cotton | alpaca | mohair | acrylic | linen | cashmere | Shetland wool | silk blend | bamboo | yak | recycled polyester | angora | lambswool"
    needle_size:
      aliases: ["needle gauge"]
      descriptions: ["size of needles", "needle diameter, metric or US"]
      values: "4mm | US 7 | 3.25 mm | 10mm | US 10.5 | 2.5mm | five millimetre | UK 8 | 6.5 | us 2 | 3,75 mm | 12 mm | 8mm | US 15"
    stitch:
      aliases: ["technique"]
      descriptions: ["stitch or technique", "the knitting move they need explained"]
      values: "k2tog | moss stitch | brioche | German short rows | ssk | long-tail cast on | garter | M1L | 2x2 rib | kitchener | yarn over | cables | purl through the back loop | i-cord"
    row_number:
      aliases: ["round"]
      descriptions: ["row in the instructions", "which numbered line they've got to"]
      values: "12 | 3 | forty | 27 | 108 | nine | 15a | 61 | two | 84 | seventeen | 5 | 33 | 210"
  intents:
    find_pattern:
      description: "choose or buy a pattern"
      templates: |
        {yarn_weight} {fibre} {garment} pattern
        buy {pattern}
        I've been given six balls of {fibre} and fancy making a {garment} for my niece.
        anything for {needle_size} needles that avoids {stitch}?
        Does {pattern} come in bigger sizes?
        {garment} with lots of {stitch}
        resend the pdf for the {pattern} {garment}
        quick {garment} on {needle_size} circulars pls
        do you have gift vouchers
    substitute_yarn:
      description: "use a different yarn or needle"
      templates: |
        can I use {yarn_weight.substitute} instead of {yarn_weight.specified}
        {pattern} calls for {yarn_weight.specified} but my stash is all {yarn_weight.substitute}
        Will {fibre} stretch too much in a {garment}?
        I only own {needle_size}, is that ok for {yarn_weight}
        holding {yarn_weight.substitute} double to replace {yarn_weight.specified}, yes or no
        {fibre} makes me itch, alternatives?
        It's written for {yarn_weight.specified}. If I go with {yarn_weight.substitute} on {needle_size}, what changes?
        {pattern} in {fibre}, how many skeins
    pattern_help:
      description: "get unstuck while knitting"
      templates: |
        {pattern} row {row_number}
        how do I do {stitch}
        After row {row_number} I have 96 stitches and the chart shows fewer.
        is the {stitch} on round {row_number} of {pattern} a typo?
        do I switch to {needle_size} before row {row_number}
        {stitch} video, left handed if poss
        sorry, row {row_number}, I was on the wrong page
        My {garment} curls up despite the {stitch} edge
        I've dropped something and there's a big hole
news_desk:
  entities:
    headline:
      aliases: ["article title"]
      descriptions: ["title of a published story", "the headline of the piece the reader is writing in about"]
      values: "Council Votes to Close the Lido | A Town Without a Bank | Bridge shut for third time | Who Pays for the Potholes? | Hero Dog Saves Toddler | rents up again | Mayor Quits | Inside the New Hospital | Ten Years After the Fire | End of the Line | School wins £2m grant | Bin strike enters week six | Our High Street Is Dying | Back from the Brink"
    reporter:
      aliases: ["journalist", "byline"]
      descriptions: ["name of a journalist", "staff writer they want to reach or who wrote the piece"]
      pool: person
      values: "Hannah Brooke | Idris Bello | M. J. Carver | sofia reyes | Chen Wei | Pat O'Dowd | Ms Lindqvist | Arjun Rao | Naomi | Luc Fournier | Beth Ann Price | Tariq | Olga Marin | dan west"
    section:
      aliases: ["desk"]
      descriptions: ["part of the paper", "editorial department the message belongs with"]
      closed: true
      values: "politics | business | sport | opinion | culture | health | education | obituaries | letters | property"
    incident:
      aliases: ["event type"]
      descriptions: ["kind of news event", "what the tipster says has happened"]
      values: "fire | protest | car crash | burst water main | power cut | break-in | gas leak | sinkhole | walkout | police raid | chemical spill | building collapse | street party | derailment"
    location:
      aliases: ["scene"]
      descriptions: ["address of an event", "street where it is all going on"]
      pool: street_address
      values: "14 Canal Street | Market Square | 220 W 5th Ave | Elm Road | 3 Rue Pascal | station approach | Unit 6, Ferry Lane | 91 King's Parade | Harbour Way | 1700 Lakeview Drive | Old Kent Road | 8b Mill Close | Broad St | 45 high street"
    attribution:
      aliases: ["credit preference"]
      descriptions: ["how a source may be named", "whether we can print who told us"]
      closed: true
      values: "anonymously | on the record | off the record | in confidence | on background | under my own name | publicly"
    contact_email:
      aliases: ["reply address"]
      descriptions: ["reader's email", "where the desk should write back"]
      pool: email
      values: "tips4u@example.com | j.moss@example.com | nightowl_88@example.com | R.Singh@example.com | anna+news@example.com | clerk@mail.example.com | bob@example.com | m-okoro@example.com | resident12@example.com | lee.h@example.com | INFO@EXAMPLE.COM | zofia.k@example.com | watcher@example.com | t.ng7@example.com"
  intents:
    send_tip:
      description: "tell the newsroom about something"
      templates: |
        {incident} at {location} right now
        I saw the {incident} and will talk {attribution}.
        Tell {reporter} there's been another {incident}
        got video from {location}, write to {contact_email}
        Can I send documents to {section} {attribution}?
        not sure if this is news but my neighbour says there was a {incident} near {location} and nobody came
        {location} {incident}, pics available, {contact_email}
        {attribution} only please, I could lose my job
        do you pay for photos
    request_correction:
      description: "point out a mistake in a story"
      templates: |
        there's an error in {headline}
        {headline} by {reporter} spells my surname wrong
        The {incident} was at {location}, not outside the library.
        I spoke to {reporter} {attribution} and that was ignored in {headline}
        why is {headline} filed under {section}?
        Kindly amend {headline} and confirm to {contact_email}.
        {headline} has the wrong picture
        your {section} pages misquoted the bishop
        How do I make a formal complaint?
    contact_staff:
      description: "reach a writer or a desk"
      templates: |
        is {reporter} in today
        {section} editor please
        Who wrote {headline}?
        ask {reporter} on {section} to drop me a line at {contact_email}
        I'd like to respond {attribution} to {headline}
        {contact_email} is my new address, the old one bounces
        does {reporter} still cover {section}
        who is following up on the {incident}?
dating_app:
  entities:
    match_name:
      aliases: ["profile name"]
      descriptions: ["first name of a match", "the other user they are talking about"]
      pool: first_name
      values: "Hope | Mateo | aisha | Jun | Mark | Freya | Oluwaseun | Anne-Marie | raj | Summer | Niamh | Dmitri | Chase | Yara"
    age:
      aliases: ["years old"]
      descriptions: ["age limit for matches", "one end of the age range in the filter"]
      values: "25 | 30 | forty | 28 | 55 | thirty-five | 62 | 33 | 47 | fifty | 38 | 70 | 29 | 44"
      roles:
        youngest: "lower end of the range"
        oldest: "upper end of the range"
    trait:
      aliases: ["quality"]
      descriptions: ["personal characteristic", "adjective describing a person or an ideal partner"]
      values: "funny | kind | outdoorsy | ambitious | tall | laid-back | bookish | honest | adventurous | shy | family-minded | creative | down to earth | sporty"
    interest:
      aliases: ["hobby"]
      descriptions: ["a pastime", "something they enjoy, shown as a profile tag"]
      values: "hiking | baking | wild swimming | chess | photography | stand-up comedy | yoga | Formula 1 | gardening | pottery | camping | learning languages | vintage cars | volunteering"
    goal:
      aliases: ["looking for"]
      descriptions: ["kind of relationship sought", "what they hope to get from the app"]
      closed: true
      values: "marriage | friendship | something casual | something serious | long-term | short-term | companionship"
    radius:
      aliases: ["max distance"]
      descriptions: ["search distance", "how far away a match may live"]
      values: "10 miles | 25km | five miles | 50 km | 2 mi | 100 kilometres | a mile | 15mi | thirty miles | 8 km | 200 miles | half a mile | 40 kms | 12 kilometers"
    home_city:
      aliases: ["location"]
      descriptions: ["city to search in", "town the profile is set to"]
      pool: city
      values: "Leeds | Austin | Cape Town | lyon | Osaka | São Paulo | Newcastle upon Tyne | Reading | NYC | Kraków | Pune | Halifax | san diego | Perth"
  intents:
    set_preferences:
      description: "change who is shown"
      templates: |
        show me people {age.youngest} to {age.oldest} within {radius}
        nobody over {age.oldest} or under {age.youngest}
        {home_city} {radius} {goal}
        I'd love to meet someone {trait} who's into {interest}.
        widen it to {radius}, I've run out of profiles
        At least {age.youngest} please, and after {goal}.
        {trait}, {age.oldest} max, near {home_city}
        I don't drive so {radius} from {home_city} is really my limit
        raise the top age to {age.oldest} and keep the bottom at {age.youngest}
        why am I getting no likes
    edit_profile:
      description: "update one's own profile"
      templates: |
        add {interest} to my tags
        just moved to {home_city}
        Write me a bio that sounds {trait} and mentions {interest}
        I ticked {goal} by accident
        It's been 4 years since the divorce and I think I'm ready for {goal}.
        does calling myself {trait} put people off?
        {interest} can go, haven't done it in ages
        hide me for now
    manage_match:
      description: "act on a match"
      templates: |
        unmatch {match_name}
        Has {match_name} read my message?
        {match_name} likes {interest}, give me an opener
        swiped the wrong way on {match_name} from {home_city}, undo!!
        {match_name} seemed so {trait} but is now asking for money
        is {match_name} looking for {goal}
        Why was I shown {match_name} when my limit is {radius}?
        date ideas in {home_city} involving {interest}
horse_racing:
  entities:
    horse:
      aliases: ["runner"]
      descriptions: ["name of a racehorse", "the horse, names are often whole phrases"]
      values: "Ask Me Later | Midnight Ferry | One for the Road | Kalahari King | not so sleepy | My Old Dutch | Zarafa | Call the Vet | Pride of Kerry | Tiger Moth II | Who Told You | Doyouknowwhat | Back in Business | Al Mansour | second wind"
    jockey:
      aliases: ["rider"]
      descriptions: ["person riding the horse", "who is in the saddle for the race"]
      pool: person
      values: "R. Keane | Holly Dunne | Sean Maguire | de Sousa | Yuto Mori | P J Walsh | tom ellery | Miss A. Finch | Luis Ortega | Brennan | Chloé Martin | K Naidoo | Billy Marsh | O'Rourke"
    trainer:
      aliases: ["handler"]
      descriptions: ["person who trains the horse", "name on the licence of the yard it runs from"]
      pool: person
      values: "Martin Hale | Venetia Cross | W. Mulhern | Appleton | Sir Giles Prentice | nicky dawes | Aidan Roche | Mrs J Harker | Saeed Karim | Gail Winter | F. Rossi | McCabe | Bob Tanaka | Lucinda Reed"
    racecourse:
      aliases: ["track"]
      descriptions: ["racing venue", "course where the meeting is held"]
      values: "Ascot | Cheltenham | Churchill Downs | Longchamp | aintree | Down Royal | Flemington | Sha Tin | Market Rasen | Bangor-on-Dee | York | Meydan | santa anita | Newton Abbot"
    going:
      aliases: ["ground"]
      descriptions: ["state of the turf", "official word for how the surface is riding"]
      closed: true
      values: "firm | good | soft | heavy | good to firm | good to soft | yielding | sloppy | fast"
    trip:
      aliases: ["race distance"]
      descriptions: ["length of a race", "distance run, in furlongs, miles or metres"]
      values: "5f | two miles | 1m2f | six furlongs | 2400m | a mile and a half | 3m 1f | 7 furlongs | 1200 metres | 2m4f | one mile | 10f | 1600m | three and a quarter miles"
    headgear:
      aliases: ["equipment"]
      descriptions: ["aid worn by a horse", "tack declared on the racecard"]
      closed: true
      values: "blinkers | cheekpieces | visor | hood | tongue tie | eyeshield | noseband"
  intents:
    racecard:
      description: "see who runs and who rides"
      templates: |
        who rides {horse} at {racecourse}
        {jockey} mounts today
        Is {jockey} riding for {trainer} this weekend?
        {trainer} runners {racecourse}
        will {horse} have the {headgear} on again
        is it still {going} at {racecourse}?
        I heard {trainer} has booked {jockey} for {horse}, true?
        what time is the {trip} race
        Is there a dress code in the paddock?
    form_lookup:
      description: "study past performance"
      templates: |
        {horse} form
        has {horse} ever won over {trip} on {going} ground
        {racecourse} {trip} {going} draw bias
        Strike rate for {trainer} with first-time {headgear}, please.
        my grandad always said {horse} hated it {going}, was he right
        How often does {jockey} get one home over {trip}?
        did the {headgear} make any difference last time out
        winners trained by {trainer} and ridden by {jockey}
        no, over {trip}, and hurdles only
    track_horse:
      description: "follow horses and connections"
      templates: |
        add {horse} to my tracker
        tell me if {horse} leaves {trainer}
        Alert me when {racecourse} turns {going}.
        {horse} {headgear} declared? text me if so
        stop following {jockey}
        I own a tiny share in {horse} and would hate to miss a run at {racecourse}
        flag anything dropping back to {trip} with the {headgear} fitted
        clear all my reminders
stamp_collecting:
  entities:
    stamp_issue:
      aliases: ["stamp name"]
      descriptions: ["name of a stamp or series", "what collectors call the issue"]
      values: "Penny Black | Inverted Jenny | Birds of the Antarctic | Silver Jubilee | machin | Year of the Dragon | Basel Dove | Seahorses | Graf Zeppelin | Kings and Queens | twopenny blue | Man on the Moon | Bluenose | Flowers for Peace"
    issuing_country:
      aliases: ["origin"]
      descriptions: ["country that issued a stamp", "postal authority it came from, may no longer exist"]
      pool: country
      values: "Ceylon | France | New Zealand | USSR | canada | Gold Coast | Japan | San Marino | East Germany | Peru | GB | Falkland Islands | Iceland | Trinidad and Tobago"
    issue_year:
      aliases: ["year"]
      descriptions: ["year of issue", "when the stamp came out"]
      pool: year
      values: "1840 | 1935 | 1918 | 1969 | 2001 | '53 | 1897 | 1980 | nineteen twenty | 1948 | 1872 | 2012 | 1911 | 1966"
    face_value:
      aliases: ["denomination"]
      descriptions: ["value printed on a stamp", "the postage amount on the design, not what it sells for"]
      values: "1d | 2/6 | 5c | half anna | 10 pfennig | $2 | 24 cent | ½p | one shilling | 50 centimes | 3 kopek | £1 | 20 sen | sixpence"
    asking_price:
      aliases: ["sale price"]
      descriptions: ["market price of a stamp", "what the collector would pay or accept"]
      pool: money
      values: "£45 | $300 | 12 euros | £1,250 | eighty pounds | $9.99 | €60 | 500 dollars | 20 quid | CHF 140 | £3.50 | two grand | $75 | 15 GBP"
    condition:
      aliases: ["grade"]
      descriptions: ["state of a stamp", "adjective for what shape it's in"]
      values: "mint | used | never hinged | fine used | creased | MNH | faded | torn | lightly mounted | unused | foxed | off-centre | regummed | thinned"
    catalogue_number:
      aliases: ["cat ref"]
      descriptions: ["catalogue reference", "listing code from one of the standard catalogues"]
      values: "SG 2 | Scott C3a | Mi 438 | Yvert 257A | sg450 | Sc 158 | Michel 12b | SG MS1409 | Facit 27 | Y&T 1 | Edifil 801 | Scott 245 | X841 | SG D14"
  intents:
    value_stamp:
      description: "identify a stamp or find its worth"
      templates: |
        {issuing_country} {issue_year} {face_value} {condition}
        what's a {stamp_issue} worth if it's {condition}
        A dealer offered {asking_price} for my {face_value} {stamp_issue}. Fair?
        look up {catalogue_number}
        clearing out dad's bureau and found a purple one marked {face_value}, I think from {issuing_country}
        Is {catalogue_number} the {issue_year} printing?
        it's the {face_value}, not the airmail one
        how do I spot a forged {stamp_issue}
        should I soak them off the envelope
    want_list:
      description: "look for a stamp to buy"
      templates: |
        want {catalogue_number} {condition}, up to {asking_price}
        Anything from {issuing_country} dated {issue_year}?
        I only need the {face_value} to complete {stamp_issue}.
        {asking_price} is my ceiling for the {issue_year} {stamp_issue}
        {condition} copies only please
        take {catalogue_number} off my list, got one at the fair
        {stamp_issue} {issuing_country} any going?
        would the seller take {asking_price}
    sell_stamp:
      description: "offer a stamp for sale"
      templates: |
        list my {condition} {stamp_issue} at {asking_price}
        selling {issuing_country} {face_value}, ref {catalogue_number}
        Drop {catalogue_number} to {asking_price}.
        the year on my listing should read {issue_year}
        buyer claims it arrived {condition}, what now?
        I have three albums of {issuing_country} starting in {issue_year}, would you auction them?
        {face_value} block of four, {asking_price} ono
        What commission do you charge?
        has anybody bid on the {stamp_issue}
marathon_entry:
  entities:
    race:
      aliases: ["event name"]
      descriptions: ["name of a running event", "which race the entry is for"]
      values: "Berlin Marathon | Run for the Hills | Great Eastern Half | Two Oceans | city to surf | Beat the Tide | Lakeland 50 | Race to the Castle | Midnight Sun Run | Valencia 10K | Round the Bays | santa dash | Three Bridges Ultra | Miles for Mum"
    runner:
      aliases: ["entrant"]
      descriptions: ["name of a participant", "person whose name is or will be on the entry"]
      pool: person
      values: "Emma Clarke | Yonas Tesfaye | li na | Carlos Ruiz | Ingrid | Sam O'Neill | Deepa Menon | J. Kowalski | Marcus Young | noor haddad | Pieter de Wit | Abby | Hiro Sato | Ruth Adeyemi"
      roles:
        giver: "who gives up the place"
        receiver: "who takes the place"
    bib:
      aliases: ["race number"]
      descriptions: ["number worn by a runner", "bib assigned to the entry"]
      values: "10482 | 77 | A2291 | 5016 | F-340 | 31907 | 903 | c118 | 22 415 | E12 | 6001 | 48820 | W507 | 1234"
    target_time:
      aliases: ["predicted finish"]
      descriptions: ["expected finishing time", "how long they reckon the course will take"]
      values: "3:30 | four hours | 1h45 | 2:59:59 | 5 and a half hours | 55 minutes | 4h 15m | 3.45 | six hours | 90 mins | 02:10:00 | three fifteen | 4:05 | 2 hrs 20"
    shirt_size:
      aliases: ["tee size"]
      descriptions: ["T-shirt size", "size of the finisher top"]
      closed: true
      values: "XS | S | M | L | XL | XXL | small | medium | large | extra large"
    entry_action:
      aliases: ["change type"]
      descriptions: ["what to do with an entry", "verb for the admin change being asked for"]
      closed: true
      values: "defer | cancel | withdraw | postpone | reinstate | refund | confirm | roll over"
    charity:
      aliases: ["good cause"]
      descriptions: ["charity being supported", "organisation they raise money for"]
      values: "Macmillan | Save the Children | Mind | WaterAid | Help for Heroes | St Luke's Hospice | RNLI | Doctors Without Borders | shelter | Dogs Trust | Room to Read | Age UK | Friends of the Earth | unicef"
  intents:
    enter_race:
      description: "sign up for a race"
      templates: |
        enter {runner} in {race}
        {race} {target_time} shirt {shirt_size}
        Does {charity} have any places left for {race}?
        first one ever, I'm 52, hoping for about {target_time} and raising money for {charity}
        is {target_time} quick enough to qualify
        {runner} {shirt_size} {charity}
        I'm running for {charity} in memory of my aunt.
        do the tops come up tight? normally take {shirt_size}
        when does the ballot open
    change_entry:
      description: "amend or hand over an entry"
      templates: |
        {entry_action} my {race} entry
        give {bib} to {runner.receiver}, it's currently under {runner.giver}
        {runner.giver} is injured so {runner.receiver} will run instead
        Physio says no. Can I still {entry_action}?
        {runner.receiver} is taking over from {runner.giver} and needs size {shirt_size}
        please {entry_action} number {bib}
        If I {entry_action}, does {charity} keep the donations?
        transfer from {runner.giver} to {runner.receiver}
        I didn't mean to {entry_action}!! wrong button
    race_day:
      description: "ask about the day itself"
      templates: |
        which pen is {bib} in
        Is there a {target_time} pacer at {race}?
        track {runner} bib {bib}
        my pack came with {bib} but no timing chip
        can I swap my shirt for {shirt_size} at the expo
        where will the {charity} cheer point be
        {bib} needs a different wave, new estimate {target_time}
        Are headphones allowed on the course?
quiz_nights:
  entities:
    quiz_team:
      aliases: ["team name"]
      descriptions: ["name of a quiz team", "whatever silly thing the table calls itself"]
      values: "Let's Get Quizzical | The Know It Alls | Table by the Door | Agatha Quiztie | in last place | Les Quizerables | My Drinking Team | Three Men and a Maybe | 50 Shades of Grey Matter | Here for the Chips | norfolk enchants | No Eye Deer | We Thought This Was Bingo | Smarties"
    pub:
      aliases: ["venue"]
      descriptions: ["pub hosting a quiz", "name of the bar where it's held"]
      values: "Red Lion | Dog and Duck | King's Arms | Hope & Anchor | old bell | Man of Kent | Railway Tavern | Three Tuns | Slug and Pellet | Crown | World's End | Taproom 21 | bricklayers | Cat in the Window"
    round_topic:
      aliases: ["category"]
      descriptions: ["subject of a round", "what a set of questions is about"]
      values: "geography | science | general knowledge | flags of the world | history | food and drink | anagrams | current affairs | Greek myths | logos | famous faces | nature | 90s telly | capital cities"
    points:
      aliases: ["score"]
      descriptions: ["number of points", "marks a team got or should have got"]
      values: "42 | seven | 38.5 | 10 | sixty-one | 9 | 55 | eight and a half | 73 | 4 | twenty | 16 | 88 | zero"
    placing:
      aliases: ["rank"]
      descriptions: ["position in the standings", "where a team finished"]
      values: "first | second | 3rd | last | joint fourth | top | bottom | 2nd | fifth | second to last | 11th | runner-up | 1st | seventh"
    recurrence:
      aliases: ["how often"]
      descriptions: ["frequency of a quiz or booking", "how regularly it should repeat"]
      values: "weekly | every Tuesday | fortnightly | once a month | every other week | monthly | on Sundays | twice a week | each Thursday | just once | quarterly | every week | on alternate Mondays | now and then"
    captain_phone:
      aliases: ["contact number"]
      descriptions: ["captain's phone number", "mobile we text about the table"]
      pool: phone
      values: "07700 900412 | 555-0142 | +44 7700 900881 | (202) 555-0177 | 07700900035 | 020 7946 0318 | 415.555.0109 | 0161 496 0724 | +1 312 555 0160 | 07700-900-563 | 5550188 | 0113 4960 221 | 617 555 0133 | 01632 960447"
  intents:
    register_team:
      description: "sign a team up"
      templates: |
        sign up {quiz_team} at the {pub}
        {quiz_team} {captain_phone}
        We'd like to come {recurrence} if the {pub} has space.
        call us {quiz_team} from now on
        text {captain_phone} if a team drops out
        {quiz_team} can only make it {recurrence} now that Jen has had the baby
        new captain, new number: {captain_phone}
        Put {quiz_team} in {recurrence}, reminders to {captain_phone}
        is there a limit on team size
    quiz_info:
      description: "ask how a quiz works"
      templates: |
        does the {pub} quiz run {recurrence}?
        will there be a {round_topic} round
        What do you win for coming {placing}?
        {pub} start time
        Could we have {round_topic} {recurrence}, it's the only thing we're any good at
        would {points} usually be enough for {placing}
        can we play our joker on {round_topic}?
        Are phones banned?
    check_scores:
      description: "see or dispute scores"
      templates: |
        who came {placing} at the {pub}
        {quiz_team} should have {points} for {round_topic}
        how are we {placing} with {points} points?!
        {quiz_team} {round_topic} score
        Question 6 in {round_topic} was wrong, so our total ought to be {points}.
        did {quiz_team} finish {placing} again
        we were {placing} and never got the voucher, ring me on {captain_phone}
        sorry misread the sheet, {points}
        league table for the {pub} pls
day_spa:
  entities:
    treatment:
      aliases: ["service"]
      descriptions: ["spa treatment", "the thing on the menu they want done"]
      values: "hot stone massage | facial | pedicure | Swedish massage | seaweed wrap | reflexology | salt scrub | gel manicure | shiatsu | mud bath | lash lift | hammam ritual | Thai massage | float session"
    package:
      aliases: ["spa day name"]
      descriptions: ["name of a bundle", "marketing title of one of our spa days"]
      values: "Time for Two | Ultimate Escape | Mum to Be | twilight | Top to Toe | A Moment of Calm | Rise and Shine | The Works | Detox 360 | me time | Best of Both | Winter Glow | Before the Big Day | Serenity Plus"
    therapist:
      aliases: ["practitioner"]
      descriptions: ["name of a therapist", "staff member the guest asks for"]
      pool: first_name
      values: "Mali | Joy | Katarzyna | ben | Lucia | Anong | Rose | Tomasz | Imani | Mary-Kate | Sunita | elif | Dawn | Koji"
    pressure:
      aliases: ["strength"]
      descriptions: ["massage pressure", "how hard the therapist should press"]
      closed: true
      values: "light | gentle | soft | medium | firm | deep | strong | firmer | lighter"
    body_area:
      aliases: ["body part"]
      descriptions: ["part of the body", "where to focus or keep away from"]
      values: "shoulders | lower back | neck | feet | calves | scalp | left knee | hands | jaw | hips | right arm | hamstrings | face | upper back"
    session_length:
      aliases: ["duration"]
      descriptions: ["length of a treatment", "how long they want on the table"]
      values: "30 minutes | 60 min | an hour | 90 mins | half an hour | 45 minutes | two hours | 75min | 1.5 hrs | twenty-five minutes | 50 mins | 2h | an hour and a quarter | 80 minutes"
    voucher_code:
      aliases: ["gift card number"]
      descriptions: ["code on a voucher", "what's printed on the back of the gift card"]
      values: "RELAX20 | GV-88213 | 7741 0092 5518 | spa4mum | XMAS-7Q2K | 000418 | B7T9-LL2P | calm_15 | GC26/441 | 5530917 | TREAT-ME | zq81x | V 20931 | BDAY2026"
  intents:
    book_treatment:
      description: "book a treatment or a spa day"
      templates: |
        {treatment} {session_length} {therapist}
        I'd like {package} for me and my sister, please.
        is {therapist} free for a {treatment}
        Does {package} include a {treatment} or only the pool?
        been hunched over a laptop all month and need {session_length} on my {body_area}
        make it {session_length} actually
        anyone but {therapist}
        swap the {treatment} in {package} for extra sauna time
        do I bring my own robe
    treatment_notes:
      description: "say how a treatment should be given"
      templates: |
        {pressure} pressure on the {body_area}
        Please ask {therapist} to avoid my {body_area}.
        I bruise easily so keep it {pressure}
        is a {treatment} safe after surgery on my {body_area}?
        {therapist} went {pressure} last time and it was perfect
        {session_length}, {pressure}, mostly {body_area}, no chatting
        can the {treatment} be {pressure} or is it always the same
        I'm allergic to almond oil
    use_voucher:
      description: "spend or check a gift voucher"
      templates: |
        balance on {voucher_code}
        Can I put {voucher_code} towards {package}?
        {voucher_code} says expired but I only got it in March
        my colleagues bought me {package}, the card reads {voucher_code}
        would {voucher_code} cover {session_length} with {therapist}
        how much is {package} as a present
        apply {voucher_code} to my {treatment}
        {package} voucher, can it be posted?
        mine is for {session_length}, may I pay to extend it
