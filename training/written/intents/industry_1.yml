cobot_arm_voice:
  jog:
    aliases: "nudge | move_relative"
    description: "shift the arm a small distance in some direction"
    messages: "two millimetres to the left | come down a hair | jog z plus five | bit more towards me | back off about an inch"
  home:
    aliases: "park arm | goToRestPose"
    description: "send the arm back to its resting position"
    messages: "fold yourself up we're finished | go home | return to where you started | tuck in for the night | all joints to zero please"
  pose:
    aliases: "coords | get_position"
    description: "asking where the tool tip is right now"
    messages: "read me your x y and z | what angle is the elbow at | current pose | how high above the table are you | where's the flange sitting at the moment"
  save_waypoint:
    aliases: "teach | store point"
    description: "The user wants the present position recorded for later use."
    messages: "remember this spot | call this one pick b | save that as waypoint four | right here is where the part goes so memorise it | add where you are now to the path"
  grip:
    aliases: "close_jaws | grab"
    description: "take hold of an object"
    messages: "clamp down on it | got it lined up now squeeze | grip the shaft | hold this for me | suction on"
  release:
    aliases: "open_jaws | let go"
    description: "stop holding the object"
    messages: "ok I've got it you can drop it | fingers apart | release the part | hand it over | vacuum off"
  speed:
    aliases: "how fast | velocity_query"
    description: "asking how quickly the arm is set to travel"
    messages: "what percent are you running at | are you in slow mode | tell me the speed | how many millimetres a second is that | is this full pace or reduced"
  set_speed:
    aliases: "faster slower | change_velocity"
    description: "make the arm travel more quickly or more gently"
    messages: "take it down to twenty percent | you're crawling, hurry up | half speed | go gentler on this pass | 250 millimetres a second from now on"
  estop:
    aliases: "halt | emergency"
    description: "cease all motion at once"
    messages: "freeze right now | whoa whoa whoa | stop you're going to hit him | kill it now | my sleeve's caught"
  why_stopped:
    aliases: "fault reason | explain_halt"
    description: "the user asks what made the robot quit moving"
    messages: "what tripped you | you froze mid cycle what happened | why have you stopped | did you bump into something | what's the red ring on the wrist about"
survey_drone_pilot:
  takeoff:
    aliases: "launch | get_airborne"
    description: "leave the ground"
    messages: "pad's clear up you go | spin the props and lift | takeoff now | everyone's standing back let's fly | get in the air"
  land:
    aliases: "touch down | descend_here"
    description: "come down to the ground at the present spot"
    messages: "put it on the grass right below you | land here | set down where you are | don't come back just get on the ground | that flat bit under you will do, settle there"
  rth:
    aliases: "return_to_home | come back"
    description: "fly back to the starting point"
    messages: "I've lost sight of you head to me | back to the pad | rth now | we're done out there bring her in | return to where you launched"
  altitude:
    aliases: "how high | height_readout"
    description: "asking how far above the ground the drone is"
    messages: "how many metres up are you | altitude check | are we under 400 feet | what's your agl | how far off the deck is it"
  change_altitude:
    aliases: "climb descend | setHeight"
    description: "fly higher or lower"
    messages: "go up to eighty metres | drop ten feet | get above those pylons | new altitude sixty | a little lower so I can see the gutters"
  battery_left:
    aliases: "endurance | remaining charge"
    description: "how much longer the drone can stay up"
    messages: "how many minutes can you keep going | enough juice for another pass | battery percent | are we about to run flat | what's still in the pack"
  snap:
    aliases: "take_photo | still"
    description: "capture a single picture"
    messages: "get a shot of that chimney | snap it | one frame of the crack please | photograph the ridge tiles | hit the shutter"
  start_mapping:
    aliases: "run grid | begin_survey"
    description: "begin the automatic survey pattern over an area"
    messages: "do the lawnmower pattern over the quarry | cover the whole north parcel at 70 overlap | start mapping | fly the planned lines | scan everything inside the fence"
  mapping_progress:
    aliases: "coverage | survey status"
    description: "the user asks how much of the survey has been flown"
    messages: "how many lines to go | are we halfway through the grid yet | how's the mapping going | what share of the quarry is covered | nearly finished with the pattern?"
  airspace:
    aliases: "can_i_fly_here | nfz"
    description: "whether flying is permitted at a place"
    messages: "there's a prison next door is that a problem | are we in a restricted zone | what class of airspace is this | any notams for the site | am I allowed over the railway"
