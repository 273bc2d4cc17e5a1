gp_reception:
  intents:
    sick_note:
      aliases: "fit_note | medical_certificate"
      description: "get a doctor's note"
      messages: "need a note saying I'm ill | extend my fit note | I do apologise for troubling you, but would the doctor be able to write a certificate for me?"
      with_negation: "college won't excuse me without a note"
      negated: "I'm feeling much better, so there's no need for the sick note I mentioned. | dont write a note"
    referral:
      aliases: "see_specialist | refer"
      description: "be referred to a specialist"
      messages: "send me to dermatology | want to see a knee consultant | referal pls"
      with_negation: "creams aren't working, I want a specialist"
      negated: "I'd like to wait and see rather than be referred | please hold off on the referral"
    referral_status:
      aliases: "chase_referral | was_it_sent"
      description: "ask what has happened to a referral"
      messages: "did my letter go to the hospital | been 10 weeks since you referred me | referral update"
      with_negation: "hospital says they never got it"
      negated: "appointment came so no need to chase"
    callback:
      aliases: "phone_consult | call_me"
      description: "ask for a doctor to phone"
      messages: "can the doctor ring me | phone appt today | quick call with gp"
      with_negation: "I don't need to come in, a call will do"
      negated: "don't ring, I'm in meetings all day | I wasn't requesting a callback"
    deregister:
      aliases: "leave_practice | remove_me"
      description: "leave the practice"
      messages: "moved away, take me off your books | deregister us | leaving the surgery"
      with_negation: "I'm no longer your patient, remove me"
      negated: "I'm only away for a term, please don't deregister me | I have not left the practice"
    chaperone:
      aliases: "someone_present | request_chaperone"
      description: "ask for a chaperone at an examination"
      messages: "can a nurse be in the room | chaperone please | want someone present"
      with_negation: "I don't want to be examined alone"
      negated: "a chaperone won't be necessary | I'd prefer nobody else in the room"
  out_of_scope: "sticky notes | referral bonus | javascript callback | deregister my car | is the doctor single | magazines in the waiting room | medical school entry | cough cough | dob"
fertility_clinic:
  intents:
    start_cycle:
      aliases: "begin_ivf | start"
      description: "begin a treatment cycle"
      messages: "day 1 today, ready to go | we want to start ivf in march | begin next round"
      with_negation: "we don't want to wait any longer, let's begin"
      negated: "We've talked it over and we won't be starting this month. | don't begin the cycle"
    freeze_eggs:
      aliases: "egg_freezing | preserve"
      description: "have eggs frozen"
      messages: "I'm 34 and want to bank eggs | fertility preservation before chemo | egg freezing"
      with_negation: "not ready for kids, so I'd like to freeze"
      negated: "I've decided not to freeze my eggs | egg freezing isn't what I'm after"
    extend_storage:
      aliases: "keep_embryos | renew_storage"
      description: "keep frozen embryos in storage for longer"
      messages: "five more years of storage | renew for our embryos | keep them frozen"
      with_negation: "don't let the storage lapse"
      negated: "don't renew storage until we've talked"
    donate_research:
      aliases: "research | donate"
      description: "donate embryos to research"
      messages: "science can have the remaining two | donate to a study | research consent form"
      with_negation: "we won't use them, give them to research"
      negated: "we do not consent to research use | they are not to be donated"
    dose_question:
      aliases: "injection_help | medication"
      description: "ask about a medicine dose"
      messages: "150 or 225 tonight | what time is the trigger | missed a jab, what now"
      with_negation: "I can't remember how much to inject"
      negated: "nurse explained, so no dose question now"
    success_rates:
      aliases: "chances | statistics"
      description: "ask about the chance of success"
      messages: "odds at 39 | your live birth rate | how likely per round"
      with_negation: "don't sugarcoat it, what are our chances"
      negated: "please don't quote statistics at me | I don't want to hear the odds"
  out_of_scope: "can I freeze boiled eggs | cycle lanes | storage heaters | research jobs | soil fertility | choose eye colour | parking voucher | hoping | amh"
