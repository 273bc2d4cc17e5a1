research_grant_preaward:
  foa:
    aliases: "open calls | funding_opportunities"
    description: "show the funding announcements now open"
    messages: "anything out there for coral reef genetics | which schemes are taking proposals this autumn | list new calls in materials science"
  pi_eligibility:
    aliases: "can i lead | who_qualifies"
    description: "asking whether someone may be principal investigator"
    messages: "can a postdoc head the project | I'm only an adjunct, does that rule me out | are emeritus professors allowed to be the main applicant"
  loi:
    aliases: "letter of intent | pre_proposal"
    description: "send early notice that a proposal is coming"
    messages: "tell the sponsor we plan to bid | here's our one pager ahead of the full thing | file my letter of intent"
  deadline:
    aliases: "due when | closing_date"
    description: "the last date for submitting"
    messages: "how many days have I got to finish writing | is it friday noon or midnight | when does the round shut"
  eta:
    aliases: "hear back when | decision_date"
    description: "the user asks when the outcome will be known"
    messages: "when do they announce winners | submitted in march, how much more waiting | will we know before term starts"
  indirects:
    aliases: "overhead | f_and_a_rate"
    description: "the share of a budget charged for facilities and administration"
    messages: "what percentage does the university skim off | overhead rate for off campus work | how much do I add on top for admin and buildings"
  coi:
    aliases: "conflict | disclose_interest"
    description: "declare a conflict of interest"
    messages: "I own shares in the industry partner | my wife sits on the panel | you should know I consult for the drug's maker"
  reviews:
    aliases: "referee comments | panel_feedback"
    description: "see what the assessors wrote"
    messages: "what did the second referee say | show my scores | I'd like to read the panel's criticism"
  resubmit:
    aliases: "try again | revised_proposal"
    description: "put a rejected proposal in again"
    messages: "we fixed the methods, enter it in the next cycle | giving last year's failed bid another go | send the reworked version back in"
farm_grant_claims:
  eligibility:
    aliases: "do i qualify | scheme_criteria"
    description: "check whether a holding qualifies for support"
    messages: "is four hectares big enough | I rent my fields, can I still get the money | do alpaca breeders count"
  claim:
    aliases: "apply | submit_claim"
    description: "request payment for completed work"
    messages: "the hedge is planted so here's the invoice | fencing's done, reimburse me | put in for this year's meadow money"
  claim_status:
    aliases: "progress | where_is_it"
    description: "find out what stage a claim has reached"
    messages: "has anyone looked at the invoices I sent | did the pond one get approved | is my claim still in checks"
  rates:
    aliases: "how much | payment_per_hectare"
    description: "what each option pays"
    messages: "what do I get per metre of stone wall | how much is wildflower margin worth | pounds an acre for cover crops"
  parcels:
    aliases: "my land | view_map"
    description: "show the fields on record"
    messages: "which fields have you got down as mine | bring up the farm map | what area is recorded for the bottom pasture"
  amend_parcel:
    aliases: "fix map | boundary_change"
    description: "correct a field's recorded size or boundary"
    messages: "we split the top field in two | take the new barn out of the grazing area | the line should follow the stream, move it"
  derogation:
    aliases: "exemption | rule_waiver"
    description: "the user wants temporary permission to depart from a scheme rule"
    messages: "let me mow early because of the drought | too wet to sow by the set date, can I be excused | need a one off ok to graze the buffer strip"
  appeal:
    aliases: "dispute | challenge_penalty"
    description: "contest a penalty or refusal"
    messages: "your inspector miscounted and I won't accept the fine | that deduction is unfair | I want the refusal looked at by somebody independent"
  history:
    aliases: "past payments | remittances"
    description: "payments received in earlier years"
    messages: "what did we get in 2021 | accountant wants everything you've ever paid us | last five years' totals please"
active_award_management:
  nce:
    aliases: "more time | no_cost_extension"
    description: "push back the end date without extra funds"
    messages: "we need six more months but no more money | fieldwork slipped, can we finish in june instead | request a no cost extension"
  supplement:
    aliases: "top up | extra_funds"
    description: "ask for additional money on a running award"
    messages: "costs doubled and we need another ten thousand | could the funder add enough for a second technician | please increase our award"
  balance:
    aliases: "whats left | remaining_funds"
    description: "how much of the award is unspent"
    messages: "how much have we still got | is there enough in the pot for a freezer | what remains for consumables"
  spend:
    aliases: "used so far | expenditure"
    description: "what has been charged to the award"
    messages: "where did the money go last quarter | total we've burned through | list the purchases since january"
  virement:
    aliases: "rebudget | move_funds"
    description: "shift money between budget lines"
    messages: "take 3k from equipment and put it in printing | use the workshop pot for lab supplies instead | swap some of line two into line five"
  drawdown:
    aliases: "next tranche | request_instalment"
    description: "have the next instalment released"
    messages: "send the second payment now | we hit the milestone so release the cash | ready for our next chunk"
  allowable:
    aliases: "can i charge | eligible_costs"
    description: "asking whether a cost may be put on the award"
    messages: "is a laptop ok to buy with this | do the rules permit gift vouchers for participants | can journal fees come out of it"
  report_due:
    aliases: "reporting dates | next_report"
    description: "when the funder expects an update"
    messages: "when do they want the annual write up | how long until I owe them a progress summary | date for the interim narrative"
  closeout:
    aliases: "wrap up | end_award"
    description: "formally finish the award"
    messages: "project's over, shut the account | all work delivered so let's finalise | mark this one as ended"
