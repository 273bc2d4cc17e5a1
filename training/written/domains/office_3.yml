broadband_faults:
  entities:
    account_number:
      aliases: ["customer number"]
      descriptions: ["broadband account reference", "the number at the top of their bill"]
      values: "88213407 | BB-440912 | 10 552 981 | AC7731902 | 0045-1182 | f2290417 | 6612 0938 44 | CUS/50218 | 731904 | ZN 88 41 20 | 3300917-2 | HB00562 | 9 0 4 4 1 7 | 120-773-58"
    premises:
      aliases: ["service address"]
      descriptions: ["address of the line", "street address where the broadband is installed"]
      pool: street_address
      values: "14 Alder Close | Flat 3, 88 Mill Road | 2200 Harbor Blvd | 7 rue des Lilas | Unit 5 Canal Works | 301 W 9th St | The Old Forge, Church Lane | 52b kings avenue | Lindenweg 19 | 9 Station Parade | 640 Pinecrest Drive Apt 12 | 1 The Green"
    light_colour:
      aliases: ["led colour"]
      descriptions: ["colour of the router light", "what colour the status LED shows"]
      closed: true
      values: "red | green | amber | orange | blue | white | purple | yellow"
    light_pattern:
      aliases: ["led behaviour"]
      descriptions: ["whether the light blinks", "word for how the LED behaves, apart from its colour"]
      closed: true
      values: "flashing | solid | blinking | steady | pulsing | flickering | constant"
    speed:
      aliases: ["bandwidth"]
      descriptions: ["connection speed", "a speed figure, either from a test or from the contract"]
      values: "3 Mbps | 500 meg | 1 gig | 72mb | 0.8 Mbit/s | 150 megabits | twelve meg | 900Mbps | 36 | 250 kbps | 2.5 Gbps | 67 Mb | forty megs | 100"
      roles:
        measured: "the speed they are getting"
        promised: "the speed they pay for"
    home_area:
      aliases: ["room"]
      descriptions: ["part of the home", "where in the house the signal or socket is"]
      values: "kitchen | loft | back bedroom | garden office | living room | basement | hallway | garage | conservatory | study | upstairs landing | kids' room | attic | annexe"
    visit_slot:
      aliases: ["appointment"]
      descriptions: ["when an engineer can call", "day and part of day for the home visit"]
      values: "tomorrow morning | Saturday 8-1 | next Tuesday afternoon | Friday after 3 | 12 June AM | Monday first thing | any weekday evening | Thursday before noon | this afternoon | Wed between 10 and 12 | next week | Sunday | today after five | March 9 at 2pm"
    network_name:
      aliases: ["ssid", "wifi name"]
      descriptions: ["name of the wireless network", "what the wifi shows up as on their devices"]
      values: "HomeHub-7F2K | Pretty Fly for a WiFi | smith_family_5G | The Batcave | guest | Get Off My LAN | NET-88213 | upstairs ext | House of Cats | Flat3Wireless | not your wifi | Lord of the Pings | office-2.4 | Mum and Dad"
  intents:
    report_outage:
      description: "say the connection is down"
      templates: |
        no internet at {premises}
        router is {light_pattern} {light_colour}
        What does a {light_pattern} {light_colour} light mean?
        {account_number} line dead, {light_colour} light on the box
        {network_name} has disappeared from the list on my phone
        I've done the paperclip thing and it went {light_colour} for a bit, now it's just {light_pattern}
        is there an outage near {premises}? acct {account_number}
        the little globe symbol is {light_pattern} and I can't join {network_name}
        it's gone off AGAIN
    slow_speed:
      description: "complain about speed or coverage"
      templates: |
        paying for {speed.promised} and getting {speed.measured}
        only {speed.measured} in the {home_area}
        {network_name} doesn't reach the {home_area}
        The test says {speed.measured}, your salesman swore it would be {speed.promised}.
        {speed.measured} on a {speed.promised} contract is a joke
        Would a booster in the {home_area} help?
        I'm connected to {network_name} right next to the router and see {speed.measured}
        account {account_number} is meant to have {speed.promised}
        rename the wifi to {network_name} so I know which one to test
    book_engineer:
      description: "arrange a visit"
      templates: |
        send someone to {premises} {visit_slot}
        {visit_slot} works for me
        Can the engineer move the socket to the {home_area} when he comes {visit_slot}?
        {account_number} {premises} {visit_slot}
        I waited in all day and nobody came. Rebook for {visit_slot}, my number with you is {account_number}
        wrong house, we're at {premises}
        the cable comes in through the {home_area}, tell them to bring a ladder
        will I be charged for the callout

