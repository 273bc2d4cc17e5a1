mortgage_application:
  entities:
    loan_amount:
      aliases: ["principal", "borrowing"]
      descriptions: ["sum to borrow", "how much they want from the lender, not what they put down"]
      pool: "money"
      values: "£240,000 | $385k | 175000 | half a million | €310.000 | two hundred grand | 1.2m | 420,000 dollars | 95k | CAD 515,000 | three hundred and fifty thousand | £88,500 | 260 thousand | $149,900"
    deposit:
      aliases: ["down payment"]
      descriptions: ["cash paid up front", "the buyer's own share of the price, as a sum or a percentage"]
      values: "10% | £35,000 | twenty percent | $60k | 15000 | 5 per cent | forty grand | €72,500 | 3.5% | $18,250 | 25 pct | 12k | ninety thousand pounds | 110,000"
    rate_type:
      aliases: ["interest type", "product kind"]
      descriptions: ["kind of interest rate", "whether the rate stays put or moves"]
      closed: true
      values: "fixed | variable | tracker | adjustable | capped | floating | discounted | offset"
    term:
      aliases: ["loan length"]
      descriptions: ["repayment period", "how long the whole loan runs for"]
      values: "25 years | 30 yrs | fifteen years | 360 months | two decades | 18 years and 6 months | 40y | ten years | 35 years | twenty-two years | 180 months | 12 yr | seventeen and a half years | 20 YEARS"
    lender:
      aliases: ["bank", "provider"]
      descriptions: ["mortgage lender", "the bank or building society behind a loan"]
      values: "Nationwide | Wells Fargo | Halifax | Bank of Ireland | Rocket Mortgage | HSBC | Yorkshire Building Society | ING | santander | Navy Federal Credit Union | First Direct | Westpac | TD | Bank of the Lakes"
      roles:
        current: "lender they are with now"
        new: "lender they may move to"
    property_type:
      aliases: ["dwelling"]
      descriptions: ["kind of home", "what sort of building is being bought or borrowed against"]
      values: "flat | condo | terraced house | bungalow | duplex | new build | barn conversion | semi | townhouse | mobile home | studio | maisonette | listed cottage | houseboat"
    employment:
      aliases: ["work status"]
      descriptions: ["how the applicant works", "applicant's job situation, used for affordability"]
      closed: true
      values: "self-employed | retired | salaried | freelance | unemployed | part time | full-time | on a temporary contract"
  intents:
    get_quote:
      description: "price a new mortgage"
      templates: |
        {loan_amount} over {term}, {rate_type} please
        I've saved {deposit} and need to borrow {loan_amount}
        Would {lender} lend on a {property_type} above a chip shop?
        quote {loan_amount} {term} {rate_type}
        We viewed a lovely {property_type} on Saturday and my parents say they'll help with {deposit} down, what now?
        monthly cost if I stretch it to {term}?
        no, {loan_amount} is just the loan part
        Best {rate_type} deals with {deposit} down
        {lender} {rate_type} rates today
        how does the valuation work
    check_eligibility:
      description: "find out whether they qualify"
      templates: |
        I'm {employment}, can I still get {loan_amount}?
        is {deposit} enough for a {property_type}
        My wife is {employment} and we have two kids in nursery. Does that count against us?
        {employment}, age 58, want {term}
        Does {lender} accept applicants who are {employment}
        turned down by {lender} last March, any hope??
        Will a missed phone bill ruin my chances?
        can a first time buyer get a {property_type} with only {deposit}
    remortgage:
      description: "move an existing mortgage"
      templates: |
        switch me from {lender.current} to {lender.new}
        {lender.new} offered a better deal than I have at {lender.current}
        My {rate_type} deal with {lender.current} ends in June
        I still owe {lender.current} {loan_amount} on the {property_type}
        Could I go to {lender.new} and cut it down to {term}?
        leaving {lender.current}, what's the exit fee
        Sorry, I meant the new one should be {rate_type}.
        refinance with {lender.new}: {loan_amount}, {term}

