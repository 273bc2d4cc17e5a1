counselling_intake:
  entities:
    concern:
      aliases: ["presenting issue"]
      descriptions: ["reason for seeking therapy", "what they'd like help with"]
      values: "anxiety | grief | panic attacks | burnout | low self-esteem | insomnia | OCD | fear of driving | work stress | postnatal depression | anger | loneliness | relationship problems | exam nerves"
    therapy_type:
      aliases: ["modality", "approach"]
      descriptions: ["kind of therapy", "the method they ask for by name"]
      values: "CBT | EMDR | couples counselling | psychodynamic therapy | DBT | art therapy | acceptance and commitment therapy | group therapy | mindfulness coaching | Gestalt | family therapy | IFS | hypnotherapy | person-centred counselling"
    mood:
      aliases: ["feeling"]
      descriptions: ["current emotional state", "the word they use for how they're doing in a check-in"]
      values: "flat | hopeful | on edge | tearful | calm | overwhelmed | numb | irritable | okay | drained | a bit wobbly | cheerful | all over the place | restless"
    therapist:
      aliases: ["counsellor"]
      descriptions: ["name of a therapist", "the practitioner they see or want to see"]
      pool: "person"
      values: "Naomi Feld | Dr Acheampong | Carlos | Jill Rutherford | Dr. Yoon | Faith | Imran Qureshi | Ms Laurent | Tess | Patrick Moss | Dr Eriksen | Leila H. | Bronwyn | Mr Abara"
    channel:
      aliases: ["session format"]
      descriptions: ["how a session is held", "the way they prefer to meet"]
      closed: true
      values: "video | phone | in-person | face-to-face | Zoom | text | telephone | live chat"
    insurer:
      aliases: ["health plan"]
      descriptions: ["insurance company", "who is paying for the sessions if not the client"]
      pool: "company"
      values: "Aetna | Bupa | Blue Cross Blue Shield | AXA Health | Cigna | Kaiser Permanente | Vitality | UnitedHealthcare | Medibank | Sun Life | Humana | Aviva | Oscar | Health for All Mutual"
    contact_phone:
      aliases: ["callback number"]
      descriptions: ["telephone number", "where we can ring the client"]
      pool: "phone"
      values: "555-0142 | 07700 900318 | (202) 555-0177 | +44 7700 900455 | 0491 570 156 | 312.555.0109 | 020 7946 0021 | +1 415 555 0133 | 5550188 | 0113 496 0740 | 646-555-0120 | 07700900962 | 808 555 0164 | 01632 960 511"
  intents:
    request_therapy:
      description: "start therapy"
      templates: |
        {channel} {therapy_type} for {concern}
        I've never done this before but I think I need to talk to someone about {concern}
        Does {therapist} offer {therapy_type}?
        do you take {insurer}
        ring me on {contact_phone}, don't leave a voicemail
        My GP suggested {therapy_type} and I'm with {insurer} through work
        who's good with {concern}, {channel} only
        {contact_phone} is best, after five
        Is everything I say confidential?
    check_in:
      description: "record how things are going"
      templates: |
        feeling {mood}
        {mood} today, the {concern} is back
        Tell {therapist} I've been {mood} since we last spoke
        is it normal to be {mood} after {therapy_type}
        Woke up {mood} but a walk helped.
        any exercises for {concern} until my next session
        could {therapist} call {contact_phone}, I'm pretty {mood}
        the {therapy_type} homework is really helping my {concern}
        skip today's questions
    manage_sessions:
      description: "change sessions or billing"
      templates: |
        switch to {channel} this week
        {therapist} {channel} session Thursday?
        How many sessions will {insurer} cover for {concern}?
        new number {contact_phone}
        I don't think {therapist} and I are a good fit
        {insurer} turned down the claim because it was a {channel} appointment
        Send the reminders to {contact_phone} rather than my wife's mobile
        receipt for {insurer} with {therapist}'s licence number on it
        I'm too {mood} to come in, can we do {channel}

