road_collision_parties:
  entities:
    at_fault_driver: [name, "liable party | responsible", "driver who caused the crash", "who is to blame"]
    injured_person: [name, "casualty | hurt", "person who was hurt", "who needed treatment"]
    attending_officer: [last_name, "police officer | constable", "officer who came to the scene", "who wrote the police report"]
    account: ["pulled out of a side road without looking | went straight through a red light | reversed into me in the car park | drifted across the centre line | opened a door into the cycle lane | skidded on ice at the roundabout | was texting and didn't brake | overtook on a blind bend", "what happened | cause", "what the driver did", "how the crash came about"]
  templates: |
    {at_fault_driver} {account}
    {injured_person} was taken off in an ambulance
    {at_fault_driver} ran into {injured_person}
    {injured_person} was run into by {at_fault_driver}
    PC {attending_officer} took statements
    {attending_officer} breathalysed {at_fault_driver} at the roadside
    so the other guy {account} and now {injured_person} has whiplash and can't work
    {at_fault_driver} admitted it was all down to him
    my passenger {~name} is fine but {injured_person} broke a wrist
    the cop was called {attending_officer}, not {!attending_officer}
    she {account}, {attending_officer} has it in his notebook
    poor {injured_person} is still in plaster
    dashcam proves {at_fault_driver} caused it
hiring_panel:
  entities:
    candidate: [name, "applicant | interviewee", "person applying for the job", "who is being assessed"]
    interviewer: [name, "assessor | panel_member", "person conducting the interview", "who asks the questions"]
    reference: [name, "referee | vouched_by", "person who vouches for the applicant", "a former boss giving a character"]
    position: [job, "vacancy | role", "job being filled", "the opening"]
  templates: |
    {interviewer} grilled {candidate} for an hour
    {candidate} impressed {interviewer}
    {candidate} is up for the {position} post
    {reference} speaks very highly of her
    ring {reference} to check what {candidate} was like to manage
    I still need {interviewer}'s scorecard
    I still need {candidate}'s CV
    glowing letter from {reference} for our would-be {position}
    he's a {~job} at present and wants the {position} opening
    offer it to {candidate} and turn down {!candidate}
    {interviewer} will run the second round
    she put down {reference}, her old supervisor
    recruiter {~name} says {candidate} has withdrawn
lease_signatories:
  entities:
    landlord: [person, "lessor | owner", "person who owns and lets the home", "who collects the rent"]
    tenant: [person, "lessee | renter", "person who rents the home", "who lives there"]
    guarantor: [person, "cosigner | surety", "person who pays if the renter does not", "who backs the lease"]
  templates: |
    {tenant} rents from {landlord}
    {landlord} rents to {tenant}
    {guarantor} will cover it if I default
    {tenant} is two months behind
    {landlord} won't fix the boiler
    {landlord} is evicting {tenant}
    my uncle {guarantor} has agreed to stand behind the agreement as I have no credit history
    go after {guarantor} since {tenant} has vanished
    letting agent {~person} forwards the rent to {landlord}
    {tenant} moves in next week
    backed by {guarantor}, no longer {!guarantor}
    the flat belongs to {landlord}
    {tenant} tenant {guarantor} guarantor
power_of_attorney:
  entities:
    principal: [name, "account holder | donor", "person whose affairs are managed", "who is being acted for"]
    representative: [name, "attorney | proxy", "person acting for someone else", "who has the authority"]
    notary: [name, "certified by | commissioner", "official who certified the document", "who stamped and witnessed it"]
  templates: |
    I'm calling on behalf of {principal}
    {representative} will be calling on my behalf
    {representative} acts for {principal}
    {principal} has authorised {representative}
    sworn before {notary}
    {principal} has dementia and can't manage the bills any more so I've taken over
    let {representative} sign for me
    it bears {notary}'s seal
    {notary} certified that {principal} understood what she was granting
    your colleague {~name} refused to talk to {representative} despite the mandate
    I appoint {representative}, and not {!representative}
    {principal}'s money, {representative}'s signature