share_trading:
  entities:
    stock:
      aliases: ["ticker", "security"]
      descriptions: ["share being traded", "company name or ticker symbol of a listed share or fund"]
      values: "AAPL | Tesla | BRK.B | Marks and Spencer | nvda | Bank of America | Rio Tinto | VOD.L | Johnson & Johnson | $GME | Vanguard Total World Stock ETF | Target | Shell | 7203.T | Procter and Gamble"
    side:
      aliases: ["action", "direction"]
      descriptions: ["trade direction", "the verb that says which way the order goes"]
      closed: true
      values: "buy | sell | short | purchase | offload | dump | pick up"
    quantity:
      aliases: ["share count"]
      descriptions: ["number of shares", "how many units are in the order"]
      pool: "number"
      values: "10 | 250 | fifty | 1,000 | 3 | two hundred | 0.5 | 75 | twelve | 5k | 18 | 400 | sixty-five | 2500"
    price:
      aliases: ["trigger price"]
      descriptions: ["price per share", "the level at which an order or alert should fire"]
      values: "$182.50 | 41.2 | 310p | ninety dollars | €27 | 0.85 | 1,204 | £6.15 | 55 bucks | USD 340 | 12.005 | 78 cents | two fifty | $9"
    order_type:
      aliases: ["execution type"]
      descriptions: ["kind of order", "how the broker should execute it"]
      closed: true
      values: "limit | market | stop loss | stop-limit | trailing stop | fill or kill | bracket"
    watchlist:
      aliases: ["list name"]
      descriptions: ["name of a watchlist", "whatever the user called their list of shares to follow"]
      values: "Stocks for the Kids | my long shots | Dividends | things to look at later | Green Energy 2030 | Best of Europe | boring but safe | Dad's tips | AI | wait for the dip | Banks and Insurers | the moon list | Q3 earnings | one day maybe"
    movement:
      aliases: ["trend"]
      descriptions: ["direction of a price move", "which way the share has to move for the user to care"]
      closed: true
      values: "rises | falls | drops | climbs | jumps | dips | goes up | goes down"
  intents:
    place_order:
      description: "trade shares"
      templates: |
        {side} {quantity} {stock}
        {side} {quantity} {stock} at {price} {order_type}
        I'd like to {side} some {stock} before the bell, please
        make that {quantity} shares, not the whole lot
        Put a {order_type} order on {stock} at {price}
        what's the commission if I {side} {quantity} of them?
        {stock} {order_type} {price}
        My bonus finally landed so go ahead and {side} {quantity} shares of {stock}.
        Why was my {order_type} order rejected?
        is the exchange open on Good Friday
    set_alert:
      description: "be told about price moves"
      templates: |
        ping me if {stock} {movement} to {price}
        When it {movement} past {price}, {side} {quantity}
        tell me whenever anything in {watchlist} {movement} by 5%
        {price} alert on {stock}
        If the index {movement} overnight I want a text
        cancel the {stock} alert!!
        Too many notifications, turn them off.
        mute {watchlist} until Monday
    manage_watchlist:
      description: "edit or view lists of shares"
      templates: |
        add {stock} to {watchlist}
        How is {watchlist} doing today?
        {watchlist} needs {stock} in it
        Take {stock} off my {watchlist} list
        new list called {watchlist}
        open {watchlist} and sort by yield
        give {watchlist} {stock} as well
        Am I already following {stock}?