alcohol_premises_licensing:
  new_licence:
    aliases: "apply | premises_application"
    description: "apply for lasting permission to sell alcohol"
    messages: "I'm opening a wine shop and need the paperwork started | we want to begin stocking beer | get my new bar authorised"
  temp_event:
    aliases: "one off | ten_notice"
    description: "permission to sell drink at a single occasion"
    messages: "we're selling cider at the school fete | cash bar for one wedding on the 9th | mulled wine stall just for saturday"
  conditions:
    aliases: "my terms | view_restrictions"
    description: "see the restrictions on the user's licence"
    messages: "how late am I allowed to serve | do I have to have door staff | what does mine say about the garden"
  variation:
    aliases: "amend | change_terms"
    description: "change what a licence allows"
    messages: "extend us to 2am permanently | add the roof terrace to the plan | get the plastic glasses rule removed"
  dps:
    aliases: "supervisor | change_named_manager"
    description: "name a new designated premises supervisor"
    messages: "our manager left and Kim takes over | put Raj down as the person in charge of sales | swap the named supervisor"
  transfer:
    aliases: "new owner | reassign_licence"
    description: "move a licence to a different owner"
    messages: "I've bought the Red Lion, put it in my company's name | the business is sold and the buyer needs it | sign it over to the brewery"
  objection:
    aliases: "oppose | make_representation"
    description: "a neighbour opposes someone else's application"
    messages: "don't let that club open on our street | I'm against the notice in next door's window | another off licence here would be a disaster"
  hearing:
    aliases: "committee date | panel_info"
    description: "when and where the committee considers a case"
    messages: "what day am I in front of the councillors | which room is the panel in | time of our committee slot"
  surrender:
    aliases: "give up | cancel_licence"
    description: "hand a licence back"
    messages: "we've shut for good | going dry so I no longer need it | take it back I'm retiring"
amateur_radio_licences:
  callsign:
    aliases: "my id | show_call"
    description: "tell the user their own station identifier"
    messages: "what letters was I issued | how do I identify myself on air, I forgot mine | show my assigned call"
  vanity:
    aliases: "custom call | request_callsign"
    description: "request a chosen call sign"
    messages: "I'd like one ending in my initials | give me my late dad's old call | swap mine for something shorter in morse"
  lookup:
    aliases: "whois | find_operator"
    description: "find who holds another call sign"
    messages: "who is K7QXB | heard M0ZZT last night, where's he based | is the guy on the repeater in the database"
  privileges:
    aliases: "bands | what_can_i_use"
    description: "frequencies and power a licence class allows"
    messages: "can a technician talk on 20 metres | max watts at foundation level | where on the dial may I transmit"
  book_exam:
    aliases: "sit test | schedule_session"
    description: "reserve a test sitting"
    messages: "I'm ready to try for general | any seats on saturday | put me in for the online test"
  results:
    aliases: "score | did_i_pass"
    description: "the outcome of a test"
    messages: "how did I do on tuesday | did I get through | how many did I get wrong"
  expiry:
    aliases: "valid until | end_date"
    description: "asking when the licence runs out"
    messages: "how long is my ticket good for | am I still legal next spring | what year does mine lapse"
  renew:
    aliases: "extend | revalidate"
    description: "continue the licence for another term"
    messages: "give me another ten years | keep my ticket going please | about to lapse, roll it over"
  qrm:
    aliases: "interference | report_jamming"
    description: "report interference on the air"
    messages: "someone keeps keying over our net | awful buzzing across 40 metres | we're being jammed every evening"
