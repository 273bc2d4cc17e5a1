home_care_agency:
  rota:
    aliases: "who's coming | visit_schedule"
    description: "see which carers are due and when"
    messages: "who has dad tomorrow morning | what time is the tea visit | is it grace on saturday | send this week's rota | which girl is putting me to bed tonight"
  no_show:
    aliases: "missed visit | carer_late"
    description: "a carer has not arrived"
    messages: "it's ten and nobody's been | mum's still in bed waiting | she was due an hour ago | another no show | the doorbell camera says no one came at lunch"
  visit_notes:
    aliases: "care log | how_did_it_go"
    description: "read what the carer recorded"
    messages: "did he have his shower | how was she this morning | what did the carer write | today's notes | were the tablets given at lunch"
  add_visit:
    aliases: "more care | extraCall"
    description: "arrange an additional care call"
    messages: "she needs someone at bedtime too | can you pop in sundays as well | go from two a day to three | add a lunch visit | I'm away friday so he'll need an extra check"
  cancel_visit:
    aliases: "not needed | skip_call"
    description: "call off a care call"
    messages: "don't send anyone sunday I'll be there | dad's at the hospital all day tomorrow | we're taking her out so skip lunch | cancel tonight | no need for the morning one"
  change_carer:
    aliases: "different person | replace_worker"
    description: "ask for another care worker"
    messages: "mum doesn't get on with denise | he'd be more comfortable with a man | please don't send that lad again | change our carer | could we have someone who speaks gujarati instead"
  praise_carer:
    aliases: "compliment | thank_staff"
    description: "pass on thanks for a worker"
    messages: "blessing is an absolute angel | tell tom he made dad's week | she went above and beyond yesterday | some praise for your night team | we're so grateful for maria"
  keysafe:
    aliases: "entry details | update_access"
    description: "tell the agency how to get into the house"
    messages: "the box code is now 4471 | use the back door from now on | neighbour at number six will let them in | we've moved the keysafe | locks were changed, spare is in the porch"
  rates:
    aliases: "prices | hourly_cost"
    description: "what care costs"
    messages: "how much for half an hour | is it dearer on weekends | what does live in come to per week | your rates | price of a waking night"
  funding:
    aliases: "help paying | council_support"
    description: "outside financial help towards care"
    messages: "will the council contribute | her savings are nearly gone what then | can attendance allowance go towards this | any funding available | how does the means test work"

residential_care_home:
  vacancies:
    aliases: "rooms free | availability"
    description: "whether there is space for a new permanent resident"
    messages: "have you a room for my father | any beds on the dementia floor | are you full | current vacancies | mum can't live alone any more could you take her"
  respite:
    aliases: "short stay | carer_break"
    description: "a temporary stay"
    messages: "could you have him for a fortnight while I have my op | just a week so I can rest | somewhere for mum until her bathroom's rebuilt | do you do respite | only need a few nights"
  tour:
    aliases: "look round | book_viewing"
    description: "a prospective family wants to see the home"
    messages: "we'd like to look around before deciding | can someone show us the place | we're comparing homes, could I view on tuesday | book a tour | is there an open day"
  visiting_hours:
    aliases: "when can family come | visitor_rules"
    description: "the times relatives may come"
    messages: "is eight in the evening too late to drop by | can family come any time | do you keep mealtimes clear of guests | sunday visiting hours | how early do you let relatives in"
  take_out:
    aliases: "outing | sign_resident_out"
    description: "a relative plans to bring a resident off the premises"
    messages: "I'm fetching mum for the garden centre saturday | dad's coming to ours for christmas day | have her ready at two for a wedding | taking nan out tomorrow | we'll wheel him to the pub and be back by five"
  activities:
    aliases: "what's on | entertainment"
    description: "the residents' social programme"
    messages: "is there bingo this week | when does the singer come | what do they do all day | list of activities | any gardening or crafts"
  resident_update:
    aliases: "how is mum | wellbeing_check"
    description: "ask how a relative is doing"
    messages: "did dad have a settled night | is her chest any better | has he been out of his room today | update on mrs okafor | is she making friends"
  care_plan:
    aliases: "agreed support | viewPlan"
    description: "read the agreed care arrangements"
    messages: "how often is she meant to be bathed | what's written about his walking frame | is he down for night checks | send the care plan | what did we agree about resuscitation"
  amend_care_plan:
    aliases: "change support | request_review"
    description: "alter the agreed care arrangements"
    messages: "let him sleep in till nine from now on | she should have two people for transfers | switch her baths to showers | amend the plan | please start checking his hearing aids daily"
  laundry:
    aliases: "missing clothes | washing_issue"
    description: "a problem with a resident's clothing"
    messages: "her blue cardigan has vanished | dad's wearing someone else's trousers | his wool jumper came back tiny | laundry mix up again | all her nighties are gone though they're labelled"

