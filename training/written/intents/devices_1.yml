lounge_tv_picture_control:
  brightness:
    aliases: "backlight level | get_luminance"
    description: "asking how bright the screen is set"
    messages: "what's the backlight on at the moment | is the panel already as dim as it goes | read me the brightness number"
  set_brightness:
    aliases: "dim or brighten | backlight_adjust"
    description: "make the screen lighter or darker"
    messages: "this glare is hurting my eyes take it down | backlight to 70 | can't see a thing in these night scenes, lift it a bit"
  source:
    aliases: "which input | active_port"
    description: "the user wants to know which input is showing"
    messages: "are we on hdmi 1 or 2 | is this picture coming from the cable box | what source is this"
  switch_source:
    aliases: "go to input | port_select"
    description: "change to another connected device"
    messages: "put the xbox up | over to hdmi 3 | I want the blu-ray player instead"
  subs_on:
    aliases: "cc | enable captions"
    description: "show subtitles"
    messages: "they're all mumbling give me the words | captions please | I need to read along with this one"
  subs_off:
    aliases: "no cc | hide_captions"
    description: "stop showing subtitles"
    messages: "get rid of the writing at the bottom | that text is covering the score | I can follow without captions now"
  retune:
    aliases: "channel scan | search_broadcasts"
    description: "search the aerial for stations again"
    messages: "we moved house so look for the local stations | half the channels vanished, find them again | run a retune"
  no_signal:
    aliases: "blank screen | input_fault"
    description: "report that nothing is coming through"
    messages: "box is plugged in but it's all black | just getting snow | it keeps saying no signal"
  standby:
    aliases: "power off | tv_sleep"
    description: "turn the television off"
    messages: "we're done watching | shut the telly down | nobody's in the room, go dark"
family_tv_parental_panel:
  age_limit:
    aliases: "rating cap | view_maturity_level"
    description: "which content rating is currently permitted"
    messages: "can the kids get at 15s right now | what certificate does it stop at | is it still pg and under"
  change_age_limit:
    aliases: "set rating | maturity_update"
    description: "raise or lower the permitted content rating"
    messages: "she turned twelve so allow 12s | nothing above pg from now on | make it toddler stuff only"
  watched:
    aliases: "viewing history | what_they_saw"
    description: "list what a child has been viewing"
    messages: "what did leo have on last night | show the programmes from the babysitter's evening | which cartoons has she watched"
  time_left:
    aliases: "remaining allowance | minutes_to_go"
    description: "how much of today's viewing allowance remains"
    messages: "has mia got enough for another episode | how long until it cuts him off | any minutes remaining for the twins"
  time_used:
    aliases: "hours so far | usage_total"
    description: "how much viewing has already been done"
    messages: "how long has he been sat there today | total hours for the kids last week | how much has she used"
  extend:
    aliases: "bonus minutes | grant_more"
    description: "give a child additional viewing"
    messages: "let them finish the film | homework's done so give him another half hour | add 15 for ruby"
  block:
    aliases: "ban app | restrict_channel"
    description: "bar an app or channel"
    messages: "no more youtube on this thing | keep them out of the horror channel | block twitch"
  blocked:
    aliases: "ban list | show_restrictions"
    description: "see which apps and channels are barred"
    messages: "which apps are off limits | did my wife already ban youtube | list everything they can't open"
  forgot_pin:
    aliases: "lost code | passcode_recovery"
    description: "the parent cannot remember the unlock code"
    messages: "no idea what four digits I chose | my own code keeps being rejected | can't remember the pin"
tv_recorder_box:
  record:
    aliases: "tape it | capture_show"
    description: "save an upcoming broadcast"
    messages: "tape the rugby tonight | grab every episode of this | I'll be out for the final so catch it for me"
  recordings:
    aliases: "library | saved shows"
    description: "browse what has already been saved"
    messages: "what have I got stored to watch | did last night's quiz get taped | open my recordings"
  planned:
    aliases: "upcoming captures | queue"
    description: "see what is due to be saved"
    messages: "what are you going to tape this week | is sunday's race lined up | anything queued for tonight"
  cancel_recording:
    aliases: "unqueue | drop_series_link"
    description: "call off a future capture"
    messages: "don't bother taping tomorrow's match | stop collecting new episodes of that soap | take friday's documentary out of the queue"
  erase:
    aliases: "delete show | remove_saved"
    description: "remove a stored programme"
    messages: "seen that one, bin it | wipe all the old snooker | clear out last season"
  space:
    aliases: "disk free | storage_remaining"
    description: "asking how full the drive is"
    messages: "is there room for a three hour film | how full is the disk | how many gigs free"
  padding:
    aliases: "overrun buffer | get_margin"
    description: "how many spare minutes are added to each capture"
    messages: "how long do you keep going after a show ends | is there any buffer for overruns | what's the padding at"
  set_padding:
    aliases: "change buffer | margin_edit"
    description: "alter the spare minutes added to each capture"
    messages: "always run ten minutes over | begin everything two minutes early | I keep losing endings so add more on"
  clash:
    aliases: "tuner conflict | overlap"
    description: "too many programmes are wanted at once"
    messages: "three things at nine and only two tuners | says these shows overlap | which one wins if they air together"
