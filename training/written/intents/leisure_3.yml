western_isles_car_ferry:
  sailings:
    aliases: "timetable | departures"
    description: "the scheduled departure times"
    messages: "when's the first boat on monday | is there anything after six in winter | sailings to the north island | how often do you go across | what's the last one back"
  disruption:
    aliases: "is_it_running | service status"
    description: "asking whether boats are delayed or called off"
    messages: "is the two o'clock still going in this swell | heard the ramp's broken, are you tied up | any disruption today | how late is she running | has tonight's boat been pulled"
  crossing_time:
    aliases: "how long | journey_length"
    description: "how long the voyage lasts"
    messages: "how long are we at sea | is it under an hour pier to pier | crossing time please | how much quicker is the catamaran | will i have long enough aboard for a nap"
  book_vehicle:
    aliases: "reserve deck space | car_booking"
    description: "Reserve space on the vehicle deck"
    messages: "one campervan and two adults on friday | i need to get a tractor over on the 9th | book my vehicle on | space for a motorbike on the noon boat please | taking the estate and a trailer across tomorrow"
  change_vehicle:
    aliases: "update_registration | different car"
    description: "the user is bringing a different vehicle from the one booked"
    messages: "we're coming in my wife's skoda now | the number plate on my ticket is wrong | change the vehicle please | it'll be the van instead of the hatchback | hire firm gave me a different one from what i told you"
  join_standby:
    aliases: "waitlist me | queue_for_space"
    description: "go on the waiting list for a full boat"
    messages: "it's full but put me down in case someone drops out | add us to the reserve queue | standby for the 10.15 please | i'll take any cancellation on saturday | waitlist the lorry"
  standby_position:
    aliases: "waitlist_status | my chances"
    description: "asking where they are on the waiting list"
    messages: "how many cars are ahead of me | have we moved up at all | what's my standby position | has a space come free for us yet | are we next in the queue"
  checkin_closes:
    aliases: "how early | latest_arrival"
    description: "how long before departure passengers must arrive"
    messages: "how early must we be at the pier | is ten minutes before cutting it fine | when does checkin close | latest i can roll up for the 7.30 | do foot passengers need to be there as soon as drivers"
  pets:
    aliases: "dogs_on_board | animals"
    description: "rules for animals on board"
    messages: "does the collie have to stay in the car | can a cat basket come into the lounge | are pets allowed | are there kennels | is my labrador ok on the outside deck"
  dangerous_goods:
    aliases: "hazardous cargo | declare_fuel"
    description: "rules for carrying fuel, gas and other hazardous loads"
    messages: "i've two propane bottles in the caravan | is a jerry can of petrol allowed | dangerous goods form | do i have to declare scuba tanks | taking fireworks over for the gala"
  seasick:
    aliases: "nausea | motion_sickness"
    description: "help with feeling ill on the water"
    messages: "i go green on boats, where should i sit | do you sell anything for queasiness | i get seasick | my son's about to throw up | which deck rolls the least"
harbour_hopper_water_bus:
  next_boat:
    aliases: "live departures | when_next"
    description: "when the next service leaves a pier"
    messages: "anything due at customs quay soon | when's the next boat | i'm on the pontoon, how long till one turns up | have i just missed it | minutes until the eastbound arrives"
  which_pier:
    aliases: "nearest_stop | where to get off"
    description: "which stop serves a place"
    messages: "where do i get off for the aquarium | closest stop to the cathedral | which pier for the market | is old dock or north steps better for the zoo | i'm going to the university, where should i hop off"
  fare:
    aliases: "ticket price | how_much"
    description: "the price of a trip"
    messages: "how much to the lighthouse | do under fives pay | what's the fare | is a return cheaper than two singles | price for going just one stop"
  buy_carnet:
    aliases: "ten trip pack | purchase_bundle"
    description: "Buy a bundle of trips"
    messages: "i'll have the ten ride pack | load twenty more crossings on | buy a carnet | sell me another book of tickets | get me the multi trip bundle"
  trips_left:
    aliases: "carnet_balance | rides remaining"
    description: "how many prepaid rides remain"
    messages: "how many of my ten have i still got | is there one more on my pass | trips left | enough rides to see me through the weekend? | is my bundle empty"
  trips_taken:
    aliases: "journey history | past_rides"
    description: "list the rides already made"
    messages: "where did i travel last week | show every time i tapped on in may | trips taken this month | did i use it on tuesday | list my past crossings"
  overcharged:
    aliases: "wrong_fare | double tap"
    description: "the user was charged too much for a ride"
    messages: "it took two rides off for one crossing | i went one stop and got billed the maximum | i've been overcharged | the reader beeped twice and i paid twice | my son was charged as an adult"
  bikes:
    aliases: "cycles on board | bring_bicycle"
    description: "whether cycles can be taken aboard"
    messages: "can i wheel my brompton on | is there a rack on deck | bikes allowed? | would a tandem fit | we're cycling, will you take us"
  charter:
    aliases: "private_hire | whole boat"
    description: "Hire an entire vessel for a private event"
    messages: "we'd like a vessel to ourselves for a fortieth | can i take one over for the office party | charter enquiry | private sunset cruise for thirty | we want to scatter dad's ashes with only family aboard"