cnc_mill_operator:
  load_program:
    aliases: "open job | select_nc_file"
    description: "bring a part program into the control"
    messages: "pull up o1042 | I need the bracket op two code | load the flange program | switch to the file for the manifold | get rev c off the usb stick"
  cycle_start:
    aliases: "run | go"
    description: "begin machining"
    messages: "door's shut let her rip | make chips | cycle start | blank's in the vise so cut it | green button"
  how_long:
    aliases: "time_remaining | eta"
    description: "asking when the current part will be finished"
    messages: "minutes to go on this one | can I grab a coffee before it ends | how long is left | when does this op finish | will the part be off by three"
  tool_change:
    aliases: "swap cutter | atc"
    description: "put a different cutter in the spindle"
    messages: "give me the half inch end mill | t12 m6 | change to tool seven | I want the spot drill in | put the face mill away and fetch the tap"
  tool_life:
    aliases: "wear | cutter_remaining"
    description: "how much use a cutter has left"
    messages: "how many more holes will that drill do | are the inserts nearly spent | life on tool 3 | will the reamer last the batch | which cutters are close to worn out"
  offsets:
    aliases: "show wcs | view_offsets"
    description: "read out stored work or length offsets"
    messages: "what's in g54 | read me the length stored for t9 | show offsets | where does it think part zero is | what comp value is on d4"
  edit_offset:
    aliases: "comp | adjust_wcs"
    description: "Change a stored offset value."
    messages: "take two thou off d4 | make this corner g55 zero | bump the z offset by point one | bore's undersize so put minus 0.02 in the comp | set h6 to 104.35"
  coolant:
    aliases: "flood | toggle_coolant"
    description: "switch the cutting fluid on or off"
    messages: "give me m8 | kill the suds I can't see | coolant on | run this one dry | give me through spindle fluid"
  chatter:
    aliases: "vibration help | bad_finish"
    description: "the cut is vibrating and the user wants advice"
    messages: "it's squealing in the corners | I'm getting ripples down the wall | how do I get rid of chatter | the long end mill is singing what should I try | thin section rings like a bell when I cut it"
  alarm_meaning:
    aliases: "error code | decode_fault"
    description: "explain a code shown on the control"
    messages: "what's 414 | screen says servo overtravel what is that | what does this alarm mean | never seen ps0010 before | explain low lube pressure 2031"
tower_crane_cab:
  hoist:
    aliases: "raise_hook | lift"
    description: "take the hook upward"
    messages: "up easy | take the strain | hoist two metres | get it clear of the scaffold tops, higher | bring the block up"
  lower:
    aliases: "hook_down | pay out"
    description: "let the hook descend"
    messages: "down slow | set it on the timbers | lower away | another foot and it's on the slab | give the slinger some slack"
  slew:
    aliases: "swing | rotate_jib"
    description: "turn the jib left or right"
    messages: "come round clockwise | point the jib at the gate | slew left | ninety degrees to the right | swing over toward the core"
  trolley:
    aliases: "radius in out | move_carriage"
    description: "run the hook nearer to or farther from the mast"
    messages: "out to the tip | bring it in toward the mast | trolley back three metres | need more reach | take the radius to thirty"
  load_weight:
    aliases: "how heavy | hook_reading"
    description: "asking what is hanging on the hook now"
    messages: "how many tonnes have I got on | what's this skip coming in at | load weight please | read me the cell | how heavy is this bundle really"
  swl:
    aliases: "capacity | max_lift"
    description: "the most the crane may lift at a given reach"
    messages: "what am I good for at forty metres | could she take five tonnes at the tip | swl on two falls | what's the chart allow out there | heaviest I can pick by the gate"
  log_lift:
    aliases: "record pick | add_lift_entry"
    description: "write a completed lift into the record"
    messages: "put down one rebar bundle to level nine | note that last one as the stair flight | log this lift | add four skips for the concrete gang | book that pick against the cladding firm"
  lift_history:
    aliases: "picks done | past_lifts"
    description: "the user wants to see lifts already made"
    messages: "how many picks did I do yesterday | what went up before lunch | lift history for monday | which trade had the hook most last week | read back this morning's entries"
  hook_cam:
    aliases: "camera | show_view"
    description: "display the video feed from the hook"
    messages: "I'm blind behind the core give me a picture | let me see what's under the block | hook cam on | put the slinger on my screen | video feed please"
  weathervane:
    aliases: "out_of_service | free slew"
    description: "leave the jib free to turn at the end of work"
    messages: "I'm climbing down so put her to bed | brake off and let it follow the wind | weathervane mode | secure the crane for the weekend | done for the day leave it free"
