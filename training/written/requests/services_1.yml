self_storage:
  intents:
    rent_unit:
      aliases: "new_unit | rent"
      description: "start renting a storage unit"
      messages: "need somewhere for my furniture for 3 months | i want take small room for boxes | sign me up for a 50 sq ft one"
      with_negation: "my stuff won't fit in the new flat, can I get a space with you"
      negated: "I'm not looking to rent a unit | found room in dad's garage so no need for storage after all"
    vacate:
      aliases: "move_out | give_notice"
      description: "end the rental and hand the unit back"
      messages: "clearing out B12 on the 30th | notice to leave | this will be my last month with you"
      with_negation: "I don't need the unit any more | don't renew me, I'm emptying it saturday"
      negated: "I'm not moving out, ignore that notice | please do not end my rental"
    upsize_unit:
      aliases: "bigger | larger_unit"
      description: "swap to a larger storage unit"
      messages: "mine is full to the ceiling | can i swap to somthing bigger | next size up please"
      with_negation: "not smaller, larger"
      negated: "dont put me in a larger unit | I thought about going bigger but decided against it"
    gate_code:
      aliases: "get_access_code | entry_pin"
      description: "find out the code for the entrance gate"
      messages: "what do i type at the barrier | gate pin | Sorry to be a pain, but could you remind me of the number for getting in?"
      with_negation: "can't remember my entry code"
      negated: "no need to send the gate code, I found it | I wasn't asking for the pin"
    gate_fault:
      aliases: "report_broken_gate | access_problem"
      description: "report that the gate fails to open"
      messages: "typed the right code and the barrier just beeps | gate stuck half way | keypad is dead"
      with_negation: "the gate won't open"
      negated: "nothing wrong with the gate, it opened fine"
  out_of_scope: "rent a van | can I sleep in my unit | my icloud storage is full | what's the dress code | who makes your gates | do you sell bubble wrap | is the unit heated | hang on someone's at the door | b"
dry_cleaner:
  intents:
    schedule_pickup:
      aliases: "collect | book_collection"
      description: "have dirty clothes collected from home"
      messages: "got 6 shirts for you, come by tomorrow? | pickup tues am | can driver take my suits from the house"
      with_negation: "I can't get to the shop, could you fetch them"
      negated: "I'm not asking you to schedule a pickup | I'd rather not have a collection, I'll walk them over"
    order_status:
      aliases: "ready_yet | check_order"
      description: "ask whether the cleaning is finished"
      messages: "is my coat done | ticket 4471 ready? | how much longer for the curtains"
      with_negation: "haven't heard anything about the dress I left monday"
      negated: "no need to check if it's ready, I got your text | I don't want a status update"
    add_starch:
      aliases: "starch_on | starch"
      description: "have shirts starched"
      messages: "make the collars stiff pls | heavy starch | i like them really crisp, can you do that this time"
      with_negation: "don't forget the starch"
      negated: "whatever you do, don't starch them | wash the shirts without adding starch"
    damage_claim:
      aliases: "ruined | report_damage"
      description: "report a garment that came back damaged"
      messages: "my jumper came back half the size | theres a scorch mark on the sleeve | you tore the lining"
      with_negation: "that hole was not there when I handed it in"
      negated: "I'm not claiming for damage | it isn't ruined after all, was just the light"
    lost_garment:
      aliases: "missing | report_missing_item"
      description: "report a garment that was not returned"
      messages: "gave you five shirts got four back | where's the belt of my coat | trousers missing from bag"
      with_negation: "the waistcoat never came back with the suit"
      negated: "nothing's missing, I miscounted | don't report the tie as lost, it was in the pocket"
  out_of_scope: "pick up my kids at 3 | is corn starch gluten free | can you dye my coat black | lost my car keys | what solvent do you use | are you hiring pressers | do you sell hangers | lol ok | the blue"
