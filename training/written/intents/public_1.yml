civil_registry_office:
  register_birth:
    aliases: "newborn | new_baby_registration"
    description: "put a newly born child on the official record"
    messages: "our daughter arrived on sunday and we need to make her official | the midwife said to come to you within six weeks | just had twins, where do we start with the paperwork | I'd like to register my son | he's ten days old and not on your books yet"
  report_death:
    aliases: "bereavement | someone died"
    description: "the user needs to record that a person has died"
    messages: "my father passed away last night | we lost mum on friday and the hospice said to contact you | undertaker can't go ahead until I've told you about my husband | need to report a death | nan's gone and the doctor has sent the form over"
  copy:
    aliases: "order_certificate | duplicate"
    description: "order another certificate for an event already recorded"
    messages: "our marriage lines were ruined in the flood | can you send me two more of dad's death certificate | I need the long version showing both my parents | certified copy please, born leeds 1984 | lost the original when we moved"
  copy_status:
    aliases: "where_is_it | track certificate"
    description: "asking what has happened to a certificate they ordered"
    messages: "paid two weeks ago and nothing has come | has order 55812 gone out | is my copy in the post yet | still waiting on the birth certificate I asked for | you said four working days and it's been nine"
  correct_entry:
    aliases: "typo | amend_record"
    description: "Fix a mistake in the register."
    messages: "you've spelled Siobhan with a v | it says he was a plumber but he was a teacher | the date on her certificate is a day out | how do I get an entry corrected | my middle name and surname are the wrong way round"
  give_notice:
    aliases: "intent to marry | banns"
    description: "make the legal declaration required before a wedding"
    messages: "we're engaged and need to do the legal bit beforehand | the venue says we both have to see you 29 days ahead | want to give notice for june | my fiance and I need to declare we're free to wed | can we come and start the waiting period for our civil partnership"
  book_ceremony:
    aliases: "wedding_slot | reserve room"
    description: "reserve a date and room for getting married"
    messages: "is the oak room free on 14 may | we'd like to tie the knot at the town hall on a saturday | just us and two witnesses, any morning in march | book a small ceremony | can we have a registrar at our barn on the 3rd"
  move_ceremony:
    aliases: "postpone | wedding_date_change"
    description: "the user wants a different date or time for a wedding already booked"
    messages: "groom broke his leg so april won't work any more | can we say our vows at three instead of eleven | push our big day back a month | need to move the ceremony | we're down for the 9th but would rather have the 16th"
  fees:
    aliases: "how much | price_list"
    description: "what the office charges"
    messages: "is it dearer to marry on a sunday | what do you charge per certificate | do I pay anything to put the baby on the register | fees for the express service | how much extra for the big room"

income_tax_helpline:
  file_return:
    aliases: "submit | start_self_assessment"
    description: "send in this year's tax declaration"
    messages: "got all my figures together and ready to send them | let's do last year's self assessment | I want to declare my rental income | file it now | take me to the form for my freelance earnings"
  amend_return:
    aliases: "correction | fix filing"
    description: "change a declaration that was already sent"
    messages: "I left out some dividends on what I sent in | typed 52000 instead of 25000 and already hit submit | can I amend last year | found more receipts after I'd finished and sent it | ticked the wrong box on the one you have"
  by_when:
    aliases: "deadline | due_date"
    description: "asking for the last day to file"
    messages: "is it the end of january or april | how many days have I got left to send it in | what's the cutoff for paper forms | when must it be in | last day for online submissions"
  extension:
    aliases: "more_time | request delay"
    description: "the user asks to be allowed to file late"
    messages: "I've been in hospital and won't make the date | can you give me another month | my accountant quit, I need a few more weeks | requesting an extension | records were lost in a fire so please let me send it later"
  owed:
    aliases: "outstanding | view_liability"
    description: "how much tax is still to be paid"
    messages: "am I all square with you | what's left to pay for last year | show my arrears | how much is owed | do I have any debt on my record"
  paid_so_far:
    aliases: "payment history | past_payments"
    description: "list of amounts already handed over"
    messages: "what have you had from me this year | did my july instalment reach you | list everything I've sent since 2021 | total I've paid | how much did I hand over last spring"
  instalments:
    aliases: "time_to_pay | spread cost"
    description: "Arrange to clear a tax debt gradually."
    messages: "I can't find four grand in one go | would you accept 150 a month | can it be spread over a year | set up instalments | I could manage half now and the rest by autumn"
  refund_status:
    aliases: "rebate | wheres_my_money"
    description: "chasing a repayment of overpaid tax"
    messages: "you said I'd get 600 back and I haven't | has my rebate been released | eight weeks and no sign of what I overpaid | any news on the refund | when does the money you owe me land"
  deductible:
    aliases: "can_i_claim | allowable expenses"
    description: "whether a cost can be set against income"
    messages: "can I write off my laptop | I sew in the spare room, does part of the heating count | are gifts to charity deductible | do tools bring my taxable profit down | could I put my course fees against earnings"
  appeal_penalty:
    aliases: "dispute fine | unfair_charge"
    description: "the user contests a fine"
    messages: "you fined me 100 but I sent it on time | your site was down that night so why am I being punished | I want this surcharge cancelled | appealing the late penalty | I wasn't even trading that year, I refuse to accept this fine"