fall_pendant_support:
  fallen:
    aliases: "help me | emergency"
    description: "the wearer is down and needs help now"
    messages: "I'm on the kitchen floor | slipped in the bath and can't get up | my legs went and I've banged my head | I've fallen | please come I'm at the bottom of the stairs"
  false_alert:
    aliases: "i'm fine | stand_down"
    description: "the pendant went off by mistake"
    messages: "sorry dear I leaned on it | the cat trod on the button | no need to send anyone I only dropped it | false alert | I'm perfectly all right it caught on my cardigan"
  test_pendant:
    aliases: "monthly check | try_button"
    description: "make sure the device gets through"
    messages: "just seeing if this works | doing my monthly press | can you hear me from the shed, only checking | run a test | I'd like to try it out without anyone coming"
  alert_history:
    aliases: "past incidents | event_log"
    description: "earlier activations"
    messages: "has mum pressed it lately | how many tumbles this year | what time did it go off on sunday | show alert history | did anything happen while I was away"
  responders:
    aliases: "keyholders | who_gets_told"
    description: "see who is contacted in an emergency"
    messages: "who do you try first | is my son on there | which neighbour have you got down | list my responders | what number do you hold for carol"
  edit_responders:
    aliases: "change keyholders | updateContacts"
    description: "change who is contacted in an emergency"
    messages: "take jean off she's moved away | put my daughter first | add mr patel next door | edit the responders | peter has a new mobile, use that"
  range:
    aliases: "how far | coverage"
    description: "how far from the base the pendant works"
    messages: "will it reach the end of the garden | does it work at the shops | how many metres from the box | what's the range | is the attic too far"
  waterproof:
    aliases: "shower safe | can_it_get_wet"
    description: "whether the pendant can get wet"
    messages: "can I keep it on in the shower | will rain hurt it | ok for washing up | is it waterproof | may I wear it to aqua aerobics"
  beeping:
    aliases: "base unit fault | warning_noise"
    description: "the base unit is signalling a problem"
    messages: "the box chirps every minute | red light flashing and a racket | it keeps saying check power | won't stop beeping | that thing in the hall has been pipping all night"
  prevent_falls:
    aliases: "safety tips | stay_steady"
    description: "advice on avoiding accidents at home"
    messages: "should the rugs come up | where's best for grab rails | anything I can do for my balance | how to prevent falls | making the stairs safer for dad"

