my_dual_fuel_account:
  usage:
    aliases: "consumption | kwh_used"
    description: "see how much gas or electricity was consumed"
    messages: "how many units did we burn through in january | am I using more power than last winter | graph of my daily usage"
  submit_reading:
    aliases: "give meter read | new_read"
    description: "the user supplies the figures on their meter"
    messages: "the dial says 48213 | gas is on 0932 as of this morning | here's this month's reading"
  last_reading:
    aliases: "previous read | read_history"
    description: "look up the meter figures already on record"
    messages: "what numbers did I send you in march | which figure have you got on file for the gas | was my last one an estimate"
  tariff:
    aliases: "my plan | current_deal"
    description: "which energy deal the customer is on"
    messages: "am I fixed or variable | remind me what I signed up to | name of my tariff"
  switch_tariff:
    aliases: "change deal | refix"
    description: "move to a different energy deal"
    messages: "put me on the two year fix | I'd like to go over to the green one | get me off standard variable"
  unit_rate:
    aliases: "price per kwh | rates"
    description: "asking what each unit of energy costs"
    messages: "how many pence is a kilowatt hour | what do you charge me for electricity at night | my gas rate please"
  fix_ends:
    aliases: "contract end | deal_expiry"
    description: "asking when the fixed price period finishes"
    messages: "how long are my prices locked for | when do I roll onto variable | is it april that my fix runs out"
  exit_fee:
    aliases: "leaving charge | termination_cost"
    description: "the penalty for leaving a contract early"
    messages: "what would it cost to go to another supplier now | is there a penalty if I quit before june | do I have exit fees"
  credit_refund:
    aliases: "money back | withdraw_surplus"
    description: "have overpaid money returned"
    messages: "you're sitting on 400 quid of mine and I want it | send back what I overpaid in summer | refund the extra"
my_keypad_power_meter:
  remaining:
    aliases: "credit left | meter_balance"
    description: "how much prepaid electricity money is left"
    messages: "how much is on the meter | am I down to my last pound | have I still got anything on the electric"
  days_left:
    aliases: "runs out when | forecast"
    description: "estimate when the credit will be gone"
    messages: "will it last until friday | at this pace when do the lights go out | how many days can I stretch it"
  topup:
    aliases: "add credit | vend"
    description: "buy more prepaid power"
    messages: "stick twenty on the electric | I need to buy 50 units | topup 10"
  topup_where:
    aliases: "outlets | find_paypoint"
    description: "find a shop that sells meter credit"
    messages: "which shop near me takes the key | can I load it at the post office | nearest place to put cash on"
  topup_missing:
    aliases: "credit not applied | failed_vend"
    description: "a purchase has not reached the meter"
    messages: "paid an hour ago and the display hasn't moved | you took 15 but it still says zero | my topup vanished"
  emergency_credit:
    aliases: "lend me | iou"
    description: "borrow a little power until the next purchase"
    messages: "I'm broke till monday and we're about to go dark | can you spot me a fiver of electric | activate the emergency reserve"
  debt:
    aliases: "arrears | owed"
    description: "show the old amount still being recovered"
    messages: "how much do I still owe from last winter | are my arrears nearly cleared | total debt on the meter"
  lower_debt_rate:
    aliases: "reduce recovery | smaller_deductions"
    description: "have less taken each week towards arrears"
    messages: "seven pounds a week is too much, make it three | please take a smaller cut of what I put on | slow down the repayments"
  resend_token:
    aliases: "lost code | vend_number"
    description: "get the code of a previous purchase again"
    messages: "I binned the receipt before typing it in | what were those twenty digits | send the token again"
my_rooftop_solar_payouts:
  generated:
    aliases: "production | yield"
    description: "how much power the panels made"
    messages: "what did my roof make today | total output for july | how much have I generated this year"
  exported:
    aliases: "sent to grid | feed_in"
    description: "how much power went out to the network"
    messages: "how many kwh did I sell you | what went back to the grid yesterday | units exported last week"
  imported:
    aliases: "grid draw | bought_power"
    description: "how much power was taken from the network"
    messages: "how much did I have to buy in overnight | what did the house pull from the mains | kwh imported in december"
  earnings:
    aliases: "income | payout_amount"
    description: "money made by selling surplus power"
    messages: "how many dollars have the panels brought in | what do you owe me this quarter | show earnings"
  payout_date:
    aliases: "when paid | next_remittance"
    description: "asking when the export money arrives"
    messages: "when do I get my solar money | does the cheque come this week | next payout is when"
  battery:
    aliases: "state of charge | storage_level"
    description: "see how full the home battery is"
    messages: "how much have I got stored for tonight | is the powerwall full | battery percent"
  set_reserve:
    aliases: "backup level | min_charge"
    description: "choose how much stored power is held back"
    messages: "always keep 30 percent for blackouts | never drain it below half | raise my reserve"
  low_output:
    aliases: "underperforming | array_fault"
    description: "report that the panels make less than they should"
    messages: "blazing sun and only 200 watts | production halved since the storm | something's wrong, flat line since tuesday"
  register_extra_panels:
    aliases: "system upgrade | update_capacity"
    description: "tell the supplier that the array has grown"
    messages: "we had six more fitted on the garage | my system is now 8kw rather than 5 | add the new panels to my record"
