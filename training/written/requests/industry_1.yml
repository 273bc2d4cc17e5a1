warehouse_floor:
  intents:
    stock_level:
      aliases: "on_hand | check_stock"
      description: "see how much of an item is in stock"
      messages: "how many 4471 we got | qty on hand blue totes | any M8 bolts left"
      with_negation: "we're not out of shrink wrap are we"
      negated: "I didn't ask for the stock count"
    reorder:
      aliases: "replenish | restock"
      description: "order more of an item"
      messages: "get another 20 cases in | replenish tape | down to last pallet, order more"
      with_negation: "don't let us run out of labels"
      negated: "line's discontinued so do not reorder | there's a truckload coming, no restock"
    move_stock:
      aliases: "relocate | bin_transfer"
      description: "move stock to another location"
      messages: "shift pallet from A3 to D9 | put it in overflow | relocate to pick face"
      with_negation: "it shouldn't be in aisle 2, send it to 6"
      negated: "nobody move that pallet | I've thought again, no relocation"
    quarantine:
      aliases: "hold_stock | block_batch"
      description: "block a batch from being shipped"
      messages: "put lot 88 on hold | cartons are wet, block them | quarentine that batch"
      with_negation: "lot 12 mustn't go out"
      negated: "it's only the outer box, don't quarantine it | no hold required on 88"
    release_stock:
      aliases: "unblock_batch | clear_hold"
      description: "release a blocked batch"
      messages: "QA passed it, free it up | lift the hold on 88 | ok to ship again"
      with_negation: "nothing wrong with it, take it off hold"
      negated: "Do not release until the lab reports. | I never cleared that batch"
    print_label:
      aliases: "label | reprint"
      description: "print a pallet label"
      messages: "new sticker for this pallet | reprint barcode | label x2 dock 4"
      with_negation: "barcode won't scan, print another"
      negated: "stop printing labels | don't reprint, found it"
  out_of_scope: "apple stock price | chicken stock | quarantine rules for dogs | record label contacts | who buys this item | forklift licence renewal | canteen open? | copy that | bay"
factory_line:
  intents:
    start_line:
      aliases: "run | start"
      description: "start a production line"
      messages: "fire up line 2 | guards closed, run it | begin the batch"
      with_negation: "nobody's inside the cell, go ahead and start"
      negated: "DO NOT START, Pete's in the machine | we aren't ready to run"
    stop_line:
      aliases: "halt | stop"
      description: "stop a production line"
      messages: "halt 3 | shut the conveyor down | stop stop stop"
      with_negation: "caps aren't going on, kill the line"
      negated: "don't stop the line for that | we can clear it without halting"
    speed_up:
      aliases: "faster | raise_rate"
      description: "make a line run faster"
      messages: "take it to 120 a minute | we're behind, push it | faster"
      with_negation: "we won't hit target at this rate, turn it up"
      negated: "don't speed it up, packers are struggling | no faster"
    call_maintenance:
      aliases: "fitter | breakdown"
      description: "call a maintenance technician"
      messages: "need a fitter at the filler | bearing's smoking, get someone | sparky to line 1"
      with_negation: "can't clear this fault myself"
      negated: "fixed it, don't call maintenance | no fitter needed"
    scrap_batch:
      aliases: "reject_batch | scrap"
      description: "scrap a defective batch"
      messages: "bin the last 200 | whole run's off spec, scrap it | write off batch 7"
      with_negation: "these can't be saved, dump them"
      negated: "don't scrap them till quality has looked | I'm not condemning the batch"
    output:
      aliases: "count | production_total"
      description: "see how many units were made"
      messages: "units this shift | are we on target | count on line 2"
      with_negation: "we haven't hit 5000 yet have we"
  out_of_scope: "start a family | bus stop near the plant | speed up my laptop | child maintenance calculator | scrapbook ideas | who built this line | new overalls | nearly home time | oee"
