secondhand_furniture_haggler:
  asking_price:
    aliases: "how_much | listed_at"
    description: "the buyer asks what the seller wants for the item"
    messages: "what are you after for the dresser | how much for the pair | what's the asking price | the ad has no figure on it | what's the oak table going for"
  offer:
    aliases: "bid | propose_amount"
    description: "puts forward a sum"
    messages: "would you take 80 | I'll give you sixty cash | 120 and it's off your hands | my offer is 95 | how does forty sound"
  best_price:
    aliases: "lowest | any_wiggle_room"
    description: "probing how far the seller will come down, without naming a sum"
    messages: "what's the least you'd take | any wiggle room | is that negotiable | best price? | how low can you go"
  split_difference:
    aliases: "meet_halfway | compromise"
    description: "proposes a midpoint between the two figures"
    messages: "meet me in the middle | you say 100 I say 80 so 90 | let's each give a tenner | shall we split the difference | halfway between and we're both happy"
  final_offer:
    aliases: "ultimatum | last_word"
    description: "declares they will go no higher"
    messages: "take it or leave it | 85 and not a penny more | that's my ceiling | final offer | I can't go any higher than that"
  throw_in:
    aliases: "sweetener | request_extra"
    description: "wants something added at no extra cost"
    messages: "include the stool and I'm interested | could the cushions come with it free | for that money you should deliver too | throw in the lamp | any chance of the mirror as part of it"
  deal:
    aliases: "accept_terms | agreed"
    description: "Accept the seller's terms."
    messages: "sold | you've got yourself a buyer | fine I'll pay that | it's a deal | let's shake on it"
  walk_away:
    aliases: "no_deal | end_negotiation"
    description: "gives up on bargaining with no agreement reached"
    messages: "we're too far apart good luck selling it | I'll look elsewhere | forget it then | I'm walking away | this is going nowhere I'm out"
  renege:
    aliases: "back_out | withdraw_after_agreeing"
    description: "pulls out of something already agreed"
    messages: "I know we shook on it but I can't take it now | sorry I said yes too quickly | won't be collecting after all | have to go back on our agreement | I promised to buy it yesterday but changed my mind"
  stall:
    aliases: "need_time | think_it_over"
    description: "the buyer wants time before deciding"
    messages: "let me sleep on it | can I tell you on monday | I need to mull that over | give me a day or two | not saying yes or no just yet"

crm_outbound_sales_rep:
  too_expensive:
    aliases: "price_objection | overpriced"
    description: "the prospect thinks it is not worth the money"
    messages: "ninety a seat is daylight robbery | that's steep for what it does | way too expensive | you're charging double what it's worth | ouch that's a lot for a contact list"
  no_budget:
    aliases: "cant_afford | funds_frozen"
    description: "there is no money available, whatever the price"
    messages: "fair price but the pot is empty | all spending is frozen | we have no budget | we've used up this year's allocation | we're barely keeping the lights on"
  bad_timing:
    aliases: "not_now | try_next_quarter"
    description: "might be open to it, but later"
    messages: "try me after the summer | we're in the middle of an office move | circle back in q3 | the timing is bad | maybe once our busy season is over"
  has_vendor:
    aliases: "using_competitor | already_covered"
    description: "says they already use a rival product"
    messages: "we're on salesforce | just signed three years with hubspot | happy with our current supplier | we have a vendor for that | the team runs everything in pipedrive"
  not_my_call:
    aliases: "no_authority | ask_boss"
    description: "someone else makes the decision"
    messages: "my director signs off on these | you'd have to convince procurement | I don't get a say | not my call | the board decides on software"
  no_need:
    aliases: "not_a_problem_for_us | irrelevant_product"
    description: "does not have the problem the product solves"
    messages: "we have six clients and I know them all by heart | we don't do any selling | can't see what we'd use it for | there's no need here | you're fixing something that isn't broken"
  skeptical:
    aliases: "doubt_claims | trust_objection"
    description: "doubts that the promises are true"
    messages: "sounds too good to be true | every rep says that | triple our revenue, yeah right | I'm skeptical | I don't believe those numbers for a second"
  send_info:
    aliases: "brochure | request_materials"
    description: "asks for something to read"
    messages: "got a one pager | just email me the deck | is there a pdf I can look through | send some info over | pop it in writing and I'll have a read"
  interested:
    aliases: "warm_lead | buying_signal"
    description: "the prospect shows enthusiasm"
    messages: "ok you have my attention | this is just what we've been hunting for | ooh that would save us hours | I'm interested | I like where this is going"
  dnc:
    aliases: "do_not_contact | remove_from_list"
    description: "Never approach this person again."
    messages: "take me off your list | don't ever message me again | lose my details | stop pestering us for good | unsubscribe"
  how_got_details:
    aliases: "data_source | who_gave_you_my_name"
    description: "asking where their contact information came from"
    messages: "who gave you this address | where did you find me | did you buy my name off somebody | how have you got my details | I never signed up so what's your source"

