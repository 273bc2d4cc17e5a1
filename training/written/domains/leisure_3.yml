community_petitions:
  entities:
    petition_title:
      aliases: ["campaign name"]
      descriptions: ["title of a petition", "what the organiser called the campaign, often a full demand"]
      values: "Save Our Library | Keep the Number 9 Bus | A Crossing for Mill Road | no more night lorries | Bring Back the Market | Hands Off Our Park | Fix the Pier | Twenty Is Plenty | Free Meals for Every Child | stop the quarry | Let Them Play | Clean Air Now | Reopen Ward 6 | Say No to the Bypass"
    decision_maker:
      aliases: ["addressee", "target body"]
      descriptions: ["body a petition is addressed to", "who has the power to act on it"]
      values: "city council | Department for Transport | mayor | Ministry of Health | school board | Scottish Parliament | planning committee | EPA | parish council | Port Authority | Home Office | state senate | water company | Board of Trustees"
    signature_count:
      aliases: ["supporter total"]
      descriptions: ["number of signatures", "how many names they have or are aiming for"]
      values: "500 | 10,000 | 2k | a thousand | 250 | 100000 | fifty | 1,742 | half a million | 75 | 3500 | twenty thousand | 860 | 15K"
      roles:
        reached: "how many have signed so far"
        goal: "how many are wanted"
    stance:
      aliases: ["position"]
      descriptions: ["for or against", "words showing which side the person is on"]
      closed: true
      values: "for | against | in favour of | opposed to | behind | undecided on | supportive of"
    cause:
      aliases: ["topic"]
      descriptions: ["policy area", "broad theme we tag petitions with"]
      values: "housing | road safety | animal welfare | public transport | education | recycling | disability rights | policing | childcare | green spaces | mental health | parking | noise | heritage"
    postcode:
      aliases: ["zip"]
      descriptions: ["signer's postal code", "used to check they live in the area"]
      values: "LS6 2AB | 90210 | m14 5tq | K1A 0B1 | 2000 | EH7 | 10115 | SW9 8PQ | 60614-2201 | D08 X2Y3 | cf101aa | 75011 | 1012 AB | BT9"
    closing_date:
      aliases: ["deadline"]
      descriptions: ["day a petition closes", "last date for collecting names"]
      pool: date
      values: "30 June | next Friday | 1/12/2026 | March 15th | Christmas Eve | tomorrow | Sept 1 | Monday week | 31st of January | 2027-02-28 | Sunday | 9 Nov | April 2 | next month"
  intents:
    sign_petition:
      description: "find and sign a petition"
      templates: |
        sign {petition_title}
        {petition_title} {postcode}
        I'm {stance} the new flats, is there something I can sign?
        {cause} petitions near {postcode}
        Does my name count with the {decision_maker} if I live in {postcode}?
        take me off {petition_title}, I'm actually {stance} the scheme
        anything on {cause} closing before {closing_date}
        typo in my details, should be {postcode}
        Will my name be public?
    start_petition:
      description: "create or edit a petition"
      templates: |
        start one called {petition_title} aimed at the {decision_maker}
        Our whole street is {stance} the one-way system and we want the {decision_maker} to know.
        target {signature_count.goal}, closes {closing_date}
        file {petition_title} under {cause}
        we have {signature_count.reached} already so raise the bar to {signature_count.goal}
        keep it open until {closing_date} please
        who handles {cause}, is it the {decision_maker}?
        {petition_title} needs a new cover photo
        can I add names collected on paper
    track_progress:
      description: "see how a petition is doing"
      templates: |
        has {petition_title} hit {signature_count.goal} yet
        We need {signature_count.goal} by {closing_date} and are stuck on {signature_count.reached}.
        did the {decision_maker} ever reply to {petition_title}
        how many councillors are {stance} it
        only {signature_count.reached} so far?? we were hoping for {signature_count.goal}
        signers in {postcode} for {petition_title}
        Is the {decision_maker} {stance} the proposal?
        biggest {cause} campaign this year
