quit_smoking_buddy:
  craving:
    aliases: "urge | about_to_cave"
    description: "the user badly wants to smoke right now"
    messages: "I'd kill for a cigarette | standing outside the shop talk me out of it | everyone's lighting up and I'm wobbling | massive craving | distract me quick"
  slipped:
    aliases: "relapse | log_lapse"
    description: "admit to having smoked"
    messages: "had two at the pub | I caved | bought a pack and got through half | slipped last night | took a drag of my mate's"
  streak:
    aliases: "days clean | time_since_last"
    description: "how long the user has gone without"
    messages: "how many days has it been | have I hit a month | what's my count at | show streak | is this my longest run"
  money_saved:
    aliases: "savings | cash_not_burned"
    description: "the amount not spent on tobacco"
    messages: "how much better off am I | what would all those packs have cost | am I past five hundred quid | money so far | how many pounds have stayed in my pocket"
  set_quit_date:
    aliases: "pick day | commit"
    description: "choose or change the day to stop"
    messages: "I'm stopping on the first of may | make monday the big day | push it to after the wedding | set it for tomorrow | my birthday, that's when I give up"
  quit_date:
    aliases: "which day | viewTarget"
    description: "look up the chosen stopping day"
    messages: "when did I say I'd stop | which day did we agree on | is it this monday or next that I give up | what's my quit date | forgot what I picked"
  nrt:
    aliases: "patches and gum | stop_aids"
    description: "information on nicotine replacement"
    messages: "what strength patch for twenty a day | lozenges or the mouth spray | how do you chew the gum properly | which nrt is best | can I sleep with the patch on"
  withdrawal:
    aliases: "is this normal | quitting_symptoms"
    description: "bodily and mood effects of stopping"
    messages: "why am I coughing more since I stopped | snapping at everyone on day three | headaches and can't focus | when does withdrawal peak | shaky and constipated without my ciggies"
  health_gains:
    aliases: "body recovery | benefits"
    description: "how the body improves after giving up"
    messages: "are my lungs healing yet | when does heart risk drop | will my sense of smell come back | health wins so far | what gets better after a year"

budget_gym_chain:
  join:
    aliases: "sign up | new_member"
    description: "take out a membership"
    messages: "I want to start training at your leeds club | put me on the off peak plan | ready to become a member | join today | get me enrolled"
  freeze:
    aliases: "pause | suspend_membership"
    description: "put a membership on hold"
    messages: "broke my wrist so stop it for two months | hold my account till september | I need a break but I'll be back | freeze from the first | suspend me while I recover from surgery"
  unfreeze:
    aliases: "resume | reactivate"
    description: "end a hold and come back"
    messages: "cast is off I'm ready to return | switch me back on | end my pause early | unfreeze please | I'd like my pass live again from monday"
  freeze_policy:
    aliases: "hold rules | pause_terms"
    description: "conditions for putting a membership on hold"
    messages: "what's the longest you can pause | is there a fee while on hold | would I need a doctor's letter to suspend | how does freezing work | how many breaks a year are allowed"
  leave:
    aliases: "terminate | cancelMembership"
    description: "end the membership for good"
    messages: "I never go so stop charging me | moving away close my account | this is my thirty days notice | I want to leave | done with this place"
  how_busy:
    aliases: "occupancy | crowd_level"
    description: "how full the club is"
    messages: "is it packed | how many people are in | will I get a squat rack if I come now | busy tonight? | when's it quietest"
  timetable:
    aliases: "classes | whats_on"
    description: "see which classes run and when"
    messages: "any spin on wednesdays | what time is body pump | what's in the studio tonight | weekend timetable | do you run zumba in the mornings"
  book_class:
    aliases: "reserve spot | class_signup"
    description: "take a place in a class"
    messages: "save me a bike at six | put my name down for circuits | I'll do the 7am hiit | book boxercise | count me in for pilates tomorrow"
  broken_kit:
    aliases: "out of order | report_equipment"
    description: "report faulty equipment"
    messages: "treadmill four keeps cutting out | cable on the lat pulldown is fraying | the rower screen is dead | broken bench by the mirrors | leg press pin is jammed"
  guest:
    aliases: "plus one | bring_a_friend"
    description: "bringing a non-member along"
    messages: "can my sister come with me saturday | mate's visiting and wants to train | is my partner allowed in on my pass | guest entry | bringing someone who isn't signed up"

