birchwood_parent_portal:
  grades:
    aliases: "marks | child_results"
    description: "a parent asks how their child scored"
    messages: "what did Maya get on the fractions test | is my son passing chemistry | show her grades for this term"
  class_average:
    aliases: "cohort | how_others_did"
    description: "how the other pupils scored as a group"
    messages: "how did everyone else do on that paper | was 62 typical for year eight | what did most of the kids get"
  child_absent:
    aliases: "off sick | report_absence"
    description: "tell the school a pupil is not coming in"
    messages: "Leo was up all night vomiting so he's staying home | she won't be in today | keeping the twins off with chickenpox"
  teacher_absent:
    aliases: "staff away | is_teacher_off"
    description: "asking whether a member of staff is away"
    messages: "is Mrs Okafor still off sick | why have they had a substitute all week | when is Mr Bell coming back"
  attendance:
    aliases: "days missed | absence_record"
    description: "see how often the child has been present"
    messages: "how many days has he missed | did Ava turn up to first period | was my daughter marked in this morning"
  teacher_email:
    aliases: "staff contact | reach_teacher"
    description: "get an address for writing to a teacher"
    messages: "how do I write to Miss Tran | need an address for the head of maths | where can I reach his form tutor"
  my_email:
    aliases: "address on file | view_parent_contact"
    description: "the parent asks which address the school holds for them"
    messages: "where are you sending my newsletters | which address have you got for me | am I still down with the hotmail one"
  new_email:
    aliases: "update contact | set_parent_email"
    description: "the parent gives a different address for themselves"
    messages: "write to jo@example.com from now on | I've left that job so use my personal inbox | my email has changed"
  collector:
    aliases: "other adult | name_pickup_person"
    description: "say who will fetch the child"
    messages: "his grandad is getting him today | Ella's going home with Priya's mum | our nanny will be at the gate instead of me"
sixth_form_student_hub:
  my_tutor:
    aliases: "who teaches me | assigned_tutor"
    description: "the student asks which member of staff they have"
    messages: "who have I got this year | whose form am I in | which teacher is in charge of me"
  tutor_bio:
    aliases: "staff background | about_teacher"
    description: "a teacher's history and qualifications"
    messages: "where did Dr Shah study | how long has Mr Cole been teaching | was she really an engineer before"
  swap_tutor:
    aliases: "different teacher | change_form"
    description: "ask to be placed with another teacher"
    messages: "move me out of Mr Cole's form | I'd rather have Ms Ruiz | we don't get on so give me someone else"
  handed_in:
    aliases: "submitted | declare_work_done"
    description: "the student says they have submitted work"
    messages: "I left my essay on her desk | just uploaded the lab report | sent my coursework last night"
  marked_yet:
    aliases: "grading status | teacher_progress"
    description: "asking if the teacher has graded the work"
    messages: "has he looked at my essay | when is she giving our mocks back | has sir finished with the papers"
  my_part:
    aliases: "own task | project_role"
    description: "what the user must do in a group project"
    messages: "which slides am I doing | what did the group put me down for | is the conclusion mine"
  their_part:
    aliases: "teammate tasks | others_roles"
    description: "what other group members must do"
    messages: "what is Hassan meant to be doing | who's got the bibliography | which slides are the others making"
  being_bullied:
    aliases: "picked on | victim_report"
    description: "the student is being mistreated"
    messages: "they keep shoving me in the corridor | someone made a fake account mocking me | I get laughed at every lunch"
  friend_bullied:
    aliases: "witness | report_for_classmate"
    description: "the student reports mistreatment of another"
    messages: "some lads keep taking Sam's bag | I saw them corner a girl by the lockers | my mate gets horrible comments and won't tell anyone"
acorn_nursery_daybook:
  nap:
    aliases: "daytime sleep | nap_report"
    description: "ask how the child slept at nursery"
    messages: "did she go down after lunch | how long was Theo out for | is he still asleep"
  bad_night:
    aliases: "slept poorly | tell_home_sleep"
    description: "the parent says the child slept badly at home"
    messages: "he was up from two till five | heads up she barely slept | teething kept Isla awake so she'll be cranky"
  got_bitten:
    aliases: "hurt by another | child_victim"
    description: "the user's child was hurt by another child"
    messages: "there are tooth marks on my son's arm | who sank their teeth into Mia | she says another toddler bit her"
  biter:
    aliases: "my child bites | child_hurt_others"
    description: "the user's child hurts other children"
    messages: "has he gone for anyone again today | I'm mortified she chomped that little boy | how do we stop him using his teeth on the others"
  key_worker:
    aliases: "main carer | assigned_staff"
    description: "who chiefly looks after the child"
    messages: "who is responsible for Noah | is Becky still her main person | which of the staff does his care"
  playmates:
    aliases: "friends | who_child_plays_with"
    description: "which children the child spends time with"
    messages: "who does she hang around with | has he made any friends | is Ollie the boy he keeps mentioning"
  running_late:
    aliases: "parent delayed | late_collection"
    description: "the parent says they are delayed"
    messages: "meeting overran I'll be twenty minutes | won't make it by six | sorry still stuck at the office"
  collected:
    aliases: "gone home | was_child_picked_up"
    description: "asking if somebody already fetched the child"
    messages: "has my husband been for her yet | did grandma get him | is Theo still with you"
  staff_ratio:
    aliases: "adults per child | staffing"
    description: "how many adults supervise each room"
    messages: "how many grown ups are in the baby room | is one person watching all twelve | how many toddlers does each of you have"
