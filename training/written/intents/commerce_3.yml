plumbing_and_heating:
  emergency:
    aliases: "urgent callout | burst_pipe"
    description: "get a plumber out immediately"
    messages: "water's coming through the ceiling get someone here | pipe has burst and the kitchen is flooding | this is an emergency | sewage is backing up into the bath come now | tank's split in the loft please hurry"
  book_job:
    aliases: "routine_visit | schedule plumber"
    description: "arrange non-urgent plumbing work"
    messages: "got a dripping tap no rush | could someone fit an outside tap next week | book a job | I need the dishwasher plumbed in sometime | want a radiator moved when you have a gap"
  diy_advice:
    aliases: "fix it myself | how_to"
    description: "guidance for doing a small fix oneself"
    messages: "how do I bleed a radiator | can I change a washer on my own | any diy advice for a slow drain | talk me through topping up the pressure | which way do I turn the stopcock"
  error_code:
    aliases: "fault_display | what does it mean"
    description: "explain a message on the boiler display"
    messages: "boiler's showing F22 | what does a flashing blue light mean | error code EA | the screen says L2 and a spanner | E119 on my baxi"
  callout_fee:
    aliases: "visit charge | rates"
    description: "what it costs to have someone attend"
    messages: "how much just to come and look | is it double on a sunday | callout fee | what's your hourly | do I pay if you can't fix it"
  service_due:
    aliases: "next_check_when | last serviced"
    description: "asking when the boiler next needs its annual check"
    messages: "has it been a year since you looked at the boiler | when's my next annual check meant to be | is my service due | am I overdue | which month does ours normally need doing"
  book_service:
    aliases: "annual boiler check | schedule_maintenance"
    description: "arrange the yearly boiler check"
    messages: "come and give the boiler its yearly once over | tuesday for the annual check please | book a service | I want the combi looked over before winter | got your reminder letter let's fix a date"
  eta:
    aliases: "where_is_plumber | arrival time"
    description: "when today's engineer will arrive"
    messages: "is he on his way | you said between 8 and 12 and it's nearly one | eta please | have I time to nip out before she gets here | how many jobs are ahead of mine"
  credentials:
    aliases: "qualified | gas_safe"
    description: "the firm's qualifications and registration"
    messages: "are you gas safe registered | do your people carry liability insurance | what credentials do you have | is he qualified for unvented cylinders | can I have your licence number"
  redo:
    aliases: "workmanship complaint | failed_again"
    description: "earlier work by the firm has failed"
    messages: "the joint you did last week is weeping | same fault two days after your man left | you need to redo it | paid you to fix the toilet and it's still running | the tap you fitted has come loose"

appliance_repair_centre:
  book_engineer:
    aliases: "request repair | send_someone"
    description: "have a technician visit a broken appliance"
    messages: "washer won't spin can somebody come out | need a person to look at my oven thursday | book an engineer | freezer's died send help | first available visit for a leaking dishwasher"
  troubleshoot:
    aliases: "self_help | things to try"
    description: "steps to try before a visit"
    messages: "anything I can check myself if the dryer's not heating | how do I get the door open with water still inside | troubleshoot my fridge | is there a reset I could try first | where's the filter so I can see if it's blocked"
  worth_fixing:
    aliases: "repair or replace | economical"
    description: "asking whether mending makes more sense than buying new"
    messages: "it's twelve years old should I just get a new one | would you bother with bearings on a cheap machine | is it worth fixing | am I throwing good money after bad | mend it or scrap it what would you do"
  repair_cost:
    aliases: "how_much | price estimate"
    description: "the price of a repair"
    messages: "how much to put a new element in | what do you charge for a door seal fitted | repair cost for a hob | is it a flat fee including labour | ballpark for regassing a fridge"
  order_part:
    aliases: "buy spare | spares"
    description: "buy a component"
    messages: "I need a new cutlery basket | sell me a drive belt and I'll fit it | order a part | two carbon brushes for a hotpoint please | want a replacement salad drawer"
  part_eta:
    aliases: "spare_status | is it in yet"
    description: "when an awaited component will arrive"
    messages: "has the pump come in | been waiting three weeks for that circuit board | eta on my part | any word from the supplier on the hinge | is the motor still on back order"
  find_model_no:
    aliases: "rating plate | where_is_serial"
    description: "locate the identifying label on an appliance"
    messages: "where's the sticker with all the digits | how can I tell which bosch I've got | can't find the model number | is the plate round the back or inside the door | you asked for the serial but I don't see one"
  brands:
    aliases: "makes_covered | do you do"
    description: "which manufacturers the firm works on"
    messages: "do you do miele | will your people touch a samsung | which brands | mine's an old aga is that one of yours | are you approved for smeg"
  recall:
    aliases: "safety notice | affected_model"
    description: "check whether a product is subject to a manufacturer's safety notice"
    messages: "saw on the news these dryers catch fire is mine one | has the maker issued a warning on this cooker | any recall on it | is my batch among the dangerous ones | got a letter saying stop using certain fridges am I affected"
  call_off:
    aliases: "cancel_visit | dont come"
    description: "cancel a technician's visit"
    messages: "it's started working so don't come | bought a new one scrap tomorrow's appointment | call off the visit | landlord is sending his own man so we won't need yours | take me out of friday's diary"

