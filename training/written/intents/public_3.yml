town_lending_library:
  loans:
    aliases: "checked_out | what i have"
    description: "list what the user currently has out"
    messages: "what have I got out | which books are on my card right now | do I still have the atlas | show my loans | how many things are checked out to me"
  past_loans:
    aliases: "reading history | borrowed_before"
    description: "list what the user borrowed and returned earlier"
    messages: "what was that thriller I had last summer | have I borrowed this one before | everything I took out in 2022 | my past loans | name of the gardening book I brought back in march"
  due:
    aliases: "return_date | back by when"
    description: "asking when items must come back"
    messages: "when do these have to be back | how many more days have I got with the dvd | is it today or tomorrow for the picture books | when's it due | what date was stamped on Middlemarch"
  renew:
    aliases: "keep longer | extend_loan"
    description: "Give the user more time with an item."
    messages: "I'm only halfway through, can I keep it | another three weeks on everything please | not finished with the spanish course yet | renew all | push the date back on my two novels"
  place_hold:
    aliases: "reserve | request_title"
    description: "reserve an item"
    messages: "save me the new Rankin when it comes back | put me in line for Wolf Hall | set a copy aside at eastgate branch | place a hold | I want to be next for that one"
  hold_status:
    aliases: "is it in yet | queue_position"
    description: "progress of a reservation"
    messages: "has the one I reserved come in | how many people are ahead of me | anything waiting for me at the desk | status of my hold | am I near the front for Wolf Hall"
  cancel_hold:
    aliases: "unreserve | leave_queue"
    description: "the user no longer wants a reserved item"
    messages: "got it for my birthday so take me out of the line | let the next person have it | don't keep that one for me any more | cancel my hold | remove my reservation for the Rankin"
  fines:
    aliases: "what_i_owe | overdue charges"
    description: "money owed on the account"
    messages: "do I owe anything | how much have I racked up | brought them back a week late, what's my total | any fines | is there a charge sitting on my card"
  ruined_item:
    aliases: "damaged book | lost_or_damaged"
    description: "a borrowed thing has been spoiled"
    messages: "the puppy ate the cover | dropped your paperback in the bath | my toddler tore out some pages | I've ruined one of your books | disc snapped when I took it from the case"
  join:
    aliases: "get_card | membership"
    description: "become a member"
    messages: "new in town and I'd like to borrow | can my six year old get her own card | sign me up | how do I join | I want to become a member"

university_research_library:
  ill:
    aliases: "interlibrary_loan | get from elsewhere"
    description: "obtain something from another institution"
    messages: "you don't own this monograph but edinburgh does | can you borrow it from another university | need a volume that's only held in berlin | submit an ill | please get this thesis in from elsewhere"
  suggest_purchase:
    aliases: "acquisition | buy_this"
    description: "propose that the library buys a title"
    messages: "you really should own the new edition | could we subscribe to this journal | please add more copies, there's one between 200 of us | purchase suggestion | I'd like the collection to stock my supervisor's latest"
  offcampus:
    aliases: "remote access | proxy_login"
    description: "how to reach online resources from outside"
    messages: "how do I read journals from home | do I need the vpn for jstor | can I use the databases while on fieldwork | offcampus setup | what's the way to sign in from my own wifi"
  broken_link:
    aliases: "eresource_fault | dead url"
    description: "report that an online resource is failing"
    messages: "catalogue sends me to a 404 | scopus is down for everyone in the lab | the ebook opens as blank pages | this link is broken | clicking full text just throws an error"
  cite:
    aliases: "referencing | citation_style"
    description: "help with formatting references"
    messages: "how do I do a podcast in apa | does harvard want page numbers | when do I use et al | how to cite a statute | footnote format for a translated chapter"
  lit_search:
    aliases: "find sources | research_help"
    description: "the user wants help finding scholarship on a topic"
    messages: "I can't find anything on medieval beekeeping | which database is best for nursing studies | my keywords give 40000 hits | help with a lit search | where would I find papers on soil microplastics"
  book_room:
    aliases: "reserve_space | group study"
    description: "Reserve a study room."
    messages: "four of us need somewhere with a whiteboard at two | reserve a carrel for tomorrow | can we have a pod for the afternoon | book a room | get me a private space for thursday morning"
  seats:
    aliases: "occupancy | how busy"
    description: "how full the building is now"
    messages: "is it packed in there | any desks free on level 3 | worth coming over or is it heaving | are there seats | which floor is emptiest right now"
  deposit_paper:
    aliases: "repository_upload | self archive"
    description: "put the user's own work in the repository"
    messages: "my article was accepted and I need to upload the manuscript | add my preprint to the repository | funder says my work must be archived with you | deposit a paper | here's the author version of our study"
  apc:
    aliases: "open access funding | publishing_fee"
    description: "asking whether the library pays publication charges"
    messages: "journal wants 2400 to make it open, will you cover that | do we have a publishing deal with wiley | is there a fund for gold access | who pays the apc | can I publish in plos at no cost to my lab"

