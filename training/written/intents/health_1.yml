village_gp_reception:
  see_doctor:
    aliases: "new appt | bookConsultation"
    description: "get a consultation booked"
    messages: "I need someone to look at this mole | anything free tomorrow morning | had a cough three weeks now and should probably come in | can I see a female doctor | put me down for ten minutes with whoever is on"
  my_appt:
    aliases: "when am i in | booking_lookup"
    description: "the user wants the details of a visit already arranged"
    messages: "was it tuesday or wednesday you're expecting me | lost the little card with the time on | who am I down with on friday | check my appt | Is mine at half nine or half ten?"
  move_appt:
    aliases: "rebook | different_slot"
    description: "shift an existing visit to another time"
    messages: "can't do the morning any more could it be after three | push thursday back a week | something came up, is there a later one instead | move me to monday | I'd like to swap for an earlier day"
  sick_note:
    aliases: "med cert | request_fit_note"
    description: "ask for a certificate confirming illness"
    messages: "my college wants proof I had flu | can the doctor sign me off for a fortnight | need something in writing about my back for the exam board | sick note please | I missed jury service with shingles and they're asking for evidence"
  refer_me:
    aliases: "specialist | referral.new"
    description: "ask to be sent on to a hospital specialist"
    messages: "I want a dermatologist to take this over | could you send me to ENT | the knee surgeon won't see me without a letter from you | please refer my son to the allergy clinic | think it's time I went to a cardiologist"
  referral_status:
    aliases: "chase hospital | heard_nothing"
    description: "following up on a referral that was already made"
    messages: "two months and not a word from rheumatology | did the letter to the eye unit ever go | where am I in the queue for orthopaedics | has my referral been accepted | dr shah said urology would write and they haven't"
  register:
    aliases: "new patient | join_practice"
    description: "become a patient of this surgery"
    messages: "just moved to the village and don't have a gp | add my newborn to your books | I want to switch to you from oakfield surgery | register me and my wife | are you taking people on"
  records:
    aliases: "my file | view_medical_history"
    description: "show the patient what is in their notes"
    messages: "what year was my last tetanus | which allergies have you got down for me | I'd like a copy of everything you hold | open my records | what did the nurse write last time"
  correct_records:
    aliases: "wrong details | amendFile"
    description: "have an error in the notes put right"
    messages: "you've got me as a smoker and I never have been | my surname is spelt with two ts | take the penicillin allergy off that was my brother | there's a mistake in my records | birth year should be 1974"
  ooh:
    aliases: "out of hours | night_cover"
    description: "where to get care while the surgery is closed"
    messages: "who do I go to on a sunday | it's 11pm and you're shut, what now | is anyone covering over christmas | what happens if I get ill in the night | any walk in place open this late"

blood_draw_lab:
  results:
    aliases: "my numbers | show_report"
    description: "see the outcome of a test"
    messages: "what was my cholesterol | did it come back positive | show me monday's thyroid panel | open my results | tell me the hba1c"
  results_eta:
    aliases: "turnaround | when ready"
    description: "asking how long until findings are available"
    messages: "how many days does a culture take | will I know by friday | gave blood this morning when do I hear | how long for results | is vitamin d one of the slow ones"
  explain_marker:
    aliases: "what does it mean | glossary"
    description: "explain a term or flag on the report"
    messages: "what is egfr | there's an H next to ALT and I don't understand | is ferritin the same as iron | explain mcv to me | non reactive, is that good or bad"
  forward_results:
    aliases: "share | send_to_gp"
    description: "pass the report to another clinician"
    messages: "my endocrinologist needs a copy | fax it to dr mbeki | forward the results to my midwife | can the hospital have these before my op | get them over to my new surgery"
  fasting:
    aliases: "prep | before_the_test"
    description: "whether to go without food or drink beforehand"
    messages: "can I have black coffee first | do I skip breakfast | is water ok that morning | how many hours fasting for lipids | does chewing gum spoil it"
  book_draw:
    aliases: "phlebotomy slot | come in"
    description: "reserve a time at the lab to give a sample"
    messages: "got a form from my gp when can I pop over | earliest on saturday at the high street branch | book me for 8 | I need my bloods done this week | any chairs free at lunchtime"
  home_draw:
    aliases: "mobile nurse | request_house_visit"
    description: "have the sample taken where the patient lives"
    messages: "mum is bedbound can someone go to her | could you come to my flat | I can't get out since the operation | do a home visit please | send a phlebotomist to 12 elm row"
  kit_how_to:
    aliases: "finger prick help | selfSampleGuide"
    description: "instructions for collecting a sample yourself"
    messages: "which finger do I use | how full should the little tube be | do I twist the lancet or press it | talk me through the kit | am I meant to wipe away the first drop"
  kit_damaged:
    aliases: "faulty pack | missing_parts"
    description: "report a broken or incomplete self-test pack"
    messages: "the vial arrived cracked | no return envelope in the box | none of the lancets fire | my kit was crushed | stuff had leaked all over the swabs"