print_farm_3d:
  submit_print:
    aliases: "new job | queue_model"
    description: "send a model to be printed"
    messages: "run off six of the hinge stl | I need this enclosure made in black petg | submit a print of the gear | here's my gcode stick it on any free machine | make another of yesterday's jig"
  print_status:
    aliases: "done_yet | job progress"
    description: "asking how far along a print is"
    messages: "what layer is my bracket on | are my hinges ready | status of print 88 | how much longer for the enclosure | has mine even begun"
  abort:
    aliases: "cancel_print | scrap job"
    description: "end a print for good"
    messages: "wrong file kill it | I don't need those clips anymore | abort number four | bin that run and don't restart it | pull mine out of the line altogether"
  pause:
    aliases: "hold | suspend_job"
    description: "stop a print for a moment so that it can continue later"
    messages: "hang on I need to drop the magnets in | pause machine two | wait there a sec | hold at layer forty till I get back | park the head for a minute"
  filament_left:
    aliases: "spool level | material_remaining"
    description: "how much material is still on a spool"
    messages: "is there enough white on the roll for this | how many grams still on number three | filament left in bay 2 | which spools are nearly empty | will the pla run out overnight"
  filament_used:
    aliases: "consumption | material_spent"
    description: "how much material has been consumed"
    messages: "how many kilos did we go through in march | what did that helmet eat | filament used by the design team | grams burned on supports last week | total petg consumed so far"
  preheat:
    aliases: "warm up | set_temp"
    description: "bring the nozzle or bed up to temperature"
    messages: "nozzle to 215 | get the bed hot for abs | preheat all of them | warm number six I'm on my way | sixty degrees on the plate"
  temps:
    aliases: "how hot | read_temperature"
    description: "read the current nozzle or bed temperature"
    messages: "what's the hotend at | is the plate cool enough to touch | temps on five | has it reached 240 yet | how warm is the chamber"
  report_jam:
    aliases: "clog | extruder_fault"
    description: "tell staff that a printer is blocked"
    messages: "number two is clicking and nothing comes out | the head's moving in thin air | jam on the big machine | nozzle on seven is bunged up | plastic is stuck in the feeder on three"
  adhesion_tips:
    aliases: "warping advice | wont_stick"
    description: "advice on getting parts to stay on the bed"
    messages: "how do I stop corners curling up | should I use a brim or a raft | any tips for adhesion with nylon | does glue stick help on glass | what's the trick to a first layer that stays put"
subsea_rov_console:
  dive:
    aliases: "go deeper | descend"
    description: "take the vehicle further down"
    messages: "down to ninety metres | head for the seabed | dive now | sink another five | follow the riser to the bottom"
  surface:
    aliases: "ascend | recover_vehicle"
    description: "bring the vehicle back up to the ship"
    messages: "all done come on up | bring it topside | surface now | let's get her back on deck | leave bottom and return to the boat"
  depth:
    aliases: "how deep | depth_readout"
    description: "asking how far under water the vehicle is"
    messages: "how many metres down are we | depth please | have we passed two hundred yet | how much water is over us | what's the pressure sensor say in feet"
  hold_station:
    aliases: "hover | auto_position"
    description: "stay in one place against the current"
    messages: "stay right there | don't let it drift | hold station by the flange | sit still while I look at this | lock us on this spot"
  lights:
    aliases: "lamps | set_illumination"
    description: "turn the lamps up, down, on or off"
    messages: "it's pitch black I can't see a thing | dim the leds too much backscatter | lights full | kill the port lamp | brighter please"
  tether_out:
    aliases: "umbilical length | cable_paid"
    description: "how much umbilical is in the water"
    messages: "how much cable have we paid | what's the winch counter reading | how much tether is out | metres of umbilical in the water? | how much is off the drum"
  reel_in:
    aliases: "take_up_slack | winch"
    description: "Wind some umbilical back onto the drum."
    messages: "take up the slack | there's a big loop behind us haul some back | reel in twenty | shorten the umbilical | wind the winch till it's snug"
  mark_anomaly:
    aliases: "flag defect | tag_finding"
    description: "record a defect seen on the structure"
    messages: "note heavy corrosion at this weld | that anode's gone tag it | mark an anomaly here | free span begins at this point put it in the record | dent at three o'clock on the pipe"
  anomalies:
    aliases: "findings | list_defects"
    description: "review defects that were recorded earlier"
    messages: "what have we tagged so far | read back the damage from last year's inspection | list anomalies | how many cracks did we find on leg b | anything noted near this clamp before"