planning_permission_desk:
  do_i_need:
    aliases: "permitted_development | consent required"
    description: "asking whether a project requires permission at all"
    messages: "can I just put up a shed without telling anyone | is a two metre fence allowed as of right | do I need consent for skylights | would a small porch be exempt | does paving the front garden have to go through you"
  apply:
    aliases: "new_application | submit plans"
    description: "lodge a planning application"
    messages: "architect has finished the drawings and we're ready to send them | I want to put in for a two storey extension | start a householder submission | applying to turn the barn into a dwelling | here are the plans for our dormer"
  my_application:
    aliases: "case status | decision_yet"
    description: "progress of the user's own proposal"
    messages: "has our loft been approved | any word from the officer on my conservatory | where has my application got to | we sent ours in march and heard nothing | did we get the go ahead"
  nearby_applications:
    aliases: "neighbours_plans | search register"
    description: "see what other people have proposed in the area"
    messages: "what is next door going to build | there's a yellow notice on the lamppost, what's it for | anything proposed for the old dairy site | show applications on mill lane | can I see the drawings for number 42"
  object:
    aliases: "oppose | comment_against"
    description: "Record opposition to someone's proposal."
    messages: "those flats would block all my light | put me down as against the new warehouse | their balcony would look straight into our bedroom, don't allow it | I wish to object | please refuse the scheme on the meadow"
  withdraw:
    aliases: "cancel_application | pull out"
    description: "the user no longer wants their proposal considered"
    messages: "we've decided to sell instead so stop the process | scrap my submission | not building it after all | withdraw 24/0193 | take our garage off your list, we can't afford it"
  appeal:
    aliases: "challenge refusal | inspectorate"
    description: "contest a refusal"
    messages: "you turned us down and I think that's wrong | who can overrule the committee | I want an inspector to look at our rejection | lodge an appeal | half the street has the same thing yet mine was refused, I'm fighting it"
  report_breach:
    aliases: "enforcement | unauthorised_works"
    description: "tell the council about building done without permission"
    messages: "he's added a third floor and only had consent for two | someone is living in the garage behind us | they've ripped the windows out of a listed cottage | reporting a breach of conditions | a cabin went up overnight in the green belt"
  how_long:
    aliases: "timescales | decision_period"
    description: "usual time taken to decide"
    messages: "is eight weeks typical | if I sent plans today when would I hear | how long do decisions take | are big schemes slower to get through | what's the normal turnaround"