access_management:
  entities:
    login:
      aliases: ["username", "user id"]
      descriptions: ["account name of a user", "the sign-in id, not the person's full name"]
      values: "jsmith | a.kowalski | mchen02 | svc_backup | tnguyen@example.com | u448120 | priya.r | ext-dlopez | OBRIENK | temp_reception | lars.h@example.com | bwilliams3 | e10577 | fatima_z"
      roles:
        subject: "the account being changed"
        model: "the account whose access is copied"
    system:
      aliases: ["resource"]
      descriptions: ["system to get into", "app or resource the access is for"]
      values: "Salesforce | VPN | Workday | GitHub | payroll database | Confluence | SAP | finance share | NetSuite | customer data warehouse | intranet | Zendesk | AWS console | time tracking"
    access_level:
      aliases: ["privilege"]
      descriptions: ["level of rights", "how much they're allowed to do once in"]
      closed: true
      values: "read-only | admin | write | guest | editor | owner | full | viewer | read/write | auditor"
    security_group:
      aliases: ["directory group"]
      descriptions: ["name of a user group", "the directory group or distribution list"]
      values: "All Managers | grp-finance-ro | Friends of the Archive | London Office | eng_oncall | Heads of Department | contractors | Fire Wardens | SG-HR-Confidential | New Starters 2025 | Women in Engineering | interns | Board and Advisers | helpdesk tier 2"
    valid_for:
      aliases: ["access duration"]
      descriptions: ["how long access lasts", "time before the rights expire by themselves"]
      pool: duration
      values: "24 hours | two weeks | 90 days | an hour | six months | 30 mins | a year | 3 days | one week | 8h | a fortnight | 45 minutes"
    second_factor:
      aliases: ["mfa method"]
      descriptions: ["way of confirming a sign-in", "which two-step method they use"]
      closed: true
      values: "authenticator app | text message | security key | passkey | fingerprint | backup code | phone call | smart card | push notification"
    account_action:
      aliases: ["operation"]
      descriptions: ["what to do to an account", "admin verb applied to the user"]
      closed: true
      values: "unlock | disable | suspend | reactivate | deactivate | enable | lock | delete | freeze"
  intents:
    grant_access:
      description: "give someone rights"
      templates: |
        give {login.subject} {access_level} access to {system} for {valid_for}
        add {login.subject} to {security_group}
        {login.subject} needs the same rights as {login.model}
        {system} {access_level} {valid_for}
        Copy whatever {login.model} has over to {login.subject}, they're doing the same job.
        Could everyone in {security_group} get into {system}? Only {access_level}.
        I'm covering for my boss and need {system} for {valid_for}
        use {login.model} as the template
        make that {valid_for}, the audit is running late
    sign_in_help:
      description: "fix trouble signing in"
      templates: |
        {system} keeps asking for a {second_factor} I never set up
        please {account_action} {login.subject}
        Can I use a {second_factor} instead?
        new phone, {second_factor} no longer works, user {login.subject}
        It says try again in {valid_for}, can't you just {account_action} me?
        {second_factor} not accepted on {system}
        forgot my password
    review_access:
      description: "check or remove rights"
      templates: |
        who is in {security_group}
        {account_action} {login.subject}, HR have sent the paperwork
        take {login.subject} out of {security_group}
        Why does {security_group} have {access_level} rights on {system}?
        {account_action} any account that's been quiet for {valid_for}
        require a {second_factor} for {security_group}
        list {access_level} users
        If we {account_action} the account, what happens to the mailbox?
        does {login.subject} still have everything that was cloned from {login.model}?
        is my request approved yet

