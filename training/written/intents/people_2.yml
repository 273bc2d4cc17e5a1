classroom_teacher_aide:
  roster:
    aliases: "class list | my_pupils"
    description: "the teacher asks who is in their class"
    messages: "who have I got in 9B | names for period three | is the new boy one of mine"
  whos_absent:
    aliases: "missing today | view_absences"
    description: "ask which pupils are away"
    messages: "which kids are off today | is Jamal in | anybody missing from 7A"
  mark_absent:
    aliases: "not here | record_absence"
    description: "state that a pupil is away"
    messages: "Jamal isn't here | no Chloe this morning | everyone's in except the Reid twins"
  need_cover:
    aliases: "take my class | request_substitute"
    description: "the teacher wants someone to take their lesson"
    messages: "can somebody take my year nines | I'm at a funeral period two so find a sub | someone will have to do my last lesson"
  offer_cover:
    aliases: "I'm free | volunteer_substitute"
    description: "the teacher offers to take a colleague's lesson"
    messages: "I can take Dave's year nines | I'm free period two if anyone's stuck | give me her last lesson"
  guardian:
    aliases: "parent lookup | who_is_at_home"
    description: "ask who is responsible for a pupil"
    messages: "who does Chloe live with | what's his mum's name | is it dad or nan I should speak to"
  parent_said:
    aliases: "log conversation | note_from_home"
    description: "record what a parent told the teacher"
    messages: "his mum tells me they're moving house | dad mentioned she has new glasses | according to her mother the dog died"
  merits:
    aliases: "points total | view_rewards"
    description: "ask how many reward points a pupil has"
    messages: "how many house points is Omar on | has she reached bronze | what's Lily's total"
  award:
    aliases: "give points | add_merit"
    description: "give a pupil reward points"
    messages: "two points to Omar | Lily earns a star for helping | plus one for the whole back row"
school_bus_watch:
  bus_location:
    aliases: "where's the bus | track_vehicle"
    description: "ask where the vehicle is"
    messages: "has number 6 left the depot | how far away is it | is it past the church yet"
  boarded:
    aliases: "child on board | did_they_get_on"
    description: "ask if the child got on"
    messages: "did Finn get on | is my daughter on it | has he scanned his pass"
  not_riding:
    aliases: "skip us | child_opt_out"
    description: "say the child will not travel"
    messages: "Finn's walking today | don't wait for her tomorrow | I'm taking the boys in myself"
  driver:
    aliases: "who's driving | driver_info"
    description: "ask who is at the wheel"
    messages: "who's at the wheel this week | is it Mr Singh today | what's the new lady up front called"
  bad_driving:
    aliases: "unsafe driver | report_driver"
    description: "report the driver's dangerous conduct"
    messages: "he went through a red light | she pulled away before they'd sat down | the man was speeding past the park"
  other_kids:
    aliases: "rowdy riders | report_pupils"
    description: "report other passengers' behaviour"
    messages: "some older boys keep throwing things | a girl at the back is vaping | the teenagers won't let him sit"
  my_childs_conduct:
    aliases: "is mine behaving | own_child_record"
    description: "ask how the user's child behaves on board"
    messages: "has Finn been playing up | any warnings against my son | does she stay in her seat"
  lost_item:
    aliases: "left behind | missing_property"
    description: "the child left something on board"
    messages: "he left his clarinet on the seat | her coat never came home | has a blue lunchbox turned up"
  found_item:
    aliases: "not ours | someone_elses_property"
    description: "the family has another child's belongings"
    messages: "she came home with someone else's blazer | we've got a PE bag labelled Archie | Finn picked up a phone that isn't his"
alumni_network_lookup:
  my_year:
    aliases: "when I left | own_class"
    description: "ask when the user graduated"
    messages: "when did I graduate | am I down as 2004 or 2005 | which class do you have me in"
  their_year:
    aliases: "when they left | alum_class"
    description: "ask when someone else graduated"
    messages: "when did Nadia Haddad graduate | was Ben in the class of 99 | did she finish before 2010"
  classmates:
    aliases: "my cohort | who_studied_with_me"
    description: "list people who studied with the user"
    messages: "who else did law with me | show everyone from my intake | names of the people on my course"
  employer:
    aliases: "where they work | alum_company"
    description: "ask where a graduate works"
    messages: "which firm is Ben at now | where did Nadia end up working | is he still with the BBC"
  new_job:
    aliases: "my career news | update_own_employer"
    description: "the user says where they now work"
    messages: "I've just joined Siemens | I'm at the ministry these days | started my own practice last month"
  find_mentor:
    aliases: "guide me | seek_advisor"
    description: "the user wants guidance from a graduate"
    messages: "could someone senior help me get into publishing | I need an old hand to advise me | looking for a surgeon to learn from"
  be_mentor:
    aliases: "guide others | offer_advice"
    description: "the user offers guidance"
    messages: "happy to coach recent grads | I've thirty years in shipping to pass on | send students my way"
  report_death:
    aliases: "passed away | notify_deceased"
    description: "tell the office a graduate has died"
    messages: "my father class of 61 passed in May | sadly we lost Ben last week | she died so please stop the magazine"
  obituaries:
    aliases: "in memoriam | who_has_died"
    description: "ask which graduates have died"
    messages: "who have we lost this year | is old Hartley still alive | has anyone from my intake passed"
