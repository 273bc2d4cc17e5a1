home_retrofit_vouchers:
  qualify:
    aliases: "eligibility | means_test"
    description: "whether a household can get the grant"
    messages: "we're pensioners in a bungalow, any chance | is it only for owners | do we earn too much"
  measures:
    aliases: "whats funded | covered_works"
    description: "the improvements that the grant pays for"
    messages: "is triple glazing included | does it stretch to loft insulation | what kinds of work can it go on"
  epc:
    aliases: "energy rating | view_certificate"
    description: "look up the home's energy performance rating"
    messages: "what band is my house | are we a D or an E | pull up our efficiency score"
  apply:
    aliases: "get voucher | start_application"
    description: "request a voucher"
    messages: "put us in for the heat pump money | I'd like to go ahead with the form | sign our house up"
  installers:
    aliases: "approved trades | find_fitter"
    description: "list accredited firms"
    messages: "who near Leeds can do the work | is my plumber accredited | names of firms you accept"
  switch_installer:
    aliases: "change fitter | reassign_job"
    description: "move the voucher to another firm"
    messages: "ours went bust, use Greenfit instead | I want a different company on the job | take it off those cowboys and give it to Patel's"
  expiry:
    aliases: "use by | valid_until"
    description: "when the voucher runs out"
    messages: "by when must the work be finished | is it still good in march | how many days left on it"
  extension:
    aliases: "more time | extend_voucher"
    description: "ask for the voucher to last longer"
    messages: "parts are delayed, give us another month | push our date back | fitter can't come till after it lapses, please help"
  redeem:
    aliases: "cash in | claim_payment"
    description: "collect the money once work is done"
    messages: "it's all fitted so pay out | job finished, here's the invoice | release the funds to the builder"
student_bursary_office:
  schemes:
    aliases: "whats available | list_awards"
    description: "browse scholarships on offer"
    messages: "anything for care leavers | what pots exist for nursing students | show me all the scholarships"
  amount:
    aliases: "how much | award_value"
    description: "the size of the user's award"
    messages: "what will I get per term | is mine the full two thousand | how big is my bursary"
  disbursement:
    aliases: "paid when | payment_dates"
    description: "when the money is paid"
    messages: "what day does the next bit land | will it come before rent is due | dates of the three instalments"
  docs:
    aliases: "checklist | required_evidence"
    description: "which papers must be supplied"
    messages: "do you need my parents' tax return | what proof should I gather | is a benefits letter enough"
  hardship:
    aliases: "emergency fund | crisis_help"
    description: "apply for urgent financial help"
    messages: "I've nothing left for food this week | about to be evicted and broke | laptop stolen and I can't afford another"
  circs:
    aliases: "update situation | change_of_circumstances"
    description: "report a change affecting the award"
    messages: "I've gone part time | letting you know I moved back with my parents | got married last month"
  min_gpa:
    aliases: "keep award | grade_condition"
    description: "marks needed to keep a scholarship"
    messages: "will one C lose me the money | what average must I hold | how well do I have to do to stay funded"
  appeal:
    aliases: "reconsider | contest_decision"
    description: "challenge a refusal"
    messages: "you used the wrong income to turn me down | please look at my rejection again | cutting me off was unfair, I was in hospital"
  history:
    aliases: "past awards | payment_record"
    description: "what has been received before"
    messages: "what was I given in first year | list every payment so far | total I've had since enrolling"
screen_fund_applications:
  eoi:
    aliases: "pitch | expression_of_interest"
    description: "register early interest with a short outline"
    messages: "here's a logline to see if you bite | flag that we're keen on the shorts round | sending a brief outline before the real application"
  match:
    aliases: "cofinance | own_contribution"
    description: "how much must be raised elsewhere"
    messages: "do we have to bring half ourselves | does crowdfunding count as our share | can donated kit be our contribution"
  cap:
    aliases: "max award | upper_limit"
    description: "the most that can be requested"
    messages: "what's the ceiling for a documentary | is 200k too much to ask | biggest sum you give"
  draft:
    aliases: "resume | continue_form"
    description: "reopen an unfinished application"
    messages: "take me back to where I stopped | I got halfway last night | open my saved form"
  submit:
    aliases: "send in | finalise"
    description: "hand in the finished application"
    messages: "all done, off it goes | lock it and pass it to the readers | that's our final version, enter it"
  shortlist:
    aliases: "next round | did_we_make_it"
    description: "whether the project got to the next stage"
    messages: "are we in the last ten | did our film survive the first cut | have we got through to interview"
  past_winners:
    aliases: "funded projects | previous_awardees"
    description: "other projects backed before"
    messages: "who got money last year | have you ever backed a horror | examples of films you've supported"
  recoupment:
    aliases: "pay back | repayment_terms"
    description: "whether and how the money is repaid"
    messages: "do you take a cut of profits | is this really a loan | what do we owe if it sells"
  logo:
    aliases: "acknowledgement | credit_rules"
    description: "how to acknowledge the funder"
    messages: "what wording goes in the end titles | need your emblem for the poster | how should we thank you on screen"