corner_hair_salon:
  cut:
    aliases: "trim | book_haircut"
    description: "book a haircut"
    messages: "need two inches off | my fringe is in my eyes, got anything today | skin fade saturday please | cut and finish on friday | I'm ready to go for a bob"
  colour:
    aliases: "dye | book_tint"
    description: "book a dye service"
    messages: "my roots need doing | half head of foils next week | I want to go copper | book a colour | get me in to cover these greys"
  my_formula:
    aliases: "shade on file | what_did_you_use"
    description: "look up the dye used on this client before"
    messages: "which toner did I have in june | what shade am I normally | was it a 6 or a 7 on my roots | send my formula | what did kelly mix for me last time"
  patch_test:
    aliases: "allergy check | skin_test"
    description: "the allergy check needed before dye"
    messages: "do I need the dab behind the ear | can I pop in 48 hours before to check for a reaction | never had dye with you, must I be checked for ppd | patch test needed? | is my allergy one from january still valid"
  redo:
    aliases: "unhappy | fix_my_hair"
    description: "the client dislikes the result and wants it corrected"
    messages: "I asked for ash and it's orange | one side is longer | the highlights are stripy and I want it sorted | I need a redo | got home and cried, it's nothing like the photo"
  stylist_days:
    aliases: "who's in | staff_schedule"
    description: "when a given hairdresser works"
    messages: "is marco in on mondays | when's jade back | does kelly do late nights | which days is my stylist there | who's working saturday"
  prices:
    aliases: "how much | tariff"
    description: "what services cost"
    messages: "what's balayage going to set me back | how much for a child | do you charge more for long hair | prices please | is a senior stylist dearer"
  how_long:
    aliases: "time in chair | duration"
    description: "how much time a service takes"
    messages: "will I be out by three | is bleach an all day job | can a blow dry fit in my lunch hour | how long for a perm | hours to allow for extensions"
  bridal:
    aliases: "wedding hair | big_day"
    description: "hair for a wedding party"
    messages: "getting married in august | updos for me and four bridesmaids | can you do a trial with my veil | bridal packages | would you come to the venue before the ceremony"
  home_care:
    aliases: "product advice | upkeep"
    description: "looking after hair between visits"
    messages: "which shampoo stops red fading | how often should I wash curls | best thing for frizz | home care after keratin | do I need heat spray with straighteners"

skincare_brand_advisor:
  skin_type:
    aliases: "quiz | diagnose_me"
    description: "work out what kind of skin the user has"
    messages: "shiny nose but flaky cheeks what does that make me | am I dry or dehydrated | how do I tell if I'm combination | what's my skin type | not sure if I count as oily"
  recommend:
    aliases: "what should i buy | product_finder"
    description: "suggest a product for a concern"
    messages: "something for dark circles | what have you got for blackheads | I want to fade acne marks | recommend a night cream | best thing for fine lines at fifty"
  layering:
    aliases: "which order | routine_steps"
    description: "the sequence to apply products in"
    messages: "serum before or after moisturiser | does spf go on last | where does toner come | layering help | oil first or cream first"
  how_often:
    aliases: "frequency | times_per_week"
    description: "how frequently to use a product"
    messages: "is retinol every night | can I exfoliate daily | clay mask once or twice a week | how often for the peel | do I reapply sunscreen every two hours"
  how_much_to_use:
    aliases: "amount | quantity"
    description: "the quantity to put on"
    messages: "one pump or two | is pea sized enough | how many drops for face and neck | how much cleanser | thick layer or thin"
  ingredients:
    aliases: "INCI | whats_in_it"
    description: "what a product contains"
    messages: "is there fragrance in the gel | what percent niacinamide | any nut oils in the balm | full ingredients | does it have parabens"
  reaction:
    aliases: "irritation | report_rash"
    description: "a product has upset the user's skin"
    messages: "my face is burning after the toner | eyelids puffed up overnight | little red bumps everywhere I put it | had a reaction | your cream made me peel"
  shade_match:
    aliases: "find my colour | foundationFinder"
    description: "pick the right tone of base make-up"
    messages: "I'm nc30 in mac what am I in yours | very pale with pink undertones | which concealer for deep golden skin | match me | torn between sand and honey"
  shelf_life:
    aliases: "expired | use_by"
    description: "how long a product keeps"
    messages: "opened it last summer is it still good | what does the 6M jar symbol mean | vitamin c has gone brown do I bin it | shelf life of mascara | does sunscreen go off"
  cruelty_free:
    aliases: "animal testing | ethics"
    description: "whether the brand tests on animals"
    messages: "do you test on rabbits | are you leaping bunny approved | were any animals harmed for this | cruelty free? | do your suppliers experiment on mice"