public_records_requests:
  foi:
    aliases: "new_request | ask for documents"
    description: "request information held by a public body"
    messages: "I want all emails between the mayor and the stadium developer | send me what was spent on consultants in 2023 | please release the bridge inspection reports | making an foi | give me the number of complaints per ward"
  my_data:
    aliases: "sar | subject_access"
    description: "the user wants the records held about themselves"
    messages: "what do you have on me | I grew up in care and want to read my file | send every note that mentions my name | copy of my personal data | can I get the cctv of myself in your lobby"
  erase_my_data:
    aliases: "forget me | deletion"
    description: "Remove personal information about the user."
    messages: "wipe everything with my name on it | I want to be forgotten | you have no reason to keep my old address so get rid of it | erase my details | take me out of your systems"
  request_status:
    aliases: "chase | any_update"
    description: "progress on something already asked for"
    messages: "it's day 24 and I've had no answer | where are you with ref 7731 | has anyone started pulling those contracts I asked for | status please | are my documents nearly ready"
  narrow_request:
    aliases: "refine | change_scope"
    description: "reduce what an open request covers"
    messages: "just the last two years will do | skip the attachments, I only care about the memos | limit it to the highways team | can I narrow it down | leave out the drafts if that makes it quicker"
  drop_request:
    aliases: "withdraw | never mind"
    description: "the user abandons an open request"
    messages: "found it online so you can stop looking | story's been spiked, don't bother | close 7731 with no reply | drop it please | I no longer want any of those papers"
  internal_review:
    aliases: "challenge_redaction | appeal"
    description: "have a refusal or redaction reconsidered"
    messages: "every page is blacked out and I don't accept that | I dispute that this is commercially sensitive | get someone senior to look at the refusal again | I want a review | calling me vexatious is nonsense, reconsider"
  exemptions:
    aliases: "what's off limits | withholding_rules"
    description: "asking which kinds of material may be withheld"
    messages: "is legal advice ever released | are there things you're allowed to keep secret | would staff names normally be hidden | explain the exemptions | can police investigation files be disclosed at all"
  charges:
    aliases: "cost | is_it_free"
    description: "what a request costs"
    messages: "do I pay per page | will you bill me for search time | any charges for this | how much for 300 photocopies | is it free for journalists"

small_claims_court:
  sue:
    aliases: "start_claim | new case"
    description: "begin a case against someone who owes money"
    messages: "builder took 2000 and vanished, I want him in front of a judge | I'm taking my old landlord to court | client won't settle my invoice so let's issue proceedings | I want to sue | open a case against the sofa shop"
  defend:
    aliases: "being sued | dispute_claim"
    description: "the user denies a claim made against them"
    messages: "got papers saying I owe 900 and I don't | my ex is taking me to court over a gift | I deny all of it | how do I defend this | the work was fine and I'm contesting what she says"
  admit:
    aliases: "accept_claim | i owe it"
    description: "accept that the claim against them is right"
    messages: "fair enough I never paid him | she's right and I won't fight it | I accept the full amount | where do I admit the debt | it's true, I broke the fence and I'll cover it"
  hearing:
    aliases: "court_date | when_am_i_on"
    description: "date and place of the hearing"
    messages: "what day do I see the judge | which room is Patel v Moss in | has my case been listed | when's the hearing | am I on in the morning or after lunch"
  adjourn_hearing:
    aliases: "postpone | new date"
    description: "Ask for the hearing to be moved."
    messages: "I'm having surgery that day | my witness can't make the 12th | could the judge see us a few weeks later | need an adjournment | the date you gave me is my mother's funeral"
  filing_fee:
    aliases: "how much | court_costs"
    description: "asking the price of bringing a case"
    messages: "what do I pay to go after 3000 | does it cost more for a bigger amount | price of issuing online | how much is the fee | will there be another charge if it goes to trial"
  fee_waiver:
    aliases: "cant_afford | remission"
    description: "the user wants to be excused court charges"
    messages: "I'm on welfare and can't find the 115 | can you let me off the cost, I have no income | I'm too broke to pay to issue | apply for a waiver | help with charges for a pensioner with no savings"
  enforce:
    aliases: "bailiffs | collect_judgment"
    description: "get money from someone who lost and has not paid"
    messages: "I won in may and haven't seen a penny | send someone round to seize his van | she's ignoring the judge's order | how do I enforce it | can you freeze their assets now that I have judgment"
  discontinue:
    aliases: "drop case | settled"
    description: "end a case the user brought"
    messages: "he's paid up so call it off | we sorted it out between us | I don't want to go on with this | discontinue my claim | shop gave me my money, no judge needed"
  submit_evidence:
    aliases: "upload | add_exhibits"
    description: "add documents to the case file"
    messages: "I have photos of the damage for the judge | here's the signed contract | add these screenshots to my bundle | where does my evidence go | neighbour wrote a statement I'd like included"