homecare_family_link:
  which_carer:
    aliases: "who's coming | carer_name"
    description: "ask who will make the visit"
    messages: "who is seeing mum tonight | is it Grace tomorrow | who have you put on dad's morning round"
  carer_eta:
    aliases: "when coming | visit_time"
    description: "ask when the carer will arrive"
    messages: "what time will Grace get there | how far off is she | when should dad expect someone"
  no_show:
    aliases: "missed visit | carer_absent"
    description: "report that the carer never came"
    messages: "nobody turned up this morning | mum waited all evening and no one came | he's still in bed because your lady never arrived"
  client_out:
    aliases: "not home | relative_away"
    description: "say the cared-for person will be elsewhere"
    messages: "dad's at my house on sunday | mum has been admitted so the flat is empty | I'm taking her to a wedding that day"
  mood:
    aliases: "how is she | client_spirits"
    description: "ask how the relative seemed"
    messages: "was mum cheerful today | did he seem low | how was she in herself"
  burnout:
    aliases: "can't cope | family_stress"
    description: "the user is worn out by caring"
    messages: "I've got nothing left | I cry every time I leave her house | looking after him is breaking me"
  meds_given:
    aliases: "log dose | family_gave_tablets"
    description: "the user tells us they gave medicine"
    messages: "I did her eye drops at eight | he's had his warfarin from me | already sorted the lunchtime pills myself"
  meds_check:
    aliases: "dose taken | did_carer_medicate"
    description: "ask whether the carer gave medicine"
    messages: "did Grace do the eye drops | has he had his warfarin | were the morning pills taken"
  praise_carer:
    aliases: "compliment | staff_kudos"
    description: "say something good about a worker"
    messages: "Tomasz is wonderful with my father | she's so gentle with mum | the new girl deserves a medal"
care_worker_rounds:
  next_client:
    aliases: "who's next | upcoming_visit"
    description: "the worker asks whom they see next"
    messages: "who have I got after Mrs Dunn | where am I off to now | is it Albert after this"
  previous_carer:
    aliases: "who was before | last_worker"
    description: "which colleague made the last visit"
    messages: "who did Edna's breakfast | which of us was here last night | who came in before me"
  client_fall:
    aliases: "found on floor | service_user_accident"
    description: "report that the person cared for has fallen"
    messages: "Albert is on the bathroom floor | she slid off the commode | he tripped on the rug and cut his head"
  staff_injury:
    aliases: "I'm hurt | worker_accident"
    description: "the worker has hurt themselves"
    messages: "I've done my back using the hoist | slipped on her steps and twisted my ankle | pricked myself on a needle"
  next_of_kin:
    aliases: "NOK | family_contact"
    description: "look up the client's closest relative"
    messages: "has Edna got any family listed | what's his daughter's name | which relative should be told"
  gp:
    aliases: "doctor | client_surgery"
    description: "look up the client's doctor"
    messages: "which surgery is he registered at | who prescribes for Mrs Dunn | is she under Dr Patel"
  likes:
    aliases: "preferences | view_habits"
    description: "ask what the client prefers"
    messages: "does she want a bath or a shower | what does he enjoy talking about | is it Bill or Mr Harris"
  add_preference:
    aliases: "note habit | record_like"
    description: "tell the app something the client prefers"
    messages: "she wants the landing light left on | note that he hates wet shaves | Edna is happier with the radio off"
  partner_late:
    aliases: "colleague missing | double_up_delay"
    description: "the second worker has not arrived"
    messages: "I'm here but Joy isn't | can't hoist him alone and my second hasn't come | still waiting on the other carer"
