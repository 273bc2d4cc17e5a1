voter_services:
  entities:
    voter_name:
      aliases: ["elector"]
      descriptions: ["voter's name", "full name as it is on the electoral roll"]
      pool: "person"
      values: "Dana Whitlock | José Ortega | mei ling tan | Robert J. Hale | Fatima Noor | Will Banks | Olu Adebayo | Anne-Marie Roche | Ivan Petrenko | Sam O'Neill | Keisha Brown | Lars Holm | Nguyen Van Minh | April Day"
    address:
      aliases: ["residence"]
      descriptions: ["home address", "where the voter lives or used to live"]
      pool: "street_address"
      values: "41 Birch Road | 900 Lakeview Dr Apt 6 | 2 Chapel Row | 17b station street | 3355 N Elm | Flat 8, Crown House | 76 Avenida Sol | 120 Route 9 | Rose Cottage, Back Lane | 58 Queens Parade | 1 Park Pl | 604 East 12th Street | 23 The Crescent | 8810 Mesa Way"
      roles:
        old: "address they left"
        new: "address they moved to"
    election:
      aliases: ["poll"]
      descriptions: ["which election", "the contest or vote being asked about"]
      values: "general election | primary | midterms | mayoral race | school board election | referendum | by-election | runoff | council elections | European elections | recall vote | presidential election | state senate race | special election"
    voting_method:
      aliases: ["ballot method"]
      descriptions: ["way of voting", "how they want to cast their ballot"]
      closed: true
      values: "by post | by mail | in person | by proxy | early | absentee | electronically"
    party:
      aliases: ["affiliation"]
      descriptions: ["political party", "party they want to register with or ask about"]
      values: "Green | Labour | Republican | Democratic | Libertarian | Conservative | Lib Dem | SNP | Working Families | Plaid Cymru | NDP | Fianna Fáil | reform | Peace and Freedom"
    id_document:
      aliases: ["proof of identity"]
      descriptions: ["type of ID", "document they plan to show at the desk"]
      values: "passport | driving licence | student card | bus pass | utility bill | military ID | tribal ID | birth certificate | work badge | state ID card | bank statement | blue badge | residence permit | library card"
    district:
      aliases: ["ward", "precinct"]
      descriptions: ["electoral area", "ward, precinct or constituency by name or number"]
      values: "Ward 7 | Precinct 114 | Bristol East | District 12 | Castle and Priory | CA-27 | north fork | Isle of Wight | Old Town | Division 3B | St Mary's | Dublin Bay South | Riverside | Harris County"
  intents:
    register:
      description: "join or update the roll"
      templates: |
        register {voter_name} at {address.new}
        moved from {address.old} to {address.new}
        I'm at {address.new} now but my card went to {address.old}
        {voter_name} {address} am I on the roll?
        change my affiliation to {party}
        Please take {voter_name} off the list at {address.old}, they left years ago.
        can I sign up with just my {id_document}
        I turn 18 in October, when can I register?
        This is {voter_name}, I've just moved into {district}
    request_ballot:
      description: "choose how to vote"
      templates: |
        I want to vote {voting_method} in the {election}
        send the ballot to {address.new}
        Can {voter_name} vote {voting_method}? She's recovering from surgery.
        {election} deadline for voting {voting_method}
        need the {party} ballot for the {election}
        I spilled coffee on my ballot paper
        If I already voted {voting_method} can I change my mind
        {district} {election} sample ballot
    polling_info:
      description: "ask about polling day"
      templates: |
        where do I vote in {district}
        Will they accept my {id_document}?
        who's the {party} candidate for {district}
        my {id_document} has expired, can I still vote {voting_method}
        Is {address} in {district}?
        {district} {party} vote share last time
        got turned away at the {election} even though I showed my {id_document}!!
        nearest polling place to {address}
        Is {voter_name} still registered {party}?