babysitter_match:
  sitter_age:
    aliases: "how old is she | carer_age"
    description: "ask how old the babysitter is"
    messages: "is Megan over eighteen | how old is the one you suggested | is he still a teenager"
  kids_ages:
    aliases: "my children are | set_child_age"
    description: "the parent says how old the children are"
    messages: "mine are three and seven | the baby is ten months | our eldest just turned nine"
  vetted:
    aliases: "background check | sitter_dbs"
    description: "ask if the sitter has been screened"
    messages: "does she have a criminal record | have you looked into him | is Megan police checked"
  verify_me:
    aliases: "my ID | parent_check"
    description: "the parent proves their own identity"
    messages: "here's my passport | how do I prove who I am | sending my licence so you know I'm real"
  child_allergy:
    aliases: "my kid reacts | declare_allergy"
    description: "the parent says what the child reacts to"
    messages: "Tom swells up if a bee stings him | my daughter can't touch latex | he carries an epipen"
  sitter_allergy:
    aliases: "ok with our pets | carer_reacts"
    description: "ask whether the sitter reacts to anything"
    messages: "will our cat set Megan off | does dog hair make the nanny sneeze | is she ok around feathers or does she wheeze"
  sitter_cancelled:
    aliases: "let down | carer_dropped_out"
    description: "the sitter has pulled out"
    messages: "Megan just bailed on us | she says she can't come now | he's dropped out with an hour to go"
  cancel:
    aliases: "call it off | parent_cancels"
    description: "the parent no longer needs the sitter"
    messages: "we're staying in after all | tell Megan not to come | don't need anyone friday now"
  home_late:
    aliases: "we're delayed | extend_evening"
    description: "the parent will be back after the agreed time"
    messages: "we won't be back till one | the party's running on | let her know we'll be another hour"
care_home_relatives_line:
  room:
    aliases: "where is she | resident_room"
    description: "ask where the resident is housed"
    messages: "which floor is dad on | has mum been moved to the garden wing | what number is on her door"
  nurse_on_duty:
    aliases: "who's on | shift_lead"
    description: "ask which nurse is working"
    messages: "who's in charge tonight | is Blessing working today | who is doing the medicines round"
  im_visiting:
    aliases: "coming in | announce_visit"
    description: "the user says they are coming"
    messages: "I'll pop in about three | expect me on sunday | on my way to see him"
  visitor_log:
    aliases: "who came | past_guests"
    description: "ask who has been to see the resident"
    messages: "has my brother been in | who saw mum this week | did the priest come"
  ban_visitor:
    aliases: "keep them out | restrict_guest"
    description: "stop a person from seeing the resident"
    messages: "don't let her ex husband in | my cousin is not to see dad | turn that man away if he comes again"
  resident_ill:
    aliases: "she seems unwell | health_worry"
    description: "the user thinks the resident is unwell"
    messages: "mum sounded very chesty | dad felt hot and was muddled | her ankles are badly swollen"
  visitor_ill:
    aliases: "I'm unwell | guest_symptoms"
    description: "the user has symptoms and asks about coming"
    messages: "I've got a cough should I stay away | I tested positive this morning | can I come with an upset stomach"
  outbreak:
    aliases: "others ill | bug_going_round"
    description: "ask if other residents are sick"
    messages: "is there flu in the home | have many of them got norovirus | is anything going round her floor"
  roommate:
    aliases: "who shares | other_bed"
    description: "ask about the person sharing with the resident"
    messages: "who's in the other bed | what's the man dad shares with like | has someone new moved in with her"
