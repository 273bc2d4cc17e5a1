household_recycling_survey:
  greet:
    aliases: "hello | conversation_opener"
    description: "the user says hello"
    messages: "hiya | good afternoon to you | hey there anyone about | morning all | Hello, just scanned the code on your leaflet."
  affirm:
    aliases: "yes | answer_positive"
    description: "answering yes to the question just asked"
    messages: "yep | we do indeed | that's correct | uh huh | yes we have one of those"
  deny:
    aliases: "no | answer_negative"
    description: "answering no to the question just asked"
    messages: "nope | we don't | never have | no not in this house | afraid not"
  dunno:
    aliases: "unsure | cannot_answer"
    description: "the respondent does not know the answer"
    messages: "couldn't tell you | no idea my husband deals with the bins | hmm I honestly can't remember | your guess is as good as mine | dunno really"
  inform_number:
    aliases: "count | give_quantity"
    description: "a bare figure given as the answer"
    messages: "4 | three of us | about a dozen | just the two | 7 or 8 bags"
  inform_town:
    aliases: "location | say_where"
    description: "tells us the place where they live"
    messages: "Huddersfield | we're just outside swansea | north end of Leith | in derby | a little village called Much Wenlock"
  skip:
    aliases: "pass | next_question"
    description: "leave this question unanswered and carry on"
    messages: "I'd rather not say | next one please | leave that blank | can I skip this | that's private so let's move along"
  back:
    aliases: "previous | return_to_last_question"
    description: "wants to return to an earlier question"
    messages: "show me the one before | go back | previous page | can I see question two again | rewind a step I clicked too fast"
  how_many_left:
    aliases: "progress | remaining_questions"
    description: "asking how much of the survey is still to come"
    messages: "are we nearly done | is this the last one | how much more of this is there | how many questions left | am I halfway yet"
  stop:
    aliases: "quit | abandon_survey"
    description: "End the questionnaire without finishing it."
    messages: "I've had enough of this | no more questions | count me out I'm not finishing | stop | please end it here"

mattress_sales_chat:
  hi:
    aliases: "greeting | say_hello"
    description: "an opening greeting from a shopper"
    messages: "hey | good evening | hi there | howdy folks | helloooo"
  bye:
    aliases: "goodbye | end_chat"
    description: "the shopper takes their leave"
    messages: "see you | right I'm off | have a good night | ok bye now | catch you another day"
  thx:
    aliases: "thank | express_gratitude"
    description: "thanking the assistant"
    messages: "cheers for that | much appreciated | thanks a bunch | ta | that's kind of you thank you"
  size:
    aliases: "inform_size | bed_dimensions_answer"
    description: "states which size of bed they have or want"
    messages: "queen | a small double | 150 by 200 | king size | twin xl I think"
  budget:
    aliases: "inform_amount | spend_limit"
    description: "the user says how much they can spend"
    messages: "under 600 | about eight hundred dollars | a grand tops | my budget is 450 | somewhere between 300 and 500 quid"
  price:
    aliases: "how_much | ask_cost"
    description: "asking what a mattress costs"
    messages: "what does the hybrid go for | how much is the latex one | what would the firm model set me back | price of the cot mattress | is the pocket sprung one dearer"
  hold_on:
    aliases: "wait | one_moment"
    description: "asks for a short pause before answering"
    messages: "one sec fetching the tape measure | brb | bear with me the baby's crying | hold on | give me two minutes to ask my wife"
  im_back:
    aliases: "resume | ready_to_continue"
    description: "the shopper has returned after a pause"
    messages: "ok here again | right where were we | back now | all measured so we can carry on | still with you let's keep going"
  human:
    aliases: "human_handoff | talk_to_salesperson"
    description: "wants a real member of staff to take over"
    messages: "put me through to someone in the showroom | live agent | I'd prefer to deal with a person | get me a human | can one of your staff join this chat"
  accept:
    aliases: "affirm | go_ahead"
    description: "says yes to what was suggested"
    messages: "sure | sounds good to me | go on then | yes please do | ok let's do that"
  decline:
    aliases: "deny | no_thanks"
    description: "turns down what was suggested"
    messages: "no thanks | I'll pass | nah | not for me | don't bother with that"

