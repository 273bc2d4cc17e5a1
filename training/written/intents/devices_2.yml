computerised_sewing_machine:
  tension:
    aliases: "thread tightness | get_dial"
    description: "tell the upper thread tension setting"
    messages: "how tight is the top thread set | is the upper dial still on four | read me the tension"
  set_tension:
    aliases: "tighten loosen | dial_change"
    description: "change the upper thread tension"
    messages: "loosen the top a touch | upper thread to five | tighten it for this denim"
  stitch:
    aliases: "selected pattern | current_stitch"
    description: "asking which stitch is selected"
    messages: "am I on straight or zigzag | which pattern number is loaded | what will it sew if I press the pedal"
  pick_stitch:
    aliases: "choose pattern | stitch_select"
    description: "select a stitch"
    messages: "give me a zigzag | blind hem please | go to number 42"
  which_foot:
    aliases: "presser advice | attachment_help"
    description: "advice on the presser foot for a job"
    messages: "what do I clip on for an invisible zip | best attachment for piping | is J right for vinyl"
  wind_bobbin:
    aliases: "fill spool | run_winder"
    description: "fill a bobbin"
    messages: "empty one's on the spindle, fill it | run the winder | load up the little spool with this navy"
  bobbin_left:
    aliases: "lower thread level | underthread_remaining"
    description: "how much lower thread remains"
    messages: "enough underneath to finish this hem? | is the lower thread about to run out | how full is the bottom spool"
  snip:
    aliases: "cut thread | trim"
    description: "cut the threads"
    messages: "seam's done, cut it | use the scissors | trim both ends"
  birdnest:
    aliases: "tangle | thread_bunching"
    description: "report thread bunching under the fabric"
    messages: "huge knot on the underside | it's all loops and tangles beneath | fabric's tied to the plate by a clump"
embroidery_machine_screen:
  designs:
    aliases: "my files | motif_library"
    description: "browse stored designs"
    messages: "what motifs are on here | have I got any florals | show my monograms"
  import:
    aliases: "load from usb | add_file"
    description: "bring in a design from elsewhere"
    messages: "pull the fox off my usb stick | copy over the pes file I bought | fetch the logo from the laptop"
  size:
    aliases: "dimensions | design_measurements"
    description: "how big the loaded design is"
    messages: "how wide is this rose | how many mm tall will it come out | what are the measurements"
  resize:
    aliases: "scale | change_dimensions"
    description: "make the design bigger or smaller"
    messages: "shrink it ten percent | make the letters two inches tall | blow it up to fill the hoop"
  mirror:
    aliases: "flip | reverse_image"
    description: "flip the design"
    messages: "have the bird face left instead | I need the opposite for the other cuff | flip it over horizontally"
  next_colour:
    aliases: "upcoming thread | spool_order"
    description: "which thread comes next"
    messages: "what do I thread after the green | which spool should I get ready | is gold coming up"
  trace:
    aliases: "outline check | run_perimeter"
    description: "move round the outline without sewing"
    messages: "walk the edges so I can see where it lands | go round the boundary with the needle up | dry run the outline"
  rewind:
    aliases: "step back | redo_stitches"
    description: "go back to an earlier stitch"
    messages: "thread snapped, go back twenty | return to the start of this petal | back up to before the gap"
  puckering:
    aliases: "wrinkled fabric | stabiliser_trouble"
    description: "the fabric is gathering round the design"
    messages: "shirt's all wrinkled around the letters | cloth bunches up near the fill | why won't it lie flat afterwards"
overlocker_helper_panel:
  differential:
    aliases: "feed ratio | get_diff"
    description: "the present differential feed ratio"
    messages: "what ratio are the feed dogs on | is the feed at neutral | am I still on 1.5"
  set_differential:
    aliases: "change feed ratio | adjust_diff"
    description: "change the differential feed"
    messages: "feed ratio to two so it gathers | put the dogs back to neutral | take it to 0.7 for this lining"
  knife_off:
    aliases: "retract blade | no_trim"
    description: "disengage the cutter"
    messages: "don't trim this edge | tuck the blade away | I want to sew without cutting"
  knife_on:
    aliases: "engage blade | trim_edge"
    description: "engage the cutter"
    messages: "start trimming again | bring the blade back up | slice the excess as I go"
  knife_status:
    aliases: "blade position | will_it_trim"
    description: "asking whether the cutter is engaged"
    messages: "is the blade up | will this cut my fabric if I start | did I leave the trimmer retracted"
  air_thread:
    aliases: "auto threading | blow_loopers"
    description: "thread the loopers automatically"
    messages: "ends are in the ports, blow them through | puff the loopers | whoosh it through the tubes"
  threading_order:
    aliases: "which first | path_guide"
    description: "the sequence for threading by hand"
    messages: "upper looper or lower first | do the needles come last | which cone do I begin with"
  skipping:
    aliases: "missed stitches | gaps_in_chain"
    description: "report missed stitches"
    messages: "gaps every inch on lycra | left needle doesn't always catch | the chain has holes in it"
  hours:
    aliases: "motor time | usage_counter"
    description: "total running time of the machine"
    messages: "how much has this machine been run | lifetime motor time | what's the usage counter at"