intercity_rail_companion:
  platform:
    aliases: "which track | where_to_board"
    description: "where in the station a train leaves from"
    messages: "where does the 9.04 go from | is it 3a or 3b for york | which platform | i'm on the concourse, which way for the bristol train | do i cross the bridge for northbound"
  on_time:
    aliases: "live_running | is it late"
    description: "asking whether a train is running to schedule"
    messages: "is the 17.20 late | how far behind are we | is my train on time | we've been sat outside crewe for ages, what's the new arrival | any hold ups on the one from leeds"
  delay_repay:
    aliases: "claim compensation | late_refund"
    description: "Claim money back for a late journey"
    messages: "got in 70 minutes late and i want my money | file a claim for yesterday's shambles | delay repay for the 8.15 | you owe me for two hours stuck in a field | compensate me for monday"
  claim_status:
    aliases: "where is my compensation | track_claim"
    description: "checking on compensation already requested"
    messages: "sent the form three weeks ago and nothing | was my compensation approved | status of my claim | when will the money for that late train reach me | any progress on reference dr4471"
  compensation_rules:
    aliases: "am_i_eligible | delay policy"
    description: "asking what delays qualify for money back"
    messages: "how late does it have to be before you pay out | do strikes count | what are the compensation rules | is it half back at thirty minutes | would a season ticket holder qualify"
  reserve_seat:
    aliases: "seat booking | get_a_seat"
    description: "the user wants an allocated place"
    messages: "a window facing forward please | don't want to stand all the way to glasgow, save me something | reserve a seat | four round a table on the 11.30 | put me in the quiet coach"
  seat_taken:
    aliases: "someone_in_my_seat | reservation dispute"
    description: "another passenger is in the user's reserved place"
    messages: "there's a man in 42c and he won't shift | my seat's taken | two of us have the same reservation | a family has spread out where i'm booked | she says the labels don't count today and won't get up"
  ticket_validity:
    aliases: "can i use it | restrictions"
    description: "which trains a ticket may be used on"
    messages: "can i get the 16.45 with an off peak | am i allowed to break the journey at derby | is my ticket valid via reading | is the return half still good next week | does an advance work on an earlier one"
  change_ticket:
    aliases: "amend_journey | rebook"
    description: "Move a booking to another train"
    messages: "switch me to the later one | i need to go thursday instead | change my ticket | meeting's overrun, rebook me for seven | make the return a day earlier"
  engineering_works:
    aliases: "planned closures | replacement_bus"
    description: "planned line closures"
    messages: "is it buses again on sunday | will the line be shut over easter | any engineering works next month | when are they digging up the track at rugby | how many weekends is the tunnel closed for"