council_complaints_line:
  new_complaint:
    aliases: "complain | report_grievance"
    description: "raise a fresh grievance about a council service"
    messages: "your crew smashed my gate and drove off | the woman at the housing desk shouted at my mother | I wish to make a complaint | our street hasn't been swept since june and I want it on record | contractors left rubble all over my lawn"
  complaint_status:
    aliases: "any_news | chase_case"
    description: "asking what has happened to a grievance already lodged"
    messages: "I wrote in three weeks ago and heard nothing | any update on my case | has anyone looked at what I sent about the gate | where has my complaint got to | is the investigation finished"
  ref_no:
    aliases: "inform_reference | case_id"
    description: "supplies a case reference"
    messages: "CX-40917 | it's 2281 dash B | the letter says HC77310 | ref 550192 | k as in kilo 4 4 9 0"
  insult:
    aliases: "abuse | name_calling"
    description: "the user is rude to the assistant"
    messages: "you useless lump | shut up idiot | what a brainless heap of junk you are | get stuffed | thick as two planks aren't you"
  sorry:
    aliases: "apologise | user_apology"
    description: "the user apologises for their behaviour"
    messages: "I shouldn't have snapped | forgive my language | that was rude of me | sorry for shouting | didn't mean to take it out on you"
  operator:
    aliases: "human_handoff | live_agent"
    description: "Transfer the conversation to a member of staff."
    messages: "let me speak to an actual officer | real person now | operator please | connect me to somebody with a pulse | I'm done with the machine who can I talk to"
  misunderstood:
    aliases: "not_what_i_meant | bot_got_it_wrong"
    description: "says the assistant has got the wrong end of the stick"
    messages: "that isn't what I asked | you're answering a different question | who said anything about parking | you've misunderstood me | no no you've missed my point entirely"
  say_again:
    aliases: "repeat | pardon"
    description: "wants the last message repeated"
    messages: "pardon | I didn't catch that | one more time please the line crackled | say that again | what was that last bit"
  confirm:
    aliases: "affirm | thats_right"
    description: "agrees that the summary read back is accurate"
    messages: "yes that's what happened | spot on | exactly so | you've got it all down properly | I confirm"
  farewell:
    aliases: "goodbye | hang_up"
    description: "closing the conversation"
    messages: "good day to you | that's all goodbye | cheerio | I'll be going now | bye then"

evening_mood_diary:
  mood_great:
    aliases: "happy | feeling_good"
    description: "the user is in good spirits"
    messages: "on top of the world | honestly fantastic | haven't stopped smiling since lunch | pretty great | best I've felt in ages"
  mood_unhappy:
    aliases: "sad | feeling_down"
    description: "the user is feeling low"
    messages: "rotten | been crying most of the evening | not good at all | really unhappy tonight | down in the dumps"
  meh:
    aliases: "mood_neutral | so_so"
    description: "neither good nor bad"
    messages: "alright I suppose | same as usual | middling | meh | just an ordinary day no ups no downs"
  tired:
    aliases: "mood_exhausted | low_energy"
    description: "reports being worn out"
    messages: "can barely keep my eyes open | shattered | running on fumes | so so tired | I could sleep for a week"
  score:
    aliases: "inform_rating | out_of_ten"
    description: "gives a number on the scale"
    messages: "6 | a solid eight | 3/10 | I'd score it a five | seven and a half"
  history:
    aliases: "past_entries | view_diary"
    description: "look at what was logged before"
    messages: "how was I doing last week | show me march | what did I write on sunday | open my history | graph of the past month"
  delete_entry:
    aliases: "erase | remove_log"
    description: "remove something logged before"
    messages: "get rid of what I wrote on sunday | wipe yesterday | I don't want that rant saved any more | delete the last entry | bin everything from the 4th"
  not_now:
    aliases: "later | postpone_checkin"
    description: "puts off the check-in until another time"
    messages: "ask me tomorrow | bad moment I've got guests | maybe later | not right now | can we do this after I've put the kids down"
  goodnight:
    aliases: "goodbye | sign_off"
    description: "signing off for the day"
    messages: "night night | off to bed see you | until tomorrow | goodnight diary | turning in now bye"
  help:
    aliases: "instructions | how_to_use"
    description: "asks how to use the diary"
    messages: "what am I supposed to type here | first time on this how does it work | list the commands | help | show me my options"

