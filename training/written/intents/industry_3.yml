soil_water_testing_lab:
  submit_sample:
    aliases: "new job | register_specimen"
    description: "register material to be tested"
    messages: "I've three jars of well water to send in | booking in ten bags from the old gasworks | submit a sample | please log these cores for heavy metals | dropping off a bottle from the outfall today"
  how_to_collect:
    aliases: "sampling guide | bottle_instructions"
    description: "instructions for taking a sample properly"
    messages: "should I run the tap first | glass or plastic for hydrocarbons | how do I collect it | how deep do I dig for a paddock | do I fill right to the brim"
  turnaround:
    aliases: "how long | tat"
    description: "how many days a kind of test normally takes"
    messages: "how many days does legionella usually take | typical wait for asbestos | what's your turnaround | if I sent some in how soon would I hear | is pfas a slow one"
  job_status:
    aliases: "ready yet | progress"
    description: "asking how far along submitted work is"
    messages: "did my bottles reach you | have you started on 24-1180 | job status | are mine still in the queue | sent them monday and wondering where they've got to"
  rush:
    aliases: "expedite | priority_upgrade"
    description: "have submitted work done sooner"
    messages: "I need those by tomorrow whatever it costs | bump mine to the front | rush 24-1180 | diggers are standing idle can you speed it up | upgrade us to same day"
  results:
    aliases: "get report | certificate"
    description: "see the figures from finished tests"
    messages: "what was the lead in borehole two | send the final pdf | my results please | give me the nitrate number | download the certificate of analysis"
  interpret:
    aliases: "what does it mean | explain_report"
    description: "The user wants help understanding a figure."
    messages: "is 14 micrograms of arsenic bad | what does less than lod mean | help me interpret this | so can we drink it or not | is a ph of 5.1 something to worry about"
  retest:
    aliases: "run again | query_result"
    description: "repeat an analysis that looks wrong"
    messages: "that zinc can't be right do it over | please repeat the coliforms | retest number four | I'd like a second run to confirm | duplicates disagree so put them through again"
  add_analyte:
    aliases: "extra test | extend_suite"
    description: "test an existing sample for something more"
    messages: "can you do mercury on those as well | forgot to tick sulphate | add an analyte | while you have it check for pesticides too | tack hardness onto the same bottles"
  price_list:
    aliases: "fees | test_cost"
    description: "what tests cost"
    messages: "how much is a basic potability screen | what do you charge per bag | price list | any cheaper if I send fifty | what would the full metals suite come to"
chem_store_assistant:
  who_has:
    aliases: "find reagent | locate_bottle"
    description: "find where in the building a chemical is kept"
    messages: "is there any sodium azide on this floor | which cabinet is the toluene in | who has palladium acetate | looking to borrow a few grams of edta | where's the nearest bottle of dmso"
  order_reagent:
    aliases: "buy chemical | purchase_request"
    description: "buy a chemical"
    messages: "get us four litres of acetonitrile | we need more agarose from the supplier | order a reagent | put 100 grams of tris on my grant | buy another case of ethanol"
  order_status:
    aliases: "arrived yet | track_purchase"
    description: "check on something already bought"
    messages: "has my acetonitrile come | is the antibody still backordered | order status | did purchasing approve the catalyst | it's been three weeks where's the tris"
  sds:
    aliases: "hazards | safety_sheet"
    description: "hazard information for a substance"
    messages: "how nasty is acrylamide | is chloroform a carcinogen | sds for phenol | flash point of diethyl ether | what are the h statements for formalin"
  ppe:
    aliases: "what to wear | protective_gear"
    description: "what protection to wear for a task"
    messages: "are nitrile gloves ok with dcm | do I need a face shield for liquid nitrogen | ppe for conc nitric | goggles or just glasses for this | which mask for weighing silica"
  storage_rules:
    aliases: "compatibility | how_to_keep"
    description: "how a chemical should be kept"
    messages: "can bleach sit next to the acids | does this go in the fridge | storage rules for oxidisers | should sodium be kept under oil | how much solvent is allowed outside the cabinet"
  spill:
    aliases: "accident | chemical_release"
    description: "report that a chemical has escaped"
    messages: "dropped a winchester of acetone in 2.14 | there's mercury all over the bench | acid spill | a drum is dripping in the corridor | flask cracked and it's running onto the floor"
  disposal_how:
    aliases: "which waste stream | can_it_go_down_sink"
    description: "asking the right way to get rid of something"
    messages: "can methanol go down the sink | which bin for stained gels | disposal of silver nitrate | does this count as halogenated | what do I do with used pump oil"
  waste_pickup:
    aliases: "collect drums | request_collection"
    description: "have full waste containers taken away"
    messages: "our solvent carboy is full come and get it | three sharps bins ready in 1.08 | waste pickup please | can someone take these old bottles away | swap our drum for an empty one"
  mark_empty:
    aliases: "used up | remove_from_inventory"
    description: "record that a container has been finished"
    messages: "I finished the hexane | barcode 00918 is all gone | mark it empty | that was the last of the jar take it off the list | nothing left in our glycerol bottle update the record"