town_locksmith:
  locked_out:
    aliases: "cant get in | gain_entry"
    description: "the user cannot get into their home"
    messages: "door slammed with my keys on the table | I'm on the step in my dressing gown and can't get in | locked out | toddler's shut the door on me | got home and no way into the flat"
  snapped_key:
    aliases: "extraction | broken_in_barrel"
    description: "a key has broken inside a lock"
    messages: "half of it's in my hand and half's in the door | it sheared off as I turned it | snapped my key | there's a bit of metal stuck in the barrel | can you pull the broken end out"
  copy_key:
    aliases: "duplicate | cut_spare"
    description: "have spare keys made"
    messages: "need two spares for the lodger | can you duplicate a mortice | copy this key | an extra set for the dog walker | three more of the same for the office"
  change_locks:
    aliases: "rekey | new cylinders"
    description: "replace locks so that old keys stop working"
    messages: "just moved in and who knows who has a set | my ex can still let himself in | change the locks | handbag was stolen with my keys and address | new cylinders front and back please"
  board_up:
    aliases: "after_burglary | make secure"
    description: "secure a property after forced entry"
    messages: "we've been burgled and the frame's in splinters | shop window is smashed and open to the street | can you board it up | police kicked the door in and it won't close | need some ply over the patio glass tonight"
  security_advice:
    aliases: "which lock | upgrade_tips"
    description: "recommendations for making a home harder to break into"
    messages: "are smart deadbolts any good | what would stop someone getting in by the french doors | security advice for a ground floor flat | is three star anti snap overkill | best way to protect a shed"
  safe_opening:
    aliases: "forgot_combination | strongbox"
    description: "get into a safe the user owns"
    messages: "dad died and nobody knows the combination | keypad on our strongbox is dead with the deeds inside | can you open a safe | the dial spins but the handle won't budge | forgot the code to the cash vault at my shop"
  proof_required:
    aliases: "id policy | show_ownership"
    description: "what must be shown before the locksmith will open a door"
    messages: "will I have to show I live there | my licence is inside the house is that a problem | what proof is required | does a tenancy agreement count | can a neighbour vouch for me"
  areas:
    aliases: "coverage | do_you_come_to"
    description: "the places the locksmith serves"
    messages: "do you come out to otley | is LS17 too far | which areas do you do | we're on a farm ten miles north any good | how far do you travel"

builder_project_line:
  estimate:
    aliases: "quote_request | how much"
    description: "a price for proposed building work"
    messages: "what would a loft conversion run to | rough figure for knocking two rooms into one | I'd like an estimate | cost per square metre for an extension | how much to reroof a terrace"
  start_date:
    aliases: "when can you begin | kickoff"
    description: "when work will begin"
    messages: "when do the diggers turn up | how soon could you get going | what's our start date | are you still breaking ground on the 6th | first day on site is when"
  finish_date:
    aliases: "completion | done_by_when"
    description: "when work will be over"
    messages: "will we have a kitchen by christmas | how many more weeks of this | finish date | when can we move back in | baby's due in may will you be gone by then"
  progress:
    aliases: "site update | what_got_done"
    description: "what has been done on site so far"
    messages: "what did the lads get done today | are the steels in | progress update | send some photos of where it's up to | has the plasterer been"
  variation:
    aliases: "change_order | alter the plan"
    description: "change the agreed work"
    messages: "we'd like a skylight there after all | move that doorway a foot to the left | raise a variation | make it bifolds instead of a window | leave out the utility room"
  paid_so_far:
    aliases: "payments made | spend_to_date"
    description: "total the user has already handed over"
    messages: "how much have we given you to date | list the instalments you've had from us | paid so far | what's our running total including the deposit | add up everything I've sent"
  left_to_pay:
    aliases: "remaining_balance | still owing"
    description: "the amount still to be paid on the contract"
    messages: "how much more is there to come | what's outstanding on the contract | left to pay | what do we still need to find | size of the remaining instalments"
  planning:
    aliases: "permission needed | permitted_development"
    description: "asking whether council consent is necessary"
    messages: "does a porch need the council's say so | is a dormer permitted development | do we need planning | we're in a conservation area does that stop us | how far out can I build without applying"
  snags:
    aliases: "defects_list | punch list"
    description: "report flaws in finished work"
    messages: "new door sticks and the skirting has a gap | cracks have appeared in the fresh plaster | a few snags for you | tiles by the sink are uneven | painter missed a patch behind the radiator"
  crew_complaint:
    aliases: "worker behaviour | site_conduct"
    description: "complain about how the workers behave"
    messages: "your men are smoking in my kitchen | they left the gate open and the dog got out | complaint about the crew | scaffolders were swearing in front of my kids | muddy boots all up the stairs again"