jury_service_line:
  confirm_summons:
    aliases: "rsvp | will_attend"
    description: "reply that the user will serve"
    messages: "got your letter and I'll be there | yes the 6th is fine | count me in as a juror | confirming my summons | happy to serve on those dates"
  defer:
    aliases: "postpone_service | later date"
    description: "serve at a later time instead"
    messages: "I have finals that week but could do july | can I do it in the autumn instead | harvest is a terrible time, winter would be fine | I'd like to defer | getting married that fortnight, any other month works"
  excusal:
    aliases: "get out of it | exempt_me"
    description: "the user asks to be released from serving altogether"
    messages: "I care for my wife day and night and can never leave her | my illness is permanent, please take me off | I served last year so let me off | requesting excusal | there's no date I could ever manage"
  eligibility:
    aliases: "who_can_serve | qualifications"
    description: "rules on who may sit on a jury"
    messages: "is there an upper age limit | can people with convictions be jurors | do non citizens get called | what are the eligibility rules | are police officers allowed to sit"
  needed_tomorrow:
    aliases: "call in | standby_check"
    description: "check whether the user's group must attend next"
    messages: "does group 14 have to come in | am I on for the morning | has my panel been stood down | are you using badge 2207 on tuesday | am I needed tomorrow"
  how_long:
    aliases: "duration | length of service"
    description: "asking how much time service takes"
    messages: "is it usually two weeks | could a trial run for months | how many days will I be there | how long does it last | will it all be over by friday"
  expense_rates:
    aliases: "allowance | what_can_i_claim"
    description: "the amounts jurors can get back"
    messages: "is childcare covered | what's the daily cap | do jurors get anything towards lunch | list the expense rates | how much would you give me for a full day"
  claim_expenses:
    aliases: "reimburse me | submit_receipts"
    description: "Put in for costs after serving."
    messages: "finished yesterday and here are my receipts | I spent 84 on a babysitter and want it back | pay me for my nine days | submit my claim | sending in the form for what I was out of pocket"
  running_late:
    aliases: "delayed | on_my_way"
    description: "a juror will not arrive on time today"
    messages: "overslept, be there by half ten | tell the usher I'm twenty minutes away | stuck in the security queue and court 3 starts now | going to be late | school run went wrong, please don't start without me"