memory_companion_tablet:
  my_age:
    aliases: "how old am I | user_age"
    description: "the user asks their own age"
    messages: "am I eighty yet | how old would I be now | have I turned ninety"
  grandkids_ages:
    aliases: "how old are they | family_age"
    description: "ask how old the grandchildren are"
    messages: "how old is little Rosie now | is Peter's boy a teenager yet | the twins must be six by now are they"
  where_am_i:
    aliases: "this place | orient_user"
    description: "the user does not know their surroundings"
    messages: "I don't recognise this room | whose house is this | is this the hospital"
  spouse_location:
    aliases: "where's my partner | find_husband_wife"
    description: "ask where the husband or wife is"
    messages: "where has Harold got to | is my wife out in the garden | I can't find Jean anywhere"
  who_is:
    aliases: "identify person | explain_relation"
    description: "ask who a named person is"
    messages: "do I know a Sandra | this card says Colin and I can't place him | is Amy my niece"
  introduce:
    aliases: "new person | save_relation"
    description: "tell the tablet who somebody is"
    messages: "Sandra is the lady next door | this is my nephew Colin | Amy does my hair"
  visitors:
    aliases: "who's coming | expected_guests"
    description: "ask who is coming to see the user"
    messages: "is anyone popping in today | will Peter be round | am I expecting company"
  past_visitors:
    aliases: "who came | visit_history"
    description: "ask who has already been"
    messages: "did my son come yesterday | who was that here this morning | has Susan been lately"
  lost_glasses:
    aliases: "find specs | locate_eyewear"
    description: "the user cannot find their spectacles"
    messages: "where did I put my specs | my bifocals have wandered off | can't see my readers anywhere"
parcel_doorstep_chat:
  driver_name:
    aliases: "who's delivering | courier_identity"
    description: "ask who is bringing the parcel"
    messages: "who is bringing it | is it Marek again | what's the chap with the van called"
  driver_location:
    aliases: "where's the van | track_courier"
    description: "ask where the courier is now"
    messages: "how many stops away is he | is she on my street yet | show the van on a map"
  my_location:
    aliases: "find me | give_directions"
    description: "the customer explains where they are"
    messages: "I'm in the flat above the barber | we're the green door at the end | come round the back I'm in the shed"
  not_home:
    aliases: "I'm out | recipient_away"
    description: "the customer says they will be out"
    messages: "I'll be at work till six | nobody's in this afternoon | we're away until monday"
  use_neighbour:
    aliases: "leave next door | nominate_neighbour"
    description: "ask for the parcel to be left with someone nearby"
    messages: "give it to number 14 | Mrs Ali opposite can take it | try the people downstairs"
  who_signed:
    aliases: "received by | proof_of_delivery"
    description: "ask who accepted the parcel"
    messages: "which house took it in | it says handed over but to whom | whose scribble is that on the receipt"
  sender:
    aliases: "who from | parcel_origin"
    description: "ask who shipped the item"
    messages: "I didn't order anything so who's it from | which shop is this one | is this the box from my aunt"
  not_mine:
    aliases: "someone else's | wrong_recipient"
    description: "the user received another person's parcel"
    messages: "this box is addressed to a Mr Yu | you've left a stranger's package on my step | that woman moved out years ago"
  rude_driver:
    aliases: "courier complaint | report_conduct"
    description: "complain about the courier's manner"
    messages: "he swore at my wife | your guy yelled at me for being slow | she rolled her eyes and slammed my gate"
bike_courier_dispatch:
  my_rating:
    aliases: "rider score | view_own_stars"
    description: "the rider asks how they are rated"
    messages: "how many stars am I on | have I dropped below 4.8 | what do people think of me"
  customer_rating:
    aliases: "client score | view_client_stars"
    description: "ask how riders have rated a customer"
    messages: "what do other riders say about this guy | how many stars has she got | is this client known to be trouble"
  rate_customer:
    aliases: "give stars | review_client"
    description: "the rider scores a customer"
    messages: "five stars for that lady | give him a one | thumbs down for the last client"
  im_late:
    aliases: "rider delayed | report_own_delay"
    description: "the rider is behind schedule"
    messages: "got a puncture add ten minutes | won't make the drop by three | took a wrong turn so I'm behind"
  sender_late:
    aliases: "not ready | pickup_wait"
    description: "the sender is keeping the rider waiting"
    messages: "they're still packing the box | lawyer hasn't finished signing the papers | been in the print shop twenty minutes and it isn't ready"
  recipient:
    aliases: "who for | addressee"
    description: "ask who should receive the item"
    messages: "who do I ask for at reception | whose hands does this go in | what name is on the drop"
  handed_over:
    aliases: "delivered | confirm_drop"
    description: "the rider says who took the item"
    messages: "left it with the concierge | Ms Park has it now | gave the envelope to her assistant"
  no_answer:
    aliases: "nobody in | recipient_unreachable"
    description: "the recipient does not come to the door"
    messages: "buzzed three times and nothing | lights are off and the office is locked | she's not coming to the door"
  riders_nearby:
    aliases: "who's around | find_colleagues"
    description: "ask which other couriers are close"
    messages: "is anyone else in the docks area | where's Kofi right now | any of ours close to me"