nurse_licensure_board:
  initial:
    aliases: "first licence | new_grad_application"
    description: "apply for a first licence"
    messages: "just finished nursing school and need to get registered | never held one, start me off | new grad here ready to apply"
  reciprocity:
    aliases: "endorsement | out_of_state"
    description: "have a licence from elsewhere recognised"
    messages: "I'm an rn in ohio and moving here | will you honour my texas credentials | already qualified across the border, carry it over"
  att:
    aliases: "exam authorisation | permission_to_test"
    description: "the authorisation needed to book the exam"
    messages: "test centre says I need a code from you | where's my go ahead for the nclex | resend the email that lets me schedule"
  ceu:
    aliases: "cpd total | my_credits"
    description: "see continuing education credits earned"
    messages: "how many study hours are on my record | have I got my thirty yet | show the courses counted this cycle"
  log_ceu:
    aliases: "add cpd | record_course"
    description: "record completed training"
    messages: "did a wound care workshop yesterday | put four hours on for the sepsis webinar | here's my certificate from the conference"
  verify:
    aliases: "lookup | check_nurse"
    description: "check another person's licence"
    messages: "is Dana Pruitt in good standing | we're hiring someone and want to know she's legit | is my mother's carer really an rn"
  inactive:
    aliases: "pause licence | non_practising"
    description: "put a licence on hold"
    messages: "stepping away from practice for a few years | shelve mine while I raise the kids | mark me as not working"
  reinstate:
    aliases: "reactivate | restore_licence"
    description: "bring back a lapsed licence"
    messages: "mine ran out in 2019 and I want to return | coming back to the wards after a decade | switch me back on"
  ftp:
    aliases: "complaint | fitness_to_practise"
    description: "raise a concern about a nurse's conduct"
    messages: "a colleague is stealing morphine | she came on shift drunk | he's been falsifying charts"
street_trading_consents:
  pitches:
    aliases: "free spots | vacancies"
    description: "which trading sites are available"
    messages: "anywhere going near the station | what spaces are empty on the high street | where could I set up a flower cart"
  apply:
    aliases: "get permit | new_consent"
    description: "request permission to trade"
    messages: "I want to start selling scarves on the square | sign me up for site 12 | begin the form for my stall"
  tariff:
    aliases: "fees | how_much"
    description: "the price of a consent"
    messages: "what's it cost per day | is the centre dearer than the suburbs | yearly charge for a barrow"
  pli:
    aliases: "insurance | liability_cover"
    description: "public liability insurance requirements"
    messages: "is two million of cover enough | must I be insured in case a customer trips | what kind of policy do you insist on"
  goods:
    aliases: "what can i sell | permitted_items"
    description: "see what the consent allows to be sold"
    messages: "am I ok to stock lighters | what items are on my permit | does mine include umbrellas"
  vary_goods:
    aliases: "change stock | amend_items"
    description: "change the items on a consent"
    messages: "add sunglasses to my list | I'm switching from hats to candles | take toys off and put on jewellery"
  assistant:
    aliases: "helper | add_staff"
    description: "register someone else to work the stall"
    messages: "my nephew will mind it on saturdays | need a badge for my new worker | put my wife down too"
  fpn:
    aliases: "pay fine | penalty_notice"
    description: "pay a fixed penalty"
    messages: "warden ticketed me, I'll settle it | here's the 150 for blocking the pavement | clear my fine"
  fpn_appeal:
    aliases: "contest fine | challenge_penalty"
    description: "dispute a fixed penalty"
    messages: "I was inside my lines, that ticket's wrong | not paying, my badge was on show | cancel the fine it wasn't my stall"