dance_classes:
  entities:
    dance_style:
      aliases: ["discipline"]
      descriptions: ["type of dance", "what kind of dancing the class teaches"]
      values: "salsa | ballet | tap | Argentine tango | hip hop | Lindy Hop | contemporary | bharatanatyam | west coast swing | flamenco | ballroom | K-pop | cha-cha | street | Irish step"
      roles:
        leaving: "the class being dropped"
        joining: "the class being taken up"
    level:
      aliases: ["ability"]
      descriptions: ["class level", "how experienced the dancer is"]
      closed: true
      values: "beginner | beginners | absolute beginner | improver | intermediate | advanced | novice | mixed ability"
    teacher:
      aliases: ["instructor"]
      descriptions: ["dance teacher's name", "who takes the class"]
      pool: person
      values: "Miss Harriet | Diego | Anya Petrova | Madame Roux | kofi | Lena and Max | Mr Bell | Shreya Iyer | JJ | Carmen Vidal | Tyrone | Oona Walsh | marco | Yuki Hara"
    class_day:
      aliases: ["weekday"]
      descriptions: ["day of the week", "which day the class meets"]
      closed: true
      values: "Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday | tues | weds | sat"
    partner_role:
      aliases: ["dance role"]
      descriptions: ["side of the partnership", "whether they dance the leading or following part"]
      closed: true
      values: "lead | leader | follow | follower | switch"
    figure:
      aliases: ["step", "move"]
      descriptions: ["name of a dance move", "the step they want to practise"]
      values: "cross body lead | pirouette | shuffle ball change | swing out | moonwalk | pas de bourrée | box step | dile que no | time step | body roll | sugar push | back ocho | natural turn | grand jeté"
    lesson_count:
      aliases: ["block size"]
      descriptions: ["number of lessons", "how many classes to buy or credit"]
      values: "5 | ten | 6 | twelve | 3 | eight | 20 | four | two | 15 | 24 | half a dozen | 9 | seven"
  intents:
    enrol:
      description: "join a class"
      templates: |
        {class_day} {level} {dance_style}
        Does {teacher} teach {dance_style} on {class_day}?
        sign me up as a {partner_role} for {lesson_count} weeks
        We get married in June and have two left feet each, would {lesson_count} lessons with {teacher} be enough?
        price for {lesson_count} {dance_style} classes
        is the {level} group short of a {partner_role}
        {dance_style} {partner_role}, {level}, no partner
        anything on {class_day} after work
        what shoes should I wear
    change_class:
      description: "move between classes"
      templates: |
        move me from {dance_style.leaving} to {dance_style.joining}
        My daughter wants {dance_style.joining} now, she's bored of {dance_style.leaving}.
        {teacher} says I'm ready for {level}
        can my {lesson_count} unused {dance_style.leaving} credits go towards {dance_style.joining}
        can't do {class_day} any more
        I'd rather be a {partner_role} next term
        {dance_style.joining} in place of {dance_style.leaving}, with {teacher} if possible
        missed {lesson_count} sessions with a bad ankle, refund?
        Is the studio shut over half term?
    practice_help:
      description: "get help with a move"
      templates: |
        {figure} recap video
        What does the {partner_role} do in the {figure}?
        {teacher} showed us the {figure} on {class_day} and it's gone clean out of my head
        is the {figure} covered at {level} level
        I keep losing my balance in the {figure}
        could {teacher} go over the {figure} again?
        {level} drills for {dance_style} at home
        not the warm-up, the {figure}