wills_and_probate_office:
  make_will:
    aliases: "new will | draft_testament"
    description: "have a first will drawn up"
    messages: "I want it in writing who gets the house when I die | we've had a baby and have nothing in place | make a will | I'm 70 and never set down my last wishes | need to put my affairs in order for the first time"
  codicil:
    aliases: "amend_will | update bequests"
    description: "change an existing will"
    messages: "add my new granddaughter as a beneficiary | take my ex husband out of it | I need a codicil | the piano should go to ruth now instead | put the charity gift up to five thousand"
  my_will:
    aliases: "view copy | what_did_i_leave"
    description: "see the user's own will"
    messages: "who did I name as guardian | send me a copy of what I signed in 2016 | show my will | remind me how I split things between the boys | did I leave anything to the church"
  relative_will:
    aliases: "deceased_will_search | someone elses will"
    description: "find or see the will of a person who has died"
    messages: "my aunt died and we think you hold her papers | am I named in grandad's | looking for a relative's will | did the late john pryce lodge anything with you | can I read what mum left"
  witnesses:
    aliases: "signing rules | valid_execution"
    description: "who must be present when a will is signed"
    messages: "can my daughter watch me sign if she inherits | do both people have to be in the room together | who can be witnesses | would the couple next door do for the signing | is it valid if they see me sign over video"
  poa:
    aliases: "power_of_attorney | lasting power"
    description: "appoint someone to act if a person loses capacity"
    messages: "dad's memory is going and I need to handle his affairs | I want my son to decide for me if I can't | set up poa | how do I get authority to sign for my wife after her stroke | someone should be able to manage things if I get dementia"
  start_probate:
    aliases: "apply for grant | administer_estate"
    description: "begin the legal administration of an estate"
    messages: "mother passed last month and I'd like you to handle the estate | please apply for the grant | start probate | my brother's died and we need authority to sell his flat | can you take on winding up dad's affairs"
  probate_status:
    aliases: "grant_progress | estate update"
    description: "news of an estate already being administered"
    messages: "has the grant come through | sixteen weeks and nothing from the registry | probate status | where are we with mum's estate | are you any nearer paying out the beneficiaries"
  iht:
    aliases: "inheritance tax | death_duties"
    description: "tax payable on an estate"
    messages: "will the kids be taxed on the house | what's the threshold before the government takes 40 percent | iht on 600k | how does the seven year rule on gifts work | does a widow pay duty on what she inherits"
  contest:
    aliases: "challenge_will | inheritance dispute"
    description: "challenge a will"
    messages: "my sister pressured him into changing it | I was cut out and want to fight | can I contest it | that signature isn't mum's | he wasn't of sound mind when he left it all to the carer"
  executor_duties:
    aliases: "role explained | what_must_i_do"
    description: "the responsibilities of the person who carries out a will"
    messages: "a friend has named me to carry out her wishes what does that involve | would I be personally liable for his debts if I act | executor duties | is it my job to tell all the creditors | what records must the person running the estate keep"

