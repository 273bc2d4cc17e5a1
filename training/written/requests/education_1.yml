university_registrar:
  intents:
    enroll:
      aliases: "add_course | register"
      description: "enrol in a course"
      messages: "put me in BIO 210 | i want take statistics next term | add organic chem"
      with_negation: "I'm not in the seminar yet and need to be"
      negated: "don't enrol me until my adviser agrees | I looked at ECON 101 but I'm not signing up"
    drop_course:
      aliases: "drop | unenroll"
      description: "drop a course"
      messages: "get me out of calculus | drop HIST 330 | too much workload, remove the lab"
      with_negation: "I can't keep up with physics, take it off my schedule"
      negated: "I failed the midterm but I'm not dropping it | please don't remove me from the class"
    leave_of_absence:
      aliases: "gap_term | interrupt_studies"
      description: "take time away from studies and return later"
      messages: "need a semester off | pause my degree for a year | medical interruption"
      with_negation: "I'm not quitting, I just need a term away"
      negated: "I've resolved not to take a leave of absence | no gap term for me"
    withdraw:
      aliases: "quit_university | leave_for_good"
      description: "leave the university permanently"
      messages: "I'm dropping out | end my studies here | formal withdrawal"
      with_negation: "I won't be coming back, ever"
      negated: "I have no intention of withdrawing | your letter says I'm leaving, I am not"
    transcript:
      aliases: "grade_record | order_transcript"
      description: "order an official transcript"
      messages: "sealed record of grades to my employer | 2 official transcripts | grad school needs my marks sent"
      with_negation: "they won't accept a screenshot, I need the official one"
      negated: "don't send my transcript until spring grades are in | transcript no longer required"
    drop_deadline:
      aliases: "last_day_to_drop | deadline"
      description: "ask for the last day to drop a course"
      messages: "until when can I drop | add/drop cutoff | is it too late to get out of a class without a W"
      with_negation: "don't drop anything, I just want the cutoff date"
  out_of_scope: "enrol my fingerprint | golf course fees | eye drops | withdraw my planning objection | is the course hard | who's the best professor | laundry on campus | so tired | credits"
primary_school_office:
  intents:
    absence:
      aliases: "off_sick | report_absence"
      description: "report that a child is absent"
      messages: "Mia has a temperature, keeping her home | Leo off today, tummy bug | absent 3B Omar"
      with_negation: "Ava won't be in today"
      negated: "he's perked up, don't mark him absent | she's not off, she's there"
    late:
      aliases: "running_late | tardy"
      description: "say that a child will arrive late"
      messages: "bus broke down, there by 9.30 | in after the dentist | 15 mins behind sorry"
      with_negation: "we won't make the bell but she's coming"
      negated: "we aren't going to be late after all"
    trip_consent:
      aliases: "permission | allow_trip"
      description: "give permission for a school trip"
      messages: "yes Sam can go to the farm | I consent to the museum visit | sign the slip for me"
      with_negation: "I've no objection to her going on the trip"
      negated: "I do not give permission for the trip | he isn't allowed to go to the lake"
    photo_consent:
      aliases: "allow_photos | media_permission"
      description: "allow photos of a child to be published"
      messages: "fine to put her in the newsletter | you may use his picture | ok for website photos"
      with_negation: "I don't mind her being in the pictures"
      negated: "never publish photos of my son | you don't have my consent for pictures"
    after_school:
      aliases: "late_club | book_club_session"
      description: "book the after-school club"
      messages: "can the twins stay till 5 | club on wednesdays | late care today pls"
      with_negation: "I can't get there at 3, put him in club"
      negated: "grandad's collecting so no club | don't book after-school this week"
    meet_teacher:
      aliases: "parent_meeting | conference"
      description: "arrange a meeting with a teacher"
      messages: "ten minutes with Mrs Khan? | want to discuss his reading in person | parent teacher appt"
      with_negation: "I haven't met her teacher and would like to"
      negated: "it's sorted, no meeting needed | I'm not asking to see the teacher"
  out_of_scope: "I tripped on the stairs | book club suggestions | late fee at the video shop | order class photos | what's the teacher's home address | lost jumper | help with fractions | kids eh | year 4"