income_tax_return:
  entities:
    tax_year:
      aliases: ["filing year"]
      descriptions: ["year a return covers", "which tax year they mean, single or split"]
      values: "2023 | 2022/23 | FY24 | last year | 2019 | 2024-25 | twenty twenty-one | the current year | AY 2023-24 | '22 | 21/22 | 2020 | the year before last | 2025"
    form:
      aliases: ["schedule", "form code"]
      descriptions: ["tax form", "code or name of the paperwork being filed or asked for"]
      values: "W-2 | 1099-NEC | SA100 | Schedule C | P60 | T4 | 1040-X | p11d | K-1 | ITR-2 | 8949 | W9 | SA302 | Schedule SE"
    filing_status:
      aliases: ["household status"]
      descriptions: ["status for filing", "marital or household category that sets the tax bands"]
      closed: true
      values: "single | married filing jointly | married filing separately | head of household | widowed | divorced | surviving spouse"
    deduction:
      aliases: ["expense type", "write-off"]
      descriptions: ["deductible cost", "the thing they hope to set against their income"]
      values: "mileage | home office costs | union dues | childcare | student loan interest | work boots | medical bills | tools | gifts to charity | moving expenses | tuition | uniform laundry | wear and tear | professional subscriptions"
    amount:
      aliases: ["sum"]
      descriptions: ["money figure on a return", "any sum earned or claimed"]
      pool: "money"
      values: "$52,000 | £1,240 | 800 | 61k | €3,075.20 | nine hundred dollars | 14,500 | $312 | twelve thousand | £27,800 | 4.5k | Rs 90,000 | 2200 pounds | $6,410.77"
      roles:
        earned: "income received"
        claimed: "cost being deducted"
    income_source:
      aliases: ["income type"]
      descriptions: ["where income came from", "category of earnings that must be declared"]
      values: "rent | dividends | tips | freelance work | wages | bank interest | royalties | selling things online | tutoring | capital gains | overtime | a side hustle | gambling winnings | foreign pensions"
    taxpayer_id:
      aliases: ["tax reference"]
      descriptions: ["taxpayer number", "the reference the tax office knows them by"]
      values: "12345 67890 | 000-12-3456 | QQ123456C | ABCDE0000F | 00-1234567 | UTR5550012 | 000 456 789 | 7781 20034K | tx-440918 | 900700123 | T 0019 2283 | 00.334.556 | qq 65 43 21 a | 5550198276"
  intents:
    file_return:
      description: "prepare or amend a return"
      templates: |
        start my {tax_year} return as {filing_status}
        I made {amount.earned} from {income_source} in {tax_year}
        {tax_year} {form} upload
        Where on the {form} do I put {income_source}?
        {filing_status}, two dependants, income {amount.earned}
        Oops, I forgot to declare {income_source} and I've already sent it in
        my status should say {filing_status}
        file under {taxpayer_id} please
        My employer went bust and never sent a {form}, what do I do about {tax_year}?
        I have no idea where to begin
    claim_deduction:
      description: "deduct a cost"
      templates: |
        can I write off {deduction}
        claim {amount.claimed} for {deduction}
        Earned {amount.earned}, spent {amount.claimed} on {deduction}. What do I owe?
        take {amount.claimed} off the {amount.earned} I reported
        {deduction} {amount.claimed} {tax_year}
        Do I need receipts for {deduction} if I'm {filing_status}?
        is {deduction} allowable against {income_source}
        No, the expense was {amount.claimed}.
    track_refund:
      description: "chase a refund or document"
      templates: |
        refund status {taxpayer_id}
        {taxpayer_id} - still nothing for {tax_year}
        Has my {form} been processed yet?
        Hello, my reference is {taxpayer_id} and my accountant needs a copy of the {form}.
        WHERE IS MY {tax_year} REFUND
        can you pay it by cheque instead
        you've got me down as earning {amount.earned}, is that why it's delayed
        resend {form} for {taxpayer_id}