laptop_warranty_returns:
  coverage:
    aliases: "whats included | warranty_terms"
    description: "which faults the warranty includes"
    messages: "do coffee spills count | would a worn battery be fixed free | are dead pixels included"
  expiry:
    aliases: "time left | warranty_end"
    description: "when protection runs out"
    messages: "how many months have I got remaining | bought it two aprils ago, has it lapsed | what date does my plan finish"
  extend:
    aliases: "add years | buy_extra_cover"
    description: "purchase a longer warranty"
    messages: "I'll take two more years | make it last through college | sell me the longer plan"
  rma:
    aliases: "send for repair | open_return"
    description: "get authorisation to send in a faulty unit"
    messages: "the hinge snapped and it needs to go back to you | screen died after eight months, fix it | I need a return number"
  rma_status:
    aliases: "repair progress | track_return"
    description: "where a returned unit has got to"
    messages: "has the depot received my machine | is it on the bench yet | any news on the one I posted monday"
  cancel_rma:
    aliases: "never mind | close_return"
    description: "call off a return"
    messages: "it started working again so I'm keeping it | scrap the repair | won't be sending it in after all"
  doa:
    aliases: "dead on arrival | faulty_out_of_box"
    description: "a brand new unit never worked"
    messages: "just unboxed it and nothing lights up | came today and won't boot at all | broken from the very first press"
  tat:
    aliases: "how long | turnaround"
    description: "usual turnaround time for repairs"
    messages: "how many days do keyboard swaps normally take | typical wait at your workshop | if I sent it would I be without it for weeks"
  serial:
    aliases: "sn | find_service_tag"
    description: "help locating the unit's identifying number"
    messages: "where's the sticker with the code | the tag underneath has rubbed off | can I get the device id from the bios"
new_build_home_warranty:
  snag:
    aliases: "minor defect | log_snag"
    description: "report a small finishing fault"
    messages: "bedroom door sticks | paint splashes all over the skirting | one bathroom tile is chipped"
  snag_list:
    aliases: "open items | view_defects"
    description: "see faults already logged"
    messages: "what have I reported so far | which jobs are still outstanding | show everything logged for plot 14"
  structural:
    aliases: "major defect | serious_damage_claim"
    description: "claim for serious damage to foundations, walls or roof"
    messages: "the gable is leaning outwards | I think the house is sinking | roof beams are sagging badly"
  excess:
    aliases: "deductible | my_share"
    description: "the amount the owner pays toward a claim"
    messages: "how much comes out of my pocket | do I foot the first thousand | what's my contribution if you accept it"
  exclusions:
    aliases: "not covered | policy_limits"
    description: "what the policy leaves out"
    messages: "what won't you pay for | are fences outside the policy | tell me the catches in the small print"
  cert:
    aliases: "policy copy | get_certificate"
    description: "obtain the warranty document"
    messages: "solicitor wants proof the house is protected | email me the pdf | lost the paper we got at completion"
  survey:
    aliases: "assessor visit | book_inspection"
    description: "arrange for an assessor to come"
    messages: "send someone to look on thursday | I'm home mornings for your inspector | fix a time for the engineer to view it"
  adr:
    aliases: "mediation | builder_dispute"
    description: "start dispute resolution with the builder"
    messages: "developer refuses to fix anything, step in | we're deadlocked and need a neutral party | take this to mediation"
  transfer:
    aliases: "selling | new_owner"
    description: "pass cover to a buyer"
    messages: "we've sold, put it in the Okafors' name | I'm the second owner, switch it to me | hand the remaining years to the purchaser"
graduate_school_applicants:
  prereqs:
    aliases: "entry requirements | can_i_get_in"
    description: "academic background needed for entry"
    messages: "is a 3.1 good enough | must I have taken linear algebra | would you accept a history major for data science"
  esl:
    aliases: "english test | language_requirement"
    description: "proof of English for non-native speakers"
    messages: "is ielts 6.5 ok | do you take duolingo scores | I studied in Ghana, do I need toefl"
  sop:
    aliases: "personal statement | essay_help"
    description: "guidance on the statement of purpose"
    messages: "how long should the essay be | what do I write about my goals | should I name professors in my statement"
  add_referee:
    aliases: "invite recommender | new_lor"
    description: "name someone to write a recommendation"
    messages: "ask Dr Wu to write for me | my third letter will be from my old supervisor | send the form to professor Haddad"
  lor_status:
    aliases: "letters in | references_received"
    description: "whether recommendations have arrived"
    messages: "has Dr Wu sent hers yet | how many of my three letters do you have | which recommender are we waiting on"
  fee_waiver:
    aliases: "apply free | hardship"
    description: "the user wants to be excused the application charge"
    messages: "I can't afford the ninety dollars | could you let me off paying to apply | low income applicant, please drop the charge"
  decision:
    aliases: "outcome | am_i_in"
    description: "see the admission result"
    messages: "did I get in | accepted or rejected, just tell me | what was the committee's verdict"
  defer:
    aliases: "postpone | later_start"
    description: "move an offer to a later intake"
    messages: "hold my seat until next fall | baby's due so I'd like to begin a year on | push me to the january cohort"
  withdraw:
    aliases: "pull out | cancel_application"
    description: "stop being considered"
    messages: "I'm going elsewhere | take me out of the running | no longer interested in the phd"