online_course_platform:
  intents:
    reset_progress:
      aliases: "start_over | wipe_progress"
      description: "erase progress and start a course again"
      messages: "take me back to zero | clear my ticks, I want a fresh go | restart the course"
      with_negation: "I don't remember any of it, wipe it and begin again"
      negated: "whatever you do don't reset my progress | I'd hate to start over so please don't"
    submit:
      aliases: "hand_in | turn_in"
      description: "hand in an assignment"
      messages: "here's my essay | turn in project 2 | submitt final"
      with_negation: "it's not perfect but hand it in"
      negated: "that's a draft, don't submit it | I'm not ready to turn it in"
    upload_failed:
      aliases: "submission_error | cant_submit"
      description: "report that handing in an assignment failed"
      messages: "upload dies at 99% | error when I press submit | it rejects my zip"
      with_negation: "it won't let me hand in"
      negated: "the upload didn't fail, I see it now"
    extension:
      aliases: "more_time | extend_deadline"
      description: "ask for a later deadline"
      messages: "could I have till monday | been ill, 3 more days? | Dear team, I hope you are well. Might there be any possibility of a short extension?"
      with_negation: "I won't finish by friday"
      negated: "I'll manage without an extension | don't move my deadline or I'll never do it"
    hint:
      aliases: "clue | nudge"
      description: "get a hint for an exercise"
      messages: "stuck, small clue? | point me the right way | hint"
      with_negation: "don't give me the answer, only a nudge"
      negated: "no hints! | let me work it out without a clue"
    solution:
      aliases: "show_answer | reveal"
      description: "show the full solution"
      messages: "I give up, show me | what's the answer | reveal worked solution"
      with_negation: "no more hints, just the answer"
      negated: "don't spoil the solution | I do not want the answer revealed"
  out_of_scope: "reset the oven clock | hair extension prices | submit a planning form | saline solution | who recorded these videos | can I teach here | subtitles in hindi | aha | module"
driving_school:
  intents:
    book_lesson:
      aliases: "lesson | new_lesson"
      description: "book a driving lesson"
      messages: "two hours on thursday | need practise at roundabouts, when's free | next leson"
      with_negation: "I haven't got a lesson this week, fit me in"
      negated: "don't book any lessons during my exams | I'm skint so no lesson for now"
    book_test:
      aliases: "practical_test | exam"
      description: "book the practical driving test"
      messages: "put me in for my test | earliest practical date | I'm ready for the real thing"
      with_negation: "not a mock, the actual test"
      negated: "I'm nowhere near ready, don't book the test | instructor says not to put in for it"
    mock_test:
      aliases: "practice_exam | mock"
      description: "book a practice test"
      messages: "dry run under exam conditions | mock next week | pretend test with another instructor"
      with_negation: "I don't know if I'd pass, can we do a trial one"
      negated: "mocks make me panic so no | let's not do a practice test"
    switch_automatic:
      aliases: "automatic | change_gearbox"
      description: "switch to lessons in an automatic"
      messages: "clutch is killing me, go auto | automatic car from now | change to auto lessons"
      with_negation: "I don't want to do gears any more"
      negated: "I'm not giving up and going automatic | don't put me in the auto"
    buy_block:
      aliases: "lesson_pack | prepay"
      description: "buy a block of lessons"
      messages: "ten hour bundle | prepay 20 lessons | top up my hours"
      with_negation: "no hours left, get me another ten"
      negated: "I don't want to commit to a block | won't be buying a pack"
    hours_left:
      aliases: "remaining_lessons | credit"
      description: "ask how many prepaid lessons remain"
      messages: "how many have I got left | hours remaining | did I use the whole block"
      with_negation: "I haven't run out have I"
  out_of_scope: "piano lesson | book a hearing test | automatic replies in email | buy a block of cheese | buy the learner car | how do I become an instructor | insurance for new drivers | I stalled lol | mirror"
