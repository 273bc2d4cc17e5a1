my_toll_transponder:
  funds:
    aliases: "balance | prepaid_left"
    description: "money left in the toll account"
    messages: "is there enough on my tag for the turnpike | how low am I | show funds"
  replenish:
    aliases: "top up | add_money"
    description: "put money in the toll account"
    messages: "throw 40 on the tag | add twenty five dollars | replenish now"
  tolls:
    aliases: "transactions | plaza_history"
    description: "list past toll charges"
    messages: "which plazas did I go through in may | what was I charged on sunday | recent tolls"
  dispute_toll:
    aliases: "wrong charge | contest"
    description: "challenge a toll charge"
    messages: "I've never been on that bridge | billed twice at exit 9 within a minute | dispute this one"
  plates:
    aliases: "vehicles | registered"
    description: "see the vehicles on the account"
    messages: "is the camper listed | which vehicles do you have for me | my plates"
  add_plate:
    aliases: "new vehicle | register_reg"
    description: "put a vehicle on the account"
    messages: "just bought a pickup, 7KLM204 | cover my daughter's honda too | add a plate"
  remove_plate:
    aliases: "sold vehicle | delist"
    description: "take a vehicle off the account"
    messages: "sold the subaru | the van's been scrapped so take it off | remove ABC123"
  no_beep:
    aliases: "tag dead | not_reading"
    description: "report a tag that is not detected"
    messages: "the barrier stayed down again | gantry doesn't pick me up | it stopped beeping"
  mounting:
    aliases: "placement | install_tag"
    description: "advice on where to fix the tag"
    messages: "does it go behind the mirror | where do I stick it on a motorbike | mounting tips"
my_bridge_crossing_account:
  crossings_left:
    aliases: "trips remaining | bundle_balance"
    description: "unused prepaid crossings"
    messages: "how many of my fifty are still there | can I get over twice more without buying | crossings left"
  crossings_made:
    aliases: "trips used | count"
    description: "crossings already taken"
    messages: "how often did I go over this year | number of times I used the bridge in june | crossings so far"
  fines:
    aliases: "violations | penalty_notices"
    description: "see outstanding penalties"
    messages: "any tickets against me | did I get a notice for last tuesday | my fines"
  pay_fine:
    aliases: "settle notice | clear_penalty"
    description: "settle a penalty"
    messages: "take the 35 and be done with it | I'll settle notice 88120 | pay my fine"
  appeal:
    aliases: "challenge notice | object"
    description: "contest a penalty"
    messages: "my number plate was cloned, that wasn't me | this ticket is unfair since I had credit | I want to appeal"
  appeal_result:
    aliases: "challenge status | verdict"
    description: "asking how a challenge turned out"
    messages: "did you overturn that ticket | any word on the objection I sent | was my appeal upheld"
  resident_discount:
    aliases: "local rate | islander_scheme"
    description: "apply for the cheaper rate for locals"
    messages: "I live on the island, put me on the cheap rate | here's proof I'm a local | sign me up as a resident"
  vehicle_class:
    aliases: "category | axle_band"
    description: "which charging band the vehicle is in"
    messages: "do you count my van as a lorry | am I band 2 or 3 | what class am I"
  return_tag:
    aliases: "send back | deposit_back"
    description: "hand in the tag"
    messages: "don't need the little box now, where do I post it | I'd like to hand in the transponder | returning my tag"
my_cloud_compute_quotas:
  quota:
    aliases: "limits | ceiling"
    description: "show the maximum resources allowed"
    messages: "how many vcpus am I allowed in frankfurt | what's the most gpus I can have | show quota"
  in_use:
    aliases: "utilisation | allocated"
    description: "resources currently consumed"
    messages: "how many cores am I running right now | count my attached ips | what's in use"
  headroom:
    aliases: "spare capacity | remaining"
    description: "how much more can be launched"
    messages: "can I fit ten more nodes | how many cores before I hit the wall | headroom in us-east"
  raise_quota:
    aliases: "limit increase | request_more"
    description: "ask for a higher limit"
    messages: "bump me to 256 cores | we need eight more gpus approved | raise it please"
  request_status:
    aliases: "increase approved | ticket_update"
    description: "check on a limit increase"
    messages: "did the gpu bump go through | still pending since monday? | news on my request"
  withdraw_request:
    aliases: "cancel increase | retract"
    description: "take back a limit increase request"
    messages: "never mind the extra cores | close that ticket, we found capacity elsewhere | withdraw it"
  spend:
    aliases: "cost to date | mtd"
    description: "charges run up so far"
    messages: "how many dollars have we burned this month | what did yesterday cost | current spend"
  forecast:
    aliases: "projected bill | month_end"
    description: "predicted charges for the period"
    messages: "where will the invoice land by the 31st | are we on course to top 5k | cost forecast"
  set_budget:
    aliases: "spending cap | cost_guard"
    description: "put a ceiling on charges"
    messages: "never let it go over 300 a month | hard stop at two grand | budget of 50 for staging"