chess_ladder:
  entities:
    winner: [first_name, "victor | won", "player who won the game", "who came out on top"]
    loser: [first_name, "defeated | lost", "player who lost the game", "who was beaten"]
    arbiter: [first_name, "referee | adjudicator", "person who supervised the game", "who ruled on disputes"]
  templates: |
    {winner} beat {loser}
    {loser} lost to {winner}
    {loser} resigned on move thirty
    {winner} found a lovely mate
    {arbiter} was officiating
    {loser} was crushed by {winner} with {arbiter} keeping an eye on the clocks
    {loser}'s flag fell
    {winner} outplayed me
    I outplayed {loser}
    {arbiter} ruled the move illegal so the point goes to {winner}
    {~first_name} made the tea while {winner} wiped the floor with {loser}
    no match for {winner}, was he
    it was {winner} that won, you've entered {!winner}
    {loser} blundered the queen and that was that
surgery_team:
  entities:
    surgeon: [last_name, "operator | consultant", "doctor who operates", "who holds the scalpel"]
    anaesthetist: [last_name, "anesthesiologist | sedation", "doctor who gives the anaesthetic", "who keeps the patient unconscious"]
    referring_doctor: [last_name, "referrer | family_doctor", "doctor who sent the patient", "who made the referral"]
    patient_surname: [last_name, "patient | last name", "surname of the person operated on", "who is having the operation"]
  templates: |
    Dr {anaesthetist} is putting me under
    Dr {surgeon} is taking out my gallbladder
    Dr {referring_doctor} sent me to you
    {patient_surname} is nil by mouth from midnight
    {surgeon} cutting, {anaesthetist} on gas
    {referring_doctor} wrote to {surgeon} about Mrs {patient_surname}'s hip
    epidural by {anaesthetist}
    {patient_surname} is being opened up by {surgeon}
    nurse {~last_name} said {surgeon} did the stitches herself
    it was my own GP {referring_doctor} who passed me on, not {!referring_doctor}
    wheel Mr {patient_surname} down
    will {anaesthetist} give me something for the nausea when I come round
dog_pedigree:
  entities:
    puppy_name: [first_name, "offspring | registered_name", "name of the young dog", "the dog being registered"]
    sire: [first_name, "father | stud", "the dog's father", "male parent"]
    dam: [first_name, "mother | bitch", "the dog's mother", "female parent"]
    breeder: [last_name, "kennel owner | bred_by", "who bred the litter", "surname of the breeder"]
    owner: [last_name, "keeper | purchaser", "who owns the dog now", "surname of the present owner"]
  templates: |
    {puppy_name} by {sire} out of {dam}
    {dam} gave birth to six
    {sire} fathered the litter
    we've named the runt {puppy_name}
    the {owner} family bought her from Mrs {breeder}
    {puppy_name} has {sire}'s ears, he's the dad
    {dam} is still nursing {puppy_name}
    {breeder} raised the litter and sold him on to {owner}
    vet {~last_name} chipped {puppy_name} at eight weeks
    mum is {dam}, not {!dam}
    goes to his forever home with Mr {owner}
    born at the {breeder} kennels
    {sire} covered {dam} in March
reporting_line:
  entities:
    manager: [name, "boss | supervisor", "person in charge", "who is reported to"]
    direct_report: [name, "subordinate | team member", "person being managed", "who reports to the other"]
    deputy: [name, "stand-in | delegate", "person who covers in the manager's absence", "who acts up temporarily"]
  templates: |
    {direct_report} reports to {manager}
    {manager} oversees {direct_report}
    move {direct_report} under {manager}
    put {manager} over {direct_report}
    {deputy} holds the fort while {manager} is away
    I answer to {manager}
    {direct_report} answers to me
    when I'm off, approvals go to {deputy}
    the org chart that {~name} drew has {direct_report} in the wrong team
    {deputy} is filling in for the summer
    my line is {manager} now, it hasn't been {!manager} since May
    {manager} does {direct_report}'s appraisal, or failing that {deputy}
