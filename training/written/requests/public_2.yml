police_non_emergency:
  intents:
    report_theft:
      aliases: "stolen | theft"
      description: "report a theft"
      messages: "bike taken from outside the shop | someone stole my parcel | pickpocketed"
      with_negation: "lock's cut and my bike isn't there"
      negated: "It wasn't stolen after all, my son had borrowed it. | I don't want to report the theft"
    hand_in:
      aliases: "found_property | found"
      description: "report something that was found"
      messages: "found a purse on the bench | picked up some keys | want to hand in a phone"
      with_negation: "this wallet isn't mine, found it"
      negated: "owner came back so I'm not handing it in"
    crime_number:
      aliases: "reference | case_number"
      description: "get the reference number of a report"
      messages: "insurer wants the crime ref | what's my incident number | resend reference"
      with_negation: "I wasn't given a number"
      negated: "I have the reference, don't resend it | no number needed"
    withdraw_statement:
      aliases: "retract | drop_complaint"
      description: "withdraw a statement"
      messages: "I take back what I said | drop my complaint | retract statement"
      with_negation: "I don't want to go ahead with it any more"
      negated: "he says I'm withdrawing but I am not | don't drop my complaint"
    welfare_check:
      aliases: "check_on_someone | concern"
      description: "ask officers to check on a person"
      messages: "elderly neighbour's curtains shut 3 days | can someone knock on my brother's door | welfare check"
      with_negation: "she hasn't answered for a week, please go round"
      negated: "he just rang, don't send anyone to check | no welfare check needed now"
    victim_support:
      aliases: "support_referral | counselling"
      description: "be referred to victim support"
      messages: "I'm shaken, is there someone to talk to | refer me for support | victim services"
      with_negation: "I haven't slept since the burglary, can I get help"
      negated: "don't refer me, I'm ok | I decline victim support"
  out_of_scope: "grand theft auto cheats | fashion statement | crime novel tips | join the police | found a great cafe | police dog names | station opening hours | evening officer | 101"
fire_prevention_office:
  intents:
    home_safety_visit:
      aliases: "safety_check | visit"
      description: "book a home fire safety visit"
      messages: "come check my gran's house | free safety visit | look at our escape route"
      with_negation: "not sure our home is safe, could you come"
      negated: "we had one in spring, don't book another | I don't want a visit"
    fit_alarm:
      aliases: "smoke_alarm | install_detector"
      description: "have a smoke alarm fitted"
      messages: "put up a detector for me | need the flashing alarm for deaf people | fit smoke alarm"
      with_negation: "we don't have any smoke alarms"
      negated: "landlord fitted them so you needn't | no more alarms"
    burn_permit:
      aliases: "permit | controlled_burn"
      description: "get a permit for an outdoor fire"
      messages: "burning brush saturday, need the ok | bonfire permit | apply to burn stubble"
      with_negation: "I don't have a burn permit, issue one"
      negated: "we're chipping it, so no permit | I'm not applying to burn"
    burn_ban:
      aliases: "restrictions | is_ban_on"
      description: "ask whether outdoor fires are banned"
      messages: "is there a ban today | fire danger level | campfires allowed now?"
      with_negation: "the ban hasn't been lifted has it"
    blocked_exit:
      aliases: "hazard | report_hazard"
      description: "report a fire hazard in a building"
      messages: "club has its exits padlocked | junk piled on our stairwell | fire doors wedged"
      with_negation: "you couldn't get out of that shop in a fire"
      negated: "they've cleared it, don't log a hazard | I'm not reporting them"
    station_tour:
      aliases: "group_visit | tour"
      description: "arrange a tour of the station"
      messages: "can our cubs see the engines | bring my class round | station tour"
      with_negation: "kids have never seen a fire engine, can we come"
      negated: "we can't get transport so no tour | don't schedule the group"
  out_of_scope: "burn calories | snooze my alarm | exit the program | fire sale | become a firefighter | buy an old engine | cat up a tree | nee naw | hose"