nursery_daycare:
  intents:
    join_waitlist:
      aliases: "waiting_list | apply"
      description: "join the waiting list for a place"
      messages: "baby due in may, put our name down | queue for toddler room | add us to the list"
      with_negation: "if there's no space now we'll wait, list us"
      negated: "a year? then don't put us on the list | we've chosen not to join the waitlist"
    extra_day:
      aliases: "add_session | ad_hoc"
      description: "book an additional day"
      messages: "can you have her friday too | one-off monday | extra afternoon"
      with_negation: "grandma can't have him thursday, can you"
      negated: "the extra day isn't needed now | don't add friday"
    authorize_pickup:
      aliases: "collector | allow_collection"
      description: "allow another adult to collect a child"
      messages: "her aunt Jo will fetch her | add my neighbour as collector | grandpa picks up today"
      with_negation: "it won't be me at 5, it'll be my sister"
      negated: "her father is not authorised to collect | do not add him as a collector"
    give_medicine:
      aliases: "medication | administer"
      description: "ask staff to give a child medicine"
      messages: "antibiotic at noon, 5ml | calpol if she's hot | his inhaler before outdoor play"
      with_negation: "don't forget her eye drops"
      negated: "he's had a dose already so don't give any more | no medicine without ringing me"
    nap:
      aliases: "put_down_to_sleep | request_nap"
      description: "ask for a child to be put down for a nap"
      messages: "she was up at 4, get her to sleep early | let him have a snooze after lunch | nap at 11 pls"
      with_negation: "he didn't sleep last night so put him down"
      negated: "please don't let her nap | no sleep after 3 or we're up all night"
    daily_report:
      aliases: "how_is_child | update"
      description: "ask how a child's day is going"
      messages: "has she settled | did he eat | how's my boy"
      with_negation: "she's not still crying is she"
      negated: "no need for updates today"
  out_of_scope: "plant nursery near me | waitlist for an allotment | authorize this app | what medicine for my migraine | I need a nap | nursery rhyme lyrics | staff qualifications | bless | room 2"
exam_board:
  intents:
    enter_exam:
      aliases: "register | sit_exam"
      description: "register for an exam"
      messages: "enter me for june maths | sign up level 2 | want sit the B2 paper"
      with_negation: "I'm not entered yet, please add me"
      negated: "don't enter me this session | I've decided I won't sit it"
    resit:
      aliases: "retake | try_again"
      description: "take a failed exam again"
      messages: "another go at paper 2 | retake in november | book resit"
      with_negation: "didn't pass, want to try again"
      negated: "a C will do, I'm not resitting | no retake for me"
    remark:
      aliases: "review_marking | recheck"
      description: "have a paper marked again"
      messages: "one mark off an A, get it looked at | second examiner please | request re-mark"
      with_negation: "that grade can't be right, check the marking"
      negated: "it could go down so don't remark it | I'm not requesting a review"
    extra_time:
      aliases: "accommodations | access_arrangements"
      description: "ask for extra time or other support"
      messages: "I'm dyslexic and get 25% | need a scribe | separate room and rest breaks"
      with_negation: "I can't write fast with my injury, can I have longer"
      negated: "I qualify but don't want extra time | no special arrangements"
    result:
      aliases: "my_grade | get_result"
      description: "see an exam result"
      messages: "did I pass | what did i get | grade for 00412"
      with_negation: "can't bear the wait, tell me my score"
      negated: "don't tell me my grade till mum's here | I can't face the result, keep it hidden"
    replace_certificate:
      aliases: "duplicate | lost_certificate"
      description: "replace a lost certificate"
      messages: "certs went missing in a move | duplicate from 2009 | dog ate my diploma"
      with_negation: "I no longer have my certificate"
      negated: "found it in the loft, no duplicate needed"
  out_of_scope: "that was a rude remark | did the match go to extra time | enter the raffle | eye exam cost | what will be on the paper | become an examiner | can I bring water | fingers crossed | paper"
