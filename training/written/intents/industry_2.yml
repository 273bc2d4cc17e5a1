dairy_herd_helper:
  yield:
    aliases: "litres | milk_production"
    description: "how much milk a cow or the herd gave"
    messages: "what did 212 give this morning | herd average yesterday | yield for the heifers | who's my top milker | is Bramble down on last week"
  log_calving:
    aliases: "new calf | record_birth"
    description: "record that a cow has given birth"
    messages: "88 had a heifer at four this morning | twins from Daisy both alive | log a calving | bull calf out of 301 needed a pull | one born overnight in the straw yard mother is 45"
  due_to_calve:
    aliases: "expected births | calving_dates"
    description: "asking when cows will give birth"
    messages: "who's close this week | when should 140 drop | due to calve in march | how far off is Bramble | any I should be watching tonight for labour"
  heat:
    aliases: "bulling | oestrus_alerts"
    description: "which cows are ready to be bred"
    messages: "anyone bulling today | which collars show high activity | cows in heat | is 77 ready to serve | who should the AI man see this morning"
  record_service:
    aliases: "inseminated | log_ai"
    description: "note that a cow has been inseminated"
    messages: "77 got a straw of Angus today | put 19 down as bred this morning | record service for 203 | the bull covered 56 yesterday | used sexed semen on Poppy"
  treatment:
    aliases: "meds given | log_medicine"
    description: "enter a medicine given to an animal"
    messages: "tubed 64 in the back left quarter | gave 20 mil of pen strep to 112 | add a treatment | jabbed the lame one with painkiller | 90 had a bottle of calcium"
  withdrawal:
    aliases: "withhold period | back_in_tank"
    description: "when a treated cow's milk may be sold again"
    messages: "can 64 go in the tank yet | how many more days am I dumping her milk | withdrawal on 112 | who's still on red tape | when is she clear of antibiotics"
  draft:
    aliases: "sort gate | separate_cow"
    description: "have the gate separate an animal after milking"
    messages: "pull 150 out when she comes through | send the lame ones to the side pen | draft 33 tomorrow | keep Poppy back for the vet | shed off those three after milking"
  scc:
    aliases: "cell count | milk_quality"
    description: "somatic cell count results"
    messages: "what were the cells on the last collection | any millionaires in the recording | scc for 64 | are we still under 200 thousand | which cows look subclinical"
  tanker:
    aliases: "collection time | milk_pickup"
    description: "the user asks when the milk will be collected"
    messages: "what time's the lorry coming | is the dairy picking up tonight | tanker eta | when will the vat be emptied | are they collecting on boxing day"
pivot_irrigation_control:
  water_now:
    aliases: "start pivot | irrigate"
    description: "begin irrigating straight away"
    messages: "fire up the north circle | put half an inch on the beans | water the corn now | get number three walking wet | spuds are wilting turn it on"
  shut_off:
    aliases: "stop pivot | end_irrigation"
    description: "stop irrigating"
    messages: "that's plenty kill it | it's pouring here no need to keep going | shut off number two | stop the pump | halt the north circle where it stands"
  schedule:
    aliases: "upcoming runs | view_plan"
    description: "see planned irrigation runs"
    messages: "what's set to run tonight | when do the beans get their next drink | show the schedule | is anything planned for sunday | which field is up first tomorrow"
  edit_schedule:
    aliases: "change plan | reschedule_run"
    description: "alter planned irrigation runs"
    messages: "make the corn every third night | push tomorrow's run to 4am | edit the schedule for field 6 | skip saturday on the alfalfa | swap the order so beans go first next week"
  moisture:
    aliases: "probe | soil_reading"
    description: "how wet the soil is"
    messages: "how dry is it at twelve inches | what are the probes saying | moisture in the south quarter | is the root zone full | are we near the refill point"
  allocation_left:
    aliases: "quota remaining | water_balance"
    description: "how much of the permitted water remains"
    messages: "how many acre feet can I still pump | will the permit stretch to september | allocation left | am I close to my cap | how much more am I allowed this year"
  water_used:
    aliases: "pumped so far | usage"
    description: "how much water has been applied"
    messages: "how many inches went on the corn in july | total gallons pumped this season | water used last week | what did that last pass take | meter total for well two since may"
  reverse:
    aliases: "change direction | other_way"
    description: "make the pivot travel the opposite way"
    messages: "send it back the way it came | go counterclockwise instead | reverse number one | turn it around before the road | walk it the other direction"
  leak:
    aliases: "burst | report_break"
    description: "report water escaping from the system"
    messages: "there's a geyser at tower five | mainline's split by the road | got a leak | boot is spraying everywhere on span three | big puddle round the riser and it's growing"
  fertigate:
    aliases: "inject nutrients | chemigation"
    description: "add fertiliser to the irrigation water"
    messages: "put thirty pounds of n through with this pass | run the injector on the corn | fertigate field 2 | add some uan as it goes round | feed sulphur through the sprinklers"