air_source_heat_pump_controller:
  setpoint:
    aliases: "target temp | view_thermostat"
    description: "the room temperature being aimed for"
    messages: "what's the thermostat on | what are you trying to get the house to | did someone put it on 24"
  change_setpoint:
    aliases: "warmer cooler | set_thermostat"
    description: "choose a new room temperature"
    messages: "make it twenty one | I'm freezing, up a couple | knock a degree off"
  indoor_temp:
    aliases: "room reading | actual_warmth"
    description: "the measured temperature inside"
    messages: "how warm is it actually in the hall | what does the room sensor say | how cold has the house got"
  curve:
    aliases: "compensation slope | get_flow_curve"
    description: "show the heating curve"
    messages: "which compensation slope are we on | what flow do you aim for at minus five | show the curve"
  adjust_curve:
    aliases: "change slope | set_flow_curve"
    description: "change the heating curve"
    messages: "drop the slope to 0.6 | run the radiators hotter on freezing days | shift the offset up two"
  cop:
    aliases: "efficiency | performance_factor"
    description: "how efficiently the unit is working"
    messages: "how much heat am I getting per unit | was it efficient in january | are we above three to one"
  running_cost:
    aliases: "spend | money_used"
    description: "what the heating has cost"
    messages: "what did yesterday come to in pounds | how much have we spent keeping warm | is this month dearer than last"
  defrost:
    aliases: "melt ice | force_thaw"
    description: "start a defrost cycle"
    messages: "melt that ice off | thaw the outside unit now | clear the frozen fins"
  quiet_mode:
    aliases: "low noise | hush_fan"
    description: "run with less noise"
    messages: "neighbours are in the garden, keep it down | hush the fan | run softly tonight"
hot_water_heat_pump_tank:
  showers_left:
    aliases: "hot water available | tank_charge"
    description: "how much hot water remains"
    messages: "is there enough for a bath | did the teenagers use it all | how full of hot is the cylinder"
  usage:
    aliases: "litres drawn | consumption"
    description: "how much hot water has been drawn"
    messages: "how many litres did we get through yesterday | which day did we draw the most | our weekly total"
  boost:
    aliases: "heat now | one_off_reheat"
    description: "reheat the tank straight away"
    messages: "guests coming, get it hot quick | stick the immersion on for an hour | reheat right now"
  cancel_boost:
    aliases: "stop reheat | immersion_off"
    description: "end a one-off reheat"
    messages: "never mind the extra heat | immersion off, she's not having a bath | I hit reheat by accident"
  boost_status:
    aliases: "reheat progress | is_immersion_on"
    description: "asking how a one-off reheat is going"
    messages: "is the immersion still going | how far along is the reheat | did my quick heat request kick in"
  legionella:
    aliases: "last disinfection | hygiene_record"
    description: "when the tank is disinfected"
    messages: "when did it last do the bacteria cycle | which night is the sterilising run | did the weekly sixty degree purge happen"
  move_legionella_cycle:
    aliases: "change disinfection day | hygiene_reschedule"
    description: "change when the tank is disinfected"
    messages: "sterilise on sundays instead | shift the bacteria run to 2am | do the disinfection at midday when there's solar"
  away:
    aliases: "empty house | absence_mode"
    description: "suspend heating while nobody is home"
    messages: "house is empty until the 14th | nobody here for a fortnight so idle | we're gone all week don't bother heating"
  error_code:
    aliases: "fault meaning | decode_display"
    description: "explain a fault shown on the display"
    messages: "what's F22 | panel is flashing E7 | red triangle and the number 901"
