it_helpdesk_hardware:
  entities:
    ticket_number:
      aliases: ["case ref", "incident id"]
      descriptions: ["support ticket reference", "the number we emailed them when they first reported the fault"]
      values: "INC0048213 | 77120 | HD-5521 | #30418 | req 9902 | SR-2024-0117 | it-884 | 5 5 1 9 0 | TKT_66302 | 000731 | CS12-77A | inc 40021 | 918-224 | RITM0093317"
    equipment:
      aliases: ["device type", "kit"]
      descriptions: ["kind of hardware", "what piece of equipment they are talking about, without the make"]
      values: "laptop | docking station | second monitor | headset | keyboard | webcam | tablet | label printer | USB-C hub | desktop tower | mouse | barcode scanner | charger | conference speaker | portable projector"
    maker:
      aliases: ["brand", "manufacturer"]
      descriptions: ["company that made the device", "hardware brand, people often put it right before the device"]
      values: "Dell | Lenovo | HP | Apple | logitech | Jabra | ASUS | Samsung | acer | Zebra | Hewlett Packard | Microsoft | Belkin | Fujitsu | BenQ"
    symptom:
      aliases: ["fault"]
      descriptions: ["what the device is doing wrong", "the misbehaviour in the user's own words, usually a verb phrase"]
      values: "overheating | flickering | freezing | making a clicking noise | not charging | disconnecting | restarting by itself | buzzing | running slowly | refusing to switch on | crashing | dropping off the network | beeping | lagging"
    urgency:
      aliases: ["priority"]
      descriptions: ["how pressing the ticket is", "priority level for the queue"]
      closed: true
      values: "low | normal | medium | high | urgent | critical | routine | top"
    asset_tag:
      aliases: ["inventory number"]
      descriptions: ["code on the company sticker", "our own inventory label stuck on the device, not the ticket reference"]
      values: "LT-00412 | A19377 | 440218 | mon/2231 | UK-LON-0876 | dk 5520 | PC7731X | 10-4482 | AST000912 | hw-33-b | 2023/118 | ZB 90 41 | N5527 | eq.7714"
    started:
      aliases: ["onset"]
      descriptions: ["when the trouble began", "the day or moment the fault first showed up"]
      values: "yesterday | this morning | last Thursday | about 9am | Monday lunchtime | 3 March | two days ago | last week | the weekend | 14/10 | early January | Friday afternoon | 11:30 today | last night"
  intents:
    report_fault:
      description: "report broken equipment"
      templates: |
        my {maker} {equipment} has been {symptom} since {started}
        {equipment} {symptom}, tag {asset_tag}
        Hi, sorry to bother you, but the {equipment} at reception is {symptom} and we have visitors coming.
        {asset_tag} is {symptom} again
        Why is it {symptom}? It's a brand new {maker}!
        {urgency} priority: {equipment} {symptom}
        it started {started}, right after I moved desks
        The sticker underneath says {asset_tag} and the logo is {maker}
        I've unplugged everything twice, still {symptom}
        not the {equipment}, that's fine now, it's the thing labelled {asset_tag}
        nothing on my desk works
    chase_ticket:
      description: "ask about or escalate a ticket"
      templates: |
        any news on {ticket_number}?
        {ticket_number} {urgency} please
        Could you bump {ticket_number} up to {urgency}? I've been borrowing Priya's since {started}.
        who picked up my {equipment} ticket
        You closed {ticket_number} but it is STILL {symptom}
        mark it as {urgency}, my manager is asking
        add {asset_tag} to {ticket_number}, I forgot to put it in
        can I talk to an actual technician
    request_replacement:
      description: "ask for a spare or replacement"
      templates: |
        need a loan {equipment} while mine is in for repair
        Do you have any {maker} ones in the stock cupboard?
        swap {asset_tag} for a {maker} {equipment}
        {maker} {equipment} for the new starter, {urgency} priority
        I was told under {ticket_number} that I could collect a new {equipment} from the second floor
        I haven't had a working one since {started}, can I just get another
        anything but {maker} this time lol
        Replacement {equipment} please.