student_housing:
  intents:
    apply_room:
      aliases: "apply | get_room"
      description: "apply for a room in halls"
      messages: "fresher needing an ensuite | halls application | i want live on campus"
      with_negation: "I've nowhere to live in september"
      negated: "I'll commute so I'm not applying | don't put in a room application for me"
    swap_room:
      aliases: "change_room | move"
      description: "move to a different room"
      messages: "get me off this corridor | quieter block please | room swap"
      with_negation: "can't stay in this room, it's over the bar"
      negated: "I don't want to change rooms | why should I be the one to move? I won't"
    mediation:
      aliases: "roommate_conflict | flat_dispute"
      description: "get help with a roommate conflict"
      messages: "flatmate keeps eating my food and we're at war | can someone sit us down together | roommate dispute"
      with_negation: "we aren't speaking, can the warden help"
      negated: "we made up, no mediation | please don't get involved between us"
    stay_summer:
      aliases: "extend_stay | vacation_residence"
      description: "stay on over the summer"
      messages: "keep my room through august | summer extension | internship here so need to stay on"
      with_negation: "I'm not going home in july, can I remain"
      negated: "I won't be staying over summer | don't extend my contract"
    deposit:
      aliases: "deposit_back | bond"
      description: "ask for the deposit to be returned"
      messages: "moved out, where's my 250 | return my bond | deposit pls"
      with_negation: "still haven't had the deposit"
      negated: "don't return the deposit, roll it to next year"
    overnight_guest:
      aliases: "sign_in_guest | visitor"
      description: "register an overnight guest"
      messages: "boyfriend staying saturday | sign my sister in for 2 nights | guest form"
      with_negation: "my friend can't get home so she's stopping over"
      negated: "he's not staying the night, don't register him | no guest this weekend after all"
  out_of_scope: "apply sunscreen how often | swap file size | meditation classes | mineral deposit in my kettle | can I paint my room | who's the hall named after | exam timetable | pizza anyone | block c"
scholarship_fund:
  intents:
    apply:
      aliases: "start_application | apply_award"
      description: "apply for a scholarship"
      messages: "I'd like to go for the STEM award | begin application | how apply bursary, I start now"
      with_negation: "can't fund year two myself so I'm applying"
      negated: "I won't be applying this round | only reading, don't open an application"
    accept_award:
      aliases: "accept | take_offer"
      description: "accept a scholarship offer"
      messages: "delighted to take it | I accept | confirm my award"
      with_negation: "I couldn't be happier, count me in"
      negated: "don't accept on my behalf yet | I haven't said I accept"
    decline_award:
      aliases: "decline | turn_down"
      description: "turn down a scholarship offer"
      messages: "got funding elsewhere, give it to someone else | I must decline | turning it down"
      with_negation: "I won't be taking up the offer"
      negated: "I'm not declining, I need a few days | please don't treat my silence as turning it down"
    defer_award:
      aliases: "defer | next_year"
      description: "postpone a scholarship by a year"
      messages: "hold it till next autumn | gap year, can it wait | deferal request"
      with_negation: "not this year but next"
      negated: "I no longer need to defer | do not postpone my award"
    nudge_referee:
      aliases: "remind_referee | chase_reference"
      description: "remind a referee to send a reference"
      messages: "chase Prof Lund | resend the link to my referee | poke my recommender"
      with_negation: "my tutor hasn't uploaded the letter, remind her"
      negated: "don't pester my referee, he's on it | no reminders to her please"
    criteria:
      aliases: "eligibility | who_qualifies"
      description: "ask who can apply"
      messages: "open to part timers? | minimum gpa | is there an income cap"
      with_negation: "I'm not a citizen, do I qualify"
      negated: "I've read the criteria, don't list them"
  out_of_scope: "accept cookies | decline of the roman empire | the referee was biased | apply a patch | who won the award last year | I'd like to donate to the fund | is it taxable | omg | essay"