my_api_usage_console:
  rate_limit:
    aliases: "rpm | throughput_cap"
    description: "how fast requests may be sent"
    messages: "how many requests a minute do I get | what's my max concurrency | my rate limit"
  throttled:
    aliases: "429 | being_limited"
    description: "report that requests are being rejected for volume"
    messages: "everything comes back 429 | getting too many requests errors at barely any load | why am I throttled"
  reset_when:
    aliases: "new cycle | refresh_time"
    description: "when the allowance starts again"
    messages: "does the counter go to zero at midnight utc | how long till I get a fresh allowance | when's the reset"
  consumed:
    aliases: "usage | request_count"
    description: "requests made so far"
    messages: "how many hits did we make today | tokens burned by prod this week | total consumed"
  free_credits:
    aliases: "promo left | grant_balance"
    description: "what remains of the promotional grant"
    messages: "anything left of the 300 signup bonus | is the startup grant gone yet | free credits remaining"
  overage:
    aliases: "excess pricing | over_limit_policy"
    description: "what happens beyond the included allowance"
    messages: "do you cut me off or charge past a million | price per extra thousand requests | how does overage work"
  keys:
    aliases: "list tokens | credentials"
    description: "list the account's API keys"
    messages: "which access tokens are active | how many secrets have I created | my keys"
  rotate_key:
    aliases: "regenerate | roll_secret"
    description: "replace an API key with a new one"
    messages: "I pushed my secret to github, give me a new one | swap the prod token for a fresh one | rotate it"
  invoices:
    aliases: "receipts | billing_docs"
    description: "get past bills"
    messages: "finance needs the pdf for march | receipts for last quarter | download invoices"
my_backup_storage_plan:
  free_space:
    aliases: "room left | available_gb"
    description: "storage still unused"
    messages: "will another 40 gigs fit | how close to full am I | space left"
  breakdown:
    aliases: "what takes space | by_type"
    description: "what is occupying the storage"
    messages: "is it videos or mail hogging it all | which laptop takes up the most | storage breakdown"
  cleanup_tips:
    aliases: "make room | slim_down"
    description: "advice on using less storage"
    messages: "what's safe to delete | how can I shrink it without paying | help me clean up"
  more_storage:
    aliases: "upgrade | expand"
    description: "buy a bigger allowance"
    messages: "give me the 2tb | double my capacity | I'll pay for more"
  pricing:
    aliases: "tiers | how_much"
    description: "the cost of the storage sizes"
    messages: "what does a terabyte go for | is yearly cheaper than monthly | show pricing"
  last_backup:
    aliases: "latest snapshot | synced_when"
    description: "when data was most recently saved"
    messages: "did my macbook get copied overnight | how fresh is the newest snapshot | time of last backup"
  backup_now:
    aliases: "run sync | manual_snapshot"
    description: "start saving data at once"
    messages: "take a snapshot before I reinstall | copy everything up right away | run a backup"
  retention:
    aliases: "kept how long | version_window"
    description: "how long old versions are kept"
    messages: "do deleted files hang around for 30 days | how far back can I go | what's my retention"
  set_retention:
    aliases: "change window | keep_longer"
    description: "choose how long old versions are kept"
    messages: "keep old versions for a year | purge anything past 60 days from now on | shorten retention"
my_gem_pouch:
  gems:
    aliases: "premium balance | wallet"
    description: "how much premium currency the player holds"
    messages: "how many sparklies have I got | can I afford the 900 dragon skin | gem count"
  buy_gems:
    aliases: "top up | purchase_pack"
    description: "pay real money for premium currency"
    messages: "get me the 4.99 chest | I'll take the biggest sack | buy 1200"
  free_gems:
    aliases: "earn without paying | f2p"
    description: "ways to get currency at no cost"
    messages: "how do I get more without spending money | which quests pay out the purple stuff | any free ones"
  ledger:
    aliases: "spend history | where_did_they_go"
    description: "see what currency was used on"
    messages: "had 800 yesterday, what did I blow it on | list everything I bought in the shop | open my ledger"
  not_delivered:
    aliases: "missing pack | paid_no_gems"
    description: "a paid pack never appeared"
    messages: "apple charged me and I got nothing | bought 500 and the counter didn't budge | pack not delivered"
  undo:
    aliases: "misclick | reverse_spend"
    description: "reverse an accidental in-game spend"
    messages: "fat fingered a speedup, can I have them back | didn't mean to buy that hat | undo that"
  to_gold:
    aliases: "convert | exchange"
    description: "turn gems into ordinary coins"
    messages: "swap 100 gems for coins | trade all my premium for the basic currency | make it gold"
  pity:
    aliases: "guarantee counter | pulls_until"
    description: "draws remaining until a guaranteed rare"
    messages: "how many pulls till my sure five star | am I near the guaranteed legendary | pity count"
  redeem_code:
    aliases: "promo | gift_key"
    description: "enter a promotional code"
    messages: "SPRING500 | got a voucher off the dev stream, here it is | redeem this"
