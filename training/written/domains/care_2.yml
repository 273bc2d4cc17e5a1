nursery_parent_desk:
  entities:
    child:
      aliases: ["child's name"]
      descriptions: ["name of a child", "the little one who attends nursery"]
      pool: "first_name"
      values: "Olivia | Theo | Amara | Little Joe | Zayn | Poppy | Mateo | Isla-Rose | Kai | River | Noor | Freddie | Yuki | Summer"
    room:
      aliases: ["class group"]
      descriptions: ["nursery room", "name of the group the child is in"]
      values: "Ducklings | Busy Bees | Toddler 2 | Little Explorers | Sunflowers | Pre-K B | Under the Sea | Acorns | Rising Threes | Baby Room | Caterpillars | Red Group | Over the Rainbow | Owls"
    collector:
      aliases: ["pickup person"]
      descriptions: ["adult collecting a child", "name of the grown-up who's allowed to take them home"]
      pool: "person"
      values: "Carol Dunn | Raj Mehta | Mrs Ibekwe | Pete | Sofia Marin | Jean-Luc Aubert | Kim Park | Mr. Doyle | Fatima Zahra | Bev | Anna Kis | Will Hunter | Chloe Tan | Marcus Reid"
    relation:
      aliases: ["relation to child"]
      descriptions: ["tie between adult and child", "who the person picking up is to the kid"]
      values: "grandma | uncle | nanny | stepdad | aunt | big sister | childminder | godfather | babysitter | grandad | au pair | cousin | other mum | family friend"
    pickup_time:
      aliases: ["collection time"]
      descriptions: ["time of collection", "when someone will turn up for the child"]
      pool: "time"
      values: "3pm | 5:45 | half four | noon | 17:30 | ten to six | 1.15 | 4 o'clock | 2:30 pm | six | 12:45 | quarter past five | 3ish | 16h"
    allergen:
      aliases: ["food to avoid"]
      descriptions: ["something a child reacts to", "ingredient we must keep away from them"]
      values: "peanuts | dairy | egg | sesame | gluten | strawberries | cow's milk | tree nuts | soy | kiwi | shellfish | latex | red food dye | lentils"
    session:
      aliases: ["booking type"]
      descriptions: ["part of the day booked", "which block of care they want"]
      closed: true
      values: "morning | mornings | afternoon | afternoons | full day | full days | half day | wraparound | after-school"
  intents:
    arrange_pickup:
      description: "say who collects and when"
      templates: |
        {collector} is getting {child} at {pickup_time}
        Her {relation} {collector} will collect today
        stuck in traffic, there by {pickup_time}
        {child} {room} pickup {pickup_time}
        Please take {collector} off the list, we have a new {relation}
        can his {relation} fetch him without the password?
        Tell {room} that {collector} is outside
        change of plan, not me, it'll be {child}'s {relation} around {pickup_time}
        what's the gate code again
    update_diet:
      description: "report an allergy"
      templates: |
        no {allergen} for {child}
        {child} came up in hives after {allergen} at the weekend so please be careful
        Is there {allergen} in today's snack?
        do the {room} staff know about the {allergen}
        Good news, the clinic has cleared {allergen}!
        {collector} will drop off the EpiPen
        her {relation} baked a cake for {room}, it does contain {allergen}
        he's in for {session} so he'll need a lunch without {allergen}
        Did she nap at all?
    book_sessions:
      description: "change attendance"
      templates: |
        {child} Friday {session}
        any {session} space in {room}?
        We'd like to go to {session} once I'm back at work
        When does {child} move up to {room}
        price for {session} with sibling discount
        {child} won't be in, chickenpox
        Does {session} mean I can come at {pickup_time}?
        {room} waiting list
        Cancel {session} next week, the {relation} is having the twins