mini_split_room_unit:
  mode:
    aliases: "heating or cooling | get_operation"
    description: "asking which operating mode is active"
    messages: "are you heating or cooling | is the bedroom one on auto | what's it doing at the moment"
  set_mode:
    aliases: "switch operation | heat_cool_dry"
    description: "change the operating mode"
    messages: "go over to cooling | just dehumidify | winter's here switch to heat"
  fan:
    aliases: "blower level | get_airflow"
    description: "the current fan speed"
    messages: "how hard is it blowing | is the airflow on low | what's the fan on"
  set_fan:
    aliases: "change blower | airflow_adjust"
    description: "change the fan speed"
    messages: "full blast | blow more gently | airflow to medium"
  louvres:
    aliases: "aim air | vane_direction"
    description: "point the air somewhere else"
    messages: "not straight at my face | aim at the ceiling | sweep side to side"
  humidity:
    aliases: "rh | moisture_reading"
    description: "how moist the room air is"
    messages: "how damp is it in here | moisture percentage | feels muggy what does the sensor say"
  filter:
    aliases: "mesh condition | dust_level"
    description: "whether the filter needs cleaning"
    messages: "is the mesh clogged | do the screens need a rinse | how dusty are you inside"
  reset_filter:
    aliases: "mesh cleaned | clear_dust_light"
    description: "clear the filter warning after cleaning"
    messages: "washed the mesh, turn that light off | new screens are in | zero the dust counter"
  dripping:
    aliases: "condensate leak | water_from_unit"
    description: "report water coming from the indoor unit"
    messages: "wet streak down the wall | puddle under the unit | it's spitting water on the bed"
home_cinema_projector:
  focus:
    aliases: "sharpen | autofocus"
    description: "sharpen the image"
    messages: "it's all blurry | text looks fuzzy sort it | crisp that up"
  keystone:
    aliases: "square up | fix_geometry"
    description: "correct a skewed image"
    messages: "top's wider than the bottom | make it a proper rectangle | pull in the left corner"
  aspect:
    aliases: "current ratio | get_shape"
    description: "which aspect ratio is selected"
    messages: "are we in 16:9 | which ratio is this | is it on scope at the moment"
  set_aspect:
    aliases: "change ratio | shape_select"
    description: "select an aspect ratio"
    messages: "go 4:3 for this old show | switch to 2.35 | use widescreen"
  lamp_hours:
    aliases: "bulb age | time_burned"
    description: "how long the lamp has been used"
    messages: "how long has this bulb been run | total burn time | what's on the usage counter"
  lamp_left:
    aliases: "bulb life | remaining_burn"
    description: "how much lamp life remains"
    messages: "how long until the bulb goes | will it last another year | percent of life remaining"
  order_lamp:
    aliases: "buy bulb | spare_purchase"
    description: "buy a replacement lamp"
    messages: "send me a spare bulb | I'll take a genuine replacement module | buy a new one before this blows"
  lip_sync:
    aliases: "audio delay | av_offset"
    description: "line up sound and picture"
    messages: "mouths move before the words | delay the sound 80 ms | voices are ahead of the picture"
  overheating:
    aliases: "too hot | thermal_shutdown"
    description: "report that the projector runs too hot"
    messages: "fan roars then it shuts itself off | case is scorching | red thermometer light is blinking"
portable_garden_projector:
  cast:
    aliases: "mirror screen | share_display"
    description: "show another device's screen"
    messages: "throw my tablet on the wall | put the laptop up there | beam these photos"
  stop_cast:
    aliases: "disconnect screen | end_mirroring"
    description: "stop showing another device"
    messages: "get my tablet off the wall | drop the laptop connection | quit mirroring"
  whos_casting:
    aliases: "connected device | current_sender"
    description: "asking which device is being shown"
    messages: "whose screen is that | which gadget is connected | is that coming from ben's laptop"
  throw:
    aliases: "placement distance | how_far_back"
    description: "how far from the wall to stand it"
    messages: "how far back for a hundred inches | where should the tripod go to fill a bedsheet | is two metres from the wall enough"
  zoom:
    aliases: "image size change | enlarge_shrink"
    description: "enlarge or shrink the image"
    messages: "it's spilling off the sheet make it smaller | bigger please | shrink to eighty percent"
  orientation:
    aliases: "mount setting | get_projection_side"
    description: "which mounting position is configured"
    messages: "is it set for front or rear | does it think it's on the ceiling | which mounting option is ticked"
  flip:
    aliases: "invert image | set_projection_side"
    description: "invert or reverse the image"
    messages: "I've hung it upside down so turn the picture over | we're behind the sheet, reverse it | the writing's backwards fix that"
  battery:
    aliases: "charge left | runtime"
    description: "how much charge remains"
    messages: "will it last the whole film | do I need the extension lead yet | percent remaining"
  eco:
    aliases: "save power | low_output"
    description: "switch to power saving"
    messages: "stretch the charge as far as you can | go easy on the juice | use the low power setting"