barbell_logbook:
  log_set:
    aliases: "record lift | add_reps"
    description: "save a set just performed"
    messages: "bench 80 for 5 | got eight pull ups | three by ten at sixty on rows | log 140 deadlift | same again but only four reps"
  edit_set:
    aliases: "fix typo | correctEntry"
    description: "correct a set that was saved wrongly"
    messages: "that was 85 not 58 | oops six reps actually | those were pounds rather than kilos | edit my last squat | you put it under curls but it was presses"
  pr:
    aliases: "personal best | my_max"
    description: "the user's best ever lift"
    messages: "heaviest I've ever pulled | what's my top bench | have I squatted more than 120 before | show my prs | most chin ups I've managed"
  last_time:
    aliases: "previous session | recent_numbers"
    description: "what was lifted in the previous workout"
    messages: "what did I press on monday | how did the previous leg day go | which dumbbells did I use on friday | rows last time | pull up yesterday's numbers"
  leaderboard:
    aliases: "friends' lifts | rankings"
    description: "how other lifters are doing"
    messages: "what's dave benching these days | who's strongest in our group | has anyone beaten priya's total | open the leaderboard | top five in my weight class"
  todays_workout:
    aliases: "what's next | session_plan"
    description: "show the planned lifts"
    messages: "is it push or pull | just got to the gym what am I doing | what comes after squats | today's workout | how many sets are programmed tonight"
  swap_exercise:
    aliases: "substitute | alternative"
    description: "replace a planned lift with another"
    messages: "rack's taken give me something else | I hate lunges take them out for step ups | no cable machine here | swap dips | use dumbbells instead of the bar today"
  form:
    aliases: "technique | cues"
    description: "how to perform a lift correctly"
    messages: "how wide should my grip be | where does the bar sit on a low bar squat | should elbows be tucked | deadlift form | how do I brace properly"
  plateau:
    aliases: "stuck | no_progress"
    description: "lifts have stopped improving"
    messages: "been at 100 for two months | overhead press just won't budge | failed the same weight three weeks running | hit a plateau | why am I not getting stronger"
  plates:
    aliases: "load the bar | plate_math"
    description: "which discs make up a given weight"
    messages: "what goes on each side for 102.5 | how do I make 185 | only got 15s and 5s and I need 90 | plates for 70 | load me up for 140"

marathon_training_coach:
  start_run:
    aliases: "go | begin_tracking"
    description: "begin recording a run"
    messages: "heading out the door now | gps on let's go | track me from here | start an easy run | laces tied, record this one"
  end_run:
    aliases: "finish | stop_and_save"
    description: "stop recording and save"
    messages: "that's me home | done, save it | crossed the line you can stop tracking | end run | calling it there for today"
  pace:
    aliases: "how fast now | live_speed"
    description: "the runner's present speed"
    messages: "how quick am I going | what was that last split | am I under six minute ks | current pace | have I slowed down"
  target_pace:
    aliases: "how fast should i | goalSpeed"
    description: "the speed the runner ought to aim for"
    messages: "what do I need per mile to break four hours | how slow should recovery jogs be | how quick do you want the intervals | target for tempo | what splits get me a 1:50 half"
  mileage:
    aliases: "distance done | weekly_total"
    description: "distance already covered"
    messages: "how far have I gone this week | total km in january | have I passed a thousand this year | monthly mileage | add up everything since monday"
  distance_to_go:
    aliases: "remaining | how_much_further"
    description: "what is still to be run"
    messages: "how much further | am I nearly there | how many km short of this week's goal | distance remaining | miles till I can stop"
  niggle:
    aliases: "injury | something_hurts"
    description: "report an ache from running"
    messages: "shins are tender | heel stabs on my first steps in the morning | outside of my knee burns after 5k | bit of a niggle in my calf | achilles is creaky"
  route:
    aliases: "where to run | suggest_loop"
    description: "suggest somewhere to run"
    messages: "find me a flat ten k loop | somewhere well lit near here | I want hills and trails | new route please | bored of the canal where else is there"
  strava:
    aliases: "sync | share_activity"
    description: "post a run to Strava"
    messages: "put this morning's on my feed | upload it so I get my kudos | strava that | let my followers see the long one | push it across so the segments count"
  taper:
    aliases: "race week | wind_down"
    description: "easing off training before a race"
    messages: "when do I cut back before the big day | should my last twenty miler be three weeks out | how little should I do in the final fortnight | explain the taper | do I rest completely the day before london"