grain_elevator_growers:
  bids:
    aliases: "cash price | todays_market"
    description: "what the elevator is paying for a crop"
    messages: "what's corn at | what are you paying for october beans | today's bids | how's the basis on wheat | did canola go up"
  sell:
    aliases: "price grain | make_contract"
    description: "commit grain at the current price"
    messages: "I'll take that on 5000 bushels | lock in two loads of beans | sell half my corn | write me up for december at today's number | cash out everything I've got with you"
  set_offer:
    aliases: "target order | price_trigger"
    description: "leave an order that fills if the price reaches a level"
    messages: "if corn touches 5 dollars let 3000 go | put a target in at 12.50 | set an offer on my wheat | price it only when it gets to seven | leave a standing order twenty cents above the market"
  pull_offer:
    aliases: "cancel target | remove_order"
    description: "withdraw a standing price order"
    messages: "take my 12.50 target off | I don't want that standing order working anymore | pull the offer | scratch the five dollar trigger | changed my mind about letting it go at seven"
  contract_balance:
    aliases: "left to deliver | open_bushels"
    description: "how much grain is still owed on a contract"
    messages: "how many more loads do I owe you | have I filled the november beans | balance on contract 412 | what's still to haul | am I short on what I promised"
  tickets:
    aliases: "loads delivered | scale_slips"
    description: "see weights of loads already brought in"
    messages: "what did my last truck weigh | list what we hauled in yesterday | scale tickets please | net on the 2pm load | how many bushels came in off the home place"
  line:
    aliases: "queue | truck_wait"
    description: "how busy the pits are at the moment"
    messages: "are trucks backed up to the road | how long to get dumped right now | how's the line | is it busy over there | can I get straight on the scale"
  hours:
    aliases: "open when | receiving_times"
    description: "opening and closing times"
    messages: "how late are you taking beans | open sunday? | harvest hours | what time does the scale house start | can I still dump at nine tonight"
  discounts:
    aliases: "dockage table | quality_deductions"
    description: "what is deducted for wet or poor grain"
    messages: "what do you knock off for 18 percent | how hard do you hit light test weight | discounts for damage | what's the shrink per point | is there a penalty for splits"
  dispute_grade:
    aliases: "retest | challenge_result"
    description: "The grower thinks a load was graded wrongly."
    messages: "no way that load was 19 percent | I want that sample run again | dispute the grade on 8841 | your tester's off mine read two points drier | you docked me for trash that wasn't there"