county_archive_library:
  ancestry:
    aliases: "family_history | genealogy"
    description: "help tracing forebears"
    messages: "looking for my great grandmother's baptism | were there any Tolleys in the parish in 1840 | I think a relative died in the workhouse | starting on my ancestry | where would grandad's parents be buried"
  house_history:
    aliases: "old buildings | property_research"
    description: "researching the past of a building"
    messages: "when was my cottage built | who lived at 3 church row before us | was our place once a pub | history of my house | any old deeds for the mill"
  order_documents:
    aliases: "call_up | retrieve boxes"
    description: "have originals brought out for a visit"
    messages: "have D/412 waiting for me on tuesday | bring up the 1790 court rolls | I'd like three boxes from the strongroom | order documents for my visit | fetch the next volume to table six"
  order_scan:
    aliases: "digital copy | reprographics"
    description: "Have staff make a copy."
    messages: "can you email me an image of that will | I'd like a high res file of the tithe map | photocopy pages 4 to 9 and post them | order a scan | I live too far away so please digitise the letter for me"
  scan_prices:
    aliases: "copy_fees | how much per page"
    description: "what copies cost"
    messages: "how much per image | is colour dearer | what would a whole diary cost to digitise | scan prices | do you charge more for big maps"
  own_camera:
    aliases: "photography policy | can_i_snap"
    description: "whether visitors may take pictures themselves"
    messages: "can I snap pages with my phone | is flash allowed | may I set up a tripod | can I use my own camera | do I need a permit to photograph things myself"
  publish_permission:
    aliases: "copyright | reuse_image"
    description: "the user wants to reproduce material publicly"
    messages: "I'd like that photo on the cover of my book | can we show the map in a documentary | is it ok to put the letter on my blog | permission to publish | who do I clear the rights with for an exhibition poster"
  donate_papers:
    aliases: "offer collection | deposit"
    description: "offer old material to the archive"
    messages: "found my aunt's wartime diaries, would you like them | our choir is folding and has minutes back to 1902 | I've a trunk of glass negatives that needs a home | donate family papers | do you want the firm's old ledgers"
  preserve:
    aliases: "conservation_advice | storage tips"
    description: "advice on caring for old items at home"
    messages: "how should I store old letters | family bible is crumbling, what do I do | is it bad to laminate a victorian certificate | best way to preserve photos | how do I stop newspaper cuttings going yellow"