hunting_tag_draw:
  regs:
    aliases: "rules | bag_limits"
    description: "the rules on what may be taken and how"
    messages: "how many ducks a day | are crossbows legal | must I wear orange"
  season:
    aliases: "dates | opening_day"
    description: "when hunting is open"
    messages: "when does archery elk start | last day for turkey | can I still go out in january"
  enter_draw:
    aliases: "apply | tag_application"
    description: "apply for a limited tag"
    messages: "put me in for moose | unit 14 first choice and 22 second | I'll try for a bighorn this year"
  odds:
    aliases: "chances | success_rate"
    description: "the likelihood of being drawn"
    messages: "how likely am I to get antelope | what share of applicants got one last fall | is unit 9 a long shot"
  results:
    aliases: "did i draw | outcome"
    description: "whether the user got a tag"
    messages: "was I picked | any luck on my elk | tell me if my name came up"
  points:
    aliases: "preference total | bonus_balance"
    description: "the preference credit built up so far"
    messages: "how many have I banked for deer | what's my preference standing | how many years of credit do I have"
  dupe:
    aliases: "replacement | reprint_tag"
    description: "replace a lost or ruined tag"
    messages: "mine went through the wash | lost it in the woods | print me another copy"
  turn_in:
    aliases: "surrender | return_tag"
    description: "give back an unused tag"
    messages: "broke my leg, let someone else have it | can't go so I'm handing it back | I won't be using my permit"
  harvest:
    aliases: "report kill | game_check"
    description: "report an animal taken"
    messages: "got a six point buck this morning | shot a tom on the 3rd | filled my tag, need to record it"
solar_installer_warranty:
  register:
    aliases: "activate | start_warranty"
    description: "activate cover on a new installation"
    messages: "commissioned twelve panels today, put them on file | here are the serials for the Hill Farm job | start the clock on this inverter"
  rma:
    aliases: "replacement | open_claim"
    description: "request replacement of a failed part"
    messages: "inverter's dead with a relay fault, swap it | two modules have delaminated | need a new optimiser for a burnt one"
  eta:
    aliases: "arrives when | delivery_date"
    description: "when a replacement will arrive"
    messages: "what day does the new unit get here | will it be on site by thursday | customer's asking how much longer"
  label:
    aliases: "return postage | shipping_slip"
    description: "get prepaid postage for the failed part"
    messages: "need the sticker to send the old one back | email me the prepaid slip | what do I put on the box"
  rca:
    aliases: "failure report | root_cause"
    description: "findings on why a part failed"
    messages: "what did your lab find inside it | why did it blow | send the teardown analysis"
  nff_dispute:
    aliases: "appeal | contest_no_fault"
    description: "challenge a no fault found verdict"
    messages: "you say it tests fine but I filmed it failing | I reject your finding, check again | don't bill me, that unit really was bad"
  labour:
    aliases: "truck roll | callout_reimbursement"
    description: "claim the cost of the site visit"
    messages: "pay me for three hours on the roof | invoicing you for the callout | I want my time on that swap covered"
  void:
    aliases: "invalidates | lose_cover"
    description: "what would cancel the warranty"
    messages: "do we lose cover if I open the case | would third party connectors kill the guarantee | is pressure washing going to forfeit it"
  history:
    aliases: "past claims | claim_log"
    description: "earlier claims by this installer"
    messages: "everything we sent back last year | has this site had swaps before | export our closed cases"
mattress_guarantee_desk:
  trial:
    aliases: "nights left | tryout_period"
    description: "how long the try-out period lasts"
    messages: "how many of my hundred nights remain | when's the last day to change my mind | how long do I get to test it"
  return:
    aliases: "send back | refund"
    description: "give the mattress back for a refund"
    messages: "hate it, take it away and repay me | not for us, we want our money | I've decided not to keep it"
  exchange:
    aliases: "swap | different_model"
    description: "trade for another model"
    messages: "too soft, give me the firm one | I'd rather have the hybrid | can we go up to a king instead"
  claim:
    aliases: "defect | report_fault"
    description: "report a manufacturing fault"
    messages: "there's a crater in the middle after two years | a spring is poking through | the seam has split open"
  claim_status:
    aliases: "any news | track_case"
    description: "progress of a reported fault"
    messages: "have you looked at my sag photos | was it accepted | where's case 5521 up to"
  how_to_measure:
    aliases: "sag test | photo_guide"
    description: "instructions for documenting a dip"
    messages: "do I lay a broom across it | what should the pictures show | where does the ruler go"
  pop:
    aliases: "receipt | proof_of_purchase"
    description: "showing that the item was bought"
    messages: "I've lost the receipt | will the order email do | it was a gift so I have no invoice"
  prorata:
    aliases: "payout value | depreciation"
    description: "how much is paid as the mattress ages"
    messages: "what percent do I get in year eight | does the payout shrink over time | is it full value after a decade"
  tnc:
    aliases: "terms | small_print"
    description: "show the full guarantee wording"
    messages: "send the legal text | I want to read the whole guarantee | link to the conditions"