visa_application:
  entities:
    country:
      aliases: ["nation"]
      descriptions: ["a country", "country they apply from or want to enter"]
      pool: "country"
      values: "Canada | Japan | New Zealand | Ghana | Brazil | the UK | south korea | Germany | India | Saudi Arabia | Vietnam | Peru | Australia | Trinidad and Tobago"
      roles:
        destination: "country to be entered"
        residence: "country they live in"
    nationality:
      aliases: ["citizenship"]
      descriptions: ["applicant's nationality", "the adjective for whose passport they hold"]
      values: "Nigerian | Filipino | british | Turkish | South African | Chinese | Sri Lankan | Mexican | Ukrainian | American | Dutch | pakistani | Costa Rican | Egyptian"
    visa_class:
      aliases: ["visa category"]
      descriptions: ["type of visa", "which route or category they're applying under"]
      values: "tourist | student | H-1B | working holiday | skilled worker | spouse | transit | digital nomad | B1/B2 | business | subclass 482 | family reunion | investor | seasonal work"
    application_ref:
      aliases: ["case number"]
      descriptions: ["application reference", "code on the receipt from the visa centre"]
      values: "GWF000123456 | AA00X7K2LM | V-2024-88110 | eac 24 001 50012 | 7730918 | IRC/55/0192 | LOS-240611-07 | b4421907 | 1212-0001-4455 | TRN EG0P55 | VX9 | 2025/DEL/3381 | K 771 204 | W300918822"
    stay_length:
      aliases: ["length of stay"]
      descriptions: ["how long they will stay", "time to be spent in the country, not the processing time"]
      values: "90 days | two weeks | six months | a year | 10 nights | 3 yrs | a fortnight | one semester | 48 hours | eighteen months | a long weekend | 30d | five weeks | about a month"
    relative:
      aliases: ["dependant", "relationship"]
      descriptions: ["family member", "how the other person is related to the applicant"]
      values: "wife | husband | son | mother-in-law | stepdaughter | fiancé | partner | dad | grandmother | little brother | niece | civil partner | mum | adopted child"
    consulate_city:
      aliases: ["visa centre"]
      descriptions: ["city of the appointment", "where they go for fingerprints or the interview"]
      pool: "city"
      values: "Lagos | Manila | New Delhi | istanbul | São Paulo | Nairobi | Ho Chi Minh City | Warsaw | Cape Town | Lahore | Chicago | Cairo | Bogotá | Abu Dhabi"
  intents:
    check_requirements:
      description: "learn which visa is needed"
      templates: |
        I'm {nationality}, do I need a visa for {country.destination}?
        {country.destination} {visa_class} visa {nationality} passport
        living in {country.residence} and hoping to spend {stay_length} in {country.destination}
        Can my {relative} come along on my {visa_class} visa?
        is {stay_length} allowed without a sponsor
        My {nationality} {relative} wants to visit for {stay_length} when the baby arrives
        To get into {country.destination}, can I apply from {country.residence}?
        {visa_class} fee
        what size should the photo be
        I speak fluent Spanish and I've been resident in {country.residence} since 2018, does that help
    book_biometrics:
      description: "arrange an appointment"
      templates: |
        any slots in {consulate_city} next week?
        {consulate_city} {visa_class} interview, earliest possible
        Please move {application_ref} to the {consulate_city} centre.
        book fingerprints for me and my {relative} at {consulate_city}
        Does {consulate_city} see {nationality} citizens?
        not there, {consulate_city} is closer
        Can I bring my phone into the building?
        need an appointment somewhere in {country.residence}
    track_application:
      description: "follow or change an application"
      templates: |
        status {application_ref}
        {application_ref} has been pending for eleven weeks!
        Any decision on my {relative}'s {visa_class} application?
        extend by {stay_length}, ref {application_ref}
        I applied for {country.destination} in {consulate_city} and still don't have my passport back
        withdraw {application_ref}
        The sticker says {stay_length} but my course is longer
        you've put the wrong citizenship on {application_ref}, it should read {nationality}

building_permit:
  entities:
    structure:
      aliases: ["project type"]
      descriptions: ["thing being worked on", "the part of the property the permit is about"]
      values: "garage | deck | loft conversion | garden wall | swimming pool | chimney | carport | fence | rear extension | granny flat | porch | shed | dormer window | retaining wall"
    work_action:
      aliases: ["scope of work"]
      descriptions: ["what will be done", "verb for the job they plan to carry out"]
      closed: true
      values: "build | demolish | knock down | extend | replace | repair | move | put up | rebuild | widen"
    site_address:
      aliases: ["job site"]
      descriptions: ["address of the works", "street address of the plot"]
      pool: "street_address"
      values: "14 Alder Close | 2207 W Pine St | Lot 9, Quarry Road | 88 high street | 3B Harbour View | The Old Forge, Mill Lane | 501 Fifth Ave N | 7 Rue des Lilas | 1190 County Road 12 | 62 Kingsway | Unit 4 Canal Wharf | 19 st marys terrace | 940 Ocean Blvd | 5 The Green"
    permit_no:
      aliases: ["permit id"]
      descriptions: ["permit number", "reference the planning office gave the job"]
      values: "BP-2024-0173 | 24/01882/FUL | B559012 | bld 7741 | PRM-88-A | 2025-00419 | HH/23/771 | E-10293 | RES24.118 | 660214 | dm/0091/25 | C 4402 R | PA25-06 | ZN-3307"
    size:
      aliases: ["dimensions"]
      descriptions: ["size of the work", "height, area or footprint with its unit"]
      values: "6 ft | 12 by 16 feet | 30 square metres | 2.4m | 400 sq ft | 3x5 m | eight feet | 18 m2 | 10' x 12' | two metres | 150 cm | four by six metres | 72 inches | 55 sqm"
    trade:
      aliases: ["inspection type"]
      descriptions: ["kind of inspection", "which discipline the inspector is coming to check"]
      closed: true
      values: "electrical | plumbing | structural | framing | drainage | fire safety | foundation | mechanical | insulation"
    visit_date:
      aliases: ["inspection day"]
      descriptions: ["date of the visit", "day they want the inspector on site"]
      pool: "date"
      values: "tomorrow | next Tuesday | June 4th | 12/09 | Friday | the 21st | 3 March | Monday week | 2025-08-14 | this thursday | Oct 30 | the day after tomorrow | Wed 9th | first of May"
  intents:
    ask_if_needed:
      description: "ask whether work needs a permit"
      templates: |
        do I need permission to {work_action} a {structure}?
        {structure} {size} permit needed?
        We've just bought {site_address} and would love to {work_action} the {structure} before winter.
        Is {size} over the limit
        my neighbour wants to {work_action} his {structure}, is he allowed
        what counts as a conservation area
        The {structure} would be {size}, made of timber, about a metre from the boundary
        Can I {work_action} it myself or must I hire someone licensed?
    apply_for_permit:
      description: "submit or amend an application"
      templates: |
        new application: {site_address}, {work_action} {structure}
        amend {permit_no} to {size}
        {permit_no} approved yet?
        Please attach the architect's drawings to {permit_no}.
        what's been filed for {site_address}
        sorry the site is {site_address}, the other one's my office
        {size} {structure} at {site_address}, how much is the fee
        renew {permit_no}, it expired in January
        The upload page keeps freezing.
    book_inspection:
      description: "arrange a site inspection"
      templates: |
        {trade} inspection {visit_date} please
        Could someone come to {site_address} for the {trade} check? {visit_date} suits us.
        {permit_no} {trade} {visit_date}
        we failed {trade}, need a re-visit
        push it to {visit_date}, the concrete hasn't cured
        Is {visit_date} free for signing off the {structure}?
        who does the {trade} sign-off on {permit_no}
        cancel the inspector for {visit_date}
        Nobody showed up at {site_address}, rebook {trade} for {visit_date}

