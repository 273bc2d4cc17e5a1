regional_water_company:
  no_water:
    aliases: "supply_off | dry taps"
    description: "nothing is coming out of the taps"
    messages: "taps are dry | turned on the shower and got only a gurgle | the whole street has nothing since six | we have no water | toilet won't refill and the kitchen's not running either"
  pressure:
    aliases: "weak flow | low_pressure"
    description: "the supply runs but weakly"
    messages: "it's just a trickle upstairs | takes half an hour to fill the bath | shower has gone feeble this week | pressure's dropped | hose barely dribbles"
  quality:
    aliases: "discoloured | taste_smell"
    description: "the user reports odd colour, taste or smell"
    messages: "it's coming out brown | tastes like a swimming pool | there are black bits in my glass | worried about the quality today | why is it milky all of a sudden"
  hardness:
    aliases: "limescale | mineral_level"
    description: "asking about the mineral content in their area"
    messages: "what salt setting should the dishwasher be on here | is this a chalky area | how much calcium is in our supply | hardness for my postcode | would I need a softener in this town"
  report_leak:
    aliases: "burst main | pipe_burst"
    description: "Tell the company about escaping water."
    messages: "there's a fountain in the middle of park road | pavement's been wet for days with no rain | it's bubbling up round the stopcock cover | reporting a leak | a main has gone outside the school"
  leak_advice:
    aliases: "how_to_check | find a drip"
    description: "tips on detecting or preventing leaks at home"
    messages: "how can I tell if my toilet is losing water | best way to stop pipes bursting in a frost | is there a trick for finding hidden drips | any advice on spotting leaks | should I lag the outside tap"
  sewer:
    aliases: "blocked_drain | wastewater"
    description: "foul drains blocked or overflowing"
    messages: "manhole is overflowing with toilet paper | foul stuff is backing up into the yard | awful stink from the drains | sewer's blocked | everything we flush comes up in next door's garden"
  get_meter:
    aliases: "meter install | switch_to_measured"
    description: "have a meter fitted"
    messages: "I live alone and would rather pay for what I use | take me off the flat rate | can you fit one of those measuring things | I'd like a meter | want to be charged by volume from now on"
  meter_location:
    aliases: "where_is_it | find meter"
    description: "where the existing meter is"
    messages: "is the dial under the sink or out in the street | just moved in and can't find the thing I'm meant to read | which lid in the pavement is mine | where's my meter | where did your fitter put it"
  hosepipe_ban:
    aliases: "drought rules | restrictions"
    description: "what is allowed during a shortage"
    messages: "can I fill the paddling pool | are sprinklers allowed at the moment | may I jet wash the patio in the drought | is the ban still on | does new turf get an exception"

power_grid_operator:
  outage:
    aliases: "blackout | report_power_cut"
    description: "report that the electricity is off"
    messages: "everything just went dark | no lights in the whole village | fuses are fine but nothing works | there's an outage on hill street | heard a bang and lost all electric"
  restore_eta:
    aliases: "back on when | how_much_longer"
    description: "asking when supply will return"
    messages: "how much longer will we be in the dark | will it be back before bedtime | have the crew said when they'll finish | eta please | you told us 4pm, what's the new estimate"
  planned_works:
    aliases: "scheduled_shutdown | maintenance"
    description: "upcoming deliberate interruptions"
    messages: "are you switching us off next week | got a card about the 18th, is that still happening | any shutdowns coming up for my road | list planned works | will maintenance affect us this month"
  line_down:
    aliases: "danger | fallen_cable"
    description: "a damaged cable or pole is a hazard"
    messages: "wire lying across the lane and sparking | tractor hit the pole and it's snapped | live cable hanging at head height | there's a line down | storm brought the overheads into our pond"
  tree_trim:
    aliases: "vegetation | cut branches"
    description: "Cut back growth near overhead wires."
    messages: "our oak is growing into the wires | ivy has climbed right up your pole | branches brush the cables when it's windy | can you trim the tree | leylandii getting close to the overheads"
  compensation:
    aliases: "claim_losses | payout"
    description: "the user wants money after a long interruption"
    messages: "three days off and a freezer full ruined, who pays | the surge killed my tv and I want it replaced | am I due something for 30 hours without supply | claim compensation | my salon lost a day's takings because of you"
  new_connection:
    aliases: "hook up | connect_property"
    description: "order a supply to a place that has none"
    messages: "we're building a house and need electric brought to the plot | please run a cable to my barn | get the new workshop on the grid | apply for a connection | site needs a temporary supply from may"
  connection_cost:
    aliases: "quote | how_much_to_connect"
    description: "the price of getting a supply installed"
    messages: "roughly what would 80 metres of cable to a plot set me back | is three phase a lot dearer | ballpark for hooking up a barn | cost of a connection | is it cheaper if I dig the trench"
  psr:
    aliases: "priority_register | vulnerable customer"
    description: "join the list of people who get extra help in a cut"
    messages: "my husband relies on an oxygen machine | I'm 88 and alone, put me down for extra help | we do dialysis at home so you should know about us | add me to the psr | my insulin has to stay cold, can you flag our house"
  solar_export:
    aliases: "register generation | feed_in"
    description: "connect home generation to the network"
    messages: "putting 12 panels on the roof and need your sign off | I want to feed my surplus into the grid | installer says you must approve the inverter | solar export form | notifying you of a small wind turbine"