family_court_clerk:
  file_divorce:
    aliases: "petition | end_marriage"
    description: "start proceedings to end a marriage"
    messages: "we've split for good and I want it made legal | I'm ready to end my marriage | start a joint petition | file for divorce | I don't want to be his wife any more, send me the form"
  divorce_status:
    aliases: "case progress | decree_yet"
    description: "how far existing divorce proceedings have got"
    messages: "am I legally single yet | has she acknowledged the petition | was the decree granted | where's my divorce up to | sent it all in february, has a judge looked at it"
  seek_custody:
    aliases: "child_arrangements | get contact"
    description: "apply for a first order on where children live"
    messages: "my ex won't let me see the boys and we've never been to court | I want a judge to say she lives with me | applying for custody | nothing's in writing and I want weekends with my son | can a grandmother put in for visits"
  vary_order:
    aliases: "modify | change_arrangements"
    description: "alter terms the court has already set"
    messages: "the schedule the judge set doesn't suit now she's at school | I'd like wednesdays added to what was granted | we both want to swap the christmas clause | vary the 2021 order | what was decided three years ago needs updating"
  order_broken:
    aliases: "contempt | non compliance"
    description: "the other party is not obeying the court"
    messages: "third weekend running he hasn't brought them back as the judge said | she ignores the ruling completely | he has broken the order | I turn up for my court set visits and nobody's home | ex isn't sticking to what was signed and sealed"
  order_copy:
    aliases: "get_paperwork | sealed duplicate"
    description: "Obtain a duplicate of a court decision."
    messages: "I've lost my decree and I'm remarrying | the school wants to see the ruling on paper | can you reprint the judgment from 2018 | certified copy please | need another stamped version for my solicitor"
  protection:
    aliases: "restraining_order | injunction"
    description: "the user wants the court to keep an abuser away"
    messages: "he keeps turning up at my door and I'm scared | I need her legally kept away from me | my partner hit me and I want him barred from the house | emergency protection please | can a judge stop my ex contacting me"
  mediation:
    aliases: "settle_out_of_court | miam"
    description: "help from a neutral person to reach agreement"
    messages: "could someone sit down with us both | we'd rather talk it through than fight | is there a neutral go between | find me a mediator | we nearly agree and just need a referee"
  legal_aid:
    aliases: "free lawyer | pro_bono"
    description: "asking about free representation"
    messages: "I can't afford a solicitor | he has a barrister and I have nobody | does the state provide an attorney for this | do I get legal aid | any volunteers who could represent me"

residence_permit_office:
  renew:
    aliases: "extend_stay | permit renewal"
    description: "prolong a permit that is running out"
    messages: "my card runs out in march and I want to stay on | I need another two years | contract was extended so my papers must be too | renew my permit | same job same address, just need more time in the country"
  expiry:
    aliases: "valid_until | end date"
    description: "asking when the current permit ends"
    messages: "how many months have I got left | until what date may I live here | is my card still good in december | what's my expiry | when does my leave run out"
  switch_category:
    aliases: "change_status | new route"
    description: "move to a different kind of permit"
    messages: "I've graduated and want to go from student to skilled worker | married a citizen so I'd like the spouse one instead | leaving my employer to be self employed, need a different type | switch me to the researcher category | from au pair to student, can you do that"
  case_status:
    aliases: "decision yet | track_application"
    description: "progress of the user's pending application"
    messages: "applied in january and heard nothing | has mine been approved | is anybody looking at my file | status of case 88120 | portal has said under review for ages, any news"
  processing_times:
    aliases: "how_long | typical wait"
    description: "how quickly applications are generally decided"
    messages: "how many weeks do most people wait | is the backlog bad at the moment | if I apply in june would I hear by september | current processing times | are family ones slower than work ones"
  biometrics:
    aliases: "fingerprints | book_enrolment"
    description: "Book a visit to give fingerprints and a photo."
    messages: "letter says I must come and have my prints taken | any slot for the photo and signature | need to get my fingers scanned | biometrics next week please | where can I book to have my face captured for the card"
  lost_card:
    aliases: "replacement | stolen permit"
    description: "the residence card has gone missing"
    messages: "my wallet was stolen with my permit inside | can't find my residence ID anywhere | left it at the pool and it's gone | lost my card | burglars took all my immigration papers"
  work_rights:
    aliases: "can_i_work | employment conditions"
    description: "what jobs and hours the permit allows"
    messages: "can I do 25 hours in a shop as a student | is freelancing on the side allowed | may I take a second job | do I have the right to work | am I permitted to start a business on this visa"
  bring_family:
    aliases: "reunification | sponsor_relative"
    description: "the user wants relatives to come and live with them"
    messages: "I want my wife to join me here | my kids are still in Manila and I'd like them with me | can I sponsor my elderly mother | how to bring family over | husband and I have lived apart two years, I want him to settle here too"
  update_address:
    aliases: "moved | new_home"
    description: "report a new place of residence"
    messages: "I live at 8 canal street now | we moved last weekend | stop writing to the old flat | update my address | changed cities and was told I must tell you in 14 days"