goto_telescope_mount:
  goto:
    aliases: "slew | point_at"
    description: "move to a celestial object"
    messages: "show me saturn | swing over to andromeda | M13 next"
  pointing:
    aliases: "current target | what_is_this"
    description: "asking what the telescope is aimed at"
    messages: "what am I looking at | read out the RA and dec | which star is that in the middle"
  nudge:
    aliases: "fine move | jog"
    description: "shift the view slightly"
    messages: "a hair to the left | up just a smidge | tiny bit east"
  align:
    aliases: "star calibration | sync_sky"
    description: "calibrate the mount against the sky"
    messages: "tripod's level, let's do the three star routine | sync on vega | I kicked the leg so relearn the sky"
  tracking:
    aliases: "drive rate | get_follow_mode"
    description: "the current tracking rate"
    messages: "are you on sidereal or lunar | is the drive following the sky | which rate is running"
  set_tracking:
    aliases: "change drive rate | follow_mode_select"
    description: "change the tracking rate"
    messages: "use lunar rate | back to sidereal | keep pace with the comet instead of the stars"
  park:
    aliases: "stow | home_position"
    description: "return the mount to its resting position"
    messages: "that's it for tonight | stow the tube | go to your rest position"
  rise_time:
    aliases: "when visible | above_horizon_at"
    description: "when an object comes up"
    messages: "when does jupiter clear the horizon | how long till orion's up | do I have to wait past midnight for mars"
  suggest:
    aliases: "tonight's best | target_ideas"
    description: "recommend something to observe"
    messages: "anything good up there | what would impress a six year old | give me a few easy galaxies to try"
smart_astro_camera_scope:
  exposure:
    aliases: "sub length | get_shutter"
    description: "the present length of each frame"
    messages: "how many seconds is each frame | are the subs ten or thirty | what's the shutter on"
  set_exposure:
    aliases: "change sub length | shutter_adjust"
    description: "change the length of each frame"
    messages: "twenty second subs | core's blown out so go shorter | keep the shutter open longer"
  stack:
    aliases: "start imaging | begin_capture"
    description: "begin collecting and combining frames"
    messages: "framing's good start shooting | gather two hours on this nebula | begin imaging"
  stack_progress:
    aliases: "frames so far | integration_total"
    description: "how much has been collected"
    messages: "how many frames have we got | total integration so far | were many subs rejected"
  darks:
    aliases: "calibration frames | noise_reference"
    description: "take calibration frames with the lens covered"
    messages: "cap's on, shoot the calibration set | map the hot pixels | take twenty with the lens covered"
  dew_heater:
    aliases: "warm lens | anti_fog_on"
    description: "warm the optics against condensation"
    messages: "lens is misting up | warm the glass | anti fog on"
  heater_status:
    aliases: "anti fog state | is_lens_warmed"
    description: "asking whether the lens warmer is running"
    messages: "is the anti fog running | did I leave the warming strip on | what power is the lens warmer at"
  gallery:
    aliases: "my pictures | past_captures"
    description: "browse earlier pictures"
    messages: "show tuesday's whirlpool | what have I shot this year | open my moon photos"
  trailing:
    aliases: "streaky stars | elongation"
    description: "report stars that are not round"
    messages: "stars look like rice grains | everything's smeared one way | getting little streaks instead of dots"
backyard_observatory_roof:
  open:
    aliases: "roll back | uncover"
    description: "open the observatory roof"
    messages: "roll it back | let's see the sky | uncover the scope"
  close:
    aliases: "shut | cover_up"
    description: "close the observatory roof"
    messages: "felt a drop, cover everything | seal it up for the night | shut the lid"
  roof:
    aliases: "shutter state | is_it_shut"
    description: "asking what position the roof is in"
    messages: "did I leave it uncovered | is the shutter fully home | is the scope exposed right now"
  wind_limit:
    aliases: "gust cutoff | view_safety_threshold"
    description: "the gust speed configured to shut the roof"
    messages: "at what gust do you shut automatically | is the cutoff still 25 knots | how blowy before the safety trips"
  set_wind_limit:
    aliases: "change gust cutoff | edit_safety_threshold"
    description: "change the gust speed that shuts the roof"
    messages: "shut at twenty knots from now on | tolerate stronger gusts | lower the cutoff to 15"
  why_closed:
    aliases: "shutdown reason | last_trigger"
    description: "the reason for an automatic closure"
    messages: "what made you shut at 2am | was it the rain sensor that ended my session | explain last night's abort"
  sqm:
    aliases: "sky darkness | glow_reading"
    description: "the measured darkness of the sky"
    messages: "how dark is it overhead | magnitudes per arcsecond now | what's the light pollution meter reading"
  red_light:
    aliases: "night vision lamp | dim_lighting"
    description: "turn on lighting that preserves night vision"
    messages: "dropped an eyepiece, need to see without ruining my eyes | night vision lamps on | faint glow by the desk please"
  obstruction:
    aliases: "rail jam | stalled_motor"
    description: "report something blocking the roof"
    messages: "it grinds to a halt halfway | there's a branch across the rail | wheels are iced to the track"
