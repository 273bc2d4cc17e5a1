swimming_centre:
  intents:
    freeze:
      aliases: "pause_membership | hold"
      description: "put a membership on hold"
      messages: "having surgery, suspend me for 8 weeks | pause till spring | put my swim pass on ice"
      with_negation: "I can't swim for two months, don't want to lose my membership though"
      negated: "I'm back sooner than planned so don't freeze it | no hold, thanks"
    unfreeze:
      aliases: "resume | end_hold"
      description: "resume a paused membership"
      messages: "cast is off, switch me back on | end my pause early | resume from monday"
      with_negation: "I don't need the hold any more"
      negated: "not fit yet, please don't resume it | I didn't ask to be unfrozen"
    book_lane:
      aliases: "lane | reserve_swim"
      description: "reserve a swimming lane"
      messages: "fast lane 7am | slot for lengths tonight | book swim"
      with_negation: "if it's not full I'll take the 6.30 lane"
      negated: "don't book a lane, I've a cold | won't be reserving tomorrow"
    kids_lessons:
      aliases: "learn_to_swim | enrol_child"
      description: "enrol a child in lessons"
      messages: "my 5 year old needs to learn | stage 2 class for Noor | sign son up for lessons"
      with_negation: "she can't swim yet, got a class for her?"
      negated: "he hates it so we're not enrolling him | don't sign her up for next term"
    lost_property:
      aliases: "left_behind | lost_item"
      description: "ask about something left behind"
      messages: "anyone hand in blue goggles | left my watch in the changing room | lost towel"
      with_negation: "I came home without my ring"
      negated: "don't look for the goggles, I have them"
    pool_hours:
      aliases: "opening_times | hours"
      description: "ask when the pool is open"
      messages: "open sunday? | what time do you shut | first swim of the day"
      with_negation: "you're not closed tomorrow are you"
  out_of_scope: "can you freeze cooked rice | write my resume | bowling lane hire | property prices | how deep is the diving pit | become a lifeguard | do sharks sleep | splish | 25m"
multiplayer_game_support:
  intents:
    report_player:
      aliases: "report | cheater"
      description: "report another player"
      messages: "xX_Snipe is aimbotting | guy in my lobby spamming slurs | report hacker"
      with_negation: "no way that dude isn't cheating"
      negated: "not reporting him, he's just good | nah dont report, hes my friend messing around"
    appeal_ban:
      aliases: "unban | appeal"
      description: "ask for a ban to be lifted"
      messages: "banned for nothing, review it | unban me pls | my brother was on my account, lift the suspension"
      with_negation: "I never cheated and I'm banned"
      negated: "I deserved it, I'm not appealing | dont bother unbanning, im done"
    buy_coins:
      aliases: "purchase_currency | top_up"
      description: "buy in-game currency"
      messages: "1000 gems pack | get me more gold | buy coins"
      with_negation: "don't have enough for the skin, top me up"
      negated: "DONT buy that, misclick | my kid is not allowed to buy coins"
    coins_missing:
      aliases: "purchase_failed | not_received"
      description: "report bought currency that did not arrive"
      messages: "paid and got zero gems | charged twice, wallet empty | wheres my pack"
      with_negation: "my coins never showed up"
      negated: "nvm they're not missing, relogging fixed it"
    delete_character:
      aliases: "erase_hero | delete"
      description: "delete a character"
      messages: "scrap my level 3 mage | free up a slot, remove Thorn | delete toon"
      with_negation: "I don't play the rogue, get rid of it"
      negated: "900 hours on her, do NOT delete | i wasnt trying to erase my character"
    change_server:
      aliases: "transfer_realm | move_region"
      description: "move to another server"
      messages: "move me to EU west | friends are on Ashfall, transfer me | realm change"
      with_negation: "nobody plays here, put me on a busier one"
      negated: "guild's staying so no transfer | don't move my server"
  out_of_scope: "report on climate | rare coin values | delete a character in excel string | tip for the server | best build for paladin | when's the sequel | rename my character | gg | lag"