front_loader_washer_voice:
  spin:
    aliases: "rpm | read_drum_speed"
    description: "tell the selected spin speed"
    messages: "how many rpm is this load getting | is it on 1400 | how fast will the drum go at the end"
  set_spin:
    aliases: "change rpm | drum_speed_select"
    description: "choose a different spin speed"
    messages: "drop it to 800 | wring these towels as hard as you can | less spin please"
  temp:
    aliases: "how hot | water_heat_query"
    description: "asking how hot the selected wash is"
    messages: "is this a forty or a sixty | how warm is the water going to be | did I leave it on cold"
  set_temp:
    aliases: "hotter colder | water_heat_change"
    description: "pick the water temperature"
    messages: "do these at thirty | boil the sheets | cold water only for this lot"
  how_long:
    aliases: "eta | cycle_remaining"
    description: "time until the load finishes"
    messages: "nearly done? | when can I hang it all out | minutes to go on the towels"
  add_item:
    aliases: "forgot a sock | pause_and_open"
    description: "interrupt the cycle to put something else in"
    messages: "wait I dropped a sock on the stairs | hold on there's one more shirt | let me pop this pillowcase in too"
  door_stuck:
    aliases: "won't open | latch_fault"
    description: "report that the hatch will not release"
    messages: "it finished ages ago and my clothes are trapped | the handle does nothing | door won't budge"
  drain:
    aliases: "pump out | empty_water"
    description: "pump the water out now"
    messages: "get the water out | empty the drum, it's all sloshing | just run the pump"
  not_draining:
    aliases: "standing water | pump_problem"
    description: "the user reports water remaining after the cycle"
    messages: "everything's sitting in a puddle at the end | pump hums but the level never drops | why is the drum still full"
autodose_washer_app:
  detergent_left:
    aliases: "tank level | soap_remaining"
    description: "how much liquid remains in the reservoir"
    messages: "enough soap for the weekend? | is the reservoir nearly empty | how many loads before I top up"
  detergent_used:
    aliases: "soap consumption | dispensed_total"
    description: "how much liquid has been consumed"
    messages: "how much soap did we get through in may | total litres dispensed so far | how many bottles have we gone through"
  dose:
    aliases: "ml per load | get_amount"
    description: "the amount currently dispensed per wash"
    messages: "how many ml go in each load | is it squirting the light or heavy amount | what's the dose"
  adjust_dose:
    aliases: "more or less soap | set_amount"
    description: "change the amount dispensed per wash"
    messages: "too foamy, use less | make it 45 ml a load | new stuff is concentrated so halve it"
  refill_how:
    aliases: "topping up guide | fill_instructions"
    description: "instructions for filling the reservoir"
    messages: "which compartment does the softener go in | do I pull the whole drawer out to pour | talk me through topping it up"
  reorder:
    aliases: "buy soap | purchase_supplies"
    description: "buy more detergent"
    messages: "send two more bottles | get me the same non bio again | buy another softener cartridge"
  tub_clean:
    aliases: "run hygiene cycle | self_wash"
    description: "start the machine's self-cleaning programme"
    messages: "it's empty, go ahead and sanitise yourself | run the hygiene programme | do a maintenance wash"
  clean_due:
    aliases: "next hygiene cycle | maintenance_when"
    description: "asking when self-cleaning is next needed"
    messages: "how many loads until you need sanitising | is it time for a maintenance wash yet | when's the next descale"
  smell:
    aliases: "odour | musty_drum"
    description: "complaint about a bad odour"
    messages: "shirts come out like wet dog | the drum reeks of eggs | something's musty round the seal"