parks_department:
  intents:
    reserve_shelter:
      aliases: "picnic_area | pavilion"
      description: "reserve a picnic shelter"
      messages: "pavilion for a reunion in july | book the covered tables | shelter 3 sunday"
      with_negation: "don't want to get rained on, reserve the shelter"
      negated: "we'll use blankets, no shelter | don't reserve the pavilion"
    book_pitch:
      aliases: "sports_field | field"
      description: "book a sports pitch"
      messages: "softball diamond tuesdays | need a pitch at 6 | field for our tournament"
      with_negation: "our team has nowhere to play"
      negated: "season's cancelled so we won't book a pitch | no field needed"
    memorial_bench:
      aliases: "bench | dedicate"
      description: "dedicate a bench to someone"
      messages: "a seat with a plaque for my wife | sponsor a bench | memorial by the pond"
      with_negation: "we don't want him forgotten, can we have a bench"
      negated: "family decided against a bench | don't order the plaque yet"
    playground_damage:
      aliases: "broken_equipment | playground"
      description: "report broken play equipment"
      messages: "swing chain snapped | sharp edge on the slide | roundabout is loose"
      with_negation: "the climbing frame isn't safe"
      negated: "swing's not broken, just wrapped round the bar"
    filming_permit:
      aliases: "film | photo_permit"
      description: "get a permit to film in a park"
      messages: "shooting an advert by the lake | student film permission | permit for crew of 8"
      with_negation: "we don't have permission to film yet, can we get it"
      negated: "we've moved to a studio, no permit needed | I'm not applying to film"
    gate_times:
      aliases: "hours | closing"
      description: "ask when a park is open"
      messages: "when are gates locked | open at dawn? | winter hours"
      with_negation: "it doesn't shut before 8 does it"
  out_of_scope: "bench press | sales pitch | animal shelter | where to park my car | what do ducks eat | buy the boathouse | ranger jobs | lovely day | oak"
business_licensing:
  intents:
    apply_licence:
      aliases: "new_licence | apply"
      description: "apply for a trading licence"
      messages: "opening a stall, need a licence | street trader application | get licensed"
      with_negation: "I'm not licensed yet and open in may"
      negated: "plan fell through, I'm not applying | don't lodge the application"
    renew_licence:
      aliases: "renew | renewal"
      description: "renew a trading licence"
      messages: "another year please | expires on the 30th | renw licence"
      with_negation: "don't let it run out"
      negated: "I shan't renew | hold the renewal until I've seen the fee"
    surrender_licence:
      aliases: "give_up | cease_trading"
      description: "give up a trading licence"
      messages: "shop's closed, hand it back | surrender my licence | ceased trading"
      with_negation: "I don't trade any more, end it"
      negated: "only shut for a refit, I'm not surrendering it | do not end my licence"
    transfer_licence:
      aliases: "new_owner | transfer"
      description: "transfer a licence to a new owner"
      messages: "sold the business, put it in her name | move licence to my son | change holder"
      with_negation: "I'm not the owner now, Mr Ali is"
      negated: "sale's not complete, don't transfer | I never consented to a transfer"
    extend_hours:
      aliases: "later_hours | vary_licence"
      description: "apply to trade for longer hours"
      messages: "want to open till 2am | add sundays | vary my hours"
      with_negation: "11pm isn't late enough"
      negated: "we're not seeking later hours | scrap the variation"
    object:
      aliases: "oppose | objection"
      description: "object to someone else's application"
      messages: "I oppose the bar next door | lodge objection | residents are against it"
      with_negation: "we don't want that club licensed"
      negated: "I have no objection | I'm not opposing it"
  out_of_scope: "mit licence terms | object oriented design | transfer paper | no surrender lyrics | business name ideas | startup grants | who's on the committee | red tape | form b"
post_office_counter:
  intents:
    hold_mail:
      aliases: "keep_mail | hold"
      description: "have mail held for a period"
      messages: "keep our post till the 20th | away 3 weeks, hold it | mail hold"
      with_negation: "don't deliver anything while we're gone"
      negated: "neighbour's collecting so don't hold it | no hold this time"
    forward_mail:
      aliases: "redirect | new_address"
      description: "have mail sent to a new address"
      messages: "moved, send it all to Leeds | 6 month redirection | foward my post"
      with_negation: "I don't live there now, send it on"
      negated: "I didn't set up any redirect, don't do it | move's off, no forwarding"
    redeliver:
      aliases: "try_again | missed_delivery"
      description: "have a missed item delivered again"
      messages: "got a red card, bring it saturday | try again tomorrow | redelivery"
      with_negation: "I wasn't in, come back"
      negated: "I'll fetch it, don't redeliver | no second attempt"
    rent_box:
      aliases: "po_box | box"
      description: "rent a post office box"
      messages: "want a PO box | small box for my business | rent mailbox"
      with_negation: "I don't want to use my home address, get me a box"
      negated: "too dear, I won't rent a box | not after a PO box"
    lost_item:
      aliases: "missing_mail | claim"
      description: "report mail that has gone missing"
      messages: "posted 3 weeks ago and vanished | claim for lost packet | letter missing"
      with_negation: "my card never reached her"
      negated: "it turned up so it's not lost | don't open a claim"
    postage:
      aliases: "price | rates"
      description: "ask what postage costs"
      messages: "how much for 2kg | stamp price | cost of large letter"
      with_negation: "I don't know how many stamps it needs"
      negated: "I'm not asking the price"
  out_of_scope: "chain mail armour | hold my beer | blog post | box set | rare stamp value | my postman's name | dog bit the postie | first class | sw1"