young_carers_buddy:
  i_feel_low:
    aliases: "I'm sad | own_mood"
    description: "the young person is unhappy"
    messages: "I just want to cry | everything's too much for me | been miserable all week"
  parent_low:
    aliases: "mum is sad | relative_mood"
    description: "the young person's parent is unhappy"
    messages: "mum won't stop crying | dad says there's no point getting up | she hasn't smiled in weeks"
  sibling_worry:
    aliases: "brother or sister | younger_ones"
    description: "concern about a brother or sister"
    messages: "my little brother has started wetting the bed | my sister keeps skipping school | I'm scared for our youngest"
  my_worker:
    aliases: "who helps me | own_support"
    description: "ask who supports the young person"
    messages: "who's the adult I can talk to | is Kerry still my person | who have I been given"
  parents_worker:
    aliases: "who helps mum | relative_support"
    description: "ask who supports the parent"
    messages: "who is mum's nurse | who's meant to check on dad | what's the lady from the council who sees her called"
  tell_school:
    aliases: "inform teachers | share_with_school"
    description: "ask the service to inform teachers"
    messages: "can you explain to my teacher why I'm tired | let my head of year know about home | please write to Mr Ford for me"
  who_knows:
    aliases: "who's been told | disclosure_list"
    description: "ask who has been told"
    messages: "have my teachers been told | did you say anything to dad | can anyone else see what I wrote"
  peers:
    aliases: "others like me | meet_young_carers"
    description: "meet other young people who care for someone"
    messages: "am I the only kid doing this | I want to talk to someone my age who gets it | is there a group for teens like me"
  did_chores:
    aliases: "log caring | record_tasks"
    description: "the young person says what they did"
    messages: "I washed mum's hair and did the laundry | got dad dressed this morning | spent two hours cleaning"
florist_gift_courier:
  from_whom:
    aliases: "secret admirer | sender_identity"
    description: "the recipient asks who sent the flowers"
    messages: "who sent me these roses | there's no name on the card | was it my ex"
  anonymous:
    aliases: "hide my name | secret_sender"
    description: "the sender wants to stay unknown"
    messages: "don't tell her it was me | leave my name off | he mustn't find out who ordered them"
  recipient_address:
    aliases: "send to | set_destination"
    description: "give the address of the person receiving"
    messages: "she lives at 4 Elm Close | take them to his office on Dock Road | gran's on ward six at the infirmary"
  billing_address:
    aliases: "my address | set_payer_address"
    description: "give the buyer's own address"
    messages: "I live at 22 King Street for the invoice | put my own postcode on the receipt | make the invoice out to my flat in Hull"
  shop_address:
    aliases: "where are you | store_location"
    description: "ask where the florist is"
    messages: "where are you based | which street are you on | how do I find you"
  they_got_it:
    aliases: "delivered yet | recipient_received"
    description: "the sender asks if the gift arrived"
    messages: "has mum had her lilies | did she answer the door | have they reached him"
  i_got_it:
    aliases: "arrived | confirm_receipt"
    description: "the recipient says the gift arrived"
    messages: "the tulips just came | I have the bouquet here | your man handed them to me a minute ago"
  thank_sender:
    aliases: "reply to giver | pass_on_thanks"
    description: "pass gratitude to the person who ordered"
    messages: "tell whoever ordered these I love them | let my son know they made my day | say to Anna she shouldn't have"
  tip_driver:
    aliases: "gratuity | reward_courier"
    description: "give the courier something extra"
    messages: "add three pounds for the lad who brought them | something extra for the van lady | can I give the courier a fiver"
chess_club_pairings:
  elo:
    aliases: "my rating | own_grade"
    description: "the user's own rating"
    messages: "what am I rated | have I broken 1600 | how many points did I gain"
  opponent_elo:
    aliases: "their rating | rival_grade"
    description: "the other player's rating"
    messages: "how strong is the guy I'm facing | what's Irina rated | is he over 2000"
  pairing:
    aliases: "who do I play | my_draw"
    description: "ask whom the user plays"
    messages: "who have I got in round four | am I against Irina | who's sitting opposite me tonight"
  i_won:
    aliases: "report win | log_victory"
    description: "the user reports their own victory"
    messages: "mated him in thirty | she resigned against me | full point to me"
  i_lost:
    aliases: "report loss | log_defeat"
    description: "the user reports their own defeat"
    messages: "he mated me in thirty | I resigned | she crushed me"
  who_won:
    aliases: "other results | game_outcome"
    description: "ask the result of other people's games"
    messages: "how did Irina against Paul finish | what happened on board one | did the junior beat the champion"
  challenge:
    aliases: "invite to play | issue_challenge"
    description: "the user asks someone for a game"
    messages: "I want a crack at Paul | ask Irina for a blitz game | set me up against the ladder leader"
  challengers:
    aliases: "incoming games | who_wants_me"
    description: "ask who wants to play the user"
    messages: "has anyone asked to play me | who's after my ladder spot | any games waiting for me to accept"
  arbiter:
    aliases: "official | who_adjudicates"
    description: "ask who rules on disputes"
    messages: "who settles disputes tonight | which official is running the round | who do I go to about touch move"