university_enrolment:
  entities:
    course_title:
      aliases: ["module name", "class"]
      descriptions: ["title of a course", "full name of the class as it appears in the catalogue"]
      values: "Introduction to Psychology | Linear Algebra | The Making of the Modern World | Organic Chemistry II | Writing for the Web | Law and Society | Data Structures | How Cities Work | Ethics of War | Principles of Microeconomics | Women in Antiquity | Calc 3 | Mind, Brain and Behaviour | Statistics for Nurses | Sound and Vision"
      roles:
        drop: "the course being left"
        add: "the course being joined"
    course_code:
      aliases: ["module code"]
      descriptions: ["catalogue code of a course", "letters and digits that identify the class"]
      values: "CS101 | MATH 2210 | PSY-300 | HIST1B | bio 110L | ECON20 | 6.006 | LAW4402 | EN2003 | CHEM 51A | phil-12 | NURS 615 | GEO_204 | MU1107"
    term:
      aliases: ["semester"]
      descriptions: ["academic term", "which teaching period they mean"]
      values: "fall | Spring 2026 | semester 2 | Michaelmas | summer session | next term | Winter quarter | FA25 | Trimester 1 | autumn 2027 | Lent term | this semester | J-term | S1"
    student_id:
      aliases: ["matric number"]
      descriptions: ["student number", "the id on their campus card"]
      values: "20481177 | s1934402 | U00812345 | 24-11873 | A0219934X | k2200418 | 900 412 778 | STU-5521 | 1188203 | jb4471 | 2023/0914 | N1048822 | 7700123 | e0425519"
    delivery_mode:
      aliases: ["study mode"]
      descriptions: ["how a course is taught", "whether they attend physically or not"]
      closed: true
      values: "online | in person | hybrid | on campus | remote | face to face | blended | asynchronous"
    credits:
      aliases: ["credit load"]
      descriptions: ["number of credits", "how many credit points, figure only"]
      values: "3 | 15 | twelve | 7.5 | 30 | 4 | 60 | eighteen | 120 | 6 | nine | 20 | 1.5 | 45"
    lecturer:
      aliases: ["instructor"]
      descriptions: ["person teaching a course", "the professor running the section"]
      pool: "person"
      values: "Professor Adler | Dr Mbeki | Prof. Lin | Sarah Whitfield | Dr. Rossi | Nakamura | Prof O'Neill | Dr Grace Kim | Hassan | Mr Underwood | Dr. van Dijk | Elena Popescu | Prof Best | Dr Singh"
    standing:
      aliases: ["enrolment status"]
      descriptions: ["state of a registration", "what the portal says about their place in the class"]
      closed: true
      values: "waitlisted | enrolled | pending | deferred | withdrawn | confirmed | on hold | provisional"
  intents:
    enrol:
      description: "join a course"
      templates: |
        sign me up for {course_title} {term}
        {course_code} {delivery_mode} {term}
        Is {lecturer} teaching {course_title} again?
        I need {credits} more credits to graduate, ideally {delivery_mode}
        {student_id} add {course_code}
        Can I take {course_code} {course_title} without the prerequisite if {lecturer} agrees?
        any {credits} credit electives for {term}
        {course_title} seats left?
        when does registration open
    swap_course:
      description: "leave or exchange a course"
      templates: |
        swap {course_title.drop} for {course_title.add}
        I'd like {course_title.add} in place of {course_title.drop}, they clash with my job otherwise
        drop {course_title.drop}
        If I quit {course_title.drop} I'm down to {credits} credits, does that affect my visa?
        move me to the {delivery_mode} section with {lecturer}
        Only remove {course_code} once I'm {standing} in {course_title.add}
        {course_title.add} sounds more my thing, ID {student_id}
        push {course_code} back to {term}
        who is my academic adviser
    check_status:
      description: "check a registration"
      templates: |
        why am I {standing} for {course_title}
        {student_id} {term} timetable
        It's said {standing} for two weeks now.
        Hello, my number is {student_id} and I was wondering whether {course_code} went through
        list everything {standing}
        {lecturer} says I'm not on the register but the portal shows {standing}
        is {course_title} worth {credits} credits
        am I down as {delivery_mode} for {term}?
        wrong id sorry, {student_id}