small_claims_adviser:
  do_i_have_a_case:
    aliases: "merits | chances"
    description: "assess whether a claim is likely to succeed"
    messages: "decorator took 800 and never came would I win | there was nothing in writing does that sink me | do I have a case | what are my odds against the dry cleaner | is a judge likely to side with me"
  time_limit:
    aliases: "limitation_period | too late to sue"
    description: "how long after the event a claim may be brought"
    messages: "it happened five years ago can I still sue | is a debt from 2017 too old | time limit for claiming | when does my right to go to court expire | have I left it too late"
  demand_letter:
    aliases: "letter before action | final_warning"
    description: "write a formal warning before suing"
    messages: "draft something giving him 14 days to pay | I want to warn them in writing first | need a demand letter | word a last chance note to the kitchen company | put the frighteners on her politely before I go to court"
  file_claim:
    aliases: "sue | issue_proceedings"
    description: "start court proceedings"
    messages: "he ignored my warning so let's take him to court | I'm ready to sue the photographer | file the claim | issue proceedings for 2400 | submit the form against my old landlord"
  drop_claim:
    aliases: "discontinue | withdraw_case"
    description: "stop proceedings the user began"
    messages: "she's paid up so call it off | I can't face it any more end the case | drop my claim | we sorted it between ourselves tell the court | discontinue against the builder"
  being_sued:
    aliases: "defend | received_claim"
    description: "someone has brought a claim against the user"
    messages: "court papers came with my name as defendant | a customer is taking me to court for 600 | I'm being sued | how do I respond to this form saying I owe money | ex flatmate has filed against me"
  court_fees:
    aliases: "cost to sue | filing_charge"
    description: "what it costs to bring a claim"
    messages: "how much is it to sue for 3000 | do I pay again for the hearing | court fees | is it free if I'm on a low income | what will issuing set me back"
  hearing_date:
    aliases: "when_is_trial | listing"
    description: "when the user's case will be heard"
    messages: "what day am I in front of the judge | has it been listed yet | my hearing date | is it ten or two that I have to attend | when's the trial"
  adjourn:
    aliases: "postpone hearing | move_trial"
    description: "ask for the hearing to be moved"
    messages: "I'm having an operation that day | my witness can't make the 9th can it be later | apply to adjourn | need the trial put back a month | ask the judge for a different day"
  evidence:
    aliases: "what to bring | bundle"
    description: "which proof to gather and how to present it"
    messages: "do whatsapp screenshots count | should I print the photos | what evidence do I need | can I play a recording to the judge | would a statement from my neighbour help"
  enforce:
    aliases: "bailiffs | collect_judgment"
    description: "make the loser pay after winning"
    messages: "I won but he still hasn't paid | send the bailiffs round | enforce the judgment | can I put a charge on her house now the judge has ruled | they're ignoring the order to cough up"

trademark_attorneys:
  name_search:
    aliases: "clearance | is_it_taken"
    description: "check whether a brand is already registered"
    messages: "has anyone got Fernwick for candles | is Blue Otter free to use | run a name search | anything similar to Zappo on the register | I want to be sure nobody owns it before printing labels"
  register_mark:
    aliases: "file application | protect_brand"
    description: "apply for a trade mark"
    messages: "I want to protect my logo | go ahead and file for Fernwick | register our mark | let's make the slogan legally ours | put in the application for the bakery's brand"
  app_status:
    aliases: "filing_progress | granted yet"
    description: "progress of an application"
    messages: "has the examiner looked at ours | we filed in january any news | app status | has it been published in the journal | is the certificate on its way"
  which_class:
    aliases: "goods categories | nice_classification"
    description: "the category of goods or services to file under"
    messages: "what number does clothing come under | we do software and training is that two categories | which class for soap | is dog grooming 44 | do mugs and t shirts go in the same group"
  renew:
    aliases: "extend_registration | keep it alive"
    description: "keep a registration in force for another term"
    messages: "do another ten years on our logo | don't let it lapse pay whatever's needed | renew both marks | got the expiry letter please keep it going | extend the registration"
  expiry:
    aliases: "valid until | renewal_due_date"
    description: "when a registration runs out"
    messages: "how long is ours good for | which year does the logo lapse | expiry on 3344120 | are we still protected through 2030 | when do the ten years end"
  they_copied_us:
    aliases: "report_infringer | enforce rights"
    description: "someone else is using the user's brand"
    messages: "a shop in leeds is trading under our name | found knockoffs with my logo online | they've copied us | competitor's packaging is nearly identical to mine | make this website stop using our slogan"
  accused:
    aliases: "got cease and desist | infringement_defence"
    description: "the user is said to be infringing another's brand"
    messages: "a big firm's lawyers say I must rename | got a cease and desist this morning | we've been accused of infringing | they claim my logo is too like theirs | my listings were pulled after a brand complained about me"
  license_out:
    aliases: "permit_use | royalty deal"
    description: "let another business use the mark while keeping ownership"
    messages: "a toy maker wants our character on their range for a royalty | franchisees need permission to trade as us | license out the brand | draw up terms so my distributor can use the logo | we'd let them borrow the name for three years"
  assign:
    aliases: "transfer ownership | change_proprietor"
    description: "transfer a mark to a new owner"
    messages: "sold the business and the brand goes with it | move it from my own name to the limited company | assign the mark to holdco | my partner is taking over ownership | record the buyer as the new proprietor"

