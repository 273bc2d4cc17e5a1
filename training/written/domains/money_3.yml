crypto_wallet:
  entities:
    coin:
      aliases: ["token", "asset"]
      descriptions: ["cryptocurrency", "name or symbol of a coin"]
      values: "bitcoin | ETH | Solana | USDC | doge | XRP | Cardano | tether | BTC | Litecoin | Shiba Inu | DOT | Bitcoin Cash | LINK"
      roles:
        from: "coin given up"
        to: "coin received"
    units:
      aliases: ["quantity"]
      descriptions: ["number of coins", "how many tokens, just the figure"]
      values: "0.05 | 2 | 1,500 | 0.0031 | ten | 250 | 1.75 | 40k | three | .5 | 12000 | eighty | 6.283 | 100"
    recipient_address:
      aliases: ["destination"]
      descriptions: ["wallet address", "string or handle that the coins are sent to"]
      values: "0x00ab12cd34ef | bc1qexample0000 | sam.example.eth | 0xDEAD00001234 | rExample99Xq | 1ExampLe7Hh2 | addr1q0test55 | TXmpl0091kk | 0x71c...9f3 | ltc1qdemo4482 | pay@example.com | 9xDemoW1n7 | 3Fake88Lm2Q | shop.example.sol"
    network:
      aliases: ["chain"]
      descriptions: ["blockchain network", "which chain the transfer travels over"]
      closed: true
      values: "Arbitrum | Polygon | Base | Lightning | mainnet | ERC-20 | TRC20 | Optimism | BNB Chain"
    speed:
      aliases: ["fee tier"]
      descriptions: ["transaction priority", "how fast it should confirm, which sets the fee"]
      closed: true
      values: "slow | fast | standard | urgent | economy | instant | normal"
    wallet_label:
      aliases: ["wallet name"]
      descriptions: ["user's name for a wallet", "nickname given to one of their own wallets"]
      values: "Cold Storage | play money | Hold for Ten Years | daily spending | The Vault | my old ledger | Not for Trading | airdrops | College for Mia | test 2 | Under the Mattress | main | Side Bets | keys to the lambo"
    lock_period:
      aliases: ["staking term"]
      descriptions: ["how long to stake", "time the coins stay locked up earning rewards"]
      pool: "duration"
      values: "30 days | three months | a year | 90d | two weeks | 6 months | one epoch | 120 days | a week | 18 months | 48 hours | sixty days | half a year | 2 yrs"
  intents:
    send_coins:
      description: "transfer coins"
      templates: |
        send {units} {coin} to {recipient_address}
        {recipient_address} {units} {coin} {network}
        Use {network} and make it {speed}, I'm at the till
        withdraw from {wallet_label} to {recipient_address}
        what's the {speed} fee on {network} right now
        I think I sent {coin} over {network} by mistake and it hasn't shown up, please tell me it's not gone
        whitelist {recipient_address}
        {speed} is fine, go ahead
        Someone is asking for my seed phrase
        move {wallet_label} {coin} over to {network}
    swap_coins:
      description: "trade one coin for another"
      templates: |
        swap {units} {coin.from} for {coin.to}
        get me {coin.to} using the {coin.from} in {wallet_label}
        {coin.from} to {coin.to}, {speed}
        How much {coin.from} would {units} {coin.to} cost?
        convert everything in {wallet_label} into {coin.to}
        no no, {units}, watch the decimal
        why is slippage so high
        I'm done with {coin.from}. Swap it on {network}.
    stake_coins:
      description: "earn rewards"
      templates: |
        stake {units} {coin} for {lock_period}
        {coin} {lock_period} yield?
        Can I get out early if I commit to {lock_period}?
        pay rewards into {wallet_label}
        Lock up whatever's in {wallet_label} for {lock_period}, thanks.
        {wallet_label} balance
        is {recipient_address} a trustworthy validator
        it's been {lock_period} and my {coin} is still locked

