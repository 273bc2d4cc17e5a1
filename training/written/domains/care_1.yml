pharmacy_refills:
  entities:
    medicine:
      aliases: ["drug", "medication name"]
      descriptions: ["name of a drug", "whatever medicine the customer is asking about, brand or generic"]
      values: "metformin | Lipitor | amoxicillin | Ventolin Evohaler | levothyroxine sodium | co-codamol | Ozempic | insulin glargine | sertraline | vitamin D3 | Eliquis | ferrous fumarate | hydrocortisone | Adderall XR | lisinopril/HCTZ"
    strength:
      aliases: ["dose size"]
      descriptions: ["amount of active ingredient", "how strong each dose is, as printed on the box"]
      values: "500mg | 20 mg | 2.5 mg | 100 micrograms | 1% | 250mg/5ml | 75mcg | ten milligram | 1000 IU | 0.25mg | 30/500 | 1 g | 40 MG | 100 units/ml"
    dosage_form:
      aliases: ["formulation", "format"]
      descriptions: ["physical form of a medicine", "what kind of preparation they want to be given"]
      closed: true
      values: "tablets | tabs | capsules | caps | liquid | syrup | cream | patches | drops | chewables"
    rx_number:
      aliases: ["prescription id", "script ref"]
      descriptions: ["prescription reference", "the code on the label that we use to look up a script"]
      values: "RX-448120 | 7730912 | rx0098123 | 55-20981-03 | A83F21-C9 | 6602 118 | N4471902 | 0412877-1 | EPS-77Q2 | 918273 | C-300451 | 20/88147 | P 55120 | 4409x"
    branch:
      aliases: ["store", "pickup location"]
      descriptions: ["pharmacy branch", "which of our shops holds or receives the prescription"]
      values: "Mill Lane | Westfield Mall | 5th and Main | Harbourside | Store 214 | Newton Abbot | Elm Park North | the Old Market | Downtown Tulsa | Kings Cross | Route 9 Plaza | Bridge of Allan | Oakridge | St Mary's Road"
      roles:
        old: "the branch that has it now"
        new: "the branch it should move to"
    patient_name:
      aliases: ["customer", "prescribed for"]
      descriptions: ["person the medicine is for", "name of the patient on the script, not the doctor"]
      pool: "person"
      values: "Ada Okafor | Mr Lindqvist | Joan Price | Wei Zhang | Tomás Herrera | Mrs. Bell | Priya Nair | Sam O'Dowd | Hope Carter | Yusuf Demir | L. Moreau | Bill Young | Nguyen Thi Lan | Greta"
    intake_timing:
      aliases: ["when to take"]
      descriptions: ["when a dose is taken relative to meals or sleep", "the instruction about at what point in the day to swallow it"]
      values: "with food | before bed | on an empty stomach | after meals | first thing | with breakfast | between meals | at bedtime | before eating | on waking | after dinner | with a light snack | an hour before lunch | last thing at night"
  intents:
    refill:
      description: "order more of a medicine"
      templates: |
        refill {rx_number}
        {medicine} {strength} {dosage_form} please, I'm nearly out
        Hi, this is {patient_name}, could I get another month of my {medicine}?
        {patient_name} {rx_number} ready yet?
        can't swallow the big ones, do you do {medicine} as {dosage_form}
        Sorry, I meant the {strength} ones.
        I'm collecting for {patient_name} at {branch}, do I need ID?
        Dr Hale has upped my {medicine} to {strength} so the old box is no good
        my insurance changed and the copay looks wrong
    transfer:
      description: "move a prescription between branches"
      templates: |
        move {rx_number} from {branch.old} to {branch.new}
        {branch.new} is nearer my work than {branch.old}, can you switch me over?
        {branch.old} has run out of {dosage_form}. Try {branch.new}
        Send everything for {patient_name} to {branch.new} from now on
        is {medicine} in stock at {branch}
        it's sitting at {branch.old} but I've moved, number is {rx_number}
        not {branch.old}!! I said {branch.new}
        {branch} opening hours on bank holidays
        Please have the {strength} {medicine} waiting at {branch.new} instead.
    ask_directions:
      description: "ask how to take a medicine"
      templates: |
        Should I take {medicine} {intake_timing}?
        label says {intake_timing} but I forgot, is that bad
        {intake_timing} ok for the {dosage_form}?
        is {strength} {intake_timing} too much for a teenager
        {medicine} and grapefruit
        Do the {dosage_form} need to go in the fridge?
        My mum has always had hers {intake_timing} and now the leaflet with {rx_number} says something different
        what are the side effects of {medicine} {strength}
        Can I talk to an actual pharmacist?