valley_steam_railway:
  which_loco:
    aliases: "engine roster | whats_running"
    description: "which engine is hauling on a given day"
    messages: "is it steam or diesel on saturday | what's pulling the 11.15 | which loco is out today | will the green tank engine be working when we come | roster for the gala"
  loco_history:
    aliases: "about the engine | engine_facts"
    description: "the background of an engine"
    messages: "when was the black five built | where did she work before you got her | history of this loco | was number 7 rescued from the scrapyard | who designed the little saddle tank"
  restoration:
    aliases: "overhaul_progress | workshop news"
    description: "how the rebuilding of an engine is going"
    messages: "is the boiler back on the frames yet | when will the duchess steam again | restoration update | how's the overhaul coming along | did they finish retubing her"
  donate:
    aliases: "give money | support_us"
    description: "Give money to the railway"
    messages: "here's fifty towards the new firebox | i'd like to sponsor a sleeper | how can i donate | put me down for a tenner a month | want to chip in to the viaduct appeal"
  footplate:
    aliases: "driver experience | drive_a_train"
    description: "book a session at the controls of an engine"
    messages: "my husband's always dreamed of driving one | can i pay to shovel coal and blow the whistle | book a footplate day | i want a go at the regulator | a morning in the cab for dad's seventieth"
  santa_special:
    aliases: "christmas_trains | festive trips"
    description: "the Christmas trips for children"
    messages: "is father christmas riding again this year | the december one with the elves, four places | santa special dates | does each child get a present on the festive run | anything on christmas eve for the little ones"
  redeem_voucher:
    aliases: "use gift code | spend_voucher"
    description: "the user wants to use a gift voucher"
    messages: "i was given a ride for my birthday and want to use it | my code is STEAM482, apply it | redeem a voucher | pay with the certificate my kids sent | cashing in my present for sunday"
  buy_voucher:
    aliases: "gift_certificate | give as present"
    description: "Purchase a gift voucher"
    messages: "i'd like to give my parents a trip, date left open | post a forty pound gift card to my uncle | buy a voucher | something i can put in an envelope for a train mad friend | one open certificate for two, as a present"
  voucher_expiry:
    aliases: "still valid | use_by"
    description: "asking how long a gift voucher lasts"
    messages: "found a gift certificate from two years ago, is it any good | how long has she got to use her present | when does my voucher expire | will the code still work next summer | is there a use by date on these"
  lineside_fire:
    aliases: "report smoke | embankment_burning"
    description: "reporting a blaze beside the track"
    messages: "the embankment's alight behind my house | sparks from your engine have caught the hedge | fire by the crossing | grass is smouldering near the tunnel mouth | flames in the field where the train just passed"
eagle_peak_ski_resort:
  lifts:
    aliases: "lift_status | whats turning"
    description: "which lifts are operating"
    messages: "is the gondola going | has the top chair come off wind hold | which lifts are open | t bar running yet | why's the cable car stopped"
  pistes:
    aliases: "open runs | trail_report"
    description: "which slopes are open and groomed"
    messages: "can you ski all the way down to the village | which blacks got groomed overnight | piste report | is the long blue still roped off | are the back bowls open"
  avalanche:
    aliases: "off_piste_risk | danger level"
    description: "the risk of snow slides away from marked runs"
    messages: "is the snowpack stable on north faces | what's the danger out of five beyond the ropes | avalanche bulletin | any wind slab in the couloir | has anything slid in the backcountry today"
  buy_pass:
    aliases: "lift ticket | purchase_skipass"
    description: "Purchase access to the lifts"
    messages: "six days for two adults | i'll take an afternoon ticket | buy a pass | sort the family out for the whole mountain tomorrow | one beginner area only please"
  pass_prices:
    aliases: "rates | ticket_cost"
    description: "what lift access costs"
    messages: "how much is a half day | do over seventies ski free | pass prices | is it cheaper in january | what would a week come to for a teenager"
  pass_refund:
    aliases: "money_back | unused days"
    description: "the user wants money back for unused days"
    messages: "did my knee on day two, can i get the rest back | everything was shut so i want reimbursing | refund my pass | we're leaving early with three days paid for | been in bed with flu and never used it"
  pass_not_working:
    aliases: "gate rejects me | turnstile_error"
    description: "the gates will not accept the user's pass"
    messages: "the turnstile won't let me through | it beeps red at every gate | my pass isn't working | reader says expired but i paid till friday | tried every pocket and the barrier stays shut"
  patrol:
    aliases: "accident | slope_emergency"
    description: "Summon help for someone hurt on the mountain"
    messages: "skier down by marker 14 not moving | i think my leg's broken | get patrol | bad collision under the chair | we need a sled for my wife"
  my_stats:
    aliases: "vertical | day_summary"
    description: "how much the user has skied"
    messages: "how much vertical did i do | how many laps was that today | show my stats | kilometres covered this week | did i beat yesterday"
  shuttle:
    aliases: "ski_bus | village transport"
    description: "the free bus around the resort"
    messages: "when's the next bus to the base station | is there a ride from the lower village | shuttle times | don't want to walk back in these boots | where does the free minibus pick up"