naturalisation_centre:
  qualify:
    aliases: "eligibility | can_i_apply"
    description: "whether the user meets the conditions for citizenship"
    messages: "I've lived here six years, is that enough | would an old shoplifting caution rule me out | do my student years count | do I qualify | married to a national for three years, am I there yet"
  dual:
    aliases: "keep_nationality | two citizenships"
    description: "asking about holding two nationalities"
    messages: "can I stay brazilian as well | must I give up my original nationality | is it ok to belong to both countries | do you allow dual | I don't want to stop being turkish, would I have to"
  book_test:
    aliases: "exam slot | schedule_civics"
    description: "reserve a sitting of the citizenship exam"
    messages: "I'm ready to sit the civics exam | any seats on saturday for the knowledge paper | put me down for a resit | book the test | earliest sitting in bristol please"
  test_prep:
    aliases: "study materials | practice"
    description: "material for studying before the exam"
    messages: "is there a handbook I should read | got any mock questions | which history topics come up | how do I prep | I keep forgetting the branches of government, what can I revise from"
  test_result:
    aliases: "did_i_pass | score"
    description: "the user wants their exam outcome"
    messages: "did I pass | how many did I get right on monday | are the marks out | my result please | sat it last week and I'm dying to know"
  language_proof:
    aliases: "b1 | english_requirement"
    description: "which evidence of language ability is accepted"
    messages: "is ielts 5 good enough | my degree was taught in english, does that do | do you take a b1 certificate from 2019 | what language proof is needed | how do I show I can speak well enough"
  oath:
    aliases: "ceremony date | swearing_in"
    description: "when and where the user will be sworn in"
    messages: "what day do I get sworn in | which hall is my ceremony in | approved last month, when do I make the pledge | time of my oath | where do I go to swear allegiance"
  reschedule_oath:
    aliases: "move_ceremony | can't attend"
    description: "Change the swearing-in date."
    messages: "baby is due the day I'm to be sworn in | can I join a later ceremony | I've got flu and can't make the pledge tomorrow | reschedule please | swap me to the same session as my brother"
  guests:
    aliases: "plus_one | spectators"
    description: "who may come along to the ceremony"
    messages: "can my kids watch | how many people may I invite | is there room for my parents in the hall | are guests allowed | my friend wants to come and cheer, is that ok"

asylum_reception_desk:
  claim_asylum:
    aliases: "seek protection | new_claim"
    description: "ask for refugee protection for the first time"
    messages: "I will be killed if I go back | I ran from the war and want to be safe here | police in my country hunt me for my religion please let me stay | I want asylum | arrived yesterday, I need to register as refugee"
  interview:
    aliases: "appointment_date | when is it"
    description: "the date of the main interview"
    messages: "when do I tell my story to the officer | what day is my big meeting | still no date for the questioning? | time of my interview | is it tuesday or wednesday that I see the decision maker"
  interview_advice:
    aliases: "what_to_expect | prepare"
    description: "guidance on getting ready for the interview"
    messages: "what will the officer ask me | I am nervous, how should I prepare | what if I forget dates when they question me | any advice for the interview | is it good to write down my story first"
  interpreter:
    aliases: "translator | language_help"
    description: "the user needs someone to translate"
    messages: "I speak only tigrinya | need dari person for the meeting | my english not good, somebody for arabic please | book an interpreter | my mother understands kurdish sorani and nothing else"
  interpreter_complaint:
    aliases: "mistranslated | bad_translation"
    description: "report that the translation was poor"
    messages: "the man changed my words | she spoke a different dialect and got it all wrong | transcript says things I never said | complaint about the interpreter | he translated only half and laughed at me"
  need_shelter:
    aliases: "accommodation | no place"
    description: "Provide a place to stay for someone with none."
    messages: "we slept in the station last night | I have nowhere to go with my baby | friend says I must leave his sofa today | need shelter | is there a bed for me"
  transfer_centre:
    aliases: "relocate | change_accommodation"
    description: "move from the current accommodation to another"
    messages: "my brother is in the camp in the north, can I live there | this hostel has only stairs and I use a wheelchair, put me somewhere else | I want a different building with women only | transfer please | can we be housed closer to the hospital"
  allowance:
    aliases: "weekly money | cash_support"
    description: "asking about subsistence money"
    messages: "how much do we get each week | I have nothing to buy soap and nappies | which day does the money come | is there an allowance for children | do pregnant women receive extra"
  appeal:
    aliases: "refused | challenge_decision"
    description: "fight a negative decision"
    messages: "they said no and I want a judge to look | letter says rejected, I don't accept | officer did not believe me, how to fight this | I want to appeal | got a negative and only 14 days to answer"

