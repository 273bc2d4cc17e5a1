helpdesk_triage:
  entities:
    problem: ["the screen goes black after login | it won't connect to the office wifi | every page prints with a grey stripe | the fan is roaring all the time | my files have disappeared from the desktop | calls drop after two minutes | the cursor jumps around by itself | it says my licence has expired", "issue | symptom", "what is going wrong", "the fault being reported"]
    already_tried: ["turning it off and on again | reinstalling the whole thing | a different cable and socket | clearing the cache and cookies | logging in from another machine | running the built-in troubleshooter | updating all the drivers | leaving it unplugged overnight", "attempted fix | steps_taken", "what the user has done to fix it", "remedies that did not help"]
    trigger: ["installing last night's update | spilling coffee on the desk | moving to the new building | changing my password on Monday | plugging in a second monitor | the power cut at the weekend | opening an attachment from a stranger | dropping it on the stairs", "started after | suspected_cause", "what happened just before the fault", "the event that set it off"]
  templates: |
    {problem} ever since {trigger}
    {problem} despite {already_tried}
    before you ask, I've done {already_tried}
    all was well until {trigger}
    {problem}
    {already_tried} made no difference
    hi, bit embarrassing, after {trigger} {problem} and I have a deadline {~date}
    could {trigger} be why
    don't suggest {already_tried}, been there
    no luck with {already_tried}, still {problem}
    I blame {trigger}
    urgent {problem} pls help
bug_expected_actual:
  entities:
    expected_result: ["a confirmation page with my order number | the list sorted by newest first | a PDF in my downloads | the total to include shipping | my changes to be saved | a reset link in my inbox | an empty basket | the map centred on my town", "should happen | expectation", "what the user thought would happen", "the correct behaviour"]
    actual_result: ["a blank white page | the list in random order | a file with zero bytes | a spinner that never stops | an error about a missing token | the login screen all over again | two copies of everything | a map of the open ocean", "what happened | observed", "what happened instead", "the faulty behaviour"]
    action: ["click the green submit button | drag a card to another column | upload a photo from my phone | press back after paying | switch the language to German | paste a long address in | open it in a private window | tap the bell icon twice", "steps | how_to_reproduce", "what the user does to cause it", "the step that triggers the bug"]
  templates: |
    when I {action} I get {actual_result}
    I was hoping for {expected_result}
    {actual_result} instead of {expected_result}
    instead of {expected_result} there's {actual_result}
    all I see is {actual_result}
    {action} and you'll see what I mean
    your docs promise {expected_result} if you {action}
    I end up with {actual_result}, on {~version} by the way
    where is {expected_result}
    why am I looking at {actual_result}
    should give {expected_result}, gives {actual_result}
    to reproduce just {action}
safety_incident:
  entities:
    hazard: ["oil on the floor by the press | a frayed cable across the walkway | a missing guard on the saw | boxes stacked in front of the fire door | a loose rung on the ladder | ice on the loading ramp | no light in the back stairwell | an unlabelled drum of solvent", "cause | unsafe_condition", "the dangerous condition", "what led to the accident"]
    injury: ["a sprained left ankle | a deep cut to the thumb | burns on both forearms | a bang on the head | two cracked ribs | grit in one eye | a pulled lower back | bruising down one side", "harm | outcome", "how the person was hurt", "the resulting injury"]
    injured_worker: [name, "casualty | victim", "who was hurt", "the injured employee"]
    first_aider: [name, "treated by | responder", "who gave first aid", "the person who helped"]
  templates: |
    {injured_worker} ended up with {injury} because of {hazard}
    {first_aider} patched up {injured_worker}
    {injured_worker} was seen to by {first_aider}
    there's {hazard}, someone will get hurt
    {hazard} caused {injury}
    {first_aider} came running with the green box
    {injured_worker} {injury}
    I told {~name} about {hazard} last week and nothing was done
    {first_aider} iced it, looks like {injury}
    it was {injured_worker} who fell, not {!injured_worker}
    {injury} from {hazard}
    {injured_worker} has gone to A&E