my_kids_game_coins:
  allowance:
    aliases: "pocket money | recurring_coins"
    description: "see the coins a child receives regularly"
    messages: "what does Noah get each week | how many coins is she on monthly | show the allowance"
  set_allowance:
    aliases: "change pocket money | schedule_coins"
    description: "choose the coins a child receives regularly"
    messages: "give him 200 every saturday | halve her weekly coins | raise the allowance"
  gift:
    aliases: "one off | bonus_coins"
    description: "send a child coins once"
    messages: "send Ava 500 for her good report | a little treat of 100 just today | gift him some"
  child_spending:
    aliases: "kid purchases | their_history"
    description: "what a child has bought"
    messages: "what has my son been buying | where did Ava's coins go | her spending this week"
  my_charges:
    aliases: "parent billing | receipts"
    description: "real money billed to the parent"
    messages: "how many actual dollars has this cost me | what did you bill me in may | list my charges"
  pending:
    aliases: "requests | awaiting_me"
    description: "see purchases awaiting the parent's decision"
    messages: "are the kids asking for anything | what's waiting on my ok | pending items"
  approve:
    aliases: "allow | say_yes"
    description: "let a requested purchase go ahead"
    messages: "fine he can have the sword | yes to the unicorn | approve both"
  deny:
    aliases: "decline | say_no"
    description: "refuse a requested purchase"
    messages: "she's not getting that pet | no way to the 2000 coin jetpack | deny it"
  scammed:
    aliases: "tricked | trade_fraud"
    description: "report that a child was cheated out of coins"
    messages: "another player promised to double her coins and ran off | he handed everything to a fake moderator | my kid got scammed"
my_skin_market_wallet:
  inventory:
    aliases: "my items | locker"
    description: "show the cosmetic items owned"
    messages: "which knives do I own | have I still got the red gloves | open inventory"
  valuation:
    aliases: "worth | appraise"
    description: "what the user's items would sell for"
    messages: "what would my whole collection fetch | how much is my karambit going for | valuation please"
  listings:
    aliases: "on sale | my_offers"
    description: "see items the user has up for sale"
    messages: "what have I got on the market | is my rifle skin still up | active listings"
  sell:
    aliases: "list item | post"
    description: "put an item up for sale"
    messages: "put the gloves up for 90 | offload all my crates | sell this sticker"
  delist:
    aliases: "take down | pull_listing"
    description: "withdraw an item from sale"
    messages: "changed my mind, keeping the knife | pull everything off the market | delist the awp"
  trade_hold:
    aliases: "cooldown | locked_until"
    description: "when an item can be traded again"
    messages: "how many days is this thing locked | when can I pass on the skin I got monday | is the hold over"
  commission:
    aliases: "market fee | house_cut"
    description: "the share the market keeps from a sale"
    messages: "what's your cut | if it goes for 100 how much do I see | commission rate"
  cashout:
    aliases: "withdraw | payout"
    description: "take proceeds out as real money"
    messages: "send my 240 to paypal | I want my proceeds as real money | cashout everything"
  cashout_status:
    aliases: "payout progress | withdrawal_eta"
    description: "follow up a withdrawal"
    messages: "paypal still shows nothing from friday | has my withdrawal been processed | where's my cashout"