symptom_triage:
  entities:
    symptom:
      aliases: ["complaint", "presenting problem"]
      descriptions: ["what the patient is feeling", "the problem they report, without where or how bad it is"]
      values: "pain | swelling | itching | numbness | pins and needles | bruising | burning | stiffness | cramping | tingling | redness | loss of feeling | throbbing | muscle weakness | bleeding"
    body_part:
      aliases: ["site", "affected area"]
      descriptions: ["part of the body", "where on the body the trouble is, leaving out which side"]
      values: "knee | ankle | shoulder blade | big toe | wrist | ear | calf | upper arm | hip | eyelid | ring finger | heel | inner thigh | Achilles tendon"
    side:
      aliases: ["laterality"]
      descriptions: ["side of the body", "which one of a pair is affected"]
      closed: true
      values: "left | right | left-hand | right-hand | L | R"
    severity:
      aliases: ["intensity", "how bad"]
      descriptions: ["strength of a symptom", "the word the caller uses for how serious it feels"]
      closed: true
      values: "mild | slight | moderate | bad | severe | intense | unbearable | excruciating | minor"
    symptom_duration:
      aliases: ["how long"]
      descriptions: ["time the problem has lasted", "length of time they have been unwell"]
      pool: "duration"
      values: "two days | 3 hours | a week | 48 hrs | ten minutes | a fortnight | 6 weeks | half an hour | a couple of months | 5 days | a year | 36h | four nights | a day and a half"
    temperature:
      aliases: ["fever reading"]
      descriptions: ["body temperature", "what the thermometer showed"]
      values: "38.5 | 101F | 39 degrees | 37.2°C | 103.1 | 40C | 99.8 °F | thirty eight | 38,9 | 102 Fahrenheit | 36.6 | 39.4 celsius | a hundred and one | 100.4"
    trigger:
      aliases: ["aggravating activity"]
      descriptions: ["activity that sets off a symptom", "what they are doing when it gets worse"]
      values: "walking | lying down | climbing stairs | coughing | bending over | typing | running | standing up | lifting the kettle | driving | chewing | stretching | getting out of bed | showering"
    age:
      aliases: ["patient age"]
      descriptions: ["age of the patient", "how old the sick person is"]
      values: "4 | 67 | eighteen months | 82 years old | six weeks old | 35 | twelve | 9 yrs | 51 | ninety-one | 3 and a half | 14yo | 28 | seven"
  intents:
    report_symptom:
      description: "describe a new problem"
      templates: |
        {severity} {symptom} {side} {body_part}
        I've had {symptom} in my {body_part} for {symptom_duration}
        My son is {age} and his temperature is {temperature}
        {trigger} gives me {severity} {symptom}, no idea why
        fell off my bike and landed on my {side} {body_part}
        age {age}, temp {temperature}, unwell {symptom_duration}
        Sorry to bother you so late but there's some {symptom} around the {body_part} and paracetamol isn't touching it
        it's only {severity} unless I'm {trigger}
        I just don't feel right
    update_symptom:
      description: "correct or update a report"
      templates: |
        no, the {side} one
        Fever's gone up to {temperature}.
        the {symptom} has spread to the {body_part} now
        actually it's been more like {symptom_duration}
        I'd call it {severity} today
        {symptom} comes back after {trigger}
        She's {age}, I typed it wrong before
        {body_part} looks better but still reading {temperature}
        {side} side only, mostly when {trigger}
    ask_advice:
      description: "ask whether to seek care"
      templates: |
        Is {temperature} dangerous for someone who is {age}?
        should I go to A&E with {severity} {symptom}
        {symptom_duration} of {symptom}, is that normal after a flu jab?
        Do I need an x-ray on my {side} {body_part}?
        should i avoid {trigger} until the nurse rings
        ice or heat for {body_part} {symptom}
        Who can see a child aged {age} tonight?
        I haven't slept properly in {symptom_duration}, what can I do
        how long is the wait for a call back