small_animal_vet_line:
  ate_something:
    aliases: "poisoning | swallowed"
    description: "a pet has swallowed something harmful"
    messages: "the lab got into a box of chocolates | cat's been chewing my lilies | puppy swallowed a sock | he ate rat bait | half my ibuprofen is gone and she's licking the packet"
  is_it_toxic:
    aliases: "safe for pets | hazard_lookup"
    description: "general question on whether a thing harms animals"
    messages: "are grapes bad for dogs | thinking of buying a monstera, ok with cats? | can I use slug pellets if I keep rabbits | is lavender oil toxic | which christmas plants should I avoid"
  vax_due:
    aliases: "booster date | when_next_jab"
    description: "when the next vaccination is needed"
    messages: "is milo up to date | when's her next booster | has his kennel cough lapsed | what vax are due | how long till the kitten's second jab"
  vax_certificate:
    aliases: "proof of jabs | send_record"
    description: "get a document proving vaccination"
    messages: "the cattery wants proof of her jabs | email me his booster record | lost the little stamped card | need a certificate | puppy class won't take him without paperwork"
  book_neuter:
    aliases: "spay | schedule_snip"
    description: "schedule sterilisation surgery"
    messages: "time for teddy to get the snip | put luna in for her spay | I want both rabbits done so no more babies | book neutering | can you castrate him on the 12th"
  neuter_advice:
    aliases: "should i spay | pros_and_cons"
    description: "whether and at what age to sterilise"
    messages: "should she have a season first | will castrating calm him | is six months too young for a big breed to be done | is it best to neuter | any downsides to spaying"
  inpatient_update:
    aliases: "how's my pet | surgery_status"
    description: "news of an animal staying at the practice"
    messages: "is bella out of theatre | has he woken up | did she eat overnight on the ward | any update on max | dropped him at eight for his dental and I'm fretting"
  flea_worm:
    aliases: "parasite meds | order_spot_on"
    description: "order parasite treatment"
    messages: "another three months of bravecto | we're out of the drops for the back of the neck | need tick tablets for a 20kg dog | flea and worm for both cats | put some milbemax aside for me"
  chip_details:
    aliases: "microchip update | change_keeper"
    description: "update the owner information on a microchip"
    messages: "we've moved and he'd scan to the old address | she's still registered to the breeder | new phone number in case he's ever found | update the chip | put the cat in my name"
  pts:
    aliases: "euthanasia | saying_goodbye"
    description: "having a pet put to sleep"
    messages: "I think it's time to let her go | can you do it at home so he's in his own bed at the end | he's suffering and we've made the decision | will I be able to hold her as she passes | we need to have our old boy put down"