exam_centre:
  entities:
    exam:
      aliases: ["qualification", "test"]
      descriptions: ["name of an exam", "the test or certificate they are sitting"]
      values: "IELTS Academic | GCSE Maths | SAT | CFA Level I | A level Biology | Life in the UK | GRE | TOEFL iBT | CompTIA Security+ | Grade 5 Theory | NCLEX-RN | bar exam | PMP | AP US History"
    candidate_number:
      aliases: ["candidate id"]
      descriptions: ["number of a candidate", "the id on their admission slip"]
      values: "0417 | C-882014 | 004 219 | GB5521-0093 | 77120458 | cn20981 | 12/4471 | X9930 | 5561-A | P00318842 | 8021 | IN-44-7710 | 309 552 18 | r7741k"
    centre_city:
      aliases: ["test location"]
      descriptions: ["city of the test centre", "town where they want to sit it"]
      pool: "city"
      values: "Leeds | Lagos | São Paulo | Chennai | Toronto | Kuala Lumpur | Cork | San Diego | Lyon | Perth | Abu Dhabi | Reading | Hanoi | Milton Keynes"
    sitting_date:
      aliases: ["exam day"]
      descriptions: ["date of an exam", "the day the test takes place"]
      pool: "date"
      values: "12 June | May 4th | next Saturday | 03/09 | Nov 15 | Tuesday | 1st of December | 2026-03-14 | Aug 22 | Friday 7th | 10/10/26 | January 9 | this Thursday | 28 Feb"
    score:
      aliases: ["mark", "grade"]
      descriptions: ["exam score", "a result, either what they got or what they need"]
      values: "6.5 | 1340 | B | 72% | 58 | A* | band 7 | 315 | 44/60 | C+ | 105 | grade 4 | eighty | 690"
      roles:
        achieved: "the score they received"
        required: "the score they need"
    accommodation:
      aliases: ["access arrangement"]
      descriptions: ["special exam arrangement", "support a candidate needs because of a disability or condition"]
      values: "extra time | rest breaks | large print | scribe | separate room | screen reader | braille | coloured overlays | wheelchair access | sign language interpreter | ear defenders | laptop use | reader | ground floor seating"
    paper_section:
      aliases: ["component"]
      descriptions: ["part of an exam", "which bit of the test they are talking about"]
      closed: true
      values: "listening | writing | speaking | oral | essay | multiple choice | practical | coursework | verbal | quant"
  intents:
    book_exam:
      description: "book a sitting"
      templates: |
        {exam} {centre_city} {sitting_date}
        Any places left for {exam} near {centre_city}?
        I need {score.required} for my visa so I want to try {exam} again
        move {candidate_number} to {sitting_date}
        is the {paper_section} also {sitting_date} or a different day
        Can I retake just the {paper_section}?
        {centre_city} is too far, I don't drive
        Hi! I'm home schooled and hoping to sit {exam} as an external candidate, maybe {sitting_date}
        what ID do I bring
    request_support:
      description: "ask for access arrangements"
      templates: |
        {accommodation} for {candidate_number}
        I'm dyslexic, how do I apply for {accommodation} in {exam}?
        does {centre_city} offer {accommodation}
        My {accommodation} approval isn't on the slip for {sitting_date}
        only need {accommodation} during the {paper_section}
        {exam} {accommodation} evidence deadline
        broke my wrist, candidate {candidate_number}, the {paper_section} is going to be impossible
        The invigilator in {centre_city} forgot about my {accommodation}.
        are calculators allowed
    query_result:
      description: "get or challenge a result"
      templates: |
        {candidate_number} {exam} result
        got {score.achieved} but needed {score.required}
        The uni asks for {score.required} and I'm on {score.achieved}, is a remark worth it?
        remark my {paper_section} please
        {paper_section} {score.achieved}?? that can't be right
        when are marks out for {sitting_date}
        Is {score} a pass in {exam}
        cutoff is {score.required}, how close was {candidate_number}
        Certificate shows {score.achieved}, the email said something else