glasshouse_grower:
  climate:
    aliases: "readings | house_conditions"
    description: "current temperature and humidity under glass"
    messages: "how warm is bay three | what's the humidity in with the cucumbers | climate in house 2 | is it muggy in propagation | give me the vpd"
  setpoint_change:
    aliases: "set temp | adjust_heating"
    description: "choose a new temperature to hold"
    messages: "keep it at 18 overnight | two degrees warmer for the peppers | change the day setpoint | don't let the seedlings fall below 15 | run house 1 cooler from tomorrow"
  vents:
    aliases: "roof windows | open_close_vents"
    description: "open or close the roof windows"
    messages: "crack the roof a bit | shut the windward side | vents to fifty percent | let some air in | close up the top it's blowing in"
  shade:
    aliases: "screens | pull_curtain"
    description: "draw or retract the sun screen"
    messages: "the lettuce is scorching cover it | pull the screen across | shade off | draw the cloth halfway | sun's gone in roll the curtain back"
  pest_sighting:
    aliases: "scout report | log_bugs"
    description: "record insects found on the crop"
    messages: "whitefly in row 14 | twelve thrips on the yellow card by the door | add a pest sighting | webbing and mites on the end plants | spotted aphids on the peppers"
  pest_advice:
    aliases: "how to control | bug_remedy"
    description: "asking how to get rid of an insect"
    messages: "what eats spider mite | would encarsia work this early | need advice on this pest | best way to knock back thrips without hurting the bees | should I use soap or ladybirds"
  reentry:
    aliases: "safe to go in | rei"
    description: "when workers may enter after spraying"
    messages: "can the pickers go into house 4 yet | we fogged at six how long do we stay out | reentry time | is it safe in there after the fungicide | when can the warning sign come off the door"
  log_harvest:
    aliases: "picked today | enter_kilos"
    description: "enter how much was picked"
    messages: "forty crates off rows 1 to 8 | we cut 600 cucumbers this morning | log the harvest | put down 220 kilos of cherry | add nine trays of seconds"
  harvest_forecast:
    aliases: "expected crop | yield_outlook"
    description: "how much will be ready to pick"
    messages: "how many kilos will we have next week | can I promise the packer ten pallets for friday | harvest forecast | when will the first trusses be ripe | what volume is coming in june"
sailing_yacht_helm:
  heading:
    aliases: "course | compass"
    description: "asking which way the boat is pointing"
    messages: "what are we steering | read me the compass | current heading | are we still on 240 | which way is the bow pointing"
  steer_to:
    aliases: "set_course | alter heading"
    description: "tell the autopilot to take a new direction"
    messages: "ten degrees to port | come round to 185 | steer north east | bear away a touch | point her at the lighthouse"
  standby:
    aliases: "autopilot off | manual_helm"
    description: "disengage the autopilot"
    messages: "I'll take the wheel | give me the helm | pilot to standby | let me hand steer | disengage the pilot"
  sounder:
    aliases: "depth | under_keel"
    description: "how deep the water is here"
    messages: "how much have we got under the keel | is it getting shallow | what's the sounder say | metres to the bottom | are we about to touch"
  tide:
    aliases: "high water | tidal_times"
    description: "times and heights of high and low water"
    messages: "when's high water at Falmouth | what time does the ebb begin | tide tomorrow morning | is it springs this weekend | when is slack in the narrows"
  drop_anchor:
    aliases: "let go | windlass_down"
    description: "lower the anchor"
    messages: "let out thirty metres of chain | this spot will do put the hook down | drop anchor | windlass down | veer another ten"
  weigh_anchor:
    aliases: "haul up | windlass_up"
    description: "raise the anchor"
    messages: "bring the chain in we're leaving | get the hook up | weigh anchor | windlass up slowly | break it out and stow it"
  anchor_watch:
    aliases: "drag alert | guard_circle"
    description: "warn the crew if the moored boat drifts"
    messages: "wake me if we drag | shout if she moves more than forty metres | anchor watch on | keep an eye on our swing overnight | put a guard circle round this position"
  mob:
    aliases: "man_overboard | person in water"
    description: "someone has fallen off the boat"
    messages: "Tom's gone over the side | man overboard | mob mob | she fell in mark the spot | we've lost someone off the stern"
  ais:
    aliases: "traffic | nearby_ships"
    description: "information on other vessels nearby"
    messages: "what's that ship on the bow | how close will the ferry pass | ais targets | anything big coming up behind | name of the tanker to starboard"
  arrival:
    aliases: "eta | time_to_go"
    description: "when the boat will reach its destination"
    messages: "will we be in before dark | how many hours to the fairway buoy | arrival time | when do we get there at this pace | much longer to Cowes"