debt_collection:
  entities:
    account_ref:
      aliases: ["file number"]
      descriptions: ["collection reference", "the number on the letter we sent"]
      values: "DC-448190 | 7712 0093 | R/55/2081 | ac990412 | 00318-B | LW 662 019 | 5501-77-3 | COL24X81 | z-10944 | 881200457 | MX/7730 | F 20 118 | KD0041 | 66-A-902"
    creditor:
      aliases: ["original lender"]
      descriptions: ["who is owed", "company that the debt started with"]
      pool: "company"
      values: "Vodafone | British Gas | Capital One | Mercy General Hospital | Klarna | Thames Water | comcast | Bank of the West | PureGym | Next | City Power & Light | Barclaycard | Pay Later Ltd | AT&T"
    amount:
      aliases: ["sum"]
      descriptions: ["a sum of money", "either the debt or what they can pay towards it"]
      pool: "money"
      values: "£40 | $1,870 | 25 | six hundred | €312.45 | ten pounds | $75 | 3,400 | £980 | fifty bucks | 2k | £5 | $219.99 | 150 euros"
      roles:
        owed: "balance outstanding"
        offered: "what the debtor proposes to pay"
    instalment_frequency:
      aliases: ["payment interval"]
      descriptions: ["how often they will pay", "spacing of payments in the plan"]
      closed: true
      values: "a week | a month | weekly | monthly | per fortnight | every four weeks | biweekly | each payday"
    start_date:
      aliases: ["first payment"]
      descriptions: ["date of payment", "when the money will first come"]
      pool: "date"
      values: "the 28th | next Friday | 1 June | tomorrow | Nov 3rd | the end of the month | 15/07 | Monday | January | the first of next month | 05-20 | this Thursday | Sept 9 | next week"
    hardship:
      aliases: ["vulnerability"]
      descriptions: ["reason they can't pay", "personal trouble that's behind the arrears"]
      values: "redundancy | illness | divorce | a bereavement | reduced hours | depression | cancer treatment | maternity leave | a house fire | caring for my dad | a rent increase | surgery | long covid | losing my business"
    channel:
      aliases: ["contact method"]
      descriptions: ["way to get in touch", "how they do or don't want to be contacted"]
      closed: true
      values: "email | text | letter | phone | post | SMS | WhatsApp"
  intents:
    arrange_plan:
      description: "agree repayments"
      templates: |
        I can do {amount.offered} {instalment_frequency} from {start_date}
        Would {creditor} take {amount.offered} to settle the {amount.owed}?
        I owe {amount.owed} and honestly {amount.offered} is all I have
        {account_ref} {amount.offered} {instalment_frequency}
        shift the first payment to {start_date}
        Because of {hardship} I can only manage {amount.offered} {instalment_frequency}.
        how long to clear {amount.owed} at {amount.offered} {instalment_frequency}
        will this show on my credit file
        {start_date} is when I get paid, confirm by {channel}
    dispute_debt:
      description: "challenge a debt"
      templates: |
        I've never had an account with {creditor}
        {amount.owed}?? I paid {creditor} off in 2019
        send proof of {account_ref} by {channel}
        What is {account_ref} even about?
        {creditor} {amount.owed} not mine
        You have the wrong person.
        ref {account_ref}, break down the {amount.owed} for me
        I told {creditor} I was struggling with {hardship} and they promised to freeze it
    request_support:
      description: "ask for time or different contact"
      templates: |
        stop contacting me by {channel}
        {channel} only please, I work nights
        I'm dealing with {hardship}, can you hold off until {start_date}?
        pause {account_ref} due to {hardship}
        What evidence do you need for {hardship}?
        Remind me by {channel} before {start_date}.
        things have been hard since {hardship} and I've not been opening anything from {creditor}
        put {account_ref} on hold till {start_date}
        Sorry I missed your {channel}, I've been off work with {hardship}.