fertility_unit_portal:
  protocol:
    aliases: "my drug plan | view_stims"
    description: "show which injections are prescribed and when"
    messages: "how many units of gonal f tonight | which day do I add cetrotide | what time is my trigger | bring up my protocol | am I on one jab or two tomorrow"
  how_to_inject:
    aliases: "needle technique | pen_tutorial"
    description: "teach the user to give themselves a shot"
    messages: "belly or thigh | do I pinch the skin first | how do I get the air bubble out | never had to inject myself before | what angle does the needle go in"
  missed_shot:
    aliases: "late dose | forgot"
    description: "the patient did not take an injection on time"
    messages: "fell asleep and never did last night's | I'm four hours late with the menopur | left my pen at work so I skipped one | missed the morning shot | just realised yesterday's syringe is still full"
  day_one:
    aliases: "period started | report_bleed"
    description: "tell the nurses a new cycle has begun"
    messages: "my period came this morning | full flow since last night, you said to let you know | started bleeding right on schedule | today is day one | I've come on so we can begin"
  embryo_update:
    aliases: "lab news | fertilisation_report"
    description: "how the embryos in the incubator are developing"
    messages: "how many fertilised | did any make it to blast | what grades did we get | any embryo news | are all five still dividing"
  storage_left:
    aliases: "frozen until | cryo_expiry"
    description: "asking when the current freezing term runs out"
    messages: "how much longer will you keep my eggs | when does our freezer consent lapse | are we covered through next june | years left on storage | what's the end date on my sperm sample"
  extend_storage:
    aliases: "keep frozen | renewCryo"
    description: "continue freezing for a further term"
    messages: "we're not ready so hold them another year | add five more years for my eggs | please keep the two in the freezer past march | extend it | sign us up for another term"
  end_storage:
    aliases: "discard | withdraw_consent"
    description: "stop keeping frozen material"
    messages: "our family is complete you can let them go | I no longer want my eggs kept | dispose of the remaining straws | we've decided to end storage | thaw and destroy what remains please"
  odds:
    aliases: "success rates | chances"
    description: "likelihood that treatment leads to a baby"
    messages: "how often does it work at 41 | what's your live birth percentage | are we being realistic with amh this low | odds on a first round | do most couples get there in three goes"

sports_physio_rooms:
  exercises:
    aliases: "HEP | show_programme"
    description: "display the prescribed home routine"
    messages: "what am I meant to do today | how many heel raises did she set | lost my sheet | list my exercises | which stretches are on for this week"
  demo:
    aliases: "technique | how_do_i"
    description: "show how one movement is performed"
    messages: "what's a clamshell | where does the band go for monster walks | is there a video of the dead bug | demo the wall slide | should my knee be bent or straight in this one"
  make_harder:
    aliases: "progress me | too_easy"
    description: "step the routine up"
    messages: "I can do thirty without noticing | ready for the black band | these bridges are no challenge now | give me harder ones | can we add some weight"
  make_easier:
    aliases: "regress | tooMuch"
    description: "scale the routine down"
    messages: "can't get through the third set | single leg is beyond me | is there a seated version | something easier please | cut the reps I'm worn out"
  flare_up:
    aliases: "setback | report_pain"
    description: "the injury has got worse again"
    messages: "knee ballooned overnight | felt it pop again on the stairs | the shooting down my leg is back | big flare since sunday | shoulder was fine and now I can't lift the kettle"
  recovery_time:
    aliases: "how long | back_to_sport"
    description: "when the user can expect to be healed"
    messages: "will I be playing by march | how many weeks for a grade two hamstring | when can I ditch the crutches | usual recovery for an acl | is frozen shoulder months or years"
  sessions_left:
    aliases: "remaining | pack_balance"
    description: "number of prepaid visits still unused"
    messages: "how many more do I have | is friday my last one | have I run out of the block of six | sessions remaining | anything still on my bundle"
  past_sessions:
    aliases: "attendance | visit history"
    description: "list visits that have already taken place"
    messages: "which dates did I come in april | when was I last treated | how often have I been so far | show past sessions | who saw me the first time"
  ice_or_heat:
    aliases: "self care | soothe_advice"
    description: "whether to cool or warm a sore area"
    messages: "frozen peas or hot water bottle | would a warm bath help a stiff neck | should I ice it | is a cold pack any use on day three | wheat bag on a sprain yes or no"