theatre_box_office:
  intents:
    buy_seats:
      aliases: "tickets | book"
      description: "buy seats for a performance"
      messages: "two in the stalls for saturday's Hamlet | 4 for the panto | matinee seats pls"
      with_negation: "if it's not sold out I'll have three"
      negated: "Don't book them yet, I'm checking with my wife. | at that price I won't be buying"
    exchange_date:
      aliases: "swap_performance | change_night"
      description: "swap seats to another performance"
      messages: "move us from tuesday to friday | trade for the matinee | different night?"
      with_negation: "we can't do the 9th, switch to the 16th"
      negated: "we'll stick with it, no exchange | I'm not asking to change nights"
    resell:
      aliases: "return_seats | offer_for_resale"
      description: "offer unwanted seats for resale"
      messages: "sell mine on for me | put our pair up as returns | resell row F"
      with_negation: "we won't use them, find another buyer"
      negated: "do not resell our seats, we're coming | I've changed my mind about selling them"
    upgrade_seats:
      aliases: "better_seats | upgrade"
      description: "pay to move to better seats"
      messages: "can we get closer to the stage | bump us to a box | pay the difference for premium"
      with_negation: "don't fancy the pillar, move us somewhere better"
      negated: "happy in the gods, no upgrade | don't move us"
    add_donation:
      aliases: "donate | support"
      description: "add a donation to the theatre"
      messages: "round it up for the roof fund | add a fiver for the youth company | I'd like to give something"
      with_negation: "I don't mind chipping in 10"
      negated: "tickets only, without the donation | I didn't agree to donate"
    running_time:
      aliases: "duration | how_long"
      description: "ask how long a performance lasts"
      messages: "what time does it finish | is there an interval | length of the show"
      with_negation: "it won't go past 10 will it"
  out_of_scope: "buy a car seat | my running time for 5k | upgrade windows | operating theatre waiting list | audition for the chorus | reupholster a seat | who plays Ophelia | bravo | row"
dating_app:
  intents:
    unmatch:
      aliases: "remove_match | disconnect"
      description: "remove a match"
      messages: "take Josh off my matches | no spark, unmatch | remove her"
      with_negation: "I don't want to be matched with him now"
      negated: "thumb slipped, don't unmatch! | I never meant to remove her"
    report_user:
      aliases: "flag | report"
      description: "report a user for bad behaviour"
      messages: "he's asking me for money | fake profile using a celeb's pics | she sent threats"
      with_negation: "this person isn't who they claim, look into it"
      negated: "he was rude but I don't want to report him | no need to flag anyone"
    hide_profile:
      aliases: "snooze | go_invisible"
      description: "hide one's profile for a while"
      messages: "make me invisible for a bit | taking a break, hide me | snooze profile"
      with_negation: "don't show me to anyone this month"
      negated: "I don't want to be hidden | why would you snooze me, don't"
    boost:
      aliases: "spotlight | promote_me"
      description: "show one's profile to more people"
      messages: "use my boost | put me in the spotlight tonight | get me seen more"
      with_negation: "I'm not getting views, boost me"
      negated: "save the boost, don't use it | not paying for spotlight"
    verify:
      aliases: "blue_tick | selfie_check"
      description: "verify one's profile with a selfie"
      messages: "how do I get the tick, let's do it | prove I'm real | verfy me"
      with_negation: "people don't believe it's me"
      negated: "I refuse to do the selfie check | I'd rather stay unverified"
    widen_distance:
      aliases: "bigger_radius | expand_search"
      description: "search in a larger area"
      messages: "go out to 50 miles | include the next city | wider radius"
      with_negation: "there's nobody left nearby, look further"
      negated: "don't expand my distance | no long distance, so leave the radius"
  out_of_scope: "carbon dating | hide a column | boost my wifi | match of the day | write my bio | does she like me | where should we go on a date | single forever lol | 6ft"
golf_club:
  intents:
    tee_time:
      aliases: "book_round | tee"
      description: "book a tee time"
      messages: "fourball saturday around 8 | get me out for nine holes | tee off tmrw"
      with_negation: "not too early, but book us a round sunday"
      negated: "back's gone so don't book a tee time | we aren't playing this week"
    hire_buggy:
      aliases: "cart | buggy"
      description: "hire a golf cart"
      messages: "cart for two | add a buggy | we'll ride, reserve one"
      with_negation: "my knees won't do 18 on foot"
      negated: "we'll walk, no buggy | don't add a cart"
    submit_score:
      aliases: "post_card | record_round"
      description: "record a score for one's handicap"
      messages: "shot 84 off the whites | post today's card | log 38 points"
      with_negation: "not my best but put in a 97"
      negated: "it was a practice round, don't post it | I'm not submitting that score"
    handicap:
      aliases: "my_index | check_handicap"
      description: "see one's handicap"
      messages: "what am I playing off | current index | did I get cut"
      with_negation: "I don't know my handicap"
      negated: "don't remind me of my handicap"
    enter_competition:
      aliases: "medal | enter"
      description: "enter a club competition"
      messages: "put me in the monthly medal | name down for captain's day | enter the pairs"
      with_negation: "I'm not on the sheet for the open, add me"
      negated: "leave my name off the medal | I shan't be entering"
    course_open:
      aliases: "course_status | conditions"
      description: "ask whether the course is open"
      messages: "playable after the rain? | frost delay | temporary greens today?"
      with_negation: "the course isn't shut is it"
  out_of_scope: "afternoon tea time | baby buggy repair | credit score | vw golf parts | buy the cart outright | who designed the course | wedding hire | fore! | 7 iron"