prepay_gas_supplier:
  top_up:
    aliases: "add_credit | load meter"
    description: "put money on the meter"
    messages: "stick twenty on please | add a tenner to the gas | I want to buy 35 worth | top up | load fifteen quid before it runs out"
  top_up_missing:
    aliases: "not credited | failed_vend"
    description: "money was paid but has not reached the meter"
    messages: "paid 20 an hour ago and the display hasn't changed | shop took my cash but nothing went on | I have the receipt yet it still reads zero | my top up is missing | bought some on the app and it never showed"
  outlets:
    aliases: "where_to_pay | nearest shop"
    description: "shops that sell credit"
    messages: "where can I put cash on round here | does the corner shop do it | anywhere open late that takes the key | nearest outlets | is there a paypoint near the station"
  credit_left:
    aliases: "remaining | whats_on_meter"
    description: "how much is still on the meter"
    messages: "am I about to run out | how much is on there now | have I got enough for the weekend | credit left | what's remaining after this morning"
  usage:
    aliases: "consumption | spent_so_far"
    description: "the user asks how much gas they have burned"
    messages: "what did we get through last week | how many kwh in january | am I burning more than last winter | show usage | what did yesterday's heating come to"
  emergency_credit:
    aliases: "iou | tide me over"
    description: "Lend a little so that the supply stays on."
    messages: "I'm skint until friday and the kids are cold | can you lend me a fiver of gas | it's about to cut off and I have no money | turn on emergency credit | need something to tide us over"
  smell_gas:
    aliases: "leak | safety_emergency"
    description: "a suspected gas escape"
    messages: "rotten egg stink in the hall | there's hissing from the pipe by the cooker | drilled through a pipe and feel dizzy | I can smell gas | strong whiff near the boiler cupboard"
  tariff:
    aliases: "my rates | unit_price"
    description: "see the current prices"
    messages: "what do I pay per unit | how much is the daily standing charge | which plan am I on | show my tariff | what are my rates since april"
  change_tariff:
    aliases: "switch_plan | new deal"
    description: "move to a different price plan"
    messages: "put me on the fixed one | I want the deal with no standing charge | move me to something cheaper | change my tariff | I'll take the green plan instead"