marina_harbour_office:
  request_berth:
    aliases: "need a slip | visitor_mooring"
    description: "ask for a place to tie up"
    messages: "36 foot sloop looking to stay two nights | can you fit a catamaran in saturday | request a berth | we'd like to come alongside this evening | put us down for a pontoon over regatta week"
  my_berth:
    aliases: "which slip | assigned_spot"
    description: "asking which place has been allotted to the user's boat"
    messages: "where have you put us | which finger are we on | what's my berth number | we're booked in, port or starboard side to | remind me what pontoon we were given"
  extend_stay:
    aliases: "extra nights | stay_longer"
    description: "remain longer than arranged"
    messages: "gale's coming can we hang on till tuesday | one more night please | extend our stay | engine part hasn't come so we won't be leaving yet | make it a week rather than three days"
  rates:
    aliases: "how much | mooring_fees"
    description: "what it costs to keep a boat here"
    messages: "what do you charge per metre | price for a winter on the pontoon | visitor rates | is a multihull dearer | how much for a short lunchtime stop"
  settle_up:
    aliases: "pay dues | checkout"
    description: "pay what is owed"
    messages: "we're off at dawn let me pay now | send me a link for the three nights | settle up | I'd like to clear my bill | take what I owe for Kestrel"
  haul_out:
    aliases: "book hoist | lift_boat"
    description: "have the boat lifted ashore"
    messages: "she needs to come out for antifouling | can the travel hoist take us monday | book a haul out | want her on the hard by november | got a rope round the prop and need lifting"
  relaunch:
    aliases: "splash | back_in_water"
    description: "have the boat put back afloat"
    messages: "paint's dry she can go back in | splash us before easter | relaunch on the 12th | ready to come off the cradle | I want her floating by the weekend"
  pumpout:
    aliases: "holding tank | black_water"
    description: "empty the boat's sewage tank"
    messages: "our holding tank is full | where can we get rid of black water | need a pumpout | the heads are backing up and want emptying | can the honey barge come by"
  shore_power_fault:
    aliases: "no electric | pedestal_problem"
    description: "report that the dock electricity is not working"
    messages: "the socket on c12 is dead | pedestal keeps tripping | no shore power | plugged in and the charger's getting nothing | whole pontoon's lost its electric"
  gate_code:
    aliases: "access pin | door_number"
    description: "the number that opens the pontoon gate or showers"
    messages: "what do I punch in for the showers | I'm locked out at the top of the ramp | gate code please | has the keypad number changed | how do we get back onto the pontoons after the pub"
trawler_wheelhouse_log:
  log_catch:
    aliases: "enter haul | record_fish"
    description: "enter fish kept from a haul"
    messages: "twelve boxes of haddock that tow | 300 kilos monk gutted | log the catch | put down five baskets of prawns | kept two of hake and one of ling"
  fix_entry:
    aliases: "amend log | correct_haul"
    description: "correct something already entered"
    messages: "that should have been whiting not haddock | I said twelve but it was ten | fix the last entry | wrong area on haul three change it | knock fifty kilos off what I told you earlier"
  aboard:
    aliases: "trip total | in_the_hold"
    description: "how much fish has been caught this trip"
    messages: "how many boxes in the fish room | total cod since we sailed | what have we got aboard | tally for the trip | add up all the hauls so far"
  quota:
    aliases: "allowance left | remaining_entitlement"
    description: "how much of a species may still be caught"
    messages: "how much more cod can we take | are we near the limit on hake | quota for saithe | have I room for another tonne of sole | what's left of this month's allowance"
  lease_quota:
    aliases: "buy allowance | rent_tonnage"
    description: "obtain extra allowance from someone else"
    messages: "find me two more tonnes of cod off another boat | ask the PO to rent us some hake | lease quota | we'll go over so buy in extra | I'd pay for anyone's spare sole allowance"
  discards:
    aliases: "thrown back | returned_to_sea"
    description: "record fish returned to the sea"
    messages: "chucked a basket of dogfish back | twenty kilos of starfish and dabs over the side | enter discards | released one big skate alive | seal bitten ones went back in, about a box"
  min_size:
    aliases: "legal length | mcrs"
    description: "the smallest fish that may be sold"
    messages: "is a 26 centimetre plaice legal | how long does a bass have to be | min size for hake | what carapace do lobsters need | are these whiting too small to sell"
  closed_areas:
    aliases: "no fishing zones | closures"
    description: "where fishing is banned"
    messages: "can we tow east of the bank | is the spawning box shut yet | show closed areas | are we inside the marine reserve | any grounds off limits this month"
  notify_landing:
    aliases: "prior notice | hail_in"
    description: "tell the authorities the boat is coming in to unload"
    messages: "tell the fishery office we'll be in Newlyn at five | send the four hour warning | notify landing | let the inspectors know we're steaming home to unload | hail us in for midnight"
  lost_gear:
    aliases: "net gone | report_gear_loss"
    description: "report nets or pots left on the seabed"
    messages: "came fast on a wreck and parted both warps | a string of forty pots has vanished | report lost gear | we left the net on the bottom | one of the doors is gone for good"