motor_claim:
  entities:
    policy_number:
      aliases: ["policy id"]
      descriptions: ["insurance policy number", "reference on the certificate of insurance"]
      values: "MTR-5582019 | P 004 771 23 | AU99120045 | 77-K-3318 | pol882104 | 4410 9982 11 | CAR/24/6610 | Z0091827 | HX-20-5519 | 300718264 | mv 71 220 | Q8-44170 | FLT0042 | 9A-771-C"
    vehicle:
      aliases: ["car"]
      descriptions: ["make or model", "a vehicle involved in the incident"]
      values: "Ford Focus | Corolla | BMW X3 | Transit | honda civic | Tesla Model Y | Golf | F-150 | Fiat 500 | Range Rover Sport | Kia | Vespa | Mini | Subaru Outback"
      roles:
        own: "the policyholder's vehicle"
        other: "the third party's vehicle"
    part:
      aliases: ["damaged area"]
      descriptions: ["part of the car", "which bit got damaged"]
      values: "windscreen | rear bumper | bonnet | left wing mirror | driver's door | headlight | roof | tailgate | front axle | alloy wheel | radiator | passenger side window | fender | exhaust"
    damage:
      aliases: ["damage type"]
      descriptions: ["how it was damaged", "word for the state the part is in"]
      values: "dented | cracked | smashed | scratched | bent | torn off | shattered | crushed | keyed | scuffed | burnt | hanging loose | caved in | chipped"
    incident_time:
      aliases: ["time of loss"]
      descriptions: ["when it happened", "day and or time of the accident"]
      pool: "datetime"
      values: "last night | yesterday at 5pm | this morning | Tuesday around noon | 3 May at 08:15 | an hour ago | Saturday evening | 12/01 6:40am | just after midnight | last Friday | two days ago | Sunday at half nine | June 9th | earlier today"
    location:
      aliases: ["scene"]
      descriptions: ["where it happened", "road, junction or place of the accident"]
      values: "the M6 | Main and 4th | Costco car park | I-95 exit 12 | Hanger Lane roundabout | Bridge Street | the Dartford Crossing | route 66 | Westfield level 3 | A40 slip road | Elm Avenue | Highway 401 | the Mill Road lights | Pier 9"
    garage:
      aliases: ["repairer"]
      descriptions: ["repair shop", "body shop they'd like to do the work"]
      values: "Kwik Fit | Dave's Auto Body | Autoglass | Good as New Motors | Caliber Collision | A1 Panel and Paint | Halfords | dents r us | Maaco | Singh & Son | Back on the Road | Safelite | Northside Crash Repairs | The Body Works"
  intents:
    report_accident:
      description: "open a claim"
      templates: |
        a {vehicle.other} went into the back of my {vehicle.own} {incident_time}
        {part} {damage}, policy {policy_number}
        It happened {incident_time} near {location}, nobody hurt thank god
        My {vehicle.own} was parked by {location} and I came back to find the {part} {damage}.
        I reversed into someone's {vehicle.other}
        {incident_time} {location} hit and run
        the other driver, in a blue {vehicle.other}, wouldn't give his name
        I've had a crash and don't know what to do
        new claim {policy_number} {vehicle.own} {damage} {part}
        correction, it was {incident_time}
    arrange_repair:
      description: "get the vehicle fixed"
      templates: |
        can {garage} do the {part}
        Is it safe to drive with the {part} {damage}?
        tow it from {location} to {garage}
        {garage} quoted 900 for the {vehicle.own}
        I'd prefer {garage}, they know the car.
        do I get a courtesy car
        it's only {damage}, does it really need replacing
        book {garage} under {policy_number}
    claim_status:
      description: "follow a claim"
      templates: |
        {policy_number} any update
        What's my excess for a new {part}?
        Has the {vehicle.other} owner admitted fault?
        I've dashcam footage from {location} to add
        is my {vehicle.own} a write-off
        Hi, policy {policy_number}, I had a bump {incident_time} and was promised a call back.
        have you paid {garage} yet?
        your assessor missed that the {part} is {damage} too