robot_vacuum_mop_voice:
  suction:
    aliases: "power level | get_strength"
    description: "the current suction setting"
    messages: "are you on quiet or max | how strong are you pulling | which power level is that"
  set_suction:
    aliases: "change power | strength_adjust"
    description: "change the suction"
    messages: "max power for the dog hair | drop to the gentle level | pull harder on rugs"
  spot:
    aliases: "small mess | clean_here"
    description: "clean one small area"
    messages: "crumbs under the high chair | just do round the litter tray | I knocked a plant over by the door"
  whole_house:
    aliases: "full run | clean_all"
    description: "clean every room"
    messages: "do everywhere | all the floors please | every room while we're out"
  mop:
    aliases: "wet clean | wash_floor"
    description: "wash the floor with water"
    messages: "tiles are sticky, give them a wash | wet wipe the bathroom floor | scrub off the muddy pawprints"
  bin:
    aliases: "dust level | bag_fullness"
    description: "how full the dust container is"
    messages: "is the bag full | any room left in the dust box | how much fluff are you carrying"
  empty_bin:
    aliases: "dump dust | auto_evacuate"
    description: "discharge dust into the base"
    messages: "go dump your dust | unload at the station | have the base suck you out"
  history:
    aliases: "past runs | cleaning_log"
    description: "see earlier cleaning runs"
    messages: "when did you last do the bedroom | did it run yesterday | list this week's jobs"
  tangled:
    aliases: "brush jam | roller_blocked"
    description: "report something caught in the brush"
    messages: "it's eaten a shoelace | hair wrapped round the roller | chewing on a cable again"
dishwasher_door_display:
  salt:
    aliases: "softener level | regenerant_left"
    description: "whether the salt reservoir needs filling"
    messages: "does the softener need more granules | is the reservoir in the floor empty | salt ok?"
  hardness:
    aliases: "water setting | get_softening"
    description: "the configured water hardness"
    messages: "which H number is programmed | is it set up for chalky water | what softening level did the fitter pick"
  set_hardness:
    aliases: "change softening | water_setting_edit"
    description: "change the water hardness setting"
    messages: "test strip says 21 so put that in | go to H5 | we've moved somewhere with soft water, adjust for it"
  clean_or_dirty:
    aliases: "has it run | contents_state"
    description: "asking whether the contents have been washed"
    messages: "has this lot been done | can I take a mug out and use it | did anyone run it overnight"
  quick:
    aliases: "express | short_cycle"
    description: "run the shortest programme"
    messages: "I need these plates in half an hour | fastest wash you've got | express go"
  intensive:
    aliases: "pots and pans | heavy_cycle"
    description: "run the strongest programme"
    messages: "these trays are caked, blast them | hottest toughest wash | do the pans programme"
  safe_to_wash:
    aliases: "can it go in | item_suitability"
    description: "whether an item can go in the machine"
    messages: "can cast iron go in | will it wreck a wooden board | is crystal ok on the top rack"
  residue:
    aliases: "cloudy glasses | film_complaint"
    description: "complaint about marks left on dishes"
    messages: "glasses come out milky | white powder on everything | grit in the bottom of the cups"
  abort:
    aliases: "cancel cycle | stop_wash"
    description: "end the running programme"
    messages: "wrong programme, stop | forget it and pump out | kill this cycle"
adjustable_bed_remote:
  firmness:
    aliases: "my number | get_support"
    description: "the firmness of the user's own side"
    messages: "what number is my side on | how hard is my half | am I still at 45"
  partner_firmness:
    aliases: "other side's number | get_their_support"
    description: "the firmness of the other sleeper's side"
    messages: "what's jo's side on | is his half harder | which number does my wife sleep at"
  firmer:
    aliases: "inflate | more_support"
    description: "make the mattress harder"
    messages: "I'm sinking | pump some air in | it's like a hammock, stiffen it"
  softer:
    aliases: "deflate | less_support"
    description: "make the mattress more yielding"
    messages: "like lying on a plank | let some air out | more give under my shoulder"
  head_up:
    aliases: "raise back | sit_position"
    description: "raise the top of the bed"
    messages: "prop me so I can read | lift the pillow end | I want to sit"
  flat:
    aliases: "lie down | level_bed"
    description: "lower everything to level"
    messages: "all the way down | lay me back for sleep | level both ends"
  massage:
    aliases: "vibrate | start_wave"
    description: "start the vibration motors"
    messages: "buzz my calves | do the wave thing on my back | ten minutes of vibration"
  foot_warmer:
    aliases: "heat feet | toe_heat_on"
    description: "heat the bottom of the bed"
    messages: "my toes are ice | heat the bottom end | get it toasty down by my ankles"
  sleep_score:
    aliases: "night rating | rest_report"
    description: "how well the user slept"
    messages: "was I restless | how did I do last night | did I toss and turn much"