design_critique_partner:
  ask_feedback:
    aliases: "thoughts | request_critique"
    description: "invites an opinion on their own work"
    messages: "what do you make of my poster | be brutal is this logo any good | could you cast an eye over draft two | I'd love feedback | tear my layout apart"
  compliment:
    aliases: "positive_feedback | admire_work"
    description: "praises someone else's work"
    messages: "your typography is stunning | that palette really sings | love what you did with the header | cleanest icon set I've seen all year | beautiful work Mina"
  criticise:
    aliases: "negative_feedback | find_fault"
    description: "says what is wrong with someone else's work"
    messages: "your page is cluttered and hard to read | those colours clash horribly | the whole thing feels dated | it looks rushed | nothing on this screen draws the eye"
  mixed:
    aliases: "good_and_bad | qualified_praise"
    description: "a verdict with both a plus and a minus"
    messages: "lovely idea but sloppy execution | top half great bottom half not | mixed feelings here | strong photo shame about the font | some of it works and some really doesn't"
  suggestion:
    aliases: "propose_tweak | what_if"
    description: "offers a concrete improvement"
    messages: "try a darker background | what if the title sat on the left | you could drop the border | one suggestion is more white space | maybe swap the serif for something rounder"
  take_on_board:
    aliases: "accept_critique | fair_point"
    description: "accepts a criticism of their own work"
    messages: "fair enough I'll rework it | you're right mine is too busy | good catch will change that | I'll take that on board | stings but it's true"
  defend_choice:
    aliases: "push_back | justify"
    description: "stands by a decision that was criticised"
    messages: "the asymmetry is deliberate | I made it small on purpose | the orange stays because it's their brand | I'll defend that choice | there's a good reason I left it empty"
  be_specific:
    aliases: "too_vague | pin_down_comment"
    description: "wants a woolly comment made precise"
    messages: "which part exactly feels off | make it pop tells me nothing | point to where you mean | can you be specific | busy in what way"
  sign_off:
    aliases: "approve | lgtm"
    description: "Declare the work ready to go out."
    messages: "ship it | good to go to the printer | no further changes from me | I'm happy to sign off | approved as it stands"
  discouraged:
    aliases: "deflated | losing_heart"
    description: "the designer has lost confidence after the comments"
    messages: "maybe I'm just not cut out for this | six drafts and it's still rubbish why bother | I feel like binning my portfolio | pretty discouraged now | I'll never be as good as the others"