secondhand_market_go_between:
  seller_reviews:
    aliases: "vendor reputation | is_seller_ok"
    description: "what people say about the person selling"
    messages: "can I trust the guy with the sofa | have other buyers been happy with her | is this vendor legit"
  my_reviews:
    aliases: "own feedback | my_reputation"
    description: "what people say about the user"
    messages: "what have people written about me | did that buyer leave me stars | how does my feedback look"
  leave_review:
    aliases: "give feedback | rate_trader"
    description: "give an opinion of a trading partner"
    messages: "five stars she was lovely | put that he packed it badly | great guy would buy again"
  offer:
    aliases: "bid | propose_price"
    description: "the user proposes a price"
    messages: "I'll give him forty | tell her 25 and I'll collect | my best is ninety"
  offers_received:
    aliases: "incoming bids | buyer_interest"
    description: "see what others have bid on the user's item"
    messages: "has anyone bid on my pram | what are people willing to give for my desk | any takers yet"
  i_shipped:
    aliases: "mark sent | confirm_dispatch"
    description: "the user says they posted an item"
    messages: "dropped the boots at the post office | it went off this morning | the buyer's lamp is on its way"
  seller_shipped:
    aliases: "sent yet | dispatch_status"
    description: "ask if the other party has posted it"
    messages: "has she posted my jacket | did he ever send it | is the camera I bought on its way"
  block_user:
    aliases: "ban them | mute_member"
    description: "stop someone from contacting the user"
    messages: "I never want to hear from him again | keep that woman off my listings | stop dave88 contacting me"
  am_i_blocked:
    aliases: "shut out | blocked_by_other"
    description: "ask if someone has cut the user off"
    messages: "why can't I see her shop any more | has he banned me | did they cut me off"
sunday_league_sidekick:
  our_lineup:
    aliases: "team sheet | own_starters"
    description: "who starts for the user's side"
    messages: "who's in goal for us | what eleven are we putting out | are we going with two up front"
  their_lineup:
    aliases: "opposition sheet | rival_starters"
    description: "who starts for the other side"
    messages: "who are Rovers putting out | have they got that tall striker playing | who's in goal for the other lot"
  opponent:
    aliases: "who next | next_fixture"
    description: "which side the club faces"
    messages: "who have we got sunday | who did we draw in the cup | is it the Red Lion this week"
  referee:
    aliases: "official | who_refs"
    description: "who officiates the match"
    messages: "who's got the whistle | is it the bloke who sent Dan off | who is the man in the middle"
  im_in:
    aliases: "available | confirm_playing"
    description: "the user says they can play"
    messages: "put me down for sunday | I can make it | knee's fine so pick me"
  whos_in:
    aliases: "availability list | squad_replies"
    description: "ask which teammates can play"
    messages: "how many of the lads have said yes | can Gaz make it | have we got enough for sunday"
  my_goals:
    aliases: "own tally | personal_stats"
    description: "ask how often the user has scored"
    messages: "how many have I scored | am I in double figures | what's my tally"
  top_scorer:
    aliases: "golden boot | leading_striker"
    description: "ask who has scored most"
    messages: "who's banged in the most | is anyone ahead of Deano | who leads the golden boot race"
  log_goal:
    aliases: "record scorer | add_goal"
    description: "tell the bot who scored"
    messages: "Deano header 34 minutes | I got the second one | put that penalty down to Mo"
junior_swim_squad_parents:
  pb:
    aliases: "personal best | child_fastest"
    description: "the child's own fastest swim"
    messages: "what's the quickest Zoe has done 50 free | has my son ever gone under forty seconds | her best for backstroke please"
  club_record:
    aliases: "fastest ever | all_time_best"
    description: "the fastest swim by anyone in the club"
    messages: "what's the quickest anyone here has done 100 fly | whose name is on the honours board for breaststroke | has any member ever broken a minute"
  coach:
    aliases: "who trains | squad_leader"
    description: "who trains the child's group"
    messages: "who takes the dolphins group | who's the man on poolside on tuesdays | is Karen still training them"
  coach_feedback:
    aliases: "progress notes | trainer_opinion"
    description: "what the coach thinks of the child"
    messages: "what does Karen make of his turns | did she say how Zoe is getting on | does he reckon she's ready to move up"
  coach_complaint:
    aliases: "unhappy with trainer | report_staff"
    description: "the parent objects to the coach's behaviour"
    messages: "he screamed at my daughter in front of everyone | Karen ignores the slower ones | she was on her phone the whole session"
  enter_child:
    aliases: "gala entry | sign_up_swimmer"
    description: "put the child in a race"
    messages: "put Zoe down for the medley | he'd like to race at counties | add both my girls to the gala"
  entrants:
    aliases: "start list | who_is_racing"
    description: "see who else is racing"
    messages: "who is she up against | is the Novak boy in his heat | show everyone in the under tens"
  volunteer:
    aliases: "I'll help | parent_helper"
    description: "the parent offers to help"
    messages: "I can hold a stopwatch saturday | happy to run the raffle | put me on the door"
  adult_lessons:
    aliases: "for me | parent_swimming"
    description: "the parent wants to learn to swim"
    messages: "could you teach me too | I'm 42 and can't do a length | anything for mums who are scared of the water"
