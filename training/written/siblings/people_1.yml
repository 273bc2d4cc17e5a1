picture_book_credits:
  entities:
    author: [person, "writer | written_by", "person who wrote the text", "who the story is by"]
    illustrator: [person, "artist | drawn_by", "person who made the pictures", "who did the artwork"]
    translator: [person, "translated by | translation_credit", "person who put it into another language", "who produced the translated text"]
    dedicatee: [person, "dedication | dedicated_to", "person the work is dedicated to", "who is honoured on the first page"]
  templates: |
    words {author} pictures {illustrator}
    {illustrator} did the watercolours
    {translator} rendered it from the Swedish
    penned by {author} in memory of {dedicatee}
    the flyleaf should read for {dedicatee}
    {illustrator} drew what {author} dreamed up
    English version is {translator}'s work
    {author} wrote it for {dedicatee}
    my editor {~person} says to credit {translator} for the French
    sketches are by {illustrator}, not {!illustrator}
    it's {author}'s story
    {translator} turned {author}'s rhymes into German
    add {illustrator}, she painted every spread
house_sale_parties:
  entities:
    buyer: [name, "purchaser | new_owner", "person acquiring the property", "who pays for the house"]
    seller: [name, "vendor | current_owner", "person giving up the property", "who receives the price"]
    agent: [name, "broker | realtor", "person handling the sale", "the intermediary on commission"]
    property: [street_address, "address | listing", "address of the house", "the home changing hands"]
  templates: |
    {seller} sold {property} to {buyer}
    {buyer} bought {property} from {seller}
    {agent} is showing people round
    {buyer} has put in an offer
    {seller} has turned down an offer
    listed through {agent} on behalf of {seller}
    keys to {property} go to {buyer} on completion
    {agent} gets two percent
    {seller}, who's lived there thirty years, wants a quick deal
    surveyor {~name} says {buyer}'s mortgage should be fine
    {agent} is marketing it now, not {!agent}
    {buyer} is being sold the place by {seller}
home_care_visit:
  entities:
    patient: [name, "client | service_user", "person receiving care", "who is being looked after"]
    carer: [name, "caregiver | aide", "person giving daily care", "who visits to help"]
    doctor: [name, "GP | physician", "the medical practitioner", "who prescribes and diagnoses"]
    observation: ["seemed confused about what day it was | left ankle is badly swollen | hardly touched any breakfast | new bruise on the right forearm | short of breath on the stairs | much brighter than last week | refused the evening tablets | has a rattling cough", "note | concern", "what was noticed during the visit", "remark on the client's condition"]
  templates: |
    {carer} bathed {patient} this morning
    {patient} was helped to dress by {carer}
    {doctor} upped the dose
    {patient}: {observation}
    {carer} reports {observation}, please let {doctor} at the surgery know
    {patient} had a fall
    who's doing the lunch calls, is it {carer}
    {doctor} diagnosed {patient} with shingles
    her son {~name} says {carer} never turned up to make tea
    {observation} - that's about {patient}, not {!patient}
    prescription signed {doctor}
    {patient} relies on {carer} for meals
informal_loans:
  entities:
    lender: [first_name, "creditor | owed_to", "person who lent the money", "who should be paid back"]
    borrower: [first_name, "debtor | owed_by", "person who owes the money", "who has to pay back"]
    amount: [money, "sum | debt", "size of the debt", "how much was lent"]
  templates: |
    {borrower} owes {lender} {amount}
    {lender} lent {borrower} {amount}
    {borrower} borrowed {amount} off {lender}
    {lender} is owed {amount}
    {lender} spotted me at lunch
    I spotted {borrower} at lunch
    {borrower} still hasn't paid me back
    I still haven't paid {lender} back
    at {~first_name}'s party {lender} fronted {amount} for {borrower}
    {borrower} is in the red with {lender}
    it's {amount} not {!amount} that {borrower} has to cough up
    the meal was {~money} and {lender} covered my share
    write off what {borrower} had from me
code_review_people:
  entities:
    submitter: [first_name, "author | opened_by", "person who wrote the change", "who opened the pull request"]
    reviewer: [first_name, "approver | reviewed_by", "person who checks the change", "who is asked to read it"]
    merger: [first_name, "merged by | integrator", "person who merged the change", "who put it on the main branch"]
    change_id: [code, "PR number | changeset", "identifier of the change", "which pull request"]
  templates: |
    get {reviewer} to look over {submitter}'s patch
    {submitter} wants eyes on {change_id}
    {merger} landed {change_id}
    {reviewer} left nine comments
    {submitter} addressed the comments
    lgtm from {reviewer}, then {merger} hit the button
    everything {submitter} pushed up this week
    {change_id} is waiting on {reviewer}
    squashed into main by {merger}
    {~first_name} is on leave so have {reviewer} vet it
    anyone but {!reviewer} to check it, say {reviewer}
    {reviewer} rejected what {submitter} sent in for ticket {~code}