ocean_freight_forwarder:
  quote:
    aliases: "rate request | shipping_cost"
    description: "asking the price of moving cargo"
    messages: "how much for a forty foot Ningbo to Felixstowe | ballpark on six cubic metres to Durban | need a quote | what would a reefer to Santos run me | price two twenties out of Mundra"
  book_container:
    aliases: "reserve space | new_booking"
    description: "reserve space on a ship"
    messages: "go ahead with two high cubes on the 14th | get us on the next sailing to Jebel Ali | book a container | we accept the rate please secure space | cargo's ready monday put it on a vessel"
  where_is_it:
    aliases: "track | box_location"
    description: "the present whereabouts of a shipment"
    messages: "has my box left Singapore | trace MSKU4471820 | where is our cargo | is it still on the water | did it make the connecting vessel"
  transit_time:
    aliases: "how long | days_at_sea"
    description: "how many days a route usually takes"
    messages: "how many weeks from Shanghai to Hamburg normally | is going round the cape much slower | transit time to Lagos | typical days port to port for Chennai | how long should we allow for sea from Vietnam"
  cutoff:
    aliases: "closing date | gate_deadline"
    description: "the last moment to deliver cargo for a sailing"
    messages: "latest we can get the box to the terminal | when must the vgm be in by | cutoff for friday's ship | is thursday noon too late to gate in | deadline for shipping instructions"
  bl_copy:
    aliases: "get bill of lading | send_docs"
    description: "get a copy of the bill of lading"
    messages: "email me the lading document | can I see the draft waybill | bl copy please | our buyer wants a pdf of the house bill | where do I download the shipped on board paper"
  amend_bl:
    aliases: "correct docs | change_bill"
    description: "change details on the bill of lading"
    messages: "consignee's name is spelled wrong | it should read 412 cartons | amend the bl | swap the notify party to our agent | gross weight on the draft needs correcting"
  customs_status:
    aliases: "cleared yet | entry_progress"
    description: "whether goods have been cleared for import"
    messages: "have the border people released it | was our box picked for x ray | customs status | has the entry gone through | is it still held for examination"
  hs_code:
    aliases: "tariff number | classify_goods"
    description: "find the tariff classification for a product"
    messages: "what heading do bamboo toothbrushes go under | commodity number for led strips | hs code for wool socks | how would you classify an e bike frame | which tariff line covers ceramic tiles"
  free_days:
    aliases: "demurrage start | last_free_day"
    description: "how long a container may stay before charges begin"
    messages: "when does demurrage kick in | how long can it sit at the port at no charge | free days on this box | by what date must the empty be back | will we be paying storage if we collect monday"
  cargo_claim:
    aliases: "damaged goods | file_loss"
    description: "seek compensation for goods harmed or lost on the way"
    messages: "opened the doors and everything's soaked | thirty cartons missing and we want paying | start a cargo claim | the machine arrived smashed who reimburses us | fruit was rotten because the reefer failed"