washer_dryer_combo_panel:
  dryness:
    aliases: "dry target | current_finish"
    description: "which dryness level is selected"
    messages: "is it aiming for cupboard or iron | will these come out damp on this setting | which finish is selected"
  set_dryness:
    aliases: "choose finish | dry_target_change"
    description: "select how dry the load should end up"
    messages: "leave the shirts a bit damp for pressing | no moisture at all in those jeans please | go for cupboard ready"
  child_lock:
    aliases: "freeze buttons | lock_panel"
    description: "disable the controls against children"
    messages: "toddler keeps jabbing at you, ignore him | freeze the buttons | child lock on"
  is_locked:
    aliases: "panel state | lock_check"
    description: "asking whether the controls are disabled"
    messages: "are the buttons disabled at the moment | would anything happen if the baby pressed start | is the key symbol lit"
  capacity:
    aliases: "max load | kg_limit"
    description: "the most laundry the machine can take"
    messages: "will a king duvet fit | how many kilos can you handle | what's the most I can stuff in"
  load_weight:
    aliases: "weigh drum | kg_now"
    description: "how heavy the present contents are"
    messages: "how many kilos have I put in | how heavy is this lot | what do the drum scales say"
  kwh:
    aliases: "energy use | power_report"
    description: "electricity consumed by the machine"
    messages: "how much electric did that run take | units burned this month | was the tumble part power hungry"
  mute:
    aliases: "no beeps | chime_off"
    description: "silence the machine's tones"
    messages: "quit beeping | no jingle when you finish, baby's asleep | turn the button sounds off"
  shaking:
    aliases: "vibration | unbalanced"
    description: "report violent movement or banging"
    messages: "it's walked halfway across the kitchen | banging like mad at top speed | whole floor rattles"
back_lawn_robot_mower:
  height:
    aliases: "cut level | get_blade_position"
    description: "tell the current cutting height"
    messages: "how short are you cutting | is the deck on 40 mm | what height is set"
  set_height:
    aliases: "raise lower deck | blade_position_change"
    description: "change the cutting height"
    messages: "leave the grass longer from now on | drop the deck to 30 | go bowling green short"
  mow:
    aliases: "start | cut_now"
    description: "begin cutting right away"
    messages: "off you go | lawn's shaggy get to work | do the grass before the guests arrive"
  dock:
    aliases: "go home | return_to_base"
    description: "send the mower to its station"
    messages: "back to your garage | kids want the lawn, head home | go and charge"
  where:
    aliases: "locate | position"
    description: "asking for the mower's location"
    messages: "can't see you from the window | are you behind the shed | which bit of the garden is it in"
  schedule:
    aliases: "working days | view_plan"
    description: "see when the mower goes out"
    messages: "which days do you cut | are you going out tomorrow | when's the next run"
  reschedule:
    aliases: "edit plan | change_days"
    description: "alter when the mower goes out"
    messages: "never on sundays | do mornings instead | swap tuesday's run to wednesday"
  stuck:
    aliases: "trapped | needs_rescue"
    description: "report that the mower cannot move"
    messages: "it's beached on a molehill | wheels spinning in the mud | wedged under the trampoline again"
  blade_wear:
    aliases: "knife life | cutter_condition"
    description: "how worn the blades are"
    messages: "are the knives still sharp | how many hours on this set of cutters | do the razors need swapping yet"
gps_mower_map_editor:
  zones:
    aliases: "my areas | show_map"
    description: "list the mapped mowing areas"
    messages: "which parts of the garden do you know | is the orchard mapped | show all the areas"
  add_zone:
    aliases: "new area | map_more"
    description: "map another area to mow"
    messages: "we've turfed the side strip, learn it | include the verge out front | let me drive you round the new patch"
  keep_out:
    aliases: "no go | create_exclusion"
    description: "mark a spot the mower must avoid"
    messages: "stay away from the tulips | never go near the pond | fence off the wildflower corner"
  remove_exclusion:
    aliases: "allow again | delete_no_go"
    description: "let the mower back into an avoided spot"
    messages: "paddling pool's gone so you can cut there again | daffodils are over, open that bit up | delete the no go by the oak"
  pattern:
    aliases: "stripe style | current_direction"
    description: "asking which mowing pattern is in use"
    messages: "are you doing stripes or going at random | what angle do the lines run | is it on chequerboard"
  change_pattern:
    aliases: "new stripes | set_direction"
    description: "choose a different mowing pattern"
    messages: "go diagonal this week | I fancy a chequerboard | run the lines towards the house"
  progress:
    aliases: "percent done | coverage"
    description: "how far through the job the mower is"
    messages: "how much of the paddock is finished | halfway yet? | square metres done today"
  missed_patch:
    aliases: "uncut spot | coverage_complaint"
    description: "complaint that some grass was left"
    messages: "there's a mohawk down the middle | the bit by the gate never gets touched | tufts all along the wall"
  stolen:
    aliases: "theft | report_taken"
    description: "somebody has taken the mower"
    messages: "someone lifted it into a van | gate's been forced and the robot is gone | it's been nicked"