conservatoire_auditions:
  rep:
    aliases: "set pieces | repertoire"
    description: "what candidates must prepare to perform"
    messages: "do cellists have to bring a bach suite | how many arias do I prepare | are scales asked for"
  prescreen:
    aliases: "upload video | first_round_tape"
    description: "submit the first round recording"
    messages: "here's my video | I've filmed both pieces, take the files | attach this tape to my application"
  slot:
    aliases: "my time | audition_details"
    description: "when and where the user's audition is"
    messages: "what time am I on | which studio do I report to | remind me what day you gave me"
  reschedule:
    aliases: "move slot | change_date"
    description: "get a different audition time"
    messages: "I've lost my voice, can I come next week | the 12th clashes with my exams | put me in the afternoon instead"
  accompanist:
    aliases: "pianist | request_accompaniment"
    description: "ask for a staff pianist"
    messages: "I've nobody to play the piano part | can you supply someone on keys | need a partner for my sonata"
  adjustments:
    aliases: "access needs | accommodations"
    description: "request disability arrangements"
    messages: "I need the sight reading in large print | I use a wheelchair and need a ramp to the stage | extra time for dyslexia please"
  waitlist:
    aliases: "reserve list | my_position"
    description: "the user's standing among reserves"
    messages: "how many flautists are ahead of me | have I moved up at all | am I first reserve"
  feedback:
    aliases: "panel notes | why_rejected"
    description: "get the panel's comments"
    messages: "what did the jury think of my tone | tell me what let me down | I'd love to know how to do better next year"
  accept:
    aliases: "take place | confirm_offer"
    description: "say yes to an offer"
    messages: "yes I'm coming in september | I'll take the place | count me in, you're my firm choice"
public_tender_bidders:
  rfp:
    aliases: "tender pack | get_documents"
    description: "fetch the request for proposals"
    messages: "send the spec for the street lighting job | where do I download the pack | I want to read the full scope for lot 2"
  pqq:
    aliases: "prequalify | selection_questionnaire"
    description: "complete the supplier prequalification"
    messages: "get us vetted so we can be shortlisted | here's our turnover and safety record for screening | start the selection questionnaire"
  clarification:
    aliases: "ask buyer | raise_query"
    description: "put a question about the specification to the buyer"
    messages: "ask them whether section 4 includes weekends | the drawings contradict the schedule, which is right | pass on a query about clause 9"
  addenda:
    aliases: "spec changes | buyer_updates"
    description: "see changes the buyer has issued"
    messages: "have they revised anything since launch | is there a newer version of the drawings | what did the council alter yesterday"
  bid:
    aliases: "submit offer | lodge_tender"
    description: "submit an offer"
    messages: "our price is 240k, send it in | final response attached and ready to go | enter us for the cleaning contract"
  amend_bid:
    aliases: "revise offer | edit_submission"
    description: "alter an offer already submitted"
    messages: "we left a zero off the price we sent | swap the method statement for this one | knock five percent off what we lodged"
  weighting:
    aliases: "scoring | evaluation_criteria"
    description: "how offers will be marked"
    messages: "does cheapest always win | how many points go on quality | is it sixty forty"
  award:
    aliases: "who won | contract_result"
    description: "which supplier got the contract"
    messages: "who got the bin collection deal | were we successful | name the firm they picked"
  protest:
    aliases: "challenge | appeal_award"
    description: "formally contest the result"
    messages: "the process was rigged for the incumbent | we were wrongly disqualified and will fight it | halt the signing, the marking was unlawful"
staff_purchase_requisitions:
  new_req:
    aliases: "buy something | raise_requisition"
    description: "ask for goods to be purchased"
    messages: "we need twelve office chairs | get the lab a label printer | order more safety goggles for the team"
  req_status:
    aliases: "approved yet | track_request"
    description: "progress of the user's own purchase request"
    messages: "did my chairs get signed off | whose desk is my order stuck on | any movement on the printer I asked for"
  my_approvals:
    aliases: "to sign | approver_queue"
    description: "other people's requests awaiting the user's sign-off"
    messages: "anything waiting for my signature | what has my team sent me to ok | am I holding anybody up"
  po:
    aliases: "purchase order | order_copy"
    description: "get a purchase order number or copy"
    messages: "vendor wants a reference for the invoice | send me the official order pdf | what number was issued for the desks"
  rfq:
    aliases: "get quotes | request_pricing"
    description: "invite prices from suppliers"
    messages: "ask three firms what they'd charge for carpet | shop around for 500 lanyards | collect estimates for the repaint"
  grn:
    aliases: "goods received | confirm_delivery"
    description: "record that a delivery came"
    messages: "the monitors turned up this morning | book in eight boxes | all of it arrived in good shape"
  psl:
    aliases: "approved vendors | preferred_suppliers"
    description: "list the suppliers staff should use"
    messages: "who do we buy stationery from | is Brightline one of our usual firms | which couriers are we contracted with"
  threshold:
    aliases: "spend limit | approval_rules"
    description: "the value at which extra sign-off is needed"
    messages: "how much can I buy without a director | above what amount must we tender | does 4900 need a second signature"
  sole_source:
    aliases: "tender waiver | single_supplier"
    description: "request to skip competition"
    messages: "only one company makes this part | let me go direct, nobody else can service it | I need an exemption from getting three prices"