bedside_air_purifier:
  aqi:
    aliases: "air quality | particle_reading"
    description: "how clean the room air is now"
    messages: "what's the pm2.5 | is it ok to breathe in here | how dusty is the room"
  trend:
    aliases: "past readings | air_history"
    description: "how the air has varied over time"
    messages: "graph the week | when were particles worst yesterday | has it improved since we got rid of the carpet"
  turbo:
    aliases: "max clean | full_power"
    description: "run at full power"
    messages: "room's full of smoke, go flat out | blast it | everything you've got, I can't stop sneezing"
  night_mode:
    aliases: "sleep setting | dark_and_quiet"
    description: "run silently with the lights off"
    messages: "going to bed so hush and go dark | whisper quiet, no leds | I'm trying to sleep here"
  ioniser:
    aliases: "plasma state | is_ion_on"
    description: "asking whether the ioniser is running"
    messages: "is the plasma thing active | are you making ozone right now | ioniser on or off?"
  disable_ioniser:
    aliases: "plasma off | stop_ions"
    description: "turn the ioniser off"
    messages: "no ozone, we have a parrot | kill the plasma | switch the negative charge feature off"
  hepa_life:
    aliases: "filter remaining | cartridge_percent"
    description: "how long the filter will last"
    messages: "how many weeks on this cartridge still | is the filter spent | when will I need a fresh one"
  buy_hepa:
    aliases: "order filter | cartridge_purchase"
    description: "order a replacement filter"
    messages: "send a new cartridge | get me a twin pack of filters | I'll have the pet version this time"
  order_status:
    aliases: "where's my filter | track_delivery"
    description: "follow up a filter already ordered"
    messages: "has my cartridge shipped | still waiting on that twin pack | when does the parcel get here"
garden_hot_tub_panel:
  ready:
    aliases: "warm yet | heat_eta"
    description: "asking when the water will be warm enough"
    messages: "can we get in yet | how long till it's up to heat | will it be warm by eight"
  target:
    aliases: "setpoint | view_goal_temp"
    description: "the temperature the tub is set to hold"
    messages: "what's the thermostat on | is it set for 38 or 40 | what is it heating towards"
  set_target:
    aliases: "change setpoint | new_goal_temp"
    description: "change the temperature the tub holds"
    messages: "make it 37 | kids are going in so a few degrees cooler | crank the heat"
  jets:
    aliases: "bubbles on | start_pumps"
    description: "start the massage pumps"
    messages: "bubbles please | pummel my back | fire up the corner seat"
  jets_off:
    aliases: "still water | stop_pumps"
    description: "stop the massage pumps"
    messages: "enough bubbles | let's have it calm | can't hear each other, cut the pumps"
  chemistry:
    aliases: "water test | sanitiser_reading"
    description: "the present pH and sanitiser readings"
    messages: "what's the ph | chlorine level today | is the bromine in range"
  how_much:
    aliases: "dose advice | chemical_quantity"
    description: "the quantity of a chemical to add"
    messages: "how many grams of shock do I put in | one capful or two | amount of ph minus to get from 8 to 7.4"
  foam:
    aliases: "froth | suds_problem"
    description: "report froth on the water"
    messages: "it looks like a bubble bath | suds spilling over the edge | thick white froth on top"
  winterise:
    aliases: "shutdown guide | frost_prep"
    description: "how to lay the tub up for the cold months"
    messages: "we won't use it till april what do I do | how do I stop the pipes freezing when it's off | steps for mothballing it"
