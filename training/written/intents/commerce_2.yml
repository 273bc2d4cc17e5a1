razor_refill_club:
  next_box:
    aliases: "upcoming shipment | when_is_it_coming"
    description: "when the coming shipment is due"
    messages: "when are more blades coming | what date does the march one go out | next box | am I due a parcel soon | how long until my refills"
  skip:
    aliases: "miss_one | not this month"
    description: "leave out a single shipment"
    messages: "still got loads so none this month | give april a miss | skip one | don't send the coming parcel but carry on after | I'll sit this round out"
  change_frequency:
    aliases: "adjust cadence | interval"
    description: "make shipments come more or less often"
    messages: "make it every two months from now on | I keep running out so send them more often | change frequency to quarterly | monthly is too much space them out | six weeks apart would suit me better"
  unsub:
    aliases: "cancel_membership | quit"
    description: "end the subscription"
    messages: "I've grown a beard so stop for good | gone electric and won't need you again | unsub me | end my membership | no more parcels ever thanks"
  cancel_terms:
    aliases: "commitment | exit_policy"
    description: "asking about the rules for leaving, without leaving"
    messages: "would I be tied in | is there a penalty if someone quits early | what are the terms for cancelling | how much notice would you need hypothetically | can people leave whenever they like"
  my_plan:
    aliases: "current tier | what_am_i_on"
    description: "show what the user is signed up to"
    messages: "am I on the three blade or the five | what do I get at the moment | show my plan | remind me which package I picked | is foam part of what I signed up for"
  switch_plan:
    aliases: "upgrade_downgrade | change tier"
    description: "move to a different package"
    messages: "put me on the five blade | go down to the basic one | switch my plan | I want the premium kit from now on | move me to the sensitive range"
  add_on:
    aliases: "extras | one_off_item"
    description: "put an extra product in a shipment"
    messages: "chuck in some balm this time | can I get a spare handle with it | add on a wash bag | include a tube of cream just this once | stick a styptic pencil in too"
  refer:
    aliases: "invite friend | referral_link"
    description: "recommend the club to someone for a reward"
    messages: "my brother wants to join do I get anything | where's my invite code | refer a mate | give me a link to share | is there a freebie for bringing people in"
  irritation:
    aliases: "skin_problem | razor burn"
    description: "the user's skin reacts badly to shaving"
    messages: "my neck is covered in red bumps | it stings for hours afterwards | lots of irritation lately | keep getting ingrown hairs | your gel brought me out in a rash"

regional_newspaper_subs:
  subscribe:
    aliases: "new reader | sign_up"
    description: "start taking the paper"
    messages: "I'd like the gazette every morning | start me on digital | I want to subscribe | just moved here and want the weekend edition through the door | I'll take the twelve week intro deal"
  gift_sub:
    aliases: "buy_for_someone | present"
    description: "buy a subscription for another person"
    messages: "a year of the paper for my dad's birthday | can I pay for my neighbour to get it | gift sub please | want grandma to have it from christmas on me | treating a friend to six months online"
  missed_paper:
    aliases: "not delivered | no_copy_today"
    description: "report that an edition did not come"
    messages: "nothing on the mat this morning | the lad went straight past our house again | you missed my paper | it's ten o'clock and no gazette | saturday's never turned up"
  hold:
    aliases: "suspend_delivery | temporary stop"
    description: "stop deliveries for a period"
    messages: "in hospital next week so don't bring it | nothing from the 3rd to the 17th please | put it on hold | house will be empty a fortnight and I don't want them piling up | suspend us through august"
  resume:
    aliases: "restart | end_hold"
    description: "start deliveries again after a break"
    messages: "we're home early bring it again | start it back up from monday | resume please | out of hospital and missing my crossword | lift the suspension"
  renewal_date:
    aliases: "expires when | term_end"
    description: "when the current term runs out"
    messages: "how long am I paid up for | when does my year finish | renewal date | does it roll over in june or july | which issue is my last"
  renewal_price:
    aliases: "next_year_cost | rate after offer"
    description: "what the next term will cost"
    messages: "what does it go up to after the intro deal | how much will next year be | renewal price | will I still pay 8 a month when it rolls over | what are you going to charge me for another term"
  paywall:
    aliases: "locked out | access_problem"
    description: "a paying reader cannot get at articles"
    messages: "site keeps telling me to subscribe and I already do | stories cut off after two paragraphs though I'm logged in | stuck behind the paywall | app says I've used my free articles but I pay you | the e-edition won't unlock"
  back_issue:
    aliases: "archive_copy | old edition"
    description: "get an edition from the past"
    messages: "do you have the one from the day I was born | my son's photo was in on 4 may and I want a copy | order a back issue | looking for your coverage of the 1987 storm | can I still buy last thursday's"
  place_notice:
    aliases: "classified | announcement"
    description: "put a personal announcement in the paper"
    messages: "I need to put in an obituary | we'd like to announce our daughter's engagement | place a notice | a few lines for my parents' golden anniversary | can you print that the baby has arrived"

