coin_cabinet_catalogue:
  cabinet:
    aliases: "my coins | browse"
    description: "look through the coins owned"
    messages: "which sovereigns do I hold | show the roman tray | have I got a 1921 morgan"
  accession:
    aliases: "add coin | new_piece"
    description: "enter a newly acquired coin"
    messages: "won a denarius at auction | found a kew gardens 50p in my change, log it | grandad left me two crowns"
  identify:
    aliases: "what is this | attribute"
    description: "the user wants an unknown coin named"
    messages: "small bronze with a wolf on it, any idea | can't read the legend, whose head is that | what country has a hole in the middle and a crown"
  mintage:
    aliases: "rarity | how_many_struck"
    description: "how many of a coin were made"
    messages: "is the 1950 penny scarce | how many did denver strike that year | were many of these produced"
  photos:
    aliases: "images | view_scans"
    description: "see stored pictures of a coin"
    messages: "let me look at the reverse of my florin | zoom in on the denarius | bring up both sides"
  add_photo:
    aliases: "upload scan | attach_image"
    description: "store a picture with a coin"
    messages: "here's a sharper shot of the obverse | attach this scan to the crown | use this snap for the florin"
  submit_grading:
    aliases: "slab it | send_to_grader"
    description: "send a coin to be certified"
    messages: "I want the morgan slabbed | get the guinea certified | start the paperwork for pcgs"
  grading_status:
    aliases: "slab progress | submission_check"
    description: "asking how a certification is going"
    messages: "is the morgan back yet | has pcgs looked at mine | any word on the guinea I sent"
  grading_fee:
    aliases: "slab cost | certification_price"
    description: "what certification costs"
    messages: "how much to get one slabbed | what does ngc charge | is express much dearer"
gratitude_pages_app:
  write:
    aliases: "new entry | add_gratitude"
    description: "set down something the user is thankful for"
    messages: "today I'm glad of my sister's laugh | three good things, sun, a lie in, clean sheets | a stranger carried my pram and it made my day"
  entries:
    aliases: "read back | past_pages"
    description: "read what was written before"
    messages: "what did I put on sunday | show last week's pages | let me flick through january"
  search:
    aliases: "find word | lookup_mention"
    description: "find entries that mention something"
    messages: "every time I mentioned oscar | where did I talk about the sea | which pages have the word garden"
  prompt:
    aliases: "inspire me | writing_idea"
    description: "ask for something to write about"
    messages: "my mind's blank | give me a question to answer | no clue what to say tonight"
  favourites:
    aliases: "starred | view_best"
    description: "see entries marked as special"
    messages: "show the ones I hearted | open my treasured pages | which did I star"
  star:
    aliases: "heart it | add_favourite"
    description: "mark an entry as special"
    messages: "that one's a keeper | heart yesterday's | put the wedding page among my favourites"
  backup:
    aliases: "save copy | sync_now"
    description: "make a safe copy now"
    messages: "copy it all to the cloud | I'm wiping my phone so keep this safe first | sync everything"
  last_backup:
    aliases: "sync status | is_it_saved"
    description: "asking when a safe copy was made"
    messages: "is the cloud copy up to date | when did it sync | did yesterday's upload finish"
  restore:
    aliases: "recover | undelete"
    description: "bring back lost entries"
    messages: "I deleted monday by mistake | get my old pages onto this new phone | fish that one out of the trash"
lifeboat_crew_rota:
  my_shifts:
    aliases: "my duties | when_am_i_on"
    description: "the user's own turns on duty"
    messages: "am I covering saturday | when's my next night | what have I been put down for"
  on_duty:
    aliases: "who is on | current_crew"
    description: "which people are covering a period"
    messages: "who's helm tonight | names for the weekend crew | is morag covering now"
  take_shift:
    aliases: "sign up | volunteer"
    description: "put oneself down for a turn"
    messages: "I can do friday night | stick me on boxing day | I'll fill that hole on sunday"
  drop_shift:
    aliases: "pull out | unavailable"
    description: "come off a turn"
    messages: "can't make tuesday any more | take my name off the weekend | done my back in so I'm out tonight"
  swap:
    aliases: "exchange duty | trade_shift"
    description: "exchange turns with someone"
    messages: "my monday for ewan's thursday | morag and I want to switch | ask finn to trade nights with me"
  swap_status:
    aliases: "exchange reply | trade_approved"
    description: "asking whether an exchange was agreed"
    messages: "did ewan accept | has the coxswain okayed our switch | still waiting on finn?"
  uncovered:
    aliases: "gaps | short_handed"
    description: "periods lacking enough crew"
    messages: "where are we thin next week | any nights with no mechanic | which slots need bodies"
  quals:
    aliases: "tickets | view_certificates"
    description: "see the training someone holds"
    messages: "is finn passed out on radar | when does my first aid lapse | who holds a radio licence"
  add_qual:
    aliases: "passed course | record_certificate"
    description: "record training completed"
    messages: "finn passed navigation today | I renewed my sea survival | put morag down as a trained helm"