pet_import_permits:
  banned_breeds:
    aliases: "allowed animals | restricted_species"
    description: "whether a kind of animal may enter"
    messages: "are pit bulls let in | is a savannah cat illegal there | do you admit ferrets"
  apply:
    aliases: "pet visa | new_permit"
    description: "start an entry permit for an animal"
    messages: "let's do the paperwork for my beagle | I need a visa for Mochi | open a file for two cats"
  titre:
    aliases: "rabies blood test | favn"
    description: "questions on the rabies antibody test"
    messages: "is 0.4 iu a pass | how soon after the jab can blood be drawn | which labs can measure her antibodies"
  chip:
    aliases: "iso id | microchip_rules"
    description: "requirements for the identity implant"
    messages: "his implant has only nine digits, is that ok | will an ear tattoo do | must the transponder be iso standard"
  ahc:
    aliases: "health certificate | vet_form"
    description: "the animal health certificate a vet must sign"
    messages: "what does my vet have to fill in | who stamps the fit and well paper | need the blank health certificate"
  quarantine:
    aliases: "isolation period | how_long_held"
    description: "how long the animal is held on entry"
    messages: "how many days will she be locked up | does he come straight home or stay in your kennels | length of isolation for parrots"
  eta:
    aliases: "ready when | processing_time"
    description: "when the permit will be issued"
    messages: "will the paperwork be through by may | how many weeks to get an answer | when should I expect approval"
  amend:
    aliases: "fix permit | edit_details"
    description: "correct details on a permit"
    messages: "it says male but Luna's a girl | my surname is misspelt on it | change the entry date to the 20th"
  withdraw:
    aliases: "cancel | drop_application"
    description: "abandon the application"
    messages: "the dog is staying with my mum after all | our move is off, close the file | sadly he died so we won't need it"
inventor_patent_desk:
  patentable:
    aliases: "eligibility | can_i_protect"
    description: "whether a kind of idea can be protected"
    messages: "do board game rules qualify | can an algorithm be protected | is a maths formula an invention"
  prior_art:
    aliases: "novelty search | already_invented"
    description: "search for earlier similar inventions"
    messages: "has anyone already made a self drying umbrella | find things like my folding ladder | check nobody beat me to it"
  provisional:
    aliases: "quick filing | secure_priority"
    description: "make a temporary first filing"
    messages: "lock in today's date and I'll do the full thing later | I want the cheap twelve month placeholder | get me pending before the trade show"
  pct:
    aliases: "international | file_worldwide"
    description: "seek protection in many countries"
    messages: "I want it covered in japan and europe too | take my filing global | one application for lots of countries"
  status:
    aliases: "progress | where_is_it"
    description: "the stage an application is at"
    messages: "has an examiner picked mine up | granted yet | what's happening with my valve filing"
  oa_response:
    aliases: "reply to examiner | office_action"
    description: "answer an examiner's objections"
    messages: "here are my arguments against the obviousness letter | tell the examiner the cited device has no spring | file our reply to the first rejection"
  annuity:
    aliases: "maintenance fee | keep_in_force"
    description: "pay the recurring fee on a granted patent"
    messages: "pay year seven | settle what's due so it doesn't lapse | keep it alive another twelve months"
  assignment:
    aliases: "change owner | transfer_rights"
    description: "record a new owner"
    messages: "I sold the rights to Norvex | put it under my startup instead of me | it belongs to the university now"
  abandon:
    aliases: "withdraw | let_lapse"
    description: "give up on an application"
    messages: "not worth pursuing any more | drop the whole case | prototype flopped so stop everything"
trade_mark_filing:
  clearance:
    aliases: "name taken | availability_search"
    description: "check that a brand is free to use"
    messages: "does anybody own Fernwhistle | is my logo too close to an existing one | see if that name's available"
  nice_class:
    aliases: "category | goods_classification"
    description: "which category goods or services fall in"
    messages: "what number do candles go under | is software 9 or 42 | where do yoga lessons belong"
  file_tm:
    aliases: "register brand | apply"
    description: "apply to register a mark"
    messages: "protect my shop's name | I want to register this logo | make the slogan officially ours"
  fees:
    aliases: "how much | filing_cost"
    description: "what registration costs"
    messages: "price for three categories | is it cheaper online | what will all this set me back"
  specimen:
    aliases: "proof of use | upload_evidence"
    description: "supply evidence that the mark is used in trade"
    messages: "here's a photo of it on our packaging | attaching the shop page to show we sell under it | take this swing tag as proof"
  oppose:
    aliases: "object | block_application"
    description: "object to another party's application"
    messages: "a rival is trying to register our name, stop them | that one in this week's journal mustn't go through | I want to block their filing"
  appeal:
    aliases: "contest refusal | review_decision"
    description: "challenge the refusal of the user's own mark"
    messages: "you called mine descriptive and I disagree | take my rejection to the board | the examiner was wrong to turn us down"
  watch:
    aliases: "monitor | lookalike_alerts"
    description: "be told of similar future filings"
    messages: "ping me whenever something similar gets filed | keep an eye out for copycats | set up ongoing monitoring"
  portfolio:
    aliases: "my marks | list_registrations"
    description: "all the marks the user holds"
    messages: "which brands do we own | list everything under our company | how many have I registered"