my_heating_oil_tank:
  level:
    aliases: "gauge | oil_left"
    description: "how much oil is in the tank"
    messages: "am I close to empty | what does my sensor say | litres remaining"
  burn_rate:
    aliases: "consumption | daily_use"
    description: "how fast the household uses oil"
    messages: "how many litres do we get through a week | what did the boiler drink in february | my average burn"
  refill:
    aliases: "order oil | fill_up"
    description: "order a delivery of fuel"
    messages: "bring 500 litres | send the tanker and brim it | need a refill"
  eta:
    aliases: "delivery status | tanker_when"
    description: "asking when an ordered delivery comes"
    messages: "is the driver coming today | ordered monday, how much longer | what time should I expect the truck"
  cancel_refill:
    aliases: "stop delivery | drop_order"
    description: "call off a fuel order"
    messages: "don't send the tanker after all | scrap thursday's 900 litres | cancel it, we have plenty"
  price:
    aliases: "quote | per_litre"
    description: "today's cost of heating oil"
    messages: "what's kerosene going for | how much would 1000 litres set me back | today's price"
  last_fill:
    aliases: "previous delivery | drop_history"
    description: "details of the most recent delivery"
    messages: "when did you come before | how much did he pump in back in october | date of my last fill"
  autofill:
    aliases: "keep full | automatic_orders"
    description: "enrol in deliveries triggered by a low tank"
    messages: "just come whenever it drops to a quarter | I never want to have to order again | turn on autofill"
  driver_notes:
    aliases: "access info | instructions"
    description: "leave directions for getting to the tank"
    messages: "gate code is 4471 | it's behind the shed so he'll need the long hose | warn the driver about the dog"
my_metered_water_portal:
  bill:
    aliases: "amount due | latest_invoice"
    description: "show what is owed for water"
    messages: "what's the damage this quarter | how much do I owe | open my bill"
  bill_why:
    aliases: "explain charges | high_invoice"
    description: "asking the reason for a charge or an increase"
    messages: "how come it's double the usual | what is this surface drainage line | I don't understand the extra 40"
  due:
    aliases: "deadline | pay_by"
    description: "the date by which to pay"
    messages: "how long have I got to settle up | last day before I'm late | when's it due"
  extension:
    aliases: "more time | defer"
    description: "ask to pay later than the deadline"
    messages: "can it wait until the 28th | I need two more weeks to find the money | give me an extension"
  gallons:
    aliases: "water used | consumption"
    description: "the household's own water use"
    messages: "how much did we run through in august | what went through my meter yesterday | gallons this cycle"
  neighbours:
    aliases: "compare | typical_household"
    description: "how much other homes use"
    messages: "what's normal for a family of four | do others on my street use this much | me versus the neighbours"
  claim_leak_allowance:
    aliases: "burst pipe rebate | adjustment_request"
    description: "apply to have leaked water taken off the bill"
    messages: "the pipe's repaired, please write off what escaped | knock off what the broken toilet wasted | I want to claim for the leak"
  claim_status:
    aliases: "rebate progress | adjustment_update"
    description: "follow up an application already made"
    messages: "sent the plumber's invoice weeks ago, any news | was my rebate approved | where's my claim at"
  moving_out:
    aliases: "close account | final_bill"
    description: "end service at the current home"
    messages: "we hand over the keys on the 3rd | sold the house, take my name off | moving out friday"