bottling_line_floor:
  output:
    aliases: "count so far | units_made"
    description: "how much has been produced"
    messages: "how many cases have we done | bottles off line two since six | output for nights | what's the counter at | pallets finished today"
  target:
    aliases: "quota | planned_qty"
    description: "how much is supposed to be produced"
    messages: "how many do they want from us today | what's the plan number for the cola run | shift target | what are we meant to hit by two | how big is this order"
  log_downtime:
    aliases: "record stop | enter_stoppage"
    description: "enter a stoppage and its cause"
    messages: "we lost twelve minutes to a capper jam | put that last stop down as no bottles | log downtime for the labeller | book half an hour waiting on syrup | filler stood from 9:10 to 9:25 broken glass"
  downtime:
    aliases: "stoppages | lost_minutes_report"
    description: "see how long the line has stood and why"
    messages: "how many minutes did we lose yesterday | what's our biggest cause of stops | downtime this week | how long was the palletiser standing | show me where the hours went on nights"
  changeover_when:
    aliases: "next product time | switch_schedule"
    description: "asking at what time the line switches product"
    messages: "what time do we go onto two litre | is the lemon run before or after break | when's the changeover | how soon are we swapping flavours | will the size switch fall on our shift"
  changeover_how:
    aliases: "format steps | switch_procedure"
    description: "instructions for switching the line to another product"
    messages: "which starwheels go on for the 330 | talk me through going from glass to pet | how do I do the changeover | where do the guide rails sit for tall bottles | never swapped formats on this filler what's first"
  call_materials:
    aliases: "replenish | need_supplies"
    description: "ask for packaging to be brought to the line"
    messages: "we're down to the last box of caps | bring more shrink wrap to three | call for materials | need two reels of labels over here | glue's nearly gone send some"
  andon:
    aliases: "get supervisor | help_at_station"
    description: "summon the team leader to a station"
    messages: "I need my team lead over here | get someone to the filler now | pull the andon | can't sort this on my own send the boss | have Marta come to the packer"
  start_cip:
    aliases: "washdown | run_clean"
    description: "run the cleaning cycle"
    messages: "flush the filler with caustic | tank's empty so wash it through | start cip | run the hot rinse | sanitise the pipework now"
  last_cip:
    aliases: "cleaned when | wash_record"
    description: "the user asks when equipment was last cleaned"
    messages: "did nights wash the filler | how many hours since the caustic went through | last cip on tank four | has the mixer been sanitised today | show me the previous rinse record"
plant_maintenance_desk:
  breakdown:
    aliases: "raise_wo | machine down"
    description: "report that equipment has failed"
    messages: "press four won't start | oil is pouring out of the gearbox on the mixer | breakdown on conveyor b | the belt snapped on the oven fan | smoke from the pump motor and it's tripped"
  wo_status:
    aliases: "ticket update | repair_progress"
    description: "check on a repair that was already requested"
    messages: "has anyone looked at the press I called in | any news on 55120 | status of my wo | is the mixer fixed yet | I reported that leak tuesday and heard nothing"
  cancel_wo:
    aliases: "withdraw ticket | never_mind_repair"
    description: "withdraw a repair request"
    messages: "don't send anyone it was just the guard switch | I raised that twice drop one | cancel wo 55131 | false alarm it's running again | scrap my ticket for the fan"
  pm_due:
    aliases: "next service | preventive_schedule"
    description: "when planned servicing comes up"
    messages: "when does the compressor next get looked at | what greasing is coming up this week | any pm due on line 1 | hours until the filter change | which routine checks are late"
  defer_pm:
    aliases: "postpone service | move_preventive"
    description: "put planned servicing off to a later date"
    messages: "can't give you the oven friday make it the week after | push the belt inspection back | defer the pm on the lathe | hold off the oil change until shutdown | we're too busy for the quarterly service do it in june"
  spares:
    aliases: "part in stock | stores_lookup"
    description: "asking whether a spare part is on the shelf"
    messages: "have we got a 6205 bearing | any b52 belts in stores | check spares for the servo drive | how many contactors are on the shelf | do we carry seal kits for that cylinder"
  order_spare:
    aliases: "buy part | requisition"
    description: "purchase a replacement part"
    messages: "get two more proximity sensors in | we need a new coupling from the supplier | order a spare motor | raise a req for ten filters | buy another encoder next day delivery"
  loto:
    aliases: "isolation steps | lockout"
    description: "how to make a machine safe before working on it"
    messages: "where do my padlocks go on the baler | how do I bleed the stored pressure before reaching in | loto for press two | which breakers kill the whole cell | what has to be isolated before I pull the guard"
  asset_history:
    aliases: "past repairs | machine_record"
    description: "earlier work done on a machine"
    messages: "has this pump failed before | when did we last swap that bearing | history for asset 2210 | what did the fitter do to it in january | how many times has the wrapper been fixed this year"
  who_is_on:
    aliases: "duty tech | on_call"
    description: "which technician is covering now"
    messages: "which electrician is in tonight | is there a fitter on site | who is on | name of the engineer covering the weekend | is it Dev or Paula this shift"
