waste_services:
  intents:
    missed_collection:
      aliases: "missed_bin | not_emptied"
      description: "report a bin that was not emptied"
      messages: "lorry drove straight past us | bin still full from tuesday | you skipped our street agian"
      with_negation: "nobody came for the recycling"
      negated: "they came after all, don't log a missed collection | I'm not reporting a missed bin"
    collection_day:
      aliases: "bin_day | schedule"
      description: "ask when bins are emptied"
      messages: "is it green or black this week | bin day for Elm Close | when do they come over easter"
      with_negation: "just moved and don't know when to put them out"
      negated: "I know the collection day, no need to tell me"
    replace_bin:
      aliases: "new_bin | broken_bin"
      description: "get a replacement for a broken or stolen bin"
      messages: "wheel fell off mine | someone nicked our wheelie | lid cracked need another"
      with_negation: "we haven't got a bin since the storm"
      negated: "bin turned up next door so don't send a new one | a replacement isn't necessary, I taped it"
    bulky_pickup:
      aliases: "large_item | bulky"
      description: "book collection of a large item"
      messages: "old fridge to get rid of | can you take a wardrobe | bulky waste booking"
      with_negation: "the sofa won't fit in my car, can you collect it"
      negated: "sold the fridge so I don't need a bulky pickup | I won't be booking a large item collection"
    garden_subscribe:
      aliases: "join_garden_waste | brown_bin"
      description: "sign up for garden waste collections"
      messages: "want my hedge clippings taken every fortnight | join brown bin scheme | start green waste"
      with_negation: "I'm not on the garden scheme and would like to be"
      negated: "don't sign me up for garden waste | we compost, so we'll not be joining"
    report_dumping:
      aliases: "fly_tipping | illegal_dump"
      description: "report rubbish dumped in a public place"
      messages: "pile of tyres in the layby | van just tipped rubble in our alley | flytipping by the canal"
      with_negation: "those bags in the lane aren't ours, somebody dumped them"
      negated: "it isn't fly tipping, it's my builder's sand | I don't wish to report the dumping"
  out_of_scope: "I missed my train | replace my passport | stamp collection value | what happens to the plastic afterwards | can I paint my bin | noisy neighbours | who is my councillor | what a waste of a day | no. 42"
public_library:
  intents:
    renew:
      aliases: "extend_loan | keep_longer"
      description: "keep a borrowed item for longer"
      messages: "two more weeks on the atlas please | renew all | only half way through, can I hang on to it"
      with_negation: "I haven't finished it, push the date back"
      negated: "don't renew it, I'm dropping it off today | no extension needed"
    place_hold:
      aliases: "reserve | request_item"
      description: "reserve an item"
      messages: "put me in the queue for the new Atwood | set a copy aside for me | resrve that dvd"
      with_negation: "it's not on the shelf, can I be next"
      negated: "I'm only browsing, don't reserve it | I'd rather not place a hold"
    cancel_hold:
      aliases: "drop_reservation | unreserve"
      description: "withdraw a reservation"
      messages: "take me off the waiting list | bought it myself so release my hold | cancel reservation"
      with_negation: "I no longer want the one I reserved"
      negated: "please don't cancel my hold, I'll be in saturday | I never asked to leave the queue"
    hold_status:
      aliases: "queue_position | is_it_in"
      description: "ask whether a reserved item has arrived"
      messages: "how many ahead of me | has my reservation come in | hold ready?"
      with_negation: "isn't my reserved book there yet"
    pay_fine:
      aliases: "settle_fees | pay"
      description: "pay overdue charges"
      messages: "clear my late fees | take the 2.40 I owe | want to settle up"
      with_negation: "I can't borrow until it's paid so let me pay"
      negated: "I'm not paying the fine today | don't take payment for the late fees"
    lost_card:
      aliases: "replace_card | new_card"
      description: "replace a lost library card"
      messages: "library card went through the wash | need duplicate card | lost my ticket with the barcode"
      with_negation: "can't find my library card anywhere"
      negated: "found it! don't issue another card | my card's not lost"
  out_of_scope: "renew my driving licence | put the call on hold | reserve a tennis court | pay my water bill | can I donate books | python library for charts | do you have toilets | I'm fine | by the same author"
