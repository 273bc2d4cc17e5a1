community_pharmacy:
  intents:
    refill:
      aliases: "repeat | reorder_medicine"
      description: "order more of a prescribed medicine"
      messages: "down to my last 3 tablets | same inhaler again please | refil metformin"
      with_negation: "I haven't enough pills for the weekend"
      negated: "don't refill the statin, I have loads | doctor took me off it so no repeat"
    refill_status:
      aliases: "is_it_ready | check_prescription"
      description: "ask whether a prescription is ready"
      messages: "can I come for my meds yet | has the script been filled | rx 5521 done?"
      with_negation: "didn't get a text, is my refill waiting"
      negated: "I'm not asking if it's ready"
    transfer_prescription:
      aliases: "move_rx | switch_branch"
      description: "move a prescription to another pharmacy"
      messages: "send my scripts to the Oak St shop | I moved, shift everything to the one near me | transfer rx"
      with_negation: "I can't get to this branch now, use the one by the station"
      negated: "do not transfer my prescriptions anywhere | I decided against switching pharmacy"
    deliver:
      aliases: "home_delivery | bring_meds"
      description: "have medicine brought to the home"
      messages: "drop it round please | I'm housebound, can the driver bring it | deliver to my door"
      with_negation: "I'm not well enough to collect"
      negated: "no delivery, I'll be passing anyway | please don't send the driver"
    generic:
      aliases: "substitute | cheaper_version"
      description: "switch to the generic form of a medicine"
      messages: "is there an unbranded one I can have | give me the cheap equivalent | generic is fine"
      with_negation: "I don't need the brand name"
      negated: "do not substitute a generic | last time the generic upset me so not that"
    side_effects:
      aliases: "reactions | ask_effects"
      description: "ask about a medicine's side effects"
      messages: "will this make me drowsy | is a dry cough normal on ramipril | side efects of it"
      with_negation: "these won't upset my stomach will they"
      negated: "don't read me the side effects, they only scare me"
  out_of_scope: "refill my printer ink | transfer to voicemail | deliver a parcel for me | where is this drug manufactured | take back old needles? | do you do passport photos | sun cream aisle | achoo | 20mg"
dental_practice:
  intents:
    book_checkup:
      aliases: "exam | routine_visit"
      description: "book a routine dental examination"
      messages: "six months is up, get me in | checkup for me and the kids | need regular dentist look"
      with_negation: "nothing hurts, I'm just due"
      negated: "I don't want a checkup right now | had my exam last week, don't book another"
    emergency:
      aliases: "toothache | urgent"
      description: "get seen urgently for pain or injury"
      messages: "face is swollen and throbbing | knocked a tooth out | agony, today please"
      with_negation: "can't sleep for this tooth"
      negated: "it's not an emergency | pain's gone so I don't need the urgent slot"
    cancel:
      aliases: "cancel_appointment | call_off"
      description: "cancel an appointment"
      messages: "scrub my 3pm | give my slot to someone else | cancle thursday"
      with_negation: "I won't be coming and don't want another date"
      negated: "running late but don't cancel | I wasn't cancelling"
    reschedule:
      aliases: "move | change_time"
      description: "move an appointment to another time"
      messages: "any chance of later that day | shift it to next week | swap my tues for a wed"
      with_negation: "don't cancel it, just move it"
      negated: "no need to reschedule, I got a sitter | stop moving my appointment"
    whitening:
      aliases: "bleach | book_whitening"
      description: "have teeth whitened"
      messages: "want a brighter smile for the wedding | bleaching trays | get rid of the coffee colour"
      with_negation: "I don't like how yellow they are"
      negated: "not interested in whitening | I looked into bleaching and it's a no"
    send_xrays:
      aliases: "xray_copy | release_images"
      description: "have x-rays sent to another dentist"
      messages: "forward my scans to the orthodontist | new dentist needs the radiographs | email xrays to Dr Rao"
      with_negation: "the surgeon hasn't got my x-rays, could you pass them on"
      negated: "you don't have my permission to send the x-rays | hold the scans for now"
  out_of_scope: "cancel my magazine | whiten my curtains | book the dog a checkup | are x-rays safe in pregnancy | which toothpaste is best | bluetooth problem | is there a bike rack | tooth fairy rates lol | upper"