scan_centre_bookings:
  mri_safe:
    aliases: "metal check | implant_screening"
    description: "whether something in or on the body rules out the magnet"
    messages: "I've got a pacemaker is that a problem | there are two screws in my ankle | can my piercing stay in | is a coil safe in the mri | used to be a welder and had a splinter in my eye"
  claustrophobia:
    aliases: "nervous | fear_of_tunnel"
    description: "the patient is frightened of being enclosed"
    messages: "I panic in small spaces | do you have one that's open at the sides | last time I had to be pulled out | really bad claustrophobia here | can't bear the thought of that tube"
  prep:
    aliases: "getting ready | pre_scan_instructions"
    description: "what to do ahead of the scan"
    messages: "do I need a full bladder | is deodorant allowed before a mammogram | what should I wear | any prep for a ct | should I stop eating the night before"
  how_long:
    aliases: "duration | time in machine"
    description: "length of the examination itself"
    messages: "will I be out within the hour | how many minutes am I lying there | is a dexa quick | how long is a spine one | my lift wants to know when I'll be finished"
  how_soon:
    aliases: "wait list | next_available"
    description: "the earliest the centre could fit someone in"
    messages: "what's the backlog like for ultrasound | any chance this week | are you booked up for months | how soon could you do a knee | first opening you have"
  how_much:
    aliases: "self pay | scanPrice"
    description: "cost of an examination"
    messages: "price of a chest x ray | is contrast extra | what would I pay with no insurance | how much for both hips | under three hundred for a head ct?"
  get_images:
    aliases: "dicom | copy of pictures"
    description: "obtain the scan pictures"
    messages: "can I have it on a disc | send me the download link | my surgeon wants the actual slices | I'd like my images | put them on a usb stick for me"
  second_read:
    aliases: "another opinion | re_report"
    description: "have a different radiologist review the scan"
    messages: "I think they missed something | could another consultant look it over | don't agree that it's normal | I want a second opinion | get a neuro specialist to go through it again"
  radiation:
    aliases: "dose worry | xray_risk"
    description: "concern about exposure from imaging"
    messages: "will three cts in a year give me cancer | how many millisieverts is it | are the rays bad for a child | does ultrasound use radiation | am I radioactive after the pet tracer"

high_street_chemist:
  refill:
    aliases: "repeat | reorder_rx"
    description: "order more of a regular medicine"
    messages: "down to my last four ramipril | another blue inhaler please | same as last month | refill the sertraline | I'll be out of insulin by monday"
  refills_left:
    aliases: "repeats remaining | rx_balance"
    description: "how many more times a prescription can be dispensed"
    messages: "is this the final one before a review | how many more issues do I get | does my statin script have any goes on it | refills left on thyroxine | when do the repeats run out"
  ready_yet:
    aliases: "rx status | can_i_collect"
    description: "check whether an order has been made up"
    messages: "can I come and get my tablets now | has the surgery sent it through | is it bagged up | antibiotics ready? | dropped a script off an hour ago any progress"
  cancel_refill:
    aliases: "don't dispense | withdrawOrder"
    description: "call off a medicine order"
    messages: "found a spare box so don't bother | doctor took me off it, scrap yesterday's request | cancel the cream | I ordered the wrong one put it back on the shelf | won't be needing that inhaler after all"
  in_stock:
    aliases: "do you have | availability"
    description: "asking whether the shop has an item"
    messages: "got any calpol | do you carry oestrogel | everywhere is out of creon how about you | nicotine patches in stock? | any saline spray on the shelf"
  transfer_rx:
    aliases: "switch branch | nominate_pharmacy"
    description: "move prescriptions to another pharmacy"
    messages: "I'd rather use your station road shop from now on | bring everything over from my old chemist | moving to leeds so send my scripts there | transfer them to you | make this my usual place"
  otc_advice:
    aliases: "what can i take | recommend_remedy"
    description: "suggest a non-prescription treatment"
    messages: "what's good for a tickly cough | kids have nits | something for hay fever that won't knock me out | need advice on heartburn | best thing for a cold sore"
  jab:
    aliases: "vaccine | book_flu_shot"
    description: "arrange a vaccination"
    messages: "put me down for the flu one saturday | I'd like my covid booster | can you do shingles for me next week | book a jab | two of us want immunising before winter"
  jab_eligibility:
    aliases: "do i qualify | who_gets_it"
    description: "who is entitled to a free vaccination"
    messages: "does asthma get me the flu one free | I'm 64 is that old enough | do carers count for the booster | who can have the rsv jab | are pregnant women included"
  disposal:
    aliases: "old meds | take_back"
    description: "getting rid of unwanted medicines or sharps"
    messages: "got a bag of my late dad's pills | where do used needles go | can I flush expired codeine | do you do disposal | my yellow bin is full"