home_claims_line:
  fnol:
    aliases: "new_claim | report a loss"
    description: "report damage or theft for the first time"
    messages: "a tree came through our conservatory last night | we've been burgled and I need to claim | the bath overflowed and wrecked the ceiling | chip pan fire has gutted the kitchen | fnol for storm damage at 6 larch close"
  am_i_covered:
    aliases: "policy scope | cover_check"
    description: "asking whether a kind of loss would be insured"
    messages: "would a bike taken from the shed count | does my policy include subsidence | am I covered for accidental spills | are fences excluded | if the freezer failed would you pay for what's in it"
  claim_status:
    aliases: "any_update | progress"
    description: "where an existing claim has got to"
    messages: "any decision on my flood | it's been a month since I reported the break in | claim status | has someone looked at reference H2291 | what stage are we at"
  withdraw_claim:
    aliases: "cancel claim | never_mind"
    description: "abandon a claim"
    messages: "the ring turned up behind the sofa so forget it | I'll pay for the window myself close the file | withdraw my claim | not worth pursuing please stop | neighbour's paying so we don't need you to"
  excess:
    aliases: "deductible | my_share"
    description: "the part of a loss the user pays"
    messages: "how much comes out of my own pocket | is it the first 250 that I pay | what's my excess | deductible for escape of water | what do you knock off before paying"
  send_evidence:
    aliases: "upload_photos | submit documents"
    description: "supply pictures or papers for a claim"
    messages: "here are the pictures of the ceiling | I've found the receipt for the laptop attaching it | sending evidence | got the crime reference for you | adding the roofer's report to my file"
  adjuster:
    aliases: "assessor visit | inspection"
    description: "the visit from the person who assesses the damage"
    messages: "when's someone coming to see the mess | can your assessor do thursday | loss adjuster appointment | who will be inspecting the roof | does anybody need to look before I rip up the carpet"
  temp_housing:
    aliases: "alternative_accommodation | somewhere to stay"
    description: "a place to live while the home is unfit"
    messages: "we can't sleep here with the smoke | no kitchen or bathroom for months where do we go | need temp housing | can you put us up somewhere that takes dogs | house is unsafe and I've three kids and nowhere tonight"
  payout_when:
    aliases: "payment date | money_eta"
    description: "when an agreed settlement will be paid"
    messages: "you approved it so how soon do I see the money | will the funds land this week | when's the payout | how many days after accepting does it come | agreed the figure monday and nothing's arrived"
  payout_amount:
    aliases: "settlement_figure | how much will i get"
    description: "the size of the settlement"
    messages: "how much am I getting for the sofa | what figure have you settled on | payout amount | what have you valued the stolen jewellery at | total you'll be giving us"
  appeal:
    aliases: "dispute decision | challenge_refusal"
    description: "challenge a refusal or a low offer"
    messages: "it was not wear and tear and I want it looked at again | 400 for a whole carpet is insulting | I wish to appeal | you turned me down wrongly | get someone senior to review this before I go to the ombudsman"