contract_review:
  entities:
    contract_type:
      aliases: ["agreement type"]
      descriptions: ["kind of contract", "what sort of agreement it is"]
      values: "NDA | lease | employment contract | master services agreement | licence | SOW | franchise agreement | supply agreement | shareholders' agreement | DPA | consulting agreement | term sheet | loan note | memorandum of understanding"
    counterparty:
      aliases: ["other side"]
      descriptions: ["the other party", "company on the other end of the deal"]
      pool: "company"
      values: "Globex | Harbor Freightways Inc. | Müller AG | Stone & Reed | initech | Bank of the Isles | Kite Studios | Oracle | Red Door Properties | TRX Ltd | Seven Seas Trading | Nordlys AS | People First HR | Acme Corp"
    clause:
      aliases: ["provision"]
      descriptions: ["contract clause", "topic of the section they're asking about"]
      values: "indemnity | non-compete | limitation of liability | force majeure | termination | confidentiality | auto-renewal | change of control | payment terms | IP assignment | warranty | exclusivity | right of first refusal | arbitration"
    edit_action:
      aliases: ["redline action"]
      descriptions: ["change to make", "verb for what to do to the wording"]
      closed: true
      values: "strike | soften | tighten | add | remove | reword | shorten | delete | clarify"
    governing_law:
      aliases: ["jurisdiction"]
      descriptions: ["law that applies", "place whose law governs the contract"]
      pool: "region"
      values: "Delaware | England and Wales | New York | Singapore | Ontario | california | Scotland | New South Wales | Texas | Germany | Hong Kong | Quebec | Ireland | Dubai"
    notice_period:
      aliases: ["notice"]
      descriptions: ["length of notice", "how much warning is needed to end it"]
      values: "30 days | three months | two weeks | ninety days | 10 business days | one calendar month | 60d | six months | a year | 48 hours | fourteen days | one quarter | 5 working days | 120 days"
    signer:
      aliases: ["signatory"]
      descriptions: ["person who signs", "who should get it for signature"]
      pool: "person"
      values: "Laura Kim | Mr Haddad | peter novak | Ines Duarte | Dr. Osei | Grant | Amy Zhou | Rahul Iyer | Siobhan Kelly | F. Rossi | Tom Baker-Hill | Noor | Jens Aagaard | Maria del Carmen Ruiz"
  intents:
    review_contract:
      description: "ask what a contract says"
      templates: |
        check the {counterparty} {contract_type}
        Is the {clause} clause enforceable in {governing_law}?
        {counterparty} {contract_type} {clause} summary
        is {notice_period} normal for this kind of {contract_type}
        I'm no lawyer but the {clause} bit from {counterparty} looks scary, they want 2 million in cover
        which of our deals are under {governing_law} law
        explain this in plain English
        Can we leave {counterparty} on {notice_period} notice?
        anything odd in the {contract_type} {signer} signed?
    redline:
      description: "change the wording"
      templates: |
        {edit_action} the {clause} clause
        change notice to {notice_period} and the law to {governing_law}
        Could you {edit_action} {clause} before it goes back to {counterparty}?
        {counterparty} insists on {governing_law}, push back
        draft {contract_type}, {governing_law}, {notice_period} notice
        don't {edit_action} it yet, Legal is still reading
        We should {edit_action} the wording on {clause} in every {contract_type}.
        show tracked changes since Tuesday
        they asked for {notice_period}, fine by me
    send_for_signature:
      description: "get it signed"
      templates: |
        send {signer} the {contract_type}
        has {signer} signed yet
        {signer} at {counterparty} is the one with authority
        nudge {signer} again pls
        Once you {edit_action} {clause}, route it to {signer}.
        void the {counterparty} envelope, wrong version
        Is an e-signature valid in {governing_law}?
        {contract_type} {signer} today if poss