primary_school_office:
  absent:
    aliases: "sick_today | report absence"
    description: "a child will not be in today"
    messages: "Maya's been throwing up all night | keeping Tom home with a temperature | he won't be in, chickenpox | Leo is absent today | she's got earache so no school this morning"
  request_leave:
    aliases: "authorised_absence | day off ahead"
    description: "ask in advance for a child to miss school"
    messages: "can Ava miss the 12th for her uncle's wedding | we'd like to keep him off for eid next month | she has a ballet exam in may, may she skip that day | leave request form | permission for two days away for a funeral next week"
  attendance:
    aliases: "days missed | attendance_record"
    description: "see a child's record of being present"
    messages: "how many days has he missed this year | is she above 95 percent | how many late marks has Sam got | show her attendance | what does the register say for last term"
  illness_policy:
    aliases: "when_can_they_return | exclusion periods"
    description: "rules on staying away when unwell"
    messages: "is it 48 hours after a tummy bug | are kids allowed in with conjunctivitis | do nits mean staying home | what's the illness policy | must the spots scab over before they come back"
  late_pickup:
    aliases: "delayed | running behind"
    description: "the parent will not be there on time at the end of the day"
    messages: "I won't make it for 3.15 | stuck at the dentist, can she wait in the office | be there twenty minutes after the bell sorry | late for pickup | hang on to him, I'm on my way"
  other_collector:
    aliases: "someone_else_fetching | authorise adult"
    description: "a different adult will fetch the child"
    messages: "grandma's getting her today | he's going home with Noah's dad | our new childminder Priya will be at the gate | different collector this afternoon | it'll be my sister instead of me"
  term_dates:
    aliases: "school_year | breaks"
    description: "when school starts and breaks up"
    messages: "when do they go back in september | what's the last day before christmas | is monday a training day | term dates | which week is the february break"
  uniform:
    aliases: "dress code | what_to_wear"
    description: "asking what children should wear"
    messages: "are black trainers ok | does the jumper need the logo | can he wear shorts in winter | uniform list | are stud earrings allowed"
  lost_property:
    aliases: "missing item | lost_and_found"
    description: "Look for a child's missing belongings."
    messages: "he came home without his coat | has a purple water bottle been handed in | her glasses vanished at playtime | check lost property | one wellie, named, last seen friday"
  see_teacher:
    aliases: "parent_meeting | talk to staff"
    description: "the parent wants a meeting"
    messages: "could I have ten minutes with Mrs Ali | I'd like to sit down and discuss his reading | book me a parents evening slot | can I see her teacher | need a word with Mr Dunn after class some day"

school_places_admissions:
  apply:
    aliases: "new_application | request place"
    description: "apply for a first school place"
    messages: "my daughter turns four and needs to start in september | I want to put in for secondary | begin the form for reception | apply for my son | ready to list our three choices"
  transfer:
    aliases: "in_year | change school"
    description: "move a child from one school to another mid-year"
    messages: "he's miserable in year 8 and I want him somewhere else | we've relocated halfway through term | can she switch to oakfield after easter | in year transfer | pulling my two out of st mark's and need another place"
  preferences:
    aliases: "my choices | view_ranking"
    description: "see the schools the user listed"
    messages: "which did I put first | remind me what three we chose | did I include hillcrest on the form | show my preferences | read back my ranking"
  edit_preferences:
    aliases: "reorder | change_choices"
    description: "Alter the listed schools."
    messages: "make hillcrest number one | swap my second and third | take st mark's off and add oakfield | edit my preferences | we've changed our minds about the order"
  catchment:
    aliases: "zone | local_school"
    description: "which school serves an address"
    messages: "is birch road in the area for hillcrest | what's our designated primary | which side of the boundary are we | catchment map | if we buy on quarry lane where would they be zoned"
  criteria:
    aliases: "oversubscription | who gets priority"
    description: "how places are allocated"
    messages: "do siblings come first | does going to church count | how do you choose when too many want in | what are the criteria | is it a lottery or by distance"
  offer_day:
    aliases: "when_do_we_hear | notification date"
    description: "asking when decisions come out"
    messages: "when will we find out | do the emails go at midnight | is it march or april that parents are told | when is offer day | how long after the deadline do letters come"
  accept_offer:
    aliases: "confirm place | take_it"
    description: "the user takes the place given"
    messages: "yes we'll take oakfield | delighted, please confirm her place | he'll be going there, lock it in | accept the offer | we're happy with what we were given"
  appeal:
    aliases: "challenge_decision | panel hearing"
    description: "contest not getting a school"
    messages: "we live opposite and were refused, I'm fighting this | I want to put our case to the panel | you measured the distance wrong and it cost her the place | lodge an appeal | I don't accept that he was turned down"
  waitlist:
    aliases: "queue position | reserve_list"
    description: "the child's position in line for a full school"
    messages: "how many are ahead of her for hillcrest | have we moved up | he was fifth in june, what now | waitlist position | are we next if someone drops out"