my_irrigation_shares:
  entitlement:
    aliases: "water right | licence_volume"
    description: "the permanent volume of water the farm holds"
    messages: "how many megalitres is my licence for | what do I own on paper | show my entitlement"
  available:
    aliases: "left to use | unused"
    description: "water still usable this season"
    messages: "how much can I still draw before june | is there enough left for one more pass on the almonds | megs available"
  taken:
    aliases: "drawn | used_to_date"
    description: "water already used this season"
    messages: "what have I pumped so far | how much went through outlet 12 | total taken since spring"
  order_flow:
    aliases: "request water | open_gate"
    description: "schedule water to the farm outlet"
    messages: "run 8 megs a day from saturday | open my gate at six tomorrow | order water for the lucerne"
  stop_flow:
    aliases: "shut off | end_run"
    description: "finish a delivery early"
    messages: "paddock's soaked, close the gate | it's bucketing down so cut it now | stop my run"
  carryover:
    aliases: "rollover rules | next_season"
    description: "asking whether unused water can be kept"
    messages: "do I lose whatever I don't pump | can the leftovers be held for next year | what's the carryover cap"
  sell:
    aliases: "trade out | list_water"
    description: "offer spare water to other growers"
    messages: "put 40 megs on the market | find a buyer for my surplus | sell half of it"
  buy:
    aliases: "trade in | lease_water"
    description: "acquire more water from other growers"
    messages: "I'm short, get me another 25 megs | bid on that parcel in zone 7 | buy temporary water"
  market_price:
    aliases: "going rate | trade_value"
    description: "what water currently trades for"
    messages: "what's a megalitre fetching | how much did people pay this week | latest price in my zone"
my_prepaid_sim:
  data_left:
    aliases: "remaining gb | allowance"
    description: "how much internet allowance remains"
    messages: "how many gigs have I still got | am I about to run out of internet | data remaining"
  data_used:
    aliases: "consumption | gb_spent"
    description: "how much internet was consumed"
    messages: "how many megs did I burn yesterday | what has tiktok eaten this week | data used so far"
  recharge:
    aliases: "top up | add_airtime"
    description: "put money on the line"
    messages: "load 200 on my number | stick a tenner on | recharge me"
  validity:
    aliases: "expiry | pack_ends"
    description: "asking when the current pack expires"
    messages: "what day does my bundle die | how long is this pack good for | check validity"
  bundles:
    aliases: "packs | offers"
    description: "browse the packs on sale"
    messages: "what weekly deals do you have | anything with unlimited nights | list bundles"
  buy_bundle:
    aliases: "activate pack | subscribe"
    description: "purchase a particular pack"
    messages: "I'll take the 5gb weekly | activate the social pack | buy the cheapest one"
  puk:
    aliases: "sim locked | unblock_code"
    description: "get the code that unlocks a blocked SIM"
    messages: "typed the wrong pin three times | it wants an eight digit unblocking code | need my puk"
  my_number:
    aliases: "msisdn | which_line"
    description: "the user wants to know their own phone number"
    messages: "what digits do people reach me on | new sim and no idea what to give out to friends | tell me my number"
  send_airtime:
    aliases: "share credit | me2u"
    description: "pass some credit to someone else"
    messages: "give my sister 50 from mine | move five dollars to dad's line | send airtime to a friend"
my_family_mobile_plan:
  lines:
    aliases: "members | who_is_on"
    description: "list the people on the plan"
    messages: "who am I paying for | is grandpa still with us on this | show all lines"
  add_line:
    aliases: "new member | extra_sim"
    description: "put another person on the plan"
    messages: "my son turned twelve and needs a sim | bring my wife onto this | one more line"
  drop_line:
    aliases: "remove member | disconnect"
    description: "take a person off the plan"
    messages: "my ex shouldn't be on here anymore | get rid of the tablet sim | drop Leo"
  my_usage:
    aliases: "own data | self_consumption"
    description: "the account holder's own data use"
    messages: "how many gigs were me personally | what's my own share of the pool | usage for just my phone"
  member_usage:
    aliases: "their data | kid_consumption"
    description: "another person's data use"
    messages: "how much has Ella gone through | which of the kids ate all the gigs | my husband's usage"
  set_cap:
    aliases: "limit data | restrict"
    description: "impose a data ceiling on someone"
    messages: "cut Sam off at 3gb | don't let the twins go past five gigs | put a cap on her"
  upgrade_when:
    aliases: "eligibility | new_phone_date"
    description: "asking when a new handset can be had"
    messages: "am I due a new phone yet | how many months until I can swap this iphone | upgrade date"
  device_balance:
    aliases: "handset owed | instalments_left"
    description: "what is still owed on a financed phone"
    messages: "how much until the pixel is mine | what's left to pay on her samsung | balance on my device"
  pac:
    aliases: "port out | switching_code"
    description: "get the code for taking a number to another network"
    messages: "I'm off to vodafone and keeping my number | my new carrier needs a porting code | pac please"