my_selfcustody_wallet:
  holdings:
    aliases: "portfolio | my_coins"
    description: "show the coins in the wallet"
    messages: "how much eth do I have | what's in my bag | list holdings"
  receive:
    aliases: "my address | deposit_qr"
    description: "get the address others can pay to"
    messages: "a friend wants to send me bitcoin, what do I give him | show my qr | address to receive sol"
  send:
    aliases: "transfer out | pay_address"
    description: "move coins to someone"
    messages: "0.2 eth to maria.eth | pay this address 50 usdc | send it all to my ledger"
  gas:
    aliases: "network fee | gwei"
    description: "the current cost of a transaction"
    messages: "how pricey is mainnet right now | what would miners take for a transfer | gas at the moment"
  tx_status:
    aliases: "confirmations | did_it_land"
    description: "check whether a transaction is confirmed"
    messages: "has it been mined yet | how many confirmations so far | status of my last tx"
  speed_up:
    aliases: "bump fee | rbf"
    description: "pay more so that a pending transaction confirms sooner"
    messages: "raise the tip so it gets mined | push that stuck one through | speed it up"
  approvals:
    aliases: "permissions | connected_dapps"
    description: "see which apps may spend tokens"
    messages: "which contracts can touch my usdc | what sites have I given access | my approvals"
  revoke:
    aliases: "remove permission | disconnect_dapp"
    description: "withdraw an app's access to tokens"
    messages: "cut off that nft site | uniswap shouldn't be able to spend my dai anymore | revoke all"
  seed_advice:
    aliases: "backup tips | phrase_safety"
    description: "how to keep the recovery phrase safe"
    messages: "is a screenshot of the twelve words ok | paper or steel for my recovery phrase | where should I keep my seed"
my_staking_dashboard:
  staked:
    aliases: "locked amount | position"
    description: "how much is currently delegated"
    messages: "how much ada have I got locked up | size of my delegation | total staked"
  stake:
    aliases: "delegate | lock_up"
    description: "commit coins to earn rewards"
    messages: "put 40 sol to work | lock up the rest of my dot | stake 100 more"
  unstake:
    aliases: "undelegate | unlock"
    description: "take coins out of staking"
    messages: "pull my atom out | free up half of what's locked | unstake everything"
  unbonding:
    aliases: "cooldown | release_when"
    description: "how long until withdrawn coins are usable"
    messages: "pulled out tuesday, when can I move them | is the wait 21 days | unbonding time left"
  rewards:
    aliases: "earned | accrued"
    description: "see what staking has earned"
    messages: "how much have I made so far | what did last epoch pay me | my rewards"
  claim:
    aliases: "harvest | collect"
    description: "collect accrued rewards"
    messages: "move my earnings into the wallet | harvest what's built up | claim now"
  apy:
    aliases: "yield | annual_rate"
    description: "the yearly rate of return"
    messages: "what percent does eth pay a year | is the return still five percent | current apy"
  validator:
    aliases: "my node | operator"
    description: "who the coins are delegated to"
    messages: "whose pool am I in | who's running the node with my coins | my validator"
  redelegate:
    aliases: "switch validator | change_pool"
    description: "move a stake to another operator"
    messages: "this pool keeps going offline, move me | shift my coins over to figment | redelegate to a cheaper one"
my_coin_exchange_profile:
  pnl:
    aliases: "gains | performance"
    description: "profit or loss on the user's coins"
    messages: "am I up or down overall | how badly has doge treated me | pnl this year"
  cost_basis:
    aliases: "average entry | bought_at"
    description: "the price the user paid for a coin"
    messages: "what did I get into btc at | my average entry on sol | cost basis for eth"
  spot:
    aliases: "market price | ticker"
    description: "the price a coin trades at now"
    messages: "what's bitcoin at | how much is one litecoin today | eth spot"
  dca:
    aliases: "recurring buy | auto_invest"
    description: "set up a repeating purchase"
    messages: "25 of bitcoin every monday | drip a hundred a month into eth | start a dca"
  stop_dca:
    aliases: "end recurring | cancel_auto_invest"
    description: "end a repeating purchase"
    messages: "no more weekly buys | quit getting me doge each month | stop the dca"
  kyc:
    aliases: "verify me | submit_id"
    description: "start identity verification"
    messages: "here's my driving licence | ready to do the selfie check | begin kyc"
  kyc_status:
    aliases: "am i verified | id_review"
    description: "asking whether identity checks are finished"
    messages: "was my selfie accepted | id has been under review for days | is kyc done"
  wrong_network:
    aliases: "lost deposit | chain_mixup"
    description: "coins were sent over an unsupported chain"
    messages: "sent usdt over tron to my ethereum address | picked bsc by mistake and it never showed | used the wrong network"
  tax_report:
    aliases: "annual export | gains_csv"
    description: "get a document of trades for tax filing"
    messages: "my accountant needs last year's disposals | export a csv for hmrc | tax report 2024"