powder_hut_ski_hire_and_school:
  rent:
    aliases: "hire_equipment | get skis"
    description: "hire skis or a snowboard"
    messages: "skis boots and poles for five days | i need a board from monday | rent a helmet | haven't brought any kit, set me up | two junior packages please"
  swap_gear:
    aliases: "exchange | different_pair"
    description: "Exchange hired equipment for something else"
    messages: "these boots are killing me, i want the next size | can i trade my skis for a board tomorrow | swap my poles | give me something wider than the pair i've got | this helmet wobbles, got another"
  return_gear:
    aliases: "drop off | hand_back"
    description: "how to give hired equipment back"
    messages: "we're done, where do the skis go | can i leave them at the top station on my last day | returning our gear | what time must it all be back | shop's shut and we leave at dawn with your boots still here"
  ski_length:
    aliases: "what_size | sizing advice"
    description: "advice on how long skis should be"
    messages: "i'm 175 and 70 kilos, what should i be on | should they come up to my chin or my nose | what length for a beginner | are 180s too much for me | how many cm for an eight year old"
  wax:
    aliases: "tune up | service_skis"
    description: "have the user's own equipment serviced"
    messages: "my bases are dry and i stick on the flats | can you do my edges overnight | hot wax please | hit a rock and there's a gouge to fill | my own board needs a full tune"
  which_level:
    aliases: "ability_group | assess me"
    description: "work out which class suits the user's ability"
    messages: "i can snowplough but not parallel, where do i belong | does two weeks on blues make me intermediate | which level am i | haven't skied in twenty years, beginners or not | she's got her second star, what group is that"
  book_instructor:
    aliases: "private lesson | get_coaching"
    description: "Arrange tuition"
    messages: "two hours one to one tomorrow | i want someone to teach me moguls | book an instructor | sign both kids up for mornings | a private for my nervous husband please"
  meeting_point:
    aliases: "where_to_meet | lesson location"
    description: "where a lesson starts"
    messages: "where do we find our teacher | is it the flags at the bottom or mid station | meeting point for group c | where do i drop the kids at nine | i'm by the magic carpet and can't see any red jackets"
  running_late:
    aliases: "wait for me | delayed"
    description: "the user will not reach the lesson on time"
    messages: "stuck in the gondola queue, tell marco ten minutes | we overslept, don't set off without us | running late sorry | still wrestling the kids into boots, be there by quarter past | took a wrong turn and won't make the start"
  child_progress:
    aliases: "how_is_my_kid_doing | report card"
    description: "a parent asks how their child is getting on"
    messages: "how did ella get on today | can he stop by himself yet | my child's progress | is she on course for her badge | what does the teacher make of the twins"
lingua_house_evening_school:
  placement_test:
    aliases: "assess my level | level_check"
    description: "take a test to find the right class"
    messages: "no idea if i'm a2 or b1, can you assess me | i did french at school and want to see what's left | start the placement test | quiz me so you know where to put me | how good is my german really"
  my_level:
    aliases: "placement_result | what did i get"
    description: "the level the school has on record for the student"
    messages: "what did i score on the entry quiz | have you got me down as b2 | what's my level | which band did the assessor put me in | remind me how i was graded"
  change_level:
    aliases: "move up or down | switch_group"
    description: "the student wants an easier or harder class"
    messages: "i'm bored stiff, move me up | everyone's miles ahead of me and i want an easier group | change my level | we're doing colours again and i can read novels | could i drop back to elementary"
  languages:
    aliases: "what do you teach | course_list"
    description: "which languages are taught"
    messages: "do you do korean | anything for portuguese | what languages are offered | is there sign as well as spoken | i was hoping for welsh or gaelic"
  homework:
    aliases: "assignment | what_was_set"
    description: "Show the work set for next time"
    messages: "what did she set for thursday | which exercises are we meant to do | any homework | was it page 40 or 42 | how many words is the essay supposed to be"
  hand_in:
    aliases: "submit_homework | upload work"
    description: "submit finished work"
    messages: "here's my essay | attaching the listening worksheet | i want to hand in my work | finished, please pass it to señora ruiz | uploading my recording now"
  extension:
    aliases: "more_time | late submission"
    description: "asking for more time on an assignment"
    messages: "could i have till monday for the essay | there's no way it'll be done tonight | i need an extension | been ill, can the deadline slide | two more days please"
  exam_dates:
    aliases: "when is the exam | sittings"
    description: "when official exams are held"
    messages: "when's the next delf | is there a jlpt sitting in december | exam dates | what day is the oral | how soon could one sit the b2"
  exam_register:
    aliases: "enter_exam | sign up for test"
    description: "Enter the student for an official exam"
    messages: "put me in for the june dele | i'm ready, enter me for c1 | register me for the exam | i'll sit the goethe one in spring | add my name to the hsk candidates"
  certificate:
    aliases: "proof of study | diploma_copy"
    description: "the student needs a document proving their study"
    messages: "the university wants proof i completed b2 | can i get something stamped saying i attended | send my certificate | need a letter showing my hours | lost my diploma, could you print another"