my_video_streaming_sub:
  plan:
    aliases: "my tier | subscription"
    description: "show the current subscription level"
    messages: "am I on basic or premium | which package do I have | my plan details"
  upgrade:
    aliases: "higher tier | go_premium"
    description: "move to a dearer level"
    messages: "I want 4k | I'll pay more to lose the adverts | bump me up to the top one"
  downgrade:
    aliases: "cheaper tier | go_basic"
    description: "move to a cheaper level"
    messages: "I can live with ads if it saves money | drop me to standard | downgrade from next month"
  renewal:
    aliases: "next charge | billing_date"
    description: "asking when the next payment is taken"
    messages: "what day do you bill me | when does the money go out again | renewal date"
  devices:
    aliases: "sessions | signed_in"
    description: "see where the account is logged in"
    messages: "which tvs are on my account | who's logged in right now | list devices"
  kick_device:
    aliases: "sign out | revoke_session"
    description: "log a device out remotely"
    messages: "boot my old flatmate's roku | log me out everywhere | kick that ipad off"
  screens:
    aliases: "stream limit | simultaneous"
    description: "how many can watch at once"
    messages: "can three of us watch at the same time | what's the most streams I'm allowed together | how many screens"
  history:
    aliases: "watched | viewing_activity"
    description: "see what has been watched"
    messages: "what was that thriller I saw last week | everything I've viewed this month | open history"
  clear_history:
    aliases: "wipe activity | hide_watched"
    description: "erase viewing records"
    messages: "nobody can know I binged that dating show | forget everything I've watched | clear it all"
my_sports_season_stream:
  my_team:
    aliases: "followed club | pass_covers"
    description: "which club the pass is tied to"
    messages: "which side did I pick at signup | is my pass for the bruins or the whole league | what team am I set to"
  swap_team:
    aliases: "change club | repick"
    description: "tie the pass to another club"
    messages: "make it the oilers instead | chose the wrong side, I meant denver | swap me to another team"
  blackouts:
    aliases: "regional rules | local_restrictions"
    description: "asking which games are blocked in the user's area"
    messages: "do I get home games if I live in boston | what's off limits in my zip code | explain blackouts"
  wrong_location:
    aliases: "geo error | fix_region"
    description: "report being placed in the wrong area"
    messages: "it thinks I'm in chicago but I'm in tulsa | says I'm out of the country and I'm on my sofa | my location is off"
  buy_ppv:
    aliases: "order event | single_fight"
    description: "purchase a one-off event"
    messages: "get me saturday's title fight | I'll pay for just the final | buy the ppv"
  purchases:
    aliases: "my events | order_history"
    description: "list events already paid for"
    messages: "did I already pay for the boxing | which one-offs do I own | past purchases"
  refund:
    aliases: "money back | reimburse"
    description: "ask for an event's price back"
    messages: "the bout was called off so give me my 60 back | black screen all night, I'm not paying for that | refund please"
  trial_end:
    aliases: "free days left | trial_expiry"
    description: "asking when the free period stops"
    messages: "how long until you start charging | is it still free on sunday | when's my trial over"
  autorenew_off:
    aliases: "do not renew | lapse"
    description: "stop the pass from continuing next season"
    messages: "let it run out after the playoffs | don't bill me for next year | disable autorenew"
my_audiobook_credits:
  credits:
    aliases: "tokens | balance"
    description: "how many unspent credits there are"
    messages: "how many titles can I still claim | have I got any tokens saved up | my credits"
  next_credit:
    aliases: "refresh date | token_when"
    description: "asking when a new credit is granted"
    messages: "when does my monthly one land | how long before I can pick another | next credit date"
  expiring:
    aliases: "use by | token_lapse"
    description: "asking when saved credits are lost"
    messages: "will any of my tokens vanish soon | how long can I hoard them | anything expiring"
  redeem:
    aliases: "use credit | claim_title"
    description: "spend a credit on a title"
    messages: "use one on dune | grab the new grisham with my token | redeem for this one"
  extra_credits:
    aliases: "buy tokens | three_pack"
    description: "purchase more credits"
    messages: "sell me the three pack | I've run dry and want to pay for two more | buy extra"
  return_title:
    aliases: "exchange | give_back"
    description: "hand back an audiobook"
    messages: "can't stand this narrator, take it back | got the abridged one by mistake, undo that | return middlemarch"
  return_policy:
    aliases: "exchange rules | swap_limits"
    description: "the conditions for handing audiobooks back"
    messages: "how many swaps a year are allowed | is there a cutoff on how far in you can be for an exchange | how do returns work"
  library:
    aliases: "owned | my_titles"
    description: "show the audiobooks the user owns"
    messages: "what have I collected so far | do I already own emma | open my library"
  pause:
    aliases: "hold membership | take_break"
    description: "suspend the membership for a while"
    messages: "I've a huge backlog, skip me for three months | no charges until september then carry on | pause me"