software_deployments:
  entities:
    service:
      aliases: ["app", "component"]
      descriptions: ["application being deployed", "name of the microservice or app as it appears in the pipeline"]
      values: "checkout-api | auth | billing worker | web frontend | notification_service | Search Indexer | cart | image-resizer | gateway | Order of Events | ledger-sync | admin portal | ml-scoring-v2 | Atlas | pdf renderer"
    version:
      aliases: ["release", "build"]
      descriptions: ["release number or tag", "which build they mean, can be semver or a commit hash"]
      values: "v2.14.0 | 1.9.3 | 2025.03.1 | 4.0.0-rc2 | a91f3c7 | v17 | 0.8.12-beta | r5520 | 3.2 | 7be04d1e | 10.4.1+hotfix | v1.0.0 | 24.11 | b8841"
    environment:
      aliases: ["stage"]
      descriptions: ["deployment environment", "which tier of servers the release is on or going to"]
      closed: true
      values: "production | prod | staging | dev | development | QA | UAT | sandbox | pre-prod | test"
      roles:
        source: "where the build is now"
        target: "where the build should go"
    strategy:
      aliases: ["rollout style"]
      descriptions: ["how the release is rolled out", "the technique for swapping old pods for new ones"]
      closed: true
      values: "canary | blue-green | rolling | blue/green | phased | big bang | gradual | in-place"
    traffic_share:
      aliases: ["rollout percentage"]
      descriptions: ["portion of traffic", "how much of the load gets the new build"]
      values: "5% | 10 percent | half | 25% | a quarter | 1% | fifty percent | 100% | a third | 2.5% | 75 % | one tenth | 20pct | ninety percent"
    cloud_region:
      aliases: ["data centre"]
      descriptions: ["hosting region", "where in the world the cluster runs"]
      values: "eu-west-1 | us-east-2 | Frankfurt | ap-southeast-1 | West Europe | Oregon | asia-northeast3 | Sao Paulo | uksouth | North Virginia | Sydney | ca-central-1 | Mumbai | europe-north1"
    window:
      aliases: ["deploy time"]
      descriptions: ["when to run it", "the scheduled moment for the change"]
      values: "tonight | tomorrow 06:00 UTC | next Tuesday | this evening | Thursday at 2am | right now | Monday morning | 2025-06-14 22:00 | Sunday night | first thing tomorrow | today at 17:30 | Wednesday noon | next week | Sat 3am"
  intents:
    deploy:
      description: "ship a release"
      templates: |
        deploy {service} {version} to {environment.target}
        promote {service} from {environment.source} to {environment.target} {window}
        {service} {environment.target} {cloud_region} go
        Can we do a {strategy} release of {version}, starting with {traffic_share} of users?
        {environment.target} should get whatever is on {environment.source}
        ship {version} {window}, tests are green and Marco signed off
        make it {strategy}, I don't trust that migration
        Send {traffic_share} of requests in {cloud_region} to {version}
        {version} looked fine in {environment.source} so let's push it out {window}
        sorry, I meant {cloud_region}
        ramp up to {traffic_share}
    roll_back:
      description: "undo or halt a release"
      templates: |
        ROLL BACK {service} TO {version}
        errors are spiking in {cloud_region}, stop the {strategy} rollout
        revert {service}, the dashboard is all red
        Drop it back to {traffic_share} until we know what's eating memory.
        cancel the {environment.target} push planned for {window}
        {version} is bad, pull it everywhere
        undo that last one
    release_status:
      description: "check on a release"
      templates: |
        has {version} reached {environment.target} yet?
        {service} status {cloud_region}
        Who approved the {strategy} deploy of {service}?
        is anything going out {window}
        what would change if I copied {environment.source} into {environment.target}
        how far along is {service}, past {traffic_share}?
        Is {service} still set to use {strategy} updates?
        are we in a code freeze?

