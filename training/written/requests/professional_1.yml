letting_agent:
  intents:
    book_viewing:
      aliases: "view | see_property"
      description: "arrange to see a property"
      messages: "can I look round the Ash St flat | viewing saturday | i want see apartment"
      with_negation: "photos don't show much, can I visit"
      negated: "Now that I've seen it's on a main road, I don't want a viewing. | no need to show me round"
    make_offer:
      aliases: "offer | apply_to_rent"
      description: "offer to rent a property"
      messages: "we'll take it at 1200 | put our offer to the landlord | we want it"
      with_negation: "don't let it go to anyone else, we'll offer asking"
      negated: "we liked it but we're not making an offer | don't put anything to the landlord yet"
    renew_lease:
      aliases: "renew | stay_on"
      description: "renew a lease"
      messages: "another 12 months please | we'd like to stay on | send renewal"
      with_negation: "we're not going anywhere, sign us up for another year"
      negated: "don't draw up a renewal, we're undecided | I haven't agreed to renew"
    break_lease:
      aliases: "leave_early | early_exit"
      description: "end a lease early"
      messages: "job moved, need out before june | use the break clause | terminate early"
      with_negation: "I can't stay to the end of the term"
      negated: "I am not breaking the lease | only asked about the clause, don't trigger it"
    add_tenant:
      aliases: "new_flatmate | add_name"
      description: "add a person to a lease"
      messages: "girlfriend's moving in, put her on | add Sam to the contract | new housemate paperwork"
      with_negation: "he isn't on the agreement and should be"
      negated: "she's just visiting, don't add her | no one's being added"
    reference:
      aliases: "landlord_reference | reference_letter"
      description: "get a reference as a tenant"
      messages: "new agent needs a letter about me | confirm I paid on time | tenant ref"
      with_negation: "can't get the next place without your reference"
      negated: "don't give anyone a reference about me | reference no longer needed"
  out_of_scope: "lease a car | renew my vows | coffee break | viewing figures | sell my house | is the area haunted | who's the landlord's accountant | nice carpets | 2 bed"
family_law_office:
  intents:
    consultation:
      aliases: "first_meeting | see_lawyer"
      description: "book a first meeting with a lawyer"
      messages: "need legal advice about separating | initial half hour | talk to solicitor"
      with_negation: "I don't know my rights, can I see someone"
      negated: "I'm not ready to meet a lawyer | don't book a consultation"
    file_divorce:
      aliases: "divorce | petition"
      description: "start divorce proceedings"
      messages: "go ahead and file | I want to end the marriage legally | issue the petition"
      with_negation: "I don't want to be married to him any more, start it"
      negated: "We're trying counselling, so please do not file anything. | I don't want a divorce"
    accept_settlement:
      aliases: "settle | agree_terms"
      description: "accept a settlement offer"
      messages: "I'll take their offer | agree to the 60/40 | let's settle"
      with_negation: "I can't fight any more, accept it"
      negated: "do not accept on my behalf | no way I'm settling for that"
    contact_other_side:
      aliases: "write_letter | write_to_ex"
      description: "have a letter sent to the other party"
      messages: "write to her solicitor about christmas | send him a warning letter | chase the other side"
      with_negation: "he's not replying to me, can you write"
      negated: "don't contact him, it'll make it worse | hold the letter"
    case_update:
      aliases: "progress | status"
      description: "ask how a case is going"
      messages: "anything from the court | where are we | has he responded"
      with_negation: "not heard from you in weeks"
      negated: "I'm not after an update, each one costs me"
    fees_so_far:
      aliases: "costs | bill_to_date"
      description: "ask what the case has cost"
      messages: "what have I run up | fees to date | how much of the retainer is left"
      with_negation: "I don't know what I owe you"
  out_of_scope: "celebrity divorce news | settle a bet | file too large | contact lenses | represent me for speeding | who's the best judge | law school advice | men, honestly | exhibit"