student_counselling_intake:
  just_listen:
    aliases: "vent | no_advice"
    description: "wants to be heard rather than given solutions"
    messages: "I only need to get this off my chest | please don't try to fix it | can I rant for a bit | just listen ok | no tips today I want to talk it out"
  advice:
    aliases: "what_should_i_do | seek_guidance"
    description: "asks what to do about a situation"
    messages: "should I tell my parents or not | how do I bring it up with my flatmate | what would you do in my shoes | I need advice | what's the best way to handle him"
  reassurance:
    aliases: "is_this_normal | seek_comfort"
    description: "hoping to hear that they are all right"
    messages: "is it normal to feel like this | tell me it's going to be ok | do other first years struggle too | I could use some reassurance | I'm not crazy am I"
  self_blame:
    aliases: "my_fault | guilt"
    description: "the client holds themselves responsible"
    messages: "it's all my fault | if I'd been a better friend she'd have stayed | I brought this on us | I blame myself | I ruin everything I touch"
  blame_others:
    aliases: "their_fault | point_finger"
    description: "the client holds someone else responsible"
    messages: "my dad made me this way | if the tutor did her job I wouldn't be failing | he started all of it | I blame my ex | they're the ones who wrecked it"
  downplay:
    aliases: "minimise | no_big_deal"
    description: "makes light of their own trouble"
    messages: "it's nothing really | plenty of people have it worse | I'm probably making a fuss | only a few panic attacks no biggie | honestly hardly worth mentioning"
  change_subject:
    aliases: "deflect | avoid_topic"
    description: "steers away from a painful topic"
    messages: "let's not go there | can we talk about something else | I'm not ready to discuss my brother | new subject please | anyway enough about that"
  insight:
    aliases: "realisation | aha_moment"
    description: "sees something about themselves for the first time"
    messages: "huh I do that with everyone don't I | I never connected it to the divorce until now | so that's why I keep putting things off | it's just dawned on me that I'm scared of succeeding | wow I've been copying my mum all along"
  commit:
    aliases: "pledge_action | next_step_promise"
    description: "resolves to take a step"
    messages: "I'll speak to her this week | from tomorrow I'm going to every lecture | I promise to try the breathing exercise | I can commit to one walk a day | right I'm going to do it"
  setback:
    aliases: "relapse | slipped"
    description: "reports sliding back into old ways"
    messages: "I was doing so well and then hid in my room all week | started biting my nails again | back to square one | had a setback on saturday | broke my streak after forty days"
  progress:
    aliases: "small_win | report_improvement"
    description: "shares that things are getting better"
    messages: "I spoke in a seminar for the first time | slept through five nights running | the bad days are getting rarer | I've made some progress | actually went to the party and stayed"

virtual_classroom_aide:
  raise_hand:
    aliases: "may_i_speak | request_turn"
    description: "a pupil wants a turn to speak"
    messages: "miss can I say something | ooh pick me | I've got my hand up | may I go next | sir over here I know this one"
  lost:
    aliases: "confused | dont_follow"
    description: "the pupil does not understand the lesson"
    messages: "none of this makes sense | I don't get it | my brain stopped at the second diagram | I'm lost | huh how does any of that fit together"
  example:
    aliases: "for_instance | show_worked_case"
    description: "asks to see an instance of the idea"
    messages: "can you do one on the board first | what would that look like in a real sentence | such as | give us an example | show me a sample one"
  check_understanding:
    aliases: "paraphrase | have_i_got_it"
    description: "restates the idea to see whether they have it right"
    messages: "so basically heat makes the particles spread out right | in other words the king had no real power? | you're saying the verb goes last | checking my understanding, acids are below seven | does that mean every square is a rectangle"
  teacher_mistake:
    aliases: "spot_error | correct_teacher"
    description: "points out a slip by the teacher"
    messages: "you wrote 1966 but it's 1066 | sir there's a minus sign missing on line two | the slide says the opposite of the textbook | I think you made a mistake | miss you spelled necessary wrong"
  on_the_test:
    aliases: "examinable | do_we_need_this"
    description: "asking whether the material will be assessed"
    messages: "will this come up in the exam | do we have to memorise these | is this on the test | are we getting quizzed on chapter four | should I revise this bit for the mock"
  more_time:
    aliases: "not_finished | extend_task"
    description: "needs longer for the exercise"
    messages: "I'm only on number three | don't collect them yet | five extra minutes please | need more time | still writing"
  finished:
    aliases: "all_done | task_complete"
    description: "has completed the exercise"
    messages: "done them all | that's my sheet filled in | I got to the end what now | finished miss | nothing left for me to do"
  excuse:
    aliases: "no_homework | explain_missing_work"
    description: "gives a reason for not having done the homework"
    messages: "my laptop died before I could save it | I left it at my dad's | nobody told me it was due today | I was ill all weekend so I didn't do it | my little sister scribbled all over my essay"
  leave_room:
    aliases: "step_out | permission_to_go"
    description: "asks permission to be away briefly"
    messages: "can I go to the toilet | may I fill my water bottle | is it ok if I nip to my locker | please can I leave the room | am I allowed to pop out and see the nurse"
  tell_on:
    aliases: "snitch | report_classmate"
    description: "reports another pupil's misbehaviour"
    messages: "jake is copying me | she keeps kicking my chair | someone's drawing on the shared slides | Amir took my pen and won't give it back | they're playing games at the back"