window_cleaning:
  intents:
    skip_visit:
      aliases: "skip | miss_one"
      description: "leave out the next clean only"
      messages: "scaffolding is up so leave us out this month | skip next one | give it a miss this time and see you in june"
      with_negation: "don't come this week, next time as normal"
      negated: "don't skip us | I said to skip the next clean but forget I said that"
    stop_service:
      aliases: "quit | leave_round"
      description: "end the regular cleans for good"
      messages: "we sold the house, take us off your round | stop for good | found someone cheaper so thats us done"
      with_negation: "please don't come again, ever"
      negated: "I have no intention of stopping the service | do NOT take us off the round"
    add_gutters:
      aliases: "gutters | gutter_clearing"
      description: "add gutter clearing to a visit"
      messages: "could you get the leaves out while you're up there | gutters too plz | theres grass growing in the guttering"
      with_negation: "the gutters aren't draining, can you do them as well"
      negated: "leave the gutters alone | no gutter clearing needed thanks"
    next_visit:
      aliases: "when_due | ask_date"
      description: "ask when the cleaner comes next"
      messages: "when are you round again | next clean date | which day shall I unlock the side gate"
      with_negation: "I don't know when we're due"
      negated: "I already know when the next visit is, no need to tell me"
    redo:
      aliases: "poor_clean | request_reclean"
      description: "have a badly done clean repeated"
      messages: "streaks all over the bay window | come back and do the landing properly | still dirty after yesterday"
      with_negation: "you didn't do the back ones right"
      negated: "a bit smeary but don't bother redoing it | I'm not asking you to come back and reclean"
  out_of_scope: "hire a skip | windows 11 keeps crashing | can you replace a cracked pane | stop the timer | install new gutters | how tall is your ladder | are you insured | nice day for it | my neighbour said"
locksmith_shop:
  intents:
    lockout:
      aliases: "emergency_entry | locked_out"
      description: "send someone to open a door for a person who is locked out"
      messages: "door slammed with keys inside | stuck on my doorstep in slippers help | locked out 14 Mill Rd"
      with_negation: "I can't get into my house"
      negated: "I'm not locked out | never mind sending anyone, my wife came home and opened the door"
    change_locks:
      aliases: "rekey | replace_lock"
      description: "fit new locks"
      messages: "my ex still has a key and i want that to be useless | new cylinders front and back | just moved in, swap all the lcoks"
      with_negation: "I don't trust the old locks, put new ones in"
      negated: "landlord says we mustn't change the locks | hold off on the new locks"
    copy_key:
      aliases: "duplicate | cut_key"
      description: "cut a spare key"
      messages: "two spares of this yale | need extra key for the cleaner | can u duplicate a key"
      with_negation: "my son hasn't got his own key, can you cut one"
      negated: "do not make any copies of my key | I've already had a spare cut, so no"
    lock_change_price:
      aliases: "quote | cost"
      description: "ask what new locks would cost"
      messages: "how much to change two locks | ballpark for a new deadbolt fitted? | rekey price"
      with_negation: "don't book anything yet, just tell me the cost of new locks"
      negated: "I don't need a quote | skip the price talk"
    eta:
      aliases: "where_is_locksmith | arrival_time"
      description: "ask when the locksmith will arrive"
      messages: "how far away is he | been waiting 40 mins | is your guy close"
      with_negation: "he still hasn't shown up"
      negated: "no need for an eta, I can see the van"
  out_of_scope: "locked out of my email | copy this file to the desktop | what key is this song in | change my lock screen | do you teach lock picking | do you engrave trophies | can I get a vat receipt | brr | 1234"
house_removals:
  intents:
    book_move:
      aliases: "reserve_crew | book"
      description: "book a crew for a house move"
      messages: "moving a 2 bed on may 4, put us down | need van and two men saturday | we accept the quote, go ahead"
      with_negation: "we can't shift it all ourselves so we'd like your crew on the 9th"
      negated: "don't book the move yet, contracts aren't signed | we won't be needing a crew"
    change_date:
      aliases: "reschedule | move_date"
      description: "shift a booked move to another day"
      messages: "completion slipped a week | can we do the 12th insted | push our move back"
      with_negation: "not friday any more, make it monday"
      negated: "the date isn't changing | please stop trying to reschedule us"
    cancel_move:
      aliases: "cancel | call_off"
      description: "call off a booked move"
      messages: "sale fell through, scrap it | cancel job 882 | we're staying put so release the van"
      with_negation: "we're not moving after all, take us out of the diary"
      negated: "I never said cancel the move | There was a wobble with the buyer, but please don't call anything off."
    packing:
      aliases: "add_packing_service | pack_for_me"
      description: "have the crew pack belongings into boxes"
      messages: "can your guys box up the kitchen | add full pack | I'd like you to wrap everything too"
      with_negation: "I've no time to pack, can you do it"
      negated: "we don't want the packing service | everything's boxed already so no packing for you to do"
    order_boxes:
      aliases: "boxes | materials"
      description: "get empty boxes delivered"
      messages: "20 large cartons and tape | drop off some empties before the move | ran out of boxs"
      with_negation: "don't pack for us, just send boxes"
      negated: "no more boxes please | I decided not to order boxes"
  out_of_scope: "move my dentist appointment | cancel netflix | what should I pack for a hike | book a plumber for the new house | can I ride in the van | do you buy old furniture | should I tip the crew | so stressed | and the"