street_maintenance:
  intents:
    pothole:
      aliases: "road_damage | report_pothole"
      description: "report a hole in the road"
      messages: "crater outside number 9 | tarmac has collapsed on Bridge St | pot hole by school"
      with_negation: "you can't cycle down Vine Rd for the holes"
      negated: "this isn't about a pothole | don't log the pothole, my neighbour already has"
    streetlight:
      aliases: "lamp_out | report_light"
      description: "report a faulty street light"
      messages: "lamp post 17 flickers all night | our lane is pitch black | street light out"
      with_negation: "the light on the corner doesn't come on"
      negated: "the streetlight isn't faulty after all | no need to send anyone for the lamp"
    graffiti:
      aliases: "remove_graffiti | tagging"
      description: "have graffiti cleaned off"
      messages: "rude words sprayed on the underpass | tags all over the bus shelter | clean paint off the wall pls"
      with_negation: "kids shouldn't have to read what's scrawled on that bridge"
      negated: "don't remove the graffiti, it's a commissioned mural | please leave the artwork, no scrubbing"
    prune_tree:
      aliases: "trim_tree | overhanging"
      description: "have a street tree cut back"
      messages: "branches are hitting my roof | lime tree covers the sign | needs a trim, the oak on the verge"
      with_negation: "we get no daylight because of your tree"
      negated: "do not cut that tree back, birds are nesting | residents don't want it pruned"
    report_status:
      aliases: "follow_up | track_report"
      description: "ask what has happened to an earlier report"
      messages: "any news on ref 55120 | I told you about the pothole in may, whats happening | update on my report"
      with_negation: "heard nothing since I reported the lamp"
      negated: "I don't need updates on it"
    gritting:
      aliases: "salt_road | request_grit"
      description: "ask for an icy road to be gritted"
      messages: "hill is a skating rink | send the salt truck | grit Church Lane"
      with_negation: "nobody can stand up on this ice, salt it"
      negated: "it's thawed, don't send the gritter | we aren't asking for salt"
  out_of_scope: "my bedroom light is out | hole in my sock | buy a christmas tree | who named this street | graffiti workshop for teens | register to vote | when is the mayor's surgery | typical | near the thing"
voter_services:
  intents:
    register:
      aliases: "enrol | join_roll"
      description: "get on the electoral register"
      messages: "just turned 18, sign me up | add me to the roll | how i become voter, want to do it now"
      with_negation: "I've never been registered and want to vote"
      negated: "I do not wish to register | already enrolled so don't add me twice"
    check_registration:
      aliases: "am_i_registered | lookup"
      description: "check whether one is on the register"
      messages: "am I on the list | did my enrolment go through | look me up"
      with_negation: "not sure I'm still registered"
      negated: "no need to check, my poll card came"
    postal_vote:
      aliases: "mail_ballot | absentee"
      description: "apply to vote by post"
      messages: "send my ballot to the house | absentee form | I'd like to vote by mail from now on"
      with_negation: "can't get to the polls, can I post it"
      negated: "I'm not applying for a postal vote | don't mail me a ballot"
    proxy_vote:
      aliases: "proxy | appoint_someone"
      description: "appoint another person to cast one's vote"
      messages: "my daughter will vote for me | nominate a proxy | can a friend go on my behalf"
      with_negation: "not by post, I want my son to cast it"
      negated: "nobody is to vote on my behalf | I've dropped the idea of a proxy"
    polling_place:
      aliases: "where_to_vote | station"
      description: "find the polling station"
      messages: "where do I go thursday | is it the church hall again | polling stn for ward 6"
      with_negation: "I don't know which station is mine"
      negated: "I'm not asking where to vote"
    ballot_missing:
      aliases: "no_ballot | reissue"
      description: "report a postal ballot that has not arrived"
      messages: "wife got her papers, where are mine | ballot lost in post | still waiting on my voting pack"
      with_negation: "my postal vote never came"
      negated: "ballot arrived today so don't reissue it"
  out_of_scope: "register my dishwasher warranty | proxy server settings | who should I vote for | latest polls | how do I stand as a candidate | postal rates to spain | can I bring my dog | politicians eh | x"