toy_library_box:
  at_home:
    aliases: "current loans | what_do_we_have"
    description: "list the toys the family has out now"
    messages: "which of these are yours and which are ours | what have we got out | toys at home | is the wooden crane one we borrowed | show everything on loan to us"
  queue:
    aliases: "wishlist | view_picks"
    description: "see the toys chosen for future boxes"
    messages: "what did I pick for next time | show our wishlist | what's in the queue | is the marble run still lined up for us | read me the ones we've saved"
  queue_add:
    aliases: "pick toy | save_for_next"
    description: "choose a toy for a future box"
    messages: "we'd love the balance bike next | put the magnetic tiles on our wishlist | add the farm to the queue | he wants the pirate ship after this | line up the doll's house for us"
  tokens_left:
    aliases: "remaining_allowance | credits"
    description: "how much borrowing allowance remains"
    messages: "how many more can we choose this month | have I enough for the big slide | tokens left | are we out of credits | what's remaining on our allowance"
  tokens_spent:
    aliases: "usage | allowance_history"
    description: "what the borrowing allowance has been used on"
    messages: "where did all our credits go | how many did we use in may | tokens spent so far | what did the train set take off us | break down what we've burned through"
  send_back:
    aliases: "book collection | return_toys"
    description: "arrange for toys to be collected"
    messages: "she's bored of these come and get them | all boxed up for the courier | send back the puzzle | we're finished with this lot | pickup on thursday please"
  keep_it:
    aliases: "buy_toy | purchase loaned item"
    description: "buy a borrowed toy"
    messages: "he won't part with the digger can I buy it | we'd like to own the rocking horse | can we keep it | charge me for the bunny she sleeps with it now | I'll pay to make the easel ours"
  broke_it:
    aliases: "report damage | lost_piece"
    description: "own up to a damaged or incomplete toy"
    messages: "the dog chewed the giraffe | one jigsaw piece has vanished | sorry we broke it | there's felt tip all over the tent | wheel came off when he threw it downstairs"
  damage_policy:
    aliases: "breakage_rules | wear and tear"
    description: "asking what would happen if a toy got damaged"
    messages: "my twins are rough would I be charged for accidents | do scuffs count against you | what's the damage policy | before I join what if a bit goes missing | is there a fine when things get snapped"
  hygiene:
    aliases: "sanitising | how_cleaned"
    description: "how toys are cleaned between families"
    messages: "other babies have had these in their mouths right | what do you disinfect with | hygiene process | do soft ones get washed between homes | I worry about germs"