allotment_society:
  entities:
    plot:
      aliases: ["plot number"]
      descriptions: ["identifier of a plot", "number on the marker post"]
      values: "14 | 27B | A3 | 102 | nine | 6a | N-12 | 58 | thirty-one | E7 | 41/2 | 3 | W22 | 77c"
    garden_site:
      aliases: ["allotment field"]
      descriptions: ["name of an allotment site", "which of the society's fields they mean"]
      values: "Gasworks Lane | Sunnyside | Top Field | St Ann's | railway cuttings | Manor Farm East | Back of the Church | Jubilee Gardens | Cow Lane | Hill Rise | The Paddocks | brookside | Victory Plots | One Tree Hill"
    crop:
      aliases: ["produce"]
      descriptions: ["fruit or vegetable", "what is being grown or given away"]
      values: "courgettes | runner beans | rhubarb | new potatoes | kale | Bramley apples | leeks | purple sprouting broccoli | garlic | gooseberries | tomatoes | callaloo | sweetcorn | beetroot"
    amount:
      aliases: ["quantity"]
      descriptions: ["how much produce", "just the number, the unit is captured separately"]
      values: "2 | five | 10 | three | 1.5 | twenty | 6 | a dozen | 40 | four | 8 | 2.25 | fifteen | 12"
    unit:
      aliases: ["measure"]
      descriptions: ["unit of produce", "weight or container word after the number"]
      closed: true
      values: "kg | kilos | lbs | pounds | bags | trays | bunches | punnets | crates | buckets"
    structure:
      aliases: ["building"]
      descriptions: ["thing built on a plot", "anything they need permission to put up"]
      values: "shed | greenhouse | polytunnel | chicken coop | pond | fruit cage | compost bay | beehive | cold frame | water butt | pergola | raised bed | fence | tool store"
    pest:
      aliases: ["nuisance"]
      descriptions: ["pest, weed or disease", "whatever is ruining the plot"]
      values: "slugs | blight | rats | bindweed | pigeons | carrot fly | Japanese knotweed | blackfly | club root | badgers | mare's tail | powdery mildew | wasps | cabbage whites"
  intents:
    plot_admin:
      description: "apply for a plot or for permission"
      templates: |
        how long is the waiting list at {garden_site}
        Can I put a {structure} on plot {plot}?
        {garden_site} {plot} rent due?
        After 22 years my knees have had enough, so I'm giving up {plot} and leaving the {structure}.
        max height for a {structure} at {garden_site}
        is number {plot} vacant, it looks abandoned
        I'd like a sunny spot at {garden_site} for growing {crop}
        {structure} approval, any news
        forgot the gate code again
    share_surplus:
      description: "give away or ask for produce"
      templates: |
        {amount} {unit} {crop} going spare
        Help yourselves to {crop} from plot {plot}!
        could the food bank use {amount} {unit} of {crop}
        make that {amount} {unit}, I picked more
        left {amount} {unit} by the {structure} at {garden_site}
        anyone got {crop} to swap for jam?
        do you want it counted in {unit}
        I can carry {amount} at most on the bike
    report_problem:
      description: "report pests or damage"
      templates: |
        {pest} on my {crop}
        We've got {pest} coming through from {plot} next door.
        {garden_site} {pest} warning
        lost {amount} {unit} of {crop} to {pest} this year
        someone has damaged the {structure} on {plot}
        how do I deal with {pest} without chemicals?
        {pest} round the {structure} AGAIN
        the tap by the car park is leaking
        Does netting protect {crop} from {pest}?
angling_permits:
  entities:
    water:
      aliases: ["fishery", "lake or river"]
      descriptions: ["place to fish", "the lake, river or stretch the permit covers"]
      values: "River Wye | Horseshoe Lake | Loch Awe | Grand Union Canal | willow pool | Lake of the Woods | Upper Test | Rutland Water | Beat 4 | Snake River | Monk's Pond | lough corrib | Chew Valley | Tweed at Kelso"
    fish:
      aliases: ["species", "quarry"]
      descriptions: ["kind of fish", "what they caught or are after"]
      values: "pike | mirror carp | brown trout | perch | barbel | salmon | tench | largemouth bass | grayling | roach | wels catfish | chub | zander | bream"
    catch_weight:
      aliases: ["fish weight"]
      descriptions: ["weight of a fish", "what the scales said"]
      values: "12lb 4oz | 3 kg | twenty pounds | 8 oz | 1.6kg | 31lb | two and a half pounds | 900g | 6 lbs | 14-08 | 4.5 kilos | 2lb 15 | nine pound | 17 lb 2 oz"
    bait:
      aliases: ["lure"]
      descriptions: ["bait or lure", "what was on the hook"]
      values: "maggots | sweetcorn | boilies | bread | lobworm | luncheon meat | Woolly Bugger | halibut pellets | dead sprat | Mepps No. 3 | cheese paste | casters | Greenwell's Glory | prawns"
    permit_type:
      aliases: ["ticket type"]
      descriptions: ["kind of permit", "which ticket they are buying"]
      closed: true
      values: "day | night | season | weekly | annual | junior | guest | 24-hour | evening"
    fate:
      aliases: ["disposition"]
      descriptions: ["what happened to the fish", "verb saying if it went back or was taken"]
      closed: true
      values: "released | returned | kept | put back | retained | tagged | taken home"
    licence_number:
      aliases: ["rod licence"]
      descriptions: ["angler's licence id", "number on the national rod licence"]
      values: "RL-5520918 | 00310426-2WC3FD | 88412 | fl 204 771 | A7729104 | 26/00915 | NW-44-1082 | x93k2207 | 410 552 870 | ANG0061 | 7-22841-B | SC/9921 | 3009184 | T55-018"
  intents:
    buy_permit:
      description: "get a ticket to fish"
      templates: |
        {permit_type} ticket {water}
        Does my {permit_type} permit cover {fish}?
        licence {licence_number}, one {permit_type} pass please
        taking my grandson to {water} in the holidays, what does the {permit_type} rate come to
        renew {licence_number}
        {water} {permit_type} {licence_number}
        The form rejects {licence_number} although it's in date.
        wrong one, I wanted {permit_type}
        can I park near the bank
    log_catch:
      description: "send in a catch return"
      templates: |
        {catch_weight} {fish} on {bait}, {fate}
        Had a lovely {fish} out of {water}, went {catch_weight}!
        {fish} {catch_weight} {water} {fate}
        put it against {licence_number} and mark it {fate}
        six hours without a bite, changed to {bait} and landed one of {catch_weight} straight away
        is {catch_weight} a club record for {fish}
        scales were off, true weight {catch_weight}
        all of them were {fate} apart from the {fish}
        blanked, do I still need to report it?
    fishery_rules:
      description: "ask what is allowed or what works"
      templates: |
        can I use {bait} at {water}
        Must every {fish} be {fate}?
        best thing for {fish}, is it {bait}?
        {water} close season dates
        bailiff told me no {bait} on the {permit_type} ticket, since when
        may anything over {catch_weight} be {fate} at {water}
        does the hut sell {bait}
        are there still {fish} in {water}