linehaul_truck_dispatch:
  find_load:
    aliases: "available freight | backhaul"
    description: "search for freight to haul"
    messages: "anything going out of Tulsa tomorrow | I'll be empty in Reno what have you got | find me a load | need something heading toward home | any flatbed work near Memphis"
  accept_load:
    aliases: "take it | confirm_tender"
    description: "agree to haul an offered load"
    messages: "I'll do the Denver run | put my name on that one | accept load 771 | yep that works assign it to me | count me in for the paper rolls"
  decline_load:
    aliases: "pass | reject_tender"
    description: "turn down an offered load"
    messages: "not going into the Bronx sorry | give that one to somebody else | decline 771 | too much deadhead I'll pass | no thanks on the Denver run"
  hos_left:
    aliases: "drive time remaining | my_clock"
    description: "how much longer the driver may legally drive"
    messages: "how long before I have to park it | what's remaining on my seventy | hos left | can I legally do three more hours today | when does my fourteen run out"
  hos_rules:
    aliases: "hours regulations | logbook_law"
    description: "explain the regulations on driving hours"
    messages: "how does the split sleeper work | what counts as personal conveyance | explain the hos rules | does fuelling count as the thirty minute break | what's the adverse conditions exception"
  running_late:
    aliases: "delay | will_miss_appt"
    description: "warn that the delivery will be behind time"
    messages: "pass is closed I won't make eight | tell the receiver two more hours | running late | shipper held me up so it'll be tomorrow morning | no chance of hitting my appointment"
  pod:
    aliases: "delivered | submit_paperwork"
    description: "hand in proof that the load was delivered"
    messages: "here's the signed bill | empty now and they stamped it clean | uploading pod | photo of the receiver's signature attached | all 24 skids off, sending the paperwork"
  lumper:
    aliases: "unloading fee | pay_dock_crew"
    description: "get money to pay the unloading crew"
    messages: "they want 180 to take it off the trailer | need a check code for the unloaders | lumper is 250 | warehouse won't touch it until their crew's paid | can you cover the restack fee"
  roadside:
    aliases: "truck broke down | send_mechanic"
    description: "the truck is disabled and needs help"
    messages: "blew a drive tire at mile 212 | lost air and the trailer brakes locked | need roadside | rig's derated and I'm on the shoulder | tractor won't crank send somebody"
  pickup_number:
    aliases: "pu ref | shipper_reference"
    description: "the reference the shipper asks for at collection"
    messages: "guard wants a reference before he'll let me in | what po do I give at the window | pickup number please | shipping clerk can't find me what's the order id | they're asking for a seven digit code to load me"
building_site_foreman:
  drawing:
    aliases: "plans | latest_rev"
    description: "open a construction drawing"
    messages: "show me the level 3 electrical layout | pull up the stair section | latest drawing for the roof | I need sheet A-204 | let me see the footing detail"
  raise_rfi:
    aliases: "ask architect | new_query"
    description: "send a formal question to the designers"
    messages: "duct runs straight through the beam, ask the engineer what to do | get the architect to confirm the sill height | raise an rfi | dimensions don't add up on grid c put it to the designers | send a query about which brick they want"
  rfi_status:
    aliases: "answered yet | query_progress"
    description: "whether a question to the designers has been answered"
    messages: "did the engineer get back about the beam | any reply on number 47 | rfi status | still nothing from the architect? | which of our queries are unanswered"
  add_snag:
    aliases: "punch item | log_defect"
    description: "note a piece of faulty work"
    messages: "door in flat 6 doesn't latch | cracked tile behind the basin in 2b | add a snag | paint runs all down the stairwell | socket's crooked in the kitchen of plot 9"
  close_snag:
    aliases: "defect fixed | sign_off_item"
    description: "mark faulty work as put right"
    messages: "that door latches fine now | tiler's been back and it's good | close snag 31 | tick off the stairwell paint | everything in plot 9 has been put right"
  snags:
    aliases: "punch list | open_defects"
    description: "see outstanding faulty work"
    messages: "what's still wrong in flat 6 | how many items does the painter have outstanding | snags on level 2 | read me the punch list | what needs putting right before handover"
  headcount:
    aliases: "who is on site | muster"
    description: "how many workers are present"
    messages: "how many sparks turned up | are the roofers in today | headcount please | who's signed in right now | give me the numbers by trade"
  hot_work_permit:
    aliases: "welding permission | request_ptw"
    description: "get permission to weld, grind or use a flame"
    messages: "we need to weld in the plant room at two | ok to use the torch on the roof today | issue a hot work permit | plumber wants signing on for brazing | authorise grinding on level four"
  near_miss:
    aliases: "close call | safety_report"
    description: "report something that almost hurt someone"
    messages: "a scaffold clip fell right next to Joe | dumper nearly reversed into a labourer | report a near miss | ladder slipped but he caught himself | digger bucket came within inches of a live cable"
  book_inspection:
    aliases: "call inspector | building_control"
    description: "arrange for an official to check the work"
    messages: "trenches are dug get the council out | need someone to pass the drains before we backfill | book an inspection | framing's ready to be looked at thursday | have the building officer come for the fire stopping"
  inspection_result:
    aliases: "did we pass | inspector_report"
    description: "the outcome of an official check"
    messages: "did the drains pass | what did the council man say | inspection result for the footings | were we failed on anything yesterday | has the framing been approved"