video_game_backlog:
  backlog:
    aliases: "unplayed | pile_of_shame"
    description: "games owned but not started"
    messages: "what haven't I touched yet | how big is the pile | list rpgs still in the wrapper"
  add_game:
    aliases: "bought | new_title"
    description: "enter a game acquired"
    messages: "grabbed hades in the sale | got zelda for my birthday | put celeste in the library"
  playing:
    aliases: "in progress | current_games"
    description: "see games under way"
    messages: "what am I in the middle of | which ones have I got on the go | show my active runs"
  mark_started:
    aliases: "begin | set_playing"
    description: "record beginning a game"
    messages: "booted up elden ring at last | move celeste to in progress | first night with hades, note it"
  mark_beaten:
    aliases: "finished | set_complete"
    description: "record finishing a game"
    messages: "rolled credits on portal | final boss is dead | done with hollow knight, true ending"
  abandon:
    aliases: "gave up | dnf"
    description: "record quitting a game unfinished"
    messages: "sekiro's too hard, I'm out | bored of starfield and not going back | shelve it for good"
  playtime:
    aliases: "my hours | time_logged"
    description: "how long the user has spent in a game"
    messages: "how many hours have I sunk into skyrim | what did I spend most time on | my total for this month"
  how_long:
    aliases: "game length | time_to_beat"
    description: "how long a game typically takes"
    messages: "is persona a hundred hour job | could someone finish inside in an evening | average length of the witcher"
  pick_next:
    aliases: "choose for me | roulette"
    description: "have a game chosen"
    messages: "can't decide, you choose | something cosy from my pile please | spin the wheel"
golf_scorecard_keeper:
  rounds:
    aliases: "past cards | score_history"
    description: "see earlier scores"
    messages: "what did I shoot on saturday | my last five cards | how did I do at birkdale"
  enter_score:
    aliases: "post | log_hole"
    description: "record strokes taken"
    messages: "bogey on the fourth | went round in 88 | put me down for a five"
  correct_score:
    aliases: "fix hole | amend_card"
    description: "change strokes already entered"
    messages: "the ninth was a six not a five | forgot a penalty on twelve, add it | you've got my total one too high"
  hcp:
    aliases: "handicap | my_index"
    description: "the user's present handicap"
    messages: "what am I playing off | am I in single figures yet | current index please"
  hcp_explained:
    aliases: "how calculated | index_method"
    description: "how a handicap is worked out"
    messages: "why do only eight cards count | what's slope got to do with it | how do you arrive at that number"
  clubs:
    aliases: "my bag | equipment"
    description: "the set currently carried"
    messages: "which wedges am I carrying | what loft is my driver | have I got fourteen in there"
  swap_club:
    aliases: "edit bag | replace_equipment"
    description: "change the set carried"
    messages: "three iron out, hybrid in | I've a new putter | replace the lob wedge with a 58"
  buddies:
    aliases: "partners | friends_list"
    description: "see saved playing partners"
    messages: "who's in my regular four | am I linked with keith | list the people I play with"
  add_buddy:
    aliases: "new partner | link_friend"
    description: "save another playing partner"
    messages: "connect me with keith | sandra's joining our group | follow the chap I played with today"
summit_bagging_log:
  bagged:
    aliases: "my summits | completed_hills"
    description: "view the hills already climbed"
    messages: "which munros have I done | have I been up schiehallion | show my ticks in the lakes"
  log_ascent:
    aliases: "tick hill | add_climb"
    description: "record a hill climbed"
    messages: "stood on ben lomond at noon | did helvellyn with the dog | tick off both buachailles"
  remaining:
    aliases: "to go | unclimbed"
    description: "hills not yet climbed"
    messages: "how many until I finish the round | what's left on skye | which wainwrights do I still need"
  redate:
    aliases: "change day | edit_ascent_date"
    description: "correct when a climb happened"
    messages: "ben more was the 3rd not the 5th | move skiddaw to last june | wrong year on tryfan, should be 2019"
  height:
    aliases: "elevation | how_tall"
    description: "how high a hill is"
    messages: "how many metres is ben hope | is scafell over three thousand feet | which is taller, lawers or lui"
  total_climbed:
    aliases: "cumulative ascent | my_metres"
    description: "the user's summed ascent"
    messages: "how much uphill have I done this year | do my walks add up to an everest | lifetime vertical please"
  companions:
    aliases: "who with | party"
    description: "asking who came on a walk"
    messages: "who was with me on cairn gorm | did isla do that one too | was I alone on suilven"
  tag_companion:
    aliases: "add walker | credit_friend"
    description: "record who came on a walk"
    messages: "isla was there too, include her | put dad on the snowdon entry | credit rob for yesterday as well"
  import:
    aliases: "load file | bring_in_data"
    description: "bring records in from elsewhere"
    messages: "I've twenty years in a spreadsheet, can you take it | pull my walks from garmin | read in this gpx"