district_heating_network:
  no_heat:
    aliases: "cold radiators | breakdown"
    description: "the home is not getting warm"
    messages: "radiators are stone cold | flat is 11 degrees with everything on full | we're sitting in coats, nothing's coming through | no heat since last night | underfloor has stopped warming up"
  hot_water:
    aliases: "cold_taps | dhw fault"
    description: "the taps or shower run cold"
    messages: "shower is freezing though the rooms are warm | tap never gets past lukewarm | had to boil a kettle to wash up | no hot water | bath goes icy after a minute"
  noise:
    aliases: "banging pipes | loud_unit"
    description: "the system makes unwanted sounds"
    messages: "pipes clank all night | the box in the cupboard is whining | constant humming keeps me awake | weird noise from the unit | there's a ticking and knocking behind the wall"
  controls_howto:
    aliases: "thermostat help | using_programmer"
    description: "instructions for operating the controls"
    messages: "what do the numbers on the valve mean | how do I make it come on by itself in the morning | what's the snowflake button for | explain the controls | which way do I turn the dial for warmer"
  season_start:
    aliases: "switch_on_date | when heating begins"
    description: "asking when the building's heating is turned on for the year"
    messages: "when does the block get switched on for winter | is it october first again | what date do you fire up the plant | when does the season start | which week does summer mode end"
  book_service:
    aliases: "annual check | hiu_inspection"
    description: "Arrange the routine inspection."
    messages: "my yearly check is due | got a letter saying the unit needs looking over, tuesday suits | send someone for the routine inspection | book a service | it's been two years since anyone maintained it"
  cancel_service:
    aliases: "call_off_visit | don't come"
    description: "call off a booked inspection"
    messages: "nobody will be home so scrap thursday | tell the engineer not to come | I don't want the inspection after all | cancel the service visit | take tomorrow's check out of the diary"
  engineer_eta:
    aliases: "where is he | arrival_time"
    description: "the user wants to know when today's technician will turn up"
    messages: "slot was 8 to 12 and nobody's knocked | is your guy on his way | am I next on the round | engineer eta | have I time to pop out before they get here"
  submit_reading:
    aliases: "meter read | send_figures"
    description: "give the number on the heat meter"
    messages: "display says 04417 | it's on 12.86 mwh today | here's this month's figure, 9032 | submit a reading | you estimated but the real number is 5120"

kerbside_bin_collections:
  bin_day:
    aliases: "schedule | next_pickup"
    description: "when the next collection is"
    messages: "when do you come to ash grove | is it recycling or rubbish this week | do I put it out tonight | what's my bin day | are the rounds different over easter"
  missed:
    aliases: "not_emptied | skipped us"
    description: "the crew did not empty the bin"
    messages: "lorry drove straight past | it was out by six and it's still full | everyone else's got done but not ours | you missed me | nobody came yesterday"
  which_bin:
    aliases: "sorting | what_goes_where"
    description: "asking where an item should be put"
    messages: "can greasy pizza boxes be recycled | where do yoghurt pots go | is foil blue or black | which bin for nappies | what do I do with shredded paper"
  replace_bin:
    aliases: "damaged | stolen_wheelie"
    description: "Supply a new container for a broken or vanished one."
    messages: "the lid has snapped off | someone's nicked our wheelie | it fell in the back of the truck | replace my bin | wheel came off and the side is split"
  bigger_bin:
    aliases: "extra capacity | upsize"
    description: "the household needs more room for its rubbish"
    messages: "there are seven of us and it's full in four days | can we have the 360 litre | with twins in nappies we can't fit it all in | I need a bigger bin | the slim one is too small for us"
  assisted:
    aliases: "pull_out_service | help moving bin"
    description: "have the crew fetch the bin for someone who cannot move it"
    messages: "I can't drag it to the kerb since my hip operation | could the men fetch it from mum's back door | I'm in a wheelchair and the drive is steep | apply for assisted collection | too frail to wheel it out now"
  garden_signup:
    aliases: "green waste subscription | join_brown_bin"
    description: "start the paid garden waste service"
    messages: "I'd like my grass cuttings taken every fortnight | add me to the brown bin round | want to subscribe for leaves and prunings | sign up for garden waste | we've a lawn now so we'll join the green scheme"
  garden_stop:
    aliases: "end_subscription | leave green scheme"
    description: "end the garden waste service"
    messages: "we compost it all now so take the brown one back | don't renew my green subscription | paved over the lawn, no need for you to come for clippings | stop my garden collections | I'm leaving the hedge trimmings scheme"
  bulky:
    aliases: "large_item | furniture pickup"
    description: "book removal of something too large for the bin"
    messages: "come and get an old sofa | I have a mattress and a fridge to go | can you take a wardrobe on friday | book a bulky pickup | dead washing machine needs hauling away"
  bulky_price:
    aliases: "large item fee | how_much_pickup"
    description: "the charge for taking large items"
    messages: "what do you charge to take a sofa | is a fridge extra | how much for three pieces of furniture | bulky prices | do pensioners get a mattress taken free"