private_tutoring:
  entities:
    subject:
      aliases: ["school subject"]
      descriptions: ["subject to be taught", "what the pupil needs lessons in, broadly"]
      values: "maths | chemistry | English literature | French | physics | computer science | history | economics | biology | Latin | geography | business studies | creative writing | design and technology"
    topic:
      aliases: ["lesson focus"]
      descriptions: ["specific thing to study", "the bit of the syllabus they're stuck on"]
      values: "fractions | the causes of World War One | photosynthesis | quadratic equations | supply and demand | past tense verbs | moles | long division | forces and motion | essay structure | recursion | plate tectonics | times tables | integration by parts"
    school_level:
      aliases: ["year group"]
      descriptions: ["stage of schooling", "what year or grade the pupil is in"]
      values: "Year 9 | 5th grade | sixth form | KS2 | kindergarten | Grade 11 | middle school | Y6 | sophomore year | Primary 4 | college | class 10 | reception | S3"
    tutor:
      aliases: ["teacher"]
      descriptions: ["name of a tutor", "the person giving the lessons"]
      pool: "person"
      values: "Ben Carver | Ms Okoye | Ananya | Mr. Fields | Lucie Martin | Dr Shah | Oscar | Mei Ling | Mrs Trent | Kwame Boateng | Rosa | Daniel P. | Miss Hart | Ivan Sokolov"
    hourly_rate:
      aliases: ["price", "budget"]
      descriptions: ["cost of an hour", "what they pay or are willing to pay per lesson hour"]
      pool: "money"
      values: "£30 | $45 | 25 euros | forty quid | $60.00 | 35 | €28 | 800 rupees | twenty dollars | £22.50 | 50 CAD | 70 bucks | R300 | 18 pounds"
    tutor_trait:
      aliases: ["teaching style"]
      descriptions: ["quality wanted in a tutor", "the kind of personality the parent is after"]
      values: "patient | strict | friendly | experienced | calm | fun | encouraging | organised | no-nonsense | gentle | energetic | down to earth | demanding | well prepared"
    lesson_slot:
      aliases: ["lesson time"]
      descriptions: ["day and time of a lesson", "when the session happens"]
      pool: "datetime"
      values: "Monday at 4 | tomorrow 6pm | Saturday morning | Wed 17:30 | Sunday at ten | 3 March 5pm | Thursday after school | tonight at 7 | Friday 4.15 | next Tuesday at noon | 12/5 at 9am | this evening | Sat 11am | June 2nd at half three"
  intents:
    find_tutor:
      description: "look for a tutor"
      templates: |
        {school_level} {subject} tutor under {hourly_rate}
        We need someone {tutor_trait} for {subject}
        My daughter's in {school_level} and has completely lost her confidence with {topic}
        is {tutor} {tutor_trait}?
        {hourly_rate} an hour is my limit
        who can teach {topic} {lesson_slot}
        Does {tutor} do {school_level} {subject}
        {tutor_trait} please, the last one made him cry
        are your tutors background checked
    book_lesson:
      description: "schedule a lesson"
      templates: |
        {tutor} {lesson_slot}
        Book {subject} {lesson_slot} and let's go over {topic}
        could we do {lesson_slot}, he has football otherwise
        Tell {tutor} the test is on {topic}
        {topic} worksheet before the lesson pls
        no not that, {subject}
        I'd like a trial with {tutor} at {hourly_rate}
        cancel {lesson_slot}, we're all ill
        the video link isn't working
    billing_feedback:
      description: "discuss fees or give feedback"
      templates: |
        {tutor} was so {tutor_trait}, thank you
        why has it gone up to {hourly_rate}?
        Is {school_level} dearer than the younger years?
        charged for {lesson_slot} but nobody showed
        Three lessons on {topic} and she still doesn't get it
        a bit too {tutor_trait} for a kid in {school_level}
        {subject} invoice should be at {hourly_rate}
        He starts {school_level} soon so can we keep {tutor} on
        if we buy ten lessons would you do {hourly_rate}

lab_supplies:
  entities:
    reagent:
      aliases: ["chemical", "product"]
      descriptions: ["name of a reagent", "the chemical or biological they want to buy"]
      values: "ethanol | sodium chloride | Taq polymerase | acetonitrile | DMSO | fetal bovine serum | Tris-HCl | agarose | 2-propanol | hydrogen peroxide | PBS | H2SO4 | bromophenol blue | N,N-dimethylformamide"
    catalog_number:
      aliases: ["SKU", "part number"]
      descriptions: ["supplier's product code", "the cat. no. from the catalogue or the bottle"]
      values: "E7023 | 10010-023 | M0273S | A9539-100G | 352070 | BP231-1 | sc-47778 | 1.00983.2500 | ab6721 | D8418 | 15596026 | T-1503 | W4502/1L | 89000-496"
    pack_size:
      aliases: ["container size"]
      descriptions: ["amount in one pack", "how big a bottle or tub they want"]
      values: "500 ml | 2.5L | 100g | 1 kg | 25 mg | 4 x 4L | 50mL | one litre | 250 units | 5 grams | 10 µl | 1 gallon | 20 L | 6x500ml"
    purity_grade:
      aliases: ["grade"]
      descriptions: ["quality class of a chemical", "how pure it has to be"]
      closed: true
      values: "analytical | HPLC | technical | molecular biology | ACS | anhydrous | ultrapure | sterile | LC-MS"
    supplier:
      aliases: ["vendor"]
      descriptions: ["company selling supplies", "who we order it from"]
      pool: "company"
      values: "Sigma-Aldrich | Thermo Fisher | VWR | New England Biolabs | Merck | Bio-Rad | Carl Roth | Qiagen | Abcam | TCI | Fisher Scientific | Promega | Cole-Parmer | Smith & Webb Chemicals"
    storage:
      aliases: ["storage condition"]
      descriptions: ["how an item must be kept", "the conditions it needs on the shelf or in transit"]
      values: "frozen | refrigerated | at room temperature | on dry ice | in the dark | under nitrogen | chilled | desiccated | at -80 | away from light | upright | tightly sealed | at 4°C | cool and dry"
    grant_code:
      aliases: ["cost centre"]
      descriptions: ["account to charge", "which budget pays for the order"]
      values: "R01-GM118 | CC 4410 | EP/X01234/1 | 7720-331 | ERC-STG-88 | BIO2291 | 100-45-9920 | WT 20988 | nsf2104471 | P-00731 | CHEM/OPS/7 | 55810 | G118842 | K99-0042"
    lot_number:
      aliases: ["batch"]
      descriptions: ["manufacturing batch id", "the lot printed on the label, needed for certificates"]
      values: "SLBX4471 | 2209184 | L-0931 | MKCJ 8820 | 24B117 | 10098812 | BCCF2210 | 0423A | k5512093 | RNBH-771 | 19/442 | V900218 | 7E041 | 230915-02"
  intents:
    order_supplies:
      description: "place an order"
      templates: |
        {pack_size} {purity_grade} {reagent}
        order {catalog_number} from {supplier}, charge {grant_code}
        We're nearly out of {reagent} and the practical is on Thursday, can someone get {pack_size}?
        {supplier} {catalog_number} x2
        must be {purity_grade} grade and shipped {storage}
        Put it on {grant_code} instead
        is {supplier} any cheaper for {reagent}
        Does {catalog_number} come in {pack_size}?
        how do I add a new postdoc as a buyer
    check_stock:
      description: "check stock or budget"
      templates: |
        any {reagent} in stores?
        how much is left on {grant_code}
        Should {reagent} be kept {storage}
        who took the {pack_size} bottle of {purity_grade} {reagent}
        {lot_number} expiry
        everything bought from {supplier} under {grant_code} this year
        I've left it {storage} in bay 3
        do we still have lot {lot_number} of {catalog_number}, I need the same for my repeats
        where do the empty winchesters go
    report_problem:
      description: "report a bad delivery"
      templates: |
        certificate of analysis {catalog_number} {lot_number}
        {reagent} batch {lot_number} is cloudy
        It was supposed to arrive {storage} and it didn't.
        {supplier} sent {pack_size}, which isn't what I asked for
        label doesn't say {purity_grade} anywhere
        Has {supplier} recalled {lot_number}?
        {grant_code} got billed twice for the {reagent}
        is it ruined if it wasn't stored {storage} overnight
        safety data sheet for {catalog_number} pls