optician:
  intents:
    eye_test:
      aliases: "book_exam | sight_test"
      description: "book a sight test"
      messages: "things are getting blurry, need checking | eye exam saturday | two years since my last test"
      with_negation: "can't read road signs like I used to"
      negated: "I don't need an eye test | only had one in May so don't book me"
    reorder_contacts:
      aliases: "lenses | more_contacts"
      description: "order more contact lenses"
      messages: "3 more boxes of dailies | on my last pair of contacts | same lenses again"
      with_negation: "no lenses left after friday"
      negated: "don't send more contacts, I've a drawer full | I'm not reordering lenses"
    repair_glasses:
      aliases: "fix_frames | mend"
      description: "have glasses repaired"
      messages: "sat on my specs | arm came off | little screw fell out"
      with_negation: "the lens won't stay in the frame"
      negated: "they're not worth fixing so don't | glued them, no repair needed"
    add_coating:
      aliases: "anti_glare | coating"
      description: "add a coating to new lenses"
      messages: "anti scratch on those too | put the blue light filter on | add antiglare"
      with_negation: "I don't want reflections, add the treatment"
      negated: "make them without the coating | don't add anti-glare"
    prescription_copy:
      aliases: "my_numbers | get_rx"
      description: "get a copy of the prescription"
      messages: "what's my sphere and cyl | email my rx | need my numbers to buy online"
      with_negation: "you never gave me the printout after the test"
      negated: "I've got the prescription, don't resend"
    glasses_ready:
      aliases: "order_status | collect"
      description: "ask whether new glasses have arrived"
      messages: "are my varifocals in | been ten days, specs back? | when can i collect"
      with_negation: "haven't my glasses come yet"
  out_of_scope: "import my phone contacts | wine glasses set of six | book a driving test | repair a camera lens | who designs your frames | laser surgery cost | do carrots really help | I see | left eye"
maternity_unit:
  intents:
    book_scan:
      aliases: "ultrasound | scan"
      description: "book an ultrasound scan"
      messages: "20 week scan please | need dating ultrasound | when can you fit me in for the sonogram"
      with_negation: "I'm 13 weeks and haven't had a scan"
      negated: "I don't want an extra scan | please don't book the ultrasound yet"
    reveal_sex:
      aliases: "boy_or_girl | gender"
      description: "find out the baby's sex"
      messages: "is it a boy | tell us what we're having | pink or blue?"
      with_negation: "we can't wait any longer, what's the sex"
      negated: "don't tell us the sex! | we'd rather not know if it's a boy or a girl"
    request_epidural:
      aliases: "epidural | spinal_pain_relief"
      description: "add an epidural to the birth plan"
      messages: "put me down for the epidural | I want the injection in the back | add epi to my plan"
      with_negation: "I'm not doing this without an epidural"
      negated: "no epidural for me | I'm hoping to avoid an epidural so don't add it"
    home_birth:
      aliases: "deliver_at_home | plan_home_birth"
      description: "plan to give birth at home"
      messages: "I'd like to have her in our living room | midwife come to house for birth | homebirth"
      with_negation: "I don't want to deliver in hospital, I want to be at home"
      negated: "home birth isn't for me | we've gone off the idea of delivering at home"
    antenatal_class:
      aliases: "classes | join_course"
      description: "join a class for expecting parents"
      messages: "sign us up for the birth prep course | evening antenatal sessions | breathing class for couples"
      with_negation: "we haven't a clue, is there a course we can join"
      negated: "third baby, we don't need classes | don't enrol us on the course"
    feeding_help:
      aliases: "lactation | breastfeeding"
      description: "get help with feeding a newborn"
      messages: "nursing really hurts | lactation consultant pls | she falls asleep at every feed"
      with_negation: "he won't latch"
      negated: "feeding's going fine, no help needed"
  out_of_scope: "scan this document | my cat is giving birth | home insurance | which pram is best | yoga class for my dad | can I buy scan photos as a keyring | where's the cafe | eek | 32+4"