workplace_pension:
  entities:
    fund:
      aliases: ["investment option"]
      descriptions: ["pension fund name", "a fund the pot is or could be invested in"]
      values: "Global Equity Index | Target 2050 | Steady as You Go | Cash Plus | Sharia Growth | Future of the Planet | balanced lifestyle | UK Gilts Over 15 Years | Income for Life | Emerging Markets | Default B | Property and Infrastructure | LifePath 2035 | best of both"
      roles:
        from: "fund the money leaves"
        to: "fund the money enters"
    contribution:
      aliases: ["pay-in rate"]
      descriptions: ["amount paid in", "percentage of salary or a flat sum going in"]
      values: "5% | eight percent | £200 | 3 per cent | $450 | 12.5% | 150 quid | 6 pct | €90 | ten percent | 4% | $1,000 | 75 | fifteen per cent"
    frequency:
      aliases: ["schedule"]
      descriptions: ["how often", "how regularly money goes in or comes out"]
      closed: true
      values: "monthly | weekly | annually | quarterly | every payday | once a year | fortnightly | each month"
    retirement_age:
      aliases: ["target age"]
      descriptions: ["age at retirement", "the age they plan to stop work, not their age today"]
      values: "55 | sixty | 67 | 65 | fifty-eight | 70 | 62 | sixty five | 57 | 68 | seventy-two | 59 and a half | 63 | 75"
    employer:
      aliases: ["workplace"]
      descriptions: ["an employer", "company whose scheme they were or are in"]
      pool: "company"
      values: "Tesco | Northgate Logistics | Siemens | Royal Mail | Hart & Lowe LLP | IBM | City of Leeds Council | Boots | acme plastics | Deloitte | Blue Fern Care Homes | Ford | University of Otago | Network Rail"
    risk_level:
      aliases: ["risk appetite"]
      descriptions: ["attitude to risk", "adjective for how bold the investing should be"]
      closed: true
      values: "cautious | adventurous | moderate | aggressive | conservative | low-risk | high risk | defensive"
    member_no:
      aliases: ["plan number"]
      descriptions: ["membership number", "id on their annual pension statement"]
      values: "PN-4471902 | M00318827 | 88 120 445 | wp/55210 | K7729104 | 0045-1182 | SCH12-9930 | mem 60418 | 3310972 | GPP-00-781 | A/220/91 | RX55018 | 19-77340-2 | P 908 114"
  intents:
    change_contribution:
      description: "alter payments"
      templates: |
        put in {contribution} {frequency}
        Raise mine to {contribution} after the April pay rise
        will {employer} match {contribution}?
        {member_no} {contribution} {frequency}
        Money's tight with the new baby so could I drop to {contribution} for a while?
        I'd rather pay {frequency}
        how do I opt out
        {employer} hasn't paid anything into {member_no} since spring
    switch_fund:
      description: "change investments"
      templates: |
        move everything from {fund.from} to {fund.to}
        {fund.to} instead of {fund.from} please
        I want something more {risk_level} than {fund.from}
        Is {fund} suitable for a fairly {risk_level} investor?
        get me out of {fund.from}
        half into {fund.to}, keep the rest {risk_level}
        {fund} charges
        Show {risk_level} options for retiring at {retirement_age}.
    plan_retirement:
      description: "forecast and gather pensions"
      templates: |
        what will I get at {retirement_age}
        I'm 44 now and want to finish at {retirement_age}, is {contribution} enough?
        {retirement_age} is my new target, update {member_no}
        Can the income be paid {frequency} once I turn {retirement_age}?
        trace my old {employer} pension
        I worked at {employer} for nine years and the paperwork says {member_no}
        What happens to it if I die?
        forecast for {member_no} assuming I stay in {fund}
        combine the {employer} pot with this one and invest it in {fund.to}
        Would stopping at {retirement_age} cost me much?