veterans_services:
  intents:
    service_record:
      aliases: "records | discharge_papers"
      description: "get a copy of a service record"
      messages: "need my discharge papers | dad's army file | copy of service history"
      with_negation: "I no longer have my papers"
      negated: "found them, don't order my records | no copy required"
    replace_medals:
      aliases: "medals | reissue"
      description: "have lost medals replaced"
      messages: "medals went in a fire | reissue my campaign medal | replacement set"
      with_negation: "I never got mine back after the burglary"
      negated: "I don't want replacement medals | they've turned up, so no reissue"
    disability_claim:
      aliases: "injury_claim | compensation"
      description: "claim for an injury caused by service"
      messages: "hearing loss from the guns | claim for my knees | start compensation"
      with_negation: "my back's never been right since the tour, I want to claim"
      negated: "I'm not claiming anything | don't file for me"
    peer_support:
      aliases: "buddy | talk_to_veteran"
      description: "talk with another veteran"
      messages: "someone who's been there to talk to | buddy scheme | peer group"
      with_negation: "civilians don't get it, put me in touch with a vet"
      negated: "groups aren't for me | don't pair me with anyone"
    clinic_transport:
      aliases: "ride | transport"
      description: "book a ride to a clinic"
      messages: "lift to the hospital tuesday | volunteer driver pls | need ride"
      with_negation: "I can't drive to my appointment"
      negated: "daughter's taking me, no ride | don't send a driver"
    id_card:
      aliases: "veteran_card | card"
      description: "apply for a veteran's card"
      messages: "get the veteran ID | card for discounts | apply card"
      with_negation: "I've nothing to prove I served, send the card"
      negated: "I've got one, don't send another | not applying for the card"
  out_of_scope: "olympic medals | vet for my dog | car service record | peer review | re-enlist | parade route | tank museum | at ease | regt"
fishing_and_wildlife:
  intents:
    buy_licence:
      aliases: "rod_licence | licence"
      description: "buy a fishing licence"
      messages: "one day rod licence | annual for me and my son | need permit to fish"
      with_negation: "don't want a fine, sell me a licence"
      negated: "I'm only watching, no licence | mine's still valid so don't charge me for another"
    season_dates:
      aliases: "when_open | season"
      description: "ask when a season opens"
      messages: "when does trout open | close season dates | pike in april ok?"
      with_negation: "salmon isn't open yet is it"
      negated: "I know the dates"
    report_catch:
      aliases: "catch_return | log_catch"
      description: "submit a record of fish caught"
      messages: "two sea trout, both released | annual catch return | log a 9lb salmon"
      with_negation: "caught nothing all year, nil return"
      negated: "don't log that, it was my mate's | not submitting yet"
    report_poaching:
      aliases: "poachers | illegal_fishing"
      description: "report illegal fishing"
      messages: "men netting the weir at night | set lines on the lake | poachers"
      with_negation: "those lads have no licence and are taking buckets"
      negated: "they weren't poachers, it was a survey | I don't want to report him"
    injured_animal:
      aliases: "wildlife_rescue | hurt_animal"
      description: "report an injured wild animal"
      messages: "swan tangled in line | deer hit on the road | owl with broken wing"
      with_negation: "this heron can't fly"
      negated: "it flew off, don't send anyone | it's not injured, just a fledgling"
    enter_draw:
      aliases: "lottery | tag_draw"
      description: "enter the draw for a limited permit"
      messages: "put me in for the sturgeon tag | enter lottery | apply for the draw"
      with_negation: "wasn't drawn last year, enter me again"
      negated: "sitting this draw out | don't enter me"
  out_of_scope: "poaching eggs | catch a cold | season 3 release | draw a fish | best bait | buy a boat | aquarium filter | tight lines | 6lb"