allotment_society_secretary:
  my_plot:
    aliases: "which is mine | own_patch"
    description: "ask which plot the user holds"
    messages: "which number am I | is mine the one by the tap | what patch was I given"
  plot_holder:
    aliases: "whose is that | tenant_lookup"
    description: "ask who holds another plot"
    messages: "who has number 17 | whose is the one with the blue shed | who gardens next to me"
  chair:
    aliases: "president | who_leads"
    description: "who heads the society"
    messages: "who runs this place | is Maureen still in charge | who heads the committee"
  stand:
    aliases: "run for office | self_nominate"
    description: "the user puts themselves up for election"
    messages: "I'd like to be treasurer | put my name on the ballot | I fancy a go on the committee"
  nominate:
    aliases: "propose someone | suggest_candidate"
    description: "put another member up for election"
    messages: "Raj would make a fine treasurer | put Maureen's name forward | I propose Len"
  candidates:
    aliases: "who's running | ballot_list"
    description: "ask who is up for election"
    messages: "who can we vote for | is anyone going against Len | whose names are on the ballot"
  lend_tool:
    aliases: "offer kit | share_equipment"
    description: "the user offers their equipment"
    messages: "anyone's welcome to my rotavator | I have a spare barrow people can use | my strimmer is free all week"
  borrow_tool:
    aliases: "need kit | request_equipment"
    description: "the user wants someone else's equipment"
    messages: "has anybody got a mattock | could I use someone's barrow | need a strimmer for an hour"
  neighbour_weeds:
    aliases: "overgrown next door | neglect_report"
    description: "complain about another tenant's neglect"
    messages: "his brambles are coming through my fence | number 9 is a jungle | her bindweed has got into my beans"
campus_people_finder:
  office:
    aliases: "room lookup | where_they_sit"
    description: "find where a staff member is based"
    messages: "which room is Professor Adeyemi in | where does the dean sit | what floor for Dr Voss"
  moved_office:
    aliases: "my new room | update_own_room"
    description: "the user gives their own new room"
    messages: "I'm in B214 now | they've put me in the annex | list me on the third floor from monday"
  job_title:
    aliases: "what they do | role_lookup"
    description: "ask what post somebody holds"
    messages: "what does Helen Wu do here | is Voss a reader or a professor | what's Tom's position"
  promoted:
    aliases: "my new title | update_own_role"
    description: "the user says their own post has gone up"
    messages: "I've been made senior lecturer | I'm a full professor as of today | they bumped me up to lab manager"
  expert:
    aliases: "who knows | find_specialist"
    description: "find a person by subject"
    messages: "who here works on glaciers | need someone who reads old norse | anyone good on bayesian stats"
  research_area:
    aliases: "their field | person_interests"
    description: "ask what a named person studies"
    messages: "what does Adeyemi work on | is Dr Lin a glacier person | what are her papers about"
  supervisor:
    aliases: "advisor | who_is_above"
    description: "ask who oversees a person"
    messages: "who is Ana doing her phd under | who does Tom answer to | whose student is he"
  supervisees:
    aliases: "their students | who_is_below"
    description: "ask whom a person oversees"
    messages: "who is doing a phd under Voss | list everyone who answers to Helen | how many doctoral students has she got"
  hide_me:
    aliases: "unlist | opt_out_directory"
    description: "remove the user's own entry"
    messages: "take my page down | I don't want to be searchable | stop showing my details"
tradesfolk_directory:
  find_pro:
    aliases: "need someone | search_trades"
    description: "the user is looking for a tradesperson"
    messages: "I need a plumber in Leeds | who can rewire a cottage | any roofers round here"
  list_me:
    aliases: "join directory | register_trade"
    description: "a tradesperson wants to be included"
    messages: "I'm a plumber in Leeds looking for work | add my roofing firm | how do I get my business on here"
  insured:
    aliases: "their cover | check_liability"
    description: "ask if a tradesperson has insurance"
    messages: "is he covered if he floods my kitchen | do Baxters carry public liability | has she got a valid policy"
  upload_insurance:
    aliases: "my cover | submit_policy"
    description: "a tradesperson supplies their own policy"
    messages: "here's my liability certificate | I've renewed my cover for two million | attaching our new policy"
  their_rates:
    aliases: "trader prices | hourly_charge"
    description: "what a tradesperson charges"
    messages: "what does Kev charge for a day | is she expensive | how much do Baxters want per hour"
  site_fees:
    aliases: "your cut | directory_pricing"
    description: "what the directory itself charges"
    messages: "do you take a commission | is this website free | what do you lot charge for an advert"
  recommend:
    aliases: "vouch | endorse_trader"
    description: "the user vouches for somebody"
    messages: "Kev did a beautiful job on our stairs | I'd hire her again in a heartbeat | everyone should use Baxters"
  references:
    aliases: "past customers | read_testimonials"
    description: "ask what earlier customers thought"
    messages: "has anyone used Kev | were people pleased with her tiling | what's the word on Baxters"
  bad_customer:
    aliases: "client trouble | report_homeowner"
    description: "a tradesperson reports a client"
    messages: "I fitted her bathroom and she won't pay | the homeowner threatened my apprentice | third time he's left me on the doorstep"