volunteer_skills:
  entities:
    can_help_with: ["driving people to appointments | basic bookkeeping and spreadsheets | cooking for large groups | talking to lonely people on the phone | painting and small repairs | teaching kids to read | heavy lifting and moving furniture | filling in official forms", "offers | skills", "what the person can do for others", "help being offered"]
    needs_help_with: ["driving people to appointments | basic bookkeeping and spreadsheets | getting the shopping up the stairs | clearing an overgrown garden | painting and small repairs | setting up a new phone | heavy lifting and moving furniture | filling in official forms", "request | needs", "what the person needs from others", "help being asked for"]
    neighbourhood: [place, "area | near", "where the person lives", "local area"]
  templates: |
    I'm good at {can_help_with}
    I'm hopeless at {needs_help_with}
    happy to do {can_help_with} round {neighbourhood}
    could someone near {neighbourhood} give me a hand with {needs_help_with}
    will trade {can_help_with} for {needs_help_with}
    since my operation {needs_help_with} is beyond me
    {can_help_with} was my job for thirty years so call on me
    {needs_help_with}, anyone?
    saw your poster at {~place}, I'm by {neighbourhood} and can offer {can_help_with}
    put me down for {can_help_with} but not {!can_help_with}
    struggling with {needs_help_with}
    {neighbourhood} resident, available for {can_help_with}
document_rename:
  entities:
    old_title: ["Notes from the spring offsite | Things to do before launch | Untitled draft 3 | How we handle refunds | Plan B for the warehouse | Ideas we might regret | Q2 numbers and what they mean | Welcome to the team | All about the new pricing | Copy of final version", "current name | rename_from", "name the page has now", "title being replaced"]
    new_title: ["Notes from the spring offsite | Things to do before launch | Refund policy for staff | How we handle refunds | Plan B for the warehouse | Read this first | Q2 numbers and what they mean | Welcome to the team | All about the new pricing | Roadmap for next year", "new name | rename_to", "name the page should get", "title to use from now on"]
    parent_folder: ["Shared with everyone | Old stuff | Team handbook | Work in progress | Clients A to M | To be sorted | Board papers | My drafts | Archive 2025 | Sales and marketing", "directory | location", "folder that holds the page", "where the page is kept"]
  templates: |
    rename {old_title} to {new_title}
    call it {new_title}
    {old_title} is a rubbish name
    {new_title} would be clearer than {old_title}
    the one in {parent_folder} called {old_title}
    it lives under {parent_folder} and should be headed {new_title}
    retitle {old_title} {new_title}
    look inside {parent_folder}
    {~name} named it {old_title} and nobody can find it
    go with {new_title} rather than {!new_title}
    {old_title} in {parent_folder} needs a better heading
    from now on it's {new_title}
flashcard_editor:
  entities:
    question_side: ["capital of the largest country in Africa | what the mitochondria do | the past tense of to swim | boiling point of water at sea level | who signed the treaty first | three causes of inflation | the formula for a circle's area | how to say good morning politely", "front | prompt", "text on the front of the card", "what is asked"]
    answer_side: ["they make energy for the cell | swam, and swum after have | one hundred degrees at sea level | pi times the radius squared | demand, costs and expectations | the king and then the barons | it depends on the time of day | a city on the north coast", "back | solution", "text on the back of the card", "what must be recalled"]
    hint: ["think of a power station | it rhymes with jam | starts with the letter A | we did this in week two | same as in the song | picture a slice of pizza | there are exactly three | opposite of what you'd expect", "clue | nudge", "help shown when stuck", "a reminder that does not give the answer"]
  templates: |
    front {question_side} back {answer_side}
    ask me {question_side}
    the right response is {answer_side}
    if I'm stuck show {hint}
    {answer_side} should be revealed when I flip {question_side}
    quiz me on {question_side} with the clue {hint}
    {hint} as a nudge
    on the reverse put {answer_side}
    for my {~subject} deck: {question_side} = {answer_side}
    I should have to recall {answer_side}, and you can help with {hint}
    the back is {answer_side}, delete {!answer_side}
    new card {question_side}