household_recycling_centre:
  hours:
    aliases: "open_now | closing time"
    description: "when the site is open"
    messages: "are you open sundays | what time do the gates shut | can I come at eight | winter hours | is the tip closed on boxing day"
  queue:
    aliases: "how busy | wait_now"
    description: "how crowded the site is"
    messages: "is it rammed right now | will I be waiting ages to get in | when's it quietest | how long is the queue | are they backed up to the roundabout again"
  do_you_take:
    aliases: "accepted_items | can i bring"
    description: "asking whether an ordinary item is accepted"
    messages: "can I bring an old telly | is carpet ok | got a broken trampoline, is that accepted | do you take mirrors | is there a container for duvets"
  hazmat:
    aliases: "dangerous waste | chemicals"
    description: "disposing of toxic or explosive things"
    messages: "I think the shed roof is asbestos | found old weedkiller and acid in dad's garage | how do I get rid of a propane cylinder | hazmat drop off | jar of mercury, what do I do with it"
  book_slot:
    aliases: "reserve_visit | tip appointment"
    description: "Reserve a time to come."
    messages: "I'd like to come saturday at ten | put me down for tomorrow afternoon | any space today for a drop off | book a slot | reserve me the first one on monday"
  cancel_slot:
    aliases: "not coming | release_booking"
    description: "give up a reserved time"
    messages: "won't make it at ten after all | give my saturday place to someone else | neighbour took the stuff so I'm not coming | cancel my slot | delete tomorrow's visit"
  visits_left:
    aliases: "remaining_allowance | quota"
    description: "how many of the year's permitted trips remain"
    messages: "can I still come again this year | how many more goes do I get | have I any of my twelve remaining | visits left on my permit | is there enough allowance for two more runs"
  visit_history:
    aliases: "past trips | visits_used"
    description: "the user wants a list of earlier trips"
    messages: "when was I last there | how many times have I been since april | list the dates you scanned me in | my visit history | did I come in june"
  rubble_fee:
    aliases: "diy_charges | hardcore price"
    description: "what it costs to leave building waste"
    messages: "how much per bag of bricks | do I pay for plasterboard | what's the charge for an old toilet and tiles | fee for rubble | is broken concrete free to leave"
  reuse_shop:
    aliases: "second hand | salvage_sales"
    description: "buying things other people have left"
    messages: "do you sell the bikes people throw out | can I buy that table I saw by the skips | any cheap lawnmowers in | what's in the reuse shop | looking for second hand paving slabs"

municipal_skip_hire:
  order_skip:
    aliases: "hire | book_dumpster"
    description: "have a container delivered"
    messages: "drop a six yarder at mine on monday | I'll have the mini for the weekend | send a dumpster to 4 bank row | order a skip | we start demolition thursday so bring one wednesday"
  what_size:
    aliases: "capacity advice | which_one"
    description: "advice on how large a container is needed"
    messages: "would a bathroom refit fit in a mini | how many bin bags does a four yard hold | clearing a whole garage, which should I go for | what size do I need | is the midi enough for a shed"
  rates:
    aliases: "quote | how_much"
    description: "hire prices"
    messages: "how much for an eight yard | what would a week set me back | is vat included in the 180 | your rates please | is soil only any cheaper"
  extend_hire:
    aliases: "keep longer | more_days"
    description: "the user wants to keep the container longer"
    messages: "we're not done, leave it till friday | can I hang on to it another week | builder's behind so don't fetch it yet | extend the hire | need three more days"
  collect:
    aliases: "take_away | finished"
    description: "Take the container away for good."
    messages: "all done, come and get it | job's finished and I want my drive back | you can have it back early | please collect | ready for pickup, no replacement"
  exchange:
    aliases: "swap | empty_and_return"
    description: "replace a full container with an empty one"
    messages: "it's full and we've loads more to go | take this one and leave another | can you tip it and bring it back | exchange tomorrow please | need a fresh one in the same spot"
  road_permit:
    aliases: "licence | street_placement"
    description: "permission to stand it on the public highway"
    messages: "no driveway, can it sit on the street | does the council have to approve it going on the verge | who sorts the licence for the kerbside | need a road permit | is it legal to leave it on the pavement"
  prohibited:
    aliases: "banned items | what_cant_go_in"
    description: "things that must not be put in"
    messages: "can I chuck paint tins in | are fridges a no | is there anything I mustn't throw in it | what's prohibited | would you refuse it with batteries inside"
  damage:
    aliases: "driver_complaint | property harmed"
    description: "the delivery harmed the user's property"
    messages: "your lorry cracked my paving | driver took out the gatepost | the chains smashed our gutter | reporting damage | there are deep ruts across the lawn where he reversed"