paper_citation:
  entities:
    citing_author: [last_name, "cited by | later_paper", "author who makes the citation", "whose paper refers to the other"]
    cited_author: [last_name, "source | referenced", "author who is cited", "whose work is referred to"]
    editor: [last_name, "edited by | volume_editor", "editor of the volume", "who compiled the collection"]
    publication_year: [year, "published | year", "year the paper came out", "date of publication"]
  templates: |
    does {citing_author} cite {cited_author}
    {cited_author} is quoted by {citing_author}
    who has built on {cited_author} {publication_year}
    what's in {citing_author}'s bibliography
    in a collection put together by {editor}
    {citing_author} leans heavily on {cited_author}
    {editor} (ed.) {publication_year}
    I started my thesis in {~year} and only now found {cited_author} in a footnote
    appeared {publication_year} in the handbook that {editor} compiled
    the reference is to {cited_author}, not {!cited_author}
    {citing_author} name-checks half the field
    it went to press in {publication_year}
wedding_roles:
  entities:
    bride: [first_name, "wife to be | bride_name", "the woman getting married", "name of the bride"]
    groom: [first_name, "husband to be | groom_name", "the man getting married", "name of the groom"]
    officiant: [first_name, "celebrant | registrar", "person conducting the ceremony", "who marries the couple"]
    ring_bearer: [first_name, "page | carries_rings", "person who brings the rings", "who looks after the rings"]
  templates: |
    {bride} takes {groom} as her husband
    {groom} takes {bride} as his wife
    {officiant} will lead the vows
    little {ring_bearer} carries the cushion
    {bride}'s father is giving her away
    {groom} and his best man arrive first
    {officiant} pronounces them married after {ring_bearer} brings up the bands
    {bride} needs time for the veil
    cousin {~first_name} is doing a reading then {officiant} does the legal bit
    trust {ring_bearer} with the rings, never {!ring_bearer}
    {groom}'s stag do is the week before
    we're being wed by {officiant}
carpool:
  entities:
    driver: [first_name, "lift giver | car_owner", "person who drives", "who gives the lift"]
    passenger: [first_name, "rider | lift_taker", "person who gets a lift", "who rides along"]
    morning_time: [clock_time, "outbound | leave_home", "time of the trip to work", "when they set off"]
    evening_time: [clock_time, "return | leave_work", "time of the trip home", "when they head back"]
  templates: |
    {driver} is taking {passenger}
    {passenger} is going with {driver}
    {passenger} needs a ride in at {morning_time}
    {driver} has two spare seats heading home at {evening_time}
    there {morning_time} back {evening_time}
    I'll pick {passenger} up
    {driver} will pick me up
    {passenger} owes {driver} petrol money
    shift starts {~clock_time} so wheels rolling to the office by {morning_time}
    leaving the works car park {evening_time}, not {!evening_time}
    {driver}'s at the wheel this week
    {evening_time} for the return leg
parcel_left_with_neighbour:
  entities:
    addressee: [last_name, "recipient | parcel_for", "who the parcel is meant for", "surname on the label"]
    accepted_by: [last_name, "signed by | neighbour", "who took the parcel in", "surname of the person holding it"]
    own_number: [small_number, "house number | delivery_number", "house the parcel was addressed to", "the intended door"]
    left_at_number: [small_number, "neighbour number | held_at", "house where it was left", "the door that has it now"]
  templates: |
    {accepted_by} took in a box for {addressee}
    meant for {own_number}, went to {left_at_number}
    I'm at {own_number} and the card says try {left_at_number}
    signature reads {accepted_by}, who's that
    label reads {addressee}
    {accepted_by} at {left_at_number} is minding it
    {addressee} at {own_number} wasn't in
    knocked {~small_number} times then gave it to number {left_at_number}
    it's with {accepted_by}, not {!accepted_by}
    {addressee}'s package is sitting in {accepted_by}'s porch
    we live at {own_number}
    your driver dumped it at {left_at_number}