academic_conference:
  entities:
    paper_title:
      aliases: ["submission title", "talk"]
      descriptions: ["title of a paper", "the name of the talk or abstract, however long"]
      values: "On the Origin of Fast Radio Bursts | Learning to Forget | What Bees Know | A Survey of Soil Microbes | Less Is More for Protein Folding | Sleep and the Teenage Brain | Towards Greener Cement | Who Pays for Open Science | Graphs All the Way Down | The Cost of Waiting | Rethinking Peer Review | Ice Loss in West Antarctica | Notes from the Field | CRISPR at Ten"
    submission_id:
      aliases: ["paper number"]
      descriptions: ["id of a submission", "number the system gave the abstract"]
      values: "#412 | 1877 | ABS-0093 | P2-114 | sub 58 | S-2201 | 7731 | W3.07 | A0419 | 26-118 | T09 | MS4410 | id-3302 | 905b"
    author:
      aliases: ["presenter", "speaker"]
      descriptions: ["name of a researcher", "person who wrote or is giving the paper"]
      pool: "person"
      values: "Ingrid Solberg | Dr Chukwu | Prof. Tanaka | Miguel Santos | Li Na | A. K. Rao | Emma Brandt | Dr. Farouk | Noah Weiss | Oksana Hrytsenko | Jean Petit | Tariq Aziz | Ruth Day | Kim Min-jun"
      roles:
        original: "the person who was going to present"
        substitute: "the person presenting in their place"
    institution:
      aliases: ["affiliation"]
      descriptions: ["university or institute", "the organisation that goes on the badge"]
      values: "University of Otago | MIT | ETH Zürich | Max Planck Institute for Chemistry | UCL | Tsinghua | CERN | Trinity College Dublin | IIT Bombay | Mayo Clinic | Universidad de Chile | KU Leuven | Georgia Tech | Institut Pasteur"
    presentation_format:
      aliases: ["session type"]
      descriptions: ["form of a presentation", "how the work gets presented"]
      closed: true
      values: "poster | oral | keynote | lightning talk | workshop | panel | demo | plenary"
    ticket_tier:
      aliases: ["registration category"]
      descriptions: ["kind of registration", "which fee band the delegate falls in"]
      closed: true
      values: "student | early bird | member | non-member | industry | virtual | one-day | emeritus"
    venue_room:
      aliases: ["hall"]
      descriptions: ["room at the venue", "where in the building a session takes place"]
      values: "Hall B | Room 204 | Main Auditorium | Ballroom East | LT1 | Darwin Suite | 3.14 | Salon C | Great Hall | Seminar Room 6 | Pavilion 2 | Riverside | Level 4 Foyer | Aula Magna"
    decision:
      aliases: ["review outcome"]
      descriptions: ["outcome of peer review", "what the committee did with the paper"]
      closed: true
      values: "accepted | rejected | under review | shortlisted | declined | withdrawn | conditionally accepted"
  intents:
    manage_submission:
      description: "check or change a submission"
      templates: |
        was {paper_title} {decision}?
        {submission_id} status
        add {author} {institution} as coauthor on {submission_id}
        Please retitle {submission_id} to {paper_title}
        It shows {decision} but I never got the reviews
        {paper_title} got {decision} as a {presentation_format}, what happens next
        could {submission_id} be a {presentation_format} instead
        how many from {institution} were {decision}
        is the deadline being extended
    register:
      description: "register to attend"
      templates: |
        {ticket_tier} ticket {author}
        I'm doing a PhD at {institution}, do I get the {ticket_tier} rate?
        badge should read {institution}
        Does {ticket_tier} include the {presentation_format} sessions and the dinner?
        visa letter for {author}, presenting {paper_title}
        paid {ticket_tier} by mistake
        Invoice {institution} for three {ticket_tier} passes please.
        refund if my abstract is {decision}?
        what's the wifi password
    programme:
      description: "ask about or change the programme"
      templates: |
        {author.substitute} will present for {author.original}
        where is {paper_title}
        what's on in {venue_room} after lunch
        {author.original} couldn't get a visa so {author.substitute} is doing the {presentation_format}
        {author} {presentation_format} {venue_room}?
        The projector in {venue_room} is dead and {paper_title} starts in five minutes
        list {author.substitute} as speaker on {submission_id}, not {author.original}
        is {venue_room} step free
        {paper_title} slides