trail_ebike_display:
  assist:
    aliases: "motor mode | get_support_level"
    description: "which pedal assistance level is active"
    messages: "am I in eco or trail | how much is the motor helping right now | what assist is this"
  more_assist:
    aliases: "boost | support_up"
    description: "increase the motor's help"
    messages: "my legs are dying give me everything | turbo | big climb, push harder"
  less_assist:
    aliases: "ease off | support_down"
    description: "reduce the motor's help"
    messages: "let me do the work for a bit | drop down to eco | too much shove, back off"
  range:
    aliases: "miles left | distance_to_empty"
    description: "how far the charge will still go"
    messages: "will I make it round the lake | how many km before it dies | enough juice for another lap?"
  odo:
    aliases: "lifetime distance | total_mileage"
    description: "distance covered since new"
    messages: "how far has this bike gone in its life | have I passed 5000 km since buying it | all time mileage"
  trip:
    aliases: "this ride | session_stats"
    description: "figures for the present ride"
    messages: "how far since the trailhead | metres climbed this morning | average speed on this outing"
  reset_trip:
    aliases: "zero counter | clear_ride"
    description: "zero the ride counter"
    messages: "start counting from here | wipe today's numbers | put the ride distance back to nought"
  walk_mode:
    aliases: "push help | hike_a_bike"
    description: "have the motor roll the bike while on foot"
    messages: "I'm getting off, help me shove it up | creep along beside me | too steep to ride, roll it at strolling pace"
  cutting_out:
    aliases: "motor drops | power_loss"
    description: "report intermittent loss of drive"
    messages: "power disappears over every bump | motor comes and goes | it died mid climb then came back"
cargo_ebike_battery_and_lock:
  soc:
    aliases: "battery percent | charge_level"
    description: "how full the battery is now"
    messages: "how many bars have I got | is the pack full | percentage please"
  battery_health:
    aliases: "degradation | soh"
    description: "how much the battery has aged"
    messages: "does the pack still hold what it did new | how worn are the cells | how many cycles has it been through"
  charge_cap:
    aliases: "fill limit | view_max_percent"
    description: "the percentage at which charging is set to stop"
    messages: "does it stop at 80 or go all the way | what's the ceiling when plugged in | did I put a limit on filling"
  set_cap:
    aliases: "limit charging | change_max_percent"
    description: "choose where charging stops"
    messages: "only fill to eighty | go right to 100 tonight | hold it at sixty over winter"
  lock:
    aliases: "immobilise | secure_bike"
    description: "secure the bike"
    messages: "I'm leaving it outside the shop, secure it | immobilise the motor | bolt the back wheel"
  unlock:
    aliases: "release | free_wheel"
    description: "release the bike for riding"
    messages: "I'm back, let me ride | free the rear wheel | open up it's me"
  lock_status:
    aliases: "is it secure | check_immobiliser"
    description: "asking whether the bike is secured"
    messages: "did I remember to secure it | is the immobiliser active | could someone ride off on it right now"
  share_key:
    aliases: "add rider | grant_access"
    description: "let another person use the bike"
    messages: "let my sister borrow it this weekend | give tom access | add the nanny as a rider"
  riders:
    aliases: "who has access | key_holders"
    description: "list people who can use the bike"
    messages: "who else can open it | does my ex still have access | show everyone with a key"
powerchair_seating_voice:
  tilt_angle:
    aliases: "seat degrees | read_position"
    description: "tell how far the seat is tipped"
    messages: "how far back am I | am I at the thirty degrees my therapist wanted | read the angle"
  tilt_back:
    aliases: "recline | tip_seat"
    description: "tip the seat rearward"
    messages: "lean me a bit further | take the weight off my hips | recline to forty degrees"
  upright:
    aliases: "sit up | level_seat"
    description: "return the seat to vertical"
    messages: "bring me forward again | done resting, straighten me | sit me up"
  elevate:
    aliases: "seat lift | go_higher"
    description: "raise the whole seat"
    messages: "I can't reach the top shelf | take me up to eye level | four inches higher"
  legs:
    aliases: "footrest move | adjust_legrests"
    description: "move the leg supports"
    messages: "put my feet up | footplates down a touch | straighten my knees out"
  presets:
    aliases: "saved positions | memory_list"
    description: "list stored seating positions"
    messages: "which positions have I stored | what's in memory slot two | is there one for the desk already"
  save_preset:
    aliases: "remember position | memory_store"
    description: "store the present seating position"
    messages: "this is comfy, remember it | call this one telly | keep exactly this as number three"
  relief_log:
    aliases: "pressure breaks | weight_shift_history"
    description: "review past pressure relief breaks"
    messages: "how many weight shifts did I do today | when did I last take the pressure off | show this week's breaks for my nurse"
  jammed:
    aliases: "actuator fault | seat_wont_move"
    description: "report a seating motor that will not move"
    messages: "the backrest clicks and goes nowhere | I'm stranded up high and it won't come down | left footrest has seized"