my_home_loan_online:
  principal:
    aliases: "outstanding | left_to_pay"
    description: "the amount still owed on the house"
    messages: "how much of the mortgage remains | are we under 200k yet | current principal"
  term:
    aliases: "years left | end_date"
    description: "how long the mortgage has to run"
    messages: "what year will the house be ours | how many more months of this | remaining term"
  change_term:
    aliases: "extend length | shorten_loan"
    description: "make the mortgage longer or shorter"
    messages: "stretch it to 30 years | we want to knock five years off the schedule | reduce my term"
  monthly:
    aliases: "instalment | regular_payment"
    description: "the size of the regular mortgage payment"
    messages: "what goes out on the first | how much is each instalment now | my monthly figure"
  overpay:
    aliases: "lump sum | extra_payment"
    description: "pay extra off the mortgage"
    messages: "put 5000 from my inheritance towards it | chuck an extra 200 at the house | I want to overpay"
  overpay_limit:
    aliases: "annual allowance | penalty_free"
    description: "how much extra can be paid without a charge"
    messages: "how big a lump sum is allowed penalty free | have I used my ten percent this year | max I can overpay"
  erc:
    aliases: "early repayment charge | break_fee"
    description: "the penalty for ending the deal early"
    messages: "what's the hit for leaving my fix now | would I be penalised for clearing it in june | my erc"
  ltv:
    aliases: "equity | loan_to_value"
    description: "the loan as a share of the home's value"
    messages: "what percent of the place do I actually own | are we in the 60 percent band | ltv please"
  redemption_statement:
    aliases: "payoff letter | settlement_figure"
    description: "get the official document for closing the mortgage"
    messages: "my solicitor needs the final figure in writing | we complete on the 14th, send the payoff letter | order a redemption statement"
my_mortgage_escrow:
  escrow:
    aliases: "impound balance | reserve"
    description: "money held for property tax and insurance"
    messages: "how much are you holding for my taxes | what's in the impound pot | show escrow"
  shortage_why:
    aliases: "explain increase | analysis"
    description: "asking why the escrow fell short"
    messages: "my rate is fixed so how did the payment jump | where does this 900 deficit come from | explain the shortage"
  pay_shortage:
    aliases: "cover deficit | settle_gap"
    description: "make up the escrow shortfall"
    messages: "I'll cover the 900 in one go | take the deficit today instead of spreading it | pay it off"
  surplus:
    aliases: "overage check | escrow_refund"
    description: "asking about money returned from escrow"
    messages: "you collected too much, when's my check | am I getting any back after the analysis | where's my surplus"
  tax_paid:
    aliases: "county disbursement | property_tax_status"
    description: "asking whether the lender sent the property tax"
    messages: "did the county get their money | treasurer sent me a notice, have you handled it | were my taxes paid"
  insurer:
    aliases: "policy on file | hazard_carrier"
    description: "which home insurance is on record"
    messages: "who do you show covering the house | is it still allstate on file | my insurer"
  update_insurer:
    aliases: "new policy | change_carrier"
    description: "report new home insurance"
    messages: "we went with state farm as of june | here's the new declarations page | changed insurers"
  pmi:
    aliases: "mortgage insurance cost | mi_premium"
    description: "what mortgage insurance costs the borrower"
    messages: "how much of my payment is mortgage insurance | what's that low down payment premium running me | my pmi amount"
  drop_pmi:
    aliases: "remove mi | cancel_mortgage_insurance"
    description: "ask to end mortgage insurance"
    messages: "I've hit twenty percent equity so take that premium off | get rid of the mortgage insurance | drop my pmi"
my_apartment_rent_portal:
  rent:
    aliases: "amount due | what_i_owe"
    description: "how much the tenant has to pay"
    messages: "what's my total for march | how much do I owe on 4B | my rent"
  pay_rent:
    aliases: "make payment | settle"
    description: "pay for the apartment now"
    messages: "take the 1450 today | let me settle up for april | pay it now"
  grace_period:
    aliases: "late after | last_day"
    description: "how long after the due date before a penalty"
    messages: "is the 4th still on time | how many days slack do I get | what's the grace period"
  late_fee:
    aliases: "penalty amount | overdue_charge"
    description: "the charge for paying late"
    messages: "what does it cost if I miss the date | is the penalty flat or per day | how much is the late fee"
  waive_fee:
    aliases: "forgive penalty | remove_charge"
    description: "ask to have a penalty removed"
    messages: "first slip in three years, let me off the 75 | your site was down so take that penalty off | please waive it"
  lease_end:
    aliases: "expiry | contract_until"
    description: "when the tenancy finishes"
    messages: "how many months am I still tied in | does my contract run through august | when's my lease up"
  renew:
    aliases: "stay on | extend_lease"
    description: "sign for a further term"
    messages: "we'd like to stay another year | send me the papers for twelve more months | renew us"
  give_notice:
    aliases: "vacate | moving_out"
    description: "announce leaving the apartment"
    messages: "I'll be gone by june 30 | we bought a house and are leaving | here's my 60 day notice"
  reference:
    aliases: "landlord letter | tenant_verification"
    description: "get a letter vouching for the tenant"
    messages: "my next landlord wants proof I paid on time | can you write that I was a good tenant | need a reference"