gift_order_people:
  entities:
    giver: [name, "sender | from_name", "person the gift is from", "who signs the card"]
    recipient: [name, "to_name | giftee", "person the gift is for", "who receives it"]
    card_text: ["happy birthday you old goat | thinking of you at this hard time | thanks for everything this year | congratulations on the new house | get well soon, we miss you | sorry I forgot again | with all our love on your big day | good luck in the new job", "message | greeting", "words printed on the card", "the note sent with the gift"]
  templates: |
    to {recipient} from {giver}
    sign it {giver}
    it's a surprise for {recipient}
    write {card_text} love {giver}
    {giver} is treating {recipient}
    {recipient} is being treated by {giver}
    {recipient} turns forty so put {card_text}
    on behalf of {giver} please
    leave it with the porter {~name}, marked for {recipient}
    {card_text}
    address it to {recipient}, not {!recipient}
    {recipient} mustn't find out that {giver} paid
    {giver} here, can the tag say {card_text}
workplace_grievance:
  entities:
    complainant: [name, "reporter | raised_by", "person making the complaint", "who says they were wronged"]
    respondent: [name, "accused | subject", "person the complaint is about", "whose behaviour is questioned"]
    witness: [name, "observer | bystander", "person who saw it", "who can confirm the account"]
    investigator: [name, "case owner | handler", "person looking into the case", "who runs the inquiry"]
  templates: |
    {respondent} shouted at {complainant} in front of {witness}
    {complainant} was belittled by {respondent}
    {witness} overheard the whole thing
    {investigator} will do the interviews
    I want to report {respondent}
    {complainant} has come forward
    hand the file to {investigator}, {complainant} agrees
    {witness} was at the next desk and can back me up
    allegations against {respondent} are being probed by {investigator}
    {complainant} accuses {respondent}
    it was {respondent} who did it, not {!respondent}
    I sit with {~name} normally but that day only {witness} saw
school_collection:
  entities:
    pupil: [first_name, "child | student", "child being collected", "who goes home"]
    collector: [first_name, "picked up by | authorised_adult", "adult fetching the child", "who comes to the gate"]
    teacher: [last_name, "class teacher | tutor", "surname of the teacher", "who takes the class"]
    family_name: [last_name, "surname | pupil_last_name", "the child's surname", "last name of the pupil"]
  templates: |
    {collector} is fetching {pupil} today
    {pupil} is going home with {collector}
    {pupil} {family_name} in Miss {teacher}'s class
    let Mr {teacher} know please
    {collector} will be at the gate, red coat
    {pupil} needs to leave after lunch
    the {family_name} twins can be released to {collector}
    {family_name}, {pupil}. taught by {teacher}
    hi it's {~first_name}, I'm stuck so {collector} is driving over
    not {!collector} today, {collector} does pickup
    he's on the register under {family_name}
    {teacher} has {pupil} for maths last period
referral_bonus:
  entities:
    referrer: [name, "recommended by | advocate", "existing member who made the recommendation", "who earns the bonus"]
    new_member: [name, "referee | invited", "person who was brought in", "who joins on the recommendation"]
    bonus: [money, "reward | credit", "amount of the referral reward", "what is paid for the introduction"]
  templates: |
    {referrer} told me about you
    I told {new_member} about you
    {new_member} signed up with {referrer}'s link
    {referrer} brought in {new_member}, so {bonus} please
    where's my {bonus} for {new_member}
    heard of it through {referrer}
    {new_member} was talked into it by {referrer}
    {new_member} spent {~money} already, doesn't that unlock the {bonus}
    {referrer} sent me
    your agent {~name} promised {bonus} once {new_member} joined
    credit {referrer} for it and not {!referrer}
    invite {new_member}
estate_probate:
  entities:
    deceased: [person, "decedent | late", "person who has died", "whose account is being closed"]
    next_of_kin: [person, "survivor | closest relative", "closest living relative", "the bereaved family contact"]
    funeral_director: [person, "undertaker | mortician", "person arranging the funeral professionally", "who handles the burial"]
  templates: |
    {deceased} passed last week
    {deceased} is survived by {next_of_kin}
    {next_of_kin} is the widow
    {funeral_director} is supplying the coffin and the cars
    {next_of_kin} lost her husband {deceased}
    the late {deceased} had a phone line with you
    the body is with {funeral_director} at the chapel of rest
    send condolences and paperwork to {next_of_kin}
    registrar {~person} issued the certificate for {deceased}
    {funeral_director} is laying {deceased} to rest
    only living child is {next_of_kin}, not {!next_of_kin}
    {next_of_kin} hired {funeral_director}