amateur_dramatics_callboard:
  my_part:
    aliases: "who am I | own_casting"
    description: "ask which role the user has"
    messages: "who am I playing | did I get Ophelia | what have I been cast as"
  cast:
    aliases: "who plays whom | casting_list"
    description: "ask which roles others have"
    messages: "who got Hamlet | what is Derek playing | who's the dame this year"
  audition:
    aliases: "try out | request_role"
    description: "the user wants to try for a role"
    messages: "I'd like to read for the ghost | let me have a shot at the lead | can I be seen for the chorus"
  my_line:
    aliases: "prompt | own_words"
    description: "ask what the user says next"
    messages: "what do I say after the knock | I've dried help | how does my speech start"
  cue:
    aliases: "line before mine | others_words"
    description: "ask what another actor says just before"
    messages: "what does Derek say right before I enter | which of her words am I waiting for | what does the king say to bring me on"
  understudy:
    aliases: "my backup | who_covers"
    description: "ask who would replace an actor"
    messages: "who goes on if I'm ill | is anyone covering Derek | who's the backup Juliet"
  directors_notes:
    aliases: "feedback for me | view_notes"
    description: "ask what the director said about the user"
    messages: "what did Fiona think of my scene | did she want me louder | any comments on me from last night's run"
  tell_director:
    aliases: "my suggestion | send_idea"
    description: "pass the user's idea to the director"
    messages: "let Fiona know act two drags | suggest to her that I enter from the left | pass on that we need longer for the fight"
  measurements:
    aliases: "my size | give_costume_size"
    description: "the user gives their size to wardrobe"
    messages: "I'm a 40 inch chest | size six feet | five foot four and a twelve in dresses"
scout_troop_families:
  badges:
    aliases: "earned so far | child_awards"
    description: "ask what the child has earned"
    messages: "what has Arlo earned | did she get her first aid one | which ones should be on his sleeve"
  badge_done:
    aliases: "submit evidence | claim_award"
    description: "say the child has met a requirement"
    messages: "he swam 400 metres on saturday | she's finished her bird diary | Arlo pitched a tent on his own"
  leader:
    aliases: "adult in charge | who_runs_it"
    description: "ask which adult runs the section"
    messages: "who is Akela really | which grown up runs tuesdays | who's in charge of the cubs"
  become_leader:
    aliases: "I'll help | adult_joining"
    description: "the parent wants to take on a role"
    messages: "I'd like to help run the pack | could I train to take a section | do you need another dad in uniform"
  enrol_child:
    aliases: "join | new_scout"
    description: "the parent wants a place for a child"
    messages: "my daughter wants to start | got room for a seven year old | put his brother on the list"
  tent_mates:
    aliases: "who's sharing | view_tent_group"
    description: "ask who the child shares with at camp"
    messages: "who is Arlo sleeping alongside | is she in with Freya | which boys is he sharing with"
  tent_request:
    aliases: "put them together | set_tent_group"
    description: "ask for the child to share with someone"
    messages: "please put her with Freya | keep him away from Jake at night | he'd like to bunk with his cousin"
  homesick:
    aliases: "is he missing us | child_coping"
    description: "ask if the child is missing home"
    messages: "has she been crying for us | is he asking to come back | did Arlo settle without me"
  emergency_contact:
    aliases: "who to reach | set_backup_adult"
    description: "name a person to reach if something happens"
    messages: "if anything happens try his aunt | use my mother if you can't get me | her stepdad should be first in a crisis"
tower_block_residents_directory:
  who_lives:
    aliases: "occupant | flat_to_name"
    description: "ask who occupies a given flat"
    messages: "who's in 12B | what's the couple above me called | whose door is the red one on nine"
  which_flat:
    aliases: "their number | name_to_flat"
    description: "ask where a named resident lives"
    messages: "where does Mrs Costa live | what number are the Nguyens | which floor is Abdul on"
  moved_in:
    aliases: "I'm new | add_resident"
    description: "the user says they have arrived"
    messages: "I've just taken 7C | we're the new people on four | got my keys yesterday so add me"
  landlord:
    aliases: "owner | who_owns"
    description: "ask who owns a flat"
    messages: "who owns 3A | who do the students rent from | whose name is on the deeds next door"
  caretaker:
    aliases: "janitor | building_super"
    description: "ask who maintains the building"
    messages: "who does the bins and stairs | what's the handyman called | who has the boiler room key"
  noisy_neighbour:
    aliases: "they're loud | noise_report"
    description: "complain about someone else's noise"
    messages: "upstairs are drilling at midnight | 8D's dog never stops barking | their bass is shaking my walls"
  noise_warning:
    aliases: "we'll be loud | party_notice"
    description: "warn that the user will make noise"
    messages: "we're having a party saturday sorry in advance | I'll be drilling tomorrow | my builders start hammering monday"
  complaints_about_me:
    aliases: "am I reported | own_record"
    description: "ask whether others have complained about the user"
    messages: "has anyone moaned about us | did downstairs report my piano | am I in trouble with the neighbours"
  welfare_check:
    aliases: "worried about them | check_on_resident"
    description: "ask for someone to look in on a resident"
    messages: "haven't seen old Mr Hale for days | her post is piling up | could someone knock at 2A he's frail"