sleep_ring_app:
  last_night:
    aliases: "sleep score | morning_report"
    description: "summary of the most recent sleep"
    messages: "how did I sleep | how many hours did I get | what's my score this morning | last night please | did I wake up much"
  stages:
    aliases: "rem and deep | hypnogram"
    description: "breakdown by phase of sleep"
    messages: "how much rem | was it mostly light | minutes of deep | show stages | what share was I dreaming"
  sleep_debt:
    aliases: "deficit | hours_owed"
    description: "accumulated shortfall of rest"
    messages: "how far behind am I this week | how much do I need to catch up | did the lie in make up for it | my sleep debt | total hours short since monday"
  goal:
    aliases: "my target | view_aim"
    description: "see the nightly target"
    messages: "how many hours am I aiming for | what did I set as my target | is it on seven or eight at the moment | show goal | what number am I being measured against"
  change_goal:
    aliases: "new target | setHours"
    description: "set a different nightly target"
    messages: "make it seven and a half | nine is unrealistic lower it | aim for eight from now on | change my goal | bump it up thirty minutes"
  wrong_data:
    aliases: "inaccurate | fix_record"
    description: "the ring recorded something that did not happen"
    messages: "I was watching telly not napping | says I got up at five but it was seven | it counted reading as being asleep | tuesday is wrong | no way I dropped off at nine"
  cant_sleep:
    aliases: "awake now | insomnia_help"
    description: "the user is lying awake and wants help"
    messages: "3am and staring at the ceiling | my brain won't switch off | been tossing and turning for hours | can't sleep | wide awake again help"
  snoring:
    aliases: "noise report | snore_log"
    description: "what the app heard overnight"
    messages: "was I loud | wife says I sounded like a chainsaw is it true | play the clips you caught | minutes of snoring | did you pick up any snorts"
  battery:
    aliases: "charge level | power_left"
    description: "how much charge the ring has"
    messages: "will it last till morning | what percent is it on | does it need to go on the dock | ring battery | enough juice for two nights?"
  battery_drain:
    aliases: "dies fast | power_fault"
    description: "complaint that the ring does not hold its charge"
    messages: "used to go a week now it's a day | full at bedtime and flat by four | loses half its charge in an hour | battery is draining | keeps dying on me"

cpap_supply_desk:
  leak:
    aliases: "seal problem | air_escaping"
    description: "air escapes around the mask"
    messages: "it blows into my eyes | hissing whenever I roll over | won't seal over my beard | big leak at the chin | the cushion flaps and whistles"
  rainout:
    aliases: "condensation | water_in_tube"
    description: "water collects in the hose"
    messages: "woke up with drips on my face | the hose gurgles | tubing is wet inside every morning | getting rainout | it spits at me on cold nights"
  pressure:
    aliases: "my setting | view_cmh2o"
    description: "see the prescribed air setting"
    messages: "what's my machine set to | tell me my min and max | am I on ten or twelve | current pressure | how many cmh2o was I prescribed"
  adjust_pressure:
    aliases: "too strong or weak | change_setting"
    description: "ask for the air setting to be altered"
    messages: "it's like a leaf blower turn it down | I feel starved of air can it go up | raise my minimum to seven | adjust the pressure | ask the clinician to make it gentler"
  ahi:
    aliases: "events per hour | apnea_score"
    description: "how often breathing paused during therapy"
    messages: "how many times did I stop breathing | events last night | am I under five an hour | my ahi | are the apneas coming down"
  order_supplies:
    aliases: "resupply | buyParts"
    description: "get new consumable parts"
    messages: "send a pack of filters | need a medium nasal cushion | new headgear and a hose please | order my usual | ship another water chamber"
  order_status:
    aliases: "where is it | track_parcel"
    description: "track parts already requested"
    messages: "have my filters shipped | mask was meant to come tuesday | got a tracking number for me | where's my order | still no parcel"
  replace_when:
    aliases: "lifespan | part_schedule"
    description: "how often parts should be renewed"
    messages: "how long does a cushion last | is six months too old for tubing | are filters monthly | when to replace the straps | what's the life of the humidifier tub"
  how_to_clean:
    aliases: "washing | care_guide"
    description: "instructions for washing the equipment"
    messages: "can the tank go in the dishwasher | is vinegar ok for limescale | what soap for the silicone | how do I clean the hose | are baby wipes fine on the mask"