marina_berths:
  intents:
    visitor_berth:
      aliases: "overnight_mooring | berth"
      description: "book a berth for a short stay"
      messages: "32ft sloop arriving friday for 2 nights | space on the pontoon tonight? | need mooring"
      with_negation: "we can't make the next port, got a berth"
      negated: "we'll anchor off so no berth needed | don't hold a mooring for us"
    haul_out:
      aliases: "lift_out | crane_out"
      description: "have a boat lifted out of the water"
      messages: "get her ashore for winter | book the hoist, need to see the keel | lift out nov"
      with_negation: "can't fix the prop afloat, lift her"
      negated: "she's wintering afloat, do not haul her | put off the lift out"
    launch:
      aliases: "lift_in | splash"
      description: "have a boat put back in the water"
      messages: "back in the water for easter | splash her monday | relaunch"
      with_negation: "no more work to do, drop her in"
      negated: "seacock's out, DO NOT launch | she isn't ready to go in"
    antifoul:
      aliases: "bottom_paint | hull_paint"
      description: "have the hull painted with antifouling"
      messages: "two coats on the bottom | antifoul her while she's out | repaint below the waterline"
      with_negation: "don't want barnacles again, paint the hull"
      negated: "I'll do the antifouling myself so don't | no bottom paint this year"
    pump_out:
      aliases: "empty_tank | waste"
      description: "have the waste tank emptied"
      messages: "holding tank's full | pumpout at B14 | empty the black water"
      with_negation: "heads won't take any more, come pump"
      negated: "tank's empty, skip the pump out | not asking for a pump-out"
    shore_power_fault:
      aliases: "no_power | electric_fault"
      description: "report a faulty power socket on the pontoon"
      messages: "pedestal keeps tripping | socket dead on C | lost shore power"
      with_negation: "no electric at our berth"
      negated: "it's not your socket, it was my cable"
  out_of_scope: "product launch plan | sleeper train berth | paint my hallway | breast pump hire | sell my boat | sailing lessons | shower code | ahoy | draft 1.8"
ski_resort_desk:
  intents:
    lift_pass:
      aliases: "buy_pass | ski_pass"
      description: "buy a lift pass"
      messages: "3 day pass for two | afternoon ticket | skipass pls"
      with_negation: "we haven't got passes yet, sort us out"
      negated: "I'm not skiing so no pass for me | don't buy the passes until we see snow"
    rent_gear:
      aliases: "hire_skis | rental"
      description: "rent skis or a snowboard"
      messages: "skis and boots size 42 | board for the week | kit for 2 kids"
      with_negation: "didn't bring my own skis"
      negated: "we have our own, no rental | don't reserve any gear"
    swap_boots:
      aliases: "exchange_gear | different_size"
      description: "swap rented boots for another pair"
      messages: "these boots are torture | half size up please | change my rentals"
      with_negation: "can't feel my toes in this pair"
      negated: "they've softened so I won't swap | no need to change boots"
    lesson:
      aliases: "instructor | ski_school"
      description: "book a ski lesson"
      messages: "private hour tomorrow | beginner group for my wife | someone teach me carving"
      with_negation: "never skied, I need an instructor"
      negated: "I don't need lessons | he flatly refuses ski school so don't book"
    lift_status:
      aliases: "lifts_open | whats_running"
      description: "ask which lifts are running"
      messages: "is the gondola going | top chair open? | lifts today"
      with_negation: "why isn't the north chair moving"
    patrol:
      aliases: "rescue | injury"
      description: "call the ski patrol to an accident"
      messages: "someone's down on run 7, hurt | send a sled | friend twisted knee by tower 4 help"
      with_negation: "she can't stand up, get help"
      negated: "I fell but don't send patrol | no rescue needed, he's up"
  out_of_scope: "give me a lift to town | rent a flat | history lesson | car boot sale | paw patrol toys | buy a chalet | hot chocolate price | powder day!! | blue run"
