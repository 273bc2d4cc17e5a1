home_security_system:
  intents:
    arm:
      aliases: "alarm_on | set_away"
      description: "arm the burglar alarm"
      messages: "we're off out, set it | away mode | arm the house"
      with_negation: "nobody's home now so switch it on"
      negated: "don't arm it, the cleaner's still inside | leaving but no need to set the alarm"
    disarm:
      aliases: "alarm_off | stand_down"
      description: "disarm the burglar alarm"
      messages: "I'm back, turn it off | disarm | switch security off for the dog walker"
      with_negation: "I don't want it going off when gran arrives, unset it"
      negated: "do not disarm for anyone | I never told you to turn the alarm off"
    is_armed:
      aliases: "status | check_alarm"
      description: "ask whether the alarm is set"
      messages: "did I set it | is the house armed | system state"
      with_negation: "can't remember if I armed it"
    dispatch:
      aliases: "send_guard | call_police"
      description: "send responders to the property"
      messages: "someone's in my garage, send help | get a patrol there now | real break in, dispatch"
      with_negation: "that's not anyone I know on camera, send the guard"
      negated: "don't send the police, it's only me | no guard needed, the cat set it off"
    bypass_sensor:
      aliases: "ignore_zone | bypass"
      description: "leave one sensor out while the alarm is set"
      messages: "ignore the bedroom window tonight | bypass zone 4 | exclude the hall detector"
      with_negation: "don't monitor the patio door, I want it open"
      negated: "no zones are to be bypassed | don't ignore that sensor"
    test_siren:
      aliases: "siren_test | sound_check"
      description: "sound the siren as a test"
      messages: "give the bell a quick blast | run siren test | check the sounder works"
      with_negation: "haven't heard the siren in a year, try it"
      negated: "baby's asleep, do NOT test the siren | postpone that, no test today"
  out_of_scope: "my arm is sore | dispatch date of my order | bypass surgery recovery | test my spelling | crime rate in my area | paint the siren box | how long is my contract | home sweet home | zone"
robot_mower:
  intents:
    start_mowing:
      aliases: "mow | go"
      description: "start cutting the grass"
      messages: "do the back lawn | off you go | cut grass now"
      with_negation: "it's not raining, get mowing"
      negated: "don't start, the kids' toys are out | no mowing on sundays"
    dock:
      aliases: "go_home | return_to_base"
      description: "return to the charging station"
      messages: "back to base | go charge | park yourself"
      with_negation: "don't stay out there, go to your station"
      negated: "don't dock yet | I didn't send you home"
    raise_blade:
      aliases: "cut_higher | longer_grass"
      description: "raise the cutting height"
      messages: "leave it longer | blade up to 60mm | you're scalping it"
      with_negation: "don't cut so short"
      negated: "no need to raise the blade | I don't want it any higher"
    lower_blade:
      aliases: "cut_lower | shorter_grass"
      description: "lower the cutting height"
      messages: "closer cut | drop to 25 | like a bowling green please"
      with_negation: "it's not short enough"
      negated: "never lower the blade in a drought | don't go lower"
    stuck:
      aliases: "trapped | report_stuck"
      description: "report that the mower is stuck"
      messages: "it's beached on a root again | wheels spinning in the flowerbed | wedged under the trampoline"
      with_negation: "it can't get out of the ditch"
      negated: "it's not stuck, just turning"
    update_firmware:
      aliases: "upgrade | install_update"
      description: "install new software on the mower"
      messages: "install 4.2 | get the latest software | run the update"
      with_negation: "it isn't on the newest version, update it"
      negated: "I read the update is buggy so don't install it | hold off upgrading"
  out_of_scope: "start the washing machine | dock his wages | razor blade refills | stuck on a crossword clue | trim the hedge | how much does the mower weigh | do you sell a snow blower | good robot | mm"
