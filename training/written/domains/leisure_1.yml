football_scores:
  entities:
    team:
      aliases: ["club", "side"]
      descriptions: ["a football team", "whichever club or national side the fan is asking about, nicknames too"]
      values: "Arsenal | Real Betis | Queen of the South | PSG | spurs | Borussia Mönchengladbach | man utd | Go Ahead Eagles | Boca Juniors | Japan | Brighton and Hove Albion | Young Boys | Al Ahly | Schalke 04 | forest"
      roles:
        home: "the side playing at its own ground"
        away: "the visiting side"
    player:
      aliases: ["footballer"]
      descriptions: ["name of a player", "who they want stats on, often just a surname"]
      values: "Saka | Sam Kerr | van Dijk | Son Heung-min | mbappe | Aitana Bonmatí | De Bruyne | Trent Alexander-Arnold | Pedri | mo salah | N'Golo Kanté | Rice | Vinícius Jr | Lucy Bronze"
    competition:
      aliases: ["tournament", "league name"]
      descriptions: ["league or cup", "the competition that a match counts towards"]
      values: "Premier League | FA Cup | Bundesliga | champions league | Africa Cup of Nations | Copa Libertadores | WSL | Eredivisie | Club World Cup | prem | Coupe de France | National League North | Europa League | A-League"
    statistic:
      aliases: ["metric", "stat type"]
      descriptions: ["thing being counted", "which match figure the user wants to see"]
      values: "goals | assists | yellow cards | clean sheets | shots on target | corners | fouls | saves | tackles won | own goals | offsides | completed passes | penalties | minutes played"
    outcome:
      aliases: ["result type"]
      descriptions: ["how a match ends for a team", "verb for the kind of result they are checking"]
      closed: true
      values: "win | lose | draw | tie | get beaten | go through | get knocked out"
    match_day:
      aliases: ["when played"]
      descriptions: ["day of the match", "when the game took place, usually relative"]
      values: "yesterday | last night | Saturday | last weekend | 3 March | two days ago | Boxing Day | Tuesday evening | this afternoon | 14/09 | last Sunday | Oct 21st | earlier today | Easter Monday"
  intents:
    get_result:
      description: "find out how a match went"
      templates: |
        {team.home} v {team.away} score
        Did {team} {outcome} {match_day}?
        how did {team.away} get on away at {team.home}
        {competition} results {match_day}
        I was stuck at a wedding with no signal, please tell me we didn't {outcome}
        {team.home} hosted {team.away} in the {competition}, what was it at half time?
        when did {team} last {outcome} in the {competition}
        {match_day}, {team.away} visiting {team.home}. Who scored?
        no not the reserves, the {team} first team
        Why was the kick-off delayed?
    get_stats:
      description: "look up numbers for a player or a team"
      templates: |
        {player} {statistic}
        How many {statistic} has {player} got for {team}?
        most {statistic} in the {competition}
        settle an argument with my brother: is {player} top for {statistic} or not
        was {player} on the bench {match_day}
        {team} {competition} {statistic} pls
        Sorry, I meant {statistic}, not attendance.
        do they usually {outcome} when {player} is injured?
    set_alerts:
      description: "manage match notifications"
      templates: |
        follow {team}
        Ping me whenever {player} starts.
        only notify me if {team} {outcome}
        MUTE THE {competition}
        I got no alert when {team.away} went to {team.home} {match_day}
        could you leave {statistic} out of my updates, my phone never stops
        {player} has retired so take that one off my list
        no spoilers until I've watched the highlights