microscope_hands_free:
  objective:
    aliases: "switch lens | set_magnification"
    description: "change to another magnification"
    messages: "go to forty x | swing in the oil lens | next objective | back to low power | I need to be closer in, try the twenty"
  what_mag:
    aliases: "current lens | magnification_query"
    description: "asking which magnification is in use"
    messages: "which lens am I on | is this the ten or the twenty | what mag is this | how enlarged is the view right now | tell me the power I'm looking at"
  focus:
    aliases: "sharpen | af"
    description: "make the image sharp"
    messages: "it's all blurry | sharpen that up | focus please | find the plane of the nuclei | edges are fuzzy sort it out"
  move_stage:
    aliases: "pan | go_to_position"
    description: "look at a different part of the slide"
    messages: "left a bit | over to well b7 | move the stage up | one field to the right | centre on that big cell"
  channel:
    aliases: "filter | fluorescence_select"
    description: "switch the illumination or fluorescence filter"
    messages: "show me dapi | flip to brightfield | green channel | let's see the mcherry | phase contrast please"
  capture:
    aliases: "snap | save_image"
    description: "take one picture"
    messages: "grab that | take a picture for the paper | capture this field | save what I'm seeing as a tiff | one shot of this please"
  timelapse_start:
    aliases: "record series | begin_acquisition"
    description: "begin taking pictures at intervals"
    messages: "image every five minutes overnight | film them dividing for twelve hours | start a timelapse | one frame each thirty seconds until I say | follow these wells hourly through the weekend"
  timelapse_left:
    aliases: "series progress | frames_remaining"
    description: "how much of a running series remains"
    messages: "how many frames to go | when will the overnight run finish | time left on the timelapse | is the series nearly through | how much longer is it acquiring for"
  count_cells:
    aliases: "how many | tally_objects"
    description: "count the objects in view"
    messages: "how many nuclei in this field | tally the blue ones | count the cells | number of colonies here | give me live versus dead totals"
  measure:
    aliases: "how big | ruler"
    description: "find the size of something in view"
    messages: "how wide is that fibre | diameter of the spheroid in microns | measure this | distance between those two spots | what's the area of the scratch"