print_room:
  entities:
    document_title:
      aliases: ["print job"]
      descriptions: ["what is being printed", "name of the document sent to print"]
      values: "Annual Report 2024 | handout.pdf | Guide for New Tenants | seating plan | Health and Safety at Work | menu_v4 | A Year in Review | board minutes | Terms of Business | name badges | What to Do in a Fire | tender response | Map of the Campus | week 6 worksheet"
    copies:
      aliases: ["quantity"]
      descriptions: ["number of copies", "how many sets to run off"]
      values: "2 | 50 | ten | 250 | three | 1,500 | twenty | 12 | a hundred | 75 | six | 30 | two dozen | 400"
    page_range:
      aliases: ["pages"]
      descriptions: ["which pages", "the page numbers to include, not the number of copies"]
      values: "1-4 | 3 to 9 | 2, 5 and 7 | 10 onwards | 12–20 | one to five | 6 and 7 | 1,3,8-11 | 40 through 55 | ii-vi | 15-16 | 2 thru 6 | 100-120 | four and five"
    paper_size:
      aliases: ["sheet format"]
      descriptions: ["size of paper", "what size sheet to print on"]
      closed: true
      values: "A4 | A3 | A5 | letter | legal | tabloid | a4 | SRA3 | A0"
    sides:
      aliases: ["duplex setting"]
      descriptions: ["one side or both", "whether to print on the back of the sheet too"]
      closed: true
      values: "double-sided | single-sided | duplex | two sided | one-sided | back to back | simplex"
    finishing:
      aliases: ["binding"]
      descriptions: ["what is done after printing", "how the sheets should be bound or treated"]
      values: "stapled | laminated | spiral bound | hole punched | folded in half | collated | trimmed | comb bound | saddle stitched | tri-folded | shrink wrapped | glued | perforated | left loose"
    printer:
      aliases: ["machine"]
      descriptions: ["name of a printer", "which device or queue takes the job"]
      values: "PRN-2F-EAST | Big Bertha | reception MFP | Ricoh 3 | library-01 | Post Room Xerox | mfd0412 | Old Faithful | Canon by the lifts | plotter 2 | HQ_Secure | Inky | Level 5 North | FollowMe"
    cost_centre:
      aliases: ["charge code"]
      descriptions: ["budget code to bill", "internal code that pays for the printing"]
      values: "CC-4410 | 7720 | MKT01 | 300-18 | edu/224 | HR 905 | 55012 | OPS-UK-7 | p1182 | 09.440 | R&D-12 | GEN000 | 81 20 6 | FAC_33"
  intents:
    submit_job:
      description: "print something"
      templates: |
        print {document_title}
        {copies} copies of {document_title}, {sides}, {finishing}
        {copies} {paper_size} {sides}
        Just pages {page_range} of {document_title} please, on {printer}
        Hello, could I have {document_title} {finishing} in time for the open evening? Bill {cost_centre}.
        run off pp {page_range} x {copies}
        send {document_title} to {printer} on {paper_size}
        I need {copies} of them {finishing}, code {cost_centre}
        pages {page_range} on {paper_size}, the rest as normal
        how do I print from my phone
    amend_job:
      description: "change or cancel a job"
      templates: |
        STOP {printer}, I only wanted {copies}
        can you make it {sides} to save paper
        cancel {document_title}
        Wrong budget, it should come out of {cost_centre}
        redo {page_range}, they came out streaky
        I asked for them {finishing} and {sides} and got neither
        {printer} is jammed, reroute {document_title}
        leave out pages {page_range}
    print_enquiry:
      description: "ask about jobs, machines or costs"
      templates: |
        is {document_title} ready to collect?
        Does {printer} do {paper_size} {sides}?
        how much has {cost_centre} spent on printing
        price for {copies} {paper_size} posters, {finishing}
        where on earth is {printer}
        {cost_centre} rejected at {printer}, why
        Can something that thick be {finishing}?
        what time do you close