qc_inspection_station:
  tolerance:
    aliases: "spec limits | allowed_range"
    description: "the permitted range for a dimension"
    messages: "what's the plus or minus on the bore | how flat does this face have to be | tolerance on feature 7 | biggest the slot can be | what does the drawing allow for runout"
  record_measurement:
    aliases: "enter reading | log_value"
    description: "enter a value just measured"
    messages: "bore is 25.02 | sample three came out at 14.8 grams | record a measurement of 6.35 | put down 58 rockwell | I got 0.04 on the dial"
  trend:
    aliases: "spc | control_chart"
    description: "see how readings have moved over time"
    messages: "is the diameter creeping up | plot the last fifty samples | trend for wall thickness | what's our cpk looking like | have we been drifting since the morning"
  quarantine_lot:
    aliases: "hold | block_batch"
    description: "stop a batch from being used or shipped"
    messages: "don't let 4471 leave the building | red tag everything from the night run | quarantine this lot | those three pallets go in the cage | freeze whatever came off cavity two"
  release_lot:
    aliases: "unblock | clear_hold"
    description: "allow a held batch to move again"
    messages: "retest passed so 4471 can ship | take the red tags off | release the lot | those pallets are fine let them out of the cage | I'm signing this batch off as good"
  why_held:
    aliases: "hold reason | block_cause"
    description: "asking the reason a batch was blocked"
    messages: "what's wrong with 4471 | how come these are in the cage | why is this held | there's a red tag on my pallet what for | what did that batch fail on"
  ncr:
    aliases: "report_defect | nonconformance"
    description: "write up a faulty part"
    messages: "found burrs on six of the housings | this one's missing a thread | open an ncr | paint is blistered on the covers write it up | supplier sent cracked castings"
  sample_size:
    aliases: "how many to check | aql"
    description: "how many pieces must be inspected"
    messages: "delivery of 2000 how many do I pull | do I have to check every one | sample size for tightened | is five pieces enough for this batch | what's the aql table say for 500"
  gauge_cal:
    aliases: "calibration date | instrument_valid"
    description: "whether a measuring instrument is still in calibration"
    messages: "is micrometer 12 still in date | sticker's worn off these calipers can I use them | gauge cal for the height stand | when does the torque wrench expire | were the scales certified this year"
  coc:
    aliases: "certificate | conformity_doc"
    description: "produce the conformity certificate for a customer"
    messages: "customer wants paperwork saying it meets spec | print the cert for this shipment | need a coc | generate the signed conformance sheet | make the 3.1 document to go in the box"