dental_practice:
  entities:
    treatment:
      aliases: ["procedure"]
      descriptions: ["dental procedure", "the work the patient wants done or was told they need"]
      values: "filling | root canal | scale and polish | crown | check-up | deep cleaning | porcelain veneer | extraction | bridge | fluoride varnish | Invisalign consultation | whitening session | night guard fitting | panoramic x-ray"
    tooth:
      aliases: ["tooth position"]
      descriptions: ["which tooth", "the tooth in question, by name or chart number"]
      values: "lower left molar | front tooth | wisdom tooth | UR6 | upper canine | #14 | second premolar | back molar | LL8 | top right incisor | eye tooth | number 31 | baby tooth | bottom front tooth"
    clinician:
      aliases: ["dentist", "provider"]
      descriptions: ["dentist or hygienist", "member of our staff they want to be seen by"]
      pool: "person"
      values: "Dr Patel | Dr. Amy Stone | Marta | Mr Achebe | Dr Kowalczyk | Jonas Berg | Dr. Wu | Ms Fairley | Doctor Haddad | Siobhan | Dr de Vries | Dr May | Luis Ortega | Dr. K"
    visit_date:
      aliases: ["appointment day"]
      descriptions: ["day of a visit", "the date of the appointment being booked or moved"]
      pool: "date"
      values: "Monday | 14 March | tomorrow | next Thursday | June 3rd | 02/11 | Friday the 9th | this Saturday | 2026-01-20 | Wed | Oct 7 | 21st of May | Tuesday week | 8/30"
      roles:
        current: "the day booked now"
        wanted: "the day it should move to"
    visit_time:
      aliases: ["slot"]
      descriptions: ["time of a visit", "clock time they want to come in"]
      pool: "time"
      values: "9am | 14:30 | half past ten | 8.15 | noon | 4 pm | quarter to three | 11:45am | 5ish | 0830 | two o'clock | 6:10 PM | ten | 12.20"
    tooth_condition:
      aliases: ["damage"]
      descriptions: ["state of a tooth", "word describing what's wrong with it"]
      values: "chipped | cracked | loose | wobbly | sensitive | aching | broken | discoloured | infected | sore | worn down | going grey | tender | split in half"
    payment_basis:
      aliases: ["cover type"]
      descriptions: ["how care is funded", "which scheme the visit gets billed under"]
      closed: true
      values: "NHS | private | insured | self-pay | Medicaid | uninsured | self-funded"
  intents:
    book_visit:
      description: "book dental care"
      templates: |
        {treatment} {visit_date} {visit_time}
        Can {clinician} fit me in for a {treatment}?
        I'm {payment_basis}, are you taking new people on?
        how much is a {payment_basis} {treatment}
        {clinician} said the {tooth} needs a {treatment}, so I suppose I'd better book
        anything around {visit_time} with {clinician}
        Put me down as {payment_basis} for {visit_date}, thanks.
        first available {treatment} pls, I'm very nervous
        Is there parking behind the surgery?
    move_visit:
      description: "change an appointment"
      templates: |
        move my {visit_date.current} appointment to {visit_date.wanted}
        Could we do {visit_date.wanted} instead? I'm away {visit_date.current}.
        same day but {visit_time}
        can't make {visit_date.current}, kids are off school
        {visit_date.wanted} at {visit_time} works if {clinician} is in
        Cancel the {treatment}, the {tooth} has settled down
        I'd rather not see {clinician} again
        if I go {payment_basis} can I get {visit_date.wanted} rather than {visit_date.current}
        you texted {visit_time} but the card says otherwise
    dental_emergency:
      description: "report a dental problem"
      templates: |
        {tooth_condition} {tooth}
        My {tooth} is {tooth_condition} and I can't eat
        bit an olive stone and now it's {tooth_condition}
        The one {clinician} worked on feels {tooth_condition}
        is it normal to be {tooth_condition} after a {treatment}?
        HELP daughter's {tooth} got knocked at hockey
        {tooth} {tooth_condition}, can get there by {visit_time}
        Wrong tooth on the form, it's the {tooth}
        my gums bleed when I floss