churn_interview:
  entities:
    reason_for_joining: ["a friend wouldn't stop recommending it | the first three months were free | I needed it for one big project | it was the only one near my house | my doctor told me to | the adverts made it look easy | it came bundled with my phone | I wanted to meet new people", "why joined | signup_motive", "why the customer first signed up", "what attracted them"]
    reason_for_leaving: ["the price has doubled in two years | I hardly ever use it now | we're moving out of the area | the app crashes constantly | my favourite instructor left | I found the same thing cheaper | support never answers my messages | I've finished what I needed it for", "why cancelling | churn_reason", "why the customer is cancelling", "what drove them away"]
    would_stay_if: ["you matched the new customer price | there was a cheaper off-peak plan | I could pause over the summer | you brought back the old layout | my partner could share the account | someone actually fixed the sync | you opened on Sundays | the contract was month to month", "retention condition | win_back", "what would keep the customer", "the change that would make them stay"]
  templates: |
    cancel, {reason_for_leaving}
    only signed up because {reason_for_joining}
    I'd reconsider if {would_stay_if}
    came because {reason_for_joining}, going because {reason_for_leaving}
    {reason_for_leaving} so I'm done
    {reason_for_joining}, which is how you got me
    unless {would_stay_if} I'm out
    after {~period} with you it's sad but {reason_for_leaving}
    {reason_for_leaving}, though if {would_stay_if} that'd change things
    back then {reason_for_joining} and it seemed a good idea
    it's not that {!reason_for_leaving}, it's that {reason_for_leaving}
    suppose {would_stay_if}, then maybe
physio_pain:
  entities:
    aggravated_by: ["going down the stairs | sitting for more than an hour | lying flat on my back | reaching up to a shelf | a long walk with the dog | bending to tie my shoes | a hot bath in the evening | gentle stretching first thing | carrying the shopping | riding my bike", "worse with | trigger", "what makes the pain worse", "activity that provokes it"]
    relieved_by: ["an ice pack for ten minutes | sitting with my feet up | lying flat on my back | keeping on the move | a long walk with the dog | a pillow between my knees | a hot bath in the evening | gentle stretching first thing | swimming slowly | riding my bike", "better with | eases", "what makes the pain better", "activity that soothes it"]
    pain_site: ["lower back | left knee | right shoulder | neck | hip | heel | wrist | elbow | calf | thigh | jaw | buttock", "location | hurts_at", "where the pain starts", "body part that hurts"]
    radiates_to: ["fingers | left knee | right shoulder | neck | hip | heel | wrist | elbow | calf | thigh | jaw | toes", "spreads to | referred", "where the pain travels", "body part it shoots into"]
  templates: |
    {aggravated_by} is agony
    {relieved_by} is bliss
    starts in the {pain_site} and shoots to the {radiates_to}
    my {pain_site} flares with {aggravated_by}
    settles with {relieved_by}
    I feel it spreading as far as my {radiates_to}
    {relieved_by} helps, {aggravated_by} doesn't, quite the opposite
    tingling in the {radiates_to} that comes from my {pain_site}
    had it {~period} now and I dread {aggravated_by}
    the only thing that works is {relieved_by}
    it's the {pain_site}, not the {!pain_site}
    {pain_site} pain running into {radiates_to}
standup_update:
  entities:
    done: ["the login page redesign | migrating the old reports | tests for the payment flow | the slides for the board | cleaning up the customer list | the draft of the privacy notice | onboarding the two new starters | the fix for the slow search", "completed | yesterday", "work that is finished", "what was accomplished"]
    planned: ["the login page redesign | migrating the old reports | tests for the payment flow | the slides for the board | cleaning up the customer list | the draft of the privacy notice | interviews with three customers | the fix for the slow search", "next | today", "work to be done next", "what the person will start"]
    blocker: ["no access to the staging server | legal still hasn't replied | the designs keep changing | my laptop is in for repair | nobody knows who owns that service | the vendor's API is down | the budget isn't approved yet | half the team is off sick", "impediment | stuck_on", "what is holding the work up", "the obstacle"]
  templates: |
    wrapped up {done}
    moving on to {planned}
    {done} is behind me, {planned} is ahead
    can't progress, {blocker}
    would start {planned} except {blocker}
    {done} shipped
    {planned} up next
    spent {~minutes} in calls but still got {done} over the line
    {blocker} which is slowing everything
    {planned} now that {done} is out of the way
    today {planned}, not {!planned} after all
    ticked off {done} although {blocker}