ready_mix_concrete_plant:
  order_pour:
    aliases: "book concrete | new_order"
    description: "order concrete for a date"
    messages: "eight cubes of c30 for friday at seven | can you send 12 yards to Mill Lane tomorrow | order for a pour next week | I want two full mixers monday first thing | put me down for six metres of footing mix"
  change_order:
    aliases: "amend booking | edit_pour"
    description: "alter the amount, mix or time of an order"
    messages: "make that ten cubes not eight | can friday's come at noon instead | change my order | switch tomorrow's to c35 | add fibres to what I booked"
  call_off:
    aliases: "cancel pour | scrap_order"
    description: "cancel an order"
    messages: "ground's frozen don't send anything | forget tomorrow the job's dead | call off friday | we failed the rebar check so scrub it | cancel both mixers"
  cancellation_terms:
    aliases: "notice needed | late_cancel_fee"
    description: "asking about the rules for cancelling"
    messages: "if it rains and I back out do I still pay | how much notice do you need to scrub a job | what are your cancellation terms | is there a penalty for pulling out on the morning | latest I could drop it for free"
  truck_eta:
    aliases: "where is the mixer | delivery_status"
    description: "when the mixer will reach the site"
    messages: "lads are stood here with shovels where is he | has the second load left the plant | truck eta | how far out is the driver | it was due at seven and it's half past"
  how_much_needed:
    aliases: "volume calc | estimate_quantity"
    description: "work out the volume for a job"
    messages: "slab is 6 by 4 and 150 thick | how many yards for twenty post holes | how much is needed for a garage base | trench 30 metres long 600 wide a metre deep | would one mixer fill a 20 foot square patio"
  price:
    aliases: "cost per cube | rates"
    description: "what the concrete costs"
    messages: "what do you charge a yard | is there a surcharge for a part load | price of c25 | what would six metres set me back | is saturday dearer"
  which_mix:
    aliases: "grade advice | recommend_strength"
    description: "advice on the right concrete for a purpose"
    messages: "what should I use for a cattle yard | is 3000 psi enough under a forklift | which mix for a driveway | ground's full of sulphates what do you recommend | do I want air entrained for outside steps"
  cube_results:
    aliases: "strength test | break_report"
    description: "laboratory strength results for delivered concrete"
    messages: "what did the seven day breaks come to | did the slab make 30 newtons | cube results for the 4th | is the 28 day report back | how did the cylinders test"
  bad_load:
    aliases: "quality complaint | reject_batch"
    description: "complain about the concrete that arrived"
    messages: "this stuff is like soup | it's going off in the drum already | bad load on ticket 902 | full of dry lumps I'm sending it back | slump's nowhere near what we asked for"