veterinary_clinic:
  entities:
    pet_name:
      aliases: ["animal's name", "patient"]
      descriptions: ["name of a pet", "what the owner calls their animal"]
      values: "Biscuit | Luna | Mr Whiskers | Sir Barks a Lot | Pickle | Max | Queen of Sheba | Tofu | Little Bear | Ziggy | Captain Jack | Blue | Noodle | Monday | Daisy May"
    species:
      aliases: ["animal type"]
      descriptions: ["kind of animal", "what sort of creature it is, not the breed"]
      closed: true
      values: "dog | puppy | cat | kitten | rabbit | bunny | guinea pig | hamster | parrot | ferret | tortoise"
    breed:
      aliases: ["pedigree"]
      descriptions: ["animal breed", "the breed or cross the owner gives"]
      values: "Labrador | Maine Coon | cockapoo | French bulldog | Netherland Dwarf | border collie cross | Siamese | GSD | Cavalier King Charles Spaniel | staffie | British Shorthair | whippet | Jack Russell | lurcher"
    pet_weight:
      aliases: ["body weight"]
      descriptions: ["weight of the animal", "how heavy the pet is, needed for dosing"]
      values: "4.2kg | 60 lbs | 900 g | twelve kilos | 28 kg | 7 pounds | 1.5 kilograms | 15lb 4oz | 33kg | two stone | 350 grams | 9,5 kg | 80lb | five kg"
    swallowed_item:
      aliases: ["ingested thing"]
      descriptions: ["thing a pet has eaten", "what the animal got hold of and ate"]
      values: "dark chocolate | grapes | rat poison | lily petals | sugar-free gum | cooked chicken bones | Lego | ibuprofen | string | slug pellets | onion gravy | antifreeze | hair ties | Christmas pudding"
    behaviour:
      aliases: ["demeanour"]
      descriptions: ["how the animal is acting", "the owner's word for the way the pet seems at the moment"]
      values: "lethargic | limping | off her food | drooling | restless | hiding | shaking | panting | very quiet | scratching | unsteady | off his legs | vomiting | clingy"
    microchip:
      aliases: ["chip number"]
      descriptions: ["microchip id", "the long number from the pet's chip"]
      values: "985112004471203 | 900 164 001 228 731 | 956000010293847 | AVID*012*345*678 | 4A1B2C3D4E | 981-020-011-938-475 | 826098100055512 | 0A01183422 | 977200009911223 | 250 26 85 00112233 | 941000024681357 | 1F4C77A902 | 933.000.120.456.789 | 968000004433221"
  intents:
    urgent_advice:
      description: "ask about a sick animal"
      templates: |
        {pet_name} ate {swallowed_item}
        my {pet_weight} {breed} got into the {swallowed_item} about an hour ago
        {species} {behaviour} since last night
        Can {swallowed_item} harm a {species}?
        {pet_name} is {behaviour} and I'm getting really worried, should I bring her in
        found chewed {swallowed_item} under the sofa and now he's {behaviour}
        {breed}, {pet_weight}, {behaviour}
        no it wasn't a plant it was {swallowed_item}
        who covers your out of hours calls
    register_pet:
      description: "register or update an animal"
      templates: |
        I'd like to register my {species} {pet_name}
        {pet_name} {breed} {microchip}
        Chip is {microchip}.
        We've just adopted a {breed} from the shelter and they were calling him {pet_name}
        update weight to {pet_weight}
        found a stray {species}, scanner reads {microchip}
        you have {pet_name} down as a {breed}, that's wrong
        Is {microchip} still under my ex's address?
        I need the records sent to my insurer
    routine_care:
      description: "arrange routine care"
      templates: |
        boosters for {pet_name} please
        what size flea treatment for a {pet_weight} {species}
        How much to neuter a {breed}?
        {pet_name} needs a nail trim, Thursday if poss
        Is {pet_weight} too heavy for a {breed}
        does anyone there see exotics? I've got a {species}
        travel certificate for {microchip}
        He was {behaviour} after the last jab so can we wait in the car this time
        Has {pet_name} come round from the anaesthetic yet?