translation_agency:
  entities:
    language:
      aliases: ["tongue"]
      descriptions: ["a human language", "language the document is in or should end up in"]
      pool: "language"
      values: "Spanish | German | Brazilian Portuguese | Mandarin | Arabic | Polish | Japanese | Swahili | Canadian French | Ukrainian | Farsi | English | Tagalog | Dutch"
      roles:
        source: "the language of the original"
        target: "the language to translate into"
    document_type:
      aliases: ["kind of document"]
      descriptions: ["sort of text to translate", "what the paperwork actually is"]
      values: "birth certificate | contract | medical report | user manual | diploma | power of attorney | website | bank statement | patent application | CV | letter of recommendation | thesis | driving licence | consent form"
    word_count:
      aliases: ["length"]
      descriptions: ["number of words", "how long the text is in words"]
      pool: "number"
      values: "500 | 12,000 | 3k | eight hundred | 1250 | 40000 | 275 | two thousand | 6.5k | 90 | 18 500 | 4,300 | fifteen hundred | 720"
    service_level:
      aliases: ["certification"]
      descriptions: ["level of translation service", "how official or thoroughly checked it has to be"]
      closed: true
      values: "certified | sworn | notarised | notarized | standard | proofread | apostilled | machine-assisted"
    register:
      aliases: ["tone"]
      descriptions: ["style of the wording", "how the translation ought to sound"]
      values: "formal | casual | friendly | neutral | technical | plain | academic | polite | playful | literal | businesslike | warm | easy to read | persuasive"
    deadline:
      aliases: ["due date"]
      descriptions: ["when work is due", "the point they need it back by"]
      pool: "datetime"
      values: "Friday 5pm | tomorrow noon | end of the month | 14 May | Monday morning | tonight | close of business Thursday | 09/30 | next Wednesday | 8am on the 3rd | Dec 1st | this afternoon | mid-July | Tues 10:00"
    file_name:
      aliases: ["attachment"]
      descriptions: ["name of a file", "what the uploaded document is called"]
      values: "scan001.pdf | Final draft v3.docx | terms_and_conditions.doc | IMG_4471.jpg | letter to the embassy.pdf | strings.xliff | Q3 report.pptx | my notes.txt | umowa-2025.pdf | copy of copy.xlsx | README.md | page 2.png | for review.odt | subs_ep4.srt"
  intents:
    get_quote:
      description: "ask for a price"
      templates: |
        {language.source} to {language.target} {word_count} words
        How much for a {service_level} translation of my {document_type}?
        I need this in {language.target}, the original is {language.source}
        {language.source} {document_type} {service_level} by {deadline}
        quote for {file_name}
        It's a {document_type}, roughly {word_count} words, and immigration say it has to be {service_level}
        do you have anyone who reads handwritten {language.source}
        can you manage {word_count} words before {deadline}?
        do you charge per page
    place_job:
      description: "order a translation"
      templates: |
        put {file_name} into {language.target}, keep it {register}
        {language.target} version of the {document_type} please
        Go ahead with {service_level}.
        Something {register} would suit, our readers are {language.target} speakers in their twenties
        ignore the last upload, use {file_name}
        {file_name} {language.source} > {language.target} due {deadline}
        Not from {language.target}, INTO it. It's written in {language.source}
        only the first {word_count} words need doing
        will you sign an NDA
    revise_job:
      description: "follow up a job"
      templates: |
        make it more {register}
        Will the {document_type} be ready by {deadline}?
        the {language.target} sounds too {register} according to my colleague
        {file_name} won't open
        You billed {word_count} words but half of that is numbers
        The court refused it because it wasn't {service_level}
        new deadline {deadline}, sorry
        I asked for {register} wording and this {document_type} reads like a robot wrote it
        my surname is misspelled in {file_name}