job_ad_requirements:
  entities:
    required_skill: ["a full driving licence | fluent written Spanish | five years in retail | experience with payroll software | a forklift certificate | managing a small team | a degree in a science | advanced spreadsheet skills | first aid training | working night shifts", "must have | essential", "qualification a candidate must have", "a strict requirement"]
    preferred_skill: ["a full driving licence | fluent written Spanish | five years in retail | experience with payroll software | a forklift certificate | managing a small team | a degree in a science | advanced spreadsheet skills | first aid training | working night shifts", "nice to have | desirable", "qualification that is only an advantage", "an optional extra"]
    perk: ["free lunch every day | a company van to take home | thirty days of holiday | a four day week | private dental cover | a yearly training budget | shares after one year | working from home on Fridays", "benefit | we_offer", "what the employer offers", "an attraction of the job"]
  templates: |
    {required_skill} is non-negotiable
    {preferred_skill} would be a bonus
    they get {perk}
    don't bother applying without {required_skill}
    ideally {preferred_skill} but we can live without
    need {required_skill}, like {preferred_skill}, offer {perk}
    mention {perk} to tempt people
    for the {~job} ad, reject anyone lacking {required_skill}
    extra points for {preferred_skill}
    we throw in {perk}, but no longer {!perk}
    {preferred_skill} optional {required_skill} compulsory
    {required_skill} or it's a no
parent_absence_note:
  entities:
    absence_reason: ["she was sick twice in the night | he has an orthodontist appointment | we're at a family funeral | the car wouldn't start this morning | she has a piano exam | he's covered in chickenpox | our road is flooded | it's a religious holiday for us", "why absent | excuse", "why the child is away", "cause of the absence"]
    request: ["send the homework with her brother | let the football coach know | save his place on the trip | email me the spelling list | keep her indoors at break | move his test to next week | cancel the school dinner | look for his coat in lost property", "ask | favour", "what the parent asks the school to do", "action requested of the teacher"]
    absent_child: [first_name, "pupil | off_school", "child who is away", "who will miss school"]
    sibling: [first_name, "brother or sister | attending", "child who is still coming in", "the brother or sister at school"]
  templates: |
    {absent_child} won't be in, {absence_reason}
    {sibling} is coming as normal
    keeping {absent_child} home but {sibling} is fine
    could you {request}
    {absence_reason} so please {request}
    {sibling} can carry the worksheets home for {absent_child}
    {absent_child} off today
    this is {~first_name}, {absent_child}'s dad, {absence_reason}
    it's {absent_child} who's poorly, not {!absent_child}
    {request} if it's no trouble, thanks
    you'll see {sibling} but no {absent_child}
    sorry for the short notice {absence_reason}
classified_ad:
  entities:
    included: ["the original box and manual | two spare batteries | a padded carry case | all the cables and the remote | a set of winter tyres | the matching footstool | a year of warranty | wall brackets and screws", "comes with | extras", "what is sold along with the item", "accessories in the price"]
    excluded: ["the original box and manual | two spare batteries | a padded carry case | all the cables and the remote | the memory card inside | the matching footstool | the stand in the photo | wall brackets and screws", "not included | missing", "what does not come with the item", "accessories the buyer will not get"]
    flaw: ["a small dent on one corner | some fading from the sun | a zip that sticks a bit | one dead pixel near the edge | scratches on the underside | a faint smell of smoke | a wobbly back leg | a button that needs a firm press", "defect | condition_note", "what is wrong with the item", "wear or damage"]
  templates: |
    I'll throw in {included}
    I'm keeping {excluded}
    it has {flaw} but works
    you get {included}, you don't get {excluded}
    lost {excluded} years ago
    {flaw}, hence the price
    selling my {~product} complete with {included}
    minus {excluded}
    {included} goes with it, be aware of {flaw}
    buyer must supply {excluded}
    mint apart from {flaw}
    plus {included}
neighbour_noise_complaint:
  entities:
    disturbance: ["drum practice with the windows open | a dog howling for hours | drilling and hammering through the wall | shouting and slamming doors | bass so loud the cups rattle | a motorbike revving in the yard | parties that spill into the street | furniture being dragged about overhead", "noise | nuisance", "the noise complained of", "what the neighbour does"]
    source_address: [street_address, "offending property | coming_from", "where the noise comes from", "address of the noisy neighbour"]
    complainant_address: [street_address, "my address | affected_property", "where the person complaining lives", "address that suffers the noise"]
    starts: [clock_time, "from | noise_begins", "time the noise begins", "when it kicks off"]
    stops: [clock_time, "until | noise_ends", "time the noise ends", "when it goes quiet"]
  templates: |
    {disturbance} at {source_address}
    we can't sleep here at {complainant_address}
    goes on till {stops}
    like clockwork at {starts} we get {disturbance}
    I'm at {complainant_address} and the racket is {source_address}
    no peace from {starts} to {stops}
    please send someone to have a word with {source_address}
    I get up at {~clock_time} for work and they didn't let up before {stops}
    it's quiet until {starts}
    the culprits are at {source_address}, not {!source_address}
    {disturbance}, you can hear it inside {complainant_address} with the doors shut
    dies down about {stops}