court_listings:
  entities:
    case_number:
      aliases: ["docket number"]
      descriptions: ["court case number", "the file reference printed on the summons"]
      values: "2:24-cv-01187 | CR-2023-5541 | K00LS219 | 24 FAM 0918 | T20247031 | sc-11842 | HC/771/2025 | 1:22-bk-10455 | F4QZ81M | 2025TR003319 | CV 88 1204 | J-5520 | no. 23-719 | PT-2024-000612"
    case_name:
      aliases: ["matter", "case title"]
      descriptions: ["title of a case", "the parties as they appear on the list"]
      values: "Okafor v. Brightline Ltd | State v Harmon | In re the Estate of Mary Doyle | R v Patel | People vs. Lund | Chen against Metro Housing | Re B | City of Dayton v. Ross | smith v smith | In the Matter of Vega | Novak & Sons v Hill | Ex parte Grant | Bell versus the Water Board | Adeyemi v Kerr and Others"
    hearing_date:
      aliases: ["court date"]
      descriptions: ["date of a hearing", "day the matter is or should be listed"]
      pool: "date"
      values: "March 3 | the 17th | next Monday | 11/14/2025 | 2 Feb | Thursday | July 22nd | tomorrow | 09-30 | the first of October | Fri 6 June | Jan 8 2026 | this Wednesday | 15.04.25"
      roles:
        current: "date now listed"
        requested: "date asked for"
    hearing_type:
      aliases: ["proceeding"]
      descriptions: ["kind of hearing", "what stage of the case the sitting is for"]
      values: "arraignment | sentencing | bail hearing | trial | mediation | case management conference | plea hearing | appeal | pre-trial review | custody hearing | inquest | deposition | status conference | final hearing"
    judge:
      aliases: ["presiding judge"]
      descriptions: ["name of the judge", "who is hearing it, without the honorific"]
      pool: "person"
      values: "Alvarez | Miriam Stone | O'Connell | T. K. Rao | Whitfield | nakamura | Paul de Vries | Hope | Abara | Lindqvist | Grace Mbeki | St. John | Ferreira-Cole | Young"
    party_role:
      aliases: ["capacity"]
      descriptions: ["role in the case", "what the caller is to the proceedings"]
      closed: true
      values: "defendant | plaintiff | witness | claimant | juror | interpreter | respondent | victim | guardian"
    attendance:
      aliases: ["appearance mode"]
      descriptions: ["way of attending", "whether they'll turn up physically or dial in"]
      closed: true
      values: "in person | remotely | by video | by phone | online | over video link | virtually"
  intents:
    find_hearing:
      description: "look up a listing"
      templates: |
        when is {case_name} being heard
        {case_number} next date?
        Which room is Judge {judge} in for the {hearing_type}?
        {case_name} {hearing_type} time
        I'm the {party_role} in {case_name} and I've lost the letter
        list for {hearing_date}, Judge {judge}
        has {case_number} been reassigned to {judge}?
        Is there parking at the courthouse?
        Good morning, I'm a reporter following {case_name}, file {case_number}.
    request_adjournment:
      description: "ask for another date"
      templates: |
        move my {hearing_type} from {hearing_date.current} to {hearing_date.requested}
        I'm in hospital and can't do {hearing_date.current}
        {hearing_date.requested} would work far better than {hearing_date.current}
        adjourn {case_number} until {hearing_date.requested}
        Our {party_role} is abroad, would Judge {judge} agree to {hearing_date.requested}?
        Both sides in {case_name} consent to postponing the {hearing_type}.
        my lawyer just quit, I need more time
        vacate {hearing_date.current} on {case_number}
    confirm_attendance:
      description: "say how they will attend"
      templates: |
        can I appear {attendance}
        {party_role}, {case_number}, attending {attendance}
        Does a {party_role} have to stay for the whole {hearing_type}?
        Does {judge} let people give evidence {attendance}?
        actually I'll join {attendance} after all
        confirming {hearing_date}, I'll be there {attendance}
        I'm the {party_role} and I use a wheelchair
        Will {case_name} be held {attendance}?
        {hearing_type} {hearing_date} {attendance}, is that right?