court_clerk:
  intents:
    defer_jury:
      aliases: "postpone_service | defer"
      description: "move jury service to a later date"
      messages: "exams that week, can I serve in autumn | push my jury duty back | deferral request"
      with_negation: "I can't do march but could do june"
      negated: "I don't need to defer after all | do not postpone my jury service"
    excusal:
      aliases: "exempt | be_excused"
      description: "be let off jury service entirely"
      messages: "I'm a full time carer, please release me | exemption on health grounds | get me out of jury duty"
      with_negation: "not later, I can't serve at all"
      negated: "I'm not asking to be excused | I'm happy to serve, no exemption wanted"
    juror_expenses:
      aliases: "claim | reimbursement"
      description: "claim expenses for attending court"
      messages: "get my bus fares back | claim lunch and childcare | juror expence form"
      with_negation: "I shouldn't be out of pocket for attending, how do I claim"
      negated: "I won't be claiming expenses | don't reimburse me, it was only a pound"
    hearing_date:
      aliases: "when_hearing | listing"
      description: "find out when a case is heard"
      messages: "when is case 22-481 up | what time am I in court | listing for Doyle"
      with_negation: "nobody told me the date of my hearing"
      negated: "I have the hearing date already, don't look it up"
    interpreter:
      aliases: "translator | book_interpreter"
      description: "request an interpreter for a hearing"
      messages: "need somali speaker for court | sign language support please | my english small, someone translate"
      with_negation: "my mother doesn't speak English and she's a witness"
      negated: "I can manage without an interpreter | please don't book a translator"
    transcript:
      aliases: "record_copy | order_transcript"
      description: "order a written record of a hearing"
      messages: "copy of what the judge said | typed record of the 4 May hearing | transcript pls"
      with_negation: "I couldn't take notes, can I get it in writing"
      negated: "at that price I won't order the transcript | hold off on the transcript"
  out_of_scope: "book a squash court | defer my university offer | excuse me | python interpreter crashed | will I win my case | hearing aid batteries | what should I wear | so nervous | your honour"
parking_permits:
  intents:
    apply_permit:
      aliases: "new_permit | apply"
      description: "apply for a resident parking permit"
      messages: "moved into zone C and need to park | resident permit pls | how get sticker for my street"
      with_negation: "I don't have a permit yet and want one"
      negated: "I'm not applying for a permit, we have a drive | don't start an application"
    renew_permit:
      aliases: "renew | extend"
      description: "renew a permit that is running out"
      messages: "mine expires friday | another 12 months | renwal"
      with_negation: "don't let my permit lapse"
      negated: "I won't be renewing | no renewal this year thanks"
    visitor_pass:
      aliases: "guest_voucher | visitors"
      description: "get a day pass for a visitor's vehicle"
      messages: "mum's driving over sunday | 10 guest scratchcards | cover the plumber's van today"
      with_negation: "it's not for me, it's a day pass for a guest"
      negated: "they're coming by train so no visitor pass | dont issue the guest voucher"
    appeal_ticket:
      aliases: "challenge | dispute_fine"
      description: "challenge a parking fine"
      messages: "the sign was hidden, this ticket is unfair | contest PCN 8812 | I had a valid permit and got fined"
      with_negation: "I'm not paying this, I want to appeal"
      negated: "I don't intend to appeal | can't be bothered to challenge it"
    pay_ticket:
      aliases: "pay_fine | settle"
      description: "pay a parking fine"
      messages: "fair cop, take my 35 | settle penalty notice | pay pcn"
      with_negation: "I'm not going to argue, just let me pay"
      negated: "don't charge me for the fine yet | I already paid the ticket, do not take it again"
    suspend_bay:
      aliases: "reserve_bay | bay_suspension"
      description: "have a parking bay closed off for works or a move"
      messages: "cone off two spaces for the removal lorry | need the bay clear for a skip | suspension outside 12 on monday"
      with_negation: "nobody should park outside mine on the 5th, a crane is coming"
      negated: "works are off so we don't need the bay suspended | no cones please"
  out_of_scope: "apply for a fishing permit | concert tickets | renew my library books | suspend my gym plan | how much does the council make from fines | when does the park close | become a warden | grr | AB12"