ad_campaign_manager:
  intents:
    pause_campaign:
      aliases: "pause | stop_ads"
      description: "pause an advertising campaign"
      messages: "halt the spring ads | we're sold out, switch them off | pause all"
      with_negation: "don't run any more ads till monday"
      negated: "it's finally converting, don't pause it | I never said pause"
    resume_campaign:
      aliases: "resume | restart_ads"
      description: "resume a paused campaign"
      messages: "stock's back, ads on | unpause | get retargeting going again"
      with_negation: "no reason to keep it paused now"
      negated: "site's still down, don't resume | not restarting that one"
    raise_budget:
      aliases: "spend_more | budget_up"
      description: "increase a campaign's budget"
      messages: "200 a day instead of 100 | put more behind it | double spend"
      with_negation: "budget doesn't last past noon, add more"
      negated: "ignore the recommendation, do not raise the budget | not a penny more"
    cut_budget:
      aliases: "spend_less | budget_down"
      description: "reduce a campaign's budget"
      messages: "halve it | cap at 20 daily | burning too much, dial down"
      with_negation: "we can't afford this much per day"
      negated: "don't cut the budget before the sale | no reductions"
    ad_rejected:
      aliases: "disapproved | policy_flag"
      description: "get help with a rejected advert"
      messages: "why was my ad refused | flagged for policy, its just socks | disapproved again"
      with_negation: "my ad wasn't approved"
      negated: "it's not rejected, only pending"
    performance:
      aliases: "results | roas"
      description: "see how a campaign is performing"
      messages: "cost per click this week | is it paying off | conversions"
      with_negation: "don't change anything, show me the numbers"
      negated: "I don't need a report"
  out_of_scope: "pause my gym | wedding budget template | cut and paste | school performance tonight | write me a slogan | clone the campaign | block ads in my browser | cha ching | ctr"
veterinary_insurance:
  intents:
    submit_claim:
      aliases: "claim | vet_bill"
      description: "claim for a vet's bill"
      messages: "800 for Bella's stitches, invoice attached | get the xray cost back | new claim"
      with_negation: "haven't claimed for the dental yet, doing it now"
      negated: "too small, I won't claim | don't open a claim for the checkup"
    preauthorize:
      aliases: "pre_approval | approve_treatment"
      description: "get a treatment approved in advance"
      messages: "cruciate op next week, confirm you'll pay | pre-auth for MRI | ok it before we go ahead"
      with_negation: "vet won't operate until you approve"
      negated: "surgery's off so no pre-approval needed | don't start a preauth"
    claim_progress:
      aliases: "claim_status | paid_yet"
      description: "ask how a claim is progressing"
      messages: "3 weeks since I sent it, news? | has it been assessed | status 7712"
      with_negation: "my claim still isn't paid"
      negated: "not chasing, it came today"
    add_pet:
      aliases: "insure_another | new_pet"
      description: "add a pet to the policy"
      messages: "got a second cat | cover the new puppy too | add rabbit"
      with_negation: "the kitten isn't covered yet, add her"
      negated: "we're only fostering, don't add him | not insuring the hamster"
    remove_pet:
      aliases: "take_off_policy | end_cover"
      description: "remove a pet from the policy"
      messages: "Alfie died, please take him off | rehomed the spaniel, end her cover | remove Tig"
      with_negation: "we don't have the cat any more"
      negated: "he's old but don't take him off | I didn't ask to end her cover"
    raise_excess:
      aliases: "higher_deductible | excess"
      description: "raise the excess to lower the premium"
      messages: "put my deductible to 250 | I'll pay more per claim for cheaper months | higher excess"
      with_negation: "can't afford the premium, up the excess"
      negated: "don't raise my excess | a higher deductible isn't an option for me"
  out_of_scope: "remove pet hair from sofa | excess baggage of emotions | claim to fame | insure my phone | is chocolate bad for dogs | recommend a groomer | who underwrites you | purr | breed"
architecture_studio:
  intents:
    site_visit:
      aliases: "survey | come_and_look"
      description: "arrange a visit to the site"
      messages: "come see the house | measure up next week | meet on site"
      with_negation: "you can't judge from photos, come round"
      negated: "no site visit until we own it | don't come out this week"
    revise_drawings:
      aliases: "change_design | amend_plans"
      description: "ask for changes to the drawings"
      messages: "move the stairs to the left | bigger window in the kitchen | rework the roof"
      with_negation: "we don't like the flat roof, redraw it"
      negated: "no more changes to the drawings | I was musing about a skylight, don't redraw"
    approve_design:
      aliases: "sign_off | approve"
      description: "approve a design"
      messages: "love option B, go with it | signed off | that's the one"
      with_negation: "wouldn't change a thing, approved"
      negated: "please don't take this as sign-off | we haven't approved anything"
    render:
      aliases: "3d_view | visualisation"
      description: "get a 3D picture of a design"
      messages: "can we see it in 3d | walkthrough video | photoreal of the garden side"
      with_negation: "I can't picture it from plans"
      negated: "renders aren't worth it to us | skip the 3d"
    send_files:
      aliases: "cad_files | drawings_copy"
      description: "get copies of the drawings"
      messages: "dwg for the engineer | email the pdfs | latest plan set"
      with_negation: "builder hasn't got the drawings"
      negated: "don't send the files to anyone yet | we have the set, no copies"
    put_on_hold:
      aliases: "pause_project | hold"
      description: "put a project on hold"
      messages: "park it till autumn | down tools for now | freeze work"
      with_negation: "don't do any more until we've sold"
      negated: "we are not pausing the project | no need to hold, funds came through"
  out_of_scope: "visit my website | pencil drawings of cats | render fat | microservice architecture | on hold music | lay the bricks yourselves? | internships | lovely | mm"