broadband_provider:
  intents:
    upgrade:
      aliases: "faster_plan | more_speed"
      description: "move to a faster plan"
      messages: "put me on the gigabit | want the next tier up | upgarde to fibre 500"
      with_negation: "50 meg isn't enough for five of us, what's above it, I'll take it"
      negated: "I don't want to upgrade, stop offering | not paying for a faster plan"
    downgrade:
      aliases: "cheaper_plan | lower_tier"
      description: "move to a cheaper plan"
      messages: "drop me to basic | kids have left so smallest package | cheaper tier pls"
      with_negation: "I don't need all this speed, put me lower"
      negated: "I only asked about prices, don't downgrade me | I have no wish to drop a tier"
    slow:
      aliases: "speed_problem | report_slow"
      description: "report a slow connection"
      messages: "buffering every evening | getting 3mb and paying for 100 | net is crawling"
      with_negation: "I'm not getting the speed I pay for"
      negated: "speed's not the issue | it isn't slow any more"
    offline:
      aliases: "no_internet | down"
      description: "report a total loss of connection"
      messages: "red light on the hub and everything's dead | internet gone since noon | line is down"
      with_negation: "can't get online at all"
      negated: "we're not offline, ignore my earlier report"
    reboot_router:
      aliases: "restart_hub | remote_reset"
      description: "restart the router remotely"
      messages: "power cycle my hub from your end | reboot it | kick the router"
      with_negation: "I can't reach the plug, can you restart it"
      negated: "don't reboot the router, I'm in an exam | I've restarted it five times, I'm not doing that again"
    send_engineer:
      aliases: "technician | home_visit"
      description: "book an engineer's visit"
      messages: "get someone out here | need a tech to look at the socket | engineer monday"
      with_negation: "no more phone fixes, send a person"
      negated: "if there's a callout fee then don't send an engineer | a technician won't be necessary"
    terminate:
      aliases: "cancel_contract | leave"
      description: "end the contract"
      messages: "I'm switching provider | give my 30 days notice | disconnect me for good"
      with_negation: "I won't be staying with you"
      negated: "I'm annoyed but I'm not terminating | do not end my contract"
  out_of_scope: "upgrade my train seat | slow cooker size | wood router bits | engineer salary | paint the router black | can I get an email address | who owns your company | hello?? | mbps"
solar_battery:
  intents:
    charge_from_grid:
      aliases: "force_charge | grid_charge"
      description: "charge the home battery from the grid"
      messages: "fill the battery on cheap rate | force charge to 100 | top it up from mains now"
      with_negation: "no sun tomorrow so charge overnight"
      negated: "don't charge from the grid at these prices | never force charge"
    export:
      aliases: "sell_power | discharge_to_grid"
      description: "sell stored power to the grid"
      messages: "dump it to the grid at 5 | sell what's stored | export now"
      with_negation: "we won't use it tonight so sell it"
      negated: "storm's coming, do not export | I'd rather not sell any"
    battery_level:
      aliases: "state_of_charge | how_full"
      description: "see how full the battery is"
      messages: "what percent are we at | soc | how much is left in it"
      with_negation: "battery's not empty is it"
      negated: "I don't need the battery level"
    production:
      aliases: "generation | solar_yield"
      description: "see how much the panels produced"
      messages: "kwh made today | how did the roof do in june | generation this week"
      with_negation: "not usage, what we generated"
      negated: "stop showing me generation figures"
    inverter_fault:
      aliases: "error | report_fault"
      description: "report an inverter fault"
      messages: "box in the garage flashing red | isolation error 302 | inverter screaming"
      with_negation: "inverter won't start"
      negated: "the inverter isn't faulty, there was a power cut | don't raise a fault"
    clean_panels:
      aliases: "panel_wash | book_cleaning"
      description: "have the panels cleaned"
      messages: "pigeon mess all over them | book a wash | panels are dusty, send someone"
      with_negation: "they haven't been washed in 3 years"
      negated: "rain did the job so no cleaning | I'm not booking a panel wash"
  out_of_scope: "phone battery drains fast | export my contacts | what's this charge on my bill | clean my oven | when is the solar eclipse | add more panels | do you fit heat pumps | sunny! | kw"