fibre_field_technician:
  next_job:
    aliases: "where to | upcoming_visit"
    description: "details of the technician's next visit"
    messages: "where am I off to now | what's after this one | next job | address for my two o'clock | is the following one an install or a repair"
  on_site:
    aliases: "arrived | start_visit"
    description: "say that the technician has reached the premises"
    messages: "just parked outside number 14 | I'm here | on site now | at the customer's door starting work | mark me as arrived"
  no_access:
    aliases: "nobody home | failed_visit"
    description: "the technician cannot get into the premises"
    messages: "knocked three times and nobody's in | riser's locked and the caretaker's gone | no access | only a child at home so I can't go in | gate's padlocked I've left a card"
  close_job:
    aliases: "complete | finish_visit"
    description: "mark the work as finished"
    messages: "all working and the customer's signed | respliced and tested, done here | close the job | that's this one wrapped up | service restored packing up"
  hand_back:
    aliases: "reassign | give_away_job"
    description: "pass a visit to someone else"
    messages: "I won't get to the four o'clock give it to Raj | can another engineer take my last one | hand back 6620 | I'm not trained on this kit send someone who is | take the school off my list"
  light_level:
    aliases: "rx power | optical_reading"
    description: "read the optical signal on a line"
    messages: "what dbm is the ont seeing | how strong is the signal from your end | light level on this line | read me the receive power | what am I getting now I've cleaned the connector"
  loss_limit:
    aliases: "pass threshold | acceptable_db"
    description: "what reading counts as acceptable"
    messages: "is minus 26 a pass | how many db is a splice allowed | loss limit for gpon | what's the worst reading I can leave it at | what range should it be within"
  port_lookup:
    aliases: "which fibre | routing_record"
    description: "see which port or strand serves a customer"
    messages: "which splitter leg feeds number 14 | what colour strand is theirs | look up the port | what tray is this customer on | where do the records say she's patched"
  port_swap:
    aliases: "change fibre | repatch"
    description: "put a customer on a different port or strand"
    messages: "leg five is dead put her on six | I've moved them to the orange strand update it | swap the port | give this house a spare on the other splitter | repatch him to tray 3"
  activate_ont:
    aliases: "provision | register_modem"
    description: "bring a newly fitted terminal into service"
    messages: "new box is on the wall serial ends 7F2A | push the config to it | activate the ont | provision this unit for gigabit | pair the replacement with their account"
  van_stock:
    aliases: "what am I carrying | my_parts"
    description: "parts the technician has on board"
    messages: "how many drop cables have I got | am I carrying a spare router | van stock | should there be pigtails in the back | what parts are booked out to me"
wind_turbine_service_crew:
  stop_turbine:
    aliases: "shut down | take_offline"
    description: "bring a turbine to rest"
    messages: "feather the blades on t7 | we're at the base take it offline | stop turbine 12 | park the rotor | pause number three so we can climb"
  restart:
    aliases: "return to service | run_up"
    description: "put a turbine back into operation"
    messages: "we're all out let her spin | put t7 back on the grid | restart 12 | hand it back to auto | work's finished get it generating"
  yaw:
    aliases: "turn nacelle | rotate_head"
    description: "turn the nacelle to face another way"
    messages: "swing the nacelle round to the west | face it ninety out of the wind | yaw left ten | bring the hatch over the crane pad | turn the top till the cables untwist"
  active_faults:
    aliases: "current alarms | whats_wrong"
    description: "errors present on a turbine now"
    messages: "what's t4 complaining about | any codes showing right now | active faults | why is nine sitting idle | read me what's red on the controller"
  fault_history:
    aliases: "past alarms | event_log"
    description: "errors that a turbine had in the past"
    messages: "how often did it trip last month | has this pitch error come up before | fault history for t4 | list the events from christmas week | when did the converter first play up"
  clear_fault:
    aliases: "reset alarm | acknowledge"
    description: "reset an error"
    messages: "sensor's replaced wipe the code | acknowledge 3120 | clear the fault | reset the safety chain | get rid of that warning it's dealt with"
  torque:
    aliases: "bolt spec | how_tight"
    description: "how tight a bolt should be"
    messages: "how many newton metres on the m36s | how tight do the blade studs go | torque for the tower flange | what do I set the wrench to for the coupling | preload on the foundation bolts"
  climb_limit:
    aliases: "max wind for work | safe_threshold"
    description: "the rule on how windy it may be for a task"
    messages: "what's the most wind allowed for hub entry | are we permitted on the roof at 14 metres a second | climb limit | at what gust must rope work be abandoned | cut off for using the service lift"
  production:
    aliases: "mwh | energy_generated"
    description: "how much electricity was generated"
    messages: "how many megawatt hours yesterday | what's t2 putting out | production this month | which machine made the least last week | total export for the site"
  rescue:
    aliases: "casualty | emergency_at_height"
    description: "someone is hurt or trapped up the tower"
    messages: "Kim's collapsed in the nacelle | he's hanging in his harness and not answering | need rescue at t9 | crushed hand in the hub we can't get him down | my partner fell on the ladder get help"