freight_forwarder:
  intents:
    book_container:
      aliases: "new_shipment | book"
      description: "book a container shipment"
      messages: "one 40ft Ningbo to Felixstowe | space on next sailing | we have 18 pallets for Santos"
      with_negation: "cargo can't wait, get us on a vessel"
      negated: "Kindly do not book until the buyer confirms. | we won't be shipping this month"
    track:
      aliases: "where_is_cargo | eta"
      description: "ask where a shipment is"
      messages: "position of MSKU4471 | has the vessel berthed | eta rotterdam"
      with_negation: "box hasn't arrived, where is it"
      negated: "no tracking update needed, it's here"
    insure_cargo:
      aliases: "add_insurance | cover"
      description: "insure a shipment"
      messages: "cover it for 80k | add all risks | please arrange marine insurance"
      with_negation: "we don't want it travelling uninsured"
      negated: "we have our own policy, do not insure | quote without cover please"
    clear_customs:
      aliases: "customs | import_entry"
      description: "have a shipment cleared through customs"
      messages: "lodge the import entry | pls handle clearance | do the customs paperwork for us"
      with_negation: "we have no broker, can you clear it"
      negated: "our own broker will file so don't clear it | hold the entry, values are wrong"
    release_cargo:
      aliases: "telex_release | hand_over"
      description: "release cargo to the consignee"
      messages: "buyer has paid, let them have it | telex release ok | surrender the BL"
      with_negation: "nothing outstanding now, release"
      negated: "They have not paid. Do not release the goods. | we never authorised a telex release"
    demurrage_dispute:
      aliases: "contest_charges | detention"
      description: "dispute storage charges at the port"
      messages: "9 days demurrage is wrong | delay was the terminal's fault, waive it | contest detention invoice"
      with_negation: "we shouldn't be charged for the strike days"
      negated: "we are not disputing the demurrage"
  out_of_scope: "docker container won't start | wedding customs in india | athletics track | cargo pants | live in a container | captain's name | do you sponsor visas | noted with thanks | teu"
farm_irrigation:
  intents:
    irrigate:
      aliases: "water_on | start_pivot"
      description: "start watering a field"
      messages: "give the north block 20mm | run pivot 3 | water the beans tonight"
      with_negation: "no rain coming, put the water on"
      negated: "we're cutting tomorrow so don't irrigate | ground's sodden, no watering"
    stop_irrigation:
      aliases: "water_off | stop_pivot"
      description: "stop watering a field"
      messages: "shut off the pivot | that's enough on the maize | close valve 6"
      with_negation: "it doesn't need any more, turn it off"
      negated: "it's only a shower, don't shut it off | I didn't say stop"
    moisture:
      aliases: "soil_reading | how_dry"
      description: "see how moist the soil is"
      messages: "how dry is the top field | probe readings | deficit in block 2"
      with_negation: "don't water, just give me the soil numbers"
      negated: "I don't need the probe data"
    fertigate:
      aliases: "inject_fertilizer | dose"
      description: "add fertilizer to the water"
      messages: "put nitrogen through the drip | dose tank A this run | feed with the water"
      with_negation: "don't forget the potash injection"
      negated: "plain water, no fertilizer | do not dose near the stream"
    pressure_fault:
      aliases: "low_pressure | burst_pipe"
      description: "report a loss of pressure"
      messages: "end gun barely dribbling | main's blown by the gate | gauge dropped to 1 bar"
      with_negation: "water isn't reaching the far end"
      negated: "pressure's not a problem now"
    water_allowance:
      aliases: "allocation | quota_left"
      description: "see how much of the water allocation is left"
      messages: "megalitres remaining | how much licence have we used | allocation left"
      with_negation: "we aren't over our limit?"
  out_of_scope: "pivot table help | blood pressure | moisturiser for dry hands | pocket money allowance | wheat price | sell the field | tractor service | long day | ha"