boxed_mattress_shop:
  firmness:
    aliases: "soft or hard | which_feel"
    description: "help choosing how soft or hard to go"
    messages: "I lie on my side and my hips ache which one | eighteen stone and don't want to sink | is the hybrid plush | what firmness for a bad back | I like it like a plank"
  dimensions:
    aliases: "sizes | measurements"
    description: "how big a mattress is"
    messages: "how wide is a king | will it go on a 140 by 200 frame | how thick is it | small double dimensions | long enough for someone six foot five?"
  trial_terms:
    aliases: "try at home | how_trial_works"
    description: "the rules of the home trial"
    messages: "what if I end up not liking it | do I have to keep the packaging | is there a minimum before you can send it back | explain the trial | does the hundred nights apply to pillows too"
  trial_left:
    aliases: "nights remaining | myDeadline"
    description: "time remaining on this customer's trial"
    messages: "how long have I still got to decide | when's my cut off | mine came in march am I still in the window | nights left | what's my last day to change my mind"
  return:
    aliases: "send back | refund_me"
    description: "give the mattress back for a refund"
    messages: "we gave it two months and hate it | come and take it I want my money | not keeping it | start a return | it isn't for us please refund"
  exchange:
    aliases: "swap model | different_one"
    description: "trade it for another size or model"
    messages: "can I have the firmer one instead | should have got a king, swap it | trade my foam for the sprung | I'd like an exchange | take this and bring the deluxe"
  sagging:
    aliases: "dip | warranty_claim"
    description: "the mattress has lost its shape"
    messages: "there's a crater where I lie | we both roll to the middle | edge has collapsed after a year | it's sagging | body shaped dent that never comes back up"
  unboxing:
    aliases: "set up | first_use"
    description: "how to unpack a new mattress"
    messages: "how long does it take to puff up | do I cut the plastic on the bed | which way up does it go | unboxing steps | just arrived rolled up can I lie on it tonight"
  old_bed_removal:
    aliases: "haul away | recycling"
    description: "have the previous mattress taken away"
    messages: "can the driver take my current one when he delivers | what do I do with the lumpy thing I'm replacing | do you recycle other brands | add removal | need my ancient divan gone the same day"

newborn_day_tracker:
  log_feed:
    aliases: "add bottle | nursed"
    description: "record a breast or bottle feed"
    messages: "she took 90ml | fifteen minutes on the left | four ounces of formula at two | log a feed | just nursed both sides"
  last_feed:
    aliases: "when did baby eat | since_bottle"
    description: "look up the most recent feed"
    messages: "which side did I finish on | how long since his bottle | when did she have milk | last feed? | did dad give her anything at 3am"
  nappy:
    aliases: "diaper | log_change"
    description: "record a wet or dirty change"
    messages: "one wet | big poo just now | changed him, both kinds | dirty nappy at six | total blowout put it down"
  nappy_count:
    aliases: "diapers today | output_total"
    description: "how many changes were recorded"
    messages: "how many wet ones today | midwife is asking the number of poos | have we reached six since midnight | nappy total | how often did we change her yesterday"
  nap_started:
    aliases: "asleep | down"
    description: "note that the baby has dropped off"
    messages: "he's finally out | she dozed off in the pram | eyes shut as of 1:15 | nap starting | down in the cot and snoring"
  next_nap:
    aliases: "wake window | whenTired"
    description: "predict when the baby should sleep again"
    messages: "when should I put her down | how long can he stay up | have we time for the shops before she's tired | next nap? | what's the sweet spot this afternoon"
  add_weight:
    aliases: "weigh in | record_measurement"
    description: "enter a new reading from the scales"
    messages: "5.2 kilos at clinic today | he's eleven pounds four now | health visitor got 6100 grams | add a weight | scales said 4.8 this morning"
  centile:
    aliases: "growth chart | percentile"
    description: "how the baby's size compares with others"
    messages: "is he small for his age | is she following her curve | how does he compare to other three month olds | which centile | has she dropped a line"
  milestones:
    aliases: "development | what_age"
    description: "when babies usually gain a skill"
    messages: "when do they roll over | should she be smiling by now | what age is crawling | four month milestones | not sitting yet is that late"
  add_caregiver:
    aliases: "invite | share_access"
    description: "let another adult use the log"
    messages: "my husband needs this on his phone too | invite grandma | let the nanny enter things | add a caregiver | give sam access"