spreadsheet_helper:
  entities:
    column_header:
      aliases: ["field", "column name"]
      descriptions: ["heading of a column", "the column as named in the top row"]
      values: "Unit Price | date of birth | Qty | Amount Due | surname | Cost of Goods Sold | region | order_id | Hours Worked | Notes | % complete | Paid in Full | postcode | Days to Close | Email"
    cell_range:
      aliases: ["cells", "reference"]
      descriptions: ["cell or block of cells", "grid reference they want to work on"]
      values: "B2:B40 | A1 | C5 to C19 | d7 | $E$2 | F:F | A1:H200 | g3 through g12 | AA10 | B2-D2 | J14:K14 | M100 | c2:c | E8 down to E30"
      roles:
        input: "cells that are read or copied"
        output: "cells that receive the result"
    sheet:
      aliases: ["tab", "worksheet"]
      descriptions: ["name of a worksheet", "the label on the tab at the bottom"]
      values: "Sheet2 | Raw Data | Jan 2025 | Do Not Touch | summary | Copy of Budget | Stock on Hand | lookups | Q3_actuals | My Workings | Staff and Rates | pivot 1 | For the Bank | old"
    calculation:
      aliases: ["function"]
      descriptions: ["maths to apply", "which formula they are after"]
      closed: true
      values: "sum | average | count | median | max | min | total | standard deviation | product | variance"
    sort_order:
      aliases: ["direction"]
      descriptions: ["which way to sort", "ordering of the rows"]
      closed: true
      values: "ascending | descending | A to Z | Z-A | largest first | smallest first | newest first | alphabetically | high to low | low to high"
    test:
      aliases: ["operator"]
      descriptions: ["comparison in a filter", "the relational words between the column and the number"]
      closed: true
      values: "greater than | less than | equal to | above | below | at most | at least | not equal to | > | <="
    threshold:
      aliases: ["cut-off value"]
      descriptions: ["number to compare against", "the figure in a filter or highlight rule"]
      pool: number
      values: "100 | 0 | 2,500 | 0.75 | fifty | -10 | 99.9 | 1000000 | twelve | 37 | 5k | 365"
    text_style:
      aliases: ["formatting"]
      descriptions: ["look of the text", "how the cells should be formatted"]
      closed: true
      values: "bold | italic | underlined | struck through | centred | uppercase | right-aligned | wrapped | greyed out"
  intents:
    calculate:
      description: "work something out"
      templates: |
        put the {calculation} of {cell_range.input} in {cell_range.output}
        {calculation} {column_header}
        In {cell_range.output} I want the {calculation} of {column_header} from {sheet}
        What's the {calculation} for rows where {column_header} is {test} {threshold}?
        {cell_range.output} should show whatever is in {cell_range.input}
        copy {cell_range.input} to {cell_range.output} on {sheet}
        no, the {calculation}, and only use {cell_range.input}
        how many entries in {cell_range.input} are {test} {threshold}
        why do I get a circular reference warning
    sort_filter:
      description: "sort or filter rows"
      templates: |
        sort by {column_header} {sort_order}
        {column_header} {test} {threshold}
        Could you order {sheet} {sort_order}, leaving the header row where it is?
        hide anything {test} {threshold} in {sheet}
        other way round, {sort_order}
        My boss wants {sheet} arranged on {column_header}, {sort_order}, before she sees it
        remove duplicates in {column_header}
        change the cutoff to {threshold}
        {sort_order} please
    format_cells:
      description: "change appearance"
      templates: |
        make {column_header} {text_style}
        {text_style} headings on {sheet}
        If {column_header} is {test} {threshold}, show it {text_style}.
        why is everything in {sheet} {text_style}
        apply the look of {cell_range.input} to {cell_range.output}
        freeze {column_header} so it stays put when I scroll
        I'd like the footnotes {text_style}
        the numbers have all turned into hashes