climbing_gym:
  entities:
    route_name:
      aliases: ["problem name", "climb"]
      descriptions: ["name of a climb", "what the setter called the route"]
      values: "Leap of Faith | Crimp Daddy | Not for the Short | gravity check | The Long Way Round | Monday Blues | Slab Happy | Trust Your Feet | Elbow Room | one more go | Pinch Me | Stairway to Kevin | Plan B | Out on a Limb"
    grade:
      aliases: ["rating"]
      descriptions: ["difficulty grade", "the number on the tag, any grading system"]
      values: "V3 | 6a+ | 5.10b | 7c | v0 | Font 6B | 5.9 | VB | 4+ | V7 | 8a | 5.12a | f5 | 6b/c"
    hold_colour:
      aliases: ["circuit colour"]
      descriptions: ["colour of the holds", "which colour set marks the route"]
      pool: colour
      values: "pink | black | yellow | lime green | purple | orange | white | blue | red | mint | grey | dark green | teal | neon yellow"
    hold_type:
      aliases: ["grip"]
      descriptions: ["shape of a hold", "climber's word for the thing they grab or stand on"]
      closed: true
      values: "jug | crimp | sloper | pinch | pocket | volume | undercling | foothold | sidepull"
    wall:
      aliases: ["sector"]
      descriptions: ["part of the gym", "which wall the climb is set on"]
      values: "cave | comp wall | slab | north tower | mezzanine | 45 board | roof | back room | Prow | island | main overhang | kids corner | arch | barrel"
    ascent_style:
      aliases: ["tick type"]
      descriptions: ["how a climb was done", "past-tense verb for the logbook entry"]
      closed: true
      values: "flashed | onsighted | sent | redpointed | topped | attempted | repeated | top-roped | led"
    attempts:
      aliases: ["tries"]
      descriptions: ["number of attempts", "how many goes it took"]
      values: "2 | three | 10 | five | 17 | a dozen | 4 | twenty | six | 30 | eight | 7 | fifty | 11"
  intents:
    log_climb:
      description: "add a climb to the logbook"
      templates: |
        {ascent_style} {route_name}
        {hold_colour} {grade} {wall} {ascent_style}
        Finally {ascent_style} {route_name} after {attempts} goes!!
        log {attempts} tries on the {hold_colour} one
        how many have I {ascent_style} at {grade}
        {route_name} felt more like {grade} to me
        it was {attempts} attempts, I miscounted
        {attempts} burns and I still peel off the last {hold_type}
        my partner {ascent_style} it too, can you add it to her account?
    find_route:
      description: "find something to climb"
      templates: |
        any new {grade} on the {wall}
        Where is {route_name}?
        what grade is the {hold_colour} circuit
        Coming back from a finger injury, so I'm after a {grade} without a single {hold_type}.
        when does the {wall} get reset
        {route_name} beta pls
        is the big {hold_colour} {hold_type} part of {route_name}
        has anybody {ascent_style} the {grade} yet
        how busy is it right now
    report_hold:
      description: "report a fault on the wall"
      templates: |
        spinning {hold_type} on {route_name}
        {wall}, {hold_colour} {hold_type}, cracked
        The tag on {route_name} says {grade} but the app disagrees.
        there's a bolt sticking out of the {wall} about 3 metres up
        Could someone brush the {hold_type}? It's like soap.
        sorry not that one, the {hold_colour} next to it
        gap in the matting under the {wall}
        who do I tell about a near miss