savings_pots:
  entities:
    pot:
      aliases: ["goal name", "jar"]
      descriptions: ["name of a savings pot", "label the customer made up for a pot of money"]
      values: "Rainy Day | trip of a lifetime | New Kitchen | do not touch | Money for Mum | Christmas 2026 | bills | Our First Home | just in case | Wedding | the dog fund | Back to School | treat myself | Car Tax and MOT | get out of debt"
      roles:
        source: "pot the money leaves"
        target: "pot the money goes into"
    amount:
      aliases: ["sum"]
      descriptions: ["money to move", "how much to put in or take out"]
      pool: "money"
      values: "£50 | 20 | $125.40 | ten pounds | €300 | 5 bucks | 1k | seventy five | £2.50 | $900 | forty euros | 15 quid | 2,000 | 99p"
    goal_total:
      aliases: ["target"]
      descriptions: ["savings target", "the total they hope to reach in the end"]
      pool: "money"
      values: "£5,000 | 10k | $1,500 | three thousand | €800 | 25,000 | £650 | twenty grand | $12,000 | 400 pounds | 7500 | one thousand dollars | £3.2k | $60,000"
    deadline:
      aliases: ["target date"]
      descriptions: ["date to reach the goal", "when the pot should be full or unlock"]
      pool: "date"
      values: "December | next summer | 1 March | the end of the year | June 2027 | Easter | 30/09 | my next birthday | Aug 15th | New Year's Eve | 2028 | mid-November | April | Jan 1"
    cadence:
      aliases: ["repeat"]
      descriptions: ["how often to save", "rhythm of an automatic transfer"]
      closed: true
      values: "daily | weekly | monthly | every Friday | on payday | every other week | each morning | fortnightly"
    pot_action:
      aliases: ["operation"]
      descriptions: ["what to do with a pot", "housekeeping verb applied to the pot"]
      closed: true
      values: "lock | unlock | hide | close | pause | archive | freeze | reopen | delete"
  intents:
    move_money:
      description: "shift money between pots"
      templates: |
        move {amount} from {pot.source} to {pot.target}
        {pot.target} {amount}
        top up {pot.target} with {amount} out of {pot.source}
        The boiler's gone again so I need {amount} back from {pot.source}.
        empty {pot.source} into {pot.target}
        stick {amount} in {pot.target} {cadence}
        no, take it from {pot.source}
        give {pot.target} another {amount} pls
        undo that last transfer
    set_goal:
      description: "create or plan a goal"
      templates: |
        new pot {pot} target {goal_total}
        I want {goal_total} by {deadline}
        If I save {amount} {cadence}, when do I hit {goal_total}?
        Will {pot} be full by {deadline}?
        call it {pot} and sweep my spare change in {cadence}
        {goal_total} is too ambitious, isn't it
        {pot} {goal_total} {deadline}
        How much would I have to put away {cadence} to be ready for {deadline}?
    manage_pot:
      description: "look after a pot"
      templates: |
        {pot_action} {pot}
        Please {pot_action} {pot} until {deadline}.
        do I lose interest if I {pot_action} it
        how much is in {pot}
        Why can't I {pot_action} my {pot} pot?
        Is my money protected if the bank fails?
        share {pot} with my sister Ellie
        once it reaches {goal_total} just {pot_action} it
        {pot_action} {pot} and stop taking {amount} {cadence}