parla_online_italian_tutors:
  trial:
    aliases: "free_taster | sample lesson"
    description: "try a first lesson before paying"
    messages: "can i have a go before committing | is the first one free | book a trial | i'd like a taster to see if it's for me | not paying until i've sampled it"
  my_tutor:
    aliases: "teacher profile | who_teaches_me"
    description: "information about the student's teacher"
    messages: "who have i been matched with | is giulia a native speaker | tell me about my tutor | what qualifications does he have | which part of italy is she from"
  switch_tutor:
    aliases: "new teacher | change_teacher"
    description: "Ask for a different teacher"
    messages: "paolo and i just don't click | i'd prefer a woman | switch my tutor | give me somebody stricter | she talks the entire hour, who else is there"
  become_tutor:
    aliases: "teach_with_us | apply to teach"
    description: "the user wants to teach for the school"
    messages: "i'm from bologna and would like to give lessons | are you hiring | how do i become a tutor | ten years in classrooms, where do i send my cv | can i take on students through you"
  credits:
    aliases: "lessons remaining | hours_left"
    description: "how many prepaid lessons remain"
    messages: "how many sessions have i still got | is my pack nearly used up | how many credits | enough hours to last till june? | was that my final paid one"
  buy_credits:
    aliases: "top_up | more lessons"
    description: "purchase more lessons"
    messages: "another ten hours please | i'll take the big bundle | buy five credits | ran out, load me up again | same pack as last time"
  pause:
    aliases: "freeze account | take_a_break"
    description: "stop lessons for a while and return later"
    messages: "i need august off | freeze everything until the baby's sleeping | pause my plan | too busy for now but back in the new year | put me on ice for six weeks"
  quit:
    aliases: "close_account | stop for good"
    description: "End lessons permanently"
    messages: "i'm giving up italian | close my account | i quit | got what i needed and won't be back | end the subscription for good"
  cant_connect:
    aliases: "video problem | tech_issue"
    description: "the online classroom is not working"
    messages: "she can see me but can't hear me | the link just spins | can't connect | black screen where the teacher should be | it keeps kicking me out of the room"
  grammar:
    aliases: "explain_rule | why is it"
    description: "a question about how the language works"
    messages: "when is it essere and when avere | why lo and not il before zaino | grammar question about plurals | the subjunctive makes no sense to me | do adjectives go before or after"
  correct_me:
    aliases: "check my sentence | proofread"
    description: "Check something the student wrote"
    messages: "is io ho andato right | find the slips in this paragraph | correct this please | i wrote la problema è grande, any good | look over my note to my neighbour before i post it"