staff_leave:
  entities:
    leave_type:
      aliases: ["absence category"]
      descriptions: ["kind of time off", "the word that says which allowance the absence comes out of"]
      closed: true
      values: "annual | sick | unpaid | parental | maternity | paternity | compassionate | study | bereavement | carer's | volunteering"
    day:
      aliases: ["leave date"]
      descriptions: ["a date in the absence", "calendar day on which time off begins or finishes"]
      pool: date
      values: "12 August | next Monday | Dec 23rd | 04/07/2025 | Friday | the 19th | tomorrow | March 3 | 2025-10-27 | Tuesday the 8th | Christmas Eve | 1st of May | this Thursday | 30 Jan"
      roles:
        first: "first day away"
        last: "last day away"
    length:
      aliases: ["time off amount"]
      descriptions: ["how long they are away", "amount of leave asked for, with its unit"]
      values: "two weeks | 3 days | half a day | a fortnight | 10 working days | one month | 4 hours | 1.5 days | six weeks | a week and a half | five days | 26 weeks | a couple of days | 2 wks"
    approver:
      aliases: ["line manager"]
      descriptions: ["person who signs off the request", "the boss who has to say yes, not whoever fills in"]
      pool: person
      values: "Helen Achterberg | Raj | Mr Okafor | sofia lindqvist | Dr. Yuen | Tom O'Rourke | Amara | Jean-Luc Perrin | Ms Kowalczyk | will | Noor Haddad | Beatriz de la Cruz | Kenji | Pat Singh"
    cover_person:
      aliases: ["stand-in", "deputy"]
      descriptions: ["colleague covering the work", "who looks after their tasks while they're out"]
      pool: person
      values: "Dmitri | Grace Mwangi | lucy | Ahmed Farouk | Mei Ling | Oskar van Dijk | Bill | Tanisha R. | joao pereira | Siobhan | Mark Abbott | Yusuf | Ingrid Solberg | Hope"
    request_state:
      aliases: ["approval status"]
      descriptions: ["where a request stands", "status word used to filter leave requests"]
      closed: true
      values: "pending | approved | rejected | declined | cancelled | withdrawn | awaiting approval | on hold"
    reason:
      aliases: ["occasion"]
      descriptions: ["why they need the time", "the life event behind the absence, if they give one"]
      values: "wedding | house move | hospital appointment | funeral | driving test | graduation | school play | final exam | knee operation | court hearing | family reunion | visa interview | camping trip | christening"
  intents:
    book_leave:
      description: "request time off"
      templates: |
        I'd like {leave_type} leave from {day.first} to {day.last}
        {length} off starting {day.first}, {cover_person} will cover
        Hi! I've got a {reason} coming up, could I take {length}?
        {leave_type} {length} {day.first}
        send it to {approver} for sign-off and put {cover_person} on my out-of-office
        Away until {day.last} inclusive because of a {reason}.
        {cover_person} is happy to take my calls and {approver} already okayed it in the corridor
        book {day.first} - {day.last}
        does a {reason} count as {leave_type} leave?
        {approver} told me to log it as {leave_type}
        I really need a break
    change_leave:
      description: "alter booked time off"
      templates: |
        extend it through {day.last}, still beginning {day.first}
        The {reason} was called off so I won't need the {length} after all
        actually {cover_person} is filling in for me
        my {request_state} request should go to {approver}, I changed teams
        Shorten it to {length} pls
        hand my clients to {cover_person} until {day.last}
        make {day.first} my first day off instead
    check_leave:
      description: "look at balance or requests"
      templates: |
        how much {leave_type} leave have I got left
        show {request_state} requests
        Why is my time off for the {reason} showing as {request_state}?
        has {approver} looked at it yet??
        {request_state} {leave_type} leave, whole team
        Do I have enough left for {length}?
        list anything {request_state} where {cover_person} is my backup
        what's the carry-over policy