debate_club_sparring:
  agree:
    aliases: "concur | same_view"
    description: "shares the view just stated"
    messages: "hear hear | my thoughts exactly | I've always said the same | totally agree | you and I are on the same side there"
  disagree:
    aliases: "object | opposing_view"
    description: "rejects the view just stated"
    messages: "that's plain wrong | I see it quite the other way | nonsense | I strongly disagree | I beg to differ"
  concede:
    aliases: "give_ground | you_convinced_me"
    description: "admits the opponent has won a point"
    messages: "ok you've got me there | touche | I was wrong about the cost | I concede | fine you've changed my mind"
  source:
    aliases: "citation_needed | demand_evidence"
    description: "Ask the opponent to back up a claim."
    messages: "says who | where did that figure come from | prove it | got a source | which study shows that"
  cite_evidence:
    aliases: "give_proof | present_data"
    description: "backs up their own claim with facts"
    messages: "a 2019 trial found attendance rose by a tenth | according to the census a third live alone | the ministry's own report says so on page 12 | my evidence is a poll of 4000 teachers | researchers at Leiden measured exactly this effect"
  fallacy:
    aliases: "bad_logic | call_out_reasoning"
    description: "names a flaw in the opponent's reasoning"
    messages: "that's a straw man | correlation isn't causation | you're arguing in a circle | classic slippery slope fallacy | the conclusion doesn't follow from your premise"
  hypothetical:
    aliases: "suppose | thought_experiment"
    description: "poses an imagined scenario"
    messages: "suppose everyone did it | imagine a town with no police at all | what if it were your own child | take a hypothetical island of ten people | say for the sake of argument money were no object"
  define_terms:
    aliases: "meaning | ask_definition"
    description: "asking what the opponent means by a word"
    messages: "what counts as harm here | freedom in which sense | when you say rich who do you mean | define fairness | how are you using the word natural"
  let_me_finish:
    aliases: "hold_floor | stop_interrupting"
    description: "objects to being cut off"
    messages: "I wasn't done | quit talking over me | you'll get your turn | let me finish | may I complete one sentence"
  closing:
    aliases: "sum_up | final_statement"
    description: "the speaker wraps up their case"
    messages: "for all these reasons I urge you to back the motion | to sum up it's cheaper safer and fairer | in closing the ban has failed | I rest my case | so in conclusion vote for our side"
  truce:
    aliases: "agree_to_disagree | call_it_a_draw"
    description: "proposes ending the argument unresolved"
    messages: "we'll never see eye to eye so let's leave it | call it a draw | you keep your view and I'll keep mine | truce? | neither of us is budging shall we drop it"

mock_interview_coach:
  intro:
    aliases: "about_me | self_introduction"
    description: "the candidate gives their background"
    messages: "I'm Lena, a lab technician from Graz | I studied history then spent six years in publishing | quick intro I'm a nurse turned analyst | my name's Omar and I've been in logistics since college | born in Cork, trained as a welder, now a site foreman"
  strength:
    aliases: "good_at | state_strong_point"
    description: "names something they do well"
    messages: "I stay calm under pressure | people say I'm a natural organiser | I pick up new tools really fast | my main strength is listening | I have a sharp eye for detail"
  weakness:
    aliases: "bad_at | admit_flaw"
    description: "names something they do badly"
    messages: "I struggle to delegate | public speaking isn't my forte | I tend to take on too much | impatience is my weakness | I'm poor at saying no"
  anecdote:
    aliases: "star_story | past_example"
    description: "recounts a particular episode from work"
    messages: "once our server died on launch day and I rebuilt it overnight | there was this client who threatened to leave so I drove out to see him | last spring two of my team fell out and I mediated | one time a shipment vanished and I traced it to Antwerp | I remember a shift when we were three staff down and I took charge"
  motivation:
    aliases: "why_this_job | reason_for_applying"
    description: "says why they want the position"
    messages: "I've admired your products for years | I applied because I want work that matters | the chance to lead a team is what drew me | my motivation is your mission | this role would let me get back to research"
  rephrase_q:
    aliases: "clarify_question | ask_differently"
    description: "wants the question put another way"
    messages: "do you mean in my current job or any job | not sure what you're getting at | could you word that differently | can you rephrase | are you asking about the technical side"
  thinking_time:
    aliases: "moment | gather_thoughts"
    description: "asks for a few seconds before answering"
    messages: "good question give me a second | let me gather my thoughts | hmm bear with me while I pick a case | may I have some thinking time | just need a moment on that one"
  redo:
    aliases: "retake | second_attempt"
    description: "Let the candidate answer the same question again."
    messages: "that came out badly can I have another go | ignore that I'll take it from the start | one more attempt at that answer | redo please | I rambled let me try it again"
  how_did_i_do:
    aliases: "evaluate_me | request_assessment"
    description: "the candidate wants a verdict on their performance"
    messages: "would you have hired me | was that answer any good | mark me out of ten | so how did I do | did I come across as confident"
  ask_about_role:
    aliases: "candidate_question | job_details"
    description: "the candidate questions the interviewer on the job"
    messages: "who would I report to | what does a typical day look like | how big is the team | why is the role vacant | what would you expect in my first three months"
  nerves:
    aliases: "anxious | jitters"
    description: "admits to being on edge"
    messages: "my hands are shaking | I've got butterflies | sweating buckets here | the nerves are getting to me | interviews terrify me"