threadwise_personal_stylist:
  what_to_wear:
    aliases: "outfit for occasion | dress_me"
    description: "suggest an outfit for an occasion"
    messages: "job interview at a law firm tomorrow, help | meeting his parents on sunday and i need an outfit | what do i wear to a christening | first date at a bowling alley | dress me for a gallery opening"
  goes_with:
    aliases: "pairing | match_item"
    description: "what to pair with one particular garment"
    messages: "which shoes for a mustard skirt | i've a green velvet blazer and no idea about the bottom half | what goes with grey cords | tie for a pink shirt | how would you style these red boots"
  rate_outfit:
    aliases: "how do i look | feedback"
    description: "the user wants an opinion on what they have put together"
    messages: "be honest, is this too much | navy suit, brown brogues, white tee, thoughts | rate my outfit | can i leave the house like this | marks out of ten for the double denim"
  dress_code_meaning:
    aliases: "decode_invitation | what is black tie"
    description: "Explain a dress code term"
    messages: "what counts as smart casual | how is white tie different from black | meaning of this dress code | invite says lounge suits and i'm picturing pyjamas | define cocktail attire"
  my_colours:
    aliases: "palette | colour_analysis"
    description: "which shades flatter the user"
    messages: "red hair and freckles, what shades suit me | am i an autumn or a winter | find my colours | does beige wash me out | gold or silver against olive skin"
  body_shape:
    aliases: "flattering cuts | figure_advice"
    description: "which cuts suit the user's build"
    messages: "broad shoulders and no hips, what works | how do i make short legs look longer | jeans for my body shape | i carry it all round the middle | best jackets for a very tall thin man"
  trends:
    aliases: "whats_in | this season"
    description: "what is fashionable now"
    messages: "are skinny jeans over | what's everyone in this autumn | latest trends | have ballet flats come back | what was big on the catwalks"
  wardrobe:
    aliases: "my clothes | closet_list"
    description: "Show the clothes the user owns"
    messages: "how many white shirts do i own | show me all my coats | open my wardrobe | have i already got a black belt | list my knitwear"
  add_item:
    aliases: "new purchase | log_garment"
    description: "record a newly acquired garment"
    messages: "just bought a camel trench | got loafers for my birthday, put them in | add this item | log one striped jumper | new in my closet, a silk scarf"
  remove_item:
    aliases: "delete_garment | got rid of it"
    description: "the user no longer owns a garment"
    messages: "gave the blue parka to charity | those heels are sold, take them off | remove the linen shirt | moths got the cardigan so it's in the bin | i don't have the leather skirt any more"
  last_worn:
    aliases: "wear history | when_did_i"
    description: "asking when something was previously worn"
    messages: "when did i have the green dress on | did they see me in this at the previous party | when was the tweed last worn | has that jumpsuit been out since spring | what was i in on friday"
cutter_and_cloth_menswear_advisor:
  how_to_measure:
    aliases: "measuring guide | tape_help"
    description: "how to take body measurements"
    messages: "where does the tape go for the chest | is inside leg from the crotch to the floor | how do i measure my neck | should i breathe in when doing my waist | can i do my own shoulders without a helper"
  my_measurements:
    aliases: "sizes_on_file | saved sizes"
    description: "Show the sizes kept on file"
    messages: "what collar have you got for me | remind me of my inside leg | show my measurements | what chest did the tailor write down | which numbers did you use last time"
  update_measurements:
    aliases: "change sizes | edit_profile"
    description: "change the sizes kept on file"
    messages: "i'm a 36 waist these days | been lifting, put the chest up two inches | update my measurements | sleeve should say 34 not 33 | make the collar sixteen and a half from now on"
  fit_check:
    aliases: "does it fit | too_tight"
    description: "the user asks whether a garment sits properly"
    messages: "it pulls into an x when i button it, is that normal | how much cuff should be showing | does this fit | the trousers bunch on my shoes, too long? | there's a gap behind my neck in this jacket"
  cloth:
    aliases: "fabric_advice | which material"
    description: "advice on choosing a material"
    messages: "linen or fresco for the heat | what does super 120s mean | which cloth wears hardest | i want something that won't crease | is flannel too heavy for the office"
  swatches:
    aliases: "send samples | order_samples"
    description: "Have fabric samples posted"
    messages: "post me a few bits of the navy ones | i'd like to feel the tweed at home first | send swatches | can i get a cutting of the herringbone | mail me three greys to compare"
  knots:
    aliases: "how_to_tie | necktie help"
    description: "instructions for tying neckwear"
    messages: "talk me through a half windsor | never done a real bow tie and the dinner's in an hour | easiest knot | how do i get the dimple | the thin end always comes out longer"
  etiquette:
    aliases: "style rules | is_it_done"
    description: "the traditional conventions of wearing a suit"
    messages: "do i leave the bottom button undone | is a belt with braces a sin | hat etiquette | must the pocket square differ from the tie | should a gentleman unbutton when he sits"
  hire_suit:
    aliases: "rent formalwear | tux_rental"
    description: "rent formal clothes for one occasion"
    messages: "need a tux for one night only | five sets of tails for the ushers, to bring back after | hire a suit | can i rent a kilt | don't want to own a dinner jacket, just borrow one"
  commission_suit:
    aliases: "bespoke order | made_to_measure"
    description: "the user wants a suit made for them"
    messages: "make me a three piece in charcoal | i'm ready to go bespoke | i'd like to commission a suit | have your tailor cut me a double breasted | nothing off the peg works so let's do one from scratch"