recruiting_pipeline:
  entities:
    candidate:
      aliases: ["applicant"]
      descriptions: ["person applying", "name of whoever wants the job, never our own staff"]
      pool: person
      values: "Lena Fischer | Omar Siddiqui | chloe tan | Mr Adeyemi | Rosa Maria Ibarra | Viktor | Anh Nguyen | Declan McBride | Fatima Zahra | J. P. Moreau | hana sato | Kwame | Elise van der Berg | Chase Young"
    interviewer:
      aliases: ["panel member"]
      descriptions: ["employee running the interview", "our colleague who will meet and assess the applicant"]
      pool: person
      values: "Sunita | Greg Halloran | marta | Dr Weiss | Tobias Lund | Nkechi | Paul D. | Irene Castellanos | Wei | dave | Zainab Ali | Connor | Ms Petrova | April"
    vacancy:
      aliases: ["job title", "opening"]
      descriptions: ["position being filled", "title of the job as written on the advert"]
      values: "data engineer | Head of People and Culture | receptionist | Product Manager | QA analyst | Director of Sales for the Nordics | warehouse supervisor | UX researcher | payroll clerk | iOS developer | Chief of Staff | copywriter | site reliability engineer | legal counsel | Assistant to the Managing Director"
    hiring_stage:
      aliases: ["pipeline step"]
      descriptions: ["step of the hiring process", "how far along an application has got"]
      closed: true
      values: "phone screen | first round | second round | technical test | onsite | final round | reference check | shortlist | offer"
    contract_kind:
      aliases: ["employment type"]
      descriptions: ["basis of employment", "adjective for the sort of contract on offer"]
      closed: true
      values: "full-time | part-time | permanent | temporary | freelance | fixed-term | seasonal | part time | full time"
    salary:
      aliases: ["pay"]
      descriptions: ["yearly pay", "the money figure offered or expected"]
      values: "£48,000 | 65k | $120,000 | 52000 euros | ninety thousand | €38.5k | 18 lakh | CHF 110'000 | 70 grand | $87,500 | 41,250 | 600,000 SEK | 95K USD | thirty two thousand pounds"
    skill:
      aliases: ["competency"]
      descriptions: ["ability to look for", "something a CV should mention, a tool or area of know-how"]
      values: "Python | negotiation | Kubernetes | bookkeeping | public speaking | C++ | stakeholder management | SAP | minute taking | Figma | employment law | cold calling | Go | machine learning | forklift driving"
    slot:
      aliases: ["interview time"]
      descriptions: ["when the interview is", "day and time proposed for meeting the applicant"]
      pool: datetime
      values: "Tuesday at 10 | tomorrow 3pm | 14 May 09:30 | next Friday morning | Monday 11am | Thursday after lunch | June 2nd at noon | Wed 16:00 | this afternoon | the 21st at 2 | today at half four | 9/12 8:45am"
  intents:
    schedule_interview:
      description: "arrange an interview"
      templates: |
        set up a {hiring_stage} for {candidate} with {interviewer} {slot}
        Can {interviewer} see {candidate} {slot}?
        {candidate} {vacancy} {slot}
        {candidate} will be interviewed by {interviewer}, please send both the video link
        {interviewer} is off sick, find someone else who can assess {skill}
        no wait, {slot} suits them better
        Put {interviewer} on the panel for the {contract_kind} {vacancy} role.
    search_applicants:
      description: "find applications"
      templates: |
        anyone with {skill} experience open to {contract_kind} work?
        {vacancy} applicants at {hiring_stage} stage
        Who is asking for less than {salary} and knows {skill}?
        pull up the CV for {candidate}
        {skill} {contract_kind} max {salary}
        I met someone at the careers fair, {candidate} I think, really strong on {skill}, did they ever apply?
        how many applications came in overnight
    advance_candidate:
      description: "move an application on or end it"
      templates: |
        move {candidate} to {hiring_stage}
        Let's go to {candidate} with {salary}, {contract_kind}.
        {interviewer} says no to {candidate}, send the kind rejection email
        skip the {hiring_stage}, we already know her
        {candidate} accepted!! close {vacancy}
        Is {salary} within the band for {vacancy}?
    post_job:
      description: "open a vacancy"
      templates: |
        advertise a {contract_kind} {vacancy} at {salary}
        We need another {vacancy}, must be good at {skill}
        repost the ad but make it {contract_kind}
        new opening: {vacancy}. {interviewer} does the {hiring_stage}
        add {skill} under nice-to-haves
        which job boards do we pay for?