travel_vaccination:
  entities:
    vaccine:
      aliases: ["jab", "immunisation"]
      descriptions: ["name of a vaccine", "the shot they need or already had"]
      values: "yellow fever | typhoid | hep A | rabies | MMR | Japanese encephalitis | tetanus | Twinrix | meningitis ACWY | cholera | polio | Tdap | tick-borne encephalitis | hepatitis B"
    country:
      aliases: ["nation"]
      descriptions: ["a country on the trip", "where the traveller is going or passing through"]
      pool: "country"
      values: "Kenya | Peru | Vietnam | Ghana | India | Brazil | Saudi Arabia | Papua New Guinea | Nepal | Ethiopia | Panama | Sri Lanka | Côte d'Ivoire | Turkey"
      roles:
        destination: "the country the trip is to"
        transit: "a country only passed through"
    dose_number:
      aliases: ["dose in course"]
      descriptions: ["position of a dose in a course", "which shot of the series this is"]
      closed: true
      values: "first | second | third | 1st | 2nd | 3rd | final | booster"
    trip_activity:
      aliases: ["planned activity"]
      descriptions: ["what the traveller will do", "plans on the trip that change the risk"]
      values: "trekking | backpacking | caving | volunteering | camping | scuba diving | visiting family | working with animals | cycling | farming | teaching | white water rafting | sightseeing | doing fieldwork"
    departure_date:
      aliases: ["leaving date"]
      descriptions: ["day of departure", "when they set off"]
      pool: "date"
      values: "3 August | next Friday | Jan 12th | 15/07 | tomorrow | Boxing Day | October 1 | 2026-04-09 | Sunday | 20th of March | 9/18 | Easter Monday | Feb 2 | this Wednesday"
    health_condition:
      aliases: ["medical status"]
      descriptions: ["health factor affecting vaccination", "anything about the traveller that the nurse has to know first"]
      values: "pregnant | diabetic | immunosuppressed | breastfeeding | asthmatic | allergic to eggs | on blood thinners | epileptic | needle phobic | on chemo | anaemic | trying to conceive | HIV positive | on steroids"
    email:
      aliases: ["email address"]
      descriptions: ["address for documents", "inbox where the certificate should go"]
      pool: "email"
      values: "jo@example.com | t.nakamura@example.com | travel.bug88@example.com | mum_and_dad@example.com | R.Okoro@example.com | hr+trips@example.com | lena-k@example.com | info@clinic.example.com | pvd@example.com | sam1990@example.com | a.b.costa@example.com | office@example.com | WREN@EXAMPLE.COM | me@mail.example.com"
  intents:
    ask_requirements:
      description: "find out what is needed"
      templates: |
        jabs for {country.destination}
        Going to {country.destination} via {country.transit}, do I need {vaccine}?
        we'll be {trip_activity} in {country.destination} for a month
        only crossing {country.transit} by bus on the way to {country.destination}
        I'm {health_condition}, is {vaccine} safe
        {country.destination} {departure_date} {trip_activity}
        Does a few hours in {country.transit} count?
        is {vaccine} worth it if I'm just {trip_activity}
        do you sell mosquito nets
    book_jab:
      description: "book a vaccination"
      templates: |
        {dose_number} {vaccine} shot please
        I leave {departure_date}, is it too late for {vaccine}?
        Can I get the {dose_number} dose before {departure_date}
        Just so the nurse knows, my partner is {health_condition}.
        {vaccine} x2 adults, confirm to {email}
        missed my {dose_number} one, do I start over
        I'm {health_condition} and will be {trip_activity}, so I'd like a longer appointment
        trip moved to {departure_date}
        my arm is still sore
    get_certificate:
      description: "get proof of vaccination"
      templates: |
        send my {vaccine} certificate to {email}
        {email}
        The border in {country.transit} wants proof even though we're heading straight on to {country.destination}
        need an exemption letter as I'm {health_condition}
        record doesn't show the {dose_number} {vaccine} dose
        typo, it's {email}
        Lost my card and I'm off {departure_date}, help!
        when did I have {vaccine}
        Copy {email} in, they're organising the {trip_activity} side of things