sleep_apnea_supplies:
  intents:
    order_mask:
      aliases: "new_mask | resupply"
      description: "order a replacement mask"
      messages: "cushion's worn, send another | same mask again | resupply"
      with_negation: "haven't had a new mask in a year"
      negated: "I have four unopened, stop sending masks | don't order one"
    mask_leak:
      aliases: "poor_fit | leaking"
      description: "get help with a mask that leaks"
      messages: "air blows in my eyes | hissing all night | leaks when I roll over"
      with_negation: "it doesn't seal"
      negated: "it's not leaking since I shaved"
    raise_pressure:
      aliases: "more_pressure | increase"
      description: "have the machine's pressure raised"
      messages: "feel starved of air, turn it up | go to 12 | more pressure"
      with_negation: "I'm not getting enough air"
      negated: "please don't raise it, I'm bloated as it is | no increase"
    lower_pressure:
      aliases: "less_pressure | decrease"
      description: "have the machine's pressure lowered"
      messages: "like a leaf blower, ease it | down to 8 | too strong"
      with_negation: "I can't breathe out against it"
      negated: "I've got used to it so don't lower it | never asked for less"
    usage_report:
      aliases: "compliance | hours"
      description: "get a report of the machine's use"
      messages: "hours used for my licence medical | compliance printout | 90 day report"
      with_negation: "doctor hasn't got my usage data, send it"
      negated: "don't generate the report | I'd rather my hours weren't sent"
    return_machine:
      aliases: "give_back | return"
      description: "return the machine"
      messages: "collect it, I'm cured | handing the cpap back | return device"
      with_negation: "I don't use it, take it"
      negated: "I'm not returning it | don't collect my machine"
  out_of_scope: "halloween mask | tyre pressure | peer pressure | washing machine return | dream meanings | sleeping pills | dye the straps | zzzz | ahi"
quit_smoking_service:
  intents:
    set_quit_date:
      aliases: "quit_day | commit"
      description: "choose a day to stop smoking"
      messages: "monday's the day | I'll stop on the 1st | set my date"
      with_negation: "no more cigarettes after sunday"
      negated: "I'm not ready to set a date | don't pin me to a day"
    craving:
      aliases: "urge | help_now"
      description: "get help with a craving"
      messages: "dying for a cig | talk me out of it | urge is bad"
      with_negation: "I can't stop thinking about smoking"
      negated: "no cravings today | I don't need distracting"
    relapse:
      aliases: "slipped | smoked"
      description: "report having smoked again"
      messages: "had three at the pub | I caved | back on them"
      with_negation: "didn't make it, I smoked"
      negated: "I haven't smoked, don't reset my count | came close but no relapse"
    patches:
      aliases: "nrt | order_patches"
      description: "order nicotine patches"
      messages: "more 21mg please | send patches | need nrt"
      with_negation: "no patches left"
      negated: "going cold turkey, no patches | they itch so don't send more"
    coach:
      aliases: "advisor | talk"
      description: "talk to a coach"
      messages: "can a person ring me | speak with my adviser | coach call"
      with_negation: "don't want a bot, get my coach"
      negated: "I don't feel like talking to a coach | no calls"
    money_saved:
      aliases: "savings | saved"
      description: "see how much money has been saved"
      messages: "how much richer am I | cash saved so far | savings"
      with_negation: "how much have I not spent on cigs"
      negated: "I don't care about the savings"
  out_of_scope: "quit my job | smoked salmon | coach tickets | iron on patches | cheapest cigarettes | smoke alarm beeping | who invented tobacco | day 4 | meh"
care_home_family:
  intents:
    book_visit:
      aliases: "visit | come_in"
      description: "arrange to visit a resident"
      messages: "coming to see mum sunday at 2 | can we bring the baby in to gran | book visit"
      with_negation: "haven't seen dad in weeks, is friday ok"
      negated: "I've got a cold so I won't visit | don't put me down for sunday"
    take_out:
      aliases: "outing | day_out"
      description: "take a resident out for a while"
      messages: "taking her to the garden centre | dad home for christmas day | out for a drive at 11"
      with_negation: "she won't be in for tea, I'm taking her out"
      negated: "too icy, we're not taking him out | no outing today"
    video_call:
      aliases: "call_resident | facetime"
      description: "set up a video call with a resident"
      messages: "help nan onto the tablet at 4 | zoom with grandad | video chat"
      with_negation: "I can't travel, could I see her on screen"
      negated: "video calls confuse her so please don't | no call this week"
    hairdresser:
      aliases: "hair | salon"
      description: "book the hairdresser for a resident"
      messages: "wash and set for mum | dad needs a trim | add her to the hair list"
      with_negation: "her hair hasn't been done in a month"
      negated: "please don't let them cut her hair | no hairdresser"
    move_room:
      aliases: "change_room | other_room"
      description: "move a resident to another room"
      messages: "a garden view when one comes up | nearer the nurses | move him downstairs"
      with_negation: "he isn't happy in that room"
      negated: "moving her would upset her, don't | we never agreed to a room change"
    wellbeing:
      aliases: "how_is_resident | update"
      description: "ask how a resident is"
      messages: "how was her night | is he eating | mum ok today?"
      with_negation: "she hasn't had another fall has she"
  out_of_scope: "take out the bins | video games | room temperature wine | haircut for me | sell mum's house | night shift vacancies | who owns the home | give her my love | wing b"