tool_hire_depot:
  which_tool:
    aliases: "recommend_equipment | what do i need"
    description: "advice on the right machine for a job"
    messages: "I've got a concrete path to break up what would do it | best thing for getting a stump out | which tool for stripping floorboards | need to reach a gutter three storeys up any ideas | what do people use to dry out a plastered room"
  how_to_use:
    aliases: "operating guide | instructions"
    description: "how to operate hired equipment"
    messages: "where's the choke on this rotavator | talk me through loading the sanding belt | how do I use the wacker plate | which lever swings the boom | does it take petrol or two stroke mix"
  rates:
    aliases: "hire_cost | how much per day"
    description: "what it costs to hire something"
    messages: "how much is a mini digger for the weekend | cement mixer per day | your rates for scaffold towers | is a week cheaper than five single days | what would a chipper set me back"
  reserve:
    aliases: "book equipment | new_hire"
    description: "book a machine"
    messages: "I'll have the floor sander saturday | put a generator aside for me | reserve a tile cutter | need two acrow props from monday | book me the big pressure washer"
  extend_hire:
    aliases: "keep_longer | more days"
    description: "keep equipment beyond the agreed date"
    messages: "job's overrunning I need it till friday | can I hang on to the mixer | extend the hire two days | rain stopped us so another week please | not done with the dumper yet"
  off_hire:
    aliases: "finished with it | end_rental"
    description: "end the rental and have the equipment fetched"
    messages: "all done come and get the digger | stop charging from today we've finished | off hire the tower | it's by the gate whenever your driver's passing | don't need the heaters any more"
  due_back:
    aliases: "return_time | when to return"
    description: "asking when equipment must be returned"
    messages: "what time do you need it by on monday | how long have I got the drill for | when's it due back | does my rental finish today or tomorrow | what's the end date on my contract"
  breakdown:
    aliases: "machine fault | not_working"
    description: "report that hired equipment has failed"
    messages: "it cut out and there's smoke | hydraulic oil is pouring from the arm | breakdown on site | the track's come off | your mixer drum has stopped turning"
  deposit:
    aliases: "security_amount | bond"
    description: "the sum held as security"
    messages: "how much do you hold up front | do I have to leave anything as security | deposit on a breaker | is there a bond for first time customers | what refundable amount do you take"
  ppe:
    aliases: "safety gear | protective_kit"
    description: "what protective equipment should be worn"
    messages: "do I need ear defenders with that | which mask for cutting stone | ppe for a chainsaw | should I be wearing a harness in the cherry picker | are ordinary gloves and specs enough"

formalwear_hire:
  dress_code:
    aliases: "what_to_wear | occasion advice"
    description: "explain what outfit an occasion calls for"
    messages: "invite says white tie what does that mean | is a navy suit ok for ascot | help with a dress code | do I need tails for a morning wedding | what do men wear to a masonic dinner"
  hire_outfit:
    aliases: "rent suit | new_booking"
    description: "rent clothes for an event"
    messages: "need a tux for the 18th | I'll take the grey three piece for my cousin's do | hire an outfit for prom | one kilt with all the trimmings for burns night | reserve the emerald gown for me"
  fitting:
    aliases: "try_on | measuring appointment"
    description: "come in to be measured and try things on"
    messages: "can I pop in saturday to try some jackets | I'd like someone to run a tape over me | book a fitting | want to see it on before the day | when could you measure my son"
  my_sizes:
    aliases: "measurements on file | view_measurements"
    description: "show the measurements held for the user"
    messages: "what chest have you got me down as | which collar did I have last time | my sizes | read out what the tailor wrote for me | is my inside leg on file 31 or 32"
  update_sizes:
    aliases: "change_measurements | new size"
    description: "correct the measurements held for the user"
    messages: "I've put on a bit make the waist 36 | neck should be 16 not 15 | update my sizes | he's shot up two inches since you saw him | put me as a long instead of a regular"
  party_status:
    aliases: "groomsmen progress | group_check"
    description: "see how the other people on a group booking are getting on"
    messages: "have all my ushers been measured | has the best man paid | status of my party | who in the group still hasn't been in | did dad collect his yet"
  add_to_party:
    aliases: "extra_member | another groomsman"
    description: "put another person on a group booking"
    messages: "my stepdad needs one to match too | we've gained a page boy | add tom to the party | make it six ushers rather than five | include her brother on our booking"
  stain:
    aliases: "report damage | spill"
    description: "the user has marked or torn a hired garment"
    messages: "red wine all down the waistcoat sorry | split the trousers dancing | there's a stain on the lapel | someone's cigar burnt the sleeve | trod on the hem and it ripped"
  return_how:
    aliases: "giving_it_back | drop off steps"
    description: "how to give the clothes back"
    messages: "do I post it or bring it in | should it be dry cleaned before you get it | how do I return the suit | can one person drop off everyone's | does it go back on the hanger in the same bag"
  late_fee:
    aliases: "overdue charge | penalty"
    description: "the charge for keeping clothes past the due date"
    messages: "what's it cost if it comes back wednesday instead of monday | is there a fine for each extra day | late fee | forgot it in the wardrobe for a week what do I owe | will I be charged for missing the deadline"