charity_giving:
  entities:
    charity:
      aliases: ["nonprofit", "recipient"]
      descriptions: ["charity name", "organisation that gets the money"]
      values: "Oxfam | Save the Children | Doctors Without Borders | RNLI | Friends of the Earth | Shelter | Habitat for Humanity | unicef | Mind | Help for Heroes | St Anne's Hospice | Meals on Wheels | WaterAid | Feeding America"
    gift_amount:
      aliases: ["donation"]
      descriptions: ["sum donated", "how much the supporter is giving"]
      pool: "money"
      values: "£10 | $25 | fifty dollars | 5 quid | €100 | 20 | $7.50 | three hundred pounds | 1,000 | 15 euros | £2 | twenty bucks | AUD 40 | $500"
    campaign:
      aliases: ["fundraiser", "page title"]
      descriptions: ["fundraising page name", "title somebody gave their appeal"]
      values: "Run for Rosie | A Roof for the Village Hall | Ben Shaves His Head | keep the lights on | 100 Miles in May | Get Max Walking Again | Our Big Sleep Out | Coats for Kids | my first marathon | Bake It Better | Light Up a Life 2025 | Save Our Pool | Row the Atlantic with Jo | no one eats alone"
    cause:
      aliases: ["cause area"]
      descriptions: ["field of charitable work", "broad topic they care about, not a named organisation"]
      values: "animal welfare | cancer research | homelessness | clean water | education | refugees | mental health | the arts | disaster relief | wildlife | literacy | food poverty | veterans | climate"
    recurrence:
      aliases: ["giving frequency"]
      descriptions: ["how often to give", "single gift or a repeating one"]
      closed: true
      values: "monthly | once | weekly | every year | annually | just this once | every month | quarterly"
    honoree:
      aliases: ["dedication"]
      descriptions: ["person being honoured", "who the gift is in memory or celebration of"]
      pool: "person"
      values: "Margaret Ellis | Grandpa Joe | Aisha | Dr. Liu | tom brennan | Nana | Sofía Reyes | Uncle Kwame | baby Noah | Mrs Kowalski | Priya and Sam | Coach Dunn | Henrik | Rev. Alan Moss"
    visibility:
      aliases: ["display setting"]
      descriptions: ["how the gift is shown", "whether other people can see who gave"]
      closed: true
      values: "anonymously | publicly | privately | under my own name | in secret | openly"
  intents:
    donate:
      description: "make a gift"
      templates: |
        give {charity} {gift_amount}
        {gift_amount} {recurrence} to {charity}
        I'd like to put {gift_amount} towards {campaign} {visibility}.
        In memory of {honoree}, {gift_amount} to {charity} please
        can I give {visibility}? don't want my boss seeing
        send {campaign} {gift_amount} from all of us in accounts
        It's a birthday present for {honoree}, who cares a lot about {cause}
        no, charge me {recurrence}
        donate {gift_amount} {visibility} {recurrence}
        is this tax deductible
    find_cause:
      description: "browse charities and appeals"
      templates: |
        who does good work on {cause}?
        {cause} charities near me
        How close is {campaign} to its target?
        does {charity} spend anything on {cause}
        {campaign} link pls
        Looking for the page set up to remember {honoree}
        something like {charity} but smaller
        Is {campaign} genuine? Saw it on Facebook
    manage_giving:
      description: "change gifts or run a page"
      templates: |
        stop my {charity} direct debit
        start a page called {campaign} in aid of {charity}
        Please dedicate {campaign} to {honoree}.
        lower it to {gift_amount} and take it {recurrence}
        I meant to post that {visibility}!
        My card has expired, where do I update it?
        total I've given to {cause} this year
        spelling on the tribute should be {honoree}