voice_picking_headset:
  next_pick:
    aliases: "what now | next_task"
    description: "ask for the following item to collect"
    messages: "ready for another | where to now | next one | give me the following line | what am I getting after this"
  confirm_pick:
    aliases: "got it | picked"
    description: "say that the item has been collected in full"
    messages: "all four in the tote | grabbed them | confirm pick | check digits three seven quantity six | that one's on the trolley"
  short:
    aliases: "not enough | shortage_report"
    description: "the slot holds fewer than the order needs"
    messages: "only two here and you want five | shelf's bare | short by one | nothing in this slot | I can do half of it that's all there is"
  skip:
    aliases: "come back later | defer_slot"
    description: "leave this location for later in the round"
    messages: "forklift's in the way I'll do it at the end | aisle's coned off move me on | skip slot | leave the heavy one till last | can't get to it right now pass"
  say_again:
    aliases: "repeat | pardon"
    description: "hear the last instruction once more"
    messages: "didn't catch that | sorry what | say again | a truck went past what was it | one more time"
  damaged:
    aliases: "broken item | report_breakage"
    description: "goods in the slot are spoiled or broken"
    messages: "this carton's crushed | bottles are leaking all over | damaged unit | the bag's been ripped open | somebody put a fork through it"
  my_rate:
    aliases: "my performance | personal_uph"
    description: "the picker's own productivity"
    messages: "how am I doing today | lines per hour for me | what's my rate | am I quicker than yesterday | how many have I done since break"
  team_rate:
    aliases: "crew performance | shift_uph"
    description: "productivity of the whole crew"
    messages: "how's everyone doing overall | are we beating the morning crew | team rate | floor average per hour | what's chilled managing as a group"
  lines_left:
    aliases: "remaining | how_many_more"
    description: "how much of the current assignment remains"
    messages: "how many more stops on this order | am I nearly done | lines left | much to go on this trolley | is this the last one"
  new_tote:
    aliases: "container full | swap_box"
    description: "close the full container and begin another"
    messages: "this box is full | nothing else will fit | new tote | starting a second cage | close this crate and give me an empty"
yard_dock_scheduler:
  book_slot:
    aliases: "new appointment | reserve_dock"
    description: "arrange a time for a truck to deliver"
    messages: "can we bring 22 pallets on wednesday | I've a load for you tomorrow put me down for eight | book a slot | need to get a reefer in friday morning | reserve us an unloading time"
  move_slot:
    aliases: "reschedule | change_appointment"
    description: "shift an existing delivery to another time"
    messages: "make our ten o'clock a two o'clock | can thursday's drop be friday instead | move my slot | we'd like to come earlier than agreed | push ref 7731 to next week"
  cancel_slot:
    aliases: "not coming | drop_appointment"
    description: "give up a delivery time altogether"
    messages: "the order fell through so no truck tomorrow | take us off monday's list | cancel the slot | give our 3pm to someone else | we won't be delivering after all"
  gate_in:
    aliases: "arrived | driver_checkin"
    description: "a driver announces arrival"
    messages: "I'm at the barrier with trailer 5520 | just pulled up outside | gate me in | here with the load from Leeds | driver for po 8812 on site now"
  which_door:
    aliases: "bay assignment | dock_number"
    description: "asking what bay to back onto"
    messages: "where do I back in | what bay have I got | which door | do you want me on 4 or 14 | where should I put this for unloading"
  wait_time:
    aliases: "how long | queue"
    description: "how long until the truck is dealt with"
    messages: "how many trucks ahead of me | will I be tipped before noon | what's the wait | been sat an hour, much longer? | roughly when will they get to me"
  find_trailer:
    aliases: "where parked | locate_unit"
    description: "locate a trailer in the yard"
    messages: "where did 5520 get dropped | what row is the blue curtainsider in | find trailer 318 | I can't see the empty I'm meant to collect | is that reefer still along the back fence"
  shunt:
    aliases: "yard move | spot_trailer"
    description: "have the yard tractor reposition a trailer"
    messages: "pull the empty off nine | get the jockey to put 318 on bay two | shunt needed | drag that box over to row c | swap the two units on five and six"
  detention_policy:
    aliases: "free time rules | waiting_terms"
    description: "the rules on paying for trucks kept waiting"
    messages: "after how many hours do you start paying us | does the clock run from arrival or appointment | what's your detention policy | do late trucks still qualify for standing money | is there a cap on waiting charges"
  claim_detention:
    aliases: "bill waiting | submit_delay_charge"
    description: "ask to be paid for a truck that was kept waiting"
    messages: "you kept my guy five hours and I'm billing for it | here's our invoice for tuesday's standing time | claim detention on load 61 | we want 150 for yesterday's hold up | in at six out at one, pay up"