mentoring_pairs:
  entities:
    mentor: [name, "coach | senior", "person giving guidance", "the experienced one of the pair"]
    mentee: [name, "learner | junior", "person receiving guidance", "the newcomer of the pair"]
    goal: ["get better at speaking in public | move into people management | learn to say no to stakeholders | pass the chartership exam | find their way round the codebase | write clearer proposals | build a network outside the team | prepare for a promotion panel", "objective | focus", "what the mentoring should achieve", "aim of the pairing"]
  templates: |
    {mentor} is taking {mentee} under her wing
    {mentee} shadows {mentor}
    {mentee} would like to {goal}
    {mentor} has twenty years to share and a free slot
    can {mentor} help someone {goal}
    {mentee} learns from {mentor}
    {mentor} teaches {mentee}
    find somebody to show {mentee} the ropes
    {~name} in HR suggested I be coached by {mentor}
    aim is to {goal}, trainee {mentee}
    I'd rather be advised by {mentor} than {!mentor}
    {mentee} looks up to {mentor}
ticket_handover:
  entities:
    previous_owner: [first_name, "from_agent | old assignee", "agent who had the ticket", "who is being taken off it"]
    new_owner: [first_name, "to_agent | new assignee", "agent who gets the ticket", "who works on it from now"]
    requester: [first_name, "customer | raised_by", "person who asked for help", "who opened the ticket"]
    ticket: [code, "case number | ref", "identifier of the ticket", "the support case"]
  templates: |
    {new_owner} takes over from {previous_owner}
    {previous_owner} hands over to {new_owner}
    get {ticket} off {previous_owner}'s plate
    put {ticket} on {new_owner}'s plate
    {requester} logged it and is getting impatient
    {new_owner} replaces {previous_owner} on the one {requester} sent in
    {previous_owner} is leaving, redistribute
    {new_owner} inherits {ticket}
    {requester} can't print, asset tag {~code}, give it to {new_owner}
    route to {!new_owner}. scratch that, {new_owner}
    {previous_owner} is being relieved by {new_owner}
    {~first_name} mentioned that {requester} still needs our help
court_filing:
  entities:
    plaintiff: [last_name, "claimant | petitioner", "party bringing the case", "who is suing"]
    defendant: [last_name, "respondent | sued_party", "party the case is against", "who is being sued"]
    judge: [last_name, "presiding | magistrate", "who hears the case", "the judicial officer"]
    counsel: [last_name, "attorney | lawyer", "who represents a party", "the advocate on record"]
  templates: |
    {plaintiff} v {defendant}
    {defendant} is being taken to court by {plaintiff}
    listed before {judge}
    {counsel} appears for us
    {plaintiff} seeks damages
    {defendant} denies liability
    {judge} adjourned after {counsel} objected
    serve the summons on {defendant}
    {plaintiff}, represented by {counsel}, filed on Monday
    the clerk {~last_name} says {judge} will rule next week
    {judge} is on the bench, not {!judge}
    suit against {defendant} brought by {plaintiff}
guest_registration:
  entities:
    given_name: [first_name, "first name | forename", "the visitor's first name", "personal name of the guest"]
    surname: [last_name, "last name | family_name", "the visitor's last name", "family name of the guest"]
    host: [name, "visiting | contact_person", "employee being visited", "who the guest has come to see"]
    employer: [company, "organisation | visitor_company", "company the visitor comes from", "who the guest works for"]
  templates: |
    {given_name} {surname} for {host}
    here to see {host}
    {surname} {given_name}, surname first
    I'm {given_name} from {employer}
    {host} is expecting {given_name} {surname}
    {given_name} {surname} {employer}
    badge for Dr {surname} of {employer} please
    tell {host} that {given_name} is downstairs
    {~name} on security sent me over, my appointment's with {host}
    it's {surname}, you've typed {!surname}
    {host} invited me, the name's {surname}
    used to be at {~company}, representing {employer} today
maiden_name_change:
  entities:
    former_surname: [last_name, "maiden name | old_name", "surname used before", "the name being dropped"]
    new_surname: [last_name, "married name | new_name", "surname used from now on", "the name being adopted"]
    first_name: [first_name, "given name | forename", "the customer's first name", "personal name"]
  templates: |
    {first_name} {new_surname} née {former_surname}
    I'm no longer {former_surname}
    I'm now {new_surname}
    card still says {former_surname}
    took my wife's name, {new_surname}
    you have me as {first_name} {former_surname}, should be {new_surname}
    {new_surname}, formerly {former_surname}
    going back to {new_surname} after the divorce
    solicitor Mr {~last_name} did the deed poll, goodbye {former_surname}
    change to {!new_surname} oops I mean {new_surname}
    {first_name} here, was {former_surname} till June
    {former_surname} becomes {new_surname}