plant_hire_counter:
  hire:
    aliases: "rent machine | new_rental"
    description: "take a machine on rental"
    messages: "send a three tonne digger to Oak Road monday | I'll have a scissor lift for two weeks | hire a dumper | we need a wacker plate from tomorrow | book me a telehandler"
  off_hire:
    aliases: "finished with it | end_rental"
    description: "end a rental and have the machine collected"
    messages: "we're done with the roller come and get it | stop charging for the genny from today | off hire the digger | it's by the gate ready to go back | take the tower lights away"
  on_hire:
    aliases: "my rentals | current_kit"
    description: "list the machines the customer has at present"
    messages: "what have we still got out | list the kit at Oak Road | everything on hire to us | how many of your machines are on my account | is that breaker still down as ours"
  keep_longer:
    aliases: "extend | prolong_rental"
    description: "hold on to a machine past the agreed date"
    messages: "job's overrun we need it another week | don't collect friday after all | can I keep it longer | add three days to the dumper | we'll hang on to the lift till month end"
  day_rate:
    aliases: "how much | rental_price"
    description: "the cost of renting a machine"
    messages: "what's a mini digger go for | weekly price on a cherry picker | day rate for a breaker | how much with an operator | is a month cheaper than four single weeks"
  specs:
    aliases: "dimensions | machine_data"
    description: "size, reach or capacity of a machine"
    messages: "will the micro go through a 750 doorway | how high does the boom reach | specs on the 8 tonner | what does the roller weigh | how deep can it dig"
  wont_start:
    aliases: "machine fault | callout"
    description: "a rented machine is dead and needs a fitter"
    messages: "turn the key and it just clicks | genny's dead this morning send a fitter | digger won't start | cranks over but never fires | no lights on the dash nothing at all"
  how_to_operate:
    aliases: "controls | user_guide"
    description: "instructions for using a machine"
    messages: "which lever widens the tracks | talk me through swapping buckets | how do I operate the hitch | never used one of these where do I begin | what's the way to get the outriggers down"
  stolen:
    aliases: "theft | machine_missing"
    description: "report that a rented machine has been taken"
    messages: "came in and the digger's gone | someone cut the chain and had the generator | it's been stolen | container was broken into and your saws are missing | cctv shows two men towing it off at 3am"
  waiver:
    aliases: "insurance cover | damage_protection"
    description: "what the optional cover includes"
    messages: "would I be liable if it got nicked | does your cover include tyres and glass | explain the waiver | what's the excess if we bend it | can I use my own insurance instead"
rail_freight_wagon_desk:
  order_empties:
    aliases: "need wagons | car_order"
    description: "ask for empty wagons to load"
    messages: "we'll want twelve hoppers on monday | send six boxcars to the mill next week | order empties for thursday | can you supply four flats for steel coil | got 900 tonnes to load and nothing to put it in"
  release_loaded:
    aliases: "ready to pull | wagons_done"
    description: "say that full wagons can be taken away"
    messages: "all eight are full and sealed come get them | the cut on track two is ready to go | release the loaded cars | we've finished filling the tanks you can pull them | hatches shut, they're yours"
  trace:
    aliases: "where are my cars | wagon_location"
    description: "find where a wagon is on the network"
    messages: "has the grain train got past Regina | last scan on 448120 | trace my hoppers | which yard are they sitting in | where's our lumber got to"
  divert:
    aliases: "reconsign | change_destination"
    description: "send a wagon already on its way to a different place"
    messages: "those three should go to Tacoma instead | buyer changed so reroute them to the other terminal | divert 448120 | turn the tanks round and bring them back to us | Omaha's full take them on to Lincoln"
  switch_times:
    aliases: "service days | local_schedule"
    description: "asking when the local train calls at the siding"
    messages: "what days does the local serve us | when's the crew coming to our spur | switch times this week | do you call at our siding on saturdays | will the engine be here before noon"
  extra_switch:
    aliases: "special run | additional_service"
    description: "request a visit from the train outside the usual days"
    messages: "can the crew come a second time today | we'll pay for a sunday visit | need an extra switch | send an engine tonight we can't wait for the regular one | please add a trip to our spur on friday"
  bad_order:
    aliases: "defective wagon | report_car_fault"
    description: "report a wagon that is unfit for use"
    messages: "the gate on this hopper won't shut | there's a hole in the boxcar roof | bad order 77210 | handbrake's seized on the end one | one of the flats has a cracked wheel"
  load_limit:
    aliases: "max weight | payload"
    description: "the most a wagon may carry"
    messages: "how many tonnes can go in one of these | is the branch good for 286k | load limit on a centerbeam | would 98 tons be overweight | heaviest axle the bridge allows"
  demurrage:
    aliases: "holding charges | accrued_fees"
    description: "see what is owed for keeping wagons too long"
    messages: "what have we run up for sitting on those tanks | how many chargeable days in may | demurrage so far | what do we owe for keeping the hoppers over the weekend | show this month's holding fees"
  dispute_charge:
    aliases: "contest bill | wrong_invoice"
    description: "The customer says a fee is unfair and wants it removed."
    messages: "your crew never showed so I'm not paying those days | you bunched thirty cars on us and then billed for it | dispute this charge | take that fee off we gave them back on time | invoice 5512 is for wagons we never had"