dog_daycare_kennels:
  daycare:
    aliases: "day booking | creche"
    description: "book a daytime place"
    messages: "can rufus come tuesday nine to five | room for a spaniel tomorrow while I'm at work | half day on friday for pip | book daycare | I'd drop her at eight and fetch her at teatime"
  boarding:
    aliases: "overnight | sleepover"
    description: "book a stay of one or more nights"
    messages: "can you keep him friday to monday | need a kennel for ten nights in july | sleepover for bean on saturday | boarding over easter | I'm in hospital for a week, could she stay"
  extend_stay:
    aliases: "keep longer | addNights"
    description: "lengthen a stay in progress"
    messages: "can you hang on to him till wednesday instead | make it two more nights | we won't be back when we said | extend her stay | he's with you now and I need another day"
  pupdate:
    aliases: "photos | hows_my_dog"
    description: "news or pictures of a dog in our care"
    messages: "has she settled | send a pic of him playing | is he pining for me | pupdate please | who's she been running about with"
  requirements:
    aliases: "entry rules | do_you_accept"
    description: "conditions a dog must meet to attend"
    messages: "do you take entire males | minimum age for puppies | which jabs must they have had | what are the requirements | are any breeds refused"
  care_instructions:
    aliases: "special notes | tell_staff"
    description: "give staff directions for this dog"
    messages: "his tablet goes in at six | keep her away from big bouncy dogs | leave the blanket in his bed at night | some instructions for alfie | no ball games she has a bad elbow"
  groom:
    aliases: "bath | add_spa"
    description: "have the dog washed or clipped"
    messages: "give him a bath before home time | can you do her nails | teddy bear clip while he's there | add a groom | she stinks of fox, shampoo please"
  pickup_van:
    aliases: "dog taxi | request_transport"
    description: "ask for the dog to be collected or brought home"
    messages: "could you fetch him from the house | I can't get to you, can she be dropped back | put us on the morning round | book the van | door to door on thursdays please"
  van_eta:
    aliases: "where's the driver | track_taxi"
    description: "when the transport will arrive"
    messages: "how far off is the driver | what time will he be home | we're at the gate with the lead on, are you close | van eta | how many stops before ours"

dairy_herd_manager:
  yield:
    aliases: "litres | milk_output"
    description: "how much milk was produced"
    messages: "what did 412 give this morning | litres in the tank yesterday | herd average per cow | yield this week | who are my top ten milkers"
  scc:
    aliases: "cell count | milk_quality"
    description: "somatic cell readings"
    messages: "which cows are over 200 thousand | bulk cell count | any showing subclinical mastitis on the recording | latest scc | are we heading for a quality penalty on cells"
  record_calving:
    aliases: "new calf | log_birth"
    description: "enter a birth"
    messages: "88 had a heifer at four this morning | twins out of 301, one pulled | bull calf born unassisted to daisy | record a calving | 57 dropped hers overnight both fine"
  due_to_calve:
    aliases: "expected births | close_up_list"
    description: "which cows will give birth soon"
    messages: "who should I be watching tonight in the maternity pen | what's 215's date | how many births expected in march | due this week | which heifers are closest"
  log_ai:
    aliases: "served | record_insemination"
    description: "enter an insemination"
    messages: "served 140 with sexed semen | tech did 76 and 91 today | put an angus straw in 33 | log ai for 208 | 19 was inseminated this morning"
  in_heat:
    aliases: "bulling | oestrus_alerts"
    description: "which cows are ready to be served"
    messages: "anyone bulling | which collars show high activity | who needs serving today | cows in heat | is 64 cycling this morning"
  log_treatment:
    aliases: "medicine book | recordDrug"
    description: "enter medicine given to an animal"
    messages: "gave 270 twenty mil of pen strep | tubed 45 back left | metacam for the lame one, tag 512 | log a treatment | drenched all the youngstock today"
  withhold:
    aliases: "withdrawal period | clear_for_tank"
    description: "when a treated cow's milk can be sold again"
    messages: "when can 45 go back in the tank | whose milk am I dumping today | is 270 clear of antibiotics | withhold list | how many more milkings on red tape"
  movement:
    aliases: "on off holding | report_transfer"
    description: "declare animals arriving at or leaving the farm"
    messages: "six stores went to market | bought a bull from the evans place, arrived today | sent two culls to the abattoir | report a movement | heifers have gone to the rearer"
  order_tags:
    aliases: "ear tags | replacement_id"
    description: "buy identification tags"
    messages: "119 ripped hers out on the feed barrier need another | next run of fifty numbers please | get me more of the yellow eid ones | order tags | nothing to put in the new calves' ears"