telehealth_dermatology:
  intents:
    send_photo:
      aliases: "upload | skin_photo"
      description: "send a photo of a skin problem"
      messages: "here's my elbow | uploading the mole | pic of rash attached"
      with_negation: "not sure it's clear but here's the picture"
      negated: "I'm not comfortable sending photos | don't upload that one"
    delete_photo:
      aliases: "remove_image | erase"
      description: "delete a photo that was sent"
      messages: "wrong pic, remove it | erase my images | delete the last upload"
      with_negation: "that photo wasn't meant for you, get rid of it"
      negated: "don't delete the old ones, I want to compare | no erasing"
    stronger_treatment:
      aliases: "step_up | change_cream"
      description: "ask for a stronger treatment"
      messages: "can I go up a strength | something more potent | step me up"
      with_negation: "this cream isn't doing anything"
      negated: "I'm peeling already, nothing stronger please | don't step it up"
    stop_treatment:
      aliases: "discontinue | stop"
      description: "stop a treatment"
      messages: "skin's clear, I want to come off it | discontinue | end my plan"
      with_negation: "I don't want to take it any more"
      negated: "I'm not stopping, it's working | don't discontinue it"
    in_person:
      aliases: "clinic_visit | face_to_face"
      description: "be seen in person"
      messages: "I want someone to actually look at it | face to face appt | clinic visit"
      with_negation: "photos won't show it, can I come in"
      negated: "I'd rather not come in | no clinic visit needed"
    how_to_apply:
      aliases: "directions | usage"
      description: "ask how to use a treatment"
      messages: "before or after moisturiser | how much do I put on | morning or night"
      with_negation: "I don't know how to use it"
      negated: "I've read the directions, don't repeat them"
  out_of_scope: "apply for a job | photo frame | stronger wifi | treatment for woodworm | fortnite skins | tan faster | tattoo ideas | itchy lol | 0.05"
mobility_equipment:
  intents:
    order_wheelchair:
      aliases: "wheelchair | new_chair"
      description: "order a wheelchair"
      messages: "need a folding chair for mum | self propel 18 inch | order wheelchair"
      with_negation: "he can't walk far now and needs a chair"
      negated: "I'm not ready for a wheelchair | don't order the chair"
    repair_wheelchair:
      aliases: "fix_chair | repair"
      description: "have a wheelchair repaired"
      messages: "flat tyre on my chair | footplate snapped | joystick dead"
      with_negation: "the brake doesn't hold"
      negated: "son fixed it so no repair | chair's not broken"
    grab_rails:
      aliases: "rails | handrail"
      description: "have grab rails fitted"
      messages: "handle by the bath | rail up the steps | fit grab bars"
      with_negation: "nothing to hold in the shower"
      negated: "I won't have rails all over my house | hold off fitting them"
    assessment:
      aliases: "ot_visit | assess"
      description: "book an assessment of needs"
      messages: "can a therapist see what I need | home assessment | OT visit"
      with_negation: "not sure what would help, can someone come"
      negated: "I've been assessed, not again | no assessment thanks"
    collect:
      aliases: "return | pick_up"
      description: "have equipment collected"
      messages: "come for the commode | finished with the hoist | collect the bed"
      with_negation: "we no longer need the frame"
      negated: "she's coming home, don't collect the bed | nothing's to be taken"
    demo:
      aliases: "try_out | trial"
      description: "try a scooter before buying"
      messages: "test drive the red scooter | can I have a go first | home demo"
      with_negation: "I won't buy without trying it"
      negated: "no demo, no salesman | I don't need to try it"
  out_of_scope: "ruby on rails | tax assessment | collect stamps | office chair | wheelchair basketball | sell you my scooter | paint it pink | creaky | kg"