astronomy_club:
  entities:
    sky_object:
      aliases: ["target"]
      descriptions: ["object in the sky", "the planet, galaxy or whatever they want to look at"]
      values: "Saturn | M31 | Orion Nebula | Jupiter | NGC 7000 | Pleiades | Comet Lemmon | Betelgeuse | Messier 13 | Albireo | Whirlpool Galaxy | Mars | Heart and Soul | 47 Tucanae | Venus"
    constellation:
      aliases: ["star pattern"]
      descriptions: ["a constellation", "the patch of sky something is found in"]
      values: "Cassiopeia | Ursa Major | Cygnus | Leo | Scorpius | Lyra | Canis Minor | Taurus | Crux | Pegasus | Sagittarius | Coma Berenices | Gemini | Draco"
    telescope:
      aliases: ["instrument", "scope"]
      descriptions: ["telescope model", "which bit of club kit they use or borrow"]
      values: "8 inch Dobsonian | NexStar 6SE | Seestar S50 | Sky-Watcher 130P | 80mm refractor | ETX-90 | Heritage 150 | C11 | RedCat 51 | big Newtonian | Lunt solar scope | 127 Mak | StarBlast 4.5 | Dwarf 3"
    direction:
      aliases: ["bearing"]
      descriptions: ["compass direction", "which way to face"]
      closed: true
      values: "north | south | east | west | northeast | north-west | southeast | southwest | SW | NE | overhead"
    appearance:
      aliases: ["look"]
      descriptions: ["how an object looked", "the observer's word for what it was like in the eyepiece"]
      values: "faint | bright | fuzzy | sharp | reddish | twinkling | barely visible | dazzling | washed out | elongated | crisp | dim | pale blue | grainy"
    observing_site:
      aliases: ["meeting spot"]
      descriptions: ["place to observe from", "the field or car park where members set up"]
      pool: "landmark"
      values: "Beacon Hill | Kielder Observatory | Cherry Springs | Top of the Moor | Miller's Field | Lake Tekapo | Devil's Dyke | Mount Pinos | North Reservoir car park | Joshua Tree | St Anne's playing fields | Hole of Horcum | Signal Point | Old Airstrip"
    time:
      aliases: ["observing time"]
      descriptions: ["clock time", "what time of night they mean"]
      pool: "time"
      values: "9pm | midnight | 22:30 | 2 am | half past eight | 03:15 UT | eleven | 10.45 | 4am | 19:00 | 1:30 | quarter to ten | 8 o'clock | 23h"
      roles:
        start: "when the session begins"
        end: "when the session finishes"
  intents:
    find_object:
      description: "ask what can be seen"
      templates: |
        where's {sky_object} at {time}
        What's that {appearance} thing low in the {direction}?
        is {sky_object} in {constellation} right now
        best targets in {constellation} for the {telescope}
        Can I see {sky_object} from {observing_site} or are the trees in the way
        my balcony faces {direction}, what's up around {time}
        {constellation} rise time
        I'm a total beginner and my kids are desperate to find {constellation}, do we look {direction}?
        how do I renew my membership
    log_observation:
      description: "record an observation"
      templates: |
        {sky_object} {appearance} {telescope} {observing_site}
        watched {sky_object} from {time.start} to {time.end}
        Meteor through {constellation} heading {direction}!
        note that it looked {appearance} at 120x
        Packed up at {time.end}, having been out since {time.start}.
        finally bagged {sky_object}, {appearance} but definitely there
        correction, I was using the {telescope}
        something {appearance} moving across {constellation}, satellite?
        delete last night's notes
    plan_session:
      description: "organise a night or borrow kit"
      templates: |
        star party {observing_site} {time.start} till {time.end}
        Could I borrow the {telescope} for the weekend?
        gates at {observing_site} get locked so we must finish by {time.end}
        anyone driving to {observing_site}
        I'll bring the {telescope} and be set up from {time.start}
        is the {direction} horizon dark at {observing_site}
        Let's do {sky_object} first, kicking off {time.start}
        who has the {telescope}
        invite the scouts to see {sky_object}, done by {time.end} latest