clinical_trial_diary:
  entities:
    study_name:
      aliases: ["trial", "protocol"]
      descriptions: ["name of a clinical study", "the title or acronym of the trial"]
      values: "RECOVERY-2 | Heart of the Matter | SPRINT | Sleep Well Study | BRIGHT | Living with Long Covid | PROTECT-AF | Move for Memory | All About Asthma | ONC-2291 | Better Bones | First Steps | CLEAR Skin III | Our Healthy Years"
    participant_id:
      aliases: ["subject number"]
      descriptions: ["id of a participant", "the code we gave the volunteer at screening"]
      values: "014-0032 | P118 | SUBJ-2207 | 1003 | UK04-551 | r0098 | 22/017 | S 4410 | 301-12-A | ZK771 | 00562 | B-19 | 7741-002 | scr204"
    side_effect:
      aliases: ["adverse event"]
      descriptions: ["unwanted effect", "anything unpleasant they noticed on the study drug"]
      values: "nausea | headaches | dizziness | dry mouth | hair loss | blurred vision | heartburn | night sweats | fatigue | ringing in the ears | constipation | palpitations | vivid dreams | loss of appetite"
    trend:
      aliases: ["change"]
      descriptions: ["direction a symptom is going", "whether it's picking up or dying down"]
      closed: true
      values: "better | worse | improving | worsening | unchanged | the same | easing | gone | stable"
    dose_action:
      aliases: ["adherence"]
      descriptions: ["what happened with a dose", "what the participant did about their study pill"]
      closed: true
      values: "took | missed | skipped | forgot | doubled | halved | delayed | threw up"
    blood_pressure:
      aliases: ["BP"]
      descriptions: ["blood pressure reading", "the two numbers off the home cuff"]
      values: "120/80 | 135 over 88 | 142/91 | 98/60 | 118/76 mmHg | 160/100 | 127 / 82 | one thirty over eighty | 109/71 | 151-94 | 122/79 | 145 over 90 | 113/68 | 170/105"
      roles:
        before: "reading before the dose"
        after: "reading after the dose"
    expense:
      aliases: ["reimbursement"]
      descriptions: ["amount to be repaid", "how much they spent getting to the visit"]
      pool: "money"
      values: "£14.60 | $32 | 18 euros | twelve pounds | $7.50 | €41,20 | 25 dollars | £110 | 9.80 | sixty bucks | 300 kr | CHF 22 | 5 quid | USD 48"
    site:
      aliases: ["study centre"]
      descriptions: ["hospital running a study", "which research unit they attend"]
      values: "St Thomas' | Royal Infirmary | Mercy General | Site 12 | Karolinska | Queen of the Valley | Addenbrooke's | Northside Research Unit | Mount Sinai | Charité | City Hospital | Our Lady of Lourdes | Toronto Western | Lakeview Clinic"
  intents:
    daily_entry:
      description: "fill in the study diary"
      templates: |
        {participant_id} {dose_action} morning dose
        {blood_pressure.before} before the pill, {blood_pressure.after} after
        I {dose_action} last night's capsule, sorry
        BP {blood_pressure}
        An hour later it was {blood_pressure.after}, having been {blood_pressure.before} beforehand
        {study_name} diary: {dose_action} tablet, {side_effect} {trend}
        pre-dose {blood_pressure.before}
        post dose reading {blood_pressure.after} for {participant_id}
        nothing to report today
    report_effect:
      description: "report a side effect"
      templates: |
        {side_effect} since week two
        the {side_effect} seems {trend}
        Has anyone else on {study_name} had {side_effect}?
        {dose_action} it because of the {side_effect}
        Please let the nurse at {site} know that things are {trend}
        this is {participant_id}, I've got {side_effect} and my cuff says {blood_pressure}
        {trend} I think, hard to tell
        I ended up at {site} over the weekend with {side_effect}
        am I on the placebo
    study_admin:
      description: "join a study or claim costs"
      templates: |
        claim {expense} taxi to {site}
        Is {study_name} still recruiting at {site}?
        {study_name} {participant_id} parking {expense}
        I want to leave {study_name}
        still waiting on my {expense} from March
        can my visits move to {site}
        My daughter saw a poster for {study_name} and thought I might qualify
        the train was {expense}, I put the wrong amount
        next visit for {participant_id}?