secondary_exams_office:
  timetable:
    aliases: "exam_dates | when is my paper"
    description: "when the student's papers are"
    messages: "when's chemistry | is maths paper 2 morning or afternoon | what have I got on the 14th | my timetable | which day is my last one"
  clash:
    aliases: "overlap | double_booked"
    description: "two papers are at the same time"
    messages: "french and physics are both at nine on tuesday | I'm down for two at once | history starts before art finishes | I've got a clash | can't be in the gym and the lab the same morning"
  seat:
    aliases: "which room | desk_number"
    description: "where the student sits"
    messages: "am I in the gym or the hall | which desk is mine | what row for biology | my seat number | where do I go for the listening paper"
  allowed_items:
    aliases: "equipment | what_to_bring"
    description: "asking what may be taken in"
    messages: "can I wear a watch | does my pencil case have to be clear | is a water bottle ok | what items are allowed | can I have my annotated poems with me"
  access_arrangements:
    aliases: "extra time | accommodations"
    description: "support for a lasting need, set up in advance"
    messages: "I'm dyslexic and need 25 percent longer | can my son type instead of write | she needs large print and rest breaks | apply for access arrangements | I'll need a reader because of my sight"
  special_consideration:
    aliases: "mitigation | bad_day"
    description: "have a misfortune on the day taken into account"
    messages: "grandad died the night before my english | I had a migraine all through the paper, can the board be told | fainted halfway and didn't finish | request special consideration | our house flooded that morning and I couldn't think"
  grades:
    aliases: "results | what_did_i_get"
    description: "Show the student's results."
    messages: "what did I get in geography | did I pass maths | tell me how I did | my grades | was it a 6 or a 7 for english"
  remark:
    aliases: "review of marking | challenge_grade"
    description: "have a paper marked again"
    messages: "I was one off an A, get it checked | that score can't be right | I want another examiner to look at my essay | request a remark | predicted an 8 and got a 4, please query it with the board"
  resit:
    aliases: "retake | enter_again"
    description: "the student wants to take an exam again"
    messages: "failed maths and want another go | enter me for november | I'd like to try biology again next summer | book a resit | need a second attempt at english for college"
  certificates:
    aliases: "collect diploma | proof_of_results"
    description: "getting the official documents"
    messages: "left in 2019 and never picked up the official papers | can mum fetch my diploma | college wants the originals from the board | are certificates in | could you post the proper embossed ones"

university_registrar:
  add_course:
    aliases: "enrol | register_class"
    description: "sign up for a class"
    messages: "put me in econ 201 | I want to take ceramics this spring | grab me a seat in the tuesday stats section | add a course | enrol me in organic chem"
  drop_course:
    aliases: "unenrol | quit class"
    description: "leave one class"
    messages: "get me out of calculus | I'm done with latin, remove it | five classes is too many, lose the philosophy one | drop bio 110 | take sociology off my schedule"
  drop_deadline:
    aliases: "last_day_to_withdraw | census date"
    description: "the last date for leaving a class without penalty"
    messages: "how late can I quit a class without a W | is week six too late to back out | until when can I leave a module for free | drop deadline | what's the cutoff for pulling out of a half term class"
  credits_earned:
    aliases: "units completed | progress_so_far"
    description: "how much of the degree is done"
    messages: "how many units do I have so far | what's my total after last semester | have I hit 60 hours yet | credits earned | add up everything I've passed"
  credits_remaining:
    aliases: "degree_audit | what's left"
    description: "what is still required to finish"
    messages: "what do I still need to graduate | how many more units to go | am I missing any requirements | credits remaining | which classes stand between me and the degree"
  transcript:
    aliases: "academic record | send_grades"
    description: "Issue an official record of marks."
    messages: "law school wants my grades sent sealed | I need an official list of every class and mark | send my academic record to this employer | order a transcript | stamped copy of all four years' results"
  enrolment_letter:
    aliases: "proof_of_study | student status"
    description: "a document confirming the user is a student"
    messages: "landlord wants proof I study here | something for the council saying I'm full time | dad's insurer needs confirmation I attend | enrolment letter please | can you certify that I'm a current student"
  change_major:
    aliases: "switch programme | new_subject"
    description: "the user wants a different degree subject"
    messages: "I hate engineering and want to do history | move me from biology to nursing | I'd rather get my degree in music | change my major | can I go over to the economics programme"
  loa:
    aliases: "leave_of_absence | interrupt studies"
    description: "pause studies and return later"
    messages: "I need a semester off | can I take a year out and come back | having a baby so I'd like to pause until fall | request an loa | want to step away for a while without losing my place"
  withdraw:
    aliases: "leave_university | quit for good"
    description: "leave the university permanently"
    messages: "I'm quitting and not coming back | uni isn't for me, close my record | got a job so I'm ending my studies | withdraw me completely | I want to leave for good"