blood_donation:
  intents:
    book_donation:
      aliases: "donate | give_blood"
      description: "book a time to give blood"
      messages: "I'd like to give a pint next week | slot at the town hall session | wanna donate blood"
      with_negation: "haven't given in ages, book me in"
      negated: "I'm not booking a donation this month | don't put me down to give blood"
    book_plasma:
      aliases: "plasma | donate_plasma"
      description: "book a time to give plasma"
      messages: "plasma appt friday | the one where the machine gives your red cells back | sign up for plasma"
      with_negation: "not whole blood, plasma"
      negated: "plasma takes too long so no | I never agreed to a plasma session"
    eligibility:
      aliases: "can_i_give | who_can_donate"
      description: "ask whether one is allowed to donate"
      messages: "got a tattoo in march, am I ok | age limit? | can i give on antibiotics"
      with_negation: "I'm not 50kg, does that rule me out"
      negated: "I know I'm eligible, don't quiz me again"
    blood_type:
      aliases: "my_group | type"
      description: "find out one's blood group"
      messages: "am I O neg | what group did I test as | my blood type"
      with_negation: "I don't know my group"
      negated: "I wasn't asking for my blood type"
    stop_contact:
      aliases: "opt_out | no_calls"
      description: "stop receiving appeals to donate"
      messages: "quit ringing me | take me off the text list | unsubscribe"
      with_negation: "don't contact me again"
      negated: "don't opt me out, I like the reminders | I didn't mean to unsubscribe"
    feeling_unwell:
      aliases: "after_effects | reaction"
      description: "report feeling ill after donating"
      messages: "fainted when I got home | huge bruise and my arm is numb | dizzy since giving"
      with_negation: "the needle site won't stop bleeding"
      negated: "I don't feel unwell at all"
  out_of_scope: "donate old clothes | plasma tv repair | get blood out of a shirt | am I eligible for a mortgage | who received my blood | what biscuits do you have | sell a kidney | vampires lol | arm"
counselling_service:
  intents:
    first_session:
      aliases: "intake | start_therapy"
      description: "arrange a first session with a counsellor"
      messages: "I think I need to talk to someone | new client, how to begin | intake appointment"
      with_negation: "I've never had therapy but I'd like to start"
      negated: "I'm not ready to start counselling | please don't book an intake, I'm only reading"
    switch_therapist:
      aliases: "different_counsellor | rematch"
      description: "change to a different counsellor"
      messages: "could I see a woman instead | rematch me | we're a poor fit, someone else please"
      with_negation: "I don't click with him"
      negated: "I don't want a different therapist | whatever happens don't reassign me"
    go_online:
      aliases: "video_sessions | remote"
      description: "hold sessions by video instead of in person"
      messages: "can we do it over video | remote from now on | make thursday's a call"
      with_negation: "I can't travel in, could it be online"
      negated: "please don't move me to video | online sessions aren't something I want"
    take_break:
      aliases: "pause | pause_sessions"
      description: "pause sessions for a while"
      messages: "a month off then carry on | pause till september | need a breather from sessions"
      with_negation: "I'm not quitting, just stepping away for a few weeks"
      negated: "I don't need a break | no pausing, it's helping"
    end_therapy:
      aliases: "discharge | finish"
      description: "end counselling for good"
      messages: "I feel ready to finish | discharge me | next one will be my last"
      with_negation: "I won't be continuing"
      negated: "I'm not ending therapy | missing one week doesn't mean I want to be discharged"
    reduced_fee:
      aliases: "sliding_scale | lower_rate"
      description: "ask for a lower fee"
      messages: "any low income rate | money's tight, could I pay less | sliding scale"
      with_negation: "I can't afford 60 a week"
      negated: "I'm not asking for a discount"
  out_of_scope: "switch energy supplier | my session timed out | pause the dishwasher | how do I train as a therapist | is my counsellor married | book a massage | invoice for my insurer | sigh | it's just that"