lawn_care:
  intents:
    mow:
      aliases: "cut_grass | book_mowing"
      description: "have the lawn mowed"
      messages: "grass is knee high | cut front and back this week | mowing pls"
      with_negation: "my mower won't start so can you do the grass"
      negated: "don't mow, we're letting it grow for the bees | the lawn doesn't need cutting"
    fertilize:
      aliases: "feed | apply_fertilizer"
      description: "have fertilizer spread on the lawn"
      messages: "time for the spring feed | grass looks hungry and pale, give it something | put down some nitrogen"
      with_negation: "it hasn't been fed all year, could you"
      negated: "no fertilizer this time | I'd prefer you didn't feed the lawn"
    spray_weeds:
      aliases: "weeds | herbicide"
      description: "have weeds treated"
      messages: "dandelions everywhere | kill the clover | can you come spary for crabgrass"
      with_negation: "I don't want these thistles in my lawn"
      negated: "never spray weeds here, we have a tortoise | weed treatment? absolutely not"
    treatment_safety:
      aliases: "is_it_safe | reentry_time"
      description: "ask whether treatments are safe for children and pets"
      messages: "when can the dog go back out after spraying | is the feed toxic | toddler ok on the grass today?"
      with_negation: "the spray won't hurt my cat will it"
    winterize_sprinklers:
      aliases: "sprinklers_off | blowout"
      description: "drain and shut down the sprinklers for winter"
      messages: "frost coming, blow out the lines | shut irrigation for the season | sprinkler winterization"
      with_negation: "don't want the pipes to freeze, come drain the system"
      negated: "too early to winterize, leave it | I drained the sprinklers myself, you needn't"
    start_sprinklers:
      aliases: "sprinklers_on | spring_startup"
      description: "bring the sprinklers back into use in spring"
      messages: "get the irrigation going again | spring startup | open the system back up for the summer"
      with_negation: "no more frosts now so turn the water back on"
      negated: "do not start the sprinklers yet | hold the spring startup until I say"
  out_of_scope: "cut my hair | feed the cat while I'm away | spray paint the fence | sell me a mower | fell an oak tree | what grass is at wimbledon | change my billing email | green | one sec"
tailor_alterations:
  intents:
    shorten:
      aliases: "hem | take_up"
      description: "make a garment shorter"
      messages: "jeans drag on the floor | take 2 inches off the sleeves | hem a dress"
      with_negation: "I'm not tall enough for these trousers, can you fix the length"
      negated: "don't shorten the skirt | length is fine, no hemming"
    take_in:
      aliases: "make_tighter | slim"
      description: "make a garment narrower"
      messages: "lost weight and the suit hangs off me | waist too loose | slim the shirt at the sides"
      with_negation: "they won't stay up without a belt, nip the waist"
      negated: "please don't take it in | I've changed my mind about making it tighter"
    let_out:
      aliases: "make_looser | widen"
      description: "make a garment wider"
      messages: "jacket is tight across the back | need an extra inch round the middle | let out seams"
      with_negation: "don't take it in, let it out | can't do the button up any more"
      negated: "no need to let it out | I'd sooner diet than have it widened, so leave it"
    zipper:
      aliases: "replace_zip | zip_repair"
      description: "replace a broken zipper"
      messages: "zip split on my parka | new fly for chinos | the slider came off"
      with_negation: "zipper doesn't close"
      negated: "keep the original zip, do not replace it | the zipper's not broken"
    rush:
      aliases: "express | expedite_job"
      description: "have an alteration finished sooner"
      messages: "wedding is tomorrow can you hurry mine | bump it to same day | i pay extra for faster"
      with_negation: "I can't wait till next week for it"
      negated: "no rush on it | don't make it express, take your time"
  out_of_scope: "shorten this url | what's your zip code | let the dog out | make me a suit from scratch | can you wash the dress | do you resole boots | sewing lessons? | haha true | navy i think"