comic_longbox_index:
  issues:
    aliases: "my comics | owned_run"
    description: "which comics the user has"
    messages: "do I own saga 12 | how much of sandman have I got | show my x-men"
  scan_in:
    aliases: "add issue | catalogue"
    description: "enter comics acquired"
    messages: "picked up hellboy 1 to 4 | here's a barcode for you | got a stack of daredevil at the con"
  pull_list:
    aliases: "subscriptions | following"
    description: "see the series reserved each month"
    messages: "what titles is the shop holding for me | am I down for batman | which series do I get regularly"
  subscribe:
    aliases: "add pull | follow_series"
    description: "reserve a series from now on"
    messages: "get me every new monstress | start holding spider-man for me | I want that relaunch each month"
  unsubscribe:
    aliases: "drop pull | stop_series"
    description: "stop reserving a series"
    messages: "no more flash after this arc | the new writer's awful, cut it | quit holding superman"
  unread:
    aliases: "to read | not_opened"
    description: "comics owned and not yet read"
    messages: "what haven't I got to yet | how far behind am I on saga | which ones are waiting for me"
  mark_read:
    aliases: "finished issue | set_read"
    description: "note a comic as read"
    messages: "got through number 40 last night | caught up on monstress | tick off the whole first arc"
  which_box:
    aliases: "location | find_issue"
    description: "where a comic is filed"
    messages: "where did I file watchmen | are the hulks upstairs | need to dig out my signed spawn"
  refile:
    aliases: "move box | set_location"
    description: "record a new storage place"
    messages: "the hulks are in number seven now | moved all the indies to the attic | put watchmen down as in the safe"
classroom_markbook:
  class_list:
    aliases: "pupils | roster"
    description: "who is in a teaching group"
    messages: "who have I got in 8b | how many in my top set | is yusuf one of mine"
  transfer:
    aliases: "move pupil | change_set"
    description: "put a pupil in another group"
    messages: "yusuf's going up to set one | switch ella to 8c | the new boy belongs in my other group"
  marks:
    aliases: "grades | view_results"
    description: "see recorded results"
    messages: "what did ella get on the test | show yusuf's term so far | who scored under half"
  enter_marks:
    aliases: "record grade | input_results"
    description: "put results in"
    messages: "ella 17, yusuf 14, kai 19 | give kai a b for the essay | everyone at table two got ten"
  missing_work:
    aliases: "not handed in | outstanding"
    description: "asking who has not submitted"
    messages: "who still owes me the essay | any blanks for the worksheet | has kai handed everything in"
  excuse:
    aliases: "exempt | waive_task"
    description: "let a pupil off an assignment"
    messages: "ella was in hospital so don't count the quiz | let kai off this one | the new boy needn't do september's tasks"
  weighting:
    aliases: "grade split | view_weights"
    description: "asking how much each component counts"
    messages: "what share is homework | how much does the exam count for | are quizzes worth more than projects"
  reweight:
    aliases: "set weights | change_split"
    description: "alter how much a component counts"
    messages: "make the exam half the total | homework down to ten percent | count the project double"
  average:
    aliases: "mean | class_stats"
    description: "the typical result of a group"
    messages: "how did 8b do overall | what's the typical score on paper two | did the group as a whole improve"