hobby_forum_moderator:
  report_post:
    aliases: "flag | notify_mods"
    description: "draws the moderators' attention to bad content"
    messages: "someone's spamming crypto links in the knitting board | this comment is full of slurs | there's a gory picture in the welcome thread | I want to report a post | user redfox just published my home address"
  report_status:
    aliases: "flag_outcome | any_action_taken"
    description: "asking what came of something they flagged"
    messages: "did you do anything about the guy I flagged | I told you about that spam on monday, any news | has a mod seen my ticket yet | status of my report | what was decided about the thread I sent in"
  why_removed:
    aliases: "takedown_reason | explain_deletion"
    description: "wants the reason their content was taken down"
    messages: "what was wrong with my comment | my thread vanished how come | which rule did my photo break | why was it removed | on what grounds did you delete my review"
  appeal:
    aliases: "contest_ban | overturn_decision"
    description: "asks for a penalty to be reversed"
    messages: "I did nothing wrong unban me | please have another mod review my suspension | that strike should be lifted | I want to appeal | reinstate my thread it broke no rule"
  ban_length:
    aliases: "how_long | when_can_i_post"
    description: "asking when a penalty ends"
    messages: "when can I comment again | is this permanent | how many days am I locked out | what's the length of my ban | will I be back by the weekend"
  is_it_allowed:
    aliases: "rules | policy_question"
    description: "checks the rules before doing something"
    messages: "can I link to my own shop | are memes ok here | what's the line on swearing | is politics allowed | would a giveaway be against the guidelines"
  own_up:
    aliases: "admit_violation | apologise_to_mods"
    description: "admits breaking a rule and regrets it"
    messages: "I was out of line and I'm sorry | yes the second account was mine it won't happen again | I deserved that warning | I'll own up I copied her pattern | lost my temper in that thread and I regret it"
  accuse_bias:
    aliases: "double_standard | unfair_mods"
    description: "claims the moderators play favourites"
    messages: "funny how your mates never get warned | one rule for them and another for us | you've had it in for me since I joined | the bias here is obvious | you only ever silence one side"
  threat:
    aliases: "intimidate | or_else"
    description: "warns of consequences for the moderators"
    messages: "you'll be hearing from my lawyer | I'll make you regret this | watch me trash this place all over social media | keep it up and I'll take half your members with me | you'd better watch your back"
  calm_down:
    aliases: "de_escalate | peacemaker"
    description: "urges other members to be civil"
    messages: "let's all take a breath | come on folks it's only yarn | no need for name calling you two | everyone calm down | can we keep it friendly please"
  off_topic:
    aliases: "derailed | back_on_track"
    description: "notes that the discussion has drifted"
    messages: "what has football got to do with sock heels | we've wandered a long way from the question | can we get back to the original subject | this is off topic | that tangent belongs in its own thread"