medicine_cabinet_companion:
  dose:
    aliases: "how many | amount_to_take"
    description: "the quantity of a medicine to take"
    messages: "one tablet or two | how many ml for a six year old | most paracetamol I can have in a day | what's my dose of metformin | is it the whole sachet"
  when_to_take:
    aliases: "timing | am_or_pm"
    description: "best time of day for a medicine"
    messages: "statin morning or night | omeprazole before or after breakfast | how far apart should the antibiotics be | when do I take the water pill | is bedtime ok for this one"
  log_taken:
    aliases: "had it | markDone"
    description: "record that a dose was just swallowed or used"
    messages: "just had my evening ones | two puffs at noon | tick off the warfarin | log one ibuprofen | swallowed the lot with breakfast"
  did_i_take:
    aliases: "dose history | check_log"
    description: "look up whether a dose was recorded"
    messages: "have I had my pills today | when was my last painkiller | can't remember if this morning's got done | did I take the iron | how many did I skip last week"
  interactions:
    aliases: "safe together | mixing"
    description: "whether two things can be combined"
    messages: "is naproxen ok with warfarin | can I drink on metronidazole | does st john's wort mess with the pill | any interactions between these two | already on citalopram, would sudafed clash"
  side_effects:
    aliases: "what to expect | leaflet_risks"
    description: "general question about a drug's unwanted effects"
    messages: "does mirtazapine make people gain weight | can antihistamines cause drowsiness | what should I watch for before starting steroids | side effects of amlodipine | is hair loss a known thing with it"
  report_reaction:
    aliases: "adverse event | yellow card"
    description: "the user is having a bad response to a medicine"
    messages: "came out in hives after the first capsule | my ankles have swollen since I started it | been dizzy all week on the new ones | I want to report a reaction | it's making me throw up"
  my_meds:
    aliases: "current list | what_am_i_on"
    description: "show everything the user is currently on"
    messages: "read out what I'm prescribed | the dentist is asking what I take | show my meds | what's the name of my blood pressure one | everything in my cabinet please"
  add_med:
    aliases: "new drug | start_tracking"
    description: "put a new medicine on the profile"
    messages: "gp just started me on lansoprazole 15mg | I'm on eye drops now too | add folic acid | include a week of amoxicillin | came home from hospital with apixaban, pop that in"
  pill_id:
    aliases: "what is this | identify_tablet"
    description: "name an unknown tablet from its appearance"
    messages: "small white oval with 20 stamped on it | found a red and yellow capsule on the floor | which one is the pink triangle | id this pill | they all fell out, what's the round scored one"