nursery_place_applications:
  availability:
    aliases: "spaces | any_room"
    description: "whether places are free"
    messages: "have you room for a one year old | is the baby room full | anything open on mondays"
  tour:
    aliases: "look round | book_visit"
    description: "arrange to see the nursery"
    messages: "can we come and have a look | I'd like to meet the staff first | show us around friday"
  enrol:
    aliases: "apply | register_child"
    description: "apply for a place"
    messages: "put Ada's name down for september | we'd like our twins to come to you | start the form for my son"
  priority:
    aliases: "criteria | who_goes_first"
    description: "how places are allocated"
    messages: "do siblings jump the queue | is it first come first served | does living close help"
  position:
    aliases: "waitlist rank | queue_place"
    description: "where the child stands on the list"
    messages: "how many families are before us | has Ada moved up | are we near the top"
  amend:
    aliases: "change days | edit_application"
    description: "change what was requested"
    messages: "make it three days not five | we asked for mornings but need afternoons | alter the start to january"
  sen:
    aliases: "additional needs | support_plan"
    description: "support for special educational needs"
    messages: "he's autistic, can you cater for that | she's deaf and uses signs | is there one to one help for speech delay"
  accept:
    aliases: "take place | confirm_offer"
    description: "take up an offered place"
    messages: "yes please we'll have it | delighted, she'll be there | lock in the spot you offered"
  decline:
    aliases: "turn down | refuse_offer"
    description: "say no to an offered place"
    messages: "thanks but we went with a childminder | give it to another family | we won't be needing the spot"
college_credit_transfer:
  rpl:
    aliases: "experience credit | prior_learning"
    description: "get credit for work or life experience"
    messages: "I was an army medic for six years, does it count | turn my bookkeeping career into units | assess what I learned on the job"
  equivalency:
    aliases: "course match | maps_to"
    description: "what an outside course corresponds to"
    messages: "what does bio 101 at Lakeside become here | is their stats the same as yours | which class would my calculus replace"
  ap_ib:
    aliases: "school exams | exam_credit"
    description: "credit for advanced high school exams"
    messages: "I got a 4 in chemistry senior year | does higher level baccalaureate french earn anything | what do my high school exam scores get me"
  max_credits:
    aliases: "cap | transfer_limit"
    description: "the most that can be brought in"
    messages: "can I bring all ninety | is there a ceiling on outside units | how much of the degree can come from elsewhere"
  send_transcript:
    aliases: "upload grades | submit_record"
    description: "supply a record from a former college"
    messages: "here are my marks from Lakeside | where should my old school mail it | uploading my grade sheet now"
  received:
    aliases: "did it arrive | transcript_status"
    description: "whether documents have come in"
    messages: "did the envelope reach you | they say they sent it monday, got it | are my grades in your system yet"
  tat:
    aliases: "how long | evaluation_time"
    description: "how long evaluation takes"
    messages: "how many weeks to assess everything | will it be done before classes open | usual wait for a verdict"
  petition:
    aliases: "appeal | reevaluate"
    description: "ask for a denied course to be reconsidered"
    messages: "my physics had a lab, you shouldn't have refused it | have the department take a second look | I disagree with it counting only as an elective"
  audit:
    aliases: "whats left | remaining_requirements"
    description: "what is still needed to graduate"
    messages: "which classes do I still have to take | how far am I from the degree | what's outstanding after all that's counted"
vendor_onboarding_portal:
  onboard:
    aliases: "become supplier | register_company"
    description: "register as a new supplier"
    messages: "we'd like to start selling to you | set our firm up in your system | your buyer told me to create a profile"
  nda:
    aliases: "confidentiality | sign_secrecy"
    description: "the non-disclosure agreement"
    messages: "send the confidentiality paper | we need secrecy terms before sharing designs | where do I sign to keep things private"
  w9:
    aliases: "tax form | submit_tin"
    description: "provide tax identification"
    messages: "here's our ein | uploading the irs form | where does our taxpayer number go"
  kyb:
    aliases: "ownership check | due_diligence"
    description: "verification of who owns the business"
    messages: "do I list every shareholder | attaching incorporation papers and directors' passports | why are you asking who controls us"
  esg:
    aliases: "sustainability survey | ethics_questionnaire"
    description: "the environmental and social questionnaire"
    messages: "where do I enter our carbon figures | need to do the modern slavery section | here's our recycling and diversity data"
  status:
    aliases: "approved yet | onboarding_progress"
    description: "how far the registration has got"
    messages: "are we live | which step are we stuck at | has compliance finished with us"
  vendor_id:
    aliases: "supplier number | our_code"
    description: "the supplier's account number"
    messages: "what reference identifies us in your system | forgot our supplier code | which account number did you give us"
  terms:
    aliases: "net days | when_do_you_pay"
    description: "how soon invoices are paid"
    messages: "are you net 30 or 60 | how long after billing do we see money | is it end of month following"
  offboard:
    aliases: "deregister | close_account"
    description: "stop being a supplier"
    messages: "we're ceasing trading | remove our firm from your books | don't wish to sell to you any more"