automation_rule:
  entities:
    trigger: ["a new lead fills in the form | the front door is unlocked | stock drops below ten | a payment fails twice | someone leaves a bad review | the tank is nearly empty | a file lands in the shared folder | the last person leaves the house", "when | event", "event that starts the rule", "what has to happen first"]
    action: ["post a note in the sales channel | turn on the hallway lights | reorder from the usual supplier | freeze the account | open a ticket for the manager | switch off the pump | make a copy in the archive | lower the blinds", "then | do", "what the rule does", "the automatic response"]
    exception: ["it's a public holiday | I'm already at home | the customer is on the VIP list | one is already on order | it happened in the last hour | maintenance mode is on | the amount is under a pound | guests are staying over", "unless | skip_if", "condition under which the rule does nothing", "when not to run"]
  templates: |
    when {trigger} {action}
    {action} whenever {trigger}
    but not if {exception}
    {action} unless {exception}
    I want something to fire as soon as {trigger}
    it should just {action}
    if {trigger} then {action}, except where {exception}
    {~name} keeps doing it by hand, can we {action} automatically
    skip it when {exception}
    run it when {trigger}
    don't {!action}, {action}
    {exception} means do nothing even though {trigger}
hairdresser_consult:
  entities:
    natural_colour: [colour, "base colour | roots", "the client's own hair colour", "shade that grows out"]
    current_colour: [colour, "dyed now | existing_shade", "colour the hair is dyed now", "shade on it today"]
    desired_colour: [colour, "goal | target_shade", "colour the client would like", "shade to achieve"]
    style_request: ["a blunt bob just under the chin | long layers and a soft fringe | short at the sides and messy on top | just the split ends off | something I can wash and leave | a shaggy cut with lots of texture | the same as last time but shorter | an undercut on one side", "cut | haircut", "how the hair should be cut", "the style asked for"]
  templates: |
    I was born {natural_colour}
    I'm {current_colour} from a box at the moment
    take me {desired_colour}
    {current_colour} to {desired_colour} in one sitting?
    my {natural_colour} is coming through under the {current_colour}
    {style_request} and {desired_colour} all over
    thinking {style_request}
    undyed it's {natural_colour}
    the bridesmaid dress is {~colour} so would {desired_colour} clash
    dying to try {desired_colour}, just never {!desired_colour}
    strip out this {current_colour} and give me {style_request}
    always fancied being {desired_colour}
gardener_visit:
  entities:
    plant_to_remove: [plant, "dig out | clear", "plant to get rid of", "what should be taken out"]
    plant_to_keep: [plant, "leave | protect", "plant that must not be touched", "what should stay"]
    plant_to_add: [plant, "put in | new_planting", "plant to be put in", "what should be planted"]
  templates: |
    the {plant_to_remove} can go
    the {plant_to_keep} can stay
    I'd love some {plant_to_add} by the fence
    rip out the {plant_to_remove} but spare the {plant_to_keep}
    {plant_to_add} where the {plant_to_remove} is now
    hands off my {plant_to_keep}, they were my mother's
    bring a few trays of {plant_to_add}
    never want to see {plant_to_remove} again
    next door's {~plant} look so nice it's made me want a bed of {plant_to_add}
    work around the {plant_to_keep}
    buy {plant_to_add} and forget the {!plant_to_add}
    don't pull the {plant_to_keep}
    don't leave any {plant_to_remove}