my_gym_membership_desk:
  freeze:
    aliases: "suspend | put_on_hold"
    description: "stop the membership temporarily"
    messages: "broke my ankle, out for eight weeks | put me on hold through march | freeze it"
  unfreeze:
    aliases: "resume | reactivate"
    description: "end a suspension"
    messages: "physio cleared me so I'm back monday | take me off hold early | unfreeze me"
  freeze_fee:
    aliases: "hold cost | suspension_price"
    description: "what it costs to be on hold"
    messages: "do I pay anything while suspended | is a month's break free | how much is a freeze"
  quit:
    aliases: "cancel | terminate"
    description: "end the membership for good"
    messages: "I never come so let's end this | consider this my resignation from the club | I quit"
  notice_period:
    aliases: "leaving terms | cancel_policy"
    description: "how far ahead a member must say they are leaving"
    messages: "if I wanted to leave how early must I tell you | is it 30 days warning or 60 | what notice do you need"
  visits:
    aliases: "attendance | check_ins"
    description: "how often the member has come"
    messages: "how many times did I train in may | when did I last swipe in | my visits"
  home_club:
    aliases: "my branch | registered_site"
    description: "which branch the member belongs to"
    messages: "which location am I registered at | am I with riverside or downtown | what's my home club"
  transfer_club:
    aliases: "change branch | move_site"
    description: "belong to a different branch"
    messages: "make northgate my main one | I've relocated and want the branch by the station | transfer me"
  guest_passes:
    aliases: "buddy visits | plus_ones"
    description: "how many free friend entries remain"
    messages: "can I still bring a mate free this month | have I used up my plus ones | guest passes left"
my_pilates_class_pack:
  classes_left:
    aliases: "pack balance | remaining"
    description: "unused sessions in the pack"
    messages: "how many of my ten are still there | am I on my final session | classes left"
  attended:
    aliases: "past sessions | history"
    description: "sessions the client has already done"
    messages: "how many reformers have I done | which days did I come in june | list what I attended"
  expiry:
    aliases: "valid until | use_by"
    description: "when the pack runs out of date"
    messages: "by when must I use these | is my bundle good through christmas | pack expiry"
  extend:
    aliases: "more time | push_expiry"
    description: "ask for longer to use the pack"
    messages: "had flu, can I get another fortnight | push the deadline to april please | extend my pack"
  bookings:
    aliases: "upcoming | my_schedule"
    description: "see reserved sessions"
    messages: "what am I down for this week | am I in the 7am tomorrow | my bookings"
  book:
    aliases: "reserve | sign_up"
    description: "take a place in a session"
    messages: "save me a reformer tuesday at six | put me in Mia's mat session | book saturday"
  unbook:
    aliases: "drop out | release_spot"
    description: "give up a reserved place"
    messages: "can't make it tonight | give my spot to someone else | take me out of the noon one"
  waitlist_position:
    aliases: "queue place | am_i_next"
    description: "where the client stands for a full session"
    messages: "how many are ahead of me for sunday | am I first if someone drops | my waitlist spot"
  waive_no_show:
    aliases: "forgive penalty | fee_appeal"
    description: "ask to have a missed-session charge removed"
    messages: "my kid was in hospital, please drop the 15 dollars | I was there and you still fined me | waive it this once"
my_student_loan_servicer:
  owed:
    aliases: "outstanding | total_debt"
    description: "the amount still to repay"
    messages: "how deep in the hole am I from college | what remains across all four loans | total owed"
  repaid:
    aliases: "paid so far | payment_total"
    description: "the amount already paid back"
    messages: "how much have I chipped away since graduating | add up everything I've sent you | repaid to date"
  debt_free_date:
    aliases: "finish when | term_end"
    description: "asking when repayment will be over"
    messages: "will I still be paying at fifty | how many more years of this | when am I debt free"
  idr:
    aliases: "income driven info | earnings_based"
    description: "explain repayment that depends on income"
    messages: "how does paying by what I earn work | who qualifies for the ten percent plan | what is idr"
  idr_apply:
    aliases: "enrol income plan | switch_to_idr"
    description: "sign up for income-based repayment"
    messages: "base my instalments on my earnings from now on | start the paperwork for pay as you earn | put me on idr"
  defer:
    aliases: "postpone | forbearance"
    description: "request a break from repayments"
    messages: "going back for a masters so I need payments to stop | lost my job, give me six months off | defer my loans"
  deferment_status:
    aliases: "pause approved | forbearance_update"
    description: "check on a requested break"
    messages: "did my hardship form go through | any decision on the break I asked for | is the deferment approved"
  pslf_count:
    aliases: "forgiveness progress | qualifying_payments"
    description: "progress towards public service forgiveness"
    messages: "how close am I to 120 | how many of my teaching months qualified | pslf tally"
  tax_form:
    aliases: "1098e | interest_statement"
    description: "get the yearly interest document"
    messages: "my accountant wants the 1098-E | need the interest paper for the irs | download tax form"