rental_applicant_screening:
  affordability:
    aliases: "income rule | do_i_qualify"
    description: "whether the user's means are enough for a property"
    messages: "is 28k enough for the two bed | do you want three times the rent | would our savings count toward the minimum"
  apply:
    aliases: "take flat | start_application"
    description: "put in for a property"
    messages: "we loved it and want it | put our names forward for Mill Lane | send me the form for the studio"
  id:
    aliases: "identity check | verify_me"
    description: "prove who the applicant is"
    messages: "here's my passport scan | will a driving licence show who I am | ready to do the selfie step"
  guarantor:
    aliases: "cosigner | add_backer"
    description: "add someone who will stand behind the rent"
    messages: "my dad will cover it if I can't | mum's happy to co-sign | put my aunt down to back me"
  refs:
    aliases: "referencing status | checks_progress"
    description: "how the reference checks are going"
    messages: "has my old landlord replied | did my boss get back to you | are the background checks finished"
  holding_deposit:
    aliases: "reserve | pay_to_hold"
    description: "pay to take a property off the market"
    messages: "I'll put a week down so nobody else gets it | take my money and pull the advert | pay to reserve it"
  ast:
    aliases: "lease | view_agreement"
    description: "see the tenancy agreement"
    messages: "can I read the contract first | send over the draft lease | show me what I'd be signing"
  why_declined:
    aliases: "reason | rejection_explanation"
    description: "the user asks the reason for a refusal"
    messages: "what made us fail | was it my old court judgment that sank it | explain the no"
  withdraw:
    aliases: "back out | cancel_application"
    description: "pull out before signing"
    messages: "found somewhere cheaper thanks | we've split up so won't be moving in | give it to the next people"
tenancy_deposit_scheme:
  protect:
    aliases: "lodge bond | register_deposit"
    description: "a landlord lodges a deposit"
    messages: "new tenant gave me 900 to put with you | lodge the bond for flat 3 | I've taken five weeks and need to register it"
  is_it_protected:
    aliases: "find my bond | deposit_lookup"
    description: "check that a deposit was lodged"
    messages: "did my landlord ever hand you the money | do you hold anything for 8 Ash Road | worried the agent just pocketed it"
  release:
    aliases: "money back | request_repayment"
    description: "ask for the deposit to be repaid"
    messages: "moved out sunday and want my 900 | keys are returned so pay me | start my refund"
  eta:
    aliases: "how long | payout_time"
    description: "when repayment will arrive"
    messages: "how many days until it lands | will I have it by friday | we both agreed, so when's it coming"
  deductions:
    aliases: "charges | landlord_claim"
    description: "see what the landlord wants to keep"
    messages: "what is she trying to charge me for | break down the 250 being withheld | how much is he keeping"
  dispute:
    aliases: "adr | contest_charges"
    description: "challenge the landlord's claim"
    messages: "that stain was there before and I'm not paying | 300 for cleaning is a joke, I refuse | send it to an adjudicator"
  evidence:
    aliases: "upload proof | add_documents"
    description: "send material supporting a case"
    messages: "here are my move in photos | attach the cleaner's receipt | I've got texts to add to the file"
  wear_tear:
    aliases: "fair use | damage_policy"
    description: "guidance on what counts as normal ageing"
    messages: "are scuffs normal after four years | how long is a carpet expected to last | do faded curtains count as damage"
  lead_tenant:
    aliases: "main contact | change_nominee"
    description: "choose which sharer acts for the household"
    messages: "let Priya handle it for all of us | make me the main contact | Tom's gone so someone else must speak for the house"