pest_control:
  intents:
    book_inspection:
      aliases: "survey | inspect"
      description: "have someone look for signs of pests"
      messages: "scratching in the loft, can someone take a look | termite survey | found droppings, come check what it is"
      with_negation: "not sure what's biting us, could you come and look"
      negated: "I don't want an inspection | we've had the survey done already, don't send another"
    fumigate:
      aliases: "treat | book_treatment"
      description: "have the property treated with insecticide"
      messages: "gas the lot of them | spray flat for roaches | go ahead with the flea treatment"
      with_negation: "can't live with these ants, come spray"
      negated: "do not fumigate while my mother's staying | I am not consenting to any insecticide"
    set_traps:
      aliases: "traps | install_traps"
      description: "have rodent traps put down"
      messages: "put bait boxes behind the shed | need mouse traps in the kitchen | lay a few more for the rats"
      with_negation: "no spray, just set traps"
      negated: "dont set traps, the puppy gets into everything | we've decided against trapping"
    remove_traps:
      aliases: "collect_traps | trap_pickup"
      description: "have traps taken away"
      messages: "mice are gone, come get your boxes | take the traps away | collect bait stations"
      with_negation: "we don't need the traps here any longer"
      negated: "don't remove the traps just yet | I didn't ask for them to be collected"
    prep:
      aliases: "how_to_prepare | before_treatment"
      description: "ask how to prepare for a treatment"
      messages: "do I empty the cupboards first | what about the fish tank when you fumigate | prep checklist"
      with_negation: "no idea what to do before you come"
      negated: "spare me the prep instructions, I've done this before"
  out_of_scope: "my mouse won't pair with the laptop | book a roof inspection | set an alarm | do rats make good pets | how long do wasps live | can I pay in instalments | franchise opportunities | ewww | it was brown"
photo_studio:
  intents:
    book_shoot:
      aliases: "session | book"
      description: "book a photo session"
      messages: "family portraits in april? | need headshots for work | newborn session, baby due the 3rd"
      with_negation: "we haven't had pictures done in years, got a slot?"
      negated: "I'm not ready to book a shoot | no new session, thanks all the same"
    retouch:
      aliases: "edit_photo | airbrush"
      description: "have a photo retouched"
      messages: "get rid of the spot on my chin in 14 | smooth the skin a bit | photoshop out the bin behind us"
      with_negation: "I don't like the red eyes, can you fix them"
      negated: "please don't retouch my freckles | leave them as shot, without any airbrushing"
    order_prints:
      aliases: "prints | buy_prints"
      description: "order photos on paper"
      messages: "three 8x10 of number 22 | want hard copies for grandma | glossy prnts"
      with_negation: "not the download, I want them on paper"
      negated: "we won't be ordering prints | stop, don't print those"
    gallery_link:
      aliases: "download | get_gallery"
      description: "get the link to the online gallery"
      messages: "where do i see our pics | resend gallery | url for the digital files please"
      with_negation: "never got the email with the photos"
      negated: "I have the gallery link, don't resend it | no link necessary"
    delete_photos:
      aliases: "erase | remove_images"
      description: "have photos erased from the studio's archive"
      messages: "wipe our pictures from your system | erase everything from the 2022 shoot | destroy the raw files"
      with_negation: "I don't want you keeping images of my kids"
      negated: "under no circumstances delete our photos | I'd be heartbroken if you erased them, so please don't"
  out_of_scope: "delete my voicemail | order pizza | book a clay pigeon shoot | which lens should I buy | who owns the copyright of the photos | can I rent the studio for yoga | is there a changing room | aww | number"
funeral_home:
  intents:
    arrange_cremation:
      aliases: "cremation | cremate"
      description: "arrange for a person to be cremated"
      messages: "Dad wished to be cremated | we'd like a simple direct cremation | please book the crematorium"
      with_negation: "she didn't want a burial, she wanted cremating"
      negated: "he must not be cremated | the family has decided against cremation"
    arrange_burial:
      aliases: "burial | interment"
      description: "arrange for a person to be buried"
      messages: "mum is to go in the plot next to dad | woodland grave for my brother | we need organise the interment"
      with_negation: "no cremation, our faith requires burial"
      negated: "we aren't planning a burial | please hold off arranging the grave"
    viewing:
      aliases: "chapel_visit | see_deceased"
      description: "visit the person who has died"
      messages: "could I sit with her on Thursday | I'd like to see him one last time | chapel of rest visit"
      with_negation: "I never got to say goodbye, may I come in"
      negated: "I'd rather not have a viewing | we don't wish to see him, we want to remember him as he was"
    publish_obituary:
      aliases: "notice | obituary"
      description: "publish a death notice"
      messages: "put an announcement in the Gazette | post the obit on your site | here's the wording for the paper"
      with_negation: "his old friends don't know yet, can you run a notice"
      negated: "don't publish the obituary until my sister has read it | no notice in the paper"
    collect_ashes:
      aliases: "ashes | urn_pickup"
      description: "pick up the ashes"
      messages: "when can I bring her home from you, the urn I mean | coming for grandad's ashes | ashes collection friday"
      with_negation: "we still haven't picked up the urn, is tomorrow ok"
      negated: "I'm not ready to collect the ashes | I won't be coming for the urn this week"
  out_of_scope: "arrange a house viewing | publish my novel | can ashes be made into a ring | history of cremation | who inherits without a will | is there wheelchair access | invoice copy | it's been a hard week | sorry"