family_dental_surgery:
  toothache:
    aliases: "pain | urgent_ache"
    description: "report dental pain"
    messages: "back molar throbbing all night | cold water sends me through the roof | it hurts to bite on the left | awful toothache | jaw is pounding and painkillers aren't touching it"
  broken_tooth:
    aliases: "chipped | lost_filling"
    description: "a tooth or restoration has been damaged"
    messages: "my crown came off in a toffee | son took a cricket ball to the mouth and a corner's gone | filling fell out | I've broken a tooth | there's a jagged edge where a bit snapped"
  book_hygienist:
    aliases: "scale and polish | cleaning"
    description: "arrange a professional clean"
    messages: "I want the tartar scraped off | can I get a scale and polish friday | book the hygienist | these tea stains need an airflow session | fit me in for a deep clean"
  am_i_due:
    aliases: "recall date | next_exam"
    description: "asking when the next routine examination should be"
    messages: "has it been six months yet | when should I next come | feels like ages, is it time | are the kids due | what recall did she put me on"
  treatment_plan:
    aliases: "work needed | viewProposal"
    description: "show the work the dentist has proposed"
    messages: "was it two fillings or three | which one is coming out | what's still to be done on me | send my treatment plan | what did he say he'd do after the x rays"
  decline_treatment:
    aliases: "no thanks | refuse_work"
    description: "turn down proposed dental work"
    messages: "I've decided against the implant | not going ahead with the root canal | I'll live with the gap | I decline the crown | leave the wisdom teeth where they are"
  aftercare:
    aliases: "post op | after_extraction"
    description: "what to do following a procedure"
    messages: "when can I rinse after having it pulled | how long do I bite on the gauze | can I smoke tonight with the stitches in | aftercare for a filling | ok to have hot tea while still numb"
  sedation:
    aliases: "put me under | gas_and_air"
    description: "options for being calmed or asleep in the chair"
    messages: "can you knock me out for it | do you offer laughing gas | I'd want something to make me drowsy first | is iv sedation possible | I don't want to be aware of anything"
  brushing_tips:
    aliases: "home hygiene | oral_care_advice"
    description: "advice on daily cleaning"
    messages: "floss first or last | is electric really better | how much toothpaste for a toddler | tips for brushing near the gums | spit or rinse"
  whitening:
    aliases: "bleaching | brighter_smile"
    description: "interest in making teeth lighter"
    messages: "mine look yellow in photos | do you do the peroxide trays | I'd like to go a few shades lighter for the wedding | tell me about whitening | want that hollywood gleam"

clear_aligner_coach:
  current_tray:
    aliases: "which set | stage"
    description: "which aligner number the user should be wearing"
    messages: "am I on seven or eight | what number should be in my mouth | mixed up the bags which is this week's | current tray please | tell me my stage"
  trays_left:
    aliases: "how many to go | finish_line"
    description: "how much of the course remains"
    messages: "am I nearly done | how many more sets after this | will I be finished by the summer | trays left | weeks to go?"
  log_wear:
    aliases: "record hours | add_time"
    description: "enter how long the aligners were in"
    messages: "21 hours yesterday | had them out ninety minutes over lunch, note that | put down a full day for sunday | log 19 for today | only managed overnight on saturday"
  wear_stats:
    aliases: "compliance | myAverage"
    description: "review recorded hours"
    messages: "what's my average this week | have I been hitting the target | which day was my worst | show wear stats | graph of last month's hours"
  wear_rules:
    aliases: "when to remove | dos_and_donts"
    description: "guidance on when aligners must be in or out"
    messages: "can I drink tea with them in | how many hours a day are required | do they come out for rugby | rules on gum | am I allowed to vape in them"
  lost_tray:
    aliases: "replacement | gone_missing"
    description: "an aligner is gone and a new one is needed"
    messages: "wrapped them in a napkin and it got binned | the dog ran off with my uppers | can't find number twelve anywhere | lost my bottom tray | left them in a changing room"
  bad_fit:
    aliases: "not tracking | wont_seat"
    description: "the aligner does not sit properly"
    messages: "there's a gap above my front teeth | it keeps popping up at the back | new set won't click on | these don't fit | rocks from side to side when I bite"
  cleaning:
    aliases: "wash | hygiene_how_to"
    description: "how to keep aligners fresh"
    messages: "they've gone cloudy and smell | can I soak them in mouthwash | is boiling water ok on the plastic | best cleaning method | getting the white crust off"
  retainer:
    aliases: "after treatment | keep_straight"
    description: "holding teeth in place once the course ends"
    messages: "will they drift back afterwards | do I need a wire glued behind | is it something at night forever once I finish | retainer options | what stops them going crooked again"