doctoral_school_office:
  submit_thesis:
    aliases: "hand_in | upload dissertation"
    description: "hand in the finished work"
    messages: "it's finally done, where do I upload | here's the pdf for examination | I'm handing in today | submit my thesis | all 300 pages are ready to go to you"
  format:
    aliases: "layout rules | style_requirements"
    description: "how the document must be laid out"
    messages: "how wide should the margins be | does it have to be double spaced | what goes on the title page | required format | is there a latex template"
  word_limit:
    aliases: "max_length | how long"
    description: "asking how long the thesis may be"
    messages: "is 95000 too many | do footnotes count towards the maximum | how long can it be | word limit for a phd | is there a minimum length"
  extension:
    aliases: "more time | push_deadline"
    description: "the student needs a later hand-in date"
    messages: "my cell lines died and I won't finish by september | I need six more months | archive was shut all year so I'm way behind | apply for an extension | can my end date be pushed back"
  supervisor:
    aliases: "my_advisor | who supervises me"
    description: "who the student's supervisor is"
    messages: "who have I been assigned to | name of my second advisor | which professor is overseeing my project | who's my supervisor | who is listed as my main mentor"
  change_supervisor:
    aliases: "new advisor | reassign"
    description: "Assign a different supervisor."
    messages: "I can't work with Dr Voss any more | my advisor is retiring and I need another | I'd like Prof Lin to take over my project | change supervisor | he hasn't read a draft in a year, give me someone else"
  viva_date:
    aliases: "defence_when | oral schedule"
    description: "when the oral examination is"
    messages: "when do I defend | has the oral been scheduled | have the examiners settled on a day | my viva date | what time do I face the committee"
  viva_tips:
    aliases: "defence prep | mock_oral"
    description: "advice on preparing for the oral"
    messages: "what do examiners usually ask | terrified of the defence, how do I get ready | should I bring notes to the oral | any viva tips | what if I can't answer one of their questions"
  embargo:
    aliases: "restrict_access | delay release"
    description: "keep the thesis from public view for a time"
    messages: "don't put it online until the patent is filed | my publisher wants it hidden for two years | sponsor says chapter 4 must stay confidential | request an embargo | can it be kept off the repository for now"
  ethics:
    aliases: "irb | research_approval"
    description: "clearance for research on people or animals"
    messages: "I plan to interview children, who signs that off | does an anonymous survey need board approval | need clearance to use patient records | ethics form | who checks my consent sheets before I recruit"