my_houseshare_rent_split:
  my_share:
    aliases: "my part | own_portion"
    description: "what the user personally owes"
    messages: "how much of the 2400 is on me | what's my room come to | my share this month"
  their_share:
    aliases: "housemate portion | others_owe"
    description: "what a housemate owes"
    messages: "what does Tom put in | how much is Aisha down for | the others' shares"
  change_split:
    aliases: "rebalance | new_ratio"
    description: "divide the rent differently"
    messages: "I took the box room so make mine 25 percent | go even between the four of us | redo the split"
  who_paid:
    aliases: "house status | stragglers"
    description: "see which housemates have paid"
    messages: "is anyone behind | has Tom's money come in | who's paid so far"
  nudge:
    aliases: "chase | poke"
    description: "prompt a housemate to pay"
    messages: "chase Tom for me | tell the stragglers to cough up | nudge her"
  deposit:
    aliases: "bond | held_amount"
    description: "see the security money being held"
    messages: "how much did I put down when I moved in | which scheme is holding my bond | my deposit"
  deposit_back:
    aliases: "release bond | reclaim"
    description: "ask for the security money to be returned"
    messages: "keys are in, please release my 600 | I've left and want my bond | return my deposit"
  contest_deduction:
    aliases: "dispute damages | unfair_charge"
    description: "object to money withheld for damage"
    messages: "that stain was there before us | 200 for cleaning is a joke, we left it spotless | I contest this"
  swap_tenant:
    aliases: "replace housemate | assign_room"
    description: "replace one housemate with another"
    messages: "Jo is taking over Ben's room | found someone to take my place | swap a tenant"
my_council_rent_account:
  arrears:
    aliases: "behind by | debt"
    description: "how much rent is overdue"
    messages: "how far behind am I | what have the missed weeks added up to | my arrears"
  arrangement:
    aliases: "repayment plan | catch_up"
    description: "agree to clear overdue rent gradually"
    messages: "I can manage a tenner extra a week | let me clear it bit by bit | set up an arrangement"
  cant_pay:
    aliases: "hardship | struggling"
    description: "the tenant says they have no money for rent"
    messages: "there's nothing left this week | it's heating or rent and I'm scared | I can't pay"
  housing_benefit:
    aliases: "hb | support_received"
    description: "asking what state support went towards the rent"
    messages: "did universal credit send you their bit | how much is the dwp covering | has my benefit gone on"
  service_charge:
    aliases: "communal costs | block_fees"
    description: "what the communal charge covers"
    messages: "what's the extra 11 a week for | am I paying towards the lift | explain my service charge"
  increase:
    aliases: "new rent | annual_rise"
    description: "asking about the yearly rise in rent"
    messages: "what does it go up to in april | how much more will it be next year | size of the increase"
  free_weeks:
    aliases: "rent holiday | non_charge_dates"
    description: "dates on which no rent is charged"
    messages: "do we skip christmas | which dates is nothing collected | when are the free weeks"
  statement:
    aliases: "transactions | printout"
    description: "get a record of rent charges and payments"
    messages: "post me everything in and out since january | printout of the whole year please | my statement"
  add_occupant:
    aliases: "household change | moved_in"
    description: "report someone new living in the home"
    messages: "my mother lives with us now | we had a baby in may | add my partner"
my_home_fibre_account:
  speed:
    aliases: "my package | mbps"
    description: "the speed the customer pays for"
    messages: "am I on 100 or 500 meg | what download am I supposed to get | my contracted speed"
  slow:
    aliases: "poor speed | lagging"
    description: "report a sluggish connection"
    messages: "everything buffers after seven | only getting 12 meg | it's so slow"
  go_faster:
    aliases: "upgrade | boost"
    description: "move to a quicker package"
    messages: "give me the gigabit | bump us to the next package up | I'll pay for faster"
  discount_ends:
    aliases: "promo expiry | intro_until"
    description: "when the introductory price stops"
    messages: "how long do I keep the 25 a month | when does it jump to full price | end of my discount"
  haggle:
    aliases: "better deal | price_match"
    description: "ask for a lower price"
    messages: "sky offered me 22, can you beat it | nine years with you and newcomers pay less, sort it out | do me a deal"
  addons:
    aliases: "extras | bolt_ons"
    description: "see optional extras on the account"
    messages: "am I paying for a static ip | what's bolted on to my package | my addons"
  remove_addon:
    aliases: "drop extra | cancel_bolt_on"
    description: "stop an optional extra"
    messages: "ditch the antivirus | I don't want the mesh discs anymore | remove that addon"
  outage_credit:
    aliases: "compensation | downtime_refund"
    description: "claim money for lost service"
    messages: "four days offline and I expect something back | knock last week off my bill, nothing worked | credit me for the outage"
  relocate:
    aliases: "home move | take_with_me"
    description: "take the service to a new address"
    messages: "we're at 12 oak lane from may and need internet there | bring my line to the new flat | relocate my service"