self_storage_site:
  what_size:
    aliases: "space estimate | unit_advice"
    description: "work out how big a unit is needed"
    messages: "contents of a two bed flat how much room is that | would a sofa and twenty boxes go in 35 square feet | what size do I need | is a locker enough for student stuff | how big for a whole garage worth"
  rent_unit:
    aliases: "new_customer | reserve space"
    description: "take a storage unit"
    messages: "I'll have a 50 square foot from the first | need somewhere for my furniture starting saturday | rent a unit | sign me up for a drive up container | book me the small locker"
  change_unit:
    aliases: "upsize_downsize | transfer"
    description: "move to a different unit"
    messages: "mine's bursting I need a bigger one | half empty now can I go smaller | change my unit | could I be on the ground floor instead | swap me to one nearer the lift"
  vacate:
    aliases: "give notice | move_out"
    description: "give up the unit"
    messages: "I'll have it emptied by the 30th | house has completed so we don't need you any more | vacate b12 | this is my two weeks notice | clearing out sunday and handing back the padlock"
  gate_code:
    aliases: "my_pin | entry number"
    description: "tell the user their entry code"
    messages: "what do I punch in at the barrier | forgotten my pin | gate code | remind me of the digits for the keypad | I'm outside and can't remember my number"
  reset_code:
    aliases: "new pin | change_entry_number"
    description: "set a different entry code"
    messages: "my ex knows the pin so give me a new one | make it 4819 from now on | reset my code | I want different digits for the keypad | someone watched me type it in please replace it"
  access_hours:
    aliases: "opening_times | when can i come"
    description: "when customers can get to their things"
    messages: "can I get in at 6am | are you open boxing day | access hours | how late can I unload | is it round the clock at weekends"
  authorise_person:
    aliases: "guest access | add_keyholder"
    description: "let someone else into the user's unit"
    messages: "my sister's fetching some boxes let her in | put my business partner on the account | authorise another person | the van driver will come without me is that ok | give my husband his own fob"
  access_log:
    aliases: "who_went_in | entry history"
    description: "see when the unit was opened and by whom"
    messages: "has anyone been in mine this week | when was my door last opened | access log for june | did my sister come on tuesday | list every visit since christmas"
  banned_items:
    aliases: "can i store | restrictions"
    description: "what may not be kept on site"
    messages: "are gas bottles ok | can I leave tins of paint in there | list of banned items | any problem with fireworks for a month | is a mower with petrol in it permitted"

marquee_and_party_hire:
  capacity:
    aliases: "how_many_guests | fits how many"
    description: "how many people a marquee holds"
    messages: "will 80 seated go in the 6 by 12 | how many can stand in the small one | capacity of the tipi | is there room for 120 and a dance floor | what would hold sixty for a sit down"
  get_quote:
    aliases: "pricing | cost estimate"
    description: "ask for a price for an event"
    messages: "how much for a tent and 50 chairs | ballpark for a garden do in july | can I get a quote | what would lighting and flooring come to | cost of a gazebo for one night"
  accept_quote:
    aliases: "confirm booking | go_ahead"
    description: "agree to a price that was offered"
    messages: "1850 is fine let's do it | we're happy with your figure lock it in | accept the quote | yes to option b | talked it over and we're going with you"
  site_visit:
    aliases: "survey | check_my_garden"
    description: "have someone inspect the ground beforehand"
    messages: "our lawn slopes could somebody come and look | can you measure up the paddock | arrange a site visit | not sure about the trees best you see for yourself | come round and check where the pegs could go"
  setup_when:
    aliases: "build_day | crew arrival"
    description: "when the crew will put things up"
    messages: "what day are the lads putting it up | will it be standing by thursday so we can decorate | when is setup | what time does the crew get here before the party | which morning do you pitch it"
  takedown_when:
    aliases: "collection day | dismantle_date"
    description: "when the crew will remove things"
    messages: "how soon after do you clear it away | will it be off the lawn by monday | when's takedown | what time are you fetching the tables afterwards | do you dismantle on the sunday"
  our_order:
    aliases: "view_booking | kit list"
    description: "show what has been booked"
    messages: "how many chairs did we ask for | did I include heaters | show our order | run through everything we're getting | was it round tables or trestles we chose"
  amend_order:
    aliases: "change quantities | edit_booking"
    description: "change the items booked"
    messages: "ten more chairs please | drop the dance floor | amend the order | make the linen ivory rather than white | numbers are down so two fewer tables"
  wind_rating:
    aliases: "storm_safe | sturdiness"
    description: "asking how the structure copes with strong wind"
    messages: "will it stay up in a gale | we're on a clifftop is that safe | wind rating on the stretch tent | what gusts can it take | could the thing blow away"
  power:
    aliases: "electrics | generator_needs"
    description: "how electricity is supplied to the marquee"
    messages: "can the band run off a house socket | there's no mains in the field | what power do we need | how many amps do the lights draw | would an extension lead from the garage do"