sports_betting:
  entities:
    stake:
      aliases: ["wager amount"]
      descriptions: ["money put on a bet", "how much the punter is risking"]
      pool: money
      values: "£5 | 20 quid | $12.50 | ten euros | 50p | €100 | 2 pounds | fifteen dollars | £0.80 | 250 kr | 40 bucks | AUD 30 | £1,000 | 7.50"
    odds:
      aliases: ["price"]
      descriptions: ["odds of a bet", "quoted price in fractional, decimal or American form"]
      values: "5/1 | evens | 2.75 | +150 | 11 to 4 | -110 | 100/30 | six to one | 1.44 | 33-1 | 8/13 | even money | 17.0 | 9/2"
    selection:
      aliases: ["pick"]
      descriptions: ["competitor being backed", "the team or athlete the money goes on"]
      values: "Alcaraz | Boston Celtics | Ireland | Verstappen | Mumbai Indians | coco gauff | Leeds Rhinos | Rory McIlroy | Green Bay | Usyk | New South Wales | Judd Trump | lakers | Team Europe"
    bet_type:
      aliases: ["wager kind"]
      descriptions: ["form of bet", "how the slip is structured"]
      closed: true
      values: "single | double | treble | accumulator | acca | parlay | each way | Lucky 15 | yankee | moneyline"
    slip_id:
      aliases: ["bet receipt", "ticket ref"]
      descriptions: ["bet reference", "code shown on the receipt once a bet is placed"]
      values: "O/4471902/0031 | BS-20418 | 77120945 | k9x2mq | WGR 551 208 | B00392 | 19-4482-07 | TX7741Q | slip_8820 | 604113 | R5/2291 | AC-77-LM | 3F9D20 | zz10457"
    settlement:
      aliases: ["bet status"]
      descriptions: ["state of a bet", "word for whether a bet is still running or how it was resolved"]
      closed: true
      values: "open | settled | void | voided | won | lost | cashed out | pending | unsettled"
    break_length:
      aliases: ["time-out period"]
      descriptions: ["length of a gambling break", "how long we should lock the account for"]
      pool: duration
      values: "24 hours | a week | six months | 30 days | 1 year | a fortnight | five years | 48h | three weeks | 90 days | one month | a couple of days | 12 wks | 72 hrs"
  intents:
    place_bet:
      description: "put a bet on"
      templates: |
        {stake} on {selection} at {odds}
        {selection} {stake} {bet_type}
        Add {selection} to my {bet_type}, please.
        what would {stake} return at {odds}?
        is {odds} really the best you can do on {selection}
        hang on, make it {stake}, I only have 3 free spins and no bonus left
        I'd like a {stake} {bet_type} as long as the price stays above {odds}
        {bet_type} instead
        My uncle swears {selection} can't be stopped on Sunday so go on then
    check_bet:
      description: "ask about a bet already placed"
      templates: |
        why is {slip_id} showing as {settlement}
        list my {settlement} bets
        {slip_id} was taken at {odds} but you paid less!
        Is my {selection} {bet_type} {settlement} yet?
        cash out {slip_id}
        The receipt says {slip_id} and the stake should be {stake}.
        anything {settlement} since Monday?
        {slip_id} {settlement}?? the match only just began
        how long do withdrawals take
    take_break:
      description: "pause gambling on the account"
      templates: |
        lock me out for {break_length}
        {break_length} time-out please
        I dropped {stake} on {selection} and I think I need {break_length} away from all this
        What happens to {settlement} bets if I self-exclude for {break_length}?
        extend my break by {break_length}
        cancel {slip_id} then freeze everything for {break_length}
        Would {break_length} off also stop the promo texts?
        I want to talk to someone about my gambling