fractions_tutor:
  answer:
    aliases: "inform | give_result"
    description: "the pupil gives a result for the exercise"
    messages: "3/4 | two fifths | I got 1 and a half | the answer is 7/8 | is it five sixths"
  change_answer:
    aliases: "correct | amend_result"
    description: "replaces the result they just gave with another"
    messages: "oops I meant 2/3 | no wait make that five eighths | typo it should be 9 not 6 | change my answer to a quarter | scratch that it's 4/5"
  hint:
    aliases: "clue | nudge_me"
    description: "wants a small push without being told the result"
    messages: "just tell me the first step | give me a clue | point me the right way but don't spoil it | hint pls | what should I look at to get started"
  reveal:
    aliases: "give_up | show_solution"
    description: "gives up and wants to be told the result"
    messages: "just tell me what it is | I give up | you solve it | show the whole solution | ok you win what does it come to"
  explain:
    aliases: "why | ask_reasoning"
    description: "asking for the reason behind a step"
    messages: "why do you flip the second one | where did the 12 come from | how come the bottoms have to match | explain that step | what's the reason we don't add the denominators"
  got_it:
    aliases: "understood | acknowledge"
    description: "the pupil now understands"
    messages: "ohhh I see | that makes sense now | it just clicked | ok got it | right I follow you"
  too_hard:
    aliases: "easier | lower_difficulty"
    description: "Make the exercises simpler."
    messages: "these are way over my head | can I have simpler ones | we haven't done this level at school yet | this is too hard | smaller numbers please"
  too_easy:
    aliases: "harder | raise_difficulty"
    description: "Make the exercises more demanding."
    messages: "this is baby stuff | give me a real challenge | I could do these in my sleep | way too easy | bump me up a level"
  restart:
    aliases: "start_over | reset_lesson"
    description: "begin the whole lesson afresh"
    messages: "from the top | wipe my points and begin again | can we do the whole thing from scratch | restart | take me to the very beginning"
  praise:
    aliases: "compliment | good_bot"
    description: "says something nice about the tutoring"
    messages: "you're better than my maths teacher | you're a genius | best tutor ever | wow you make it so clear | you rock"

fun_run_signup_form:
  register:
    aliases: "sign_up | enter_race"
    description: "wants to take part in the run"
    messages: "put me down for the 5k | I'd like a place in the charity race | how about adding me to the start list | register me | me and my daughter want to run"
  name:
    aliases: "inform_name | who_i_am"
    description: "the user says what they are called"
    messages: "Priya Raman | it's tom | Okafor, Chidi Okafor | my name is Hannah Voss | everyone calls me Dez"
  dob:
    aliases: "inform_date | birthday"
    description: "gives a date of birth"
    messages: "14 march 1988 | 02/11/2001 | born on the ninth of june 75 | 1994-07-30 | christmas eve 1969"
  email:
    aliases: "inform_email | contact_address"
    description: "provides an email address"
    messages: "priya.r@example.com | tom underscore k at example dot org | use dez77@example.net | my email is hvoss@example.com | it's runnerchidi@example.org"
  tshirt:
    aliases: "inform_size | top_size"
    description: "a clothing size given as an answer"
    messages: "medium | XL | ladies 12 | small please | large or the next one up if they come tight"
  fix_detail:
    aliases: "correct | thats_a_typo"
    description: "puts right something entered earlier"
    messages: "it's Hannah with an h at the end | I said 1988 not 1998 | actually make that a large | fix my surname it has two s | the address should end in org instead"
  recap:
    aliases: "review_answers | read_back"
    description: "see what has been filled in so far"
    messages: "what have you got down for me | read it all out before sending | let me check what I entered | quick recap please | which size did I put"
  why_needed:
    aliases: "explain | why_ask"
    description: "asking why the form wants this piece of information"
    messages: "what do you want my birthday for | how is that relevant to a run | what will you do with my address | why is that needed | is there a reason you have to know this"
  submit:
    aliases: "affirm | all_good_send"
    description: "approves the finished form"
    messages: "all correct send it | yes that's everything go ahead | looks fine to me | submit | happy with that put it through"
  never_mind:
    aliases: "stop | cancel_form"
    description: "drops the sign-up part way through"
    messages: "forget it | I don't want to enter after all | scrap the whole thing | oh never mind | cancel this I'm not bothering"