novelist_readers_circle:
  author_bio:
    aliases: "about her | writer_life"
    description: "facts about the writer's life"
    messages: "what did she do before writing | where was Ida Marsh brought up | does she have children"
  character_bio:
    aliases: "about the hero | fictional_background"
    description: "facts about a fictional person"
    messages: "where was Captain Roke brought up | who are the heroine's parents | how did the villain lose his eye"
  about_me:
    aliases: "introduce myself | member_intro"
    description: "the fan describes themselves"
    messages: "I'm a retired nurse from Perth | new here and been reading her since school | I teach history and have two cats"
  narrator:
    aliases: "audiobook voice | who_reads"
    description: "ask who reads the recordings"
    messages: "whose voice is on the audio edition | who reads the second one aloud | is that a Scottish actor on the recording"
  illustrator:
    aliases: "cover artist | who_drew"
    description: "ask who made the pictures"
    messages: "who drew the maps | whose painting is on the jacket | did she do the pictures herself"
  influences:
    aliases: "who inspired her | her_models"
    description: "ask who shaped the writer"
    messages: "who did she learn from | which writers does she look up to | did she borrow from Le Guin"
  imitators:
    aliases: "whom she inspired | her_followers"
    description: "ask whom the writer has shaped"
    messages: "who has copied her style | which younger writers credit her | did anybody follow in her footsteps"
  my_fanfic:
    aliases: "post story | submit_fiction"
    description: "the fan shares a story they wrote"
    messages: "I wrote a piece about Roke's childhood | here's my alternative ending | want to post my chapter"
  fanfic:
    aliases: "members' stories | browse_fiction"
    description: "read stories by other fans"
    messages: "has anyone written about Roke's childhood | show me what other members came up with | any reader made sequels"
streamer_community_modbot:
  is_she_live:
    aliases: "on air | stream_status"
    description: "ask if the streamer is broadcasting"
    messages: "is Vex on right now | has she started | did the stream begin"
  im_live:
    aliases: "self promo | viewer_stream"
    description: "a viewer announces their own broadcast"
    messages: "come watch my channel | just started streaming myself | I'm on air with some speedruns"
  followers:
    aliases: "her audience | channel_size"
    description: "ask how big the streamer's audience is"
    messages: "has Vex hit a million | how many people subscribe to her | how big is the channel now"
  followage:
    aliases: "how long I've followed | my_tenure"
    description: "ask how long the user has been a follower"
    messages: "how long have I been here | when did I first join | am I at two years yet"
  mods:
    aliases: "staff online | who_moderates"
    description: "ask who moderates the chat"
    messages: "who's policing chat | is any staff around | who has the green sword"
  my_ban:
    aliases: "why me | own_timeout"
    description: "ask about the user's own punishment"
    messages: "why can't I type | what did I do to get muted | how long am I timed out"
  their_ban:
    aliases: "why them | other_timeout"
    description: "ask about someone else's punishment"
    messages: "what did toastboy do | why was my friend kicked | when is he allowed back"
  gift_sub:
    aliases: "treat someone | buy_for_other"
    description: "buy a subscription for another viewer"
    messages: "I'll pay for a month for Lulu | five memberships for random people on me | treat my brother to tier one"
  who_gifted:
    aliases: "my benefactor | sub_giver"
    description: "ask who paid for the user's subscription"
    messages: "who paid for mine | I've got a badge I never bought | which kind soul treated me"
starship_bridge_roleplay:
  shields:
    aliases: "our defences | own_shield_status"
    description: "ask about the player's ship's defences"
    messages: "how are our deflectors holding | can we take another volley | what percent is our forward screen"
  enemy_shields:
    aliases: "their defences | target_shield_status"
    description: "ask about the other ship's defences"
    messages: "are their deflectors down | can the raider take another volley | how well protected is that cruiser"
  raise_shields:
    aliases: "defences up | activate_shields"
    description: "order the defences on"
    messages: "deflectors to maximum | get our screens up | put the barrier on now"
  identify_them:
    aliases: "who goes there | unknown_vessel"
    description: "ask who the other ship is"
    messages: "whose vessel is that | unknown craft state your name | are they pirates"
  identify_us:
    aliases: "announce ourselves | give_callsign"
    description: "tell the other ship who the player is"
    messages: "this is Captain Oyelaran of the Meridian | tell them we're a survey vessel | transmit our registry"
  surrender:
    aliases: "we yield | give_up"
    description: "the player gives in"
    messages: "signal that we yield | we can't win so white flag | tell them the ship is theirs"
  demand_surrender:
    aliases: "make them yield | ultimatum"
    description: "tell the enemy to give in"
    messages: "stand down or be destroyed | order them to lay down arms | you're beaten prepare to be boarded"
  casualties:
    aliases: "crew hurt | our_losses"
    description: "ask how many of the crew are hurt"
    messages: "did we lose anyone | how many wounded on deck five | did engineering all get out"
  locate_officer:
    aliases: "where is he | find_crew"
    description: "ask where a crew member is"
    messages: "where's the doctor | is Commander Tal aboard | which deck is the chief on"