golf_tee_times:
  entities:
    course:
      aliases: ["golf club", "venue"]
      descriptions: ["golf course name", "where they want to play their round"]
      values: "Heron Creek | The Old Links | Royal Ashcombe | pine valley east | Three Oaks Country Club | Dunes at Marram Bay | Kingsmead | Fox Run | St Brannock's | Lakeside No. 2 | Top of the Ridge | Quinta do Sol | willow bend | Eagle's Rest"
    tee_time:
      aliases: ["start slot"]
      descriptions: ["time of teeing off", "clock time the group goes out"]
      pool: time
      values: "7:08 | 8am | half nine | 14:32 | noon | 6.50 am | quarter past ten | 3 pm | 11:16 | 0740 | ten to eight | 1:24pm | 9 o'clock | 17:00"
      roles:
        current: "the slot already held"
        wanted: "the slot to move to"
    play_date:
      aliases: ["day"]
      descriptions: ["date of the round", "which day the booking is for"]
      pool: date
      values: "Saturday | tomorrow | June 4 | next Friday | 12/08 | Sunday the 9th | today | 2nd of May | this Thursday | Aug 30th | bank holiday Monday | 2026-04-18 | weds | 19 July"
    golfers:
      aliases: ["group size"]
      descriptions: ["number of players", "how many people are in the group, number only"]
      closed: true
      values: "2 | 3 | 4 | 8 | 12 | two | three | four | six | eight"
    handicap:
      aliases: ["playing index"]
      descriptions: ["golf handicap", "the figure that rates how good the player is"]
      values: "12.4 | scratch | 18 | +2 | twenty-four | 7 | 36 | 9.8 | plus one | 28.1 | fifteen | 54 | 3.2 | 21"
    hire_item:
      aliases: ["rental gear"]
      descriptions: ["equipment to rent", "kit they want waiting at the pro shop"]
      values: "buggy | electric trolley | cart | set of clubs | rangefinder | push cart | left-handed driver | umbrella | junior set | GPS watch | putter | locker | pair of spikes | carry bag"
    shift_direction:
      aliases: ["time preference"]
      descriptions: ["which way to move a slot", "says if they want to go out before or after"]
      closed: true
      values: "earlier | later | sooner | further back | further forward"
  intents:
    book_round:
      description: "reserve a tee time"
      templates: |
        {course} {play_date} {tee_time}
        Any chance of getting {golfers} of us out at {course} around {tee_time}?
        book {tee_time} for {golfers} plus one {hire_item}
        I play off {handicap}, will {course} let me on
        my father-in-law is over from Canada and would love a round at {course}, ideally {play_date}
        {golfers} players, highest handicap {handicap}
        what's free {play_date}
        {tee_time} is no good, anything {shift_direction}?
        Are jeans allowed in the clubhouse?
    change_round:
      description: "move or amend a booking"
      templates: |
        move my {tee_time.current} to {tee_time.wanted}
        Could we have {tee_time.wanted} rather than {tee_time.current}?
        we're down for {tee_time.current} but need to go {shift_direction}, say {tee_time.wanted}
        {shift_direction} please, stuck in traffic
        one dropped out so we're {golfers} now
        {tee_time.wanted} would suit better, we hold {tee_time.current} at {course}
        cancel {play_date}, my back has gone
        If a slot opens up {shift_direction} at {course}, grab it.
        correction: my index is {handicap} these days
    hire_equipment:
      description: "rent gear or get advice for a round"
      templates: |
        {hire_item} hire cost?
        Please put the {hire_item} aside for {play_date}.
        which tees should a {handicap} handicapper use at {course}
        I left my wallet with the {hire_item} by the 9th green
        don't need the {hire_item} after all
        is one {hire_item} enough between {golfers}
        {handicap} handicap, is a caddie worth it?
        when does the pro shop shut