currency_exchange:
  entities:
    currency:
      aliases: ["money type"]
      descriptions: ["a currency", "name or code of the money being swapped"]
      values: "euros | USD | yen | Swiss francs | pounds | Thai baht | CAD | pesos | Australian dollars | zloty | rupees | gbp | Turkish lira | rand | dirhams"
      roles:
        sell: "currency handed over"
        buy: "currency received"
    quantity:
      aliases: ["figure"]
      descriptions: ["amount to change", "the bare number, without the currency"]
      pool: "number"
      values: "500 | 1,200 | two hundred | 50000 | 75 | 3k | eight hundred and fifty | 99.50 | 10,000 | a thousand | 320 | sixty | 2500 | 1.5 million"
    denomination:
      aliases: ["note size"]
      descriptions: ["size of banknotes", "which notes they'd like in the envelope"]
      closed: true
      values: "small notes | large notes | twenties | fifties | tens | hundreds | mixed notes | small bills | fives"
    branch:
      aliases: ["bureau"]
      descriptions: ["pickup branch", "the counter where they collect or sell cash"]
      values: "Victoria Station | Market Square | Oxford Street | downtown | Union Station | Mall of the North | Harbourfront | Leeds Trinity | king's cross | Fifth Avenue | Old Town | Ferry Terminal B | Canary Wharf | Bondi Junction"
    pickup_time:
      aliases: ["collection slot"]
      descriptions: ["when to collect", "day or time they'll come for the order"]
      pool: "datetime"
      values: "tomorrow morning | Friday at 3 | today before 5pm | Saturday | next Monday 9am | this afternoon | the 14th at noon | tonight | Wed lunchtime | 2 July 10:30 | first thing Thursday | in an hour | sunday after two | 8/8 at 4pm"
    payment_method:
      aliases: ["tender"]
      descriptions: ["way of paying", "what they'll settle the order with"]
      closed: true
      values: "debit card | credit card | cash | bank transfer | Apple Pay | cheque | PayPal"
    rate:
      aliases: ["exchange rate"]
      descriptions: ["conversion rate", "the quoted or hoped-for rate between two currencies"]
      values: "1.17 | 0.86 | 190 | 1.2745 | one point three | 23.4 | 0.0067 | 4.95 | parity | 1,08 | 105.2 | 18 | 1.5 | 36.75"
  intents:
    get_rate:
      description: "ask about rates"
      templates: |
        {quantity} {currency.sell} in {currency.buy}
        how many {currency.buy} do I get for {quantity} {currency.sell}?
        {currency.sell} {currency.buy} rate
        Tell me when {currency.buy} reach {rate}
        The post office is offering {rate}, can you beat it?
        is it still {rate} if I pay by {payment_method}
        Do you charge commission?
        lock in {rate} for {quantity} {currency.buy}
    order_cash:
      description: "order foreign cash"
      templates: |
        {quantity} {currency.buy} {denomination} {branch}
        I'm off to Lisbon with the family and need {quantity} {currency.buy}, mostly {denomination}.
        collect from {branch} {pickup_time}
        Can I pay by {payment_method} at {branch}?
        {denomination} only please, it's for taxis and tips
        does {branch} have {currency.buy} in stock
        I'll come {pickup_time} and pay with {payment_method}
        make it {quantity} instead
        Could it be ready {pickup_time}, in {denomination}?
        {payment_method} declined, is my order still on
    sell_back:
      description: "return leftover cash"
      templates: |
        got {quantity} {currency.sell} left over
        I'd like {currency.buy} back for my {currency.sell}, please.
        will you take {currency.sell} in {denomination}
        dropping them at {branch} {pickup_time}
        I bought at {rate}, do I get the same going back?
        what about coins
        Can you pay me out by {payment_method}?
        {branch} refused my {currency.sell} because one was torn

will_drafting:
  entities:
    beneficiary:
      aliases: ["heir"]
      descriptions: ["person who inherits", "who is to receive something under the will"]
      pool: "person"
      values: "Emily Carter | Tariq | Joseph Lane Jr. | rosa | Hannah and Luke | Mr Okoye | Chloe Dubois | Ben | Sunita Rao | Faith | Michael O'Hara | Yuki Mori | little Alfie | Zofia Nowak"
    executor:
      aliases: ["personal representative"]
      descriptions: ["person who carries out the will", "who they trust to wind up the estate"]
      pool: "person"
      values: "David Marsh | Priya Shah | Helen | Mr. Goldberg | anna lindgren | Carlos Vega | Ruth Abbott | Kofi | Dr Amin | Patrick Byrne | Jean-Luc Morel | Mark | Wei Zhang | Mrs. T. Ward"
    asset:
      aliases: ["bequest"]
      descriptions: ["thing being left", "a possession or property that's given away"]
      values: "house | wedding ring | piano | cottage in Wales | coin collection | savings | vintage motorbike | shares in the family business | books | premium bonds | boat | paintings | gold watch | farm"
    share:
      aliases: ["portion"]
      descriptions: ["part of the estate", "fraction or percentage somebody gets"]
      values: "half | a third | 25% | ten percent | two thirds | a quarter | 100% | one fifth | 40 per cent | the remainder | 1/8 | an equal share | 5% | three quarters"
    relationship:
      aliases: ["kinship"]
      descriptions: ["relation to the testator", "what a named person is to the one making the will"]
      values: "daughter | nephew | godson | best friend | sister | stepson | neighbour | ex-wife | grandchild | cousin | carer | brother-in-law | partner | eldest son"
    document:
      aliases: ["instrument"]
      descriptions: ["type of legal document", "which estate planning paper they're after"]
      closed: true
      values: "codicil | living will | mirror will | power of attorney | trust deed | letter of wishes | advance directive | POA"
    funeral_wish:
      aliases: ["disposition"]
      descriptions: ["what happens to the body", "how they want to be laid to rest"]
      closed: true
      values: "buried | cremated | buried at sea | donated to science | scattered | interred | composted"
  intents:
    leave_gift:
      description: "say who gets what"
      templates: |
        leave my {asset} to {beneficiary}
        my {relationship} {beneficiary} gets {share}
        give {beneficiary} {share} and the {asset}
        {share} to my {relationship}, I'll decide the rest later
        I've thought about it a lot since the operation and I want {beneficiary} to have the {asset}.
        Can I cut out my {relationship} completely?
        {beneficiary} {share}
        who gets the {asset} if {beneficiary} dies before me
        What if I own things abroad?
        change that to {share}
    appoint_executor:
      description: "choose who handles the estate"
      templates: |
        make {executor} my executor
        {executor} will handle everything and {beneficiary} inherits
        I'd like my {relationship} {executor} to be in charge.
        Can {executor} sell the {asset} without asking {beneficiary}?
        name {executor} on the {document} too
        {beneficiary} is only nine so {executor} should hold it in trust
        can a solicitor do it instead
        {executor} has agreed to act
    record_wishes:
      description: "draw up papers and wishes"
      templates: |
        I want to be {funeral_wish}
        how much is a {document}
        Put in the {document} that I'm to be {funeral_wish}, no flowers.
        does {executor} have to respect it if I ask to be {funeral_wish}
        Can my {relationship} witness the {document}?
        {document} template
        {funeral_wish}, definitely, whatever my {relationship} says
        need a {document} covering the {asset}