oncall_alerts:
  entities:
    alert_name:
      aliases: ["monitor", "alarm"]
      descriptions: ["name of an alert", "title of the monitoring rule that fired"]
      values: "HighCPU | Disk almost full | queue depth too high | 5xx rate | Certificate About to Expire | heartbeat missing | replica_lag | Out of Memory | p99 latency checkout | Too Many Open Files | backup did not run | PodCrashLooping | No orders in ten minutes | clock drift"
    host:
      aliases: ["server", "node"]
      descriptions: ["machine affected", "hostname the alert is about"]
      values: "db-02 | web14 | cache-eu-3 | kafka-broker-7 | BUILD01 | node 12 | lb-primary | pg-replica-b | gandalf | k8s-worker-09 | mx2 | app_srv_5 | nas-basement | edge-syd-1"
    severity:
      aliases: ["incident level"]
      descriptions: ["how serious it is", "the level assigned to an incident"]
      closed: true
      values: "sev1 | sev 2 | SEV-3 | P1 | P2 | p3 | major | minor | critical"
    engineer:
      aliases: ["responder"]
      descriptions: ["person on the rota", "engineer who holds or takes the pager"]
      pool: first_name
      values: "Anika | Joel | Chen | marek | Ife | Rosalind | Diego | Kat | Hamid | Tove | Max | Sunil"
      roles:
        outgoing: "who gives up the shift"
        incoming: "who takes the shift"
    quiet_time:
      aliases: ["snooze length"]
      descriptions: ["how long to hold notifications", "length of the silence"]
      pool: duration
      values: "30 minutes | 2h | an hour | 15 min | four hours | a day | 10m | 48 hours | half an hour | one week | 90 mins | 5 minutes"
    response:
      aliases: ["alert action"]
      descriptions: ["what to do with an alert", "the verb the responder uses on the page"]
      closed: true
      values: "acknowledge | ack | resolve | escalate | reopen | close | dismiss"
    shift:
      aliases: ["rota slot"]
      descriptions: ["an on-call shift", "which stretch of the rota they mean"]
      values: "tonight | this weekend | next week | Friday night | Christmas Day | tomorrow daytime | week 42 | Monday to Wednesday | Sunday overnight | 3-9 March | Easter weekend | Thursday evening | Saturday 8am-8pm | the first week of July"
    notify_by:
      aliases: ["contact channel"]
      descriptions: ["how someone is paged", "the medium used to wake them up"]
      closed: true
      values: "SMS | phone | email | push | Slack | text | Teams | voice call"
  intents:
    handle_alert:
      description: "act on an alert"
      templates: |
        {response} {alert_name}
        {response} {alert_name} on {host}, I'm looking at it
        declare a {severity}, {host} isn't answering
        Can you {response} everything from {host}? It's all the same root cause.
        {alert_name} {host} {severity}
        this is only {severity}, customers can't see it
        how many times has {alert_name} fired lately
        I'm driving, just {response} it
        Who gets told by {notify_by} when there's a {severity}?
        is anything on fire
    silence_alert:
      description: "mute notifications"
      templates: |
        silence {alert_name} for {quiet_time}
        mute {host} {quiet_time}
        We're patching {host}, so no pages for {quiet_time} unless it's {severity}.
        {alert_name} woke me three times for nothing, send it by {notify_by} from now on
        give it another {quiet_time}
        no {notify_by} alerts for {quiet_time} pls, in a workshop
        unmute {alert_name}
    swap_shift:
      description: "change the rota"
      templates: |
        {engineer.incoming} is covering {shift} for {engineer.outgoing}
        hand the pager from {engineer.outgoing} to {engineer.incoming}
        who's on call {shift}
        {engineer.outgoing} has flu, can {engineer.incoming} take {shift}?
        Put {engineer.incoming} down for {shift} and reach them by {notify_by}.
        take {engineer.outgoing} off {shift}
        remind {engineer.incoming} to {response} the {severity} before taking over from {engineer.outgoing}
        for {shift} use {notify_by}, I'll have bad signal
        I want out of the rota