tenant_portal:
  rent_due:
    aliases: "payment date | when_to_pay"
    description: "when the next rent payment must be made"
    messages: "is it the 1st or the 5th I pay you | what day does the money need to be in | when's rent due | how long till my next instalment | date of the coming payment"
  arrears:
    aliases: "amount_owing | am i behind"
    description: "how much unpaid rent has built up"
    messages: "am I behind | how much do I still owe from february | my arrears | are we all square | what's outstanding on the flat"
  cant_pay:
    aliases: "hardship | payment_plan"
    description: "The user is struggling and wants an arrangement."
    messages: "lost my job and I'll be short this month | could I do half now and half on the 20th | I can't pay | money's really tight can we work something out | need to spread what I owe over a few months"
  report_repair:
    aliases: "maintenance request | something_broken"
    description: "tell the landlord about a new fault"
    messages: "black mould is spreading in the bathroom | bedroom window won't shut | I need to report a repair | the extractor fan has died | cupboard door came off in my hand"
  repair_eta:
    aliases: "job_status | chase maintenance"
    description: "follow up a fault already reported"
    messages: "told you about the oven two weeks ago | when is the man coming about the damp | eta on my repair | has the landlord approved the new shower yet | still nobody's been for the fence"
  cancel_repair:
    aliases: "close ticket | no_longer_needed"
    description: "call off a maintenance visit"
    messages: "it was only a fuse no need to send anyone | sink's cleared itself | cancel the repair | my dad fixed the hinge so stand the handyman down | ignore what I logged yesterday it works now"
  notice_period:
    aliases: "how_much_warning | break clause"
    description: "asking how far ahead a tenant must say they are leaving"
    messages: "if I wanted to go is it one month or two | is there a break clause | what's my notice period | how far ahead would you need telling | what's the earliest I could get out in theory"
  give_notice:
    aliases: "end tenancy | moving_out"
    description: "state that the user is leaving"
    messages: "we're leaving on 31 march | bought a place so this is our last month | I'm giving notice | please end my tenancy | won't be staying past the fixed term"
  deposit_back:
    aliases: "bond refund | security_return"
    description: "ask about the return of the security money"
    messages: "handed in the keys three weeks ago where's my 900 | when is the bond released | I want my deposit back | am I getting the full five weeks returned | checkout's done so when do you repay what I put down"
  pets:
    aliases: "animal_permission | can i have a dog"
    description: "permission to keep an animal"
    messages: "would the landlord mind a kitten | thinking of adopting a greyhound | are pets ok | does a hamster need approval | can I keep two hens in the yard"
  decorate:
    aliases: "alterations | paint_permission"
    description: "permission to change the look of the home"
    messages: "can I paint the nursery yellow | ok to drill for shelves | I'd like to decorate | we want to mount the telly on the wall | am I allowed to put up wallpaper"