wheelchair_drive_settings:
  top_speed:
    aliases: "current limit | get_max_pace"
    description: "asking what the speed limit is set to"
    messages: "am I capped at four mph | how quick will it go as things stand | what's my limit"
  limit_speed:
    aliases: "cap pace | set_max_pace"
    description: "change the maximum speed"
    messages: "it's crowded, keep me to a crawl | cap it at three mph | no faster than my friend walks"
  sensitivity:
    aliases: "joystick response | view_stick_gain"
    description: "the current joystick responsiveness"
    messages: "how responsive is the stick set | what's the tremor damping on | read out the joystick gain"
  tune_joystick:
    aliases: "change response | set_stick_gain"
    description: "make the joystick more or less responsive"
    messages: "my hand's shaky today so smooth it out | make it react to a lighter touch | too twitchy, calm it down"
  horn:
    aliases: "honk | sound_warning"
    description: "sound the horn"
    messages: "beep at them | let these people know I'm behind | toot toot"
  attendant:
    aliases: "carer drives | hand_over_control"
    description: "pass control to a helper"
    messages: "my husband will steer now | use the rear controller | I'm tired let the carer take over"
  max_slope:
    aliases: "gradient rating | incline_spec"
    description: "the steepest incline the chair is rated for"
    messages: "can it manage a one in eight ramp | how steep is too steep | what gradient is it rated to"
  veering:
    aliases: "pulls sideways | drift_fault"
    description: "report that the chair does not run straight"
    messages: "I push forward and end up going left | keeps pulling toward the kerb | it won't hold a straight line"
  freewheel_how:
    aliases: "manual push guide | disengage_help"
    description: "how to disengage the motors for pushing"
    messages: "which levers let someone push me | how do I take it out of drive | battery's flat, how can we roll it by hand"
hearing_aid_phone_remote:
  volume:
    aliases: "loudness level | get_gain"
    description: "tell the current loudness setting"
    messages: "what level is the left one at | are both ears equally loud | am I on max already"
  louder:
    aliases: "turn up | gain_increase"
    description: "increase amplification"
    messages: "I can barely hear my granddaughter | right ear up two | give me a bit more"
  softer:
    aliases: "turn down | gain_decrease"
    description: "reduce amplification"
    messages: "everyone seems to be shouting | left side down a notch | ow that's too much"
  program:
    aliases: "active mode | which_profile"
    description: "asking which listening programme is active"
    messages: "am I still on the outdoor one | which mode are they in | is this the everyday profile"
  switch_program:
    aliases: "change mode | select_profile"
    description: "go to another listening programme"
    messages: "use the crowd one | back to everyday | I'm heading outside, pick the wind profile"
  telecoil:
    aliases: "loop | t_setting"
    description: "connect to an induction loop"
    messages: "this church has a loop, join it | go to the T position | hook into the counter's induction system"
  find:
    aliases: "lost aid | last_seen"
    description: "locate a mislaid aid"
    messages: "the left one fell out somewhere | where did I put them | think I dropped one in the garden"
  whistling:
    aliases: "feedback | squeal_report"
    description: "complaint of high-pitched feedback"
    messages: "it squeals whenever I hug someone | screeches when I put a hat on | my wife can hear it shrieking across the room"
  wear_time:
    aliases: "daily hours | usage_log"
    description: "how long the aids have been worn"
    messages: "how many hours a day have I had them in | did I keep them on enough last week | show my usage"
tinnitus_aid_and_charger:
  masker:
    aliases: "current relief sound | get_therapy_noise"
    description: "which tinnitus relief sound is selected"
    messages: "is this pink or white noise | which relief sound am I on | what's that hiss set to"
  change_masker:
    aliases: "other relief sound | set_therapy_noise"
    description: "select a different tinnitus relief sound"
    messages: "try the ocean one | swap to something deeper | this hiss isn't covering the ringing, give me another"
  masker_off:
    aliases: "stop noise | end_therapy"
    description: "stop the relief sound"
    messages: "ringing has settled so kill the hiss | enough waves | no background noise now thanks"
  runtime:
    aliases: "hours left | battery_remaining"
    description: "how long the aids will keep working"
    messages: "will they last through the wedding | how many hours before they die | is the right one going flat"
  case_battery:
    aliases: "charger level | box_reserve"
    description: "power remaining in the portable charger"
    messages: "how many top ups are left in the box | does the charger itself need plugging in | is the case full"
  not_charging:
    aliases: "dead after night | dock_fault"
    description: "report that an aid takes no charge"
    messages: "in the cradle all night and still flat | no light when I seat the left | stays at ten percent no matter what"
  pair:
    aliases: "link device | bluetooth_add"
    description: "connect the aids to a new device"
    messages: "link up with my new tablet | connect to the clip on mic | add the tv streamer"
  paired:
    aliases: "linked devices | bluetooth_list"
    description: "see what the aids are connected to"
    messages: "what are they linked with | is my old tablet still on the list | am I connected to the streamer"
  wax_guard:
    aliases: "filter change help | cerumen_howto"
    description: "how to replace the wax filter"
    messages: "how do I swap the tiny white filter | which end of the stick goes in first | steps for replacing the little plug in the tip"