contract_esignature:
  entities:
    agreement:
      aliases: ["contract title", "envelope name"]
      descriptions: ["title of the document to sign", "what the contract is called in the system"]
      values: "Mutual NDA | Statement of Work 4 | Lease for Unit 9 | offer letter | Master Services Agreement | Deed of Variation | supplier terms 2025 | Consent to Use of Image | DPA_final.pdf | Letter of Intent | freelance contract v2 | Sale of the Delivery Van | Heads of Terms | Amendment No. 3"
    signer:
      aliases: ["signatory"]
      descriptions: ["person who must sign", "name of whoever puts their signature on it"]
      pool: person
      values: "Miriam Adler | Mr Chaudhry | tom becker | Lucia Ferraro | Dr Anne Mbeki | Jonas | Wen Jie Lim | Sir Alan Frost | Kirsty | Rafael dos Santos | Ms. Whitfield | Emeka Obi"
    witness:
      aliases: ["attestor"]
      descriptions: ["person who witnesses a signature", "who watches it being signed, not a party to the deal"]
      pool: person
      values: "Paula Grieve | Nikhil | Mrs Yamamoto | ed carver | Solveig Dahl | Bruno | Hattie Cole | Mr. Asante | Irina Volkova | Frank | Zara Qureshi | Owen Pryce"
    signer_email:
      aliases: ["delivery address"]
      descriptions: ["email the request goes to", "address that gets the signing link"]
      pool: email
      values: "m.adler@example.com | legal@example.com | tbecker@example.com | contracts.eu@example.com | lucia_f@example.com | JONAS@example.com | ceo.office@example.com | wj.lim88@example.com | kirsty+work@example.com | sign@example.com | r.santos at example dot com | e-obi@example.com"
    counterparty:
      aliases: ["other party"]
      descriptions: ["company on the other side", "the business we are contracting with"]
      pool: company
      values: "Harlow & Finch | Brightwater Ltd | Nordvik AB | The Print Shed | Kestrel Analytics | oakline homes | Sato Trading | Friends of the Park | QRM Inc. | Blue Door Studios | Almeida e Filhos | Top to Bottom Cleaning"
    field_kind:
      aliases: ["form field"]
      descriptions: ["box placed on the document", "what the signer has to fill in at that spot"]
      closed: true
      values: "initials | date | full name | job title | tick | company stamp | address | free text"
    placement:
      aliases: ["where on the page"]
      descriptions: ["position of a field", "the relational words for where the box sits"]
      closed: true
      values: "below | above | next to | at the bottom of | at the top of | to the left of | underneath | beside"
    envelope_status:
      aliases: ["signing state"]
      descriptions: ["stage the document has reached", "status word shown in the list"]
      closed: true
      values: "unsigned | completed | declined | voided | expired | viewed | outstanding | partly signed | bounced"
  intents:
    send_for_signature:
      description: "send a document out"
      templates: |
        send {agreement} to {signer} at {signer_email}
        {signer} signs for {counterparty}, witnessed by {witness}
        {counterparty} {agreement} {signer_email}
        Could you get {signer} to sign {agreement} before the board meets?
        {witness} will be in the room to watch {signer} sign
        typo in that, it's {signer_email}
        add {witness} as witness on {agreement}
        Their lawyer wants it to go to {signer_email} instead, apparently {signer} never checks the other one.
        is an electronic signature legally binding
    place_fields:
      description: "prepare the document"
      templates: |
        put a box for {field_kind} {placement} the last paragraph
        {field_kind} field {placement} the price table
        {signer} needs the {field_kind} box on every page of {agreement}
        move it so it's {placement} the logo
        Leave a line for {witness} {placement} the schedule.
        remove the {field_kind} field, {counterparty} objected
        the boxes are all in the wrong place
    track_envelope:
      description: "follow up on signing"
      templates: |
        has {signer} signed yet
        {envelope_status} contracts with {counterparty}
        Why is {agreement} marked {envelope_status}?
        resend to {signer_email}
        {counterparty} pulled out, withdraw {agreement}
        it says {envelope_status} but {witness} swears she saw him do it
        how many are {envelope_status} right now
        download {agreement} with the audit trail
        Chase {signer} about {agreement}, nicely.
        everything {envelope_status} that went to {signer_email}