online_game_support:
  entities:
    gamertag:
      aliases: ["handle", "screen name"]
      descriptions: ["a player's in-game name", "username of an account, can look like anything"]
      values: "xX_Reaper_Xx | not my fault | Luna#4471 | toast | SirLagsALot | the real dave | n00bmaster77 | Ask Your Mum | kiwi.exe | Ghost of Tuesday | pixel_witch | ZED9 | just here for loot | MoonUnit-3"
      roles:
        own: "the account of the person writing"
        reported: "the account being complained about"
    game:
      aliases: ["game title"]
      descriptions: ["video game name", "which of our titles the ticket is about"]
      values: "Ashes of the Ninth Realm | Starfall 2 | Kart Panic | Hold the Line | dungeon tycoon | Nobody Leaves | Iron Tide: Reckoning | My Little Farm Online | VOIDRUN | Call to Arms IV | Blocktopia | last one standing | Rift Legends | War for the Deep"
    platform:
      aliases: ["system"]
      descriptions: ["gaming device", "what hardware they play on"]
      closed: true
      values: "PC | PS5 | PlayStation 4 | Xbox | Series X | Switch | Steam Deck | iOS | android | Mac"
    item:
      aliases: ["loot", "virtual good"]
      descriptions: ["in-game object", "weapon, skin or pack that was bought or earned"]
      values: "Sword of the Fallen King | battle pass | Neon Fox skin | starter bundle | Boots of Haste | golden crate | XP booster | Frost Drake mount | victory dance emote | Mk II Railgun | healing potion | Cloak of Many Pockets | season token | founder's badge"
    error_code:
      aliases: ["fault number"]
      descriptions: ["error identifier", "the code in the popup when things break"]
      values: "0x80070005 | CE-34878-0 | E102 | 503 | NET_TIMEOUT | BEAVER | 2618-0516 | ls-0013 | VAN 57 | 30005 | AUTH-9 | -105 | DX12_ERR_4 | w77"
    symptom:
      aliases: ["fault behaviour"]
      descriptions: ["what the game does wrong", "verb for the technical problem"]
      values: "crashing | freezing | lagging | stuttering | disconnecting | kicking me out | flickering | hanging | rubber-banding | dropping frames | restarting | timing out | locking up | going black"
    offence:
      aliases: ["misconduct"]
      descriptions: ["kind of rule breaking", "what a player is accused of doing"]
      values: "cheating | spamming | griefing | team killing | using an aimbot | scamming | boosting | swearing | smurfing | going AFK | stream sniping | impersonating staff | bullying | selling gold"
  intents:
    technical_issue:
      description: "get help with a game that is not working"
      templates: |
        {game} keeps {symptom} on {platform}
        {error_code}
        what does {error_code} mean on {platform}?
        Ever since the patch it's been {symptom}, and then I get {error_code}.
        {platform} {game} error {error_code}
        STILL {symptom}. reinstalled twice!!
        my daughter got {game} for her birthday and it won't stop {symptom}
        it started {symptom} when I equipped the {item}
        are the servers down
    report_player:
      description: "report a player or appeal a ban"
      templates: |
        report {gamertag.reported} for {offence}
        {gamertag.reported} is {offence} again in {game}
        This is {gamertag.own}, and I want {gamertag.reported} blocked.
        I was banned for {offence} but never did it, account {gamertag.own}
        {gamertag.reported} took my {item}, you'll find me as {gamertag.own}
        Is {offence} actually against the rules?
        please look at {gamertag.reported} in the last match, I was playing as {gamertag.own}
        someone in my lobby was {offence} all night
    missing_purchase:
      description: "recover something bought or earned"
      templates: |
        paid for the {item} and never got it
        {item} missing, {game}, {platform}
        Will my {item} carry over to {platform}?
        checkout threw {error_code} but my Visa was charged
        could you restore the {item} to {gamertag}
        refund {game} please
        oops wrong account, it's {gamertag} on {platform}
        I'd like a real person to look at my receipt
        {gamertag} lost all progress overnight
board_game_club:
  entities:
    board_game:
      aliases: ["tabletop title"]
      descriptions: ["name of a board game", "the box they want to borrow or play"]
      values: "Ticket to Ride | Catan | Betrayal at House on the Hill | wingspan | 7 Wonders Duel | Go | Just One | Race for the Galaxy | Azul | No Thanks! | A Feast for Odin | pandemic | That's Not a Hat | Brass: Birmingham | Root"
    mechanic:
      aliases: ["play style"]
      descriptions: ["type of gameplay", "category of game that the member enjoys"]
      values: "deck-building | co-op | worker placement | bluffing | tile laying | trick-taking | party | social deduction | roll and write | auction | area control | dexterity | drafting | word"
    complexity:
      aliases: ["weight"]
      descriptions: ["how hard the rules are", "adjective for how much thinking a game takes"]
      closed: true
      values: "light | heavy | medium-weight | simple | complex | crunchy | casual | beginner-friendly"
    member:
      aliases: ["attendee"]
      descriptions: ["a club member", "name of the person joining or borrowing"]
      pool: person
      values: "Priya | Tom Okafor | old Bernard | Mei Lin | jo | Anders Holm | Dr Patel | Rosa M. | Kwame | siobhan kelly | Will | Jean-Luc | Fatima Noor | Grace"
    component:
      aliases: ["game piece"]
      descriptions: ["part from a game box", "the bit that's lost or damaged"]
      values: "rulebook | red meeple | sand timer | score pad | first player marker | d20 | insert | blue pawn | cloth bag | reference card | lid | dice tower | spinner | round tracker"
    loan_period:
      aliases: ["borrow time"]
      descriptions: ["length of a loan", "how long they would keep the box"]
      pool: duration
      values: "a week | 3 days | two weeks | one night | a month | 10 days | a fortnight | 48 hours | five nights | 6 wks | a couple of days | half a week | 21 days | one weekend"
  intents:
    borrow_game:
      description: "take a game home from the library"
      templates: |
        can I borrow {board_game} for {loan_period}
        {board_game} {loan_period} {member}
        Does {member} still have {board_game}?
        We're off to a cottage for {loan_period} and want something {complexity} to take along.
        any {complexity} {mechanic} games on the shelf?
        renew {board_game}
        {loan_period} should do, thanks
        is there a deposit if I keep a {mechanic} game for {loan_period}
        What's the late fee?
    join_table:
      description: "find or join a session"
      templates: |
        put {member} down for {board_game}
        anyone up for {mechanic} stuff on Thursday
        {member} is new and hates {mechanic} games, which table is best?
        Nothing too {complexity} tonight, I'm shattered
        is {board_game} as {complexity} as people say
        {member} offered to teach me {board_game} upstairs
        looking for {complexity}, {mechanic}, seats five
        not chess, {board_game}!
        do I need to pay subs on my first visit
    report_damage:
      description: "report a lost or broken part"
      templates: |
        {board_game} {component} missing
        So sorry, the dog chewed the {component}.
        found a {component} under the radiator, might be from {board_game}
        I think {member} went home with the {component}
        how much to replace a {component}?
        had it for {loan_period} and only now noticed there's no {component}
        The {component} was already damaged when {member} handed it over
        {board_game} came back soaked in coffee