smart_door_lock:
  intents:
    lock:
      aliases: "secure | lock_door"
      description: "lock the door"
      messages: "lock up | bolt the front | secure back door"
      with_negation: "I didn't lock it when I left, do it now"
      negated: "don't lock it, I'm only taking the bins out | no locking till Sam's in"
    unlock:
      aliases: "open | let_in"
      description: "unlock the door"
      messages: "let me in | open up for the plumber | unlok front"
      with_negation: "haven't got my keys, open it"
      negated: "I don't know that man, do not unlock | under no circumstances open the door"
    create_code:
      aliases: "guest_pin | new_code"
      description: "create an entry code for a guest"
      messages: "pin for the sitter this weekend | give my brother his own number | temp code"
      with_negation: "the walker doesn't have a code, make one"
      negated: "he's not to be given a code | guests cancelled so don't create the pin"
    delete_code:
      aliases: "revoke_pin | remove_code"
      description: "delete an entry code"
      messages: "wipe the builder's pin | revoke 4410 | ex lodger's code needs to go"
      with_negation: "she shouldn't be able to get in any more"
      negated: "don't delete mum's code | I'm not revoking anyone's pin"
    history:
      aliases: "entry_log | who_came"
      description: "see who opened the door and when"
      messages: "who unlocked at 2am | did the kids get home | door log"
      with_negation: "it wasn't me who opened it, who was it"
      negated: "no need for the entry log"
    autolock_off:
      aliases: "disable_autolock | stay_unlocked"
      description: "turn off automatic locking"
      messages: "stop it locking by itself | auto lock off for the party | disable the 30 sec relock"
      with_negation: "I don't want it relocking behind me"
      negated: "please don't disable autolock | auto lock is never to be turned off"
  out_of_scope: "unlock my phone from its network | lock cell B2 | create a qr code | history of rome | the door squeaks | does the lock come in brass | close the curtains | knock knock | front"
pool_service:
  intents:
    open_pool:
      aliases: "spring_opening | open"
      description: "open the pool for the season"
      messages: "cover off for summer please | get it swim ready by may | book opening"
      with_negation: "kids can't wait, come open it up"
      negated: "we won't be opening the pool this year | don't open it until the patio's done"
    close_pool:
      aliases: "winterize | close"
      description: "close the pool for winter"
      messages: "put it to bed for winter | closing in october | winter cover on"
      with_negation: "nobody's swimming now, shut it down"
      negated: "it's still warm, don't close it | not ready to winterize"
    drain:
      aliases: "empty | drain_pool"
      description: "empty the pool"
      messages: "pump all the water out | needs emptying for retiling | drain it"
      with_negation: "can't paint it full, get the water out"
      negated: "draining will wreck the liner so don't | treat it without emptying it"
    shock:
      aliases: "chlorinate | treat_algae"
      description: "treat the water with a strong dose of chlorine"
      messages: "it's gone green, blast it | shock treatment | algae everywhere, dose it"
      with_negation: "can't see the bottom, it needs a shock"
      negated: "party tomorrow so no shock treatment | please don't add more chlorine"
    test_water:
      aliases: "chemistry | ph_check"
      description: "have the water tested"
      messages: "check the ph | eyes sting, what are the levels | water test"
      with_negation: "don't add anything, only test it"
      negated: "I tested it myself, you don't have to | skip the chemistry check"
    pump_fault:
      aliases: "pump_broken | equipment_problem"
      description: "report a broken pump"
      messages: "pump is screeching | motor trips the breaker | water's stopped circulating"
      with_negation: "pump won't prime"
      negated: "there's nothing wrong with the pump"
  out_of_scope: "pool table recover | open a jar | kitchen drain blocked | I got an electric shock | teach my kid to swim | build me a new pool | bike pump | cannonball | deep end"