amateur_dramatics:
  entities:
    production:
      aliases: ["play", "show"]
      descriptions: ["title of a stage show", "the play the society is putting on"]
      values: "Much Ado About Nothing | Our Town | An Inspector Calls | Aladdin | noises off | The Importance of Being Earnest | Guys and Dolls | Blithe Spirit | Into the Woods | twelfth night | All My Sons | Oliver! | Jack and the Beanstalk | A View from the Bridge"
    character:
      aliases: ["part"]
      descriptions: ["character in a play", "the role someone plays or wants to audition for"]
      values: "Lady Bracknell | Puck | Widow Twankey | Second Gravedigger | Nancy | Inspector Goole | narrator | Fairy Godmother | Beatrice | Madame Arcati | Mr Bumble | back of the cow | Juror 8 | Queen of Hearts"
    cast_member:
      aliases: ["actor"]
      descriptions: ["a member of the company", "real name of the person, not who they play"]
      pool: person
      values: "Maureen | Colin Platt | Zainab Ali | geoff | Tilly Marsh | Ravi | Mrs Dunmore | Ewan McKay | Bea Santos | Nigel H | Chidi Eze | lorna | Paolo Greco | Sue Whitlock"
      roles:
        absent: "who cannot be there"
        cover: "who stands in"
    crew_job:
      aliases: ["backstage duty"]
      descriptions: ["offstage task", "what a volunteer would help with"]
      values: "lighting | sound | front of house | prompting | set painting | make-up | stage management | publicity | box office | wardrobe | scene shifting | refreshments | follow spot | chaperoning"
    costume_piece:
      aliases: ["garment"]
      descriptions: ["item of costume", "thing from the store that an actor wears"]
      values: "top hat | wig | waistcoat | ball gown | cloak | false beard | corset | tailcoat | crown | apron | police helmet | ruff | feather boa | trench coat"
    fit_problem:
      aliases: ["costume fault"]
      descriptions: ["what is wrong with a costume", "adjective they use when complaining about it"]
      values: "tight | loose | itchy | torn | stained | long | short | baggy | missing | moth-eaten | heavy | faded | falling apart | damp"
    rehearsal:
      aliases: ["call time"]
      descriptions: ["when a rehearsal is", "day and time of the call"]
      pool: datetime
      values: "Tuesday 7.30 | tomorrow night | Sunday at 2 | 14 Nov 7pm | this evening | next Thursday at eight | Sat 10am | Monday evening | 3rd March 19:00 | tonight | Friday after six | 09/01 at 6:45 | Wednesday lunchtime | Jan 12th at 4pm"
  intents:
    get_involved:
      description: "audition or volunteer"
      templates: |
        I'd like to read for {character} in {production}
        {production} auditions {rehearsal}?
        Can't act to save my life but happy to do {crew_job}.
        has {character} been cast yet
        {cast_member} {crew_job} {production}
        does {character} have to sing? I haven't since school
        who's in charge of {crew_job} for {production}
        Could I play {character} and still help with {crew_job}?
        do you have to be a member to take part
    rehearsal_cover:
      description: "sort out attendance and stand-ins"
      templates: |
        {cast_member.cover} will stand in for {cast_member.absent} {rehearsal}
        {cast_member.absent} has lost her voice, can {cast_member.cover} do {character}?
        is {character} needed {rehearsal}
        Apologies, I can't make {rehearsal}.
        with {cast_member.absent} away, {crew_job} falls to {cast_member.cover}
        ask {cast_member.cover} to cover, {cast_member.absent} is on shift
        are we off book for {production} by {rehearsal}
        who has the key to the hall
    costume_request:
      description: "get or fix a costume"
      templates: |
        my {costume_piece} is {fit_problem}
        {character} {costume_piece} {fit_problem}
        Have we still got the {costume_piece} from {production}?
        {cast_member} says it's a bit {fit_problem}, can it be sorted before act two
        {fit_problem} {costume_piece} left on the rail for mending
        I'll bring the {costume_piece} back {rehearsal}
        why is everything I'm given so {fit_problem}
        {cast_member} needs a {costume_piece} to play {character}
        Is there a spare {costume_piece}? This one's {fit_problem}.