contract_review_intake:
  msa:
    aliases: "master agreement | framework_template"
    description: "get an umbrella services agreement"
    messages: "need the overarching contract for a new agency | one set of terms to govern all future jobs | send our master template"
  sow:
    aliases: "work order | statement_of_work"
    description: "draw up the scope for one project"
    messages: "write up deliverables and milestones for phase two | need a project scope under the existing deal | paper the website job with dates and outputs"
  dpa:
    aliases: "privacy addendum | data_processing"
    description: "an agreement covering personal data"
    messages: "the vendor will handle customer emails, what do they sign | need the gdpr schedule | they're storing our users' details so we need processor terms"
  redlines:
    aliases: "their edits | view_markup"
    description: "see the other side's changes"
    messages: "what did their lawyers strike out | show tracked changes | compare their version with ours"
  assignee:
    aliases: "which lawyer | who_has_it"
    description: "who is handling the request"
    messages: "who in legal picked mine up | name of the reviewer | is Farah or Ben on this"
  sla:
    aliases: "how long | review_time"
    description: "the target time for a review"
    messages: "how many days does legal normally take | what turnaround do you promise | should I allow a week or two"
  expedite:
    aliases: "rush | mark_urgent"
    description: "ask for faster handling"
    messages: "the discount dies tomorrow, hurry | move mine to the front | I need it back today"
  docusign:
    aliases: "esign | send_for_signature"
    description: "send the final version out to be signed"
    messages: "all agreed, get both directors' signatures | route it for execution | fire off the envelope to their ceo"
  terminate:
    aliases: "give notice | end_contract"
    description: "end an existing contract"
    messages: "we want out of the cleaning deal | serve them thirty days | tell the agency we're finished"
horse_passport_agency:
  new_passport:
    aliases: "foal papers | first_registration"
    description: "apply for a horse's first identity document"
    messages: "our colt was born in may and needs papers | this pony has never been documented | register my filly"
  duplicate:
    aliases: "lost papers | replacement"
    description: "replace a missing document"
    messages: "her book burned in the tack room fire | can't find his papers anywhere | need another copy, the dog chewed it"
  ueln:
    aliases: "life number | horse_id"
    description: "look up the unique equine life number"
    messages: "what's Bramble's fifteen digit code | show entry wants his lifetime number | give me my mare's identifier"
  change_owner:
    aliases: "transfer | bought_horse"
    description: "record a sale"
    messages: "I bought him last week, put him in my name | she belongs to my niece now | sold the cob to Mr Hale"
  owner_history:
    aliases: "past keepers | provenance"
    description: "who had the horse before"
    messages: "who had him before me | how many homes has she been through | trace him back to the breeder"
  ehc:
    aliases: "export certificate | horse_visa"
    description: "health paperwork for sending a horse to another country"
    messages: "she's going to a stud in france | what must the vet sign for him to cross the border | need export clearance for two geldings"
  fast_track:
    aliases: "express | rush_service"
    description: "pay for quicker processing"
    messages: "I'll pay extra to have it by friday | the sale's in three days, hurry it | upgrade mine to 48 hours"
  where_is_it:
    aliases: "status | track_papers"
    description: "track a document that was sent in"
    messages: "posted the book three weeks ago and nothing | has it been mailed back | did my envelope reach your office"
  deceased:
    aliases: "report death | close_record"
    description: "report that a horse has died"
    messages: "we had him put to sleep on monday | lost my old mare to colic | the pony passed away"
university_tech_transfer:
  idf:
    aliases: "disclose invention | new_disclosure"
    description: "file an invention disclosure form"
    messages: "we've come up with a new coating you should know about | I think my lab invented something | log our discovery"
  who_owns:
    aliases: "ip policy | ownership"
    description: "whether the university or the creator holds the rights"
    messages: "is code I wrote at weekends mine | do students keep their ideas | does the sponsor get the rights"
  ok_to_publish:
    aliases: "embargo | public_disclosure"
    description: "asking whether sharing results would harm a filing"
    messages: "can I show the poster next week | would a preprint wreck the patent | is it safe to talk about it at the seminar"
  fto:
    aliases: "infringement check | freedom_to_operate"
    description: "check that a product would not infringe others' patents"
    messages: "could we be sued for selling this | do anyone's claims block our device | are we treading on a competitor's rights"
  mta:
    aliases: "send samples | material_transfer"
    description: "an agreement for exchanging research materials"
    messages: "a lab in Lyon wants our cell line | paperwork to receive plasmids | I'm shipping mice to a collaborator"
  docket:
    aliases: "case status | my_filings"
    description: "the state of the user's cases"
    messages: "where are my inventions up to | did the attorneys file the sensor one | list my open cases"
  royalties:
    aliases: "my earnings | licence_income"
    description: "what the user's inventions have earned"
    messages: "how much has my assay brought in | what was my cheque last year | any income from the licensee yet"
  split:
    aliases: "revenue share | distribution_policy"
    description: "how income is divided"
    messages: "what percent goes to the department | do co-inventors get equal shares | how is the money carved up"
  spinout:
    aliases: "startup | form_company"
    description: "start a company around an invention"
    messages: "we want to found a business on this | I'd like to commercialise it myself | help me and my postdoc incorporate"