museum_visits:
  entities:
    exhibition:
      aliases: ["show title"]
      descriptions: ["name of an exhibition", "the temporary show the visitor is interested in"]
      values: "Treasures of the Nile | Made in Clay | After the Flood | Vikings | Light and Shadow | what we wore | Bauhaus at 100 | Into the Deep | A Room for Everyone | Silk Roads | dinosaurs alive | Rome: City and Empire | Small Wonders | Women Who Mapped the Sky"
    ticket_class:
      aliases: ["admission type"]
      descriptions: ["category of ticket", "which fare band the visitor falls in"]
      closed: true
      values: "adult | child | student | senior | concession | family | carer | under-16 | kids"
    ticket_count:
      aliases: ["quantity"]
      descriptions: ["number of tickets", "how many admissions to issue"]
      values: "2 | three | 14 | five | 30 | a dozen | 4 | two | twenty-five | 7 | six | 11 | eight | 45"
    visit_date:
      aliases: ["entry day"]
      descriptions: ["date of visit", "the day they plan to come"]
      pool: date
      values: "tomorrow | Sunday | 5 April | next Tuesday | 23/11 | today | New Year's Day | Feb 14 | this Saturday | Friday 3rd | March 30th | 1st of August | thurs | 2026-10-02"
    guide_language:
      aliases: ["tour language"]
      descriptions: ["language of a guide", "what language the tour or headset should be in"]
      pool: language
      values: "French | Mandarin | spanish | British Sign Language | Polish | Arabic | German | Brazilian Portuguese | japanese | Hindi | Welsh | Korean | Italian | Dutch"
    amenity:
      aliases: ["facility"]
      descriptions: ["visitor facility", "thing in the building they are trying to find"]
      values: "cloakroom | lift | gift shop | baby changing room | cafe | accessible toilet | water fountain | quiet room | picnic area | information desk | ramp | prayer room | bike rack | first aid point"
    relative_position:
      aliases: ["spatial relation"]
      descriptions: ["where one thing is relative to another", "the words that say how two places sit in the building"]
      values: "next to | opposite | behind | above | below | near | just past | in front of | to the left of | across from | far from | beside | on the same floor as | round the corner from"
  intents:
    buy_tickets:
      description: "get admission tickets"
      templates: |
        {ticket_count} {ticket_class} tickets for {exhibition}
        {exhibition} {visit_date}
        Is {exhibition} sold out for {visit_date}?
        how much is {ticket_class} entry
        Good morning, our history society hopes to come {visit_date} and there will be {ticket_count} of us.
        sorry those should be {ticket_class}, and make it {ticket_count}
        does the {ticket_class} pass cover {exhibition} too
        {visit_date} {ticket_class} x {ticket_count}
        Can I take photos inside?
    book_tour:
      description: "arrange a tour or an audio guide"
      templates: |
        audio guide in {guide_language}?
        Do you run a {guide_language} tour of {exhibition}?
        my gran is from Lisbon but is happiest with {guide_language}
        reserve {ticket_count} {guide_language} headsets for {visit_date}
        how long does {exhibition} take to walk round
        does the tour start {relative_position} the {amenity}
        {guide_language} guide, {visit_date}, please
        {exhibition} with the curator, is that still happening?
    find_way:
      description: "find something in the building"
      templates: |
        where's the {amenity}
        Is the {amenity} {relative_position} {exhibition}?
        I'm {relative_position} the big whale skeleton and can't see the {amenity}
        what is that room {relative_position} the stairs
        {amenity} open {visit_date}?
        The guard said it was {relative_position} the main entrance but it isn't.
        directions from {exhibition} to the nearest {amenity}
        is there a {guide_language} map at the {amenity}
        I'm completely lost