civil_records:
  entities:
    record_type:
      aliases: ["certificate type"]
      descriptions: ["kind of vital record", "which life event the certificate is for"]
      closed: true
      values: "birth | death | marriage | divorce | adoption | civil partnership | name change | stillbirth"
    subject_name:
      aliases: ["name on record"]
      descriptions: ["person on the record", "whose certificate it is"]
      pool: "person"
      values: "Edith May Collins | Juan Pablo Soto | arthur penn | Amara Diallo | Wm. H. Turner | Li Wei | Rose Ann Murphy | Dmitri Volkov | Hana Sato | John Smith | Baby Girl Reyes | Ingrid Bergström | Yusuf Ali | Mary O'Dea"
      roles:
        wrong: "name as mistakenly recorded"
        correct: "name as it should read"
    event_year:
      aliases: ["year"]
      descriptions: ["year of the event", "year it happened or was registered"]
      pool: "year"
      values: "1954 | 1987 | 2003 | 1899 | '76 | 2021 | nineteen sixty-two | 1912 | 2015 | 1940 | 1868 | two thousand and eight | 1999 | 1931"
    event_town:
      aliases: ["registration district"]
      descriptions: ["place of the event", "town where it was registered"]
      pool: "city"
      values: "Cork | Salford | Baton Rouge | Newcastle upon Tyne | winnipeg | Dundee | San Antonio | Hobart | Merthyr Tydfil | Albany | Durban | St Ives | Kingston | Fall River"
    copies:
      aliases: ["copy count"]
      descriptions: ["number of copies", "how many certificates to print"]
      values: "2 | three | 5 | four | 10 | six | two | 3 | a dozen | 8 | a couple of | twelve | 4 | seven"
    copy_format:
      aliases: ["version"]
      descriptions: ["form of the copy", "adjective for the grade of certificate"]
      closed: true
      values: "certified | long-form | short | digital | apostilled | multilingual | plain | commemorative | notarised"
    kinship:
      aliases: ["relationship"]
      descriptions: ["relation to the subject", "how the person on the record is related to the requester"]
      values: "mother | grandfather | late husband | son | great-aunt | father | twin sister | daughter | uncle | great grandmother | ex-husband | half brother | wife | stepfather"
  intents:
    order_certificate:
      description: "order copies"
      templates: |
        {copies} {copy_format} {record_type} certificates
        I need my {kinship}'s {record_type} certificate for the bank
        {subject_name} {record_type} {event_year} {event_town}
        Please send {copies} copies for {subject_name}.
        does the embassy want the {copy_format} one
        make that {copies} copies, all {copy_format}
        price of {copy_format} {record_type} record?
        can you post to Spain
        Am I allowed to order {copies} copies for my {kinship}?
    search_index:
      description: "trace a record"
      templates: |
        find {subject_name}, {event_town}, around {event_year}
        I'm doing the family tree and my {kinship} {subject_name} seems to vanish after {event_year}.
        do {event_town} records go back to {event_year}
        any {record_type} entry for {subject_name}?
        try {event_year} instead
        My {kinship} was a miner who lived in {event_town}, that's all I know
        Were the old registers lost in the fire?
        {event_town} {record_type} index
    correct_record:
      description: "fix an error"
      templates: |
        it says {subject_name.wrong} but should be {subject_name.correct}
        change the name to {subject_name.correct} from {subject_name.wrong}
        The registrar in {event_town} wrote {subject_name.wrong}, who is nobody we know!
        year on the {record_type} entry ought to be {event_year}
        my {kinship} is missing from the certificate
        {subject_name.correct} is the right spelling
        Once it's fixed do I get {copies} {copy_format} replacements free?
        amend the {event_year} entry to read {subject_name.correct}
        my {kinship} was never called {subject_name.wrong}

customs_clearance:
  entities:
    goods:
      aliases: ["commodity"]
      descriptions: ["what is being shipped", "plain description of the imported or exported products"]
      values: "cotton t-shirts | olive oil | laptops | used car parts | green coffee | ceramic tiles | lithium batteries | wine | wooden toys | frozen prawns | steel pipe | leather bags | solar panels | cut flowers"
    tariff_code:
      aliases: ["HS code"]
      descriptions: ["commodity code", "digits that classify the goods for duty"]
      values: "6109.10 | 1509 20 00 | 8471300000 | 0901.11 | 69.07 | 8507.60.00 | 2204 | 9503 00 | 0306.17 | 7304 | 420221 | 8541.43 | 0603 11 00 | 8708.99"
    country:
      aliases: ["nation"]
      descriptions: ["a country", "where goods come from or are going"]
      pool: "country"
      values: "China | Italy | the USA | Vietnam | turkey | Colombia | Norway | Bangladesh | Morocco | the Netherlands | Kenya | Taiwan | Chile | Great Britain"
      roles:
        origin: "where the goods come from"
        destination: "where they are imported"
    declared_value:
      aliases: ["customs value"]
      descriptions: ["value of the goods", "invoice value that duty is worked out on"]
      pool: "money"
      values: "$4,800 | €12,000 | £135 | 900 dollars | 56k | USD 22,150 | ¥300,000 | two thousand euros | 799 | £18,400.50 | 1.3m | $60 | CHF 5,500 | fifteen grand"
    quantity:
      aliases: ["count"]
      descriptions: ["how many units", "the figure only, its unit is marked separately"]
      pool: "number"
      values: "40 | 1,200 | twelve | 3 | 500 | eighteen | 2.5 | 75 | two hundred | 9000 | six | 24 | 360 | fifty"
    unit:
      aliases: ["measure"]
      descriptions: ["unit of quantity", "packing or weight word after the number"]
      closed: true
      values: "pallets | kg | cartons | tonnes | crates | containers | boxes | lbs | cases | drums"
    entry_number:
      aliases: ["MRN", "declaration id"]
      descriptions: ["customs entry number", "reference of a lodged declaration"]
      values: "24GB00X1234567 | ENT-771-0042 | 300-0000123-4 | mrn 25de4410 | C88/5519 | IM4-20931 | A0097712 | 071 004418K | 25NL000991 | E-55-2087 | dcl88120 | 9920417 | X/24/6603 | T1 400918"
    port:
      aliases: ["point of entry"]
      descriptions: ["port or crossing", "where the load goes through customs"]
      values: "Felixstowe | Rotterdam | Long Beach | Dover | antwerp | Port of Spain | Laredo | Hamburg | Jebel Ali | Port Botany | Le Havre | Holyhead | Savannah | Piraeus"
  intents:
    estimate_duty:
      description: "work out duty"
      templates: |
        duty on {goods} from {country.origin} into {country.destination}
        {tariff_code} {country.origin} {declared_value}
        What's the code for {goods}?
        We're a tiny shop in {country.destination} and a supplier in {country.origin} has offered us {quantity} {unit} at {declared_value}.
        is {declared_value} under the threshold
        does {tariff_code} cover {goods}
        who pays the VAT, me or the seller
        {country.destination} quota for {tariff_code}
    lodge_declaration:
      description: "declare a shipment"
      templates: |
        declare {quantity} {unit} {goods}
        {goods} worth {declared_value} arriving at {port} on Thursday
        amend {entry_number} to {quantity} {unit}
        sorry, that's in {unit}
        Made in {country.origin}, only repacked elsewhere.
        export {quantity} {unit} to {country.destination} via {port}
        {entry_number} should be under {tariff_code}
        Do I need a broker for this?
        the invoice for {entry_number} actually totals {declared_value}
    chase_release:
      description: "free held goods"
      templates: |
        {entry_number} cleared?
        why are my {goods} stuck at {port}
        {port} delays today
        They've pulled {quantity} {unit} for inspection and storage is costing me a fortune
        Please release {entry_number}, the duty was paid yesterday.
        can we divert to {port}
        officer at {port} disputes {tariff_code}
        what certificate do you need for {goods} out of {country.origin}
        {port} {entry_number} still on hold, driver is waiting