sales_crm:
  entities:
    account:
      aliases: ["customer company", "client"]
      descriptions: ["organisation we sell to", "name of the business on the CRM record"]
      pool: company
      values: "Northgate Logistics | Bloom & Vine | acme | Halvorsen AS | The Paper Mill Group | Tri-County Dental | KPX | Bank of the Lakes | orbital foods | Meyer GmbH | First Light Solar | Dunmore Ltd | Two Rivers Council | Zenko"
    deal_name:
      aliases: ["opportunity"]
      descriptions: ["title of a sales opportunity", "whatever the rep called the deal when creating it"]
      values: "Q3 renewal | Fleet Upgrade for the North | 200 extra seats | pilot phase two | Move to the Cloud | warehouse scanners | Big One | support add-on 2026 | Refit of the Leeds Office | three year extension | EMEA rollout | win them back | Training for New Managers | starter bundle"
    deal_value:
      aliases: ["amount"]
      descriptions: ["what the deal is worth", "expected revenue, with the currency if given"]
      pool: money
      values: "$40,000 | 12k | €250,000 | 1.2 million | £8,400 | seventy five thousand dollars | 3500 | USD 19,999 | half a million | 90k euros | $615 | 48 grand"
    warmth:
      aliases: ["lead rating"]
      descriptions: ["how keen a lead is", "temperature word the reps use to rate interest"]
      closed: true
      values: "hot | warm | cold | lukewarm | dormant | dead"
    activity:
      aliases: ["touchpoint verb"]
      descriptions: ["how the rep got in touch", "past tense verb for the interaction to log"]
      closed: true
      values: "called | emailed | met | visited | texted | phoned | messaged | rang | had lunch with | spoke to"
    contact:
      aliases: ["buyer"]
      descriptions: ["person at the customer", "who we deal with on the client side"]
      pool: person
      values: "Dana Whitlock | Mr Ishikawa | pierre | Olu Bankole | Carmen Reyes | Stefan | Mrs. Abernathy | li na | Rob Fairweather | Anjali Menon | Gus | Prof. Hartmann | Mary-Kate Doyle | Tariq"
    rep:
      aliases: ["owner", "salesperson"]
      descriptions: ["our salesperson", "team member who owns the record"]
      pool: first_name
      values: "Jess | Mateo | Aoife | kyle | Hannah | Femi | Lars | Bianca | Sanjay | Rich | Yara | Colin | Dee | Nico"
      roles:
        current: "who owns it now"
        new: "who takes it over"
  intents:
    log_activity:
      description: "record contact with a customer"
      templates: |
        just {activity} {contact} at {account}
        {activity} {contact} re {deal_name}, feels {warmth}
        Log that I {activity} {account} and they have about {deal_value} in the budget.
        I {activity} their finance guy on the way back from the trade show, nothing to report
        {contact} {account} wants a quote
        Note on {deal_name}: {contact} is leaving the company
        forgot to say I also {activity} {contact}
    update_deal:
      description: "create or change an opportunity"
      templates: |
        new deal {account} {deal_name} {deal_value}
        {deal_name} is now worth {deal_value}
        mark {account} as {warmth}
        We won {deal_name}!!! final figure {deal_value}
        make {contact} the decision maker on {deal_name}
        oops, should be {deal_value}, I added a zero
        I think I created a duplicate
    reassign:
      description: "change the owner"
      templates: |
        move {account} from {rep.current} to {rep.new}
        {rep.new} is taking over all the {warmth} leads {rep.current} has
        give {rep.new} {deal_name}
        Since {rep.current} is swamped, could {rep.new} look after {contact}?
        take everything above {deal_value} off {rep.current}
        {account} goes to {rep.new}, thanks
    pipeline_query:
      description: "look up leads and deals"
      templates: |
        {warmth} leads over {deal_value}
        Who last {activity} {account}?
        what is {rep.current} working on
        phone number for {contact} please
        Has {deal_name} gone {warmth}?
        am I going to hit quota