art_attribution:
  entities:
    painter: [person, "artist | by", "who made the painting", "creator of the work"]
    patron: [person, "commissioned by | client", "who ordered and paid for the painting", "the person it was made for"]
    influence: [person, "in the style of | after", "artist whose manner it follows", "who inspired the work"]
    restorer: [person, "conservator | cleaned_by", "who repaired the painting", "person who conserved it"]
  templates: |
    painted by {painter}
    painted for {patron}
    painted after {influence}
    {patron} hired {painter} to do the ceiling
    {restorer} removed the yellow varnish
    you can see {painter} imitating {influence} in the sky
    {restorer} spent a year undoing the damage to {painter}'s canvas
    {patron} paid two hundred guineas to have it done
    owes a lot to {influence}
    the dealer {~person} swears it's {painter}'s own hand
    relined and retouched by {restorer}
    it's a genuine {painter}, not a {!painter}
    made at {patron}'s request
theatre_casting:
  entities:
    outgoing_actor: [name, "replaced | indisposed", "actor who is not performing", "who has dropped out"]
    understudy: [name, "replacement | cover", "actor who steps in", "who takes over the part"]
    character: [first_name, "part | role", "name of the character", "the role in the play"]
    director: [name, "staged by | production_lead", "who directs the play", "person running rehearsals"]
  templates: |
    {understudy} goes on for {outgoing_actor} tonight
    {outgoing_actor} has laryngitis
    {understudy} as {character}
    {character} will be played by {understudy} as {outgoing_actor} is unwell
    {director} wants an extra run-through
    {director} has recast {character}
    {outgoing_actor} bows out and {understudy} gets her big chance
    {~name} in wardrobe needs to refit the {character} costume for {understudy}
    blocking notes from {director}
    {understudy} is stepping up, not {!understudy}
    we've lost {outgoing_actor} to a TV job
    {director} sacked {outgoing_actor} from the cast
peer_recognition:
  entities:
    nominator: [name, "thanked by | from", "person giving the praise", "who makes the nomination"]
    nominee: [name, "honoree | to", "person being praised", "who is put forward"]
    achievement: ["staying late to fix the payroll run | calming down a very angry client | training all the summer interns | spotting the error before it shipped | covering three shifts in one week | organising the charity bake sale | rewriting the onboarding guide | always making the new people feel welcome", "reason | citation", "what the praise is for", "the good deed"]
  templates: |
    shoutout to {nominee} for {achievement}
    {nominator} put {nominee} forward
    {nominee} was put forward by {nominator}
    {nominator} would like to say thanks
    {nominee} deserves a medal
    {achievement}, that's why
    this comes from {nominator} with gratitude
    {nominee} {achievement}
    {~name} won last month so this time let's go for {nominee}
    {nominator} is grateful to {nominee} for {achievement}
    oops I tagged {!nominee}, the kudos is for {nominee}
    proposed by {nominator}
organ_donation_family:
  entities:
    donor: [relative, "giver | donating", "relative who gives the kidney", "who donates"]
    recipient: [relative, "transplant patient | receiving", "relative who gets the kidney", "who needs the transplant"]
    support_person: [relative, "caregiver | helper", "relative who helps during recovery", "who looks after them afterwards"]
  templates: |
    my {donor} is giving my {recipient} a kidney
    my {recipient} is getting one from my {donor}
    my {recipient} has been on dialysis three years
    my {donor} volunteered and is a match
    my {support_person} will move in to cook and drive for a few weeks
    can my {donor} live normally with just one
    will my {recipient}'s body reject it
    {support_person} is doing the nursing afterwards
    my {~relative} thinks it's mad but my {donor} insists on going through with giving it
    it's my {donor} donating, not my {!donor}
    how much leave should my {support_person} book to care for my {recipient}
    {recipient} is on the waiting list