trademark_filing:
  entities:
    mark:
      aliases: ["brand name"]
      descriptions: ["the trademark text", "word or slogan they want to protect or check"]
      values: "Made for Mornings | ZENTRA | Top of the Crop | bean there | Kiko & Co | Just Add Water | NovaLeaf | The Good Sock | my little helper | Q7 Labs | Out of Office | Brrr | Salt of the North | We Fix It"
    goods:
      aliases: ["products", "services"]
      descriptions: ["goods or services covered", "what will be sold under the brand"]
      values: "clothing | coffee | software | pet food | cosmetics | yoga classes | craft beer | toys and games | bicycle parts | candles | financial advice | phone cases | hair care products | furniture"
    nice_class:
      aliases: ["class number"]
      descriptions: ["trademark class", "number of the classification the filing falls in"]
      values: "25 | 9 | thirty | 35 | 3 | forty-one | 42 | 016 | 32 | five | 28 | 43 | twelve | 18"
    territory:
      aliases: ["jurisdiction"]
      descriptions: ["where protection applies", "country or bloc for the registration"]
      pool: "country"
      values: "the US | the EU | China | Canada | Benelux | japan | the United Kingdom | Mexico | India | Switzerland | Australia | Brazil | Singapore | South Africa"
    mark_type:
      aliases: ["format"]
      descriptions: ["kind of mark", "whether it's text, a picture or something odder"]
      closed: true
      values: "word | logo | figurative | sound | shape | colour | combined | 3D | motion"
    serial:
      aliases: ["filing number"]
      descriptions: ["application number", "number the registry gave the filing"]
      values: "97/000,123 | UK00009990001 | 018000456 | TM-55821 | 1 700 982 | 2024-118830 | 88000917 | ir 1450021 | A0091772 | 40202400001X | 30 2024 0071 | tm7719 | 5,000,321 | N-66204"
    owner:
      aliases: ["proprietor"]
      descriptions: ["holder of the mark", "business or person the mark belongs to"]
      pool: "company"
      values: "Harlow Foods Ltd | Brightside LLC | Marta Quinn | Oak & Iron GmbH | pixelworks inc | House of Tan | J. Okoro Trading | Sunfield Co-op | BV Holdings | Delta Nine Pty | Lee Brothers | Atelier Roux SARL | Northstar Brands | Raj Mehta"
  intents:
    search_marks:
      description: "check availability"
      templates: |
        is {mark} taken
        {mark} class {nice_class} {territory}
        Has anyone registered {mark} for {goods}?
        everything owned by {owner} in {territory}
        My sister and I have been selling {goods} at markets as {mark} and now we're worried someone has it.
        which class covers {goods}
        search {mark_type} marks in class {nice_class}
        what's the difference between TM and the R in a circle
        Does {owner} still hold {mark}?
    file_mark:
      description: "apply to register"
      templates: |
        file {mark} as a {mark_type} mark
        register {mark} in {territory} for {owner}
        add class {nice_class} to {serial}
        Cost of a {mark_type} application in {territory}?
        the applicant is {owner}, not me personally
        {mark} {goods} {mark_type} mark
        Would {goods} fit under {nice_class}?
        How long does the whole process take?
        spell it {mark} exactly like that
    maintain_mark:
      description: "renew, oppose or assign"
      templates: |
        renew {serial}
        I want to oppose {serial}, it's far too close to {mark}
        assign {serial} to {owner}
        {owner} sent us a cease and desist over our {goods}!
        extend {mark} to {territory}
        {serial} status please
        We no longer make {goods}, so drop class {nice_class}.
        examiner says my {mark_type} mark {serial} isn't distinctive