cloud_file_manager:
  entities:
    file_name:
      aliases: ["document"]
      descriptions: ["name of a file", "what the document is called, with or without an extension"]
      values: "budget_2025.xlsx | Notes from the Offsite | final FINAL v3.docx | IMG_4402.png | Plan for the New Warehouse | readme | lease agreement | Q2-board-pack.pdf | How We Work | untitled 7 | letter to the landlord | logo.svg | Minutes of the March Meeting | backup.tar.gz | my cv | price list (old)"
    folder:
      aliases: ["directory"]
      descriptions: ["folder in the drive", "the place files are kept, a name or a path"]
      values: "Downloads | Clients/Active | Stuff to Sort | archive 2019 | My Documents | /shared/legal | Tax and Receipts | desktop | For the Auditors | Team Drive | misc | Work in Progress | HR-private | old laptop dump | Inbox"
      roles:
        origin: "where the file is now"
        destination: "where the file should end up"
    file_kind:
      aliases: ["file type"]
      descriptions: ["category of file", "plural word for the sort of files to look at"]
      closed: true
      values: "spreadsheets | PDFs | images | videos | slide decks | presentations | zip archives | text files | drawings | recordings"
    size_limit:
      aliases: ["file size"]
      descriptions: ["an amount of storage", "size threshold including the unit"]
      values: "10 MB | 2GB | 500kb | one gig | 750 megabytes | 1.5 GB | 100mb | half a terabyte | 25 MiB | 64 KB | twenty megs | 4 gigabytes | 300M | 1 TB"
    comparison:
      aliases: ["size operator"]
      descriptions: ["above or below a size", "the words saying which side of the threshold to keep"]
      closed: true
      values: "bigger than | smaller than | over | under | at least | no more than | larger than | less than | exactly | roughly"
    permission:
      aliases: ["access right"]
      descriptions: ["what a recipient may do", "verb for the level of access being shared"]
      closed: true
      values: "view | edit | comment on | download | read | manage | change"
    share_with:
      aliases: ["recipient"]
      descriptions: ["who gets access", "person or email address the file is shared with"]
      values: "nina@example.com | Carlos | j.brandt@example.com | Ayesha Malik | tom | accounts@example.com | Mr Lindgren | Ewa | p_osei77@example.com | Ruth Goldberg | dev-team@example.com | Hiro | lucas meyer | Auntie Bea"
  intents:
    move_file:
      description: "move or copy files"
      templates: |
        move {file_name} to {folder.destination}
        put {file_name} in {folder.destination}, it's sitting in {folder.origin}
        Copy all the {file_kind} from {folder.origin} into {folder.destination}.
        {file_name} belongs under {folder.destination}
        mv {folder.origin} {folder.destination}
        anything {comparison} {size_limit} can go to {folder.destination}
        Could you get {file_name} out of {folder.origin} before the sync runs?
    find_file:
      description: "search the drive"
      templates: |
        where is {file_name}
        {file_kind} {comparison} {size_limit}
        open {file_name} please
        I was working on it on the train and now {file_name} has vanished from {folder.origin}
        Are there any {file_kind} in {folder.origin}?
        what did {share_with} get from me, just the {file_kind}
        It was {comparison} {size_limit} if that helps
        I can't find anything since the redesign
    share_file:
      description: "give or remove access"
      templates: |
        let {share_with} {permission} {file_name}
        send {share_with} {file_name}
        {share_with} shouldn't be able to {permission} my {file_kind}
        Who can {permission} {file_name}?
        make a link so anyone can {permission} it, and tell {share_with}
        Stop sharing with {share_with}.
    free_space:
      description: "delete files to make room"
      templates: |
        delete {file_name}
        I need to free up {size_limit}
        bin {file_kind} in {folder.origin} that are {comparison} {size_limit}
        why does {file_name} take up {size_limit}?!
        empty the trash

task_board:
  entities:
    card_title:
      aliases: ["task", "to-do"]
      descriptions: ["text of a task card", "the thing to be done, exactly as the user words it"]
      values: "call the accountant | Fix login on mobile | order more toner | Write intro for the newsletter | renew insurance | Update the About page | chase unpaid invoices | onboarding checklist | Find a venue for the party | tidy shared drive | Draft Q4 goals | send slides to Ben | taxes | review of supplier terms | back up my laptop"
    board:
      aliases: ["project", "list name"]
      descriptions: ["name of a board", "user-chosen title of the board or list the card lives on"]
      values: "Website Relaunch | Things for Monday | my side project | Sprint 42 | Office Move | Odds and Ends | marketing | Road to Launch | Someday Maybe | admin | Ideas for the Shop | Team Otter | 2026 planning | Before I Forget | Bugs & Snags"
    column:
      aliases: ["lane", "status"]
      descriptions: ["workflow column", "which stage of the kanban a card sits in"]
      closed: true
      values: "backlog | to do | in progress | doing | blocked | in review | done | icebox | waiting"
    label_colour:
      aliases: ["tag colour"]
      descriptions: ["colour of a card label", "the coloured sticker put on a task"]
      pool: colour
      values: "red | green | amber | light blue | purple | yellow | grey | pink | orange | teal | dark green | black"
    due:
      aliases: ["deadline"]
      descriptions: ["when a task is due", "date the card has to be finished by"]
      pool: date
      values: "Friday | tomorrow | 30 June | next Wednesday | the 15th | end of month | Nov 4 | 01/02/2026 | today | Monday week | March 31st | this Sunday"
    assignee:
      aliases: ["owner"]
      descriptions: ["who does the task", "teammate the card is given to"]
      pool: first_name
      values: "Maya | Ollie | @jin | Fran | deepak | Zoe | Henrik | Lola | Ibrahim | @sam_k | Tess | Grant"
    repeat:
      aliases: ["recurrence"]
      descriptions: ["how often a task comes back", "frequency for recurring cards"]
      values: "daily | weekly | every other week | monthly | every weekday | quarterly | once a year | fortnightly | twice a week | each morning | every 3 days | annually | on alternate days | every six months"
  intents:
    add_card:
      description: "create a task"
      templates: |
        add {card_title} to {board}
        {card_title}, due {due}, for {assignee}
        On {board} I need a card saying {card_title} that repeats {repeat}
        remind me {repeat}: {card_title}
        stick {card_title} in {column} with the {label_colour} label
        {board} could use one more item, {card_title}
        Before it slips my mind, please jot down {card_title} for {due}.
        start a fresh board called {board}
        new card
    update_card:
      description: "change a task"
      templates: |
        drag {card_title} to {column}
        give {assignee} {card_title}
        push {card_title} back to {due}
        make that one {label_colour}
        It should come up {repeat}, and {assignee} can own it
        take {card_title} off {board}
        Everything {label_colour} on {board} goes to {column}
        no no, {due}, I'm at the dentist the day before
        {card_title} doesn't need doing {repeat} any more
    view_board:
      description: "see tasks"
      templates: |
        show {board}
        what has {assignee} got under {column}
        {board} {column} {label_colour}
        Is anything on {board} due {due}?
        which chores recur {repeat}
        who's handling {card_title}?
        How many cards does {assignee} need to finish by {due}?
        what should I work on next