art_framing:
  entities:
    artwork_kind:
      aliases: ["piece type"]
      descriptions: ["thing to be framed", "what sort of object the customer is bringing in"]
      values: "watercolour | poster | wedding photo | signed shirt | canvas | degree certificate | map | cross-stitch | charcoal sketch | medal | lino print | jigsaw | pressed flower | silk scarf"
    dimensions:
      aliases: ["size"]
      descriptions: ["measurements of the piece", "width by height or a paper size"]
      values: "A3 | 50x70 | 8 by 10 inches | 30 x 40 cm | 24\" x 36\" | A1 | 210 × 297 mm | two feet by three | 12 inches square | 5x7 | 1m x 1.5m | 16 by 20 | a4 | 61 x 91.5cm"
    moulding:
      aliases: ["frame material"]
      descriptions: ["what the frame is made of", "wood or metal picked for the surround"]
      values: "oak | walnut | brushed aluminium | pine | gilt | ash | reclaimed barn wood | bamboo | brass | maple | limed beech | steel | cherry | driftwood"
    mount_colour:
      aliases: ["mat shade"]
      descriptions: ["colour of the mount", "shade of the card border round the picture"]
      pool: colour
      values: "ivory | off-white | black | sage green | navy | cream | dove grey | burgundy | antique white | teal | Duck Egg | charcoal | pale pink | mustard"
    glazing:
      aliases: ["glass type"]
      descriptions: ["kind of glass", "adjective for the glazing grade they want"]
      closed: true
      values: "standard | non-reflective | anti-glare | UV-protective | museum-grade | shatterproof | clear | acrylic"
    orientation:
      aliases: ["hanging direction"]
      descriptions: ["which way up it hangs", "tells us what side to fix the cord on"]
      closed: true
      values: "portrait | landscape | vertically | horizontally | upright | sideways"
    job_number:
      aliases: ["order ref"]
      descriptions: ["workshop job id", "number on the docket we gave them"]
      values: "F-2291 | 40817 | JOB0042 | fr 7730 | 26/114 | W88-B | 000593 | QF-19-204 | k4471 | 7712A | FRM_305 | 18-662 | D902 | 551 007"
  intents:
    get_quote:
      description: "price a framing job"
      templates: |
        how much to frame a {artwork_kind}, {dimensions}
        {dimensions} {moulding} {glazing} glass
        I found my late mother's {artwork_kind} in the loft and would love it done in {moulding}.
        Is {glazing} glazing worth it for a {artwork_kind}?
        quote for {moulding} with a mount in {mount_colour}
        {artwork_kind} {dimensions}, to hang {orientation}
        would {mount_colour} look odd against {moulding}? the wall is yellow
        do you stock anything ready made in {dimensions}
        Do I need an appointment?
    amend_order:
      description: "change a job in progress"
      templates: |
        change the mount on {job_number} to {mount_colour}
        {job_number} needs to hang {orientation}
        I measured wrong, it's actually {dimensions}
        Could you upgrade to {glazing} as it faces a sunny window?
        {mount_colour} mount, {moulding} frame, {glazing} front. final answer
        fit the hooks so it sits {orientation} please
        my husband has vetoed the {moulding}
        can the {artwork_kind} go {orientation} with a border of {mount_colour}
        too late to switch {job_number} to {glazing}?
    check_order:
      description: "chase or query a job"
      templates: |
        {job_number} ready?
        I dropped off a {artwork_kind} three weeks ago, docket {job_number}
        Picked up {job_number} and the {moulding} is chipped at one corner.
        I asked for {mount_colour} and this is NOT it
        it's been strung {orientation} by mistake
        will something {dimensions} fit in a taxi
        any news on my {artwork_kind}
        can a friend collect for me