parking_fine_appeal:
  entities:
    notice_number:
      aliases: ["PCN", "citation"]
      descriptions: ["penalty notice number", "the reference at the top of the ticket"]
      values: "WK55012987 | 8841207733 | PCN-00931 | lb 2291 004a | T-771902 | GX0044128 | 24-118-5590 | C9917 | MC/40218 | zy10293847 | 600 412 77 | N5521-B | 0098114 | EA7730015"
    plate:
      aliases: ["registration"]
      descriptions: ["number plate", "licence plate of the ticketed vehicle"]
      values: "AB12 CDE | 7XYZ123 | kl 55 mno | B-QX 4410 | JDM 204 | YT68ZZP | 191-D-00012 | 4RT 88K | HELLO 1 | mh12zz0001 | CXA-9921 | R2 DTU | 5566 KLM | W771 PPA"
    street:
      aliases: ["location"]
      descriptions: ["where the car was parked", "street or car park named on the ticket"]
      values: "Baker Street | W 43rd St | Marine Parade | castle hill | Station Approach | Avenue of the Pines | Church Lane | Pike St | London Road | The Strand | Market Place | Sunset Blvd | Quay West | Upper Mill Way"
    offence:
      aliases: ["contravention"]
      descriptions: ["what the ticket is for", "the alleged parking violation"]
      values: "overstaying | double parking | blocking a driveway | no permit | an expired meter | parking on the pavement | idling | stopping in a bus lane | not displaying a ticket | obstruction | using a loading bay | straddling two bays | parking near a hydrant | no payment"
    excuse:
      aliases: ["grounds"]
      descriptions: ["reason for appealing", "why the driver says the fine is unfair"]
      values: "the machine was broken | the sign was hidden | I had already paid | the car was stolen | I broke down | the app crashed | I was unloading | my badge fell off | I'd sold the car | the lines had faded | it was a medical emergency | I wasn't driving | snow covered the markings | it was a bank holiday"
    fine:
      aliases: ["penalty"]
      descriptions: ["amount of the fine", "sum the notice demands"]
      pool: "money"
      values: "£70 | $65 | 130 | thirty five pounds | €40 | $115.00 | 60 quid | £25 | ninety dollars | 200 | £160 | 48 euros | $32 | a hundred pounds"
    issue_time:
      aliases: ["time observed"]
      descriptions: ["time on the ticket", "clock time when the warden wrote it"]
      pool: "time"
      values: "9:02 | 6.31pm | noon | 14:47 | five past eight | 7am | 23:10 | half ten | quarter to six | 08.59 | 1:15 PM | midnight | 3 o'clock | 1805"
  intents:
    appeal_fine:
      description: "challenge a ticket"
      templates: |
        appeal {notice_number}, {excuse}
        I got done for {offence} on {street} but {excuse}
        {fine} for {offence}?! Ridiculous
        The warden wrote {issue_time} although I only pulled into {street} two minutes earlier.
        {excuse} so I'm not paying {fine}
        my plate is {plate}, the photo shows a different car
        Dear Sir or Madam, I wish to contest {notice_number} because {excuse}.
        does it count if {excuse}
        can I take this to a tribunal
        ticket says {offence} at {issue_time}, restrictions hadn't even started
    pay_fine:
      description: "settle a penalty"
      templates: |
        pay {notice_number}
        {plate} {notice_number} {fine}
        Can I split the {fine} over three months?
        I already paid {fine} for {plate} and now there's a bailiff letter
        is there an early discount for {offence}
        Fine, I'll pay the {street} one.
        Do you take Amex?
        receipt for {notice_number} pls
    look_up_ticket:
      description: "find a ticket or its evidence"
      templates: |
        anything outstanding on {plate}
        {street} {issue_time} {plate}
        show me the photos for {notice_number}
        The ticket blew away, I was on {street} around {issue_time} in a red van
        why have I got two for {offence}
        Is there CCTV of {street} from {issue_time}?
        sorry typo, it's {plate}
        how did {notice_number} go up to {fine}