photo_library:
  entities:
    album:
      aliases: ["collection name"]
      descriptions: ["name of a photo album", "the title the user gave a set of pictures"]
      values: "Summer at the Lake | Best of 2023 | our wedding | Baby's First Year | headshots | For the Website | Trip of a Lifetime | kitchen before and after | Team Day Out | Me and My Sisters | receipts | Grandad's 80th | road trip!! | Prints to Order | The Allotment"
    pictured_person:
      aliases: ["face"]
      descriptions: ["who is in the picture", "a person the face recognition should match"]
      values: "Mum | Elliot | grandma | Uncle Ray | Noemi | Jack Sorensen | Dad | little Ava | Priyanka | cousin Theo | Mrs Bell | kofi | Rose | Xiomara"
    place_taken:
      aliases: ["location"]
      descriptions: ["where a photo was shot", "town or area from the geotag"]
      pool: city
      values: "Lisbon | Cornwall | Kyoto | new york | Cape Town | Tuscany | Banff | St Ives | Oaxaca | Tromsø | Goa | Buenos Aires"
    subject:
      aliases: ["content"]
      descriptions: ["thing shown in the photos", "object or scene to search for, not a person"]
      values: "sunsets | dogs | whiteboards | birthday cakes | mountains | old cars | fireworks | flowers | boats | street art | bridges | snowmen | handwritten notes | horses | stained glass windows"
    year_taken:
      aliases: ["year"]
      descriptions: ["year of the photo", "which year the pictures date from"]
      pool: year
      values: "2019 | 2008 | 2024 | 1998 | '16 | 2021 | twenty twelve | 2003 | 2015 | 1987 | 2022 | 2010"
    edit:
      aliases: ["adjustment"]
      descriptions: ["change to make to a picture", "the editing verb"]
      values: "crop | rotate | brighten | sharpen | straighten | flip | darken | resize | denoise | auto-enhance | watermark | retouch | colour correct | compress"
    flaw:
      aliases: ["quality problem"]
      descriptions: ["what is wrong with a shot", "adjective for the bad pictures they want dealt with"]
      closed: true
      values: "blurry | duplicate | overexposed | grainy | dark | out of focus | wonky | washed out | low-res"
  intents:
    find_photos:
      description: "search the library"
      templates: |
        pictures of {pictured_person} in {place_taken}
        {place_taken} {year_taken} {subject}
        Have I got any shots of {subject} from {year_taken}?
        open {album}
        There's a lovely one of {pictured_person} with some {subject} in the background, I want it for a card
        is {pictured_person} anywhere in {album}
        everything from {place_taken}, apart from the {flaw} ones
        no, earlier, more like {year_taken}
        show me something nice
    organise_album:
      description: "sort photos into albums"
      templates: |
        add these to {album}
        Make {album} out of my {year_taken} {place_taken} pics
        {album} needs more {subject}
        put every photo of {pictured_person} into {album} please
        remove the {flaw} shots from {album}
        call it {album}
        That's not a stranger, that's {pictured_person}!
        use one with {subject} as the cover of {album}
        delete {flaw} screenshots older than {year_taken}
    edit_photo:
      description: "retouch pictures"
      templates: |
        {edit} this
        can you {edit} the {flaw} one of {pictured_person}
        Please {edit} everything in {album} but keep the originals.
        it looks a bit {flaw}, would it help to {edit} it?
        {edit} the {subject} I took in {place_taken}
        I didn't ask you to {edit} it
        how do I {edit} scans from {year_taken} all at once
        put it back how it was