screen_idol_fan_lounge:
  birthday:
    aliases: "star DOB | when_born"
    description: "ask when the actress was born"
    messages: "what day was Lena born | when does she turn thirty | is she a march baby"
  my_birthday:
    aliases: "fan DOB | set_birthdate"
    description: "the fan gives their own date of birth"
    messages: "I was born on the ninth of june | I turn 21 tomorrow | mine's october 3rd"
  hometown:
    aliases: "where she's from | star_origin"
    description: "where the actress grew up"
    messages: "where did she grow up | is Lena Canadian | what city is she from"
  local_fans:
    aliases: "members near me | find_chapter"
    description: "find other admirers nearby"
    messages: "anyone else here from Cardiff | are there members in my city | I want to meet people near me who love her"
  dating:
    aliases: "partner | love_life"
    description: "who the actress is with in real life"
    messages: "is she single in real life | who was the guy with her at the premiere | did Lena and Marco split"
  character_romance:
    aliases: "on-screen love | plot_couple"
    description: "who her character is with in the story"
    messages: "who does Detective Vale end up with | do Vale and the coroner ever kiss | who does she marry in season three"
  her_favourite:
    aliases: "star's pick | role_she_loves"
    description: "which of her roles the actress likes best"
    messages: "which part is she proudest of | what did Lena most enjoy filming | does she prefer her comedies"
  my_favourite:
    aliases: "fan's pick | save_top_role"
    description: "the fan says which role they like best"
    messages: "Glass Harbour is the one I love most | for me nothing beats her as Vale | I adore the pirate film above all"
  met_her:
    aliases: "encounter | share_sighting"
    description: "the fan tells of meeting the actress"
    messages: "I bumped into Lena at the market | she hugged me at the stage door | got a selfie with her yesterday"
tennis_ace_supporters:
  ranking:
    aliases: "world number | player_rank"
    description: "the player's place in the world list"
    messages: "is Nico still top ten | what number is he now | did he climb after Rome"
  my_rank:
    aliases: "fan leaderboard | quiz_position"
    description: "the fan's place in the prediction game"
    messages: "where am I in the predictions table | did I make the top ten | how many supporters are ahead of me"
  injury:
    aliases: "his fitness | player_health"
    description: "ask about the player's physical state"
    messages: "how's his wrist | why was Nico limping | does he need surgery"
  get_well:
    aliases: "send wishes | recovery_note"
    description: "send the player sympathy"
    messages: "tell him to heal up fast | rest that wrist champ we love you | wishing Nico a speedy recovery"
  rival_form:
    aliases: "opponent results | other_player"
    description: "how his opponent has been playing"
    messages: "is the guy he faces next any good | how has the Swede been doing lately | is his opponent on a streak"
  his_racket:
    aliases: "player gear | what_he_uses"
    description: "what equipment the player uses"
    messages: "what frame does Nico play with | how tight are his strings | which brand is he swinging now"
  racket_advice:
    aliases: "gear for me | what_should_i_use"
    description: "what equipment the fan should use"
    messages: "what frame suits a beginner like me | should I go lighter | which grip size do I need"
  predict:
    aliases: "my pick | submit_guess"
    description: "the fan says who will win"
    messages: "Nico in four sets | I say he loses the final | put me down for three nil"
  pundits:
    aliases: "expert picks | analyst_view"
    description: "ask who commentators think will win"
    messages: "who do the experts fancy | what are the commentators expecting | does the press give him a chance"