emergency_contact_form:
  entities:
    own_phone: [phone, "my number | member_phone", "the member's own number", "where to reach the person themselves"]
    emergency_phone: [phone, "ice number | kin_phone", "number to call in an emergency", "phone of the emergency contact"]
    member_name: [name, "my name | participant", "name of the member", "who the form is about"]
    emergency_name: [name, "ice contact | next of kin", "person to call in an emergency", "who should be told if something happens"]
  templates: |
    {member_name} {own_phone}
    if I keel over ring {emergency_name} on {emergency_phone}
    I'm {member_name}, my sister {emergency_name} is who you'd tell
    you can get me on {own_phone}
    you can get my husband on {emergency_phone} if I'm hurt
    {emergency_phone} for accidents, {own_phone} for everything else
    {emergency_name} should be told if {member_name} gets injured
    my new mobile is {own_phone}, delete {!own_phone}
    instructor {~name} said you need someone to call, put {emergency_name}
    form's for {member_name}
    worst case dial {emergency_phone}
    ICE {emergency_name} {emergency_phone}
subcontracting_chain:
  entities:
    client: [company, "employer | end_customer", "company that commissions the work", "who pays for the project"]
    main_contractor: [company, "prime | lead_firm", "company that holds the contract", "who runs the project"]
    subcontractor: [company, "sub | outsourced_to", "company hired for part of the work", "who does a delegated piece"]
  templates: |
    {client} awarded it to {main_contractor}
    {main_contractor} farmed the wiring out to {subcontractor}
    {subcontractor} works under {main_contractor}
    it's ultimately for {client}
    {main_contractor} won the tender
    {client} put it out to tender
    we've passed the scaffolding on to {subcontractor}
    {subcontractor} hasn't been paid because {client} hasn't paid {main_contractor}
    {~company} bid too but {main_contractor} got the whole job
    sub the roofing to {subcontractor}, we're done with {!subcontractor}
    the finished building will belong to {client}
    {subcontractor} only does a small slice of it for us
debt_assignment:
  entities:
    original_creditor: [company, "first lender | owed_originally", "company the debt was first owed to", "where the debt arose"]
    collector: [company, "collection agency | debt_buyer", "company now chasing the debt", "who bought the debt"]
    original_amount: [money, "principal | initial_debt", "what was owed at first", "the debt before charges"]
    demanded_amount: [money, "current demand | balance_claimed", "what is being demanded now", "the debt with charges added"]
  templates: |
    {original_creditor} sold my account to {collector}
    never heard of {collector} but they keep sending threats
    it was a {original_amount} bill from {original_creditor}
    now they want {demanded_amount}
    {original_amount} has ballooned to {demanded_amount}
    {collector} is after me for {demanded_amount} on behalf of {original_creditor}
    I was a customer of {original_creditor} years ago
    I only ever borrowed {original_amount}
    I've got {~money} to my name and the latest letter says {demanded_amount}
    bailiffs from {collector}, not {!collector}
    {collector} {demanded_amount} is this legit
    started out as {original_amount}
podcast_production:
  entities:
    host: [person, "presenter | interviewer", "person who presents the episode", "who asks the questions"]
    guest: [person, "interviewee | featured", "person invited on the episode", "who is interviewed"]
    discussed_person: [person, "topic | about", "person the episode is about", "who is talked about but absent"]
    sound_editor: [person, "audio engineer | mixed_by", "person who edits the audio", "who cuts the recording"]
  templates: |
    {host} talks to {guest} about {discussed_person}
    {guest} joins {host}
    {host} welcomes {guest}
    an hour on the life of {discussed_person}
    {sound_editor} will cut the ums
    we've booked {guest} to come on
    raw tape goes to {sound_editor} once {host} records the intro
    {guest} remembers growing up with {discussed_person}
    {~person} from the sponsor wants {host} to read the ad
    mixing {sound_editor}
    we're profiling {discussed_person} and dropping {!discussed_person}
    fronted by {host}