freshfold_laundry_pickup:
  schedule_pickup:
    aliases: "collect my washing | new_order"
    description: "Arrange for dirty laundry to be collected"
    messages: "two bags ready, come tomorrow morning | the basket's overflowing, send someone | schedule a pickup | can you fetch ten shirts from my office | i've a duvet for you to take away"
  move_pickup:
    aliases: "reschedule | change_slot"
    description: "change the time of a collection"
    messages: "i won't be in at six, make it eight | can the driver come wednesday instead | move my pickup | bags aren't ready, push it a day | any chance of earlier than we agreed"
  cancel_pickup:
    aliases: "dont come | call_off"
    description: "the user no longer wants a collection"
    messages: "my machine's fixed so don't bother coming | scrap tomorrow | cancel the pickup | did it all at mum's in the end | tell the driver there's nothing to collect"
  where_is_it:
    aliases: "order_status | track laundry"
    description: "asking how far along an order is"
    messages: "are my shirts done | has the van left with my stuff | where's my washing | you took it monday and i'm out of socks | is order 5512 still being pressed"
  turnaround:
    aliases: "how fast | service_speed"
    description: "how long the service usually takes"
    messages: "do you do same day | how many days for curtains normally | what's your turnaround | if i sent a suit tonight would i have it by friday | is leather slower"
  prices:
    aliases: "rates | how_much"
    description: "what cleaning costs"
    messages: "how much for a king size duvet | is it by the kilo | price list | what would five shirts come to | is ironing extra"
  preferences:
    aliases: "my wash settings | view_instructions"
    description: "show the washing instructions on file"
    messages: "which detergent have you got me down for | am i set to hangers or folded | show my preferences | did i ever ask for starch | what temperature do you do mine at"
  set_preferences:
    aliases: "change_instructions | special requests"
    description: "Change how the user's laundry is done"
    messages: "unscented from now on | never tumble my jeans | change my preferences | heavy starch on the collars please | stop using softener, it makes me itch"
  missing_item:
    aliases: "not returned | short_order"
    description: "something did not come back"
    messages: "sent six shirts and got five | my grey hoodie isn't in the bag | an item's missing | only one pillowcase came home | the suit's here but not its trousers"
  not_mine:
    aliases: "wrong_item | someone elses"
    description: "the user received another customer's clothes"
    messages: "there's a stranger's bra in my bag | i've never seen this rugby top before | these aren't mine | we got baby clothes and have no baby | the tag on this coat says henderson and i'm lopez"
  damage_claim:
    aliases: "ruined garment | report_damage"
    description: "a garment came back spoiled"
    messages: "my cashmere would now fit a doll | there's an iron shaped scorch on the sleeve | i want to claim for damage | all my whites came back pink | you've melted the buttons"