social_housing_tenants:
  repair:
    aliases: "report_fault | something broken"
    description: "report something in the home that needs fixing"
    messages: "kitchen tap won't turn off | bedroom window is stuck open | the ceiling's come down in the hall | I need a repair | half my sockets have stopped working"
  repair_status:
    aliases: "chase job | any_update"
    description: "progress of a fault already reported"
    messages: "told you about the door three weeks ago | has the part for my boiler come in | is anyone assigned to job 4471 | update on my repair | still waiting for the plumber you promised"
  who_fixes:
    aliases: "responsibility | landlord_or_me"
    description: "asking whether a job falls to the tenant or the landlord"
    messages: "are fences down to me or you | is a toilet seat my responsibility | do tenants have to change their own bulbs | who fixes internal doors | would gutters be the association's job"
  rent_balance:
    aliases: "arrears | account"
    description: "what the tenant owes"
    messages: "am I behind | how much do I owe you | is my account in the clear | rent balance | am I still two weeks ahead"
  pay_rent:
    aliases: "make_payment | settle up"
    description: "Take a payment."
    messages: "here's this week's 112 | I want to clear what I owe now | put 50 towards the arrears | pay my rent | let me settle march today"
  asb:
    aliases: "nuisance neighbour | antisocial_behaviour"
    description: "complaint about how neighbours behave"
    messages: "upstairs party till 4 every night | people are dealing on the stairwell | man next door threatens my kids | report asb | they throw rubbish off the balcony and swear at us"
  mutual_exchange:
    aliases: "home_swap | trade flats"
    description: "swap homes with another tenant"
    messages: "found a lady in hull who wants my flat and I want hers | can I trade places with another tenant | looking to swap my three bed for a bungalow | mutual exchange form | my cousin and I would like to switch houses"
  alterations:
    aliases: "permission to improve | diy_consent"
    description: "the tenant wants consent to change the property themselves"
    messages: "can I lay laminate | I'd like to fit my own kitchen | is it ok to put up a satellite dish | permission for alterations | may I knock through the pantry at my own expense"
  adaptations:
    aliases: "disability_aids | accessibility"
    description: "ask the landlord for equipment to cope with a disability"
    messages: "I can't get in the bath any more | dad needs a stairlift | could you fit grab rails | request adaptations | we need a ramp for her wheelchair"
  end_tenancy:
    aliases: "give notice | moving_out"
    description: "give up the home"
    messages: "I'm leaving on the 30th | here's my four weeks notice | going to live with my daughter so you can have the keys back | end my tenancy | we've bought a place and won't need the flat"