backyard_hen_helper:
  log_eggs:
    aliases: "collected | add_to_tally"
    description: "record the day's collection"
    messages: "five today | two brown and a blue in the nest box | got three this morning one cracked | log four eggs | just the one from mabel"
  egg_total:
    aliases: "tally | production_stats"
    description: "see how many have been collected"
    messages: "how many did we get in may | who's my best layer | are we up on last year | egg total | dozens so far this month"
  not_laying:
    aliases: "no eggs | production_drop"
    description: "hens have stopped producing"
    messages: "nest box has been empty for two weeks | used to get six a day now nothing | why have my girls gone on strike | she's not laying | not a single egg since october"
  point_of_lay:
    aliases: "first egg when | start_age"
    description: "when young hens will begin producing"
    messages: "my pullets are sixteen weeks how much longer | what age do orpingtons start | will spring chicks give eggs by autumn | when is point of lay | combs are going red is the first one close"
  broody:
    aliases: "sitting tight | wont_leave_nest"
    description: "a hen insists on sitting"
    messages: "she's flat as a pancake in the box and growls at me | silkie won't come off the nest | trying to hatch a golf ball | how to break a broody | plucked her own chest and sits all day"
  mites:
    aliases: "parasites | coop_bugs"
    description: "dealing with an infestation"
    messages: "tiny red things under the perch | I itch after cleaning the coop | crawlies round her vent | got mites | grey dust in the cracks that smears bloody"
  predator_attack:
    aliases: "fox got in | report_loss"
    description: "an animal has already attacked the flock"
    messages: "feathers everywhere and two gone | a fox got in last night | hawk grabbed my bantam | we've had an attack | neighbour's terrier mauled one"
  predator_proofing:
    aliases: "secure the run | fencing_advice"
    description: "how to keep wild animals out"
    messages: "what mesh stops a fox | how deep do I bury the wire | is electric netting worth it | predator proof my run | best latch against raccoons"
  add_new_birds:
    aliases: "introductions | merge_flock"
    description: "how to bring newcomers into a flock"
    messages: "getting three ex batts, how do I mix them with mine | how long to quarantine arrivals | do I slip them on the perch at night | adding new birds | will the old girls accept two pullets"
  bylaws:
    aliases: "is it legal | keeping_rules"
    description: "legal rules on keeping poultry"
    messages: "am I allowed a cockerel in town | do I have to register six hens | can I legally sell at the gate | local bylaws | how far must the coop be from next door"

high_street_opticians:
  eye_test:
    aliases: "sight exam | book_optometrist"
    description: "book a sight examination"
    messages: "small print's getting harder I should be seen | my son can't read the whiteboard | it's been two years can I come in | eye test saturday | any slots with the optometrist"
  my_rx:
    aliases: "prescription copy | view_numbers"
    description: "see the user's lens prescription"
    messages: "what strength am I | send my numbers so I can buy online | what's my left eye, minus what | copy of my rx | do you have my pupil distance"
  explain_rx:
    aliases: "what does it mean | decode"
    description: "explain the terms on a prescription"
    messages: "what's cyl | does plus mean long sighted | no idea what axis 180 is | explain this rx | what do OD and OS stand for"
  glasses_ready:
    aliases: "order status | can_i_collect"
    description: "whether new spectacles have arrived"
    messages: "are my specs in | you said ten days and it's been twelve | back from the lab yet | glasses ready? | can I pick up the varifocals today"
  change_order:
    aliases: "amend | modifyPurchase"
    description: "alter spectacles that are still being made"
    messages: "can I have the tortoiseshell instead of the black I chose | add anti glare to yesterday's pair | if they're not cut yet make them thinner | change my order | drop the tint I've had second thoughts"
  repair:
    aliases: "broken specs | mend_frames"
    description: "get damaged spectacles mended"
    messages: "sat on them | the arm has come off | little screw fell out and the lens with it | need a repair | snapped at the bridge"
  adjust_fit:
    aliases: "tighten | slipping"
    description: "undamaged frames sit uncomfortably"
    messages: "they slide down my nose | pinching behind the ears | fall off when I look down | adjust the fit | leaving deep red marks"
  cant_see_in_new_pair:
    aliases: "non tolerance | recheck"
    description: "vision is poor through newly made lenses"
    messages: "the floor swims in these varifocals | my old ones were clearer | headaches ever since I collected them | new pair is blurry | I think the lenses were made up wrong"
  coatings:
    aliases: "lens extras | finishes"
    description: "information on optional lens finishes"
    messages: "is the blue light filter worth it | do you do the ones that darken outside | anything to stop steaming up | which coatings are there | what does anti glare actually do"
  flashes_floaters:
    aliases: "urgent symptoms | sudden_vision_change"
    description: "sudden visual symptoms needing urgent attention"
    messages: "a curtain has come over one eye | shower of black specks since this morning | seeing lightning at the edge | lots of new floaters | cobwebs and sparks out of nowhere"