auction_bidding:
  entities:
    lot_number:
      aliases: ["lot"]
      descriptions: ["catalogue number", "number of the lot in the sale"]
      values: "14 | 207A | 1153 | sixty-two | 88 | 3 | 412b | 0091 | two hundred and six | 77 | 530 | 19C | 2048 | nine"
    bid:
      aliases: ["offer", "maximum"]
      descriptions: ["bid amount", "what the bidder is prepared to pay"]
      pool: "money"
      values: "£450 | $1,200 | 3k | eighty pounds | €9,500 | 275 | two grand | $60 | 15,000 | CHF 700 | six fifty | £32 | 1.1 million | 900 dollars"
    item:
      aliases: ["object"]
      descriptions: ["thing being auctioned", "plain words for the piece on offer or to be sold"]
      values: "longcase clock | oak dresser | pocket watch | Persian rug | diamond ring | chest of drawers | teddy bear | silver teapot | pair of candlesticks | map of the Baltic | vase | rocking horse | cavalry sword | stamp album"
    period:
      aliases: ["era", "style"]
      descriptions: ["period of a piece", "the age or style word that goes before the object"]
      values: "Victorian | Art Deco | Georgian | mid-century | 18th century | Ming | 1960s | Edwardian | Arts and Crafts | regency | pre-war | Louis XV | Meiji | baroque"
    condition:
      aliases: ["state"]
      descriptions: ["physical condition", "adjective for what shape the piece is in"]
      values: "mint | restored | chipped | worn | unused | slightly faded | cracked | pristine | damaged | like new | scratched | incomplete | rusty | untouched"
    sale:
      aliases: ["auction title"]
      descriptions: ["name of a sale", "title of the auction event in the calendar"]
      values: "Fine Art and Antiques | The Country House Sale | Out of the Attic | Jewels of the East | Spring Interiors | Property of a Gentleman | toys through the ages | Modern Made | Arms & Armour | Design Since 1945 | The Collector's Eye | Everything Must Go | saturday general | Treasures from the Vault"
    paddle:
      aliases: ["bidder number"]
      descriptions: ["bidder's paddle id", "number they got when registering to bid"]
      values: "P-118 | 5521 | W604 | 0037 | T 92 | online-7714 | B12 | 809 | AB-330 | 4406 | r771 | K-05 | 12098 | X 41"
  intents:
    place_bid:
      description: "bid on a lot"
      templates: |
        {bid} on lot {lot_number}
        lot {lot_number} {bid} paddle {paddle}
        I'll go up to {bid} for the {period} {item}, not a penny more.
        Leave an absentee bid on {lot_number} in {sale}
        paddle {paddle} here, withdraw my bid on the {item}
        wait I meant {lot_number}!
        does {bid} include the 25% premium
        Did {paddle} win anything at {sale}?
        ugh outbid again
        {bid} is my ceiling, bill it to bidder {paddle}
    browse_lots:
      description: "ask about the catalogue"
      templates: |
        any {period} pieces in {sale}
        {condition} {period} {item}
        Is lot {lot_number} really {condition}? The photos are dark.
        when does {sale} start
        {sale} lot {lot_number} estimate
        I'm after something {period}, I don't mind if it's {condition}
        more pictures of the {item} please
        Can I view {sale} on Sunday morning?
    consign_item:
      description: "sell something at auction"
      templates: |
        what's my {item} worth
        We cleared my late aunt's house in Devon and found this {period} {item}, {condition} as far as I can tell.
        enter the {item} in {sale}
        Would you still take it if it's {condition}?
        How soon do sellers get paid?
        someone offered {bid} for my {item} after the hammer, should I accept
        {item}, {condition}, no box
        is it too late to get into {sale}