auction_house_consignors:
  intents:
    estimate:
      aliases: "valuation | what_will_it_fetch"
      description: "get an estimate for an object"
      messages: "what might this oil painting make | value my clock | estimate from photos?"
      with_negation: "not selling yet, just curious what it'd fetch"
      negated: "I've had it valued, no estimate needed"
    consign:
      aliases: "enter_sale | sell"
      description: "enter an object in a sale"
      messages: "put the vase in the june sale | sell it for me | consign 3 pieces"
      with_negation: "none of us want the silver, auction it"
      negated: "my brother objects, so don't enter it | I've decided not to consign"
    lower_reserve:
      aliases: "drop_reserve | reserve_down"
      description: "lower the minimum price of a lot"
      messages: "let it go for 300 | drop the reserve | take less if need be"
      with_negation: "I don't want it back, lower the minimum"
      negated: "do not go below my reserve | I won't drop it"
    withdraw_lot:
      aliases: "pull_lot | withdraw"
      description: "withdraw a lot from a sale"
      messages: "take lot 41 out | I want to keep it after all | pull the portrait"
      with_negation: "I can't bear to sell it, take it out"
      negated: "leave it in, I'm not withdrawing | don't pull the lot"
    sale_result:
      aliases: "hammer_price | did_it_sell"
      description: "ask what a lot sold for"
      messages: "how did mine do | hammer on 41 | did the desk sell"
      with_negation: "couldn't watch, what did it make"
    restore:
      aliases: "conservation | clean_up"
      description: "have an object restored before sale"
      messages: "get the canvas cleaned first | repair the veneer beforehand | send to your restorer"
      with_negation: "it won't sell like that, have it restored"
      negated: "sell as is, without restoration | on no account let anyone clean it"
  out_of_scope: "nature reserve walks | hammer drill | parking lot | restore my iphone | estimate my commute | how do auctioneers talk so fast | hire the saleroom | going once | oak"
book_publisher:
  intents:
    royalty_statement:
      aliases: "royalties | earnings"
      description: "see an author's royalties"
      messages: "what have I earned this half | royalty statment | have I earned out"
      with_negation: "haven't had my statement"
      negated: "I'm not asking about royalties"
    author_copies:
      aliases: "order_copies | my_books"
      description: "order copies of one's own book"
      messages: "box of 30 for a signing | more of mine at author discount | send 10 copies"
      with_negation: "I've none left for the launch"
      negated: "garage is full, don't send copies | no more author copies"
    change_cover:
      aliases: "new_cover | redesign"
      description: "ask for a different cover"
      messages: "the jacket looks like a romance, redo it | other artwork please | new cover"
      with_negation: "I don't like the cover"
      negated: "don't you dare change the cover | I've no wish for a redesign"
    deadline_extension:
      aliases: "late_manuscript | more_time"
      description: "ask for more time to deliver a manuscript"
      messages: "need till september | three more months? | draft is running late"
      with_negation: "I won't make the delivery date"
      negated: "I'll be on time, no extension | don't move the date"
    revert_rights:
      aliases: "rights_back | reversion"
      description: "get the rights to a book back"
      messages: "it's out of print, I want it back | trigger reversion | return my rights"
      with_negation: "you're not selling it so give me the rights"
      negated: "I'm not seeking reversion | don't start the rights process"
    audiobook:
      aliases: "audio_edition | record"
      description: "have an audio edition made"
      messages: "can we do it in audio | get a narrator for it | audiobook version"
      with_negation: "there's no audio edition and readers keep asking"
      negated: "I don't consent to an audiobook | no synthetic audio edition, ever"
  out_of_scope: "british royalty | duvet cover | human rights | photocopies near me | plot idea for my sequel | find me an agent | office address | writer's life | isbn"