contact_lens_by_post:
  next_box:
    aliases: "delivery date | when_shipping"
    description: "when the next supply will come"
    messages: "when are my dailies due | has this quarter's lot been posted | what date do you send them | next box? | will they be here before the 20th"
  skip_box:
    aliases: "miss one | too_many"
    description: "leave out one delivery"
    messages: "I've a drawer full don't send march | been in glasses a lot so miss one | nothing this month thanks | skip the next | hold off once I've got plenty"
  send_early:
    aliases: "running out | expedite"
    description: "bring a delivery forward"
    messages: "only three pairs to go I can't wait till the 15th | ship them now | need them sooner this time | send early please | on my last set, rush it"
  unsubscribe:
    aliases: "stop plan | cancelSubscription"
    description: "end deliveries permanently"
    messages: "had laser surgery so I'm done | going back to specs for good | close my plan | unsubscribe me | no more ever thanks"
  update_power:
    aliases: "new prescription | change_strength"
    description: "change the lens strength on the plan"
    messages: "right eye is now minus 3.25 | optician says I've gone up half a dioptre | got a new prescription to give you | update my power | make the left +2.00"
  switch_brand:
    aliases: "different lens | change_product"
    description: "move to another make or type"
    messages: "put me on acuvue instead | I'd like dailies rather than monthlies | go over to biofinity | switch me to your own brand | swap to the cheaper make"
  insert_how:
    aliases: "putting in | application_help"
    description: "how to put a lens in"
    messages: "I blink every time it gets near | it stays on my finger and won't go on the eye | do I hold the top lid | how to insert them | first day and I can't get them in"
  stuck:
    aliases: "can't remove | lost_in_eye"
    description: "a lens will not come out"
    messages: "it's slid up under my lid | been pinching for twenty minutes and it won't budge | half of it is still in there | lens stuck | feels glued to my eyeball"
  wear_limits:
    aliases: "is it ok to | safe_use"
    description: "when and how long lenses may be worn"
    messages: "can I nap in them | is sixteen hours too long | ok for swimming | daily wear limit | could I reuse a disposable tomorrow"
  faulty_batch:
    aliases: "defective | torn_in_pack"
    description: "lenses arrived defective"
    messages: "three were split in the blister | some pods have no liquid | foil was already peeled | faulty box | opened one and it was empty"