crm_pipeline_sidekick:
  new_lead:
    aliases: "add prospect | create_contact"
    description: "add a potential customer"
    messages: "met a buyer from Halden Foods at the expo put her in | add Omar Reyes, cto at Brightly | new lead | got a business card here to enter | someone from a dental chain is interested and isn't in the system"
  my_pipeline:
    aliases: "my deals | own_opps"
    description: "the user's own open deals"
    messages: "what have I got open | show everything I'm working on | my pipeline | which of mine are in negotiation | total value of my live opportunities"
  team_pipeline:
    aliases: "all reps deals | group_opps"
    description: "open deals across the whole team"
    messages: "what's everyone working on | open opportunities by rep | team pipeline | how much has the north region got in play | show all my reports' deals"
  move_stage:
    aliases: "advance deal | update_phase"
    description: "put a deal at a different step"
    messages: "Halden's gone to legal now | bump Brightly to proposal | move the stage on Corvo | put that one back in discovery | they're qualified so shift them along"
  won:
    aliases: "closed won | deal_signed"
    description: "record that a customer has bought"
    messages: "Corvo signed this morning | we got the po | mark it won | ink's dry on Halden ring the bell | they said yes, 48k for two years"
  lost:
    aliases: "closed lost | deal_dead"
    description: "record that a deal will not happen"
    messages: "they went with a competitor | budget got pulled it's dead | we lost Brightly | Corvo told me no | they're building it in house so write it off"
  log_activity:
    aliases: "add note | record_meeting"
    description: "write down what happened with a customer"
    messages: "had lunch with Omar he's worried about rollout | note that I demoed to their finance people | log activity on Halden | spoke for twenty minutes and she wants references | jot down that I visited the depot"
  last_touch:
    aliases: "recent contact | activity_history"
    description: "asking when and how a customer was last contacted"
    messages: "when did anyone speak to Corvo | what did we discuss in my previous meeting with her | last touch on Brightly | how long since we emailed them | has somebody been to see Halden lately"
  who_owns:
    aliases: "account rep | owner_lookup"
    description: "which salesperson looks after an account"
    messages: "is Norvik anybody's | whose patch is the dental chain in | who owns Halden | which rep handles them | would I be treading on toes if I rang Corvo"
  reassign:
    aliases: "change owner | transfer_account"
    description: "give an account to another salesperson"
    messages: "give Norvik to Priya | Ben's leaving so split his book between the others | reassign this one | put Halden under my name | hand the Scottish ones to the new starter"
  attainment:
    aliases: "quota progress | vs_target"
    description: "how sales so far compare with the target"
    messages: "how far off my number am I | what percent of goal have I closed | q3 attainment | how much more do I need to sell by june | am I on track this quarter"
sales_deal_desk:
  build_quote:
    aliases: "new proposal | create_offer"
    description: "prepare a priced offer for a customer"
    messages: "draw up 200 seats of pro for Norvik | I need paper for three years with onboarding | build a quote | put together an offer for ten scanners | make me an order form for the renewal"
  revise_quote:
    aliases: "edit offer | change_lines"
    description: "change an existing offer"
    messages: "they want 250 seats now not 200 | take the training line off | revise quote 1182 | redo that one in euros | switch the Norvik offer to annual billing"
  quote_viewed:
    aliases: "did they open it | offer_tracking"
    description: "whether the customer has looked at an offer"
    messages: "has she opened what I sent | did anyone at Norvik click the link | was the quote viewed | how long did they spend reading it | any sign they've seen the proposal"
  list_price:
    aliases: "msrp | price_book"
    description: "the standard price of a product"
    messages: "what's enterprise per seat | how much is premium support before any deal | list price of the scanner | sticker on the analytics add on | what do we normally charge for onboarding"
  discount_policy:
    aliases: "how low can I go | approval_thresholds"
    description: "rules on how much may be taken off"
    messages: "how much can I knock off without asking | at what percent does the vp get involved | discount policy | are free months allowed | do charities get a standard reduction"
  request_discount:
    aliases: "ask approval | special_pricing"
    description: "seek approval for a lower price on a deal"
    messages: "I need 28 percent off to land Norvik | please sign off two free months for them | request a discount | send this to my manager at 40 a seat | put in for special pricing on 1182"
  discount_status:
    aliases: "approved yet | approval_progress"
    description: "check whether a lower price has been approved"
    messages: "did the vp ok my 28 percent | whose desk is my exception sitting on | status of the discount | any word on those free months | has finance signed it off yet"
  battlecard:
    aliases: "competitor | how_to_beat"
    description: "arguments to use against a rival"
    messages: "they're also talking to Zentra what do I say | where are we stronger than the open source one | battlecard please | prospect says the other lot are faster | weak spots in Kolo's product"
  case_study:
    aliases: "customer story | proof_point"
    description: "find a success story to show a prospect"
    messages: "have we a happy hospital I can point to | something showing roi for a retailer | case study in logistics | they want evidence it worked for a firm their size | any write ups of customers in Germany"
  nda:
    aliases: "confidentiality | send_mnda"
    description: "send a confidentiality agreement"
    messages: "they won't share data till we sign something | get the mutual non disclosure over to Omar | send an nda | need secrecy paperwork before the roadmap talk | issue our standard confidentiality form"