my_district_heat_billing:
  heat_used:
    aliases: "consumption | kwh"
    description: "how much heat the flat consumed"
    messages: "what did the radiators get through in november | units for hot water last month | my heat use"
  standing_charge:
    aliases: "daily fee | fixed_cost"
    description: "the fixed part of the bill"
    messages: "what do I pay even with everything off | how much is the flat daily bit | my standing charge"
  instalment:
    aliases: "monthly advance | on_account"
    description: "see the regular advance payment"
    messages: "what am I prepaying each month | is my advance still 85 | current instalment"
  adjust_instalment:
    aliases: "change advance | new_monthly"
    description: "raise or lower the regular advance"
    messages: "make it 110 so I don't get a shock | bring my monthly down to 60 | adjust it upwards"
  true_up:
    aliases: "annual settlement | reconciliation"
    description: "the result of the yearly reckoning"
    messages: "did my advances cover the year | do I owe or get money back for last season | show the true up"
  meter_test:
    aliases: "accuracy check | faulty_counter"
    description: "ask for the meter to be examined"
    messages: "it ticks up with the valves shut, send someone | I don't trust that counter | test my meter"
  paperless:
    aliases: "ebill | stop_post"
    description: "receive bills electronically"
    messages: "no more envelopes please | email them to me instead | go paperless"
  paper_copy:
    aliases: "printed bill | by_post"
    description: "have a bill sent on paper"
    messages: "can you mail me a printed one | I need january's through the letterbox | hard copy please"
  vulnerable:
    aliases: "priority register | extra_care"
    description: "register a household that must not lose heat"
    messages: "my father is 91 and can't be left cold | I'm on dialysis at home, please note it | list us as vulnerable"
my_bookshop_stamp_club:
  stamps:
    aliases: "progress | my_card"
    description: "how many stamps have been collected"
    messages: "am I on seven or eight | how many boxes have I filled | my stamps"
  rules:
    aliases: "how it works | what_counts"
    description: "which purchases earn stamps"
    messages: "do magazines count | is it one per ten pounds | explain the rules"
  rewards:
    aliases: "prizes | catalogue"
    description: "what a full card can be exchanged for"
    messages: "what do I get when it's full | is the tote bag one of the choices | list rewards"
  use_reward:
    aliases: "cash in | claim_prize"
    description: "exchange a full card now"
    messages: "I'll have the free paperback | put my full card towards this order | use my reward"
  reinstate:
    aliases: "restore expired | bring_back"
    description: "ask for lapsed stamps to be restored"
    messages: "they lapsed while I was ill, can I have them again | missed the deadline by a day, have a heart | reinstate my stamps"
  member_since:
    aliases: "join date | tenure"
    description: "when the user joined"
    messages: "how long have I been in the club | what year did I sign up | member since when"
  unsubscribe:
    aliases: "no marketing | opt_out"
    description: "stop promotional mail but stay a member"
    messages: "enough with the newsletters | keep my card but stop emailing | unsubscribe me"
  my_data:
    aliases: "sar | export_info"
    description: "get a copy of personal information held"
    messages: "what do you know about me | send everything you hold under gdpr | download my data"
  delete_me:
    aliases: "erase account | leave_club"
    description: "close the membership and erase its records"
    messages: "wipe me from your system | I want out of the club entirely | delete my profile"