analytics_questions:
  entities:
    metric:
      aliases: ["measure", "KPI"]
      descriptions: ["quantity being measured", "the number they want to see on the chart"]
      values: "revenue | bounce rate | active users | churn | order value | page views | NPS | cost per lead | sign-ups | gross margin | time on site | refunds | MRR | session length | units sold"
    aggregation:
      aliases: ["statistic"]
      descriptions: ["how values are summarised", "the maths word in front of the metric"]
      closed: true
      values: "average | total | median | maximum | minimum | mean | avg | cumulative | peak"
    dimension:
      aliases: ["breakdown", "group by"]
      descriptions: ["field to split results by", "what each bar or row should stand for"]
      values: "device | traffic source | product category | browser | sales channel | age band | store | plan tier | landing page | weekday | customer segment | campaign | operating system | account manager"
    period:
      aliases: ["date range"]
      descriptions: ["span of time covered", "which stretch of time the figures are for"]
      values: "last quarter | Q1 2024 | this month | the past 30 days | FY23 | yesterday | week 37 | January to March | last year | Black Friday weekend | H2 | October | the previous fortnight | 2022"
      roles:
        focus: "the period of interest"
        baseline: "the period it is compared against"
    market:
      aliases: ["country filter"]
      descriptions: ["country the data is limited to", "national market to filter on"]
      pool: country
      values: "Germany | Brazil | Japan | canada | South Africa | Spain | India | New Zealand | Mexico | Poland | Kenya | South Korea"
    chart_type:
      aliases: ["visualisation"]
      descriptions: ["kind of chart", "how to draw the result"]
      closed: true
      values: "bar chart | line graph | pie | table | heatmap | scatter plot | funnel | histogram | donut | stacked area"
    dashboard:
      aliases: ["report name"]
      descriptions: ["name of a saved dashboard", "title of the page where charts get pinned"]
      values: "State of the Business | Monday Numbers | exec overview | Growth at a Glance | my scratchpad | KPIs for the Board | Retention v2 | North Star | ops daily | Where the Money Goes | EMEA scorecard | Health of the App | finance_main | What Changed"
    trend:
      aliases: ["movement"]
      descriptions: ["direction of change", "verb for what the number did or might do"]
      closed: true
      values: "drop | rise | spike | fall | dip | jump | go up | go down | flatten | double"
  intents:
    query_metric:
      description: "ask for a figure"
      templates: |
        {aggregation} {metric} by {dimension} for {period.focus}
        What was {metric} like in {market}?
        {metric} {market} {period.focus}
        split that by {dimension}
        I've a meeting in ten minutes and need the {aggregation} {metric}, just {market}
        which {dimension} does best on {metric}
        sorry, {aggregation}, not the raw figures
        is this data up to date?
    compare_periods:
      description: "explain or compare changes"
      templates: |
        {metric} {period.focus} vs {period.baseline}
        Why did {metric} {trend} in {market}?
        compared with {period.baseline}, how does {period.focus} look
        Did we see it {trend} for every {dimension}, or only some?
        use {period.baseline} as the benchmark
        tell me if you see {metric} {trend} relative to {period.baseline}
        Against {period.baseline}, did {aggregation} {metric} {trend}?
    build_dashboard:
      description: "draw and save charts"
      templates: |
        show it as a {chart_type}
        pin this to {dashboard}
        Add a {chart_type} of {metric} per {dimension} to {dashboard}.
        {dashboard} won't load
        the {chart_type} on {dashboard} should only include {market}
        {chart_type} {metric} {period.focus}
        switch {dashboard} over to {period.focus}
        Could you email {dashboard} to the leadership team?
        get rid of the {chart_type}, nobody understands it
        is the {market} figure on {dashboard} before or after tax?
        export to csv