cozy_village_sim_guide:
  their_likes:
    aliases: "villager tastes | gift_ideas"
    description: "ask what a villager enjoys"
    messages: "what would please the blacksmith | is Hazel into seashells | what does the mayor love"
  my_likes:
    aliases: "player tastes | set_favourites"
    description: "the player says what their character enjoys"
    messages: "I love sunflowers | make fishing my hobby | purple is my colour"
  give_gift:
    aliases: "present | hand_item"
    description: "give something to a villager"
    messages: "hand Hazel the pearl | these tulips are for the mayor | let the smith have my ruby"
  gifts_received:
    aliases: "my mailbox | presents_for_me"
    description: "ask what villagers gave the player"
    messages: "did anyone leave me something | what did Hazel send me | who was the teapot from"
  hearts:
    aliases: "do they like me | friendship_level"
    description: "ask how a villager feels about the player"
    messages: "does Rowan fancy me | is the witch still cross with me | how close am I to Hazel"
  couples:
    aliases: "who's with whom | npc_relationships"
    description: "ask about romances between villagers"
    messages: "is Rowan seeing the baker | who is the mayor married to | are those two an item"
  propose:
    aliases: "marry me | ask_for_hand"
    description: "ask a villager to marry the player"
    messages: "Rowan will you be my husband | I get down on one knee | pop the question to Hazel"
  rename_me:
    aliases: "my new name | set_player_name"
    description: "change the player's name"
    messages: "have the villagers call me Fern | I want to be Jasper instead | my farmer should be Wren"
  rename_pet:
    aliases: "animal name | set_pet_name"
    description: "change the name of the player's animal"
    messages: "call the dog Fern | my cat should be Jasper | the puppy is Noodle from now on"
werewolf_night_moderator:
  my_role:
    aliases: "what am I | own_card"
    description: "ask which role the player holds"
    messages: "am I a villager | what card did I draw | which side am I on"
  claim:
    aliases: "declare role | come_out"
    description: "the player announces their own role"
    messages: "everyone I'm the seer | I'm just a plain villager I swear | the doctor is me"
  peek:
    aliases: "seer check | inspect_player"
    description: "secretly learn another player's role"
    messages: "show me what Dan is | is Priya a wolf | I'll look at Tom's card tonight"
  vote:
    aliases: "lynch | cast_ballot"
    description: "choose someone to eliminate"
    messages: "I say we hang Dan | Priya has to go | my finger points at Tom"
  votes_on_me:
    aliases: "who picked me | own_danger"
    description: "ask who has voted against the player"
    messages: "who wants me out | how many are pointing at me | am I about to be hanged"
  who_died:
    aliases: "night victim | last_kill"
    description: "ask who was killed"
    messages: "who did the wolves get | did we lose anyone overnight | whose body was found"
  alive:
    aliases: "survivors | remaining_players"
    description: "ask who is still in the game"
    messages: "who's left | how many of us remain | list everyone still playing"
  protect_self:
    aliases: "save me | guard_own"
    description: "the doctor shields themselves"
    messages: "I'll guard myself tonight | use the heal on me | keeping my own skin safe this round"
  protect_other:
    aliases: "save them | guard_player"
    description: "the doctor shields someone else"
    messages: "I'll guard Priya tonight | use the heal on Dan | keep the wolves off Tom"