family_history_desk:
  entities:
    ancestor:
      aliases: ["person sought"]
      descriptions: ["name of a forebear", "whoever they are tracing in the records"]
      pool: person
      values: "Eliza Hartley | Wm. Jones | Giuseppe Ferraro | mary ann cole | Johann Friedrich Weber | Bridget O'Shea | Chaim Lewin | Thos Baker | Ah Sing | Patience Freeman | Ole Andersen | John Smith Jr | Maria da Costa | Hezekiah Pratt"
    kinship:
      aliases: ["relationship"]
      descriptions: ["family relation", "how the person is related to the user or to someone else"]
      values: "grandmother | great-grandfather | uncle | second cousin | mother | great aunt | stepfather | half-brother | nan | 3x great-grandmother | father-in-law | sister | godson | first wife"
    record_type:
      aliases: ["source"]
      descriptions: ["kind of historical record", "which set of documents to look in"]
      values: "census | baptism register | marriage certificate | will | passenger list | burial record | service record | electoral roll | workhouse ledger | death certificate | tithe map | probate index | trade directory | naturalisation file"
    event_year:
      aliases: ["year"]
      descriptions: ["year of a life event", "the year something happened to the ancestor"]
      pool: year
      values: "1851 | 1902 | 1789 | 1918 | 1866 | 1939 | 1820 | eighteen ninety | 1745 | 1881 | 1927 | 1699 | 1911 | 1874"
      roles:
        born: "year of birth"
        died: "year of death"
    county:
      aliases: ["area"]
      descriptions: ["region of origin", "county or province where the family lived"]
      pool: region
      values: "Norfolk | County Mayo | Bavaria | Sicily | west riding | Nova Scotia | Galicia | Ohio | Aberdeenshire | Guangdong | Isle of Wight | Småland | cornwall | New South Wales"
    occupation:
      aliases: ["trade"]
      descriptions: ["an ancestor's job", "what they did for a living according to the papers"]
      values: "blacksmith | domestic servant | coal miner | cordwainer | farm labourer | lace maker | mariner | governess | cooper | railway porter | midwife | publican | hand loom weaver | clerk"
    date_qualifier:
      aliases: ["year precision"]
      descriptions: ["how a date relates to a year", "word that makes the year a limit or a rough guess"]
      closed: true
      values: "before | after | around | about | circa | no later than | shortly after | roughly"
  intents:
    search_records:
      description: "look for a person in the archives"
      templates: |
        {ancestor} {county} {event_year} {record_type}
        looking for my {kinship} {ancestor}, born {date_qualifier} {event_year.born}
        All we know is she was a {occupation} somewhere in {county} and came over by boat.
        {ancestor} b. {event_year.born} d. {event_year.died}
        Is there a {record_type} for {county} from {date_qualifier} {event_year}?
        try {date_qualifier} {event_year} instead
        not him, mine was a {occupation}
        any {ancestor} who passed away {date_qualifier} {event_year.died}
        where do I even start
    edit_tree:
      description: "update the family tree"
      templates: |
        add {ancestor} as my {kinship}
        The headstone shows he died in {event_year.died}, so he can't have been born in {event_year.born}.
        {ancestor} {occupation} {county}
        attach this {record_type} to my {kinship}
        turns out {ancestor} was really his {kinship}!
        set birth to {event_year.born} and death to {event_year.died}
        my {kinship} moved to {county} {date_qualifier} {event_year}, please note that
        merge the two entries for {ancestor}
        Can other people see my tree?
    order_copy:
      description: "get or understand a document"
      templates: |
        order the {record_type} for {ancestor}
        what exactly did a {occupation} do
        I can't read the handwriting on this {record_type}, does it say {occupation}?
        {event_year} {record_type} scan cost
        Would a {occupation} in {county} appear in the {record_type}?
        need proof my {kinship} was born there for a passport application
        you sent the wrong {record_type}
        are the {county} originals open to visitors