animal_control:
  intents:
    report_stray:
      aliases: "found_animal | stray"
      description: "report an animal wandering without an owner"
      messages: "dog running loose on the bypass | found a tabby in my shed | stray husky by the shops"
      with_negation: "there's a spaniel here with no collar and no owner"
      negated: "he's not a stray, he's next door's | owner showed up, don't send the warden"
    report_lost_pet:
      aliases: "missing_pet | lost"
      description: "report one's own pet as missing"
      messages: "our beagle slipped his lead and vanished | my cat gone 3 days | lost parrot"
      with_negation: "Milo hasn't come home"
      negated: "she's not lost, she was under the bed | no need to list him as missing"
    license_dog:
      aliases: "dog_tag | licence"
      description: "get a dog licence"
      messages: "register new puppy with the city | need tags for two labs | dog lisence"
      with_negation: "my dog isn't licensed yet, let's fix that"
      negated: "I'm not after a licence | don't license him here, we're moving county"
    barking:
      aliases: "noise_complaint | nuisance_dog"
      description: "complain about a barking dog"
      messages: "next door's terrier yaps all night | constant howling from flat 3 | barking complaint"
      with_negation: "that dog never shuts up"
      negated: "I don't want to make a complaint about the barking | the barking doesn't bother me"
    surrender:
      aliases: "give_up_pet | rehome"
      description: "hand a pet over to the shelter"
      messages: "I have to give up my rabbit | can you take our dog, we're being evicted | rehome my cat"
      with_negation: "I can't look after him any more"
      negated: "I would never surrender her | we've decided not to give him up"
    reclaim:
      aliases: "collect_impounded | get_back"
      description: "get an impounded pet back"
      messages: "you've got my dog, I'm coming for him | release my cat from the pound | pick up impound 331"
      with_negation: "I don't want her in your kennels another night, let me fetch her"
      negated: "I'm not coming to reclaim him today"
  out_of_scope: "lost my wallet | software licence key | reclaim vat | what should a puppy eat | best breed for flats | can I volunteer | do you do nail clipping | good boy | black and white"
social_housing:
  intents:
    report_repair:
      aliases: "repair | something_broken"
      description: "report something in the home that needs repair"
      messages: "kitchen tap pouring | mould on the bedroom ceiling | door hanging off"
      with_negation: "toilet won't flush"
      negated: "fixed it myself, don't raise a repair | nothing needs repairing"
    move_repair_visit:
      aliases: "rebook | change_slot"
      description: "change the time of a repair visit"
      messages: "can the plumber come friday instead | afternoon rather than morning | rebook the joiner"
      with_negation: "I won't be in tomorrow, pick another day"
      negated: "don't move the visit, I took the day off | I'm not asking for a different slot"
    transfer:
      aliases: "move_home | rehousing"
      description: "apply to move to another home"
      messages: "five of us in two bedrooms, we need bigger | want ground floor place | put me on transfer list"
      with_negation: "I can't manage these stairs, I need to be moved"
      negated: "I don't want to be transferred | we are not looking to move"
    end_tenancy:
      aliases: "notice | hand_back_keys"
      description: "give notice to end the tenancy"
      messages: "leaving on the 28th | four weeks notice from today | giving the flat back"
      with_negation: "I won't need the flat after May"
      negated: "this is not me giving notice | please don't end my tenancy"
    rent_plan:
      aliases: "arrears_plan | instalments"
      description: "agree to pay rent arrears in instalments"
      messages: "can I clear the arrears at 10 a week | spread what I owe | behind on rent need arrangement"
      with_negation: "I can't pay it all at once"
      negated: "I don't need a payment plan | no instalments, thank you"
    pet_permission:
      aliases: "keep_pet | ask_pet"
      description: "ask permission to keep a pet"
      messages: "may we get a kitten | consent for a small dog | budgie allowed?"
      with_negation: "you wouldn't mind a hamster would you"
      negated: "we're not getting the dog so I don't need permission"
  out_of_scope: "repair my phone screen | transfer photos to laptop | rent a bouncy castle | who lived here before me | can I buy my flat | permission to paint the front door | jobs with the association | raining again | flat"