feelings_wheel_journal:
  anger:
    aliases: "furious | feeling_mad"
    description: "the writer is cross"
    messages: "my blood is boiling | how dare she speak to me like that | I could punch a wall | so much anger in me today | absolutely livid with the landlord"
  fear:
    aliases: "scared | feeling_afraid"
    description: "the writer is frightened"
    messages: "there's a noise downstairs and I daren't move | petrified about the operation | my heart pounds whenever he walks past | frozen with fear | I'm dreading what the scan will show"
  grief:
    aliases: "mourning | bereaved"
    description: "sorrow over someone who has died"
    messages: "I still set out two cups every morning | it's a year since we buried dad and it aches | the house is so empty without our old dog | the grief comes in waves | can't stop crying since the funeral"
  envy:
    aliases: "jealous | wish_i_had_that"
    description: "wanting what somebody else has"
    messages: "why does my sister get everything | it should have been me on that stage | seeing their new house made me sick with wanting it | green with envy | wish I had her life"
  embarrassed:
    aliases: "mortified | cringe"
    description: "feels foolish in front of others"
    messages: "I called the teacher mum and everyone heard | wanted the ground to swallow me | went bright red when my trousers split | so embarrassed | waved back at someone who wasn't waving at me"
  guilt:
    aliases: "remorse | bad_conscience"
    description: "feels bad about a wrong they did"
    messages: "I lied to him and it's eating at me | should have visited gran and I didn't | feel awful for yelling at the kids | the guilt won't shift | I let her take the blame and can't look her in the eye"
  pride:
    aliases: "proud | accomplished"
    description: "satisfaction at an achievement"
    messages: "I built that shed with my own hands | top of the class, me | watched my son graduate and stood ten feet tall | bursting with pride | they said I couldn't and I did it"
  relief:
    aliases: "phew | worry_over"
    description: "a worry has lifted"
    messages: "phew it's benign | that's a weight off | thank goodness she turned up safe | what a relief | I can finally breathe again"
  lonely:
    aliases: "isolated | no_company"
    description: "longing for company"
    messages: "haven't spoken to a soul in days | nobody ever invites me | I don't know anyone in this city | feeling lonely | another weekend with just the four walls"
  disgust:
    aliases: "grossed_out | revulsion"
    description: "the writer is repelled by something"
    messages: "ew maggots in the bin | the smell made me gag | he clips his toenails on the sofa yuck | pure disgust | that slimy plughole turned my stomach"
  surprise:
    aliases: "astonished | didnt_expect"
    description: "taken aback by something unexpected"
    messages: "no way they're twins | didn't see that coming | my jaw hit the floor | what a surprise | whoa since when is he married"
  excited:
    aliases: "cant_wait | anticipation"
    description: "eagerly looking forward to something"
    messages: "three sleeps until the puppy comes | counting down the hours | can't wait for saturday | so excited | eee it's nearly opening night"

neighbour_dispute_mediator:
  accuse:
    aliases: "allege | lay_charge"
    description: "says the other party did something wrong"
    messages: "you poisoned my hedge | it was your lad who broke the panel | he's been dumping his rubbish in our yard | I know you moved the boundary stake | she opened my post"
  deny_it:
    aliases: "wasnt_me | reject_allegation"
    description: "says they did not do what is alleged"
    messages: "I never touched your hedge | wasn't us we were away | that simply did not happen | I deny it completely | you've got the wrong house"
  justify:
    aliases: "had_my_reasons | explain_conduct"
    description: "admits the act but argues it was reasonable"
    messages: "yes I cut it because it was about to fall on my roof | I had no choice the drain was overflowing | anyone would have done the same | I only banged on the wall since it was 3am | sure I moved the bins but they were blocking my door"
  apologise:
    aliases: "say_sorry | express_regret"
    description: "offers an apology"
    messages: "I'm truly sorry about the noise | it was wrong of me | I regret what I said over the fence | I apologise to you both | there's no excuse for how I behaved"
  demand_apology:
    aliases: "owe_me_sorry | want_contrition"
    description: "insists that the other party say sorry"
    messages: "I want to hear him say he was wrong | not another word until she says sorry | you owe me an apology | a bit of remorse from you is the least I expect | he can start by taking it back to my face"
  forgive:
    aliases: "accept_apology | no_hard_feelings"
    description: "lets the offence go"
    messages: "water under the bridge | no hard feelings | it's ok we all slip up | I forgive you | apology accepted let's move on"
  grudge:
    aliases: "reject_apology | still_resentful"
    description: "refuses to let the offence go"
    messages: "sorry doesn't cut it | too little too late | I'll never forget what you did | yes I hold a grudge | keep your apology"
  make_amends:
    aliases: "offer_repair | put_it_right"
    description: "offers to make up for the damage"
    messages: "I'll pay for a new panel | let me replant the whole border | send me the glazier's bill | I want to make amends | I could repaint your wall this weekend"
  condition:
    aliases: "only_if | quid_pro_quo"
    description: "agrees provided that the other side does something"
    messages: "I'll trim the tree if he quiets the dog | fine so long as it's in writing | only when she moves her shed | on one condition, no drums after nine | you can use the path provided you shut the gate"
  empathise:
    aliases: "see_your_side | acknowledge_feelings"
    description: "shows understanding of how the other party feels"
    messages: "that must have been exhausting with a newborn | I can see why you were upset | I'd be cross too in your place | sounds like you've had a rough year | I do get how much that garden means to you"
  private_word:
    aliases: "caucus | speak_to_mediator_alone"
    description: "wants to talk without the other party present"
    messages: "could we speak without him listening | there's something I'll only tell you one to one | can she step out for a minute | a private word please | just you and me for a moment"