my_maintenance_loan:
  next_instalment:
    aliases: "money when | drop_date"
    description: "when the next term's money arrives"
    messages: "when does student finance come in | will I be paid before freshers week | date of the next instalment"
  award:
    aliases: "entitlement | how_much"
    description: "the amount granted for the year"
    messages: "what am I getting for second year | did I get the maximum | show my award"
  not_paid:
    aliases: "missing money | late_instalment"
    description: "report that expected money did not come"
    messages: "should have landed monday and there's nothing | all my housemates got theirs but me | still not been paid"
  reassess:
    aliases: "income changed | recalculate"
    description: "have the amount worked out again"
    messages: "mum was made redundant, look at my amount again | my parents split up so household income is lower | please reassess me"
  evidence_needed:
    aliases: "which documents | checklist"
    description: "asking what proof must be sent"
    messages: "do you want my birth certificate | what papers are you waiting on | what evidence is missing"
  evidence_received:
    aliases: "docs arrived | upload_status"
    description: "asking whether sent proof arrived"
    messages: "did my passport reach you | uploaded dad's p60 yesterday, can you see it | have you received it"
  course_change:
    aliases: "new degree | switch_uni"
    description: "report studying something or somewhere else"
    messages: "I've gone from law to history | I'm at leeds now instead of hull | update my course"
  dropout:
    aliases: "withdrawn | left_uni"
    description: "report having left studies"
    messages: "I quit uni last week | not going back after christmas | letting you know I've withdrawn"
  crn:
    aliases: "reference number | customer_id"
    description: "look up the customer reference"
    messages: "what's my eleven digit reference | the uni wants my customer number | forgot my crn"
my_overseas_state_pension:
  pay_date:
    aliases: "when paid | next_pension"
    description: "when the next pension payment comes"
    messages: "which day does it reach me in portugal | will it come before easter | next pay date"
  amount:
    aliases: "how much | weekly_rate"
    description: "the size of the pension"
    messages: "what do I get every four weeks | how much am I drawing these days | my pension amount"
  uprating:
    aliases: "annual increase | frozen_rules"
    description: "asking whether the pension rises in the country of residence"
    messages: "is it frozen if I live in canada | do those of us in spain get the april rise | does uprating apply to me"
  life_cert:
    aliases: "proof of life help | witness_rules"
    description: "how to prove that one is still alive"
    messages: "who can witness the form saying I'm not dead | how do I show you I'm still alive | life certificate instructions"
  life_cert_due:
    aliases: "proof deadline | return_by"
    description: "when proof of being alive must be returned"
    messages: "how long have I to post the witnessed form | deadline for showing I'm alive | when's the cert due"
  currency:
    aliases: "paid in | payout_money"
    description: "see which currency the pension is sent in"
    messages: "do you send it as pounds or baht | is mine going out in euros | which currency am I on"
  change_currency:
    aliases: "switch denomination | pay_local"
    description: "be paid in a different currency"
    messages: "send it in sterling from now on | I'd rather have australian dollars | switch my currency"
  stopped:
    aliases: "suspended | no_payment"
    description: "report that the pension has ceased"
    messages: "nothing has come since february | I've been cut off and don't know why | my pension stopped"
  bereavement:
    aliases: "report death | deceased"
    description: "tell the office a pensioner has died"
    messages: "my husband passed away in cyprus on sunday | we lost mum last month and she was drawing from you | reporting a bereavement"