school_office:
  entities:
    pupil:
      aliases: ["student name"]
      descriptions: ["name of a pupil", "the child the parent is writing about"]
      pool: "person"
      values: "Ella Brooks | Mohammed Ali Khan | Jayden | Sofia Petrova | Chidi Eze | Lily-Mae Turner | Hugo | Aarav Gupta | Grace Ho | Tyler James | Niamh | Ben Ward | Ximena Ruiz | Archie B"
    form_class:
      aliases: ["homeroom"]
      descriptions: ["class a pupil belongs to", "their form or tutor group"]
      values: "7B | Oak Class | 4W | Room 12 | 10 Red | Kingfishers | 2-C | P5a | 9XY | Grade 3 Blue | Willow | 11.4 | K2 | Upper Juniors"
    absence_reason:
      aliases: ["reason"]
      descriptions: ["why a pupil is away", "the excuse given for missing school"]
      values: "flu | tummy bug | dentist appointment | funeral | tonsillitis | family wedding | migraine | Eid | head lice | sprained ankle | hospital visit | high temperature | moving house | bus strike"
    absence_date:
      aliases: ["day off"]
      descriptions: ["day of an absence", "a date at either end of the time off"]
      pool: "date"
      values: "today | Monday | tomorrow | 5 May | next Wednesday | Nov 20th | 17/03 | Friday | 2nd of June | Thurs | Sept 8 | 1/12 | Tuesday 14th | April 22"
      roles:
        first: "first day away"
        return: "day back at school"
    school_event:
      aliases: ["trip", "activity"]
      descriptions: ["name of a school event", "the trip or occasion that needs paying for or signing"]
      values: "Sports Day | Night at the Museum | Year 6 Residential | Carols by Candlelight | World Book Day | Paris exchange | Meet the Teacher | Science Fair | Day on the Farm | Leavers' Prom | ski trip | Battle of the Books | Summer Fete | Walk for Water"
    lost_item:
      aliases: ["belonging"]
      descriptions: ["thing a pupil has lost", "what's gone missing"]
      values: "jumper | water bottle | PE kit | blazer | lunchbox | calculator | pencil case | coat | bus pass | reading folder | retainer | recorder | swimming bag | tie"
    item_look:
      aliases: ["description"]
      descriptions: ["what a lost thing looks like", "the adjective that helps us pick it out of the box"]
      values: "navy | stripy | brand new | green | sparkly | small | unlabelled | black and white | muddy | tartan | faded | bright pink | spotty | oversized"
    amount:
      aliases: ["payment"]
      descriptions: ["sum of money", "how much the parent is paying or owes"]
      pool: "money"
      values: "£12 | $25 | 8.50 | ten pounds | €15 | £140 | 5 dollars | $3.75 | twenty quid | 60 | £2 | 45 euros | $210.00 | 50p"
  intents:
    report_absence:
      description: "report time off"
      templates: |
        {pupil} {form_class} {absence_reason}
        {pupil} will be off from {absence_date.first}, back {absence_date.return}
        Keeping him home {absence_date.first}, reason: {absence_reason}
        she should be in again {absence_date.return}
        Dear office, please excuse {pupil} of {form_class} ({absence_reason}). Kind regards, Mrs Lowe
        back {absence_date.return} hopefully, been out since {absence_date.first}
        does {absence_reason} count as authorised
        He'll miss {school_event} because of the {absence_reason}
        when does half term start
    event_payment:
      description: "pay or consent for an event"
      templates: |
        pay {amount} {school_event}
        I give permission for {pupil} to go to {school_event}
        Is {form_class} doing {school_event} this year?
        can I pay the {amount} in instalments
        {school_event} packed lunch needed?
        You've taken {amount} twice for {pupil}.
        happy to help out with {form_class} at {school_event}
        refund {amount} please, we're away from {absence_date.first}
        the parent app logged me out
    lost_property:
      description: "look for a lost item"
      templates: |
        {item_look} {lost_item} {form_class}
        {pupil} has lost yet another {lost_item}
        Has a {item_look} {lost_item} been handed in?
        it's {item_look} with initials inside
        left her {lost_item} on the coach after {school_event}
        We came home with someone else's {lost_item}, the label says {pupil}
        is it really {amount} to replace a {lost_item}
        no ours is the {item_look} one
        could you check the {form_class} cloakroom