student_halls_desk:
  apply_room:
    aliases: "housing application | get_a_bed"
    description: "ask for a place in halls"
    messages: "starting in september and I want to live on campus | put me down for an ensuite | I'd like a dorm place for second year | apply for a room | fresher here needing somewhere to live"
  my_room:
    aliases: "allocation | where_am_i"
    description: "see which room was allocated"
    messages: "which block did I get | what floor am I on | have I been put in the tower | what's my room number | tell me where I'll be living"
  change_room:
    aliases: "transfer | move_block"
    description: "the resident wants to live in a different room"
    messages: "can I move to a quieter block | I'd like to swap with my friend in C12 | get me off the ground floor | change my room | is there a studio I could switch into"
  flatmate_trouble:
    aliases: "roommate conflict | mediation"
    description: "help with a dispute between residents"
    messages: "she keeps eating my food and won't discuss it | nobody else washes up and it's turned into a war | guy I share with games loudly till 3, can someone talk to him | trouble with a flatmate | we had a huge row and need a warden to sit us down"
  lockout:
    aliases: "let_me_in | no key"
    description: "Let a resident back in."
    messages: "door shut behind me and I'm in a towel | my fob is on my desk and I'm in the corridor | can security come and open B14 | lockout at north court | card won't open my door and I'm stuck outside"
  guest_policy:
    aliases: "visitor rules | overnight_allowed"
    description: "rules about having people to stay"
    messages: "how many nights can someone sleep over | are under 18s allowed to stay | is there a curfew for visitors | what's the guest policy | are partners permitted overnight"
  register_guest:
    aliases: "sign_in_visitor | add visitor"
    description: "record a particular visitor"
    messages: "my sister Ana is staying friday, put her on the list | sign in Jake Moor for tonight | need a pass for my boyfriend this weekend | register a guest | tell reception my mum's sleeping over on the 9th"
  move_in:
    aliases: "arrival day | key_collection"
    description: "arrangements for arriving"
    messages: "what day can I get my keys | can I arrive on the friday before freshers | where do we unload when I first turn up | move in times | who do I report to when I get there in september"
  whats_provided:
    aliases: "inventory | furnishings"
    description: "asking what comes with the room"
    messages: "do I need my own duvet | is there a kettle in the kitchen | does it come with a desk lamp | what's provided | will there be pans or should I buy some"
  summer_stay:
    aliases: "extend_contract | vacation residence"
    description: "remain in halls after the academic year"
    messages: "can I keep my place through july and august | I've a lab project after term ends and need to remain | nowhere to go when my contract finishes in june | stay over summer | I'd like to live here until the new year group comes"

charity_donor_care:
  give_once:
    aliases: "donate | one_off"
    description: "make a single donation"
    messages: "here's 50 for the earthquake appeal | I'd like to chip in a tenner today | take 200 from me, just this time | I want to give once | saw your advert and want to send something now"
  start_monthly:
    aliases: "regular giving | recurring_gift"
    description: "begin giving on a regular basis"
    messages: "sign me up for a fiver every four weeks | I'd like to become a regular supporter | set up a standing gift on the first | start a monthly donation | I want to contribute on an ongoing basis"
  change_amount:
    aliases: "adjust_gift | up or down"
    description: "raise or lower a regular gift"
    messages: "make it 15 instead of 10 | things are tight, halve what I give | double my monthly | change the amount | bump mine up by two pounds"
  stop_giving:
    aliases: "cancel donation | end_regular_gift"
    description: "End a regular gift."
    messages: "I can't afford to carry on at all | don't take any more after this month | cancel my monthly | I want to stop giving | ending my support, sorry"
  my_donations:
    aliases: "giving_history | total given"
    description: "what the user has given so far"
    messages: "how much have you had from me over the years | when did I last send something | what did I contribute in 2023 | list my donations | did my december gift go through"
  where_money_goes:
    aliases: "spending breakdown | overheads"
    description: "how the charity spends its income"
    messages: "how much of each pound is admin | what does my tenner actually buy | what share reaches the children | where does the money go | how was last year's appeal spent"
  receipt:
    aliases: "tax_letter | acknowledgement"
    description: "the user needs written proof of a gift"
    messages: "accountant wants proof of what I gave | send something in writing for my tax return | I need an official acknowledgement of the 500 | receipt please | can I get a letter confirming our company's gift"
  legacy:
    aliases: "bequest | gift_in_will"
    description: "leaving something to the charity after death"
    messages: "I'd like to remember you in my will | what wording should my solicitor use | want you to have the house when I'm gone | leaving a legacy | can I name you as a beneficiary of my estate"
  fundraise:
    aliases: "sponsored event | raise_money"
    description: "collect from others for the charity"
    messages: "I'm running a marathon for you | our office is doing a bake sale | shaving my head and need sponsor forms | I want to fundraise | can I borrow buckets for a quiz night"
  stop_mailings:
    aliases: "unsubscribe | no_contact"
    description: "receive no more appeals"
    messages: "I'll keep donating but quit sending letters | too many emails from you | no more free pens and raffle tickets | stop the mailings | take me off the newsletter"