legislation_tracker:
  entities:
    bill_title:
      aliases: ["act name"]
      descriptions: ["title of a bill", "name of the proposed law"]
      values: "Clean Air for Schools Act | Renters' Rights Bill | Right to Repair Act | Safe Streets for All | the farm bill | Online Safety Bill | Keep Our Libraries Open Act | Fair Pay Act of 2025 | Finance (No. 2) Bill | Homes for Heroes | data use and access bill | Protect the Coast Act | Time to Care Bill | Water Quality Amendment"
    bill_number:
      aliases: ["bill id"]
      descriptions: ["number of a bill", "short code the legislature files it under"]
      values: "HR 1234 | S. 88 | SB-407 | AB 5120 | C-27 | HL Bill 41 | hb2201 | H.J.Res. 9 | LD 1770 | 2025/0112 | SF 310 | A.7719 | bill 96 | PL 442"
    legislator:
      aliases: ["representative"]
      descriptions: ["a lawmaker", "the elected member, name only"]
      pool: "person"
      values: "Joan Pruitt | Okonkwo | Miguel Arroyo | Tess Hartley | van der Meer | Singh | Bob Lyle | amira hassan | McAllister | Chen | Ruth Ann Boyd | Delacroix | Ian Frost | Kowalczyk"
    stance:
      aliases: ["position"]
      descriptions: ["side taken", "whether somebody is on the bill's side or not"]
      closed: true
      values: "for | against | in favour of | in support of | in opposition to"
    policy_area:
      aliases: ["topic"]
      descriptions: ["policy subject", "issue that the user wants to follow"]
      values: "housing | gun control | immigration | public transport | health care | farming | data privacy | childcare | renewable energy | policing | cost of living | fisheries | higher education | minimum wage"
    chamber:
      aliases: ["house"]
      descriptions: ["legislative chamber", "which body is debating it"]
      closed: true
      values: "Senate | House | Commons | Lords | Assembly | House of Representatives | upper house | lower house"
    stage:
      aliases: ["progress"]
      descriptions: ["legislative stage", "step the bill has got to"]
      closed: true
      values: "first reading | second reading | committee | third reading | report stage | royal assent | markup | a floor vote | conference"
  intents:
    track_bill:
      description: "follow a bill"
      templates: |
        where is {bill_title} up to
        has {bill_number} reached {stage}
        Alert me when {bill_title} gets to {stage} in the {chamber}.
        {chamber} {policy_area} bills
        follow {bill_number} {bill_title}
        I teach civics and my class wants a simple summary of {bill_title}
        anything on {policy_area} at {stage}?
        what's a filibuster
        unfollow {policy_area}, too many emails
        {bill_number} {stage} date
    voting_record:
      description: "see how members voted"
      templates: |
        did {legislator} vote {stance} {bill_title}
        Who in the {chamber} spoke {stance} {bill_number}?
        {legislator} {policy_area} record
        Is {legislator} a sponsor of {bill_number}?
        how many were {stance} it at {stage}
        {chamber} result on {bill_title} please
        I heard on the radio that {legislator} skipped {stage}, true?
        when did {legislator} join the {chamber}
    contact_member:
      description: "write to a lawmaker"
      templates: |
        tell {legislator} I'm {stance} {bill_number}
        Draft a letter {stance} {bill_title}, I'm a nurse in Ohio
        I'd like ten minutes with {legislator} to talk about {policy_area}.
        who represents me
        sign me up to testify {stance} {bill_number}
        {legislator} never replied about {bill_title}!
        which {chamber} member leads on {policy_area}
        no, address it to {legislator}