strength_training_log:
  entities:
    exercise:
      aliases: ["lift", "movement"]
      descriptions: ["name of an exercise", "the movement they did in the gym"]
      values: "bench press | back squat | deadlift | RDL | pull-ups | lat pulldown | clean and jerk | good mornings | Bulgarian split squat | OHP | face pulls | hip thrust | bent over row | curls | leg press"
    load:
      aliases: ["weight lifted"]
      descriptions: ["weight used", "how much was on the bar or machine"]
      values: "80kg | 225 lbs | 62.5 | two plates | 135 | 20 kilos | 45lb | 100 kg | 315 | 12.5kg | ninety pounds | 1.5 pood | 70 | 142.5 kg"
    sets:
      aliases: ["set count"]
      descriptions: ["number of sets", "how many rounds of the exercise, not the repetitions"]
      values: "3 | 4 | five | 2 | three | 6 | 10 | four | 5 | two | 8 | six | 7 | a couple of"
    reps:
      aliases: ["repetitions"]
      descriptions: ["repetitions in a set", "how many times they lifted it in one go"]
      values: "8 | 12 | ten | 5 | 15 | 20 | eight | 6-8 | 3 | twelve | 25 | 10 to 12 | six | 30"
    routine_name:
      aliases: ["workout name", "program"]
      descriptions: ["title of a saved workout", "whatever the user named their training plan"]
      values: "Push Day | Leg Day from Hell | Back to Basics | 5/3/1 | get fit for the wedding | Upper A | my hotel workout | The Big Three | Quick and Dirty | PPL week 2 | Return of the Glutes | no excuses | Dad Strength | before work"
    effort:
      aliases: ["perceived difficulty"]
      descriptions: ["how hard it felt", "the lifter's own word for how the set went"]
      values: "easy | heavy | brutal | smooth | tough | light | grindy | comfortable | shaky | really hard | effortless | near max | solid | sluggish"
    equipment:
      aliases: ["gear"]
      descriptions: ["piece of gym kit", "what they use to do the movement"]
      closed: true
      values: "barbell | dumbbells | dumbbell | kettlebell | cable | Smith machine | resistance band | trap bar | EZ bar"
  intents:
    log_set:
      description: "record training"
      templates: |
        {exercise} {sets} x {reps} {load}
        did {sets} sets of {reps} on {exercise}, felt {effort}
        {load} for {reps}!!
        log {equipment} {exercise} at {load}
        That last one was {effort}, only got {reps}
        Make that {sets} sets, I lost count
        finished {routine_name}, pretty {effort} overall
        rack was taken so I used the {equipment} and managed {reps} reps with {load}
        undo that last entry
    edit_routine:
      description: "build or change a workout"
      templates: |
        add {exercise} to {routine_name}
        start {routine_name}
        New plan called {routine_name}, three days a week
        {routine_name} is too {effort}, cut it to {sets} sets each
        Can you give me a {equipment} version of {routine_name}?
        drop {exercise}, my shoulder hates it
        I want {reps} reps for {sets} sets with 90 seconds rest
        only got the {equipment} at home what can i do
        Bump {routine_name} {exercise} up to {load}
    view_progress:
      description: "look at past training"
      templates: |
        {exercise} PR
        When did I last do {routine_name}?
        what's my one rep max if I can do {load} for {reps}
        show every session I marked {effort}
        Have I ever gone over {load} on {exercise}?
        {equipment} {exercise} chart since January
        is {sets} sets a week enough to grow
        why does {load} feel so {effort} lately
        How long is my streak?

food_diary:
  entities:
    food:
      aliases: ["food item"]
      descriptions: ["something eaten or drunk", "the food they want to log or look up, without the brand"]
      values: "Greek yogurt | brown rice | peanut butter | chicken breast | oat milk | mac and cheese | salmon | baked beans | granola | cream of tomato soup | broccoli | tofu | sweet potato | cottage cheese | hummus"
    quantity:
      aliases: ["portion count"]
      descriptions: ["number of units eaten", "just the figure for how much, the unit goes elsewhere"]
      values: "2 | 150 | three | 1.5 | 250 | four | 1 1/2 | 30 | two | 0.75 | 80 | six | 12 | two and a half"
    unit:
      aliases: ["measure"]
      descriptions: ["unit of a portion", "what the portion is measured in"]
      closed: true
      values: "grams | g | cups | oz | ounces | tbsp | tablespoons | ml | servings | scoops | bowls"
    meal:
      aliases: ["meal slot"]
      descriptions: ["meal of the day", "which sitting the entry belongs under"]
      closed: true
      values: "breakfast | brekkie | brunch | lunch | dinner | supper | snacks | dessert"
    brand:
      aliases: ["maker"]
      descriptions: ["food brand", "company or shop label on the packet"]
      values: "Heinz | Fage | Trader Joe's | Tesco Finest | Oatly | Kirkland | Ben's Original | Alpro | Great Value | M&S | Quaker | Birds Eye | Nature's Path | Aldi"
    nutrient:
      aliases: ["macro"]
      descriptions: ["a nutrient", "the thing in food they're tracking"]
      values: "protein | carbs | fibre | saturated fat | sodium | iron | added sugar | vitamin B12 | calcium | omega-3 | potassium | net carbs | cholesterol | folate"
    preparation:
      aliases: ["cooking method"]
      descriptions: ["how food was cooked", "the way it was prepared, since that changes the numbers"]
      values: "grilled | fried | steamed | raw | boiled | roasted | air-fried | poached | microwaved | smoked | slow cooked | mashed | toasted | pan seared"
    calorie_goal:
      aliases: ["energy target"]
      descriptions: ["daily energy allowance", "how many calories a day they're aiming at"]
      values: "1800 | 2,200 kcal | 1500 calories | 2k | 2500 | 1650 cal | 8400 kJ | two thousand | 3000 | 1,950 | 1400kcal | sixteen hundred | 2750 | 2100 cals"
      roles:
        old: "the target until now"
        new: "the target from now on"
  intents:
    log_food:
      description: "add to the diary"
      templates: |
        {quantity} {unit} {brand} {food}
        I had {preparation} {food} for {meal}
        {meal}: {food}, {quantity} {unit}
        oops it was {preparation}
        Copy yesterday's {meal} please
        that should be {unit}, and it's the {brand} one
        Was at my sister's for {meal} and ate maybe {quantity} {unit} of {preparation} {food}, hard to say
        change the amount to {quantity}
        the barcode scanner won't open
    look_up:
      description: "ask about nutrition"
      templates: |
        how much {nutrient} in {food}
        {brand} {food} {nutrient}
        Is {food} healthier {preparation}?
        {nutrient} total for {meal}?
        does {brand} do anything low in {nutrient}
        What would {quantity} {unit} of {food} come to?
        I need a vegan {meal} idea with lots of {nutrient}
        show that in {unit}
        does {preparation} veg lose its {nutrient}
    set_goal:
      description: "change targets"
      templates: |
        lower my goal from {calorie_goal.old} to {calorie_goal.new}
        {calorie_goal.new} a day starting Monday
        I'm starving on {calorie_goal.old}, let's try {calorie_goal.new}
        Dietitian wants me on {calorie_goal.new} with more {nutrient}
        why does it still say {calorie_goal.old}
        set {calorie_goal.new} instead of {calorie_goal.old} and leave more room for {meal}
        warn me when I go over on {nutrient}
        Is {calorie_goal} enough if I skip {meal}?
        I want to lose a bit before summer