volunteer_centre_hub:
  roles:
    aliases: "opportunities | what_can_i_do"
    description: "browse ways to help"
    messages: "anything with animals | what could I do on weekends | I'm a retired bookkeeper, who could use me | show open roles | is there something I can help with from home"
  apply_role:
    aliases: "sign up | put_me_forward"
    description: "put oneself forward for a particular position"
    messages: "I'll do the befriending one | put me forward as a hospice gardener | I want to be a reading mentor | apply for that role | the helpline listener post is for me, send my details"
  my_shifts:
    aliases: "rota | when_am_i_on"
    description: "see the sessions the user is down for"
    messages: "when am I next in | am I on this saturday | what have you got me down for in may | show my shifts | is mine the morning or the afternoon tomorrow"
  cancel_shift:
    aliases: "cant_make_it | pull out"
    description: "the volunteer cannot do one session"
    messages: "can't make tomorrow, back next week | got a cold so count me out tonight | take me off saturday only | cancel my shift | something's come up on the 8th, you'll need cover"
  step_down:
    aliases: "quit | stop_volunteering"
    description: "stop volunteering altogether"
    messages: "after nine years I'm calling it a day | moving away so I won't be back | remove me from the team for good | I'm stepping down | my knees have decided I'm finished with helping out"
  log_hours:
    aliases: "record time | timesheet"
    description: "Record time given."
    messages: "did nine till one at the allotment today | put down 90 minutes for tuesday | add yesterday afternoon to my record | log three hours | forgot to enter last week's two sessions"
  hours_total:
    aliases: "time_given | my tally"
    description: "how much time the user has given"
    messages: "how much have I clocked up this year | have I reached 100 yet | what's my tally since joining | total hours | how much time have I put in overall"
  dbs_needed:
    aliases: "vetting_rules | background check required"
    description: "asking whether a criminal record check is required"
    messages: "do I have to be police checked to work with kids | is vetting compulsory for gardening | which positions require a background search | is a dbs needed | must drivers be screened first"
  dbs_status:
    aliases: "clearance back yet | vetting_progress"
    description: "progress of the user's record check"
    messages: "has my police check come back | am I cleared to start | sent my ID for vetting five weeks ago | dbs status | any news on my background screening"
  safeguarding:
    aliases: "raise_concern | someone at risk"
    description: "worry that a person is being harmed"
    messages: "the lady I visit has bruises she won't explain | a boy told me he's scared to go home | I think his carer is taking his money | safeguarding concern | another helper is messaging the teenagers privately"
  reference:
    aliases: "testimonial | recommendation_letter"
    description: "the user wants someone to vouch for them"
    messages: "could my coordinator vouch for me to an employer | need a letter about my work for a uni application | who can I name as a referee | I'd like a reference | would you write a few lines on my character"