language_tutor_app:
  intents:
    harder:
      aliases: "level_up | increase_difficulty"
      description: "make the exercises harder"
      messages: "this is baby stuff | challenge me | move me up a level"
      with_negation: "I'm not a beginner, step it up"
      negated: "please don't make it any harder | I'm not ready to level up"
    easier:
      aliases: "level_down | decrease_difficulty"
      description: "make the exercises easier"
      messages: "way over my head | simpler sentences pls | drop a level"
      with_negation: "I can't follow any of this, too hard"
      negated: "don't dumb it down | I got it wrong but no need to go easier"
    correct_me:
      aliases: "corrections_on | fix_mistakes"
      description: "have mistakes pointed out"
      messages: "tell me when I slip up | fix my grammar as we go | be strict with errors"
      with_negation: "don't let me get away with mistakes"
      negated: "stop correcting me | just chat, without pointing out errors"
    quiz:
      aliases: "test_me | review"
      description: "take a vocabulary quiz"
      messages: "drill me on food words | flashcards | test what I learned"
      with_negation: "not sure I remember the verbs, quiz me"
      negated: "no quiz today | I'm too tired to be tested"
    streak_repair:
      aliases: "restore_streak | streak"
      description: "restore a broken practice streak"
      messages: "lost my 200 days, get it back | repair streak | missed yesterday, save my run"
      with_negation: "I don't want to lose my streak over one day"
      negated: "don't spend gems on the streak | let the streak go, no repair"
    explain_grammar:
      aliases: "why | grammar"
      description: "get a grammar rule explained"
      messages: "why is it subjunctive here | ser vs estar | explain the dative"
      with_negation: "I don't get when to use the past perfect"
      negated: "spare me the grammar lecture | I wasn't asking for the rule"
  out_of_scope: "pub quiz tonight? | correct my tax code | spirit level | streak on my windscreen | who wrote the exercises | family plan price | find me a pen pal | jaja | der die"
museum_visits:
  intents:
    buy_ticket:
      aliases: "admission | tickets"
      description: "buy admission tickets"
      messages: "2 adults 1 child sunday | entry for the mummy exhibition | tikets for today"
      with_negation: "don't want to queue, sell me them now"
      negated: "I'm not buying tickets yet | we've got ours already so don't add more"
    ticket_price:
      aliases: "prices | how_much"
      description: "ask what admission costs"
      messages: "what's entry for seniors | is it free on fridays | family ticket cost"
      with_negation: "under fives don't pay, right?"
      negated: "I know the prices, thanks, no need"
    guided_tour:
      aliases: "tour | book_guide"
      description: "book a guided tour"
      messages: "join the 2pm highlights walk | can someone show us round | docent for six"
      with_negation: "we don't know where to start, book us a guide"
      negated: "we'd rather wander without a guide | no tour thank you"
    audio_guide:
      aliases: "headset | rent_audio"
      description: "rent an audio guide"
      messages: "two headsets in italian | the listening thingy | add audio"
      with_negation: "not a live guide, the recorded one"
      negated: "leave off the audio guide | I never use those headsets so don't include one"
    school_visit:
      aliases: "class_trip | education_booking"
      description: "arrange a visit for a school class"
      messages: "bringing 28 year fives | class outing in march | teacher here, want the romans workshop"
      with_negation: "my pupils have never been, can we arrange a day"
      negated: "I'm a teacher but this isn't a school visit | head said no so don't book the class in"
    wheelchair:
      aliases: "borrow_wheelchair | mobility"
      description: "borrow a wheelchair"
      messages: "reserve a chair for my father | do you lend wheelchairs, we need one | mobility scooter loan"
      with_negation: "mum can't walk far, have a chair ready"
      negated: "she's bringing her own so we don't need your wheelchair"
  out_of_scope: "speeding ticket | tour de france route | audio driver missing | buy the painting in room 4 | repair my wheelchair | value my fossil | can I use flash | dinosaurs!!! | wing"