fragrance_shelf_diary:
  shelf:
    aliases: "my bottles | collection"
    description: "perfumes the user owns"
    messages: "which guerlains do I have | show my samples | do I own anything with oud"
  add_bottle:
    aliases: "new perfume | acquired"
    description: "enter a perfume obtained"
    messages: "treated myself to shalimar | a decant of aventus came today | enter 50ml of philosykos"
  sotd:
    aliases: "wearing today | log_wear"
    description: "record the scent of the day"
    messages: "sprayed mitsouko this morning | I've got the fig one on | going with vetiver tonight"
  most_worn:
    aliases: "top scents | usage_rank"
    description: "which perfumes get used most"
    messages: "what do I reach for all the time | my number one this winter | rank them by use"
  level:
    aliases: "ml left | fill"
    description: "asking how full a bottle is"
    messages: "how much shalimar remains | am I nearly out of the vetiver | which are running low"
  set_level:
    aliases: "update fill | adjust_ml"
    description: "record how full a bottle is"
    messages: "mitsouko's down to a third | poured off 10ml for a friend so deduct it | call the fig one half empty"
  pyramid:
    aliases: "notes | composition"
    description: "what a perfume smells of"
    messages: "what's in the base of jicky | does this have patchouli | what does it open with"
  signature:
    aliases: "my main scent | view_featured"
    description: "see which perfume is featured on the profile"
    messages: "which did I pick as my trademark | what's at the top of my page | is shalimar still my featured one"
  set_signature:
    aliases: "feature it | change_main"
    description: "choose the featured perfume"
    messages: "make jicky my trademark | feature the iris on my page | philosykos is the one now, pin it"
rabbit_stud_register:
  herd:
    aliases: "my rabbits | stock_list"
    description: "the animals currently kept"
    messages: "how many does have I got | list the rex bucks | who's in the shed at the moment"
  pedigree:
    aliases: "lineage | ancestry"
    description: "see an animal's forebears"
    messages: "who sired clover | three generations behind bramble please | which doe is pip out of"
  set_parents:
    aliases: "edit lineage | assign_sire"
    description: "enter or correct an animal's parents"
    messages: "pip's sire is actually major | put hazel as clover's dam | bramble is by duke out of fern"
  log_mating:
    aliases: "bred | record_pairing"
    description: "record that two animals were bred"
    messages: "put fern to duke this morning | major covered hazel twice | clover went in with the black buck"
  due_date:
    aliases: "when kindling | expected"
    description: "when a litter should arrive"
    messages: "when will fern kindle | how long has hazel got to go | anyone about to give birth"
  new_litter:
    aliases: "kindled | record_birth"
    description: "record young born"
    messages: "fern had seven overnight | five live kits and one dead for hazel | clover's delivered, enter four"
  litters:
    aliases: "offspring | birth_history"
    description: "see past young"
    messages: "how many kits has fern raised | what has duke produced | show last spring's births"
  wins:
    aliases: "show results | awards"
    description: "prizes an animal has taken"
    messages: "has bramble ever placed | what did we take at bradford | count major's rosettes"
  add_win:
    aliases: "placed | record_award"
    description: "enter a prize"
    messages: "bramble got best of breed | second for pip today | major took the cup, write it in"
cycling_fantasy_league:
  riders:
    aliases: "my team | squad"
    description: "the cyclists the user has picked"
    messages: "who are my nine | have I got any sprinters | did I pick pogacar"
  transfer:
    aliases: "swap rider | make_change"
    description: "replace one cyclist with another"
    messages: "roglic out, evenepoel in | sell my sprinter and get a climber | bring in pidcock for ganna"
  transfers_left:
    aliases: "changes remaining | swap_allowance"
    description: "how many changes may still be made"
    messages: "can I still swap anyone | how many moves have I got | am I out of changes"
  transfer_history:
    aliases: "past swaps | changes_made"
    description: "changes already made"
    messages: "who did I sell in week one | list the moves I've used | when did I get rid of ganna"
  captain:
    aliases: "leader | who_is_doubled"
    description: "asking who the team leader is"
    messages: "who's on double points for me | which one has my armband | did I leave vingegaard as leader"
  set_captain:
    aliases: "pick leader | change_armband"
    description: "choose the team leader"
    messages: "give pogacar the armband | double up on philipsen tomorrow | van aert leads for the cobbles"
  points:
    aliases: "score | stage_total"
    description: "what the user's team earned"
    messages: "how did I do on the mountain stage | what's my tally | did the breakaway earn me anything"
  deadline:
    aliases: "lock time | cutoff"
    description: "when picks close"
    messages: "how long have I got to tinker | when do teams lock | is it too late for today's stage"
  join_league:
    aliases: "enter group | use_code"
    description: "enter a private competition"
    messages: "my mate's code is VELO22 | put me in the office group | I want to compete with the club lot"
  leave_league:
    aliases: "quit group | exit"
    description: "withdraw from a private competition"
    messages: "get me out of the office group | I don't want to play against them any more | remove my team from dan's table"