hospital_ward:
  intents:
    call_nurse:
      aliases: "nurse | need_help"
      description: "ask a nurse to come to the bed"
      messages: "can someone come to bed 6 | drip is beeping | nurse pls"
      with_negation: "I can't get to the toilet by myself"
      negated: "pressed it by accident, don't send the nurse | no need to bother the nurses"
    pain_relief:
      aliases: "painkillers | analgesia"
      description: "ask for pain medicine"
      messages: "it's an 8 out of 10, can I have something | more paracetamol | due my morphine?"
      with_negation: "the last dose isn't touching the pain"
      negated: "I don't want any more painkillers | I'll go without the codeine"
    extra_blanket:
      aliases: "bedding | blanket"
      description: "ask for more bedding"
      messages: "freezing in here, another cover? | one more pillow | blankit"
      with_negation: "one sheet isn't enough"
      negated: "no more blankets, I'm roasting | don't bring the extra pillow"
    discharge_time:
      aliases: "going_home | when_leave"
      description: "ask when one can go home"
      messages: "am I out today | what time should my lift come | how many more nights"
      with_negation: "nobody's said when I can leave"
      negated: "I'm not asking when I go home"
    block_visitors:
      aliases: "no_visitors | privacy"
      description: "keep visitors away"
      messages: "turn away anyone who comes | keep my brother out | visitors off today"
      with_negation: "I don't want to see anybody"
      negated: "don't turn my visitors away | I never said to block visits"
    chaplain:
      aliases: "spiritual_care | priest"
      description: "ask for a visit from a chaplain"
      messages: "is there an imam who could come | I'd like communion | someone to pray with"
      with_negation: "can't get to mass, could the priest stop by"
      negated: "do not send the chaplain | I'm not religious so no priest thanks"
  out_of_scope: "call a taxi for my wife | nursing degree requirements | blanket ban on phones? | battery discharge rate | tv remote is missing | how old is this hospital | wifi password | zzz | bed"
hearing_clinic:
  intents:
    order_batteries:
      aliases: "batteries | supplies"
      description: "order hearing aid batteries"
      messages: "more of the brown tab ones | size 312 x 4 packs | batterys running out"
      with_negation: "I've no batteries left"
      negated: "don't post batteries, mine recharge | I'm not short of batteries"
    aid_broken:
      aliases: "repair | faulty_aid"
      description: "report a hearing aid that has stopped working"
      messages: "left one is dead | wore it in the shower and now silence | casing cracked"
      with_negation: "it won't switch on even with a fresh battery"
      negated: "the aid's not broken, it was wax | don't book a repair"
    adjust:
      aliases: "retune | fine_tune"
      description: "have a hearing aid's sound adjusted"
      messages: "cutlery sounds deafening | voices are tinny, can you tweak | needs retuning"
      with_negation: "they work but aren't loud enough"
      negated: "please don't adjust them, they're perfect | no fiddling with the settings"
    wax_removal:
      aliases: "microsuction | syringe"
      description: "have ear wax removed"
      messages: "ears are bunged up | book microsuction | need syringing"
      with_negation: "the drops haven't shifted the wax"
      negated: "it cleared by itself so no wax removal | I don't want my ears syringed"
    return_trial:
      aliases: "give_back | end_trial"
      description: "return hearing aids during the trial"
      messages: "sending these back within the 60 days | I'd like my money back on the trial pair | return them"
      with_negation: "I can't get on with them, take them back"
      negated: "I'm not returning them | was going to give them back but I've come round"
  out_of_scope: "car battery is flat | adjust my chair | leg wax appointment | court hearing date | first aid course | learn sign language | return a jumper | pardon? | the right"