office_facilities_helpdesk:
  too_hot_cold:
    aliases: "hvac complaint | temperature_issue"
    description: "complain about the temperature in a workspace"
    messages: "we're all in coats on the third floor | it's like a sauna by the windows | too cold in here | aircon is blasting right on my neck | my fingers are numb at this desk"
  repair:
    aliases: "something broken | report_fault"
    description: "report a broken fitting"
    messages: "tap in the gents won't stop running | light's flickering over my desk | need a repair | handle came off the kitchen door | the blind is jammed halfway"
  repair_status:
    aliases: "fixed yet | ticket_update"
    description: "follow up a fault reported earlier"
    messages: "any news on the tap I told you about | when's someone coming for ticket 310 | status of my repair | I logged that blind last week | has the electrician been yet"
  cleaning:
    aliases: "mess | send_janitor"
    description: "ask for a mess to be dealt with"
    messages: "coffee all over the carpet by the lifts | bins are overflowing | cleaning needed in room 4 | someone's been sick on the stairs | the fridge stinks"
  cleaning_times:
    aliases: "janitor schedule | when_cleaned"
    description: "asking when routine cleaning happens"
    messages: "what evening do they vacuum | how often are the windows washed | cleaning times for our floor | which day is the fridge emptied | when do the janitors come round"
  lost_badge:
    aliases: "replace pass | missing_card"
    description: "the user's entry pass is missing"
    messages: "can't find my pass anywhere | my lanyard fell off somewhere in town | lost my badge | bag was stolen with the door fob in it | need a replacement id mine's vanished"
  door_access:
    aliases: "add permission | request_entry"
    description: "get permission to enter an area"
    messages: "can my pass be enabled for the fifth floor | I need to get into the archive from now on | door access to the lab | add the bike store to my fob | let me in at weekends too"
  register_visitor:
    aliases: "guest coming | add_guest"
    description: "tell reception to expect a guest"
    messages: "two auditors are coming at ten tomorrow | put Lena Marsh on the front desk list | register a visitor | expecting a client thursday | let reception know my supplier's due at three"
  visitor_rules:
    aliases: "guest policy | can_i_bring"
    description: "what is allowed regarding guests"
    messages: "do guests have to be escorted | am I allowed to bring my kid in | visitor rules | what id do outsiders need | is there a limit on how many people I can host"
  desk_move:
    aliases: "relocate seat | change_workstation"
    description: "have a workstation relocated"
    messages: "I'm joining the team upstairs can my stuff be shifted | we'd like to sit by the window from monday | desk move for four people | need crates and porters to get us to the east wing | swap my seat with Ana's"
  parcel:
    aliases: "mailroom | package_arrived"
    description: "asking whether a delivery has come for the user"
    messages: "has anything come for me | courier says it was signed for downstairs | is my parcel here | expecting a box from the printers | any post in my name"