property_tax_office:
  intents:
    challenge_valuation:
      aliases: "appeal_band | reassess"
      description: "challenge a property's valuation"
      messages: "same house as next door but higher band | reassess my home | appeal valuation"
      with_negation: "my house isn't worth that"
      negated: "it might go up, so don't reassess | I'm not challenging the band"
    single_discount:
      aliases: "live_alone | discount"
      description: "claim a discount for living alone"
      messages: "it's just me now | sole occupant reduction | claim 25%"
      with_negation: "nobody else lives here"
      negated: "my son's back, so I'm not claiming the discount | don't apply it"
    empty_property:
      aliases: "vacant | unoccupied"
      description: "report that a property is empty"
      messages: "tenants left, it's vacant | mum's house is unoccupied | empty since june"
      with_negation: "no one is living there"
      negated: "it is not empty, I live there | don't list it as vacant"
    twelve_instalments:
      aliases: "spread_payments | monthly"
      description: "spread the tax over twelve months"
      messages: "12 instead of 10 | spread it across the year | smaller monthly amounts"
      with_negation: "can't manage ten big ones, make it twelve"
      negated: "I like my two months off, don't spread it | no change to twelve"
    copy_bill:
      aliases: "duplicate | resend"
      description: "get a copy of the tax bill"
      messages: "need the bill as proof of address | resend this year's | duplicate"
      with_negation: "bill never came"
      negated: "don't send another, I have two | no copy needed"
    what_it_funds:
      aliases: "spending | where_money_goes"
      description: "ask what the tax is spent on"
      messages: "what do I get for this | spending breakdown | how much goes to police"
      with_negation: "I don't see where it all goes"
  out_of_scope: "rock band | discount codes | empty my inbox | twelve days of christmas | income tax rates | sell my property | who lives at number 5 | daylight robbery | band d"
food_bank:
  intents:
    request_parcel:
      aliases: "need_food | get_help"
      description: "ask for a food parcel"
      messages: "cupboards are bare | parcel for family of 4 | i need food please"
      with_negation: "we've nothing to eat till friday"
      negated: "we're back on our feet, no parcel this week | I'm not asking for food"
    donate_food:
      aliases: "give_food | drop_off"
      description: "give food"
      messages: "got a boot full of tins for you | surplus bread from our shop | want to donate groceries"
      with_negation: "we won't use these, can you take them"
      negated: "it's out of date so I won't donate it | not dropping anything off today"
    needed_items:
      aliases: "wish_list | shortages"
      description: "ask which items are needed"
      messages: "what are you short of | most wanted this week | need pasta or not"
      with_negation: "I don't know what to buy for you"
      negated: "I've seen the list, no need"
    add_nappies:
      aliases: "baby_items | nappies"
      description: "add baby supplies to a parcel"
      messages: "size 4 nappies too | any formula | wipes if you have"
      with_negation: "I've no diapers left, can you include some"
      negated: "she's potty trained, no nappies | leave out the baby things"
    home_delivery:
      aliases: "deliver | bring_it"
      description: "have a parcel brought to the home"
      messages: "can someone bring it | drop it at mine | deliver pls"
      with_negation: "I can't get to the centre"
      negated: "please don't deliver, neighbours would see | no delivery, I'll come"
    refer_advice:
      aliases: "advisor | referral"
      description: "be referred to an advice worker"
      messages: "can I see the money adviser | refer me for help with debts | talk to caseworker"
      with_negation: "I don't know what I'm entitled to, who can I see"
      negated: "I don't want to see an adviser | no referrals"
  out_of_scope: "river bank | track a parcel | amazon wish list | baby names | rent your van | why do food banks exist | trustee vacancies | bless you | beans"
school_bus_service:
  intents:
    apply_seat:
      aliases: "get_transport | apply"
      description: "apply for a place on a school bus"
      messages: "son starts in sept and needs the bus | transport application | seat on route 12"
      with_negation: "I can't drive her any more, need a place"
      negated: "he'll cycle, we're not applying | don't allocate a seat"
    not_riding:
      aliases: "skip_today | absent"
      description: "say that a child will miss the bus today"
      messages: "driving Zoe myself today | skip our stop this morning | he's ill, drive on"
      with_negation: "don't wait for Sam today"
      negated: "don't skip us, she's coming | I didn't say he was off"
    change_stop:
      aliases: "different_stop | move_stop"
      description: "change a child's bus stop"
      messages: "drop her at grandma's road from now | nearer stop please | switch to Elm St"
      with_negation: "that corner isn't safe, use another"
      negated: "don't change his stop | we're not moving stops"
    bus_late:
      aliases: "where_is_bus | eta"
      description: "ask where the bus is"
      messages: "been at the stop 20 min | where's route 4 | eta"
      with_negation: "bus hasn't come"
      negated: "never mind where it is, it's here"
    release_alone:
      aliases: "walk_home | unaccompanied"
      description: "let a child get off without an adult waiting"
      messages: "she can walk home by herself | ok to drop him alone | he has a key, let him off"
      with_negation: "no adult needs to be there"
      negated: "never let her off if I'm not there | he's not to be dropped alone"
    bullying:
      aliases: "incident | behaviour"
      description: "report bad behaviour on the bus"
      messages: "older boys took his bag | she gets picked on at the back | fight on the bus"
      with_negation: "they won't leave my daughter alone"
      negated: "it wasn't bullying, they're friends | he begged me not to report it so I won't"
  out_of_scope: "usb bus error | riding lessons | stop the rain | hire the bus for a wedding | why are they yellow | school lunch menu | drive for you | wheels on the bus | 12"