office_phone_system:
  entities:
    extension:
      aliases: ["internal number"]
      descriptions: ["desk phone extension", "short internal number calls come to or get sent on to"]
      values: "204 | 1180 | x315 | 4402 | 77 | 6001 | two one nine | 530 | 8812 | x42 | 100 | 3 0 7 | 2950 | 615"
      roles:
        dialled: "the extension that callers ring"
        answering: "the extension that should get the call"
    outside_number:
      aliases: ["external number"]
      descriptions: ["full phone number", "a number outside the company switchboard"]
      pool: phone
      values: "020 7946 0321 | +1 202 555 0147 | 07700 900284 | (415) 555-0109 | 0161 496 0755 | 555-0186 | +44 113 496 0012 | 3125550171 | 01632 960448 | 212.555.0155 | 07700900913 | +1-617-555-0124"
    divert_when:
      aliases: ["forwarding condition"]
      descriptions: ["when calls are diverted", "the situation that triggers forwarding"]
      closed: true
      values: "always | when busy | if unanswered | after hours | on weekends | when offline | during lunch | on public holidays"
    call_queue:
      aliases: ["ring group"]
      descriptions: ["name of a call queue", "the group of phones that share incoming calls"]
      values: "Sales | Front of House | support tier 1 | Accounts Payable | Returns and Repairs | bookings | Spanish Line | VIP desk | Ask a Nurse | dispatch | New Business | overflow_2 | Help for Members | Main Switchboard"
    ring_style:
      aliases: ["distribution"]
      descriptions: ["how calls are shared out", "the order in which a group's phones ring"]
      closed: true
      values: "simultaneously | in turn | round robin | randomly | all at once | one by one | sequentially | longest idle first"
    ring_time:
      aliases: ["timeout"]
      descriptions: ["how long a phone rings", "the wait before a call moves on"]
      values: "20 seconds | five rings | 30s | a minute | 15 secs | 3 rings | 45 seconds | two minutes | ten seconds | 90 sec | half a minute | 8 rings | 25s | 1 min"
    greeting:
      aliases: ["announcement text"]
      descriptions: ["words played to callers", "what the recorded message should say"]
      values: "Thanks for calling, please hold | We are closed for stocktaking | leave a message after the tone | Your call may be recorded | All of our agents are busy | back in the new year | Welcome to the surgery | please have your reference ready | I'm away from my desk | We'll ring you back | Good morning | our menu options have changed | You are next in line | sorry we missed you"
    menu_key:
      aliases: ["keypad option"]
      descriptions: ["button callers press", "the key in the phone menu"]
      closed: true
      values: "1 | 2 | 3 | 4 | 9 | 0 | one | two | three | zero | star | hash"
  intents:
    forward_calls:
      description: "divert calls"
      templates: |
        forward {extension.dialled} to {extension.answering} {divert_when}
        send my calls to {outside_number} after {ring_time}
        {extension.answering} should pick up for {extension.dialled} while she's on her course
        {extension.dialled} {outside_number} {divert_when}
        I'm working from home, can anything for {extension.dialled} come to {outside_number}?
        go to voicemail {divert_when}
        Try {extension.answering} for {ring_time}, then {outside_number}.
        stop diverting to {outside_number}
        my desk phone has no dial tone
    manage_queue:
      description: "set up ring groups"
      templates: |
        add {extension.answering} to {call_queue}
        make {call_queue} ring {ring_style}
        {call_queue} {ring_style} {ring_time} each
        Poor Janet gets every call, could they be handed out {ring_style}?
        how many people are waiting in {call_queue}
        nobody should wait more than {ring_time} for {call_queue}
        {divert_when}, pass {call_queue} over to {outside_number}
        why are the phones ringing {ring_style}
    edit_menu:
      description: "change the phone menu and greetings"
      templates: |
        press {menu_key} for {call_queue}
        change the greeting to {greeting}
        Callers should hear {greeting} {divert_when}
        option {menu_key} goes to {extension.answering}
        after {ring_time} say {greeting}
        What happens if someone hits {menu_key}?
        {call_queue} still plays {greeting}, that's out of date
        {greeting} is what I want on the voicemail for {extension.dialled}
        get rid of key {menu_key}, that department has gone
        let me hear the current message