commercial_lease_requests:
  hots:
    aliases: "heads of terms | deal_summary"
    description: "see the outline terms agreed for a lease"
    messages: "send the summary of what we shook hands on | show the term sheet for unit 5 | main points of the deal before lawyers draft it"
  fitout:
    aliases: "alterations | consent_for_works"
    description: "get permission to alter the unit"
    messages: "we'd like to put in a mezzanine | can I knock through the back wall | approve our partition drawings"
  sublet:
    aliases: "underlet | share_space"
    description: "let part of the unit to someone else"
    messages: "a friend's firm wants to rent our spare floor | can we take a paying occupier in the back | half the office is empty and I'd like income from it"
  cam:
    aliases: "service charge | common_costs"
    description: "charges for shared areas"
    messages: "what's our share of lobby cleaning | break down the estate upkeep bill | how much are we paying toward lifts and security"
  break_date:
    aliases: "exit option | earliest_out"
    description: "when the lease may be ended early"
    messages: "what's the soonest we could leave | is our get out at year three or five | when does the early exit option fall"
  serve_notice:
    aliases: "quit | exercise_break"
    description: "formally end the lease"
    messages: "we're vacating on 24 june | take this as our official goodbye to the unit | we are triggering the exit clause"
  renew:
    aliases: "stay on | new_term"
    description: "ask for a further term"
    messages: "we'd like five more years | keen to stay past december | draw up a fresh lease for the same shop"
  dilaps:
    aliases: "make good | exit_repairs"
    description: "repairs owed on leaving"
    messages: "must we repaint before handing back | what will putting it back to a shell cost | do the carpets need replacing when we go"
  contest_increase:
    aliases: "rent appeal | dispute_review"
    description: "challenge a rent review"
    messages: "twenty percent up is way over market | we reject your surveyor's figure | take the new rent to arbitration"
disaster_relief_volunteers:
  enlist:
    aliases: "join | volunteer_signup"
    description: "join the volunteer pool"
    messages: "saw the floods and want to get involved | add me to your reserves | I'm new and would like to help"
  quals:
    aliases: "my certs | view_skills"
    description: "see the qualifications on file"
    messages: "is my first aid still in date | what training have you got recorded for me | list my tickets"
  add_qual:
    aliases: "upload cert | new_skill"
    description: "record a new qualification"
    messages: "just passed my chainsaw course | put swift water rescue on my profile | here's my forklift card"
  availability:
    aliases: "free dates | set_on_call"
    description: "say when the user can be sent out"
    messages: "I can go any time in august | weekends only from now on | free for the next fortnight"
  orders:
    aliases: "my posting | deployment_details"
    description: "where and when to report"
    messages: "where am I being sent | who do I meet and at what time | which shelter did you assign me"
  stand_down:
    aliases: "withdraw | cancel_deployment"
    description: "pull out of an assignment"
    messages: "kid's ill, I can't go tomorrow | take me off this callout | I need to leave the operation early"
  ppe:
    aliases: "safety kit | request_gear"
    description: "request protective equipment"
    messages: "need a hard hat and gloves | size ten waders please | we're out of dust masks"
  sitrep:
    aliases: "latest | situation_update"
    description: "the current state of the emergency"
    messages: "how bad is it on the ground | has the river peaked | how many are evacuated so far"
  history:
    aliases: "past missions | service_record"
    description: "the user's earlier deployments"
    messages: "which operations have I been on | how many days did I do last year | when was I last sent out"