esol_workplace_dialogues:
  my_job:
    aliases: "what I do | state_occupation"
    description: "the learner says what work they do"
    messages: "I am welder | I work in hospital as cleaner | I drive forklift"
  ask_job:
    aliases: "what does he do | character_occupation"
    description: "ask what work a character does"
    messages: "what does Mr Green do | is Anna a nurse | where she works"
  my_country:
    aliases: "where I'm from | state_origin"
    description: "the learner says where they come from"
    messages: "I come from Eritrea | I am Brazilian | I was born in Kabul"
  ask_country:
    aliases: "where's she from | character_origin"
    description: "ask where a character comes from"
    messages: "where is Anna from | is he Irish | where was the boss born"
  offer_help:
    aliases: "let me | volunteer_aid"
    description: "the learner offers to assist"
    messages: "I can carry that for you | shall I hold the door | you want me to lift it"
  ask_help:
    aliases: "assist me | request_aid"
    description: "the learner asks to be assisted"
    messages: "can you carry this for me | please show me the machine | too heavy I need a hand"
  apologise:
    aliases: "say sorry | own_fault"
    description: "the learner admits a fault"
    messages: "sorry I broke it | it was my mistake | excuse me for coming late"
  forgive:
    aliases: "no problem | accept_apology"
    description: "the learner excuses another's fault"
    messages: "it's ok don't worry | never mind you didn't mean it | I am not angry with you"
  swap_roles:
    aliases: "switch parts | trade_places"
    description: "exchange parts in the dialogue"
    messages: "now I am boss and you are worker | let me be the customer this time | you read my part I read yours"
sign_language_study_pal:
  show_me:
    aliases: "demo | model_sign"
    description: "have the app demonstrate a sign"
    messages: "how do you sign mother | what's the handshape for tomorrow | demonstrate thank you"
  watch_me:
    aliases: "check mine | assess_attempt"
    description: "have the app judge the learner's signing"
    messages: "am I doing this right | look at my hands | here's my attempt at mother"
  you_spell:
    aliases: "receptive drill | app_fingerspells"
    description: "the app fingerspells and the learner reads"
    messages: "do some letters and I'll guess the word | test whether I can read your fingers | throw names at me to decode"
  i_spell:
    aliases: "expressive drill | learner_fingerspells"
    description: "the learner fingerspells given words"
    messages: "give me words to do on my fingers | my turn to make the letters | pick a name and I'll form it"
  im_deaf:
    aliases: "my hearing | own_hearing_loss"
    description: "the learner has hearing loss"
    messages: "I'm losing my hearing | I wear two aids | haven't heard a thing since I was twelve"
  deaf_relative:
    aliases: "for family | learning_for_someone"
    description: "someone in the learner's family has hearing loss"
    messages: "our baby failed her hearing test | my husband has a cochlear implant | grandson was born unable to hear"
  presenter:
    aliases: "who's signing | video_teacher"
    description: "ask about the person in the videos"
    messages: "who's the woman in the clips | is the man in lesson two a native signer | what's the instructor called"
  my_streak:
    aliases: "my days | own_run"
    description: "ask how many days running the user has practised"
    messages: "how many days in a row have I done | did I break my run | am I at a month yet"
  friend_streak:
    aliases: "their days | buddy_run"
    description: "ask how many days running a friend has practised"
    messages: "how many days in a row has Kim done | is my sister keeping it up | did Joe break his run"
horse_rescue_loan_scheme:
  horse_height:
    aliases: "hands | how_big"
    description: "ask how tall a horse is"
    messages: "how many hands is Bramble | is the grey over fifteen two | how tall does she stand"
  rider_size:
    aliases: "my build | give_height_weight"
    description: "the user gives their own height or weight"
    messages: "I'm five foot ten | I weigh about eleven stone | I'm petite with short legs"
  schooling:
    aliases: "horse training | what_he_knows"
    description: "ask what a horse has been taught"
    messages: "has he been backed | can Bramble jump | does the mare know how to lunge"
  my_experience:
    aliases: "rider history | state_ability"
    description: "the user says how well they ride"
    messages: "I've ridden for twenty years | I can only just canter | used to event as a teenager"
  for_my_child:
    aliases: "kid's pony | junior_rider"
    description: "the user seeks a pony for a youngster"
    messages: "my daughter wants her first pony | anything quiet for an eight year old | it's my son who'd be riding"
  companion:
    aliases: "field mate | friend_for_horse"
    description: "the user seeks company for their own horse"
    messages: "my gelding is lonely | our mare lost her field mate | need something to graze alongside my cob"
  your_vet:
    aliases: "charity vet | who_treats_them"
    description: "ask who treats the rescue's animals"
    messages: "which practice do you use | who did Bramble's operation | who looks after them when they're ill"
  my_vet:
    aliases: "referee | give_vet_details"
    description: "the user names their own vet"
    messages: "we're with Dales Equine | Dr Moss treats all ours | I use the practice in Thirsk"
  report_neglect:
    aliases: "cruelty | someone_elses_horse"
    description: "report another person's mistreated horse"
    messages: "there's a skeletal pony by the bypass | the farmer leaves his without water | a tethered cob has awful feet"