estate_agent_sales:
  search_homes:
    aliases: "find property | listings"
    description: "look for properties to buy"
    messages: "three bed with a garden under 350 | any bungalows in whitby | search homes near the park | we're after a doer upper with land | what flats have you got with a lift"
  book_viewing:
    aliases: "see_a_house | arrange tour"
    description: "arrange to look round a property"
    messages: "can we look round the cottage saturday | I'd like to get inside number 12 | book a viewing | could someone show me the flat after five | want a second look with my builder"
  viewing_feedback:
    aliases: "what buyers said | visitor_comments"
    description: "a seller asks what visitors thought of their home"
    messages: "what did yesterday's couple think of our place | did they like it | any feedback from the viewings | why is everyone who comes round put off | was the man who came monday keen"
  value_mine:
    aliases: "market_appraisal | whats my house worth"
    description: "estimate what the user's own home would sell for"
    messages: "what would our semi fetch | thinking of selling and need a figure | value my flat | how much could we get now the loft's done | can someone come and price up the house"
  sold_prices:
    aliases: "comps | nearby_sales"
    description: "what other homes in an area went for"
    messages: "what did next door go for | recent figures on albert road | sold prices in the village | how much did the current owners pay in 2015 | what have terraces round there been making"
  put_in_offer:
    aliases: "bid | propose_price"
    description: "offer to buy a property"
    messages: "tell them 285 cash no chain | we'll go to full asking | put in an offer on mill lane | try the vendor at ten under | we love it and would pay 410"
  offer_status:
    aliases: "vendor_response | heard back"
    description: "asking whether the seller has replied"
    messages: "have the owners come back to you | did they say yes to 285 | status of our offer | been on tenterhooks since friday any word | were we outbid"
  pull_out:
    aliases: "withdraw offer | abandon_purchase"
    description: "stop buying a property"
    messages: "survey was dreadful we're not going ahead | we've found somewhere else so tell the vendor sorry | I'm pulling out | take our 285 off the table | the purchase is off"
  tenure:
    aliases: "freehold_or_leasehold | ownership type"
    description: "the legal form of ownership of a property"
    messages: "is it freehold | how many years remain on the lease | tenure of the maisonette | would I own the land it sits on | is that one shared ownership"
  epc:
    aliases: "energy rating | efficiency"
    description: "how energy efficient a property is"
    messages: "is it expensive to heat | what band is it for energy | epc for the barn | how well insulated is the place | does it score a C or better"
  drop_asking:
    aliases: "reduce_price | reprice listing"
    description: "lower the advertised price of the user's home"
    messages: "no bites so knock ten grand off ours | relist us at 299 | drop the asking price | we need a quick sale make it cheaper | bring our advert down five percent"

landlord_lettings_desk:
  find_tenant:
    aliases: "advertise let | fill_vacancy"
    description: "market an empty property"
    messages: "my flat's empty from june get it advertised | need someone in the terrace asap | find me a tenant | put the studio on the portals | the students are going so let's line up the next lot"
  run_refs:
    aliases: "vet_applicant | background check"
    description: "start checks on an applicant"
    messages: "check out the couple who applied | please vet mr okafor before I agree | run refs on her | ring his previous landlord and verify the income | go ahead and screen all three sharers"
  refs_result:
    aliases: "screening outcome | did_they_pass"
    description: "the outcome of checks on an applicant"
    messages: "did the nurse pass | anything nasty turn up on him | are the refs back | what did their last landlord say | how did the screening come out"
  rent_in:
    aliases: "has_tenant_paid | receipts"
    description: "asking whether the tenants have paid"
    messages: "has flat 2 paid this month | did the money come from the smiths | is the rent in | anyone late across my places | have you collected for october"
  raise_rent:
    aliases: "increase | put_price_up"
    description: "charge existing tenants more"
    messages: "put it up to 950 from april | tell them it's going up five percent | raise the rent at oak street | I want another fifty a month from the renewal | serve the increase letter"
  market_rent:
    aliases: "going rate | rental_valuation"
    description: "what a property could be let for"
    messages: "what do two beds let for round there | am I undercharging | market rent for my studio | how much could I get furnished | going rate for a room near the university"
  certs:
    aliases: "compliance_status | safety paperwork"
    description: "the state of the safety certificates on a property"
    messages: "when does the gas safety run out | is my eicr still valid | show my certs | am I up to date on the legal checks | expiry on the hmo licence"
  approve_works:
    aliases: "authorise spend | ok_contractor"
    description: "agree to pay for a repair"
    messages: "yes replace the boiler | 180 for the gutter is fine | works approved | go with the cheaper of the two roofers | tell the electrician to crack on and take it from my account"
  evict:
    aliases: "regain_possession | serve notice"
    description: "begin removing a tenant"
    messages: "four months unpaid I want them out | I need the house back to live in myself | evict flat 3 | start possession proceedings | he's trashed the place and has to go"
  eviction_rules:
    aliases: "possession law | legal_grounds"
    description: "what the law allows when ending a tenancy against the tenant's wishes"
    messages: "on what grounds can a landlord get a place back | how far behind must someone be before a court will act | what are the rules on eviction | is it ever legal to change the locks on them | how much warning does the law say they get"