recruiter_ats_copilot:
  open_req:
    aliases: "new vacancy | create_role"
    description: "start hiring for a position"
    messages: "we need another backend engineer | set up a backfill for Maya | open a req | got sign off for two nurses let's get going | create a vacancy for night supervisor"
  close_req:
    aliases: "stop hiring | pull_vacancy"
    description: "stop hiring for a position"
    messages: "the analyst role is filled take it down | budget's gone we're not hiring that one | close req 88 | shut the designer vacancy | we no longer need a second buyer"
  applicants:
    aliases: "who applied | inbound_candidates"
    description: "see who has applied for a position"
    messages: "how many cvs came in for the analyst job | anyone new overnight | applicants for req 88 | list the people who put in for supervisor | show me who's responded to the ad"
  source:
    aliases: "search talent | find_people"
    description: "look for suitable people who have not applied"
    messages: "dig up rust developers near Lyon | any welders in our old database | source some payroll managers | find passive folks with a forklift ticket | who out there speaks Dutch and knows SAP"
  schedule_interview:
    aliases: "set up panel | book_screen"
    description: "arrange for a candidate to meet the team"
    messages: "get Tariq in front of the panel next week | thirty minute screen with Jo please | schedule an interview | line up the onsite for the top three | have her meet the hiring manager tuesday"
  give_feedback:
    aliases: "submit scorecard | rate_candidate"
    description: "record the user's own opinion of a candidate"
    messages: "strong yes from me, great on system design | I'd score him two out of five | give feedback on Jo | put down that she was vague about leading people | my take is smart but too junior"
  feedback:
    aliases: "scorecards | panel_opinions"
    description: "read what interviewers thought of a candidate"
    messages: "what did the panel make of Tariq | how did she score in the technical | feedback on Jo | did anyone vote no | show me Sam's write up"
  reject:
    aliases: "turn down | disposition"
    description: "tell a candidate they were unsuccessful"
    messages: "let him down gently | send the thanks but no thanks to the other four | reject Jo | we won't be taking her further | tell everyone without a licence it's a no"
  make_offer:
    aliases: "hire them | extend_offer"
    description: "offer the job to a candidate"
    messages: "we want Tariq send him the letter | draw up her contract for a may start | make an offer | she's the one let's get it in writing | tell him the job's his"
  offer_status:
    aliases: "accepted yet | offer_reply"
    description: "whether a candidate has answered an offer"
    messages: "has Tariq signed | did she say yes | offer status | is he still thinking it over | who hasn't returned their contract"
  time_to_fill:
    aliases: "hiring speed | days_open_metric"
    description: "how long hiring takes on average"
    messages: "how many days does it take us to land an engineer | are we hiring quicker than last year | time to fill by department | average weeks from advert to acceptance | which roles drag on longest"
careers_site_candidate:
  openings:
    aliases: "jobs | search_vacancies"
    description: "see what positions are available"
    messages: "are you hiring electricians | anything part time in Leeds | current openings | got any graduate roles | looking for warehouse work"
  apply:
    aliases: "submit application | put_me_forward"
    description: "put oneself forward for a position"
    messages: "I'd like to go for the buyer role | put my name in for that one | apply now | please consider me for night supervisor | that sounds like me sign me up"
  requirements:
    aliases: "qualifications | am_i_eligible"
    description: "what a position demands of a candidate"
    messages: "do I need a degree | is two years of experience enough | requirements for the analyst post | must I speak French | would you take someone without a forklift ticket"
  application_status:
    aliases: "heard back | where_do_i_stand"
    description: "asking what has happened to an application"
    messages: "it's been three weeks and not a word | was I shortlisted | application status | has anyone read my cv | am I still in the running"
  withdraw:
    aliases: "drop out | cancel_application"
    description: "leave the hiring process"
    messages: "I've taken a job elsewhere | no longer interested thanks | withdraw me | please take me out of the running | decided to stay where I am"
  update_cv:
    aliases: "replace resume | new_attachment"
    description: "replace a document already sent"
    messages: "I attached the wrong file | here's a newer resume | update my cv | spotted a typo in what I uploaded can I resend | swap my cover letter for this one"
  interview_when:
    aliases: "my slot | confirm_time"
    description: "asking the date and time of one's interview"
    messages: "what time are you expecting me | was it tuesday or wednesday I meet the panel | when is my interview | lost the invite which day am I in | is my video chat at 2 your time or mine"
  interview_move:
    aliases: "reschedule | change_slot"
    description: "change the date or time of one's interview"
    messages: "I can't make tuesday any more | could we do the afternoon instead | move my interview | come down with flu, is next week possible | my boss put me on shift that day can I pick another"
  interview_prep:
    aliases: "what to expect | format"
    description: "how the interview is run and how to get ready"
    messages: "will there be a coding test | should I wear a suit | how do I prep for the interview | do I bring my portfolio | what sort of questions do they ask"
  why_rejected:
    aliases: "feedback request | reason_for_no"
    description: "an unsuccessful candidate asks for the reason"
    messages: "what let me down | could you tell me where I fell short | why was I rejected | I got the no and would love to know what to improve | what did the person you chose have that I didn't"
  delete_my_data:
    aliases: "gdpr | erase_profile"
    description: "have personal information erased"
    messages: "wipe everything you hold on me | I want to be forgotten under gdpr | delete my data | don't keep my details on file | erase my profile for good"