athlete_medical_exemptions:
  is_it_banned:
    aliases: "check medicine | prohibited_list"
    description: "whether a substance is prohibited"
    messages: "can I take sudafed before a race | is my inhaler allowed | anything dodgy in prednisone"
  tue:
    aliases: "apply exemption | therapeutic_use"
    description: "apply in advance to use a prohibited medicine"
    messages: "I need permission to go on insulin | doctor wants to start me on ritalin, get it authorised | open an exemption request"
  retro_tue:
    aliases: "after the fact | emergency_exemption"
    description: "seek approval for treatment already given"
    messages: "they put me on a drip in a&e last night | already had the steroid shot, can it be backdated | paramedics gave me morphine on saturday"
  tue_status:
    aliases: "approved yet | track_exemption"
    description: "progress of an exemption request"
    messages: "have the doctors ruled on mine | any answer about my insulin form | is it still with the committee"
  amend_dose:
    aliases: "new prescription | update_exemption"
    description: "change the dosage on an approved exemption"
    messages: "I've gone from 20 to 40 mg | it's twice daily now, update the certificate | consultant halved my tablets"
  whereabouts:
    aliases: "location filing | update_slot"
    description: "tell testers where the athlete will be"
    messages: "I'm sleeping at my parents' on friday | move my hour to 6am at the pool | training at the north track all week"
  rtp:
    aliases: "testing pool | am_i_listed"
    description: "whether the athlete is in the registered testing pool"
    messages: "am I one of those who must file every quarter | have I been added to the monitored group | am I still in the pool"
  strikes:
    aliases: "missed tests | failures_count"
    description: "how many missed tests are on record"
    messages: "how many no shows have I got | am I on two or one | has last may's filing failure dropped off"
  appeal:
    aliases: "contest | challenge_ruling"
    description: "contest a decision"
    messages: "the tester never rang my bell so that shouldn't count | I want the refusal overturned | take my case to the tribunal"
sailing_regatta_entries:
  nor:
    aliases: "notice of race | event_rules"
    description: "get the notice of race"
    messages: "send the official event document | where are the conditions of the regatta published | I want the organisers' notice"
  enter:
    aliases: "sign up | register_boat"
    description: "enter a boat"
    messages: "put Kestrel down for the autumn series | we're in for saturday | I'd like to race my laser"
  entrants:
    aliases: "who else | entry_list"
    description: "see the other boats taking part"
    messages: "who are we up against | how many j70s so far | is Blue Moon coming"
  rating:
    aliases: "handicap | my_tcc"
    description: "the boat's current handicap"
    messages: "what number are we sailing off | our time correction factor please | what's Kestrel's irc figure"
  rerate:
    aliases: "amend handicap | remeasure"
    description: "have the handicap recalculated"
    messages: "we've fitted a bigger spinnaker, redo our number | new keel so she needs measuring again | update the certificate for the carbon mast"
  crew_swap:
    aliases: "substitute | change_crew"
    description: "replace someone aboard"
    messages: "Jo's on the bow instead of Max | our trimmer is sick and Ali steps in | different helm on sunday"
  scratch:
    aliases: "withdraw | cancel_entry"
    description: "take the boat out of the event"
    messages: "mast's broken so we're not coming | remove us from the series | can't make the weekend after all"
  protest:
    aliases: "report foul | lodge_complaint"
    description: "allege that another boat broke a rule"
    messages: "they hit us on port tack | 412 touched the mark and did no turn | we were given no room at the buoy"
  redress:
    aliases: "fix my score | compensation_points"
    description: "ask for a score to be adjusted after a loss that was not the boat's fault"
    messages: "we lost ten minutes rescuing a swimmer | committee's signal error cost us places | give us average points for that race"
partner_api_onboarding:
  sandbox:
    aliases: "test account | dev_environment"
    description: "get a test environment"
    messages: "somewhere to try calls with fake data | I want to experiment without touching real customers | set me up on staging"
  go_live:
    aliases: "prod access | submit_for_review"
    description: "apply for production access"
    messages: "we're done testing and ready for real users | promote our app | send it for launch approval"
  review_status:
    aliases: "approved yet | track_submission"
    description: "where the app's review stands"
    messages: "has anybody looked at our app | are we still pending | did we pass"
  scopes:
    aliases: "permissions | current_grants"
    description: "the permissions the app has now"
    messages: "what can our token do | are we read only | list the endpoints open to us"
  add_scope:
    aliases: "more permissions | widen_access"
    description: "request a further permission"
    messages: "we need to write orders too | grant us the inventory endpoints | let our app see shipping addresses"
  rotate:
    aliases: "new key | regenerate_secret"
    description: "replace a credential"
    messages: "our secret ended up on github | issue a fresh token and kill the old | time to change the key"
  rps:
    aliases: "rate limit | throttle"
    description: "how many requests are allowed"
    messages: "how many calls a second do we get | at what point do 429s start | what's our throughput ceiling"
  sla:
    aliases: "uptime promise | service_level"
    description: "the guaranteed level of service"
    messages: "do you commit to four nines | how much downtime is allowed by contract | what availability is guaranteed"
  eol:
    aliases: "sunset | deprecation_date"
    description: "when an old version is retired"
    messages: "when does v1 get turned off | how long will the xml feed be supported | last day for the legacy endpoints"