my_expat_contribution_record:
  years:
    aliases: "qualifying record | credited"
    description: "how many years count towards the pension"
    messages: "how long did I pay in before emigrating | am I at 35 yet | my qualifying years"
  gaps:
    aliases: "missing years | shortfalls"
    description: "periods with no contributions"
    messages: "which years are blank | is 2014 incomplete | any gaps"
  gap_cost:
    aliases: "buyback price | voluntary_rate"
    description: "the price of filling a missing year"
    messages: "how much to make 2016 count | what would three missing years set me back | cost per gap"
  fill_gap:
    aliases: "buy back | pay_voluntary"
    description: "pay for a missing year"
    messages: "I'll pay for 2018 now | go ahead and buy back all my dubai years | fill the oldest one"
  forecast:
    aliases: "projection | estimate"
    description: "the pension the user can expect"
    messages: "what will I get when I'm old | if I add nothing more what's it worth a week | show my forecast"
  pension_age:
    aliases: "claim when | retirement_date"
    description: "when the pension can start"
    messages: "born in 1968, when can I draw it | is it 66 or 67 for me | my pension age"
  totalisation:
    aliases: "treaty | foreign_years"
    description: "asking whether insurance in other countries counts"
    messages: "does my decade in germany count | can time in japan be added to reach the minimum | is there a treaty with chile"
  correct_record:
    aliases: "dispute | record_error"
    description: "report a mistake in the contribution history"
    messages: "I worked all of 1999 and you show nothing | my child rearing time was left off | the record is wrong"
  claim:
    aliases: "start pension | apply"
    description: "begin drawing the pension"
    messages: "I turn 66 in may, please start paying me | ready to draw it from here in peru | make my claim"
my_supermarket_club:
  points:
    aliases: "balance | my_total"
    description: "the current number of loyalty points"
    messages: "how many have I saved up | what's on my clubcard | points total"
  worth:
    aliases: "cash value | points_to_money"
    description: "what points are equal to in money"
    messages: "what's 2400 in pounds | is each one a penny | how much are they worth"
  earn_how:
    aliases: "collect more | earning_rules"
    description: "asking how points are collected"
    messages: "do I get anything on lottery tickets | quickest way to rack them up | how do I earn"
  spend:
    aliases: "redeem | cash_in"
    description: "use points now"
    messages: "turn them all into vouchers | take 500 off today's shop | spend the lot"
  spent:
    aliases: "redemptions | used_points"
    description: "see what points were used on"
    messages: "what did I cash in last december | where did those 3000 go | show what I've spent"
  missing_points:
    aliases: "not credited | add_receipt"
    description: "claim points for a shop that did not register"
    messages: "forgot to scan at the till yesterday | did an 80 pound shop and got nothing | my points never showed"
  coupons:
    aliases: "my offers | vouchers"
    description: "see personal discounts"
    messages: "any money off for me this week | have I got a deal on nappies | my coupons"
  merge:
    aliases: "combine accounts | link_household"
    description: "join two memberships into one"
    messages: "my wife and I want one pot | somehow I signed up twice, make it one | merge them"
  donate:
    aliases: "give to charity | pledge"
    description: "give points to a good cause"
    messages: "let the food bank have mine | send half to the hospice | donate 1000"
my_beauty_insider_tier:
  tier:
    aliases: "status | my_level"
    description: "the member's current level"
    messages: "am I silver or gold | what rank have I got | my tier"
  next_tier:
    aliases: "to level up | progress"
    description: "what is still needed to reach a higher level"
    messages: "how far am I from platinum | how much more must I spend to move up | distance to next tier"
  tier_expiry:
    aliases: "status ends | requalify_by"
    description: "how long the present level lasts"
    messages: "when do I stop being gold | do I drop back in january | tier valid until"
  perks:
    aliases: "benefits | what_i_get"
    description: "the privileges of membership"
    messages: "do I get free shipping at my level | what's so good about platinum | list my perks"
  birthday_gift:
    aliases: "claim treat | bday"
    description: "claim the yearly free present"
    messages: "I turn 30 on friday, I'll have the mini mascara | it's my special month so send my freebie | claim birthday gift"
  fix_dob:
    aliases: "edit birthday | wrong_birthdate"
    description: "correct the date of birth on file"
    messages: "I was born in june not july | you've got my day and month swapped | change my dob"
  refer:
    aliases: "invite | share_link"
    description: "invite a friend to join"
    messages: "my sister wants to join, give me a link | what's my invite code | refer a friend"
  referral_status:
    aliases: "invite bonus | friend_joined"
    description: "check on the reward for an invitation"
    messages: "did Priya sign up with my code | my friend ordered, is my bonus on its way | any referrals pending"
  my_shade:
    aliases: "colour match | saved_foundation"
    description: "recall the colour saved in the profile"
    messages: "which foundation was I matched to | was I 220 or 230 in the concealer | what's my shade"