academic_journal:
  intents:
    submit_manuscript:
      aliases: "new_submission | submit"
      description: "submit a paper"
      messages: "I have an article for you | upload new manuscript | we wish to submit our study on soils"
      with_negation: "it hasn't appeared elsewhere and we'd like to send it in"
      negated: "my coauthor hasn't signed off, don't submit | we won't be submitting here"
    withdraw_manuscript:
      aliases: "pull_paper | withdraw"
      description: "withdraw a paper from review"
      messages: "pull MS-2291 | we're taking it to another journal | remove from consideration"
      with_negation: "we no longer wish it to be considered"
      negated: "despite the delay we are not withdrawing | please do not pull the paper"
    review_status:
      aliases: "manuscript_status | progress"
      description: "ask where a paper is in review"
      messages: "five months with reviewers, news? | any decision on 2291 | are the reports in"
      with_negation: "we haven't heard since march"
      negated: "this isn't a status query"
    agree_to_review:
      aliases: "accept_invitation | will_review"
      description: "agree to review a paper"
      messages: "happy to referee it | send it over, I'll read it | I'll take this one"
      with_negation: "I have no conflict and can review"
      negated: "I can't review this | do not put me down as a referee"
    open_access:
      aliases: "make_open | oa"
      description: "publish a paper as open access"
      messages: "funder requires gold OA | make it free to read | CC-BY option please"
      with_negation: "we don't want it behind a paywall"
      negated: "we can't afford open access so no | don't make it OA"
    erratum:
      aliases: "correction | fix_published"
      description: "correct a published paper"
      messages: "table 2 has wrong units in the printed version | issue a corrigendum | my name is misspelt online"
      with_negation: "figure 3 isn't the right one in the published article"
      negated: "too trivial, don't issue an erratum | we aren't seeking a correction"
  out_of_scope: "submit my meter reading | buy a leather journal | open the access road | review my cv | write my paper for me | impact factor | advertise in the journal | reviewer 2 strikes again | doi"
careers_service:
  intents:
    cv_review:
      aliases: "resume_feedback | check_cv"
      description: "get feedback on a CV"
      messages: "can someone look over my resume | is my cv any good | cv check"
      with_negation: "I'm not getting callbacks, look at my CV"
      negated: "my CV's been reviewed, don't go over it again | I'm not after resume feedback"
    mock_interview:
      aliases: "practice_interview | rehearse"
      description: "practise a job interview"
      messages: "grill me before thursday | practice questions with a real person | mock interveiw"
      with_negation: "I've never been interviewed, can I rehearse"
      negated: "no time for a mock interview | I'd prefer not to rehearse"
    alerts_on:
      aliases: "job_alerts | notify_me"
      description: "get alerts about new vacancies"
      messages: "email me marketing roles | tell me when internships come up | set job alert"
      with_negation: "don't want to miss new postings"
      negated: "don't set up alerts | I didn't sign up to be notified of jobs"
    alerts_off:
      aliases: "stop_alerts | unsubscribe"
      description: "stop alerts about vacancies"
      messages: "got a job, stop the emails | turn off vacancy alerts | unsub"
      with_negation: "I don't need the job emails now"
      negated: "don't stop the alerts, I'm still looking | no need to unsubscribe me"
    share_profile:
      aliases: "visible_to_employers | publish_profile"
      description: "let employers see one's profile"
      messages: "let recruiters find me | make my profile public | show me to companies"
      with_negation: "I don't mind employers seeing it"
      negated: "my boss mustn't find out, so don't share my profile | never make me visible to recruiters"
    mentor:
      aliases: "find_mentor | alumni_match"
      description: "be matched with a mentor"
      messages: "pair me with an alum in law | want someone in the industry to guide me | mentor pls"
      with_negation: "I don't know anyone in publishing, can you match me"
      negated: "I don't need a mentor | already have one, so no matching"
  out_of_scope: "flood alerts for my town | cv joint noise | interview with the prime minister | share my screen | delete my cv | what do actuaries earn | borrow a suit | wish me luck | grad"