escape_rooms:
  entities:
    room:
      aliases: ["scenario"]
      descriptions: ["name of an escape room", "title of the game they are booking or stuck in"]
      values: "The Lost Tomb | Cell Block 9 | Murder at the Manor | heist | Don't Look Back | Escape from Mars | Grandma's Attic | Below Deck | Operation Nightfall | the last train home | Room 13 | Curse of the Pharaoh | Out of Time | Wizard School"
    team_name:
      aliases: ["squad name"]
      descriptions: ["name the group chose", "what they call themselves on the leaderboard"]
      values: "Sherlock Homies | We Need a Hint | The Usual Suspects | lock stock | Keys Please | Dave and the Others | Clueless | Mum Made Us Come | 4 Idiots 1 Door | team biscuit | Escape Goats | Out by Lunch | Not My Idea | Accounts Payable"
    difficulty:
      aliases: ["challenge level"]
      descriptions: ["how hard a room is", "adjective for the level they're after"]
      closed: true
      values: "easy | moderate | hard | tough | expert | fiendish | gentle | challenging"
    slot:
      aliases: ["session start"]
      descriptions: ["date and time of a game", "when they want to be locked in"]
      pool: datetime
      values: "Friday at 7 | tomorrow 2pm | Saturday morning | 12 May at 18:30 | tonight at eight | Sun 11am | next Wednesday evening | 31 Oct 9pm | today at noon | 6.15 on Thursday | 04/07 16:00 | this afternoon | Monday after five | Dec 20th at 3"
    prop:
      aliases: ["puzzle object"]
      descriptions: ["object in the room", "the thing players are fiddling with"]
      values: "padlock | bookcase | safe | grandfather clock | UV torch | wooden chest | telephone | chessboard | mirror | keypad | globe | typewriter | fuse box | music box"
    attempted_action:
      aliases: ["move tried"]
      descriptions: ["what players do to an object", "verb for the thing they tried or want to try"]
      values: "open | push | rotate | shake | lift | unplug | tilt | pull | turn over | slide | tap | take apart | look behind | unscrew"
    finish_time:
      aliases: ["escape time"]
      descriptions: ["time taken to get out", "how long the clock showed when they finished"]
      values: "47:12 | 58 minutes | 39m 05s | fifty-two minutes | 59:59 | half an hour | 44 mins | 1 hour 2 minutes | 36.20 | 41 and a half minutes | 28:47 | 55 min | 63 minutes | 00:49:30"
  intents:
    book_room:
      description: "reserve a game"
      templates: |
        book {room} {slot}
        Is {room} too {difficulty} for ten-year-olds?
        something {difficulty} for {slot} please
        {team_name} would like another go at {room}
        It's a work do, we've never done one before, and we were thinking {slot}.
        {slot}, {room}, under {team_name}
        which of your {difficulty} rooms has no jump scares
        scrap that, {slot} is better
        are we really locked in
    ask_hint:
      description: "get a clue during play"
      templates: |
        are we supposed to {attempted_action} the {prop}
        {prop} hint
        We tried to {attempted_action} it and nothing happened!
        {team_name} here, stuck on the {prop} in {room}
        typed 4471 and the {prop} just beeped
        ok so do we {attempted_action} the {prop} before or after the lights go out
        is it safe to {attempted_action} this thing?
        you said this was {difficulty} and we can't even {attempted_action} the {prop}
        give us a nudge but not the answer
    leaderboard:
      description: "ask about results and rankings"
      templates: |
        where does {finish_time} rank for {room}
        {team_name} {finish_time}
        Please list us as {team_name} on the wall.
        we got out in {finish_time} but the photo shows something else
        has anyone beaten {team_name} yet?
        Is {finish_time} good on {difficulty} mode?
        {team_name} did {room} in {finish_time}, do we get a prize
        fastest ever run of {room}