housing_waiting_list:
  join:
    aliases: "apply | new_applicant"
    description: "apply for a council home"
    messages: "I want to put my name down for a council flat | can't afford private any more, sign us up | start an application for social housing | join the list | add me and my son to the register"
  band:
    aliases: "my priority | points"
    description: "see the priority the user has been given"
    messages: "how many points do I have | am I gold or silver | what priority did you give us | which band am I | what category did the assessor put me in"
  band_review:
    aliases: "challenge_priority | reassess"
    description: "ask for a higher priority"
    messages: "you ignored my doctor's letter, look again | five of us in one bedroom should rank higher than this | I disagree with my points | review my band | we ought to be classed as urgent"
  wait:
    aliases: "how_long | time to be housed"
    description: "asking how long it takes to get a home"
    messages: "will it be years | how soon do people get a two bed | any chance of being housed by christmas | what's the average wait | is it quicker for high rise"
  vacancies:
    aliases: "available homes | this_weeks_list"
    description: "homes currently advertised"
    messages: "any bungalows this week | what's come up near the hospital | show ground floor flats | current vacancies | got anything with three bedrooms and a garden"
  bid:
    aliases: "express_interest | go for it"
    description: "Put in for an advertised home."
    messages: "I want the one on larch close | put my name forward for advert 218 | we'll go for the maisonette | place a bid | register my interest in that second flat"
  bid_outcome:
    aliases: "did i get it | shortlist_position"
    description: "the result of a bid"
    messages: "did we get larch close | where did I finish for the maisonette | was I shortlisted | outcome of last week's bid | has the flat I went for gone to someone else"
  refuse_offer:
    aliases: "turn_down | decline"
    description: "the user rejects a home they were offered"
    messages: "viewed it and it's a no | we won't be taking the tenth floor one | too far from school, give it to someone else | I'm refusing the offer | thanks but that place isn't for us"
  refusal_rules:
    aliases: "what if i say no | offer_policy"
    description: "the consequences of turning homes down"
    messages: "how many can I turn down | would saying no put me to the bottom | do people get suspended for declining | what are the rules on refusals | is there a penalty if I don't take the first place"
  homeless_tonight:
    aliases: "emergency | nowhere_to_sleep"
    description: "urgent need of a roof"
    messages: "parents kicked me out and I've nowhere to sleep | we're on the street with our bags | bailiffs came this morning and I have two kids with me | I'm homeless tonight | been in a doorway three days, need a bed"

private_renters_advice:
  deposit_check:
    aliases: "is_it_protected | scheme lookup"
    description: "find out whether the deposit is held in a scheme"
    messages: "did my landlord lodge the bond anywhere | never got a certificate for the 900 I put down | which scheme holds my money | check my deposit | how can I see if the security I paid is protected"
  deposit_dispute:
    aliases: "unfair deductions | get_bond_back"
    description: "the landlord is keeping money after the tenancy"
    messages: "he's keeping 400 for cleaning and I left it spotless | moved out in may and still no bond back | charged for a carpet that was already worn | dispute my deposit | agent took the lot for repainting"
  eviction:
    aliases: "told_to_leave | notice received"
    description: "the user has been told to get out"
    messages: "landlady wants me gone in two weeks | got a notice to quit through the door | he's selling and says we must go | facing eviction | owner is threatening to change the locks on us"
  leave_early:
    aliases: "break clause | exit_lease"
    description: "the tenant wants out before the term ends"
    messages: "signed for a year but need to go after five months | can I use the break clause | split with my partner and want out of the contract | how do I leave early | if I find a replacement can I walk away"
  rent_rise:
    aliases: "increase | price_hike"
    description: "whether an increase is lawful"
    messages: "he wants 200 more a month | can they put it up twice in a year | is a 25 percent jump legal | challenge a rent rise | going from 800 to 1050 with a week's warning"
  report_damp:
    aliases: "request inspection | mould_complaint"
    description: "Get the council to inspect a mouldy home."
    messages: "walls are black and the owner won't act, send an inspector | I want environmental health to see this mould | come and look at the fungus in my baby's room | reporting damp at 9 cross street | plaster is soaking and the agent ignores us, please step in"
  damp_tips:
    aliases: "condensation_advice | prevent mould"
    description: "advice on keeping moisture down"
    messages: "how do I stop the windows streaming | is a dehumidifier worth it | what gets mildew off grout | tips for damp | best way to dry washing indoors without mould"
  landlord_entry:
    aliases: "privacy | access rights"
    description: "when the owner may come in"
    messages: "she lets herself in while I'm out | must I allow viewings at weekends | how much warning before an inspection | can my landlord just turn up | woke to find the agent in my kitchen"
  licence_lookup:
    aliases: "hmo_register | is he registered"
    description: "asking whether a rented property is licensed"
    messages: "six of us share, is the house on your hmo register | is the owner of 22 bridge road approved to let | can I see if this agent is registered | look up a licence | does my building have a permit for bedsits"