apartment_concierge:
  intents:
    admit_guest:
      aliases: "let_up | guest_list"
      description: "allow a visitor into the building"
      messages: "my friend Nia's coming at 7, send her up | add Raj to my list | buzz in the courier"
      with_negation: "no need to ring me, just let my dad in"
      negated: "if a Mr Cole turns up do not let him in | I'm not authorising that visitor"
    parcel_check:
      aliases: "any_packages | mail"
      description: "ask whether a parcel is waiting"
      messages: "anything for 12B | did my box come | parcels?"
      with_negation: "hasn't anything arrived for me"
      negated: "I'm not asking about parcels"
    bring_parcel:
      aliases: "deliver_up | to_my_door"
      description: "have a parcel brought to the flat"
      messages: "can someone carry it up | leave the box at my door | bring my packages to 9F"
      with_negation: "I can't lift it, please bring it up"
      negated: "don't bring it up, I'll come down | no need to leave it at my door"
    book_roof:
      aliases: "reserve_terrace | amenity"
      description: "reserve the roof terrace"
      messages: "terrace for 10 people on saturday | want the rooftop for my birthday | reserve roof 6-9"
      with_negation: "if nobody has the terrace friday I'll take it"
      negated: "forecast is awful so don't book the roof | we no longer plan to reserve the terrace"
    noise:
      aliases: "loud_neighbour | complaint"
      description: "complain about noise"
      messages: "upstairs is having a rave | drilling at midnight | tell 7A to keep it down"
      with_negation: "can't sleep for the bass next door"
      negated: "it's loud but I don't want to complain | please don't say anything to them about the noise"
    new_fob:
      aliases: "key_fob | replace_fob"
      description: "get a new key fob"
      messages: "dropped my fob down a drain | second fob for my partner | replacement tag"
      with_negation: "can't find my fob, need another"
      negated: "fob was in my gym bag so don't make a new one | one's enough, no extra fob"
  out_of_scope: "roof is leaking | admit it, you're a bot | white noise machine | parcel of land for sale | open my parcel and read it to me | are any flats for sale | book a cab | evening Joe | 12"
mobile_carrier:
  intents:
    block_sim:
      aliases: "suspend_line | bar_phone"
      description: "block a lost or stolen SIM"
      messages: "phone got snatched, bar it | suspend my number | block sim asap"
      with_negation: "don't let the thief make calls"
      negated: "phone was in the sofa, don't block the sim | I don't want my line suspended"
    unblock_sim:
      aliases: "restore_line | lift_bar"
      description: "restore a blocked SIM"
      messages: "got my phone back, lift the bar | reconnect my number | unsuspend"
      with_negation: "it's not lost any more, switch it back on"
      negated: "if anyone asks to unblock it, don't | it's too early to lift the bar"
    buy_data:
      aliases: "data_addon | more_gb"
      description: "buy extra data"
      messages: "another 5gb | data bolt on | ran out, sell me more"
      with_negation: "no data left and I need maps"
      negated: "don't add data, I'll use wifi | I didn't agree to buy an add-on"
    data_usage:
      aliases: "data_left | allowance"
      description: "see how much data is left"
      messages: "how many gigs to go | used this month? | check allowance"
      with_negation: "I haven't gone over have I"
      negated: "quit telling me my usage"
    port_out:
      aliases: "pac_code | transfer_number"
      description: "take the number to another carrier"
      messages: "PAC please | moving my number to another network | transfer pin for porting"
      with_negation: "I'm leaving but don't want to lose my number"
      negated: "I did NOT request a port out | got a text about moving my number, that wasn't me, don't do it"
    voicemail_off:
      aliases: "disable_voicemail | no_answerphone"
      description: "turn off voicemail"
      messages: "get rid of the answerphone | just let it ring out | deactivate voicemail"
      with_negation: "I don't want people leaving messages"
      negated: "don't turn voicemail off, I need it for work | never asked to disable it"
  out_of_scope: "unblock my toilet | buy a data science course | port wine | block of flats postcode | transcribe my voicemail | is 5g dangerous | sim racing wheel | new phone who dis | 07"