shop_premises_claims:
  building_damage:
    aliases: "structure claim | premises_loss"
    description: "claim for harm to the premises themselves"
    messages: "a lorry reversed into our shopfront | gale took half the warehouse roof | reporting damage to the building | vandals wrecked the shutters | back wall of the workshop has collapsed"
  stock_loss:
    aliases: "inventory_claim | ruined goods"
    description: "claim for goods held for sale"
    messages: "two hundred dresses stink of smoke | sprinklers soaked every pallet of paper | stock loss to report | chiller failed and all the flowers are dead | thieves cleared the shelves of phones"
  lost_income:
    aliases: "business interruption | BI"
    description: "claim for takings missed while unable to trade"
    messages: "we've been shut three weeks with nothing in the till | can I recover the takings from while we were closed | claim for lost income | turnover has halved since the fire | had to turn away every booking during the repairs"
  limit_left:
    aliases: "remaining_cover | headroom"
    description: "how much of the sum insured is still available"
    messages: "how much more can we draw before hitting the cap | is there enough remaining for new counters | limit left on contents | are we near the maximum | what headroom have we got"
  paid_to_date:
    aliases: "payments received | claim_ledger"
    description: "what the insurer has already paid on the claim"
    messages: "what have you sent us so far | list the instalments we've had | paid to date | my accountant wants the total received from you | how much went to the drying firm already"
  interim_payment:
    aliases: "advance | money_on_account"
    description: "ask for part of the settlement early"
    messages: "can we have ten thousand now to keep going | suppliers won't wait till this is settled | request an interim payment | release something up front for new shelving | need an advance or we'll fold"
  own_contractor:
    aliases: "use my builder | choose_repairer"
    description: "asking to use a repairer of the user's choosing"
    messages: "can my usual shopfitter do the work | do we have to go with your panel | I'd like my own contractor | my cousin's a glazier is he allowed to do it | we'd rather pick the electrician ourselves"
  send_contractor:
    aliases: "dispatch_repairer | approved supplier"
    description: "have the insurer arrange a repairer"
    messages: "get one of your glaziers out to us | we need your drying people here | send a contractor | I don't know any roofers can you organise one | have your approved firm do the clean up"
  salvage:
    aliases: "damaged goods disposal | can_i_bin_it"
    description: "what to do with spoiled property"
    messages: "can we bin the wet cartons or do you want them | ok to sell the smoky ones off cheap | what happens to salvage | must I keep the burnt till for inspection | who owns the ruined machines once you've paid"
  premium_impact:
    aliases: "will_price_rise | effect on renewal"
    description: "how claiming affects future insurance costs"
    messages: "will this put next year's price up | do we lose our discount by claiming | impact on the premium | is renewal going to be dearer now | would a small one like this count against us"

share_dealing_app:
  buy:
    aliases: "purchase_shares | go long"
    description: "purchase shares now"
    messages: "get me 20 apple | put 500 quid into unilever | buy tesco | I'll have ten more nvidia at market | pick up a grand's worth of the world tracker"
  sell:
    aliases: "close position | dispose"
    description: "dispose of shares now"
    messages: "dump all my boeing | get me out of tesla | sell half the shell | take profits on microsoft right now | offload 100 vodafone"
  stop_loss:
    aliases: "protective_order | auto exit"
    description: "sell automatically if the price falls to a level"
    messages: "if bp drops to 420 get me out | bail automatically should it fall ten percent | set a stop loss | protect my amazon with a floor at 150 | trail my position by five dollars"
  ticker:
    aliases: "stock quote | share_price"
    description: "the current market price of a share"
    messages: "what's netflix trading at | how's rolls royce doing today | ticker AMD | where did disney close | is nike up or down this morning"
  holdings:
    aliases: "my_portfolio | positions"
    description: "what the user owns"
    messages: "what do I own | how many diageo have I got | show holdings | am I still in any miners | list everything in my account"
  pnl:
    aliases: "my returns | gain_or_loss"
    description: "how much the user has made or lost"
    messages: "am I up or down overall | how much have I made on meta since I bought | pnl this year | how badly did I do last month | what's my return since opening the account"
  open_orders:
    aliases: "pending_trades | unfilled"
    description: "see instructions that have not executed yet"
    messages: "did my limit on intel fill | anything still waiting to execute | open orders | what have I got queued for the bell | is this morning's trade still pending"
  cancel_order:
    aliases: "pull trade | kill_pending"
    description: "withdraw an instruction before it executes"
    messages: "scrap that intel limit | don't go through with the one I just placed | cancel the order | kill everything that's queued | fat fingered it pull it before it fills"
  divi_date:
    aliases: "next dividend when | ex_div"
    description: "when a company pays its shareholders"
    messages: "when does coca cola next pay out | what day does glaxo go ex | divi date for aviva | by when must I hold it to qualify for the distribution | which months does national grid pay holders"
  divis_received:
    aliases: "dividend_income | payouts so far"
    description: "dividends the user has been paid"
    messages: "how much income did my shares throw off last year | what did shell pay me in june | divis received | total distributions into my account | have I had anything from legal and general"
  drip:
    aliases: "reinvest_dividends | auto reinvestment"
    description: "use dividends to buy more shares automatically"
    messages: "plough my payouts back in | I'd rather have more shares than the cash each quarter | turn on drip | roll the income into the same stock from now on | let the distributions compound automatically"
  jargon:
    aliases: "define term | glossary"
    description: "explain an investing term"
    messages: "what's a p/e ratio | etf means what exactly | explain this jargon | I don't understand bid and ask | what is short selling in plain english"