shoe_repair:
  intents:
    resole:
      aliases: "new_soles | replace_soles"
      description: "put new soles on shoes"
      messages: "hole right through the bottom of my brogues | vibram on these boots | resole pls"
      with_negation: "there's no tread left underneath"
      negated: "don't resole them, they've a year left in them | I wasn't after new soles"
    reheel:
      aliases: "heels | replace_heels"
      description: "put new heels on shoes"
      messages: "stiletto tip came off | heels worn down on one side | heel snaped"
      with_negation: "not the soles, only the heels"
      negated: "leave the heels as they are | no reheeling required"
    stretch:
      aliases: "widen_shoes | stretch_shoes"
      description: "stretch shoes that are too tight"
      messages: "new loafers pinch my toes | can you make them half size more big | need room for a bunion"
      with_negation: "can't get my foot in, could you ease them"
      negated: "please do not stretch the leather | they've loosened by themselves so forget the stretching"
    dye:
      aliases: "recolor | change_colour"
      description: "dye shoes another colour"
      messages: "turn these tan ones black | satin shoes to match a green dress | recolour boots"
      with_negation: "I don't like the white, make them navy"
      negated: "I never asked you to dye them | on reflection I won't have them recoloured"
    repair_status:
      aliases: "ready | check_repair"
      description: "ask whether a repair is finished"
      messages: "are the heels done yet | docket 77 | can i fetch my boots today"
      with_negation: "aren't my shoes resoled by now?"
      negated: "not chasing my repair, don't worry"
  out_of_scope: "dye my roots | best stretch for hamstrings | my heel hurts when I run | sell me running shoes | what is a uk 8 in eu | do you change watch batteries | cash only? | right then | left one"
chimney_and_boiler:
  intents:
    sweep:
      aliases: "clean_chimney | book_sweep"
      description: "have a chimney swept"
      messages: "soot falling into the grate | flue needs its yearly brush | book the sweep"
      with_negation: "chimney hasn't been cleaned since we moved in"
      negated: "we don't need the chimney swept | had it swept last week so don't book one"
    service_boiler:
      aliases: "annual_service | maintenance"
      description: "book routine boiler maintenance"
      messages: "yearly check on the combi is due | boiler service oct | routine once-over to keep the warranty"
      with_negation: "nothing's broken, it's just time for the annual"
      negated: "I'll pass on the boiler service this year | stop booking me in for servicing"
    breakdown:
      aliases: "no_heat | report_boiler_fault"
      description: "report a boiler that has stopped working"
      messages: "error F22 and cold radiators | boiler died | shower is freezing and it keeps clicking"
      with_negation: "no hot water | it won't fire up"
      negated: "the boiler hasn't broken down | false alarm on the breakdown, I'd switched it off myself"
    replace_boiler:
      aliases: "new_boiler | install"
      description: "have a new boiler installed"
      messages: "it's 25 years old, time for a new one | swap it for a combi | want install modern boiler"
      with_negation: "don't repair it again, replace it"
      negated: "I'm not buying a new boiler | quit trying to get me to replace it"
    certificate:
      aliases: "send_certificate | paperwork"
      description: "get a copy of the safety certificate"
      messages: "insurer wants proof it was swept | email the gas safety record | cp12 copy"
      with_negation: "can't find the certificate from your last visit"
      negated: "don't bother sending the certificate | I no longer need the safety record"
  out_of_scope: "sweep my driveway | birth certificate copy | replace my dishwasher | knock the chimney down | breakdown of my gas bill | do you deliver logs | apprenticeships | cold out isn't it | model no"