router_troubleshooter:
  no_internet:
    aliases: "outage | report_connection_problem"
    description: "reports that the connection is down"
    messages: "nothing will load on any device | the box is blinking red | wifi dropped an hour ago | I have no internet | we've been offline since the storm"
  done:
    aliases: "step_completed | did_it"
    description: "has carried out the instruction and awaits the next"
    messages: "ok it's unplugged | pressed it now what | cable's in | done | I've switched it off as you said"
  already_tried:
    aliases: "did_that_before | old_advice"
    description: "says they attempted that step before getting in touch"
    messages: "that was the first thing I did | been there twice this morning | I rebooted before I even messaged you | already tried it | your colleague had me do that yesterday"
  worked:
    aliases: "solved | problem_fixed"
    description: "the fix succeeded"
    messages: "we're online again | all green and pages are loading | that did the trick | it worked | yesss sorted"
  didnt_work:
    aliases: "still_broken | fix_failed"
    description: "the fix made no difference"
    messages: "same as before | nope still red | no change at all | that didn't work | no luck I'm afraid"
  cant_find:
    aliases: "where_is_it | locate_part"
    description: "cannot see the button or socket mentioned"
    messages: "which one is the wan port | I don't see any pinhole | is it on the back or the side | can't find the button | where's this sticker meant to be"
  wait:
    aliases: "hang_on | need_a_minute"
    description: "Pause while the user does something."
    messages: "just a tick it's behind the sofa | going upstairs to look | hang on | wait it's still booting | let me grab my glasses"
  slower:
    aliases: "too_fast | one_step_at_a_time"
    description: "wants the instructions at a gentler pace"
    messages: "whoa one thing at a time | I can't keep up | you're rushing me | slower please | too many steps at once for me"
  agent:
    aliases: "human_handoff | real_technician"
    description: "asking for a human technician on the chat"
    messages: "pass me to tech support staff | I need a person for this | is there an engineer I can speak with | agent | enough automated replies get me somebody"
  thanks:
    aliases: "thank | gratitude"
    description: "an expression of thanks"
    messages: "much obliged | appreciate your patience | thanks so much | I owe you one | ty"