flashcard_study:
  entities:
    deck:
      aliases: ["deck name", "card set"]
      descriptions: ["name of a flashcard deck", "whatever the learner called their set of cards"]
      values: "Spanish Verbs | Bones of the Hand | stuff I keep forgetting | Kanji N4 | Capitals of the World | for the final | Pharm week 3 | My Hard Words | Kings and Queens | to learn later | Organic Reactions | Road Signs | Chapter 7 | All the Tenses | know by Friday"
      roles:
        source: "the deck cards come from"
        target: "the deck cards go to"
    card_term:
      aliases: ["front of card"]
      descriptions: ["word on a flashcard", "the term or prompt being memorised"]
      values: "mitochondria | ubiquitous | la biblioteca | Ohm's law | habeas corpus | to give up | scaphoid | Treaty of Versailles | Schadenfreude | opportunity cost | nevertheless | standard deviation | avoir | rule of thirds"
    card_count:
      aliases: ["number of cards"]
      descriptions: ["how many cards", "the number of cards to study or add"]
      pool: "number"
      values: "20 | ten | 50 | 5 | 100 | fifteen | 30 | a dozen | 200 | twenty-five | 8 | 75 | three | 40"
    recall_rating:
      aliases: ["difficulty"]
      descriptions: ["how well a card was remembered", "the grade the learner gives themselves on a card"]
      closed: true
      values: "easy | hard | good | tricky | forgotten | known | mastered | difficult"
    card_order:
      aliases: ["ordering"]
      descriptions: ["order to show cards in", "how the cards should be sequenced"]
      closed: true
      values: "randomly | alphabetically | shuffled | oldest first | newest first | in reverse | backwards | in order"
    tag:
      aliases: ["label"]
      descriptions: ["tag on a card", "the user's own label for grouping cards"]
      values: "exam | irregular | week-2 | #anatomy | must know | leech | ch4 | ask the teacher | nouns | low priority | lecture_9 | false friends | dates | needs picture"
    snooze:
      aliases: ["interval"]
      descriptions: ["delay before a card returns", "how long to put a card away for"]
      pool: "duration"
      values: "3 days | a week | ten minutes | 1 month | 24 hours | two weeks | 6 mo | an hour | 5d | a fortnight | 90 days | half a year | 30 min | a couple of days"
  intents:
    study:
      description: "review cards"
      templates: |
        quiz me on {deck}
        {card_count} cards {deck} {card_order}
        only the {recall_rating} ones tagged {tag}
        Can you go through them {card_order} this time?
        I've got a bus ride ahead of me so let's do {card_count} from {deck}
        what does {card_term} mean again
        {tag} cards, {card_order}
        {deck} please, and stop after {card_count}
        turn the sound off
    grade_card:
      description: "rate or postpone a card"
      templates: |
        mark {card_term} {recall_rating}
        {recall_rating}, show it again in {snooze}
        hide {card_term} for {snooze}
        Oops, I meant to press {recall_rating}
        pause {deck} for {snooze}, I'm on holiday
        Why does {card_term} keep coming up when I said {recall_rating}?
        push everything under {tag} back {snooze}
        {card_count} new a day is too many
        I lost my streak and I definitely studied
    organise:
      description: "add or move cards"
      templates: |
        move {card_term} from {deck.source} to {deck.target}
        add {card_term} to {deck.target}
        Fill {deck.target} with the {recall_rating} cards out of {deck.source}
        tag {card_term} {tag}
        merge {deck.source} into {deck.target}
        take {card_count} out of {deck.source}
        list {deck} {card_order}
        Get rid of the {tag} label, I never use it
        {card_term} has a typo on the back