hospital_volunteer_onboarding:
  roles:
    aliases: "openings | what_can_i_do"
    description: "the volunteer positions available"
    messages: "do you need anyone on the tea trolley | what sort of help are you after | anything on the children's ward"
  min_age:
    aliases: "old enough | age_limit"
    description: "how old volunteers must be"
    messages: "I'm fifteen, is that ok | can my teenager help | do you have to be an adult"
  signup:
    aliases: "apply | join"
    description: "apply to volunteer"
    messages: "I'd like to give my tuesdays | put me forward as a greeter | just retired and want to get started with you"
  dbs:
    aliases: "police check | start_vetting"
    description: "begin a criminal record check"
    messages: "send me the link for background screening | I need to get police vetted | kick off my criminal record form"
  dbs_status:
    aliases: "cleared yet | vetting_progress"
    description: "whether the criminal record check has come back"
    messages: "have the police finished with mine | am I cleared | did the vetting form a month ago and heard nothing"
  occ_health:
    aliases: "medical clearance | immunisations"
    description: "health screening before starting"
    messages: "do I need a tb jab first | where do I send my vaccine record | should the nurse know about my epilepsy"
  induction:
    aliases: "orientation | book_training"
    description: "book the introductory session"
    messages: "save me a seat at the newcomers morning | I can do the welcome day on the 6th | get me on the starter course"
  hours:
    aliases: "time served | my_log"
    description: "how much time the user has given"
    messages: "how much have I clocked up | have I reached a hundred yet | total of my shifts this year"
  loa:
    aliases: "pause | take_break"
    description: "step away for a while and return later"
    messages: "having my hip done, back in spring | need two months away for exams | freeze my placement until june"
football_player_registration:
  register:
    aliases: "sign on | new_player"
    description: "sign a player up for the season"
    messages: "add our new keeper to the books | my daughter wants to join the league | get Jamal signed for this year"
  cleared:
    aliases: "reg status | can_he_play"
    description: "whether a registration has been approved"
    messages: "has Jamal's form gone through | is she still showing as pending | did the league ok our new signing"
  age_group:
    aliases: "which band | dob_cutoff"
    description: "the category a child belongs in"
    messages: "born august 2015, where does he go | is she under 11s or under 12s | what's the birthday cutoff"
  transfer:
    aliases: "switch club | move_player"
    description: "move between clubs in the same country"
    messages: "I'm leaving Rovers for Athletic | bring their striker over to us | he wants to play for the team across town"
  itc:
    aliases: "international clearance | overseas_player"
    description: "clearance for someone last registered in another country"
    messages: "he last played in portugal | need the polish federation to release her | our winger was with a club in brazil before"
  window:
    aliases: "deadline | signing_dates"
    description: "the period in which signings are allowed"
    messages: "is march too late to bring people in | last day for new signings | when can we start adding for next season"
  roster:
    aliases: "squad | list_players"
    description: "show who is registered to a team"
    messages: "who have we got on the books | list the reserves | print all our names"
  bans:
    aliases: "suspensions | discipline_record"
    description: "see current suspensions"
    messages: "how many games does Leo have to sit out | is anyone of ours suspended | has she served her three matches"
  appeal:
    aliases: "contest ban | wrongful_dismissal"
    description: "challenge a sanction"
    messages: "ref sent off the wrong lad, overturn it | six games is too harsh | we want that red card rescinded"
marathon_entry_office:
  ballot:
    aliases: "lottery | enter_draw"
    description: "enter the random draw for places"
    messages: "put my name in the hat | I'll try my luck for next april | add me to the lottery"
  ballot_result:
    aliases: "did i get in | draw_outcome"
    description: "whether the user won a place"
    messages: "was I picked | my friend got her yes email, what about me | lucky this year or not"
  gfa:
    aliases: "qualifying time | good_for_age"
    description: "entry standards for fast runners"
    messages: "is 3:12 quick enough for a man of 50 | how fast must I be to skip the draw | qualifying standard for women over 40"
  bib:
    aliases: "race number | pack_pickup"
    description: "getting the race number"
    messages: "where do I collect my number | is the thing I pin on posted out | can my partner fetch my pack"
  wave:
    aliases: "corral | my_start"
    description: "the user's assigned start group"
    messages: "which pen am I in | what time do I set off | am I blue or green start"
  change_wave:
    aliases: "move corral | reseed"
    description: "switch start group"
    messages: "I've got faster, bump me forward | let me start alongside my sister | drop me back to the five hour pen"
  defer:
    aliases: "roll over | postpone_entry"
    description: "carry a place to next year"
    messages: "stress fracture, keep my spot for next time | I'm pregnant and would rather run the following spring | hold it over a year"
  refund:
    aliases: "money back | cancel_entry"
    description: "give up the place and recover the fee"
    messages: "not running, return my 80 quid | I'm out for good and want reimbursing | cancel and pay me back"
  dq_appeal:
    aliases: "reinstate me | contest_disqualification"
    description: "contest a disqualification"
    messages: "I never cut the course, the mat missed me | you struck my finish but my watch proves it | put me back in the results"