theatre_costume_store:
  stock:
    aliases: "what we have | search_costumes"
    description: "find what the wardrobe holds"
    messages: "any edwardian frocks | how many top hats do we own | got a doublet in a 42"
  check_out:
    aliases: "issue | sign_out"
    description: "record a costume being taken"
    messages: "ruth is taking the red cloak | the school's borrowing six tunics | give the crown to macbeth for the run"
  check_in:
    aliases: "returned | sign_back"
    description: "record a costume coming back"
    messages: "cloak's back on the rail | the school brought the tunics home | ruth has handed hers over"
  who_has:
    aliases: "borrower | current_holder"
    description: "asking who holds a costume"
    messages: "where's the crown gone | is the cloak with ruth | which actor took the tailcoat"
  overdue:
    aliases: "late items | not_back"
    description: "costumes kept past their date"
    messages: "what should have been returned by now | anything still out from the panto | who's hanging on to things too long"
  report_damage:
    aliases: "torn | flag_repair"
    description: "note that a costume is harmed"
    messages: "the ballgown's zip has burst | moths got the uniforms | greasepaint all over this collar"
  mending:
    aliases: "repair queue | damaged_list"
    description: "see what awaits repair"
    messages: "what's in the sewing pile | which pieces need fixing | jobs for the stitchers tonight"
  measurements:
    aliases: "actor sizes | view_fit"
    description: "look up a performer's sizes"
    messages: "what's ruth's waist | hat size for our lear | how tall is the understudy"
  save_measurements:
    aliases: "enter sizes | update_fit"
    description: "record a performer's sizes"
    messages: "ruth is 34 28 38 | lear's head is 59cm | change omar's collar to 16"
personal_contacts_rolodex:
  about:
    aliases: "person notes | recall"
    description: "see what is noted about someone"
    messages: "what are dana's kids called | where does felix work | brief me on priya before I see her"
  add_fact:
    aliases: "remember this | note_person"
    description: "store a detail about someone"
    messages: "dana's got a new puppy named miso | felix hates surprises, keep that | priya is training as a midwife"
  new_person:
    aliases: "add contact | create_card"
    description: "start a card for someone"
    messages: "met a guy called anton at climbing | make a card for my neighbour lucy | put sam's fiancee in here"
  address:
    aliases: "where they live | get_address"
    description: "look up where someone lives"
    messages: "where do I post felix's parcel | what's dana's postcode | which street is lucy on"
  change_address:
    aliases: "they moved | set_address"
    description: "update where someone lives"
    messages: "felix has moved to 9 canal walk | dana's in flat 3 now | lucy's postcode should end 4QT"
  last_met:
    aliases: "how long since | previous_catchup"
    description: "asking when they last saw someone"
    messages: "when did I see anton | has it been a year since priya | how long ago was that walk with dana"
  log_meetup:
    aliases: "saw them | record_catchup"
    description: "record time spent with someone"
    messages: "had a walk with dana today | bumped into felix at the market | anton came round last night"
  circles:
    aliases: "groups | list_circles"
    description: "see how people are grouped"
    messages: "who's under uni friends | which groups is lucy in | show the climbing lot"
  forget:
    aliases: "delete contact | remove_person"
    description: "remove someone's card"
    messages: "wipe everything on marcus | we're not friends any more, take her out | I don't need the old landlord in here"
brick_set_collector:
  sets:
    aliases: "my kits | owned"
    description: "the building kits the user has"
    messages: "do I have the falcon | show my castle stuff | how many technic boxes do I own"
  add_set:
    aliases: "new kit | register_box"
    description: "enter a kit acquired"
    messages: "got the lighthouse for christmas | enter 10497 | bought the bonsai today"
  built:
    aliases: "assembled list | on_display"
    description: "asking which kits are assembled"
    messages: "which ones are standing complete | is the rocket together or boxed | what have I assembled so far"
  mark_built:
    aliases: "finished kit | set_assembled"
    description: "record that a kit is assembled"
    messages: "last brick is on the lighthouse | finished the titanic | flag the bonsai as done"
  part_count:
    aliases: "loose bricks | how_many_pieces"
    description: "how many of a piece are on hand"
    messages: "how many red two by fours have I got | do I have eight clear slopes | quantity of black pins in my drawers"
  adjust_count:
    aliases: "edit quantity | update_parts"
    description: "change the quantity of a piece"
    messages: "make it 120 red plates | used thirty tiles so subtract them | plus fifty grey arches"
  lost_piece:
    aliases: "flag missing | incomplete"
    description: "note that a kit lacks a part"
    messages: "the hoover ate the falcon's dish | castle is short one flag | can't find the pilot's helmet, note it"
  manual:
    aliases: "instructions | build_guide"
    description: "get the assembly booklet"
    messages: "I need the booklet for the rocket | show step 40 | how does the crane go together"
  retiring:
    aliases: "end of line | discontinued_when"
    description: "when a kit stops being sold"
    messages: "how long will the treehouse be in shops | is the typewriter going away | what's being discontinued this year"