dungeon_table_narrator:
  hp:
    aliases: "my health | own_hit_points"
    description: "the player's own remaining health"
    messages: "how hurt am I | can I survive another hit | am I close to dying"
  enemy_hp:
    aliases: "monster health | foe_status"
    description: "the opponent's remaining health"
    messages: "is the ogre nearly dead | how hurt does it look | how much more can the lich take"
  ally_hp:
    aliases: "party health | companion_status"
    description: "a companion's remaining health"
    messages: "how is our cleric holding up | is Brin still conscious | which of my friends is worst off"
  inventory:
    aliases: "my bag | own_items"
    description: "what the player carries"
    messages: "what am I carrying | do I still have the rope | what's in my pack"
  loot:
    aliases: "search body | enemy_items"
    description: "go through a fallen foe's things"
    messages: "what did the goblin have on him | I go through the dead guard's pockets | strip the corpse of valuables"
  give:
    aliases: "hand over | transfer_item"
    description: "pass an item to someone else"
    messages: "I toss Brin my dagger | the wizard can have my scroll | hand the key to the dwarf"
  heal_self:
    aliases: "patch me up | restore_own"
    description: "the player restores their own health"
    messages: "I drink the red potion | bandage my leg | I cast cure wounds on myself"
  heal_ally:
    aliases: "patch them up | restore_companion"
    description: "the player restores a companion"
    messages: "I pour the potion down Brin's throat | bandage the ranger | cure wounds on our paladin"
  whose_turn:
    aliases: "initiative | who_acts"
    description: "ask who acts now"
    messages: "am I up | who goes after the troll | is it Brin or me"
manor_murder_roleplay:
  alibi:
    aliases: "where were you | suspect_whereabouts"
    description: "ask a suspect where they were"
    messages: "where were you at midnight | account for your evening colonel | can anyone confirm you stayed in the library"
  my_alibi:
    aliases: "where I was | state_whereabouts"
    description: "the player says where they were"
    messages: "I was in the conservatory all night | at midnight I was playing cards with the vicar | I never left my room"
  victim:
    aliases: "the deceased | who_died"
    description: "ask about the dead person"
    messages: "who was killed | tell me about the dead man | what sort of person was Lord Ashby"
  suspects:
    aliases: "who could have | cast_list"
    description: "list the people under suspicion"
    messages: "who was in the house | run through everyone who might have done it | who haven't we ruled out"
  accuse:
    aliases: "name killer | blame"
    description: "declare that someone else did it"
    messages: "it was the governess | you poisoned him doctor | arrest the nephew"
  confess:
    aliases: "own up | admit_guilt"
    description: "the player says they did it"
    messages: "fine it was me | I put the arsenic in his port | I killed him and I'm not sorry"
  my_role:
    aliases: "who am I | character_card"
    description: "ask about the player's own character"
    messages: "who am I playing | am I the heiress | what's my backstory"
  motive:
    aliases: "why would they | suspect_reason"
    description: "ask why a person might have done it"
    messages: "what would the maid gain | did the colonel hold a grudge | why would she want him dead"
  reveal:
    aliases: "solution | who_did_it"
    description: "ask to be told the culprit"
    messages: "I give up who was it | just tell me the murderer | show the answer"
spanish_cafe_practice:
  my_name:
    aliases: "introduce self | learner_name"
    description: "the learner says what they are called"
    messages: "I'm Oliver | people call me Bea | hola I go by Sam"
  waiter_name:
    aliases: "who's he | character_name"
    description: "ask what the character in the dialogue is called"
    messages: "what's the man serving us called | was the server Pablo or Paco | who is the guy with the tray"
  my_family:
    aliases: "my relatives | describe_own_family"
    description: "the learner talks about their relatives"
    messages: "I have two sisters | my father is tall and bald | we are five at home"
  lucias_family:
    aliases: "her relatives | character_family"
    description: "ask about the story character's relatives"
    messages: "does she have brothers | is the old man her grandfather | who is Lucia's mother"
  say_again:
    aliases: "replay | tutor_repeats"
    description: "have the tutor repeat a line"
    messages: "I didn't catch that | once more please | what was that last bit"
  retry:
    aliases: "another go | learner_repeats"
    description: "the learner wants to repeat their own attempt"
    messages: "let me have another go | I fluffed it can I redo mine | scrap my answer I can do better"
  my_mistakes:
    aliases: "correct me | learner_errors"
    description: "ask what the learner got wrong"
    messages: "where did I slip up | was my verb ending off | what do I keep getting wrong"
  your_mistake:
    aliases: "bad answer key | tutor_error"
    description: "tell the tutor it got something wrong"
    messages: "you spelled that wrong | your translation is off | you marked a correct answer as false"
  native_audio:
    aliases: "hear a local | model_voice"
    description: "hear how a native speaker says it"
    messages: "how would someone from Madrid sound | let me hear a real Mexican read it | play a local saying that"