community_grants_foundation:
  eligible:
    aliases: "can_we_apply | who you fund"
    description: "whether a group qualifies for funding"
    messages: "do you fund groups that aren't registered | we're a football club, would we count | can churches put in | are we eligible | is our turnover too high for you"
  max_award:
    aliases: "how much | grant_size"
    description: "the amounts on offer"
    messages: "what's the most we can ask for | would 30k be too much | how big is a typical grant | max award | what's the ceiling on the small pot"
  closing_date:
    aliases: "deadline | by_when"
    description: "asking when applications must be in"
    messages: "when does this round end | have we missed the spring cutoff | is it noon or midnight on friday | closing date | how many weeks do we have to get it in"
  apply:
    aliases: "new bid | start_application"
    description: "Begin a funding request."
    messages: "we'd like to put in for a new scout hut roof | open a form for our youth choir | ready to send our proposal | apply now | we're asking for 4000 for a community garden"
  decision:
    aliases: "outcome | application_status"
    description: "whether the user's request succeeded"
    messages: "did we get it | have the trustees looked at ours | any news since the panel met | is there a decision | were we successful"
  why_rejected:
    aliases: "feedback | reasons"
    description: "the user wants reasons for being turned down"
    messages: "what let our bid down | we got a no and would like to understand | can I see the assessor's comments on our failed proposal | why were we rejected | where did we lose marks"
  past_winners:
    aliases: "grantees | who_got_funded"
    description: "other organisations that received money"
    messages: "who did you support last year | show projects you've backed in the north | has any other choir had money from you | past winners | which groups got the big awards"
  drawdown:
    aliases: "release funds | claim_instalment"
    description: "ask for the next part of an award to be paid"
    messages: "please send the second instalment | builder's invoice is in so we need the next 5000 | we're ready for the rest of our money | drawdown request | release year two please"
  reallocate:
    aliases: "budget_change | vary spending"
    description: "use awarded money for something different"
    messages: "can the minibus money go on a tutor instead | we underspent on rent and want to buy laptops with it | shift 800 from printing to equipment | reallocate part of the budget | plans changed, may we use it indoors rather than on the garden"
  submit_report:
    aliases: "monitoring | end_of_grant"
    description: "tell the funder what was achieved"
    messages: "project's finished and here's what we achieved | uploading our six month evaluation | we reached 240 people, where do I send the write up | submit our report | final figures and photos attached"

hospice_charity_shops:
  accepted_goods:
    aliases: "do_you_take | wanted items"
    description: "asking whether the shop wants a kind of item"
    messages: "any use for old vhs tapes | do you take electricals | would you want a cot with no mattress | what goods are accepted | are jigsaws welcome"
  drop_off:
    aliases: "where to bring | donation_point"
    description: "where and how to hand things in"
    messages: "where do I bring six bags of clothes | is there a back door for unloading | can I leave boxes outside if you're shut | nearest drop off | which branch should I carry it all to"
  book_van:
    aliases: "furniture_collection | pick up"
    description: "have large donations fetched"
    messages: "come and get a dining table and chairs | I've a wardrobe for you but can't move it | could your lads fetch a sofa on tuesday | book the van | clearing mum's bungalow and need it all collected"
  rebook_van:
    aliases: "change collection | new_pickup_day"
    description: "Move a booked collection."
    messages: "tuesday's no good now, can they come friday | make my collection the afternoon instead | push the sofa pickup back a week | rebook the van | could the lads come earlier than we arranged"
  given_by_mistake:
    aliases: "want_it_back | accidental donation"
    description: "the user wants back something handed in by accident"
    messages: "my ring was in the pocket of a coat I brought in | husband donated the wrong bag | daughter's favourite teddy went in the box and she's distraught | gave you something by mistake | there were family photos in that dresser, I need them"
  in_stock:
    aliases: "have you got | item_search"
    description: "whether the shop has something for sale"
    messages: "got any bookcases at the moment | looking for a size 14 wedding dress | is the green armchair from the window still there | any prams in stock | do you have a cheap desk"
  reserve:
    aliases: "put_aside | hold item"
    description: "keep an item for the user to buy"
    messages: "put the blue lamp aside till saturday | don't sell that mirror, I'm on my way | stick my name on the oak table | reserve it for me | can you keep the boots behind the till"
  returns_policy:
    aliases: "refund rules | can_i_bring_back"
    description: "the rules on bringing purchases back"
    messages: "if it doesn't fit could I swap it | how many days do people get to change their mind | are sale things final | what's your returns policy | would I need the tag on to get money back"
  refund:
    aliases: "money_back | return purchase"
    description: "the user is bringing back something they bought"
    messages: "the toaster I bought yesterday is dead, I want my six quid | bringing this jacket back, zip's broken | jigsaw had half missing so please repay me | refund this | I'm returning the vase I got on monday"
  raised_so_far:
    aliases: "my items sold | donor_total"
    description: "what the user's donated things have earned"
    messages: "did my piano sell | how much did my bags make for the hospice | what have my things fetched this year | total raised from my stuff | curious what you got for dad's records"