instrument_practice_journal:
  log_session:
    aliases: "practised | add_time"
    description: "record practice done"
    messages: "forty minutes of scales | did an hour on the elgar | put in half an hour of sight reading for yesterday"
  sessions:
    aliases: "history | time_practised"
    description: "see practice already done"
    messages: "how much did I do this week | what did I work on monday | total hours on the elgar"
  repertoire:
    aliases: "my pieces | works_list"
    description: "pieces the user is learning or knows"
    messages: "what have I got under my fingers | which bach do I know | list what I'm learning"
  add_piece:
    aliases: "new work | start_learning"
    description: "put a piece on the list"
    messages: "I'm starting the swan | teacher gave me a popper etude | include the brahms e minor"
  shelve:
    aliases: "retire piece | archive_work"
    description: "stop working on a piece"
    messages: "putting the haydn away for now | had enough of that etude | exam's over so archive those three"
  tempo:
    aliases: "current bpm | speed_reached"
    description: "asking the speed recorded for a passage"
    messages: "how fast had I got the gigue | what bpm was I at last time | where did I leave the run in bar 60"
  update_tempo:
    aliases: "new bpm | set_speed"
    description: "record a new speed"
    messages: "gigue is clean at 96 now | drop the etude to 70 | nailed the run at 120, save that"
  feedback:
    aliases: "teacher comments | lesson_notes"
    description: "read what the teacher said"
    messages: "what did mrs ito say about my bowing | any remarks from last lesson | did she comment on my recording"
  send_to_teacher:
    aliases: "share log | submit_week"
    description: "pass the journal to the teacher"
    messages: "let mrs ito see this week | forward my take of the swan to her | submit my hours before the lesson"
acting_casting_profile:
  credits:
    aliases: "cv | past_roles"
    description: "see the roles listed"
    messages: "what telly have I got listed | is my hamlet on there | read out my stage work"
  add_credit:
    aliases: "new role | update_cv"
    description: "list another role"
    messages: "just wrapped as a nurse in casualty | put in puck at the globe, 2023 | include the yoghurt advert"
  skills:
    aliases: "abilities | view_talents"
    description: "see the special abilities listed"
    messages: "which accents do I claim | does it say I can ride | am I down as a fencer"
  edit_skills:
    aliases: "update abilities | change_talents"
    description: "add or remove special abilities"
    messages: "I can do geordie now | take off tap dancing | say I'm fluent in polish"
  playing_age:
    aliases: "age range | view_bracket"
    description: "asking what age range is shown"
    messages: "how old does it say I can pass for | am I still listed as a teen | what bracket do directors see"
  set_playing_age:
    aliases: "change range | edit_bracket"
    description: "change the age range shown"
    messages: "make it 30 to 40 | I can't pass for twenty any more, raise it | widen my bracket by five years"
  reel:
    aliases: "showreel | watch_clips"
    description: "watch the current video sample"
    messages: "play my clips | which footage is up at the moment | let me watch what directors get"
  replace_reel:
    aliases: "new showreel | upload_clips"
    description: "put up a different video sample"
    messages: "here's the fresh edit, use it | swap my footage for this file | the old montage needs to go, upload this"
  upload_failed:
    aliases: "file error | wont_load"
    description: "a file would not go up"
    messages: "it sticks at 99 percent | keeps rejecting my headshot | says unsupported format every time"
beekeeper_hive_records:
  hives:
    aliases: "colonies | apiary_list"
    description: "the colonies being kept"
    messages: "how many have I got at the orchard | list all my boxes | which ones are nucs"
  add_hive:
    aliases: "new colony | register_swarm"
    description: "enter another colony"
    messages: "housed a swarm today, call it seven | bought a nuc | set up a record for the split"
  inspections:
    aliases: "past checks | visit_notes"
    description: "read earlier observations"
    messages: "what did I see in three last time | when was five opened | were there eggs in may"
  log_inspection:
    aliases: "new check | record_visit"
    description: "enter what was observed"
    messages: "number two has six frames of brood and is calm | saw eggs and plenty of stores | opened four, very grumpy, no cells"
  queen:
    aliases: "queen details | her_age"
    description: "asking about a colony's queen"
    messages: "how old is the one in three | what colour is she marked | who bred the mother in five"
  requeened:
    aliases: "new queen | replace_queen"
    description: "record a change of queen"
    messages: "put a young buckfast in two | they've superseded so update her | old girl's gone and a mated one went in"
  treatments:
    aliases: "medicine history | doses_given"
    description: "see medicines already applied"
    messages: "when did they last have oxalic | what did I use for mites in autumn | the inspector wants my medicine record"
  log_treatment:
    aliases: "dosed | record_medicine"
    description: "enter a medicine applied"
    messages: "strips went in today | trickled all six this afternoon | gave three its second thymol tray"
  deadout:
    aliases: "colony lost | close_hive"
    description: "record that a colony has perished"
    messages: "four didn't survive the winter | wasps finished off the nuc | silent box, all gone, close it"