my_metro_smartcard:
  balance:
    aliases: "credit | stored_value"
    description: "money on the transit card"
    messages: "have I enough for two rides | what's left on my card | check balance"
  load:
    aliases: "top up | add_value"
    description: "add money once"
    messages: "put 20 on | another tenner on my card please | load fifteen"
  autoload:
    aliases: "auto top up | threshold_refill"
    description: "add money automatically when low"
    messages: "whenever I dip under five add twenty | keep it filled without asking me | set up autoload"
  journeys:
    aliases: "trip history | taps"
    description: "list past rides"
    messages: "where did I tap on saturday | all my rides in october | recent journeys"
  missed_tap:
    aliases: "incomplete trip | max_fare_fix"
    description: "correct a ride with no touch out"
    messages: "gates were open so I walked out and got charged the maximum | reader was dead when I got off at elm street | forgot to tap off"
  cap:
    aliases: "daily max | fare_ceiling"
    description: "asking whether the fare ceiling has been reached"
    messages: "is the rest of today free for me | how close am I to the weekly maximum | have I hit the cap"
  lost:
    aliases: "stolen | hotlist"
    description: "report a missing transit card"
    messages: "left it on the number 9 tram | someone nicked my pass | lost my card"
  move_balance:
    aliases: "transfer credit | old_to_new"
    description: "shift stored money to another transit card"
    messages: "get the 18 dollars off the old one onto this | put what's on the plastic into my phone pass | move it across"
  cash_out:
    aliases: "refund credit | surrender"
    description: "get unused money back"
    messages: "leaving the city and want what's on it back | return my deposit and the leftover | cash me out"
my_concession_bus_pass:
  valid_until:
    aliases: "expiry | end_date"
    description: "the date the pass stops working"
    messages: "when does mine run out | is it still good in september | how long is it valid"
  valid_times:
    aliases: "hours | off_peak_rules"
    description: "the hours in which the pass can be used"
    messages: "can I board before half nine | does it work late at night | what times am I allowed"
  zones:
    aliases: "coverage | valid_where"
    description: "where the pass can be used"
    messages: "will it take me as far as the coast | am I covered over the county border | my zones"
  add_zone:
    aliases: "extend area | wider_coverage"
    description: "widen the area covered"
    messages: "include the outer ring on mine | I need it to reach the new campus too | add zone 4"
  renew:
    aliases: "extend pass | another_year"
    description: "get the pass for a further period"
    messages: "sign me up for another year | same again for spring term | renew it"
  where_is_it:
    aliases: "dispatch status | track_pass"
    description: "follow up a pass that has not arrived"
    messages: "applied three weeks ago and nothing in the post | has the new one been sent | still waiting on my pass"
  wont_scan:
    aliases: "faulty | reader_rejects"
    description: "report a pass that readers refuse"
    messages: "red light every time I board | the machine beeps and the driver shrugs | it won't scan"
  photo:
    aliases: "new picture | update_portrait"
    description: "replace the picture on the pass"
    messages: "I look nothing like that anymore | use this headshot instead | change my photo"
  companion:
    aliases: "carer | plus_one"
    description: "let a helper ride along free"
    messages: "my carer needs to ride with me | I can't board alone now, can my daughter be included | add a companion"
my_rail_season_ticket:
  route:
    aliases: "my stations | covered_journey"
    description: "which journey the season ticket covers"
    messages: "does mine go as far as paddington | which two stations is it between | show my route"
  changeover:
    aliases: "change stations | swap_route"
    description: "exchange the ticket for a different journey"
    messages: "make it start from woking instead | I need it to end at victoria from now on | do a changeover"
  flexi_days:
    aliases: "passes left | remaining"
    description: "unused days on a flexible ticket"
    messages: "how many of my eight are unused | have I got one spare for friday | flexi days left"
  activate:
    aliases: "use a day | start_pass"
    description: "use one of the prepaid days now"
    messages: "use one for today | I'm at the barrier, switch one on | activate a day"
  delay_repay:
    aliases: "late train claim | compensation"
    description: "claim money for a late train"
    messages: "the 8.12 got in forty minutes late, I want something back | stuck outside crewe for an hour, compensate me | claim for a delay"
  claim_status:
    aliases: "compensation update | payout_progress"
    description: "follow up a compensation claim"
    messages: "any news on the form I sent about tuesday | has my compensation been approved | where's my claim"
  refund_quote:
    aliases: "surrender value | how_much_back"
    description: "what handing in the ticket would return"
    messages: "what would I get if I gave it up in may | is it worth anything with two months to go | estimate my refund"
  surrender:
    aliases: "hand in | cancel_season"
    description: "give up the ticket now"
    messages: "end it today and pay me the rest | I'm done with it, cancel | surrender my ticket"
  duplicate:
    aliases: "replacement | reissue"
    description: "get a replacement ticket"
    messages: "mine went through the wash | the print has rubbed off, send another | need a duplicate"