microchip_cat_flap:
  curfew:
    aliases: "locking hours | view_night_rule"
    description: "see the hours when the flap is shut"
    messages: "what time does it lock each evening | when are they allowed out in the morning | show the night hours"
  set_curfew:
    aliases: "change locking hours | edit_night_rule"
    description: "change the hours when the flap is shut"
    messages: "lock at seven every evening | let them out from five in summer | make bedtime an hour later"
  keep_in:
    aliases: "no exit | lock_now"
    description: "stop a pet leaving for now"
    messages: "vet at three so don't let milo escape | fireworks have started, nobody leaves | entry only for now"
  let_out:
    aliases: "unlock now | allow_exit"
    description: "allow a pet to leave now"
    messages: "she's yowling at the door, open it | he can go in the garden again | release the catch"
  is_home:
    aliases: "in or out | pet_location"
    description: "asking whether a pet is indoors"
    messages: "is luna inside | has he come back | who's still in the garden"
  activity:
    aliases: "comings and goings | passage_log"
    description: "the record of entries and exits"
    messages: "how many times did she go through yesterday | how long was he roaming on monday | show the week's ins and outs"
  add_pet:
    aliases: "learn chip | register_cat"
    description: "register another animal"
    messages: "we've got a new kitten | learn this microchip | teach it to recognise pepper"
  remove_pet:
    aliases: "forget chip | deregister_cat"
    description: "delete an animal from the flap"
    messages: "our foster has been rehomed, forget her | take oscar off the list | wipe the old owner's chips"
  intruder:
    aliases: "strange cat | tailgating"
    description: "report an unknown animal getting in"
    messages: "next door's tom is in my kitchen | a stray followed her through | some ginger thing keeps forcing it"
curved_stairlift_voice:
  go_up:
    aliases: "ascend | ride_to_top"
    description: "carry the rider upstairs"
    messages: "belt's on, take me to bed | to the landing please | top floor"
  go_down:
    aliases: "descend | ride_to_bottom"
    description: "carry the rider downstairs"
    messages: "take me to the hall | I'm seated, ground floor please | to the bottom"
  summon:
    aliases: "fetch chair | bring_here"
    description: "bring the empty chair to the user"
    messages: "my wife left it at the other end | come and get me | bring the seat here"
  position:
    aliases: "where is it | chair_location"
    description: "asking where the chair is"
    messages: "is the chair at the top or bottom | which floor is it on | did it stop on the bend"
  swivel:
    aliases: "turn seat | rotate_to_exit"
    description: "rotate the seat for getting off"
    messages: "turn me to face the landing | spin round so I can stand | rotate the seat"
  fold:
    aliases: "tuck away | raise_footrest"
    description: "fold the chair out of the way"
    messages: "tuck yourself in so people can pass | put the arms and footplate away | make room, we're carrying a wardrobe past"
  weight_limit:
    aliases: "max load | rated_capacity"
    description: "the heaviest load allowed"
    messages: "will it carry twenty stone | how heavy can a rider be | is 130 kg too much"
  service_due:
    aliases: "next inspection | maintenance_date"
    description: "when the next inspection is needed"
    messages: "when should it next be looked over | is the annual check coming up | are we late for an inspection"
  book_service:
    aliases: "get engineer | arrange_inspection"
    description: "arrange an engineer's visit"
    messages: "send someone to look it over | can an engineer come on friday | arrange the annual check"
indoor_rowing_machine_monitor:
  drag:
    aliases: "resistance now | get_damper"
    description: "the current resistance"
    messages: "what resistance is this | how heavy is the flywheel set | am I on level six"
  set_drag:
    aliases: "change resistance | damper_adjust"
    description: "change the resistance"
    messages: "make it heavier | lighten the pull | resistance to 120"
  split:
    aliases: "pace | time_per_500"
    description: "the present time per 500 metres"
    messages: "what's my 500 pace | am I under two minutes | how quick is the boat moving"
  spm:
    aliases: "stroke rate | cadence"
    description: "strokes per minute right now"
    messages: "what am I rating | how many strokes a minute | is my cadence near 24"
  pb:
    aliases: "personal best | my_record"
    description: "the user's best ever result"
    messages: "fastest 2k I've ever done | what's my record for half an hour | my time to beat over 5000"
  intervals:
    aliases: "build workout | work_rest_sets"
    description: "set up repeated efforts with rests"
    messages: "eight lots of 500 with a minute off | thirty on thirty off | programme me a pyramid"
  profile:
    aliases: "who's logged in | active_user"
    description: "asking whose account is active"
    messages: "is this logging as me or dad | who's signed in | whose name will this row go under"
  switch_profile:
    aliases: "change user | log_in_as"
    description: "change to another person's account"
    messages: "it's anna now | use the guest account | sign him out, my turn"
  technique:
    aliases: "form tips | stroke_advice"
    description: "advice on rowing properly"
    messages: "legs or arms first | how far should I lean at the finish | where should the handle meet my chest"