pawn_loans:
  entities:
    pledge:
      aliases: ["collateral"]
      descriptions: ["item pawned", "the thing left with the shop as security"]
      values: "necklace | watch | engagement ring | guitar | laptop | bracelet | camera | games console | power drill | sovereign coin | handbag | pair of earrings | chain | mountain bike"
    material:
      aliases: ["metal"]
      descriptions: ["what it is made of", "precious metal or purity of a piece"]
      values: "gold | sterling silver | platinum | 18ct gold | white gold | 9 carat | rose gold | silver | 14k | palladium | gold plated | titanium | 22 karat | stainless steel"
    brand:
      aliases: ["maker"]
      descriptions: ["brand of the item", "who made the thing being pawned"]
      values: "Rolex | Cartier | Fender | Apple | Tiffany & Co | omega | Canon | DeWalt | Louis Vuitton | TAG Heuer | Sony | Pandora | Van Cleef and Arpels | Trek"
    weight:
      aliases: ["mass"]
      descriptions: ["weight of the piece", "how heavy the metal is, with the unit"]
      values: "12 grams | 1 oz | 7.5g | half an ounce | 31.1 g | twenty grams | 3 dwt | two troy ounces | 45g | 0.25 oz | a kilo | 100 grams | 5 tola | about 9 grams"
    loan_sum:
      aliases: ["advance"]
      descriptions: ["cash borrowed", "what they want or were lent against the item"]
      pool: "money"
      values: "£150 | $400 | 80 | two hundred dollars | €1,000 | 60 quid | $2,500 | £35 | five hundred | 1.5k | $95 | £720 | 300 bucks | ninety pounds"
    ticket_no:
      aliases: ["pledge number"]
      descriptions: ["pawn ticket number", "number on the receipt they must bring back"]
      values: "PT-20418 | 0077312 | A 5519 | tk9902 | 44-1180 | L/7731 | B00291 | 618 204 | RX-17 | 2025-0933 | g44810 | 90017 | S3-662 | MN 0418"
    ticket_action:
      aliases: ["request"]
      descriptions: ["what to do with the loan", "verb for how they want to deal with an open pledge"]
      closed: true
      values: "redeem | renew | extend | forfeit | buy back | pay off | roll over | collect"
  intents:
    value_item:
      description: "get an offer"
      templates: |
        how much for my {brand} {pledge}
        {material} {weight}
        It's {material}, weighs {weight} on my kitchen scales, and was my nan's.
        do you take {brand} without the box
        price today for {weight} of {material}
        {brand} {pledge} barely used
        Is {material} worth anything if the clasp is broken?
        can I send photos first
        no it's {weight}, I misread
    take_loan:
      description: "borrow against an item"
      templates: |
        I need {loan_sum} against my {pledge}
        Could I get {loan_sum} on {weight} {material}?
        interest on {loan_sum} for three months
        Rent's due Friday and all I've got is the {brand} {pledge}, would that raise {loan_sum}?
        what ID do I bring
        only {loan_sum}? it's a genuine {brand}!
        is my {pledge} insured while you hold it
        add {loan_sum} to ticket {ticket_no}
    manage_pledge:
      description: "deal with an open loan"
      templates: |
        {ticket_action} {ticket_no}
        I'd like to {ticket_action} my {pledge} on Saturday, please.
        What would it cost to {ticket_action} the {loan_sum} loan?
        {ticket_no} expiry date
        lost the slip but the number was {ticket_no}, can I still {ticket_action} it
        Can my brother {ticket_action} the {brand} for me?
        PLEASE don't sell my {pledge}, ticket {ticket_no}
        is the {material} one on {ticket_no} still in the safe
        changed my mind, {ticket_action} the {material} {pledge} instead