newsroom_story_desk:
  pitch:
    aliases: "story idea | propose_piece"
    description: "suggest a story"
    messages: "how about a piece on the empty shops downtown | I've a tip the hospital is hiding wait times and want to chase it | got a pitch | could we do something on school mould | thinking of profiling the new bishop"
  assign:
    aliases: "send reporter | give_story"
    description: "put a reporter on a story"
    messages: "get Nadia down to the courthouse | Leo takes the strike | assign the budget piece to Sam | put two people on the fire | give the obituary to the intern"
  whos_covering:
    aliases: "which reporter | story_owner"
    description: "asking which reporter has a story"
    messages: "is anyone on the bridge collapse | whose is the strike piece | who's covering council tonight | do we have somebody at the trial | which reporter has the mayor's presser"
  deadline:
    aliases: "due when | copy_time"
    description: "when a piece must be handed in"
    messages: "when do you need my copy | what time does the front go to press | deadline for the feature | how long have I got on this | is the column due today"
  extension:
    aliases: "more time | push_deadline"
    description: "ask to hand a piece in later"
    messages: "source hasn't rung back give me another hour | can it wait till the morning | need an extension | I won't make six, is eight ok | let me have the weekend on the feature"
  file_copy:
    aliases: "submit draft | hand_in"
    description: "hand a finished draft to the editors"
    messages: "my 600 words are ready for the subs | done with the court piece over to you | filing now | draft's finished send it to the desk | here's the copy"
  publish:
    aliases: "go live | push_to_site"
    description: "put a story on the website"
    messages: "it's been checked put it up | send the verdict story live | publish it | get it on the site before the others do | hit the button on the strike piece"
  spike:
    aliases: "kill story | drop_piece"
    description: "decide that a story will not run"
    messages: "it doesn't stand up we're not running it | bin the bishop profile | spike it | that one's dead the source recanted | drop the mould piece for good"
  correction:
    aliases: "fix error | amend_published"
    description: "fix a mistake in something already published"
    messages: "we said million and it's billion | her name's misspelled in the live story | run a correction | yesterday's article got his age wrong | the caption online identifies the wrong man"
  legal_read:
    aliases: "lawyer check | libel_review"
    description: "have a lawyer look at a story before it runs"
    messages: "we call him a fraud so counsel should see it | get this checked for libel | needs a legal read | could be contempt, run it past the lawyer | have the solicitor vet paragraph six"
  style:
    aliases: "house rules | usage_question"
    description: "a question on house spelling and usage"
    messages: "do we write percent or use the symbol | is prime minister capped | style on dates | do we hyphenate email | numerals or words for eleven"
  pageviews:
    aliases: "traffic | readership"
    description: "how many people read a story"
    messages: "how's the fire story doing | what's most read right now | pageviews on my column | did anybody click on the budget explainer | how many readers came from search"