optician_orders:
  entities:
    frame_model:
      aliases: ["frame style"]
      descriptions: ["name of a spectacle frame", "the model name of the glasses they picked out"]
      values: "Clubmaster | The Architect | Percey | RB5154 | Out of Office | Durand Wide | Holbrook RX | Miss Marple | Air Titanium 2 | Sunday Best | Harper | OX8046 | Man About Town | Felix"
    lens_power:
      aliases: ["sphere", "prescription value"]
      descriptions: ["optical power of a lens", "the dioptre figure from their prescription"]
      values: "-2.25 | +1.50 | -0.75 | minus three | plano | -4.00 | +2 | plus one point five | -6.5 | +0.25 D | -1,75 | -3.25 DS | +3.75 | minus 5"
      roles:
        left: "power for the left eye"
        right: "power for the right eye"
    lens_type:
      aliases: ["lens design"]
      descriptions: ["kind of spectacle lens", "what sort of vision correction goes in the frame"]
      closed: true
      values: "single vision | bifocal | bifocals | varifocal | varifocals | progressive | progressives | reading | distance"
    coating:
      aliases: ["lens finish", "add-on"]
      descriptions: ["lens treatment", "optional extra applied to the lenses"]
      values: "anti-glare | scratch resistant | blue light filter | polarised | photochromic | UV400 | anti-fog | mirror finish | Transitions | AR | water repellent | Crizal Sapphire | gradient tint | smudge proof"
    frame_colour:
      aliases: ["shade"]
      descriptions: ["colour of a frame", "the colourway they want the glasses in"]
      pool: "colour"
      values: "tortoiseshell | matte black | rose gold | navy | clear | gunmetal | honey | dark green | burgundy | silver | Havana brown | red | smoke grey | champagne"
    fit_problem:
      aliases: ["fit"]
      descriptions: ["what is wrong with the fit", "how the glasses sit badly on the face"]
      values: "tight | loose | crooked | wonky | slipping | pinching | too wide | bent | lopsided | rubbing | too narrow | digging in | sliding down | heavy"
    order_ref:
      aliases: ["job number"]
      descriptions: ["glasses order reference", "number on the receipt for tracking the job at the lab"]
      values: "OP-20418 | 771203 | J/5512 | #90817 | web-33019 | GL 4402 | 2025-00871 | LAB88213 | 10-449-2 | s77410 | V0091A | 630 118 | EYE-7K2 | 00482"
  intents:
    order_glasses:
      description: "order spectacles"
      templates: |
        {frame_colour} {frame_model} {lens_type} {coating}
        I'd like {frame_model} with {coating} please
        right eye {lens_power.right}, left eye {lens_power.left}
        Does {frame_model} come in {frame_colour}?
        OS {lens_power.left} OD {lens_power.right} {lens_type}
        how much extra is {coating} on {lens_type}
        I tried on {frame_model} in the shop last week and can't stop thinking about them, would they take a {lens_power} lens?
        something {frame_colour} for a round face
        when am I due an eye test
    change_order:
      description: "check or amend an order"
      templates: |
        {order_ref} status
        add {coating} to {order_ref}
        The left should be {lens_power.left}, the {lens_power.right} is for the other eye
        Can I switch {order_ref} to {frame_colour}?
        ordered {lens_type} ten days ago and heard nothing
        {lens_power.right} on the right, sorry, misread it
        skip the {coating}, too pricey
        Are my {frame_model} glasses back from the lab? Receipt says {order_ref}.
        make them {lens_type} instead
    adjust_repair:
      description: "fix a pair of glasses"
      templates: |
        new glasses are {fit_problem}
        {frame_model} {fit_problem} at the nose
        Picked up {order_ref} yesterday and they're {fit_problem}, can I pop in?
        the {coating} layer is peeling off
        I sat on my {frame_colour} pair and now they're {fit_problem}
        can't get used to {lens_type}, stairs make me dizzy
        Is {fit_problem} something you can sort while I wait
        replace just the left lens, {lens_power.left}
        a tiny screw fell out