pub_quiz_host:
  start_game:
    aliases: "play | begin_quiz"
    description: "kick off a quiz"
    messages: "let's play | hit me with some trivia | we're all here fire away | start the game | fancy a round on geography"
  pick_option:
    aliases: "inform_choice | abcd"
    description: "chooses one of the listed answers"
    messages: "B | the second one | I'll go with c | option d | last one final answer"
  pass:
    aliases: "skip | next"
    description: "move to another question without answering"
    messages: "next | give us a different one | skip it | pass | not touching that one move on"
  repeat:
    aliases: "again | reread_question"
    description: "hear the same question once more"
    messages: "what were the choices | missed that someone was talking | read it out once more | repeat please | come again"
  my_score:
    aliases: "points | how_am_i_doing"
    description: "the player asks for their own tally"
    messages: "how many have I got right | what am I on | points so far for me | what's my score | have I reached twenty yet"
  pause:
    aliases: "wait | take_break"
    description: "halt for now, meaning to carry on shortly"
    messages: "time out Dave's at the bar | freeze it for five minutes | hold the next one till we're all sat down | pause | quick loo break"
  exit:
    aliases: "stop | quit_game"
    description: "finish playing altogether"
    messages: "we're done for tonight | shut it down | I don't want to play any more | exit | that's enough end the quiz"
  reset:
    aliases: "restart | from_scratch"
    description: "clear everything and begin from the first question"
    messages: "everyone to zero and go again | that was only a practice so start over | wipe the board | reset it all | back to question one with a clean slate"
  cheer:
    aliases: "celebrate | mood_great"
    description: "the player whoops after doing well"
    messages: "woohoo | get in | nailed it | ha three in a row | we are the champions baby"
  trash_talk:
    aliases: "insult | heckle_host"
    description: "hurling abuse at the quizmaster"
    messages: "you suck | worst host in history | my goldfish is smarter than you | boo get off you clown | stupid piece of trash"

parcel_redelivery_voice_line:
  "yes":
    aliases: "affirm | positive_reply"
    description: "a plain yes"
    messages: "yeah | that's the one | aye | yes it is | absolutely"
  "no":
    aliases: "deny | negative_reply"
    description: "a plain no"
    messages: "nuh uh | it isn't | negative | no no | definitely not"
  either:
    aliases: "no_preference | dont_mind"
    description: "any of the choices will do"
    messages: "whichever | all the same to me | you pick | either is fine | I'm not fussy"
  neither:
    aliases: "none_of_these | reject_options"
    description: "none of the choices offered will do"
    messages: "both are bad for me | none of those | I can't do any of them | neither one | all three are out what else have you got"
  day:
    aliases: "inform_date | give_day"
    description: "names a date"
    messages: "friday | the 23rd | tomorrow | next tuesday if poss | april the second"
  time:
    aliases: "inform_time | give_hour"
    description: "names an hour or a part of the day"
    messages: "after 4 | half past ten | around noon | between two and five | 9am"
  address:
    aliases: "inform_place | street_and_number"
    description: "the caller says where they live"
    messages: "18 Alder Close | flat 3b on mill road | the address is 240 Birch Avenue | Rose Cottage, Church Lane | number nine harbour view"
  redeliver:
    aliases: "missed_parcel | try_again_delivery"
    description: "have a missed parcel brought again"
    messages: "I was out when the driver came | got one of your cards through the door | can you bring my package round another day | please redeliver it | nobody was home so it needs to come out again"
  main_menu:
    aliases: "restart | home"
    description: "Return to the opening list of choices."
    messages: "take me to the beginning | start again | I want the first set of options | main menu | all the way back to the top"
  are_you_there:
    aliases: "check_connection | still_on"
    description: "checking that the line is still live after a silence"
    messages: "can you hear me | it's gone quiet | have I been cut off | are you still there | is this thing frozen"
  representative:
    aliases: "human_handoff | speak_to_staff"
    description: "the caller wants a person"
    messages: "somebody at the depot please | customer service | I want to talk to a human being | representative | transfer me to an adviser"