day_nursery_office:
  absent:
    aliases: "not coming | report_absence"
    description: "say a child will not attend"
    messages: "ollie's been sick so he's staying home | we're keeping her off today | don't expect the twins friday | mark maya absent | he's with his nan tomorrow instead"
  illness_policy:
    aliases: "exclusion rules | when_can_they_return"
    description: "how long sick children must stay away"
    messages: "is it 48 hours after vomiting | can they attend with conjunctivitis | do chickenpox spots have to scab first | what's your illness policy | would you send a child home for a runny nose"
  running_late:
    aliases: "delayed | late_pickup_notice"
    description: "the parent will collect later than agreed"
    messages: "won't be there till quarter past six | meeting overran I'm so sorry, twenty minutes | tell her mummy's on the way just held up | running late | can you hang on to him a bit I'm stuck"
  late_fee:
    aliases: "overtime charge | penalty"
    description: "the charge for collecting after closing"
    messages: "what does it cost if I come after six | is it per minute past closing | any grace period before you fine us | how much is the late fee | what would half an hour over set me back"
  authorise_pickup:
    aliases: "someone else collecting | addCollector"
    description: "allow another adult to take the child home"
    messages: "my brother tom will fetch her today | grandad's getting him, password is daisy | let our neighbour take the girls | authorise my au pair | put aunt ruth on the list"
  pickup_list:
    aliases: "who can collect | approved_adults"
    description: "see who is allowed to take the child home"
    messages: "who have you got down as allowed to fetch him | is my ex still named | did I ever add my mum | show the pickup list | which adults are approved for isla"
  hows_my_kid:
    aliases: "daily update | day_report"
    description: "news of the child's day"
    messages: "did she stop crying after I left | has leo napped | what have they been up to this morning | how's my kid doing | any photos from today"
  waitlist_join:
    aliases: "apply | request_place"
    description: "apply for a place"
    messages: "baby's due in may and I'll need three days from january | put our name down | we'd like a spot for our two year old | join the waitlist | I want to enrol her little brother"
  waitlist_position:
    aliases: "queue status | any_news"
    description: "progress of an earlier application"
    messages: "how many families are ahead of us | applied in spring and heard nothing | have we moved up | our position please | are we near the top for the baby room"
  extra_day:
    aliases: "ad hoc session | one_off"
    description: "book a session outside the usual pattern"
    messages: "could you have him this thursday as well | our sitter fell through any room tomorrow | just this once can she do the afternoon too | one extra day next week | need an additional friday"