tandem_language_matcher:
  i_speak:
    aliases: "my languages | set_fluent"
    description: "the user states languages they know"
    messages: "Polish is my mother tongue | I'm fluent in French | grew up with Tamil and English"
  want_to_learn:
    aliases: "target language | set_goal"
    description: "the user states a language they want"
    messages: "I'd love to pick up Korean | hoping to get into Italian | German is my next goal"
  partner_languages:
    aliases: "what they speak | buddy_tongues"
    description: "ask what the exchange partner speaks"
    messages: "is Yuki a native speaker | does he know any English | what's her mother tongue"
  my_level:
    aliases: "how good am I | own_cefr"
    description: "ask about the user's own proficiency"
    messages: "am I B1 yet | how good is my German | do I still count as a beginner"
  partner_level:
    aliases: "how good are they | buddy_cefr"
    description: "ask about the partner's proficiency"
    messages: "is Jonas a beginner | how good is her English | has he reached C1"
  cant_attend:
    aliases: "I'm out | skip_session"
    description: "the user will miss a session"
    messages: "I won't make tonight | tell Yuki I'm ill | have to drop out of thursday's chat"
  stood_up:
    aliases: "partner no-show | buddy_absent"
    description: "the partner missed the session"
    messages: "he never joined | waited half an hour and she didn't appear | Jonas skipped our chat again"
  who_liked_me:
    aliases: "incoming requests | admirers"
    description: "see who wants to pair with the user"
    messages: "has anybody picked me | does anyone want to practise with me | any invitations waiting"
  invite:
    aliases: "pair up | send_request"
    description: "ask another member to practise"
    messages: "ask Marta if she'll be my buddy | I'd like to pair with the guy from Lyon | connect me with Yuki"
greyhound_rehoming_desk:
  good_with_kids:
    aliases: "child friendly | dog_and_children"
    description: "ask if a dog is safe around children"
    messages: "is Flash ok around toddlers | has she lived with little ones | would he put up with a noisy baby"
  household:
    aliases: "who lives here | applicant_family"
    description: "the applicant says who they live with"
    messages: "it's me my wife and two boys | I live alone | we have a toddler and my mother with us"
  cat_tested:
    aliases: "cat safe | prey_drive"
    description: "ask if a dog can live with cats"
    messages: "would he chase a kitten | has Dolly been tried with felines | is she safe round small furries"
  my_pets:
    aliases: "animals at home | existing_pets"
    description: "the applicant lists animals they have"
    messages: "we've got an old tabby | I keep two rabbits | there's a spaniel here already"
  dog_age:
    aliases: "how old | hound_years"
    description: "ask how old a dog is"
    messages: "how old is the brindle one | when was Flash born | is she a senior"
  adopter_age:
    aliases: "am I too old | applicant_age_rule"
    description: "ask about age limits for people"
    messages: "would you turn down a man of 82 | I'm nineteen is that too young | do I have to be over 21"
  adopt:
    aliases: "take one home | apply"
    description: "the user wants to take a dog"
    messages: "we'd love to have Dolly | I want Flash to come and live with me | he's the one for us"
  surrender:
    aliases: "give up dog | hand_in"
    description: "the user wants the charity to take their dog"
    messages: "I can't keep my lurcher | will you take our boy we're being evicted | she needs a better home than mine"
  previous_owner:
    aliases: "who had him | past_keeper"
    description: "ask who kept the dog before"
    messages: "who did he belong to | did she come from a trainer | what were his last people like"
cat_foster_network:
  cat_sick:
    aliases: "poorly animal | foster_cat_ill"
    description: "the fostered cat is unwell"
    messages: "Pickle keeps throwing up | the kitten's eyes are gummed shut | she's sneezing and off her food"
  fosterer_sick:
    aliases: "I'm ill | carer_unwell"
    description: "the volunteer is unwell"
    messages: "I've got flu and can't get out of bed | I'm going into hospital tomorrow | my back's gone and I can't do the trays"
  own_cat:
    aliases: "resident pet | my_cat_reaction"
    description: "how the volunteer's own pet is coping"
    messages: "my old tom hates the newcomer | our Bella has hidden since the kittens came | will my resident boy get jealous"
  applicants:
    aliases: "any interest | who_applied"
    description: "ask who wants to adopt the cat"
    messages: "has anyone asked about Pickle | who's the couple that wants her | any families keen on him"
  keep:
    aliases: "foster fail | adopt_myself"
    description: "the volunteer wants to adopt the cat"
    messages: "I can't let her go | he's staying with us for good | can I make Pickle mine"
  refer_friend:
    aliases: "someone I know | suggest_adopter"
    description: "somebody the user knows wants the cat"
    messages: "my sister would love to have him | a colleague has fallen for the ginger one | the man next door wants her"
  weight:
    aliases: "how heavy | view_weight"
    description: "ask what the cat weighs"
    messages: "how heavy was he at intake | what did the scales say last week | was she over a kilo at the vet"
  log_weight:
    aliases: "weigh-in | record_grams"
    description: "report what the cat weighs"
    messages: "the runt is 410 grams today | Pickle's up to 3.2 kilos | scales say 900 this morning"
  coordinator:
    aliases: "my contact | assigned_staff"
    description: "ask which staff member supports the volunteer"
    messages: "who do I report to | is Jan still looking after me | who's my person at the charity"