senior_morning_checkin:
  say_hello:
    aliases: "greet | salutation"
    description: "greets the assistant"
    messages: "Good morning, dear. | well hello | top of the morning | how do | it's only me, morning"
  say_goodbye:
    aliases: "bye | parting"
    description: "bids the assistant farewell"
    messages: "ta ra love | speak tomorrow | toodle oo | Goodbye for now. | I'll let you go take care"
  doing_fine:
    aliases: "mood_great | all_well"
    description: "the resident says they are well"
    messages: "fit as a fiddle | never better | full of beans today | I'm doing fine | in very good spirits"
  feeling_blue:
    aliases: "mood_unhappy | low_spirits"
    description: "the resident is sad"
    messages: "a bit weepy to be honest | my heart's heavy today | nothing seems to cheer me | feeling rather blue | I've been miserable since I woke"
  unwell:
    aliases: "poorly | report_symptom"
    description: "mentions a physical ailment"
    messages: "my hip is playing up | I came over dizzy on the stairs | up all night coughing | I'm a little unwell | got a temperature I think"
  speak_up:
    aliases: "louder | cant_hear"
    description: "wants the voice to be louder"
    messages: "you're ever so faint | louder dear | I haven't my hearing aid in you'll have to shout | do speak up | stop whispering"
  what_does_that_mean:
    aliases: "explain | define_word"
    description: "asking about an unfamiliar word the assistant used"
    messages: "what's a wellbeing index when it's at home | I don't know the word hydrated | put that in plain english | what do you mean by mobility | telecare, what is that"
  cant_remember:
    aliases: "unsure | forgot"
    description: "is unable to recall the answer"
    messages: "it's gone clean out of my head | I may have done or that may have been yesterday | my memory's a blank | I can't remember | now did I or didn't I"
  get_warden:
    aliases: "human_handoff | want_carer"
    description: "Put the resident through to a member of the care staff."
    messages: "I'd sooner talk to Margaret in the office | is one of the carers free for a word | fetch the warden | put a proper person on | let me have the nurse instead"
  thank_you:
    aliases: "thanks | appreciation"
    description: "the resident is grateful"
    messages: "bless you for asking | how very kind | I'm most grateful | thank you pet | it's good of you to check on me"

invoicing_app_onboarding:
  tour:
    aliases: "walkthrough | start_tutorial"
    description: "wants to be shown around the app"
    messages: "I'm new show me around | walk me through the basics | give me the tour | run the intro | can I get a guided look at everything"
  skip_tour:
    aliases: "no_tutorial | dismiss_intro"
    description: "bypass the introduction altogether"
    messages: "I've used this before just let me in | no need for hand holding | straight to the dashboard please | skip the tour | I'll work it out myself close these tips"
  next:
    aliases: "continue | go_on"
    description: "advance one step"
    messages: "carry on | and then | ok what comes after this | next | keep going"
  prev:
    aliases: "go_back | step_before"
    description: "return one step"
    messages: "back one | what was on the last screen | I need the slide before this | go to the earlier step | back up a bit"
  undo:
    aliases: "revert | take_it_back"
    description: "reverse the action just taken"
    messages: "oops put it how it was | I didn't mean to delete that bring it back | ctrl z | undo that | reverse what you just did"
  more_detail:
    aliases: "elaborate | tell_me_more"
    description: "the user wants a fuller explanation"
    messages: "expand on that | can you go deeper | I'd like the long version | more detail please | that's a bit thin what else is there to it"
  tldr:
    aliases: "shorter | summarise"
    description: "the user wants a briefer explanation"
    messages: "in one sentence please | that's a wall of words | just the gist | tldr | cut to the chase"
  company:
    aliases: "inform_business_name | org"
    description: "gives the name of their business"
    messages: "Bright Spark Electrical | we trade as Fern and Fig | Kowalski Joinery Ltd | the company is Northgate Design | it's called Tidy Paws"
  help_me:
    aliases: "stuck | need_assistance"
    description: "a general plea for assistance with no particular topic"
    messages: "I'm lost | what do I do here | could use a hand | help!! | totally stuck and don't know where to begin"
  kudos:
    aliases: "praise | nice_job"
    description: "compliments the assistant's work"
    messages: "nicely done | that was slick | you're really good at this | impressive stuff | smoothest setup I've ever had"
  my_bad:
    aliases: "apologise | oops_sorry"
    description: "owns up to a slip of their own"
    messages: "sorry I misread | whoops that one's on me | apologies wrong window | my bad | excuse the typos"