dairy_herd:
  intents:
    record_calving:
      aliases: "birth | new_calf"
      description: "record that a cow has calved"
      messages: "412 had a heifer overnight | twins from Daisy | log bull calf"
      with_negation: "88 calved, no assistance needed"
      negated: "she hasn't calved yet, don't log it | wrong cow, don't record that birth"
    dry_off:
      aliases: "stop_milking | dry"
      description: "take a cow out of milking before calving"
      messages: "dry off 230 friday | move her to the dry group | she's 8 weeks out, rest her"
      with_negation: "don't milk 230 from now until she calves"
      negated: "she's still giving 25 litres, don't dry her off | too early for drying off"
    inseminate:
      aliases: "ai | breed"
      description: "book a cow for insemination"
      messages: "77 is bulling, call the tech | serve her with sexed semen | AI tomorrow am"
      with_negation: "she didn't hold, serve again"
      negated: "we're not breeding her again | do not inseminate 51"
    cull:
      aliases: "sell_cow | mark_cull"
      description: "mark a cow to leave the herd"
      messages: "put 19 on the cull list | she goes on the next lorry | mark her for market"
      with_negation: "19 isn't worth keeping"
      negated: "old Bess is never to be culled | give her another season, no cull"
    withhold_milk:
      aliases: "dump_milk | divert"
      description: "keep a cow's milk out of the tank"
      messages: "305 is on antibiotics, divert her | dump her milk 4 days | red tag her"
      with_negation: "her milk mustn't go in the tank"
      negated: "no need to withhold, it's a zero day product | don't dump hers"
    yield:
      aliases: "litres | milk_record"
      description: "see how much milk was produced"
      messages: "herd average today | what's 412 giving | litres this week"
      with_negation: "yield hasn't dropped has it"
  out_of_scope: "dry off my phone | bond yield | what is AI | withholding tax | oat milk brands | how many stomachs has a cow | fix the parlour roof | moo | tag"
tool_hire:
  intents:
    hire:
      aliases: "rent_tool | book_equipment"
      description: "hire a tool or machine"
      messages: "mini digger for the weekend | need a floor sander | rent wacker plate"
      with_negation: "I don't own a breaker, can I have one for a day"
      negated: "borrowed my neighbour's so I won't be hiring | don't book the digger"
    extend_hire:
      aliases: "keep_longer | extend"
      description: "keep hired equipment for longer"
      messages: "hang on to the mixer till wed | another week on the tower | extend hire"
      with_negation: "job's not finished, need it two more days"
      negated: "no extension | I didn't ask to keep it longer"
    off_hire:
      aliases: "collect | end_hire"
      description: "end a hire and have the equipment collected"
      messages: "done with it, come get it | off hire the genny | pick up from site"
      with_negation: "we don't need the dumper now"
      negated: "do not off-hire it | tell your driver not to collect"
    breakdown:
      aliases: "faulty | not_working"
      description: "report hired equipment that has broken down"
      messages: "track came off the digger | saw keeps cutting out | hydraulic leak"
      with_negation: "generator won't start"
      negated: "it's not broken, was out of diesel"
    damage_waiver:
      aliases: "add_waiver | protection"
      description: "add damage cover to a hire"
      messages: "add the waiver | cover me in case I bend it | yes to damage protection"
      with_negation: "I don't want to be liable, put the cover on"
      negated: "I'll risk it without the waiver | never asked for damage cover"
    operator:
      aliases: "with_driver | add_operator"
      description: "hire an operator with a machine"
      messages: "send a man to drive it | operated hire | need driver for the excavator"
      with_negation: "none of us can work it, supply someone"
      negated: "self drive, no operator | I've got my ticket so don't send a driver"
  out_of_scope: "hire a nanny | ternary operator | nervous breakdown | visa waiver | buy an ex-hire mixer | how deep should footings be | trade account | cheers pal | 110v"