clinical_trial_desk:
  intents:
    join_study:
      aliases: "enrol | volunteer"
      description: "take part in a study"
      messages: "I'd like to be in the asthma trial | sign me up | volunteer"
      with_negation: "I've no doubts now, enrol me"
      negated: "Having read the leaflet, I would prefer not to take part. | don't enrol me"
    leave_study:
      aliases: "withdraw | drop_out"
      description: "withdraw from a study"
      messages: "I want out | withdrawing consent | drop me from the trial"
      with_negation: "I can't continue with it"
      negated: "missed a visit but I'm not dropping out | please don't withdraw me"
    adverse_event:
      aliases: "side_effect | symptom"
      description: "report a side effect"
      messages: "headaches since dose 2 | came out in hives | been vomiting"
      with_negation: "I haven't felt right since the injection"
      negated: "no side effects to report | that wasn't a reaction, just a hangover"
    missed_dose:
      aliases: "forgot_pill | skipped"
      description: "report a missed dose"
      messages: "forgot last night's capsule | skipped two days | missed dose"
      with_negation: "I didn't take it this morning"
      negated: "I haven't missed any | don't log a miss, I took it"
    unblind:
      aliases: "which_group | placebo"
      description: "find out which treatment one received"
      messages: "was I on placebo | which arm am I in | real drug or dummy"
      with_negation: "I don't know what I was given, tell me"
      negated: "don't tell me which group I'm in | I don't want unblinding"
    bank_samples:
      aliases: "future_research | store_samples"
      description: "allow samples to be kept for future research"
      messages: "keep my blood for other studies | yes to the biobank | store them"
      with_negation: "I don't mind you keeping the samples"
      negated: "my samples must not be stored | no biobank"
  out_of_scope: "study tips | free trial of the app | event tickets | window blinds | buy the drug | sponsor's share price | lab rats | guinea pig me | v3"
massage_spa:
  intents:
    book_massage:
      aliases: "massage | treatment"
      description: "book a massage"
      messages: "60 min swedish friday | my shoulders are in knots | masage today?"
      with_negation: "can't turn my neck, get me on a table"
      negated: "sunburnt so no massage | I'm not booking one this time"
    book_facial:
      aliases: "facial | skin_treatment"
      description: "book a facial"
      messages: "hydrating facial saturday | something for my dull skin | deep cleanse"
      with_negation: "not a massage, the face one"
      negated: "I don't want a facial | decided to skip the facial"
    hot_stones:
      aliases: "add_stones | stones"
      description: "add hot stones to a massage"
      messages: "with the warm rocks | add stones | upgrade to hot stone"
      with_negation: "never tried the stones, add them"
      negated: "no stones, I overheat | leave out the hot stones"
    firmer:
      aliases: "deep_pressure | harder"
      description: "ask for firmer pressure"
      messages: "really dig in next time | deep pressure | go harder"
      with_negation: "last one wasn't firm enough"
      negated: "please don't go any harder | not deep pressure"
    sauna_access:
      aliases: "thermal_suite | sauna"
      description: "add use of the sauna"
      messages: "sauna before too | add steam room | thermal pass"
      with_negation: "don't want to miss the sauna, add it"
      negated: "doctor says no sauna | don't add thermal access"
    is_it_safe:
      aliases: "contraindications | suitability"
      description: "ask whether a treatment is safe with a condition"
      messages: "ok at 20 weeks pregnant? | I'm on blood thinners, problem? | safe after surgery"
      with_negation: "it won't hurt my slipped disc will it"
  out_of_scope: "send a message | facial recognition | kidney stones | law firm | build a sauna at home | buy the robe | what's that scent | bliss | 90"
ambulance_patient_transport:
  intents:
    book_transport:
      aliases: "ride | book"
      description: "book transport to an appointment"
      messages: "need taking to dialysis monday | transport for oncology 10am | book ride"
      with_negation: "I've no way of getting to the hospital"
      negated: "neighbour's driving me so don't book it | no transport required"
    cancel_transport:
      aliases: "cancel | call_off"
      description: "cancel booked transport"
      messages: "clinic's off, cancel the ambulance | scrap tomorrow's pickup | cancel"
      with_negation: "I won't need the pickup I booked, take it off"
      negated: "I'm slow to the door, don't cancel | it wasn't me who cancelled, I don't want that"
    ready_for_return:
      aliases: "going_home | finished"
      description: "say that one is ready to be taken home"
      messages: "all done, fetch me | finished in clinic 4 | ready to go back"
      with_negation: "nothing more to do here, take me home"
      negated: "I'm not ready yet | don't come, still waiting for bloods"
    stretcher:
      aliases: "lying_down | need_stretcher"
      description: "ask to travel on a stretcher"
      messages: "he has to lie flat | stretcher please | bed bound patient"
      with_negation: "she can't sit up"
      negated: "no stretcher, I can sit | he doesn't need to lie down"
    escort:
      aliases: "companion | bring_carer"
      description: "bring a companion along"
      messages: "can my wife ride with me | add a carer seat | plus one"
      with_negation: "he can't travel alone"
      negated: "nobody's coming with me | don't add a companion"
    eta:
      aliases: "where_is_crew | arrival"
      description: "ask when the vehicle will arrive"
      messages: "how long till pickup | been waiting since 8 | where are they"
      with_negation: "they've not come"
  out_of_scope: "transport a piano | canvas stretcher bars | ready meals | cancel my operation | use the siren? | paramedic training | stop at the shops on the way | ta love | ward"