county_voter_services:
  register:
    aliases: "sign_up | enrol to vote"
    description: "get on the electoral roll"
    messages: "just turned 18 and want to have my say | add me to the roll | never voted before, sign me up | register me | became a citizen last week and I'd like to be on the list"
  am_i_registered:
    aliases: "check_roll | voter lookup"
    description: "check whether the user is already on the roll"
    messages: "do you have me on the list | not sure if I ever signed up | was I purged | am I registered | look up Dana Whitlock and see if she's active, that's me"
  where:
    aliases: "polling_place | find station"
    description: "the place to vote in person"
    messages: "is it still the methodist hall | which building do I go to from elm road | nearest booth to me | where do I vote | address for precinct 12"
  poll_hours:
    aliases: "opening times | until_when"
    description: "asking what times voting is open"
    messages: "can I still vote at nine at night | how early do the doors open | what time does it shut on the day | poll hours | would 6.30 am be too soon"
  request_mail_ballot:
    aliases: "absentee | postal_vote"
    description: "Have voting papers sent to the user."
    messages: "I'm housebound, can I vote from home | send my papers to my dorm | I'd like to go absentee this year | I want a mail ballot | sign me up to do it by post from now on"
  track_ballot:
    aliases: "was_it_counted | absentee status"
    description: "whether a posted vote has been received"
    messages: "did my envelope reach you | put it in the drop box monday, has it been accepted | was mine counted | track my ballot | posted my vote a week ago and want to be sure you got it"
  spoiled:
    aliases: "replacement_paper | made a mistake"
    description: "the user ruined their voting paper and needs another"
    messages: "I ticked the wrong person | spilled tea all over the form | toddler drew on my ballot | spoiled mine, can I get another | tore it in half opening the envelope"
  proxy:
    aliases: "vote_on_my_behalf | appoint someone"
    description: "appoint another person to cast the vote"
    messages: "can my sister do it for me | I'll be in hospital so I want my son to go in my place | nominate my neighbour to mark my paper | set up a proxy | my wife will cast mine as well as hers"
  id:
    aliases: "what to bring | accepted_documents"
    description: "which identification is accepted at the polls"
    messages: "will a student card do | do I have to show anything with my photo | my licence has expired, will they take it | what id counts | is a utility bill enough to prove who I am"
  candidates:
    aliases: "whos_running | sample ballot"
    description: "who is standing"
    messages: "who's up for sheriff | what are my choices in ward 5 | is the mayor standing again | list the candidates | any greens on the paper this time"
  results:
    aliases: "who_won | tally"
    description: "outcome of an election"
    messages: "who won | did the school bond pass | how close was the mayoral race | latest results | has the north seat been declared"