denture_workshop:
  request_repair:
    aliases: "fix it | snapped_plate"
    description: "ask for a damaged denture to be mended"
    messages: "dropped my top set in the sink and it's in two | a front tooth has come off the plate | the metal clasp snapped | need a repair | can you mend a crack down the middle"
  repair_status:
    aliases: "is it done | job_progress"
    description: "progress of a denture already handed in"
    messages: "left them with you monday any news | can I fetch my teeth yet | has the technician started on ticket 88 | how's the repair going | are mum's back from the bench"
  repair_quote:
    aliases: "estimate | cost_to_mend"
    description: "what mending would cost"
    messages: "what do you charge to glue a split | how much to put one tooth back on | is same day dearer | quote me for a new clasp | ballpark for a hairline crack"
  diy_repair:
    aliases: "mend it myself | home_fix_advice"
    description: "asking whether the user can fix it on their own"
    messages: "would superglue hold it | can I file the edge with an emery board | are those chemist kits any good | is diy ok till monday | thinking of bending the wire back with pliers"
  loose:
    aliases: "slipping | needs_reline"
    description: "the denture moves about"
    messages: "they drop when I laugh | bottom set floats around | lost weight and now they rattle | gone very loose | nearly flew out when I sneezed"
  sore_spot:
    aliases: "rubbing | ulcer"
    description: "the denture hurts the mouth"
    messages: "it digs in under my tongue | I've an ulcer where the edge sits | gums are raw by teatime | one sore patch on the left | pinches every time I chew"
  adhesive:
    aliases: "fixodent | grip_cream"
    description: "choosing and using fixative"
    messages: "paste or powder | how many dots of poligrip | are the zinc free ones better | which adhesive lasts all day | how do I get the sticky stuff off my gums"
  materials:
    aliases: "types | compare_options"
    description: "what dentures can be made from"
    messages: "acrylic versus chrome | what are the bendy ones | do you do any with no metal showing | which materials do you use | is porcelain still a thing"
  guarantee:
    aliases: "warranty | cover_terms"
    description: "what the workshop promises to put right free"
    messages: "am I covered if they crack in the first year | does it include accidents | how long do you stand by your work | guarantee terms | would a second break be free of charge"

online_therapy_service:
  find_therapist:
    aliases: "match me | get_started"
    description: "be paired with a counsellor for the first time"
    messages: "I'd like to start talking to someone about grief | looking for a woman who speaks polish | who do you have for ocd | find me a therapist | never done this before but I think I'm ready"
  switch_therapist:
    aliases: "someone else | rematch"
    description: "replace the current counsellor"
    messages: "we're just not clicking | I'd prefer anyone other than mark | she talks over me and I want a different person | switch me please | can I be reassigned"
  therapist_bio:
    aliases: "credentials | about_my_counsellor"
    description: "background of the user's counsellor"
    messages: "is joanna accredited | how long has he been practising | where did she train | show my therapist's profile | has he worked with veterans"
  cancel_session:
    aliases: "can't attend | drop_slot"
    description: "call off an upcoming session"
    messages: "won't make it tonight | take thursday out I've got flu | tell priya I'm not coming this week | cancel tomorrow | skip the next one"
  cancellation_policy:
    aliases: "notice period | late_fee_rules"
    description: "the rules on missing or dropping sessions"
    messages: "how much notice do you need | would I be charged for a no show | what if I ever have to pull out same day | what's the policy | is it 24 or 48 hours to avoid paying"
  confidentiality:
    aliases: "privacy | who_will_know"
    description: "whether what is said stays private"
    messages: "will my gp be told | are the videos recorded | could my husband find out what I say | limits of confidentiality | who reads the notes"
  crisis:
    aliases: "SOS | at_risk_now"
    description: "the user may be in immediate danger of self-harm"
    messages: "I don't think I can keep myself safe tonight | I want to end it all | having thoughts of hurting myself | I'm in crisis | everyone would be better off without me"
  worried_about_someone:
    aliases: "friend at risk | third_party_concern"
    description: "concern for another person's mental state"
    messages: "my brother hasn't left his room in weeks | a friend said she doesn't want to be here any more | how do I get my dad to accept help | worried about my flatmate | noticed cuts on my niece's arm"
  modalities:
    aliases: "approaches | types_of_therapy"
    description: "explain the kinds of therapy on offer"
    messages: "what is emdr | cbt vs psychodynamic | what does person centred mean | which modalities are there | how is dbt different"
  homework:
    aliases: "worksheets | between_sessions"
    description: "see tasks set by the counsellor"
    messages: "what did she ask me to do this week | open the thought record | was there reading for next time | my homework | where's the exposure ladder he assigned"