washday_garment_care_coach:
  stain:
    aliases: "get it out | spot_removal"
    description: "how to remove a mark from fabric"
    messages: "red wine all down my white shirt | what shifts biro | grass stain on cricket trousers | candle wax on the tablecloth | nosebleed on the pillowcase, help"
  symbols:
    aliases: "care_label | what does this icon mean"
    description: "Explain an icon on a care label"
    messages: "what's the triangle with a cross | circle with a p in it | explain these symbols | the tag has a tub with two lines under | square with a dot inside a ring"
  which_cycle:
    aliases: "wash settings | temperature"
    description: "which machine programme to use"
    messages: "thirty or sixty for towels | what do i turn the dial to for silk | which cycle for trainers | how fast a spin for wool | is the quick programme enough for bedding"
  can_i_mix:
    aliases: "sorting | wash_together"
    description: "whether things can share a load"
    messages: "can new jeans go in with beige | is a striped top a light or a dark | ok to mix towels and sheets | do i really need to separate reds | gym kit with baby things, yes or no"
  dosage:
    aliases: "how_much_detergent | powder amount"
    description: "how much detergent to use"
    messages: "one pod or two | how many scoops in a hard water area | dosage for a half load | do i fill the cap to the top | am i putting in too much powder"
  drying:
    aliases: "tumble or hang | how_to_dry"
    description: "the best way to dry something"
    messages: "can a down jacket be tumbled | should a wet jumper hang or lie flat | drying sheets in a tiny flat | is the radiator bad for damp jeans | peg shirts by the hem or the shoulders"
  ironing:
    aliases: "creases | pressing_tips"
    description: "how to get creases out"
    messages: "collar first or sleeves | how do i press pleats | ironing linen | my dress came out of the case all crumpled | can you steam velvet"
  unshrink:
    aliases: "shrunk it | stretch_back"
    description: "rescue a garment that has become smaller"
    messages: "my jumper came out child sized | trousers are two inches shorter than they went in | can you unshrink wool | does the conditioner soak really stretch things back | boiled his favourite cardigan and now it won't go on him"
  smell:
    aliases: "odour | musty_clothes"
    description: "get rid of odours in clothing"
    messages: "gym tops still stink after washing | this vintage coat reeks of mothballs | towels smell sour | how do i get bonfire out of a fleece | everything's musty from the cellar"
  machine_fault:
    aliases: "washer broken | error_code"
    description: "the washer is not working properly"
    messages: "drum's full of water and won't drain | it's flashing e18 | my machine has a fault | bangs like mad and walks across the floor | door's locked with my clothes inside"
  clean_machine:
    aliases: "washer_maintenance | descale"
    description: "Explain routine upkeep of the washer"
    messages: "how often should i descale | how do i wipe out the rubber seal | best way to clean the machine | is an empty hot run once a month worth it | how does the soap drawer come out for a scrub"
brightnest_housekeeping_agency:
  book_regular:
    aliases: "weekly cleaner | recurring_visit"
    description: "set up a repeating clean"
    messages: "i'd like someone every tuesday | three hours a fortnight, ongoing | book a regular cleaner | we can't keep on top of the house and want weekly help | start me on mondays and thursdays"
  deep_clean:
    aliases: "one_off | end of tenancy"
    description: "Book a single very thorough clean"
    messages: "moving out friday and need the deposit back | builders have left dust on everything | one deep clean please | just once, top to bottom, before the in laws land | the flat's been empty a year and needs blitzing"
  skip_visit:
    aliases: "miss one | not_this_week"
    description: "leave out one visit and keep the rest"
    messages: "not this week, we've all got flu | decorators are in on the 12th so leave that one | skip the next visit | no need tomorrow, back to normal after | give christmas week a miss"
  end_service:
    aliases: "cancel_contract | stop coming"
    description: "stop all future visits"
    messages: "we're moving away so that's it | can't afford it any longer | end my service | i'll be doing my own housework from now on | please take this as our notice"
  whos_coming:
    aliases: "assigned cleaner | my_cleaner"
    description: "asking which cleaner will attend"
    messages: "is it maria again this week | what's the name of the person i should expect | who's coming tomorrow | will it be a stand in while ana's away | is it one lady or a pair"
  eta:
    aliases: "arrival_time | on the way"
    description: "asking when today's cleaner will arrive"
    messages: "it's ten past and nobody's here | is she on her way | eta please | have i got time to pop out before they turn up | how far off is he"
  whats_included:
    aliases: "scope | do_you_do"
    description: "which chores a standard visit covers"
    messages: "do they do inside the fridge | is changing beds part of it | what's included | are windows normally covered | would ironing count as standard"
  add_task:
    aliases: "extra job | special_request"
    description: "Ask for a particular chore on the next visit"
    messages: "have her do the oven this time | please strip the spare bed on thursday | add a task | the skirting boards need a wipe tomorrow | ask him to tackle the shower grout"
  entry_instructions:
    aliases: "keys | how_to_get_in"
    description: "the user explains how to get into the home"
    messages: "key's under the blue pot | the neighbour at number 9 will let her in | new entry instructions, use the side gate | buzz flat 4 and the porter will open up | i'll leave the back door on the latch"
  poor_job:
    aliases: "quality complaint | reclean"
    description: "a complaint that the home was not cleaned well"
    messages: "there's still hair in the bath | nobody hoovered upstairs | really poor job today | mirrors are smearier than before | i can write my name in the dust on the shelf"
  breakage:
    aliases: "cleaner_broke_something | damage"
    description: "reporting that something was damaged during a visit"
    messages: "came home to my vase in pieces | she's scratched the hob | i need to report a breakage | bleach mark on the carpet that wasn't there this morning | the blind's been pulled off the wall"