yarn_stash_tracker:
  stash:
    aliases: "my yarn | wool_on_hand"
    description: "see what yarn is owned"
    messages: "any green dk in the cupboard | how much sock wool have I got | show the mohair"
  add_skeins:
    aliases: "new yarn | haul"
    description: "enter yarn bought"
    messages: "came home with five balls of alpaca | enter 400g of navy aran | my hand dyed order arrived"
  deduct:
    aliases: "used some | reduce_amount"
    description: "record yarn consumed"
    messages: "the hat ate 80 grams of the red | two balls of cream gone | take half the grey off"
  wips:
    aliases: "projects | on_the_needles"
    description: "see unfinished projects"
    messages: "what have I got on the go | how many things are half done | list my unfinished jumpers"
  cast_on:
    aliases: "new project | start_wip"
    description: "record beginning a project"
    messages: "began a baby blanket tonight | starting socks for dad | open a page for the lace shawl"
  frog:
    aliases: "unravel | scrap_project"
    description: "record that a project was undone"
    messages: "ripped the cardigan right out | the shawl's a ball again | giving up on the mittens and reclaiming the wool"
  row:
    aliases: "where am I | counter"
    description: "asking the place reached in a pattern"
    messages: "where did I stop on the sleeve | what's the counter at | how far up the chart was I"
  set_row:
    aliases: "bump counter | update_place"
    description: "change the place reached"
    messages: "plus one | I'm on 46 now | wind the counter back by three"
  enough_for:
    aliases: "will it do | yardage_check"
    description: "whether the yarn owned covers a pattern"
    messages: "would my navy stretch to a jumper | can I get a hat out of the leftovers | pattern wants 900 metres, am I covered"
charity_gala_door_list:
  on_list:
    aliases: "name check | is_invited"
    description: "asking whether someone is expected"
    messages: "do we have a mr adeyemi | lady here says she's invited, surname frost | can you find a dr bell"
  admit:
    aliases: "check in | mark_arrived"
    description: "record an arrival"
    messages: "adeyemi just walked in | tick off both frosts | the mayor's here, letting her through"
  arrivals:
    aliases: "who is here | checked_in"
    description: "see who has come in"
    messages: "has the mayor turned up | how many are inside | what time did dr bell get here"
  no_shows:
    aliases: "absent | not_arrived"
    description: "see who has not come"
    messages: "who are we still waiting for | which sponsors never appeared | names not ticked yet"
  plus_one:
    aliases: "companion allowed | guest_entitlement"
    description: "asking whether a guest may bring someone"
    messages: "is frost allowed to bring anybody | does his ticket cover his wife | who's she down as coming with"
  add_plus_one:
    aliases: "extra companion | grant_guest"
    description: "attach a companion to a guest"
    messages: "put his wife on with him | bell has brought her son, include him | give the mayor a second place"
  vips:
    aliases: "priority guests | list_vip"
    description: "see the specially treated guests"
    messages: "who gets the gold wristbands | which bigwigs are expected | is frost one of the important ones"
  make_vip:
    aliases: "upgrade | flag_priority"
    description: "give a guest special treatment"
    messages: "bump adeyemi to gold | she's a major donor so upgrade her | give the speaker lounge access"
  reprint:
    aliases: "new badge | print_again"
    description: "produce another name badge"
    messages: "he's lost his name tag | hers came out smudged | run off another badge for bell"