civil_registry:
  intents:
    register_birth:
      aliases: "new_baby | birth"
      description: "register a newborn child"
      messages: "our son arrived tuesday, need to make it official | appointment to register baby | newborn registation"
      with_negation: "we haven't registered her yet and she's 5 weeks"
      negated: "I'm not here to register a birth | the hospital registered him, so you needn't"
    birth_certificate:
      aliases: "birth_copy | order_birth_record"
      description: "order a copy of a birth certificate"
      messages: "long form birth cert x2 | proof of where I was born | duplicate of my daughter's birth record"
      with_negation: "can't find my birth certificate, need another"
      negated: "don't order the birth certificate, it turned up | no copy of the birth record needed"
    marriage_notice:
      aliases: "intend_to_marry | banns"
      description: "give notice of a marriage"
      messages: "we're marrying in june and need to do the legal bit | notice of marriage appt | post our banns"
      with_negation: "we've not given notice yet, wedding's in 8 weeks"
      negated: "we aren't ready to give notice | wedding's off, don't post the notice"
    marriage_certificate:
      aliases: "marriage_copy | wedding_record"
      description: "order a copy of a marriage certificate"
      messages: "paper showing we wed in 1998 | marriage cert copy | solicitor wants our marriage lines"
      with_negation: "not the birth one, the marriage one"
      negated: "I no longer need the marriage certificate | please don't send another marriage cert"
    correct_record:
      aliases: "fix_error | amend"
      description: "correct a mistake in a record"
      messages: "you spelt Siobhan wrong | father's job is incorrect on the entry | amend the date"
      with_negation: "that's not how my surname is written"
      negated: "the spelling's right, don't correct it | I don't want the entry amended"
    change_name:
      aliases: "deed_poll | new_name"
      description: "legally take a new name"
      messages: "going back to my maiden name | I want be called Alex officially | deed poll"
      with_negation: "I don't want my father's surname any more"
      negated: "I'm not changing my name | married but no name change for me"
  out_of_scope: "ssl certificate expired | register for the marathon | change my wifi name | popular baby names | marriage counselling | correct my essay | is confetti allowed | we're so excited | 1974"
water_utility:
  intents:
    submit_reading:
      aliases: "meter_read | reading"
      description: "give a meter reading"
      messages: "dial says 04821 | here's this quarter's number | submit read"
      with_negation: "don't estimate it, the meter shows 5530"
      negated: "I'm not giving a reading today | don't submit that number, I misread it"
    install_meter:
      aliases: "get_meter | go_metered"
      description: "have a water meter fitted"
      messages: "I live alone and want to pay for what I use | fit a meter | switch to metered"
      with_negation: "we don't have a meter and would like one"
      negated: "I refuse to have a meter fitted | do not install a meter here"
    leak:
      aliases: "burst | report_leak"
      description: "report a leak"
      messages: "water bubbling up through the pavement | main burst on King St | stopcock chamber is flooding"
      with_negation: "it hasn't rained and the road is a river"
      negated: "it's not a leak, someone was washing a van | no leak to report"
    outage:
      aliases: "no_water | supply_off"
      description: "report that the supply has stopped"
      messages: "taps are dry | whole street is off | just air coming out since 6"
      with_negation: "we've got no water"
      negated: "supply isn't off any more | don't log an outage, it's back"
    disconnect:
      aliases: "shut_off | stop_supply"
      description: "have the supply disconnected"
      messages: "building is being demolished, cap the pipe | cut supply to the barn | permanent disconection"
      with_negation: "we don't want water to that plot any longer"
      negated: "please don't cut us off | I never requested a disconnection"
    quality:
      aliases: "bad_water | discoloured"
      description: "report water that looks or tastes wrong"
      messages: "it's coming out brown | tastes like a swimming pool | cloudy and smells"
      with_negation: "the tap water doesn't taste right"
      negated: "no complaints about the taste"
  out_of_scope: "reading list for year 7 | memory leak in my app | disconnect bluetooth | internet outage | how much water should I drink | fish in the reservoir? | who is your ceo | splash | cubic"