cemetery_office:
  intents:
    find_grave:
      aliases: "locate | search"
      description: "find where someone is buried"
      messages: "where is Edith Crane, died 1962 | plot number for my uncle | locate grave"
      with_negation: "I can't find grandad's stone"
      negated: "I know where she lies, no need to search"
    buy_plot:
      aliases: "reserve_grave | purchase"
      description: "buy a burial plot"
      messages: "double plot for us both | reserve next to my husband | purchase grave"
      with_negation: "I don't want the children to have to, so I'll buy mine now"
      negated: "I'm not ready to buy a plot | don't reserve it"
    headstone_permit:
      aliases: "memorial | erect_stone"
      description: "get permission to put up a headstone"
      messages: "approval for a granite stone | may we put up a cross | memorial permit"
      with_negation: "there's no marker yet, we'd like to add one"
      negated: "he wanted no headstone so we won't apply | hold the permit"
    tidy_grave:
      aliases: "maintenance | tend"
      description: "have a grave tidied"
      messages: "it's overgrown, please tend it | weed mum's plot | level the turf"
      with_negation: "I can't visit, could you keep it neat"
      negated: "please don't tidy it, the wildflowers are deliberate | no strimming on ours"
    remove_tributes:
      aliases: "clear_flowers | clear"
      description: "have old flowers and tributes cleared"
      messages: "clear the funeral wreaths | take the dead flowers | remove tributes"
      with_negation: "we don't want the wreaths left to rot"
      negated: "do not remove the teddy | nothing is to be cleared"
    vandalism:
      aliases: "damage | report_damage"
      description: "report damage to a grave"
      messages: "stone's been pushed over | paint on the memorial | vase smashed"
      with_negation: "that crack wasn't there last week"
      negated: "it wasn't vandalised, just the wind"
  out_of_scope: "plot twist | grave accent | tribute band | tidy my room | ghost tours | walk my dog there? | famous burials | rest in peace | row f"
ombudsman_complaints:
  intents:
    open_complaint:
      aliases: "complain | new_case"
      description: "make a complaint about a company"
      messages: "eight weeks and they've done nothing, take it on | complain about my supplier | new case"
      with_negation: "they won't answer me so I'm coming to you"
      negated: "I'm not making a complaint at this point | they've apologised, don't open a case"
    add_evidence:
      aliases: "upload | more_documents"
      description: "add evidence to a case"
      messages: "found the emails, attaching | more photos for my file | add this letter"
      with_negation: "you haven't seen this receipt, add it"
      negated: "wrong file, don't add it | I've no further evidence"
    accept_decision:
      aliases: "agree | accept"
      description: "accept a decision"
      messages: "happy with the outcome | I agree to the award | accept"
      with_negation: "not all I hoped for but I'll take it"
      negated: "don't record me as accepting, I'm still reading | I haven't agreed"
    request_review:
      aliases: "second_look | escalate"
      description: "have a decision reviewed"
      messages: "investigator got it wrong, go higher | senior review | look at it again"
      with_negation: "I don't agree and want it reconsidered"
      negated: "I've no energy for a review | don't escalate"
    appoint_representative:
      aliases: "act_for_me | representative"
      description: "let another person handle the case"
      messages: "my daughter will deal with it | speak to my solicitor | add a rep"
      with_negation: "I can't cope with it, my son will take over"
      negated: "nobody speaks for me | that claims firm is not my representative"
    timescale:
      aliases: "how_long | wait"
      description: "ask how long a case takes"
      messages: "weeks or months? | typical wait | when will I hear"
      with_negation: "it won't take a year will it"
  out_of_scope: "evidence for evolution | accept all cookies | film review | sales rep jobs | what does ombudsman mean | fine the company | which supplier is best | unbelievable | case"