mood_diary_app:
  log_mood:
    aliases: "check in | feeling_now"
    description: "record how the user feels"
    messages: "about a four today | pretty cheerful this morning actually | flat and a bit teary | log me as irritable | put down content"
  mood_trend:
    aliases: "chart | how_have_i_been"
    description: "show how feelings have moved over time"
    messages: "was march better than february | am I improving | graph the last ninety days | mood this month | how many good days lately"
  triggers:
    aliases: "patterns | why_low"
    description: "what tends to go along with bad days"
    messages: "what sets me off | is drinking linked to my dips | does seeing my family make it worse | top triggers | what do my worst days have in common"
  new_entry:
    aliases: "write | startJournal"
    description: "begin writing in the journal"
    messages: "I want to get something off my chest | open a blank page | let me jot down what happened at the party | new entry | take this down, dear diary"
  read_entry:
    aliases: "look back | open_old_page"
    description: "view something written earlier"
    messages: "what did I say on my birthday | find the one about the argument with jo | show last sunday | read yesterday's entry | this time last year what was on my mind"
  delete_entry:
    aliases: "erase | remove_page"
    description: "remove something written"
    messages: "get rid of last night's rant | I wish I hadn't written that, wipe it | bin everything about tom | delete the last one | scrub tuesday"
  breathe:
    aliases: "calm down | grounding"
    description: "lead a quick calming exercise"
    messages: "heart's racing help me settle | do the 5 4 3 2 1 thing | count me in and out slowly | breathe with me | I'm spiralling and need to come back to earth"
  phq9:
    aliases: "depression quiz | take_screening"
    description: "fill in the depression questionnaire"
    messages: "test whether I'm depressed | give me those nine questions | time for my fortnightly assessment | start the phq9 | I'd like to do the screening form"
  lock:
    aliases: "passcode | protect_diary"
    description: "keep others from opening the app"
    messages: "my sister snoops on my phone | require my fingerprint | set a pin | lock it when I close it | nobody else should be able to get in here"

hearing_aid_clinic:
  hearing_test:
    aliases: "audiology appt | book_assessment"
    description: "book a check of the user's hearing"
    messages: "family says the telly's too loud so I'd better come in | everyone seems to mumble, can I be assessed | any slots with the audiologist | hearing test next week please | time I had my ears checked"
  audiogram:
    aliases: "my chart | view_results"
    description: "see the outcome of an earlier assessment"
    messages: "which ear came out worse | was my loss mild or moderate | show the graph from tuesday | send my audiogram | how did I do on the high pitches"
  wax:
    aliases: "microsuction | blocked_ear"
    description: "have a blockage cleared"
    messages: "do you do syringing | left side is plugged and olive oil hasn't shifted it | nurse says they need clearing out | wax removal please | can you suction my ears"
  whistling:
    aliases: "feedback | squeal"
    description: "the device makes a high noise"
    messages: "it squeals when I hug someone | other people can hear my aid screeching | shrieks if I put a hat on | right one keeps whistling | feedback whenever I turn it up"
  tinnitus:
    aliases: "ringing | noise_in_head"
    description: "the user hears a sound that has no outside source"
    messages: "constant ringing since the concert | there's a hiss in my head even with the aids out | buzzing that nobody else can hear | help with tinnitus | a high tone in my ears keeps me awake"
  no_sound:
    aliases: "dead aid | not_working"
    description: "the device has gone silent"
    messages: "left one's completely dead | charged all night and I get nothing | no chime when I switch on | no sound at all | it went silent after I got caught in the rain"
  order_batteries:
    aliases: "more cells | resupply"
    description: "have batteries sent"
    messages: "post me some 312s | on my last card of the orange ones | two packs of size ten please | order batteries | I've run out of the little zinc cells"
  change_battery:
    aliases: "swap cell | battery_how_to"
    description: "how to fit a fresh battery"
    messages: "how does the little door open | which side faces up on a 312 | do I peel the sticker off first | how do I change the battery | talk me through putting a fresh cell in"
  loaner:
    aliases: "borrow | temporary_aid"
    description: "get a stand-in device for a while"
    messages: "have you a spare while mine's being mended | can't manage two weeks without one | anything I could borrow meanwhile | is there a loaner | lend me a pair until the new ones come"