elevator_service:
  intents:
    entrapment:
      aliases: "trapped | stuck_inside"
      description: "report people trapped in a lift"
      messages: "we're stuck between 3 and 4 | woman trapped in car B | help doors shut and it stopped"
      with_negation: "we can't get out of the lift"
      negated: "nobody is trapped | they're out, no rescue needed"
    out_of_order:
      aliases: "lift_down | fault"
      description: "report an empty lift that has stopped working"
      messages: "left lift dead on ground floor | goods lift shows E5 | elevator broke again, empty"
      with_negation: "no one's inside but it won't move"
      negated: "it isn't out of order, someone had wedged the door"
    inspection:
      aliases: "safety_check | book_inspection"
      description: "book a safety inspection"
      messages: "six monthly exam is due | certificate expires in may, book it | annual load test"
      with_negation: "it hasn't been inspected this year"
      negated: "insurer's doing it so don't book an inspection | put the safety check on hold"
    isolate:
      aliases: "take_out_of_service | shut_down"
      description: "take a lift out of service"
      messages: "switch car 2 off during the flood | lock it out for the weekend | isolate"
      with_negation: "nobody should use it, shut it down"
      negated: "we have wheelchair users, do not take it out of service | no shutdown in office hours"
    modernize:
      aliases: "refurbish | upgrade_quote"
      description: "get a quote to modernize a lift"
      messages: "it's from 1978, price a refit | new controller cost | quote for refurb"
      with_negation: "can't get parts any more, what would an overhaul be"
      negated: "the board isn't interested in modernizing | no more refurb quotes"
    service_history:
      aliases: "log | past_visits"
      description: "see past maintenance visits"
      messages: "when were you last here | callouts this year | maintenance log"
      with_negation: "I haven't got the last visit report"
      negated: "don't send the log"
  out_of_scope: "elevator pitch tips | trapped nerve | face lift cost | modernize my kitchen | change the lift music | tallest lift in the world | escalator quote | going up | car"
fleet_dispatch:
  intents:
    assign_job:
      aliases: "dispatch | give_load"
      description: "give a job to a driver"
      messages: "put Kev on the Hull run | send nearest van | load 55 to truck 9"
      with_negation: "nobody's on the 2pm, give it to Ali"
      negated: "Kev's out of hours, don't assign him | hold off dispatching that"
    unassign_job:
      aliases: "pull_driver | take_off_job"
      description: "take a job away from a driver"
      messages: "take Sue off 55 | pull that drop from van 3 | unassign"
      with_negation: "Ali can't do it now, remove it from him"
      negated: "don't pull her off it, she's nearly there | I'm not unassigning anybody"
    locate:
      aliases: "where_is_truck | position"
      description: "see where a vehicle is"
      messages: "wheres 14 | Kev's position | show van 3 on map"
      with_negation: "he's not answering, where's his truck"
      negated: "no need to locate him, he just walked in"
    notify_delay:
      aliases: "warn_customer | late_notice"
      description: "tell a customer that a delivery is late"
      messages: "let Brown's know we're an hour behind | text the customer new eta | warn them"
      with_negation: "we won't make the slot, tell them"
      negated: "don't tell the customer yet, we might make it | I rang them myself so no notice"
    proof_of_delivery:
      aliases: "pod | signature"
      description: "get the signed proof of a delivery"
      messages: "who signed for 55 | pod pls | photo of the drop"
      with_negation: "they say it never came, get me the signature"
      negated: "POD's not needed now"
    immobilize:
      aliases: "disable_vehicle | kill_switch"
      description: "stop a vehicle from being started"
      messages: "van 6 stolen from the yard, disable it | immobilise 14 | lock out the ignition"
      with_negation: "make sure it can't be started"
      negated: "it's our mechanic, don't immobilize | never use the kill switch on a moving truck"
  out_of_scope: "find me a job | printer driver | coffee pods | locate my earbuds | paint the vans green | fleet street history | tea break | 10-4 | reg"