tattoo_studio:
  intents:
    new_tattoo:
      aliases: "book_ink | appointment"
      description: "book a new tattoo"
      messages: "small swallow on my wrist | wanna start a sleeve | book me for flash friday"
      with_negation: "never had one but I'm ready"
      negated: "chickened out, dont book it | I'm not getting a tattoo, just here with a friend"
    touch_up:
      aliases: "refresh | retouch"
      description: "have a faded tattoo retouched"
      messages: "lines dropped out as it healed | colour needs freshening | free touchup?"
      with_negation: "the red didn't take, can you go over it"
      negated: "healed perfectly so no touch up | I like it faded, don't retouch"
    cover_up:
      aliases: "hide_old | rework"
      description: "have an old tattoo covered with a new one"
      messages: "ex's name has to go under something | blast over my tribal | coverup consult"
      with_negation: "I don't want it lasered, I want something over it"
      negated: "do not cover the anchor | decided against the cover-up"
    piercing:
      aliases: "pierce | book_piercing"
      description: "book a piercing"
      messages: "septum saturday | second lobe holes | get my helix done"
      with_negation: "not ink, a nose stud"
      negated: "my daughter is not to be pierced | no piercing for me"
    aftercare:
      aliases: "healing | care"
      description: "ask how to care for a fresh tattoo"
      messages: "when can I take the wrap off | which cream | is peeling normal"
      with_negation: "I shouldn't swim yet right?"
      negated: "it's my tenth, skip the aftercare talk"
    post_photo:
      aliases: "feature_me | share_picture"
      description: "let the studio post a photo of the tattoo"
      messages: "go ahead and put it on insta | tag me when you post | use it in your portfolio"
      with_negation: "don't mind if you share the pic"
      negated: "mum doesn't know so pls don't post it | keep it off your page"
  out_of_scope: "touch up paint for a door | government cover up | printer ink | military tattoo tickets | buy a tattoo machine | what does a lotus symbolise | apprenticeship? | sick!! | forearm"
road_race_entry:
  intents:
    enter:
      aliases: "sign_up | register"
      description: "enter the race"
      messages: "put me in for the half | one 10k entry | i want run the marathon"
      with_negation: "I'm not fast but sign me up"
      negated: "don't enter me, I was only looking at the route | no way am I signing up again"
    defer_entry:
      aliases: "defer | roll_over"
      description: "move an entry to next year"
      messages: "stress fracture, roll me to next year | pregnant so deferring | carry my place over"
      with_negation: "can't run this time, save it for next"
      negated: "physio cleared me so don't defer | I'm not rolling over, I'll hobble round"
    change_distance:
      aliases: "switch_race | drop_down"
      description: "switch to another distance"
      messages: "drop me to the 10k | go up to the full | swap distance"
      with_negation: "haven't trained enough for 26 miles, make it the half"
      negated: "keep me in the full, no switching | I don't want to drop down"
    bib_missing:
      aliases: "no_race_pack | number_not_arrived"
      description: "report a race number that has not arrived"
      messages: "race is sunday and where's my bib | pack lost in post | everyone has their number but me"
      with_negation: "my chip hasn't come"
      negated: "bib came, it's not missing"
    finish_time:
      aliases: "result | my_time"
      description: "see one's finishing time"
      messages: "chip time for 4412 | where did I place | did I break 2 hours"
      with_negation: "my watch didn't record, what did I run"
      negated: "I don't want to know my time"
    order_shirt:
      aliases: "tshirt | merch"
      description: "order an event shirt"
      messages: "add a medium tee | finisher top in L | I'll have the shirt"
      with_negation: "didn't tick the shirt box but want one"
      negated: "I've forty already, no shirt | entry without the tee"
  out_of_scope: "press enter key stuck | baby bib | distance to the moon | what time do you finish work | iron my shirt | best shoes for flat feet | marshal sign up | legs dead | wave c"
podcast_host:
  intents:
    publish_episode:
      aliases: "release | go_live"
      description: "publish an episode"
      messages: "drop ep 40 now | push it to the feed | release the interview"
      with_negation: "no more edits, put it out"
      negated: "guest hasn't cleared it, don't publish | that one's never to be released"
    unpublish:
      aliases: "take_down | hide_episode"
      description: "take an episode offline"
      messages: "pull episode 12 | take yesterday's off the feed | make it private again"
      with_negation: "that shouldn't be public, take it down"
      negated: "they complained but I'm not taking it down | don't unpublish anything"
    enable_ads:
      aliases: "monetize | ads_on"
      description: "insert adverts into episodes"
      messages: "start making money off it | turn on midrolls | monetise back catalogue"
      with_negation: "why aren't there ads yet, switch them on"
      negated: "I don't want adverts inserted | never monetize my show"
    transcribe:
      aliases: "transcript | captions"
      description: "make a transcript of an episode"
      messages: "text version of 39 | transcibe the latest | generate captions"
      with_negation: "some fans can't hear, give me it in writing"
      negated: "no transcript for this one | I typed it up already, don't transcribe"
    listener_stats:
      aliases: "downloads | analytics"
      description: "see how many people listened"
      messages: "downloads this week | which ep did best | audience by country"
      with_negation: "we haven't lost listeners have we"
      negated: "don't show me the numbers"
    feed_error:
      aliases: "rss_broken | not_showing"
      description: "report that episodes are missing from podcast apps"
      messages: "rss fails validation | apps stuck on last month's episode | feed 404"
      with_negation: "new one isn't showing in any app"
      negated: "the feed's not broken, it was a cache"
  out_of_scope: "publish my cookbook | take down the christmas lights | enable javascript | chicken feed prices | find me a guest | which mic | change the cover art | like and subscribe | ep"