secure_data_enclave:
  catalogue:
    aliases: "datasets | whats_held"
    description: "browse the data available"
    messages: "do you hold cancer registrations | anything on school attendance | what sources can researchers use"
  dar:
    aliases: "apply | data_access_request"
    description: "apply to use a data set"
    messages: "I'd like the birth cohort for my study | start a request for the prescribing tables | we want to be let at the census microdata"
  irb:
    aliases: "ethics | ethical_approval"
    description: "ethics approval requirements"
    messages: "must a committee clear my study first | is an ethics exemption letter enough | do I need human subjects sign off"
  dua:
    aliases: "use agreement | sign_terms"
    description: "the data use agreement"
    messages: "who at my university signs the contract | send the terms we have to accept | returning the countersigned agreement"
  eta:
    aliases: "how long | provisioning_date"
    description: "when access will begin"
    messages: "when can I actually start analysing | will the extract be ready by june | how many weeks from here"
  amendment:
    aliases: "change project | modify_scope"
    description: "alter an approved project"
    messages: "we also need the postcode variable | add 2022 to our years | our research question has shifted"
  ingress:
    aliases: "bring in | import_file"
    description: "bring a file into the secure area"
    messages: "load my r scripts into the workspace | I need this lookup table inside | copy our survey in"
  egress:
    aliases: "take out | release_output"
    description: "have results checked and released"
    messages: "clear these charts for my paper | I want to download my regression table | get figure two out to me"
  breach:
    aliases: "incident | report_leak"
    description: "report a confidentiality incident"
    messages: "I can see real names in the file | a colleague photographed the screen | I recognised a neighbour in the records"
site_badge_office:
  new_badge:
    aliases: "first card | issue_pass"
    description: "get a first staff pass"
    messages: "I start monday and have no way in | our trainee needs a card made | never been issued one"
  ready:
    aliases: "card status | printed_yet"
    description: "whether the pass can be collected"
    messages: "has mine been printed | can I come and pick it up yet | is it waiting at reception"
  lost:
    aliases: "missing card | block_pass"
    description: "report a pass missing"
    messages: "left my lanyard on the bus | it was in my stolen bag | can't find my card anywhere"
  not_working:
    aliases: "reader fault | card_rejected"
    description: "a pass fails at the door"
    messages: "turnstile flashes red at me | I tap and nothing happens | worked yesterday, dead today"
  zones:
    aliases: "my doors | view_access"
    description: "the areas the user may enter"
    messages: "which floors does mine open | am I cleared for the loading bay | list where I can go"
  add_zone:
    aliases: "more doors | request_area"
    description: "ask for entry to another area"
    messages: "let me into the server room | put lab 3 on my card | I've moved teams and need the east wing"
  ooh:
    aliases: "out of hours | night_access"
    description: "request entry outside normal hours"
    messages: "need to get in sunday for the migration | let me stay past midnight | enable weekends for me"
  visitor:
    aliases: "guest pass | preregister"
    description: "arrange a pass for a guest"
    messages: "an auditor is coming at ten | two clients will be with me tomorrow | tell the desk to expect the printer engineer"
  swipes:
    aliases: "entry log | history"
    description: "the record of door use"
    messages: "what time did I tap in on tuesday | show my comings and goings | which days was I on site last month"
building_permit_counter:
  need_permit:
    aliases: "exempt | is_it_required"
    description: "asking whether a job requires approval"
    messages: "can I put up a shed without asking | does a six foot fence involve you | any paperwork for replacing windows"
  setbacks:
    aliases: "boundary distance | lot_lines"
    description: "how far a building must be from the boundary"
    messages: "how close to the neighbour's fence can I build | minimum gap from the street | is three feet from the side enough"
  adu:
    aliases: "granny flat | second_unit"
    description: "rules for an accessory dwelling"
    messages: "can my mother live in a cottage in the yard | how big may a backyard apartment be | rules on making the garage a rental"
  submit_plans:
    aliases: "apply | lodge_drawings"
    description: "file a new application"
    messages: "here are the drawings for our extension | open a file for the new deck | architect's finished so let's lodge it"
  status:
    aliases: "progress | plan_check_stage"
    description: "where the application stands"
    messages: "has the fire reviewer signed off | anything happening with 22 Elm | are we approved"
  revision:
    aliases: "amend | change_plans"
    description: "change drawings already filed"
    messages: "we moved the stairs, use these sheets | swap in the updated roof design | adding a skylight to what we sent"
  variance:
    aliases: "exception | zoning_relief"
    description: "request an exception to zoning rules"
    messages: "let us go two feet over the height limit | my lot's too narrow to comply, I need relief | ask the board to bend the coverage rule"
  inspection:
    aliases: "site visit | book_inspector"
    description: "have work checked on site"
    messages: "framing's up, send someone | come see the footings before we pour | wiring is ready to be looked at thursday"
  c_of_o:
    aliases: "occupancy | completion_certificate"
    description: "obtain the certificate of occupancy"
    messages: "passed the final, need the paper to move in | issue the document saying it's fit to live in | send our occupancy certificate"