astronomy_club_desk:
  entities:
    sky_object:
      aliases: ["target"]
      descriptions: ["thing in the night sky", "planet, star or deep-sky object they want to see"]
      values: "Saturn | M31 | Orion Nebula | Betelgeuse | NGC 7000 | jupiter | Comet 12P | Alpha Centauri | Messier 13 | Venus | Albireo | Whirlpool Galaxy | io | Barnard's Star | Omega Centauri"
    telescope:
      aliases: ["instrument", "scope model"]
      descriptions: ["make or model of telescope", "the scope they own or want to borrow"]
      values: "Celestron NexStar 6SE | Skywatcher 200P | Dobsonian | Seestar S50 | Meade LX90 | heritage 130 | Takahashi FC-76 | RedCat 51 | C8 | Bresser Messier AR-102 | maksutov | Vixen A80Mf | club refractor | Unistellar eVscope 2"
    eyepiece:
      aliases: ["focal length"]
      descriptions: ["eyepiece size", "focal length marked on the eyepiece barrel"]
      values: "25mm | 10 mm | 6mm | 32 mm | nine millimetre | 12.5mm | 40mm | 4 mm | 17mm | 8-24mm | twenty mil | 13mm | 5.5 mm | 30mm"
    compass_direction:
      aliases: ["bearing"]
      descriptions: ["compass direction", "which part of the horizon they are facing"]
      closed: true
      values: "north | south | east | west | north-east | northwest | south-east | southwest | NE | SW"
    appearance:
      aliases: ["look"]
      descriptions: ["how an object looked", "adjective the observer uses for the view"]
      values: "faint | bright | fuzzy | sharp | reddish | blurry | dim | twinkly | washed out | elongated | tiny | crisp | dazzling | greenish"
    observing_time:
      aliases: ["time"]
      descriptions: ["time of an observation", "when in the night they looked or will look"]
      pool: time
      values: "10pm | midnight | 02:30 | half past nine | 4 am | 21:45 | dusk | eleven | 1.15am | 23:10 UT | dawn | quarter to ten | 8:20 pm | 3 o'clock"
    observing_site:
      aliases: ["dark site"]
      descriptions: ["place used for stargazing", "where the club or member sets up"]
      values: "Beacon Hill | Kielder | Cherry Springs | Long Mynd car park | Mount Pinos | hall farm | Devil's Dyke | Lake Tekapo | Top of the Moor | Field 2 | Exmoor | Sutton Bank | warren point | Joshua Tree"
  intents:
    plan_observing:
      description: "find out what can be seen, and when"
      templates: |
        will {sky_object} be up at {observing_time}
        {sky_object} {observing_site} {observing_time}
        My balcony only faces {compass_direction}, what can I see?
        is the view {compass_direction} blocked by trees at {observing_site}
        anyone heading to {observing_site} around {observing_time}? could use a lift
        Is {sky_object} too {appearance} for a {telescope}?
        wake me at {observing_time} for {sky_object}
        do I look {compass_direction} for {sky_object}
        can children come to the open evenings
    equipment_help:
      description: "borrow or set up equipment"
      templates: |
        borrow the {telescope}
        Which is better for {sky_object}, the {eyepiece} or a Barlow?
        everything looks {appearance} through my {telescope} with the {eyepiece}
        {telescope} {eyepiece} magnification
        I inherited a {telescope} from a neighbour and haven't the foggiest how to align it.
        left my {eyepiece} at {observing_site}, has it been handed in
        could someone bring the {telescope} to {observing_site}
        do you have a spare {eyepiece}
        what's collimation
    log_observation:
      description: "record or identify something seen"
      templates: |
        {appearance} thing low in the {compass_direction} at {observing_time}, what was it?
        log {sky_object}, {telescope}, {eyepiece}, {appearance}
        Saw {sky_object} for the first time from {observing_site}!
        it was heading {compass_direction} and got really {appearance}
        correction, the time was {observing_time}
        Is {sky_object} meant to look so {appearance}?
        a string of lights went over {observing_site} moving {compass_direction}
        delete my {observing_time} entry for {sky_object}