welfare_benefits:
  entities:
    benefit:
      aliases: ["programme", "scheme"]
      descriptions: ["name of a benefit", "the state support they get or want to claim"]
      values: "Universal Credit | SNAP | housing benefit | Carer's Allowance | unemployment insurance | PIP | Child Benefit | food stamps | Help with Heating | SSDI | Jobseeker's Allowance | WIC | Support for Mortgage Interest | disability living allowance"
    claim_id:
      aliases: ["case id"]
      descriptions: ["claim reference", "number on their award letter"]
      values: "UC-7719-204 | QQ 12 34 56 B | 5501928 | C00418827 | hb/22/9041 | SN-44-1087 | 0081 2276 | K91-330 | cl772019 | 2024-55-918 | D 660 142 | X7Y2-99 | BEN31008 | 410-22-A"
    life_event:
      aliases: ["change of circumstances"]
      descriptions: ["what changed", "thing that happened to the claimant which affects the award"]
      values: "lost my job | had a baby | moved house | got married | separated | started work | became a carer | was made redundant | went into hospital | left college | retired | got a pay rise | was evicted | took in a lodger"
    household_size:
      aliases: ["people at home"]
      descriptions: ["number in the household", "how many people live there, counting the claimant"]
      values: "2 | three | 5 | four | six | 7 | two | 3 | eight | 4 | five | 9 | 6 | ten"
    income:
      aliases: ["earnings"]
      descriptions: ["money coming in", "what they earn, before any benefit"]
      pool: "money"
      values: "£900 | $1,450 | 1200 | three hundred pounds | €780 | $0 | 2.1k | £184.50 | 650 dollars | eleven hundred | £75 | $2,300 | 410 | ninety quid"
    pay_period:
      aliases: ["per"]
      descriptions: ["period the income covers", "unit of time that goes with an earnings figure"]
      closed: true
      values: "week | month | fortnight | year | day | wk | mo"
    tenure:
      aliases: ["housing situation"]
      descriptions: ["how they're housed", "whether they rent, own or have nowhere"]
      closed: true
      values: "renting | homeless | living with parents | in a hostel | sofa surfing | paying a mortgage | in social housing | lodging"
    effective_date:
      aliases: ["date of change"]
      descriptions: ["when the change began", "the day the new situation started"]
      pool: "date"
      values: "last Monday | 3 April | yesterday | on the 1st | two weeks ago | Jan 15 | in March | 06/02/2025 | last month | this week | on Friday | just before Christmas | May 30th | today"
  intents:
    check_entitlement:
      description: "see what can be claimed"
      templates: |
        I {life_event}, what can I claim?
        family of {household_size} on {income} a {pay_period}
        Can I get {benefit} while {tenure}?
        {tenure}, {household_size} people, {income} per {pay_period}
        is {income} too much for {benefit}
        I'm embarrassed to ask but I {life_event} {effective_date} and we can't cover the gas bill.
        {benefit} rate for a household of {household_size}
        do savings count
        I'm 23 and {tenure}, I make {income} each {pay_period}
    report_change:
      description: "report new circumstances"
      templates: |
        {life_event} {effective_date}, claim {claim_id}
        there are {household_size} of us now
        My wages went to {income} a {pay_period} {effective_date}.
        I started {tenure} {effective_date}
        Will {benefit} stop because I {life_event}?
        no that's per {pay_period}
        {claim_id} update: now {tenure}
        Who do I tell about new bank details?
        it actually changed {effective_date}, can you backdate
    chase_payment:
      description: "ask about a payment or decision"
      templates: |
        {benefit} not paid!!
        when's the next payment on {claim_id}
        {claim_id} {benefit} decision
        I told you I {life_event} and you cut my {benefit} by £40
        Could I have an advance? Reference {claim_id}.
        your letter ignores that there's {household_size} in the house
        need proof I receive {benefit} for the dentist
        I want {claim_id} looked at again