video_doorbell_chime:
  who_rang:
    aliases: "visitors | missed_callers"
    description: "see who has been to the door"
    messages: "did anyone come while I was out | was that the postman earlier | show this morning's visitors"
  porch:
    aliases: "live view | door_camera"
    description: "see outside the door now"
    messages: "show me the front step | is someone out there right now | bring up the camera"
  motion_range:
    aliases: "detection distance | view_zone"
    description: "how far out movement is detected"
    messages: "how far out do you pick people up | does detection reach the pavement | is the gate inside the zone"
  set_range:
    aliases: "change detection distance | edit_zone"
    description: "change how far out movement is detected"
    messages: "ignore the pavement | only trigger within two metres | cover the whole path too"
  retention:
    aliases: "clip lifetime | storage_period"
    description: "how long footage is kept"
    messages: "how many days do you keep video | when do old clips disappear | are we on 30 or 60 day storage"
  change_retention:
    aliases: "keep longer | set_storage_period"
    description: "change how long footage is kept"
    messages: "hold everything for ninety days | auto wipe after a week | store clips for less time"
  delete_clip:
    aliases: "erase video | remove_event"
    description: "erase one recording"
    messages: "get rid of the one of me in my dressing gown | wipe the 4pm video | bin that footage"
  silence:
    aliases: "chime off | do_not_ring"
    description: "stop the indoor chime sounding"
    messages: "baby's napping no ding dong | don't ring indoors for an hour | mute it, the dog goes mad"
  offline:
    aliases: "lost connection | wifi_drop"
    description: "report that the doorbell is unreachable"
    messages: "app can't reach it | keeps falling off the wifi | nothing since we changed the router"
lawn_sprinkler_controller:
  water_now:
    aliases: "manual run | start_zone"
    description: "start watering immediately"
    messages: "give the roses a drink | front lawn's parched, soak it | sprinklers on for the kids"
  skip:
    aliases: "miss next run | one_off_hold"
    description: "leave out the next watering"
    messages: "not tomorrow, we're painting the fence | I hosed it myself so miss the next one | sit tonight out"
  duration:
    aliases: "run length | get_minutes"
    description: "how long a zone is set to run"
    messages: "how many minutes do the beds get | how long does zone three go for | is the drip line on a full hour"
  set_duration:
    aliases: "change run length | edit_minutes"
    description: "change how long a zone runs"
    messages: "give the hedge twenty minutes each time | shorten zone two | double what the new turf gets"
  moisture:
    aliases: "soil reading | how_dry"
    description: "how wet the soil is"
    messages: "is the veg patch dry | what's the probe in the border saying | is the ground still damp"
  gallons:
    aliases: "water used | consumption_report"
    description: "how much water has been used"
    messages: "how much did we put on the garden in july | total through the meter this week | which zone drinks the most"
  rename:
    aliases: "label zone | change_name"
    description: "give a zone a new name"
    messages: "call zone four greenhouse | label the second valve herbs | that one should say side lawn"
  broken_head:
    aliases: "geyser | nozzle_damage"
    description: "report a damaged sprinkler"
    messages: "there's a geyser by the path | I mowed over a nozzle | one pop up is cracked and just dribbles"
  shutoff:
    aliases: "stop all | close_valves"
    description: "stop all watering at once"
    messages: "stop I'm getting drenched | close every valve | kill the water now"
tracked_pool_cleaner_and_pump:
  pump_speed:
    aliases: "rpm now | get_circulation"
    description: "how fast the pump is running"
    messages: "what rpm is it turning at | is circulation on low | how hard is the motor working"
  set_pump:
    aliases: "change rpm | circulation_adjust"
    description: "change the pump speed"
    messages: "take it to 2400 rpm | slow the circulation | run the motor flat out"
  scrub:
    aliases: "send robot | start_cleaner"
    description: "start the cleaning robot"
    messages: "leaves all over the bottom, get going | do the walls and waterline | set the robot off"
  retrieve:
    aliases: "come to edge | pick_up_robot"
    description: "bring the robot up to be lifted out"
    messages: "climb to the side so I can grab you | surface by the steps | we want to swim, come on out"
  backwash:
    aliases: "flush filter | reverse_rinse"
    description: "flush the sand filter now"
    messages: "flush the sand out to waste | reverse the flow for three minutes | rinse the filter through"
  backwash_due:
    aliases: "flush needed | filter_pressure_check"
    description: "asking whether the filter needs flushing"
    messages: "does the sand need flushing yet | is the gauge high enough to worry | when should I next rinse the filter"
  chlorinator:
    aliases: "cell output | get_salt_cell"
    description: "the salt cell's output setting"
    messages: "what percent is the cell on | is the salt system producing | how high is the sanitiser output set"
  shock:
    aliases: "superchlorinate | sanitiser_boost"
    description: "run a burst of maximum sanitising"
    messages: "twenty kids were in it, nuke it | superchlorinate overnight | cell to maximum for 24 hours"
  lost_prime:
    aliases: "sucking air | no_flow"
    description: "report that the pump is running without water"
    messages: "basket's full of air | motor runs but nothing comes out the returns | it's gurgling and dry under the lid"