database_operations:
  intents:
    backup:
      aliases: "snapshot | dump"
      description: "take a backup of a database"
      messages: "snapshot orders before I migrate | dump prod now | take bakup"
      with_negation: "we don't have a copy from today, make one"
      negated: "skip the backup, it's scratch data | don't snapshot during peak"
    restore:
      aliases: "recover | load_backup"
      description: "restore a database from a backup"
      messages: "put it back to 9am | load last night's dump | point in time recovery"
      with_negation: "the rows aren't there any more, recover from backup"
      negated: "don't restore, we'd lose today's orders | I'm not asking for a recovery"
    backup_failed:
      aliases: "backup_error | job_failed"
      description: "report a failed backup"
      messages: "nightly job exited 1 | dump is zero bytes | snapshot timed out again"
      with_negation: "last night's backup didn't run"
      negated: "the backup didn't fail, the alert was stale"
    list_backups:
      aliases: "show_snapshots | backup_history"
      description: "list the existing backups"
      messages: "what snapshots do we have | latest restore point | ls backups"
      with_negation: "don't take one, just show me what exists"
    drop_table:
      aliases: "drop | delete_table"
      description: "delete a table"
      messages: "drop tmp_import | get rid of users_old | remove that table"
      with_negation: "nothing reads audit_2019, delete it"
      negated: "do NOT drop users | I pasted a DROP TABLE by mistake, ignore it"
    kill_query:
      aliases: "terminate | cancel_query"
      description: "terminate a running query"
      messages: "kill pid 8812 | that select has run for an hour, end it | terminate the blocker"
      with_negation: "don't let that query keep running"
      negated: "that's the migration, don't kill it | let it finish, no terminating"
    failover:
      aliases: "promote_replica | switch_primary"
      description: "switch to the standby server"
      messages: "promote the replica | flip to standby | fail over now"
      with_negation: "primary isn't coming back, switch"
      negated: "replica's lagging so no failover | we should avoid promoting the standby"
  out_of_scope: "traffic is backed up | drop leaf table for sale | kill the weeds | restore my faith | add an index | rename the table | postgres or mysql | select | yikes"
commercial_kitchen_repair:
  intents:
    fridge_fault:
      aliases: "cold_room | refrigeration"
      description: "report a refrigeration fault"
      messages: "walk-in is at 12 degrees | freezer icing up and alarming | chiller warm"
      with_negation: "cold room isn't holding temp"
      negated: "fridge isn't faulty, door was ajar"
    oven_fault:
      aliases: "combi_fault | oven"
      description: "report an oven fault"
      messages: "combi throwing error 34 | left oven burns everything | pilot keeps dying"
      with_negation: "it's not the fridge, the oven won't heat"
      negated: "nothing's wrong with the oven now"
    order_part:
      aliases: "spare | parts"
      description: "order a spare part"
      messages: "new door seal for the upright | send a thermostat | need 2 knobs"
      with_negation: "no engineer, just post the gasket"
      negated: "don't order the part until I've seen the price | sourced one myself so no spare"
    approve_quote:
      aliases: "go_ahead | authorize_repair"
      description: "approve a repair quote"
      messages: "640 is fine, proceed | do the work | quote accepted"
      with_negation: "not cheap but go ahead"
      negated: "I haven't approved that quote | don't go ahead at that price"
    loan_unit:
      aliases: "temporary_equipment | loaner"
      description: "borrow equipment during a repair"
      messages: "lend us a freezer meanwhile | temp unit? | need a loaner fryer"
      with_negation: "can't trade without one, have you a spare to lend"
      negated: "no room for a loan unit so don't bring one | we'll cope without a loaner"
    descale:
      aliases: "limescale | descaling"
      description: "have equipment descaled"
      messages: "glasswasher is furred up | descale the steamer | chalk all over the elements"
      with_negation: "boiler's never been descaled, book it"
      negated: "don't descale, we did it monday | descaling can wait"
  out_of_scope: "fridge magnets | part time chef wanted | student loan | descale a fish | buy our old oven | energy rating of the fridge | hygiene course | yes chef | model"