startup_crowdfunding:
  live_pitches:
    aliases: "browse deals | whats_raising"
    description: "companies currently seeking money"
    messages: "who's raising at the moment | any clean energy startups on | show live pitches | what's new to back this week | got anything in medical devices"
  pledge:
    aliases: "invest_now | back a company"
    description: "commit money to a company"
    messages: "put me in for 250 on the e-bike firm | I'll back the brewery with a grand | pledge 50 | count me in on this round for 500 | I want a hundred pounds of shares in solarloop"
  cancel_pledge:
    aliases: "back out | withdraw_commitment"
    description: "take back a commitment before the money is collected"
    messages: "got cold feet about the brewery | don't collect my 250 after all | cancel my pledge | I've read the accounts and want out before it closes | undo what I committed last night"
  cooling_off:
    aliases: "change_of_mind_policy | withdrawal window"
    description: "asking about the right to change one's mind"
    messages: "how many days would I have to back out | is a commitment binding straight away | is there a cooling off period | can people change their minds after a round closes | would there be a charge for withdrawing"
  raised_so_far:
    aliases: "funding progress | percent_of_target"
    description: "how much a campaign has collected from everyone"
    messages: "have they hit their target | how many backers has the drone one got | raised so far | what percent funded is it | how much has the crowd put in"
  my_stake:
    aliases: "my_shares | ownership"
    description: "what the user owns in a company"
    messages: "what slice of the brewery is mine | how many shares did my 500 get | my stake in solarloop | what percentage do I hold after dilution | show what I personally own"
  closes_when:
    aliases: "round deadline | days_left"
    description: "when a campaign ends"
    messages: "how long have I got to decide on the drone one | last day to get in | when does it close | is the round still open on sunday | does it end at midnight"
  ask_founder:
    aliases: "question_for_company | contact team"
    description: "put a question to the people running a company"
    messages: "can you find out from the ceo what their burn rate is | pass this to the team why did the cto leave | ask the founder about patents | I've a query for the people behind it | post on their forum that I want to see margins"
  exit:
    aliases: "sell shares | secondary_market"
    description: "turn shares already owned into cash"
    messages: "held these four years and want my money out | will another member take my shares off me | I'd like to exit | put my brewery holding on the secondary market | need to cash in my startup stock"
  risk:
    aliases: "could_i_lose | downside"
    description: "the chance of losing money"
    messages: "what if the company goes bust | could I end up with nothing | how big is the risk | how many of these fail | is there any compensation scheme if it folds"
  raise_capital:
    aliases: "list my company | founder_application"
    description: "The user wants funding for their own business."
    messages: "I run a startup and need 300k | how do we get our own pitch on here | we want to raise capital | my app is looking for backers | can our bike workshop sell shares through you"