toddler_advice_line:
  tantrums:
    aliases: "meltdowns | big_feelings"
    description: "handling screaming fits"
    messages: "he's on the supermarket floor howling | she loses it when I say no | forty minutes of screaming over the wrong cup | tantrums every day | how do I stay calm when he goes purple with rage"
  biting:
    aliases: "aggression | hurts_others"
    description: "the user's child hurts other children"
    messages: "she sank her teeth into a boy at playgroup | mine keeps hitting other kids | he shoves everyone in the sandpit | how to stop biting | I'm the mum of the one who scratches"
  being_picked_on:
    aliases: "hurt by others | victim"
    description: "another child is hurting the user's child"
    messages: "he came home with teeth marks again | a bigger girl keeps pushing mine over | my friend's son hits her every playdate | she's being picked on | the others snatch his toys and call him names"
  potty_when:
    aliases: "readiness | right_age"
    description: "asking when to begin toilet training"
    messages: "is twenty months too early to ditch nappies | what are the signs she's ready for the toilet | should we wait till summer for pants | when to start the potty | he hides to poo does that mean it's time"
  potty_how:
    aliases: "toilet method | training_steps"
    description: "asking for a toilet training method"
    messages: "pull ups or straight to pants | talk me through the three day approach | do boys learn sitting or standing | how do I introduce the potty | should I give stickers for each wee"
  potty_regression:
    aliases: "accidents again | backsliding"
    description: "a trained child has started wetting again"
    messages: "dry for months and now three puddles a day | he's gone back to soiling himself | she had it cracked and suddenly refuses the loo | potty regression | wet trousers all over again since we moved"
  bedtime:
    aliases: "won't settle | night_battles"
    description: "trouble getting a child to sleep"
    messages: "he gets up twelve times after lights out | she won't drop off unless I lie there | one more story one more drink till ten pm | bedtime is a war | keeps climbing out of the cot"
  dummy:
    aliases: "pacifier | binky_weaning"
    description: "giving up the soother"
    messages: "how do we get rid of the binky | three and still has a pacifier in all day | cold turkey or snip the teat | ditching the dummy | does the soother fairy trick work"
  speech:
    aliases: "late talker | language_worry"
    description: "concern about a child's talking"
    messages: "two years old and only five words | nobody but me understands him | she just points and grunts | is his speech behind | started stammering last month"
  burnout:
    aliases: "parent struggling | i_need_support"
    description: "the parent is exhausted and needs support themselves"
    messages: "I cried in the bathroom again | I've nothing left to give | feel like a terrible mother | total burnout | haven't had a minute to myself in a year"

family_screen_controls:
  usage:
    aliases: "time spent | activity_report"
    description: "how much a child has used their device"
    messages: "how long was ella on tiktok | what did he play most this week | total hours on the tablet yesterday | show usage | was she online after midnight"
  time_left:
    aliases: "remaining | allowance_balance"
    description: "how much of today's allowance remains"
    messages: "how many minutes has jake still got | is she nearly out | when will his tablet cut off | time left for mia | enough remaining for one episode?"
  set_limit:
    aliases: "daily cap | changeAllowance"
    description: "change the regular daily allowance"
    messages: "two hours on school days from now on | cap youtube at thirty minutes | cut his weekends down to three hours | set a limit for zoe | make it ninety minutes every day"
  bonus_time:
    aliases: "extend once | grant_extra"
    description: "give extra minutes just for today"
    messages: "he tidied his room give him twenty more | let her finish the film | another half hour just tonight | bonus for sam | ten extra minutes as a treat"
  block_app:
    aliases: "ban | blacklist"
    description: "forbid a particular app"
    messages: "no more roblox | I don't want snapchat on her phone | ban discord for both boys | block fortnite | keep him off reddit"
  unblock_app:
    aliases: "allow | lift_ban"
    description: "permit an app that was forbidden"
    messages: "she can have instagram back | he's earned minecraft again | lift the ban on twitch | unblock whatsapp | let duolingo through it's for school"
  whats_blocked:
    aliases: "ban list | view_restrictions"
    description: "list what is currently forbidden"
    messages: "which games can't he open | did I already ban tiktok | is youtube allowed on hers at the moment | what's blocked | show everything off limits for ben"
  pause_all:
    aliases: "lock now | kill_switch"
    description: "shut off the children's devices immediately"
    messages: "dinner's ready cut them off | everything off right now | lock both tablets | pause the kids | they're ignoring me, screens dark please"
  locate:
    aliases: "where are they | find_child"
    description: "show where a child is"
    messages: "has amy got to school | where's noah | is he still at the skate park | locate my daughter | put her on the map"
  age_rating:
    aliases: "is it suitable | app_review"
    description: "whether an app suits a child"
    messages: "is among us ok for an eight year old | how violent is valorant | can strangers chat to kids in it | age rating for gta | would you let a ten year old on pinterest"