committee_meeting_chair:
  motion:
    aliases: "propose | table_resolution"
    description: "formally puts a proposal to the meeting"
    messages: "I move that we repaint the hall | I propose raising subs to twenty pounds | be it resolved that the fete is held in june | I have a motion about the car park | I'd like to put forward that we buy a new mower"
  second:
    aliases: "seconded | back_proposal"
    description: "supports another member's proposal so that it can be debated"
    messages: "I'll second that | put me down as backing Joan's proposal | seconded | if he needs a supporter to get it discussed that's me | I'll add my name to hers"
  amendment:
    aliases: "modify_motion | change_wording"
    description: "alter the wording of a proposal under discussion"
    messages: "strike the word annual | can it read july instead of june | insert subject to funding at the end | I have an amendment | replace must with may in the last line"
  withdraw:
    aliases: "retract_motion | drop_my_proposal"
    description: "takes back their own proposal"
    messages: "forget I proposed it | I'm pulling my resolution | on reflection take mine off the table | I withdraw it | I no longer wish to put that forward"
  call_vote:
    aliases: "put_the_question | end_debate"
    description: "wants discussion to end and a decision to be taken"
    messages: "enough talk show of hands | can we just decide | time to ballot the members | let's vote | we've heard it all so count heads"
  aye:
    aliases: "vote_for | in_favour"
    description: "casts a vote in favour"
    messages: "in favour | count me as a yes | aye | I'm for it | thumbs up from me"
  nay:
    aliases: "vote_against | opposed"
    description: "casts a vote against"
    messages: "opposed | it's a no from me | nay | I'm voting it down | mark me as against"
  abstain:
    aliases: "no_vote | sit_out"
    description: "chooses not to vote either way"
    messages: "I'll sit this one out | neither for nor against | leave me out of the count | I abstain | staying neutral on this"
  defer:
    aliases: "park_it | postpone_item"
    description: "Put one item off until a later meeting."
    messages: "let's park this until october | can the roof wait till the treasurer's here | carry it over to next time | I suggest we defer | shelve that one for now"
  volunteer:
    aliases: "ill_do_it | take_action_item"
    description: "offers to take on a job"
    messages: "leave it with me | I can get the quotes | happy to do the posters | I volunteer | put my name against that task"
  delegate:
    aliases: "assign | hand_task_to_other"
    description: "gives a job to somebody else"
    messages: "Raj can you chase the plumber | that's one for the secretary | let Sue handle the raffle | I'll delegate that to Tom | get the youth group to do the leaflets"
  adjourn:
    aliases: "close_meeting | wrap_up"
    description: "bring the whole meeting to an end"
    messages: "that's all our business for tonight | let's all go home | I declare us closed at 9.15 | shall we adjourn | no other items so we're done"