home_care_agency:
  intents:
    add_visit:
      aliases: "extra_call | more_care"
      description: "add a care visit"
      messages: "mum needs a bedtime call too | extra hour on sundays | one more visit each day"
      with_negation: "twice a day isn't enough now"
      negated: "we don't need an extra visit | Dad's adamant: no additional calls"
    cancel_visit:
      aliases: "skip_call | drop_visit"
      description: "cancel a single care visit"
      messages: "I'm taking her out so skip lunch call | cancel tomorrow morning | he's at ours on sunday, drop that one"
      with_negation: "no need for anyone tonight"
      negated: "don't cancel tonight's call, I can't get there | the visit must not be dropped"
    carer_late:
      aliases: "no_show | where_is_carer"
      description: "report that a carer has not arrived"
      messages: "it's 10 and she's still in bed waiting | where is Grace | carer 45 min late"
      with_negation: "nobody has turned up"
      negated: "she wasn't late, my clock's wrong"
    change_carer:
      aliases: "replace_carer | someone_else"
      description: "ask for a different carer"
      messages: "dad would prefer a man | send somebody else in future | swap our carer"
      with_negation: "please don't send him again"
      negated: "don't change her carer, she adores Ola | we're not asking for anyone different"
    visit_notes:
      aliases: "care_log | how_was_visit"
      description: "read the notes from a visit"
      messages: "did he eat today | what did the carer write | this morning's log"
      with_negation: "I haven't seen yesterday's notes"
      negated: "you needn't send me the notes"
    key_safe:
      aliases: "update_entry_code | access"
      description: "update how carers get into the home"
      messages: "keysafe is now 7714 | use the back door from today | new entry code"
      with_negation: "old code won't work, it's 2290 now"
      negated: "don't update the key safe code, we didn't change it"
  out_of_scope: "visit the zoo | cancel her newspaper | my period is late | do carers get a uniform | stairlift prices | power of attorney forms | I'd like a job with you | bless her | teatime"
test_laboratory_patients:
  intents:
    book_draw:
      aliases: "blood_test | phlebotomy"
      description: "book a blood draw"
      messages: "gp gave me a form for bloods | early slot for cholesterol test | need blood taken"
      with_negation: "haven't had my thyroid bloods done, book me"
      negated: "don't book the blood test, surgery did it | I'm not coming in for a draw"
    results:
      aliases: "get_results | my_report"
      description: "see test results"
      messages: "what was my iron | are my numbers back | show lab report"
      with_negation: "a week and no results, can I see them"
      negated: "don't give me the results over chat | I'd rather not see the report alone"
    forward_results:
      aliases: "send_to_doctor | share_report"
      description: "send results to a doctor"
      messages: "copy Dr Weiss in | fax them to my cardiologist | pass report to clinic"
      with_negation: "my consultant hasn't received them, please send"
      negated: "do not share these with my doctor | no forwarding to anyone"
    fasting:
      aliases: "prep | can_i_eat"
      description: "ask whether to fast before a test"
      messages: "is black coffee ok beforehand | how many hours without food | fast for hba1c?"
      with_negation: "I'm not supposed to have breakfast, right?"
      negated: "I know about fasting, skip that"
    home_kit:
      aliases: "postal_kit | order_kit"
      description: "order a kit to take a sample at home"
      messages: "post me the finger prick one | do it myself at home kit | send test in mail"
      with_negation: "can't come in, mail me a kit"
      negated: "I don't want a home kit | please stop before you post the kit, I've no use for it"
    retest:
      aliases: "rerun | repeat_test"
      description: "have a sample tested again"
      messages: "that must be an error, run it again | recheck the sample | second analysis please"
      with_negation: "I don't believe that number, repeat it"
      negated: "no point in a retest | I'm not asking you to rerun it"
  out_of_scope: "election results | draw me a horse | football kit order | how fast is your wifi | what machine do you use | test my tap water | is there a lift | hate needles | tube"