apartment_block_manager:
  service_charge:
    aliases: "my_bill | annual dues"
    description: "how much the user must pay towards the building"
    messages: "what's my share this year | how much is flat 14 being billed | service charge amount | what do I owe for the half year | have the dues gone up for me"
  charge_breakdown:
    aliases: "where money goes | spending_report"
    description: "what the building's money was spent on"
    messages: "what do you actually spend it all on | how much went on gardening | breakdown of the charge | show last year's accounts for the block | what portion is your management fee"
  dispute_charge:
    aliases: "challenge_bill | object"
    description: "contest a sum demanded"
    messages: "I'm not paying for window cleaning that never happened | ground floor flats shouldn't be billed for the lift | I dispute this charge | that 300 admin fee is unreasonable take it off | formally objecting to the latest demand"
  sinking_fund:
    aliases: "reserves | rainy_day_pot"
    description: "money set aside for major works"
    messages: "how much is put by for the roof | are the reserves healthy | sinking fund total | is there enough saved if the lift needs replacing | what's in the long term pot"
  communal_fault:
    aliases: "shared area problem | report_defect"
    description: "report something broken in the shared parts"
    messages: "lift's stuck on three | stairwell lights are out | fault in the communal hall | the main door isn't latching | intercom's dead for the whole building"
  noise:
    aliases: "neighbour_complaint | disturbance"
    description: "complain about loud neighbours"
    messages: "upstairs had a party till 4 again | dog in number 9 barks all day | noise from next door | someone is drilling at midnight | can't sleep for the thumping bass"
  quiet_hours:
    aliases: "noise rules | curfew"
    description: "asking when loud activities are permitted"
    messages: "how late may I practise piano | can my builders hammer on a sunday | what are the quiet hours | from what time in the morning is hoovering acceptable | when does a party have to wind down under the lease"
  fob:
    aliases: "new_key | entry tag"
    description: "get an entry device for the building"
    messages: "lost the thing that opens the front door | need a spare tag for my cleaner | order a fob | my little blue disc has snapped | can I have a second pass for my partner"
  sublet:
    aliases: "consent to let | rent_out_flat"
    description: "permission to let the flat to others"
    messages: "can I put my place on airbnb | moving away and want tenants in | consent to sublet | am I allowed a lodger | does the freeholder mind if I rent it out"
  agm:
    aliases: "residents_meeting | next meeting"
    description: "details of the owners' annual meeting"
    messages: "when do the owners next get together | what's on the agenda this year | agm date | where's the residents meeting being held | which evening do we vote for directors"