diabetes_app:
  intents:
    log_glucose:
      aliases: "record_reading | bg"
      description: "record a blood sugar reading"
      messages: "6.8 before lunch | sugar 142 | log 9.1"
      with_negation: "not great, 13.2 this morning"
      negated: "don't log that, I had jam on my finger | that 15 was a test strip check, not for recording"
    delete_reading:
      aliases: "remove_entry | undo"
      description: "delete a reading"
      messages: "remove the 68, typo | delete last entry | scrub this morning's"
      with_negation: "that entry isn't mine, remove it"
      negated: "it's high but real, don't delete it | no entries should be removed"
    trends:
      aliases: "average | graph"
      description: "see blood sugar trends"
      messages: "time in range this week | 30 day average | how are my mornings"
      with_negation: "I haven't been running high have I"
      negated: "can't face the graph, don't show it"
    silence_alarms:
      aliases: "mute_alerts | quiet"
      description: "silence glucose alarms"
      messages: "quiet for two hours, I'm in an exam | mute high alerts | hush"
      with_negation: "don't beep during the funeral"
      negated: "never silence the low alarm | I didn't ask for them muted"
    add_follower:
      aliases: "share | follower"
      description: "let another person see readings"
      messages: "let my wife see my numbers | share with the nurse | add dad"
      with_negation: "mum can't see my levels, add her"
      negated: "I don't want my parents following | don't share with anyone"
    sensor_failed:
      aliases: "sensor_error | replace_sensor"
      description: "report a failed sensor"
      messages: "fell off on day 2 | sensor error all day | says replace sensor"
      with_negation: "it's not reading"
      negated: "sensor hasn't failed, bluetooth was off"
  out_of_scope: "fashion trends | bag of sugar price | instagram followers | parking sensor | delete the app | who discovered insulin | log my steps | beep | mmol"
youth_helpline:
  intents:
    talk_to_counsellor:
      aliases: "chat | human"
      description: "chat with a counsellor"
      messages: "can i talk to a real person | need someone rn | counsellor pls"
      with_negation: "i dont wanna talk to a bot"
      negated: "dont connect me to anyone yet | im not asking for a counsellor"
    tell_parents:
      aliases: "contact_family | involve_parents"
      description: "have a parent contacted"
      messages: "can u ring my mum for me | help me tell my dad | contact my parents"
      with_negation: "i cant say it myself, u tell them"
      negated: "pls pls dont tell my parents | my mum cant know"
    confidentiality:
      aliases: "is_it_private | privacy"
      description: "ask whether the chat is confidential"
      messages: "is this private | who sees this | will it show on the phone bill"
      with_negation: "this isnt recorded is it"
    calming_exercise:
      aliases: "breathing | calm_down"
      description: "do a calming exercise"
      messages: "help me calm down | breathing thing | panicky before exam"
      with_negation: "cant slow my breathing"
      negated: "no breathing exercises, they annoy me | dont tell me to ground myself"
    end_chat:
      aliases: "leave | finish"
      description: "end the chat"
      messages: "gtg | im done for today | close the chat"
      with_negation: "dont wanna talk anymore, bye"
      negated: "dont end the chat im still typing | wait im not leaving"
    save_transcript:
      aliases: "copy_of_chat | transcript"
      description: "get a copy of the chat"
      messages: "email me this convo | can i keep what u said | save chat"
      with_negation: "i wont remember this, send me it"
      negated: "dont email it, we share an inbox | no copy"
  out_of_scope: "tell me a joke about cats | maths exercise 4b | end of term date | save my game | parents evening time | volunteer here | whats ur budget | idk | k"