nursery_camera_monitor:
  live:
    aliases: "show cot | video_feed"
    description: "open the camera view"
    messages: "let me see her | put the cot on screen | quick peek at the baby"
  replay:
    aliases: "past clips | event_footage"
    description: "watch earlier footage"
    messages: "show me what happened at 3am | go back to when he rolled over | I want the clip of her standing up"
  talkback:
    aliases: "intercom | speak_to_baby"
    description: "speak through the nursery unit"
    messages: "let him hear my voice | open the mic so I can shush her | I want to say mummy's coming"
  room_temp:
    aliases: "nursery warmth | thermometer"
    description: "how warm the nursery is"
    messages: "is it chilly in there | how many degrees by the cot | too hot for her thick sleeping bag?"
  cry_threshold:
    aliases: "trigger level | get_sound_sensitivity"
    description: "the present noise level that triggers an alert"
    messages: "how loud does he have to be before you tell me | is detection on high or low | would a whimper trigger it as it's set"
  set_threshold:
    aliases: "change trigger | edit_sound_sensitivity"
    description: "change how much noise triggers an alert"
    messages: "only ping me for proper screaming | I want to know about every squeak | stop going off for little grunts"
  nightlight:
    aliases: "glow on | lamp_control"
    description: "operate the soft lamp"
    messages: "give her a soft amber glow | lamp off he's dropped off | she's scared of the dark, brighten it a little"
  viewers:
    aliases: "who can watch | access_list"
    description: "list people with access to the camera"
    messages: "who can see this feed | is grandma still on the account | anyone else logged in"
  revoke:
    aliases: "remove viewer | end_access"
    description: "take away someone's access"
    messages: "the old nanny shouldn't see this any more | kick my brother off | sign out everyone but me"
crib_sleep_sensor:
  asleep:
    aliases: "state now | awake_check"
    description: "asking whether the baby is sleeping right now"
    messages: "has she dropped off | is he stirring | still out cold?"
  last_night:
    aliases: "sleep summary | overnight_report"
    description: "summary of the previous night's sleep"
    messages: "how many times did he wake | what was her longest stretch before morning | how did we do between bedtime and six"
  next_nap:
    aliases: "wake window | predict_sleep"
    description: "when the baby should next go down"
    messages: "when will she be tired again | what time should I put him down | how much of this wake window remains"
  log_nap:
    aliases: "add sleep | manual_entry"
    description: "enter a sleep the sensor did not see"
    messages: "he did forty minutes in the pram | note that she dozed from one to two at nana's | add an hour in the sling"
  fix_entry:
    aliases: "correct record | edit_session"
    description: "correct a wrongly recorded sleep"
    messages: "that 2pm one was the cat | she actually woke at six not seven | you've got bedtime wrong it was half past"
  rocking:
    aliases: "motion level | get_sway"
    description: "the crib's current motion level"
    messages: "how hard is it swaying | is the bassinet moving at the moment | which motion level are we on"
  set_rocking:
    aliases: "change motion | sway_adjust"
    description: "change the crib's motion"
    messages: "sway a bit faster he's fussing | gentlest motion please | hold the bassinet still"
  false_alert:
    aliases: "wrong warning | spurious_notification"
    description: "report a warning when all was well"
    messages: "it said no movement but she was wriggling happily | went red with nobody in the cot | third scare tonight over nothing"
  export:
    aliases: "download data | share_report"
    description: "get the records as a file"
    messages: "make a pdf for the health visitor | I want the month as a spreadsheet | download everything"