energy_supplier:
  intents:
    fix_tariff:
      aliases: "fixed_rate | lock_price"
      description: "move to a fixed price tariff"
      messages: "lock my rate for 2 years | put me on the fix | switch to fixed deal"
      with_negation: "I don't want prices jumping about, fix them"
      negated: "prices are falling so I won't fix | do not move me onto a fixed tariff"
    compare_tariffs:
      aliases: "tariff_info | options"
      description: "ask which tariffs are available"
      messages: "what deals have you got | fixed vs variable unit rates | tarrif list"
      with_negation: "don't switch me, just show the options"
      negated: "I've no interest in hearing about tariffs"
    paperless:
      aliases: "ebills | email_bills"
      description: "get bills by email instead of post"
      messages: "email them from now on | go paperless | save the trees, online only"
      with_negation: "no more paper bills"
      negated: "I'm 84 and I do not want to go paperless | don't switch me to email bills"
    dispute_bill:
      aliases: "wrong_bill | challenge"
      description: "challenge a bill"
      messages: "900 for one month is absurd | you billed me for next door's meter | contest this statement"
      with_negation: "there's no way we used that much"
      negated: "it's high but I'm not disputing it | I've rechecked and have no quarrel with the bill"
    credit_refund:
      aliases: "get_credit_back | repay_credit"
      description: "have surplus credit paid back"
      messages: "I'm 300 in credit, send it back | return my overpayment | withdraw the surplus"
      with_negation: "you shouldn't be sitting on my credit"
      negated: "don't refund the credit, it's for winter | leave the surplus where it is"
    moving_out:
      aliases: "move_home | final_bill"
      description: "close the account when moving out"
      messages: "leaving this address on the 1st | need final bill | sold up, handing keys over friday"
      with_negation: "I won't live here after june"
      negated: "we're not moving out after all | don't issue a final bill"
  out_of_scope: "fix my toaster | tariffs on steel imports | dispute with my neighbour | I've got no energy today | print my bill in braille | wind farm tours | smell of gas | cheers then | kwh"
smart_laundry:
  intents:
    start_wash:
      aliases: "run | wash"
      description: "start a wash cycle"
      messages: "cottons at 40 go | run a quick one | start the machine"
      with_negation: "no more to go in, start it"
      negated: "don't start, there's a sock to go in | I wasn't telling you to wash yet"
    abort:
      aliases: "stop_cycle | cancel_wash"
      description: "stop the running cycle"
      messages: "my phone's in there, STOP | abort wash | halt and drain"
      with_negation: "that's not the right programme, stop it"
      negated: "don't stop the cycle | it's noisy but no need to abort"
    extra_rinse:
      aliases: "rinse_again | add_rinse"
      description: "add another rinse"
      messages: "rinse twice | still soapy, once more | plus rinse"
      with_negation: "baby can't have detergent left in, rinse again"
      negated: "no extra rinse | save water and don't rinse again"
    tumble_dry:
      aliases: "dry | start_drying"
      description: "tumble dry the load"
      messages: "dry them after | cupboard dry please | 30 min tumble"
      with_negation: "can't hang it outside so dry it"
      negated: "it's wool, do not tumble dry | I'll peg them out, no drying"
    time_left:
      aliases: "remaining | when_done"
      description: "ask how long the cycle has left"
      messages: "how long to go | nearly finished? | mins left"
      with_negation: "isn't it done yet"
    child_lock:
      aliases: "lock_panel | lock_buttons"
      description: "lock the control panel"
      messages: "toddler keeps pressing things, lock it | child lock on | freeze the buttons"
      with_negation: "don't let the kids change the settings"
      negated: "don't put the child lock on | I can do without the panel locked"
  out_of_scope: "wash my car | dry january tips | stop the radio | time left in the match | fold the clothes | which detergent is cheapest | money laundering rules | where do socks go | 40"