theme_park:
  entities:
    ride:
      aliases: ["attraction"]
      descriptions: ["name of a ride", "coaster or other attraction the guest mentions"]
      values: "Thunder Run | The Big Drop | Flight of the Dragon | Nemora | tiny teacups | River of No Return | Velocity X | Pirate's Revenge | Up and Away | Ghost Train | Journey to the Core | splash canyon | Loop 360 | Mr Badger's Wild Wagon"
    zone:
      aliases: ["park area", "land"]
      descriptions: ["themed section of the park", "which land they are in or heading to"]
      values: "Frontier Town | Dino Valley | Kingdom of Ice | Little Explorers | future world | The Boardwalk | Smugglers Cove | Zone 4 | Land of Giants | Main Street | jungle quarter | Old Mexico | Storybook Lane | Area 52"
      roles:
        start: "where the guest is now"
        destination: "where the guest wants to get to"
    rider_height:
      aliases: ["child height"]
      descriptions: ["how tall a rider is", "height to check against ride limits"]
      values: "110cm | 1.2m | 4 foot | 48 inches | 3ft 6 | 95 cm | one metre | 6'5 | 1.37 metres | four foot two | 132 centimetres | 42in | 0.9 m | 140"
    intensity:
      aliases: ["thrill level"]
      descriptions: ["how wild a ride feels", "adjective the guest uses for the sort of ride"]
      values: "gentle | scary | fast | extreme | mild | tame | intense | slow | bumpy | calm | wild | spinny | rough | relaxing"
    wait_limit:
      aliases: ["queue time"]
      descriptions: ["length of a wait", "how long they have queued or are willing to"]
      values: "20 minutes | an hour | 45 mins | ten minutes | 90 min | half an hour | 2 hours | 5m | quarter of an hour | 35 minutes | 1h15 | forty mins | an hour and a half | 75 minutes"
    comparison:
      aliases: ["bound"]
      descriptions: ["more or less than a figure", "the words that make a number an upper or lower limit"]
      closed: true
      values: "under | over | less than | more than | at least | at most | exactly | just under | no more than"
    pass_number:
      aliases: ["wristband id"]
      descriptions: ["number of a park pass", "code printed on the band or annual card"]
      values: "AP-009182 | 6034 1182 77 | WB44710 | g7k-22p | 9918273 | FT/5520 | GOLD-3318 | 00-4419-X | tp882014 | 4471-0093 | Q2Z8L | 120 558 | SP26_771 | M-60412"
  intents:
    queue_times:
      description: "check waits or reserve a place in line"
      templates: |
        {ride} wait
        anything {intensity} with a queue of {comparison} {wait_limit}?
        We've stood at {ride} for {wait_limit} and not moved.
        add fast track for {ride} to {pass_number}
        tell me when {ride} is {comparison} {wait_limit}
        {zone} rides {comparison} {wait_limit}
        {pass_number} won't scan at the gate
        my band is {pass_number}, how many skips are left?
        sign said {wait_limit}, is that right
    ride_suitability:
      description: "find out who can go on what"
      templates: |
        my son is {rider_height}, can he go on {ride}
        Is {ride} very {intensity}?
        {intensity} rides {zone} {rider_height}
        what's there for kids {comparison} {rider_height}
        She's seven, {rider_height} in shoes, and only likes {intensity} things.
        do you have to be {comparison} {rider_height} for {ride}?
        could you note {rider_height} on {pass_number} so we aren't measured every time
        which ones should I avoid if pregnant
    get_directions:
      description: "get around the park"
      templates: |
        {zone.start} to {zone.destination}
        How do I reach {zone.destination} from {zone.start} with a pushchair?
        we're in {zone.start} and grandad is waiting in {zone.destination}, quickest way?
        is {ride} in {zone}
        I dropped pass {pass_number} somewhere around {zone}
        does the monorail go to {zone.destination}? currently at {zone.start}
        take me to {ride}
        where's best to watch the fireworks
        somewhere {intensity} to start the day near {zone}, ideas?