crop_insurance:
  entities:
    crop:
      aliases: ["commodity"]
      descriptions: ["crop grown", "what is planted in the insured field"]
      values: "corn | winter wheat | soybeans | barley | canola | cotton | sugar beet | almonds | potatoes | oilseed rape | grain sorghum | table grapes | rice | sunflowers"
    peril:
      aliases: ["cause of loss"]
      descriptions: ["what harms the crop", "the risk insured against or that did the damage"]
      values: "hail | drought | flooding | late frost | wildfire | locusts | blight | wild boar | wind | stem rust | spray drift | excess moisture | armyworm | deer"
    field_name:
      aliases: ["parcel", "paddock"]
      descriptions: ["name of a field", "what the farmer calls that piece of land"]
      values: "North Forty | Back of the Barn | Long Meadow | tract 1182 | Grandad's Piece | river bottom | Top of the Hill | Block C | The Old Orchard | home quarter | Over the Road | Pivot 3 | Miller place | Stony Ground"
    area:
      aliases: ["extent"]
      descriptions: ["size of land", "number of acres or hectares, figure only"]
      pool: "number"
      values: "40 | 160 | twelve | 1,250 | 7.5 | three hundred | 85 | 640 | twenty-five | 18 | 2000 | 52.3 | ninety | 410"
    area_unit:
      aliases: ["land unit"]
      descriptions: ["unit of area", "the measure that follows the land size"]
      closed: true
      values: "acres | hectares | ha | ac | dunams | bigha"
    coverage_level:
      aliases: ["cover percentage"]
      descriptions: ["level of cover", "share of the normal yield that's guaranteed"]
      values: "70% | 85 percent | fifty percent | 75 | 65% | eighty per cent | 60 pct | 90% | 55% | seventy-five percent | 80% | 95 percent | sixty five | 50%"
      roles:
        current: "level held now"
        wanted: "level asked for"
    practice:
      aliases: ["farming method"]
      descriptions: ["how it is farmed", "adjective for the growing practice, which changes the premium"]
      closed: true
      values: "irrigated | dryland | organic | conventional | no-till | rainfed | double-cropped | non-irrigated"
  intents:
    quote_cover:
      description: "price or change cover"
      templates: |
        quote {area} {area_unit} {practice} {crop}
        go from {coverage_level.current} to {coverage_level.wanted} on the {crop}
        Is {peril} included at {coverage_level}?
        I'd like {coverage_level.wanted} this season, {coverage_level.current} left us short and the bank is nervous
        premium difference if {field_name} goes {practice}
        {crop} {peril} cover price
        we're on {coverage_level.current} now, what else is there
        When is the sign-up deadline?
        insure {field_name} at {coverage_level.wanted}
    report_planting:
      description: "declare what is planted"
      templates: |
        {field_name} {crop} {area} {area_unit}
        We put {crop} in {field_name} on the 3rd of May, all {practice}.
        that figure was in {area_unit}
        take {field_name} off the policy, lease ended
        couldn't get the drill onto {area} {area_unit} because of {peril}
        {field_name} is {practice} now
        it's {area}, I remeasured
        do I list {practice} {crop} separately
    report_loss:
      description: "claim for damage"
      templates: |
        {peril} wiped out {area} {area_unit} of {crop}
        send an adjuster to {field_name}
        Walked {field_name} this morning and it's heartbreaking, {peril} got nearly all of it
        can I replant {crop} before anyone inspects
        payout on {area} {area_unit} at {coverage_level}?
        my cheque still hasn't come
        {peril} damage {field_name}
        Neighbour got paid for {peril}, why was my {practice} ground refused?
        Does {coverage_level} still apply if {peril} hits after harvest starts?