wildlife_survey:
  entities:
    species:
      aliases: ["organism"]
      descriptions: ["species observed", "the bird, beast or plant they spotted"]
      values: "barn owl | red squirrel | great crested newt | Erithacus rubecula | otter | painted lady | hedgehog | curlew | grass snake | monarch butterfly | pipistrelle | roe deer | common toad | black-tailed godwit"
    count:
      aliases: ["number seen"]
      descriptions: ["how many individuals", "the tally for the sighting"]
      pool: "number"
      values: "2 | three | 14 | a dozen | 40 | one | 150 | six | 7 | twenty | 300+ | 5 | eleven | 28"
    life_stage:
      aliases: ["age class"]
      descriptions: ["stage of life", "how grown-up the animal was"]
      closed: true
      values: "adult | adults | juvenile | juveniles | young | immature | larval | newborn | subadult"
    activity:
      aliases: ["behaviour"]
      descriptions: ["what an animal was doing", "the behaviour the volunteer watched"]
      values: "feeding | nesting | basking | calling | hunting | swimming | roosting | mating | flying over | crossing the road | resting | digging | preening | carrying food"
    habitat:
      aliases: ["terrain"]
      descriptions: ["type of habitat", "the sort of ground or vegetation it was in"]
      values: "woodland | reedbed | hedgerow | salt marsh | garden | meadow | pond | heath | riverbank | sand dunes | conifer plantation | churchyard | peat bog | roadside verge"
    grid_ref:
      aliases: ["coordinates"]
      descriptions: ["map position", "the grid reference or GPS fix for the record"]
      values: "SU 387 148 | 51.507, -0.128 | TQ3080 | NT27 73 | 44.05N 121.31W | SK123456 | 30U 699316 5710164 | -33.86 151.21 | NY 2150 0720 | H 345 678 | 48°51'N 2°21'E | sp5106 | TL 44 58 | 60.17,24.94"
    transect:
      aliases: ["survey route"]
      descriptions: ["name of a survey route", "the walk or plot the volunteer has been given"]
      values: "Long Meadow Loop | Transect 4 | Back of the Quarry | North Shore | Up the Old Railway | Plot B7 | Badger Wood East | Round the Lake | Mill to Weir | T-12 | Three Fields | Edge of Town | Canal Path | Hill 60"
    certainty:
      aliases: ["confidence"]
      descriptions: ["how sure an identification is", "whether the observer trusts their own ID"]
      closed: true
      values: "definitely | probably | possibly | maybe | certainly | likely | almost certainly | perhaps"
  intents:
    record_sighting:
      description: "submit a sighting"
      templates: |
        {count} {life_stage} {species} {activity}
        {species} at {grid_ref}
        Saw {count} {activity} by the {habitat} just after dawn
        {transect} {species} x {count}
        {certainty} {species}, only got a glimpse
        I was out with the dog and nearly trod on a {species} {activity} in the {habitat}!
        {habitat}, {grid_ref}, {life_stage}
        dead {species} on the lane near {grid_ref}
        my photo won't upload
    amend_record:
      description: "correct a record"
      templates: |
        make that {count}
        they were {life_stage}, I've checked the field guide
        The pin is in the wrong spot, should be {grid_ref}
        on second thoughts it was {certainty} a {species}
        change habitat to {habitat} for {transect}
        {certainty} {life_stage} judging by the size
        {count} of them were {activity}, the rest I couldn't see
        That one belongs on {transect}
        can landowners see my name
    plan_survey:
      description: "plan or review surveys"
      templates: |
        has anyone walked {transect} this month
        {species} records within 2km of {grid_ref}
        I can take over {transect} if it's mostly {habitat}
        Do I count {life_stage} separately?
        best month to see {species} {activity}
        {transect} is flooded, skipping it
        what lives in {habitat} round here
        Last year we had {count} on {transect}, how does that compare?
        they're {certainty} {activity} there, should we keep away