swipe_dating_app:
  who_likes_me:
    aliases: "admirers | incoming"
    description: "people who have shown interest in the user"
    messages: "has anyone swiped right on me | any new admirers | show the people who hearted my photo | who likes me | is anybody interested"
  my_likes:
    aliases: "sent | outgoing_history"
    description: "people the user has shown interest in"
    messages: "who did I swipe right on yesterday | show everyone I've hearted | did I already send one to the guy with the kayak | likes I've sent | list the ones I said yes to"
  likes_left:
    aliases: "quota | swipes_remaining"
    description: "how much of the daily allowance remains"
    messages: "how many more swipes today | am I near the cap | have I any roses to spend | likes left | is my allowance used up"
  rewind:
    aliases: "undo | take_back"
    description: "undo the last swipe"
    messages: "no no I meant right | bring her back | thumb slipped | rewind that one | passed on him by accident"
  unmatch:
    aliases: "disconnect | remove_match"
    description: "end a connection with someone"
    messages: "not feeling it with josh take him off | get rid of the chat with amy | we met and there was no spark, remove her | unmatch him | drop dan from my list"
  report_user:
    aliases: "flag | abuse"
    description: "tell moderators about bad behaviour"
    messages: "he sent explicit pictures I didn't ask for | she's asking me for money | those photos are stolen from an actor | report this guy | got threats after I said no"
  filters:
    aliases: "preferences | set_criteria"
    description: "change who is shown"
    messages: "only within ten miles | nobody under thirty | non smokers please | change my filters | show me women as well as men"
  edit_profile:
    aliases: "update bio | changePhotos"
    description: "change the user's own page"
    messages: "make the beach pic my main one | my job should say nurse | take out the line about cats | edit my profile | put my height as five nine"
  profile_tips:
    aliases: "critique | improve_my_page"
    description: "advice on making a page more appealing"
    messages: "is my bio boring | are group photos a bad idea | why does nobody pick me | tips for my profile | what should a good prompt answer say"
  snooze:
    aliases: "hide me | take_a_break"
    description: "become invisible for a while"
    messages: "I need a few weeks off but keep my chats | take me out of the stack for now | go invisible till january | snooze my account | seeing how it goes with someone so hide me"
  opener:
    aliases: "icebreaker | first_message"
    description: "help starting a conversation"
    messages: "what do I say to her first | he's into climbing give me a line | something better than hey | need an opener | just matched and my mind's blank"

couples_coaching_app:
  date_ideas:
    aliases: "things to do | plan_evening"
    description: "suggest something to do together"
    messages: "something cheap for the two of us saturday | we always just watch telly, inspire us | fun at home once the kids are down | date ideas | got a sitter and no plan"
  gift_ideas:
    aliases: "present | what_to_buy"
    description: "suggest a present for a partner"
    messages: "what do I get a man who has everything | she loves pottery and I've forty quid | something made of tin for our tenth | gift for my wife | want to wrap up something sentimental"
  apologise:
    aliases: "say sorry | make_amends"
    description: "the user was in the wrong and wants to make up"
    messages: "I said something cruel and need to fix it | forgot her birthday how do I make it right | I messed up badly | help me apologise | I embarrassed him in front of his friends and feel awful"
  forgive:
    aliases: "move past it | hurt_by_partner"
    description: "the user was wronged and wants to get past it"
    messages: "he said sorry but I'm still angry | how do I let go of what she did | I keep bringing up his lie | I want to forgive him | can't stop resenting her for last year"
  my_love_language:
    aliases: "my quiz result | own_style"
    description: "the user's own quiz result"
    messages: "what did I come out as | was I touch or quality time | show how I scored | my love language | which of the five am I"
  partner_love_language:
    aliases: "their quiz result | spouse_style"
    description: "the other person's quiz result"
    messages: "what did sam get | is she acts of service | show how he scored | my partner's love language | which of the five is my wife"
  link_partner:
    aliases: "pair | invite_other_half"
    description: "connect two accounts"
    messages: "send my husband an invite | I've got her code where does it go | get jamie on here with me | link us | join our two accounts"
  unlink_partner:
    aliases: "unpair | separateAccounts"
    description: "disconnect two accounts"
    messages: "we've split so take him off | she shouldn't see my answers any more | separate our accounts | unlink alex | remove my ex"
  chores:
    aliases: "housework split | mental_load"
    description: "sharing housework fairly"
    messages: "I do all the washing and he doesn't notice | we row about the dishes nightly | how do we divide the cleaning | chores are uneven | sick of being the only one who hoovers"
  stay_or_go:
    aliases: "doubts | should_we_break_up"
    description: "unsure whether to continue the relationship"
    messages: "how do you know when it's over | I love him but I'm not happy | is this a rough patch or the end | should I stay | keep imagining life without her and feeling relieved"