reef_tank_controller:
  salinity:
    aliases: "sg | salt_reading"
    description: "the measured salt concentration"
    messages: "what's the specific gravity | are we still at 35 ppt | how salty is it"
  alk:
    aliases: "dkh | carbonate_reading"
    description: "the measured alkalinity"
    messages: "dkh this morning? | has carbonate hardness dropped | what did the last kh test say"
  dosing:
    aliases: "additive plan | view_pump_rates"
    description: "see the daily additive amounts"
    messages: "how much calcium goes in a day | what's head two delivering | list the additive rates"
  edit_dosing:
    aliases: "change additive plan | set_pump_rates"
    description: "change the daily additive amounts"
    messages: "bump calcium to 12 ml a day | halve the daily magnesium | from tomorrow no more trace elements"
  dose_once:
    aliases: "manual shot | single_addition"
    description: "add a one-off amount of an additive"
    messages: "squirt in 5 ml of buffer now | give a single shot of iodine | extra 10 ml magnesium just today"
  flow:
    aliases: "wavemaker state | get_current"
    description: "how the circulation pumps are set"
    messages: "what percent are the wavemakers on | is it pulsing or constant | how strong are the powerheads running"
  set_flow:
    aliases: "wavemaker adjust | change_current"
    description: "change the water movement"
    messages: "torch coral's getting battered, ease off | powerheads to sixty | give me a gentle swell"
  calibrate:
    aliases: "probe setup | zero_sensor"
    description: "calibrate a probe"
    messages: "got the 7 and 10 solutions ready | new ph probe is in, set it up | let's true up the conductivity sensor"
  leak:
    aliases: "water on floor | flood_report"
    description: "report escaping water"
    messages: "carpet's soaked by the cabinet | dripping from the bulkhead | sump is spilling over the side"
planted_aquarium_hub:
  feed:
    aliases: "drop food | dispense_now"
    description: "give the fish food now"
    messages: "drop some flakes in | the guppies look hungry | one pinch of pellets please"
  last_fed:
    aliases: "have they eaten | food_history"
    description: "when the fish last got food"
    messages: "have they eaten today | did the kids already give them flakes | when did the hopper turn"
  water_temp:
    aliases: "thermometer | measured_heat"
    description: "the measured temperature in the tank"
    messages: "how warm is the tank really | thermometer reading | has it cooled since the power cut"
  heater_target:
    aliases: "setpoint | view_thermostat"
    description: "the temperature the heater is aiming for"
    messages: "what's the thermostat aiming at | which setpoint did I choose | how warm is it supposed to keep them"
  set_heater:
    aliases: "new setpoint | change_thermostat"
    description: "change the desired tank temperature"
    messages: "hold it at 26 | two degrees warmer for the discus | shrimp like it cooler so go 22"
  photoperiod:
    aliases: "light hours | view_day_length"
    description: "see how long the lamps run each day"
    messages: "how many hours are the lamps on | when does sunset begin in there | what time do the leds come up"
  change_photoperiod:
    aliases: "edit light hours | set_day_length"
    description: "change how long the lamps run"
    messages: "cut the lamps to six hours | make dawn later | keep it lit till ten every evening"
  co2_left:
    aliases: "cylinder level | gas_remaining"
    description: "how much gas remains in the cylinder"
    messages: "is the bottle nearly empty | weeks of gas remaining | what's the cylinder pressure"
  algae:
    aliases: "green water | bloom_advice"
    description: "advice about unwanted green growth"
    messages: "glass is covered in green fuzz | black beard stuff all over the anubias | looks like pea soup what do I do"
selfie_drone_voice:
  takeoff:
    aliases: "launch | lift_off"
    description: "get airborne"
    messages: "up you go | launch from my palm | props on and get in the air"
  land:
    aliases: "touch down | set_down_here"
    description: "come down on the spot"
    messages: "put it down right there | settle on the grass below you | touch down now"
  rth:
    aliases: "come back | return_home"
    description: "fly back to the starting point"
    messages: "I've lost sight of you come back | head to where you started | return to the pad"
  altitude:
    aliases: "how high | height_reading"
    description: "the drone's present height"
    messages: "how high are you | metres above the ground? | are we over fifty yet"
  climb:
    aliases: "go higher | ascend"
    description: "gain height"
    messages: "another ten metres up | get above those trees | higher"
  ceiling:
    aliases: "height cap | get_max_altitude"
    description: "the configured maximum height"
    messages: "how high are you allowed as configured | is the cap still 120 | what upper limit did I put in"
  set_ceiling:
    aliases: "change height cap | limit_altitude"
    description: "change the maximum height"
    messages: "never go above thirty metres | my son's flying so cap it at ten | lift the limit to 100"
  follow:
    aliases: "track me | chase_cam"
    description: "keep pace with a moving subject"
    messages: "stay behind me while I ski | track the guy in red | tag along as I run"
  orbit:
    aliases: "circle | point_of_interest"
    description: "circle round a subject"
    messages: "go round us slowly | do a lap of the tower facing inward | circle me"