temp_agency:
  intents:
    accept_shift:
      aliases: "take_shift | claim"
      description: "accept an offered shift"
      messages: "I'll do the friday night | put me on the warehouse one | yes to 6-2"
      with_negation: "I'm not busy saturday, I'll take it"
      negated: "don't book me on it, I need to check childcare | I never said yes to that shift"
    drop_shift:
      aliases: "cancel_shift | pull_out"
      description: "pull out of an accepted shift"
      messages: "take me off tomorrow | have to bail on tonight | cancel my sunday"
      with_negation: "can't make my shift"
      negated: "I'm still coming, don't give it away | not cancelling, just asking"
    find_shifts:
      aliases: "available_work | open_shifts"
      description: "see which shifts are available"
      messages: "anything going this week | got work for me | open shifts near Luton"
      with_negation: "I've nothing booked, what's there"
      negated: "I'm not looking for shifts right now"
    nights:
      aliases: "night_work | opt_in_nights"
      description: "be offered night work"
      messages: "add me for overnights | I can do graveyard now | include nights"
      with_negation: "I don't mind working through the night"
      negated: "no nights | please don't offer me night work"
    request_ppe:
      aliases: "safety_gear | kit"
      description: "get protective clothing"
      messages: "need steel toes size 9 | hi vis pls | gloves and hard hat"
      with_negation: "I haven't got safety boots"
      negated: "I have my own so don't issue any | no ppe needed"
    site_complaint:
      aliases: "unsafe_site | complain"
      description: "complain about a workplace"
      messages: "supervisor screamed at us all day | fire exits chained at that depot | want to report the site"
      with_negation: "they didn't let us have water"
      negated: "it was dull but I'm not complaining | don't raise it with the client"
  out_of_scope: "shift key broken | accept my apology | good night | temp in the office is 30 | gear shift repair | permanent job at your agency | lift share | knackered | am"
notary_service:
  intents:
    notarize:
      aliases: "witness_signature | appointment"
      description: "have a signature notarized"
      messages: "need a deed witnessed | stamp my affidavit | notarise 2 docs today"
      with_negation: "they won't take it unless it's notarized"
      negated: "turns out it doesn't need notarizing | don't book me, the clerk witnessed it"
    apostille:
      aliases: "legalize | authenticate"
      description: "get an apostille for a document"
      messages: "hague certificate on my degree | legalise for use overseas | apostile"
      with_negation: "a notary seal isn't enough, they want the apostille"
      negated: "no apostille, it's staying in the country | don't send it for legalisation"
    certified_copy:
      aliases: "true_copy | certify"
      description: "have a copy certified as true"
      messages: "certify a photocopy of my ID | true copy x3 | attest this copy"
      with_negation: "I don't want to post the original, certify a copy"
      negated: "plain copies will do, don't certify | I'm not after a certified copy"
    mobile_notary:
      aliases: "home_visit | come_to_me"
      description: "have a notary come to one's location"
      messages: "can you come to the hospice | notary at our office | house call"
      with_negation: "father can't leave his bed"
      negated: "no need to travel to us | don't send anyone out"
    what_to_bring:
      aliases: "requirements | id_needed"
      description: "ask what to bring to an appointment"
      messages: "which ID do I need | do I bring witnesses | checklist"
      with_negation: "I shouldn't sign beforehand, correct?"
      negated: "I know what to bring"
    fees:
      aliases: "price | cost"
      description: "ask what a service costs"
      messages: "how much per stamp | apostille price | callout charge"
      with_negation: "don't book, just tell me the fee"
  out_of_scope: "mobile phone deals | twelve apostles | copy paste broken | bring a bottle? | draft my contract | witness protection | become a notary | so official | seal"
wedding_dress_boutique:
  intents:
    try_on:
      aliases: "appointment | first_visit"
      description: "book a time to try on dresses"
      messages: "just engaged, want to see gowns | saturday with my mum | try on session"
      with_negation: "no idea what suits me, can I come in"
      negated: "found one elsewhere, so I won't be trying any on | don't book me in"
    order_gown:
      aliases: "buy_dress | order"
      description: "order a dress"
      messages: "it's the Aria, order it | I'm saying yes to the lace one | get it in a 12"
      with_negation: "can't stop thinking about it, order it"
      negated: "please don't order until my sister has seen it | I loved it but I'm not buying"
    fitting:
      aliases: "alteration_visit | book_fitting"
      description: "book a fitting for an ordered dress"
      messages: "second fitting in may | need it pinned | final fit with my shoes"
      with_negation: "my gown doesn't sit right, can I see the seamstress"
      negated: "it's perfect, no more fittings | don't schedule another fitting"
    dress_arrived:
      aliases: "order_status | is_it_in"
      description: "ask whether a dress has arrived"
      messages: "is my gown in | news from the designer? | eta on dress"
      with_negation: "six months and no dress, where is it"
    add_veil:
      aliases: "veil | accessories"
      description: "add a veil to an order"
      messages: "cathedral length one too | matching veil pls | add the fingertip veil"
      with_negation: "it's not complete without a veil"
      negated: "I'm wearing flowers, no veil | I tried the veil on but don't add it"
    store_dress:
      aliases: "keep_for_me | storage"
      description: "have the shop keep a dress until the wedding"
      messages: "hang on to it till june | can it live with you | store it pls"
      with_negation: "he mustn't see it, keep it there"
      negated: "no need to store it | don't keep it at the shop"
  out_of_scope: "pipe fitting sizes | dress a wound | app store | order of service wording | hire a suit for dad | write my vows | seating plan | eeee | ivory"