corporate_access_requests:
  request_access:
    aliases: "need permission | grant_me"
    description: "ask to be given a system or folder"
    messages: "add me to the finance share | I need a jira seat | let me into the sales dashboards"
  entitlements:
    aliases: "my access | list_permissions"
    description: "what the user already has"
    messages: "which groups am I in | what systems can I open today | list my rights"
  approver:
    aliases: "who signs | resource_owner"
    description: "who decides on a request"
    messages: "whose ok do I need for the crm | who owns that folder | is it my boss or security who says yes"
  sla:
    aliases: "how long | target_time"
    description: "the promised handling time"
    messages: "how quickly are you meant to deal with these | is it two working days or five | standard turnaround on a low priority ticket"
  escalate:
    aliases: "urgent | bump_priority"
    description: "have a stalled request pushed up"
    messages: "nine days and I still can't work, get a manager | make my ticket top priority | this can't wait any longer"
  revoke:
    aliases: "remove access | deprovision"
    description: "take away someone's permissions"
    messages: "Sam left, cut him off | take the contractor out of the repo | she shouldn't see the legal drive any more"
  mfa:
    aliases: "2fa | authenticator_reset"
    description: "set up or reset the second sign-in factor"
    messages: "new phone and my codes are gone | lost my yubikey | the approve prompt never pops up"
  vpn:
    aliases: "remote connection | offsite_network"
    description: "connect to the company network from outside"
    messages: "how do I reach the intranet from home | the tunnel keeps dropping | which client do I install for working offsite"
  recert:
    aliases: "access review | attest"
    description: "confirm that existing permissions are still needed"
    messages: "yes my team all still need what they have | start my quarterly attestation | I'm here to tick off the annual review"
compute_cluster_allocations:
  new_project:
    aliases: "apply | request_allocation"
    description: "apply for a first allocation"
    messages: "my lab wants to start using the cluster | we've never had time on the machine and would like some | set us up for protein simulations"
  quota:
    aliases: "hours left | remaining"
    description: "how much allocation remains"
    messages: "how many core hours have we still got | are we about to run dry | free space left on my share"
  usage:
    aliases: "consumed | burn_report"
    description: "how much has been consumed"
    messages: "what did we burn in october | who in the group ate the most gpu time | total consumed so far"
  quota_increase:
    aliases: "top up | more_hours"
    description: "ask for a bigger allocation"
    messages: "give us another 50k hours | two terabytes isn't enough, make it five | double our limit"
  add_user:
    aliases: "new member | invite"
    description: "let a colleague use the project"
    messages: "my new student needs a login under us | let Ines charge jobs to our account | put the visiting postdoc in the group"
  ssh_key:
    aliases: "pubkey | register_key"
    description: "register a public key for signing in"
    messages: "here's the ed25519 from my new laptop | upload my id_rsa.pub | replace the public key you have for me"
  aup:
    aliases: "rules | acceptable_use"
    description: "what the acceptable use policy allows"
    messages: "is commercial work permitted | may two people share a login | are we allowed to keep patient data there"
  expiry:
    aliases: "end date | valid_until"
    description: "when the allocation ends"
    messages: "what date do we get switched off | does our award run past december | when's our last day on the system"
  faq:
    aliases: "docs | getting_started"
    description: "point to common questions and guides"
    messages: "is there a beginner's guide | link to the help pages | where are the usual questions answered"
drone_operator_permits:
  op_id:
    aliases: "my number | operator_reference"
    description: "show the user's operator number"
    messages: "what code do I stick on the frame | forgot my registration number | read me my operator reference"
  exempt:
    aliases: "do i need one | weight_threshold"
    description: "asking whether registration is needed at all"
    messages: "mine's 249 grams, must I bother | do toys have to be registered | any paperwork if it stays indoors"
  add_uas:
    aliases: "new drone | register_aircraft"
    description: "put another drone on the account"
    messages: "just bought a mavic, list it | put my second quadcopter on file | we've a new hexacopter to record"
  fleet:
    aliases: "my drones | list_aircraft"
    description: "see the drones on record"
    messages: "which machines do you have under my name | is the old phantom still listed | show all our quads"
  nfz:
    aliases: "restricted areas | airspace_check"
    description: "check for no-fly zones"
    messages: "is the park by the prison off limits | can I launch near the stadium | map of forbidden areas"
  bvlos:
    aliases: "out of sight | long_range_waiver"
    description: "seek approval to operate beyond visual line of sight"
    messages: "we need to follow a pipeline for ten miles | permission to go where I can't see it | authorise runs behind the hill on camera only"
  waiver_status:
    aliases: "approved yet | track_authorisation"
    description: "progress of a special permission request"
    messages: "any word on our pipeline application | has the safety case been read | is my exemption still in the queue"
  mor:
    aliases: "incident | occurrence_report"
    description: "report an accident or near miss"
    messages: "it fell on somebody's greenhouse | came very close to a helicopter | lost the link and it vanished"
  renew:
    aliases: "extend | another_year"
    description: "continue the registration"
    messages: "mine runs out friday, keep it going | twelve more months please | pay for next year"