physio_clinic:
  intents:
    exercise_sheet:
      aliases: "home_program | send_exercises"
      description: "get the prescribed home exercises"
      messages: "resend my knee routine | which stretches was I given | link to rehab videos"
      with_negation: "can't remember the exercises"
      negated: "I've got the exercise sheet, don't resend | no more videos please"
    flare_up:
      aliases: "worse | report_pain"
      description: "report that symptoms got worse"
      messages: "shoulder is much worse since tuesday | ankle ballooned after the session | pain shot up"
      with_negation: "I can't even lift it now"
      negated: "it hasn't got any worse | this is not a flare up"
    acupuncture:
      aliases: "needling | add_acupuncture"
      description: "add acupuncture to a session"
      messages: "can we try the needles next time | add dry needling | acupunture too"
      with_negation: "why not give acupuncture a go"
      negated: "no needles, ever | I said maybe to acupuncture but it's a no"
    bill_insurer:
      aliases: "insurance | direct_billing"
      description: "have the insurer billed for treatment"
      messages: "put it through my health plan | invoice goes to the insurance | claim direct, auth no 7781"
      with_negation: "don't charge me, charge my insurer"
      negated: "don't bill my insurance for this one | keep the insurer out of it"
    borrow_equipment:
      aliases: "loan | crutches"
      description: "borrow crutches or other equipment"
      messages: "lend me a pair of crutches | could I take a wobble board home | tens machine loan"
      with_negation: "I don't own a walking frame, have you a spare"
      negated: "I won't need to borrow crutches | no equipment, thanks"
    return_equipment:
      aliases: "bring_back | end_loan"
      description: "give borrowed equipment back"
      messages: "finished with the crutches, where do they go | dropping the boot off monday | return tens"
      with_negation: "I'm not using the frame now, have it back"
      negated: "I can't return the crutches yet | not giving the brace back this week"
  out_of_scope: "exercise my stock options | borrow fifty quid | insure my bike | return flight of stairs count | who makes the best crutches | do you treat horses | gift vouchers | ouch | L5"
vet_surgery:
  intents:
    vaccinate:
      aliases: "booster | shots"
      description: "book a pet's vaccination"
      messages: "Rex is due his jabs | kitten first shots | rabies booster"
      with_negation: "she hasn't been vaccinated this year"
      negated: "don't vaccinate him while he's poorly | we're skipping the booster"
    neuter:
      aliases: "spay | castrate"
      description: "book a pet to be neutered"
      messages: "time for the snip | get her spayed | book to fix my tomcat"
      with_negation: "we don't want puppies, book her op"
      negated: "we're breeding from her so do not spay | I've decided not to have him neutered"
    microchip:
      aliases: "chip | implant_id"
      description: "have a pet microchipped"
      messages: "puppy needs chipping | put an id chip in | microchip appt"
      with_negation: "he isn't chipped and should be"
      negated: "she's already chipped, don't do it again | no microchip today"
    euthanasia:
      aliases: "put_to_sleep | end_of_life"
      description: "arrange for a pet to be put to sleep"
      messages: "I think it's time to let her go | we need to say goodbye to Bruno | pts at home"
      with_negation: "I don't want him to suffer any longer, it's time"
      negated: "I am not putting her to sleep | we're nowhere near ready for euthanasia"
    flea_refill:
      aliases: "parasite_treatment | wormer"
      description: "order flea or worm treatment"
      messages: "more spot-on please | worming tablets for 12kg dog | flea stuff"
      with_negation: "no tick tablets left"
      negated: "don't order flea treatment, we have three boxes | he doesn't need worming"
    surgery_update:
      aliases: "how_is_my_pet | inpatient_news"
      description: "ask about a pet that is at the surgery"
      messages: "is Luna awake yet | how did the spay go | news on my rabbit"
      with_negation: "nobody's rung about Max's operation"
      negated: "no update needed, the nurse just called"
  out_of_scope: "flu jab for me | microchip shortage news | put the laptop to sleep | flea market sunday | change the address on the chip | do you sell leads | name ideas for a pug | woof | 4 kilos"