art_school:
  intents:
    join_class:
      aliases: "enrol | sign_up"
      description: "join an art class"
      messages: "tuesday pottery for me | beginner watercolour | put me in life drawing"
      with_negation: "I can't draw at all but sign me up"
      negated: "don't enrol me, the time clashes | thought about it and I won't be joining"
    makeup_class:
      aliases: "catch_up | replacement_session"
      description: "make up a missed class"
      messages: "missed week 3, can I sit in thursday | catch up session | use my makeup"
      with_negation: "I wasn't there monday, can I come another day"
      negated: "I don't need to make it up | no catch-up, thanks"
    fire_piece:
      aliases: "kiln | firing"
      description: "have a piece fired in the kiln"
      messages: "my bowl's dry, put it in | bisque these | glaze firing for the mugs"
      with_negation: "don't forget my vase in the next kiln load"
      negated: "it's still damp, don't fire it | that one's not for the kiln"
    discard_work:
      aliases: "throw_away | recycle_clay"
      description: "have unwanted work thrown away"
      messages: "bin my wonky pot | recycle everything on my shelf | chuck the canvases"
      with_negation: "I don't want the old pieces, toss them"
      negated: "please don't throw my things out | nothing of mine is to be binned"
    exhibit:
      aliases: "show | enter_exhibition"
      description: "show work in the students' exhibition"
      messages: "hang my landscape in the summer show | enter two prints | I want to exhibit"
      with_negation: "never shown before but include mine"
      negated: "I'd die, don't exhibit it | keep mine out of the show"
    materials:
      aliases: "supplies_list | what_to_buy"
      description: "ask which materials are needed"
      messages: "which brushes do I get | is clay included | supply list"
      with_negation: "I don't need my own easel do I"
  out_of_scope: "makeup tutorial | fire an employee | first class stamp | building materials | buy the teacher's painting | model for you | who was Vermeer | messy | 2B"
ferry_island_service:
  intents:
    book_crossing:
      aliases: "ticket | book"
      description: "book a ferry crossing"
      messages: "two foot passengers on the 9.15 | return to the island saturday | boat tickets"
      with_negation: "don't want to miss the last boat, book me on"
      negated: "sea looks rough, don't book it | we're not crossing today"
    add_vehicle:
      aliases: "with_car | vehicle_space"
      description: "add a vehicle to a booking"
      messages: "bringing the camper too | add car | deck space for a motorbike"
      with_negation: "we're not on foot any more, we've the van"
      negated: "we're leaving the car behind so don't add it | no vehicle"
    standby:
      aliases: "waitlist | wait_for_space"
      description: "join the standby list for a full sailing"
      messages: "queue me for the noon boat | standby pls | tell me if space opens"
      with_negation: "if there's no room put me on the list"
      negated: "don't put me on standby | I'm not willing to be waitlisted"
    sailing_status:
      aliases: "is_it_running | disruption"
      description: "ask whether ferries are running"
      messages: "boats going today? | is the 4pm delayed | any cancellations"
      with_negation: "the evening sailing isn't cancelled is it"
    cancel_crossing:
      aliases: "cancel | refund_ticket"
      description: "cancel a ferry booking"
      messages: "scrap our sunday booking | cancel FX221 | call off my crossing"
      with_negation: "we won't be travelling, release our places"
      negated: "we're 5 mins away, don't cancel us | I was asking if YOU had cancelled, I don't want to cancel"
    assistance:
      aliases: "boarding_help | accessibility"
      description: "request help getting on board"
      messages: "need a hand up the ramp | wheelchair boarding | someone to guide my blind father"
      with_negation: "I can't do the stairs from the car deck"
      negated: "I can manage without assistance | no help needed boarding"
  out_of_scope: "zebra crossing rules | tv on standby | sailing lessons | cancel my milk | charter the whole boat | will I see dolphins | island house prices | ahoy there | pier"