home_care_rota:
  entities:
    client:
      aliases: ["service user"]
      descriptions: ["person receiving care", "the older person we visit, not the carer"]
      pool: "person"
      values: "Edna Walsh | Mr Goldberg | Mrs Adeyemi | Harold | Iris Chen | Stan Kowalski | Miss Pugh | Dorothy Lane | Giuseppe Ricci | Mrs. Rahman | Bert | Olive Green | Mr and Mrs Frost | Winston Clarke"
    carer:
      aliases: ["care worker", "aide"]
      descriptions: ["member of care staff", "the worker who goes out on the call"]
      pool: "first_name"
      values: "Blessing | Joy | Agnieszka | Tom | Maricel | Dev | Grace | Kayleigh | Ahmed | Mary-Anne | Florin | Precious | Jo | Nuno"
      roles:
        usual: "the carer who is being replaced"
        cover: "the carer stepping in"
    care_task:
      aliases: ["duty"]
      descriptions: ["help given on a visit", "what the client needs a hand with"]
      values: "bathing | meal prep | getting dressed | medication prompts | shopping | laundry | shaving | changing the bed | toileting | light housework | catheter care | hair washing | getting ready for bed | feeding"
    relationship:
      aliases: ["relation"]
      descriptions: ["family tie to the client", "how the person is related to whoever we look after"]
      values: "mother | dad | aunt | father-in-law | nan | husband | wife | great uncle | older sister | grandpa | stepmum | neighbour | partner | godmother"
    visit_length:
      aliases: ["call length"]
      descriptions: ["length of a visit", "how long the carer stays each time"]
      pool: "duration"
      values: "30 minutes | an hour | 45 mins | 2 hours | half an hour | 90 min | 15 minutes | three hours | 1h15 | an hour and a half | 4 hrs | twenty minutes | 12 hours | 1.5h"
    frequency:
      aliases: ["visit pattern"]
      descriptions: ["how often visits happen", "the repeat pattern for the calls"]
      values: "daily | twice a day | weekly | every other day | on weekdays | three times a week | fortnightly | every morning | nightly | at weekends | 4x a day | once a month | as needed | most evenings"
    address:
      aliases: ["home address"]
      descriptions: ["address of the client", "where the carer has to go"]
      pool: "street_address"
      values: "14 Larch Close | Flat 2, Rowan Court | 880 Pine St | The Old Forge, Church Lane | 7b Station Road | 31 Rue Verte | Apt 12, 400 Lake Drive | Rose Cottage | 5 The Green | 219 W 8th Ave | 63 Abbey Way | Bungalow 4, Elm Gardens | 1 High Street | 92 Kingsway"
    mobility_aid:
      aliases: ["equipment"]
      descriptions: ["aid for moving about", "kit the client relies on to get around"]
      closed: true
      values: "wheelchair | walker | Zimmer frame | hoist | walking stick | cane | stairlift | rollator"
  intents:
    arrange_care:
      description: "set up visits"
      templates: |
        My {relationship} needs help with {care_task} {frequency}
        {client} {address} {visit_length} {frequency}
        What would {visit_length} {frequency} cost?
        do you cover {address}
        She's coming out of hospital with a {mobility_aid} and honestly I can't manage the {care_task} on my own
        add {care_task} for {client}
        I'm ringing about my {relationship} {client}, who lives at {address}
        is {visit_length} long enough for {care_task} with a {mobility_aid}
        Does the council pay for any of this?
    swap_carer:
      description: "change who attends"
      templates: |
        {carer.cover} is covering for {carer.usual} at {address}
        {carer.usual} off sick, send {carer.cover}
        Could my {relationship} have {carer.cover} rather than {carer.usual}?
        give {client} to {carer.cover}
        is {carer} trained on the {mobility_aid}
        who's doing {client} while {carer.usual} is on leave
        {carer.cover} can go {frequency} but only for {visit_length}
        Take {carer.usual} off the {care_task} calls, bad back
        I can't see next week's rota
    visit_note:
      description: "report on a visit"
      templates: |
        no answer at {address}
        {client} refused {care_task} today
        {carer} only stayed {visit_length} and we're paying for more
        the {mobility_aid} is broken, told the {relationship}
        Has anyone been to my {relationship} yet?
        {care_task} done, {client} in good spirits
        You promised someone would come {frequency}.
        left the {mobility_aid} by the bed and locked up
        Please thank {carer}, my {relationship} adores the company