aquarium_controller:
  intents:
    feed_fish:
      aliases: "feed | dispense"
      description: "dispense fish food"
      messages: "give them dinner | one portion of flakes | they look hungry"
      with_negation: "they haven't eaten today"
      negated: "I fed them by hand so don't | it's fasting day, no food"
    lights_on:
      aliases: "illuminate | day_mode"
      description: "turn the tank lights on"
      messages: "light up the tank | daylight mode | lamps on"
      with_negation: "can't see the fish, lights please"
      negated: "don't turn the lights on, the new ones are settling | no need to light it"
    lights_off:
      aliases: "dark | night_mode"
      description: "turn the tank lights off"
      messages: "bedtime for fish | kill tank light | go dark"
      with_negation: "don't leave the lamps burning, off"
      negated: "don't switch the lights off while I'm filming | not night mode yet"
    warmer:
      aliases: "heat_up | raise_temperature"
      description: "raise the water temperature"
      messages: "up to 28 degrees | water's chilly, heat it | bump heater one notch"
      with_negation: "22 isn't warm enough for discus"
      negated: "do not raise the temperature | any warmer would harm them, so don't"
    readings:
      aliases: "parameters | water_stats"
      description: "see the water's measurements"
      messages: "ph and temp? | how's the water | nitrate level"
      with_negation: "ammonia isn't high is it"
      negated: "I don't want the readings right now"
    water_change:
      aliases: "swap_water | refresh"
      description: "replace part of the water"
      messages: "do a 20% change | swap out some water | refresh the tank"
      with_negation: "we didn't do the weekly change, run it"
      negated: "medicine's in there so hold off on the water change | I've done the change already, don't"
  out_of_scope: "feed the parking meter | porch lights on | fish and chips near me | warmer coat for winter | how long do guppies live | buy a bigger tank | why is my snail floating | blub | left side"
home_insurance:
  intents:
    file_claim:
      aliases: "claim | report_loss"
      description: "make a claim for damage or theft"
      messages: "pipe burst and the ceiling's down | we were burgled | claim for storm damage"
      with_negation: "tv didn't survive the flood, I want to claim"
      negated: "I'm only notifying you, I don't want to claim | it's under the excess so I won't be filing"
    withdraw_claim:
      aliases: "drop_claim | cancel_claim"
      description: "withdraw an open claim"
      messages: "ring turned up, drop the claim | I'll pay for it myself, close it | withdraw CL-2231"
      with_negation: "I don't want to pursue my claim any further"
      negated: "I am certainly not withdrawing my claim | don't drop it just because I missed a call"
    is_it_covered:
      aliases: "coverage_question | cover"
      description: "ask whether something is covered"
      messages: "does my policy include the shed | would a cracked hob count | accidental damage included?"
      with_negation: "not claiming, only asking if fences are covered"
    add_valuable:
      aliases: "specify_item | insure_item"
      description: "add a valuable item to the policy"
      messages: "put my new e-bike on | add engagement ring 4k | insure the cello"
      with_negation: "my watch isn't listed, add it"
      negated: "don't add the laptop, work covers it | I'll leave the bike off the policy"
    auto_renew_off:
      aliases: "stop_renewal | no_rollover"
      description: "stop the policy from renewing automatically"
      messages: "turn off auto renewal | I want to shop around so stop the rollover | let it lapse in may"
      with_negation: "don't renew me automatically"
      negated: "don't switch off auto renew, I'd forget | I never opted out of renewal"
    documents:
      aliases: "policy_copy | schedule"
      description: "get the policy documents"
      messages: "lender wants my schedule | email the wording | policy pdf"
      with_negation: "never received my paperwork"
      negated: "don't post the documents | I've plenty of copies, no more"
  out_of_scope: "claim my lottery prize | withdraw from my course | cover letter help | foreign policy news | insure my horse | what's my house worth | recommend a roofer | what a week | excess"