hospital_ward_porters:
  entities:
    location:
      aliases: ["ward", "department"]
      descriptions: ["place in a hospital", "where a porter picks up or drops off"]
      values: "Ward 7 | Radiology | ICU | Theatre 3 | A&E | Discharge Lounge | Nightingale Ward | MRI | 4 West | Outpatients B | Labour and Delivery | Pathology | Care of the Elderly | Endoscopy | Main Reception"
      roles:
        pickup: "where the job starts"
        dropoff: "where the job ends"
    patient:
      aliases: ["patient name"]
      descriptions: ["person being moved", "name of the patient the porter is collecting"]
      pool: "person"
      values: "Mr Hussain | Doris Webb | Mrs. Kaplan | John Okon | Ana Lima | Ms Frost | Peter Novak | Baby Singh | Eileen Murphy | Mr Zhou | T. Bright | Amina Yusuf | George King | Miss Dale"
    hospital_number:
      aliases: ["MRN"]
      descriptions: ["patient record number", "the id on the wristband"]
      values: "H4471902 | 00318842 | MRN-55120 | K 221 904 | 7719034 | RX1/88213 | u902114 | 44-18-207 | D0093318 | 610 442 | A77120B | 3300981 | W-10458 | 12009934"
    transport:
      aliases: ["conveyance"]
      descriptions: ["what a patient travels on", "how they need to be moved"]
      closed: true
      values: "wheelchair | chair | bed | trolley | stretcher | gurney | cot | bariatric chair"
    urgency:
      aliases: ["priority"]
      descriptions: ["how soon a job is needed", "the word staff use to say how much of a rush it is"]
      closed: true
      values: "urgent | routine | stat | ASAP | non-urgent | emergency | low priority | immediate"
    cargo:
      aliases: ["item"]
      descriptions: ["thing to be carried", "equipment or supplies that need fetching"]
      values: "oxygen cylinder | blood samples | infusion pump | clean linen | case notes | drip stand | air mattress | platelets | ECG machine | sharps bins | commode | bladder scanner | meal trays | box of gloves"
    precaution:
      aliases: ["alert"]
      descriptions: ["care needed with a patient", "what the porter should know about the patient before arriving"]
      values: "confused | infectious | nil by mouth | hard of hearing | sedated | unsteady | in isolation | non weight bearing | agitated | partially sighted | prone to falls | on a monitor | drowsy | neutropenic"
  intents:
    move_patient:
      description: "request a patient move"
      templates: |
        {patient} {location.pickup} to {location.dropoff} {transport}
        {urgency} {transport} to {location.pickup} please
        {location.dropoff} are ready for {patient}, she's in {location.pickup}
        {hospital_number} going to {location.dropoff}, {precaution}
        Heads up, he's {precaution} so send two people
        Could someone bring {patient} back from {location.pickup} when they get a minute?
        {patient} {hospital_number} {urgency}
        needs a {transport}, patient is {precaution}
        how many porters are on tonight
    move_item:
      description: "request a delivery"
      templates: |
        {cargo} to {location.dropoff} {urgency}
        collect {cargo} from {location.pickup}
        We need the {cargo} up in {location.dropoff}, I think {location.pickup} borrowed it
        {cargo} for {hospital_number}
        spare {transport} anywhere near {location}?
        Take the {cargo} along with {patient}.
        it's {urgency}, the consultant is waiting on the {cargo}
        leave the {cargo} outside the door as the lady is {precaution}
        lift 2 is broken again
    update_job:
      description: "chase or change a job"
      templates: |
        eta for {hospital_number}
        cancel {patient}, scan's been put off
        change job 41 to {urgency}
        Wrong way round! FROM {location.pickup} TO {location.dropoff}
        they turned up with a {transport} and nobody told them she's {precaution}
        {location.pickup} has been waiting forty minutes
        wristband actually reads {hospital_number}
        divert to {location.dropoff}
        Has {patient} arrived in {location.dropoff} yet?