supply_chain_parties:
  entities:
    manufacturer: [company, "maker | produced_by", "company that makes the goods", "the factory's owner"]
    carrier: [company, "haulier | shipper", "company that transports the goods", "who moves the load"]
    customer: [company, "consignee | buyer", "company that ordered the goods", "who receives the shipment"]
    insurer: [company, "underwriter | covered_by", "company insuring the load", "who pays if it is lost"]
  templates: |
    {carrier} is trucking it to {customer}
    built by {manufacturer}
    {customer} ordered forty pallets of {manufacturer} valves
    {insurer} carries the risk
    {carrier} lost the container, claim on our {insurer} policy
    {manufacturer}'s assembly line is down
    {customer} wants to know where their stuff is
    the driver from {carrier} is at the dock
    premium goes to {insurer}
    {~company} audited the plant where {manufacturer} moulds them
    ship with {carrier}, never {!carrier}
    {manufacturer} to {customer} via {carrier}
acquisition_news:
  entities:
    acquirer: [company, "buyer | parent", "company making the purchase", "who takes control"]
    target: [company, "acquired | subsidiary", "company being bought", "who is taken over"]
    adviser: [company, "bank | consultant", "firm advising on the deal", "who helps arrange it"]
    deal_value: [money, "price | consideration", "price of the takeover", "what is paid for the company"]
  templates: |
    {acquirer} snaps up {target} for {deal_value}
    {target} snapped up by {acquirer}
    is {target} for sale
    is {acquirer} on a shopping spree
    {adviser} did the due diligence
    {target} now belongs to {acquirer}
    {deal_value} bid for {target}, brokered by {adviser}
    {acquirer} owns {target} now?
    with revenue of {~money}, {target} fetched {deal_value}
    {acquirer} retained {adviser} for the paperwork
    they swallowed {target}, not {!target}
    {~company} reported that {acquirer} raised its offer
career_move:
  entities:
    past_employer: [company, "previous company | ex_employer", "where the candidate used to work", "a former workplace"]
    current_employer: [company, "present company | works_at", "where the candidate works now", "today's workplace"]
    current_role: [job, "occupation | job_now", "the job the candidate has", "present position"]
    desired_role: [job, "target job | looking_for", "the job the candidate seeks", "position applied for"]
  templates: |
    {current_role} hoping to become a {desired_role}
    I left {past_employer} for {current_employer}
    any {desired_role} openings
    been a {current_role} at {current_employer} for years
    was at {past_employer} for years
    ex {past_employer}
    retraining as a {desired_role}, tired of being a {current_role}
    please don't contact {current_employer}, my boss doesn't know
    my dad was a {~job} but I dream of {desired_role} work
    {past_employer} laid me off, {current_employer} took me on
    show {desired_role} jobs, no more {!desired_role} ads
    I pay the bills as a {current_role}
policy_relatives:
  entities:
    insured: [relative, "covered person | life_assured", "relative whose life is insured", "who the policy covers"]
    beneficiary: [relative, "payee | nominee", "relative who gets the payout", "who receives the money"]
    premium_payer: [relative, "payer | funded_by", "relative paying the premiums", "whose account the instalments leave"]
  templates: |
    if my {insured} dies my {beneficiary} should get it all
    cover for my {insured}
    my {premium_payer} foots the monthly bill
    lump sum to my {beneficiary}
    take the direct debit from my {premium_payer}
    my {beneficiary} collects should anything happen to my {insured}
    my {premium_payer} is funding a plan on my {insured}'s life
    does my {insured} need a medical
    my {~relative} reckons I should leave it to my {beneficiary}
    name my {beneficiary} to inherit instead of my {!beneficiary}
    {premium_payer} pays in, {beneficiary} gets paid out
    I want my {beneficiary} provided for
portrait_archive:
  entities:
    photographer: [person, "shot by | creator", "person who took the picture", "who was behind the camera"]
    sitter: [person, "subject | depicted", "person in the picture", "who is shown"]
    donor: [person, "gift of | provenance", "person who gave it to the archive", "who donated the print"]
  templates: |
    a portrait of {sitter}
    a portrait by {photographer}
    a portrait from {donor}'s bequest
    {sitter} posing for {photographer}
    {photographer} captured {sitter} on the steps
    {donor} left us the album
    that's {sitter} in the hat
    kindly presented to the museum by {donor}
    curator {~person} thinks {photographer} pressed the shutter
    it shows {sitter}, not {!sitter}
    anything through {photographer}'s lens
    {donor} handed in a snap of {sitter}