poll_worker_support:
  assignment:
    aliases: "my_station | where am i posted"
    description: "which site the worker is placed at"
    messages: "which precinct have you put me in | am I at the library again this year | where do I report on the day | show my assignment | what site am I staffing"
  swap_assignment:
    aliases: "reassign | different_station"
    description: "ask to staff another site"
    messages: "could I be somewhere closer to home | put me at the same place as my husband | Jo and I want to trade precincts | swap me to the east side | I'd rather not do the fire hall again"
  drop_out:
    aliases: "cant_serve | resign"
    description: "the worker can no longer take part"
    messages: "tested positive so I won't be there tuesday | find someone else, sorry | take me off the roster | I have to drop out | family emergency, can't do election day at all"
  training:
    aliases: "class signup | briefing"
    description: "Join a preparation session."
    messages: "first timer here, I need the class | is there a seat in thursday's workshop | can I do the refresher online | sign me up for training | I'd like a practice session before the day"
  scanner_fault:
    aliases: "machine down | tabulator_error"
    description: "report that the counting machine is not working"
    messages: "tabulator keeps spitting papers back out | screen froze with error 41 | the machine's jammed and there's a line | scanner is dead | it beeps and won't count anything"
  scanner_setup:
    aliases: "start_machine | opening procedure"
    description: "instructions for starting the counting machine"
    messages: "which key do I turn first on the tabulator | how do I print the zero tape | walk me through powering it up | scanner setup steps | where does the memory stick go before we open"
  supplies:
    aliases: "restock | running_low"
    description: "the site needs more materials"
    messages: "down to our last pad of ballots | we're out of pens | send more seals and stickers | need supplies at precinct 9 | only three secrecy sleeves left"
  not_on_list:
    aliases: "provisional | voter_missing"
    description: "what to do when a voter cannot be found in the roll"
    messages: "lady here swears she registered but I can't find her | his name isn't in the pollbook | search brings up nobody for this man, can he vote | voter not on the list | she has a card but no entry in our register"
  incident:
    aliases: "disturbance | report_intimidation"
    description: "trouble or improper behaviour at the site"
    messages: "a man is shouting at people in the queue | campaigners are leafleting right at the door | observer is filming voters in the booths | logging an incident | two guys are blocking the entrance"
  close_polls:
    aliases: "end of night | shutdown_steps"
    description: "the procedure once voting has ended"
    messages: "last voter has left, now what | how do we seal the boxes at the end | who takes the bags to the count | steps to close | what do we do with unused papers when it's over"

candidate_filing_office:
  run_for_office:
    aliases: "nomination | stand"
    description: "put oneself forward in an election"
    messages: "I want to be on the ballot for school board | throwing my hat in for mayor | here are my nomination papers | I'm running for council | enter me as an independent in ward 3"
  withdraw:
    aliases: "quit_race | stand down"
    description: "stop being a candidate"
    messages: "take my name off the ballot | I'm ending my campaign | bowing out for health reasons | I wish to withdraw | decided to back my rival and step aside"
  signatures_needed:
    aliases: "petition threshold | how_many_names"
    description: "the number of supporters required to be nominated"
    messages: "how many people have to back my petition | is fifty names enough for a county seat | what's the minimum number of nominators | signatures needed for mayor | do independents have to collect more"
  signatures_verified:
    aliases: "petition_check | valid count"
    description: "how many of the submitted supporters were accepted"
    messages: "how many of my names held up | did you throw out any of the sheets I handed in | has my petition cleared checking | are my signatures verified | gave you 412 on monday, what's the good total"
  spending_cap:
    aliases: "expense limit | max_budget"
    description: "the legal maximum a campaign may lay out"
    messages: "what's the most I can put into a ward race | would 20k on ads be over the limit | is the ceiling per voter | what is the spending cap | how big a budget does the law allow"
  file_finances:
    aliases: "disclosure | submit_return"
    description: "Submit the campaign's accounts."
    messages: "here's our quarterly donor report | treasurer is ready to upload the books | I need to declare what we raised and paid out | file my finances | sending in the post election return"
  rival_finances:
    aliases: "opponent_donors | public disclosures"
    description: "look at another campaign's accounts"
    messages: "who is bankrolling the incumbent | how much has Ortega raised | show me what the other side paid for ads | my rival's filings | did any developers give to her campaign"
  signs:
    aliases: "poster rules | placards"
    description: "rules on displaying campaign material"
    messages: "can I staple posters to lampposts | how big may a banner be | when must the boards come down afterwards | rules on yard signs | are placards allowed on the verge"
  recount:
    aliases: "contest_result | count again"
    description: "the candidate wants the votes tallied again"
    messages: "I lost by eleven and want them gone through again | those totals can't be right, redo them | check every paper by hand | I demand a recount | margin is under half a percent so I'm asking for a second tally"