friends_social_skills_practice:
  invite:
    aliases: "ask_along | extend_invitation"
    description: "asks the other person to come to something"
    messages: "fancy coming bowling on friday | we're having people round you should join us | want to go for a walk later | I'd like to invite you to my birthday | there's a spare seat at games night if you're keen"
  accept_invite:
    aliases: "ill_be_there | rsvp_yes"
    description: "agrees to come"
    messages: "count me in | wouldn't miss it | I'd love to see you at eight | I gladly accept | yes I'll be there"
  decline_invite:
    aliases: "cant_make_it | rsvp_no"
    description: "politely says they will not come"
    messages: "sweet of you but I'm busy that night | I'll have to give it a miss | can't make it have fun though | I must decline | parties aren't my thing so I'll stay home"
  congrats:
    aliases: "well_done | congratulate"
    description: "celebrates the other person's good news"
    messages: "you passed that's amazing | so happy for you both | well deserved mate | congrats on the baby | hats off you earned it"
  condolences:
    aliases: "sympathy | sorry_for_loss"
    description: "comforts someone who has lost a loved one"
    messages: "so sorry to hear about your mum | he was a lovely man and will be missed | thinking of your family at this sad time | my condolences | may she rest in peace"
  good_luck:
    aliases: "wish_well | fingers_crossed"
    description: "wishes someone success in what lies ahead"
    messages: "break a leg | fingers crossed for tomorrow | knock em dead | good luck with the audition | hope the exam goes your way"
  favour:
    aliases: "ask_help | request_a_hand"
    description: "the user asks the other person to do something for them"
    messages: "could you water my plants while I'm away | mind if I borrow your ladder | any chance you'd help me shift a sofa | I need a favour | would you walk the dog for me on sunday"
  offer_help:
    aliases: "can_i_assist | lend_a_hand"
    description: "the user proposes doing something for the other person"
    messages: "want me to carry that | I can babysit if you need a night off | shout if there's anything I can do | can I help at all | let me take some of those boxes"
  brag:
    aliases: "boast | show_off"
    description: "talks up their own greatness"
    messages: "I'm easily the best player in the club | didn't even study and still came first | not to brag but I bench 140 | everyone says my garden puts theirs to shame | I basically run that place"
  gossip:
    aliases: "rumour | spill_the_tea"
    description: "passes on hearsay about a third person"
    messages: "apparently Jen and Marco split up | you didn't hear it from me but he got expelled | guess who I saw leaving her flat | got some juicy gossip | word is they're selling the house"
  just_kidding:
    aliases: "joking | not_serious"
    description: "signals that the last remark was not meant seriously"
    messages: "only pulling your leg | jk | relax it was a joke | just kidding | ha you should see your face I made it up"

streaming_exit_feedback:
  cancel:
    aliases: "quit | close_subscription"
    description: "has decided to leave and wants it done"
    messages: "end my membership today | I'm leaving shut the account | don't renew me | cancel it now | my mind's made up terminate the plan"
  threaten_to_leave:
    aliases: "churn_risk | last_warning"
    description: "says they will go unless things improve"
    messages: "one more outage and I'm gone | sort it out or I switch | put the price up again and you lose me | I'll leave if this carries on | this is your last chance to keep me"
  fish_for_discount:
    aliases: "retention_offer | make_it_worth_staying"
    description: "angling for an incentive to stay"
    messages: "what can you do to keep me | I might stay for half price | any perks for someone who's been here six years | is there a discount if I don't go | tempt me with a free month"
  stay:
    aliases: "changed_my_mind | keep_subscription"
    description: "decides to remain a customer after all"
    messages: "ok you've talked me round | leave my account as it is | I'll give it another few months | fine I'll stay | on second thoughts keep it running"
  let_down:
    aliases: "disappointed | fell_short"
    description: "it did not live up to their hopes"
    messages: "I expected so much more | not what the adverts promised | had high hopes and what a shame | I feel let down | pretty underwhelming after all the hype"
  sarcasm:
    aliases: "ironic_praise | snark"
    description: "mock praise that means the opposite"
    messages: "oh brilliant another error just what I wanted | wow only forty minutes of buffering, bravo | love paying to watch a spinning circle | yeah great job crashing during the final | ten out of ten for losing my settings again"
  nostalgia:
    aliases: "miss_old_version | used_to_be_better"
    description: "longs for the way it used to be"
    messages: "I miss the old layout | it was lovely back in 2018 | those were the days when there were no ads | remember when it was simple | wish it was like when I first joined"
  wishlist:
    aliases: "feature_request | idea"
    description: "asks for something new to be added"
    messages: "you should add offline downloads | would be nice to hide shows I've seen | please build a kids profile | top of my wishlist is bigger subtitles | how about a way to watch together with friends"
  would_recommend:
    aliases: "promoter | tell_friends"
    description: "would speak well of the service to others"
    messages: "I tell everyone to sign up | already got my brother hooked | I'd happily vouch for you | would definitely recommend | my whole office joined because I kept raving"
  warn_others:
    aliases: "detractor | would_not_recommend"
    description: "would advise people against the service"
    messages: "I'm telling my friends to steer clear | wouldn't wish it on my worst enemy | anyone who asks will hear don't bother | I'll warn people off | talked my sister out of joining"
  indifferent:
    aliases: "no_opinion | dont_care"
    description: "has no strong feelings either way"
    messages: "can take it or leave it | never gave it much thought | whatever | I'm indifferent | makes no odds to me"