fpv_quad_bench_configurator:
  rates:
    aliases: "stick curves | show_rotation_speed"
    description: "show the configured rotation rates"
    messages: "how many degrees a second on roll | what's my yaw expo | show the stick curves"
  set_rates:
    aliases: "edit curves | change_rotation_speed"
    description: "change the rotation rates"
    messages: "make roll 800 | I want snappier flips | add some expo on pitch"
  vtx:
    aliases: "video channel | get_transmitter"
    description: "which video channel and power are in use"
    messages: "which band is my video on | am I putting out 25 or 200 milliwatts | what frequency should the goggles find me at"
  set_vtx:
    aliases: "move channel | transmitter_change"
    description: "change the video channel or power"
    messages: "move me to raceband 4 | drop video to 25 milliwatts | dave's on my frequency so shift me"
  bind:
    aliases: "link radio | pair_receiver"
    description: "pair the receiver with a controller"
    messages: "link it to my new radio | put the receiver in pairing mode | hook up this transmitter"
  wont_arm:
    aliases: "motors refuse | prearm_error"
    description: "the motors refuse to start"
    messages: "flip the switch and nothing spins | just beeps and shows a throttle warning | props stay dead on the line"
  fw_version:
    aliases: "which build | software_info"
    description: "asking which firmware is installed"
    messages: "which build is on this board | am I running 4.4 | what release is installed"
  flash:
    aliases: "update firmware | install_build"
    description: "install new firmware"
    messages: "put the latest build on | upgrade the board | load 4.5 onto it"
  backup:
    aliases: "dump config | save_settings"
    description: "save a copy of the configuration"
    messages: "keep a copy of this tune | dump everything to a file | stash my settings before I mess with them"
home_treadmill_console:
  pace:
    aliases: "current speed | belt_reading"
    description: "tell how fast the belt is going"
    messages: "how fast am I going | what's this in minutes per mile | am I at ten k an hour"
  faster:
    aliases: "speed up | belt_increase"
    description: "speed the belt up"
    messages: "this is a stroll, pick it up | sprint time | add one km an hour"
  slower:
    aliases: "speed down | belt_decrease"
    description: "slow the belt"
    messages: "can't keep up | bring me down to a walk | ease off a touch"
  incline:
    aliases: "gradient now | get_slope"
    description: "the deck's current gradient"
    messages: "how steep is this | is the deck flat | what percent am I climbing"
  set_incline:
    aliases: "change gradient | slope_adjust"
    description: "change the deck's gradient"
    messages: "give me a hill | flatten it out | six percent"
  distance:
    aliases: "how far | covered_so_far"
    description: "ground covered in this session"
    messages: "how many miles have I done | km so far | how far have I run"
  to_go:
    aliases: "remaining | workout_left"
    description: "what remains of the workout"
    messages: "how much more of this | intervals remaining? | please tell me it's nearly over"
  pause:
    aliases: "hold | take_break"
    description: "halt briefly without ending the session"
    messages: "hang on shoelace | doorbell, keep my place | give me a sec for water"
  slipping:
    aliases: "belt fault | deck_stutter"
    description: "report a belt that slides or stutters"
    messages: "it hesitates each time my foot lands | the mat lurches under me | rollers turn but the surface skids"
desk_walking_pad:
  goal:
    aliases: "daily target | view_aim"
    description: "see the daily target"
    messages: "what am I aiming for each day | is my target eight or ten thousand | which number did I commit to"
  new_goal:
    aliases: "change target | set_aim"
    description: "change the daily target"
    messages: "make it twelve thousand a day | target's too hard, lower it | aim for five km daily from now"
  steps:
    aliases: "count today | pedometer"
    description: "how much the user has walked today"
    messages: "what's my count since this morning | how much have I walked | steps so far"
  leaderboard:
    aliases: "friends' totals | ranking"
    description: "how other people are doing"
    messages: "how much has priya walked | who's winning this week | is anyone ahead of me"
  units:
    aliases: "display measure | which_system"
    description: "asking whether the display is metric or imperial"
    messages: "is that number miles or km | are you showing metric | does 3.0 mean mph"
  switch_units:
    aliases: "metric imperial toggle | set_system"
    description: "change between metric and imperial"
    messages: "show miles instead | I think in kilometres, use those | go imperial"
  lube_when:
    aliases: "oil due | next_lubrication"
    description: "when the belt next needs oil"
    messages: "is it due for silicone | how many km until the next oiling | does the deck need greasing yet"
  lube_how:
    aliases: "oiling guide | lubrication_steps"
    description: "instructions for oiling the belt"
    messages: "where do I squirt the silicone | talk me through oiling it | do I lift the belt to apply this stuff"
  lubed:
    aliases: "oiling done | log_lubrication"
    description: "the user says the belt has been oiled"
    messages: "just put the silicone on | oiling's done, clear the warning | greased the deck yesterday so note that"