house_removals_firm:
  quote:
    aliases: "how_much | price my move"
    description: "what a move would cost"
    messages: "three bed semi from derby to york how much | what do you charge for a studio across town | quote please | rough cost for two men and a van | is it dearer on a friday"
  book_move:
    aliases: "confirm date | reserve_crew"
    description: "reserve a crew for a date"
    messages: "we've exchanged so lock in the 22nd | I'll take the saturday you offered | book my move | put us in the diary for 3 june | yes send the lorry on the first"
  postpone:
    aliases: "change_date | reschedule"
    description: "shift a booked move to a later day"
    messages: "completion's slipped a week | solicitor now says the 29th not the 22nd | need to postpone | new place isn't ready can you come later in the month | push us back to july"
  how_long:
    aliases: "duration | time_needed"
    description: "how many hours the move will take"
    messages: "will it all be done in a day | how many hours to load a two bed | how long does unloading take | if you start at eight are we finished by three | is a house our size a two day job"
  wheres_the_van:
    aliases: "crew_eta | track lorry"
    description: "the crew's whereabouts on the day"
    messages: "it's half nine and nobody's here | we're at the new house how far off are the lads | where's the van | has the lorry left the depot | are they close"
  boxes:
    aliases: "order materials | packing_supplies"
    description: "get cartons and wrapping materials"
    messages: "can you drop off thirty cartons and some tape | run out of bubble wrap | need more boxes | two of those tall ones with a hanging rail please | send paper for wrapping plates"
  pack_for_me:
    aliases: "full_packing_service | you pack"
    description: "have the crew do the packing"
    messages: "can your team wrap everything the day before | I've a bad back and can't box up myself | please pack for me | just do the kitchen and the china for us | we don't want to lift a finger"
  packing_tips:
    aliases: "how to pack | prep_advice"
    description: "advice for people packing themselves"
    messages: "best way to wrap wine glasses | can clothes stay in the drawers | any packing tips | should I defrost the freezer the night before | do plates go flat or on edge"
  bulky:
    aliases: "special_items | heavy things"
    description: "asking whether very large or heavy objects can be moved"
    messages: "can you manage a baby grand | there's a slate pool table in the basement | I've some bulky pieces | do you shift hot tubs | we've a safe that weighs 300 kilos"
  cover:
    aliases: "transit insurance | liability_limit"
    description: "what protection belongings have during the move"
    messages: "if something got dropped who would pay | are things I wrapped myself insured | what cover do you have | is there a limit per item | would my paintings be protected on the road"
  damage_claim:
    aliases: "report_breakage | compensation"
    description: "seek payment for something harmed in the move"
    messages: "the mirror came off the lorry cracked | your men gouged the dining table | claim for damage | telly won't turn on since you dropped it | I want paying for the smashed lamp"

skip_and_clearance:
  skip_sizes:
    aliases: "which_one | how many yards"
    description: "choose the right container for the job"
    messages: "ripping out a bathroom what do I need | how many bin bags go in a four yarder | what skip sizes are there | is a mini enough for a shed | dimensions of the builder's one"
  order_skip:
    aliases: "book container | new_hire"
    description: "have a skip delivered"
    messages: "six yarder on the drive for friday | drop a midi at 8 canal street | order a skip | I'll have the big one from monday | bring us a container for the weekend"
  collect:
    aliases: "pick_up | take it away"
    description: "have a full skip removed"
    messages: "it's full and we're finished | get this thing off my drive | please collect | job's done you can have it back | ready for the lorry to lift it no replacement needed"
  exchange:
    aliases: "swap for empty | changeover"
    description: "replace a full skip with an empty one"
    messages: "filled it already and there's more to go | take this one and leave another | exchange tomorrow please | need a fresh one in the same spot | can you tip it and bring it straight back"
  permit_needed:
    aliases: "road_rules | do i need a licence"
    description: "asking whether council permission is required"
    messages: "does the council have to know if it's on the street | is the grass verge ok without a licence | do I need a permit | any permission required on my own driveway | what's the rule for putting one on the pavement"
  permit_status:
    aliases: "licence progress | council_reply"
    description: "whether the council has granted permission yet"
    messages: "has the council said yes | you applied on monday any word | permit status | did highways approve ours | is the licence through"
  can_it_go_in:
    aliases: "accepted_waste | prohibited materials"
    description: "which kinds of rubbish are accepted"
    messages: "is plasterboard ok | what about an old fridge | can tyres go in | do you accept asbestos sheets | may I chuck a mattress on top"
  fill_line:
    aliases: "overloading | how_high"
    description: "how full or heavy a skip may be"
    messages: "it's heaped a foot above the sides is that ok | can I wedge doors round the edge to get more in | where's the fill line | is there a weight limit | does it have to be level"
  house_clearance:
    aliases: "empty_property | clear it for me"
    description: "have a crew empty a whole property"
    messages: "mum's gone into care and the bungalow needs emptying | tenant left the flat full of junk can your men shift it | house clearance please | I need people to strip out the loft and garage | everything must be gone before the sale and I can't do it myself"
  where_it_goes:
    aliases: "recycling rate | disposal_info"
    description: "what becomes of the waste afterwards"
    messages: "does it all end up in landfill | what percentage gets recycled | where does it go | do charities get the usable furniture | how do I know it won't be dumped in a lane"