my_bikeshare_wallet:
  minutes_left:
    aliases: "time remaining | included_time"
    description: "unused riding time in the pass"
    messages: "how much longer can I pedal for free | is there half an hour still on my pass | minutes left"
  rides:
    aliases: "history | past_trips"
    description: "list previous hires"
    messages: "where did I cycle on sunday | every hire from last week | my rides"
  last_cost:
    aliases: "trip receipt | what_was_i_charged"
    description: "the price of the latest hire"
    messages: "what did that come to | how much for the trip I just finished | cost of my last one"
  rates:
    aliases: "pricing | tariff"
    description: "general prices for hiring"
    messages: "how much is an ebike per minute | is there an unlock fee | your rates"
  still_running:
    aliases: "trip not ended | dock_failed"
    description: "a finished hire is still being charged"
    messages: "docked it an hour ago and the clock's ticking | app thinks I've got the bike and I haven't | my ride is still running"
  day_pass:
    aliases: "24h ticket | buy_daily"
    description: "buy one day of riding"
    messages: "unlimited until tomorrow please | I'll take the 24 hour option | get a day pass"
  go_annual:
    aliases: "yearly plan | switch_to_12_months"
    description: "change to a yearly membership"
    messages: "I'd rather pay once for the whole year | move me from monthly to twelve months | make it annual"
  suspended_why:
    aliases: "blocked reason | cant_unlock"
    description: "asking why the account is blocked"
    messages: "what did I do to get banned | it says I'm barred from hiring, how come | why am I suspended"
  fob:
    aliases: "order key | physical_tag"
    description: "order a physical key for unlocking bikes"
    messages: "send me the little plastic key | I want something to unlock with that isn't my phone | order a fob"
my_cloud_gaming_hours:
  hours_left:
    aliases: "time balance | remaining"
    description: "unused play time this month"
    messages: "how much longer can I play this month | enough on the clock for a raid tonight? | hours left"
  played:
    aliases: "time used | session_log"
    description: "play time already used"
    messages: "how long was I on yesterday | how much did I sink into cyberpunk | total played"
  rollover:
    aliases: "carry over | unused_policy"
    description: "asking whether spare time is kept"
    messages: "do I lose what I don't use | will my spare 12 hours be there next month | is there rollover"
  buy_hours:
    aliases: "top up | extra_time"
    description: "purchase more play time"
    messages: "add the 15 hour pack | I'm out, sell me some more time | buy ten"
  rig:
    aliases: "my hardware | tier_specs"
    description: "the machine the user's plan provides"
    messages: "which graphics card do I get | does my tier do 120 fps | my rig specs"
  queue:
    aliases: "wait time | place_in_line"
    description: "how long until a machine is free"
    messages: "how many gamers are ahead of me | when do I get in | queue length"
  linked:
    aliases: "connected stores | my_launchers"
    description: "see which game stores are connected"
    messages: "is my epic hooked up | which steam profile is this tied to | linked stores"
  unlink:
    aliases: "disconnect store | detach"
    description: "remove a connected game store"
    messages: "take my brother's steam off | disconnect ubisoft | unlink xbox"
  refund_session_time:
    aliases: "lost minutes | crash_credit"
    description: "get back time wasted by a fault"
    messages: "it froze and kept counting for two hours | give me back the 40 minutes of black screen | refund that session"
my_rainwater_trucking_account:
  loads_left:
    aliases: "prepaid deliveries | remaining"
    description: "prepaid water deliveries not yet used"
    messages: "how many truckfuls have I still got paid for | did I use all six | loads left"
  order:
    aliases: "fill cistern | send_truck"
    description: "request a delivery of water"
    messages: "the cistern's nearly dry, bring 2000 gallons | send a truck thursday | order a load"
  reschedule:
    aliases: "move delivery | other_day"
    description: "change the day of a delivery"
    messages: "make it saturday rather than thursday | we've had rain, push it back a week | reschedule mine"
  next_drop:
    aliases: "delivery date | truck_when"
    description: "asking when water is next delivered"
    messages: "which day is the truck coming | are you out our way tomorrow | my next drop"
  source:
    aliases: "origin | where_from"
    description: "where the delivered water comes from"
    messages: "is mine from a well or the town supply | where do you fill up before coming here | what's the source"
  bad_taste:
    aliases: "quality complaint | dirty_water"
    description: "report that delivered water is unpleasant"
    messages: "yesterday's batch smells like a swimming pool | it's brown since you came | tastes awful"
  tank_size:
    aliases: "capacity on file | my_cistern"
    description: "see the recorded capacity of the tank"
    messages: "how many gallons do you have me down as holding | is my cistern listed as 3000 | tank size on file"
  update_tank:
    aliases: "new cistern | change_capacity"
    description: "record a different tank capacity"
    messages: "we put in a second cistern | we can hold 5000 now | update my tank"
  autopay:
    aliases: "automatic billing | pay_on_delivery"
    description: "have each delivery paid automatically"
    messages: "just charge me each time you come | I don't want to settle every invoice by hand | turn on autopay"