baby_memory_book:
  milestones:
    aliases: "firsts | view_timeline"
    description: "look up the child's recorded firsts"
    messages: "how old was ivy when she crawled | what was his first word | when did that tooth come through"
  add_milestone:
    aliases: "new first | log_moment"
    description: "record something the child did for the first time"
    messages: "she walked today | he just said dada | rolled over by herself this morning"
  quotes:
    aliases: "funny sayings | read_quotes"
    description: "read saved things the child said"
    messages: "what was that thing he said about the moon | read me her funniest lines | how did she used to pronounce spaghetti"
  save_quote:
    aliases: "she said | add_saying"
    description: "keep something the child said"
    messages: "he called the cows grass dogs, write that down | keep this, my legs are out of battery | she asked if clouds sleep and I never want to forget"
  viewers:
    aliases: "who has access | shared_with"
    description: "see who can look at the book"
    messages: "can my mother in law see this | who did we let in | is uncle tom able to look"
  grant_access:
    aliases: "invite family | add_viewer"
    description: "let someone look at the book"
    messages: "let granny in | my brother wants to follow along | share it with her godmother"
  revoke_access:
    aliases: "block | remove_viewer"
    description: "stop someone looking at the book"
    messages: "the old nanny shouldn't see this any more | kick tom off | shut my ex's sister out"
  order_print:
    aliases: "hardback | make_book"
    description: "have a paper copy made"
    messages: "I'd like year one as a hardback | get two bound copies made | turn this into a real album for granny"
  print_status:
    aliases: "where is my book | order_tracking"
    description: "asking where the paper copy has got to"
    messages: "has the hardback shipped | granny's copy still hasn't come | are they binding it yet"
scuba_dive_logbook:
  dives:
    aliases: "logbook | past_dives"
    description: "browse recorded descents"
    messages: "what number am I on | show the wrecks I did last summer | open sunday's at the quarry"
  log_dive:
    aliases: "new entry | record_descent"
    description: "enter a descent"
    messages: "18 metres for 45 minutes at the pier | just surfaced, write it up | two drifts today, both on nitrox"
  edit_dive:
    aliases: "fix entry | amend_log"
    description: "correct a recorded descent"
    messages: "sunday's depth should be 22 | wrong site on number 80 | change the vis to five metres"
  deepest:
    aliases: "max depth | depth_record"
    description: "the greatest depth the user has reached"
    messages: "how far down have I ever been | have I passed thirty metres | my record on the gauge"
  certs:
    aliases: "qualifications | my_cards"
    description: "see the qualifications held"
    messages: "the skipper wants proof I'm advanced | what's my padi number | am I qualified for nitrox"
  add_cert:
    aliases: "passed course | new_card"
    description: "record a qualification"
    messages: "passed rescue at the weekend | here's my drysuit card | I'm a divemaster now"
  request_signoff:
    aliases: "ask buddy | get_verified"
    description: "ask a partner to confirm an entry"
    messages: "get lena to countersign today's | send number 81 to my instructor to stamp | I need marco to vouch for this one"
  signoff_status:
    aliases: "verified yet | signature_check"
    description: "asking whether an entry has been confirmed"
    messages: "has lena countersigned | which entries lack a stamp | did my instructor approve it"
  service_due:
    aliases: "kit check date | next_overhaul"
    description: "when equipment needs servicing"
    messages: "is my cylinder still in test | when do the regs need looking at | any kit about to run out of date"
  log_service:
    aliases: "kit serviced | record_overhaul"
    description: "record that equipment was serviced"
    messages: "regs came back from the shop today | cylinder passed its hydro | had the suit seals replaced"
job_application_tracker:
  pipeline:
    aliases: "my applications | overview"
    description: "see all the roles applied for"
    messages: "what have I got out there | how many did I send this month | list everything still open"
  applied:
    aliases: "add application | new_entry"
    description: "record an application sent"
    messages: "sent my cv to ikea today | just went for the analyst role at arup | put down the museum job, submitted monday"
  stage:
    aliases: "status | where_it_stands"
    description: "asking how far one application has got"
    messages: "where am I with arup | did the museum ever answer | how far along is the ikea one"
  advance:
    aliases: "next round | update_stage"
    description: "record progress in an application"
    messages: "arup want a second interview | move ikea to offer | I got through the screening, update it"
  rejected:
    aliases: "turned down | mark_no"
    description: "record that an employer said no"
    messages: "the museum went with someone else | got the thanks but no thanks from ikea | didn't get it"
  withdrew:
    aliases: "pulled out | not_interested"
    description: "record that the user dropped out"
    messages: "told arup I'm no longer keen | I backed out of the council one | decided against them so close it"
  recruiter:
    aliases: "contact | who_to_ask"
    description: "look up the person handling a role"
    messages: "who was I dealing with at ikea | name of the hiring manager at arup | whose email do I have for the museum"
  set_recruiter:
    aliases: "save contact | change_handler"
    description: "store the person handling a role"
    messages: "my contact at arup is jen cole | paul has taken over from sara | save this email for the ikea hiring manager"
  hit_rate:
    aliases: "success stats | response_ratio"
    description: "the share of applications that get somewhere"
    messages: "what percent lead to interviews | how often do I hear back | are my odds better with small firms"