national_post_parcels:
  track:
    aliases: "where_is_it | parcel status"
    description: "current whereabouts of an item"
    messages: "where's my package got to | any sign of RB204418 | has it left the depot | track this for me | did the box I sent my niece arrive"
  transit_time:
    aliases: "how_long | delivery speed"
    description: "how many days a service normally takes"
    messages: "if I post today will it be there friday | how slow is second class | how many days to canada | transit time for economy | is express really overnight"
  postage:
    aliases: "how much | price_calc"
    description: "the cost of sending something"
    messages: "what's 2 kilos to spain | how many stamps for a thick A4 envelope | cheapest way to send boots | postage for a small box | how much extra is signed for"
  can_i_send:
    aliases: "restricted_goods | prohibited"
    description: "asking whether something may go in the mail"
    messages: "is perfume allowed | are lithium batteries ok in a parcel | would you carry a kitchen knife | can I send seeds | is it legal to mail whisky"
  redeliver:
    aliases: "missed you card | try_again"
    description: "Bring an item again after a failed attempt."
    messages: "I was out when you knocked, come saturday | found a red card on the mat | try again tomorrow I'll be in | redeliver please | didn't hear the bell, can he come back"
  safe_place:
    aliases: "leave_with_neighbour | drop instructions"
    description: "say where to leave items when nobody is in"
    messages: "pop it in the greenhouse | number 12 will take it if I'm out | behind the bins is fine | set my safe place | always leave things in the porch"
  home_pickup:
    aliases: "collect from me | book_collection"
    description: "have an outgoing parcel fetched"
    messages: "can the postie take a box from my door | I've three returns to go and can't get to the counter | come and fetch it tomorrow | book a home pickup | labelled and ready, send someone round"
  damage_claim:
    aliases: "arrived_broken | compensation"
    description: "the user wants money for something broken in the post"
    messages: "the vase came in pieces | box was crushed and the screen's cracked, pay up | it turned up soaked and ruined | claim for damage | you folded my print in half and I want its value"
  claim_status:
    aliases: "compensation update | chase_case"
    description: "news on a claim already made"
    messages: "sent you photos of the smashed vase a month ago, any decision | when do I get the payout you agreed | has case 6092 been assessed | status of my claim | did my compensation form get approved"
  customs:
    aliases: "import_duty | fee to pay"
    description: "charges on goods coming from another country"
    messages: "why must I pay 18 to get my order from japan | it's held at the border for vat | do gifts from overseas get taxed | pay customs | got a grey card asking for duty"