cold_chain_courier:
  intents:
    request_pickup:
      aliases: "collect | new_run"
      description: "request a courier pickup"
      messages: "box ready at goods out | bike to the clinic asap | collection 3pm"
      with_negation: "this can't wait for the morning run, send someone"
      negated: "it's not packed, don't send a rider | we won't need a pickup today"
    signature_required:
      aliases: "require_signature | signed_for"
      description: "require a signature on delivery"
      messages: "get it signed for | named recipient must sign | add signature"
      with_negation: "don't hand it over without a signature"
      negated: "no signature needed | don't make them sign"
    leave_unattended:
      aliases: "safe_drop | leave_it"
      description: "allow a parcel to be left unattended"
      messages: "leave it in the hatch | porch is fine | drop and go"
      with_negation: "if nobody answers just leave it by the door"
      negated: "never leave it unattended | it must not be left outside"
    add_dry_ice:
      aliases: "frozen | dry_ice"
      description: "pack a shipment with dry ice"
      messages: "needs to stay at minus 70 | 5kg dry ice | ship frozen"
      with_negation: "it mustn't thaw, ice it"
      negated: "freezing ruins it so no dry ice | do not pack it frozen"
    temperature_log:
      aliases: "logger_data | temp_report"
      description: "get a shipment's temperature record"
      messages: "logger trace for job 81 | did it stay in range | temp graph"
      with_negation: "it didn't go above 8 did it"
      negated: "we don't require the log for this one"
    return_to_sender:
      aliases: "bring_back | recall"
      description: "bring a shipment back to the sender"
      messages: "wrong box, turn him round | recall job 81 | bring it back to us"
      with_negation: "don't deliver it, return it here"
      negated: "don't bring it back, try again at 4 | we haven't recalled it"
  out_of_scope: "pickup lines | signature cocktail | ice for a party | log cabin | parental leave | what bikes do you ride | become a courier | brrr | job"
security_guarding:
  intents:
    extra_patrol:
      aliases: "add_patrol | drive_by"
      description: "order an additional patrol"
      messages: "swing by twice tonight | more rounds over christmas | add a 3am check"
      with_negation: "one patrol isn't enough this week"
      negated: "we don't want extra patrols | no additional rounds, budget's gone"
    stand_down:
      aliases: "cancel_cover | no_guard"
      description: "cancel a guard's shift"
      messages: "event's off, stand him down | cancel saturday's guard | send her home"
      with_negation: "we won't need anyone tonight"
      negated: "don't stand the guard down, the gate's still broken | I never cancelled that shift"
    guard_absent:
      aliases: "no_show | unmanned"
      description: "report that a guard has not turned up"
      messages: "gatehouse is empty | where's the night man | guard 2 hours late"
      with_negation: "nobody came for the 6pm shift"
      negated: "he's not absent, he was on his round"
    escort:
      aliases: "walk_me | safe_walk"
      description: "ask for an escort to a car or station"
      messages: "can someone walk me to the car park | escort from block C | company to the bus stop pls"
      with_negation: "I don't feel safe walking out alone"
      negated: "colleague's with me so no escort | don't send anyone to walk me"
    cctv_footage:
      aliases: "video | camera_recording"
      description: "request camera footage"
      messages: "clip of the yard at 2am | pull tuesday's video | cctv of the dent"
      with_negation: "we don't know who took it, check the cameras"
      negated: "no need to pull footage, he owned up | I'm not requesting the video"
    erase_footage:
      aliases: "delete_video | purge"
      description: "have camera footage erased"
      messages: "delete the recordings of me | purge last month's video | wipe that clip"
      with_negation: "we shouldn't be keeping that footage, remove it"
      negated: "police want it so do not erase | nothing gets deleted from that night"
  out_of_scope: "mouth guard | ford escort parts | stand up desk | square footage | install new cameras | guard dog breeds | uniform sizes | all quiet | gate 2"