sole_trader_invoicing:
  new_invoice:
    aliases: "bill client | create_inv"
    description: "bill a customer for work done"
    messages: "bill mrs patel 240 for the hedge | charge acme three days at 350 | new invoice | finished the henderson job send them what they owe | 12 hours of tutoring to the lees due in 14 days"
  edit_invoice:
    aliases: "amend_bill | correct invoice"
    description: "correct a bill already written"
    messages: "0042 should say 420 not 240 | put their po number on the one I sent yesterday | edit the last invoice | I left the materials off patel's bill | wrong address on acme's please fix"
  void:
    aliases: "cancel invoice | delete_bill"
    description: "cancel a bill altogether"
    messages: "I billed them twice scrap the second | 0051 should never have gone out | void it | job fell through so kill that invoice | strike out the one to dawson entirely"
  quote:
    aliases: "send_estimate | proposal"
    description: "give a customer a price before work begins"
    messages: "tell the browns the patio would be about 1800 | price up a website for a possible client | draft a quote | they want a figure in writing before saying yes | estimate for painting three rooms valid 30 days"
  who_owes_me:
    aliases: "receivables | aged debtors"
    description: "list customers with unpaid bills"
    messages: "which clients haven't coughed up | anything over 60 days from customers | who owes me | total I'm still waiting to receive | show the late payers"
  what_i_owe:
    aliases: "payables | supplier_bills"
    description: "list the user's unpaid bills to suppliers"
    messages: "which suppliers am I behind with | is the timber yard still waiting on me | what do I owe | bills I have to settle this week | show my creditors"
  chase:
    aliases: "nudge_client | dunning"
    description: "prompt a customer to pay"
    messages: "give acme a nudge | send dawson something firmer this time | chase 0038 | prod everyone who's overdue | politely tell mrs patel it's three weeks late"
  mark_paid:
    aliases: "record payment | settled"
    description: "note that a customer has paid"
    messages: "henderson gave me cash today | acme's 1050 has landed | mark 0040 paid | got a cheque from the lees for the full amount | tick off the patio job they've settled"
  write_off:
    aliases: "bad_debt | give up collecting"
    description: "treat a bill as never going to be paid"
    messages: "dawson's gone bust I'll never see that money | give up on the 90 quid from last year | write it off | put that one down as bad debt | they've vanished so book it as a loss"
  recurring:
    aliases: "repeat billing | retainer_schedule"
    description: "bill a customer automatically at intervals"
    messages: "charge the dentist 200 on the first of every month | same bill to the lees each week without me asking | set up a recurring one | put acme on a quarterly retainer | automate the window round billing"
  branding:
    aliases: "template_design | invoice look"
    description: "change how the documents look"
    messages: "put my logo at the top | can the headings be green | update my branding | the layout's ugly give me another | bigger font and my website in the footer"

small_firm_ledger:
  log_expense:
    aliases: "add cost | record_purchase"
    description: "record something the business bought"
    messages: "38 quid on printer ink today | just spent 120 at the timber yard | log an expense | here's a receipt for stamps | put through 600 for the new laptop"
  expenses:
    aliases: "cost_report | outgoings"
    description: "show what the business has spent"
    messages: "what went on advertising last quarter | our biggest costs this year | expenses for may | how much have we laid out on stationery | list the firm's outgoings by supplier"
  deductible:
    aliases: "allowable | can_i_claim"
    description: "asking whether a cost can be set against tax"
    messages: "can work boots go through the business | does part of my home heating count | are client gifts deductible | would the taxman accept a training course | is a guard dog an allowable cost"
  recategorise:
    aliases: "change account code | reclassify"
    description: "move an entry to a different heading"
    messages: "that 90 is marketing not office supplies | the drill belongs under equipment | recategorise the adobe charge | shift all the courier entries to postage | you've filed rent as utilities move it"
  p_and_l:
    aliases: "income_statement | profit report"
    description: "whether the business made money over a period"
    messages: "did we make anything last quarter | income less costs for the year | p and l for june | are we in the black this month | what's the bottom line after overheads"
  cashflow_forecast:
    aliases: "runway | money_ahead"
    description: "project the money available in coming months"
    messages: "will we run dry before march | how many months can we last at this rate | cashflow forecast | can the firm afford a new lathe in the autumn | what will be in the kitty in 90 days"
  vat_owed:
    aliases: "sales tax liability | vat_amount"
    description: "how much VAT is payable for the period"
    messages: "how much goes to hmrc this quarter | what should I set aside for the sales tax bill | vat owed | what's box 5 looking like | output minus input comes to what so far"
  vat_deadline:
    aliases: "return_due_date | file by when"
    description: "when the VAT return must be submitted"
    messages: "when does this quarter's return have to be in | is it the 7th I need to file by | vat deadline | how many days before hmrc counts us late | last date for submitting"
  file_vat:
    aliases: "submit return | send_to_hmrc"
    description: "submit the VAT return"
    messages: "figures look right send them to hmrc | submit the quarter | file the vat | push the return through now | go ahead and lodge q2"
  depreciation:
    aliases: "asset_writedown | book value"
    description: "spreading the cost of equipment over its life"
    messages: "spread the lathe over five years | what's the laser cutter worth on the books now | run depreciation | straight line or reducing balance for computers | how much value do the machines lose in this year's accounts"
  invite_accountant:
    aliases: "share books | add_adviser"
    description: "give an outside adviser access to the books"
    messages: "let priya at moss and co see everything | our bookkeeper needs a login | invite my accountant | give the auditor read only access | share the ledger with the chap who does our year end"
  lock_period:
    aliases: "close_books | year end freeze"
    description: "stop further changes to a finished period"
    messages: "nobody should touch last year's numbers now | freeze everything up to 31 march | lock the period | december's final so close it | no more edits before april please"