family_history:
  entities:
    ancestor:
      aliases: ["relative's name", "person sought"]
      descriptions: ["name of a forebear", "the dead relative being researched"]
      pool: "person"
      values: "Mary Ann Tuckett | Johann Becker | William Smith Jr. | Bridget O'Malley | Chaim Rosenthal | Eliza Cook | Giovanni Esposito | Wm. Hargreaves | Ole Andersen | Patience Wood | Ah Sam Lee | María de la Cruz | Thos Baker | Ezekiel Freeman"
    year:
      aliases: ["event year"]
      descriptions: ["a calendar year", "the year something happened in the ancestor's life"]
      pool: "year"
      values: "1842 | 1901 | 1788 | 1917 | 1865 | 1923 | 1756 | 1890 | eighteen fifty | 1944 | 1811 | 1879 | 1699 | 1936"
      roles:
        birth: "year of birth"
        death: "year of death"
    place:
      aliases: ["parish", "locality"]
      descriptions: ["place in a record", "town, county or country the family was in"]
      pool: "region"
      values: "County Mayo | Bavaria | Ohio | Stow on the Wold | Sicily | Galicia | Lanarkshire | New South Wales | Bethnal Green | Nova Scotia | Guangdong | Isle of Skye | Prussia | Cook County, Illinois"
    record_type:
      aliases: ["source"]
      descriptions: ["kind of historical record", "which set of documents to dig through"]
      closed: true
      values: "census | baptism | marriage | burial | probate | passenger list | military | naturalization | workhouse | obituary"
    kinship:
      aliases: ["relationship"]
      descriptions: ["family relationship", "how the person is related to the user or to someone else in the tree"]
      values: "great-grandmother | grandfather | second cousin | great great uncle | half brother | stepmother | 3x great-grandfather | first wife | youngest daughter | maternal aunt | twin sister | father | cousin once removed | son-in-law"
    occupation:
      aliases: ["trade"]
      descriptions: ["job of an ancestor", "what they did for a living according to the records"]
      values: "blacksmith | coal miner | seamstress | farm labourer | cooper | domestic servant | mariner | baker | cordwainer | maid of all work | railway porter | weaver | schoolmistress | dealer in hides"
    tree_name:
      aliases: ["family tree title"]
      descriptions: ["name of a saved tree", "what the user has called one of their trees"]
      values: "Mum's side | The Walkers of Kent | my DNA matches | Smith-Jones 2024 | From Cork to Boston | work in progress | Dad's lot | Our Italian Roots | tree for Grandma | Unproven Lines | The Lost Branch | Kowalski main | all of us | Before the War"
  intents:
    search_records:
      description: "search the archives"
      templates: |
        {ancestor} {place} {year}
        Find {record_type} records for {ancestor}, born about {year.birth}
        My {kinship} was a {occupation} somewhere in {place} and that's all anyone remembers
        {place} {record_type} {year}
        anyone called {ancestor} who died in {year.death}?
        what did a {occupation} earn in {year}
        try {record_type} instead
        Looking for {ancestor} {occupation}, last heard of in {place}
        I can't read this old handwriting
    edit_tree:
      description: "change a family tree"
      templates: |
        add {ancestor} to {tree_name}
        {ancestor} {year.birth}-{year.death}
        She died in {year.death}, the {year.birth} date is when she was born
        attach this {record_type} entry to my {kinship}
        start a tree, {tree_name}
        {ancestor} is actually his {kinship}, I got the generations muddled
        change job to {occupation}
        b. {year.birth} {place}, d. {year.death}
        Merge the duplicates in {tree_name}.
    explore_tree:
      description: "browse or share a tree"
      templates: |
        open {tree_name}
        Is {ancestor} my {kinship}?
        who in {tree_name} came from {place}
        share {tree_name} with my {kinship}
        show every {occupation} born before {year.birth}
        How much DNA would I share with a {kinship}
        {tree_name} people missing a {record_type} source
        print a fan chart back to {year}
        how do I export a GEDCOM