blood_donor_prescreen:
  can_i_donate:
    aliases: "eligibility | check_eligible"
    description: "asking whether they are allowed to give blood"
    messages: "I got a tattoo in may is that a problem | do you take people on antibiotics | am I too old at 68 | can I donate with asthma | does low iron rule me out"
  consent:
    aliases: "agree_terms | opt_in"
    description: "gives permission for their answers to be stored"
    messages: "you may keep my details | I agree to the terms | fine by me to share it with the nurse | I consent | you have my permission"
  refuse_consent:
    aliases: "opt_out | reject_terms"
    description: "withholds permission for their answers to be stored"
    messages: "don't save any of this | I do not agree to those terms | you can't keep my details | I refuse | not signing that"
  age:
    aliases: "inform_age | how_old"
    description: "the donor says how old they are"
    messages: "34 years old | just turned nineteen | I'll be 50 in june | age 27 | I'm in my early sixties"
  weight:
    aliases: "inform_weight | body_mass"
    description: "the donor says how heavy they are"
    messages: "72 kg | eleven stone four | about 160 pounds | my weight is 58 kilos | 185 lbs last I checked"
  maybe:
    aliases: "unsure | not_certain"
    description: "an uncertain reply, neither yes nor no"
    messages: "possibly | could be I'm not certain | hard to say | maybe as a child | I might have but wouldn't swear to it"
  rather_not_say:
    aliases: "skip | withhold_answer"
    description: "declines one question as too personal"
    messages: "that's none of your business | no comment | too personal ask me the next thing | I'd rather not say | I'll keep that one to myself"
  n_a:
    aliases: "not_applicable | irrelevant_to_me"
    description: "the question does not apply to this person"
    messages: "I'm a man so the pregnancy one isn't for me | doesn't apply | n/a | that's for returning donors and it's my first go | not relevant in my case"
  amend:
    aliases: "correct | revise_answer"
    description: "Replace an earlier answer with the right one."
    messages: "I told you 72 but it's 77 | earlier I put no and it should be yes | hang on it was april not may | please amend my age to 43 | I gave you the wrong figure before"
  finish_later:
    aliases: "save_progress | pause_form"
    description: "keep the answers so far and come back another time"
    messages: "can I do the rest tonight | save my place | got to dash but I'll pick this up tomorrow | I'll finish later | keep what I've put so far and I'll return after work"

florist_gift_concierge:
  opener:
    aliases: "greet | hello_there"
    description: "starts the chat with a greeting"
    messages: "heya | yo | Good day! | hi hi | greetings flower people"
  suggest:
    aliases: "ideas | recommend_bouquet"
    description: "asks for a recommendation"
    messages: "what's good for a new baby | no clue what to send for an anniversary | which flowers say congratulations | suggest something cheerful | what would you choose for a funeral"
  colour:
    aliases: "inform_color | shade"
    description: "a colour given as the answer"
    messages: "yellow | pinks and whites | deep red | lilac is her favourite colour | pastels"
  recipient:
    aliases: "inform_person | who_for"
    description: "says who the gift is for"
    messages: "my mum | for a colleague | they're for my girlfriend | grandad | the lady next door"
  like_it:
    aliases: "approve | positive_reaction"
    description: "the customer is pleased with the item shown"
    messages: "ooh gorgeous | that's perfect | she'd adore those | I like it | now that is pretty"
  dislike_it:
    aliases: "disapprove | negative_reaction"
    description: "the customer is put off by the item shown"
    messages: "ugh hideous | bit gaudy | not her style at all | I dislike that one | those look cheap and sad"
  show_more:
    aliases: "other_options | next_page"
    description: "see further choices"
    messages: "what else is there | any others | keep them coming | show me more | got a few further ones I could look at"
  earlier_one:
    aliases: "go_back | previous_item"
    description: "return to something shown before"
    messages: "bring up the first bunch again | back to the tulips | what was the bouquet before this | the earlier one please | scroll back to those sunflowers"
  still_deciding:
    aliases: "unsure | thinking"
    description: "has not made up their mind"
    messages: "hmmm | I'm torn | let me think | still deciding | can't choose between the two"
  thats_all:
    aliases: "nothing_else | wrap_up"
    description: "the user needs nothing further"
    messages: "nothing else today | I'm all set | that'll do me | no more questions from me | we're finished here"