allotment_society:
  intents:
    apply_plot:
      aliases: "get_plot | waiting_list"
      description: "apply for a plot"
      messages: "I'd love a patch to grow veg | name on the list please | any half plots going"
      with_negation: "we have no garden and want a plot"
      negated: "I'm not applying, it's too far | don't add me to the list"
    give_up_plot:
      aliases: "relinquish | quit"
      description: "give up a plot"
      messages: "handing 22 back | too much for me now, let someone else have it | ending my tenancy"
      with_negation: "I can't keep it up any more, take it back"
      negated: "It's weedy, I know, but I am not giving it up. | please don't reallocate my plot"
    shed_permission:
      aliases: "build | structure"
      description: "ask permission to put up a shed or greenhouse"
      messages: "ok to erect a 6x4 | may I have a polytunnel | greenhouse approval"
      with_negation: "you wouldn't object to a small shed?"
      negated: "I've shelved the shed idea, no permission needed | not building anything"
    order_manure:
      aliases: "muck | compost_delivery"
      description: "order manure"
      messages: "trailer of muck to plot 9 | 5 bags well rotted | put me on the manure order"
      with_negation: "don't leave me off the muck run"
      negated: "no manure this year | please don't dump any on mine"
    report_theft:
      aliases: "stolen | break_in"
      description: "report a theft"
      messages: "shed forced and strimmer gone | someone's had my pumpkins | tools nicked"
      with_negation: "my barrow isn't where I chained it, chain's cut"
      negated: "it wasn't stolen, Bert borrowed it | I won't report it for a few beans"
    bonfire_rules:
      aliases: "can_i_burn | fires"
      description: "ask about the rules for bonfires"
      messages: "when are fires allowed | can I burn prunings | incinerator ok?"
      with_negation: "we're not allowed fires in summer, is that right"
  out_of_scope: "plot of macbeth | give up smoking | dog sheds a lot | plot a graph | when to sow leeks | buy my plot freehold | agm minutes | slugs again | 14b"
social_network:
  intents:
    delete_post:
      aliases: "remove_post | take_down"
      description: "delete one of one's posts"
      messages: "get rid of what I posted last night | delete that pic | remove my rant"
      with_negation: "I shouldn't have posted that, take it off"
      negated: "people are mad but I'm not deleting it | dont remove my post!!"
    block_user:
      aliases: "block | ban_person"
      description: "block a person"
      messages: "block this creep | stop him contacting me | blok @dan77"
      with_negation: "I never want to hear from her again"
      negated: "he's annoying but don't block him | I wasn't asking to block my aunt"
    unblock_user:
      aliases: "unblock | allow_again"
      description: "unblock a person"
      messages: "we made up, let her back | take Tom off my blocked list | unblock"
      with_negation: "I don't want him blocked any more"
      negated: "never unblock that account | I have zero desire to unblock her"
    go_private:
      aliases: "private_account | lock_profile"
      description: "make the account private"
      messages: "followers only from now | lock my profile | hide my stuff from strangers"
      with_negation: "I don't want the public seeing my posts"
      negated: "I need the reach so don't make me private | not locking my account"
    hacked:
      aliases: "compromised | account_stolen"
      description: "report that someone else is using the account"
      messages: "someone's posting crypto as me | my email got changed by a stranger | been hacked"
      with_negation: "I didn't send those DMs"
      negated: "I wasn't hacked, that really was me | false alarm, account's not compromised"
    download_data:
      aliases: "archive | export_data"
      description: "download a copy of one's data"
      messages: "zip of all my photos and posts | request my archive | export everything"
      with_negation: "don't delete anything, I just want a copy"
      negated: "I didn't request a data download | no archive needed"
  out_of_scope: "fence post delivery | writer's block | private school fees | life hacks | edit my post | who viewed my profile | how do I go viral | lmaooo | @"