leisure_pool_lessons:
  lane_times:
    aliases: "lap swim | pool_schedule"
    description: "when the pool is open for lengths"
    messages: "can I do lengths at 6am | when's the adults only swim | is there an evening slot for laps | lane times sunday | what hours is the big pool free of clubs"
  enrol:
    aliases: "start lessons | sign_up_swimmer"
    description: "sign someone up to learn"
    messages: "my five year old needs to learn to swim | I'm forty and can't float, put me in a class | we'll take the saturday beginners place | enrol both girls | sign the baby up for ducklings"
  level:
    aliases: "progress | which_badge"
    description: "see what stage a swimmer has reached"
    messages: "what stage is freya on | has he got his 25 metres | which skills has she ticked off | current level | how's arjun getting on with backstroke"
  move_up:
    aliases: "promote | change_stage"
    description: "ask for a more advanced group"
    messages: "he's bored in stage two put him in three | she's passed everything so next group please | I'm ready for improvers | move her up | can he go in with the green hats now"
  makeup_lesson:
    aliases: "catch up | replace_missed"
    description: "arrange a lesson in place of a missed one"
    messages: "we missed tuesday can he come another day | she had an ear infection, any slot to catch up | use our credit from last week on friday | book a makeup | can we get back the one we lost"
  water_temp:
    aliases: "how warm | heated"
    description: "how warm the pool is"
    messages: "is it cold in there | how many degrees is the teaching pool | warm enough for a baby? | water temp today | is the lido heated"
  what_to_bring:
    aliases: "kit list | gear"
    description: "things a swimmer needs to have with them"
    messages: "are caps compulsory | does he need his own goggles | do I need a coin for the locker | what should we bring | are towels provided"
  lost_property:
    aliases: "left behind | missing_item"
    description: "something was left at the pool"
    messages: "anyone hand in a blue towel | I think my ring is in cubicle six | he came home with one shoe | lost my goggles there | forgot a dinosaur rucksack on the bench"
  supervision:
    aliases: "adult ratio | child_admission_rules"
    description: "rules on children being accompanied"
    messages: "can a nine year old go in alone | one adult with three under fives ok? | do I have to stay poolside | supervision rules | is a teenage sister enough to watch him"

yoga_studio_front_desk:
  credits:
    aliases: "pass balance | classes_left"
    description: "how many prepaid classes remain"
    messages: "how many have I got on my ten pack | am I out yet | enough on my pass for two this week? | credits remaining | what's remaining on my account"
  buy_credits:
    aliases: "top up | purchasePass"
    description: "purchase more classes"
    messages: "another ten pack please | top me up | I'll take the five class bundle | buy credits | load twenty onto my pass"
  credit_expiry:
    aliases: "valid until | use_by"
    description: "when prepaid classes lapse"
    messages: "when does my pack run out of date | will they still be good in june | how long do I have to use these | expiry on my pass | do I lose them at new year"
  gift_credits:
    aliases: "give to friend | transfer_pass"
    description: "hand prepaid classes to another person"
    messages: "let my sister have my last three | pass what I've got over to anna | put two of mine on my husband's account | gift them to a friend | I'm moving so my flatmate can use the rest"
  styles:
    aliases: "class types | what_is"
    description: "explain the kinds of yoga taught"
    messages: "what's yin | difference between hatha and vinyasa | is ashtanga the hard one | which styles do you teach | what happens in a nidra"
  whos_teaching:
    aliases: "instructor | cover_teacher"
    description: "who leads a given class"
    messages: "is it maya tonight | who's got the sunday flow | is there a sub for the 7am | who's teaching tomorrow | will dev be taking thursday as usual"
  teacher_training:
    aliases: "YTT | become_instructor"
    description: "the user wants to qualify as an instructor"
    messages: "do you run the 200 hour course | I'd love to lead classes myself one day | how do I get certified | next teacher training | thinking of making yoga my career"
  prenatal:
    aliases: "pregnancy | expecting"
    description: "practising while pregnant"
    messages: "I'm 22 weeks can I still come | anything for mums to be | are twists ok with a bump | prenatal options | is the hot room safe in the first trimester"
  mat_hire:
    aliases: "borrow props | rent_equipment"
    description: "borrow equipment at the studio"
    messages: "forgot mine have you got a spare | do you lend blocks and bolsters | I don't own anything to practise on | mat hire? | can I rent a grip towel"
  private_session:
    aliases: "one to one | solo_tuition"
    description: "arrange individual tuition"
    messages: "I'd like an hour with just me and the instructor | too shy for a group can someone teach me alone | one on one for my handstand | book a private | could lena work with me individually"