letter_delivery_office:
  redirect:
    aliases: "forwarding | moved_house"
    description: "have letters sent on to a new address"
    messages: "we move on the 5th and want our letters to follow | send everything for Okafor to the new flat | mum's gone into a care home, have hers come to me | set up a redirect | forward it all for six months"
  extend_redirect:
    aliases: "renew_forwarding | keep it going"
    description: "prolong forwarding that is about to end"
    messages: "my forwarding runs out next week and I need more | keep sending it on for another year | add three months to what I've got | extend the redirect | people still write to the old place so don't let it lapse"
  hold_mail:
    aliases: "pause delivery | keepsafe"
    description: "Keep letters at the office for a while."
    messages: "I'm in hospital for three weeks, keep it all at your end | don't deliver anything until the 20th | house will be empty and I don't want a pile on the mat | hold my mail | pause our letters during the building work"
  resume_mail:
    aliases: "end_hold | restart"
    description: "start delivering again after a pause"
    messages: "I'm home sooner than planned, start again | you can bring everything you've been keeping | lift the pause | resume from monday | we're back in the house so deliver as normal"
  not_mine:
    aliases: "misdelivered | wrong_address"
    description: "the user received someone else's letters"
    messages: "this envelope is for number 41 and I'm 14 | keep getting stuff for the previous tenant | nobody called Hughes lives here | these aren't mine | postie left the whole of next door's bundle with us"
  nothing_arriving:
    aliases: "no post | missing_letters"
    description: "the user's own letters are not coming"
    messages: "haven't had a single letter in two weeks | none of my birthday cards turned up | has our street been dropped from the round | nothing is arriving | hospital wrote three times and I never got one"
  po_box:
    aliases: "rent_box | private address"
    description: "rent a numbered box"
    messages: "I don't want customers knowing where I live | need an address for letters as I'm on a boat | can I rent one of the little lockers in your lobby | open a po box | I'd like a numbered pigeonhole for my club"
  box_key:
    aliases: "locked out | lost_key"
    description: "the renter cannot open their box"
    messages: "can't get into 214, the lock won't turn | it snapped off in the little door | I'm locked out of my mailbox | lost my key | need a spare to open my compartment"
  junk:
    aliases: "opt_out | stop leaflets"
    description: "stop unaddressed advertising"
    messages: "no more takeaway menus please | sick of flyers through the door | stop anything addressed to the occupier | opt out of junk | I don't want the catalogues and leaflets"
  postcode:
    aliases: "zip_lookup | find code"
    description: "look up the code for an address"
    messages: "what's the zip for 10 harbour view | I have the street but not the last bit of the address | is orchard way LS6 or LS7 | postcode for the town hall | what letters and numbers go after the city for my new build"

street_cleansing_team:
  fly_tipping:
    aliases: "illegal dumping | dumped_waste"
    description: "report a load of rubbish left on public land"
    messages: "someone's left a sofa in the lay-by | van just emptied rubble in the lane | pile of black bags and a cooker in the alley | fly tipping by the canal | there's a mattress dumped on the green"
  graffiti:
    aliases: "tagging | remove_paint"
    description: "Clean writing or paint off a surface."
    messages: "the underpass has been sprayed again | rude words daubed on the war memorial | tags all over the shutters | graffiti on the bridge | someone drew on the library wall in marker"
  dead_animal:
    aliases: "carcass | roadkill"
    description: "a carcass needs removing"
    messages: "there's a badger that's been run over on mill hill | fox lying stiff on the pavement | a deer carcass is rotting on the verge | dead cat outside number 6 | swan's body floating by the towpath steps"
  needles:
    aliases: "sharps | drug_litter"
    description: "discarded injecting equipment"
    messages: "syringes by the swings | found used sharps in the stairwell | my kid nearly picked up a hypodermic | needles behind the toilets | drug kit left in the churchyard"
  bin_full:
    aliases: "overflowing | empty_litter_bin"
    description: "an existing public bin needs emptying"
    messages: "the one by the chip shop is overflowing | cups are piled on top and spilling out | dog waste box in the park hasn't been emptied | bin's full on the high street | can't squeeze anything more in the can by the pier"
  new_bin:
    aliases: "install bin | bin_request"
    description: "the user suggests a place that should have a bin"
    messages: "there's nowhere to put rubbish on the whole seafront | could you install one by the school gate | dog walkers need somewhere for their bags on this path | we need a new bin here | please add a trash can next to the benches"
  sweep_schedule:
    aliases: "when_cleaned | rota"
    description: "asking when a street is routinely cleaned"
    messages: "how often does the brush truck do our road | which morning is the market square washed | when are you next due on vine street | sweep schedule | do you clean the centre on sundays"
  request_sweep:
    aliases: "clean my street | extra_clean"
    description: "ask for a one-off clean"
    messages: "broken glass all along the path, send someone | wet leaves are lethal on our hill | the square is filthy after the match | please sweep vine street | mud and grit everywhere since the flood, can you clear it"
  litter_pick:
    aliases: "community_cleanup | borrow kit"
    description: "support for volunteers tidying an area"
    messages: "our scouts want to tidy the riverbank | can we borrow grabbers and hi vis | twenty neighbours are doing a clean up, could you give us sacks | organising a litter pick | I'd like to help clear the beach myself"