company_registry:
  entities:
    company_name:
      aliases: ["business name"]
      descriptions: ["name of a company", "what the business is or will be called, minus the legal suffix"]
      values: "Two Men and a Ladder | Brightwater Analytics | Cakes by Nina | the tidy garden | KLM9 Holdings | Out of the Box Events | Patel & Daughters | Fix My Bike | Northwind | Made in Margate | A Cut Above | orbit digital | Friends of Fido | Third Time Lucky"
      roles:
        old: "name being given up"
        new: "name being taken"
    legal_form:
      aliases: ["entity type"]
      descriptions: ["legal structure", "what kind of body it's registered as"]
      closed: true
      values: "LLC | Ltd | partnership | sole trader | PLC | LLP | cooperative | corporation | limited company | nonprofit"
    registration_no:
      aliases: ["company number"]
      descriptions: ["registry number", "number on the certificate of incorporation"]
      values: "09990123 | SC700001 | HRB 00412 | C4400918 | nI 055012 | 2024-001177 | ACN 000 111 222 | OC399001 | 7718204 | L24000099 | B-66120 | 556000-0001 | k0091 | 12 345 001"
    officer:
      aliases: ["appointee"]
      descriptions: ["officer's name", "person joining or leaving the board"]
      pool: "person"
      values: "Nina Kapoor | George Adler | li na | Tomás Ferreira | Ms. Bright | Ahmed Saleh | Kate Winslow-Reed | J P Moran | Chidi Eze | Eva Lund | Bill Price | Hye-jin Park | Oscar | Ruth van Dam"
    position:
      aliases: ["office held"]
      descriptions: ["role in the company", "post that an officer holds"]
      closed: true
      values: "director | secretary | treasurer | chair | managing member | registered agent | president | CEO"
    filing:
      aliases: ["return type"]
      descriptions: ["document to file", "statutory paperwork due at the registry"]
      values: "annual accounts | confirmation statement | annual report | articles of association | CS01 | dormant accounts | share allotment | statement of information | special resolution | beneficial ownership report | AP01 | operating agreement | strike-off application | balance sheet"
    company_status:
      aliases: ["standing"]
      descriptions: ["status on the register", "adjective for whether the company is alive and compliant"]
      closed: true
      values: "active | dormant | dissolved | in liquidation | struck off | suspended | in good standing | insolvent"
  intents:
    incorporate:
      description: "form or rename a company"
      templates: |
        set up {company_name} as a new {legal_form}
        {company_name} {legal_form} available?
        rename {company_name.old} to {company_name.new}
        We'll trade as {company_name.new} from April because nobody could spell {company_name.old}.
        convert {registration_no} to {legal_form} status
        can I use my home as the registered office
        {company_name.old} is becoming {company_name.new}, number stays {registration_no}
        does every {legal_form} need a {position}
        new name: {company_name.new}
    update_officers:
      description: "change who runs it"
      templates: |
        appoint {officer} {position}
        {officer} resigned from {company_name} on Tuesday
        add {position} {officer} to {registration_no}
        Who is the {position} of {company_name}?
        Can {officer} stay on if the firm is {company_status}?
        remove {officer} please, we've fallen out
        How do I hide my date of birth?
        list {company_status} companies linked to {officer}
    file_and_search:
      description: "file papers or search the register"
      templates: |
        {filing} due date for {registration_no}
        is {company_name} still {company_status}
        submit {company_name} {filing}
        Our accountant forgot the {filing} and now we show as {company_status}, help!
        {registration_no} {filing} copy
        must the {position} sign the {filing}
        why does {registration_no} say {company_status}
        Penalty for late {filing}, small {legal_form}?
        {officer} signed the {filing} for {company_name} last night