benefits_office:
  intents:
    new_claim:
      aliases: "apply | claim"
      description: "start a claim for support"
      messages: "laid off last week and need help | apply for housing support | want begin claim"
      with_negation: "I've no income now, how do I sign on"
      negated: "I don't want to make a claim | only curious, do not start an application"
    claim_status:
      aliases: "progress | decision_yet"
      description: "ask how a claim is progressing"
      messages: "applied 5 weeks ago, any decision | where's my claim at | been approved?"
      with_negation: "still no word on my application"
      negated: "I'm not ringing to chase the claim"
    close_claim:
      aliases: "sign_off | stop_benefit"
      description: "stop receiving support"
      messages: "got a full time job, sign me off | end my claim | stop the benefit from monday"
      with_negation: "I don't need the support any more"
      negated: "please please don't close my claim | I did not ask for my benefit to be stopped"
    appeal:
      aliases: "reconsider | challenge_decision"
      description: "challenge a decision"
      messages: "you turned me down and that's wrong | want it looked at again | take this to tribunal"
      with_negation: "I don't accept this decision"
      negated: "I've chosen not to appeal | I'm not challenging anything"
    report_change:
      aliases: "circumstances | update_household"
      description: "report a change in the household"
      messages: "partner moved in | had a baby in jan | my eldest has left home"
      with_negation: "my husband doesn't live here now"
      negated: "nothing has changed | I have no changes to report"
    award_letter:
      aliases: "proof | entitlement_letter"
      description: "get a letter that proves entitlement"
      messages: "school wants evidence I'm on support | proof of benefit | resend award notice"
      with_negation: "landlord won't believe me without a letter"
      negated: "don't post another award letter | turns out proof isn't required"
  out_of_scope: "claim on my phone insurance | benefits of green tea | close the window | donate to the winter appeal | how many people claim nationally | help with my cv | is the lift working | fed up | ref"
transit_pass:
  intents:
    top_up:
      aliases: "add_credit | load"
      description: "add credit to a travel card"
      messages: "stick 20 on my bus card | load ten | running low, add some"
      with_negation: "not enough on it for the tram, add 5"
      negated: "don't top it up, there's plenty | I wasn't trying to add credit"
    auto_top_up_on:
      aliases: "enable_autoload | auto_on"
      description: "turn on automatic top-ups"
      messages: "refill it by itself when low | autoload on | set up automatic credit"
      with_negation: "I never want to run out, make it automatic"
      negated: "do not enable autoload | I'd prefer not to switch on automatic top-ups"
    auto_top_up_off:
      aliases: "disable_autoload | auto_off"
      description: "turn off automatic top-ups"
      messages: "stop it refilling itself | autoload off | I'll do it by hand from now on"
      with_negation: "don't top up automatically any more"
      negated: "don't disable autoload | who turned off auto top-up? I didn't ask for that"
    top_up_failed:
      aliases: "credit_missing | load_error"
      description: "report a top-up that did not reach the card"
      messages: "paid 20 and the gate says zero | machine ate my money | top up errored"
      with_negation: "the credit I bought isn't showing"
      negated: "the top-up didn't fail, it was just slow"
    block_pass:
      aliases: "lost_pass | hotlist"
      description: "block a lost travel card"
      messages: "left my pass on the 42 | travel card stolen | hotlist it"
      with_negation: "make sure nobody can ride on my lost pass"
      negated: "found it in my coat, don't block it | no need to hotlist"
    concession:
      aliases: "discount_pass | reduced_fare"
      description: "apply for a reduced fare"
      messages: "I'm 66 now, senior pass please | student rate | apply disabled fare"
      with_negation: "I shouldn't be paying full fare as an apprentice"
      negated: "I'm not applying for a concession"
  out_of_scope: "top up my phone | block this caller | did I pass my exam | can I get the card in pink | are dogs allowed on trams | driver was lovely today | how old is the subway | mind the gap | zone"