stockroom_inventory_control:
  on_hand:
    aliases: "qty | stock_level"
    description: "how many of an item are in the building"
    messages: "how many blue tarps have we got | any 40 watt drivers in | on hand for sku 1188 | are we out of pallet wrap | what does the system show for m8 bolts"
  adjust_qty:
    aliases: "fix count | stock_correction"
    description: "correct the recorded quantity"
    messages: "system says 40 but there's 36 change it | write off three that got wet | adjust qty to 120 | found an extra case add it on | zero that item out"
  where_is_it:
    aliases: "bin | locate_item"
    description: "asking which location holds an item"
    messages: "which aisle for cable ties | I can't find the door closers | where is sku 902 | what shelf do the gaskets live on | point me to the hi vis vests"
  transfer:
    aliases: "relocate | bin_to_bin"
    description: "move stock from one location to another"
    messages: "shift twenty from a3 to c7 | I'm taking this pallet up to the mezzanine | transfer ten to the Derby branch | put the overflow in rack 12 instead | send half of them to the other building"
  receive:
    aliases: "goods in | grn"
    description: "book arriving goods into stock"
    messages: "six cartons just came off the van | po 3301 turned up complete | receive this delivery | supplier dropped 200 hinges book them in | signing for two skids from Acme"
  inbound:
    aliases: "due in | expected_deliveries"
    description: "what is on order and when it should arrive"
    messages: "when are more gloves coming | what's turning up tomorrow | inbound this week | has the supplier shipped the hinges | anything on its way for that item"
  reorder_point:
    aliases: "min level | view_threshold"
    description: "see the level that triggers buying more"
    messages: "how low do tarps get before we buy | what's the minimum on tape | reorder point for 1188 | at what number does it trigger a purchase | show min and max for gloves"
  set_reorder_point:
    aliases: "change min | edit_threshold"
    description: "change the level that triggers buying more"
    messages: "buy more whenever we fall under fifty | raise the minimum on tape to 30 | set reorder point at 12 | we keep running out so trigger it earlier | make the min ten and the max sixty"
  expiring:
    aliases: "short dated | shelf_life"
    description: "stock that will soon pass its date"
    messages: "what goes out of date this month | any sealant near its use by | expiring batches | which adhesives won't be good after june | list everything with under 30 days on it"
  label:
    aliases: "print_barcode | sticker"
    description: "print a barcode for an item or bin"
    messages: "this barcode won't scan make me another | run off ten stickers for these boxes | label for bin c7 | need a tag for this pallet | send a qr to the zebra"
amr_fleet_dispatch:
  summon:
    aliases: "call robot | request_pickup"
    description: "have a robot come to the user"
    messages: "I've a full cart at station six needs collecting | send one over to me | summon a bot | need a carrier at packing | can something come and take this rack"
  robot_eta:
    aliases: "how soon | pickup_status"
    description: "asking when a requested robot will arrive"
    messages: "I called one ten minutes ago is it coming | how far off is my pickup | eta please | still waiting at station six | how soon will it get here"
  cancel_mission:
    aliases: "call off | abort_task"
    description: "call off a robot's job"
    messages: "never mind I pushed it over myself | don't need that pickup now | cancel mission 240 | tell it not to bother coming | drop the run to packing"
  charge_level:
    aliases: "battery | soc"
    description: "how much power a robot has"
    messages: "what percent is number 9 on | which ones are running low | charge level for the tuggers | will unit four last the shift | how much juice has that one got"
  go_charge:
    aliases: "dock it | send_to_charger"
    description: "send a robot to plug in"
    messages: "have 9 plug itself in | top them all up over lunch | go charge | anything under thirty percent off to the docks | put that one on power"
  block_zone:
    aliases: "keep out | close_area"
    description: "forbid robots from entering an area"
    messages: "there's a spill in aisle four keep them away | nothing drives past the lift today | block zone c | contractors by the doors so route round them | make the mezzanine off limits"
  unblock_zone:
    aliases: "reopen area | lift_restriction"
    description: "let robots into an area again"
    messages: "aisle four's mopped they can use it | contractors have left let them through | unblock zone c | take the keep out off the mezzanine | the lift lobby is fine to drive again"
  blocked_zones:
    aliases: "no go list | show_restrictions"
    description: "see which areas are closed to robots"
    messages: "where aren't they allowed right now | is aisle four still off limits | list blocked zones | any keep outs active | what's shaded red on the map"
  stuck:
    aliases: "robot stranded | needs_rescue"
    description: "report a robot that cannot move on"
    messages: "one's been spinning by the pillar for ages | two of them are nose to nose and neither will budge | 14 is stuck | it's got shrink wrap round its wheels | there's one beached on the ramp"