research_computing:
  entities:
    job_name:
      aliases: ["run name"]
      descriptions: ["name of a compute job", "whatever the researcher called their batch run"]
      values: "md_run_04 | final final v2 | align-reads | test of the new mesh | sweep_lr_0.01 | Climate Baseline | fold all proteins | job.sh | thesis ch3 rerun | bootstrap1000 | please work | GWAS-height | one more try | nbody_big"
    queue:
      aliases: ["partition"]
      descriptions: ["cluster queue", "which partition the job runs on"]
      values: "gpu | short | highmem | debug | long | batch | a100-shared | interactive | general | preempt | bigmem2 | cpu_7day | teaching | overnight"
      roles:
        current: "the queue the job is in"
        wanted: "the queue it should go to"
    memory:
      aliases: ["RAM"]
      descriptions: ["amount of memory", "how much RAM to ask the scheduler for"]
      values: "64GB | 8G | 512 MB | 1TB | 128 gigs | 32 GiB | 4000M | sixteen gig | 256g | 2 GB | 96GB | half a terabyte | 48 gigabytes | 750G"
    cores:
      aliases: ["CPU count"]
      descriptions: ["number of processor cores", "how many CPUs the run wants"]
      pool: "number"
      values: "4 | 16 | 128 | eight | 32 | 2 | 1024 | sixty-four | 48 | 12 | 256 | twenty | 96 | 6"
    walltime:
      aliases: ["time limit"]
      descriptions: ["maximum run time", "how long the job may run before it's killed"]
      pool: "duration"
      values: "4 hours | 48:00:00 | 2 days | 30 min | 12h | a week | 1-12:00 | ninety minutes | 72 hrs | 00:15:00 | three days | 8 hours | 10m | 36 hours"
    software:
      aliases: ["module", "package"]
      descriptions: ["scientific program", "the application they need loaded or installed"]
      values: "GROMACS | MATLAB R2024a | Python 3.12 | OpenFOAM | samtools | R | Gaussian 16 | Quantum ESPRESSO | CUDA 12.4 | Stata | BLAST+ | Julia | ANSYS Fluent | gcc/13.2"
    job_state:
      aliases: ["status"]
      descriptions: ["state of a job", "what the scheduler says the run is doing"]
      closed: true
      values: "running | queued | pending | failed | finished | completed | stuck | held | timed out | cancelled"
    job_action:
      aliases: ["operation"]
      descriptions: ["what to do to a job", "the verb for what should happen to the run"]
      closed: true
      values: "kill | stop | restart | resubmit | pause | resume | requeue | release | abort"
  intents:
    submit_job:
      description: "start a job"
      templates: |
        {cores} cores {memory} {walltime} {queue}
        run {job_name} with {software} on {cores} cpus
        Can I get {memory} on a single node?
        submit {job_name} to {queue}, limit {walltime}
        I'm new to all this and my supervisor said {software} would need about {memory}, which queue is that
        is {software} installed
        {software} template for {cores} cores
        will {queue} let me go for {walltime}
        my scratch folder is full
    control_job:
      description: "change a job"
      templates: |
        {job_action} {job_name}
        move {job_name} from {queue.current} to {queue.wanted}
        Please {job_action} everything that's {job_state}
        {queue.wanted} looks empty, get me out of {queue.current}
        extend {job_name} by {walltime}
        {job_action} it with {memory} this time
        No no, don't {job_action} that one, I meant {job_name}
        been {job_state} in {queue.current} all day, would {queue.wanted} be quicker?
        how do I {job_action} a {software} array job
    check_job:
      description: "ask about jobs"
      templates: |
        is {job_name} {job_state}
        {job_state} jobs on {queue}
        Why does it say {job_state} when I only asked for {cores} cores?
        {job_name} log
        {software} crashed even with {memory}
        what would {cores} cores for {walltime} cost my group
        Email me once {job_name} has left the queue.
        everything using {software} shows {job_state} since the upgrade
        is there maintenance this weekend