packing_list:
  entities:
    packed: [product, "in the bag | have", "item already packed", "what is in the suitcase"]
    to_buy: [product, "shopping | need_to_get", "item that must be bought", "what the traveller does not own yet"]
    to_borrow: [product, "loan | from_friend", "item to be borrowed", "what somebody will lend"]
    leave_home: [product, "not taking | skip", "item that stays behind", "what will not be brought"]
  templates: |
    {packed} is in
    need to pop to the shops for a {to_buy}
    my brother's lending me his {to_borrow}
    no room for the {leave_home}
    zipped the {packed} in the side pocket, ditching the {leave_home}
    order a {to_buy} tonight and ask next door for their {to_borrow}
    tick off {packed}
    the {leave_home} can sit this trip out
    don't own a {to_buy} yet, payday is {~weekday}
    I'll cadge a {to_borrow} and give it back after
    it's a {to_buy} I have to purchase, not a {!to_buy}
    got the {packed} stowed, still have to pay for a {to_buy}
petition_to_council:
  entities:
    problem: ["cars speed past the playground | the bins haven't been emptied for weeks | the underpass floods every winter | there's nowhere for teenagers to go | the last bus leaves far too early | the pavement is breaking up | rats are coming from the empty shop | the crossing lights change too fast", "issue | grievance", "what is wrong in the area", "the situation complained of"]
    remedy: ["put in speed bumps | add a second weekly collection | clear the drains each autumn | reopen the youth centre | extend the evening timetable | resurface the whole street | make the owner clean it up | give people longer to cross", "proposal | demand", "what the council should do", "the fix proposed"]
    signatures: [large_number, "supporters | signed", "how many have signed", "names collected"]
    threshold: [large_number, "signatures needed | target", "how many signatures force a debate", "names required"]
  templates: |
    {problem}, we want you to {remedy}
    {remedy} because {problem}
    {signatures} have signed
    it takes {threshold} to get a hearing
    at {signatures} of {threshold}
    as everyone knows {problem}
    {signatures} residents call on the mayor to {remedy}
    the ward has {~large_number} voters so is {threshold} really necessary
    simple answer, {remedy}
    we collected {signatures}, the paper printed {!signatures}
    once we reach {threshold} they can't ignore that {problem}
    {threshold} required {signatures} gathered
tailor_alteration:
  entities:
    current_length: [length, "measures now | existing", "how long the garment is now", "length before altering"]
    finished_length: [length, "final length | should_be", "how long it should end up", "length after altering"]
    take_off: [length, "shorten by | reduction", "how much to remove", "amount to cut away"]
    garment: ["curtains | wedding dress | trousers | winter coat | skirt | bridesmaid gown | tablecloth | choir robe | jeans | kilt", "item | piece", "what is being altered", "the thing to be sewn"]
  templates: |
    shorten the {garment} to {finished_length}
    shorten the {garment} by {take_off}
    they're {current_length} and drag on the floor
    lose {take_off} at the hem
    {finished_length} when you're done
    {garment} came at {current_length}, I need {finished_length}
    {current_length} less {take_off}
    {take_off} too long
    I'm {~length} tall so {finished_length} is about right
    cut {take_off} off, careful, not {!take_off}
    as it stands {current_length}
    leave me with {finished_length}
habit_coaching:
  entities:
    habit_to_quit: ["scrolling in bed at night | buying coffee on the way in | biting my nails | skipping breakfast most days | checking work mail at weekends | a glass of wine with dinner | running before work | napping after lunch | watching telly until late", "stop | bad_habit", "habit the user is giving up", "behaviour to end"]
    habit_to_build: ["reading ten pages a day | walking to the station | drinking more water | phoning my parents every week | running before work | writing in a journal | napping after lunch | cooking from scratch | going to bed before eleven", "start | good_habit", "habit the user is taking up", "behaviour to begin"]
    streak: [period, "kept up for | current_run", "how long the user has managed so far", "length of the present run"]
    challenge_length: [period, "goal length | commit_for", "how long the user commits to", "planned length of the challenge"]
  templates: |
    no more {habit_to_quit}
    time to get into {habit_to_build}
    {habit_to_build} instead of {habit_to_quit}
    {streak} without {habit_to_quit}!
    I'll try {habit_to_build} for {challenge_length}
    managed {streak} of the {challenge_length} so far
    {habit_to_quit} is ruining me
    {habit_to_build} would do me good
    read about it {~period} ago and now I'm pledging {challenge_length}
    I've lasted {streak}, the app says {!streak}
    help me kick {habit_to_quit}
    help me stick to {habit_to_build}