translation_desk:
  entities:
    language:
      aliases: ["locale"]
      descriptions: ["a language", "language a text is in or should be put into"]
      pool: language
      values: "French | German | Brazilian Portuguese | japanese | Arabic | Simplified Chinese | Polish | Welsh | English | Korean | Swahili | Dutch"
      roles:
        source: "language of the original"
        target: "language to translate into"
    material:
      aliases: ["content type"]
      descriptions: ["kind of text", "what sort of thing needs translating"]
      values: "user manual | press release | privacy policy | app store listing | employee handbook | product catalogue | patent | slide deck | safety data sheet | newsletter | help centre article | contract | packaging copy | training video script"
    volume:
      aliases: ["length"]
      descriptions: ["size of the job", "how much text there is, with its unit"]
      values: "2,000 words | 14 pages | 350 strings | 10k words | half a page | three paragraphs | 60 slides | 800 characters | five hundred words | 120 lines | 1 page | 45000 wds | two chapters | 90 segments"
    register:
      aliases: ["formality"]
      descriptions: ["how formal the wording is", "adjective for the style the translator should use"]
      closed: true
      values: "formal | informal | neutral | casual | polite | technical | plain | friendly"
    service_level:
      aliases: ["turnaround"]
      descriptions: ["speed of service", "which delivery tier they are paying for"]
      closed: true
      values: "express | standard | rush | same-day | overnight | economy"
    glossary_term:
      aliases: ["phrase", "terminology"]
      descriptions: ["word or phrase under discussion", "the exact term that has a glossary rule"]
      values: "dashboard | Add to basket | cloud | terms of use | Smart Sync | sign in | peace of mind | check out | workspace | Made for Life | free trial | out of the box | Save for later | account holder"
    job_code:
      aliases: ["order reference"]
      descriptions: ["id of a translation job", "reference we gave them when they placed the order"]
      values: "TR-20418 | 55190 | L10N-332 | job_7741 | 2025-0612-B | #9083 | tx 4410 | Q88217 | LOC/19/77 | 003562 | WB-71x | 14-2290 | t5528 | PRJ 604"
    linguist:
      aliases: ["translator"]
      descriptions: ["person doing the translation", "name of the freelancer on the job"]
      pool: person
      values: "Agnieszka | Hiroshi Kato | marie-claire | Sr. Ortega | Dilnoza | Piet de Wit | Samira Haddad | Gwen | Joon-ho Bae | Frau Keller | Baraka | Ana Luiza"
  intents:
    order_translation:
      description: "order or price a translation"
      templates: |
        translate the {material} from {language.source} into {language.target}
        {language.source} {language.target} {volume} {service_level}
        How much for {volume} of {language.source}?
        We need a {language.target} version of our {language.source} {material}, keep it {register}.
        {service_level} please, the launch has been brought forward
        can {linguist} do the {material}? She knows our products
        it's roughly {volume}, mostly tables
        A supplier sent this {material} in {language.source} and nobody here can read it
        is {service_level} delivery possible for {volume}
        do you sign confidentiality agreements
    set_terminology:
      description: "give style and glossary instructions"
      templates: |
        never translate {glossary_term}
        how do we say {glossary_term} in {language.target}
        tell {linguist} to leave {glossary_term} as it is
        {glossary_term} sounds too {register} in the {material}
        use a {register} tone for {language.target}
        Add {glossary_term} to the glossary, it came out three different ways in {job_code}.
        less {register} next time
        {linguist} is asking what {glossary_term} means
    track_job:
      description: "follow up an order"
      templates: |
        status {job_code}
        Has {linguist} finished the {language.target} {material}?
        upgrade {job_code} to {service_level}
        {job_code} has grown by {volume}, sorry
        give {linguist} {job_code}
        I paid for {service_level} and {job_code} still isn't back!
        oops, {job_code} should go into {language.target}, the original is {language.source}
        where do I download the finished files