live_news_gallery:
  take_camera:
    aliases: "cut to | switch_source"
    description: "put a camera on air"
    messages: "cut to two | go to the wide | take camera three | give me the guest's close up now | on the anchor, go"
  preview:
    aliases: "ready source | pvw"
    description: "line up a source without putting it on air"
    messages: "ready two | let me see the helicopter before we use it | preview the wide | stand by on the courthouse feed | line up three but don't go yet"
  roll_vt:
    aliases: "play package | run_clip"
    description: "play a recorded report"
    messages: "run the flood package | play the minister's clip | roll vt | fire the opening titles | hit Nadia's report"
  vt_remaining:
    aliases: "time left on clip | package_countdown"
    description: "how much of the playing report is left"
    messages: "how long till we're back in studio | seconds to the out words | remaining on vt | count me out of this package | is this clip nearly over"
  strap_on:
    aliases: "show lower third | super_in"
    description: "show a name caption"
    messages: "put her name up | lower third for the mayor | strap on | super the reporter | tell the viewers who this is"
  strap_off:
    aliases: "hide lower third | super_out"
    description: "remove the name caption"
    messages: "lose the name | clear the lower third | strap off | that caption's been up long enough | get the super out it's covering the subtitles"
  rundown:
    aliases: "running order | whats_next"
    description: "see the order of items in the programme"
    messages: "what's after the break | which story are we leading on | read me the rundown | where does sport come | list the items in part two"
  reorder_items:
    aliases: "move story | change_running_order"
    description: "change the order of items in the programme"
    messages: "lead with the fire instead | float the interview till after the break | reorder the items | swap business and sport | bring the courthouse live up to second"
  over_under:
    aliases: "show timing | heavy_or_light"
    description: "whether the programme is running long or short"
    messages: "are we heavy | will we get off air on time | how far over are we | do I need to fill | how light is the show"
  mic:
    aliases: "fader | open_close_mic"
    description: "open or mute a microphone"
    messages: "fade up the guest | kill his audio he's coughing | mic two open | mute the anchor | can't hear the reporter bring her up"
  prompter_speed:
    aliases: "autocue pace | scroll_rate"
    description: "make the presenter's script scroll faster or slower"
    messages: "the words are running away from her | scroll quicker | slow the prompter | he keeps waiting for the next line | ease off the autocue a notch"
building_controls_engineer:
  zone_temp:
    aliases: "how warm | space_reading"
    description: "read the temperature in part of the building"
    messages: "how warm is the atrium | what's the sensor in the boardroom reading | zone temp on level 4 east | is the comms room still under 24 | degrees in the lobby right now"
  override:
    aliases: "force | manual_command"
    description: "force a piece of plant to a state by hand"
    messages: "drive the heating valve fully open | hold pump two on regardless | override the damper to fifty percent | force ahu 3 off while I change the belts | put the extract fan in hand at full speed"
  back_to_auto:
    aliases: "release override | relinquish"
    description: "return forced plant to normal control"
    messages: "let the controller have that valve again | I'm done testing take my force off | pump two back to auto | relinquish the damper | undo the manual hold on ahu 3"
  overrides:
    aliases: "points in hand | list_forced"
    description: "see which plant is being forced"
    messages: "has anybody left something in hand | which points are forced | list overrides | what isn't under automatic control | show every manual hold and who put it there"
  run_hours:
    aliases: "plant schedule | occupancy_times"
    description: "asking when plant is set to start and stop"
    messages: "what time do the boilers come on | does the ventilation operate on sundays | run hours for level 2 | when does the chiller knock off at night | show the occupancy programme"
  change_run_hours:
    aliases: "edit plant schedule | set_occupancy"
    description: "alter when plant starts and stops"
    messages: "bring the boilers on at five from now on | tenant's working saturday so give them air till four | change the run hours for the gym | shut everything down earlier on fridays | treat monday as unoccupied"
  kwh:
    aliases: "energy used | consumption"
    description: "how much energy the building has consumed"
    messages: "how much electricity did we get through in july | gas burned this week against last | kwh for the chillers | what did the third floor submeter clock up | overnight power use yesterday"
  save_energy:
    aliases: "efficiency tips | cut_consumption"
    description: "advice on reducing consumption"
    messages: "how could we get the gas bill down | would lowering the flow temperature be worth it | ideas to save energy | where are we wasting the most and what should I do | suggest ways to trim the night baseload"
  generator_test:
    aliases: "exercise genset | start_backup_trial"
    description: "carry out a trial of the standby generator"
    messages: "fire up the diesel for its monthly half hour | simulate a mains failure now | start the generator test | exercise the standby set on load | kick off the black building trial"
  lift_entrapment:
    aliases: "stuck in elevator | trapped_passenger"
    description: "people are trapped in an elevator"
    messages: "two people stuck between four and five | elevator b has stopped with someone inside | lift entrapment in the north core | a woman's pressing the bell in car 2 and the doors won't open | porter can't get out of the goods elevator"