lost_pet_reunite_line:
  lost:
    aliases: "mine is missing | report_own_pet"
    description: "the user's animal has gone missing"
    messages: "my beagle slipped his lead | our cat hasn't been home since monday | I left the cage open and she flew"
  found:
    aliases: "have a stray | holding_animal"
    description: "the user has someone else's animal"
    messages: "I've got a strange spaniel in my kitchen | took in a tabby with no collar | caught somebody's rabbit"
  sighting:
    aliases: "spotted | saw_animal"
    description: "the user saw a loose animal"
    messages: "a husky just ran past the station | think I saw the cat from the poster | glimpsed a parrot in the park"
  any_news:
    aliases: "leads | has_anyone_seen"
    description: "ask if others have seen the user's animal"
    messages: "has anyone spotted Milo | did somebody hand her in | any leads on my boy"
  owner:
    aliases: "whose is it | trace_keeper"
    description: "ask whom an animal belongs to"
    messages: "who does this spaniel belong to | whose name is on the chip | has his family been traced"
  finder:
    aliases: "who has him | rescuer_details"
    description: "ask who has the user's animal"
    messages: "who picked Milo up | what's the lady who has her called | whose house is my dog at"
  offer_reward:
    aliases: "I'll pay | post_bounty"
    description: "the owner promises money"
    messages: "two hundred to whoever brings him back | I'll pay anyone who finds her | put 50 pounds on my poster"
  claim_reward:
    aliases: "pay me | collect_bounty"
    description: "the finder asks for the promised money"
    messages: "I returned the beagle so where's my money | the poster promised me a hundred | do I get paid for bringing her back"
  reunited:
    aliases: "back home | close_case"
    description: "the owner says the animal is back"
    messages: "Milo just strolled in | we've got her back | he's safe on my sofa again"
family_tree_cousin_finder:
  my_origins:
    aliases: "my ancestry | own_heritage"
    description: "ask where the user's forebears came from"
    messages: "am I part Irish | where do my people come from | how Scandinavian am I"
  birthplace:
    aliases: "where born | ancestor_birth"
    description: "ask where a particular ancestor was born"
    messages: "where was great aunt Edith born | which parish did Josef start life in | was granddad born in Cork"
  add_birthplace:
    aliases: "born in | set_ancestor_birth"
    description: "state where an ancestor was born"
    messages: "Edith was born in Whitby | put Krakow for where Josef was born | granddad came into the world in Cork"
  parents:
    aliases: "mother and father | go_up"
    description: "ask who a person's mother and father were"
    messages: "who was Edith's father | whose son was Josef | do we know her mother"
  children:
    aliases: "offspring | go_down"
    description: "ask what sons and daughters a person had"
    messages: "did Edith have any sons | who was Josef the father of | how many babies did she have"
  spouse:
    aliases: "married to | view_marriage"
    description: "ask whom a person married"
    messages: "who did Edith marry | what was his wife called | did she have a second husband"
  add_spouse:
    aliases: "they married | record_marriage"
    description: "state whom a person married"
    messages: "Edith wed Tom Platt in 1921 | his wife was Rosa | link those two as husband and wife"
  related_how:
    aliases: "what to me | kinship"
    description: "ask how a person is related to the user"
    messages: "what is Josef to me | is she my second cousin | where does this Platt fellow connect to me"
  who_edited:
    aliases: "changed by | edit_author"
    description: "ask which member altered the tree"
    messages: "who changed gran's dates | which member put that photo up | was it my cousin who deleted him"
pub_quiz_league_host:
  our_score:
    aliases: "our points | own_total"
    description: "ask the user's team's total"
    messages: "what are we on | how many did we get that round | have we passed thirty"
  their_score:
    aliases: "rival points | other_total"
    description: "ask another team's total"
    messages: "what are the Know Alls on | how many did the next table get | have the students passed thirty"
  answer:
    aliases: "our guess | submit_response"
    description: "the team gives its response"
    messages: "we're going with Peru | put 1966 for number four | we think it's tungsten"
  solution:
    aliases: "what was it | reveal_correct"
    description: "ask for the right response"
    messages: "so what was number four | go on tell us which country | what should we have put"
  teammates:
    aliases: "our members | own_squad"
    description: "ask who is on the user's team"
    messages: "who's with me tonight | is Jill registered with us | who have we got on our table"
  add_player:
    aliases: "new member | register_teammate"
    description: "say someone is joining the team"
    messages: "my brother's sitting in with us | Jill is joining our table | count Raj as one of ours"
  quizmaster:
    aliases: "who's asking | tonight_host"
    description: "ask who reads the questions"
    messages: "who's on the mic | is Barry reading tonight | who set these questions"
  report_cheating:
    aliases: "they're googling | accuse_team"
    description: "say another team is breaking the rules"
    messages: "table six have their phones out | that lot are copying us | he's looking things up in the loo"
  own_up:
    aliases: "we cheated | admit_foul"
    description: "admit the user's team broke the rules"
    messages: "I googled that one sorry | we peeked at their sheet | dock us a point we had a phone out"