blood_test_results:
  entities:
    test_name:
      aliases: ["assay", "panel"]
      descriptions: ["name of a lab test", "which blood test they mean"]
      values: "HbA1c | full blood count | TSH | ferritin | lipid panel | vitamin D | liver function | PSA | CRP | urea and electrolytes | INR | eGFR | coeliac screen | fasting glucose | CBC with differential"
    result_value:
      aliases: ["reading"]
      descriptions: ["numeric test result", "the figure on the report without its unit"]
      values: "5.4 | 48 | 112 | 0.8 | 13.2 | 250 | 7 | <0.01 | 3,9 | 61 | 1.25 | >90 | six point two | 19"
      roles:
        previous: "the earlier result"
        latest: "the most recent result"
    result_unit:
      aliases: ["unit"]
      descriptions: ["unit of a lab result", "what the lab measures the figure in"]
      closed: true
      values: "mmol/L | mg/dL | ng/mL | g/L | percent | mIU/L | mmol/mol | U/L"
    flag:
      aliases: ["interpretation"]
      descriptions: ["verdict on a result", "the word the report puts next to the number"]
      closed: true
      values: "high | low | normal | borderline | abnormal | elevated | raised | out of range | inconclusive | critical"
    sample_id:
      aliases: ["accession number"]
      descriptions: ["specimen reference", "barcode number on the tube or the form"]
      values: "S25-004817 | 88120394 | BX 771 204 | acc-55019 | H0042291 | 24L118830 | 7701-22 | LAB/9921/B | k448120 | 0003918 | T-90-415 | PB66102 | 3319 0048 | Z7Q441"
    draw_date:
      aliases: ["collection date"]
      descriptions: ["day blood is taken", "when the sample was or will be collected"]
      pool: "date"
      values: "last Tuesday | 3 Feb | Monday | 11/04/2025 | March 18th | this Friday | 9th of July | Sept 2 | 2025-12-01 | Thursday | 6/6 | Jan 30 | Saturday 12th | 22 October"
    doctor:
      aliases: ["requesting clinician"]
      descriptions: ["doctor who gets the results", "the GP or consultant who asked for the test"]
      pool: "person"
      values: "Dr Osei | Dr. Laura Finch | Professor Ito | Dr Banerjee | Nurse Collins | Mr Whitlock | Dr. Alvarez | Dr Ng | Hannah Roth | Doctor Petrov | Dr Long | Ms El-Amin | Dr J. Murray | Dr. Sato"
  intents:
    get_results:
      description: "fetch results"
      templates: |
        {test_name} results {draw_date}
        anything back on {sample_id}?
        Has {doctor} seen my {test_name} yet
        I gave blood {draw_date}, the sticker says {sample_id}, and I've been checking the app every hour
        show only the {flag} ones
        Forward {sample_id} to {doctor}.
        {sample_id} {test_name} pdf
        can I have that in {result_unit}
        I can't log in to the portal
    explain_result:
      description: "understand a result"
      templates: |
        {test_name} {result_value} {result_unit} {flag}
        Is {result_value} {flag} for {test_name}?
        went from {result_value.previous} to {result_value.latest}, should I worry
        It's {result_value.latest} {result_unit} now, was {result_value.previous} before the tablets
        what does {flag} {test_name} mean
        convert {result_value} to {result_unit}
        {doctor} said {result_value.previous} was fine so why is {result_value.latest} marked {flag}
        new one came back at {result_value.latest}
        what's the reference range in {result_unit} for a woman of 50
    book_draw:
      description: "arrange a blood test"
      templates: |
        book {test_name} for {draw_date}
        Do I have to stop eating before the {test_name}?
        {doctor} wants a repeat because it was {flag}
        they told me {sample_id} clotted and I have to come again
        {draw_date} early as possible, I faint easily
        Could a nurse come to the house {draw_date}?
        please add {test_name} to the form from {doctor}
        last time it was {result_value.previous} so I'd like to recheck {draw_date}
        do you take walk-ins
